"""A boss's passing from one phase to the next (P1)."""

from msgspec import structs

from combat.rules import events as ev
from combat.rules.book import Rulebook
from combat.rules.state import Fighter


def passed_on(book: Rulebook, fighter: Fighter, events: list[ev.Event]) -> Fighter:
    """In their next phase, if they have fallen to it. What changed is added to `events`."""
    if not fighter.phases or fighter.hp > fighter.least_hp or not fighter.is_fighting:
        return fighter
    phase, who = fighter.phases[0], fighter.id
    events.append(ev.PhaseBegan(ev.END, who, fighter.phase + 1, phase.name, phase.text))
    kept = {}
    for name, affliction in fighter.conditions.items():
        if book.all_conditions[name].helpful:
            kept[name] = affliction
        else:
            events.append(ev.Relieved(ev.END, who, name, "phase"))
    qi = max(fighter.qi, phase.qi or 0)
    if qi != fighter.qi:
        events.append(ev.QiChanged(ev.END, who, round(qi - fighter.qi, 6), qi, "gathered"))
    return structs.replace(
        fighter,
        phases=fighter.phases[1:],
        phase=fighter.phase + 1,
        shrugged=fighter.max_hp - fighter.hp,
        own=phase.own or fighter.own,
        mind=phase.mind or fighter.mind,
        qi=qi,
        conditions=kept,
        cooldowns={},
        has_fallen=False,
    )
