"""Deeds that follow one another and read better as one sentence."""

from collections.abc import Container
from dataclasses import replace

from combat.views.story.deeds import MINOR, Deed
from combat.views.story.voice import Voice
from combat.words import listed

_APPROACHES = ("move.toward", "step.toward")
_RETREATS = ("move.to", "move.to.sprint", "move.away", "move.away.sprint", "move.flee")
# What may befall several at once, and be told of them together.
_SHARED = ("harm.blast", "resist")
_MUTUAL = ("unmet.range", "unmoved.clash")
_CONDITIONS = ("afflicted.", "relief.time.", "relief.phase.")


def _movement(last: Deed, deed: Deed, who: str | None) -> Deed | None:
    if last.key not in _APPROACHES or (last.a, last.b) != (deed.b, deed.a):
        return None
    one, other = (deed, last) if deed.a == who else (last, deed)
    places = {"at": one.values["at"], "there": other.values["at"]}
    return Deed(last.segment, "meet", MINOR, one.a, other.a, places)


def _conditions(last: Deed, deed: Deed) -> Deed | None:
    joint = " and " if deed.kind == "afflicted" else " or "
    names = [*str(last.values["name"]).split(joint), str(deed.values["name"])]
    if "exhaustion" in names or last.key == "afflicted.both":  # exhaustion is no adjective
        return None
    if last.a != deed.a:
        alike = last.key == deed.key and deed.kind == "afflicted"
        return replace(last, key="afflicted.both", b=deed.a) if alike else None
    return replace(
        last, key=deed.key.rpartition(".")[0] + ".several", values={"name": joint.join(names)}
    )


def _together(last: Deed, deed: Deed, voice: Voice) -> Deed | None:
    """The one deed that tells both, if there is one."""
    if deed.key in _APPROACHES:
        return _movement(last, deed, voice.reader.who)
    if deed.key == "miss.rest" and last.key.startswith("miss.rest"):
        return replace(last, key="miss.rest.all")
    if deed.key == last.key and deed.key in _MUTUAL and (last.a, last.b) == (deed.b, deed.a):
        return replace(deed if deed.a == voice.reader.who else last, key=f"{deed.kind}.both")
    if deed.key == "unmet.gone" and last.key.startswith(deed.key) and last.b == deed.b:
        return replace(last, key="unmet.gone.all")
    if last.segment != deed.segment or last.values.get("name") is None:
        return None
    if any(last.key.startswith(run) and deed.key.startswith(run) for run in _CONDITIONS):
        return _conditions(last, deed)
    if last.values["name"] != deed.values.get("name"):
        return None
    if last.key == "use.on" and deed.key == "resist" and last.b == deed.a:
        return replace(last, key="use.resisted")
    if deed.key in _SHARED and last.key.startswith(deed.key) and last.a != deed.a:
        names = [*(last.company or [voice.name(last.a)]), voice.name(deed.a)]
        values = last.values | {"all": listed(list(dict.fromkeys(names)))}
        return replace(last, key=f"{deed.key}.all", values=values, company=names)
    return None


def joined(
    told: list[Deed], flavored: Container[Deed], voice: Voice, keys: tuple[str, ...] = ("",)
) -> list[Deed]:
    """Only deeds whose key begins with one of `keys`. One that carries Flavor stays as it is."""
    deeds: list[Deed] = []
    for deed in told:
        last = deeds[-1] if deeds else None
        if last and deed not in flavored and deed.key.startswith(keys):
            if last not in flavored and (both := _together(last, deed, voice)):
                deeds[-1] = both
                continue
            if deed.key in _APPROACHES and last.key in _RETREATS and last.a == deed.b:
                deed = replace(deed, key="chase")
        deeds.append(deed)
    return deeds
