"""Who may come into an encounter, on which side, and what its ending then gives them."""

import pytest

from combat.board.grid import distance, parse_hex

YARD = """
rooms: {yard: {name: Yard}}
maps: {yard: {size: 9x9}}
npcs: {thug: {name: Thug, hp: 1}}
encounters: {it: {starts: A1, foes: {who: thug, at: I9}, TERMS}}
triggers:
  go:
    when: say
    room: yard
    words: go
    do: {battle: {encounter: it, won: {tell: Branch won.}, lost: {tell: Branch lost.}}}
  won: {when: won, encounter: it, do: {tell: Encounter won.}}
  lost: {when: lost, encounter: it, do: {tell: Encounter lost.}}
  wage: {when: round, round: 2, encounter: it, do: {give: {coin: 5}}}
  vanish: {when: say, room: yard, words: vanish, do: {remove: {}}}
"""
PLAIN, TASK = "name: Brawl", "objectives: {survive: 9}"


@pytest.fixture
def yard(dojo):
    """Ash fights, Bo is a stranger, and Mei is a game master."""

    def begin(terms, *, together=False):
        dojo.site.load(inn=YARD.replace("TERMS", terms))
        ash, bo = (dojo.player(name, "inn.yard") for name in ("Ash", "Bo"))
        mei = dojo.player("Mei", "inn.yard", builder=True)
        if together:
            dojo.party(ash, bo)
        dojo.npc_orders = "action defend"
        dojo.ask(ash, "say go")
        dojo.skip(0)
        dojo.ask(mei, "gm fight 1")
        return ash, bo, mei

    return begin


@pytest.mark.parametrize("stranger_wins", [True, False])
def test_one_who_fights_the_party_gets_nothing_of_its_encounter(dojo, yard, stranger_wins):
    ash, bo, mei = yard(PLAIN)
    dojo.ask(bo, "attack Ash")
    assert distance(dojo.fighter(bo).at, parse_hex("A1")) > 1
    for each in (ash, bo):
        dojo.ask(each, "cb defend, done")
    assert (ash.sheet.coin, bo.sheet.coin) == (5, 0)
    dojo.ask(mei, "gm remove thug")
    dojo.ask(ash, "cb surrender, done" if stranger_wins else "cb defend, done")
    dojo.ask(bo, "cb defend, done" if stranger_wins else "cb surrender, done")
    dojo.skip(0)
    how = "lost" if stranger_wins else "won"
    assert f"Branch {how}." in dojo.heard(ash) and f"Encounter {how}." in dojo.heard(ash)
    assert ("Victory." if stranger_wins else "Defeat.") in dojo.heard(bo)
    assert "Branch" not in dojo.heard(bo) and "Encounter" not in dojo.heard(bo)


def test_a_fight_with_objectives_takes_no_third_side(dojo, yard):
    ash, bo, _ = yard(TASK)
    assert "which you can join only to help" in dojo.ask(bo, "attack Ash")
    assert "Bo cannot be brought in as an enemy" in dojo.ask(ash, "attack Bo")
    assert not bo.in_fight


@pytest.mark.parametrize(
    ("acts", "line"),
    [
        (["remove thug", "hp Ash 0"], "Victory. You win the fight."),
        (["hp Ash 0"], "The fight is over. Thug wins."),
        (["objective meet 1"], "The fight is over. Ash wins. Their objective met: Survive."),
    ],
)
def test_a_third_side_that_came_before_the_objective_is_told_the_truth(dojo, yard, acts, line):
    _, bo, mei = yard(PLAIN)
    dojo.ask(bo, "attack Ash")
    dojo.ask(mei, "gm objective add survive 9", *(f"gm {act}" for act in acts))
    assert line in dojo.heard(bo)
    assert not bo.sheet.grace_until


def test_an_onlooker_is_not_told_that_a_removed_foe_wins(dojo, yard):
    _, _, mei = yard("objectives: {reach: I1}")
    told = dojo.ask(mei, "gm remove thug", "gm hp Ash 0")
    assert "The fight is over. None of the party stands to finish the task." in told


@pytest.mark.parametrize("terms", [PLAIN, TASK])
def test_a_foe_who_came_with_the_fight_can_be_named_from_the_room(dojo, yard, terms):
    ash, bo, _ = yard(terms)
    assert "Thug is engaged by Ash, who can 'combat invite' you in" in dojo.ask(bo, "attack thug")
    assert "Nobody here is called 'ogre'" in dojo.ask(bo, "attack ogre")
    dojo.drop(ash)
    assert "You attack Thug!" in dojo.ask(bo, "attack thug")
    me = dojo.fighter(bo)
    assert (me.target, me.side == dojo.fighter(ash).side) == ("f2", terms == TASK)


def test_a_party_member_joins_by_naming_such_a_foe(dojo, yard):
    ash, bo, _ = yard(TASK)
    dojo.party(ash, bo)
    assert "You attack Thug!" in dojo.ask(bo, "attack thug")
    assert dojo.fighter(bo).side == dojo.fighter(ash).side


@pytest.mark.parametrize(("act", "is_spared"), [("objective meet 1", False), ("hp Ash 0", True)])
def test_one_who_was_removed_stays_protected_only_after_a_loss(dojo, yard, act, is_spared):
    _, bo, mei = yard(TASK, together=True)
    dojo.ask(bo, "say vanish")
    dojo.restart()
    dojo.ask(mei, "gm fight 1", f"gm {act}")
    assert bool(bo.sheet.grace_until) == is_spared


def test_one_whose_word_brings_no_battle_is_told_why(dojo, yard):
    ash, _, _ = yard(PLAIN)
    dojo.ask(ash, "cb surrender, done")
    assert "You have just lost a fight, so no fight comes to you for" in dojo.ask(ash, "say go")
