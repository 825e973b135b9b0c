"""Which keys go together in conditions, conversations, quests, things and spawns."""

from collections.abc import Iterator

from msgspec import Struct

from world.zonefile.activities import Activity, ActivityRound, VoteOption
from world.zonefile.conditions import QUEST_STATES, Test
from world.zonefile.conversations import Choice, Speech
from world.zonefile.effects import TriggerEffect
from world.zonefile.members import Spawn
from world.zonefile.quests import Quest, QuestStep
from world.zonefile.rooms import ExitSpec
from world.zonefile.schema.keys import given_in, never, reference, some
from world.zonefile.schema.spellings import Schema, has_key, keyword, whole_number
from world.zonefile.things import ThingSpec

_TABLE: Schema = {"type": "object"}


def definitions() -> Schema:
    """Those that the rules refer to, since they look into what is nested."""

    def nested(
        name: str, kind: type[Struct], own: tuple[str, ...], inner: tuple[str, ...]
    ) -> Schema:
        deeper = [has_key(key, some(reference(name))) for key in inner]
        return _TABLE | {"anyOf": [*(given_in(kind, key) for key in own), *deeper]}

    logic, company = ("any", "all", "not"), ("chance", "present", "absent", "players", "hook")
    takes = nested("Takes", TriggerEffect, ("take",), ("do", "else"))
    return {
        "Asks": _TABLE | {"anyOf": [given_in(Test, key) for key in Test.__struct_fields__]},
        "IsLucky": nested("IsLucky", Test, ("chance",), logic),
        "LooksRound": nested("LooksRound", Test, company, logic),
        "Takes": takes | {"not": given_in(TriggerEffect, "after")},
    }


def _with_value(value: Schema) -> Schema:
    """A table with such a value under some key."""
    return _TABLE | {"not": {"additionalProperties": {"not": value}}}


def story_rules(kind: type[Struct]) -> Iterator[tuple[str, Schema]]:
    def given(*names: str) -> list[Schema]:
        return [given_in(kind, name) for name in names]

    if kind in (Choice, QuestStep, ExitSpec, ThingSpec, Activity, VoteOption):
        keys = ("if", "opens_if") if kind is ThingSpec else ("if",)
        lucky = [has_key(key, reference("IsLucky")) for key in keys]
        yield "A chance would be drawn at every look.", never(_TABLE, lucky)
    takes = _TABLE | has_key("do", some(reference("Takes")))
    if kind is Test:
        zero = some(whole_number(0, 0)) | {"maxItems": 1}
        zeros = [has_key(key, _with_value(zero)) for key in ("counter", "carries")]
        yield "A lone 0 always holds; write [0, 0].", never(_TABLE, [has_key("coin", zero), *zeros])
        blank = _with_value({"enum": [None, []]})
        yield "Say what to ask of the quest.", never(_TABLE, [has_key("quest", blank)])
    elif kind is Speech:
        yield "A speech needs some text.", {"anyOf": given("text", "do", "choices", "next")}
    elif kind is QuestStep:
        yield "A step cannot take; use deliver.", {"not": takes}
    elif kind is Quest:
        yield "A reward cannot take.", {"not": has_key("reward", takes)}
        states = _TABLE | {"not": {"propertyNames": {"not": keyword(QUEST_STATES)}}}
        yield "No step is called new, open or done.", {"not": has_key("steps", states)}
    elif kind is ThingSpec:
        item, opens = given_in(kind, "item"), given("holds", "coin", "key")
        opens.append(has_key("opens_if", reference("Asks")))
        yield "A thing is taken or opened, not both.", never(_TABLE | item, opens)
        empty = _TABLE | {"not": {"anyOf": [item, *opens]}}
        yield (
            "again_after and shared need something to get.",
            never(empty, given("again_after", "shared")),
        )
    elif kind is Spawn:
        patrol, wander = given("patrol", "wander")
        yield "Give patrol or wander, not both.", never(patrol, [wander])
        yield "This if is about the player alone.", {"not": has_key("if", reference("LooksRound"))}
    elif kind is ActivityRound:
        free = some({"not": _TABLE | has_key("if", reference("Asks"))})
        yield (
            "Give one choice no if.",
            never(given_in(kind, "vote"), [{"not": has_key("vote", free)}]),
        )
