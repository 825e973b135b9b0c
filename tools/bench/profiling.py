"""A sampling profiler for the benchmark's Server, in AT_SERVER_STARTSTOP_MODULE.

SIGUSR1 writes what has been sampled since the last one to `profile.txt` in the data folder.
"""

import gc
import signal
from collections import Counter
from pathlib import Path
from time import thread_time
from types import FrameType

FILE = "profile.txt"
_SHOWN = 300
_within: Counter[str] = Counter()
_itself: Counter[str] = Counter()
_collections = [0.0]  # How long each of the garbage collector's took, in seconds.


def _collecting(phase: str, _: object) -> None:
    _collections.append(thread_time() - (_collections.pop() if phase == "stop" else 0))


def _sample(_: int, frame: FrameType | None) -> None:
    stack = []
    while frame:
        stack.append(f"{frame.f_globals.get('__name__')}:{frame.f_code.co_qualname}")
        frame = frame.f_back
    _within.update(set(stack))
    _itself.update(stack[:1])


def _write(*_: object) -> None:
    total = _itself.total() or 1
    lines = [f"{total} samples of CPU time: the share within each function, and in it alone."]
    lines.append(f"The garbage collector's longest pause was {max(_collections) * 1000:.1f} ms.")
    for name, count in _within.most_common():
        if not name.startswith(("twisted.", "runpy", "__main__")) or _itself[name] > total / 200:
            lines.append(f"{count / total:6.1%} {_itself[name] / total:6.1%}  {name}")
    Path(f"{FILE}.new").write_text("\n".join(lines[:_SHOWN]) + "\n")
    Path(f"{FILE}.new").replace(FILE)
    _collections[:] = [0.0]
    _within.clear()
    _itself.clear()


def at_server_start() -> None:
    gc.callbacks.append(_collecting)
    signal.signal(signal.SIGPROF, _sample)
    signal.signal(signal.SIGUSR1, _write)
    signal.setitimer(signal.ITIMER_PROF, 0.001, 0.001)


def at_server_stop() -> None:
    """Or the signal would kill the process as Python lets go of its handlers."""
    signal.setitimer(signal.ITIMER_PROF, 0)
