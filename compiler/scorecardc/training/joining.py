"""Joining trained tables and the spec's other parts into one card."""

from collections.abc import Iterator, Sequence
from typing import Any

from scorecardc.card import Card, Input, card_from_dict, feature_names_for
from scorecardc.errors import CardError, ScorecardError
from scorecardc.training import expression_text
from scorecardc.training.deriving import SCORE, Expressions
from scorecardc.training.spec import Spec


class CardJoiner:
    """One card from those of the tables, with only the inputs and derived values that it uses."""

    def __init__(self, spec: Spec, expressions: Expressions, tables: Sequence[Card]) -> None:
        self._spec, self._expressions, self._tables = spec, expressions, tables
        self._read = self._names_read()
        scored = {one.column: one for table in tables for one in table.all_inputs}
        self._derived = [name for name in spec.derived if name in self._read or name in scored]
        operands = {column: one.input for column, one in expressions.operands.items() if column in self._read}
        self._inputs = {column: one for column, one in (operands | scored).items() if column not in spec.derived}
        wanted = {column: spec.input_name(column) for column in self._inputs}
        free = feature_names_for([*wanted.values(), *self._derived], self._further_outputs())
        self._names = {column: free[name] for column, name in wanted.items()} | {name: name for name in self._derived}

    def _names_read(self) -> set[str]:
        """The columns and derived values that the card's expressions name."""
        spec, expressions = self._spec, self._expressions
        read = {name for one in spec.segments if one.when for name in expression_text.names_in(one.when)}
        read |= {name for one in spec.rules for name in expression_text.names_in(one.when) if name != SCORE}
        scored = {column for table in self._tables for column in table.columns}
        for name, text in reversed(spec.derived.items()):
            if name in read or name in scored:
                read.update(expression_text.names_in(text))
        return {expressions.columns.get(name, name) for name in read}

    def _further_outputs(self) -> list[str]:
        spec = self._spec
        texts = [f"reason_text_{rank + 1}" for rank in range(spec.scale.reasons)]
        by_key = {"segments": ["segment"], "ratings": ["rating", "rating_pd"], "rules": ["rule"], "reason_texts": texts}
        return [name for key, names in by_key.items() if getattr(spec, key) for name in names]

    def _text(self, key: str, name: str) -> str:
        columns = self._expressions.columns
        names = {own: self._names[column] for own, column in columns.items() if column in self._names}
        if key == "rules":
            names.pop(SCORE, None)
        return expression_text.renamed(self._expressions.text(key, name), names)

    def _points(self, table: Card) -> dict[str, Any]:
        pairs = zip(table.to_dict()["features"], table.columns, strict=True)
        features = [feature | {"name": self._names[column]} for feature, column in pairs]
        return {"base_points": table.base_points, "features": features}

    def _stated(self) -> Iterator[Input]:
        for column, one in self._inputs.items():
            named = one.model_copy(update={"name": self._names[column]})
            if column in self._read or named.deciding():
                yield named

    def card(self) -> Card:
        spec = self._spec
        shared = self._tables[0].model_dump(
            mode="json", include={"format", "decimals", "scaling", "decisions", "reasons"}
        )
        data = shared | spec.scale.model_dump(include={"score_decimals", "clamp"}, exclude_none=True)
        data |= spec.model_dump(mode="json", include={"name", "version", "ratings", "reason_texts"})
        data["inputs"] = [one.stated() for one in self._stated()]
        data["derived"] = [{"name": name, "expression": self._text("derived", name)} for name in self._derived]
        data["rules"] = [dict(rule) | {"when": self._text("rules", rule.name)} for rule in spec.rules]
        data["segments"] = [
            {"name": one.name, "when": one.when and self._text("segments", one.name), **self._points(table)}
            for one, table in zip(spec.segments, self._tables, strict=False)
        ]
        try:
            return card_from_dict(data if spec.segments else data | self._points(self._tables[0]))
        except CardError as error:
            raise ScorecardError(f"The spec gives no sound card: {error}") from None
