"""How far a player has come with each quest."""

from msgspec import Struct, structs

from world.zonefile.quests import Quest
from world.zonefile.staging.records import Records
from world.zonefile.staging.standing import Standing

PREFIX = "journal:"


class Entry(Struct, frozen=True, omit_defaults=True):
    step: str = ""  # empty unless it is under way
    place: int = 0  # the step's, among the steps, for when a reload has changed its id
    tallies: dict[str, int] = {}  # by goal
    is_advanced: bool = False  # an effect has ended the step
    to: str = ""  # and named the one to follow
    is_untold: bool = False  # the player hears that it has begun once another's step has ended
    is_past: bool = False  # a reload has taken away its step, and all below that
    times_done: int = 0
    done_at: float = 0


def has_a_journal(records: Records, player: int) -> bool:
    return records.record(f"{PREFIX}{player}", object) is not None


class Journal:
    """A quest that is no longer in the world keeps its entry, in case it comes back."""

    def __init__(self, standing: Standing) -> None:
        self._standing, self._quests = standing, standing.world.quests
        self._key = f"{PREFIX}{standing.player}"

    def _stored(self) -> dict[str, Entry]:
        return self._standing.records.record(self._key, dict[str, Entry]) or {}

    def entries(self) -> dict[str, Entry]:
        """The one that was last written in comes first."""
        return {
            key: _fitted(entry, self._quests[key])
            for key, entry in reversed(self._stored().items())
            if key in self._quests
        }

    def under_way(self) -> dict[str, Entry]:
        return {key: entry for key, entry in self.entries().items() if entry.step}

    def entry(self, quest: str) -> Entry:
        entry = self._stored().get(quest) if quest in self._quests else None
        return _fitted(entry, self._quests[quest]) if entry else Entry()

    def put(self, quest: str, entry: Entry) -> None:
        kept = {key: each for key, each in self._stored().items() if key != quest}
        kept |= {quest: entry} if entry != Entry() else {}
        self._standing.records.put_record(self._key, kept or None)

    def wait_for(self, quest: str) -> float | None:
        """Seconds until it can be begun, or None if it cannot."""
        entry, spec = self.entry(quest), self._quests.get(quest)
        if spec is None or entry.step or (entry.times_done and not spec.again_after):
            return None
        ready_at = entry.done_at + (spec.again_after or 0) if entry.times_done else 0
        return max(0, ready_at - self._standing.now)

    def words_for(self, quest: str) -> set[str]:
        """All that a test could truly say of it."""
        entry = self.entry(quest)
        words = {"open"} if entry.step else set()
        if entry.step and not entry.is_advanced:  # Or what advanced it could be done again.
            words.add(entry.step)
        if entry.times_done:
            words.add("done")
        if self.wait_for(quest) == 0:
            words.add("new")
        return words

    def go_to(self, quest: str, step: str) -> None:
        """To a step's start, or with `done` to the quest's end."""
        entry = self.entry(quest)
        if step == "done":
            self.put(quest, Entry(times_done=entry.times_done + 1, done_at=self._standing.now))
        else:
            place = list(self._quests[quest].steps).index(step)
            self.put(quest, Entry(step, place, times_done=entry.times_done, done_at=entry.done_at))

    def begin(self, quest: str) -> bool:
        if is_new := self.wait_for(quest) == 0:
            self.go_to(quest, next(iter(self._quests[quest].steps)))
        return is_new

    def advance(self, quest: str, to: str) -> None:
        """Only marks the step. What follows from its end may have to wait for a fight's."""
        if (entry := self.entry(quest)).step and not entry.is_advanced:
            self.put(quest, structs.replace(entry, is_advanced=True, to=to))

    def abandon(self, quest: str) -> bool:
        entry = self.entry(quest)
        if entry.step:
            self.put(quest, Entry(times_done=entry.times_done, done_at=entry.done_at))
        return bool(entry.step)


def _fitted(entry: Entry, quest: Quest) -> Entry:
    if not entry.step or entry.step in quest.steps:
        return entry
    steps = list(quest.steps)
    if entry.place < len(steps):
        return structs.replace(entry, step=steps[entry.place])
    return structs.replace(entry, step=steps[-1], is_advanced=True, to="done", is_past=True)
