"""After segment 60: the reckoning, flight, qi and all else that T3 lists, and the fight's end."""

from msgspec import structs

from combat.board.grid import MAX_SIDE, distance
from combat.board.terrain import Terrain
from combat.rules import alarm, damage, hazards, objectives, omens, phases
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.endings import can_be_drawn, decided
from combat.rules.resolution import Resolution
from combat.rules.routines import walked_on
from combat.rules.state import MAX_QI, Fight, Fighter, Lingering, Outcome
from combat.rules.targets import abilities_in

# No chain of conditions keeps a fighter from acting for more rounds running than this.
MOST_ROUNDS_HELD = 2


def _reckon(resolution: Resolution, actor: Actor) -> None:
    if not (actor.shares or actor.hazards or actor.taken_down):
        return
    actor.lost = actor.cost_so_far()
    if actor.taken_down:
        return
    figures = tuple(
        ev.Figure(attacker.id, share.landed, share.terms, share.total)
        for attacker, share in actor.shares.items()
    )
    resolution.tell(
        ev.Reckoned(
            ev.END,
            actor.id,
            figures,
            actor.defences if figures else {},
            actor.hazards,
            actor.raw,
            actor.was.wounds,
            actor.companions,
            actor.lost,
            actor.hp - actor.lost,
        )
    )


def _may_have_won(resolution: Resolution, actor: Actor) -> bool:
    """For one with no enemy left. Under an objective, only as the last of them goes."""
    fight = resolution.fight
    if any(each.side != actor.side for omen in fight.omens for each in omen.fighters):
        return False
    had_enemies = any(other.threatens not in ("", actor.side) for other in resolution.actors)
    return had_enemies or not fight.purpose


def _flee(resolution: Resolution) -> set[Actor]:
    """Gives those who tried and failed."""
    standing = list(resolution.occupant.values())
    failed = set()
    for actor in resolution.actors:
        if actor.action != "flee" or actor.state != "fighting":
            continue
        enemies = (other for other in standing if other.threatens not in ("", actor.side))
        gaps = [distance(actor.at, other.at) for other in enemies]
        if not gaps and _may_have_won(resolution, actor):
            continue
        assert actor.orders.action is not None
        chance = damage.flight_chance(
            resolution.numbers, actor.was.failed_flights, min(gaps, default=MAX_SIDE), actor.lost
        )
        escaped = resolution.comes_true(actor, chance, "flee")
        resolution.tell(ev.Fled(ev.END, actor.id, chance, escaped, actor.orders.action.name))
        if escaped:
            actor.left_by = actor.orders.action.name
            resolution.remove(actor, "fled")
        else:
            failed.add(actor)
    return failed


def _holds(resolution: Resolution, condition: str) -> bool:
    traits = resolution.book.all_conditions[condition].traits
    return traits.helpless or traits.spares


def _ending(resolution: Resolution, actor: Actor, name: str, held: int) -> ev.Relief | None:
    affliction, ends = actor.conditions[name], resolution.book.all_conditions[name].ends
    if held >= MOST_ROUNDS_HELD and _holds(resolution, name):
        return "will"
    if "apart" in ends:
        source = resolution.by_id.get(affliction.source)
        if not source or source.state != "fighting" or distance(source.at, actor.at) > 1:
            return "apart"
    if name in actor.gained:
        return None
    if "hurt" in ends and actor.raw:
        return "hurt"
    if "attacking" in ends and actor.attacked:
        return "attacking"
    return "time" if affliction.rounds <= 1 else None


def _count_down(resolution: Resolution, actor: Actor) -> int:
    """The fighter's conditions. Gives the rounds running for which they have now been held."""
    was_held = any(_holds(resolution, name) for name in actor.was.conditions)
    held = actor.was.held + 1 if was_held else 0
    for name, affliction in list(actor.conditions.items()):
        if cause := _ending(resolution, actor, name, held):
            resolution.relieve(actor, name, cause)
        elif name not in actor.gained:
            actor.conditions[name] = structs.replace(affliction, rounds=affliction.rounds - 1)
    return held


def _fade(resolution: Resolution) -> None:
    faded = {}
    for at, lingering in list(resolution.lingering.items()):
        if at in resolution.laid:
            continue
        if lingering.rounds > 1:
            resolution.lingering[at] = Lingering(lingering.terrain, lingering.rounds - 1)
        else:
            del resolution.lingering[at]
            faded[at] = Terrain.OPEN
    resolution.reshape(faded, "fade")


def worn(
    fight: Fight, fighter: Fighter, hp: int, lost: int, events: list[ev.Event]
) -> tuple[int, int, int]:
    """The HP, maximum and tally of one whom a loss has left with `hp`, after its wear (R2)."""
    max_hp, tally = fighter.max_hp, fighter.tally
    if lost and damage.degrades(fight, fighter):
        max_hp, tally = damage.degraded(max_hp, tally + lost)
        hp = min(hp, max_hp)
        if max_hp != fighter.max_hp:
            events.append(ev.Degraded(ev.END, fighter.id, max_hp, hp))
    return hp, max_hp, tally


def _after(resolution: Resolution, actor: Actor, failed_to_flee: bool) -> Fighter:
    fight, numbers, was, orders = resolution.fight, resolution.numbers, actor.was, actor.orders
    if not was.is_thing:
        gathered = damage.qi_gathered(numbers, actor.stance, actor.lost)
        resolution.shift_qi(actor, gathered, "gathered", MAX_QI)

    hp, max_hp, tally = worn(fight, was, actor.hp - actor.lost, actor.lost, resolution.events)

    held = _count_down(resolution, actor)
    cooldowns = {name: rounds - 1 for name, rounds in was.cooldowns.items() if rounds > 1}
    cooldowns |= {a.name: a.cooldown for a in abilities_in(fight, was, orders) if a.cooldown}
    items = was.items
    if orders.action and actor.action == "item":
        left = {**items, orders.action.name: items[orders.action.name] - 1}
        items = {name: count for name, count in left.items() if count}

    style, styles = was.style, was.styles
    if orders.style and orders.style != style:
        styles = tuple(name for name in (style, *styles) if name and name != orders.style)
        style = orders.style
        resolution.tell(ev.Restyled(ev.END, actor.id, style))

    aimed = resolution.by_id.get(orders.action.who) if orders.action else None
    target = aimed if aimed and aimed.side != actor.side else actor.attacked
    after = structs.replace(
        was,
        at=actor.at,
        hp=hp,
        max_hp=max_hp,
        tally=tally,
        qi=actor.qi,
        state=actor.state,
        style=style,
        styles=styles,
        items=items,
        shooting=was.shooting if orders.shooting is None else orders.shooting,
        reckless=was.reckless if orders.reckless is None else orders.reckless,
        target=target.id if target and target.side != actor.side else was.target,
        attacker=actor.attacker.id if actor.attacker else was.attacker,
        stance=actor.stance.key,
        firm=not actor.moved,
        windup=actor.windup if actor.state == "fighting" else None,
        conditions=actor.conditions,
        cooldowns=cooldowns,
        held=held,
        failed_flights=was.failed_flights + 1 if failed_to_flee else was.failed_flights,
        has_fallen=actor.has_fallen,
        left_by=actor.left_by,
        ousted=actor.state == "out",
        watch=actor.watch,
    )
    return phases.passed_on(fight.book, after, resolution.events)


def ground_acts(resolution: Resolution) -> None:
    """What was announced comes, fire spreads, and each suffers the hex that they stand on."""
    omens.shift_ground(resolution)
    resolution.reshape(hazards.catching(resolution.book, resolution.field), "ignite")
    for actor in resolution.actors:
        if actor.state == "fighting":
            hazards.stand(resolution, actor)
    resolution.knock_outs()


def _draw(resolution: Resolution, after: Fight) -> Outcome | None:
    outcome = None
    if all(actor.action == "wait" for actor in resolution.actors):
        outcome = Outcome("truce")
    elif after.quiet_rounds >= resolution.numbers.quiet_rounds:
        outcome = Outcome("stalemate")
    return outcome if outcome and can_be_drawn(resolution.fight) and can_be_drawn(after) else None


def close_round(resolution: Resolution) -> Fight:
    fight, events = resolution.fight, resolution.events
    for actor in resolution.actors:
        _reckon(resolution, actor)
    failed = _flee(resolution)
    changed = {actor.id: _after(resolution, actor, actor in failed) for actor in resolution.actors}
    _fade(resolution)

    # Rounds in which there could be no draw are not held against those that follow them.
    is_quiet = not any(actor.lost for actor in resolution.actors) and can_be_drawn(fight)
    after = structs.replace(
        fight,
        field=resolution.field,
        fighters=fight.fighters | changed,
        round=fight.round + 1,
        quiet_rounds=fight.quiet_rounds + 1 if is_quiet else 0,
        lingering=resolution.lingering,
    )
    after = objectives.judge(omens.arrivals(walked_on(after), events), events, fight)
    outcome = decided(after) or _draw(resolution, after)
    after = alarm.wind(structs.replace(after, outcome=outcome), events)
    if outcome:
        events.append(ev.Ended(ev.END, "", outcome))
    return after
