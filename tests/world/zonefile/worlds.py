import re
from pathlib import Path
from textwrap import dedent

from combat.yaml.folders import Folder
from world.zonefile.assembly import build, draft
from world.zonefile.hooks import Hooks
from world.zonefile.model import Sources
from world.zonefile.zone_folders import build_and_examine

_PAGES = ("zones", "triggers", "stories", "encounters")
REFERENCE = "".join(Path(f"docs/{page}.md").read_text("utf-8") for page in _PAGES)
FERRY = Path(__file__).parent / "ferry.yaml"
EXAMPLES = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL)


def sources(**zones):
    """Each zone is the text of its zone.yaml, or a dict of its files."""
    files = {
        zone: each if isinstance(each, dict) else {"zone.yaml": each}
        for zone, each in zones.items()
    }
    return Sources(
        {
            zone: Folder(zone, {name: dedent(text).encode() for name, text in texts.items()})
            for zone, texts in files.items()
        }
    )


def world_of(**zones):
    return build(sources(**zones), Hooks())


def faults_of(**zones):
    return sorted(set(draft(sources(**zones), Hooks()).faults))


def findings_of(hooks=None, **zones):
    return build_and_examine(sources(**zones), hooks or Hooks())[1]


def assert_marked_faults(text, find=faults_of, **others):
    """`text` marks the line of its every fault with `#!` and part of the cause."""
    lines = [line.partition("  #! ") for line in dedent(text).split("\n")]
    wanted = [(number, cause) for number, (_, _, cause) in enumerate(lines, 1) if cause]
    faults = find(z="\n".join(line for line, _, _ in lines), **others)
    told = "\n".join(map(str, faults))
    assert [fault.line for fault in faults] == [line for line, _ in wanted], told
    for fault, (_, cause) in zip(faults, wanted, strict=True):
        assert cause in fault.cause, fault
