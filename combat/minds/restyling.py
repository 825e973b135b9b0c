"""Whether another of a fighter's styles would suit the next round better."""

from msgspec import structs

from combat.board.grid import Hex
from combat.minds.estimates import POINT
from combat.minds.vantage import Vantage
from combat.rules.book import Style

# In HP: having an ability to hand, and the least gain that is worth a change.
_READY = 0.15
_WORTH_IT = 0.14


def _suits(vantage: Vantage, style: Style, mine: Hex, theirs: Hex) -> float:
    view = vantage.view
    earned = vantage.earned(style.traits.bonuses, *vantage.places(mine, theirs))
    points: float = sum(bonus.attack + bonus.armour for bonus in earned)
    if style.traits.steadfast:
        points += vantage.push_risk(theirs, view.me, mine)
    known = view.fight.abilities(structs.replace(view.me, style=style.name))
    is_ready = any(view.me.cooldowns.get(each.name, 0) <= 1 for each in known)
    return 0.6 * POINT * points + (_READY if is_ready else 0)


def better_style(vantage: Vantage, at: Hex) -> str:
    """For one who expects to end the round `at`; nothing if their own will do."""
    view = vantage.view
    if not view.me.styles or not view.skill.changes_style or view.rounds_left < 1:
        return ""
    theirs = view.side_of(at, vantage.foe.at)
    names = (name for name in (view.me.style, *view.me.styles) if name in view.book.styles)
    worths = {name: _suits(vantage, view.book.styles[name], at, theirs) for name in names}
    best = max(worths, key=worths.__getitem__, default="")
    return best if best and worths[best] >= worths.get(view.me.style, 0) + _WORTH_IT else ""
