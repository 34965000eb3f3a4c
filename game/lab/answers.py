"""What a study found, as figures and as one sentence."""

from math import ceil

from msgspec import Struct

from game.lab.figures import DECIMALS
from game.lab.margins import CONFIDENCE, FEWEST_GAMES, Ratios
from game.lab.studies import Figure, Study
from game.rules.wording import capital, counted

MARGIN_MEANS = f"“Give or take” is a {CONFIDENCE:.0%} margin of error."
# As shares of the first case's value:
_LITTLE = 1 / 5  # the most that an unclear gap may be, margin and all, to be called small
_BARELY = 1 / 25
_TOO_FEW = f"it takes {FEWEST_GAMES} games to say how sure that is"


class Point(Struct, frozen=True):
    label: str
    value: float | None  # None if no such character has played yet
    margin: float | None


class Answer(Struct, frozen=True):
    sentence: str
    figure: str
    points: tuple[Point, ...]
    difference: float | None = None  # the last point less the first
    margin: float | None = None  # of the difference


def shown(figure: Figure, value: float) -> str:
    return f"{value:.1f}" if figure.unit else f"{value:.1%}"


def shown_margin(figure: Figure, margin: float) -> str:
    """Rounded up, so that it never claims more than is known."""
    return f"{ceil(round(margin * (10 if figure.unit else 1000), 6)) / 10:.1f}"


def _rounded(number: float | None) -> float | None:
    return None if number is None else round(number, DECIMALS)


def _point(study: Study, ratios: Ratios, which: int) -> Point:
    value, margin = ratios.value(which), ratios.margin({which: 1})
    if margin == 0 and value in (0, 1) and not study.figure.unit:
        margin = ratios.unseen_share
    return Point(study.cases[which].label, _rounded(value), _rounded(margin))


def _verdict(study: Study, before: float, gap: float, margin: float, *, is_clear: bool) -> str:
    if not study.if_more:
        return ""
    if not is_clear:
        is_small = abs(gap) + margin < _LITTLE * before
        return "There is little in it" if is_small else "Too close to call"
    verdict = study.if_more if gap > 0 else study.if_less
    return f"{verdict}, barely" if abs(gap) < _BARELY * before else verdict


def _gap(
    study: Study, before: float, after: float, margin: float | None, games: int
) -> tuple[str, str]:
    """The verdict, and the end of the sentence. Its numbers add up as they are printed."""
    figure, gap = study.figure, after - before
    first, last = (float(shown(figure, each).rstrip("%")) for each in (before, after))
    size = round(abs(last - first), 1)
    words = f"{size:.1f} {figure.unit or 'points'} {'more' if gap >= 0 else 'fewer'}"
    if margin is None:
        return "", f"{words}, but {_TOO_FEW}"
    if margin == gap == 0:
        return "", f"no difference over {counted(games, 'game')}"
    doubt = shown_margin(figure, margin)
    is_clear = abs(gap) > margin and size > float(doubt)
    words += f", give or take {doubt}{'' if is_clear else ', which could be chance'}"
    return _verdict(study, before, gap, margin, is_clear=is_clear), words


def answer_to(study: Study, ratios: Ratios) -> Answer:
    figure, last = study.figure, len(study.cases) - 1
    points = tuple(_point(study, ratios, which) for which in range(last + 1))
    before, after = ratios.value(0), ratios.value(last)
    if before is None or after is None:
        return Answer("Too few games to say: play more.", figure.key, points)
    claim = f"{capital(study.cases[last].setting)}, {figure.claim.format(shown(figure, after))}"
    if not last:
        margin, unit = points[0].margin, figure.unit or "points"
        doubt = f"; {_TOO_FEW}"
        if margin is not None:
            doubt = f", give or take {shown_margin(figure, margin)} {unit}"
        return Answer(f"{claim}{doubt}.", figure.key, points)
    margin = ratios.margin({0: -1, last: 1})
    verdict, gap = _gap(study, before, after, margin, ratios.games)
    sentence = f"{claim}, against {shown(figure, before)} {study.cases[0].setting}. That is {gap}."
    sentence = f"{verdict}. {sentence}" if verdict else sentence
    return Answer(sentence, figure.key, points, _rounded(after - before), _rounded(margin))
