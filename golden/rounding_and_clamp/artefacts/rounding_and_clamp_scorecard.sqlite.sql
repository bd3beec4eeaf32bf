-- rounding_and_clamp_scorecard, version 1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint bf6575ecc24ea8201fe3d4c2368e293c94f5284a9417f38ffc0d7c651b1a93fe
-- Points are added as whole units, 1000 to the point, so the sum is exact.
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `ratio`,
    `months`,
    TRIM(`channel`) AS `channel`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `ratio` < CAST(0.1 AS REAL) THEN -12345
      WHEN `ratio` < CAST(0.7 AS REAL) THEN -50
      WHEN `ratio` <= CAST(9e999 AS REAL) THEN 10100
      WHEN `ratio` IS NULL OR TRIM(`ratio`) = '' THEN 200  -- missing
      ELSE JSON_EXTRACT('0', 'ratio is not a number')
    END AS `ratio_units`,
    CASE
      WHEN `months` < CAST(12 AS REAL) THEN -1100
      WHEN `months` < CAST(60 AS REAL) THEN 5
      WHEN `months` <= CAST(9e999 AS REAL) THEN 2250
      WHEN `months` IS NULL OR TRIM(`months`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'months is not a number')
    END AS `months_units`,
    CASE COALESCE(`channel`, '')
      WHEN 'web' THEN -300
      WHEN 'branch' THEN 100
      WHEN 'broker' THEN 649
      WHEN '' THEN 0  -- missing
      ELSE 0  -- unseen
    END AS `channel_units`,
    CASE
      WHEN `months` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `months` <= CAST(600 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `channel` IN ('web', 'branch', 'broker') THEN 0
      ELSE 1  -- unseen or missing
    END AS `flags`,
    CASE
      WHEN `ratio` < CAST(0.1 AS REAL) THEN 0
      WHEN `ratio` < CAST(0.7 AS REAL) THEN 1
      WHEN `ratio` <= CAST(9e999 AS REAL) THEN 2
      WHEN `ratio` IS NULL OR TRIM(`ratio`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'ratio is not a number')
    END AS `ratio_bin`,
    CAST(
      CASE
        WHEN `ratio` < CAST(0.1 AS REAL) THEN 0.4
        WHEN `ratio` < CAST(0.7 AS REAL) THEN 0
        WHEN `ratio` <= CAST(9e999 AS REAL) THEN -0.35
        WHEN `ratio` IS NULL OR TRIM(`ratio`) = '' THEN -0.01  -- missing
        ELSE JSON_EXTRACT('0', 'ratio is not a number')
      END
     AS REAL) AS `ratio_woe`,
    CAST(NULL AS TEXT) AS `ratio_flag`,
    CASE
      WHEN `months` < CAST(12 AS REAL) THEN 0
      WHEN `months` < CAST(60 AS REAL) THEN 1
      WHEN `months` <= CAST(9e999 AS REAL) THEN 2
      WHEN `months` IS NULL OR TRIM(`months`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'months is not a number')
    END AS `months_bin`,
    CAST(
      CASE
        WHEN `months` < CAST(12 AS REAL) THEN 0.04
        WHEN `months` < CAST(60 AS REAL) THEN 0
        WHEN `months` <= CAST(9e999 AS REAL) THEN -0.08
        WHEN `months` IS NULL OR TRIM(`months`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'months is not a number')
      END
     AS REAL) AS `months_woe`,
    CASE
      WHEN `months` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `months` <= CAST(600 AS REAL) THEN NULL
      WHEN `months` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `months_flag`,
    CASE COALESCE(`channel`, '')
      WHEN 'web' THEN 0
      WHEN 'branch' THEN 1
      WHEN 'broker' THEN 2
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS `channel_bin`,
    CAST(
      CASE COALESCE(`channel`, '')
        WHEN 'web' THEN 0.01
        WHEN 'branch' THEN -0.003
        WHEN 'broker' THEN -0.02
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `channel_woe`,
    CASE
      WHEN `channel` IN ('web', 'branch', 'broker') THEN NULL
      WHEN `channel` <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `channel_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000000 + (the feature's baseline - its units) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `ratio_units`,
    `months_units`,
    `channel_units`,
    `flags`,
    `ratio_bin`,
    `ratio_woe`,
    `ratio_flag`,
    `months_bin`,
    `months_woe`,
    `months_flag`,
    `channel_bin`,
    `channel_woe`,
    `channel_flag`,
    MIN(
      12.3,
      MAX(
        -12.5,
        CAST(
          (
            100 /* base points */
            + `ratio_units`
            + `months_units`
            + `channel_units`
            + 50 /* so that halves round up */
            + 13600 /* keeps the total from being negative */
          ) / 100 - 136
         AS REAL) / 10
      )
    ) AS `score`,
    10000000 + (10100 - `ratio_units`) * 10 + 3 AS `ratio_key`,
    10000000 + (2250 - `months_units`) * 10 + 2 AS `months_key`,
    10000000 + (649 - `channel_units`) * 10 + 1 AS `channel_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(`ratio_key`, `months_key`, `channel_key`) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(`ratio_key` % `rank_1`, `months_key` % `rank_1`, `channel_key` % `rank_1`) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`,
  `flags`,
  1 / (1 + POWER(CAST(2 AS REAL), MIN(900, MAX(-900, CAST(`score` - 0 AS REAL) / 0.01 + 0)))) AS `probability`,
  CASE
    WHEN `score` <= -1.1 THEN 'decline'
    WHEN `score` < 0.3 THEN 'review'
    WHEN `score` >= 0.3 THEN 'approve'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 10000010 THEN CASE `rank_1` % 10
      WHEN 3 THEN 'ratio'
      WHEN 2 THEN 'months'
      WHEN 1 THEN 'channel'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10000010 THEN CASE `rank_2` % 10
      WHEN 3 THEN 'ratio'
      WHEN 2 THEN 'months'
      WHEN 1 THEN 'channel'
    END
  END AS `reason_2`,
  CAST(`ratio_units` AS REAL) / 1000 AS `ratio_points`,
  `ratio_bin`,
  `ratio_woe`,
  `ratio_flag`,
  CAST(`months_units` AS REAL) / 1000 AS `months_points`,
  `months_bin`,
  `months_woe`,
  `months_flag`,
  CAST(`channel_units` AS REAL) / 1000 AS `channel_points`,
  `channel_bin`,
  `channel_woe`,
  `channel_flag`
FROM ranked_2
