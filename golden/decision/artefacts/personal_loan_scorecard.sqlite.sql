-- personal_loan_scorecard, version 2027.1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint eb972bd4e1f512ff5ca515fda1720ab8fa3b2e33048d6eddf48a9f73679a54b3
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  -- A date becomes the number YYYYMMDD, so that no engine's own idea of a month or a year counts.
  SELECT
    CASE
      WHEN + `amount` <= 9e999 OR `amount` IS NULL THEN CAST(`amount` AS REAL)
      WHEN TRIM(`amount`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`amount`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`amount`)) <= 16 AND TRIM(`amount`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`amount`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`amount`), INSTR(TRIM(`amount`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`amount`) AS REAL)
      )
      WHEN TRIM(`amount`) <> '' THEN JSON_EXTRACT('0', 'amount is not a number')
    END AS `amount`,
    CASE
      WHEN + `income` <= 9e999 OR `income` IS NULL THEN CAST(`income` AS REAL)
      WHEN TRIM(`income`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`income`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`income`)) <= 16 AND TRIM(`income`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`income`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`income`), INSTR(TRIM(`income`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`income`) AS REAL)
      )
      WHEN TRIM(`income`) NOT IN ('', 'NA') THEN JSON_EXTRACT('0', 'income is not a number')
    END AS `income_read`,
    CASE
      WHEN + `score` <= 9e999 OR `score` IS NULL THEN CAST(`score` AS REAL)
      WHEN TRIM(`score`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`score`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`score`)) <= 16 AND TRIM(`score`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`score`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`score`), INSTR(TRIM(`score`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`score`) AS REAL)
      )
      WHEN TRIM(`score`) <> '' THEN JSON_EXTRACT('0', 'bureau is not a number')
    END AS `bureau`,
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
      WHEN TRIM(`utilisation`) <> '' THEN JSON_EXTRACT('0', 'utilisation is not a number')
    END AS `utilisation`,
    CASE
      WHEN + `trades` <= 9e999 OR `trades` IS NULL THEN CAST(`trades` AS REAL)
      WHEN TRIM(`trades`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`trades`) <= CAST(9e999 AS REAL) THEN IIF(
        LENGTH(TRIM(`trades`)) <= 16 AND TRIM(`trades`) NOT GLOB '*[eE]*',
        CAST(REPLACE(TRIM(`trades`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`trades`), INSTR(TRIM(`trades`) || '.', '.') + 1)) AS REAL),
        CAST(TRIM(`trades`) AS REAL)
      )
      WHEN TRIM(`trades`) <> '' THEN JSON_EXTRACT('0', 'trades is not a number')
    END AS `trades`,
    CASE
      WHEN TYPEOF(`housing`) <> 'text' AND `housing` IS NOT NULL THEN JSON_EXTRACT('0', 'housing is not text')
      ELSE TRIM(`housing`)
    END AS `housing_read`,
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
          ELSE JSON_EXTRACT('0', 'bankrupt is not true or false')
        END
      WHEN TRIM(`bankrupt`) <> '' THEN JSON_EXTRACT('0', 'bankrupt is not true or false')
    END AS `bankrupt`,
    CASE
      WHEN DATE(SUBSTR(TRIM(`born`), 1, 10), '+0 days') = SUBSTR(TRIM(`born`), 1, 10)
        AND SUBSTR(TRIM(`born`), 1, 10) > '0001'
        THEN CAST(REPLACE(SUBSTR(TRIM(`born`), 1, 10), '-', '') AS BIGINT)
      WHEN TRIM(`born`) <> '' THEN JSON_EXTRACT('0', 'born is not a date')
    END AS `born`,
    CASE
      WHEN DATE(SUBSTR(TRIM(`applied`), 1, 10), '+0 days') = SUBSTR(TRIM(`applied`), 1, 10)
        AND SUBSTR(TRIM(`applied`), 1, 10) > '0001'
        THEN CAST(REPLACE(SUBSTR(TRIM(`applied`), 1, 10), '-', '') AS BIGINT)
      WHEN TRIM(`applied`) <> '' THEN JSON_EXTRACT('0', 'applied is not a date')
    END AS `applied`
  FROM `applicants`
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
present AS (
  -- For the card's expressions, whatever means missing becomes NULL.
  SELECT
    inputs.*,
    CASE
      WHEN `income_read` <> -999 THEN `income_read`
    END AS `income`,
    CASE
      WHEN `housing_read` NOT IN ('', 'NA') THEN `housing_read`
    END AS `housing`
  FROM inputs
),
derived_1 AS (
  SELECT
    present.*,
    -- age is YEARS(born, applied)
    CAST(CAST((`applied` - `born`) / 10000.0 AS INTEGER) - ((`applied` - `born`) / 10000.0 < CAST((`applied` - `born`) / 10000.0 AS INTEGER)) AS REAL) AS `age`,
    -- loan_to_income is amount / income
    NULLIF(NULLIF(`amount` / `income`, 9e999), -9e999) AS `loan_to_income`,
    -- The first segment that takes the row.
    CASE
      -- thin file (when trades IS NULL OR trades < 3)
      WHEN `trades` IS NULL OR `trades` < 3 THEN 0
      ELSE 1  -- thick file
    END AS `segment_position`
  FROM present
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
derived_2 AS (
  SELECT
    derived_1.*,
    -- stage is CASE WHEN age < 30 AND housing = 'rent' THEN 'young renter' ELSE 'other' END
    CASE
      WHEN `age` < 30 AND `housing` = 'rent' THEN 'young renter'
      ELSE 'other'
    END AS `stage`
  FROM derived_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
feature_points AS (
  SELECT
    `age`,
    `loan_to_income`,
    `stage`,
    `segment_position`,
    `bankrupt`,
    `amount`,
    CASE
      WHEN `segment_position` = 0 THEN CASE
        WHEN `loan_to_income` <= 0.3 THEN 12
        WHEN `loan_to_income` <= 9e999 THEN -9
        ELSE -15  -- missing
      END
    END AS `segment_0_loan_to_income_points`,
    CASE
      WHEN `segment_position` = 0 THEN CASE COALESCE(`stage`, '')
        WHEN 'young renter' THEN -8
        WHEN 'other' THEN 3
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
    END AS `segment_0_stage_points`,
    CASE
      WHEN `segment_position` = 1 THEN CASE
        WHEN `loan_to_income` < 0.5 THEN 6
        WHEN `loan_to_income` <= 9e999 THEN -11
        ELSE 0  -- missing
      END
    END AS `segment_1_loan_to_income_points`,
    CASE
      WHEN `segment_position` = 1 THEN CASE
        WHEN `bureau` < 300 THEN NULL  -- below range
        WHEN `bureau` < 650 THEN -20
        WHEN `bureau` <= 850 THEN 14
        WHEN `bureau` <= 9e999 THEN NULL  -- above range
        ELSE 0  -- missing
      END
    END AS `segment_1_bureau_points`,
    CASE
      WHEN `segment_position` = 1 THEN CASE
        WHEN `utilisation` < 0.137 THEN 7
        WHEN `utilisation` <= 9e999 THEN -5
        ELSE 0  -- missing
      END
    END AS `segment_1_utilisation_points`,
    CASE
      -- thin file
      WHEN `segment_position` = 0
        THEN CASE
          WHEN `loan_to_income` < 0 THEN 1  -- below range
          WHEN `loan_to_income` <= 5 THEN 0
          WHEN `loan_to_income` <= 9e999 THEN 1  -- above range
          ELSE 0  -- missing
        END
        + CASE
          WHEN `stage` IN ('young renter', 'other') THEN 0
          ELSE 1  -- unseen or missing
        END
      -- thick file
      WHEN `segment_position` = 1
        THEN CASE
          WHEN `loan_to_income` < 0 THEN 1  -- below range
          WHEN `loan_to_income` <= 5 THEN 0
          ELSE 1
        END
        + CASE
          WHEN `bureau` < 300 THEN 1  -- below range
          WHEN `bureau` <= 850 THEN 0
          ELSE 1
        END
        + CASE
          WHEN `utilisation` < 0 THEN 1  -- below range
          WHEN `utilisation` <= 1.5 THEN 0
          ELSE 1
        END
    END AS `flags`,
    CASE
      -- thin file
      WHEN `segment_position` = 0 THEN CASE
        WHEN `loan_to_income` <= 0.3 THEN 0
        WHEN `loan_to_income` <= 9e999 THEN 1
        ELSE 2  -- missing
      END
      -- thick file
      WHEN `segment_position` = 1 THEN CASE
        WHEN `loan_to_income` < 0.5 THEN 0
        WHEN `loan_to_income` <= 9e999 THEN 1
        ELSE NULL  -- missing
      END
    END AS `loan_to_income_bin`,
    CASE
      -- thin file
      WHEN `segment_position` = 0 THEN CAST(
        CASE
          WHEN `loan_to_income` <= 0.3 THEN -0.4
          WHEN `loan_to_income` <= 9e999 THEN 0.3
          ELSE 0.5  -- missing
        END
       AS REAL)
      -- thick file
      WHEN `segment_position` = 1 THEN CAST(
        CASE
          WHEN `loan_to_income` < 0.5 THEN -0.2
          WHEN `loan_to_income` <= 9e999 THEN 0.4
          ELSE 0  -- missing
        END
       AS REAL)
    END AS `loan_to_income_woe`,
    CASE
      -- thin file
      WHEN `segment_position` = 0 THEN CASE
        WHEN `loan_to_income` < 0 THEN 'below_range'  -- below range
        WHEN `loan_to_income` <= 5 THEN NULL
        WHEN `loan_to_income` <= 9e999 THEN 'above_range'  -- above range
        ELSE NULL  -- missing
      END
      -- thick file
      WHEN `segment_position` = 1 THEN CASE
        WHEN `loan_to_income` < 0 THEN 'below_range'  -- below range
        WHEN `loan_to_income` <= 5 THEN NULL
        WHEN `loan_to_income` <= 9e999 THEN 'above_range'  -- above range
        ELSE 'missing'  -- missing
      END
    END AS `loan_to_income_flag`,
    CASE
      -- thin file
      WHEN `segment_position` = 0 THEN CASE COALESCE(`stage`, '')
        WHEN 'young renter' THEN 0
        WHEN 'other' THEN 1
        WHEN '' THEN NULL  -- missing
        ELSE NULL  -- unseen
      END
    END AS `stage_bin`,
    CASE
      -- thin file
      WHEN `segment_position` = 0 THEN CAST(
        CASE COALESCE(`stage`, '')
          WHEN 'young renter' THEN 0.25
          WHEN 'other' THEN -0.1
          WHEN '' THEN 0  -- missing
          ELSE 0  -- unseen
        END
       AS REAL)
    END AS `stage_woe`,
    CASE
      -- thin file
      WHEN `segment_position` = 0 THEN CASE
        WHEN `stage` IN ('young renter', 'other') THEN NULL
        WHEN `stage` <> '' THEN 'unseen'  -- unseen
        ELSE 'missing'  -- missing
      END
    END AS `stage_flag`,
    CASE
      -- thick file
      WHEN `segment_position` = 1 THEN CASE
        WHEN `bureau` < 300 THEN NULL  -- below range
        WHEN `bureau` < 650 THEN 0
        WHEN `bureau` <= 850 THEN 1
        WHEN `bureau` <= 9e999 THEN NULL  -- above range
        ELSE NULL  -- missing
      END
    END AS `bureau_bin`,
    CASE
      -- thick file
      WHEN `segment_position` = 1 THEN CAST(
        CASE
          WHEN `bureau` < 300 THEN NULL  -- below range
          WHEN `bureau` < 650 THEN 0.7
          WHEN `bureau` <= 850 THEN -0.5
          WHEN `bureau` <= 9e999 THEN NULL  -- above range
          ELSE 0  -- missing
        END
       AS REAL)
    END AS `bureau_woe`,
    CASE
      -- thick file
      WHEN `segment_position` = 1 THEN CASE
        WHEN `bureau` < 300 THEN 'below_range'  -- below range
        WHEN `bureau` <= 850 THEN NULL
        WHEN `bureau` <= 9e999 THEN 'above_range'  -- above range
        ELSE 'missing'  -- missing
      END
    END AS `bureau_flag`,
    CASE
      -- thick file
      WHEN `segment_position` = 1 THEN CASE
        WHEN `utilisation` < 0.137 THEN 0
        WHEN `utilisation` <= 9e999 THEN 1
        ELSE NULL  -- missing
      END
    END AS `utilisation_bin`,
    CASE
      -- thick file
      WHEN `segment_position` = 1 THEN CAST(
        CASE
          WHEN `utilisation` < 0.137 THEN -0.25
          WHEN `utilisation` <= 9e999 THEN 0.15
          ELSE 0  -- missing
        END
       AS REAL)
    END AS `utilisation_woe`,
    CASE
      -- thick file
      WHEN `segment_position` = 1 THEN CASE
        WHEN `utilisation` < 0 THEN 'below_range'  -- below range
        WHEN `utilisation` <= 1.5 THEN NULL
        WHEN `utilisation` <= 9e999 THEN 'above_range'  -- above range
        ELSE 'missing'  -- missing
      END
    END AS `utilisation_flag`
  FROM derived_2
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `age`,
    `loan_to_income`,
    `stage`,
    `segment_position`,
    `bankrupt`,
    `amount`,
    `segment_0_loan_to_income_points`,
    `segment_0_stage_points`,
    `segment_1_loan_to_income_points`,
    `segment_1_bureau_points`,
    `segment_1_utilisation_points`,
    `flags`,
    `loan_to_income_bin`,
    `loan_to_income_woe`,
    `loan_to_income_flag`,
    `stage_bin`,
    `stage_woe`,
    `stage_flag`,
    `bureau_bin`,
    `bureau_woe`,
    `bureau_flag`,
    `utilisation_bin`,
    `utilisation_woe`,
    `utilisation_flag`,
    CASE
      -- thin file
      WHEN `segment_position` = 0
        THEN 585 /* base points */ + `segment_0_loan_to_income_points` + `segment_0_stage_points`
      -- thick file
      WHEN `segment_position` = 1
        THEN 605 /* base points */
        + `segment_1_loan_to_income_points`
        + `segment_1_bureau_points`
        + `segment_1_utilisation_points`
    END AS `score_`,
    10000 + (12 - COALESCE(`segment_0_loan_to_income_points`, 12)) * 10 + 5 AS `segment_0_loan_to_income_key`,
    10000 + (3 - COALESCE(`segment_0_stage_points`, 3)) * 10 + 4 AS `segment_0_stage_key`,
    10000 + (6 - COALESCE(`segment_1_loan_to_income_points`, 6)) * 10 + 3 AS `segment_1_loan_to_income_key`,
    10000 + (14 - COALESCE(`segment_1_bureau_points`, 14)) * 10 + 2 AS `segment_1_bureau_key`,
    10000 + (7 - COALESCE(`segment_1_utilisation_points`, 7)) * 10 + 1 AS `segment_1_utilisation_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ruled AS (
  SELECT
    totals.*,
    -- The first rule that fires.
    CASE
      -- under age (when age < 18, or that is unknown)
      WHEN COALESCE((`age` < 18), 1) = 1 THEN 0
      -- bankruptcy (when bankrupt)
      WHEN `bankrupt` = 1 THEN 1
      -- large loan (when amount > 50000 AND score >= 590)
      WHEN `amount` > 50000 AND CAST(`score_` AS REAL) >= 590 THEN 2
    END AS `rule_position`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    ruled.*,
    MAX(
      `segment_0_loan_to_income_key`, `segment_0_stage_key`, `segment_1_loan_to_income_key`,
      `segment_1_bureau_key`, `segment_1_utilisation_key`
    ) AS `rank_1`
  FROM ruled
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(
      `segment_0_loan_to_income_key` % `rank_1`, `segment_0_stage_key` % `rank_1`,
      `segment_1_loan_to_income_key` % `rank_1`, `segment_1_bureau_key` % `rank_1`,
      `segment_1_utilisation_key` % `rank_1`
    ) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score_` AS `score`,
  `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score_` - 600 AS REAL) / 20)) AS `probability`,
  CASE
    WHEN `rule_position` = 0 THEN 'decline'  -- under age
    WHEN `rule_position` = 1 THEN 'decline'  -- bankruptcy
    WHEN `rule_position` = 2 THEN 'review'  -- large loan
    ELSE CASE
      WHEN `score_` < 590 THEN 'decline'
      WHEN `score_` >= 590 THEN 'approve'
    END
  END AS `decision`,
  CASE
    WHEN `rule_position` = 0 THEN 'AGE'  -- under age
    WHEN `rule_position` = 1 THEN 'bankruptcy'
    WHEN `rule_position` = 2 THEN 'large loan'
    ELSE CASE
      WHEN `rank_1` > 10010 AND `score_` IS NOT NULL THEN CASE `rank_1` % 10
        WHEN 5 THEN 'LTI'
        WHEN 4 THEN 'stage'
        WHEN 3 THEN 'LTI'
        WHEN 2 THEN 'bureau'
        WHEN 1 THEN 'utilisation'
      END
    END
  END AS `reason_1`,
  CASE
    WHEN `rule_position` IS NOT NULL THEN CASE
      WHEN `rank_1` > 10010 AND `score_` IS NOT NULL THEN CASE `rank_1` % 10
        WHEN 5 THEN 'LTI'
        WHEN 4 THEN 'stage'
        WHEN 3 THEN 'LTI'
        WHEN 2 THEN 'bureau'
        WHEN 1 THEN 'utilisation'
      END
    END
    ELSE CASE
      WHEN `rank_2` > 10010 AND `score_` IS NOT NULL THEN CASE `rank_2` % 10
        WHEN 5 THEN 'LTI'
        WHEN 4 THEN 'stage'
        WHEN 3 THEN 'LTI'
        WHEN 2 THEN 'bureau'
        WHEN 1 THEN 'utilisation'
      END
    END
  END AS `reason_2`,
  CASE
    -- thin file
    WHEN `segment_position` = 0 THEN `segment_0_loan_to_income_points`
    -- thick file
    WHEN `segment_position` = 1 THEN `segment_1_loan_to_income_points`
  END AS `loan_to_income_points`,
  `loan_to_income_bin`,
  `loan_to_income_woe`,
  `loan_to_income_flag`,
  CASE
    -- thin file
    WHEN `segment_position` = 0 THEN `segment_0_stage_points`
  END AS `stage_points`,
  `stage_bin`,
  `stage_woe`,
  `stage_flag`,
  CASE
    -- thick file
    WHEN `segment_position` = 1 THEN `segment_1_bureau_points`
  END AS `bureau_points`,
  `bureau_bin`,
  `bureau_woe`,
  `bureau_flag`,
  CASE
    -- thick file
    WHEN `segment_position` = 1 THEN `segment_1_utilisation_points`
  END AS `utilisation_points`,
  `utilisation_bin`,
  `utilisation_woe`,
  `utilisation_flag`,
  CASE
    WHEN `segment_position` = 0 THEN 'thin file'
    WHEN `segment_position` = 1 THEN 'thick file'
  END AS `segment`,
  CASE
    WHEN `score_` < 580 THEN 'C'
    WHEN `score_` < 615 THEN 'B'
    WHEN `score_` >= 615 THEN 'A'
  END AS `rating`,
  CASE
    WHEN `score_` < 580 THEN 0.22
    WHEN `score_` < 615 THEN 0.1
    WHEN `score_` >= 615 THEN 0.04
  END AS `rating_pd`,
  CASE
    WHEN `rule_position` = 0 THEN 'under age'
    WHEN `rule_position` = 1 THEN 'bankruptcy'
    WHEN `rule_position` = 2 THEN 'large loan'
  END AS `rule`,
  CASE
    WHEN `rule_position` = 0 THEN 'We could not confirm that you are of age'  -- under age
    WHEN `rule_position` = 1 THEN 'bankruptcy'
    WHEN `rule_position` = 2 THEN 'large loan'
    ELSE CASE
      WHEN `rank_1` > 10010 AND `score_` IS NOT NULL THEN CASE `rank_1` % 10
        WHEN 5 THEN 'The loan is large for your income'
        WHEN 4 THEN 'stage'
        WHEN 3 THEN 'The loan is large for your income'
        WHEN 2 THEN 'bureau'
        WHEN 1 THEN 'utilisation'
      END
    END
  END AS `reason_text_1`,
  CASE
    WHEN `rule_position` IS NOT NULL THEN CASE
      WHEN `rank_1` > 10010 AND `score_` IS NOT NULL THEN CASE `rank_1` % 10
        WHEN 5 THEN 'The loan is large for your income'
        WHEN 4 THEN 'stage'
        WHEN 3 THEN 'The loan is large for your income'
        WHEN 2 THEN 'bureau'
        WHEN 1 THEN 'utilisation'
      END
    END
    ELSE CASE
      WHEN `rank_2` > 10010 AND `score_` IS NOT NULL THEN CASE `rank_2` % 10
        WHEN 5 THEN 'The loan is large for your income'
        WHEN 4 THEN 'stage'
        WHEN 3 THEN 'The loan is large for your income'
        WHEN 2 THEN 'bureau'
        WHEN 1 THEN 'utilisation'
      END
    END
  END AS `reason_text_2`,
  `age`,
  `loan_to_income`,
  `stage`
FROM ranked_2
