"""The card's coefficients, their uncertainty, and the joint refit of every bin's points: all from a source's sums."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import nnls
from scipy.special import logit, ndtr

from scorecardc.data.training_source import WoeSums
from scorecardc.errors import DataError
from scorecardc.evidence import Fit, auc, newton
from scorecardc.training.candidates import Candidate
from scorecardc.training.spec import Regression

_C_GRID = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 100.0)
_ROWS_FOR_A_START = 20_000
# Keeps a first guess at the coefficients modest where features repeat each other.
_DAMPING = 0.02
# A last step this short, in log odds, leaves each z right to a few percent. The final fit is exact, and checks again.
_NEAR_ENOUGH = 0.1
_MOST_SWEEPS = 200
_SETTLED = 1e-3
# The quadratic model of the loss holds only so far, in log odds.
_LONGEST_STEP = 1.0


def correlations(sums: WoeSums) -> np.ndarray:
    moments = sums.moments()
    covariance = moments[1:, 1:] - np.outer(moments[0, 1:], moments[0, 1:]) / moments[0, 0]
    spread = np.sqrt(covariance.diagonal())
    return covariance / np.outer(spread, spread)


def class_weighted(sums: WoeSums, settings: Regression) -> tuple[WoeSums, float, float]:
    """The sums to fit on, and what to add to that fit's intercept for the sample's and the population's odds."""
    totals = sums.size.totals
    fitted = sample = float(np.log(totals[1] / totals[0]))
    if settings.class_weight == "balanced":
        sums, fitted = sums.reweighted(totals.sum() / 2 / totals), 0.0
    population = float(logit(settings.population_bad_rate)) if settings.population_bad_rate else sample
    return sums, sample - fitted, population - fitted


def ridge_fit(sums: WoeSums, ridge: float, start: np.ndarray, tolerance: float | np.ndarray = 1e-4) -> Fit:
    """Logistic regression by Newton's method, which also gives the Hessian."""
    penalty = np.full(sums.features + 1, float(ridge))
    penalty[0] = 0

    def derivatives(coefficients: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        loss, gradient, hessian = sums.derivatives(coefficients)
        pull = penalty * coefficients
        return loss + pull @ coefficients / 2, gradient + pull, hessian + np.diag(penalty + 1e-10)

    return newton(derivatives, start, tolerance)


def rough_fit(sums: WoeSums, ridge: float, start: np.ndarray, spreads: np.ndarray) -> Fit:
    """Near enough to select by. `spreads` are those of the features' WOE."""
    return ridge_fit(sums, ridge, start, _NEAR_ENOUGH / np.array([1, *spreads]))


def first_guess(sums: WoeSums, ridge: float, together: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    """Alone, each WOE has a coefficient of 1. Their correlations, `together`, say how they share it."""
    goods, bads = sums.size.totals
    slopes = np.linalg.solve(together + _DAMPING * np.eye(len(spreads)), spreads) / spreads
    guess = np.array([np.log(bads / goods), *slopes])
    few = sums.thinned(max(_ROWS_FOR_A_START, 100 * sums.features))
    return rough_fit(few, ridge, guess, spreads).coefficients if few else guess


def regress(sums: WoeSums, C: float, start: np.ndarray, tolerance: float = 1e-7) -> np.ndarray:
    """The intercept and then the coefficients."""
    solved = sums.solve(C, start, tolerance)
    return ridge_fit(sums, 1 / C, start).coefficients if solved is None else solved


def cross_validate(sums: WoeSums, settings: Regression, seed: int) -> float:
    """The C that does best on stratified folds. Of those that tie, the strongest penalty."""
    if (fewest := sums.size.records.min()) < settings.cv_folds:
        raise DataError(f"One class has {fewest} rows, too few for {settings.cv_folds} folds. Give C a number.")
    merit = np.zeros(len(_C_GRID))
    for seen, unseen in sums.folds(settings.cv_folds, seed):
        coefficients = np.zeros(sums.features + 1)
        for at, C in enumerate(_C_GRID):
            coefficients = regress(seen, C, coefficients, tolerance=1e-5)
            if settings.cv_metric == "auc":
                # Log odds of bad rise as scores fall.
                counts = unseen.by_log_odds(coefficients)
                merit[at] += auc(counts.good[::-1], counts.bad[::-1])
            else:
                merit[at] -= unseen.derivatives(coefficients)[0] / unseen.size.totals.sum()
    return _C_GRID[int(merit.round(9).argmax())]


def with_penalty(unpenalised: Fit, C: float) -> np.ndarray:
    """The penalised coefficients, by one Newton step that needs no pass over the rows."""
    coefficients, hessian = unpenalised.coefficients, unpenalised.hessian
    penalty = np.array([0, *np.full(len(coefficients) - 1, 1 / C)])
    return coefficients - np.linalg.solve(hessian + np.diag(penalty), penalty * coefficients)


def significance(sums: WoeSums, fit: Fit) -> dict[str, np.ndarray]:
    """Each feature's standard error and p-value in the fit with no penalty, unless that has no single solution."""
    covariance = np.linalg.inv(fit.hessian)
    if not fit.settled or np.abs(covariance.diagonal()[1:]).max() > 1e6:
        return {}
    if (variance := sums.gradient_variance(fit.coefficients)) is not None:
        # The sandwich estimate, in which the size of sampling weights cancels.
        covariance = covariance @ variance @ covariance
    errors = np.sqrt(np.abs(covariance.diagonal()))[1:]
    return {"standard_error": errors, "p_value": 2 * ndtr(-np.abs(fit.coefficients[1:]) / errors)}


class _JointTerm:
    """One feature's log odds by slot.

    The unknowns are each bin's log odds and, last, a shift of the intercept. They
    are written as `basis @ x` with x >= 0, which is what keeps the order of the bins.
    """

    def __init__(self, candidate: Candidate, coefficient: float, spread: float) -> None:
        self.effect = coefficient * candidate.table.woe
        self.bins, ordinary = len(candidate.woe), candidate.binned.ordinary
        unknowns = np.eye(self.bins + 1)
        # A slot past the bins moves with the bin that its rule names, or is neutral and stays at 0.
        scored_in = candidate.table.bin
        self.own = np.where(scored_in[:, None] >= 0, unknowns[scored_in], 0.0)
        self.with_intercept = self.own + unknowns[-1]

        woe, numeric = candidate.woe[:ordinary], candidate.binned.bins[0].interval is not None
        chain = np.arange(ordinary) if numeric else woe.argsort(kind="stable")
        signs = np.sign(np.diff(woe[chain]))
        steps = [sign * unknowns[chain[at + 1 :]].sum(axis=0) for at, sign in enumerate(signs)]
        free = np.array([unknowns[:ordinary].sum(axis=0), *unknowns[ordinary:]])
        self.basis = np.array([*steps, *free, *-free]).T

        # Cuts that maximise IV follow the noise, so bends between neighbouring intervals are shrunk too.
        bends = np.diff(unknowns[: ordinary if numeric else 0], 2, axis=0)
        self.penalty = np.vstack([unknowns[:-1], bends]) / spread
        self.prior = np.concatenate([self.effect[: self.bins], np.zeros(len(bends))]) / spread

    def improve(self, gradient: np.ndarray, curvature: np.ndarray) -> tuple[np.ndarray, float]:
        """Move to the best allowed effects under a quadratic loss. Gives their change and the intercept's."""
        root = np.sqrt(curvature + 1e-12)
        system = np.vstack([root[:, None] * self.with_intercept, self.penalty]) @ self.basis
        wanted = np.concatenate([root * self.effect + gradient / root, self.prior])
        best = self.basis @ nnls(system, wanted, maxiter=100 * len(self.basis))[0]
        change = self.own @ best - self.effect
        damping = _LONGEST_STEP / max(np.abs(change).max(), _LONGEST_STEP)
        self.effect += damping * change
        return damping * change, damping * best[-1]


def fit_jointly(
    sums: WoeSums, candidates: Sequence[Candidate], coefficients: np.ndarray, spread: float
) -> tuple[float, list[np.ndarray]]:
    """The intercept and each feature's log odds by bin, shrunk toward the WOE fit and in the same order of risk.

    The loss is convex, and is minimised one feature at a time.
    """
    terms = [_JointTerm(one, beta, spread) for one, beta in zip(candidates, coefficients[1:], strict=True)]
    intercept = float(coefficients[0])
    likelihood = sums.slot_sums(intercept, [term.effect for term in terms])
    for _ in range(_MOST_SWEEPS):
        likelihood.refresh()
        moved = 0.0
        for at, term in enumerate(terms):
            change, shift = term.improve(*likelihood.by_slot(at))
            likelihood.move(at, change + shift)
            intercept, moved = intercept + shift, max(moved, np.abs(change).max())
        if moved < _SETTLED:
            break
    return intercept, [term.effect[: term.bins] for term in terms]
