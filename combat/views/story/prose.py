"""A round for the eye: the story in the order that it happened, then the cues and the numbers."""

import re
from itertools import batched, groupby
from typing import NamedTuple

from combat.rules import events as ev
from combat.rules.book import UNARMED
from combat.rules.events import UNSEEN, Transcript
from combat.views.markup import flowed, paint, room, wrapped
from combat.views.reader import Reader
from combat.views.story import blow_phrases, cues
from combat.views.story.crowd import chosen, circle, head_count, summed_up
from combat.views.story.deeds import NOTABLE, SURE, TRIFLE, Deed
from combat.views.story.digest import Digest
from combat.views.story.exchanges import form_verb, verbs_of, weapon_of
from combat.views.story.flavor import CARRIERS, Hint, described, hint_of, with_flavor
from combat.views.story.number_rows import tally
from combat.views.story.prose_phrases import PHRASES
from combat.views.story.sentence_merging import joined
from combat.views.story.stealth_deeds import is_quiet
from combat.views.story.tidings import tidings
from combat.views.story.tolls import toll_line, tolls
from combat.views.story.voice import Voice, lookup, stopped
from combat.words import capital, fold

# For each detail: how many deeds of others are told, and the lightest that is.
_REACH = {"brief": (3, NOTABLE), "normal": (14, TRIFLE), "full": (400, TRIFLE)}
# The most fighters who all get a line of numbers, whether or not they met the reader.
_SMALL_FIGHT = {"brief": 2, "normal": 10, "full": 200}
_PARAGRAPH = 480  # characters, about
# No doing of their own: after "and", these would seem to come of what the fighter did.
_BEFALLEN = ("gone", "harm", "afflicted", "wound")


class _Sentence(NamedTuple):
    segment: int
    text: str
    is_builders: bool = False
    event: ev.BaseEvent | None = None


class Beat(NamedTuple):
    segment: int
    text: str
    event: int | None = None  # the place in the transcript of the one that it begins to tell


def _bonus(deed: Deed) -> str:
    return blow_phrases.POSITION_LEAD_INS[deed.position] if deed.position else ""


class _Narrator:
    def __init__(self, digest: Digest, voice: Voice) -> None:
        self.digest, self.voice, self.transcript = digest, voice, digest.transcript
        self.dash = " - " if voice.reader.ascii else " — "
        self.last: Deed | None = None
        self.story: list[_Sentence] = []
        self.joinable = False  # the last sentence is a bare clause that "and" could carry on

    def _aside(self, description: str) -> str:
        return self.dash + paint(self.voice.reader, description, "ally")

    def _tone(self, deed: Deed, hint: Hint) -> str:
        is_flat = deed.contact and "prone" in deed.contact.terms
        return self.voice.pick(hint.lead_ins, deed.a) if hint.lead_ins and not is_flat else ""

    def _verb(self, verbs: tuple[str, ...], means: str, who: str, otherwise: str) -> str:
        """Not one that the weapon's or the form's name has in it: nobody lunges with Lunge."""
        fresh = [verb for verb in verbs if verb and verb.split()[0].rstrip("e") not in fold(means)]
        return self.voice.pick(fresh, who) if fresh else otherwise

    def _lead_in(self, engaged: ev.Engaged) -> str:
        terms = engaged.terms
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

    def _opening(self, deed: Deed, hint: Hint) -> str:
        voice, last, values = self.voice, self.last, deed.values
        engaged = deed.contact
        weapon = weapon_of(self.transcript, engaged)
        key: str = "bare" if weapon is UNARMED else weapon.kind
        verbs = verbs_of(self.transcript, deed.a, weapon)
        usual = {"bow": "shoot", "thrown": "hurl"}.get(key, "strike")
        values["weapon"] = weapon.name
        if deed.a == UNSEEN:
            return voice.pick(blow_phrases.OPENINGS["unseen"], deed.b)
        if engaged is None:  # they made contact before they came into view
            return "{a} [strike] at {b.o}"
        lead_in = _bonus(deed) or self._tone(deed, hint)
        if name := engaged.ability or engaged.form:
            own = form_verb(self.transcript, engaged)
            values["name"] = name
            values["verb"] = self._verb((own,) if own else verbs, name, deed.a, usual)
            key = f"form.{values['motion']}" if engaged.form else "ability"
            if last and (last.kind, last.a, last.segment) == ("blow", deed.a, deed.segment):
                key = "area"
            return lead_in + voice.pick(lookup(blow_phrases.OPENINGS, key), deed.a)
        if weapon is UNARMED:
            verbs = (hint.verb,) if hint.verb else verbs or blow_phrases.BARE_VERBS
        values["verb"] = self._verb(verbs, weapon.name, deed.a, usual)
        openings = blow_phrases.OPENINGS[key]
        lead_in = lead_in or self._lead_in(engaged)
        if lead_in or hint.description or deed.b in self.digest.things:  # nobody feints at a cart
            return lead_in + openings[0]
        if last and last.kind == "blow" and (last.a, last.b) == (deed.b, deed.a):
            openings += blow_phrases.OPENINGS.get(f"answer.{key}", ())
        elif last and last.key == "move.toward" and (last.a, last.b) == (deed.a, deed.b):
            openings += blow_phrases.OPENINGS.get(f"arrival.{key}", ())
        return voice.pick(openings, deed.a)

    def _exchange(self, deed: Deed, hint: Hint) -> str:
        voice, key = self.voice, deed.key
        if self.transcript.before.spar and deed.b not in self.digest.things:
            key = key.replace("blow.hurt", "spar.hurt")
        results = tuple(f", but {each}" for each in deed.own_prose) or blow_phrases.RESULTS[key]
        if hint.mark:
            results = tuple(each for each in results if "{mark}" in each) or results
        deed.values["mark"] = hint.mark or voice.pick(blow_phrases.MARKS, deed.b)
        opening = voice.clause(self._opening(deed, hint), deed.a, deed.b, deed.values)
        result = voice.clause(voice.pick(results, deed.a), deed.a, deed.b, deed.values)
        if description := described(hint, voice, deed.a):
            result = f"{self._aside(description)}{self.dash}{result.removeprefix(', ')}"
        return f"{capital(opening)}{result}."

    def _clause(self, deed: Deed, hint: Hint) -> str:
        voice, last = self.voice, self.last
        description = described(hint, voice, deed.a)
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
            and not (deed.group or deed.kind in _BEFALLEN)
            and last.segment in (0, deed.segment)
        ):
            text = self.story.pop().text[:-1]
            text += voice.clause(" and" + template.removeprefix("{a}"), deed.a, deed.b, deed.values)
            bare = False
        else:
            voice.begin()
            text = capital(voice.clause(template, deed.a, deed.b, deed.values))
        self.joinable = bare and not description and deed.kind in CARRIERS
        if not description:
            return stopped(text)
        return f"{text}{self._aside(description)}{stopped(description)[len(description) :]}"

    def tell(self, deed: Deed, hint: Hint) -> None:
        if deed.kind == "blow":
            self.voice.begin()
            text, self.joinable = self._exchange(deed, hint), False
        elif deed.kind == "told":
            self.voice.begin()  # no pronoun reaches back over them
            text, self.joinable = self.voice.quoted(deed), False
        else:
            text = self._clause(deed, hint)
        self.story.append(_Sentence(deed.segment, text, deed.kind == "told", deed.event))
        self.last = deed


def _to_tell(digest: Digest, reader: Reader) -> list[Deed]:
    others, least = _REACH[reader.detail]
    told = chosen(digest, reader.who, others, least)
    if all(deed.weight == SURE for deed in told):
        return chosen(digest, reader.who, others)
    return told


def _story(digest: Digest, voice: Voice, told: list[Deed]) -> list[_Sentence]:
    reader, told = voice.reader, list(told)
    rest = summed_up(digest, voice, set(told))
    is_small = len(voice.cast) <= _SMALL_FIGHT[reader.detail]
    flavored = with_flavor(digest, told, voice.cast if is_small else [reader.who or ""])
    narrator = _Narrator(digest, voice)
    for deed in joined(told, flavored, voice):
        narrator.tell(deed, flavored.get(deed, Hint()))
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


def beats(transcript: Transcript, reader: Reader) -> list[Beat]:
    """The prose and then what came of it, a sentence at a time, without markup."""
    bare = Reader(reader.who, detail=reader.detail, colour=False)
    digest, voice = Digest(transcript), Voice(transcript, bare)
    told = _to_tell(digest, bare)
    places = {id(event): place for place, event in enumerate(transcript.events)}
    story = [
        Beat(each.segment, each.text, places.get(id(each.event)))
        for each in _story(digest, voice, told)
    ]
    news = [text for text, _ in _tolls(digest, voice, set(told))]
    news += [cues.notice(transcript, bare.who), *(each.text for each in tidings(transcript, voice))]
    return story + [Beat(ev.END, text) for text in news if text]


def _wrapped(digest: Digest, voice: Voice, paragraphs: list[str]) -> str:
    """A Flavor is never broken, nor parted from the word before it, so it can pass for no cue."""
    flavored = ((who, each.flavor) for who, each in digest.orders.items() if each.flavor)
    woven = {described(hint_of(text, voice.cast[who].name), voice, who) for who, text in flavored}
    flavors = sorted(woven - {""}, key=len)
    whole = [rf"\S+ [—-] (?:\|\d+?)?{re.escape(flavor)}\S*" for flavor in reversed(flavors)]
    word, width = re.compile("|".join([*whole, "[^ ]+"])), room(voice.reader)
    lines = "\n\n".join(paragraphs).split("\n")
    return "\n".join("\n".join(flowed(word.findall(line), width)) for line in lines)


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


def _tolls(digest: Digest, voice: Voice, told: set[Deed]) -> list[tuple[str, str]]:
    """Each loss of HP, once, and its colour."""
    who = voice.reader.who or ""
    hit = cues.you_hit(digest, voice, who)
    lines = [(cues.you_are_hit(digest, who), "enemy"), *((line, "good") for line in hit.values())]
    for victim, toll in tolls(digest).items():
        if victim != who and victim not in hit and toll.is_told(told):
            voice.forget()
            lines.append((toll_line(digest, voice, toll, with_causes=True), ""))
    return lines


def _cues(digest: Digest, voice: Voice, who: str, shown: set[str]) -> list[tuple[str, str]]:
    """Each line, which may be empty, and its colour."""
    lines = [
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
    told = _to_tell(digest, reader)
    story = _wrapped(digest, voice, _paragraphs(_story(digest, voice, told)))
    lines = [paint(reader, cues.round_start(transcript), "title"), story]
    small = len(transcript.cast) <= _SMALL_FIGHT[reader.detail]
    shown = set(transcript.cast) if small else circle(digest, who)
    # The reader's own are cues, and are never broken.
    results = [
        (line, colour)
        for text, colour in _tolls(digest, voice, set(told))
        for line in ([text] if colour else wrapped(text, room(reader), indent=""))
    ]
    results += _cues(digest, voice, who, shown) if who else []
    below = [paint(reader, *result) for result in results if result[0]]
    below += [
        paint(reader, line, tiding.colour)
        for tiding in tidings(transcript, voice)
        for line in wrapped(tiding.text, room(reader))
    ]
    if who is not None and not is_quiet(transcript):
        below += tally(digest, voice, shown)
        below += [] if small else wrapped(head_count(digest, who), room(reader), "  ")
    return "\n".join([*lines, "", *below] if below else lines)
