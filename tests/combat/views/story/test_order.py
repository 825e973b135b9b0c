"""Causes come before effects, and each change of HP is told once, over random rounds."""

import re
from collections import Counter
from functools import cache

import pytest
from msgspec import structs

from combat.rules import events as ev
from combat.rules.secrecy import witnessed
from combat.views.reader import Reader
from combat.views.story import tell
from combat.views.story.deeds import MOVEMENTS
from combat.views.story.digest import Digest
from combat.views.story.prose import beats
from combat.views.story.voice import Voice
from tests.combat.views.story.rounds import duel, sample, set_pieces, sparred, told
from tests.combat.views.story.stages import foe, ours, play, read, stage

BLOW = r"(hits?|grazes?|catch(es)?|strikes? at)\b"
DOES = rf"({BLOW}|(moves?|steps?|leaps?|goe?s? on|uses?|spends?|shoves?|defends?|dodges?)\b)"


@cache
def witnessings():
    """Rounds as one of their fighters saw them, with no Flavor to mislead a pattern."""
    found = []
    for n, whole in enumerate((*sample(), *set_pieces()[::3], *sparred()[::2])):
        standing = [each.id for each in whole.before.standing]
        seen = witnessed(whole, who := standing[n % len(standing)])
        events = [
            structs.replace(e, orders=structs.replace(e.orders, flavor=""))
            if isinstance(e, ev.Declared)
            else e
            for e in seen.events
        ]
        found.append((structs.replace(seen, events=events), who))
    return found


@pytest.fixture(autouse=True)
def no_pronouns(monkeypatch):
    monkeypatch.setattr(Voice, "begin", Voice.forget)


def of_kind(seen, *kinds):
    return [event for event in seen.events if isinstance(event, kinds)]


def pattern_for(seen, me, who):
    return r"\b[Yy]our?\b" if who == me else rf"\b{seen.cast[who].name}\b(?! \d)"


def first(lines, pattern):
    return next((i for i, line in enumerate(lines) if re.search(pattern, line)), None)


def after_the_verdict(seen, who, detail):
    lines = tell(seen, Reader(who, True, detail)).splitlines()[1:]
    verdict = r"You are (hit|hurt) and|You hit .*, wh\w+ |\d+ left|Total \d|You .*noticed"
    while lines and re.match(verdict, lines[0]):
        del lines[0]
    return lines


@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
def test_a_listener_hears_no_effect_before_its_cause(detail):
    met = Counter()

    def precedes(rule, cause, effect):
        if cause is not None and effect is not None:
            met[rule] += 1
            assert cause <= effect, (rule, lines)

    for seen, me in witnessings():
        lines = after_the_verdict(seen, me, detail)
        names = {who: pattern_for(seen, me, who) for who in seen.cast}
        for who, name in names.items():
            down = first(lines, rf"^{name} (is|are) (knocked|touched) out")
            for index, line in enumerate(lines):
                if re.search(rf"^{name} {DOES}|{BLOW} {name}", line):
                    precedes("nothing after a knock-out", index, down)
            if who not in seen.before.fighters:
                appears = first(lines, rf"^{name} appears")
                precedes("seen before named", appears, first(lines, name))
        for used in of_kind(seen, ev.Used):
            if used.lasting and used.who in names:
                name = names[used.who]
                blow = first(lines, rf"^{name} {BLOW}|{BLOW} {name}")
                precedes("boost before blow", first(lines, rf"^{name} uses? {used.name}"), blow)
        for event in of_kind(seen, ev.Afflicted):
            if event.segment == ev.END and {event.who, event.by} <= names.keys():
                blow = first(lines, rf"^{names[event.by]} {BLOW} {names[event.who]}")
                state = first(lines[::-1], rf"^{names[event.who]} (is|are) {event.condition}")
                if state is not None and len(of_kind(seen, ev.Afflicted)) == 1:
                    precedes("blow before condition", blow, len(lines) - 1 - state)
        blast = first(lines, "^The blast hits")
        precedes("crate before blast", first(lines, "detonates? "), blast)
    assert len(met) == 5


def test_the_prose_keeps_the_engines_order_and_names_nobody_before_they_appear():
    appearances = 0
    for seen, me in witnessings():
        segments, sentences, _ = zip(*beats(seen, Reader(me, detail="full")), strict=True)
        assert list(segments) == sorted(segments)
        for who in {e.who for e in of_kind(seen, ev.Sighted)} - seen.before.fighters.keys():
            named = first(sentences, pattern_for(seen, me, who))
            if named is not None and not seen.after.outcome:
                appearances += 1
                assert re.search("into view|turns out|sight", sentences[named]), sentences
    assert appearances


def test_a_walk_is_told_as_far_as_the_ground_that_hurt_before_the_hurt():
    burning = {f"{column}4": "fire" for column in "ABCDEFGHI"}
    transcript = duel("action wait, options reckless on, move C6", at="H8", hexes=burning)
    assert re.search("4.*(fire|Flames).* at C4.* on to C6", told(transcript, "Ash", width=999))


def test_a_walk_through_a_door_is_told_after_the_door_is_opened():
    walls = {f"{column}5": "wall" for column in "ABDEFGHI"} | {"C5": "door"}
    transcript = duel("action wait, move C6, tactic open C5", at="H8", hexes=walls)
    assert re.search("C4.* open the door at C5.* C6", told(transcript, "Ash", width=999))


def test_no_step_is_told_twice():
    for seen, me in witnessings():
        steps = Counter((e.who, e.to) for e in of_kind(seen, ev.Stepped))
        deeds = Digest(seen).deeds
        walks = Counter((d.a, d.values["at"]) for d in deeds if d.kind in ("step", "move", "short"))
        assert all(count <= steps[walk] for walk, count in walks.items())
        assert set(Counter((d.a, d.b) for d in deeds if d.key == "redirect").values()) <= {1}
        lines = tell(seen, Reader(me, True)).splitlines()
        for guard in (each for each in seen.after.standing if each.is_unalarmed):
            about = [line for line in lines if re.match(pattern_for(seen, me, guard.id), line)]
            assert sum(bool(re.search(r"walks to|searches as|facing", each)) for each in about) <= 1


def amounts(text, name, verbs):
    """Those that `text` gives for one fighter, alone or in a list of names."""
    found = []
    for line in re.split(r"\n|(?<=\.) ", text):
        said = re.search(rf"(.*?)\b(?:{verbs})s? (?:by )?(\d+) (?:HP|touch)", line)
        if said and re.search(name, re.sub("^You hit ", "", said[1])):
            found.append(int(said[2]))
    return found


@pytest.mark.parametrize(
    ("spoken", "detail"), [(True, "normal"), (True, "full"), (False, "brief"), (False, "normal")]
)
def test_every_change_of_hp_is_told_once(spoken, detail):
    met = Counter()
    for seen, me in witnessings():
        text = tell(seen, Reader(me, spoken, detail, 9999, colour=False))
        if len(seen.cast) > 12 or " others lose" in text or " others take" in text:
            continue
        for who in seen.cast:
            name = pattern_for(seen, me, who)
            lost = [e.lost for e in of_kind(seen, ev.Reckoned, ev.Wounded) if e.who == who]
            lost = [each for each in ([sum(lost)] if who == me else lost) if each]
            healed = [e.hp for e in of_kind(seen, ev.Healed) if e.who == who]
            assert sorted(amounts(text, name, "lose|take")) == sorted(lost), (name, text)
            assert amounts(text, name, "regain|shed|mended") == healed, (name, text)
            met.update(lost=len(lost), healed=len(healed))
    assert met["lost"] > 100 and met["healed"] > 5


@pytest.mark.parametrize("spoken", [False, True])
def test_every_cause_of_a_loss_is_told(spoken):
    """Without the blows of one attacker, or the harm of one cause, the story would differ."""

    def story(transcript, me):
        if not spoken:
            told = beats(transcript, Reader(me))
            return [each.text for each in told if not re.search(r"\d (HP|touch)", each.text)]
        return [each for each in after_the_verdict(transcript, me, "normal") if "HP" not in each]

    met = set()
    for seen, me in witnessings()[::2]:
        for reckoned in (e for e in of_kind(seen, ev.Reckoned) if e.lost and len(seen.cast) <= 12):
            harms = [e for e in of_kind(seen, ev.Harmed) if e.who == reckoned.who]
            causes = [[e for e in harms if e.cause == cause] for cause in {e.cause for e in harms}]
            fallen = {e.name for e in of_kind(seen, ev.Used) if e.windup}  # these name who is under
            blows = [e for e in of_kind(seen, ev.Struck) if e.target == reckoned.who]
            if reckoned.raw > reckoned.hazards:
                landed = {each.by for each in reckoned.figures if each.total} - {me}
                causes += [own for by in landed if (own := [e for e in blows if e.who == by])]
            for cause in (each for each in causes if getattr(each[0], "cause", "") not in fallen):
                without = structs.replace(seen, events=[e for e in seen.events if e not in cause])
                assert story(without, me) != story(seen, me), cause
                met.add(getattr(cause[0], "cause", "blow"))
    assert {"blow", "blast", "fire"} <= met


def test_a_blast_is_told_with_what_it_cost():
    transcript = duel(
        "action wait, tactic detonate C6", at="C7", hexes={"C6": "munitions"}, ash_has="weapon: bow"
    )
    assert "\nBo loses 3 HP: blast.\n" in told(transcript, "Ash")
    assert "The blast hits Bo.\nBo loses 3 HP.\n3 left." in told(transcript, "Ash", spoken=True)


def test_each_sum_under_the_story_comes_out():
    met = set()
    for seen, me in witnessings():
        text = tell(seen, Reader(me, detail="full", width=9999, colour=False))
        sums = dict(re.findall(r"^  On (.+?): (.*) = \d+ damage", text, re.MULTILINE))
        totals = dict(re.findall(r"^  On (.+?): .* = (\d+) damage", text, re.MULTILINE))
        for reckoned in of_kind(seen, ev.Reckoned):
            name = "you" if reckoned.who == me else seen.cast[reckoned.who].name
            terms = re.findall(r"(^|[+-] )(?:your |[^+-]+?'s )?(\d+)", sums[name])
            total = sum(-int(n) if sign == "- " else int(n) for sign, n in terms)
            weighed = reckoned.raw and max(0, reckoned.raw + reckoned.wounds - reckoned.companions)
            assert total == int(totals[name]) == weighed, sums[name]
            met.update(re.findall("out of reach|Defend|Dodge|armour|blast|wounds", sums[name]))
    assert len(met) == 6


def test_the_sum_says_where_an_attack_went():
    transcript = duel(bo="action defend", dice=(8, 8, 7, 7), bo_dice=(7, 7))
    assert "On Bo: your 30 - 14 Defend = 16 damage (10 costs 1 HP)" in told(transcript, "Ash")
    heard = told(transcript, "Ash", spoken=True, detail="full")
    assert "On Bo: your 30, minus 14 Defend, makes 16 damage, and 10 costs 1 HP." in heard


@pytest.mark.parametrize(
    ("how", "price"),
    [
        ({"dice": (2, 2)}, "= 4 damage (under 10 costs nothing)"),
        (
            {"dice": (8, 8, 8, 8, 8, 8, 7, 7), "hp": 1, "max_hp": 1},
            "(18 costs 2 HP, but 1 ended it)",
        ),
    ],
)
def test_the_sum_says_why_damage_cost_less_than_it_seems_to(how, price):
    assert price in told(duel(**how), "Ash", width=999)


def test_a_listeners_blow_is_told_once_though_something_else_hurt_last():
    transcript = duel("action attack Bo, tactic shove", hexes={"C5": "fire"})
    assert len(re.findall(f"You {BLOW}", told(transcript, "Ash", spoken=True))) == 1


def test_nobody_is_told_to_walk_to_where_they_are():
    walks = 0
    for seen, _ in witnessings():
        if of_kind(seen, ev.Vanished, ev.Sighted):
            continue
        places = {each.id: each.at for each in seen.before.standing}
        for deed in Digest(seen).deeds:
            if deed.kind in ("step", "move") and deed.key != "move.back":
                walks += 1
                assert places[deed.a] != deed.values["at"]
            if deed.kind in (*MOVEMENTS, "push", "led") and "at" in deed.values:
                places[deed.b if deed.kind == "push" else deed.a] = deed.values["at"]
            if "there" in deed.values:
                places[deed.a] = deed.values["there"]
    assert walks > 100


def test_a_listener_hears_where_their_own_walk_took_them():
    assert "You move to C7." in told(duel("action wait, move C7", at="H8"), "Ash", spoken=True)


def test_a_chase_is_told_to_turn_after_the_leap_that_turned_it():
    fighters = (ours("Ash", "C3", style="Crane"), foe("Bo", "G3", style="Crane", qi=2))
    chase = play(stage(*fighters), Ash="action attack", Bo="move Cloud Step B3")
    assert re.search(r"to D\d.* B3\..* on to C\d", read(chase)), read(chase)
