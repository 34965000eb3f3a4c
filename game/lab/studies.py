"""A question for the lab: one figure, measured in each of several cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.rules.house_rules import HouseRule, HouseRules, catalogue, changed, spoken
from game.rules.registry import system_named
from game.rules.wording import listed

Rules = Mapping[str, bool | int]

MOST_STEPS = 7  # of a sweep, besides the value in force
MOST_VALUES = 12  # that can be asked for by name
_MOST_NAMED = 3


@dataclass(frozen=True)
class Figure:
    key: str  # among a trial's counts
    title: str
    claim: str  # a clause, with {} for the value
    unit: str = ""  # of a difference; blank for a share


@dataclass(frozen=True)
class Case:
    label: str  # under its bar
    setting: str  # in the sentence, as in "with Refresh 3"
    rules: Rules = field(default_factory=dict)
    group: str = ""  # only the characters counted under this name


@dataclass(frozen=True)
class Study:
    """The answer sets the last case against the first. Picking the best would flatter it."""

    title: str
    figure: Figure
    cases: tuple[Case, ...]
    if_more: str = ""  # the verdict, when the last case is clearly higher
    if_less: str = ""
    along: str = ""  # the rule whose values the cases are

    @property
    def chart_title(self) -> str:
        return f"{self.figure.title}, by “{self.along}”" if self.along else self.figure.title


def rules_of(system: str) -> dict[str, HouseRule]:
    kind: type[HouseRules] = system_named(system).house_rules
    return catalogue(kind)


def _setting(rules: Mapping[str, HouseRule], values: Rules) -> str:
    return "with " + listed(
        f"“{rules[key].title}” {'' if rules[key].is_switch else 'at '}{spoken(value)}"
        for key, value in values.items()
    )


def comparison(system: str, figure: Figure, first: Rules, second: Rules) -> Study:
    """Of two sets that are alike, it tells only how they play."""
    rules, usual = rules_of(system), system_named(system).house_rules()
    sets = [changed(usual, each) for each in (first, second)]
    keys = [key for key in rules if getattr(sets[0], key) != getattr(sets[1], key)]
    if not keys:
        return Study(figure.title, figure, (Case("A", "under these rules", first),))
    if len(keys) > _MOST_NAMED:
        old = "under the usual ones" if sets[0] == usual else "without them"
        settings = [old, f"with these {len(keys)} changes"]
    else:
        before, after = ({key: getattr(each, key) for key in keys} for each in sets)
        is_usual = sets[0] == usual and len(keys) > 1
        old = "under the usual rules" if is_usual else _setting(rules, before)
        settings = [old, _setting(rules, after)]
    labels = [spoken(getattr(each, keys[0])) for each in sets] if len(keys) == 1 else ["A", "B"]
    cases = Case(labels[0], settings[0], first), Case(labels[1], settings[1], second)
    return Study(figure.title, figure, cases, along=rules[keys[0]].title * (len(keys) == 1))


def _steps(rule: HouseRule, in_force: bool | int) -> list[bool | int]:
    if rule.is_switch:
        return [False, True]
    span = rule.high - rule.low
    spread = {rule.low + round(span * step / (MOST_STEPS - 1)) for step in range(MOST_STEPS)}
    return sorted({*spread, in_force})


def sweep(
    system: str,
    figure: Figure,
    key: str,
    values: Sequence[bool | int] = (),
    others: Rules | None = None,
) -> Study:
    """Without `values`, from the rule's lowest to its highest."""
    rules, others = rules_of(system), others or {}
    in_force = changed(system_named(system).house_rules(), others)
    for value in values or [rules[key].default if key in rules else 0]:
        changed(in_force, {key: value})
    steps = sorted(set(values)) or _steps(rules[key], getattr(in_force, key))
    if not 2 <= len(steps) <= MOST_VALUES:
        raise ValueError(f"A sweep takes from 2 to {MOST_VALUES} different values.")
    cases = (Case(spoken(v), _setting(rules, {key: v}), {**others, key: v}) for v in steps)
    return Study(rules[key].title, figure, tuple(cases), along=rules[key].title)


def question(title: str, study: Study, if_more: str = "Yes", if_less: str = "No") -> Study:
    return replace(study, title=title, if_more=if_more, if_less=if_less)


def between_groups(figure: Figure, settings: Mapping[str, str]) -> Study:
    """Characters who sit in the same games. `settings` has each group's words for the sentence."""
    cases = (Case(group.title(), words, group=group) for group, words in settings.items())
    return Study(figure.title, figure, tuple(cases))
