"""Small games of John to test with."""

from game import Table

VOICES = {
    "ann": ("Ann", "Pet a dog", 2, ["Yodelling", "Origami"]),
    "bo": ("Bo", "Own a canoe", 1, ["Curling", "Tax law", "Moose calls"]),
    "cy": ("Cy", "Win a raffle", 3, ["Juggling", "Knots"]),
}


def seat(table, who, name=None, obsession="Hum", value=1, skills=("Darts", "Soup")):
    sheet = {"obsession": obsession, "value": value, "skills": list(skills)}
    table.act({"do": "add", "id": who, "name": name or who.title(), **sheet})


def seated(dice="typed", seed=1, path=None, kind=Table, **house_rules):
    table = kind.new("john", seed=seed, dice=dice, house_rules=house_rules, path=path)
    for who, sheet in VOICES.items():
        seat(table, who, *sheet)
    return table


def do(table, verb, by="gm", **fields):
    table.act({"do": verb, **fields}, by=by)
    return table


def bidding(**options):
    return do(seated(**options), "wake")


def bids(table, **amounts):
    for who, amount in amounts.items():
        do(table, "bid", by=who, who=who, amount=amount)
    return table


def playing(who="ann", price=0, **options):
    return do(bidding(**options), "award_control", who=who, amount=price)


def faces(table, *shown):
    return do(table, "faces", faces=list(shown))


def wills(table):
    return [voice.will for voice in table.view("gm").characters.values()]


def drain(table, **left):
    for who in table.view("gm").characters:
        do(table, "set_will", who=who, will=left.get(who, 0))
    return table
