"""The webclient's page, and the session that lets it back in after a refresh."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from web.site import socket_url


def page(request: HttpRequest) -> HttpResponse:
    return render(request, "webclient/client.html", {"socket": socket_url(request)})


def session(request: HttpRequest) -> HttpResponse:
    """The websocket presents this key, and logging in over it signs the session in."""
    if not request.session.get("browser"):
        request.session["browser"] = True  # Django sets no cookie for an empty session.
        request.session.save()
    return JsonResponse({"key": request.session.session_key})
