"""Loops that pay without end, and shops that would."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from combat.words import slug
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.conversations import Conversation
from world.zonefile.courses import candidates, openings
from world.zonefile.draft import Draft
from world.zonefile.effect_lists import KeyPath, lists_of, parts, walk
from world.zonefile.effects import TriggerEffect
from world.zonefile.findings.finding import Finding
from world.zonefile.findings.takings import UNKNOWN, WALKING, Market, Matter, alters, asks, hinders
from world.zonefile.things import ThingSpec
from world.zonefile.triggers import Trigger

# What a player can set off as often as they like.
_AT_WILL = ("say", "enter", "leave", "look", "read", "use", "give")
# What comes to one who only walks about, or waits.
_UNBIDDEN = ("enter", "leave", "timer")

type Steady = Callable[[Test, bool], bool]
# Each test, and whether it must hold or must fail.
type Guards = tuple[tuple[Test, bool], ...]


def mints(draft: Draft) -> Iterator[Finding]:
    world, loops = draft.world, _Loops(draft)
    for key, shop in world.shops.items() if loops.market.buys else ():
        for name, price in shop.sells.items():
            item = world.items.get(name)
            if item and item.kind == "goods" and item.value > price:
                cause = (
                    f'"{name}" is sold for {price}, and has a "value" of {item.value}; '
                    "no shop will buy it dearer than it is sold, so change one of them"
                )
                yield Finding(("shops", key), ("sells",), cause)
    for key, trigger in world.triggers.items():
        for path, profit in loops.of_trigger(trigger):
            yield Finding(("triggers", key), path, _cause(profit))
    for key, conversation in world.conversations.items():
        for path, profit in loops.of_conversation(key, conversation):
            yield Finding(("conversations", key), path, _cause(profit))


def _cause(profit: str) -> str:
    return f'this pays {profit}, as often as a player likes; limit it with "once", or with a flag'


def _pays(effects: Sequence[TriggerEffect]) -> bool:
    return any(each.effect.give for each in walk(effects))


class _Loops:
    """A loop is sure only if nothing that comes with it can alter what its conditions ask."""

    def __init__(self, draft: Draft) -> None:
        self.world, self.market = draft.world, Market(draft.world)
        # By event, what its triggers alter. Under "" is what may come with anything.
        self._altered: dict[str, Counter[Matter]] = {"": Counter([UNKNOWN])}
        self._hindered: set[tuple[str, str]] = set()  # events, with their rooms
        for (section, _), part in parts(self.world):
            if section not in ("quests", "triggers"):
                continue
            when = part.when if isinstance(part, Trigger) and part.when not in _UNBIDDEN else ""
            for effects, _ in lists_of(part):
                self._altered.setdefault(when, Counter()).update(alters(effects))
                if isinstance(part, Trigger) and when == "give":
                    self._altered[when]["deliver", part.item] += 1
                if isinstance(part, Trigger) and hinders(effects):
                    self._hindered.update((when, room) for room in part.room or [""])
        self._talkers: dict[str, list[str]] = {}
        for key, npc in self.world.npcs.items():
            self._talkers.setdefault(npc.conversation, []).append(key)
        self._posts: dict[str, list[Test]] = {}
        for post in self.world.posts.values():
            self._posts.setdefault(post.npc, []).append(post.test)

    def _steady(self, others: Counter[Matter], own: Sequence[TriggerEffect] = ()) -> Steady:
        """`others` takes in `own`, whose price is reckoned with, so it can be paid again."""
        paid = Counter({each: n for each, n in alters(own).items() if each[0] == "less"})
        always = self._altered[""]

        def is_steady(test: Test, is_wanted: bool) -> bool:
            return not any(
                others[each] + always[each] > paid[each]
                for each in asks(self.world, test, is_wanted=is_wanted)
            )

        return is_steady

    def _stays(self, npc: str, others: Counter[Matter]) -> bool:
        is_moved = others["npc", npc] or self._altered[""]["npc", npc]
        tests = self._posts.get(npc, ())
        return not is_moved and any(self._steady(others)(test, True) for test in tests)

    def _can_repeat(self, trigger: Trigger, room: str, is_steady: Steady) -> bool:
        when = "" if trigger.when in _UNBIDDEN else trigger.when
        if not self._hindered.isdisjoint([(when, room), (when, ""), ("", room)]):
            return False
        rooms = self.world.rooms
        if trigger.thing:
            things: dict[str, ThingSpec] = rooms[room].details | rooms[room].things
            return any(
                slug(name) == slug(trigger.thing) and is_steady(thing.test, True)
                for name, thing in things.items()
            )
        return bool(when) or any(
            self._is_free(room, name) and ("", way.to) not in self._hindered
            for name, way in rooms[room].exits.items()
            for back, other in rooms[way.to].exits.items()
            if other.to == room and self._is_free(way.to, back)
        )

    def _is_free(self, room: str, name: str) -> bool:
        way = self.world.rooms[room].exits[name]
        return way.test == ALWAYS and (room, name) not in self.world.doors

    def of_trigger(self, trigger: Trigger) -> Iterator[tuple[KeyPath, str]]:
        if trigger.when not in _AT_WILL or trigger.once:
            return
        others = Counter([WALKING]) if trigger.when in _UNBIDDEN else self._altered[trigger.when]
        for effects, path in lists_of(trigger):
            if not _pays(effects):
                continue
            is_steady, is_do = self._steady(others, effects), path == ("do",)
            held = Test(has=(trigger.item,)) if trigger.item else ALWAYS
            if (
                is_steady(trigger.test, is_do)
                and is_steady(held, True)
                and (not trigger.who or self._stays(trigger.who, others))
                and any(self._can_repeat(trigger, room, is_steady) for room in trigger.room or [""])
            ):
                handed = trigger.item if trigger.when == "give" and is_do else ""
                if handed and trigger.test.is_lucky:
                    continue
                if profit := self.market.profit(effects, is_steady, handed):
                    yield path, profit

    def of_conversation(self, key: str, speeches: Conversation) -> Iterator[tuple[KeyPath, str]]:
        if not any(_pays(effects) for effects, _ in lists_of(speeches)):
            return
        # All that may be done on the way to a list. A choice that ends the talk is on no such way.
        passed = [speech.do for speech in speeches.values()]
        passed += [each.do for speech in speeches.values() for each in speech.choices if each.next]
        on_the_way: Counter[Matter] = Counter(("talk", npc) for npc in self._talkers.get(key, ()))
        for effects in passed:
            on_the_way.update(alters(effects))
        for turn in _free_turns(speeches, self._steady(on_the_way)):
            if not _pays(turn.effects):
                continue
            others = on_the_way + alters(turn.effects) if turn.is_last else on_the_way
            is_steady = self._steady(others, turn.effects)
            if (
                all(is_steady(*guard) for guard in turn.guards)
                and any(self._stays(npc, others) for npc in self._talkers.get(key, ()))
                and (profit := self.market.profit(turn.effects, is_steady))
            ):
                yield turn.path, profit


class _Turn(NamedTuple):
    path: KeyPath
    effects: Sequence[TriggerEffect]
    guards: Guards  # of all the way to it
    is_last: bool = False  # it is a choice that ends the talk


def _is_free(effects: Sequence[TriggerEffect]) -> bool:
    return not hinders(effects) and not any(each.effect.take for each in walk(effects))


def _free_turns(speeches: Conversation, is_steady: Steady) -> Iterator[_Turn]:
    """Each list that can be come to again and again, at no cost."""
    waiting: list[tuple[str, Guards]] = []
    seen: set[str] = set()

    def go_to(keys: Sequence[str], guards: Guards) -> None:
        for key in candidates(speeches, keys) if all(is_steady(*each) for each in guards) else ():
            test = speeches[key].test
            if key not in seen:
                seen.add(key)
                waiting.append((key, _with(guards, test, is_wanted=True)))
            guards = _with(guards, test, is_wanted=False)

    for keys in openings(speeches).values():
        go_to(keys, ())
    for key, guards in waiting:
        speech = speeches[key]
        yield _Turn((key, "do"), speech.do, guards)
        if not _is_free(speech.do):
            continue
        if not speech.choices:
            go_to(speech.next, guards)
        for index, choice in enumerate(speech.choices):
            if choice.once:
                continue
            offered = _with(guards, choice.terms, is_wanted=True)
            yield _Turn((key, "choices", index, "do"), choice.do, offered, not choice.next)
            if _is_free(choice.do):
                go_to(choice.next, offered)


def _with(guards: Guards, test: Test, *, is_wanted: bool) -> Guards:
    return guards if test is ALWAYS else (*guards, (test, is_wanted))
