"""The derived values, segments and rules that an importer finds, with names of their own, and how they join a draft."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorecardc.card import FORMAT, Term, ValueType, feature_names_for
from scorecardc.errors import ScorecardError
from scorecardc.importers.draft import Data, Draft
from scorecardc.importers.term_building import call, case, literal, written

# Many sources have a column that is called "score".
_SCORE = "<the score>"
SCORE = Term("name", "number", value=_SCORE)
_OUTPUTS_OF_A_DECISION = ("segment", "rule", "rating", "rating_pd")
_JOINTS = {"/": "to", "*": "times", "-": "less", "+": "plus"}
_LONGEST_LABEL, _MOST_NAMES_IN_A_NAME = 60, 3


class SourceTable(NamedTuple):
    """The points of the rows where `when` is true, and that no earlier table took. With no base, they get no score."""

    name: str | None
    when: Term
    base_points: float | None
    features: Sequence[Data] = ()


class Derivations:
    """Until `finish`, a term calls an input by its column."""

    def __init__(self, columns: Iterable[str]) -> None:
        self._columns = list(columns)
        self._inputs: dict[str, ValueType] = {}
        self._named: dict[Term, Term] = {}
        self.derived: dict[str, Term] = {}

    def input(self, column: str, type: ValueType) -> Term:
        self._inputs[column] = type
        return Term("name", type, value=column)

    def named(self, term: Term, name: str | None = None) -> Term:
        """The name of a derived value that holds the term."""
        if term.operator == "name":
            return term
        if term not in self._named:
            if not name or (name in self._columns and len(term.names) > 1):
                name = _plain_name(term)
            name = self._free(name)
            self.derived[name], self._named[term] = term, Term("name", term.type, value=name)
        return self._named[term]

    def _free(self, wanted: str) -> str:
        names = [*self._columns, *self.derived]
        taken = {name.casefold() for name in (*names, *_OUTPUTS_OF_A_DECISION)}
        name, count = wanted, 1
        while name.casefold() in taken or feature_names_for([*names, name])[name] != name:
            name, count = f"{wanted}_derived" if count == 1 else f"{wanted}_{count}", count + 1
        return name

    def finish(self, draft: Draft, tables: Sequence[SourceTable], rules: Sequence[Data] = ()) -> None:
        """Give the draft its tables and rules, and the derived values and inputs that they use."""
        scored = self._scored_tables(tables)
        draft.features = [feature for table in scored for feature in table.features]
        conditions = [*(table.when for table in scored[:-1]), *(rule["when"] for rule in rules)]
        used = {feature["name"] for feature in draft.features} | {name for one in conditions for name in one.names}
        for name, term in reversed(self.derived.items()):
            used.update(term.names if name in used else ())
        derived = {name: term for name, term in self.derived.items() if name in used}
        names = self._list_inputs(draft, used) if derived or conditions else {}
        if derived:
            draft.settings["derived"] = [
                {"name": names[name], "expression": written(term, names)} for name, term in derived.items()
            ]
        if rules:
            draft.settings["rules"] = [rule | {"when": written(rule["when"], names)} for rule in rules]
        if len(scored) == 1:
            draft.settings["base_points"] = scored[0].base_points
            return
        titles = distinct(table.name or label_of(table.when) for table in scored)
        draft.settings["segments"] = [
            {"name": title, "base_points": table.base_points}
            | ({} if table is scored[-1] else {"when": written(table.when, names)})
            for title, table in zip(titles, scored, strict=True)
        ]
        for at, table in enumerate(scored):
            for feature in table.features:
                feature["segment"] = at

    def _scored_tables(self, tables: Sequence[SourceTable]) -> list[SourceTable]:
        """A card gives every row a table, and every table a feature. Features with no points make up for both."""
        last = next((at for at, table in enumerate(tables) if table.when == literal(True)), len(tables))
        tables = tables[: last + 1]
        scored = [table for table in tables if table.base_points is not None]
        if not any(table.features for table in scored):
            raise ScorecardError("nothing in it tests a column. Check that it is the whole scorecard.")
        has_score = case(((table.when, literal(table.base_points is not None)) for table in tables), literal(False))

        def features(table: SourceTable) -> Sequence[Data]:
            if len(scored) <= last:
                return [*table.features, self.requirement(has_score, "has_score")]
            return table.features or [self.requirement(literal(True), "has_fixed_score")]

        return [table._replace(features=features(table)) for table in scored]

    def requirement(self, condition: Term, name: str) -> Data:
        """A feature with no points, which leaves a row without a score unless the condition is true."""
        return {
            "name": self.named(condition, name).value,
            "type": "boolean",
            "bins": [{"values": [True], "points": 0}],
            "unseen": "reject",
            "if_missing": "reject",
        }

    def _list_inputs(self, draft: Draft, used: set[str]) -> dict[str, str]:
        """Gives the card's name for each column that an output could be confused with."""
        types = {feature["name"]: feature["type"] for feature in draft.features} | self._inputs
        columns = [name for name in types if name in used and name not in self.derived]
        names = feature_names_for([*columns, *self.derived])
        names |= {name: self._free(f"{name}_input") for name in columns if name.casefold() in _OUTPUTS_OF_A_DECISION}
        draft.settings["format"] = FORMAT
        draft.inputs = {names[one]: draft.inputs.get(one, {}) | {"column": one, "type": types[one]} for one in columns}
        for feature in draft.features:
            if names[feature["name"]] != feature["name"]:
                feature.setdefault("reason", feature["name"])
                feature["name"] = names[feature["name"]]
        return names | {_SCORE: "score"}


def label_of(condition: Term) -> str:
    """What to call the rows where it is true."""
    if condition == literal(True):
        return "other"
    text = " ".join(written(condition, {_SCORE: "score"}).replace("'", "").replace('"', "").split())
    return text if len(text) <= _LONGEST_LABEL else f"{text[:_LONGEST_LABEL].rpartition(' ')[0]} ...".strip()


def distinct(labels: Iterable[str]) -> list[str]:
    """Each repeat gets a number."""
    found: dict[str, str] = {}
    for label in labels:
        own, count = label, 2
        while own.casefold() in found:
            own, count = f"{label} ({count})", count + 1
        found[own.casefold()] = own
    return list(found.values())


def both(first: Term, second: Term) -> Term:
    conditions = [one for one in (first, second) if one != literal(True)]
    return call("AND", *conditions) if conditions else first


def _plain_name(term: Term) -> str:
    """Such as debt_to_income."""
    for part in term.parts() if term.type == "number" and len(term.names) == 2 else ():
        if [len(one.names) for one in part.operands] == [1, 1] and len(part.names) == 2:
            first, second = part.names
            if part.operator in _JOINTS:
                return f"{first}_{_JOINTS[part.operator]}_{second}"
            if part.operands[0].type == "date" and part.type == "number":
                is_scaled = any(one.operator in _JOINTS for one in term.parts())
                return f"{'time' if is_scaled else part.operator.lower()}_from_{first}_to_{second}"
    names = "_and_".join(term.names[:_MOST_NAMES_IN_A_NAME]) or "constant"
    return f"{term.operator.lower()}_of_{names}" if term.operator in ("ABS", "FLOOR", "LEAST", "GREATEST") else names
