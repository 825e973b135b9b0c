import pytest

from combat.rulebook.loading import load_rulebook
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
