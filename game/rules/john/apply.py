"""How each event changes the game. Saves replay through here, so nothing in it decides."""

from typing import Any

from msgspec.structs import replace

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.john import events as ev
from game.rules.john.state import Guess, John, Obsession, Roll, Voice
from game.rules.john.view import Result
from game.rules.vocabulary import Die, Removed, WillSet

apply: Dispatch[John] = Dispatch(common.apply)


def _with_result(game: John, *, quiet: bool = False, **fields: Any) -> John:
    result = Result(number=game.result.number + 1 if game.result else 1, **fields)
    return game.but(result=result, result_is_quiet=quiet, result_is_news=True)


def _awaiting(game: John, size: int, *throwers: str | None) -> John:
    return game.but(throw=tuple(Die(size, who) for who in throwers), die_size=size)


def _step_away(game: John, who: str) -> John:
    """Once the game is over the Voice in control stays so, to answer for John's death."""
    game = game.but(bids={other: bid for other, bid in game.bids.items() if other != who})
    if who == game.controller and game.phase != "over":
        return game.but(controller=None, paid=None, last_turn=False, result_is_news=False)
    return game


@apply.on
def voice_added(game: John, event: ev.VoiceAdded) -> John:
    priced = ((event.obsession, event.value), *event.others)
    voice = Voice(
        name=event.name,
        label=game.free_label(event.name),
        seat=game.free_seat(),
        will=event.will,
        obsessions=_obsessions(priced),
        skills=event.skills,
        is_unpriced=event.is_unpriced,
    )
    return game.with_newcomer(event.id, voice)


def _obsessions(priced: tuple[tuple[str, int], ...]) -> tuple[Obsession, ...]:
    if not priced:
        raise ValueError("a Voice needs an Obsession")
    return tuple(Obsession(text, value) for text, value in priced)


@apply.on
def voice_dealt(game: John, event: ev.VoiceDealt) -> John:
    if event.seat < 0 or any(len(card.obsessions) not in (1, 3) for card in event.hand):
        raise ValueError("there is no such seat or hand")
    voice = Voice(
        name=event.name,
        label=game.free_label(event.name),
        seat=event.seat,
        will=event.will,
        obsessions=_obsessions(event.priced),
        skills=event.skills,
        hand=event.hand,
        is_choosing=True,
        wins=event.wins,
    )
    return game.with_newcomer(event.id, voice)


@apply.on
def voice_chosen(game: John, event: ev.VoiceChosen) -> John:
    return game.with_character(
        event.who,
        obsessions=_obsessions(event.priced),
        skills=event.skills,
        will=event.will,
        is_choosing=False,
        is_unpriced=event.is_unpriced,
    )


@apply.on
def sheet_edited(game: John, event: ev.SheetEdited) -> John:
    voice = game.characters[event.who]
    is_new = event.which == len(voice.obsessions) + 1
    awards = () if is_new else voice.obsession(event.which).awards[: event.completions]
    edited = Obsession(event.obsession, event.value, event.completions, awards)
    is_unpriced = voice.is_unpriced and not event.sets_price
    game = game.with_character(event.who, skills=event.skills, is_unpriced=is_unpriced)
    return game.with_obsession(event.who, event.which, edited)


@apply.on
def part_shown(game: John, event: ev.PartShown) -> John:
    others = set(game.characters[event.who].shown) - {event.part}
    shown = others | {event.part} if event.shown else others
    return game.with_character(event.who, shown=tuple(sorted(shown)))


@apply.on
def presence_set(game: John, event: ev.PresenceSet) -> John:
    game = game.with_character(event.who, present=event.present)
    return game if event.present else _step_away(game, event.who)


@apply.on
def removed(game: John, event: Removed) -> John:
    who, result = event.who, game.result
    game = _step_away(game, who).without(who)
    for guesser in game.characters:
        game = game.with_guess(guesser, who, None)
    if result and (result.who == who or any(die.who == who for die in result.dice)):
        game = game.but(result=None, result_is_news=False)
    return game.but(
        controller=None if game.controller == who else game.controller,
        barred=None if game.barred == who else game.barred,
    )


@apply.on
def will_set(game: John, event: WillSet) -> John:
    if game.bids.get(event.who, 0) > event.will:
        game = game.but(bids={**game.bids, event.who: event.will})
    return game.with_character(event.who, will=event.will)


@apply.on
def bid_called(game: John, event: ev.BidCalled) -> John:
    return game.but(
        phase="bidding",
        bid_cause=event.cause,
        last_turn=False,
        result_is_news=event.cause == "failure",
    )


@apply.on
def bid_sealed(game: John, event: ev.BidSealed) -> John:
    return game.but(bids={**game.bids, event.who: event.amount})


@apply.on
def bids_opened(game: John, event: ev.BidsOpened) -> John:
    return game.but(bids={}, result_is_news=False)


@apply.on
def roll_off_called(game: John, event: ev.RollOffCalled) -> John:
    tied = tuple(who for who in event.tied if game.character(who))
    return _awaiting(game, event.size, *tied).but(roll_off=tied, roll_off_price=event.price)


@apply.on
def roll_off_thrown(game: John, event: ev.RollOffThrown) -> John:
    dice = tuple(Die(game.die_size, who) for who in game.roll_off)
    return _with_result(game, kind="roll_off", dice=dice, faces=event.faces)


@apply.on
def control_taken(game: John, event: ev.ControlTaken) -> John:
    return game.with_will_changed(event.who, -event.paid).but(
        phase="playing",
        controller=event.who,
        paid=event.paid,
        paid_is_public=game.rules.show_winning_bid,
        last_turn=event.last_turn,
        bid_cause=None,
        roll_off=(),
        roll_off_price=0,
    )


@apply.on
def roll_called(game: John, event: ev.RollCalled) -> John:
    assert game.controller
    roll = Roll(game.controller, event.skilled, event.about, game.rules.quiet_rolls)
    return game.but(roll=roll, result_is_news=False)


@apply.on
def will_spent(game: John, event: ev.WillSpent) -> John:
    assert game.roll
    return game.with_will_changed(event.who, -event.amount).but(
        roll=replace(game.roll, spend=event.amount), last_turn=game.last_turn and not event.amount
    )


@apply.on
def die_called(game: John, event: ev.DieCalled) -> John:
    return _awaiting(game, event.size, game.controller)


@apply.on
def attempt_settled(game: John, event: ev.AttemptSettled) -> John:
    roll = game.roll
    assert roll
    faces = () if event.face is None else (event.face,)
    return _with_result(
        game.but(roll=None),
        quiet=roll.quiet,
        kind="attempt",
        dice=(Die(game.die_size, roll.who),) * len(faces),
        faces=faces,
        who=roll.who,
        about=roll.about,
        success=event.success,
        skilled=roll.skilled,
        spend=roll.spend,
        needed=event.needed,
    )


@apply.on
def completed(game: John, event: ev.Completed) -> John:
    done = game.characters[event.who].obsession(event.which)
    awards = done.awards if event.points is None else (*done.awards, event.points)
    done = replace(done, completions=done.completions + 1, awards=awards)
    return game.with_obsession(event.who, event.which, done)


@apply.on
def guessed(game: John, event: ev.Guessed) -> John:
    game.character(event.about)
    return game.with_guess(event.who, event.about, Guess(event.text) if event.text else None)


@apply.on
def guess_judged(game: John, event: ev.GuessJudged) -> John:
    guess = game.characters[event.who].guesses.get(event.about)
    if guess is None:
        raise ValueError("there is no such guess")
    game = game.with_guess(event.who, event.about, replace(guess, right=event.right))
    if event.winners is None:
        return game
    return game.but(winners=tuple(who for who in event.winners if game.character(who)))


@apply.on
def john_hurt(game: John, event: ev.JohnHurt) -> John:
    return game


@apply.on
def lull_called(game: John, event: ev.LullCalled) -> John:
    return _awaiting(game, event.size, None).but(result_is_news=False)


@apply.on
def lull_settled(game: John, event: ev.LullSettled) -> John:
    game = _with_result(
        game,
        kind="lull",
        dice=(Die(game.die_size),),
        faces=(event.face,),
        needed=event.needed,
        asleep=event.asleep,
    )
    if not event.asleep:
        return game
    for who in game.characters:
        game = game.with_will_changed(who, event.regained)
    return game.but(phase="asleep", controller=None, paid=None, last_turn=False)


@apply.on
def john_died(game: John, event: ev.JohnDied) -> John:
    return game.but(dead=True, barred=event.barred, result_is_news=False)


@apply.on
def game_ended(game: John, event: ev.GameEnded) -> John:
    return game.but(
        phase="over",
        ending=event.ending,
        bid_cause=None,
        bids={},
        roll_off=(),
        roll=None,
        throw=(),
        result_is_news=game.result_is_news and event.ending == "spent",
    )


@apply.on
def revealed(game: John, event: ev.Revealed) -> John:
    winners = tuple(who for who in event.winners if game.character(who))
    return game.but(phase="revealed", winners=winners, result_is_news=False)
