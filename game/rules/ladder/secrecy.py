"""Turns the state into one viewer's view, naming each thing that viewer may see."""

from msgspec.structs import replace

from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import die_size
from game.rules.ladder.state import Ladder, Sheet
from game.rules.ladder.view import LadderView, Part, Result, SheetView
from game.rules.vocabulary import GM


def knows_sheet(game: Ladder, viewer: str, who: str) -> bool:
    return viewer in (GM, who) or game.characters[who].shown


def knows_commitment(game: Ladder, viewer: str, who: str) -> bool:
    challenge = game.challenge
    if viewer in (GM, who) or (challenge and challenge.open):
        return True
    return bool(challenge and challenge.together and viewer in challenge.side_of(who))


def _nameless(effort: Effort) -> Effort:
    """The table may count what a hidden NPC puts in, but not read its sheet."""
    return Effort(
        who=effort.who,
        approach=effort.approach,
        size=effort.size,
        dice=effort.dice,
        free_dice=effort.free_dice,
        automatic=effort.automatic,
        abilities=(None,) * len(effort.abilities),
        talents=(None,) * len(effort.talents),
        passions=(None,) * len(effort.passions),
        resources=(None,) * len(effort.resources),
    )


def effort_seen(game: Ladder, viewer: str, effort: Effort) -> Effort:
    return effort if knows_sheet(game, viewer, effort.who) else _nameless(effort)


def public_part(part: Part) -> Part:
    """Even the size of a refresh would tell how near a hidden NPC is to its maximum."""
    return Part(
        who=part.who,
        label=part.label,
        seat=part.seat,
        effort=_nameless(part.effort),
        faces=part.faces,
        successes=part.successes,
        rung_before=part.rung_before,
        rung_after=part.rung_after,
        refreshed=None,
    )


def _sheet(game: Ladder, viewer: str, who: str, sheet: Sheet) -> SheetView:
    known, committed = knows_sheet(game, viewer, who), game.has_committed(who)
    shows_commitment = committed and knows_commitment(game, viewer, who)
    return SheetView(
        name=sheet.name,
        label=sheet.label,
        seat=sheet.seat,
        portrait=sheet.portrait,
        npc=sheet.npc,
        shown=sheet.shown,
        rung=sheet.rung,
        violence=die_size(sheet.rung, "violence"),
        persuasion=die_size(sheet.rung, "persuasion"),
        will=sheet.will if known else None,
        max_will=sheet.max_will if known else None,
        abilities=sheet.abilities if known else None,
        talents=sheet.talents if known else None,
        passions=sheet.passions if known else None,
        resources=sheet.resources if known else None,
        has_committed=committed,
        commitment=effort_seen(game, viewer, game.effort(who)) if shows_commitment else None,
    )


def _part(game: Ladder, viewer: str, part: Part) -> Part:
    # A removed character's part was made fit for everybody as the character went.
    if part.who not in game.characters or knows_sheet(game, viewer, part.who):
        return part
    return public_part(part)


def _result(game: Ladder, viewer: str) -> Result | None:
    if game.result is None:
        return None
    sides = tuple(tuple(_part(game, viewer, part) for part in side) for side in game.result.sides)
    return replace(game.result, sides=sides)


def view(game: Ladder, viewer: str) -> LadderView:
    return LadderView(
        system="ladder",
        throw=tuple(die.size for die in game.throw),
        dice=game.throw,
        waiting=game.yet_to_commit,
        house_rules=game.rules,
        characters={who: _sheet(game, viewer, who, s) for who, s in game.characters.items()},
        challenge=game.challenge,
        result=_result(game, viewer),
        result_is_news=game.result_is_news,
        result_stands=game.result_stands,
        since_rest=game.since_rest,
        checking=game.checking,
        last_conflict=game.last_conflict,
        session=game.session,
    )
