"""The order in which input is run, on a clock that moves only with the work done."""

from itertools import count
from types import SimpleNamespace

import pytest
from twisted.internet.task import Clock

from server.protocols import input_costs, input_queue


class Link:
    def __init__(self, uid=None):
        self.held, self.heard = None, []
        self.account = self.uid = self.puppet = None
        if uid:
            self.log_in(uid)

    def log_in(self, uid):
        self.uid, self.puppet = uid, SimpleNamespace(id=-uid)
        self.account = SimpleNamespace(check_permstring=lambda _: False)

    def msg(self, text):
        self.heard.append(text)


class Server:
    def __init__(self):
        self.clock, self.worked, self.ran = Clock(), 0.0, []
        self.slowness = 1  # More on a machine that is busy with something else.
        self.turns = input_queue.Turns(self.clock)

    def send(self, link, label, cost=0.001, kind="", to=None, text="", poll=None):
        def run():
            self.worked += cost
            self.clock.rightNow += cost * self.slowness
            self.ran.append(label)
            if to:
                self.turns.text_to_others.count(to, text)

        return self.turns.add(link, run, kind, poll)

    def wait(self, seconds):
        """Like the reactor, it comes back for new input between any two calls."""
        end = self.clock.seconds() + seconds
        while self.clock.calls and self.clock.seconds() < end:
            call = min(self.clock.calls, key=lambda call: call.time)
            if call.time > end:
                break
            self.clock.calls.remove(call)
            self.clock.rightNow = max(self.clock.rightNow, call.time)
            call.func()
        self.clock.rightNow = max(self.clock.rightNow, end)


@pytest.fixture
def server(monkeypatch):
    made = Server()
    monkeypatch.setattr(input_queue, "thread_time", lambda: made.worked)
    return made


@pytest.mark.parametrize("logged_in", [True, False])
def test_a_bystander_goes_before_any_number_of_costly_senders(server, logged_in):
    for number in range(1, 21):
        link = Link(number if logged_in else None)
        for _ in range(90):
            server.send(link, "costly", 0.1)
    server.wait(3)
    bystander = Link(99)
    for _ in range(10):
        done = len(server.ran)
        server.send(bystander, "cheap")
        server.wait(1)
        assert server.ran[done] == "cheap"


def test_an_account_has_one_share_and_one_order_over_all_its_connections(server):
    links = [Link(1) for _ in range(8)]
    for number in range(200):
        server.send(links[number % 8], number, 0.5)
    server.wait(100)
    assert (
        100 * input_costs.SHARE
        <= server.worked
        <= 100 * input_costs.SHARE + input_costs.FIRST_WORK + 1
    )
    assert server.ran == list(range(len(server.ran)))
    assert any("game's time" in line for link in links for line in link.heard)
    for link in links:
        server.turns.forget(link)
    server.send(Link(1), "from a new connection")
    server.wait(0.01)
    assert server.ran[-1] != "from a new connection"
    server.wait(5)
    assert server.ran[-1] == "from a new connection"


def test_on_a_busy_machine_the_costly_still_get_only_their_share_of_the_clock(server):
    server.slowness, flooder, script = 5, Link(1), Link(2)
    for _ in range(200):
        server.send(flooder, "costly", 0.2)
        server.send(script, "quick", 0.008)
    server.wait(100)
    assert server.ran.count("costly") <= 100 * input_costs.SHARE + 2
    assert not script.heard


def test_a_quick_script_never_rests(server):
    script = Link(1)
    for number in range(2000):
        server.send(script, number, 0.008)
        server.wait(0.008)
        assert server.ran[-1] == number
    assert not script.heard


def test_a_full_queue_refuses_only_its_own_account(server):
    flooder = Link(1)
    assert sum(server.send(flooder, "flood") for _ in range(1000)) == 200
    assert not server.send(Link(1), "same account")
    assert server.send(Link(2), "other account")
    assert all(server.send(flooder, f"resize {n}", kind="sync") for n in range(1000))
    server.wait(1)
    assert len(server.ran) == 202
    assert server.ran[-1] == "resize 999"


def test_a_newer_preview_replaces_a_waiting_one_only_for_one_who_is_held_back(server):
    asker = Link(1)
    for number in range(3):
        server.send(asker, number, 0.25, "preview")
    server.wait(0.75)
    for number in range(3, 100):
        server.send(asker, number, 0.25, "preview")
    server.send(asker, "order")
    server.wait(60)
    assert server.ran == [0, 1, 2, 99, "order"]


def test_text_for_others_holds_up_its_sender_and_nobody_else(server, settings):
    sender, hearer = Link(1), Link(2)
    for _ in range(200):
        server.send(sender, "noise", to=hearer, text="x" * 1000)
        server.send(hearer, "own", to=hearer, text="x" * 1000)
    server.wait(10)
    allowed = settings.MAX_TEXT_RATE * (10 + input_costs.FIRST_TEXT) / 1000
    assert allowed <= server.ran.count("noise") <= allowed + 1
    assert server.ran.count("own") == 200
    assert "text to others" in sender.heard[0]


def test_what_is_typed_during_a_login_follows_it_in_order(server):
    link = Link()
    link.held = []
    server.send(link, "first")
    server.wait(1)
    link.log_in(1)
    server.send(link, "second")
    server.wait(1)
    assert not server.ran
    held, link.held = link.held, None
    for again in held:
        again()
    server.wait(1)
    assert server.ran == ["first", "second"]


def test_a_connection_that_closes_while_it_is_held_does_not_block_its_account(server):
    changing, other = Link(1), Link(1)
    changing.held = []
    server.send(changing, "never")
    server.send(other, "after")
    server.turns.forget(changing)
    server.wait(1)
    assert server.ran == ["after"]


def test_at_a_stop_only_the_costly_have_input_left_over(server):
    costly, quick = Link(1), Link(2)
    for _ in range(10):
        server.send(costly, "costly", 0.5)
        server.send(quick, "quick")
    server.turns.abandon()
    server.wait(100)
    assert 0 < server.ran.count("costly") < 10
    assert server.ran.count("quick") == 10


def test_logging_in_again_and_again_is_slowed(server):
    waits = [server.turns.admit(1) for _ in range(400)]
    assert waits[50] == 0 < waits[-1]
    assert server.turns.admit(2) == 0


def test_a_flood_of_cheap_inputs_gets_only_its_share(server):
    link = Link(1)
    for _ in range(100):
        while server.send(link, "cheap", 0.005):
            pass
        server.wait(0.1)
    assert server.worked < 10 * input_costs.SHARE + 0.1


def polls(server, link, label, body="{}"):
    server.send(link, label, kind="Room.Ask.Here", poll=body)


def test_a_refresh_gives_way_to_what_people_send(server):
    page, typist = Link(1), Link(2)
    for body, goes_first in [("{}", True), ("{}", False), ('{"more": ["Bo"]}', True)]:
        polls(server, page, "room", body)
        server.send(typist, "typed")
        server.wait(1)
        assert server.ran[-2:] == (["room", "typed"] if goes_first else ["typed", "room"])


def test_the_ask_that_follows_a_command_is_no_refresh(server):
    page, typist = Link(1), Link(2)
    polls(server, page, "before")
    server.send(page, "north")
    server.wait(1)
    polls(server, page, "after")
    server.send(typist, "typed")
    server.wait(1)
    assert server.ran == ["before", "north", "after", "typed"]


def test_a_command_does_not_give_way_with_the_refresh_before_it(server):
    page, typist = Link(1), Link(2)
    polls(server, page, "first")
    server.wait(1)
    polls(server, page, "refresh")
    server.send(page, "north")
    server.send(typist, "typed")
    server.send(typist, "typed again")
    server.wait(5)
    assert server.ran == ["first", "refresh", "typed", "north", "typed again"]


def test_each_connection_has_its_first_ask_answered_in_turn(server):
    tab, second_tab, typist = Link(1), Link(1), Link(2)
    polls(server, tab, "first")
    server.wait(1)
    polls(server, second_tab, "second")
    server.send(typist, "typed")
    server.wait(1)
    assert server.ran == ["first", "second", "typed"]


def test_a_game_that_is_never_idle_answers_every_kind_of_refresh_within_seconds(server):
    page, senders, kinds = Link(1), map(Link, count(2)), ("Room", "Company")
    for _ in range(20):
        server.send(next(senders), "typed", 0.005)
    for _ in range(20):  # seconds
        for kind in kinds:
            if not server.turns.is_needless(page, kind, "{}"):
                server.send(page, kind, kind=kind, poll="{}")
        for _ in range(200):
            server.send(next(senders), "typed", 0.005)
            server.wait(0.001)
    assert all(5 <= server.ran.count(kind) <= 7 for kind in kinds)


def test_one_who_has_just_ended_a_round_keeps_their_place(server):
    fighter, other = Link(1), Link(2)
    server.send(fighter, "done", 0.03)
    server.wait(1)
    server.send(fighter, "order")
    server.send(other, "typed")
    server.wait(1)
    assert server.ran == ["done", "order", "typed"]
