from game.rules.john.actions import Add
from game.rules.john.apply import apply
from game.rules.john.decide import check_open, decide, follow_up, read_dice
from game.rules.john.house_rules import JohnRules
from game.rules.john.secrecy import view
from game.rules.john.state import John
from game.rules.john.tell import tell
from game.rules.system import System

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
    as_newcomer=lambda who, voice: Add(who, voice.name, voice.obsession, voice.value, voice.skills),
    throw_kind=lambda game: "roll_off" if game.roll_off else "attempt" if game.roll else "lull",
    holds_sealed_answers=lambda game: bool(game.bids),
    has_no_secrets_left=lambda game: game.phase == "revealed",
    check_open=check_open,
)
