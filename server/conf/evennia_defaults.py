"""Evennia's default settings, as `stock.NAME`, for the settings that build on them."""

from contextlib import chdir

from server.host.folder import CODE_DIR

# On import Evennia walks the process up the folder tree, in search of server/conf/settings.py.
with chdir(CODE_DIR):
    from evennia import settings_default as stock

__all__ = ["stock"]
