"""Adds simulated games up. A Report is also the JSON that `wills simulate` prints."""

from collections import Counter, defaultdict

from msgspec import Struct

from game.lab.trial import Trial

BENCHED = 1 / 3  # of its turns, begun with no will
STILL_PLAYING = 0.1  # will is charted while this share of games lasts
DECIMALS = 4


class Spread(Struct, frozen=True):
    mean: float
    low: int  # a tenth fall at or below this
    median: int
    high: int  # and a tenth at or above this


class TemperFigures(Struct, frozen=True):
    played: int
    won: int  # a shared win counts for everybody in it
    win_rate: float
    ran_dry: float
    benched: float


class Report(Struct, frozen=True, kw_only=True):
    system: str
    games: int
    seed: int
    house_rules: dict[str, bool | int]
    turn: str
    length: Spread
    lengths: dict[int, int]  # how many games lasted so many turns
    will: tuple[Spread, ...]  # one character's: at the start, then after each turn
    overcame: tuple[float, ...]  # the share who won each turn's challenge, where all meet one
    ran_dry: float  # the share of characters who reached no will before the first rest
    benched: float  # and of those who began a third of those turns with none
    no_winner: int
    tempers: dict[str, TemperFigures]


def _share(part: float, whole: int) -> float:
    return round(part / whole, DECIMALS)


def _spread(counts: Counter[int]) -> Spread:
    total = counts.total()

    def reaching(share: float) -> int:
        passed = 0
        for value in sorted(counts):
            passed += counts[value]
            if passed >= share * total:
                break
        return value

    mean = _share(sum(value * count for value, count in counts.items()), total)
    return Spread(mean, reaching(0.1), reaching(0.5), reaching(0.9))


class Figures:
    def __init__(self, rest_after: int | None) -> None:
        self._rest_after = rest_after
        self._lengths: Counter[int] = Counter()
        self._will: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._played: Counter[str] = Counter()
        self._won: Counter[str] = Counter()
        self._dry: Counter[str] = Counter()
        self._benched: Counter[str] = Counter()
        self._overcame: defaultdict[int, int] = defaultdict(int)
        self._no_winner = 0

    def add(self, trial: Trial) -> None:
        self._lengths[trial.length] += 1
        self._won.update(trial.winners)
        self._no_winner += not trial.winners
        for turn, count in enumerate(trial.overcame, 1):
            self._overcame[turn] += count
        for temper, trail in trial.will.items():
            for turn, will in enumerate(trail):
                self._will[turn][will] += 1
            openings, closings = trail[:-1][: self._rest_after], trail[1:][: self._rest_after]
            self._played[temper] += 1
            self._dry[temper] += 0 in closings
            self._benched[temper] += openings.count(0) >= BENCHED * len(openings)

    def report(
        self, system: str, seed: int, house_rules: dict[str, bool | int], turn: str
    ) -> Report:
        characters = self._played.total()
        common = (
            each for each in self._will.values() if each.total() >= STILL_PLAYING * characters
        )
        will = tuple(map(_spread, common))
        return Report(
            system=system,
            games=self._lengths.total(),
            seed=seed,
            house_rules=house_rules,
            turn=turn,
            length=_spread(self._lengths),
            lengths=dict(sorted(self._lengths.items())),
            will=will,
            overcame=tuple(
                _share(count, self._will[turn].total())
                for turn, count in self._overcame.items()
                if turn < len(will)
            ),
            ran_dry=_share(self._dry.total(), characters),
            benched=_share(self._benched.total(), characters),
            no_winner=self._no_winner,
            tempers={
                temper: TemperFigures(
                    played,
                    self._won[temper],
                    _share(self._won[temper], played),
                    _share(self._dry[temper], played),
                    _share(self._benched[temper], played),
                )
                for temper, played in sorted(self._played.items())
            },
        )
