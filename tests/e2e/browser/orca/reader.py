"""Orca, and what it says. It has its default settings, but for key echo and reading on load."""

import re
from typing import NamedTuple

# Orca's own --debug-file is written only when a buffer fills. Reading a page out as it loads moves
# the caret at times of its own, and can stall on a busy machine.
CUSTOMIZATIONS = """from orca import debug, settings
settings.sayAllOnLoad = False
debug.debugLevel = debug.LEVEL_INFO
debug.eventDebugLevel = debug.LEVEL_OFF
debug.debugFile = open({path!r}, "w", buffering=1)
"""
ENTRY = re.compile(
    r"^(?P<edge>v{5}|\^{5}) PRESENT LIVE REGION MESSAGE"
    r"|^[\d:.]+ - SPEECH OUTPUT: '(?P<text>.*?)' ?(voice=\w+)?(\[?\{['}]|\[?None|\[\])"
    r"|^[\d:.]+ - OBJECT EVENT: object:text-caret-moved \((?P<caret>\d+)"
    r"|^[\d:.]+ - ORCA: Changing locusOfFocus from [^\n]* to \[(?P<focus>[^\n]*)\]",
    re.MULTILINE | re.DOTALL,
)


class Utterance(NamedTuple):
    text: str
    is_live: bool  # From a live region, as against a move of the focus or the like.


class Orca:
    def __init__(self, desktop, log):
        self.log = log
        log.touch()
        customizations = CUSTOMIZATIONS.format(path=str(self.log))
        desktop.write(".local/share/orca/orca-customizations.py", customizations)
        self._said, self._unread, self._place, self._is_live = [], "", 0, False
        self._caret, self._focus = None, ""
        # Not with --replace, which would kill the developer's own screen reader.
        desktop.start("orca", "--disable", "braille,key-echo")
        desktop.wait(lambda: "ORCA: Starting registry" in self.log.read_text(errors="replace"))

    def said(self):
        self._read()
        return self._said

    def synthesised(self):
        """All that went to the synthesiser."""
        marked = re.findall(
            r"SPEECH DISPATCHER: Speaking '(.*)'", self.log.read_text(errors="ignore")
        )
        return " ".join(re.sub("<.*?>", "", " ".join(marked)).split())

    def caret(self):
        """Where it last saw the caret in a field, which shows whether it has kept up."""
        self._read()
        return self._caret

    def focus(self):
        """The role and name of what it takes to have the focus, whether or not it said so."""
        self._read()
        return self._focus

    def _read(self):
        with self.log.open("rb") as log:
            log.seek(self._place)
            new = log.read()
        new = new[: new.rfind(b"\n") + 1]
        self._place += len(new)
        self._unread += new.decode()
        end = 0
        for entry in ENTRY.finditer(self._unread):
            end = entry.end()
            if entry["edge"]:
                self._is_live = entry["edge"].startswith("v")
            elif entry["focus"]:
                self._focus = entry["focus"]
            elif entry["caret"]:
                self._caret = int(entry["caret"])
            else:
                self._said.append(Utterance(" ".join(entry["text"].split()), self._is_live))
        self._unread = self._unread[end:]
