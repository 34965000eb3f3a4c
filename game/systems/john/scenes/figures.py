"""John and the Voices, put together from the parts in assets/art/john."""

from typing import NamedTuple

from game.presentation.figure_art import tints
from game.presentation.seats import seat_colour
from game.rules.john.view import JohnView
from game.systems.john.presenter.figures import body_of, costume_of
from game.systems.john.scenes.moods import Face, Pose
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.theme import Colour

_POSES: dict[Pose, tuple[str, str, str]] = {  # arms, eyes and mouth
    "idle": ("down", "open", "smile"),
    "eager": ("raised", "up", "gasp"),
    "sly": ("down", "half", "smirk"),
    "sulk": ("down", "half", "frown"),
    "driving": ("out", "fierce", "grin"),
    "cheer": ("up", "glad", "grin"),
    "aghast": ("up", "wide", "gasp"),
    "asleep": ("down", "shut", "smile"),
}
_EYES: dict[Face, str] = {
    "asleep": "shut",
    "awake": "up",
    "dozy": "heavy",
    "tense": "aside",
    "torn": "apart",
    "pleased": "ahead",
    "failed": "heavy",
    "hurt": "wincing",
    "dead": "crossed",
}
_OWN_EYES = (91, 127, 166)
_PALLOR = (("#f0b98d", (200, 204, 190)), ("#d9966c", (160, 168, 160)), ("#ea8a72", (150, 150, 176)))
_BLINKS_AS = 4  # a seat's turn, which John shares
_WHOLE = Box(50, -10, 620, 870)  # John, in the units that his parts are drawn in


class Figure(NamedTuple):
    """A Voice's look: its seat's shape and colour. A bot has its own shape and costume instead."""

    seat: int
    costume: str = ""
    is_away: bool = False

    @classmethod
    def of(cls, view: JohnView, who: str) -> "Figure":
        voice = view.characters[who]
        return cls(voice.seat, costume_of(who, voice), not voice.present)

    @property
    def tints(self) -> tuple[tuple[str, Colour], ...]:
        return tints(theme.mixed(seat_colour(self.seat), (110, 104, 116), 0.7 * self.is_away))

    def draw(self, canvas: Canvas, box: Box, pose: Pose = "idle", prop: str = "") -> None:
        arms, eyes, mouth = _POSES[pose]
        if eyes not in ("shut", "glad") and canvas.motion.idle.is_blinking(self.seat):
            eyes = "shut"
        body = body_of(self.seat, self.costume)
        parts = (f"arms-{arms}", body, f"eyes-{eyes}", mouth, self.costume, prop)
        canvas.drawing(Drawing("john/voice", self.tints, parts), box)
        if self.costume:  # the log and the dice know it by its seat's mark
            unit = min(box.w / 260, box.h / 250)
            canvas.badge(self.seat, Box.around(box.centre, 52 * unit).moved(62 * unit, 66 * unit))


class John(NamedTuple):
    """He stands on the middle of the box's lower edge. What is in his head goes between layers."""

    box: Box
    face: Face

    def place(self, x: float, y: float, w: float, h: float) -> Box:
        unit = min(self.box.w / _WHOLE.w, self.box.h / _WHOLE.h)
        left, top = self.box.centre[0] - _WHOLE.centre[0] * unit, self.box.bottom - 860 * unit
        return Box(left + x * unit, top + y * unit, w * unit, h * unit)

    @property
    def cockpit(self) -> Box:
        """Where a Voice's hands reach the levers."""
        return self.place(222, 130, 278, 267)

    def draw_back(self, canvas: Canvas, share: float = 1) -> None:
        """Asleep, his skull shows only until his hat has dropped on it."""
        is_asleep = self.face == "asleep"
        if not is_asleep or share < 1:
            inside = Drawing("john/open-head", parts=("skull",) * is_asleep)
            canvas.drawing(inside, self.place(50, -10, 510, 400))

    def draw_front(self, canvas: Canvas, driver: int | None = None, share: float = 1) -> None:
        """`share` is how far his hat has dropped, or his ghost has risen."""
        eyes, left = _EYES[self.face], 1 - share
        if eyes not in ("shut", "crossed") and canvas.motion.idle.is_blinking(_BLINKS_AS):
            eyes = "shut"
        skin = _PALLOR if self.face == "dead" else ()
        irises = tints(_OWN_EYES if driver is None else seat_colour(driver))
        canvas.drawing(Drawing("john/body", skin), self.place(50, 330, 620, 530))
        face = Drawing("john/face", irises, (f"eyes-{eyes}", self.face))
        canvas.drawing(face, self.place(170, 380, 380, 320))
        if self.face == "asleep":
            canvas.drawing(Drawing("john/hat"), self.place(150, 100 - 150 * left, 420, 300))
            canvas.drawing(Drawing("john/snore"), self.place(540, 150 + 90 * left, 170, 184))
        if self.face == "dead":
            ghost = self.place(530 - 150 * left, 90 + 260 * left, 180, 243)
            canvas.drawing(Drawing("john/ghost"), ghost)
