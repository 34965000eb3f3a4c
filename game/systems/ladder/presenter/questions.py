"""What a character may be asked, with its limits, its cost and its chances."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.presentation.forecast import Chance, Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Option, Pick, Text
from game.presentation.question import HAND, QUESTION, Question
from game.rules.ladder import actions as do
from game.rules.ladder import words
from game.rules.ladder.effort import PRICE, Effort
from game.rules.ladder.odds import Pool, conflict_odds, most_successes, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, rung_name, toward_centre
from game.rules.ladder.view import Challenge, LadderView, SheetView
from game.systems.ladder.presenter.headline import allies_line, efforts_seen, title
from game.systems.ladder.presenter.sheet import Trait, approach_line, group, traits_of

COST = f"{PRICE} will"
DICE_LABEL = f"Dice, {COST} each"
PRICES = {"ability": COST, "talent": COST, "passion": "free die", "resource": "use up"}
_PICKS = {"Abilities": f", {COST} each", "Passions": ", for free dice", "Resources": " to use up"}
_LONGEST_FRACTION = 13


def offered(view: LadderView, who: str) -> list[Trait]:
    """What a character may put into a commitment."""
    helps, traits = view.house_rules.resources_help, dict.fromkeys(traits_of(view.characters[who]))
    return [t for t in traits if t.kind != "resource" or (helps and t.fate == "held")]


def cost_line(view: LadderView, commit: do.Commit) -> str:
    cost, will = view.preview(commit).cost, view.characters[commit.who].will or 0
    return f"Costs {cost} will, leaving {will - cost}" if cost else f"{will} will to spend"


class Prospect(NamedTuple):
    pools: list[Pool]  # of one's own side
    chances: tuple[Chance, ...]  # the hoped-for one first; none while the other side is sealed
    caption: str

    def at_least(self, counts: Iterable[int]) -> tuple[Chance, ...]:
        return tuple(chance(f"{n}+ successes", obstacle_chance(n, self.pools)) for n in counts)

    @property
    def in_short(self) -> tuple[Chance, ...]:
        """For a phone, which has no room for a chart."""
        lowest = max(1, sum(pool.automatic + pool.dice // 3 for pool in self.pools))
        return self.chances or self.at_least(range(lowest, lowest + 3))


def _exactly(odds: Fraction) -> str:
    if odds == 1:
        return "certain"
    return f"exactly {odds}" if len(str(odds)) <= _LONGEST_FRACTION else f"{float(odds):.3%}"


def _shortfall(view: LadderView, commit: do.Commit, short: int, *, is_alone: bool) -> str:
    """A number is out of reach only if all that the character has could not make it up."""
    sheet = view.characters[commit.who]
    free = replace(
        commit,
        dice=0,
        abilities=(sheet.talents or ())[: sheet.will or 0],
        passions=sheet.passions or (),
        resources=sheet.held if view.house_rules.resources_help else (),
    )
    best, now = view.preview(replace(free, dice=view.most_dice(free))), view.preview(commit)
    if is_alone and most_successes([best.pool]) - most_successes([now.pool]) < short:
        return "out of reach"
    return (
        f"it takes at least {short} more {'die or ability' if short == 1 else 'dice or abilities'}"
    )


def prospect(
    view: LadderView, challenge: Challenge, commit: do.Commit, beside: Iterable[Effort] = ()
) -> Prospect:
    """Counts the commitments that the view shows, so a sealed one never colours the odds.

    `beside` are those of allies that are being chosen with this one.
    """
    own, *others = sorted(challenge.sides, key=lambda side: commit.who not in side)
    ours = [effort.pool for effort in (view.preview(commit), *beside, *efforts_seen(view, own))]
    unaided = ", before the others help" if len(ours) < len(own) else ""
    if (number := challenge.number) is not None:
        reach = obstacle_chance(number, ours)
        short = number - most_successes(ours)
        why = _exactly(reach) if reach else _shortfall(view, commit, short, is_alone=len(own) == 1)
        caption = f"to reach {number}: {why}{unaided}"
        return Prospect(ours, (chance("Overcome", reach),), caption)
    if len(theirs := efforts_seen(view, others[0])) < len(others[0]):
        whose = "Your side's" if len(ours) > 1 else "Your"
        return Prospect(ours, (), f"{whose} chance of this many successes")
    odds = conflict_odds(ours, [effort.pool for effort in theirs])
    tie, lose = chance("Stalemate", odds.tie, "quiet"), chance("Lose", odds.lose, "bad")
    caption = f"to win, {tie.percent} stalemate{unaided}"
    return Prospect(ours, (chance("Win", odds.win), tie, lose), caption)


def _forecast(view: LadderView, challenge: Challenge, commit: do.Commit) -> Forecast:
    if refusal := view.commit_refusal(commit):
        return Forecast(refusal, allowed=False)
    ahead = prospect(view, challenge, commit)
    return Forecast(
        f"{cost_line(view, commit)}. {allies_line(view, commit.who)}".strip(), ahead.in_short
    )


def _commit_fields(view: LadderView, challenge: Challenge, me: str) -> Iterator[Amount | Pick]:
    sheet, usable = view.characters[me], offered(view, me)
    if challenge.kind == "conflict":
        ways = tuple(Option(each, approach_line(sheet, each), each) for each in APPROACHES)
        yield Pick("approach", "Approach", ways)
    for name, terms in _PICKS.items():
        if texts := dict.fromkeys(trait.text for trait in group(sheet, name) if trait in usable):
            yield Pick(name.lower(), name + terms, tuple(map(Option, texts, texts)), many=True)
    yield Amount("dice", DICE_LABEL, view.most_dice(do.Commit(me)))


def _commit(view: LadderView, challenge: Challenge, me: str) -> Question:
    def means(answers: Answers) -> do.Commit:
        picked = answers.lists
        return do.Commit(
            me,
            dice=answers.numbers["dice"],
            abilities=picked.get("abilities", ()),
            passions=picked.get("passions", ()),
            approach=next((way for way in APPROACHES if way in picked.get("approach", ())), None),
            resources=picked.get("resources", ()),
        )

    return Question(
        key=challenge,
        place=QUESTION,
        form=Form(
            title=title(view, challenge, [me], me),
            detail=challenge.about,
            button="Commit",
            fields=tuple(_commit_fields(view, challenge, me)),
            secret=not challenge.open,
        ),
        means=means,
        forecast=lambda answers: _forecast(view, challenge, means(answers)),
    )


def _recentre(sheet: SheetView, me: str, cost: int) -> Question:
    return Question(
        key=("recentre", sheet.rung),
        place=HAND,
        label="Step toward the centre",
        form=Form(
            title=f"From {rung_name(sheet.rung)} to {rung_name(toward_centre(sheet.rung))}?",
            button=f"Pay {cost} will",
        ),
        means=lambda answers: do.Recentre(me),
    )


def questions(view: LadderView, me: str) -> Iterator[Question]:
    if view.challenge and me in view.waiting:
        yield _commit(view, view.challenge, me)
    if not view.recentre_refusal(me):
        yield _recentre(view.characters[me], me, view.house_rules.recentre_cost)


BLANK_SHEET = Form(
    title="Make a character",
    detail=f"{words.SUGGESTION} Write one to a line.",
    button="Ask to join",
    fields=(
        NAME,
        Text("abilities", "Abilities", "What you can do that others cannot", lines=True),
        Text("passions", "Passions", "What you would fight for", lines=True),
        Text("resources", "Resources", "Uncommon things you own", lines=True),
        Text("talents", "Talents", "Most people have none", lines=True),
    ),
)


def newcomer(who: str, answers: Answers) -> do.Add:
    lists = answers.lists
    return do.Add(
        who,
        answers.texts["name"],
        abilities=lists["abilities"],
        talents=lists["talents"],
        passions=lists["passions"],
        resources=lists["resources"],
    )
