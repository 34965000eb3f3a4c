"""The prompts open to one phone, each under an id that is good for one answer."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.phones.wire import Offer
from game.presentation.question import QUESTION, Question
from game.rules.errors import IllegalAction, require

# The same words for an id that is spent, stale, another phone's or made up.
TOO_LATE = "That is no longer being asked."


class OpenPrompts:
    """Ids are random, so none comes back after an undo or a restart, and none counts anything."""

    def __init__(self) -> None:
        self._by_id: dict[str, Question] = {}

    def update(self, prompts: Iterable[Question]) -> None:
        ids = {prompt.key: known for known, prompt in self._by_id.items()}
        self._by_id = {ids.get(prompt.key) or secrets.token_hex(12): prompt for prompt in prompts}

    def close_questions(self) -> None:
        self.update([prompt for prompt in self._by_id.values() if prompt.place != QUESTION])

    def named(self, prompt_id: str) -> Question:
        require(prompt_id in self._by_id, TOO_LATE)
        return self._by_id[prompt_id]

    @contextmanager
    def spending(self, prompt_id: str) -> Iterator[Question]:
        """Uses the id up, unless the answer is refused."""
        prompt, before = self.named(prompt_id), dict(self._by_id)
        del self._by_id[prompt_id]
        try:
            yield prompt
        except IllegalAction:
            self._by_id = before
            raise

    def id_of(self, key: object) -> str:
        return next(known for known, prompt in self._by_id.items() if prompt.key == key)

    def offers(self) -> tuple[Offer, ...]:
        return tuple(
            Offer(known, prompt.place, prompt.label, prompt.form, prompt.forecast is not None)
            for known, prompt in self._by_id.items()
        )
