-- raw_inputs_scorecard, version 2027.1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint c69e7fd819297f9e3e8cc7773b552125ad459aff48c398704d013262ff7a61f6
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("income") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("income" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("income" AS DOUBLE)
      WHEN NOT TRIM(CAST("income" AS TEXT), ' ') COLLATE C IN ['', 'NA'] THEN ERROR('income is not a number')
    END AS "income",
    CASE
      WHEN TYPEOF("score") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("score" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("score" AS DOUBLE)
      WHEN TRIM(CAST("score" AS TEXT), ' ') <> '' THEN ERROR('bureau is not a number')
    END AS "bureau",
    CASE
      WHEN TYPEOF("utilisation") NOT IN ('VARCHAR', 'BOOLEAN') THEN CAST("utilisation" AS DOUBLE)
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("utilisation" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST(TRIM(CAST("utilisation" AS TEXT), ' ') AS DOUBLE)
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("utilisation" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+) *%')
        THEN CAST((RTRIM(REPLACE(TRIM(CAST("utilisation" AS TEXT), ' '), '%', ' ')) || 'e-2') AS DOUBLE)
      WHEN NOT TRIM(CAST("utilisation" AS TEXT), ' ') COLLATE C IN ['', 'n/a']
        THEN ERROR('utilisation is not a number')
    END AS "utilisation",
    CASE
      WHEN TYPEOF("rate") NOT IN ('VARCHAR', 'BOOLEAN') THEN CAST("rate" AS DOUBLE)
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("rate" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST(TRIM(CAST("rate" AS TEXT), ' ') AS DOUBLE)
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("rate" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+) *%')
        THEN CAST(RTRIM(REPLACE(TRIM(CAST("rate" AS TEXT), ' '), '%', ' ')) AS DOUBLE)
      WHEN TRIM(CAST("rate" AS TEXT), ' ') <> '' THEN ERROR('rate is not a number')
    END AS "rate",
    CASE
      WHEN CASE
        WHEN REGEXP_FULL_MATCH(
          IF("housing" LIKE ' %' OR "housing" LIKE '% ', TRIM("housing", ' '), "housing"),
          '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?'
        ) THEN CAST(IF("housing" LIKE ' %' OR "housing" LIKE '% ', TRIM("housing", ' '), "housing") AS DOUBLE)
      END = -1 THEN NULL
      ELSE IF("housing" LIKE ' %' OR "housing" LIKE '% ', TRIM("housing", ' '), "housing")
    END COLLATE C AS "housing",
    CASE
      WHEN LOWER(TRIM(CAST("bankrupt" AS TEXT), ' ')) COLLATE C IN ('true', '1', 'y') THEN 1
      WHEN LOWER(TRIM(CAST("bankrupt" AS TEXT), ' ')) COLLATE C IN ('false', '0', 'n') THEN 0
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("bankrupt" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CASE CAST(TRIM(CAST("bankrupt" AS TEXT), ' ') AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          WHEN 9 THEN NULL
          ELSE ERROR('bankrupt is not true or false')
        END
      WHEN TYPEOF("bankrupt") NOT IN ('VARCHAR', 'BOOLEAN')
        AND LOWER(TRIM(CAST("bankrupt" AS TEXT), ' ')) COLLATE C = 'nan' THEN NULL
      WHEN NOT TRIM(CAST("bankrupt" AS TEXT), ' ') COLLATE C IN ['', '?']
        THEN ERROR('bankrupt is not true or false')
    END AS "bankrupt"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE
      WHEN "income" = -999 THEN -25  -- missing
      WHEN "income" < 30000 THEN -9
      WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE -25  -- missing
    END AS "income_points",
    CASE
      WHEN "bureau" < 650 THEN -20
      WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN 14
      ELSE 0  -- missing
    END AS "bureau_points",
    CASE
      WHEN "utilisation" < 0.137e0 THEN 8
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN -5
      ELSE 0  -- missing
    END AS "utilisation_points",
    CASE
      WHEN "rate" <= 13.5e0 THEN 2
      WHEN "rate" <= CAST('Infinity' AS DOUBLE) THEN -3
      ELSE 0  -- missing
    END AS "rate_points",
    CASE COALESCE("housing", '')
      WHEN 'own' THEN 6  WHEN 'na' THEN 6
      WHEN 'rent' THEN -8
      WHEN '' THEN -11  WHEN 'NA' THEN -11  WHEN '\N' THEN -11  -- missing
      ELSE 0  -- unseen
    END AS "housing_points",
    CASE "bankrupt"
      WHEN 1 THEN -40  -- true
      WHEN 0 THEN 1  -- false
      ELSE 0  -- missing
    END AS "bankrupt_points",
    CASE
      WHEN "bureau" < 300 THEN 1  -- below range
      WHEN "bureau" <= 850 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "utilisation" < 0 THEN 1  -- below range
      WHEN "utilisation" <= 1.5e0 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "rate" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN "housing" IN ('own', 'na', 'rent') THEN 0
      WHEN NOT "housing" IN ['', 'NA', '\N'] THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE "bankrupt"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS "flags",
    CASE
      WHEN "income" = -999 THEN 2  -- missing
      WHEN "income" < 30000 THEN 0
      WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE 2  -- missing
    END AS "income_bin",
    CAST(
      CASE
        WHEN "income" = -999 THEN 0.9e0  -- missing
        WHEN "income" < 30000 THEN 0.3e0
        WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN -0.2e0
        ELSE 0.9e0  -- missing
      END
     AS DOUBLE) AS "income_woe",
    CAST(NULL AS VARCHAR) AS "income_flag",
    CASE
      WHEN "bureau" < 650 THEN 0
      WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS "bureau_bin",
    CAST(
      CASE
        WHEN "bureau" < 650 THEN 0.7e0
        WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN -0.5e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "bureau_woe",
    CASE
      WHEN "bureau" < 300 THEN 'below_range'  -- below range
      WHEN "bureau" <= 850 THEN NULL
      WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "bureau_flag",
    CASE
      WHEN "utilisation" < 0.137e0 THEN 0
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS "utilisation_bin",
    CAST(
      CASE
        WHEN "utilisation" < 0.137e0 THEN -0.25e0
        WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 0.15e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "utilisation_woe",
    CASE
      WHEN "utilisation" < 0 THEN 'below_range'  -- below range
      WHEN "utilisation" <= 1.5e0 THEN NULL
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "utilisation_flag",
    CASE
      WHEN "rate" <= 13.5e0 THEN 0
      WHEN "rate" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS "rate_bin",
    CAST(
      CASE
        WHEN "rate" <= 13.5e0 THEN -0.1e0
        WHEN "rate" <= CAST('Infinity' AS DOUBLE) THEN 0.1e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "rate_woe",
    CASE
      WHEN "rate" <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS "rate_flag",
    CASE COALESCE("housing", '')
      WHEN 'own' THEN 0  WHEN 'na' THEN 0
      WHEN 'rent' THEN 1
      WHEN '' THEN 2  WHEN 'NA' THEN 2  WHEN '\N' THEN 2  -- missing
      ELSE NULL  -- unseen
    END AS "housing_bin",
    CAST(
      CASE COALESCE("housing", '')
        WHEN 'own' THEN -0.2e0  WHEN 'na' THEN -0.2e0
        WHEN 'rent' THEN 0.3e0
        WHEN '' THEN 0.4e0  WHEN 'NA' THEN 0.4e0  WHEN '\N' THEN 0.4e0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "housing_woe",
    CASE
      WHEN "housing" IN ('own', 'na', 'rent') THEN NULL
      WHEN NOT "housing" IN ['', 'NA', '\N'] THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS "housing_flag",
    CASE "bankrupt"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS "bankrupt_bin",
    CAST(
      CASE "bankrupt"
        WHEN 1 THEN 1.4e0  -- true
        WHEN 0 THEN -0.05e0  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "bankrupt_woe",
    CASE "bankrupt"
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS "bankrupt_flag"
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "income_points",
    "bureau_points",
    "utilisation_points",
    "rate_points",
    "housing_points",
    "bankrupt_points",
    "flags",
    "income_bin",
    "income_woe",
    "income_flag",
    "bureau_bin",
    "bureau_woe",
    "bureau_flag",
    "utilisation_bin",
    "utilisation_woe",
    "utilisation_flag",
    "rate_bin",
    "rate_woe",
    "rate_flag",
    "housing_bin",
    "housing_woe",
    "housing_flag",
    "bankrupt_bin",
    "bankrupt_woe",
    "bankrupt_flag",
    600 /* base points */
    + "income_points"
    + "bureau_points"
    + "utilisation_points"
    + "rate_points"
    + "housing_points"
    + "bankrupt_points" AS "score_",
    10000 + (7 - "income_points") * 10 + 6 AS "income_key",
    10000 + (14 - "bureau_points") * 10 + 5 AS "bureau_key",
    10000 + (8 - "utilisation_points") * 10 + 4 AS "utilisation_key",
    10000 + (2 - "rate_points") * 10 + 3 AS "rate_key",
    10000 + (6 - "housing_points") * 10 + 2 AS "housing_key",
    10000 + (1 - "bankrupt_points") * 10 + 1 AS "bankrupt_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST("income_key", "bureau_key", "utilisation_key", "rate_key", "housing_key", "bankrupt_key") AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      "income_key" % "rank_1", "bureau_key" % "rank_1", "utilisation_key" % "rank_1",
      "rate_key" % "rank_1", "housing_key" % "rank_1", "bankrupt_key" % "rank_1"
    ) AS "rank_2"
  FROM ranked_1
)
SELECT
  "score_" AS "score",
  "flags",
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score_" - 600 AS DOUBLE) / 20)) AS "probability",
  CASE
    WHEN "score_" < 590 THEN 'decline'
    WHEN "score_" >= 590 THEN 'approve'
  END AS "decision",
  CASE
    WHEN "rank_1" > 10010 THEN MAP {
      6: 'income',
      5: 'BUREAU',
      4: 'utilisation',
      3: 'rate',
      2: 'housing',
      1: 'bankrupt'
    }["rank_1" % 10]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 10010 THEN MAP {
      6: 'income',
      5: 'BUREAU',
      4: 'utilisation',
      3: 'rate',
      2: 'housing',
      1: 'bankrupt'
    }["rank_2" % 10]
  END AS "reason_2",
  "income_points",
  "income_bin",
  "income_woe",
  "income_flag",
  "bureau_points",
  "bureau_bin",
  "bureau_woe",
  "bureau_flag",
  "utilisation_points",
  "utilisation_bin",
  "utilisation_woe",
  "utilisation_flag",
  "rate_points",
  "rate_bin",
  "rate_woe",
  "rate_flag",
  "housing_points",
  "housing_bin",
  "housing_woe",
  "housing_flag",
  "bankrupt_points",
  "bankrupt_bin",
  "bankrupt_woe",
  "bankrupt_flag"
FROM ranked_2
