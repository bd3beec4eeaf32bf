-- it_s_u000a_card_scorecard, version 2 _beta_ __, for SQL Server.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4763c8d98bf9f9ec8b1d6c6792cf6a7bc469af37c4ec910dc94d3a77a7e19c42
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    LTRIM(RTRIM(CAST([select] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 AS [select],
    CASE
      WHEN CAST(SQL_VARIANT_PROPERTY([年龄], 'BaseType') AS SYSNAME) NOT LIKE '%char'
        OR LTRIM(RTRIM(CAST([年龄] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
          AND LTRIM(RTRIM(CAST([年龄] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CAST([年龄] AS FLOAT)
      WHEN LTRIM(RTRIM(CAST([年龄] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CAST(CONCAT(N'年龄 is not a number: ', LTRIM(RTRIM(CAST([年龄] AS NVARCHAR(4000))))) AS BIGINT) AS FLOAT)
    END AS [年龄],
    CASE
      WHEN CAST(SQL_VARIANT_PROPERTY([a-b], 'BaseType') AS SYSNAME) NOT LIKE '%char'
        OR LTRIM(RTRIM(CAST([a-b] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
          AND LTRIM(RTRIM(CAST([a-b] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CAST([a-b] AS FLOAT)
      WHEN LTRIM(RTRIM(CAST([a-b] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CAST(CONCAT(N'a-b is not a number: ', LTRIM(RTRIM(CAST([a-b] AS NVARCHAR(4000))))) AS BIGINT) AS FLOAT)
    END AS [a-b],
    CASE
      WHEN CAST(SQL_VARIANT_PROPERTY([a_b], 'BaseType') AS SYSNAME) NOT LIKE '%char'
        OR LTRIM(RTRIM(CAST([a_b] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
          AND LTRIM(RTRIM(CAST([a_b] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CAST([a_b] AS FLOAT)
      WHEN LTRIM(RTRIM(CAST([a_b] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CAST(CONCAT(N'a_b is not a number: ', LTRIM(RTRIM(CAST([a_b] AS NVARCHAR(4000))))) AS BIGINT) AS FLOAT)
    END AS [a_b],
    CASE
      WHEN LOWER(LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000))))) COLLATE Latin1_General_100_BIN2 IN (N'true', N'1') THEN 1
      WHEN LOWER(LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000))))) COLLATE Latin1_General_100_BIN2 IN (N'false', N'0') THEN 0
      WHEN LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
        AND LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CASE CAST(LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000)))) AS FLOAT)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE CAST(CONCAT(N'class is not true or false: ', LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000))))) AS BIGINT)
        END
      WHEN LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CONCAT(N'class is not true or false: ', LTRIM(RTRIM(CAST([class] AS NVARCHAR(4000))))) AS BIGINT)
    END AS [class],
    LTRIM(RTRIM(CAST([it's "50%" /* x */ {{ y }}] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 AS [feature_6_value]
  FROM [applicants]
),
feature_points AS (
  SELECT
    CASE
      WHEN [select] IN (
        N'own', N'é', N'ß', N'😀', N'a  b', N'NA', N'True', N'back\slash', N'50%', N':name',
        N'{{ x }}', N'*/', CONCAT(N'line', NCHAR(10), N'break'), N'<&>', N'`tick`', N'zero​width'
      ) THEN 7
      WHEN [select] IN (
        N'Own', N'e', N'ss', N'😁', N'01', N'None', N'o''b', N'end\', N'%s',
        CONCAT(NCHAR(36), N'{x}'), N'{% y %}', N'-- c', CONCAT(N'cr', NCHAR(13), N'x'), N'=1+1',
        N'[x]', N'nb '
      ) THEN -4
      WHEN [select] IN (
        N'OWN', N'é', N'自有', N'a b', N'1', N'null', N'say "hi"', N'a,b', N'?',
        CONCAT(NCHAR(36), NCHAR(36)), N'/* c */', CONCAT(N'tab', NCHAR(9), N'here'), N'\u000a',
        N'a|b', N'missing', N'&amp;'
      ) THEN -9
      WHEN [select] <> '' THEN 0  -- unseen
      ELSE -9  -- missing
    END AS [select_points],
    CASE
      WHEN [年龄] < 30 THEN -5
      WHEN [年龄] IS NOT NULL THEN 5
      ELSE 0  -- missing
    END AS [年龄_points],
    CASE
      WHEN [a-b] < 1 THEN -2
      WHEN [a-b] IS NOT NULL THEN 2
      ELSE 0  -- missing
    END AS [a-b_points],
    CASE
      WHEN [a_b] < 1 THEN 3
      WHEN [a_b] IS NOT NULL THEN -3
      ELSE 0  -- missing
    END AS [a_b_points],
    CASE [class]
      WHEN 1 THEN 1  -- true
      WHEN 0 THEN -1  -- false
      ELSE 0  -- missing
    END AS [class_points],
    CASE
      WHEN [feature_6_value] = N'yes' THEN 4
      WHEN [feature_6_value] = N'no' THEN -4
      ELSE 0  -- unseen or missing
    END AS [feature_6_points],
    CASE
      WHEN [select] IN (
        N'own', N'é', N'ß', N'😀', N'a  b', N'NA', N'True', N'back\slash', N'50%', N':name',
        N'{{ x }}', N'*/', CONCAT(N'line', NCHAR(10), N'break'), N'<&>', N'`tick`', N'zero​width',
        N'OWN', N'é', N'自有', N'a b', N'1', N'null', N'say "hi"', N'a,b', N'?',
        CONCAT(NCHAR(36), NCHAR(36)), N'/* c */', CONCAT(N'tab', NCHAR(9), N'here'), N'\u000a',
        N'a|b', N'missing', N'&amp;'
      ) THEN 7
      WHEN [select] IN (
        N'Own', N'e', N'ss', N'😁', N'01', N'None', N'o''b', N'end\', N'%s',
        CONCAT(NCHAR(36), N'{x}'), N'{% y %}', N'-- c', CONCAT(N'cr', NCHAR(13), N'x'), N'=1+1',
        N'[x]', N'nb '
      ) THEN 6
      ELSE 7  -- unseen or missing
    END AS [select_code],
    CASE
      WHEN [select] IN (
        N'own', N'é', N'ß', N'😀', N'a  b', N'NA', N'True', N'back\slash', N'50%', N':name',
        N'{{ x }}', N'*/', CONCAT(N'line', NCHAR(10), N'break'), N'<&>', N'`tick`', N'zero​width',
        N'Own', N'e', N'ss', N'😁', N'01', N'None', N'o''b', N'end\', N'%s',
        CONCAT(NCHAR(36), N'{x}'), N'{% y %}', N'-- c', CONCAT(N'cr', NCHAR(13), N'x'), N'=1+1',
        N'[x]', N'nb ', N'OWN', N'é', N'自有', N'a b', N'1', N'null', N'say "hi"', N'a,b', N'?',
        CONCAT(NCHAR(36), NCHAR(36)), N'/* c */', CONCAT(N'tab', NCHAR(9), N'here'), N'\u000a',
        N'a|b', N'missing', N'&amp;'
      ) THEN 0
      WHEN [select] <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE
      WHEN [年龄] < 18 THEN 1  -- below range
      WHEN [年龄] IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN [a-b] IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN [a_b] IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE [class]
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END
    + CASE
      WHEN [feature_6_value] IN (N'yes', N'no') THEN 0
      ELSE 1  -- unseen or missing
    END AS [flags],
    CASE
      WHEN [select] IN (
        N'own', N'é', N'ß', N'😀', N'a  b', N'NA', N'True', N'back\slash', N'50%', N':name',
        N'{{ x }}', N'*/', CONCAT(N'line', NCHAR(10), N'break'), N'<&>', N'`tick`', N'zero​width'
      ) THEN 0
      WHEN [select] IN (
        N'Own', N'e', N'ss', N'😁', N'01', N'None', N'o''b', N'end\', N'%s',
        CONCAT(NCHAR(36), N'{x}'), N'{% y %}', N'-- c', CONCAT(N'cr', NCHAR(13), N'x'), N'=1+1',
        N'[x]', N'nb '
      ) THEN 1
      WHEN [select] IN (
        N'OWN', N'é', N'自有', N'a b', N'1', N'null', N'say "hi"', N'a,b', N'?',
        CONCAT(NCHAR(36), NCHAR(36)), N'/* c */', CONCAT(N'tab', NCHAR(9), N'here'), N'\u000a',
        N'a|b', N'missing', N'&amp;'
      ) THEN 2
      WHEN [select] <> '' THEN NULL  -- unseen
      ELSE 2  -- missing
    END AS [select_bin],
    CAST(
      CASE
        WHEN [select] IN (
          N'own', N'é', N'ß', N'😀', N'a  b', N'NA', N'True', N'back\slash', N'50%', N':name',
          N'{{ x }}', N'*/', CONCAT(N'line', NCHAR(10), N'break'), N'<&>', N'`tick`', N'zero​width'
        ) THEN -0.25e0
        WHEN [select] IN (
          N'Own', N'e', N'ss', N'😁', N'01', N'None', N'o''b', N'end\', N'%s',
          CONCAT(NCHAR(36), N'{x}'), N'{% y %}', N'-- c', CONCAT(N'cr', NCHAR(13), N'x'), N'=1+1',
          N'[x]', N'nb '
        ) THEN 0.125e0
        WHEN [select] IN (
          N'OWN', N'é', N'自有', N'a b', N'1', N'null', N'say "hi"', N'a,b', N'?',
          CONCAT(NCHAR(36), NCHAR(36)), N'/* c */', CONCAT(N'tab', NCHAR(9), N'here'), N'\u000a',
          N'a|b', N'missing', N'&amp;'
        ) THEN 0.3e0
        WHEN [select] <> '' THEN 0  -- unseen
        ELSE 0.3e0  -- missing
      END
     AS FLOAT) AS [select_woe],
    CASE
      WHEN [select] IN (
        N'own', N'é', N'ß', N'😀', N'a  b', N'NA', N'True', N'back\slash', N'50%', N':name',
        N'{{ x }}', N'*/', CONCAT(N'line', NCHAR(10), N'break'), N'<&>', N'`tick`', N'zero​width',
        N'Own', N'e', N'ss', N'😁', N'01', N'None', N'o''b', N'end\', N'%s',
        CONCAT(NCHAR(36), N'{x}'), N'{% y %}', N'-- c', CONCAT(N'cr', NCHAR(13), N'x'), N'=1+1',
        N'[x]', N'nb ', N'OWN', N'é', N'自有', N'a b', N'1', N'null', N'say "hi"', N'a,b', N'?',
        CONCAT(NCHAR(36), NCHAR(36)), N'/* c */', CONCAT(N'tab', NCHAR(9), N'here'), N'\u000a',
        N'a|b', N'missing', N'&amp;'
      ) THEN NULL
      WHEN [select] <> '' THEN N'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS [select_flag],
    CASE
      WHEN [年龄] < 30 THEN 0
      WHEN [年龄] IS NOT NULL THEN 1
      ELSE NULL  -- missing
    END AS [年龄_bin],
    CAST(
      CASE
        WHEN [年龄] < 30 THEN 0.2e0
        WHEN [年龄] IS NOT NULL THEN -0.2e0
        ELSE 0  -- missing
      END
     AS FLOAT) AS [年龄_woe],
    CASE
      WHEN [年龄] < 18 THEN N'below_range'  -- below range
      WHEN [年龄] IS NOT NULL THEN NULL
      ELSE N'missing'  -- missing
    END AS [年龄_flag],
    CASE
      WHEN [a-b] < 1 THEN 0
      WHEN [a-b] IS NOT NULL THEN 1
      ELSE NULL  -- missing
    END AS [a-b_bin],
    CAST(
      CASE
        WHEN [a-b] < 1 THEN 0.1e0
        WHEN [a-b] IS NOT NULL THEN -0.1e0
        ELSE 0  -- missing
      END
     AS FLOAT) AS [a-b_woe],
    CASE
      WHEN [a-b] IS NOT NULL THEN NULL
      ELSE N'missing'  -- missing
    END AS [a-b_flag],
    CASE
      WHEN [a_b] < 1 THEN 0
      WHEN [a_b] IS NOT NULL THEN 1
      ELSE NULL  -- missing
    END AS [a_b_bin],
    CAST(
      CASE
        WHEN [a_b] < 1 THEN -0.1e0
        WHEN [a_b] IS NOT NULL THEN 0.1e0
        ELSE 0  -- missing
      END
     AS FLOAT) AS [a_b_woe],
    CASE
      WHEN [a_b] IS NOT NULL THEN NULL
      ELSE N'missing'  -- missing
    END AS [a_b_flag],
    CASE [class]
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS [class_bin],
    CAST(
      CASE [class]
        WHEN 1 THEN -0.05e0  -- true
        WHEN 0 THEN 0.05e0  -- false
        ELSE 0  -- missing
      END
     AS FLOAT) AS [class_woe],
    CASE [class]
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE N'missing'  -- missing
    END AS [class_flag],
    CASE
      WHEN [feature_6_value] = N'yes' THEN 0
      WHEN [feature_6_value] = N'no' THEN 1
      ELSE NULL  -- unseen or missing
    END AS [it's "50%" /* x */ {{ y }}_bin],
    CAST(
      CASE
        WHEN [feature_6_value] = N'yes' THEN -0.1e0
        WHEN [feature_6_value] = N'no' THEN 0.1e0
        ELSE 0  -- unseen or missing
      END
     AS FLOAT) AS [it's "50%" /* x */ {{ y }}_woe],
    CASE
      WHEN [feature_6_value] IN (N'yes', N'no') THEN NULL
      WHEN [feature_6_value] <> '' THEN N'unseen'  -- unseen
      ELSE N'missing'  -- missing
    END AS [it's "50%" /* x */ {{ y }}_flag]
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    [select_points],
    [年龄_points],
    [a-b_points],
    [a_b_points],
    [class_points],
    [feature_6_points],
    [flags],
    [select_bin],
    [select_woe],
    [select_flag],
    [年龄_bin],
    [年龄_woe],
    [年龄_flag],
    [a-b_bin],
    [a-b_woe],
    [a-b_flag],
    [a_b_bin],
    [a_b_woe],
    [a_b_flag],
    [class_bin],
    [class_woe],
    [class_flag],
    [it's "50%" /* x */ {{ y }}_bin],
    [it's "50%" /* x */ {{ y }}_woe],
    [it's "50%" /* x */ {{ y }}_flag],
    500 /* base points */
    + [select_points]
    + [年龄_points]
    + [a-b_points]
    + [a_b_points]
    + [class_points]
    + [feature_6_points] AS [score],
    10000 + (7 - [select_points]) * 10 + [select_code] AS [select_key],
    10000 + (5 - [年龄_points]) * 10 + 5 AS [年龄_key],
    10000 + (2 - [a-b_points]) * 10 + 4 AS [a-b_key],
    10000 + (3 - [a_b_points]) * 10 + 3 AS [a_b_key],
    10000 + (1 - [class_points]) * 10 + 2 AS [class_key],
    10000 + (4 - [feature_6_points]) * 10 + 1 AS [feature_6_key]
  FROM feature_points
),
ranked AS (
  SELECT
    totals.*,
    (
      SELECT
        k
      FROM (
        VALUES
          ([select_key]),
          ([年龄_key]),
          ([a-b_key]),
          ([a_b_key]),
          ([class_key]),
          ([feature_6_key])
      ) listed (k)
      ORDER BY
        k DESC
      OFFSET 0 ROWS FETCH NEXT 1 ROWS ONLY
    ) AS [rank_1],
    (
      SELECT
        k
      FROM (
        VALUES
          ([select_key]),
          ([年龄_key]),
          ([a-b_key]),
          ([a_b_key]),
          ([class_key]),
          ([feature_6_key])
      ) listed (k)
      ORDER BY
        k DESC
      OFFSET 1 ROWS FETCH NEXT 1 ROWS ONLY
    ) AS [rank_2],
    (
      SELECT
        k
      FROM (
        VALUES
          ([select_key]),
          ([年龄_key]),
          ([a-b_key]),
          ([a_b_key]),
          ([class_key]),
          ([feature_6_key])
      ) listed (k)
      ORDER BY
        k DESC
      OFFSET 2 ROWS FETCH NEXT 1 ROWS ONLY
    ) AS [rank_3]
  FROM totals
)
SELECT
  [score],
  [flags],
  1 / (1 + 10 * POWER(CAST(2 AS FLOAT), CAST([score] - 600 AS FLOAT) / 20)) AS [probability],
  CASE
    WHEN [score] < 500 THEN N'don''t'
    WHEN [score] >= 500 THEN CONCAT(N'批准 ', NCHAR(36), N'{ok}')
  END AS [decision],
  CASE
    WHEN [rank_1] > 10010 THEN CASE [rank_1] % 10
      WHEN 7 THEN N'select'
      WHEN 6 THEN CONCAT(N'it''s "low" \ ', NCHAR(36), N'{x} */')
      WHEN 5 THEN N'年龄太小'
      WHEN 4 THEN N'a-b'
      WHEN 3 THEN N'a_b'
      WHEN 2 THEN N'class'
      WHEN 1 THEN N'it''s "50%" /* x */ {{ y }}'
    END
  END AS [reason_1],
  CASE
    WHEN [rank_2] > 10010 THEN CASE [rank_2] % 10
      WHEN 7 THEN N'select'
      WHEN 6 THEN CONCAT(N'it''s "low" \ ', NCHAR(36), N'{x} */')
      WHEN 5 THEN N'年龄太小'
      WHEN 4 THEN N'a-b'
      WHEN 3 THEN N'a_b'
      WHEN 2 THEN N'class'
      WHEN 1 THEN N'it''s "50%" /* x */ {{ y }}'
    END
  END AS [reason_2],
  CASE
    WHEN [rank_3] > 10010 THEN CASE [rank_3] % 10
      WHEN 7 THEN N'select'
      WHEN 6 THEN CONCAT(N'it''s "low" \ ', NCHAR(36), N'{x} */')
      WHEN 5 THEN N'年龄太小'
      WHEN 4 THEN N'a-b'
      WHEN 3 THEN N'a_b'
      WHEN 2 THEN N'class'
      WHEN 1 THEN N'it''s "50%" /* x */ {{ y }}'
    END
  END AS [reason_3],
  [select_points],
  [select_bin],
  [select_woe],
  [select_flag],
  [年龄_points],
  [年龄_bin],
  [年龄_woe],
  [年龄_flag],
  [a-b_points],
  [a-b_bin],
  [a-b_woe],
  [a-b_flag],
  [a_b_points],
  [a_b_bin],
  [a_b_woe],
  [a_b_flag],
  [class_points],
  [class_bin],
  [class_woe],
  [class_flag],
  [feature_6_points] AS [it's "50%" /* x */ {{ y }}_points],
  [it's "50%" /* x */ {{ y }}_bin],
  [it's "50%" /* x */ {{ y }}_woe],
  [it's "50%" /* x */ {{ y }}_flag]
FROM ranked
