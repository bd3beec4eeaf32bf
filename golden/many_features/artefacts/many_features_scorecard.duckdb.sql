-- many_features_scorecard, version 1, for DuckDB.
-- Made by scorecardc 0.2.0: change the card, not this file.
-- Fingerprint 77091fb8bd78eb7ee62bbc6d1e6424d52975c504d971bdc6e571c406ffbb6e73
WITH inputs AS (
  -- Each column as the card reads it. A value that the card cannot read stops the query.
  SELECT
    CASE
      WHEN TYPEOF("x0") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x0" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x0" AS DOUBLE)
      WHEN TRIM(CAST("x0" AS TEXT), ' ') <> '' THEN ERROR('x0 is not a number')
    END AS "x0",
    CASE
      WHEN TYPEOF("x1") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x1" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x1" AS DOUBLE)
      WHEN TRIM(CAST("x1" AS TEXT), ' ') <> '' THEN ERROR('x1 is not a number')
    END AS "x1",
    CASE
      WHEN TYPEOF("x2") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x2" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x2" AS DOUBLE)
      WHEN TRIM(CAST("x2" AS TEXT), ' ') <> '' THEN ERROR('x2 is not a number')
    END AS "x2",
    CASE
      WHEN TYPEOF("x3") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x3" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x3" AS DOUBLE)
      WHEN TRIM(CAST("x3" AS TEXT), ' ') <> '' THEN ERROR('x3 is not a number')
    END AS "x3",
    CASE
      WHEN TYPEOF("x4") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x4" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x4" AS DOUBLE)
      WHEN TRIM(CAST("x4" AS TEXT), ' ') <> '' THEN ERROR('x4 is not a number')
    END AS "x4",
    CASE
      WHEN TYPEOF("x5") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x5" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x5" AS DOUBLE)
      WHEN TRIM(CAST("x5" AS TEXT), ' ') <> '' THEN ERROR('x5 is not a number')
    END AS "x5",
    CASE
      WHEN TYPEOF("x6") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x6" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x6" AS DOUBLE)
      WHEN TRIM(CAST("x6" AS TEXT), ' ') <> '' THEN ERROR('x6 is not a number')
    END AS "x6",
    CASE
      WHEN TYPEOF("x7") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x7" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x7" AS DOUBLE)
      WHEN TRIM(CAST("x7" AS TEXT), ' ') <> '' THEN ERROR('x7 is not a number')
    END AS "x7",
    CASE
      WHEN TYPEOF("x8") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x8" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x8" AS DOUBLE)
      WHEN TRIM(CAST("x8" AS TEXT), ' ') <> '' THEN ERROR('x8 is not a number')
    END AS "x8",
    CASE
      WHEN TYPEOF("x9") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x9" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x9" AS DOUBLE)
      WHEN TRIM(CAST("x9" AS TEXT), ' ') <> '' THEN ERROR('x9 is not a number')
    END AS "x9",
    CASE
      WHEN TYPEOF("x10") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x10" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x10" AS DOUBLE)
      WHEN TRIM(CAST("x10" AS TEXT), ' ') <> '' THEN ERROR('x10 is not a number')
    END AS "x10",
    CASE
      WHEN TYPEOF("x11") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x11" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x11" AS DOUBLE)
      WHEN TRIM(CAST("x11" AS TEXT), ' ') <> '' THEN ERROR('x11 is not a number')
    END AS "x11",
    CASE
      WHEN TYPEOF("x12") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x12" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x12" AS DOUBLE)
      WHEN TRIM(CAST("x12" AS TEXT), ' ') <> '' THEN ERROR('x12 is not a number')
    END AS "x12",
    CASE
      WHEN TYPEOF("x13") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x13" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x13" AS DOUBLE)
      WHEN TRIM(CAST("x13" AS TEXT), ' ') <> '' THEN ERROR('x13 is not a number')
    END AS "x13",
    CASE
      WHEN TYPEOF("x14") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x14" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x14" AS DOUBLE)
      WHEN TRIM(CAST("x14" AS TEXT), ' ') <> '' THEN ERROR('x14 is not a number')
    END AS "x14",
    CASE
      WHEN TYPEOF("x15") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x15" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x15" AS DOUBLE)
      WHEN TRIM(CAST("x15" AS TEXT), ' ') <> '' THEN ERROR('x15 is not a number')
    END AS "x15",
    CASE
      WHEN TYPEOF("x16") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x16" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x16" AS DOUBLE)
      WHEN TRIM(CAST("x16" AS TEXT), ' ') <> '' THEN ERROR('x16 is not a number')
    END AS "x16",
    CASE
      WHEN TYPEOF("x17") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x17" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x17" AS DOUBLE)
      WHEN TRIM(CAST("x17" AS TEXT), ' ') <> '' THEN ERROR('x17 is not a number')
    END AS "x17",
    CASE
      WHEN TYPEOF("x18") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x18" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x18" AS DOUBLE)
      WHEN TRIM(CAST("x18" AS TEXT), ' ') <> '' THEN ERROR('x18 is not a number')
    END AS "x18",
    CASE
      WHEN TYPEOF("x19") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x19" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x19" AS DOUBLE)
      WHEN TRIM(CAST("x19" AS TEXT), ' ') <> '' THEN ERROR('x19 is not a number')
    END AS "x19",
    CASE
      WHEN TYPEOF("x20") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x20" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x20" AS DOUBLE)
      WHEN TRIM(CAST("x20" AS TEXT), ' ') <> '' THEN ERROR('x20 is not a number')
    END AS "x20",
    CASE
      WHEN TYPEOF("x21") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x21" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x21" AS DOUBLE)
      WHEN TRIM(CAST("x21" AS TEXT), ' ') <> '' THEN ERROR('x21 is not a number')
    END AS "x21",
    CASE
      WHEN TYPEOF("x22") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x22" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x22" AS DOUBLE)
      WHEN TRIM(CAST("x22" AS TEXT), ' ') <> '' THEN ERROR('x22 is not a number')
    END AS "x22",
    CASE
      WHEN TYPEOF("x23") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x23" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x23" AS DOUBLE)
      WHEN TRIM(CAST("x23" AS TEXT), ' ') <> '' THEN ERROR('x23 is not a number')
    END AS "x23",
    CASE
      WHEN TYPEOF("x24") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x24" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x24" AS DOUBLE)
      WHEN TRIM(CAST("x24" AS TEXT), ' ') <> '' THEN ERROR('x24 is not a number')
    END AS "x24",
    CASE
      WHEN TYPEOF("x25") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x25" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x25" AS DOUBLE)
      WHEN TRIM(CAST("x25" AS TEXT), ' ') <> '' THEN ERROR('x25 is not a number')
    END AS "x25",
    CASE
      WHEN TYPEOF("x26") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x26" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x26" AS DOUBLE)
      WHEN TRIM(CAST("x26" AS TEXT), ' ') <> '' THEN ERROR('x26 is not a number')
    END AS "x26",
    CASE
      WHEN TYPEOF("x27") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x27" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x27" AS DOUBLE)
      WHEN TRIM(CAST("x27" AS TEXT), ' ') <> '' THEN ERROR('x27 is not a number')
    END AS "x27",
    CASE
      WHEN TYPEOF("x28") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x28" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x28" AS DOUBLE)
      WHEN TRIM(CAST("x28" AS TEXT), ' ') <> '' THEN ERROR('x28 is not a number')
    END AS "x28",
    CASE
      WHEN TYPEOF("x29") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x29" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x29" AS DOUBLE)
      WHEN TRIM(CAST("x29" AS TEXT), ' ') <> '' THEN ERROR('x29 is not a number')
    END AS "x29",
    CASE
      WHEN TYPEOF("x30") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x30" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x30" AS DOUBLE)
      WHEN TRIM(CAST("x30" AS TEXT), ' ') <> '' THEN ERROR('x30 is not a number')
    END AS "x30",
    CASE
      WHEN TYPEOF("x31") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x31" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x31" AS DOUBLE)
      WHEN TRIM(CAST("x31" AS TEXT), ' ') <> '' THEN ERROR('x31 is not a number')
    END AS "x31",
    CASE
      WHEN TYPEOF("x32") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x32" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x32" AS DOUBLE)
      WHEN TRIM(CAST("x32" AS TEXT), ' ') <> '' THEN ERROR('x32 is not a number')
    END AS "x32",
    CASE
      WHEN TYPEOF("x33") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x33" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x33" AS DOUBLE)
      WHEN TRIM(CAST("x33" AS TEXT), ' ') <> '' THEN ERROR('x33 is not a number')
    END AS "x33",
    CASE
      WHEN TYPEOF("x34") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x34" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x34" AS DOUBLE)
      WHEN TRIM(CAST("x34" AS TEXT), ' ') <> '' THEN ERROR('x34 is not a number')
    END AS "x34",
    CASE
      WHEN TYPEOF("x35") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x35" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x35" AS DOUBLE)
      WHEN TRIM(CAST("x35" AS TEXT), ' ') <> '' THEN ERROR('x35 is not a number')
    END AS "x35",
    CASE
      WHEN TYPEOF("x36") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x36" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x36" AS DOUBLE)
      WHEN TRIM(CAST("x36" AS TEXT), ' ') <> '' THEN ERROR('x36 is not a number')
    END AS "x36",
    CASE
      WHEN TYPEOF("x37") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x37" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x37" AS DOUBLE)
      WHEN TRIM(CAST("x37" AS TEXT), ' ') <> '' THEN ERROR('x37 is not a number')
    END AS "x37",
    CASE
      WHEN TYPEOF("x38") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x38" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x38" AS DOUBLE)
      WHEN TRIM(CAST("x38" AS TEXT), ' ') <> '' THEN ERROR('x38 is not a number')
    END AS "x38",
    CASE
      WHEN TYPEOF("x39") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x39" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x39" AS DOUBLE)
      WHEN TRIM(CAST("x39" AS TEXT), ' ') <> '' THEN ERROR('x39 is not a number')
    END AS "x39",
    CASE
      WHEN TYPEOF("x40") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x40" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x40" AS DOUBLE)
      WHEN TRIM(CAST("x40" AS TEXT), ' ') <> '' THEN ERROR('x40 is not a number')
    END AS "x40",
    CASE
      WHEN TYPEOF("x41") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x41" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x41" AS DOUBLE)
      WHEN TRIM(CAST("x41" AS TEXT), ' ') <> '' THEN ERROR('x41 is not a number')
    END AS "x41",
    CASE
      WHEN TYPEOF("x42") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x42" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x42" AS DOUBLE)
      WHEN TRIM(CAST("x42" AS TEXT), ' ') <> '' THEN ERROR('x42 is not a number')
    END AS "x42",
    CASE
      WHEN TYPEOF("x43") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x43" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x43" AS DOUBLE)
      WHEN TRIM(CAST("x43" AS TEXT), ' ') <> '' THEN ERROR('x43 is not a number')
    END AS "x43",
    CASE
      WHEN TYPEOF("x44") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x44" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x44" AS DOUBLE)
      WHEN TRIM(CAST("x44" AS TEXT), ' ') <> '' THEN ERROR('x44 is not a number')
    END AS "x44",
    CASE
      WHEN TYPEOF("x45") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x45" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x45" AS DOUBLE)
      WHEN TRIM(CAST("x45" AS TEXT), ' ') <> '' THEN ERROR('x45 is not a number')
    END AS "x45",
    CASE
      WHEN TYPEOF("x46") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x46" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x46" AS DOUBLE)
      WHEN TRIM(CAST("x46" AS TEXT), ' ') <> '' THEN ERROR('x46 is not a number')
    END AS "x46",
    CASE
      WHEN TYPEOF("x47") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x47" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x47" AS DOUBLE)
      WHEN TRIM(CAST("x47" AS TEXT), ' ') <> '' THEN ERROR('x47 is not a number')
    END AS "x47",
    CASE
      WHEN TYPEOF("x48") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x48" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x48" AS DOUBLE)
      WHEN TRIM(CAST("x48" AS TEXT), ' ') <> '' THEN ERROR('x48 is not a number')
    END AS "x48",
    CASE
      WHEN TYPEOF("x49") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x49" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x49" AS DOUBLE)
      WHEN TRIM(CAST("x49" AS TEXT), ' ') <> '' THEN ERROR('x49 is not a number')
    END AS "x49",
    CASE
      WHEN TYPEOF("x50") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x50" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x50" AS DOUBLE)
      WHEN TRIM(CAST("x50" AS TEXT), ' ') <> '' THEN ERROR('x50 is not a number')
    END AS "x50",
    CASE
      WHEN TYPEOF("x51") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x51" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x51" AS DOUBLE)
      WHEN TRIM(CAST("x51" AS TEXT), ' ') <> '' THEN ERROR('x51 is not a number')
    END AS "x51",
    CASE
      WHEN TYPEOF("x52") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x52" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x52" AS DOUBLE)
      WHEN TRIM(CAST("x52" AS TEXT), ' ') <> '' THEN ERROR('x52 is not a number')
    END AS "x52",
    CASE
      WHEN TYPEOF("x53") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x53" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x53" AS DOUBLE)
      WHEN TRIM(CAST("x53" AS TEXT), ' ') <> '' THEN ERROR('x53 is not a number')
    END AS "x53",
    CASE
      WHEN TYPEOF("x54") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x54" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x54" AS DOUBLE)
      WHEN TRIM(CAST("x54" AS TEXT), ' ') <> '' THEN ERROR('x54 is not a number')
    END AS "x54",
    CASE
      WHEN TYPEOF("x55") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x55" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x55" AS DOUBLE)
      WHEN TRIM(CAST("x55" AS TEXT), ' ') <> '' THEN ERROR('x55 is not a number')
    END AS "x55",
    CASE
      WHEN TYPEOF("x56") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x56" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x56" AS DOUBLE)
      WHEN TRIM(CAST("x56" AS TEXT), ' ') <> '' THEN ERROR('x56 is not a number')
    END AS "x56",
    CASE
      WHEN TYPEOF("x57") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x57" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x57" AS DOUBLE)
      WHEN TRIM(CAST("x57" AS TEXT), ' ') <> '' THEN ERROR('x57 is not a number')
    END AS "x57",
    CASE
      WHEN TYPEOF("x58") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x58" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x58" AS DOUBLE)
      WHEN TRIM(CAST("x58" AS TEXT), ' ') <> '' THEN ERROR('x58 is not a number')
    END AS "x58",
    CASE
      WHEN TYPEOF("x59") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x59" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x59" AS DOUBLE)
      WHEN TRIM(CAST("x59" AS TEXT), ' ') <> '' THEN ERROR('x59 is not a number')
    END AS "x59",
    CASE
      WHEN TYPEOF("x60") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x60" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x60" AS DOUBLE)
      WHEN TRIM(CAST("x60" AS TEXT), ' ') <> '' THEN ERROR('x60 is not a number')
    END AS "x60",
    CASE
      WHEN TYPEOF("x61") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x61" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x61" AS DOUBLE)
      WHEN TRIM(CAST("x61" AS TEXT), ' ') <> '' THEN ERROR('x61 is not a number')
    END AS "x61",
    CASE
      WHEN TYPEOF("x62") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x62" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x62" AS DOUBLE)
      WHEN TRIM(CAST("x62" AS TEXT), ' ') <> '' THEN ERROR('x62 is not a number')
    END AS "x62",
    CASE
      WHEN TYPEOF("x63") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x63" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x63" AS DOUBLE)
      WHEN TRIM(CAST("x63" AS TEXT), ' ') <> '' THEN ERROR('x63 is not a number')
    END AS "x63",
    CASE
      WHEN TYPEOF("x64") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x64" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x64" AS DOUBLE)
      WHEN TRIM(CAST("x64" AS TEXT), ' ') <> '' THEN ERROR('x64 is not a number')
    END AS "x64",
    CASE
      WHEN TYPEOF("x65") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x65" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x65" AS DOUBLE)
      WHEN TRIM(CAST("x65" AS TEXT), ' ') <> '' THEN ERROR('x65 is not a number')
    END AS "x65",
    CASE
      WHEN TYPEOF("x66") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x66" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x66" AS DOUBLE)
      WHEN TRIM(CAST("x66" AS TEXT), ' ') <> '' THEN ERROR('x66 is not a number')
    END AS "x66",
    CASE
      WHEN TYPEOF("x67") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x67" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x67" AS DOUBLE)
      WHEN TRIM(CAST("x67" AS TEXT), ' ') <> '' THEN ERROR('x67 is not a number')
    END AS "x67",
    CASE
      WHEN TYPEOF("x68") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x68" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x68" AS DOUBLE)
      WHEN TRIM(CAST("x68" AS TEXT), ' ') <> '' THEN ERROR('x68 is not a number')
    END AS "x68",
    CASE
      WHEN TYPEOF("x69") NOT IN ('VARCHAR', 'BOOLEAN')
        OR REGEXP_FULL_MATCH(TRIM(CAST("x69" AS TEXT), ' '), '[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?')
        THEN CAST("x69" AS DOUBLE)
      WHEN TRIM(CAST("x69" AS TEXT), ' ') <> '' THEN ERROR('x69 is not a number')
    END AS "x69"
  FROM "applicants"
),
feature_points AS (
  SELECT
    CASE
      WHEN "x0" < 385.45e0 THEN 8
      WHEN "x0" < 602.18e0 THEN -14
      WHEN "x0" <= CAST('Infinity' AS DOUBLE) THEN 18
      ELSE 6  -- missing
    END AS "x0_points",
    CASE
      WHEN "x1" < 307.53e0 THEN 12
      WHEN "x1" < 524.15e0 THEN -3
      WHEN "x1" <= CAST('Infinity' AS DOUBLE) THEN 8
      ELSE -15  -- missing
    END AS "x1_points",
    CASE
      WHEN "x2" < 176.31e0 THEN -4
      WHEN "x2" < 370.52e0 THEN -13
      WHEN "x2" <= CAST('Infinity' AS DOUBLE) THEN -16
      ELSE 14  -- missing
    END AS "x2_points",
    CASE
      WHEN "x3" < 105.6e0 THEN -18
      WHEN "x3" < 516.1e0 THEN -1
      WHEN "x3" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE -13  -- missing
    END AS "x3_points",
    CASE
      WHEN "x4" < 715.74e0 THEN -16
      WHEN "x4" < 763.81e0 THEN 5
      WHEN "x4" <= CAST('Infinity' AS DOUBLE) THEN 11
      ELSE -3  -- missing
    END AS "x4_points",
    CASE
      WHEN "x5" < 199.19e0 THEN -3
      WHEN "x5" < 673.73e0 THEN 2
      WHEN "x5" <= CAST('Infinity' AS DOUBLE) THEN -9
      ELSE -15  -- missing
    END AS "x5_points",
    CASE
      WHEN "x6" < 80.42e0 THEN -4
      WHEN "x6" < 284.86e0 THEN -4
      WHEN "x6" <= CAST('Infinity' AS DOUBLE) THEN -17
      ELSE 7  -- missing
    END AS "x6_points",
    CASE
      WHEN "x7" < 376.91e0 THEN -16
      WHEN "x7" < 612.01e0 THEN 0
      WHEN "x7" <= CAST('Infinity' AS DOUBLE) THEN -11
      ELSE -4  -- missing
    END AS "x7_points",
    CASE
      WHEN "x8" < 454.14e0 THEN 17
      WHEN "x8" < 488.52e0 THEN 14
      WHEN "x8" <= CAST('Infinity' AS DOUBLE) THEN 6
      ELSE 6  -- missing
    END AS "x8_points",
    CASE
      WHEN "x9" < 102.53e0 THEN 18
      WHEN "x9" < 617.22e0 THEN 18
      WHEN "x9" <= CAST('Infinity' AS DOUBLE) THEN -4
      ELSE -19  -- missing
    END AS "x9_points",
    CASE
      WHEN "x10" < 663.25e0 THEN -8
      WHEN "x10" < 741.67e0 THEN 10
      WHEN "x10" <= CAST('Infinity' AS DOUBLE) THEN 8
      ELSE -12  -- missing
    END AS "x10_points",
    CASE
      WHEN "x11" < 468.24e0 THEN -1
      WHEN "x11" < 534.16e0 THEN 18
      WHEN "x11" <= CAST('Infinity' AS DOUBLE) THEN 14
      ELSE 9  -- missing
    END AS "x11_points",
    CASE
      WHEN "x12" < 579.44e0 THEN -1
      WHEN "x12" < 897.18e0 THEN -2
      WHEN "x12" <= CAST('Infinity' AS DOUBLE) THEN 13
      ELSE 14  -- missing
    END AS "x12_points",
    CASE
      WHEN "x13" < 478.24e0 THEN -12
      WHEN "x13" < 578.86e0 THEN 1
      WHEN "x13" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE 4  -- missing
    END AS "x13_points",
    CASE
      WHEN "x14" < 195.47e0 THEN 9
      WHEN "x14" < 370.04e0 THEN -18
      WHEN "x14" <= CAST('Infinity' AS DOUBLE) THEN -9
      ELSE -20  -- missing
    END AS "x14_points",
    CASE
      WHEN "x15" < 134.91e0 THEN -16
      WHEN "x15" < 260.69e0 THEN 14
      WHEN "x15" <= CAST('Infinity' AS DOUBLE) THEN 9
      ELSE -2  -- missing
    END AS "x15_points",
    CASE
      WHEN "x16" < 468.24e0 THEN -14
      WHEN "x16" < 573.18e0 THEN -19
      WHEN "x16" <= CAST('Infinity' AS DOUBLE) THEN -18
      ELSE 13  -- missing
    END AS "x16_points",
    CASE
      WHEN "x17" < 207.89e0 THEN -5
      WHEN "x17" < 210.66e0 THEN -12
      WHEN "x17" <= CAST('Infinity' AS DOUBLE) THEN 12
      ELSE -12  -- missing
    END AS "x17_points",
    CASE
      WHEN "x18" < 264.8e0 THEN 16
      WHEN "x18" < 391.47e0 THEN 11
      WHEN "x18" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE -8  -- missing
    END AS "x18_points",
    CASE
      WHEN "x19" < 719.66e0 THEN 13
      WHEN "x19" < 776.7e0 THEN -19
      WHEN "x19" <= CAST('Infinity' AS DOUBLE) THEN 6
      ELSE -3  -- missing
    END AS "x19_points",
    CASE
      WHEN "x20" < 262.35e0 THEN 15
      WHEN "x20" < 645.83e0 THEN 13
      WHEN "x20" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE -13  -- missing
    END AS "x20_points",
    CASE
      WHEN "x21" < 502.32e0 THEN -8
      WHEN "x21" < 627.2e0 THEN -15
      WHEN "x21" <= CAST('Infinity' AS DOUBLE) THEN 0
      ELSE -2  -- missing
    END AS "x21_points",
    CASE
      WHEN "x22" < 341.86e0 THEN 5
      WHEN "x22" < 755.97e0 THEN 5
      WHEN "x22" <= CAST('Infinity' AS DOUBLE) THEN 10
      ELSE 4  -- missing
    END AS "x22_points",
    CASE
      WHEN "x23" < 247.92e0 THEN -6
      WHEN "x23" < 307.22e0 THEN -17
      WHEN "x23" <= CAST('Infinity' AS DOUBLE) THEN -14
      ELSE 14  -- missing
    END AS "x23_points",
    CASE
      WHEN "x24" < 181.78e0 THEN -15
      WHEN "x24" < 558.05e0 THEN -8
      WHEN "x24" <= CAST('Infinity' AS DOUBLE) THEN -14
      ELSE -8  -- missing
    END AS "x24_points",
    CASE
      WHEN "x25" < 185.02e0 THEN -17
      WHEN "x25" < 323.09e0 THEN -16
      WHEN "x25" <= CAST('Infinity' AS DOUBLE) THEN 11
      ELSE -5  -- missing
    END AS "x25_points",
    CASE
      WHEN "x26" < 676.39e0 THEN 2
      WHEN "x26" < 967.33e0 THEN -8
      WHEN "x26" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE -20  -- missing
    END AS "x26_points",
    CASE
      WHEN "x27" < 709.86e0 THEN -6
      WHEN "x27" < 724.16e0 THEN 6
      WHEN "x27" <= CAST('Infinity' AS DOUBLE) THEN -10
      ELSE 16  -- missing
    END AS "x27_points",
    CASE
      WHEN "x28" < 292.57e0 THEN -9
      WHEN "x28" < 423.89e0 THEN -3
      WHEN "x28" <= CAST('Infinity' AS DOUBLE) THEN 8
      ELSE 8  -- missing
    END AS "x28_points",
    CASE
      WHEN "x29" < 456.87e0 THEN 12
      WHEN "x29" < 605.21e0 THEN 9
      WHEN "x29" <= CAST('Infinity' AS DOUBLE) THEN 20
      ELSE -3  -- missing
    END AS "x29_points",
    CASE
      WHEN "x30" < 296.52e0 THEN -4
      WHEN "x30" < 592.52e0 THEN 3
      WHEN "x30" <= CAST('Infinity' AS DOUBLE) THEN 5
      ELSE -17  -- missing
    END AS "x30_points",
    CASE
      WHEN "x31" < 349.01e0 THEN 9
      WHEN "x31" < 476.12e0 THEN -9
      WHEN "x31" <= CAST('Infinity' AS DOUBLE) THEN 4
      ELSE -9  -- missing
    END AS "x31_points",
    CASE
      WHEN "x32" < 539.97e0 THEN 9
      WHEN "x32" < 627.89e0 THEN 0
      WHEN "x32" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE 3  -- missing
    END AS "x32_points",
    CASE
      WHEN "x33" < 230.24e0 THEN 13
      WHEN "x33" < 656.32e0 THEN -8
      WHEN "x33" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE -17  -- missing
    END AS "x33_points",
    CASE
      WHEN "x34" < 399.26e0 THEN -11
      WHEN "x34" < 560.15e0 THEN 18
      WHEN "x34" <= CAST('Infinity' AS DOUBLE) THEN -3
      ELSE 18  -- missing
    END AS "x34_points",
    CASE
      WHEN "x35" < 559.24e0 THEN 15
      WHEN "x35" < 628.42e0 THEN -2
      WHEN "x35" <= CAST('Infinity' AS DOUBLE) THEN -2
      ELSE -15  -- missing
    END AS "x35_points",
    CASE
      WHEN "x36" < 268.18e0 THEN 15
      WHEN "x36" < 504.98e0 THEN 4
      WHEN "x36" <= CAST('Infinity' AS DOUBLE) THEN -6
      ELSE -9  -- missing
    END AS "x36_points",
    CASE
      WHEN "x37" < 350.13e0 THEN -18
      WHEN "x37" < 397.19e0 THEN 13
      WHEN "x37" <= CAST('Infinity' AS DOUBLE) THEN -18
      ELSE 19  -- missing
    END AS "x37_points",
    CASE
      WHEN "x38" < 377.31e0 THEN 1
      WHEN "x38" < 447.6e0 THEN 10
      WHEN "x38" <= CAST('Infinity' AS DOUBLE) THEN -19
      ELSE 1  -- missing
    END AS "x38_points",
    CASE
      WHEN "x39" < 277.68e0 THEN -3
      WHEN "x39" < 311.71e0 THEN -3
      WHEN "x39" <= CAST('Infinity' AS DOUBLE) THEN -6
      ELSE 5  -- missing
    END AS "x39_points",
    CASE
      WHEN "x40" < 332.21e0 THEN 14
      WHEN "x40" < 478.93e0 THEN -15
      WHEN "x40" <= CAST('Infinity' AS DOUBLE) THEN -3
      ELSE -19  -- missing
    END AS "x40_points",
    CASE
      WHEN "x41" < 195.96e0 THEN -17
      WHEN "x41" < 313.98e0 THEN 18
      WHEN "x41" <= CAST('Infinity' AS DOUBLE) THEN 7
      ELSE 15  -- missing
    END AS "x41_points",
    CASE
      WHEN "x42" < 419.81e0 THEN -17
      WHEN "x42" < 487.55e0 THEN -5
      WHEN "x42" <= CAST('Infinity' AS DOUBLE) THEN 4
      ELSE 18  -- missing
    END AS "x42_points",
    CASE
      WHEN "x43" < 793.39e0 THEN 2
      WHEN "x43" < 818.71e0 THEN -13
      WHEN "x43" <= CAST('Infinity' AS DOUBLE) THEN 4
      ELSE -11  -- missing
    END AS "x43_points",
    CASE
      WHEN "x44" < 633.42e0 THEN 1
      WHEN "x44" < 779.9e0 THEN -18
      WHEN "x44" <= CAST('Infinity' AS DOUBLE) THEN -10
      ELSE 1  -- missing
    END AS "x44_points",
    CASE
      WHEN "x45" < 223.3e0 THEN -10
      WHEN "x45" < 641.57e0 THEN 16
      WHEN "x45" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE -3  -- missing
    END AS "x45_points",
    CASE
      WHEN "x46" < 71.76e0 THEN -11
      WHEN "x46" < 486.76e0 THEN -14
      WHEN "x46" <= CAST('Infinity' AS DOUBLE) THEN -10
      ELSE 0  -- missing
    END AS "x46_points",
    CASE
      WHEN "x47" < 515.04e0 THEN -10
      WHEN "x47" < 519.34e0 THEN 17
      WHEN "x47" <= CAST('Infinity' AS DOUBLE) THEN -11
      ELSE -11  -- missing
    END AS "x47_points",
    CASE
      WHEN "x48" < 225.55e0 THEN -7
      WHEN "x48" < 839.04e0 THEN 20
      WHEN "x48" <= CAST('Infinity' AS DOUBLE) THEN 12
      ELSE 2  -- missing
    END AS "x48_points",
    CASE
      WHEN "x49" < 527.99e0 THEN -9
      WHEN "x49" < 874.56e0 THEN 18
      WHEN "x49" <= CAST('Infinity' AS DOUBLE) THEN 10
      ELSE 7  -- missing
    END AS "x49_points",
    CASE
      WHEN "x50" < 923.23e0 THEN -9
      WHEN "x50" < 938.96e0 THEN -12
      WHEN "x50" <= CAST('Infinity' AS DOUBLE) THEN -15
      ELSE -2  -- missing
    END AS "x50_points",
    CASE
      WHEN "x51" < 508.36e0 THEN 8
      WHEN "x51" < 517.93e0 THEN -6
      WHEN "x51" <= CAST('Infinity' AS DOUBLE) THEN -8
      ELSE -12  -- missing
    END AS "x51_points",
    CASE
      WHEN "x52" < 136.34e0 THEN -14
      WHEN "x52" < 198.32e0 THEN -3
      WHEN "x52" <= CAST('Infinity' AS DOUBLE) THEN 20
      ELSE -17  -- missing
    END AS "x52_points",
    CASE
      WHEN "x53" < 651.88e0 THEN -4
      WHEN "x53" < 805.26e0 THEN -11
      WHEN "x53" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE 13  -- missing
    END AS "x53_points",
    CASE
      WHEN "x54" < 440.57e0 THEN -17
      WHEN "x54" < 690.25e0 THEN -6
      WHEN "x54" <= CAST('Infinity' AS DOUBLE) THEN -4
      ELSE 16  -- missing
    END AS "x54_points",
    CASE
      WHEN "x55" < 516.41e0 THEN -20
      WHEN "x55" < 697.78e0 THEN 5
      WHEN "x55" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE 5  -- missing
    END AS "x55_points",
    CASE
      WHEN "x56" < 440.34e0 THEN 3
      WHEN "x56" < 739.55e0 THEN 17
      WHEN "x56" <= CAST('Infinity' AS DOUBLE) THEN -9
      ELSE -17  -- missing
    END AS "x56_points",
    CASE
      WHEN "x57" < 281.44e0 THEN -3
      WHEN "x57" < 829.34e0 THEN 20
      WHEN "x57" <= CAST('Infinity' AS DOUBLE) THEN -6
      ELSE -16  -- missing
    END AS "x57_points",
    CASE
      WHEN "x58" < 748.02e0 THEN 1
      WHEN "x58" < 922.38e0 THEN -8
      WHEN "x58" <= CAST('Infinity' AS DOUBLE) THEN 19
      ELSE 10  -- missing
    END AS "x58_points",
    CASE
      WHEN "x59" < 385.34e0 THEN -12
      WHEN "x59" < 822.96e0 THEN 19
      WHEN "x59" <= CAST('Infinity' AS DOUBLE) THEN -5
      ELSE 14  -- missing
    END AS "x59_points",
    CASE
      WHEN "x60" < 341.13e0 THEN 3
      WHEN "x60" < 479.63e0 THEN -1
      WHEN "x60" <= CAST('Infinity' AS DOUBLE) THEN -4
      ELSE -9  -- missing
    END AS "x60_points",
    CASE
      WHEN "x61" < 271.97e0 THEN -19
      WHEN "x61" < 489.72e0 THEN -2
      WHEN "x61" <= CAST('Infinity' AS DOUBLE) THEN 8
      ELSE 6  -- missing
    END AS "x61_points",
    CASE
      WHEN "x62" < 621.58e0 THEN -15
      WHEN "x62" < 663.63e0 THEN 5
      WHEN "x62" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE -4  -- missing
    END AS "x62_points",
    CASE
      WHEN "x63" < 240.54e0 THEN 11
      WHEN "x63" < 373.35e0 THEN 12
      WHEN "x63" <= CAST('Infinity' AS DOUBLE) THEN 17
      ELSE 14  -- missing
    END AS "x63_points",
    CASE
      WHEN "x64" < 267.82e0 THEN -20
      WHEN "x64" < 302.86e0 THEN 13
      WHEN "x64" <= CAST('Infinity' AS DOUBLE) THEN 14
      ELSE -9  -- missing
    END AS "x64_points",
    CASE
      WHEN "x65" < 467.11e0 THEN 0
      WHEN "x65" < 569.78e0 THEN 14
      WHEN "x65" <= CAST('Infinity' AS DOUBLE) THEN 1
      ELSE 5  -- missing
    END AS "x65_points",
    CASE
      WHEN "x66" < 86.48e0 THEN -5
      WHEN "x66" < 217.83e0 THEN 11
      WHEN "x66" <= CAST('Infinity' AS DOUBLE) THEN -18
      ELSE 9  -- missing
    END AS "x66_points",
    CASE
      WHEN "x67" < 485.19e0 THEN 13
      WHEN "x67" < 644.07e0 THEN 0
      WHEN "x67" <= CAST('Infinity' AS DOUBLE) THEN 10
      ELSE 17  -- missing
    END AS "x67_points",
    CASE
      WHEN "x68" < 497.87e0 THEN -9
      WHEN "x68" < 793.83e0 THEN -16
      WHEN "x68" <= CAST('Infinity' AS DOUBLE) THEN -7
      ELSE -4  -- missing
    END AS "x68_points",
    CASE
      WHEN "x69" < 654.27e0 THEN -17
      WHEN "x69" < 810.82e0 THEN -17
      WHEN "x69" <= CAST('Infinity' AS DOUBLE) THEN 18
      ELSE -20  -- missing
    END AS "x69_points",
    CASE
      WHEN "x0" < 155.23e0 THEN 1  -- below range
      WHEN "x0" < 921.5e0 THEN 0
      WHEN "x0" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x1" < 95.09e0 THEN 1  -- below range
      WHEN "x1" < 850.69e0 THEN 0
      WHEN "x1" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x2" < 33.32e0 THEN 1  -- below range
      WHEN "x2" < 453.47e0 THEN 0
      WHEN "x2" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x3" < 78.94e0 THEN 1  -- below range
      WHEN "x3" < 685.65e0 THEN 0
      WHEN "x3" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x4" < 201.69e0 THEN 1  -- below range
      WHEN "x4" < 863.62e0 THEN 0
      WHEN "x4" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x5" < 132.06e0 THEN 1  -- below range
      WHEN "x5" < 953.11e0 THEN 0
      WHEN "x5" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x6" < 76.01e0 THEN 1  -- below range
      WHEN "x6" < 874.38e0 THEN 0
      WHEN "x6" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x7" < 84.4e0 THEN 1  -- below range
      WHEN "x7" < 969.73e0 THEN 0
      WHEN "x7" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x8" < 46.6e0 THEN 1  -- below range
      WHEN "x8" < 680.8e0 THEN 0
      WHEN "x8" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x9" < 96.03e0 THEN 1  -- below range
      WHEN "x9" < 875.93e0 THEN 0
      WHEN "x9" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x10" < 285.73e0 THEN 1  -- below range
      WHEN "x10" < 780.13e0 THEN 0
      WHEN "x10" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x11" < 298.56e0 THEN 1  -- below range
      WHEN "x11" < 796.86e0 THEN 0
      WHEN "x11" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x12" < 209.61e0 THEN 1  -- below range
      WHEN "x12" < 958.43e0 THEN 0
      WHEN "x12" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x13" < 181.07e0 THEN 1  -- below range
      WHEN "x13" < 891.91e0 THEN 0
      WHEN "x13" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x14" < 108.62e0 THEN 1  -- below range
      WHEN "x14" < 763.56e0 THEN 0
      WHEN "x14" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x15" < 101.5e0 THEN 1  -- below range
      WHEN "x15" < 859.34e0 THEN 0
      WHEN "x15" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x16" < 386.26e0 THEN 1  -- below range
      WHEN "x16" < 583.02e0 THEN 0
      WHEN "x16" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x17" < 128.66e0 THEN 1  -- below range
      WHEN "x17" < 317.47e0 THEN 0
      WHEN "x17" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x18" < 219.7e0 THEN 1  -- below range
      WHEN "x18" < 931.04e0 THEN 0
      WHEN "x18" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x19" < 46.52e0 THEN 1  -- below range
      WHEN "x19" < 805.55e0 THEN 0
      WHEN "x19" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x20" < 57.86e0 THEN 1  -- below range
      WHEN "x20" < 674.79e0 THEN 0
      WHEN "x20" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x21" < 455.22e0 THEN 1  -- below range
      WHEN "x21" < 997 THEN 0
      WHEN "x21" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x22" < 298.9e0 THEN 1  -- below range
      WHEN "x22" < 774.46e0 THEN 0
      WHEN "x22" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x23" < 149.34e0 THEN 1  -- below range
      WHEN "x23" < 846.1e0 THEN 0
      WHEN "x23" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x24" < 152.85e0 THEN 1  -- below range
      WHEN "x24" < 635.43e0 THEN 0
      WHEN "x24" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x25" < 80.03e0 THEN 1  -- below range
      WHEN "x25" < 381.01e0 THEN 0
      WHEN "x25" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x26" < 329.37e0 THEN 1  -- below range
      WHEN "x26" < 983.1e0 THEN 0
      WHEN "x26" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x27" < 271.06e0 THEN 1  -- below range
      WHEN "x27" < 895.98e0 THEN 0
      WHEN "x27" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x28" < 57.97e0 THEN 1  -- below range
      WHEN "x28" < 898.51e0 THEN 0
      WHEN "x28" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x29" < 280.97e0 THEN 1  -- below range
      WHEN "x29" < 886.66e0 THEN 0
      WHEN "x29" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x30" < 236.16e0 THEN 1  -- below range
      WHEN "x30" < 975.78e0 THEN 0
      WHEN "x30" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x31" < 75.43e0 THEN 1  -- below range
      WHEN "x31" < 696.46e0 THEN 0
      WHEN "x31" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x32" < 437.26e0 THEN 1  -- below range
      WHEN "x32" < 847.23e0 THEN 0
      WHEN "x32" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x33" < 135.91e0 THEN 1  -- below range
      WHEN "x33" < 848.37e0 THEN 0
      WHEN "x33" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x34" < 245.81e0 THEN 1  -- below range
      WHEN "x34" < 906.07e0 THEN 0
      WHEN "x34" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x35" < 251.45e0 THEN 1  -- below range
      WHEN "x35" < 942.84e0 THEN 0
      WHEN "x35" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x36" < 231.2e0 THEN 1  -- below range
      WHEN "x36" < 777.65e0 THEN 0
      WHEN "x36" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x37" < 244.23e0 THEN 1  -- below range
      WHEN "x37" < 739.51e0 THEN 0
      WHEN "x37" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x38" < 123.04e0 THEN 1  -- below range
      WHEN "x38" < 847.87e0 THEN 0
      WHEN "x38" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x39" < 176.04e0 THEN 1  -- below range
      WHEN "x39" < 754.12e0 THEN 0
      WHEN "x39" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x40" < 5.51e0 THEN 1  -- below range
      WHEN "x40" < 565.22e0 THEN 0
      WHEN "x40" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x41" < 153.92e0 THEN 1  -- below range
      WHEN "x41" < 722.28e0 THEN 0
      WHEN "x41" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x42" < 315.47e0 THEN 1  -- below range
      WHEN "x42" < 886.23e0 THEN 0
      WHEN "x42" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x43" < 146.26e0 THEN 1  -- below range
      WHEN "x43" < 879.88e0 THEN 0
      WHEN "x43" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x44" < 92.89e0 THEN 1  -- below range
      WHEN "x44" < 863.98e0 THEN 0
      WHEN "x44" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x45" < 197.63e0 THEN 1  -- below range
      WHEN "x45" < 943.72e0 THEN 0
      WHEN "x45" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x46" < 63.3e0 THEN 1  -- below range
      WHEN "x46" < 741.22e0 THEN 0
      WHEN "x46" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x47" < 459.75e0 THEN 1  -- below range
      WHEN "x47" < 734.72e0 THEN 0
      WHEN "x47" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x48" < 3.77e0 THEN 1  -- below range
      WHEN "x48" < 881.02e0 THEN 0
      WHEN "x48" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x49" < 275.16e0 THEN 1  -- below range
      WHEN "x49" < 967.38e0 THEN 0
      WHEN "x49" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x50" < 92.15e0 THEN 1  -- below range
      WHEN "x50" < 981.03e0 THEN 0
      WHEN "x50" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x51" < 215.26e0 THEN 1  -- below range
      WHEN "x51" < 821.5e0 THEN 0
      WHEN "x51" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x52" < 105.75e0 THEN 1  -- below range
      WHEN "x52" < 643.84e0 THEN 0
      WHEN "x52" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x53" < 38.14e0 THEN 1  -- below range
      WHEN "x53" < 919.26e0 THEN 0
      WHEN "x53" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x54" < 395.14e0 THEN 1  -- below range
      WHEN "x54" < 919.55e0 THEN 0
      WHEN "x54" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x55" < 410.02e0 THEN 1  -- below range
      WHEN "x55" < 702.05e0 THEN 0
      WHEN "x55" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x56" < 293.36e0 THEN 1  -- below range
      WHEN "x56" < 817.12e0 THEN 0
      WHEN "x56" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x57" < 85.52e0 THEN 1  -- below range
      WHEN "x57" < 869.37e0 THEN 0
      WHEN "x57" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x58" < 404.44e0 THEN 1  -- below range
      WHEN "x58" < 984.33e0 THEN 0
      WHEN "x58" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x59" < 57.53e0 THEN 1  -- below range
      WHEN "x59" < 928.12e0 THEN 0
      WHEN "x59" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x60" < 29.15e0 THEN 1  -- below range
      WHEN "x60" < 962.56e0 THEN 0
      WHEN "x60" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x61" < 180.97e0 THEN 1  -- below range
      WHEN "x61" < 693.49e0 THEN 0
      WHEN "x61" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x62" < 269.93e0 THEN 1  -- below range
      WHEN "x62" < 715.1e0 THEN 0
      WHEN "x62" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x63" < 38.27e0 THEN 1  -- below range
      WHEN "x63" < 425.77e0 THEN 0
      WHEN "x63" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x64" < 135.64e0 THEN 1  -- below range
      WHEN "x64" < 516.38e0 THEN 0
      WHEN "x64" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x65" < 432.13e0 THEN 1  -- below range
      WHEN "x65" < 841.76e0 THEN 0
      WHEN "x65" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x66" < 46.43e0 THEN 1  -- below range
      WHEN "x66" < 897.34e0 THEN 0
      WHEN "x66" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x67" < 151.64e0 THEN 1  -- below range
      WHEN "x67" < 882.96e0 THEN 0
      WHEN "x67" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x68" < 360.81e0 THEN 1  -- below range
      WHEN "x68" < 973.61e0 THEN 0
      WHEN "x68" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END
    + CASE
      WHEN "x69" < 338.63e0 THEN 1  -- below range
      WHEN "x69" < 913.85e0 THEN 0
      WHEN "x69" <= CAST('Infinity' AS DOUBLE) THEN 1  -- above range
      ELSE 0  -- missing
    END AS "flags",
    CASE
      WHEN "x0" < 385.45e0 THEN 0
      WHEN "x0" < 602.18e0 THEN 1
      WHEN "x0" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x0_bin",
    CAST(
      CASE
        WHEN "x0" < 385.45e0 THEN -0.727283e0
        WHEN "x0" < 602.18e0 THEN -0.690712e0
        WHEN "x0" <= CAST('Infinity' AS DOUBLE) THEN -0.566951e0
        ELSE 0.611836e0  -- missing
      END
     AS DOUBLE) AS "x0_woe",
    CASE
      WHEN "x0" < 155.23e0 THEN 'below_range'  -- below range
      WHEN "x0" < 921.5e0 THEN NULL
      WHEN "x0" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x0_flag",
    CASE
      WHEN "x1" < 307.53e0 THEN 0
      WHEN "x1" < 524.15e0 THEN 1
      WHEN "x1" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x1_bin",
    CAST(
      CASE
        WHEN "x1" < 307.53e0 THEN -0.36047e0
        WHEN "x1" < 524.15e0 THEN -0.247283e0
        WHEN "x1" <= CAST('Infinity' AS DOUBLE) THEN 0.713762e0
        ELSE -0.936603e0  -- missing
      END
     AS DOUBLE) AS "x1_woe",
    CASE
      WHEN "x1" < 95.09e0 THEN 'below_range'  -- below range
      WHEN "x1" < 850.69e0 THEN NULL
      WHEN "x1" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x1_flag",
    CASE
      WHEN "x2" < 176.31e0 THEN 0
      WHEN "x2" < 370.52e0 THEN 1
      WHEN "x2" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x2_bin",
    CAST(
      CASE
        WHEN "x2" < 176.31e0 THEN -0.098495e0
        WHEN "x2" < 370.52e0 THEN -0.00225e0
        WHEN "x2" <= CAST('Infinity' AS DOUBLE) THEN -0.732344e0
        ELSE -0.542131e0  -- missing
      END
     AS DOUBLE) AS "x2_woe",
    CASE
      WHEN "x2" < 33.32e0 THEN 'below_range'  -- below range
      WHEN "x2" < 453.47e0 THEN NULL
      WHEN "x2" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x2_flag",
    CASE
      WHEN "x3" < 105.6e0 THEN 0
      WHEN "x3" < 516.1e0 THEN 1
      WHEN "x3" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x3_bin",
    CAST(
      CASE
        WHEN "x3" < 105.6e0 THEN 0.545042e0
        WHEN "x3" < 516.1e0 THEN -0.704898e0
        WHEN "x3" <= CAST('Infinity' AS DOUBLE) THEN 0.765949e0
        ELSE -0.606694e0  -- missing
      END
     AS DOUBLE) AS "x3_woe",
    CASE
      WHEN "x3" < 78.94e0 THEN 'below_range'  -- below range
      WHEN "x3" < 685.65e0 THEN NULL
      WHEN "x3" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x3_flag",
    CASE
      WHEN "x4" < 715.74e0 THEN 0
      WHEN "x4" < 763.81e0 THEN 1
      WHEN "x4" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x4_bin",
    CAST(
      CASE
        WHEN "x4" < 715.74e0 THEN 0.457474e0
        WHEN "x4" < 763.81e0 THEN -0.787424e0
        WHEN "x4" <= CAST('Infinity' AS DOUBLE) THEN 0.854797e0
        ELSE 0.092308e0  -- missing
      END
     AS DOUBLE) AS "x4_woe",
    CASE
      WHEN "x4" < 201.69e0 THEN 'below_range'  -- below range
      WHEN "x4" < 863.62e0 THEN NULL
      WHEN "x4" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x4_flag",
    CASE
      WHEN "x5" < 199.19e0 THEN 0
      WHEN "x5" < 673.73e0 THEN 1
      WHEN "x5" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x5_bin",
    CAST(
      CASE
        WHEN "x5" < 199.19e0 THEN 0.526793e0
        WHEN "x5" < 673.73e0 THEN 0.658847e0
        WHEN "x5" <= CAST('Infinity' AS DOUBLE) THEN 0.183367e0
        ELSE 0.794648e0  -- missing
      END
     AS DOUBLE) AS "x5_woe",
    CASE
      WHEN "x5" < 132.06e0 THEN 'below_range'  -- below range
      WHEN "x5" < 953.11e0 THEN NULL
      WHEN "x5" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x5_flag",
    CASE
      WHEN "x6" < 80.42e0 THEN 0
      WHEN "x6" < 284.86e0 THEN 1
      WHEN "x6" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x6_bin",
    CAST(
      CASE
        WHEN "x6" < 80.42e0 THEN 0.706881e0
        WHEN "x6" < 284.86e0 THEN 0.941188e0
        WHEN "x6" <= CAST('Infinity' AS DOUBLE) THEN 0.871038e0
        ELSE 0.408873e0  -- missing
      END
     AS DOUBLE) AS "x6_woe",
    CASE
      WHEN "x6" < 76.01e0 THEN 'below_range'  -- below range
      WHEN "x6" < 874.38e0 THEN NULL
      WHEN "x6" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x6_flag",
    CASE
      WHEN "x7" < 376.91e0 THEN 0
      WHEN "x7" < 612.01e0 THEN 1
      WHEN "x7" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x7_bin",
    CAST(
      CASE
        WHEN "x7" < 376.91e0 THEN -0.623003e0
        WHEN "x7" < 612.01e0 THEN 0.029356e0
        WHEN "x7" <= CAST('Infinity' AS DOUBLE) THEN 0.039266e0
        ELSE 0.366859e0  -- missing
      END
     AS DOUBLE) AS "x7_woe",
    CASE
      WHEN "x7" < 84.4e0 THEN 'below_range'  -- below range
      WHEN "x7" < 969.73e0 THEN NULL
      WHEN "x7" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x7_flag",
    CASE
      WHEN "x8" < 454.14e0 THEN 0
      WHEN "x8" < 488.52e0 THEN 1
      WHEN "x8" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x8_bin",
    CAST(
      CASE
        WHEN "x8" < 454.14e0 THEN -0.903898e0
        WHEN "x8" < 488.52e0 THEN -0.922573e0
        WHEN "x8" <= CAST('Infinity' AS DOUBLE) THEN -0.525085e0
        ELSE 0.506162e0  -- missing
      END
     AS DOUBLE) AS "x8_woe",
    CASE
      WHEN "x8" < 46.6e0 THEN 'below_range'  -- below range
      WHEN "x8" < 680.8e0 THEN NULL
      WHEN "x8" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x8_flag",
    CASE
      WHEN "x9" < 102.53e0 THEN 0
      WHEN "x9" < 617.22e0 THEN 1
      WHEN "x9" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x9_bin",
    CAST(
      CASE
        WHEN "x9" < 102.53e0 THEN 0.73937e0
        WHEN "x9" < 617.22e0 THEN -0.227131e0
        WHEN "x9" <= CAST('Infinity' AS DOUBLE) THEN 0.459906e0
        ELSE 0.579507e0  -- missing
      END
     AS DOUBLE) AS "x9_woe",
    CASE
      WHEN "x9" < 96.03e0 THEN 'below_range'  -- below range
      WHEN "x9" < 875.93e0 THEN NULL
      WHEN "x9" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x9_flag",
    CASE
      WHEN "x10" < 663.25e0 THEN 0
      WHEN "x10" < 741.67e0 THEN 1
      WHEN "x10" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x10_bin",
    CAST(
      CASE
        WHEN "x10" < 663.25e0 THEN -0.740106e0
        WHEN "x10" < 741.67e0 THEN 0.74959e0
        WHEN "x10" <= CAST('Infinity' AS DOUBLE) THEN -0.945776e0
        ELSE -0.238809e0  -- missing
      END
     AS DOUBLE) AS "x10_woe",
    CASE
      WHEN "x10" < 285.73e0 THEN 'below_range'  -- below range
      WHEN "x10" < 780.13e0 THEN NULL
      WHEN "x10" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x10_flag",
    CASE
      WHEN "x11" < 468.24e0 THEN 0
      WHEN "x11" < 534.16e0 THEN 1
      WHEN "x11" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x11_bin",
    CAST(
      CASE
        WHEN "x11" < 468.24e0 THEN -0.485109e0
        WHEN "x11" < 534.16e0 THEN 0.091576e0
        WHEN "x11" <= CAST('Infinity' AS DOUBLE) THEN 0.54731e0
        ELSE 0.977923e0  -- missing
      END
     AS DOUBLE) AS "x11_woe",
    CASE
      WHEN "x11" < 298.56e0 THEN 'below_range'  -- below range
      WHEN "x11" < 796.86e0 THEN NULL
      WHEN "x11" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x11_flag",
    CASE
      WHEN "x12" < 579.44e0 THEN 0
      WHEN "x12" < 897.18e0 THEN 1
      WHEN "x12" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x12_bin",
    CAST(
      CASE
        WHEN "x12" < 579.44e0 THEN 0.307616e0
        WHEN "x12" < 897.18e0 THEN -0.086463e0
        WHEN "x12" <= CAST('Infinity' AS DOUBLE) THEN 0.004647e0
        ELSE 0.789456e0  -- missing
      END
     AS DOUBLE) AS "x12_woe",
    CASE
      WHEN "x12" < 209.61e0 THEN 'below_range'  -- below range
      WHEN "x12" < 958.43e0 THEN NULL
      WHEN "x12" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x12_flag",
    CASE
      WHEN "x13" < 478.24e0 THEN 0
      WHEN "x13" < 578.86e0 THEN 1
      WHEN "x13" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x13_bin",
    CAST(
      CASE
        WHEN "x13" < 478.24e0 THEN 0.909436e0
        WHEN "x13" < 578.86e0 THEN -0.522232e0
        WHEN "x13" <= CAST('Infinity' AS DOUBLE) THEN 0.91478e0
        ELSE 0.542816e0  -- missing
      END
     AS DOUBLE) AS "x13_woe",
    CASE
      WHEN "x13" < 181.07e0 THEN 'below_range'  -- below range
      WHEN "x13" < 891.91e0 THEN NULL
      WHEN "x13" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x13_flag",
    CASE
      WHEN "x14" < 195.47e0 THEN 0
      WHEN "x14" < 370.04e0 THEN 1
      WHEN "x14" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x14_bin",
    CAST(
      CASE
        WHEN "x14" < 195.47e0 THEN 0.269796e0
        WHEN "x14" < 370.04e0 THEN 0.255257e0
        WHEN "x14" <= CAST('Infinity' AS DOUBLE) THEN -0.879922e0
        ELSE -0.827881e0  -- missing
      END
     AS DOUBLE) AS "x14_woe",
    CASE
      WHEN "x14" < 108.62e0 THEN 'below_range'  -- below range
      WHEN "x14" < 763.56e0 THEN NULL
      WHEN "x14" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x14_flag",
    CASE
      WHEN "x15" < 134.91e0 THEN 0
      WHEN "x15" < 260.69e0 THEN 1
      WHEN "x15" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x15_bin",
    CAST(
      CASE
        WHEN "x15" < 134.91e0 THEN 0.01734e0
        WHEN "x15" < 260.69e0 THEN 0.964053e0
        WHEN "x15" <= CAST('Infinity' AS DOUBLE) THEN -0.126459e0
        ELSE -0.951717e0  -- missing
      END
     AS DOUBLE) AS "x15_woe",
    CASE
      WHEN "x15" < 101.5e0 THEN 'below_range'  -- below range
      WHEN "x15" < 859.34e0 THEN NULL
      WHEN "x15" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x15_flag",
    CASE
      WHEN "x16" < 468.24e0 THEN 0
      WHEN "x16" < 573.18e0 THEN 1
      WHEN "x16" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x16_bin",
    CAST(
      CASE
        WHEN "x16" < 468.24e0 THEN -0.373836e0
        WHEN "x16" < 573.18e0 THEN 0.419338e0
        WHEN "x16" <= CAST('Infinity' AS DOUBLE) THEN -0.048697e0
        ELSE -0.040424e0  -- missing
      END
     AS DOUBLE) AS "x16_woe",
    CASE
      WHEN "x16" < 386.26e0 THEN 'below_range'  -- below range
      WHEN "x16" < 583.02e0 THEN NULL
      WHEN "x16" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x16_flag",
    CASE
      WHEN "x17" < 207.89e0 THEN 0
      WHEN "x17" < 210.66e0 THEN 1
      WHEN "x17" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x17_bin",
    CAST(
      CASE
        WHEN "x17" < 207.89e0 THEN -0.34204e0
        WHEN "x17" < 210.66e0 THEN 0.158315e0
        WHEN "x17" <= CAST('Infinity' AS DOUBLE) THEN 0.688729e0
        ELSE 0.019597e0  -- missing
      END
     AS DOUBLE) AS "x17_woe",
    CASE
      WHEN "x17" < 128.66e0 THEN 'below_range'  -- below range
      WHEN "x17" < 317.47e0 THEN NULL
      WHEN "x17" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x17_flag",
    CASE
      WHEN "x18" < 264.8e0 THEN 0
      WHEN "x18" < 391.47e0 THEN 1
      WHEN "x18" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x18_bin",
    CAST(
      CASE
        WHEN "x18" < 264.8e0 THEN -0.198753e0
        WHEN "x18" < 391.47e0 THEN -0.245652e0
        WHEN "x18" <= CAST('Infinity' AS DOUBLE) THEN -0.762281e0
        ELSE -0.741781e0  -- missing
      END
     AS DOUBLE) AS "x18_woe",
    CASE
      WHEN "x18" < 219.7e0 THEN 'below_range'  -- below range
      WHEN "x18" < 931.04e0 THEN NULL
      WHEN "x18" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x18_flag",
    CASE
      WHEN "x19" < 719.66e0 THEN 0
      WHEN "x19" < 776.7e0 THEN 1
      WHEN "x19" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x19_bin",
    CAST(
      CASE
        WHEN "x19" < 719.66e0 THEN -0.230781e0
        WHEN "x19" < 776.7e0 THEN -0.303524e0
        WHEN "x19" <= CAST('Infinity' AS DOUBLE) THEN 0.667336e0
        ELSE -0.220638e0  -- missing
      END
     AS DOUBLE) AS "x19_woe",
    CASE
      WHEN "x19" < 46.52e0 THEN 'below_range'  -- below range
      WHEN "x19" < 805.55e0 THEN NULL
      WHEN "x19" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x19_flag",
    CASE
      WHEN "x20" < 262.35e0 THEN 0
      WHEN "x20" < 645.83e0 THEN 1
      WHEN "x20" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x20_bin",
    CAST(
      CASE
        WHEN "x20" < 262.35e0 THEN -0.10833e0
        WHEN "x20" < 645.83e0 THEN 0.415683e0
        WHEN "x20" <= CAST('Infinity' AS DOUBLE) THEN 0.128228e0
        ELSE -0.657876e0  -- missing
      END
     AS DOUBLE) AS "x20_woe",
    CASE
      WHEN "x20" < 57.86e0 THEN 'below_range'  -- below range
      WHEN "x20" < 674.79e0 THEN NULL
      WHEN "x20" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x20_flag",
    CASE
      WHEN "x21" < 502.32e0 THEN 0
      WHEN "x21" < 627.2e0 THEN 1
      WHEN "x21" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x21_bin",
    CAST(
      CASE
        WHEN "x21" < 502.32e0 THEN 0.043238e0
        WHEN "x21" < 627.2e0 THEN 0.823479e0
        WHEN "x21" <= CAST('Infinity' AS DOUBLE) THEN 0.63675e0
        ELSE 0.548457e0  -- missing
      END
     AS DOUBLE) AS "x21_woe",
    CASE
      WHEN "x21" < 455.22e0 THEN 'below_range'  -- below range
      WHEN "x21" < 997 THEN NULL
      WHEN "x21" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x21_flag",
    CASE
      WHEN "x22" < 341.86e0 THEN 0
      WHEN "x22" < 755.97e0 THEN 1
      WHEN "x22" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x22_bin",
    CAST(
      CASE
        WHEN "x22" < 341.86e0 THEN -0.051451e0
        WHEN "x22" < 755.97e0 THEN -0.670799e0
        WHEN "x22" <= CAST('Infinity' AS DOUBLE) THEN 0.369468e0
        ELSE -0.877269e0  -- missing
      END
     AS DOUBLE) AS "x22_woe",
    CASE
      WHEN "x22" < 298.9e0 THEN 'below_range'  -- below range
      WHEN "x22" < 774.46e0 THEN NULL
      WHEN "x22" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x22_flag",
    CASE
      WHEN "x23" < 247.92e0 THEN 0
      WHEN "x23" < 307.22e0 THEN 1
      WHEN "x23" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x23_bin",
    CAST(
      CASE
        WHEN "x23" < 247.92e0 THEN -0.540461e0
        WHEN "x23" < 307.22e0 THEN -0.609141e0
        WHEN "x23" <= CAST('Infinity' AS DOUBLE) THEN 0.405347e0
        ELSE -0.984315e0  -- missing
      END
     AS DOUBLE) AS "x23_woe",
    CASE
      WHEN "x23" < 149.34e0 THEN 'below_range'  -- below range
      WHEN "x23" < 846.1e0 THEN NULL
      WHEN "x23" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x23_flag",
    CASE
      WHEN "x24" < 181.78e0 THEN 0
      WHEN "x24" < 558.05e0 THEN 1
      WHEN "x24" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x24_bin",
    CAST(
      CASE
        WHEN "x24" < 181.78e0 THEN -0.056047e0
        WHEN "x24" < 558.05e0 THEN 0.817932e0
        WHEN "x24" <= CAST('Infinity' AS DOUBLE) THEN -0.509554e0
        ELSE 0.944022e0  -- missing
      END
     AS DOUBLE) AS "x24_woe",
    CASE
      WHEN "x24" < 152.85e0 THEN 'below_range'  -- below range
      WHEN "x24" < 635.43e0 THEN NULL
      WHEN "x24" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x24_flag",
    CASE
      WHEN "x25" < 185.02e0 THEN 0
      WHEN "x25" < 323.09e0 THEN 1
      WHEN "x25" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x25_bin",
    CAST(
      CASE
        WHEN "x25" < 185.02e0 THEN 0.281468e0
        WHEN "x25" < 323.09e0 THEN 0.210363e0
        WHEN "x25" <= CAST('Infinity' AS DOUBLE) THEN 0.016053e0
        ELSE -0.635589e0  -- missing
      END
     AS DOUBLE) AS "x25_woe",
    CASE
      WHEN "x25" < 80.03e0 THEN 'below_range'  -- below range
      WHEN "x25" < 381.01e0 THEN NULL
      WHEN "x25" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x25_flag",
    CASE
      WHEN "x26" < 676.39e0 THEN 0
      WHEN "x26" < 967.33e0 THEN 1
      WHEN "x26" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x26_bin",
    CAST(
      CASE
        WHEN "x26" < 676.39e0 THEN 0.235763e0
        WHEN "x26" < 967.33e0 THEN 0.598752e0
        WHEN "x26" <= CAST('Infinity' AS DOUBLE) THEN -0.067846e0
        ELSE -0.8912e0  -- missing
      END
     AS DOUBLE) AS "x26_woe",
    CASE
      WHEN "x26" < 329.37e0 THEN 'below_range'  -- below range
      WHEN "x26" < 983.1e0 THEN NULL
      WHEN "x26" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x26_flag",
    CASE
      WHEN "x27" < 709.86e0 THEN 0
      WHEN "x27" < 724.16e0 THEN 1
      WHEN "x27" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x27_bin",
    CAST(
      CASE
        WHEN "x27" < 709.86e0 THEN 0.709961e0
        WHEN "x27" < 724.16e0 THEN 0.337878e0
        WHEN "x27" <= CAST('Infinity' AS DOUBLE) THEN -0.964386e0
        ELSE -0.672034e0  -- missing
      END
     AS DOUBLE) AS "x27_woe",
    CASE
      WHEN "x27" < 271.06e0 THEN 'below_range'  -- below range
      WHEN "x27" < 895.98e0 THEN NULL
      WHEN "x27" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x27_flag",
    CASE
      WHEN "x28" < 292.57e0 THEN 0
      WHEN "x28" < 423.89e0 THEN 1
      WHEN "x28" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x28_bin",
    CAST(
      CASE
        WHEN "x28" < 292.57e0 THEN -0.580792e0
        WHEN "x28" < 423.89e0 THEN 0.86081e0
        WHEN "x28" <= CAST('Infinity' AS DOUBLE) THEN 0.097652e0
        ELSE -0.632243e0  -- missing
      END
     AS DOUBLE) AS "x28_woe",
    CASE
      WHEN "x28" < 57.97e0 THEN 'below_range'  -- below range
      WHEN "x28" < 898.51e0 THEN NULL
      WHEN "x28" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x28_flag",
    CASE
      WHEN "x29" < 456.87e0 THEN 0
      WHEN "x29" < 605.21e0 THEN 1
      WHEN "x29" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x29_bin",
    CAST(
      CASE
        WHEN "x29" < 456.87e0 THEN -0.325747e0
        WHEN "x29" < 605.21e0 THEN 0.499332e0
        WHEN "x29" <= CAST('Infinity' AS DOUBLE) THEN 0.832825e0
        ELSE 0.041222e0  -- missing
      END
     AS DOUBLE) AS "x29_woe",
    CASE
      WHEN "x29" < 280.97e0 THEN 'below_range'  -- below range
      WHEN "x29" < 886.66e0 THEN NULL
      WHEN "x29" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x29_flag",
    CASE
      WHEN "x30" < 296.52e0 THEN 0
      WHEN "x30" < 592.52e0 THEN 1
      WHEN "x30" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x30_bin",
    CAST(
      CASE
        WHEN "x30" < 296.52e0 THEN 0.176693e0
        WHEN "x30" < 592.52e0 THEN 0.377082e0
        WHEN "x30" <= CAST('Infinity' AS DOUBLE) THEN 0.336049e0
        ELSE -0.279734e0  -- missing
      END
     AS DOUBLE) AS "x30_woe",
    CASE
      WHEN "x30" < 236.16e0 THEN 'below_range'  -- below range
      WHEN "x30" < 975.78e0 THEN NULL
      WHEN "x30" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x30_flag",
    CASE
      WHEN "x31" < 349.01e0 THEN 0
      WHEN "x31" < 476.12e0 THEN 1
      WHEN "x31" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x31_bin",
    CAST(
      CASE
        WHEN "x31" < 349.01e0 THEN -0.771344e0
        WHEN "x31" < 476.12e0 THEN 0.194021e0
        WHEN "x31" <= CAST('Infinity' AS DOUBLE) THEN 0.187014e0
        ELSE -0.807513e0  -- missing
      END
     AS DOUBLE) AS "x31_woe",
    CASE
      WHEN "x31" < 75.43e0 THEN 'below_range'  -- below range
      WHEN "x31" < 696.46e0 THEN NULL
      WHEN "x31" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x31_flag",
    CASE
      WHEN "x32" < 539.97e0 THEN 0
      WHEN "x32" < 627.89e0 THEN 1
      WHEN "x32" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x32_bin",
    CAST(
      CASE
        WHEN "x32" < 539.97e0 THEN -0.407721e0
        WHEN "x32" < 627.89e0 THEN -0.028193e0
        WHEN "x32" <= CAST('Infinity' AS DOUBLE) THEN 0.627088e0
        ELSE -0.959337e0  -- missing
      END
     AS DOUBLE) AS "x32_woe",
    CASE
      WHEN "x32" < 437.26e0 THEN 'below_range'  -- below range
      WHEN "x32" < 847.23e0 THEN NULL
      WHEN "x32" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x32_flag",
    CASE
      WHEN "x33" < 230.24e0 THEN 0
      WHEN "x33" < 656.32e0 THEN 1
      WHEN "x33" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x33_bin",
    CAST(
      CASE
        WHEN "x33" < 230.24e0 THEN 0.052681e0
        WHEN "x33" < 656.32e0 THEN 0.356438e0
        WHEN "x33" <= CAST('Infinity' AS DOUBLE) THEN -0.538542e0
        ELSE 0.597478e0  -- missing
      END
     AS DOUBLE) AS "x33_woe",
    CASE
      WHEN "x33" < 135.91e0 THEN 'below_range'  -- below range
      WHEN "x33" < 848.37e0 THEN NULL
      WHEN "x33" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x33_flag",
    CASE
      WHEN "x34" < 399.26e0 THEN 0
      WHEN "x34" < 560.15e0 THEN 1
      WHEN "x34" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x34_bin",
    CAST(
      CASE
        WHEN "x34" < 399.26e0 THEN -0.21823e0
        WHEN "x34" < 560.15e0 THEN -0.42186e0
        WHEN "x34" <= CAST('Infinity' AS DOUBLE) THEN -0.143835e0
        ELSE 0.424007e0  -- missing
      END
     AS DOUBLE) AS "x34_woe",
    CASE
      WHEN "x34" < 245.81e0 THEN 'below_range'  -- below range
      WHEN "x34" < 906.07e0 THEN NULL
      WHEN "x34" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x34_flag",
    CASE
      WHEN "x35" < 559.24e0 THEN 0
      WHEN "x35" < 628.42e0 THEN 1
      WHEN "x35" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x35_bin",
    CAST(
      CASE
        WHEN "x35" < 559.24e0 THEN -0.646727e0
        WHEN "x35" < 628.42e0 THEN 0.757907e0
        WHEN "x35" <= CAST('Infinity' AS DOUBLE) THEN 0.437135e0
        ELSE 0.953059e0  -- missing
      END
     AS DOUBLE) AS "x35_woe",
    CASE
      WHEN "x35" < 251.45e0 THEN 'below_range'  -- below range
      WHEN "x35" < 942.84e0 THEN NULL
      WHEN "x35" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x35_flag",
    CASE
      WHEN "x36" < 268.18e0 THEN 0
      WHEN "x36" < 504.98e0 THEN 1
      WHEN "x36" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x36_bin",
    CAST(
      CASE
        WHEN "x36" < 268.18e0 THEN -0.04084e0
        WHEN "x36" < 504.98e0 THEN 0.282968e0
        WHEN "x36" <= CAST('Infinity' AS DOUBLE) THEN -0.239946e0
        ELSE -0.969466e0  -- missing
      END
     AS DOUBLE) AS "x36_woe",
    CASE
      WHEN "x36" < 231.2e0 THEN 'below_range'  -- below range
      WHEN "x36" < 777.65e0 THEN NULL
      WHEN "x36" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x36_flag",
    CASE
      WHEN "x37" < 350.13e0 THEN 0
      WHEN "x37" < 397.19e0 THEN 1
      WHEN "x37" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x37_bin",
    CAST(
      CASE
        WHEN "x37" < 350.13e0 THEN -0.559467e0
        WHEN "x37" < 397.19e0 THEN -0.161285e0
        WHEN "x37" <= CAST('Infinity' AS DOUBLE) THEN 0.506124e0
        ELSE 0.320462e0  -- missing
      END
     AS DOUBLE) AS "x37_woe",
    CASE
      WHEN "x37" < 244.23e0 THEN 'below_range'  -- below range
      WHEN "x37" < 739.51e0 THEN NULL
      WHEN "x37" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x37_flag",
    CASE
      WHEN "x38" < 377.31e0 THEN 0
      WHEN "x38" < 447.6e0 THEN 1
      WHEN "x38" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x38_bin",
    CAST(
      CASE
        WHEN "x38" < 377.31e0 THEN -0.751089e0
        WHEN "x38" < 447.6e0 THEN -0.650198e0
        WHEN "x38" <= CAST('Infinity' AS DOUBLE) THEN 0.780444e0
        ELSE 0.33777e0  -- missing
      END
     AS DOUBLE) AS "x38_woe",
    CASE
      WHEN "x38" < 123.04e0 THEN 'below_range'  -- below range
      WHEN "x38" < 847.87e0 THEN NULL
      WHEN "x38" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x38_flag",
    CASE
      WHEN "x39" < 277.68e0 THEN 0
      WHEN "x39" < 311.71e0 THEN 1
      WHEN "x39" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x39_bin",
    CAST(
      CASE
        WHEN "x39" < 277.68e0 THEN -0.668483e0
        WHEN "x39" < 311.71e0 THEN -0.354028e0
        WHEN "x39" <= CAST('Infinity' AS DOUBLE) THEN -0.163112e0
        ELSE -0.926224e0  -- missing
      END
     AS DOUBLE) AS "x39_woe",
    CASE
      WHEN "x39" < 176.04e0 THEN 'below_range'  -- below range
      WHEN "x39" < 754.12e0 THEN NULL
      WHEN "x39" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x39_flag",
    CASE
      WHEN "x40" < 332.21e0 THEN 0
      WHEN "x40" < 478.93e0 THEN 1
      WHEN "x40" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x40_bin",
    CAST(
      CASE
        WHEN "x40" < 332.21e0 THEN 0.021733e0
        WHEN "x40" < 478.93e0 THEN -0.764549e0
        WHEN "x40" <= CAST('Infinity' AS DOUBLE) THEN -0.951219e0
        ELSE 0.806029e0  -- missing
      END
     AS DOUBLE) AS "x40_woe",
    CASE
      WHEN "x40" < 5.51e0 THEN 'below_range'  -- below range
      WHEN "x40" < 565.22e0 THEN NULL
      WHEN "x40" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x40_flag",
    CASE
      WHEN "x41" < 195.96e0 THEN 0
      WHEN "x41" < 313.98e0 THEN 1
      WHEN "x41" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x41_bin",
    CAST(
      CASE
        WHEN "x41" < 195.96e0 THEN -0.968763e0
        WHEN "x41" < 313.98e0 THEN -0.8305e0
        WHEN "x41" <= CAST('Infinity' AS DOUBLE) THEN -0.004766e0
        ELSE 0.075043e0  -- missing
      END
     AS DOUBLE) AS "x41_woe",
    CASE
      WHEN "x41" < 153.92e0 THEN 'below_range'  -- below range
      WHEN "x41" < 722.28e0 THEN NULL
      WHEN "x41" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x41_flag",
    CASE
      WHEN "x42" < 419.81e0 THEN 0
      WHEN "x42" < 487.55e0 THEN 1
      WHEN "x42" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x42_bin",
    CAST(
      CASE
        WHEN "x42" < 419.81e0 THEN 0.91775e0
        WHEN "x42" < 487.55e0 THEN -0.176702e0
        WHEN "x42" <= CAST('Infinity' AS DOUBLE) THEN 0.75905e0
        ELSE -0.03015e0  -- missing
      END
     AS DOUBLE) AS "x42_woe",
    CASE
      WHEN "x42" < 315.47e0 THEN 'below_range'  -- below range
      WHEN "x42" < 886.23e0 THEN NULL
      WHEN "x42" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x42_flag",
    CASE
      WHEN "x43" < 793.39e0 THEN 0
      WHEN "x43" < 818.71e0 THEN 1
      WHEN "x43" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x43_bin",
    CAST(
      CASE
        WHEN "x43" < 793.39e0 THEN 0.732897e0
        WHEN "x43" < 818.71e0 THEN -0.991879e0
        WHEN "x43" <= CAST('Infinity' AS DOUBLE) THEN 0.321506e0
        ELSE -0.03949e0  -- missing
      END
     AS DOUBLE) AS "x43_woe",
    CASE
      WHEN "x43" < 146.26e0 THEN 'below_range'  -- below range
      WHEN "x43" < 879.88e0 THEN NULL
      WHEN "x43" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x43_flag",
    CASE
      WHEN "x44" < 633.42e0 THEN 0
      WHEN "x44" < 779.9e0 THEN 1
      WHEN "x44" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x44_bin",
    CAST(
      CASE
        WHEN "x44" < 633.42e0 THEN 0.055974e0
        WHEN "x44" < 779.9e0 THEN 0.378824e0
        WHEN "x44" <= CAST('Infinity' AS DOUBLE) THEN 0.260974e0
        ELSE -0.397393e0  -- missing
      END
     AS DOUBLE) AS "x44_woe",
    CASE
      WHEN "x44" < 92.89e0 THEN 'below_range'  -- below range
      WHEN "x44" < 863.98e0 THEN NULL
      WHEN "x44" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x44_flag",
    CASE
      WHEN "x45" < 223.3e0 THEN 0
      WHEN "x45" < 641.57e0 THEN 1
      WHEN "x45" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x45_bin",
    CAST(
      CASE
        WHEN "x45" < 223.3e0 THEN 0.327567e0
        WHEN "x45" < 641.57e0 THEN 0.333293e0
        WHEN "x45" <= CAST('Infinity' AS DOUBLE) THEN -0.032142e0
        ELSE -0.895394e0  -- missing
      END
     AS DOUBLE) AS "x45_woe",
    CASE
      WHEN "x45" < 197.63e0 THEN 'below_range'  -- below range
      WHEN "x45" < 943.72e0 THEN NULL
      WHEN "x45" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x45_flag",
    CASE
      WHEN "x46" < 71.76e0 THEN 0
      WHEN "x46" < 486.76e0 THEN 1
      WHEN "x46" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x46_bin",
    CAST(
      CASE
        WHEN "x46" < 71.76e0 THEN -0.874949e0
        WHEN "x46" < 486.76e0 THEN 0.49653e0
        WHEN "x46" <= CAST('Infinity' AS DOUBLE) THEN 0.221137e0
        ELSE 0.100499e0  -- missing
      END
     AS DOUBLE) AS "x46_woe",
    CASE
      WHEN "x46" < 63.3e0 THEN 'below_range'  -- below range
      WHEN "x46" < 741.22e0 THEN NULL
      WHEN "x46" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x46_flag",
    CASE
      WHEN "x47" < 515.04e0 THEN 0
      WHEN "x47" < 519.34e0 THEN 1
      WHEN "x47" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x47_bin",
    CAST(
      CASE
        WHEN "x47" < 515.04e0 THEN 0.220971e0
        WHEN "x47" < 519.34e0 THEN 0.090324e0
        WHEN "x47" <= CAST('Infinity' AS DOUBLE) THEN -0.791018e0
        ELSE -0.739361e0  -- missing
      END
     AS DOUBLE) AS "x47_woe",
    CASE
      WHEN "x47" < 459.75e0 THEN 'below_range'  -- below range
      WHEN "x47" < 734.72e0 THEN NULL
      WHEN "x47" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x47_flag",
    CASE
      WHEN "x48" < 225.55e0 THEN 0
      WHEN "x48" < 839.04e0 THEN 1
      WHEN "x48" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x48_bin",
    CAST(
      CASE
        WHEN "x48" < 225.55e0 THEN -0.240074e0
        WHEN "x48" < 839.04e0 THEN 0.706633e0
        WHEN "x48" <= CAST('Infinity' AS DOUBLE) THEN 0.93532e0
        ELSE -0.129915e0  -- missing
      END
     AS DOUBLE) AS "x48_woe",
    CASE
      WHEN "x48" < 3.77e0 THEN 'below_range'  -- below range
      WHEN "x48" < 881.02e0 THEN NULL
      WHEN "x48" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x48_flag",
    CASE
      WHEN "x49" < 527.99e0 THEN 0
      WHEN "x49" < 874.56e0 THEN 1
      WHEN "x49" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x49_bin",
    CAST(
      CASE
        WHEN "x49" < 527.99e0 THEN 0.704898e0
        WHEN "x49" < 874.56e0 THEN -0.110674e0
        WHEN "x49" <= CAST('Infinity' AS DOUBLE) THEN -0.221364e0
        ELSE -0.883685e0  -- missing
      END
     AS DOUBLE) AS "x49_woe",
    CASE
      WHEN "x49" < 275.16e0 THEN 'below_range'  -- below range
      WHEN "x49" < 967.38e0 THEN NULL
      WHEN "x49" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x49_flag",
    CASE
      WHEN "x50" < 923.23e0 THEN 0
      WHEN "x50" < 938.96e0 THEN 1
      WHEN "x50" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x50_bin",
    CAST(
      CASE
        WHEN "x50" < 923.23e0 THEN 0.604271e0
        WHEN "x50" < 938.96e0 THEN -0.188639e0
        WHEN "x50" <= CAST('Infinity' AS DOUBLE) THEN -0.347756e0
        ELSE -0.627466e0  -- missing
      END
     AS DOUBLE) AS "x50_woe",
    CASE
      WHEN "x50" < 92.15e0 THEN 'below_range'  -- below range
      WHEN "x50" < 981.03e0 THEN NULL
      WHEN "x50" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x50_flag",
    CASE
      WHEN "x51" < 508.36e0 THEN 0
      WHEN "x51" < 517.93e0 THEN 1
      WHEN "x51" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x51_bin",
    CAST(
      CASE
        WHEN "x51" < 508.36e0 THEN 0.166739e0
        WHEN "x51" < 517.93e0 THEN -0.074874e0
        WHEN "x51" <= CAST('Infinity' AS DOUBLE) THEN 0.220635e0
        ELSE -0.092254e0  -- missing
      END
     AS DOUBLE) AS "x51_woe",
    CASE
      WHEN "x51" < 215.26e0 THEN 'below_range'  -- below range
      WHEN "x51" < 821.5e0 THEN NULL
      WHEN "x51" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x51_flag",
    CASE
      WHEN "x52" < 136.34e0 THEN 0
      WHEN "x52" < 198.32e0 THEN 1
      WHEN "x52" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x52_bin",
    CAST(
      CASE
        WHEN "x52" < 136.34e0 THEN 0.341153e0
        WHEN "x52" < 198.32e0 THEN 0.799979e0
        WHEN "x52" <= CAST('Infinity' AS DOUBLE) THEN -0.483736e0
        ELSE 0.298565e0  -- missing
      END
     AS DOUBLE) AS "x52_woe",
    CASE
      WHEN "x52" < 105.75e0 THEN 'below_range'  -- below range
      WHEN "x52" < 643.84e0 THEN NULL
      WHEN "x52" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x52_flag",
    CASE
      WHEN "x53" < 651.88e0 THEN 0
      WHEN "x53" < 805.26e0 THEN 1
      WHEN "x53" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x53_bin",
    CAST(
      CASE
        WHEN "x53" < 651.88e0 THEN 0.207823e0
        WHEN "x53" < 805.26e0 THEN -0.660075e0
        WHEN "x53" <= CAST('Infinity' AS DOUBLE) THEN 0.992916e0
        ELSE -0.232344e0  -- missing
      END
     AS DOUBLE) AS "x53_woe",
    CASE
      WHEN "x53" < 38.14e0 THEN 'below_range'  -- below range
      WHEN "x53" < 919.26e0 THEN NULL
      WHEN "x53" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x53_flag",
    CASE
      WHEN "x54" < 440.57e0 THEN 0
      WHEN "x54" < 690.25e0 THEN 1
      WHEN "x54" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x54_bin",
    CAST(
      CASE
        WHEN "x54" < 440.57e0 THEN 0.353229e0
        WHEN "x54" < 690.25e0 THEN 0.872043e0
        WHEN "x54" <= CAST('Infinity' AS DOUBLE) THEN -0.693868e0
        ELSE -0.560251e0  -- missing
      END
     AS DOUBLE) AS "x54_woe",
    CASE
      WHEN "x54" < 395.14e0 THEN 'below_range'  -- below range
      WHEN "x54" < 919.55e0 THEN NULL
      WHEN "x54" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x54_flag",
    CASE
      WHEN "x55" < 516.41e0 THEN 0
      WHEN "x55" < 697.78e0 THEN 1
      WHEN "x55" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x55_bin",
    CAST(
      CASE
        WHEN "x55" < 516.41e0 THEN -0.642615e0
        WHEN "x55" < 697.78e0 THEN 0.92232e0
        WHEN "x55" <= CAST('Infinity' AS DOUBLE) THEN -0.84305e0
        ELSE -0.736249e0  -- missing
      END
     AS DOUBLE) AS "x55_woe",
    CASE
      WHEN "x55" < 410.02e0 THEN 'below_range'  -- below range
      WHEN "x55" < 702.05e0 THEN NULL
      WHEN "x55" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x55_flag",
    CASE
      WHEN "x56" < 440.34e0 THEN 0
      WHEN "x56" < 739.55e0 THEN 1
      WHEN "x56" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x56_bin",
    CAST(
      CASE
        WHEN "x56" < 440.34e0 THEN 0.104386e0
        WHEN "x56" < 739.55e0 THEN 0.372933e0
        WHEN "x56" <= CAST('Infinity' AS DOUBLE) THEN -0.868745e0
        ELSE -0.46323e0  -- missing
      END
     AS DOUBLE) AS "x56_woe",
    CASE
      WHEN "x56" < 293.36e0 THEN 'below_range'  -- below range
      WHEN "x56" < 817.12e0 THEN NULL
      WHEN "x56" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x56_flag",
    CASE
      WHEN "x57" < 281.44e0 THEN 0
      WHEN "x57" < 829.34e0 THEN 1
      WHEN "x57" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x57_bin",
    CAST(
      CASE
        WHEN "x57" < 281.44e0 THEN 0.168e0
        WHEN "x57" < 829.34e0 THEN -0.983216e0
        WHEN "x57" <= CAST('Infinity' AS DOUBLE) THEN 0.432906e0
        ELSE 0.722861e0  -- missing
      END
     AS DOUBLE) AS "x57_woe",
    CASE
      WHEN "x57" < 85.52e0 THEN 'below_range'  -- below range
      WHEN "x57" < 869.37e0 THEN NULL
      WHEN "x57" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x57_flag",
    CASE
      WHEN "x58" < 748.02e0 THEN 0
      WHEN "x58" < 922.38e0 THEN 1
      WHEN "x58" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x58_bin",
    CAST(
      CASE
        WHEN "x58" < 748.02e0 THEN -0.123437e0
        WHEN "x58" < 922.38e0 THEN -0.985171e0
        WHEN "x58" <= CAST('Infinity' AS DOUBLE) THEN 0.781032e0
        ELSE -0.986298e0  -- missing
      END
     AS DOUBLE) AS "x58_woe",
    CASE
      WHEN "x58" < 404.44e0 THEN 'below_range'  -- below range
      WHEN "x58" < 984.33e0 THEN NULL
      WHEN "x58" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x58_flag",
    CASE
      WHEN "x59" < 385.34e0 THEN 0
      WHEN "x59" < 822.96e0 THEN 1
      WHEN "x59" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x59_bin",
    CAST(
      CASE
        WHEN "x59" < 385.34e0 THEN 0.465235e0
        WHEN "x59" < 822.96e0 THEN -0.936096e0
        WHEN "x59" <= CAST('Infinity' AS DOUBLE) THEN 0.181611e0
        ELSE -0.755661e0  -- missing
      END
     AS DOUBLE) AS "x59_woe",
    CASE
      WHEN "x59" < 57.53e0 THEN 'below_range'  -- below range
      WHEN "x59" < 928.12e0 THEN NULL
      WHEN "x59" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x59_flag",
    CASE
      WHEN "x60" < 341.13e0 THEN 0
      WHEN "x60" < 479.63e0 THEN 1
      WHEN "x60" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x60_bin",
    CAST(
      CASE
        WHEN "x60" < 341.13e0 THEN 0.583887e0
        WHEN "x60" < 479.63e0 THEN 0.101458e0
        WHEN "x60" <= CAST('Infinity' AS DOUBLE) THEN -0.500481e0
        ELSE 0.778917e0  -- missing
      END
     AS DOUBLE) AS "x60_woe",
    CASE
      WHEN "x60" < 29.15e0 THEN 'below_range'  -- below range
      WHEN "x60" < 962.56e0 THEN NULL
      WHEN "x60" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x60_flag",
    CASE
      WHEN "x61" < 271.97e0 THEN 0
      WHEN "x61" < 489.72e0 THEN 1
      WHEN "x61" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x61_bin",
    CAST(
      CASE
        WHEN "x61" < 271.97e0 THEN -0.345623e0
        WHEN "x61" < 489.72e0 THEN -0.09785e0
        WHEN "x61" <= CAST('Infinity' AS DOUBLE) THEN 0.043428e0
        ELSE 0.954497e0  -- missing
      END
     AS DOUBLE) AS "x61_woe",
    CASE
      WHEN "x61" < 180.97e0 THEN 'below_range'  -- below range
      WHEN "x61" < 693.49e0 THEN NULL
      WHEN "x61" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x61_flag",
    CASE
      WHEN "x62" < 621.58e0 THEN 0
      WHEN "x62" < 663.63e0 THEN 1
      WHEN "x62" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x62_bin",
    CAST(
      CASE
        WHEN "x62" < 621.58e0 THEN -0.990721e0
        WHEN "x62" < 663.63e0 THEN -0.083716e0
        WHEN "x62" <= CAST('Infinity' AS DOUBLE) THEN 0.996565e0
        ELSE -0.948907e0  -- missing
      END
     AS DOUBLE) AS "x62_woe",
    CASE
      WHEN "x62" < 269.93e0 THEN 'below_range'  -- below range
      WHEN "x62" < 715.1e0 THEN NULL
      WHEN "x62" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x62_flag",
    CASE
      WHEN "x63" < 240.54e0 THEN 0
      WHEN "x63" < 373.35e0 THEN 1
      WHEN "x63" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x63_bin",
    CAST(
      CASE
        WHEN "x63" < 240.54e0 THEN 0.118316e0
        WHEN "x63" < 373.35e0 THEN -0.587346e0
        WHEN "x63" <= CAST('Infinity' AS DOUBLE) THEN 0.628303e0
        ELSE -0.939012e0  -- missing
      END
     AS DOUBLE) AS "x63_woe",
    CASE
      WHEN "x63" < 38.27e0 THEN 'below_range'  -- below range
      WHEN "x63" < 425.77e0 THEN NULL
      WHEN "x63" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x63_flag",
    CASE
      WHEN "x64" < 267.82e0 THEN 0
      WHEN "x64" < 302.86e0 THEN 1
      WHEN "x64" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x64_bin",
    CAST(
      CASE
        WHEN "x64" < 267.82e0 THEN 0.698503e0
        WHEN "x64" < 302.86e0 THEN -0.890586e0
        WHEN "x64" <= CAST('Infinity' AS DOUBLE) THEN -0.901698e0
        ELSE 0.587515e0  -- missing
      END
     AS DOUBLE) AS "x64_woe",
    CASE
      WHEN "x64" < 135.64e0 THEN 'below_range'  -- below range
      WHEN "x64" < 516.38e0 THEN NULL
      WHEN "x64" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x64_flag",
    CASE
      WHEN "x65" < 467.11e0 THEN 0
      WHEN "x65" < 569.78e0 THEN 1
      WHEN "x65" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x65_bin",
    CAST(
      CASE
        WHEN "x65" < 467.11e0 THEN -0.996469e0
        WHEN "x65" < 569.78e0 THEN 0.928039e0
        WHEN "x65" <= CAST('Infinity' AS DOUBLE) THEN -0.333523e0
        ELSE 0.445822e0  -- missing
      END
     AS DOUBLE) AS "x65_woe",
    CASE
      WHEN "x65" < 432.13e0 THEN 'below_range'  -- below range
      WHEN "x65" < 841.76e0 THEN NULL
      WHEN "x65" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x65_flag",
    CASE
      WHEN "x66" < 86.48e0 THEN 0
      WHEN "x66" < 217.83e0 THEN 1
      WHEN "x66" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x66_bin",
    CAST(
      CASE
        WHEN "x66" < 86.48e0 THEN -0.330127e0
        WHEN "x66" < 217.83e0 THEN 0.233248e0
        WHEN "x66" <= CAST('Infinity' AS DOUBLE) THEN -0.717011e0
        ELSE -0.347226e0  -- missing
      END
     AS DOUBLE) AS "x66_woe",
    CASE
      WHEN "x66" < 46.43e0 THEN 'below_range'  -- below range
      WHEN "x66" < 897.34e0 THEN NULL
      WHEN "x66" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x66_flag",
    CASE
      WHEN "x67" < 485.19e0 THEN 0
      WHEN "x67" < 644.07e0 THEN 1
      WHEN "x67" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x67_bin",
    CAST(
      CASE
        WHEN "x67" < 485.19e0 THEN 0.274231e0
        WHEN "x67" < 644.07e0 THEN 0.278753e0
        WHEN "x67" <= CAST('Infinity' AS DOUBLE) THEN -0.495208e0
        ELSE -0.338376e0  -- missing
      END
     AS DOUBLE) AS "x67_woe",
    CASE
      WHEN "x67" < 151.64e0 THEN 'below_range'  -- below range
      WHEN "x67" < 882.96e0 THEN NULL
      WHEN "x67" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x67_flag",
    CASE
      WHEN "x68" < 497.87e0 THEN 0
      WHEN "x68" < 793.83e0 THEN 1
      WHEN "x68" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x68_bin",
    CAST(
      CASE
        WHEN "x68" < 497.87e0 THEN 0.985992e0
        WHEN "x68" < 793.83e0 THEN -0.225693e0
        WHEN "x68" <= CAST('Infinity' AS DOUBLE) THEN -0.356667e0
        ELSE 0.73871e0  -- missing
      END
     AS DOUBLE) AS "x68_woe",
    CASE
      WHEN "x68" < 360.81e0 THEN 'below_range'  -- below range
      WHEN "x68" < 973.61e0 THEN NULL
      WHEN "x68" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x68_flag",
    CASE
      WHEN "x69" < 654.27e0 THEN 0
      WHEN "x69" < 810.82e0 THEN 1
      WHEN "x69" <= CAST('Infinity' AS DOUBLE) THEN 2
      ELSE 3  -- missing
    END AS "x69_bin",
    CAST(
      CASE
        WHEN "x69" < 654.27e0 THEN -0.744991e0
        WHEN "x69" < 810.82e0 THEN 0.037805e0
        WHEN "x69" <= CAST('Infinity' AS DOUBLE) THEN -0.993492e0
        ELSE -0.11706e0  -- missing
      END
     AS DOUBLE) AS "x69_woe",
    CASE
      WHEN "x69" < 338.63e0 THEN 'below_range'  -- below range
      WHEN "x69" < 913.85e0 THEN NULL
      WHEN "x69" <= CAST('Infinity' AS DOUBLE) THEN 'above_range'  -- above range
      ELSE NULL  -- missing
    END AS "x69_flag"
  FROM inputs
),
totals AS (
  -- Each key is 100000 + (the feature's baseline - its points) * 100 + its code's number.
  -- The largest keys are the reasons, and of equal losses the earlier feature has the higher number.
  SELECT
    "x0_points", "x1_points", "x2_points", "x3_points", "x4_points", "x5_points", "x6_points",
    "x7_points", "x8_points", "x9_points", "x10_points", "x11_points", "x12_points",
    "x13_points", "x14_points", "x15_points", "x16_points", "x17_points", "x18_points",
    "x19_points", "x20_points", "x21_points", "x22_points", "x23_points", "x24_points",
    "x25_points", "x26_points", "x27_points", "x28_points", "x29_points", "x30_points",
    "x31_points", "x32_points", "x33_points", "x34_points", "x35_points", "x36_points",
    "x37_points", "x38_points", "x39_points", "x40_points", "x41_points", "x42_points",
    "x43_points", "x44_points", "x45_points", "x46_points", "x47_points", "x48_points",
    "x49_points", "x50_points", "x51_points", "x52_points", "x53_points", "x54_points",
    "x55_points", "x56_points", "x57_points", "x58_points", "x59_points", "x60_points",
    "x61_points", "x62_points", "x63_points", "x64_points", "x65_points", "x66_points",
    "x67_points", "x68_points", "x69_points", "flags", "x0_bin", "x0_woe", "x0_flag",
    "x1_bin", "x1_woe", "x1_flag", "x2_bin", "x2_woe", "x2_flag", "x3_bin", "x3_woe",
    "x3_flag", "x4_bin", "x4_woe", "x4_flag", "x5_bin", "x5_woe", "x5_flag", "x6_bin",
    "x6_woe", "x6_flag", "x7_bin", "x7_woe", "x7_flag", "x8_bin", "x8_woe", "x8_flag",
    "x9_bin", "x9_woe", "x9_flag", "x10_bin", "x10_woe", "x10_flag", "x11_bin", "x11_woe",
    "x11_flag", "x12_bin", "x12_woe", "x12_flag", "x13_bin", "x13_woe", "x13_flag", "x14_bin",
    "x14_woe", "x14_flag", "x15_bin", "x15_woe", "x15_flag", "x16_bin", "x16_woe", "x16_flag",
    "x17_bin", "x17_woe", "x17_flag", "x18_bin", "x18_woe", "x18_flag", "x19_bin", "x19_woe",
    "x19_flag", "x20_bin", "x20_woe", "x20_flag", "x21_bin", "x21_woe", "x21_flag", "x22_bin",
    "x22_woe", "x22_flag", "x23_bin", "x23_woe", "x23_flag", "x24_bin", "x24_woe", "x24_flag",
    "x25_bin", "x25_woe", "x25_flag", "x26_bin", "x26_woe", "x26_flag", "x27_bin", "x27_woe",
    "x27_flag", "x28_bin", "x28_woe", "x28_flag", "x29_bin", "x29_woe", "x29_flag", "x30_bin",
    "x30_woe", "x30_flag", "x31_bin", "x31_woe", "x31_flag", "x32_bin", "x32_woe", "x32_flag",
    "x33_bin", "x33_woe", "x33_flag", "x34_bin", "x34_woe", "x34_flag", "x35_bin", "x35_woe",
    "x35_flag", "x36_bin", "x36_woe", "x36_flag", "x37_bin", "x37_woe", "x37_flag", "x38_bin",
    "x38_woe", "x38_flag", "x39_bin", "x39_woe", "x39_flag", "x40_bin", "x40_woe", "x40_flag",
    "x41_bin", "x41_woe", "x41_flag", "x42_bin", "x42_woe", "x42_flag", "x43_bin", "x43_woe",
    "x43_flag", "x44_bin", "x44_woe", "x44_flag", "x45_bin", "x45_woe", "x45_flag", "x46_bin",
    "x46_woe", "x46_flag", "x47_bin", "x47_woe", "x47_flag", "x48_bin", "x48_woe", "x48_flag",
    "x49_bin", "x49_woe", "x49_flag", "x50_bin", "x50_woe", "x50_flag", "x51_bin", "x51_woe",
    "x51_flag", "x52_bin", "x52_woe", "x52_flag", "x53_bin", "x53_woe", "x53_flag", "x54_bin",
    "x54_woe", "x54_flag", "x55_bin", "x55_woe", "x55_flag", "x56_bin", "x56_woe", "x56_flag",
    "x57_bin", "x57_woe", "x57_flag", "x58_bin", "x58_woe", "x58_flag", "x59_bin", "x59_woe",
    "x59_flag", "x60_bin", "x60_woe", "x60_flag", "x61_bin", "x61_woe", "x61_flag", "x62_bin",
    "x62_woe", "x62_flag", "x63_bin", "x63_woe", "x63_flag", "x64_bin", "x64_woe", "x64_flag",
    "x65_bin", "x65_woe", "x65_flag", "x66_bin", "x66_woe", "x66_flag", "x67_bin", "x67_woe",
    "x67_flag", "x68_bin", "x68_woe", "x68_flag", "x69_bin", "x69_woe", "x69_flag",
    600 /* base points */
    + "x0_points"
    + "x1_points"
    + "x2_points"
    + "x3_points"
    + "x4_points"
    + "x5_points"
    + "x6_points"
    + "x7_points"
    + "x8_points"
    + "x9_points"
    + "x10_points"
    + "x11_points"
    + "x12_points"
    + "x13_points"
    + "x14_points"
    + "x15_points"
    + "x16_points"
    + "x17_points"
    + "x18_points"
    + "x19_points"
    + "x20_points"
    + "x21_points"
    + "x22_points"
    + "x23_points"
    + "x24_points"
    + "x25_points"
    + "x26_points"
    + "x27_points"
    + "x28_points"
    + "x29_points"
    + "x30_points"
    + "x31_points"
    + "x32_points"
    + "x33_points"
    + "x34_points"
    + "x35_points"
    + "x36_points"
    + "x37_points"
    + "x38_points"
    + "x39_points"
    + "x40_points"
    + "x41_points"
    + "x42_points"
    + "x43_points"
    + "x44_points"
    + "x45_points"
    + "x46_points"
    + "x47_points"
    + "x48_points"
    + "x49_points"
    + "x50_points"
    + "x51_points"
    + "x52_points"
    + "x53_points"
    + "x54_points"
    + "x55_points"
    + "x56_points"
    + "x57_points"
    + "x58_points"
    + "x59_points"
    + "x60_points"
    + "x61_points"
    + "x62_points"
    + "x63_points"
    + "x64_points"
    + "x65_points"
    + "x66_points"
    + "x67_points"
    + "x68_points"
    + "x69_points" AS "score",
    100000 + (18 - "x0_points") * 100 + 70 AS "x0_key",
    100000 + (12 - "x1_points") * 100 + 69 AS "x1_key",
    100000 + (14 - "x2_points") * 100 + 68 AS "x2_key",
    100000 + (19 - "x3_points") * 100 + 67 AS "x3_key",
    100000 + (11 - "x4_points") * 100 + 66 AS "x4_key",
    100000 + (2 - "x5_points") * 100 + 65 AS "x5_key",
    100000 + (7 - "x6_points") * 100 + 64 AS "x6_key",
    100000 + (0 - "x7_points") * 100 + 63 AS "x7_key",
    100000 + (17 - "x8_points") * 100 + 62 AS "x8_key",
    100000 + (18 - "x9_points") * 100 + 61 AS "x9_key",
    100000 + (10 - "x10_points") * 100 + 60 AS "x10_key",
    100000 + (18 - "x11_points") * 100 + 59 AS "x11_key",
    100000 + (14 - "x12_points") * 100 + 58 AS "x12_key",
    100000 + (4 - "x13_points") * 100 + 57 AS "x13_key",
    100000 + (9 - "x14_points") * 100 + 56 AS "x14_key",
    100000 + (14 - "x15_points") * 100 + 55 AS "x15_key",
    100000 + (13 - "x16_points") * 100 + 54 AS "x16_key",
    100000 + (12 - "x17_points") * 100 + 53 AS "x17_key",
    100000 + (16 - "x18_points") * 100 + 52 AS "x18_key",
    100000 + (13 - "x19_points") * 100 + 51 AS "x19_key",
    100000 + (15 - "x20_points") * 100 + 50 AS "x20_key",
    100000 + (0 - "x21_points") * 100 + 49 AS "x21_key",
    100000 + (10 - "x22_points") * 100 + 48 AS "x22_key",
    100000 + (14 - "x23_points") * 100 + 47 AS "x23_key",
    100000 + (-8 - "x24_points") * 100 + 46 AS "x24_key",
    100000 + (11 - "x25_points") * 100 + 45 AS "x25_key",
    100000 + (19 - "x26_points") * 100 + 44 AS "x26_key",
    100000 + (16 - "x27_points") * 100 + 43 AS "x27_key",
    100000 + (8 - "x28_points") * 100 + 42 AS "x28_key",
    100000 + (20 - "x29_points") * 100 + 41 AS "x29_key",
    100000 + (5 - "x30_points") * 100 + 40 AS "x30_key",
    100000 + (9 - "x31_points") * 100 + 39 AS "x31_key",
    100000 + (9 - "x32_points") * 100 + 38 AS "x32_key",
    100000 + (13 - "x33_points") * 100 + 37 AS "x33_key",
    100000 + (18 - "x34_points") * 100 + 36 AS "x34_key",
    100000 + (15 - "x35_points") * 100 + 35 AS "x35_key",
    100000 + (15 - "x36_points") * 100 + 34 AS "x36_key",
    100000 + (19 - "x37_points") * 100 + 33 AS "x37_key",
    100000 + (10 - "x38_points") * 100 + 32 AS "x38_key",
    100000 + (5 - "x39_points") * 100 + 31 AS "x39_key",
    100000 + (14 - "x40_points") * 100 + 30 AS "x40_key",
    100000 + (18 - "x41_points") * 100 + 29 AS "x41_key",
    100000 + (18 - "x42_points") * 100 + 28 AS "x42_key",
    100000 + (4 - "x43_points") * 100 + 27 AS "x43_key",
    100000 + (1 - "x44_points") * 100 + 26 AS "x44_key",
    100000 + (19 - "x45_points") * 100 + 25 AS "x45_key",
    100000 + (0 - "x46_points") * 100 + 24 AS "x46_key",
    100000 + (17 - "x47_points") * 100 + 23 AS "x47_key",
    100000 + (20 - "x48_points") * 100 + 22 AS "x48_key",
    100000 + (18 - "x49_points") * 100 + 21 AS "x49_key",
    100000 + (-2 - "x50_points") * 100 + 20 AS "x50_key",
    100000 + (8 - "x51_points") * 100 + 19 AS "x51_key",
    100000 + (20 - "x52_points") * 100 + 18 AS "x52_key",
    100000 + (19 - "x53_points") * 100 + 17 AS "x53_key",
    100000 + (16 - "x54_points") * 100 + 16 AS "x54_key",
    100000 + (19 - "x55_points") * 100 + 15 AS "x55_key",
    100000 + (17 - "x56_points") * 100 + 14 AS "x56_key",
    100000 + (20 - "x57_points") * 100 + 13 AS "x57_key",
    100000 + (19 - "x58_points") * 100 + 12 AS "x58_key",
    100000 + (19 - "x59_points") * 100 + 11 AS "x59_key",
    100000 + (3 - "x60_points") * 100 + 10 AS "x60_key",
    100000 + (8 - "x61_points") * 100 + 9 AS "x61_key",
    100000 + (5 - "x62_points") * 100 + 8 AS "x62_key",
    100000 + (17 - "x63_points") * 100 + 7 AS "x63_key",
    100000 + (14 - "x64_points") * 100 + 6 AS "x64_key",
    100000 + (14 - "x65_points") * 100 + 5 AS "x65_key",
    100000 + (11 - "x66_points") * 100 + 4 AS "x66_key",
    100000 + (17 - "x67_points") * 100 + 3 AS "x67_key",
    100000 + (-4 - "x68_points") * 100 + 2 AS "x68_key",
    100000 + (18 - "x69_points") * 100 + 1 AS "x69_key"
  FROM feature_points
),
ranked_1 AS (
  SELECT
    totals.*,
    GREATEST(
      "x0_key", "x1_key", "x2_key", "x3_key", "x4_key", "x5_key", "x6_key", "x7_key", "x8_key",
      "x9_key", "x10_key", "x11_key", "x12_key", "x13_key", "x14_key", "x15_key", "x16_key",
      "x17_key", "x18_key", "x19_key", "x20_key", "x21_key", "x22_key", "x23_key", "x24_key",
      "x25_key", "x26_key", "x27_key", "x28_key", "x29_key", "x30_key", "x31_key", "x32_key",
      "x33_key", "x34_key", "x35_key", "x36_key", "x37_key", "x38_key", "x39_key", "x40_key",
      "x41_key", "x42_key", "x43_key", "x44_key", "x45_key", "x46_key", "x47_key", "x48_key",
      "x49_key", "x50_key", "x51_key", "x52_key", "x53_key", "x54_key", "x55_key", "x56_key",
      "x57_key", "x58_key", "x59_key", "x60_key", "x61_key", "x62_key", "x63_key", "x64_key",
      "x65_key", "x66_key", "x67_key", "x68_key", "x69_key"
    ) AS "rank_1"
  FROM totals
),
ranked_2 AS (
  -- Modulo the key before, smaller keys stay as they are and any other falls below them all.
  SELECT
    ranked_1.*,
    GREATEST(
      "x0_key" % "rank_1", "x1_key" % "rank_1", "x2_key" % "rank_1", "x3_key" % "rank_1",
      "x4_key" % "rank_1", "x5_key" % "rank_1", "x6_key" % "rank_1", "x7_key" % "rank_1",
      "x8_key" % "rank_1", "x9_key" % "rank_1", "x10_key" % "rank_1", "x11_key" % "rank_1",
      "x12_key" % "rank_1", "x13_key" % "rank_1", "x14_key" % "rank_1", "x15_key" % "rank_1",
      "x16_key" % "rank_1", "x17_key" % "rank_1", "x18_key" % "rank_1", "x19_key" % "rank_1",
      "x20_key" % "rank_1", "x21_key" % "rank_1", "x22_key" % "rank_1", "x23_key" % "rank_1",
      "x24_key" % "rank_1", "x25_key" % "rank_1", "x26_key" % "rank_1", "x27_key" % "rank_1",
      "x28_key" % "rank_1", "x29_key" % "rank_1", "x30_key" % "rank_1", "x31_key" % "rank_1",
      "x32_key" % "rank_1", "x33_key" % "rank_1", "x34_key" % "rank_1", "x35_key" % "rank_1",
      "x36_key" % "rank_1", "x37_key" % "rank_1", "x38_key" % "rank_1", "x39_key" % "rank_1",
      "x40_key" % "rank_1", "x41_key" % "rank_1", "x42_key" % "rank_1", "x43_key" % "rank_1",
      "x44_key" % "rank_1", "x45_key" % "rank_1", "x46_key" % "rank_1", "x47_key" % "rank_1",
      "x48_key" % "rank_1", "x49_key" % "rank_1", "x50_key" % "rank_1", "x51_key" % "rank_1",
      "x52_key" % "rank_1", "x53_key" % "rank_1", "x54_key" % "rank_1", "x55_key" % "rank_1",
      "x56_key" % "rank_1", "x57_key" % "rank_1", "x58_key" % "rank_1", "x59_key" % "rank_1",
      "x60_key" % "rank_1", "x61_key" % "rank_1", "x62_key" % "rank_1", "x63_key" % "rank_1",
      "x64_key" % "rank_1", "x65_key" % "rank_1", "x66_key" % "rank_1", "x67_key" % "rank_1",
      "x68_key" % "rank_1", "x69_key" % "rank_1"
    ) AS "rank_2"
  FROM ranked_1
),
ranked_3 AS (
  SELECT
    ranked_2.*,
    GREATEST(
      "x0_key" % "rank_2", "x1_key" % "rank_2", "x2_key" % "rank_2", "x3_key" % "rank_2",
      "x4_key" % "rank_2", "x5_key" % "rank_2", "x6_key" % "rank_2", "x7_key" % "rank_2",
      "x8_key" % "rank_2", "x9_key" % "rank_2", "x10_key" % "rank_2", "x11_key" % "rank_2",
      "x12_key" % "rank_2", "x13_key" % "rank_2", "x14_key" % "rank_2", "x15_key" % "rank_2",
      "x16_key" % "rank_2", "x17_key" % "rank_2", "x18_key" % "rank_2", "x19_key" % "rank_2",
      "x20_key" % "rank_2", "x21_key" % "rank_2", "x22_key" % "rank_2", "x23_key" % "rank_2",
      "x24_key" % "rank_2", "x25_key" % "rank_2", "x26_key" % "rank_2", "x27_key" % "rank_2",
      "x28_key" % "rank_2", "x29_key" % "rank_2", "x30_key" % "rank_2", "x31_key" % "rank_2",
      "x32_key" % "rank_2", "x33_key" % "rank_2", "x34_key" % "rank_2", "x35_key" % "rank_2",
      "x36_key" % "rank_2", "x37_key" % "rank_2", "x38_key" % "rank_2", "x39_key" % "rank_2",
      "x40_key" % "rank_2", "x41_key" % "rank_2", "x42_key" % "rank_2", "x43_key" % "rank_2",
      "x44_key" % "rank_2", "x45_key" % "rank_2", "x46_key" % "rank_2", "x47_key" % "rank_2",
      "x48_key" % "rank_2", "x49_key" % "rank_2", "x50_key" % "rank_2", "x51_key" % "rank_2",
      "x52_key" % "rank_2", "x53_key" % "rank_2", "x54_key" % "rank_2", "x55_key" % "rank_2",
      "x56_key" % "rank_2", "x57_key" % "rank_2", "x58_key" % "rank_2", "x59_key" % "rank_2",
      "x60_key" % "rank_2", "x61_key" % "rank_2", "x62_key" % "rank_2", "x63_key" % "rank_2",
      "x64_key" % "rank_2", "x65_key" % "rank_2", "x66_key" % "rank_2", "x67_key" % "rank_2",
      "x68_key" % "rank_2", "x69_key" % "rank_2"
    ) AS "rank_3"
  FROM ranked_2
),
ranked_4 AS (
  SELECT
    ranked_3.*,
    GREATEST(
      "x0_key" % "rank_3", "x1_key" % "rank_3", "x2_key" % "rank_3", "x3_key" % "rank_3",
      "x4_key" % "rank_3", "x5_key" % "rank_3", "x6_key" % "rank_3", "x7_key" % "rank_3",
      "x8_key" % "rank_3", "x9_key" % "rank_3", "x10_key" % "rank_3", "x11_key" % "rank_3",
      "x12_key" % "rank_3", "x13_key" % "rank_3", "x14_key" % "rank_3", "x15_key" % "rank_3",
      "x16_key" % "rank_3", "x17_key" % "rank_3", "x18_key" % "rank_3", "x19_key" % "rank_3",
      "x20_key" % "rank_3", "x21_key" % "rank_3", "x22_key" % "rank_3", "x23_key" % "rank_3",
      "x24_key" % "rank_3", "x25_key" % "rank_3", "x26_key" % "rank_3", "x27_key" % "rank_3",
      "x28_key" % "rank_3", "x29_key" % "rank_3", "x30_key" % "rank_3", "x31_key" % "rank_3",
      "x32_key" % "rank_3", "x33_key" % "rank_3", "x34_key" % "rank_3", "x35_key" % "rank_3",
      "x36_key" % "rank_3", "x37_key" % "rank_3", "x38_key" % "rank_3", "x39_key" % "rank_3",
      "x40_key" % "rank_3", "x41_key" % "rank_3", "x42_key" % "rank_3", "x43_key" % "rank_3",
      "x44_key" % "rank_3", "x45_key" % "rank_3", "x46_key" % "rank_3", "x47_key" % "rank_3",
      "x48_key" % "rank_3", "x49_key" % "rank_3", "x50_key" % "rank_3", "x51_key" % "rank_3",
      "x52_key" % "rank_3", "x53_key" % "rank_3", "x54_key" % "rank_3", "x55_key" % "rank_3",
      "x56_key" % "rank_3", "x57_key" % "rank_3", "x58_key" % "rank_3", "x59_key" % "rank_3",
      "x60_key" % "rank_3", "x61_key" % "rank_3", "x62_key" % "rank_3", "x63_key" % "rank_3",
      "x64_key" % "rank_3", "x65_key" % "rank_3", "x66_key" % "rank_3", "x67_key" % "rank_3",
      "x68_key" % "rank_3", "x69_key" % "rank_3"
    ) AS "rank_4"
  FROM ranked_3
)
SELECT
  "score", "flags",
  1 / (1 + 10 * POWER(CAST(2 AS DOUBLE), CAST("score" - 600 AS DOUBLE) / 20)) AS "probability",
  CASE
    WHEN "rank_1" > 100100 THEN MAP {
      70: 'x0',
      69: 'x1',
      68: 'x2',
      67: 'x3',
      66: 'x4',
      65: 'x5',
      64: 'x6',
      63: 'x7',
      62: 'x8',
      61: 'x9',
      60: 'x10',
      59: 'x11',
      58: 'x12',
      57: 'x13',
      56: 'x14',
      55: 'x15',
      54: 'x16',
      53: 'x17',
      52: 'x18',
      51: 'x19',
      50: 'x20',
      49: 'x21',
      48: 'x22',
      47: 'x23',
      46: 'x24',
      45: 'x25',
      44: 'x26',
      43: 'x27',
      42: 'x28',
      41: 'x29',
      40: 'x30',
      39: 'x31',
      38: 'x32',
      37: 'x33',
      36: 'x34',
      35: 'x35',
      34: 'x36',
      33: 'x37',
      32: 'x38',
      31: 'x39',
      30: 'x40',
      29: 'x41',
      28: 'x42',
      27: 'x43',
      26: 'x44',
      25: 'x45',
      24: 'x46',
      23: 'x47',
      22: 'x48',
      21: 'x49',
      20: 'x50',
      19: 'x51',
      18: 'x52',
      17: 'x53',
      16: 'x54',
      15: 'x55',
      14: 'x56',
      13: 'x57',
      12: 'x58',
      11: 'x59',
      10: 'x60',
      9: 'x61',
      8: 'x62',
      7: 'x63',
      6: 'x64',
      5: 'x65',
      4: 'x66',
      3: 'x67',
      2: 'x68',
      1: 'x69'
    }["rank_1" % 100]
  END AS "reason_1",
  CASE
    WHEN "rank_2" > 100100 THEN MAP {
      70: 'x0',
      69: 'x1',
      68: 'x2',
      67: 'x3',
      66: 'x4',
      65: 'x5',
      64: 'x6',
      63: 'x7',
      62: 'x8',
      61: 'x9',
      60: 'x10',
      59: 'x11',
      58: 'x12',
      57: 'x13',
      56: 'x14',
      55: 'x15',
      54: 'x16',
      53: 'x17',
      52: 'x18',
      51: 'x19',
      50: 'x20',
      49: 'x21',
      48: 'x22',
      47: 'x23',
      46: 'x24',
      45: 'x25',
      44: 'x26',
      43: 'x27',
      42: 'x28',
      41: 'x29',
      40: 'x30',
      39: 'x31',
      38: 'x32',
      37: 'x33',
      36: 'x34',
      35: 'x35',
      34: 'x36',
      33: 'x37',
      32: 'x38',
      31: 'x39',
      30: 'x40',
      29: 'x41',
      28: 'x42',
      27: 'x43',
      26: 'x44',
      25: 'x45',
      24: 'x46',
      23: 'x47',
      22: 'x48',
      21: 'x49',
      20: 'x50',
      19: 'x51',
      18: 'x52',
      17: 'x53',
      16: 'x54',
      15: 'x55',
      14: 'x56',
      13: 'x57',
      12: 'x58',
      11: 'x59',
      10: 'x60',
      9: 'x61',
      8: 'x62',
      7: 'x63',
      6: 'x64',
      5: 'x65',
      4: 'x66',
      3: 'x67',
      2: 'x68',
      1: 'x69'
    }["rank_2" % 100]
  END AS "reason_2",
  CASE
    WHEN "rank_3" > 100100 THEN MAP {
      70: 'x0',
      69: 'x1',
      68: 'x2',
      67: 'x3',
      66: 'x4',
      65: 'x5',
      64: 'x6',
      63: 'x7',
      62: 'x8',
      61: 'x9',
      60: 'x10',
      59: 'x11',
      58: 'x12',
      57: 'x13',
      56: 'x14',
      55: 'x15',
      54: 'x16',
      53: 'x17',
      52: 'x18',
      51: 'x19',
      50: 'x20',
      49: 'x21',
      48: 'x22',
      47: 'x23',
      46: 'x24',
      45: 'x25',
      44: 'x26',
      43: 'x27',
      42: 'x28',
      41: 'x29',
      40: 'x30',
      39: 'x31',
      38: 'x32',
      37: 'x33',
      36: 'x34',
      35: 'x35',
      34: 'x36',
      33: 'x37',
      32: 'x38',
      31: 'x39',
      30: 'x40',
      29: 'x41',
      28: 'x42',
      27: 'x43',
      26: 'x44',
      25: 'x45',
      24: 'x46',
      23: 'x47',
      22: 'x48',
      21: 'x49',
      20: 'x50',
      19: 'x51',
      18: 'x52',
      17: 'x53',
      16: 'x54',
      15: 'x55',
      14: 'x56',
      13: 'x57',
      12: 'x58',
      11: 'x59',
      10: 'x60',
      9: 'x61',
      8: 'x62',
      7: 'x63',
      6: 'x64',
      5: 'x65',
      4: 'x66',
      3: 'x67',
      2: 'x68',
      1: 'x69'
    }["rank_3" % 100]
  END AS "reason_3",
  CASE
    WHEN "rank_4" > 100100 THEN MAP {
      70: 'x0',
      69: 'x1',
      68: 'x2',
      67: 'x3',
      66: 'x4',
      65: 'x5',
      64: 'x6',
      63: 'x7',
      62: 'x8',
      61: 'x9',
      60: 'x10',
      59: 'x11',
      58: 'x12',
      57: 'x13',
      56: 'x14',
      55: 'x15',
      54: 'x16',
      53: 'x17',
      52: 'x18',
      51: 'x19',
      50: 'x20',
      49: 'x21',
      48: 'x22',
      47: 'x23',
      46: 'x24',
      45: 'x25',
      44: 'x26',
      43: 'x27',
      42: 'x28',
      41: 'x29',
      40: 'x30',
      39: 'x31',
      38: 'x32',
      37: 'x33',
      36: 'x34',
      35: 'x35',
      34: 'x36',
      33: 'x37',
      32: 'x38',
      31: 'x39',
      30: 'x40',
      29: 'x41',
      28: 'x42',
      27: 'x43',
      26: 'x44',
      25: 'x45',
      24: 'x46',
      23: 'x47',
      22: 'x48',
      21: 'x49',
      20: 'x50',
      19: 'x51',
      18: 'x52',
      17: 'x53',
      16: 'x54',
      15: 'x55',
      14: 'x56',
      13: 'x57',
      12: 'x58',
      11: 'x59',
      10: 'x60',
      9: 'x61',
      8: 'x62',
      7: 'x63',
      6: 'x64',
      5: 'x65',
      4: 'x66',
      3: 'x67',
      2: 'x68',
      1: 'x69'
    }["rank_4" % 100]
  END AS "reason_4",
  "x0_points", "x0_bin", "x0_woe", "x0_flag", "x1_points", "x1_bin", "x1_woe", "x1_flag",
  "x2_points", "x2_bin", "x2_woe", "x2_flag", "x3_points", "x3_bin", "x3_woe", "x3_flag",
  "x4_points", "x4_bin", "x4_woe", "x4_flag", "x5_points", "x5_bin", "x5_woe", "x5_flag",
  "x6_points", "x6_bin", "x6_woe", "x6_flag", "x7_points", "x7_bin", "x7_woe", "x7_flag",
  "x8_points", "x8_bin", "x8_woe", "x8_flag", "x9_points", "x9_bin", "x9_woe", "x9_flag",
  "x10_points", "x10_bin", "x10_woe", "x10_flag", "x11_points", "x11_bin", "x11_woe",
  "x11_flag", "x12_points", "x12_bin", "x12_woe", "x12_flag", "x13_points", "x13_bin",
  "x13_woe", "x13_flag", "x14_points", "x14_bin", "x14_woe", "x14_flag", "x15_points",
  "x15_bin", "x15_woe", "x15_flag", "x16_points", "x16_bin", "x16_woe", "x16_flag",
  "x17_points", "x17_bin", "x17_woe", "x17_flag", "x18_points", "x18_bin", "x18_woe",
  "x18_flag", "x19_points", "x19_bin", "x19_woe", "x19_flag", "x20_points", "x20_bin",
  "x20_woe", "x20_flag", "x21_points", "x21_bin", "x21_woe", "x21_flag", "x22_points",
  "x22_bin", "x22_woe", "x22_flag", "x23_points", "x23_bin", "x23_woe", "x23_flag",
  "x24_points", "x24_bin", "x24_woe", "x24_flag", "x25_points", "x25_bin", "x25_woe",
  "x25_flag", "x26_points", "x26_bin", "x26_woe", "x26_flag", "x27_points", "x27_bin",
  "x27_woe", "x27_flag", "x28_points", "x28_bin", "x28_woe", "x28_flag", "x29_points",
  "x29_bin", "x29_woe", "x29_flag", "x30_points", "x30_bin", "x30_woe", "x30_flag",
  "x31_points", "x31_bin", "x31_woe", "x31_flag", "x32_points", "x32_bin", "x32_woe",
  "x32_flag", "x33_points", "x33_bin", "x33_woe", "x33_flag", "x34_points", "x34_bin",
  "x34_woe", "x34_flag", "x35_points", "x35_bin", "x35_woe", "x35_flag", "x36_points",
  "x36_bin", "x36_woe", "x36_flag", "x37_points", "x37_bin", "x37_woe", "x37_flag",
  "x38_points", "x38_bin", "x38_woe", "x38_flag", "x39_points", "x39_bin", "x39_woe",
  "x39_flag", "x40_points", "x40_bin", "x40_woe", "x40_flag", "x41_points", "x41_bin",
  "x41_woe", "x41_flag", "x42_points", "x42_bin", "x42_woe", "x42_flag", "x43_points",
  "x43_bin", "x43_woe", "x43_flag", "x44_points", "x44_bin", "x44_woe", "x44_flag",
  "x45_points", "x45_bin", "x45_woe", "x45_flag", "x46_points", "x46_bin", "x46_woe",
  "x46_flag", "x47_points", "x47_bin", "x47_woe", "x47_flag", "x48_points", "x48_bin",
  "x48_woe", "x48_flag", "x49_points", "x49_bin", "x49_woe", "x49_flag", "x50_points",
  "x50_bin", "x50_woe", "x50_flag", "x51_points", "x51_bin", "x51_woe", "x51_flag",
  "x52_points", "x52_bin", "x52_woe", "x52_flag", "x53_points", "x53_bin", "x53_woe",
  "x53_flag", "x54_points", "x54_bin", "x54_woe", "x54_flag", "x55_points", "x55_bin",
  "x55_woe", "x55_flag", "x56_points", "x56_bin", "x56_woe", "x56_flag", "x57_points",
  "x57_bin", "x57_woe", "x57_flag", "x58_points", "x58_bin", "x58_woe", "x58_flag",
  "x59_points", "x59_bin", "x59_woe", "x59_flag", "x60_points", "x60_bin", "x60_woe",
  "x60_flag", "x61_points", "x61_bin", "x61_woe", "x61_flag", "x62_points", "x62_bin",
  "x62_woe", "x62_flag", "x63_points", "x63_bin", "x63_woe", "x63_flag", "x64_points",
  "x64_bin", "x64_woe", "x64_flag", "x65_points", "x65_bin", "x65_woe", "x65_flag",
  "x66_points", "x66_bin", "x66_woe", "x66_flag", "x67_points", "x67_bin", "x67_woe",
  "x67_flag", "x68_points", "x68_bin", "x68_woe", "x68_flag", "x69_points", "x69_bin",
  "x69_woe", "x69_flag"
FROM ranked_4
