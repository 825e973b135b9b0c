"""The JSON Schema of a zone file, made from the types that the reader itself goes by."""

import inspect
import json
import re
from typing import Any

from msgspec import inspect as types

from world.zoning.model import Page

Schema = dict[str, Any]

_NOTED_FIELD = re.compile(r"^    (\w+): .*  # (.+)$", re.MULTILINE)
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


def schema_text() -> str:
    shapes: Schema = {}
    _schema(types.type_info(Page), shapes)
    page = shapes.pop("Page")
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Wulin zone file"}
    return json.dumps(whole | page | {"definitions": shapes}, indent=1, ensure_ascii=False) + "\n"


def _given(info: Any, **names: str) -> Schema:
    limits = {key: getattr(info, name) for name, key in names.items()}
    return {key: limit for key, limit in limits.items() if limit is not None}


def _schema(info: Any, shapes: Schema) -> Schema:
    match info:
        case types.Metadata():
            return _schema(info.type, shapes)
        case types.StrType():
            # An editor takes `no` and `1e3` for a boolean and a number. We take them as text.
            limits = _given(info, min_length="minLength", max_length="maxLength", pattern="pattern")
            return {"type": ["string", "number", "boolean"], **limits}
        case types.IntType():
            return {"type": "integer", **_given(info, **_BOUNDS)}
        case types.BoolType():
            return {"enum": [True, False, "yes", "no"]}
        case types.LiteralType() | types.EnumType():
            words = info.values if isinstance(info, types.LiteralType) else list(info.cls)
            spaced = [str(word).replace("_", " ") for word in words if "_" in str(word)]
            return {"enum": [*map(str, words), *spaced]}
        case types.VarTupleType():
            item = _schema(info.item_type, shapes)
            limits = _given(info, min_length="minItems", max_length="maxItems")
            return {"anyOf": [{"type": "array", "items": item, **limits}, item]}
        case types.DictType():
            values = _schema(info.value_type, shapes)
            limits = _given(info, min_length="minProperties", max_length="maxProperties")
            return {"type": "object", "additionalProperties": values, **limits}
        case types.UnionType():
            kinds = [_schema(each, shapes) for each in info.types if each != types.NoneType()]
            return {"anyOf": kinds} if kinds[1:] else kinds[0]
        case types.StructType():
            if info.cls.__name__ not in shapes:
                shapes[info.cls.__name__] = {}
                shapes[info.cls.__name__] = _struct(info, shapes)
            return {"$ref": f"#/definitions/{info.cls.__name__}"}
    raise TypeError(f"no schema for {info}")


def _struct(info: types.StructType, shapes: Schema) -> Schema:
    """The comment beside a field is the help that an editor shows for it."""
    ours = [cls for cls in info.cls.__mro__ if cls.__module__.startswith("world.")]
    notes = dict(_NOTED_FIELD.findall("".join(map(inspect.getsource, ours))))
    keys = {
        field.encode_name: _schema(field.type, shapes)
        | ({"description": notes[field.name]} if field.name in notes else {})
        for field in info.fields
    }
    shape: Schema = {"type": "object", "properties": keys, "additionalProperties": False}
    if required := [field.encode_name for field in info.fields if field.required]:
        shape["required"] = required
    if shorthand := getattr(info.cls, "shorthand", ""):
        shape = {"anyOf": [shape, keys[shorthand]]}
    return {"description": info.cls.__doc__, **shape}
