-- mixed_closure_scorecard, version 1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint d2810988d4895e8f508ce2466a3c5d65d3a4c725d4d04bb1e7e998df1841e13b
-- Points are added as whole units, 1000000000 to the point, so the sum is exact.
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("x") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x" AS DOUBLE)
      WHEN TRIM(CAST("x" AS TEXT), ' ') <> '' THEN ERROR('x is not a number')
    END AS "x",
    CASE
      WHEN TYPEOF("y") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("y" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("y" AS DOUBLE)
      WHEN TRIM(CAST("y" AS TEXT), ' ') <> '' THEN ERROR('y is not a number')
    END AS "y"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CAST(
      CASE
        WHEN "x" < 0 THEN -9000000000
        WHEN "x" <= 0 THEN -6000000000
        WHEN "x" <= 0.3e0 THEN -4000000000
        WHEN "x" < 0.30000000000000004e0 THEN 50000000000
        WHEN "x" < 0.7e0 THEN -1000000000
        WHEN "x" <= 5 THEN 1000000000
        WHEN "x" <= 891.297663e0 THEN 3000000000
        WHEN "x" <= CAST('Infinity' AS DOUBLE) THEN 8000000000
        ELSE 0  -- missing
      END
     AS BIGINT) AS "x_units",
    CAST(
      CASE
        WHEN "y" = -999 THEN -2500000000
        WHEN "y" <= 0.00001e0 THEN 2000000001
        WHEN "y" <= CAST('Infinity' AS DOUBLE) THEN -2500000000
        ELSE -2500000000  -- missing
      END
     AS BIGINT) AS "y_units",
    CASE
      WHEN "x" <= -0.1e0 THEN 1  -- below range
      WHEN "x" < 9007199254740992e0 THEN 0
      ELSE 1
    END AS "flags",
    CASE
      WHEN "x" < 0 THEN 1
      WHEN "x" <= 0 THEN 2
      WHEN "x" <= 0.3e0 THEN 3
      WHEN "x" < 0.30000000000000004e0 THEN 4
      WHEN "x" < 0.7e0 THEN 5
      WHEN "x" <= 5 THEN 6
      WHEN "x" <= 891.297663e0 THEN 0
      WHEN "x" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE NULL  -- missing
    END AS "x_bin",
    CASE
      WHEN "x" <= -0.1e0 THEN 'below_range'  -- below range
      WHEN "x" < 9007199254740992e0 THEN NULL
      WHEN "x" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "x_flag",
    CASE
      WHEN "y" = -999 THEN 1
      WHEN "y" <= 0.00001e0 THEN 0
      WHEN "y" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE 1  -- missing
    END AS "y_bin",
    CAST(NULL AS VARCHAR) AS "y_flag"
  FROM inputs
),
totals AS (
  -- Each key is 10000000000000 + (the feature's baseline - its units) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "x_units",
    "y_units",
    "flags",
    "x_bin",
    "x_flag",
    "y_bin",
    "y_flag",
    CAST(0 /* base points */ + "x_units" + "y_units" AS DOUBLE) / 1000000000 AS "score",
    CAST(10000000000000 AS BIGINT)
    + (CAST(50000000000 AS BIGINT) - "x_units") * CAST(10 AS BIGINT)
    + 2 AS "x_key",
    CAST(10000000000000 AS BIGINT) + (2000000001 - "y_units") * CAST(10 AS BIGINT) + 1 AS "y_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST("x_key", "y_key") AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST("x_key" % "rank_1", "y_key" % "rank_1") AS "rank_2"
  FROM ranked_1
)
SELECT
  "score",
  "flags",
  CASE
    WHEN "rank_1" > CAST(10000000000010 AS BIGINT) THEN MAP {
      2: 'x',
      1: 'y'
    }["rank_1" % 10]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > CAST(10000000000010 AS BIGINT) THEN MAP {
      2: 'x',
      1: 'y'
    }["rank_2" % 10]
  END AS "reason_2",
  CAST(NULL AS VARCHAR) AS "reason_3",
  CAST(NULL AS VARCHAR) AS "reason_4",
  CAST("x_units" AS DOUBLE) / 1000000000 AS "x_points",
  "x_bin",
  "x_flag",
  CAST("y_units" AS DOUBLE) / 1000000000 AS "y_points",
  "y_bin",
  "y_flag"
FROM ranked_2
