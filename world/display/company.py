"""What a client offers to do with other players: speech, the party, offers and conduct."""

from collections.abc import Iterator
from itertools import islice
from typing import cast

from msgspec import structs

from combat.live import orders, store
from combat.live import protocols as combat
from combat.live.bout import Bout
from combat.live.commands.dialect import dialect_for
from combat.live.conductor import conductor_of
from combat.live.errors import Refused
from combat.live.requests import answers
from combat.live.telling.ignores import ignores, must_reach
from combat.orders.names import literal
from combat.rules.targets import open_exits
from combat.views.messages.base import Blank, Offer
from combat.views.messages.character import Company, Panel, Row
from combat.views.messages.requests import AskCompany
from combat.words import counted, plain
from world import parts
from world.company import afk, channels, roll
from world.display import gestures, writings
from world.play import challenges, npcs, parties, shops, titles
from world.play.availability import name_of, why_away
from world.play.hindrances import awake, checked
from world.play.people import people_here
from world.play.player_memory import state_of
from world.protocols import Character, find_character

# `who` has the rest.
MOST_LISTED = 20


def replies(character: Character) -> Iterator[Offer]:
    """To the challenges and invitations that wait for them, and to their own."""
    for challenge in challenges.pending_for(character):
        name = name_of(challenge.challenger)
        label = f"Accept {name}'s offer of {challenge.kind}"
        yield checked(Offer(label, f"accept {literal(name)}", main=True), challenge.check)
        yield Offer(f"Decline {name}'s offer", f"decline {literal(name)}")
    if mine := challenges.made_by(character):
        yield Offer(f"Withdraw your offer to {name_of(mine.challenged)}", "withdraw")


def invitation(character: Character, other: Character) -> Offer:
    """Invitations reach all who are connected, so they go by the name and not the room's label."""
    offer = Offer("Invite", f"party invite {literal(name_of(other))}")
    return checked(offer, parties.check_invite, character, other)


def _in_private(character: Character, other: Character, label: str, command: str) -> Offer:
    words = Blank(f"To {name_of(other)} alone")
    return checked(Offer(label, f"{command} =", blank=words), must_reach, character, other)


def _tell(character: Character, other: Character) -> Offer:
    return _in_private(character, other, "Tell…", f"page {literal(name_of(other))}")


def _at_leisure(character: Character, other: Character) -> Iterator[Offer]:
    if parts.is_on("finger"):
        yield Offer("About", f"finger {literal(name_of(other))}", extra=True)
    if parts.is_on("mail"):
        yield structs.replace(writings.letter_to(character, other), extra=True)
    if parts.is_on("matches"):
        offer = Offer("Match by post", f"match {literal(name_of(other))}", extra=True)
        yield checked(offer, must_reach, character, other)


def _conduct(character: Character, other: Character) -> Iterator[Offer]:
    name = name_of(other)
    if ignores(character, other):
        yield Offer("Stop ignoring", f"unignore {literal(name)}", extra=True)
    else:
        yield Offer("Ignore", f"ignore {literal(name)}", extra=True, sure=f"Ignore {name}?")
    reason = Blank(f"What should the staff know about {name}?")
    yield Offer("Report…", f"report {literal(name)} =", extra=True, blank=reason)


def face_to_face(character: Character, other: Character, label: str) -> list[Offer]:
    """With a player in the room, whom `label` tells from any namesake."""
    whom = literal(label)
    whisper = _in_private(character, other, "Whisper…", f"whisper {whom}")
    sum_ = Blank(f"How much coin do you give {label}?", "number", f"coin to {whom}")
    coin = awake(character, Offer("Give coin…", "give", extra=True, blank=sum_))
    coin = checked(coin, shops.must_afford, character, character.sheet.coin, 1)
    return [
        structs.replace(whisper, extra=True),
        checked(coin, shops.check_taker, character, other),
        *gestures.toward(character, other, label),
        *_at_leisure(character, other),
        *_conduct(character, other),
    ]


def party(character: Character) -> Iterator[Panel]:
    follows, rows = parties.party_of(character.id).follows, []
    for member in parties.others(character):
        name, facts = name_of(member), parties.facts(member, character)
        follow = Offer("Stop following", "party follow stop")
        if follows.get(character.id) != member.id:
            follow = Offer("Follow", f"party follow {literal(name)}")
            follow = checked(follow, must_reach, character, member)
        offers = [follow]
        if member.location not in (None, character.location):
            offers.append(Offer("Find", f"where {literal(name)}"))
        rows.append(Row(name, ", ".join(facts), offers))
    if rows:
        why_not = why_away(character) or ""
        leave = Offer("Leave the party", "party leave", why_not=why_not, sure="Leave the party?")
        chat = Offer("Party chat…", "party chat", blank=Blank("To your party"))
        yield Panel("Your party", [], rows, [chat, leave])


def _voices(character: Character, open_: list[channels.Channel]) -> Iterator[Offer]:
    party = Offer("Party", "party chat", blank=Blank("To your party, wherever they are"))
    yield (
        party
        if parties.others(character)
        else structs.replace(party, why_not="You are in no party.")
    )
    yield Offer("Say", "say", blank=Blank("To all in the room"))
    yield Offer("Pose", "pose", blank=Blank(f"What the room sees: {name_of(character)}…"))
    for channel in open_:
        name = plain(channel.key)
        voice = Offer(name, f"channel {name} =", blank=Blank(f"To all on {name}"))
        if channels.is_public(channel):
            voice = Offer("Everyone", "channel public =", blank=Blank("To everyone in the game"))
        if channels.is_public(channel) or channels.is_joined(character.account, channel):
            yield checked(voice, channels.must_be_able_to_speak, character, channel)
    # By name, since another may page them while they write.
    if pager := find_character(state_of(character).paged_by):
        yield structs.replace(_tell(character, pager), label="Reply")


def _must_be_in_order(bout: Bout, who: str, line: str) -> None:
    if reason := conductor_of(bout).why_not(bout, who, orders.spelt(bout, line)):
        raise Refused(reason)


def _retreats(bout: Bout, who: str, mates: list[Character]) -> Iterator[Offer]:
    fight, called = orders.as_seen(bout, who), parties.retreat_called(mates, bout)
    for way in [called] if called else open_exits(fight, fight.fighters[who]) or [""]:
        name = literal(way) if way else ""
        label = "Join the retreat" if called else "Call a retreat"
        offer = Offer(
            plain(f"{label}: {way}".strip(": ")), f"party flee {name}".strip(), main=bool(called)
        )
        yield checked(offer, _must_be_in_order, bout, who, f"flee {name}")


def _bystanders(character: Character, bout: Bout) -> Iterator[Row]:
    for name, other in people_here(character).items():
        if not (bout.apart or npcs.is_npc(other) or other.in_fight):
            offers = [Offer("Ask to join you", f"combat invite {literal(name)}")]
            if bout.fight.spar:
                offers.append(Offer("Ask to oppose you", f"spar {literal(name)}"))
            open_ = (checked(each, challenges.check_offer, character, other, "") for each in offers)
            yield Row(name, "", list(open_))


def _this_fight(character: Character) -> Iterator[Panel]:
    bout = store.bout_of(character.id)
    who = bout.who_is(character.id) if bout else None
    if not (bout and who and who in bout.planning.seats):
        return
    if mates := parties.beside(character, bout):
        offers = list(_retreats(bout, who, mates))
        shows = bout.planning.seats[who].shows
        label = "Hide your orders" if shows else "Show allies your orders"
        if "show" in dialect_for(character).subcommands:
            offers.append(Offer(label, f"party show {'off' if shows else 'on'}"))
        yield Panel("In this fight", [], offers=offers)
    if rows := list(islice(_bystanders(character, bout), MOST_LISTED)):
        yield Panel("Standing by", [], rows)


def _about(other: Character) -> str:
    return ", ".join(filter(None, (titles.borne_by(other.id), *roll.facts(other))))


def _of_oneself(character: Character) -> Iterator[Offer]:
    if afk.is_afk(character):
        yield Offer("I am back", "afk")
    elif parts.is_on("afk"):
        yield Offer("Step away", "afk")
        yield Offer(
            "Step away, and leave word…", "afk", extra=True, blank=Blank("For those who page you")
        )
    if parts.is_on("finger"):
        yield Offer("Look up…", "finger", blank=Blank("Any player's whole name", "name"))


def _channels(character: Character, open_: list[channels.Channel]) -> Iterator[Panel]:
    rows = []
    for channel in open_:
        name, is_joined = plain(channel.key), channels.is_joined(character.account, channel)
        verb = "Leave" if is_joined else "Join"
        offers = [
            Offer("Lately said", f"channel {name}"),
            Offer(verb, f"channel {verb.lower()} {name}"),
            Offer("Who hears it", f"channel who {name}", extra=True),
        ]
        rows.append(Row(name, channels.about(channel), offers))
    if rows:
        yield Panel("Channels", [], rows)


def _online(character: Character) -> Panel:
    others = [each for each in roll.online(character) if each is not character]
    rows = []
    for other in others[:MOST_LISTED]:
        offers = [
            _tell(character, other),
            *_at_leisure(character, other),
            *_conduct(character, other),
        ]
        if not parties.are_together(character, other):
            offers.insert(1, invitation(character, other))
        rows.append(Row(name_of(other), _about(other), offers))
    offers = list(_of_oneself(character))
    if more := len(others) - len(rows):
        offers += [
            Offer(f"Name {counted(more, 'other')}", "who"),
            Offer("Tell another…", "page", blank=Blank("Their whole name, and then your words")),
            Offer("Invite another…", "party invite", blank=Blank("Their whole name", "name")),
        ]
    return Panel("Online", [] if others else ["Nobody else is here just now."], rows, offers)


def _panels(character: Character, open_: list[channels.Channel]) -> list[Panel]:
    waiting = list(replies(character))
    panels = [Panel("Offers", [], offers=waiting)] if waiting else []
    panels += [*_this_fight(character), _online(character)]
    return [*panels, *gestures.alone(character), *_channels(character, open_)]


def company_of(character: Character, *, with_panels: bool = True) -> Company:
    open_ = channels.open_to(character)
    panels = _panels(character, open_) if with_panels else []
    return Company(bool(parties.others(character)), list(_voices(character, open_)), panels)


@answers(AskCompany, polled=True)
def _company(asker: combat.Character, session: combat.Session, request: AskCompany) -> Company:
    return company_of(cast(Character, asker), with_panels=request.panels)
