-- rounding_and_clamp_scorecard, version 1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint bf6575ecc24ea8201fe3d4c2368e293c94f5284a9417f38ffc0d7c651b1a93fe
-- Points are added as whole units, 1000 to the point, so the sum is exact.
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("ratio") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("ratio" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("ratio" AS DOUBLE)
      WHEN TRIM(CAST("ratio" AS TEXT), ' ') <> '' THEN ERROR('ratio is not a number')
    END AS "ratio",
    CASE
      WHEN TYPEOF("months") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("months" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("months" AS DOUBLE)
      WHEN TRIM(CAST("months" AS TEXT), ' ') <> '' THEN ERROR('months is not a number')
    END AS "months",
    IF("channel" LIKE ' %' OR "channel" LIKE '% ', TRIM("channel", ' '), "channel") COLLATE C AS "channel"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE
      WHEN "ratio" < 0.1e0 THEN -12345
      WHEN "ratio" < 0.7e0 THEN -50
      WHEN "ratio" <= CAST('Infinity' AS DOUBLE) THEN 10100
      ELSE 200  -- missing
    END AS "ratio_units",
    CASE
      WHEN "months" < 12 THEN -1100
      WHEN "months" < 60 THEN 5
      WHEN "months" <= CAST('Infinity' AS DOUBLE) THEN 2250
      ELSE 0  -- missing
    END AS "months_units",
    CASE COALESCE("channel", '')
      WHEN 'web' THEN -300
      WHEN 'branch' THEN 100
      WHEN 'broker' THEN 649
      WHEN '' THEN 0  -- missing
      ELSE 0  -- unseen
    END AS "channel_units",
    CASE
      WHEN "months" < 0 THEN 1  -- below range
      WHEN "months" <= 600 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "channel" IN ('web', 'branch', 'broker') THEN 0
      ELSE 1  -- unseen or missing
    END AS "flags",
    CASE
      WHEN "ratio" < 0.1e0 THEN 0
      WHEN "ratio" < 0.7e0 THEN 1
      WHEN "ratio" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "ratio_bin",
    CAST(
      CASE
        WHEN "ratio" < 0.1e0 THEN 0.4e0
        WHEN "ratio" < 0.7e0 THEN 0
        WHEN "ratio" <= CAST('Infinity' AS DOUBLE) THEN -0.35e0
        ELSE -0.01e0  -- missing
      END
     AS DOUBLE) AS "ratio_woe",
    CAST(NULL AS VARCHAR) AS "ratio_flag",
    CASE
      WHEN "months" < 12 THEN 0
      WHEN "months" < 60 THEN 1
      WHEN "months" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE NULL  -- missing
    END AS "months_bin",
    CAST(
      CASE
        WHEN "months" < 12 THEN 0.04e0
        WHEN "months" < 60 THEN 0
        WHEN "months" <= CAST('Infinity' AS DOUBLE) THEN -0.08e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "months_woe",
    CASE
      WHEN "months" < 0 THEN 'below_range'  -- below range
      WHEN "months" <= 600 THEN NULL
      WHEN "months" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "months_flag",
    CASE COALESCE("channel", '')
      WHEN 'web' THEN 0
      WHEN 'branch' THEN 1
      WHEN 'broker' THEN 2
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS "channel_bin",
    CAST(
      CASE COALESCE("channel", '')
        WHEN 'web' THEN 0.01e0
        WHEN 'branch' THEN -0.003e0
        WHEN 'broker' THEN -0.02e0
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "channel_woe",
    CASE
      WHEN "channel" IN ('web', 'branch', 'broker') THEN NULL
      WHEN "channel" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "channel_flag"
  FROM inputs
),
totals AS (
  -- Each key is 10000000 + (the feature's baseline - its units) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "ratio_units",
    "months_units",
    "channel_units",
    "flags",
    "ratio_bin",
    "ratio_woe",
    "ratio_flag",
    "months_bin",
    "months_woe",
    "months_flag",
    "channel_bin",
    "channel_woe",
    "channel_flag",
    LEAST(
      12.3e0,
      GREATEST(
        -12.5e0,
        CAST(
          (
            100 /* base points */
            + "ratio_units"
            + "months_units"
            + "channel_units"
            + 50 /* so that halves round up */
            + 13600 /* keeps the total from being negative */
          ) // 100 - 136
         AS DOUBLE) / 10
      )
    ) AS "score",
    10000000 + (10100 - "ratio_units") * 10 + 3 AS "ratio_key",
    10000000 + (2250 - "months_units") * 10 + 2 AS "months_key",
    10000000 + (649 - "channel_units") * 10 + 1 AS "channel_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST("ratio_key", "months_key", "channel_key") AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST("ratio_key" % "rank_1", "months_key" % "rank_1", "channel_key" % "rank_1") AS "rank_2"
  FROM ranked_1
)
SELECT
  "score",
  "flags",
  1 / (
    1
    + POWER(CAST(2 AS DOUBLE), LEAST(900, GREATEST(-900, CAST("score" - 0 AS DOUBLE) / 0.01e0 + 0)))
  ) AS "probability",
  CASE
    WHEN "score" <= -1.1e0 THEN 'decline'
    WHEN "score" < 0.3e0 THEN 'review'
    WHEN "score" >= 0.3e0 THEN 'approve'
  END AS "decision",
  CASE
    WHEN "rank_1" > 10000010 THEN MAP {
      3: 'ratio',
      2: 'months',
      1: 'channel'
    }["rank_1" % 10]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 10000010 THEN MAP {
      3: 'ratio',
      2: 'months',
      1: 'channel'
    }["rank_2" % 10]
  END AS "reason_2",
  CAST("ratio_units" AS DOUBLE) / 1000 AS "ratio_points",
  "ratio_bin",
  "ratio_woe",
  "ratio_flag",
  CAST("months_units" AS DOUBLE) / 1000 AS "months_points",
  "months_bin",
  "months_woe",
  "months_flag",
  CAST("channel_units" AS DOUBLE) / 1000 AS "channel_points",
  "channel_bin",
  "channel_woe",
  "channel_flag"
FROM ranked_2
