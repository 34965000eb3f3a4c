from typing import Annotated

from msgspec import Meta

from game.rules.house_rules import HouseRules


class WillpowerRules(HouseRules, frozen=True):
    combat: Annotated[
        bool,
        Meta(title="Combat", description="Wounds, turns, the grid and 5 more will for players."),
    ] = False
    dissonance: Annotated[
        bool,
        Meta(title="Cognitive dissonance", description="The world can challenge a belief."),
    ] = False
    starting_will: Annotated[
        int,
        Meta(ge=1, le=20, title="Starting will", description="For each new player character."),
    ] = 5
