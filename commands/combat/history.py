"""Rounds that have been fought: the log, replays, and the seed."""

from django.conf import settings
from msgspec import structs

from combat.live import audience, chapters, store
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.ignores import ignored_fighters, without_flavor
from combat.live.models import StoredFight
from combat.menu.names import pick, quoted
from combat.rules.dice import seal
from combat.rules.events import Account
from combat.rules.secrecy import witnessed
from combat.views import replay, story
from combat.words import counted, first_and_rest, fold, is_number
from commands.base import GameCommand
from commands.combat.preferences import DETAILS
from commands.combat.subcommand import Subcommand

LOG_ROUNDS, MOST_LOG_ROUNDS, LISTED = 2, 10, 10


def _number(text: str, example: str) -> int:
    if not is_number(text, 9):
        raise Refused(f"{quoted(text)} is not a number. Try '{example}'.")
    return int(text)


def _latest(command: GameCommand) -> Bout:
    """Their own fight, else the last that they were told of, else their last."""
    caller = command.caller
    if bout := store.bout_of(caller.id) or store.bouts.get(caller.ndb.last_round):
        return bout
    told = chapters.finished().filter(number=caller.ndb.last_round or 0).first()
    if row := told or chapters.finished(caller.id).first():
        return chapters.decode_bout(row)
    if bout := audience.followed(caller):
        return bout
    raise Refused("You are not in a fight, and have none to look back on.")


def _rounds(command: GameCommand, count: int) -> list[tuple[Account, str | None]]:
    bout = _latest(command)
    me = bout.who_is(command.caller.id)
    ignored = ignored_fighters(bout, command.caller.id)
    whole = [without_flavor(each, ignored) for each in chapters.last_rounds(bout, count)]
    if not whole:
        raise Refused("No round has been fought yet.")
    # One who joined late sees the rounds before as an onlooker did.
    viewers = [me if me in account.before.fighters else None for account in whole]
    return [(witnessed(account, who), who) for account, who in zip(whole, viewers, strict=True)]


def _log(command: GameCommand, args: str) -> None:
    count = _number(args, "combat log 3") if args else LOG_ROUNDS
    if not 1 <= count <= MOST_LOG_ROUNDS:
        raise Refused(
            f"The log shows 1 to {MOST_LOG_ROUNDS} rounds. 'combat replay' has a whole fight."
        )
    for account, who in _rounds(command, count):
        command.reply(story.arithmetic(account, command.reader(who)))


def _last(command: GameCommand, args: str) -> None:
    account, who = _rounds(command, 1)[0]
    reader = command.reader(who)
    if args:
        reader = structs.replace(reader, detail=pick(args, DETAILS, "level of detail"))
    command.reply(story.tell(account, reader))


def _seed(command: GameCommand, args: str) -> None:
    bout = _latest(command)
    command.reply(f"Fight {bout.id}. Seed hash: {seal(bout.seed)}")
    command.reply(
        f"Seed: {bout.seed}" if bout.is_over else "The seed is shown when the fight ends."
    )


def _own_fight(command: GameCommand, text: str) -> StoredFight:
    mine = chapters.finished(command.caller.id)
    row: StoredFight | None = (
        mine.filter(number=_number(text, "combat replay list")) if text else mine
    ).first()
    if row is None:
        which = f"no finished fight {text}" if text else "no finished fight yet"
        raise Refused(f"You have {which}. 'combat replay list' shows yours.")
    return row


def _replay(command: GameCommand, args: str) -> None:
    caller = command.caller
    first, rest = first_and_rest(fold(args))
    if first == "list":
        rows = chapters.finished(caller.id).values_list("number", "title")[:LISTED]
        command.reply(
            "\n".join(f"Fight {n}: {title}." for n, title in rows)
            or "You have no finished fight yet."
        )
        return
    if first in ("next", "back"):
        number, at = caller.ndb.replaying or ("", 0)
        first, rest = str(number), str(max(1, at + (1 if first == "next" else -1)))
    bout = chapters.decode_bout(_own_fight(command, first))
    ignored = ignored_fighters(bout, caller.id)
    pages = replay.pages(
        without_flavor(each.account, ignored) if each.account else each.note
        for each in chapters.chapters(bout)
    )
    wanted = len(pages) if rest == "all" else _number(rest or "1", f"combat replay {bout.id} 2")
    if not 1 <= wanted <= len(pages):
        raise Refused(f"Fight {bout.id} has {counted(len(pages), 'round')}. Ask for one of those.")
    caller.ndb.replaying = bout.id, wanted
    reader = command.reader(bout.who_is(caller.id))
    if wanted == 1 or rest == "all":
        command.reply(f"Fight {bout.id}: {bout.title}.")
    for page in pages if rest == "all" else [pages[wanted - 1]]:
        command.reply(replay.page_text(replay.as_known(page, reader.who), reader))
    more = f"That was {wanted} of {len(pages)}. 'combat replay next' goes on."
    command.reply(story.ending(bout.fight, reader) if wanted == len(pages) else more)


def _share(command: GameCommand, args: str) -> None:
    words = fold(args).split()
    row = _own_fight(command, "".join(word for word in words if word != "off"))
    if "off" in words:
        chapters.unshare(row)
        command.reply(f"Fight {row.number} is no longer shared.")
    else:
        site = (
            settings.PUBLIC_URL
            or f"http://{settings.SERVER_HOSTNAME}:{settings.WEBSERVER_PORTS[0][0]}"
        )
        link = f"{site.rstrip('/')}/replay/{chapters.share(row)}/"
        command.reply(f"Anyone with this link can watch fight {row.number}: {link}")


SUBCOMMANDS = {
    "log": Subcommand("log [ROUNDS]", "the last rounds, from the dice to HP", _log),
    "last": Subcommand("last [brief, normal or full]", "the last round again", _last),
    "replay": Subcommand("replay [list, FIGHT [ROUND or all], next]", "a finished fight", _replay),
    "share": Subcommand("share [FIGHT] [off]", "a link to a replay, for anyone", _share),
    "seed": Subcommand("seed", "the hash of the dice's seed, and afterwards the seed", _seed),
}
