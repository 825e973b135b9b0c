"""The `activity` command."""

from collections.abc import Callable

from combat.live.errors import Refused
from combat.orders.names import pick
from combat.words import first_and_rest, fold, plain
from commands.bases import CharacterCommand
from world import runtime
from world.activities import actions
from world.display import activities
from world.play.availability import why_away


class CmdActivity(CharacterCommand):
    """
    Go on an adventure or a stealth mission, alone or with your party.

    activity list: what there is and where each starts, with the reward and rules of any here.
    activity start NAME: begin it with the party members who are beside you.
    activity start NAME anyway: begin though some of them cannot come.
    activity status: where you are in it.
    activity vote NUMBER: choose, when the way forks.
    activity heal: in a rest round, restore your HP up to your maximum.
    activity continue: vote to end the rest. The party goes on at a majority.
    activity join: go back into a fight that you fled.
    activity leave

    On a stealth mission you have only abilities that are both non-lethal and stealthable.
    A guard who finds you, breaking things or taking too long raises the alarm: 'help stealth'.
    """

    key = "activity"
    aliases = ("activities",)

    def run(self, args: str) -> None:
        caller = self.caller
        word, rest = first_and_rest(args)
        verbs: dict[str, Callable[[], None]] = {
            "list": self._list,
            "start": lambda: self._start(rest),
            "status": lambda: self.recite(actions.status(caller)),
            "vote": lambda: actions.vote(caller, rest),
            "heal": lambda: actions.heal(caller),
            "continue": lambda: actions.go_on(caller),
            "join": lambda: actions.join_fight(caller),
            "leave": lambda: actions.leave(caller),
        }
        if word.isdigit():
            word, rest = "vote", word
        pick(word or ("status" if why_away(caller) else "list"), verbs, "activity command")()

    def _list(self) -> None:
        world, lines = runtime.current(), []
        for key, each in world.activities.items():
            here = each.start == self.here.zone_key
            where = "here" if here else f"at {world.rooms[each.start].name}"
            lead = f"{each.name}: {activities.kind_of(each)}, which starts {where}."
            lines.append(plain(f"{lead} {each.description}"))
            if here:
                lines += activities.terms_text(self.caller, key)
        self.recite("\n".join(lines) or "This world has no activities.")

    def _start(self, name: str) -> None:
        known = runtime.current().activities
        names = [plain(each.name) for each in known.values()]
        head, _, last = name.rpartition(" ")
        anyway = fold(last) == "anyway" and fold(name) not in map(fold, names)
        if anyway:
            name = head
        here = [key for key, each in known.items() if each.start == self.here.zone_key]
        if not name and not here:
            raise Refused("No activity starts here. 'activity list' says where each does.")
        # Of two with one name, the one that starts here is meant.
        choices = [*known, *here] if name else here
        keys = {plain(known[key].name): key for key in choices}
        key = here[0] if not name and len(here) == 1 else pick(name, keys, "activity")
        actions.begin(self.caller, key, anyway=anyway)
