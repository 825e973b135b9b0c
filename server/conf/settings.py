"""The settings as a module, for tools that want one. WULIN_DATA names the data folder.

Evennia also knows a game's code by this file.
"""

from server.conf import merging
from server.host.folder import DataFolder

globals().update(merging.merged(DataFolder.at().settings))
