"""Small dialogs that the table, the sheets and the GM's desk share."""

from functools import partial
from itertools import chain, repeat

from game.rules.errors import require
from game.rules.ladder.actions import Disallow, Gain, Lose, Transfer, UseUp
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import PUBLIC
from game.systems.ladder.conflicts import claims_made
from game.systems.ladder.content import Person, ladder_content
from game.systems.ladder.scenes.people import LETTER_KEYS, pick_key
from game.systems.ladder.scenes.stock_npcs import StockNpcs
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import ask_text
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command


def _seat(game: OpenGame, person: Person) -> None:
    game.act(person.joining(game.view_for(PUBLIC, LadderView).unused_id("character")))


def add_npc(game: OpenGame) -> None:
    game.shell.push(StockNpcs(game))


def add_ready_made(game: OpenGame) -> None:
    here = {sheet.name for sheet in game.view_for(PUBLIC, LadderView).characters.values()}
    people = [person for person in ladder_content().characters if person.name not in here]
    require(people, "Every ready-made character is already here.")
    offers = [
        Command(f"{each.name}: {each.abilities[0]}", partial(_seat, game, each), key)
        for each, key in zip(people, chain(LETTER_KEYS, repeat(None)), strict=False)
    ]
    game.shell.push(Choice(game.shell, "Who joins?", offers))


def pick_claim_to_disallow(game: OpenGame) -> None:
    view = game.view_for(PUBLIC, LadderView)
    cast, claims = view.characters, claims_made(view)
    require(claims, "No claim is left to disallow.")
    strikes = [Command(claim, partial(game.act, Disallow(who, claim))) for who, claim in claims]
    game.shell.push(
        Choice(game.shell, "What does not fit?", strikes, [cast[who] for who, _ in claims])
    )


def _pick_fate(game: OpenGame, view: LadderView, who: str, resource: str) -> None:
    def move(to: str) -> None:
        game.act(Transfer(who, resource, to))

    others = {other: sheet for other, sheet in view.characters.items() if other != who}

    def take() -> None:
        takers = [
            Command(s.label, partial(move, to), pick_key(view, to)) for to, s in others.items()
        ]
        game.shell.push(Choice(game.shell, "Who has it now?", takers, list(others.values())))

    fates = [
        Command("Used up", partial(game.act, UseUp(who, resource)), "U"),
        Command("Lost", partial(game.act, Lose(who, resource)), "L"),
        Command("Stolen or given", take, "S", enabled=bool(others)),
    ]
    game.shell.push(Choice(game.shell, resource, fates))


def handle_resources(game: OpenGame, view: LadderView, who: str) -> None:
    def gain(name: str) -> None:
        game.act(Gain(who, name))

    sheet = view.characters[who]
    commands = [
        Command(each.name, partial(_pick_fate, game, view, who, each.name))
        if each.fate == "held"
        else Command(f"Get back: {each.name}", partial(gain, each.name))
        for each in sheet.resources or ()
    ]
    ask = partial(ask_text, game.shell, f"What does {sheet.label_within(32)} gain?", gain)
    title = f"{sheet.label_within(32)}'s resources"
    game.shell.push(Choice(game.shell, title, [*commands, Command("Gain something", ask, "N")]))
