"""A recap as Markdown."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from game.recap.story import Chapter, Outcome, Part, Recap
from game.rules.wording import listed

_MARKUP = re.compile(r"[\\`*_\[\]#|~$]")
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+=.)])")


def _plain(text: str) -> str:
    """One line that Markdown shows as it was typed."""
    text = html.escape(_MARKUP.sub(r"\\\g<0>", " ".join(text.split("\n")).strip()), quote=False)
    return _STARTS_A_BLOCK.sub(r"\1\\\2", text)


def as_markdown(recap: Recap) -> str:
    blocks = [f"# {recap.title}", f"{recap.dateline}. {recap.edition}."]
    if recap.players:
        blocks.append(f"With {listed(map(_plain, recap.players))}.")
    if recap.house_rules:
        blocks.append(f"House rules: {'; '.join(recap.house_rules)}.")
    if recap.outcome:
        blocks += _outcome(recap.outcome)
    blocks.append("## The story")
    for chapter in recap.chapters:
        blocks += _chapter(chapter)
    if not recap.chapters:
        blocks.append("Nothing has happened yet.")
    blocks += _will(recap)
    for heading, parts in recap.casts:
        blocks += [f"## {heading}", *_sheets(parts)]
    blocks += ["---", _plain(recap.credit)]
    return "\n\n".join(blocks) + "\n"


def _outcome(outcome: Outcome) -> Iterator[str]:
    yield f"## {_plain(outcome.verdict)}"
    rows = ["| Who | Points | From | Result |", "|---|--:|---|---|"]
    for each in outcome.scores:
        mark = "Wins" if each.has_won else each.note
        rows.append(f"| {_plain(each.label)} | {each.points} | {each.reckoning} | {mark} |")
    yield "\n".join(rows)
    yield from map(_plain, outcome.remarks)


def _chapter(chapter: Chapter) -> Iterator[str]:
    if chapter.title:
        yield f"### {_plain(chapter.title)}"
    for kind, passages in groupby(chapter.passages, lambda passage: passage.kind):
        if kind == "line":
            yield "\n".join(f"- {_plain(passage.text)}" for passage in passages)
        elif kind != "picture":
            lead = "> **Private note:** " if kind == "private" else ""
            for passage in passages:
                yield from (lead + _plain(line) for line in passage.paragraphs)


def _will(recap: Recap) -> Iterator[str]:
    if recap.charted:
        rows = ["| Character | At first | Lowest | At last |", "|---|--:|--:|--:|"]
        for part in recap.charted:
            will = part.known_will
            rows.append(f"| {_plain(part.seen.label)} | {will[0]} | {min(will)} | {will[-1]} |")
        yield "## Will"
        yield "\n".join(rows)


def _sheets(parts: list[Part]) -> Iterator[str]:
    for part in parts:
        yield f"### {_plain(part.seen.label)}{' (gone)' if part.is_gone else ''}"
        entries = (
            f"- **{label}:** {'; '.join(map(_plain, texts or ()))}" for label, texts in part.sheet
        )
        yield "\n".join(entries) or "This sheet is face down."
