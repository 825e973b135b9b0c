"""Reading files, and finding the line of anything in them."""

import unicodedata
from pathlib import Path

from combat.words import slug
from combat.yaml.faults import Fault, FaultsError
from combat.yaml.nodes import MAX_BYTES, Node, parse
from combat.yaml.shaping import shaper_for
from combat.yaml.values import FAILED

MAX_FAULTS = 2000  # in one file; past that it is hardly the kind of file that was meant

Step = str | int


class Document[T]:
    """One YAML document, as far as it could be read."""

    def __init__(self, value: T, file: str, root: Node) -> None:
        self.value = value
        self.file = file
        self._root = root
        self._folded: dict[int, dict[str, Node]] = {}

    def line(self, *path: Step) -> int:
        """The line of `value` at a path of keys and indexes, or of as much of it as is written."""
        return self._follow(path)[0].line

    def fault(self, cause: str, *path: Step, row: int | None = None) -> Fault:
        """`row` counts from 0 within a block of text."""
        node = self._follow(path)[0]
        inside = row + 1 if row is not None and node.style == "|" else 0
        return Fault(self.file, node.line + inside, cause)

    def written(self, *path: Step) -> list[str]:
        """The keys of a mapping as they were typed, with those that a fault kept out of `value`."""
        node, found = self._follow(path)
        return list(node.value) if found and isinstance(node.value, dict) else []

    def _follow(self, path: tuple[Step, ...]) -> tuple[Node, bool]:
        node = self._root
        for step in path:
            inner = None
            if isinstance(node.value, dict):
                inner = node.value.get(str(step)) or self._by_fold(node).get(slug(str(step)))
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                inner = node.value[step]
            if inner is None:
                return node, False
            node = inner
        return node, True

    def _by_fold(self, node: Node) -> dict[str, Node]:
        if id(node) not in self._folded:
            folded = {slug(key): each for key, each in reversed(node.value.items())}
            closed = {word.replace("_", ""): each for word, each in folded.items()}
            self._folded[id(node)] = closed | folded
        return self._folded[id(node)]


def read_text[T](text: str, wanted: type[T], faults: list[Fault], file: str) -> list[Document[T]]:
    """The documents in `text` that could be read. What is wrong is added to `faults`."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    clean = unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in lines))
    # A word processor's soft breaks, at which libyaml would start a line that no editor shows.
    clean = clean.replace("\u2028", " ").replace("\u2029", " ")
    shape, documents, limit = shaper_for(wanted), [], len(faults) + MAX_FAULTS

    def report(line: int, cause: str, *, is_misreading: bool = False) -> None:
        if len(faults) >= limit:
            del faults[limit:]
            raise FaultsError([Fault(file, line, f"over {MAX_FAULTS:,} faults; stopped here")])
        faults.append(Fault(file, line, cause, is_misreading))

    try:
        for root in parse(clean.rstrip("\n") + "\n", file, faults):
            if (value := shape(root, "this", report)) is not FAILED:
                documents.append(Document(value, file, root))
    except FaultsError as error:
        faults += error.faults
    return documents


def read_bytes[T](raw: bytes, wanted: type[T], faults: list[Fault], file: str) -> list[Document[T]]:
    try:
        return read_text(text_of(raw, file), wanted, faults, file)
    except FaultsError as error:
        faults += error.faults
        return []


def text_of(raw: bytes, file: str) -> str:
    """Raises FaultsError."""
    if len(raw) > MAX_BYTES:
        cause = f"larger than {MAX_BYTES // 10**6} MB, which is the limit"
        raise FaultsError([Fault(file, 0, cause)])
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = "the encoding is not UTF-8; save the file as UTF-8"
        raise FaultsError([Fault(file, line, cause)]) from None


def contents(path: Path) -> bytes:
    """No more of a file than it takes to know that it is too large. Raises FaultsError."""
    try:
        with path.open("rb") as file:
            # A pipe has no size.
            return file.read(min(path.stat().st_size or MAX_BYTES, MAX_BYTES) + 1)
    except OSError as error:
        raise FaultsError([Fault(str(path), 0, f"cannot be read: {error.strerror}")]) from None


def read_all[T](path: Path, wanted: type[T], faults: list[Fault]) -> list[Document[T]]:
    """The documents in a file that could be read. What is wrong is added to `faults`."""
    try:
        return read_bytes(contents(path), wanted, faults, str(path))
    except FaultsError as error:
        faults += error.faults
        return []


def read[T](path: Path, wanted: type[T], faults: list[Fault]) -> Document[T] | None:
    """A file's one document; None if the file is empty or past reading."""
    first, *others = [*read_all(path, wanted, faults), None]
    if others and others[0]:
        faults.append(others[0].fault("a second document; this file takes one, with no ---"))
    return first


def load[T](path: Path, wanted: type[T]) -> T:
    """A file's one value, or FaultsError."""
    faults: list[Fault] = []
    document = read(path, wanted, faults)
    if faults or not document:
        raise FaultsError(faults or [Fault(str(path), 0, "the file is empty")])
    return document.value
