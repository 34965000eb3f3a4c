from random import Random

import pytest

from game.story.pages import PLAYER, Answer
from game.systems.john.story.dealing import CHANCES_EACH, offers
from game.systems.john.story.seating import BOT_VOICES
from game.systems.john.story.voices import Voices
from game.systems.solo import ADVENTURE, resume, shipped_adventures
from game.table.live import LiveTable
from tests.story.playthrough import begin, stand_in
from tests.story.samples import next_question, play_on, told


def new_game(seed, bots=3):
    referee = begin(shipped_adventures("john")[0], seed, bots=bots)
    next_question(referee)
    referee.answer(Answer(0))
    next_question(referee)
    return referee


def in_control_of(is_wanted):
    """A game in which the player is about to choose, with real dice, and the choice's place."""
    for seed in range(200):
        referee = new_game(seed)
        wanted = [at for at, each in enumerate(referee.choices) if is_wanted(referee, each)]
        if wanted:
            referee.table.act({"do": "set_will", "who": PLAYER, "will": 30})
            referee.answer(Answer(will=20))
            assert next_question(referee).question == "You have control"
            referee.table.set_dice_mode("typed")
            return referee, wanted[0]
    raise AssertionError("no such scene came up")


def kind_wanted_by(referee, who):
    dealer, held = Voices(referee).dealer, referee.at.sheets[who].obsession
    kinds = (at for at in dealer.kinds if dealer.covers(at, held))
    return referee.adventure.obsessions[next(kinds)].text


def throw(referee, face):
    referee.run()
    referee.table.act({"do": "faces", "faces": [face]})
    referee.run()


@pytest.mark.parametrize("bots", [2, 3, 4])
def test_every_obsession_gets_several_chances_in_a_day_begun_by_the_release(bots):
    for seed in range(30):
        table = LiveTable.new("john", seed=seed)
        BOT_VOICES.seat(table, bots)
        table.set_extra(ADVENTURE, shipped_adventures("john")[0])
        next_question(referee := resume(table))
        referee.answer(Answer(0))
        next_question(referee)
        day = [referee.adventure.scenes[name] for name in (*referee.at.visited, *referee.at.day)]
        assert len(set(referee.at.tempers.values())) == bots
        for who in referee.at.sheets:
            assert (
                sum(offers(scene, Voices(referee).obsession(who)) for scene in day) >= CHANCES_EACH
            )


def test_a_lethal_choice_is_signposted_and_its_failure_bars_the_voice():
    referee, at = in_control_of(lambda _, choice: choice.lethal)
    option = referee.prompt.options[at]
    assert option.deadly
    assert "Failure kills John" in [hint.text for hint in option.hints]
    referee.answer(Answer(at))
    throw(referee, 1)
    assert (referee.seen().dead, referee.seen().barred) == (True, PLAYER)


def test_completing_ones_own_obsession_scores_and_starts_a_bid():
    referee, at = in_control_of(
        lambda game, choice: choice.is_rolled and Voices(game).obsession(PLAYER).fits(choice.deeds)
    )
    referee.answer(Answer(at))
    throw(referee, 6)
    view = referee.seen(PLAYER)
    assert view.characters[PLAYER].score == Voices(referee).obsession(PLAYER).value
    assert view.phase == "bidding"


def test_a_dull_turn_can_send_john_to_sleep():
    referee, at = in_control_of(lambda _, choice: choice.dull)
    referee.answer(Answer(at))
    referee.run()
    referee.answer(Answer())
    throw(referee, 6)
    assert "John dozes off" in told(referee)
    assert referee.seen(PLAYER).characters[PLAYER].will == 11


@pytest.mark.parametrize("seed", range(4))
def test_no_page_gives_a_bots_sheet_away_before_the_guesses(seed):
    referee, rng = new_game(seed), Random(seed)
    sheets = referee.seen("gm").characters
    own = sheets[PLAYER].skills
    while referee.run() or referee.prompt.kind != "guess":
        seen = referee.seen().characters
        argued = {
            skill for voice in seen.values() if "skills" in voice.shown for skill in voice.skills
        }
        secrets = [sheets[who].obsession for who in referee.at.tempers]
        secrets += {each for who in referee.at.tempers for each in sheets[who].skills} - {
            *own,
            *argued,
        }
        shown = repr((referee.page, referee.prompt, referee.on_offer(PLAYER)))
        assert not [secret for secret in secrets if repr(secret) in shown]
        referee.answer(stand_in(referee.prompt, rng))


def test_the_player_guesses_each_bot_before_the_reveal():
    referee, rng = new_game(3), Random(3)
    while referee.prompt.kind != "guess":
        play_on(referee, rng, decisions=1)
    for is_right in (True, False, True):
        prompt = next_question(referee)
        assert referee.seen().phase == "over"
        assert not [text for text in told(referee) if "unmasked" in text]
        truth = [each.text for each in prompt.options].index(kind_wanted_by(referee, prompt.about))
        referee.answer(Answer(truth if is_right else (truth + 1) % len(prompt.options)))
    assert next_question(referee).kind == "end"
    assert [guess.is_right for guess in referee.at.guesses] == [True, False, True]
    assert "You unmasked 2 of 3 Voices" in told(referee)
