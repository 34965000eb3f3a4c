import re
from random import Random

import pytest

from game.phones.messages import encode
from game.phones.questions import TOO_LATE, OpenQuestions
from game.phones.screens import seated
from game.table.live import LiveTable
from tests.conformance.players import accepted, new_table, player_for, proposals
from tests.games import SYSTEM_KEYS, presenter_for
from tests.phones.tables import NPC_SECRETS, PLAYERS, secrets_of


def test_no_phone_is_ever_sent_anothers_sheet(room):
    stranger, handsets = room.arrive(), {who: room.seat(who) for who in PLAYERS}
    room.table.act({"do": "wake"})
    for amount, handset in enumerate(handsets.values()):
        handset.answer(handset.question, amount=amount)
    for who in PLAYERS:
        room.table.act({"do": "complete", "who": who})
    room.table.act({"do": "end"})
    for who, handset in {**handsets, None: stranger}.items():
        heard = "".join(handset.catch_up().heard)
        for owner in PLAYERS:
            assert [secret in heard for secret in secrets_of(owner)] == [owner == who] * len(
                secrets_of(owner)
            )
    room.table.act({"do": "reveal"})
    assert secrets_of("ann")[0] in handsets["bo"].catch_up().heard[-1]


def test_a_phone_gets_no_message_when_only_anothers_secret_changes(room):
    table, ann, bo, stranger = room.table, room.seat("ann"), room.seat("bo"), room.arrive()
    table.act({"do": "wake"})
    before = [len(each.catch_up().heard) for each in (ann, bo, stranger)]
    table.act({"do": "complete", "who": "ann"})
    table.act({"do": "set_will", "who": "ann", "will": 0})
    table.undo()
    table.redo()
    table.act({"do": "edit", "who": "ann", "obsession": "Own a canoe"})
    table.act({"do": "hurt"})
    table.write_note("notes", "Bo is bluffing", "gm")
    ann.answer(ann.question, amount=5)
    for agreed in (True, False):
        ann.answer(ann.offer("hand"), note="The canoe")
        room.phones.settle(room.phones.claims[0], agreed=agreed)
    after = [len(each.catch_up().heard) for each in (ann, bo, stranger)]
    assert after[0] > before[0]
    assert after[1:] == before[1:]


@pytest.mark.parametrize("system", ["ladder", "willpower"])
def test_an_npcs_sheet_stays_off_phones_until_it_is_shown(open_room, system):
    room = open_room(system)
    bo = room.seat("bo")
    before = len(bo.heard)
    room.table.act({"do": "set_will", "who": "spy", "will": 1})
    assert len(bo.catch_up().heard) == before
    assert not any(secret in "".join(bo.heard) for secret in NPC_SECRETS)
    room.table.act({"do": "show", "who": "spy"})
    assert all(secret in bo.catch_up().heard[-1] for secret in NPC_SECRETS)


def test_a_refusal_is_the_same_whoevers_id_was_tried(room):
    ann, bo = room.seat("ann"), room.seat("bo")
    room.table.act({"do": "wake"})
    for offer, amount in ((ann.question, 1), (ann.question, 99), ({"id": "made up"}, 1)):
        bo.answer(offer, amount=amount)
        assert bo.weigh(offer, amount=amount)["remark"] == TOO_LATE
    assert bo.refusals == [TOO_LATE] * 3
    assert room.table.view().waiting == PLAYERS


class Watcher:
    """Builds screens as the server does, and numbers the random ids in order of appearance."""

    def __init__(self, table):
        self.table, self.prompts, self.ids = table, {}, {}

    def screen(self, who):
        presenter = presenter_for(self.table.system.key)
        prompts = self.prompts.setdefault(who, OpenQuestions())
        prompts.update(presenter.questions(self.table.view(who), who))
        sent = encode(seated(self.table, presenter, who, 0, prompts)).decode()
        return re.sub(
            '"id":"[0-9a-f]+"',
            lambda found: str(self.ids.setdefault(found[0], len(self.ids))),
            sent,
        )


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("seed", range(4))
def test_games_that_differ_in_a_secret_send_everyone_else_the_same_bytes(system, seed):
    player, rng, presenter = player_for(system), Random(seed), presenter_for(system)
    table, other = (new_table(system, seed, kind=LiveTable) for _ in range(2))
    ours, theirs, compared = Watcher(table), Watcher(other), 0
    for action in proposals(table, system, seed):
        twins = player.twin(action, table.view("gm"), rng)
        if twins is None:
            break
        if not accepted(table, action):
            continue
        for twin in twins:
            other.act(twin)
        public = table.view()
        for who in public.cast:
            if presenter.is_player(public, who) and who not in player.OWNERS:
                assert ours.screen(who) == theirs.screen(who)
                compared += 1
    assert compared
