"""Work that is done in a process of its own, to keep Django and scratch games out of this one."""

import asyncio
import os
from collections.abc import Sequence
from pathlib import Path

from server.host.errors import HostError


async def run(failure: str, command: Sequence[str], folder: Path | None = None) -> str:
    """Gives what it printed."""
    child = await asyncio.create_subprocess_exec(
        *command,
        cwd=folder,
        env=os.environ | {"DATABASE_URL": ""},  # The caller's own may name a real game.
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        said, complaint = await child.communicate()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        cause = complaint.decode().strip().rpartition("\n")[2]
        raise HostError(f"{failure}: {cause}")
    return said.decode()
