class BadFile(Exception):
    """A file is missing, locked, damaged or in the way. The message names it and the cause."""


class SecretMistake(BadFile):
    """The message may reach a shared screen. Only `in_full` quotes the file."""

    def __init__(self, message: str, in_full: str) -> None:
        super().__init__(message)
        self.in_full = in_full
