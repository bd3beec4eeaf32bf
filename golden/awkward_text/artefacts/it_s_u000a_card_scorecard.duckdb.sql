-- it_s_u000a_card_scorecard, version 2 _beta_ __, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    IF("select" LIKE ' %' OR "select" LIKE '% ', TRIM("select", ' '), "select") COLLATE C AS "select",
    CASE
      WHEN TYPEOF("年龄") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("年龄" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("年龄" AS DOUBLE)
      WHEN TRIM(CAST("年龄" AS TEXT), ' ') <> '' THEN ERROR('年龄 is not a number')
    END AS "年龄",
    CASE
      WHEN TYPEOF("a-b") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("a-b" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("a-b" AS DOUBLE)
      WHEN TRIM(CAST("a-b" AS TEXT), ' ') <> '' THEN ERROR('a-b is not a number')
    END AS "a-b",
    CASE
      WHEN TYPEOF("a_b") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("a_b" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("a_b" AS DOUBLE)
      WHEN TRIM(CAST("a_b" AS TEXT), ' ') <> '' THEN ERROR('a_b is not a number')
    END AS "a_b",
    CASE
      WHEN LOWER(TRIM(CAST("class" AS TEXT), ' ')) COLLATE C IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST("class" AS TEXT), ' ')) COLLATE C IN ('false', '0') THEN 0
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("class" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CASE CAST(TRIM(CAST("class" AS TEXT), ' ') AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ERROR('class is not true or false')
        END
      WHEN TYPEOF("class") NOT IN ('VARCHAR', 'BOOLEAN')
        AND LOWER(TRIM(CAST("class" AS TEXT), ' ')) COLLATE C = 'nan' THEN NULL
      WHEN TRIM(CAST("class" AS TEXT), ' ') <> '' THEN ERROR('class is not true or false')
    END AS "class",
    IF(
      "it's ""50%"" /* x */ {{ y }}" LIKE ' %' OR "it's ""50%"" /* x */ {{ y }}" LIKE '% ',
      TRIM("it's ""50%"" /* x */ {{ y }}", ' '), "it's ""50%"" /* x */ {{ y }}"
    ) COLLATE C AS "feature_6_value"
  FROM "applicants"
),
feature_points AS (
  SELECT
    COALESCE(
      MAP {
        'own': 7, 'é': 7, 'ß': 7, '😀': 7, 'a  b': 7, 'NA': 7, 'True': 7, 'back\slash': 7,
        '50%': 7, ':name': 7, '{{ x }}': 7, '*/': 7, ('line' || CHR(10) || 'break'): 7, '<&>': 7,
        '`tick`': 7, 'zero​width': 7,
        'Own': -4, 'e': -4, 'ss': -4, '😁': -4, '01': -4, 'None': -4, 'o''b': -4, 'end\': -4,
        '%s': -4, '${x}': -4, '{% y %}': -4, '-- c': -4, ('cr' || CHR(13) || 'x'): -4, '=1+1': -4,
        '[x]': -4, 'nb ': -4,
        'OWN': -9, 'é': -9, '自有': -9, 'a b': -9, '1': -9, 'null': -9, 'say "hi"': -9, 'a,b': -9,
        '?': -9, '$$': -9, '/* c */': -9, ('tab' || CHR(9) || 'here'): -9, '\u000a': -9,
        'a|b': -9, 'missing': -9, '&amp;': -9
      }["select"],
      CASE
        WHEN "select" <> '' THEN 0  -- unseen
        ELSE -9  -- missing
      END
    ) AS "select_points",
    CASE
      WHEN "年龄" < 30 THEN -5
      WHEN "年龄" <= CAST('Infinity' AS DOUBLE) THEN 5
      ELSE 0  -- missing
    END AS "年龄_points",
    CASE
      WHEN "a-b" < 1 THEN -2
      WHEN "a-b" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 0  -- missing
    END AS "a-b_points",
    CASE
      WHEN "a_b" < 1 THEN 3
      WHEN "a_b" <= CAST('Infinity' AS DOUBLE) THEN -3
      ELSE 0  -- missing
    END AS "a_b_points",
    CASE "class"
      WHEN 1 THEN 1  -- true
      WHEN 0 THEN -1  -- false
      ELSE 0  -- missing
    END AS "class_points",
    CASE COALESCE("feature_6_value", '')
      WHEN 'yes' THEN 4
      WHEN 'no' THEN -4
      WHEN '' THEN 0  -- missing
      ELSE 0  -- unseen
    END AS "feature_6_points",
    COALESCE(
      MAP {
        'own': 7, 'é': 7, 'ß': 7, '😀': 7, 'a  b': 7, 'NA': 7, 'True': 7, 'back\slash': 7,
        '50%': 7, ':name': 7, '{{ x }}': 7, '*/': 7, ('line' || CHR(10) || 'break'): 7, '<&>': 7,
        '`tick`': 7, 'zero​width': 7, 'OWN': 7, 'é': 7, '自有': 7, 'a b': 7, '1': 7, 'null': 7,
        'say "hi"': 7, 'a,b': 7, '?': 7, '$$': 7, '/* c */': 7, ('tab' || CHR(9) || 'here'): 7,
        '\u000a': 7, 'a|b': 7, 'missing': 7, '&amp;': 7,
        'Own': 6, 'e': 6, 'ss': 6, '😁': 6, '01': 6, 'None': 6, 'o''b': 6, 'end\': 6, '%s': 6,
        '${x}': 6, '{% y %}': 6, '-- c': 6, ('cr' || CHR(13) || 'x'): 6, '=1+1': 6, '[x]': 6,
        'nb ': 6
      }["select"],
      CASE
        WHEN "select" <> '' THEN 7  -- unseen
        ELSE 7  -- missing
      END
    ) AS "select_code",
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', 'back\slash', '50%', ':name', '{{ x }}',
        '*/', ('line' || CHR(10) || 'break'), '<&>', '`tick`', 'zero​width', 'Own', 'e', 'ss',
        '😁', '01', 'None', 'o''b', 'end\', '%s', '${x}', '{% y %}', '-- c',
        ('cr' || CHR(13) || 'x'), '=1+1', '[x]', 'nb ', 'OWN', 'é', '自有', 'a b', '1', 'null',
        'say "hi"', 'a,b', '?', '$$', '/* c */', ('tab' || CHR(9) || 'here'), '\u000a', 'a|b',
        'missing', '&amp;'
      ) THEN 0
      WHEN "select" <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN "年龄" < 18 THEN 1  -- below range
      WHEN "年龄" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN "a-b" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN "a_b" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE "class"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END
    + CASE
      WHEN "feature_6_value" IN ('yes', 'no') THEN 0
      ELSE 1  -- unseen or missing
    END AS "flags",
    COALESCE(
      MAP {
        'own': 0, 'é': 0, 'ß': 0, '😀': 0, 'a  b': 0, 'NA': 0, 'True': 0, 'back\slash': 0,
        '50%': 0, ':name': 0, '{{ x }}': 0, '*/': 0, ('line' || CHR(10) || 'break'): 0, '<&>': 0,
        '`tick`': 0, 'zero​width': 0,
        'Own': 1, 'e': 1, 'ss': 1, '😁': 1, '01': 1, 'None': 1, 'o''b': 1, 'end\': 1, '%s': 1,
        '${x}': 1, '{% y %}': 1, '-- c': 1, ('cr' || CHR(13) || 'x'): 1, '=1+1': 1, '[x]': 1,
        'nb ': 1,
        'OWN': 2, 'é': 2, '自有': 2, 'a b': 2, '1': 2, 'null': 2, 'say "hi"': 2, 'a,b': 2, '?': 2,
        '$$': 2, '/* c */': 2, ('tab' || CHR(9) || 'here'): 2, '\u000a': 2, 'a|b': 2,
        'missing': 2, '&amp;': 2
      }["select"],
      CASE
        WHEN "select" <> '' THEN NULL  -- unseen
        ELSE 2  -- missing
      END
    ) AS "select_bin",
    CAST(
      COALESCE(
        MAP {
          'own': -0.25e0, 'é': -0.25e0, 'ß': -0.25e0, '😀': -0.25e0, 'a  b': -0.25e0, 'NA': -0.25e0,
          'True': -0.25e0, 'back\slash': -0.25e0, '50%': -0.25e0, ':name': -0.25e0,
          '{{ x }}': -0.25e0, '*/': -0.25e0, ('line' || CHR(10) || 'break'): -0.25e0,
          '<&>': -0.25e0, '`tick`': -0.25e0, 'zero​width': -0.25e0,
          'Own': 0.125e0, 'e': 0.125e0, 'ss': 0.125e0, '😁': 0.125e0, '01': 0.125e0,
          'None': 0.125e0, 'o''b': 0.125e0, 'end\': 0.125e0, '%s': 0.125e0, '${x}': 0.125e0,
          '{% y %}': 0.125e0, '-- c': 0.125e0, ('cr' || CHR(13) || 'x'): 0.125e0, '=1+1': 0.125e0,
          '[x]': 0.125e0, 'nb ': 0.125e0,
          'OWN': 0.3e0, 'é': 0.3e0, '自有': 0.3e0, 'a b': 0.3e0, '1': 0.3e0, 'null': 0.3e0,
          'say "hi"': 0.3e0, 'a,b': 0.3e0, '?': 0.3e0, '$$': 0.3e0, '/* c */': 0.3e0,
          ('tab' || CHR(9) || 'here'): 0.3e0, '\u000a': 0.3e0, 'a|b': 0.3e0, 'missing': 0.3e0,
          '&amp;': 0.3e0
        }["select"],
        CASE
          WHEN "select" <> '' THEN 0  -- unseen
          ELSE 0.3e0  -- missing
        END
      )
     AS DOUBLE) AS "select_woe",
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', 'back\slash', '50%', ':name', '{{ x }}',
        '*/', ('line' || CHR(10) || 'break'), '<&>', '`tick`', 'zero​width', 'Own', 'e', 'ss',
        '😁', '01', 'None', 'o''b', 'end\', '%s', '${x}', '{% y %}', '-- c',
        ('cr' || CHR(13) || 'x'), '=1+1', '[x]', 'nb ', 'OWN', 'é', '自有', 'a b', '1', 'null',
        'say "hi"', 'a,b', '?', '$$', '/* c */', ('tab' || CHR(9) || 'here'), '\u000a', 'a|b',
        'missing', '&amp;'
      ) THEN NULL
      WHEN "select" <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS "select_flag",
    CASE
      WHEN "年龄" < 30 THEN 0
      WHEN "年龄" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS "年龄_bin",
    CAST(
      CASE
        WHEN "年龄" < 30 THEN 0.2e0
        WHEN "年龄" <= CAST('Infinity' AS DOUBLE) THEN -0.2e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "年龄_woe",
    CASE
      WHEN "年龄" < 18 THEN 'below_range'  -- below range
      WHEN "年龄" <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS "年龄_flag",
    CASE
      WHEN "a-b" < 1 THEN 0
      WHEN "a-b" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS "a-b_bin",
    CAST(
      CASE
        WHEN "a-b" < 1 THEN 0.1e0
        WHEN "a-b" <= CAST('Infinity' AS DOUBLE) THEN -0.1e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "a-b_woe",
    CASE
      WHEN "a-b" <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS "a-b_flag",
    CASE
      WHEN "a_b" < 1 THEN 0
      WHEN "a_b" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE NULL  -- missing
    END AS "a_b_bin",
    CAST(
      CASE
        WHEN "a_b" < 1 THEN -0.1e0
        WHEN "a_b" <= CAST('Infinity' AS DOUBLE) THEN 0.1e0
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "a_b_woe",
    CASE
      WHEN "a_b" <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS "a_b_flag",
    CASE "class"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS "class_bin",
    CAST(
      CASE "class"
        WHEN 1 THEN -0.05e0  -- true
        WHEN 0 THEN 0.05e0  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "class_woe",
    CASE "class"
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS "class_flag",
    CASE COALESCE("feature_6_value", '')
      WHEN 'yes' THEN 0
      WHEN 'no' THEN 1
      WHEN '' THEN NULL  -- missing
      ELSE NULL  -- unseen
    END AS "it's ""50%"" /* x */ {{ y }}_bin",
    CAST(
      CASE COALESCE("feature_6_value", '')
        WHEN 'yes' THEN -0.1e0
        WHEN 'no' THEN 0.1e0
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "it's ""50%"" /* x */ {{ y }}_woe",
    CASE
      WHEN "feature_6_value" IN ('yes', 'no') THEN NULL
      WHEN "feature_6_value" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "it's ""50%"" /* x */ {{ y }}_flag"
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "select_points",
    "年龄_points",
    "a-b_points",
    "a_b_points",
    "class_points",
    "feature_6_points",
    "flags",
    "select_bin",
    "select_woe",
    "select_flag",
    "年龄_bin",
    "年龄_woe",
    "年龄_flag",
    "a-b_bin",
    "a-b_woe",
    "a-b_flag",
    "a_b_bin",
    "a_b_woe",
    "a_b_flag",
    "class_bin",
    "class_woe",
    "class_flag",
    "it's ""50%"" /* x */ {{ y }}_bin",
    "it's ""50%"" /* x */ {{ y }}_woe",
    "it's ""50%"" /* x */ {{ y }}_flag",
    500 /* base points */
    + "select_points"
    + "年龄_points"
    + "a-b_points"
    + "a_b_points"
    + "class_points"
    + "feature_6_points" AS "score",
    10000 + (7 - "select_points") * 10 + "select_code" AS "select_key",
    10000 + (5 - "年龄_points") * 10 + 5 AS "年龄_key",
    10000 + (2 - "a-b_points") * 10 + 4 AS "a-b_key",
    10000 + (3 - "a_b_points") * 10 + 3 AS "a_b_key",
    10000 + (1 - "class_points") * 10 + 2 AS "class_key",
    10000 + (4 - "feature_6_points") * 10 + 1 AS "feature_6_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST("select_key", "年龄_key", "a-b_key", "a_b_key", "class_key", "feature_6_key") AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      "select_key" % "rank_1", "年龄_key" % "rank_1", "a-b_key" % "rank_1",
      "a_b_key" % "rank_1", "class_key" % "rank_1", "feature_6_key" % "rank_1"
    ) AS "rank_2"
  FROM ranked_1
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      "select_key" % "rank_2", "年龄_key" % "rank_2", "a-b_key" % "rank_2",
      "a_b_key" % "rank_2", "class_key" % "rank_2", "feature_6_key" % "rank_2"
    ) AS "rank_3"
  FROM ranked_2
)
SELECT
  "score",
  "flags",
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score" - 600 AS DOUBLE) / 20)) AS "probability",
  CASE
    WHEN "score" < 500 THEN 'don''t'
    WHEN "score" >= 500 THEN '批准 ${ok}'
  END AS "decision",
  CASE
    WHEN "rank_1" > 10010 THEN MAP {
      7: 'select',
      6: 'it''s "low" \ ${x} */',
      5: '年龄太小',
      4: 'a-b',
      3: 'a_b',
      2: 'class',
      1: 'it''s "50%" /* x */ {{ y }}'
    }["rank_1" % 10]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 10010 THEN MAP {
      7: 'select',
      6: 'it''s "low" \ ${x} */',
      5: '年龄太小',
      4: 'a-b',
      3: 'a_b',
      2: 'class',
      1: 'it''s "50%" /* x */ {{ y }}'
    }["rank_2" % 10]
  END AS "reason_2",
  CASE
    WHEN "rank_3" > 10010 THEN MAP {
      7: 'select',
      6: 'it''s "low" \ ${x} */',
      5: '年龄太小',
      4: 'a-b',
      3: 'a_b',
      2: 'class',
      1: 'it''s "50%" /* x */ {{ y }}'
    }["rank_3" % 10]
  END AS "reason_3",
  "select_points",
  "select_bin",
  "select_woe",
  "select_flag",
  "年龄_points",
  "年龄_bin",
  "年龄_woe",
  "年龄_flag",
  "a-b_points",
  "a-b_bin",
  "a-b_woe",
  "a-b_flag",
  "a_b_points",
  "a_b_bin",
  "a_b_woe",
  "a_b_flag",
  "class_points",
  "class_bin",
  "class_woe",
  "class_flag",
  "feature_6_points" AS "it's ""50%"" /* x */ {{ y }}_points",
  "it's ""50%"" /* x */ {{ y }}_bin",
  "it's ""50%"" /* x */ {{ y }}_woe",
  "it's ""50%"" /* x */ {{ y }}_flag"
FROM ranked_3
