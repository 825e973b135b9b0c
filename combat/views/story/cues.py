"""The lines whose form never varies, in either view, so that players can hang sounds on them."""

from combat.rules.events import Transcript
from combat.rules.state import Fight
from combat.views.markup import paint
from combat.views.outcomes import beaten
from combat.views.reader import Reader
from combat.views.story.deeds import Deed
from combat.views.story.digest import Digest
from combat.views.story.exchanges import share_of
from combat.views.story.voice import Voice
from combat.words import capital, counted, listed, plain

_MOST_WINNERS_NAMED = 3
_DRAWS = {
    "nobody": "Nobody is left standing.",
    "truce": "Nobody lifts a hand, and the {fight} ends there.",
    "stalemate": "Neither side can land a blow, and the {fight} breaks off.",
    "called": "The {fight} is called off.",
}


def round_start(transcript: Transcript) -> str:
    return f"Round {transcript.before.round}."


def loss(lost: int, spar: bool) -> tuple[str, str]:
    """The verb and the amount."""
    return ("take", counted(lost, "touch", "touches")) if spar else ("lose", f"{lost} HP")


def you_are_hit(digest: Digest, who: str) -> str:
    reckoned = digest.reckonings.get(who)
    if not reckoned or not reckoned.lost:
        return ""
    verb, amount = loss(reckoned.lost, digest.transcript.before.spar)
    hit = reckoned.raw > reckoned.hazards or any(victim == who for _, victim in digest.crushed)
    return f"You are {'hit' if hit else 'hurt'} and {verb} {amount}."


def you_hit(digest: Digest, voice: Voice, who: str) -> dict[str, str]:
    """By victim. The loss is the round's whole one, which others may have had a hand in."""
    lines = {}
    for victim, reckoned in digest.reckonings.items():
        had_a_hand = share_of(reckoned, who) or (who, victim) in digest.crushed
        if reckoned.lost and victim != who and had_a_hand:
            verb, amount = loss(reckoned.lost, digest.transcript.before.spar)
            lines[victim] = f"You hit {voice.name(victim)}, who {verb}s {amount}."
    return lines


def knock_out(voice: Voice, who: str, spar: bool) -> str:
    subject = "You are" if who == voice.reader.who else f"{capital(voice.name(who))} is"
    return f"{subject} {beaten(spar)}."


def beware(voice: Voice, windup: Deed) -> str:
    """For one who ends the round on its hexes."""
    name = plain(str(windup.values["name"]))
    return f"Beware: {capital(voice.name(windup.a))} winds up {name} at you."


def _verdict(fight: Fight, reader: Reader, winner: str, word: str) -> tuple[str, str, str]:
    """Its colour's role, its cue and its sentence."""
    me = fight.fighters.get(reader.who or "")
    side = [fighter for fighter in fight.fighters.values() if fighter.side == winner]
    if me and me.side == winner:
        return (
            "good",
            "Victory.",
            f"{'You win' if len(side) == 1 else 'Your side wins'} the {word}.",
        )
    names = [plain(fighter.name) for fighter in side]
    if len(names) > _MOST_WINNERS_NAMED:
        names[1:] = [f"{len(names) - 1} allies"]
    won = capital(f"{listed(names) or 'the other side'} {'wins' if len(side) < 2 else 'win'}")
    if me is None:
        return "title", f"The {word} is over.", f"{won}."
    if me.state == "fled" and not fight.fell_out(me):
        return "warning", "Escape.", "You live to fight another day."
    return "enemy", "Defeat.", f"{won} the {word}."


def ending(fight: Fight, reader: Reader) -> str:
    """How the fight ended for this reader, in one line; empty while it goes on."""
    if fight.outcome is None:
        return ""
    word = "spar" if fight.spar else "fight"
    if fight.outcome.termination == "victory":
        role, cue, sentence = _verdict(fight, reader, fight.outcome.winner, word)
    else:
        role, cue = "warning", "Draw." if reader.who else f"The {word} is over."
        sentence = _DRAWS[fight.outcome.termination].format(fight=word)
    return f"{paint(reader, cue, role)} {sentence}"
