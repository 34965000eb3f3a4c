"""What a party adds to the story screen: private pages, unseen bids, comings and goings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.rules.limits import NAME_LETTERS
from game.rules.vocabulary import PUBLIC
from game.rules.wording import listed
from game.story.company import Company
from game.story.pages import Answer, RuleNote
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.choice import Choice, pick_character
from game.ui.scenes.form import Form, ask_text
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.scenes.story.deciding import SIDE_KEY, Deciding, with_keys
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.prose import Prose
from game.ui.scenes.story.stage import READ_ON_KEY, Stage
from game.ui.scenes.unseen import SHEET_KEY, UnseenNumber, as_meant
from game.ui.toolkit import Command, Screen, theme
from game.ui.toolkit.keys import PHONES_KEY
from game.ui.toolkit.widgets.rows import TextRow

NewPanel = Callable[[], HeroPanel[Any]]


class Hosted(AddOn):
    """It keeps the story going for the phones, whatever the computer is showing."""

    def __init__(
        self, game: OpenGame, company: Company, new_panel: NewPanel, notes: Mapping[str, RuleNote]
    ) -> None:
        self.game, self.new_panel, self.notes = game, new_panel, notes
        self.referee, self._company = company.referee, company
        self.advance: Callable[[], None] = self.referee.run
        self._bid, self._has_secrets = UnseenNumber(), new_panel().is_staged
        self.referee.is_at_keyboard = lambda who: not game.answers_elsewhere(who)

    def covers(self, who: str) -> bool:
        return who not in self.referee.names

    def tick(self, seconds: float) -> None:
        self.advance()

    @property
    def here(self) -> list[str]:
        """The people who play at this keyboard."""
        return [who for who in self.referee.people if not self.game.answers_elsewhere(who)]

    @property
    def reader(self) -> str:
        """Somebody who has the one screen to themselves needs no curtain."""
        shell, here = self.game.shell, self.here
        is_private = self._has_secrets and len(self.referee.names) == 1
        is_private &= not (shell.tv or shell.is_presenting)
        return here[0] if here and is_private and not self.game.has_phones else PUBLIC

    def open_page(self, who: str, *, is_for_sides: bool = False) -> None:
        self._bid.clear()
        self.game.shell.push(page := OwnPage(self, who))
        if is_for_sides and self.referee.side_questions(who):
            page.offer_sides()

    def pass_on(self) -> None:
        """Straight to the next person who has to choose in private."""
        for who in self.here:
            prompt = self.referee.prompt_for(who)
            if prompt and prompt.secret and prompt.kind != "bid":
                self.open_page(who)
                return

    # On the shared screen

    @staticmethod
    def is_bidding(deciding: Deciding) -> bool:
        prompt = deciding.prompt
        return bool(deciding.is_sealed and deciding.who and prompt and prompt.kind == "bid")

    def takes_unseen(self, deciding: Deciding, key: str, *, is_repeat: bool) -> bool:
        if not self.is_bidding(deciding):
            self._bid.clear()
            return False
        return key != SIDE_KEY and self._bid.takes(key, deciding.who, is_repeat=is_repeat)

    def _seal(self, deciding: Deciding) -> None:
        if (typed := self._bid.pop(deciding.who)) is not None:
            purse = self.referee.seen(deciding.who).cast[deciding.who].will
            deciding.answer(Answer(will=as_meant(typed, purse)))

    def bidding_commands(self, deciding: Deciding) -> list[Command]:
        return [
            Command("Seal", partial(self._seal, deciding), "Enter", "main"),
            Command("See my sheet first", partial(self.open_page, deciding.who), SHEET_KEY),
            *self._side_commands(),
        ]

    def main_action(self, deciding: Deciding) -> Command | None:
        if deciding.prompt and not deciding.who:
            awaited = [self.referee.seen(PUBLIC).cast[who] for who in self.referee.asked]
            few = listed(each.label_within(12) for each in awaited)
            label = f"Waiting for {few if len(awaited) <= 2 else f'{len(awaited)} people'}"
            return Command(label, lambda: None, enabled=False)
        if deciding.is_sealed and deciding.prompt:
            verb = "Guess" if deciding.prompt.kind == "guess" else "Choose"
            return Command(f"{verb} in private", partial(self.open_page, deciding.who))
        return None

    def _pick_a_page(self) -> None:
        view = self.game.view_for(PUBLIC, self.referee.view_type)
        pick_character(self.game.shell, "Whose sheet?", view, self.open_page, self.here)

    def sheet_commands(self, deciding: Deciding) -> list[Command]:
        has_one = (
            self._has_secrets
            and deciding.reader == PUBLIC
            and self.here
            and not self.referee.ending
        )
        if not has_one:
            return []
        sides = self._side_commands(has_room=not deciding.can_spend)
        return [Command("My sheet", self._pick_a_page, SHEET_KEY), *sides]

    def _side_commands(self, *, has_room: bool = True) -> list[Command]:
        """Straight to the guesses on somebody's own page. Who may guess is no secret."""
        referee, view = self.referee, self.game.view_for(PUBLIC, self.referee.view_type)
        sides = (side for who in self.here for side in referee.side_questions(who))
        if not (referee.asked and (side := next(sides, None))):
            return []
        ask = partial(self.open_page, is_for_sides=True)
        pick = partial(pick_character, self.game.shell, "Who is guessing?", view, ask, self.here)
        return [Command(side.group, pick, SIDE_KEY, on_bar=has_room)]

    def people_commands(self, *, has_room: bool = True) -> list[Command]:
        is_gathering = bool(self._company.hosting.rename) and not self.referee.at.visited
        return [
            Command(
                "Players",
                self._open_people,
                "P",
                on_bar=is_gathering or (self._has_secrets and has_room),
            ),
            Command("Phones", partial(self.game.shell.go, "phones"), PHONES_KEY, on_bar=False),
        ]

    def _join(self, name: str) -> None:
        who = self._company.join(name)
        self.referee.run()
        if self._has_secrets:
            self.open_page(who)

    def _open_people(self) -> None:
        shell, company, names = self.game.shell, self._company, self.referee.names
        ask_name = partial(
            ask_text, shell, "Who is joining?", self._join, "", "A name", NAME_LETTERS
        )
        commands = [Command("Somebody joins", ask_name, "J")]
        commands += [
            Command(f"{name} leaves", partial(company.leave, who))
            if who in self.referee.people
            else Command(f"{name} is back", partial(company.come_back, who))
            for who, name in names.items()
        ]
        if company.hosting.rename:
            commands.append(Command("Change the names", self._ask_names, "N"))
        shell.push(Choice(shell, "Players", commands))

    def _ask_names(self) -> None:
        names = self.referee.names
        rows = {who: TextRow(name, name, "A name", NAME_LETTERS) for who, name in names.items()}

        def rename() -> None:
            self._company.rename({who: row.text for who, row in rows.items()})

        self.game.shell.push(Form(self.game.shell, "Who is playing?", list(rows.values()), rename))


class OwnPage(PrivateScene):
    """The page with one person's marks and sheet, behind a curtain. They may answer on it."""

    def __init__(self, hosted: Hosted, who: str) -> None:
        super().__init__(hosted.game, who)
        self._hosted, self._referee = hosted, hosted.referee
        self._deciding = Deciding(hosted.game, hosted.referee, self.attention, self._answer)
        self._stage = Stage(
            hosted.new_panel(), self._deciding, hosted.notes, Prose(key=READ_ON_KEY)
        )

    def update(self) -> None:
        if self.game.table.tumble or self.game.table.is_revealing:
            self.close()

    def offer_sides(self) -> None:
        self._deciding.follow(self.who)
        self._deciding.offer_sides()

    def _answer(self, answer: Answer, who: str) -> None:
        self._referee.answer(answer, who)
        if not ((more := self._referee.prompt_for(who)) and more.kind == "guess"):
            self.close()
            self._hosted.pass_on()

    def draw(self, ui: Screen) -> None:
        deciding = self._deciding
        deciding.follow(self.who)
        ui.backdrop(theme.NIGHT)
        self._stage.draw_page(ui, self.game.public())
        done = Command("Done", self.close, "Esc")
        is_asked = deciding.prompt and deciding.prompt.options
        main = with_keys(deciding.confirm() if is_asked else done)
        leave = Command("Not yet", self.close, "Esc", on_bar=bool(is_asked))
        ui.bar([*main, *deciding.will_commands(), *deciding.commands(), leave])
