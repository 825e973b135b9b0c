"""The `party` command."""

from combat.live import orders, store
from combat.live.commands.playing import show_orders
from combat.live.errors import Refused
from combat.live.telling.ignores import ignores
from combat.live.telling.readers import tell
from combat.orders.names import pick
from combat.rules.targets import open_exits
from combat.words import first_and_rest, fold
from commands.bases import CharacterCommand
from world.activities.run import run_of
from world.play import challenges, parties
from world.play.availability import name_of
from world.play.people import someone_online
from world.play.player_memory import Retreat, state_of


class CmdParty(CharacterCommand):
    """
    Travel and fight together with other players.

    party: who is in yours, and where.
    party invite NAME: type the whole name. They answer with 'party accept' or 'party decline'.
    party leave
    party follow NAME: go where they go. 'party follow stop' ends it.
    party chat TEXT: talk to all members, wherever they are.
    party show on or off: in a fight, let them see your orders.
    party flee EXIT: order your own flight, and call on the rest to take the same way.

    Members in the room are drawn into each other's fights, and share the spoils.
    """

    key = "party"

    def run(self, args: str) -> None:
        word, rest = first_and_rest(args)
        verbs = {
            "status": self._status,
            "invite": lambda name: parties.invite(self.caller, someone_online(self.caller, name)),
            "accept": lambda name: challenges.accept(self.caller, name, parties.OFFER),
            "decline": lambda name: challenges.decline(self.caller, name, parties.OFFER),
            "leave": self._leave,
            "follow": self._follow,
            "chat": lambda text: parties.chat(self.caller, text),
            "show": lambda text: show_orders(self, text),
            "flee": self._flee,
        }
        verbs["say"] = verbs["chat"]
        pick(word or "status", verbs, "party command", hidden=["say"])(rest)

    def _status(self, _: str) -> None:
        follows = parties.must_have_party(self.caller).follows
        members = {member.id: member for member in parties.members(self.caller)}
        for member in members.values():
            facts = parties.facts(member, self.caller, spoken=self.reader().spoken)
            if leader := members.get(follows.get(member.id, 0)):
                facts.append(f"following {name_of(leader)}")
            self.msg(f"{name_of(member)}: {', '.join(facts)}.")

    def _leave(self, _: str) -> None:
        run = run_of(self.caller.id)
        parties.leave(self.caller, run.activity.name if run else "")

    def _follow(self, name: str) -> None:
        parties.must_have_party(self.caller)
        others = {name_of(each): each for each in parties.others(self.caller)}
        if fold(name) in ("stop", "off", "none"):
            parties.follow(self.caller, None)
        elif not name and len(others) == 1:
            parties.follow(self.caller, *others.values())
        else:
            parties.follow(self.caller, pick(name, others, "party member"))

    def _flee(self, way: str) -> None:
        caller = self.caller
        parties.must_have_party(caller)
        bout, who = orders.seat_of(caller)
        mates = [each for each in parties.others(caller) if store.bout_of(each.id) is bout]
        if not mates:
            raise Refused("None of your party is in this fight. 'action flee' is for one alone.")
        now, calls = (bout.id, bout.fight.round), (state_of(mate).retreat for mate in mates)
        called = next((call.exit for call in calls if call and (call.fight, call.round) == now), "")
        orders.give(caller, f"action flee {way.replace(',', ' ') or called}")
        bout, who = orders.seat_of(caller)
        action = bout.planning.seats[who].orders.action
        way = (action and action.name) or next(
            iter(open_exits(bout.fight, bout.fight.fighters[who])), ""
        )
        state_of(caller).retreat = Retreat(*now, way)
        call = f"{name_of(caller)} calls a retreat: {way}. 'party flee' takes the same way."
        for mate in mates:
            if not called and not ignores(mate, caller):
                tell(mate, call)
