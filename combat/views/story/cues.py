"""The lines whose form never varies, in either view, so that players can hang sounds on them."""

from combat.rules.events import Transcript
from combat.views.outcomes import beaten
from combat.views.story.deeds import Deed
from combat.views.story.digest import Digest
from combat.views.story.exchanges import loss, share_of
from combat.views.story.stealth_deeds import was_noticed
from combat.views.story.voice import Voice
from combat.words import capital, plain

NOTICED = "You are noticed."


def round_start(transcript: Transcript) -> str:
    return f"Round {transcript.before.round}."


def you_are_hit(digest: Digest, who: str) -> str:
    reckoned = digest.reckonings.get(who)
    if not digest.losses[who]:
        return ""
    verb, amount = loss(digest.losses[who], digest.transcript.before.spar)
    struck = reckoned and reckoned.lost and reckoned.raw > reckoned.hazards
    hit = struck or any(victim == who for _, victim in digest.crushed)
    return f"You are {'hit' if hit else 'hurt'} and {verb} {amount}."


def you_hit(digest: Digest, voice: Voice, who: str) -> dict[str, str]:
    """By victim. The loss is the round's whole one, which others may have had a hand in."""
    lines = {}
    for victim, reckoned in digest.reckonings.items():
        had_a_hand = share_of(reckoned, who) or (who, victim) in digest.crushed
        if reckoned.lost and victim != who and had_a_hand:
            verb, amount = loss(reckoned.lost, digest.transcript.before.spar)
            which = "which" if victim in digest.things else "who"
            lines[victim] = f"You hit {voice.name(victim)}, {which} {verb}s {amount}."
    return lines


def notice(transcript: Transcript, who: str | None) -> str:
    """Empty but for one who is sneaking."""
    if (me := transcript.after.fighters.get(who or "")) and me.state == "surrendered":
        return ""
    words = {True: NOTICED, False: "You go unnoticed.", None: ""}
    return words[was_noticed(transcript, who)]


def knock_out(digest: Digest, voice: Voice, who: str) -> str:
    subject = "You are" if who == voice.reader.who else f"{capital(voice.name(who))} is"
    return f"{subject} {beaten(digest.transcript.before.spar, thing=who in digest.things)}."


def beware(voice: Voice, windup: Deed) -> str:
    """For one who ends the round on its hexes."""
    name = plain(str(windup.values["name"]))
    return f"Beware: {capital(voice.name(windup.a))} winds up {name} at you."
