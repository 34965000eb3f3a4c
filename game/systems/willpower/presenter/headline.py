"""What is going on, as one viewer is told it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.presentation.headline import Headline, faces_of
from game.rules.vocabulary import GM, PUBLIC, Die
from game.rules.willpower import odds, words
from game.rules.willpower.odds import DIE, SUCCEEDS_ON
from game.rules.willpower.view import FightView, Result, RollView, Side, WillpowerView
from game.rules.wording import capital, counted, listed, percent
from game.systems.willpower.presenter.chances import throw_line, tone_of, win_chance
from game.systems.willpower.presenter.happenings import happening_headline

ROLLS = {"check": "A check", "contest": "A contest", "order": "Who goes first?"}
_MOST_NAMED = 4
_MOST_LETTERS = 64  # that the plaque beside a grid has room for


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


def _contest_result(
    view: WillpowerView,
    result: Result,
    viewer: str,
    causes: words.Causes | None,
    rivals: words.Causes | None,
) -> Headline:
    loser, winner = sorted(result.sides, key=lambda side: side.total)
    ties = len(winner.faces) - 1
    after = f", after {counted(ties, 'tie')}" if ties else ""
    own, rival = (loser, winner) if viewer == loser.who else (winner, loser)
    if viewer != own.who:  # left to right, as the two stand on the table
        about = result.about or " against ".join(_name(view, side) for side in result.sides)
        score = ", ".join(f"{_name(view, side)} {words.plain(side.total)}" for side in result.sides)
        return Headline(f"{_name(view, own)} wins", score + after, about, "good")
    about = result.about or f"Against {_name(view, rival)}"
    mine, theirs = words.spelled_sum(own, causes), words.spelled_sum(rival, rivals)
    sums = capital(f"{mine}\nagainst {theirs}{after}")
    if own is winner:
        return Headline("You win", sums, about, "good")
    return Headline("You lose", sums, about, "bad")


def in_turn_order(sides: Iterable[Side]) -> list[Side]:
    """Those who have thrown: by the first throw, and only then by those that broke a tie."""
    thrown = (side for side in sides if side.faces)
    return sorted(thrown, key=lambda side: [-face - side.bonus for face in side.faces])


def dice_on_show(roll: RollView | Result) -> dict[str, int]:
    """A contest's tie is thrown afresh, but a place in the order rests on the first throw."""
    if roll.kind == "order":
        return {side.who: side.faces[0] for side in in_turn_order(roll.sides)}
    return {side.who: side.faces[-1] for side in roll.sides if side.faces}


def _as_thrown(result: Result, names: dict[str, str]) -> str:
    """The leaders, each with their first throw and any that broke a tie."""
    sides = {side.who: side for side in result.sides}

    def place(who: str) -> str:
        if (side := sides.get(who)) is None:
            return f"{names[who]} (hidden)"
        spent = f"+{side.bonus}" if side.bonus else ""
        return f"{names[who]} ({', then '.join(f'{face}{spent}' for face in side.faces)})"

    places = [place(who) for who in list(names)[:_MOST_NAMED]]
    while len(places) > 1 and len(", ".join(places)) > _MOST_LETTERS:
        places.pop()
    more = len(names) - len(places)
    return ", ".join(places) + (f" and {more} more" if more else "")


def _order_result(view: WillpowerView, result: Result, viewer: str, *, in_full: bool) -> Headline:
    """The result has the open throws, but the viewer's order may have hidden figures too."""
    ranked = in_turn_order(result.sides)
    places = {side.who: (_name(view, side), str(side.faces[0] + side.bonus)) for side in ranked}
    if view.fight and view.result_is_news:
        sheets = {who: view.characters[who] for who in view.fight.order}
        places = {
            who: places.get(who, (sheet.short_label, "hidden"))
            for who, sheet in sheets.items()
            if who in places or (sheet.hidden and not sheet.out)
        } or places
    leaders = ", ".join(f"{name} ({note})" for name, note in list(places.values())[:3])
    if in_full:
        leaders = _as_thrown(result, {who: name for who, (name, _) in places.items()})
    first = next(iter(places))
    if first == viewer:
        return Headline("You go first", leaders, "Turn order", "good")
    return Headline(f"{places[first][0]} goes first", leaders, "Turn order")


def result_headline(
    view: WillpowerView,
    viewer: str,
    *,
    in_full: bool = False,
    causes: words.Causes | None = None,
    rivals: words.Causes | None = None,
) -> Headline:
    """The view's last result, however long ago it was.

    `causes` are of the viewer's modifier, and `rivals` of their opponent's.
    """
    result = view.result
    assert result
    if result.outcome:
        (side,) = result.sides
        name, why = words.OUTCOME_NAMES[result.outcome], capital(words.spelled_sum(side, causes))
        said = Headline(name, why, _attempt(view, side, result.about), tone_of(result.outcome))
    elif result.winners:
        said = _contest_result(view, result, viewer, causes, rivals)
    else:
        said = _order_result(view, result, viewer, in_full=in_full)
    shown = dice_on_show(result)
    throwers = {side.who: side for side in result.sides if side.faces}
    faces = faces_of((Die(DIE, who) for who in shown), shown.values(), throwers)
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
    if view.happening:
        said = happening_headline(view, view.happening, viewer)
        turn = _turn_headline(view, view.fight, viewer).headline if view.fight else ""
        return replace(said, about=turn)
    if view.result and view.result_is_news and not _is_past_the_first(view, view.result):
        return result_headline(view, viewer, in_full=True)
    if view.fight:
        return _turn_headline(view, view.fight, viewer)
    if view.between_sessions:
        over = f"Session {view.session - 1} is over"
        return Headline("Will is restored", f"Session {view.session} is about to begin.", over)
    return None


def world_headline(view: WillpowerView) -> Headline:
    return Headline(view.world.name or "A world yet to be described", view.world.text)


def headline(view: WillpowerView, viewer: str) -> Headline:
    return news(view, viewer, view.roll) or world_headline(view)


def console_headline(gm: WillpowerView, public: WillpowerView, has_scene: bool) -> Headline:
    """What the room is told, but never one turn as if it were another."""
    told = news(public, PUBLIC, public.roll)
    if told is None:
        return Headline("") if has_scene else world_headline(public)
    if gm.fight and public.fight and gm.fight.turn != public.fight.turn and not public.roll:
        is_result = public.result and public.result_is_news and public.result.kind != "order"
        if public.happening or not is_result:
            turn = _turn_headline(gm, gm.fight, GM).headline
            return Headline(turn, f"Hidden. The room is told: {told.headline}")
    return told
