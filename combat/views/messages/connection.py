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


class LoginResult(Message, frozen=True):
    """A websocket is also sent this on connecting, and after a typed login."""

    gmcp = "Char.Login.Result"
    success: bool
    message: str


class Options(Request, frozen=True):
    gmcp = "Client.Options"
    screenreader: bool | None = None
    width: Annotated[int, Meta(ge=20, le=500)] | None = None


class Refusal(Message, frozen=True):
    """Why the request named in `message` was not carried out."""

    gmcp = "Core.Error"
    message: str
    reason: str
