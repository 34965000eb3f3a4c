import pytest

from game import IllegalAction, Table

SHEET = {
    "abilities": ["Rowing", "Lying"],
    "talents": ["Chess"],
    "passions": ["My sister", "The harbour"],
    "resources": ["Rope"],
}
SPY = {
    "abilities": ["Garrotte"],
    "talents": ["Vanishing"],
    "passions": ["The old king"],
    "resources": ["Cyanide"],
}


def table_of(*ids, dice="typed", **house_rules):
    table = Table.new("ladder", seed=1, dice=dice, house_rules=house_rules)
    for who in ids:
        sheet = {**SPY, "npc": True, "will": 17} if who == "spy" else SHEET
        do(table, "add", id=who, name=who.title(), **sheet)
    return table


def do(table, verb, by="gm", **fields):
    table.act({"do": verb, **fields}, by=by)


def refusal(table, verb, by="gm", **fields):
    before = table.view("gm"), table.log("gm")
    with pytest.raises(IllegalAction) as refused:
        do(table, verb, by, **fields)
    assert (table.view("gm"), table.log("gm")) == before
    return str(refused.value)


def sheet(table, who, viewer="gm"):
    return table.view(viewer).characters[who]


def dice_of(table, who):
    return sheet(table, who).violence, sheet(table, who).persuasion


def attempt(table, number, faces=(), who="ann", **commitment):
    do(table, "obstacle", number=number, who=[who])
    do(table, "commit", who=who, **commitment)
    if faces:
        do(table, "faces", faces=faces)


def clash(table, faces=(), **commitments):
    """One against one, with Violence unless a commitment says otherwise."""
    do(table, "conflict", sides=[[who] for who in commitments])
    for who, commitment in commitments.items():
        do(table, "commit", who=who, **{"approach": "violence", **commitment})
    if faces:
        do(table, "faces", faces=faces)
