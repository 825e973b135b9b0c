"""The settings, as a module for `django-admin`. WULIN_DATA names the data folder."""

from server.conf import layers
from server.host.folder import DataFolder

globals().update(layers.merged(DataFolder.at().settings))
