"""Everyone is John with the game as its GM, for one person or a party, and any bot Voices."""

from typing import Any

from msgspec.structs import replace

from game.rules.john.view import JohnView
from game.story.adventures.format import Adventure
from game.story.adventures.people import Trait
from game.story.pages import PLAYER
from game.story.part import AdventurePart
from game.story.party import PARTY, Difficulty, Party
from game.story.referee import Referee
from game.systems.john.content import john_content
from game.systems.john.story.arguing import Arguing
from game.systems.john.story.bidding import Bidding
from game.systems.john.story.checks import CHECKS
from game.systems.john.story.classic import Classic
from game.systems.john.story.day import Day
from game.systems.john.story.dealing import playable_obsessions
from game.systems.john.story.finale import Finale
from game.systems.john.story.guessing import Guessing
from game.systems.john.story.offers import Offers
from game.systems.john.story.playtest import report
from game.systems.john.story.seating import BOT_VOICES, HOSTING, SEATS, Seating
from game.systems.john.story.turns import Turns
from game.systems.john.story.voices import JohnPosition, JohnReferee, Voices
from game.table.live import LiveTable

GUESS_POINTS = 1
_NEEDED_RULES = (("guess_points", GUESS_POINTS),)


def _referee(table: LiveTable, adventure: Adventure) -> JohnReferee:
    referee = Referee(table, adventure, JohnPosition, JohnView)
    voices = Voices(referee)
    for job in (Seating, Day, Bidding, Turns, Arguing, Guessing, Finale):
        referee.stages |= job(referee, voices).stages()
    referee.given_facts = Finale(referee, voices).how_it_ended
    referee.on_offer = Offers(referee, voices).on_offer
    if voices.is_classic:
        referee.stages |= Classic(referee, voices).stages()
    else:
        referee.side_questions = Guessing(referee, voices).on_the_side
        referee.own_notes = lambda who: ("welcome",) * (who in referee.at.newcomers)
    return referee


def _playtest(adventure: Adventure, seeds: range, difficulty: Difficulty) -> dict[str, Any]:
    def begin(seed: int, tempers: list[str] | None) -> JohnReferee:
        table = LiveTable.new(adventure.system, seed=seed, house_rules=dict(_NEEDED_RULES))
        table.set_extra(PARTY, Party(difficulty=difficulty))
        if tempers:
            table.set_extra(SEATS, [PLAYER, *tempers])
        else:
            BOT_VOICES.seat(table, BOT_VOICES.usual)
        return _referee(table, adventure)

    return report(begin, seeds)


def _with_usual_lists(adventure: Adventure) -> Adventure:
    content = john_content()
    obsessions = tuple(Trait(text=o.text, tags=o.tags, value=o.value) for o in content.obsessions)
    skills = tuple(Trait(text=skill.text, tags=skill.tags) for skill in content.skills)
    return replace(
        adventure, obsessions=adventure.obsessions or obsessions, skills=adventure.skills or skills
    )


def _chances(adventure: Adventure) -> list[str]:
    dealt = len(playable_obsessions(adventure))
    return [f"enough chances for {dealt} of {len(adventure.obsessions)} Obsessions"]


ADVENTURES = AdventurePart(
    referee=_referee,
    checks=CHECKS,
    notes_file="john.toml",
    filled_in=_with_usual_lists,
    also_holds=_chances,
    needed_rules=lambda adventure: dict(_NEEDED_RULES),
    bots=BOT_VOICES,
    hosting=HOSTING,
    playtest=_playtest,
)
