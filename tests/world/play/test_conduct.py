"""Reaching the right person, and not reaching one who wants no more."""

import pytest

from commands import conduct
from world.play import player_reports, talking


@pytest.mark.parametrize(
    "line",
    [
        "page Mei secret",
        "tell mei = secret",
        "whisper Mei secret",
        "party invite Mei",
        "attack mei",
    ],
)
def test_nothing_private_or_final_goes_by_the_start_of_a_name(dojo, line):
    ash, meilin = dojo.player("Ash"), dojo.player("Meilin")
    dojo.wait(30)
    assert "Mei" in dojo.ask(ash, line).title()
    assert not dojo.heard(meilin)
    dojo.ask(ash, line.replace("ei", "eilin"))
    assert dojo.heard(meilin)


def test_a_bystander_is_not_dragged_in_nor_an_offer_taken_by_the_start_of_a_name(dojo):
    ash, meilin = dojo.player("Ash"), dojo.player("Meilin")
    dojo.ask(meilin, "spar ash")
    assert "whole name: Meilin" in dojo.ask(ash, "accept mei")
    dojo.ask(ash, "attack th")
    assert ash.in_fight
    assert "whole name" in dojo.ask(ash, "attack mei")
    assert not meilin.in_fight


def test_words_for_one_who_has_gone_reach_no_namesake(dojo):
    ash, mei, mei_lin, meilan = map(dojo.player, ["Ash", "Mei", "Mei Lin", "Meilan"])
    dojo.ask(mei_lin, "page ash hello")
    mei_lin.link.connected = False
    for line, answer in [
        ("reply secret", "Mei Lin is not connected"),
        ("page Mei Lin = secret", "Mei Lin is not connected"),
        ('page "Mei Lin" secret', "Mei Lin is not connected"),
        ("page Mei Lin secret", "Mei or Mei Lin"),
    ]:
        assert answer in dojo.ask(ash, line)
        assert not dojo.heard(mei)
    dojo.ask(ash, "page Mei lan is late")
    assert (dojo.heard(mei), dojo.heard(meilan)) == ("Ash pages: lan is late", "")


SPEECH = ["say boo", "pose boo", "whisper Bo boo", "page Bo boo", "reply boo", "party chat boo"]


def test_one_who_is_ignored_cannot_get_through_even_after_a_restart(dojo):
    ash, bo, cai = map(dojo.player, ["Ash", "Bo", "Cai"])
    dojo.party(ash, bo, cai)
    dojo.ask(bo, "page ash hello")
    dojo.ask(ash, "party follow bo", "spar bo")
    assert "now ignoring Ash" in dojo.ask(bo, "ignore ash")
    assert "Nobody has challenged" in dojo.ask(bo, "accept")
    dojo.restart()
    for line in [*SPEECH, "spar bo", "party follow bo", "party follow cai"]:
        assert dojo.ask(ash, line)
        assert not dojo.heard(bo), line
    dojo.ask(ash, "party chat boo")
    assert "boo" in dojo.heard(cai)
    assert "unignore Ash" in dojo.ask(bo, "page ash the last word")
    dojo.ask(bo, "party leave")
    assert "Bo is ignoring you" in dojo.ask(ash, "party invite bo")
    dojo.ask(bo, "unignore ash")
    dojo.party(ash, bo)
    for line in SPEECH:
        dojo.ask(ash, line)
        assert "boo" in dojo.heard(bo), line


def test_ignoring_shakes_off_a_follower_but_not_an_attacker(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.party(ash, bo)
    dojo.ask(ash, "party follow bo")
    dojo.ask(bo, "ignore ash", "north")
    assert ash.location != bo.location
    dojo.ask(bo, "party leave", "south")
    dojo.ask(ash, "attack bo")
    assert "Ash attacks you" in dojo.heard(bo)


def test_the_list_of_the_ignored_is_bounded_and_the_deleted_leave_it(dojo, monkeypatch):
    monkeypatch.setattr(conduct, "MOST_IGNORED", 1)
    ash, bo, _ = map(dojo.player, ["Ash", "Bo", "Cai"])
    assert "limit" in dojo.ask(ash, "ignore bo", "ignore cai")
    dojo.players.remove(bo)
    bo.link.connected = False
    bo.delete()
    assert dojo.ask(ash, "ignore cai", "ignore") == "You are ignoring Cai."


@pytest.mark.parametrize("line", SPEECH)
def test_one_who_says_too_much_is_refused_for_a_while(dojo, settings, line):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.party(ash, bo)
    dojo.ask(bo, "page ash hello")
    heard = 0
    for _ in range(20):
        answer = dojo.ask(ash, line + "o" * 1900)
        heard += len(dojo.heard(bo))
    assert "saying too much" in answer
    assert 0 < heard - settings.MAX_SPEECH_RATE * talking.FIRST_SPEECH + 100 < 2100
    assert "You say" in dojo.ask(bo, "say I can still talk")
    dojo.wait(10)
    dojo.ask(ash, line)
    assert "boo" in dojo.heard(bo)


def test_a_report_quotes_what_was_heard_and_waits_for_an_admin(dojo):
    ash, bo, cai, admin = map(dojo.player, ["Ash", "Bo", "Cai", "Warden"])
    builder = dojo.player("Mason", builder=True)
    admin.permissions.add("Admin")
    dojo.ask(ash, "page bo a {{rude}} word", "page cai not for Bo")
    dojo.ask(cai, "page bo a private word")
    assert "with 1 line" in dojo.ask(bo, "report ash he is rude")
    assert "reports 1" in dojo.heard(admin)
    assert not dojo.heard(ash) + dojo.heard(builder)
    dojo.restart()
    assert "not available" in dojo.ask(builder, "reports 1")
    assert "Bo reported Ash" in dojo.ask(admin, "reports")
    assert "Reason: he is rude" in dojo.ask(admin, "reports 1")
    assert player_reports.numbered(1).quotes == ("Ash pages: a {{rude}} word",)
    assert "No open report" in dojo.ask(admin, "reports close 1 2")
    assert "0 open reports" in dojo.ask(admin, "reports close 1", "reports")


def test_reports_are_bounded(dojo, monkeypatch):
    monkeypatch.setattr(player_reports, "MOST_OPEN", player_reports.MOST_EACH + 1)
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    assert "Cut it to 500" in dojo.ask(bo, "report ash " + "x" * 501)
    assert "which is the limit" in dojo.ask(bo, *["report ash rude"] * 6)
    assert "no more for now" in dojo.ask(ash, *["report bo rude"] * 2)
    assert len(player_reports.open_reports()) == 6


def test_one_who_is_ignored_gives_nothing_and_comes_and_goes_unheard(dojo):
    ash, bo = dojo.player("Ash", coin=5), dojo.player("Bo")
    dojo.ask(bo, "ignore ash")
    assert "Bo is ignoring you" in dojo.ask(ash, "give 1 coin to Bo")
    for way in ("north", "south"):
        dojo.ask(ash, way)
        assert not dojo.heard(bo)


def test_orders_that_an_ignored_ally_shows_come_without_their_flavor(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.party(ash, bo)
    dojo.ask(ash, "attack thug", "party show on", "cb action dodge, flavor with a sneer")
    assert "sneer" in dojo.ask(bo, "cb orders")
    assert "Ash has set: Dodge." in dojo.ask(bo, "ignore ash", "cb orders")


def test_a_whole_name_is_the_same_for_a_gift_as_for_a_page(dojo):
    ash, mei_lin = dojo.player("Ash", coin=1), dojo.player("Mei Lin")
    dojo.ask(ash, "give 1 coin to meilin")
    assert mei_lin.sheet.coin == 1


def test_an_ignored_player_cannot_be_heard_banging_a_door(dojo):
    rooms = "rooms: {hall: {name: Hall, exits: {up: {to: loft, door: shut}}}, loft: {name: Loft}}"
    dojo.site.load(inn=rooms)
    ash, bo, cai = (dojo.player(name, "inn.hall") for name in ("Ash", "Bo", "Cai"))
    dojo.ask(ash, "ignore bo")
    dojo.ask(bo, "open up")
    assert (dojo.heard(ash), dojo.heard(cai)) == ("", "Bo opens the door (up).")
