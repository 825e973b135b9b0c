"""Which commands a line is tried against, and whose they are."""

from evennia import CmdSet, Command
from evennia.commands import cmdhandler, cmdparser
from evennia.utils.create import create_object

from commands.cmdsets import AccountCmdSet, CharacterCmdSet
from server.protocols.command_parser import candidates
from typeclasses.objects import Object


class CmdAnything(Command):
    key = "zzz"

    def match(self, cmdname, include_prefixes=True):
        return ("hmm", "hmm") if cmdname.startswith("hmm") else (None, None)


def merged_for(player):
    found = []
    cmdhandler.get_and_merge_cmdsets(player, [player], "object", "").addCallback(found.append)
    return found[0]


def test_the_candidates_match_whatever_the_whole_set_does(dojo):
    ash, extra = dojo.player("Ash", builder=True), CmdSet(key="Extra")
    extra.add([CmdAnything, Command(key="Éclair", aliases=["+sweet", "k9"]), Command(key="@")])
    ash.cmdset.add(extra)
    cmdset = merged_for(ash)
    names = [name for each in cmdset for name in (each.key, *each.aliases)] + ["hmm"]
    assert {"north", "look", "@dig", "k9"} <= {*names}
    for name in names:
        for line in (name, f"{name.upper()} Bo", f"@{name}", name.lstrip("@+"), f"{name}-1 Bo"):
            expected = cmdparser.cmdparser(line, cmdset, ash)
            assert cmdparser.cmdparser(line, candidates(line, cmdset), ash) == expected, line
    assert len(candidates("look", cmdset)) < cmdset.count() / 4


def test_players_share_only_the_commands_that_evennia_copies_to_run(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    assert "Ash" in dojo.ask(ash, "score") and "Bo" in dojo.ask(bo, "score")
    dojo.ask(ash, "xyzzy")
    his, hers = ({id(each): each for each in merged_for(who)} for who in (ash, bo))
    shared = [his[number] for number in his.keys() & hers.keys() if not his[number].obj]
    assert len(shared) > 50
    assert not any(each.key.startswith("__") or "caller" in vars(each) for each in shared)


def test_a_things_command_of_the_same_name_is_told_from_the_players_own(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    CmdSet(ash).add(CharacterCmdSet)  # as an operator's own set might take ours in
    board, scores = create_object(Object, key="board", location=bo.location), CmdSet(key="Board")
    scores.add(Command(key="score", obj=board))
    board.locks.add("call:all()")
    board.cmdset.add(scores)
    bo.cmdset.add(AccountCmdSet)
    assert "score-1 for board or score-2 for Bo" in dojo.ask(bo, "score")
