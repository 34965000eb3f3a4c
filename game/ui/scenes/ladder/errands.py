"""Small dialogs that the table, the sheets and the GM's desk share."""

from functools import partial

from game.rules.errors import require
from game.rules.ladder.actions import Gain, Lose, Recentre, Transfer, UseUp
from game.rules.ladder.rungs import CENTRE
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import PUBLIC
from game.table.packs.ladder import Person, ladder_pack
from game.ui.controls import Command
from game.ui.scenes.choice import Choice, pick_character
from game.ui.scenes.form import ask_text
from game.ui.scenes.ladder.editor import Editor
from game.ui.scenes.ladder.setting import LETTER_KEYS
from game.ui.sitting import Sitting


def _seat(sitting: Sitting, person: Person) -> None:
    sitting.act(person.joining(sitting.view_for(PUBLIC, LadderView).unused_id("character")))


def _offers(sitting: Sitting, people: list[Person], *, described: bool) -> list[Command]:
    return [
        Command(
            f"{person.name}: {person.abilities[0]}" if described else person.name,
            partial(_seat, sitting, person),
            LETTER_KEYS[number : number + 1] or None,
        )
        for number, person in enumerate(people)
    ]


def add_npc(sitting: Sitting) -> None:
    """Only names are listed, since the room may be looking."""
    own = Command(
        "Write my own", lambda: sitting.app.push(Editor(sitting, npc=True)), "Enter", "main"
    )
    stock = _offers(sitting, list(ladder_pack().npcs), described=False)
    sitting.app.push(Choice(sitting.app, "Add an NPC", [*stock, own]))


def add_ready_made(sitting: Sitting) -> None:
    here = {sheet.name for sheet in sitting.view_for(PUBLIC, LadderView).characters.values()}
    people = [person for person in ladder_pack().characters if person.name not in here]
    require(people, "Every ready-made character is already here.")
    sitting.app.push(Choice(sitting.app, "Who joins?", _offers(sitting, people, described=True)))


def pick_to_recentre(sitting: Sitting) -> None:
    """A hidden NPC steps from the GM's desk, where a refusal gives nothing away."""
    view = sitting.view_for(PUBLIC, LadderView)
    away = [who for who, sheet in view.characters.items() if sheet.shown and sheet.rung != CENTRE]
    require(away, "Every player is at the centre. A hidden NPC recentres on the GM's screen.")
    title = f"Who pays {view.house_rules.recentre_cost} will to step inward?"
    pick_character(sitting.app, title, view, lambda who: sitting.act(Recentre(who)), away)


def _pick_fate(sitting: Sitting, view: LadderView, who: str, resource: str) -> None:
    def move(to: str) -> None:
        sitting.act(Transfer(who, resource, to))

    others = [other for other in view.characters if other != who]
    take = partial(pick_character, sitting.app, "Who has it now?", view, move, others)
    fates = [
        Command("Used up", partial(sitting.act, UseUp(who, resource)), "U"),
        Command("Lost", partial(sitting.act, Lose(who, resource)), "L"),
        Command("Stolen or given", take, "S", enabled=bool(others)),
    ]
    sitting.app.push(Choice(sitting.app, resource, fates))


def handle_resources(sitting: Sitting, view: LadderView, who: str) -> None:
    def gain(name: str) -> None:
        sitting.act(Gain(who, name))

    sheet = view.characters[who]
    commands = [
        Command(each.name, partial(_pick_fate, sitting, view, who, each.name))
        if each.fate == "held"
        else Command(f"Get back: {each.name}", partial(gain, each.name))
        for each in sheet.resources or ()
    ]
    ask = partial(ask_text, sitting.app, f"What does {sheet.short_label} gain?", gain)
    title = f"{sheet.short_label}'s resources"
    sitting.app.push(Choice(sitting.app, title, [*commands, Command("Gain something", ask, "N")]))
