"""Describes the public interface as plain data, in the form in which the release's was recorded."""

import io
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from inspect import Parameter, signature
from unittest.mock import patch

import msgspec

from game import Table
from tests.released import internals
from tests.released.specimens import plain

REQUIRED = "(required)"


def action_fields(system):
    return {verb: _fields(kind) for verb, kind in internals.action_types(system).items()}


def _fields(kind):
    return {field.encode_name: _default(field) for field in msgspec.structs.fields(kind)}


def _default(field):
    if field.required:
        return REQUIRED
    return plain(field.default_factory() if field.default is msgspec.NODEFAULT else field.default)


def table_calls():
    """Each call's parameters in order, with their defaults."""
    return {
        name: [
            [each.name, REQUIRED if each.default is Parameter.empty else each.default]
            for each in signature(getattr(Table, name)).parameters.values()
        ]
        for name in ("new", "open", "act", "view", "log", "undo", "redo", "close")
    }


def commands(command=None, words="wills"):
    command = command or internals.command_line()
    flags = {
        flag: {
            "values": 0 if each.is_flag else each.nargs,
            "repeats": each.multiple,
            "default": REQUIRED if each.required else plain(each.default),
        }
        for each in command.params
        if each.param_type_name == "option"
        for flag in each.opts
    }
    needed = sum(each.required for each in command.params)
    found = {words: {"needs": needed, "flags": flags}}
    for name, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{words} {name}")
    return found


def wills(*words):
    """Whether the installed command succeeds, and its standard output."""
    (script,) = entry_points(group="console_scripts", name="wills")
    out, code = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="\n"), 0
    arguments = patch("sys.argv", ["wills", *map(str, words)])
    with arguments, redirect_stdout(out), redirect_stderr(io.StringIO()):
        try:
            script.load()()
        except SystemExit as stop:
            code = stop.code
    out.flush()
    return not code, out.buffer.getvalue().decode()
