from pathlib import Path

import pytest

from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.library import shipped

DRILLS = Path(__file__).parent / "drills"


@pytest.mark.parametrize("path", sorted(DRILLS.rglob("*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_drill_passes(path):
    drills = load_drills(path, shipped())
    failures = [f"{drill.name}: {why}" for drill in drills if (why := run_drill(drill, shipped()))]
    assert drills
    assert not failures, "\n".join(failures)
