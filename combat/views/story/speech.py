"""A round for the ear: your own outcome, then what threatens you, then the rest."""

from dataclasses import dataclass

from combat.board.grid import distance
from combat.orders.compass import direction
from combat.respelling import as_typed
from combat.rules.effects import Position
from combat.rules.events import UNSEEN, Transcript
from combat.rules.state import Fighter
from combat.views.markup import voiced
from combat.views.places import whereabouts
from combat.views.pronunciation import say_hp, say_number
from combat.views.reader import Reader
from combat.views.story import cues
from combat.views.story.crowd import chosen, circle, head_count, summed_up
from combat.views.story.deeds import FINAL, GRAVE, MINOR, NOTABLE, SURE, Deed
from combat.views.story.digest import Digest
from combat.views.story.speech_phrases import BONUSES, FACTS
from combat.views.story.stealth_deeds import idle_guards, is_quiet
from combat.views.story.tidings import tidings
from combat.views.story.verdict import ending
from combat.views.story.voice import Voice, lookup
from combat.words import capital

# Brief may take this many words for a duel, so many more for each fighter, and no more than this.
DUEL_WORDS, WORDS_EACH, MOST_WORDS = 30, 7, 80

_OTHERS = {"brief": 8, "normal": 10, "full": 400}  # deeds that do not concern the reader
_ENEMIES = {"brief": 2, "normal": 3, "full": 8}  # the nearest, whose places are said
_SMALL_FIGHT = 10  # fighters
_MOVES = ("step", "move")
_GUESSES = ("footwork", "balk", "whiff", "release", "spoilt")

# The order in which lines are said.
OUTCOME, DONE, THREAT, REST, BUILDERS, NUMBERS = range(6)
# How badly the listener needs a line, above any deed's weight but `SURE`.
URGENT, VITAL = FINAL + 1, FINAL + 3
_SURE_PARTS = {
    **{"told": BUILDERS, "notice": OUTCOME, "arrive": THREAT, "wound": REST, "calm": REST},
    # After the throw that it came of, and before the fall that comes of it.
    **dict.fromkeys(("notice.suspicious.toss", "notice.suspicious.lamp", "scene"), DONE),
}
_OWN_NEEDS: dict[str, float] = {
    **dict.fromkeys(("afflicted", "down", "halt", "short", "act.helpless"), URGENT),
    **dict.fromkeys(("balk", "spoilt"), URGENT),
    **dict.fromkeys(("blow", "miss", "unmet", "leap", "withdraw", *_MOVES), FINAL),
    **dict.fromkeys(("footwork", "windup", "toss"), FINAL),
    **dict.fromkeys(("whiff", "release"), FINAL + 0.5),
    "miss.rest": 0,
}


@dataclass(slots=True, eq=False)
class _Line:
    part: int
    need: float
    text: str
    flavor: str = ""  # follows the text, and is not counted


class Speaker:
    def __init__(self, transcript: Transcript, reader: Reader) -> None:
        self.transcript, self.reader, self.spar = transcript, reader, transcript.before.spar
        self.digest, self.voice = Digest(transcript), Voice(transcript, reader)
        self.me = transcript.after.fighters.get(reader.who or "")
        self.brief = reader.detail == "brief"
        self.small = len(transcript.cast) <= _SMALL_FIGHT
        self.duel = len(transcript.cast) <= 2
        self.quiet = is_quiet(transcript)
        self.lines: list[_Line] = []
        self.taken_down = {d.b: d.a for d in self.digest.deeds if d.kind == "takedown"}  # by whom
        self.placed: set[str] = set()  # whose place and HP have been said
        self.hit = cues.you_hit(self.digest, self.voice, self.me.id) if self.me else {}

    def say(self, part: int, need: float, text: str, flavor: str = "") -> None:
        self.lines.append(_Line(part, need, text, flavor))

    def _fact(self, deed: Deed) -> str:
        if deed.kind == "told":
            return self.voice.quoted(deed)
        if deed.key.startswith("gone.out"):
            return cues.knock_out(self.digest, self.voice, deed.a)
        if deed.kind == "windup" and self.reader.who in deed.under:
            return cues.beware(self.voice, deed)
        # With no map to glance at, the listener must be told where their own shove has left them.
        own = deed.key == "push.follow" and deed.a == self.reader.who
        key = f"{deed.key}.own" if own else deed.key
        if deed.key == "harm.ability" and deed.b == UNSEEN:
            key += ".unseen"
        template = deed.wording.speech if deed.wording else lookup(FACTS, key)
        engaged = deed.contact
        self.voice.fill(deed)
        if deed.kind == "footwork" and deed.a in self.placed:
            template = template.removesuffix(" to {at}").removesuffix(",")
        elif engaged and engaged.form and deed.key.startswith("blow.stopped"):
            template = template.replace("attack", "{name}")
        elif engaged and engaged.form:
            template = lookup(FACTS, f"form.{deed.values['motion']}")
        elif engaged and not self.brief:
            weapon = f"the {engaged.weapon}"
            if "stopped" in deed.key and engaged.ability:
                template = template.replace("attack", "{means}")
            elif "stopped" not in deed.key and (engaged.ability or engaged.weapon):
                template += " with {means}"
            deed.values["means"] = engaged.ability or weapon
        return self.voice.line(template, deed.a, deed.b, **deed.values)

    def _bonus(self, deed: Deed, position: Position) -> str:
        kind = "armour bonus" if deed.kind == "braced" else "bonus"
        return self.voice.line(f"{{a.p}} {kind}: {BONUSES[position]}", deed.a, deed.b)

    def outcome(self, me: Fighter) -> None:
        hit = cues.you_are_hit(self.digest, me.id)
        if me.id not in self.digest.rolls:
            self.say(OUTCOME, VITAL, "You are out of the fight.")
            return
        if not self.quiet:
            unhurt = "You take no touch." if self.spar else "You lose no HP."
            self.say(OUTCOME, VITAL, hit or unhurt)
        for deed in self.digest.deeds:
            if deed.a == me.id and deed.kind in ("gone", "caught"):
                self.say(OUTCOME, VITAL, self._fact(deed))
        # The next round's heading gives HP and qi in any case.
        if me.is_fighting and (hit or (self.reader.detail == "full" and not self.quiet)):
            health = capital(say_hp(me.hp, me.max_hp, self.spar))
            self.say(OUTCOME, VITAL, f"{health}.")
        for text in self.hit.values():
            self.say(OUTCOME, URGENT + 1, text)
        if notice := cues.notice(self.transcript, me.id):
            self.say(OUTCOME, SURE, notice)

    def threats(self, me: Fighter) -> None:
        after, voice = self.transcript.after, self.voice
        if after.field.kind(me.at) in after.book.harmful:
            self.say(THREAT, URGENT + 1.5, f"Danger here: {after.kind_word(me.at)}.")
        foes = (foe for foe in after.enemies(me) if not foe.is_thing)
        enemies = sorted(foes, key=lambda foe: (distance(me.at, foe.at), foe.number))
        for rank, foe in enumerate(enemies[: _ENEMIES[self.reader.detail]]):
            self.placed.add(foe.id)
            text = (
                f"{capital(voice.name(foe.id))}, {voiced(self.reader, whereabouts(me.at, foe.at))}"
            )
            if foe.watch and foe.is_unalarmed:
                text += ", suspicious" * (foe.watch.alert == "suspicious")
                text += f", facing {direction(foe.at, foe.at + foe.watch.facing)}"
            elif not self.brief:
                text += f", {say_hp(foe.hp, foe.max_hp, self.spar)}"
            self.say(THREAT, FINAL - 0.5 - rank, f"{text}.")
        if not enemies:
            self.say(THREAT, FINAL, "No enemy is in sight.")

    def _is_said(self, deed: Deed) -> bool:
        """Whether another line holds this deed, or the reader has only just ordered it."""
        terse = self.reader.detail != "full"
        if deed.kind in ("braced", "phase"):
            return True
        if deed.kind == "wound":
            return deed.group == [self.reader.who]
        if deed.key.startswith("act.wait"):
            return terse
        if deed.a != self.reader.who:
            if deed.key == "unmoved.clash" and deed.b == self.reader.who:
                own = (each for each in self.digest.deeds if each.a == deed.b)
                return any(each.key == deed.key for each in own)
            doer = self.transcript.after.fighters.get(deed.a)
            if doer and doer.state == "down" and deed.kind in (*_MOVES, "act", "stance"):
                return terse  # how they stood no longer matters
            return terse and deed.kind in (*_MOVES, "turn", "short") and deed.a in self.placed
        if deed.kind in ("act", "stance"):
            return terse and deed.key != "act.helpless"
        if deed.contact and deed.contact.form and not self.brief:
            return False  # the cue does not say what the form caught them doing
        return deed.kind in ("gone", "caught") or (deed.kind == "blow" and deed.b in self.hit)

    def _place_of(self, deed: Deed) -> tuple[int, float]:
        """In which part a deed is said, and how badly it is needed."""
        who, kind = self.reader.who, deed.kind
        if deed.weight == SURE:
            return lookup(_SURE_PARTS, deed.key) if self.me or kind == "told" else REST, SURE
        if who and (deed.a if kind == "takedown" else self.taken_down.get(deed.a)) == who:
            return OUTCOME, URGENT + 0.5
        if deed.a == who and kind == "braced":
            return THREAT, MINOR  # after the blow that it softened
        if deed.a == who:
            return DONE, _OWN_NEEDS.get(deed.key, _OWN_NEEDS.get(kind, deed.weight + 0.25))
        if kind == "gone" and deed.a in self.hit:
            return OUTCOME, URGENT + 0.5
        if not self.me or not (deed.concerns(who) or (self.duel and kind in _GUESSES)):
            return REST, deed.weight
        if kind == "windup" and who in deed.under:
            return THREAT, URGENT + 1.5
        if deed.key == "release" and who in deed.under:
            return DONE, URGENT
        if kind in _GUESSES or (deed.contact and deed.contact.form):
            # With the listener's own deeds, so that each step comes before what it decided.
            return DONE, FINAL + 0.25 if deed.weight >= NOTABLE else NOTABLE
        if kind in ("use", "item"):
            return DONE, deed.weight + 0.25  # ahead of what it does to the listener
        if kind == "push":
            return DONE, URGENT
        other = self.transcript.cast.get(deed.a)
        if kind == "resist" or (other and other.side == self.me.side):
            return DONE if kind not in _MOVES else REST, deed.weight
        # In a duel, whoever hit you can only be the other.
        known = self.duel and deed.key.startswith("blow.hurt")
        return THREAT, MINOR if known else deed.weight + 0.25

    def deeds(self) -> None:
        who, detail = self.reader.who, self.reader.detail
        told = chosen(self.digest, who, _OTHERS[detail])
        for deed in told:
            part, need = self._place_of(deed)
            worth_saying = not self.brief or need >= NOTABLE or part != REST or self.duel
            if worth_saying and not self._is_said(deed):
                self.say(part, need, self._fact(deed))
            if deed.position and (deed.concerns(who) or detail == "full"):
                self.say(part, MINOR, self._bonus(deed, deed.position))
        for text in summed_up(self.digest, self.voice, set(told)):
            self.say(REST, GRAVE + 0.5, text)
        near = circle(self.digest, who)
        for fighter, orders in self.digest.orders.items():
            if orders.flavor and (self.small or fighter in near or detail == "full"):
                owner = capital(self.voice.name(fighter)) + ("r" if fighter == who else "'s")
                need = URGENT if self.duel else FINAL if fighter in near else NOTABLE
                self.say(REST, need, f"{owner} flavor:", as_typed(orders.flavor))

    def lingering(self, me: Fighter) -> None:
        """Conditions from earlier rounds, which no deed of this one brings up."""
        gained = [d.key for d in self.digest.deeds if d.kind == "afflicted" and d.a == me.id]
        for name in me.conditions:
            if f"afflicted.{name}" not in gained and name != "prone":
                self.say(
                    THREAT, MINOR, self.voice.line(lookup(FACTS, f"still.{name}"), me.id, name=name)
                )

    def _rolls(self, who: str) -> None:
        digest, line = self.digest, self.voice.line
        self.say(NUMBERS, 0, line("{a} rolled {n}", who, n=say_number(digest.rolls[who].total)))
        if self.reader.detail != "full":
            return
        if engaged := digest.contacts.get(who):
            self.say(NUMBERS, 0, line("{a.p} attack was {n}", who, n=engaged.value))
        if reckoned := digest.reckonings.get(who):
            self.say(NUMBERS, 0, line("{a} took {n} raw damage", who, n=reckoned.raw))

    def numbers(self, me: Fighter) -> None:
        digest, full = self.digest, self.reader.detail == "full"
        near = set(self.transcript.cast) if self.small else circle(digest, me.id)
        for who, lost in digest.losses.items():
            other = self.transcript.after.fighters.get(who)
            wanted = who in near and who != me.id and who not in self.placed and lost
            if other and wanted and other.is_fighting:
                health = say_hp(other.hp, other.max_hp, self.spar)
                self.say(NUMBERS, 0, f"{capital(self.voice.name(who))}, {health}.")
        near -= idle_guards(self.transcript)
        for who in sorted(digest.rolls, key=lambda who: who != me.id):
            if who == me.id or (full and who in near):
                self._rolls(who)
        if me.is_fighting and full:
            self.say(NUMBERS, 0, f"You have {me.qi:g} qi.")

    def _fitting(self) -> list[_Line]:
        """The lines most needed that fit in brief's words, which the ending shares.

        What is `SURE` is said besides, so that it crowds out no blow.
        """
        words = min(MOST_WORDS, DUEL_WORDS + WORDS_EACH * max(0, len(self.transcript.cast) - 2))
        words -= len(ending(self.transcript.after, self.reader).split())
        kept = set()
        for line in sorted(self.lines, key=lambda line: -line.need):
            if line.need == SURE:
                kept.add(line)
            elif (length := len(line.text.split())) <= words:
                words -= length
                kept.add(line)
        return [line for line in self.lines if line in kept]

    def note(self, *, stakes: bool) -> str:
        """All that happened, in its order: for what is done between rounds."""
        facts = []
        for deed in self.digest.deeds:
            self.voice.begin()  # so that each line stands alone
            facts += [] if deed.kind == "phase" else [self._fact(deed)]
        news = (
            each for each in tidings(self.transcript, self.voice) if stakes or not each.is_stake
        )
        return "\n".join([*facts, *(each.text for each in news)])

    def text(self) -> str:
        self.say(OUTCOME, VITAL + 1, cues.round_start(self.transcript))
        me = self.me
        if me:
            self.outcome(me)
            if me.is_fighting and not self.transcript.after.outcome:
                self.threats(me)
                self.lingering(me)
        placings = [line for line in self.lines if line.part == THREAT]
        self.deeds()
        for tiding in tidings(self.transcript, self.voice):
            part = OUTCOME if tiding.is_urgent else THREAT
            self.say(part if me else REST, SURE, tiding.text)
        if me and len(self.transcript.cast) > 6 and not self.quiet:
            self.say(REST, NOTABLE, head_count(self.digest, me.id))
        if me and not self.brief and not self.quiet:
            self.numbers(me)
        lines = self._fitting() if self.brief else self.lines
        lines.sort(key=lambda line: (line.part, line in placings))
        return "\n".join(f"{line.text} {line.flavor}".rstrip() for line in lines)
