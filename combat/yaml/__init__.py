"""YAML files, read into typed structs, with a line for every fault."""

from combat.yaml.documents import Document, load, read, read_all, read_text
from combat.yaml.faults import Fault, FaultsError, nearest, unknown
from combat.yaml.folders import Folder

__all__ = [
    "Document",
    "Fault",
    "FaultsError",
    "Folder",
    "load",
    "nearest",
    "read",
    "read_all",
    "read_text",
    "unknown",
]
