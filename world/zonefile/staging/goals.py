"""How each goal of a quest's step stands. Its `if` is asked as any other is."""

from msgspec import Struct

from world.zonefile.staging.journal import Entry
from world.zonefile.staging.standing import Standing


class Goal(Struct, frozen=True):
    verb: str  # its key in the file
    subject: str  # an NPC, a room or an encounter; for `fetch`, nothing
    item: str
    words: str
    wanted: int
    done: int
    tally: str  # what the journal counts it under

    @property
    def is_met(self) -> bool:
        return self.done >= self.wanted

    @property
    def told(self) -> str:
        count = f"{self.done} of {self.wanted}" if self.wanted > 1 else "not yet"
        return f"{self.words}: {'done' if self.is_met else count}."


def win_record(encounter: str, player: int) -> str:
    return f"won:{encounter}:{player}"


def beaten_record(npc: str, player: int) -> str:
    """How many of them ever, for an NPC who is none of the `common_foes`."""
    return f"beaten:{npc}:{player}"


def goals_of(quest: str, entry: Entry, standing: Standing) -> list[Goal]:
    world = standing.world
    step, npcs = world.quests[quest].steps[entry.step], world.npcs

    def goal(verb: str, subject: str, words: str, count: int = 1, item: str = "") -> Goal:
        tally = f"{verb} {subject} {world.item_id(item)}".strip()
        done = entry.tallies.get(tally, 0)
        if verb == "fetch":
            done = standing.belongings.items.get(item, 0)
        elif verb == "beat" and not entry.times_done and subject not in world.common_foes:
            done = max(
                done, standing.records.record(beaten_record(subject, standing.player), int) or 0
            )
        elif verb == "win" and not entry.times_done:
            done = bool(standing.records.record(win_record(subject, standing.player), bool))
        return Goal(verb, subject, item, words, count, min(done, count), tally)

    return [
        *(goal("reach", key, f"Go to {world.rooms[key].name}") for key in step.reach),
        *(goal("beat", b.who, f"Beat {npcs[b.who].name}", b.count) for b in step.beat),
        *(goal("win", key, _to_win(world.encounters[key].name)) for key in step.win),
        *(goal("fetch", "", f"Get {f.item}", f.count, f.item) for f in step.fetch),
        *(
            goal("deliver", d.to, f"Give {d.item} to {npcs[d.to].name}", d.count, d.item)
            for d in step.deliver
        ),
        *(goal("talk", key, f"Talk to {npcs[key].name}") for key in step.talk),
    ]


def _to_win(name: str) -> str:
    return f"Win the fight, {name}" if name else "Win the fight"
