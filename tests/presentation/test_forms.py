import pytest

from game.presentation.forms import Answers, Form, Option, Pick
from game.rules.errors import IllegalAction


@pytest.mark.parametrize(("label", "where"), [("Foe", "under “Foe”"), ("", "from the list")])
def test_a_list_with_nothing_picked_is_named_only_if_it_has_a_name(label, where):
    form = Form(title="", button="", fields=(Pick("foe", label, (Option("0", "Rat"),)),))
    with pytest.raises(IllegalAction, match=f"Choose one {where}"):
        Answers(form, {"foe": ()})
