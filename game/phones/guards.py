"""The limits that keep one phone, or a stranger's web page, from spoiling the game."""

import time
from collections.abc import Callable

MESSAGE_BYTES = 32_768
MESSAGES_A_SECOND = 15
MESSAGE_BURST = 40
CONNECTIONS = 96
CONNECTIONS_PER_DEVICE = 24
REQUESTS_A_SECOND = 20
REQUEST_BURST = 300
PATIENCE_SECONDS = 10


class Allowance:
    """A token bucket: a burst at once, then a steady rate."""

    def __init__(
        self, a_second: float, burst: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._a_second, self._burst, self._clock = a_second, burst, clock
        self._left, self._at = float(burst), clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def page_headers(address: str) -> dict[str, str]:
    policy = (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "font-src 'self'",
        f"connect-src ws://{address}",  # older Safari does not count a socket as 'self'
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }
