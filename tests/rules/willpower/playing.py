"""Short ways to set up and play a game of Willpower with typed dice."""

import pytest

from game import IllegalAction, Table

RIDER, OATH, LUCK = "I ride like the wind", "Oaths hold", "Luck likes me"
BELIEFS = [{"text": RIDER}, {"text": OATH}, {"text": LUCK, "general": True}]


class Game:
    """`game.check(who="ann")` is `table.act({"do": "check", "who": "ann"})`."""

    def __init__(self, *players, dice="typed", **house_rules):
        self.table = Table.new("willpower", seed=1, dice=dice, house_rules=house_rules)
        for who in players:
            self.add(id=who, name=who.title(), beliefs=BELIEFS)

    def __getattr__(self, verb):
        return lambda by="gm", **fields: self.table.act({"do": verb, **fields}, by=by)

    @property
    def gm(self):
        return self.table.view("gm")

    @property
    def public(self):
        return self.table.view("public")

    def sheet(self, who):
        return self.gm.characters[who]

    def npc(self, who, name="Guard", **fields):
        self.add(id=who, name=name, npc=True, **{"beliefs": [{"text": "None pass"}], **fields})

    def dice(self, *faces):
        self.faces(faces=list(faces))

    def roll(self, who, face, spend=0, **terms):
        self.check(who=who, **terms)
        self.spend(who=who, amount=spend)
        self.dice(face)
        return self.gm.result

    def duel(self, one, other, *faces):
        self.contest(sides=[{"who": one, "spend": 0}, {"who": other, "spend": 0}])
        self.dice(*faces)

    def fight(self, *throws, **spends):
        self.start_fight()
        for who in self.gm.waiting:
            self.spend(who=who, amount=spends.get(who, 0))
        for faces in throws:
            self.dice(*faces)


def refused(words):
    return pytest.raises(IllegalAction, match=words)
