"""The styles, conditions and items that we ship, and the page that describes them."""

import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from combat.board.grid import parse_hex
from combat.minds.rehearsal import rehearse
from combat.rulebook.loading import load_rulebook
from combat.rules import events as ev
from combat.rules.effects import Boost, Effect, Harm, Inflict, Strike, Traits
from combat.rules.legality import Judge
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.state import Affliction
from tests.combat.minds.positions import BOOK, blue, choices, field, played, position, red

PAGE = (Path(__file__).parents[3] / "docs/styles.md").read_text("utf-8")
ABILITIES = {a.name: (style.name, a) for style in BOOK.styles.values() for a in style.abilities}


@cache
def trial(name):
    """The events of a round in which Ash uses an ability or an item, and rolls high."""
    style, ability = ABILITIES.get(name) or ("", BOOK.items[name])
    ally = red("Al", "B3", hp=3, conditions={"poisoned": Affliction(3)})
    ash = red("Ash", "C3", style=style, qi=2, items={name: 1})
    fight = position(ash, ally, blue("Bo", "C4"), on=field(wall="C2"))
    aim = {"who": {"ally": "Al", "self": ""}.get(ability.target, "Bo"), "name": name}
    orders = {
        "action": Orders(Action("ability" if style else "item", **aim)),
        "tactic": Orders(Action("wait"), Tactic("ability", **aim)),
        "move": Orders(move=Move("ability", name=name, at=parse_hex("C5"))),
    }[ability.slot]
    assert Judge(fight, "Ash").why_not(orders) is None
    everyone = {
        "Ash": orders,
        "Al": Orders(Action("wait")),
        "Bo": Orders(Action("attack", who="Al")),
    }
    if not ability.windup:
        return rehearse(fight, everyone, "Ash")
    still = dict.fromkeys(everyone, Orders(Action("wait")))
    return rehearse(played(fight, still | {"Ash": orders}).after, still, "Ash")


@pytest.mark.parametrize("name", [*ABILITIES, *BOOK.items])
def test_each_ability_and_item_can_be_used(name):
    named = (getattr(e, key, "") for e in trial(name) for key in ("ability", "leap", "name"))
    assert name in named
    assert not any(isinstance(event, ev.Fizzled | ev.Resisted) for event in trial(name))


def test_every_condition_is_brought_about_by_an_ability():
    events = (event for name in ABILITIES for event in trial(name))
    given = {e.condition for e in events if isinstance(e, ev.Afflicted)}
    assert given >= set(BOOK.conditions)


def test_every_ability_costs_qi_and_every_style_has_its_forms_its_ground_and_a_windup():
    assert all(ability.qi for _, ability in ABILITIES.values())
    for style in BOOK.styles.values():
        assert [form.falls[0] for form in style.forms] == ["front", "left", "beyond"]
        assert any(ability.windup for ability in style.abilities)
    best = {
        max(style.traits.bonuses, key=lambda bonus: bonus.attack + bonus.armour).when
        for style in BOOK.styles.values()
    }
    assert len(best) == len(BOOK.styles)


def test_no_leap_is_a_hop():
    for name, (style, ability) in ABILITIES.items():
        if ability.slot == "move":
            fight = position(red("Ash", "C3", style=style), blue("Bo", "C4"), on=field(wall="C2"))
            hop = Orders(move=Move("ability", name=name, at=parse_hex("D3")))
            assert "D3 is 1" in Judge(fight, "Ash").why_not(hop)
            taken = fight.with_fighter(blue("Cy", "E3"))
            form = Action("form", name=BOOK.styles[style].forms[0].name, who="Bo")
            for action in (Action("attack", who="Bo"), form):
                orders = dict.fromkeys(taken.fighters, Orders(Action("wait")))
                orders["Ash"] = Orders(action, move=Move("ability", name=name, at=parse_hex("E3")))
                (blow,) = (e for e in played(taken, orders).events if isinstance(e, ev.Engaged))
                assert not {name, "leaping", "charging"} & set(blow.terms)


def test_every_weapon_is_the_best_at_something():
    def adds(weapon):
        return weapon.forms | {bonus.when: bonus.attack for bonus in weapon.bonuses}

    for weapon in BOOK.weapons.values():
        rivals = [each for each in BOOK.weapons.values() if each is not weapon]
        if weapon.name != "staff":  # which is free
            assert not any(
                all(adds(rival).get(key, 0) >= amount for key, amount in adds(weapon).items())
                for rival in rivals
            ), weapon.name


def test_each_style_changes_attacks_and_tilts_defend_against_dodge():
    for style in BOOK.styles.values():
        traits = style.traits
        assert traits.defend != traits.dodge
        assert traits.attack or traits.reroll or traits.minimum or traits.explode_on < 8
        assert style.price and 1 <= sum(bool(ability.price) for ability in style.abilities) <= 2


def test_a_menu_note_gives_the_numbers_that_its_ability_has():
    for _, ability in ABILITIES.values():
        numbers = [strike.bonus for strike in ability.parts(Strike)]
        for boost in ability.parts(Boost):
            gains = (boost.traits, *boost.traits.bonuses)
            numbers += filter(None, (each.attack or each.armour for each in gains))
        numbers += [harm.raw for harm in ability.parts(Harm)]
        numbers += [e.rounds for e in ability.parts(Inflict) if e.rounds > 1 and e.on == "target"]
        assert set(numbers) <= set(map(int, re.findall(r"\d+", ability.about))), ability.name


def test_a_gang_cannot_keep_one_fighter_from_acting_for_three_rounds():
    styles = ["Mountain"] * 6
    sides = ("E4", "F4", "F5", "E6", "D5", "D4")
    gang = [blue(f"B{n}", at, style=styles[n], qi=3) for n, at in enumerate(sides)]
    fight = position(red("Ash", "E5", hp=30, max_hp=30), *gang)
    holds = {"Mountain": "Temple Bell"}
    acted = ""
    for holder in [each for each in gang if each.style in holds] * 2:
        orders = dict.fromkeys(fight.fighters, Orders(Action("defend")))
        orders["Ash"] = Orders(Action("sprint"))
        if not fight.fighters[holder.id].cooldowns:
            orders[holder.id] = Orders(Action("ability", name=holds[holder.style], who="Ash"))
        transcript = played(fight, orders)
        mine = next(e for e in transcript.events if isinstance(e, ev.Declared) and e.who == "Ash")
        acted, fight = acted + ("y" if mine.orders.action else "-"), transcript.after
    assert "--" in acted and "---" not in acted


def test_the_page_has_every_style_ability_condition_and_item_as_it_is():
    for style in BOOK.styles.values():
        assert f"### {style.name}\n\n{style.about}" in PAGE
    for _, a in ABILITIES.values():
        assert f"| {a.name} | {a.slot} | {a.qi} | {a.cooldown} | {a.price or ''} |" in PAGE
        assert a.about in PAGE
    for each in (*BOOK.all_conditions.values(), *BOOK.items.values(), *BOOK.habits.values()):
        assert f"| {each.name} | {each.about} |" in PAGE
    for each in (*BOOK.styles.values(), *BOOK.weapons.values()):
        for bonus in getattr(each, "traits", each).bonuses:
            gains = [
                f"{key} +{getattr(bonus, key)}"
                for key in ("attack", "armour")
                if getattr(bonus, key)
            ]
            assert f"`{bonus.when}`, {' and '.join(gains)}" in PAGE
    assert all(f"{f.name} +{f.bonus}" in PAGE for each in BOOK.styles.values() for f in each.forms)


def test_the_page_explains_every_effect_and_trait():
    effects = [kind.__struct_config__.tag for kind in get_args(Effect)]
    assert [word for word in (*effects, *Traits.__struct_fields__) if f"`{word}`" not in PAGE] == []


def test_a_mind_plays_the_pages_own_example(tmp_path):
    (tmp_path / "content/styles").mkdir(parents=True)
    (tmp_path / "content/styles/mantis.yaml").write_text(
        re.findall(r"```yaml\n(.*?)```", PAGE, re.S)[0]
    )
    fight = position(red("Npc", "C3", style="Mantis"), blue("Bo", "C4"))
    fight = type(fight)(fight.field, fight.fighters, load_rulebook(tmp_path))
    assert {"Hooking Hand", "Snapping Arm"} <= {each.action.name for each in choices(fight)}
