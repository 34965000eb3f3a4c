"""What the GM's phone is shown and may do. Only the paired phone ever gets here."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, Self

from msgspec import Struct

from game.phones import gm_buttons, gm_rulings
from game.phones.claims import ClaimBook
from game.phones.joining import Door
from game.phones.messages import GmScreen, GmSheet
from game.phones.portraits import with_portrait
from game.phones.questions import OpenQuestions
from game.phones.screens import log_for
from game.presentation.finale import FinaleStep
from game.presentation.gm import MAIN, GmTable, Task, tap
from game.presentation.interludes import interlude_on_show, way_on
from game.presentation.presenter import Presenter
from game.presentation.question import Question
from game.rules.vocabulary import GM, PUBLIC, Action, View
from game.table.live import TITLE, LiveTable


class Laptop(NamedTuple):
    """What the GM's phone needs the window for."""

    set_title: Callable[[str], None]
    play: Callable[[str], object]
    # Given the public's view and the GM's, as they were before a step.
    put_away_stale: Callable[[View, View], None]
    play_again: Callable[[], None] | None = None
    binder_buttons: Callable[[], Iterable[Question]] = tuple

    @classmethod
    def without_a_window(cls, table: LiveTable) -> Self:
        return cls(partial(table.write_note, TITLE), lambda sound: None, lambda public, own: None)


class GmHand:
    def __init__(
        self,
        table: LiveTable,
        presenter: Presenter[Any],
        claim_book: ClaimBook,
        door: Door,
        answers_elsewhere: Callable[[str], bool],
        laptop: Laptop,
    ) -> None:
        self._table, self._presenter, self._laptop = table, presenter, laptop
        self._claim_book, self._door = claim_book, door
        self._answers_elsewhere = answers_elsewhere

    def _now(self) -> GmTable[Any]:
        return GmTable(
            view=self._table.view(GM),
            table=self._table,
            answers_elsewhere=self._answers_elsewhere,
            has_claims=bool(self._claim_book.waiting),
            set_title=self._laptop.set_title,
            play_again=self._laptop.play_again,
        )

    def _rulings(self, view: View) -> list[gm_rulings.Ruling]:
        return [*gm_rulings.claims(view, self._claim_book), *gm_rulings.knocks(self._door)]

    def _reveal(self, step: FinaleStep) -> None:
        self._table.reveal_next()
        self._laptop.play(step.sound)

    def questions(self) -> Iterator[Question]:
        gm, table = self._now(), self._table
        if table.is_revealing:
            step = self._presenter.finale(table.view(PUBLIC))[table.reveal_step + 1]
            yield tap(MAIN, step.button, Task(partial(self._reveal, step)), table.reveal_step)
        if interlude := interlude_on_show(table, self._presenter):
            label, go_on = way_on(table, interlude)
            yield tap(MAIN, label, Task(go_on), (table.interlude, table.interlude_page))
        for _, verdicts in self._rulings(gm.view):
            yield from verdicts
        yield from self._presenter.gm.questions(gm)
        yield from self._laptop.binder_buttons()
        yield from gm_buttons.in_every_game(gm)

    def carry_out(self, meaning: Struct) -> str:
        """Returns words for the GM, who could not otherwise tell that a secret step was taken."""
        table = self._table
        public, own, said = table.view(PUBLIC), table.view(GM), None
        if isinstance(meaning, Task):
            said = meaning.run()
        else:
            assert isinstance(meaning, Action)
            table.act(meaning)
        self._laptop.put_away_stale(public, own)
        is_secret = table.view(PUBLIC) == public and table.view(GM) != own
        return said or "".join(table.log(GM, last=1)) * is_secret

    def screen(self, questions: OpenQuestions) -> GmScreen:
        gm, table, presenter = self._now(), self._table, self._presenter
        view, sheets = gm.view, []
        for who in sorted(view.cast, key=partial(presenter.is_player, view)):  # the GM's own first
            card = presenter.gm.card(view, who, presenter.card(view, who))
            sheets.append(GmSheet(who, with_portrait(card, presenter, view, who)))
        finale = presenter.finale(view)
        step = finale[table.reveal_step] if table.is_revealing else None
        interlude = interlude_on_show(table, presenter)
        said = interlude.said if interlude else presenter.headline(view, GM)
        return GmScreen(
            game=table.system.title,
            scene=table.latest_note(TITLE),
            banner=step.headline if step else said,
            panels=(*(panel for panel, _ in self._rulings(view)), *presenter.gm.panels(gm)),
            sheets=tuple(sheets),
            offers=questions.offers(),
            log=log_for(table, view, GM),
            scores=(step or finale[-1]).scores if finale else (),
            answered=questions.answered,
        )
