from pathlib import Path


def ferry():
    """The example in docs/packs.md."""
    manual = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    return manual.split("```toml\n")[1].split("```")[0]
