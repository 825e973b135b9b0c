"""Importing this starts Evennia in the test process, on a scratch game with no ports."""

import atexit
import os
import tempfile
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from server.database import opening
from server.host.folder import DataFolder
from tests.databases import lay_tables, scratch_database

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
if not os.environ["DATABASE_URL"]:
    lay_tables(_folder)
opening.configure(_folder)
import_module("server.database.preparing").prepare(_folder, lambda line: None)
del os.environ["DATABASE_URL"], os.environ["WULIN_DATA"]
