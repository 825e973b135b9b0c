"""How a roll came to be an attack, and an attack came to be damage, each as one short sum."""

from collections import Counter
from collections.abc import Iterable

from combat.rules import events as ev
from combat.rules.book import Rulebook
from combat.rules.damage import THRESHOLDS, hp_cost
from combat.views.pronunciation import say_number
from combat.views.story.digest import Digest
from combat.views.story.exchanges import is_capped, loss
from combat.views.story.tolls import harms
from combat.views.story.voice import Voice
from combat.words import plain

_TERMS = {
    "dodge": "Dodge",
    "defend": "Defend",
    "sprint": "Sprint",
    "window": "open window",  # as stored rounds may have it
    "crowded": "enemy adjacent",
    "moving": "shot on the move",
    "minimum": "style's minimum",
    "condition": "conditions",
    "charged": "against a charge",
    "firm": "standing firm",
    "above": "from above",
    "cornered": "foe cornered",
    "flanked": "foe flanked",
    "narrow": "narrow ground",
    "rough": "rough ground",
    "redirect": "for shielding",
}
_LOST = {"range": "out of reach", "sight": "out of sight", "gone": "left over"}


def term_name(book: Rulebook, cause: str) -> str:
    """What a player reads for the cause of a number."""
    stance = book.stances.get(cause)
    return plain(_TERMS.get(cause) or (stance and stance.name) or book.hazard(cause).name or cause)


def signs(*, spoken: bool) -> tuple[str, str, str]:
    """Plus, minus and equals."""
    return ("plus", "minus", "makes") if spoken else ("+", "-", "=")


def _added(voice: Voice, terms: Iterable[tuple[str, int]]) -> list[str]:
    plus, minus, _ = signs(spoken=voice.reader.spoken)
    return [f"{minus if n < 0 else plus} {abs(n)} {name}" for name, n in terms if n]


def attack_sum(digest: Digest, voice: Voice, who: str) -> list[str]:
    """`roll 7`, `+ 4 qi`, `= attack 11`: the parts between which a line may break."""
    rolled, engaged = digest.rolls.get(who), digest.contacts.get(who)
    if rolled is None:
        return []
    parts = [f"roll {say_number(rolled.total) if voice.reader.spoken else rolled.total}"]
    if engaged:
        others = (each for each in engaged.terms.items() if each[0] != "roll")
        parts += _added(voice, ((term_name(digest.book, cause), n) for cause, n in others))
        parts.append(f"{signs(spoken=voice.reader.spoken)[2]} attack {engaged.value}")
        parts += ["at the least"] * (sum(engaged.terms.values()) < 0)
    return parts


def _whole_attack(digest: Digest, figure: ev.Figure, victim: str) -> tuple[int, str]:
    """Its value, and why a part of it did not land on `victim`."""
    if figure.by == ev.UNSEEN:  # who may be several
        return figure.blows, ""
    own = digest.events_of[figure.by]
    contacts = [event for event in own if isinstance(event, ev.Engaged)]
    aimed = [event for event in contacts if event.target == victim] or contacts
    if any(isinstance(event, ev.Missed) for event in own):
        why = next(_LOST[event.cause] for event in own if isinstance(event, ev.Missed))
    elif any(isinstance(event, ev.Struck) and event.target != victim for event in own):
        why = "taken by another"
    else:
        why = "cut short"
    return max(figure.blows, aimed[0].value if aimed else 0), why


def _taken_off(left: int, defences: Iterable[tuple[str, int]], terms: Counter[str]) -> None:
    """Each counts for no more than was left for it to stop, so that the sum comes out."""
    for name, amount in defences:
        stopped = min(left, amount)
        terms[name] -= stopped
        left -= stopped


def _price(damage: int, reckoned: ev.Reckoned, spar: bool) -> str:
    """The step of the table that the damage reached, and why it may have cost less."""
    reached = [start for start in (*THRESHOLDS, damage // 100 * 100) if 0 < start <= damage]
    if not reached:
        return f"under {THRESHOLDS[0]} costs nothing"
    price = f"{max(reached)} costs {loss(hp_cost(damage), spar)[1]}"
    if is_capped(reckoned):
        return f"{price}, but the phase stops it at {reckoned.lost}"
    return price if hp_cost(damage) == reckoned.lost else f"{price}, but {reckoned.lost} ended it"


def damage_sum(digest: Digest, voice: Voice, reckoned: ev.Reckoned) -> list[str]:
    """`your 31`, `- 20 Defend`, `= 11 damage`, `(10 costs 1 HP)`."""
    book, spoken = digest.book, voice.reader.spoken
    plus, _, equals = signs(spoken=spoken)
    parts: list[str] = []
    terms: Counter[str] = Counter()
    for figure in reckoned.figures:
        value, why = _whole_attack(digest, figure, reckoned.who)
        parts.append(f"{plus} {voice.owner(figure.by)} {value}")
        terms[why] -= value - figure.blows
        if figure.blows:
            named = [(term_name(book, cause), n) for cause, n in figure.terms.items()]
            exposed = {name: n for name, n in named if n > 0}
            terms.update(exposed)
            shields = ((name, -n) for name, n in named if n < 0)
            _taken_off(figure.blows + sum(exposed.values()), shields, terms)
    defences = ((term_name(book, cause), n) for cause, n in reckoned.defences.items())
    _taken_off(sum(figure.total for figure in reckoned.figures), defences, terms)
    parts += _added(voice, [*terms.items(), *harms(digest, reckoned).items()])
    damage = reckoned.raw
    if damage:
        helped = min(reckoned.companions, damage + reckoned.wounds)
        parts += _added(voice, [("for old wounds", reckoned.wounds), ("for help", -helped)])
        damage += reckoned.wounds - helped
    first, *rest = parts or ["0"]
    price = _price(damage, reckoned, digest.transcript.before.spar)
    tail = [f"and {price}" if spoken else f"({price})"] if damage else []
    return [first.removeprefix(f"{plus} "), *rest, f"{equals} {damage} damage", *tail]
