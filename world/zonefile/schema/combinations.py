"""Which keys go together. The reader has these rules in each struct's `__post_init__`."""

from collections.abc import Iterator

from msgspec import Struct

from combat.rules.effects import Bonus
from world.zonefile import objectives
from world.zonefile.activities import Activity, ActivityRound
from world.zonefile.effects import VERBS, Gift, MapChange, TriggerEffect
from world.zonefile.npcs import NOT_FOR_THINGS, NpcSpec
from world.zonefile.rooms import MapSpec
from world.zonefile.schema.keys import given_in, never
from world.zonefile.schema.spellings import Schema, has_key, keyword
from world.zonefile.schema.story_rules import story_rules
from world.zonefile.triggers import DETAILS, HANDLING, OUT_OF_FIGHTS, Trigger


def combinations(kind: type[Struct]) -> list[Schema]:
    """Each has the `errorMessage` that an editor shows when it is not met."""
    return [
        rule | {"errorMessage": message} for message, rule in (*_rules(kind), *story_rules(kind))
    ]


def _rules(kind: type[Struct]) -> Iterator[tuple[str, Schema]]:
    def given(*names: str) -> list[Schema]:
        return [given_in(kind, name) for name in names]

    if kind is MapSpec:
        yield "Give either terrain or size.", {"oneOf": given("terrain", "size")}
    elif kind is Gift:
        yield "Give an item, coin or experience.", {"anyOf": given("item", "coin", "experience")}
    elif kind is TriggerEffect:
        verbs = [has_key(verb, {"not": {"type": "null"}}) for verb in VERBS]
        yield "Give one effect after each dash.", {"oneOf": verbs}
        test = has_key("if", {"not": {"type": "null"}})
        after, do, otherwise = given("after", "do", "otherwise")
        yield "else needs an if.", never(otherwise, [{"not": test}])
        yield (
            "if or after goes with do.",
            {"oneOf": [{"not": {"anyOf": [do, otherwise]}}, test, after]},
        )
    elif kind is ActivityRound:
        yield "Give one of fight, vote and rest.", {"oneOf": given("fight", "vote", "rest")}
    elif kind is Activity:
        alarm, stealth = given("alarm", "stealth")
        yield "Only a stealth mission has an alarm.", {"anyOf": [{"not": alarm}, stealth]}
    elif kind is NpcSpec:
        fierce = {"anyOf": given("hostile", "ambusher", "hears_fights")}
        roleplay, trainer = given("roleplay", "trainer")
        yield "Role-play only means no part in fights.", never(roleplay, [fierce, trainer])
        yield "A trainer never fights in earnest.", never(trainer, [fierce])
        styles, style = given("styles", "style")
        yield "Other styles need a style to start in.", {"anyOf": [{"not": styles}, style]}
        yield "A thing does nothing.", never(given_in(kind, "thing"), given(*NOT_FOR_THINGS))
    elif kind is Bonus:
        yield "Give an attack, an armour or both.", {"anyOf": given("attack", "armour")}
    elif kind is MapChange:
        yield "Say which hexes change.", {"anyOf": given("hex", "beside", "only")}
    elif kind is objectives.ObjectiveSpec:
        yield "Give one objective after each dash.", {"oneOf": given(*objectives.VERBS)}
        for detail, (verb, needed) in objectives.DETAILS.items():
            has_detail, has_verb = given(detail, verb)
            rule = {"oneOf" if needed else "anyOf": [{"not": has_detail}, has_verb]}
            yield f"{detail} goes with {verb}.", rule
    elif kind is Trigger:
        yield from _trigger_rules()


def _trigger_rules() -> Iterator[tuple[str, Schema]]:
    for detail, (events, needed) in DETAILS.items():
        given, when = given_in(Trigger, detail), has_key("when", keyword(events))
        message = f"{detail} goes with when: {', '.join(events)}."
        yield message, {"oneOf" if needed else "anyOf": [{"not": given}, when]}
    hexes, until, every = (given_in(Trigger, name) for name in ("hex", "until", "every"))
    reached = has_key("when", keyword(["reached"]))
    yield "when: reached needs a hex.", never(reached, [{"not": hexes}])
    yield "until needs every.", never(until, [{"not": every}])
    room, encounter = given_in(Trigger, "room"), given_in(Trigger, "encounter")
    handling = has_key("when", keyword(HANDLING))
    yield "Give a room or an encounter.", {"anyOf": [room, encounter, handling]}
    out_of_fights = has_key("when", keyword(OUT_OF_FIGHTS))
    yield "This goes off in a room, not in an encounter.", never(out_of_fights, [encounter])
    thing, item, who = (given_in(Trigger, name) for name in ("thing", "item", "who"))
    give, use = (has_key("when", keyword([word])) for word in ("give", "use"))
    yield "No thing is handled in an encounter.", never(handling, [encounter])
    yield "when: give needs item and who.", never(give, [{"not": item}, {"not": who}])
    yield "Give a thing or an item.", never(handling, [{"not": {"anyOf": [thing, item]}}])
    yield "A thing needs its room.", never(thing, [{"not": room}])
    others = [who, {"allOf": [item, {"not": use}]}]
    yield "A thing goes with no who, and with an item only for use.", never(thing, others)
