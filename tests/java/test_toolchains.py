"""The class compiles first time, and gives the golden outputs, on every compiler that a bank may have."""

import re
import shutil

import pytest

from scorecardc.card import select_groups
from scorecardc.reference import score_rows
from scorecardc.verification.compare import differences
from scorecardc.verification.runners.java_runner import run_classes
from scorecardc.verification.runners.process import only, write_driver
from tests.java.jdk import (
    assert_selftests_pass,
    call,
    current,
    jars,
    javac,
    jdk8,
    run_main,
    write_bundles,
    write_classes,
)
from tests.support.cards import GOLDEN_CASES, golden_card, golden_rows
from tests.support.hard_decisions import hard_rows, largest_cards, least_cards, seeded_cards
from tests.support.needs import TOOLS, absent
from tests.support.shapes import SHAPES

GOLDEN = {case.title().replace("_", ""): case for case in GOLDEN_CASES}
CARDS = {name: golden_card(case) for name, case in GOLDEN.items()} | SHAPES
WITH_EXPRESSIONS = {name: seeded_cards()[name] for name in ("Terms0", "Decision0", "Decision1", "OwnWords")}

# Every member of the Java library that the files may use. Each is in the Java 5 documentation.
JAVA_5 = {
    "ArrayList": "<init>",
    "Arrays": "asList binarySearch fill",
    "BigDecimal": "<init> movePointLeft toPlainString",
    "Boolean": "FALSE TRUE booleanValue equals valueOf",
    "Calendar": "get getTimeInMillis getTimeZone setTimeInMillis",
    "Class": "getClassLoader getMethod getName",
    "Clob": "getSubString length",
    "Date": "getDate getMonth getTime getYear",
    "Double": "TYPE doubleValue isNaN parseDouble valueOf",
    "Enum": "name",
    "GregorianCalendar": "<init> getTimeInMillis",
    "HashMap": "<init>",
    "HashSet": "<init>",
    "IllegalArgumentException": "<init>",
    "IllegalStateException": "<init>",
    "Integer": "highestOneBit intValue parseInt valueOf",
    "LinkedHashMap": "<init>",
    "List": "add get isEmpty set size toArray",
    "Locale": "ENGLISH",
    "Long": "bitCount valueOf",
    "Map": "containsKey get keySet put putAll size",
    "Matcher": "matches",
    "Math": "abs floor max min pow ulp",
    "Method": "getName invoke",
    "Number": "doubleValue",
    "Object": "<init> equals getClass hashCode toString",
    "Pattern": "compile matcher",
    "PrintStream": "println",
    "Proxy": "newProxyInstance",
    "ResultSet": "getMetaData getObject",
    "ResultSetMetaData": "getColumnCount getColumnLabel",
    "RuntimeException": "<init>",
    "Set": "add addAll contains toArray",
    "String": "CASE_INSENSITIVE_ORDER charAt concat endsWith equals indexOf lastIndexOf length split startsWith "
    "substring toLowerCase valueOf",
    "StringBuilder": "<init> append toString",
    "System": "arraycopy err exit getProperty out",
    "TreeMap": "<init>",
    "TreeSet": "<init>",
    "URLDecoder": "decode",
}


def with_current_jdk(sources, folder):
    return javac("-Xlint:all", *sources, folder=folder)


def with_source_5(sources, folder):
    # The only warnings left out are that the option itself is old.
    options = ["-source", "1.5", "-target", "1.5", "-Xlint:all,-options"]
    return call(jdk8("javac"), *options, *sources, folder=folder)


def with_ecj(sources, folder):
    return call(shutil.which("ecj") or absent("ecj"), "-1.5", *sources, folder=folder)


def with_janino(sources, folder):
    """As a rule engine does it, inside a running JVM. The classes are saved, to be run like the others."""
    body = f"""
        class Janino extends org.codehaus.janino.JavaSourceClassLoader {{
            Janino() {{
                super(getSystemClassLoader().getParent(), new java.io.File[] {{new java.io.File(".")}}, null);
            }}
            Map<?, ?> compile(String name) throws Exception {{ return generateBytecodes(name); }}
        }}
        for (String name : "{" ".join(sources).replace(".java", "")}".split(" ")) {{
            for (Map.Entry<?, ?> made : new Janino().compile(name).entrySet()) {{
                java.nio.file.Path path = java.nio.file.Paths.get(made.getKey() + ".class");
                java.nio.file.Files.write(path, (byte[]) made.getValue());
            }}
        }}
    """
    return "\n".join(run_main(body, folder, path=".:" + jars("janino", "commons-compiler")))


@pytest.mark.parametrize("compile_all", [with_current_jdk, with_source_5, with_ecj, with_janino])
def test_it_compiles_quietly_and_gives_the_golden_outputs(compile_all, tmp_path, monkeypatch):
    assert compile_all(write_bundles(CARDS, tmp_path), tmp_path) == ""
    for source in tmp_path.glob("*.java"):
        source.unlink()
    if compile_all is with_source_5:
        monkeypatch.setenv("JAVA_HOME", str(TOOLS / "jdk8"))
    assert_selftests_pass(CARDS, tmp_path, write_driver("java/Driver.java.j2", tmp_path))
    for name, case in GOLDEN.items():
        rows, expected = golden_rows(case)
        run = only(run_classes(tmp_path, [name], CARDS[name], rows))
        assert differences(expected, run) == []
        assert run.version.startswith("1.8") or compile_all is not with_source_5


@pytest.mark.parametrize("compile_all", [with_source_5, with_ecj, with_janino])
def test_hard_expressions_compile_quietly_and_agree_with_the_reference(compile_all, tmp_path):
    cards = WITH_EXPRESSIONS | largest_cards()
    assert compile_all(write_classes(cards, tmp_path), tmp_path) == ""
    javac(write_driver("java/Driver.java.j2", tmp_path), folder=tmp_path)
    for name, card in cards.items():
        rows = hard_rows(len(name), 20 if name in largest_cards() else 60)
        run = only(run_classes(tmp_path, [name], card, rows))
        assert differences(score_rows(card, rows, select_groups(card, "all")), run) == [], name


def test_the_least_cards_with_expressions_have_no_unused_code(tmp_path):
    sources = write_bundles(least_cards(), tmp_path)
    assert with_ecj(sources, tmp_path) == ""
    assert_selftests_pass(least_cards(), tmp_path, *sources)


def test_it_calls_only_java_5_and_has_no_static_variable(tmp_path):
    with_source_5([*write_bundles(CARDS, tmp_path), *write_classes(WITH_EXPRESSIONS, tmp_path)], tmp_path)
    listing = call(current("javap"), "-p", "-c", *tmp_path.glob("*.class"), folder=tmp_path)
    used = set(re.findall(r'// (?:\w*Method|Field) java/(?:\w+/)+(\w+)\."?([\w<>]+)', listing))
    assert ("Pattern", "compile") in used
    assert used <= {(owner, member) for owner, members in JAVA_5.items() for member in members.split()}
    fields = re.findall(r"^  [\w ]*static [^(){}\n]*;$", listing, re.MULTILINE)
    assert fields
    assert [field for field in fields if " final " not in field] == []


def test_a_rule_in_mvel_calls_it(tmp_path):
    sources = write_bundles({"ApplicationScorecard": CARDS["Example"]}, tmp_path)
    body = """
        String rule = "result = ApplicationScorecard.explain(applicant);"
                + "result.rejected ? 'refer' : "
                + "result.score >= 600 ? 'approve' : 'decline: ' + result.reasons";
        org.mvel2.ParserContext context = new org.mvel2.ParserContext();
        context.addImport(ApplicationScorecard.class);
        java.io.Serializable compiled = org.mvel2.MVEL.compileExpression(rule, context);
        for (String ratio : new String[] {"0.3", "0.31", "-1"}) {
            Map<String, Object> applicant = new HashMap<>(), variables = new HashMap<>();
            applicant.put("age", 35);
            applicant.put("debt ratio", new BigDecimal(ratio));
            applicant.put("housing", "own");
            applicant.put("has_phone", true);
            variables.put("applicant", applicant);
            System.out.println(org.mvel2.MVEL.executeExpression(compiled, variables));
        }
    """
    printed = run_main(body, tmp_path, *sources, path=".:" + jars("mvel2"))
    assert printed == ["approve", "decline: [debt ratio]", "refer"]
