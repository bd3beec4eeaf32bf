-- many_features_scorecard, version 1, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 77091fb8bd78eb7ee62bbc6d1e6424d52975c504d971bdc6e571c406ffbb6e73
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `x0`, `x1`, `x2`, `x3`, `x4`, `x5`, `x6`, `x7`, `x8`, `x9`, `x10`, `x11`, `x12`, `x13`,
    `x14`, `x15`, `x16`, `x17`, `x18`, `x19`, `x20`, `x21`, `x22`, `x23`, `x24`, `x25`, `x26`,
    `x27`, `x28`, `x29`, `x30`, `x31`, `x32`, `x33`, `x34`, `x35`, `x36`, `x37`, `x38`, `x39`,
    `x40`, `x41`, `x42`, `x43`, `x44`, `x45`, `x46`, `x47`, `x48`, `x49`, `x50`, `x51`, `x52`,
    `x53`, `x54`, `x55`, `x56`, `x57`, `x58`, `x59`, `x60`, `x61`, `x62`, `x63`, `x64`, `x65`,
    `x66`, `x67`, `x68`, `x69`
  FROM `applicants`
),
feature_points AS (
  SELECT
    CASE
      WHEN `x0` < CAST(385.45 AS REAL) THEN 8
      WHEN `x0` < CAST(602.18 AS REAL) THEN -14
      WHEN `x0` <= CAST(9e999 AS REAL) THEN 18
      WHEN `x0` IS NULL OR TRIM(`x0`) = '' THEN 6  -- missing
      ELSE JSON_EXTRACT('0', 'x0 is not a number')
    END AS `x0_points`,
    CASE
      WHEN `x1` < CAST(307.53 AS REAL) THEN 12
      WHEN `x1` < CAST(524.15 AS REAL) THEN -3
      WHEN `x1` <= CAST(9e999 AS REAL) THEN 8
      WHEN `x1` IS NULL OR TRIM(`x1`) = '' THEN -15  -- missing
      ELSE JSON_EXTRACT('0', 'x1 is not a number')
    END AS `x1_points`,
    CASE
      WHEN `x2` < CAST(176.31 AS REAL) THEN -4
      WHEN `x2` < CAST(370.52 AS REAL) THEN -13
      WHEN `x2` <= CAST(9e999 AS REAL) THEN -16
      WHEN `x2` IS NULL OR TRIM(`x2`) = '' THEN 14  -- missing
      ELSE JSON_EXTRACT('0', 'x2 is not a number')
    END AS `x2_points`,
    CASE
      WHEN `x3` < CAST(105.6 AS REAL) THEN -18
      WHEN `x3` < CAST(516.1 AS REAL) THEN -1
      WHEN `x3` <= CAST(9e999 AS REAL) THEN 19
      WHEN `x3` IS NULL OR TRIM(`x3`) = '' THEN -13  -- missing
      ELSE JSON_EXTRACT('0', 'x3 is not a number')
    END AS `x3_points`,
    CASE
      WHEN `x4` < CAST(715.74 AS REAL) THEN -16
      WHEN `x4` < CAST(763.81 AS REAL) THEN 5
      WHEN `x4` <= CAST(9e999 AS REAL) THEN 11
      WHEN `x4` IS NULL OR TRIM(`x4`) = '' THEN -3  -- missing
      ELSE JSON_EXTRACT('0', 'x4 is not a number')
    END AS `x4_points`,
    CASE
      WHEN `x5` < CAST(199.19 AS REAL) THEN -3
      WHEN `x5` < CAST(673.73 AS REAL) THEN 2
      WHEN `x5` <= CAST(9e999 AS REAL) THEN -9
      WHEN `x5` IS NULL OR TRIM(`x5`) = '' THEN -15  -- missing
      ELSE JSON_EXTRACT('0', 'x5 is not a number')
    END AS `x5_points`,
    CASE
      WHEN `x6` < CAST(80.42 AS REAL) THEN -4
      WHEN `x6` < CAST(284.86 AS REAL) THEN -4
      WHEN `x6` <= CAST(9e999 AS REAL) THEN -17
      WHEN `x6` IS NULL OR TRIM(`x6`) = '' THEN 7  -- missing
      ELSE JSON_EXTRACT('0', 'x6 is not a number')
    END AS `x6_points`,
    CASE
      WHEN `x7` < CAST(376.91 AS REAL) THEN -16
      WHEN `x7` < CAST(612.01 AS REAL) THEN 0
      WHEN `x7` <= CAST(9e999 AS REAL) THEN -11
      WHEN `x7` IS NULL OR TRIM(`x7`) = '' THEN -4  -- missing
      ELSE JSON_EXTRACT('0', 'x7 is not a number')
    END AS `x7_points`,
    CASE
      WHEN `x8` < CAST(454.14 AS REAL) THEN 17
      WHEN `x8` < CAST(488.52 AS REAL) THEN 14
      WHEN `x8` <= CAST(9e999 AS REAL) THEN 6
      WHEN `x8` IS NULL OR TRIM(`x8`) = '' THEN 6  -- missing
      ELSE JSON_EXTRACT('0', 'x8 is not a number')
    END AS `x8_points`,
    CASE
      WHEN `x9` < CAST(102.53 AS REAL) THEN 18
      WHEN `x9` < CAST(617.22 AS REAL) THEN 18
      WHEN `x9` <= CAST(9e999 AS REAL) THEN -4
      WHEN `x9` IS NULL OR TRIM(`x9`) = '' THEN -19  -- missing
      ELSE JSON_EXTRACT('0', 'x9 is not a number')
    END AS `x9_points`,
    CASE
      WHEN `x10` < CAST(663.25 AS REAL) THEN -8
      WHEN `x10` < CAST(741.67 AS REAL) THEN 10
      WHEN `x10` <= CAST(9e999 AS REAL) THEN 8
      WHEN `x10` IS NULL OR TRIM(`x10`) = '' THEN -12  -- missing
      ELSE JSON_EXTRACT('0', 'x10 is not a number')
    END AS `x10_points`,
    CASE
      WHEN `x11` < CAST(468.24 AS REAL) THEN -1
      WHEN `x11` < CAST(534.16 AS REAL) THEN 18
      WHEN `x11` <= CAST(9e999 AS REAL) THEN 14
      WHEN `x11` IS NULL OR TRIM(`x11`) = '' THEN 9  -- missing
      ELSE JSON_EXTRACT('0', 'x11 is not a number')
    END AS `x11_points`,
    CASE
      WHEN `x12` < CAST(579.44 AS REAL) THEN -1
      WHEN `x12` < CAST(897.18 AS REAL) THEN -2
      WHEN `x12` <= CAST(9e999 AS REAL) THEN 13
      WHEN `x12` IS NULL OR TRIM(`x12`) = '' THEN 14  -- missing
      ELSE JSON_EXTRACT('0', 'x12 is not a number')
    END AS `x12_points`,
    CASE
      WHEN `x13` < CAST(478.24 AS REAL) THEN -12
      WHEN `x13` < CAST(578.86 AS REAL) THEN 1
      WHEN `x13` <= CAST(9e999 AS REAL) THEN 1
      WHEN `x13` IS NULL OR TRIM(`x13`) = '' THEN 4  -- missing
      ELSE JSON_EXTRACT('0', 'x13 is not a number')
    END AS `x13_points`,
    CASE
      WHEN `x14` < CAST(195.47 AS REAL) THEN 9
      WHEN `x14` < CAST(370.04 AS REAL) THEN -18
      WHEN `x14` <= CAST(9e999 AS REAL) THEN -9
      WHEN `x14` IS NULL OR TRIM(`x14`) = '' THEN -20  -- missing
      ELSE JSON_EXTRACT('0', 'x14 is not a number')
    END AS `x14_points`,
    CASE
      WHEN `x15` < CAST(134.91 AS REAL) THEN -16
      WHEN `x15` < CAST(260.69 AS REAL) THEN 14
      WHEN `x15` <= CAST(9e999 AS REAL) THEN 9
      WHEN `x15` IS NULL OR TRIM(`x15`) = '' THEN -2  -- missing
      ELSE JSON_EXTRACT('0', 'x15 is not a number')
    END AS `x15_points`,
    CASE
      WHEN `x16` < CAST(468.24 AS REAL) THEN -14
      WHEN `x16` < CAST(573.18 AS REAL) THEN -19
      WHEN `x16` <= CAST(9e999 AS REAL) THEN -18
      WHEN `x16` IS NULL OR TRIM(`x16`) = '' THEN 13  -- missing
      ELSE JSON_EXTRACT('0', 'x16 is not a number')
    END AS `x16_points`,
    CASE
      WHEN `x17` < CAST(207.89 AS REAL) THEN -5
      WHEN `x17` < CAST(210.66 AS REAL) THEN -12
      WHEN `x17` <= CAST(9e999 AS REAL) THEN 12
      WHEN `x17` IS NULL OR TRIM(`x17`) = '' THEN -12  -- missing
      ELSE JSON_EXTRACT('0', 'x17 is not a number')
    END AS `x17_points`,
    CASE
      WHEN `x18` < CAST(264.8 AS REAL) THEN 16
      WHEN `x18` < CAST(391.47 AS REAL) THEN 11
      WHEN `x18` <= CAST(9e999 AS REAL) THEN 0
      WHEN `x18` IS NULL OR TRIM(`x18`) = '' THEN -8  -- missing
      ELSE JSON_EXTRACT('0', 'x18 is not a number')
    END AS `x18_points`,
    CASE
      WHEN `x19` < CAST(719.66 AS REAL) THEN 13
      WHEN `x19` < CAST(776.7 AS REAL) THEN -19
      WHEN `x19` <= CAST(9e999 AS REAL) THEN 6
      WHEN `x19` IS NULL OR TRIM(`x19`) = '' THEN -3  -- missing
      ELSE JSON_EXTRACT('0', 'x19 is not a number')
    END AS `x19_points`,
    CASE
      WHEN `x20` < CAST(262.35 AS REAL) THEN 15
      WHEN `x20` < CAST(645.83 AS REAL) THEN 13
      WHEN `x20` <= CAST(9e999 AS REAL) THEN 7
      WHEN `x20` IS NULL OR TRIM(`x20`) = '' THEN -13  -- missing
      ELSE JSON_EXTRACT('0', 'x20 is not a number')
    END AS `x20_points`,
    CASE
      WHEN `x21` < CAST(502.32 AS REAL) THEN -8
      WHEN `x21` < CAST(627.2 AS REAL) THEN -15
      WHEN `x21` <= CAST(9e999 AS REAL) THEN 0
      WHEN `x21` IS NULL OR TRIM(`x21`) = '' THEN -2  -- missing
      ELSE JSON_EXTRACT('0', 'x21 is not a number')
    END AS `x21_points`,
    CASE
      WHEN `x22` < CAST(341.86 AS REAL) THEN 5
      WHEN `x22` < CAST(755.97 AS REAL) THEN 5
      WHEN `x22` <= CAST(9e999 AS REAL) THEN 10
      WHEN `x22` IS NULL OR TRIM(`x22`) = '' THEN 4  -- missing
      ELSE JSON_EXTRACT('0', 'x22 is not a number')
    END AS `x22_points`,
    CASE
      WHEN `x23` < CAST(247.92 AS REAL) THEN -6
      WHEN `x23` < CAST(307.22 AS REAL) THEN -17
      WHEN `x23` <= CAST(9e999 AS REAL) THEN -14
      WHEN `x23` IS NULL OR TRIM(`x23`) = '' THEN 14  -- missing
      ELSE JSON_EXTRACT('0', 'x23 is not a number')
    END AS `x23_points`,
    CASE
      WHEN `x24` < CAST(181.78 AS REAL) THEN -15
      WHEN `x24` < CAST(558.05 AS REAL) THEN -8
      WHEN `x24` <= CAST(9e999 AS REAL) THEN -14
      WHEN `x24` IS NULL OR TRIM(`x24`) = '' THEN -8  -- missing
      ELSE JSON_EXTRACT('0', 'x24 is not a number')
    END AS `x24_points`,
    CASE
      WHEN `x25` < CAST(185.02 AS REAL) THEN -17
      WHEN `x25` < CAST(323.09 AS REAL) THEN -16
      WHEN `x25` <= CAST(9e999 AS REAL) THEN 11
      WHEN `x25` IS NULL OR TRIM(`x25`) = '' THEN -5  -- missing
      ELSE JSON_EXTRACT('0', 'x25 is not a number')
    END AS `x25_points`,
    CASE
      WHEN `x26` < CAST(676.39 AS REAL) THEN 2
      WHEN `x26` < CAST(967.33 AS REAL) THEN -8
      WHEN `x26` <= CAST(9e999 AS REAL) THEN 19
      WHEN `x26` IS NULL OR TRIM(`x26`) = '' THEN -20  -- missing
      ELSE JSON_EXTRACT('0', 'x26 is not a number')
    END AS `x26_points`,
    CASE
      WHEN `x27` < CAST(709.86 AS REAL) THEN -6
      WHEN `x27` < CAST(724.16 AS REAL) THEN 6
      WHEN `x27` <= CAST(9e999 AS REAL) THEN -10
      WHEN `x27` IS NULL OR TRIM(`x27`) = '' THEN 16  -- missing
      ELSE JSON_EXTRACT('0', 'x27 is not a number')
    END AS `x27_points`,
    CASE
      WHEN `x28` < CAST(292.57 AS REAL) THEN -9
      WHEN `x28` < CAST(423.89 AS REAL) THEN -3
      WHEN `x28` <= CAST(9e999 AS REAL) THEN 8
      WHEN `x28` IS NULL OR TRIM(`x28`) = '' THEN 8  -- missing
      ELSE JSON_EXTRACT('0', 'x28 is not a number')
    END AS `x28_points`,
    CASE
      WHEN `x29` < CAST(456.87 AS REAL) THEN 12
      WHEN `x29` < CAST(605.21 AS REAL) THEN 9
      WHEN `x29` <= CAST(9e999 AS REAL) THEN 20
      WHEN `x29` IS NULL OR TRIM(`x29`) = '' THEN -3  -- missing
      ELSE JSON_EXTRACT('0', 'x29 is not a number')
    END AS `x29_points`,
    CASE
      WHEN `x30` < CAST(296.52 AS REAL) THEN -4
      WHEN `x30` < CAST(592.52 AS REAL) THEN 3
      WHEN `x30` <= CAST(9e999 AS REAL) THEN 5
      WHEN `x30` IS NULL OR TRIM(`x30`) = '' THEN -17  -- missing
      ELSE JSON_EXTRACT('0', 'x30 is not a number')
    END AS `x30_points`,
    CASE
      WHEN `x31` < CAST(349.01 AS REAL) THEN 9
      WHEN `x31` < CAST(476.12 AS REAL) THEN -9
      WHEN `x31` <= CAST(9e999 AS REAL) THEN 4
      WHEN `x31` IS NULL OR TRIM(`x31`) = '' THEN -9  -- missing
      ELSE JSON_EXTRACT('0', 'x31 is not a number')
    END AS `x31_points`,
    CASE
      WHEN `x32` < CAST(539.97 AS REAL) THEN 9
      WHEN `x32` < CAST(627.89 AS REAL) THEN 0
      WHEN `x32` <= CAST(9e999 AS REAL) THEN 7
      WHEN `x32` IS NULL OR TRIM(`x32`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x32 is not a number')
    END AS `x32_points`,
    CASE
      WHEN `x33` < CAST(230.24 AS REAL) THEN 13
      WHEN `x33` < CAST(656.32 AS REAL) THEN -8
      WHEN `x33` <= CAST(9e999 AS REAL) THEN 1
      WHEN `x33` IS NULL OR TRIM(`x33`) = '' THEN -17  -- missing
      ELSE JSON_EXTRACT('0', 'x33 is not a number')
    END AS `x33_points`,
    CASE
      WHEN `x34` < CAST(399.26 AS REAL) THEN -11
      WHEN `x34` < CAST(560.15 AS REAL) THEN 18
      WHEN `x34` <= CAST(9e999 AS REAL) THEN -3
      WHEN `x34` IS NULL OR TRIM(`x34`) = '' THEN 18  -- missing
      ELSE JSON_EXTRACT('0', 'x34 is not a number')
    END AS `x34_points`,
    CASE
      WHEN `x35` < CAST(559.24 AS REAL) THEN 15
      WHEN `x35` < CAST(628.42 AS REAL) THEN -2
      WHEN `x35` <= CAST(9e999 AS REAL) THEN -2
      WHEN `x35` IS NULL OR TRIM(`x35`) = '' THEN -15  -- missing
      ELSE JSON_EXTRACT('0', 'x35 is not a number')
    END AS `x35_points`,
    CASE
      WHEN `x36` < CAST(268.18 AS REAL) THEN 15
      WHEN `x36` < CAST(504.98 AS REAL) THEN 4
      WHEN `x36` <= CAST(9e999 AS REAL) THEN -6
      WHEN `x36` IS NULL OR TRIM(`x36`) = '' THEN -9  -- missing
      ELSE JSON_EXTRACT('0', 'x36 is not a number')
    END AS `x36_points`,
    CASE
      WHEN `x37` < CAST(350.13 AS REAL) THEN -18
      WHEN `x37` < CAST(397.19 AS REAL) THEN 13
      WHEN `x37` <= CAST(9e999 AS REAL) THEN -18
      WHEN `x37` IS NULL OR TRIM(`x37`) = '' THEN 19  -- missing
      ELSE JSON_EXTRACT('0', 'x37 is not a number')
    END AS `x37_points`,
    CASE
      WHEN `x38` < CAST(377.31 AS REAL) THEN 1
      WHEN `x38` < CAST(447.6 AS REAL) THEN 10
      WHEN `x38` <= CAST(9e999 AS REAL) THEN -19
      WHEN `x38` IS NULL OR TRIM(`x38`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'x38 is not a number')
    END AS `x38_points`,
    CASE
      WHEN `x39` < CAST(277.68 AS REAL) THEN -3
      WHEN `x39` < CAST(311.71 AS REAL) THEN -3
      WHEN `x39` <= CAST(9e999 AS REAL) THEN -6
      WHEN `x39` IS NULL OR TRIM(`x39`) = '' THEN 5  -- missing
      ELSE JSON_EXTRACT('0', 'x39 is not a number')
    END AS `x39_points`,
    CASE
      WHEN `x40` < CAST(332.21 AS REAL) THEN 14
      WHEN `x40` < CAST(478.93 AS REAL) THEN -15
      WHEN `x40` <= CAST(9e999 AS REAL) THEN -3
      WHEN `x40` IS NULL OR TRIM(`x40`) = '' THEN -19  -- missing
      ELSE JSON_EXTRACT('0', 'x40 is not a number')
    END AS `x40_points`,
    CASE
      WHEN `x41` < CAST(195.96 AS REAL) THEN -17
      WHEN `x41` < CAST(313.98 AS REAL) THEN 18
      WHEN `x41` <= CAST(9e999 AS REAL) THEN 7
      WHEN `x41` IS NULL OR TRIM(`x41`) = '' THEN 15  -- missing
      ELSE JSON_EXTRACT('0', 'x41 is not a number')
    END AS `x41_points`,
    CASE
      WHEN `x42` < CAST(419.81 AS REAL) THEN -17
      WHEN `x42` < CAST(487.55 AS REAL) THEN -5
      WHEN `x42` <= CAST(9e999 AS REAL) THEN 4
      WHEN `x42` IS NULL OR TRIM(`x42`) = '' THEN 18  -- missing
      ELSE JSON_EXTRACT('0', 'x42 is not a number')
    END AS `x42_points`,
    CASE
      WHEN `x43` < CAST(793.39 AS REAL) THEN 2
      WHEN `x43` < CAST(818.71 AS REAL) THEN -13
      WHEN `x43` <= CAST(9e999 AS REAL) THEN 4
      WHEN `x43` IS NULL OR TRIM(`x43`) = '' THEN -11  -- missing
      ELSE JSON_EXTRACT('0', 'x43 is not a number')
    END AS `x43_points`,
    CASE
      WHEN `x44` < CAST(633.42 AS REAL) THEN 1
      WHEN `x44` < CAST(779.9 AS REAL) THEN -18
      WHEN `x44` <= CAST(9e999 AS REAL) THEN -10
      WHEN `x44` IS NULL OR TRIM(`x44`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'x44 is not a number')
    END AS `x44_points`,
    CASE
      WHEN `x45` < CAST(223.3 AS REAL) THEN -10
      WHEN `x45` < CAST(641.57 AS REAL) THEN 16
      WHEN `x45` <= CAST(9e999 AS REAL) THEN 19
      WHEN `x45` IS NULL OR TRIM(`x45`) = '' THEN -3  -- missing
      ELSE JSON_EXTRACT('0', 'x45 is not a number')
    END AS `x45_points`,
    CASE
      WHEN `x46` < CAST(71.76 AS REAL) THEN -11
      WHEN `x46` < CAST(486.76 AS REAL) THEN -14
      WHEN `x46` <= CAST(9e999 AS REAL) THEN -10
      WHEN `x46` IS NULL OR TRIM(`x46`) = '' THEN 0  -- missing
      ELSE JSON_EXTRACT('0', 'x46 is not a number')
    END AS `x46_points`,
    CASE
      WHEN `x47` < CAST(515.04 AS REAL) THEN -10
      WHEN `x47` < CAST(519.34 AS REAL) THEN 17
      WHEN `x47` <= CAST(9e999 AS REAL) THEN -11
      WHEN `x47` IS NULL OR TRIM(`x47`) = '' THEN -11  -- missing
      ELSE JSON_EXTRACT('0', 'x47 is not a number')
    END AS `x47_points`,
    CASE
      WHEN `x48` < CAST(225.55 AS REAL) THEN -7
      WHEN `x48` < CAST(839.04 AS REAL) THEN 20
      WHEN `x48` <= CAST(9e999 AS REAL) THEN 12
      WHEN `x48` IS NULL OR TRIM(`x48`) = '' THEN 2  -- missing
      ELSE JSON_EXTRACT('0', 'x48 is not a number')
    END AS `x48_points`,
    CASE
      WHEN `x49` < CAST(527.99 AS REAL) THEN -9
      WHEN `x49` < CAST(874.56 AS REAL) THEN 18
      WHEN `x49` <= CAST(9e999 AS REAL) THEN 10
      WHEN `x49` IS NULL OR TRIM(`x49`) = '' THEN 7  -- missing
      ELSE JSON_EXTRACT('0', 'x49 is not a number')
    END AS `x49_points`,
    CASE
      WHEN `x50` < CAST(923.23 AS REAL) THEN -9
      WHEN `x50` < CAST(938.96 AS REAL) THEN -12
      WHEN `x50` <= CAST(9e999 AS REAL) THEN -15
      WHEN `x50` IS NULL OR TRIM(`x50`) = '' THEN -2  -- missing
      ELSE JSON_EXTRACT('0', 'x50 is not a number')
    END AS `x50_points`,
    CASE
      WHEN `x51` < CAST(508.36 AS REAL) THEN 8
      WHEN `x51` < CAST(517.93 AS REAL) THEN -6
      WHEN `x51` <= CAST(9e999 AS REAL) THEN -8
      WHEN `x51` IS NULL OR TRIM(`x51`) = '' THEN -12  -- missing
      ELSE JSON_EXTRACT('0', 'x51 is not a number')
    END AS `x51_points`,
    CASE
      WHEN `x52` < CAST(136.34 AS REAL) THEN -14
      WHEN `x52` < CAST(198.32 AS REAL) THEN -3
      WHEN `x52` <= CAST(9e999 AS REAL) THEN 20
      WHEN `x52` IS NULL OR TRIM(`x52`) = '' THEN -17  -- missing
      ELSE JSON_EXTRACT('0', 'x52 is not a number')
    END AS `x52_points`,
    CASE
      WHEN `x53` < CAST(651.88 AS REAL) THEN -4
      WHEN `x53` < CAST(805.26 AS REAL) THEN -11
      WHEN `x53` <= CAST(9e999 AS REAL) THEN 19
      WHEN `x53` IS NULL OR TRIM(`x53`) = '' THEN 13  -- missing
      ELSE JSON_EXTRACT('0', 'x53 is not a number')
    END AS `x53_points`,
    CASE
      WHEN `x54` < CAST(440.57 AS REAL) THEN -17
      WHEN `x54` < CAST(690.25 AS REAL) THEN -6
      WHEN `x54` <= CAST(9e999 AS REAL) THEN -4
      WHEN `x54` IS NULL OR TRIM(`x54`) = '' THEN 16  -- missing
      ELSE JSON_EXTRACT('0', 'x54 is not a number')
    END AS `x54_points`,
    CASE
      WHEN `x55` < CAST(516.41 AS REAL) THEN -20
      WHEN `x55` < CAST(697.78 AS REAL) THEN 5
      WHEN `x55` <= CAST(9e999 AS REAL) THEN 19
      WHEN `x55` IS NULL OR TRIM(`x55`) = '' THEN 5  -- missing
      ELSE JSON_EXTRACT('0', 'x55 is not a number')
    END AS `x55_points`,
    CASE
      WHEN `x56` < CAST(440.34 AS REAL) THEN 3
      WHEN `x56` < CAST(739.55 AS REAL) THEN 17
      WHEN `x56` <= CAST(9e999 AS REAL) THEN -9
      WHEN `x56` IS NULL OR TRIM(`x56`) = '' THEN -17  -- missing
      ELSE JSON_EXTRACT('0', 'x56 is not a number')
    END AS `x56_points`,
    CASE
      WHEN `x57` < CAST(281.44 AS REAL) THEN -3
      WHEN `x57` < CAST(829.34 AS REAL) THEN 20
      WHEN `x57` <= CAST(9e999 AS REAL) THEN -6
      WHEN `x57` IS NULL OR TRIM(`x57`) = '' THEN -16  -- missing
      ELSE JSON_EXTRACT('0', 'x57 is not a number')
    END AS `x57_points`,
    CASE
      WHEN `x58` < CAST(748.02 AS REAL) THEN 1
      WHEN `x58` < CAST(922.38 AS REAL) THEN -8
      WHEN `x58` <= CAST(9e999 AS REAL) THEN 19
      WHEN `x58` IS NULL OR TRIM(`x58`) = '' THEN 10  -- missing
      ELSE JSON_EXTRACT('0', 'x58 is not a number')
    END AS `x58_points`,
    CASE
      WHEN `x59` < CAST(385.34 AS REAL) THEN -12
      WHEN `x59` < CAST(822.96 AS REAL) THEN 19
      WHEN `x59` <= CAST(9e999 AS REAL) THEN -5
      WHEN `x59` IS NULL OR TRIM(`x59`) = '' THEN 14  -- missing
      ELSE JSON_EXTRACT('0', 'x59 is not a number')
    END AS `x59_points`,
    CASE
      WHEN `x60` < CAST(341.13 AS REAL) THEN 3
      WHEN `x60` < CAST(479.63 AS REAL) THEN -1
      WHEN `x60` <= CAST(9e999 AS REAL) THEN -4
      WHEN `x60` IS NULL OR TRIM(`x60`) = '' THEN -9  -- missing
      ELSE JSON_EXTRACT('0', 'x60 is not a number')
    END AS `x60_points`,
    CASE
      WHEN `x61` < CAST(271.97 AS REAL) THEN -19
      WHEN `x61` < CAST(489.72 AS REAL) THEN -2
      WHEN `x61` <= CAST(9e999 AS REAL) THEN 8
      WHEN `x61` IS NULL OR TRIM(`x61`) = '' THEN 6  -- missing
      ELSE JSON_EXTRACT('0', 'x61 is not a number')
    END AS `x61_points`,
    CASE
      WHEN `x62` < CAST(621.58 AS REAL) THEN -15
      WHEN `x62` < CAST(663.63 AS REAL) THEN 5
      WHEN `x62` <= CAST(9e999 AS REAL) THEN 1
      WHEN `x62` IS NULL OR TRIM(`x62`) = '' THEN -4  -- missing
      ELSE JSON_EXTRACT('0', 'x62 is not a number')
    END AS `x62_points`,
    CASE
      WHEN `x63` < CAST(240.54 AS REAL) THEN 11
      WHEN `x63` < CAST(373.35 AS REAL) THEN 12
      WHEN `x63` <= CAST(9e999 AS REAL) THEN 17
      WHEN `x63` IS NULL OR TRIM(`x63`) = '' THEN 14  -- missing
      ELSE JSON_EXTRACT('0', 'x63 is not a number')
    END AS `x63_points`,
    CASE
      WHEN `x64` < CAST(267.82 AS REAL) THEN -20
      WHEN `x64` < CAST(302.86 AS REAL) THEN 13
      WHEN `x64` <= CAST(9e999 AS REAL) THEN 14
      WHEN `x64` IS NULL OR TRIM(`x64`) = '' THEN -9  -- missing
      ELSE JSON_EXTRACT('0', 'x64 is not a number')
    END AS `x64_points`,
    CASE
      WHEN `x65` < CAST(467.11 AS REAL) THEN 0
      WHEN `x65` < CAST(569.78 AS REAL) THEN 14
      WHEN `x65` <= CAST(9e999 AS REAL) THEN 1
      WHEN `x65` IS NULL OR TRIM(`x65`) = '' THEN 5  -- missing
      ELSE JSON_EXTRACT('0', 'x65 is not a number')
    END AS `x65_points`,
    CASE
      WHEN `x66` < CAST(86.48 AS REAL) THEN -5
      WHEN `x66` < CAST(217.83 AS REAL) THEN 11
      WHEN `x66` <= CAST(9e999 AS REAL) THEN -18
      WHEN `x66` IS NULL OR TRIM(`x66`) = '' THEN 9  -- missing
      ELSE JSON_EXTRACT('0', 'x66 is not a number')
    END AS `x66_points`,
    CASE
      WHEN `x67` < CAST(485.19 AS REAL) THEN 13
      WHEN `x67` < CAST(644.07 AS REAL) THEN 0
      WHEN `x67` <= CAST(9e999 AS REAL) THEN 10
      WHEN `x67` IS NULL OR TRIM(`x67`) = '' THEN 17  -- missing
      ELSE JSON_EXTRACT('0', 'x67 is not a number')
    END AS `x67_points`,
    CASE
      WHEN `x68` < CAST(497.87 AS REAL) THEN -9
      WHEN `x68` < CAST(793.83 AS REAL) THEN -16
      WHEN `x68` <= CAST(9e999 AS REAL) THEN -7
      WHEN `x68` IS NULL OR TRIM(`x68`) = '' THEN -4  -- missing
      ELSE JSON_EXTRACT('0', 'x68 is not a number')
    END AS `x68_points`,
    CASE
      WHEN `x69` < CAST(654.27 AS REAL) THEN -17
      WHEN `x69` < CAST(810.82 AS REAL) THEN -17
      WHEN `x69` <= CAST(9e999 AS REAL) THEN 18
      WHEN `x69` IS NULL OR TRIM(`x69`) = '' THEN -20  -- missing
      ELSE JSON_EXTRACT('0', 'x69 is not a number')
    END AS `x69_points`,
    CASE
      WHEN `x0` < CAST(155.23 AS REAL) THEN 1  -- below range
      WHEN `x0` < CAST(921.5 AS REAL) THEN 0
      WHEN `x0` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x1` < CAST(95.09 AS REAL) THEN 1  -- below range
      WHEN `x1` < CAST(850.69 AS REAL) THEN 0
      WHEN `x1` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x2` < CAST(33.32 AS REAL) THEN 1  -- below range
      WHEN `x2` < CAST(453.47 AS REAL) THEN 0
      WHEN `x2` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x3` < CAST(78.94 AS REAL) THEN 1  -- below range
      WHEN `x3` < CAST(685.65 AS REAL) THEN 0
      WHEN `x3` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x4` < CAST(201.69 AS REAL) THEN 1  -- below range
      WHEN `x4` < CAST(863.62 AS REAL) THEN 0
      WHEN `x4` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x5` < CAST(132.06 AS REAL) THEN 1  -- below range
      WHEN `x5` < CAST(953.11 AS REAL) THEN 0
      WHEN `x5` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x6` < CAST(76.01 AS REAL) THEN 1  -- below range
      WHEN `x6` < CAST(874.38 AS REAL) THEN 0
      WHEN `x6` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x7` < CAST(84.4 AS REAL) THEN 1  -- below range
      WHEN `x7` < CAST(969.73 AS REAL) THEN 0
      WHEN `x7` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x8` < CAST(46.6 AS REAL) THEN 1  -- below range
      WHEN `x8` < CAST(680.8 AS REAL) THEN 0
      WHEN `x8` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x9` < CAST(96.03 AS REAL) THEN 1  -- below range
      WHEN `x9` < CAST(875.93 AS REAL) THEN 0
      WHEN `x9` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x10` < CAST(285.73 AS REAL) THEN 1  -- below range
      WHEN `x10` < CAST(780.13 AS REAL) THEN 0
      WHEN `x10` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x11` < CAST(298.56 AS REAL) THEN 1  -- below range
      WHEN `x11` < CAST(796.86 AS REAL) THEN 0
      WHEN `x11` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x12` < CAST(209.61 AS REAL) THEN 1  -- below range
      WHEN `x12` < CAST(958.43 AS REAL) THEN 0
      WHEN `x12` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x13` < CAST(181.07 AS REAL) THEN 1  -- below range
      WHEN `x13` < CAST(891.91 AS REAL) THEN 0
      WHEN `x13` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x14` < CAST(108.62 AS REAL) THEN 1  -- below range
      WHEN `x14` < CAST(763.56 AS REAL) THEN 0
      WHEN `x14` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x15` < CAST(101.5 AS REAL) THEN 1  -- below range
      WHEN `x15` < CAST(859.34 AS REAL) THEN 0
      WHEN `x15` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x16` < CAST(386.26 AS REAL) THEN 1  -- below range
      WHEN `x16` < CAST(583.02 AS REAL) THEN 0
      WHEN `x16` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x17` < CAST(128.66 AS REAL) THEN 1  -- below range
      WHEN `x17` < CAST(317.47 AS REAL) THEN 0
      WHEN `x17` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x18` < CAST(219.7 AS REAL) THEN 1  -- below range
      WHEN `x18` < CAST(931.04 AS REAL) THEN 0
      WHEN `x18` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x19` < CAST(46.52 AS REAL) THEN 1  -- below range
      WHEN `x19` < CAST(805.55 AS REAL) THEN 0
      WHEN `x19` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x20` < CAST(57.86 AS REAL) THEN 1  -- below range
      WHEN `x20` < CAST(674.79 AS REAL) THEN 0
      WHEN `x20` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x21` < CAST(455.22 AS REAL) THEN 1  -- below range
      WHEN `x21` < CAST(997 AS REAL) THEN 0
      WHEN `x21` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x22` < CAST(298.9 AS REAL) THEN 1  -- below range
      WHEN `x22` < CAST(774.46 AS REAL) THEN 0
      WHEN `x22` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x23` < CAST(149.34 AS REAL) THEN 1  -- below range
      WHEN `x23` < CAST(846.1 AS REAL) THEN 0
      WHEN `x23` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x24` < CAST(152.85 AS REAL) THEN 1  -- below range
      WHEN `x24` < CAST(635.43 AS REAL) THEN 0
      WHEN `x24` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x25` < CAST(80.03 AS REAL) THEN 1  -- below range
      WHEN `x25` < CAST(381.01 AS REAL) THEN 0
      WHEN `x25` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x26` < CAST(329.37 AS REAL) THEN 1  -- below range
      WHEN `x26` < CAST(983.1 AS REAL) THEN 0
      WHEN `x26` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x27` < CAST(271.06 AS REAL) THEN 1  -- below range
      WHEN `x27` < CAST(895.98 AS REAL) THEN 0
      WHEN `x27` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x28` < CAST(57.97 AS REAL) THEN 1  -- below range
      WHEN `x28` < CAST(898.51 AS REAL) THEN 0
      WHEN `x28` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x29` < CAST(280.97 AS REAL) THEN 1  -- below range
      WHEN `x29` < CAST(886.66 AS REAL) THEN 0
      WHEN `x29` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x30` < CAST(236.16 AS REAL) THEN 1  -- below range
      WHEN `x30` < CAST(975.78 AS REAL) THEN 0
      WHEN `x30` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x31` < CAST(75.43 AS REAL) THEN 1  -- below range
      WHEN `x31` < CAST(696.46 AS REAL) THEN 0
      WHEN `x31` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x32` < CAST(437.26 AS REAL) THEN 1  -- below range
      WHEN `x32` < CAST(847.23 AS REAL) THEN 0
      WHEN `x32` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x33` < CAST(135.91 AS REAL) THEN 1  -- below range
      WHEN `x33` < CAST(848.37 AS REAL) THEN 0
      WHEN `x33` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x34` < CAST(245.81 AS REAL) THEN 1  -- below range
      WHEN `x34` < CAST(906.07 AS REAL) THEN 0
      WHEN `x34` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x35` < CAST(251.45 AS REAL) THEN 1  -- below range
      WHEN `x35` < CAST(942.84 AS REAL) THEN 0
      WHEN `x35` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x36` < CAST(231.2 AS REAL) THEN 1  -- below range
      WHEN `x36` < CAST(777.65 AS REAL) THEN 0
      WHEN `x36` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x37` < CAST(244.23 AS REAL) THEN 1  -- below range
      WHEN `x37` < CAST(739.51 AS REAL) THEN 0
      WHEN `x37` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x38` < CAST(123.04 AS REAL) THEN 1  -- below range
      WHEN `x38` < CAST(847.87 AS REAL) THEN 0
      WHEN `x38` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x39` < CAST(176.04 AS REAL) THEN 1  -- below range
      WHEN `x39` < CAST(754.12 AS REAL) THEN 0
      WHEN `x39` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x40` < CAST(5.51 AS REAL) THEN 1  -- below range
      WHEN `x40` < CAST(565.22 AS REAL) THEN 0
      WHEN `x40` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x41` < CAST(153.92 AS REAL) THEN 1  -- below range
      WHEN `x41` < CAST(722.28 AS REAL) THEN 0
      WHEN `x41` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x42` < CAST(315.47 AS REAL) THEN 1  -- below range
      WHEN `x42` < CAST(886.23 AS REAL) THEN 0
      WHEN `x42` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x43` < CAST(146.26 AS REAL) THEN 1  -- below range
      WHEN `x43` < CAST(879.88 AS REAL) THEN 0
      WHEN `x43` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x44` < CAST(92.89 AS REAL) THEN 1  -- below range
      WHEN `x44` < CAST(863.98 AS REAL) THEN 0
      WHEN `x44` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x45` < CAST(197.63 AS REAL) THEN 1  -- below range
      WHEN `x45` < CAST(943.72 AS REAL) THEN 0
      WHEN `x45` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x46` < CAST(63.3 AS REAL) THEN 1  -- below range
      WHEN `x46` < CAST(741.22 AS REAL) THEN 0
      WHEN `x46` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x47` < CAST(459.75 AS REAL) THEN 1  -- below range
      WHEN `x47` < CAST(734.72 AS REAL) THEN 0
      WHEN `x47` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x48` < CAST(3.77 AS REAL) THEN 1  -- below range
      WHEN `x48` < CAST(881.02 AS REAL) THEN 0
      WHEN `x48` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x49` < CAST(275.16 AS REAL) THEN 1  -- below range
      WHEN `x49` < CAST(967.38 AS REAL) THEN 0
      WHEN `x49` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x50` < CAST(92.15 AS REAL) THEN 1  -- below range
      WHEN `x50` < CAST(981.03 AS REAL) THEN 0
      WHEN `x50` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x51` < CAST(215.26 AS REAL) THEN 1  -- below range
      WHEN `x51` < CAST(821.5 AS REAL) THEN 0
      WHEN `x51` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x52` < CAST(105.75 AS REAL) THEN 1  -- below range
      WHEN `x52` < CAST(643.84 AS REAL) THEN 0
      WHEN `x52` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x53` < CAST(38.14 AS REAL) THEN 1  -- below range
      WHEN `x53` < CAST(919.26 AS REAL) THEN 0
      WHEN `x53` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x54` < CAST(395.14 AS REAL) THEN 1  -- below range
      WHEN `x54` < CAST(919.55 AS REAL) THEN 0
      WHEN `x54` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x55` < CAST(410.02 AS REAL) THEN 1  -- below range
      WHEN `x55` < CAST(702.05 AS REAL) THEN 0
      WHEN `x55` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x56` < CAST(293.36 AS REAL) THEN 1  -- below range
      WHEN `x56` < CAST(817.12 AS REAL) THEN 0
      WHEN `x56` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x57` < CAST(85.52 AS REAL) THEN 1  -- below range
      WHEN `x57` < CAST(869.37 AS REAL) THEN 0
      WHEN `x57` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x58` < CAST(404.44 AS REAL) THEN 1  -- below range
      WHEN `x58` < CAST(984.33 AS REAL) THEN 0
      WHEN `x58` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x59` < CAST(57.53 AS REAL) THEN 1  -- below range
      WHEN `x59` < CAST(928.12 AS REAL) THEN 0
      WHEN `x59` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x60` < CAST(29.15 AS REAL) THEN 1  -- below range
      WHEN `x60` < CAST(962.56 AS REAL) THEN 0
      WHEN `x60` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x61` < CAST(180.97 AS REAL) THEN 1  -- below range
      WHEN `x61` < CAST(693.49 AS REAL) THEN 0
      WHEN `x61` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x62` < CAST(269.93 AS REAL) THEN 1  -- below range
      WHEN `x62` < CAST(715.1 AS REAL) THEN 0
      WHEN `x62` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x63` < CAST(38.27 AS REAL) THEN 1  -- below range
      WHEN `x63` < CAST(425.77 AS REAL) THEN 0
      WHEN `x63` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x64` < CAST(135.64 AS REAL) THEN 1  -- below range
      WHEN `x64` < CAST(516.38 AS REAL) THEN 0
      WHEN `x64` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x65` < CAST(432.13 AS REAL) THEN 1  -- below range
      WHEN `x65` < CAST(841.76 AS REAL) THEN 0
      WHEN `x65` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x66` < CAST(46.43 AS REAL) THEN 1  -- below range
      WHEN `x66` < CAST(897.34 AS REAL) THEN 0
      WHEN `x66` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x67` < CAST(151.64 AS REAL) THEN 1  -- below range
      WHEN `x67` < CAST(882.96 AS REAL) THEN 0
      WHEN `x67` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x68` < CAST(360.81 AS REAL) THEN 1  -- below range
      WHEN `x68` < CAST(973.61 AS REAL) THEN 0
      WHEN `x68` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `x69` < CAST(338.63 AS REAL) THEN 1  -- below range
      WHEN `x69` < CAST(913.85 AS REAL) THEN 0
      WHEN `x69` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END AS `flags`,
    CASE
      WHEN `x0` < CAST(385.45 AS REAL) THEN 0
      WHEN `x0` < CAST(602.18 AS REAL) THEN 1
      WHEN `x0` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x0` IS NULL OR TRIM(`x0`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x0 is not a number')
    END AS `x0_bin`,
    CAST(
      CASE
        WHEN `x0` < CAST(385.45 AS REAL) THEN -0.727283
        WHEN `x0` < CAST(602.18 AS REAL) THEN -0.690712
        WHEN `x0` <= CAST(9e999 AS REAL) THEN -0.566951
        WHEN `x0` IS NULL OR TRIM(`x0`) = '' THEN 0.611836  -- missing
        ELSE JSON_EXTRACT('0', 'x0 is not a number')
      END
     AS REAL) AS `x0_woe`,
    CASE
      WHEN `x0` < CAST(155.23 AS REAL) THEN 'below_range'  -- below range
      WHEN `x0` < CAST(921.5 AS REAL) THEN NULL
      WHEN `x0` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x0_flag`,
    CASE
      WHEN `x1` < CAST(307.53 AS REAL) THEN 0
      WHEN `x1` < CAST(524.15 AS REAL) THEN 1
      WHEN `x1` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x1` IS NULL OR TRIM(`x1`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x1 is not a number')
    END AS `x1_bin`,
    CAST(
      CASE
        WHEN `x1` < CAST(307.53 AS REAL) THEN -0.36047
        WHEN `x1` < CAST(524.15 AS REAL) THEN -0.247283
        WHEN `x1` <= CAST(9e999 AS REAL) THEN 0.713762
        WHEN `x1` IS NULL OR TRIM(`x1`) = '' THEN -0.936603  -- missing
        ELSE JSON_EXTRACT('0', 'x1 is not a number')
      END
     AS REAL) AS `x1_woe`,
    CASE
      WHEN `x1` < CAST(95.09 AS REAL) THEN 'below_range'  -- below range
      WHEN `x1` < CAST(850.69 AS REAL) THEN NULL
      WHEN `x1` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x1_flag`,
    CASE
      WHEN `x2` < CAST(176.31 AS REAL) THEN 0
      WHEN `x2` < CAST(370.52 AS REAL) THEN 1
      WHEN `x2` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x2` IS NULL OR TRIM(`x2`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x2 is not a number')
    END AS `x2_bin`,
    CAST(
      CASE
        WHEN `x2` < CAST(176.31 AS REAL) THEN -0.098495
        WHEN `x2` < CAST(370.52 AS REAL) THEN -0.00225
        WHEN `x2` <= CAST(9e999 AS REAL) THEN -0.732344
        WHEN `x2` IS NULL OR TRIM(`x2`) = '' THEN -0.542131  -- missing
        ELSE JSON_EXTRACT('0', 'x2 is not a number')
      END
     AS REAL) AS `x2_woe`,
    CASE
      WHEN `x2` < CAST(33.32 AS REAL) THEN 'below_range'  -- below range
      WHEN `x2` < CAST(453.47 AS REAL) THEN NULL
      WHEN `x2` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x2_flag`,
    CASE
      WHEN `x3` < CAST(105.6 AS REAL) THEN 0
      WHEN `x3` < CAST(516.1 AS REAL) THEN 1
      WHEN `x3` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x3` IS NULL OR TRIM(`x3`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x3 is not a number')
    END AS `x3_bin`,
    CAST(
      CASE
        WHEN `x3` < CAST(105.6 AS REAL) THEN 0.545042
        WHEN `x3` < CAST(516.1 AS REAL) THEN -0.704898
        WHEN `x3` <= CAST(9e999 AS REAL) THEN 0.765949
        WHEN `x3` IS NULL OR TRIM(`x3`) = '' THEN -0.606694  -- missing
        ELSE JSON_EXTRACT('0', 'x3 is not a number')
      END
     AS REAL) AS `x3_woe`,
    CASE
      WHEN `x3` < CAST(78.94 AS REAL) THEN 'below_range'  -- below range
      WHEN `x3` < CAST(685.65 AS REAL) THEN NULL
      WHEN `x3` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x3_flag`,
    CASE
      WHEN `x4` < CAST(715.74 AS REAL) THEN 0
      WHEN `x4` < CAST(763.81 AS REAL) THEN 1
      WHEN `x4` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x4` IS NULL OR TRIM(`x4`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x4 is not a number')
    END AS `x4_bin`,
    CAST(
      CASE
        WHEN `x4` < CAST(715.74 AS REAL) THEN 0.457474
        WHEN `x4` < CAST(763.81 AS REAL) THEN -0.787424
        WHEN `x4` <= CAST(9e999 AS REAL) THEN 0.854797
        WHEN `x4` IS NULL OR TRIM(`x4`) = '' THEN 0.092308  -- missing
        ELSE JSON_EXTRACT('0', 'x4 is not a number')
      END
     AS REAL) AS `x4_woe`,
    CASE
      WHEN `x4` < CAST(201.69 AS REAL) THEN 'below_range'  -- below range
      WHEN `x4` < CAST(863.62 AS REAL) THEN NULL
      WHEN `x4` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x4_flag`,
    CASE
      WHEN `x5` < CAST(199.19 AS REAL) THEN 0
      WHEN `x5` < CAST(673.73 AS REAL) THEN 1
      WHEN `x5` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x5` IS NULL OR TRIM(`x5`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x5 is not a number')
    END AS `x5_bin`,
    CAST(
      CASE
        WHEN `x5` < CAST(199.19 AS REAL) THEN 0.526793
        WHEN `x5` < CAST(673.73 AS REAL) THEN 0.658847
        WHEN `x5` <= CAST(9e999 AS REAL) THEN 0.183367
        WHEN `x5` IS NULL OR TRIM(`x5`) = '' THEN 0.794648  -- missing
        ELSE JSON_EXTRACT('0', 'x5 is not a number')
      END
     AS REAL) AS `x5_woe`,
    CASE
      WHEN `x5` < CAST(132.06 AS REAL) THEN 'below_range'  -- below range
      WHEN `x5` < CAST(953.11 AS REAL) THEN NULL
      WHEN `x5` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x5_flag`,
    CASE
      WHEN `x6` < CAST(80.42 AS REAL) THEN 0
      WHEN `x6` < CAST(284.86 AS REAL) THEN 1
      WHEN `x6` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x6` IS NULL OR TRIM(`x6`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x6 is not a number')
    END AS `x6_bin`,
    CAST(
      CASE
        WHEN `x6` < CAST(80.42 AS REAL) THEN 0.706881
        WHEN `x6` < CAST(284.86 AS REAL) THEN 0.941188
        WHEN `x6` <= CAST(9e999 AS REAL) THEN 0.871038
        WHEN `x6` IS NULL OR TRIM(`x6`) = '' THEN 0.408873  -- missing
        ELSE JSON_EXTRACT('0', 'x6 is not a number')
      END
     AS REAL) AS `x6_woe`,
    CASE
      WHEN `x6` < CAST(76.01 AS REAL) THEN 'below_range'  -- below range
      WHEN `x6` < CAST(874.38 AS REAL) THEN NULL
      WHEN `x6` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x6_flag`,
    CASE
      WHEN `x7` < CAST(376.91 AS REAL) THEN 0
      WHEN `x7` < CAST(612.01 AS REAL) THEN 1
      WHEN `x7` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x7` IS NULL OR TRIM(`x7`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x7 is not a number')
    END AS `x7_bin`,
    CAST(
      CASE
        WHEN `x7` < CAST(376.91 AS REAL) THEN -0.623003
        WHEN `x7` < CAST(612.01 AS REAL) THEN 0.029356
        WHEN `x7` <= CAST(9e999 AS REAL) THEN 0.039266
        WHEN `x7` IS NULL OR TRIM(`x7`) = '' THEN 0.366859  -- missing
        ELSE JSON_EXTRACT('0', 'x7 is not a number')
      END
     AS REAL) AS `x7_woe`,
    CASE
      WHEN `x7` < CAST(84.4 AS REAL) THEN 'below_range'  -- below range
      WHEN `x7` < CAST(969.73 AS REAL) THEN NULL
      WHEN `x7` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x7_flag`,
    CASE
      WHEN `x8` < CAST(454.14 AS REAL) THEN 0
      WHEN `x8` < CAST(488.52 AS REAL) THEN 1
      WHEN `x8` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x8` IS NULL OR TRIM(`x8`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x8 is not a number')
    END AS `x8_bin`,
    CAST(
      CASE
        WHEN `x8` < CAST(454.14 AS REAL) THEN -0.903898
        WHEN `x8` < CAST(488.52 AS REAL) THEN -0.922573
        WHEN `x8` <= CAST(9e999 AS REAL) THEN -0.525085
        WHEN `x8` IS NULL OR TRIM(`x8`) = '' THEN 0.506162  -- missing
        ELSE JSON_EXTRACT('0', 'x8 is not a number')
      END
     AS REAL) AS `x8_woe`,
    CASE
      WHEN `x8` < CAST(46.6 AS REAL) THEN 'below_range'  -- below range
      WHEN `x8` < CAST(680.8 AS REAL) THEN NULL
      WHEN `x8` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x8_flag`,
    CASE
      WHEN `x9` < CAST(102.53 AS REAL) THEN 0
      WHEN `x9` < CAST(617.22 AS REAL) THEN 1
      WHEN `x9` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x9` IS NULL OR TRIM(`x9`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x9 is not a number')
    END AS `x9_bin`,
    CAST(
      CASE
        WHEN `x9` < CAST(102.53 AS REAL) THEN 0.73937
        WHEN `x9` < CAST(617.22 AS REAL) THEN -0.227131
        WHEN `x9` <= CAST(9e999 AS REAL) THEN 0.459906
        WHEN `x9` IS NULL OR TRIM(`x9`) = '' THEN 0.579507  -- missing
        ELSE JSON_EXTRACT('0', 'x9 is not a number')
      END
     AS REAL) AS `x9_woe`,
    CASE
      WHEN `x9` < CAST(96.03 AS REAL) THEN 'below_range'  -- below range
      WHEN `x9` < CAST(875.93 AS REAL) THEN NULL
      WHEN `x9` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x9_flag`,
    CASE
      WHEN `x10` < CAST(663.25 AS REAL) THEN 0
      WHEN `x10` < CAST(741.67 AS REAL) THEN 1
      WHEN `x10` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x10` IS NULL OR TRIM(`x10`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x10 is not a number')
    END AS `x10_bin`,
    CAST(
      CASE
        WHEN `x10` < CAST(663.25 AS REAL) THEN -0.740106
        WHEN `x10` < CAST(741.67 AS REAL) THEN 0.74959
        WHEN `x10` <= CAST(9e999 AS REAL) THEN -0.945776
        WHEN `x10` IS NULL OR TRIM(`x10`) = '' THEN -0.238809  -- missing
        ELSE JSON_EXTRACT('0', 'x10 is not a number')
      END
     AS REAL) AS `x10_woe`,
    CASE
      WHEN `x10` < CAST(285.73 AS REAL) THEN 'below_range'  -- below range
      WHEN `x10` < CAST(780.13 AS REAL) THEN NULL
      WHEN `x10` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x10_flag`,
    CASE
      WHEN `x11` < CAST(468.24 AS REAL) THEN 0
      WHEN `x11` < CAST(534.16 AS REAL) THEN 1
      WHEN `x11` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x11` IS NULL OR TRIM(`x11`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x11 is not a number')
    END AS `x11_bin`,
    CAST(
      CASE
        WHEN `x11` < CAST(468.24 AS REAL) THEN -0.485109
        WHEN `x11` < CAST(534.16 AS REAL) THEN 0.091576
        WHEN `x11` <= CAST(9e999 AS REAL) THEN 0.54731
        WHEN `x11` IS NULL OR TRIM(`x11`) = '' THEN 0.977923  -- missing
        ELSE JSON_EXTRACT('0', 'x11 is not a number')
      END
     AS REAL) AS `x11_woe`,
    CASE
      WHEN `x11` < CAST(298.56 AS REAL) THEN 'below_range'  -- below range
      WHEN `x11` < CAST(796.86 AS REAL) THEN NULL
      WHEN `x11` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x11_flag`,
    CASE
      WHEN `x12` < CAST(579.44 AS REAL) THEN 0
      WHEN `x12` < CAST(897.18 AS REAL) THEN 1
      WHEN `x12` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x12` IS NULL OR TRIM(`x12`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x12 is not a number')
    END AS `x12_bin`,
    CAST(
      CASE
        WHEN `x12` < CAST(579.44 AS REAL) THEN 0.307616
        WHEN `x12` < CAST(897.18 AS REAL) THEN -0.086463
        WHEN `x12` <= CAST(9e999 AS REAL) THEN 0.004647
        WHEN `x12` IS NULL OR TRIM(`x12`) = '' THEN 0.789456  -- missing
        ELSE JSON_EXTRACT('0', 'x12 is not a number')
      END
     AS REAL) AS `x12_woe`,
    CASE
      WHEN `x12` < CAST(209.61 AS REAL) THEN 'below_range'  -- below range
      WHEN `x12` < CAST(958.43 AS REAL) THEN NULL
      WHEN `x12` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x12_flag`,
    CASE
      WHEN `x13` < CAST(478.24 AS REAL) THEN 0
      WHEN `x13` < CAST(578.86 AS REAL) THEN 1
      WHEN `x13` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x13` IS NULL OR TRIM(`x13`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x13 is not a number')
    END AS `x13_bin`,
    CAST(
      CASE
        WHEN `x13` < CAST(478.24 AS REAL) THEN 0.909436
        WHEN `x13` < CAST(578.86 AS REAL) THEN -0.522232
        WHEN `x13` <= CAST(9e999 AS REAL) THEN 0.91478
        WHEN `x13` IS NULL OR TRIM(`x13`) = '' THEN 0.542816  -- missing
        ELSE JSON_EXTRACT('0', 'x13 is not a number')
      END
     AS REAL) AS `x13_woe`,
    CASE
      WHEN `x13` < CAST(181.07 AS REAL) THEN 'below_range'  -- below range
      WHEN `x13` < CAST(891.91 AS REAL) THEN NULL
      WHEN `x13` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x13_flag`,
    CASE
      WHEN `x14` < CAST(195.47 AS REAL) THEN 0
      WHEN `x14` < CAST(370.04 AS REAL) THEN 1
      WHEN `x14` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x14` IS NULL OR TRIM(`x14`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x14 is not a number')
    END AS `x14_bin`,
    CAST(
      CASE
        WHEN `x14` < CAST(195.47 AS REAL) THEN 0.269796
        WHEN `x14` < CAST(370.04 AS REAL) THEN 0.255257
        WHEN `x14` <= CAST(9e999 AS REAL) THEN -0.879922
        WHEN `x14` IS NULL OR TRIM(`x14`) = '' THEN -0.827881  -- missing
        ELSE JSON_EXTRACT('0', 'x14 is not a number')
      END
     AS REAL) AS `x14_woe`,
    CASE
      WHEN `x14` < CAST(108.62 AS REAL) THEN 'below_range'  -- below range
      WHEN `x14` < CAST(763.56 AS REAL) THEN NULL
      WHEN `x14` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x14_flag`,
    CASE
      WHEN `x15` < CAST(134.91 AS REAL) THEN 0
      WHEN `x15` < CAST(260.69 AS REAL) THEN 1
      WHEN `x15` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x15` IS NULL OR TRIM(`x15`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x15 is not a number')
    END AS `x15_bin`,
    CAST(
      CASE
        WHEN `x15` < CAST(134.91 AS REAL) THEN 0.01734
        WHEN `x15` < CAST(260.69 AS REAL) THEN 0.964053
        WHEN `x15` <= CAST(9e999 AS REAL) THEN -0.126459
        WHEN `x15` IS NULL OR TRIM(`x15`) = '' THEN -0.951717  -- missing
        ELSE JSON_EXTRACT('0', 'x15 is not a number')
      END
     AS REAL) AS `x15_woe`,
    CASE
      WHEN `x15` < CAST(101.5 AS REAL) THEN 'below_range'  -- below range
      WHEN `x15` < CAST(859.34 AS REAL) THEN NULL
      WHEN `x15` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x15_flag`,
    CASE
      WHEN `x16` < CAST(468.24 AS REAL) THEN 0
      WHEN `x16` < CAST(573.18 AS REAL) THEN 1
      WHEN `x16` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x16` IS NULL OR TRIM(`x16`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x16 is not a number')
    END AS `x16_bin`,
    CAST(
      CASE
        WHEN `x16` < CAST(468.24 AS REAL) THEN -0.373836
        WHEN `x16` < CAST(573.18 AS REAL) THEN 0.419338
        WHEN `x16` <= CAST(9e999 AS REAL) THEN -0.048697
        WHEN `x16` IS NULL OR TRIM(`x16`) = '' THEN -0.040424  -- missing
        ELSE JSON_EXTRACT('0', 'x16 is not a number')
      END
     AS REAL) AS `x16_woe`,
    CASE
      WHEN `x16` < CAST(386.26 AS REAL) THEN 'below_range'  -- below range
      WHEN `x16` < CAST(583.02 AS REAL) THEN NULL
      WHEN `x16` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x16_flag`,
    CASE
      WHEN `x17` < CAST(207.89 AS REAL) THEN 0
      WHEN `x17` < CAST(210.66 AS REAL) THEN 1
      WHEN `x17` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x17` IS NULL OR TRIM(`x17`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x17 is not a number')
    END AS `x17_bin`,
    CAST(
      CASE
        WHEN `x17` < CAST(207.89 AS REAL) THEN -0.34204
        WHEN `x17` < CAST(210.66 AS REAL) THEN 0.158315
        WHEN `x17` <= CAST(9e999 AS REAL) THEN 0.688729
        WHEN `x17` IS NULL OR TRIM(`x17`) = '' THEN 0.019597  -- missing
        ELSE JSON_EXTRACT('0', 'x17 is not a number')
      END
     AS REAL) AS `x17_woe`,
    CASE
      WHEN `x17` < CAST(128.66 AS REAL) THEN 'below_range'  -- below range
      WHEN `x17` < CAST(317.47 AS REAL) THEN NULL
      WHEN `x17` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x17_flag`,
    CASE
      WHEN `x18` < CAST(264.8 AS REAL) THEN 0
      WHEN `x18` < CAST(391.47 AS REAL) THEN 1
      WHEN `x18` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x18` IS NULL OR TRIM(`x18`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x18 is not a number')
    END AS `x18_bin`,
    CAST(
      CASE
        WHEN `x18` < CAST(264.8 AS REAL) THEN -0.198753
        WHEN `x18` < CAST(391.47 AS REAL) THEN -0.245652
        WHEN `x18` <= CAST(9e999 AS REAL) THEN -0.762281
        WHEN `x18` IS NULL OR TRIM(`x18`) = '' THEN -0.741781  -- missing
        ELSE JSON_EXTRACT('0', 'x18 is not a number')
      END
     AS REAL) AS `x18_woe`,
    CASE
      WHEN `x18` < CAST(219.7 AS REAL) THEN 'below_range'  -- below range
      WHEN `x18` < CAST(931.04 AS REAL) THEN NULL
      WHEN `x18` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x18_flag`,
    CASE
      WHEN `x19` < CAST(719.66 AS REAL) THEN 0
      WHEN `x19` < CAST(776.7 AS REAL) THEN 1
      WHEN `x19` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x19` IS NULL OR TRIM(`x19`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x19 is not a number')
    END AS `x19_bin`,
    CAST(
      CASE
        WHEN `x19` < CAST(719.66 AS REAL)
          THEN (CAST(-8314761804833523 AS REAL) / 36028797018963968) /* -0.230781 */
        WHEN `x19` < CAST(776.7 AS REAL) THEN -0.303524
        WHEN `x19` <= CAST(9e999 AS REAL) THEN 0.667336
        WHEN `x19` IS NULL OR TRIM(`x19`) = '' THEN -0.220638  -- missing
        ELSE JSON_EXTRACT('0', 'x19 is not a number')
      END
     AS REAL) AS `x19_woe`,
    CASE
      WHEN `x19` < CAST(46.52 AS REAL) THEN 'below_range'  -- below range
      WHEN `x19` < CAST(805.55 AS REAL) THEN NULL
      WHEN `x19` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x19_flag`,
    CASE
      WHEN `x20` < CAST(262.35 AS REAL) THEN 0
      WHEN `x20` < CAST(645.83 AS REAL) THEN 1
      WHEN `x20` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x20` IS NULL OR TRIM(`x20`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x20 is not a number')
    END AS `x20_bin`,
    CAST(
      CASE
        WHEN `x20` < CAST(262.35 AS REAL) THEN -0.10833
        WHEN `x20` < CAST(645.83 AS REAL) THEN 0.415683
        WHEN `x20` <= CAST(9e999 AS REAL) THEN 0.128228
        WHEN `x20` IS NULL OR TRIM(`x20`) = '' THEN -0.657876  -- missing
        ELSE JSON_EXTRACT('0', 'x20 is not a number')
      END
     AS REAL) AS `x20_woe`,
    CASE
      WHEN `x20` < CAST(57.86 AS REAL) THEN 'below_range'  -- below range
      WHEN `x20` < CAST(674.79 AS REAL) THEN NULL
      WHEN `x20` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x20_flag`,
    CASE
      WHEN `x21` < CAST(502.32 AS REAL) THEN 0
      WHEN `x21` < CAST(627.2 AS REAL) THEN 1
      WHEN `x21` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x21` IS NULL OR TRIM(`x21`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x21 is not a number')
    END AS `x21_bin`,
    CAST(
      CASE
        WHEN `x21` < CAST(502.32 AS REAL) THEN 0.043238
        WHEN `x21` < CAST(627.2 AS REAL) THEN 0.823479
        WHEN `x21` <= CAST(9e999 AS REAL) THEN 0.63675
        WHEN `x21` IS NULL OR TRIM(`x21`) = '' THEN 0.548457  -- missing
        ELSE JSON_EXTRACT('0', 'x21 is not a number')
      END
     AS REAL) AS `x21_woe`,
    CASE
      WHEN `x21` < CAST(455.22 AS REAL) THEN 'below_range'  -- below range
      WHEN `x21` < CAST(997 AS REAL) THEN NULL
      WHEN `x21` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x21_flag`,
    CASE
      WHEN `x22` < CAST(341.86 AS REAL) THEN 0
      WHEN `x22` < CAST(755.97 AS REAL) THEN 1
      WHEN `x22` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x22` IS NULL OR TRIM(`x22`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x22 is not a number')
    END AS `x22_bin`,
    CAST(
      CASE
        WHEN `x22` < CAST(341.86 AS REAL) THEN -0.051451
        WHEN `x22` < CAST(755.97 AS REAL) THEN -0.670799
        WHEN `x22` <= CAST(9e999 AS REAL) THEN 0.369468
        WHEN `x22` IS NULL OR TRIM(`x22`) = '' THEN -0.877269  -- missing
        ELSE JSON_EXTRACT('0', 'x22 is not a number')
      END
     AS REAL) AS `x22_woe`,
    CASE
      WHEN `x22` < CAST(298.9 AS REAL) THEN 'below_range'  -- below range
      WHEN `x22` < CAST(774.46 AS REAL) THEN NULL
      WHEN `x22` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x22_flag`,
    CASE
      WHEN `x23` < CAST(247.92 AS REAL) THEN 0
      WHEN `x23` < CAST(307.22 AS REAL) THEN 1
      WHEN `x23` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x23` IS NULL OR TRIM(`x23`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x23 is not a number')
    END AS `x23_bin`,
    CAST(
      CASE
        WHEN `x23` < CAST(247.92 AS REAL) THEN -0.540461
        WHEN `x23` < CAST(307.22 AS REAL) THEN -0.609141
        WHEN `x23` <= CAST(9e999 AS REAL) THEN 0.405347
        WHEN `x23` IS NULL OR TRIM(`x23`) = '' THEN -0.984315  -- missing
        ELSE JSON_EXTRACT('0', 'x23 is not a number')
      END
     AS REAL) AS `x23_woe`,
    CASE
      WHEN `x23` < CAST(149.34 AS REAL) THEN 'below_range'  -- below range
      WHEN `x23` < CAST(846.1 AS REAL) THEN NULL
      WHEN `x23` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x23_flag`,
    CASE
      WHEN `x24` < CAST(181.78 AS REAL) THEN 0
      WHEN `x24` < CAST(558.05 AS REAL) THEN 1
      WHEN `x24` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x24` IS NULL OR TRIM(`x24`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x24 is not a number')
    END AS `x24_bin`,
    CAST(
      CASE
        WHEN `x24` < CAST(181.78 AS REAL) THEN -0.056047
        WHEN `x24` < CAST(558.05 AS REAL) THEN 0.817932
        WHEN `x24` <= CAST(9e999 AS REAL) THEN -0.509554
        WHEN `x24` IS NULL OR TRIM(`x24`) = '' THEN 0.944022  -- missing
        ELSE JSON_EXTRACT('0', 'x24 is not a number')
      END
     AS REAL) AS `x24_woe`,
    CASE
      WHEN `x24` < CAST(152.85 AS REAL) THEN 'below_range'  -- below range
      WHEN `x24` < CAST(635.43 AS REAL) THEN NULL
      WHEN `x24` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x24_flag`,
    CASE
      WHEN `x25` < CAST(185.02 AS REAL) THEN 0
      WHEN `x25` < CAST(323.09 AS REAL) THEN 1
      WHEN `x25` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x25` IS NULL OR TRIM(`x25`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x25 is not a number')
    END AS `x25_bin`,
    CAST(
      CASE
        WHEN `x25` < CAST(185.02 AS REAL) THEN 0.281468
        WHEN `x25` < CAST(323.09 AS REAL) THEN 0.210363
        WHEN `x25` <= CAST(9e999 AS REAL) THEN 0.016053
        WHEN `x25` IS NULL OR TRIM(`x25`) = '' THEN -0.635589  -- missing
        ELSE JSON_EXTRACT('0', 'x25 is not a number')
      END
     AS REAL) AS `x25_woe`,
    CASE
      WHEN `x25` < CAST(80.03 AS REAL) THEN 'below_range'  -- below range
      WHEN `x25` < CAST(381.01 AS REAL) THEN NULL
      WHEN `x25` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x25_flag`,
    CASE
      WHEN `x26` < CAST(676.39 AS REAL) THEN 0
      WHEN `x26` < CAST(967.33 AS REAL) THEN 1
      WHEN `x26` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x26` IS NULL OR TRIM(`x26`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x26 is not a number')
    END AS `x26_bin`,
    CAST(
      CASE
        WHEN `x26` < CAST(676.39 AS REAL) THEN 0.235763
        WHEN `x26` < CAST(967.33 AS REAL) THEN 0.598752
        WHEN `x26` <= CAST(9e999 AS REAL) THEN -0.067846
        WHEN `x26` IS NULL OR TRIM(`x26`) = '' THEN -0.8912  -- missing
        ELSE JSON_EXTRACT('0', 'x26 is not a number')
      END
     AS REAL) AS `x26_woe`,
    CASE
      WHEN `x26` < CAST(329.37 AS REAL) THEN 'below_range'  -- below range
      WHEN `x26` < CAST(983.1 AS REAL) THEN NULL
      WHEN `x26` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x26_flag`,
    CASE
      WHEN `x27` < CAST(709.86 AS REAL) THEN 0
      WHEN `x27` < CAST(724.16 AS REAL) THEN 1
      WHEN `x27` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x27` IS NULL OR TRIM(`x27`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x27 is not a number')
    END AS `x27_bin`,
    CAST(
      CASE
        WHEN `x27` < CAST(709.86 AS REAL) THEN 0.709961
        WHEN `x27` < CAST(724.16 AS REAL) THEN 0.337878
        WHEN `x27` <= CAST(9e999 AS REAL) THEN -0.964386
        WHEN `x27` IS NULL OR TRIM(`x27`) = '' THEN -0.672034  -- missing
        ELSE JSON_EXTRACT('0', 'x27 is not a number')
      END
     AS REAL) AS `x27_woe`,
    CASE
      WHEN `x27` < CAST(271.06 AS REAL) THEN 'below_range'  -- below range
      WHEN `x27` < CAST(895.98 AS REAL) THEN NULL
      WHEN `x27` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x27_flag`,
    CASE
      WHEN `x28` < CAST(292.57 AS REAL) THEN 0
      WHEN `x28` < CAST(423.89 AS REAL) THEN 1
      WHEN `x28` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x28` IS NULL OR TRIM(`x28`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x28 is not a number')
    END AS `x28_bin`,
    CAST(
      CASE
        WHEN `x28` < CAST(292.57 AS REAL) THEN -0.580792
        WHEN `x28` < CAST(423.89 AS REAL) THEN 0.86081
        WHEN `x28` <= CAST(9e999 AS REAL) THEN 0.097652
        WHEN `x28` IS NULL OR TRIM(`x28`) = '' THEN -0.632243  -- missing
        ELSE JSON_EXTRACT('0', 'x28 is not a number')
      END
     AS REAL) AS `x28_woe`,
    CASE
      WHEN `x28` < CAST(57.97 AS REAL) THEN 'below_range'  -- below range
      WHEN `x28` < CAST(898.51 AS REAL) THEN NULL
      WHEN `x28` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x28_flag`,
    CASE
      WHEN `x29` < CAST(456.87 AS REAL) THEN 0
      WHEN `x29` < CAST(605.21 AS REAL) THEN 1
      WHEN `x29` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x29` IS NULL OR TRIM(`x29`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x29 is not a number')
    END AS `x29_bin`,
    CAST(
      CASE
        WHEN `x29` < CAST(456.87 AS REAL) THEN -0.325747
        WHEN `x29` < CAST(605.21 AS REAL) THEN 0.499332
        WHEN `x29` <= CAST(9e999 AS REAL) THEN 0.832825
        WHEN `x29` IS NULL OR TRIM(`x29`) = '' THEN 0.041222  -- missing
        ELSE JSON_EXTRACT('0', 'x29 is not a number')
      END
     AS REAL) AS `x29_woe`,
    CASE
      WHEN `x29` < CAST(280.97 AS REAL) THEN 'below_range'  -- below range
      WHEN `x29` < CAST(886.66 AS REAL) THEN NULL
      WHEN `x29` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x29_flag`,
    CASE
      WHEN `x30` < CAST(296.52 AS REAL) THEN 0
      WHEN `x30` < CAST(592.52 AS REAL) THEN 1
      WHEN `x30` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x30` IS NULL OR TRIM(`x30`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x30 is not a number')
    END AS `x30_bin`,
    CAST(
      CASE
        WHEN `x30` < CAST(296.52 AS REAL) THEN 0.176693
        WHEN `x30` < CAST(592.52 AS REAL) THEN 0.377082
        WHEN `x30` <= CAST(9e999 AS REAL) THEN 0.336049
        WHEN `x30` IS NULL OR TRIM(`x30`) = '' THEN -0.279734  -- missing
        ELSE JSON_EXTRACT('0', 'x30 is not a number')
      END
     AS REAL) AS `x30_woe`,
    CASE
      WHEN `x30` < CAST(236.16 AS REAL) THEN 'below_range'  -- below range
      WHEN `x30` < CAST(975.78 AS REAL) THEN NULL
      WHEN `x30` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x30_flag`,
    CASE
      WHEN `x31` < CAST(349.01 AS REAL) THEN 0
      WHEN `x31` < CAST(476.12 AS REAL) THEN 1
      WHEN `x31` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x31` IS NULL OR TRIM(`x31`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x31 is not a number')
    END AS `x31_bin`,
    CAST(
      CASE
        WHEN `x31` < CAST(349.01 AS REAL) THEN -0.771344
        WHEN `x31` < CAST(476.12 AS REAL) THEN 0.194021
        WHEN `x31` <= CAST(9e999 AS REAL) THEN 0.187014
        WHEN `x31` IS NULL OR TRIM(`x31`) = '' THEN -0.807513  -- missing
        ELSE JSON_EXTRACT('0', 'x31 is not a number')
      END
     AS REAL) AS `x31_woe`,
    CASE
      WHEN `x31` < CAST(75.43 AS REAL) THEN 'below_range'  -- below range
      WHEN `x31` < CAST(696.46 AS REAL) THEN NULL
      WHEN `x31` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x31_flag`,
    CASE
      WHEN `x32` < CAST(539.97 AS REAL) THEN 0
      WHEN `x32` < CAST(627.89 AS REAL) THEN 1
      WHEN `x32` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x32` IS NULL OR TRIM(`x32`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x32 is not a number')
    END AS `x32_bin`,
    CAST(
      CASE
        WHEN `x32` < CAST(539.97 AS REAL) THEN -0.407721
        WHEN `x32` < CAST(627.89 AS REAL) THEN -0.028193
        WHEN `x32` <= CAST(9e999 AS REAL) THEN 0.627088
        WHEN `x32` IS NULL OR TRIM(`x32`) = '' THEN -0.959337  -- missing
        ELSE JSON_EXTRACT('0', 'x32 is not a number')
      END
     AS REAL) AS `x32_woe`,
    CASE
      WHEN `x32` < CAST(437.26 AS REAL) THEN 'below_range'  -- below range
      WHEN `x32` < CAST(847.23 AS REAL) THEN NULL
      WHEN `x32` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x32_flag`,
    CASE
      WHEN `x33` < CAST(230.24 AS REAL) THEN 0
      WHEN `x33` < CAST(656.32 AS REAL) THEN 1
      WHEN `x33` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x33` IS NULL OR TRIM(`x33`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x33 is not a number')
    END AS `x33_bin`,
    CAST(
      CASE
        WHEN `x33` < CAST(230.24 AS REAL) THEN 0.052681
        WHEN `x33` < CAST(656.32 AS REAL) THEN 0.356438
        WHEN `x33` <= CAST(9e999 AS REAL) THEN -0.538542
        WHEN `x33` IS NULL OR TRIM(`x33`) = '' THEN 0.597478  -- missing
        ELSE JSON_EXTRACT('0', 'x33 is not a number')
      END
     AS REAL) AS `x33_woe`,
    CASE
      WHEN `x33` < CAST(135.91 AS REAL) THEN 'below_range'  -- below range
      WHEN `x33` < CAST(848.37 AS REAL) THEN NULL
      WHEN `x33` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x33_flag`,
    CASE
      WHEN `x34` < CAST(399.26 AS REAL) THEN 0
      WHEN `x34` < CAST(560.15 AS REAL) THEN 1
      WHEN `x34` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x34` IS NULL OR TRIM(`x34`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x34 is not a number')
    END AS `x34_bin`,
    CAST(
      CASE
        WHEN `x34` < CAST(399.26 AS REAL) THEN -0.21823
        WHEN `x34` < CAST(560.15 AS REAL) THEN -0.42186
        WHEN `x34` <= CAST(9e999 AS REAL) THEN -0.143835
        WHEN `x34` IS NULL OR TRIM(`x34`) = '' THEN 0.424007  -- missing
        ELSE JSON_EXTRACT('0', 'x34 is not a number')
      END
     AS REAL) AS `x34_woe`,
    CASE
      WHEN `x34` < CAST(245.81 AS REAL) THEN 'below_range'  -- below range
      WHEN `x34` < CAST(906.07 AS REAL) THEN NULL
      WHEN `x34` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x34_flag`,
    CASE
      WHEN `x35` < CAST(559.24 AS REAL) THEN 0
      WHEN `x35` < CAST(628.42 AS REAL) THEN 1
      WHEN `x35` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x35` IS NULL OR TRIM(`x35`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x35 is not a number')
    END AS `x35_bin`,
    CAST(
      CASE
        WHEN `x35` < CAST(559.24 AS REAL) THEN -0.646727
        WHEN `x35` < CAST(628.42 AS REAL) THEN 0.757907
        WHEN `x35` <= CAST(9e999 AS REAL) THEN 0.437135
        WHEN `x35` IS NULL OR TRIM(`x35`) = '' THEN 0.953059  -- missing
        ELSE JSON_EXTRACT('0', 'x35 is not a number')
      END
     AS REAL) AS `x35_woe`,
    CASE
      WHEN `x35` < CAST(251.45 AS REAL) THEN 'below_range'  -- below range
      WHEN `x35` < CAST(942.84 AS REAL) THEN NULL
      WHEN `x35` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x35_flag`,
    CASE
      WHEN `x36` < CAST(268.18 AS REAL) THEN 0
      WHEN `x36` < CAST(504.98 AS REAL) THEN 1
      WHEN `x36` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x36` IS NULL OR TRIM(`x36`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x36 is not a number')
    END AS `x36_bin`,
    CAST(
      CASE
        WHEN `x36` < CAST(268.18 AS REAL) THEN -0.04084
        WHEN `x36` < CAST(504.98 AS REAL) THEN 0.282968
        WHEN `x36` <= CAST(9e999 AS REAL) THEN -0.239946
        WHEN `x36` IS NULL OR TRIM(`x36`) = '' THEN -0.969466  -- missing
        ELSE JSON_EXTRACT('0', 'x36 is not a number')
      END
     AS REAL) AS `x36_woe`,
    CASE
      WHEN `x36` < CAST(231.2 AS REAL) THEN 'below_range'  -- below range
      WHEN `x36` < CAST(777.65 AS REAL) THEN NULL
      WHEN `x36` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x36_flag`,
    CASE
      WHEN `x37` < CAST(350.13 AS REAL) THEN 0
      WHEN `x37` < CAST(397.19 AS REAL) THEN 1
      WHEN `x37` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x37` IS NULL OR TRIM(`x37`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x37 is not a number')
    END AS `x37_bin`,
    CAST(
      CASE
        WHEN `x37` < CAST(350.13 AS REAL) THEN -0.559467
        WHEN `x37` < CAST(397.19 AS REAL) THEN -0.161285
        WHEN `x37` <= CAST(9e999 AS REAL) THEN 0.506124
        WHEN `x37` IS NULL OR TRIM(`x37`) = '' THEN 0.320462  -- missing
        ELSE JSON_EXTRACT('0', 'x37 is not a number')
      END
     AS REAL) AS `x37_woe`,
    CASE
      WHEN `x37` < CAST(244.23 AS REAL) THEN 'below_range'  -- below range
      WHEN `x37` < CAST(739.51 AS REAL) THEN NULL
      WHEN `x37` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x37_flag`,
    CASE
      WHEN `x38` < CAST(377.31 AS REAL) THEN 0
      WHEN `x38` < CAST(447.6 AS REAL) THEN 1
      WHEN `x38` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x38` IS NULL OR TRIM(`x38`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x38 is not a number')
    END AS `x38_bin`,
    CAST(
      CASE
        WHEN `x38` < CAST(377.31 AS REAL) THEN -0.751089
        WHEN `x38` < CAST(447.6 AS REAL) THEN -0.650198
        WHEN `x38` <= CAST(9e999 AS REAL) THEN 0.780444
        WHEN `x38` IS NULL OR TRIM(`x38`) = '' THEN 0.33777  -- missing
        ELSE JSON_EXTRACT('0', 'x38 is not a number')
      END
     AS REAL) AS `x38_woe`,
    CASE
      WHEN `x38` < CAST(123.04 AS REAL) THEN 'below_range'  -- below range
      WHEN `x38` < CAST(847.87 AS REAL) THEN NULL
      WHEN `x38` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x38_flag`,
    CASE
      WHEN `x39` < CAST(277.68 AS REAL) THEN 0
      WHEN `x39` < CAST(311.71 AS REAL) THEN 1
      WHEN `x39` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x39` IS NULL OR TRIM(`x39`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x39 is not a number')
    END AS `x39_bin`,
    CAST(
      CASE
        WHEN `x39` < CAST(277.68 AS REAL) THEN -0.668483
        WHEN `x39` < CAST(311.71 AS REAL) THEN -0.354028
        WHEN `x39` <= CAST(9e999 AS REAL) THEN -0.163112
        WHEN `x39` IS NULL OR TRIM(`x39`) = '' THEN -0.926224  -- missing
        ELSE JSON_EXTRACT('0', 'x39 is not a number')
      END
     AS REAL) AS `x39_woe`,
    CASE
      WHEN `x39` < CAST(176.04 AS REAL) THEN 'below_range'  -- below range
      WHEN `x39` < CAST(754.12 AS REAL) THEN NULL
      WHEN `x39` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x39_flag`,
    CASE
      WHEN `x40` < CAST(332.21 AS REAL) THEN 0
      WHEN `x40` < CAST(478.93 AS REAL) THEN 1
      WHEN `x40` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x40` IS NULL OR TRIM(`x40`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x40 is not a number')
    END AS `x40_bin`,
    CAST(
      CASE
        WHEN `x40` < CAST(332.21 AS REAL) THEN 0.021733
        WHEN `x40` < CAST(478.93 AS REAL) THEN -0.764549
        WHEN `x40` <= CAST(9e999 AS REAL) THEN -0.951219
        WHEN `x40` IS NULL OR TRIM(`x40`) = '' THEN 0.806029  -- missing
        ELSE JSON_EXTRACT('0', 'x40 is not a number')
      END
     AS REAL) AS `x40_woe`,
    CASE
      WHEN `x40` < CAST(5.51 AS REAL) THEN 'below_range'  -- below range
      WHEN `x40` < CAST(565.22 AS REAL) THEN NULL
      WHEN `x40` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x40_flag`,
    CASE
      WHEN `x41` < CAST(195.96 AS REAL) THEN 0
      WHEN `x41` < CAST(313.98 AS REAL) THEN 1
      WHEN `x41` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x41` IS NULL OR TRIM(`x41`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x41 is not a number')
    END AS `x41_bin`,
    CAST(
      CASE
        WHEN `x41` < CAST(195.96 AS REAL) THEN -0.968763
        WHEN `x41` < CAST(313.98 AS REAL) THEN -0.8305
        WHEN `x41` <= CAST(9e999 AS REAL) THEN -0.004766
        WHEN `x41` IS NULL OR TRIM(`x41`) = '' THEN 0.075043  -- missing
        ELSE JSON_EXTRACT('0', 'x41 is not a number')
      END
     AS REAL) AS `x41_woe`,
    CASE
      WHEN `x41` < CAST(153.92 AS REAL) THEN 'below_range'  -- below range
      WHEN `x41` < CAST(722.28 AS REAL) THEN NULL
      WHEN `x41` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x41_flag`,
    CASE
      WHEN `x42` < CAST(419.81 AS REAL) THEN 0
      WHEN `x42` < CAST(487.55 AS REAL) THEN 1
      WHEN `x42` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x42` IS NULL OR TRIM(`x42`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x42 is not a number')
    END AS `x42_bin`,
    CAST(
      CASE
        WHEN `x42` < CAST(419.81 AS REAL) THEN 0.91775
        WHEN `x42` < CAST(487.55 AS REAL) THEN -0.176702
        WHEN `x42` <= CAST(9e999 AS REAL) THEN 0.75905
        WHEN `x42` IS NULL OR TRIM(`x42`) = '' THEN -0.03015  -- missing
        ELSE JSON_EXTRACT('0', 'x42 is not a number')
      END
     AS REAL) AS `x42_woe`,
    CASE
      WHEN `x42` < CAST(315.47 AS REAL) THEN 'below_range'  -- below range
      WHEN `x42` < CAST(886.23 AS REAL) THEN NULL
      WHEN `x42` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x42_flag`,
    CASE
      WHEN `x43` < CAST(793.39 AS REAL) THEN 0
      WHEN `x43` < CAST(818.71 AS REAL) THEN 1
      WHEN `x43` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x43` IS NULL OR TRIM(`x43`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x43 is not a number')
    END AS `x43_bin`,
    CAST(
      CASE
        WHEN `x43` < CAST(793.39 AS REAL) THEN 0.732897
        WHEN `x43` < CAST(818.71 AS REAL) THEN -0.991879
        WHEN `x43` <= CAST(9e999 AS REAL) THEN 0.321506
        WHEN `x43` IS NULL OR TRIM(`x43`) = '' THEN -0.03949  -- missing
        ELSE JSON_EXTRACT('0', 'x43 is not a number')
      END
     AS REAL) AS `x43_woe`,
    CASE
      WHEN `x43` < CAST(146.26 AS REAL) THEN 'below_range'  -- below range
      WHEN `x43` < CAST(879.88 AS REAL) THEN NULL
      WHEN `x43` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x43_flag`,
    CASE
      WHEN `x44` < CAST(633.42 AS REAL) THEN 0
      WHEN `x44` < CAST(779.9 AS REAL) THEN 1
      WHEN `x44` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x44` IS NULL OR TRIM(`x44`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x44 is not a number')
    END AS `x44_bin`,
    CAST(
      CASE
        WHEN `x44` < CAST(633.42 AS REAL) THEN 0.055974
        WHEN `x44` < CAST(779.9 AS REAL) THEN 0.378824
        WHEN `x44` <= CAST(9e999 AS REAL) THEN 0.260974
        WHEN `x44` IS NULL OR TRIM(`x44`) = '' THEN -0.397393  -- missing
        ELSE JSON_EXTRACT('0', 'x44 is not a number')
      END
     AS REAL) AS `x44_woe`,
    CASE
      WHEN `x44` < CAST(92.89 AS REAL) THEN 'below_range'  -- below range
      WHEN `x44` < CAST(863.98 AS REAL) THEN NULL
      WHEN `x44` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x44_flag`,
    CASE
      WHEN `x45` < CAST(223.3 AS REAL) THEN 0
      WHEN `x45` < CAST(641.57 AS REAL) THEN 1
      WHEN `x45` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x45` IS NULL OR TRIM(`x45`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x45 is not a number')
    END AS `x45_bin`,
    CAST(
      CASE
        WHEN `x45` < CAST(223.3 AS REAL) THEN 0.327567
        WHEN `x45` < CAST(641.57 AS REAL) THEN 0.333293
        WHEN `x45` <= CAST(9e999 AS REAL) THEN -0.032142
        WHEN `x45` IS NULL OR TRIM(`x45`) = '' THEN -0.895394  -- missing
        ELSE JSON_EXTRACT('0', 'x45 is not a number')
      END
     AS REAL) AS `x45_woe`,
    CASE
      WHEN `x45` < CAST(197.63 AS REAL) THEN 'below_range'  -- below range
      WHEN `x45` < CAST(943.72 AS REAL) THEN NULL
      WHEN `x45` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x45_flag`,
    CASE
      WHEN `x46` < CAST(71.76 AS REAL) THEN 0
      WHEN `x46` < CAST(486.76 AS REAL) THEN 1
      WHEN `x46` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x46` IS NULL OR TRIM(`x46`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x46 is not a number')
    END AS `x46_bin`,
    CAST(
      CASE
        WHEN `x46` < CAST(71.76 AS REAL) THEN -0.874949
        WHEN `x46` < CAST(486.76 AS REAL) THEN 0.49653
        WHEN `x46` <= CAST(9e999 AS REAL) THEN 0.221137
        WHEN `x46` IS NULL OR TRIM(`x46`) = '' THEN 0.100499  -- missing
        ELSE JSON_EXTRACT('0', 'x46 is not a number')
      END
     AS REAL) AS `x46_woe`,
    CASE
      WHEN `x46` < CAST(63.3 AS REAL) THEN 'below_range'  -- below range
      WHEN `x46` < CAST(741.22 AS REAL) THEN NULL
      WHEN `x46` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x46_flag`,
    CASE
      WHEN `x47` < CAST(515.04 AS REAL) THEN 0
      WHEN `x47` < CAST(519.34 AS REAL) THEN 1
      WHEN `x47` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x47` IS NULL OR TRIM(`x47`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x47 is not a number')
    END AS `x47_bin`,
    CAST(
      CASE
        WHEN `x47` < CAST(515.04 AS REAL) THEN 0.220971
        WHEN `x47` < CAST(519.34 AS REAL) THEN 0.090324
        WHEN `x47` <= CAST(9e999 AS REAL) THEN -0.791018
        WHEN `x47` IS NULL OR TRIM(`x47`) = '' THEN -0.739361  -- missing
        ELSE JSON_EXTRACT('0', 'x47 is not a number')
      END
     AS REAL) AS `x47_woe`,
    CASE
      WHEN `x47` < CAST(459.75 AS REAL) THEN 'below_range'  -- below range
      WHEN `x47` < CAST(734.72 AS REAL) THEN NULL
      WHEN `x47` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x47_flag`,
    CASE
      WHEN `x48` < CAST(225.55 AS REAL) THEN 0
      WHEN `x48` < CAST(839.04 AS REAL) THEN 1
      WHEN `x48` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x48` IS NULL OR TRIM(`x48`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x48 is not a number')
    END AS `x48_bin`,
    CAST(
      CASE
        WHEN `x48` < CAST(225.55 AS REAL) THEN -0.240074
        WHEN `x48` < CAST(839.04 AS REAL) THEN 0.706633
        WHEN `x48` <= CAST(9e999 AS REAL) THEN 0.93532
        WHEN `x48` IS NULL OR TRIM(`x48`) = '' THEN -0.129915  -- missing
        ELSE JSON_EXTRACT('0', 'x48 is not a number')
      END
     AS REAL) AS `x48_woe`,
    CASE
      WHEN `x48` < CAST(3.77 AS REAL) THEN 'below_range'  -- below range
      WHEN `x48` < CAST(881.02 AS REAL) THEN NULL
      WHEN `x48` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x48_flag`,
    CASE
      WHEN `x49` < CAST(527.99 AS REAL) THEN 0
      WHEN `x49` < CAST(874.56 AS REAL) THEN 1
      WHEN `x49` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x49` IS NULL OR TRIM(`x49`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x49 is not a number')
    END AS `x49_bin`,
    CAST(
      CASE
        WHEN `x49` < CAST(527.99 AS REAL) THEN 0.704898
        WHEN `x49` < CAST(874.56 AS REAL) THEN -0.110674
        WHEN `x49` <= CAST(9e999 AS REAL) THEN -0.221364
        WHEN `x49` IS NULL OR TRIM(`x49`) = '' THEN -0.883685  -- missing
        ELSE JSON_EXTRACT('0', 'x49 is not a number')
      END
     AS REAL) AS `x49_woe`,
    CASE
      WHEN `x49` < CAST(275.16 AS REAL) THEN 'below_range'  -- below range
      WHEN `x49` < CAST(967.38 AS REAL) THEN NULL
      WHEN `x49` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x49_flag`,
    CASE
      WHEN `x50` < CAST(923.23 AS REAL) THEN 0
      WHEN `x50` < CAST(938.96 AS REAL) THEN 1
      WHEN `x50` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x50` IS NULL OR TRIM(`x50`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x50 is not a number')
    END AS `x50_bin`,
    CAST(
      CASE
        WHEN `x50` < CAST(923.23 AS REAL) THEN 0.604271
        WHEN `x50` < CAST(938.96 AS REAL) THEN -0.188639
        WHEN `x50` <= CAST(9e999 AS REAL) THEN -0.347756
        WHEN `x50` IS NULL OR TRIM(`x50`) = '' THEN -0.627466  -- missing
        ELSE JSON_EXTRACT('0', 'x50 is not a number')
      END
     AS REAL) AS `x50_woe`,
    CASE
      WHEN `x50` < CAST(92.15 AS REAL) THEN 'below_range'  -- below range
      WHEN `x50` < CAST(981.03 AS REAL) THEN NULL
      WHEN `x50` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x50_flag`,
    CASE
      WHEN `x51` < CAST(508.36 AS REAL) THEN 0
      WHEN `x51` < CAST(517.93 AS REAL) THEN 1
      WHEN `x51` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x51` IS NULL OR TRIM(`x51`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x51 is not a number')
    END AS `x51_bin`,
    CAST(
      CASE
        WHEN `x51` < CAST(508.36 AS REAL) THEN 0.166739
        WHEN `x51` < CAST(517.93 AS REAL) THEN -0.074874
        WHEN `x51` <= CAST(9e999 AS REAL) THEN 0.220635
        WHEN `x51` IS NULL OR TRIM(`x51`) = '' THEN -0.092254  -- missing
        ELSE JSON_EXTRACT('0', 'x51 is not a number')
      END
     AS REAL) AS `x51_woe`,
    CASE
      WHEN `x51` < CAST(215.26 AS REAL) THEN 'below_range'  -- below range
      WHEN `x51` < CAST(821.5 AS REAL) THEN NULL
      WHEN `x51` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x51_flag`,
    CASE
      WHEN `x52` < CAST(136.34 AS REAL) THEN 0
      WHEN `x52` < CAST(198.32 AS REAL) THEN 1
      WHEN `x52` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x52` IS NULL OR TRIM(`x52`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x52 is not a number')
    END AS `x52_bin`,
    CAST(
      CASE
        WHEN `x52` < CAST(136.34 AS REAL) THEN 0.341153
        WHEN `x52` < CAST(198.32 AS REAL) THEN 0.799979
        WHEN `x52` <= CAST(9e999 AS REAL) THEN -0.483736
        WHEN `x52` IS NULL OR TRIM(`x52`) = '' THEN 0.298565  -- missing
        ELSE JSON_EXTRACT('0', 'x52 is not a number')
      END
     AS REAL) AS `x52_woe`,
    CASE
      WHEN `x52` < CAST(105.75 AS REAL) THEN 'below_range'  -- below range
      WHEN `x52` < CAST(643.84 AS REAL) THEN NULL
      WHEN `x52` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x52_flag`,
    CASE
      WHEN `x53` < CAST(651.88 AS REAL) THEN 0
      WHEN `x53` < CAST(805.26 AS REAL) THEN 1
      WHEN `x53` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x53` IS NULL OR TRIM(`x53`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x53 is not a number')
    END AS `x53_bin`,
    CAST(
      CASE
        WHEN `x53` < CAST(651.88 AS REAL) THEN 0.207823
        WHEN `x53` < CAST(805.26 AS REAL) THEN -0.660075
        WHEN `x53` <= CAST(9e999 AS REAL) THEN 0.992916
        WHEN `x53` IS NULL OR TRIM(`x53`) = '' THEN -0.232344  -- missing
        ELSE JSON_EXTRACT('0', 'x53 is not a number')
      END
     AS REAL) AS `x53_woe`,
    CASE
      WHEN `x53` < CAST(38.14 AS REAL) THEN 'below_range'  -- below range
      WHEN `x53` < CAST(919.26 AS REAL) THEN NULL
      WHEN `x53` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x53_flag`,
    CASE
      WHEN `x54` < CAST(440.57 AS REAL) THEN 0
      WHEN `x54` < CAST(690.25 AS REAL) THEN 1
      WHEN `x54` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x54` IS NULL OR TRIM(`x54`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x54 is not a number')
    END AS `x54_bin`,
    CAST(
      CASE
        WHEN `x54` < CAST(440.57 AS REAL) THEN 0.353229
        WHEN `x54` < CAST(690.25 AS REAL) THEN 0.872043
        WHEN `x54` <= CAST(9e999 AS REAL) THEN -0.693868
        WHEN `x54` IS NULL OR TRIM(`x54`) = '' THEN -0.560251  -- missing
        ELSE JSON_EXTRACT('0', 'x54 is not a number')
      END
     AS REAL) AS `x54_woe`,
    CASE
      WHEN `x54` < CAST(395.14 AS REAL) THEN 'below_range'  -- below range
      WHEN `x54` < CAST(919.55 AS REAL) THEN NULL
      WHEN `x54` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x54_flag`,
    CASE
      WHEN `x55` < CAST(516.41 AS REAL) THEN 0
      WHEN `x55` < CAST(697.78 AS REAL) THEN 1
      WHEN `x55` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x55` IS NULL OR TRIM(`x55`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x55 is not a number')
    END AS `x55_bin`,
    CAST(
      CASE
        WHEN `x55` < CAST(516.41 AS REAL) THEN -0.642615
        WHEN `x55` < CAST(697.78 AS REAL) THEN 0.92232
        WHEN `x55` <= CAST(9e999 AS REAL) THEN -0.84305
        WHEN `x55` IS NULL OR TRIM(`x55`) = '' THEN -0.736249  -- missing
        ELSE JSON_EXTRACT('0', 'x55 is not a number')
      END
     AS REAL) AS `x55_woe`,
    CASE
      WHEN `x55` < CAST(410.02 AS REAL) THEN 'below_range'  -- below range
      WHEN `x55` < CAST(702.05 AS REAL) THEN NULL
      WHEN `x55` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x55_flag`,
    CASE
      WHEN `x56` < CAST(440.34 AS REAL) THEN 0
      WHEN `x56` < CAST(739.55 AS REAL) THEN 1
      WHEN `x56` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x56` IS NULL OR TRIM(`x56`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x56 is not a number')
    END AS `x56_bin`,
    CAST(
      CASE
        WHEN `x56` < CAST(440.34 AS REAL) THEN 0.104386
        WHEN `x56` < CAST(739.55 AS REAL) THEN 0.372933
        WHEN `x56` <= CAST(9e999 AS REAL) THEN -0.868745
        WHEN `x56` IS NULL OR TRIM(`x56`) = '' THEN -0.46323  -- missing
        ELSE JSON_EXTRACT('0', 'x56 is not a number')
      END
     AS REAL) AS `x56_woe`,
    CASE
      WHEN `x56` < CAST(293.36 AS REAL) THEN 'below_range'  -- below range
      WHEN `x56` < CAST(817.12 AS REAL) THEN NULL
      WHEN `x56` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x56_flag`,
    CASE
      WHEN `x57` < CAST(281.44 AS REAL) THEN 0
      WHEN `x57` < CAST(829.34 AS REAL) THEN 1
      WHEN `x57` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x57` IS NULL OR TRIM(`x57`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x57 is not a number')
    END AS `x57_bin`,
    CAST(
      CASE
        WHEN `x57` < CAST(281.44 AS REAL) THEN 0.168
        WHEN `x57` < CAST(829.34 AS REAL) THEN -0.983216
        WHEN `x57` <= CAST(9e999 AS REAL) THEN 0.432906
        WHEN `x57` IS NULL OR TRIM(`x57`) = '' THEN 0.722861  -- missing
        ELSE JSON_EXTRACT('0', 'x57 is not a number')
      END
     AS REAL) AS `x57_woe`,
    CASE
      WHEN `x57` < CAST(85.52 AS REAL) THEN 'below_range'  -- below range
      WHEN `x57` < CAST(869.37 AS REAL) THEN NULL
      WHEN `x57` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x57_flag`,
    CASE
      WHEN `x58` < CAST(748.02 AS REAL) THEN 0
      WHEN `x58` < CAST(922.38 AS REAL) THEN 1
      WHEN `x58` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x58` IS NULL OR TRIM(`x58`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x58 is not a number')
    END AS `x58_bin`,
    CAST(
      CASE
        WHEN `x58` < CAST(748.02 AS REAL) THEN -0.123437
        WHEN `x58` < CAST(922.38 AS REAL) THEN -0.985171
        WHEN `x58` <= CAST(9e999 AS REAL) THEN 0.781032
        WHEN `x58` IS NULL OR TRIM(`x58`) = '' THEN -0.986298  -- missing
        ELSE JSON_EXTRACT('0', 'x58 is not a number')
      END
     AS REAL) AS `x58_woe`,
    CASE
      WHEN `x58` < CAST(404.44 AS REAL) THEN 'below_range'  -- below range
      WHEN `x58` < CAST(984.33 AS REAL) THEN NULL
      WHEN `x58` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x58_flag`,
    CASE
      WHEN `x59` < CAST(385.34 AS REAL) THEN 0
      WHEN `x59` < CAST(822.96 AS REAL) THEN 1
      WHEN `x59` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x59` IS NULL OR TRIM(`x59`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x59 is not a number')
    END AS `x59_bin`,
    CAST(
      CASE
        WHEN `x59` < CAST(385.34 AS REAL) THEN 0.465235
        WHEN `x59` < CAST(822.96 AS REAL) THEN -0.936096
        WHEN `x59` <= CAST(9e999 AS REAL) THEN 0.181611
        WHEN `x59` IS NULL OR TRIM(`x59`) = '' THEN -0.755661  -- missing
        ELSE JSON_EXTRACT('0', 'x59 is not a number')
      END
     AS REAL) AS `x59_woe`,
    CASE
      WHEN `x59` < CAST(57.53 AS REAL) THEN 'below_range'  -- below range
      WHEN `x59` < CAST(928.12 AS REAL) THEN NULL
      WHEN `x59` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x59_flag`,
    CASE
      WHEN `x60` < CAST(341.13 AS REAL) THEN 0
      WHEN `x60` < CAST(479.63 AS REAL) THEN 1
      WHEN `x60` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x60` IS NULL OR TRIM(`x60`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x60 is not a number')
    END AS `x60_bin`,
    CAST(
      CASE
        WHEN `x60` < CAST(341.13 AS REAL) THEN 0.583887
        WHEN `x60` < CAST(479.63 AS REAL) THEN 0.101458
        WHEN `x60` <= CAST(9e999 AS REAL) THEN -0.500481
        WHEN `x60` IS NULL OR TRIM(`x60`) = '' THEN 0.778917  -- missing
        ELSE JSON_EXTRACT('0', 'x60 is not a number')
      END
     AS REAL) AS `x60_woe`,
    CASE
      WHEN `x60` < CAST(29.15 AS REAL) THEN 'below_range'  -- below range
      WHEN `x60` < CAST(962.56 AS REAL) THEN NULL
      WHEN `x60` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x60_flag`,
    CASE
      WHEN `x61` < CAST(271.97 AS REAL) THEN 0
      WHEN `x61` < CAST(489.72 AS REAL) THEN 1
      WHEN `x61` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x61` IS NULL OR TRIM(`x61`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x61 is not a number')
    END AS `x61_bin`,
    CAST(
      CASE
        WHEN `x61` < CAST(271.97 AS REAL) THEN -0.345623
        WHEN `x61` < CAST(489.72 AS REAL) THEN -0.09785
        WHEN `x61` <= CAST(9e999 AS REAL) THEN 0.043428
        WHEN `x61` IS NULL OR TRIM(`x61`) = '' THEN 0.954497  -- missing
        ELSE JSON_EXTRACT('0', 'x61 is not a number')
      END
     AS REAL) AS `x61_woe`,
    CASE
      WHEN `x61` < CAST(180.97 AS REAL) THEN 'below_range'  -- below range
      WHEN `x61` < CAST(693.49 AS REAL) THEN NULL
      WHEN `x61` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x61_flag`,
    CASE
      WHEN `x62` < CAST(621.58 AS REAL) THEN 0
      WHEN `x62` < CAST(663.63 AS REAL) THEN 1
      WHEN `x62` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x62` IS NULL OR TRIM(`x62`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x62 is not a number')
    END AS `x62_bin`,
    CAST(
      CASE
        WHEN `x62` < CAST(621.58 AS REAL) THEN -0.990721
        WHEN `x62` < CAST(663.63 AS REAL) THEN -0.083716
        WHEN `x62` <= CAST(9e999 AS REAL) THEN 0.996565
        WHEN `x62` IS NULL OR TRIM(`x62`) = ''
          THEN (CAST(-8546994423218510 AS REAL) / 9007199254740992) /* -0.948907 */  -- missing
        ELSE JSON_EXTRACT('0', 'x62 is not a number')
      END
     AS REAL) AS `x62_woe`,
    CASE
      WHEN `x62` < CAST(269.93 AS REAL) THEN 'below_range'  -- below range
      WHEN `x62` < CAST(715.1 AS REAL) THEN NULL
      WHEN `x62` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x62_flag`,
    CASE
      WHEN `x63` < CAST(240.54 AS REAL) THEN 0
      WHEN `x63` < CAST(373.35 AS REAL) THEN 1
      WHEN `x63` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x63` IS NULL OR TRIM(`x63`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x63 is not a number')
    END AS `x63_bin`,
    CAST(
      CASE
        WHEN `x63` < CAST(240.54 AS REAL) THEN 0.118316
        WHEN `x63` < CAST(373.35 AS REAL) THEN -0.587346
        WHEN `x63` <= CAST(9e999 AS REAL)
          THEN (CAST(5659250313351529 AS REAL) / 9007199254740992) /* 0.628303 */
        WHEN `x63` IS NULL OR TRIM(`x63`) = '' THEN -0.939012  -- missing
        ELSE JSON_EXTRACT('0', 'x63 is not a number')
      END
     AS REAL) AS `x63_woe`,
    CASE
      WHEN `x63` < CAST(38.27 AS REAL) THEN 'below_range'  -- below range
      WHEN `x63` < CAST(425.77 AS REAL) THEN NULL
      WHEN `x63` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x63_flag`,
    CASE
      WHEN `x64` < CAST(267.82 AS REAL) THEN 0
      WHEN `x64` < CAST(302.86 AS REAL) THEN 1
      WHEN `x64` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x64` IS NULL OR TRIM(`x64`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x64 is not a number')
    END AS `x64_bin`,
    CAST(
      CASE
        WHEN `x64` < CAST(267.82 AS REAL) THEN 0.698503
        WHEN `x64` < CAST(302.86 AS REAL) THEN -0.890586
        WHEN `x64` <= CAST(9e999 AS REAL) THEN -0.901698
        WHEN `x64` IS NULL OR TRIM(`x64`) = '' THEN 0.587515  -- missing
        ELSE JSON_EXTRACT('0', 'x64 is not a number')
      END
     AS REAL) AS `x64_woe`,
    CASE
      WHEN `x64` < CAST(135.64 AS REAL) THEN 'below_range'  -- below range
      WHEN `x64` < CAST(516.38 AS REAL) THEN NULL
      WHEN `x64` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x64_flag`,
    CASE
      WHEN `x65` < CAST(467.11 AS REAL) THEN 0
      WHEN `x65` < CAST(569.78 AS REAL) THEN 1
      WHEN `x65` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x65` IS NULL OR TRIM(`x65`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x65 is not a number')
    END AS `x65_bin`,
    CAST(
      CASE
        WHEN `x65` < CAST(467.11 AS REAL) THEN -0.996469
        WHEN `x65` < CAST(569.78 AS REAL) THEN 0.928039
        WHEN `x65` <= CAST(9e999 AS REAL) THEN -0.333523
        WHEN `x65` IS NULL OR TRIM(`x65`) = '' THEN 0.445822  -- missing
        ELSE JSON_EXTRACT('0', 'x65 is not a number')
      END
     AS REAL) AS `x65_woe`,
    CASE
      WHEN `x65` < CAST(432.13 AS REAL) THEN 'below_range'  -- below range
      WHEN `x65` < CAST(841.76 AS REAL) THEN NULL
      WHEN `x65` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x65_flag`,
    CASE
      WHEN `x66` < CAST(86.48 AS REAL) THEN 0
      WHEN `x66` < CAST(217.83 AS REAL) THEN 1
      WHEN `x66` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x66` IS NULL OR TRIM(`x66`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x66 is not a number')
    END AS `x66_bin`,
    CAST(
      CASE
        WHEN `x66` < CAST(86.48 AS REAL) THEN -0.330127
        WHEN `x66` < CAST(217.83 AS REAL) THEN 0.233248
        WHEN `x66` <= CAST(9e999 AS REAL) THEN -0.717011
        WHEN `x66` IS NULL OR TRIM(`x66`) = '' THEN -0.347226  -- missing
        ELSE JSON_EXTRACT('0', 'x66 is not a number')
      END
     AS REAL) AS `x66_woe`,
    CASE
      WHEN `x66` < CAST(46.43 AS REAL) THEN 'below_range'  -- below range
      WHEN `x66` < CAST(897.34 AS REAL) THEN NULL
      WHEN `x66` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x66_flag`,
    CASE
      WHEN `x67` < CAST(485.19 AS REAL) THEN 0
      WHEN `x67` < CAST(644.07 AS REAL) THEN 1
      WHEN `x67` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x67` IS NULL OR TRIM(`x67`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x67 is not a number')
    END AS `x67_bin`,
    CAST(
      CASE
        WHEN `x67` < CAST(485.19 AS REAL) THEN 0.274231
        WHEN `x67` < CAST(644.07 AS REAL) THEN 0.278753
        WHEN `x67` <= CAST(9e999 AS REAL) THEN -0.495208
        WHEN `x67` IS NULL OR TRIM(`x67`) = '' THEN -0.338376  -- missing
        ELSE JSON_EXTRACT('0', 'x67 is not a number')
      END
     AS REAL) AS `x67_woe`,
    CASE
      WHEN `x67` < CAST(151.64 AS REAL) THEN 'below_range'  -- below range
      WHEN `x67` < CAST(882.96 AS REAL) THEN NULL
      WHEN `x67` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x67_flag`,
    CASE
      WHEN `x68` < CAST(497.87 AS REAL) THEN 0
      WHEN `x68` < CAST(793.83 AS REAL) THEN 1
      WHEN `x68` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x68` IS NULL OR TRIM(`x68`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x68 is not a number')
    END AS `x68_bin`,
    CAST(
      CASE
        WHEN `x68` < CAST(497.87 AS REAL) THEN 0.985992
        WHEN `x68` < CAST(793.83 AS REAL) THEN -0.225693
        WHEN `x68` <= CAST(9e999 AS REAL) THEN -0.356667
        WHEN `x68` IS NULL OR TRIM(`x68`) = '' THEN 0.73871  -- missing
        ELSE JSON_EXTRACT('0', 'x68 is not a number')
      END
     AS REAL) AS `x68_woe`,
    CASE
      WHEN `x68` < CAST(360.81 AS REAL) THEN 'below_range'  -- below range
      WHEN `x68` < CAST(973.61 AS REAL) THEN NULL
      WHEN `x68` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x68_flag`,
    CASE
      WHEN `x69` < CAST(654.27 AS REAL) THEN 0
      WHEN `x69` < CAST(810.82 AS REAL) THEN 1
      WHEN `x69` <= CAST(9e999 AS REAL) THEN 2
      WHEN `x69` IS NULL OR TRIM(`x69`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'x69 is not a number')
    END AS `x69_bin`,
    CAST(
      CASE
        WHEN `x69` < CAST(654.27 AS REAL) THEN -0.744991
        WHEN `x69` < CAST(810.82 AS REAL) THEN 0.037805
        WHEN `x69` <= CAST(9e999 AS REAL) THEN -0.993492
        WHEN `x69` IS NULL OR TRIM(`x69`) = '' THEN -0.11706  -- missing
        ELSE JSON_EXTRACT('0', 'x69 is not a number')
      END
     AS REAL) AS `x69_woe`,
    CASE
      WHEN `x69` < CAST(338.63 AS REAL) THEN 'below_range'  -- below range
      WHEN `x69` < CAST(913.85 AS REAL) THEN NULL
      WHEN `x69` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `x69_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 100000 + (the feature's baseline - its points) * 100 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `x0_points`, `x1_points`, `x2_points`, `x3_points`, `x4_points`, `x5_points`, `x6_points`,
    `x7_points`, `x8_points`, `x9_points`, `x10_points`, `x11_points`, `x12_points`,
    `x13_points`, `x14_points`, `x15_points`, `x16_points`, `x17_points`, `x18_points`,
    `x19_points`, `x20_points`, `x21_points`, `x22_points`, `x23_points`, `x24_points`,
    `x25_points`, `x26_points`, `x27_points`, `x28_points`, `x29_points`, `x30_points`,
    `x31_points`, `x32_points`, `x33_points`, `x34_points`, `x35_points`, `x36_points`,
    `x37_points`, `x38_points`, `x39_points`, `x40_points`, `x41_points`, `x42_points`,
    `x43_points`, `x44_points`, `x45_points`, `x46_points`, `x47_points`, `x48_points`,
    `x49_points`, `x50_points`, `x51_points`, `x52_points`, `x53_points`, `x54_points`,
    `x55_points`, `x56_points`, `x57_points`, `x58_points`, `x59_points`, `x60_points`,
    `x61_points`, `x62_points`, `x63_points`, `x64_points`, `x65_points`, `x66_points`,
    `x67_points`, `x68_points`, `x69_points`, `flags`, `x0_bin`, `x0_woe`, `x0_flag`,
    `x1_bin`, `x1_woe`, `x1_flag`, `x2_bin`, `x2_woe`, `x2_flag`, `x3_bin`, `x3_woe`,
    `x3_flag`, `x4_bin`, `x4_woe`, `x4_flag`, `x5_bin`, `x5_woe`, `x5_flag`, `x6_bin`,
    `x6_woe`, `x6_flag`, `x7_bin`, `x7_woe`, `x7_flag`, `x8_bin`, `x8_woe`, `x8_flag`,
    `x9_bin`, `x9_woe`, `x9_flag`, `x10_bin`, `x10_woe`, `x10_flag`, `x11_bin`, `x11_woe`,
    `x11_flag`, `x12_bin`, `x12_woe`, `x12_flag`, `x13_bin`, `x13_woe`, `x13_flag`, `x14_bin`,
    `x14_woe`, `x14_flag`, `x15_bin`, `x15_woe`, `x15_flag`, `x16_bin`, `x16_woe`, `x16_flag`,
    `x17_bin`, `x17_woe`, `x17_flag`, `x18_bin`, `x18_woe`, `x18_flag`, `x19_bin`, `x19_woe`,
    `x19_flag`, `x20_bin`, `x20_woe`, `x20_flag`, `x21_bin`, `x21_woe`, `x21_flag`, `x22_bin`,
    `x22_woe`, `x22_flag`, `x23_bin`, `x23_woe`, `x23_flag`, `x24_bin`, `x24_woe`, `x24_flag`,
    `x25_bin`, `x25_woe`, `x25_flag`, `x26_bin`, `x26_woe`, `x26_flag`, `x27_bin`, `x27_woe`,
    `x27_flag`, `x28_bin`, `x28_woe`, `x28_flag`, `x29_bin`, `x29_woe`, `x29_flag`, `x30_bin`,
    `x30_woe`, `x30_flag`, `x31_bin`, `x31_woe`, `x31_flag`, `x32_bin`, `x32_woe`, `x32_flag`,
    `x33_bin`, `x33_woe`, `x33_flag`, `x34_bin`, `x34_woe`, `x34_flag`, `x35_bin`, `x35_woe`,
    `x35_flag`, `x36_bin`, `x36_woe`, `x36_flag`, `x37_bin`, `x37_woe`, `x37_flag`, `x38_bin`,
    `x38_woe`, `x38_flag`, `x39_bin`, `x39_woe`, `x39_flag`, `x40_bin`, `x40_woe`, `x40_flag`,
    `x41_bin`, `x41_woe`, `x41_flag`, `x42_bin`, `x42_woe`, `x42_flag`, `x43_bin`, `x43_woe`,
    `x43_flag`, `x44_bin`, `x44_woe`, `x44_flag`, `x45_bin`, `x45_woe`, `x45_flag`, `x46_bin`,
    `x46_woe`, `x46_flag`, `x47_bin`, `x47_woe`, `x47_flag`, `x48_bin`, `x48_woe`, `x48_flag`,
    `x49_bin`, `x49_woe`, `x49_flag`, `x50_bin`, `x50_woe`, `x50_flag`, `x51_bin`, `x51_woe`,
    `x51_flag`, `x52_bin`, `x52_woe`, `x52_flag`, `x53_bin`, `x53_woe`, `x53_flag`, `x54_bin`,
    `x54_woe`, `x54_flag`, `x55_bin`, `x55_woe`, `x55_flag`, `x56_bin`, `x56_woe`, `x56_flag`,
    `x57_bin`, `x57_woe`, `x57_flag`, `x58_bin`, `x58_woe`, `x58_flag`, `x59_bin`, `x59_woe`,
    `x59_flag`, `x60_bin`, `x60_woe`, `x60_flag`, `x61_bin`, `x61_woe`, `x61_flag`, `x62_bin`,
    `x62_woe`, `x62_flag`, `x63_bin`, `x63_woe`, `x63_flag`, `x64_bin`, `x64_woe`, `x64_flag`,
    `x65_bin`, `x65_woe`, `x65_flag`, `x66_bin`, `x66_woe`, `x66_flag`, `x67_bin`, `x67_woe`,
    `x67_flag`, `x68_bin`, `x68_woe`, `x68_flag`, `x69_bin`, `x69_woe`, `x69_flag`,
    600 /* base points */
    + `x0_points`
    + `x1_points`
    + `x2_points`
    + `x3_points`
    + `x4_points`
    + `x5_points`
    + `x6_points`
    + `x7_points`
    + `x8_points`
    + `x9_points`
    + `x10_points`
    + `x11_points`
    + `x12_points`
    + `x13_points`
    + `x14_points`
    + `x15_points`
    + `x16_points`
    + `x17_points`
    + `x18_points`
    + `x19_points`
    + `x20_points`
    + `x21_points`
    + `x22_points`
    + `x23_points`
    + `x24_points`
    + `x25_points`
    + `x26_points`
    + `x27_points`
    + `x28_points`
    + `x29_points`
    + `x30_points`
    + `x31_points`
    + `x32_points`
    + `x33_points`
    + `x34_points`
    + `x35_points`
    + `x36_points`
    + `x37_points`
    + `x38_points`
    + `x39_points`
    + `x40_points`
    + `x41_points`
    + `x42_points`
    + `x43_points`
    + `x44_points`
    + `x45_points`
    + `x46_points`
    + `x47_points`
    + `x48_points`
    + `x49_points`
    + `x50_points`
    + `x51_points`
    + `x52_points`
    + `x53_points`
    + `x54_points`
    + `x55_points`
    + `x56_points`
    + `x57_points`
    + `x58_points`
    + `x59_points`
    + `x60_points`
    + `x61_points`
    + `x62_points`
    + `x63_points`
    + `x64_points`
    + `x65_points`
    + `x66_points`
    + `x67_points`
    + `x68_points`
    + `x69_points` AS `score`,
    100000 + (18 - `x0_points`) * 100 + 70 AS `x0_key`,
    100000 + (12 - `x1_points`) * 100 + 69 AS `x1_key`,
    100000 + (14 - `x2_points`) * 100 + 68 AS `x2_key`,
    100000 + (19 - `x3_points`) * 100 + 67 AS `x3_key`,
    100000 + (11 - `x4_points`) * 100 + 66 AS `x4_key`,
    100000 + (2 - `x5_points`) * 100 + 65 AS `x5_key`,
    100000 + (7 - `x6_points`) * 100 + 64 AS `x6_key`,
    100000 + (0 - `x7_points`) * 100 + 63 AS `x7_key`,
    100000 + (17 - `x8_points`) * 100 + 62 AS `x8_key`,
    100000 + (18 - `x9_points`) * 100 + 61 AS `x9_key`,
    100000 + (10 - `x10_points`) * 100 + 60 AS `x10_key`,
    100000 + (18 - `x11_points`) * 100 + 59 AS `x11_key`,
    100000 + (14 - `x12_points`) * 100 + 58 AS `x12_key`,
    100000 + (4 - `x13_points`) * 100 + 57 AS `x13_key`,
    100000 + (9 - `x14_points`) * 100 + 56 AS `x14_key`,
    100000 + (14 - `x15_points`) * 100 + 55 AS `x15_key`,
    100000 + (13 - `x16_points`) * 100 + 54 AS `x16_key`,
    100000 + (12 - `x17_points`) * 100 + 53 AS `x17_key`,
    100000 + (16 - `x18_points`) * 100 + 52 AS `x18_key`,
    100000 + (13 - `x19_points`) * 100 + 51 AS `x19_key`,
    100000 + (15 - `x20_points`) * 100 + 50 AS `x20_key`,
    100000 + (0 - `x21_points`) * 100 + 49 AS `x21_key`,
    100000 + (10 - `x22_points`) * 100 + 48 AS `x22_key`,
    100000 + (14 - `x23_points`) * 100 + 47 AS `x23_key`,
    100000 + (-8 - `x24_points`) * 100 + 46 AS `x24_key`,
    100000 + (11 - `x25_points`) * 100 + 45 AS `x25_key`,
    100000 + (19 - `x26_points`) * 100 + 44 AS `x26_key`,
    100000 + (16 - `x27_points`) * 100 + 43 AS `x27_key`,
    100000 + (8 - `x28_points`) * 100 + 42 AS `x28_key`,
    100000 + (20 - `x29_points`) * 100 + 41 AS `x29_key`,
    100000 + (5 - `x30_points`) * 100 + 40 AS `x30_key`,
    100000 + (9 - `x31_points`) * 100 + 39 AS `x31_key`,
    100000 + (9 - `x32_points`) * 100 + 38 AS `x32_key`,
    100000 + (13 - `x33_points`) * 100 + 37 AS `x33_key`,
    100000 + (18 - `x34_points`) * 100 + 36 AS `x34_key`,
    100000 + (15 - `x35_points`) * 100 + 35 AS `x35_key`,
    100000 + (15 - `x36_points`) * 100 + 34 AS `x36_key`,
    100000 + (19 - `x37_points`) * 100 + 33 AS `x37_key`,
    100000 + (10 - `x38_points`) * 100 + 32 AS `x38_key`,
    100000 + (5 - `x39_points`) * 100 + 31 AS `x39_key`,
    100000 + (14 - `x40_points`) * 100 + 30 AS `x40_key`,
    100000 + (18 - `x41_points`) * 100 + 29 AS `x41_key`,
    100000 + (18 - `x42_points`) * 100 + 28 AS `x42_key`,
    100000 + (4 - `x43_points`) * 100 + 27 AS `x43_key`,
    100000 + (1 - `x44_points`) * 100 + 26 AS `x44_key`,
    100000 + (19 - `x45_points`) * 100 + 25 AS `x45_key`,
    100000 + (0 - `x46_points`) * 100 + 24 AS `x46_key`,
    100000 + (17 - `x47_points`) * 100 + 23 AS `x47_key`,
    100000 + (20 - `x48_points`) * 100 + 22 AS `x48_key`,
    100000 + (18 - `x49_points`) * 100 + 21 AS `x49_key`,
    100000 + (-2 - `x50_points`) * 100 + 20 AS `x50_key`,
    100000 + (8 - `x51_points`) * 100 + 19 AS `x51_key`,
    100000 + (20 - `x52_points`) * 100 + 18 AS `x52_key`,
    100000 + (19 - `x53_points`) * 100 + 17 AS `x53_key`,
    100000 + (16 - `x54_points`) * 100 + 16 AS `x54_key`,
    100000 + (19 - `x55_points`) * 100 + 15 AS `x55_key`,
    100000 + (17 - `x56_points`) * 100 + 14 AS `x56_key`,
    100000 + (20 - `x57_points`) * 100 + 13 AS `x57_key`,
    100000 + (19 - `x58_points`) * 100 + 12 AS `x58_key`,
    100000 + (19 - `x59_points`) * 100 + 11 AS `x59_key`,
    100000 + (3 - `x60_points`) * 100 + 10 AS `x60_key`,
    100000 + (8 - `x61_points`) * 100 + 9 AS `x61_key`,
    100000 + (5 - `x62_points`) * 100 + 8 AS `x62_key`,
    100000 + (17 - `x63_points`) * 100 + 7 AS `x63_key`,
    100000 + (14 - `x64_points`) * 100 + 6 AS `x64_key`,
    100000 + (14 - `x65_points`) * 100 + 5 AS `x65_key`,
    100000 + (11 - `x66_points`) * 100 + 4 AS `x66_key`,
    100000 + (17 - `x67_points`) * 100 + 3 AS `x67_key`,
    100000 + (-4 - `x68_points`) * 100 + 2 AS `x68_key`,
    100000 + (18 - `x69_points`) * 100 + 1 AS `x69_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(
      `x0_key`, `x1_key`, `x2_key`, `x3_key`, `x4_key`, `x5_key`, `x6_key`, `x7_key`, `x8_key`,
      `x9_key`, `x10_key`, `x11_key`, `x12_key`, `x13_key`, `x14_key`, `x15_key`, `x16_key`,
      `x17_key`, `x18_key`, `x19_key`, `x20_key`, `x21_key`, `x22_key`, `x23_key`, `x24_key`,
      `x25_key`, `x26_key`, `x27_key`, `x28_key`, `x29_key`, `x30_key`, `x31_key`, `x32_key`,
      `x33_key`, `x34_key`, `x35_key`, `x36_key`, `x37_key`, `x38_key`, `x39_key`, `x40_key`,
      `x41_key`, `x42_key`, `x43_key`, `x44_key`, `x45_key`, `x46_key`, `x47_key`, `x48_key`,
      `x49_key`, `x50_key`, `x51_key`, `x52_key`, `x53_key`, `x54_key`, `x55_key`, `x56_key`,
      `x57_key`, `x58_key`, `x59_key`, `x60_key`, `x61_key`, `x62_key`, `x63_key`, `x64_key`,
      `x65_key`, `x66_key`, `x67_key`, `x68_key`, `x69_key`
    ) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(
      `x0_key` % `rank_1`, `x1_key` % `rank_1`, `x2_key` % `rank_1`, `x3_key` % `rank_1`,
      `x4_key` % `rank_1`, `x5_key` % `rank_1`, `x6_key` % `rank_1`, `x7_key` % `rank_1`,
      `x8_key` % `rank_1`, `x9_key` % `rank_1`, `x10_key` % `rank_1`, `x11_key` % `rank_1`,
      `x12_key` % `rank_1`, `x13_key` % `rank_1`, `x14_key` % `rank_1`, `x15_key` % `rank_1`,
      `x16_key` % `rank_1`, `x17_key` % `rank_1`, `x18_key` % `rank_1`, `x19_key` % `rank_1`,
      `x20_key` % `rank_1`, `x21_key` % `rank_1`, `x22_key` % `rank_1`, `x23_key` % `rank_1`,
      `x24_key` % `rank_1`, `x25_key` % `rank_1`, `x26_key` % `rank_1`, `x27_key` % `rank_1`,
      `x28_key` % `rank_1`, `x29_key` % `rank_1`, `x30_key` % `rank_1`, `x31_key` % `rank_1`,
      `x32_key` % `rank_1`, `x33_key` % `rank_1`, `x34_key` % `rank_1`, `x35_key` % `rank_1`,
      `x36_key` % `rank_1`, `x37_key` % `rank_1`, `x38_key` % `rank_1`, `x39_key` % `rank_1`,
      `x40_key` % `rank_1`, `x41_key` % `rank_1`, `x42_key` % `rank_1`, `x43_key` % `rank_1`,
      `x44_key` % `rank_1`, `x45_key` % `rank_1`, `x46_key` % `rank_1`, `x47_key` % `rank_1`,
      `x48_key` % `rank_1`, `x49_key` % `rank_1`, `x50_key` % `rank_1`, `x51_key` % `rank_1`,
      `x52_key` % `rank_1`, `x53_key` % `rank_1`, `x54_key` % `rank_1`, `x55_key` % `rank_1`,
      `x56_key` % `rank_1`, `x57_key` % `rank_1`, `x58_key` % `rank_1`, `x59_key` % `rank_1`,
      `x60_key` % `rank_1`, `x61_key` % `rank_1`, `x62_key` % `rank_1`, `x63_key` % `rank_1`,
      `x64_key` % `rank_1`, `x65_key` % `rank_1`, `x66_key` % `rank_1`, `x67_key` % `rank_1`,
      `x68_key` % `rank_1`, `x69_key` % `rank_1`
    ) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    MAX(
      `x0_key` % `rank_2`, `x1_key` % `rank_2`, `x2_key` % `rank_2`, `x3_key` % `rank_2`,
      `x4_key` % `rank_2`, `x5_key` % `rank_2`, `x6_key` % `rank_2`, `x7_key` % `rank_2`,
      `x8_key` % `rank_2`, `x9_key` % `rank_2`, `x10_key` % `rank_2`, `x11_key` % `rank_2`,
      `x12_key` % `rank_2`, `x13_key` % `rank_2`, `x14_key` % `rank_2`, `x15_key` % `rank_2`,
      `x16_key` % `rank_2`, `x17_key` % `rank_2`, `x18_key` % `rank_2`, `x19_key` % `rank_2`,
      `x20_key` % `rank_2`, `x21_key` % `rank_2`, `x22_key` % `rank_2`, `x23_key` % `rank_2`,
      `x24_key` % `rank_2`, `x25_key` % `rank_2`, `x26_key` % `rank_2`, `x27_key` % `rank_2`,
      `x28_key` % `rank_2`, `x29_key` % `rank_2`, `x30_key` % `rank_2`, `x31_key` % `rank_2`,
      `x32_key` % `rank_2`, `x33_key` % `rank_2`, `x34_key` % `rank_2`, `x35_key` % `rank_2`,
      `x36_key` % `rank_2`, `x37_key` % `rank_2`, `x38_key` % `rank_2`, `x39_key` % `rank_2`,
      `x40_key` % `rank_2`, `x41_key` % `rank_2`, `x42_key` % `rank_2`, `x43_key` % `rank_2`,
      `x44_key` % `rank_2`, `x45_key` % `rank_2`, `x46_key` % `rank_2`, `x47_key` % `rank_2`,
      `x48_key` % `rank_2`, `x49_key` % `rank_2`, `x50_key` % `rank_2`, `x51_key` % `rank_2`,
      `x52_key` % `rank_2`, `x53_key` % `rank_2`, `x54_key` % `rank_2`, `x55_key` % `rank_2`,
      `x56_key` % `rank_2`, `x57_key` % `rank_2`, `x58_key` % `rank_2`, `x59_key` % `rank_2`,
      `x60_key` % `rank_2`, `x61_key` % `rank_2`, `x62_key` % `rank_2`, `x63_key` % `rank_2`,
      `x64_key` % `rank_2`, `x65_key` % `rank_2`, `x66_key` % `rank_2`, `x67_key` % `rank_2`,
      `x68_key` % `rank_2`, `x69_key` % `rank_2`
    ) AS `rank_3`
  FROM ranked_2
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_4 AS (
  SELECT
    ranked_3.*,
    MAX(
      `x0_key` % `rank_3`, `x1_key` % `rank_3`, `x2_key` % `rank_3`, `x3_key` % `rank_3`,
      `x4_key` % `rank_3`, `x5_key` % `rank_3`, `x6_key` % `rank_3`, `x7_key` % `rank_3`,
      `x8_key` % `rank_3`, `x9_key` % `rank_3`, `x10_key` % `rank_3`, `x11_key` % `rank_3`,
      `x12_key` % `rank_3`, `x13_key` % `rank_3`, `x14_key` % `rank_3`, `x15_key` % `rank_3`,
      `x16_key` % `rank_3`, `x17_key` % `rank_3`, `x18_key` % `rank_3`, `x19_key` % `rank_3`,
      `x20_key` % `rank_3`, `x21_key` % `rank_3`, `x22_key` % `rank_3`, `x23_key` % `rank_3`,
      `x24_key` % `rank_3`, `x25_key` % `rank_3`, `x26_key` % `rank_3`, `x27_key` % `rank_3`,
      `x28_key` % `rank_3`, `x29_key` % `rank_3`, `x30_key` % `rank_3`, `x31_key` % `rank_3`,
      `x32_key` % `rank_3`, `x33_key` % `rank_3`, `x34_key` % `rank_3`, `x35_key` % `rank_3`,
      `x36_key` % `rank_3`, `x37_key` % `rank_3`, `x38_key` % `rank_3`, `x39_key` % `rank_3`,
      `x40_key` % `rank_3`, `x41_key` % `rank_3`, `x42_key` % `rank_3`, `x43_key` % `rank_3`,
      `x44_key` % `rank_3`, `x45_key` % `rank_3`, `x46_key` % `rank_3`, `x47_key` % `rank_3`,
      `x48_key` % `rank_3`, `x49_key` % `rank_3`, `x50_key` % `rank_3`, `x51_key` % `rank_3`,
      `x52_key` % `rank_3`, `x53_key` % `rank_3`, `x54_key` % `rank_3`, `x55_key` % `rank_3`,
      `x56_key` % `rank_3`, `x57_key` % `rank_3`, `x58_key` % `rank_3`, `x59_key` % `rank_3`,
      `x60_key` % `rank_3`, `x61_key` % `rank_3`, `x62_key` % `rank_3`, `x63_key` % `rank_3`,
      `x64_key` % `rank_3`, `x65_key` % `rank_3`, `x66_key` % `rank_3`, `x67_key` % `rank_3`,
      `x68_key` % `rank_3`, `x69_key` % `rank_3`
    ) AS `rank_4`
  FROM ranked_3
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
)
SELECT
  `score`, `flags`,
  1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score` - 600 AS REAL) / 20)) AS `probability`,
  CASE
    WHEN `rank_1` > 100100 THEN CASE `rank_1` % 100
      WHEN 70 THEN 'x0'
      WHEN 69 THEN 'x1'
      WHEN 68 THEN 'x2'
      WHEN 67 THEN 'x3'
      WHEN 66 THEN 'x4'
      WHEN 65 THEN 'x5'
      WHEN 64 THEN 'x6'
      WHEN 63 THEN 'x7'
      WHEN 62 THEN 'x8'
      WHEN 61 THEN 'x9'
      WHEN 60 THEN 'x10'
      WHEN 59 THEN 'x11'
      WHEN 58 THEN 'x12'
      WHEN 57 THEN 'x13'
      WHEN 56 THEN 'x14'
      WHEN 55 THEN 'x15'
      WHEN 54 THEN 'x16'
      WHEN 53 THEN 'x17'
      WHEN 52 THEN 'x18'
      WHEN 51 THEN 'x19'
      WHEN 50 THEN 'x20'
      WHEN 49 THEN 'x21'
      WHEN 48 THEN 'x22'
      WHEN 47 THEN 'x23'
      WHEN 46 THEN 'x24'
      WHEN 45 THEN 'x25'
      WHEN 44 THEN 'x26'
      WHEN 43 THEN 'x27'
      WHEN 42 THEN 'x28'
      WHEN 41 THEN 'x29'
      WHEN 40 THEN 'x30'
      WHEN 39 THEN 'x31'
      WHEN 38 THEN 'x32'
      WHEN 37 THEN 'x33'
      WHEN 36 THEN 'x34'
      WHEN 35 THEN 'x35'
      WHEN 34 THEN 'x36'
      WHEN 33 THEN 'x37'
      WHEN 32 THEN 'x38'
      WHEN 31 THEN 'x39'
      WHEN 30 THEN 'x40'
      WHEN 29 THEN 'x41'
      WHEN 28 THEN 'x42'
      WHEN 27 THEN 'x43'
      WHEN 26 THEN 'x44'
      WHEN 25 THEN 'x45'
      WHEN 24 THEN 'x46'
      WHEN 23 THEN 'x47'
      WHEN 22 THEN 'x48'
      WHEN 21 THEN 'x49'
      WHEN 20 THEN 'x50'
      WHEN 19 THEN 'x51'
      WHEN 18 THEN 'x52'
      WHEN 17 THEN 'x53'
      WHEN 16 THEN 'x54'
      WHEN 15 THEN 'x55'
      WHEN 14 THEN 'x56'
      WHEN 13 THEN 'x57'
      WHEN 12 THEN 'x58'
      WHEN 11 THEN 'x59'
      WHEN 10 THEN 'x60'
      WHEN 9 THEN 'x61'
      WHEN 8 THEN 'x62'
      WHEN 7 THEN 'x63'
      WHEN 6 THEN 'x64'
      WHEN 5 THEN 'x65'
      WHEN 4 THEN 'x66'
      WHEN 3 THEN 'x67'
      WHEN 2 THEN 'x68'
      WHEN 1 THEN 'x69'
    END
  END AS `reason_1`,
  CASE
    WHEN `rank_2` > 100100 THEN CASE `rank_2` % 100
      WHEN 70 THEN 'x0'
      WHEN 69 THEN 'x1'
      WHEN 68 THEN 'x2'
      WHEN 67 THEN 'x3'
      WHEN 66 THEN 'x4'
      WHEN 65 THEN 'x5'
      WHEN 64 THEN 'x6'
      WHEN 63 THEN 'x7'
      WHEN 62 THEN 'x8'
      WHEN 61 THEN 'x9'
      WHEN 60 THEN 'x10'
      WHEN 59 THEN 'x11'
      WHEN 58 THEN 'x12'
      WHEN 57 THEN 'x13'
      WHEN 56 THEN 'x14'
      WHEN 55 THEN 'x15'
      WHEN 54 THEN 'x16'
      WHEN 53 THEN 'x17'
      WHEN 52 THEN 'x18'
      WHEN 51 THEN 'x19'
      WHEN 50 THEN 'x20'
      WHEN 49 THEN 'x21'
      WHEN 48 THEN 'x22'
      WHEN 47 THEN 'x23'
      WHEN 46 THEN 'x24'
      WHEN 45 THEN 'x25'
      WHEN 44 THEN 'x26'
      WHEN 43 THEN 'x27'
      WHEN 42 THEN 'x28'
      WHEN 41 THEN 'x29'
      WHEN 40 THEN 'x30'
      WHEN 39 THEN 'x31'
      WHEN 38 THEN 'x32'
      WHEN 37 THEN 'x33'
      WHEN 36 THEN 'x34'
      WHEN 35 THEN 'x35'
      WHEN 34 THEN 'x36'
      WHEN 33 THEN 'x37'
      WHEN 32 THEN 'x38'
      WHEN 31 THEN 'x39'
      WHEN 30 THEN 'x40'
      WHEN 29 THEN 'x41'
      WHEN 28 THEN 'x42'
      WHEN 27 THEN 'x43'
      WHEN 26 THEN 'x44'
      WHEN 25 THEN 'x45'
      WHEN 24 THEN 'x46'
      WHEN 23 THEN 'x47'
      WHEN 22 THEN 'x48'
      WHEN 21 THEN 'x49'
      WHEN 20 THEN 'x50'
      WHEN 19 THEN 'x51'
      WHEN 18 THEN 'x52'
      WHEN 17 THEN 'x53'
      WHEN 16 THEN 'x54'
      WHEN 15 THEN 'x55'
      WHEN 14 THEN 'x56'
      WHEN 13 THEN 'x57'
      WHEN 12 THEN 'x58'
      WHEN 11 THEN 'x59'
      WHEN 10 THEN 'x60'
      WHEN 9 THEN 'x61'
      WHEN 8 THEN 'x62'
      WHEN 7 THEN 'x63'
      WHEN 6 THEN 'x64'
      WHEN 5 THEN 'x65'
      WHEN 4 THEN 'x66'
      WHEN 3 THEN 'x67'
      WHEN 2 THEN 'x68'
      WHEN 1 THEN 'x69'
    END
  END AS `reason_2`,
  CASE
    WHEN `rank_3` > 100100 THEN CASE `rank_3` % 100
      WHEN 70 THEN 'x0'
      WHEN 69 THEN 'x1'
      WHEN 68 THEN 'x2'
      WHEN 67 THEN 'x3'
      WHEN 66 THEN 'x4'
      WHEN 65 THEN 'x5'
      WHEN 64 THEN 'x6'
      WHEN 63 THEN 'x7'
      WHEN 62 THEN 'x8'
      WHEN 61 THEN 'x9'
      WHEN 60 THEN 'x10'
      WHEN 59 THEN 'x11'
      WHEN 58 THEN 'x12'
      WHEN 57 THEN 'x13'
      WHEN 56 THEN 'x14'
      WHEN 55 THEN 'x15'
      WHEN 54 THEN 'x16'
      WHEN 53 THEN 'x17'
      WHEN 52 THEN 'x18'
      WHEN 51 THEN 'x19'
      WHEN 50 THEN 'x20'
      WHEN 49 THEN 'x21'
      WHEN 48 THEN 'x22'
      WHEN 47 THEN 'x23'
      WHEN 46 THEN 'x24'
      WHEN 45 THEN 'x25'
      WHEN 44 THEN 'x26'
      WHEN 43 THEN 'x27'
      WHEN 42 THEN 'x28'
      WHEN 41 THEN 'x29'
      WHEN 40 THEN 'x30'
      WHEN 39 THEN 'x31'
      WHEN 38 THEN 'x32'
      WHEN 37 THEN 'x33'
      WHEN 36 THEN 'x34'
      WHEN 35 THEN 'x35'
      WHEN 34 THEN 'x36'
      WHEN 33 THEN 'x37'
      WHEN 32 THEN 'x38'
      WHEN 31 THEN 'x39'
      WHEN 30 THEN 'x40'
      WHEN 29 THEN 'x41'
      WHEN 28 THEN 'x42'
      WHEN 27 THEN 'x43'
      WHEN 26 THEN 'x44'
      WHEN 25 THEN 'x45'
      WHEN 24 THEN 'x46'
      WHEN 23 THEN 'x47'
      WHEN 22 THEN 'x48'
      WHEN 21 THEN 'x49'
      WHEN 20 THEN 'x50'
      WHEN 19 THEN 'x51'
      WHEN 18 THEN 'x52'
      WHEN 17 THEN 'x53'
      WHEN 16 THEN 'x54'
      WHEN 15 THEN 'x55'
      WHEN 14 THEN 'x56'
      WHEN 13 THEN 'x57'
      WHEN 12 THEN 'x58'
      WHEN 11 THEN 'x59'
      WHEN 10 THEN 'x60'
      WHEN 9 THEN 'x61'
      WHEN 8 THEN 'x62'
      WHEN 7 THEN 'x63'
      WHEN 6 THEN 'x64'
      WHEN 5 THEN 'x65'
      WHEN 4 THEN 'x66'
      WHEN 3 THEN 'x67'
      WHEN 2 THEN 'x68'
      WHEN 1 THEN 'x69'
    END
  END AS `reason_3`,
  CASE
    WHEN `rank_4` > 100100 THEN CASE `rank_4` % 100
      WHEN 70 THEN 'x0'
      WHEN 69 THEN 'x1'
      WHEN 68 THEN 'x2'
      WHEN 67 THEN 'x3'
      WHEN 66 THEN 'x4'
      WHEN 65 THEN 'x5'
      WHEN 64 THEN 'x6'
      WHEN 63 THEN 'x7'
      WHEN 62 THEN 'x8'
      WHEN 61 THEN 'x9'
      WHEN 60 THEN 'x10'
      WHEN 59 THEN 'x11'
      WHEN 58 THEN 'x12'
      WHEN 57 THEN 'x13'
      WHEN 56 THEN 'x14'
      WHEN 55 THEN 'x15'
      WHEN 54 THEN 'x16'
      WHEN 53 THEN 'x17'
      WHEN 52 THEN 'x18'
      WHEN 51 THEN 'x19'
      WHEN 50 THEN 'x20'
      WHEN 49 THEN 'x21'
      WHEN 48 THEN 'x22'
      WHEN 47 THEN 'x23'
      WHEN 46 THEN 'x24'
      WHEN 45 THEN 'x25'
      WHEN 44 THEN 'x26'
      WHEN 43 THEN 'x27'
      WHEN 42 THEN 'x28'
      WHEN 41 THEN 'x29'
      WHEN 40 THEN 'x30'
      WHEN 39 THEN 'x31'
      WHEN 38 THEN 'x32'
      WHEN 37 THEN 'x33'
      WHEN 36 THEN 'x34'
      WHEN 35 THEN 'x35'
      WHEN 34 THEN 'x36'
      WHEN 33 THEN 'x37'
      WHEN 32 THEN 'x38'
      WHEN 31 THEN 'x39'
      WHEN 30 THEN 'x40'
      WHEN 29 THEN 'x41'
      WHEN 28 THEN 'x42'
      WHEN 27 THEN 'x43'
      WHEN 26 THEN 'x44'
      WHEN 25 THEN 'x45'
      WHEN 24 THEN 'x46'
      WHEN 23 THEN 'x47'
      WHEN 22 THEN 'x48'
      WHEN 21 THEN 'x49'
      WHEN 20 THEN 'x50'
      WHEN 19 THEN 'x51'
      WHEN 18 THEN 'x52'
      WHEN 17 THEN 'x53'
      WHEN 16 THEN 'x54'
      WHEN 15 THEN 'x55'
      WHEN 14 THEN 'x56'
      WHEN 13 THEN 'x57'
      WHEN 12 THEN 'x58'
      WHEN 11 THEN 'x59'
      WHEN 10 THEN 'x60'
      WHEN 9 THEN 'x61'
      WHEN 8 THEN 'x62'
      WHEN 7 THEN 'x63'
      WHEN 6 THEN 'x64'
      WHEN 5 THEN 'x65'
      WHEN 4 THEN 'x66'
      WHEN 3 THEN 'x67'
      WHEN 2 THEN 'x68'
      WHEN 1 THEN 'x69'
    END
  END AS `reason_4`,
  `x0_points`, `x0_bin`, `x0_woe`, `x0_flag`, `x1_points`, `x1_bin`, `x1_woe`, `x1_flag`,
  `x2_points`, `x2_bin`, `x2_woe`, `x2_flag`, `x3_points`, `x3_bin`, `x3_woe`, `x3_flag`,
  `x4_points`, `x4_bin`, `x4_woe`, `x4_flag`, `x5_points`, `x5_bin`, `x5_woe`, `x5_flag`,
  `x6_points`, `x6_bin`, `x6_woe`, `x6_flag`, `x7_points`, `x7_bin`, `x7_woe`, `x7_flag`,
  `x8_points`, `x8_bin`, `x8_woe`, `x8_flag`, `x9_points`, `x9_bin`, `x9_woe`, `x9_flag`,
  `x10_points`, `x10_bin`, `x10_woe`, `x10_flag`, `x11_points`, `x11_bin`, `x11_woe`,
  `x11_flag`, `x12_points`, `x12_bin`, `x12_woe`, `x12_flag`, `x13_points`, `x13_bin`,
  `x13_woe`, `x13_flag`, `x14_points`, `x14_bin`, `x14_woe`, `x14_flag`, `x15_points`,
  `x15_bin`, `x15_woe`, `x15_flag`, `x16_points`, `x16_bin`, `x16_woe`, `x16_flag`,
  `x17_points`, `x17_bin`, `x17_woe`, `x17_flag`, `x18_points`, `x18_bin`, `x18_woe`,
  `x18_flag`, `x19_points`, `x19_bin`, `x19_woe`, `x19_flag`, `x20_points`, `x20_bin`,
  `x20_woe`, `x20_flag`, `x21_points`, `x21_bin`, `x21_woe`, `x21_flag`, `x22_points`,
  `x22_bin`, `x22_woe`, `x22_flag`, `x23_points`, `x23_bin`, `x23_woe`, `x23_flag`,
  `x24_points`, `x24_bin`, `x24_woe`, `x24_flag`, `x25_points`, `x25_bin`, `x25_woe`,
  `x25_flag`, `x26_points`, `x26_bin`, `x26_woe`, `x26_flag`, `x27_points`, `x27_bin`,
  `x27_woe`, `x27_flag`, `x28_points`, `x28_bin`, `x28_woe`, `x28_flag`, `x29_points`,
  `x29_bin`, `x29_woe`, `x29_flag`, `x30_points`, `x30_bin`, `x30_woe`, `x30_flag`,
  `x31_points`, `x31_bin`, `x31_woe`, `x31_flag`, `x32_points`, `x32_bin`, `x32_woe`,
  `x32_flag`, `x33_points`, `x33_bin`, `x33_woe`, `x33_flag`, `x34_points`, `x34_bin`,
  `x34_woe`, `x34_flag`, `x35_points`, `x35_bin`, `x35_woe`, `x35_flag`, `x36_points`,
  `x36_bin`, `x36_woe`, `x36_flag`, `x37_points`, `x37_bin`, `x37_woe`, `x37_flag`,
  `x38_points`, `x38_bin`, `x38_woe`, `x38_flag`, `x39_points`, `x39_bin`, `x39_woe`,
  `x39_flag`, `x40_points`, `x40_bin`, `x40_woe`, `x40_flag`, `x41_points`, `x41_bin`,
  `x41_woe`, `x41_flag`, `x42_points`, `x42_bin`, `x42_woe`, `x42_flag`, `x43_points`,
  `x43_bin`, `x43_woe`, `x43_flag`, `x44_points`, `x44_bin`, `x44_woe`, `x44_flag`,
  `x45_points`, `x45_bin`, `x45_woe`, `x45_flag`, `x46_points`, `x46_bin`, `x46_woe`,
  `x46_flag`, `x47_points`, `x47_bin`, `x47_woe`, `x47_flag`, `x48_points`, `x48_bin`,
  `x48_woe`, `x48_flag`, `x49_points`, `x49_bin`, `x49_woe`, `x49_flag`, `x50_points`,
  `x50_bin`, `x50_woe`, `x50_flag`, `x51_points`, `x51_bin`, `x51_woe`, `x51_flag`,
  `x52_points`, `x52_bin`, `x52_woe`, `x52_flag`, `x53_points`, `x53_bin`, `x53_woe`,
  `x53_flag`, `x54_points`, `x54_bin`, `x54_woe`, `x54_flag`, `x55_points`, `x55_bin`,
  `x55_woe`, `x55_flag`, `x56_points`, `x56_bin`, `x56_woe`, `x56_flag`, `x57_points`,
  `x57_bin`, `x57_woe`, `x57_flag`, `x58_points`, `x58_bin`, `x58_woe`, `x58_flag`,
  `x59_points`, `x59_bin`, `x59_woe`, `x59_flag`, `x60_points`, `x60_bin`, `x60_woe`,
  `x60_flag`, `x61_points`, `x61_bin`, `x61_woe`, `x61_flag`, `x62_points`, `x62_bin`,
  `x62_woe`, `x62_flag`, `x63_points`, `x63_bin`, `x63_woe`, `x63_flag`, `x64_points`,
  `x64_bin`, `x64_woe`, `x64_flag`, `x65_points`, `x65_bin`, `x65_woe`, `x65_flag`,
  `x66_points`, `x66_bin`, `x66_woe`, `x66_flag`, `x67_points`, `x67_bin`, `x67_woe`,
  `x67_flag`, `x68_points`, `x68_bin`, `x68_woe`, `x68_flag`, `x69_points`, `x69_bin`,
  `x69_woe`, `x69_flag`
FROM ranked_4
