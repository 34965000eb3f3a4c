"""Draws the reveal, and steps through it."""

from game.rules.john.view import JohnView, VoiceView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import counted
from game.systems.john.presenter.finale import finale
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.widgets.stage import colour_of
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import GAP, Box, Canvas, Command, theme
from game.ui.toolkit.motion import Change, eased
from game.ui.toolkit.widgets.headings import nameplate


def next_step(game: OpenGame) -> Command | None:
    def show() -> None:
        game.table.reveal_next()
        game.shell.speaker.play(coming[0].sound)

    coming = finale(game.view_for(PUBLIC, JohnView))[game.table.reveal_step + 1 :]
    return Command(coming[0].button, show, "Space", "main") if coming else None


class Finale:
    def __init__(self) -> None:
        self._change = Change(0.9)

    def draw(self, canvas: Canvas, area: Box, view: JohnView, step: int) -> None:
        steps = finale(view)
        count, last = len(view.characters), len(steps) - 1
        step = min(step, last)
        share = self._change.progress(canvas.motion, step)
        words, cards = area.cut_top(160, gap=56)
        big, small = words.cut_top(104)
        said = steps[step].headline
        canvas.text(said.headline, big, theme.VERDICT.tinted(colour_of(said.tone)), "centre")
        canvas.text(said.detail, small, theme.LEAD, "centre")
        across = count if count <= 5 else (count + 1) // 2
        places = cards.middle(h=520 if count <= 5 else None).grid(count, across, GAP, 480)
        counted_share = 0.0 if step <= count else eased(share) if step == count + 1 else 1.0
        for number, (place, (who, voice)) in enumerate(
            zip(places, view.characters.items(), strict=True), 1
        ):
            turn = 1.0 if number < step else min(1.0, share * 2) if number == step else 0.0
            has_won = step == last and who in (view.winners or ())
            if has_won:
                place = place.moved(0, -16 * eased(share))
            _draw_card(canvas, place, voice, turn, counted_share if step > count else None, has_won)
            if step > count + 1 and who == view.barred:
                draw_tag(canvas, place, "Barred", theme.RED, on_top=True)
            if has_won:
                crown = (place.right - 40, place.y - 60 * (1 - eased(share)))
                canvas.art("crown", Box.around(crown, 130 if count <= 5 else 84))


def _draw_card(
    canvas: Canvas, box: Box, voice: VoiceView, turn: float, tally: float | None, has_won: bool
) -> None:
    """`turn` runs from face down to face up, and `tally` counts the score up."""
    is_tall = box.h > 400
    canvas.card(box, outline=theme.GOLD if has_won else None)
    foot, rest = box.cut_bottom(box.h * 0.3)
    name, secret = rest.inset(20, 0).cut_top(100 if is_tall else 66)
    nameplate(
        canvas,
        name.inset(0, 8),
        voice,
        theme.HEADING.sized(38 if is_tall else 30).tinted(theme.INK),
    )
    with canvas.clipped(Box.around(secret.centre, secret.w * abs(2 * turn - 1) + 2, secret.h)):
        if turn < 0.5:
            canvas.face_down(secret)
        else:
            canvas.panel(secret, theme.GOLD_PALE, radius=10)
            style = theme.STRONG.sized(36 if is_tall else 28).tinted(theme.INK)
            canvas.text(voice.obsession or "", secret.inset(12, 6), style, "centre")
    score, working = foot.inset(20, 8).cut_left(foot.w * 0.34)
    if tally is not None:
        points = str(round((voice.score or 0) * tally))
        canvas.text(
            points, score, theme.HERO.sized(96 if is_tall else 56).tinted(theme.INK), "centre"
        )
    if turn == 1:
        price = f"worth {voice.value}"
        words = price if tally is None else f"{counted(voice.completions or 0, 'time')}, {price}"
        style = theme.BODY.sized(28).tinted(theme.INK_SOFT)
        canvas.text(words, foot if tally is None else working, style, "centre")
