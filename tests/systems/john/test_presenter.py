import pytest

from game.systems.john.presenter import PRESENTER
from tests.phones.tables import PLAYERS, table_of

TAKEN = [{"do": "wake"}, {"do": "award_control", "who": "ann", "amount": 1}]
TIED = [{"do": "wake"}, *({"do": "bid", "who": who, "amount": 1} for who in PLAYERS)]


def table_after(actions):
    table = table_of("john", dice="typed")
    for action in actions:
        table.act(action)
    return table


@pytest.mark.parametrize(
    ("actions", "others", "own"),
    [
        (TAKEN, "Ann has control", "You have control"),
        ([*TAKEN, {"do": "call_roll"}], "Ann tries it", "You try it"),
        ([*TAKEN, {"do": "lull"}], "Does John doze off?", None),
        ([*TAKEN, {"do": "lull"}, {"do": "faces", "faces": [6]}], "John dozes off", None),
        ([*TAKEN, {"do": "kill"}], "John is dead", None),
        (TIED[:2], "John wakes", "You bid 1"),
        (TIED, "A tie: roll-off", None),
    ],
)
def test_everybody_reads_one_headline_and_only_its_own_voice_is_you(actions, others, own):
    table = table_after(actions)
    for viewer in ("public", "gm", "bo", "ann"):
        expected = own if own and viewer == "ann" else others
        assert PRESENTER.headline(table.view(viewer), viewer).headline == expected


@pytest.mark.parametrize(("actions", "badge"), [(TIED[:2], "Bid in"), (TIED, "Tied")])
def test_a_phones_card_carries_the_tables_tag(actions, badge):
    assert PRESENTER.card(table_after(actions).view("bo"), "ann").badge == badge
