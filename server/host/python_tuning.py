"""Python's own pauses in the Server, which every player would wait for."""

import gc
import sys

from twisted.internet.task import LoopingCall

FULL_COLLECTION_SECONDS = 30 * 60


def start() -> None:
    # Or each write to the database waits 5 ms for a thread that reads zones or serves a page.
    sys.setswitchinterval(0.0005)
    # Every fight's state lives long enough to count as old, which would set off a walk through
    # all the players' objects again and again. The young are looked at once, and late enough
    # that most have gone by themselves, as output that waits for the disk does.
    gc.set_threshold(10_000, 1_000_000, 1_000_000)
    LoopingCall(gc.collect).start(FULL_COLLECTION_SECONDS, now=False)
