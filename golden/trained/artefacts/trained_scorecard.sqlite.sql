-- trained_scorecard, version 1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 7ad94610f1255a37dd02184ba350fa3bf0db17c0937f8d9240bafacd3f19264d
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `age`,
    `income`,
    CASE
      WHEN + `debt_ratio` <= 9e999 OR `debt_ratio` IS NULL THEN CAST(`debt_ratio` AS REAL)
      WHEN TRIM(`debt_ratio`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`debt_ratio`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`debt_ratio`)) <= 16 AND TRIM(`debt_ratio`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`debt_ratio`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`debt_ratio`), INSTR(TRIM(`debt_ratio`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`debt_ratio`) AS REAL)
      )
      WHEN TRIM(`debt_ratio`) <> '' THEN JSON_EXTRACT('0', 'debt_ratio is not a number')
    END AS `debt_ratio`,
    `utilisation`,
    `months_employed`,
    `enquiries`,
    `months_since_late`,
    TRIM(`housing`) AS `housing`,
    TRIM(`purpose`) AS `purpose`,
    CASE
      WHEN LOWER(TRIM(`has_mortgage`)) IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(`has_mortgage`)) IN ('false', '0') THEN 0
      WHEN TRIM(`has_mortgage`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`has_mortgage`) <= CAST(9e999 AS REAL)
        THEN CASE IIF(
          LENGTH(TRIM(`has_mortgage`)) <= 16 AND TRIM(`has_mortgage`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`has_mortgage`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`has_mortgage`), INSTR(TRIM(`has_mortgage`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`has_mortgage`) AS REAL)
        )
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE JSON_EXTRACT('0', 'has_mortgage is not true or false')
        END
      WHEN TRIM(`has_mortgage`) <> '' THEN JSON_EXTRACT('0', 'has_mortgage is not true or false')
    END AS `has_mortgage`
  FROM `applicants`
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
feature_points AS (
  SELECT
    CASE
      WHEN `age` < CAST(27 AS REAL) THEN -8
      WHEN `age` < CAST(30 AS REAL) THEN -4
      WHEN `age` < CAST(36 AS REAL) THEN -3
      WHEN `age` < CAST(40 AS REAL) THEN -2
      WHEN `age` < CAST(50 AS REAL) THEN 2
      WHEN `age` < CAST(54 AS REAL) THEN 10
      WHEN `age` < CAST(62 AS REAL) THEN 11
      WHEN `age` <= CAST(9e999 AS REAL) THEN 21
      WHEN `age` IS NULL OR TRIM(`age`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'age is not a number')
    END AS `age_points`,
    CASE
      WHEN `income` < CAST(19000 AS REAL) THEN -11
      WHEN `income` < CAST(28000 AS REAL) THEN -5
      WHEN `income` < CAST(38000 AS REAL) THEN -1
      WHEN `income` < CAST(43000 AS REAL) THEN 3
      WHEN `income` < CAST(50000 AS REAL) THEN 3
      WHEN `income` < CAST(57000 AS REAL) THEN 8
      WHEN `income` < CAST(65000 AS REAL) THEN 9
      WHEN `income` <= CAST(9e999 AS REAL) THEN 19
      WHEN `income` IS NULL OR TRIM(`income`) = '' THEN -9  -- missing
      ELSE JSON_EXTRACT('0', 'income is not a number')
    END AS `income_points`,
    CASE
      WHEN `debt_ratio` < 0.125 THEN 19
      WHEN `debt_ratio` < 0.2165 THEN 10
      WHEN `debt_ratio` < 0.2435 THEN 3
      WHEN `debt_ratio` < 0.2935 THEN 1
      WHEN `debt_ratio` < 0.3245 THEN -3
      WHEN `debt_ratio` < 0.3885 THEN -5
      WHEN `debt_ratio` < (CAST(8439745701692310 AS REAL) / 18014398509481984) /* 0.4685 */ THEN -9
      WHEN `debt_ratio` <= 9e999 THEN -15
      ELSE 0  -- missing
    END AS `debt_ratio_points`,
    CASE
      WHEN `utilisation` < CAST(0.105 AS REAL) THEN 19
      WHEN `utilisation` < CAST(0.155 AS REAL) THEN 13
      WHEN `utilisation` < CAST(0.265 AS REAL) THEN 9
      WHEN `utilisation` < CAST(0.395 AS REAL) THEN 3
      WHEN `utilisation` < CAST(0.5 AS REAL) THEN 0
      WHEN `utilisation` < CAST(0.605 AS REAL) THEN -1
      WHEN `utilisation` < CAST(0.75 AS REAL) THEN -9
      WHEN `utilisation` <= CAST(9e999 AS REAL) THEN -14
      WHEN `utilisation` IS NULL OR TRIM(`utilisation`) = '' THEN -7  -- missing
      ELSE JSON_EXTRACT('0', 'utilisation is not a number')
    END AS `utilisation_points`,
    CASE
      WHEN `months_employed` < CAST(3 AS REAL) THEN -15
      WHEN `months_employed` < CAST(6 AS REAL) THEN -10
      WHEN `months_employed` < CAST(17 AS REAL) THEN -6
      WHEN `months_employed` < CAST(36 AS REAL) THEN 0
      WHEN `months_employed` < CAST(57 AS REAL) THEN 3
      WHEN `months_employed` < CAST(90 AS REAL) THEN 6
      WHEN `months_employed` < CAST(180 AS REAL) THEN 10
      WHEN `months_employed` <= CAST(9e999 AS REAL) THEN 19
      WHEN `months_employed` IS NULL OR TRIM(`months_employed`) = '' THEN 2  -- missing
      ELSE JSON_EXTRACT('0', 'months_employed is not a number')
    END AS `months_employed_points`,
    CASE
      WHEN `enquiries` < CAST(1 AS REAL) THEN 8
      WHEN `enquiries` < CAST(2 AS REAL) THEN 1
      WHEN `enquiries` < CAST(3 AS REAL) THEN -4
      WHEN `enquiries` <= CAST(9e999 AS REAL) THEN -13
      WHEN `enquiries` IS NULL OR TRIM(`enquiries`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'enquiries is not a number')
    END AS `enquiries_points`,
    CASE
      WHEN `months_since_late` = CAST(-9 AS REAL) THEN -10
      WHEN `months_since_late` = CAST(-7 AS REAL) THEN 13
      WHEN `months_since_late` < CAST(28 AS REAL) THEN -18
      WHEN `months_since_late` < CAST(45 AS REAL) THEN -13
      WHEN `months_since_late` < CAST(62 AS REAL) THEN -11
      WHEN `months_since_late` <= CAST(9e999 AS REAL) THEN -2
      WHEN `months_since_late` IS NULL OR TRIM(`months_since_late`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'months_since_late is not a number')
    END AS `months_since_late_points`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 10
      WHEN 'rent' THEN -5
      WHEN 'family' THEN -8  WHEN 'other' THEN -8
      WHEN '' THEN 10  -- missing
      ELSE 0  -- unseen
    END AS `housing_points`,
    CASE COALESCE(`purpose`, '')
      WHEN 'car' THEN 10
      WHEN 'home improvement' THEN 6
      WHEN 'education' THEN 2
      WHEN 'consolidation' THEN -3
      WHEN 'holiday' THEN -9
      WHEN 'business' THEN -14
      WHEN '' THEN 0  -- missing
      ELSE 0  -- unseen
    END AS `purpose_points`,
    CASE `has_mortgage`
      WHEN 1 THEN 5  -- true
      WHEN 0 THEN -2  -- false
      ELSE 0  -- missing
    END AS `has_mortgage_points`,
    CASE
      WHEN `age` < CAST(19 AS REAL) THEN 1  -- below range
      WHEN `age` <= CAST(80 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `income` < CAST(6300 AS REAL) THEN 1  -- below range
      WHEN `income` <= CAST(240600 AS REAL) THEN 0
      WHEN `income` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `debt_ratio` < 0 THEN 1  -- below range
      WHEN `debt_ratio` <= 0.715 THEN 0
      ELSE 1
    END
    + CASE
      WHEN `utilisation` < CAST(0.00999 AS REAL) THEN 1  -- below range
      WHEN `utilisation` <= CAST(0.9901 AS REAL) THEN 0
      WHEN `utilisation` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `months_employed` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `months_employed` <= CAST(807 AS REAL) THEN 0
      WHEN `months_employed` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `enquiries` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `enquiries` <= CAST(8 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `months_since_late` = CAST(-9 AS REAL) OR `months_since_late` = CAST(-7 AS REAL) THEN 0
      WHEN `months_since_late` < CAST(1 AS REAL) THEN 1  -- below range
      WHEN `months_since_late` <= CAST(72 AS REAL) THEN 0
      ELSE 1
    END
    + CASE
      WHEN `housing` IN ('own', 'rent', 'family', 'other') THEN 0
      WHEN `housing` <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN `purpose` IN ('car', 'home improvement', 'education', 'consolidation', 'holiday', 'business') THEN 0
      ELSE 1  -- unseen or missing
    END
    + CASE `has_mortgage`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS `flags`,
    CASE
      WHEN `age` < CAST(27 AS REAL) THEN 0
      WHEN `age` < CAST(30 AS REAL) THEN 1
      WHEN `age` < CAST(36 AS REAL) THEN 2
      WHEN `age` < CAST(40 AS REAL) THEN 3
      WHEN `age` < CAST(50 AS REAL) THEN 4
      WHEN `age` < CAST(54 AS REAL) THEN 5
      WHEN `age` < CAST(62 AS REAL) THEN 6
      WHEN `age` <= CAST(9e999 AS REAL) THEN 7
      WHEN `age` IS NULL OR TRIM(`age`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'age is not a number')
    END AS `age_bin`,
    CAST(
      CASE
        WHEN `age` < CAST(27 AS REAL) THEN 0.499559
        WHEN `age` < CAST(30 AS REAL) THEN 0.279114
        WHEN `age` < CAST(36 AS REAL) THEN 0.1708
        WHEN `age` < CAST(40 AS REAL) THEN 0.098529
        WHEN `age` < CAST(50 AS REAL) THEN -0.155495
        WHEN `age` < CAST(54 AS REAL) THEN -0.617779
        WHEN `age` < CAST(62 AS REAL) THEN -0.724862
        WHEN `age` <= CAST(9e999 AS REAL) THEN -1.374345
        WHEN `age` IS NULL OR TRIM(`age`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'age is not a number')
      END
     AS REAL) AS `age_woe`,
    CASE
      WHEN `age` < CAST(19 AS REAL) THEN 'below_range'  -- below range
      WHEN `age` <= CAST(80 AS REAL) THEN NULL
      WHEN `age` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `age_flag`,
    CASE
      WHEN `income` < CAST(19000 AS REAL) THEN 0
      WHEN `income` < CAST(28000 AS REAL) THEN 1
      WHEN `income` < CAST(38000 AS REAL) THEN 2
      WHEN `income` < CAST(43000 AS REAL) THEN 3
      WHEN `income` < CAST(50000 AS REAL) THEN 4
      WHEN `income` < CAST(57000 AS REAL) THEN 5
      WHEN `income` < CAST(65000 AS REAL) THEN 6
      WHEN `income` <= CAST(9e999 AS REAL) THEN 7
      WHEN `income` IS NULL OR TRIM(`income`) = '' THEN 8  -- missing
      ELSE JSON_EXTRACT('0', 'income is not a number')
    END AS `income_bin`,
    CAST(
      CASE
        WHEN `income` < CAST(19000 AS REAL) THEN 0.626897
        WHEN `income` < CAST(28000 AS REAL) THEN 0.301525
        WHEN `income` < CAST(38000 AS REAL) THEN 0.080414
        WHEN `income` < CAST(43000 AS REAL) THEN -0.157829
        WHEN `income` < CAST(50000 AS REAL) THEN -0.186588
        WHEN `income` < CAST(57000 AS REAL) THEN -0.485986
        WHEN `income` < CAST(65000 AS REAL) THEN -0.533206
        WHEN `income` <= CAST(9e999 AS REAL) THEN -1.081319
        WHEN `income` IS NULL OR TRIM(`income`) = '' THEN 0.524132  -- missing
        ELSE JSON_EXTRACT('0', 'income is not a number')
      END
     AS REAL) AS `income_woe`,
    CASE
      WHEN `income` < CAST(6300 AS REAL) THEN 'below_range'  -- below range
      WHEN `income` <= CAST(240600 AS REAL) THEN NULL
      WHEN `income` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `income_flag`,
    CASE
      WHEN `debt_ratio` < 0.125 THEN 0
      WHEN `debt_ratio` < 0.2165 THEN 1
      WHEN `debt_ratio` < 0.2435 THEN 2
      WHEN `debt_ratio` < 0.2935 THEN 3
      WHEN `debt_ratio` < 0.3245 THEN 4
      WHEN `debt_ratio` < 0.3885 THEN 5
      WHEN `debt_ratio` < (CAST(8439745701692310 AS REAL) / 18014398509481984) /* 0.4685 */ THEN 6
      WHEN `debt_ratio` <= 9e999 THEN 7
      ELSE NULL  -- missing
    END AS `debt_ratio_bin`,
    CAST(
      CASE
        WHEN `debt_ratio` < 0.125 THEN -0.972662
        WHEN `debt_ratio` < 0.2165 THEN -0.492721
        WHEN `debt_ratio` < 0.2435 THEN -0.167823
        WHEN `debt_ratio` < 0.2935 THEN -0.030476
        WHEN `debt_ratio` < 0.3245 THEN 0.137642
        WHEN `debt_ratio` < 0.3885 THEN 0.259874
        WHEN `debt_ratio` < (CAST(8439745701692310 AS REAL) / 18014398509481984) /* 0.4685 */ THEN 0.452262
        WHEN `debt_ratio` <= 9e999 THEN 0.79702
        ELSE 0  -- missing
      END
     AS REAL) AS `debt_ratio_woe`,
    CASE
      WHEN `debt_ratio` < 0 THEN 'below_range'  -- below range
      WHEN `debt_ratio` <= 0.715 THEN NULL
      WHEN `debt_ratio` <= 9e999 THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `debt_ratio_flag`,
    CASE
      WHEN `utilisation` < CAST(0.105 AS REAL) THEN 0
      WHEN `utilisation` < CAST(0.155 AS REAL) THEN 1
      WHEN `utilisation` < CAST(0.265 AS REAL) THEN 2
      WHEN `utilisation` < CAST(0.395 AS REAL) THEN 3
      WHEN `utilisation` < CAST(0.5 AS REAL) THEN 4
      WHEN `utilisation` < CAST(0.605 AS REAL) THEN 5
      WHEN `utilisation` < CAST(0.75 AS REAL) THEN 6
      WHEN `utilisation` <= CAST(9e999 AS REAL) THEN 7
      WHEN `utilisation` IS NULL OR TRIM(`utilisation`) = '' THEN 8  -- missing
      ELSE JSON_EXTRACT('0', 'utilisation is not a number')
    END AS `utilisation_bin`,
    CAST(
      CASE
        WHEN `utilisation` < CAST(0.105 AS REAL) THEN -1.139274
        WHEN `utilisation` < CAST(0.155 AS REAL) THEN -0.752453
        WHEN `utilisation` < CAST(0.265 AS REAL) THEN -0.52036
        WHEN `utilisation` < CAST(0.395 AS REAL) THEN -0.159825
        WHEN `utilisation` < CAST(0.5 AS REAL) THEN -0.019209
        WHEN `utilisation` < CAST(0.605 AS REAL) THEN 0.082508
        WHEN `utilisation` < CAST(0.75 AS REAL) THEN 0.507071
        WHEN `utilisation` <= CAST(9e999 AS REAL) THEN 0.810428
        WHEN `utilisation` IS NULL OR TRIM(`utilisation`) = '' THEN 0.433021  -- missing
        ELSE JSON_EXTRACT('0', 'utilisation is not a number')
      END
     AS REAL) AS `utilisation_woe`,
    CASE
      WHEN `utilisation` < CAST(0.00999 AS REAL) THEN 'below_range'  -- below range
      WHEN `utilisation` <= CAST(0.9901 AS REAL) THEN NULL
      WHEN `utilisation` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `utilisation_flag`,
    CASE
      WHEN `months_employed` < CAST(3 AS REAL) THEN 0
      WHEN `months_employed` < CAST(6 AS REAL) THEN 1
      WHEN `months_employed` < CAST(17 AS REAL) THEN 2
      WHEN `months_employed` < CAST(36 AS REAL) THEN 3
      WHEN `months_employed` < CAST(57 AS REAL) THEN 4
      WHEN `months_employed` < CAST(90 AS REAL) THEN 5
      WHEN `months_employed` < CAST(180 AS REAL) THEN 6
      WHEN `months_employed` <= CAST(9e999 AS REAL) THEN 7
      WHEN `months_employed` IS NULL OR TRIM(`months_employed`) = '' THEN 8  -- missing
      ELSE JSON_EXTRACT('0', 'months_employed is not a number')
    END AS `months_employed_bin`,
    CAST(
      CASE
        WHEN `months_employed` < CAST(3 AS REAL) THEN 0.69156
        WHEN `months_employed` < CAST(6 AS REAL) THEN 0.435879
        WHEN `months_employed` < CAST(17 AS REAL) THEN 0.287624
        WHEN `months_employed` < CAST(36 AS REAL) THEN -0.004112
        WHEN `months_employed` < CAST(57 AS REAL) THEN -0.14484
        WHEN `months_employed` < CAST(90 AS REAL) THEN -0.246842
        WHEN `months_employed` < CAST(180 AS REAL) THEN -0.444635
        WHEN `months_employed` <= CAST(9e999 AS REAL) THEN -0.843058
        WHEN `months_employed` IS NULL OR TRIM(`months_employed`) = '' THEN -0.07728  -- missing
        ELSE JSON_EXTRACT('0', 'months_employed is not a number')
      END
     AS REAL) AS `months_employed_woe`,
    CASE
      WHEN `months_employed` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `months_employed` <= CAST(807 AS REAL) THEN NULL
      WHEN `months_employed` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `months_employed_flag`,
    CASE
      WHEN `enquiries` < CAST(1 AS REAL) THEN 0
      WHEN `enquiries` < CAST(2 AS REAL) THEN 1
      WHEN `enquiries` < CAST(3 AS REAL) THEN 2
      WHEN `enquiries` <= CAST(9e999 AS REAL) THEN 3
      WHEN `enquiries` IS NULL OR TRIM(`enquiries`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'enquiries is not a number')
    END AS `enquiries_bin`,
    CAST(
      CASE
        WHEN `enquiries` < CAST(1 AS REAL) THEN -0.450975
        WHEN `enquiries` < CAST(2 AS REAL) THEN -0.080676
        WHEN `enquiries` < CAST(3 AS REAL) THEN 0.199923
        WHEN `enquiries` <= CAST(9e999 AS REAL) THEN 0.71223
        WHEN `enquiries` IS NULL OR TRIM(`enquiries`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'enquiries is not a number')
      END
     AS REAL) AS `enquiries_woe`,
    CASE
      WHEN `enquiries` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `enquiries` <= CAST(8 AS REAL) THEN NULL
      WHEN `enquiries` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `enquiries_flag`,
    CASE
      WHEN `months_since_late` = CAST(-9 AS REAL) THEN 4
      WHEN `months_since_late` = CAST(-7 AS REAL) THEN 5
      WHEN `months_since_late` < CAST(28 AS REAL) THEN 0
      WHEN `months_since_late` < CAST(45 AS REAL) THEN 1
      WHEN `months_since_late` < CAST(62 AS REAL) THEN 2
      WHEN `months_since_late` <= CAST(9e999 AS REAL) THEN 3
      WHEN `months_since_late` IS NULL OR TRIM(`months_since_late`) = '' THEN NULL  -- missing
      ELSE JSON_EXTRACT('0', 'months_since_late is not a number')
    END AS `months_since_late_bin`,
    CAST(
      CASE
        WHEN `months_since_late` = CAST(-9 AS REAL) THEN 0.433021
        WHEN `months_since_late` = CAST(-7 AS REAL) THEN -0.540236
        WHEN `months_since_late` < CAST(28 AS REAL) THEN 0.762216
        WHEN `months_since_late` < CAST(45 AS REAL) THEN 0.541542
        WHEN `months_since_late` < CAST(62 AS REAL) THEN 0.447602
        WHEN `months_since_late` <= CAST(9e999 AS REAL) THEN 0.104644
        WHEN `months_since_late` IS NULL OR TRIM(`months_since_late`) = '' THEN 0  -- missing
        ELSE JSON_EXTRACT('0', 'months_since_late is not a number')
      END
     AS REAL) AS `months_since_late_woe`,
    CASE
      WHEN `months_since_late` = CAST(-9 AS REAL) OR `months_since_late` = CAST(-7 AS REAL) THEN NULL
      WHEN `months_since_late` < CAST(1 AS REAL) THEN 'below_range'  -- below range
      WHEN `months_since_late` <= CAST(72 AS REAL) THEN NULL
      WHEN `months_since_late` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE 'missing'  -- missing
    END AS `months_since_late_flag`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 0
      WHEN 'rent' THEN 1
      WHEN 'family' THEN 2  WHEN 'other' THEN 2
      WHEN '' THEN 3  -- missing
      ELSE NULL  -- unseen
    END AS `housing_bin`,
    CAST(
      CASE COALESCE(`housing`, '')
        WHEN 'own' THEN -0.319085
        WHEN 'rent' THEN 0.147844
        WHEN 'family' THEN 0.233755  WHEN 'other' THEN 0.233755
        WHEN '' THEN -0.311494  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `housing_woe`,
    CASE
      WHEN `housing` IN ('own', 'rent', 'family', 'other') THEN NULL
      WHEN `housing` <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `housing_flag`,
    CASE COALESCE(`purpose`, '')
      WHEN 'car' THEN 0
      WHEN 'home improvement' THEN 1
      WHEN 'education' THEN 2
      WHEN 'consolidation' THEN 3
      WHEN 'holiday' THEN 4
      WHEN 'business' THEN 5
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS `purpose_bin`,
    CAST(
      CASE COALESCE(`purpose`, '')
        WHEN 'car' THEN -0.314066
        WHEN 'home improvement' THEN -0.200661
        WHEN 'education' THEN -0.068347
        WHEN 'consolidation' THEN 0.100193
        WHEN 'holiday' THEN 0.292154
        WHEN 'business' THEN 0.436506
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `purpose_woe`,
    CASE
      WHEN `purpose` IN ('car', 'home improvement', 'education', 'consolidation', 'holiday', 'business') THEN NULL
      WHEN `purpose` <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `purpose_flag`,
    CASE `has_mortgage`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `has_mortgage_bin`,
    CAST(
      CASE `has_mortgage`
        WHEN 1 THEN -0.269478  -- true
        WHEN 0 THEN 0.099044  -- false
        ELSE 0  -- missing
      END
     AS REAL) AS `has_mortgage_woe`,
    CASE `has_mortgage`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `has_mortgage_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 100000 + (the feature's baseline - its points) * 100 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `age_points`, `income_points`, `debt_ratio_points`, `utilisation_points`,
    `months_employed_points`, `enquiries_points`, `months_since_late_points`,
    `housing_points`, `purpose_points`, `has_mortgage_points`, `flags`, `age_bin`, `age_woe`,
    `age_flag`, `income_bin`, `income_woe`, `income_flag`, `debt_ratio_bin`, `debt_ratio_woe`,
    `debt_ratio_flag`, `utilisation_bin`, `utilisation_woe`, `utilisation_flag`,
    `months_employed_bin`, `months_employed_woe`, `months_employed_flag`, `enquiries_bin`,
    `enquiries_woe`, `enquiries_flag`, `months_since_late_bin`, `months_since_late_woe`,
    `months_since_late_flag`, `housing_bin`, `housing_woe`, `housing_flag`, `purpose_bin`,
    `purpose_woe`, `purpose_flag`, `has_mortgage_bin`, `has_mortgage_woe`,
    `has_mortgage_flag`,
    596 /* base points */
    + `age_points`
    + `income_points`
    + `debt_ratio_points`
    + `utilisation_points`
    + `months_employed_points`
    + `enquiries_points`
    + `months_since_late_points`
    + `housing_points`
    + `purpose_points`
    + `has_mortgage_points` AS `score`,
    100000 + (21 - `age_points`) * 100 + 10 AS `age_key`,
    100000 + (19 - `income_points`) * 100 + 9 AS `income_key`,
    100000 + (19 - `debt_ratio_points`) * 100 + 8 AS `debt_ratio_key`,
    100000 + (19 - `utilisation_points`) * 100 + 7 AS `utilisation_key`,
    100000 + (19 - `months_employed_points`) * 100 + 6 AS `months_employed_key`,
    100000 + (8 - `enquiries_points`) * 100 + 5 AS `enquiries_key`,
    100000 + (13 - `months_since_late_points`) * 100 + 4 AS `months_since_late_key`,
    100000 + (10 - `housing_points`) * 100 + 3 AS `housing_key`,
    100000 + (10 - `purpose_points`) * 100 + 2 AS `purpose_key`,
    100000 + (5 - `has_mortgage_points`) * 100 + 1 AS `has_mortgage_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(
      `age_key`, `income_key`, `debt_ratio_key`, `utilisation_key`, `months_employed_key`,
      `enquiries_key`, `months_since_late_key`, `housing_key`, `purpose_key`,
      `has_mortgage_key`
    ) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(
      `age_key` % `rank_1`, `income_key` % `rank_1`, `debt_ratio_key` % `rank_1`,
      `utilisation_key` % `rank_1`, `months_employed_key` % `rank_1`,
      `enquiries_key` % `rank_1`, `months_since_late_key` % `rank_1`, `housing_key` % `rank_1`,
      `purpose_key` % `rank_1`, `has_mortgage_key` % `rank_1`
    ) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    MAX(
      `age_key` % `rank_2`, `income_key` % `rank_2`, `debt_ratio_key` % `rank_2`,
      `utilisation_key` % `rank_2`, `months_employed_key` % `rank_2`,
      `enquiries_key` % `rank_2`, `months_since_late_key` % `rank_2`, `housing_key` % `rank_2`,
      `purpose_key` % `rank_2`, `has_mortgage_key` % `rank_2`
    ) AS `rank_3`
  FROM ranked_2
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_4 AS (
  SELECT
    ranked_3.*,
    MAX(
      `age_key` % `rank_3`, `income_key` % `rank_3`, `debt_ratio_key` % `rank_3`,
      `utilisation_key` % `rank_3`, `months_employed_key` % `rank_3`,
      `enquiries_key` % `rank_3`, `months_since_late_key` % `rank_3`, `housing_key` % `rank_3`,
      `purpose_key` % `rank_3`, `has_mortgage_key` % `rank_3`
    ) AS `rank_4`
  FROM ranked_3
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`, `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score` - 600 AS REAL) / 20)) AS `probability`,
  CASE
    WHEN `score` < 570 THEN 'decline'
    WHEN `score` < 590 THEN 'review'
    WHEN `score` >= 590 THEN 'approve'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 100100 THEN CASE `rank_1` % 100
      WHEN 10 THEN 'age'
      WHEN 9 THEN 'income'
      WHEN 8 THEN 'debt_ratio'
      WHEN 7 THEN 'utilisation'
      WHEN 6 THEN 'months_employed'
      WHEN 5 THEN 'enquiries'
      WHEN 4 THEN 'months_since_late'
      WHEN 3 THEN 'housing'
      WHEN 2 THEN 'purpose'
      WHEN 1 THEN 'has_mortgage'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 100100 THEN CASE `rank_2` % 100
      WHEN 10 THEN 'age'
      WHEN 9 THEN 'income'
      WHEN 8 THEN 'debt_ratio'
      WHEN 7 THEN 'utilisation'
      WHEN 6 THEN 'months_employed'
      WHEN 5 THEN 'enquiries'
      WHEN 4 THEN 'months_since_late'
      WHEN 3 THEN 'housing'
      WHEN 2 THEN 'purpose'
      WHEN 1 THEN 'has_mortgage'
    END
  END AS `reason_2`,
  CASE
    WHEN `rank_3` > 100100 THEN CASE `rank_3` % 100
      WHEN 10 THEN 'age'
      WHEN 9 THEN 'income'
      WHEN 8 THEN 'debt_ratio'
      WHEN 7 THEN 'utilisation'
      WHEN 6 THEN 'months_employed'
      WHEN 5 THEN 'enquiries'
      WHEN 4 THEN 'months_since_late'
      WHEN 3 THEN 'housing'
      WHEN 2 THEN 'purpose'
      WHEN 1 THEN 'has_mortgage'
    END
  END AS `reason_3`,
  CASE
    WHEN `rank_4` > 100100 THEN CASE `rank_4` % 100
      WHEN 10 THEN 'age'
      WHEN 9 THEN 'income'
      WHEN 8 THEN 'debt_ratio'
      WHEN 7 THEN 'utilisation'
      WHEN 6 THEN 'months_employed'
      WHEN 5 THEN 'enquiries'
      WHEN 4 THEN 'months_since_late'
      WHEN 3 THEN 'housing'
      WHEN 2 THEN 'purpose'
      WHEN 1 THEN 'has_mortgage'
    END
  END AS `reason_4`,
  `age_points`, `age_bin`, `age_woe`, `age_flag`, `income_points`, `income_bin`,
  `income_woe`, `income_flag`, `debt_ratio_points`, `debt_ratio_bin`, `debt_ratio_woe`,
  `debt_ratio_flag`, `utilisation_points`, `utilisation_bin`, `utilisation_woe`,
  `utilisation_flag`, `months_employed_points`, `months_employed_bin`,
  `months_employed_woe`, `months_employed_flag`, `enquiries_points`, `enquiries_bin`,
  `enquiries_woe`, `enquiries_flag`, `months_since_late_points`, `months_since_late_bin`,
  `months_since_late_woe`, `months_since_late_flag`, `housing_points`, `housing_bin`,
  `housing_woe`, `housing_flag`, `purpose_points`, `purpose_bin`, `purpose_woe`,
  `purpose_flag`, `has_mortgage_points`, `has_mortgage_bin`, `has_mortgage_woe`,
  `has_mortgage_flag`
FROM ranked_4
