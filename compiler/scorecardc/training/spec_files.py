"""Making a spec from a TOML file or keywords, filling in its defaults, and writing it."""

import os
import tomllib
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import tomli_w

from scorecardc.errors import ScorecardError
from scorecardc.training.spec import SegmentSpec, Spec, validate_spec

SpecSource = Spec | Mapping[str, Any] | str | os.PathLike[str] | None

# A joint fit shrinks its points, so it can afford weaker features, and bins with this few of the rarer class.
_JOINT_ROWS = 10
# Features overlap, so one that passes alone need only add this share of `iv_min` to the others.
_MARGINAL_SHARE = 0.05

USUAL_HOLDOUT = 0.2
USUAL_MAX_BINS = {"woe": 8, "joint": 20}
_HEADING = """\
# Every setting of this training run, and the bins that it chose. The same data and this spec give the
# same card. To change the card, copy this file, edit it and train with --spec. Delete a feature's
# "cuts" or "groups" to have them chosen afresh.

"""


def spec_from(source: SpecSource = None, **changes: Any) -> Spec:
    """A spec from a TOML file, a dict or another spec. `changes` override it; None changes nothing."""
    if isinstance(source, str | os.PathLike):
        spec = _read(Path(source))
    else:
        spec = source if isinstance(source, Spec) else validate_spec({} if source is None else source)
    if not changes:
        return spec
    return validate_spec(overlay(spec.model_dump(mode="json", exclude_unset=True), changes))


def with_defaults(spec: Spec, rows: np.ndarray) -> Spec:
    """With the defaults that depend on the fit, and on the goods and bads of the training sample."""
    min_share, iv_min = 0.05, 0.02
    if spec.fit == "joint":
        supported = round(_JOINT_ROWS / rows.min(), 3)
        min_share = float(np.clip(supported, 0.005, min_share))
        iv_min = float(np.clip(supported, 0.005, iv_min))
    binning, selection = spec.binning, spec.selection
    iv_min = iv_min if selection.iv_min is None else selection.iv_min
    marginal = selection.marginal_iv_min
    return spec_from(
        spec,
        binning={
            "max_bins": binning.max_bins or USUAL_MAX_BINS[spec.fit],
            "min_share": min_share if binning.min_share is None else binning.min_share,
            "small_bins": not binning.has_limits if binning.small_bins is None else binning.small_bins,
        },
        selection={
            "iv_min": iv_min,
            "marginal_iv_min": round(_MARGINAL_SHARE * iv_min, 9) if marginal is None else marginal,
        },
    )


def segment_spec(spec: Spec, segment: SegmentSpec) -> Spec:
    """The segment's own settings, laid over the spec's. What either excludes stays out."""
    own = segment.model_dump(mode="json", exclude_unset=True, exclude={"name", "when"})
    own["exclude"] = list(dict.fromkeys([*spec.exclude, *segment.exclude]))
    if segment.include is None and spec.include is not None:
        forced_out = [name for name, one in segment.features.items() if one.force == "out"]
        own["include"] = [name for name in spec.include if name not in (*segment.exclude, *forced_out)]
    return spec_from(spec, **own)


def overlay(base: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return base | {
        key: overlay(base.get(key) or {}, value) if isinstance(value, Mapping) else value
        for key, value in changes.items()
        if value is not None
    }


def _read(path: Path) -> Spec:
    try:
        return validate_spec(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise ScorecardError(f"Cannot read the spec {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise ScorecardError(f"{path} is not UTF-8 text. Save the spec as UTF-8.") from None
    except ScorecardError as error:
        raise ScorecardError(f"{path}: {error}") from None
    except (ValueError, RecursionError) as error:
        raise ScorecardError(
            f"{path} is not valid TOML: {error}. Write each setting as key = value, with text in straight "
            "quotes, a decimal point, and true or false in lower case."
        ) from None


def spec_toml(spec: Spec) -> str:
    """The spec with every default spelt out, and each list of cuts or group of values on one line."""
    data = spec.to_dict()
    by_column = {key: data.pop(key) for key in ("inputs", "features")}
    repeated = {key: data.pop(key, []) for key in ("ratings", "rules", "segments")}
    tables = list(_tables("", [], data))
    for key, section in by_column.items():
        tables += [(_header([key, name]), own) for name, own in section.items()]
    for key, items in repeated.items():
        for item in items:
            features = item.pop("features", {})
            tables += _tables(f"[[{key}]]\n", [key], item)
            tables += [(_header([key, "features", name]), own) for name, own in features.items()]
    text = _HEADING + "\n".join(
        header + "".join(f"{_key(key)} = {_toml(value)}\n" for key, value in table.items()) for header, table in tables
    )
    return text + _seal(text)


def _tables(header: str, path: list[str], data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """A table's own settings, and then each table inside it."""
    yield header, {key: value for key, value in data.items() if not isinstance(value, dict)}
    yield from ((_header([*path, key]), value) for key, value in data.items() if isinstance(value, dict))


def _header(path: list[str]) -> str:
    return f"[{'.'.join(map(_key, path))}]\n"


def _key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")


def _seal(text: str) -> str:
    return f"\n# Checksum, by which an edited copy is told and never overwritten: {zlib.crc32(text.encode()):08x}\n"


def is_as_written(path: Path) -> bool:
    """Whether the file is a resolved spec that nobody has changed."""
    text = path.read_text(encoding="utf-8", errors="replace")
    body = text[: -len(_seal(""))]
    return text == body + _seal(body)


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        if any(isinstance(item, list | dict) for item in value):
            return "[\n" + "".join(f"    {_toml(item)},\n" for item in value) + "]"
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")


def with_usual_holdout(spec: Spec) -> Spec:
    """For a card that is to be judged, as the commands' and `build`'s are."""
    return spec if "holdout" in spec.model_fields_set else spec_from(spec, holdout=USUAL_HOLDOUT)
