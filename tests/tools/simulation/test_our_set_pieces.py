"""Our set pieces reward thought. The seed is fixed, so the figures are too."""

import json

import pytest
from typer.testing import CliRunner

from tools.cli.simulate import app


@pytest.mark.ratings
def test_masters_mostly_win_each_and_the_macro_seldom_does(tmp_path):
    result = CliRunner().invoke(app, ["--set-pieces", "--json", "--data", str(tmp_path)])
    pieces = json.loads(result.stdout)
    assert len(pieces) >= 12 and pieces["The abbess"]["mindless"] <= 0.05
    for name, piece in pieces.items():
        assert piece["fights"] >= 100, name
        assert 0.55 <= piece["thoughtful"] <= 0.95 and piece["mindless"] <= 0.25, name
