"""What one fighter means to do in one round: the seven slots of the quickmenu."""

from typing import Literal, get_args

from msgspec import Struct

from combat.board.grid import Hex

MAX_FLAVOR = 140

ActionKind = Literal[
    "attack", "defend", "dodge", "sprint", "ability", "flee", "surrender", "item", "wait", "form"
]
Footwork = Literal["circle left", "circle right", "back", "in"]
MoveKind = Literal["to", "toward", "away", "stand", "flee", "ability", Footwork]

FOOTWORK: tuple[Footwork, ...] = get_args(Footwork)


class Choice(Struct, frozen=True, omit_defaults=True, kw_only=True):
    who: str = ""  # a fighter's id
    at: Hex | None = None
    name: str = ""  # of an ability, a form, an item or an exit


class Action(Choice, frozen=True):
    kind: ActionKind


class Tactic(Choice, frozen=True):
    kind: str  # a stance's id, `none`, `ability`, DISTRACT, or one of SCENERY


class Move(Choice, frozen=True):
    kind: MoveKind


class Orders(Struct, frozen=True, omit_defaults=True):
    """None and empty mean that a slot is not set."""

    action: Action | None = None
    tactic: Tactic | None = None
    flavor: str = ""
    move: Move | None = None
    qi_attack: int = 0
    qi_defence: int = 0
    shooting: bool | None = None
    reckless: bool | None = None
    style: str = ""


NO_ORDERS = Orders()
