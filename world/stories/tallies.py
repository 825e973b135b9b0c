"""Counting what players do toward the goals of their quests."""

from collections import Counter
from functools import partial

from msgspec import structs

from combat.live import signals
from combat.live.bout import Bout
from combat.live.store import Change
from combat.live.telling import missed
from combat.live.telling.readers import tell
from world.play import spoils
from world.play.availability import why_no_fight_comes, why_protected, why_unfit
from world.play.encounters import setting_of
from world.play.standing import standing_of
from world.play.unseen import is_unseen
from world.protocols import Character, Room, find_character, room_of
from world.runtime.prose import prose
from world.triggers.asking import holds
from world.triggers.live_host import story_changed
from world.zonefile.model import zone_of
from world.zonefile.staging.effects import fights_in
from world.zonefile.staging.goals import Goal, beaten_record, goals_of, win_record
from world.zonefile.staging.journal import Journal
from world.zonefile.staging.once import Once


def _have_looked_over(change: Change, player: int) -> None:
    change.then(partial(signals.send, story_changed, character=player))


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
    _have_looked_over(change, player.id)


def credit(change: Change, player: Character, verb: str, subject: str, count: int = 1) -> None:
    for quest, goal in unmet(player, verb, subject, change):
        count_toward(change, player, quest, goal, count)


def credit_victors(change: Change, before: Bout, bout: Bout) -> None:
    if not bout.is_over:
        return
    for fighter in bout.players:
        _have_looked_over(change, bout.bodies[fighter.id])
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


def count_the_room(change: Change, player: Character, room: Room | None) -> None:
    if not is_unseen(player):
        credit(change, player, "reach", getattr(room, "zone_key", ""))


def _misses_a_fight(player: Character) -> bool:
    """Only where they have a quest, which may have sent them. Any other ambush keeps its secret."""
    if player.in_fight or not why_protected(player) or why_unfit(player):
        return False
    room, standing = room_of(player).zone_key, standing_of(player)
    if zone_of(room) not in map(zone_of, Journal(standing).under_way()):
        return False
    return any(
        fights_in(each.do)
        and not each.test.is_lucky
        and not Once(key, each.once or "").is_used_up(standing.records, player.id)
        and holds(each.test, player)
        for key, each in standing.world.triggers_for("enter", room).items()
    )


def arrived(player: Character, room: Room | None) -> None:
    """Though a trigger may have sent them on already."""
    count_the_room(change := Change(), player, room)
    change.commit()
    signals.send(story_changed, character=player.id)
    if _misses_a_fight(player):
        tell(player, f"{why_no_fight_comes(player)} Come in again after that.")
