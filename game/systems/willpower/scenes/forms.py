"""The dialogs that write a world, a character, a belief or a level."""

from functools import partial
from itertools import cycle
from secrets import token_hex

from msgspec.structs import replace

from game.rules.limits import MOST_WILL, NAME_LETTERS
from game.rules.vocabulary import GM, PUBLIC, Remove
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import MOST_GENERAL, STARTING_BELIEFS, Belief
from game.rules.willpower.grid import SPEED, SPEEDS
from game.rules.willpower.odds import NPC_WILL
from game.rules.willpower.view import SheetView, WillpowerView
from game.systems.willpower.content import Setting, willpower_content
from game.systems.willpower.presenter.questions import REFUSAL
from game.systems.willpower.presenter.sheet import challenged
from game.systems.willpower.scenes.deploying import free_squares, squares_for_new_party
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.portrait_chooser import PortraitDraft
from game.ui.toolkit import Box, Command, Screen
from game.ui.toolkit.keys import ANOTHER, AT_RANDOM, REFUSE
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.rows import ChoiceRow, NumberRow, Row, SwitchRow, TextRow

_GENERAL_HELP = f"A general belief earns +{MOST_GENERAL} at most."


class BeliefRow(TextRow):
    def __init__(
        self, belief: Belief | None = None, hint: str = "A belief", *, is_spare: bool = False
    ) -> None:
        super().__init__("", belief.text if belief else "", hint, is_spare=is_spare)
        self.general = belief.general if belief else False
        self._belief = belief

    @property
    def belief(self) -> Belief:
        """Rewording a belief keeps its standing and its past."""
        return replace(self._belief or Belief(""), text=self.text, general=self.general)

    def _toggle(self) -> None:
        self.general = not self.general

    def draw(self, ui: Screen, box: Box) -> None:
        switch, field = box.middle(h=FIELD_HEIGHT).cut_right(190, gap=12)
        ui.field(field, self.draft, self.hint)
        label = "General" if self.general else "Specific"
        ui.button(switch, Command(label, self._toggle, look="on" if self.general else "plain"))


class NameRow(TextRow):
    """A character's name, with their portrait beside it."""

    def __init__(self, game: OpenGame, sheet: SheetView | None = None) -> None:
        super().__init__("", sheet.name if sheet else "", "Name", NAME_LETTERS)
        self.likeness = PortraitDraft(game, self.draft, sheet)

    def draw(self, ui: Screen, box: Box) -> None:
        portrait, field = box.cut_left(box.h, gap=16)
        self.likeness.draw(ui, portrait)
        super().draw(ui, field)


def _lend(row: TextRow, text: str, lent: set[str]) -> bool:
    """Fills a row that is blank or was borrowed before. What somebody typed stays."""
    if row.text.strip() and row.text not in lent:
        return False
    row.draft.suggest(text)
    lent.add(text)
    return True


def _filled(rows: list[BeliefRow]) -> tuple[Belief, ...]:
    return tuple(row.belief for row in rows if row.text.strip())


def _speed_row(speed: int) -> ChoiceRow:
    return ChoiceRow("Move, in squares", [(str(each), each) for each in SPEEDS], speed)


def _number(row: ChoiceRow) -> int:
    assert isinstance(row.value, int)
    return row.value


def current_setting(game: OpenGame) -> Setting:
    pack = willpower_content()
    name = game.view_for(PUBLIC, WillpowerView).world.name
    return pack.setting_named(name) or pack.settings[0]


def join(game: OpenGame, newcomer: do.Add, count: int = 1) -> None:
    """A group is one step. Ids are random, since numbers would count the hidden NPCs so far."""
    view = game.view_for(GM, WillpowerView)
    squares = free_squares(view, count, npc=newcomer.npc, hidden=newcomer.hidden)
    arriving = replace(newcomer, fights=not newcomer.hidden)
    game.act_together(replace(arriving, id=token_hex(4), square=each) for each in squares)


def edit_world(game: OpenGame) -> None:
    world = game.view_for(PUBLIC, WillpowerView).world
    name = TextRow("Name", world.name, "Where are we?", NAME_LETTERS)
    text = TextRow("Description", world.text, "What is true here, and what is not")
    settings, lent = cycle(willpower_content().settings), set[str]()

    def borrow() -> None:
        setting = next(settings)
        _lend(name, setting.name, lent)
        _lend(text, setting.text, lent)

    def save() -> None:
        game.act(do.SetWorld(name.text, text.text))

    extras = [
        Command("Borrow a world", borrow, AT_RANDOM, counts_clicks=True, f_key="F7"),
    ]
    game.shell.push(Form(game.shell, "The world", [name, text], save, extras=extras, is_kept=True))


def new_player(game: OpenGame, called: str = "") -> None:
    name = NameRow(game)
    name.draft.text = called
    beliefs = [BeliefRow() for _ in range(STARTING_BELIEFS)]
    lent: set[str] = set()

    def borrow() -> None:
        """Only sheets that the room can read are avoided, so an offer gives no secret away."""
        content, rng = willpower_content(), game.table.fresh_chance()
        cast = game.view_for(PUBLIC, WillpowerView).characters.values()
        held = [[belief.text for belief in sheet.beliefs or ()] for sheet in cast]
        drawn = content.some_beliefs(
            rng, current_setting(game), [*held, [row.text for row in beliefs]]
        )
        _lend(name, content.some_name(rng, [name.text, *(sheet.name for sheet in cast)]), lent)
        for row, belief in zip(beliefs, drawn, strict=True):
            if _lend(row, belief.text, lent):
                row.general = belief.general

    def save() -> None:
        join(game, do.Add("", name.text, _filled(beliefs), portrait=name.likeness.portrait))

    note = f"Three beliefs that the GM accepts. {_GENERAL_HELP}"
    extras = [
        Command("Fill the blanks at random", borrow, AT_RANDOM, counts_clicks=True, f_key="F7"),
        name.likeness.command,
    ]
    rows = [name, *beliefs]
    game.shell.push(
        Form(game.shell, "A new character", rows, save, submit="Join", note=note, extras=extras)
    )


def new_npc(game: OpenGame, *, hidden: bool, count: int) -> None:
    name = NameRow(game)
    beliefs = [
        BeliefRow(hint="A belief, if you like", is_spare=True) for _ in range(STARTING_BELIEFS)
    ]
    will = NumberRow("Will", NPC_WILL, 0, MOST_WILL, help="3 or 4 is usual, and 10 is epic.")
    speed, lurks = _speed_row(SPEED), SwitchRow("Hidden from the table", hidden)

    def save() -> None:
        sheet = _filled(beliefs), True, will.value, lurks.value, _number(speed)
        join(game, do.Add("", name.text, *sheet, portrait=name.likeness.portrait), count)

    rows: list[Row] = [name, *beliefs, will, speed, lurks]
    extras = [name.likeness.command]
    game.shell.push(Form(game.shell, "A new NPC", rows, save, submit="Add", extras=extras))


def seat_party(game: OpenGame, setting: Setting) -> None:
    """A ready-made world and its party, in place of the player characters now seated."""
    view = game.view_for(GM, WillpowerView)
    squares = squares_for_new_party(view, len(setting.party))
    leaving = [Remove(who) for who, sheet in view.characters.items() if not sheet.npc]
    joining = [
        replace(person.joining(token_hex(4)), square=square)
        for person, square in zip(setting.party, squares, strict=True)
    ]
    called_off = [do.CallOff()] if view.roll else []
    game.act_together([*called_off, *leaving, setting.world, *joining])


def choose_party(game: OpenGame) -> None:
    commands = [
        Command(f"{setting.genre}: {setting.name}", partial(seat_party, game, setting))
        for setting in willpower_content().settings
    ]
    game.shell.push(Choice(game.shell, "Replace the party and world", commands))


def edit_sheet(game: OpenGame, who: str, sheet: SheetView) -> None:
    name = NameRow(game, sheet)
    beliefs = [*map(BeliefRow, sheet.beliefs or ()), BeliefRow(hint="Another belief")]
    most = sheet.max_will or 0
    will = NumberRow("Maximum will", most, most - (sheet.own_will or 0), MOST_WILL)
    level = NumberRow("Level", sheet.level or 1, 1, (sheet.level or 1) + 99)
    speed = _speed_row(sheet.speed or SPEED)

    def save() -> None:
        edit = do.Edit(who, name.text, _filled(beliefs), will.value, _number(speed), level.value)
        game.act_together([edit, *name.likeness.correction(who)])

    rows: list[Row] = [name, *beliefs, will, speed, level]
    title, extras = f"Correct {sheet.short_label}", [name.likeness.command]
    game.shell.push(Form(game.shell, title, rows, save, extras=extras))


def level_up(game: OpenGame, who: str, sheet: SheetView) -> None:
    belief = BeliefRow(hint="A new belief, agreed with the player")
    will = NumberRow("More will", 1, 0, 99, help="Added to the maximum and to the pool.")

    def save() -> None:
        text = belief.text if belief.text.strip() else None
        game.act(do.LevelUp(who, will.value, text, belief.general))

    title = f"{sheet.short_label} reaches level {(sheet.level or 1) + 1}"
    game.shell.push(Form(game.shell, title, [belief, will], save, submit="Level up"))


def exchange(game: OpenGame, who: str, belief: Belief) -> None:
    row = BeliefRow(Belief(belief.offer), "A belief that fits what happened")

    def answer(refuses: bool) -> None:
        offer = do.Offer(who, belief.text, row.text, row.general)
        game.act(do.Refuse(who, belief.text) if refuses else offer)
        form.close()

    def save() -> None:
        game.act(do.Exchange(who, belief.text, row.text, row.general))

    note, extras = f"In place of “{belief.text}”.", []
    if belief.standing != "held":
        note += f" {REFUSAL}"
        extras = [
            Command("Refuse", partial(answer, True), REFUSE, "danger", f_key="F7"),
            Command("Offer it for now", partial(answer, False), ANOTHER, f_key="F8"),
        ]
    title = f"A new belief for {game.view_for(GM, WillpowerView).characters[who].short_label}"
    form = Form(game.shell, title, [row], save, submit="Exchange", note=note, extras=extras)
    game.shell.push(form)


def choose_exchange(game: OpenGame, who: str, sheet: SheetView) -> None:
    """Goes straight to a belief that has just been challenged."""
    beliefs = sheet.beliefs or ()
    if challenged(sheet):
        exchange(game, who, challenged(sheet)[0])
        return
    commands = [Command(each.text, partial(exchange, game, who, each)) for each in beliefs]
    game.shell.push(Choice(game.shell, f"Which belief does {sheet.short_label} give up?", commands))
