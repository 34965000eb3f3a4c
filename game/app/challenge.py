"""How hard adventures are and whether they have undo, which is remembered between evenings."""

from functools import partial

from msgspec.structs import replace

from game.app.shell import AppShell
from game.files.settings import Settings, save_settings
from game.story.heroes import WILL_BY_DIFFICULTY
from game.story.party import DIFFICULTIES, Party
from game.ui.toolkit import Command

_BOTS = {"easy": "the bots miss chances", "hard": "the bots play to win"}


def as_chosen(party: Party, settings: Settings) -> Party:
    known = (each for each in DIFFICULTIES if each == settings.difficulty)
    return replace(party, difficulty=next(known, "normal"), has_undo=settings.adventure_undo)


def _choose(shell: AppShell, party: Party) -> None:
    shell.settings.difficulty, shell.settings.adventure_undo = party.difficulty, party.has_undo
    save_settings(shell.settings)


def challenge_commands(shell: AppShell, party: Party) -> list[Command]:
    following = DIFFICULTIES[(DIFFICULTIES.index(party.difficulty) + 1) % len(DIFFICULTIES)]
    step = partial(_choose, shell, replace(party, difficulty=following))
    switch = partial(_choose, shell, replace(party, has_undo=not party.has_undo))
    return [
        Command(f"Difficulty: {party.difficulty}", step, "D", counts_clicks=True),
        Command(f"Undo: {'on' if party.has_undo else 'off'}", switch, "U", counts_clicks=True),
    ]


def challenge_line(party: Party, *, has_bots: bool) -> str:
    level, will = party.difficulty, WILL_BY_DIFFICULTY[party.difficulty]
    means = f"you have {abs(will)} {'more' if will > 0 else 'less'} will"
    means = "as it was written" if level == "normal" else _BOTS[level] if has_bots else means
    undo = "You may take a choice back." if party.has_undo else "Every choice stands."
    return f"{level.capitalize()}: {means}. {undo}"
