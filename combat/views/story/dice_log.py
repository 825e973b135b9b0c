"""Every step from the dice to HP, fighter by fighter: enough to settle an argument."""

from collections.abc import Iterable, Mapping

from combat.board.grid import Hex
from combat.orders.phrases import described
from combat.rules import events as ev
from combat.rules.damage import THRESHOLDS
from combat.rules.events import Transcript
from combat.rules.orders import FOOTWORK
from combat.views.markup import paint, voiced
from combat.views.outcomes import ESCAPED, FELL, beaten
from combat.views.pronunciation import say_hp, say_number
from combat.views.reader import Reader
from combat.views.story.exchanges import full_cost, is_capped, loss
from combat.views.story.stealth_deeds import idle_guards
from combat.views.story.sums import signs, term_name
from combat.views.story.voice import Voice
from combat.words import capital, counted, listed, plain

_CLUES: dict[ev.Clue, str] = {
    "sight": "somebody at",
    "body": "a body at",
    "steps": "steps at",
    "door": "a door at",
    "toss": "a pebble at",
    "lamp": "a lamp put out at",
    "fighting": "fighting at",
    "blow": "an attack from",
}
_SPOILT = {"moved": "no longer on the same hex", "held": "helpless or silenced"}
_LOST = {"range": "out of range", "sight": "out of sight", "gone": "out of the fight"}


class _Accountant:
    def __init__(self, transcript: Transcript, reader: Reader) -> None:
        self.transcript, self.reader, self.spoken = transcript, reader, reader.spoken
        self.voice = Voice(transcript, reader)
        self.things = {each.id for each in transcript.after.fighters.values() if each.is_thing}
        self.idle = idle_guards(transcript)
        self.plus, self.minus, _ = signs(spoken=reader.spoken)
        self.equals = ", makes" if reader.spoken else " ="

    def _sum(self, terms: Iterable[tuple[str, int]], total: int | None = None) -> str:
        """`total` is the engine's, where it may have held the sum at 0."""
        parts: list[str] = []
        plain_sum = 0
        for cause, amount in terms:
            if amount or not parts:
                sign = self.minus if amount < 0 else self.plus if parts else ""
                one = abs(amount) == 1 and cause in ("wounds", "companions")
                word = cause[:-1] if one else term_name(self.transcript.before.book, cause)
                parts.append(f"{sign} {abs(amount)} {word}".strip())
                plain_sum += amount
        text = (", " if self.spoken else " ").join(parts)
        if len(parts) > 1:
            text += f"{self.equals} {say_number(plain_sum) if self.spoken else plain_sum}"
        return text if total in (None, plain_sum) else f"{text}, counted as {total}"

    def _faces(self, faces: Iterable[int]) -> str:
        return listed([str(face) for face in faces])

    def _hexes(self, area: Iterable[Hex]) -> str:
        return listed([self.voice.hex(at) for at in sorted(area)])

    def _when(self, event: ev.BaseEvent) -> str:
        return "at the end" if event.segment == ev.END else f"in segment {event.segment}"

    def _rolled(self, event: ev.Rolled) -> list[str]:
        dice = self._sum([*(("", face) for face in event.faces), *event.terms.items()], event.total)
        lines = [f"Main roll: {dice}"]
        if event.rerolled:
            lines.append(f"Rolled again in place of: {self._faces(event.rerolled)}")
        for use, faces in (("Attack", event.attack_qi), ("Defence", event.defence_qi)):
            if faces:
                lines.append(f"{use} qi dice: {self._sum(('', face) for face in faces)}")
        return lines

    def _reckoned(self, event: ev.Reckoned) -> list[str]:
        lines = [
            f"From {self.voice.name(figure.by)}: "
            + self._sum([("landed", figure.blows), *figure.terms.items()], figure.total)
            for figure in event.figures
        ]
        through = event.raw - event.hazards
        if len(event.figures) > 1 or event.defences:
            shares = [("", figure.total) for figure in event.figures]
            defences = [(cause, -amount) for cause, amount in event.defences.items()]
            lines.append(f"Through the defences: {self._sum(shares + defences, through)}")
        sources = [("from blows", through)] if event.figures else []
        sources.append(("unreduced", event.hazards))
        lines.append(f"Raw damage: {self._sum(sources, event.raw)}")
        cost = loss(event.lost, self.transcript.before.spar)[1]
        if not event.raw:
            return [*lines, "Cost: nothing"]
        weighed = [("raw", event.raw), ("wounds", event.wounds), ("companions", -event.companions)]
        last = ", all that was left" if event.hp == 0 else ""
        if is_capped(event):
            last = f", and not {full_cost(event)}, since no blow skips a phase"
        return [*lines, f"On the table: {self._sum(weighed)}, which costs {cost}{last}"]

    def _blows(self, events: list[ev.Event]) -> list[str]:
        """Those that landed, by whom they landed on."""
        landed: dict[str, list[ev.Struck]] = {}
        for event in events:
            if isinstance(event, ev.Struck):
                landed.setdefault(event.target, []).append(event)
        return [
            f"Landed on {self.voice.name(target)}: {self._faces(b.carries for b in blows)}, "
            f"in {'segments' if len(blows) > 1 else 'segment'} "
            f"{self._faces(b.segment for b in blows)}"
            for target, blows in landed.items()
        ]

    def _steps(self, events: list[ev.Event]) -> list[str]:
        steps = [event for event in events if isinstance(event, ev.Stepped)]
        if not steps:
            return []
        path = ", ".join(self.voice.hex(step.to) for step in steps)
        points = counted(sum(step.cost for step in steps), "point")
        line = f"Moved from {self.voice.hex(steps[0].origin)}: {path}, for {points}"
        # Whether one step came before a form or after it is what an argument would be about.
        return [f"{line}, {self._when(steps[0])}" if len(steps) == 1 else line]

    def _lines(self, event: ev.Event) -> list[str]:
        name, when = self.voice.name, self._when(event)
        match event:
            case ev.Rolled():
                return self._rolled(event)
            case ev.Reckoned():
                return self._reckoned(event)
            case ev.Engaged():
                value = self._sum(event.terms.items(), event.value)
                blows = counted(event.blows, "blow")
                return [f"Attack on {name(event.target)}: {value}, in {blows}, contact {when}"]
            case ev.Swung():
                where = f" on {self._hexes(event.area)}" if event.area else ""
                missed = "" if event.hit else ", and caught nobody"
                return [f"{capital(plain(event.name))} fell{where} {when}{missed}"]
            case ev.WoundUp():
                return [f"Wound up {plain(event.name)}, to fall on {self._hexes(event.area)}"]
            case ev.Used(windup=True):
                return [f"{capital(plain(event.name))} fell on {self._hexes(event.area)} {when}"]
            case ev.Fizzled() if event.cause in _SPOILT:
                return [f"{capital(plain(event.name))} was spoilt {when}: {_SPOILT[event.cause]}"]
            case ev.Missed():
                return [f"No blow {when}: {name(event.target)} {_LOST[event.cause]}"]
            case ev.Redirected():
                return [f"Took the blows of {name(event.by)} for {name(event.target)} {when}"]
            case ev.Harmed():
                cause = self.transcript.before.book.hazard(event.cause).name or plain(event.cause)
                return [f"Unreduced: {event.raw} from {cause} {when}"]
            case ev.Pushed():
                return [f"Moved {name(event.target)} to {self.voice.hex(event.to)} {when}"]
            case ev.Healed():
                return [f"Healed by {event.hp} {when}"]
            case ev.KnockedOut():
                down = beaten(self.transcript.before.spar, thing=event.who in self.things)
                return [f"{capital(down)} {when}"]
            case ev.Fell(below=True):
                return [f"{capital(FELL)} {when}"]
            case ev.Fled():
                odds = f"{event.chance * 100:.0f}{' percent' if self.spoken else '%'}"
                return [f"Flight: a chance of {odds}, {ESCAPED if event.escaped else 'missed'}"]
            case ev.QiChanged():
                sign = self.minus if event.change < 0 else self.plus
                change = f"{sign} {abs(event.change):g} {plain(event.cause)}"
                return [f"Qi: {event.qi - event.change:g} {change}{self.equals} {event.qi:g}"]
            case ev.Degraded():
                return [f"Maximum HP drops to {event.max_hp}"]
        return [line] if (line := self._set_piece(event)) else []

    def _set_piece(self, event: ev.Event) -> str:
        when = self._when(event)
        match event:
            case ev.Wounded():
                return f"With no roll: {loss(event.lost, self.transcript.before.spar)[1]} {when}"
            case ev.Removed():
                return f"Taken out of the fight {when}"
            case ev.Ousted():
                return f"Off the platform at {self.voice.hex(event.at)} {when}"
            case ev.PhaseBegan():
                return f"Phase {event.number} began {when}: earlier wounds no longer count"
            case ev.Arrived():
                return f"Arrived at {self.voice.hex(event.at)} {when}"
            case ev.TakenDown():
                return f"Took {self.voice.name(event.target)} down {when}, with no roll"
            case ev.Tossed():
                return f"Threw a pebble to {self.voice.hex(event.at)} {when}"
            case ev.Noticed():
                clue = f"{_CLUES[event.clue]} {self.voice.hex(event.at)}"
                return f"{capital(event.alert)} {when}: {clue}"
            case ev.Calmed():
                return f"Unaware again {when}"
        return ""

    def _heading(self, who: str, events: list[ev.Event]) -> str:
        orders = next((event.orders for event in events if isinstance(event, ev.Declared)), None)
        slots: Mapping[str, str] = described(self.transcript.before, orders) if orders else {}
        shown = ["action", "tactic"]
        if orders and orders.move and orders.move.kind in FOOTWORK:
            shown.append("move")
        given = ", ".join(plain(text) for slot in shown if (text := slots.get(slot)))
        name = paint(self.voice.reader, capital(self.voice.name(who)), "title")
        return f"{name}: {voiced(self.reader, given)}" if given else name

    def block(self, who: str, events: list[ev.Event]) -> list[str]:
        if who in self.idle or who in self.things:
            # They choose nothing and no roll of theirs counts, so a walk alone is not worth a sum.
            events = [
                e for e in events if not isinstance(e, ev.Declared | ev.Rolled | ev.QiChanged)
            ]
            if all(isinstance(e, ev.Stepped | ev.Halted) for e in events):
                return []
        early = [e for e in events if isinstance(e, ev.Rolled)]
        attack = [e for e in events if isinstance(e, ev.Swung | ev.Engaged)]
        qi = [e for e in events if isinstance(e, ev.QiChanged)]
        rest = [e for e in events if e not in (*early, *attack, *qi)]
        lines = [line for event in early for line in self._lines(event)] + self._steps(events)
        lines += [line for event in attack for line in self._lines(event)] + self._blows(events)
        lines += [line for event in (*rest, *qi) for line in self._lines(event)]
        if not lines:
            return []
        if fighter := self.transcript.after.fighters.get(who):
            spar = self.transcript.before.spar
            lines.append(f"Now: {say_hp(fighter.hp, fighter.max_hp, spar, spoken=self.spoken)}")
        if self.spoken:
            return [f"{line}." for line in (self._heading(who, events), *lines)]
        return [self._heading(who, events), *(f"  {line}" for line in lines)]


def arithmetic(transcript: Transcript, reader: Reader) -> str:
    """The reader's own sums come first."""
    accountant = _Accountant(transcript, reader)
    by_fighter: dict[str, list[ev.Event]] = {
        who: [] for who in (reader.who or "", *transcript.cast)
    }
    for event in transcript.events:
        by_fighter.setdefault(event.who, []).append(event)
    lines = [f"The sums of round {transcript.before.round}."]
    for who, events in by_fighter.items():
        lines += accountant.block(who, events)
    if any(isinstance(event, ev.Reckoned) and event.raw for event in transcript.events):
        steps = ", ".join(f"{start} costs {cost}" for cost, start in enumerate(THRESHOLDS, 1))
        lines.append(f"The table: {steps}, and each full 100 costs 1 more.")
    return "\n".join(lines)
