"""What may be done to a sheet: making it, correcting it and moving its resources."""

from game.rules import common, npcs
from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.ladder import actions as do
from game.rules.ladder import events as ev
from game.rules.ladder.rungs import CENTRE, FOOT, SCALE, TOP
from game.rules.ladder.state import Ladder, Sheet
from game.rules.ladder.view import Resource
from game.rules.limits import checked_will, required_text, within, without_controls
from game.rules.vocabulary import Event, SetWill

decide: Dispatch[list[Event]] = Dispatch(npcs.decide)

Texts = tuple[str, ...]


def _texts(texts: Texts, what: str) -> Texts:
    return tuple(required_text(text, what) for text in texts)


def _traits(abilities: Texts, talents: Texts, passions: Texts) -> tuple[Texts, Texts, Texts]:
    """A commitment names its traits, so no two may read alike."""
    abilities, talents = _texts(abilities, "An ability"), _texts(talents, "A talent")
    passions = _texts(passions, "A passion")
    require(
        len({*abilities, *talents}) == len(abilities) + len(talents),
        "List each ability once, either as an ability or as a talent.",
    )
    require(len(set(passions)) == len(passions), "List each passion once.")
    return abilities, talents, passions


@decide.on
def add(game: Ladder, action: do.Add) -> list[Event]:
    name = common.newcomer_name(game, action.id, action.name)
    traits = _traits(action.abilities, action.talents, action.passions)
    resources, usual = _texts(action.resources, "A resource"), game.rules.starting_will
    if action.max_will is not None:
        usual = checked_will(action.max_will, "The maximum")
    will = usual if action.will is None else checked_will(action.will)
    maximum = will if action.npc and action.max_will is None else max(will, usual)
    portrait = npcs.checked_portrait(action.portrait)
    return [
        ev.CharacterAdded(
            action.id, name, *traits, resources, action.npc, will, maximum, CENTRE, portrait
        )
    ]


def _rewritten(sheet: Sheet, action: do.Edit) -> list[Event]:
    traits = _traits(
        sheet.abilities if action.abilities is None else action.abilities,
        sheet.talents if action.talents is None else action.talents,
        sheet.passions if action.passions is None else action.passions,
    )
    resources = sheet.resources
    if action.resources is not None and action.resources != sheet.held:
        struck = (each for each in resources if each.fate != "held")
        resources = (*map(Resource, _texts(action.resources, "A resource")), *struck)
    if (*traits, resources) == (sheet.abilities, sheet.talents, sheet.passions, sheet.resources):
        return []
    return [ev.SheetEdited(action.who, *traits, resources)]


@decide.on
def edit(game: Ladder, action: do.Edit) -> list[Event]:
    who, sheet = action.who, game.character(action.who)
    events = _rewritten(sheet, action)
    if action.max_will is not None and action.max_will != sheet.max_will:
        events.append(ev.MaximumSet(who, checked_will(action.max_will, "The maximum")))
    if action.will is not None and action.will != sheet.will:
        events += common.set_will(game, SetWill(who, action.will))
    if action.rung is not None and action.rung != sheet.rung:
        events.append(ev.RungSet(who, within(action.rung, FOOT, TOP, "A rung"), SCALE))
    events += common.name_edit(game, who, action.name)
    require(events, "That changes nothing on the sheet.")
    return events


def _held(game: Ladder, who: str, resource: str) -> str:
    sheet, name = game.character(who), without_controls(resource)
    require(name in sheet.held, f"{sheet.label} holds no such resource.")
    return name


@decide.on
def gain(game: Ladder, action: do.Gain) -> list[Event]:
    game.character(action.who)
    return [ev.ResourceGained(action.who, required_text(action.resource, "A resource"))]


@decide.on
def lose(game: Ladder, action: do.Lose) -> list[Event]:
    return [ev.ResourceStruck(action.who, _held(game, action.who, action.resource), "lost")]


@decide.on
def use_up(game: Ladder, action: do.UseUp) -> list[Event]:
    return [ev.ResourceStruck(action.who, _held(game, action.who, action.resource), "used")]


@decide.on
def transfer(game: Ladder, action: do.Transfer) -> list[Event]:
    game.character(action.to)
    require(action.to != action.who, "A resource moves between two different characters.")
    return [ev.ResourceMoved(action.who, _held(game, action.who, action.resource), action.to)]
