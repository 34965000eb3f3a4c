"""A wound, a fall, an entrance or a fight's end, as a headline."""

from collections.abc import Sequence

from game.presentation.headline import Headline
from game.rules.willpower.view import Happening, WillpowerView
from game.rules.wording import listed

_MOST_NAMED = 2


def _some(view: WillpowerView, ids: Sequence[str]) -> str:
    names = [view.characters[who].label_within(20) for who in ids[:_MOST_NAMED]]
    return listed([*names, f"{len(ids) - len(names)} more"] if len(ids) > len(names) else names)


def _fight_over(view: WillpowerView, down: Sequence[str]) -> Headline:
    beaten = [who for who in down if view.characters[who].npc]
    if beaten:
        why = f"{_some(view, beaten)} {'stays' if len(beaten) == 1 else 'stay'} down."
    else:
        why = f"{_some(view, down)} can get up." if down else "Nobody is down."
    return Headline("The fight is over", why)


def happening_headline(view: WillpowerView, happening: Happening, viewer: str) -> Headline:
    if happening.kind == "fight_over":
        return _fight_over(view, happening.who)
    *others, who = happening.who
    name = view.characters[who].label_within(24)
    if happening.kind == "entrance":
        return Headline(f"{name} appears", f"With {_some(view, others)}." if others else "")
    subject = "You are" if who == viewer else f"{name} is"
    if happening.kind == "up":
        return Headline(f"{subject} back up", tone="good")
    why = f"A {happening.severity} wound: −{happening.cost} will" if happening.severity else ""
    return Headline(f"{subject} {'out' if view.characters[who].out else 'hurt'}", why, tone="bad")
