import re
from typing import get_args

import pytest

from game import IllegalAction
from game.rules.limits import TEXT_LETTERS
from game.story.asking import Ask, kind_of
from game.story.free_play_part import FreePlayPart
from game.story.oracle import Oracle, oracle_content
from game.story.threads import Kept, Threads
from game.systems.willpower.content import willpower_content
from game.table.live import JOURNAL
from tests.games import SYSTEM_KEYS
from tests.story.test_oracle import free_table


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Who sent it?", "who"),
        ("I read it twice. So whose hand is this?", "who"),
        ("What's in the box?", "what"),
        ("What do I find?", "what"),
        ("Where, exactly?", "where"),
        ("And why?", "why"),
        ("How did they get in?", "how"),
        ("How many are there?", "amount"),
        ("How is she?", "mood"),
        ("When I ask, what does the guard say?", "deed"),
        ("What does she want?", "want"),
        ("What’s her name?", "name"),
        ("What happens next?", "next"),
        ("When I knock, is anybody in?", None),
        ("Does he know who I am?", None),
        ("Wholly gone?", None),
        ("太郎？", None),
    ],
)
def test_a_question_is_taken_for_what_it_asks(question, kind):
    assert kind_of(question) == kind


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("ask", get_args(Ask))
def test_every_kind_of_question_has_ten_different_answers_for_the_journal(system, ask):
    table = free_table(system)
    answers = [Oracle(table).answer("Well?", ask) for _ in range(10)]
    assert len(set(answers)) == 10
    assert table.notes(JOURNAL, "public")[-1] == f"Well?\nOracle: {answers[-1]}"


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_each_opening_has_a_thread_and_each_callback_one_blank(system):
    content = oracle_content()
    assert len(content.first_threads[system]) == len(content.games[system]["opening"])
    for cards in content.callbacks[system].values():
        for card in cards:
            assert re.findall(r"\{(.*?)\}", card) in (["drive"], ["thread"], ["person"])


def test_every_other_answer_is_from_the_ready_made_world():
    for world in willpower_content().settings:
        oracle = Oracle(free_table("willpower"), FreePlayPart(world=lambda _, w=world: w.name))
        local = oracle_content().worlds[world.name]["where"]
        assert [oracle.answer("", "where") in local for _ in range(4)] == [True, False] * 2


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_drives_threads_and_people_come_back_until_they_are_closed(system):
    table = free_table(system)
    oracle, threads = Oracle(table, FreePlayPart(drives=lambda _: ["Quince"])), Threads(table)
    threads.add("thread", "The {person} & <b>key</b>")
    threads.add("person", "Zofka, who owes me")

    def mentioned():
        told = " ".join(oracle.prompt("next") for _ in range(30))
        words = ("Quince", "The {person} & <b>key</b>", "Zofka", "owes me")
        return [each in told for each in words]

    assert mentioned() == [True, True, True, False]
    threads.set_open(threads.of("thread")[0], False)
    threads.forget(threads.of("person")[0])
    assert mentioned() == [True, False, False, False]


def test_the_longest_thread_can_be_brought_back():
    table = free_table()
    Threads(table).add("thread", "w" * TEXT_LETTERS)
    assert "ww…" in Oracle(table).bring_back(Threads(table).of("thread")[0])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Dr. Amadi", "Dr. Amadi"),
        ("Mr. Fox of the mill", "Mr. Fox of the mill"),
        ("Rook: A spy.", "Rook"),
    ],
)
def test_a_person_goes_by_their_name(text, name):
    assert Kept("person", text).mention == name


@pytest.mark.parametrize(("text", "cause"), [(" ", "Type the thread"), ("Key", "already")])
def test_a_blank_or_doubled_thread_is_refused(text, cause):
    threads = Threads(free_table())
    threads.add("thread", "Key")
    with pytest.raises(IllegalAction, match=cause):
        threads.add("thread", text)
