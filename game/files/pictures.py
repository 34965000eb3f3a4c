"""Reads people's pictures. Pillow is slow to load, so import this when a picture is first met."""

import warnings
from contextlib import suppress
from io import BytesIO
from tempfile import TemporaryFile
from typing import NamedTuple

from pi_heif.as_plugin import register_heif_opener
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from game.files.errors import BadFile
from game.files.svg import bare_svg, is_svg

MOST_MEGAPIXELS = 100
LONGEST_SIDE = 4096  # a little over a 4K screen's

_LOSSLESS_PIXELS = 1_000_000
_HEAVY_PIXELS = 25_000_000
_BAND = 128  # rows
_ON_ITS_SIDE = (5, 6, 7, 8)
_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "AVIF")
# Named, because among Pillow's other formats is one that runs a program to be read.
_FORMATS = (
    *("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP", "TIFF"),
    *("ICO", "CUR", "PCX", "PPM", "QOI", "XPM", "TGA"),
)

register_heif_opener()
Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000 // 2  # Pillow refuses at twice this
warnings.filterwarnings("ignore", module=r"PIL\.")  # of sizes we allow, and metadata we drop


class Encoded(NamedTuple):
    content: bytes
    suffix: str
    media_type: str


def decoded(content: bytes, name: str, longest_side: int = LONGEST_SIDE) -> Image.Image:
    """Upright sRGB pixels and nothing else: RGB, or RGBA if any of them is transparent."""
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as image:
            share = min(1, longest_side / max(image.size))
            image.draft(None, (int(image.width * share) or 1, int(image.height * share) or 1))
            image.load()
            with suppress(Exception):  # damaged metadata spoils no pixel
                ImageOps.exif_transpose(image, in_place=True)
            plain = _in_srgb(_shrunk(image, longest_side), image.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise BadFile(
            f"{name} is over the limit of {MOST_MEGAPIXELS} megapixels for a picture."
        ) from None
    except UnidentifiedImageError:
        raise BadFile(
            f"{name} is not a picture this can show. Try a JPEG, PNG, WebP, HEIC, AVIF or SVG."
        ) from None
    except MemoryError:
        raise BadFile(f"{name} is too large for the memory that is free.") from None
    except Exception as error:  # each of Pillow's decoders fails in a way of its own
        raise BadFile(f"{name} is a damaged picture: part of it cannot be read.") from error
    plain.info, plain.format = {}, image.format
    return plain


def upright_size(content: bytes) -> tuple[int, int]:
    """Before any shrinking, of a picture that `decoded` can read."""
    with Image.open(BytesIO(content), formats=_FORMATS) as image:
        with suppress(Exception):  # damaged metadata
            if Image.Image.getexif(image).get(ExifTags.Base.Orientation) in _ON_ITS_SIDE:
                return image.height, image.width
        return image.size


def cleaned(content: bytes, name: str, longest_side: int = LONGEST_SIDE) -> Encoded:
    """The picture as a file that any browser shows, and that tells nothing of where it is from."""
    if is_svg(content):
        return Encoded(bare_svg(content, name), ".svg", "image/svg+xml")
    image, file = decoded(content, name, longest_side), BytesIO()
    is_small_art = (
        image.format not in _PHOTO_FORMATS and image.width * image.height <= _LOSSLESS_PIXELS
    )
    if image.mode == "RGBA" or is_small_art:
        image.save(file, "PNG", compress_level=3)
        return Encoded(file.getvalue(), ".png", "image/png")
    image.save(file, "JPEG", quality=90, subsampling="4:4:4")
    return Encoded(file.getvalue(), ".jpg", "image/jpeg")


def _shrunk(image: Image.Image, longest_side: int) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("LA" if image.mode in ("L", "LA") else "RGBA")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGB")
    is_heavy = image.width * image.height > _HEAVY_PIXELS and longest_side >= LONGEST_SIDE
    if is_heavy and not image.mode.endswith("A"):
        with suppress(OSError):  # no room on the disk
            return _shrunk_by_bands(image, longest_side)
    image.thumbnail((longest_side, longest_side))
    return image


def _shrunk_by_bands(image: Image.Image, longest_side: int) -> Image.Image:
    """By way of a file, so that the large picture and the small are never in memory together."""
    width, height = (max(1, round(side * longest_side / max(image.size))) for side in image.size)
    share = image.height / height
    with TemporaryFile() as bands:
        for top in range(0, height, _BAND):
            rows = min(_BAND, height - top)
            box = 0, top * share, image.width, min(image.height, (top + rows) * share)
            bands.write(image.resize((width, rows), box=box).tobytes())
        bands.seek(0)
        image.close()
        return Image.frombytes(image.mode, (width, height), bands.read())


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    colours = image.convert(image.mode.removesuffix("A")) if alpha else image
    if profile:
        with suppress(ImageCms.PyCMSError):  # a profile that is damaged, or for other inks
            srgb = ImageCms.createProfile("sRGB")
            true = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB")
            colours = true or colours
    if colours.mode != "RGB":  # a needless copy would hold up the window's thread
        colours = colours.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        colours.putalpha(alpha)
    return colours
