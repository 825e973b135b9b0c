"""`combat`, the bare order words, and the menu's numbers."""

from copy import copy
from difflib import get_close_matches

from evennia import Command, syscmdkeys
from evennia.commands.cmdhandler import cmdhandler

from combat.live import clock, orders, store
from combat.live.errors import Refused
from combat.menu.compass import WAYS
from combat.menu.hub import TITLES
from combat.menu.names import matches, pick, quoted
from combat.menu.parser import SLOTS
from combat.menu.slots import ACTIONS
from combat.rules.secrecy import seen_by
from combat.views.ink import voiced
from combat.words import first_and_rest, fold, plain
from commands.base import GameCommand
from commands.combat import history, looking, playing, preferences
from commands.combat.looking import by_number
from commands.combat.subcommand import Subcommand
from commands.fighting import attack
from commands.unknown import unknown
from world.life.activities import acts
from world.life.people import anyone_called

ORDER_WORDS = (*SLOTS, "done", "flavour", "movement", "use")
# Longer than the slowest double click that systems allow by default, which is half a second.
DOUBLE_CLICK_SECONDS = 0.6

_ORDER_HELP = """\
Orders. Type them after 'cb', with commas between: cb action attack, tactic shove, done
action attack [NAME], defend, dodge, sprint, flee [EXIT], surrender or wait
action ability NAME [TARGET], or item NAME [TARGET]
tactic denial, aura, lightness, guard NAME, back NAME, shove, assist NAME, none, or an ability
tactic open, shut, smash, break or detonate HEX
flavor TEXT, or flavor clear
move HEX, toward NAME, away NAME, a direction and a count, stand or flee
move cover, high ground, safe, behind NAME or range NAME
qi attack N, qi defence N
options weapon melee or ranged, options reckless on or off
style NAME
done
A name in double quotes is taken whole, whatever words or commas it has."""


def _help(command: GameCommand, args: str) -> None:
    lines = [each.line for each in SUBCOMMANDS.values()]
    command.recite("\n".join([*lines, "", _ORDER_HELP]))


SUBCOMMANDS = (
    looking.SUBCOMMANDS
    | playing.SUBCOMMANDS
    | history.SUBCOMMANDS
    | preferences.SUBCOMMANDS
    | {"help": Subcommand("help", "this list", _help)}
)


def give_orders(command: GameCommand, line: str) -> None:
    """A slot's word alone opens its page, but for a blank Flavor, which resets it."""
    titles = {title: slot for slot, title in TITLES.items()}
    alone = "," not in line and (" " not in line or fold(line) == "use qi")
    slots = (matches(line, SLOTS) or [titles[each] for each in matches(line, titles)]) * alone
    if len(slots) == 1 and slots != ["flavor"]:
        by_number(command, slots[0], ())
    else:
        orders.give(command.caller, line)


def _names_someone(command: GameCommand, text: str) -> bool:
    bout = store.bout_of(command.caller.id)
    fighters = seen_by(bout.fight, bout.who_is(command.caller.id)).standing if bout else []
    return bool(matches(text, (each.name for each in fighters))) or anyone_called(
        command.caller, text
    )


class _FightCommand(GameCommand):
    def msg(self, text: str) -> None:
        """Refusals come this way, and may name hexes that a synthesiser would mangle."""
        self.reply(voiced(text) if self.by_ear else text)


class CmdCombat(_FightCommand):
    """
    Give your orders for the round, and ask about the fight.

    Everybody sets their orders in secret, and then the round resolves at once. Pick from the
    menu by its numbers, or type orders after 'cb'. Only 'done' is needed: with no action set,
    you attack.

    cb action attack, qi attack 1, done: a whole round in one line.
    combat: the round, your HP and your qi.
    combat map: the field. By ear, a short survey.
    combat enemies: who they are, and how far.
    combat recommend: what to do, and why. 'combat take' makes those orders yours.
    combat odds: your chances with the orders that you have set.
    combat log: the dice and arithmetic of the last rounds.
    combat NAME: attack NAME.
    combat help: every order and every query.

    For the rules, type help and one of these: actions, tactics, movement, qi, damage, map.
    """

    key = "combat"
    aliases = ("cb", "ci", "battle")
    help_category = "Fighting"

    def run(self, args: str) -> None:
        first, rest = first_and_rest(args)
        if first == "clicked" and rest:
            self._clicked(rest)
            return
        word = fold(first).partition(",")[0]
        if "," in first:
            rest = args.partition(",")[2]
        fighting = store.bout_of(self.caller.id) is not None
        if not args:
            looking.status(self, "")
        elif word.isdigit():
            by_number(self, args, self.caller.ndb.menu_place or ())
        elif word in SUBCOMMANDS:
            SUBCOMMANDS[word].run(self, rest.strip())
        elif word in ORDER_WORDS:
            give_orders(self, args)
        elif word == "attack" and not fighting:
            attack(self, rest)
        elif word in ACTIONS:
            orders.give(self.caller, args)
        elif not fighting and _names_someone(self, args):
            attack(self, args)
        else:
            self._by_prefix(word, rest.strip(), args)

    def _clicked(self, args: str) -> None:
        """From a link. The second half of a double click falls on whatever has scrolled there."""
        now, last = clock.now(), self.caller.ndb.clicked_at or 0
        if now - last >= DOUBLE_CLICK_SECONDS:
            self.caller.ndb.clicked_at = now
            self.run(args)

    def _by_prefix(self, word: str, rest: str, args: str) -> None:
        ordered, asked = matches(word, ORDER_WORDS), matches(word, SUBCOMMANDS)
        if ordered and (rest or not asked):
            give_orders(self, args)
        elif not ordered and not asked and _names_someone(self, args):
            attack(self, args)
        elif not ordered and not asked and matches(word, ACTIONS):
            orders.give(self.caller, f"action {args}")
        elif not ordered and not asked:
            near = get_close_matches(word[:20], [*SUBCOMMANDS, *SLOTS, *ACTIONS, "done"], n=1)
            hint = f"Did you mean '{near[0]}'?" if near else "'combat help' lists them all."
            raise Refused(f"{quoted(word)} is no order or query, and nobody here. {hint}")
        else:
            name = pick(word, {each: each for each in (*asked, *ordered)}, "order or query")
            SUBCOMMANDS[name].run(self, rest)


class CmdOrder(_FightCommand):
    """
    Give an order without typing 'cb' first.

    action, tactic, move, qi or style: alone, each shows its choices.
    flavor TEXT: say how you fight this round. The story uses your words.
    done: finish your orders. The round resolves when everybody has.

    'combat help' lists every order.
    """

    key = "done"
    aliases = ("action", "tactic", "flavor", "flavour", "move", "qi", "style")
    help_category = "Fighting"

    def run(self, args: str) -> None:
        give_orders(self, f"{self.cmdstring} {args}".strip())


class CmdMenuChoice(_FightCommand):
    """Whatever is no command is tried as a choice from the fight's menu, or an activity's."""

    key = syscmdkeys.CMD_NOMATCH
    auto_help = False

    def run(self, args: str) -> None:
        line, place = plain(self.raw_string), self.caller.ndb.menu_place or ()
        word = fold(first_and_rest(line)[0]).partition(",")[0]
        if hidden := self._behind_an_exit(word):
            cmdhandler(
                self.caller,
                f" {first_and_rest(line)[1]}",
                callertype="object",
                session=self.session,
                cmdobj=copy(hidden),
                cmdobj_key=word,
                cmdset=self.cmdset,
            )
        elif store.bout_of(self.caller.id) is None:
            self._at_peace(word, line)
        elif word.isdigit() or place:
            by_number(self, line, place)
        elif word in (*ACTIONS, *ORDER_WORDS):
            give_orders(self, line)
        elif word in SUBCOMMANDS:
            SUBCOMMANDS[word].run(self, first_and_rest(line)[1])
        else:
            unknown(self, f"To walk, type: move {WAYS[word]}" if word in WAYS else "")

    def _behind_an_exit(self, word: str) -> Command | None:
        """An exit named `shop` takes the place of that command, and so of `buy` and `sell` too."""
        ways = getattr(self.caller.location, "exits", ())
        taken = {name.lower() for way in ways for name in (way.key, *way.aliases.all())}
        for holder in filter(None, (self.caller, self.account)):
            for command in holder.cmdset.current:
                names = {command.key, *command.aliases}
                if word in names and names & taken and command.access(self.caller, "cmd"):
                    return command
        return None

    def _at_peace(self, word: str, line: str) -> None:
        if (word.isdigit() or word in ("vote", "continue", "heal")) and acts.why_away(self.caller):
            self.execute_cmd(f"activity {line}")
        elif word in (*ACTIONS, "map", "menu"):
            unknown(self, "It is for fights, and you are not in a fight.")
        else:
            unknown(self)


CHARACTER_COMMANDS = (CmdCombat, CmdOrder, CmdMenuChoice)
