"""The questions open to one phone, each under an id that is good for one answer."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.phones.messages import AskForecast, Offer
from game.phones.seating import digest
from game.presentation.forecast import Forecast
from game.presentation.forms import Answers
from game.presentation.question import QUESTION, Question
from game.rules.errors import IllegalAction, require

# The same words for an id that is spent, stale, another phone's or made up.
TOO_LATE = "That is no longer being asked."


class OpenQuestions:
    """Ids are random, so none comes back after an undo or a restart, and none counts anything."""

    def __init__(self) -> None:
        self._by_id: dict[str, Question] = {}
        self.owner = ""  # whose drafts these are
        self.answered = ""
        self.lacks_the_spent_one = False  # nothing has been asked since the last answer

    def update(self, questions: Iterable[Question]) -> None:
        self.lacks_the_spent_one = False
        ids = {question.key: known for known, question in self._by_id.items()}
        self._by_id = {
            ids.get(question.key) or secrets.token_hex(12): question for question in questions
        }

    def close_questions(self) -> None:
        self.update([question for question in self._by_id.values() if question.place != QUESTION])

    @property
    def is_asking(self) -> bool:
        return any(question.place == QUESTION for question in self._by_id.values())

    def named(self, question_id: str) -> Question:
        require(question_id in self._by_id, TOO_LATE)
        return self._by_id[question_id]

    @contextmanager
    def spending(self, question_id: str) -> Iterator[Question]:
        """Uses the id up, unless the answer is refused."""
        question, before = self.named(question_id), dict(self._by_id)
        del self._by_id[question_id]
        self.lacks_the_spent_one = True
        earlier, self.answered = self.answered, question_id
        try:
            yield question
        except IllegalAction:
            self._by_id, self.answered, self.lacks_the_spent_one = before, earlier, False
            raise

    def forecast(self, message: AskForecast) -> Forecast:
        try:
            question = self.named(message.prompt)
            answers = Answers(question.form, message.values)
            return question.forecast(answers) if question.forecast else Forecast("")
        except IllegalAction as refusal:
            return Forecast(str(refusal), allowed=False)

    def id_of(self, key: object) -> str:
        return next(known for known, question in self._by_id.items() if question.key == key)

    def offers(self) -> tuple[Offer, ...]:
        return tuple(self._offer(known, question) for known, question in self._by_id.items())

    def _offer(self, known: str, question: Question) -> Offer:
        name = repr((self.owner, question.place, question.label or question.key))
        return Offer(
            id=known,
            place=question.place,
            label=question.label,
            form=question.form,
            has_forecast=question.forecast is not None,
            draft=digest(name)[:16],
            is_early=question.is_early,
        )
