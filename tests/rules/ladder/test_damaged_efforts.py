"""A damaged save's numbers reach `apply` without having been decided."""

import json

import pytest

from game import BadFile
from game.table.live import LiveTable
from tests.table.test_arbitrary_data import save_of


def inflated(value):
    if isinstance(value, list):
        return [inflated(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: 5000 if key == "free_dice" else inflated(each) for key, each in value.items()}


def test_a_save_that_throws_thousands_of_dice_is_refused(tmp_path):
    records = [json.loads(line) for line in save_of("ladder", 0, tmp_path).splitlines()]
    lines = (json.dumps(inflated(each), ensure_ascii=False, separators=",:") for each in records)
    (path := tmp_path / "changed.wills").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(BadFile, match="dice or successes must be from 0 to 4,000"):
        LiveTable.copy_of(path)
