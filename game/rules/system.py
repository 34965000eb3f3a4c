"""What a game's rules give the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from game.rules.common import check_faces
from game.rules.dispatch import Dispatch
from game.rules.errors import IllegalAction, require
from game.rules.house_rules import HouseRules
from game.rules.state import State
from game.rules.vocabulary import (
    GM,
    Action,
    DiceLanded,
    Event,
    Faces,
    Line,
    OwnAction,
    Rethrow,
    Throw,
    View,
)

S = TypeVar("S", bound=State[Any, Any])


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class System(Generic[S]):
    key: str
    title: str
    credit: str
    house_rules: type[HouseRules]
    start: Callable[[Any], S]
    decide: Dispatch[list[Event]]
    # What faces mean, given the state that was waiting for them.
    read_dice: Callable[[S, tuple[int, ...]], list[Event]]
    # What follows from a state with nobody acting, such as the last answer bringing on the dice.
    follow_up: Callable[[S], list[Event]]
    apply: Dispatch[S]
    view: Callable[[S, str], View]
    # An event in one viewer's words, given the state before it. An event left out says nothing.
    tell: Dispatch[Line | None]
    # Lines that only the story has, for events that the log passes over.
    tell_in_story: Dispatch[Line | None] = field(default_factory=Dispatch)
    # The `add` action that would bring a character, as the GM sees it, into another game.
    as_newcomer: Callable[[str, Any], Action]
    # What the awaited dice are for. After an undo, only a throw of the same kind repeats.
    throw_kind: Callable[[S], str] = lambda game: ""
    holds_sealed_answers: Callable[[S], bool] = lambda game: False
    has_no_secrets_left: Callable[[S], bool] = lambda game: False
    # Refuses an action of any kind, for a game that can be past all changes.
    check_open: Callable[[S, Action], None] = lambda game, action: None

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        kinds: list[Any] = [*self.decide.handlers, Faces, Throw, Rethrow]
        return {kind.__struct_config__.tag: kind for kind in kinds}

    @cached_property
    def any_event(self) -> Any:
        return reduce(or_, self.apply.handlers)

    def parse(self, action: Mapping[str, Any]) -> Action:
        """The struct for an action's public, dictionary form."""
        require(isinstance(action, Mapping), 'An action is a dictionary such as {"do": "end"}.')
        verb = action.get("do")
        if not isinstance(verb, str) or verb not in self.actions:
            raise IllegalAction(f"“do” must be one of {', '.join(sorted(self.actions))}.")
        try:
            kind = self.actions[verb]
            return msgspec.convert({**kind.implied(action), **action}, kind)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise IllegalAction(f"The action “{verb}” is malformed: {error}.") from error

    def check_actor(self, game: S, action: Action, by: str) -> None:
        self.check_open(game, action)
        if by != GM:
            require(isinstance(by, str) and by in game.characters, "That actor has no seat here.")
            require(isinstance(action, OwnAction), "Only the GM can do that.")
            require(getattr(action, "who", None) == by, "A character can only act for itself.")

    def resolve(self, game: S, action: Action) -> tuple[list[Event], S]:
        """Everything that comes of an action, up to the next answer or throw that is needed."""
        if isinstance(action, Faces):
            check_faces(game.throw, action.faces)
            fresh = [DiceLanded(action.faces), *self.read_dice(game, action.faces)]
        else:
            require(type(action) in self.decide.handlers, "This game has no such action.")
            fresh = self.decide(game, action)
        events: list[Event] = []
        appliers = self.apply.handlers  # straight to them, since this loop sets the lab's pace
        while fresh:
            events += fresh
            for event in fresh:
                game = appliers[type(event)](game, event)
            fresh = self.follow_up(game)
        return events, game
