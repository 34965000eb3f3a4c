"""Where the program is: the scenes, the curtain over them, and the game that is open."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.app import places
from game.app.displays import Displays
from game.app.menu import Menu
from game.app.unsaved import Unsaved
from game.binder.preparation import is_preparation
from game.files.errors import BadFile
from game.files.kinds import kind_of, out_of_place
from game.files.settings import Settings
from game.phones.addresses import Listen
from game.presentation.seating import Seating
from game.systems.registry import manifest_for
from game.table.live import LiveTable
from game.ui.scenes.audience import EVERYONE, THE_GM, Audience
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.interlude import Interludes
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Place, Scene
from game.ui.scenes.stack import Stack
from game.ui.scenes.tv import Television
from game.ui.toolkit import Screen
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.sound import Speaker


class Navigator:
    """The shell that scenes are handed."""

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self.settings = settings
        self.motion = Motion(settings)
        self.speaker = Speaker(settings, self.motion)
        self.notices = Notices()
        self.stack = Stack(self._keeper_of)
        self.displays = Displays(self, window, self.stack)
        self.game: OpenGame | None = None
        self.table: LiveTable | None = None
        self.screen: Screen | None = None
        self.listen: Listen | None = None
        self.seconds = 0.0
        self.is_running = True
        self.is_stale = True  # something has changed since the last frame
        self._curtain: Curtain | None = None
        self._told = EVERYONE.viewer
        self._known_scenes: list[Scene] = []
        self.show_only(Menu(self))

    @property
    def tv(self) -> Television | None:
        return self.displays.tv

    @property
    def seating(self) -> Seating:
        has_no_gm = self.game and (self.game.is_alone or self.game.is_hosted)
        return "room" if has_no_gm and not self.tv else self.displays.seating

    @property
    def gm_holds_screen(self) -> bool:
        if self.game and self.game.is_hosted:
            return False
        faces_gm = self.seating == "gm" and not self.displays.is_turned
        return (faces_gm or self.tv is not None) and not self.stack.faces_room

    def turn_screen(self, *, to_room: bool) -> None:
        self.displays.turn(to_room=to_room)

    @property
    def is_presenting(self) -> bool:
        return self.displays.is_presenting

    @property
    def audience(self) -> Audience:
        return self.stack.audience

    def say(self, text: str) -> None:
        self._raise_or_drop_curtain()
        self.notices.say(text)
        self.redraw()

    def unsay(self, text: str) -> None:
        if self.notices.text == text:
            self.notices.clear()
            self.redraw()

    def redraw(self) -> None:
        self.is_stale = True

    # Scenes

    def push(self, scene: Scene) -> None:
        self.stack.push(scene)
        self._known_scenes.append(scene)  # it may be gone again before the loop sees it
        self.displays.follow_the_laptop()
        self.redraw()

    def close(self, scene: Scene, *, alone: bool = False) -> None:
        if scene in self.stack.scenes[1:]:
            place = self.stack.scenes.index(scene)
            del self.stack.scenes[place : place + 1 if alone else None]
            self.redraw()

    def back_to_table(self) -> None:
        del self.stack.scenes[1:]
        self.redraw()

    def show_only(self, scene: Scene) -> None:
        self.stack.scenes[:] = [scene]
        self.stack.uncover()
        self.redraw()

    def go(self, place: Place) -> None:
        if place == "menu":
            self._leave(self._show_menu)
        else:
            places.go(self, place)

    def see_scenes_out(self, staying: Sequence[Scene] = ()) -> None:
        known, self._known_scenes = self._known_scenes, list(staying)
        for scene in known:
            if scene not in self._known_scenes:
                scene.leave()

    # The curtain

    @property
    def top(self) -> Scene:
        """The scene that takes input: the curtain, while that is down."""
        self._raise_or_drop_curtain()
        return self._curtain or self.stack.scenes[-1]

    def _keeper_of(self, audience: Audience) -> Audience:
        """While the room looks elsewhere, whatever is not one player's is the GM's."""
        if self.game is None or self.game.is_alone:
            return EVERYONE
        return THE_GM if audience == EVERYONE and self.gm_holds_screen else audience

    def _raise_or_drop_curtain(self) -> None:
        self.displays.follow_the_laptop()
        if self._told != self.audience.viewer:  # a message is for whoever was looking
            self._told = self.audience.viewer
            self.notices.clear()
        if not self.stack.is_covered:
            self._curtain = None
        elif self._curtain is None or self._curtain.waits_for != self.stack.audience:
            emblem = self.game.cover.emblem if self.game else "coin"
            self._curtain = Curtain(self, self.stack, emblem, self.game, self.displays.doubt)
            self.notices.clear()
            self.redraw()

    # Games

    def open_game(self, table: LiveTable, *, make_characters: bool = False) -> None:
        show = partial(self._show_game, table, make_characters=make_characters)
        if table is self.table:
            show()  # after an error
        else:
            self._leave(show)

    def follow_with(self, make: Callable[[], LiveTable], then: Callable[[OpenGame], None]) -> None:
        """The next game's table is made only once this one may be left."""

        def go_on() -> None:
            self._show_game(make())
            assert self.game
            then(self.game)

        self._leave(go_on)

    def open_save(self, path: Path) -> None:
        from game.app.library.opening import open_to_play

        if self.table and self.table.path == path.resolve():
            raise BadFile("That game is already open here.")

        def go_on() -> None:
            self.resume(open_to_play(path))
            if self.table and self.table.mode == "group":
                self.displays.seat_as_last_time()

        self._leave(go_on)

    def resume(self, table: LiveTable) -> None:
        """A save that has just been opened, in place of whatever is running."""
        self._show_game(table)
        if self.game and is_preparation(table):
            from game.app.binder.binders import go_on_preparing

            go_on_preparing(self, self.game)
        elif self.game and any(isinstance(each, Interludes) for each in self.game.add_ons):
            table.stage("last_time")

    def hand_over(self, path: Path, *, to: Scene) -> None:
        if (kind := kind_of(path)) == "save":
            self.open_save(path)
        elif kind == "binder":
            from game.app.binder.binders import open_file

            open_file(self, path)
        elif not to.take_file(path):
            raise out_of_place(path, kind)

    def quit(self) -> None:
        self._leave(self._stop)

    def _leave(self, go_on: Callable[[], object]) -> None:
        """The one door out of a game. It asks first, every time, if anything would be lost."""
        for scene in list(self.stack.scenes):  # a form closes as it is kept
            scene.keep_what_is_typed()
        if self.table is None or self.table.try_saving():
            go_on()
            return
        for asking in [scene for scene in self.stack.scenes if isinstance(scene, Unsaved)]:
            self.close(asking)
        self.push(Unsaved(self, self.table, go_on))
        self.stack.uncover()

    def _show_game(self, table: LiveTable, *, make_characters: bool = False) -> None:
        """The running game goes on if the new one turns out to be damaged."""
        manifest = manifest_for(table.system.key)
        game = OpenGame(self, table, manifest.cover, manifest.presenter())
        try:
            scenes = manifest.scenes()(game)
            first = places.first_scene(scenes)
        except BadFile:
            table.close()
            raise
        if table is not self.table:
            self.close_table()
        self.game, self.table = game, table
        self.displays.show(first.new_tv_board or scenes.new_board)
        self.show_only(first)
        if table.warning and not table.saving_trouble:
            self.say(table.warning)
        if make_characters:
            scenes.make_characters()

    def _show_menu(self) -> None:
        self.close_table()
        self.show_only(Menu(self))

    def _stop(self) -> None:
        self.is_running = False

    def close_game(self) -> None:
        """Its screens and phones go. Its table stays open."""
        self.see_scenes_out()  # while they can still write to the table
        game, self.game = self.game, None
        if game:
            game.dismiss()
            if game.table.mode == "group":
                self.displays.remember_seating()
        self.displays.show(None)

    def close_table(self) -> None:
        self.close_game()
        if self.table:
            self.table.close()
        self.table = None
