"""Asking about the fight as it stands."""

from collections.abc import Callable
from functools import partial

from combat.live import orders, store
from combat.menu import numbers
from combat.views import cursor, menu
from combat.views.queries import QUERIES
from combat.views.spoken import say_hp
from commands.base import GameCommand
from commands.combat.subcommand import Subcommand, followed, look_at


def _ask(name: str, command: GameCommand, args: str) -> None:
    command.reply(QUERIES[name].answer(look_at(command, followed(command)), args))


def status(command: GameCommand, args: str) -> None:
    if store.bout_of(command.caller.id):
        _ask("status", command, args)
        return
    sheet = command.caller.sheet
    hp = (
        say_hp(sheet.hp, sheet.max_hp, False)
        if command.reader().spoken
        else f"HP {sheet.hp}/{sheet.max_hp}"
    )
    command.reply(f"You are not in a fight. {hp}.{' You are knocked out.' * sheet.is_down}")


def by_number(command: GameCommand, line: str, place: numbers.Place) -> None:
    caller = command.caller
    bout, who = orders.seat_of(caller)
    turn = numbers.follow(orders.as_seen(bout, who), who, bout.table.seats[who].orders, place, line)
    if turn.order:
        orders.give(caller, turn.order)
        return
    caller.ndb.menu_place = turn.place
    look = look_at(command, bout)
    command.reply(menu.page_text(look, turn.page) if turn.page else menu.hub_text(look))


def _cursor(command: GameCommand, args: str) -> None:
    command.caller.ndb.cursor, text, order = cursor.walk(look_at(command, followed(command)), args)
    if text:
        command.reply(text)
    if order:
        orders.give(command.caller, order)


_OWN: dict[str, Callable[[GameCommand, str], None]] = {
    "status": status,
    "menu": partial(by_number, place=()),
}

SUBCOMMANDS = {
    name: Subcommand(query.usage, query.about, _OWN.get(name, partial(_ask, name)))
    for name, query in QUERIES.items()
} | {"cursor": Subcommand(cursor.USAGE, cursor.ABOUT, _cursor)}
