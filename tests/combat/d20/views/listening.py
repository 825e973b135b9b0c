"""Seeded fights between minds, and how much a listener hears of them.

`python -m tests.combat.d20.views.listening` prints figures for docs/performance.md.
"""

from random import Random
from statistics import median, quantiles

from msgspec import structs

from combat.board.field import Field
from combat.board.grid import hex_at
from combat.d20.minds.deciding import decide
from combat.d20.minds.turns import MOST_ORDERS, play
from combat.d20.model.events import TurnBegan
from combat.d20.model.state import D20Fight
from combat.d20.rulebook.loading import load
from combat.d20.rules import muster
from combat.d20.rules.ruleset import D20
from combat.d20.sheets.advice import ready_made
from combat.d20.sheets.creatures import creature_of
from combat.d20.views.presenter import PRESENTER
from combat.views.brevity import word_count
from combat.views.reader import Look, Reader

LISTENER = "Ash"
_NAMES = ("Ash", "Bo", "Cy", "Mei")
_GROUND = ("cover", "cover", "wall", "rubble", "fire", "oil", "low_wall", "door")


def random_fight(seed, *, dark=False):
    """One to four characters of levels 1 to 9 against one to four monsters, on broken ground."""
    rng, book = Random(f"listening {seed}"), load()
    hexes = [hex_at(column, row) for column in range(11) for row in range(9)]
    rng.shuffle(hexes)
    field = Field(11, 9, {hexes.pop(): rng.choice(_GROUND) for _ in range(14)})
    field = structs.replace(field, light="dark") if dark else field
    level, creatures = rng.randint(1, 9), []
    for name in _NAMES[: rng.randint(1, 4)]:
        sheet = ready_made(book, "adventure", rng.choice(sorted(book.classes)), level)
        own = {"id": name, "name": name, "side": "party", "at": hexes.pop(), "mind": "tactician"}
        creatures.append(creature_of(book, sheet, number=len(creatures) + 1, **own))
    fitting = sorted(key for key, each in book.monsters.items() if each.challenge <= level / 2)
    for kind in rng.sample(fitting, rng.randint(1, 4)):
        own = {"id": kind, "side": "wild", "at": hexes.pop(), "number": len(creatures) + 1}
        creatures.append(muster.creature(book, kind, **own))
    return D20Fight(field, {each.id: each for each in creatures}, book, ruleset="d20")


def steps(seed, rounds=12, *, dark=False):
    """Each is a whole turn."""
    return play(random_fight(seed, dark=dark), str(seed), None, rounds)


def look_at(fight, who=LISTENER, **reader):
    return Look(Reader(who, colour=False, **reader), D20.seen_by(fight, who))


def told(step, who=LISTENER, **reader):
    return PRESENTER.tell(D20.witnessed(step, who), Reader(who, colour=False, **reader))


def others_turns(seeds, detail="normal"):
    """What is heard of each step that is one turn of another's, and no more."""
    for seed in seeds:
        for step in steps(seed):
            begun = sum(isinstance(each, TurnBegan) for each in step.events)
            is_there = step.before.fighters[LISTENER].is_fighting
            if is_there and step.before.current not in ("", LISTENER) and begun <= 1:
                yield told(step, spoken=True, detail=detail)


def typed_turns(seeds, *, friends):
    """What is heard of another's turn that is given one order at a time, as a person gives it."""
    for seed in seeds:
        dice = D20.dice(random_fight(seed), str(seed))
        for step in steps(seed):
            fight, who, heard = step.before, step.before.current, []
            begun = sum(isinstance(each, TurnBegan) for each in step.events)
            if who in ("", LISTENER) or begun > 1 or not fight.fighters[LISTENER].is_fighting:
                continue
            if (who in _NAMES) != friends:
                continue
            for _ in range(MOST_ORDERS):
                if fight.current != who or fight.outcome or who not in D20.actors(fight):
                    break
                order = decide(D20.seen_by(fight, who), who, str(seed))
                part = D20.apply(fight, {who: order}, dice)
                fight = part.after
                heard.append(told(part, spoken=True))
                if order.kind == "end":
                    break
            yield "\n".join(filter(None, heard))


def own_starts(seeds):
    for seed in seeds:
        for step in steps(seed):
            if step.after.current == LISTENER and not step.after.outcome:
                look = look_at(step.after, spoken=True)
                yield PRESENTER.what_next(look, story=step.events, before=step.before)


def _figures(name, texts):
    texts = [*filter(None, texts)]
    counts = [word_count(text) for text in texts]
    short = sum(text.count("\n") < 2 for text in texts) / len(texts)
    print(  # noqa: T201
        f"{name}: {len(counts)} in all; words: median {median(counts):g}, "
        f"95th centile {quantiles(counts, n=20)[-1]:.0f}, most {max(counts)}; "
        f"in two lines or fewer: {short:.1%}"
    )


if __name__ == "__main__":
    for each in ("brief", "normal"):
        _figures(f"Another's turn, {each}", others_turns(range(300), each))
    _figures("A friend's turn, order by order", typed_turns(range(100), friends=True))
    _figures("An enemy's turn, order by order", typed_turns(range(100), friends=False))
    _figures("The start of your turn", own_starts(range(300)))
