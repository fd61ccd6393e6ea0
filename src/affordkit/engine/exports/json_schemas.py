"""JSON Schemas of the files that affordkit reads and writes, with the short forms that it accepts."""

import sys
from functools import cache
from pathlib import Path
from typing import Any, get_args

import griffe
from pydantic import BaseModel, BeforeValidator
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from affordkit.schema.answer import Answer
from affordkit.schema.base import Many, Model
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.goal import Goal, Ref
from affordkit.schema.pack import PACK_FORMAT, ContextEntry, Grades, Pack
from affordkit.schema.robot import Robot
from affordkit.schema.scene import Scene

MODELS: dict[str, type[Model]] = {"answer": Answer, "goal": Goal, "pack": Pack, "robot": Robot, "scene": Scene}

_TEXT = {"type": "string"}


def json_schema(name: str) -> dict[str, Any]:
    """It checks a file's form. Whether the names in it are known is for `affordkit lint` and `ask` to say."""
    if name not in MODELS:
        raise InputError(f"no schema '{name}'", mend=did_you_mean(name, MODELS, f"There are {', '.join(MODELS)}"))
    model = MODELS[name]
    mode: Any = "serialization" if model is Answer else "validation"
    schema = model.model_json_schema(schema_generator=_Generator, mode=mode)
    if model is Pack:
        schema["properties"]["format"]["const"] = PACK_FORMAT
    return {"$schema": _Generator.schema_dialect, **schema, "title": f"affordkit {name}"}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full, model = super().model_schema(schema), schema["cls"]
        for name, text in _field_notes(model).items():
            full["properties"].get(name, {}).setdefault("description", text)
        if self.mode == "validation" and model is Ref:
            return {"anyOf": [full, _TEXT]}
        if self.mode == "validation" and model is ContextEntry:
            return {"anyOf": [full, _TEXT, {"type": "array", "items": _TEXT}]}
        if self.mode == "validation" and model is Scene:
            objects = full["properties"]["objects"]
            objects["items"] = {"anyOf": [objects["items"], _TEXT]}
            return {"anyOf": [full, objects]}
        return full

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """A number is taken for its digits, as in `id: 7`."""
        generated = super().str_schema(schema)
        return {**generated, "type": ["string", "number"]} if self.mode == "validation" else generated

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full, validator = super().function_before_schema(schema), BeforeValidator(schema["function"]["function"])
        if self.mode == "validation" and validator in get_args(Many):
            return {"anyOf": [full, _TEXT]}
        if self.mode == "validation" and validator in get_args(Grades):
            return {"anyOf": [full, _TEXT, {"type": "array", "items": {"anyOf": [_TEXT, full]}}]}
        return full


def _field_notes(model: type[BaseModel]) -> dict[str, str]:
    """The docstrings of its fields. Pydantic would read them at import, which slows every other command by a fifth."""
    notes = {}
    for base in (base for base in reversed(model.__mro__) if issubclass(base, Model)):
        for name, attribute in _documented(base.__module__)[base.__name__].members.items():
            if name in model.model_fields and attribute.docstring:
                notes[model.model_fields[name].alias or name] = attribute.docstring.value
    return notes


@cache
def _documented(module: str) -> griffe.Module:
    file = Path(str(sys.modules[module].__file__))
    return griffe.visit(module, file, file.read_text(encoding="utf-8"))
