"""For a game's AT_SERVER_STARTSTOP_MODULE: fights go on over a reload, a restart or a crash."""

from combat.live import clock, lifecycle


def at_server_start() -> None:
    lifecycle.start()
    # Evennia brings the connected players back straight after this, and has no hook for then.
    clock.after("resume", 0, lifecycle.resume)


def at_server_stop() -> None:
    lifecycle.stop()
