import pytest

from game.files.settings import Settings, load_settings, save_settings


def test_numbers_may_be_written_as_text_or_with_a_point(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'{"volume": "35", "text_size": 120.0}')
    assert load_settings() == (Settings(volume=35, text_size=120), None)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"volume": 4',
        b"[]",
        b'{"volume": 900}',
        b'{"mute": "yes"}',
        b"\xff\xfe{",
        b"[" * 9999,
    ],
    ids=lambda content: repr(content[:16]),
)
def test_damaged_settings_give_defaults_are_kept_aside_and_can_be_saved_anew(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "settings damaged.json" in notice
    save_settings(Settings(volume=5))
    assert load_settings() == (Settings(volume=5), None)
    assert (home / "settings damaged.json").read_bytes() == content
