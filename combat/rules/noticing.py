"""What the guards see and hear in a round, and what it does to them (N2 to N5)."""

from collections import Counter

from msgspec import structs

from combat.board.grid import Hex, distance, heading
from combat.board.terrain import PLATE
from combat.rules import events as ev
from combat.rules.actor import Actor
from combat.rules.effects import Traits
from combat.rules.guards import clearness, faces
from combat.rules.resolution import Resolution
from combat.rules.traits import PLAIN
from combat.rules.watch import Alert, Watch, is_post


class Vigil:
    """It follows the round's events. In a fight with no guards it does nothing."""

    def __init__(self, resolution: Resolution) -> None:
        self.resolution = resolution
        fight = resolution.fight
        self.guards = [each for each in resolution.actors if each.watch and fight.stealth]
        self.sides = {guard.side for guard in self.guards}
        fallen = (each for each in fight.fighters.values() if each.watch and each.state == "down")
        self.bodies = sorted(each.at for each in fallen) if self.guards else []
        self.read = 0
        self.looked = resolution.changes
        self.steps: Counter[Actor] = Counter()
        self.stirred: set[Actor] = set()  # who have grown suspicious in this round
        self.prompted: set[Actor] = set()  # who have noticed anything in it
        self.told: set[tuple[Actor, ev.Clue, str]] = set()  # and what, and whose doing it was

    def _is_sneak(self, actor: Actor) -> bool:
        return actor.side not in self.sides and not actor.was.is_thing

    def _unalarmed(self) -> list[tuple[Actor, Watch]]:
        able = (each for each in self.guards if each.state == "fighting" and not each.taken_down)
        return [(each, each.watch) for each in able if each.watch and each.watch.alert != "alarmed"]

    def _notice(self, guard: Actor, alert: Alert, clue: ev.Clue, at: Hex, by: str) -> None:
        resolution, watch = self.resolution, guard.watch
        assert watch is not None
        if alert != watch.alert or (guard, clue, by) not in self.told:
            resolution.tell(ev.Noticed(resolution.segment, guard.id, alert, clue, at, by))
        self.prompted.add(guard)
        self.told.add((guard, clue, by))
        if watch.alert == "unaware":
            self.stirred.add(guard)
        if alert == "alarmed":
            guard.stopped = True
        patience = resolution.numbers.suspicious_rounds
        guard.watch = structs.replace(watch, alert=alert, lead=at, patience=patience)

    def _sound(self, at: Hex, carries: int, clue: ev.Clue, by: str) -> None:
        for guard, _ in self._unalarmed():
            if distance(guard.at, at) <= carries and not guard.traits.helpless:
                self._notice(guard, "suspicious", clue, at, by)

    def _rouse(self, victim: Actor | None, by: str) -> None:
        attacker = self.resolution.by_id.get(by)
        if victim and attacker and self._is_sneak(attacker):
            for guard, _ in self._unalarmed():
                if guard is victim:
                    self._notice(guard, "alarmed", "blow", attacker.at, by)

    def _step(self, actor: Actor, event: ev.Stepped) -> None:
        resolution, numbers = self.resolution, self.resolution.numbers
        if actor.watch:
            actor.watch = structs.replace(actor.watch, facing=heading(event.origin, event.to))
        elif self._is_sneak(actor) and event.cost:
            self.steps[actor] += 1
            rough = resolution.field.kind(event.to) in resolution.book.heavy
            hurried = actor.action == "sprint" or self.steps[actor] > numbers.quiet_steps
            if hurried or (rough and not actor.stance.light):
                self._sound(event.to, numbers.step_noise, "steps", actor.id)

    def _lamp(self, event: ev.Reshaped) -> None:
        book, field = self.resolution.book, self.resolution.field
        for guard, watch in self._unalarmed():
            can_see = not (guard.traits.helpless or guard.traits.blind)
            if can_see and faces(book, field, guard.at, watch.facing, event.at):
                self._notice(guard, "suspicious", "lamp", event.at, event.who)

    def _hear(self, event: ev.Event, actor: Actor) -> None:
        numbers, by_id = self.resolution.numbers, self.resolution.by_id
        match event:
            case ev.Stepped():
                self._step(actor, event)
            case ev.Reshaped(cause="open" | "shut") if self._is_sneak(actor):
                self._sound(event.at, numbers.step_noise, "door", actor.id)
            case ev.Reshaped(cause="douse"):
                self._lamp(event)
            case ev.Tossed():
                self._sound(event.at, numbers.toss_noise, "toss", actor.id)
            case ev.Engaged():
                self._rouse(by_id[event.target], actor.id)
                self._sound(by_id[event.target].at, numbers.fight_noise, "fighting", actor.id)
            case ev.Pushed():
                self._rouse(by_id[event.target], actor.id)
            case ev.Harmed() if event.cause == PLATE and self._is_sneak(actor):
                self._sound(event.at, numbers.fight_noise, "steps", actor.id)
            case ev.Slipped() if self._is_sneak(actor):
                self._sound(event.at, numbers.fight_noise, "steps", actor.id)
            case ev.Harmed() | ev.Afflicted() | ev.Resisted():
                self._rouse(actor, event.by)
            case ev.KnockedOut() if actor.watch:
                self.bodies.append(actor.at)

    def _look(self) -> None:
        resolution = self.resolution
        book, field = resolution.book, resolution.field
        sights: list[tuple[ev.Clue, Hex, Traits, str]] = [
            ("sight", each.at, each.traits, each.id)
            for each in resolution.actors
            if each.state == "fighting" and self._is_sneak(each)
        ]
        sights += [("body", at, PLAIN, "") for at in self.bodies]
        for clue, at, shape, who in sights:
            for guard, watch in self._unalarmed():
                seen = clearness(book, field, guard.at, watch.facing, guard.traits, at, shape)
                if seen:
                    is_second = watch.alert == "suspicious" and guard not in self.stirred
                    alert: Alert = "alarmed" if seen == "plain" or is_second else "suspicious"
                    self._notice(guard, alert, clue, at, who)

    def attend(self) -> None:
        """To all that has happened since it last did."""
        resolution = self.resolution
        if not self.guards:
            return
        news, self.read = resolution.events[self.read :], len(resolution.events)
        for event in news:
            if actor := resolution.by_id.get(event.who):
                self._hear(event, actor)
        if self.looked != resolution.changes:
            self.looked = resolution.changes
            self._look()

    def _turned(self, guard: Actor, watch: Watch) -> Watch:
        number = self.resolution.fight.round
        if watch.lead is not None and watch.lead != guard.at:
            return structs.replace(watch, facing=heading(guard.at, watch.lead))
        if watch.alert == "unaware" and watch.looks and is_post(guard.was.route, guard.at):
            return structs.replace(watch, facing=watch.looks[number % len(watch.looks)])
        return watch

    def close(self) -> None:
        """As the round ends the guards turn, and look once more."""
        if not self.guards:
            return
        self.attend()
        for guard, watch in self._unalarmed():
            if watch.alert == "suspicious" and guard not in self.prompted:
                watch = structs.replace(watch, patience=watch.patience - 1)
                if not watch.patience:
                    watch = Watch(watch.facing, watch.looks)
                    self.resolution.tell(ev.Calmed(ev.END, guard.id))
            guard.watch = watch if guard.traits.helpless else self._turned(guard, watch)
        self._look()
