"""Users' own templates."""

import re
import sqlite3
from types import SimpleNamespace

import pytest

from scorecardc import ScorecardError
from scorecardc.card import revise
from scorecardc.reference import probe_rows, score_rows
from scorecardc.targets.custom import render_template
from scorecardc.targets.template_view import view
from tests.support.cards import GOLDEN, golden_card, random_card
from tests.support.command import scorecardc
from tests.support.needs import ROOT
from tests.table.readings import READ, TOKENS

CARD = golden_card("example")

# A whole scorer, written from the manual alone.
SCORER = """\
def score(row):
    total = {{ card.base_units }}
{% for feature in card.features %}
    x = row[{{ feature.name | python }}]
    x = x.strip(" ") if isinstance(x, str) else x
    if x in (None, "") or x != x: units = {{ feature.missing.units | python }}
{% for listed in feature.listed %}
    elif x in {{ listed.values | python }}: units = {{ listed.outcome.units | python }}
{% endfor %}
{% for step in feature.steps %}
    elif x {{ step.operator }} {{ step.edge }}: units = {{ step.outcome.units | python }}
{% endfor %}
    else: units = {{ feature.otherwise.units | python }}
    if units is None: return None, None
    total += units
{% endfor %}
    total = (total + {{ card.rounding_step // 2 }}) // {{ card.rounding_step }}
    score = total / {{ 10 ** card.score_decimals }}
{% if card.clamp %}
    score = min(max(score, {{ card.clamp[0] }}), {{ card.clamp[1] }})
{% endif %}
{% for band in card.decisions[:-1] %}
    if score {{ band.operator }} {{ band.edge }}: return score, {{ band.label | python }}
{% endfor %}
    return score, {{ (card.decisions[-1].label if card.decisions else none) | python }}
"""


@pytest.fixture
def rendered(tmp_path):
    def render(text, card=CARD):
        (tmp_path / "own.j2").write_bytes(text if isinstance(text, bytes) else text.encode())
        return render_template(card, tmp_path / "own.j2")

    return render


@pytest.mark.parametrize("seed", range(25))
def test_the_view_is_enough_to_score_exactly(seed, rendered):
    card, names = random_card(seed), {}
    exec(rendered(SCORER, card), names)
    rows = probe_rows(card)
    expected = score_rows(card, rows)
    scores, decisions = zip(
        *(names["score"](dict(zip(rows, row, strict=True))) for row in zip(*rows.values(), strict=True)),
        strict=True,
    )
    assert list(scores) == expected["score"]
    assert list(decisions) == expected.get("decision", [None] * len(scores))


def test_a_template_is_refused_for_a_card_that_uses_what_it_does_not_read(rendered):
    with pytest.raises(ScorecardError) as refused:
        rendered(SCORER, READ)
    for said in (
        "feature.input.column for 'age';",
        "feature.input.missing_numbers for 'age', 'housing', 'has_phone';",
        "feature.input.percent for 'debt ratio';",
        "feature.input.false_values for 'has_phone'.",
    ):
        assert said in str(refused.value)


def test_each_feature_must_have_its_input_read(rendered):
    each = "{{ [i.column, i['missing'], i.percent, i.true_values, i.false_values] | python }}"
    assert "fraction" in rendered(f"{{% for i in card.inputs %}}{each}{{% endfor %}}", READ)
    assert rendered(f"{{% for i in card.features | map(attribute='input') %}}{each}{{% endfor %}}", READ)
    with pytest.raises(ScorecardError, match=r"Make it read feature.input.missing_numbers for 'housing';"):
        rendered(f"{{% for i in card.inputs if i.type != 'text' %}}{each}{{% endfor %}}", READ)
    with pytest.raises(ScorecardError, match=r"Make it read feature.input.missing_texts for 'age', 'debt ratio'"):
        rendered(f"{{% for i in card.inputs %}}{each.replace('missing', 'missing_numbers')}{{% endfor %}}", READ)


def test_the_manuals_example_and_the_plain_style_read_codes_and_tokens(rendered):
    features = golden_card("rounding_and_clamp").features
    inputs = [
        {
            "name": feature.name,
            "type": feature.type,
            "missing": [*TOKENS, *([-999] if feature.type == "number" else [])],
        }
        for feature in features
    ]
    card = revise(golden_card("rounding_and_clamp"), inputs=inputs)
    manual = (ROOT / "docs" / "templates.md").read_text(encoding="utf-8")
    assert "in (-999.0) then call missing(" in rendered(manual.split("JINJA")[1].removeprefix("'\n"), card)
    for name in ("plain.py.j2", "Plain.java.j2"):
        assert "-999" in render_template(card, ROOT / "benchmarks/plain" / name)


def names_in(data):
    if isinstance(data, SimpleNamespace):
        return set(vars(data)).union(*map(names_in, vars(data).values()))
    assert data is None or type(data) in (tuple, str, int, float, bool)
    return set().union(*map(names_in, data)) if isinstance(data, tuple) else set()


def test_the_view_holds_only_data_and_all_of_it_is_documented():
    manual = (ROOT / "docs" / "templates.md").read_text(encoding="utf-8")
    assert names_in((view(CARD), view(golden_card("decision")))) - set(re.findall(r"`(\w+)`", manual)) == set()


def test_quoted_text_reads_back_in_sql(rendered):
    card = golden_card("awkward_text")
    query = rendered("SELECT {{ card.features[0].listed[1].values | map('quoted') | join(', ') }}", card)
    database = sqlite3.connect(":memory:")
    assert database.execute(query).fetchone() == card.features[0].bins[1].values
    database.close()


def test_a_comment_cannot_be_ended(rendered):
    assert rendered("{{ card.name | comment }}", golden_card("awkward_text")) == "it_s __ _u000a __ 名 _____ card"


def test_a_template_saved_on_windows_gives_the_same_text(rendered):
    text = "{% for feature in card.features %}\n{{ feature.identifier }} é\n{% endfor %}\n"
    assert rendered(text.replace("\n", "\r\n").encode("utf-8-sig")) == rendered(text)
    assert rendered(text).startswith("age é\ndebt_ratio é\n")


def test_it_includes_templates_from_its_folder_and_no_other_file(rendered, tmp_path):
    (tmp_path / "header.j2").write_text("{{ card.name }}")
    (tmp_path / "loans.csv").write_text("private")
    assert rendered("{% include 'header.j2' %}") == "application"
    for name in ("loans.csv", f"../{tmp_path.name}/header.j2", tmp_path / "header.j2"):
        with pytest.raises(ScorecardError, match=r"only \.j2 files in its own folder"):
            rendered(f"{{% include '{name}' %}}")


@pytest.mark.parametrize(
    "expression",
    [
        "card.__class__",
        "card.name.__class__.__mro__",
        "cycler.__init__.__globals__",
        "[].append(1)",
        "card | attr('__dict__')",
    ],
)
def test_the_sandbox_keeps_python_out_of_reach(expression, rendered):
    with pytest.raises(ScorecardError, match="unsafe"):
        rendered(f"{{{{ {expression} }}}}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n{{ card.fetures }}", "own.j2, line 2: there is no 'fetures' here. Did you mean 'features'?"),
        ("{{ card.nme | python }}", "Did you mean 'name'?"),
        ("{{ features }}", "line 1: 'features' is undefined"),
        ("\n\n{% for x in card.features %}", "line 3: Unexpected end of template"),
        ("{{ card.features[1].steps[0].outcome.points }}", "line 1: it prints a value that is none"),
        ("{{ 1 // 0 }}", "line 1: integer division"),
        ("{{ card.features | random }}", "No filter named 'random'"),
        ("{% include 'own.j2' %}", "recursion"),
        ("é".encode("latin-1"), "own.j2: the template is not UTF-8"),
    ],
)
def test_a_fault_is_reported_with_its_line(text, said, rendered):
    with pytest.raises(ScorecardError, match=re.escape(said)):
        rendered(text)


def test_the_command_renders_a_template(tmp_path):
    (tmp_path / "own.txt").write_text("{{ card.fingerprint }}\n")
    arguments = ["compile", GOLDEN / "example/card.json", "--template"]
    assert scorecardc(*arguments, "own.txt", cwd=tmp_path).stdout == f"{CARD.fingerprint}\n"
    assert "no template file" in scorecardc(*arguments, "absent.j2", cwd=tmp_path, expect=2).stderr
