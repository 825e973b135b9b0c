"""What anybody may know of a player, for `who` and `finger`. It never says where they are."""

from functools import lru_cache

import evennia

from combat.live import clock, store
from combat.live.telling.ignores import ignores
from combat.respelling import as_typed
from combat.words import fold, listed, plain
from world.company import afk
from world.play import last_seen, talking, titles
from world.play.availability import name_of, why_away
from world.play.laid_low import how_down
from world.play.unseen import is_hidden_from, is_unseen, known_to
from world.protocols import Character, account_of, playing

IDLE_SECONDS = 300


@lru_cache(1)
def _by_name(connections: tuple[int, ...]) -> tuple[Character, ...]:
    """Each open chat dialog asks again and again, so it is kept until somebody comes or goes."""
    return tuple(sorted(playing(), key=lambda each: fold(each.key)))


def forget(**_: object) -> None:
    """As a connection takes up a character, or leaves one."""
    _by_name.cache_clear()


def online(looker: Character) -> list[Character]:
    return known_to(looker, [*_by_name(tuple(evennia.SESSION_HANDLER))])


def styled(character: Character) -> str:
    """As in `Mei, Keeper of the Bridge`."""
    return ", ".join(filter(None, (name_of(character), titles.borne_by(character.id))))


def _occupation(character: Character) -> str:
    bout = store.bout_of(character.id)
    if is_unseen(character):
        return "unseen"
    if bout and bout.is_nowhere:
        return f"in a {bout.terms.kind}"
    if bout:
        return "at a lesson" if bout.fight.lesson else "sparring" if bout.fight.spar else "fighting"
    if how := how_down(character):
        return how
    return "on an activity" if why_away(character) else ""


def _idleness(character: Character) -> str:
    typed = (each.cmd_last_visible for each in character.sessions.all())
    seconds = clock.now() - max([character.player_state.active_at, *typed])
    return f"idle {last_seen.roughly(seconds)}" if seconds >= IDLE_SECONDS else ""


def facts(character: Character) -> list[str]:
    """Of one who is connected."""
    away = "away" if afk.is_afk(character) else ""
    return [each for each in (_occupation(character), _idleness(character), away) if each]


def line(looker: Character, character: Character) -> str:
    known, words = ", ".join(facts(character)), afk.words_for(looker, character)
    return styled(character) + (known and f": {known}") + (f": {as_typed(words)}" if words else ".")


def _whether_here(looker: Character, character: Character) -> str:
    if character.sessions.count() and not is_hidden_from(looker, character):
        return f"{listed(['Online', *facts(character)])}."
    at = last_seen.moment(character)
    # One who has not been back since this was first noted. It would give away the unseen.
    if at is None and not is_unseen(character) and (account := account_of(character)):
        at = account.last_login and account.last_login.timestamp()
    return f"Last seen {last_seen.ago(clock.now() - at)}." if at else "Not seen lately."


def profile(looker: Character, character: Character) -> list[str]:
    is_here = not is_hidden_from(looker, character)
    description = "" if ignores(looker, character) else plain(character.db.desc or "")
    if description:
        talking.witness(looker, character.id, f"{name_of(character)}'s description: {description}")
    lines = [
        f"|h{styled(character)}.|n",
        _whether_here(looker, character),
        as_typed(afk.news_for(looker, character)) if is_here else "",
        description and f"Description: {as_typed(description)}",
    ]
    return [each for each in lines if each]
