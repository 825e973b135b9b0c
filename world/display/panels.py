"""Life between fights as panels to click: activities, shops, teachers, party and things."""

from collections.abc import Iterator

from combat.live import clock
from combat.orders.names import literal
from combat.views.messages.base import Offer
from combat.views.messages.character import Panel, Row
from combat.words import listed, plain
from world import runtime
from world.activities import actions
from world.activities.run import Run, run_of
from world.display import stories, things
from world.display.things import about
from world.play import lessons, parties, score, shops, spoils
from world.play.availability import name_of, why_away
from world.play.coin_names import brief_money, money
from world.play.loadout import COMPANIONS
from world.play.people import people_here
from world.protocols import Character, room_of
from world.stories import subjects
from world.stories.subjects import Subject
from world.zonefile.activities import Activity


def _running(character: Character, run: Run) -> Panel:
    def choice(label: str, command: str, number: int, why_not: str = "") -> Offer:
        voters = [name_of(each) for each in run.characters if run.votes.get(each.id) == number]
        note = f"Chosen by {listed(voters)}" if voters else ""
        chosen = run.votes.get(character.id) == number
        return Offer(label, command, note=note, main=not chosen, chosen=chosen, why_not=why_not)

    offers = [
        choice(
            plain(each.name),
            f"activity vote {number + 1}",
            number,
            actions.why_no_vote(character, each) or "",
        )
        for number, each in enumerate(run.round.vote)
    ]
    if run.round.rest:
        if character.sheet.hp < character.sheet.max_hp:
            offers.append(Offer("Heal", "activity heal", main=True))
        offers.append(choice("Go on", "activity continue", 0))
    if actions.may_join(character, run):
        offers.append(Offer("Join the fight", "activity join", main=True))
    name = plain(run.activity.name)
    says = [plain(run.round.text), *(["The alarm is raised."] if run.alarm else run.activity.rules)]
    if not run.round.fight and len(run.members) > 1:
        says.append("The party goes on at a majority.")
    offers.append(Offer("Give up", "activity leave", sure=f"Give up {name}?"))
    return Panel(name, list(filter(None, says)), offers=offers)


def _begin(character: Character, activity: Activity) -> Offer:
    name = plain(activity.name)
    command, sure = f"activity start {literal(name)}", ""
    if left := actions.left_behind(character):
        command, sure = f"{command} anyway", " ".join([*left, "Begin without them?"])
    why_not = plain(actions.why_closed(character, activity) or "")
    return Offer(f"Begin {name}", command, main=True, sure=sure, why_not=why_not)


def pressing(character: Character) -> Iterator[Panel]:
    """What is going on, or can begin here."""
    if character.sheet.is_down:
        yield Panel("Knocked out", score.recovery(character))
    elif room_of(character).is_marked("pool"):
        needs = ["Soaking takes a pass."] if character.sheet.pass_until <= clock.now() else []
        yield Panel("The springs", needs + score.recovery(character))
    if run := run_of(character.id):
        yield _running(character, run)
        return
    for each in runtime.current().activities.values():
        if each.start == room_of(character).zone_key:
            kind = "A stealth mission" if each.stealth else "An adventure"
            size = f"{kind} for {min(each.party)} to {max(each.party)} players."
            says = [f"{size} {plain(each.description)}", *each.rules]
            yield Panel(plain(each.name), says, offers=[_begin(character, each)])


def _priced(verb: str, name: str, note: str, price: int, held: int) -> Row:
    cost = brief_money(price) if verb == "Buy" else f"{price} experience"
    why_not = f"You have only {held}." if price > held else ""
    offer = Offer(f"{verb} for {cost}", f"{verb.lower()} {literal(name)}", why_not=why_not)
    return Row(name, note, [offer])


def _lessons(character: Character) -> Iterator[Panel]:
    offered = lessons.offered(room_of(character), character)
    if offered and not character.sheet.is_down:
        offers = [
            Offer(
                f"{each.number}. {plain(each.name)}",
                f"lesson {each.number}",
                note="solved" if each.solved else "",
            )
            for each in offered
        ]
        says = "Each is a position to solve in a round or two. Nothing can be lost in it."
        yield Panel("Lessons", [says], offers=offers)


def dealings(character: Character) -> Iterator[Panel]:
    """The room's details, lessons, shops and teachers."""
    yield from things.details(character)
    yield from _lessons(character)
    sheet = character.sheet
    for keeper, shop in shops.shops_here(character).items():
        rows = [
            _priced("Buy", plain(item), about(item), price, sheet.coin)
            for item, price in shop.sells.items()
        ]
        yield Panel(f"{name_of(keeper)} sells", [f"You have {money(sheet.coin)}."], rows)
    taught: dict[Character, list[Row]] = {}
    for name, (teacher, style, ability) in shops.lessons_here(character).items():
        has_style, lesson = style.name in sheet.styles, ability or style
        if has_style and name not in sheet.learned if ability else not has_style:
            row = _priced("Learn", name, lesson.about, lesson.price, sheet.experience)
            taught.setdefault(teacher, []).append(row)
    for teacher, rows in taught.items():
        yield Panel(
            f"{name_of(teacher)} teaches", [f"You have {sheet.experience} experience."], rows
        )


def _partings(character: Character, item: str, mates: list[str], sells: bool) -> Iterator[Offer]:
    """The ways to be rid of a thing. Each asks first, but for selling what is only for selling."""
    name, it = plain(item), literal(item)
    kept = shops.why_kept(character, item) or ""
    if sells and (coin := runtime.current().worth(item)):
        sure = f"Sell the {name} for {money(coin)}?"
        if item in runtime.current().items:
            sure = ""
        yield Offer(f"Sell for {brief_money(coin)}", f"sell {it}", why_not=kept, sure=sure)
    for mate in mates:
        sure = f"Give the {name} to {mate}?"
        yield Offer(f"Give to {mate}", f"give {it} to {literal(mate)}", why_not=kept, sure=sure)
    yield Offer("Drop", f"drop {it}", sure=f"Drop the {name}?")


def _things(character: Character) -> Panel:
    sheet, weapons, rows = character.sheet, runtime.rulebook().weapons, []
    sells = any(shop.buys for shop in shops.shops_here(character).values())
    party = parties.others(character)
    here = people_here(character) if party else {}
    mates = [name for name, each in here.items() if each in party]
    for item, count in sorted(sheet.items.items()):
        offers = []
        held = item in (sheet.melee, sheet.ranged)
        if held:
            offers.append(Offer("Put away", f"unwield {literal(item)}"))
        elif item in weapons:
            offers.append(Offer("Wield", f"wield {literal(item)}"))
        offers += things.uses(character, Subject(item, item=item))
        offers += _partings(character, item, mates, sells)
        name = spoils.things({item: count})
        rows.append(Row(f"{name}, wielded" if held else name, about(item), offers))
    for made in (each for each in subjects.carried(character) if each.made):
        offers = [Offer(verb, f"{verb.lower()} {literal(made.name)}") for verb in ("Look", "Drop")]
        rows.append(Row(plain(made.name), "", offers))
    return Panel("Your things", [] if rows else ["You carry nothing."], rows)


def _party(character: Character) -> Iterator[Panel]:
    party, rows = parties.party_of(character.id), []
    for member in parties.others(character):
        name, facts = name_of(member), parties.facts(member, character)
        follow = (
            Offer("Stop following", "party follow stop")
            if party.follows.get(character.id) == member.id
            else Offer("Follow", f"party follow {literal(name)}")
        )
        rows.append(Row(name, ", ".join(facts), [follow]))
    if rows:
        why_not = why_away(character) or ""
        leave = Offer("Leave the party", "party leave", why_not=why_not, sure="Leave the party?")
        yield Panel("Your party", [], rows, [leave])


def own(character: Character) -> list[Panel]:
    """Their purse and wounds, their quests, their party and their things."""
    sheet = character.sheet
    purse = f"{money(sheet.coin)} and {sheet.experience} experience."
    animal = sheet.companion or COMPANIONS[0]
    companion = (
        Offer(f"Dismiss your {animal}", f"dismiss {animal}")
        if sheet.summoned
        else Offer(f"Summon your {animal}", f"summon {animal}")
    )
    summary = Panel("You", [purse, *score.recovery(character)], offers=[companion])
    return [summary, *stories.journal(character), *_party(character), _things(character)]
