"""A disk that can be filled and emptied."""

import errno
import os
from pathlib import Path
from unittest import mock


class Disk:
    def __init__(self):
        self.is_full = False

    def __enter__(self):
        really_open = Path.open

        def open_unless_full(path, mode="r", *more, **options):
            if self.is_full and set(mode) & set("wax+"):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return really_open(path, mode, *more, **options)

        self._patch = mock.patch.object(Path, "open", open_unless_full)
        self._patch.start()
        return self

    def __exit__(self, *exception):
        self._patch.stop()
