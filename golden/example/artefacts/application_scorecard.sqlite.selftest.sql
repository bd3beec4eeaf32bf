-- application_scorecard, version 1.0, for SQLite.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f
-- A self-test, which reads no table and writes nothing. It gives PASS, or a line for each row that differs.
-- Below are 92 probe rows, each with its number, its inputs and its expected outputs.
WITH probes AS (
  WITH listed(
    `probe`, `age`, `debt ratio`, `housing`, `has_phone`, `expected_1`, `expected_2`,
    `expected_3`, `expected_4`, `expected_5`, `expected_6`, `expected_7`, `expected_8`,
    `expected_9`, `expected_10`, `expected_11`, `expected_12`, `expected_13`, `expected_14`,
    `expected_15`, `expected_16`, `expected_17`, `expected_18`, `expected_19`, `expected_20`,
    `expected_21`, `expected_22`
  ) AS (
    VALUES
      (1, 18, 0, 'own', 1, 601, 0, 0.08808516664254, 'approve', 'AGE', NULL, -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (2, 25, 0.3, 'rent', 0, 587, 0, 0.1356336228532, 'review', 'AGE', 'housing', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (3, 35, NULL, '自有', NULL, 585, 2, 0.1439670138744, 'review', 'debt ratio', 'has_phone', 9, 2, -0.3, NULL, -20, 1, 0.7, 'missing', 6, 0, -0.2, NULL, 0, NULL, 0, 'missing'),
      (4, 75, 0.29999999999999993, 'parents'' home', 0, 601, 0, 0.08808516664254, 'approve', 'housing', 'has_phone', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (5, 0, 0.30000000000000004, NULL, 0, 556, 0, 0.3148241491171, 'decline', 'debt ratio', 'housing', -2, 3, 0.08, NULL, -20, 1, 0.7, NULL, -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (6, NULL, 0.15, '', NULL, 594, 1, 0.1096187857652, 'review', 'housing', 'AGE_UNKNOWN', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 0, NULL, 0, 'missing'),
      (7, 17.999999999999996, 1.3, '  ', 1, 553, 1, 0.3376712558528, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, 'below_range', -20, 1, 0.7, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (8, 18.000000000000004, 0, CHAR(9), NULL, 592, 2, 0.1165693704332, 'review', 'AGE', 'housing', -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (9, 24.999999999999996, 0.30000000000000004, 'never seen', 1, 561, 1, 0.2786941932152, 'review', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (10, 25.000000000000004, 1.3, ' own  ', NULL, 571, 1, 0.2145824094193, 'review', 'debt ratio', 'AGE', -5, 1, 0.19, NULL, -20, 1, 0.7, NULL, 6, 0, -0.2, NULL, 0, NULL, 0, 'missing'),
      (11, 34.99999999999999, NULL, ' rent  ', 1, 560, 1, 0.2857142857143, 'review', 'debt ratio', 'AGE', -5, 1, 0.19, NULL, -20, 1, 0.7, 'missing', -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (12, 35.00000000000001, 0.30000000000000004, ' 自有  ', 1, 588, 0, 0.1316215589153, 'review', 'debt ratio', NULL, 9, 2, -0.3, NULL, -20, 1, 0.7, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (13, 74.99999999999999, 0, ' parents'' home  ', 1, 608, 0, 0.07044694801704, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (14, 75.00000000000001, 0.29999999999999993, 'OWN', 0, 609, 2, 0.06821095091985, 'approve', 'has_phone', 'housing', 9, 2, -0.3, 'above_range', 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (15, 21.5, 0, 'ownx', 0, 588, 1, 0.1316215589153, 'review', 'AGE', 'has_phone', -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (16, 30, 1.3, 'ow', 0, 561, 1, 0.2786941932152, 'review', 'debt ratio', 'AGE', -5, 1, 0.19, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (17, 55, 0.29999999999999993, ' own', NULL, 619, 1, 0.04921568269235, 'approve', 'has_phone', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 0, NULL, 0, 'missing'),
      (18, -1, NULL, 'own ', 1, 567, 2, 0.2388686282684, 'review', 'debt ratio', 'AGE', -12, 0, 0.43, 'below_range', -20, 1, 0.7, 'missing', 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (19, 76, 0.29999999999999993, ('own' || CHAR(9)), 1, 616, 2, 0.05431532171462, 'approve', 'housing', NULL, 9, 2, -0.3, 'above_range', 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (20, 0, 0.29999999999999993, (CHAR(10) || 'own'), NULL, 602, 2, 0.08534072770649, 'approve', 'AGE_UNKNOWN', 'housing', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (21, 35, 0, 'own ', 1, 616, 1, 0.05431532171462, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (22, 34.99999999999999, 0.30000000000000004, 'own​', 0, 561, 1, 0.2786941932152, 'review', 'debt ratio', 'AGE', -5, 1, 0.19, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (23, 35.00000000000001, NULL, 'owń', NULL, 579, 3, 0.1715359535837, 'review', 'debt ratio', 'housing', 9, 2, -0.3, NULL, -20, 1, 0.7, 'missing', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (24, NULL, 1.3, 'RENT', 1, 571, 1, 0.2145824094193, 'review', 'debt ratio', 'AGE_UNKNOWN', -2, 3, 0.08, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (25, 35.00000000000001, 0.29999999999999993, 'rentx', 0, 609, 1, 0.06821095091985, 'approve', 'has_phone', 'housing', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (26, 75, 1.3, 'ren', NULL, 579, 2, 0.1715359535837, 'review', 'debt ratio', 'housing', 9, 2, -0.3, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (27, 76, 0.3, ' rent', NULL, 605, 2, 0.07756705562379, 'approve', 'housing', 'has_phone', 9, 2, -0.3, 'above_range', 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 0, NULL, 0, 'missing'),
      (28, 35, 0, 'rent ', 1, 608, 0, 0.07044694801704, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (29, 35.00000000000001, 0.15, ('rent' || CHAR(9)), 0, 609, 1, 0.06821095091985, 'approve', 'has_phone', 'housing', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (30, 74.99999999999999, 0.29999999999999993, (CHAR(10) || 'rent'), NULL, 613, 2, 0.05991007991406, 'approve', 'housing', 'has_phone', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (31, -1, 0.30000000000000004, 'rent ', 0, 554, 2, 0.3299642889569, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, 'below_range', -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (32, 74.99999999999999, 0.30000000000000004, 'rent​', NULL, 579, 2, 0.1715359535837, 'review', 'debt ratio', 'housing', 9, 2, -0.3, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (33, 30, 0.30000000000000004, 'rent́', 0, 561, 1, 0.2786941932152, 'review', 'debt ratio', 'AGE', -5, 1, 0.19, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (34, 75.00000000000001, 0.15, '自有x', NULL, 613, 3, 0.05991007991406, 'approve', 'housing', 'has_phone', 9, 2, -0.3, 'above_range', 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (35, 18.000000000000004, 0, '自', NULL, 592, 2, 0.1165693704332, 'review', 'AGE', 'housing', -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (36, 76, 0, 'PARENTS'' HOME', 0, 609, 2, 0.06821095091985, 'approve', 'has_phone', 'housing', 9, 2, -0.3, 'above_range', 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (37, 0, 0, 'parents'' homex', 1, 605, 1, 0.07756705562379, 'approve', 'AGE_UNKNOWN', 'housing', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (38, 0, 0, 'parents'' hom', 0, 598, 1, 0.09680232946988, 'review', 'AGE_UNKNOWN', 'has_phone', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (39, 9e999, 9e999, '  ', NULL, 571, 2, 0.2145824094193, 'review', 'debt ratio', 'housing', 9, 2, -0.3, 'above_range', -20, 1, 0.7, NULL, -8, 1, 0.3, NULL, 0, NULL, 0, 'missing'),
      (40, -9e999, NULL, 'PARENTS'' HOME', NULL, 558, 4, 0.3000675921298, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, 'below_range', -20, 1, 0.7, 'missing', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (41, (CAST(-4503599627370496 AS REAL) / 1024 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904) /* -5e-324 */, (CAST(4503599627370496 AS REAL) / 1024 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904) /* 5e-324 */, 'rent​', NULL, 592, 3, 0.1165693704332, 'review', 'AGE', 'housing', -12, 0, 0.43, 'below_range', 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (42, (CAST(4503599627370496 AS REAL) / 1024 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904) /* 5e-324 */, 0.29999999999999993, '', NULL, 584, 2, 0.1482911277077, 'review', 'AGE', 'housing', -12, 0, 0.43, 'below_range', 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 0, NULL, 0, 'missing'),
      (43, 18, NULL, ' rent  ', 0, 546, 1, 0.3938666274756, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, 'missing', -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (44, 35, 0.3, 'own', 1, 622, 0, 0.04457227922557, 'approve', NULL, NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (45, 21.5, NULL, ' rent  ', 0, 546, 1, 0.3938666274756, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, 'missing', -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (46, 18, NULL, 'rent', 0, 546, 1, 0.3938666274756, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, 'missing', -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (47, 18, 1.3, 'rent', 0, 546, 0, 0.3938666274756, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, NULL, -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (48, 35, 0, 'own', 1, 622, 0, 0.04457227922557, 'approve', NULL, NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (49, 76, 0, 'own', 1, 622, 1, 0.04457227922557, 'approve', NULL, NULL, 9, 2, -0.3, 'above_range', 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (50, 25, 0.30000000000000004, '  ', 1, 560, 0, 0.2857142857143, 'review', 'debt ratio', 'AGE', -5, 1, 0.19, NULL, -20, 1, 0.7, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (51, 18, NULL, CHAR(9), NULL, 558, 3, 0.3000675921298, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, 'missing', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (52, 18, 1.3, (CHAR(10) || 'own'), 1, 561, 1, 0.2786941932152, 'review', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (53, 0, 0.30000000000000004, ' rent', NULL, 560, 1, 0.2857142857143, 'review', 'debt ratio', 'housing', -2, 3, 0.08, NULL, -20, 1, 0.7, NULL, -8, 1, 0.3, NULL, 0, NULL, 0, 'missing'),
      (54, 74.99999999999999, 0, 'rent', 0, 601, 0, 0.08808516664254, 'approve', 'housing', 'has_phone', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (55, 25, 0.29999999999999993, ('own' || CHAR(9)), NULL, 599, 2, 0.09381423382095, 'review', 'AGE', 'housing', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (56, 18, 0.15, 'own', 1, 601, 0, 0.08808516664254, 'approve', 'AGE', NULL, -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (57, 25, 0.15, 'own​', NULL, 599, 2, 0.09381423382095, 'review', 'AGE', 'housing', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (58, 0, (CAST(-4503599627370496 AS REAL) / 1024 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904) /* -5e-324 */, ' rent', 0, NULL, 1, NULL, NULL, NULL, NULL, -2, 3, 0.08, NULL, NULL, NULL, NULL, 'below_range', -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (59, 75.00000000000001, -1, ' rent', 0, NULL, 2, NULL, NULL, NULL, NULL, 9, 2, -0.3, 'above_range', NULL, NULL, NULL, 'below_range', -8, 1, 0.3, NULL, -4, 1, 0.15, NULL),
      (60, 76, -9e999, (CHAR(10) || 'rent'), 0, NULL, 3, NULL, NULL, NULL, NULL, 9, 2, -0.3, 'above_range', NULL, NULL, NULL, 'below_range', 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (61, 0, (CAST(-4503599627370496 AS REAL) / 1024 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904 / 4611686018427387904) /* -5e-324 */, ' rent', NULL, NULL, 2, NULL, NULL, NULL, NULL, -2, 3, 0.08, NULL, NULL, NULL, NULL, 'below_range', -8, 1, 0.3, NULL, 0, NULL, 0, 'missing'),
      (62, 74.99999999999999, -1, 'owń', NULL, NULL, 3, NULL, NULL, NULL, NULL, 9, 2, -0.3, NULL, NULL, NULL, NULL, 'below_range', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (63, 55, -9e999, (CHAR(10) || 'rent'), 0, NULL, 2, NULL, NULL, NULL, NULL, 9, 2, -0.3, NULL, NULL, NULL, NULL, 'below_range', 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (64, 18, NULL, 'own', 1, 567, 1, 0.2388686282684, 'review', 'debt ratio', 'AGE', -12, 0, 0.43, NULL, -20, 1, 0.7, 'missing', 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (65, 18, 0, 'rent', 1, 587, 0, 0.1356336228532, 'review', 'AGE', 'housing', -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (66, 18, 0, NULL, 1, 587, 0, 0.1356336228532, 'review', 'AGE', 'housing', -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (67, 18, 0, '', 1, 587, 0, 0.1356336228532, 'review', 'AGE', 'housing', -12, 0, 0.43, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (68, 25, 0, 'own', 1, 608, 0, 0.07044694801704, 'approve', 'AGE', NULL, -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (69, 25, 0, 'rent', 1, 594, 0, 0.1096187857652, 'review', 'AGE', 'housing', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (70, 25, 0, NULL, 1, 594, 0, 0.1096187857652, 'review', 'AGE', 'housing', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (71, 25, 0, '', 1, 594, 0, 0.1096187857652, 'review', 'AGE', 'housing', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (72, 25, 0, 'own', 0, 601, 0, 0.08808516664254, 'approve', 'AGE', 'has_phone', -5, 1, 0.19, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, -4, 1, 0.15, NULL),
      (73, 0, 0, 'own', 1, 611, 0, 0.06393511574156, 'approve', 'AGE_UNKNOWN', NULL, -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (74, 0, 0, 'rent', 1, 597, 0, 0.09987510990931, 'review', 'housing', 'AGE_UNKNOWN', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (75, 0, 0, 'own', 0, 604, 0, 0.08008339211774, 'approve', 'AGE_UNKNOWN', 'has_phone', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, -4, 1, 0.15, NULL),
      (76, NULL, 0, 'own', 1, 611, 0, 0.06393511574156, 'approve', 'AGE_UNKNOWN', NULL, -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (77, NULL, 0, 'rent', 1, 597, 0, 0.09987510990931, 'review', 'housing', 'AGE_UNKNOWN', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (78, NULL, 0, 'own', 0, 604, 0, 0.08008339211774, 'approve', 'AGE_UNKNOWN', 'has_phone', -2, 3, 0.08, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, -4, 1, 0.15, NULL),
      (79, 17.999999999999996, 0, 'own', 1, 601, 1, 0.08808516664254, 'approve', 'AGE', NULL, -12, 0, 0.43, 'below_range', 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (80, 17.999999999999996, NULL, 'own', 1, 567, 2, 0.2388686282684, 'review', 'debt ratio', 'AGE', -12, 0, 0.43, 'below_range', -20, 1, 0.7, 'missing', 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (81, 17.999999999999996, 0.30000000000000004, 'own', 1, 567, 1, 0.2388686282684, 'review', 'debt ratio', 'AGE', -12, 0, 0.43, 'below_range', -20, 1, 0.7, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (82, 17.999999999999996, 0, '', 1, 587, 1, 0.1356336228532, 'review', 'AGE', 'housing', -12, 0, 0.43, 'below_range', 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (83, 35, NULL, 'own', 1, 588, 1, 0.1316215589153, 'review', 'debt ratio', NULL, 9, 2, -0.3, NULL, -20, 1, 0.7, 'missing', 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (84, 35, 0.30000000000000004, 'own', 1, 588, 0, 0.1316215589153, 'review', 'debt ratio', NULL, 9, 2, -0.3, NULL, -20, 1, 0.7, NULL, 6, 0, -0.2, NULL, 3, 0, -0.1, NULL),
      (85, 35, 0, 'rent', 1, 608, 0, 0.07044694801704, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (86, 35, 0, NULL, 1, 608, 0, 0.07044694801704, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (87, 35, 0, '', 1, 608, 0, 0.07044694801704, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, -8, 1, 0.3, NULL, 3, 0, -0.1, NULL),
      (88, 35, 0, CHAR(9), 1, 616, 1, 0.05431532171462, 'approve', 'housing', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1, NULL),
      (89, 35, 0, CHAR(9), 0, 609, 1, 0.06821095091985, 'approve', 'has_phone', 'housing', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15, NULL),
      (90, 35, 0, CHAR(9), NULL, 613, 2, 0.05991007991406, 'approve', 'housing', 'has_phone', 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (91, 35, 0, 'own', 0, 615, 0, 0.05612324748861, 'approve', 'has_phone', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, -4, 1, 0.15, NULL),
      (92, 35, 0, 'own', NULL, 619, 1, 0.04921568269235, 'approve', 'has_phone', NULL, 9, 2, -0.3, NULL, 14, 0, -0.5, NULL, 6, 0, -0.2, NULL, 0, NULL, 0, 'missing')
  )
  SELECT
    *
  FROM listed
),
inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    `probe`,
    `expected_1`,
    `expected_2`,
    `expected_3`,
    `expected_4`,
    `expected_5`,
    `expected_6`,
    `expected_7`,
    `expected_8`,
    `expected_9`,
    `expected_10`,
    `expected_11`,
    `expected_12`,
    `expected_13`,
    `expected_14`,
    `expected_15`,
    `expected_16`,
    `expected_17`,
    `expected_18`,
    `expected_19`,
    `expected_20`,
    `expected_21`,
    `expected_22`,
    `age`,
    `debt ratio`,
    TRIM(`housing`) AS `housing`,
    CASE
      WHEN LOWER(TRIM(`has_phone`)) IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(`has_phone`)) IN ('false', '0') THEN 0
      WHEN TRIM(`has_phone`) NOT GLOB '*[^0-9.eE+-]*' AND TRIM(`has_phone`) <= CAST(9e999 AS REAL)
        THEN CASE IIF(
          LENGTH(TRIM(`has_phone`)) <= 16 AND TRIM(`has_phone`) NOT GLOB '*[eE]*',
          CAST(REPLACE(TRIM(`has_phone`), '.', '') AS REAL) / CAST('1e' || LENGTH(SUBSTR(TRIM(`has_phone`), INSTR(TRIM(`has_phone`) || '.', '.') + 1)) AS REAL),
          CAST(TRIM(`has_phone`) AS REAL)
        )
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE JSON_EXTRACT('0', 'has_phone is not true or false')
        END
      WHEN TRIM(`has_phone`) <> '' THEN JSON_EXTRACT('0', 'has_phone is not true or false')
    END AS `has_phone`
  FROM probes
),
feature_points AS (
  SELECT
    `probe`, `expected_1`, `expected_2`, `expected_3`, `expected_4`, `expected_5`,
    `expected_6`, `expected_7`, `expected_8`, `expected_9`, `expected_10`, `expected_11`,
    `expected_12`, `expected_13`, `expected_14`, `expected_15`, `expected_16`, `expected_17`,
    `expected_18`, `expected_19`, `expected_20`, `expected_21`, `expected_22`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN -2
      WHEN `age` < CAST(25 AS REAL) THEN -12
      WHEN `age` < CAST(35 AS REAL) THEN -5
      WHEN `age` <= CAST(9e999 AS REAL) THEN 9
      WHEN `age` IS NULL OR TRIM(`age`) = '' THEN -2  -- missing
      ELSE JSON_EXTRACT('0', 'age is not a number')
    END AS `age_points`,
    CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `debt ratio` <= CAST(0.3 AS REAL) THEN 14
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN -20
      WHEN `debt ratio` IS NULL OR TRIM(`debt ratio`) = '' THEN -20  -- missing
      ELSE JSON_EXTRACT('0', 'debt ratio is not a number')
    END AS `debt ratio_points`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 6  WHEN '自有' THEN 6
      WHEN 'rent' THEN -8  WHEN 'parents'' home' THEN -8
      WHEN '' THEN -8  -- missing
      ELSE 0  -- unseen
    END AS `housing_points`,
    CASE `has_phone`
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN -4  -- false
      ELSE 0  -- missing
    END AS `has_phone_points`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN 5
      WHEN `age` < CAST(35 AS REAL) THEN 4
      ELSE 5
    END AS `age_code`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN 0
      WHEN `age` < CAST(18 AS REAL) THEN 1  -- below range
      WHEN `age` <= CAST(75 AS REAL) THEN 0
      WHEN `age` <= CAST(9e999 AS REAL) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN 1  -- below range
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN `housing` IN ('own', '自有', 'rent', 'parents'' home') THEN 0
      WHEN `housing` <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE `has_phone`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS `flags`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN 3
      WHEN `age` < CAST(25 AS REAL) THEN 0
      WHEN `age` < CAST(35 AS REAL) THEN 1
      WHEN `age` <= CAST(9e999 AS REAL) THEN 2
      WHEN `age` IS NULL OR TRIM(`age`) = '' THEN 3  -- missing
      ELSE JSON_EXTRACT('0', 'age is not a number')
    END AS `age_bin`,
    CAST(
      CASE
        WHEN `age` = CAST(0 AS REAL) THEN 0.08
        WHEN `age` < CAST(25 AS REAL) THEN 0.43
        WHEN `age` < CAST(35 AS REAL) THEN 0.19
        WHEN `age` <= CAST(9e999 AS REAL) THEN -0.3
        WHEN `age` IS NULL OR TRIM(`age`) = '' THEN 0.08  -- missing
        ELSE JSON_EXTRACT('0', 'age is not a number')
      END
     AS REAL) AS `age_woe`,
    CASE
      WHEN `age` = CAST(0 AS REAL) THEN NULL
      WHEN `age` < CAST(18 AS REAL) THEN 'below_range'  -- below range
      WHEN `age` <= CAST(75 AS REAL) THEN NULL
      WHEN `age` <= CAST(9e999 AS REAL) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS `age_flag`,
    CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN NULL  -- below range
      WHEN `debt ratio` <= CAST(0.3 AS REAL) THEN 0
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN 1
      WHEN `debt ratio` IS NULL OR TRIM(`debt ratio`) = '' THEN 1  -- missing
      ELSE JSON_EXTRACT('0', 'debt ratio is not a number')
    END AS `debt ratio_bin`,
    CAST(
      CASE
        WHEN `debt ratio` < CAST(0 AS REAL) THEN NULL  -- below range
        WHEN `debt ratio` <= CAST(0.3 AS REAL) THEN -0.5
        WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN 0.7
        WHEN `debt ratio` IS NULL OR TRIM(`debt ratio`) = '' THEN 0.7  -- missing
        ELSE JSON_EXTRACT('0', 'debt ratio is not a number')
      END
     AS REAL) AS `debt ratio_woe`,
    CASE
      WHEN `debt ratio` < CAST(0 AS REAL) THEN 'below_range'  -- below range
      WHEN `debt ratio` <= CAST(9e999 AS REAL) THEN NULL
      ELSE 'missing'  -- missing
    END AS `debt ratio_flag`,
    CASE COALESCE(`housing`, '')
      WHEN 'own' THEN 0  WHEN '自有' THEN 0
      WHEN 'rent' THEN 1  WHEN 'parents'' home' THEN 1
      WHEN '' THEN 1  -- missing
      ELSE NULL  -- unseen
    END AS `housing_bin`,
    CAST(
      CASE COALESCE(`housing`, '')
        WHEN 'own' THEN -0.2  WHEN '自有' THEN -0.2
        WHEN 'rent' THEN 0.3  WHEN 'parents'' home' THEN 0.3
        WHEN '' THEN 0.3  -- missing
        ELSE 0  -- unseen
      END
     AS REAL) AS `housing_woe`,
    CASE
      WHEN `housing` IN ('own', '自有', 'rent', 'parents'' home') THEN NULL
      WHEN `housing` <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS `housing_flag`,
    CASE `has_phone`
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS `has_phone_bin`,
    CAST(
      CASE `has_phone`
        WHEN 1 THEN -0.1  -- true
        WHEN 0 THEN 0.15  -- false
        ELSE 0  -- missing
      END
     AS REAL) AS `has_phone_woe`,
    CASE `has_phone`
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS `has_phone_flag`
  FROM inputs
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    `probe`, `expected_1`, `expected_2`, `expected_3`, `expected_4`, `expected_5`,
    `expected_6`, `expected_7`, `expected_8`, `expected_9`, `expected_10`, `expected_11`,
    `expected_12`, `expected_13`, `expected_14`, `expected_15`, `expected_16`, `expected_17`,
    `expected_18`, `expected_19`, `expected_20`, `expected_21`, `expected_22`, `age_points`,
    `debt ratio_points`, `housing_points`, `has_phone_points`, `flags`, `age_bin`, `age_woe`,
    `age_flag`, `debt ratio_bin`, `debt ratio_woe`, `debt ratio_flag`, `housing_bin`,
    `housing_woe`, `housing_flag`, `has_phone_bin`, `has_phone_woe`, `has_phone_flag`,
    MIN(
      900,
      MAX(
        300,
        590 /* base points */
        + `age_points`
        + `debt ratio_points`
        + `housing_points`
        + `has_phone_points`
      )
    ) AS `score`,
    10000 + (9 - `age_points`) * 10 + `age_code` AS `age_key`,
    10000 + (14 - COALESCE(`debt ratio_points`, 14)) * 10 + 3 AS `debt ratio_key`,
    10000 + (6 - `housing_points`) * 10 + 2 AS `housing_key`,
    10000 + (3 - `has_phone_points`) * 10 + 1 AS `has_phone_key`
  FROM feature_points
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_1 AS (
  SELECT
    totals.*,
    MAX(`age_key`, `debt ratio_key`, `housing_key`, `has_phone_key`) AS `rank_1`
  FROM totals
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    MAX(`age_key` % `rank_1`, `debt ratio_key` % `rank_1`, `housing_key` % `rank_1`, `has_phone_key` % `rank_1`) AS `rank_2`
  FROM ranked_1
  LIMIT -1 OFFSET 0 /* or the optimiser works these columns out again at each use */
),
scored AS (
  SELECT
    `probe`, `expected_1`, `expected_2`, `expected_3`, `expected_4`, `expected_5`,
    `expected_6`, `expected_7`, `expected_8`, `expected_9`, `expected_10`, `expected_11`,
    `expected_12`, `expected_13`, `expected_14`, `expected_15`, `expected_16`, `expected_17`,
    `expected_18`, `expected_19`, `expected_20`, `expected_21`, `expected_22`, `score`,
    `flags`,
    1 / (1 + 10 * POWER(CAST(2 AS REAL), CAST(`score` - 600 AS REAL) / 20)) AS `probability`,
    CASE
      WHEN `score` < 560 THEN 'decline'
      WHEN `score` < 600 THEN 'review'
      WHEN `score` >= 600 THEN 'approve'
    END AS `decision`,
    CASE
      WHEN `rank_1` > 10010 AND `score` IS NOT NULL THEN CASE `rank_1` % 10
        WHEN 5 THEN 'AGE_UNKNOWN'
        WHEN 4 THEN 'AGE'
        WHEN 3 THEN 'debt ratio'
        WHEN 2 THEN 'housing'
        WHEN 1 THEN 'has_phone'
      END
    END AS `reason_1`,
    CASE
      WHEN `rank_2` > 10010 AND `score` IS NOT NULL THEN CASE `rank_2` % 10
        WHEN 5 THEN 'AGE_UNKNOWN'
        WHEN 4 THEN 'AGE'
        WHEN 3 THEN 'debt ratio'
        WHEN 2 THEN 'housing'
        WHEN 1 THEN 'has_phone'
      END
    END AS `reason_2`,
    `age_points`, `age_bin`, `age_woe`, `age_flag`, `debt ratio_points`, `debt ratio_bin`,
    `debt ratio_woe`, `debt ratio_flag`, `housing_points`, `housing_bin`, `housing_woe`,
    `housing_flag`, `has_phone_points`, `has_phone_bin`, `has_phone_woe`, `has_phone_flag`
  FROM ranked_2
  LIMIT -1 OFFSET 0
),
compared AS (
  SELECT
    `probe` AS probe_number,
    COALESCE(
      CASE
        WHEN `score` = `expected_1` OR `score` IS NULL AND `expected_1` IS NULL THEN NULL
        ELSE (' gives score ' || COALESCE(CAST(`score` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_1` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `flags` = `expected_2` OR `flags` IS NULL AND `expected_2` IS NULL THEN NULL
        ELSE (' gives flags ' || COALESCE(CAST(`flags` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_2` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN ABS(`probability` - `expected_3`) <= 1e-12 OR `probability` IS NULL AND `expected_3` IS NULL THEN NULL
        ELSE (' gives probability ' || COALESCE(CAST(`probability` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_3` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`decision`) = TRIM(`expected_4`) OR `decision` IS NULL AND `expected_4` IS NULL THEN NULL
        ELSE (' gives decision ' || COALESCE(CAST(`decision` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_4` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`reason_1`) = TRIM(`expected_5`) OR `reason_1` IS NULL AND `expected_5` IS NULL THEN NULL
        ELSE (' gives reason_1 ' || COALESCE(CAST(`reason_1` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_5` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`reason_2`) = TRIM(`expected_6`) OR `reason_2` IS NULL AND `expected_6` IS NULL THEN NULL
        ELSE (' gives reason_2 ' || COALESCE(CAST(`reason_2` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_6` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `age_points` = `expected_7` OR `age_points` IS NULL AND `expected_7` IS NULL THEN NULL
        ELSE (' gives age_points ' || COALESCE(CAST(`age_points` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_7` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `age_bin` = `expected_8` OR `age_bin` IS NULL AND `expected_8` IS NULL THEN NULL
        ELSE (' gives age_bin ' || COALESCE(CAST(`age_bin` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_8` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `age_woe` = `expected_9` OR `age_woe` IS NULL AND `expected_9` IS NULL THEN NULL
        ELSE (' gives age_woe ' || COALESCE(CAST(`age_woe` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_9` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`age_flag`) = TRIM(`expected_10`) OR `age_flag` IS NULL AND `expected_10` IS NULL THEN NULL
        ELSE (' gives age_flag ' || COALESCE(CAST(`age_flag` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_10` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `debt ratio_points` = `expected_11` OR `debt ratio_points` IS NULL AND `expected_11` IS NULL THEN NULL
        ELSE (' gives debt ratio_points ' || COALESCE(CAST(`debt ratio_points` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_11` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `debt ratio_bin` = `expected_12` OR `debt ratio_bin` IS NULL AND `expected_12` IS NULL THEN NULL
        ELSE (' gives debt ratio_bin ' || COALESCE(CAST(`debt ratio_bin` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_12` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `debt ratio_woe` = `expected_13` OR `debt ratio_woe` IS NULL AND `expected_13` IS NULL THEN NULL
        ELSE (' gives debt ratio_woe ' || COALESCE(CAST(`debt ratio_woe` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_13` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`debt ratio_flag`) = TRIM(`expected_14`) OR `debt ratio_flag` IS NULL AND `expected_14` IS NULL THEN NULL
        ELSE (' gives debt ratio_flag ' || COALESCE(CAST(`debt ratio_flag` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_14` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `housing_points` = `expected_15` OR `housing_points` IS NULL AND `expected_15` IS NULL THEN NULL
        ELSE (' gives housing_points ' || COALESCE(CAST(`housing_points` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_15` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `housing_bin` = `expected_16` OR `housing_bin` IS NULL AND `expected_16` IS NULL THEN NULL
        ELSE (' gives housing_bin ' || COALESCE(CAST(`housing_bin` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_16` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `housing_woe` = `expected_17` OR `housing_woe` IS NULL AND `expected_17` IS NULL THEN NULL
        ELSE (' gives housing_woe ' || COALESCE(CAST(`housing_woe` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_17` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`housing_flag`) = TRIM(`expected_18`) OR `housing_flag` IS NULL AND `expected_18` IS NULL THEN NULL
        ELSE (' gives housing_flag ' || COALESCE(CAST(`housing_flag` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_18` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `has_phone_points` = `expected_19` OR `has_phone_points` IS NULL AND `expected_19` IS NULL THEN NULL
        ELSE (' gives has_phone_points ' || COALESCE(CAST(`has_phone_points` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_19` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `has_phone_bin` = `expected_20` OR `has_phone_bin` IS NULL AND `expected_20` IS NULL THEN NULL
        ELSE (' gives has_phone_bin ' || COALESCE(CAST(`has_phone_bin` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_20` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN `has_phone_woe` = `expected_21` OR `has_phone_woe` IS NULL AND `expected_21` IS NULL THEN NULL
        ELSE (' gives has_phone_woe ' || COALESCE(CAST(`has_phone_woe` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_21` AS TEXT), 'NULL'))
      END,
      CASE
        WHEN TRIM(`has_phone_flag`) = TRIM(`expected_22`) OR `has_phone_flag` IS NULL AND `expected_22` IS NULL THEN NULL
        ELSE (' gives has_phone_flag ' || COALESCE(CAST(`has_phone_flag` AS TEXT), 'NULL') || ', not ' || COALESCE(CAST(`expected_22` AS TEXT), 'NULL'))
      END
    ) AS first_difference
  FROM scored
),
counted AS (
  SELECT
    compared.*,
    COUNT(*) OVER () AS probe_count,
    COUNT(first_difference) OVER () AS failures
  FROM compared
)
SELECT
  CASE
    WHEN failures = 0
      THEN ('PASS: ' || COALESCE(CAST(probe_count AS TEXT), 'NULL') || ' probe rows, card 4eab94d9982d')
    ELSE ('FAIL: probe ' || COALESCE(CAST(probe_number AS TEXT), 'NULL') || COALESCE(CAST(first_difference AS TEXT), 'NULL'))
  END AS verdict
FROM counted
WHERE
  first_difference IS NOT NULL OR failures = 0 AND probe_number = 1
ORDER BY
  probe_number
