from textwrap import dedent

import pytest

from combat.rulebook.loading import load_rulebook
from combat.rules.effects import Bonus
from combat.yaml.faults import FaultsError

STYLE = """\
name: Test Heron
abilities:
  - name: Peck
    slot: {slot}
    effects:
      - do: strike
      - {{do: inflict, condition: {condition}}}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_the_operator_overrides_numbers_and_content(tmp_path):
    write(tmp_path / "rules.yaml", "Cover: 7")
    write(tmp_path / "content/weapons.yaml", "- {name: BOW, kind: bow, range: 3}")
    write(tmp_path / "content/styles/a.yml", STYLE.format(slot="action", condition="PRONE"))
    book = load_rulebook(tmp_path)
    assert (book.numbers.cover, book.weapons["bow"].range) == (7, 3)
    assert book.styles["Test Heron"].abilities[0].effects[1].condition == "prone"
    assert "sword" in book.weapons


def test_faults_across_files(tmp_path):
    write(tmp_path / "styles/a.yaml", STYLE.format(slot="tactic", condition="prnoe"))
    write(tmp_path / "weapons.yaml", "- name: Sword")
    write(tmp_path / "wepons.yaml", "")
    with pytest.raises(FaultsError) as raised:
        load_rulebook(brought=[tmp_path])
    slot, condition, clash, stray = raised.value.faults
    assert (slot.line, condition.line) == (6, 7)
    assert '"strike" needs "slot: action"' in slot.cause
    assert 'did you mean "prone"' in condition.cause
    assert 'duplicate name "Sword"' in clash.cause
    assert 'did you mean "weapons"' in stray.cause


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("weapons", "- {name: hook, id: Sword}", 'duplicate id "Sword"'),
        ("weapons", "- {name: Sword, id: hook}", 'duplicate name "Sword"'),
        ("items", "- {name: balm, id: bow, effects: {do: heal}}", 'a weapon has the id "bow"'),
        ("items", "- {name: Bow, id: balm, effects: {do: heal}}", "a weapon has this name"),
    ],
)
def test_ids_and_names_are_each_unique(tmp_path, file, text, told):
    write(tmp_path / f"{file}.yaml", text)
    with pytest.raises(FaultsError, match=told):
        load_rulebook(brought=[tmp_path])


def faults_of(tmp_path, file, text):
    write(tmp_path / file, text)
    with pytest.raises(FaultsError) as raised:
        load_rulebook(brought=[tmp_path])
    return [(fault.line, fault.cause) for fault in raised.value.faults]


def test_the_new_keys_are_read_as_people_type_them(tmp_path):
    style = """\
        Name: Mantis
        Traits: {Bonuses: {When: ABOVE, Attack: +3}}
        Forms: {Name: Spike, Falls: Front}
        Abilities: {Name: Pin, Slot: Tactic, WIND-UP: yes, Effects: {Do: Harm, Raw: 9}}
    """
    write(tmp_path / "styles/a.yaml", dedent(style))
    write(tmp_path / "Habits.yaml", "- {name: wheeler, about: wheels, Move: Circle_Left}")
    write(tmp_path / "weapons.yaml", "- {name: hook, forms: {LEFT: +2}}")
    book = load_rulebook(brought=[tmp_path])
    mantis = book.styles["Mantis"]
    assert (mantis.forms[0].falls, mantis.abilities[0].windup) == (("front",), True)
    assert mantis.traits.bonuses == (Bonus("above", attack=3),)
    assert (book.habits["wheeler"].move, book.weapons["hook"].forms) == ("circle left", {"left": 2})


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("effects: {do: harm, raw: 9}", '"slot: tactic"'),
        ("slot: tactic, effects: {do: strike}", 'cannot "strike"'),
        ("slot: tactic, effects: {do: protect}", 'cannot "protect"'),
        ("slot: tactic, effects: []", "would do nothing"),
        ("slot: tactic, effects: {do: boost, traits: {attack: 5}}", "would do nothing"),
        ("slot: tactic, effects: {do: heal, on: self}", "would do nothing"),
        ("slot: tactic, effects: [{do: push}, {do: push, on: self}]", "its own user"),
        ("slot: tactic, target: self, effects: {do: push}", 'needs an "area"'),
        ("slot: tactic, target: self, area: {shape: cone}, effects: {do: push}", "a direction"),
    ],
)
def test_a_windup_that_could_not_work_is_one_fault(tmp_path, keys, told):
    text = f"name: Mantis\nabilities:\n  - {{name: Pin, windup: true, {keys}}}"
    ((line, cause),) = faults_of(tmp_path, "styles/a.yaml", text)
    assert line == 3 and told in cause


FORMS = "name: Mantis\nabilities: {name: Pin, effects: {do: strike}}\nforms:\n"


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("styles/a", FORMS + "  - {name: PIN, falls: front}", 'duplicate name "PIN"'),
        ("styles/a", FORMS + "  - {name: A, falls: left}\n  - {name: a, falls: rear}", "duplicate"),
        ("styles/a", FORMS + "  - {name: Spike, falls: frnt}", 'did you mean "front"'),
        ("styles/a", FORMS + "  - {name: Spike, falls: []}", "falls needs 1 or more"),
        ("styles/a", FORMS + "  - {name: Form, falls: front}", "pick another name"),
        ("styles/a", FORMS + "  - {name: Spike}", 'needs the key "falls"'),
        ("styles/a", "name: Mantis\ntraits:\n  bonuses: {when: above}", 'needs an "attack"'),
        ("styles/a", "name: Mantis\ntraits:\n  bonuses: {when: high, attack: 1}", "for when"),
        ("weapons", "\n- {name: sling, kind: thrown, forms: {front: 1}}", "only a melee weapon"),
        ("weapons", "\n- {name: hook, forms: {side: 1}}", '"side"'),
        ("items", "\n- {name: bomb, windup: true, effects: {do: push}}", "an item cannot"),
        ("habits", "\n- {name: idler, about: idles}", 'needs a "move", a "strike" or both'),
        ("habits", "\n- {name: idler, about: idles, move: circle}", "circle left"),
        ("habits", "\n- {name: a, about: b, strike: beyond, move: back}", '"circle right" or "in"'),
        ("habits", "\n- {name: a, about: b, strike: here, move: stand}", "can never land"),
        ("habits", "\n- {name: a, about: b, strike: front, move: back}", "can never land"),
        ("habits", "\n- {name: a, about: b, strike: left, move: circle right}", "can never land"),
    ],
)
def test_other_faults_of_forms_bonuses_and_habits_are_on_their_line(tmp_path, file, text, told):
    ((line, cause),) = faults_of(tmp_path, f"{file}.yaml", text)
    assert line == len(text.splitlines()) and told in cause


def test_a_key_written_as_two_words_keeps_its_line(tmp_path):
    text = "name: Mantis\nabilities:\n  - name: Pin\n    effects: {do: push}\n    Wind up: yes"
    assert [line for line, _ in faults_of(tmp_path, "styles/a.yaml", text)] == [5]
