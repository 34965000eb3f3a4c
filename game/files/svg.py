"""SVG is the one kind of picture that Pillow does not read, so it stays a drawing."""

import codecs
from typing import TYPE_CHECKING

from game.files.errors import BadFile

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
# The window draws no `image`, and a photo inside one would bring its own metadata.
_NOT_DRAWN = {"metadata", "title", "desc", "script", "image", "feImage", "foreignObject"}


def is_svg(content: bytes) -> bool:
    start = content[:4096].removeprefix(codecs.BOM_UTF8).lstrip()
    return start.startswith(b"<") and b"<svg" in start


def bare_svg(content: bytes, name: str) -> bytes:
    """Without comments, descriptions, or what an editor noted of its author and their files."""
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(content.lstrip())
        _strip(root)
        if root.tag != "svg":
            raise BadFile(f"{name} is not a picture, though it has one inside it.")
        root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
        return ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise BadFile(f"{name} is a damaged picture: part of it cannot be read.") from error


def _strip(element: "Element") -> None:
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    named = {key.replace(f"{{{_XLINK}}}", "xlink:"): value for key, value in element.items()}
    element.attrib = {key: value for key, value in named.items() if not key.startswith("{")}
    for child in element:
        _strip(child)
    element[:] = [
        child for child in element if not child.tag.startswith("{") and child.tag not in _NOT_DRAWN
    ]
