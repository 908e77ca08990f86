import pytest

from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.library import Library, Source


@pytest.fixture
def brew():
    """A library in which the enemy `brew` is this YAML, with 3 in each ability and 10 HP."""

    def library(text):
        text = "abilities: {hp: 10, brv: 3, fth: 3, pos: 3, res: 3, spd: 3}\n" + text
        return Library([Source("enemies", "brew", "brew.yaml", text.encode())])

    return library


@pytest.fixture
def drill(brew, tmp_path):
    """Why some steps fail, or None. On a field of 6 by 3, `brew` stands on a1 and a Kawal, `hero`, on b1."""

    def run(text, steps, hero="", others="", dice=""):
        library, path = brew(text), tmp_path / "drill.yaml"
        path.write_text(
            f"""
drills:
  - name: A drill
    map: {{elevation: "0 0 0 0 0 0\\n0 0 0 0 0 0\\n0 0 0 0 0 0"}}
    fighters:
      brew: {{side: enemy, type: brew, at: a1}}
      hero: {{side: kadungganan, discipline: kawal, at: b1, {hero}}}
      {others}
    dice: {{{dice}}}
    steps: [{steps}]
"""
        )
        return run_drill(load_drills(path, library)[0], library)

    return run
