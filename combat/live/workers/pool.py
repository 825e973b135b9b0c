"""Runs a pure function in a worker process, and calls back on the reactor."""

import os
import pickle
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.conf import settings
from evennia.utils import logger

from combat.live import clock
from combat.live.errors import contained
from combat.live.workers.process import Worker

MOST_WAITING = 64
HUNG_SECONDS = 10
_TRIES = 2


@dataclass(eq=False)
class _Job:
    key: Hashable
    work: bytes
    then: Callable[[Any], object]
    seconds: float
    tries: int = 0


_wanted: dict[Hashable, _Job] = {}  # running or waiting, the oldest first
_running: dict[Worker, _Job] = {}
_idle: list[Worker] = []


def size() -> int:
    """By default one core is left for the Server."""
    return getattr(settings, "COMBAT_WORKERS", 0) or max(1, min(4, (os.cpu_count() or 1) - 1))


def submit[T](
    key: Hashable,
    work: Callable[[], T],
    then: Callable[[T | None], object],
    seconds: float = HUNG_SECONDS,
) -> None:
    """Calls `then` later with what `work` gave, in place of any job under `key`. It is not stored.

    `work` is pickled: give a `partial` of a function whose module needs no Evennia. If its worker
    dies, or takes over `seconds` and is killed, another tries once more. `then` gets None if that
    fails too, if `work` raises, or if the queue is full.
    """
    cancel(key)
    job = _wanted[key] = _Job(key, pickle.dumps(work), then, seconds)
    if len(_wanted) > size() + MOST_WAITING:
        _give_up(job)
    _hand_out()


def cancel(key: Hashable) -> None:
    """Its `then` is never called. If it has begun it runs on, which costs less than a restart."""
    _wanted.pop(key, None)
    clock.cancel(("job", key))


def _give_up(job: _Job) -> None:
    del _wanted[job.key]
    clock.after(("job", job.key), 0, partial(job.then, None))


def _free_worker() -> Worker:
    while _idle:
        if (worker := _idle.pop()).is_alive:
            return worker
        worker.close()
    return Worker()


def _hand_out() -> None:
    waiting = [job for job in _wanted.values() if job not in _running.values()]
    for job in waiting:
        if len(_running) >= size():
            return
        try:
            worker = _free_worker()
        except OSError as error:
            logger.log_err(f"No worker could be started: {error}")
            _give_up(job)
            continue
        _running[worker] = job
        job.tries += 1
        clock.after(worker, job.seconds, worker.kill)
        worker.run(job.work, partial(_finished, worker))


def _finished(worker: Worker, answer: bytes | None) -> None:
    job = _running.pop(worker)
    clock.cancel(worker)
    if answer is None:
        logger.log_err(f"A worker died or hung, in the job {job.key}.")
    else:
        _idle.append(worker)
    is_settled = _wanted.get(job.key) is job and (answer is not None or job.tries == _TRIES)
    if is_settled:
        del _wanted[job.key]
    _hand_out()
    if is_settled:
        with contained():
            job.then(_unpacked(answer))


def _unpacked(answer: bytes | None) -> object:
    result, failure = pickle.loads(answer) if answer else (None, "")
    if failure:
        logger.log_err(f"A job failed in its worker:\n{failure}")
    return result
