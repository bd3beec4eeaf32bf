"""What the probe rows of a whole decision must bring about, as conditions on its expressions."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from scorecardc.card import Card, Feature, Interval, Term, Value
from scorecardc.card.numbers import number_text

# Letters for the states that will do: true (or a number other than 0), false (or 0), and unknown (or missing).
States = Literal["t", "f", "u", "tf", "tu", "fu"]
SCORE = Term("name", "number", value="score")
COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")
# Past this many, only neighbours are made to hold at once.
_EVERY_PAIR = 12
_MEMBERS_TRIED = 50


class Want(NamedTuple):
    term: Term
    states: States = "t"


Wants = tuple[Want, ...]


class Goal(NamedTuple):
    """A row that has the `needs`, and as many of the `wishes` as it can: they let the outputs show what it does.

    One with a `kind` is counted in the coverage, and `failure` says that no row met it. A bin may have several
    goals, so bins are counted from the rows' outputs.
    """

    needs: Wants
    wishes: Wants = ()
    kind: str = ""
    failure: str = ""


class Edge(NamedTuple):
    """Rows where `left` is just under `right`, equal to it and just over it."""

    left: Term
    right: Term
    goal: Goal


def _literal(like: Term, value: Value) -> Term:
    return Term("literal", like.type, value=value)


def _compared(operator: Literal["=", "<", "<=", ">", ">="], term: Term, value: Value) -> Want:
    return Want(Term(operator, "boolean", (term, _literal(term, value))))


def _within(term: Term, span: Interval) -> Wants:
    low = _compared(">=" if span.low_closed or math.isinf(span.low) else ">", term, span.low)
    return low, _compared("<=" if span.high_closed or math.isinf(span.high) else "<", term, span.high)


def score_cuts(card: Card) -> list[float]:
    """Each score at which something other than the score changes."""
    cuts = set(card.score_edges)
    for part in (part for term in card.terms.rules for part in term.parts()):
        if SCORE in part.operands:
            cuts |= {other.value for other in part.operands if isinstance(other.value, float)}
    return sorted(filter(math.isfinite, cuts))


class Goals:
    """`showing` has, for a name, the wishes under which its value bears on the score or the decision."""

    def __init__(self, card: Card, searched: set[str]) -> None:
        self.card, self.goals, self.edges = card, list[Goal](), list[Edge]()
        self.showing: dict[str, Wants] = {}
        self.date_calls: list[tuple[Term, Wants]] = []
        self._never_missing: set[str] = set()
        terms = card.terms
        for name, term in terms.derived.items():
            if not self._can_be_missing(term):
                self._never_missing.add(name)
        self._fire = [
            Want(term, "tu" if rule.if_unknown == "fire" else "t")
            for rule, term in zip(card.rules, terms.rules, strict=True)
        ]
        self.quiet = tuple(Want(fires.term, "f" if fires.states == "tu" else "fu") for fires in self._fire)
        self._passed = tuple(Want(term, "fu") for term in terms.segments)
        self.routes = [(*self._passed[:at], Want(term)) for at, term in enumerate(terms.segments)] + [self._passed]
        self.scored = (Want(SCORE, "tf"),) if any("reject" in one.rules.values() for one in card.all_features) else ()
        self._segments()
        for table, route in zip(card.tables, self.routes, strict=True):
            place = f"in segment {table.name!r}, " if card.segments else ""
            for feature in (one for one in table.features if one.name in searched):
                self._feature(feature, route, place)
        for at, term in enumerate(terms.segments):
            self._inside(term, (), (*self._passed[:at], *self.scored), f"segment {card.segments[at].name!r}")
        self._rules()
        for name, term in reversed(terms.derived.items()):
            self._inside(term, (), self.showing.get(name, ()), repr(name))
        self._scores()

    def _segments(self) -> None:
        for segment, route in zip(self.card.segments, self.routes, strict=False):
            self.goals.append(Goal(route, self.scored, "segments", f"segment {segment.name!r} takes no row"))
        self._in_order([Want(term) for term in self.card.terms.segments], self._passed, self.scored)

    def _in_order(self, holding: list[Want], passing: Wants, wishes: Wants = ()) -> None:
        """Two at once, and none before or between them, which shows which of them comes first."""
        for first, second in combinations(range(len(holding)), 2):
            if second == first + 1 or len(holding) <= _EVERY_PAIR:
                others = (*passing[:first], *passing[first + 1 : second])
                self.goals.append(Goal((holding[first], holding[second]), (*others, *wishes)))

    def _rules(self) -> None:
        for at, (rule, fires) in enumerate(zip(self.card.rules, self._fire, strict=True)):
            earlier, place = self.quiet[:at], f"rule {rule.name!r}"
            states: dict[States, str] = {"t": "true", "f": "false"}
            if self._can_be_missing(fires.term):
                states["u"] = "unknown"
            for state, word in states.items():
                self.goals.append(
                    Goal((Want(fires.term, state),), earlier, "states of rules", f"{place} is never {word}")
                )
            self.goals.append(Goal((fires, *earlier), (), "rules", f"{place} decides no row"))
            # A rule's reason pushes the others down, and a row with no score has none.
            self.goals += [Goal((fires, *earlier, Want(SCORE, "u")))] if self.scored else []
            self._inside(fires.term, (), earlier, place)
        self._in_order(self._fire, self.quiet)

    def _feature(self, feature: Feature, route: Wants, place: str) -> None:
        name, wishes = Term("name", feature.type, value=feature.name), (*self.scored, *self.quiet)
        self.showing.setdefault(feature.name, (*route, *wishes))
        for bin in feature.bins:
            ways = [(_compared("=", name, value),) for value in bin.values[:_MEMBERS_TRIED]]
            self.goals += [Goal((*way, *route), wishes, "bins") for way in ways]
            if bin.interval:
                self.goals.append(Goal((*_within(name, bin.interval), *route), wishes, "bins"))
        self.goals.append(Goal((Want(name, "u"), *route), wishes, "" if feature.missing_bin is None else "bins"))
        if listed := [_literal(name, value) for bin in feature.bins for value in bin.values]:
            self.goals.append(Goal((Want(Term("IN", "boolean", (name, *listed)), "f"), *route), wishes))
        if feature.name not in self.card.terms.derived:
            return
        inner = {span.low for _, span in feature.intervals[1:]}
        for cut in sorted({edge for _, span in feature.intervals for edge in (span.low, span.high)}):
            if math.isfinite(cut):
                failure = f"{place}{feature.name!r} never crosses {number_text(cut)}"
                goal = Goal(route, wishes, "derived cuts" if cut in inner else "", failure)
                self.edges.append(Edge(name, _literal(name, cut), goal))

    def _inside(self, term: Term, needs: Wants, wishes: Wants, place: str) -> None:
        """Goals for a term and its parts. It is worked out where `needs` hold, and shows where `wishes` do too."""
        operands, context = term.operands, (*needs, *wishes)
        if term.operator == "name":
            self.showing.setdefault(str(term.value), context)
        if term.type == "boolean" and term.operator not in ("literal", "NOT"):
            states: tuple[States, ...] = ("t", "f", "u") if self._can_be_missing(term) else ("t", "f")
            self.goals += [Goal((Want(term, state),), context) for state in states]
        if term.operator == "CASE":
            self._case(term, needs, wishes, place)
            return
        if term.operator == "/" and operands[1].operator != "literal":
            for top in ("t", "f"):
                self.goals.append(Goal((Want(operands[1], "f"),), (Want(operands[0], top), *context)))
        if term.operator in ("DAYS", "MONTHS", "YEARS"):
            self.date_calls.append((term, context))
        if term.operator == "IN":
            members = operands[1 : _MEMBERS_TRIED + 1]
            self.goals += [Goal((Want(Term("=", "boolean", (operands[0], one))),), context) for one in members]
        if term.operator in (*COMPARISONS, "BETWEEN", "NULLIF", "LEAST", "GREATEST"):
            for other in operands[1:] if operands[0].type in ("number", "date") else ():
                self._edge(operands[0], other, context)
        for at, operand in enumerate(operands):
            siblings = _letting_through(term, at)
            if operand.type != "boolean" and operand.operator != "literal" and self._can_be_missing(operand):
                self.goals.append(Goal((Want(operand, "u"),), (*siblings, *context)))
            self._inside(operand, needs, (*siblings, *wishes), place)

    def _case(self, term: Term, needs: Wants, wishes: Wants, place: str) -> None:
        conditions, results = term.operands[:-1:2], term.operands[1::2]
        passed = tuple(Want(condition, "fu") for condition in conditions)
        for at, (condition, result) in enumerate(zip(conditions, results, strict=True)):
            taken = (Want(condition), *passed[:at], *needs)
            self.goals.append(Goal(taken, wishes, "CASE branches", f"in {place}, WHEN number {at + 1} is never taken"))
            self._inside(condition, (*passed[:at], *needs), wishes, place)
            self._inside(result, taken, wishes, place)
        otherwise = term.operands[-1]
        is_written = otherwise.operator != "literal" or otherwise.value is not None
        kind = "CASE branches" if is_written else ""
        self.goals.append(Goal((*passed, *needs), wishes, kind, f"in {place}, ELSE is never taken"))
        self._inside(otherwise, (*passed, *needs), wishes, place)
        self._in_order([Want(condition) for condition in conditions], passed, (*needs, *wishes))

    def _edge(self, left: Term, right: Term, context: Wants) -> None:
        if SCORE not in (left, right):
            # Where two values meet at 0, a wrong factor in either would not show.
            apart_from_zero = () if "literal" in (left.operator, right.operator) else (Want(left), Want(right))
            self.edges.append(Edge(left, right, Goal((), (*apart_from_zero, *context))))
        elif isinstance(cut := (right if left == SCORE else left).value, float):
            self.goals += [Goal((score,), context) for score in self._scores_at(cut)]

    def _scores(self) -> None:
        for cut in score_cuts(self.card):
            self.goals += [Goal((score,), self.quiet) for score in self._scores_at(cut)]

    def _scores_at(self, cut: float) -> Iterator[Want]:
        scale = 10**self.card.final_decimals
        if abs(cut) < 1e15:
            yield from (_compared("=", SCORE, (round(cut * scale) + step) / scale) for step in (-1, 0, 1))

    def _can_be_missing(self, term: Term) -> bool:
        """False only where its form rules that out."""
        match term.operator:
            case "literal":
                return term.value is None
            case "name":
                return term.value not in self._never_missing
            case "IS NULL":
                return False
            case "+" | "-" | "*" | "/" | "NULLIF":
                return True
            case "COALESCE":
                return all(map(self._can_be_missing, term.operands))
            case "CASE":
                return any(map(self._can_be_missing, (*term.operands[1::2], term.operands[-1])))
        return any(map(self._can_be_missing, term.operands))


def _letting_through(term: Term, at: int) -> Wants:
    """What the other operands must be for this one to bear on the result."""
    others = [one for place, one in enumerate(term.operands) if place != at and one.operator != "literal"]
    if term.operator == "COALESCE":
        return tuple(Want(one, "u") for one in term.operands[:at])
    states: States = "f" if term.operator == "OR" else "t" if term.operator in ("AND", "*", "/") else "tf"
    return tuple(Want(one, states) for one in others)
