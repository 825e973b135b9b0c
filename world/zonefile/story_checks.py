"""Faults of conversations, quests, things and NPCs who roam: names that lead nowhere."""

from collections.abc import Iterable, Iterator

from combat.words import slug
from combat.yaml.faults import quoted, unknown
from world.zonefile.conditions import QUEST_STATES
from world.zonefile.conversations import Conversation, choice_key
from world.zonefile.draft import Draft
from world.zonefile.effect_lists import Entry, Part, effects_of, parts, tests_of, within
from world.zonefile.fight_checks.setups import Faults, under
from world.zonefile.members import Spawn
from world.zonefile.model import World
from world.zonefile.quests import Quest
from world.zonefile.rooms import RoomSpec
from world.zonefile.triggers import Trigger


def check_stories(draft: Draft, flawed: set[Entry]) -> None:
    for (section, key), part in parts(draft.world):
        faults = list(_quest_word_faults(draft, part))
        match part:
            case dict():
                faults += _conversation_faults(part, _written(draft, section, key))
            case Quest():
                faults += _next_faults(part, _written(draft, section, key, "steps"))
            case Trigger():
                faults += _thing_faults(draft.world, part, flawed)
            case RoomSpec():
                faults += _namesake_faults(part)
                for index, spawn in enumerate(part.spawns):
                    faults += under(_roaming_faults(draft, key, spawn, flawed), "spawns", index)
        for cause, path in faults:
            draft.about(section, key)(cause, *path)


def _written(draft: Draft, section: str, key: str, *path: str) -> dict[str, None]:
    """The ids in a table, with any that a fault kept out of it."""
    document, start = draft.origins[section, key]
    return dict.fromkeys(map(slug, document.written(*start, *path)))


def _strange(kind: str, words: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    return (unknown(kind, word, known) for word in words if word and word not in known)


def _conversation_faults(conversation: Conversation, written: dict[str, None]) -> Faults:
    known = written | dict.fromkeys(conversation)
    for key, speech in conversation.items():
        yield from ((cause, (key, "next")) for cause in _strange("speech", speech.next, known))
        marks: set[str] = set()
        for index, choice in enumerate(speech.choices):
            path = (key, "choices", index)
            for cause in _strange("speech", choice.next, known):
                yield cause, (*path, "next")
            if choice.once and (mark := choice_key("", key, choice)) in marks:
                yield '"once" goes by the words of "say", and a choice above has the same', path
            elif choice.once:
                marks.add(mark)


def _next_faults(quest: Quest, written: dict[str, None]) -> Faults:
    known = written | dict.fromkeys((*quest.steps, "done"))
    for key, step in quest.steps.items():
        yield from (
            (cause, ("steps", key, "next")) for cause in _strange("step", [step.next], known)
        )


def _quest_word_faults(draft: Draft, part: Part) -> Faults:
    def strange(key: str, words: Iterable[str], states: Iterable[str]) -> Iterable[str]:
        quest = draft.world.quests.get(key)
        words = [word for word in words if quest and word not in quest.steps]
        if not (quest and words):
            return ()
        known = dict.fromkeys((*states, *quest.steps)) | _written(draft, "quests", key, "steps")
        return _strange("step", words, known)

    for outer in tests_of(part):
        for test, path in within(*outer):
            for key, words in test.quest.items():
                yield from (
                    (cause, (*path, "quest")) for cause in strange(key, words, QUEST_STATES)
                )
    for effect, path, *_ in effects_of(part):
        if advance := effect.advance:
            for cause in strange(advance.quest, [advance.to], ["done"]):
                yield cause, (*path, "to")


def _thing_faults(world: World, trigger: Trigger, flawed: set[Entry]) -> Faults:
    for key in trigger.room if trigger.thing else ():
        if key not in world.rooms or ("rooms", key) in flawed:
            continue
        things = world.rooms[key].details | world.rooms[key].things
        name = next((name for name in things if slug(name) == slug(trigger.thing)), None)
        if name is None:
            yield unknown(f"thing in {key}", trigger.thing, things), ("thing",)
        elif trigger.when == "open" and not things[name].is_container:
            yield f'{quoted(name)} cannot be opened; give it "holds" or "coin"', ("thing",)
        elif trigger.when == "take" and not things[name].item:
            yield f'{quoted(name)} cannot be taken; give it an "item"', ("thing",)


def _namesake_faults(room: RoomSpec) -> Faults:
    taken: set[str] = set()
    for key, table in ("details", room.details), ("things", room.things):
        for name in table:
            if slug(name) in taken:
                yield f"this room has another detail or thing called {quoted(name)}", (key, name)
            taken.add(slug(name))


def _roaming_faults(draft: Draft, start: str, spawn: Spawn, flawed: set[Entry]) -> Faults:
    rooms, named = draft.world.rooms, spawn.patrol or spawn.wander
    key = "patrol" if spawn.patrol else "wander"
    if not named or any(each not in rooms or ("rooms", each) in flawed for each in (start, *named)):
        return
    ways = {room: {way.to for way in rooms[room].exits.values()} for room in (start, *named)}
    if len(ways) == 1:
        yield f'"{key}" names no room but the one that they start in', (key,)
    elif spawn.patrol:
        legs = list(zip(named, (*named[1:], named[0]), strict=True))
        for here, there in legs if start in named else [(start, named[0]), *legs]:
            if there != here and there not in ways[here]:
                cause = f"no exit leads from {here} to {there}"
                yield f"{cause}; list every room on the way, and on the way back", (key,)
    else:
        reached = [start]
        for room in reached:
            reached += (each for each in ways if each in ways[room] and each not in reached)
        for room in (each for each in ways if each not in reached):
            yield f"no exits lead from {start} to {room} through these rooms alone", (key,)
