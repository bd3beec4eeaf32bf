-- application_scorecard, version 1.0, for Hive.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN CAST(`age` AS INT) IS NOT NULL AND + `age` IS NOT NULL
        OR TRIM(CAST(`age` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(`age` AS DOUBLE)
      WHEN TRIM(CAST(`age` AS STRING)) <> '' THEN ASSERT_TRUE(`age` IS NULL)
    END AS `age`,
    CASE
      WHEN CAST(`debt ratio` AS INT) IS NOT NULL AND + `debt ratio` IS NOT NULL
        OR TRIM(CAST(`debt ratio` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(`debt ratio` AS DOUBLE)
      WHEN TRIM(CAST(`debt ratio` AS STRING)) <> '' THEN ASSERT_TRUE(`debt ratio` IS NULL)
    END AS `debt ratio`,
    TRIM(CAST(`housing` AS STRING)) AS `housing`,
    CASE
      WHEN LOWER(TRIM(CAST(`has_phone` AS STRING))) IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST(`has_phone` AS STRING))) IN ('false', '0') THEN 0
      WHEN TRIM(CAST(`has_phone` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CASE CAST(TRIM(CAST(`has_phone` AS STRING)) AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ASSERT_TRUE(`has_phone` IS NULL)
        END
      WHEN CAST(`has_phone` AS INT) IS NOT NULL AND LOWER(TRIM(CAST(`has_phone` AS STRING))) = 'nan' THEN NULL
      WHEN TRIM(CAST(`has_phone` AS STRING)) <> '' THEN ASSERT_TRUE(`has_phone` IS NULL)
    END AS `has_phone`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `age` = 0 THEN -2
      WHEN `age` < 25 THEN -12
      WHEN `age` < 35 THEN -5
      WHEN `age` <= CAST('Infinity' AS DOUBLE) THEN 9
      ELSE -2  -- missing
    END AS `age_points`,
    CASE
      WHEN `debt ratio` < 0 THEN NULL  -- below range
      WHEN `debt ratio` <= CAST('0.3' AS DOUBLE) THEN 14
      WHEN `debt ratio` <= CAST('Infinity' AS DOUBLE) THEN -20
      ELSE -20  -- missing
    END AS `debt ratio_points`,
    CASE
      WHEN `housing` IN ('own', '自有') THEN 6
      WHEN `housing` IN ('rent', CONCAT('parents', CHR(39), ' home')) THEN -8
      WHEN `housing` <> '' THEN 0  -- unseen
      ELSE -8  -- missing
    END AS `housing_points`,
    CASE `has_phone`
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN -4  -- false
      ELSE 0  -- missing
    END AS `has_phone_points`,
    CASE
      WHEN `age` = 0 THEN 5
      WHEN `age` < 35 THEN 4
      ELSE 5
    END AS `age_code`,
    CASE
      WHEN `age` = 0 THEN 0
      WHEN `age` < 18 THEN 1  -- below range
      WHEN `age` <= 75 THEN 0
      WHEN `age` <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `debt ratio` < 0 THEN 1  -- below range
      WHEN `debt ratio` <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `housing` IN ('own', '自有', 'rent', CONCAT('parents', CHR(39), ' home')) THEN 0
      WHEN `housing` <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE `has_phone`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS `flags`,
    CASE
      WHEN `age` = 0 THEN 3
      WHEN `age` < 25 THEN 0
      WHEN `age` < 35 THEN 1
      WHEN `age` <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS `age_bin`,
    CAST(
      CASE
        WHEN `age` = 0 THEN CAST('0.08' AS DOUBLE)
        WHEN `age` < 25 THEN CAST('0.43' AS DOUBLE)
        WHEN `age` < 35 THEN CAST('0.19' AS DOUBLE)
        WHEN `age` <= CAST('Infinity' AS DOUBLE) THEN CAST('-0.3' AS DOUBLE)
        ELSE CAST('0.08' AS DOUBLE)  -- missing
      END
     AS DOUBLE) AS `age_woe`,
    CASE
      WHEN `age` = 0 THEN NULL
      WHEN `age` < 18 THEN 'below_range'  -- below range
      WHEN `age` <= 75 THEN NULL
      WHEN `age` <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `age_flag`,
    CASE
      WHEN `debt ratio` < 0 THEN NULL  -- below range
      WHEN `debt ratio` <= CAST('0.3' AS DOUBLE) THEN 0
      WHEN `debt ratio` <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE 1  -- missing
    END AS `debt ratio_bin`,
    CAST(
      CASE
        WHEN `debt ratio` < 0 THEN NULL  -- below range
        WHEN `debt ratio` <= CAST('0.3' AS DOUBLE) THEN CAST('-0.5' AS DOUBLE)
        WHEN `debt ratio` <= CAST('Infinity' AS DOUBLE) THEN CAST('0.7' AS DOUBLE)
        ELSE CAST('0.7' AS DOUBLE)  -- missing
      END
     AS DOUBLE) AS `debt ratio_woe`,
    CASE
      WHEN `debt ratio` < 0 THEN 'below_range'  -- below range
      WHEN `debt ratio` <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS `debt ratio_flag`,
    CASE
      WHEN `housing` IN ('own', '自有') THEN 0
      WHEN `housing` IN ('rent', CONCAT('parents', CHR(39), ' home')) THEN 1
      WHEN `housing` <> '' THEN NULL  -- unseen
      ELSE 1  -- missing
    END AS `housing_bin`,
    CAST(
      CASE
        WHEN `housing` IN ('own', '自有') THEN CAST('-0.2' AS DOUBLE)
        WHEN `housing` IN ('rent', CONCAT('parents', CHR(39), ' home')) THEN CAST('0.3' AS DOUBLE)
        WHEN `housing` <> '' THEN 0  -- unseen
        ELSE CAST('0.3' AS DOUBLE)  -- missing
      END
     AS DOUBLE) AS `housing_woe`,
    CASE
      WHEN `housing` IN ('own', '自有', 'rent', CONCAT('parents', CHR(39), ' home')) THEN NULL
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
        WHEN 1 THEN CAST('-0.1' AS DOUBLE)  -- true
        WHEN 0 THEN CAST('0.15' AS DOUBLE)  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `has_phone_woe`,
    CASE `has_phone`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `has_phone_flag`
  FROM inputs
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
    LEAST(
      900,
      GREATEST(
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
),
ranked AS (
  SELECT
    totals.*,
    SORT_ARRAY(ARRAY(`age_key`, `debt ratio_key`, `housing_key`, `has_phone_key`))[3] AS `rank_1`,
    SORT_ARRAY(ARRAY(`age_key`, `debt ratio_key`, `housing_key`, `has_phone_key`))[2] AS `rank_2`
  FROM totals
)
SELECT
  `score`,
  `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST(`score` - 600 AS DOUBLE) / 20)) AS `probability`,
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
FROM ranked
