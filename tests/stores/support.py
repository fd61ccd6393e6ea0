"""Packs to store, and a way to compare them that does not rest on the code under test."""

import enum
import random
import types
import typing
from pathlib import Path

from pydantic import BaseModel

from affordkit.knowledge.documents import read_document
from affordkit.knowledge.packs import load_pack
from affordkit.schema.pack import Entry, Pack

HERE = Path(__file__).parent
DOCS = "docs/reference/schema.md"

AWKWARD = [
    'say "no"', "back\\slash\\", "\\u0041\\n", "two\nlines", "tab\tbell\x07\x7f\x85", "дверь", "门把手",
    "مقبض", "🚪", "it's", '"; delete $x; #', "$x", "{a: [b]}", "tRue", "null",
    "1e5", "- a", "a: b #c", "%20", "e\u0301", "\u2028x\ufeff", "end.",
]  # fmt: skip
GRAMMAR = ["not", "or", "with", "by", "to", "into", "has", "part", "part of", ",", "push", "down", "door", "lever"]


def written(packs):
    """Equal only if the same fields were given, with the same values, types and order."""
    return [pack.model_dump_json(exclude_unset=True) for pack in packs]


def small(**changes):
    """The small pack, with some entries added, replaced or (by None) taken out."""
    data = {**read_document(HERE / "small.yaml").data, "name": "small"}
    for section, entries in changes.items():
        if isinstance(entries, dict):
            entries = {name: entry for name, entry in {**data.get(section, {}), **entries}.items() if entry is not None}
        data[section] = entries
    return load_pack(data)


def every_field():
    return load_pack(HERE / "every-field.yaml")


def wild_pack(seed, name="wild"):
    """Any values that the models allow, in every field. Its entries are drafts, so they need not make sense."""
    data = _Maker(random.Random(seed)).model(Pack, chance=0.9)
    return load_pack({**data, "format": 1, "name": name})


def sound_packs(seed):
    """A graph that resolves, with awkward names, and a second pack of partial overrides."""
    rng = random.Random(seed)
    names = [f"{word} {number}" for number, word in enumerate(rng.sample(AWKWARD, 12))]
    traits, classes = names[:4], names[4:]

    def some(items, most=2):
        return rng.sample(items, rng.randint(0, min(most, len(items))))

    def grades():
        return {trait: rng.choice([0.0, 0.5, 1.0]) for trait in some(traits)}

    def thing(index):
        parts = {part: rng.choice([None, grades(), grades()]) for part in some(["edge", "grip"])}
        return {"is_a": some(classes[:index]), "is": grades(), "parts": parts, "names": some(AWKWARD)}

    def terms():
        options = " or ".join(rng.sample([*names, *(f"has {trait} part" for trait in traits)], rng.randint(1, 3)))
        return [options, *(rng.choice(["", "not "]) + trait for trait in some(traits, 1))]

    def way():
        makes = {rng.choice(["a", *classes]): {"open": rng.random() < 0.5}}
        return {
            "roles": {"a": terms(), "b": terms()},
            "steps": rng.choices(["push a", "push down a with b", "push a into b with a", "push", "push by b"], k=3),
            "outcomes": [{"probability": rng.uniform(0.01, 0.5), "makes": makes} for _ in range(rng.randint(1, 2))],
        }

    def partial(entry):
        return {field: entry[field] for field in some(list(entry))}

    first = {
        "verbs": {"push": {}, "push down": {}},
        "states": {"open": {}},
        "traits": {trait: {} for trait in traits},
        "objects": {name: thing(index) for index, name in enumerate(classes)},
        "affordances": {f"way {number}": way() for number in range(8)},
    }
    for variant, base in {"way 3": "way 4", "way 6": "way 4", "way 7": "way 0"}.items():
        first["affordances"][variant]["variant_of"] = base
    second = {
        "objects": {name: partial(thing(index)) for index, name in enumerate(classes) if rng.random() < 0.5},
        "affordances": {
            **{f"way {number}": partial(way()) for number in range(3)},
            "way 3": {**partial(way()), "variant_of": None},
            "way 4": {"status": "disabled"},
            "way 5": {**way(), "status": "draft"},
        },
    }
    return [load_pack({"format": 1, "name": name, **data}) for name, data in [('Z "1"\\', first), ("A\n2", second)]]


class _Maker:
    """Follows the models' annotations, so that a new field is covered as soon as it exists."""

    def __init__(self, rng):
        self.rng = rng

    def model(self, model, chance=0.6):
        data = {
            name: self.value(field.annotation)
            for name, field in model.model_fields.items()
            if field.is_required() or self.rng.random() < chance
        }
        if issubclass(model, Entry):
            data["status"] = self.rng.choice(["draft", "retracted"])
        if data.get("box"):
            data["box"].sort()
        return data

    def value(self, annotation):
        rng, origin, arguments = self.rng, typing.get_origin(annotation), typing.get_args(annotation)
        if origin is typing.Annotated:
            return self.value(arguments[0])
        if origin in (typing.Union, types.UnionType):
            return self.value(rng.choice(arguments))
        if origin is typing.Literal:
            return rng.choice(arguments)
        if origin is dict:
            return {self.value(arguments[0]): self.value(arguments[1]) for _ in range(rng.randint(0, 3))}
        if origin is tuple:
            return [self.value(arguments[0]) for _ in (range(rng.randint(0, 3)) if ... in arguments else arguments)]
        if issubclass(annotation, BaseModel):
            return self.model(annotation)
        if issubclass(annotation, enum.Enum):
            return rng.choice(list(annotation)).value
        return {
            str: lambda: " ".join(rng.choices(rng.choice([AWKWARD, GRAMMAR]), k=rng.randint(1, 6))),
            float: lambda: rng.choice([rng.uniform(1e-9, 0.33), 1e-300, 0.25]),
            int: lambda: rng.randint(1, 2),
            bool: lambda: rng.random() < 0.5,
            type(None): lambda: None,
        }[annotation]()
