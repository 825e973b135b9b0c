"""A round's events, gathered into deeds: steps into one movement, blows into one exchange."""

from collections import Counter, defaultdict

from combat.board.grid import Hex, distance
from combat.board.terrain import DISTRACT, LONG_FALL, SCENERY
from combat.rules import events as ev
from combat.rules.events import Transcript
from combat.rules.orders import Orders
from combat.views.story.blow_deeds import Blows
from combat.views.story.charge_deeds import impersonal
from combat.views.story.chronology import in_causal_order
from combat.views.story.deeds import FINAL, GRAVE, MINOR, NOTABLE, TRIFLE, DeedList, gathered
from combat.views.story.exchanges import recovery
from combat.views.story.field_deeds import field_deeds
from combat.views.story.stealth_deeds import hushed, stealth_deeds
from combat.views.story.tracks import Tracks
from combat.views.story.walk_deeds import Walks
from combat.words import counted


class Digest(DeedList):
    """The tables are by fighter's id."""

    def __init__(self, transcript: Transcript) -> None:
        super().__init__()
        self.transcript, self.book = transcript, transcript.before.book
        self.orders: dict[str, Orders] = {}
        self.rolls: dict[str, ev.Rolled] = {}
        self.events_of: defaultdict[str, list[ev.Event]] = defaultdict(list)
        self.qi_spent: dict[str, float] = {}
        self.reckonings = {e.who: e for e in transcript.events if isinstance(e, ev.Reckoned)}
        self.losses = Counter({who: each.lost for who, each in self.reckonings.items()})  # in HP
        self.things = {each.id for each in transcript.after.fighters.values() if each.is_thing}
        self.tracks = Tracks(transcript)
        self._walks = Walks(transcript, self, self.tracks)
        self._blows = Blows(transcript, self.reckonings, self, self.tracks, self._walks)
        self.contacts = self._blows.contacts
        self._winding = {f.id: f.windup for f in transcript.before.standing if f.windup}
        announced = (e.who for e in transcript.events if isinstance(e, ev.WoundUp))
        self._winders = {*self._winding, *announced}  # of whom it would be odd to say "waits"
        self._fallen: set[tuple[str, str]] = set()  # wind-ups, by user and name
        self.crushed: set[tuple[str, str]] = set()  # whose wind-up hurt whom
        self._invokers: set[str] = set()  # who have been seen to use an ability
        for event in in_causal_order(transcript):
            self.events_of[event.who].append(event)
            self.tracks.take(event)
            self._take(event)
        self._walks.mark_returns()
        for deed in self.deeds:
            if deed.kind == "footwork" and deed.a in self._blows.guessed:
                deed.weight = NOTABLE
        self.deeds = gathered(hushed(impersonal(self.deeds, transcript, self.things), transcript))

    def _word(self, at: Hex, was: str) -> str:
        ground = self.transcript.before.field
        label = ground.labels.get(at) if ground.kind(at) == was else ""
        word = label or self.book.hazard(was).stuff or self.book.word(was)
        return word.removeprefix("shut ").removeprefix("open ")

    def _declared(self, event: ev.Declared) -> None:
        orders = self.orders[event.who] = event.orders
        action, tactic = orders.action, orders.tactic
        if action is None:
            self.add(event, "act.helpless", MINOR)
            return
        stance = self.book.stance_in(tactic)
        # A shove is told by what comes of it.
        if tactic and stance.key and (stance.story or not stance.shoves):
            fighter = self.transcript.before.fighters.get(event.who)
            companion = (fighter and fighter.companion) or "companion"
            key = "stance.ally" if stance.takes_ally else "stance"
            deed = self.add(event, key, MINOR, tactic.who, companion=companion, stance=stance.name)
            deed.wording = stance.story
        is_idle = action.kind == "wait" and not orders.move and event.who not in self._winders
        if is_idle or action.kind in ("defend", "dodge"):
            self.add(event, f"act.{action.kind}", TRIFLE if action.kind == "wait" else MINOR)

    def _wound_up(self, event: ev.WoundUp) -> None:
        if self._is_over_for(event.who):
            return
        after = self.transcript.after
        under = [fighter.id for fighter in after.standing if fighter.at in event.area]
        key, nearest = "windup" if under else "windup.empty", event.area[0]
        if user := after.fighters.get(event.who):
            nearest = min(event.area, key=lambda at: distance(user.at, at))
        self.add(event, key, GRAVE, name=event.name, at=nearest).under = under

    def _released(self, event: ev.Used) -> None:
        self._winding.pop(event.who, None)
        self._invokers.add(event.who)
        self._fallen.add((event.who, event.name))
        under, clear = self.tracks.on(event.area), self.tracks.stepped_off(event.area)
        self._blows.guessed.update(under, clear)
        self._walks.found.update(under)
        key = "release" if under else "release.vacated" if clear else "release.empty"
        self.add(event, key, GRAVE, name=event.name).under = under or clear

    def _spoilt(self, event: ev.Fizzled) -> None:
        forced = event.cause == "moved" and event.who in self.tracks.forced
        key = "spoilt.forced" if forced else f"spoilt.{event.cause}"
        self.add(event, key, GRAVE, name=event.name)
        self._winding.pop(event.who, None)

    def _knocked_out(self, event: ev.KnockedOut) -> None:
        if body := self.transcript.after.fighters.get(event.who):
            self._walks.cleared(body.at, event.segment)
        self.add(event, "gone.out.spar" if self.transcript.before.spar else "gone.out", FINAL)
        if windup := self._winding.pop(event.who, None):
            self.add(event, "spoilt.out", NOTABLE, name=windup.ability.name)

    def _pushed(self, event: ev.Pushed) -> None:
        self._walks.cleared(event.origin, event.segment)
        if event.who == event.target:
            deed = self.once(event.segment, event, "withdraw", MINOR)
        else:
            deed = self.once((event.segment, event.target), event, "push", GRAVE, event.target)
            self.open[event.who, "push", event.segment] = deed
        deed.values["at"] = event.to

    def _harmed(self, event: ev.Harmed) -> None:
        if event.text:
            self.add(event, "harm.plate", GRAVE, at=event.at, text=event.text)
        elif event.cause == LONG_FALL and not event.by:
            self.add(event, "harm.collapse", GRAVE, at=event.at)
        elif hazard := self.book.hazards.get(event.cause):
            standing = event.segment == ev.END
            mark = (event.cause, standing)
            deed = self.once(mark, event, "harm.ground", GRAVE, at=event.at, hazard=hazard.name)
            deed.wording = hazard.stand_story if standing and hazard.stand_story else hazard.story
        elif event.cause in ("blast", "burning"):
            self.once(None, event, f"harm.{event.cause}", GRAVE, at=event.at, name=event.cause)
        elif (event.by, event.cause) in self._fallen and event.by != event.who:
            self.crushed.add((event.by, event.who))  # its fall has named them
        else:
            key = "harm.ability" if event.by else "harm"
            self.add(event, key, GRAVE, event.by, name=event.cause)

    def _reshaped(self, event: ev.Reshaped) -> None:
        self._walks.cleared(event.at, event.segment)
        laid = event.cause == "lay"
        thing = self._word(event.at, event.now if laid else event.was)
        weight = {"fade": TRIFLE, "detonate": FINAL}.get(event.cause, NOTABLE)
        mark, key = (event.segment, thing), f"scene.{event.cause}"
        deed = self.once(mark, event, key, weight, at=event.at, thing=thing, count=0)
        count = deed.values["count"] = int(deed.values["count"]) + 1
        if count > 1:
            deed.key, deed.values["more"] = f"{key}.many", count - 1

    def _used(self, event: ev.Used) -> None:
        self._invokers.add(event.who)
        key = "item" if event.item else "use"
        if event.target and event.target != event.who:
            cast = self.transcript.cast
            sides = {cast[who].side if who in cast else who for who in (event.who, event.target)}
            key += ".on.ally" if len(sides) == 1 else ".on"
            self.add(event, key, NOTABLE, event.target, name=event.name)
        elif event.area and not event.target:
            middle = event.area[0]
            self.add(event, f"{key}.at", NOTABLE, name=event.name, at=self._aim(event) or middle)
        else:
            self.add(event, key, NOTABLE, name=event.name)

    def _aim(self, event: ev.Used) -> Hex | None:
        orders = self.orders.get(event.who, Orders())
        chosen = (each for each in (orders.action, orders.tactic) if each)
        return next((each.at for each in chosen if each.name == event.name), None)

    def _name_cause(self, event: ev.Healed | ev.Afflicted | ev.QiChanged) -> None:
        """What a strike does to its own user may come before the blow that would name it."""
        action = self.orders.get(event.who, Orders()).action
        if not action or action.kind != "ability" or event.who in self._invokers:
            return
        source = event.cause if isinstance(event, ev.QiChanged) else event.by
        if source in (event.who, action.name) and not self._blows.has_named_ability(event.who):
            self._invokers.add(event.who)
            self.add(event, "use", NOTABLE, name=action.name)

    def _sighting(self, event: ev.Sighted | ev.Vanished) -> None:
        """One who flickers in and out of view, and does nothing meanwhile, is told of once."""
        key = "sighted" if isinstance(event, ev.Sighted) else "vanished"
        flicker = self.history[event.who][-2:]
        if {deed.key for deed in flicker} == {"sighted", "vanished"}:
            for deed in flicker:
                self.retract(deed)
        self.add(event, key, NOTABLE, at=event.at)

    def _afflicted(self, event: ev.Afflicted) -> None:
        last = self.deeds[-1] if self.deeds else None
        if event.condition == "prone" and last and last.a == event.who and last.kind == "down":
            return
        rounds, name = counted(event.rounds, "round"), event.condition
        deed = self.once(None, event, f"afflicted.{name}", NOTABLE, event.by, name=name)
        deed.values |= {"rounds": rounds, "level": event.level}

    def _is_over_for(self, who: str) -> bool:
        after = self.transcript.after
        return bool(after.outcome) or (
            who in after.fighters and not after.fighters[who].is_fighting
        )

    def _was_gone(self, who: str) -> bool:
        fighter = self.transcript.before.fighters.get(who)
        return fighter is not None and not fighter.is_fighting

    def _take(self, event: ev.Event) -> None:
        if isinstance(event, ev.Healed | ev.Afflicted | ev.QiChanged):
            self._name_cause(event)
        match event:
            case ev.Struck():
                self._blows.struck(event)
            case ev.Stepped():
                self._walks.stepped(event)
            case ev.Declared():
                self._declared(event)
            case ev.Rolled():
                self.rolls[event.who] = event
            case ev.Engaged():
                self.contacts[event.who] = event
            case ev.QiChanged(cause="spent"):
                self.qi_spent[event.who] = -event.change
            case ev.QiChanged() if event.cause != "gathered":
                key = "qi.gain" if event.change > 0 else "qi.drain"
                self.add(event, key, MINOR, name=event.cause)
            case ev.Halted():
                self._walks.halted(event)
            case ev.Missed():
                self._blows.missed(event)
            case ev.Pushed():
                self._pushed(event)
            case ev.Harmed():
                self._harmed(event)
            case ev.Reshaped() if event.cause != "shift":
                self._reshaped(event)
            case ev.Used(windup=True):
                self._released(event)
            case ev.Used():
                self._used(event)
            case ev.Swung():
                self._blows.swung(event)
            case ev.WoundUp():
                self._wound_up(event)
            case ev.Fizzled(cause="moved" | "held"):
                self._spoilt(event)
            case ev.Fizzled(segment=ev.END):  # only a wind-up is aimed so late
                if not self._is_over_for(event.who):
                    self.add(event, f"unwound.{event.cause}", NOTABLE, name=event.name)
            case ev.KnockedOut():
                self._knocked_out(event)
            case ev.Afflicted():
                self._afflicted(event)
            case ev.Redirected():
                self._blows.redirected(event)
            # The rest are each a deed as they stand.
            case ev.Unmoved() if event.who != event.target:
                self.add(event, f"unmoved.{event.cause}", MINOR, event.target)
            case ev.Slipped():
                self.add(
                    event, "down.slip", NOTABLE, at=event.at, thing=self.book.word(event.terrain)
                )
            case ev.Fell() if event.below:
                self.add(event, "gone.below", FINAL)
            case ev.Fell():
                self.add(event, "down.fall", GRAVE, at=event.at)
            case ev.Fizzled() if event.name in ("douse", DISTRACT):
                self.add(event, f"fumble.{event.name}.{event.cause}", NOTABLE)
            case ev.Fizzled() if event.name in SCENERY:
                self.add(event, f"fumble.{event.cause}", NOTABLE, name=event.name)
            case ev.Fizzled():
                self.add(event, f"fizzle.{event.cause}", NOTABLE, name=event.name)
            case ev.Resisted() if self._blows.was_stopped(event):
                pass
            case ev.Resisted():
                self.add(event, "resist", NOTABLE, event.by, name=event.name)
            case ev.Relieved() if event.segment == ev.END and self._is_over_for(event.who):
                pass
            case ev.Relieved():
                key = f"relief.{event.cause}.{event.condition}"
                self.add(event, key, TRIFLE, name=event.condition)
            case ev.Healed():
                verb, amount = recovery(event.hp, self.transcript.before.spar)
                self.add(event, "heal", NOTABLE, event.by, verb=verb, amount=amount)
            case ev.Surrendered():
                self.add(event, "gone.surrender", FINAL)
            case ev.Fled() if event.escaped:
                self.add(
                    event, "gone.fled.exit" if event.exit else "gone.fled", FINAL, exit=event.exit
                )
            case ev.Fled():
                self.add(event, "caught", GRAVE)
            case ev.Degraded() if event.hp:
                self.add(event, "degraded", MINOR, max_hp=event.max_hp)
            case ev.Restyled():
                self.add(
                    event, "restyle.known" if event.style else "restyle", MINOR, name=event.style
                )
            case ev.Sighted() if event.segment == ev.END and self.transcript.after.outcome:
                pass  # the fight is over, and with it the secrecy: nobody has moved into view
            case ev.Sighted() | ev.Vanished() if self._was_gone(event.who):
                pass
            case ev.Sighted() | ev.Vanished():
                self._sighting(event)
            case _:
                if isinstance(event, ev.Wounded):
                    self.losses[event.who] += event.lost
                self.deeds += field_deeds(event, self.transcript) + stealth_deeds(event)
