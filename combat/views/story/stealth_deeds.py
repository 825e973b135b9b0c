"""A round among guards: who noticed what, and footsteps in place of a fight's moves."""

from combat.board.grid import distance
from combat.minds.notice import notice_of
from combat.orders.compass import direction
from combat.rules import events as ev
from combat.rules.alarm import shouters
from combat.rules.guards import guards_of
from combat.rules.state import Fight
from combat.views.story.deeds import FINAL, MINOR, NOTABLE, SURE, TRIFLE, Deed

# The clues that give away the sneak's own place, unlike a pebble, a lamp or a body.
_GIVEAWAYS = ("sight", "steps", "door", "fighting", "blow")
_QUIETER = ("move.to", "step.to", "move.toward", "step.toward", "act.wait")
_WALKS = ("step", "move", "short")
_PATROLS = ("move.patrol", "turn")
_MOST_FOLLOWED = 2  # unaware guards, whose walks are told


def _is_watched(fight: Fight) -> bool:
    """A stealth fight that was stored before guards had a watch is told as any other."""
    return fight.stealth and any(each.watch for each in fight.fighters.values())


def stealth_deeds(event: ev.Event) -> list[Deed]:
    segment, who = event.segment, event.who
    match event:
        case ev.Noticed():
            key = f"notice.{event.alert}.{event.clue}"
            return [Deed(segment, key, SURE, who, event.target, {"at": event.at}, group=[who])]
        case ev.Calmed():
            return [Deed(segment, "calm", SURE, who, group=[who])]
        case ev.Tossed():
            return [Deed(segment, "toss", NOTABLE, who, values={"at": event.at})]
        case ev.TakenDown():
            return [Deed(segment, "takedown", FINAL, who, event.target)]
    return []


def _turns(transcript: ev.Transcript) -> list[Deed]:
    """No event tells of a guard who turns on the spot."""
    deeds = []
    for guard in guards_of(transcript.after):
        was, watch = transcript.before.fighters.get(guard.id), guard.watch
        if not (was and was.watch and watch and guard.is_unalarmed):
            continue
        if was.at == guard.at and was.watch.facing != watch.facing:
            way = direction(guard.at, guard.at + watch.facing)
            deeds.append(Deed(ev.END, "turn", MINOR, guard.id, values={"way": way}))
    return deeds


def _matter(notice: Deed) -> tuple[str, str, bool]:
    """Which guard, whose doing, and whether it was themselves or only a lure."""
    return notice.a, notice.b, notice.key.endswith(_GIVEAWAYS)


def hushed(deeds: list[Deed], transcript: ev.Transcript) -> list[Deed]:
    """Without the guards' idling, and with only the last that each noticed of any matter."""
    before = transcript.before
    if not _is_watched(before):
        return deeds
    watches = {each.id: each.watch for each in guards_of(before) if each.is_unalarmed}
    last_noticed = {_matter(deed): deed for deed in deeds if deed.kind == "notice"}
    taken_down = {deed.b for deed in deeds if deed.kind == "takedown"}
    is_calm = not shouters(before)
    busy = {deed.a for deed in deeds if deed.kind != "act"}
    kept = []
    for deed in deeds:
        watch = watches.get(deed.a)
        if deed.kind == "notice" and deed is not last_noticed[_matter(deed)]:
            continue
        if (watch and deed.kind in ("act", "halt")) or (deed.key == "act.wait" and deed.a in busy):
            continue
        if watch and deed.kind in _WALKS:
            searches = watch.alert == "suspicious"
            deed.key, deed.weight = (
                ("move.search", NOTABLE) if searches else ("move.patrol", TRIFLE)
            )
        elif deed.key == "gone.out" and deed.a in taken_down:
            deed.key = "gone.out.quiet"
        elif is_calm and deed.key in _QUIETER:
            deed.key += ".quiet"
        kept.append(deed)
    during = sum(deed.segment < ev.END for deed in kept)
    return [*kept[:during], *_turns(transcript), *kept[during:]]


def far_patrols(deeds: list[Deed], transcript: ev.Transcript, who: str | None) -> set[Deed]:
    """The walks and turns of guards who are too far from the reader to matter yet."""
    after = transcript.after
    patrols = {deed for deed in deeds if deed.key in _PATROLS}
    me = after.fighters.get(who or "")
    if not patrols or me is None:
        return set()
    gaps = sorted((distance(me.at, each.at), each.id) for each in after.standing if each.watch)
    near = {each for gap, each in gaps[:_MOST_FOLLOWED] if gap <= after.book.numbers.watch_sight}
    return {deed for deed in patrols if deed.a not in near}


def idle_guards(transcript: ev.Transcript) -> set[str]:
    """Those who began the round unalarmed, and so had no use for their roll."""
    return {guard.id for guard in guards_of(transcript.before) if guard.is_unalarmed}


def is_quiet(transcript: ev.Transcript) -> bool:
    """A round of stealth in which no roll counted."""
    loud = ev.Engaged | ev.Swung | ev.Reckoned | ev.Wounded | ev.Healed | ev.Afflicted
    if not _is_watched(transcript.before) or shouters(transcript.before):
        return False
    return not any(isinstance(event, loud) for event in transcript.events)


def was_noticed(transcript: ev.Transcript, who: str | None) -> bool | None:
    """None where the question does not arise: with nobody on watch, or the reader found already."""
    before, after = transcript.before, transcript.after
    me = before.fighters.get(who or "")
    if not me or not me.is_fighting or me.watch or not guards_of(before):
        return None
    # As in a preview, what a guard noticed no longer counts once they are down.
    up = {guard.id for guard in after.standing}
    noticings = [e for e in transcript.events if isinstance(e, ev.Noticed) and e.who in up]
    if any(each.target == who and each.clue in _GIVEAWAYS for each in noticings):
        return True
    is_calm = after.stealth and not shouters(before) and not shouters(after)
    return False if is_calm and notice_of(transcript.events, me.id).is_unnoticed else None
