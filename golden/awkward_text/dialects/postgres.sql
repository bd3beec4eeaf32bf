-- it_s_u000a_card_scorecard, version 2 _beta_ __, for PostgreSQL.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  -- So does a number that is held as text, unless this file is compiled for a column of that type.
  SELECT
    CASE
      WHEN PG_TYPEOF("select") IN ('int2', 'int4', 'int8', 'float4', 'float8', 'numeric', 'bool', 'date', 'timestamp')
        AND "select" IS NOT NULL
        THEN CAST(CAST(('select is not text: ' || TRIM(CAST("select" AS TEXT))) AS BIGINT) AS TEXT)
      ELSE TRIM(CAST("select" AS TEXT))
    END COLLATE "C" AS "select",
    CAST(+ "年龄" AS FLOAT8) AS "年龄",
    CAST(+ "a-b" AS FLOAT8) AS "a-b",
    CAST(+ "a_b" AS FLOAT8) AS "a_b",
    CASE
      WHEN LOWER(TRIM(CAST("class" AS TEXT))) COLLATE "C" IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST("class" AS TEXT))) COLLATE "C" IN ('false', '0') THEN 0
      WHEN TRIM(CAST("class" AS TEXT)) COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?$'
        THEN CASE CAST(TRIM(CAST("class" AS TEXT)) AS FLOAT8)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE CAST(('class is not true or false: ' || TRIM(CAST("class" AS TEXT))) AS BIGINT)
        END
      WHEN PG_TYPEOF("class") IN ('int2', 'int4', 'int8', 'float4', 'float8', 'numeric')
        AND LOWER(TRIM(CAST("class" AS TEXT))) COLLATE "C" = 'nan' THEN NULL
      WHEN TRIM(CAST("class" AS TEXT)) <> ''
        THEN CAST(('class is not true or false: ' || TRIM(CAST("class" AS TEXT))) AS BIGINT)
    END AS "class",
    CASE
      WHEN PG_TYPEOF("it's ""50%"" /* x */ {{ y }}") IN ('int2', 'int4', 'int8', 'float4', 'float8', 'numeric', 'bool', 'date', 'timestamp')
        AND "it's ""50%"" /* x */ {{ y }}" IS NOT NULL
        THEN CAST(CAST((('it''s "50' || CHR(37) || '" /* x */ {{ y }} is not text: ') || TRIM(CAST("it's ""50%"" /* x */ {{ y }}" AS TEXT))) AS BIGINT) AS TEXT)
      ELSE TRIM(CAST("it's ""50%"" /* x */ {{ y }}" AS TEXT))
    END COLLATE "C" AS "feature_6_value"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE COALESCE("select", '')
      WHEN 'own' THEN 7  WHEN 'é' THEN 7  WHEN 'ß' THEN 7  WHEN '😀' THEN 7  WHEN 'a  b' THEN 7
      WHEN 'NA' THEN 7  WHEN 'True' THEN 7  WHEN ('back' || CHR(92) || 'slash') THEN 7
      WHEN ('50' || CHR(37)) THEN 7  WHEN ':name' THEN 7  WHEN '{{ x }}' THEN 7
      WHEN '*/' THEN 7  WHEN ('line' || CHR(10) || 'break') THEN 7  WHEN '<&>' THEN 7
      WHEN '`tick`' THEN 7  WHEN 'zero​width' THEN 7
      WHEN 'Own' THEN -4  WHEN 'e' THEN -4  WHEN 'ss' THEN -4  WHEN '😁' THEN -4
      WHEN '01' THEN -4  WHEN 'None' THEN -4  WHEN 'o''b' THEN -4
      WHEN ('end' || CHR(92)) THEN -4  WHEN (CHR(37) || 's') THEN -4  WHEN '${x}' THEN -4
      WHEN ('{' || CHR(37) || ' y ' || CHR(37) || '}') THEN -4  WHEN '-- c' THEN -4
      WHEN ('cr' || CHR(13) || 'x') THEN -4  WHEN '=1+1' THEN -4  WHEN '[x]' THEN -4
      WHEN 'nb ' THEN -4
      WHEN 'OWN' THEN -9  WHEN 'é' THEN -9  WHEN '自有' THEN -9  WHEN 'a b' THEN -9
      WHEN '1' THEN -9  WHEN 'null' THEN -9  WHEN 'say "hi"' THEN -9  WHEN 'a,b' THEN -9
      WHEN '?' THEN -9  WHEN '$$' THEN -9  WHEN '/* c */' THEN -9
      WHEN ('tab' || CHR(9) || 'here') THEN -9  WHEN (CHR(92) || 'u000a') THEN -9
      WHEN 'a|b' THEN -9  WHEN 'missing' THEN -9  WHEN '&amp;' THEN -9
      WHEN '' THEN -9  -- missing
      ELSE 0  -- unseen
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
    CASE COALESCE("feature_6_value", '')
      WHEN 'yes' THEN 4
      WHEN 'no' THEN -4
      WHEN '' THEN 0  -- missing
      ELSE 0  -- unseen
    END AS "feature_6_points",
    CASE COALESCE("select", '')
      WHEN 'own' THEN 7  WHEN 'é' THEN 7  WHEN 'ß' THEN 7  WHEN '😀' THEN 7  WHEN 'a  b' THEN 7
      WHEN 'NA' THEN 7  WHEN 'True' THEN 7  WHEN ('back' || CHR(92) || 'slash') THEN 7
      WHEN ('50' || CHR(37)) THEN 7  WHEN ':name' THEN 7  WHEN '{{ x }}' THEN 7
      WHEN '*/' THEN 7  WHEN ('line' || CHR(10) || 'break') THEN 7  WHEN '<&>' THEN 7
      WHEN '`tick`' THEN 7  WHEN 'zero​width' THEN 7  WHEN 'OWN' THEN 7  WHEN 'é' THEN 7
      WHEN '自有' THEN 7  WHEN 'a b' THEN 7  WHEN '1' THEN 7  WHEN 'null' THEN 7
      WHEN 'say "hi"' THEN 7  WHEN 'a,b' THEN 7  WHEN '?' THEN 7  WHEN '$$' THEN 7
      WHEN '/* c */' THEN 7  WHEN ('tab' || CHR(9) || 'here') THEN 7
      WHEN (CHR(92) || 'u000a') THEN 7  WHEN 'a|b' THEN 7  WHEN 'missing' THEN 7
      WHEN '&amp;' THEN 7
      WHEN 'Own' THEN 6  WHEN 'e' THEN 6  WHEN 'ss' THEN 6  WHEN '😁' THEN 6  WHEN '01' THEN 6
      WHEN 'None' THEN 6  WHEN 'o''b' THEN 6  WHEN ('end' || CHR(92)) THEN 6
      WHEN (CHR(37) || 's') THEN 6  WHEN '${x}' THEN 6
      WHEN ('{' || CHR(37) || ' y ' || CHR(37) || '}') THEN 6  WHEN '-- c' THEN 6
      WHEN ('cr' || CHR(13) || 'x') THEN 6  WHEN '=1+1' THEN 6  WHEN '[x]' THEN 6
      WHEN 'nb ' THEN 6
      WHEN '' THEN 7  -- missing
      ELSE 7  -- unseen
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
    CASE COALESCE("select", '')
      WHEN 'own' THEN 0  WHEN 'é' THEN 0  WHEN 'ß' THEN 0  WHEN '😀' THEN 0  WHEN 'a  b' THEN 0
      WHEN 'NA' THEN 0  WHEN 'True' THEN 0  WHEN ('back' || CHR(92) || 'slash') THEN 0
      WHEN ('50' || CHR(37)) THEN 0  WHEN ':name' THEN 0  WHEN '{{ x }}' THEN 0
      WHEN '*/' THEN 0  WHEN ('line' || CHR(10) || 'break') THEN 0  WHEN '<&>' THEN 0
      WHEN '`tick`' THEN 0  WHEN 'zero​width' THEN 0
      WHEN 'Own' THEN 1  WHEN 'e' THEN 1  WHEN 'ss' THEN 1  WHEN '😁' THEN 1  WHEN '01' THEN 1
      WHEN 'None' THEN 1  WHEN 'o''b' THEN 1  WHEN ('end' || CHR(92)) THEN 1
      WHEN (CHR(37) || 's') THEN 1  WHEN '${x}' THEN 1
      WHEN ('{' || CHR(37) || ' y ' || CHR(37) || '}') THEN 1  WHEN '-- c' THEN 1
      WHEN ('cr' || CHR(13) || 'x') THEN 1  WHEN '=1+1' THEN 1  WHEN '[x]' THEN 1
      WHEN 'nb ' THEN 1
      WHEN 'OWN' THEN 2  WHEN 'é' THEN 2  WHEN '自有' THEN 2  WHEN 'a b' THEN 2
      WHEN '1' THEN 2  WHEN 'null' THEN 2  WHEN 'say "hi"' THEN 2  WHEN 'a,b' THEN 2
      WHEN '?' THEN 2  WHEN '$$' THEN 2  WHEN '/* c */' THEN 2
      WHEN ('tab' || CHR(9) || 'here') THEN 2  WHEN (CHR(92) || 'u000a') THEN 2
      WHEN 'a|b' THEN 2  WHEN 'missing' THEN 2  WHEN '&amp;' THEN 2
      WHEN '' THEN 2  -- missing
      ELSE NULL  -- unseen
    END AS "select_bin",
    CAST(
      CASE COALESCE("select", '')
        WHEN 'own' THEN -0.25  WHEN 'é' THEN -0.25  WHEN 'ß' THEN -0.25  WHEN '😀' THEN -0.25
        WHEN 'a  b' THEN -0.25  WHEN 'NA' THEN -0.25  WHEN 'True' THEN -0.25
        WHEN ('back' || CHR(92) || 'slash') THEN -0.25  WHEN ('50' || CHR(37)) THEN -0.25
        WHEN ':name' THEN -0.25  WHEN '{{ x }}' THEN -0.25  WHEN '*/' THEN -0.25
        WHEN ('line' || CHR(10) || 'break') THEN -0.25  WHEN '<&>' THEN -0.25
        WHEN '`tick`' THEN -0.25  WHEN 'zero​width' THEN -0.25
        WHEN 'Own' THEN 0.125  WHEN 'e' THEN 0.125  WHEN 'ss' THEN 0.125  WHEN '😁' THEN 0.125
        WHEN '01' THEN 0.125  WHEN 'None' THEN 0.125  WHEN 'o''b' THEN 0.125
        WHEN ('end' || CHR(92)) THEN 0.125  WHEN (CHR(37) || 's') THEN 0.125
        WHEN '${x}' THEN 0.125  WHEN ('{' || CHR(37) || ' y ' || CHR(37) || '}') THEN 0.125
        WHEN '-- c' THEN 0.125  WHEN ('cr' || CHR(13) || 'x') THEN 0.125  WHEN '=1+1' THEN 0.125
        WHEN '[x]' THEN 0.125  WHEN 'nb ' THEN 0.125
        WHEN 'OWN' THEN 0.3  WHEN 'é' THEN 0.3  WHEN '自有' THEN 0.3  WHEN 'a b' THEN 0.3
        WHEN '1' THEN 0.3  WHEN 'null' THEN 0.3  WHEN 'say "hi"' THEN 0.3  WHEN 'a,b' THEN 0.3
        WHEN '?' THEN 0.3  WHEN '$$' THEN 0.3  WHEN '/* c */' THEN 0.3
        WHEN ('tab' || CHR(9) || 'here') THEN 0.3  WHEN (CHR(92) || 'u000a') THEN 0.3
        WHEN 'a|b' THEN 0.3  WHEN 'missing' THEN 0.3  WHEN '&amp;' THEN 0.3
        WHEN '' THEN 0.3  -- missing
        ELSE 0  -- unseen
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
        WHEN "年龄" < 30 THEN 0.2
        WHEN "年龄" <= CAST('Infinity' AS FLOAT8) THEN -0.2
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
        WHEN "a-b" < 1 THEN 0.1
        WHEN "a-b" <= CAST('Infinity' AS FLOAT8) THEN -0.1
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
        WHEN "a_b" < 1 THEN -0.1
        WHEN "a_b" <= CAST('Infinity' AS FLOAT8) THEN 0.1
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
        WHEN 1 THEN -0.05  -- true
        WHEN 0 THEN 0.05  -- false
        ELSE 0  -- missing
      END
     AS FLOAT8) AS "class_woe",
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
        WHEN 'yes' THEN -0.1
        WHEN 'no' THEN 0.1
        WHEN '' THEN 0  -- missing
        ELSE 0  -- unseen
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
