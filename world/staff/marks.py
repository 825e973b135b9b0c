"""All that zones remember of a player, or of the world, as things that staff can name."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import structs

from combat.live import clock, store
from combat.live.errors import Refused
from combat.live.store import Change
from combat.orders.names import pick
from combat.words import is_number, slug
from world import runtime
from world.play import npc_marks, ways
from world.play.standing import standing_of
from world.protocols import Character, find_room
from world.runtime import doors, zone_objects
from world.runtime.zone_objects import kind_of
from world.stories import talks
from world.stories.subjects import thing_record
from world.triggers import barriers, postponed
from world.zonefile.conversations import choice_key
from world.zonefile.model import Door, World
from world.zonefile.staging.goals import beaten_record, win_record
from world.zonefile.staging.journal import Entry, Journal
from world.zonefile.staging.once import Once
from world.zonefile.staging.records import (
    LessonProgress,
    counter_record,
    flag_record,
    is_shared,
    lesson_progress,
    lessons_record,
)


class Mark(NamedTuple):
    key: str  # `zone.name`
    state: str | None  # None as a newcomer has it, and empty where being set says it all
    reset: Callable[[], object]
    set: Callable[[str], object] | None = None  # to a value as typed; it raises Refused


class Marks:
    """A player's, or with None the world's own. They are read and written through `change`."""

    def __init__(self, change: Change, player: Character | None) -> None:
        self.change, self.player = change, player
        self.world: World = runtime.current()
        self.id = player.id if player else 0
        self.kinds: dict[str, Callable[[], Iterator[Mark]]] = {
            "quest": self._quests,
            "flag": self._flags,
            "counter": self._counters,
            "once": self._onces,
            "thing": self._things,
            "win": self._wins,
            "beaten": self._beaten,
            "npc": self._npcs,
            "exit": self._exits,
            "talk": self._talks,
            "barrier": self._barriers,
            "delay": self._delays,
            "activity": self._activities,
            "lesson": self._lessons,
            "door": self._doors,
        }

    def journal(self) -> Journal:
        assert self.player
        return Journal(standing_of(self.player, self.change))

    def _is_mine(self, shared: bool) -> bool:
        return shared == (self.player is None)

    def _has(self, record: str) -> bool:
        return self.change.record(record, object) is not None

    def _forget(self, *records: str) -> None:
        for record in filter(self._has, records):
            self.change.put_record(record, None)

    def _kept_in(self, key: str, *records: str) -> Mark:
        state = "" if any(map(self._has, records)) else None
        return Mark(key, state, partial(self._forget, *records))

    def _switch(self, key: str, record: str, value: object = True) -> Mark:
        switch_on = partial(self.change.put_record, record, value)
        return self._kept_in(key, record)._replace(set=partial(_with_no_value, switch_on))

    def _quests(self) -> Iterator[Mark]:
        if not self.player:
            return
        journal = self.journal()
        entries = journal.entries()

        def put_at(quest: str, text: str) -> None:
            steps = {step: step for step in (*self.world.quests[quest].steps, "done", "new")}
            if (step := pick(text, steps, "step")) == "new":
                journal.put(quest, Entry())
            else:
                journal.go_to(quest, step)

        for key in self.world.quests:
            entry = entries.get(key)
            state = None if entry is None else f"at {entry.step}" if entry.step else "done"
            yield Mark(key, state, partial(journal.put, key, Entry()), partial(put_at, key))

    def _flags(self) -> Iterator[Mark]:
        for key in self.world.flags:
            if self._is_mine(is_shared(self.world, key)):
                yield self._switch(key, flag_record(self.world, key, self.id))

    def _counters(self) -> Iterator[Mark]:
        def put(record: str, text: str) -> None:
            if not is_number(text, 9):
                raise Refused("End with a whole number for the counter, from 0 up.")
            self.change.put_record(record, int(text) or None)

        for key in self.world.counters:
            if self._is_mine(is_shared(self.world, key)):
                record = counter_record(self.world, key, self.id)
                state = f"at {count}" if (count := self.change.record(record, int)) else None
                yield Mark(key, state, partial(self._forget, record), partial(put, record))

    def _onces(self) -> Iterator[Mark]:
        scopes = {key: trigger.once for key, trigger in self.world.triggers.items()} | {
            choice_key(key, word, choice): choice.once
            for key, conversation in self.world.conversations.items()
            for word, speech in conversation.items()
            for choice in speech.choices
            if choice.once
        }
        for key, scope in scopes.items():
            if scope and self._is_mine(scope == "world"):
                once = Once(key, scope)
                used, begun = once.records(self.id)
                state = "" if self._has(used) else "begun" if self._has(begun) else None
                use_up = partial(once.use_up, self.change, self.id)
                reset = partial(self._forget, used, begun)
                yield Mark(key, state, reset, partial(_with_no_value, use_up))

    def _things(self) -> Iterator[Mark]:
        for key, room in self.world.rooms.items():
            for name, thing in (room.details | room.things).items():
                if thing.remembered_as(name) and self._is_mine(thing.shared):
                    record = thing_record(key, name, thing, self.id)
                    yield self._switch(f"{key}/{slug(name)}", record, clock.now())

    def _wins(self) -> Iterator[Mark]:
        for key in self.world.encounters if self.player else ():
            yield self._switch(key, win_record(key, self.id))

    def _beaten(self) -> Iterator[Mark]:
        for key in self.world.npcs if self.player else ():
            yield self._kept_in(key, beaten_record(key, self.id))

    def _npcs(self) -> Iterator[Mark]:
        def forget(kind: str) -> None:
            had = npc_marks.marks_of(self.change, self.id)
            gone, guests = (
                tuple(key for key in keys if kind_of(key) != kind)
                for keys in (had.gone, had.guests)
            )
            followers = tuple(each for each in had.followers if each != kind)
            npc_marks.keep(self.change, self.id, npc_marks.NpcMarks(followers, gone, guests))

        marks = npc_marks.marks_of(self.change, self.id)
        states = {kind_of(place): "gone" for place in marks.gone}
        states |= {kind_of(key): "brought" for key in marks.guests}
        for kind, state in (states | dict.fromkeys(marks.followers, "following")).items():
            yield Mark(kind, state, partial(forget, kind))

    def _exits(self) -> Iterator[Mark]:
        def forget(key: str) -> None:
            had = ways.ways_of(self.change, self.id)
            found = tuple(each for each in had.found if each != key)
            ways.keep(self.change, self.id, structs.replace(had, found=found))

        for key in ways.ways_of(self.change, self.id).found:
            yield Mark(key, "", partial(forget, key))

    def _talks(self) -> Iterator[Mark]:
        if talk := self.player and talks.stored(self.player):
            yield Mark(talk.conversation, "", partial(talks.keep, self.change, self.id, None))

    def _barriers(self) -> Iterator[Mark]:
        for record in store.record_keys(barriers.prefix(self.id)):
            if (room := find_room(int(record.rpartition(":")[2]))) and room.zone_key:
                yield self._kept_in(room.zone_key, record)

    def _delays(self) -> Iterator[Mark]:
        def call_off(records: list[str]) -> None:
            for record in records:
                postponed.strike(self.change, record, [self.id])

        by_trigger: dict[str, list[str]] = defaultdict(list)
        for record, later in postponed.waiting_for(self.id).items():
            if later.cause.trigger and self._has(record):
                by_trigger[later.cause.trigger].append(record)
        for key, records in by_trigger.items():
            yield Mark(key, "", partial(call_off, records))

    def _activities(self) -> Iterator[Mark]:
        for key in self.world.activities if self.player else ():
            yield self._kept_in(key, f"paid:{self.id}:{key}", f"tries:{self.id}:{key}")

    def _lessons(self) -> Iterator[Mark]:
        def unsolve(key: str) -> None:
            was = lesson_progress(self.change, self.id)
            now = structs.replace(was, solved=tuple(each for each in was.solved if each != key))
            self.change.put_record(
                lessons_record(self.id), None if now == LessonProgress() else now
            )

        solved = lesson_progress(self.change, self.id).solved
        for key in self.world.lessons if self.player else ():
            yield Mark(key, "" if key in solved else None, partial(unsolve, key))

    def _doors(self) -> Iterator[Mark]:
        def swing_back(key: str, door: Door) -> None:
            if way := zone_objects.made_for("exit", key):
                doors.put_back(way, door, self.change)

        seen = set()
        for (room, name), door in () if self.player else self.world.doors.items():
            if door.id not in seen:
                seen.add(door.id)
                key, state = f"{room}/{name}", doors.state_of(door)
                yield Mark(
                    key, None if state == door.state else state, partial(swing_back, key, door)
                )


def _with_no_value(act: Callable[[], object], text: str) -> None:
    if text:
        raise Refused("That takes no value: 'scene set' turns it on, and 'scene reset' off.")
    act()
