import pytest

from scorecardc.errors import ScorecardError
from scorecardc.importers import import_with_report
from scorecardc.reference import score_rows


def imported(folder, text, filename="source.csv", /, **options):
    (folder / filename).write_text(text, encoding="utf-8")
    return import_with_report(folder / filename, **options)


def refusal(folder, text, filename="source.csv", **options):
    with pytest.raises(ScorecardError) as caught:
        imported(folder, text, filename, **options)
    assert filename in str(caught.value)
    return str(caught.value)


def scores(card, **columns):
    return score_rows(card, columns, "score")["score"]
