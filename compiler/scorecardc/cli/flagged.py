"""Printing how many rows were flagged."""

from scorecardc.card.phrases import value_text
from scorecardc.cli.console import say
from scorecardc.data.flag_tally import FlagTally, Unseen


def say_flags(tally: FlagTally) -> None:
    flags = tally.flags
    for at, feature in enumerate(tally.card.features):
        for flag, count in flags.get(feature.name, {}).items():
            values = f": {', '.join(map(_unseen_text, tally.commonest_unseen(at)))}" if flag == "unseen" else ""
            say(f"  {feature.name}: {count:,} {flag}{values}")


def _unseen_text(unseen: Unseen) -> str:
    case = f"; differs from {value_text(unseen.other_case)} only in case" if unseen.other_case else ""
    return f"{value_text(unseen.value)[:60]} ({unseen.rows:,}{case})"
