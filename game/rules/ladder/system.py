from game.rules.ladder.actions import Add
from game.rules.ladder.apply import apply
from game.rules.ladder.decide import decide, follow_up, read_dice
from game.rules.ladder.house_rules import LadderRules
from game.rules.ladder.recap import tell_in_story
from game.rules.ladder.secrecy import view
from game.rules.ladder.state import Ladder
from game.rules.ladder.tell import tell
from game.rules.ladder.view import SheetView
from game.rules.system import System


def _as_newcomer(who: str, sheet: SheetView) -> Add:
    return Add(
        who,
        sheet.name,
        abilities=sheet.abilities or (),
        talents=sheet.talents or (),
        passions=sheet.passions or (),
        resources=sheet.held,
        npc=sheet.npc,
        will=sheet.max_will if sheet.npc else None,
        max_will=None if sheet.npc else sheet.max_will,
        portrait=sheet.portrait or "",
    )


def _holds_answers(game: Ladder) -> bool:
    return bool(game.commitments and game.challenge and game.challenge.kind == "conflict")


SYSTEM = System[Ladder](
    key="ladder",
    title="Fight or Persuade",
    credit="From an unfinished, unsigned draft. Our rulings fill what it left open.",
    house_rules=LadderRules,
    start=lambda rules: Ladder(rules=rules),
    decide=decide,
    read_dice=read_dice,
    follow_up=follow_up,
    apply=apply,
    view=view,
    tell=tell,
    tell_in_story=tell_in_story,
    as_newcomer=_as_newcomer,
    throw_kind=lambda game: game.challenge.kind if game.challenge else "",
    holds_sealed_answers=_holds_answers,
)
