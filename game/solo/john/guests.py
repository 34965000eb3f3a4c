"""Bot Voices in spare seats at a group's table, where a person is the GM."""

from game.rules.errors import require
from game.rules.john import actions as do
from game.rules.john.odds import WILL_BY_SKILLS
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM, PUBLIC
from game.solo.john.bots import Offer, Outlook, mind_of
from game.solo.john.tempers import TEMPERS
from game.table.live import LiveTable
from game.table.packs.john import john_pack

BOTS = "bots"
SCENES_AHEAD = 8  # nobody knows how long a group will play
SCENE_APPEALS = 0.55  # a bot cannot hear the GM, so a scene tempts it by chance


def guests(table: LiveTable) -> dict[str, str]:
    """The temper of each bot at the table."""
    cast = table.seen_by(PUBLIC, JohnView).cast
    kept = (table.kept(BOTS) or {}).items()
    return {who: temper for who, temper in kept if who in cast and temper in TEMPERS}


def seat_guest(table: LiveTable, temper: str) -> str:
    require(temper in TEMPERS, f"There is no temper called {temper!r}.")
    view, pack, kept = table.seen_by(GM, JohnView), john_pack(), table.kept(BOTS) or {}
    who = view.unused_id(f"bot-{temper}")  # an undone bot's id never passes to another temper
    rng = table.stream(f"guest {who}")
    obsession = pack.some_obsession(rng, [voice.obsession for voice in view.characters.values()])
    skills = pack.some_skills(rng, rng.choice(list(WILL_BY_SKILLS)))
    table.act(do.Add(who, f"{TEMPERS[temper].name} (bot)", obsession.text, obsession.value, skills))
    table.keep(BOTS, {**kept, who: temper})
    return who


def guests_answer(view: JohnView, who: str, temper: str, table: LiveTable) -> do.Bid | do.Spend:
    """From that bot's own view; the table lends only its chance."""
    me, mind = view.characters[who], mind_of(temper)
    moment = (who, view.result and view.result.number, view.controller, me.will, me.completions)
    rng = table.stream(f"guest {moment}")
    if view.roll:
        offer = Offer(skilled=bool(view.roll.skilled), serves=True)
        return do.Spend(who, mind.plan(Outlook(view, who, (offer,), SCENES_AHEAD), rng).spend)
    offer = Offer(skilled=True, serves=rng.random() < SCENE_APPEALS)
    return do.Bid(who, mind.bid(Outlook(view, who, (offer,), SCENES_AHEAD), rng))
