"""Every screen of the binder, empty and at its fullest."""

from game.binder.format import MOST_ITEMS, WORDS_LETTERS, Handout, Obstacle, Page, Setup
from tests.binder.binders import binder_of, kept_picture, npc

LONG = "Wolfgang Amadeus Featherstonehaugh-Cholmondeley the Younger"
PROSE = ("The rain has not stopped for nineteen days, and the river is rising. " * 40)[
    :WORDS_LETTERS
]


def crowd(table):
    binder = binder_of(table)
    npcs = tuple(npc(f"n{n}", LONG) for n in range(3)) if binder.part.has_npcs else ()
    handouts = (Handout(LONG, PROSE), Handout("", "", kept_picture(table, "teal")))
    obstacles = (Obstacle(PROSE[:300], 3),) * MOST_ITEMS
    page = Page(LONG * 2, PROSE, PROSE * 10, handouts, obstacles, Setup("tavern", npcs=npcs), npcs)
    binder.insert([page] * 20)


def tour(ui, system):
    ui.press("P")
    yield "shelf"
    ui.press("2", "Enter")
    yield "preparing"
    ui.press("Space")
    yield "lobby"
    ui.press("Esc").play(system).press("U").lift()
    yield "empty"
    ui.press("Space")
    yield "new"
    ui.press("Esc", "I")
    yield "handout form"
    ui.click("A picture")
    yield "files"
    ui.press("Esc", "Esc", "T")
    yield "obstacle form"
    ui.press("Esc", "M")
    yield "more"
    ui.press("Del", "Esc").lift()
    crowd(ui.table)
    ui.press("U", "3", "U", "2", "Space", "U")
    yield "cue"
    ui.press("H")
    yield "handout"
    ui.press("U", "U").lift()
    yield "full"
    ui.click(LONG * 2).press("Up")
    yield "last"
    ui.press("Esc").lift().press("F4").lift().press("Q").type(PROSE).submit().type("Short")
    yield "notes"
    ui.press("Esc")
    yield "console"
