"""Logging in, a client's options, and refusals."""

from typing import Annotated

from msgspec import Meta

from combat.views.messages.base import Message, Request


class Login(Request, frozen=True):
    gmcp = "Char.Login"
    name: Annotated[str, Meta(max_length=200)]
    password: Annotated[str, Meta(max_length=2000)]


class Create(Login, frozen=True):
    gmcp = "Char.Create"


class LoginWays(Message, frozen=True):
    """For a client that names Char.Login among its packages before it logs in."""

    gmcp = "Char.Login.Default"
    type: list[str]


class Credentials(Request, frozen=True, forbid_unknown_fields=False):
    """The answer to Char.Login.Default. It is empty from a client that has none saved."""

    gmcp = "Char.Login.Credentials"
    account: Annotated[str, Meta(max_length=200)] = ""
    password: Annotated[str, Meta(max_length=2000)] = ""


class LoginResult(Message, frozen=True):
    """A websocket is also sent this on connecting, and after a typed login."""

    gmcp = "Char.Login.Result"
    success: bool
    message: str


class NewPassword(Request, frozen=True):
    gmcp = "Char.Password"
    old: Annotated[str, Meta(max_length=2000)]
    new: Annotated[str, Meta(max_length=2000)]


class PasswordResult(Message, frozen=True):
    """`message` says why it was not changed."""

    gmcp = "Char.Password.Result"
    success: bool
    message: str = ""


class Options(Request, frozen=True):
    gmcp = "Client.Options"
    screenreader: bool | None = None
    width: Annotated[int, Meta(ge=20, le=500)] | None = None


class PanelSize(Request, frozen=True):
    """The client shows fights in a panel of so many characters, and wants Combat.Picture for it.

    `beside` is the columns that are left for the game's text while that panel is open. With no
    `columns`, it has no panel after all.
    """

    gmcp = "Client.Panel"
    columns: Annotated[int, Meta(ge=30, le=120)] | None = None
    rows: Annotated[int, Meta(ge=12, le=120)] = 40
    beside: Annotated[int, Meta(ge=20, le=500)] | None = None


class Package(Message, frozen=True):
    """Mudlet installs this, and again whenever the `version` differs."""

    gmcp = "Client.GUI"
    version: str
    url: str


class Refusal(Message, frozen=True):
    """Why the request named in `message` was not carried out."""

    gmcp = "Core.Error"
    message: str
    reason: str
