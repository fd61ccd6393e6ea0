"""Goods in their package. A `mustard bottle` is both the mustard and the bottle, and no pack can list every pair."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from affordkit.schema.graph import ObjectClass

PACKAGED = "packaged"
"""The trait of what is handled in its package. With a grade below 1, it also comes loose."""
PACKAGING = "packaging"
"""The trait of what goods come in."""
_JOIN = " in a "


def packed(goods: ObjectClass, senses: Iterable[ObjectClass]) -> str | None:
    """The name of the class of these goods in a package, given the classes that the package's noun can mean."""
    packages = [sense for sense in senses if PACKAGING in sense.grades]
    if PACKAGED not in goods.grades or not packages:
        return None
    # A can of cola is a soda can, and one of beer is neither that nor a tin of food.
    fitting = (each for each in packages if goods.grades[PACKAGED] == 1 and goods.grades.keys() >= set(each.parents))
    package = next(fitting, packages[0])
    return goods.name if package.name in goods.grades else f"{goods.name}{_JOIN}{package.name}"


class Classes(dict[str, ObjectClass]):
    """The packs' classes. One that `packed` names can be looked up too, but is not listed."""

    def __init__(self, listed: Mapping[str, ObjectClass]) -> None:
        super().__init__(listed)
        self._packed: dict[str, ObjectClass] = {}

    def __missing__(self, name: str) -> ObjectClass:
        if known := self._packed.get(name):
            return known
        goods, _, package = name.rpartition(_JOIN) if isinstance(name, str) else ("", "", "")
        if goods not in self or package not in self:
            raise KeyError(name)
        return self._packed.setdefault(name, self._joined(name, self[goods], self[package]))

    def get(self, name: str, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            return default

    def _joined(self, name: str, goods: ObjectClass, package: ObjectClass) -> ObjectClass:
        # What holds of loose soup, such as that it can be heated, does not hold of a tin of it.
        is_loose = goods.grades.get(PACKAGED, 0) < 1
        inside = {key: grade for key, grade in goods.grades.items() if key in self or not is_loose}
        return replace(
            package,
            name=name,
            parents=(goods.name, package.name),
            names=(),
            grades={**package.grades, **inside, name: 1.0},
            uses=(),
            share=None,
            seen_as=(),
            assume=package.assume if is_loose else {**package.assume, **goods.assume},
            measures=package.measures if is_loose else {**package.measures, **goods.measures},
        )
