"""Portraits on phones: what a card says of one, and the chooser's steps."""

from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.files.portrait_parts import is_picture, parts_named, portrait_mistake, spelled
from game.phones.messages import Restyle, Restyled
from game.presentation.forms import DOES_NOT_FIT
from game.presentation.portrait_dials import dials, with_next_colour, with_next_part
from game.presentation.portraits import own_picture, portrait_of, shuffled
from game.presentation.presenter import Presenter
from game.presentation.sheet import Card
from game.rules.errors import IllegalAction, require
from game.rules.vocabulary import PUBLIC, CharacterView, SetPortrait, View
from game.table.live import LiveTable
from game.table.pictures import pictures_folder

if TYPE_CHECKING:
    from game.files.pictures import Encoded


def pictures_of_the_cast(table: LiveTable) -> dict[str, "Encoded"]:
    """The only ones of a save's pictures that a phone can fetch."""
    folder, cast = table.path and pictures_folder(table.path), table.view(PUBLIC).cast
    found = {each.portrait or "": own_picture(each, folder) for each in cast.values()}
    return {name: picture for name, picture in found.items() if picture}


def with_portrait(card: Card, presenter: Presenter[Any], view: View, who: str) -> Card:
    character = view.cast[who]
    if character.portrait is None:
        return replace(card, figure=presenter.figure(who, character))
    picture = character.portrait if is_picture(character.portrait) else ""
    return replace(card, portrait=portrait_of(character), picture=picture)


def for_the_lobby(character: CharacterView) -> str:
    """Somebody's own picture is only for phones that were let in."""
    is_drawn = character.portrait is not None and not is_picture(character.portrait)
    return portrait_of(character) if is_drawn else ""


def restyled(wish: Restyle) -> Restyled:
    portrait = shuffled(Random()) if wish.shuffle else spelled(parts_named(wish.portrait))
    require(wish.dial < len(dials(portrait)), DOES_NOT_FIT)
    if wish.part:
        portrait = with_next_part(portrait, wish.dial, wish.part)
    elif wish.colour:
        portrait = with_next_colour(portrait, wish.dial, wish.colour)
    return Restyled(portrait, tuple(dials(portrait)))


def wearing(who: str | None, portrait: str) -> SetPortrait:
    """Never a picture, or a phone could put up one that the GM has not shown."""
    if who is None:
        raise IllegalAction("Take a seat first.")
    require(not is_picture(portrait), "A picture is chosen on the computer.")
    if mistake := portrait_mistake(portrait):
        raise IllegalAction(mistake)
    return SetPortrait(who, portrait)
