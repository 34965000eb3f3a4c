"""A recap as one HTML page that needs nothing beside it and runs no script."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from game.files.errors import BadFile
from game.files.places import asset, typeface_file
from game.files.reading import read_picture_file
from game.files.underlay import Underlay, clear_part
from game.presentation.cover import Cover
from game.presentation.figure_art import figure_svg
from game.presentation.portrait_art import CLOSE_UP, portrait_svg
from game.presentation.portraits import own_picture, portrait_of
from game.presentation.seats import seat_colour
from game.recap.chart import seat_mark, seat_symbol, will_chart
from game.recap.story import Outcome, Part, Passage, Recap
from game.rules.wording import listed
from game.table.pictures import picture_path, pictures_folder

_PICTURE_SIDE = 1600  # twice the page's column, for sharp screens


def as_page(recap: Recap, cover: Cover, save: Path | None) -> str:
    identity = cover.identity
    family, ground = identity.typeface, identity.ground and _art(identity.ground)
    typeface = data_url(typeface_file(family).read_bytes(), "font/ttf") if family else ""
    seats = {part.seen.seat for part in recap.parts}
    seats |= {p.seat for each in recap.chapters for p in each.passages if p.seat is not None}
    names = [f"<bdi>{escape(name)}</bdi>" for name in recap.players]
    rules = "".join(f"<li>{escape(rule)}</li>" for rule in recap.house_rules)
    unknown = '<p class="face-down">Nobody’s will has been shown yet.</p>'
    return Template(_text_of("recap", "page.html")).substitute(
        style=_text_of("recap", "page.css") + identity.as_css(typeface, ground),
        cover=_art(cover.art),
        cover_kind="poster" if cover.picture else "emblem",
        title=escape(recap.title),
        edition=escape(recap.edition),
        dateline=recap.dateline,
        players=f"With {listed(names)}" if names else "No players are at the table",
        house_rules=f'<ul class="rules" aria-label="House rules">{rules}</ul>' if rules else "",
        symbols="".join(map(seat_symbol, sorted(seats))),
        outcome=_outcome(recap.outcome) if recap.outcome else "",
        chart=will_chart(recap) if recap.charted else unknown,
        story="\n".join(_story(recap, save)) or "<p>Nothing has happened yet.</p>",
        casts="\n".join(
            _cast(heading, parts, save, identity.figures) for heading, parts in recap.casts
        ),
        credit=escape(recap.credit),
    )


def _text_of(*parts: str) -> str:
    return asset(*parts).read_text(encoding="utf-8")


def data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _art(name: str) -> str:
    return data_url(asset("art", f"{name}.svg").read_bytes(), "image/svg+xml")


def _outcome(outcome: Outcome) -> str:
    rows = "".join(
        f'<li class="{"won" * each.has_won}">{seat_mark(each.seat)}'
        f"<span><bdi>{escape(each.label)}</bdi><small>{escape(each.reckoning)}</small></span>"
        f"<em>{'Wins' if each.has_won else escape(each.note)}</em><b>{each.points}</b></li>"
        for each in outcome.scores
    )
    remarks = "".join(f"<p>{escape(remark)}</p>" for remark in outcome.remarks)
    return (
        '<section><h2>The result</h2><div class="card outcome">'
        f"<h3>{escape(outcome.verdict)}</h3><ol>{rows}</ol>{remarks}</div></section>"
    )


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
                    yield f"<li>{seat_mark(line.seat)}<span>{escape(line.text)}</span></li>"
                yield "</ul>"
            elif kind != "picture":
                yield from map(_prose, passages)
            elif save:
                for picture in passages:
                    if picture.text not in shown:
                        shown.add(picture.text)
                        path = picture_path(save, picture.text)
                        yield _picture(path, picture.caption, recap.maps.get(picture.text))


def _prose(passage: Passage) -> str:
    paragraphs = "".join(f'<p dir="auto">{escape(line)}</p>' for line in passage.paragraphs)
    return f'<div class="{passage.kind}">{paragraphs}</div>'


def _picture(path: Path, caption: str, underlay: Underlay | None) -> str:
    """Made afresh, since version 0.1 stored pictures with their metadata."""
    from game.files.pictures import cleaned

    try:
        content = read_picture_file(path)
        if underlay and underlay.hides_some:
            if (seen := clear_part(content, underlay, _PICTURE_SIDE)) is None:
                return ""
            url = data_url(seen, "image/jpeg")
        else:
            clean = cleaned(content, path.name, _PICTURE_SIDE)
            url = data_url(clean.content, clean.media_type)
    except BadFile:
        return f'<p class="missing">{caption} belongs here, but is missing or cannot be read.</p>'
    image = f'<img class="picture" alt="" src="{url}">'
    return f"<figure>{image}<figcaption>{caption}</figcaption></figure>"


def _cast(heading: str, parts: list[Part], save: Path | None, figures: str) -> str:
    cards = "\n".join(_card(part, save, figures) for part in parts)
    return f'<section><h2>{heading}</h2><div class="cast">{cards}</div></section>'


def _portrait(part: Part, save: Path | None, figures: str) -> str:
    character, mark = part.seen, seat_mark(part.seen.seat)
    if part.figure:
        url = data_url(figure_svg(figures, part.figure, character.seat).encode(), "image/svg+xml")
        return f'<span class="standing"><img alt="" src="{url}">{mark}</span>'
    if character.portrait is None:
        return mark
    drawn = portrait_svg(portrait_of(character), frame=CLOSE_UP).encode()
    own = own_picture(character, save and pictures_folder(save))
    url = data_url(own.content, own.media_type) if own else data_url(drawn, "image/svg+xml")
    ring = f"--seat: #{bytes(seat_colour(character.seat)).hex()}"
    image = f'<img alt="" src="{url}">'
    return f'<span class="portrait" style="{ring}">{image}{mark}</span>'


def _card(part: Part, save: Path | None, figures: str) -> str:
    entries = "".join(
        f"<dt>{label}</dt>" + "".join(f'<dd dir="auto">{escape(text)}</dd>' for text in texts or ())
        for label, texts in part.sheet
    )
    gone = "<small>gone</small>" if part.is_gone else ""
    face = _portrait(part, save, figures)
    name = f"<h3>{face}<bdi>{escape(part.seen.label)}</bdi>{gone}</h3>"
    sheet = f"<dl>{entries}</dl>" if entries else '<p class="face-down">Face down</p>'
    return f'<article class="card">{name}{sheet}</article>'
