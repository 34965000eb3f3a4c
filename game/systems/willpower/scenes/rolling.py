"""The commands that prepare and throw a check, a contest or the turn order."""

from functools import partial

from game.rules.vocabulary import GM, PUBLIC
from game.rules.willpower.actions import CallOff
from game.rules.willpower.odds import success_chance
from game.rules.willpower.view import SheetView, WillpowerView
from game.rules.willpower.words import signed
from game.rules.wording import percent
from game.systems.willpower.scenes.focus import Planner, in_key_order
from game.systems.willpower.scenes.roll_call import pick_keys
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import ask_text
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.waiting import answer_command
from game.ui.toolkit import Command
from game.ui.toolkit.controls import Look

_OWN_KEYS, _NEXT_KEY = "ASD", "B"


def _next_belief(texts: list[str], held: str | None) -> str:
    """Those without a key of their own come first. The last one comes twice, to be dropped."""
    if len(texts) > len(_OWN_KEYS):
        texts = texts[len(_OWN_KEYS) :]
    place = texts.index(held) + 1 if held and held in texts else 0
    return texts[min(place, len(texts) - 1)]


def keys_of_beliefs(sheet: SheetView, held: str | None) -> dict[str, str]:
    """The key that would pick each belief now."""
    texts = [belief.text for belief in sheet.beliefs or ()]
    stepped_to = {_next_belief(texts, held): _NEXT_KEY} if texts else {}
    return stepped_to | dict(zip(texts, _OWN_KEYS, strict=False))


class Rolling:
    """Every label depends only on what `viewer` may see."""

    def __init__(self, game: OpenGame, planner: Planner, viewer: str) -> None:
        self._game, self._planner, self._viewer = game, planner, viewer

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    def _roll(self) -> None:
        self._game.act(self._planner.action())

    def _answer(self, for_everyone: bool) -> None:
        waiting = self._game.view_for(GM, WillpowerView).waiting
        answers = map(self._planner.answer, waiting if for_everyone else self._game.waiting_here())
        for answer in list(answers):
            self._game.act(answer)

    def _contest(self) -> None:
        """A rival keeps the number that is on their card."""
        view, who = self._game.view_for(PUBLIC, WillpowerView), self._planner.plan.who
        cast, oppose, shell = view.characters, self._planner.oppose, self._game.shell
        keys = pick_keys(view)
        others = [other for other in in_key_order(view) if other != who]
        offers = [Command(cast[w].label, partial(oppose, w), keys.get(w)) for w in others]
        title = f"Who opposes {cast[who or ''].short_label}?"
        shell.push(Choice(shell, title, offers, [cast[other] for other in others]))

    def _describe(self) -> None:
        planner = self._planner
        shell, about = self._game.shell, planner.plan.about
        ask_text(shell, "What is being tried?", planner.describe, about, "Always optional")

    def _step_belief(self, who: str, texts: list[str]) -> None:
        self._planner.lean_on(who, _next_belief(texts, self._planner.terms.belief))

    def belief_keys(self) -> list[Command]:
        who = self._planner.plan.who
        if who is None or self._view.roll:
            return []
        texts = [belief.text for belief in self._view.characters[who].beliefs or ()]
        keys = [
            Command(f"Belief {number}", partial(self._planner.lean_on, who, text), key)
            for number, (key, text) in enumerate(zip(_OWN_KEYS, texts, strict=False), 1)
        ]
        step = Command(
            "Next belief", partial(self._step_belief, who, texts), _NEXT_KEY, counts_clicks=True
        )
        return [*keys, step] if texts else []

    def _spending(self, who: str, *, on_bar: bool) -> list[Command]:
        if self._game.answers_elsewhere(who):
            return []
        spend, step = self._planner.terms.spend, self._planner.step_spend
        look: Look = "on" if spend else "plain"
        return [
            Command(f"Spend {spend}", partial(step, 1, self._viewer), "+", look, on_bar=on_bar),
            Command("Spend less", partial(step, -1, self._viewer), "-", on_bar=False, repeats=True),
        ]

    def _pending(self) -> list[Command]:
        view, planner, game = self._view, self._planner, self._game
        call_off = Command("Call it off", partial(game.act, CallOff()), "Backspace")
        if view.throw:
            return [call_off]
        here = [who for who in view.waiting if not game.answers_elsewhere(who)]
        is_all = game.is_alone or len(here) == len(view.waiting)  # a bot keeps nobody waiting
        label = "Throw" if is_all else "Hand in the spends"
        commands = [answer_command(label, partial(self._answer, False), is_owed_here=bool(here))]
        if planner.plan.who and planner.plan.who in here:
            commands += self._spending(planner.plan.who, on_bar=True)
        if not is_all:
            commands.append(Command("Throw without waiting", partial(self._answer, True), "W"))
        return [*commands, call_off]

    def commands(self) -> list[Command]:
        view, planner = self._view, self._planner
        plan, who = planner.plan, planner.plan.who
        if view.roll:
            return self._pending()
        if who is None:
            return []
        terms, begun, step = planner.terms, plan.is_begun, planner.step_modifier
        label = f"Roll · {percent(success_chance(terms.modifier, terms.spend))}"
        commands = [
            Command("Throw" if plan.rivals else label, self._roll, "Space", "main"),
            Command(f"Modifier {signed(terms.modifier)}", partial(step, -1), "Down", on_bar=begun),
            Command("Raise the modifier", partial(step, 1), "Up", on_bar=False, repeats=True),
            *self._spending(who, on_bar=begun),
        ]
        if view.house_rules.dissonance and terms.belief and view.characters[who].beliefs:
            look: Look = "on" if terms.challenged else "plain"
            commands.append(Command("Challenge", planner.toggle_challenge, "K", look))
        public = self._game.view_for(PUBLIC, WillpowerView).characters
        if who in public and len(public) > 1 and not plan.rivals:
            commands.append(Command("Contest", self._contest, "C", on_bar=not begun))
        if begun:
            has_room = all(each.key != "K" for each in commands)
            commands.append(Command("Clear", planner.clear, "Backspace", on_bar=has_room))
        return [*commands, Command("Describe the attempt", self._describe, "I", on_bar=False)]
