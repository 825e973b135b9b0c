"""How the cost of a round grows with the length of its routes, and of a chain of blasts."""

from statistics import median
from time import process_time

from combat.rulebook.loading import load_rulebook
from combat.rules import events as ev
from combat.rules.book import Rulebook
from combat.rules.dice import Dice
from combat.rules.round import resolve
from combat.rules.secrecy import whole_transcript, witnessed
from combat.rules.state import MAX_FIGHTERS
from combat.views.messages.rounds import events_of
from combat.views.presenter import presenter_of
from combat.views.reader import Reader
from tools.bench.report import Results
from tools.bench.worst_cases import Case, chain, corridors, march, rough_ground

REPEATS = 5
FEW = 11
SHORT_CHAIN, LONG_CHAIN = 900, 9000
LEAST_STEPS = 4  # for each walker, on average


def round_ms(case: Case) -> tuple[float, int]:
    """To resolve it, since the telling costs the same on any ground; and how many steps it had."""
    fight, orders = case
    began = process_time()
    _, events = resolve(fight, orders, Dice("bench", 1))
    spent = process_time() - began
    return 1000 * spent, sum(isinstance(event, ev.Stepped) for event in events)


def march_ms(case: Case) -> float:
    (ms, steps), walkers = round_ms(case), len(case[0].fighters)
    if steps < LEAST_STEPS * walkers:
        raise RuntimeError(f"{walkers} fighters took only {steps} steps.")
    return ms


def chain_ms(case: Case) -> float:
    """To resolve it, and to make one fighter's story and JSON of it."""
    fight, orders = case
    who, began = next(iter(fight.fighters)), process_time()
    after, events = resolve(fight, orders, Dice("bench", 1))
    transcript = witnessed(whole_transcript(fight, after, events), who)
    presenter_of(fight).tell(transcript, Reader(who))
    events_of(transcript, who)
    spent = process_time() - began
    if after.field.terrain:
        raise RuntimeError(f"{len(after.field.terrain)} crates did not go up.")
    return 1000 * spent


def _timings(book: Rulebook) -> dict[str, float]:
    """Each fight is made anew, so that nothing has been worked out of its map."""
    ms = {}
    for fighters in (FEW, MAX_FIGHTERS):
        ms[f"{fighters} on rough ground"] = march_ms(march(rough_ground(), fighters, book))
        ms[f"{fighters} in corridors"] = march_ms(march(corridors(), fighters, book))
    for crates in (SHORT_CHAIN, LONG_CHAIN):
        ms[f"{crates} crates"] = chain_ms(chain(crates, book))
    return ms


def measure(report: Results) -> None:
    book = load_rulebook()
    # In turn, so that a machine that drifts slows them all alike.
    runs = [_timings(book) for _ in range(REPEATS)]
    ms = {
        name: report.add("growth", f"a round of {name}", median(run[name] for run in runs), "ms")
        for name in runs[0]
    }
    rough, winding = ms[f"{MAX_FIGHTERS} on rough ground"], ms[f"{MAX_FIGHTERS} in corridors"]
    report.ratios["corridors"] = winding / rough
    report.ratios["chain_growth"] = ms[f"{LONG_CHAIN} crates"] / ms[f"{SHORT_CHAIN} crates"]
