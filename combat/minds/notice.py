"""What the guards would make of a fighter's orders, read from the events of a trial."""

from collections.abc import Sequence

from msgspec import Struct, structs

from combat.rules import events as ev
from combat.rules.dry_run import Trial
from combat.rules.guards import guards_of
from combat.rules.routines import coming_steps
from combat.rules.state import Fight
from combat.rules.watch import Alert

LURES: tuple[ev.Clue, ...] = ("toss", "lamp")


class Notice(Struct, frozen=True):
    # For each guard who notices anything, what matters most to the fighter.
    # The alarmed come first.
    noticed: tuple[ev.Noticed, ...]
    taken_down: tuple[str, ...]  # ids
    alarm: ev.AlarmCause | None  # why the alarm is raised as this round ends

    @property
    def is_unnoticed(self) -> bool:
        """Guards who are only drawn off by a throw or a lamp have not noticed the fighter."""
        lured = all(each.clue in LURES for each in self.noticed)
        return lured and self.alarm != "crash"

    @property
    def worst(self) -> Alert:
        """What a guard becomes by noticing the fighter."""
        if self.is_unnoticed:
            return "unaware"
        return "alarmed" if self.alarm == "crash" else self.noticed[0].alert


def _weight(event: ev.Noticed) -> tuple[bool, bool, bool]:
    return event.alert == "alarmed", event.clue not in LURES, event.clue != "body"


def notice_of(events: Sequence[ev.Event], who: str) -> Notice:
    """What guards see of anybody else who stands is left out, but a body is not."""
    taken = [e.target for e in events if isinstance(e, ev.TakenDown) and e.who == who]
    out = {*taken, *(e.who for e in events if isinstance(e, ev.KnockedOut | ev.Ousted))}
    by_guard: dict[str, ev.Noticed] = {}
    for event in events:
        if isinstance(event, ev.Noticed) and event.target in (who, "") and event.who not in out:
            known = by_guard.get(event.who)
            if known is None or _weight(event) > _weight(known):
                by_guard[event.who] = event
    noticed = sorted(by_guard.values(), key=lambda each: each.alert != "alarmed")
    alarm = next((e.cause for e in events if isinstance(e, ev.AlarmRaised)), None)
    return Notice(tuple(noticed), tuple(taken), alarm)


def partners_of(fight: Fight, who: str) -> frozenset[str]:
    """The ids of the others of the party, whose orders nobody can foresee."""
    return frozenset(each.id for each in fight.allies(fight.fighters[who]) if not each.part)


def without_partners(fight: Fight, who: str) -> Fight:
    """A partner who stood still and was noticed would stop a guard, and so hide what comes next.

    So each is a thing, which is walked round and never noticed; or is gone, if in a guard's way.
    """
    partners, guards = partners_of(fight, who), guards_of(fight)
    if not partners or not guards:
        return fight
    trodden = {at for guard in guards for at in coming_steps(fight, guard)}
    fighters = {
        each.id: structs.replace(each, part="thing") if each.id in partners else each
        for each in fight.fighters.values()
        if each.id not in partners or each.at not in trodden
    }
    return structs.replace(fight, fighters=fighters)


def notice_in(trial: Trial) -> Notice:
    """Of the fighter's own orders, wherever their partners go."""
    who = trial.me.id
    alone = without_partners(trial.fight, who)
    events = trial.events if alone is trial.fight else Trial(alone, who, trial.orders).events
    return notice_of(events, who)
