"""An editor with the schema marks just what the reader refuses."""

import json
import random
import re
from copy import deepcopy
from pathlib import Path

import jsonschema
import pytest
import yaml

from combat.yaml.documents import read_text
from tests.world.zonefile.worlds import EXAMPLES, FERRY
from world.zonefile.assembly import SHIPPED_ZONES
from world.zonefile.hooks import Hooks
from world.zonefile.model import HEADINGS, ZoneFile
from world.zonefile.references import Names
from world.zonefile.schema.shapes import schema_text
from world.zonefile.schema.spellings import whole_number
from world.zonefile.zone_folders import SCHEMA, rulebook_of

BOOK = rulebook_of(None)  # with the hazards that our zones bring
EDITOR = jsonschema.Draft7Validator(json.loads(schema_text(BOOK)))
STORIES = [
    FERRY.read_text("utf-8"),
    *re.findall(
        r"```yaml\n(.*?)```",
        "".join(Path(f"docs/{page}.md").read_text("utf-8") for page in ("triggers", "stories")),
        re.DOTALL,
    ),
]
FILES = [
    *EXAMPLES,
    *STORIES,
    *(
        path.read_text("utf-8")
        for path in sorted(SHIPPED_ZONES.rglob("*.yaml"))
        if "content" not in path.parts[-3:]
    ),
]
# YAML 1.2's core schema, as far as zones meet it.
CORE = {
    r"|~|null": lambda _: None,
    r"true|True|TRUE|false|False|FALSE": lambda word: word.lower() == "true",
    r"[-+]?[0-9]+": int,
    r"[-+]?[0-9]*\.[0-9]+": float,
}
# As they are typed. No schema sees how `~`, `null` or `1e1` was spelt, so those are left out.
WORDS = [
    *("", "0", "1", "3", "-1", "007", "2.0", "1.5", "31", "50", "51", "101", "100001", "-100"),
    *("true", "False", "yes", "on", "OFF", "No", "y", "Safe", "low-wall", "Low  Wall", "lowwall"),
    *("zzz", "C4", "c 4", "C0", "9x7", "9x", "a.b", "two words", "Enter", "hp under", "world"),
    *("''", "' '", "'3'", "'0'", "'+50'", "'-1'", "'2.0'", "' safe '", "'true'", "x" * 61),
]
# Nor can it tell two spellings of one key, rows written without a |, or the name 2.0 from 2.
UNSEEN = re.compile(r'duplicate key|they run together|without punctuation, not "2\.0"')


def as_typed(node):
    """Lists and tables of single values, each with its quotes."""
    if isinstance(node, yaml.MappingNode):
        return {json.dumps(key.value): as_typed(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [as_typed(each) for each in node.value]
    is_bare = not node.style and re.fullmatch(r"[\w .+-]*", node.value)
    return node.value if is_bare else json.dumps(node.value, ensure_ascii=False)


def written(tree, indent=""):
    if isinstance(tree, str) or not tree:
        return f" {tree}"
    if isinstance(tree, dict):
        lines = [f"{key}:{written(each, indent + '  ')}" for key, each in tree.items()]
    else:
        lines = [f"-{written(each, indent + '  ')}" for each in tree]
    return "".join(f"\n{indent}{line}" for line in lines)


def as_an_editor_sees(node):
    if isinstance(node, yaml.MappingNode):
        return {key.value: as_an_editor_sees(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [as_an_editor_sees(each) for each in node.value]
    for form, make in CORE.items():
        if not node.style and re.fullmatch(form, node.value):
            return make(node.value)
    return node.value


def verdicts(text):
    """The reader's faults, and whether an editor passes it."""
    faults = []
    pages = read_text(text, ZoneFile, faults, "f")
    causes = [fault.cause for fault in faults]

    def complain(cause, *_):
        if cause.startswith("unknown terrain"):
            causes.append(cause)

    for page in pages:
        Names(BOOK, Hooks(), set()).resolved(page.value, "z", complain)
    seen = as_an_editor_sees(yaml.compose(text, yaml.CBaseLoader))
    return causes, EDITOR.is_valid(seen)


def entries(files):
    """Each entry of each real file, as a file of its own."""
    for text in files:
        for section, table in as_typed(yaml.compose(text, yaml.CBaseLoader)).items():
            if json.loads(section) in HEADINGS:
                yield {section: table}
            else:
                yield from ({section: {key: entry}} for key, entry in table.items())


def places(tree):
    """Every list or table, with each of its indexes or keys."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if not isinstance(tree[key], str):
            yield from places(tree[key])


def mutate(tree, dice, spares):
    holder, key = dice.choice(list(places(tree)))
    value = holder[key]
    respell = dice.choice([str.upper, str.title, lambda word: word.replace("_", " - ")])
    match dice.choice(["word", "word", "spelling", "form", "key", "graft", "cut"]):
        case "spelling" if isinstance(value, str) and "\\" not in value:
            holder[key] = respell(value)
        case "form":
            inner = [] if isinstance(value, str) else [each[at] for each, at in places(value)]
            holder[key] = dice.choice([[value], [value, deepcopy(value)], [], {}, "", *inner])
        case "key" if isinstance(holder, dict) and "\\" not in key:
            holder[dice.choice([respell(key), dice.choice(WORDS) or "''"])] = holder.pop(key)
        case "graft" if isinstance(holder, dict):
            # A key from an entry that looks like this one.
            like = [each for each in spares if key in each]
            holder.update([deepcopy(dice.choice(list(dice.choice(like or spares).items())))])
        case "cut" if holder is not tree:
            del holder[key]
        case _:
            holder[key] = dice.choice(WORDS)


def test_the_published_schema_is_the_current_one():
    assert SCHEMA.read_text("utf-8") == schema_text(BOOK), f"run: wulin zone schema > {SCHEMA}"
    EDITOR.check_schema(EDITOR.schema)


def test_both_take_all_that_we_ship_and_document():
    for text in FILES:
        assert verdicts(text) == ([], True)


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        ("rule: Safe", True),
        ("maps: {a: {size: 3x3, hexes: {B2: low-wall}}}", True),
        ("npcs: {a: {Name: A, roleplay: on, hp: '7'}}", True),
        ("rooms:\n  a:\n    name: A\n    exits:", True),
        ("maps: {a: {size: 3x3, hexes: {zzz: wall}}}", False),
        ("maps: {a: {size: 3x3, terrain: '...'}}", False),
        ("rooms: {a: {name: A, exists: {}}}", False),
        ("rooms: {a.b: {name: A}}", False),
        ("npcs: {a: {name: A, skill: 5}}", False),
        ("npcs: {a: {name: A, trainer: yes, hostile: on}}", False),
        ("wandering: {a: {encounters: }}", False),
        ("npcs: {a: {name: A, skill: 4, style: Crane, styles: Tiger, habits: []}}", True),
        ("npcs: {a: {name: A, styles: Tiger}}", False),
        ("rule: calm", False),
        ("conversations: {a: {b: ' '}}", False),
        ("conversations: {a: {b: {greeting: yes}}}", False),
        ("conversations: {a: {b: {if: {chance: 5}, text: T}}}", True),
        ("conversations: {a: {b: {choices: {say: S, if: {not: [{any: {chance: 5}}]}}}}}", False),
        ("quests: {a: {name: A, steps: {Done: T}}}", False),
        ("quests: {a: {name: A, steps: {b: {text: T, do: {if: {}, else: {take: x}}}}}}", False),
        ("quests: {a: {name: A, steps: {b: T}, reward: {do: {take: x}}}}", False),
        ("quests: {a: {name: A, steps: {b: T}, reward: {do: {after: 1, do: {take: x}}}}}", True),
        ("quests: {a: {name: A, steps: {b: {text: T, if: {counter: {n: 0}}}}}}", False),
        ("quests: {a: {name: A, steps: {b: {text: T, if: {coin: [0, 0]}}}}}", True),
        ("quests: {a: {name: A, steps: {b: {text: T, if: {quest: {q: []}}}}}}", False),
        ("rooms: {a: {name: A, things: {b: {item: x, opens_if: {flag: f}}}}}", False),
        ("rooms: {a: {name: A, things: {b: {shared: yes}}}}", False),
        ("rooms: {a: {name: A, spawns: {who: b, patrol: c, wander: c}}}", False),
        ("rooms: {a: {name: A, spawns: {who: b, if: {all: {present: c}}}}}", False),
        ("triggers: {a: {when: give, item: x, do: {set: f}}}", False),
        ("triggers: {a: {when: look, room: r, thing: t, item: x, do: {set: f}}}", False),
        ("triggers: {a: {when: look, item: x, do: {after: 1, else: {set: f}}}}", False),
        ("activities: {a: {name: A, start: r, rounds: {vote: {name: V, if: {flag: f}}}}}", False),
    ],
)
def test_known_cases(text, is_sound):
    faults, passes = verdicts(text)
    assert (not faults, passes) == (is_sound, is_sound)


@pytest.mark.parametrize(("least", "most"), [(0, 0), (1, 30), (-99, 99), (50, 50), (5, 1020)])
def test_a_number_in_quotes_has_the_same_bounds(least, most):
    pattern = re.compile(whole_number(least, most)["pattern"])
    taken = [number for number in range(-200, 2000) if pattern.search(str(number))]
    assert taken == list(range(least, most + 1))


@pytest.mark.parametrize(("seed", "files"), [(0, FILES), (1, STORIES)], ids=["all", "stories"])
@pytest.mark.slow
def test_they_agree_on_mutations_of_real_zones(seed, files):
    dice, real = random.Random(seed), list(entries(files))
    spares = [holder for tree in real for holder, _ in places(tree) if isinstance(holder, dict)]
    outcomes = []
    for _ in range(1000):
        tree = deepcopy(dice.choice(real))
        for _ in range(dice.randint(1, 2)):
            mutate(tree, dice, spares)
        faults, passes = verdicts(text := written(tree))
        if not any(map(UNSEEN.search, faults)):
            assert passes == (not faults), f"{text}\n{faults}"
            outcomes.append(passes)
    assert min(outcomes.count(True), outcomes.count(False)) > 200
