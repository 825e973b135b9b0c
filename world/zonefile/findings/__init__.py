"""What loads, but cannot be played as it was meant. Every doubt goes in the builder's favour."""

from collections.abc import Container

from combat.yaml.faults import Fault
from world.zonefile.draft import Draft
from world.zonefile.findings.dead_ends import dead_ends
from world.zonefile.findings.fights import fight_findings
from world.zonefile.findings.impasses import impasses
from world.zonefile.findings.mints import mints
from world.zonefile.findings.placeholders import placeholder_findings
from world.zonefile.findings.quest_snares import quest_snares
from world.zonefile.findings.unknowns import hooked_zones
from world.zonefile.model import zone_of


def findings(draft: Draft, zones: Container[str]) -> list[Fault]:
    """Those of some zones, in the order of files and lines. The whole world bears on them."""
    hooked = hooked_zones(draft.world)
    found = set(placeholder_findings(draft, zones))
    for (section, key), path, cause in (
        *impasses(draft, hooked),
        *dead_ends(draft, hooked),
        *fight_findings(draft),
        *mints(draft),
        *quest_snares(draft.world, hooked),
    ):
        if zone_of(key) in zones:
            document, start = draft.origins[section, key]
            found.add(document.fault(cause, *start, *path))
    return sorted(found)
