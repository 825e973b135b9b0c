"""Backups: one zip file, holding the data folder's files and the database as a SQLite file."""

import os
import shutil
import time
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import Error, connection

from server.database import opening, release, schema, transfer
from server.host.errors import HostError
from server.host.folder import DataFolder

# All else in the data folder is part of the game. A zip file there is most likely a backup.
LEFT_OUT = ("logs", "run", "backups", "*.pid", "*.zip", ".*", "lost+found", "*.sqlite3*")


def unused_name(place: Path, label: str, suffix: str = "") -> Path:
    place.mkdir(0o700, exist_ok=True)
    stem = f"{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (place / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(name for name in names if not name.exists())


def take(folder: DataFolder, file: Path) -> None:
    """Django must be set up on the folder. The file appears only once it is whole."""
    with opening.explained(), TemporaryDirectory(prefix=".part-", dir=file.parent) as scratch:
        copy, draft = DataFolder(Path(scratch)).database, Path(scratch, "backup.zip")
        transfer.snapshot(connection, copy)
        with draft.open("wb") as out:
            with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
                zipped.write(copy, copy.name)
                for path in _files(folder):
                    zipped.write(path, path.relative_to(folder.path))
            out.flush()
            os.fsync(out.fileno())
        draft.replace(file)


def _files(folder: DataFolder) -> Iterator[Path]:
    for path in _kept(folder):
        if path.is_file():
            yield path
        if not path.is_dir():
            continue
        for parent, _, names in path.walk(on_error=_fail, follow_symlinks=True):
            yield from (parent / name for name in sorted(names) if (parent / name).is_file())


def _fail(error: OSError) -> None:
    raise error  # A backup that quietly lacks a zone is worse than none.


def _kept(folder: DataFolder) -> list[Path]:
    entries = (path for path in folder.path.iterdir() if not any(map(path.match, LEFT_OUT)))
    return [*entries, *folder.logs.glob("channel_*.log")]


def restore(file: Path, folder: DataFolder, *, replace: bool) -> Path | None:
    """Put a backup's game in the folder. Gives the place where any game it replaced now is."""
    with folder.claimed(), TemporaryDirectory(prefix="restore-", dir=folder.run) as scratch:
        staged = DataFolder(Path(scratch))
        _unpack(file, staged)
        # Not on the folder itself, whose database or settings may be what is broken.
        opening.configure(staged, own_settings=False)
        _check(file, staged)
        with opening.explained():
            on_postgres = connection.vendor != "sqlite"
            database_in_use = on_postgres and bool(schema.applied(connection))
            files_in_use = bool(_contents(folder))
            if files_in_use and not (folder.holds_game() or folder.has_sqlite_game()):
                raise HostError(f"{folder.path} holds files, but no game. Use an empty folder.")
            if (database_in_use or files_in_use) and not replace:
                place = folder.path if files_in_use else schema.describe(connection)
                raise HostError(f"{place} already holds a game. Add --replace to replace it.")
            old = DataFolder(unused_name(folder.backups, "replaced"))
            if on_postgres:
                opening.claim()
                if database_in_use:
                    old.path.mkdir()
                    transfer.snapshot(connection, old.database)
                with transfer.sqlite_file(staged.database) as source:
                    transfer.copy(source, connection)
                staged.database.unlink()
            connection.close()
            _move_contents(folder, old)
            _move_contents(staged, folder)
        return old.path if old.path.exists() else None


def _unpack(file: Path, staged: DataFolder) -> None:
    try:
        with zipfile.ZipFile(file) as zipped:
            for needed in (staged.database, staged.secret_key):
                if needed.name not in zipped.namelist():
                    raise HostError(f"{file} is not a backup of Wulin: it has no {needed.name}.")
            if sum(m.file_size for m in zipped.infolist()) > shutil.disk_usage(staged.path).free:
                raise HostError(f"There is not room on the disk to unpack {file}.")
            zipped.extractall(staged.path)  # This checks each file's CRC.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise HostError(f"{file} is damaged, or is not a backup of Wulin: {error}.") from None
    except OSError as error:
        raise HostError(f"Cannot unpack {file}: {error.strerror}.") from None


def _check(file: Path, staged: DataFolder) -> None:
    try:
        with transfer.sqlite_file(staged.database) as saved:
            (verdict,) = saved.cursor().execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok" or not schema.applied(saved):
                raise Error("it is empty" if verdict == "ok" else " ".join(verdict.split()))
            release.require_not_newer(saved, file)
    except Error as error:
        raise HostError(f"The database in {file} is damaged: {error}.") from None


def _contents(folder: DataFolder) -> list[Path]:
    return [*folder.path.glob(f"{folder.database.name}*"), *_kept(folder)]


def _move_contents(source: DataFolder, target: DataFolder) -> None:
    for path in _contents(source):
        new = target.path / path.relative_to(source.path)
        if new.exists():  # Both databases were in use, and PostgreSQL's copy has the name.
            new = new.with_name(f"unused-{new.name}")
        new.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, new)
