"""What the people do, and at what pace. Each pause is any time between two, in seconds."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import perf_counter

from tools.bench.crowd import together
from tools.bench.evening.country import trail_to
from tools.bench.evening.guests import PIECES, TOWN, Pastime
from tools.bench.evening.person import PATIENCE, Failed, Person
from tools.bench.evening.tally import LOGIN, NEXT_TURN, Tally
from tools.bench.evening.terminal import Terminal

IN_TOWN = (5, 15)
TO_READ = (2, 6)  # before a step of a walk, a choice in a conversation, or an answer
TO_PLAN = (5, 15)  # a round of the martial arts
TO_ACT = (2, 4)  # in a d20 turn
BETWEEN_FIGHTS = (5, 25)
TO_VISIT = (10, 50)  # and as long away
CHANNEL_SECONDS = 20 * 60  # between one player's lines, on average. Everybody hears them all.
SAYING_SECONDS = 2 * 60  # likewise to the room or the party, beside a townsman's own talk

_ROOM = r"^Exits: |^\d+ exits?: |^No exits"
_TALK = r"Type a number|You could ask|You take your leave"
_ROUND = r"seconds\s+left|'combat replay"
_STEP = r"or 'end'|Type 'end'|You have (?:an? |\d+ feet)|Your turn[.,]|'combat replay"
_MONSTER = r"(?:Giant rat|Kobold|Goblin)(?: \d)?"
# For one with no prompt: the next monster's turn, or if they saw nothing of it, their own.
_AFTER_A_TURN = rf"^{_MONSTER} (?!is here again)[a-z]|Your turn[.,]|'combat replay"
_LOOK_UPS = {
    "look": _ROOM,
    "score": "^Experience",
    "inventory": "^You have .*Dollar",
    "who": "players? online",
    "journal": r"^No quest is|^[A-Z][\w ',]+: [A-Z]",
}
_QUERIES = {
    "cb threats": r"(?i)shove|reach\s+you|no enem",
    "cb enemies": r"range|HP|touches|(?i:no enem)",
}
_FREE = re.compile(rf"(?:Here:|,) ({_MONSTER})(?! \d| \()")
_REMARK = "has anybody here found a way past the toll keeper without paying him first"


def _remark(person: Person) -> str:
    """No two are alike, so its echo is not taken for another's."""
    words = _REMARK.split()
    said = " ".join(words[: person.chance.randint(3, len(words))])
    return f"{person.chance.randrange(10**6)} {said}"


async def _speak(person: Person, verb: str, count: str) -> None:
    person.open("Company")
    await person.pause(TO_READ)
    remark = _remark(person)
    await person.order("speech", f"{verb} {remark}", remark.split()[0])
    person.tally.counts[count] += 1


async def _pause(person: Person, seconds: tuple[float, float], voice: str = "say") -> None:
    """In which they may have something to say."""
    await person.pause(seconds)
    await _perhaps_speak(person, seconds, voice)


async def _perhaps_speak(person: Person, seconds: tuple[float, float], voice: str = "say") -> None:
    usual = sum(seconds) / 2
    if person.chance.random() < usual / CHANNEL_SECONDS:
        await _speak(person, person.chance.choice(["chat", "chat", "newbie"]), "channel")
    elif person.chance.random() < usual / SAYING_SECONDS:
        await _speak(person, voice, "said")


async def _step(person: Person, way: str) -> None:
    await person.order("walk", way, _ROOM)
    person.tally.counts["moves"] += 1


async def _converse(person: Person, npc: str) -> None:
    await person.order("talk", f"talk {npc}", _TALK)
    person.tally.counts["conversations"] += 1
    if "Type a number" in person.text:
        await person.pause(TO_READ)
        await person.order("talk", "1", r"^You: ")
        await person.pause(TO_READ)
        if "Type a number" in person.text:
            await person.order("talk", "bye", _TALK)


async def town(people: list[Person], room: str) -> None:
    (person,) = people
    while True:
        with suppress(Failed):
            await _pause(person, IN_TOWN)
            place, roll = TOWN[room], person.chance.random()
            if roll < 0.4:
                way = person.chance.choice([*place.ways])
                await _step(person, way)
                room = place.ways[way]
            elif roll < 0.6 and place.people:
                await _converse(person, person.chance.choice(place.people))
            elif roll < 0.75:
                await _speak(person, "say", "said")
            else:
                await person.order("query", *person.chance.choice([*_LOOK_UPS.items()]))


async def _choose(person: Person, voice: str) -> float:
    """One round's orders. Gives when they meant to say Done."""
    await _pause(person, TO_PLAN, voice)
    roll, orders = person.chance.random(), "action attack"
    if roll < 0.2:
        await person.order("query", "cb recommend", "'combat take'")
        await person.pause(TO_READ)
        await person.order("query", "cb take", r" set: |^Orders")
        await person.pause(TO_ACT)
        orders = ""
    elif roll < 0.4:
        await person.order("query", *person.chance.choice([*_QUERIES.items()]))
        await person.pause(TO_READ)
    if orders:
        await person.weigh(orders)
    for stale in ("told", "round"):
        person.cues.pop(stale, None)
    # A plain Done attacks, and is not refused when no enemy is in sight.
    await person.order("fight", "done", r"^Done\. Waiting|^Round \d+\.$")
    return person.due


async def _fight(people: list[Person], voice: str) -> None:
    """From the opening of its first round, which all of them have heard, to its end."""
    tally, fighters = people[0].tally, people
    while fighters:
        last_done = max(await together(_choose(each, voice) for each in fighters))
        told = max(await together(_hear_result(each) for each in fighters))
        tally.others["the last Done, to the result"].append((told - last_done) * 1000)
        tally.counts["rounds"] += 1
        standing = [each for each in fighters if not each.cues.pop("out", 0)]
        fighters = [each for each in people if each.cues.pop("round", 0) > last_done]
        if not fighters and "over" not in people[0].cues:  # The last of a party has no timer.
            fighters = standing
        for each in people:
            each.due = max(each.due, told)
    await people[0].cue("over")
    for each in people:
        each.cues.pop("over", None)
    tally.counts["fights"] += 1


async def _hear_result(person: Person) -> float:
    """When they had heard it all. One who has fallen is not asked for the next round's orders."""
    await person.cue("told", seconds=PATIENCE)
    await person.until(lambda: person.cues.keys() & {"round", "over"}, TO_READ[0])
    return max(person.due, person.cues.get("round", 0), person.cues.get("over", 0))


async def duel(people: list[Person], room: str) -> None:
    first, second = people
    while True:
        await first.order("other", f"spar {second.name}", "must accept")
        second.due = perf_counter()
        await second.pause(TO_READ)
        await second.order("other", "accept", _ROUND)
        await together(each.cue("round") for each in people)
        await _fight(people, "say")
        await _pause(first, BETWEEN_FIGHTS)


async def _all(people: list[Person], line: str, answer: str) -> None:
    """In turn, until it is settled."""
    for person in people[: len(people) // 2 + 1]:
        person.due = perf_counter()
        await person.pause(TO_READ)
        await person.order("other", line, answer)


async def _play_piece(people: list[Person], name: str) -> str:
    leader = people[0]
    for each in people:
        each.cues.clear()
    await leader.order("other", f"activity start {name}", _ROOM)
    while (cue := await leader.cue("won", "lost", "round", "rest", "vote")) not in ("won", "lost"):
        if cue == "round":
            await together(each.cue("round") for each in people[1:])
            await _fight(people, "gt")
        elif cue == "rest":
            await _all(people, "activity continue", "You vote")
        else:
            await _all(people, f"activity vote {leader.chance.randint(1, 2)}", "You vote")
    leader.tally.counts[f"pieces {cue}"] += 1
    return cue


async def set_piece(people: list[Person], room: str) -> None:
    leader = people[0]
    for each in people:
        each.due = perf_counter()
        await each.order("other", "wield staff", "You wield")
        if each is not leader:
            leader.due = perf_counter()
            await leader.order("other", f"party invite {each.name}", "must accept")
            await each.pause(TO_READ)
            await each.order("other", "accept", "You join")
    while True:
        leader.due = perf_counter()
        name, onward = PIECES[room]
        outcome = await _play_piece(people, name)
        await together(_recover(each) for each in people)
        for way in onward if outcome == "won" else ():
            await _all_walk(people, way)
            room = TOWN[room].ways[way]


async def _recover(person: Person) -> None:
    """One who is knocked out keeps looking at their score."""
    person.due = perf_counter()
    while True:
        await _pause(person, BETWEEN_FIGHTS, "gt")
        await person.order("query", "score", "^Experience")
        person.is_down = "Knocked out" in person.text
        if not person.is_down:
            return


async def _all_walk(people: list[Person], way: str) -> None:
    async def walk(person: Person) -> None:
        person.due = perf_counter()
        await person.pause(TO_READ)
        await _step(person, way)

    await together(map(walk, people))


async def _d20_order(person: Person, orders: str) -> None:
    await _pause(person, TO_ACT)
    if orders == "attack":
        await person.weigh(orders)
    if orders == "end":  # It has no words of its own.
        await person.order("fight", orders, _AFTER_A_TURN, or_prompt=True)
    else:
        await person.order("fight", orders, _STEP)
    person.tally.counts["steps"] += 1


async def _d20_fight(person: Person) -> None:
    ended = None
    while await person.cue("over", "turn") == "turn":
        if ended:
            person.tally.others[NEXT_TURN].append((person.due - ended) * 1000)
        await asyncio.sleep(TO_ACT[0] / 2)  # of their first pause, for the rest of the text
        is_near = "beside you" in person.text.rpartition("Your turn")[2]
        for orders in ("attack", "end") if is_near else ("move toward", "attack", "end"):
            if "over" not in person.cues:
                with suppress(Failed):
                    await _d20_order(person, orders)
        ended = person.due
    person.cues.pop("turn", None)
    person.tally.counts["hunts"] += 1


async def _is_left_alone(person: Person, seconds: tuple[float, float]) -> bool:
    """For so long. A monster may attack first."""
    due = person.due + person.chance.uniform(*seconds)
    if await person.until(lambda: person.cues, due - perf_counter()):
        return False
    person.due = due
    return True


async def _pick_a_fight(person: Person) -> None:
    await person.order("query", "look", _ROOM)
    if await _is_left_alone(person, TO_READ):
        free = _FREE.findall(" ".join(person.text.split()))
        if free := [each for each in free if f"attacks {each}!" not in person.text]:
            await person.order("other", f'attack "{person.chance.choice(free)}"', "You attack")
            await person.until(lambda: person.cues, PATIENCE)


async def _get_up(person: Person, room: str) -> None:
    """One who was only stable comes round where they lay."""
    person.cues.pop("fallen", None)
    person.is_down = True
    how = await person.cue("woke", "came round")
    person.is_down = False
    if how == "woke":
        field = room.removeprefix("country.")
        for way in (trail_to(field), field):
            await person.pause(TO_READ)
            await _step(person, way)


async def hunt(people: list[Person], room: str) -> None:
    (person,) = people
    person.is_hunting = True
    await person.order("other", "timer long", "seconds")
    while True:
        with suppress(Failed):  # Another may have been quicker.
            if not person.cues:
                await _pick_a_fight(person)
        while person.cues:
            if not person.cues.keys() & {"turn", "over"}:
                await _get_up(person, room)
                continue
            await _d20_fight(person)
            if await _is_left_alone(person, TO_READ) and "Your loot" in person.text:
                with suppress(Failed):
                    await person.order("other", "loot", "You take")
        if await _is_left_alone(person, BETWEEN_FIGHTS):
            await _perhaps_speak(person, BETWEEN_FIGHTS)


async def come_and_go(name: str, port: int, tally: Tally) -> None:
    """One of those who are beside the count, and whose password has a real hash."""
    while True:
        person = Terminal(name, "GMCP", tally)
        person.chance.seed()
        await person.pause(TO_VISIT)
        try:
            began = perf_counter()
            await person.log_in(port)
            tally.others[LOGIN].append((perf_counter() - began) * 1000)
            tally.counts["logins"] += 1
            await person.pause(TO_VISIT)
            person.type("quit")
            await asyncio.sleep(1)
        finally:
            person.close()


_PASTIMES: dict[Pastime, tuple[Callable[[list[Person], str], Awaitable[None]], tuple[str, ...]]] = {
    "town": (town, ()),
    "duel": (duel, ("round", "told", "over")),
    "set piece": (set_piece, ("round", "told", "out", "over", "rest", "vote", "won", "lost")),
    "hunt": (hunt, ("turn", "over", "fallen", "woke", "came round")),
}


async def play(pastime: Pastime, people: list[Person], room: str, within: float) -> None:
    """Begins `within` so many seconds. It returns only if they have lost their way."""
    act, cues = _PASTIMES[pastime]
    await asyncio.sleep(people[0].chance.uniform(0, within))
    for person in people:
        person.watched_for, person.due = cues, perf_counter()
    with suppress(Failed):
        await act(people, room)
