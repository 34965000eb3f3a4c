"""What this game stores in a save, outside undo."""

from game.table.extras import Extra

OPEN_CONFLICTS = Extra("open_conflicts", bool)  # how the last conflict was set, for the next
CHECKED_CONFLICTS = Extra("checked_conflicts", bool)
