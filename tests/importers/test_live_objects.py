import subprocess
from pathlib import Path

from tests.support.needs import ROOT, TOOLS, absent


def test_optbinning_toad_and_scorecardpy_objects_score_the_same():
    python = TOOLS / "peers" / "bin" / "python"
    if not python.exists():
        absent("The environment with optbinning, toad and scorecardpy")
    checks = Path(__file__).with_name("in_peers_environment.py")
    command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--disable-warnings", checks]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]
