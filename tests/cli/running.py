"""Runs the `wills` command in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from game.cli import main


def wills(*words):
    """The exit code, standard output and standard error."""
    out, err = io.StringIO(), io.StringIO()
    arguments = patch("sys.argv", ["wills", *map(str, words)])
    with arguments, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stop:
        main()
    code = stop.value.code
    return code, out.getvalue(), code if isinstance(code, str) else err.getvalue()
