"""The faults of a style, an ability or an item that its types alone do not show."""

from collections.abc import Iterator

from msgspec import structs

from combat.rulebook.entries import Written, add, check_names
from combat.rules.book import Ability, Rulebook, Style
from combat.rules.effects import Boost, Cleanse, Effect, Inflict, Lay, Leap, Protect, Push, Strike
from combat.words import slug
from combat.yaml.faults import Fault


def checked_style(entry: Written, book: Rulebook, faults: list[Fault]) -> Style:
    style: Style = entry.value
    return structs.replace(style, abilities=checked_abilities(entry, book, faults))


def written_parts(entry: Written, key: str) -> list[Written]:
    parts = enumerate(getattr(entry.value, key) or ())
    return [Written(part, entry.document, (*entry.path, key, index)) for index, part in parts]


def checked_abilities(entry: Written, book: Rulebook, faults: list[Fault]) -> tuple[Ability, ...]:
    """Of anything that has `abilities` and `forms`. The names of both are checked."""
    abilities: dict[str, Written] = {}
    for ability in written_parts(entry, "abilities"):
        add(abilities, ability, faults)
    forms = written_parts(entry, "forms")
    check_names([*abilities.values(), *forms], faults)
    for form in forms:
        if slug(form.value.name) == "form":
            cause = '"form" is the word that orders any of them; pick another name'
            faults.append(form.fault(cause, "name"))
    checked = []
    for each in abilities.values():
        checked.append(_checked_ability(each, book, faults))
        if each.value.windup:
            faults += _windup_faults(each)
    return tuple(checked)


def checked_item(entry: Written, book: Rulebook, faults: list[Fault]) -> Ability:
    if entry.value.windup:
        faults.append(entry.fault("an item cannot be a wind-up; only an ability can", "windup"))
    return _checked_ability(entry, book, faults)


def _windup_faults(entry: Written) -> Iterator[Fault]:
    ability: Ability = entry.value
    if ability.slot != "tactic":
        yield entry.fault('a wind-up is an ability with "slot: tactic"', "windup")
    if ability.target in ("self", "ally") and not ability.area:
        yield entry.fault('a wind-up needs an "area", or an enemy to aim at', "windup")
    elif ability.target == "self" and ability.area and ability.area.shape != "burst":
        cause = f'a {ability.area.shape} needs a direction, which "target: self" does not give'
        yield entry.fault(cause, "area")
    for index, effect in enumerate(ability.effects):
        if isinstance(effect, Strike):
            cause = 'a wind-up cannot "strike"; to hurt those on its hexes, use "harm"'
            yield entry.fault(cause, "effects", index)
        elif isinstance(effect, Protect):
            yield entry.fault('a wind-up cannot "protect"', "effects", index)
        elif isinstance(effect, Push) and effect.on == "self":
            yield entry.fault('a wind-up cannot "push" its own user', "effects", index)
    if all(isinstance(effect, Boost) or effect.on == "self" for effect in ability.effects):
        cause = f"{ability.name} would do nothing to its hexes; give it an effect on the target"
        yield entry.fault(cause, "effects")


def _checked_ability(entry: Written, book: Rulebook, faults: list[Fault]) -> Ability:
    """With its conditions and terrain spelt as the rulebook spells them."""
    ability: Ability = entry.value

    effects: list[Effect] = []
    for index, effect in enumerate(ability.effects):
        path = ("effects", index)
        if isinstance(effect, Inflict):
            name = entry.condition(effect.condition, book, faults, *path, "condition")
            effect = structs.replace(effect, condition=name)
        elif isinstance(effect, Cleanse):
            names = tuple(
                entry.condition(word, book, faults, *path, "conditions")
                for word in effect.conditions
            )
            effect = structs.replace(effect, conditions=names)
        elif isinstance(effect, Lay):
            kind = entry.terrain(effect.terrain, book, faults, *path, "terrain")
            effect = structs.replace(effect, terrain=kind)
        elif isinstance(effect, Leap) or (isinstance(effect, Strike) and not ability.windup):
            word, slot = ("strike", "action") if isinstance(effect, Strike) else ("leap", "move")
            if ability.slot != slot:
                cause = f'"{word}" needs "slot: {slot}", but {ability.name} is in the'
                faults.append(entry.fault(f"{cause} {ability.slot} slot", *path))
            elif any(isinstance(earlier, type(effect)) for earlier in effects):
                faults.append(entry.fault(f'{ability.name} can "{word}" only once', *path))
        effects.append(effect)
    return structs.replace(ability, effects=tuple(effects))
