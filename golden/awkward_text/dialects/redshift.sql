-- it_s_u000a_card_scorecard, version 2 _beta_ __, for Redshift.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    COLLATE(BTRIM(CAST("select" AS VARCHAR(65535)), ' '), 'case_sensitive') AS "select",
    CAST("年龄" AS FLOAT8) AS "年龄",
    CAST("a-b" AS FLOAT8) AS "a-b",
    CAST("a_b" AS FLOAT8) AS "a_b",
    CASE
      WHEN COLLATE(BTRIM("class" || '', ' '), 'case_sensitive') IN ('t', 'f') THEN CAST("class" AS INTEGER)
      WHEN COLLATE(LOWER(BTRIM("class" || '', ' ')), 'case_sensitive') IN ('true', '1') THEN 1
      WHEN COLLATE(LOWER(BTRIM("class" || '', ' ')), 'case_sensitive') IN ('false', '0') THEN 0
      WHEN BTRIM("class" || '', ' ') ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?$'
        THEN CASE CAST(BTRIM("class" || '', ' ') AS FLOAT8)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE CAST(('class is not true or false: ' || BTRIM(CAST("class" AS VARCHAR(65535)), ' ')) AS BIGINT)
        END
      WHEN BTRIM("class" || '', ' ') <> ''
        THEN CAST(('class is not true or false: ' || BTRIM(CAST("class" AS VARCHAR(65535)), ' ')) AS BIGINT)
    END AS "class",
    COLLATE(BTRIM(CAST("it's ""50%"" /* x */ {{ y }}" AS VARCHAR(65535)), ' '), 'case_sensitive') AS "feature_6_value"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'),
        ('50' || CHR(37)), ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>',
        '`tick`', 'zero​width'
      ) THEN 7
      WHEN "select" IN (
        'Own', 'e', 'ss', '😁', '01', 'None', 'o''b', ('end' || CHR(92)), (CHR(37) || 's'),
        '${x}', ('{' || CHR(37) || ' y ' || CHR(37) || '}'), '-- c', ('cr' || CHR(13) || 'x'),
        '=1+1', '[x]', 'nb '
      ) THEN -4
      WHEN "select" IN (
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        ('tab' || CHR(9) || 'here'), (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
      ) THEN -9
      WHEN "select" <> '' THEN 0  -- unseen
      ELSE -9  -- missing
    END AS "select_points",
    CASE
      WHEN "年龄" < 30 THEN -5
      WHEN "年龄" <= CAST('Infinity' AS FLOAT8) THEN 5
      ELSE 0  -- missing
    END AS "年龄_points",
    CASE
      WHEN "a-b" < 1 THEN -2
      WHEN "a-b" <= CAST('Infinity' AS FLOAT8) THEN 2
      ELSE 0  -- missing
    END AS "a-b_points",
    CASE
      WHEN "a_b" < 1 THEN 3
      WHEN "a_b" <= CAST('Infinity' AS FLOAT8) THEN -3
      ELSE 0  -- missing
    END AS "a_b_points",
    CASE "class"
      WHEN 1 THEN 1  -- true
      WHEN 0 THEN -1  -- false
      ELSE 0  -- missing
    END AS "class_points",
    CASE
      WHEN "feature_6_value" = 'yes' THEN 4
      WHEN "feature_6_value" = 'no' THEN -4
      ELSE 0  -- unseen or missing
    END AS "feature_6_points",
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'),
        ('50' || CHR(37)), ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>',
        '`tick`', 'zero​width', 'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?',
        '$$', '/* c */', ('tab' || CHR(9) || 'here'), (CHR(92) || 'u000a'), 'a|b', 'missing',
        '&amp;'
      ) THEN 7
      WHEN "select" IN (
        'Own', 'e', 'ss', '😁', '01', 'None', 'o''b', ('end' || CHR(92)), (CHR(37) || 's'),
        '${x}', ('{' || CHR(37) || ' y ' || CHR(37) || '}'), '-- c', ('cr' || CHR(13) || 'x'),
        '=1+1', '[x]', 'nb '
      ) THEN 6
      ELSE 7  -- unseen or missing
    END AS "select_code",
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'),
        ('50' || CHR(37)), ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>',
        '`tick`', 'zero​width', 'Own', 'e', 'ss', '😁', '01', 'None', 'o''b', ('end' || CHR(92)),
        (CHR(37) || 's'), '${x}', ('{' || CHR(37) || ' y ' || CHR(37) || '}'), '-- c',
        ('cr' || CHR(13) || 'x'), '=1+1', '[x]', 'nb ', 'OWN', 'é', '自有', 'a b', '1', 'null',
        'say "hi"', 'a,b', '?', '$$', '/* c */', ('tab' || CHR(9) || 'here'),
        (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
      ) THEN 0
      WHEN "select" <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN "年龄" < 18 THEN 1  -- below range
      WHEN "年龄" <= CAST('Infinity' AS FLOAT8) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN "a-b" <= CAST('Infinity' AS FLOAT8) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN "a_b" <= CAST('Infinity' AS FLOAT8) THEN 0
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
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'),
        ('50' || CHR(37)), ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>',
        '`tick`', 'zero​width'
      ) THEN 0
      WHEN "select" IN (
        'Own', 'e', 'ss', '😁', '01', 'None', 'o''b', ('end' || CHR(92)), (CHR(37) || 's'),
        '${x}', ('{' || CHR(37) || ' y ' || CHR(37) || '}'), '-- c', ('cr' || CHR(13) || 'x'),
        '=1+1', '[x]', 'nb '
      ) THEN 1
      WHEN "select" IN (
        'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
        ('tab' || CHR(9) || 'here'), (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
      ) THEN 2
      WHEN "select" <> '' THEN NULL  -- unseen
      ELSE 2  -- missing
    END AS "select_bin",
    CAST(
      CASE
        WHEN "select" IN (
          'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'),
          ('50' || CHR(37)), ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>',
          '`tick`', 'zero​width'
        ) THEN CAST('-0.25' AS FLOAT8)
        WHEN "select" IN (
          'Own', 'e', 'ss', '😁', '01', 'None', 'o''b', ('end' || CHR(92)), (CHR(37) || 's'),
          '${x}', ('{' || CHR(37) || ' y ' || CHR(37) || '}'), '-- c', ('cr' || CHR(13) || 'x'),
          '=1+1', '[x]', 'nb '
        ) THEN CAST('0.125' AS FLOAT8)
        WHEN "select" IN (
          'OWN', 'é', '自有', 'a b', '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */',
          ('tab' || CHR(9) || 'here'), (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
        ) THEN CAST('0.3' AS FLOAT8)
        WHEN "select" <> '' THEN 0  -- unseen
        ELSE CAST('0.3' AS FLOAT8)  -- missing
      END
     AS FLOAT8) AS "select_woe",
    CASE
      WHEN "select" IN (
        'own', 'é', 'ß', '😀', 'a  b', 'NA', 'True', ('back' || CHR(92) || 'slash'),
        ('50' || CHR(37)), ':name', '{{ x }}', '*/', ('line' || CHR(10) || 'break'), '<&>',
        '`tick`', 'zero​width', 'Own', 'e', 'ss', '😁', '01', 'None', 'o''b', ('end' || CHR(92)),
        (CHR(37) || 's'), '${x}', ('{' || CHR(37) || ' y ' || CHR(37) || '}'), '-- c',
        ('cr' || CHR(13) || 'x'), '=1+1', '[x]', 'nb ', 'OWN', 'é', '自有', 'a b', '1', 'null',
        'say "hi"', 'a,b', '?', '$$', '/* c */', ('tab' || CHR(9) || 'here'),
        (CHR(92) || 'u000a'), 'a|b', 'missing', '&amp;'
      ) THEN NULL
      WHEN "select" <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS "select_flag",
    CASE
      WHEN "年龄" < 30 THEN 0
      WHEN "年龄" <= CAST('Infinity' AS FLOAT8) THEN 1
      ELSE NULL  -- missing
    END AS "年龄_bin",
    CAST(
      CASE
        WHEN "年龄" < 30 THEN CAST('0.2' AS FLOAT8)
        WHEN "年龄" <= CAST('Infinity' AS FLOAT8) THEN CAST('-0.2' AS FLOAT8)
        ELSE 0  -- missing
      END
     AS FLOAT8) AS "年龄_woe",
    CASE
      WHEN "年龄" < 18 THEN 'below_range'  -- below range
      WHEN "年龄" <= CAST('Infinity' AS FLOAT8) THEN NULL
      ELSE 'missing'  -- missing
    END AS "年龄_flag",
    CASE
      WHEN "a-b" < 1 THEN 0
      WHEN "a-b" <= CAST('Infinity' AS FLOAT8) THEN 1
      ELSE NULL  -- missing
    END AS "a-b_bin",
    CAST(
      CASE
        WHEN "a-b" < 1 THEN CAST('0.1' AS FLOAT8)
        WHEN "a-b" <= CAST('Infinity' AS FLOAT8) THEN CAST('-0.1' AS FLOAT8)
        ELSE 0  -- missing
      END
     AS FLOAT8) AS "a-b_woe",
    CASE
      WHEN "a-b" <= CAST('Infinity' AS FLOAT8) THEN NULL
      ELSE 'missing'  -- missing
    END AS "a-b_flag",
    CASE
      WHEN "a_b" < 1 THEN 0
      WHEN "a_b" <= CAST('Infinity' AS FLOAT8) THEN 1
      ELSE NULL  -- missing
    END AS "a_b_bin",
    CAST(
      CASE
        WHEN "a_b" < 1 THEN CAST('-0.1' AS FLOAT8)
        WHEN "a_b" <= CAST('Infinity' AS FLOAT8) THEN CAST('0.1' AS FLOAT8)
        ELSE 0  -- missing
      END
     AS FLOAT8) AS "a_b_woe",
    CASE
      WHEN "a_b" <= CAST('Infinity' AS FLOAT8) THEN NULL
      ELSE 'missing'  -- missing
    END AS "a_b_flag",
    CASE "class"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS "class_bin",
    CAST(
      CASE "class"
        WHEN 1 THEN CAST('-0.05' AS FLOAT8)  -- true
        WHEN 0 THEN CAST('0.05' AS FLOAT8)  -- false
        ELSE 0  -- missing
      END
     AS FLOAT8) AS "class_woe",
    CASE "class"
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS "class_flag",
    CASE
      WHEN "feature_6_value" = 'yes' THEN 0
      WHEN "feature_6_value" = 'no' THEN 1
      ELSE NULL  -- unseen or missing
    END AS "it's ""50%"" /* x */ {{ y }}_bin",
    CAST(
      CASE
        WHEN "feature_6_value" = 'yes' THEN CAST('-0.1' AS FLOAT8)
        WHEN "feature_6_value" = 'no' THEN CAST('0.1' AS FLOAT8)
        ELSE 0  -- unseen or missing
      END
     AS FLOAT8) AS "it's ""50%"" /* x */ {{ y }}_woe",
    CASE
      WHEN "feature_6_value" IN ('yes', 'no') THEN NULL
      WHEN "feature_6_value" <> '' THEN 'unseen'  -- unseen
      ELSE 'missing'  -- missing
    END AS "it's ""50%"" /* x */ {{ y }}_flag"
  FROM inputs
  OFFSET 0 /* or the optimiser works these columns out again at each use */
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
  OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST("select_key", "年龄_key", "a-b_key", "a_b_key", "class_key", "feature_6_key") AS "rank_1"
  FROM totals
  OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      MOD("select_key", "rank_1"), MOD("年龄_key", "rank_1"), MOD("a-b_key", "rank_1"),
      MOD("a_b_key", "rank_1"), MOD("class_key", "rank_1"), MOD("feature_6_key", "rank_1")
    ) AS "rank_2"
  FROM ranked_1
  OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      MOD("select_key", "rank_2"), MOD("年龄_key", "rank_2"), MOD("a-b_key", "rank_2"),
      MOD("a_b_key", "rank_2"), MOD("class_key", "rank_2"), MOD("feature_6_key", "rank_2")
    ) AS "rank_3"
  FROM ranked_2
  OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  "score",
  "flags",
  1 / (1 + 10 * POWER(CAST(2 AS FLOAT8), CAST("score" - 600 AS FLOAT8) / 20)) AS "probability",
  CASE
    WHEN "score" < 500 THEN 'don''t'
    WHEN "score" >= 500 THEN '批准 ${ok}'
  END AS "decision",
  CASE
    WHEN "rank_1" > 10010 THEN CASE MOD("rank_1", 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN ('it''s "low" ' || CHR(92) || ' ${x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN ('it''s "50' || CHR(37) || '" /* x */ {{ y }}')
    END
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 10010 THEN CASE MOD("rank_2", 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN ('it''s "low" ' || CHR(92) || ' ${x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN ('it''s "50' || CHR(37) || '" /* x */ {{ y }}')
    END
  END AS "reason_2",
  CASE
    WHEN "rank_3" > 10010 THEN CASE MOD("rank_3", 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN ('it''s "low" ' || CHR(92) || ' ${x} */')
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN ('it''s "50' || CHR(37) || '" /* x */ {{ y }}')
    END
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
