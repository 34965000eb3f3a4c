"""People joining a hosted game in the middle, leaving it, and coming back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.rules.errors import require
from game.rules.limits import NAME_LETTERS, required_text
from game.story.adventures.people import Person
from game.story.party import person_id
from game.story.referee import Referee

AnyReferee = Referee[Any, Any]


@dataclass(frozen=True, kw_only=True)
class Hosting:
    """What a game gives in order to be a party's GM. Each hook queues actions or sets a stage."""

    most_people: int
    usual_people: int
    seat: Callable[[AnyReferee, str, str], None]  # a newcomer's id and name
    set_present: Callable[[AnyReferee, str, bool], None]
    rename: Callable[[AnyReferee, str, str], None] | None = None  # if characters take their names
    rules: tuple[tuple[str, bool | int], ...] = ()  # house rules that it has to fix
    as_hero: Callable[[Any], Person] | None = None  # a character's view, if it can be brought


@dataclass
class Company:
    referee: AnyReferee
    hosting: Hosting

    @property
    def next_id(self) -> str:
        return person_id(len(self.referee.names) + 1)

    def _require_a_pause(self) -> None:
        prompt = self.referee.prompt
        require(prompt, "Wait for the dice.")
        require(prompt and prompt.kind not in ("end", "mistake"), "The story is over.")

    def _require_room(self) -> None:
        most = self.hosting.most_people
        require(len(self.referee.people) < most, f"There is room for {most} people.")

    def join(self, name: str) -> str:
        """Returns the newcomer's id."""
        referee, who = self.referee, self.next_id
        name = required_text(name, "A name", NAME_LETTERS).strip()
        self._require_a_pause()
        self._require_room()
        with referee.deciding():
            referee.set(joined={**referee.at.joined, who: name})
            self.hosting.seat(referee, who, name)
        return who

    def rename(self, wanted: Mapping[str, str]) -> None:
        referee, names = self.referee, self.referee.names
        typed = {who: required_text(wanted[who], "A name", NAME_LETTERS).strip() for who in wanted}
        self._require_a_pause()
        assert self.hosting.rename
        if changed := {who: name for who, name in typed.items() if name != names[who]}:
            with referee.deciding():
                referee.set(joined=referee.at.joined | changed)
                for who, name in changed.items():
                    self.hosting.rename(referee, who, name)

    def leave(self, who: str) -> None:
        referee = self.referee
        require(who in referee.people, "That person is not playing.")
        require(len(referee.people) > 1, "Somebody has to stay. The game is saved, if you all go.")
        self._require_a_pause()
        with referee.deciding():
            referee.set(away=(*referee.at.away, who))
            referee.ask_again(who)
            self.hosting.set_present(referee, who, False)

    def come_back(self, who: str) -> None:
        referee = self.referee
        require(who in referee.at.away, "That person has not left.")
        self._require_a_pause()
        self._require_room()
        with referee.deciding():
            referee.set(away=tuple(other for other in referee.at.away if other != who))
            self.hosting.set_present(referee, who, True)
