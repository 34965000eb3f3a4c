from game.presentation.sheet import SheetRow
from game.rules.john.view import VoiceView
from game.rules.wording import counted


def sheet_rows(voice: VoiceView) -> list[SheetRow]:
    obsession = SheetRow("Obsession", None if voice.obsession is None else [voice.obsession])
    will = SheetRow("Willpower", None if voice.will is None else [str(voice.will)])
    if voice.score is None:
        # Skills that were shown across the table still stay out of writing until the reveal.
        return [obsession, will]
    price = SheetRow("Price", [counted(voice.value or 0, "point")])
    score = SheetRow(
        "Score", [f"{voice.score}, from {counted(voice.completions or 0, 'completion')}"]
    )
    return [obsession, price, SheetRow("Skills", voice.skills), will, score]
