"""Saves to test with."""

import shutil

from game import Table
from game.files.places import samples_folder


def sample(system):
    return samples_folder() / f"{system}.wills"


def copied(system, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(sample(system), path)


def voice(who, name=None, **changes):
    sheet = {"obsession": "Pet a dog", "value": 1, "skills": ["Yodelling", "Origami"]}
    return {"do": "add", "id": who, "name": name or who.title(), **sheet, **changes}


def names_in(path):
    with Table.open(path) as table:
        return [character.name for character in table.view("gm").characters.values()]
