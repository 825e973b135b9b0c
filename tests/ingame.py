"""Importing this starts Evennia in the test process, on a scratch game with no ports."""

import atexit
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from server.host import database
from server.host.folder import DataFolder
from tests.databases import scratch_database

_scratch = ExitStack()
atexit.register(_scratch.close)

_folder = DataFolder.at(Path(_scratch.enter_context(tempfile.TemporaryDirectory())))
_folder.furnish()
_folder.settings.write_text(
    "TEST_ENVIRONMENT = true\n"
    'COMBAT_SEED = "wulin"\n'
    'PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]\n'
)
os.environ["DATABASE_URL"] = _scratch.enter_context(scratch_database())
database.configure(_folder)
database.prepare(_folder, lambda line: None)
del os.environ["DATABASE_URL"], os.environ["WULIN_DATA"]
