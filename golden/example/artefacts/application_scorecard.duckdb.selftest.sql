-- application_scorecard, version 1.0, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 4eab94d9982d92e768f4d736fd13e0be100bc852af921969ffe703965af97e4f
-- A self-test, which reads no table and writes nothing. It gives PASS, or a line for each row that differs.
-- Below are 93 probe rows, each with its number, its inputs and its expected outputs.
WITH probes AS (
  SELECT
    *
  FROM (
    VALUES
      (CAST(1 AS BIGINT), CAST(18 AS DOUBLE), CAST(0 AS DOUBLE), CAST('own' AS VARCHAR), CAST(TRUE AS BOOLEAN), CAST(601 AS BIGINT), CAST(0 AS BIGINT), CAST(0.08808516664254e0 AS DOUBLE), CAST('approve' AS VARCHAR), CAST('AGE' AS VARCHAR), CAST(NULL AS VARCHAR), CAST(-12 AS BIGINT), CAST(0 AS BIGINT), CAST(0.43e0 AS DOUBLE), CAST(NULL AS VARCHAR), CAST(14 AS BIGINT), CAST(0 AS BIGINT), CAST(-0.5e0 AS DOUBLE), CAST(NULL AS VARCHAR), CAST(6 AS BIGINT), CAST(0 AS BIGINT), CAST(-0.2e0 AS DOUBLE), CAST(NULL AS VARCHAR), CAST(3 AS BIGINT), CAST(0 AS BIGINT), CAST(-0.1e0 AS DOUBLE), CAST(NULL AS VARCHAR)),
      (2, 25, 0.3e0, 'rent', FALSE, 587, 0, 0.1356336228532e0, 'review', 'AGE', 'housing', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (3, 35, NULL, '自有', NULL, 585, 2, 0.1439670138744e0, 'review', 'debt ratio', 'has_phone', 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, 'missing', 6, 0, -0.2e0, NULL, 0, NULL, 0, 'missing'),
      (4, 75, 0.29999999999999993e0, 'parents'' home', FALSE, 601, 0, 0.08808516664254e0, 'approve', 'housing', 'has_phone', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (5, 0, 0.30000000000000004e0, NULL, FALSE, 556, 0, 0.3148241491171e0, 'decline', 'debt ratio', 'housing', -2, 3, 0.08e0, NULL, -20, 1, 0.7e0, NULL, -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (6, NULL, 0.15e0, '', NULL, 594, 1, 0.1096187857652e0, 'review', 'housing', 'AGE_UNKNOWN', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 0, NULL, 0, 'missing'),
      (7, 17.999999999999996e0, 1.3e0, '  ', TRUE, 553, 1, 0.3376712558528e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, 'below_range', -20, 1, 0.7e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (8, 18.000000000000004e0, 0, CHR(9), NULL, 592, 2, 0.1165693704332e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (9, 24.999999999999996e0, 0.30000000000000004e0, 'never seen', TRUE, 561, 1, 0.2786941932152e0, 'review', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (10, 25.000000000000004e0, 1.3e0, ' own  ', NULL, 571, 1, 0.2145824094193e0, 'review', 'debt ratio', 'AGE', -5, 1, 0.19e0, NULL, -20, 1, 0.7e0, NULL, 6, 0, -0.2e0, NULL, 0, NULL, 0, 'missing'),
      (11, 34.99999999999999e0, NULL, ' rent  ', TRUE, 560, 1, 0.2857142857143e0, 'review', 'debt ratio', 'AGE', -5, 1, 0.19e0, NULL, -20, 1, 0.7e0, 'missing', -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (12, 35.00000000000001e0, 0.30000000000000004e0, ' 自有  ', TRUE, 588, 0, 0.1316215589153e0, 'review', 'debt ratio', NULL, 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (13, 74.99999999999999e0, 0, ' parents'' home  ', TRUE, 608, 0, 0.07044694801704e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (14, 75.00000000000001e0, 0.29999999999999993e0, 'OWN', FALSE, 609, 2, 0.06821095091985e0, 'approve', 'has_phone', 'housing', 9, 2, -0.3e0, 'above_range', 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (15, 21.5e0, 0, 'ownx', FALSE, 588, 1, 0.1316215589153e0, 'review', 'AGE', 'has_phone', -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (16, 30, 1.3e0, 'ow', FALSE, 561, 1, 0.2786941932152e0, 'review', 'debt ratio', 'AGE', -5, 1, 0.19e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (17, 55, 0.29999999999999993e0, ' own', NULL, 619, 1, 0.04921568269235e0, 'approve', 'has_phone', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 0, NULL, 0, 'missing'),
      (18, -1, NULL, 'own ', TRUE, 567, 2, 0.2388686282684e0, 'review', 'debt ratio', 'AGE', -12, 0, 0.43e0, 'below_range', -20, 1, 0.7e0, 'missing', 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (19, 76, 0.29999999999999993e0, ('own' || CHR(9)), TRUE, 616, 2, 0.05431532171462e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, 'above_range', 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (20, 0, 0.29999999999999993e0, (CHR(10) || 'own'), NULL, 602, 2, 0.08534072770649e0, 'approve', 'AGE_UNKNOWN', 'housing', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (21, 35, 0, 'own ', TRUE, 616, 1, 0.05431532171462e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (22, 34.99999999999999e0, 0.30000000000000004e0, 'own​', FALSE, 561, 1, 0.2786941932152e0, 'review', 'debt ratio', 'AGE', -5, 1, 0.19e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (23, 35.00000000000001e0, NULL, 'owń', NULL, 579, 3, 0.1715359535837e0, 'review', 'debt ratio', 'housing', 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, 'missing', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (24, NULL, 1.3e0, 'RENT', TRUE, 571, 1, 0.2145824094193e0, 'review', 'debt ratio', 'AGE_UNKNOWN', -2, 3, 0.08e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (25, 35.00000000000001e0, 0.29999999999999993e0, 'rentx', FALSE, 609, 1, 0.06821095091985e0, 'approve', 'has_phone', 'housing', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (26, 75, 1.3e0, 'ren', NULL, 579, 2, 0.1715359535837e0, 'review', 'debt ratio', 'housing', 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (27, 76, 0.3e0, ' rent', NULL, 605, 2, 0.07756705562379e0, 'approve', 'housing', 'has_phone', 9, 2, -0.3e0, 'above_range', 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 0, NULL, 0, 'missing'),
      (28, 35, 0, 'rent ', TRUE, 608, 0, 0.07044694801704e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (29, 35.00000000000001e0, 0.15e0, ('rent' || CHR(9)), FALSE, 609, 1, 0.06821095091985e0, 'approve', 'has_phone', 'housing', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (30, 74.99999999999999e0, 0.29999999999999993e0, (CHR(10) || 'rent'), NULL, 613, 2, 0.05991007991406e0, 'approve', 'housing', 'has_phone', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (31, -1, 0.30000000000000004e0, 'rent ', FALSE, 554, 2, 0.3299642889569e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, 'below_range', -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (32, 74.99999999999999e0, 0.30000000000000004e0, 'rent​', NULL, 579, 2, 0.1715359535837e0, 'review', 'debt ratio', 'housing', 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (33, 30, 0.30000000000000004e0, 'rent́', FALSE, 561, 1, 0.2786941932152e0, 'review', 'debt ratio', 'AGE', -5, 1, 0.19e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (34, 75.00000000000001e0, 0.15e0, '自有x', NULL, 613, 3, 0.05991007991406e0, 'approve', 'housing', 'has_phone', 9, 2, -0.3e0, 'above_range', 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (35, 18.000000000000004e0, 0, '自', NULL, 592, 2, 0.1165693704332e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (36, 76, 0, 'PARENTS'' HOME', FALSE, 609, 2, 0.06821095091985e0, 'approve', 'has_phone', 'housing', 9, 2, -0.3e0, 'above_range', 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (37, 0, 0, 'parents'' homex', TRUE, 605, 1, 0.07756705562379e0, 'approve', 'AGE_UNKNOWN', 'housing', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (38, 0, 0, 'parents'' hom', FALSE, 598, 1, 0.09680232946988e0, 'review', 'AGE_UNKNOWN', 'has_phone', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (39, CAST('NaN' AS DOUBLE), CAST('NaN' AS DOUBLE), '自', FALSE, 564, 2, 0.258281413362e0, 'review', 'debt ratio', 'AGE_UNKNOWN', -2, 3, 0.08e0, NULL, -20, 1, 0.7e0, 'missing', 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (40, CAST('Infinity' AS DOUBLE), CAST('Infinity' AS DOUBLE), '  ', NULL, 571, 2, 0.2145824094193e0, 'review', 'debt ratio', 'housing', 9, 2, -0.3e0, 'above_range', -20, 1, 0.7e0, NULL, -8, 1, 0.3e0, NULL, 0, NULL, 0, 'missing'),
      (41, -CAST('Infinity' AS DOUBLE), NULL, 'PARENTS'' HOME', NULL, 558, 4, 0.3000675921298e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, 'below_range', -20, 1, 0.7e0, 'missing', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (42, -5e-324, 5e-324, 'rent​', NULL, 592, 3, 0.1165693704332e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, 'below_range', 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (43, 5e-324, 0.29999999999999993e0, '', NULL, 584, 2, 0.1482911277077e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, 'below_range', 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 0, NULL, 0, 'missing'),
      (44, 18, NULL, ' rent  ', FALSE, 546, 1, 0.3938666274756e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, 'missing', -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (45, 35, 0.3e0, 'own', TRUE, 622, 0, 0.04457227922557e0, 'approve', NULL, NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (46, 21.5e0, NULL, ' rent  ', FALSE, 546, 1, 0.3938666274756e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, 'missing', -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (47, 18, NULL, 'rent', FALSE, 546, 1, 0.3938666274756e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, 'missing', -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (48, 18, 1.3e0, 'rent', FALSE, 546, 0, 0.3938666274756e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, NULL, -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (49, 35, 0, 'own', TRUE, 622, 0, 0.04457227922557e0, 'approve', NULL, NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (50, 76, 0, 'own', TRUE, 622, 1, 0.04457227922557e0, 'approve', NULL, NULL, 9, 2, -0.3e0, 'above_range', 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (51, 25, 0.30000000000000004e0, '  ', TRUE, 560, 0, 0.2857142857143e0, 'review', 'debt ratio', 'AGE', -5, 1, 0.19e0, NULL, -20, 1, 0.7e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (52, 18, NULL, CHR(9), NULL, 558, 3, 0.3000675921298e0, 'decline', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, 'missing', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (53, 18, 1.3e0, (CHR(10) || 'own'), TRUE, 561, 1, 0.2786941932152e0, 'review', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (54, 0, 0.30000000000000004e0, ' rent', NULL, 560, 1, 0.2857142857143e0, 'review', 'debt ratio', 'housing', -2, 3, 0.08e0, NULL, -20, 1, 0.7e0, NULL, -8, 1, 0.3e0, NULL, 0, NULL, 0, 'missing'),
      (55, 74.99999999999999e0, 0, 'rent', FALSE, 601, 0, 0.08808516664254e0, 'approve', 'housing', 'has_phone', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (56, 25, 0.29999999999999993e0, ('own' || CHR(9)), NULL, 599, 2, 0.09381423382095e0, 'review', 'AGE', 'housing', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (57, 18, 0.15e0, 'own', TRUE, 601, 0, 0.08808516664254e0, 'approve', 'AGE', NULL, -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (58, 25, 0.15e0, 'own​', NULL, 599, 2, 0.09381423382095e0, 'review', 'AGE', 'housing', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (59, 0, -5e-324, ' rent', FALSE, NULL, 1, NULL, NULL, NULL, NULL, -2, 3, 0.08e0, NULL, NULL, NULL, NULL, 'below_range', -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (60, 75.00000000000001e0, -1, ' rent', FALSE, NULL, 2, NULL, NULL, NULL, NULL, 9, 2, -0.3e0, 'above_range', NULL, NULL, NULL, 'below_range', -8, 1, 0.3e0, NULL, -4, 1, 0.15e0, NULL),
      (61, 76, -CAST('Infinity' AS DOUBLE), (CHR(10) || 'rent'), FALSE, NULL, 3, NULL, NULL, NULL, NULL, 9, 2, -0.3e0, 'above_range', NULL, NULL, NULL, 'below_range', 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (62, 0, -5e-324, ' rent', NULL, NULL, 2, NULL, NULL, NULL, NULL, -2, 3, 0.08e0, NULL, NULL, NULL, NULL, 'below_range', -8, 1, 0.3e0, NULL, 0, NULL, 0, 'missing'),
      (63, 74.99999999999999e0, -1, 'owń', NULL, NULL, 3, NULL, NULL, NULL, NULL, 9, 2, -0.3e0, NULL, NULL, NULL, NULL, 'below_range', 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (64, 55, -CAST('Infinity' AS DOUBLE), (CHR(10) || 'rent'), FALSE, NULL, 2, NULL, NULL, NULL, NULL, 9, 2, -0.3e0, NULL, NULL, NULL, NULL, 'below_range', 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (65, 18, NULL, 'own', TRUE, 567, 1, 0.2388686282684e0, 'review', 'debt ratio', 'AGE', -12, 0, 0.43e0, NULL, -20, 1, 0.7e0, 'missing', 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (66, 18, 0, 'rent', TRUE, 587, 0, 0.1356336228532e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (67, 18, 0, NULL, TRUE, 587, 0, 0.1356336228532e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (68, 18, 0, '', TRUE, 587, 0, 0.1356336228532e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (69, 25, 0, 'own', TRUE, 608, 0, 0.07044694801704e0, 'approve', 'AGE', NULL, -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (70, 25, 0, 'rent', TRUE, 594, 0, 0.1096187857652e0, 'review', 'AGE', 'housing', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (71, 25, 0, NULL, TRUE, 594, 0, 0.1096187857652e0, 'review', 'AGE', 'housing', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (72, 25, 0, '', TRUE, 594, 0, 0.1096187857652e0, 'review', 'AGE', 'housing', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (73, 25, 0, 'own', FALSE, 601, 0, 0.08808516664254e0, 'approve', 'AGE', 'has_phone', -5, 1, 0.19e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, -4, 1, 0.15e0, NULL),
      (74, 0, 0, 'own', TRUE, 611, 0, 0.06393511574156e0, 'approve', 'AGE_UNKNOWN', NULL, -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (75, 0, 0, 'rent', TRUE, 597, 0, 0.09987510990931e0, 'review', 'housing', 'AGE_UNKNOWN', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (76, 0, 0, 'own', FALSE, 604, 0, 0.08008339211774e0, 'approve', 'AGE_UNKNOWN', 'has_phone', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, -4, 1, 0.15e0, NULL),
      (77, NULL, 0, 'own', TRUE, 611, 0, 0.06393511574156e0, 'approve', 'AGE_UNKNOWN', NULL, -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (78, NULL, 0, 'rent', TRUE, 597, 0, 0.09987510990931e0, 'review', 'housing', 'AGE_UNKNOWN', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (79, NULL, 0, 'own', FALSE, 604, 0, 0.08008339211774e0, 'approve', 'AGE_UNKNOWN', 'has_phone', -2, 3, 0.08e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, -4, 1, 0.15e0, NULL),
      (80, 17.999999999999996e0, 0, 'own', TRUE, 601, 1, 0.08808516664254e0, 'approve', 'AGE', NULL, -12, 0, 0.43e0, 'below_range', 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (81, 17.999999999999996e0, NULL, 'own', TRUE, 567, 2, 0.2388686282684e0, 'review', 'debt ratio', 'AGE', -12, 0, 0.43e0, 'below_range', -20, 1, 0.7e0, 'missing', 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (82, 17.999999999999996e0, 0.30000000000000004e0, 'own', TRUE, 567, 1, 0.2388686282684e0, 'review', 'debt ratio', 'AGE', -12, 0, 0.43e0, 'below_range', -20, 1, 0.7e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (83, 17.999999999999996e0, 0, '', TRUE, 587, 1, 0.1356336228532e0, 'review', 'AGE', 'housing', -12, 0, 0.43e0, 'below_range', 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (84, 35, NULL, 'own', TRUE, 588, 1, 0.1316215589153e0, 'review', 'debt ratio', NULL, 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, 'missing', 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (85, 35, 0.30000000000000004e0, 'own', TRUE, 588, 0, 0.1316215589153e0, 'review', 'debt ratio', NULL, 9, 2, -0.3e0, NULL, -20, 1, 0.7e0, NULL, 6, 0, -0.2e0, NULL, 3, 0, -0.1e0, NULL),
      (86, 35, 0, 'rent', TRUE, 608, 0, 0.07044694801704e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (87, 35, 0, NULL, TRUE, 608, 0, 0.07044694801704e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (88, 35, 0, '', TRUE, 608, 0, 0.07044694801704e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, -8, 1, 0.3e0, NULL, 3, 0, -0.1e0, NULL),
      (89, 35, 0, CHR(9), TRUE, 616, 1, 0.05431532171462e0, 'approve', 'housing', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 3, 0, -0.1e0, NULL),
      (90, 35, 0, CHR(9), FALSE, 609, 1, 0.06821095091985e0, 'approve', 'has_phone', 'housing', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', -4, 1, 0.15e0, NULL),
      (91, 35, 0, CHR(9), NULL, 613, 2, 0.05991007991406e0, 'approve', 'housing', 'has_phone', 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 0, NULL, 0, 'unseen', 0, NULL, 0, 'missing'),
      (92, 35, 0, 'own', FALSE, 615, 0, 0.05612324748861e0, 'approve', 'has_phone', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, -4, 1, 0.15e0, NULL),
      (93, 35, 0, 'own', NULL, 619, 1, 0.04921568269235e0, 'approve', 'has_phone', NULL, 9, 2, -0.3e0, NULL, 14, 0, -0.5e0, NULL, 6, 0, -0.2e0, NULL, 0, NULL, 0, 'missing')
  ) listed(
    "probe", "age", "debt ratio", "housing", "has_phone", "expected_1", "expected_2",
    "expected_3", "expected_4", "expected_5", "expected_6", "expected_7", "expected_8",
    "expected_9", "expected_10", "expected_11", "expected_12", "expected_13", "expected_14",
    "expected_15", "expected_16", "expected_17", "expected_18", "expected_19", "expected_20",
    "expected_21", "expected_22"
  )
),
inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    "probe",
    "expected_1",
    "expected_2",
    "expected_3",
    "expected_4",
    "expected_5",
    "expected_6",
    "expected_7",
    "expected_8",
    "expected_9",
    "expected_10",
    "expected_11",
    "expected_12",
    "expected_13",
    "expected_14",
    "expected_15",
    "expected_16",
    "expected_17",
    "expected_18",
    "expected_19",
    "expected_20",
    "expected_21",
    "expected_22",
    CASE
      WHEN TYPEOF("age") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("age" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("age" AS DOUBLE)
      WHEN TRIM(CAST("age" AS TEXT), ' ') <> '' THEN ERROR('age is not a number')
    END AS "age",
    CASE
      WHEN TYPEOF("debt ratio") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("debt ratio" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("debt ratio" AS DOUBLE)
      WHEN TRIM(CAST("debt ratio" AS TEXT), ' ') <> '' THEN ERROR('debt ratio is not a number')
    END AS "debt ratio",
    IF("housing" LIKE ' %' OR "housing" LIKE '% ', TRIM("housing", ' '), "housing") COLLATE C AS "housing",
    CASE
      WHEN LOWER(TRIM(CAST("has_phone" AS TEXT), ' ')) COLLATE C IN ('true', '1') THEN 1
      WHEN LOWER(TRIM(CAST("has_phone" AS TEXT), ' ')) COLLATE C IN ('false', '0') THEN 0
      WHEN REGEXP_FULL_MATCH(TRIM(CAST("has_phone" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CASE CAST(TRIM(CAST("has_phone" AS TEXT), ' ') AS DOUBLE)
          WHEN 1 THEN 1
          WHEN 0 THEN 0
          ELSE ERROR('has_phone is not true or false')
        END
      WHEN TYPEOF("has_phone") NOT IN ('VARCHAR', 'BOOLEAN')
        AND LOWER(TRIM(CAST("has_phone" AS TEXT), ' ')) COLLATE C = 'nan' THEN NULL
      WHEN TRIM(CAST("has_phone" AS TEXT), ' ') <> '' THEN ERROR('has_phone is not true or false')
    END AS "has_phone"
  FROM probes
),
feature_points AS (
  SELECT
    "probe", "expected_1", "expected_2", "expected_3", "expected_4", "expected_5",
    "expected_6", "expected_7", "expected_8", "expected_9", "expected_10", "expected_11",
    "expected_12", "expected_13", "expected_14", "expected_15", "expected_16", "expected_17",
    "expected_18", "expected_19", "expected_20", "expected_21", "expected_22",
    CASE
      WHEN "age" = 0 THEN -2
      WHEN "age" < 25 THEN -12
      WHEN "age" < 35 THEN -5
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 9
      ELSE -2  -- missing
    END AS "age_points",
    CASE
      WHEN "debt ratio" < 0 THEN NULL  -- below range
      WHEN "debt ratio" <= 0.3e0 THEN 14
      WHEN "debt ratio" <= CAST('Infinity' AS DOUBLE) THEN -20
      ELSE -20  -- missing
    END AS "debt ratio_points",
    CASE COALESCE("housing", '')
      WHEN 'own' THEN 6  WHEN '自有' THEN 6
      WHEN 'rent' THEN -8  WHEN 'parents'' home' THEN -8
      WHEN '' THEN -8  -- missing
      ELSE 0  -- unseen
    END AS "housing_points",
    CASE "has_phone"
      WHEN 1 THEN 3  -- true
      WHEN 0 THEN -4  -- false
      ELSE 0  -- missing
    END AS "has_phone_points",
    CASE
      WHEN "age" = 0 THEN 5
      WHEN "age" < 35 THEN 4
      ELSE 5
    END AS "age_code",
    CASE
      WHEN "age" = 0 THEN 0
      WHEN "age" < 18 THEN 1  -- below range
      WHEN "age" <= 75 THEN 0
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "debt ratio" < 0 THEN 1  -- below range
      WHEN "debt ratio" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE 1  -- missing
    END
    + CASE
      WHEN "housing" IN ('own', '自有', 'rent', 'parents'' home') THEN 0
      WHEN "housing" <> '' THEN 1  -- unseen
      ELSE 0  -- missing
    END
    + CASE "has_phone"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 0  -- false
      ELSE 1  -- missing
    END AS "flags",
    CASE
      WHEN "age" = 0 THEN 3
      WHEN "age" < 25 THEN 0
      WHEN "age" < 35 THEN 1
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "age_bin",
    CAST(
      CASE
        WHEN "age" = 0 THEN 0.08e0
        WHEN "age" < 25 THEN 0.43e0
        WHEN "age" < 35 THEN 0.19e0
        WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN -0.3e0
        ELSE 0.08e0  -- missing
      END
     AS DOUBLE) AS "age_woe",
    CASE
      WHEN "age" = 0 THEN NULL
      WHEN "age" < 18 THEN 'below_range'  -- below range
      WHEN "age" <= 75 THEN NULL
      WHEN "age" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "age_flag",
    CASE
      WHEN "debt ratio" < 0 THEN NULL  -- below range
      WHEN "debt ratio" <= 0.3e0 THEN 0
      WHEN "debt ratio" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE 1  -- missing
    END AS "debt ratio_bin",
    CAST(
      CASE
        WHEN "debt ratio" < 0 THEN NULL  -- below range
        WHEN "debt ratio" <= 0.3e0 THEN -0.5e0
        WHEN "debt ratio" <= CAST('Infinity' AS DOUBLE) THEN 0.7e0
        ELSE 0.7e0  -- missing
      END
     AS DOUBLE) AS "debt ratio_woe",
    CASE
      WHEN "debt ratio" < 0 THEN 'below_range'  -- below range
      WHEN "debt ratio" <= CAST('Infinity' AS DOUBLE) THEN NULL
      ELSE 'missing'  -- missing
    END AS "debt ratio_flag",
    CASE COALESCE("housing", '')
      WHEN 'own' THEN 0  WHEN '自有' THEN 0
      WHEN 'rent' THEN 1  WHEN 'parents'' home' THEN 1
      WHEN '' THEN 1  -- missing
      ELSE NULL  -- unseen
    END AS "housing_bin",
    CAST(
      CASE COALESCE("housing", '')
        WHEN 'own' THEN -0.2e0  WHEN '自有' THEN -0.2e0
        WHEN 'rent' THEN 0.3e0  WHEN 'parents'' home' THEN 0.3e0
        WHEN '' THEN 0.3e0  -- missing
        ELSE 0  -- unseen
      END
     AS DOUBLE) AS "housing_woe",
    CASE
      WHEN "housing" IN ('own', '自有', 'rent', 'parents'' home') THEN NULL
      WHEN "housing" <> '' THEN 'unseen'  -- unseen
      ELSE NULL  -- missing
    END AS "housing_flag",
    CASE "has_phone"
      WHEN 1 THEN 0  -- true
      WHEN 0 THEN 1  -- false
      ELSE NULL  -- missing
    END AS "has_phone_bin",
    CAST(
      CASE "has_phone"
        WHEN 1 THEN -0.1e0  -- true
        WHEN 0 THEN 0.15e0  -- false
        ELSE 0  -- missing
      END
     AS DOUBLE) AS "has_phone_woe",
    CASE "has_phone"
      WHEN 1 THEN NULL  -- true
      WHEN 0 THEN NULL  -- false
      ELSE 'missing'  -- missing
    END AS "has_phone_flag"
  FROM inputs
),
totals AS (
  -- Each key is 10000 + (the feature's baseline - its points) * 10 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "probe", "expected_1", "expected_2", "expected_3", "expected_4", "expected_5",
    "expected_6", "expected_7", "expected_8", "expected_9", "expected_10", "expected_11",
    "expected_12", "expected_13", "expected_14", "expected_15", "expected_16", "expected_17",
    "expected_18", "expected_19", "expected_20", "expected_21", "expected_22", "age_points",
    "debt ratio_points", "housing_points", "has_phone_points", "flags", "age_bin", "age_woe",
    "age_flag", "debt ratio_bin", "debt ratio_woe", "debt ratio_flag", "housing_bin",
    "housing_woe", "housing_flag", "has_phone_bin", "has_phone_woe", "has_phone_flag",
    CASE
      WHEN "debt ratio_points" IS NOT NULL THEN LEAST(
        900,
        GREATEST(
          300,
          590 /* base points */
          + "age_points"
          + "debt ratio_points"
          + "housing_points"
          + "has_phone_points"
        )
      )
    END AS "score",
    10000 + (9 - "age_points") * 10 + "age_code" AS "age_key",
    10000 + (14 - COALESCE("debt ratio_points", 14)) * 10 + 3 AS "debt ratio_key",
    10000 + (6 - "housing_points") * 10 + 2 AS "housing_key",
    10000 + (3 - "has_phone_points") * 10 + 1 AS "has_phone_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST("age_key", "debt ratio_key", "housing_key", "has_phone_key") AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST("age_key" % "rank_1", "debt ratio_key" % "rank_1", "housing_key" % "rank_1", "has_phone_key" % "rank_1") AS "rank_2"
  FROM ranked_1
),
scored AS (
  SELECT
    "probe", "expected_1", "expected_2", "expected_3", "expected_4", "expected_5",
    "expected_6", "expected_7", "expected_8", "expected_9", "expected_10", "expected_11",
    "expected_12", "expected_13", "expected_14", "expected_15", "expected_16", "expected_17",
    "expected_18", "expected_19", "expected_20", "expected_21", "expected_22", "score",
    "flags",
    1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score" - 600 AS DOUBLE) / 20)) AS "probability",
    CASE
      WHEN "score" < 560 THEN 'decline'
      WHEN "score" < 600 THEN 'review'
      WHEN "score" >= 600 THEN 'approve'
    END AS "decision",
    CASE
      WHEN "rank_1" > 10010 AND "score" IS NOT NULL THEN MAP {
        5: 'AGE_UNKNOWN',
        4: 'AGE',
        3: 'debt ratio',
        2: 'housing',
        1: 'has_phone'
      }["rank_1" % 10]
    END AS "reason_1",
    CASE
      WHEN "rank_2" > 10010 AND "score" IS NOT NULL THEN MAP {
        5: 'AGE_UNKNOWN',
        4: 'AGE',
        3: 'debt ratio',
        2: 'housing',
        1: 'has_phone'
      }["rank_2" % 10]
    END AS "reason_2",
    "age_points", "age_bin", "age_woe", "age_flag", "debt ratio_points", "debt ratio_bin",
    "debt ratio_woe", "debt ratio_flag", "housing_points", "housing_bin", "housing_woe",
    "housing_flag", "has_phone_points", "has_phone_bin", "has_phone_woe", "has_phone_flag"
  FROM ranked_2
),
compared AS (
  SELECT
    "probe" AS probe_number,
    COALESCE(
      CASE
        WHEN "score" = "expected_1" OR "score" IS NULL AND "expected_1" IS NULL THEN NULL
        ELSE (' gives score ' || COALESCE(CAST("score" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_1" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "flags" = "expected_2" OR "flags" IS NULL AND "expected_2" IS NULL THEN NULL
        ELSE (' gives flags ' || COALESCE(CAST("flags" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_2" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN ABS("probability" - "expected_3") <= 1e-12 OR "probability" IS NULL AND "expected_3" IS NULL THEN NULL
        ELSE (' gives probability ' || COALESCE(CAST("probability" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_3" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("decision" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_4" AS TEXT), ' ') COLLATE C
          OR "decision" IS NULL AND "expected_4" IS NULL THEN NULL
        ELSE (' gives decision ' || COALESCE(CAST("decision" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_4" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("reason_1" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_5" AS TEXT), ' ') COLLATE C
          OR "reason_1" IS NULL AND "expected_5" IS NULL THEN NULL
        ELSE (' gives reason_1 ' || COALESCE(CAST("reason_1" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_5" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("reason_2" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_6" AS TEXT), ' ') COLLATE C
          OR "reason_2" IS NULL AND "expected_6" IS NULL THEN NULL
        ELSE (' gives reason_2 ' || COALESCE(CAST("reason_2" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_6" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "age_points" = "expected_7" OR "age_points" IS NULL AND "expected_7" IS NULL THEN NULL
        ELSE (' gives age_points ' || COALESCE(CAST("age_points" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_7" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "age_bin" = "expected_8" OR "age_bin" IS NULL AND "expected_8" IS NULL THEN NULL
        ELSE (' gives age_bin ' || COALESCE(CAST("age_bin" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_8" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "age_woe" = "expected_9" OR "age_woe" IS NULL AND "expected_9" IS NULL THEN NULL
        ELSE (' gives age_woe ' || COALESCE(CAST("age_woe" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_9" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("age_flag" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_10" AS TEXT), ' ') COLLATE C
          OR "age_flag" IS NULL AND "expected_10" IS NULL THEN NULL
        ELSE (' gives age_flag ' || COALESCE(CAST("age_flag" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_10" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "debt ratio_points" = "expected_11" OR "debt ratio_points" IS NULL AND "expected_11" IS NULL THEN NULL
        ELSE (' gives debt ratio_points ' || COALESCE(CAST("debt ratio_points" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_11" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "debt ratio_bin" = "expected_12" OR "debt ratio_bin" IS NULL AND "expected_12" IS NULL THEN NULL
        ELSE (' gives debt ratio_bin ' || COALESCE(CAST("debt ratio_bin" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_12" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "debt ratio_woe" = "expected_13" OR "debt ratio_woe" IS NULL AND "expected_13" IS NULL THEN NULL
        ELSE (' gives debt ratio_woe ' || COALESCE(CAST("debt ratio_woe" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_13" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("debt ratio_flag" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_14" AS TEXT), ' ') COLLATE C
          OR "debt ratio_flag" IS NULL AND "expected_14" IS NULL THEN NULL
        ELSE (' gives debt ratio_flag ' || COALESCE(CAST("debt ratio_flag" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_14" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "housing_points" = "expected_15" OR "housing_points" IS NULL AND "expected_15" IS NULL THEN NULL
        ELSE (' gives housing_points ' || COALESCE(CAST("housing_points" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_15" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "housing_bin" = "expected_16" OR "housing_bin" IS NULL AND "expected_16" IS NULL THEN NULL
        ELSE (' gives housing_bin ' || COALESCE(CAST("housing_bin" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_16" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "housing_woe" = "expected_17" OR "housing_woe" IS NULL AND "expected_17" IS NULL THEN NULL
        ELSE (' gives housing_woe ' || COALESCE(CAST("housing_woe" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_17" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("housing_flag" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_18" AS TEXT), ' ') COLLATE C
          OR "housing_flag" IS NULL AND "expected_18" IS NULL THEN NULL
        ELSE (' gives housing_flag ' || COALESCE(CAST("housing_flag" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_18" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "has_phone_points" = "expected_19" OR "has_phone_points" IS NULL AND "expected_19" IS NULL THEN NULL
        ELSE (' gives has_phone_points ' || COALESCE(CAST("has_phone_points" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_19" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "has_phone_bin" = "expected_20" OR "has_phone_bin" IS NULL AND "expected_20" IS NULL THEN NULL
        ELSE (' gives has_phone_bin ' || COALESCE(CAST("has_phone_bin" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_20" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN "has_phone_woe" = "expected_21" OR "has_phone_woe" IS NULL AND "expected_21" IS NULL THEN NULL
        ELSE (' gives has_phone_woe ' || COALESCE(CAST("has_phone_woe" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_21" AS VARCHAR), 'NULL'))
      END,
      CASE
        WHEN TRIM(CAST("has_phone_flag" AS TEXT), ' ') COLLATE C = TRIM(CAST("expected_22" AS TEXT), ' ') COLLATE C
          OR "has_phone_flag" IS NULL AND "expected_22" IS NULL THEN NULL
        ELSE (' gives has_phone_flag ' || COALESCE(CAST("has_phone_flag" AS VARCHAR), 'NULL') || ', not ' || COALESCE(CAST("expected_22" AS VARCHAR), 'NULL'))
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
      THEN ('PASS: ' || COALESCE(CAST(probe_count AS VARCHAR), 'NULL') || ' probe rows, card 4eab94d9982d')
    ELSE ('FAIL: probe ' || COALESCE(CAST(probe_number AS VARCHAR), 'NULL') || COALESCE(CAST(first_difference AS VARCHAR), 'NULL'))
  END AS verdict
FROM counted
WHERE
  first_difference IS NOT NULL OR failures = 0 AND probe_number = 1
ORDER BY
  probe_number
