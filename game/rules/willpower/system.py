from game.rules.system import System
from game.rules.willpower.actions import Add
from game.rules.willpower.apply import apply
from game.rules.willpower.decide import decide, follow_up, read_dice
from game.rules.willpower.house_rules import WillpowerRules
from game.rules.willpower.secrecy import view
from game.rules.willpower.state import Willpower
from game.rules.willpower.tell import tell, tell_in_story
from game.rules.willpower.view import SheetView


def as_newcomer(who: str, sheet: SheetView) -> Add:
    assert sheet.beliefs is not None and sheet.speed is not None
    return Add(
        who,
        sheet.name,
        sheet.beliefs,
        npc=sheet.npc,
        will=sheet.own_will,
        hidden=sheet.npc and sheet.hidden,
        speed=sheet.speed,
        level=sheet.level,
        portrait=sheet.portrait or "",
    )


SYSTEM = System[Willpower](
    key="willpower",
    title="Willpower",
    credit="By Tom F.",
    house_rules=WillpowerRules,
    start=lambda rules: Willpower(rules=rules),
    decide=decide,
    read_dice=read_dice,
    follow_up=follow_up,
    apply=apply,
    view=view,
    tell=tell,
    tell_in_story=tell_in_story,
    as_newcomer=as_newcomer,
    throw_kind=lambda game: game.roll.kind if game.roll else "",
)
