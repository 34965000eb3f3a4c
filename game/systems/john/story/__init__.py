"""Everyone is John for one player, among bot Voices."""

from msgspec.structs import replace

from game.rules.john.view import JohnView
from game.story.adventures.format import Adventure, Trait
from game.story.part import AdventurePart
from game.story.referee import Referee
from game.systems.john.content import john_content
from game.systems.john.story.bidding import Bidding
from game.systems.john.story.checks import CHECKS
from game.systems.john.story.day import Day
from game.systems.john.story.dealing import playable_obsessions
from game.systems.john.story.finale import Finale
from game.systems.john.story.seating import BOT_VOICES, Seating
from game.systems.john.story.turns import Turns
from game.systems.john.story.voices import JohnPosition, JohnReferee, Voices
from game.table.live import LiveTable


def _referee(table: LiveTable, adventure: Adventure) -> JohnReferee:
    referee = Referee(table, adventure, JohnPosition, JohnView)
    voices = Voices(referee)
    for job in (Seating, Day, Bidding, Turns, Finale):
        referee.stages |= job(referee, voices).stages()
    referee.given_facts = Finale(referee, voices).how_it_ended
    return referee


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
    bots=BOT_VOICES,
)
