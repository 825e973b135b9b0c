import re

import pytest

from tests.e2e.harness import PASSWORD, wait_until
from tests.e2e.protocols.sockets import said
from tools.bench.client import SCREEN_READER, UTF8

WAYS_TO_PYTHON_OR_SECRETS = """
    py ! batchcode batchcommands spawn olc typeclass swap set scripts objects
    accounts sessions tickers @tasks service server force emit perm ic cpattr copy tag link sethelp
    ban boot userpassword reload shutdown
"""


@pytest.fixture
def builder(game):
    builder = game.player()
    said(game.admin(), f"perm/account {builder.name} = Builder")
    return builder


def test_a_builder_has_no_way_to_python_or_to_what_is_stored(builder):
    assert "teleport ROOM" in said(builder, "help teleport")
    for word in WAYS_TO_PYTHON_OR_SECRETS.split():
        for line in (f"{word} me", f"@{word} me"):
            assert "is not available" in said(builder, line), line
    assert "is not available" in said(builder, "@examine me")
    assert said(builder, "examine me") == said(builder, "ex me") == said(builder, "look me")


def test_a_builder_can_sketch_but_not_import_code_or_touch_players(builder):
    assert "You create" in said(builder, "@create gong")
    assert "Added lock" in said(builder, "@lock gong = get:all()")
    said(builder, "@desc gong = Bronze |rand|/ {old}: $5.")
    assert "Bronze ¦rand¦/ {old}: $5." in said(builder, "look gong")
    for line, reason in {
        "@create x:antigravity.Thing": "cannot hold a colon",
        "@dig x:os.system": "cannot hold a colon",
        "@tunnel n:os.system": "cannot hold a colon",
        "@open x:os.system = here": "cannot hold a colon",
        "@name gong = $eval(6*7)": "cannot hold a colon",
        "@lock gong = get:serversetting(SECRET_KEY, guess)": "server's settings",
        "@lock me = puppet:all()": "to a player",
        f"@name *{builder.name} = admin2": "to a player",
        "@name me = admin": "to a player",
        "@destroy gong, me": "to a player",
        "@destroy 1-999999999": "A range",
        "@desc/edit gong": "Type: @desc",
    }.items():
        assert reason in said(builder, line), line
    assert "was destroyed" in said(builder, "@destroy/force gong")


def test_inline_functions_are_never_run(builder):
    for command in ("say", "pose", "teleport", "look", "get", "give me ="):
        assert "42" not in said(builder, f"{command} $eval(6*7) $mult(6,7)"), command


def test_odd_words_break_no_command(builder):
    odd = ["", "=", "{x}", "$You(", "#1", "#99999999999999999999", "*", "a-99999999999999999999"]
    odd += ["me = me", "me to me", "2 me", "\\", "[(", "%s", "here"]
    for word in [
        "look",
        "get",
        "drop",
        "give",
        "teleport",
        "whisper",
        "page",
        "reply",
        "help",
        "option",
        "nick",
    ]:
        builder.send("\r\n".join(f"{word} {text}" for text in odd))
        assert "went wrong" not in builder.sync(), word


def test_no_address_is_shown_or_stored(game, builder):
    for line in ("who", "option", "look me", "look admin", "teleport nowhere", "quell", "unquell"):
        said(builder, line)
    admin = game.admin()
    assert "Typeclass" in said(admin, f"examine *{builder.name}")
    assert "127.0.0.1" not in builder.transcript + admin.transcript


def test_a_command_that_breaks_shows_nothing_of_the_error(game):
    admin, player = game.admin(), game.player()
    find = f"evennia.search_account('{player.name}')[0].db._last_puppet"
    said(admin, f"py {find}.at_pre_say = lambda *_: 1 / 0")
    assert said(player, "say hello") == "That went wrong on our side. It has been logged."
    wait_until(lambda: "ZeroDivisionError" in game.logs())
    game.new_tracebacks()


def test_staff_replies_have_no_borders_by_ear(game):
    admin, player = game.admin(mtts=UTF8 | SCREEN_READER), game.player()
    admin.ask(f"ban {player.name}", r"\[Y\]")
    admin.ask("y", "was added")
    assert "banned" in said(game.client(), f"connect {player.name} {PASSWORD}")
    for line in ("ban", "examine here", "examine *admin", "teleport", "perm me", "unban"):
        assert not re.search(r"[-=+*_|~]{3}|\| ", said(admin, line)), line
    admin.ask("unban 1", r"\[Y\]")
    admin.ask("y", "[Cc]leared")
    game.login(player.name)


def test_an_admin_can_set_a_lost_password_but_not_the_owners(game):
    keeper, player = game.player(), game.player()
    said(game.admin(), f"perm/account {keeper.name} = Admin")
    assert "Password changed" in said(keeper, f"userpassword {player.name} = heron-under-ice")
    game.login(player.name, "heron-under-ice")
    assert "Only the game's owner" in said(keeper, "userpassword admin = heron-under-ice")
    assert "Nobody else can boot" in said(keeper, "boot admin")


def test_a_builder_digs_names_locks_and_destroys(builder):
    for line, answer in {
        "@dig Cellar = trap, out": "Created room Cellar",
        "@tunnel nw = Shed": "Created room Shed",
        "@open ladder = Shed": "Created new Exit",
        "@open = Shed": "Give it a name",
        "@open hole = Trainer": "Trainer is not one",
        "@name trap = slide": "changed to 'slide'",
        "@lock ladder = traverse:false()": "Added lock",
        "ladder": "cannot go",
        "slide": "Cellar",
        "@desc Damp.": "was set",
        "look": "Damp.",
        "@destroy/force here": "The practice yard",
        "@find Shed": "Shed(#",
        "@teleport Shed": "Teleported",
        "@destroy/force Shed": "Shed was destroyed",
        "@destroy/force  here": "where players start",
    }.items():
        assert answer in said(builder, line), line


def test_a_teleport_ends_in_a_room_whatever_it_is_aimed_at(game, builder):
    player, admin = game.player(), game.admin()
    said(player, "west")
    assert player.name in said(builder, f"@teleport {player.name}").partition("Here:")[2]
    assert "The platform" in said(builder, '@teleport "Champion Lei"')
    assert "Only an Admin" in said(builder, f"@teleport {player.name} to here")
    said(builder, "@create/drop urn")
    assert "to The platform" in said(admin, f"@teleport {player.name} to urn")
    assert "The platform" in said(player, "look")
    assert "cannot be moved" in said(admin, "@teleport here to urn")
    said(builder, "@destroy/force urn")

    player.close()
    builder.expect(f"{player.name} has left the game")
    assert "in no room" in said(builder, f"@teleport {player.name}")
    assert "will come back" in said(admin, f"@teleport {player.name} to The practice yard")
    assert "The practice yard" in game.login(player.name).transcript


def test_one_who_was_stored_inside_another_comes_back_in_a_room(game):
    player, admin = game.player(), game.admin()
    player.close()
    admin.expect(f"{player.name} has left the game")
    said(admin, f"py evennia.search_object('{player.name}')[0].db.prelogout_location = self")
    assert "The practice yard" in game.login(player.name).transcript
