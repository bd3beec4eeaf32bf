"""A scorecard that is written in SQL, as a sum of CASE expressions."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from sqlglot import exp

from scorecardc.card import Term, ValueType
from scorecardc.errors import ScorecardError, option
from scorecardc.importers.derivations import Derivations, SourceTable, both
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.import_options import ImportOptions
from scorecardc.importers.source_check import RunnableDraft
from scorecardc.importers.sql.choices import bare
from scorecardc.importers.sql.column_types import column_types
from scorecardc.importers.sql.decision import bands_and_rules, decision_column, of_the_score
from scorecardc.importers.sql.feature_maker import FeatureMaker
from scorecardc.importers.sql.habits import Habits, habits_of
from scorecardc.importers.sql.lineage import (
    UNNAMED,
    Lineage,
    ResultColumn,
    choose_score,
    require_one_origin,
    result_columns,
)
from scorecardc.importers.sql.rerun import results_on_duckdb, runnable_query, scores_on_duckdb
from scorecardc.importers.sql.script import Script
from scorecardc.importers.sql.segments import branches_of, shared_finish
from scorecardc.importers.sql.subjects import Subjects
from scorecardc.importers.sql.syntax import columns_in, read_statements
from scorecardc.importers.sql.total import Total, TotalReader
from scorecardc.importers.sql.translation import Translator
from scorecardc.importers.term_building import literal
from scorecardc.importers.totals import round_down, set_clamp
from scorecardc.wording import listing, prose

_ROW_CHOOSERS = ("where", "having", "qualify", "limit", "distinct", "group")


def from_file(path: Path, options: ImportOptions) -> Draft:
    habits = habits_of(options.dialect)
    try:
        return _draft(Script(read_statements(path, options.reading.encoding, habits), habits), habits, options)
    except RecursionError:
        raise ScorecardError("it nests too deeply to be read. Write each feature as one flat CASE.") from None


def _draft(script: Script, habits: Habits, options: ImportOptions) -> Draft:
    columns = result_columns(script)
    score = choose_score(columns, options.points_column)
    decision = decision_column(columns, score)
    try:
        return _draft_of(script, columns, score, decision, habits, options)
    except ScorecardError as error:
        if not decision:
            raise
        # A fault of the score's own is raised again here.
        draft = _draft_of(script, columns, score, None, habits, options)
        draft.note(f"The card gives no decision, as it cannot give that of {decision.name!r} exactly: {error}")
        return draft


def _draft_of(
    script: Script,
    columns: list[ResultColumn],
    score: ResultColumn,
    decision: ResultColumn | None,
    habits: Habits,
    options: ImportOptions,
) -> Draft:
    lineage, results = Lineage(script), [score, decision] if decision else [score]
    formula, *labelling = [lineage.formula(one.link, one.name) for one in results]
    labelling = [of_the_score(one, formula) for one in labelling]
    draft = RunnableDraft(
        habits.title if score.name.startswith(UNNAMED) else f"the column {score.name!r} of {habits.title}",
        scorer_name="the SQL as DuckDB runs it",
        nulls=(None,),
        ignores_case=bool(habits.ignores_case),
    )
    types = column_types([formula, *labelling], habits, options.reading.text)
    derivations = Derivations(name for one in results for name in columns_in(one.formula))
    translator = Translator(draft, derivations, types, habits)
    tables, finish, can_lack_score = _tables(draft, formula, translator, options)
    require_one_origin(lineage)
    draft.scorer = partial(scores_on_duckdb, runnable_query(lineage, score, "double", habits), habits)
    rules: list[Data] = []
    if decision:
        draft.settings["decisions"], rules = bands_and_rules(labelling[0], can_lack_score, translator)
        draft.decider = partial(results_on_duckdb, runnable_query(lineage, decision, "text", habits), habits)
        draft.source += f", with the decision in {decision.name!r}"
    derivations.finish(draft, tables, rules)
    _know_constants(draft, derivations.derived, [*(one.when for one in tables), *(one["when"] for one in rules)])
    if finish.rounds_down:
        round_down(draft)
    elif finish.decimals is not None:
        draft.settings["score_decimals"] = finish.decimals
    set_clamp(draft, float(finish.low), float(finish.high))
    for column in (column for column in lineage.origins if column not in types):
        draft.note(
            f"A column whose type nothing shows is taken for a number, unless {option('text')} names it.", column
        )
    draft.audit = list(dict.fromkeys(draft.audit)) or ["No gap, overlap or unreachable branch was found."]
    read = {column: types.get(column, "number") for column in lineage.origins}
    draft.unchecked = list(_unchecked(draft, read, finish, score, habits))
    _note_what_is_left_out(draft, lineage, results, columns)
    return draft


def _tables(
    draft: RunnableDraft, formula: exp.Expr, translator: Translator, options: ImportOptions
) -> tuple[list[SourceTable], Total, bool]:
    """The tables, their rounding and limits, and whether a row can have no score."""
    subjects, tables, sums = Subjects(translator), [], []
    maker = FeatureMaker(draft, subjects.labels, translator.habits, options)
    for branch in branches_of(formula):
        when = literal(True)
        for condition in branch.conditions:
            when = both(when, translator.condition(condition))
        if isinstance(bare(branch.formula), exp.Null):
            tables.append(SourceTable(None, when, None))
            continue
        settled = subjects.settled(branch.formula)
        derived = {name: term.type for name, term in translator.derivations.derived.items()}
        reader = TotalReader(translator.habits, {**translator.types, **derived})
        total = reader.total(settled)
        points = reader.all_points(total)
        features = [maker.feature(column, own, total) for column, own in points.items()]
        tables.append(SourceTable(branch.name, when, float(total.base), features))
        sums.append((branch.formula, total, points))
    can_be_null = any(None in own.steps for _, _, points in sums for own in points.values())
    return tables, shared_finish(sums), can_be_null or len(sums) < len(tables)


def _know_constants(draft: RunnableDraft, derived: Mapping[str, Term], conditions: list[Term]) -> None:
    """The check tries each text that an expression sets beside a column, and in other cases too."""

    def know(term: Term, texts: list[str]) -> None:
        if term.operator == "name":
            draft.known[str(term.value)] = list(dict.fromkeys([*draft.known.get(str(term.value), ()), *texts]))
        for part in term.operands:
            if part.type == "text":
                know(part, texts)

    parts = (part for term in (*derived.values(), *conditions) for part in term.parts())
    for test in (part for part in parts if part.operator in ("=", "<>", "IN")):
        know(test, [one.value for one in test.operands if one.operator == "literal" and isinstance(one.value, str)])
    for name, term in reversed(list(derived.items())):
        if term.type == "text":
            know(term, draft.known.get(name, []))


def _unchecked(
    draft: Draft, types: Mapping[str, ValueType], total: Total, score: ResultColumn, habits: Habits
) -> Iterator[str]:
    texts = listing(column for column, type in types.items() if type == "text")
    if texts and habits.ignores_case:
        yield (
            f"By default {habits.dialect} ignores case when it compares text, so 'OWN' = 'own'. DuckDB and the card do "
            f"not: any other spelling is unseen. List each spelling that the data holds ({texts})."
        )
    elif texts:
        yield (
            "DuckDB and the card compare text exactly. Under a collation that ignores case or accents, as in MySQL and "
            f"SQL Server by default, the SQL matches more spellings ({texts})."
        )
    if "number" in types.values():
        yield (
            "Numbers were given as doubles, and NaN as NULL. A single-precision column, or numbers held as text, can "
            "compare otherwise in the source's engine."
        )
    if any(feature["type"] == "number" and feature["name"] not in types for feature in draft.features):
        yield (
            "Derived values are worked out in doubles, where 0.1 + 0.2 is just over 0.3. On DECIMAL columns, an engine "
            "can put a value that lies right on a cut on its other side."
        )
    if "date" in types.values():
        yield "Dates were given with no time of day, which a card ignores. On timestamps, the SQL can count otherwise."
    if habits.dialect == "mysql" and score.formula.find(exp.Div):
        yield "MySQL rounds a quotient to four more decimals than its dividend has. DuckDB and the card do not."
    if total.decimals is not None:
        yield "An engine that adds floats, or rounds halves to even, can round a total otherwise than the card."
    yield f"To compare with what the engine itself gave, give {option('data')} and {option('score_column')}."


def _note_what_is_left_out(
    draft: Draft, lineage: Lineage, results: list[ResultColumn], columns: list[ResultColumn]
) -> None:
    parts = {part for result in results for part in result.formula.walk()}
    if others := [repr(one.name) for one in columns if one.formula.unnest() not in parts]:
        draft.note(f"The SQL also works out {prose(dict.fromkeys(others))}, which the card leaves out.")
    selects = [lineage.script.links[name].select for name in lineage.links]
    if any(select.args.get(key) for select in selects for key in _ROW_CHOOSERS):
        draft.note(
            "The SQL chooses which rows to score, with WHERE or the like. The card scores every row it is given."
        )
    if any(select.args.get("joins") for select in selects):
        draft.note("The SQL joins tables. The card takes the columns of the joined row.")
