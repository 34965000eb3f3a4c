from typing import Annotated

from msgspec import Meta

from game.rules.house_rules import HouseRules

USUAL_PRICES = range(1, 4)
FREE_PRICES = range(11)


class JohnRules(HouseRules, frozen=True):
    sleep_on: Annotated[
        int,
        Meta(ge=1, le=6, title="Sleep on", description="John dozes off on this face or higher."),
    ] = 4
    dull_minutes: Annotated[
        int,
        Meta(ge=0, le=60, title="Dull minutes", description="Before a sleep check; 0 is no clock."),
    ] = 10
    free_scoring: Annotated[
        bool,
        Meta(title="Free scoring", description="Prices from 0 to 10, and one-off awards."),
    ] = False
    last_turn: Annotated[
        bool,
        Meta(title="Last turn", description="Whoever bids the last point gets to play it out."),
    ] = False
    show_winning_bid: Annotated[
        bool,
        Meta(title="Show the winning bid", description="The table learns what control cost."),
    ] = False
    quiet_rolls: Annotated[
        bool,
        Meta(title="Quiet rolls", description="The table sees only the die and the verdict."),
    ] = False

    @property
    def prices(self) -> range:
        return FREE_PRICES if self.free_scoring else USUAL_PRICES
