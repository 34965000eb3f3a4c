"""Bot Voices with no GM to speak for them: what they make John try, and what that scores."""

from typing import get_args

from game.rules.john import actions as do
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM, PUBLIC, Action
from game.story.free_play_part import FreePlayPart
from game.systems.john.content import john_content
from game.systems.john.guests import guests, seat_guest
from game.systems.john.tempers import tempers
from game.table.live import LiveTable

COMPANIONS = 3
WHIMS = 2  # deeds that a bot comes back to, so that its Obsession does not stand out
PURSUES_ITS_OBSESSION = 0.5
SKILL_FITS = 0.5


def seat_companions(table: LiveTable, player: str) -> None:
    """The player's sheet goes face up, since the bots do not read it."""
    for part in get_args(do.Part):
        if part not in table.seen_by(PUBLIC, JohnView).characters[player].shown:
            table.act(do.Show(player, part), player)
    for temper in table.stream("companions").sample(list(tempers()), COMPANIONS):
        seat_guest(table, temper)


def bots_attempt(table: LiveTable, who: str) -> do.CallRoll:
    """From that bot's own view; the table lends only its chance."""
    view = table.seen_by(who, JohnView)
    own = view.characters[who].obsessions or ("",)
    whims = table.stream(f"whims {who}").sample(john_content().obsessions, WHIMS * len(own))
    rng = table.stream(f"attempt {who} {view.result and view.result.number}")
    deed = rng.choice(own) if rng.random() < PURSUES_ITS_OBSESSION else rng.choice(whims).text
    return do.CallRoll(rng.random() < SKILL_FITS, deed)


def bot_has_succeeded(table: LiveTable) -> bool:
    view = table.seen_by(PUBLIC, JohnView)
    result = view.result
    return bool(result and result.success and view.result_is_news and result.who in guests(table))


def after_success(table: LiveTable) -> list[Action]:
    """A bid follows a whim too, so the player cannot tell it from an Obsession."""
    view = table.seen_by(GM, JohnView)
    assert view.result
    served = [
        do.Complete(who, which=each.which)
        for who, voice in view.characters.items()
        for each in voice.tallies or ()
        if each.text == view.result.about
    ]
    needs_a_bid = view.phase == "playing" and all(each.who != view.controller for each in served)
    return [*served, *[do.CallBid()] * needs_a_bid]


def own_obsessions(table: LiveTable) -> list[str]:
    voices, bots = table.seen_by(PUBLIC, JohnView).characters, guests(table)
    return [text for who in voices if who not in bots for text in voices[who].obsessions or ()]


FREE_PLAY = FreePlayPart(drives_title="Your Obsession", drives=own_obsessions)
