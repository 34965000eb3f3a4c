"""Plays the sample games: python scripts/make_samples.py FOLDER

The files in saves/ are the frozen samples of format 1, which tests open. Replace them only
with games in a newer format, and keep the old ones for the tests.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.rules.vocabulary import GM
from game.systems.ladder.content import ladder_content
from game.systems.willpower.content import willpower_content
from game.table.journal import lock_for
from game.table.live import NARRATION, NOTES, TITLE, LiveTable


class Evening:
    """The dice are typed in, so that the story comes out as it is written here."""

    def __init__(self, system: str, **house_rules: bool | int) -> None:
        self.table = LiveTable.new(system, seed=1, dice="typed", house_rules=house_rules)

    def do(self, verb: str, **fields: Any) -> None:
        self.table.act({"do": verb, **fields})

    def seat(self, newcomer: Any) -> None:
        """The samples name no portrait, and so wear the ones that go with their names."""
        self.table.act(replace(newcomer, portrait=""))

    def throw(self, *faces: int) -> None:
        self.do("faces", faces=faces)

    def scene(self, title: str, narration: str) -> None:
        self.table.write_note(TITLE, title)
        self.table.write_note(NARRATION, narration)


def john() -> Evening:
    game = Evening("john")
    voices = {
        "Ann": ("Eat something on a stick", 1, ["Haggling", "Livestock judging"]),
        "Bo": ("Get a stranger to sing a duet", 2, ["Yodelling", "Looking official", "Knots"]),
        "Cy": ("Free an animal", 2, ["Picking latches", "Running in wellingtons"]),
        "Dee": ("Be handed a prize he has not won", 3, ["Weeping on cue", "Butter sculpture"]),
    }
    for name, (obsession, value, skills) in voices.items():
        game.do("add", id=name.lower(), name=name, obsession=obsession, value=value, skills=skills)

    def bids(*amounts: int) -> None:
        for name, amount in zip(voices, amounts, strict=True):
            game.do("bid", who=name.lower(), amount=amount)

    def attempt(about: str, face: int, spend: int = 0, skilled: bool = True) -> None:
        game.do("attempt", about=about, skilled=skilled, spend=spend)
        game.throw(face)

    game.scene("The State Fair, under a bench", "John wakes wearing somebody else's lanyard.")
    game.do("wake")
    bids(2, 1, 2, 0)
    game.throw(5, 3)
    attempt("Trade one shoe for a corn dog", 4)
    game.do("complete", who="ann")
    bids(0, 2, 3, 1)
    game.scene("The goat barn", "Two hundred goats stop chewing and look at him.")
    game.table.write_note(NOTES, "The lanyard belongs to the missing pie judge.", GM)
    attempt("Lean casually on the latch of pen nine", 2, spend=1)
    game.do("complete", who="cy")
    bids(1, 2, 0, 1)
    attempt("Pass himself off as the goat inspector", 5)
    attempt("Ride the champion billy out of the barn", 2, spend=1, skilled=False)
    bids(2, 0, 1, 3)
    game.scene("The pie pavilion", "A woman with a rosette says they have been waiting for him.")
    attempt("Break down in tears over the rhubarb", 3, spend=1)
    return game


def ladder() -> Evening:
    game, pack = Evening("ladder"), ladder_content()
    for person in (*pack.characters[:3], pack.npcs[0], pack.npcs[2]):
        game.seat(person.joining(person.name.lower()))
    game.scene("The sea wall, after midnight", "The proof is in a ledger in the Customs House.")
    game.table.write_note(NOTES, "The clerk wrote the false entries, and wants to be asked.", GM)
    game.do("obstacle", number=3, who=["ysolde"], about="Bring the skiff in through the wrecks")
    passion = ["Nobody is left in the water"]
    game.do("commit", who="ysolde", dice=2, abilities=["Harbour piloting"], passions=passion)
    game.throw(4, 2, 6)
    game.do("obstacle", number=3, who=["bram", "ysolde"], about="Force the coal door")
    game.do("commit", who="bram", dice=1, abilities=["Hauling cargo"])
    game.do("commit", who="ysolde", dice=2)
    game.throw(5, 1, 4)
    game.scene("The Customs House cellar", "A lantern swings round the corner.")
    game.do("conflict", sides=[["bram"], ["guard"]], about="Does the whistle get blown?")
    game.do("commit", who="bram", approach="violence", dice=3, abilities=["Prizefighting"])
    game.do("commit", who="guard", approach="violence", dice=2, abilities=["Truncheon"])
    game.throw(7, 3, 5, 8, 2)
    game.do("transfer", who="guard", resource="A whistle", to="bram")
    game.do("use_up", who="nkechi", resource="A key to the archive")
    game.scene("The archive", "The clerk is still at his desk, with one hand on the ledger.")
    game.do("conflict", sides=[["nkechi"], ["clerk"]], about="Will he hand it over?")
    game.do("commit", who="nkechi", approach="persuasion", dice=2, abilities=["Customs law"])
    game.do("commit", who="clerk", approach="persuasion", dice=1, abilities=["Regulations"])
    game.throw(6, 2, 5)
    return game


def willpower() -> Evening:
    game, setting = Evening("willpower", combat=True), willpower_content().settings[0]
    game.table.act(setting.world)
    for who, person in zip(("orla", "teasel", "moss"), setting.party, strict=False):
        game.seat(person.joining(who))
    game.scene("The sunken abbey", "At low tide the belfry stands just clear of the water.")
    breath = "I can hold my breath as long as it takes"
    game.do("check", who="teasel", belief=breath, modifier=2, spend=1, about="Dive for the bell")
    game.throw(4)
    game.do("check", who="moss", spend=2, about="Haul it into the punt")
    game.throw(2)
    game.do("wound", who="moss", severity="light")
    game.scene("The toll bridge", "The guard wants a stamp for the bell. There is no such stamp.")
    game.seat(setting.npcs[1].joining("guard", npc=True))
    game.seat(setting.npcs[0].joining("bandit", npc=True, hidden=True))
    game.table.write_note(NOTES, "The bandit goes for the bell once the guard is down.", GM)
    game.do("set_grid", width=14, height=8)
    game.do("paint", squares=[(x, y) for x in (6, 7) for y in (0, 1, 2, 5, 6, 7)])
    squares = {"orla": (3, 3), "teasel": (2, 5), "moss": (1, 3), "guard": (7, 4), "bandit": (4, 7)}
    for who, square in squares.items():
        game.do("place", who=who, square=square)
    game.do("start_fight", fighters=["orla", "teasel", "guard", "moss"], rolled=False)
    game.do("move", who="orla", square=(6, 4))
    orla = {"who": "orla", "belief": "Courage is always repaid", "modifier": 1, "spend": 2}
    guard = {"who": "guard", "belief": "My halberd wins arguments", "modifier": 1, "spend": 1}
    game.do("contest", sides=[orla, guard], about="Who gives way on the bridge?")
    game.throw(3, 3)
    game.do("wound", who="guard", severity="light")
    game.do("next_turn")
    return game


EVENINGS: tuple[Callable[[], Evening], ...] = (john, ladder, willpower)


def main(folder: Path) -> None:
    for play in EVENINGS:
        with play().table as table:
            table.set_dice_mode("auto")
            path = folder / f"{table.system.key}.wills"
            table.save_as(path)
        Path(lock_for(path).lock_file).unlink(missing_ok=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
