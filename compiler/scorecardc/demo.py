"""A synthetic loan book, with the dates, gaps, special codes and drift of a real one."""

from pathlib import Path

import numpy as np
import pandas as pd

from scorecardc.atomic import write_text
from scorecardc.errors import ScorecardError, option

TARGET, DATE, IDENTIFIER = "bad", "applied_on", "application_id"
NO_CREDIT_FILE, NEVER_LATE = -9, -7
SPEC = f"""\
target = "{TARGET}"
time = "{DATE}"
oot_from = "2025-07-01"
exclude = ["{IDENTIFIER}", "age"]  # the card works the age out for itself

ratings = [
  {{ interval = "(-inf, 570)", label = "D" }},
  {{ interval = "[570, 600)", label = "C" }},
  {{ interval = "[600, 630)", label = "B" }},
  {{ interval = "[630, inf)", label = "A" }},
]

[derived]
age_in_years = "YEARS(born_on, {DATE})"
loan_to_income = "amount / income"

[[segments]]
name = "new to credit"
when = "months_since_late = {NO_CREDIT_FILE} OR age_in_years < 28"

[[segments]]
name = "established"

[[rules]]
name = "over-indebted"
when = "debt_ratio > 0.6"
if_unknown = "fire"
decision = "decline"

[scale]
decisions = [
  {{ interval = "(-inf, 570)", label = "decline" }},
  {{ interval = "[570, 590)", label = "review" }},
  {{ interval = "[590, inf)", label = "approve" }},
]

[features.months_since_late]
special = [{NO_CREDIT_FILE}, {NEVER_LATE}]  # no credit file; never late
"""


def write_inputs(folder: Path) -> list[Path]:
    """The loans, the later months, and a spec to train with."""
    paths = [folder / name for name in ("loans.csv", "recent.csv", "loans.toml")]
    texts = [*(book.to_csv(index=False, lineterminator="\n") for book in loan_books()), SPEC]
    for path, text in zip(paths, texts, strict=True):
        if path.exists() and path.read_bytes() != text.encode():
            raise ScorecardError(
                f"{path} is in the way, and is not the demo's. Move it, or choose another {option('out')}."
            )
    for path, text in zip(paths, texts, strict=True):
        write_text(path, text)
    return paths


def loan_books() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Two years of loans whose outcome is known, and six later months in which the applicants change."""
    random = np.random.RandomState(2024)
    loans = _applications(random, 20_000, "2024-01-01", 731, drift=(0.0, 0.12))
    recent = _applications(random, 9_000, "2026-01-01", 181, drift=(0.12, 1.0))
    for book in (loans, recent):
        _add_raw_columns(random, book)
    for book, first in ((loans, 100_001), (recent, 200_001)):
        book.insert(0, IDENTIFIER, [f"A{first + row}" for row in range(len(book))])
    return loans, recent


def _add_raw_columns(random: np.random.RandomState, book: pd.DataFrame) -> None:
    """A date of birth that fits the age, and an amount whose share of income is a risk for those new to credit."""
    rows, days = len(book), book[DATE].to_numpy("datetime64[D]")
    # Short of a whole year at both ends, so that leap days cannot change the age.
    lived = (book["age"].to_numpy() * 365.25).astype(int) + random.randint(3, 362, rows)
    is_new = (book["months_since_late"] == NO_CREDIT_FILE) | (book["age"] < 28)
    stretch = np.where(is_new & (book[TARGET] == 1), 0.34, 0.0)
    share = np.exp(-1.5 + stretch + 0.5 * random.standard_normal(rows))
    income = book["income"].to_numpy(float, na_value=38_000)
    book.insert(1, "born_on", (days - lived).astype(str))
    book.insert(4, "amount", np.maximum((share * income).round(-2), 500).astype(int))


def _applications(
    random: np.random.RandomState, rows: int, start: str, days: int, drift: tuple[float, float]
) -> pd.DataFrame:
    def chance(share: float | np.ndarray) -> np.ndarray:
        return random.random_sample(rows) < share

    def category(levels: dict[str, tuple[float, float]]) -> tuple[np.ndarray, np.ndarray]:
        shares, risks = np.array(list(levels.values())).T
        picked = random.choice(len(levels), rows, p=shares)
        return np.array(list(levels), dtype=object)[picked], risks[picked]

    day = np.sort(random.randint(days, size=rows))
    shift = np.interp(day, (0, days), drift)
    strain = random.standard_normal(rows) + 0.4 * shift
    age = np.clip(19 + random.gamma(3.2, 6.5, rows) * (1 - 0.25 * shift), 18, 80).round()
    income = np.exp(10.1 + 0.011 * age - 0.12 * strain + 0.42 * random.standard_normal(rows)).round(-2)
    debt_ratio = np.clip(0.27 + 0.06 * strain + 0.11 * random.standard_normal(rows), 0, 0.95).round(3)
    utilisation = (1 / (1 + np.exp(0.6 - 0.7 * strain - 1.1 * shift - random.standard_normal(rows)))).round(2)
    months_employed = (random.exponential(1, rows) * (age - 17) * 2.6).round()
    enquiries = random.poisson(np.exp(0.05 + 0.4 * strain))
    months_since_late = np.where(chance(0.36 + 0.13 * strain), random.randint(1, 73, rows), NEVER_LATE)
    no_file, no_income, has_mortgage = chance(0.3 * np.exp((18 - age) / 9)), chance(0.07), chance(age / 130)
    housing, housing_risk = category(
        {"own": (0.38, -0.35), "rent": (0.43, 0.2), "family": (0.15, 0.3), "other": (0.04, 0.55)}
    )
    purpose, purpose_risk = category(
        {
            "car": (0.24, -0.3),
            "home improvement": (0.17, -0.25),
            "consolidation": (0.35, 0.15),
            "education": (0.08, 0.0),
            "holiday": (0.08, 0.3),
            "business": (0.08, 0.6),
        }
    )
    risk = (
        -2.85
        - 0.018 * (age - 40)
        - 0.5 * np.log(income / 38_000)
        + 2.6 * (debt_ratio - 0.27)
        + 1.3 * (utilisation - 0.4)
        - 0.2 * (np.log1p(months_employed) - 3.4)
        + 0.17 * enquiries
        + np.where(no_file, 0.6, np.where(months_since_late > 0, 1.1 - months_since_late / 80, -0.2))
        + 0.55 * no_income
        - 0.3 * has_mortgage
        + housing_risk
        + purpose_risk
    )
    return pd.DataFrame(
        {
            DATE: (np.datetime64(start) + day.astype("timedelta64[D]")).astype(str),
            "age": age.astype(int),
            "income": pd.array(np.where(no_income, np.nan, income), dtype="Int64"),
            "debt_ratio": debt_ratio,
            "utilisation": np.where(no_file, np.nan, utilisation),
            "months_employed": pd.array(np.where(chance(0.04), np.nan, months_employed), dtype="Int64"),
            "enquiries": enquiries,
            "months_since_late": np.where(no_file, NO_CREDIT_FILE, months_since_late),
            "housing": np.where(chance(0.02), np.array(None), housing),
            "purpose": np.where(chance(0.3 * (shift - 0.5)), "crypto", purpose),
            "has_mortgage": np.where(has_mortgage, "true", "false"),
            "region": random.choice(["north", "south", "east", "west"], rows),
            TARGET: chance(1 / (1 + np.exp(-risk))).astype(int),
        }
    )
