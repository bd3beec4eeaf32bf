"""What the commands that analyse a card share: flags for outcomes, samples and money, and printing tables."""

import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from scorecardc.analysis.sampling import WHOLE, Splits, Summed, samples_of
from scorecardc.atomic import replacing
from scorecardc.card import Card
from scorecardc.cli.console import emit, harmless, progress, say
from scorecardc.cli.options import option_group, panel
from scorecardc.data.analysis_source import Roles
from scorecardc.data.read_options import ReadOptions
from scorecardc.report.text_tables import TextTable

AsJson = Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")]
Target = Annotated[str, typer.Option(metavar="COL", help="The column of outcomes.")]
OptionalTarget = Annotated[str | None, typer.Option(metavar="COL", help="The column of outcomes, if they are known.")]
Bad = Annotated[str | None, typer.Option(metavar="VALUE", help="The bad outcome, unless it is 1, true or bad.")]
Weight = Annotated[str | None, typer.Option(metavar="COL", help="A column of sample weights.")]
WorkbookFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE.xlsx", help="Also write the points and strategy tables for Excel."),
]

_profit = panel("Profit")
_samples = panel("Samples")


def _amounts(
    profit: Annotated[float | None, _profit("What a good loan earns.", "AMOUNT")] = None,
    loss: Annotated[float | None, _profit("What a bad loan loses.", "AMOUNT")] = None,
    cost: Annotated[float, _profit("What each application costs.", "AMOUNT")] = 0,
) -> dict[str, Any]:
    return {"profit": profit, "loss": loss, "cost": cost}


def _splits(
    holdout_data: Annotated[
        Path | None, _samples("A holdout sample; DATA is then the training sample.", "FILE")
    ] = None,
    oot_data: Annotated[Path | None, _samples("An out-of-time sample.", "FILE")] = None,
    time: Annotated[str | None, _samples("The column of dates for --oot-from.", "COL")] = None,
    oot_from: Annotated[str | None, _samples("Rows of DATA from this date are out of time.", "DATE")] = None,
) -> Splits:
    return Splits(holdout_data, oot_data, time, oot_from)


takes_amounts = option_group("amounts", _amounts)
takes_splits = option_group("splits", _splits)


def read_samples(card: Card, data: Path, roles: Roles, splits: Splits, reading: ReadOptions) -> dict[str, Summed]:
    with progress(f"Reading {data}"):
        samples = samples_of(card, data, roles, splits, reading)
    if not splits.given and WHOLE not in samples:
        say(f"{data} is the card's training data. Its samples: {', '.join(samples)}.")
    return samples


def save_workbook(content: bytes, path: Path) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)
    say(f"Wrote {path}")


def show(*blocks: TextTable | str) -> None:
    """Tables and paragraphs, to stdout. Empty ones are left out."""
    texts = (_paragraphs(block) if isinstance(block, str) else block.as_text() for block in blocks)
    emit(harmless("\n\n".join(filter(None, texts))) + "\n", None)


def _paragraphs(text: str) -> str:
    return "\n".join(
        textwrap.fill(line, 110, subsequent_indent="    " if line.startswith(" ") else "", break_on_hyphens=False)
        for line in text.splitlines()
    )
