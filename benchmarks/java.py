"""Generated Java against the plain style, in one JVM."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import scorecardc
from benchmarks.timing import Ratio
from benchmarks.workload import workload, workload_card
from scorecardc.targets.custom import render_template
from scorecardc.verification.runners.java_runner import jdk_tool

# Far more branches than a predictor can remember, in few enough rows that memory is not what is timed.
ROWS = 5_000


def run() -> Iterator[Ratio]:
    card, (frame, _) = workload_card(), workload(ROWS, seed=1)
    rows = frame[[feature.name for feature in card.features]].join(scorecardc.score(card, frame)["score"])
    sources = {"Ours.java": scorecardc.render(card, "java", name="Ours")}
    for name in ("Plain.java", "Race.java"):
        sources[name] = render_template(card, Path(__file__).with_name("plain") / f"{name}.j2")
    with TemporaryDirectory() as folder:
        rows.to_csv(Path(folder, "rows.csv"), header=False, index=False, na_rep="NaN")
        for name, text in sources.items():
            Path(folder, name).write_text(text, encoding="ascii")
        subprocess.run([jdk_tool("javac"), *sources], cwd=folder, check=True)
        printed = subprocess.check_output([jdk_tool("java"), "-cp", ".", "Race"], cwd=folder, text=True)
    typed, plain_typed, mapped, plain_mapped, allocated = map(float, printed.split())
    yield Ratio(f"Java score(Applicant), {allocated:.0f} bytes allocated", "an if-chain", typed, plain_typed, "ns", 3)
    yield Ratio("Java score(Map)", "the plain style", mapped, plain_mapped, "ns", 1.5)
