"""The parts of the game that an operator can name in the setting TURNED_OFF."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from combat.live.errors import Refused
from combat.words import fold
from combat.yaml.faults import unknown

# Each as in "This game has no ...".
PARTS = {
    "matches": "matches by post",
    "email": "e-mail",
    "ladder": "ladder",
    "trial": "daily trial",
    "channels": "channels",
    "mail": "mail",
    "notices": "notice board",
    "finger": "finger",
    "afk": "afk",
    "socials": "socials",
    "titles": "titles",
}


def _turned_off() -> list[str]:
    return [fold(str(name)) for name in settings.TURNED_OFF]


def check_settings() -> None:
    for name in _turned_off():
        if name not in PARTS:
            raise ImproperlyConfigured(f"TURNED_OFF: {unknown('part', name, PARTS)}")


def is_on(part: str) -> bool:
    return not settings.TURNED_OFF or part not in _turned_off()


def must_be_on(part: str) -> None:
    if not is_on(part):
        raise Refused(f"This game has no {PARTS[part]}.")
