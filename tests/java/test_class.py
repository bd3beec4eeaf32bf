"""The generated class, as its caller meets it."""

import re

import pytest

from scorecardc import ScorecardError, render
from scorecardc.card import revise
from scorecardc.targets import java
from tests.java.jdk import assert_selftests_pass, call, caught, current, javac, run_main, run_with, write_bundles
from tests.support.cards import golden_card, many_categories_card, random_card, wide_card
from tests.support.inputs import CARDS, INPUTS, reference_meanings
from tests.support.proof import assert_artefacts_agree

EXAMPLE = golden_card("example")
ROW = """
    Map<String, Object> row = new HashMap<>();
    row.put("age", 17); row.put("debt ratio", 0.1); row.put("housing", "rent"); row.put("has_phone", true);
"""


def test_random_cards_match_the_reference(tmp_path):
    cards = {f"Random{seed}": random_card(seed) for seed in range(40)}
    assert_selftests_pass(cards, tmp_path, *write_bundles(cards, tmp_path))


@pytest.mark.parametrize(("kind", "language"), [("Plain", "ar"), ("Conventions", "tr")])
def test_every_kind_of_input_means_what_it_does_to_the_reference(kind, language, tmp_path):
    card = CARDS[kind]
    body = f"""
        String[] names = {{{", ".join(java.literal(one.name) for one in card.all_inputs)}}};
        String[] columns = {{{", ".join(map(java.literal, card.columns))}}};
        for (Object value : new Object[] {{{", ".join(spelt for _, spelt in INPUTS)}}}) {{
            for (int i = 0; i < names.length; i++) {{
                String name = names[i];
                Map<String, Object> row = new TreeMap<>();
                for (String column : columns) row.put(column, null);
                row.put(columns[i], value);
                try {{
                    Card.Result result = Card.explain(row);
                    String meaning = result.getBin(name) + "/" + result.getFlag(name);
                    System.out.println(meaning.replace("null", "None"));
                }} catch (IllegalArgumentException refusal) {{
                    boolean isNamed = refusal.getMessage().startsWith("Feature '" + name);
                    System.out.println(isNamed ? "refused" : refusal);
                }}
            }}
        }}
    """
    assert run_with(card, body, tmp_path, [f"-Duser.language={language}"]) == reference_meanings(card)


def test_an_absent_key_is_an_error_even_in_a_map_with_a_default(tmp_path):
    body = f"""{ROW}
        row.remove("housing");
        Map<String, Object> lenient = new HashMap<String, Object>(row) {{
            public Object get(Object key) {{ return containsKey(key) ? super.get(key) : "own"; }}
        }};
        {caught("Card.score(row)")} {caught("Card.evaluate(row)")} {caught("Card.score(lenient)")}
    """
    message = "The row has no key 'housing'. Give null where the value is missing."
    assert run_with(EXAMPLE, body, tmp_path) == [message] * 3


def test_the_result_explains_a_score_and_a_rejection(tmp_path):
    body = f"""{ROW}
        System.out.println(Card.NAME + " " + Card.VERSION + " " + Card.FINGERPRINT);
        Card.Applicant rejected = new Card.Applicant().setAge(40).setDebtRatio(-1).setHousing(null).setHasPhone(null);
        for (Card.Result result : Arrays.asList(Card.explain(row), Card.explain(rejected))) {{
            System.out.println(Arrays.asList(result.isRejected(), result.toMap().get("score"), result.getDecision(),
                    result.getFlags(), result.getReasons(),
                    result.getPoints("debt ratio"), result.getFlag("age")));
        }}
        {caught('Card.explain(row).getPoints("Age")')}
    """
    assert run_with(EXAMPLE, body, tmp_path) == [
        f"application 1.0 {EXAMPLE.fingerprint}",
        "[false, 587, review, 1, [AGE, housing], 14, below_range]",
        "[true, null, null, 2, [], null, null]",
        "The card has no feature 'Age'.",
    ]


def test_outputs_narrow_what_evaluate_returns(tmp_path):
    options = {"name": "Card", "outputs": "decision,bins,model"}
    (tmp_path / "CardSelfTest.java").write_text(render(EXAMPLE, "java", form="selftest", **options))
    body = f"{ROW} System.out.println(Card.evaluate(row)); System.out.println(CardSelfTest.failures());"
    assert run_with(EXAMPLE, body, tmp_path, outputs=options["outputs"]) == [
        "{decision=review, age_bin=0, debt ratio_bin=0, housing_bin=1, has_phone_bin=0, "
        f"model_name=application, model_version=1.0, model_fingerprint={EXAMPLE.fingerprint}}}",
        "[]",
    ]


def test_the_selftest_checks_the_model_outputs(tmp_path):
    card, options = golden_card("awkward_text"), {"name": "Card", "outputs": "model"}
    (tmp_path / "CardSelfTest.java").write_text(render(card, "java", form="selftest", **options))
    text = render(card, "java", **options)
    (tmp_path / "Card.java").write_text(text.replace('"model_version", "', '"model_version", "x'))
    body = 'for (Object failure : CardSelfTest.failures()) System.out.println(failure.toString().split(" ")[0]);'
    assert set(run_main(body, tmp_path, "Card.java")) == {"model_version"}


@pytest.mark.parametrize(
    "make",
    [
        lambda: wide_card(500, 20),
        lambda: many_categories_card(20_000),
    ],
    ids=["500 features", "20,000 categories"],
)
def test_a_large_card_matches_and_every_method_is_small_enough_to_compile(make, tmp_path):
    card = make()
    assert_artefacts_agree(card, java.bundle(card, name="Large"), tmp_path)
    javac("Large.java", folder=tmp_path)
    listing = call(current("javap"), "-p", "-c", *tmp_path.glob("*.class"), folder=tmp_path)
    assert 1_000 < max(map(int, re.findall(r"^ +(\d+): \w*return$", listing, re.MULTILINE))) < 8_000


def test_package_and_name_are_options(tmp_path):
    artefacts = java.bundle(EXAMPLE, name="Risk", package="com.example.risk")
    assert [artefact.filename for artefact in artefacts] == ["Risk.java", "RiskSelfTest.java"]
    assert "\npackage com.example.risk;\n" in artefacts[0].text
    assert_artefacts_agree(EXAMPLE, artefacts, tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Risk.java", "RiskSelfTest.java"]


@pytest.mark.parametrize(
    "options",
    [
        *(
            {"name": name}
            for name in ("", "class", "9Lives", "a.B", "A {}", "名", "Result", "Applicant", "String", "Page1")
        ),
        *({"package": package} for package in ("com..x", "com.new", "a; class B", "java.risk")),
        {"form": "jar"},
    ],
    ids=str,
)
def test_an_option_that_could_not_compile_is_refused(options):
    with pytest.raises(ScorecardError, match=re.escape(repr(*options.values()))):
        render(EXAMPLE, "java", **options)


@pytest.mark.parametrize(("name", "expected"), [("2024 loans", "Scorecard2024Loans"), ("贷款", "Scorecard")])
def test_any_card_name_gives_a_class_name(name, expected):
    assert f"public final class {expected} {{" in render(revise(EXAMPLE, name=name), "java")


def test_an_auditor_finds_each_cut_beside_its_points():
    card = golden_card("rounding_and_clamp")
    text = render(card, "java")
    for bin in (bin for feature in card.features for bin in feature.bins if bin.interval):
        end = f"{'atMost' if bin.interval.high_closed else 'below'}({bin.interval.high:g})"
        test = "otherwise()" if "inf" in end else end
        assert re.search(rf"t\.{re.escape(test)} +\.points\({bin.points:g}\)", text)
