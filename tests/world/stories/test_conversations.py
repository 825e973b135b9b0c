import re

import pytest

from combat.live import store

MILL = """
rooms:
  mill: {name: Mill, spawns: [miller, mute], exits: {north: {to: loft, back: south}}}
  loft: {name: Loft}
npcs:
  miller: {name: Old Miller, roleplay: yes}
  mute: {name: Mute, roleplay: yes}
  rat: {name: Rat, hp: 1}
items: {flour: sack of flour}
flags: {rude: player, beaten: player}
encounters: {rats: {foes: rat}}
quests:
  flour: {name: The flour, steps: {find: {text: Find it., fetch: flour}}}
conversations:
  miller:
    sulk: {greeting: yes, if: {flag: rude}, text: Go away.}
    hello:
      greeting: yes
      text: Robbed, {player}!
      choices:
        - {say: 'By whom?', next: robbers}
        - {say: 'Yes, I will help.', text: Bless you., do: {begin: flour}}
        - {say: Serves you right., do: {set: rude}, next: [sulk, robbers]}
        - {say: A tip., text: Here., do: {give: {coin: 3}}, once: player, next: hello}
        - {say: Sell me some., do: [{take: {coin: 5}}, {give: flour}], next: hello}
        - say: Show me the rats.
          if: {not_flag: beaten}
          do: {battle: {encounter: rats, won: [{set: beaten}, {give: {coin: 7}}]}}
    robbers: {topic: [robbers, masked men], text: Masked men., next: hello}
    wheel: {topic: wheel, text: It turns.}
    secret: {topic: gold, if: {quest: {flour: done}}, text: Under the floor.}
"""


@pytest.fixture
def ash(dojo, site):
    site.load(z=MILL)
    return dojo.player("Ash", "z.mill")


def choices(text):
    return re.findall(r"(?m)^ *\d+\. (.*)", text)


def test_choices_are_numbered_and_branch(dojo, ash):
    told = dojo.ask(ash, "talk to the miller")
    assert told.startswith("Robbed, Ash!\n  1. By whom?\n  2. Yes, I will help.")
    told = dojo.ask(ash, "1")
    assert told.startswith("You: By whom?\nMasked men.\n  1. By whom?")
    assert dojo.ask(ash, "3") == "You: Serves you right.\nGo away."
    assert "Nothing is waiting for a number" in dojo.ask(ash, "1")
    assert dojo.ask(ash, "talk") == "Go away.\nYou could ask Old Miller about robbers or wheel."


def test_chat_works_and_answers_nothing(dojo, ash):
    bo = dojo.player("Bo", "z.mill")
    dojo.ask(ash, "talk miller")
    assert dojo.heard(bo) == "Ash talks with Old Miller."
    dojo.ask(ash, "say no, I won't say yes", "say 2")
    assert dojo.heard(bo) == 'Ash says, "2"'
    assert "To answer, type a number" in dojo.ask(ash, "yes")
    assert "No quest" in dojo.ask(ash, "journal")
    assert "New quest: The flour. Find it." in dojo.ask(ash, "answer yes")


def test_a_quest_that_is_under_way_is_not_offered_again(dojo, ash):
    assert "Yes, I will help." not in choices(dojo.ask(ash, "talk miller", "2", "talk miller"))


def test_a_choice_that_comes_once_pays_once_for_each_player(dojo, ash):
    bo = dojo.player("Bo", "z.mill")
    for each in (ash, bo):
        assert "A tip." not in choices(dojo.ask(each, "talk miller", "answer a tip"))
        assert "No answer is called" in dojo.ask(each, 'answer "A tip."')
        assert each.sheet.coin == 3


def test_a_choice_that_cannot_be_paid_says_so_and_stays_open(dojo, ash):
    assert dojo.ask(ash, "talk miller", "5") == "You need 5 Gold Dollars."
    store.update(ash.id, coin=5)
    assert "You receive the sack of flour." in dojo.ask(ash, "5")


@pytest.mark.parametrize("line", ["7", "99999999999999999999", "answer 1 #0", "answer ²"])
def test_a_wrong_answer_loses_nothing(dojo, ash, line):
    assert "You:" not in dojo.ask(ash, "talk miller", line)
    assert "Masked men." in dojo.ask(ash, "1.")


def test_it_outlasts_a_restart_and_a_dropped_link(dojo, ash):
    dojo.ask(ash, "talk miller")
    dojo.drop(ash)
    dojo.restart()
    assert "You were talking with Old Miller.\nRobbed, Ash!\n  1. By whom?" in dojo.log_in(ash)
    assert "Bless you." in dojo.ask(ash, "2")


def test_a_number_means_what_was_printed_whatever_a_reload_does(dojo, site, ash):
    dojo.ask(ash, "talk miller")
    site.load(z=MILL.replace("        - {say: 'By whom?', next: robbers}\n", ""))
    assert "no longer open" in dojo.ask(ash, "1")
    site.load(z=MILL)
    assert "Bless you." in dojo.ask(ash, "1")
    dojo.ask(ash, "talk miller")
    site.load(z=MILL[: MILL.index("conversations:")])
    assert "no longer open" in dojo.ask(ash, "1")


@pytest.mark.parametrize("lines", [["bye"], ["0"], ["north", "south"]])
def test_leaving_ends_it(dojo, ash, lines):
    assert "Nothing is waiting" in dojo.ask(ash, "talk miller", *lines, "2")


@pytest.mark.parametrize(
    "line",
    [
        "ask miller about robbers",
        "ask old miller about the Masked Men?",
        "ask miller rob",
        "ask about who the robbers were",
        'ask "Old Miller" about "robbers"',
    ],
)
def test_a_topic_is_found_as_people_type_it(dojo, ash, line):
    assert dojo.ask(ash, line).startswith("Masked men.")


def test_a_topic_is_closed_until_its_condition_holds(dojo, ash):
    topics = "You could ask Old Miller about robbers or wheel."
    assert dojo.ask(ash, "ask miller") == topics
    assert dojo.ask(ash, "ask miller about gold").endswith(f"nothing to say about that. {topics}")
    store.update(ash.id, items={"sack of flour": 1})
    assert "Quest complete" in dojo.ask(ash, "talk miller", "2")
    assert dojo.ask(ash, "ask miller about gold") == "Under the floor."


def test_a_question_in_the_midst_leads_back_to_the_choices(dojo, ash):
    assert dojo.ask(ash, "talk miller", "ask about wheel").startswith("It turns.\n  1. By whom?")


def test_those_with_nothing_to_say(dojo, ash):
    dojo.player("Bo", "z.mill")
    assert dojo.ask(ash, "talk mute") == "Mute has nothing to say to you."
    assert "Bo is a player" in dojo.ask(ash, "talk bo")
    assert "Nobody here is called" in dojo.ask(ash, "ask nobody about it")


def test_a_choice_starts_a_fight_whose_prize_nobody_has_twice(dojo, ash):
    bo = dojo.player("Bo", "z.mill")
    dojo.ask(ash, "talk miller", "6")
    dojo.win(ash)
    dojo.party(ash, bo)
    dojo.ask(ash, "talk miller")
    dojo.ask(bo, "talk miller", "6")
    dojo.win(ash, bo)
    assert (ash.sheet.coin, bo.sheet.coin) == (7, 7)
    assert "Nothing is waiting" in dojo.ask(ash, "1")


def test_a_fight_that_cannot_come_says_why(dojo, ash):
    dojo.ask(ash, "talk miller", "6", "cb surrender, done")
    assert "You have just lost a fight" in dojo.ask(ash, "talk miller", "6")
    assert "Masked men." in dojo.ask(ash, "1")


def test_a_friend_who_stands_by_hears_of_a_quest(dojo, ash):
    dojo.party(ash, bo := dojo.player("Bo", "z.mill"))
    dojo.ask(ash, "talk miller", "2")
    assert "takes up a quest, The flour, from Old Miller. It is not yet" in dojo.heard(bo)


def test_a_link_answers_only_its_own_menu(dojo, ash):
    ash.link.protocol_flags["MXP"] = True
    sent = []
    ash.link.data_out = lambda text=None, **_: sent.append(text)
    dojo.ask(ash, "talk miller")
    link = re.search(r"\|lc(answer 4 #\w+)\|lt4\. A tip\.\|le", str(sent))[1]
    dojo.ask(ash, link, link)
    assert "earlier question" in str(sent[-1])
    assert ash.sheet.coin == 3
