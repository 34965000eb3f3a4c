"""Fight or Persuade on a phone."""

from collections.abc import Iterable, Iterator

from game.presentation.forecast import Chance, Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Option, Pick, Text
from game.presentation.headline import Headline, Tone, awaited, faces_of, names
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, QUESTION, Question
from game.presentation.sheet import Card, SheetEntry, SheetPart, entries
from game.rules.ladder import actions as do
from game.rules.ladder import words
from game.rules.ladder.odds import Pool, conflict_odds, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, CENTRE, Approach, die_size, rung_name, toward_centre
from game.rules.ladder.view import Challenge, LadderView, SheetView
from game.rules.limits import MOST_DICE
from game.rules.wording import capital
from game.systems.ladder.sheet import sheet_rows


def _title(view: LadderView, challenge: Challenge, me: str) -> str:
    if challenge.kind == "obstacle":
        return f"An obstacle of {challenge.number}"
    title = " against ".join(names(view, side, me) for side in challenge.sides)
    return f"Y{title[1:]}" if challenge.sides[0][0] == me else title


def result_headline(view: LadderView, viewer: str) -> Headline:
    """The view's last result, however long ago it was."""
    result = view.result
    assert result
    verdict, took_part = words.verdict(result), any(part.who == viewer for part in result.parts)
    has_lost = viewer not in result.winners if took_part else not result.winners
    if took_part and result.kind == "conflict" and result.winners:
        verdict = "You lose" if has_lost else "You win"
    tone: Tone = "bad" if has_lost else "good"
    faces = faces_of(result.dice, result.faces)
    return Headline(verdict, capital(words.why(result)), result.about, tone, faces)


def headline(view: LadderView, me: str) -> Headline:
    if challenge := view.challenge:
        detail = awaited(view, me)
        if mine := view.characters[me].commitment:
            detail = f"You committed {words.commitment(mine)}. {detail}"
        return Headline(_title(view, challenge, me), detail, challenge.about)
    if view.result and view.result_is_news:
        return result_headline(view, me)
    return Headline("Between challenges", "Say what you do")


def _sheet_parts(sheet: SheetView) -> Iterator[SheetPart]:
    if sheet.abilities is None:
        yield SheetPart("Sheet", None)
        return
    talents = [f"{talent} (talent)" for talent in sheet.talents or ()]
    resources = tuple(
        SheetEntry(each.name, "" if each.fate == "held" else "struck")
        for each in sheet.resources or ()
    )
    parts = (
        SheetPart("Abilities", entries([*talents, *sheet.abilities])),
        SheetPart("Passions", entries(sheet.passions, "quiet")),
        SheetPart("Resources", resources),
    )
    yield from (part for part in parts if part.entries)


def _approach(sheet: SheetView, approach: Approach) -> str:
    return f"{approach.title()} d{die_size(sheet.rung, approach)}"


def card(view: LadderView, who: str) -> Card:
    sheet = view.characters[who]
    ladder = SheetPart(
        "Ladder", tuple(SheetEntry(_approach(sheet, each), each) for each in APPROACHES)
    )
    return Card(
        label=sheet.label,
        seat=sheet.seat,
        will=sheet.will,
        most_will=sheet.max_will,
        badge="Committed" if sheet.has_committed else "NPC" if sheet.npc else "",
        parts=(ladder, *_sheet_parts(sheet)),
    )


def _pools_seen(view: LadderView, side: Iterable[str]) -> list[Pool]:
    return [effort.pool for who in side if (effort := view.characters[who].commitment)]


def _chances(view: LadderView, challenge: Challenge, me: str, mine: Pool) -> Iterator[Chance]:
    our_side, *others = sorted(challenge.sides, key=lambda side: me not in side)
    ours = [mine, *_pools_seen(view, our_side)]
    if challenge.number is not None:
        yield chance("Overcome", obstacle_chance(challenge.number, ours))
    elif len(theirs := _pools_seen(view, others[0])) == len(others[0]):
        odds = conflict_odds(ours, theirs)
        yield chance("Win", odds.win)
        yield chance("Tie", odds.tie, "quiet")
        yield chance("Lose", odds.lose, "bad")
    else:  # the other side is sealed, so the odds are of one's own successes
        lowest = max(1, sum(pool.automatic + pool.dice // 3 for pool in ours))
        for count in range(lowest, lowest + 3):
            yield chance(f"{count}+ successes", obstacle_chance(count, ours))


def _commit_fields(view: LadderView, challenge: Challenge, me: str) -> Iterator[Amount | Pick]:
    sheet = view.characters[me]
    if challenge.kind == "conflict":
        ways = tuple(Option(each, _approach(sheet, each), each) for each in APPROACHES)
        yield Pick("approach", "Approach", ways)
    lists = (
        ("abilities", "Abilities, 1 will each", (sheet.talents or ()) + (sheet.abilities or ())),
        ("passions", "Passions, for free dice", sheet.passions),
        ("resources", "Resources to use up", view.house_rules.resources_help and sheet.held),
    )
    for key, label, traits in lists:
        if traits:
            options = tuple(Option(name, name) for name in dict.fromkeys(traits))
            yield Pick(key, label, options, many=True)
    yield Amount("dice", "Dice, 1 will each", min(sheet.will or 0, MOST_DICE))


def _commit(view: LadderView, challenge: Challenge, me: str) -> Question:
    will = view.characters[me].will or 0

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

    def forecast(answers: Answers) -> Forecast:
        effort = view.preview(means(answers))
        if effort.cost > will:
            return Forecast(f"That costs {effort.cost} will, and you have {will}.", allowed=False)
        chances = tuple(_chances(view, challenge, me, effort.pool))
        return Forecast(f"Costs {effort.cost} of your {will} will.", chances)

    return Question(
        key=challenge,
        place=QUESTION,
        form=Form(
            title=_title(view, challenge, me),
            detail=challenge.about,
            button="Commit",
            fields=tuple(_commit_fields(view, challenge, me)),
            secret=not challenge.open,
        ),
        means=means,
        forecast=forecast,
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
    sheet = view.characters[me]
    if view.challenge and me in view.waiting:
        yield _commit(view, view.challenge, me)
    if not view.challenge and sheet.rung != CENTRE:
        yield _recentre(sheet, me, view.house_rules.recentre_cost)


BLANK_SHEET = Form(
    title="Make a character",
    detail=f"{words.SUGGESTION} Write one to a line.",
    button="Ask to join",
    fields=(
        NAME,
        Text(
            "abilities",
            "Abilities",
            "What you can do that others cannot",
            lines=True,
        ),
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


def sound_for(before: LadderView, after: LadderView) -> str | None:
    if after.result and after.result_is_news and before.challenge and not after.challenge:
        return "success" if after.result.winners else "failure"
    if before.challenge and len(after.waiting) < len(before.waiting):
        return "seal"
    both = [
        (was, after.characters[who])
        for who, was in before.characters.items()
        if who in after.characters
    ]
    if any(was.rung != now.rung for was, now in both):
        return "step"
    return "coin" if any(was.will != now.will for was, now in both) else "card"


PRESENTER = Presenter[LadderView](
    is_player=lambda view, who: not view.characters[who].npc,
    headline=headline,
    card=card,
    sheet_rows=sheet_rows,
    sound_for=sound_for,
    questions=questions,
    blank_sheet=lambda view: BLANK_SHEET,
    newcomer=newcomer,
)
