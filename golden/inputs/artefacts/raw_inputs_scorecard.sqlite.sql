-- raw_inputs_scorecard, version 2027.1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint c69e7fd819297f9e3e8cc7773b552125ad459aff48c398704d013262ff7a61f6
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `income`,
    `score` AS `bureau`,
    CASE
      WHEN + `utilisation` <= 9e999 OR `utilisation` IS NULL THEN CAST(`utilisation` AS REAL)
      WHEN TRIM(`utilisation`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`utilisation`) <= CAST(9e999 AS REAL)
        THEN IIF(
          LENGTH(TRIM(`utilisation`)) <= 16 AND TRIM(`utilisation`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`utilisation`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`utilisation`), INSTR(TRIM(`utilisation`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`utilisation`) AS REAL)
        )
      WHEN RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')) NOT GLOB '*[^0-9.+-]*'
        AND RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')) <= CAST(9e999 AS REAL)
        AND REPLACE(TRIM(`utilisation`), ' ', '') = (RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')) || '%')
        THEN IIF(
          LENGTH(RTRIM(REPLACE(TRIM(`utilisation`), '%', ' '))) <= 16
            AND RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')) NOT GLOB '*[eE]*',
          CAST(REPLACE(RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')), '.', '') AS REAL) / CAST(
            '1e' || (
              LENGTH(
                SUBSTR(
                  RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')),
                  INSTR(RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')) || '.', '.') + 1
                )
              )
              + 2
            )
           AS REAL),
          CAST((RTRIM(REPLACE(TRIM(`utilisation`), '%', ' ')) || 'e-2') AS REAL)
        )
      WHEN TRIM(`utilisation`) NOT IN ('', 'n/a') THEN JSON_EXTRACT('0', 'utilisation is not a number')
    END AS `utilisation`,
    CASE
      WHEN + `rate` <= 9e999 OR `rate` IS NULL THEN CAST(`rate` AS REAL)
      WHEN TRIM(`rate`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`rate`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`rate`)) <= 16 AND TRIM(`rate`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`rate`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`rate`), INSTR(TRIM(`rate`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`rate`) AS REAL)
      )
      WHEN RTRIM(REPLACE(TRIM(`rate`), '%', ' ')) NOT GLOB '*[^0-9.+-]*'
        AND RTRIM(REPLACE(TRIM(`rate`), '%', ' ')) <= CAST(9e999 AS REAL)
        AND REPLACE(TRIM(`rate`), ' ', '') = (RTRIM(REPLACE(TRIM(`rate`), '%', ' ')) || '%') THEN IIF(
        LENGTH(RTRIM(REPLACE(TRIM(`rate`), '%', ' '))) <= 16
          AND RTRIM(REPLACE(TRIM(`rate`), '%', ' ')) NOT GLOB '*[eE]*',
        CAST(REPLACE(RTRIM(REPLACE(TRIM(`rate`), '%', ' ')), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(RTRIM(REPLACE(TRIM(`rate`), '%', ' ')), INSTR(RTRIM(REPLACE(TRIM(`rate`), '%', ' ')) || '.', '.') + 1)) AS REAL),
        CAST(RTRIM(REPLACE(TRIM(`rate`), '%', ' ')) AS REAL)
      )
      WHEN TRIM(`rate`) <> '' THEN JSON_EXTRACT('0', 'rate is not a number')
    END AS `rate`,
    CASE
      WHEN CASE
        WHEN TRIM(`housing`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`housing`) <= CAST(9e999 AS REAL) THEN IIF(
          LENGTH(TRIM(`housing`)) <= 16 AND TRIM(`housing`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`housing`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`housing`), INSTR(TRIM(`housing`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`housing`) AS REAL)
        )
      END = -1 THEN NULL
      ELSE TRIM(`housing`)
    END AS `housing`,
    CASE
      WHEN LOWER(TRIM(`bankrupt`)) IN ('true', '1', 'y') THEN 1
      WHEN LOWER(TRIM(`bankrupt`)) IN ('false', '0', 'n') THEN 0
      WHEN TRIM(`bankrupt`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`bankrupt`) <= CAST(9e999 AS REAL)
        THEN CASE IIF(
          LENGTH(TRIM(`bankrupt`)) <= 16 AND TRIM(`bankrupt`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`bankrupt`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`bankrupt`), INSTR(TRIM(`bankrupt`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`bankrupt`) AS REAL)
        )
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          WHEN 9 THEN NULL
          ELSE JSON_EXTRACT('0', 'bankrupt is not true or false')
        END
      WHEN TRIM(`bankrupt`) NOT IN ('', '?') THEN JSON_EXTRACT('0', 'bankrupt is not true or false')
    END AS `bankrupt`
  FROM `applicants`
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
feature_points AS (
  SELECT
    CASE
      WHEN `income` = CAST(-999 AS REAL) THEN -25  -- missing
      WHEN `income` < CAST(30000 AS REAL) THEN -9
      WHEN `income` <= CAST(9e999 AS REAL) THEN 7
      WHEN `income` IS NULL OR TRIM(`income`) IN ('', 'NA') THEN -25  -- missing
      ELSE JSON_EXTRACT('0', 'income is not a number')
    END AS `income_points`,
    CASE
      WHEN `bureau` < CAST(650 AS REAL) THEN -20
      WHEN `bureau` <= CAST(9e999 AS REAL) THEN 14
      WHEN `bureau` IS NULL OR TRIM(`bureau`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'bureau is not a number')
    END AS `bureau_points`,
    CASE
      WHEN `utilisation` < 0.137 THEN 8
      WHEN `utilisation` <= 9e999 THEN -5
      ELSE 0  -- missing
    END AS `utilisation_points`,
    CASE
      WHEN `rate` <= 13.5 THEN 2
      WHEN `rate` <= 9e999 THEN -3
      ELSE 0  -- missing
    END AS `rate_points`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 6  WHEN 'na' THEN 6
      WHEN 'rent' THEN -8
      WHEN '' THEN -11  WHEN 'NA' THEN -11  WHEN '\N' THEN -11  -- missing
      ELSE 0  -- unseen
    END AS `housing_points`,
    CASE `bankrupt`
      WHEN 1 THEN -40  -- true
      WHEN 0 THEN 1  -- false
      ELSE 0  -- missing
    END AS `bankrupt_points`,
    CASE
      WHEN `bureau` < CAST(300 AS REAL) THEN 1  -- below range
      WHEN `bureau` <= CAST(850 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `utilisation` < 0 THEN 1  -- below range
      WHEN `utilisation` <= 1.5 THEN 0
      ELSE 1
    END
    + CASE
      WHEN `rate` <= 9e999 THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `housing` IN ('own', 'na', 'rent') THEN 0
      WHEN `housing` NOT IN ('', 'NA', '\N') THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE `bankrupt`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS `flags`,
    CASE
      WHEN `income` = CAST(-999 AS REAL) THEN 2  -- missing
      WHEN `income` < CAST(30000 AS REAL) THEN 0
      WHEN `income` <= CAST(9e999 AS REAL) THEN 1
      WHEN `income` IS NULL OR TRIM(`income`) IN ('', 'NA') THEN 2  -- missing
      ELSE JSON_EXTRACT('0', 'income is not a number')
    END AS `income_bin`,
    CAST(
      CASE
        WHEN `income` = CAST(-999 AS REAL) THEN 0.9  -- missing
        WHEN `income` < CAST(30000 AS REAL) THEN 0.3
        WHEN `income` <= CAST(9e999 AS REAL) THEN -0.2
        WHEN `income` IS NULL OR TRIM(`income`) IN ('', 'NA') THEN 0.9  -- missing
        ELSE JSON_EXTRACT('0', 'income is not a number')
      END
     AS REAL) AS `income_woe`,
    CAST(NULL AS TEXT) AS `income_flag`,
    CASE
      WHEN `bureau` < CAST(650 AS REAL) THEN 0
      WHEN `bureau` <= CAST(9e999 AS REAL) THEN 1
      WHEN `bureau` IS NULL OR TRIM(`bureau`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'bureau is not a number')
    END AS `bureau_bin`,
    CAST(
      CASE
        WHEN `bureau` < CAST(650 AS REAL) THEN 0.7
        WHEN `bureau` <= CAST(9e999 AS REAL) THEN -0.5
        WHEN `bureau` IS NULL OR TRIM(`bureau`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'bureau is not a number')
      END
     AS REAL) AS `bureau_woe`,
    CASE
      WHEN `bureau` < CAST(300 AS REAL) THEN 'below_range'  -- below range
      WHEN `bureau` <= CAST(850 AS REAL) THEN NULL
      WHEN `bureau` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `bureau_flag`,
    CASE
      WHEN `utilisation` < 0.137 THEN 0
      WHEN `utilisation` <= 9e999 THEN 1
      ELSE NULL  -- missing
    END AS `utilisation_bin`,
    CAST(
      CASE
        WHEN `utilisation` < 0.137 THEN -0.25
        WHEN `utilisation` <= 9e999 THEN 0.15
        ELSE 0  -- missing
      END
     AS REAL) AS `utilisation_woe`,
    CASE
      WHEN `utilisation` < 0 THEN 'below_range'  -- below range
      WHEN `utilisation` <= 1.5 THEN NULL
      WHEN `utilisation` <= 9e999 THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `utilisation_flag`,
    CASE
      WHEN `rate` <= 13.5 THEN 0
      WHEN `rate` <= 9e999 THEN 1
      ELSE NULL  -- missing
    END AS `rate_bin`,
    CAST(
      CASE
        WHEN `rate` <= 13.5 THEN -0.1
        WHEN `rate` <= 9e999 THEN 0.1
        ELSE 0  -- missing
      END
     AS REAL) AS `rate_woe`,
    CASE
      WHEN `rate` <= 9e999 THEN NULL
      ELSE 'missing'  -- missing
    END AS `rate_flag`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 0  WHEN 'na' THEN 0
      WHEN 'rent' THEN 1
      WHEN '' THEN 2  WHEN 'NA' THEN 2  WHEN '\N' THEN 2  -- missing
      ELSE NULL  -- unseen
    END AS `housing_bin`,
    CAST(
      CASE COALESCE(`housing`, '')
        WHEN 'own' THEN -0.2  WHEN 'na' THEN -0.2
        WHEN 'rent' THEN 0.3
        WHEN '' THEN 0.4  WHEN 'NA' THEN 0.4  WHEN '\N' THEN 0.4  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `housing_woe`,
    CASE
      WHEN `housing` IN ('own', 'na', 'rent') THEN NULL
      WHEN `housing` NOT IN ('', 'NA', '\N') THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `housing_flag`,
    CASE `bankrupt`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `bankrupt_bin`,
    CAST(
      CASE `bankrupt`
        WHEN 1 THEN 1.4  -- true
        WHEN 0 THEN -0.05  -- false
        ELSE 0  -- missing
      END
     AS REAL) AS `bankrupt_woe`,
    CASE `bankrupt`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `bankrupt_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `income_points`,
    `bureau_points`,
    `utilisation_points`,
    `rate_points`,
    `housing_points`,
    `bankrupt_points`,
    `flags`,
    `income_bin`,
    `income_woe`,
    `income_flag`,
    `bureau_bin`,
    `bureau_woe`,
    `bureau_flag`,
    `utilisation_bin`,
    `utilisation_woe`,
    `utilisation_flag`,
    `rate_bin`,
    `rate_woe`,
    `rate_flag`,
    `housing_bin`,
    `housing_woe`,
    `housing_flag`,
    `bankrupt_bin`,
    `bankrupt_woe`,
    `bankrupt_flag`,
    600 /* base points */
    + `income_points`
    + `bureau_points`
    + `utilisation_points`
    + `rate_points`
    + `housing_points`
    + `bankrupt_points` AS `score_`,
    10000 + (7 - `income_points`) * 10 + 6 AS `income_key`,
    10000 + (14 - `bureau_points`) * 10 + 5 AS `bureau_key`,
    10000 + (8 - `utilisation_points`) * 10 + 4 AS `utilisation_key`,
    10000 + (2 - `rate_points`) * 10 + 3 AS `rate_key`,
    10000 + (6 - `housing_points`) * 10 + 2 AS `housing_key`,
    10000 + (1 - `bankrupt_points`) * 10 + 1 AS `bankrupt_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(`income_key`, `bureau_key`, `utilisation_key`, `rate_key`, `housing_key`, `bankrupt_key`) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(
      `income_key` % `rank_1`, `bureau_key` % `rank_1`, `utilisation_key` % `rank_1`,
      `rate_key` % `rank_1`, `housing_key` % `rank_1`, `bankrupt_key` % `rank_1`
    ) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score_` AS `score`,
  `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score_` - 600 AS REAL) / 20)) AS `probability`,
  CASE
    WHEN `score_` < 590 THEN 'decline'
    WHEN `score_` >= 590 THEN 'approve'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 10010 THEN CASE `rank_1` % 10
      WHEN 6 THEN 'income'
      WHEN 5 THEN 'BUREAU'
      WHEN 4 THEN 'utilisation'
      WHEN 3 THEN 'rate'
      WHEN 2 THEN 'housing'
      WHEN 1 THEN 'bankrupt'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10010 THEN CASE `rank_2` % 10
      WHEN 6 THEN 'income'
      WHEN 5 THEN 'BUREAU'
      WHEN 4 THEN 'utilisation'
      WHEN 3 THEN 'rate'
      WHEN 2 THEN 'housing'
      WHEN 1 THEN 'bankrupt'
    END
  END AS `reason_2`,
  `income_points`,
  `income_bin`,
  `income_woe`,
  `income_flag`,
  `bureau_points`,
  `bureau_bin`,
  `bureau_woe`,
  `bureau_flag`,
  `utilisation_points`,
  `utilisation_bin`,
  `utilisation_woe`,
  `utilisation_flag`,
  `rate_points`,
  `rate_bin`,
  `rate_woe`,
  `rate_flag`,
  `housing_points`,
  `housing_bin`,
  `housing_woe`,
  `housing_flag`,
  `bankrupt_points`,
  `bankrupt_bin`,
  `bankrupt_woe`,
  `bankrupt_flag`
FROM ranked_2
