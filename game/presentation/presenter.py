"""Turns one viewer's view of a game into what that viewer is told and asked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.files.underlay import Underlay
from game.presentation.finale import FinaleStep
from game.presentation.forms import Answers, Form
from game.presentation.gm import GmPart
from game.presentation.headline import Headline
from game.presentation.maps import SeenMap
from game.presentation.question import Claim, Question
from game.presentation.sessions import Sessions
from game.presentation.sheet import Card, SheetEntry, SheetRow
from game.presentation.telling import ForReferee, StoryPage
from game.rules.vocabulary import Action, CharacterView, View
from game.table.extras import Mode
from game.table.live import LiveTable

V = TypeVar("V", bound=View)


class DealIn(Struct, frozen=True):
    """A way to join a group's table with only a name."""

    title: str
    detail: str
    seat: Callable[[LiveTable, str, str], None]  # given the newcomer's id and name


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Presenter(Generic[V]):
    """The window, phones, adventures and the recap all word a game through this."""

    is_player: Callable[[V, str], bool]
    headline: Callable[[V, str], Headline]
    card: Callable[[V, str], Card]
    sheet_rows: Callable[[Any], list[SheetRow]]
    # The sounds for a change from one public view to the next, so no secret can be heard.
    sound_for: Callable[[V, V], list[str]]
    questions: Callable[[V, str], Iterable[Question]]
    blank_sheet: Callable[[V], Form]
    # The `add` action for a filled-in sheet, under the id given.
    newcomer: Callable[[str, Answers], Action | ForReferee]
    deal_in: DealIn | None = None
    # In a game without portraits: which parts of `Identity.figures` make the one with this id.
    figure: Callable[[str, CharacterView], str] = lambda who, character: ""
    # What a player must not miss about their own character, such as being out or on turn.
    standing: Callable[[V, str], Iterable[SheetEntry]] = lambda view, who: ()
    # What the GM does on agreeing to a character's claim, in a game that has claims.
    grant: Callable[[V, str, Claim], Action] | None = None
    # Under the console's preview, from the GM's view, the room's, and whether a scene is set.
    console_headline: Callable[[V, V, bool], Headline] | None = None
    # The key of the place where the table is, until the GM or a title moves it.
    usual_place: Callable[[V], str] = lambda view: "forest"
    # Whether the game wrote this title to say where the table is. It goes when the table moves.
    is_dealt_title: Callable[[str], bool] = lambda title: False
    # The seconds of animation from that change to the moment that one of its sounds belongs to.
    sound_delay: Callable[[V, V, str, Mode], float] = lambda before, after, sound, mode: 0
    # Seconds before a throw and after it, for the room to take it in, given the view awaiting it.
    throw_pauses: Callable[[V, Mode], tuple[float, float]] = lambda view, mode: (0, 0)
    # The map on the table, and the picture under it, given any that the note MAP names.
    map: Callable[[V, str], SeenMap | None] = lambda view, viewer: None
    underlay: Callable[[V, str], Underlay | None] = lambda view, noted: None
    # The sound for an adventure's ending, given its mood.
    ending_sound: Callable[[str], str] = lambda mood: "chime"
    # When the game is the GM: a person's page, and whether the next one is still being made.
    story: Callable[[V, str], StoryPage | None] = lambda view, who: None
    is_busy: Callable[[], bool] = lambda: False
    # The steps of a staged ending, once it has begun. `LiveTable.reveal_step` is the one on show.
    finale: Callable[[V], Sequence[FinaleStep]] = lambda view: ()
    # A character's will for a recap's chart. None while it is only a stand-in.
    settled_will: Callable[[Any], int | None] = lambda character: character.will
    # For a game that is played over several evenings, with endings and "Last time".
    sessions: Sessions[V] | None = None
    gm: GmPart[V] = field(default_factory=GmPart)
