from msgspec.structs import replace

from game.rules.john.actions import Add
from game.rules.john.apply import apply
from game.rules.john.decide import check_open, decide, follow_up, read_dice
from game.rules.john.house_rules import USUAL_PRICES, JohnRules
from game.rules.john.recap import tell_in_story
from game.rules.john.secrecy import view
from game.rules.john.state import John
from game.rules.john.tell import tell
from game.rules.john.view import VoiceView
from game.rules.system import System


def _as_newcomer(who: str, voice: VoiceView) -> Add:
    assert voice.obsessions and voice.value is not None and voice.skills is not None
    newcomer = Add.of(who, voice.name, voice.obsessions, voice.value, voice.skills)
    is_free = voice.value not in USUAL_PRICES
    is_unusual = bool(voice.predates_rule or newcomer.obsessions)
    return replace(newcomer, free_scoring=is_free, as_made=is_unusual)


SYSTEM = System[John](
    key="john",
    title="Everyone is John",
    credit="By Michael Sullivan (2002, CC BY 4.0), played here as the Jalathas Edition.",
    house_rules=JohnRules,
    start=lambda rules: John(rules=rules),
    decide=decide,
    read_dice=read_dice,
    follow_up=follow_up,
    apply=apply,
    view=view,
    tell=tell,
    tell_in_story=tell_in_story,
    as_newcomer=_as_newcomer,
    throw_kind=lambda game: "roll_off" if game.roll_off else "attempt" if game.roll else "lull",
    holds_sealed_answers=lambda game: bool(game.bids),
    has_no_secrets_left=lambda game: game.phase == "revealed",
    check_open=check_open,
)
