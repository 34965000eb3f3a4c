"""Binders and their files, made without a window."""

from PIL import Image

from game.binder.archive import packed
from game.binder.format import Npc
from game.binder.store import Binder
from game.systems.registry import manifest_for
from game.table.pictures import ready_picture, store_picture
from game.table.save_files import new_table


def binder_of(table):
    binder = Binder(table, manifest_for(table.system.key).binder())
    table.watchers.append(binder.forget)
    return binder


def ready_table(system, **house_rules):
    table = new_table(system, 1, house_rules=house_rules)
    manifest_for(system).seat_ready_made(table)
    return table


def exported(table, path):
    binder = binder_of(table)
    path.write_bytes(packed(binder.contents(), binder.part, table.path))
    return path


def picture(path, colour):
    Image.new("RGB", (60, 40), colour).save(path)
    return path


def kept_picture(table, colour):
    source = picture(table.path.with_name(f"{colour}.png"), colour)
    return store_picture(table.path, ready_picture(source))


def npc(who, name=None, **sheet):
    return Npc(who, {"name": name or who.title(), "will": 6, **sheet})


def npcs_at(table, viewer="gm"):
    return [sheet.label for sheet in table.view(viewer).cast.values() if sheet.npc]
