import pytest

from game.cli.contents import contents_of
from tests.story.adventures.test_check import refusal
from tests.story.parties import LOCK
from tests.story.samples import RAFT, loaded


def test_a_partys_pack_says_what_it_holds_and_draws_no_warning(tmp_path):
    assert loaded(tmp_path, LOCK).resources == ("Windlass", "Lantern")
    (summary,) = contents_of(tmp_path / "pack.toml").splitlines()
    assert "4 ready-made heroes" in summary


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('["brawl", "haul"]', '["brawl", "hual"]', "line 16, hero 2: the tag “hual” has no entry"),
        ('name = "Rafe"', 'name = "Pia"', "heroes: two are called “Pia”"),
        ('name = "Rafe"', 'name = "Rafe"\nwill = 3', "hero 4: the rules set"),
        ('name = "Rafe"', 'nmae = "Rafe"', "hero 4: Object contains unknown field `nmae`"),
        ('[[heroes]]\nname = "Rafe"', '[npcs.rafe]\nname = "Rafe"', "needs 4 to pick from"),
        ("[fits]", '[hero]\nname = "Al"\n[fits]', "not both"),
        ('{ name = "Fighting", ', "{ ", "fit “brawl”: Object missing required field `name`"),
        ('"Fighting"', '"Boats and swimming"', "fits: two are called"),
        ("{hero} finds", "{heor} finds", "scene “gates”: nothing fills in “{heor}” (is it"),
        ("The barge is due", "{hero} is due", "from the first scene on"),
    ],
)
def test_a_mistake_in_it_is_placed_and_explained(tmp_path, old, new, told):
    assert old in LOCK
    assert told in refusal(tmp_path, LOCK.replace(old, new, 1))


def test_fits_are_only_for_a_party(tmp_path):
    assert "for a party" in refusal(tmp_path, RAFT + '[fits.tie]\nname = "Knots"')


def test_a_fit_that_no_choice_uses_draws_a_warning(tmp_path):
    loaded(tmp_path, LOCK.replace("[fits]", '[fits]\ncook = { name = "Cooking" }'))
    assert "fit “cook”: the tag “cook” matches no choice" in contents_of(tmp_path / "pack.toml")
