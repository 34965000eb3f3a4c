"""One game open in the window: its table, the dice in the air, and who answers where."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from game.files.errors import BadFile
from game.presentation.cover import Cover
from game.presentation.places import Backdrop, suggested_by
from game.presentation.presenter import Presenter
from game.rules.vocabulary import GM, PUBLIC, Action, Line, View
from game.table.live import HANDOUT, MAP, NARRATION, PICTURE, PLACE, PLACE_PICTURE, TITLE, LiveTable
from game.table.pictures import UNSEEN_PICTURES, ReadyPicture, ready_picture, store_picture
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.public import Public
from game.ui.scenes.scene import Shell
from game.ui.scenes.widgets.handout import draw_handout
from game.ui.toolkit import Command, background
from game.ui.toolkit.dice.motion import THROW_SECONDS
from game.ui.toolkit.keys import PHONES_KEY

if TYPE_CHECKING:
    from game.story.finds import Recorder

V = TypeVar("V", bound=View)
_PictureAndUse = tuple[ReadyPicture, Callable[[str], None]]

BETWEEN_THROWS_SECONDS = 0.6
CURTAIN_PATIENCE_SECONDS = 2.5
_LINES_KEPT = 30
_OPENING = "Opening the picture…"


def _with_name_trimmed(action: Action) -> Action:
    """Space lifts a curtain and is easily pressed twice, so typed names often start with one."""
    name = getattr(action, "name", None)
    return replace(action, name=name.strip()) if isinstance(name, str) else action


class OpenGame:
    def __init__(
        self, shell: Shell, table: LiveTable, cover: Cover, presenter: Presenter[Any]
    ) -> None:
        self.shell = shell
        self.table = table
        self.cover = cover
        self.presenter = presenter
        self.is_hosted = False  # a party plays, and the game is its GM
        self.phones_key = PHONES_KEY
        self.add_ons: list[AddOn] = []
        self.dice_were_called = False  # the last change left real dice to be typed in
        self.story_place: Backdrop | None = None  # an adventure's, which is in no note
        self.recorder: Recorder | None = None  # of an adventure
        self.is_rehearsal = False  # a scene being prepared, of which the room hears nothing
        self._views: dict[str, View] = {}
        self._lines: dict[str, list[Line]] = {}
        self._heard: View = table.view(PUBLIC)
        self._awaited = self.view_for(GM, View).dice
        self._tumble = self.table.tumble
        self.at_throw = table.view_at_throw()
        self._thrown_at: float | None = None
        self._has_rattled = False
        self._unseen_since: float | None = None
        self._is_dismissed = False
        self._play_has_moved_on = False
        self._unseen_pictures = table.extra(UNSEEN_PICTURES) or []
        table.paced = True
        table.finale_length = lambda view: len(presenter.finale(view))
        table.watchers.append(self._table_changed)

    # Reading

    def view_for(self, viewer: str, kind: type[V]) -> V:
        if viewer not in self._views:
            self._views[viewer] = self.table.view(viewer)
        view = self._views[viewer]
        assert isinstance(view, kind)
        return view

    def lines_for(self, viewer: str) -> list[Line]:
        """The latest lines of a viewer's log, oldest first."""
        if viewer not in self._lines:
            self._lines[viewer] = self.table.lines(viewer, _LINES_KEPT)
        return self._lines[viewer]

    def public(self) -> Public:
        table = self.table
        words = "" if table.latest_note(PICTURE) else table.latest_note(HANDOUT)
        handout = partial(draw_handout, words) if words else None
        stale = NARRATION if table.predates_finale(NARRATION) else None
        cornered = [each for each in self.add_ons if each.has_corner and not table.is_in_finale]
        return Public(
            seen=self.view_for(PUBLIC, View),
            identity=self.cover.identity,
            game_title=table.system.title,
            lines=self.lines_for(PUBLIC),
            note=lambda kind: "" if kind == stale else table.latest_note(kind, PUBLIC),
            tumble=table.tumble if self.dice_are_flying else None,
            progress=self.throw_progress(),
            reveal_step=table.reveal_step,
            corners=[each.draw_corner for each in cornered],
            poster=next((each.poster for each in reversed(self.add_ons) if each.poster), handout),
            save=table.path,
            usual_place=self.presenter.usual_place(self.view_for(PUBLIC, View)),
            at_throw=self.at_throw,
            is_undone=table.has_just_undone,
        )

    @property
    def is_alone(self) -> bool:
        """One person at the keyboard needs no curtains."""
        return self.table.mode != "group" and not self.is_hosted

    @property
    def has_phones(self) -> bool:
        return any(each.waits_for_dice for each in self.add_ons)

    def waiting_here(self) -> list[str]:
        """Who owes an answer and has to give it on this screen."""
        if self.table.tumble:
            return []
        waiting = self.view_for(GM, View).waiting
        return [who for who in waiting if not self.answers_elsewhere(who)]

    def answers_elsewhere(self, who: str) -> bool:
        """Whether a phone or a bot holds this seat."""
        return any(each.covers(who) for each in self.add_ons)

    # Acting

    def act(self, action: Action | dict[str, Any], by: str = GM) -> None:
        """A refusal rises to the app, which shows it and abandons the rest of the command."""
        self.table.act(_with_name_trimmed(action) if isinstance(action, Action) else action, by)

    def act_together(self, actions: Iterable[Action]) -> None:
        self.table.act_together(map(_with_name_trimmed, actions))

    def move_to(self, place: str) -> None:
        if place != self.public().place.name:
            self._drop_dealt_title()
        self.table.write_note(PLACE, place)
        if self.table.latest_note(PLACE_PICTURE):
            self.table.write_note(PLACE_PICTURE, "")

    def _drop_dealt_title(self) -> None:
        if self.presenter.is_dealt_title(self.table.latest_note(TITLE)):
            self.table.write_note(TITLE, "")

    def set_title(self, title: str) -> None:
        """A new title that names a place moves the table there. The GM's own picture stays."""
        is_new = title != self.table.latest_note(TITLE)
        self.table.write_note(TITLE, title)
        if is_new and (place := suggested_by(title, self.public().usual_place)):
            self.table.write_note(PLACE, place)

    def begin_finale(self, button: str, action: Action) -> None:
        def stage() -> None:
            self.act(action)
            if self.shell.seating == "gm":
                self.shell.turn_screen(to_room=True)
                self.shell.say("Turn the screen to the room: this is for everybody.")

        begin = Command(button, stage)
        if not any(each.holds_finale(begin) for each in self.add_ons):
            begin.run()

    def show_picture(self, kind: str, source: Path) -> None:
        """Once it is ready, keeps a picture beside the save and names it in a note of this kind."""
        self.keep_picture(source, partial(self.put_up, kind))

    def keep_picture(
        self, source: Path, then: Callable[[str], None], longest_side: int | None = None
    ) -> None:
        """`then` is given its name, once it is ready and lies beside the save."""
        self.keep_made_picture(lambda: (ready_picture(source, longest_side), then))

    def keep_made_picture(self, work: Callable[[], _PictureAndUse]) -> None:
        if self.table.path is None:
            raise BadFile("Save the game somewhere first: its pictures are kept beside it.")
        self.shell.say(_OPENING)
        background.start(work, self._store)

    def _store(self, made: _PictureAndUse) -> None:
        self.shell.unsay(_OPENING)
        picture, then = made
        if not self._is_dismissed and self.table.path:
            then(store_picture(self.table.path, picture))

    def put_up(self, kind: str, name: str) -> None:
        self._play_has_moved_on &= kind != PICTURE
        self.note_unseen(name)
        if kind == PLACE_PICTURE:
            self._drop_dealt_title()
        self.table.write_note(kind, name)

    def note_unseen(self, name: str) -> None:
        """For a picture that is about to be put up."""
        table = self.table
        if name not in (*table.notes(PICTURE, PUBLIC), *table.notes(MAP, PUBLIC)):
            self._set_unseen([*self._unseen_pictures, name])

    @property
    def handouts_up(self) -> list[str]:
        """The kinds of note that are hiding the board."""
        return [kind for kind in (PICTURE, HANDOUT) if self.table.latest_note(kind)]

    def take_down(self) -> None:
        self._play_has_moved_on = False
        for kind in self.handouts_up:
            self.table.write_note(kind, "")

    def room_has_seen(self, pictures: list[Path]) -> None:
        """Only from now on may they be in a public recap."""
        names = {path.name for path in pictures}
        self._set_unseen([name for name in self._unseen_pictures if name not in names])

    def _set_unseen(self, names: list[str]) -> None:
        if names != self._unseen_pictures:
            self._unseen_pictures = names
            self.table.set_extra(UNSEEN_PICTURES, names)

    def _table_changed(self) -> None:
        self._views.clear()
        self._lines.clear()
        before, self._heard = self._heard, self.view_for(PUBLIC, View)
        self._play_has_moved_on |= not set(self._heard.waiting) <= set(before.waiting)
        flying, self._tumble = self._tumble, self.table.tumble
        self.at_throw = self.table.view_at_throw()
        # A throw that began again would tell the room that something secret had happened.
        if flying != self._tumble or before != self._heard:
            self._thrown_at, self._has_rattled, self._unseen_since = None, False, None
        awaited, self._awaited = self._awaited, self.view_for(GM, View).dice
        if self._awaited and (awaited != self._awaited or before != self._heard):
            self.dice_were_called = True
        if before != self._heard and not self.is_rehearsal:
            self.shell.motion.idle.stir()
            for sound in self.presenter.sound_for(before, self._heard):
                delay = self.presenter.sound_delay(before, self._heard, sound, self.table.mode)
                self.shell.speaker.play(sound, delay)
        self.shell.redraw()

    # Dice

    @property
    def dice_are_flying(self) -> bool:
        return self._thrown_at is not None and self.shell.motion.now >= self._thrown_at

    def throw_progress(self) -> float:
        if self._thrown_at is None:
            return 0.0
        return self.shell.motion.share(self._thrown_at, THROW_SECONDS)

    def land_everything(self) -> None:
        while self.table.tumble:
            self.table.land()

    def hold_dice(self, *, behind_curtain: bool) -> None:
        """Runs while nobody can see the dice. They wait for the room, unless others wait for them.

        The room then gets a moment to lift the curtain, if that is all that hides them.
        """
        if self.table.tumble is None or not self.has_phones:
            return
        now = self.shell.seconds
        if self._unseen_since is None:
            self._unseen_since = now
        if not behind_curtain or now - self._unseen_since >= CURTAIN_PATIENCE_SECONDS:
            self.land_everything()

    def fly_dice(self) -> None:
        """Runs while somebody can see the dice."""
        if self.table.tumble is None:
            return
        self.take_down()  # it would hide the dice
        now = self.shell.motion.now
        before, after = self.presenter.throw_pauses(self.at_throw, self.table.mode)
        if self._thrown_at is None:
            self._thrown_at = now + before
        if self.dice_are_flying and not self._has_rattled:
            self._has_rattled = True
            self.shell.speaker.rattle(len(self.table.tumble.dice))
            self.shell.redraw()
        if (
            self.dice_are_flying
            and self.shell.motion.share(self._thrown_at, THROW_SECONDS + after) == 1
        ):
            self.table.land()
            if self.table.tumble:  # a tie lies in view for a moment before it is thrown again
                self._thrown_at = now + BETWEEN_THROWS_SECONDS

    def tick(self, seconds: float) -> None:
        if self._play_has_moved_on:
            self.take_down()  # it would hide what somebody now has to answer
        for add_on in list(self.add_ons):
            add_on.tick(seconds)

    def dismiss(self) -> None:
        """Lets go of the table without closing it."""
        self._is_dismissed = True
        for add_on in list(self.add_ons):
            add_on.close()
        self.table.watchers.clear()
        self.land_everything()
