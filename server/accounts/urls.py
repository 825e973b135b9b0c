"""The site, with the two addresses by which a browser signs in."""

from django.urls import include, path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from server.accounts import browsers

urlpatterns = [
    path("webclient/session", never_cache(browsers.ticket)),
    # It takes a header, which no other site's page can send.
    path("webclient/sign-in", csrf_exempt(require_POST(browsers.sign_in))),
    path("", include("web.urls")),
]
