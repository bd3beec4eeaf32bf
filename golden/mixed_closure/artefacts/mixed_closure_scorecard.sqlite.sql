-- mixed_closure_scorecard, version 1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint d2810988d4895e8f508ce2466a3c5d65d3a4c725d4d04bb1e7e998df1841e13b
-- Points are added as whole units, 1000000000 to the point, so the sum is exact.
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN + `x` <= 9e999 OR `x` IS NULL THEN CAST(`x` AS REAL)
      WHEN TRIM(`x`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`x`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`x`)) <= 16 AND TRIM(`x`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`x`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`x`), INSTR(TRIM(`x`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`x`) AS REAL)
      )
      WHEN TRIM(`x`) <> '' THEN JSON_EXTRACT('0', 'x is not a number')
    END AS `x`,
    `y`
  FROM `applicants`
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
feature_points AS (
  SELECT
    CAST(
      CASE
        WHEN `x` < 0 THEN -9000000000
        WHEN `x` <= 0 THEN -6000000000
        WHEN `x` <= 0.3 THEN -4000000000
        WHEN `x` < 0.30000000000000004 THEN 50000000000
        WHEN `x` < 0.7 THEN -1000000000
        WHEN `x` <= 5 THEN 1000000000
        WHEN `x` <= (CAST(7839937154224597 AS REAL) / 8796093022208) /* 891.297663 */ THEN 3000000000
        WHEN `x` <= 9e999 THEN 8000000000
        ELSE 0  -- missing
      END
     AS BIGINT) AS `x_units`,
    CAST(
      CASE
        WHEN `y` = CAST(-999 AS REAL) THEN -2500000000
        WHEN `y` <= CAST(0.00001 AS REAL) THEN 2000000001
        WHEN `y` <= CAST(9e999 AS REAL) THEN -2500000000
        WHEN `y` IS NULL OR TRIM(`y`) = '' THEN -2500000000  -- missing
        ELSE JSON_EXTRACT('0', 'y is not a number')
      END
     AS BIGINT) AS `y_units`,
    CASE
      WHEN `x` <= -0.1 THEN 1  -- below range
      WHEN `x` < 9007199254740992.0 THEN 0
      ELSE 1
    END AS `flags`,
    CASE
      WHEN `x` < 0 THEN 1
      WHEN `x` <= 0 THEN 2
      WHEN `x` <= 0.3 THEN 3
      WHEN `x` < 0.30000000000000004 THEN 4
      WHEN `x` < 0.7 THEN 5
      WHEN `x` <= 5 THEN 6
      WHEN `x` <= (CAST(7839937154224597 AS REAL) / 8796093022208) /* 891.297663 */ THEN 0
      WHEN `x` <= 9e999 THEN 7
      ELSE NULL  -- missing
    END AS `x_bin`,
    CASE
      WHEN `x` <= -0.1 THEN 'below_range'  -- below range
      WHEN `x` < 9007199254740992.0 THEN NULL
      WHEN `x` <= 9e999 THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `x_flag`,
    CASE
      WHEN `y` = CAST(-999 AS REAL) THEN 1
      WHEN `y` <= CAST(0.00001 AS REAL) THEN 0
      WHEN `y` <= CAST(9e999 AS REAL) THEN 1
      WHEN `y` IS NULL OR TRIM(`y`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'y is not a number')
    END AS `y_bin`,
    CAST(NULL AS TEXT) AS `y_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000000000000 + (the feature's baseline - its units) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `x_units`,
    `y_units`,
    `flags`,
    `x_bin`,
    `x_flag`,
    `y_bin`,
    `y_flag`,
    CAST(0 /* base points */ + `x_units` + `y_units` AS REAL) / 1000000000 AS `score`,
    CAST(10000000000000 AS BIGINT)
    + (CAST(50000000000 AS BIGINT) - `x_units`) * CAST(10 AS BIGINT)
    + 2 AS `x_key`,
    CAST(10000000000000 AS BIGINT) + (2000000001 - `y_units`) * CAST(10 AS BIGINT) + 1 AS `y_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(`x_key`, `y_key`) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(`x_key` % `rank_1`, `y_key` % `rank_1`) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`,
  `flags`,
  CASE
    WHEN `rank_1` > CAST(10000000000010 AS BIGINT) THEN CASE `rank_1` % 10
      WHEN 2 THEN 'x'
      WHEN 1 THEN 'y'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > CAST(10000000000010 AS BIGINT) THEN CASE `rank_2` % 10
      WHEN 2 THEN 'x'
      WHEN 1 THEN 'y'
    END
  END AS `reason_2`,
  CAST(NULL AS TEXT) AS `reason_3`,
  CAST(NULL AS TEXT) AS `reason_4`,
  CAST(`x_units` AS REAL) / 1000000000 AS `x_points`,
  `x_bin`,
  `x_flag`,
  CAST(`y_units` AS REAL) / 1000000000 AS `y_points`,
  `y_bin`,
  `y_flag`
FROM ranked_2
