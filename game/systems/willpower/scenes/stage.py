"""The upper part of the table: the spotlight, the ribbon, the dice, the verdict and the odds."""

from functools import partial

from msgspec.structs import replace

from game.presentation.headline import Headline
from game.rules.willpower.view import SheetView, WillpowerView
from game.systems.willpower.scenes.faces import draw_bust, draw_spotlight
from game.systems.willpower.scenes.moments import Moment
from game.systems.willpower.scenes.order_tray import draw_order, draw_roller
from game.systems.willpower.scenes.outcomes import Track, draw_rivals
from game.systems.willpower.scenes.paper import (
    BOOK,
    draw_plaque,
    draw_ribbon,
    draw_scroll,
    for_the_room,
    unenlarged,
)
from game.systems.willpower.scenes.stage_plan import StagePlan
from game.systems.willpower.scenes.staging import Staging
from game.table.live import PLACE, PLACE_PICTURE
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.stage import colour_of, draw_dice
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.canvas import Align
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.theme import Style

_NARROW = 500
_UNDER_DIE = 80


def draw_actors(
    canvas: Canvas, plan: StagePlan, now: Staging, view: WillpowerView, moments: dict[str, Moment]
) -> None:
    """Before the table's edge, which they stand behind."""
    winners = now.result.winners if now.result else None
    for box, who in zip(plan.busts, now.actors, strict=False):
        if len(plan.busts) <= 2 and (not winners or who in winners):
            draw_spotlight(canvas, box)
    for number, (box, who) in enumerate(zip(plan.busts, now.actors, strict=False)):
        if who and who in view.characters:
            pose, faces_left = now.poses.get(who, "calm"), 0 < number >= len(plan.busts) / 2
            draw_bust(
                canvas, box, view.characters[who], pose, moments.get(who), mirrored=faces_left
            )
        else:
            canvas.drawing(BOOK, box.moved(0, box.h * 0.07))


def prepare_poses(canvas: Canvas, plan: StagePlan, rollers: list[SheetView]) -> None:
    """So that no bust is drawn afresh as the dice leave the hand, or land."""
    for number, (box, sheet) in enumerate(zip(plan.busts, rollers, strict=False)):
        canvas.prepare_busts(sheet, box, ("fierce", "pleased", "hurt"), mirrored=number == 1)


def _draw_verdict(canvas: Canvas, box: Box, said: Headline, *, is_beside_die: bool) -> None:
    """As large as fits, on a plaque that is cut to the words."""
    is_narrow = box.w < _NARROW
    box = box.inset(14 if is_narrow else 34, 4)
    why = for_the_room(theme.BODY.sized(28 if is_narrow else 32))

    def fitted(why: Style) -> tuple[float, Style]:
        below = canvas.height_of(said.detail, why, box.w, 2 + is_narrow) if said.detail else 0
        sizes = (
            size for size in (() if is_narrow else (92, 76, 60)) if size * 1.5 <= box.h - below
        )
        styles = (unenlarged(canvas, theme.VERDICT.sized(size)) for size in sizes)
        fitting = (each for each in styles if canvas.width_of(said.headline, each) <= box.w)
        return below, next(fitting, theme.VERDICT.sized(42))

    # Larger text must not cost the verdict its size, or push the sum to the plaque's edge.
    (below, verdict), usual = fitted(why), fitted(unenlarged(canvas, why))
    if verdict != usual[1] or below > box.h * 0.55:
        why, (below, verdict) = unenlarged(canvas, why), usual
    verdict = verdict.tinted(colour_of(said.tone))
    above = min(canvas.height_of(said.headline, verdict, box.w, 3), max(48, box.h - below))
    width = max(canvas.width_of(said.headline, verdict), canvas.width_of(said.detail, why))
    (words,) = box.middle(h=above + below).spread([width], align=0 if is_beside_die else 0.5)
    plaque = words.inset(-16 if is_narrow else -36, -8).moved(0, 6)
    if is_beside_die and not is_narrow:
        plaque = plaque._replace(x=plaque.x - _UNDER_DIE, w=plaque.w + _UNDER_DIE)
    draw_plaque(canvas, plaque)
    top, rest = words.cut_top(above)
    align: Align = "left" if is_beside_die and not is_narrow else "centre"
    canvas.text(said.headline, top, verdict, align)
    canvas.text(said.detail, rest, why, align)


def _a_side_to_a_line(canvas: Canvas, box: Box, said: Headline) -> Headline:
    """Names that are too long for that are left to the banners, which have both totals too."""
    lines = said.detail.split(", ")
    fits = all(canvas.width_of(line, theme.BODY.sized(28)) <= box.w - 28 for line in lines)
    return replace(said, detail="\n".join(lines) if fits else "")


def _draw_own_dice(canvas: Canvas, plan: StagePlan, now: Staging, progress: float) -> None:
    """Each side's die has a ring to land in."""
    faces = {die.who: (die, face) for die, face in zip(now.dice, now.faces, strict=True)}
    for place, who in zip(plan.dice, now.actors, strict=False):
        parts = ("plain" if who in faces else "waiting",)
        canvas.drawing(Drawing("willpower/dice-ring", parts=parts), place)
        if who in faces:
            die, face = faces[who]
            draw_dice(
                canvas, place.inset(place.w * 0.07), [die], [face], progress=progress, lit=now.glow
            )


def shows_the_world(public: Public) -> bool:
    """Its scroll opens the game. After a roll, or in a scene of the GM's, the place is the view."""
    view = public.view(WillpowerView)
    is_set = public.has_scene or public.note(PLACE) or public.note(PLACE_PICTURE)
    return not (is_set or view.result)


class Stage:
    def __init__(self) -> None:
        self._track = Track()

    def paced(self, motion: Motion, now: Staging, view: WillpowerView) -> Staging:
        """A check's verdict, and the faces that give it away, wait for the marker."""
        is_running = self._track.follow(motion, view.result)
        if not (is_running and now.result and now.result.outcome):
            return now
        said = replace(now.said, headline="…", tone="neutral")
        return now._replace(said=said, poses={side.who: "fierce" for side in now.result.sides})

    def draw(self, canvas: Canvas, plan: StagePlan, now: Staging, public: Public) -> None:
        view, progress = public.view(WillpowerView), public.progress if public.tumble else 1
        if now.kind == "world":
            if shows_the_world(public):
                draw_scroll(canvas, plan.page, now.said)
        else:
            said = now.said
            if now.result and now.kind == "contest" and plan.words.w < _NARROW:
                said = _a_side_to_a_line(canvas, plan.words, said)
            _draw_verdict(canvas, plan.words, said, is_beside_die=now.kind == "check")
            draw_ribbon(canvas, plan.ribbon, now.said.about, 0.3 if now.kind == "check" else 0.5)
            _draw_own_dice(canvas, plan, now, progress)
        if plan.odds:  # last, so that the plaque never hides the marker
            self._draw_odds(
                canvas, plan.odds, now, view, public.progress if public.tumble else None
            )

    def _draw_odds(
        self, canvas: Canvas, box: Box, now: Staging, view: WillpowerView, progress: float | None
    ) -> None:
        shown, result = now.shown, now.result
        if now.kind == "order":
            draw_order(canvas, box, now, view, progress)
        elif shown and now.kind == "contest":
            winner = result.winners[0] if result and result.winners else None
            draw_rivals(canvas, box, shown.sides, winner, partial(draw_roller, canvas, now, view))
        else:
            self._track.draw(canvas, box, shown.sides[0].bonus if shown else 0, result)
