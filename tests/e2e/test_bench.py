"""`wulin bench` with a handful of players. What it measures is not judged here."""

import json
import os
import signal
import subprocess

import psutil
import pytest

from tools.bench.instance import WULIN
from tools.bench.report import RATIOS

pytestmark = pytest.mark.deployment
SMALL = ("--players=20", "--window=10", "--fights=20", "--seconds=0.05")


def test_it_gives_every_ratio_as_one_object(tmp_path):
    parts = (
        "rounds",
        "attacks",
        "memory",
        "duels",
        "logins",
        "battle",
        "worst",
        "flood",
        "disk",
        "commands",
        "crash",
        "growth",
    )
    run = subprocess.run(
        [*WULIN, "bench", *parts, *SMALL, "--json"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    report = json.loads(run.stdout)
    assert report["ratios"].keys() == RATIOS.keys()
    assert all(ratio > 0 for ratio in report["ratios"].values())
    assert "stock Evennia" in run.stderr
    assert not list(tmp_path.iterdir())


def test_it_measures_the_parts_that_need_no_crowd():
    parts = ["engine", "minds", "zones"]
    run = subprocess.run(
        [*WULIN, "bench", *parts, *SMALL, "--json"], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert list(json.loads(run.stdout)["figures"]) == parts


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "terminated"])
def test_stopped_half_way_it_leaves_no_process_and_no_file(tmp_path, how):
    with subprocess.Popen(
        [*WULIN, "bench", "commands", *SMALL],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as bench:
        assert any("commands on stock" in line for line in bench.stderr)
        children = psutil.Process(bench.pid).children(recursive=True)
        (os.killpg if how == signal.SIGINT else os.kill)(bench.pid, how)
        assert "Traceback" not in bench.stderr.read()
    assert len(children) == 5  # Our supervisor, and a Portal and a Server for each game.
    assert not any(child.is_running() for child in children)
    assert not list(tmp_path.iterdir())


def test_it_measures_matches_that_wait():
    command = [*WULIN, "bench", "post", "--matches=3", "--window=1", "--json"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    figures = {each["name"]: each["value"] for each in json.loads(run.stdout)["figures"]["post"]}
    assert figures["Server, with 3 matches"] > 0 and figures["Forfeiting all of them"] > 0


def test_it_plays_an_evening_on_every_kind_of_client():
    sizes = ("--players=60", "--most-players=60", "--window=6")
    command = [*WULIN, "bench", "capacity", *sizes, "--json"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr  # It fails if a pastime did not happen.
    report = json.loads(run.stdout)
    counts = {each["name"]: each["value"] for each in report["figures"]["capacity, 60 players"]}
    refused = counts["orders refused, as the room had changed"] + counts["orders refused otherwise"]
    failed = refused + counts["orders or turns that never came"]
    assert failed < report["latencies"]["60 players: every order"]["samples"] / 20, run.stderr
    assert counts["players who sent nothing"] < 6
