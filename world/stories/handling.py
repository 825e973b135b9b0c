"""Reading, using and opening things, offering them to NPCs, and the triggers that follow."""

from collections import Counter
from functools import partial

from msgspec import structs

from combat.live import clock, randomness
from combat.live.errors import Refused
from combat.live.store import Change
from combat.live.telling.readers import tell
from combat.words import capital, listed, plain, slug
from world import runtime
from world.play import spoils
from world.play.availability import must_be_out_of_combat, name_of
from world.play.coin_names import money
from world.play.laid_low import how_down
from world.play.onlookers import be_seen
from world.play.unseen import is_unseen
from world.protocols import Character, room_of
from world.runtime.prose import narrate, prose
from world.runtime.zone_objects import npc_key
from world.stories import subjects, tallies
from world.stories.journal_text import entries_of
from world.stories.subjects import Subject
from world.triggers.asking import act_for, holds, host_for, must_act
from world.zonefile.effects import Gift, TriggerEffect, opened
from world.zonefile.staging.firing import judge
from world.zonefile.staging.host import Verdict
from world.zonefile.things import ThingSpec
from world.zonefile.triggers import Trigger


def triggers_on(
    when: str, player: Character, *things: Subject, who: Character | None = None
) -> dict[str, Trigger]:
    """Those that name just these: a thing, an item, or an item and what it is used on."""
    known = runtime.current().triggers_for(when, room_of(player).zone_key)
    if not known:
        return {}
    names, items = [slug(t.name) for t in things if t.spec], [t.item for t in things if t.item]
    if len(names) > 1 or len(items) > 1 or len(names + items) < len(things):
        return {}
    wanted = "".join(names), "".join(items), npc_key(who) or "a player" if who else ""
    return {k: t for k, t in known.items() if (slug(t.thing), t.item, t.who) == wanted}


def _judged(triggers: dict[str, Trigger], player: Character, change: Change) -> list[Verdict]:
    if player.in_fight or how_down(player) or is_unseen(player):
        return []
    return judge(triggers, host_for(player, change), [player.id])


def set_off(when: str, player: Character, thing: Subject, change: Change) -> list[Verdict]:
    """Commits `change` with what the triggers do. A guardian or a trap cannot be slipped past."""
    is_at_hand = not thing.item or thing.item in player.sheet.items
    verdicts = _judged(triggers_on(when, player, thing) if is_at_hand else {}, player, change)
    (must_act if when in ("take", "open") else act_for)(host_for(player, change), player, verdicts)
    change.commit()
    return verdicts


def _is_silent(verdicts: list[Verdict]) -> bool:
    effects = (effect for verdict in verdicts for effect in opened(verdict.effects))
    return not any(each.tell or each.give or each.take or each.battle for each in effects)


def has_words(player: Character, thing: Subject) -> bool:
    return bool(thing.text or triggers_on("read", player, thing))


def read(player: Character, thing: Subject) -> bool:
    """Whether there was anything to read."""
    if thing.text:
        narrate(player, thing.text)
    return bool(set_off("read", player, thing, Change()) or thing.text)


def use(
    player: Character, thing: Subject, on: Subject | Character | None, verb: str = "use"
) -> None:
    must_be_out_of_combat(player)
    if thing.item and thing.item not in player.sheet.items:
        raise Refused(f"Take {thing.the} first.")
    if isinstance(on, Subject):
        triggers, target = triggers_on("use", player, thing, on), on
    else:
        triggers, target = triggers_on("use", player, thing, who=on), thing
    if (
        not triggers
        and target.spec
        and target.spec.is_container
        and thing.item in ("", target.spec.key)
    ):
        open_up(player, target)
        return
    change = Change()
    if not (verdicts := _judged(triggers, player, change)):
        raise Refused(_why_useless(player, thing, is_alone=on is None))
    if _is_silent(verdicts):
        change.then(partial(tell, player, f"You {plain(verb)} {thing.the}."))
    act_for(host_for(player, change), player, verdicts)
    change.commit()


def _why_useless(player: Character, thing: Subject, *, is_alone: bool) -> str:
    world, name = runtime.current(), plain(thing.name)
    if thing.spec and thing.spec.item:
        return f"Take {thing.the} first."
    if thing.item in world.book.items:
        return f"{capital(thing.the)} is for fights: action item {name}"
    if thing.item in world.potions:
        return f"{capital(thing.the)} is for d20 fights: cb item {name}"
    if thing.item in world.book.weapons:
        return f"To take it up, type: wield {name}"
    doors = (getattr(way, "door", None) for way in room_of(player).exits_seen_by(player))
    if thing.item and any(door and door.key == thing.item for door in doors):
        return "It fits a door here. Type 'open', and the way out."
    uses = world.triggers_for("use", room_of(player).zone_key).values()
    if is_alone and thing.item and any(t.item == thing.item and (t.thing or t.who) for t in uses):
        return f"On what? Type: use {name} on NAME"
    return "Nothing happens."


def why_shut(player: Character, thing: Subject, spec: ThingSpec) -> str | None:
    if subjects.is_emptied(player, thing):
        return f"{capital(thing.the)} is empty."
    if spec.key and spec.key not in player.sheet.items:
        if spec.key in spoils.pile_of(player.id):
            return "Its key is with your loot. Type 'loot' first."
        return spec.refusal or f"{capital(thing.the)} is locked, and you have no key to it."
    if not holds(spec.opens_if, player):
        return spec.refusal or f"{capital(thing.the)} will not open."
    return None


def open_up(player: Character, thing: Subject) -> None:
    """What it holds goes straight to them, so that nothing is left half taken."""
    must_be_out_of_combat(player)
    spec = thing.spec
    if spec is None or not spec.is_container:
        raise Refused(f"You cannot open {thing.the}.")
    if reason := why_shut(player, thing, spec):
        raise Refused(prose(reason))
    dice, change = randomness.between_fights("container", player.id), Change()
    items = Counter(spoils.drawn_from(dice, spec.holds))
    coin = dice.randint(min(spec.coin), max(spec.coin)) if spec.coin else 0
    change.put_sheet(player.id, change.sheet(player.id).with_items(dict(items)))
    change.update(player.id, coin=player.sheet.coin + coin)
    change.put_record(subjects.emptied_record(player, thing), clock.now())
    found = [spoils.things({name: count}) for name, count in items.items()]
    found += [money(coin)] if coin else []
    how = f" with your {plain(spec.key)}" if spec.key else ""
    haul = f"take {listed(found)}" if found else "find nothing to take"
    change.then(partial(tell, player, f"You open {thing.the}{how}, and {haul}."))
    change.then(partial(be_seen, player, f"looks into {thing.the}", partial(holds, spec.test)))
    set_off("open", player, thing, change)


def wanted_by(player: Character, npc: Character) -> list[str]:
    """The items that they carry, and that a quest or a trigger would have them give."""
    key, known = npc_key(npc), runtime.current().triggers_for("give", room_of(player).zone_key)
    items = [goal.item for _, goal in tallies.unmet(player, "deliver", key)]
    items += [trigger.item for trigger in known.values() if trigger.who == key]
    return [item for item in dict.fromkeys(items) if item in player.sheet.items]


def _deliver(player: Character, npc: Character, item: str, most: int | None) -> bool:
    goals = [
        each for each in tallies.unmet(player, "deliver", npc_key(npc)) if each[1].item == item
    ]
    if not goals:
        return False
    (quest, goal), change = goals[0], Change()
    count = min(goal.wanted - goal.done, player.sheet.items[item], most or goal.wanted)
    change.put_sheet(player.id, player.sheet.without_items({item: count}))
    what = spoils.things({item: count})
    change.then(partial(tell, player, f"You give {what} to {name_of(npc)}."))
    tallies.count_toward(change, player, quest, goal, count)
    change.commit()
    return True


def _is_for_later(player: Character, npc: Character, item: str) -> bool:
    known = runtime.current().quests
    for key, entry in entries_of(player).items():
        for step in list(known[key].steps.values())[entry.place + 1 :] if entry.step else ():
            if any((each.item, each.to) == (item, npc_key(npc)) for each in step.deliver):
                return True
    return False


def _with_the_gift_taken(trigger: Trigger) -> Trigger:
    if any(each.take and each.take.item == trigger.item for each in opened(trigger.do)):
        return trigger
    return structs.replace(trigger, do=(TriggerEffect(take=Gift(trigger.item)), *trigger.do))


def offer(player: Character, npc: Character, item: str, most: int | None) -> None:
    """With no number, as many as are wanted."""
    if npc.in_fight:
        raise Refused(f"{name_of(npc)} is in the middle of a fight.")
    if _deliver(player, npc, item, most):
        return
    triggers = triggers_on("give", player, Subject(item, item=item), who=npc)
    change = Change()
    verdicts = _judged({k: _with_the_gift_taken(t) for k, t in triggers.items()}, player, change)
    # There is one gift, so only one trigger has it. An `else` is for when none does.
    taking = [each for each in verdicts if each.once.trigger][:1]
    if not verdicts and _is_for_later(player, npc, item):
        raise Refused(f"{name_of(npc)} is not ready for it yet. 'journal' says what comes first.")
    if not verdicts:
        raise Refused(f"{name_of(npc)} will not take it.")
    act_for(host_for(player, change), player, taking or verdicts)
    change.commit()
