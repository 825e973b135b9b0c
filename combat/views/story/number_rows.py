"""The numbers under the story: a row to a fighter, then what each attack came to."""

from collections.abc import Collection

from combat.rules import events as ev
from combat.rules.state import Fighter
from combat.views.markup import columns, flowed, padded, room
from combat.views.outcomes import outcome
from combat.views.pronunciation import say_hp
from combat.views.story.crowd import circle
from combat.views.story.digest import Digest
from combat.views.story.stealth_deeds import idle_guards
from combat.views.story.sums import attack_sum, damage_sum
from combat.views.story.voice import Voice
from combat.words import capital, plain

_WIDEST_NAME = 18
_INDENT = "    "


def _cells(digest: Digest, voice: Voice, fighter: Fighter) -> list[str]:
    after, spent = digest.transcript.after, digest.qi_spent.get(fighter.id)
    qi = f"qi {fighter.qi:g}" + (f" (spent {spent:g})" if spent else "")
    # The story does not tell how far another's maximum sank as they fell.
    was = digest.transcript.before.fighters.get(fighter.id, fighter)
    max_hp = fighter.max_hp if fighter.hp or fighter.id == voice.reader.who else was.max_hp
    return [
        capital(voice.name(fighter.id)),
        say_hp(fighter.hp, max_hp, after.spar, spoken=False),
        outcome(after, fighter) or ("" if fighter.is_thing else qi),
    ]


def _rest_of_row(digest: Digest, voice: Voice, fighter: Fighter) -> list[str]:
    """The roll and what it made, then the conditions."""
    transcript, who = digest.transcript, fighter.id
    parts = [] if who in idle_guards(transcript) else attack_sum(digest, voice, who)
    if voice.reader.detail == "brief":
        parts = parts[:1]
    elif parts and voice.reader.detail == "full":
        rolled = digest.rolls[who]
        terms = "".join(f"{amount:+}" for amount in rolled.terms.values())
        parts[0] += f" ({'+'.join(map(str, rolled.faces))}{terms})"
    states = ["missed"] * any(
        deed.kind == "whiff" and deed.a == who for deed in digest.history[who]
    )
    if fighter.is_fighting:
        states += fighter.conditions
        states += ["winding up"] * bool(fighter.windup and not transcript.after.outcome)
    for state in states:
        parts[-1:] = [*(f"{last}," for last in parts[-1:]), plain(state)]
    return parts


def _laid_out(cells: list[str], rest: list[str], widths: list[int], width: int) -> list[str]:
    """In its columns if they fit. What is left over goes on a line below."""
    aligned = [padded(cell, each) for cell, each in zip(cells, widths, strict=True) if each]
    if columns("  ".join(["", *aligned]).rstrip()) > width:
        aligned = [cell for cell in cells if cell]
    lines = flowed([f"  {aligned[0]}", *aligned[1:], *rest[:1]], width, "  ", _INDENT)
    lines += flowed([lines.pop(), *rest[1:]], width, " ", _INDENT)
    return [line.rstrip() for line in lines if line.strip()]


def _rows(digest: Digest, voice: Voice, shown: Collection[str]) -> list[str]:
    """Whoever left the fight in an earlier round has none.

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
    rows = [_cells(digest, voice, fighter) for fighter in fighters]
    widths = [min(_WIDEST_NAME, max(map(columns, cells))) for cells in zip(*rows, strict=True)]
    return [
        line
        for fighter, cells in zip(fighters, rows, strict=True)
        for line in _laid_out(
            cells, _rest_of_row(digest, voice, fighter), widths, room(voice.reader)
        )
    ]


def _damage(digest: Digest, voice: Voice, shown: Collection[str]) -> list[str]:
    """On those who had to do with the reader, and at full detail on anybody."""
    me, detail = voice.reader.who, voice.reader.detail
    near = circle(digest, me) if len(digest.transcript.cast) > 2 else shown
    lines = []
    for who, reckoned in sorted(digest.reckonings.items(), key=lambda each: each[0] != me):
        if who in shown and (detail == "full" or (detail == "normal" and who in near)):
            parts = [f"  On {voice.name(who)}:", *damage_sum(digest, voice, reckoned)]
            lines += flowed(parts, room(voice.reader), " ", _INDENT)
    return lines


def tally(digest: Digest, voice: Voice, shown: Collection[str]) -> list[str]:
    """The reader first."""
    return _rows(digest, voice, shown) + _damage(digest, voice, shown)
