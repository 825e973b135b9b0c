"""An NPC's own abilities and forms, and each phase's, checked and spelt as a style's are."""

from collections.abc import Iterator

from msgspec import structs

from combat.rulebook.entries import Written, check_names, named
from combat.rulebook.style_checks import checked_abilities, written_parts
from combat.rules.book import Style
from combat.yaml.faults import Fault
from world.zonefile.draft import Draft
from world.zonefile.model import zone_of
from world.zonefile.npcs import NpcSpec, PhaseSpec


def settle_repertoires(draft: Draft) -> None:
    world = draft.world
    for key, npc in world.npcs.items():
        if not (npc.abilities or npc.forms or npc.phases):
            continue
        own = Written(npc, *draft.origins["npcs", key])
        phases = written_parts(own, "phases")
        # An operator may replace one of our styles, and our zones must load even so.
        names = () if world.zones[zone_of(key)].shipped else (npc.style, *npc.other_styles)
        styles = [world.book.styles[name] for name in names if name in world.book.styles]
        draft.faults += _clashes([own, *phases], styles)
        draft.faults += _phases_out_of_order(npc, phases)
        spelt = tuple(_spelt(draft, each.value, each) for each in phases)
        world.npcs[key] = structs.replace(_spelt(draft, npc, own), phases=spelt)


def _spelt[T: (NpcSpec, PhaseSpec)](draft: Draft, part: T, entry: Written) -> T:
    abilities = checked_abilities(entry, draft.world.book, draft.faults)
    return part if part.abilities is None else structs.replace(part, abilities=abilities)


def _clashes(stages: list[Written], styles: list[Style]) -> list[Fault]:
    """An order goes by name, so none may be shared by two that the NPC has at once."""
    faults: list[Fault] = []
    held: dict[str, list[Written]] = {}
    for stage in stages:
        keys = [key for key in ("abilities", "forms") if getattr(stage.value, key) is not None]
        new = {key: written_parts(stage, key) for key in keys}
        kept = [each for key, parts in held.items() if key not in new for each in parts]
        added = [each for parts in new.values() for each in parts]
        if kept:
            check_names([*kept, *added], faults)
        held |= new
        for style in styles:
            theirs = [each.name for each in style.abilities] + [each.name for each in style.forms]
            for each in added:
                if name := named(each.value.name, theirs):
                    cause = f'the {style.name} style has "{name}" already; pick another name'
                    faults.append(each.fault(cause, "name"))
    return faults


def _phases_out_of_order(npc: NpcSpec, phases: list[Written]) -> Iterator[Fault]:
    before, what = npc.hp, f"{npc.name} begins with"
    for phase in phases:
        if phase.value.hp >= before:
            yield phase.fault(f'a phase needs an "hp" under the {before} that {what}', "hp")
        before, what = phase.value.hp, "the phase above begins at"
