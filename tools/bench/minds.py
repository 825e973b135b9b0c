"""What one NPC's mind costs for one round."""

from itertools import cycle
from time import process_time

from msgspec import structs

from combat.minds.deciding import decide
from combat.minds.memory import Memory, remember
from combat.minds.temperaments import SKILLS, TEMPERAMENTS
from combat.rulebook.loading import load_rulebook
from combat.rules.book import Rulebook
from combat.rules.dice import Dice
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by, whole_transcript, witnessed
from tools.bench.baseline import Yardstick, in_turns
from tools.bench.engine import arena
from tools.bench.report import Results

SIDES = (1, 5, 25)


def mind_ms(per_side: int, skill: int, book: Rulebook, seconds: float) -> float:
    """The mean over whole fights of seeing, deciding and remembering, with a bow in every three."""
    start, _ = arena(per_side, True, book)
    natures, styles = cycle(TEMPERAMENTS), cycle(book.styles or [""])
    bow = next((weapon.name for weapon in book.weapons.values() if weapon.kind == "bow"), "")
    bows = cycle((bow, "", ""))
    spent, thoughts = 0.0, 0
    while spent < seconds:
        fighters = {
            who: structs.replace(each, mind=next(natures), style=next(styles), ranged=next(bows))
            for who, each in start.fighters.items()
        }
        fight, seed = structs.replace(start, fighters=fighters), str(thoughts)
        memories = dict.fromkeys(fighters, Memory())
        while not fight.outcome:
            began = process_time()
            orders = {
                me.id: decide(seen_by(fight, me.id), me.id, memories[me.id], me.mind, skill, seed)
                for me in fight.standing
            }
            spent, thoughts = spent + process_time() - began, thoughts + len(orders)
            whole = whole_transcript(fight, *resolve(fight, orders, Dice(seed, fight.round)))
            fight, began = whole.after, process_time()
            # As in the game, a side's account of the round is made once.
            witnesses = {me.side: me.id for me in fight.standing}
            transcripts = {side: witnessed(whole, who) for side, who in witnesses.items()}
            for me in fight.standing:
                memories[me.id] = remember(memories[me.id], transcripts[me.side], me.id)
            spent += process_time() - began
    return 1000 * spent / thoughts


def measure(report: Results, turn: Yardstick, seconds: float) -> None:
    book = load_rulebook()
    for per_side in SIDES:
        for level, skill in SKILLS.items():
            if skill.samples:
                continue  # it thinks in a worker, and its budget is its samples
            turns = in_turns(turn, mind_ms(per_side, level, book, seconds))
            report.add("minds", f"{skill.name} mind, {per_side}v{per_side}", turns, "turns", 0.5)
