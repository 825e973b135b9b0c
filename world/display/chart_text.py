"""The map of the rooms that a player has seen, in words."""

from combat.live.errors import Refused
from combat.orders.names import matches, quoted
from combat.views.messages.character import Landmark, RoomMap
from combat.words import counted, fold, listed


def _line(place: Landmark, chart: RoomMap) -> str:
    return f"{place.name}{', where you are' if place.num == chart.here else ''}: {place.says}"


def _whole(chart: RoomMap, areas: dict[str, list[Landmark]], spoken: bool) -> list[str]:
    nearest = f" These are the nearest {len(chart.places)}." if chart.more else ""
    lines = [f"You have seen {counted(len(chart.places) + chart.more, 'place')}.{nearest}"]
    for area, places in areas.items():
        if spoken:
            lines.append(f"{area}: {listed([place.name for place in places])}.")
        else:
            lines += [f"{area}:", *(f"  {_line(place, chart)}" for place in places)]
    return (
        [*lines, "For the exits of a place or a region, type map and its name."]
        if spoken
        else lines
    )


def chart_text(chart: RoomMap, asked: str, *, spoken: bool) -> str:
    """`asked` is `all`, a region or a place."""
    areas: dict[str, list[Landmark]] = {}
    for place in chart.places:
        areas.setdefault(place.area, []).append(place)
    if fold(asked) == "all":
        return "\n".join(_whole(chart, areas, spoken))
    names = matches(asked, {*areas, *(place.name for place in chart.places)})
    found = [place for place in chart.places if place.name in names or place.area in names]
    if not found:
        raise Refused(
            f"You have seen no place called {quoted(asked)}. 'map all' lists those that you have."
        )
    return "\n".join(_line(place, chart) for place in found)
