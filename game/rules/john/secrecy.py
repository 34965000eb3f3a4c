"""Turns the state into one viewer's view, naming each thing that viewer may see."""

from game.rules.john.state import John, Voice
from game.rules.john.view import GuessView, JohnView, ObsessionView, Result, RollView, VoiceView
from game.rules.vocabulary import GM


def knows(game: John, viewer: str, who: str | None) -> bool:
    """Whether the viewer may see this Voice's secrets."""
    return viewer in (GM, who) or game.phase == "revealed"


def _tallies(voice: Voice) -> tuple[ObsessionView, ...]:
    return tuple(
        ObsessionView(which, each.text, each.value, each.completions, each.score)
        for which, each in enumerate(voice.obsessions, 1)
    )


def _guesses(game: John, viewer: str, voice: Voice) -> tuple[GuessView, ...]:
    is_told = knows(game, viewer, None)
    return tuple(
        GuessView(about, game.label(about), guess.text, guess.right if is_told else None)
        for about, guess in voice.guesses.items()
    )


def _voice(game: John, viewer: str, who: str, voice: Voice) -> VoiceView:
    known, held = knows(game, viewer, who), voice.obsessions
    is_face_up = known or "obsession" in voice.shown
    return VoiceView(
        name=voice.name,
        label=voice.label,
        seat=voice.seat,
        present=voice.present,
        shown=voice.shown,
        has_bid=who in game.bids,
        will=voice.will if known or "will" in voice.shown else None,
        obsession=held[0].text if is_face_up else None,
        skills=voice.skills if known or "skills" in voice.shown else None,
        value=held[0].value if known else None,
        completions=sum(each.completions for each in held) if known else None,
        score=game.score(who) if known else None,
        bid=game.bids.get(who) if known else None,
        obsessions=voice.texts if is_face_up else None,
        tallies=_tallies(voice) if known else None,
        guesses=_guesses(game, viewer, voice) if known else None,
        predates_rule=len(held) != game.rules.obsessions_each if known else None,
        hand=voice.hand if known and game.phase == "setup" else None,
        is_choosing=voice.is_choosing and game.phase == "setup",
        is_unpriced=voice.is_unpriced and len(held) == 1 if known else None,
        wins=voice.wins,
    )


def _roll(game: John, viewer: str) -> RollView | None:
    roll = game.roll
    if roll is None:
        return None
    if roll.quiet and not knows(game, viewer, roll.who):
        return RollView(roll.who, roll.about, skilled=None, spend=None)
    return RollView(roll.who, roll.about, roll.skilled, roll.spend)


def _result(game: John, viewer: str) -> Result | None:
    result = game.result
    if result is None or not game.result_is_quiet or knows(game, viewer, result.who):
        return result
    return Result(
        kind=result.kind,
        number=result.number,
        dice=result.dice,
        faces=result.faces,
        who=result.who,
        about=result.about,
        success=result.success,
    )


def view(game: John, viewer: str) -> JohnView:
    awaits_spend = (game.roll.who,) if game.roll and game.roll.spend is None else ()
    return JohnView(
        system="john",
        throw=tuple(die.size for die in game.throw),
        dice=game.throw,
        waiting=awaits_spend or tuple(game.yet_to_bid),
        house_rules=game.rules,
        characters={who: _voice(game, viewer, who, v) for who, v in game.characters.items()},
        phase=game.phase,
        controller=game.controller,
        winning_bid=(
            game.paid if game.paid_is_public or knows(game, viewer, game.controller) else None
        ),
        bid_cause=game.bid_cause,
        roll_off=game.roll_off,
        roll=_roll(game, viewer),
        result=_result(game, viewer),
        result_is_news=game.result_is_news,
        ending=game.ending,
        dead=game.dead,
        barred=game.barred,
        winners=game.winners,
    )
