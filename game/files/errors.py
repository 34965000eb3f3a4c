class BadFile(Exception):
    """A file is missing, locked, damaged or in the way. The message names it and the cause."""
