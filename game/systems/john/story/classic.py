"""How a game that was saved by version 0.1 begins and ends, so that it plays on as it did."""

from dataclasses import dataclass

from game.story.pages import PLAYER, Answer, Option, Prompt
from game.story.referee import Question, Stages
from game.systems.john.story.dealing import Sheet
from game.systems.john.story.guessing import SUSPECTS, Guessing
from game.systems.john.story.seating import SHEETS_TO_PICK_FROM, Seating, bots_at
from game.systems.john.story.voices import Guess, JohnReferee, Voices


@dataclass
class Classic:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "begin": self._begin,
            "sheet": Question(self._ask_sheet, self._hear_sheet),
            "suspect": self._suspect,
            "guess": Question(self._ask_guess, self._hear_guess),
        }

    def _dealt(self) -> tuple[list[Sheet], list[Sheet]]:
        """The bots' sheets, and those that the player picks from."""
        bots = len(bots_at(self.gm.table))
        sheets = self.voices.dealer.sheets(bots + SHEETS_TO_PICK_FROM, self.gm.table.stream("deal"))
        return sheets[:bots], sheets[bots:]

    def _begin(self) -> None:
        self.gm.open_story()
        self.gm.teach("voices", "obsession")
        self.gm.set(stage="sheet")

    def _ask_sheet(self) -> Prompt:
        return Seating(self.gm, self.voices).offer(self._dealt()[1])

    def _hear_sheet(self, answer: Answer) -> None:
        (for_bots, on_offer), bots = self._dealt(), bots_at(self.gm.table)
        sheets = {PLAYER: on_offer[answer.option], **dict(zip(bots, for_bots, strict=True))}
        seating = Seating(self.gm, self.voices)
        for who, sheet in sheets.items():
            seating.add(who, sheet)
        in_play = [sheet.obsession for sheet in sheets.values()]
        day = self.voices.dealer.day(in_play, self.gm.table.stream("day"))
        first = next(name for name in day if name in self.voices.dealer.scenes_for[in_play[0]])
        day = (first, *(name for name in day if name != first))
        self.gm.set(tempers=bots, day=day, stage="draw")

    def _next_suspect(self) -> str | None:
        bots = list(self.gm.at.tempers)
        return next(iter(bots[len(self.gm.at.guesses) :]), None)

    def _suspect(self) -> None:
        guessing = Guessing(self.gm, self.voices)
        if who := self._next_suspect():
            guessing.show_clues(who)
        else:
            guessing.reveal()

    def _line_up(self, who: str) -> list[str]:
        rng = self.gm.chance("line-up", who)
        truth, own = self.gm.at.sheets[who].obsession, self.gm.at.sheets[PLAYER].obsession
        suspects = [truth, *self.voices.dealer.unlike((truth, own), SUSPECTS - 1, rng)]
        return [self.gm.adventure.obsessions[at].text for at in rng.sample(suspects, len(suspects))]

    def _ask_guess(self) -> Prompt:
        who = self._next_suspect()
        assert who
        options = tuple(map(Option, self._line_up(who)))
        return Prompt("guess", "Name the Obsession", options, about=who)

    def _hear_guess(self, answer: Answer) -> None:
        who = self._next_suspect()
        assert who
        named = self._line_up(who)[answer.option]
        guess = Guess(who, named, named == self.voices.obsession(who).text)
        self.gm.set(guesses=(*self.gm.at.guesses, guess), stage="suspect")
