"""The site's side of `remembered_browsers`: the cookie that keeps a browser signed in."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden, JsonResponse
from django.utils.functional import SimpleLazyObject
from twisted.internet import reactor

from server.accounts import remembered_browsers
from server.protocols.websocket import ticket_for

# The page sets this cookie to log out, which it can do even while the game is out of reach.
LOGGED_OUT = "logged_out"


def ticket(request: HttpRequest) -> HttpResponse:
    """What the websocket presents."""
    return JsonResponse({"key": ticket_for(_key(request))})


def sign_in(request: HttpRequest) -> HttpResponse:
    """Keep the secret that a login over the websocket was given, in place of any before it."""
    secret = request.headers.get("X-Secret", "")
    if not remembered_browsers.account_of(remembered_browsers.key_of(secret)):
        return HttpResponseForbidden("That sign-in has ended.", content_type="text/plain")
    if _key(request) not in ("", remembered_browsers.key_of(secret)):
        remembered_browsers.forget(_key(request))
    response = HttpResponse(status=204)
    response.set_cookie(
        settings.SESSION_COOKIE_NAME,
        secret,
        max_age=None if settings.SESSION_EXPIRE_AT_BROWSER_CLOSE else settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite=settings.SESSION_COOKIE_SAMESITE,
    )
    return response


def _key(request: HttpRequest) -> str:
    secret = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return remembered_browsers.key_of(secret) if secret else ""


def sign_ins(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives each request an `account`, which is false unless its sign-in still holds.

    Django would delete a cookie that has ended, even as another tab is given the new one.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        logged_out = LOGGED_OUT in request.COOKIES
        if logged_out and (key := _key(request)):
            del request.COOKIES[settings.SESSION_COOKIE_NAME]
            remembered_browsers.forget(key)
            reactor.callFromThread(remembered_browsers.close_tabs, key)
        request.account = SimpleLazyObject(lambda: remembered_browsers.account_of(_key(request)))
        response = respond(request)
        if logged_out:
            response.delete_cookie(LOGGED_OUT)
            if settings.SESSION_COOKIE_NAME not in response.cookies:
                response.delete_cookie(settings.SESSION_COOKIE_NAME)
        return response

    return middleware
