"""Draws the reveal, and steps through it."""

from functools import partial
from math import pi, sin
from typing import NamedTuple

from msgspec.structs import replace

from game.presentation.seats import seat_colour
from game.rules.john.view import JohnView, VoiceView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import listed, times
from game.systems.john.presenter.finale import Stage, finale, guesses_on_show, stages
from game.systems.john.presenter.guesses import best_guessers, guessed_points
from game.systems.john.scenes import tray
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.guesses import draw_guess, rulings
from game.systems.john.scenes.moods import Face, Pose
from game.systems.john.scenes.surroundings import JOHNS_WIDTH, johns_box
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import GAP, Box, Canvas, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Change, eased

_ONE_COLUMN = 5
_TURNED = 0.5  # how far through its step a card is face up
_LEAST_HEIGHT = 700
_SMALL_JOHN, _TALL_JOHN, _TALLEST_CARD = 180, 500, 170
_WORKING = theme.BODY.sized(28).tinted(theme.INK_SOFT)


def next_step(game: OpenGame) -> Command | None:
    def show() -> None:
        game.table.reveal_next()
        game.shell.speaker.play(coming[0].sound)

    coming = finale(game.view_for(PUBLIC, JohnView))[game.table.reveal_step + 1 :]
    return Command(coming[0].button, show, "Space", "main") if coming else None


def finale_commands(game: OpenGame) -> list[Command]:
    """Going back is for a ruling that one press too many has skipped."""
    view, table = game.view_for(PUBLIC, JohnView), game.table
    shown = stages(view)[: table.reveal_step]
    back = Command(
        "A step back", partial(table.reveal_next, -1), "Backspace", on_bar=table.is_revealing
    )
    has_passed_guesses = any(each.kind == "guesses" for each in shown)
    return [*filter(None, [next_step(game)]), *[back] * has_passed_guesses]


def draw_rulings(ui: Screen, area: Box, game: OpenGame) -> None:
    view, commands = game.view_for(PUBLIC, JohnView), rulings(game)
    for place, command in zip(_lay_out(area, view, len(commands))[2], commands, strict=False):
        ui.hotspot(_beside_figure(place)[1], command)


def _beside_figure(place: Box) -> tuple[Box, Box]:
    return place.cut_left(min(place.h * 1.1, 130), gap=6)


class Standing(NamedTuple):
    """How much the room has been told of one Voice."""

    turn: float  # from face down to face up
    tally: float | None  # counts the score up
    is_barred: bool
    has_won: bool


def _spread(rows: Box, cards: int) -> list[Box]:
    """A few guesses at a large table lie in its middle, and not in one corner."""
    if cards <= _ONE_COLUMN:
        return rows.middle(1300, cards * (_TALLEST_CARD + 8)).rows(cards, 8)
    return rows.grid(cards, 2, 8)


def _lay_out(area: Box, view: JohnView, guesses: int) -> tuple[Box, Box, list[Box]]:
    """The tray, John, who stands at the table's edge, and a card for each guess or Voice."""
    left, right = area.cut_left(JOHNS_WIDTH - GAP, gap=GAP)
    count, is_short = len(view.characters), area.h < _LEAST_HEIGHT
    # One more fits beside a John of full height, if a card has only one Obsession to show.
    if count <= _ONE_COLUMN + (view.house_rules.obsessions_each == 1 and not is_short):
        words, rows = right.cut_top(230, gap=20)
        if is_short:
            words, rows = left.cut_right(100)[1].cut_bottom(230)[0], right
        return (
            words,
            johns_box(area, area.bottom - 70),
            rows.inset(-55, 0).moved(-55, 0).rows(count, 10, _TALLEST_CARD),
        )
    words, rows = right._replace(h=196), area.moved(0, 20).cut_top(230)[1]
    if is_short:
        # The signs have the right of the page, so he and the tray share the left.
        rows = area.moved(0, 20)
        john, beside = johns_box(area, rows.y - 16).cut_left(_SMALL_JOHN)
        words = beside._replace(w=left.right - beside.x + 12, h=beside.h - 24)
        return words, john, _spread(rows, guesses or count)
    return words, johns_box(area, rows.y - 16), _spread(rows, guesses or count)


class Finale:
    def __init__(self, *, takes_rulings: bool = True) -> None:
        self._change, self._takes_rulings = Change(1.0), takes_rulings

    def draw(self, canvas: Canvas, area: Box, view: JohnView, step: int) -> None:
        steps = finale(view)
        last = len(steps) - 1
        step = min(step, last)
        share = self._change.progress(canvas.motion, step)
        winners = (view.winners or ()) if step == last else ()
        opened = guesses_on_show(view, step)
        words, stand, places = _lay_out(area, view, len(opened))
        face: Face = "dead" if view.dead else "pleased" if winners else "tense"
        john, hop = John(stand, face), abs(sin(share * 3 * pi))
        john, podium = _make_way(john, len(winners))
        draw_john(canvas, john, view, winners, share, is_in_head=podium is None)
        draw_table_edge(canvas, john.box.bottom - 2)
        if podium:
            for who, place in zip(winners, podium.squares(len(winners)), strict=True):
                place = place._replace(y=podium.bottom - place.h - 40 * hop * (1 - share))
                Figure.of(view, who).draw(canvas, place, "cheer", "crown")
        shown, said = stages(view)[: step + 1], steps[step].headline
        felt = tray.draw_felt(canvas, words).inset(24, 6)
        is_face_down = shown[-1].kind == "obsession" and share < _TURNED
        tray.draw_words(canvas, felt, replace(said, detail="") if is_face_down else said)
        if opened:
            for place, guess, key in zip(places, opened, PICK_KEYS, strict=False):
                stand, card = _beside_figure(place)
                has_keys = self._takes_rulings and isinstance(canvas, Screen)  # a TV has none
                draw_guess(canvas, card, view, guess, key * has_keys)
                Figure.of(view, guess.who).draw(canvas, stand, "cheer" if guess.right else "eager")
            return
        for place, who in zip(places, view.characters, strict=True):
            stand, card = _beside_figure(place)
            told = _standing(view, who, shown, share)
            _draw_card(canvas, card, view.characters[who], told)
            is_lit = shown[-1].who == who or (
                shown[-1].kind == "mention" and who in best_guessers(view)
            )
            pose: Pose = "eager" if is_lit else "idle" if told.turn else "sly"
            if step == last or told.is_barred:
                pose = "cheer" if told.has_won else "sulk"
            if told.has_won or is_lit:
                stand = stand.moved(0, -24 * hop * (1 - share))
            prop = "bars" if told.is_barred else "crown" if told.has_won else ""
            Figure.of(view, who).draw(canvas, stand, pose, prop)


def _make_way(john: John, winners: int) -> tuple[John, Box | None]:
    """Where winners stand, if there are several or his head is too small to show one off."""
    stand = john.box
    if not winners or stand.w <= _SMALL_JOHN:
        return john, None
    if stand.h < _TALL_JOHN:
        aside, podium = stand.cut_left(stand.h * 0.72)
        return john._replace(box=aside), podium
    in_front = stand.cut_bottom(stand.h / 2)[0].cut_right(80)[1].moved(0, 50)
    return john, in_front if winners > 1 else None


def _standing(view: JohnView, who: str, shown: list[Stage], share: float) -> Standing:
    """`share` is how far the last of the stages shown has got."""
    own, scores = Stage("obsession", who), Stage("scores")
    return Standing(
        turn=min(1.0, share / _TURNED) if own == shown[-1] else float(own in shown),
        tally=eased(share) if scores == shown[-1] else 1.0 if scores in shown else None,
        is_barred=who == view.barred and Stage("blame") in shown,
        has_won=who in (view.winners or ()) and Stage("winner") in shown,
    )


def draw_john(
    canvas: Canvas,
    john: John,
    view: JohnView,
    winners: tuple[str, ...],
    share: float,
    *,
    is_in_head: bool = True,
) -> None:
    """A lone winner rises out of his head."""
    john.draw_back(canvas)
    if len(winners) == 1 and is_in_head:
        risen = john.cockpit.moved(0, john.cockpit.h * (0.9 - eased(share)))
        Figure.of(view, winners[0]).draw(canvas, risen, "cheer", "crown")
    john.draw_front(canvas)
    if winners:
        fallen = john.place(10, 420 * (eased(share) - 1), 700, 420)
        canvas.drawing(Drawing("john/confetti"), fallen)


def _working(voice: VoiceView, *, is_counted: bool) -> str:
    held = voice.tallies or ()
    worth = f"worth {listed(str(each.value) for each in held)}"
    if not is_counted:
        return worth
    count = held[0].completions
    done = f"done {times(count)}, {worth}" if count else f"never done, {worth}"
    if len(held) > 1:
        scored = [
            f"{times(each.completions)} for {each.value}" for each in held if each.completions
        ]
        done = listed(scored) or "none done"
    return done + f", +{guessed_points(voice)} for guessing" * bool(guessed_points(voice))


def _wants(voice: VoiceView, *, has_room: bool, is_counted: bool) -> str:
    """A small card has room for one of three: the dearest, and then the one that scored most."""
    if has_room:
        return " · ".join(voice.obsessions or ())
    return max(voice.tallies or (), key=lambda each: (each.score * is_counted, each.value)).text


def _draw_card(canvas: Canvas, box: Box, voice: VoiceView, told: Standing) -> None:
    canvas.card(box, theme.GOLD_PALE if told.has_won else theme.PAPER)
    score, rest = box.inset(18, 4).cut_right(96, gap=8)
    top, secret = rest.cut_top(max(36, rest.h * 0.36))
    is_counted = told.tally is not None
    sums = _working(voice, is_counted=is_counted) if told.turn == 1 else ""
    working, name = top.cut_right(min(top.w * 0.6, canvas.width_of(sums, _WORKING) + 4), gap=8)
    if told.is_barred:
        tag, name = name.cut_right(124, gap=8)
        canvas.panel(tag.middle(h=36), theme.RED_DARK)
        canvas.text("Barred", tag, theme.BUTTON, "centre")
    size = 36 if box.h > 120 else 28
    canvas.text(voice.label, name, theme.HEADING.sized(size).tinted(theme.INK)._replace(least=28))
    turning = secret.middle(h=max(2, secret.h * abs(2 * told.turn - 1)))
    if told.turn < 0.5:
        back = theme.mixed(seat_colour(voice.seat), theme.INK, 0.62)
        canvas.panel(turning.inset(0, turning.h * 0.08), back, radius=10)
        with canvas.clipped(turning):
            for mark in secret.middle(h=26).columns(9):
                canvas.seat_mark(voice.seat, mark)
    else:
        with canvas.clipped(turning):
            wants = _wants(voice, has_room=secret.h > 60, is_counted=is_counted)
            style = theme.BODY.sized(size if len(voice.obsessions or ()) == 1 else 28)
            canvas.text(wants, secret, style.tinted(theme.INK)._replace(least=28))
    if told.tally is not None:
        points, style = round((voice.score or 0) * told.tally), theme.HERO.tinted(theme.INK)
        canvas.text(str(points), score, style.sized(size * 2), "centre")
    canvas.text(sums, working, _WORKING, "right")
