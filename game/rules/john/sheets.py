"""What a Voice's sheet may hold, as it is made or corrected."""

from msgspec.structs import replace

from game.rules import common
from game.rules.errors import require
from game.rules.john import actions as do
from game.rules.john import events as ev
from game.rules.john.house_rules import FREE_PRICES, THREE_PRICES, USUAL_PRICE
from game.rules.john.odds import MOST_VOICES, SKILL_COUNTS, starting_will
from game.rules.john.state import John, Obsession
from game.rules.john.words import NO_ROOM
from game.rules.limits import required_text, within
from game.rules.vocabulary import Event

MOST_COMPLETIONS = MOST_WINS = 1_000_000
MOST_DEALT = 3
_NEEDS_THE_RULE = "More than one Obsession needs the house rule “Three Obsessions”."
_THREE = "With the house rule “Three Obsessions” a Voice has three `obsessions`, worth 1, 2 and 3."


def checked_price(prices: range, value: int) -> int:
    return within(value, prices[0], prices[-1], "An Obsession's price")


def check_which(held: int, which: int) -> None:
    require(held > 1 or which == 1, "That Voice has only one Obsession.")
    within(which, 1, held, "The Obsession's number")


def _skills(skills: tuple[str, ...]) -> tuple[str, ...]:
    require(len(skills) in SKILL_COUNTS, "A Voice has two or three Skills.")
    return tuple(required_text(skill, "A Skill") for skill in skills)


def _three(texts: tuple[str, ...], *, allowed: bool) -> list[tuple[str, int]]:
    require(allowed, _NEEDS_THE_RULE)
    require(len(texts) == len(THREE_PRICES), _THREE)
    cleaned = (required_text(text, "An Obsession") for text in texts)
    return list(zip(cleaned, THREE_PRICES, strict=True))


def _priced(game: John, action: do.Add) -> list[tuple[str, int]]:
    has_rule = game.rules.three_obsessions
    if action.obsessions:
        three = _three(action.obsessions, allowed=has_rule or action.as_made)
        is_first = (action.obsession, action.value) == (action.obsessions[0], THREE_PRICES[0])
        require(is_first, "With `obsessions`, leave out `obsession` and `value`.")
        return three
    require(not has_rule or action.as_made, _THREE)
    text = required_text(action.obsession, "An Obsession")
    prices = FREE_PRICES if action.free_scoring else game.rules.prices
    return [(text, checked_price(prices, action.value))]


def add(game: John, action: do.Add) -> list[Event]:
    require(game.phase != "over", "The game is over.")
    require(len(game.characters) < MOST_VOICES, NO_ROOM)
    name = common.newcomer_name(game, action.id, action.name)
    ((text, price), *others), skills = _priced(game, action), _skills(action.skills)
    will = starting_will(len(skills), game.rules)
    return [
        ev.VoiceAdded(action.id, name, text, price, skills, will, tuple(others), action.unpriced)
    ]


def _checked(game: John, card: do.Dealt, *, as_made: bool = False) -> list[tuple[str, int]]:
    require(card.obsessions, "An Obsession cannot be blank.")
    sheet = do.Add.of("", "", card.obsessions, card.value, card.skills)
    return _priced(game, replace(sheet, as_made=as_made))


def _cleaned(game: John, card: do.Dealt) -> do.Dealt:
    texts, prices = zip(*_checked(game, card), strict=True)
    return do.Dealt(texts, prices[0], _skills(card.skills))


def deal(game: John, action: do.Deal) -> list[Event]:
    require(game.phase == "setup", "Voices are dealt before John first wakes.")
    require(len(game.characters) < MOST_VOICES, NO_ROOM)
    name = common.newcomer_name(game, action.id, action.name)
    within(len(action.hand), 1, MOST_DEALT, "The number of Voices in a hand")
    seat = game.free_seat() if action.seat is None else action.seat
    within(seat, 0, MOST_VOICES - 1, "A seat")
    require(all(seat != voice.seat for voice in game.characters.values()), "That seat is taken.")
    wins = within(action.wins, 0, MOST_WINS, "Wins")
    hand = tuple(_cleaned(game, card) for card in action.hand)
    priced, skills = tuple(_checked(game, hand[0])), hand[0].skills
    will = starting_will(len(skills), game.rules)
    return [ev.VoiceDealt(action.id, name, seat, wins, hand, priced, skills, will)]


def choose(game: John, action: do.Choose) -> list[Event]:
    voice = game.character(action.who)
    require(game.phase == "setup", "John has woken, so only the GM can change a sheet.")
    skills = _skills(action.skills)
    card = do.Dealt(
        action.obsessions, USUAL_PRICE if action.value is None else action.value, skills
    )
    if action.obsessions == voice.texts:
        priced = [(each.text, each.value) for each in voice.obsessions]
        is_unpriced = voice.is_unpriced
    else:
        priced = _checked(game, card, as_made=card in voice.hand)
        is_unpriced = action.value is None
    is_same_deal = len(skills) == len(voice.skills) and not voice.is_choosing
    will = voice.will if is_same_deal else starting_will(len(skills), game.rules)
    return [ev.VoiceChosen(action.who, tuple(priced), skills, will, is_unpriced)]


def _reworded(game: John, held: tuple[Obsession, ...], texts: tuple[str, ...]) -> list[Obsession]:
    """A Voice made before the house rule gains its other two, and keeps its completions."""
    three = _three(texts, allowed=game.rules.three_obsessions or len(held) > 1)
    done = [*(each.completions for each in held), 0, 0]
    return [Obsession(text, price, done[at]) for at, (text, price) in enumerate(three)]


def edit(game: John, action: do.Edit) -> list[Event]:
    voice = game.character(action.who)
    held = [Obsession(each.text, each.value, each.completions) for each in voice.obsessions]
    wanted = list(held)
    if action.obsessions is not None:
        wanted = _reworded(game, voice.obsessions, action.obsessions)
    check_which(len(wanted), action.which)
    chosen = wanted[action.which - 1]
    text, value, done = chosen.text, chosen.value, chosen.completions
    if action.obsession is not None:
        text = required_text(action.obsession, "An Obsession")
    if action.value is not None and action.value != value:
        require(len(wanted) == 1, "Three Obsessions are always worth 1, 2 and 3.")
        value = checked_price(game.rules.prices, action.value)
    skills = voice.skills if action.skills is None else _skills(action.skills)
    if action.completions is not None:
        done = within(action.completions, 0, MOST_COMPLETIONS, "Completions")
    wanted[action.which - 1] = Obsession(text, value, done)
    sets_price = action.value is not None
    edits = (
        ev.SheetEdited(
            action.who, each.text, each.value, skills, each.completions, which, sets_price
        )
        for which, each in enumerate(wanted, 1)
        if which == action.which or [each] != held[which - 1 : which]
    )
    return [*edits, *common.name_edit(game, action.who, action.name)]
