-- application_scorecard, version 1.0, for MySQL or MariaDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN CHARSET(`age`) = 'binary' THEN CAST(`age` AS DOUBLE)
      WHEN TRIM(CONVERT(`age` USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(TRIM(CONVERT(`age` USING utf8mb4)) AS DOUBLE)
      WHEN LENGTH(TRIM(CONVERT(`age` USING utf8mb4))) > 0
        THEN EXP(1000 + LENGTH(CONCAT('age is not a number', `age`)))
    END AS `age`,
    CASE
      WHEN CHARSET(`debt ratio`) = 'binary' THEN CAST(`debt ratio` AS DOUBLE)
      WHEN TRIM(CONVERT(`debt ratio` USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(TRIM(CONVERT(`debt ratio` USING utf8mb4)) AS DOUBLE)
      WHEN LENGTH(TRIM(CONVERT(`debt ratio` USING utf8mb4))) > 0
        THEN EXP(1000 + LENGTH(CONCAT('debt ratio is not a number', `debt ratio`)))
    END AS `debt ratio`,
    CAST(TRIM(CONVERT(`housing` USING utf8mb4)) AS BINARY) AS `housing`,
    CASE
      WHEN CAST(LOWER(TRIM(CONVERT(IF(CHARSET(`has_phone`) = 'binary', `has_phone` + 0, `has_phone`) USING utf8mb4))) AS BINARY) IN ('true', '1') THEN 1
      WHEN CAST(LOWER(TRIM(CONVERT(IF(CHARSET(`has_phone`) = 'binary', `has_phone` + 0, `has_phone`) USING utf8mb4))) AS BINARY) IN ('false', '0') THEN 0
      WHEN TRIM(CONVERT(IF(CHARSET(`has_phone`) = 'binary', `has_phone` + 0, `has_phone`) USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CASE CAST(TRIM(CONVERT(IF(CHARSET(`has_phone`) = 'binary', `has_phone` + 0, `has_phone`) USING utf8mb4)) AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE EXP(1000 + LENGTH(CONCAT('has_phone is not true or false', `has_phone`)))
        END
      WHEN LENGTH(TRIM(CONVERT(IF(CHARSET(`has_phone`) = 'binary', `has_phone` + 0, `has_phone`) USING utf8mb4))) > 0
        THEN EXP(1000 + LENGTH(CONCAT('has_phone is not true or false', `has_phone`)))
    END AS `has_phone`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `age` = 0 THEN -2
      WHEN `age` < 25 THEN -12
      WHEN `age` < 35 THEN -5
      WHEN `age` IS NOT NULL THEN 9
      ELSE -2  -- missing
    END AS `age_points`,
    CASE
      WHEN `debt ratio` < 0 THEN NULL  -- below range
      WHEN `debt ratio` <= 0.3e0 THEN 14
      WHEN `debt ratio` IS NOT NULL THEN -20
      ELSE -20  -- missing
    END AS `debt ratio_points`,
    CASE
      WHEN `housing` IN ('own', _utf8mb4 X'E887AAE69C89' /* 自有 */) THEN 6
      WHEN `housing` IN ('rent', 'parents'' home') THEN -8
      WHEN LENGTH(`housing`) > 0 THEN 0  -- unseen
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
      WHEN `age` IS NOT NULL THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `debt ratio` < 0 THEN 1  -- below range
      WHEN `debt ratio` IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `housing` IN ('own', _utf8mb4 X'E887AAE69C89' /* 自有 */, 'rent', 'parents'' home') THEN 0
      WHEN LENGTH(`housing`) > 0 THEN 1  -- unseen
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
      WHEN `age` IS NOT NULL THEN 2
      ELSE 3  -- missing
    END AS `age_bin`,
    CAST(
      CASE
        WHEN `age` = 0 THEN 0.08e0
        WHEN `age` < 25 THEN 0.43e0
        WHEN `age` < 35 THEN 0.19e0
        WHEN `age` IS NOT NULL THEN -0.3e0
        ELSE 0.08e0  -- missing
      END
     AS DOUBLE) AS `age_woe`,
    CASE
      WHEN `age` = 0 THEN NULL
      WHEN `age` < 18 THEN 'below_range'  -- below range
      WHEN `age` <= 75 THEN NULL
      WHEN `age` IS NOT NULL THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `age_flag`,
    CASE
      WHEN `debt ratio` < 0 THEN NULL  -- below range
      WHEN `debt ratio` <= 0.3e0 THEN 0
      WHEN `debt ratio` IS NOT NULL THEN 1
      ELSE 1  -- missing
    END AS `debt ratio_bin`,
    CAST(
      CASE
        WHEN `debt ratio` < 0 THEN NULL  -- below range
        WHEN `debt ratio` <= 0.3e0 THEN -0.5e0
        WHEN `debt ratio` IS NOT NULL THEN 0.7e0
        ELSE 0.7e0  -- missing
      END
     AS DOUBLE) AS `debt ratio_woe`,
    CASE
      WHEN `debt ratio` < 0 THEN 'below_range'  -- below range
      WHEN `debt ratio` IS NOT NULL THEN NULL
      ELSE 'missing'  -- missing
    END AS `debt ratio_flag`,
    CASE
      WHEN `housing` IN ('own', _utf8mb4 X'E887AAE69C89' /* 自有 */) THEN 0
      WHEN `housing` IN ('rent', 'parents'' home') THEN 1
      WHEN LENGTH(`housing`) > 0 THEN NULL  -- unseen
      ELSE 1  -- missing
    END AS `housing_bin`,
    CAST(
      CASE
        WHEN `housing` IN ('own', _utf8mb4 X'E887AAE69C89' /* 自有 */) THEN -0.2e0
        WHEN `housing` IN ('rent', 'parents'' home') THEN 0.3e0
        WHEN LENGTH(`housing`) > 0 THEN 0  -- unseen
        ELSE 0.3e0  -- missing
      END
     AS DOUBLE) AS `housing_woe`,
    CASE
      WHEN `housing` IN ('own', _utf8mb4 X'E887AAE69C89' /* 自有 */, 'rent', 'parents'' home') THEN NULL
      WHEN LENGTH(`housing`) > 0 THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `housing_flag`,
    CASE `has_phone`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `has_phone_bin`,
    CAST(
      CASE `has_phone`
        WHEN 1 THEN -0.1e0  -- true
        WHEN 0 THEN 0.15e0  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `has_phone_woe`,
    CASE `has_phone`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `has_phone_flag`
  FROM inputs
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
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
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST(`age_key`, `debt ratio_key`, `housing_key`, `has_phone_key`) AS `rank_1`
  FROM totals
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      MOD(`age_key`, `rank_1`), MOD(`debt ratio_key`, `rank_1`), MOD(`housing_key`, `rank_1`),
      MOD(`has_phone_key`, `rank_1`)
    ) AS `rank_2`
  FROM ranked_1
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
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
    WHEN `rank_1` > 10010 AND `score` IS NOT NULL THEN CASE MOD(`rank_1`, 10)
      WHEN 5 THEN 'AGE_UNKNOWN'
      WHEN 4 THEN 'AGE'
      WHEN 3 THEN 'debt ratio'
      WHEN 2 THEN 'housing'
      WHEN 1 THEN 'has_phone'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10010 AND `score` IS NOT NULL THEN CASE MOD(`rank_2`, 10)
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
