"""Where John wakes."""

from game.presentation.places import suggested_by
from game.rules.john.actions import Wake
from game.systems.john.content import john_content
from game.table.live import NARRATION, PLACE, PLACE_PICTURE, TITLE, LiveTable

USUAL_PLACE = "lake"


def is_dealt_title(title: str) -> bool:
    return title in john_content().places


def wake_john(table: LiveTable) -> None:
    """One step, so that an undo brings back the scene that he fell asleep in."""
    # While a scene of the binder is up, the GM says where he wakes.
    table.act_as_one(lambda look: [Wake()], notes=None if table.memo else _new_scene(table))


def _new_scene(table: LiveTable) -> dict[str, str]:
    """Somewhere new, unless the GM has said where. Only what was put up while he slept stays."""
    up = [kind for kind in (TITLE, NARRATION, PLACE, PLACE_PICTURE) if table.latest_note(kind)]
    fresh = table.written_while(lambda view: view.phase in ("setup", "asleep")).intersection(up)
    notes = {kind: "" for kind in up if kind not in fresh and kind != PLACE}
    if fresh <= {NARRATION}:
        places = list(john_content().places)
        table.stream("places").shuffle(places)
        notes[TITLE] = title = places[table.times_written(TITLE) % len(places)]
        notes[PLACE] = suggested_by(title, USUAL_PLACE) or USUAL_PLACE
    return notes
