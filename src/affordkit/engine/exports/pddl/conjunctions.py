"""Restates conditions that leave a choice, for STRIPS, which has only conjunctions."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

from affordkit.engine.actions.formulas import ROUNDING
from affordkit.engine.exports.pddl.full_grounding import WIDEST_SUM, too_large
from affordkit.engine.planning.task import Derived, Sum, Task, bits
from affordkit.engine.world.literals import ONE_PLACE_AT_A_TIME, Literal
from affordkit.schema.graph import AT

MAX_VARIANTS = 8
"""An action is written once for each way to meet its conditions, while there are no more than this."""
MAX_PROOFS = 5_000
GRAINS = 16
"""In a wide sum, each amount is rounded up to a whole number of such shares of the bound. That is safe."""

Proof = tuple[Derived, int, tuple[Derived, ...]]
"""A flag, with the plain atoms and the other flags from which it may be raised."""


class _TooManyError(Exception):
    """The conjunctions would be too many, or would never end."""


class Conjunctions:
    """Small choices are multiplied out. A large one stays a flag, which actions of no cost raise where it holds."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self.proofs: list[Proof] = []
        self._flags: dict[tuple[int, int, float], Derived] = {}
        self._known: dict[tuple[int, int, int], list[int] | None] = {}
        self._places: dict[tuple[str, str], list[tuple[int, Literal]]] = {}
        for number, atom in enumerate(task.atoms):
            if isinstance(atom, Literal) and atom.state in ONE_PLACE_AT_A_TIME:
                self._places.setdefault(atom[:2], []).append((1 << number, atom))
        self._settled: dict[Literal, tuple[int, int]] = {}
        self._mentioned: dict[int, int] = {}

    def of(self, needs: int, places: Iterable[Literal]) -> list[tuple[int, tuple[Derived, ...]]]:
        """The plain atoms and the flags of each way to meet the needs, where some things are at given places."""
        plain, true, false = needs & ~self._task.derived, 0, 0
        if plain == needs:
            return [(plain, ())]
        for there in places:
            settled = self._settled_by(there)
            true, false = true | settled[0], false | settled[1]
        variants, flags = [plain], []
        for bit in bits(needs & self._task.derived):
            options = self._options(bit, true | plain, false)
            if options == [0]:
                continue
            if options is not None and len(options) * len(variants) <= MAX_VARIANTS:
                variants = _smallest([variant | option for variant, option in product(variants, options)])
            else:
                flags.append(self._flag(bit))
        return [(variant, tuple(flags)) for variant in variants]

    def turns_on_place(self, needs: int, thing: str) -> bool:
        """Whether it is a thing's place that decides which way to meet the needs is open."""
        places = sum(bit for bit, _ in self._places.get((thing, AT), ()))
        return any(self._mentions(bit) & places for bit in bits(needs & self._task.derived))

    def _mentions(self, bit: int) -> int:
        if bit not in self._mentioned:
            self._mentioned[bit] = self._task.mentioned(bit)
        return self._mentioned[bit]

    def _settled_by(self, there: Literal) -> tuple[int, int]:
        if there not in self._settled:
            atoms = self._places.get(there[:2], ())
            true = sum(bit for bit, literal in atoms if literal.follows_from(there))
            self._settled[there] = true, sum(bit for bit, _ in atoms) - true
        return self._settled[there]

    def _options(self, bit: int, true: int, false: int) -> list[int] | None:
        key = bit, true & self._mentions(bit), false & self._mentions(bit)
        if key not in self._known:
            try:
                self._known[key] = self._multiplied(*key, 0)
            except _TooManyError:
                self._known[key] = None
        return self._known[key]

    def _multiplied(self, needs: int, true: int, false: int, within: int) -> list[int]:
        task = self._task
        if needs & false:
            return []
        variants = [needs & ~task.derived & ~true]
        for bit in bits(needs & task.derived):
            if bit & within or bit in task.sums:
                raise _TooManyError
            options = [each for body in task.axioms[bit] for each in self._multiplied(body, true, false, within | bit)]
            variants = _smallest([variant | option for variant, option in product(variants, _smallest(options))])
            if len(variants) > MAX_VARIANTS:
                raise _TooManyError
        return variants

    def _flag(self, bit: int, first: int = 0, spare: float | None = None) -> Derived:
        """A sum has a flag for each term and each amount that can be left to spare when that term is reached."""
        task = self._task
        total = task.sums.get(bit)
        key = bit, first, round(total.bound if spare is None else spare, 9) if total else 0
        if key not in self._flags:
            if len(self.proofs) > MAX_PROOFS:
                raise too_large(f"{MAX_PROOFS:,} steps to show that loads are within their limits")
            flag = self._flags[key] = Derived(len(self._flags) + 1)
            bodies = self._partial_sums(bit, total, *key[1:]) if total else ((body, ()) for body in task.axioms[bit])
            for body, more in list(bodies):
                inner = tuple(map(self._flag, bits(body & task.derived)))
                self.proofs.append((flag, body & ~task.derived, (*inner, *more)))
        return self._flags[key]

    def _partial_sums(
        self, bit: int, total: Sum, first: int, spare: float
    ) -> Iterator[tuple[int, tuple[Derived, ...]]]:
        (amount, mask), *rest = sorted(total.terms, reverse=True)[first:]
        if len(total.terms) > WIDEST_SUM:
            amount = math.ceil(amount * GRAINS / total.bound) * total.bound / GRAINS
        for body, left in ((mask, spare), (0, spare - amount)):
            if left > -ROUNDING:
                yield body, () if sum(each for each, _ in rest) <= left else (self._flag(bit, first + 1, left),)


def _smallest(masks: list[int]) -> list[int]:
    """Without those that ask for more than another does."""
    if len(masks) < 2:
        return masks
    return [mask for mask in dict.fromkeys(masks) if not any(other & mask == other != mask for other in masks)]
