"""What is stored or sent is known by a tag that it declares, never by a Python name."""

import pytest

from game.phones.messages import Message
from game.presentation.forms import Field
from game.rules.registry import system_named
from game.rules.vocabulary import Event, Faces, Removed, Rethrow, Throw
from game.table import records
from tests.games import SYSTEM_KEYS


def tag_of(kind):
    return kind.__struct_config__.tag


def undeclared(kinds):
    """A class that declares no tag has that of its base."""
    return [kind for kind in kinds if tag_of(kind) in ("", tag_of(kind.__base__))]


def assert_each_has_its_own_tag(kinds):
    assert kinds
    assert not undeclared(kinds)
    assert len(set(map(tag_of, kinds))) == len(kinds)


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_every_event_declares_its_tag(system):
    assert_each_has_its_own_tag(list(system_named(system).apply.handlers))


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_every_action_declares_its_tag(system):
    assert_each_has_its_own_tag([*system_named(system).decide.handlers, Faces, Throw, Rethrow])


def test_every_record_declares_its_tag():
    assert_each_has_its_own_tag(records.Record.__subclasses__())


@pytest.mark.parametrize("base", [Message, Field])
def test_everything_sent_to_or_from_a_phone_declares_its_tag(base):
    assert_each_has_its_own_tag(base.__subclasses__())


def test_a_forgotten_tag_is_noticed():
    class Bare(Event, frozen=True):
        pass

    class Heir(Removed, frozen=True):
        pass

    assert undeclared([Bare, Heir, Removed]) == [Bare, Heir]
