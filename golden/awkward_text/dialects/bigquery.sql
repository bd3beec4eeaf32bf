-- it_s_u000a_card_scorecard, version 2 _beta_ __, for BigQuery.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  -- So does a number that is held as text, unless this file is compiled for a column of that type.
  SELECT
    COLLATE(
      CASE
        WHEN REGEXP_CONTAINS(FORMAT('%T', `c0`), '^[-0-9A-Za-z]') AND `c0` IS NOT NULL
          THEN ERROR('select is not text')
        ELSE TRIM(CAST(`c0` AS STRING), ' ')
      END,
      ''
    ) AS `select`,
    CAST(+ `c1` AS FLOAT64) AS `年龄`,
    CAST(+ `c2` AS FLOAT64) AS `a-b`,
    CAST(+ `c3` AS FLOAT64) AS `a_b`,
    CASE
      WHEN COLLATE(LOWER(TRIM(CAST(`c4` AS STRING), ' ')), '') IN ('true', '1') THEN 1
      WHEN COLLATE(LOWER(TRIM(CAST(`c4` AS STRING), ' ')), '') IN ('false', '0') THEN 0
      WHEN REGEXP_CONTAINS(TRIM(CAST(`c4` AS STRING), ' '), '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?$')
        THEN CASE CAST(TRIM(CAST(`c4` AS STRING), ' ') AS FLOAT64)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ERROR('class is not true or false')
        END
      WHEN REGEXP_CONTAINS(FORMAT('%T', `c4`), '^[-0-9A-Za-z]')
        AND COLLATE(LOWER(TRIM(CAST(`c4` AS STRING), ' ')), '') = 'nan' THEN NULL
      WHEN TRIM(CAST(`c4` AS STRING), ' ') <> '' THEN ERROR('class is not true or false')
    END AS `class`,
    COLLATE(
      CASE
        WHEN REGEXP_CONTAINS(FORMAT('%T', `c5`), '^[-0-9A-Za-z]') AND `c5` IS NOT NULL
          THEN ERROR(('it' || CHR(39) || 's "50%" /* x */ {{ y }} is not text'))
        ELSE TRIM(CAST(`c5` AS STRING), ' ')
      END,
      ''
    ) AS `feature_6_value`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `select` IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'), '50%',
        ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>', '`tick`', 'zero​width'
      ) THEN 7
      WHEN `select` IN (
        'Own', 'e', 'ss', '😁', '01', 'None', ('o' || CHR(39) || 'b'), ('end' || CHR(92)), '%s',
        '${x}', '{% y %}', '-- c', ('cr' || CHR(13) || 'x'), '=1+1', '[x]', 'nb '
      ) THEN -4
      WHEN `select` IN (
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        ('tab' || CHR(9) || 'here'), (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
      ) THEN -9
      WHEN `select` <> '' THEN 0  -- unseen
      ELSE -9  -- missing
    END AS `select_points`,
    CASE
      WHEN `年龄` < 30 THEN -5
      WHEN `年龄` <= CAST('inf' AS FLOAT64) THEN 5
      ELSE 0  -- missing
    END AS `年龄_points`,
    CASE
      WHEN `a-b` < 1 THEN -2
      WHEN `a-b` <= CAST('inf' AS FLOAT64) THEN 2
      ELSE 0  -- missing
    END AS `a-b_points`,
    CASE
      WHEN `a_b` < 1 THEN 3
      WHEN `a_b` <= CAST('inf' AS FLOAT64) THEN -3
      ELSE 0  -- missing
    END AS `a_b_points`,
    CASE `class`
      WHEN 1 THEN 1  -- true
      WHEN 0 THEN -1  -- false
      ELSE 0  -- missing
    END AS `class_points`,
    CASE
      WHEN `feature_6_value` = 'yes' THEN 4
      WHEN `feature_6_value` = 'no' THEN -4
      ELSE 0  -- unseen or missing
    END AS `feature_6_points`,
    CASE
      WHEN `select` IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'), '50%',
        ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>', '`tick`', 'zero​width',
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        ('tab' || CHR(9) || 'here'), (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
      ) THEN 7
      WHEN `select` IN (
        'Own', 'e', 'ss', '😁', '01', 'None', ('o' || CHR(39) || 'b'), ('end' || CHR(92)), '%s',
        '${x}', '{% y %}', '-- c', ('cr' || CHR(13) || 'x'), '=1+1', '[x]', 'nb '
      ) THEN 6
      ELSE 7  -- unseen or missing
    END AS `select_code`
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    500 /* base points */
    + `select_points`
    + `年龄_points`
    + `a-b_points`
    + `a_b_points`
    + `class_points`
    + `feature_6_points` AS `score`,
    10000 + (7 - `select_points`) * 10 + `select_code` AS `select_key`,
    10000 + (5 - `年龄_points`) * 10 + 5 AS `年龄_key`,
    10000 + (2 - `a-b_points`) * 10 + 4 AS `a-b_key`,
    10000 + (3 - `a_b_points`) * 10 + 3 AS `a_b_key`,
    10000 + (1 - `class_points`) * 10 + 2 AS `class_key`,
    10000 + (4 - `feature_6_points`) * 10 + 1 AS `feature_6_key`
  FROM feature_points
),
ranked AS (
  SELECT
    totals.*,
    ARRAY(
      SELECT
        k
      FROM UNNEST([`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`]) AS k
      ORDER BY
        k DESC
    )[ORDINAL(1)] AS `rank_1`,
    ARRAY(
      SELECT
        k
      FROM UNNEST([`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`]) AS k
      ORDER BY
        k DESC
    )[ORDINAL(2)] AS `rank_2`,
    ARRAY(
      SELECT
        k
      FROM UNNEST([`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`]) AS k
      ORDER BY
        k DESC
    )[ORDINAL(3)] AS `rank_3`
  FROM totals
)
SELECT
  `score`,
  CASE
    WHEN `score` < 500 THEN ('don' || CHR(39) || 't')
    WHEN `score` >= 500 THEN '批准 ${ok}'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 10010 THEN CASE MOD(`rank_1`, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN ('it' || CHR(39) || 's "low" ' || CHR(92) || ' ${x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN ('it' || CHR(39) || 's "50%" /* x */ {{ y }}')
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10010 THEN CASE MOD(`rank_2`, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN ('it' || CHR(39) || 's "low" ' || CHR(92) || ' ${x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN ('it' || CHR(39) || 's "50%" /* x */ {{ y }}')
    END
  END AS `reason_2`,
  CASE
    WHEN `rank_3` > 10010 THEN CASE MOD(`rank_3`, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN ('it' || CHR(39) || 's "low" ' || CHR(92) || ' ${x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN ('it' || CHR(39) || 's "50%" /* x */ {{ y }}')
    END
  END AS `reason_3`
FROM ranked
