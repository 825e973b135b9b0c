"""From scenario files to fights and orders, with the line of whatever is wrong."""

from pathlib import Path

from msgspec import structs

from combat.orders.parser import parse_all
from combat.rules.book import Rulebook
from combat.rules.interludes import with_purpose
from combat.rules.legality import OrderError
from combat.rules.orders import NO_ORDERS, Orders
from combat.rules.routines import is_bound
from combat.rules.state import Fight
from combat.yaml.documents import Document, read_all
from combat.yaml.faults import Fault, FaultsError, quoted
from tools.scenarios import form
from tools.scenarios.arts import add_styles, windup_of
from tools.scenarios.case import Case
from tools.scenarios.draft import Draft
from tools.scenarios.expectations import expectations_of
from tools.scenarios.form import (
    Scenario,
    ScenarioFighter,
)
from tools.scenarios.layout import lay_out
from tools.scenarios.muster import muster
from tools.scenarios.purposes import omens_of, purpose_of
from tools.scenarios.sentries import alarm_of


def _orders(draft: Draft, fight: Fight, index: int, entrant: ScenarioFighter) -> Orders:
    lines = list(entrant.orders)
    if lines and is_bound(fight, fight.fighters[entrant.name]):
        cause = "a thing, one under escort and a guard who is not alarmed take no orders"
        draft.fault(
            f"{entrant.name}'s orders would go unused: {cause}", "fighters", index, "orders"
        )
        return NO_ORDERS
    try:
        return parse_all(fight, entrant.name, lines)
    except OrderError as error:
        # Orders are judged together, so the one at fault is the first to bring this refusal.
        for last in range(len(lines)):
            try:
                parse_all(fight, entrant.name, lines[: last + 1])
            except OrderError as earlier:
                if str(earlier) == str(error):
                    cause = f"{entrant.name}'s order {quoted(lines[last])}: {error}"
                    draft.fault(cause, "fighters", index, "orders", last)
                    break
        return NO_ORDERS


def _fight(draft: Draft) -> Fight | None:
    """None if any fighter has a fault."""
    scenario = draft.scenario
    add_styles(draft)
    cast = muster(draft)
    if draft.faults:
        return None
    coming = [cast[each.name] for each in scenario.fighters if each.coming]
    fight = Fight(
        draft.field,
        {name: fighter for name, fighter in cast.items() if fighter not in coming},
        draft.book,
        round=scenario.round,
        spar=scenario.spar,
        stealth=scenario.stealth,
        lesson=scenario.lesson,
        quiet_rounds=scenario.quiet_rounds,
        omens=omens_of(draft, coming),
        alarm=alarm_of(draft),
    )
    fight = with_purpose(fight, purpose_of(draft, list(cast.values())))
    for index, entrant in enumerate(scenario.fighters):
        if entrant.windup and (me := cast[entrant.name]) in fight.standing:
            windup = windup_of(draft, fight, me, entrant.windup, "fighters", index, "windup")
            fight = fight.with_fighter(structs.replace(me, windup=windup))
    return fight


def _case(draft: Draft, number: int) -> Case | None:
    scenario = draft.scenario
    if not lay_out(draft):
        return None
    fight = _fight(draft)
    expected = expectations_of(draft)
    if fight is None:
        return None
    standing = {each.id for each in fight.standing}
    orders = {
        entrant.name: _orders(draft, fight, index, entrant)
        for index, entrant in enumerate(scenario.fighters)
        if entrant.name in standing
    }
    return Case(scenario.name or f"scenario {number}", draft.document, fight, orders, expected)


def staged(documents: list[Document[Scenario]], book: Rulebook) -> list[Case]:
    """Raises FaultsError."""
    drafts = [Draft(document, book) for document in documents]
    cases = [_case(draft, number) for number, draft in enumerate(drafts, 1)]
    if faults := [fault for draft in drafts for fault in draft.faults]:
        raise FaultsError(faults)
    return [case for case in cases if case]


def read_cases(path: Path, book: Rulebook) -> list[Case]:
    """Every scenario in a file, or FaultsError if any of them is wrong."""
    faults: list[Fault] = []
    documents = read_all(path, Scenario, faults)
    if len(documents) > form.MAX_SCENARIOS:
        cause = f"more than {form.MAX_SCENARIOS:,} scenarios, which is the limit"
        faults.append(documents[form.MAX_SCENARIOS].fault(cause))
    if faults or not documents:
        raise FaultsError(faults or [Fault(str(path), 0, "the file holds no scenario")])
    return staged(documents, book)
