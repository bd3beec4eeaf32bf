import pytest

from scorecardc.errors import ScorecardError
from scorecardc.importers import import_with_report

TABLE = "Variable,Bin,Points\nhome,own,6\nhome,rent,-8\n"


def imported(folder, text, **options):
    (folder / "table.csv").write_text(text)
    return import_with_report(folder / "table.csv", **options).card


@pytest.mark.parametrize("row", [",Constant,600\n", ",Base,600\n"])
def test_a_base_row_with_no_feature(row, tmp_path):
    card = imported(tmp_path, TABLE + row)
    assert (card.base_points, len(card.features[0].bins)) == (600, 2)


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "Scores start from a base of 600,,\n",
        "My card,Base points,600\n" + TABLE,
        "Variable,Bin,Points,Start\nhome,own,6,600\nhome,rent,-8,\n",
    ],
)
def test_base_points_outside_the_bins_are_never_lost(text, tmp_path):
    with pytest.raises(ScorecardError, match="base_points"):
        imported(tmp_path, text)
    assert imported(tmp_path, text, base_points=600).base_points == 600


@pytest.mark.parametrize(
    "text", [TABLE + "Base points: 600,,\n", "Variable,Bin,Points,Base points\nhome,own,6,600\nhome,rent,-8,\n"]
)
def test_base_points_that_are_named_as_such_are_read_wherever_they_stand(text, tmp_path):
    assert imported(tmp_path, text).base_points == 600


def test_an_unlabelled_total_is_not_a_missing_bin(tmp_path):
    with pytest.raises(ScorecardError, match="no feature and no bin"):
        imported(tmp_path, TABLE + ",,10\n")
