-- one_feature_scorecard, version 1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint a92cae3dbda893e4a6d861ca7f666ed85901291244fad2250e1eae4825275a10
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `income`
  FROM `applicants`
)
SELECT
  0 /* base points */
  + CASE
    WHEN `income` < CAST(3000 AS REAL) THEN -10
    WHEN `income` <= CAST(9e999 AS REAL) THEN 10
    WHEN `income` IS NULL OR TRIM(`income`) = '' THEN 0  -- missing
    ELSE JSON_EXTRACT('0', 'income is not a number')
  END AS `score`,
  CASE
    WHEN `income` <= CAST(9e999 AS REAL) THEN 0
    ELSE 1  -- missing
  END AS `flags`,
  CASE
    WHEN `income` < CAST(3000 AS REAL) THEN -10
    WHEN `income` <= CAST(9e999 AS REAL) THEN 10
    WHEN `income` IS NULL OR TRIM(`income`) = '' THEN 0  -- missing
    ELSE JSON_EXTRACT('0', 'income is not a number')
  END AS `income_points`,
  CASE
    WHEN `income` < CAST(3000 AS REAL) THEN 0
    WHEN `income` <= CAST(9e999 AS REAL) THEN 1
    WHEN `income` IS NULL OR TRIM(`income`) = '' THEN NULL  -- missing
    ELSE JSON_EXTRACT('0', 'income is not a number')
  END AS `income_bin`,
  CASE
    WHEN `income` <= CAST(9e999 AS REAL) THEN NULL
    ELSE 'missing'  -- missing
  END AS `income_flag`
FROM inputs
