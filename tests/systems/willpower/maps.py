"""Maps of our own making: two rooms of 4 by 6 squares, with a door between them."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

GREEN, RED, BLUE = (40, 170, 60), (220, 30, 30), (30, 30, 220)
EAST = [(column, row) for column in range(4, 8) for row in range(6)]
DOOR = (4, 2, 4, 3)


def two_rooms(east=RED, side=40):
    picture = Image.new("RGB", (8 * side, 6 * side), GREEN)
    picture.paste(east, (4 * side, 0, 8 * side, 6 * side))
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def points(*pairs, origin=(10, 20)):
    return [{"x": x + origin[0], "y": y + origin[1]} for x, y in pairs]


def vtt_file(path, east=RED, side=40, more_walls=(), **changes):
    """As a cropped export is: away from the origin, and with walls outside the picture."""
    walls = [points((4, -3), (4, 2)), points((4, 3), (4, 6), (30, 6)), *more_walls]
    content = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 10, "y": 20},
            "map_size": {"x": 8, "y": 6},
            "pixels_per_grid": side,
        },
        "line_of_sight": walls,
        "portals": [
            {"bounds": points((4, 3), (4, 2)), "closed": True},
            {"bounds": points((40, 3), (40, 2)), "closed": False},
        ],
        "image": b64encode(two_rooms(east, side)).decode(),
    }
    path.write_text(json.dumps(content | changes), encoding="utf-8")
    return path


def share_of(picture, colour):
    """How much of a picture is nearly this colour."""
    if isinstance(picture, bytes):
        picture = Image.open(BytesIO(picture))
    counts = picture.convert("RGB").getcolors(picture.width * picture.height)
    near = (
        count
        for count, each in counts
        if all(abs(a - b) < 25 for a, b in zip(each, colour, strict=True))
    )
    return sum(near) / (picture.width * picture.height)


def _sized(width, height):
    return {"resolution": {"map_size": {"x": width, "y": height}}}


# What is wrong with a file, and the words that name the cause.
DAMAGE = [
    (_sized(101, 6), "101 by 6 squares, over the limit of 100"),
    (_sized(0, 6), "map_size"),
    (_sized(1e300, 6), "over the limit of 100"),
    ({"resolution": None}, "resolution"),
    ({"image": ""}, "no picture"),
    ({"image": "abcde"}, "not valid base64"),
    ({"image": b64encode(b"words").decode()}, "is not a picture"),
    ({"image": b64encode(two_rooms()[:200]).decode()}, "damaged picture"),
    ({"line_of_sight": [[{"x": "near", "y": 0}]]}, "line_of_sight"),
    ({"line_of_sight": [points((0, 0), (1e99, 0))]}, "must lie within"),
    ({"line_of_sight": [points((0, 0), (8, 5)) * 2000]}, "40,000 pieces"),
    ({"portals": [{"bounds": points((1, 1))}]}, "bounds"),
]
