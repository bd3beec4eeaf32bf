"""The whole decision in Java: segments, ratings, rules and dates. `test_toolchains` has the hard expressions."""

import re

import pytest

from scorecardc import ScorecardError, render
from scorecardc.card import card_from_dict
from scorecardc.card.outputs import GROUPS
from scorecardc.reference import score_rows
from scorecardc.targets import java
from scorecardc.targets.java_names import setter_names
from scorecardc.verification.runners import RunFailed
from scorecardc.verification.runners.java_runner import run_many
from tests.java.jdk import (
    assert_selftests_pass,
    call,
    caught,
    current,
    jars,
    javac,
    run_main,
    run_with,
    write_bundles,
    write_classes,
)
from tests.support.cards import golden_card, golden_rows, wide_card
from tests.support.hard_decisions import DAY_CARD, UNREAL_DAYS, largest_cards, seeded_cards

CARD = golden_card("decision")
FILLED = """
    applicant.setAmount(9000).setIncome(30000).setBureau(700).setUtilisation(0.1).setTrades(5).setHousing("own")
            .setBankrupt(false).setApplied("2026-03-01")
"""


def test_selftests_pass_for_random_decisions_and_for_each_group_alone(tmp_path):
    keys = {"format": 2, "ratings": CARD.to_dict()["ratings"], "reason_texts": {"AGE": "Your age"}}
    cards = {name: seeded_cards()[name] for name in ("Decision2", "Decision3", "Decision4")}
    cards |= {"Day": DAY_CARD, "NoExpressions": card_from_dict(golden_card("example").to_dict() | keys)}
    sources, narrowed = write_bundles(cards, tmp_path), {f"Only_{group}": group for group in GROUPS}
    for name, group in narrowed.items():
        for form, file in (("class", f"{name}.java"), ("selftest", f"{name}SelfTest.java")):
            (tmp_path / file).write_text(render(CARD, "java", name=name, form=form, outputs=group))
            sources.append(file)
    assert_selftests_pass([*cards, *narrowed], tmp_path, *sources)


def test_no_public_call_gives_a_decision_that_skips_the_rules(tmp_path):
    body = f"""
        Set<String> ways = new TreeSet<>();
        for (java.lang.reflect.Method method : Card.class.getMethods()) {{
            if (method.getDeclaringClass() == Card.class && method.getReturnType() == String.class) {{
                ways.add(method.getName() + " " + method.getParameterTypes()[0].getSimpleName());
            }}
        }}
        System.out.println(ways);
        Card.Applicant applicant = new Card.Applicant();
        Card.Result minor = Card.explain({FILLED}.setBorn("2010-01-01"));
        System.out.println(Card.decision({FILLED}.setBorn("1990-01-01")));
        System.out.println(minor.getScore() + " " + minor.getDecision() + " " + minor.getDerived("age"));
        {caught(f"Card.decision({FILLED})")}
        {caught('minor.getDerived("born")')}
    """
    assert run_with(CARD, body, tmp_path) == [
        "[decision Applicant, decision Map, decision ResultSet, rating double]",
        "approve",
        "632 decline 16.0",
        "Input 'born' is not set. Set every input before each call, with null where it is missing.",
        "The card has no derived value 'born'.",
    ]


def test_the_decision_allocates_nothing(tmp_path):
    body = f"""
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        Card.Applicant applicant = new Card.Applicant();
        Object[] days = {{"1990-01-01", java.sql.Date.valueOf("2010-01-01"), new GregorianCalendar(1990, 1, 1), null}};
        for (int round = 0; round < 2; round++) {{
            long before = threads.getThreadAllocatedBytes(Thread.currentThread().getId());
            for (Object day : days) Card.decision({FILLED}.setBorn(day));
            System.out.println(threads.getThreadAllocatedBytes(Thread.currentThread().getId()) - before);
        }}
    """
    with_codes = [one | {"missing": [0]} if one["type"] != "boolean" else one for one in CARD.to_dict()["inputs"]]
    assert run_with(card_from_dict(CARD.to_dict() | {"inputs": with_codes}), body, tmp_path, ["-Xint"])[-1] == "0"


@pytest.mark.parametrize(("zone", "locale"), [("Pacific/Kiritimati", "th-TH"), ("America/Los_Angeles", "ar-EG")])
def test_a_date_is_the_day_that_its_own_clock_shows(zone, locale, tmp_path):
    leap_day = [
        *(f'java.sql.Timestamp.valueOf("2024-02-29 {time}")' for time in ("00:00:00", "23:59:59")),
        *('java.sql.Date.valueOf("2024-02-29")', "new GregorianCalendar(2024, 1, 29, 23, 59).getTime()"),
        *("new GregorianCalendar(2024, 1, 29)", "tokyo", 'new StringBuilder(" 2024-02-29T23:30Z")'),
        *("java.time.LocalDate.of(2024, 2, 29)", "java.time.LocalDateTime.of(2024, 2, 29, 23, 59)"),
        *(f'java.time.{type}DateTime.parse("2024-02-29T23:30-08:00")' for type in ("Offset", "Zoned")),
        'java.time.Instant.parse("2024-02-29T23:30:00Z")',
    ]
    missing = ["null", "Double.NaN", '" "', '"NA"', "0", '"0.0"', 'java.sql.Timestamp.valueOf("9999-12-31 01:00:00")']
    refused = [
        *map(java.literal, UNREAL_DAYS),
        *("20240229", "true", "new java.sql.Time(0)", "java.time.YearMonth.of(2024, 2)", "java.time.LocalDate.MAX"),
        *("new Date(Long.MAX_VALUE)", "new GregorianCalendar(-5, 1, 1)", "new GregorianCalendar(-5, 1, 1).getTime()"),
    ]
    body = f"""
        Locale.setDefault(Locale.forLanguageTag("{locale}"));
        Calendar tokyo = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
        tokyo.setTimeInMillis(java.time.Instant.parse("2024-02-28T15:00:00Z").toEpochMilli());
        Object first = java.sql.Date.valueOf("0001-01-01");
        for (Object day : new Object[] {{first, {", ".join([*leap_day, *missing, *refused])}}}) {{
            {caught('System.out.println(Card.explain(new Card.Applicant().setDay(day)).getDerived("same"))')}
        }}
    """
    printed = [line[:24] for line in run_with(DAY_CARD, body, tmp_path, [f"-Duser.timezone={zone}"])]
    expected = ["2024-02-29"] * len(leap_day) + ["null"] * len(missing) + ["Input 'day' takes a date"] * len(refused)
    assert printed == ["0001-01-01", *expected]


def test_a_result_set_gives_its_dates_and_every_input_is_read(tmp_path):
    query = (
        "SELECT 9000 amount, 30000 income, 700 score, {} utilisation, 0 trades, 'own' housing, 'N' bankrupt, "
        "DATE '2008-03-01' born, {} applied"
    )
    queries = [
        query.format(0, "TIMESTAMP '2026-02-28 23:59:59'"),
        query.format(0, "TIMESTAMP WITH TIME ZONE '2026-03-01 00:30:00+14:00'"),
        query.format("'high'", "'2026-03-01'"),
    ]
    body = 'java.sql.Statement sql = java.sql.DriverManager.getConnection("jdbc:h2:mem:").createStatement();'
    for one in queries:
        body += caught(f"""
            java.sql.ResultSet results = sql.executeQuery({java.literal(one)});
            results.next();
            System.out.println(Card.decision(results))
        """)
    sources = write_classes({"Card": CARD}, tmp_path)
    printed = run_main(body, tmp_path, *sources, flags=["-Duser.timezone=America/Los_Angeles"], path=".:" + jars("h2"))
    assert [line[:25] for line in printed] == ["decline", "approve", "Input 'utilisation' takes"]


def test_the_runner_and_the_selftest_fail_on_a_way_that_skips_the_rules(tmp_path):
    skipping = "return scoreDecisionOf(values.total());"
    changes = [
        ("useValues();\n        return values.decide(values.total());", f"useValues(); {skipping}"),
        ("of(row);\n        return values.decide(values.total());", f"of(row); {skipping}"),
        ("return decision(currentRow(results));", 'return "approve";'),
    ]
    names = [f"Changed{at}" for at in range(len(changes))]
    sources = write_bundles(dict.fromkeys(names, CARD), tmp_path)
    paths = [tmp_path / f"{name}.java" for name in names]
    for path, change in zip(paths, changes, strict=True):
        path.write_text(path.read_text().replace(*change))
    runs = run_many(paths, CARD, golden_rows("decision")[0], {})
    body = "\n".join(f"System.out.println({name}SelfTest.failures().get(0));" for name in names)
    for way, run, failure in zip(
        ("Applicant", "Map", "ResultSet"), runs, run_main(body, tmp_path, *sources), strict=True
    ):
        assert isinstance(run, RunFailed) and f"decision({way}) is" in str(run)
        assert failure.startswith(f"decision({way}) gives")


def test_a_wide_card_with_a_rule_names_the_input_that_is_not_set(tmp_path):
    bands = [{"interval": "(-inf, inf)", "label": "approve"}]
    rules = [{"name": "low", "when": "score < 0", "if_unknown": "fire", "decision": "decline"}]
    card = card_from_dict(wide_card(260, 2).to_dict() | {"format": 2, "decisions": bands, "rules": rules})
    setters = [f"applicant.{setter}(1);" for setter in setter_names(card.columns)]
    body = f"""
        Card.Applicant applicant = new Card.Applicant();
        {"".join(setters)} System.out.println(Card.score(applicant));
        {"".join(setters[:200] + setters[201:])} {caught("Card.decision(applicant)")}
    """
    score, refusal = run_with(card, body, tmp_path)
    assert [float(score)] == score_rows(card, {column: [1.0] for column in card.columns}, ("score",))["score"]
    assert refusal.startswith(f"Input '{card.columns[200]}' is not set")


def test_with_the_most_parts_no_method_is_too_large_to_be_compiled(tmp_path):
    javac(*write_classes({"Most": largest_cards()["Most"]}, tmp_path), folder=tmp_path)
    listing = call(current("javap"), "-p", "-c", *tmp_path.glob("*.class"), folder=tmp_path)
    assert 1_000 < max(map(int, re.findall(r"^ +(\d+): \w*return$", listing, re.MULTILINE))) < 8_000


@pytest.mark.parametrize("name", ["Formulas", "Segment", "Date", "RulesPage1"])
def test_a_class_cannot_take_a_name_that_the_decision_needs(name):
    with pytest.raises(ScorecardError, match="needs the name"):
        render(CARD, "java", name=name)
