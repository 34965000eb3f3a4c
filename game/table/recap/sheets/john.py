from game.rules.john.view import VoiceView
from game.rules.wording import counted
from game.table.recap.sheets import Entry


def entries(voice: VoiceView) -> list[Entry]:
    obsession = Entry("Obsession", None if voice.obsession is None else [voice.obsession])
    will = Entry("Willpower", None if voice.will is None else [str(voice.will)])
    if voice.score is None:
        # Skills that were shown across the table still stay out of writing until the reveal.
        return [obsession, will]
    price = Entry("Price", [counted(voice.value or 0, "point")])
    score = Entry("Score", [f"{voice.score}, from {counted(voice.completions or 0, 'completion')}"])
    return [obsession, price, Entry("Skills", voice.skills), will, score]
