"""The Hall's page of the ladder."""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from combat.orders.names import literal
from combat.views.messages.base import Blank, Offer
from combat.views.messages.character import Panel, Row
from combat.words import capital, duration
from world import parts
from world.company import roll
from world.display import company
from world.ladder import pairing, queues, table, words
from world.ladder.minds import Mind
from world.ladder.table import Entry
from world.matches import terms
from world.play.availability import name_of
from world.play.hindrances import checked
from world.protocols import Character

_LISTED, _LATEST = 10, 5


def _ways(character: Character) -> Iterator[Offer]:
    waits = queues.waits_of(character.id)
    is_awaited = False not in waits and queues.waiting_for(character, by_post=False)
    whom = "A player is waiting" if is_awaited else f"Against {pairing.mind_for(character).name}"
    if False not in waits:
        now = Offer("Fight now", "ladder play now", whom, main=True)
        yield checked(now, pairing.must_be_ready, character, by_post=False)
        live = Offer("Wait for a player", "ladder play", f"For {duration(queues.LIVE_SECONDS)}")
        yield checked(live, pairing.must_be_ready, character, by_post=False)
    if parts.is_on("matches") and True not in waits:
        post = Offer("Play by post", "ladder post", "You need not stay")
        yield checked(post, pairing.must_be_ready, character, by_post=True)


def _queues(character: Character) -> Iterator[Panel]:
    for by_post, left in queues.waits_of(character.id).items():
        word = "post" if by_post else "play"
        says = f"If no player comes in time, {pairing.mind_for(character).name} will play you."
        now = Offer("Begin now", f"ladder {word} now", main=True)
        now = checked(now, pairing.must_be_ready, character, by_post=by_post)
        offers = [now, Offer("Leave the queue", f"ladder leave {word}")]
        yield Panel(f"In {queues.name(by_post=by_post)}", [says], offers=offers, wait=ceil(left))


def _styles(character: Character) -> Panel:
    mine = terms.style_of(character)
    offers = [
        Offer(name, f"ladder style {literal(name)}", chosen=name == mine.name)
        for name in sorted(terms.open_styles())
    ]
    return Panel("Your style here", [mine.about] if mine.about else [], offers=offers)


def _challenges(character: Character) -> Iterator[Panel]:
    others = [each for each in roll.online(character) if each != character]
    rows = []
    for other in islice(others, _LISTED):
        offer = Offer("Challenge", f"ladder play {literal(name_of(other))}")
        offer = checked(offer, pairing.check_challenge, character, other)
        rows.append(Row(name_of(other), f"Rated {table.rating_of(other.id).points}", [offer]))
    another = Offer("Challenge another…", "ladder play", blank=Blank("Their whole name", "name"))
    if rows:
        yield Panel("Online now", [], rows, [another] if others[_LISTED:] else [])


def _rung(character: Character, each: Entry | Mind) -> Row:
    name = literal(each.name)
    if isinstance(each, Mind):
        offers = [Offer("Fight", f"ladder play {name}")]
        offers += [Offer("By post", f"ladder post {name}")] * parts.is_on("matches")
        return Row(each.name, f"{each.rating}: {each.about}", offers)
    record = Offer("Record", f"ladder record {name}")
    return Row(f"{each.place}. {each.name}", f"{each.rating}: {each.totals}", [record])


def _latest(character: Character) -> Iterator[Panel]:
    rows = []
    for each in table.record_of(character.id, _LATEST):
        share = Offer("Share its replay", f"combat share {each.result.fight}")
        if each.token:
            share = Offer("Stop sharing", f"{share.command} off")
        note = capital(f"{words.gain(each)}, {words.ago(each)}")
        rows.append(Row(words.deed(each), note, [share] if each.is_kept else []))
    if rows:
        yield Panel("Your latest matches", [], rows)


def page(character: Character) -> list[Panel]:
    replies = list(company.replies(character))
    says = [words.own_place(character), words.TERMS]
    return [
        *([Panel("Offers", [], offers=replies)] if replies else []),
        *_queues(character),
        Panel("A rated match", says, offers=list(_ways(character))),
        _styles(character),
        *_challenges(character),
        Panel("The table", [], [_rung(character, each) for each in table.with_minds(0, _LISTED)]),
        *_latest(character),
    ]
