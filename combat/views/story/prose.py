"""A round for the eye: the story in the order that it happened, then the cues and the numbers."""

import re
from itertools import batched, groupby
from typing import NamedTuple

from combat.rules import events as ev
from combat.rules.book import UNARMED
from combat.rules.events import UNSEEN, Transcript
from combat.views.markup import flowed, paint, room, wrapped
from combat.views.reader import Reader
from combat.views.story import blow_phrases, cues, hints
from combat.views.story.crowd import chosen, circle, head_count, summed_up
from combat.views.story.deeds import MINOR, NOTABLE, SURE, TRIFLE, Deed
from combat.views.story.digest import Digest
from combat.views.story.exchanges import form_verb, verbs_of, weapon_of
from combat.views.story.number_rows import tally
from combat.views.story.prose_phrases import PHRASES
from combat.views.story.sentence_merging import joined
from combat.views.story.stealth_deeds import is_quiet
from combat.views.story.tidings import tidings
from combat.views.story.voice import Voice, lookup, stopped
from combat.words import capital

# For each detail: how many deeds of others are told, and the lightest that is.
_REACH = {"brief": (3, NOTABLE), "normal": (14, TRIFLE), "full": (400, TRIFLE)}
# The most fighters who all get a line of numbers, whether or not they met the reader.
_SMALL_FIGHT = {"brief": 2, "normal": 10, "full": 200}
_PARAGRAPH = 480  # characters, about

# The deeds that a fighter chooses to do, and that can carry their Flavor, the best first.
_CARRIERS = (
    "blow", "takedown", "whiff", "use", "windup", "item", "toss", "leap", "footwork", "move",
    "short", "step", "act", "stance", "present",
)  # fmt: skip


class _Sentence(NamedTuple):
    segment: int
    text: str
    is_builders: bool = False


def _bonus(deed: Deed) -> str:
    return blow_phrases.POSITION_LEAD_INS[deed.position] if deed.position else ""


class _Narrator:
    def __init__(self, digest: Digest, voice: Voice) -> None:
        self.digest, self.voice, self.transcript = digest, voice, digest.transcript
        self.dash = " - " if voice.reader.ascii else " — "
        self.last: Deed | None = None
        self.story: list[_Sentence] = []
        self.joinable = False  # the last sentence is a bare clause that "and" could carry on

    def _aside(self, flavor: str) -> str:
        return self.dash + paint(self.voice.reader, flavor, "ally")

    def _lead_in(self, engaged: ev.Engaged, flavor: str) -> str:
        terms = engaged.terms
        if flavor and "prone" not in terms and (toned := hints.lead_ins(flavor)):
            return self.voice.pick(toned, engaged.who)
        height = terms.get("height", 0)
        credited = {(deed.a, deed.position) for deed in self.digest.deeds}
        causes = {
            "prone": "prone" in terms,
            "qi": "qi" in terms,
            "above": height > 0 and (engaged.who, "above") not in credited,
            "below": height < 0,
        }
        cause = next((cause for cause, holds in causes.items() if holds), "")
        return self.voice.pick(blow_phrases.LEAD_INS[cause], engaged.who) if cause else ""

    def _opening(self, deed: Deed, flavor: str) -> str:
        voice, last, values = self.voice, self.last, deed.values
        engaged = deed.contact
        weapon = weapon_of(self.transcript, engaged)
        key: str = "bare" if weapon is UNARMED else weapon.kind
        verbs = verbs_of(self.transcript, deed.a, weapon)
        usual = {"bare": blow_phrases.BARE_VERBS, "bow": ("shoot",), "thrown": ("hurl",)}
        values["verb"] = voice.pick(verbs or usual.get(key, ("strike",)), deed.a)
        values["weapon"] = weapon.name
        values["missile"] = f"the {weapon.name}"
        if deed.a == UNSEEN or engaged is None:
            return voice.pick(blow_phrases.OPENINGS["unseen"], deed.b)
        if engaged.ability or engaged.form:
            values["name"] = engaged.ability or engaged.form
            # A kick or a jab, picked at random, might belie the form's name.
            usual_verb = values["verb"] if verbs else "strike"
            values["verb"] = form_verb(self.transcript, engaged) or usual_verb
            key = f"form.{values['motion']}" if engaged.form else "ability"
            if last and (last.kind, last.a, last.segment) == ("blow", deed.a, deed.segment):
                key = "area"
            return _bonus(deed) + voice.pick(lookup(blow_phrases.OPENINGS, key), deed.a)
        answers = last and last.kind == "blow" and (last.a, last.b) == (deed.b, deed.a)
        lead_in = _bonus(deed) or self._lead_in(engaged, flavor)
        arrives = last and last.key == "move.toward" and (last.a, last.b) == (deed.a, deed.b)
        if (answers or arrives) and not lead_in and not engaged.ranged:
            key = f"{'answer' if answers else 'arrival'}.{key}"
        openings = lookup(blow_phrases.OPENINGS, key)
        is_plain = lead_in or deed.b in self.digest.things  # nobody feints at a cart
        return lead_in + (openings[0] if is_plain else voice.pick(openings, deed.a))

    def _exchange(self, deed: Deed, flavor: str) -> str:
        voice, key = self.voice, deed.key
        if self.transcript.before.spar and deed.b not in self.digest.things:
            key = key.replace("blow.hurt", "spar.hurt")
        results = tuple(f", but {each}" for each in deed.own_prose) or blow_phrases.RESULTS[key]
        if aimed_at := flavor and hints.mark(flavor):
            results = tuple(each for each in results if "{mark}" in each) or results
        deed.values["mark"] = aimed_at or voice.pick(blow_phrases.MARKS, deed.b)
        opening = voice.clause(self._opening(deed, flavor), deed.a, deed.b, deed.values)
        result = voice.clause(voice.pick(results, deed.a), deed.a, deed.b, deed.values)
        if flavor:
            result = f"{self._aside(flavor)}{self.dash}{result.removeprefix(', ')}"
        return f"{capital(opening)}{result}."

    def _clause(self, deed: Deed, flavor: str) -> str:
        voice, last = self.voice, self.last
        key = f"{deed.key}.unseen" if deed.b == UNSEEN else deed.key
        template = voice.pick(deed.own_prose or lookup(PHRASES, key), deed.a)
        template = _bonus(deed) + template
        voice.fill(deed)
        bare = template.startswith("{a} [") and "," not in template and " and " not in template
        if (
            bare
            and self.joinable
            and last
            and last.a == deed.a
            and not (deed.group or deed.key == "gone.removed")  # no doing of their own
            and last.segment in (0, deed.segment)
        ):
            text = self.story.pop().text[:-1]
            text += voice.clause(" and" + template.removeprefix("{a}"), deed.a, deed.b, deed.values)
            bare = False
        else:
            voice.begin()
            text = capital(voice.clause(template, deed.a, deed.b, deed.values))
        self.joinable = bare and not flavor and deed.kind in _CARRIERS
        if not flavor:
            return stopped(text)
        return f"{text}{self._aside(flavor)}{stopped(flavor)[len(flavor) :]}"

    def tell(self, deed: Deed, flavor: str) -> None:
        if deed.kind == "blow":
            self.voice.begin()
            text, self.joinable = self._exchange(deed, flavor), False
        elif deed.kind == "told":
            self.voice.begin()  # no pronoun reaches back over them
            text, self.joinable = self.voice.quoted(deed), False
        else:
            text = self._clause(deed, flavor)
        self.story.append(_Sentence(deed.segment, text, deed.kind == "told"))
        self.last = deed


def _flavored(digest: Digest, told: list[Deed], everyone: bool, who: str | None) -> dict[Deed, str]:
    """Finds each Flavor a deed to ride on, adding one to `told` for a fighter who has none."""
    flavored = {}
    for fighter, orders in digest.orders.items():
        if not orders.flavor:
            continue
        own = [deed for deed in told if deed.a == fighter and deed.kind in _CARRIERS]
        if not own and (everyone or fighter == who):
            key = "present.moving" if digest.tracks.has_moved(fighter) else "present"
            own = [Deed(0, key, MINOR, fighter)]
            told.insert(0, own[0])
        if own:
            flavored[min(own, key=lambda deed: _CARRIERS.index(deed.kind))] = orders.flavor
    return flavored


def _story(digest: Digest, voice: Voice) -> list[_Sentence]:
    reader = voice.reader
    others, least = _REACH[reader.detail]
    told = chosen(digest, reader.who, others, least)
    if all(deed.weight == SURE for deed in told):
        told = chosen(digest, reader.who, others)
    rest = summed_up(digest, voice, set(told))
    flavored = _flavored(digest, told, len(voice.cast) <= _SMALL_FIGHT[reader.detail], reader.who)
    narrator = _Narrator(digest, voice)
    for deed in joined(told, flavored, voice):
        narrator.tell(deed, flavored.get(deed, ""))
    after = digest.transcript.after
    me = after.fighters.get(reader.who or "")
    # With something else to keep the fight going, there may be no enemy left to look for.
    is_hunt = not (after.outcome or after.open_objectives() or after.omens)
    if me and me.is_fighting and is_hunt and not after.enemies(me):
        rest.append(f"{voice.pick(PHRASES['alone'], me.id)}.")
    story = narrator.story
    blows = next((i for i, each in enumerate(story) if each.is_builders), len(story))
    story[blows:blows] = [_Sentence(ev.END, sentence) for sentence in rest]
    lull = "All is quiet." if after.stealth else "The moment passes, and no blow falls."
    return story or [_Sentence(0, lull)]


def beats(transcript: Transcript, reader: Reader) -> list[tuple[int, str]]:
    """The prose as (segment, sentence), without markup."""
    bare = Reader(reader.who, detail=reader.detail, colour=False)
    voice = Voice(transcript, bare)
    story = [(each.segment, each.text) for each in _story(Digest(transcript), voice)]
    news = [cues.notice(transcript, bare.who), *(each.text for each in tidings(transcript, voice))]
    return story + [(ev.END, text) for text in news if text]


def _wrapped(digest: Digest, reader: Reader, paragraph: str) -> str:
    """A Flavor is never broken, nor parted from the word before it, so it can pass for no cue."""
    flavors = sorted({orders.flavor for orders in digest.orders.values()} - {""}, key=len)
    whole = [rf"\S+ [—-] (?:\|\d+?)?{re.escape(flavor)}\S*" for flavor in reversed(flavors)]
    lines = (re.findall("|".join([*whole, "[^ ]+"]), line) for line in paragraph.split("\n"))
    return "\n".join(part for words in lines for part in flowed(words, room(reader)))


def _paragraphs(story: list[_Sentence]) -> list[str]:
    """Of about equal length. A builder's words stand apart."""
    paragraphs = []
    for is_builders, run in groupby(story, lambda each: each.is_builders):
        sentences = [each.text for each in run]
        if is_builders:
            paragraphs.append("\n".join(sentences))
            continue
        count = -(-sum(map(len, sentences)) // _PARAGRAPH)
        each = -(-len(sentences) // count)
        paragraphs += [" ".join(paragraph) for paragraph in batched(sentences, each)]
    return paragraphs


def _cues(digest: Digest, voice: Voice, who: str, shown: set[str]) -> list[tuple[str, str]]:
    """Each line, which may be empty, and its colour."""
    lines = [(cues.you_are_hit(digest, who), "enemy")]
    lines += [(line, "good") for line in cues.you_hit(digest, voice, who).values()]
    lines += [
        (cues.knock_out(digest, voice, deed.a), "warning")
        for deed in digest.deeds
        if deed.key.startswith("gone.out") and deed.a in shown
    ]
    lines += [
        (cues.beware(voice, deed), "warning")
        for deed in digest.deeds
        if deed.kind == "windup" and who in deed.under
    ]
    notice = cues.notice(digest.transcript, who)
    return [*lines, (notice, "enemy" if notice == cues.NOTICED else "good")]


def written(transcript: Transcript, reader: Reader) -> str:
    digest, voice, who = Digest(transcript), Voice(transcript, reader), reader.who
    story = (_wrapped(digest, reader, each) for each in _paragraphs(_story(digest, voice)))
    lines = [paint(reader, cues.round_start(transcript), "title"), "\n\n".join(story)]
    below = [
        paint(reader, line, tiding.colour)
        for tiding in tidings(transcript, voice)
        for line in wrapped(tiding.text, room(reader))
    ]
    if who is not None:
        small = len(transcript.cast) <= _SMALL_FIGHT[reader.detail]
        shown = set(transcript.cast) if small else circle(digest, who)
        below[:0] = [paint(reader, *cue) for cue in _cues(digest, voice, who, shown) if cue[0]]
        if not is_quiet(transcript):
            below += tally(digest, voice, shown)
            below += [] if small else wrapped(head_count(digest, who), room(reader), "  ")
    return "\n".join([*lines, "", *below] if below else lines)
