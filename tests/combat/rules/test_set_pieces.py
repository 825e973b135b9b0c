"""What holds of every round of the seeded random set pieces, with what triggers did after it."""

import os
import re
from collections import Counter

import msgspec

from combat.rules import events as ev
from combat.rules.dry_run import Trial
from combat.rules.guards import guards_of, watched
from combat.rules.routines import coming_steps
from combat.rules.secrecy import in_hindsight, known, seen_by, witnessed
from tests.set_pieces import FOES, PARTY, played_pieces

SEEDS = int(os.environ.get("WULIN_TEST_SEEDS", "200"))


def wholes():
    return [each.whole for each in played_pieces(SEEDS)]


def rounds():
    return [each.round for each in played_pieces(SEEDS)]


def told(transcript, kind):
    return [event for event in transcript.events if isinstance(event, kind)]


def test_no_round_skips_a_phase_or_puts_out_a_boss_who_has_one_to_come():
    passed = 0
    for transcript in rounds():
        for was in (each for each in transcript.before.standing if each.phases):
            now = transcript.after.fighters[was.id]
            assert now.hp >= was.phases[0].hp and now.state not in ("down", "out")
            assert not transcript.after.fell_out(now)
            is_due = now.is_fighting and now.hp == was.phases[0].hp
            assert (now.phase, now.phases) == (was.phase + is_due, was.phases[is_due:])
            passed += is_due
    assert passed > 10


def test_a_thing_rolls_nothing_strikes_nobody_and_is_never_pushed():
    struck = 0
    for transcript in rounds():
        things = {each.id for each in transcript.before.standing if each.is_thing}
        assert not things & {e.who for e in told(transcript, ev.Rolled | ev.Engaged | ev.Used)}
        assert not things & {e.target for e in told(transcript, ev.Pushed)}
        struck += len(things & {e.target for e in told(transcript, ev.Struck)})
    assert struck > 10


def test_nobody_stands_off_a_platform():
    platforms = [each.after for each in wholes() if each.after.field.platform]
    assert len(platforms) > 20
    for fight in platforms:
        assert all(each.at in fight.field.platform for each in fight.standing)


def test_what_is_announced_comes_as_the_next_round_ends_and_nothing_else_does():
    came = Counter()
    for transcript in rounds():
        omens = transcript.before.omens
        ground = {(at, omen.terrain) for omen in omens if omen.terrain for at in omen.hexes}
        shifted = {(e.at, e.now) for e in told(transcript, ev.Reshaped) if e.cause == "shift"}
        assert len(dict(ground)) == len(ground) and shifted <= ground
        missed = {at for at, kind in ground - shifted if transcript.before.field.kind(at) != kind}
        assert missed <= {
            *(each.at for each in transcript.after.fighters.values()),
            *(e.at for e in told(transcript, ev.Reshaped)),
        }
        due = sum(len(omen.fighters) for omen in omens)
        assert len(told(transcript, ev.Arrived)) <= due and not transcript.after.omens
        came.update(ground=len(shifted), fighters=len(told(transcript, ev.Arrived)))
    assert min(came["ground"], came["fighters"]) > 20


def test_an_ending_is_told_once_and_last_and_agrees_with_the_objectives():
    ends = Counter()
    for transcript in wholes():
        outcome, purpose = transcript.after.outcome, transcript.after.purpose
        assert [e.outcome for e in told(transcript, ev.Ended)] == ([outcome] if outcome else [])
        assert not outcome or isinstance(transcript.events[-1], ev.Ended)
        if not purpose or (outcome and outcome.decreed):
            continue
        stands = any(f.side == PARTY and not f.part for f in transcript.after.standing)
        failed = any(each.state == "failed" and not each.enough for each in purpose.objectives)
        winner = outcome.winner if outcome else None
        assert (winner == FOES) == (failed or not stands)
        if winner == PARTY:
            cut_short = any(each.enough and each.state == "met" for each in purpose.objectives)
            assert cut_short or all(o.state == "met" for o in purpose.objectives if o.is_needed)
        assert winner != "" or not purpose.open()
        ends[winner] += 1
    assert min(ends[PARTY], ends[FOES]) > 10


def test_a_guard_who_is_not_alarmed_only_walks_and_with_nobody_about_where_he_was_shown_to():
    walks = 0
    for transcript in rounds():
        before = transcript.before
        for guard in (each for each in guards_of(before) if each.is_unalarmed):
            assert guard.id not in {e.who for e in told(transcript, ev.Engaged | ev.Used | ev.Fled)}
            steps = [e.to for e in told(transcript, ev.Stepped) if e.who == guard.id]
            shown = coming_steps(before, guard)
            crossed = {each.at for each in before.standing}
            crossed |= {e.to for e in told(transcript, ev.Stepped | ev.Pushed) if e.who != guard.id}
            is_upset = told(transcript, ev.Pushed) or any(
                each.segment < ev.END for each in told(transcript, ev.Reshaped)
            )
            denies = any(
                e.orders.tactic and e.orders.tactic.kind == "denial"
                for e in told(transcript, ev.Declared)
            )
            if crossed.isdisjoint(shown) and not (is_upset or denies or guard.conditions):
                assert steps == shown[: len(steps)]
                walks += bool(steps)
    assert walks > 10


def test_nobody_ends_a_round_plainly_in_view_of_a_guard_who_is_not_alarmed():
    looked = 0
    for transcript in rounds():
        before, after = transcript.before, transcript.after
        if any(each.cause == "fade" for each in told(transcript, ev.Reshaped)):
            continue  # smoke clears after the guards have looked
        for guard in (each for each in guards_of(after) if each.is_unalarmed):
            was = before.fighters.get(guard.id)
            if not was or was.conditions or was.style != guard.style or was.own != guard.own:
                continue  # their eyes were others in the round
            in_view = watched(after, guard)
            for sneak in after.standing:
                if (
                    sneak.side == PARTY
                    and not sneak.is_thing
                    and not before.fighters[sneak.id].conditions
                ):
                    assert in_view.get(sneak.at) != "plain"
                    looked += 1
    assert looked > 100


def ids_in(value):
    return set(re.findall(r'"(id\d|f\d+)"', msgspec.json.encode(value).decode()))


def test_guards_know_nothing_until_one_is_alarmed_and_the_party_knows_them_all():
    sneaking = [each.before for each in wholes() if guards_of(each.before)]
    for fight in sneaking:
        guards = guards_of(fight)
        assert {guard.id for guard in guards} <= known(fight, PARTY)
        if all(guard.is_unalarmed for guard in guards):
            party = {f.id for f in fight.fighters.values() if f.side == PARTY and not f.is_thing}
            for who in (guards[0].id, None):
                assert party.isdisjoint(ids_in(seen_by(fight, who).fighters))
    assert len(sneaking) > 100


def test_an_account_names_only_its_cast_and_keeps_others_whispers_and_arts_from_its_reader():
    withheld = Counter()
    for whole in wholes()[::2]:
        for who in (None, "id1", "id2"):
            account = witnessed(whole, who)
            assert ids_in((account.events, account.after.fighters)) <= account.cast.keys()
            withheld["fighters"] += len(whole.cast) - len(account.cast)
            for view in (account, in_hindsight(whole, who)):
                mine = [each for each in told(whole, ev.Told) if each.who in ("", who)]
                assert told(view, ev.Told) == mine
                withheld["words"] += len(told(whole, ev.Told)) - len(mine)
                assert told(view, ev.Foretold | ev.Progressed) == told(
                    whole, ev.Foretold | ev.Progressed
                )
                if who == "id2":
                    continue
                assert not any(f.style for omen in view.after.omens for f in omen.fighters)
                if boss := view.after.fighters.get("id2"):
                    assert not boss.own or not (boss.own.abilities or boss.own.forms)
                    assert not any(each.name or each.text or each.own for each in boss.phases)
    assert min(withheld.values()) > 20


def test_any_order_can_be_tried_on_what_its_giver_sees_and_names_nobody_else():
    for _, orders, transcript, _ in played_pieces(SEEDS)[::3]:
        for who in {"id1", "id2"} & orders.keys():
            seen = seen_by(transcript.before, who)
            trial = Trial(seen, who, orders[who])
            newcomers = {e.who for e in trial.events if isinstance(e, ev.Arrived)}
            assert ids_in((trial.events, trial.doubts)) <= seen.fighters.keys() | newcomers


def test_a_round_and_its_events_survive_being_stored():
    decoder = msgspec.json.Decoder(ev.Transcript)
    for whole in wholes()[::5]:
        assert decoder.decode(msgspec.json.encode(whole)) == whole
