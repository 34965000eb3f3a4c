"""The struggle for control of John."""

from dataclasses import dataclass

from game.rules.john import actions as do
from game.rules.john.words import BID_CAUSES, quoted
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt, Stake
from game.story.questions import Poll, Stages
from game.systems.john.story.voices import JohnReferee, Voices


@dataclass
class Bidding:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        bid = Poll(
            lambda: self.voices.public.waiting, self._ask_bid, self._bots_bid, self._hear_bid
        )
        return {"struggle": self._struggle, "bid": bid, "won": self._won}

    def _struggle(self) -> None:
        phase = self.voices.public.phase
        if phase != "bidding":
            self.gm.set(stage="finish" if phase == "over" else "turn")
            return
        if self.gm.party.is_hosted:
            self.voices.teach("bid", "gold")
        else:
            self.voices.teach(
                "bid", *["empty"] * (self.voices.outlook(PLAYER).will == 0), "obsession"
            )
        self.gm.set(stage="bid")

    def _ask_bid(self, who: str) -> Prompt:
        view = self.gm.seen(who)
        will = view.cast[who].will or 0
        bids = (f"Win: keep {will - bid}. Lose: keep {will}" for bid in range(1, will + 1))
        stakes = tuple(Stake(None, why) for why in ("Zero wins only if nobody bids more", *bids))
        assert view.bid_cause
        reason = BID_CAUSES[view.bid_cause] if self.voices.is_classic else self._reason
        hints = (self._worth(who),) if self.gm.party.is_hosted else ()
        return Prompt("bid", reason, (Option("Seal my bid", hints, stakes),), secret=True)

    @property
    def _reason(self) -> str:
        view = self.voices.public
        if view.bid_cause == "wake":
            return BID_CAUSES["wake"]
        if view.bid_cause == "failure":
            return "The roll failed"
        usual = BID_CAUSES["waver"] if view.controller else "Nobody is in control"
        return self.gm.at.bid_reason or usual

    def _worth(self, who: str) -> Hint:
        """A phone's form may cover the scene's choices."""
        gold = quoted(option.text for option in self.gm.on_offer(who) if option.is_gold)
        return Hint(f"Your Obsession: {gold}" if gold else "Nothing here serves your Obsession")

    def _hear_bid(self, who: str, answer: Answer) -> None:
        self.gm.queue(do.Bid(who, answer.will), who)
        self.gm.set(newcomers=tuple(each for each in self.gm.at.newcomers if each != who))

    def _bots_bid(self, answers: dict[str, Answer]) -> None:
        view, keen = self.voices.public, []
        for who in (who for who in self.gm.at.tempers if who in view.waiting):
            rng = self.gm.chance("mind", who)
            amount = self.voices.mind(who).bid(self.voices.outlook(who), rng)
            self.gm.queue(do.Bid(who, amount), who)
            keen += [who] * (amount > 0)
        self.gm.set(bid_reason="")
        self.gm.set(stage="won", turns_held=0, keen=tuple(keen), holder=view.controller or "")

    def _won(self) -> None:
        view = self.voices.public
        if view.phase == "over":
            self.gm.set(stage="finish")
            return
        winner = view.controller
        assert winner
        result, name = view.result, view.cast[winner].label
        rolled_off = bool(result and result.kind == "roll_off" and view.result_is_news)
        how = " after a roll-off" * rolled_off
        if winner in self.gm.at.tempers or self.gm.party.is_hosted:
            others = "Nobody else pays" if self.gm.party.is_hosted else "You pay nothing"
            self.gm.say("news", f"{name} wins the bid{how}. {others}", winner)
        if winner not in self.gm.at.tempers:
            paid = self.gm.seen(winner).winning_bid
            self.gm.whisper(winner, f"You take control{how}, for {paid} will", "will")
        self.gm.set(shows_dice=rolled_off, stage="turn")
        self.voices.remark(winner, "takes")
        if not self.voices.is_classic:
            tied = [die.who for die in result.dice] if result and rolled_off else []
            self._take_offence(winner, [self.gm.at.holder, *tied])

    def _take_offence(self, winner: str, seen_to_lose: list[str | None]) -> None:
        """A bot says so only if the room saw it lose, since its bid is a secret."""
        at = self.gm.at
        sore = [bot for bot in at.tempers if bot in seen_to_lose and bot != winner]
        outbid = [bot for bot in (*at.keen, *sore) if bot != winner]
        self.gm.set(grudges={**at.grudges, **dict.fromkeys(outbid, winner)})
        if sore and winner not in at.tempers:
            self.voices.remark(sore[0], "resents", to=winner)
