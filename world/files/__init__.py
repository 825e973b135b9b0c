"""YAML files, read into typed structs, with a line for every fault."""

from world.files.documents import Document, load, read, read_all, read_text
from world.files.faults import Fault, FaultsError, fold, nearest, unknown
from world.files.folders import Folder

__all__ = [
    "Document",
    "Fault",
    "FaultsError",
    "Folder",
    "fold",
    "load",
    "nearest",
    "read",
    "read_all",
    "read_text",
    "unknown",
]
