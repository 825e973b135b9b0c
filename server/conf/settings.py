"""The settings as a module, for tools that want one. WULIN_DATA names the data folder.

Evennia also knows a game's code by this file.
"""

from server.conf import layers
from server.host.folder import DataFolder

globals().update(layers.merged(DataFolder.at().settings))
