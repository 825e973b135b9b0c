"""Odds, a recommendation and the trainer's lessons, in words."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec import structs

from combat.board.grid import distance, hex_name
from combat.minds.chances import Assumption, DuelOdds, OddsRow, Reply, StepRow, rounded
from combat.minds.plans import Decision
from combat.minds.reasons import Reason, Why
from combat.orders.form_words import catches
from combat.orders.phrases import STEP_NAMES, described, typed
from combat.rules.foe_steps import FoeStep
from combat.rules.orders import FOOTWORK, Footwork, Orders
from combat.rules.state import Fight
from combat.views.bonus_words import POSITIONS
from combat.views.openings import lesson_doubt, service
from combat.views.places import whereabouts
from combat.views.reader import Look
from combat.views.step_forecast import deeds, steps_label, subject
from combat.words import capital, counted, listed

_CHOICES: dict[Reply, tuple[str, str]] = {
    "attack": ("Attacks", "attacks"),
    "aura": ("Attacks in {short}", "attacks under {stance}"),
    "defend": ("Defends", "Defends"),
    "dodge": ("Dodges", "Dodges"),
    "helpless": ("Cannot act", "cannot act"),
    "routine": ("Does not fight", "does not fight"),
}

_ASSUMED: dict[Assumption, str] = {
    "style": "{name} has no style, since you have not studied theirs",
    "others": "everyone else stands still",
    "slips": "nobody slips",
    "contest": "who rolls higher, which changes this round's course, says nothing of how high",
    "steady": "the dice are fixed, as in every lesson",
    "takedown": "you take {name} down, which needs no roll",
}

_REASONS: dict[Why, str] = {
    "adjacent": "{name} is beside you, at {hp}.",
    "nearest": "{name} is the nearest enemy, {apart} away, at {hp}.",
    "reachable": "{name} is the enemy whom you can reach soonest, {apart} away, at {hp}.",
    "weakest": "{name} is the easiest to bring down, {apart} away, at {hp}.",
    "grudge": "{name} has hurt your side most.",
    "menace": "{name} threatens your weakest ally.",
    "helpless": "{name} cannot act this round, and is at {hp}.",
    "charmed": "You are charmed, and cannot aim at {name}.",
    "quarry": "{name} is what this fight is about, {apart} away, at {hp}.",
    "objective": "{objective}: {service}.",
    "break": "Your objective asks for the {ground} {place} to be broken.",
    "sneak": "No guard will notice you on your way to {hex}.",
    "bide": "Waiting here is part of a quiet way. No guard will notice you.",
    "takedown": "You come at {name} from behind, and nobody will notice.",
    "lie low": "There is no quiet way on just now. No guard will notice you {place}.",
    "distract": "A throw to {hex} draws {name} from their post.",
    "close in": "You have to close in before a blow can land.",
    "high ground": "There is high ground {place}: it adds to your attack and takes from theirs.",
    "cover": "There is cover against shots {place}.",
    "doorway": "Few can come at you at once if you stand {place}. A foe can still flee.",
    "distance": "You keep your distance by shooting on the move, to end {place}.",
    "shoot": "A shot takes no penalty for moving if you give no order to move.",
    "off hazard": "The ground where you stand will hurt you; it is safe {place}.",
    "footing": "You could be shoved into harm here; it is safer {place}.",
    "leap": "{ability}: {about}",
    "swift": "{stance} takes you where a walk would not.",
    "reckless": "No careful route leads to {name}, and the reckless one is worth its harm.",
    "scenery": "The way is barred by the {ground} {place}.",
    "no way": "No route to {name} is both open and worth its harm.",
    "alarm": "Breaking through to {name} would raise the alarm.",
    "search": "You can see no enemy. An attack that names nobody falls on the first to show.",
    "last seen": "You can see no enemy, but one was last seen {place}.",
    "footwork": "{step} is a good guess against {name}. Vary your steps, or you will be read.",
    "position": "You earn your bonus {earned}{there}.",
    "corner": "{name} has fewer steps to choose from{there}.",
    "room": "You have more room to step{there}.",
    "evade": "You are clear of {thing}{there}.",
    "spoil": "A shove takes {name} off the aim of {thing}.",
    "hold aim": "{thing} falls only if you keep your hex.",
    "shove": "A shove from {place} sends {name} {whither}.",
    "detonate": "The munitions {place} would hurt them more than your side.",
    "guard": "{name} is at {hp}, and you can bear the blows better.",
    "assist": "Your companion makes {name} harder to hurt.",
    "sheltered": "You are likely to be attacked, and {stance} takes {shield} off each attacker.",
    "stance": "{stance}: {stance_about}.",
    "ability": "{ability}: {about}",
    "defend": "Defend would save you more than an attack would cost them.",
    "dodge": "Dodge would save you more than an attack would cost them.",
    "sprint": "No blow can land this round, so Sprint to gain ground.",
    "form": "{thing} {catches}.",
    "windup": "{thing} falls next round: {name} must take it, or give ground.",
    "deny": "{thing} keeps {name} from circling you.",
    "back to back": "You and {name} can share the blows that come at you.",
    "restyle": "{thing} style suits this fight better, from next round.",
    "spend": "Your qi will do more in this attack than it would later.",
    "shield": "Your qi will do most in defence this round.",
    "save": "Your qi will do more in a later round.",
    "flee": "The fight is lost, and there is a way out.",
    "surrender": "The fight is lost.",
    "held": "You can give no orders this round.",
}


def _choice(fight: Fight, case: OddsRow) -> list[str]:
    """As a row's heading, and in a sentence."""
    stance = fight.book.stance_in(case.orders.tactic).name
    short = stance.rpartition(" ")[2]
    return [form.format(stance=stance, short=short) for form in _CHOICES[case.choice]]


def _lost(fight: Fight, amount: int) -> str:
    return counted(amount, "touch", "touches") if fight.spar else f"{amount} HP"


def _in_words(fight: Fight, orders: Orders) -> str:
    slots = described(fight, orders)
    slots["qi"] = slots["qi"] and f"qi {slots['qi']}"
    if orders.move and orders.move.kind not in ("ability", "stand", *FOOTWORK):
        slots["move"] = f"move {slots['move'][0].lower()}{slots['move'][1:]}"
    return "; ".join(text for slot, text in slots.items() if text and slot != "flavor") or "none"


def _percent(chance: float) -> str:
    """Never 0% for what may happen, nor 100% for what may not."""
    if chance < 1e-4:
        return "0%"
    if chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-4 else f"{chance:.0%}"


def _columns(chances: Sequence[float]) -> list[float]:
    """For 0, 1, 2, and 3 or more."""
    return [*(*chances, 0, 0)[:3], sum(chances[3:])]


def _table(fight: Fight, odds: DuelOdds) -> list[str]:
    unit = "Touches" if fight.spar else "HP"

    def row(label: str, dealt: Sequence[str], taken: Sequence[str]) -> str:
        left, right = ("".join(cell.rjust(5) for cell in cells) for cells in (dealt, taken))
        return f"{label:<16.16}{left}  {right}"

    def figures(label: str, case: OddsRow | StepRow) -> str:
        dealt, taken = ([_percent(c) for c in _columns(each)] for each in (case.dealt, case.taken))
        return row(label, dealt, taken)

    heads = ("0", "1", "2", "3+")
    lines = [row("", [f"{unit} dealt".rjust(20)], [f"{unit} taken".rjust(20)])]
    lines.append(row("If the target", heads, heads))
    lines += [figures(_choice(fight, case)[0], case) for case in odds.cases]
    if _differing(odds):
        lines.append("Attacks, and")
        lines += [figures(f" {deed}", case) for case in odds.steps for deed in deeds(case.steps)]
    elif odds.steps:
        lines.append("No step of the target's changes the first row.")
    return lines


def _differing(odds: DuelOdds) -> list[StepRow]:
    """The steps that change the odds against a plain attack."""
    usual = rounded(odds.cases[0].dealt), rounded(odds.cases[0].taken)
    return [row for row in odds.steps if (rounded(row.dealt), rounded(row.taken)) != usual]


def _spoken_losses(fight: Fight, chances: Sequence[float]) -> str:
    likely = [(lost, chance) for lost, chance in enumerate(chances) if lost and chance >= 0.005]
    if not likely:
        return "nothing" if chances[0] > 1 - 1e-4 else "almost surely nothing"
    parts = [f"{_lost(fight, lost)}, {min(99, round(100 * c))}" for lost, c in likely]
    parts[0] += " percent"
    if len(likely) == 1 and likely[0][1] > 1 - 1e-4:
        return _lost(fight, likely[0][0])
    return "; ".join(parts)


def _spoken_side(
    fight: Fight, name: str, odds: DuelOdds, side: Literal["dealt", "taken"]
) -> list[str]:
    """Each result once, with all that leads to it. Steps that change nothing are left out."""
    verb = "deal" if side == "dealt" else "take"
    choices: dict[str, list[str]] = {}
    for case in odds.cases:
        losses = _spoken_losses(fight, getattr(case, side))
        choices.setdefault(losses, []).append(_choice(fight, case)[1])
    usual = next(iter(choices))
    steps: dict[str, list[FoeStep]] = {}
    for row in odds.steps:
        if (losses := _spoken_losses(fight, getattr(row, side))) != usual:
            steps.setdefault(losses, []).extend(row.steps)
    if len(choices) == 1 and not steps:
        return [f"You {verb} {usual}."]
    lines: list[str] = []
    for losses in choices | steps:
        deed = listed(choices.get(losses, []), "or")
        if losses in steps:
            deed += f"{deed and ', or '}attacks and {steps_label(steps[losses])}"
        if lines:
            lines.append(f"If {name} {deed}: {losses}.")
        else:
            lines.append(f"If {name} {deed}, you {verb} {losses}.")
    return lines


def _spoken(look: Look, odds: DuelOdds) -> list[str]:
    fight = look.fight
    name = subject(look, fight.fighters[odds.target])
    return _spoken_side(fight, name, odds, "dealt") + _spoken_side(fight, name, odds, "taken")


def assumptions(fight: Fight, odds: DuelOdds) -> list[str]:
    """What the odds take for granted."""
    name, first = fight.fighters[odds.target].name, odds.cases[0]
    assumed = [_ASSUMED[each].format(name=name) for each in odds.assumptions]
    if first.choice not in ("helpless", "routine"):
        qi = counted(first.orders.qi_attack, "qi die", "qi dice")
        assumed.insert(
            0, f"{name} uses no ability, puts {qi} into any attack, and else stands still"
        )
    return assumed


def odds_text(look: Look, odds: DuelOdds) -> str:
    fight, foe, first = look.fight, look.fight.fighters[odds.target], odds.cases[0]
    orders = odds.orders
    orders = structs.replace(
        orders, shooting=orders.shooting or None, reckless=orders.reckless or None
    )
    lines = [f"Odds against {foe.name}. Your orders: {_in_words(fight, orders)}."]
    spoken = look.reader.spoken
    lines += _spoken(look, odds) if spoken else _table(fight, odds)
    if odds.orders.action and odds.orders.action.kind == "attack":
        short = [_choice(fight, case)[1] for case in odds.cases if not case.lands]
        if short:
            when = "" if len(short) == len(odds.cases) else f" if {foe.name} {listed(short, 'or')}"
            lines.append(f"None of your blows will reach{when}.")
    if first.takes_hold is not None:
        braced = odds.cases[-1].takes_hold
        line = f"Your ability takes hold {round(100 * first.takes_hold)} times in 100"
        differs = braced is not None and braced != first.takes_hold
        tail = f", or {round(100 * (braced or 0))} against Defend or Dodge." if differs else "."
        lines.append(line + tail)
    assumed = assumptions(fight, odds)
    if assumed and spoken:
        lines.append(f"This assumes that {'; and that '.join(assumed)}.")
    elif assumed:
        lines.append(f"Assumes: {'; '.join(assumed)}.")
    return "\n".join(lines)


def _reason(look: Look, reason: Reason) -> str:
    fight, me = look.fight, look.me
    assert me, "only a fighter is advised"
    words = {"name": "your foe", "thing": reason.name or "it", "there": ""}
    words["whither"] = "off the platform" if fight.field.platform else "into harm"
    words["step"] = STEP_NAMES.get(cast(Footwork, reason.name), "That step")
    if reason.why == "position":
        words["earned"] = POSITIONS[reason.name].earned
    for form in fight.forms(me):
        if form.name == reason.name:
            words["catches"] = catches(form)
    if other := fight.fighters.get(reason.who):
        left, whole = (other.wounds, other.max_hp) if fight.spar else (other.hp, other.max_hp)
        share = f"{left} of {whole}" if look.reader.spoken else f"{left}/{whole}"
        words["name"], words["hp"] = other.name, f"{share} {'touches' if fight.spar else 'HP'}"
        words["apart"] = counted(distance(me.at, other.at), "hex", "hexes")
    if reason.at is not None:
        words["place"] = "where you are" if reason.at == me.at else whereabouts(me.at, reason.at)
        words["there"] = "" if reason.at == me.at else f" once you are at {hex_name(reason.at)}"
        words["ground"], words["hex"] = fight.word(reason.at), hex_name(reason.at)
    if reason.why == "objective":
        words["objective"], words["service"] = service(look, reason)
    for ability in (*fight.book.items.values(), *fight.abilities(me)):
        if ability.name == reason.name:
            words["ability"], words["about"] = ability.name, ability.about or "it is ready."
    for stance in fight.book.stances.values():
        if stance.name == reason.name:
            words["stance"], words["stance_about"] = stance.name, stance.about
            words["shield"] = str(stance.shield)
    return capital(_REASONS[reason.why].format_map(words))


def recommendation_text(look: Look, advice: Decision) -> str:
    """The caller adds how to take it."""
    fight = look.fight
    lines = [f"Target: {fight.fighters[advice.target].name}."] if advice.target else []
    lines.append(f"Orders: {_in_words(fight, advice.orders)}.")
    bullet = "" if look.reader.spoken else "- "
    lines += [bullet + _reason(look, reason) for reason in advice.reasons]
    if not look.reader.spoken and (orders := typed(fight, advice.orders)):
        lines.append(f"Typed out: cb {', '.join(orders)}")
    return "\n".join([*lines, *lesson_doubt(look)])
