"""A column that labels each row by its score, as a card's decisions and policy rules."""

from collections.abc import Sequence
from itertools import groupby

from sqlglot import exp

from scorecardc.importers.derivations import SCORE, distinct, label_of
from scorecardc.importers.draft import Data
from scorecardc.importers.sql.choices import CHOICES, Arm, arms_of, bare, results_of, with_replaced
from scorecardc.importers.sql.evaluation import Evaluator
from scorecardc.importers.sql.lineage import ResultColumn
from scorecardc.importers.sql.syntax import ARITHMETIC, columns_in, refusal
from scorecardc.importers.sql.translation import Translator
from scorecardc.importers.steps import settled
from scorecardc.importers.term_building import call

_SCORE = exp.column(exp.to_identifier(str(SCORE.value)))


def decision_column(columns: Sequence[ResultColumn], score: ResultColumn) -> ResultColumn | None:
    """The only one that gives labels by the score. Of several, the one that is called a decision, or that has rules."""
    labelling = [
        one
        for one in columns
        if isinstance(bare(one.formula), CHOICES)
        and any(result.is_string for result in results_of(one.formula))
        and _SCORE.name in columns_in(of_the_score(one.formula, score.formula))
    ]
    called = [one for one in labelling if "decision" in one.name.casefold()]
    with_rules = [one for one in labelling if len(columns_in(of_the_score(one.formula, score.formula))) > 1]
    likeliest = called or with_rules or labelling
    return likeliest[0] if len(likeliest) == 1 else None


def of_the_score(formula: exp.Expr, score: exp.Expr) -> exp.Expr:
    return with_replaced(formula, bare(score), _SCORE)


def bands_and_rules(formula: exp.Expr, can_lack_score: bool, translator: Translator) -> tuple[list[Data], list[Data]]:
    """The last branches, if they test only the score, are its bands. Each branch before them is a rule."""
    arms, last = arms_of(formula)
    for result in map(bare, [*(result for _, result in arms), last]):
        if not result.is_string or not result.name.strip():
            raise refusal(formula, "does not give a label of text in each WHEN and in an ELSE")
    first_band = next((at for at in range(len(arms), 0, -1) if not _tests_the_score(arms[at - 1][0])), 0)
    rules = [(translator.condition(condition), bare(result).name) for condition, result in arms[:first_band]]
    bands, if_unscored = _bands(arms[first_band:], last, translator)
    names = distinct(label_of(condition) for condition, _ in rules)
    if can_lack_score:
        names, rules = [*names, "no score"], [*rules, (call("IS NULL", SCORE), if_unscored)]
    return bands, [
        {"name": name, "when": condition, "if_unknown": "pass", "decision": label}
        for name, (condition, label) in zip(names, rules, strict=True)
    ]


def _tests_the_score(condition: exp.Expr) -> bool:
    return columns_in(condition) == [_SCORE.name] and not any(map(columns_in, condition.find_all(*ARITHMETIC)))


def _bands(arms: list[Arm], last: exp.Expr, translator: Translator) -> tuple[list[Data], str]:
    """And the label of a row with no score."""
    choice = exp.Case(ifs=[exp.If(this=when.copy(), true=then.copy()) for when, then in arms], default=last.copy())
    axis, steps = settled(lambda axis: Evaluator(axis, _SCORE, translator.habits).steps(choice), lambda _: "number")
    *labels, if_unscored = axis.by_region(steps)
    runs = [(label, list(run)) for label, run in groupby(range(len(labels)), key=labels.__getitem__)]
    bands = [{"interval": str(axis.regions.interval(run[0], run[-1])), "label": label} for label, run in runs]
    return bands, str(if_unscored)
