"""Shops and teachers."""

from combat.live.errors import Refused
from combat.orders.names import matches, pick
from combat.words import plain
from commands.bases import CharacterCommand, CommonWord
from commands.item_words import carried_item, named, spare_of, tell_kept
from world import runtime
from world.display.things import about
from world.play import shops
from world.play.availability import must_be_out_of_combat, name_of, refuse_if
from world.play.coin_names import money
from world.play.spoils import things


class CmdShop(CharacterCommand):
    """
    See what is for sale here, and trade.

    shop
    buy ITEM: a number may come first.
    sell ITEM: to a shop that buys.
    sell all: but for one of each weapon, items for fights, and what you were lent or may need.
    sell all.ITEM: but for what you wield, were lent or may need.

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
        if verb == "sell" and (spare := spare_of(caller, args, "sell")):
            shops.sell(caller, spare)
            tell_kept(caller, args)
        elif verb == "sell":
            item, said = carried_item(caller, args)
            shops.sell(caller, {item: said or 1})
        elif verb == "buy" and args:
            prices = {item: price for shop in here.values() for item, price in shop.sells.items()}
            if args.lstrip("#").isdigit() and prices and not matches(args, prices):
                raise Refused(f"Name what you buy, as in: buy {plain(next(iter(prices)))}")
            item, said = named(args, prices, "item for sale")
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


class CmdValue(CommonWord):
    """
    Learn what a shop that buys would pay for something that you carry.

    value ITEM
    """

    key = "value"

    def run(self, args: str) -> None:
        item, count = carried_item(self.caller, args)
        refuse_if(shops.why_unsold(self.caller, item, count or 1))
        coin = money(runtime.current().worth(item) * (count or 1))
        self.msg(f"A shop that buys pays {coin} for {plain(things({item: count or 1}))}.")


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
            raise Refused("Nobody here teaches. 'stance' shows what you know.")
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
