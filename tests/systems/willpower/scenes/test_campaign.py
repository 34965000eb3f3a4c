"""Two evenings through the real scenes with real dice, closed and reopened in between."""

from tests.systems.willpower.scenes.playing import drag, sheet

FLY = "I can fly"


def make_character(ui, name, *beliefs):
    ui.press("A").type(name)
    for belief in beliefs:
        ui.press("Tab").type(belief)
    ui.press("Enter")


def dice(ui, faces):
    ui.wait(0)
    for face in faces:
        ui.press(face)
    return ui.settle()


def first_evening(ui):
    ui.press("3", "H").click("Combat").click("Cognitive dissonance").click("Real dice")
    ui.press("Enter", "M")
    ui.type("The Fens").press("Tab").type("Nobody flies here.").press("Enter")
    make_character(ui, "Edda", "I never fall", "Oaths hold", "Steel loves me")
    make_character(ui, "Жанна", FLY, "Locks open", "Ale cures all")
    ui.press("Enter")
    assert ui.sees("Nobody flies here.")

    ui.press("A", "+")
    assert ui.sees("83% to succeed")
    dice(ui.press("Space"), "4")
    assert ui.sees("Success with added benefits") and ui.sees("4 + 2 for the belief + 1 will = 7")

    dice(ui.press("2", "A", "K", "Space"), "5")
    assert ui.sees("5 − 2 for the challenge = 3") and ui.sees("A medium wound for Жанна?")
    ui.press("W", "N", "E").type("I fall well").press("F7")
    assert ui.sees(f"{FLY} (refused, −2)") and sheet(ui, "Жанна").will == 10

    ui.press("P", "1", "R", "W")
    drag(ui, (8, 2), (8, 7)).press("Esc", "F", "Space", "+", "Space")
    dice(ui, "532")
    assert ui.sees("Edda goes first") and sheet(ui, "Жанна").will == 9
    start = sheet(ui, "Edda").square
    drag(ui, start, (9, 4))
    assert sheet(ui, "Edda").square == start
    drag(ui, start, (7, 4))
    assert sheet(ui, "Edda").square == (7, 4)
    dice(ui.press("C", "3", "D", "Space"), "24")
    assert ui.sees("A tie at 4")
    dice(ui, "52")
    assert ui.sees("Edda 7\nReed bandit 2\nafter 1 tie")
    ui.press("W", "Space", "N", "N")
    assert sheet(ui, "Reed bandit").out and ui.sees("Round 2")


def test_a_campaign_of_two_evenings(drive):
    ui = drive()
    first_evening(ui)
    path, before = ui.table.path, ui.view()

    ui = drive()
    ui.shell.open_save(path)
    assert ui.settle().sees("Last time") and ui.sees("Reed bandit was put out of the fight")
    assert not ui.press("Space").sees("Last time")
    assert ui.view() == before and ui.sees("Edda's turn") and sheet(ui, "Edda").will == 9
    assert len(ui.view().grid.walls) == 6
    ui.press("R", "Up", "Up", "Enter")
    assert sheet(ui, "Edda").square == (7, 2)
    ui.press("N").wait(0).press("F", "1", "M", "N", "L", "1")
    ui.type("Bandits fear me").press("Enter")
    assert (sheet(ui, "Edda").will, sheet(ui, "Edda").level) == (11, 2)
    assert ui.sees("Bandits fear me")

    dice(ui.press("2", "A", "Up", "Space"), "6")
    assert ui.view().result.total == 4
    ui.press("M", "E", "1").type("I fall well").press("Enter")
    assert ui.sees(f"once “{FLY}”")
    dice(ui.press("Enter", "A", "Space"), "6")
    assert ui.sees("Critical success") and ui.view().session == 2
