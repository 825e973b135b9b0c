"""The effects that change what is remembered: flags, counters and quests."""

from collections.abc import Sequence

from msgspec import structs

from world.zonefile.effects import TriggerEffect
from world.zonefile.staging.host import Host
from world.zonefile.staging.journal import Journal
from world.zonefile.staging.records import counter_record, flag_record

RECORD_VERBS = ("set", "clear", "add", "begin", "advance", "abandon")


def record(effect: TriggerEffect, host: Host, players: Sequence[int]) -> None:
    world, records = host.setting.world, host.records
    if effect.add:
        # The world's counter is one record, however many players there are.
        for key in dict.fromkeys(counter_record(world, effect.add.counter, p) for p in players):
            records.put_record(key, max(0, (records.record(key, int) or 0) + effect.add.by) or None)
    elif name := effect.set or effect.clear:
        record_of = counter_record if name in world.counters else flag_record
        for player in players:
            records.put_record(record_of(world, name, player), True if effect.set else None)
    else:
        for player in players:
            _in_the_journal(effect, host, player)


def _in_the_journal(effect: TriggerEffect, host: Host, player: int) -> None:
    journal, quests = Journal(host.standing(player)), host.setting.world.quests
    if effect.begin and journal.begin(effect.begin):
        entry = journal.entry(effect.begin)
        if any(each.is_advanced for each in journal.under_way().values()):
            journal.put(effect.begin, structs.replace(entry, is_untold=True))
        else:
            host.inform(player, quests[effect.begin].news(entry.step))
    elif effect.advance:
        journal.advance(effect.advance.quest, effect.advance.to)
    elif effect.abandon and journal.abandon(effect.abandon):
        host.inform(player, f"Quest ended, unfinished: {quests[effect.abandon].name}.")
