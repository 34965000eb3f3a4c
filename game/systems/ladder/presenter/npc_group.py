"""One form on the GM's phone for all of a side's NPCs."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.presentation.forecast import Forecast
from game.presentation.forms import Amount, Answers, Form, Option, Pick
from game.presentation.gm import MAIN, Task, ask
from game.presentation.question import Question
from game.rules.errors import require
from game.rules.ladder.actions import Commit
from game.rules.ladder.rungs import APPROACHES
from game.rules.ladder.view import Challenge, LadderView
from game.rules.vocabulary import PUBLIC
from game.systems.ladder.presenter.headline import title
from game.systems.ladder.presenter.questions import offered, prospect
from game.systems.ladder.presenter.sheet import GROUPS
from game.table.live import LiveTable


def _form(view: LadderView, challenge: Challenge, group: Sequence[str]) -> Form:
    ways = Pick("approach", "Approach", tuple(Option(a, a.title(), a) for a in APPROACHES))
    fields: list[Pick | Amount] = [ways] if challenge.kind == "conflict" else []
    for name, kinds in GROUPS.items():
        texts = dict.fromkeys(t.text for w in group for t in offered(view, w) if t.kind in kinds)
        if texts:
            fields.append(Pick(name.lower(), name, tuple(map(Option, texts, texts)), many=True))
    most = max(view.most_dice(Commit(who)) for who in group)
    return Form(
        title=title(view, challenge, group, PUBLIC),
        detail="A tick counts for all who have it. Each buys as many of the dice as it can afford.",
        button="Commit them all",
        fields=(*fields, Amount("dice", "Dice for each of them", most)),
        secret=not challenge.open,
    )


def _share(view: LadderView, who: str, answers: Answers) -> Commit:
    picked, own = answers.lists, offered(view, who)
    abilities, passions, resources = (
        tuple(t.text for t in own if t.kind in kinds and t.text in picked.get(name.lower(), ()))
        for name, kinds in GROUPS.items()
    )
    approach = next((way for way in APPROACHES if way in picked.get("approach", ())), None)
    claims = Commit(who, 0, abilities, passions, approach, resources)
    return replace(claims, dice=min(answers.numbers["dice"], view.most_dice(claims)))


def group_commitment(
    table: LiveTable, view: LadderView, challenge: Challenge, group: Sequence[str]
) -> Question:
    """`view` is the GM's. The odds take an NPC's own, which the other side's seals never colour."""

    def shares(answers: Answers) -> tuple[list[Commit], str]:
        commits = [_share(view, who, answers) for who in group]
        return commits, next(filter(None, map(view.commit_refusal, commits)), "")

    def forecast(answers: Answers) -> Forecast:
        commits, refusal = shares(answers)
        if refusal:
            return Forecast(refusal, allowed=False)
        efforts = [view.preview(each) for each in commits]
        ahead = prospect(table.seen_by(group[0], LadderView), challenge, commits[0], efforts[1:])
        return Forecast(f"Costs {sum(e.cost for e in efforts)} will in all.", ahead.in_short)

    def commit(answers: Answers) -> None:
        commits, refusal = shares(answers)
        require(not refusal, refusal)
        for each in commits:
            table.act(each)

    label, form = f"Commit for {len(group)} NPCs", _form(view, challenge, group)
    return ask(MAIN, label, form, lambda answers: Task(lambda: commit(answers)), forecast)
