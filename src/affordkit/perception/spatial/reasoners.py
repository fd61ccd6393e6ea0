"""Two engines for one rule: a part is placed if some whole exists, and the part is in both ranges of it."""

import re
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

import numpy as np

from affordkit.schema.errors import InputError, MissingExtraError, did_you_mean
from affordkit.schema.vision import Attachments, Layout

Provenance = Literal["topkproofs", "minmaxprob", "addmultprob"]
"""Scallop's names for the ways to combine probabilities. The first is exact when `proofs` covers every whole."""


class NumpyReasoner:
    """Computes the built-in spatial rule exactly, in closed form."""

    def __init__(self, *, provenance: Provenance = "topkproofs", proofs: int | None = None) -> None:
        self._provenance, self._proofs = provenance, proofs

    def attach(self, layout: Layout) -> Attachments:
        parts = np.array([part.probability for part in layout.parts], dtype=float)
        wholes = np.array([whole.probability for whole in layout.wholes], dtype=float)
        if self._provenance == "minmaxprob":
            attached = np.minimum(np.minimum(layout.across, layout.up), np.minimum(parts[:, None], wholes))
            return Attachments(attached, attached.max(axis=1, initial=0))
        support = wholes * layout.across * layout.up
        attached = parts[:, None] * support
        if self._provenance == "addmultprob":
            return Attachments(attached, attached.sum(axis=1).clip(max=1))
        strongest = -np.sort(-support, axis=1)[:, : self._proofs]
        return Attachments(attached, parts * (1 - (1 - strongest).prod(axis=1)))


class ScallopReasoner:
    """Runs the spatial rule, and any of the user's, in Scallop."""

    def __init__(
        self, *, rules: str | Path | None = None, provenance: Provenance = "topkproofs", proofs: int | None = None
    ) -> None:
        """`rules` is a `.scl` file that extends `placement.scl`. It is compiled now, so that a fault shows at once."""
        try:
            import scallopy
        except ImportError as error:
            needs = f"the rules in {rules} need" if rules else "the reasoner scallop needs"
            mend = "Install its makers' wheel: see 'Scallop' in docs/perception.md"
            raise MissingExtraError(f"{needs} scallopy, which is not on PyPI. {mend}") from error
        self._scallopy, self._provenance, self._proofs = scallopy, provenance, proofs
        self._file = str(rules) if rules else None
        self._program = files(__package__).joinpath("placement.scl").read_text(encoding="utf-8")
        try:
            self._rules = Path(rules).expanduser().read_text(encoding="utf-8-sig") if rules else ""
        except (OSError, UnicodeDecodeError) as error:
            reason = getattr(error, "strerror", "it is not UTF-8 text")
            raise InputError(f"cannot be read: {reason}", file=self._file) from None
        if rules:
            self._check_rules()

    def attach(self, layout: Layout) -> Attachments:
        first_whole, count = len(layout.parts), len(layout.wholes)
        context = self._run(layout)
        attached, placed = np.zeros((first_whole, count)), np.zeros(first_whole)
        for probability, (part, whole) in context.relation("attached"):
            if part < first_whole <= whole < first_whole + count:
                attached[part, whole - first_whole] = probability
        for probability, (part,) in context.relation("placed"):
            if part < first_whole:
                placed[part] = probability
        return Attachments(attached, placed)

    def _run(self, layout: Layout) -> Any:
        try:
            proofs = self._proofs or max(len(layout.wholes), 3)
            context = self._scallopy.ScallopContext(provenance=self._provenance, k=proofs)
            context.add_program(f"{self._rules}\n{self._program}")  # The user's first, to keep their line numbers.
            for relation, facts in _facts(layout).items():
                context.add_facts(relation, facts)
            context.run()
        except Exception as error:  # scallopy raises nothing more specific.
            raise InputError(f"Scallop refuses the rules: {' '.join(str(error).split())}", file=self._file) from None
        return context

    def _check_rules(self) -> None:
        """Scallop takes a misspelt relation for an empty one, which would switch a rule off."""
        used = self._run(Layout((), (), np.zeros((0, 0)), np.zeros((0, 0)))).relations()
        own, built_in = _defined(self._rules), _defined(self._program)
        if unknown := sorted(name for name in used if name.isidentifier() and name not in own | built_in):
            mend = did_you_mean(unknown[0], own | built_in, "Define it with `rel`")
            raise InputError(f"the relation '{unknown[0]}' is not defined", file=self._file, mend=mend)
        if not own & built_in:
            raise InputError("these rules can change nothing", file=self._file, mend="Derive `ruled_out` or `fits`")


def _defined(program: str) -> set[str]:
    code = re.sub(r"//.*|/\*[\s\S]*?\*/", "", program)
    return set(re.findall(r"\b(?:rel|type)\s+(?:[\w.]+\s*::\s*)?(\w+)", code))


def _facts(layout: Layout) -> dict[str, list[tuple[float | None, tuple[Any, ...]]]]:
    facts: dict[str, list[tuple[float | None, tuple[Any, ...]]]] = {"label": [], "box": []}
    for relation, sightings in (("part", layout.parts), ("whole", layout.wholes), ("other", layout.others)):
        for number, sighting in enumerate(sightings, len(facts["label"])):
            facts.setdefault(relation, []).append((float(sighting.probability), (number,)))
            facts["label"].append((None, (number, sighting.label)))
            facts["box"].append((None, (number, *map(float, sighting.box))))
    for relation, fit in (("across", layout.across), ("up", layout.up)):
        facts[relation] = [(float(fit[p, w]), (int(p), int(w) + len(layout.parts))) for p, w in np.argwhere(fit > 0)]
    return facts
