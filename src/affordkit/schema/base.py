"""What every value type is built from."""

import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from affordkit.schema.errors import InputError

T = TypeVar("T")

MAX_NAME_LENGTH = 200
MAX_PIXEL = 1_000_000_000
"""Far beyond any image, and small enough that areas and distances stay exact enough to compare."""


class Model(BaseModel):
    """A frozen value that refuses unknown fields and NaN."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )


class _RaisesInputError(type(BaseModel)):  # type: ignore[misc]
    def __call__(cls, **fields: Any) -> Any:
        try:
            return super().__call__(**fields)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, (cls.__name__, *fault["loc"])))
            raise InputError(f"{where}: {fault['msg'].removeprefix('Value error, ')}") from None


# Type checkers cannot follow a metaclass that pydantic gives no public name.
_METACLASS: dict[str, Any] = {"metaclass": _RaisesInputError}


class Typed(Model, **_METACLASS):
    """A value that programs write out, so that a slip in it is an InputError like any other."""


def tidy(name: str) -> str:
    """One spelling per name: lower case, composed accents, single spaces."""
    return " ".join(unicodedata.normalize("NFC", name).lower().split())


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty")
    if "\0" in text:
        raise ValueError("it holds a NUL character")
    return text.strip()


def _one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Label = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_filled)]
"""A short text that keeps its letter case, such as a scene id."""

Name = Annotated[Label, AfterValidator(tidy)]
Many = Annotated[tuple[T, ...], BeforeValidator(_one_or_many)]
"""A list, for which a single text may stand."""

Probability = Annotated[float, Field(gt=0, le=1, strict=True)]


def _within_limit(number: float) -> float:
    if abs(number) > MAX_PIXEL:
        raise ValueError(f"{number:g} is no pixel position: the limit is {MAX_PIXEL:,} either way")
    return number


Pixel = Annotated[float, AfterValidator(_within_limit)]


def _ordered(box: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    if box[0] > box[2] or box[1] > box[3]:
        raise ValueError("a box is its corners x0 y0 x1 y1, not a corner and a size")
    return box


Box = Annotated[tuple[Pixel, Pixel, Pixel, Pixel], AfterValidator(_ordered)]
"""Pixel corners x0 y0 x1 y1 in the upright image."""

Point = tuple[Pixel, Pixel]
Vector = tuple[float, float, float]
