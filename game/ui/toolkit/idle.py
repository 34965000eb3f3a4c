"""Blinks and weather, which go on for a while after the room last saw anything happen."""

from game.files.settings import Settings
from game.ui.toolkit.weather import Weather

LIVELY_SECONDS = 30
_WEATHER_FPS = 15
_BLINK_EVERY, _BLINK_SECONDS, _BLINKERS = 1.3, 0.15, 5


class Idle:
    """Only what the room sees may stir it, or the weather would tell of a secret step."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.lively_seconds: float = LIVELY_SECONDS
        self.weathers: list[Weather] = []
        self._seconds = 0.0  # of being lively
        self._since_stirred = 0.0
        self._blinkers: set[int] = set()  # in the last frame
        self._drawn_blink: int | None = None
        self._drawn_tick = 0

    def stir(self) -> None:
        self._since_stirred = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += max(0.0, min(seconds, self.lively_seconds - self._since_stirred))
        self._since_stirred += seconds

    def _blink(self) -> int | None:
        """People take turns, so that a crowd costs no more frames than one does."""
        turn, into = divmod(self._seconds, _BLINK_EVERY)
        is_lively = self._since_stirred < self.lively_seconds and not self._settings.reduced_motion
        is_due = is_lively and into > _BLINK_EVERY - _BLINK_SECONDS
        return int(turn) * 2 % _BLINKERS if is_due else None

    def is_blinking(self, seat: int) -> bool:
        """Asking while drawing is what brings the next frame."""
        self._blinkers.add(seat % _BLINKERS)
        return self._blink() == seat % _BLINKERS

    def begin_frame(self) -> None:
        self.weathers, self._blinkers, self._drawn_blink = [], set(), self._blink()

    @property
    def needs_a_frame(self) -> bool:
        return bool(self._blinkers & ({self._drawn_blink} ^ {self._blink()}))

    @property
    def has_weather_moved(self) -> bool:
        return bool(self.weathers) and self._drawn_tick != int(self._seconds * _WEATHER_FPS)

    def paint_weather(self) -> None:
        self._drawn_tick = int(self._seconds * _WEATHER_FPS)
        for weather in self.weathers:
            weather.paint(self._drawn_tick / _WEATHER_FPS)
