"""Every script that comes with the game passes: our zones', the starter's and the manual's."""

import re
from pathlib import Path

import pytest

from tests.zone_scripts import zone_test
from world.zonefile.assembly import SHIPPED_ZONES
from world.zonefile.zone_folders import start_zone

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs/zone-tests.md"


def test_every_script_passes(tmp_path):
    start_zone(pines := tmp_path / "zones/pines", tmp_path)
    shown = re.findall(r"```text\n# zones/pines/tests/(\S+)\n(.*?)```", MANUAL.read_text(), re.S)
    for name, text in shown:
        (pines / "tests" / f"manual_{name}").write_text(text)
    ours = list(SHIPPED_ZONES.glob("*/tests/**/*.txt"))
    assert ours
    status, told = zone_test(pines, *ours, data=tmp_path)
    assert status == 0, told
    assert told.endswith(f"{len(ours) + 3} of {len(ours) + 3} scripts passed.\n")
