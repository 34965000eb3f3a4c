"""Forked processes, for what must not happen to the test run itself."""

import os
import traceback

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
NOBODY = 65534


def fork(work):
    """Runs `work(pipe)` in a child. Returns its id, and the pipe's end to read."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        status = 1
        try:
            work(writing)
            status = 0
        except BaseException:
            os.write(writing, traceback.format_exc().encode())
        finally:
            os._exit(status)
    os.close(writing)
    return child, os.fdopen(reading, "rb", buffering=0)


def in_child(work):
    """A failed assertion in `work` fails the test."""
    child, pipe = fork(lambda _: work())
    with pipe:
        failure = pipe.read().decode()
    assert os.waitpid(child, 0)[1] == 0, failure


def give_up_root():
    """Permissions mean nothing to root."""
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
