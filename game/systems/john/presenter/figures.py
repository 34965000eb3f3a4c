"""Which parts of assets/art/john/voice.svg make each Voice. They are the same for every viewer."""

from game.rules.john.odds import MOST_VOICES
from game.rules.vocabulary import CharacterView
from game.systems.john.tempers import tempers


def costume_of(who: str, voice: CharacterView) -> str:
    """Blank for a person."""
    costumes = (
        key
        for key, temper in tempers().items()
        if who.startswith(f"bot-{key}") or (who.startswith("bot") and voice.name == temper.name)
    )
    return next(costumes, "")


def body_of(seat: int, costume: str) -> str:
    return f"body-{costume or seat % MOST_VOICES}"


def figure(who: str, voice: CharacterView) -> str:
    costume = costume_of(who, voice)
    return f"arms-down {body_of(voice.seat, costume)} eyes-open smile {costume}".strip()
