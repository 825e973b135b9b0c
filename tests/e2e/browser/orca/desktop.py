"""A private desktop with no screen and no sound: its own display, buses and home."""

import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

from tests.e2e.harness import is_gone, wait_until

PATIENCE = 90
SCREEN = ("-screen", "0", "1280x900x24")
PROGRAMS = ("Xvfb", "openbox", "xdotool", "dbus-daemon", "speech-dispatcher", "orca")

# It names no services, so that nothing is started which we have not asked for.
BUS = """<busconfig><type>session</type><listen>unix:path={}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
SPEECH = """AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


class Desktop:
    def __init__(self, home):
        self.home, self.started = home, []
        self.env = {
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "TMPDIR": str(home),
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/bus",
            "SPEECHD_ADDRESS": f"unix_socket:{home}/speech",
        }

    def open(self):
        missing = [name for name in PROGRAMS if not shutil.which(name, path=self.env["PATH"])]
        assert not missing, f"Missing: {', '.join(missing)}. .ci/run names their packages."
        display = self.home / "Xvfb.log"
        # With -displayfd it takes a free display, and prints its number when it is ready.
        self.start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *SCREEN)
        self.wait(lambda: any(map(str.isdigit, display.read_text().splitlines())))
        self.env["DISPLAY"] = ":" + next(filter(str.isdigit, display.read_text().splitlines()))

        config = self.write("bus.conf", BUS.format(self.home / "bus"))
        self.start("dbus-daemon", "--nofork", f"--config-file={config}")
        self.wait((self.home / "bus").exists)
        self.start("openbox", "--sm-disable", "--startup", f"touch {self.home}/managed")
        self.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1")
        self.write(".libao", "default_driver=null\n")
        self.write(".config/speech-dispatcher/speechd.conf", SPEECH)
        self.start(
            "speech-dispatcher", "-s", "-t0", "-c", "unix_socket", "-S", self.home / "speech"
        )
        self.wait((self.home / "managed").exists)
        self.wait((self.home / "speech").exists)
        names = ("/", "org.freedesktop.DBus.ListNames")
        ask = ("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", *names)
        self.wait(lambda: "org.a11y.Bus" in self.run(*ask))

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, program, *arguments, **env):
        with self._log_of(program).open("w") as log:
            self.started.append(
                subprocess.Popen(
                    [program, *arguments],
                    env=self.env | env,
                    cwd=self.home,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                )
            )

    def _log_of(self, program):
        return self.home / f"{Path(program).name}.log"

    def run(self, *command):
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE)

    def wait(self, condition):
        """It fails at once, in the program's own words, if any of ours has stopped."""

        def holds():
            for process in self.started:
                log = self._log_of(process.args[0])
                assert process.poll() is None, f"{process.args[0]} stopped: {log.read_text()}"
            return condition()

        wait_until(holds, PATIENCE)

    def processes(self):
        """All that we started. Some leave their parents, and are known by our home."""
        found = set()
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                started = any(process.pid == each.pid for each in self.started)
                if started or process.environ().get("HOME") == str(self.home):
                    found |= {process, *process.children(recursive=True)}
        return [process for process in found if not is_gone(process)]

    def close(self):
        """The display goes last, and gently, so that it takes its socket away."""
        display = self.started[:1]
        spared = [each.pid for each in display]
        while others := [each for each in self.processes() if each.pid not in spared]:
            for process in others:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            wait_until(lambda: all(map(is_gone, others)), PATIENCE)
        for process in display:
            process.send_signal(signal.SIGTERM)
        while self.started:
            self.started.pop().wait(PATIENCE)
