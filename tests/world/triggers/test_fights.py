"""A trigger's battle: who is paid, when `once` is used up, and what it takes to get past."""

import pytest

from combat.live import clock, store
from world.play.encounters import FromEncounter
from world.triggers.live_host import LiveHost

KEEP = """
rooms:
  road: {name: Road, exits: {north: {to: gate, back: south}, up: roof}}
  gate: {name: Gate, exits: {north: {to: vault, back: south}}}
  vault: {name: Vault}
  roof: {name: Roof, exits: {down: gate}}
npcs:
  warden: {name: Warden, hp: 1, temperament: protector, experience: 5}
  captain: {name: Captain, hp: 1, experience: 5}
items: {relic: relic, ticket: ticket}
flags: {beat: player, met: player, rung: world}
encounters:
  sealed: {foes: warden, escape: no}
  loose: {foes: warden}
  second: {foes: captain}
triggers:
"""
AT_GATE = "when: enter, room: gate"


@pytest.fixture
def keep(dojo):
    def load(*triggers, names=("Ash",)):
        lines = "".join(f"  t{n}: {{{each}}}\n" for n, each in enumerate(triggers))
        dojo.site.load(keep=KEEP + lines)
        return [dojo.player(name, "keep.road", items={}) for name in names]

    return load


def battle(encounter, won="{give: relic}", more=""):
    return f"{{battle: {{encounter: {encounter}, won: [{won}]{more}}}}}"


def guard(encounter):
    return f"{AT_GATE}, if: {{not_flag: beat}}, do: {battle(encounter, '{set: beat}')}"


def flee(dojo, player, way="south"):
    dojo.luck = 0
    dojo.ask(player, f"cb flee {way}, done")
    dojo.skip(0)


def give_up(dojo, player):
    dojo.ask(player, "cb surrender, done")
    dojo.skip(0)


def recover(dojo, player):
    dojo.skip(400)
    dojo.ask(player, "look")


PRIZE = battle("loose", "{set: beat}, {give: relic}")


@pytest.mark.parametrize("drawn_in", ["following", "later"])
@pytest.mark.parametrize(
    "trigger",
    [
        f"if: {{not_flag: beat}}, do: {PRIZE}",
        f"if: {{lacks: relic}}, do: {PRIZE}",
        f"if: {{not_flag: met}}, do: [{{set: met}}, {PRIZE}]",
        f"if: {{flag: beat}}, do: {{tell: Quiet.}}, else: {PRIZE}",
        f"once: player, do: {PRIZE}",
    ],
)
def test_a_prize_goes_to_each_friend_who_has_not_had_it(dojo, keep, trigger, drawn_in):
    old, ash, bo = keep(f"{AT_GATE}, {trigger}", names=("Old", "Ash", "Bo"))
    dojo.walk(old, "north")
    dojo.win(old)
    dojo.walk(old, "south")
    dojo.party(ash, bo, old)
    if drawn_in == "following":
        for each in (old, bo):
            dojo.ask(each, "party follow ash")
    dojo.walk(ash, "north")
    if drawn_in == "later":
        for each in (old, bo):
            dojo.walk(each, "north")
    dojo.restart()
    assert len(dojo.bout(ash).players) == 3
    dojo.win(ash, bo, old)
    assert [each.sheet.items for each in (old, ash, bo)] == [{"relic": 1}] * 3


def test_a_friend_is_paid_though_the_trigger_set_a_world_flag_or_the_fight_their_own(dojo, keep):
    ash, bo = keep(
        f"{AT_GATE}, if: {{not_flag: [rung, beat]}}, do: [{{set: rung}}, {battle('loose')}]",
        "when: down, who: warden, room: gate, do: {set: beat}",
        names=("Ash", "Bo"),
    )
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow ash")
    dojo.walk(ash, "north")
    dojo.win(ash, bo)
    assert ash.sheet.items == bo.sheet.items == {"relic": 1}


@pytest.mark.storage
@pytest.mark.parametrize("once", ["player", "world"])
def test_a_once_battle_comes_again_until_it_is_won_and_pays_nothing_twice(dojo, keep, once):
    alms = ", lost: [{give: {coin: 10}}, {tell: Pity.}], fled: {give: {coin: 100}}"
    (ash,) = keep(
        f"{AT_GATE}, once: {once}, do: [{{give: {{coin: 1}}}}, {battle('loose', more=alms)}]"
    )
    for _ in range(2):
        dojo.walk(ash, "north")
        flee(dojo, ash)
        dojo.walk(ash, "north")
        give_up(dojo, ash)
        assert "Pity." in dojo.heard(ash)
        dojo.walk(ash, "south")
        recover(dojo, ash)
        dojo.restart()
    coin = ash.sheet.coin
    assert coin == 111
    assert store.record_keys("once:") == []
    dojo.walk(ash, "north")
    dojo.win(ash)
    dojo.walk(ash, "south", "north")
    assert (ash.in_fight, ash.sheet.items, ash.sheet.coin) == (False, {"relic": 1}, coin)


@pytest.mark.parametrize("second", ["second", "loose"])
def test_a_once_battle_in_two_parts_is_used_up_only_by_the_second(dojo, keep, second):
    both = battle("loose", f"{{give: ticket}}, {battle(second)}")
    (ash,) = keep(f"{AT_GATE}, once: player, do: {both}")
    dojo.walk(ash, "north")
    dojo.ask(ash, "done")
    dojo.skip(0)
    assert dojo.bout(ash).attached(FromEncounter).key == f"keep.{second}"
    flee(dojo, ash)
    dojo.walk(ash, "north")
    dojo.win(ash)
    dojo.walk(ash, "south", "north")
    assert (ash.in_fight, ash.sheet.items) == (False, {"ticket": 1, "relic": 1})
    assert ash.sheet.experience == 10  # Each part has paid once.


def test_strangers_cannot_both_fight_for_what_is_given_once_ever(dojo, keep):
    ash, bo = keep(f"{AT_GATE}, once: world, do: {battle('loose')}", names=("Ash", "Bo"))
    dojo.walk(ash, "north")
    dojo.walk(bo, "north")
    assert not bo.in_fight
    dojo.win(ash)
    assert dojo.walk(bo, "north").startswith("Vault")


@pytest.mark.storage
@pytest.mark.parametrize("encounter", ["sealed", "loose"])
def test_giving_up_is_no_way_past_a_guard(dojo, keep, encounter):
    (ash,) = keep(guard(encounter))
    dojo.walk(ash, "north")
    give_up(dojo, ash)
    dojo.restart()
    assert "barred until the fight here is won. You can go back: south" in dojo.walk(ash, "north")
    assert "barred" in dojo.walk(ash, "south", "north", "north")
    recover(dojo, ash)
    dojo.walk(ash, "north")
    assert (ash.location.key, ash.in_fight) == ("Gate", True)
    dojo.win(ash)
    assert dojo.walk(ash, "north").startswith("Vault")


def test_nor_is_a_truce_or_following_a_friend_or_fleeing_another_fight(dojo, keep):
    ash, bo = keep(guard("sealed"), names=("Ash", "Bo"))
    dojo.walk(bo, "north")
    dojo.win(bo)
    dojo.walk(ash, "north")
    dojo.ask(ash, "cb wait, done")
    assert not ash.in_fight
    dojo.party(ash, bo)
    dojo.ask(ash, "party follow bo")
    dojo.walk(bo, "north")
    assert "You cannot follow Bo." in dojo.heard(ash)
    dojo.walk(bo, "south")
    dojo.ask(ash, "party leave", "attack bo")
    assert dojo.fighter(ash).barred == ("north",)
    assert dojo.fighter(bo).barred == ()


@pytest.mark.parametrize(("encounter", "reaches"), [("sealed", "Gate"), ("loose", "Vault")])
def test_one_who_lost_elsewhere_passes_only_a_fight_that_could_be_fled(
    dojo, keep, encounter, reaches
):
    (ash,) = keep(guard(encounter))
    store.update(ash.id, grace_until=clock.now() + 60)
    dojo.walk(ash, "north", "north")
    assert ash.location.key == reaches


def test_a_win_opens_the_way_though_the_battle_comes_at_every_visit(dojo, keep):
    (ash,) = keep(f"{AT_GATE}, do: {battle('sealed')}")
    dojo.walk(ash, "north")
    dojo.win(ash)
    assert dojo.walk(ash, "north").startswith("Vault")


def test_a_bribe_opens_the_way_too(dojo, keep):
    (ash,) = keep(guard("sealed"), "when: say, room: gate, words: bribe, do: {set: beat}")
    dojo.walk(ash, "north")
    give_up(dojo, ash)
    dojo.ask(ash, "say bribe")
    assert dojo.walk(ash, "north").startswith("Vault")


def test_nobody_is_shut_in_with_a_guard(dojo, keep):
    keep(guard("sealed"))
    bo = dojo.player("Bo", "keep.roof")
    dojo.walk(bo, "down")
    give_up(dojo, bo)
    assert "turned back" in dojo.walk(bo, "north")
    assert bo.location.key == "Roof"


def test_one_who_fled_comes_back_by_naming_a_foe(dojo, keep):
    ash, bo = keep(f"{AT_GATE}, once: player, do: {battle('loose')}", names=("Ash", "Bo"))
    dojo.party(ash, bo)
    for each in (ash, bo):
        dojo.walk(each, "north")
    dojo.ask(ash, "cb defend, done")
    flee(dojo, bo)
    dojo.walk(bo, "north", "attack warden")
    assert dojo.bout(bo).id == dojo.bout(ash).id
    dojo.win(ash, bo)
    assert bo.sheet.items == {"relic": 1}


def test_a_prize_that_could_not_be_paid_for_can_be_fought_for_again(dojo, keep):
    prize = battle("loose", "{take: ticket}, {give: relic}")
    (ash,) = keep(f"{AT_GATE}, once: player, do: {prize}")
    dojo.walk(ash, "north")
    assert "You need the ticket." in dojo.win(ash)
    store.update(ash.id, items={"ticket": 1})
    dojo.walk(ash, "south", "north")
    dojo.win(ash)
    assert (ash.sheet.items, ash.sheet.experience) == ({"relic": 1}, 5)


def test_nobody_holds_a_battle_that_comes_once_ever_by_fighting_no_round(dojo, keep):
    ash, bo = keep(f"{AT_GATE}, once: world, do: {battle('sealed')}", names=("Ash", "Bo"))
    dojo.walk(ash, "north")
    assert "barred" in dojo.walk(bo, "north", "north")
    dojo.wait(301)
    dojo.walk(bo, "north")
    assert (ash.in_fight, bo.in_fight) == (False, True)


def test_an_ending_that_fails_holds_up_nobody_elses_nor_the_next_start(dojo, keep, monkeypatch):
    ash, bo = keep(f"{AT_GATE}, do: {battle('loose')}", names=("Ash", "Bo"))
    dojo.party(ash, bo)
    for each in (ash, bo):
        dojo.walk(each, "north")
    with monkeypatch.context() as patch:
        patch.setattr("evennia.utils.logger.log_trace", lambda *_: None)
        patch.setattr(LiveHost, "changed", lambda _, players: 1 / (players == [bo.id]))
        dojo.win(ash, bo)
        dojo.restart()
    assert (ash.sheet.items, bo.sheet.items) == ({}, {"relic": 1})
    dojo.restart()
    assert ash.sheet.items == bo.sheet.items == {"relic": 1}


@pytest.mark.parametrize("guarded", ["once: player", "if: {not_flag: beat}"])
def test_nobody_wins_one_battle_in_two_fights(dojo, keep, guarded):
    ash, bo = keep(f"{AT_GATE}, {guarded}, do: {PRIZE}", names=("Ash", "Bo"))
    dojo.party(ash, bo)
    for each in (ash, bo):
        dojo.walk(each, "north")
    dojo.ask(ash, "cb defend, done")
    flee(dojo, bo)
    dojo.walk(bo, "party leave", "north")
    dojo.win(bo)
    dojo.restart()
    dojo.ask(bo, "attack warden")
    assert dojo.bout(bo).id == dojo.bout(ash).id
    dojo.win(ash, bo)
    assert ash.sheet.items == bo.sheet.items == {"relic": 1}


def test_each_of_a_rooms_guards_must_be_beaten(dojo, keep):
    (ash,) = keep(guard("sealed"), f"{AT_GATE}, once: player, do: {battle('second')}")
    for foe in ("Warden", "Captain"):
        dojo.walk(ash, "north")
        assert dojo.bout(ash).title == f"Ash against {foe}"
        dojo.win(ash)
    assert dojo.walk(ash, "north").startswith("Vault")


def test_a_guard_remembers_one_who_has_met_another_since(dojo, keep):
    (ash,) = keep(guard("loose"), f"when: enter, room: roof, do: {battle('sealed')}")
    dojo.walk(ash, "north")
    give_up(dojo, ash)
    dojo.walk(ash, "south", "up")
    ash.move_to(dojo.site.room("keep.road"), move_type="teleport")
    assert "barred" in dojo.walk(ash, "north", "north")
