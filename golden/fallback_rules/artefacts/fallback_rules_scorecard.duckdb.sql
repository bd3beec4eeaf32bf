-- fallback_rules_scorecard, version 1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint d8454442be056d3392d50b061e8087712c58a9f47e8d89381169c99ba8ffd528
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("nearest") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("nearest" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("nearest" AS DOUBLE)
      WHEN TRIM(CAST("nearest" AS TEXT), ' ') <> '' THEN ERROR('nearest is not a number')
    END AS "nearest",
    CASE
      WHEN TYPEOF("range_neutral") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("range_neutral" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("range_neutral" AS DOUBLE)
      WHEN TRIM(CAST("range_neutral" AS TEXT), ' ') <> '' THEN ERROR('range_neutral is not a number')
    END AS "range_neutral",
    CASE
      WHEN TYPEOF("range_worst") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("range_worst" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("range_worst" AS DOUBLE)
      WHEN TRIM(CAST("range_worst" AS TEXT), ' ') <> '' THEN ERROR('range_worst is not a number')
    END AS "range_worst",
    CASE
      WHEN TYPEOF("range_missing") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("range_missing" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("range_missing" AS DOUBLE)
      WHEN TRIM(CAST("range_missing" AS TEXT), ' ') <> '' THEN ERROR('range_missing is not a number')
    END AS "range_missing",
    CASE
      WHEN TYPEOF("range_reject") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("range_reject" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("range_reject" AS DOUBLE)
      WHEN TRIM(CAST("range_reject" AS TEXT), ' ') <> '' THEN ERROR('range_reject is not a number')
    END AS "range_reject",
    IF("unseen_neutral" LIKE ' %' OR "unseen_neutral" LIKE '% ', TRIM("unseen_neutral", ' '), "unseen_neutral") COLLATE C AS "unseen_neutral",
    IF("unseen_worst" LIKE ' %' OR "unseen_worst" LIKE '% ', TRIM("unseen_worst", ' '), "unseen_worst") COLLATE C AS "unseen_worst",
    IF("unseen_missing" LIKE ' %' OR "unseen_missing" LIKE '% ', TRIM("unseen_missing", ' '), "unseen_missing") COLLATE C AS "unseen_missing",
    IF("unseen_reject" LIKE ' %' OR "unseen_reject" LIKE '% ', TRIM("unseen_reject", ' '), "unseen_reject") COLLATE C AS "unseen_reject",
    CASE
      WHEN TYPEOF("code") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("code" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("code" AS DOUBLE)
      WHEN TRIM(CAST("code" AS TEXT), ' ') <> '' THEN ERROR('code is not a number')
    END AS "code",
    CASE
      WHEN LOWER(TRIM(CAST("only_true" AS TEXT), ' ')) COLLATE C IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST("only_true" AS TEXT), ' ')) COLLATE C IN ('false', '0') THEN 0
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("only_true" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CASE CAST(TRIM(CAST("only_true" AS TEXT), ' ') AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ERROR('only_true is not true or false')
        END
      WHEN TYPEOF("only_true") NOT IN ('VARCHAR', 'BOOLEAN')
        AND LOWER(TRIM(CAST("only_true" AS TEXT), ' ')) COLLATE C = 'nan' THEN NULL
      WHEN TRIM(CAST("only_true" AS TEXT), ' ') <> '' THEN ERROR('only_true is not true or false')
    END AS "only_true"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE
      WHEN "nearest" < 10 THEN -6
      WHEN "nearest" < 20 THEN -8
      WHEN "nearest" <= CAST('Infinity' AS DOUBLE) THEN 9
      ELSE 1  -- missing
    END AS "nearest_points",
    CASE
      WHEN "range_neutral" < 0 THEN 2  -- below range
      WHEN "range_neutral" < 10 THEN -6
      WHEN "range_neutral" < 20 THEN -8
      WHEN "range_neutral" <= 30 THEN 9
      WHEN "range_neutral" <= CAST('Infinity' AS DOUBLE) THEN 2  -- above range
      ELSE -8  -- missing
    END AS "range_neutral_points",
    CASE
      WHEN "range_worst" < 0 THEN -8  -- below range
      WHEN "range_worst" < 10 THEN -6
      WHEN "range_worst" < 20 THEN -8
      WHEN "range_worst" <= 30 THEN 9
      WHEN "range_worst" <= CAST('Infinity' AS DOUBLE) THEN -8  -- above range
      ELSE NULL  -- missing
    END AS "range_worst_points",
    CASE
      WHEN "range_missing" < 0 THEN -3  -- below range
      WHEN "range_missing" < 10 THEN -6
      WHEN "range_missing" < 20 THEN -8
      WHEN "range_missing" <= 30 THEN 9
      WHEN "range_missing" <= CAST('Infinity' AS DOUBLE) THEN -3  -- above range
      ELSE -3  -- missing
    END AS "range_missing_points",
    CASE
      WHEN "range_reject" IN (-1, 15) THEN 4
      WHEN "range_reject" < 0 THEN NULL  -- below range
      WHEN "range_reject" < 10 THEN -6
      WHEN "range_reject" < 20 THEN -8
      WHEN "range_reject" <= 30 THEN 9
      WHEN "range_reject" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
      ELSE 0  -- missing
    END AS "range_reject_points",
    CASE COALESCE("unseen_neutral", '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN -1  -- missing
      ELSE -1  -- unseen
    END AS "unseen_neutral_points",
    CASE COALESCE("unseen_worst", '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN -7  -- missing
      ELSE -7  -- unseen
    END AS "unseen_worst_points",
    CASE COALESCE("unseen_missing", '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN -3  -- missing
      ELSE -3  -- unseen
    END AS "unseen_missing_points",
    CASE COALESCE("unseen_reject", '')
      WHEN 'a' THEN 5
      WHEN 'b' THEN -7  WHEN 'c' THEN -7
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS "unseen_reject_points",
    CASE
      WHEN "code" IN (1, 2) THEN 6
      WHEN "code" = 0 OR "code" = 3 THEN -6
      WHEN "code" <= CAST('Infinity' AS DOUBLE) THEN -6  -- unseen
      ELSE 0  -- missing
    END AS "code_points",
    CASE "only_true"
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN 0  -- false
      ELSE NULL  -- missing
    END AS "only_true_points",
    CASE
      WHEN "range_missing" < 0 THEN 14  -- below range
      WHEN "range_missing" < 20 THEN 13
      ELSE 14
    END AS "range_missing_code",
    CASE COALESCE("unseen_neutral", '')
      WHEN 'a' THEN 11  WHEN 'b' THEN 11
      WHEN 'c' THEN 10
      WHEN '' THEN 11  -- missing
      ELSE 11  -- unseen
    END AS "unseen_neutral_code",
    CASE COALESCE("unseen_worst", '')
      WHEN 'a' THEN 9  WHEN 'b' THEN 9
      WHEN 'c' THEN 8
      WHEN '' THEN 9  -- missing
      ELSE 9  -- unseen
    END AS "unseen_worst_code",
    CASE COALESCE("unseen_missing", '')
      WHEN 'a' THEN 7
      WHEN 'b' THEN 6
      WHEN 'c' THEN 5
      WHEN '' THEN 7  -- missing
      ELSE 7  -- unseen
    END AS "unseen_missing_code",
    CASE COALESCE("unseen_reject", '')
      WHEN 'a' THEN 4  WHEN 'b' THEN 4
      WHEN 'c' THEN 3
      WHEN '' THEN 4  -- missing
      ELSE 4  -- unseen
    END AS "unseen_reject_code",
    CASE
      WHEN "nearest" < 0 THEN 1  -- below range
      WHEN "nearest" <= 30 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "range_neutral" < 0 THEN 1  -- below range
      WHEN "range_neutral" <= 30 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "range_worst" < 0 THEN 1  -- below range
      WHEN "range_worst" <= 30 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "range_missing" < 0 THEN 1  -- below range
      WHEN "range_missing" <= 30 THEN 0
      WHEN "range_missing" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "range_reject" IN (-1, 15) THEN 0
      WHEN "range_reject" < 0 THEN 1  -- below range
      WHEN "range_reject" <= 30 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "unseen_neutral" IN ('a', 'b', 'c') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE
      WHEN "unseen_worst" IN ('a', 'b', 'c') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE
      WHEN "unseen_missing" IN ('a', 'b', 'c') THEN 0
      WHEN "unseen_missing" <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN "unseen_reject" IN ('a', 'b', 'c') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE
      WHEN "code" = 0 OR "code" IN (1, 2, 3) THEN 0
      ELSE 1
    END
    + CASE "only_true"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE 1  -- missing
    END AS "flags",
    CASE
      WHEN "nearest" < 10 THEN 0
      WHEN "nearest" < 20 THEN 1
      WHEN "nearest" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE NULL  -- missing
    END AS "nearest_bin",
    CAST(
      CASE
        WHEN "nearest" < 10 THEN 0.2e0
        WHEN "nearest" < 20 THEN 0.3e0
        WHEN "nearest" <= CAST('Infinity' AS DOUBLE) THEN -0.3e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "nearest_woe",
    CASE
      WHEN "nearest" < 0 THEN 'below_range'  -- below range
      WHEN "nearest" <= 30 THEN NULL
      WHEN "nearest" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "nearest_flag",
    CASE
      WHEN "range_neutral" < 0 THEN NULL  -- below range
      WHEN "range_neutral" < 10 THEN 0
      WHEN "range_neutral" < 20 THEN 1
      WHEN "range_neutral" <= 30 THEN 2
      WHEN "range_neutral" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
      ELSE 1  -- missing
    END AS "range_neutral_bin",
    CAST(
      CASE
        WHEN "range_neutral" < 0 THEN 0  -- below range
        WHEN "range_neutral" < 10 THEN 0.2e0
        WHEN "range_neutral" < 20 THEN 0.3e0
        WHEN "range_neutral" <= 30 THEN -0.3e0
        WHEN "range_neutral" <= CAST('Infinity' AS DOUBLE) THEN 0  -- above range
        ELSE 0.3e0  -- missing
      END
     AS DOUBLE) AS "range_neutral_woe",
    CASE
      WHEN "range_neutral" < 0 THEN 'below_range'  -- below range
      WHEN "range_neutral" <= 30 THEN NULL
      WHEN "range_neutral" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "range_neutral_flag",
    CASE
      WHEN "range_worst" < 0 THEN 1  -- below range
      WHEN "range_worst" < 10 THEN 0
      WHEN "range_worst" < 20 THEN 1
      WHEN "range_worst" <= 30 THEN 2
      WHEN "range_worst" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE NULL  -- missing
    END AS "range_worst_bin",
    CAST(
      CASE
        WHEN "range_worst" < 0 THEN 0.3e0  -- below range
        WHEN "range_worst" < 10 THEN 0.2e0
        WHEN "range_worst" < 20 THEN 0.3e0
        WHEN "range_worst" <= 30 THEN -0.3e0
        WHEN "range_worst" <= CAST('Infinity' AS DOUBLE) THEN 0.3e0  -- above range
        ELSE NULL  -- missing
      END
     AS DOUBLE) AS "range_worst_woe",
    CASE
      WHEN "range_worst" < 0 THEN 'below_range'  -- below range
      WHEN "range_worst" <= 30 THEN NULL
      WHEN "range_worst" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "range_worst_flag",
    CASE
      WHEN "range_missing" < 0 THEN 3  -- below range
      WHEN "range_missing" < 10 THEN 0
      WHEN "range_missing" < 20 THEN 1
      WHEN "range_missing" <= 30 THEN 2
      WHEN "range_missing" <= CAST('Infinity' AS DOUBLE) THEN 3  -- above range
      ELSE 3  -- missing
    END AS "range_missing_bin",
    CAST(
      CASE
        WHEN "range_missing" < 0 THEN 0.1e0  -- below range
        WHEN "range_missing" < 10 THEN 0.2e0
        WHEN "range_missing" < 20 THEN 0.3e0
        WHEN "range_missing" <= 30 THEN -0.3e0
        WHEN "range_missing" <= CAST('Infinity' AS DOUBLE) THEN 0.1e0  -- above range
        ELSE 0.1e0  -- missing
      END
     AS DOUBLE) AS "range_missing_woe",
    CASE
      WHEN "range_missing" < 0 THEN 'below_range'  -- below range
      WHEN "range_missing" <= 30 THEN NULL
      WHEN "range_missing" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "range_missing_flag",
    CASE
      WHEN "range_reject" IN (-1, 15) THEN 3
      WHEN "range_reject" < 0 THEN NULL  -- below range
      WHEN "range_reject" < 10 THEN 0
      WHEN "range_reject" < 20 THEN 1
      WHEN "range_reject" <= 30 THEN 2
      WHEN "range_reject" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
      ELSE NULL  -- missing
    END AS "range_reject_bin",
    CAST(
      CASE
        WHEN "range_reject" IN (-1, 15) THEN -0.1e0
        WHEN "range_reject" < 0 THEN NULL  -- below range
        WHEN "range_reject" < 10 THEN 0.2e0
        WHEN "range_reject" < 20 THEN 0.3e0
        WHEN "range_reject" <= 30 THEN -0.3e0
        WHEN "range_reject" <= CAST('Infinity' AS DOUBLE) THEN NULL  -- above range
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "range_reject_woe",
    CASE
      WHEN "range_reject" IN (-1, 15) THEN NULL
      WHEN "range_reject" < 0 THEN 'below_range'  -- below range
      WHEN "range_reject" <= 30 THEN NULL
      WHEN "range_reject" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "range_reject_flag",
    CASE COALESCE("unseen_neutral", '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS "unseen_neutral_bin",
    CAST(
      CASE COALESCE("unseen_neutral", '')
        WHEN 'a' THEN -0.2e0
        WHEN 'b' THEN 0.25e0
        WHEN 'c' THEN 0.26e0
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "unseen_neutral_woe",
    CASE
      WHEN "unseen_neutral" IN ('a', 'b', 'c') THEN NULL
      WHEN "unseen_neutral" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "unseen_neutral_flag",
    CASE COALESCE("unseen_worst", '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN 1  -- missing
      ELSE 1  -- unseen
    END AS "unseen_worst_bin",
    CAST(
      CASE COALESCE("unseen_worst", '')
        WHEN 'a' THEN -0.2e0
        WHEN 'b' THEN 0.25e0
        WHEN 'c' THEN 0.26e0
        WHEN '' THEN 0.25e0  -- missing
        ELSE 0.25e0  -- unseen
      END
     AS DOUBLE) AS "unseen_worst_woe",
    CASE
      WHEN "unseen_worst" IN ('a', 'b', 'c') THEN NULL
      WHEN "unseen_worst" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "unseen_worst_flag",
    CASE COALESCE("unseen_missing", '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN 3  -- missing
      ELSE 3  -- unseen
    END AS "unseen_missing_bin",
    CAST(
      CASE COALESCE("unseen_missing", '')
        WHEN 'a' THEN -0.2e0
        WHEN 'b' THEN 0.25e0
        WHEN 'c' THEN 0.26e0
        WHEN '' THEN 0.1e0  -- missing
        ELSE 0.1e0  -- unseen
      END
     AS DOUBLE) AS "unseen_missing_woe",
    CASE
      WHEN "unseen_missing" IN ('a', 'b', 'c') THEN NULL
      WHEN "unseen_missing" <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS "unseen_missing_flag",
    CASE COALESCE("unseen_reject", '')
      WHEN 'a' THEN 0
      WHEN 'b' THEN 1
      WHEN 'c' THEN 2
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS "unseen_reject_bin",
    CAST(
      CASE COALESCE("unseen_reject", '')
        WHEN 'a' THEN -0.2e0
        WHEN 'b' THEN 0.25e0
        WHEN 'c' THEN 0.26e0
        WHEN '' THEN NULL  -- missing
        ELSE NULL  -- unseen
      END
     AS DOUBLE) AS "unseen_reject_woe",
    CASE
      WHEN "unseen_reject" IN ('a', 'b', 'c') THEN NULL
      WHEN "unseen_reject" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "unseen_reject_flag",
    CASE
      WHEN "code" IN (1, 2) THEN 0
      WHEN "code" = 0 OR "code" = 3 THEN 1
      WHEN "code" <= CAST('Infinity' AS DOUBLE) THEN 1  -- unseen
      ELSE NULL  -- missing
    END AS "code_bin",
    CAST(
      CASE
        WHEN "code" IN (1, 2) THEN -0.2e0
        WHEN "code" = 0 OR "code" = 3 THEN 0.2e0
        WHEN "code" <= CAST('Infinity' AS DOUBLE) THEN 0.2e0  -- unseen
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "code_woe",
    CASE
      WHEN "code" = 0 OR "code" IN (1, 2, 3) THEN NULL
      WHEN "code" <= CAST('Infinity' AS DOUBLE) THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "code_flag",
    CASE "only_true"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN NULL  -- false
      ELSE NULL  -- missing
    END AS "only_true_bin",
    CAST(
      CASE "only_true"
        WHEN 1 THEN -0.1e0  -- true
        WHEN 0 THEN 0  -- false
        ELSE NULL  -- missing
      END
     AS DOUBLE) AS "only_true_woe",
    CASE "only_true"
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN 'unseen'  -- false
      ELSE 'missing'  -- missing
    END AS "only_true_flag"
  FROM inputs
),
totals AS (
  -- Each key is 100000 + (the feature's baseline - its points) * 100 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "nearest_points", "range_neutral_points", "range_worst_points", "range_missing_points",
    "range_reject_points", "unseen_neutral_points", "unseen_worst_points",
    "unseen_missing_points", "unseen_reject_points", "code_points", "only_true_points",
    "flags", "nearest_bin", "nearest_woe", "nearest_flag", "range_neutral_bin",
    "range_neutral_woe", "range_neutral_flag", "range_worst_bin", "range_worst_woe",
    "range_worst_flag", "range_missing_bin", "range_missing_woe", "range_missing_flag",
    "range_reject_bin", "range_reject_woe", "range_reject_flag", "unseen_neutral_bin",
    "unseen_neutral_woe", "unseen_neutral_flag", "unseen_worst_bin", "unseen_worst_woe",
    "unseen_worst_flag", "unseen_missing_bin", "unseen_missing_woe", "unseen_missing_flag",
    "unseen_reject_bin", "unseen_reject_woe", "unseen_reject_flag", "code_bin", "code_woe",
    "code_flag", "only_true_bin", "only_true_woe", "only_true_flag",
    600 /* base points */
    + "nearest_points"
    + "range_neutral_points"
    + "range_worst_points"
    + "range_missing_points"
    + "range_reject_points"
    + "unseen_neutral_points"
    + "unseen_worst_points"
    + "unseen_missing_points"
    + "unseen_reject_points"
    + "code_points"
    + "only_true_points" AS "score",
    100000 + (9 - "nearest_points") * 100 + 17 AS "nearest_key",
    100000 + (9 - "range_neutral_points") * 100 + 16 AS "range_neutral_key",
    100000 + (9 - COALESCE("range_worst_points", 9)) * 100 + 15 AS "range_worst_key",
    100000 + (9 - "range_missing_points") * 100 + "range_missing_code" AS "range_missing_key",
    100000 + (9 - COALESCE("range_reject_points", 9)) * 100 + 12 AS "range_reject_key",
    100000 + (5 - "unseen_neutral_points") * 100 + "unseen_neutral_code" AS "unseen_neutral_key",
    100000 + (5 - "unseen_worst_points") * 100 + "unseen_worst_code" AS "unseen_worst_key",
    100000 + (5 - "unseen_missing_points") * 100 + "unseen_missing_code" AS "unseen_missing_key",
    100000 + (5 - COALESCE("unseen_reject_points", 5)) * 100 + "unseen_reject_code" AS "unseen_reject_key",
    100000 + (0 - "code_points") * 100 + 2 AS "code_key",
    100000 + (3 - COALESCE("only_true_points", 3)) * 100 + 1 AS "only_true_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST(
      "nearest_key", "range_neutral_key", "range_worst_key", "range_missing_key",
      "range_reject_key", "unseen_neutral_key", "unseen_worst_key", "unseen_missing_key",
      "unseen_reject_key", "code_key", "only_true_key"
    ) AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      "nearest_key" % "rank_1", "range_neutral_key" % "rank_1", "range_worst_key" % "rank_1",
      "range_missing_key" % "rank_1", "range_reject_key" % "rank_1",
      "unseen_neutral_key" % "rank_1", "unseen_worst_key" % "rank_1",
      "unseen_missing_key" % "rank_1", "unseen_reject_key" % "rank_1", "code_key" % "rank_1",
      "only_true_key" % "rank_1"
    ) AS "rank_2"
  FROM ranked_1
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      "nearest_key" % "rank_2", "range_neutral_key" % "rank_2", "range_worst_key" % "rank_2",
      "range_missing_key" % "rank_2", "range_reject_key" % "rank_2",
      "unseen_neutral_key" % "rank_2", "unseen_worst_key" % "rank_2",
      "unseen_missing_key" % "rank_2", "unseen_reject_key" % "rank_2", "code_key" % "rank_2",
      "only_true_key" % "rank_2"
    ) AS "rank_3"
  FROM ranked_2
),
ranked_4 AS (
  SELECT
    ranked_3.*,
    GREATEST(
      "nearest_key" % "rank_3", "range_neutral_key" % "rank_3", "range_worst_key" % "rank_3",
      "range_missing_key" % "rank_3", "range_reject_key" % "rank_3",
      "unseen_neutral_key" % "rank_3", "unseen_worst_key" % "rank_3",
      "unseen_missing_key" % "rank_3", "unseen_reject_key" % "rank_3", "code_key" % "rank_3",
      "only_true_key" % "rank_3"
    ) AS "rank_4"
  FROM ranked_3
)
SELECT
  "score", "flags",
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score" - 600 AS DOUBLE) / 20)) AS "probability",
  CASE
    WHEN "score" < 590 THEN 'decline'
    WHEN "score" >= 590 THEN 'approve'
  END AS "decision",
  CASE
    WHEN "rank_1" > 100100 AND "score" IS NOT NULL THEN MAP {
      17: 'nearest',
      16: 'range_neutral',
      15: 'range_worst',
      14: 'UNKNOWN',
      13: 'range_missing',
      12: 'range_reject',
      11: 'SHARED',
      10: 'C',
      9: 'SHARED',
      8: 'C',
      7: 'UNKNOWN',
      6: 'unseen_missing',
      5: 'C',
      4: 'unseen_reject',
      3: 'C',
      2: 'code',
      1: 'only_true'
    }["rank_1" % 100]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 100100 AND "score" IS NOT NULL THEN MAP {
      17: 'nearest',
      16: 'range_neutral',
      15: 'range_worst',
      14: 'UNKNOWN',
      13: 'range_missing',
      12: 'range_reject',
      11: 'SHARED',
      10: 'C',
      9: 'SHARED',
      8: 'C',
      7: 'UNKNOWN',
      6: 'unseen_missing',
      5: 'C',
      4: 'unseen_reject',
      3: 'C',
      2: 'code',
      1: 'only_true'
    }["rank_2" % 100]
  END AS "reason_2",
  CASE
    WHEN "rank_3" > 100100 AND "score" IS NOT NULL THEN MAP {
      17: 'nearest',
      16: 'range_neutral',
      15: 'range_worst',
      14: 'UNKNOWN',
      13: 'range_missing',
      12: 'range_reject',
      11: 'SHARED',
      10: 'C',
      9: 'SHARED',
      8: 'C',
      7: 'UNKNOWN',
      6: 'unseen_missing',
      5: 'C',
      4: 'unseen_reject',
      3: 'C',
      2: 'code',
      1: 'only_true'
    }["rank_3" % 100]
  END AS "reason_3",
  CASE
    WHEN "rank_4" > 100100 AND "score" IS NOT NULL THEN MAP {
      17: 'nearest',
      16: 'range_neutral',
      15: 'range_worst',
      14: 'UNKNOWN',
      13: 'range_missing',
      12: 'range_reject',
      11: 'SHARED',
      10: 'C',
      9: 'SHARED',
      8: 'C',
      7: 'UNKNOWN',
      6: 'unseen_missing',
      5: 'C',
      4: 'unseen_reject',
      3: 'C',
      2: 'code',
      1: 'only_true'
    }["rank_4" % 100]
  END AS "reason_4",
  "nearest_points", "nearest_bin", "nearest_woe", "nearest_flag", "range_neutral_points",
  "range_neutral_bin", "range_neutral_woe", "range_neutral_flag", "range_worst_points",
  "range_worst_bin", "range_worst_woe", "range_worst_flag", "range_missing_points",
  "range_missing_bin", "range_missing_woe", "range_missing_flag", "range_reject_points",
  "range_reject_bin", "range_reject_woe", "range_reject_flag", "unseen_neutral_points",
  "unseen_neutral_bin", "unseen_neutral_woe", "unseen_neutral_flag", "unseen_worst_points",
  "unseen_worst_bin", "unseen_worst_woe", "unseen_worst_flag", "unseen_missing_points",
  "unseen_missing_bin", "unseen_missing_woe", "unseen_missing_flag", "unseen_reject_points",
  "unseen_reject_bin", "unseen_reject_woe", "unseen_reject_flag", "code_points", "code_bin",
  "code_woe", "code_flag", "only_true_points", "only_true_bin", "only_true_woe",
  "only_true_flag"
FROM ranked_4
