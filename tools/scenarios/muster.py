"""A scenario's fighters."""

from collections import Counter
from collections.abc import Iterable

from combat.board.grid import Hex, hex_name
from combat.rules.state import Affliction, Fighter
from combat.words import plain, slug
from combat.yaml.documents import Step
from combat.yaml.faults import quoted
from tools.scenarios.arts import own_arts, phases_of, style_of, weapon_of
from tools.scenarios.draft import Draft
from tools.scenarios.form import ScenarioFighter
from tools.scenarios.sentries import on_watch

_NO_COMPANION = ("no", "false", "off", "none")


def _companion(word: str) -> str:
    if slug(word) in ("yes", "true", "on"):
        return "companion"
    return "" if slug(word) in _NO_COMPANION else plain(word)


def _health(draft: Draft, entrant: ScenarioFighter, *path: Step) -> int:
    """HP as the engine counts them: in a spar, the touches still to take."""
    name, most = entrant.name, entrant.max_hp
    hp = most if entrant.hp is None else entrant.hp
    if hp > most:
        draft.fault(f"{name}'s hp of {hp} is over the max_hp of {most}", *path, "hp")
    if entrant.touches > most:
        draft.fault(f"{name} has more touches than the max_hp of {most}", *path, "touches")
    if entrant.touches and not draft.scenario.spar:
        draft.fault('touches count only with "spar: true"', *path, "touches")
    return most - entrant.touches if draft.scenario.spar and hp else hp


def _fighter(draft: Draft, index: int, entrant: ScenarioFighter) -> Fighter | None:
    path: tuple[Step, ...] = ("fighters", index)

    def known(kind: str, words: Iterable[str], names: Iterable[str], key: str) -> list[str]:
        return [draft.known(kind, word, names, *path, key) for word in words if word]

    held = [each for w in entrant.weapon if (each := weapon_of(draft, w, *path, "weapon"))]
    melee = [weapon.name for weapon in held if weapon.kind == "melee"]
    ranged = [weapon.name for weapon in held if weapon.kind != "melee"]
    if len(melee) > 1 or len(ranged) > 1:
        draft.fault("a fighter holds one melee and one ranged weapon at most", *path, "weapon")
    styles = [
        style_of(draft, each, *path, "style", n) for n, each in enumerate(entrant.style) if each
    ]
    book, written = draft.book, entrant.conditions
    attacker = "".join(known("fighter", [entrant.attacker], draft.names, "attacker"))
    conditions = {
        name: Affliction(written[word] if isinstance(written, dict) else 1, source=attacker)
        for word in written
        for name in known("condition", [word], book.all_conditions, "conditions")
    }
    hp, at = _health(draft, entrant, *path), draft.hex(entrant.at, *path, "at")
    if at is None:
        return None
    if not draft.field.has_footing(at):
        word = draft.field.labels.get(at) or book.word(draft.field.kind(at))
        cause = f"{entrant.name} cannot stand on {hex_name(at)}: {word}"
        draft.fault(cause, *path, "at")
    if entrant.ally and entrant.thing:
        draft.fault(f"{entrant.name} is an ally or a thing, not both", *path, "thing")
    qi = 0 if entrant.thing else book.numbers.starting_qi
    fighter = Fighter(
        entrant.name,
        plain(entrant.name),
        plain(slug(entrant.side)),
        at,
        number=index + 1,
        hp=hp,
        max_hp=entrant.max_hp,
        tally=entrant.tally,
        qi=qi if entrant.qi is None else entrant.qi,
        state="fighting" if hp else "down",
        style="".join(styles[:1]),
        styles=tuple(styles[1:]),
        melee="".join(melee),
        ranged="".join(ranged),
        shooting=not melee and bool(ranged),
        items=dict(Counter(known("item", entrant.items, book.items, "items"))),
        companion=_companion(entrant.companion),
        barred=tuple(known("exit", entrant.barred, draft.field.exits, "barred")),
        target="".join(known("fighter", [entrant.target], draft.names, "target")),
        attacker=attacker,
        conditions=conditions,
        failed_flights=entrant.failed_flights,
        has_fallen=entrant.has_fallen,
        firm=entrant.firm,
        pronoun="it" if entrant.thing else "they",
        origin=slug(entrant.kind or entrant.name),
        part="thing" if entrant.thing else "ally" if entrant.ally else "",
        own=own_arts(draft, entrant, *path),
        phases=phases_of(draft, entrant, hp, *path),
        shrugged=entrant.shrugged,
        pace=entrant.pace,
    )
    return on_watch(draft, fighter, entrant, *path)


def muster(draft: Draft) -> dict[str, Fighter]:
    fighters: dict[str, Fighter] = {}
    holders: dict[Hex, Fighter] = {}
    firsts: dict[str, int] = {}
    for index, entrant in enumerate(draft.scenario.fighters):
        name = entrant.name
        if plain(name) != name or not name:
            cause = f"the name {quoted(name)} has a bar, or a blank or hidden character"
            draft.fault(cause, "fighters", index, "name")
        elif firsts.setdefault(slug(name), index) != index:
            draft.fault(f"two fighters are named {quoted(name)}", "fighters", index, "name")
        elif fighter := _fighter(draft, index, entrant):
            fighters[name] = fighter
            is_there = fighter.is_fighting and not entrant.coming
            holder = holders.setdefault(fighter.at, fighter) if is_there else fighter
            if holder is not fighter:
                cause = f"{holder.name} and {name} are both on {hex_name(fighter.at)}"
                draft.fault(cause, "fighters", index, "at")
    return fighters
