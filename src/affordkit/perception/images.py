"""The one image loader: whatever comes in, an upright 8-bit RGB photo comes out."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array, Photo

ImageSource: TypeAlias = "str | os.PathLike[str] | Image.Image | Array | Photo"

MAX_PIXELS = 80_000_000
SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".bmp", ".gif", ".tif", ".tiff", ".ppm", ".pgm"}
)
_UNREADABLE_SUFFIXES = frozenset({".heic", ".heif"})
# Naming the formats keeps Pillow from handing a file to an outside program, as it does for EPS.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "BMP", "GIF", "TIFF", "PPM")
_IMAGENET_MEAN, _IMAGENET_SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)


def load_image(source: ImageSource) -> Photo:
    """Read a path, a Pillow image, or an RGB array of height x width x channels."""
    if isinstance(source, Photo):
        return source
    if isinstance(source, np.ndarray):
        return Photo(_rgb(_from_array(source)))
    if not isinstance(source, str | os.PathLike | Image.Image):
        raise InputError(f"an image is a path, a Pillow image or a NumPy array, not {type(source).__name__}")
    name = str(getattr(source, "filename", "")) or None if isinstance(source, Image.Image) else os.fspath(source)
    try:
        if isinstance(source, Image.Image):
            return Photo(_upright(source, name), name)
        Image.init()
        with Image.open(Path(source).expanduser(), formats=[f for f in _FORMATS if f in Image.OPEN]) as image:
            return Photo(_upright(image, name), name)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_large(name) from None
    except UnidentifiedImageError:
        raise InputError("this is not an image that can be read", file=name, mend="Save it as JPEG or PNG") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        reason = getattr(error, "strerror", None)
        raise InputError(f"cannot be read: {reason}" if reason else f"it is damaged: {error}", file=name) from None


def find_images(paths: Iterable[str | os.PathLike[str]]) -> list[tuple[Path, str]]:
    """The given files, and the images in and below the given folders, each with a name that is its own."""
    found: dict[Path, str] = {}
    for path in (Path(given).expanduser() for given in paths):
        if path.is_file():
            found[path] = path.name
        elif not path.is_dir():
            raise InputError("there is no such file or folder", file=str(path))
        elif inside := _images_in(path):
            found.update({path / file: file.as_posix() for file in inside})
        else:
            raise InputError("it holds no images", file=str(path), mend=f"Looked for {' '.join(sorted(SUFFIXES))}")
    distinct = len(set(found.values())) == len(found)
    return [(path, name if distinct else path.as_posix()) for path, name in found.items()]


def shrunk(image: Image.Image, longest: int) -> Image.Image:
    """The image itself if it is small enough, else a copy with that longest side."""
    if (factor := longest / max(image.size)) >= 1:
        return image
    size = (max(round(image.width * factor), 1), max(round(image.height * factor), 1))
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2.0)


def padded(image: Image.Image) -> Image.Image:
    """Grey at the bottom or right makes it square. A panorama is left longer, since it would shrink too much."""
    side = min(max(image.size), 2 * min(image.size))
    canvas = Image.new("RGB", (max(image.width, side), max(image.height, side)), (128, 128, 128))
    canvas.paste(image)
    return canvas


def _images_in(folder: Path) -> list[Path]:
    """Those that cannot be read are listed too, so that they get reported. Hidden files are not."""
    files = (f.relative_to(folder) for f in folder.rglob("*") if f.suffix.lower() in SUFFIXES | _UNREADABLE_SUFFIXES)
    return sorted(f for f in files if not any(part.startswith(".") for part in f.parts) and not (folder / f).is_dir())


def _too_large(name: str | None) -> InputError:
    return InputError(f"the image is over the limit of {MAX_PIXELS // 10**6} megapixels", file=name, mend="Shrink it")


def _check_size(width: int, height: int, name: str | None = None) -> None:
    if width * height > MAX_PIXELS:
        raise _too_large(name)
    if not width * height:
        raise InputError("the image has no pixels", file=name)


def _upright(image: Image.Image, name: str | None) -> Image.Image:
    _check_size(*image.size, name)
    return _rgb(ImageOps.exif_transpose(image))


def _rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion clips these at 255.
        image = Image.fromarray(_eight_bits(np.asarray(image)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _from_array(array: Array) -> Image.Image:
    pixels = array[..., 0] if array.ndim == 3 and array.shape[2] == 1 else array
    if not (pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (3, 4))):
        raise InputError(
            f"an array of shape {array.shape} is no image", mend="Give height x width x 1, 3 or 4 channels"
        )
    _check_size(pixels.shape[1], pixels.shape[0])
    return Image.fromarray(_eight_bits(pixels))


def _eight_bits(values: Array) -> Array:
    """Cameras put 10, 12 or 14 bits into 16, so the depth is read from the values and not from their type."""
    if values.dtype == np.uint8:
        return values
    if values.dtype.kind not in "buif" or not np.isfinite(values).all() or values.min() < 0 or values.max() > 65535:
        raise InputError("pixel values must be numbers from 0 to 1, 255 or 65535", mend="Undo any normalisation")
    top = float(values.max())
    whites = (255, 1023, 4095, 16383, 65535)
    white = 1 if top <= 1.001 and values.dtype.kind in "bf" else next(white for white in whites if top <= white)
    return np.asarray((values.astype(np.float32) * (255 / white)).round().clip(0, 255), dtype=np.uint8)


def normalised(image: Image.Image, size: tuple[int, int]) -> Array:
    """At this size and on ImageNet's scale, as height x width x channels."""
    pixels = np.asarray(image.resize(size, Image.Resampling.BICUBIC), np.float32) / 255
    return np.asarray((pixels - _IMAGENET_MEAN) / _IMAGENET_SPREAD)
