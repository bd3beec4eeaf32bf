"""The flags of every command that trains."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from scorecardc.cli.console import progress
from scorecardc.cli.options import option_group, panel
from scorecardc.data.read_options import ReadOptions
from scorecardc.training import Spec, Trained, spec_from, train
from scorecardc.training.spec_files import USUAL_HOLDOUT, with_usual_holdout
from scorecardc.wording import items


@dataclass(frozen=True)
class TrainingOptions:
    """A spec file, and the flags that override it."""

    spec_file: Path | None
    flags: dict[str, Any]

    def spec(self) -> Spec:
        """The spec file with the flags laid over it, and with the command line's default holdout."""
        spec, flags = spec_from(self.spec_file), dict(self.flags)
        # These two lists add to the spec's, since a column that either excludes must stay out.
        for key in ("special", "exclude"):
            flags[key] = list(dict.fromkeys([*getattr(spec, key), *flags.get(key, ())]))
        return with_usual_holdout(spec_from(spec, **flags))

    def train(self, data: Path, reading: ReadOptions) -> Trained:
        """Read the data and train on it, showing progress."""
        with progress(f"Reading {data}") as tell:
            return train(data, self.spec(), progress=tell, **reading.keywords())


_flag = panel("Training")


def _training_options(
    target: Annotated[str | None, _flag("The column that holds the outcome.", "COL")] = None,
    bad: Annotated[
        list[str] | None, _flag("The target's value for a bad row, unless it is 1, true or bad. Repeatable.", "VALUE")
    ] = None,
    good: Annotated[
        list[str] | None, _flag("Its value for a good row. Repeatable. Rows with any other are left out.", "VALUE")
    ] = None,
    spec: Annotated[Path | None, _flag("Settings and bins, in TOML. Flags override it.", "FILE.toml")] = None,
    holdout: Annotated[
        str | None,
        _flag(f"The share of rows kept back to judge the card. Default: {USUAL_HOLDOUT}.", "FRACTION"),
    ] = None,
    time: Annotated[str | None, _flag("The column with each row's date. It is never a feature.", "COL")] = None,
    oot_from: Annotated[str | None, _flag("Rows from this date on are the out-of-time sample.", "DATE")] = None,
    weight: Annotated[str | None, _flag("The column with each row's weight.", "COL")] = None,
    group: Annotated[
        str | None, _flag("The column that names the borrower, whose rows stay on one side of every split.", "COL")
    ] = None,
    special: Annotated[
        list[str] | None, _flag("Codes that get bins of their own, as in --special=-9,-8.", "V,...")
    ] = None,
    include: Annotated[list[str] | None, _flag("The only columns that may be features.", "COL,...")] = None,
    exclude: Annotated[list[str] | None, _flag("Columns that must not be features.", "COL,...")] = None,
    fit: Annotated[
        Literal["woe", "joint"] | None,
        _flag("joint refits all points together, on finer bins. Default: woe."),
    ] = None,
    seed: Annotated[int | None, _flag("Chooses the holdout rows. Default: 0.", "N")] = None,
) -> TrainingOptions:
    roles = {"target": target, "time": time, "oot_from": oot_from, "weight": weight, "group": group}
    labels = {"bad": bad or None, "good": good or None}
    lists = {"special": items(",".join(special or ())), "exclude": items(",".join(exclude or ()))}
    others = {"include": items(",".join(include or ())) or None, "holdout": holdout, "fit": fit, "seed": seed}
    return TrainingOptions(spec, roles | labels | lists | others)


trains = option_group("training", _training_options)
