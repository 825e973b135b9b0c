"""The map of the rooms that a player has seen, in words."""

from itertools import islice

from combat.live.errors import Refused
from combat.orders.names import matches, quoted
from combat.words import counted, fold, listed
from world.display import chart
from world.play.seen_rooms import seen_by
from world.protocols import Character


def chart_text(player: Character, asked: str, *, spoken: bool) -> str:
    """`asked` is `all`, a region or a room, however far off that is."""
    seen = seen_by(player)
    labels = chart.labels_of(player, seen)

    def line(num: int) -> str:
        where = ", where you are" if num == player.db_location_id else ""
        return f"{labels[num].name}{where}: {chart.in_words(seen[num], labels)}"

    if fold(asked) != "all":
        every = {name for label in labels.values() for name in (label.name, label.area)}
        names = matches(asked, every)
        found = [num for num, label in labels.items() if label.name in names or label.area in names]
        if not found:
            raise Refused(
                f"You have seen no place called {quoted(asked)}. "
                "'map all' lists those that you have."
            )
        more = found[chart.MOST_DRAWN :]
        rest = [f"And {counted(len(more), 'place')} further off."] if more else []
        return "\n".join([*map(line, found[: chart.MOST_DRAWN]), *rest])

    areas: dict[str, list[int]] = {}
    for num in islice(labels, chart.MOST_DRAWN):
        areas.setdefault(labels[num].area, []).append(num)
    is_cut = len(labels) > chart.MOST_DRAWN
    nearest = f" These are the nearest {chart.MOST_DRAWN}." if is_cut else ""
    lines = [f"You have seen {counted(len(labels), 'place')}.{nearest}"]
    for area, nums in areas.items():
        if spoken:
            lines.append(f"{area}: {listed([labels[num].name for num in nums])}.")
        else:
            lines += [f"{area}:", *(f"  {line(num)}" for num in nums)]
    if spoken:
        lines.append("For the exits of a place or a region, type map and its name.")
    return "\n".join(lines)
