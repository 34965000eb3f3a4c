"""Guesses on screen: a Voice's private form, and the cards that the GM rules on."""

from functools import partial

from game.rules.john.actions import Guess
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.presenter.finale import guesses_on_show
from game.systems.john.presenter.guesses import GUESS_TITLE, Opened, may_guess, stakes
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Canvas, Command, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.rows import TextRow

_INK = theme.BODY.sized(28).tinted(theme.INK)._replace(least=28)


def _ask(game: OpenGame, me: str) -> None:
    def held() -> dict[str, str]:
        guesses = game.view_for(me, JohnView).characters[me].guesses or ()
        return {each.about: each.text for each in guesses}

    def keep() -> None:
        for who, row in rows.items():
            if row.text.strip() != held().get(who, ""):
                game.act(Guess(me, who, row.text), by=me)

    view = game.view_for(me, JohnView)
    rows = {
        who: TextRow(other.short_label, held().get(who, ""), "No idea yet")
        for who, other in view.cast.items()
        if who != me
    }
    form = Form(
        game.shell, GUESS_TITLE, list(rows.values()), keep, submit="Keep", note=stakes(view)
    )
    game.shell.push(form)


def guess_commands(game: OpenGame, me: str) -> list[Command]:
    """For a Voice's private screens."""
    view = game.view_for(me, JohnView)
    made = len(view.characters[me].guesses or ())
    label = f"My guesses ({made})" if made else "Make a guess"
    return [Command(label, partial(_ask, game, me), "G")] * may_guess(view)


def rulings(game: OpenGame) -> list[Command]:
    """One for each guess that the finale has on show. It turns the ruling either way."""
    view = game.view_for(PUBLIC, JohnView)
    return [
        Command(f"{view.cast[guess.who].label}'s guess", partial(game.act, guess.overruled), key)
        for guess, key in zip(
            guesses_on_show(view, game.table.reveal_step), PICK_KEYS, strict=False
        )
    ]


def draw_guess(canvas: Canvas, box: Box, view: JohnView, guess: Opened, key: str) -> None:
    canvas.card(box, theme.GOLD_PALE if guess.right else theme.PAPER)
    tag, words = box.inset(18, 4).cut_right(170, gap=12)
    name, text = words.cut_top(max(36, words.h * 0.36))
    size, points = 36 if box.h > 120 else 28, view.house_rules.guess_points
    guesser = theme.HEADING.sized(size).tinted(theme.INK)._replace(least=28)
    canvas.text(view.cast[guess.who].label, name, guesser)
    canvas.text(guess.text, text, _INK.sized(size))
    tag = tag.middle(h=52)
    if guess.right:
        canvas.panel(tag, theme.INK)
        canvas.text("Right!" + f" +{points}" * bool(points), tag, theme.BUTTON, "centre")
    elif key:
        cap, ask = tag.cut_left(52, gap=12)
        canvas.frame(cap, theme.INK, weight=2, radius=8)
        canvas.text(key, cap, _INK._replace(bold=True), "centre")
        canvas.text("Right?", ask, _INK)
