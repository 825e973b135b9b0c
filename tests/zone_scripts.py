"""Runs `wulin zone test`. A run costs some seconds before its first script, so give it many."""

import subprocess
import sys


def zone_test(*words, data, env=None):
    """The exit status, and all that was printed. `data` need not exist."""
    command = [sys.executable, "-m", "tools.cli", "zone", "test", *words, "--data", data]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=env, timeout=280
    )
    return done.returncode, done.stdout
