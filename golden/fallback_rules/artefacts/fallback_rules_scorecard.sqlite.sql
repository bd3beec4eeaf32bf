-- fallback_rules_scorecard, version 1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint d8454442be056d3392d50b061e8087712c58a9f47e8d89381169c99ba8ffd528
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `nearest`,
    `range_neutral`,
    `range_worst`,
    `range_missing`,
    `range_reject`,
    TRIM(`unseen_neutral`) AS `unseen_neutral`,
    TRIM(`unseen_worst`) AS `unseen_worst`,
    TRIM(`unseen_missing`) AS `unseen_missing`,
    TRIM(`unseen_reject`) AS `unseen_reject`,
    `code`,
    CASE
      WHEN LOWER(TRIM(`only_true`)) IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(`only_true`)) IN ('false', '0') THEN 0
      WHEN TRIM(`only_true`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`only_true`) <= CAST(9e999 AS REAL)
        THEN CASE IIF(
          LENGTH(TRIM(`only_true`)) <= 16 AND TRIM(`only_true`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`only_true`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`only_true`), INSTR(TRIM(`only_true`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`only_true`) AS REAL)
        )
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE JSON_EXTRACT('0', 'only_true is not true or false')
        END
      WHEN TRIM(`only_true`) <> '' THEN JSON_EXTRACT('0', 'only_true is not true or false')
    END AS `only_true`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `nearest` < CAST(10 AS REAL) THEN -6
      WHEN `nearest` < CAST(20 AS REAL) THEN -8
      WHEN `nearest` <= CAST(9e999 AS REAL) THEN 9
      WHEN `nearest` IS NULL OR TRIM(`nearest`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'nearest is not a number')
    END AS `nearest_points`,
    CASE
      WHEN `range_neutral` < CAST(0 AS REAL) THEN 2  -- below range
      WHEN `range_neutral` < CAST(10 AS REAL) THEN -6
      WHEN `range_neutral` < CAST(20 AS REAL) THEN -8
      WHEN `range_neutral` <= CAST(30 AS REAL) THEN 9
      WHEN `range_neutral` <= CAST(9e999 AS REAL) THEN 2  -- above range
      WHEN `range_neutral` IS NULL OR TRIM(`range_neutral`) = '' THEN -8  -- missing
      ELSE JSON_EXTRACT('0', 'range_neutral is not a number')
    END AS `range_neutral_points`,
    CASE
      WHEN `range_worst` < CAST(0 AS REAL) THEN -8  -- below range
      WHEN `range_worst` < CAST(10 AS REAL) THEN -6
      WHEN `range_worst` < CAST(20 AS REAL) THEN -8
      WHEN `range_worst` <= CAST(30 AS REAL) THEN 9
      WHEN `range_worst` <= CAST(9e999 AS REAL) THEN -8  -- above range
      WHEN `range_worst` IS NULL OR TRIM(`range_worst`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'range_worst is not a number')
    END AS `range_worst_points`,
    CASE
      WHEN `range_missing` < CAST(0 AS REAL) THEN -3  -- below range
      WHEN `range_missing` < CAST(10 AS REAL) THEN -6
      WHEN `range_missing` < CAST(20 AS REAL) THEN -8
      WHEN `range_missing` <= CAST(30 AS REAL) THEN 9
      WHEN `range_missing` <= CAST(9e999 AS REAL) THEN -3  -- above range
      WHEN `range_missing` IS NULL OR TRIM(`range_missing`) = '' THEN -3  -- missing
      ELSE JSON_EXTRACT('0', 'range_missing is not a number')
    END AS `range_missing_points`,
    CASE
      WHEN `range_reject` = CAST(-1 AS REAL) OR `range_reject` = CAST(15 AS REAL) THEN 4
      WHEN `range_reject` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `range_reject` < CAST(10 AS REAL) THEN -6
      WHEN `range_reject` < CAST(20 AS REAL) THEN -8
      WHEN `range_reject` <= CAST(30 AS REAL) THEN 9
      WHEN `range_reject` <= CAST(9e999 AS REAL) THEN NULL  -- above range
      WHEN `range_reject` IS NULL OR TRIM(`range_reject`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'range_reject is not a number')
    END AS `range_reject_points`,
    CASE COALESCE(`unseen_neutral`, '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN -1  -- missing
      ELSE -1  -- unseen
    END AS `unseen_neutral_points`,
    CASE COALESCE(`unseen_worst`, '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN -7  -- missing
      ELSE -7  -- unseen
    END AS `unseen_worst_points`,
    CASE COALESCE(`unseen_missing`, '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN -3  -- missing
      ELSE -3  -- unseen
    END AS `unseen_missing_points`,
    CASE COALESCE(`unseen_reject`, '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS `unseen_reject_points`,
    CASE
      WHEN `code` = CAST(1 AS REAL) OR `code` = CAST(2 AS REAL) THEN 6
      WHEN `code` = CAST(0 AS REAL) OR `code` = CAST(3 AS REAL) THEN -6
      WHEN `code` <= CAST(9e999 AS REAL) THEN -6  -- unseen
      WHEN `code` IS NULL OR TRIM(`code`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'code is not a number')
    END AS `code_points`,
    CASE `only_true`
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN 0  -- false
      ELSE NULL  -- missing
    END AS `only_true_points`,
    CASE
      WHEN `range_missing` < CAST(0 AS REAL) THEN 14  -- below range
      WHEN `range_missing` < CAST(20 AS REAL) THEN 13
      ELSE 14
    END AS `range_missing_code`,
    CASE COALESCE(`unseen_neutral`, '')
      WHEN 'a' THEN 11  WHEN 'b' THEN 11
      WHEN 'c' THEN 10
      WHEN '' THEN 11  -- missing
      ELSE 11  -- unseen
    END AS `unseen_neutral_code`,
    CASE COALESCE(`unseen_worst`, '')
      WHEN 'a' THEN 9  WHEN 'b' THEN 9
      WHEN 'c' THEN 8
      WHEN '' THEN 9  -- missing
      ELSE 9  -- unseen
    END AS `unseen_worst_code`,
    CASE COALESCE(`unseen_missing`, '')
      WHEN 'a' THEN 7
      WHEN 'b' THEN 6
      WHEN 'c' THEN 5
      WHEN '' THEN 7  -- missing
      ELSE 7  -- unseen
    END AS `unseen_missing_code`,
    CASE COALESCE(`unseen_reject`, '')
      WHEN 'a' THEN 4  WHEN 'b' THEN 4
      WHEN 'c' THEN 3
      WHEN '' THEN 4  -- missing
      ELSE 4  -- unseen
    END AS `unseen_reject_code`,
    CASE
      WHEN `nearest` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `nearest` <= CAST(30 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `range_neutral` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `range_neutral` <= CAST(30 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `range_worst` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `range_worst` <= CAST(30 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `range_missing` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `range_missing` <= CAST(30 AS REAL) THEN 0
      WHEN `range_missing` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `range_reject` = CAST(-1 AS REAL) OR `range_reject` = CAST(15 AS REAL) THEN 0
      WHEN `range_reject` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `range_reject` <= CAST(30 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `unseen_neutral` IN ('a', 'b', 'c') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE
      WHEN `unseen_worst` IN ('a', 'b', 'c') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE
      WHEN `unseen_missing` IN ('a', 'b', 'c') THEN 0
      WHEN `unseen_missing` <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN `unseen_reject` IN ('a', 'b', 'c') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE
      WHEN `code` = CAST(1 AS REAL) OR `code` = CAST(2 AS REAL) OR `code` = CAST(0 AS REAL)
        OR `code` = CAST(3 AS REAL) THEN 0
      ELSE 1
    END
    + CASE `only_true`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE 1  -- missing
    END AS `flags`,
    CASE
      WHEN `nearest` < CAST(10 AS REAL) THEN 0
      WHEN `nearest` < CAST(20 AS REAL) THEN 1
      WHEN `nearest` <= CAST(9e999 AS REAL) THEN 2
      WHEN `nearest` IS NULL OR TRIM(`nearest`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'nearest is not a number')
    END AS `nearest_bin`,
    CAST(
      CASE
        WHEN `nearest` < CAST(10 AS REAL) THEN 0.2
        WHEN `nearest` < CAST(20 AS REAL) THEN 0.3
        WHEN `nearest` <= CAST(9e999 AS REAL) THEN -0.3
        WHEN `nearest` IS NULL OR TRIM(`nearest`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'nearest is not a number')
      END
     AS REAL) AS `nearest_woe`,
    CASE
      WHEN `nearest` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `nearest` <= CAST(30 AS REAL) THEN NULL
      WHEN `nearest` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `nearest_flag`,
    CASE
      WHEN `range_neutral` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `range_neutral` < CAST(10 AS REAL) THEN 0
      WHEN `range_neutral` < CAST(20 AS REAL) THEN 1
      WHEN `range_neutral` <= CAST(30 AS REAL) THEN 2
      WHEN `range_neutral` <= CAST(9e999 AS REAL) THEN NULL  -- above range
      WHEN `range_neutral` IS NULL OR TRIM(`range_neutral`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'range_neutral is not a number')
    END AS `range_neutral_bin`,
    CAST(
      CASE
        WHEN `range_neutral` < CAST(0 AS REAL) THEN 0  -- below range
        WHEN `range_neutral` < CAST(10 AS REAL) THEN 0.2
        WHEN `range_neutral` < CAST(20 AS REAL) THEN 0.3
        WHEN `range_neutral` <= CAST(30 AS REAL) THEN -0.3
        WHEN `range_neutral` <= CAST(9e999 AS REAL) THEN 0  -- above range
        WHEN `range_neutral` IS NULL OR TRIM(`range_neutral`) = '' THEN 0.3  -- missing
        ELSE JSON_EXTRACT('0', 'range_neutral is not a number')
      END
     AS REAL) AS `range_neutral_woe`,
    CASE
      WHEN `range_neutral` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `range_neutral` <= CAST(30 AS REAL) THEN NULL
      WHEN `range_neutral` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `range_neutral_flag`,
    CASE
      WHEN `range_worst` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `range_worst` < CAST(10 AS REAL) THEN 0
      WHEN `range_worst` < CAST(20 AS REAL) THEN 1
      WHEN `range_worst` <= CAST(30 AS REAL) THEN 2
      WHEN `range_worst` <= CAST(9e999 AS REAL) THEN 1  -- above range
      WHEN `range_worst` IS NULL OR TRIM(`range_worst`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'range_worst is not a number')
    END AS `range_worst_bin`,
    CAST(
      CASE
        WHEN `range_worst` < CAST(0 AS REAL) THEN 0.3  -- below range
        WHEN `range_worst` < CAST(10 AS REAL) THEN 0.2
        WHEN `range_worst` < CAST(20 AS REAL) THEN 0.3
        WHEN `range_worst` <= CAST(30 AS REAL) THEN -0.3
        WHEN `range_worst` <= CAST(9e999 AS REAL) THEN 0.3  -- above range
        WHEN `range_worst` IS NULL OR TRIM(`range_worst`) = '' THEN NULL  -- missing
        ELSE JSON_EXTRACT('0', 'range_worst is not a number')
      END
     AS REAL) AS `range_worst_woe`,
    CASE
      WHEN `range_worst` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `range_worst` <= CAST(30 AS REAL) THEN NULL
      WHEN `range_worst` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `range_worst_flag`,
    CASE
      WHEN `range_missing` < CAST(0 AS REAL) THEN 3  -- below range
      WHEN `range_missing` < CAST(10 AS REAL) THEN 0
      WHEN `range_missing` < CAST(20 AS REAL) THEN 1
      WHEN `range_missing` <= CAST(30 AS REAL) THEN 2
      WHEN `range_missing` <= CAST(9e999 AS REAL) THEN 3  -- above range
      WHEN `range_missing` IS NULL OR TRIM(`range_missing`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'range_missing is not a number')
    END AS `range_missing_bin`,
    CAST(
      CASE
        WHEN `range_missing` < CAST(0 AS REAL) THEN 0.1  -- below range
        WHEN `range_missing` < CAST(10 AS REAL) THEN 0.2
        WHEN `range_missing` < CAST(20 AS REAL) THEN 0.3
        WHEN `range_missing` <= CAST(30 AS REAL) THEN -0.3
        WHEN `range_missing` <= CAST(9e999 AS REAL) THEN 0.1  -- above range
        WHEN `range_missing` IS NULL OR TRIM(`range_missing`) = '' THEN 0.1  -- missing
        ELSE JSON_EXTRACT('0', 'range_missing is not a number')
      END
     AS REAL) AS `range_missing_woe`,
    CASE
      WHEN `range_missing` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `range_missing` <= CAST(30 AS REAL) THEN NULL
      WHEN `range_missing` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `range_missing_flag`,
    CASE
      WHEN `range_reject` = CAST(-1 AS REAL) OR `range_reject` = CAST(15 AS REAL) THEN 3
      WHEN `range_reject` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `range_reject` < CAST(10 AS REAL) THEN 0
      WHEN `range_reject` < CAST(20 AS REAL) THEN 1
      WHEN `range_reject` <= CAST(30 AS REAL) THEN 2
      WHEN `range_reject` <= CAST(9e999 AS REAL) THEN NULL  -- above range
      WHEN `range_reject` IS NULL OR TRIM(`range_reject`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'range_reject is not a number')
    END AS `range_reject_bin`,
    CAST(
      CASE
        WHEN `range_reject` = CAST(-1 AS REAL) OR `range_reject` = CAST(15 AS REAL) THEN -0.1
        WHEN `range_reject` < CAST(0 AS REAL) THEN NULL  -- below range
        WHEN `range_reject` < CAST(10 AS REAL) THEN 0.2
        WHEN `range_reject` < CAST(20 AS REAL) THEN 0.3
        WHEN `range_reject` <= CAST(30 AS REAL) THEN -0.3
        WHEN `range_reject` <= CAST(9e999 AS REAL) THEN NULL  -- above range
        WHEN `range_reject` IS NULL OR TRIM(`range_reject`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'range_reject is not a number')
      END
     AS REAL) AS `range_reject_woe`,
    CASE
      WHEN `range_reject` = CAST(-1 AS REAL) OR `range_reject` = CAST(15 AS REAL) THEN NULL
      WHEN `range_reject` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `range_reject` <= CAST(30 AS REAL) THEN NULL
      WHEN `range_reject` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `range_reject_flag`,
    CASE COALESCE(`unseen_neutral`, '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS `unseen_neutral_bin`,
    CAST(
      CASE COALESCE(`unseen_neutral`, '')
        WHEN 'a' THEN -0.2
        WHEN 'b' THEN 0.25
        WHEN 'c' THEN 0.26
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `unseen_neutral_woe`,
    CASE
      WHEN `unseen_neutral` IN ('a', 'b', 'c') THEN NULL
      WHEN `unseen_neutral` <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `unseen_neutral_flag`,
    CASE COALESCE(`unseen_worst`, '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN 1  -- missing
      ELSE 1  -- unseen
    END AS `unseen_worst_bin`,
    CAST(
      CASE COALESCE(`unseen_worst`, '')
        WHEN 'a' THEN -0.2
        WHEN 'b' THEN 0.25
        WHEN 'c' THEN 0.26
        WHEN '' THEN 0.25  -- missing
        ELSE 0.25  -- unseen
      END
     AS REAL) AS `unseen_worst_woe`,
    CASE
      WHEN `unseen_worst` IN ('a', 'b', 'c') THEN NULL
      WHEN `unseen_worst` <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `unseen_worst_flag`,
    CASE COALESCE(`unseen_missing`, '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN 3  -- missing
      ELSE 3  -- unseen
    END AS `unseen_missing_bin`,
    CAST(
      CASE COALESCE(`unseen_missing`, '')
        WHEN 'a' THEN -0.2
        WHEN 'b' THEN 0.25
        WHEN 'c' THEN 0.26
        WHEN '' THEN 0.1  -- missing
        ELSE 0.1  -- unseen
      END
     AS REAL) AS `unseen_missing_woe`,
    CASE
      WHEN `unseen_missing` IN ('a', 'b', 'c') THEN NULL
      WHEN `unseen_missing` <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `unseen_missing_flag`,
    CASE COALESCE(`unseen_reject`, '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS `unseen_reject_bin`,
    CAST(
      CASE COALESCE(`unseen_reject`, '')
        WHEN 'a' THEN -0.2
        WHEN 'b' THEN 0.25
        WHEN 'c' THEN 0.26
        WHEN '' THEN NULL  -- missing
        ELSE NULL  -- unseen
      END
     AS REAL) AS `unseen_reject_woe`,
    CASE
      WHEN `unseen_reject` IN ('a', 'b', 'c') THEN NULL
      WHEN `unseen_reject` <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `unseen_reject_flag`,
    CASE
      WHEN `code` = CAST(1 AS REAL) OR `code` = CAST(2 AS REAL) THEN 0
      WHEN `code` = CAST(0 AS REAL) OR `code` = CAST(3 AS REAL) THEN 1
      WHEN `code` <= CAST(9e999 AS REAL) THEN 1  -- unseen
      WHEN `code` IS NULL OR TRIM(`code`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'code is not a number')
    END AS `code_bin`,
    CAST(
      CASE
        WHEN `code` = CAST(1 AS REAL) OR `code` = CAST(2 AS REAL) THEN -0.2
        WHEN `code` = CAST(0 AS REAL) OR `code` = CAST(3 AS REAL) THEN 0.2
        WHEN `code` <= CAST(9e999 AS REAL) THEN 0.2  -- unseen
        WHEN `code` IS NULL OR TRIM(`code`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'code is not a number')
      END
     AS REAL) AS `code_woe`,
    CASE
      WHEN `code` = CAST(1 AS REAL) OR `code` = CAST(2 AS REAL) OR `code` = CAST(0 AS REAL)
        OR `code` = CAST(3 AS REAL) THEN NULL
      WHEN `code` <= CAST(9e999 AS REAL) THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `code_flag`,
    CASE `only_true`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN NULL  -- false
      ELSE NULL  -- missing
    END AS `only_true_bin`,
    CAST(
      CASE `only_true`
        WHEN 1 THEN -0.1  -- true
        WHEN 0 THEN 0  -- false
        ELSE NULL  -- missing
      END
     AS REAL) AS `only_true_woe`,
    CASE `only_true`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN 'unseen'  -- false
      ELSE 'missing'  -- missing
    END AS `only_true_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 100000 + (the feature's baseline - its points) * 100 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `nearest_points`, `range_neutral_points`, `range_worst_points`, `range_missing_points`,
    `range_reject_points`, `unseen_neutral_points`, `unseen_worst_points`,
    `unseen_missing_points`, `unseen_reject_points`, `code_points`, `only_true_points`,
    `flags`, `nearest_bin`, `nearest_woe`, `nearest_flag`, `range_neutral_bin`,
    `range_neutral_woe`, `range_neutral_flag`, `range_worst_bin`, `range_worst_woe`,
    `range_worst_flag`, `range_missing_bin`, `range_missing_woe`, `range_missing_flag`,
    `range_reject_bin`, `range_reject_woe`, `range_reject_flag`, `unseen_neutral_bin`,
    `unseen_neutral_woe`, `unseen_neutral_flag`, `unseen_worst_bin`, `unseen_worst_woe`,
    `unseen_worst_flag`, `unseen_missing_bin`, `unseen_missing_woe`, `unseen_missing_flag`,
    `unseen_reject_bin`, `unseen_reject_woe`, `unseen_reject_flag`, `code_bin`, `code_woe`,
    `code_flag`, `only_true_bin`, `only_true_woe`, `only_true_flag`,
    600 /* base points */
    + `nearest_points`
    + `range_neutral_points`
    + `range_worst_points`
    + `range_missing_points`
    + `range_reject_points`
    + `unseen_neutral_points`
    + `unseen_worst_points`
    + `unseen_missing_points`
    + `unseen_reject_points`
    + `code_points`
    + `only_true_points` AS `score`,
    100000 + (9 - `nearest_points`) * 100 + 17 AS `nearest_key`,
    100000 + (9 - `range_neutral_points`) * 100 + 16 AS `range_neutral_key`,
    100000 + (9 - COALESCE(`range_worst_points`, 9)) * 100 + 15 AS `range_worst_key`,
    100000 + (9 - `range_missing_points`) * 100 + `range_missing_code` AS `range_missing_key`,
    100000 + (9 - COALESCE(`range_reject_points`, 9)) * 100 + 12 AS `range_reject_key`,
    100000 + (5 - `unseen_neutral_points`) * 100 + `unseen_neutral_code` AS `unseen_neutral_key`,
    100000 + (5 - `unseen_worst_points`) * 100 + `unseen_worst_code` AS `unseen_worst_key`,
    100000 + (5 - `unseen_missing_points`) * 100 + `unseen_missing_code` AS `unseen_missing_key`,
    100000 + (5 - COALESCE(`unseen_reject_points`, 5)) * 100 + `unseen_reject_code` AS `unseen_reject_key`,
    100000 + (0 - `code_points`) * 100 + 2 AS `code_key`,
    100000 + (3 - COALESCE(`only_true_points`, 3)) * 100 + 1 AS `only_true_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(
      `nearest_key`, `range_neutral_key`, `range_worst_key`, `range_missing_key`,
      `range_reject_key`, `unseen_neutral_key`, `unseen_worst_key`, `unseen_missing_key`,
      `unseen_reject_key`, `code_key`, `only_true_key`
    ) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(
      `nearest_key` % `rank_1`, `range_neutral_key` % `rank_1`, `range_worst_key` % `rank_1`,
      `range_missing_key` % `rank_1`, `range_reject_key` % `rank_1`,
      `unseen_neutral_key` % `rank_1`, `unseen_worst_key` % `rank_1`,
      `unseen_missing_key` % `rank_1`, `unseen_reject_key` % `rank_1`, `code_key` % `rank_1`,
      `only_true_key` % `rank_1`
    ) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    MAX(
      `nearest_key` % `rank_2`, `range_neutral_key` % `rank_2`, `range_worst_key` % `rank_2`,
      `range_missing_key` % `rank_2`, `range_reject_key` % `rank_2`,
      `unseen_neutral_key` % `rank_2`, `unseen_worst_key` % `rank_2`,
      `unseen_missing_key` % `rank_2`, `unseen_reject_key` % `rank_2`, `code_key` % `rank_2`,
      `only_true_key` % `rank_2`
    ) AS `rank_3`
  FROM ranked_2
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_4 AS (
  SELECT
    ranked_3.*,
    MAX(
      `nearest_key` % `rank_3`, `range_neutral_key` % `rank_3`, `range_worst_key` % `rank_3`,
      `range_missing_key` % `rank_3`, `range_reject_key` % `rank_3`,
      `unseen_neutral_key` % `rank_3`, `unseen_worst_key` % `rank_3`,
      `unseen_missing_key` % `rank_3`, `unseen_reject_key` % `rank_3`, `code_key` % `rank_3`,
      `only_true_key` % `rank_3`
    ) AS `rank_4`
  FROM ranked_3
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`, `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score` - 600 AS REAL) / 20)) AS `probability`,
  CASE
    WHEN `score` < 590 THEN 'decline'
    WHEN `score` >= 590 THEN 'approve'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 100100 AND `score` IS NOT NULL THEN CASE `rank_1` % 100
      WHEN 17 THEN 'nearest'
      WHEN 16 THEN 'range_neutral'
      WHEN 15 THEN 'range_worst'
      WHEN 14 THEN 'UNKNOWN'
      WHEN 13 THEN 'range_missing'
      WHEN 12 THEN 'range_reject'
      WHEN 11 THEN 'SHARED'
      WHEN 10 THEN 'C'
      WHEN 9 THEN 'SHARED'
      WHEN 8 THEN 'C'
      WHEN 7 THEN 'UNKNOWN'
      WHEN 6 THEN 'unseen_missing'
      WHEN 5 THEN 'C'
      WHEN 4 THEN 'unseen_reject'
      WHEN 3 THEN 'C'
      WHEN 2 THEN 'code'
      WHEN 1 THEN 'only_true'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 100100 AND `score` IS NOT NULL THEN CASE `rank_2` % 100
      WHEN 17 THEN 'nearest'
      WHEN 16 THEN 'range_neutral'
      WHEN 15 THEN 'range_worst'
      WHEN 14 THEN 'UNKNOWN'
      WHEN 13 THEN 'range_missing'
      WHEN 12 THEN 'range_reject'
      WHEN 11 THEN 'SHARED'
      WHEN 10 THEN 'C'
      WHEN 9 THEN 'SHARED'
      WHEN 8 THEN 'C'
      WHEN 7 THEN 'UNKNOWN'
      WHEN 6 THEN 'unseen_missing'
      WHEN 5 THEN 'C'
      WHEN 4 THEN 'unseen_reject'
      WHEN 3 THEN 'C'
      WHEN 2 THEN 'code'
      WHEN 1 THEN 'only_true'
    END
  END AS `reason_2`,
  CASE
    WHEN `rank_3` > 100100 AND `score` IS NOT NULL THEN CASE `rank_3` % 100
      WHEN 17 THEN 'nearest'
      WHEN 16 THEN 'range_neutral'
      WHEN 15 THEN 'range_worst'
      WHEN 14 THEN 'UNKNOWN'
      WHEN 13 THEN 'range_missing'
      WHEN 12 THEN 'range_reject'
      WHEN 11 THEN 'SHARED'
      WHEN 10 THEN 'C'
      WHEN 9 THEN 'SHARED'
      WHEN 8 THEN 'C'
      WHEN 7 THEN 'UNKNOWN'
      WHEN 6 THEN 'unseen_missing'
      WHEN 5 THEN 'C'
      WHEN 4 THEN 'unseen_reject'
      WHEN 3 THEN 'C'
      WHEN 2 THEN 'code'
      WHEN 1 THEN 'only_true'
    END
  END AS `reason_3`,
  CASE
    WHEN `rank_4` > 100100 AND `score` IS NOT NULL THEN CASE `rank_4` % 100
      WHEN 17 THEN 'nearest'
      WHEN 16 THEN 'range_neutral'
      WHEN 15 THEN 'range_worst'
      WHEN 14 THEN 'UNKNOWN'
      WHEN 13 THEN 'range_missing'
      WHEN 12 THEN 'range_reject'
      WHEN 11 THEN 'SHARED'
      WHEN 10 THEN 'C'
      WHEN 9 THEN 'SHARED'
      WHEN 8 THEN 'C'
      WHEN 7 THEN 'UNKNOWN'
      WHEN 6 THEN 'unseen_missing'
      WHEN 5 THEN 'C'
      WHEN 4 THEN 'unseen_reject'
      WHEN 3 THEN 'C'
      WHEN 2 THEN 'code'
      WHEN 1 THEN 'only_true'
    END
  END AS `reason_4`,
  `nearest_points`, `nearest_bin`, `nearest_woe`, `nearest_flag`, `range_neutral_points`,
  `range_neutral_bin`, `range_neutral_woe`, `range_neutral_flag`, `range_worst_points`,
  `range_worst_bin`, `range_worst_woe`, `range_worst_flag`, `range_missing_points`,
  `range_missing_bin`, `range_missing_woe`, `range_missing_flag`, `range_reject_points`,
  `range_reject_bin`, `range_reject_woe`, `range_reject_flag`, `unseen_neutral_points`,
  `unseen_neutral_bin`, `unseen_neutral_woe`, `unseen_neutral_flag`, `unseen_worst_points`,
  `unseen_worst_bin`, `unseen_worst_woe`, `unseen_worst_flag`, `unseen_missing_points`,
  `unseen_missing_bin`, `unseen_missing_woe`, `unseen_missing_flag`, `unseen_reject_points`,
  `unseen_reject_bin`, `unseen_reject_woe`, `unseen_reject_flag`, `code_points`, `code_bin`,
  `code_woe`, `code_flag`, `only_true_points`, `only_true_bin`, `only_true_woe`,
  `only_true_flag`
FROM ranked_4
