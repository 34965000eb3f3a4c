"""A walk through a whole adventure on the real screen, pausing at every page."""

from random import Random

from game.app.adventures import play
from tests.app.adventures.party import host, party_move
from tests.app.adventures.playing import make_one_move, referee_of


def tour(ui, adventure, seed, bots=None):
    play(ui.shell, adventure, seed, bots)
    ui.settle()
    rng = Random(seed)
    yield referee_of(ui).prompt
    while make_one_move(ui, rng):
        yield referee_of(ui).prompt


def party_tour(ui, names, seed, bots=None, adventure=None):
    referee, rng = referee_of(host(ui, names, seed, bots, adventure)), Random(seed)
    yield referee
    while party_move(ui, rng):
        yield referee
