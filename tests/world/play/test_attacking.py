"""Who may fight whom, and that there is no way round it."""

import pytest

from combat.live import randomness


def trio(dojo, room):
    return [dojo.player(name, room) for name in ("Ash", "Bo", "Cai")]


@pytest.mark.parametrize("target", ["bo", "thug"])
@pytest.mark.parametrize("verb", ["attack", "fight", "engage", "combat"])
def test_a_safe_zone_points_to_spar(dojo, verb, target):
    ash, *_ = trio(dojo, "town.hall")
    assert "spar" in dojo.ask(ash, f"{verb} {target}")
    assert dojo.bout(ash) is None


def test_nobody_attacks_a_roleplay_npc_a_trainer_or_their_own_party(dojo):
    ash, bo, _ = trio(dojo, "town.field")
    dojo.party(ash, bo)
    for name, cause in (("monk", "no combat training"), ("coach", "spar"), ("bo", "your party")):
        assert cause in dojo.ask(ash, f"attack {name}")
    assert dojo.bout(ash) is None


def test_a_consent_zone_asks_first_and_draws_in_no_party(dojo):
    ash, bo, cai = trio(dojo, "town.ring")
    dojo.party(ash, cai)
    dojo.ask(ash, "attack bo")
    assert "accept" in dojo.heard(bo)
    assert "pending" in dojo.ask(ash, "attack bo")
    assert dojo.bout(ash) is None
    dojo.ask(bo, "accept")
    assert not dojo.bout(ash).fight.spar
    assert "did not agree" in dojo.ask(cai, "attack bo")
    dojo.ask(ash, "combat invite cai")
    assert "did not agree" in dojo.ask(cai, "accept")
    assert "against their will" in dojo.ask(bo, "attack cai")
    assert dojo.bout(cai) is None


def test_challenges_expire_can_be_withdrawn_and_cannot_pester(dojo):
    ash, bo, _ = trio(dojo, "town.hall")
    dojo.ask(ash, "spar bo")
    dojo.wait(60)
    assert "Nobody has challenged" in dojo.ask(bo, "accept")
    dojo.ask(ash, "spar bo", "withdraw", "spar bo")
    dojo.ask(bo, "decline")
    assert "Ask again in" in dojo.ask(ash, "spar bo")
    assert dojo.heard(bo) == ""
    dojo.wait(600)
    dojo.ask(ash, "spar bo")
    assert "spar begins" in dojo.ask(bo, "accept")


def test_a_challenge_cannot_be_taken_up_from_another_room(dojo):
    ash, bo, _ = trio(dojo, "town.ring")
    dojo.ask(ash, "attack bo", "west")
    assert "no longer here" in dojo.ask(bo, "accept")


def test_a_spar_is_joined_only_by_invitation(dojo):
    ash, bo, cai = trio(dojo, "town.field")
    dojo.ask(ash, "spar bo")
    dojo.ask(bo, "accept")
    assert "invitation" in dojo.ask(cai, "attack ash")
    assert "invitation" in dojo.ask(cai, "spar ash")
    dojo.ask(ash, "spar cai")
    dojo.ask(cai, "accept")
    assert len({fighter.side for fighter in dojo.bout(cai).fight.standing}) == 3


def test_a_party_is_drawn_in_on_one_side_and_cannot_split_in_mid_fight(dojo):
    ash, bo, cai = trio(dojo, "town.field")
    dojo.party(ash, bo)
    dojo.ask(cai, "attack ash")
    assert dojo.fighter(ash).side == dojo.fighter(bo).side != dojo.fighter(cai).side
    assert "middle of a fight" in dojo.ask(bo, "party leave")
    assert "your side" in dojo.ask(bo, "attack ash")
    dojo.luck = 0
    dojo.ask(bo, "party flee north", "done")
    dojo.ask(ash, "cb defend, done")
    dojo.ask(cai, "cb defend, done")
    assert "your side" in dojo.ask(bo, "party leave", "south", "attack ash")


def test_a_party_follows_talks_and_flees_together(dojo):
    ash, bo, cai = trio(dojo, "town.hall")
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow ash")
    dojo.ask(ash, "south", "party chat on three")
    assert bo.location == ash.location != cai.location
    assert "on three" in dojo.heard(bo)
    assert dojo.heard(cai) == ""
    dojo.luck = 0
    dojo.ask(ash, "attack thug", "party flee east", "done")
    dojo.ask(bo, "party flee", "done")
    assert ash.location.key == bo.location.key == "Ring"


def test_an_npc_is_claimed_until_its_claimant_invites_or_goes(dojo):
    ash, bo, cai = trio(dojo, "town.field")
    dojo.ask(ash, "attack thug")
    assert "engaged by Ash" in dojo.ask(bo, "look")
    assert "engaged by Ash" in dojo.ask(bo, "attack thug")
    dojo.ask(ash, "combat invite bo")
    dojo.ask(bo, "accept")
    assert dojo.fighter(bo).side == dojo.fighter(ash).side
    ash.link.connected = bo.link.connected = False
    dojo.ask(cai, "attack thug")
    assert dojo.bout(cai).id == dojo.bout(ash).id


def test_a_beaten_npc_returns_on_its_timer_and_an_abandoned_one_heals(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "attack thug", "done")
    assert dojo.bout(ash).fight.fighters["f2"].hp == 5
    dojo.luck = 0
    dojo.ask(ash, "cb flee north, done", "south", "attack thug")
    assert dojo.bout(ash).fight.fighters["f2"].hp == 6
    while dojo.bout(ash):
        dojo.ask(ash, "done")
    dojo.wait(50)
    assert "Thug" not in dojo.ask(ash, "north", "south")
    assert "Nobody here" in dojo.ask(ash, "attack thug")
    dojo.restart(down=50)
    assert "Thug" in dojo.ask(ash, "look")


def test_one_who_surrenders_is_ransomed_once_has_grace_and_cannot_rejoin(dojo):
    ash, bo, cai = trio(dojo, "town.field")
    dee = dojo.player("Dee", coin=40)
    dojo.party(bo, dee)
    dojo.ask(ash, "attack dee", "done")
    dojo.ask(bo, "cb defend, done")
    dojo.ask(dee, "cb surrender, done")
    assert "'ransom' them for 10" in dojo.heard(ash)
    assert "Nobody has surrendered" in dojo.ask(cai, "ransom")
    dojo.restart()
    dojo.ask(ash, "ransom", "ransom")
    assert (ash.sheet.coin, dee.sheet.coin) == (10, 30)
    assert "cannot rejoin" in dojo.ask(dee, "attack ash")
    assert "cannot be attacked" in dojo.ask(cai, "attack dee")
    dojo.ask(dee, "attack cai")
    assert dee.sheet.grace_until == 0


def test_with_no_answer_a_surrender_ends_in_release(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo", coin=40)
    dojo.ask(ash, "attack bo", "done")
    dojo.ask(bo, "cb surrender, done")
    dojo.wait(60)
    assert "Ash releases you." in dojo.heard(bo)
    assert bo.sheet.coin == 40


def test_a_studied_style_is_kept_and_shown_in_a_fight(dojo, monkeypatch):
    ash, bo = dojo.player("Ash"), dojo.player("Bo", style="Tiger", styles=("Tiger",))
    cai = dojo.player("Cai")
    dojo.ask(ash, "study bo")
    dice = randomness.between_fights("study", ash.id)
    monkeypatch.setattr(dice, "random", lambda: 0.2)
    assert "notice" not in dojo.ask(bo, "pose stretches.")
    assert "Tiger" in dojo.heard(ash)
    monkeypatch.setattr(dice, "random", lambda: 0.1)
    assert "notice Ash" in dojo.ask(bo, "pose yawns.")
    assert "Tiger" in dojo.ask(ash, "study stop", "attack bo", "combat enemies")
    assert "Tiger" not in dojo.ask(cai, "attack bo", "combat enemies")


def test_the_first_style_can_be_traded_in_the_yard_alone(dojo):
    ash = dojo.player("Ash", style="Crane", styles=("Crane",))
    assert "teacher" in dojo.ask(ash, "stance tiger")
    dojo.site.load(court="rooms: {court: {name: Court, mark: yard}}")
    ash.location = dojo.site.room("court.court")
    dojo.ask(ash, "stance TIG")
    assert (ash.sheet.style, ash.sheet.styles) == ("Tiger", ("Tiger",))


def test_what_is_wielded_and_summoned_comes_to_the_fight(dojo):
    ash = dojo.player("Ash", items={"spear": 1, "bow": 1})
    dojo.ask(ash, "wield spear", "wield bow", "summon hound", "attack thug")
    fighter = dojo.fighter(ash)
    assert (fighter.melee, fighter.ranged, fighter.companion) == ("spear", "bow", "hound")
    assert "middle of a fight" in dojo.ask(ash, "unwield")
