-- application_scorecard, version 1.0, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `age`,
    `debt ratio`,
    TRIM(`housing`) AS `housing`,
    CASE
      WHEN LOWER(TRIM(`has_phone`)) IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(`has_phone`)) IN ('false', '0') THEN 0
      WHEN TRIM(`has_phone`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`has_phone`) <= CAST(9e999 AS REAL)
        THEN CASE IIF(
          LENGTH(TRIM(`has_phone`)) <= 16 AND TRIM(`has_phone`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`has_phone`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`has_phone`), INSTR(TRIM(`has_phone`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`has_phone`) AS REAL)
        )
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE JSON_EXTRACT('0', 'has_phone is not true or false')
        END
      WHEN TRIM(`has_phone`) <> '' THEN JSON_EXTRACT('0', 'has_phone is not true or false')
    END AS `has_phone`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN -2
      WHEN `age` < CAST(25 AS REAL) THEN -12
      WHEN `age` < CAST(35 AS REAL) THEN -5
      WHEN `age` <= CAST(9e999 AS REAL) THEN 9
      WHEN `age` IS NULL OR TRIM(`age`) = '' THEN -2  -- missing
      ELSE JSON_EXTRACT('0', 'age is not a number')
    END AS `age_points`,
    CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `debt ratio` <= CAST(0.3 AS REAL) THEN 14
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN -20
      WHEN `debt ratio` IS NULL OR TRIM(`debt ratio`) = '' THEN -20  -- missing
      ELSE JSON_EXTRACT('0', 'debt ratio is not a number')
    END AS `debt ratio_points`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 6  WHEN '自有' THEN 6
      WHEN 'rent' THEN -8  WHEN 'parents'' home' THEN -8
      WHEN '' THEN -8  -- missing
      ELSE 0  -- unseen
    END AS `housing_points`,
    CASE `has_phone`
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN -4  -- false
      ELSE 0  -- missing
    END AS `has_phone_points`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN 5
      WHEN `age` < CAST(35 AS REAL) THEN 4
      ELSE 5
    END AS `age_code`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN 0
      WHEN `age` < CAST(18 AS REAL) THEN 1  -- below range
      WHEN `age` <= CAST(75 AS REAL) THEN 0
      WHEN `age` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `housing` IN ('own', '自有', 'rent', 'parents'' home') THEN 0
      WHEN `housing` <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE `has_phone`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS `flags`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN 3
      WHEN `age` < CAST(25 AS REAL) THEN 0
      WHEN `age` < CAST(35 AS REAL) THEN 1
      WHEN `age` <= CAST(9e999 AS REAL) THEN 2
      WHEN `age` IS NULL OR TRIM(`age`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'age is not a number')
    END AS `age_bin`,
    CAST(
      CASE
        WHEN `age` = CAST(0 AS REAL) THEN 0.08
        WHEN `age` < CAST(25 AS REAL) THEN 0.43
        WHEN `age` < CAST(35 AS REAL) THEN 0.19
        WHEN `age` <= CAST(9e999 AS REAL) THEN -0.3
        WHEN `age` IS NULL OR TRIM(`age`) = '' THEN 0.08  -- missing
        ELSE JSON_EXTRACT('0', 'age is not a number')
      END
     AS REAL) AS `age_woe`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN NULL
      WHEN `age` < CAST(18 AS REAL) THEN 'below_range'  -- below range
      WHEN `age` <= CAST(75 AS REAL) THEN NULL
      WHEN `age` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `age_flag`,
    CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `debt ratio` <= CAST(0.3 AS REAL) THEN 0
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN 1
      WHEN `debt ratio` IS NULL OR TRIM(`debt ratio`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'debt ratio is not a number')
    END AS `debt ratio_bin`,
    CAST(
      CASE
        WHEN `debt ratio` < CAST(0 AS REAL) THEN NULL  -- below range
        WHEN `debt ratio` <= CAST(0.3 AS REAL) THEN -0.5
        WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN 0.7
        WHEN `debt ratio` IS NULL OR TRIM(`debt ratio`) = '' THEN 0.7  -- missing
        ELSE JSON_EXTRACT('0', 'debt ratio is not a number')
      END
     AS REAL) AS `debt ratio_woe`,
    CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN NULL
      ELSE 'missing'  -- missing
    END AS `debt ratio_flag`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 0  WHEN '自有' THEN 0
      WHEN 'rent' THEN 1  WHEN 'parents'' home' THEN 1
      WHEN '' THEN 1  -- missing
      ELSE NULL  -- unseen
    END AS `housing_bin`,
    CAST(
      CASE COALESCE(`housing`, '')
        WHEN 'own' THEN -0.2  WHEN '自有' THEN -0.2
        WHEN 'rent' THEN 0.3  WHEN 'parents'' home' THEN 0.3
        WHEN '' THEN 0.3  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `housing_woe`,
    CASE
      WHEN `housing` IN ('own', '自有', 'rent', 'parents'' home') THEN NULL
      WHEN `housing` <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `housing_flag`,
    CASE `has_phone`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `has_phone_bin`,
    CAST(
      CASE `has_phone`
        WHEN 1 THEN -0.1  -- true
        WHEN 0 THEN 0.15  -- false
        ELSE 0  -- missing
      END
     AS REAL) AS `has_phone_woe`,
    CASE `has_phone`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `has_phone_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `age_points`,
    `debt ratio_points`,
    `housing_points`,
    `has_phone_points`,
    `flags`,
    `age_bin`,
    `age_woe`,
    `age_flag`,
    `debt ratio_bin`,
    `debt ratio_woe`,
    `debt ratio_flag`,
    `housing_bin`,
    `housing_woe`,
    `housing_flag`,
    `has_phone_bin`,
    `has_phone_woe`,
    `has_phone_flag`,
    MIN(
      900,
      MAX(
        300,
        590 /* base points */
        + `age_points`
        + `debt ratio_points`
        + `housing_points`
        + `has_phone_points`
      )
    ) AS `score`,
    10000 + (9 - `age_points`) * 10 + `age_code` AS `age_key`,
    10000 + (14 - COALESCE(`debt ratio_points`, 14)) * 10 + 3 AS `debt ratio_key`,
    10000 + (6 - `housing_points`) * 10 + 2 AS `housing_key`,
    10000 + (3 - `has_phone_points`) * 10 + 1 AS `has_phone_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(`age_key`, `debt ratio_key`, `housing_key`, `has_phone_key`) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(`age_key` % `rank_1`, `debt ratio_key` % `rank_1`, `housing_key` % `rank_1`, `has_phone_key` % `rank_1`) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`,
  `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score` - 600 AS REAL) / 20)) AS `probability`,
  CASE
    WHEN `score` < 560 THEN 'decline'
    WHEN `score` < 600 THEN 'review'
    WHEN `score` >= 600 THEN 'approve'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 10010 AND `score` IS NOT NULL THEN CASE `rank_1` % 10
      WHEN 5 THEN 'AGE_UNKNOWN'
      WHEN 4 THEN 'AGE'
      WHEN 3 THEN 'debt ratio'
      WHEN 2 THEN 'housing'
      WHEN 1 THEN 'has_phone'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10010 AND `score` IS NOT NULL THEN CASE `rank_2` % 10
      WHEN 5 THEN 'AGE_UNKNOWN'
      WHEN 4 THEN 'AGE'
      WHEN 3 THEN 'debt ratio'
      WHEN 2 THEN 'housing'
      WHEN 1 THEN 'has_phone'
    END
  END AS `reason_2`,
  `age_points`,
  `age_bin`,
  `age_woe`,
  `age_flag`,
  `debt ratio_points`,
  `debt ratio_bin`,
  `debt ratio_woe`,
  `debt ratio_flag`,
  `housing_points`,
  `housing_bin`,
  `housing_woe`,
  `housing_flag`,
  `has_phone_points`,
  `has_phone_bin`,
  `has_phone_woe`,
  `has_phone_flag`
FROM ranked_2
