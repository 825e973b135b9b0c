"""A folder's YAML files as they stood at one moment, so that they can be kept and read again."""

from pathlib import Path

from msgspec import Struct

from combat.words import slug
from combat.yaml.documents import Document, contents, read_bytes
from combat.yaml.faults import Fault, FaultsError

MAX_FILES = 5000
MAX_FOLDER_BYTES = 20_000_000


class Folder(Struct, frozen=True):
    path: str
    files: dict[str, bytes] = {}  # by their paths inside it

    @classmethod
    def at(cls, path: Path, pattern: str = "**/*") -> "Folder":
        """A folder that is not there is empty. Raises FaultsError if it cannot be taken whole."""
        files: dict[str, bytes] = {}
        size = 0
        for file in path.glob(pattern):
            name = file.relative_to(path)
            # Editors and archivers leave hidden copies beside the real files.
            hidden = any(part.startswith((".", "__MACOSX")) for part in name.parts)
            if hidden or file.suffix.lower() not in (".yaml", ".yml") or not file.is_file():
                continue
            raw = files[name.as_posix()] = contents(file)
            size += len(raw)
            if size > MAX_FOLDER_BYTES or len(files) > MAX_FILES:
                limit = f"{MAX_FILES:,} files or {MAX_FOLDER_BYTES // 1_000_000} MB of YAML"
                raise FaultsError([Fault(str(path), 0, f"holds over {limit}, which is the limit")])
        return cls(str(path), dict(sorted(files.items())))

    @classmethod
    def of(cls, file: Path) -> "Folder":
        """Just one file, without its neighbours."""
        return cls(str(file.parent), {file.name: contents(file)})

    def where(self, name: str) -> str:
        return str(Path(self.path, name))

    def under(self, subfolder: str) -> "Folder":
        parted = ((*name.partition("/"), raw) for name, raw in self.files.items())
        inner = {rest: raw for top, _, rest, raw in parted if rest and slug(top) == subfolder}
        return Folder(self.where(subfolder), inner)

    def read[T](self, name: str, wanted: type[T], faults: list[Fault]) -> list[Document[T]]:
        return read_bytes(self.files[name], wanted, faults, self.where(name))
