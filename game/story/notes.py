"""What the player is told the first time that a rule matters. Each is a title and a few lines."""

NOTES = {
    # Everyone is John
    "voices": (
        "You are a Voice",
        "Several Voices share John's head. Each has a secret Obsession that scores every time "
        "John does it.",
    ),
    "bid": (
        "Bidding for John",
        "Everybody bids Willpower in secret. The highest bidder pays and takes control. "
        "Nobody else pays, and zero is a bid.",
    ),
    "obsession": (
        "Your Obsession",
        "A choice marked in gold completes it. Bid for those scenes, but keep some Willpower "
        "for the roll.",
    ),
    "roll_off": (
        "A roll-off",
        "Tied bidders each throw a die. The highest pays and takes control.",
    ),
    "waver": (
        "John's mind wavers",
        "The Voice in control has just scored, or got John hurt. The GM never says which, and "
        "there is a new bid.",
    ),
    "watch": (
        "Somebody else's turn",
        "A Voice keeps John until it fails, scores or gets him hurt. Watch what it goes for: "
        "you will be asked.",
    ),
    "roll": (
        "Rolling",
        "You need 3 or more on a die with a fitting Skill, and 6 without. Each Willpower spent "
        "beforehand adds 1.",
    ),
    "lethal": (
        "This could kill him",
        "John's death ends the game, and the Voice in control when he dies cannot win.",
    ),
    "dull": (
        "Doing nothing",
        "When nothing happens John may fall asleep, and that gives every Voice 1 Willpower.",
    ),
    "failure": ("A failed roll", "Any failure puts control up for a new bid."),
    "hurt": ("John is hurt", "Whenever John is hurt, the Voices bid again."),
    "score": (
        "Scoring",
        "Completing your own Obsession while in control starts a bid. The others hear only "
        "that John's mind wavers.",
    ),
    "silent_score": (
        "A free point",
        "Your Obsession scores whoever is in control. Nobody else is told.",
    ),
    "sleep": (
        "Sleep",
        "After ten dull minutes the GM throws a die. If John sleeps, every Voice regains "
        "1 Willpower and there is a bid when he wakes.",
    ),
    "empty": (
        "Out of Willpower",
        "You still bid zero, roll and score. The game ends when every Voice has run dry.",
    ),
    "reveal": (
        "The reveal",
        "Most points wins. First, for pride alone, guess what each of the others was after.",
    ),
    # Fight or Persuade
    "ladder_will": (
        "Will",
        "1 will activates a fitting ability for a sure success, or buys a die that succeeds "
        "on 4 or more. Make it last until a rest.",
    ),
    "obstacle": ("Obstacles", "Reach the number in successes. Nobody rolls against you."),
    "edge": (
        "An edge",
        "A tag with + or − is the GM's call. Each + lowers an obstacle by 1, or takes a die "
        "from your rival.",
    ),
    "passion": (
        "Passions",
        "A choice that serves a passion, marked in gold, gives a free die. Win it and your will "
        "refreshes.",
    ),
    "refresh": (
        "A refresh",
        "Winning for a passion restores will, once for each challenge and up to your maximum.",
    ),
    "conflict": (
        "Conflicts",
        "Both sides commit in secret, and more successes wins. Your dice are the size of your "
        "approach: Violence or Persuasion.",
    ),
    "ladder": (
        "The ladder",
        "In a conflict you use Violence or Persuasion. Win or lose, that die grows and the "
        "other shrinks.",
    ),
    "recentre": (
        "Back to the centre",
        "Between challenges you can spend will to step toward d8/d8, never away from it.",
    ),
    "talent": (
        "Ties",
        "A tied conflict goes to the side that activated more talents, the starred "
        "abilities. Otherwise it is a stalemate.",
    ),
    "resource": ("Resources", "Resources give no dice. They open choices that were closed."),
    "rest": ("Rest", "About every six challenges, a rest refills everybody's will."),
    # Willpower
    "beliefs": (
        "Beliefs",
        "Acting on a belief adds up to 2 to a roll, or 1 if it is general. Acting against "
        "one takes away.",
    ),
    "check": (
        "A check",
        "Throw a die, and add what your beliefs give and any will. 5 or more succeeds, and "
        "the total says how well.",
    ),
    "spend": (
        "Spending will",
        "Before any roll you may spend up to 2 will, each adding 1. It comes back only when "
        "the session ends.",
    ),
    "outcomes": (
        "Seven outcomes",
        "From an epic fail at 2 to a critical success at 8. A 4 softens the failure, and a 5 "
        "succeeds at a price.",
    ),
    "contest": (
        "A contest",
        "Both sides spend up to 2 will and throw. The higher total wins; a tie goes again.",
    ),
    "challenge": (
        "A challenged belief",
        "When the world contradicts a belief, that roll is at −2 in place of the bonus.",
    ),
    "exchange": (
        "Change, or refuse",
        "Take the belief that fits what happened, or keep the old one at −2 on every roll on it.",
    ),
    "fight": (
        "A fight",
        "Turn order is rolled once, highest first. Will is also what keeps you standing, "
        "so spend it with care.",
    ),
    "move": (
        "Moving",
        "Move 5 squares, 1 more or fewer for beliefs. Diagonals cost 1; walls and figures block. "
        "End beside a foe to attack.",
    ),
    "attack": (
        "Attacks",
        "An attack is a contest, and whoever loses is wounded by the margin. Two foes beside "
        "you cost you 1.",
    ),
    "wound": (
        "Wounds",
        "A light, medium or heavy wound costs 1, 2 or 3 will. One that leaves a figure at 0 "
        "takes it out of the fight, alive.",
    ),
    "session": ("The session ends", "Will is restored only at the end of a game session."),
    "level_up": ("Levelling up", "Between sessions a character can gain will and a new belief."),
}
