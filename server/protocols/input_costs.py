"""What an account's input has cost the game and the other players, and how long it must wait."""

from collections import Counter

from django.conf import settings

from combat.live import store
from server.protocols.player_session import PlayerSession
from world.play.rate_limit import Allowance

# Seconds of work in one input that nobody would notice. Such inputs take turns, but never rest.
UNNOTICED = 0.01
# Unless so many wait that they would run without a gap, and slow each step of others' answers.
FLOOD = 50
# Work beyond that gets this share of the Server's time, after so many seconds of it at once.
SHARE, FIRST_WORK = 0.2, 0.5
# A worker gives it the same share, after so many seconds at once.
FIRST_WORKER_SECONDS = 3
# To send all of a large fight again. It is done after the input, and much of it by the Portal.
AFRESH_SECONDS = 0.03
# When several accounts are waiting, recent work puts one back by so many times its length.
SETBACK, HALF_LIFE = 30, 10
# Seconds of recent cheap inputs that put nobody back. Or at a busy moment whoever is in a fight,
# or in a browser, would wait until all the others had been served.
ORDINARY = 0.1
# Of recent work beyond UNNOTICED, as much as a round or a line to a whole channel takes. Past it
# all of it counts, so that a bystander passes even a long queue of costly senders.
ORDINARY_COSTLY = 0.05
# Seconds' worth of MAX_TEXT_RATE that may be sent at once.
FIRST_TEXT = 30
# A browser that stays signed in could otherwise come and go as fast as it can connect.
LOGINS_A_SECOND, FIRST_LOGINS = 2, 100


def seconds_charged(cpu: float, elapsed: float) -> float:
    """On a busy machine, costly work holds others up for longer than its CPU time.

    A cheap input is not blamed for the machine, nor any input for a jump of the clock.
    """
    return cpu if cpu <= UNNOTICED else min(max(cpu, elapsed), 10 * cpu)


class Costs:
    def __init__(self) -> None:
        self._work = Allowance(SHARE, FIRST_WORK)
        self._flood = Allowance(SHARE, UNNOTICED)
        self._text = Allowance(settings.MAX_TEXT_RATE, settings.MAX_TEXT_RATE * FIRST_TEXT)
        self.worker = Allowance(SHARE, FIRST_WORKER_SECONDS)
        self.logins = Allowance(LOGINS_A_SECOND, FIRST_LOGINS)
        self._recent = self._recent_costly = self._recent_at = 0.0

    def _fading(self, now: float) -> float:
        return float(0.5 ** (max(0.0, now - self._recent_at) / HALF_LIFE))

    def add(self, seconds: float, characters: int, now: float, waiting: int = 0) -> None:
        fading, self._recent_at = self._fading(now), now
        self._recent = self._recent * fading + seconds
        self._recent_costly = self._recent_costly * fading + max(0.0, seconds - UNNOTICED)
        self._work.spend(max(0.0, seconds - UNNOTICED), now)
        if waiting >= FLOOD:
            self._flood.spend(min(seconds, UNNOTICED), now)
        self._text.spend(min(characters, self._text.burst), now)

    def place(self, now: float) -> float:
        """The lowest goes first. It grows with the time, so that nobody is passed for ever."""
        fading = self._fading(now)
        costly = self._recent_costly * fading
        excess = max(self._recent * fading - ORDINARY, costly if costly > ORDINARY_COSTLY else 0)
        return now + SETBACK * excess

    def rest(self, now: float) -> float:
        """The seconds for which the next input waits, even if the Server has nothing else to do."""
        return max(self._work.wait(now), self._flood.wait(now), self._text.wait(now))

    def reason(self, now: float) -> str:
        if self._text.wait(now) > self._work.wait(now):
            return "Your commands are sending a lot of text to others"
        return "Your commands are taking a lot of the game's time"


class TextToOthers:
    """Counts the text that one input puts on other players' screens, by whatever way."""

    def __init__(self, sender: PlayerSession) -> None:
        self._account, self._character = sender.account, _character(sender)
        self._bout = store.seated_in(self._character)
        self._sent: Counter[PlayerSession] = Counter()

    def count(self, session: PlayerSession, text: str) -> None:
        if session.puppet and session.account is not self._account:
            self._sent[session] += len(text)

    def most(self) -> int:
        """The most that any one of them got: a crowd is not the sender's doing."""
        if not self._sent:
            return 0
        fellows = self._fellow_fighters()
        others = (size for each, size in self._sent.items() if _character(each) not in fellows)
        return max(others, default=0)

    def _fellow_fighters(self) -> set[int]:
        """If it began a fight or fought a round: they set that pace as much as the sender does."""
        before, after = self._bout, store.seated_in(self._character)
        if before and after and before.fight.round == after.fight.round:
            return set()
        bout = before or after
        if bout is None:
            return set()
        return {bout.bodies[each.id] for each in bout.players if each.is_fighting}


def _character(session: PlayerSession) -> int:
    return session.puppet.id if session.puppet else 0
