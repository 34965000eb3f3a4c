"""The rules as the game shows them on one key."""

from game.rules.system import Section

CREDIT = "By Michael Sullivan (2002, CC BY 4.0), played here as the Jalathas Edition."

REFERENCE = (
    Section(
        "The Voices",
        (
            "You are all Voices in the head of John, of Minneapolis, fighting over the wheel. "
            "One more person is the GM, who tells the story and judges.",
            "Each Voice keeps three secrets: an Obsession, Skills and Willpower. "
            "You may show any of them when you like.",
            "Take two Skills and 10 Willpower, or three Skills and 7.",
            "The GM prices your Obsession, usually from 1 (easy) to 3 (hard).",
            "Whenever John does it you score that price, no matter who was steering. "
            "The top score wins.",
        ),
    ),
    Section(
        "Rolling",
        (
            "Throw a d6 when John tries something an ordinary person could get wrong.",
            "The Voice in control needs 3 or more if one of its Skills fits, and a 6 if not.",
            "The GM says what fits. Odd, narrow Skills stretch further than broad ones.",
            "Each Willpower spent before the throw adds 1. "
            "Spend 2 with a Skill or 5 without, and no die is needed.",
        ),
    ),
    Section(
        "Bidding",
        (
            "Control is auctioned when John wakes or is hurt, and when the Voice in control "
            "fails a roll or completes its own Obsession.",
            "Bids are secret. Only the highest bidder pays, and takes control.",
            "Voices tied for highest throw a d6 each. The best throw pays and takes control.",
        ),
    ),
    Section(
        "Sleep and the end",
        (
            "After ten dull minutes John may nod off. Every Voice then regains 1 Willpower, "
            "and they bid when he wakes.",
            "The game ends when nobody has any Willpower, or when John dies.",
            "Whoever was in control when John died cannot win.",
        ),
    ),
    Section(
        "Bids",
        (
            "The game opens with John waking and a bid. Nobody regains anything for it.",
            "Zero is a bid. With no Willpower you still bid, roll, score and regain.",
            "Those still tied after a roll-off throw again, and cannot add Willpower.",
            "The Voice in control bids and pays like anyone else. It stays in control, "
            "and to blame, until the bid is settled.",
            "Several reasons to bid at once make one bid.",
            "Completing another Voice's Obsession scores in silence and starts no bid.",
            "You may spend more than a roll needs, and you pay all of it.",
        ),
        ours=True,
    ),
    Section(
        "Sleep and scoring",
        (
            "John sleeps on 4 or more. Asleep, nobody controls him, so his death bars nobody. "
            "Regained Willpower has no cap.",
            "Rolls, bids and the “something happened” key restart the clock. "
            "It only prompts the GM.",
            "A roll bought with the last point is finished. Until the reveal the GM can still "
            "record completions, prices and a death.",
            "Equal top scores share the win. If nobody eligible scored, nobody wins.",
            "A latecomer gets a full sheet. An absent Voice keeps its score, "
            "but neither bids nor keeps the game going.",
            "The GM can end the game at any time.",
        ),
        ours=True,
    ),
)
