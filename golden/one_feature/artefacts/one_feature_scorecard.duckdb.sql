-- one_feature_scorecard, version 1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint a92cae3dbda893e4a6d861ca7f666ed85901291244fad2250e1eae4825275a10
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("income") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("income" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("income" AS DOUBLE)
      WHEN TRIM(CAST("income" AS TEXT), ' ') <> '' THEN ERROR('income is not a number')
    END AS "income"
  FROM "applicants"
)
SELECT
  0 /* base points */
  + CASE
    WHEN "income" < 3000 THEN -10
    WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 10
    ELSE 0  -- missing
  END AS "score",
  CASE
    WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 0
    ELSE 1  -- missing
  END AS "flags",
  CASE
    WHEN "income" < 3000 THEN -10
    WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 10
    ELSE 0  -- missing
  END AS "income_points",
  CASE
    WHEN "income" < 3000 THEN 0
    WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 1
    ELSE NULL  -- missing
  END AS "income_bin",
  CASE
    WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN NULL
    ELSE 'missing'  -- missing
  END AS "income_flag"
FROM inputs
