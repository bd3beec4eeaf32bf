"""Run as a script, the module scores CSV as `scorecardc score` does."""

import csv
import io
import subprocess

import pytest

from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.targets import python
from tests.python.interpreters import LANDMARKS, VERSIONS, call, isolated, write
from tests.support.cards import GOLDEN, golden_card, golden_rows
from tests.support.command import scorecardc
from tests.support.inputs import CARDS
from tests.support.shapes import SHAPES

HEADER = "id,age,debt ratio,housing,has_phone\n"
ROWS = "".join(f"{at},{token.upper()},{token},{token.upper()}, {token} \n" for at, token in enumerate(MISSING_TOKENS))
ROWS += '编号,35,0.30000000000000004,自有,TRUE\n"a,\nb", 17 ,inf," own ",0\n007,1e2,-1,rent,1.0\n'


def script(card, folder):
    return write(python.bundle(card)[:1], folder)[0]


def records(text, derived_numbers=()):
    """Numbers are compared by value, and probabilities to twelve places."""

    def read(column, cell):
        if cell and column in derived_numbers:
            return float(cell)
        is_number = cell and column.endswith(("score", "probability", "_points", "_woe"))
        return round(float(cell), 12) if is_number else cell

    return [[(name, read(name, cell)) for name, cell in row.items()] for row in csv.DictReader(io.StringIO(text, ""))]


@pytest.fixture(scope="module")
def by_the_command(tmp_path_factory):
    path = tmp_path_factory.mktemp("rows") / "rows.csv"
    path.write_text(HEADER + ROWS, encoding="utf-8")
    return records(scorecardc("score", GOLDEN / "example/card.json", path, "--keep=id", "--outputs=all").stdout)


@pytest.mark.parametrize("version", VERSIONS)
def test_it_agrees_with_the_score_command(version, by_the_command, tmp_path):
    printed = call(version, script(golden_card("example"), tmp_path), "--keep", "id", stdin=(HEADER + ROWS).encode())
    assert len(by_the_command) == len(MISSING_TOKENS) + 3
    assert records(printed) == by_the_command


RAW = """id,Score,利率,share,b,words,t
1,-999,13.5%,70%,NA,null,Y
2,未知,inf, 69.9 % ,-999.0,NA,none
3,NULL,Infinity,1%,null,-999,NULL
4,1,0%,-999%,é,-999.0,-1
5,\t7,?,0.7,\\N,,sí
"""


@pytest.mark.parametrize("version", LANDMARKS)
def test_it_reads_a_raw_file_by_the_cards_inputs_as_the_score_command_does(version, tmp_path):
    CARDS["Conventions"].save(tmp_path / "card.json")
    (tmp_path / "raw.csv").write_text(RAW, encoding="utf-8")
    right = scorecardc("score", tmp_path / "card.json", tmp_path / "raw.csv", "--keep=id", "--outputs=all").stdout
    printed = call(version, script(CARDS["Conventions"], tmp_path), "--keep=id", stdin=RAW.encode())
    assert records(printed) == records(right)
    assert [dict(row)["b_bin"] for row in records(printed)] == ["0", "1", "", "0", "0"]


def test_a_kept_column_with_an_outputs_name_takes_its_features_name_or_is_refused(tmp_path):
    path, raw = script(CARDS["Conventions"], tmp_path), RAW.replace("id,Score", "flags,score").encode()
    assert call(LANDMARKS[-1], path, "--keep=score", stdin=raw).startswith("bureau,score,flags,")
    assert "kept column 'flags'" in call(LANDMARKS[-1], path, "--keep=flags", stdin=raw, expect=2)


@pytest.mark.parametrize("version", LANDMARKS)
def test_a_file_as_a_spreadsheet_saves_it_scores_the_same(version, tmp_path):
    path = script(golden_card("example"), tmp_path)
    saved = "\ufeff\r\nHas Phone, AGE ,,Debt_Ratio,housing\r\n\r\ntrue,35,,0.3,own\r\n,,,,\r\n  "
    assert call(version, path, stdin=saved.encode()) == call(version, path, stdin=f"{HEADER}1,35,0.3,own,1".encode())


@pytest.mark.parametrize("version", LANDMARKS)
@pytest.mark.parametrize(
    ("empty", "said"), [("", ""), (",,,,\n", "Skipped 1 empty row.\n"), ("\n ,,,,\n", "Skipped 2 empty rows.\n")]
)
def test_it_says_how_many_empty_rows_it_skipped(empty, said, version, tmp_path):
    command = [*isolated(version), script(golden_card("example"), tmp_path)]
    done = subprocess.run(command, input=f"{HEADER}{empty}1,35,0.3,own,1\n", capture_output=True, text=True, check=True)
    assert (done.stderr, len(records(done.stdout))) == (said, 1)


@pytest.mark.parametrize("version", LANDMARKS)
def test_awkward_names_and_text_survive(version, tmp_path):
    rows, expected = golden_rows("awkward_text")
    given = io.StringIO()
    csv.writer(given).writerows([rows, *zip(*rows.values(), strict=True)])
    path = script(golden_card("awkward_text"), tmp_path)
    scored = list(map(dict, records(call(version, path, "--keep=年龄,select", stdin=given.getvalue().encode()))))
    assert [row["select"] for row in scored] == [text or "" for text in rows["select"]]
    for column in ("score", "decision", "reason_1"):
        assert [row[column] or None for row in scored] == expected[column]


def test_a_quoted_blank_alone_on_its_line_is_a_missing_value(tmp_path):
    printed = call(LANDMARKS[-1], script(SHAPES["OnlyText"], tmp_path), stdin=b't\na\n""\n\n')
    assert [dict(row)["t_flag"] for row in records(printed)] == ["", "missing"]


@pytest.mark.parametrize("version", ["2.7", LANDMARKS[-1]])
@pytest.mark.parametrize(
    ("given", "said"),
    [
        (b"", "There is no column"),
        (HEADER.replace(",", ";").encode(), "with commas between"),
        (HEADER.replace("id", "age").encode(), "more than one column"),
        (f"{HEADER}1,35,0.3,own,1\n2,1_0,0.3,own,1\n".encode(), "Line 3: Feature"),
        (f"{HEADER}1,35,0,3,own,1\n".encode(), "Line 2: It has 6 cells, and the header has 5."),
        (f'{HEADER}1,35,0.3,own,"1\n'.encode(), "Line 2: "),
        (f"{HEADER}1,35,0.3,自有,1\n".encode("gbk"), "not UTF-8"),
    ],
    ids=["empty", "semicolons", "twice", "not a number", "ragged", "open quote", "encoding"],
)
def test_a_bad_file_is_refused_with_its_cause(version, given, said, tmp_path):
    assert said in call(version, script(golden_card("example"), tmp_path), stdin=given, expect=2)
