from typing import Annotated

from msgspec import Meta

from game.rules.house_rules import HouseRules

USUAL_PRICES = range(1, 4)
USUAL_PRICE = 2  # of a written Obsession, until the GM prices it
FREE_PRICES = range(11)
THREE_PRICES = (1, 2, 3)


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
    starting_will: Annotated[
        int,
        Meta(ge=4, le=30, title="Starting Willpower", description="A third Skill costs 3 of it."),
    ] = 10
    skilled_on: Annotated[
        int,
        Meta(ge=2, le=6, title="With a Skill", description="The total that a roll needs."),
    ] = 3
    unskilled_on: Annotated[
        int,
        Meta(ge=2, le=6, title="Without a Skill", description="The total that a roll needs."),
    ] = 6
    three_obsessions: Annotated[
        bool,
        Meta(title="Three Obsessions", description="New Voices have three, worth 1, 2 and 3."),
    ] = False
    guess_points: Annotated[
        int,
        Meta(ge=0, le=3, title="Guess points", description="For guessing another's Obsession."),
    ] = 0

    @property
    def obsessions_each(self) -> int:
        return len(THREE_PRICES) if self.three_obsessions else 1

    @property
    def prices(self) -> range:
        return FREE_PRICES if self.free_scoring else USUAL_PRICES
