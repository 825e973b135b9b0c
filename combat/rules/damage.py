"""From the attack value to HP (D4, T4, H1 to H3, R2), and the chance to flee (E1)."""

from bisect import bisect_right
from collections.abc import Iterable

from combat.board.terrain import Terrain
from combat.rules.book import Form, Rulebook, Spot, Weapon
from combat.rules.effects import Traits
from combat.rules.events import SEGMENTS
from combat.rules.stances import Stance
from combat.rules.state import Fight, Fighter
from combat.rules.tunable_numbers import Numbers

HEIGHT_CAP = 2
THRESHOLDS = (10, 18, 30)


def height_bonus(attacker_level: int, target_level: int) -> int:
    return max(-HEIGHT_CAP, min(HEIGHT_CAP, attacker_level - target_level))


def attack_value(terms: Iterable[int]) -> int:
    return max(0, sum(terms))


def shot_terms(numbers: Numbers, *, crowded: bool, moving: bool) -> dict[str, int]:
    """What a shooter's attack value loses (T6)."""
    terms = {}
    if crowded:
        terms["crowded"] = -numbers.crowded_shot
    if moving:
        terms["moving"] = -numbers.moving_shot
    return terms


def form_terms(form: Form, spot: Spot, weapon: Weapon) -> dict[str, int]:
    """What a form adds to the attack value, where it lands on `spot` (F2)."""
    terms = {"form": form.bonus, "weapon": weapon.forms.get(spot, 0)}
    return {cause: amount for cause, amount in terms.items() if amount}


def blows(value: int, speed: int, contact: int, *, hurried: bool = False) -> list[tuple[int, int]]:
    """Each blow's segment and what it carries. `hurried` cuts the span to two thirds (T5)."""
    span = SEGMENTS - contact
    if hurried:
        span = -(-2 * span // 3)
    share, remainder = divmod(value, speed)
    shares = [share + 1] * remainder + [share] * (speed - remainder)
    return [(contact - (-span * i // speed), each) for i, each in enumerate(shares, 1)]


def defended(main_roll: int, bonus: int = 0) -> int:
    """What Defend takes off the sum of all attackers."""
    return max(0, max(0, main_roll) + bonus)


def dodged(main_roll: int, bonus: int = 0) -> int:
    """What Dodge takes off each attacker."""
    return max(0, max(0, main_roll) // 2 + bonus)


def braced(numbers: Numbers, action: str) -> int:
    """What an action adds to the main roll against an ability that no blow carries."""
    return numbers.braced if action in ("defend", "dodge") else 0


def blast(numbers: Numbers, apart: int) -> int:
    return numbers.blast[apart - 1]


def is_covered(terrain: str, apart: int) -> bool:
    """Against an attacker who is `apart` hexes away."""
    return terrain == Terrain.COVER and apart > 1


def share_terms(
    book: Rulebook,
    traits: Traits,
    action: str,
    stance: Stance,
    terrain: str,
    roll: int,
    *,
    apart: int,
    pierce: bool,
) -> dict[str, int]:
    """What the defender's orders, traits, hex and main roll add to one attacker's blows (H1)."""
    numbers, terms = book.numbers, {}
    if not pierce:
        terms[stance.key] = -stance.shield
    if action == "dodge":
        terms["dodge"] = -dodged(roll, traits.dodge)
    if is_covered(terrain, apart) and not pierce:
        terms["cover"] = -numbers.cover
    terms["armour"] = max(0, -traits.armour) if pierce else -traits.armour
    if action == "sprint":
        terms["sprint"] = numbers.sprint_exposure
    if exposure := numbers.whole(book.hazard(terrain).exposure):
        terms[terrain] = terms.get(terrain, 0) + exposure
    return {cause: amount for cause, amount in terms.items() if amount}


def figure(landed: int, modifiers: int) -> int:
    """One attacker's share (H1)."""
    return max(0, landed + modifiers) if landed >= 1 else 0


def raw_damage(figures: int, defences: int, hazards: int) -> int:
    return max(0, figures - defences) + hazards


def hp_cost(raw: int, wounds: int = 0, companions: int = 0) -> int:
    """The threshold table (H3), before HP stops at 0."""
    if raw <= 0:
        return 0
    x = raw + wounds - companions
    return bisect_right(THRESHOLDS, x) + max(0, x // 100)


def qi_gathered(numbers: Numbers, stance: Stance, hp_lost: float) -> float:
    """At a round's end, before the cap (Q2)."""
    return numbers.qi_per_hp * hp_lost + (numbers.qi_per_round if stance.gathers_qi else 0)


def degrades(fight: Fight, fighter: Fighter) -> bool:
    """Whether R2 applies. A boss's maximum stays above the phases that are to come."""
    return not (fight.spar or fighter.is_thing or fighter.phases)


def degraded(max_hp: int, tally: int) -> tuple[int, int]:
    """The maximum and the tally after R2."""
    while tally >= max_hp:
        tally -= max_hp
        max_hp = max(1, max_hp - 1)
    return max_hp, tally


def flight_chance(numbers: Numbers, failures: int, nearest_enemy: int, hp_lost: int) -> float:
    chance = (
        numbers.flee
        + numbers.flee_per_failure * failures
        + numbers.flee_per_hex * (nearest_enemy - 1)
        - numbers.flee_per_hp * hp_lost
    )
    # Rounded, so that 50% + 10% − 20% is not a hair over or under 40%.
    return round(max(0.05, min(0.95, chance)), 9)
