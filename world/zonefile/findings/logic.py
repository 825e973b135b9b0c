"""Conditions and effects, as needs and as ways."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf

from msgspec import Struct, structs

from combat.board.exits import exit_name
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.courses import steps_ended
from world.zonefile.effect_lists import BRANCHES, Entry, KeyPath, effects_of, parts
from world.zonefile.effects import TriggerEffect, Way
from world.zonefile.findings.reckoning import Fact, Need, Reckoning, Site
from world.zonefile.homes import ANYWHERE, Whereabouts
from world.zonefile.model import World
from world.zonefile.things import Drop


class Scope(Struct, frozen=True):
    """What is known of a list as it is done."""

    times: float = inf  # the most for one player
    times_in_all: float = inf
    is_in_fight: bool = False

    def once(self, scope: str | None) -> "Scope":
        in_all = 1 if scope == "world" else self.times_in_all
        return structs.replace(self, times=1, times_in_all=in_all) if scope else self


class Logic:
    def __init__(self, world: World, whereabouts: Whereabouts, reckoning: Reckoning) -> None:
        self.world, self.whereabouts, self.reckoning = world, whereabouts, reckoning

    def holding(self, place: Fact, test: Test, site: Site) -> Fact:
        """That a test could hold there. Whatever is not reckoned with is taken to."""
        if test is ALWAYS:
            return place
        reckoning, aside = self.reckoning, site.at(so="")
        place = reckoning.after(place, *self._needs(test, site))
        for key, words in test.quest.items():
            if "new" not in words:
                at = (aside if words[1:] else site).at("quest")
                place = self._any(place, [Need(self._standing(key, w), 1, at) for w in words])
        for index, each in enumerate(test.all_of):
            place = self.holding(place, each, site.at("all", index))
        for index, each in enumerate(test.none_of):
            place = self.failing(place, each, aside.at("not", index))
        if test.any_of:
            ways = enumerate(test.any_of)
            place = reckoning.either([self.holding(place, t, aside.at("any", n)) for n, t in ways])
        return place

    def failing(self, place: Fact, test: Test, site: Site) -> Fact:
        """That it could fail. Only what is so for a newcomer has to be undone for that."""
        bounds = {("counter", key): span for key, span in test.counter.items() if not min(span)}
        bounds |= {("item", key): span for key, span in test.carries.items() if not min(span)}
        plain = Test(not_flag=test.not_flag, lacks=test.lacks)
        rest = structs.replace(test, counter={}, carries={})
        if rest != plain or len(bounds) < len(test.counter) + len(test.carries):
            return place
        needs = [Need(("flag", key)) for key in test.not_flag]
        needs += [Need(("item", key)) for key in test.lacks]
        needs += [Need(fact, max(span) + 1) for fact, span in bounds.items()]
        return self._any(place, [need._replace(site=site) for need in needs]) if needs else place

    def _any(self, place: Fact, needs: list[Need]) -> Fact:
        return self.reckoning.either([self.reckoning.after(place, need) for need in needs])

    def _standing(self, quest: str, word: str) -> Fact:
        return {"open": ("quest", quest), "done": ("done", quest)}.get(word, ("step", quest, word))

    def _needs(self, test: Test, site: Site) -> Iterator[Need]:
        yield from (Need(("flag", key), 1, site.at("flag")) for key in test.flag)
        yield from (Need(("item", key), 1, site.at("has")) for key in test.has)
        for kind, key, table in (
            ("counter", "counter", test.counter),
            ("item", "carries", test.carries),
        ):
            for name, span in table.items():
                if least := min(span):
                    yield Need((kind, name), least, site.at(key))
        if set(test.flag) & set(test.not_flag) or set(test.has) & set(test.lacks):
            yield Need(("contradiction", *self.reckoning.blank()), 1, site)

    def drops(self, place: Fact, drops: Sequence[Drop], times: float = inf) -> None:
        for drop in drops:
            if drop.chance and max(drop.count):
                self.reckoning.add(("item", drop.item), place, amount=max(drop.count) * times)

    def doing(
        self, place: Fact, effects: Sequence[TriggerEffect], site: Site, scope: Scope
    ) -> None:
        for index, effect in enumerate(effects):
            here = site.at(index, so="")
            if effect.take and effect.take.item:
                need = Need(
                    ("item", effect.take.item), effect.take.count, here.at("take", so=site.so)
                )
                place = self.reckoning.after(place, need)
            elif test := effect.test:
                if effect.do:
                    held = self.holding(place, test, here.at("if"))
                    self.doing(held, effect.do, here.at("do"), scope)
                if effect.otherwise:
                    failed = self.failing(place, test, here.at("if"))
                    self.doing(failed, effect.otherwise, here.at("else"), scope)
            elif effect.after:
                self.doing(place, effect.do, here.at("do"), Scope(scope.times, scope.times_in_all))
            elif battle := effect.battle:
                self.reckoning.add(("encounter", battle.encounter), place)
                for key in BRANCHES:  # Friends share in them, so `once: world` is no limit.
                    self.doing(
                        place, getattr(battle, key), here.at("battle", key), Scope(scope.times)
                    )
            elif advance := effect.advance:
                for step in self._steps_ended[site.entry, (*here.path, "advance")]:
                    self.reckoning.add(("advance", advance.quest, step, advance.to), place)
                    self.reckoning.add(("advanced", advance.quest, step), place)
            elif way := effect.open or effect.shut:
                for door in self._doors(way, site):
                    self.reckoning.add(door, place)
            else:
                for fact, amount in self._outcomes(effect, scope):
                    self.reckoning.add(fact, place, amount=amount)

    @cached_property
    def _steps_ended(self) -> dict[tuple[Entry, KeyPath], list[str]]:
        """For each `advance`."""
        return {
            (entry, each.path): steps_ended(
                part, each, self.world.quests[each.effect.advance.quest]
            )
            for entry, part in parts(self.world)
            for each in effects_of(part)
            if each.effect.advance
        }

    def _doors(self, way: Way, site: Site) -> list[Fact]:
        name = exit_name(way.exit)
        rooms = [way.room] if way.room else self.whereabouts.rooms(*site.entry)
        if site.entry[0] == "npcs" and not way.room or not rooms or ANYWHERE in rooms:
            # One fact stands for them all, or many such effects would each list many doors.
            for key in self._doors_by_name.pop(name, ()):
                self.reckoning.add(("door", key), ("any door", name))
            return [("any door", name)]
        doors = (self.world.doors.get((room, name)) for room in rooms)
        return [("door", door.id) for door in doors if door]

    @cached_property
    def _doors_by_name(self) -> dict[str, list[str]]:
        doors: dict[str, list[str]] = {}
        for (_, name), door in self.world.doors.items():
            doors.setdefault(name, []).append(door.id)
        return doors

    def _outcomes(self, effect: TriggerEffect, scope: Scope) -> Iterator[tuple[Fact, float]]:
        world = self.world
        if effect.give and effect.give.item:
            yield ("item", effect.give.item), effect.give.count * scope.times
        elif effect.add and effect.add.by > 0:
            is_shared = world.counters[effect.add.counter] == "world"
            times = scope.times_in_all if is_shared else scope.times
            yield ("counter", effect.add.counter), effect.add.by * times
        else:
            yield from ((fact, inf) for fact in self._facts(effect, scope))

    def _facts(self, effect: TriggerEffect, scope: Scope) -> Iterator[Fact]:
        if effect.set:
            yield "flag", effect.set
        elif effect.begin:
            yield "quest", effect.begin
        elif effect.teleport:
            yield "room", effect.teleport
        elif effect.follow:
            yield "met", effect.follow
        elif spawn := effect.spawn:
            for key in dict(self.world.muster([spawn])):
                yield "fought", key
                yield from [] if spawn.ally else [("beaten", key)]
                yield from [] if scope.is_in_fight else [("met", key)]
