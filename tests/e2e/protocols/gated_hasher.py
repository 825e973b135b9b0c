"""A password hasher that takes as long as a test likes. It runs in the game's data folder."""

import time
from pathlib import Path

from django.contrib.auth.hashers import MD5PasswordHasher


class GatedHasher(MD5PasswordHasher):
    def encode(self, password, salt):
        while Path("gate-shut").exists():
            Path("at-gate").touch()
            time.sleep(0.01)
        return super().encode(password, salt)
