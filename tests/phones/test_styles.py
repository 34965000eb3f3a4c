import re
from pathlib import Path

from game.presentation.identity import HOUSE

PAGE = Path(__file__).parents[2] / "assets" / "phone"


def test_every_colour_that_the_page_uses_is_given_one():
    """One that is not would leave its panel see-through."""
    text = HOUSE.as_css("", "") + "".join(each.read_text("utf-8") for each in PAGE.glob("*.*s"))
    used = set(re.findall(r"var\((--[\w-]+)\)", text))
    assert "--edge" in used and used <= set(re.findall(r"(--[\w-]+)[:\"]", text))
