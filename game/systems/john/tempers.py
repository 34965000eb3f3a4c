"""The bot Voices: how each one plays, and how it talks."""

from msgspec import Struct


class Temper(Struct, frozen=True, kw_only=True):
    name: str
    sketch: str
    boldness: float = 1.0  # scales its bids
    thrift: float = 1.0  # scales what a point of Willpower is worth to it
    dread: float = 1.0  # scales what dying would cost it
    whim: float = 0.5  # how far a bid strays from its plan
    blurts: float = 0.5  # the chance that it says what it wanted
    takes: tuple[str, ...] = ()
    wins: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()
    sulks: tuple[str, ...] = ()  # {} is the choice that it wanted


TEMPERS = {
    "hothead": Temper(
        name="Blaze",
        sketch="Bids big, fears nothing",
        boldness=1.7,
        thrift=0.7,
        dread=0.15,
        blurts=0.75,
        takes=(
            "Move over. MOVE.",
            "Finally, somebody with a pulse.",
            "Give me the legs.",
            "No time to think. Perfect.",
            "Everybody hold on to something.",
            "I have half an idea, and that's plenty.",
        ),
        wins=("HA!", "That's how it's done.", "Again! Bigger!", "Did everybody see that?"),
        fails=("Who built this body?", "That doesn't count.", "I meant that.", "Stupid knees."),
        sulks=("{} was RIGHT THERE.", "Cowards. I said {}!", "{}! Is nobody listening?"),
    ),
    "miser": Temper(
        name="Penny",
        sketch="Hoards will, loves a nap",
        boldness=0.6,
        thrift=1.5,
        whim=0.3,
        blurts=0.45,
        takes=(
            "I suppose I've paid for it now.",
            "Small steps. Shoes aren't free.",
            "Nobody touch anything. I'm counting.",
            "I'll want a receipt for this.",
            "We'll do this the affordable way.",
            "I have been saving up for a day like this.",
        ),
        wins=("And under budget.", "A bargain.", "Waste not.", "I'll put that in the book."),
        fails=("I want a refund.", "All that, for that.", "Well, there goes the deposit."),
        sulks=("{} would have been better value.", "I had a coupon for {}.", "{}, going to waste."),
    ),
    "schemer": Temper(
        name="The Professor",
        sketch="Plays the odds, says little",
        blurts=0.35,
        takes=(
            "As I calculated.",
            "Observe, and take notes.",
            "We now enter phase two.",
            "If the class will settle down.",
            "I shall need both hands and total silence.",
            "There is a correct answer here.",
        ),
        wins=("Quite.", "Which was to be shown.", "Full marks.", "The model holds."),
        fails=("An outlier.", "The theory is sound. John is not.", "We shan't publish that."),
        sulks=("The literature favours {}.", "For the record, I proposed {}.", "Hm. Not {}, then."),
    ),
    "gambler": Temper(
        name="Lucky",
        sketch="Bids on a whim, trusts the die",
        boldness=1.15,
        thrift=2.2,
        dread=0.45,
        whim=1.4,
        blurts=0.6,
        takes=(
            "Deal me in.",
            "My elbow itches. That means yes.",
            "I've got a feeling about this one.",
            "We're due, folks. We are due.",
            "Somebody blow on John for luck.",
            "Let it ride.",
        ),
        wins=("Never in doubt!", "Pay the man.", "Hot streak!", "The elbow knows."),
        fails=("Double or nothing.", "Cold table.", "So close. So, so close.", "Next one's ours."),
        sulks=("My money was on {}.", "{} was a sure thing!", "Ten bucks says {} would've worked."),
    ),
    "worrier": Temper(
        name="Aunt Joyce",
        sketch="Pays to be sure, shuns danger",
        boldness=0.9,
        thrift=0.35,
        dread=6.0,
        whim=0.3,
        blurts=0.6,
        takes=(
            "Oh, geez. Is it me?",
            "Did he bring a jacket?",
            "I'll just scooch in here.",
            "Nobody panic. I'll do that.",
            "Both hands on John, now.",
            "Ope. Sorry. My turn.",
        ),
        wins=("Oh, thank goodness.", "Well, that's not too bad.", "Can we go home now?"),
        fails=("Uff da.", "I knew it. I just knew it.", "Well, that's different."),
        sulks=(
            "I only thought {} might be nice.",
            "No, it's fine. Never mind {}.",
            "{}? No? Okay.",
        ),
    ),
}

# Not a temper: the yardstick that the thinking bots are measured against.
RANDOM = "random"
