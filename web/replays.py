"""Finished fights: open to those who fought, and to others by a link that one of them shares."""

import time
from typing import NamedTuple

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from evennia.accounts.models import AccountDB

from combat.live import chapters
from combat.live.bout import Bout
from combat.live.ignores import ignored_fighters, without_flavor
from combat.live.models import StoredFight
from combat.rules.events import Account
from combat.rules.grid import parse_hex
from combat.views import story
from combat.views.messages.previews import place_of
from combat.views.messages.replay import hindsight, replay_of
from combat.views.reader import Reader
from combat.words import is_number
from server.wire.websocket import SIGNED_IN
from world.life.standing import duration

MOST_LISTED = 100


class Viewing(NamedTuple):
    row: StoredFight
    bout: Bout
    who: str | None  # None for one who came by a shared link
    accounts: list[Account]


def _character(request: HttpRequest) -> int | None:
    account = AccountDB.objects.filter(id=request.session.get(SIGNED_IN) or 0).first()
    return next((character.id for character in account.characters), None) if account else None


def _viewing(request: HttpRequest, key: str) -> Viewing:
    """`key` is a fight's number, or its token. A fight that is not theirs might as well not be."""
    by_number = is_number(key, 15)
    character = _character(request) if by_number else None
    if character:
        row = chapters.finished(character).filter(number=int(key)).first()
    else:
        row = chapters.finished().filter(token=key).first()
    if row is None:
        raise Http404
    bout = chapters.decode_bout(row)
    accounts = [chapter.account for chapter in chapters.chapters(bout) if chapter.account]
    if character:
        ignored = ignored_fighters(bout, character)
        accounts = [without_flavor(account, ignored) for account in accounts]
    return Viewing(row, bout, bout.who_is(character) if character else None, accounts)


def fights(request: HttpRequest) -> HttpResponse:
    character = _character(request)
    rows = chapters.finished(character).defer("bout", "table")[:MOST_LISTED] if character else ()
    listed = [(row, duration(time.time() - row.ended)) for row in rows]
    return render(request, "site/fights.html", {"signed_in": character, "fights": listed})


def page(request: HttpRequest, key: str) -> HttpResponse:
    row, bout, who, accounts = _viewing(request, key)
    if request.method == "POST":
        if who is None:
            raise Http404
        (chapters.share if "share" in request.POST else chapters.unshare)(row)
        return redirect(request.path)
    return render(
        request,
        "site/replay.html",
        {
            "title": row.title,
            "verdict": story.ending(bout.fight, Reader(who, colour=False)),
            "fought": bool(who),
            "link": row.token and request.build_absolute_uri(f"/replay/{row.token}/"),
            "record": accounts and msgspec.to_builtins(replay_of(accounts, who)),
        },
    )


def place(request: HttpRequest, key: str) -> HttpResponse:
    """One hex in words, as a round began or with `after` as it ended."""
    _, _, who, accounts = _viewing(request, key)
    rounds = {str(account.before.round): account for account in accounts}
    account, at = rounds.get(request.GET.get("round")), parse_hex(request.GET.get("hex", ""))
    if account is None or at is None or not account.before.field.has(at):
        raise Http404
    look = hindsight(account, who, after=bool(request.GET.get("after")))
    return JsonResponse(msgspec.to_builtins(place_of(look, at)))
