"""What the Server's end of a connection offers to the modules that `session` is built from."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from combat.live import protocols
from server.protocols.receipts import Receipts

if TYPE_CHECKING:  # Evennia loads its session handler before any typeclass can be.
    from typeclasses.accounts import Account


class PlayerSession(protocols.Session, Protocol):
    uid: int
    account: "Account | None"  # None before login.
    sessionhandler: Any
    held: list[Callable[[], None]] | None
    warned_at: float
    last_prompt: str

    @property
    def receipts(self) -> Receipts: ...
    @property
    def is_open(self) -> bool: ...
    def msg(self, text: object = None, **outputs: Any) -> None: ...
    def update_session_counters(self, idle: bool = False) -> None: ...
    def update_flags(self, **flags: Any) -> None: ...
