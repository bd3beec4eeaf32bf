-- it_s_u000a_card_scorecard, version 2 _beta_ __, for Oracle.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    TRIM(c0) COLLATE BINARY AS "SELECT",
    CAST(c1 AS BINARY_DOUBLE) AS "年龄",
    CAST(c2 AS BINARY_DOUBLE) AS "a-b",
    CAST(c3 AS BINARY_DOUBLE) AS a_b,
    CASE
      WHEN LOWER(TRIM(c4)) COLLATE BINARY IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(c4)) COLLATE BINARY IN ('false', '0') THEN 0
      WHEN REGEXP_LIKE(TRIM(c4), '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?$')
        THEN CASE CAST(TRIM(c4) AS BINARY_DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE CAST(('class is not true or false: ' || TRIM(c4)) AS NUMBER(19))
        END
      WHEN TRIM(c4) IS NOT NULL THEN CAST(('class is not true or false: ' || TRIM(c4)) AS NUMBER(19))
    END AS class,
    TRIM(c5) COLLATE BINARY AS feature_6_value
  FROM applicants
),
feature_points AS (
  SELECT
    CASE
      WHEN "SELECT" IN (
        'own', UNISTR('\00E9') /* é */, UNISTR('\00DF') /* ß */, UNISTR('\D83D\DE00'), 'a  b',
        'NA', 'True', 'back\slash', '50%', ':name', '{{ x }}', '*/',
        ('line' || CHR(10) || 'break'), ('<' || CHR(38) || '>'), '`tick`',
        UNISTR('zero\200Bwidth')
      ) THEN 7
      WHEN "SELECT" IN (
        'Own', 'e', 'ss', UNISTR('\D83D\DE01'), '01', 'None', 'o''b', 'end\', '%s', '${x}',
        '{% y %}', '-- c', ('cr' || CHR(13) || 'x'), '=1+1', '[x]', UNISTR('nb\00A0')
      ) THEN -4
      WHEN "SELECT" IN (
        'OWN', UNISTR('e\0301'), UNISTR('\81EA\6709') /* 自有 */, 'a b', '1', 'null', 'say "hi"',
        'a,b', '?', '$$', '/* c */', ('tab' || CHR(9) || 'here'), '\u000a', 'a|b', 'missing',
        (CHR(38) || 'amp;')
      ) THEN -9
      WHEN "SELECT" IS NOT NULL THEN 0  -- unseen
      ELSE -9  -- missing
    END AS select_points,
    CASE
      WHEN "年龄" < 30 THEN -5
      WHEN "年龄" <= BINARY_DOUBLE_INFINITY THEN 5
      ELSE 0  -- missing
    END AS "年龄_points",
    CASE
      WHEN "a-b" < 1 THEN -2
      WHEN "a-b" <= BINARY_DOUBLE_INFINITY THEN 2
      ELSE 0  -- missing
    END AS "a-b_points",
    CASE
      WHEN a_b < 1 THEN 3
      WHEN a_b <= BINARY_DOUBLE_INFINITY THEN -3
      ELSE 0  -- missing
    END AS a_b_points,
    CASE class
      WHEN 1 THEN 1  -- true
      WHEN 0 THEN -1  -- false
      ELSE 0  -- missing
    END AS class_points,
    CASE
      WHEN feature_6_value = 'yes' THEN 4
      WHEN feature_6_value = 'no' THEN -4
      ELSE 0  -- unseen or missing
    END AS feature_6_points,
    CASE
      WHEN "SELECT" IN (
        'own', UNISTR('\00E9') /* é */, UNISTR('\00DF') /* ß */, UNISTR('\D83D\DE00'), 'a  b',
        'NA', 'True', 'back\slash', '50%', ':name', '{{ x }}', '*/',
        ('line' || CHR(10) || 'break'), ('<' || CHR(38) || '>'), '`tick`',
        UNISTR('zero\200Bwidth'), 'OWN', UNISTR('e\0301'), UNISTR('\81EA\6709') /* 自有 */, 'a b',
        '1', 'null', 'say "hi"', 'a,b', '?', '$$', '/* c */', ('tab' || CHR(9) || 'here'),
        '\u000a', 'a|b', 'missing', (CHR(38) || 'amp;')
      ) THEN 7
      WHEN "SELECT" IN (
        'Own', 'e', 'ss', UNISTR('\D83D\DE01'), '01', 'None', 'o''b', 'end\', '%s', '${x}',
        '{% y %}', '-- c', ('cr' || CHR(13) || 'x'), '=1+1', '[x]', UNISTR('nb\00A0')
      ) THEN 6
      ELSE 7  -- unseen or missing
    END AS select_code
  FROM inputs
  WHERE ROWNUM > 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    500 /* base points */
    + select_points
    + "年龄_points"
    + "a-b_points"
    + a_b_points
    + class_points
    + feature_6_points AS score,
    10000 + (7 - select_points) * 10 + select_code AS select_key,
    10000 + (5 - "年龄_points") * 10 + 5 AS "年龄_key",
    10000 + (2 - "a-b_points") * 10 + 4 AS "a-b_key",
    10000 + (3 - a_b_points) * 10 + 3 AS a_b_key,
    10000 + (1 - class_points) * 10 + 2 AS class_key,
    10000 + (4 - feature_6_points) * 10 + 1 AS feature_6_key
  FROM feature_points
  WHERE ROWNUM > 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST(select_key, "年龄_key", "a-b_key", a_b_key, class_key, feature_6_key) AS rank_1
  FROM totals
  WHERE ROWNUM > 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      MOD(select_key, rank_1), MOD("年龄_key", rank_1), MOD("a-b_key", rank_1),
      MOD(a_b_key, rank_1), MOD(class_key, rank_1), MOD(feature_6_key, rank_1)
    ) AS rank_2
  FROM ranked_1
  WHERE ROWNUM > 0 /* or the optimiser works these columns out again at each use */
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      MOD(select_key, rank_2), MOD("年龄_key", rank_2), MOD("a-b_key", rank_2),
      MOD(a_b_key, rank_2), MOD(class_key, rank_2), MOD(feature_6_key, rank_2)
    ) AS rank_3
  FROM ranked_2
  WHERE ROWNUM > 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  score,
  CASE
    WHEN score < 500 THEN 'don''t'
    WHEN score >= 500 THEN '批准 ${ok}'
  END AS decision,
  CASE
    WHEN rank_1 > 10010 THEN CASE MOD(rank_1, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN 'it''s "low" \ ${x} */'
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN 'it''s "50%" /* x */ {{ y }}'
    END
  END AS reason_1,
  CASE
    WHEN rank_2 > 10010 THEN CASE MOD(rank_2, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN 'it''s "low" \ ${x} */'
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN 'it''s "50%" /* x */ {{ y }}'
    END
  END AS reason_2,
  CASE
    WHEN rank_3 > 10010 THEN CASE MOD(rank_3, 10)
      WHEN 7 THEN 'select'
      WHEN 6 THEN 'it''s "low" \ ${x} */'
      WHEN 5 THEN '年龄太小'
      WHEN 4 THEN 'a-b'
      WHEN 3 THEN 'a_b'
      WHEN 2 THEN 'class'
      WHEN 1 THEN 'it''s "50%" /* x */ {{ y }}'
    END
  END AS reason_3
FROM ranked_3
