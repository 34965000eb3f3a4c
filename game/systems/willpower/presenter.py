"""What one viewer of Willpower is told and asked."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from game.presentation.forecast import Chance, Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Text
from game.presentation.headline import Headline, Tone, faces_of
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, QUESTION, Question
from game.presentation.sheet import Card, SheetEntry, SheetPart, SheetRow, will_row
from game.rules.vocabulary import Die
from game.rules.willpower import actions as do
from game.rules.willpower import odds, words
from game.rules.willpower.beliefs import DISSONANCE, Belief
from game.rules.willpower.grid import SPEED
from game.rules.willpower.odds import DIE, MOST_SPEND, SUCCEEDS_ON, SUCCESSES, Outcome
from game.rules.willpower.view import FightView, Result, RollView, SheetView, Side, WillpowerView
from game.rules.wording import capital, counted, listed, ordinal, percent
from game.systems.willpower.content import willpower_content
from game.systems.willpower.sounds import sound_for

ROLLS = {"check": "A check", "contest": "A contest", "order": "Who goes first?"}
REFUSAL = f"Refusing leaves it at {words.signed(DISSONANCE)} on every roll."
_MOST_NAMED = 4

# Chances


def _tone(outcome: Outcome) -> Tone:
    return "good" if outcome in SUCCESSES else "bad"


@cache
def outcome_chances(bonus: int) -> tuple[Chance, ...]:
    """Worst first. `bonus` is the modifier plus the spend."""
    shares = odds.check_odds(bonus).items()
    return tuple(chance(words.OUTCOME_NAMES[each], share, _tone(each)) for each, share in shares)


@cache
def win_chance(bonus: int, rival_bonus: int) -> Chance:
    return chance("Win", odds.contest_odds(bonus, rival_bonus).win)


def throw_line(side: Side) -> str:
    return f"d{DIE}{words.terms(side)}"


# Headlines


def _name(view: WillpowerView, side: Side) -> str:
    """A result can outlast its character."""
    return view.characters[side.who].short_label if side.who in view.characters else side.label


def _attempt(view: WillpowerView, side: Side, about: str) -> str:
    parts = ", ".join(filter(None, (about, side.belief and f"“{side.belief}”")))
    return f"{_name(view, side)}: {parts}" if parts else _name(view, side)


def _roll_headline(view: WillpowerView, roll: RollView, viewer: str) -> Headline:
    def names(ids: Sequence[str], many: str) -> str:
        labels = ("you" if who == viewer else view.characters[who].short_label for who in ids)
        return listed(labels) if len(ids) <= _MOST_NAMED else f"{many}{len(ids)}"

    first, second = roll.sides[0], roll.sides[-1]
    awaited = f"Any will from {names(view.waiting, 'any of the ')}?" if view.waiting else ""
    if view.throw:
        awaited = f"Waiting for the {'die' if len(view.throw) == 1 else 'dice'}."
    if roll.kind == "check":
        why = f"{throw_line(first)}, needing {SUCCEEDS_ON}. {awaited}".strip()
        share = percent(odds.success_chance(first.bonus))
        return Headline(f"{share} to succeed", why, _attempt(view, first, roll.about))
    if roll.kind == "contest":
        about = roll.about or f"{_name(view, first)} against {_name(view, second)}"
        if first.faces:
            why = "Both throw again, on the same terms."
            return Headline(f"A tie at {words.plain(first.total)}", why, about)
        own, rival = (second, first) if second.who == viewer else (first, second)
        said = f"{win_chance(own.bonus, rival.bonus).percent} for {names([own.who], '')}"
        return Headline(said, awaited or "The higher total wins.", about)
    if thrown := [side.who for side in roll.sides if side.faces]:
        throwers = [die.who for die in view.dice if die.who]
        named = names(throwers, "")
        if not set(throwers) <= set(thrown):
            return Headline(ROLLS["order"], f"A secret throw for {named}.", "Turn order")
        why = f"{capital(named) if throwers[0] == viewer else named} throw again."
        return Headline("A tie", why, "Turn order")
    spends = ", ".join(f"{_name(view, side)} +{side.spend}" for side in roll.sides if side.spend)
    return Headline(ROLLS["order"], awaited, spends or "A fight breaks out")


def _contest_result(view: WillpowerView, result: Result, viewer: str) -> Headline:
    loser, winner = sorted(result.sides, key=lambda side: side.total)
    ties = len(winner.faces) - 1
    after = f", after {counted(ties, 'tie')}" if ties else ""
    own, rival = (loser, winner) if viewer == loser.who else (winner, loser)
    about = result.about or f"Against {_name(view, rival)}"
    if viewer != own.who:
        return Headline(f"{_name(view, own)} wins", words.score(own, rival) + after, about, "good")
    sums = capital(f"{words.spelled_sum(own)}\nagainst {words.spelled_sum(rival)}{after}")
    if own is winner:
        return Headline("You win", sums, about, "good")
    return Headline("You lose", sums, about, "bad")


def _order_result(view: WillpowerView, result: Result, viewer: str) -> Headline:
    """The result has the open throws, but the viewer's order may have hidden figures too."""
    ranked = sorted(result.sides, key=lambda side: [-face - side.bonus for face in side.faces])
    places = {side.who: (_name(view, side), str(side.faces[0] + side.bonus)) for side in ranked}
    if view.fight and view.result_is_news:
        sheets = {who: view.characters[who] for who in view.fight.order}
        places = {
            who: places.get(who, (sheet.short_label, "hidden"))
            for who, sheet in sheets.items()
            if who in places or (sheet.hidden and not sheet.out)
        } or places
    leaders = ", ".join(f"{name} ({note})" for name, note in list(places.values())[:3])
    first = next(iter(places))
    if first == viewer:
        return Headline("You go first", leaders, "Turn order", "good")
    return Headline(f"{places[first][0]} goes first", leaders, "Turn order")


def result_headline(view: WillpowerView, viewer: str) -> Headline:
    """The view's last result, however long ago it was."""
    result = view.result
    assert result
    if result.outcome:
        (side,) = result.sides
        name, why = words.OUTCOME_NAMES[result.outcome], capital(words.spelled_sum(side))
        said = Headline(name, why, _attempt(view, side, result.about), _tone(result.outcome))
    else:
        said = (_contest_result if result.winners else _order_result)(view, result, viewer)
    thrown = {side.who: side for side in result.sides if side.faces}
    last = (side.faces[-1] for side in thrown.values())
    faces = faces_of((Die(DIE, who) for who in thrown), last, thrown)
    return replace(said, faces=faces)


def _turn_headline(view: WillpowerView, fight: FightView, viewer: str) -> Headline:
    turn, about = view.characters.get(fight.turn or ""), f"Round {fight.round}"
    if turn is None:
        return Headline("Nobody is standing", about=about)
    steps = turn.steps_left if turn.square else None
    why = "" if steps is None else f"{counted(steps, 'square')} left to move."
    if viewer in view.characters:  # the room has the order before it, but a player has not
        why = f"{why} {', '.join(view.characters[who].label for who in fight.order)}".strip()
    if fight.turn == viewer:
        return Headline("Your turn", why, about, "good")
    return Headline(f"{turn.short_label}'s turn", why, about)


def _is_past_the_first(view: WillpowerView, result: Result) -> bool:
    """Secret turns can go by while the throw for the order is still the room's news."""
    if result.kind != "order" or view.fight is None:
        return False
    return view.fight.turn not in view.fight.order[:1]


def news(view: WillpowerView, viewer: str, roll: RollView | None) -> Headline | None:
    """None while there is only the world to tell of. `roll` may still be in preparation."""
    if roll:
        return replace(_roll_headline(view, roll, viewer), tone="neutral")
    if view.result and view.result_is_news and not _is_past_the_first(view, view.result):
        return result_headline(view, viewer)
    if view.fight:
        return _turn_headline(view, view.fight, viewer)
    if view.between_sessions:
        over = f"Session {view.session - 1} is over"
        return Headline("Will is restored", "Who has earned a level?", over)
    return None


def world_headline(view: WillpowerView) -> Headline:
    return Headline(view.world.name or "A world yet to be described", view.world.text)


# Sheets


def belief_entry(belief: Belief) -> SheetEntry:
    return SheetEntry(words.belief_line(belief), "" if belief.standing == "held" else "bad")


def belief_past(belief: Belief) -> str:
    offer = [f"offered “{belief.offer}”"] if belief.offer else []
    return ", ".join([*offer, *(f"once “{text}”" for text in reversed(belief.was))])


def challenged(sheet: SheetView) -> list[Belief]:
    return [belief for belief in sheet.beliefs or () if belief.standing == "challenged"]


def status(view: WillpowerView, who: str) -> str:
    sheet = view.characters[who]
    order = view.fight.order if view.fight and view.fight.round else ()
    marks = {
        ordinal(order.index(who) + 1) if who in order else "not fighting": order,
        "its turn" if sheet.npc else "their turn": view.fight and view.fight.turn == who,
        "out": sheet.out,
        "hidden": sheet.hidden,
        "face up": sheet.npc and sheet.shown,
        "face down": not sheet.shown and not sheet.hidden,
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)


def standing(view: WillpowerView, who: str) -> Iterator[SheetEntry]:
    sheet = view.characters[who]
    if sheet.out:
        yield SheetEntry("You are out of the fight", "bad")
    elif view.fight and view.fight.turn == who:
        yield SheetEntry("It is your turn", "good")
    if sheet.wounds:
        yield SheetEntry(f"Wounded this session: {listed(sheet.wounds)}", "bad")
    for belief in challenged(sheet):
        what = f"the GM offers “{belief.offer}”" if belief.offer else "the GM will offer another"
        yield SheetEntry(f"“{belief.text}” is challenged: {what}")


def sheet_rows(sheet: SheetView) -> list[SheetRow]:
    beliefs = sheet.beliefs or ()
    return [
        SheetRow("Played by", ["The GM"] if sheet.npc else None),
        will_row(sheet.will, sheet.max_will),
        SheetRow("Level", None if sheet.level in (None, 1) else [str(sheet.level)]),
        SheetRow("Move", None if sheet.speed in (None, SPEED) else [f"{sheet.speed} squares"]),
        SheetRow("Beliefs", [words.belief_line(belief) for belief in beliefs]),
        SheetRow("Once believed", [text for belief in beliefs for text in belief.was]),
    ]


def card(view: WillpowerView, who: str) -> Card:
    sheet = view.characters[who]
    beliefs = None if sheet.beliefs is None else tuple(map(belief_entry, sheet.beliefs))
    rank = "NPC" if sheet.npc else f"Level {sheet.level}"
    return Card(
        label=sheet.label,
        seat=sheet.seat,
        will=sheet.will,
        most_will=sheet.max_will,
        badge="Out" if sheet.out else rank,
        parts=(SheetPart("Beliefs", beliefs),),
    )


# Questions


def most_spend(sheet: SheetView) -> int:
    """A will that the viewer cannot see is no limit."""
    return MOST_SPEND if sheet.will is None else min(MOST_SPEND, sheet.will)


def _forecast(roll: RollView, mine: Side, spend: int) -> Forecast:
    if roll.kind == "order":
        return Forecast("The highest total goes first.")
    if roll.kind == "check":
        return Forecast("", outcome_chances(mine.modifier + spend))
    (rival,) = (side for side in roll.sides if side is not mine)
    win = win_chance(mine.modifier + spend, rival.bonus)
    if rival.spend is None:
        return Forecast(f"If {rival.label} spends nothing.", (win,))
    return Forecast(f"{rival.label} is at {words.signed(rival.bonus)}.", (win,))


def _spend(roll: RollView, me: str, most: int) -> Question:
    (mine,) = (side for side in roll.sides if side.who == me)
    at = f" at {words.signed(mine.modifier)}" if mine.modifier else ""
    return Question(
        key=(roll.kind, roll.about, mine),
        place=QUESTION,
        form=Form(
            title=ROLLS[roll.kind] + at,
            detail=f"“{mine.belief}”" if mine.belief else "",
            button="Roll",
            fields=(Amount("amount", "Will to spend", most),),
        ),
        means=lambda answers: do.Spend(me, answers.numbers["amount"]),
        forecast=lambda answers: _forecast(roll, mine, answers.numbers["amount"]),
    )


def _offered(me: str, belief: Belief) -> Question:
    return Question(
        key=("belief", belief.text, belief.offer),
        place=HAND,
        label=f"Keep “{belief.text}”?",
        form=Form(
            title=f"Believe “{belief.offer}”?" if belief.offer else f"Hold on to “{belief.text}”?",
            detail=f"The GM offers it in place of “{belief.text}”. " * bool(belief.offer) + REFUSAL,
            button="Keep my belief",
            other_button="Accept" if belief.offer else "",
        ),
        means=lambda answers: (do.Accept if answers.other else do.Refuse)(me, belief.text),
        is_early=not belief.offer,
    )


def questions(view: WillpowerView, me: str) -> Iterator[Question]:
    sheet = view.characters[me]
    if view.roll and me in view.waiting:
        yield _spend(view.roll, me, most_spend(sheet))
    if not view.roll:
        yield from (_offered(me, belief) for belief in challenged(sheet))


BELIEFS = (
    Text("first", "First belief", "What your character holds to be true"),
    Text("second", "Second belief"),
    Text("third", "Third belief"),
)


def blank_sheet(view: WillpowerView) -> Form:
    return Form(
        title="Make a character",
        detail=view.world.text or "The narrower a belief, the more it can earn.",
        button="Ask to join",
        fields=(NAME, *BELIEFS),
    )


def newcomer(who: str, answers: Answers) -> do.Add:
    beliefs = tuple(Belief(answers.texts[field.key]) for field in BELIEFS)
    return do.Add(who, answers.texts["name"], beliefs)


PRESENTER = Presenter[WillpowerView](
    is_player=lambda view, who: not view.characters[who].npc,
    headline=lambda view, viewer: news(view, viewer, view.roll) or world_headline(view),
    card=card,
    sheet_rows=sheet_rows,
    sound_for=sound_for,
    ending_sound=lambda mood: f"willpower/{mood}",
    questions=questions,
    blank_sheet=blank_sheet,
    newcomer=newcomer,
    usual_place=lambda view: willpower_content().place_of(view.world.name),
    standing=standing,
)
