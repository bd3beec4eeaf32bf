-- personal_loan_scorecard, version 2027.1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint eb972bd4e1f512ff5ca515fda1720ab8fa3b2e33048d6eddf48a9f73679a54b3
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  -- A date becomes the number YYYYMMDD, so that no engine's own idea of a month or a year counts.
  SELECT
    CASE
      WHEN TYPEOF("amount") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("amount" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("amount" AS DOUBLE)
      WHEN TRIM(CAST("amount" AS TEXT), ' ') <> '' THEN ERROR('amount is not a number')
    END AS "amount_read",
    CASE
      WHEN TYPEOF("income") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("income" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("income" AS DOUBLE)
      WHEN NOT TRIM(CAST("income" AS TEXT), ' ') COLLATE C IN ['', 'NA'] THEN ERROR('income is not a number')
    END AS "income_read",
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
      WHEN TRIM(CAST("utilisation" AS TEXT), ' ') <> '' THEN ERROR('utilisation is not a number')
    END AS "utilisation",
    CASE
      WHEN TYPEOF("trades") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("trades" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("trades" AS DOUBLE)
      WHEN TRIM(CAST("trades" AS TEXT), ' ') <> '' THEN ERROR('trades is not a number')
    END AS "trades_read",
    IF("housing" LIKE ' %' OR "housing" LIKE '% ', TRIM("housing", ' '), "housing") COLLATE C AS "housing_read",
    CASE
      WHEN LOWER(TRIM(CAST("bankrupt" AS TEXT), ' ')) COLLATE C IN ('true', '1', 'y') THEN 1
      WHEN LOWER(TRIM(CAST("bankrupt" AS TEXT), ' ')) COLLATE C IN ('false', '0', 'n') THEN 0
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("bankrupt" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CASE CAST(TRIM(CAST("bankrupt" AS TEXT), ' ') AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ERROR('bankrupt is not true or false')
        END
      WHEN TYPEOF("bankrupt") NOT IN ('VARCHAR', 'BOOLEAN')
        AND LOWER(TRIM(CAST("bankrupt" AS TEXT), ' ')) COLLATE C = 'nan' THEN NULL
      WHEN TRIM(CAST("bankrupt" AS TEXT), ' ') <> '' THEN ERROR('bankrupt is not true or false')
    END AS "bankrupt",
    CASE
      WHEN LEFT(TYPEOF("born"), 9) IN ('DATE', 'TIMESTAMP') AND ISFINITE(TRY_CAST("born" AS DATE))
        THEN YEAR(CAST("born" AS DATE)) * 10000
        + MONTH(CAST("born" AS DATE)) * 100
        + DAY(CAST("born" AS DATE))
      WHEN CAST(TRY_CAST(SUBSTRING(TRIM(CAST("born" AS TEXT), ' '), 1, 10) AS DATE) AS TEXT) = SUBSTRING(TRIM(CAST("born" AS TEXT), ' '), 1, 10)
        AND LENGTH(SUBSTRING(TRIM(CAST("born" AS TEXT), ' '), 1, 10)) = 10
        THEN CAST(REPLACE(SUBSTRING(TRIM(CAST("born" AS TEXT), ' '), 1, 10), '-', '') AS BIGINT)
      WHEN TRIM(CAST("born" AS TEXT), ' ') <> '' THEN ERROR('born is not a date')
    END AS "born",
    CASE
      WHEN LEFT(TYPEOF("applied"), 9) IN ('DATE', 'TIMESTAMP') AND ISFINITE(TRY_CAST("applied" AS DATE))
        THEN YEAR(CAST("applied" AS DATE)) * 10000
        + MONTH(CAST("applied" AS DATE)) * 100
        + DAY(CAST("applied" AS DATE))
      WHEN CAST(TRY_CAST(SUBSTRING(TRIM(CAST("applied" AS TEXT), ' '), 1, 10) AS DATE) AS TEXT) = SUBSTRING(TRIM(CAST("applied" AS TEXT), ' '), 1, 10)
        AND LENGTH(SUBSTRING(TRIM(CAST("applied" AS TEXT), ' '), 1, 10)) = 10
        THEN CAST(REPLACE(SUBSTRING(TRIM(CAST("applied" AS TEXT), ' '), 1, 10), '-', '') AS BIGINT)
      WHEN TRIM(CAST("applied" AS TEXT), ' ') <> '' THEN ERROR('applied is not a date')
    END AS "applied"
  FROM "applicants"
),
present AS (
  -- For the card's expressions, whatever means missing becomes NULL.
  SELECT
    inputs.*,
    CASE
      WHEN "amount_read" <= CAST('Infinity' AS DOUBLE) THEN "amount_read"
    END AS "amount",
    CASE
      WHEN "income_read" <= CAST('Infinity' AS DOUBLE) AND "income_read" <> -999 THEN "income_read"
    END AS "income",
    CASE
      WHEN "trades_read" <= CAST('Infinity' AS DOUBLE) THEN "trades_read"
    END AS "trades",
    CASE
      WHEN NOT "housing_read" IN ['', 'NA'] THEN "housing_read"
    END AS "housing"
  FROM inputs
),
derived_1 AS (
  SELECT
    present.*,
    -- age is YEARS(born, applied)
    FLOOR(("applied" - "born") / 10000e0) AS "age",
    -- loan_to_income is amount / income
    CASE
      WHEN ABS("amount" / NULLIF("income", 0)) < CAST('Infinity' AS DOUBLE)
        THEN "amount" / NULLIF("income", 0)
    END AS "loan_to_income",
    -- The first segment that takes the row.
    CASE
      -- thin file (when trades IS NULL OR trades < 3)
      WHEN "trades" IS NULL OR "trades" < 3 THEN 0
      ELSE 1  -- thick file
    END AS "segment_position"
  FROM present
),
derived_2 AS (
  SELECT
    derived_1.*,
    -- stage is CASE WHEN age < 30 AND housing = 'rent' THEN 'young renter' ELSE 'other' END
    CASE
      WHEN "age" < 30 AND "housing" = 'rent' THEN 'young renter'
      ELSE 'other'
    END COLLATE C AS "stage"
  FROM derived_1
),
feature_points AS (
  SELECT
    "age",
    "loan_to_income",
    "stage",
    "segment_position",
    "bankrupt",
    "amount",
    CASE
      WHEN "segment_position" = 0 THEN CASE
        WHEN "loan_to_income" <= 0.3e0 THEN 12
        WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN -9
        ELSE -15  -- missing
      END
    END AS "segment_0_loan_to_income_points",
    CASE
      WHEN "segment_position" = 0 THEN CASE COALESCE("stage", '')
        WHEN 'young renter' THEN -8
        WHEN 'other' THEN 3
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
    END AS "segment_0_stage_points",
    CASE
      WHEN "segment_position" = 1 THEN CASE
        WHEN "loan_to_income" < 0.5e0 THEN 6
        WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN -11
        ELSE 0  -- missing
      END
    END AS "segment_1_loan_to_income_points",
    CASE
      WHEN "segment_position" = 1 THEN CASE
        WHEN "bureau" < 300 THEN NULL  -- below range
        WHEN "bureau" < 650 THEN -20
        WHEN "bureau" <= 850 THEN 14
        WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
        ELSE 0  -- missing
      END
    END AS "segment_1_bureau_points",
    CASE
      WHEN "segment_position" = 1 THEN CASE
        WHEN "utilisation" < 0.137e0 THEN 7
        WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN -5
        ELSE 0  -- missing
      END
    END AS "segment_1_utilisation_points",
    CASE
      -- thin file
      WHEN "segment_position" = 0
        THEN CASE
          WHEN "loan_to_income" < 0 THEN 1  -- below range
          WHEN "loan_to_income" <= 5 THEN 0
          WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
          ELSE 0  -- missing
        END
        + CASE
          WHEN "stage" IN ('young renter', 'other') THEN 0
          ELSE 1  -- unseen or missing
        END
      -- thick file
      WHEN "segment_position" = 1
        THEN CASE
          WHEN "loan_to_income" < 0 THEN 1  -- below range
          WHEN "loan_to_income" <= 5 THEN 0
          ELSE 1
        END
        + CASE
          WHEN "bureau" < 300 THEN 1  -- below range
          WHEN "bureau" <= 850 THEN 0
          ELSE 1
        END
        + CASE
          WHEN "utilisation" < 0 THEN 1  -- below range
          WHEN "utilisation" <= 1.5e0 THEN 0
          ELSE 1
        END
    END AS "flags",
    CASE
      -- thin file
      WHEN "segment_position" = 0 THEN CASE
        WHEN "loan_to_income" <= 0.3e0 THEN 0
        WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 1
        ELSE 2  -- missing
      END
      -- thick file
      WHEN "segment_position" = 1 THEN CASE
        WHEN "loan_to_income" < 0.5e0 THEN 0
        WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 1
        ELSE NULL  -- missing
      END
    END AS "loan_to_income_bin",
    CASE
      -- thin file
      WHEN "segment_position" = 0 THEN CAST(
        CASE
          WHEN "loan_to_income" <= 0.3e0 THEN -0.4e0
          WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 0.3e0
          ELSE 0.5e0  -- missing
        END
       AS DOUBLE)
      -- thick file
      WHEN "segment_position" = 1 THEN CAST(
        CASE
          WHEN "loan_to_income" < 0.5e0 THEN -0.2e0
          WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 0.4e0
          ELSE 0  -- missing
        END
       AS DOUBLE)
    END AS "loan_to_income_woe",
    CASE
      -- thin file
      WHEN "segment_position" = 0 THEN CASE
        WHEN "loan_to_income" < 0 THEN 'below_range'  -- below range
        WHEN "loan_to_income" <= 5 THEN NULL
        WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
        ELSE NULL  -- missing
      END
      -- thick file
      WHEN "segment_position" = 1 THEN CASE
        WHEN "loan_to_income" < 0 THEN 'below_range'  -- below range
        WHEN "loan_to_income" <= 5 THEN NULL
        WHEN "loan_to_income" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
        ELSE 'missing'  -- missing
      END
    END AS "loan_to_income_flag",
    CASE
      -- thin file
      WHEN "segment_position" = 0 THEN CASE COALESCE("stage", '')
        WHEN 'young renter' THEN 0
        WHEN 'other' THEN 1
        WHEN '' THEN NULL  -- missing
        ELSE NULL  -- unseen
      END
    END AS "stage_bin",
    CASE
      -- thin file
      WHEN "segment_position" = 0 THEN CAST(
        CASE COALESCE("stage", '')
          WHEN 'young renter' THEN 0.25e0
          WHEN 'other' THEN -0.1e0
          WHEN '' THEN 0  -- missing
          ELSE 0  -- unseen
        END
       AS DOUBLE)
    END AS "stage_woe",
    CASE
      -- thin file
      WHEN "segment_position" = 0 THEN CASE
        WHEN "stage" IN ('young renter', 'other') THEN NULL
        WHEN "stage" <> '' THEN 'unseen'  -- unseen
        ELSE 'missing'  -- missing
      END
    END AS "stage_flag",
    CASE
      -- thick file
      WHEN "segment_position" = 1 THEN CASE
        WHEN "bureau" < 300 THEN NULL  -- below range
        WHEN "bureau" < 650 THEN 0
        WHEN "bureau" <= 850 THEN 1
        WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
        ELSE NULL  -- missing
      END
    END AS "bureau_bin",
    CASE
      -- thick file
      WHEN "segment_position" = 1 THEN CAST(
        CASE
          WHEN "bureau" < 300 THEN NULL  -- below range
          WHEN "bureau" < 650 THEN 0.7e0
          WHEN "bureau" <= 850 THEN -0.5e0
          WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
          ELSE 0  -- missing
        END
       AS DOUBLE)
    END AS "bureau_woe",
    CASE
      -- thick file
      WHEN "segment_position" = 1 THEN CASE
        WHEN "bureau" < 300 THEN 'below_range'  -- below range
        WHEN "bureau" <= 850 THEN NULL
        WHEN "bureau" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
        ELSE 'missing'  -- missing
      END
    END AS "bureau_flag",
    CASE
      -- thick file
      WHEN "segment_position" = 1 THEN CASE
        WHEN "utilisation" < 0.137e0 THEN 0
        WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 1
        ELSE NULL  -- missing
      END
    END AS "utilisation_bin",
    CASE
      -- thick file
      WHEN "segment_position" = 1 THEN CAST(
        CASE
          WHEN "utilisation" < 0.137e0 THEN -0.25e0
          WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 0.15e0
          ELSE 0  -- missing
        END
       AS DOUBLE)
    END AS "utilisation_woe",
    CASE
      -- thick file
      WHEN "segment_position" = 1 THEN CASE
        WHEN "utilisation" < 0 THEN 'below_range'  -- below range
        WHEN "utilisation" <= 1.5e0 THEN NULL
        WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
        ELSE 'missing'  -- missing
      END
    END AS "utilisation_flag"
  FROM derived_2
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "age",
    "loan_to_income",
    "stage",
    "segment_position",
    "bankrupt",
    "amount",
    "segment_0_loan_to_income_points",
    "segment_0_stage_points",
    "segment_1_loan_to_income_points",
    "segment_1_bureau_points",
    "segment_1_utilisation_points",
    "flags",
    "loan_to_income_bin",
    "loan_to_income_woe",
    "loan_to_income_flag",
    "stage_bin",
    "stage_woe",
    "stage_flag",
    "bureau_bin",
    "bureau_woe",
    "bureau_flag",
    "utilisation_bin",
    "utilisation_woe",
    "utilisation_flag",
    CASE
      -- thin file
      WHEN "segment_position" = 0
        THEN 585 /* base points */ + "segment_0_loan_to_income_points" + "segment_0_stage_points"
      -- thick file
      WHEN "segment_position" = 1
        THEN 605 /* base points */
        + "segment_1_loan_to_income_points"
        + "segment_1_bureau_points"
        + "segment_1_utilisation_points"
    END AS "score_",
    10000 + (12 - COALESCE("segment_0_loan_to_income_points", 12)) * 10 + 5 AS "segment_0_loan_to_income_key",
    10000 + (3 - COALESCE("segment_0_stage_points", 3)) * 10 + 4 AS "segment_0_stage_key",
    10000 + (6 - COALESCE("segment_1_loan_to_income_points", 6)) * 10 + 3 AS "segment_1_loan_to_income_key",
    10000 + (14 - COALESCE("segment_1_bureau_points", 14)) * 10 + 2 AS "segment_1_bureau_key",
    10000 + (7 - COALESCE("segment_1_utilisation_points", 7)) * 10 + 1 AS "segment_1_utilisation_key"
  FROM feature_points
),
ruled AS (
  SELECT
    totals.*,
    -- The first rule that fires.
    CASE
      -- under age (when age < 18, or that is unknown)
      WHEN COALESCE(CAST("age" < 18 AS INT), 1) = 1 THEN 0
      -- bankruptcy (when bankrupt)
      WHEN "bankrupt" = 1 THEN 1
      -- large loan (when amount > 50000 AND score >= 590)
      WHEN "amount" > 50000 AND CAST("score_" AS DOUBLE) >= 590 THEN 2
    END AS "rule_position"
  FROM totals
),
ranked_1 AS (
  SELECT
    ruled.*,
    GREATEST(
      "segment_0_loan_to_income_key", "segment_0_stage_key", "segment_1_loan_to_income_key",
      "segment_1_bureau_key", "segment_1_utilisation_key"
    ) AS "rank_1"
  FROM ruled
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      "segment_0_loan_to_income_key" % "rank_1", "segment_0_stage_key" % "rank_1",
      "segment_1_loan_to_income_key" % "rank_1", "segment_1_bureau_key" % "rank_1",
      "segment_1_utilisation_key" % "rank_1"
    ) AS "rank_2"
  FROM ranked_1
)
SELECT
  "score_" AS "score",
  "flags",
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score_" - 600 AS DOUBLE) / 20)) AS "probability",
  CASE
    WHEN "rule_position" = 0 THEN 'decline'  -- under age
    WHEN "rule_position" = 1 THEN 'decline'  -- bankruptcy
    WHEN "rule_position" = 2 THEN 'review'  -- large loan
    ELSE CASE
      WHEN "score_" < 590 THEN 'decline'
      WHEN "score_" >= 590 THEN 'approve'
    END
  END AS "decision",
  CASE
    WHEN "rule_position" = 0 THEN 'AGE'  -- under age
    WHEN "rule_position" = 1 THEN 'bankruptcy'
    WHEN "rule_position" = 2 THEN 'large loan'
    ELSE CASE
      WHEN "rank_1" > 10010 AND "score_" IS NOT NULL THEN MAP {
        5: 'LTI',
        4: 'stage',
        3: 'LTI',
        2: 'bureau',
        1: 'utilisation'
      }["rank_1" % 10]
    END
  END AS "reason_1",
  CASE
    WHEN "rule_position" IS NOT NULL THEN CASE
      WHEN "rank_1" > 10010 AND "score_" IS NOT NULL THEN MAP {
        5: 'LTI',
        4: 'stage',
        3: 'LTI',
        2: 'bureau',
        1: 'utilisation'
      }["rank_1" % 10]
    END
    ELSE CASE
      WHEN "rank_2" > 10010 AND "score_" IS NOT NULL THEN MAP {
        5: 'LTI',
        4: 'stage',
        3: 'LTI',
        2: 'bureau',
        1: 'utilisation'
      }["rank_2" % 10]
    END
  END AS "reason_2",
  CASE
    -- thin file
    WHEN "segment_position" = 0 THEN "segment_0_loan_to_income_points"
    -- thick file
    WHEN "segment_position" = 1 THEN "segment_1_loan_to_income_points"
  END AS "loan_to_income_points",
  "loan_to_income_bin",
  "loan_to_income_woe",
  "loan_to_income_flag",
  CASE
    -- thin file
    WHEN "segment_position" = 0 THEN "segment_0_stage_points"
  END AS "stage_points",
  "stage_bin",
  "stage_woe",
  "stage_flag",
  CASE
    -- thick file
    WHEN "segment_position" = 1 THEN "segment_1_bureau_points"
  END AS "bureau_points",
  "bureau_bin",
  "bureau_woe",
  "bureau_flag",
  CASE
    -- thick file
    WHEN "segment_position" = 1 THEN "segment_1_utilisation_points"
  END AS "utilisation_points",
  "utilisation_bin",
  "utilisation_woe",
  "utilisation_flag",
  CASE
    WHEN "segment_position" = 0 THEN 'thin file'
    WHEN "segment_position" = 1 THEN 'thick file'
  END AS "segment",
  CASE
    WHEN "score_" < 580 THEN 'C'
    WHEN "score_" < 615 THEN 'B'
    WHEN "score_" >= 615 THEN 'A'
  END AS "rating",
  CASE
    WHEN "score_" < 580 THEN 0.22e0
    WHEN "score_" < 615 THEN 0.1e0
    WHEN "score_" >= 615 THEN 0.04e0
  END AS "rating_pd",
  CASE
    WHEN "rule_position" = 0 THEN 'under age'
    WHEN "rule_position" = 1 THEN 'bankruptcy'
    WHEN "rule_position" = 2 THEN 'large loan'
  END AS "rule",
  CASE
    WHEN "rule_position" = 0 THEN 'We could not confirm that you are of age'  -- under age
    WHEN "rule_position" = 1 THEN 'bankruptcy'
    WHEN "rule_position" = 2 THEN 'large loan'
    ELSE CASE
      WHEN "rank_1" > 10010 AND "score_" IS NOT NULL THEN MAP {
        5: 'The loan is large for your income',
        4: 'stage',
        3: 'The loan is large for your income',
        2: 'bureau',
        1: 'utilisation'
      }["rank_1" % 10]
    END
  END AS "reason_text_1",
  CASE
    WHEN "rule_position" IS NOT NULL THEN CASE
      WHEN "rank_1" > 10010 AND "score_" IS NOT NULL THEN MAP {
        5: 'The loan is large for your income',
        4: 'stage',
        3: 'The loan is large for your income',
        2: 'bureau',
        1: 'utilisation'
      }["rank_1" % 10]
    END
    ELSE CASE
      WHEN "rank_2" > 10010 AND "score_" IS NOT NULL THEN MAP {
        5: 'The loan is large for your income',
        4: 'stage',
        3: 'The loan is large for your income',
        2: 'bureau',
        1: 'utilisation'
      }["rank_2" % 10]
    END
  END AS "reason_text_2",
  "age",
  "loan_to_income",
  "stage"
FROM ranked_2
