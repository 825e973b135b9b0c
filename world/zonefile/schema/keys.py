"""The parts from which rules about keys are made."""

from msgspec import Struct, structs

from world.zonefile.schema.spellings import Schema, has_key, truth, whole_number


def reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def some(item: Schema) -> Schema:
    """A list with such an item, or one such in place of a list."""
    return {"if": {"type": "array"}, "then": {"contains": item}, "else": item}


def never(first: Schema, others: list[Schema]) -> Schema:
    return {"not": {"allOf": [first, {"anyOf": others}]}}


def given_in(kind: type[Struct], name: str) -> Schema:
    """An object in which this key has some value other than its default."""
    field = next(each for each in structs.fields(kind) if each.name == name)
    match default := field.default:
        case bool():
            value = truth(not default)
        case int():
            value = {"not": whole_number(default, default)}
        case Struct():
            inner = [given_in(type(default), each) for each in default.__struct_fields__]
            value = {"anyOf": inner}
        case _:
            value = {"not": {"type": "null"}, "pattern": r"\S", "minItems": 1, "minProperties": 1}
    return has_key(field.encode_name, value)
