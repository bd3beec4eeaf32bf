-- it_s_u000a_card_scorecard, version 2 _beta_ __, for Hive.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN (`select` < 'a') IS NULL AND `select` IS NOT NULL THEN ASSERT_TRUE(`select` IS NULL)
      ELSE TRIM(CAST(`select` AS STRING))
    END AS `select`,
    CASE
      WHEN CAST(`年龄` AS INT) IS NOT NULL AND + `年龄` IS NOT NULL
        OR TRIM(CAST(`年龄` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(`年龄` AS DOUBLE)
      WHEN TRIM(CAST(`年龄` AS STRING)) <> '' THEN ASSERT_TRUE(`年龄` IS NULL)
    END AS `年龄`,
    CASE
      WHEN CAST(`a-b` AS INT) IS NOT NULL AND + `a-b` IS NOT NULL
        OR TRIM(CAST(`a-b` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(`a-b` AS DOUBLE)
      WHEN TRIM(CAST(`a-b` AS STRING)) <> '' THEN ASSERT_TRUE(`a-b` IS NULL)
    END AS `a-b`,
    CASE
      WHEN CAST(`a_b` AS INT) IS NOT NULL AND + `a_b` IS NOT NULL
        OR TRIM(CAST(`a_b` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(`a_b` AS DOUBLE)
      WHEN TRIM(CAST(`a_b` AS STRING)) <> '' THEN ASSERT_TRUE(`a_b` IS NULL)
    END AS `a_b`,
    CASE
      WHEN LOWER(TRIM(CAST(`class` AS STRING))) IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST(`class` AS STRING))) IN ('false', '0') THEN 0
      WHEN TRIM(CAST(`class` AS STRING)) RLIKE '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CASE CAST(TRIM(CAST(`class` AS STRING)) AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ASSERT_TRUE(`class` IS NULL)
        END
      WHEN CAST(`class` AS INT) IS NOT NULL AND LOWER(TRIM(CAST(`class` AS STRING))) = 'nan' THEN NULL
      WHEN TRIM(CAST(`class` AS STRING)) <> '' THEN ASSERT_TRUE(`class` IS NULL)
    END AS `class`,
    CASE
      WHEN (`it's "50%" /* x */ {{ y }}` < 'a') IS NULL AND `it's "50%" /* x */ {{ y }}` IS NOT NULL
        THEN ASSERT_TRUE(`it's "50%" /* x */ {{ y }}` IS NULL)
      ELSE TRIM(CAST(`it's "50%" /* x */ {{ y }}` AS STRING))
    END AS `feature_6_value`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `select` IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', CONCAT('back', CHR(92), 'slash'), '50%',
        ':name', CONCAT(CHR(123), CHR(123), ' x }}'), '*/', CONCAT('line', CHR(10), 'break'),
        '<&>', '`tick`', 'zero​width'
      ) THEN 7
      WHEN `select` IN (
        'Own', 'e', 'ss', '😁', '01', 'None', CONCAT('o', CHR(39), 'b'), CONCAT('end', CHR(92)),
        '%s', CONCAT('$', CHR(123), 'x}'), CONCAT(CHR(123), '% y %}'), '-- c',
        CONCAT('cr', CHR(13), 'x'), '=1+1', '[x]', 'nb '
      ) THEN -4
      WHEN `select` IN (
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        CONCAT('tab', CHR(9), 'here'), CONCAT(CHR(92), 'u000a'), 'a|b', 'missing',
        CONCAT('&amp', CHR(59))
      ) THEN -9
      WHEN `select` <> '' THEN 0  -- unseen
      ELSE -9  -- missing
    END AS `select_points`,
    CASE
      WHEN `年龄` < 30 THEN -5
      WHEN `年龄` <= CAST('Infinity' AS DOUBLE) THEN 5
      ELSE 0  -- missing
    END AS `年龄_points`,
    CASE
      WHEN `a-b` < 1 THEN -2
      WHEN `a-b` <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 0  -- missing
    END AS `a-b_points`,
    CASE
      WHEN `a_b` < 1 THEN 3
      WHEN `a_b` <= CAST('Infinity' AS DOUBLE) THEN -3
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
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', CONCAT('back', CHR(92), 'slash'), '50%',
        ':name', CONCAT(CHR(123), CHR(123), ' x }}'), '*/', CONCAT('line', CHR(10), 'break'),
        '<&>', '`tick`', 'zero​width', 'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b',
        '?', '$$', '/* c */', CONCAT('tab', CHR(9), 'here'), CONCAT(CHR(92), 'u000a'), 'a|b',
        'missing', CONCAT('&amp', CHR(59))
      ) THEN 7
      WHEN `select` IN (
        'Own', 'e', 'ss', '😁', '01', 'None', CONCAT('o', CHR(39), 'b'), CONCAT('end', CHR(92)),
        '%s', CONCAT('$', CHR(123), 'x}'), CONCAT(CHR(123), '% y %}'), '-- c',
        CONCAT('cr', CHR(13), 'x'), '=1+1', '[x]', 'nb '
      ) THEN 6
      ELSE 7  -- unseen or missing
    END AS `select_code`,
    CASE
      WHEN `select` IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', CONCAT('back', CHR(92), 'slash'), '50%',
        ':name', CONCAT(CHR(123), CHR(123), ' x }}'), '*/', CONCAT('line', CHR(10), 'break'),
        '<&>', '`tick`', 'zero​width', 'Own', 'e', 'ss', '😁', '01', 'None',
        CONCAT('o', CHR(39), 'b'), CONCAT('end', CHR(92)), '%s', CONCAT('$', CHR(123), 'x}'),
        CONCAT(CHR(123), '% y %}'), '-- c', CONCAT('cr', CHR(13), 'x'), '=1+1', '[x]', 'nb ',
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        CONCAT('tab', CHR(9), 'here'), CONCAT(CHR(92), 'u000a'), 'a|b', 'missing',
        CONCAT('&amp', CHR(59))
      ) THEN 0
      WHEN `select` <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN `年龄` < 18 THEN 1  -- below range
      WHEN `年龄` <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `a-b` <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `a_b` <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE `class`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END
    + CASE
      WHEN `feature_6_value` IN ('yes', 'no') THEN 0
      ELSE 1  -- unseen or missing
    END AS `flags`,
    CASE
      WHEN `select` IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', CONCAT('back', CHR(92), 'slash'), '50%',
        ':name', CONCAT(CHR(123), CHR(123), ' x }}'), '*/', CONCAT('line', CHR(10), 'break'),
        '<&>', '`tick`', 'zero​width'
      ) THEN 0
      WHEN `select` IN (
        'Own', 'e', 'ss', '😁', '01', 'None', CONCAT('o', CHR(39), 'b'), CONCAT('end', CHR(92)),
        '%s', CONCAT('$', CHR(123), 'x}'), CONCAT(CHR(123), '% y %}'), '-- c',
        CONCAT('cr', CHR(13), 'x'), '=1+1', '[x]', 'nb '
      ) THEN 1
      WHEN `select` IN (
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        CONCAT('tab', CHR(9), 'here'), CONCAT(CHR(92), 'u000a'), 'a|b', 'missing',
        CONCAT('&amp', CHR(59))
      ) THEN 2
      WHEN `select` <> '' THEN NULL  -- unseen
      ELSE 2  -- missing
    END AS `select_bin`,
    CAST(
      CASE
        WHEN `select` IN (
          'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', CONCAT('back', CHR(92), 'slash'), '50%',
          ':name', CONCAT(CHR(123), CHR(123), ' x }}'), '*/', CONCAT('line', CHR(10), 'break'),
          '<&>', '`tick`', 'zero​width'
        ) THEN CAST('-0.25' AS DOUBLE)
        WHEN `select` IN (
          'Own', 'e', 'ss', '😁', '01', 'None', CONCAT('o', CHR(39), 'b'), CONCAT('end', CHR(92)),
          '%s', CONCAT('$', CHR(123), 'x}'), CONCAT(CHR(123), '% y %}'), '-- c',
          CONCAT('cr', CHR(13), 'x'), '=1+1', '[x]', 'nb '
        ) THEN CAST('0.125' AS DOUBLE)
        WHEN `select` IN (
          'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
          CONCAT('tab', CHR(9), 'here'), CONCAT(CHR(92), 'u000a'), 'a|b', 'missing',
          CONCAT('&amp', CHR(59))
        ) THEN CAST('0.3' AS DOUBLE)
        WHEN `select` <> '' THEN 0  -- unseen
        ELSE CAST('0.3' AS DOUBLE)  -- missing
      END
     AS DOUBLE) AS `select_woe`,
    CASE
      WHEN `select` IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', CONCAT('back', CHR(92), 'slash'), '50%',
        ':name', CONCAT(CHR(123), CHR(123), ' x }}'), '*/', CONCAT('line', CHR(10), 'break'),
        '<&>', '`tick`', 'zero​width', 'Own', 'e', 'ss', '😁', '01', 'None',
        CONCAT('o', CHR(39), 'b'), CONCAT('end', CHR(92)), '%s', CONCAT('$', CHR(123), 'x}'),
        CONCAT(CHR(123), '% y %}'), '-- c', CONCAT('cr', CHR(13), 'x'), '=1+1', '[x]', 'nb ',
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        CONCAT('tab', CHR(9), 'here'), CONCAT(CHR(92), 'u000a'), 'a|b', 'missing',
        CONCAT('&amp', CHR(59))
      ) THEN NULL
      WHEN `select` <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `select_flag`,
    CASE
      WHEN `年龄` < 30 THEN 0
      WHEN `年龄` <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS `年龄_bin`,
    CAST(
      CASE
        WHEN `年龄` < 30 THEN CAST('0.2' AS DOUBLE)
        WHEN `年龄` <= CAST('Infinity' AS DOUBLE) THEN CAST('-0.2' AS DOUBLE)
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `年龄_woe`,
    CASE
      WHEN `年龄` < 18 THEN 'below_range'  -- below range
      WHEN `年龄` <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS `年龄_flag`,
    CASE
      WHEN `a-b` < 1 THEN 0
      WHEN `a-b` <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS `a-b_bin`,
    CAST(
      CASE
        WHEN `a-b` < 1 THEN CAST('0.1' AS DOUBLE)
        WHEN `a-b` <= CAST('Infinity' AS DOUBLE) THEN CAST('-0.1' AS DOUBLE)
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `a-b_woe`,
    CASE
      WHEN `a-b` <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS `a-b_flag`,
    CASE
      WHEN `a_b` < 1 THEN 0
      WHEN `a_b` <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS `a_b_bin`,
    CAST(
      CASE
        WHEN `a_b` < 1 THEN CAST('-0.1' AS DOUBLE)
        WHEN `a_b` <= CAST('Infinity' AS DOUBLE) THEN CAST('0.1' AS DOUBLE)
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `a_b_woe`,
    CASE
      WHEN `a_b` <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS `a_b_flag`,
    CASE `class`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `class_bin`,
    CAST(
      CASE `class`
        WHEN 1 THEN CAST('-0.05' AS DOUBLE)  -- true
        WHEN 0 THEN CAST('0.05' AS DOUBLE)  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `class_woe`,
    CASE `class`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `class_flag`,
    CASE
      WHEN `feature_6_value` = 'yes' THEN 0
      WHEN `feature_6_value` = 'no' THEN 1
      ELSE NULL  -- unseen or missing
    END AS `it's "50%" /* x */ {{ y }}_bin`,
    CAST(
      CASE
        WHEN `feature_6_value` = 'yes' THEN CAST('-0.1' AS DOUBLE)
        WHEN `feature_6_value` = 'no' THEN CAST('0.1' AS DOUBLE)
        ELSE 0  -- unseen or missing
      END
     AS DOUBLE) AS `it's "50%" /* x */ {{ y }}_woe`,
    CASE
      WHEN `feature_6_value` IN ('yes', 'no') THEN NULL
      WHEN `feature_6_value` <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `it's "50%" /* x */ {{ y }}_flag`
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `select_points`,
    `年龄_points`,
    `a-b_points`,
    `a_b_points`,
    `class_points`,
    `feature_6_points`,
    `flags`,
    `select_bin`,
    `select_woe`,
    `select_flag`,
    `年龄_bin`,
    `年龄_woe`,
    `年龄_flag`,
    `a-b_bin`,
    `a-b_woe`,
    `a-b_flag`,
    `a_b_bin`,
    `a_b_woe`,
    `a_b_flag`,
    `class_bin`,
    `class_woe`,
    `class_flag`,
    `it's "50%" /* x */ {{ y }}_bin`,
    `it's "50%" /* x */ {{ y }}_woe`,
    `it's "50%" /* x */ {{ y }}_flag`,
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
    SORT_ARRAY(ARRAY(`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`))[5] AS `rank_1`,
    SORT_ARRAY(ARRAY(`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`))[4] AS `rank_2`,
    SORT_ARRAY(ARRAY(`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`))[3] AS `rank_3`
  FROM totals
)
SELECT
  `score`,
  `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST(`score` - 600 AS DOUBLE) / 20)) AS `probability`,
  CASE
    WHEN `score` < 500 THEN CONCAT('don', CHR(39), 't')
    WHEN `score` >= 500 THEN CONCAT('批准 $', CHR(123), 'ok}')
  END AS `decision`,
  CASE
    WHEN `rank_1` > 10010 THEN CASE `rank_1` % 10
      WHEN 7 THEN 'select'
      WHEN 6 THEN CONCAT('it', CHR(39), 's "low" ', CHR(92), ' $', CHR(123), 'x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN CONCAT('it', CHR(39), 's "50%" /* x */ ', CHR(123), CHR(123), ' y }}')
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10010 THEN CASE `rank_2` % 10
      WHEN 7 THEN 'select'
      WHEN 6 THEN CONCAT('it', CHR(39), 's "low" ', CHR(92), ' $', CHR(123), 'x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN CONCAT('it', CHR(39), 's "50%" /* x */ ', CHR(123), CHR(123), ' y }}')
    END
  END AS `reason_2`,
  CASE
    WHEN `rank_3` > 10010 THEN CASE `rank_3` % 10
      WHEN 7 THEN 'select'
      WHEN 6 THEN CONCAT('it', CHR(39), 's "low" ', CHR(92), ' $', CHR(123), 'x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN CONCAT('it', CHR(39), 's "50%" /* x */ ', CHR(123), CHR(123), ' y }}')
    END
  END AS `reason_3`,
  `select_points`,
  `select_bin`,
  `select_woe`,
  `select_flag`,
  `年龄_points`,
  `年龄_bin`,
  `年龄_woe`,
  `年龄_flag`,
  `a-b_points`,
  `a-b_bin`,
  `a-b_woe`,
  `a-b_flag`,
  `a_b_points`,
  `a_b_bin`,
  `a_b_woe`,
  `a_b_flag`,
  `class_points`,
  `class_bin`,
  `class_woe`,
  `class_flag`,
  `feature_6_points` AS `it's "50%" /* x */ {{ y }}_points`,
  `it's "50%" /* x */ {{ y }}_bin`,
  `it's "50%" /* x */ {{ y }}_woe`,
  `it's "50%" /* x */ {{ y }}_flag`
FROM ranked
