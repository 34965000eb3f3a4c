class IllegalAction(Exception):
    """An action is malformed, out of turn or not that actor's to do. Nothing has changed."""


def require(condition: object, otherwise: str) -> None:
    """Refuse the action unless the condition holds. The sentence may reach a shared screen."""
    if not condition:
        raise IllegalAction(otherwise)
