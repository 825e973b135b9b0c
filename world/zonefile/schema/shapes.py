"""The schema of each type. It mirrors `combat.yaml.shaping`, and a test holds the two together."""

import inspect
import json
import re
from collections.abc import Mapping
from typing import Any

from msgspec import inspect as types

from combat.rules.book import Rulebook
from combat.yaml.shaping import may_be_blank
from world.zonefile.model import ZoneFile
from world.zonefile.schema.combinations import combinations
from world.zonefile.schema.keys import reference
from world.zonefile.schema.spellings import (
    Schema,
    any_spelling,
    has_key,
    keyword,
    number,
    truth,
    whole_number,
)
from world.zonefile.schema.story_rules import definitions

_NOTED_FIELD = re.compile(r"^    (\w+): .*  # (.+)$", re.MULTILINE)
# For each kind of value that an editor sees, one that we would take as text.
_SAMPLES = {"integer": "1", "number": "1.5", "boolean": "true"}


def schema_text(book: Rulebook) -> str:
    shapes: Schema = {"Terrain": keyword(book.kinds_by_word, book.kinds)}
    _schema(types.type_info(ZoneFile), shapes)
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Wulin zone file",
        "allOf": [reference(ZoneFile.__name__)],
        "definitions": shapes | definitions(),
    }
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def _limits(info: Any, least: str, most: str) -> Schema:
    limits = {least: info.min_length, most: info.max_length}
    return {key: limit for key, limit in limits.items() if limit is not None}


def _by_form(form: str | list[str], then: Schema | bool, otherwise: Schema) -> Schema:
    return {"if": {"type": form}, "then": then, "else": otherwise}


def _schema(info: Any, shapes: Schema, extra: Mapping[str, Any] = {}) -> Schema:
    match info:
        case types.Metadata():
            return _schema(info.type, shapes, info.extra or {})
        case types.StrType() if extra.get("names") == "terrain":
            return reference("Terrain")
        case types.StrType():
            return _text(info, extra)
        case types.IntType():
            assert info.ge is not None
            assert info.le is not None
            return whole_number(info.ge, info.le)
        case types.FloatType():
            least = info.gt if info.ge is None else info.ge
            assert least is not None
            assert info.le is not None
            return number(int(least), int(info.le), over=info.ge is None)
        case types.BoolType():
            shapes["YesOrNo"] = truth(True, False)
            return reference("YesOrNo")
        case types.LiteralType():
            return keyword(map(str, info.values))
        case types.VarTupleType():
            item = _schema(info.item_type, shapes)
            listed = {"items": item, **_limits(info, "minItems", "maxItems")}
            return _by_form(["array", "null"], listed | _unless_empty("array", info), item)
        case types.DictType():
            return _table(info, shapes)
        case types.UnionType():
            kinds = [_schema(each, shapes) for each in info.types if each != types.NoneType()]
            return {"anyOf": kinds} if kinds[1:] else kinds[0]
        case types.StructType():
            if info.cls.__name__ not in shapes:
                shapes[info.cls.__name__] = {}
                shapes[info.cls.__name__] = _struct(info, shapes)
            return reference(info.cls.__name__)
    raise TypeError(f"no schema for {info}")


def _unless_empty(form: str, info: Any) -> Schema:
    """A blank is an empty list or table."""
    return {"type": form if info.min_length else [form, "null"]}


def _text(info: types.StrType, extra: Mapping[str, Any]) -> Schema:
    pattern = info.pattern or (r"\S" if info.min_length else "")
    samples = _SAMPLES | {"null": ""}
    forms = [form for form, sample in samples.items() if re.search(pattern, sample)]
    text: Schema = {"type": ["string", *forms], **_limits(info, "minLength", "maxLength")}
    if pattern:
        text["pattern"] = pattern
        text["patternErrorMessage"] = f"This must be {extra.get('like', 'some text')}."
    return text


def _table(info: types.DictType, shapes: Schema) -> Schema:
    return {
        **_unless_empty("object", info),
        "propertyNames": _schema(info.key_type, shapes) | {"type": "string"},
        "additionalProperties": _schema(info.value_type, shapes),
        **_limits(info, "minProperties", "maxProperties"),
    }


def _struct(info: types.StructType, shapes: Schema) -> Schema:
    """The comment beside a field is the help that an editor shows for it."""
    ours = [cls for cls in info.cls.__mro__ if cls.__module__.startswith("world.")]
    notes = dict(_NOTED_FIELD.findall("".join(map(inspect.getsource, ours))))
    keys = {info.tag_field: keyword([str(info.tag)])} if info.tag_field else {}
    for field in info.fields:
        key = _schema(field.type, shapes)
        key = _by_form("null", True, key) if may_be_blank(field) else {"allOf": [key]}
        keys[field.encode_name] = key
        if field.name in notes:
            key["description"] = notes[field.name]

    shorthand = getattr(info.cls, "shorthand", "")
    here = f"{info.cls.__name__}{'/then' if shorthand else ''}/properties"
    shape: Schema = {
        "type": ["object", "null"] if _may_be_empty(info) else "object",
        "properties": keys,
        "patternProperties": {any_spelling([key]): reference(f"{here}/{key}") for key in keys},
        "additionalProperties": False,
    }
    required = [field.encode_name for field in info.fields if field.required]
    required += [info.tag_field] if info.tag_field else []
    rules = [{"anyOf": [{"required": [key]}, has_key(key)]} for key in required]
    if rules := rules + combinations(info.cls):
        shape["allOf"] = rules
    if shorthand:
        alone = reference(f"{here}/{shorthand}")
        if shorthand not in required and not _may_be_empty(info):
            alone = {"allOf": [alone], "pattern": r"\S"}
        shape = _by_form(["object", "null"], shape, alone)
    return {"description": info.cls.__doc__, **shape} if info.cls.__doc__ else shape


def _may_be_empty(info: types.StructType) -> bool:
    if info.tag_field:
        return False
    try:
        info.cls()
    except (TypeError, ValueError):
        return False
    return True
