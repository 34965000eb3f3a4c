"""The rules as the game shows them on one key."""

from game.rules.system import Section

CREDIT = "From an unfinished, unsigned draft. Our rulings fill what it left open."

REFERENCE = (
    Section(
        "Characters",
        (
            "You run on will. Your abilities spend it, and your passions win it back.",
            "An ability is a skill, training or knowledge that sets you apart. "
            "A talent is one in the world's top 5%: few people have one, and hardly any have two.",
            "A passion is something you would fight for. Make it specific.",
            "Resources are uncommon things you own. They can be gained, lost, taken and used up.",
        ),
    ),
    Section(
        "Challenges",
        (
            "An obstacle is the world in your way: a number of successes to reach. "
            "A conflict sets characters against each other.",
            "Pay 1 will for each ability that fits, and it is a sure success.",
            "Pay 1 will for each die. Against an obstacle, 4, 5 and 6 succeed.",
            "Commit all your will before any die is thrown.",
            "A passion that fits adds a free die, and refreshes your will if you come out on top.",
        ),
    ),
    Section(
        "The ladder",
        (
            "Your rung sets your Violence and Persuasion dice: "
            "d12/d4, d10/d6, d8/d8, d6/d10 or d4/d12. You begin on d8/d8.",
            "Violence in a conflict takes you a rung toward d12/d4, Persuasion one toward d4/d12.",
            "Will can buy a step toward the centre, but never a step away.",
        ),
    ),
    Section(
        "Will",
        (
            "You begin with 12, your maximum. The GM gives an NPC any amount.",
            "Every passion that fits gives a die, but a challenge refreshes you once: "
            "3 will, up to your maximum. The GM says what fits.",
            "With no will you play on, and still get passion dice.",
            "A step toward the centre costs 1, between challenges only.",
            "About every six challenges the GM can call a rest, which refills everybody.",
        ),
        ours=True,
    ),
    Section(
        "Obstacles and conflicts",
        (
            "Obstacles use d6 and leave the ladder alone. You may buy dice without an ability.",
            "In a conflict, agree the stakes. Everybody then commits an approach, abilities, "
            "passions and dice in secret, and all is shown at once.",
            "All your dice have your approach's size and succeed on 4 or more. More successes win.",
            "A talent works like any ability, but the side that activated more of them wins a tie. "
            "Any other tie is a stalemate: the will is gone and nobody refreshes.",
            "Everybody in a conflict moves, win or lose, dice or none. Nobody falls off the ends.",
            "Helpers add their successes together. Each pays and refreshes alone.",
        ),
        ours=True,
    ),
    Section(
        "Sheets",
        (
            "Start with about three abilities, two passions and one resource.",
            "Resources open doors in the story and give no dice. A stolen one changes sheets; "
            "a lost or used one stays, struck out.",
            "Players' sheets are public. An NPC shows only its name and rung "
            "until the GM reveals the rest.",
        ),
        ours=True,
    ),
)
