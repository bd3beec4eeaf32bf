"""Scoring partitioned Parquet on several executor processes."""

import importlib.util
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import scorecardc
from scorecardc.reference import probe_rows, score_rows
from tests.sql.on_engine import in_order
from tests.support.cards import golden_card
from tests.support.engines import start
from tests.support.needs import absent

OUTPUTS = "score,flags,decision,reasons"


def score_on_a_cluster(folder, installed):
    # Workers write under Spark's home, so they get one of their own.
    home = folder / "home"
    home.mkdir()
    for part in ("bin", "jars", "python"):
        (home / part).symlink_to(installed / part)
    (home / "RELEASE").touch()
    os.environ |= {"SPARK_HOME": str(home), "SPARK_SCALA_VERSION": "2.13"}

    with start("spark", master="local-cluster[2, 1, 1024]") as engine:
        spark = engine.connection
        spark.conf.set("spark.sql.files.maxPartitionBytes", "4m")
        spark.read.parquet(str(folder / "loans")).createOrReplaceTempView("applicants")
        query = scorecardc.render(golden_card("example"), "sql", dialect="spark", keep=["n"], outputs=OUTPUTS)
        (plan,) = engine.query(f"EXPLAIN {query}")["plan"]
        # Each executor has a working folder of its own.
        where = "REFLECT('java.lang.System', 'getProperty', 'user.dir')"
        return plan, engine.query(f"SELECT *, {where} AS executor FROM ({query})")


@pytest.mark.servers
@pytest.mark.xdist_group("spark")
def test_the_query_runs_on_each_partition_with_no_shuffle_and_no_udf(tmp_path):
    pyspark = importlib.util.find_spec("pyspark") or absent("pyspark")
    card = golden_card("example")
    rows = probe_rows(card, random_rows=2000)
    numbers = range(len(rows["age"]))
    table = pa.table(rows | {"n": numbers, "month": [n % 12 for n in numbers]})
    pq.write_to_dataset(table, tmp_path / "loans", partition_cols=["month"])

    # A process can hold only one Spark context, and other tests share theirs.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        plan, found = pool.submit(score_on_a_cluster, tmp_path, Path(pyspark.origin).parent).result()
    assert "FileScan parquet" in plan
    assert not any(word in plan for word in ("Exchange", "UDF", "Python"))
    assert len(set(found.pop("executor"))) == 2
    assert in_order(found) == score_rows(card, rows, OUTPUTS)
