"""One attacker's blows at one fighter, judged by what the reckoning says that they came to."""

from combat.rules import damage
from combat.rules import events as ev
from combat.rules.book import UNARMED, Rulebook, Weapon
from combat.rules.effects import POSITIONS, Position
from combat.rules.events import Transcript
from combat.words import counted


def loss(lost: int, spar: bool) -> tuple[str, str]:
    """The verb and the amount."""
    return ("take", counted(lost, "touch", "touches")) if spar else ("lose", f"{lost} HP")


def recovery(healed: int, spar: bool) -> tuple[str, str]:
    """As `loss`."""
    return "shed" if spar else "regain", loss(healed, spar)[1]


def full_cost(reckoned: ev.Reckoned) -> int:
    return damage.hp_cost(reckoned.raw, reckoned.wounds, reckoned.companions)


def is_capped(reckoned: ev.Reckoned) -> bool:
    """Whether a phase to come kept the loss under what the table asks (P1)."""
    return reckoned.hp > 0 and full_cost(reckoned) > reckoned.lost


def share_of(reckoned: ev.Reckoned, by: str) -> float:
    """How much of the raw damage came from one attacker's blows."""
    everyone = sum(figure.total for figure in reckoned.figures)
    through = reckoned.raw - reckoned.hazards
    if not everyone or not through:
        return 0
    return sum(f.total for f in _figures(reckoned, by)) / everyone * through / reckoned.raw


def _figures(reckoned: ev.Reckoned, by: str) -> list[ev.Figure]:
    own = [figure for figure in reckoned.figures if figure.by == by]
    # One who struck unseen may have been made out before the reckoning, and is named in it.
    return list(reckoned.figures) if not own and by == ev.UNSEEN else own


def result(reckoned: ev.Reckoned | None, by: str, book: Rulebook) -> str:
    """`unknown`, `stopped.HOW`, `graze`, or `hurt.1` to `hurt.3`."""
    if reckoned is None or not (figures := _figures(reckoned, by)):
        return "unknown"
    share = share_of(reckoned, by)
    if not share:
        shields = {name for figure in figures for name, n in figure.terms.items() if n < 0}
        if any(figure.total for figure in figures):
            shields = {name for name, n in reckoned.defences.items() if n}
        telling_first = ("dodge", "defend", "cover", *book.stances, "qi", "armour", *POSITIONS)
        how = next((name for name in telling_first if name in shields), "feeble")
        how = "position" if how in POSITIONS else how
        return f"stopped.{how if any(figure.blows for figure in figures) else 'feeble'}"
    if not reckoned.lost or (share < 0.25 and len(reckoned.figures) < 3):
        return "graze"
    # The last HP, or a phase's last, is cheap on paper, but the blow that takes it is no scratch.
    weight = reckoned.lost if reckoned.hp and not is_capped(reckoned) else max(reckoned.lost, 2)
    return f"hurt.{max(1, min(3, round(weight * share)))}"


def _raw_with(reckoned: ev.Reckoned, figure: ev.Figure, landed: int, modifiers: int) -> int:
    """The raw damage, had one attacker's share been made of these."""
    others = sum(each.total for each in reckoned.figures) - figure.total
    shares = others + damage.figure(landed, modifiers)
    return damage.raw_damage(shares, sum(reckoned.defences.values()), reckoned.hazards)


def _changes_hp(reckoned: ev.Reckoned, raw: int) -> bool:
    cost = damage.hp_cost(raw, reckoned.wounds, reckoned.companions)
    most = reckoned.lost if is_capped(reckoned) else reckoned.lost + reckoned.hp
    return min(cost, most) != reckoned.lost


def _figure(reckoned: ev.Reckoned, by: str) -> ev.Figure | None:
    return next((each for each in reckoned.figures if each.by == by and each.blows), None)


def telling_attack(reckoned: ev.Reckoned, contact: ev.Engaged) -> Position | None:
    """The attacker's best position, if their bonuses cost the target HP."""
    bonuses = {each: n for each in POSITIONS if (n := contact.terms.get(each, 0)) > 0}
    figure = _figure(reckoned, contact.who)
    if not bonuses or not figure:
        return None
    # Blows that were lost took their part of the bonus with them.
    added = round(sum(bonuses.values()) * figure.blows / contact.value)
    without = _raw_with(reckoned, figure, figure.blows - added, sum(figure.terms.values()))
    return max(bonuses, key=bonuses.__getitem__) if _changes_hp(reckoned, without) else None


def telling_armour(reckoned: ev.Reckoned, by: str) -> Position | None:
    """The target's best position, if their bonuses saved them HP or stopped the attack."""
    figure = _figure(reckoned, by)
    terms = figure.terms if figure else {}
    bonuses = {each: -n for each in POSITIONS if (n := terms.get(each, 0)) < 0}
    if not bonuses or not figure:
        return None
    without = _raw_with(reckoned, figure, figure.blows, sum(terms.values()) + sum(bonuses.values()))
    counted = _changes_hp(reckoned, without) or (without and not reckoned.raw)
    return max(bonuses, key=bonuses.__getitem__) if counted else None


def weapon_of(transcript: Transcript, engaged: ev.Engaged | None) -> Weapon:
    if engaged is None or not engaged.weapon:
        return UNARMED
    known = transcript.before.book.weapons.get(engaged.weapon)
    return known or Weapon(engaged.weapon, kind="thrown" if engaged.ranged else "melee")


def verbs_of(transcript: Transcript, who: str, weapon: Weapon) -> tuple[str, ...]:
    """A style lends its verbs only where the reader knows it: they would give it away."""
    if weapon is not UNARMED:
        return weapon.verbs
    fighter = transcript.before.fighters.get(who)
    style = transcript.before.book.styles.get(fighter.style) if fighter else None
    return style.verbs if style else ()


def form_verb(transcript: Transcript, engaged: ev.Engaged) -> str:
    """Empty if the form has none, or the reader does not know its style."""
    fighter = transcript.before.fighters.get(engaged.who)
    forms = transcript.before.forms(fighter) if fighter else ()
    return next((form.verb for form in forms if form.name == engaged.form), "")
