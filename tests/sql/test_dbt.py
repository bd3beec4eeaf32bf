"""Models, run by dbt itself."""

import json
import subprocess

import duckdb
import pytest

from scorecardc.targets import sql
from tests.sql.on_engine import in_order, load_rows
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import start
from tests.support.needs import TOOLS, absent

DBT = TOOLS / "dbt/bin/dbt"


@pytest.fixture
def project(tmp_path):
    if not DBT.exists():
        absent("dbt-duckdb")
    files = {
        "dbt_project.yml": {"name": "risk", "profile": "risk", "flags": {"send_anonymous_usage_stats": False}},
        "profiles.yml": {"risk": {"target": "t", "outputs": {"t": {"type": "duckdb", "path": "risk.duckdb"}}}},
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    (tmp_path / "models").mkdir()
    return tmp_path


def scores_after_a_run(project, card, rows, model, arrived="TRUE"):
    with start("duckdb") as engine:
        load_rows(engine, card, rows)
        engine.query(f"COPY (FROM applicants WHERE {arrived}) TO '{project / 'rows.parquet'}'")
    (project / "models/loans.sql").write_text(f"SELECT * FROM '{project / 'rows.parquet'}'")
    (project / "models/scores.sql").write_bytes(model.encode())
    done = subprocess.run([DBT, "run"], cwd=project, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
    with duckdb.connect(project / "risk.duckdb") as database:
        result = database.sql("FROM scores")
        return in_order(dict(zip(result.columns, map(list, zip(*result.fetchall(), strict=True)), strict=True)))


def test_users_text_is_kept_from_dbts_jinja(project):
    card, (rows, expected) = golden_card("awkward_text"), golden_rows("awkward_text")
    model = sql.render(card, form="dbt", table="loans", keep=["n"], outputs="score,decision,reasons,points")
    found = scores_after_a_run(project, card, rows, model)
    assert len(found) == 11 and found == {name: expected[name] for name in found}


def test_an_incremental_model_adds_each_new_row_once_and_keeps_the_old(project):
    card, (rows, expected) = golden_card("example"), golden_rows("example")
    model = sql.render(card, form="dbt", table="loans", incremental="n", where="n >= {{ var('first', 1) }}")
    assert scores_after_a_run(project, card, rows, model, "n IN (0, 2, 4)")["score"] == expected["score"][2:5:2]
    assert scores_after_a_run(project, card, rows, model, "n <> 2")["score"] == expected["score"][1:]


def test_a_source_is_read_when_the_table_has_a_schema():
    assert "FROM {{ source('risk', 'loans') }}" in sql.render(golden_card("example"), form="dbt", table="risk.loans")
