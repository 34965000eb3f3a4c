"""Each game's tunes.

A part is words: `C4` is a beat of middle C, `C4:3` three beats, `C4+E4` a chord, `G4>C4` a slide
and `-` a rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

from numpy.random import Generator

from scripts.make_sounds.instruments import (
    Instrument,
    Note,
    brass,
    cymbal,
    hand_bell,
    harp,
    kazoo,
    kettledrum,
    snare,
    strings,
    tower_bell,
    toy_piano,
    tuba,
)
from scripts.make_sounds.waves import Wave, in_room, mix, placed


class Tune(NamedTuple):
    beat: float  # in seconds
    parts: dict[Instrument, str]


def _hertz(name: str) -> float:
    accidental = name.count("#") - name.count("b")
    above_c = "C D EF G A B".index(name[0]) + accidental + 12 * (int(name[-1]) - 4)
    return 261.63 * float(2 ** (above_c / 12))


def _notes(part: str, beat: float, chance: Generator) -> Iterator[tuple[float, float, Note]]:
    start = 0.0
    for word in part.split():
        chord, _, beats = word.partition(":")
        seconds, names = beat * float(beats or 1), chord.split("+")
        for name in [] if chord == "-" else names:
            first, _, last = name.partition(">")
            level = chance.uniform(0.88, 1) / len(names) ** 0.5
            yield start, level, Note(_hertz(first), _hertz(last or first), seconds, chance)
        start += seconds


def perform(tune: Tune, hall_seconds: float, chance: Generator) -> Wave:
    played = mix(
        (start, level, placed(instrument(note), 0.2 * (-1) ** seat))
        for seat, (instrument, part) in enumerate(tune.parts.items())
        for start, level, note in _notes(part, tune.beat, chance)
    )
    return in_room(played, hall_seconds, 0.25 + 0.2 * hall_seconds)


# Folders, and how long each one's hall rings: a kitchen, a theatre and a chapel.
HALLS = {"": 0.8, "john": 0.4, "ladder": 1.0, "willpower": 1.5}

STINGS = {
    "chime": Tune(0.3, {hand_bell: "G5 E5"}),
    # Toy piano, tuba and kazoo, in C.
    "john/success": Tune(0.085, {toy_piano: "C5 E5 G5 C6+E6", tuba: "C3:1.5 -:1.5 C3:2.5"}),
    "john/best": Tune(
        0.08,
        {
            toy_piano: "C5 E5 G5 C6 E6:2 C6+E6+G6",
            kazoo: "-:2 G4:1.5 -:0.5 G4 - C5:6",
            tuba: "C3:2 G2:2 -:2 C3:5",
        },
    ),
    "john/failure": Tune(0.11, {tuba: "G2:2 Eb2>C2:4", toy_piano: "-:2 F#4+G4"}),
    "john/worst": Tune(
        0.12,
        {
            kazoo: "Bb3:2 A3:2 Ab3:2 G3>E3:5",
            tuba: "Bb2:2 A2:2 Ab2:2 G2>C2:5",
            toy_piano: "-:11 C4+Db4",
        },
    ),
    "john/waver": Tune(0.075, {toy_piano: "E5 F#5 E5 F#5 G#5 A#5", tuba: "C3>F#3:6"}),
    "john/control": Tune(
        0.09, {tuba: "G2 A2 B2 C3:4", kazoo: "-:3 G4>C5:4", toy_piano: "-:3 C5+G5"}
    ),
    "john/sleep": Tune(0.22, {toy_piano: "G5 E5 D5 C5", tuba: "-:3 C2>G2:2.5 -:0.5 G2>C2:2.5"}),
    "john/wake": Tune(0.055, {toy_piano: "E6 G6 E6 G6 E6 G6 E6 G6", kazoo: "-:7 C4>A4:7"}),
    "john/winner": Tune(
        0.11,
        {
            kazoo: "G4 G4 G4 C5:3 G4 C5 D5 E5+C5:9",
            tuba: "-:3 C3:2 - G2:2 - C3:2 G2:2 C2:5",
            toy_piano: "-:3 C5+E5:3 B4+D5:3 C5 E5 G5 C6 E6 G6 C6+E6+G6",
            cymbal: "-:9 C5",
        },
    ),
    "john/death": Tune(
        0.13,
        {
            tuba: "C3:3 C3:2 C3 C3:3 Eb3:2 D3:2 C3>C2:6",
            kazoo: "-:9 Eb4:2 D4:2 C4>G3:5",
            toy_piano: "C4+Eb4:6 C4+Eb4:14 C6",
        },
    ),
    "john/triumph": Tune(
        0.13,
        {
            kazoo: "E4 F4 G4:2 A4 B4 C5:2 D5:2 C5+E5:7",
            tuba: "C3:2 G2:2 F2:2 A2:2 G2:2 C3:6",
            toy_piano: "- E5+G5:2 E5+G5:2 F5+A5:2 F5+A5:2 G5+B5 C6 G5 C6 E6+G6",
        },
    ),
    "john/bittersweet": Tune(
        0.22, {toy_piano: "E5 G5 A5:2 Ab5+F5:2 D5 E5+G5+C5", tuba: "C3:2 F2:2 F2:3 C3:4"}
    ),
    "john/defeat": Tune(
        0.24,
        {toy_piano: "G5 Eb5 D5:1.5 C5:2 B4", tuba: "C3:2 Ab2:2 G2:2 C2:4", kazoo: "-:6 Eb4>C4:4"},
    ),
    # Drums and brass for Violence against strings for Persuasion, in D.
    "ladder/challenge": Tune(
        0.08, {snare: "G3 G3 G3 G3", kettledrum: "-:4 A2", strings: "A3+E4:7"}
    ),
    "ladder/success": Tune(0.1, {brass: "A3 D4+A4:4", strings: "- F#4+D5:5", kettledrum: "A2 D3"}),
    "ladder/best": Tune(
        0.09,
        {
            brass: "D4 F#4 A4 D4+A4+D5:8",
            strings: "-:3 F#5+A5:9",
            kettledrum: "A2 A2 A2 D3",
            cymbal: "-:3 C5",
        },
    ),
    "ladder/failure": Tune(0.12, {strings: "F4+Bb3:2 E4+A3:4", kettledrum: "-:2 A2"}),
    "ladder/worst": Tune(
        0.12, {brass: "D3+A3:2 D3+Ab3>G3:7", strings: "Eb5>A4+D5>Ab4:8", kettledrum: "D2:2 D2"}
    ),
    "ladder/violence": Tune(
        0.09,
        {
            brass: "D3+A3 - D3+A3 F3+C4 D3+A3+D4:6",
            kettledrum: "D2:2 D2 A2 D2",
            snare: "G3:2 G3 G3 G3",
        },
    ),
    "ladder/persuasion": Tune(0.13, {strings: "A4 B4 C#5+E4+A3:2 D5+F#4+D4+A3:5"}),
    "ladder/stalemate": Tune(0.12, {brass: "D3+A3:3", strings: "-:2 G4+A4:5", snare: "G3:2 G3"}),
    "ladder/rest": Tune(0.25, {strings: "G3+D4+B4:2 D3+F#4+A4:4"}),
    "ladder/triumph": Tune(
        0.13,
        {
            brass: "A3 A3 D4+A3:3 E4 F#4+D4:2 A4+E4:2 D5+A4+F#4:9",
            strings: "-:2 D3+F#4:4 G3+B4:2 A3+C#5:2 D3+F#5+D5:10",
            kettledrum: "A2 A2 D3:6 A2 A2 D2",
            cymbal: "-:10 C5",
        },
    ),
    "ladder/bittersweet": Tune(
        0.25, {strings: "B3+F#4+D5:2 G3+D4+B4:2 G3+D4+Bb4:2 D3+F#4+A4:5", brass: "-:6 D4:4"}
    ),
    "ladder/defeat": Tune(
        0.25,
        {
            brass: "D3+F3:2 Bb2+F3:2 A2+E3:2 D2+D3:5",
            strings: "A4:2 G4:2 E4:2 F4+D4:5",
            kettledrum: "D2:2 D2:2 A2:2 D2",
        },
    ),
    # Harp and bells, in G. The seven outcomes of a check are named as the rules name them.
    "willpower/epic_fail": Tune(0.07, {harp: "Db5 Bb4 G4 E4 Db4 Bb3 G2+Db3", tower_bell: "-:6 G3"}),
    "willpower/failure": Tune(0.16, {harp: "D4 Bb3 G3+G2"}),
    "willpower/mitigated_failure": Tune(0.14, {harp: "D4 Bb3 C4+F3", hand_bell: "-:3 A4"}),
    "willpower/complication": Tune(0.1, {harp: "G3 D4 G4:2 F4+C#4", hand_bell: "-:2 B4"}),
    "willpower/success": Tune(0.08, {harp: "G3 D4 G4 B4", hand_bell: "-:3 G5"}),
    "willpower/benefit": Tune(0.075, {harp: "G3 D4 G4 B4 D5", hand_bell: "-:4 G5:2 D6"}),
    "willpower/critical": Tune(
        0.05, {harp: "G3 B3 D4 E4 G4 A4 B4 D5 E5 G5+G2", hand_bell: "-:9 G5+D6:3 B5:3 G6"}
    ),
    "willpower/contest": Tune(0.12, {harp: "D3+A3 G3+D4+G4", hand_bell: "A5 D5"}),
    "willpower/fight": Tune(0.1, {harp: "E3 E3 B3 E3 F3+C4 E2+B2", tower_bell: "-:5 E4"}),
    "willpower/wound": Tune(0.07, {harp: "E2+F3+Bb3 E3", hand_bell: "Bb5+B5"}),
    "willpower/level": Tune(
        0.12, {harp: "C3+G3 E4 D3+A3 F#4 G3+D4+B4", hand_bell: "E5 G5 A5 D6 G6+B5"}
    ),
    "willpower/sleep": Tune(0.2, {harp: "D5 B4 G4 E4 G2+D3+B3", hand_bell: "-:5 D5"}),
    "willpower/triumph": Tune(
        0.13,
        {
            harp: "G2 D3 G3 B3 C3 G3 C4 E4 D3 A3 D4 F#4 G2+D4+G4+B4",
            hand_bell: "G5:2 B5:2 C6:2 E6:2 D6:2 F#6:2 G6+D6+B5",
        },
    ),
    "willpower/bittersweet": Tune(
        0.19, {harp: "E3 B3 G4 C3 G3 Eb4 G2+D3 B3+A4", hand_bell: "B5:3 C6:2 A5:2 G5"}
    ),
    "willpower/defeat": Tune(0.3, {harp: "Bb4+G3 A4 G4+Eb3 D4 G2+Bb3", tower_bell: "G3:4 G3"}),
}
ENDINGS = ("winner", "death", "triumph", "bittersweet", "defeat")
