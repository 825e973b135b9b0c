"""The JSON messages, as a MUD client gets them over GMCP."""

from tests.e2e.schema import check_traffic


def names(client):
    return [name for name, _ in client.telnet.messages]


def sparring(game):
    one, other = game.player(), game.player()
    one.send(f"spar {other.name}")
    other.expect("challenges you")
    other.send("accept")
    for each in (one, other):
        each.expect_gmcp("Combat.Menu")
    return one, other


def test_a_whole_fight_over_gmcp_fits_the_schema_and_sends_the_map_once(game):
    player = game.player()
    assert player.expect_gmcp("Char.Vitals") == {"hp": 6, "maxhp": 6, "qi": 1, "maxqi": 3}
    assert player.expect_gmcp("Char.Status")["state"] == "free"
    player.send("spar trainer")
    number = player.expect_gmcp("Combat.Menu")["round"]
    for name, body in {"Plan": None, "Page": {"slot": "move"}, "Hex": {"hex": "a1"}}.items():
        player.send_gmcp(f"Combat.Ask.{name}", body)
        player.expect_gmcp(f"Combat.{name}")
    player.send_gmcp("Combat.Orders", {"round": number, "orders": "action surrender, done"})
    assert player.expect_gmcp("Combat.Events")["round"] == number
    end = player.expect_gmcp("Combat.End")
    assert end["says"].startswith("Defeat")
    assert end["replay"] == f"/replay/{player.expect_gmcp('Combat.State')['fight']}/"
    assert names(player).count("Combat.Map") == 1
    check_traffic(player.telnet.messages)


def test_room_info_joins_rooms_up_for_a_mapper(game):
    player = game.player()
    here = player.expect_gmcp("Room.Info")
    way, number = next(iter(here["exits"].items()))
    player.send(way)
    while (there := player.expect_gmcp("Room.Info")) == here:
        pass
    assert there["num"] == number
    assert here["num"] in there["exits"].values()


def test_an_enemys_orders_send_nothing_until_they_are_done(game):
    one, other = sparring(game)
    one.sync()
    before = len(one.telnet.messages)
    other.ask("cb action dodge, flavor with a secret smile", "Flavor")
    one.sync()
    assert one.telnet.messages[before:] == []
    other.ask("cb done", "Waiting")
    one.sync()
    ((name, state),) = one.telnet.messages[before:]
    assert name == "Combat.State"
    assert {each["name"]: each["done"] for each in state["fighters"]} == {
        one.name: False,
        other.name: True,
    }
    assert "dodge" not in str(state)


def test_a_stale_or_wrong_request_is_refused_and_changes_no_order(game):
    one, _ = sparring(game)
    one.sync()
    menus = names(one).count("Combat.Menu")
    for name, body, cause in (
        ("Combat.Orders", {"round": 7, "orders": "action dodge"}, "round 7"),
        ("Combat.Orders", {"round": 1, "orders": "action juggle"}, "juggle"),
        ("Combat.Orders", {"orders": "action dodge"}, "round"),
        ("Combat.Orders", {"round": 1, "orders": "x" * 1001}, "1000"),
        ("Combat.Ask.Hex", {"hex": "ZZ99"}, "ZZ99"),
        ("Combat.Ask.Page", {"slot": "__init__"}, "slot"),
    ):
        one.send_gmcp(name, body)
        refusal = one.expect_gmcp("Core.Error")
        assert (refusal["message"], cause in refusal["reason"]) == (name, True), refusal
    one.send_gmcp("Combat.Ask.Preview", {"orders": "action dodge, done"})
    assert one.expect_gmcp("Combat.Preview")["title"] == "Dodge"
    one.sync()
    assert names(one).count("Combat.Menu") == menus


def test_an_onlooker_is_sent_only_the_fight_that_they_ask_to_watch(game):
    onlooker = game.player()
    one, _ = sparring(game)
    onlooker.sync()
    assert "Combat.State" not in names(onlooker)
    onlooker.send(f"watch {one.name}")
    assert onlooker.expect_gmcp("Combat.State")["you"] == ""
    onlooker.send("watch off")
    assert onlooker.expect_gmcp("Combat.End") == {"says": "", "replay": ""}
    assert "Combat.Menu" not in names(onlooker)


def test_only_the_packages_that_a_client_supports_are_sent(game):
    player = game.player()
    player.send_gmcp("Core.Supports.Set", ["Char 1"])
    player.sync()
    before = len(player.telnet.messages)
    player.ask("spar trainer", "spar begins")
    player.sync()
    assert names(player)[before:] == ["Char.Status"]


def test_no_message_tells_of_a_fighter_who_is_out_of_sight(game):
    player, onlooker = game.player(), game.player()
    for each in (player, onlooker):
        each.ask("west", "Court")
        each.ask("north", "lumber hall")
    player.ask("spar caretaker", "spar begins")
    onlooker.ask(f"watch {player.name}", "You watch")
    field = player.expect_gmcp("Combat.Map")
    for each in (player, onlooker):
        each.sync()
        before = len(each.telnet.messages)
        for name in ("Combat.Ask.State", "Combat.Ask.Plan", "Room.Ask.Here"):
            each.send_gmcp(name, None)
        for slot in ("action", "tactic", "move"):
            each.send_gmcp("Combat.Ask.Page", {"slot": slot})
        for column in "HIJK":
            for row in range(1, field["rows"] + 1):
                each.send_gmcp("Combat.Ask.Hex", {"hex": f"{column}{row}"})
        each.send_gmcp("Combat.Ask.Preview", {"orders": "action attack"})
        each.expect_gmcp("Combat.Preview" if each is player else "Room.Here")
        each.sync()
        sent = each.telnet.messages[before:]
        assert {"Combat.State", "Combat.Hex"} <= {name for name, _ in sent}
        # A trainer spars with any number at once, so onlookers still find him in the room.
        telling = {name for name, body in sent if "Caretaker" in str(body)}
        assert telling == (set() if each is player else {"Room.Here"})
    player.ask("cb action surrender, done", "Defeat")


def test_past_rounds_are_sent_just_as_they_were_seen_and_events_before_their_text(game):
    player = game.player()
    player.ask("west", "Court")
    player.ask("north", "lumber hall")
    player.ask("spar caretaker", "spar begins")
    seen = []
    for number in (1, 2):
        player.ask("cb defend, move stand, done", f"^Round {number}\\.")
        seen.append(player.expect_gmcp("Combat.Events"))
    raw = bytes(player.telnet.raw)
    assert raw.index(b"Combat.Events") < raw.rindex(b"Round 1.")
    player.send_gmcp("Combat.Ask.Past")
    rounds = player.expect_gmcp("Combat.Past")["rounds"]
    assert [each["told"] for each in rounds] == seen
    assert [each["name"] for each in rounds[0]["before"]["fighters"]] == [player.name]


def test_past_rounds_keep_from_a_watcher_what_was_kept_at_the_time(game):
    (one, other), watcher = sparring(game), game.player()
    one.ask("cb defend, flavor with a sly grin", "Flavor")
    for each in (one, other):
        each.send("cb done")
    one.expect("sly grin")

    def past(client):
        client.send_gmcp("Combat.Ask.Past")
        (only,) = client.expect_gmcp("Combat.Past")["rounds"]
        return only

    watcher.send_gmcp("Combat.Ask.Past")
    assert "not in a fight" in watcher.expect_gmcp("Core.Error")["reason"]
    watcher.ask(f"watch {one.name}", "You watch")
    assert [each["style"] for each in past(watcher)["after"]["fighters"]] == ["", ""]
    assert sorted(each["style"] for each in past(one)["after"]["fighters"]) == ["", "Crane"]
    assert "sly grin" in str(past(watcher))
    watcher.ask(f"ignore {one.name}", "ignor")
    assert "sly grin" not in str(past(watcher))


def test_taking_over_from_a_mind_says_so(game):
    one, _ = sparring(game)
    one.ask("cb undone", "You have not said Done")
    one.ask("cb auto brute", "You fight on")
    one.ask("cb undone", "You take over again")


def test_the_room_has_only_whole_commands_unless_it_is_asked_for_as_rich(game):
    player = game.player()
    player.send_gmcp("Room.Ask.Here", None)
    assert "'blank'" not in repr(player.expect_gmcp("Room.Here"))
    player.send_gmcp("Room.Ask.Here", {"rich": True})
    assert "'blank'" in repr(player.expect_gmcp("Room.Here"))
    check_traffic(player.telnet.messages)


def test_one_who_has_silenced_fights_still_sees_who_comes_and_goes(game):
    onlooker, other = game.player(), game.player()
    onlooker.send("watch stop")
    onlooker.sync()
    other.close()
    onlooker.expect(f"{other.name} has left the game")
