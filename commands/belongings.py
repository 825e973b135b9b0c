"""What a character carries: looting, shopping, giving, and lessons."""

import re
from collections.abc import Iterable

from combat.live.errors import Refused
from combat.orders.names import literal, matches, pick, splits, whole_matches
from combat.words import first_and_rest, fold, plain
from commands.bases import CharacterCommand
from world.display.panels import about
from world.play import shops, spoils
from world.play.availability import must_be_out_of_combat, name_of
from world.play.coin_names import money, money_words
from world.play.people import is_whole_name, people_here, someone_here
from world.play.spoils import things
from world.protocols import Character

MOST_AT_ONCE = 9999
_NUMBER = r"[-+]?[0-9][0-9.,]*"
_TO = re.compile(r"(?<=\s)to(?=\s)|=", re.IGNORECASE)


def _counted(text: str) -> tuple[int, str]:
    """As in `2 caltrops`."""
    first, rest = first_and_rest(text)
    if not re.fullmatch(_NUMBER, first):
        return 1, text
    if not (first.isdigit() and len(first) < 9 and 1 <= int(first) <= MOST_AT_ONCE):
        raise Refused(f"Give a whole number from 1 to {MOST_AT_ONCE}.")
    return int(first), rest


def _named(text: str, names: Iterable[str], what: str) -> tuple[str, int | None]:
    """A thing, and how many if that is said. Its own name may start with a number or `the`."""
    choices = {plain(each): each for each in names}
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


def _some(text: str, names: Iterable[str], what: str) -> tuple[str, int]:
    item, count = _named(text, names, what)
    return item, count or 1


def _gift_and_taker(giver: Character, text: str) -> tuple[str, Character]:
    """Either name may have a `to` of its own. A gift is for good, so the taker's must be whole."""
    readings = [(what.strip(), whom.strip()) for what, whom in splits(text, _TO) if what and whom]
    if not readings:
        raise Refused("Give what to whom? As in 'give staff to Mei', or 'give 2 coin to Mei'.")
    here = people_here(giver)
    fitting = [pair for pair in readings if any(is_whole_name(pair[1], name) for name in here)]
    if not fitting:
        nearest = name_of(someone_here(giver, readings[-1][1]))
        raise Refused(f"Do you mean {nearest}? A gift is for good, so type the whole name.")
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
        lines = [f"You have {money(sheet.coin)}{', and' if sheet.items else ' and nothing else.'}"]
        for item, count in sorted(sheet.items.items()):
            held = ", wielded" if item in (sheet.melee, sheet.ranged) else ""
            lines.append(f"  {things({item: count})}{held}: {about(item)}".rstrip(": "))
        self.recite("\n".join(lines))


class CmdLoot(CharacterCommand):
    """
    Take your share of what a fight or an activity left.

    loot: take all of it.
    loot ITEM: take only that. A number may come first.
    loot list

    Items are dealt in turn round the party, and wait until three minutes after you walk on. A key
    waits for ever. Coin and experience are shared out at once.
    """

    key = "loot"
    aliases = ("get", "take")

    def run(self, args: str) -> None:
        must_be_out_of_combat(self.caller, "'combat take' takes the recommended orders.")
        pile = spoils.pile_of(self.caller.id)
        if not pile:
            raise Refused(f"You have nothing to loot. Spoils wait {spoils.FOR_HOW_LONG}.")
        if fold(args) == "list":
            self.recite(f"Your loot: {things(pile)}.")
        elif fold(args) in ("", "all"):
            spoils.take(self.caller, pile)
        else:
            item, count = _named(args, pile, "item in your loot")
            spoils.take(self.caller, {item: count or pile[item]})


class CmdDrop(CharacterCommand):
    """
    Get rid of something that you carry.

    drop ITEM: a number may come first. It waits with your loot, and 'loot' takes it back.
    """

    key = "drop"

    def run(self, args: str) -> None:
        must_be_out_of_combat(self.caller)
        shops.drop(self.caller, *_some(args, self.caller.sheet.items, "item that you carry"))


class CmdGive(CharacterCommand):
    """
    Hand an item or coin to another player.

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
        if word not in money_words():
            shops.give(caller, taker, *_some(what, items, "item that you carry"))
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
            shops.sell(caller, *_some(args, caller.sheet.items, "item that you carry"))
        elif verb == "buy" and args:
            prices = {item: price for shop in here.values() for item, price in shop.sells.items()}
            item, count = _some(args, prices, "item for sale")
            shops.buy(caller, item, count, prices[item])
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
