"""Telling at once what is cheap, and through the `backlog` what is not."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from combat.live import weight
from combat.live.bout import Bout
from combat.live.protocols import Character
from combat.live.telling import backlog
from combat.live.telling.readers import reader_for, send_text
from combat.live.telling.wording import Story
from combat.live.workers import pool
from combat.live.workers.parcels import share
from combat.rules.state import Fight
from combat.views.reader import Reader

MOST_AT_ONCE = 20  # players


def must_wait(character: int, bout: Bout | None, kind: backlog.Kind = "text") -> bool:
    """Whether what they are told of it may have a worker to wait for."""
    return backlog.has_any(character, kind) or bool(bout and weight.is_large(bout.fight))


def to_one(
    character: Character,
    bout: Bout | None,
    act: Callable[[], object],
    kind: backlog.Kind = "text",
    key: Hashable = None,
    *,
    among: int = 1,
) -> None:
    is_crowd = among > MOST_AT_ONCE and pool.is_open()
    if is_crowd or must_wait(character.id, bout, kind):
        backlog.later(character.id, bout.id if bout else 0, act, kind, key)
    else:
        act()


def to_each(
    bout: Bout,
    told: Sequence[tuple[Character, str | None]],
    act: Callable[[Character, str | None], object],
    kind: backlog.Kind = "text",
) -> None:
    for character, who in told:
        to_one(character, bout, partial(act, character, who), kind, among=len(told))


def worded[T](
    character: Character,
    bout: Bout,
    work: Callable[[], T],
    then: Callable[[T], object],
    is_heavy: Callable[[Fight], bool] = weight.is_large,
) -> None:
    """`then(work())`. `work` is as for `pool.submit`, and gives anything but None."""
    if is_heavy(bout.fight):
        share(bout.fight)
        backlog.worked(character.id, bout.id, work, then)
    else:
        then(work())


def story_worded[T](
    character: Character,
    bout: Bout,
    story: Story,
    work: Callable[[], T],
    then: Callable[[T], object],
) -> None:
    """As `worded`, of a round, which may have been larger than the fight that it left."""
    if weight.is_large(story.whole.before) or weight.is_large(story.whole.after):
        share(story)
        backlog.worked(character.id, bout.id, work, then)
    else:
        then(work())


def show_worded(
    character: Character,
    bout: Bout,
    work_for: Callable[[Reader], Callable[[], str]],
    who: str | None = None,
    kind: str = "",
    is_heavy: Callable[[Fight], bool] = weight.is_large,
) -> None:
    """As `readers.show`, for a text that may be costly."""
    for session in character.sessions.all():
        work = work_for(reader_for(character, session, who))
        worded(character, bout, work, partial(send_text, character, session, kind, {}), is_heavy)
