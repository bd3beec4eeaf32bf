"""Sums of how the scores and decisions that production logged differ from a card's."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from scorecardc.card import Card
from scorecardc.reference import Coded, FeatureTable, Scored, feature_tables

NO_DECISION, OTHER_DECISION, NO_FINGERPRINT = "(none)", "(not the card's)", "(not a fingerprint)"

_MOST_KEPT_ROWS, _MOST_KEPT_CELLS = 100_000, 5_000_000
_MOST_STAMPS = 100
_LARGEST_SIZE = 1_000
_LARGEST_SCORE = 1e15
_is_fingerprint = re.compile("[0-9a-f]{12,64}").fullmatch


class LogColumns(NamedTuple):
    score: str
    decision: str | None = None
    fingerprint: str | None = None

    @property
    def texts(self) -> list[str]:
        return [name for name in (self.decision, self.fingerprint) if name is not None]


class LoggedRows(NamedTuple):
    scores: np.ndarray  # NaN for none
    places: np.ndarray  # where each row is in its file or frame
    texts: dict[str, pd.Series]  # by column


class RowSample:
    """Rows as no more than their slots and their difference: all of them or, where they are many, a random part."""

    def __init__(self, features: int) -> None:
        self.rows = 0
        self.slots = np.empty((features, 0), np.uint8)
        self.differences, self.places, self.lots = np.empty(0), np.empty(0, int), np.empty(0)
        self._most = min(_MOST_KEPT_ROWS, _MOST_KEPT_CELLS // features)
        self._random = np.random.default_rng(0)

    @property
    def weight(self) -> float:
        """How many rows each one that is kept stands for."""
        return self.rows / max(len(self.lots), 1)

    def add(self, chosen: np.ndarray, slots: Sequence[np.ndarray], differences: np.ndarray, places: np.ndarray) -> None:
        rows = np.flatnonzero(chosen)
        self.rows += len(rows)
        # The rows with the lowest lots are kept.
        lots = np.append(self.lots, self._random.random(len(rows)))
        kept = lots < np.partition(lots, self._most)[self._most] if len(lots) > self._most else np.ones(len(lots), bool)
        old, new = kept[: len(self.lots)], rows[kept[len(self.lots) :]]
        self.slots = np.hstack([self.slots[:, old], np.stack([own[new] for own in slots])])
        self.differences = np.append(self.differences[old], differences[new])
        self.places, self.lots = np.append(self.places[old], places[new]), lots[kept]


class SegmentLog:
    """One table's rows, less those that another card stamped. In `right`, no score is NaN."""

    def __init__(self, name: str | None, tables: Sequence[FeatureTable]) -> None:
        self.name, self.tables = name, tables
        self.slot_rows = [np.zeros(len(table.units), int) for table in tables]
        self.wrong, self.right = RowSample(len(tables)), RowSample(len(tables))

    def add(self, own: np.ndarray, scored: Scored, differences: np.ndarray, logged: LoggedRows) -> None:
        slots = [
            found
            for table, found in zip(scored.tables, scored.slots, strict=True)
            if table.segment == self.tables[0].segment
        ]
        for rows, found in zip(self.slot_rows, slots, strict=True):
            rows += np.bincount(found[own], minlength=len(rows))
        self.wrong.add(own & (differences != 0), slots, differences, logged.places)
        self.right.add(own & (differences == 0), slots, np.where(np.isnan(logged.scores), np.nan, 0), logged.places)


class LogSums:
    """A difference is the logged score less the card's: inf if only the log has one, and -inf if only the card has."""

    def __init__(self, card: Card, columns: LogColumns, tolerance: float) -> None:
        self.card, self.columns, self.tolerance = card, columns, tolerance
        self.rows = self.no_score = 0
        self.total = self.largest = 0.0  # of the finite differences
        self.sizes: Counter[float] = Counter()  # rows by difference, in whole points away from zero
        self.flips: Counter[tuple[str, str, bool]] = Counter()  # by both decisions, and whether the score is right
        self.stamps: Counter[tuple[str, bool]] = Counter()  # by another card's fingerprint, and likewise
        self.rule_rows = np.zeros((len(card.rules), 2), int)  # that each decides: logged so, and logged otherwise
        self.segments = [
            SegmentLog(
                one.name if card.segments else None, [own for own in feature_tables(card) if (own.segment or 0) == at]
            )
            for at, one in enumerate(card.tables)
        ]

    def add(self, scored: Scored, logged: LoggedRows) -> None:
        differences = self._differences(scored, logged.scores)
        is_right = differences == 0
        finite = differences[np.isfinite(differences)]
        self.rows += scored.rows
        self.no_score += 0 if scored.rejected is None else int(np.count_nonzero(scored.rejected & is_right))
        self.total += finite.sum()
        self.largest = np.abs(finite).max(initial=self.largest)
        sizes = np.sign(differences) * np.ceil(np.abs(differences).clip(max=_LARGEST_SIZE))
        sizes, counts = np.unique(np.where(np.isinf(differences), differences, sizes), return_counts=True)
        self.sizes.update(dict(zip(sizes.tolist(), counts.tolist(), strict=True)))
        if self.card.decisions:
            self._add_flips(scored, logged, is_right)
        is_ours = np.ones(scored.rows, bool)
        if self.columns.fingerprint is not None:
            is_ours = self._add_stamps(logged.texts[self.columns.fingerprint], is_right)
        for at, segment in enumerate(self.segments):
            segment.add(is_ours & (scored.segment == at), scored, differences, logged)

    def _differences(self, scored: Scored, logged: np.ndarray) -> np.ndarray:
        # Scores have nine decimals at most, so rounding takes away only the subtraction's noise.
        differences = np.round(logged.clip(-_LARGEST_SCORE, _LARGEST_SCORE) - scored.score, 9)
        differences[np.abs(differences) <= self.tolerance] = 0
        differences[np.isnan(logged)] = -np.inf
        if scored.rejected is None:
            return differences
        return np.where(scored.rejected, np.where(np.isnan(logged), 0, np.inf), differences)

    def _add_flips(self, scored: Scored, logged: LoggedRows, is_right: np.ndarray) -> None:
        given = [*(band.label for band in self.card.rising_decisions), *(rule.decision for rule in self.card.rules)]
        labels = list(dict.fromkeys([*given, OTHER_DECISION, NO_DECISION]))

        def decided(rows: Scored) -> np.ndarray:
            own = rows.outputs("decision")["decision"]
            assert isinstance(own, Coded)
            return _positions(own.levels, labels)[own.codes]

        ours = decided(scored)
        if self.columns.decision is None:
            theirs = np.where(is_right, ours, decided(scored.at_scores(logged.scores)))
        else:
            codes, levels = pd.factorize(logged.texts[self.columns.decision])
            theirs = _positions((_label_for(str(level), labels) for level in levels), labels)[codes]
        ruled = scored.rule >= 0
        np.add.at(self.rule_rows, (scored.rule[ruled], (ours != theirs)[ruled].astype(int)), 1)
        shape = (len(labels), len(labels), 2)
        flipped = np.ravel_multi_index((ours, theirs, is_right), shape)[ours != theirs]
        keys, rows = np.unique(flipped, return_counts=True)
        for was, now, right, count in zip(*np.unravel_index(keys, shape), rows, strict=True):
            self.flips[labels[was], labels[now], bool(right)] += int(count)

    def _add_stamps(self, fingerprints: pd.Series, is_right: np.ndarray) -> np.ndarray:
        """Gives which rows have no stamp, or the card's own."""
        codes, levels = pd.factorize(fingerprints)
        counts = np.bincount(2 * (codes + 1) + is_right, minlength=2 * len(levels) + 2).reshape(-1, 2)[1:]
        is_ours = np.ones(len(levels) + 1, bool)
        for code, level in enumerate(levels):
            stamp = str(level).strip().lower()
            if stamp and not (_is_fingerprint(stamp) and self.card.fingerprint.startswith(stamp)):
                is_ours[code] = False
                # Any other text could be an applicant's.
                is_shown = _is_fingerprint(stamp) and (len(self.stamps) < _MOST_STAMPS or (stamp, True) in self.stamps)
                for right in (False, True):
                    self.stamps[stamp if is_shown else NO_FINGERPRINT, right] += int(counts[code, int(right)])
        return is_ours[codes]


def _positions(levels: Iterable[str], labels: list[str]) -> np.ndarray:
    """Of each level among the labels, and last, for the code -1, that of no decision."""
    return np.array([labels.index(level) for level in (*levels, NO_DECISION)])


def _label_for(logged: str, labels: Sequence[str]) -> str:
    """The card's label, whatever its case. Other text is never repeated, as it could be an applicant's."""
    if logged in labels:
        return logged
    if not logged.strip():
        return NO_DECISION
    return next((one for one in labels if one.strip().casefold() == logged.strip().casefold()), OTHER_DECISION)
