"""The tests that weigh features against each other."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import ndtr, ndtri

from scorecardc.card.records import DroppedColumn
from scorecardc.data.training_source import WoeSums
from scorecardc.errors import ScorecardError
from scorecardc.evidence import Fit
from scorecardc.training.candidates import Candidate, dropped
from scorecardc.training.regression import correlations, first_guess, rough_fit
from scorecardc.training.spec import Spec

# Selection fits with this penalty whatever C is, so that it stays finite where classes separate.
RIDGE = 1.0


def _without(inverse: np.ndarray, at: int) -> np.ndarray:
    """The inverse of a symmetric matrix once a row and column are gone, from its inverse with them."""
    reduced = inverse - np.outer(inverse[at], inverse[at] / inverse[at, at])
    return np.delete(np.delete(reduced, at, 0), at, 1)


def without_penalty(fit: Fit) -> tuple[np.ndarray, np.ndarray]:
    """The unpenalised coefficients and their covariance, by one Newton step that needs no pass over the rows."""
    penalty = np.array([0, *np.full(len(fit.coefficients) - 1, RIDGE)])
    covariance = np.linalg.inv(fit.hessian - np.diag(penalty * (1 - 1e-6)))
    return fit.coefficients + covariance @ (penalty * fit.coefficients), covariance


class Selector:
    """`kept` holds positions among the candidates: forced features first, then by falling IV."""

    def __init__(self, candidates: Sequence[Candidate], sums: WoeSums, spec: Spec) -> None:
        self.candidates, self.spec = candidates, spec
        ranks = [(not one.forced, -round(one.iv, 9)) for one in candidates]
        self.kept = sorted(range(len(candidates)), key=ranks.__getitem__)
        self.dropped: list[DroppedColumn] = []
        self.correlations = correlations(sums)
        # An IV is about its chi-square times the sum of one over the goods and one over the bads.
        self._iv_of_chi_square = float((1 / (sums.size.totals * sums.size.worth)).sum())

    def drop(self, at: int, test: str, reason: str, figure: float | None = None) -> None:
        self.kept.remove(at)
        self.dropped.append(dropped(self.candidates[at].name, test, reason, figure))

    def vif(self) -> np.ndarray:
        return self._inverse_correlations().diagonal()

    def _inverse_correlations(self) -> np.ndarray:
        return np.linalg.inv(self.correlations[np.ix_(self.kept, self.kept)] + 1e-10 * np.eye(len(self.kept)))

    def _free(self) -> np.ndarray:
        return np.array([not self.candidates[at].forced for at in self.kept], dtype=bool)

    def drop_clashing_names(self) -> None:
        """Most databases ignore the case of a name, so a card's columns must differ by more than that."""
        taken: dict[str, str] = {}
        for at in list(self.kept):
            one = self.candidates[at]
            if (other := taken.setdefault(one.name.casefold(), one.name)) != one.name:
                reason = f"Its name clashes with the column {other!r}. Rename it to use it (IV {one.iv:.3f})."
                if one.forced:
                    raise ScorecardError(f"{one.name!r} is forced in, but cannot be used. {reason}")
                self.drop(at, "name", reason, one.iv)

    def drop_redundant(self) -> None:
        rules = self.spec.selection
        stronger: list[int] = []
        for at in list(self.kept):
            alike = np.abs(self.correlations[at, stronger]).clip(max=1)
            if stronger and alike.max() > rules.max_correlation and not self.candidates[at].forced:
                other = self.candidates[stronger[int(alike.argmax())]]
                stays = "is forced in" if other.forced else "has the higher IV"
                reason = f"Its WOE correlates at {alike.max():.2f} with {other.name!r}, which {stays}."
                self.drop(at, "correlation", reason, alike.max())
            else:
                stronger.append(at)

        inverse = self._inverse_correlations()
        while (vif := np.where(self._free(), inverse.diagonal(), 0)).max(initial=0) > rules.max_vif:
            # Of features that tie, such as two copies, the last has the least IV.
            worst = int(np.flatnonzero(vif >= vif.max() * (1 - 1e-6))[-1])
            self.drop(self.kept[worst], "vif", f"Its VIF, {vif[worst]:.1f}, is over {rules.max_vif:g}.", vif[worst])
            inverse = _without(inverse, worst) if vif[worst] < 1e6 else self._inverse_correlations()

        for at in self.kept[rules.top_k or len(self.kept) :]:
            if not (weak := self.candidates[at]).forced:
                self.drop(at, "top_k", f"Its IV, {weak.iv:.4f}, is not among the top {rules.top_k}.", weak.iv)

    def drop_wrong_sign(self, slopes: np.ndarray) -> bool:
        """Drop the feature with the most negative coefficient, if there is one."""
        worst = int(np.where(self._free(), slopes, np.inf).argmin())
        if wrong := bool(self._free()[worst] and slopes[worst] <= 0):
            self._drop_negative(self.kept[worst], slopes[worst])
        return wrong

    def drop_pointless(self, points: Sequence[np.ndarray]) -> bool:
        """Drop the features whose points, once rounded, are the same for every row."""
        before = len(self.kept)
        for at, own in zip(list(self.kept), points, strict=True):
            one = self.candidates[at]
            if not one.forced and not np.ptp([*own, 0] if "missing" in one.binned.flagged else own):
                self.drop(at, "points", "Its points round to the same figure in every bin.")
        return len(self.kept) < before

    def drop_doubtful(self, p_values: np.ndarray) -> bool:
        """Drop the least significant feature, if the p-value that the card would give it is over the limit."""
        worst = int(np.where(self._free(), p_values, 0).argmax())
        is_doubtful = len(self.kept) > 1 and self._free()[worst] and p_values[worst] > self.spec.selection.max_p
        if is_doubtful:
            z = -ndtri(p_values[worst] / 2)
            self._drop_marginal(self.kept[worst], z)
        return bool(is_doubtful)

    def _drop_negative(self, at: int, slope: float) -> None:
        reason = f"Beside the others it has the wrong sign ({slope:.3f}): riskier bins would earn more points."
        self.drop(at, "sign", reason, slope)

    def fit(self, sums: WoeSums) -> Fit:
        """Drop what has the wrong sign or adds too little, weakest first, until a refit needs no further change."""
        rules = self.spec.selection
        stepwise_z = -ndtri(rules.stepwise_p / 2) if rules.stepwise else 0.0
        least_z = max(-ndtri(rules.max_p / 2), math.sqrt((rules.marginal_iv_min or 0) / self._iv_of_chi_square))
        fit = self._refit(sums)
        if rules.stepwise:
            self._step_forward(fit, stepwise_z)
            fit = self._refit(sums)
        while True:
            (coefficients, covariance), before = without_penalty(fit), len(self.kept)
            while self.kept:
                z = np.where(self._free(), (coefficients / np.sqrt(covariance.diagonal()))[1:], np.inf)
                # The last feature has no others to be weighed against.
                if z[worst := int(z.argmin())] > max(stepwise_z, least_z if len(self.kept) > 1 else 0):
                    break
                if z[worst] <= 0:
                    self._drop_negative(self.kept[worst], coefficients[worst + 1])
                elif z[worst] <= stepwise_z:
                    self._drop_insignificant(self.kept[worst], z[worst])
                else:
                    self._drop_marginal(self.kept[worst], z[worst])
                # A Newton step to the fit without it needs no pass over the rows. The refit confirms it.
                at = worst + 1
                coefficients = np.delete(coefficients - covariance[at] * coefficients[at] / covariance[at, at], at)
                covariance = _without(covariance, at)
            if len(self.kept) == before:
                return fit
            fit = self._refit(sums, coefficients)

    def _refit(self, sums: WoeSums, start: np.ndarray | None = None) -> Fit:
        """Of the kept features. It owes nothing to earlier bins, so that a resolved spec selects just the same."""
        sums = sums.only(self.kept)
        # A WOE's variance is about its IV.
        spreads = np.sqrt([self.candidates[at].iv + 1e-6 for at in self.kept])
        if start is None:
            start = first_guess(sums, RIDGE, self.correlations[np.ix_(self.kept, self.kept)], spreads)
        return rough_fit(sums, RIDGE, start, spreads)

    def _step_forward(self, fit: Fit, least_z: float) -> None:
        """Add the most significant feature while there is one, judged on the full fit's quadratic loss."""
        hessian, slope = fit.hessian, fit.hessian @ fit.coefficients
        outside = np.array([False, *self._free()])
        waiting = np.flatnonzero(~outside).tolist()
        while waiting:
            at = waiting.pop()
            outside[at] = False
            pivot = hessian[at] / hessian[at, at]
            hessian, slope = hessian - np.outer(pivot, hessian[at]), slope - pivot * slope[at]
            z = np.where(outside, slope / np.sqrt(np.maximum(hessian.diagonal(), 1e-12)), -np.inf)
            if not waiting and z.max() > least_z:
                waiting.append(int(z.argmax()))
        for at, figure in zip(np.array(self.kept)[outside[1:]].tolist(), z[outside], strict=True):
            self._drop_insignificant(at, figure)

    def _drop_marginal(self, at: int, z: float) -> None:
        iv = z**2 * self._iv_of_chi_square
        reason = f"Beside the others it adds too little: a marginal IV of {iv:.4f}, with p = {2 * ndtr(-z):.3f}."
        self.drop(at, "marginal", reason, iv)

    def _drop_insignificant(self, at: int, z: float) -> None:
        p_value = 2 * ndtr(-abs(z))
        gives = f"too little (p = {p_value:.3f})" if z > 0 else "nothing with the right sign"
        self.drop(at, "stepwise", f"Stepwise selection found that it adds {gives}.", p_value)
