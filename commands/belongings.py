"""What a character carries: looting, shopping, giving, and lessons."""

import re
from collections import Counter
from collections.abc import Collection

from combat.live.errors import Refused
from combat.orders.names import literal, matches, pick, splits, whole_matches
from combat.words import first_and_rest, fold, plain
from commands.bases import CharacterCommand
from world import runtime
from world.display.things import about
from world.play import floor, npcs, shops, spoils
from world.play.availability import must_be_out_of_combat, name_of
from world.play.coin_names import money, money_words
from world.play.people import is_whole_name, people_here, someone_here
from world.play.spoils import things
from world.protocols import Character
from world.stories import carrying, handling, subjects
from world.stories.subjects import Subject

MOST_AT_ONCE = 9999
_NUMBER = r"[-+]?[0-9][0-9.,]*"
_FROM = re.compile(r"(?<=\s)(from|out of)(?=\s)", re.IGNORECASE)
_TO = re.compile(r"(?<=\s)to(?=\s)|=", re.IGNORECASE)


def _counted(text: str) -> tuple[int, str]:
    """As in `2 caltrops`."""
    first, rest = first_and_rest(text)
    if not re.fullmatch(_NUMBER, first):
        return 1, text
    if not (first.isdigit() and len(first) < 9 and 1 <= int(first) <= MOST_AT_ONCE):
        raise Refused(f"Give a whole number from 1 to {MOST_AT_ONCE}.")
    return int(first), rest


def _named(text: str, names: Collection[str], what: str) -> tuple[str, int | None]:
    """A thing, and how many if that is said. Its own name may start with a number or `the`."""
    choices, known = {plain(each): each for each in names}, runtime.current().items
    aliases = {alias: each for each in names if each in known for alias in known[each].aliases}
    choices |= {alias: each for alias, each in aliases.items() if not whole_matches(alias, choices)}
    first, rest = first_and_rest(text)
    # `3 section` is the start of the 3 Section Staff, unless there is a Section to have three of.
    starts_one = first.isdigit() and rest and matches(text, choices)
    if whole_matches(text, choices) or (starts_one and not whole_matches(rest, choices)):
        return pick(text, choices, what), None
    count, name = _counted(text)
    said = None if name == text else count
    if not whole_matches(name, choices):
        name = re.sub(r"(?i)^(an?|the) ", "", name)
    return pick(name, choices, what), said


def _carried(holder: Character, text: str) -> tuple[str, int | None]:
    return _named(text, holder.sheet.items, "item that you carry")


def _made(holder: Character, text: str) -> Subject | None:
    """One of Evennia's objects that they carry, unless an item is meant."""
    held = subjects.carried(holder)
    thing = subjects.called(text, held) if any(each.made for each in held) else None
    return thing if thing and thing.made else None


def _container(player: Character, text: str) -> Subject | None:
    things = subjects.in_the_room(player)
    return subjects.called(text.strip(), [t for t in things if t.spec and t.spec.is_container])


def _gift_and_taker(giver: Character, text: str) -> tuple[str, Character]:
    """Either name may have a `to` of its own. A gift is for good, so the taker's must be whole."""
    readings = [(what.strip(), whom.strip()) for what, whom in splits(text, _TO) if what and whom]
    if not readings:
        raise Refused("Give what to whom? As in 'give staff to Mei', or 'give 2 coin to Mei'.")
    here = people_here(giver)
    fitting = [pair for pair in readings if any(is_whole_name(pair[1], name) for name in here)]
    if not fitting:
        nearest = someone_here(giver, readings[-1][1])
        if npcs.is_npc(nearest):  # who takes only what they are waiting for
            return readings[-1][0], nearest
        raise Refused(
            f"Do you mean {name_of(nearest)}? A gift is for good, so type the whole name."
        )
    if len(fitting) > 1:
        raise Refused('That could be read in two ways. Use quotes, as in: give staff to "Mei"')
    [(what, whom)] = fitting
    name = next(name for name in here if is_whole_name(whom, name))
    return what, someone_here(giver, literal(name))


class CmdInventory(CharacterCommand):
    """
    List what you carry.

    inventory
    """

    key = "inventory"
    aliases = ("inv", "i")

    def run(self, args: str) -> None:
        sheet = self.caller.sheet
        things_held = subjects.carried(self.caller)
        lines = [f"You have {money(sheet.coin)}{', and' if things_held else ' and nothing else.'}"]
        for item, count in sorted(sheet.items.items()):
            held = ", wielded" if item in (sheet.melee, sheet.ranged) else ""
            lines.append(f"  {things({item: count})}{held}: {about(item)}".rstrip(": "))
        lines += [f"  {plain(each.name)}" for each in things_held if each.made]
        self.recite("\n".join(lines))


class CmdLoot(CharacterCommand):
    """
    Take your share of what a fight or an activity left, and what you dropped here.

    loot: take all of it.
    loot ITEM: take only that. A number may come first.
    loot list

    Items are dealt in turn round the party, and wait until three minutes after you walk on. A key,
    or what a quest needs, waits for ever. Coin and experience are shared out at once.
    """

    key = "loot"

    def run(self, args: str) -> None:
        must_be_out_of_combat(self.caller)
        caller, pile = self.caller, spoils.pile_of(self.caller.id)
        dropped = floor.dropped_by(caller)
        theirs = Counter(pile) + Counter(dropped)
        if not matches(args, theirs) and (chest := _container(caller, args)):
            handling.open_up(caller, chest)
        elif not theirs:
            raise Refused(f"You have nothing to loot. Spoils wait {spoils.FOR_HOW_LONG}.")
        elif fold(args) == "list":
            self.recite(f"Your loot: {things(theirs)}.")
        elif fold(args) not in ("", "all"):
            item, count = _named(args, theirs, "item in your loot")
            carrying.take_item(caller, item, count or theirs[item])
        else:
            if pile:
                spoils.take(caller, pile)
            for item, count in dropped.items():
                carrying.take_item(caller, item, count)


class CmdGet(CharacterCommand):
    """
    Pick something up.

    get THING: a number may come first.
    get all: your loot, and all that lies here.
    get all from CONTAINER
    """

    key = "get"
    aliases = ("take", "pick up", "grab")

    def run(self, args: str) -> None:
        caller = self.caller
        must_be_out_of_combat(caller, "'combat take' takes the recommended orders.")
        things = [*subjects.loot(caller), *subjects.in_the_room(caller)]
        loose = [each for each in things if carrying.can_be_taken(caller, each)]
        sources = (_container(caller, source) for _, source in splits(args, _FROM))
        if subjects.is_whole_name(args, loose):
            carrying.take(caller, subjects.must_find(args, loose, "take"))
        elif chest := next(filter(None, sources), None):
            handling.open_up(caller, chest)
        elif fold(args) in ("", "all", "everything"):
            carrying.take_all(caller)
        else:
            count, name = _counted(next((what for what, _ in splits(args, _FROM)), args).strip())
            thing = subjects.called(name, loose) or subjects.must_find(name, things, "take")
            carrying.take(caller, thing, count if args[0].isdigit() else None)


class CmdDrop(CharacterCommand):
    """
    Put down something that you carry.

    drop ITEM: a number may come first.

    It lies there for anybody to take, for half an hour. A key, what was lent to you and what a
    quest needs wait with your loot instead. Either way, 'loot' takes it back.
    """

    key = "drop"

    def run(self, args: str) -> None:
        must_be_out_of_combat(self.caller)
        if made := _made(self.caller, args):
            carrying.put_down(self.caller, made)
        else:
            item, count = _carried(self.caller, args)
            shops.drop(self.caller, item, count or 1)


class CmdGive(CharacterCommand):
    """
    Hand an item or coin to another player, or an item to somebody who wants it.

    give ITEM to NAME: a number may come first.
    give NUMBER coin to NAME

    A gift is for good, so the player's name must be whole.
    """

    key = "give"

    def run(self, args: str) -> None:
        caller = self.caller
        must_be_out_of_combat(caller)
        what, taker = _gift_and_taker(caller, args)
        items, word = caller.sheet.items, re.sub(rf"^{_NUMBER} ", "", fold(what))
        if made := _made(caller, what):
            carrying.hand_over(caller, taker, made)
        elif word not in money_words():
            item, count = _carried(caller, what)
            if npcs.is_npc(taker):
                handling.offer(caller, taker, item, count)
            else:
                shops.give(caller, taker, item, count or 1)
        elif namesakes := whole_matches(what, items) or whole_matches(word, items):
            other = next((each for each in money_words() if not whole_matches(each, items)), word)
            raise Refused(f"Type {literal(namesakes[0])} for the item, or '{other}' for money.")
        else:
            shops.give(caller, taker, None, _counted(what)[0])


class CmdShop(CharacterCommand):
    """
    See what is for sale here, and trade.

    shop
    buy ITEM: a number may come first.
    sell ITEM: to a shop that buys.

    No shop sells healing.
    """

    key = "shop"
    aliases = ("list", "buy", "sell")

    def run(self, args: str) -> None:
        caller, verb = self.caller, self.cmdstring.lower()
        must_be_out_of_combat(caller)
        here = shops.shops_here(caller)
        if not here:
            raise Refused("Nobody here keeps a shop.")
        if verb == "sell":
            item, said = _carried(caller, args)
            shops.sell(caller, item, said or 1)
        elif verb == "buy" and args:
            prices = {item: price for shop in here.values() for item, price in shop.sells.items()}
            item, said = _named(args, prices, "item for sale")
            shops.buy(caller, item, said or 1, prices[item])
        else:
            lines = []
            for keeper, shop in here.items():
                trades = "buys goods and weapons, and sells" if shop.buys else "sells"
                lines.append(f"{name_of(keeper)} {trades}:")
                lines += [
                    f"  {plain(item)}, {money(price)}: {about(item)}".rstrip(": ")
                    for item, price in shop.sells.items()
                ]
            self.recite(
                "\n".join([*lines, f"You have {money(caller.sheet.coin)}. Type 'buy ITEM'."])
            )


class CmdLearn(CharacterCommand):
    """
    Spend experience with a teacher, on a style or an ability.

    learn: what is taught here.
    learn NAME
    """

    key = "learn"

    def run(self, args: str) -> None:
        must_be_out_of_combat(self.caller)
        lessons, sheet = shops.lessons_here(self.caller), self.caller.sheet
        if not lessons:
            raise Refused("Nobody here teaches. Look for a teacher elsewhere.")
        if args:
            shops.learn(self.caller, *pick(args, lessons, "lesson"))
            return
        lines = []
        for teacher, style, ability in lessons.values():
            lesson = ability or style
            known = lesson.name in (sheet.learned if ability else sheet.styles)
            lead = "  " if ability else f"{name_of(teacher)} teaches "
            price = "known" if known else f"{lesson.price} experience"
            lines.append(f"{lead}{lesson.name}, {price}: {lesson.about}")
        self.recite(
            "\n".join([*lines, f"You have {sheet.experience} experience. Type 'learn NAME'."])
        )
