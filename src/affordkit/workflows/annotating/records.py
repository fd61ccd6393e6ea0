"""What is known of one photo. The journal keeps these, and every file of the data set is written from them."""

from affordkit.schema.base import Model
from affordkit.schema.goal import Side
from affordkit.schema.segmenter import Mask

Pixels = tuple[int, int, int, int]


class Instruction(Model):
    """A sentence about one object, with the mask of the part that it means."""

    text: str
    verb: str
    part: str | None = None
    paraphrases: tuple[str, ...] = ()
    mask: Mask | None = None
    mask_box: Pixels | None = None
    mask_score: float | None = None
    corrected: str | None = None
    """In Base64, the mask's file as a person left it before the last strike, if that was not the model's."""
    struck: bool = False


class AnnotatedObject(Model):
    """One object of a photo, with its instructions."""

    label: str
    box: Pixels
    score: float
    """With a checker, the mean of the next two."""
    detector_score: float
    checker_score: float | None = None
    position: Side | None = None
    instructions: tuple[Instruction, ...] = ()
    implicit: str = ""
    struck: bool = False


class PhotoRecord(Model):
    """All objects of one photo, the struck ones included."""

    size: tuple[int, int]
    objects: tuple[AnnotatedObject, ...]
    restruck: bool = False
    """Its strikes have changed since its masks were written."""


def kept(record: PhotoRecord) -> list[AnnotatedObject]:
    """Without what was struck, and without the sentences that a strike has put in doubt."""
    thinned = {each.label for each in record.objects if each.struck}
    objects = []
    for each in (each for each in record.objects if not each.struck):
        # The one on the left is still that when another goes. The one in the middle may not be.
        doubtful = each.position == "middle" and each.label in thinned
        instructions = tuple(asked for asked in each.instructions if not (asked.struck or doubtful))
        # The implicit sentence has the first instruction's verb.
        implicit = "" if each.instructions and each.instructions[0].struck else each.implicit
        objects.append(each.model_copy(update={"instructions": instructions, "implicit": implicit}))
    return objects


def image_file(stem: str) -> str:
    return f"rgb/{stem}.jpg"


def mask_file(stem: str, index: int, turn: int) -> str:
    return f"part_level_mask/{stem}/{stem}_{index}_{turn}.png"
