"""One deed as one short sentence for the ear."""

from combat.rules.effects import Position
from combat.rules.events import UNSEEN
from combat.rules.state import Fighter
from combat.views.story import cues
from combat.views.story.deeds import Deed
from combat.views.story.digest import Digest
from combat.views.story.speech_phrases import BONUSES, FACTS, SHORT_FACTS
from combat.views.story.voice import Voice, lookup

_WRONG_GUESSES = ("whiff.awaiting", "whiff.vacated", "whiff.side")


def _template(key: str, voice: Voice) -> str:
    is_short = key in SHORT_FACTS and voice.reader.detail != "full"
    return SHORT_FACTS[key] if is_short else lookup(FACTS, key)


def _of_blow(deed: Deed, template: str, voice: Voice) -> str:
    """With its form, its ability, or a weapon that the listener could not take for granted."""
    engaged, detail = deed.contact, voice.reader.detail
    is_stopped = deed.key.startswith("blow.stopped")
    if engaged is None:
        return template
    if engaged.form:
        caught = _template(f"form.{deed.values['motion']}", voice)
        return template.replace("attack", "{name}") if is_stopped else caught
    deed.values["means"] = engaged.ability or f"the {engaged.weapon}"
    if detail == "brief":
        return template
    if is_stopped:
        return template.replace("attack", "{means}") if engaged.ability else template
    has_means = engaged.ability or (engaged.weapon and (engaged.ranged or detail == "full"))
    return template + " with {means}" if has_means else template


def fact(digest: Digest, voice: Voice, deed: Deed, *, is_placed: bool = False) -> str:
    """If the doer `is_placed`, a later line says where they are."""
    me = voice.reader.who
    if deed.kind == "told":
        return voice.as_it_is(voice.quoted(deed), UNSEEN)
    if deed.key.startswith("gone.out"):
        return voice.as_it_is(cues.knock_out(digest, voice, deed.a), deed.a)
    if deed.kind == "windup" and me in deed.under:
        return voice.as_it_is(cues.beware(voice, deed), deed.a)
    key = deed.key
    # With no map to glance at, the listener must be told where their own shove has left them.
    if key == "push.follow" and deed.a == me:
        key += ".own"
    elif key.startswith(_WRONG_GUESSES) and deed.a == me and voice.reader.detail != "full":
        key = "whiff.own"  # they know their own guess, and hear the step that beat it
    elif key == "harm.ability" and deed.b == UNSEEN:
        key += ".unseen"
    template = deed.wording.speech if deed.wording else _template(key, voice)
    if deed.kind == "footwork" and is_placed:
        template = template.removesuffix(" to {at}").removesuffix(",")
    elif deed.kind == "blow":
        template = _of_blow(deed, template, voice)
    voice.fill(deed)
    return voice.line(template, deed.a, deed.b, **deed.values)


def bonus(voice: Voice, deed: Deed, position: Position) -> str:
    kind = "armour bonus" if deed.kind == "braced" else "bonus"
    return voice.line(f"{{a.p}} {kind}: {BONUSES[position]}", deed.a, deed.b)


def spending(digest: Digest, voice: Voice, who: str) -> str:
    """`Bo spends 2 qi on attack.`"""
    spent, orders = digest.qi_spent[who], digest.orders.get(who)
    dice = {"attack": orders.qi_attack, "defence": orders.qi_defence} if orders else {}
    use = next((f" on {name}" for name, count in dice.items() if count == spent), "")
    return voice.line(f"{{a}} [spend] {spent:g} qi{use}", who)


def what_is_left(fighter: Fighter, lost: int, spar: bool) -> str:
    """It follows the line that told of their loss. A spar's first touches need no total."""
    if not spar:
        return f"{fighter.hp} left."
    touches = fighter.max_hp - fighter.hp
    return f"Total {touches}." if touches != lost else ""
