"""Forms that write a game's recap or roster to a file."""

import webbrowser
from pathlib import Path

from game.app.shell import AppShell
from game.files.places import (
    ROSTER_SUFFIX,
    recaps_folder,
    rosters_folder,
    typed_path,
    unused_path,
)
from game.files.writing import write_new
from game.recap import write_recap
from game.rules.errors import require
from game.story.party import STILL_SECRET, is_still_secret
from game.systems.registry import manifest_for
from game.table.live import LiveTable
from game.table.roster import Roster
from game.ui.scenes.form import Form
from game.ui.toolkit import Command
from game.ui.toolkit.widgets.rows import ChoiceRow, SwitchRow, TextRow


def _name_row(table: LiveTable, save: Path | None) -> TextRow:
    return TextRow("Name or path", save.stem if save else table.system.title)


def free_path(name: TextRow, folder: Path, suffix: str, mark: str = "") -> Path:
    """An earlier file of that name is kept, and this one is numbered."""
    require(name.text.strip(), "Type a name for the file.")
    wanted = typed_path(name.text, folder, suffix)
    return unused_path(wanted.parent, wanted.stem + mark, suffix)


def _write(name: TextRow, folder: Path, suffix: str, text: str, mark: str = "") -> Path:
    path = free_path(name, folder, suffix, mark)
    write_new(path, text)
    return path


def ask_recap(shell: AppShell, table: LiveTable, save: Path | None) -> None:
    name = _name_row(table, save)
    kind = ChoiceRow("Written as", [("Web page", "html"), ("Markdown", "md")], "html")
    for_gm = SwitchRow("The GM's copy", False, help="With every sheet, secret and private note.")

    def write() -> Path:
        suffix, gm = str(kind.value), for_gm.value
        manifest = manifest_for(table.system.key)
        text = write_recap(table, manifest.cover, manifest.presenter(), suffix, gm=gm, save=save)
        path = _write(name, recaps_folder(), f".{suffix}", text, " (GM only)" if gm else "")
        shell.say(f"The recap is in {path}")
        return path

    def write_and_open() -> None:
        path = write()
        form.close()
        if not webbrowser.open(path.absolute().as_uri()):
            shell.say(f"No browser could be opened. The recap is in {path}")

    note = "The story so far, with only what the whole table has seen."
    if table.has_no_secrets_left:
        note = "The secrets are out, so it tells the whole story."
    extras = [Command("Write it and open it", write_and_open)]
    rows = [name, kind, *[for_gm] * (not is_still_secret(table))]
    form = Form(shell, "Recap", rows, write, submit="Write it", note=note, extras=extras)
    shell.push(form)


def ask_roster(shell: AppShell, table: LiveTable) -> None:
    require(not is_still_secret(table), STILL_SECRET)
    name = _name_row(table, table.path)

    def write() -> None:
        roster = Roster.of(table)
        path = _write(name, rosters_folder(), ROSTER_SUFFIX, roster.as_toml())
        roster.copy_pictures_to(path)
        shell.say(f"The roster, secrets and all, is in {path}")

    note = (
        "A roster holds the house rules and every character, with all their secrets in plain "
        "text. Keep it from the players."
    )
    shell.push(Form(shell, "Export a roster", [name], write, submit="Export", note=note))
