"""How hard and how long adventures are, and their undo: remembered for one, and for a party."""

from functools import partial

from msgspec.structs import replace

from game.app.shell import AppShell
from game.files.settings import Challenge, Settings, save_settings
from game.story.heroes import WILL_BY_DIFFICULTY
from game.story.party import DIFFICULTIES, Party, short_day
from game.ui.toolkit import Command

_BOTS = {"easy": "the bots miss chances", "hard": "the bots play to win"}


def as_chosen(party: Party, settings: Settings) -> Party:
    alone = Challenge(settings.difficulty, settings.adventure_undo, settings.short_day)
    chosen = settings.party if party.is_hosted else alone
    level = next((each for each in DIFFICULTIES if each == chosen.difficulty), "normal")
    return replace(
        party, difficulty=level, has_undo=chosen.has_undo, has_short_day=chosen.has_short_day
    )


def _choose(shell: AppShell, party: Party) -> None:
    settings, chosen = shell.settings, (party.difficulty, party.has_undo, party.has_short_day)
    if party.is_hosted:
        settings.party = Challenge(*chosen)
    else:
        settings.difficulty, settings.adventure_undo, settings.short_day = chosen
    save_settings(settings)


def day_command(shell: AppShell, party: Party, scenes: int) -> Command:
    is_short = party.has_short_day
    label = f"Short day: {short_day(scenes)} scenes" if is_short else f"Full day: {scenes} scenes"
    switch = partial(_choose, shell, replace(party, has_short_day=not is_short))
    return Command(label, switch, "S", counts_clicks=True)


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
