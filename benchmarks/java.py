"""Generated Java against the plain style, and derived features against plain ones."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from jinja2 import Template

import scorecardc
from benchmarks.ratio_cards import ratio_cards
from benchmarks.timing import Ratio
from benchmarks.workload import workload, workload_card
from scorecardc.card import Card
from scorecardc.targets.custom import render_template
from scorecardc.targets.java_names import setter_names
from scorecardc.verification.runners.java_runner import jdk_tool

# Far more branches than a predictor can remember, in few enough rows that memory is not what is timed.
ROWS = 5_000
_TEMPLATES = Path(__file__).with_name("plain")


def _arguments(card: Card, rows: pd.DataFrame) -> list[str]:
    """Where the race keeps each of the card's inputs."""
    arrays = {"number": "numbers", "text": "texts"}
    return [f"{arrays[one.type]}[at + {rows.columns.get_loc(one.column)}]" for one in card.all_inputs]


def _by_applicant(name: str, card: Card, rows: pd.DataFrame) -> str:
    setters = setter_names([one.name for one in card.all_inputs])
    calls = (f".{setter}({argument})" for setter, argument in zip(setters, _arguments(card, rows), strict=True))
    return f"{name}.score(applicantOf{name}{''.join(calls)})"


def _race(cards: dict[str, Card], others: dict[str, str], calls: list[str], rows: pd.DataFrame) -> list[float]:
    """In one JVM: the nanoseconds a row of each call, and then the bytes that the first allocates."""
    is_text = {column: not pd.api.types.is_numeric_dtype(rows[column]) for column in rows.columns[:-1]}
    race = Template((_TEMPLATES / "Race.java.j2").read_text(encoding="ascii"), trim_blocks=True)
    sources = {name: scorecardc.render(card, "java", name=name) for name, card in cards.items()}
    sources |= others | {"Race": race.render(classes=cards, paths=calls, is_text=is_text)}
    with TemporaryDirectory() as folder:
        rows.to_csv(Path(folder, "rows.csv"), header=False, index=False, na_rep="NaN")
        for name, text in sources.items():
            Path(folder, f"{name}.java").write_text(text, encoding="ascii")
        subprocess.run([jdk_tool("javac"), *(f"{name}.java" for name in sources)], cwd=folder, check=True)
        printed = subprocess.check_output([jdk_tool("java"), "-cp", ".", "Race"], cwd=folder, text=True)
    return list(map(float, printed.split()))


def run() -> Iterator[Ratio]:
    card, (frame, _) = workload_card(), workload(ROWS, seed=1)
    rows = frame[card.columns].join(scorecardc.score(card, frame)["score"])
    calls = [_by_applicant("Ours", card, rows), f"Plain.score({', '.join(_arguments(card, rows))})"]
    calls += [f"{name}.score(maps.get(row))" for name in ("Ours", "Plain")]
    plain = {"Plain": render_template(card, _TEMPLATES / "Plain.java.j2")}
    typed, plain_typed, mapped, plain_mapped, allocated = _race({"Ours": card}, plain, calls, rows)
    yield Ratio(f"Java score(Applicant), {allocated:.0f} bytes allocated", "an if-chain", typed, plain_typed, "ns", 3)
    yield Ratio("Java score(Map)", "the plain style", mapped, plain_mapped, "ns", 1.5)

    derived, ready, rows = ratio_cards(ROWS)
    cards = {"Derived": derived, "Ready": ready}
    calls = [_by_applicant(name, card, rows) for name, card in cards.items()]
    calls += [f"{name}.score(maps.get(row))" for name in cards]
    typed, ready_typed, mapped, ready_mapped, allocated = _race(cards, {}, calls, rows)
    work = f"Java score(Applicant), of derived ratios, {allocated:.0f} bytes allocated"
    yield Ratio(work, "ready-made columns", typed, ready_typed, "ns", 0.5)
    yield Ratio("Java score(Map), of derived ratios", "ready-made columns", mapped, ready_mapped, "ns", 0.5)
