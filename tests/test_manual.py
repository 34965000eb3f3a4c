"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
EXAMPLES = [
    pytest.param(code, id=name)
    for name, page in PAGES.items()
    for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_a_python_example_runs_and_checks_itself(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in code
    exec(code, {})


def test_every_link_leads_to_a_file():
    links = [
        page.parent / link
        for page in PAGES.values()
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


def _anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_to_a_section_finds_its_heading():
    links = [
        (page.parent / file if file else page, anchor)
        for page in PAGES.values()
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    ]
    assert links and [link for link in links if link[1] not in _anchors(link[0])] == []


def test_every_picture_is_shown_and_the_readme_leads_to_every_page():
    manual = "".join(page.read_text("utf-8") for page in PAGES.values())
    assert set(re.findall(r"pictures/([\w.]+)\)", manual)) == {
        each.name for each in (ROOT / "docs" / "pictures").iterdir()
    }
    readme = PAGES["README.md"].read_text("utf-8")
    assert {"README.md", *re.findall(r"docs/([\w-]+\.md)", readme)} == set(PAGES)
