"""Counting what players do toward their quests, ending steps, and paying."""

from collections import Counter
from functools import partial

from msgspec import structs

from combat.live import clock, randomness, store
from combat.live.bout import Bout
from combat.live.errors import contained
from combat.live.store import Change
from combat.live.telling import missed
from world import runtime
from world.play import spoils
from world.play.encounters import setting_of
from world.play.standing import standing_of
from world.play.unseen import is_unseen
from world.protocols import Character, Room, find_character, playing, room_of
from world.runtime.prose import prose
from world.triggers.asking import holds
from world.triggers.live_host import LiveHost
from world.triggers.scene import Scene
from world.zonefile.conditions import ALWAYS, Test
from world.zonefile.effects import Gift, Tell, TriggerEffect
from world.zonefile.quests import Quest
from world.zonefile.staging.firing import act
from world.zonefile.staging.goals import Goal, goals_of, win_record
from world.zonefile.staging.host import Verdict
from world.zonefile.staging.journal import Entry, Journal, has_a_journal

# A step's battle pays nobody else: a friend's own step will bring them the same one.
_NOBODY_ELSE = Test(none_of=(ALWAYS,))

# Those with a step that may end through no act of theirs: by its `if`, or once a battle can begin.
_waiting: set[int] = set()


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


def credit(change: Change, player: Character, verb: str, subject: str, count: int = 1) -> bool:
    """Whether any quest was waiting for it."""
    goals = unmet(player, verb, subject, change)
    for quest, goal in goals:
        count_toward(change, player, quest, goal, count)
    return bool(goals)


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
        fighter = bout.fight.fighters[bout.who_is(player.id) or ""]
        if setting.encounter and not setting.is_intruder(fighter):
            credit(change, player, "win", setting.encounter)
            change.put_record(win_record(setting.encounter, player.id), True)


def arrived(player: Character, room: Room | None) -> None:
    """Though a trigger may have sent them on already."""
    if not is_unseen(player):
        credit(change := Change(), player, "reach", getattr(room, "zone_key", ""))
        change.commit()
    look_over_soon(player.id)


def _told(text: str) -> list[TriggerEffect]:
    return [TriggerEffect(tell=Tell(text, "player"))] if text else []


def _payment(quest: Quest, player: Character) -> list[TriggerEffect]:
    reward = quest.reward
    loot = Counter(spoils.drawn(randomness.between_fights("quest", player.id), [reward.loot]))
    gifts = [Gift(item, count) for item, count in loot.items()]
    if reward.coin or reward.experience:
        gifts.append(Gift(coin=reward.coin, experience=reward.experience))
    return [
        *_told(reward.text),
        *_told(f"Quest complete: {quest.name}."),
        *(TriggerEffect(give=gift) for gift in gifts),
        *reward.do,
    ]


def _is_over(key: str, entry: Entry, player: Character) -> bool:
    step = runtime.current().quests[key].steps[entry.step]
    return entry.is_advanced or (
        step.has_goals
        and all(goal.is_met for goal in goals_of(key, entry, standing_of(player)))
        and holds(step.test, player)
    )


def _end_step(key: str, entry: Entry, player: Character) -> None:
    """In one transaction with all that it pays. If its battle cannot begin just now, it waits."""
    quest, host = runtime.current().quests[key], LiveHost(Scene(room_of(player)), Change())
    following = quest.after(entry.step, entry.to)
    Journal(host.standing(player.id)).go_to(key, following)
    if following == "done":
        sequel = _payment(quest, player)
    else:
        sequel = _told(f"{quest.name}: {quest.steps[following].text}")
    effects = (*quest.steps[entry.step].do, *sequel)
    if act([Verdict(f"{key}/{entry.step}", "step", _NOBODY_ELSE, effects, [player.id])], host):
        host.commit()


def _end_steps(player: Character) -> bool:
    """Each only once, since steps may lead round in a ring. Gives whether any is left waiting."""
    tried: set[tuple[str, str]] = set()
    while player.location and not player.in_fight:
        arrived(player, player.location)
        entries = Journal(standing_of(player)).under_way()
        over = [(key, entry) for key, entry in entries.items() if _is_over(key, entry, player)]
        untried = [(key, entry) for key, entry in over if (key, entry.step) not in tried]
        if not untried:
            steps = (runtime.current().quests[k].steps[each.step] for k, each in entries.items())
            return bool(over) or any(step.test != ALWAYS for step in steps)
        key, entry = untried[0]
        tried.add((key, entry.step))
        _end_step(key, entry, player)
    return False


def look_over(player: Character) -> None:
    """Ends every step that can end."""
    _waiting.add(player.id)  # They stay so if the database refuses.
    try:
        if not _end_steps(player):
            _waiting.discard(player.id)
    finally:
        clock.cancel(("quests", player.id))  # What it did itself calls for no second look.


def look_again(player: Character) -> None:
    """Now and then, for a step that waits on what sends this player no signal."""
    if player.id in _waiting:
        look_over(player)


def look_over_soon(character: int, **_: object) -> None:
    """Once what is going on has been told. A fight's end asks again."""

    def look() -> None:
        if (player := find_character(character)) and player.sessions.count():
            with contained():
                look_over(player)

    if has_a_journal(Change(), character) and not store.is_fighting(character):
        clock.after(("quests", character), 0, look)


def resume() -> None:
    """A stop may have come between a goal and its step's end."""
    for player in playing():
        look_over_soon(player.id)
