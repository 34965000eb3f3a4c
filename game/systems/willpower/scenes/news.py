"""What the middle of the table says."""

from game.rules.willpower.odds import SUCCESSES, contest_odds, success_chance
from game.rules.willpower.view import Result, RollView, Side, WillpowerView
from game.rules.willpower.words import OUTCOME_NAMES, score, spelled_sum, terms
from game.rules.wording import counted, listed, percent
from game.ui.scenes.widgets.news import News
from game.ui.toolkit import theme

_NAMES_LISTED = 4


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _name(view: WillpowerView, side: Side) -> str:
    """A result can outlast its character."""
    return view.characters[side.who].short_label if side.who in view.characters else side.label


def _attempt(name: str, side: Side, about: str) -> str:
    parts = [about, f"“{side.belief}”" if side.belief else ""]
    return f"{name}: {', '.join(filter(None, parts))}" if any(parts) else name


def _names(names: list[str]) -> str:
    return listed(names) if len(names) <= _NAMES_LISTED else f"any of the {len(names)}"


def _awaited(view: WillpowerView) -> str:
    if view.throw:
        return f"Waiting for the {'die' if len(view.throw) == 1 else 'dice'}."
    names = [view.characters[who].short_label for who in view.waiting]
    return f"Any will from {_names(names)}?" if names else ""


def _roll_news(view: WillpowerView, roll: RollView) -> News:
    first = roll.sides[0]
    if roll.kind == "check":
        chance = percent(success_chance(first.bonus))
        why = f"d6{terms(first)}, needing 5. {_awaited(view)}".strip()
        return News(
            _attempt(_name(view, first), first, roll.about),
            f"{chance} to succeed",
            why,
            theme.CREAM,
        )
    if roll.kind == "contest":
        aside = roll.about or f"{_name(view, first)} against {_name(view, roll.sides[1])}"
        if first.faces:
            why = "Both throw again, on the same terms."
            return News(aside, f"A tie at {first.total}".replace("-", "−"), why, theme.CREAM)
        chance = percent(contest_odds(first.bonus, roll.sides[1].bonus).win)
        why = _awaited(view) or "The higher total wins."
        return News(aside, f"{chance} for {_name(view, first)}", why, theme.CREAM)
    if first.faces:
        tied = [view.characters[die.who].short_label for die in view.dice if die.who]
        return News(
            "Turn order",
            "A tie",
            f"{listed(tied) if len(tied) <= _NAMES_LISTED else len(tied)} throw again.",
            theme.CREAM,
        )
    spends = ", ".join(f"{_name(view, side)} +{side.spend}" for side in roll.sides if side.spend)
    return News(spends or "A fight breaks out", "Who goes first?", _awaited(view), theme.CREAM)


def _result_news(view: WillpowerView, result: Result) -> News:
    if result.outcome:
        (side,) = result.sides
        colour = theme.GOLD if result.outcome in SUCCESSES else theme.RED
        verdict = OUTCOME_NAMES[result.outcome]
        return News(
            _attempt(_name(view, side), side, result.about),
            verdict,
            _capital(spelled_sum(side)),
            colour,
        )
    if result.winners:
        loser, winner = sorted(result.sides, key=lambda side: side.total)
        ties = len(winner.faces) - 1
        why = score(winner, loser) + (f", after {counted(ties, 'tie')}" if ties else "")
        return News(
            result.about or f"Against {_name(view, loser)}", f"{_name(view, winner)} wins", why
        )
    ranked = sorted(result.sides, key=lambda side: [-face - side.bonus for face in side.faces])
    places = ", ".join(f"{_name(view, side)} ({side.faces[0] + side.bonus})" for side in ranked[:3])
    return News("Turn order", f"{_name(view, ranked[0])} goes first", places)


def news_of(view: WillpowerView, roll: RollView | None) -> News | None:
    """None while there is nothing to tell but the world itself."""
    if roll:
        return _roll_news(view, roll)
    if view.result and view.result_is_news:
        return _result_news(view, view.result)
    if view.fight:
        turn = view.characters.get(view.fight.turn or "")
        verdict = f"{turn.short_label}'s turn" if turn else "Nobody is standing"
        steps = turn.steps_left if turn and turn.square else None
        why = "" if steps is None else f"{_capital(counted(steps, 'square'))} left to move."
        return News(f"Round {view.fight.round}", verdict, why)
    if view.between_sessions:
        why = "Who has earned a level?"
        return News(f"Session {view.session - 1} is over", "Will is restored", why)
    return None
