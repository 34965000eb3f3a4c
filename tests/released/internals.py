"""Every use that these tests make of a module that is not public.

When code moves, change this file and nothing else here. The keys of what it returns are those of
the recorded values, so they stay as they are even if the names that they are read from change.
"""

import msgspec
from typer.main import get_command

from game.cli.app import app
from game.files.settings import load_settings
from game.phones.phones import Phones
from game.phones.seating import Seating
from game.rules.ladder.words import REST_EVERY
from game.rules.limits import NOTE_LETTERS
from game.rules.registry import system_named
from game.rules.willpower.grid import SPEEDS
from game.story.oracle import DECKS, FREE_PLAY, YES_FACES, Oracle
from game.story.pages import Answer
from game.systems.john.guests import guests
from game.systems.ladder.extras import OPEN_CONFLICTS
from game.systems.solo import load_adventure, part_for, resume
from game.table.chance import Throws
from game.table.live import JOURNAL, MAP, NARRATION, NOTES, PICTURE, TITLE, LiveTable
from game.table.pictures import picture_path
from game.table.roster import read_roster
from tests.games import SYSTEM_KEYS, presenter_for

NOTE_KINDS = {
    "title": TITLE,
    "narration": NARRATION,
    "picture": PICTURE,
    "notes": NOTES,
    "journal": JOURNAL,
    "map": MAP,
}
RULE_NOTES = {key: note for game in SYSTEM_KEYS for key, note in part_for(game).notes.items()}

# The interface


def command_line():
    return get_command(app)


def action_types(system):
    return system_named(system).actions


def amounts_for_screens():
    """Those that no action, view or command brings out."""
    return {"rest_every": REST_EVERY, "note_letters": NOTE_LETTERS, "speeds": list(SPEEDS)}


def event_as_read(system, event):
    return msgspec.convert(event, system_named(system).any_event)


def repeat_undone_faces_for_anybody(monkeypatch):
    def rewound(throws, origins):
        return Throws(origins[0][1].throw if origins else throws.made)

    monkeypatch.setattr(Throws, "owing", rewound)


# What a save holds beside its events


def extras(save):
    table = LiveTable.copy_of(save)
    return {
        "dice": table.dice_mode,
        "notes": {
            viewer: {name: table.notes(kind, viewer) for name, kind in NOTE_KINDS.items()}
            for viewer in ("public", "gm")
        },
        "story": [moment.note.text for moment in table.story("public") if moment.note],
        "picture_bytes": {
            kind: picture_path(save, name).stat().st_size
            for kind in ("picture", "map")
            if (name := table.latest_note(NOTE_KINDS[kind]))
        },
        "open_conflicts": bool(table.extra(OPEN_CONFLICTS)),
        "bots": guests(table) if table.view().system == "john" else {},
        "oracle": _oracle_carrying_on(table) if table.mode == "free_play" else None,
    }


def _oracle_carrying_on(table):
    """Its next answers, and how far each deck is then drawn. The cards' words may change."""
    oracle = Oracle(table)
    replies = [oracle.ask("And now?", odds) for odds in YES_FACES]
    for deck in DECKS:
        oracle.prompt(deck)
    return {
        "replies": [[reply.face, reply.verdict] for reply in replies],
        "drawn": table.extra(FREE_PLAY).drawn,
    }


class Adventure:
    """A saved adventure, taken up in memory."""

    def __init__(self, save):
        self.table = LiveTable.copy_of(save)
        self._referee = resume(self.table)

    def position(self):
        """The last memo, as the game has understood it."""
        return self._referee.at

    def answer(self, option=0, will=0, square=None, aside=False):
        square = square and tuple(square)
        self._referee.answer(Answer(option=option, will=will, square=square, aside=aside))

    def asks(self):
        """Runs on to the next question, and gives it with its page."""
        self._referee.run()
        page, prompt, ending = self._referee.page, self._referee.prompt, self._referee.ending
        return {
            "title": page.title,
            "prose": [[beat.kind, beat.text, beat.who, beat.tone] for beat in page.beats],
            "rule_notes": [RULE_NOTES[key].title for key in page.notes],
            "journey": [[hint.text, hint.tone] for hint in page.journey],
            "shows_dice": page.shows_dice,
            "kind": prompt.kind,
            "question": prompt.question,
            "options": [_option(option) for option in prompt.options],
            "squares": [list(square) for square in prompt.squares],
            "aside": prompt.aside,
            "ending": ending and [ending.title, ending.mood],
            "can_undo": self._referee.can_undo,
        }


def _option(option):
    return {
        "text": option.text,
        "hints": [[hint.text, hint.tone] for hint in option.uncapped or option.hints],
        "chances": [str(stake.chance) for stake in option.stakes],
    }


def rule_note_title(key):
    return RULE_NOTES[key].title


# Other files


def pack_as_read(path):
    return load_adventure(path)


def table_from_roster(path):
    roster = read_roster(path)
    table = LiveTable.new(roster.system, seed=1, house_rules=roster.house_rules)
    roster.seat_at(table)
    return table


def settings_and_notice():
    return load_settings()


# Phones


def last_address(save):
    saved = Seating(LiveTable.copy_of(save).game_id).saved
    return [saved.host, saved.port]


class PhoneServer:
    """A save's game, in memory, served on a free port of this machine's loopback."""

    def __init__(self, save):
        self.table = LiveTable.copy_of(save)
        self._phones = Phones(self.table, presenter_for(self.table.system.key), "127.0.0.1", 0)
        self.url, self.tick, self.close = self._phones.url, self._phones.tick, self._phones.close

    def let_in(self):
        self._phones.let_in(self._phones.knocks[0])

    def agree(self):
        self._phones.settle(self._phones.claims[0], agreed=True)

    def claims(self):
        return [
            [claim.who, claim.made.what, claim.made.note, claim.made.is_silent, claim.after]
            for claim in self._phones.claims
        ]


def limit_grids_as_released(monkeypatch):
    """The scripts try a grid of 41 squares, which was one too many then."""
    monkeypatch.setattr("game.rules.willpower.decide_grid.MOST_SQUARES", 40)
