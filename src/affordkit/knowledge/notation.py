"""Takes off what data sets and simulators write around a name: ids, sense numbers, paths, glosses and alternatives."""

import re
from typing import NamedTuple

_SYNSET = re.compile(r"\.n\.\d\d(?!\d)")
_MACHINE_MADE = re.compile(
    r"""
      \.(?:obj|urdf|sdf|xml|usd[acz]?|gl[bt]f?|fbx|stl|ply|dae)$      # mug.urdf
    | \((?:clone|instance)\)                                          # Mug(Clone)
    | [\W_][0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}(?![^\W_])   # a UUID
    | [-_#:@.](?:(?=[a-f]*\d)[0-9a-f]{6,}|[a-f]{8,})(?![^\W_])        # Mug_8e2a0c1f
    | _bar_(?:_minus_|_plus_|_)\d.*                                   # Mug_bar__minus_01_dot_20, from PDDL
    | ^(?:\d+-[a-z]_|n\d{8}[\W_]|(?-i:SM_|BP_|SK_))                   # 065-a_cups, n03063599 mug, SM_Mug
    """,
    re.IGNORECASE | re.VERBOSE,
)
_POSITIONED = re.compile(r"([^|]+)(?:\|[-+ ]?[\d.]+){3}(?:\|([^|]+))?")
"""`Apple|-01.2|+00.9|+02.1`, and what was made of it: `...|AppleSliced_1`."""
_MODEL_CODE = re.compile(r"(.+)_([a-z]{6})_\d+")
"""`apple_agveuv_0`. A word may have six letters too, so this is only tried second."""
_GLOSS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ALTERNATIVE = re.compile(r"(?<!\b[wW])(?<!\d)/|;|[ _]or[ _]")
_PLAIN = re.compile(r"[a-z ]*")


class Notation(NamedTuple):
    """The words of a label that people chose."""

    names: tuple[str, ...]
    """Each thing that it may be: two, for `Bowl/Basin`."""
    gloss: str = ""
    """What stood in brackets."""


def parse(label: str) -> Notation:
    if _PLAIN.fullmatch(label) and " or " not in label:
        return Notation((label,))
    text = label.strip()
    if positioned := _POSITIONED.fullmatch(text):
        text = positioned[2] or positioned[1]
    if text.startswith("/"):
        text = text.rstrip("/").rpartition("/")[2]
    text = _MACHINE_MADE.sub(" ", _SYNSET.split(text)[0])
    gloss, outside = " ".join(_GLOSS.findall(text)), _GLOSS.sub(" ", text)
    if not any(map(str.isalpha, outside)):
        gloss, outside = "", gloss
    names = tuple(name.strip(" _") for name in _ALTERNATIVE.split(outside) if any(map(str.isalpha, name)))
    return Notation(names or (label,), gloss.replace("_", " ") if any(map(str.isalpha, gloss)) else "")


def without_model_code(name: str) -> str | None:
    found = _MODEL_CODE.fullmatch(name)
    return found[1] if found and sum(map(found[2].count, "aeiou")) <= 3 else None
