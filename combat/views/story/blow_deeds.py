"""One attacker's blows at one fighter, gathered into one exchange, and why any missed."""

from collections.abc import Mapping

from combat.rules import events as ev
from combat.views.story.deeds import GRAVE, MINOR, NOTABLE, TRIFLE, Deed, DeedList
from combat.views.story.exchanges import result, telling_armour, telling_attack
from combat.views.story.tracks import Tracks
from combat.views.story.walk_deeds import Walks


class Blows:
    def __init__(
        self,
        transcript: ev.Transcript,
        reckonings: Mapping[str, ev.Reckoned],
        deeds: DeedList,
        tracks: Tracks,
        walks: Walks,
    ) -> None:
        self._book, self._reckonings = transcript.before.book, reckonings
        self._list, self._tracks, self._walks = deeds, tracks, walks
        self._landed: set[str] = set()  # so far
        self._landers = {each.who for each in transcript.events if isinstance(each, ev.Struck)}
        self.contacts: dict[str, ev.Engaged] = {}  # by attacker
        self.guessed: set[str] = set()  # whose steps a form or a wind-up turned on

    def has_named_ability(self, who: str) -> bool:
        return who in self._landed and who in self.contacts and bool(self.contacts[who].ability)

    def struck(self, event: ev.Struck) -> None:
        self._landed.add(event.who)
        last = self._list.deeds[-1] if self._list.deeds else None
        contact = self.contacts.get(event.who)
        if (
            last
            and contact
            and last.kind == "use"
            and (last.a, last.values["name"]) == (event.who, contact.ability)
        ):
            self._list.retract(last)  # the blow names the ability
        if (event.who, event.target) not in self._list.open:
            outcome = result(self._reckonings.get(event.target), event.who, self._book)
            weight = GRAVE if outcome.startswith("hurt") else NOTABLE
            deed = self._list.add(event, f"blow.{outcome}", weight, event.target)
            if stance := self._book.stances.get(outcome.partition("stopped.")[2]):
                deed.key, deed.wording = "blow.stopped.stance", stance.shield_story
                deed.values["stance"] = stance.name
            self._list.open[event.who, event.target] = deed
            deed.contact = contact
            if contact and contact.form:
                # One who took the blow for another was not caught by any guess.
                met = contact.target == event.target
                motion = self._tracks.motion(event.target, event.who) if met else "moving"
                self._walks.found.add(contact.target)
                deed.values |= {"name": contact.form, "motion": motion}
            self._credit_positions(deed)

    def _credit_positions(self, blow: Deed) -> None:
        """Once for a fighter in a round, or the ground would drown the story."""
        reckoned = self._reckonings.get(blow.b)
        if reckoned is None:
            return
        credited = {deed.a for deed in self._list.deeds if deed.position}
        if blow.contact and blow.a not in credited:
            blow.position = telling_attack(reckoned, blow.contact)
        if blow.b not in credited and (position := telling_armour(reckoned, blow.a)):
            braced = Deed(blow.segment, "braced", MINOR, blow.b, blow.a, position=position)
            self._list.deeds.insert(-1, braced)  # before the blow

    def swung(self, event: ev.Swung) -> None:
        self.guessed |= {event.who, event.target, *self._tracks.on(event.area)}
        if not event.hit:
            key = f"whiff.{self._tracks.why_missed(event)}"
            self._list.add(event, key, NOTABLE, event.target, name=event.name)

    def missed(self, event: ev.Missed) -> None:
        if event.who in self._landed:
            if event.cause != "gone":
                self._list.once(None, event, "miss.rest", TRIFLE, event.target)
        elif event.who in self._landers:
            self._list.once(None, event, "miss.first", TRIFLE, event.target)
        elif event.who in self.contacts:
            miss = self._list.once(None, event, f"miss.{event.cause}", NOTABLE, event.target)
            if miss.key == "miss.range" and event.target != ev.UNSEEN:
                miss.key += f".{self._tracks.why_parted(event.who, event.target)}"
        elif event.who not in self._walks.short or event.cause == "gone":
            self._list.once(None, event, f"unmet.{event.cause}", MINOR, event.target)

    def redirected(self, event: ev.Redirected) -> None:
        """A protector steps in once, however many attacks they then meet."""
        step = self._list.once(event.target, event, "redirect", NOTABLE, event.target, c=event.by)
        if step.values["c"] != event.by:
            self._list.add(event, "redirect.again", NOTABLE, event.target, c=event.by)

    def was_stopped(self, event: ev.Resisted) -> bool:
        """That a blow which never got through had no other effect goes without saying."""
        blow = self._list.open.get((event.by, event.who))
        return blow is not None and event.segment == ev.END and "stopped" in blow.key
