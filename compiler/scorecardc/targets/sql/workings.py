"""Where the parts of an expression go that SQL needs twice, so that the query grows in line with the card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlglot import exp

from scorecardc.errors import ScorecardError
from scorecardc.targets.sql.trees import Node, headed, named

# A part that is no larger is written out again. One that is no deeper leaves room under every engine's limit.
_REPEATED_NODES, _NESTING = 20, 6
# The same two, past which an expression that has no steps to put its parts in is refused.
_INLINE_NODES, _INLINE_NESTING = 2000, 30


class TooLargeInlineError(ScorecardError):
    """Without steps, the SQL would multiply in size."""


class Size(NamedTuple):
    nodes: int
    nesting: int
    cases: int  # inside each other


def size(node: Node) -> Size:
    """As an engine sees it, which makes a CASE of NULLIF, with the first operand twice."""
    if "size" not in node.meta:
        parts = [size(part) for part in node.iter_expressions()]
        function = node.this if isinstance(node, exp.Anonymous) else None
        if function == "NULLIF":
            parts.append(parts[0])
        is_case = isinstance(node, exp.Case) or function in ("NULLIF", "COALESCE")
        nests = isinstance(node, exp.Case | exp.Anonymous | exp.Cast | exp.Paren)
        node.meta["size"] = Size(
            1 + sum(part.nodes for part in parts),
            int(nests) + max((part.nesting for part in parts), default=0),
            int(is_case) + max((part.cases for part in parts), default=0),
        )
    return node.meta["size"]


class Workings:
    """With no steps, as in a bare expression, each part is written out wherever it is used."""

    def repeatable(self, value: Node, owner: str) -> Node:
        """What to write for a value that is needed more than once. `owner` names what it is a part of."""
        if size(value).nodes > _INLINE_NODES or size(value).nesting > _INLINE_NESTING:
            raise TooLargeInlineError(f"{owner!r} builds on too much to be written out at each use.")
        return value

    def is_too_deep(self, value: Node) -> bool:
        return False


class WorkingsInSteps(Workings):
    """Columns, each in the first step after those that it uses. `name_for` gives a part its name."""

    def __init__(self, name_for: Callable[[str], Node]) -> None:
        self.name_for = name_for
        self.steps: list[list[Node]] = []
        self._step_of: dict[str, int] = {}

    def repeatable(self, value: Node, owner: str) -> Node:
        if size(value).nodes <= _REPEATED_NODES and not self.is_too_deep(value):
            return value
        return self.add(value, self.name_for(owner))

    def is_too_deep(self, value: Node) -> bool:
        return size(value).nesting > _NESTING

    def add(self, value: Node, name: Node, note: Sequence[str] = ()) -> Node:
        used = (self._step_of.get(part.name, -1) for part in value.find_all(exp.Identifier))
        step = self._step_of[name.name] = 1 + max(used, default=-1)
        if step == len(self.steps):
            self.steps.append([])
        self.steps[step].append(headed(named(value, name), note))
        return name
