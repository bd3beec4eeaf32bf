-- it_s_u000a_card_scorecard, version 2 _beta_ __, for MySQL or MariaDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CAST(
      CASE
        WHEN CHARSET(`select`) = 'binary' AND `select` IS NOT NULL
          THEN EXP(1000 + LENGTH(CONCAT('select is not text', `select`)))
        ELSE TRIM(CONVERT(`select` USING utf8mb4))
      END
     AS BINARY) AS `select`,
    CASE
      WHEN CHARSET(`年龄`) = 'binary' THEN CAST(`年龄` AS DOUBLE)
      WHEN TRIM(CONVERT(`年龄` USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(TRIM(CONVERT(`年龄` USING utf8mb4)) AS DOUBLE)
      WHEN LENGTH(TRIM(CONVERT(`年龄` USING utf8mb4))) > 0 THEN EXP(
        1000
        + LENGTH(CONCAT(_utf8mb4 X'E5B9B4E9BE84206973206E6F742061206E756D626572' /* 年龄 is not a number */, `年龄`))
      )
    END AS `年龄`,
    CASE
      WHEN CHARSET(`a-b`) = 'binary' THEN CAST(`a-b` AS DOUBLE)
      WHEN TRIM(CONVERT(`a-b` USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(TRIM(CONVERT(`a-b` USING utf8mb4)) AS DOUBLE)
      WHEN LENGTH(TRIM(CONVERT(`a-b` USING utf8mb4))) > 0
        THEN EXP(1000 + LENGTH(CONCAT('a-b is not a number', `a-b`)))
    END AS `a-b`,
    CASE
      WHEN CHARSET(`a_b`) = 'binary' THEN CAST(`a_b` AS DOUBLE)
      WHEN TRIM(CONVERT(`a_b` USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CAST(TRIM(CONVERT(`a_b` USING utf8mb4)) AS DOUBLE)
      WHEN LENGTH(TRIM(CONVERT(`a_b` USING utf8mb4))) > 0
        THEN EXP(1000 + LENGTH(CONCAT('a_b is not a number', `a_b`)))
    END AS `a_b`,
    CASE
      WHEN CAST(LOWER(TRIM(CONVERT(IF(CHARSET(`class`) = 'binary', `class` + 0, `class`) USING utf8mb4))) AS BINARY) IN ('true', '1') THEN 1
      WHEN CAST(LOWER(TRIM(CONVERT(IF(CHARSET(`class`) = 'binary', `class` + 0, `class`) USING utf8mb4))) AS BINARY) IN ('false', '0') THEN 0
      WHEN TRIM(CONVERT(IF(CHARSET(`class`) = 'binary', `class` + 0, `class`) USING utf8mb4)) REGEXP '(?s)^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?(?!.)'
        THEN CASE CAST(TRIM(CONVERT(IF(CHARSET(`class`) = 'binary', `class` + 0, `class`) USING utf8mb4)) AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE EXP(1000 + LENGTH(CONCAT('class is not true or false', `class`)))
        END
      WHEN LENGTH(TRIM(CONVERT(IF(CHARSET(`class`) = 'binary', `class` + 0, `class`) USING utf8mb4))) > 0
        THEN EXP(1000 + LENGTH(CONCAT('class is not true or false', `class`)))
    END AS `class`,
    CAST(
      CASE
        WHEN CHARSET(`it's "50%" /* x */ {{ y }}`) = 'binary' AND `it's "50%" /* x */ {{ y }}` IS NOT NULL
          THEN EXP(
            1000
            + LENGTH(
              CONCAT(
                _utf8mb4 X'69742773202235302522202F2A2078202A2F207B7B2079207D7D206973206E6F742074657874',
                `it's "50%" /* x */ {{ y }}`
              )
            )
          )
        ELSE TRIM(CONVERT(`it's "50%" /* x */ {{ y }}` USING utf8mb4))
      END
     AS BINARY) AS `feature_6_value`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `select` IN (
        'own', _utf8mb4 X'C3A9' /* é */, _utf8mb4 X'C39F' /* ß */, _utf8mb4 X'F09F9880', 'a  b',
        'NA', 'True', _utf8mb4 X'6261636B5C736C617368', _utf8mb4 X'353025', ':name', '{{ x }}',
        '*/', _utf8mb4 X'6C696E650A627265616B', '<&>', '`tick`',
        _utf8mb4 X'7A65726FE2808B7769647468'
      ) THEN 7
      WHEN `select` IN (
        'Own', 'e', 'ss', _utf8mb4 X'F09F9881', '01', 'None', 'o''b', _utf8mb4 X'656E645C',
        _utf8mb4 X'2573', '${x}', _utf8mb4 X'7B25207920257D', '-- c', _utf8mb4 X'63720D78',
        '=1+1', '[x]', _utf8mb4 X'6E62C2A0'
      ) THEN -4
      WHEN `select` IN (
        'OWN', _utf8mb4 X'65CC81', _utf8mb4 X'E887AAE69C89' /* 自有 */, 'a b', '1', 'null',
        'say "hi"', 'a,b', '?', '$$', '/* c */', _utf8mb4 X'7461620968657265',
        _utf8mb4 X'5C7530303061', 'a|b', 'missing', '&amp;'
      ) THEN -9
      WHEN LENGTH(`select`) > 0 THEN 0  -- unseen
      ELSE -9  -- missing
    END AS `select_points`,
    CASE
      WHEN `年龄` < 30 THEN -5
      WHEN `年龄` IS NOT NULL THEN 5
      ELSE 0  -- missing
    END AS `年龄_points`,
    CASE
      WHEN `a-b` < 1 THEN -2
      WHEN `a-b` IS NOT NULL THEN 2
      ELSE 0  -- missing
    END AS `a-b_points`,
    CASE
      WHEN `a_b` < 1 THEN 3
      WHEN `a_b` IS NOT NULL THEN -3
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
        'own', _utf8mb4 X'C3A9' /* é */, _utf8mb4 X'C39F' /* ß */, _utf8mb4 X'F09F9880', 'a  b',
        'NA', 'True', _utf8mb4 X'6261636B5C736C617368', _utf8mb4 X'353025', ':name', '{{ x }}',
        '*/', _utf8mb4 X'6C696E650A627265616B', '<&>', '`tick`',
        _utf8mb4 X'7A65726FE2808B7769647468', 'OWN', _utf8mb4 X'65CC81',
        _utf8mb4 X'E887AAE69C89' /* 自有 */, 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$',
        '/* c */', _utf8mb4 X'7461620968657265', _utf8mb4 X'5C7530303061', 'a|b', 'missing',
        '&amp;'
      ) THEN 7
      WHEN `select` IN (
        'Own', 'e', 'ss', _utf8mb4 X'F09F9881', '01', 'None', 'o''b', _utf8mb4 X'656E645C',
        _utf8mb4 X'2573', '${x}', _utf8mb4 X'7B25207920257D', '-- c', _utf8mb4 X'63720D78',
        '=1+1', '[x]', _utf8mb4 X'6E62C2A0'
      ) THEN 6
      ELSE 7  -- unseen or missing
    END AS `select_code`,
    CASE
      WHEN `select` IN (
        'own', _utf8mb4 X'C3A9' /* é */, _utf8mb4 X'C39F' /* ß */, _utf8mb4 X'F09F9880', 'a  b',
        'NA', 'True', _utf8mb4 X'6261636B5C736C617368', _utf8mb4 X'353025', ':name', '{{ x }}',
        '*/', _utf8mb4 X'6C696E650A627265616B', '<&>', '`tick`',
        _utf8mb4 X'7A65726FE2808B7769647468', 'Own', 'e', 'ss', _utf8mb4 X'F09F9881', '01',
        'None', 'o''b', _utf8mb4 X'656E645C', _utf8mb4 X'2573', '${x}',
        _utf8mb4 X'7B25207920257D', '-- c', _utf8mb4 X'63720D78', '=1+1', '[x]',
        _utf8mb4 X'6E62C2A0', 'OWN', _utf8mb4 X'65CC81', _utf8mb4 X'E887AAE69C89' /* 自有 */,
        'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */', _utf8mb4 X'7461620968657265',
        _utf8mb4 X'5C7530303061', 'a|b', 'missing', '&amp;'
      ) THEN 0
      WHEN LENGTH(`select`) > 0 THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN `年龄` < 18 THEN 1  -- below range
      WHEN `年龄` IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `a-b` IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `a_b` IS NOT NULL THEN 0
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
        'own', _utf8mb4 X'C3A9' /* é */, _utf8mb4 X'C39F' /* ß */, _utf8mb4 X'F09F9880', 'a  b',
        'NA', 'True', _utf8mb4 X'6261636B5C736C617368', _utf8mb4 X'353025', ':name', '{{ x }}',
        '*/', _utf8mb4 X'6C696E650A627265616B', '<&>', '`tick`',
        _utf8mb4 X'7A65726FE2808B7769647468'
      ) THEN 0
      WHEN `select` IN (
        'Own', 'e', 'ss', _utf8mb4 X'F09F9881', '01', 'None', 'o''b', _utf8mb4 X'656E645C',
        _utf8mb4 X'2573', '${x}', _utf8mb4 X'7B25207920257D', '-- c', _utf8mb4 X'63720D78',
        '=1+1', '[x]', _utf8mb4 X'6E62C2A0'
      ) THEN 1
      WHEN `select` IN (
        'OWN', _utf8mb4 X'65CC81', _utf8mb4 X'E887AAE69C89' /* 自有 */, 'a b', '1', 'null',
        'say "hi"', 'a,b', '?', '$$', '/* c */', _utf8mb4 X'7461620968657265',
        _utf8mb4 X'5C7530303061', 'a|b', 'missing', '&amp;'
      ) THEN 2
      WHEN LENGTH(`select`) > 0 THEN NULL  -- unseen
      ELSE 2  -- missing
    END AS `select_bin`,
    CAST(
      CASE
        WHEN `select` IN (
          'own', _utf8mb4 X'C3A9' /* é */, _utf8mb4 X'C39F' /* ß */, _utf8mb4 X'F09F9880', 'a  b',
          'NA', 'True', _utf8mb4 X'6261636B5C736C617368', _utf8mb4 X'353025', ':name', '{{ x }}',
          '*/', _utf8mb4 X'6C696E650A627265616B', '<&>', '`tick`',
          _utf8mb4 X'7A65726FE2808B7769647468'
        ) THEN -0.25e0
        WHEN `select` IN (
          'Own', 'e', 'ss', _utf8mb4 X'F09F9881', '01', 'None', 'o''b', _utf8mb4 X'656E645C',
          _utf8mb4 X'2573', '${x}', _utf8mb4 X'7B25207920257D', '-- c', _utf8mb4 X'63720D78',
          '=1+1', '[x]', _utf8mb4 X'6E62C2A0'
        ) THEN 0.125e0
        WHEN `select` IN (
          'OWN', _utf8mb4 X'65CC81', _utf8mb4 X'E887AAE69C89' /* 自有 */, 'a b', '1', 'null',
          'say "hi"', 'a,b', '?', '$$', '/* c */', _utf8mb4 X'7461620968657265',
          _utf8mb4 X'5C7530303061', 'a|b', 'missing', '&amp;'
        ) THEN 0.3e0
        WHEN LENGTH(`select`) > 0 THEN 0  -- unseen
        ELSE 0.3e0  -- missing
      END
     AS DOUBLE) AS `select_woe`,
    CASE
      WHEN `select` IN (
        'own', _utf8mb4 X'C3A9' /* é */, _utf8mb4 X'C39F' /* ß */, _utf8mb4 X'F09F9880', 'a  b',
        'NA', 'True', _utf8mb4 X'6261636B5C736C617368', _utf8mb4 X'353025', ':name', '{{ x }}',
        '*/', _utf8mb4 X'6C696E650A627265616B', '<&>', '`tick`',
        _utf8mb4 X'7A65726FE2808B7769647468', 'Own', 'e', 'ss', _utf8mb4 X'F09F9881', '01',
        'None', 'o''b', _utf8mb4 X'656E645C', _utf8mb4 X'2573', '${x}',
        _utf8mb4 X'7B25207920257D', '-- c', _utf8mb4 X'63720D78', '=1+1', '[x]',
        _utf8mb4 X'6E62C2A0', 'OWN', _utf8mb4 X'65CC81', _utf8mb4 X'E887AAE69C89' /* 自有 */,
        'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */', _utf8mb4 X'7461620968657265',
        _utf8mb4 X'5C7530303061', 'a|b', 'missing', '&amp;'
      ) THEN NULL
      WHEN LENGTH(`select`) > 0 THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `select_flag`,
    CASE
      WHEN `年龄` < 30 THEN 0
      WHEN `年龄` IS NOT NULL THEN 1
      ELSE NULL  -- missing
    END AS `年龄_bin`,
    CAST(
      CASE
        WHEN `年龄` < 30 THEN 0.2e0
        WHEN `年龄` IS NOT NULL THEN -0.2e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `年龄_woe`,
    CASE
      WHEN `年龄` < 18 THEN 'below_range'  -- below range
      WHEN `年龄` IS NOT NULL THEN NULL
      ELSE 'missing'  -- missing
    END AS `年龄_flag`,
    CASE
      WHEN `a-b` < 1 THEN 0
      WHEN `a-b` IS NOT NULL THEN 1
      ELSE NULL  -- missing
    END AS `a-b_bin`,
    CAST(
      CASE
        WHEN `a-b` < 1 THEN 0.1e0
        WHEN `a-b` IS NOT NULL THEN -0.1e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `a-b_woe`,
    CASE
      WHEN `a-b` IS NOT NULL THEN NULL
      ELSE 'missing'  -- missing
    END AS `a-b_flag`,
    CASE
      WHEN `a_b` < 1 THEN 0
      WHEN `a_b` IS NOT NULL THEN 1
      ELSE NULL  -- missing
    END AS `a_b_bin`,
    CAST(
      CASE
        WHEN `a_b` < 1 THEN -0.1e0
        WHEN `a_b` IS NOT NULL THEN 0.1e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS `a_b_woe`,
    CASE
      WHEN `a_b` IS NOT NULL THEN NULL
      ELSE 'missing'  -- missing
    END AS `a_b_flag`,
    CASE `class`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `class_bin`,
    CAST(
      CASE `class`
        WHEN 1 THEN -0.05e0  -- true
        WHEN 0 THEN 0.05e0  -- false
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
        WHEN `feature_6_value` = 'yes' THEN -0.1e0
        WHEN `feature_6_value` = 'no' THEN 0.1e0
        ELSE 0  -- unseen or missing
      END
     AS DOUBLE) AS `it's "50%" /* x */ {{ y }}_woe`,
    CASE
      WHEN `feature_6_value` IN ('yes', 'no') THEN NULL
      WHEN LENGTH(`feature_6_value`) > 0 THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS `it's "50%" /* x */ {{ y }}_flag`
  FROM inputs
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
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
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST(`select_key`, `年龄_key`, `a-b_key`, `a_b_key`, `class_key`, `feature_6_key`) AS `rank_1`
  FROM totals
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      MOD(`select_key`, `rank_1`), MOD(`年龄_key`, `rank_1`), MOD(`a-b_key`, `rank_1`),
      MOD(`a_b_key`, `rank_1`), MOD(`class_key`, `rank_1`), MOD(`feature_6_key`, `rank_1`)
    ) AS `rank_2`
  FROM ranked_1
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      MOD(`select_key`, `rank_2`), MOD(`年龄_key`, `rank_2`), MOD(`a-b_key`, `rank_2`),
      MOD(`a_b_key`, `rank_2`), MOD(`class_key`, `rank_2`), MOD(`feature_6_key`, `rank_2`)
    ) AS `rank_3`
  FROM ranked_2
  LIMIT 18446744073709551615 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`,
  `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST(`score` - 600 AS DOUBLE) / 20)) AS `probability`,
  CASE
    WHEN `score` < 500 THEN 'don''t'
    WHEN `score` >= 500 THEN _utf8mb4 X'E689B9E5878620247B6F6B7D'
  END AS `decision`,
  CASE
    WHEN `rank_1` > 10010 THEN CASE MOD(`rank_1`, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN _utf8mb4 X'6974277320226C6F7722205C20247B787D202A2F'
      WHEN 5 THEN _utf8mb4 X'E5B9B4E9BE84E5A4AAE5B08F' /* 年龄太小 */
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN _utf8mb4 X'69742773202235302522202F2A2078202A2F207B7B2079207D7D'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 10010 THEN CASE MOD(`rank_2`, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN _utf8mb4 X'6974277320226C6F7722205C20247B787D202A2F'
      WHEN 5 THEN _utf8mb4 X'E5B9B4E9BE84E5A4AAE5B08F' /* 年龄太小 */
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN _utf8mb4 X'69742773202235302522202F2A2078202A2F207B7B2079207D7D'
    END
  END AS `reason_2`,
  CASE
    WHEN `rank_3` > 10010 THEN CASE MOD(`rank_3`, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN _utf8mb4 X'6974277320226C6F7722205C20247B787D202A2F'
      WHEN 5 THEN _utf8mb4 X'E5B9B4E9BE84E5A4AAE5B08F' /* 年龄太小 */
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN _utf8mb4 X'69742773202235302522202F2A2078202A2F207B7B2079207D7D'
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
FROM ranked_3
