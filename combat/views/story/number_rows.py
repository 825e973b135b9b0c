"""The numbers under the story, one short row to a fighter."""

from collections.abc import Collection

from combat.rules import events as ev
from combat.rules.state import Fighter
from combat.views.markup import columns, flowed, padded, room
from combat.views.outcomes import outcome
from combat.views.pronunciation import say_hp
from combat.views.story.digest import Digest
from combat.views.story.stealth_deeds import idle_guards
from combat.views.story.voice import Voice
from combat.words import capital, plain

_WIDEST_NAME = 18


def _roll(rolled: ev.Rolled | None, faces: bool) -> str:
    if rolled is None:
        return ""
    terms = "".join(f"{amount:+}" for amount in rolled.terms.values())
    shown = f" ({'+'.join(map(str, rolled.faces))}{terms})" if faces else ""
    return f"roll {rolled.total}{shown}"


def _health(fighter: Fighter, healed: int, lost: int, spar: bool) -> str:
    """Healing comes first, as it does in the round."""
    changes = (-healed, lost) if spar else (healed, -lost)
    shown = ", ".join(f"{change:+}" for change in changes if change)
    score = say_hp(fighter.hp, fighter.max_hp, spar, spoken=False)
    return f"{score} ({shown})" if shown else score


def _row(digest: Digest, voice: Voice, fighter: Fighter) -> list[str]:
    detail, who = voice.reader.detail, fighter.id
    reckoned, engaged = digest.reckonings.get(who), digest.contacts.get(who)
    transcript = digest.transcript
    healed = sum(e.hp for e in transcript.events if isinstance(e, ev.Healed) and e.who == who)
    attack = f"attack {engaged.value}" if engaged else ""
    if any(deed.kind == "whiff" and deed.a == who for deed in digest.deeds):
        attack = "missed"
    states = list(fighter.conditions)
    if fighter.windup and not transcript.after.outcome:
        states.append("winding up")
    return [
        capital(voice.name(who)),
        _roll(None if who in idle_guards(transcript) else digest.rolls.get(who), detail == "full"),
        attack if detail != "brief" else "",
        f"took {reckoned.raw} raw" if reckoned else "",
        _health(fighter, healed, digest.losses[who], transcript.before.spar),
        outcome(transcript.after, fighter) or ("" if fighter.is_thing else f"qi {fighter.qi:g}"),
        plain(", ".join(states)) if fighter.is_fighting else "",
    ]


def _laid_out(row: list[str], widths: list[int], width: int) -> list[str]:
    """In its columns if they fit. What is left over goes on a line below."""
    *cells, conditions = row
    aligned = [padded(cell, each) for cell, each in zip(cells, widths, strict=False) if each]
    if columns("  ".join(["", *aligned]).rstrip()) > width:
        aligned = [cell for cell in cells if cell]
    lines = flowed([f"  {aligned[0]}", *aligned[1:]], width, "  ", "    ")
    if conditions:
        first, *rest = conditions.split(" ")
        lines += flowed([lines.pop(), first], width, "  ", "    ")
        lines += flowed([lines.pop(), *rest], width, " ", "    ")
    return [line.rstrip() for line in lines if line.strip()]


def tally(digest: Digest, voice: Voice, shown: Collection[str]) -> list[str]:
    """The reader first. Whoever left the fight in an earlier round has no row.

    Nor has a thing or an unalarmed guard, unless something touched them.
    """
    transcript, me = digest.transcript, voice.reader.who
    # One who came out of the dark rolled unseen.
    took_part = digest.rolls.keys() | digest.losses.keys()
    marks = (e for e in transcript.events if isinstance(e, ev.Healed | ev.Afflicted))
    untouched = (digest.things | idle_guards(transcript)) - {
        *digest.losses,
        *(e.who for e in marks),
    }
    fighters = [
        fighter
        for fighter in transcript.after.fighters.values()
        if fighter.id in shown
        and fighter.id not in untouched
        and (fighter.is_fighting or fighter.id in took_part)
    ]
    fighters.sort(key=lambda fighter: (fighter.id != me, fighter.number))
    rows = [_row(digest, voice, fighter) for fighter in fighters]
    widths = [min(_WIDEST_NAME, max(map(columns, cells))) for cells in zip(*rows, strict=True)]
    return [line for row in rows for line in _laid_out(row, widths, room(voice.reader))]
