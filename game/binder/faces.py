"""A scene's NPCs under the names and colours that the table has for them, or will have."""

from collections.abc import Iterator
from itertools import count

from game.binder.format import Npc
from game.binder.store import Binder, wings_of
from game.rules.vocabulary import GM, CharacterView, View


def _newcomer(npc: Npc, cast: list[CharacterView]) -> CharacterView:
    labels = (npc.name if number == 1 else f"{npc.name.strip()} {number}" for number in count(1))
    return CharacterView(
        name=npc.name,
        label=next(label for label in labels if all(label != each.label for each in cast)),
        seat=next(seat for seat in count() if all(seat != each.seat for each in cast)),
        will=None,
        portrait=str(npc.sheet.get("portrait", "")),
    )


def faces_in(binder: Binder, scene: str) -> Iterator[CharacterView]:
    """Those on its stage, and then those in its wings."""
    view, npcs = binder.table.seen_by(GM, View), binder.setup(scene).npcs
    if binder.is_live(scene):
        yield from (view.cast[npc.id] for npc in npcs)
        npcs, leaving = (), set()
    else:
        is_scene = scene in binder.index.order
        leaving = set(binder.part.npcs_in(view) * is_scene) - set(binder.index.with_party)
    cast = [each for who, each in view.cast.items() if who not in leaving]
    for npc in (*npcs, *binder.setup(wings_of(scene)).npcs):
        cast.append(_newcomer(npc, cast))
        yield cast[-1]
