-- trained_scorecard, version 1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 7ad94610f1255a37dd02184ba350fa3bf0db17c0937f8d9240bafacd3f19264d
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("age") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("age" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("age" AS DOUBLE)
      WHEN TRIM(CAST("age" AS TEXT), ' ') <> '' THEN ERROR('age is not a number')
    END AS "age",
    CASE
      WHEN TYPEOF("income") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("income" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("income" AS DOUBLE)
      WHEN TRIM(CAST("income" AS TEXT), ' ') <> '' THEN ERROR('income is not a number')
    END AS "income",
    CASE
      WHEN TYPEOF("debt_ratio") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("debt_ratio" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("debt_ratio" AS DOUBLE)
      WHEN TRIM(CAST("debt_ratio" AS TEXT), ' ') <> '' THEN ERROR('debt_ratio is not a number')
    END AS "debt_ratio",
    CASE
      WHEN TYPEOF("utilisation") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("utilisation" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("utilisation" AS DOUBLE)
      WHEN TRIM(CAST("utilisation" AS TEXT), ' ') <> '' THEN ERROR('utilisation is not a number')
    END AS "utilisation",
    CASE
      WHEN TYPEOF("months_employed") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("months_employed" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("months_employed" AS DOUBLE)
      WHEN TRIM(CAST("months_employed" AS TEXT), ' ') <> '' THEN ERROR('months_employed is not a number')
    END AS "months_employed",
    CASE
      WHEN TYPEOF("enquiries") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("enquiries" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("enquiries" AS DOUBLE)
      WHEN TRIM(CAST("enquiries" AS TEXT), ' ') <> '' THEN ERROR('enquiries is not a number')
    END AS "enquiries",
    CASE
      WHEN TYPEOF("months_since_late") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("months_since_late" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("months_since_late" AS DOUBLE)
      WHEN TRIM(CAST("months_since_late" AS TEXT), ' ') <> '' THEN ERROR('months_since_late is not a number')
    END AS "months_since_late",
    IF("housing" LIKE ' %' OR "housing" LIKE '% ', TRIM("housing", ' '), "housing") COLLATE C AS "housing",
    IF("purpose" LIKE ' %' OR "purpose" LIKE '% ', TRIM("purpose", ' '), "purpose") COLLATE C AS "purpose",
    CASE
      WHEN LOWER(TRIM(CAST("has_mortgage" AS TEXT), ' ')) COLLATE C IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST("has_mortgage" AS TEXT), ' ')) COLLATE C IN ('false', '0') THEN 0
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("has_mortgage" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CASE CAST(TRIM(CAST("has_mortgage" AS TEXT), ' ') AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ERROR('has_mortgage is not true or false')
        END
      WHEN TYPEOF("has_mortgage") NOT IN ('VARCHAR', 'BOOLEAN')
        AND LOWER(TRIM(CAST("has_mortgage" AS TEXT), ' ')) COLLATE C = 'nan' THEN NULL
      WHEN TRIM(CAST("has_mortgage" AS TEXT), ' ') <> '' THEN ERROR('has_mortgage is not true or false')
    END AS "has_mortgage"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE
      WHEN "age" < 27 THEN -8
      WHEN "age" < 30 THEN -4
      WHEN "age" < 36 THEN -3
      WHEN "age" < 40 THEN -2
      WHEN "age" < 50 THEN 2
      WHEN "age" < 54 THEN 10
      WHEN "age" < 62 THEN 11
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 21
      ELSE 0  -- missing
    END AS "age_points",
    CASE
      WHEN "income" < 19000 THEN -11
      WHEN "income" < 28000 THEN -5
      WHEN "income" < 38000 THEN -1
      WHEN "income" < 43000 THEN 3
      WHEN "income" < 50000 THEN 3
      WHEN "income" < 57000 THEN 8
      WHEN "income" < 65000 THEN 9
      WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE -9  -- missing
    END AS "income_points",
    CASE
      WHEN "debt_ratio" < 0.125e0 THEN 19
      WHEN "debt_ratio" < 0.2165e0 THEN 10
      WHEN "debt_ratio" < 0.2435e0 THEN 3
      WHEN "debt_ratio" < 0.2935e0 THEN 1
      WHEN "debt_ratio" < 0.3245e0 THEN -3
      WHEN "debt_ratio" < 0.3885e0 THEN -5
      WHEN "debt_ratio" < 0.4685e0 THEN -9
      WHEN "debt_ratio" <= CAST('Infinity' AS DOUBLE) THEN -15
      ELSE 0  -- missing
    END AS "debt_ratio_points",
    CASE
      WHEN "utilisation" < 0.105e0 THEN 19
      WHEN "utilisation" < 0.155e0 THEN 13
      WHEN "utilisation" < 0.265e0 THEN 9
      WHEN "utilisation" < 0.395e0 THEN 3
      WHEN "utilisation" < 0.5e0 THEN 0
      WHEN "utilisation" < 0.605e0 THEN -1
      WHEN "utilisation" < 0.75e0 THEN -9
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN -14
      ELSE -7  -- missing
    END AS "utilisation_points",
    CASE
      WHEN "months_employed" < 3 THEN -15
      WHEN "months_employed" < 6 THEN -10
      WHEN "months_employed" < 17 THEN -6
      WHEN "months_employed" < 36 THEN 0
      WHEN "months_employed" < 57 THEN 3
      WHEN "months_employed" < 90 THEN 6
      WHEN "months_employed" < 180 THEN 10
      WHEN "months_employed" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE 2  -- missing
    END AS "months_employed_points",
    CASE
      WHEN "enquiries" < 1 THEN 8
      WHEN "enquiries" < 2 THEN 1
      WHEN "enquiries" < 3 THEN -4
      WHEN "enquiries" <= CAST('Infinity' AS DOUBLE) THEN -13
      ELSE 0  -- missing
    END AS "enquiries_points",
    CASE
      WHEN "months_since_late" = -9 THEN -10
      WHEN "months_since_late" = -7 THEN 13
      WHEN "months_since_late" < 28 THEN -18
      WHEN "months_since_late" < 45 THEN -13
      WHEN "months_since_late" < 62 THEN -11
      WHEN "months_since_late" <= CAST('Infinity' AS DOUBLE) THEN -2
      ELSE 0  -- missing
    END AS "months_since_late_points",
    CASE COALESCE("housing", '')
      WHEN 'own' THEN 10
      WHEN 'rent' THEN -5
      WHEN 'family' THEN -8  WHEN 'other' THEN -8
      WHEN '' THEN 10  -- missing
      ELSE 0  -- unseen
    END AS "housing_points",
    CASE COALESCE("purpose", '')
      WHEN 'car' THEN 10
      WHEN 'home improvement' THEN 6
      WHEN 'education' THEN 2
      WHEN 'consolidation' THEN -3
      WHEN 'holiday' THEN -9
      WHEN 'business' THEN -14
      WHEN '' THEN 0  -- missing
      ELSE 0  -- unseen
    END AS "purpose_points",
    CASE "has_mortgage"
      WHEN 1 THEN 5  -- true
      WHEN 0 THEN -2  -- false
      ELSE 0  -- missing
    END AS "has_mortgage_points",
    CASE
      WHEN "age" < 19 THEN 1  -- below range
      WHEN "age" <= 80 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "income" < 6300 THEN 1  -- below range
      WHEN "income" <= 240600 THEN 0
      WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "debt_ratio" < 0 THEN 1  -- below range
      WHEN "debt_ratio" <= 0.715e0 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "utilisation" < 0.00999e0 THEN 1  -- below range
      WHEN "utilisation" <= 0.9901e0 THEN 0
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "months_employed" < 0 THEN 1  -- below range
      WHEN "months_employed" <= 807 THEN 0
      WHEN "months_employed" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "enquiries" < 0 THEN 1  -- below range
      WHEN "enquiries" <= 8 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "months_since_late" IN (-9, -7) THEN 0
      WHEN "months_since_late" < 1 THEN 1  -- below range
      WHEN "months_since_late" <= 72 THEN 0
      ELSE 1
    END
    + CASE
      WHEN "housing" IN ('own', 'rent', 'family', 'other') THEN 0
      WHEN "housing" <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN "purpose" IN ('car', 'home improvement', 'education', 'consolidation', 'holiday', 'business') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE "has_mortgage"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS "flags",
    CASE
      WHEN "age" < 27 THEN 0
      WHEN "age" < 30 THEN 1
      WHEN "age" < 36 THEN 2
      WHEN "age" < 40 THEN 3
      WHEN "age" < 50 THEN 4
      WHEN "age" < 54 THEN 5
      WHEN "age" < 62 THEN 6
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE NULL  -- missing
    END AS "age_bin",
    CAST(
      CASE
        WHEN "age" < 27 THEN 0.499559e0
        WHEN "age" < 30 THEN 0.279114e0
        WHEN "age" < 36 THEN 0.1708e0
        WHEN "age" < 40 THEN 0.098529e0
        WHEN "age" < 50 THEN -0.155495e0
        WHEN "age" < 54 THEN -0.617779e0
        WHEN "age" < 62 THEN -0.724862e0
        WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN -1.374345e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "age_woe",
    CASE
      WHEN "age" < 19 THEN 'below_range'  -- below range
      WHEN "age" <= 80 THEN NULL
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "age_flag",
    CASE
      WHEN "income" < 19000 THEN 0
      WHEN "income" < 28000 THEN 1
      WHEN "income" < 38000 THEN 2
      WHEN "income" < 43000 THEN 3
      WHEN "income" < 50000 THEN 4
      WHEN "income" < 57000 THEN 5
      WHEN "income" < 65000 THEN 6
      WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE 8  -- missing
    END AS "income_bin",
    CAST(
      CASE
        WHEN "income" < 19000 THEN 0.626897e0
        WHEN "income" < 28000 THEN 0.301525e0
        WHEN "income" < 38000 THEN 0.080414e0
        WHEN "income" < 43000 THEN -0.157829e0
        WHEN "income" < 50000 THEN -0.186588e0
        WHEN "income" < 57000 THEN -0.485986e0
        WHEN "income" < 65000 THEN -0.533206e0
        WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN -1.081319e0
        ELSE 0.524132e0  -- missing
      END
     AS DOUBLE) AS "income_woe",
    CASE
      WHEN "income" < 6300 THEN 'below_range'  -- below range
      WHEN "income" <= 240600 THEN NULL
      WHEN "income" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "income_flag",
    CASE
      WHEN "debt_ratio" < 0.125e0 THEN 0
      WHEN "debt_ratio" < 0.2165e0 THEN 1
      WHEN "debt_ratio" < 0.2435e0 THEN 2
      WHEN "debt_ratio" < 0.2935e0 THEN 3
      WHEN "debt_ratio" < 0.3245e0 THEN 4
      WHEN "debt_ratio" < 0.3885e0 THEN 5
      WHEN "debt_ratio" < 0.4685e0 THEN 6
      WHEN "debt_ratio" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE NULL  -- missing
    END AS "debt_ratio_bin",
    CAST(
      CASE
        WHEN "debt_ratio" < 0.125e0 THEN -0.972662e0
        WHEN "debt_ratio" < 0.2165e0 THEN -0.492721e0
        WHEN "debt_ratio" < 0.2435e0 THEN -0.167823e0
        WHEN "debt_ratio" < 0.2935e0 THEN -0.030476e0
        WHEN "debt_ratio" < 0.3245e0 THEN 0.137642e0
        WHEN "debt_ratio" < 0.3885e0 THEN 0.259874e0
        WHEN "debt_ratio" < 0.4685e0 THEN 0.452262e0
        WHEN "debt_ratio" <= CAST('Infinity' AS DOUBLE) THEN 0.79702e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "debt_ratio_woe",
    CASE
      WHEN "debt_ratio" < 0 THEN 'below_range'  -- below range
      WHEN "debt_ratio" <= 0.715e0 THEN NULL
      WHEN "debt_ratio" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "debt_ratio_flag",
    CASE
      WHEN "utilisation" < 0.105e0 THEN 0
      WHEN "utilisation" < 0.155e0 THEN 1
      WHEN "utilisation" < 0.265e0 THEN 2
      WHEN "utilisation" < 0.395e0 THEN 3
      WHEN "utilisation" < 0.5e0 THEN 4
      WHEN "utilisation" < 0.605e0 THEN 5
      WHEN "utilisation" < 0.75e0 THEN 6
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE 8  -- missing
    END AS "utilisation_bin",
    CAST(
      CASE
        WHEN "utilisation" < 0.105e0 THEN -1.139274e0
        WHEN "utilisation" < 0.155e0 THEN -0.752453e0
        WHEN "utilisation" < 0.265e0 THEN -0.52036e0
        WHEN "utilisation" < 0.395e0 THEN -0.159825e0
        WHEN "utilisation" < 0.5e0 THEN -0.019209e0
        WHEN "utilisation" < 0.605e0 THEN 0.082508e0
        WHEN "utilisation" < 0.75e0 THEN 0.507071e0
        WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 0.810428e0
        ELSE 0.433021e0  -- missing
      END
     AS DOUBLE) AS "utilisation_woe",
    CASE
      WHEN "utilisation" < 0.00999e0 THEN 'below_range'  -- below range
      WHEN "utilisation" <= 0.9901e0 THEN NULL
      WHEN "utilisation" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "utilisation_flag",
    CASE
      WHEN "months_employed" < 3 THEN 0
      WHEN "months_employed" < 6 THEN 1
      WHEN "months_employed" < 17 THEN 2
      WHEN "months_employed" < 36 THEN 3
      WHEN "months_employed" < 57 THEN 4
      WHEN "months_employed" < 90 THEN 5
      WHEN "months_employed" < 180 THEN 6
      WHEN "months_employed" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE 8  -- missing
    END AS "months_employed_bin",
    CAST(
      CASE
        WHEN "months_employed" < 3 THEN 0.69156e0
        WHEN "months_employed" < 6 THEN 0.435879e0
        WHEN "months_employed" < 17 THEN 0.287624e0
        WHEN "months_employed" < 36 THEN -0.004112e0
        WHEN "months_employed" < 57 THEN -0.14484e0
        WHEN "months_employed" < 90 THEN -0.246842e0
        WHEN "months_employed" < 180 THEN -0.444635e0
        WHEN "months_employed" <= CAST('Infinity' AS DOUBLE) THEN -0.843058e0
        ELSE -0.07728e0  -- missing
      END
     AS DOUBLE) AS "months_employed_woe",
    CASE
      WHEN "months_employed" < 0 THEN 'below_range'  -- below range
      WHEN "months_employed" <= 807 THEN NULL
      WHEN "months_employed" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "months_employed_flag",
    CASE
      WHEN "enquiries" < 1 THEN 0
      WHEN "enquiries" < 2 THEN 1
      WHEN "enquiries" < 3 THEN 2
      WHEN "enquiries" <= CAST('Infinity' AS DOUBLE) THEN 3
      ELSE NULL  -- missing
    END AS "enquiries_bin",
    CAST(
      CASE
        WHEN "enquiries" < 1 THEN -0.450975e0
        WHEN "enquiries" < 2 THEN -0.080676e0
        WHEN "enquiries" < 3 THEN 0.199923e0
        WHEN "enquiries" <= CAST('Infinity' AS DOUBLE) THEN 0.71223e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "enquiries_woe",
    CASE
      WHEN "enquiries" < 0 THEN 'below_range'  -- below range
      WHEN "enquiries" <= 8 THEN NULL
      WHEN "enquiries" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "enquiries_flag",
    CASE
      WHEN "months_since_late" = -9 THEN 4
      WHEN "months_since_late" = -7 THEN 5
      WHEN "months_since_late" < 28 THEN 0
      WHEN "months_since_late" < 45 THEN 1
      WHEN "months_since_late" < 62 THEN 2
      WHEN "months_since_late" <= CAST('Infinity' AS DOUBLE) THEN 3
      ELSE NULL  -- missing
    END AS "months_since_late_bin",
    CAST(
      CASE
        WHEN "months_since_late" = -9 THEN 0.433021e0
        WHEN "months_since_late" = -7 THEN -0.540236e0
        WHEN "months_since_late" < 28 THEN 0.762216e0
        WHEN "months_since_late" < 45 THEN 0.541542e0
        WHEN "months_since_late" < 62 THEN 0.447602e0
        WHEN "months_since_late" <= CAST('Infinity' AS DOUBLE) THEN 0.104644e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "months_since_late_woe",
    CASE
      WHEN "months_since_late" IN (-9, -7) THEN NULL
      WHEN "months_since_late" < 1 THEN 'below_range'  -- below range
      WHEN "months_since_late" <= 72 THEN NULL
      WHEN "months_since_late" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS "months_since_late_flag",
    CASE COALESCE("housing", '')
      WHEN 'own' THEN 0
      WHEN 'rent' THEN 1
      WHEN 'family' THEN 2  WHEN 'other' THEN 2
      WHEN '' THEN 3  -- missing
      ELSE NULL  -- unseen
    END AS "housing_bin",
    CAST(
      CASE COALESCE("housing", '')
        WHEN 'own' THEN -0.319085e0
        WHEN 'rent' THEN 0.147844e0
        WHEN 'family' THEN 0.233755e0  WHEN 'other' THEN 0.233755e0
        WHEN '' THEN -0.311494e0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "housing_woe",
    CASE
      WHEN "housing" IN ('own', 'rent', 'family', 'other') THEN NULL
      WHEN "housing" <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS "housing_flag",
    CASE COALESCE("purpose", '')
      WHEN 'car' THEN 0
      WHEN 'home improvement' THEN 1
      WHEN 'education' THEN 2
      WHEN 'consolidation' THEN 3
      WHEN 'holiday' THEN 4
      WHEN 'business' THEN 5
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS "purpose_bin",
    CAST(
      CASE COALESCE("purpose", '')
        WHEN 'car' THEN -0.314066e0
        WHEN 'home improvement' THEN -0.200661e0
        WHEN 'education' THEN -0.068347e0
        WHEN 'consolidation' THEN 0.100193e0
        WHEN 'holiday' THEN 0.292154e0
        WHEN 'business' THEN 0.436506e0
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "purpose_woe",
    CASE
      WHEN "purpose" IN ('car', 'home improvement', 'education', 'consolidation', 'holiday', 'business') THEN NULL
      WHEN "purpose" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "purpose_flag",
    CASE "has_mortgage"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS "has_mortgage_bin",
    CAST(
      CASE "has_mortgage"
        WHEN 1 THEN -0.269478e0  -- true
        WHEN 0 THEN 0.099044e0  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "has_mortgage_woe",
    CASE "has_mortgage"
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS "has_mortgage_flag"
  FROM inputs
),
totals AS (
  -- Each key is 100000 + (the feature's baseline - its points) * 100 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "age_points", "income_points", "debt_ratio_points", "utilisation_points",
    "months_employed_points", "enquiries_points", "months_since_late_points",
    "housing_points", "purpose_points", "has_mortgage_points", "flags", "age_bin", "age_woe",
    "age_flag", "income_bin", "income_woe", "income_flag", "debt_ratio_bin", "debt_ratio_woe",
    "debt_ratio_flag", "utilisation_bin", "utilisation_woe", "utilisation_flag",
    "months_employed_bin", "months_employed_woe", "months_employed_flag", "enquiries_bin",
    "enquiries_woe", "enquiries_flag", "months_since_late_bin", "months_since_late_woe",
    "months_since_late_flag", "housing_bin", "housing_woe", "housing_flag", "purpose_bin",
    "purpose_woe", "purpose_flag", "has_mortgage_bin", "has_mortgage_woe",
    "has_mortgage_flag",
    596 /* base points */
    + "age_points"
    + "income_points"
    + "debt_ratio_points"
    + "utilisation_points"
    + "months_employed_points"
    + "enquiries_points"
    + "months_since_late_points"
    + "housing_points"
    + "purpose_points"
    + "has_mortgage_points" AS "score",
    100000 + (21 - "age_points") * 100 + 10 AS "age_key",
    100000 + (19 - "income_points") * 100 + 9 AS "income_key",
    100000 + (19 - "debt_ratio_points") * 100 + 8 AS "debt_ratio_key",
    100000 + (19 - "utilisation_points") * 100 + 7 AS "utilisation_key",
    100000 + (19 - "months_employed_points") * 100 + 6 AS "months_employed_key",
    100000 + (8 - "enquiries_points") * 100 + 5 AS "enquiries_key",
    100000 + (13 - "months_since_late_points") * 100 + 4 AS "months_since_late_key",
    100000 + (10 - "housing_points") * 100 + 3 AS "housing_key",
    100000 + (10 - "purpose_points") * 100 + 2 AS "purpose_key",
    100000 + (5 - "has_mortgage_points") * 100 + 1 AS "has_mortgage_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST(
      "age_key", "income_key", "debt_ratio_key", "utilisation_key", "months_employed_key",
      "enquiries_key", "months_since_late_key", "housing_key", "purpose_key",
      "has_mortgage_key"
    ) AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      "age_key" % "rank_1", "income_key" % "rank_1", "debt_ratio_key" % "rank_1",
      "utilisation_key" % "rank_1", "months_employed_key" % "rank_1",
      "enquiries_key" % "rank_1", "months_since_late_key" % "rank_1", "housing_key" % "rank_1",
      "purpose_key" % "rank_1", "has_mortgage_key" % "rank_1"
    ) AS "rank_2"
  FROM ranked_1
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      "age_key" % "rank_2", "income_key" % "rank_2", "debt_ratio_key" % "rank_2",
      "utilisation_key" % "rank_2", "months_employed_key" % "rank_2",
      "enquiries_key" % "rank_2", "months_since_late_key" % "rank_2", "housing_key" % "rank_2",
      "purpose_key" % "rank_2", "has_mortgage_key" % "rank_2"
    ) AS "rank_3"
  FROM ranked_2
),
ranked_4 AS (
  SELECT
    ranked_3.*,
    GREATEST(
      "age_key" % "rank_3", "income_key" % "rank_3", "debt_ratio_key" % "rank_3",
      "utilisation_key" % "rank_3", "months_employed_key" % "rank_3",
      "enquiries_key" % "rank_3", "months_since_late_key" % "rank_3", "housing_key" % "rank_3",
      "purpose_key" % "rank_3", "has_mortgage_key" % "rank_3"
    ) AS "rank_4"
  FROM ranked_3
)
SELECT
  "score", "flags",
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score" - 600 AS DOUBLE) / 20)) AS "probability",
  CASE
    WHEN "score" < 570 THEN 'decline'
    WHEN "score" < 590 THEN 'review'
    WHEN "score" >= 590 THEN 'approve'
  END AS "decision",
  CASE
    WHEN "rank_1" > 100100 THEN MAP {
      10: 'age',
      9: 'income',
      8: 'debt_ratio',
      7: 'utilisation',
      6: 'months_employed',
      5: 'enquiries',
      4: 'months_since_late',
      3: 'housing',
      2: 'purpose',
      1: 'has_mortgage'
    }["rank_1" % 100]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 100100 THEN MAP {
      10: 'age',
      9: 'income',
      8: 'debt_ratio',
      7: 'utilisation',
      6: 'months_employed',
      5: 'enquiries',
      4: 'months_since_late',
      3: 'housing',
      2: 'purpose',
      1: 'has_mortgage'
    }["rank_2" % 100]
  END AS "reason_2",
  CASE
    WHEN "rank_3" > 100100 THEN MAP {
      10: 'age',
      9: 'income',
      8: 'debt_ratio',
      7: 'utilisation',
      6: 'months_employed',
      5: 'enquiries',
      4: 'months_since_late',
      3: 'housing',
      2: 'purpose',
      1: 'has_mortgage'
    }["rank_3" % 100]
  END AS "reason_3",
  CASE
    WHEN "rank_4" > 100100 THEN MAP {
      10: 'age',
      9: 'income',
      8: 'debt_ratio',
      7: 'utilisation',
      6: 'months_employed',
      5: 'enquiries',
      4: 'months_since_late',
      3: 'housing',
      2: 'purpose',
      1: 'has_mortgage'
    }["rank_4" % 100]
  END AS "reason_4",
  "age_points", "age_bin", "age_woe", "age_flag", "income_points", "income_bin",
  "income_woe", "income_flag", "debt_ratio_points", "debt_ratio_bin", "debt_ratio_woe",
  "debt_ratio_flag", "utilisation_points", "utilisation_bin", "utilisation_woe",
  "utilisation_flag", "months_employed_points", "months_employed_bin",
  "months_employed_woe", "months_employed_flag", "enquiries_points", "enquiries_bin",
  "enquiries_woe", "enquiries_flag", "months_since_late_points", "months_since_late_bin",
  "months_since_late_woe", "months_since_late_flag", "housing_points", "housing_bin",
  "housing_woe", "housing_flag", "purpose_points", "purpose_bin", "purpose_woe",
  "purpose_flag", "has_mortgage_points", "has_mortgage_bin", "has_mortgage_woe",
  "has_mortgage_flag"
FROM ranked_4
