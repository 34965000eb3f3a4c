"""A recap as one HTML page that needs nothing beside it and runs no script."""

import mimetypes
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from game.files.errors import BadFile
from game.files.places import asset
from game.files.reading import read_bytes
from game.recap.chart import seat_symbol, will_chart
from game.recap.story import Part, Passage, Recap
from game.rules.wording import listed
from game.table.pictures import picture_path

PICTURE_MEGABYTES = 10


def as_page(recap: Recap, emblem: str, save: Path | None) -> str:
    seats = {part.seen.seat for part in recap.parts}
    seats |= {p.seat for each in recap.chapters for p in each.passages if p.seat is not None}
    names = [f"<bdi>{escape(part.seen.label)}</bdi>" for part in recap.parts if not part.is_gone]
    rules = "".join(f"<li>{escape(rule)}</li>" for rule in recap.house_rules)
    unknown = '<p class="face-down">Nobody’s will has been shown yet.</p>'
    return Template(_text_of("recap", "page.html")).substitute(
        style=_text_of("recap", "page.css"),
        emblem=_data_url(asset("art", f"{emblem}.svg")),
        title=escape(recap.title),
        edition=escape(recap.edition),
        players=f"With {listed(names)}" if names else "Nobody is at the table",
        house_rules=f'<ul class="rules" aria-label="House rules">{rules}</ul>' if rules else "",
        symbols="".join(map(seat_symbol, sorted(seats))),
        chart=will_chart(recap) if recap.charted else unknown,
        story="\n".join(_story(recap, save)) or "<p>Nothing has happened yet.</p>",
        cast="\n".join(map(_card, recap.parts)),
        credit=escape(recap.credit),
    )


def _text_of(*parts: str) -> str:
    return asset(*parts).read_text(encoding="utf-8")


def _data_url(path: Path) -> str:
    kind = mimetypes.guess_type(f"picture{path.suffix}")[0] or "image/png"
    content = read_bytes(path, PICTURE_MEGABYTES, "a picture in a recap")
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _mark(seat: int | None) -> str:
    if seat is None:
        return '<span class="mark nobody"></span>'
    return f'<svg class="mark" aria-hidden="true"><use href="#seat-{seat}"/></svg>'


def _story(recap: Recap, save: Path | None) -> Iterator[str]:
    number, shown = 0, set[str]()
    for chapter in recap.chapters:
        if chapter.title:
            number += 1
            title = f"<bdi>{escape(chapter.title)}</bdi>"
            yield f'<h3 id="scene-{number}"><span>{number}</span>{title}</h3>'
        for kind, passages in groupby(chapter.passages, lambda passage: passage.kind):
            if kind == "line":
                yield '<ul class="lines">'
                for line in passages:
                    yield f"<li>{_mark(line.seat)}<span>{escape(line.text)}</span></li>"
                yield "</ul>"
            elif kind != "picture":
                yield from map(_prose, passages)
            elif save:
                for picture in passages:
                    if picture.text not in shown:
                        shown.add(picture.text)
                        yield _picture(picture_path(save, picture.text))


def _prose(passage: Passage) -> str:
    paragraphs = "".join(f'<p dir="auto">{escape(line)}</p>' for line in passage.paragraphs)
    return f'<div class="{passage.kind}">{paragraphs}</div>'


def _picture(path: Path) -> str:
    try:
        return f'<img class="picture" alt="A picture shown to the table" src="{_data_url(path)}">'
    except BadFile:
        cause = f"it is missing, or over {PICTURE_MEGABYTES} MB"
        return f'<p class="missing">The table was shown a picture here, but {cause}.</p>'


def _card(part: Part) -> str:
    entries = "".join(
        f"<dt>{label}</dt>" + "".join(f'<dd dir="auto">{escape(text)}</dd>' for text in texts or ())
        for label, texts in part.sheet
    )
    gone = "<small>gone</small>" if part.is_gone else ""
    name = f"<h3>{_mark(part.seen.seat)}<bdi>{escape(part.seen.label)}</bdi>{gone}</h3>"
    sheet = f"<dl>{entries}</dl>" if entries else '<p class="face-down">Face down</p>'
    return f'<article class="card">{name}{sheet}</article>'
