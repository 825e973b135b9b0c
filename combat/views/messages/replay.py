"""A whole fight for the replay page, in the messages that a live fight is sent in."""

from msgspec import Struct, structs

from combat.rules.events import Account
from combat.rules.state import Fight
from combat.views.messages.fight import FightState, Map, explained_map, state_of
from combat.views.messages.rounds import Events, events_of
from combat.views.reader import Look, Reader


class Round(Struct, frozen=True):
    map: int  # which of the maps it began on
    before: FightState
    after: FightState
    told: Events


class Replay(Struct, frozen=True):
    maps: list[Map]
    last_map: int
    rounds: list[Round]


def hindsight(fight: Fight, who: str | None) -> Look:
    """Darkness hides nobody once a fight is over, but a style is still found out only by study."""
    fighters = {each: structs.replace(f, style="") for each, f in fight.fighters.items()}
    reader = Reader(who if who in fighters else None, colour=False)
    return Look(reader, structs.replace(fight, fighters=fighters))


def replay_of(accounts: list[Account], who: str | None) -> Replay:
    changes: list[Fight] = []

    def number(fight: Fight) -> int:
        if not changes or changes[-1].field != fight.field:
            changes.append(fight)
        return len(changes) - 1

    rounds = []
    for account in accounts:
        before, after = hindsight(account.before, who), hindsight(account.after, who)
        told = events_of(account, before.reader.who)
        rounds.append(Round(number(account.before), state_of(before), state_of(after), told))
    last = number(accounts[-1].after)
    return Replay([explained_map(fight) for fight in changes], last, rounds)
