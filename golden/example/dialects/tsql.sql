-- application_scorecard, version 1.0, for SQL Server.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN CAST(SQL_VARIANT_PROPERTY([age], 'BaseType') AS SYSNAME) NOT LIKE '%char'
        OR LTRIM(RTRIM(CAST([age] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
          AND LTRIM(RTRIM(CAST([age] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CAST([age] AS FLOAT)
      WHEN LTRIM(RTRIM(CAST([age] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CAST(CONCAT(N'age is not a number: ', LTRIM(RTRIM(CAST([age] AS NVARCHAR(4000))))) AS BIGINT) AS FLOAT)
    END AS [age],
    CASE
      WHEN CAST(SQL_VARIANT_PROPERTY([debt ratio], 'BaseType') AS SYSNAME) NOT LIKE '%char'
        OR LTRIM(RTRIM(CAST([debt ratio] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
          AND LTRIM(RTRIM(CAST([debt ratio] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CAST([debt ratio] AS FLOAT)
      WHEN LTRIM(RTRIM(CAST([debt ratio] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CAST(CONCAT(N'debt ratio is not a number: ', LTRIM(RTRIM(CAST([debt ratio] AS NVARCHAR(4000))))) AS BIGINT) AS FLOAT)
    END AS [debt ratio],
    LTRIM(RTRIM(CAST([housing] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 AS [housing],
    CASE
      WHEN LOWER(LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000))))) COLLATE Latin1_General_100_BIN2 IN (N'true', N'1') THEN 1
      WHEN LOWER(LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000))))) COLLATE Latin1_General_100_BIN2 IN (N'false', N'0') THEN 0
      WHEN LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 NOT LIKE '%[^-0-9.eE+]%'
        AND LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000)))) COLLATE Latin1_General_100_BIN2 LIKE '%[0-9]%'
        THEN CASE CAST(LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000)))) AS FLOAT)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE CAST(CONCAT(N'has_phone is not true or false: ', LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000))))) AS BIGINT)
        END
      WHEN LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000)))) <> ''
        THEN CAST(CONCAT(N'has_phone is not true or false: ', LTRIM(RTRIM(CAST([has_phone] AS NVARCHAR(4000))))) AS BIGINT)
    END AS [has_phone]
  FROM [applicants]
),
feature_points AS (
  SELECT
    CASE
      WHEN [age] = 0 THEN -2
      WHEN [age] < 25 THEN -12
      WHEN [age] < 35 THEN -5
      WHEN [age] IS NOT NULL THEN 9
      ELSE -2  -- missing
    END AS [age_points],
    CASE
      WHEN [debt ratio] < 0 THEN NULL  -- below range
      WHEN [debt ratio] <= 0.3e0 THEN 14
      WHEN [debt ratio] IS NOT NULL THEN -20
      ELSE -20  -- missing
    END AS [debt ratio_points],
    CASE
      WHEN [housing] IN (N'own', N'自有') THEN 6
      WHEN [housing] IN (N'rent', N'parents'' home') THEN -8
      WHEN [housing] <> '' THEN 0  -- unseen
      ELSE -8  -- missing
    END AS [housing_points],
    CASE [has_phone]
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN -4  -- false
      ELSE 0  -- missing
    END AS [has_phone_points],
    CASE
      WHEN [age] = 0 THEN 5
      WHEN [age] < 35 THEN 4
      ELSE 5
    END AS [age_code],
    CASE
      WHEN [age] = 0 THEN 0
      WHEN [age] < 18 THEN 1  -- below range
      WHEN [age] <= 75 THEN 0
      WHEN [age] IS NOT NULL THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN [debt ratio] < 0 THEN 1  -- below range
      WHEN [debt ratio] IS NOT NULL THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN [housing] IN (N'own', N'自有', N'rent', N'parents'' home') THEN 0
      WHEN [housing] <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE [has_phone]
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS [flags],
    CASE
      WHEN [age] = 0 THEN 3
      WHEN [age] < 25 THEN 0
      WHEN [age] < 35 THEN 1
      WHEN [age] IS NOT NULL THEN 2
      ELSE 3  -- missing
    END AS [age_bin],
    CAST(
      CASE
        WHEN [age] = 0 THEN 0.08e0
        WHEN [age] < 25 THEN 0.43e0
        WHEN [age] < 35 THEN 0.19e0
        WHEN [age] IS NOT NULL THEN -0.3e0
        ELSE 0.08e0  -- missing
      END
     AS FLOAT) AS [age_woe],
    CASE
      WHEN [age] = 0 THEN NULL
      WHEN [age] < 18 THEN N'below_range'  -- below range
      WHEN [age] <= 75 THEN NULL
      WHEN [age] IS NOT NULL THEN N'above_range'  -- above range
      ELSE NULL  -- missing
    END AS [age_flag],
    CASE
      WHEN [debt ratio] < 0 THEN NULL  -- below range
      WHEN [debt ratio] <= 0.3e0 THEN 0
      WHEN [debt ratio] IS NOT NULL THEN 1
      ELSE 1  -- missing
    END AS [debt ratio_bin],
    CAST(
      CASE
        WHEN [debt ratio] < 0 THEN NULL  -- below range
        WHEN [debt ratio] <= 0.3e0 THEN -0.5e0
        WHEN [debt ratio] IS NOT NULL THEN 0.7e0
        ELSE 0.7e0  -- missing
      END
     AS FLOAT) AS [debt ratio_woe],
    CASE
      WHEN [debt ratio] < 0 THEN N'below_range'  -- below range
      WHEN [debt ratio] IS NOT NULL THEN NULL
      ELSE N'missing'  -- missing
    END AS [debt ratio_flag],
    CASE
      WHEN [housing] IN (N'own', N'自有') THEN 0
      WHEN [housing] IN (N'rent', N'parents'' home') THEN 1
      WHEN [housing] <> '' THEN NULL  -- unseen
      ELSE 1  -- missing
    END AS [housing_bin],
    CAST(
      CASE
        WHEN [housing] IN (N'own', N'自有') THEN -0.2e0
        WHEN [housing] IN (N'rent', N'parents'' home') THEN 0.3e0
        WHEN [housing] <> '' THEN 0  -- unseen
        ELSE 0.3e0  -- missing
      END
     AS FLOAT) AS [housing_woe],
    CASE
      WHEN [housing] IN (N'own', N'自有', N'rent', N'parents'' home') THEN NULL
      WHEN [housing] <> '' THEN N'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS [housing_flag],
    CASE [has_phone]
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS [has_phone_bin],
    CAST(
      CASE [has_phone]
        WHEN 1 THEN -0.1e0  -- true
        WHEN 0 THEN 0.15e0  -- false
        ELSE 0  -- missing
      END
     AS FLOAT) AS [has_phone_woe],
    CASE [has_phone]
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE N'missing'  -- missing
    END AS [has_phone_flag]
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    [age_points],
    [debt ratio_points],
    [housing_points],
    [has_phone_points],
    [flags],
    [age_bin],
    [age_woe],
    [age_flag],
    [debt ratio_bin],
    [debt ratio_woe],
    [debt ratio_flag],
    [housing_bin],
    [housing_woe],
    [housing_flag],
    [has_phone_bin],
    [has_phone_woe],
    [has_phone_flag],
    CASE
      WHEN [debt ratio_points] IS NOT NULL THEN (
        SELECT
          MIN(k)
        FROM (
          VALUES
            (900),
            ((
              SELECT
                MAX(k)
              FROM (
                VALUES
                  (300),
                  (590 /* base points */
                  + [age_points]
                  + [debt ratio_points]
                  + [housing_points]
                  + [has_phone_points])
              ) listed (k)
            ))
        ) listed (k)
      )
    END AS [score],
    10000 + (9 - [age_points]) * 10 + [age_code] AS [age_key],
    10000 + (14 - COALESCE([debt ratio_points], 14)) * 10 + 3 AS [debt ratio_key],
    10000 + (6 - [housing_points]) * 10 + 2 AS [housing_key],
    10000 + (3 - [has_phone_points]) * 10 + 1 AS [has_phone_key]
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
          ([age_key]),
          ([debt ratio_key]),
          ([housing_key]),
          ([has_phone_key])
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
          ([age_key]),
          ([debt ratio_key]),
          ([housing_key]),
          ([has_phone_key])
      ) listed (k)
      ORDER BY
        k DESC
      OFFSET 1 ROWS FETCH NEXT 1 ROWS ONLY
    ) AS [rank_2]
  FROM totals
)
SELECT
  [score],
  [flags],
  1 / (1 + 10 * POWER(CAST(2 AS FLOAT), CAST([score] - 600 AS FLOAT) / 20)) AS [probability],
  CASE
    WHEN [score] < 560 THEN N'decline'
    WHEN [score] < 600 THEN N'review'
    WHEN [score] >= 600 THEN N'approve'
  END AS [decision],
  CASE
    WHEN [rank_1] > 10010 AND [score] IS NOT NULL THEN CASE [rank_1] % 10
      WHEN 5 THEN N'AGE_UNKNOWN'
      WHEN 4 THEN N'AGE'
      WHEN 3 THEN N'debt ratio'
      WHEN 2 THEN N'housing'
      WHEN 1 THEN N'has_phone'
    END
  END AS [reason_1],
  CASE
    WHEN [rank_2] > 10010 AND [score] IS NOT NULL THEN CASE [rank_2] % 10
      WHEN 5 THEN N'AGE_UNKNOWN'
      WHEN 4 THEN N'AGE'
      WHEN 3 THEN N'debt ratio'
      WHEN 2 THEN N'housing'
      WHEN 1 THEN N'has_phone'
    END
  END AS [reason_2],
  [age_points],
  [age_bin],
  [age_woe],
  [age_flag],
  [debt ratio_points],
  [debt ratio_bin],
  [debt ratio_woe],
  [debt ratio_flag],
  [housing_points],
  [housing_bin],
  [housing_woe],
  [housing_flag],
  [has_phone_points],
  [has_phone_bin],
  [has_phone_woe],
  [has_phone_flag]
FROM ranked
