"""The pages between evenings: a session's ending, and "Last time". Every screen shows the same."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice
from math import ceil
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.presentation.headline import Headline
from game.presentation.presenter import Presenter
from game.presentation.sessions import Changes, Happening, Sessions
from game.presentation.sheet import Card, SheetEntry, SheetPart
from game.rules.vocabulary import PUBLIC, View
from game.table.live import NARRATION, TITLE, LiveTable
from game.table.past import Past

HAPPENED, STOOD = "What happened", "Where we stand"

_MOST_TOLD, _FEWEST_TOLD = 5, 3
_STEPS_RECALLED = 400
_ON_A_PAGE, _ON_A_FULL_PAGE, _USUAL_ROWS = 5, 3, 5


class Ending(NamedTuple):
    said: Headline
    party: dict[str, Changes]

    def on_card(self, who: str, card: Card) -> Card:
        if who not in self.party:
            return card
        return replace(card, parts=(SheetPart("This session", self.party[who].lines), *card.parts))


class LastTime(NamedTuple):
    title: str
    stood: tuple[str, ...]
    happened: tuple[Happening, ...]  # oldest first
    party: tuple[str, ...]

    @property
    def said(self) -> Headline:
        """All of it, for a phone."""
        lines = (*(each.text for each in self.happened), "", *self.stood)
        return Headline("Last time", "\n".join(lines), self.title)


def pages_of(ending: Ending) -> list[list[str]]:
    """As even as they can be, and with wider papers when somebody has much to tell."""
    party = list(ending.party)
    is_eventful = any(len(each.entries) > _USUAL_ROWS for each in ending.party.values())
    most = _ON_A_FULL_PAGE if is_eventful else _ON_A_PAGE
    size = ceil(len(party) / ceil(len(party) / most)) if party else 1
    return [party[first : first + size] for first in range(0, len(party) or 1, size)]


def _party(view: View, presenter: Presenter[Any]) -> tuple[str, ...]:
    return tuple(who for who in view.cast if presenter.is_player(view, who))


def _opening(past: Past, sessions: Sessions[Any], number: int, end: int) -> int:
    """The step after which the session that ends at `end` had yet to change anything."""
    start = past.first_when(lambda view: sessions.number(view) >= number, range(end))
    under_way = past.first_when(
        lambda view: not sessions.is_between(view) or sessions.is_mid_roll(view),
        range(start, end),
    )
    return max(start, under_way - 1)


def _during(past: Past, sessions: Sessions[Any], steps: range) -> list[Happening]:
    """Newest first."""
    found: dict[object, Happening] = {}
    for before, after in past.changes(steps):
        for each in sessions.happenings(before, after):
            found.setdefault(each.key or each.text, each)
    return list(found.values())


def _deeds(happened: list[Happening], who: str, most: int) -> tuple[SheetEntry, ...]:
    """The weightiest and latest, in the order that they were done."""
    own = [(each, deed) for each in happened for doer, deed in each.deeds if doer == who]
    told = sorted(own, key=lambda pair: not pair[0].is_major)[:most]
    return tuple(dict.fromkeys(deed for each, deed in reversed(own) if (each, deed) in told))


def ending_of(table: LiveTable, presenter: Presenter[Any]) -> Ending | None:
    """Of the session that ended last."""
    sessions, past, now = presenter.sessions, table.past(), table.view(PUBLIC)
    if sessions is None or (number := sessions.number(now) - 1) < 1:
        return None
    end = past.first_when(lambda view: sessions.number(view) > number, range(past.last + 1))
    opening, closing = _opening(past, sessions, number, end), past.after(end - 1)
    happened = _during(past, sessions, range(opening, end))

    def changes(who: str) -> Changes:
        joined = past.first_when(lambda view: who in view.cast, range(opening, past.last + 1))
        first = past.after(joined)
        told = sessions.changes(first, closing if who in closing.cast else first, now, who)
        if joined > opening and number > 1:
            told = told._replace(entries=(SheetEntry("Joined the party", "good"), *told.entries))
        return told._replace(deeds=_deeds(happened, who, max(1, _USUAL_ROWS - len(told.entries))))

    said = Headline(f"Session {number} is over", sessions.farewell(now), table.latest_note(TITLE))
    return Ending(said, {who: changes(who) for who in _party(now, presenter)})


def _once_each(newest_first: list[Happening]) -> list[Happening]:
    """What happened again and again is told where it last did, with a count."""
    times, latest = Counter(each.text for each in newest_first), dict[str, Happening]()
    for each in newest_first:
        latest.setdefault(each.text, each)
    return [
        each._replace(text=f"{text} ({times[text]} times)") if times[text] > 1 else each
        for text, each in latest.items()
    ]


def _happened(past: Past, sessions: Sessions[Any]) -> tuple[Happening, ...]:
    """Back to the last ending, or past it if little has happened since."""
    found: dict[object, Happening] = {}
    for before, after in islice(past.changes(range(past.last)), _STEPS_RECALLED):
        if sessions.number(before) != sessions.number(after):
            is_enough = len(found) >= _FEWEST_TOLD and any(each.key for each in found.values())
            if is_enough:
                break
        for each in reversed(list(sessions.happenings(before, after))):
            found.setdefault(each.key or each.text, each)
    newest_first = _once_each(list(found.values()))
    told = [*newest_first[:1], *sorted(newest_first[1:], key=lambda each: not each.is_major)]
    return tuple(each for each in reversed(newest_first) if each in told[:_MOST_TOLD])


def last_time_of(table: LiveTable, presenter: Presenter[Any]) -> LastTime | None:
    """Nothing before the story has begun, or while a roll waits to be finished."""
    sessions, now = presenter.sessions, table.view(PUBLIC)
    if sessions is None or sessions.is_mid_roll(now):
        return None
    if not (happened := _happened(table.past(), sessions)):
        return None
    stood = filter(None, (table.latest_note(NARRATION), *sessions.standing(now)))
    return LastTime(table.latest_note(TITLE), tuple(stood), happened, _party(now, presenter))


def interlude_on_show(table: LiveTable, presenter: Presenter[Any]) -> Ending | LastTime | None:
    if table.interlude is None:
        return None
    return (ending_of if table.interlude == "ending" else last_time_of)(table, presenter)


def way_on(table: LiveTable, shown: Ending | LastTime) -> tuple[str, Callable[[], None]]:
    """The GM's one button, at the table or on their phone."""
    if isinstance(shown, Ending) and table.interlude_page + 1 < len(pages_of(shown)):
        return "The others", partial(table.stage, "ending", table.interlude_page + 1)
    return "Go on", partial(table.stage, None)
