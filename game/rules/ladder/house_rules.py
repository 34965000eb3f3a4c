from typing import Annotated

from msgspec import Meta

from game.rules.house_rules import HouseRules

FULL_REFRESH = 30


class LadderRules(HouseRules, frozen=True):
    starting_will: Annotated[
        int,
        Meta(ge=1, le=30, title="Starting will", description="A newcomer's will and maximum."),
    ] = 12
    refresh: Annotated[
        int,
        Meta(
            ge=1,
            le=FULL_REFRESH,
            title="Refresh",
            description="Will that a passion wins back; 30 always refills.",
        ),
    ] = 3
    talent_successes: Annotated[
        int,
        Meta(ge=1, le=2, title="Talent successes", description="What an activated talent gives."),
    ] = 1
    recentre_cost: Annotated[
        int,
        Meta(ge=1, le=3, title="Recentre cost", description="Will for a rung toward the centre."),
    ] = 1
    one_passion_die: Annotated[
        bool,
        Meta(title="One passion die", description="One free die, however many passions fit."),
    ] = False
    resources_help: Annotated[
        bool,
        Meta(title="Resources help", description="Using up a resource gives one success."),
    ] = False
