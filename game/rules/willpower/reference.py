"""The rules as the game shows them on one key."""

from game.rules.system import Section

CREDIT = "By Tom F."

REFERENCE = (
    Section(
        "Belief and will",
        (
            "Here, believing a thing hard enough can take you beyond what a body should manage.",
            "The GM describes the world. You bring 5 will and three beliefs that the GM accepts.",
            "Your will comes back when a game session ends.",
            "Between sessions the GM may level you up: more will, and a belief you both agree on.",
        ),
    ),
    Section(
        "Checks and contests",
        (
            "Throw a d6 when nobody knows how something will turn out.",
            "First the GM gives from −2 to +2 for how well the deed suits your beliefs. "
            "A general belief is never worth more than +1.",
            "Then you may spend 1 or 2 will, belief or no belief. Each adds 1.",
            "2 or less is an epic fail, 3 a failure and 4 a mitigated failure.",
            "5 is a success with complications, 6 a simple success, "
            "7 a success with added benefits, and 8 or more a critical success.",
            "In a contest both sides get a modifier, spend and throw. "
            "The higher total wins, and a tie is thrown again.",
        ),
    ),
    Section(
        "Combat (optional)",
        (
            "NPCs have beliefs too. Their will is how hard they are: 3 or 4, or 10 for an epic "
            "foe. The GM spends it when they act on a belief.",
            "Player characters have 5 more will, which makes 10.",
            "A light, medium or heavy wound costs 1, 2 or 3 will. "
            "Wounds mostly come of a total of 4 or less.",
            "A move on the grid is 5 squares; beliefs can make it 4 or 6.",
            "You can throw for turn order, and spend will on that throw.",
        ),
    ),
    Section(
        "Cognitive dissonance (optional)",
        (
            "You may hold a belief that the world does not share. "
            "When the world challenges it, you roll at −2 and get no bonus.",
            "The GM then offers you a belief that fits what happened. "
            "Refuse it, and the old one is at −2 on every roll.",
        ),
    ),
    Section(
        "Rulings on rolls",
        (
            "The GM gives one net modifier, however many beliefs apply. It never touches your "
            "will, and a general belief can still be −2.",
            "A 1 or a 6 on the die is only a number.",
            "A tie keeps its modifiers and spends, which are paid once. "
            "Contests do not use the seven outcomes.",
            "A refused belief stays at −2, whatever the GM gives, until it is exchanged.",
            "Will returns only when the GM ends the session, not when a save is opened.",
            "An NPC's beliefs and will are secret until the GM shows them. "
            "Its modifier and spend are said aloud.",
        ),
        ours=True,
    ),
    Section(
        "Rulings on combat",
        (
            "The game suggests a light wound on 4, medium on 3 and heavy below that; a contest's "
            "loser takes the margin, up to 3. The GM confirms, changes or waives it.",
            "Will stops at 0. A wound that leaves you there puts you out of the fight, alive. "
            "Spending your last will does not.",
            "Combat's 5 will sit on top of your levelled maximum. Switching combat on raises only "
            "the maximum; switching it off trims your will to fit.",
            "Turn order is thrown once a fight, highest first. Those tied throw again, keeping "
            "their spends. Latecomers go last.",
            "A diagonal step costs 1, and a move can be split within your turn. Walls and figures "
            "in view block. The GM can put any figure anywhere.",
            "A hidden figure blocks nothing and is missing from the table's turn order. "
            "A hidden NPC's checks are secret, and it must come into view for a contest.",
        ),
        ours=True,
    ),
)
