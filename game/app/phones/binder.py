"""The binder on the GM's phone: scenes, and the handouts and entrances of the one that is up."""

from collections.abc import Callable, Iterator
from functools import partial

from game.binder.store import INDEX, Binder, wings_of
from game.presentation.forms import Form, Option, Pick
from game.presentation.gm import MORE, Task, ask, tap
from game.presentation.question import HAND, Question
from game.systems.registry import manifest_for
from game.ui.scenes.binder.items import handout_name
from game.ui.scenes.binder.session import Session
from game.ui.scenes.binder.tools import BinderTools
from game.ui.scenes.open_game import OpenGame

Deed = Callable[[Session], None]


def _do(game: OpenGame, deed: Deed) -> None:
    """Through the binder that is open on the laptop, if one is, since it may hold unsaved work."""
    if session := next((each for each in game.add_ons if isinstance(each, Session)), None):
        return deed(session)
    part = manifest_for(game.table.system.key).binder()
    session = Session(game, part, BinderTools(game.shell.top))
    try:
        return deed(session)
    finally:
        session.close()


def _pick(game: OpenGame, label: str, deeds: dict[Option, Deed], start: str) -> Question:
    by_value = {option.value: partial(_do, game, deed) for option, deed in deeds.items()}
    pick = Pick("which", "Which", tuple(deeds), start=(start,))
    form = Form(title=label, button="Put it up", fields=(pick,))
    return ask(MORE, label, form, lambda answers: Task(by_value[answers.lists["which"][0]]))


def binder_buttons(game: OpenGame) -> Iterator[Question]:
    if not ((index := game.table.extra(INDEX)) and index.order):
        return
    binder = Binder(game.table, manifest_for(game.table.system.key).binder())
    scenes: dict[Option, Deed] = {
        Option(scene, f"{number}. {binder.page(scene).title}"): partial(Session.put_up, scene=scene)
        for number, scene in enumerate(index.order, 1)
    }
    yield _pick(game, "Put up a scene", scenes, binder.following or index.order[0])
    if not (up := binder.up):
        return
    if handouts := binder.page(up).handouts:
        shows: dict[Option, Deed] = {
            Option(str(at), handout_name(each)): partial(Session.show, handout=each)
            for at, each in enumerate(handouts)
        }
        yield _pick(game, "Show a handout", shows, "0")
    if waiting := binder.setup(wings_of(up)).npcs:
        enter = Task(partial(_do, game, Session.bring_on_next))
        yield tap(HAND, f"Bring on {waiting[0].name}", enter, waiting[0].id)
