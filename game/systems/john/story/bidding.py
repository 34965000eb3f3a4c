"""The struggle for control of John."""

from dataclasses import dataclass

from game.rules.john import actions as do
from game.rules.john.words import BID_CAUSES
from game.story.pages import PLAYER, Answer, Option, Prompt, Stake
from game.story.referee import Question, Stages
from game.systems.john.story.voices import JohnReferee, Voices


@dataclass
class Bidding:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        bid = Question(self._ask_bid, self._hear_bid)
        return {"struggle": self._struggle, "bid": bid, "won": self._won}

    def _struggle(self) -> None:
        phase = self.voices.public.phase
        if phase != "bidding":
            self.gm.set(stage="finish" if phase == "over" else "turn")
        else:
            self.gm.teach("bid", *["empty"] * (self.voices.outlook(PLAYER).will == 0))
            self.gm.set(stage="bid")

    def _ask_bid(self) -> Prompt:
        view = self.gm.seen(PLAYER)
        will = view.cast[PLAYER].will or 0
        bids = (f"Win: keep {will - bid}. Lose: keep {will}" for bid in range(1, will + 1))
        stakes = tuple(Stake(None, why) for why in ("Zero wins only if nobody bids more", *bids))
        assert view.bid_cause
        return Prompt("bid", BID_CAUSES[view.bid_cause], (Option("Seal my bid", stakes=stakes),))

    def _hear_bid(self, answer: Answer) -> None:
        self.gm.queue(do.Bid(PLAYER, answer.will), PLAYER)
        for who in self.gm.at.tempers:
            amount = self.voices.mind(who).bid(
                self.voices.outlook(who), self.gm.chance("mind", who)
            )
            self.gm.queue(do.Bid(who, amount), who)
        self.gm.set(stage="won", turns_held=0)

    def _won(self) -> None:
        view = self.voices.public
        if view.phase == "over":
            self.gm.set(stage="finish")
            return
        assert view.controller
        result = view.result
        rolled_off = bool(result and result.kind == "roll_off" and view.result_is_news)
        how = " after a roll-off" * rolled_off
        if view.controller == PLAYER:
            paid = self.gm.seen(PLAYER).winning_bid
            self.gm.say("news", f"You take control{how}, for {paid} will", PLAYER, "will")
        else:
            name = view.cast[view.controller].label
            self.gm.say("news", f"{name} wins the bid{how}. You pay nothing", view.controller)
        self.gm.set(shows_dice=rolled_off, stage="turn")
        self.voices.remark(view.controller, "takes")
