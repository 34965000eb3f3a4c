"""The binder of one game, kept in its save.

What the GM writes is outside undo. Which scene is up, and how the others were left, goes in the
memo of the step that changed it, so undoing that step takes it back too.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from game.binder.format import FORMAT, MOST_SCENES, Contents, Npc, Page, Record, Setup
from game.binder.part import BinderPart, Look
from game.binder.staging import Rehearsal, Stage, new_id, notes_for
from game.files.errors import BadFile
from game.rules.errors import require
from game.rules.vocabulary import Action
from game.table.extras import Extra
from game.table.live import HANDOUT, MAP, NARRATION, PICTURE, TITLE, LiveTable

OFFSTAGE = "offstage"  # a page that holds only NPCs, and is never put up
TABLE = "table"  # whatever is on the table, whether or not it is a scene
_BEFORE = "before"  # the page that keeps what was on the table before any scene

Plan = Callable[[Stage, Look], Iterable[Action]]


class Index(Record, frozen=True):
    title: str = ""
    order: tuple[str, ...] = ()
    with_party: tuple[str, ...] = ()  # NPCs who stay at the table when the scene changes


class _Dated(Record, frozen=True):
    at: int  # the length of the save then; of two setups, the later counts
    setup: Setup


class _Cue(Record, frozen=True):
    up: str | None = None
    left: dict[str, _Dated] = {}  # noqa: RUF012


INDEX = Extra("binder", Index)


def _page(scene: str) -> Extra[Page]:
    return Extra(f"binder.{scene}", Page)


def _setup(scene: str) -> Extra[_Dated]:
    return Extra(f"binder.{scene}.setup", _Dated)


def wings_of(scene: str) -> str:
    """Like `OFFSTAGE`, but one scene's own."""
    return f"{scene}.wings"


def page_up(table: LiveTable) -> Page | None:
    """Quick enough for every frame, since it reads no setup."""
    if not (index := table.extra(INDEX)):
        return None
    cues = (memo for memo in table.memos_newest_first() if isinstance(memo, dict))
    scene = next((cue["up"] for cue in cues if cue.get("up")), None)
    return table.extra(_page(str(scene))) if scene in index.order else None


class Binder:
    """A scene is known by an id. Whoever keeps one of these calls `forget` after any change."""

    def __init__(self, table: LiveTable, part: BinderPart) -> None:
        self.table, self.part, self._stage = table, part, Stage(table, part)
        self._cues: list[_Cue] | None = None
        self._cue_by_memo: dict[int, tuple[object, _Cue]] = {}
        self._setups: dict[str, Setup] = {}

    def forget(self) -> None:
        self._cues = None
        self._setups.clear()

    # Reading

    @property
    def index(self) -> Index:
        return self.table.extra(INDEX) or Index()

    def page(self, scene: str) -> Page:
        """Without its setup and wings."""
        return self.table.extra(_page(scene)) or Page()

    def _cue(self, memo: object) -> _Cue:
        if id(memo) not in self._cue_by_memo:
            try:
                self._cue_by_memo[id(memo)] = memo, msgspec.convert(memo, _Cue)
            except msgspec.ValidationError as error:
                raise BadFile(f"{self.table.path}: its binder is damaged ({error}).") from error
        return self._cue_by_memo[id(memo)][1]

    @property
    def _newest_cues(self) -> list[_Cue]:
        if self._cues is None:
            self._cues = [self._cue(memo) for memo in self.table.memos_newest_first()]
        return self._cues

    @property
    def up(self) -> str | None:
        scene = next((cue.up for cue in self._newest_cues if cue.up), None)
        return scene if scene in self.index.order else None

    @property
    def shown(self) -> set[str]:
        return {cue.up for cue in self._newest_cues if cue.up}

    @property
    def following(self) -> str | None:
        order, up = self.index.order, self.up
        return next(iter(order[order.index(up) + 1 if up else 0 :]), None)

    def is_live(self, scene: str) -> bool:
        return scene in (TABLE, self.up)

    def _put_away(self, scene: str) -> Setup:
        left = next((cue.left[scene] for cue in self._newest_cues if scene in cue.left), None)
        known = filter(None, (left, self.table.extra(_setup(scene))))
        return max(known, key=lambda each: each.at, default=_Dated(0, Setup())).setup

    def setup(self, scene: str) -> Setup:
        if scene not in self._setups:
            kept = self._put_away(scene)
            self._setups[scene] = self._stage.setup(kept) if self.is_live(scene) else kept
        return self._setups[scene]

    def whole_page(self, scene: str) -> Page:
        waiting = self.setup(wings_of(scene)).npcs
        return replace(self.page(scene), setup=self.setup(scene), wings=waiting)

    def contents(self) -> Contents:
        index, offstage = self.index, self.setup(OFFSTAGE).npcs
        scenes = tuple(map(self.whole_page, index.order))
        return Contents(FORMAT, self.table.system.key, index.title, scenes, offstage)

    # Writing

    def arrange(self, index: Index) -> None:
        _require_room(len(index.order))
        if index != self.index:
            self.table.set_extra(INDEX, index)
            self.forget()

    def write(self, scene: str, page: Page) -> None:
        if (page := replace(page, setup=Setup(), wings=())) != self.page(scene):
            self.table.set_extra(_page(scene), page)

    def write_setup(self, scene: str, setup: Setup) -> None:
        if setup != self._put_away(scene):
            self.table.set_extra(_setup(scene), self._dated(setup))
            self.forget()

    def _dated(self, setup: Setup) -> _Dated:
        return _Dated(self.table.length, setup)

    def insert(self, pages: Sequence[Page], at: int | None = None) -> list[str]:
        """The index is written last, so that either all of them arrive or none."""
        index, ids = self.index, [new_id() for _ in pages]
        _require_room(len(index.order) + len(ids))
        for scene, page in zip(ids, pages, strict=True):
            self.write(scene, page)
            self.write_setup(scene, page.setup)
            self.write_setup(wings_of(scene), Setup(npcs=page.wings))
        at = len(index.order) if at is None else at
        self.arrange(replace(index, order=(*index.order[:at], *ids, *index.order[at:])))
        return ids

    def take_in(self, contents: Contents) -> list[str]:
        """After whatever is here already."""
        waiting = self._changed(OFFSTAGE, partial(_entering, contents.offstage))
        ids = self.insert(contents.scenes)
        self.write_setup(OFFSTAGE, waiting)
        self.arrange(replace(self.index, title=self.index.title or contents.title))
        return ids

    # NPCs

    def rehearsal(self, scene: str) -> Rehearsal:
        return Rehearsal.of(self.table.system.key, self.part, self.setup(scene), self.table)

    def _changed(self, scene: str, plan: Plan) -> Setup:
        stage = Stage(self.rehearsal(scene), self.part)
        stage.table.act_as_one(partial(plan, stage))
        return stage.setup(self.setup(scene))

    def _change(self, plans: dict[str, Plan]) -> Callable[[], object] | None:
        """Returns how to take it back, unless it was a step at the table."""
        before = {scene: self.setup(scene) for scene in plans if not self.is_live(scene)}
        after = {scene: self._changed(scene, plans[scene]) for scene in before}
        if live := [plan for scene, plan in plans.items() if scene not in before]:
            cue = _Cue(left={scene: self._dated(setup) for scene, setup in after.items()})
            self._act(live[0], cue)
            return None

        def write(setups: dict[str, Setup]) -> None:
            for scene, setup in setups.items():
                self.write_setup(scene, setup)

        write(after)
        return partial(write, before)

    def copy_npcs(self, scene: str, npcs: Sequence[Npc]) -> Callable[[], object] | None:
        copies = [replace(npc, id=new_id()) for npc in npcs]
        return self._change({scene: partial(_entering, copies)})

    def drop_npcs(self, scene: str, npcs: Sequence[Npc]) -> Callable[[], object] | None:
        return self._change({scene: partial(_leaving, npcs)})

    def move_npcs(self, npcs: Sequence[Npc], scene: str, to: str) -> Callable[[], object] | None:
        require(scene != to and not (self.is_live(scene) and self.is_live(to)), "They are there.")
        return self._change({to: partial(_entering, npcs), scene: partial(_leaving, npcs)})

    # At the table

    def _act(self, plan: Plan, cue: _Cue, notes: dict[str, str] | None = None) -> None:
        self.table.act_as_one(partial(plan, self._stage), msgspec.to_builtins(cue), notes)
        self.forget()

    def _as_left(self, scene: str, staying: Collection[str]) -> Setup:
        """Under another title the party has wandered off, and the place is not this scene's."""
        kept = self._put_away(scene)
        setup = self._stage.setup(kept, without=staying)
        if scene == _BEFORE or self.table.latest_note(TITLE) == self.page(scene).title:
            return setup
        return replace(kept, npcs=setup.npcs, map=setup.map)

    def put_up(self, scene: str) -> None:
        """One step, in which the last scene's NPCs and map go back into the binder."""
        index, table, up = self.index, self.table, self.up
        require(scene != up, "That scene is already up.")
        require(not table.tumble, "Wait for the dice to land.")
        setup, title = self.setup(scene), table.latest_note(TITLE)
        left = self._as_left(up or _BEFORE, index.with_party)
        is_stray = not up and bool(left.npcs or left.map)
        if is_stray and _BEFORE not in index.order:
            _require_room(len(index.order) + 1)
        home = up or _BEFORE

        def plan(stage: Stage, look: Look) -> Iterator[Action]:
            return stage.changing_to(setup, index.with_party, look)

        notes = {kind: "" for kind in (NARRATION, PICTURE, HANDOUT, MAP) if table.latest_note(kind)}
        notes = {TITLE: self.page(scene).title, **notes_for(setup), **notes}
        self._act(plan, _Cue(scene, {home: self._dated(left)} if up or is_stray else {}), notes)
        if is_stray and _BEFORE not in index.order:
            self.write(home, Page(title, notes="This was on the table before any scene was."))
            self.write_setup(home, left)
            self.arrange(replace(index, order=(*index.order, home)))


def _require_room(scenes: int) -> None:
    require(scenes <= MOST_SCENES, f"A binder holds at most {MOST_SCENES} scenes.")


def _entering(npcs: Sequence[Npc], stage: Stage, look: Look) -> Iterator[Action]:
    return stage.entering(npcs, look)


def _leaving(npcs: Sequence[Npc], stage: Stage, look: Look) -> Iterator[Action]:
    return stage.leaving([npc.id for npc in npcs], look)
