import pytest

from game import IllegalAction
from game.presentation.places import places
from game.rules.limits import TEXT_LETTERS
from game.systems.john.content import john_content
from game.systems.john.deck.cards import KINDS, story_cards
from game.systems.john.deck.dealing import Deck, tags_of
from game.systems.john.deck.reading import card_in_hand
from game.systems.john.waking import wake_john
from game.table.live import NARRATION, PLACE, TITLE, LiveTable
from tests.rules.john.games import do, faces, seat

DEALT = {"ann": "Start a conga line", "bo": "Bring up sunken treasure", "cy": "Play Cupid"}
WRITTEN = {"ann": "Lick a stamp", "bo": "Own a canoe", "cy": "Salute a bus"}


def table_of(obsessions, seed=1, path=None):
    table = LiveTable.new("john", seed=seed, path=path)
    for who, obsession in obsessions.items():
        seat(table, who, obsession=obsession)
    return do(table, "wake")


def deal(table, count):
    deck = Deck(table)
    for _ in range(count):
        deck.deal()
    return deck.played


def test_the_deck_has_every_scene_and_cards_of_every_kind_for_every_obsession():
    cards = list(story_cards().values())
    own = [card for card in cards if not card.place and not card.follows]
    assert len(cards) - len(own) == 51
    assert sum(card.kind == "complication" for card in own) >= 60
    assert sum(card.kind == "passer_by" for card in own) >= 30
    tags = {tag for each in john_content().obsessions for tag in each.tags}
    for kind in KINDS:
        served = {d for card in cards if card.kind == kind for t in card.tries for d in t.deeds}
        assert served == tags, kind
    for card in cards:
        assert len(card.tries) >= 2 and len(card.text) <= TEXT_LETTERS
        assert not card.place or card.place in places()


@pytest.mark.parametrize("seed", range(4))
def test_no_voice_with_a_dealt_obsession_waits_longer_than_a_round(seed):
    cards = [story_cards()[each.title] for each in deal(table_of(DEALT, seed), 18)]
    assert len(set(cards)) == 18 and {card.kind for card in cards} == set(KINDS)
    for obsession in DEALT.values():
        for at in range(len(cards) - 2):
            assert any(card.serves(tags_of(obsession)) for card in cards[at : at + 3])


def test_written_obsessions_are_named_in_turn_and_a_completion_is_a_chance():
    table = table_of(WRITTEN)
    first, second, third = (each.overdue for each in deal(table, 3))
    assert {first, second, third} == set(WRITTEN)
    assert deal(do(table, "complete", who=first), 1)[-1].overdue == second
    assert WRITTEN[second] in card_in_hand(table).reminder


def test_an_absent_voice_is_not_waited_for():
    table = do(table_of(WRITTEN), "leave", who="bo")
    assert {each.overdue for each in deal(table, 6)} == {"ann", "cy"}


def test_a_card_that_is_swapped_was_nobodys_chance():
    table = table_of(DEALT)
    (first,) = deal(table, 1)
    Deck(table).swap("passer_by")
    (second,) = Deck(table).played
    assert second.overdue == first.overdue and card_in_hand(table).kind == "A passer-by"
    assert any(first.overdue.title() in idea.scores_for for idea in card_in_hand(table).ideas)


def test_going_back_a_card_and_on_again_deals_the_same_one():
    table = table_of(DEALT)
    both = deal(table, 2)
    Deck(table).take_back()
    assert Deck(table).played == both[:1]
    with pytest.raises(IllegalAction, match="first card"):
        Deck(table).take_back()
    assert deal(table, 1) == both


def test_cards_follow_from_the_seed_and_carry_on_after_reopening(tmp_path):
    with table_of(DEALT, path=tmp_path / "night.wills") as table:
        deal(table, 3)
    with LiveTable.open(tmp_path / "night.wills") as table:
        assert deal(table, 3) == deal(table_of(DEALT), 6) != deal(table_of(DEALT, seed=2), 6)


@pytest.mark.sweep
def test_a_long_night_sees_every_card_and_a_sequel_only_after_its_cause():
    table, count = table_of({"ann": "Hum"}), len(story_cards())
    cards = [story_cards()[each.title] for each in deal(table, count + 5)]
    assert len(set(cards[:count])) == count
    for at, card in enumerate(cards):
        assert {*card.follows} <= {f for each in cards[:at] for t in each.tries for f in t.sets}


def test_the_table_gets_the_title_narration_and_place_and_nothing_else():
    table = table_of(DEALT)
    before = list(table.story("public"))
    Deck(table).deal("place")
    assert list(table.story("public")) == before
    Deck(table).put_on_table()
    card = story_cards()[card_in_hand(table).title]
    told = [(each.note.kind, each.note.text) for each in list(table.story("public"))[len(before) :]]
    assert told == [(TITLE, card.title), (NARRATION, card.text), (PLACE, card.place)]
    Deck(table).deal("passer_by")
    Deck(table).put_on_table()
    assert table.latest_note(PLACE) == card.place


def test_waking_somewhere_new_takes_a_cards_narration_down():
    table = do(table_of(DEALT), "award_control", who="ann", amount=0)
    deal(table, 1)
    Deck(table).put_on_table()
    table.set_dice_mode("typed")
    wake_john(faces(do(table, "lull"), 6))
    assert table.latest_note(NARRATION) == ""
