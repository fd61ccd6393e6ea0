"""JSON Schemas of the files that affordkit reads and writes, with the short forms that it accepts."""

import ast
import inspect
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from affordkit.schema.answer import Answer
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.goal import Goal
from affordkit.schema.pack import PACK_FORMAT, Pack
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
        generated = super().model_schema(schema)
        for option in generated.get("anyOf", [generated]):
            for name, text in _field_notes(schema["cls"]).items():
                option.get("properties", {}).get(name, {}).setdefault("description", text)
        return generated

    def _update_class_schema(self, json_schema: JsonSchemaValue, cls: type[Any], config: Any) -> None:
        """Where a model has short forms, its settings belong to the long one."""
        super()._update_class_schema(json_schema.get("anyOf", [json_schema])[0], cls, config)

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """A number is taken for its digits, as in `id: 7`."""
        generated = super().str_schema(schema)
        return {**generated, "type": ["string", "number"]} if self.mode == "validation" else generated

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        if self.mode != "validation":
            return full
        match getattr(schema["function"]["function"], "__name__", ""):
            case "_one_or_many" | "_from_name":
                return {"anyOf": [full, _TEXT]}
            case "_graded":
                return {"anyOf": [full, _TEXT, {"type": "array", "items": {"anyOf": [_TEXT, full]}}]}
            case "_from_labels":
                objects = full["properties"]["objects"]
                objects["items"] = {"anyOf": [objects["items"], _TEXT]}
                return {"anyOf": [full, objects]}
        return full


def _field_notes(model: type[BaseModel]) -> dict[str, str]:
    """The docstrings of its fields. They are read here, and not by pydantic, to keep every other command quick."""
    notes = {}
    for base in (base for base in reversed(model.__mro__) if issubclass(base, Model)):
        [definition] = ast.parse(inspect.getsource(base)).body
        for field, note in pairwise(getattr(definition, "body", ())):
            match field, note:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    notes[model.model_fields[name].alias or name] = inspect.cleandoc(text)
    return notes
