"""What may be done in Everyone is John, and what comes of it."""

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.john import actions as do
from game.rules.john import events as ev
from game.rules.john import sheets
from game.rules.john.odds import DIE, SLEEP_WILL, certain_spend, needed
from game.rules.john.state import Guess, John, Voice
from game.rules.limits import description, optional_text, required_text
from game.rules.vocabulary import Action, Event, Remove

FINISH_THE_ROLL = "Finish the roll first."

decide: Dispatch[list[Event]] = Dispatch(common.decide)


def check_open(game: John, action: Action) -> None:
    is_open = game.phase != "revealed" or isinstance(action, do.JudgeGuess)
    require(is_open, "The scores are out. Undo the reveal to change anything.")


def _require_under_way(game: John) -> None:
    require(game.phase != "setup", "John has not woken yet.")
    require(game.phase != "over", "The game is over.")


def _require_control(game: John) -> str:
    _require_under_way(game)
    require(game.phase != "asleep", "John is asleep. Wake him first.")
    require(game.phase != "bidding", "The Voices are still bidding.")
    require(not game.is_rolling, FINISH_THE_ROLL)
    assert game.controller
    return game.controller


def _require_will(voice: Voice, amount: int) -> None:
    require(amount >= 0, "Willpower cannot be spent in negative amounts.")
    require(amount <= voice.will, f"{voice.label} does not have that much Willpower.")


def _next_bid(game: John, cause: ev.BidCause) -> list[Event]:
    return [ev.BidCalled(cause) if game.will_left else ev.GameEnded("spent")]


# The sheets

decide.on(sheets.add)
decide.on(sheets.deal)
decide.on(sheets.choose)
decide.on(sheets.edit)


@decide.on
def show(game: John, action: do.Show) -> list[Event]:
    shown = action.part in game.character(action.who).shown
    require(shown != action.shown, f"That is already {'shown' if shown else 'hidden'}.")
    return [ev.PartShown(action.who, action.part, action.shown)]


def _require_free_to_go(game: John, who: str) -> None:
    game.character(who)
    require(who not in game.roll_off, "Finish the roll-off first.")
    require(not (game.is_rolling and who == game.controller), FINISH_THE_ROLL)
    require(
        game.phase in ("setup", "over") or game.present != [who],
        "The last Voice cannot go. End the game instead.",
    )


@decide.on
def leave(game: John, action: do.Leave) -> list[Event]:
    _require_free_to_go(game, action.who)
    require(action.who in game.present, "That Voice has already left.")
    return [ev.PresenceSet(action.who, present=False)]


@decide.on
def rejoin(game: John, action: do.Rejoin) -> list[Event]:
    require(not game.character(action.who).present, "That Voice is already here.")
    return [ev.PresenceSet(action.who, present=True)]


@decide.on
def remove(game: John, action: Remove) -> list[Event]:
    _require_free_to_go(game, action.who)
    return common.remove(game, action)


# The struggle for control


@decide.on
def wake(game: John, action: do.Wake) -> list[Event]:
    require(game.phase != "over", "The game is over.")
    require(game.phase in ("setup", "asleep"), "John is already awake.")
    require(game.present, "John needs a Voice before he can wake.")
    return _next_bid(game, "wake")


def _require_bidder(game: John, who: str, amount: int) -> None:
    voice = game.character(who)
    require(game.phase == "bidding", "There is no bid under way.")
    require(game.bids_are_open, "Finish the roll-off first.")
    require(voice.present, f"{voice.label} has left the table.")
    _require_will(voice, amount)


@decide.on
def bid(game: John, action: do.Bid) -> list[Event]:
    require(action.who not in game.bids, "That Voice has already bid.")
    _require_bidder(game, action.who, action.amount)
    return [ev.BidSealed(action.who, action.amount)]


@decide.on
def show_fingers(game: John, action: do.ShowFingers) -> list[Event]:
    shown = (*action.highest, *action.lower)
    require(action.highest, "Name the Voice that showed the most.")
    require(len(set(shown)) == len(shown), "A Voice shows only one number.")
    events = [each for who in action.highest for each in bid(game, do.Bid(who, action.amount))]
    for who in action.lower:
        bid(game, do.Bid(who, 0))
        events.append(ev.BidSealed(who, 0, is_outbid=action.amount > 0))
    return events


@decide.on
def award_control(game: John, action: do.AwardControl) -> list[Event]:
    _require_bidder(game, action.who, action.amount)
    return [ev.BidsOpened(), _take_control(game, action.who, action.amount)]


def _take_control(game: John, who: str, price: int) -> Event:
    paid = min(price, game.characters[who].will)  # the GM may have lowered it since the bid
    return ev.ControlTaken(who, paid, last_turn=game.rules.last_turn and paid == game.will_left)


def _leader_takes_control(game: John, numbers: dict[str, int], price: int) -> Event:
    """The highest bid or face wins, and those tied for it roll off."""
    highest = max(numbers.values())
    leaders = tuple(who for who in game.characters if numbers.get(who) == highest)
    if len(leaders) > 1:
        return ev.RollOffCalled(leaders, price, DIE)
    return _take_control(game, leaders[0], price)


@decide.on
def hurt(game: John, action: do.Hurt) -> list[Event]:
    _require_under_way(game)
    require(not game.is_rolling, FINISH_THE_ROLL)
    if game.phase == "bidding":
        return [ev.JohnHurt()]
    return [ev.JohnHurt(), *_next_bid(game, "wake" if game.phase == "asleep" else "waver")]


@decide.on
def call_bid(game: John, action: do.CallBid) -> list[Event]:
    _require_control(game)
    return _next_bid(game, "waver")


@decide.on
def complete(game: John, action: do.Complete) -> list[Event]:
    voice = game.character(action.who)
    require(game.phase != "setup", "John has not woken yet.")
    sheets.check_which(len(voice.obsessions), action.which)
    if action.points is not None:
        require(game.rules.free_scoring, "Awarding other points needs the rule “Free scoring”.")
        sheets.checked_price(game.rules.prices, action.points)
    events: list[Event] = [ev.Completed(action.who, action.points, action.which)]
    if (
        game.phase == "playing"
        and action.who == game.controller
        and action.had_control is not False
    ):
        require(not game.is_rolling, FINISH_THE_ROLL)
        events += _next_bid(game, "waver")
    return events


# Rolls


@decide.on
def call_roll(game: John, action: do.CallRoll) -> list[Event]:
    _require_control(game)
    return [ev.RollCalled(action.skilled, description(action.about))]


def _pay_for_roll(game: John, who: str, skilled: bool, amount: int) -> list[Event]:
    _require_will(game.characters[who], amount)
    if amount >= certain_spend(skilled, game.rules):
        settled = ev.AttemptSettled(None, needed(skilled, game.rules), success=True)
        return [ev.WillSpent(who, amount), settled]
    return [ev.WillSpent(who, amount), ev.DieCalled(DIE)]


@decide.on
def spend(game: John, action: do.Spend) -> list[Event]:
    roll = game.roll
    require(roll and roll.spend is None, "No roll is waiting for a spend.")
    assert roll
    require(action.who == roll.who, "Only the Voice in control can spend on a roll.")
    return _pay_for_roll(game, roll.who, roll.skilled, action.amount)


@decide.on
def attempt(game: John, action: do.Attempt) -> list[Event]:
    called = call_roll(game, do.CallRoll(action.skilled, action.about))
    return called + _pay_for_roll(game, _require_control(game), action.skilled, action.spend)


@decide.on
def lull(game: John, action: do.Lull) -> list[Event]:
    _require_control(game)
    return [ev.LullCalled(DIE)]


def read_dice(game: John, faces: tuple[int, ...]) -> list[Event]:
    if game.roll_off:
        thrown = dict(zip(game.roll_off, faces, strict=True))
        return [ev.RollOffThrown(faces), _leader_takes_control(game, thrown, game.roll_off_price)]
    (face,) = faces
    if game.roll is None:
        sleep_on = game.rules.sleep_on
        return [ev.LullSettled(face, sleep_on, asleep=face >= sleep_on, regained=SLEEP_WILL)]
    target = needed(game.roll.skilled, game.rules)
    if face + (game.roll.spend or 0) >= target:
        return [ev.AttemptSettled(face, target, success=True)]
    return [ev.AttemptSettled(face, target, success=False), *_next_bid(game, "failure")]


# Guesses


def _require_another(game: John, who: str, about: str) -> None:
    game.character(who)
    game.character(about)
    require(who != about, "A Voice knows its own Obsession.")


@decide.on
def guess(game: John, action: do.Guess) -> list[Event]:
    _require_another(game, action.who, action.about)
    require(game.phase != "over", "The game is over, and the guesses are sealed.")
    text = optional_text(action.text, "A guess").strip()
    require(text or action.about in game.characters[action.who].guesses, "A guess cannot be blank.")
    return [ev.Guessed(action.who, action.about, text)]


@decide.on
def judge_guess(game: John, action: do.JudgeGuess) -> list[Event]:
    who, about, events = action.who, action.about, list[Event]()
    _require_another(game, who, about)
    require(game.phase in ("over", "revealed"), "Guesses are judged once the game is over.")
    if action.text is not None:
        require(game.phase == "over", "The Obsessions are out, so it is too late for a guess.")
        events.append(ev.Guessed(who, about, required_text(action.text, "A guess")))
    require(events or about in game.characters[who].guesses, "That Voice made no such guess.")
    judged = game.with_guess(who, about, Guess("", action.right))
    winners = judged.leaders() if game.phase == "revealed" else None
    return [*events, ev.GuessJudged(who, about, action.right, winners)]


# The end


@decide.on
def kill(game: John, action: do.Kill) -> list[Event]:
    require(game.phase != "setup", "John has not woken yet.")
    require(not game.dead, "John is already dead.")
    died = ev.JohnDied(barred=game.controller)
    return [died] if game.phase == "over" else [died, ev.GameEnded("death")]


@decide.on
def end(game: John, action: do.End) -> list[Event]:
    require(game.phase != "over", "The game is over.")
    return [ev.GameEnded("called")]


@decide.on
def reveal(game: John, action: do.Reveal) -> list[Event]:
    require(game.phase == "over", "The Obsessions are revealed only once the game is over.")
    return [ev.Revealed(game.but(phase="revealed").leaders())]


def follow_up(game: John) -> list[Event]:
    if game.phase in ("setup", "over", "revealed") or game.roll or game.throw:
        return []
    if not game.will_left and not game.last_turn:
        return [ev.GameEnded("spent")]
    if game.bids_are_open and not game.yet_to_bid:
        return [ev.BidsOpened(), _leader_takes_control(game, game.bids, max(game.bids.values()))]
    if game.phase == "playing" and game.controller is None:
        return _next_bid(game, "waver")  # the Voice in control has left
    return []
