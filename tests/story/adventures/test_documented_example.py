from game.cli.contents import contents_of
from tests.story.samples import ferry


def test_the_example_in_the_manual_is_a_sound_adventure(tmp_path):
    path = tmp_path / "ferry.toml"
    path.write_text(ferry(), encoding="utf-8")
    summary = contents_of(path)
    assert "The Last Ferry" in summary
    assert "2 scenes, 4 choices, 2 endings, 1 NPC" in summary
