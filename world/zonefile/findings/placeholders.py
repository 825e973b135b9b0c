"""Braces in a text that players would see as they are."""

import re
from collections.abc import Container, Iterator

from combat.yaml.documents import Document
from combat.yaml.faults import Fault, nearest
from world.zonefile.draft import Draft
from world.zonefile.effect_lists import KeyPath
from world.zonefile.fields import with_each
from world.zonefile.model import ZoneFile, zone_of

_BRACED = re.compile(r"\{ *[^\W\d][\w.]{0,29} *\}")
_WHERE = "a tell, and the text of a speech, a choice or a quest's reward"


def placeholder_findings(draft: Draft, zones: Container[str]) -> Iterator[Fault]:
    origins = draft.origins.items()
    pages = {id(at.document): at.document for (_, key), at in origins if zone_of(key) in zones}
    for page in pages.values():
        yield from _of_page(page)


def _is_filled(path: KeyPath) -> bool:
    match path:
        case (*_, "tell", "text") | ("quests", _, "reward", "text"):
            return True
        case ("conversations", _, _, "text") | ("conversations", _, _, "choices", _, "text"):
            return True
    return False


def _cause(found: str, path: KeyPath) -> str:
    if found == "{player}":
        return (
            "" if _is_filled(path) else f"{found} is shown as it is here; it is filled in {_WHERE}"
        )
    is_near = nearest(found.strip("{ }"), ["player"])
    hint = "did you mean {player}?" if is_near else "{player} is the only one"
    return f"{found} is no placeholder, and is shown as it is; {hint}"


def _of_page(page: Document[ZoneFile]) -> list[Fault]:
    found: list[Fault] = []

    def read(_: str, text: str, path: KeyPath) -> str:
        for row, line in enumerate(text.split("\n") if "{" in text else ()):
            causes = (_cause(each, path) for each in _BRACED.findall(line))
            found.extend(page.fault(cause, *path, row=row) for cause in causes if cause)
        return text

    with_each(page.value, "markup", read)
    return found
