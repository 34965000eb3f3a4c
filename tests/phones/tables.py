"""Tables with four players, whose secrets are words that occur nowhere else."""

from game.table.live import LiveTable

PLAYERS = ("ann", "bo", "cy", "dee")
OBSESSIONS = {
    "ann": "Get a stranger to sing a duet",
    "bo": "Ride something that is not a vehicle",
    "cy": "Be mistaken for royalty",
    "dee": "Liberate a garden gnome",
}
SKILLS = {
    "ann": ["Competitive napping", "Impersonating inspectors"],
    "bo": ["Lutefisk", "Forklifts", "Sincere apologies"],
    "cy": ["Curtsying", "Heraldry"],
    "dee": ["Tunnelling", "Topiary"],
}
NPC_SECRETS = ("Poisoned hatpins", "Avenge the duchess")


def secrets_of(who):
    return [OBSESSIONS[who], *SKILLS[who]]


def john_sheet(who):
    return {"obsession": OBSESSIONS[who], "value": 2, "skills": SKILLS[who]}


def ladder_sheet(who):
    return {
        "abilities": ["Dock brawler", "Lockpicking", "Old maps"],
        "passions": ["My brother walks free", "The truth about the harbour fire"],
        "resources": ["A fast boat"],
    }


def willpower_sheet(who):
    texts = ("I am the finest rider in the realm", "Everybody has a price", "Luck favours me")
    return {"beliefs": [{"text": text, "general": "Luck" in text} for text in texts]}


SHEETS = {"john": john_sheet, "ladder": ladder_sheet, "willpower": willpower_sheet}
NPCS = {
    "ladder": {"abilities": [NPC_SECRETS[0]], "passions": [NPC_SECRETS[1]]},
    "willpower": {"beliefs": [{"text": text} for text in NPC_SECRETS]},
}


def table_of(system, **options):
    table = LiveTable.new(system, seed=7, **options)
    for who in PLAYERS:
        table.act({"do": "add", "id": who, "name": who.title(), **SHEETS[system](who)})
    if system in NPCS:
        table.act({"do": "add", "id": "spy", "name": "Spy", "npc": True, **NPCS[system]})
    return table
