"""A walk through every scene of John, pausing at each."""

from game.systems.john.content import john_content
from game.table import save_files
from tests.rules.john.games import do, seat

NAMES = ["Ann", "Bo", "Cy", "Dee", "Жанна", "太郎", "Ann", "Hal", "Ida", "Jo", "Kit", "Lou"]


def tour(ui, voices, long_names):
    yield "menu"
    ui.press("1")
    yield "lobby"
    for name in NAMES[:voices]:
        ui.press("N").type(f"{name} Fitzgerald-Wolfe" if long_names else name).press("Esc")
    yield "lobby with names"
    ui.press("Enter").lift()
    yield "dealt voices"
    table, pack = save_files.new_table("john", seed=5), john_content()
    for number, name in enumerate(NAMES[:voices]):
        obsession = pack.obsessions[number * 5]
        name = (
            f"{name} Wolfeschlegelstein, the Very Reverend Dowager of Duluth"
            if long_names
            else name
        )
        text = f"{obsession.text}, and then some more. " * 6 if long_names else obsession.text
        skills = [skill.text for skill in pack.skills[number * 3 :][: 2 + number % 2]]
        seat(table, f"v{number}", name[:60], text, obsession.value, skills)
    ui.open_game(table).press("N")
    yield "gathering"
    if voices < 12:
        ui.press("Space").lift().type("Mo").press("F7")
        yield "making a voice"
        ui.press("Esc").lift()
    ui.press("P").lift()
    yield "pricing"
    ui.press("Enter").lift().press("Esc", "Space", "W").lift()
    yield "paper bids"
    ui.press("Esc").lift().press("B")
    yield "ways to bid"
    ui.press("2")
    yield "unseen bid"
    ui.press("Esc", "B", "3")
    yield "counting to three"
    ui.press("1", "2")
    yield "who showed most"
    ui.press("Enter", "1", "0")
    yield "how many fingers"
    ui.press("Esc", "Space")
    yield "curtain"
    ui.lift().press("3")
    yield "bid"
    ui.press("Enter", "Esc").lift().settle()
    yield "waiting for bids"
    for who in ui.view().waiting:
        do(table, "bid", who=who, amount=3)
    ui.wait(0).wait(1.3).wait(1)
    yield "roll-off"
    ui.settle()
    for part in ("obsession", "skills", "will"):
        do(table, "show", who="v1", part=part)
    ui.settle()
    yield "showing"
    ui.press("D").type("Talk his way onto the log flume").press("Enter", "1", "Space")
    ui.settle()
    yield "roll"
    ui.press("M")
    yield "whose sheet"
    ui.press("2").lift()
    yield "sheet"
    ui.press("G").type("Something to do with hats")
    yield "guessing"
    ui.submit().press("Enter").lift().press("I").lift()
    yield "story card"
    ui.press("Esc").lift().press("M", "2").lift()
    ui.press("Enter").lift().press("G").lift().press("2", "C", "C", "1", "C")
    yield "gm"
    ui.press("Enter").lift().press("?", "2")
    yield "rules"
    ui.press("Esc", "F3")
    yield "keys"
    ui.press("Esc", "F10")
    yield "settings"
    ui.press("Esc", "Esc").click("The whole log")
    yield "log"
    ui.press("Esc", "F4").lift().press("J").type("The rain has found his socks.").press("Enter")
    ui.settle()
    yield "console"
    ui.press("F5").lift().settle()
    yield "presentation"
    ui.press("F5", "J", "Backspace", "Enter")
    table.set_dice_mode("typed")
    for who in ui.view().waiting:
        do(table, "bid", who=who, amount=0)
    ui.wait(0)
    yield "real dice"
    ui.press("Esc", "K").settle()
    yield "death"
    ui.press("Space", "Space").settle()
    yield "first reveal"
    ui.press("Space", "1").settle()
    yield "guesses"
    ui.press(*["Space"] * (voices + 3)).settle()
    yield "winner"
