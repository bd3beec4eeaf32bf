"""The geometry of charts, in pixels. `templates/report/parts.html.j2` spells it as SVG."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from textwrap import wrap
from typing import Any, NamedTuple

import numpy as np
from rich.cells import cell_len

_MOST_POINTS = 300
_LETTER_WIDTH = 5.6


def percent(value: float) -> str:
    return f"{value * 100:z.6g}%"


def plain(value: float) -> str:
    return f"{value:z,.10g}"


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    ticks: list[tuple[float, str]]


def axis(
    title: str,
    values: Iterable[Any],
    spell: Callable[[float], str] = plain,
    snug: bool = False,
    steps: int | None = None,
) -> Axis:
    """Round ticks over all the values. The axis ends on ticks, unless it is `snug`.

    `steps` fixes their number, for an axis from 0 that shares another's grid.
    """
    every = np.concatenate([np.ravel(part).astype(float) for part in values])
    finite = every[np.isfinite(every)]
    low, high = (finite.min(), finite.max()) if len(finite) else (0.0, 1.0)
    if high - low < 1e-12 * max(abs(high), 1):
        high = low + max(1, abs(low) / 1000)
    least = (high - low) / (steps or 7)
    power = 10.0 ** math.floor(math.log10(least))
    multiples = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10) if steps else (1, 2, 5, 10)
    step = next(power * multiple for multiple in multiples if power * multiple >= least * (1 - 1e-9))
    ticks = np.arange(math.floor(low / step + 1e-9), (steps or math.ceil(high / step - 1e-9)) + 1) * step
    if snug:
        ticks = ticks[(ticks >= low) & (ticks <= high)]
    else:
        low, high = ticks[0], ticks[-1]
    return Axis(title, low, high, [(tick, spell(tick)) for tick in ticks.tolist()])


def categories(labels: Sequence[str], width: int) -> Axis:
    """Places 0, 1, 2... Labels take up to two lines, and are thinned out where room is short."""
    room = (width - 100) / len(labels) / _LETTER_WIDTH
    every = math.ceil(min(max(map(len, labels)) + 1, 8) / room)
    ticks = [(float(at), _fitted(label, room * every - 1)) for at, label in enumerate(labels) if at % every == 0]
    return Axis("", -0.5, len(labels) - 0.5, ticks)


def _fitted(label: str, room: float) -> str:
    letters = max(int(room * len(label) / max(cell_len(label), len(label))), 1)
    lines = wrap(label[: 3 * letters], letters, break_on_hyphens=False)
    return "\n".join(lines) if len(lines) <= 2 else f"{lines[0]}\n{lines[1][: letters - 1]}…"


class Shape(NamedTuple):
    kind: str  # line, whisker, guide, dots or bars
    series: int
    path: str


@dataclass
class Chart:
    """`right` is a second vertical axis. A series' number picks its colour and dashes."""

    title: str
    x: Axis
    y: Axis
    legend: Sequence[str] = ()
    right: Axis | None = None
    width: int = 400
    height: int = 250
    outcomes: bool = False  # whether the series are goods and bads, which have colours of their own
    shapes: list[Shape] = field(default_factory=list)
    notes: list[tuple[float, float, str, str]] = field(default_factory=list)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the plot."""
        return (
            54,
            10,
            self.width - (54 if self.right else 14),
            self.height - (38 if self.x.title or any("\n" in label for _, label in self.x.ticks) else 22),
        )

    def across(self, values: Any) -> Any:
        left, _, right, _ = self.box
        return np.round(np.interp(values, (self.x.low, self.x.high), (left, right)), 1)

    def up(self, values: Any, on: Axis | None = None) -> Any:
        (_, top, _, bottom), scale = self.box, on or self.y
        return np.round(np.interp(values, (scale.low, scale.high), (bottom, top)), 1)

    def _points(self, xs: Any, ys: Any, on: Axis | None = None) -> list[tuple[float, float]]:
        pairs = np.column_stack([self.across(np.asarray(xs, float)), self.up(np.asarray(ys, float), on)])
        pairs = pairs[np.isfinite(pairs).all(axis=1)]
        if len(pairs) > _MOST_POINTS:
            # Keep a point for each stretch of the curve's own length, so that steep parts keep their shape.
            travelled = np.abs(np.diff(pairs, axis=0, prepend=pairs[:1])).sum(axis=1).cumsum()
            kept = travelled.searchsorted(np.linspace(0, travelled[-1], _MOST_POINTS)[:-1])
            pairs = pairs[np.unique([*kept, len(pairs) - 1])]
        return [(x, y) for x, y in pairs.tolist()]

    def line(self, series: int, xs: Any, ys: Any, on: Axis | None = None, kind: str = "line") -> None:
        if points := self._points(xs, ys, on):
            self.shapes.append(Shape(kind, series, "M" + "L".join(f"{x:g} {y:g}" for x, y in points)))

    def dots(self, series: int, xs: Any, ys: Any, on: Axis | None = None) -> None:
        self.shapes.append(Shape("dots", series, "".join(f"M{x:g} {y:g}h0" for x, y in self._points(xs, ys, on))))

    def bars(self, series: int, heights: Any) -> None:
        """One bar at each category, beside those of the other series in the legend."""
        places, floor = self.beside(series, len(heights)), self.up(0)
        width = round((self.box[2] - self.box[0]) / len(heights) * 0.7 / max(len(self.legend), 1) * 0.92, 1)
        path = "".join(
            f"M{x - width / 2:g} {floor:g}V{y:g}h{width:g}V{floor:g}z" for x, y in self._points(places, heights)
        )
        self.shapes.append(Shape("bars", series, path))

    def beside(self, series: int, count: int) -> np.ndarray:
        return np.arange(count) + 0.7 * ((series + 0.5) / max(len(self.legend), 1) - 0.5)

    def level(self, y: float, text: str) -> None:
        self.line(0, [self.x.low, self.x.high], [y, y], kind="guide")
        self.notes.append((self.box[0] + 4, self.up(y) - 4, "start", text))

    def upright(self, x: float, text: str, on_left: bool, high: bool = False) -> None:
        if self.x.low <= x <= self.x.high:
            self.line(0, [x, x], [self.y.low, self.y.high], kind="guide")
            place = (
                self.across(x) + (-4 if on_left else 4),
                self.box[1] + 12 + 13 * len(self.notes) if high else self.box[3] - 6,
            )
            self.notes.append((*place, "end" if on_left else "start", text))
