"""In Everyone is John, the people of a scene are only words, and an obstacle has no number."""

from game.binder.part import BinderPart


class JohnBinder(BinderPart):
    has_obstacles = True
