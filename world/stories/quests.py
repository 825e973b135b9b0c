"""Counting what players do toward their quests, ending steps, and paying."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msgspec import structs

from combat.live import clock, randomness, store
from combat.live.bout import Bout
from combat.live.errors import contained
from combat.live.store import Change
from combat.live.telling import missed
from combat.live.telling.readers import tell
from world import runtime
from world.play import spoils
from world.play.availability import why_no_fight_comes, why_protected, why_unfit
from world.play.encounters import setting_of
from world.play.standing import standing_of
from world.play.unseen import is_unseen
from world.protocols import Character, Room, find_character, playing, room_of
from world.runtime.prose import prose
from world.triggers.asking import holds, host_for
from world.triggers.live_host import LiveHost
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.effects import Gift, TriggerEffect, opened, told
from world.zonefile.quests import Quest
from world.zonefile.staging.firing import act
from world.zonefile.staging.goals import Goal, beaten_record, goals_of, win_record
from world.zonefile.staging.host import CannotBeDone, Verdict
from world.zonefile.staging.journal import Entry, Journal, has_a_journal

# A quest, and a step of it.
type Place = tuple[str, str]

# A step's battle pays nobody else: a friend's own step will bring them the same one.
_NOBODY_ELSE = Test(none_of=(ALWAYS,))

# Those with a step that may end through no act of theirs: by its `if`, or once a battle can begin.
# Each has the steps that have only come round again, and that mere waiting must not end.
_waiting: dict[int, set[Place]] = {}


def unmet(
    player: Character, verb: str, subject: str, change: Change | None = None
) -> list[tuple[str, Goal]]:
    """Each with its quest."""
    standing = standing_of(player, change)
    return [
        (quest, goal)
        for quest, entry in Journal(standing).under_way().items()
        for goal in goals_of(quest, entry, standing)
        if (goal.verb, goal.subject) == (verb, subject) and not goal.is_met
    ]


def count_toward(change: Change, player: Character, quest: str, goal: Goal, count: int) -> None:
    standing = standing_of(player, change)
    journal, goal = Journal(standing), structs.replace(goal, done=goal.done + count)
    entry = journal.entry(quest)
    entry = structs.replace(entry, tallies=entry.tallies | {goal.tally: goal.done})
    journal.put(quest, entry)
    others = (each for each in goals_of(quest, entry, standing) if each.tally != goal.tally)
    if not (goal.is_met and all(each.is_met for each in others)):  # Else the step's end is news.
        missed.inform(change, player.id, prose(f"{standing.world.quests[quest].name}. {goal.told}"))
    change.then(partial(look_over_soon, player.id))


def credit(change: Change, player: Character, verb: str, subject: str, count: int = 1) -> None:
    for quest, goal in unmet(player, verb, subject, change):
        count_toward(change, player, quest, goal, count)


def credit_victors(change: Change, before: Bout, bout: Bout) -> None:
    if not bout.is_over:
        return
    for fighter in bout.players:
        change.then(partial(look_over_soon, bout.bodies[fighter.id]))
    if bout.fight.spar:
        return
    beaten, setting = Counter(npc.origin for npc in spoils.beaten_in(bout)), setting_of(bout)
    for player in filter(None, map(find_character, spoils.victors(bout))):
        for kind, count in beaten.items():
            credit(change, player, "beat", kind, count)
            if kind not in setting.world.common_foes:
                record = beaten_record(kind, player.id)
                change.put_record(record, (change.record(record, int) or 0) + count)
        fighter = bout.fight.fighters[bout.who_is(player.id) or ""]
        if setting.encounter and not setting.is_intruder(fighter):
            credit(change, player, "win", setting.encounter)
            change.put_record(win_record(setting.encounter, player.id), True)


def _count_the_room(change: Change, player: Character, room: Room | None) -> None:
    if not is_unseen(player):
        credit(change, player, "reach", getattr(room, "zone_key", ""))


def _misses_a_fight(player: Character) -> bool:
    """One that a quest has sent them here for. Any other ambush keeps its secret."""
    if player.in_fight or not why_protected(player) or why_unfit(player):
        return False
    triggers = runtime.current().triggers_for("enter", room_of(player).zone_key).values()
    battles = (effect.battle for each in triggers for effect in opened(each.do) if effect.battle)
    return any(unmet(player, "win", battle.encounter) for battle in battles)


def arrived(player: Character, room: Room | None) -> None:
    """Though a trigger may have sent them on already."""
    _count_the_room(change := Change(), player, room)
    change.commit()
    look_over_soon(player.id)
    if _misses_a_fight(player):
        tell(player, f"{why_no_fight_comes(player)} Come in again after that.")


def _payment(quest: Quest, player: Character) -> list[TriggerEffect]:
    reward = quest.reward
    loot = Counter(spoils.drawn(randomness.between_fights("quest", player.id), [reward.loot]))
    gifts = [Gift(item, count) for item, count in loot.items()]
    if reward.coin or reward.experience:
        gifts.append(Gift(coin=reward.coin, experience=reward.experience))
    return [
        *told(reward.text),
        *told(f"Quest complete: {quest.name}."),
        *(TriggerEffect(give=gift) for gift in gifts),
        *reward.do,
    ]


def _is_over(key: str, entry: Entry, host: LiveHost, player: Character) -> bool:
    step = runtime.current().quests[key].steps[entry.step]
    return entry.is_advanced or (
        step.has_goals
        and all(goal.is_met for goal in goals_of(key, entry, host.standing(player.id)))
        and holds(step.test, player, host.records)
    )


def _end_step(key: str, entry: Entry, host: LiveHost, player: Character) -> bool:
    """With all that it pays. If its battle cannot begin just now, it does not end."""
    quest = runtime.current().quests[key]
    following = quest.after(entry.step, entry.to)
    if following == "done":
        sequel = _payment(quest, player)
    else:
        sequel = told(f"{quest.name}: {quest.steps[following].text}")
    effects = (*(() if entry.is_past else quest.steps[entry.step].do), *sequel)
    verdict = Verdict(f"{key}/{entry.step}", "step", _NOBODY_ELSE, effects, [player.id])
    with suppress(CannotBeDone), host.attempt():
        Journal(host.standing(player.id)).go_to(key, following)
        if not act([verdict], host):
            raise CannotBeDone
        return True
    return False


def end_steps(host: LiveHost, player: Character, but: Collection[Place] = ()) -> dict[Place, bool]:
    """Adds to the host's change the end of every step that is over. Gives whether each could end.

    Each is tried only once, since steps may lead round in a ring.
    """
    journal, tried = Journal(host.standing(player.id)), dict.fromkeys(but, True)
    while not host.has_moved_on:
        _count_the_room(host.records, player, player.location)
        entries = (
            (k, each) for k, each in journal.under_way().items() if (k, each.step) not in tried
        )
        over = next((each for each in entries if _is_over(*each, host, player)), None)
        if over is None:
            break
        tried[over[0], over[1].step] = _end_step(*over, host, player)
    return tried


def look_over(player: Character, but: Collection[Place] = ()) -> None:
    if player.in_fight or not player.location or not has_a_journal(Change(), player.id):
        return
    _waiting.setdefault(player.id, set())  # They stay so if the database refuses.
    host = host_for(player, Change())
    tried = end_steps(host, player, but)
    host.commit()
    quests = runtime.current().quests
    places = {(key, each.step) for key, each in Journal(standing_of(player)).under_way().items()}
    _waiting[player.id] = {place for place in places if tried.get(place)}
    if all(tried.values()) and all(quests[key].steps[step].test == ALWAYS for key, step in places):
        del _waiting[player.id]
    # What it did itself calls for no second look at a step that has only come round again.
    clock.cancel(("quests", player.id))
    if host.has_moved_on:
        ended = [place for place, has_ended in tried.items() if has_ended]
        clock.after(("quests", player.id), 0, partial(_look_if_here, player.id, ended))


def look_again(player: Character) -> None:
    """Now and then, for a step that waits on what sends this player no signal."""
    if player.id in _waiting:
        look_over(player, _waiting[player.id])


def _look_if_here(character: int, but: Collection[Place] = ()) -> None:
    if (player := find_character(character)) and player.sessions.count():
        with contained():
            look_over(player, but)


def look_over_soon(character: int, **_: object) -> None:
    """Once what is going on has been told. A fight's end asks again."""
    if has_a_journal(Change(), character) and not store.is_fighting(character):
        clock.after(("quests", character), 0, partial(_look_if_here, character))


def resume() -> None:
    """A stop may have come between a goal and its step's end."""
    for player in playing():
        look_over_soon(player.id)
