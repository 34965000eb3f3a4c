"""Finds the rule for an action or event by its type."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar, get_type_hints

P = ParamSpec("P")
T = TypeVar("T")


class Dispatch(Generic[T]):
    """Functions of (state, message, ...), each filed under its second parameter's annotation."""

    def __init__(self, inherits: "Dispatch[Any] | None" = None) -> None:
        self.handlers: dict[type, Callable[..., T]] = dict(inherits.handlers) if inherits else {}

    def on(self, handler: Callable[P, T]) -> Callable[P, T]:
        message = list(get_type_hints(handler).values())[1]
        for kind in getattr(message, "__args__", (message,)):
            self.handlers[kind] = handler
        return handler

    def __call__(self, state: Any, message: Any, *more: Any) -> T:
        return self.handlers[type(message)](state, message, *more)
