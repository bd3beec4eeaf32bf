"""Settings that another would override. Each is an error, so that no spec says what its card does not do."""

from scorecardc.errors import ScorecardError
from scorecardc.training.bins import Binned, as_type
from scorecardc.training.spec import Binning, FeatureSpec, Regression, Spec, spell
from scorecardc.training.spec_files import USUAL_MAX_BINS
from scorecardc.wording import listing

_CHOOSING_ONLY = {"method", "candidates", "chi_square", "min_share"}


def require_consistent(spec: Spec) -> None:
    """For a spec with its defaults filled in, and with the data's own names."""
    _check_columns(spec)
    if spec.scale.range and (given := sorted(spec.scale.model_fields_set & {"base_score", "pdo"})):
        raise ScorecardError(f'"range" decides the scale, and would override "{given[0]}". Keep one.')
    if spec.selection.use_out_of_time and not spec.oot_from:
        raise ScorecardError('"use_out_of_time" needs an out-of-time sample. Give "oot_from", or remove it.')
    _check_missing(spec.binning, "[binning]")
    # A resolved spec spells out every setting, and keeps those by which its own bins were chosen.
    if not spec.regression.model_fields_set >= Regression.model_fields.keys() - {"population_bad_rate"}:
        _check_idle(spec)
    stale = []
    for name, given_own in spec.features.items():
        own = spec.for_feature(name)
        if "if_missing" in given_own.model_fields_set:
            _check_missing(own, f"Feature {name!r}")
        if own.manual and own.chosen_with not in (None, own.choosing_digest):
            stale.append(repr(name))
        elif own.manual:
            _check_bin_count(spec, name, own, given_own)
    if stale:
        raise ScorecardError(
            f"The bins of {listing(stale)} were chosen under other binning settings, such as max_bins, and would "
            'override the new ones. Delete a feature\'s "cuts" or "groups" to have them chosen afresh, or its '
            '"chosen_with" to keep them. To change one feature alone, put the setting in its own table.'
        )


def require_whole(spec: Spec) -> None:
    """What can be told of the segments and rules before any time is spent on training."""
    names = [one.name.casefold() for one in spec.segments]
    for at, segment in enumerate(spec.segments, 1):
        if names.count(segment.name.casefold()) > 1:
            raise ScorecardError(f"Two [[segments]] are called {segment.name!r}, case aside. Rename one.")
        if at < len(names) and segment.when is None:
            raise ScorecardError(
                f'Segment {segment.name!r} has no "when", so no row could pass it. Add one, or put it last.'
            )
        if at == len(names) and segment.when is not None:
            raise ScorecardError(
                f'The last segment, {segment.name!r}, must take all the other rows. Remove its "when", '
                "or add a segment that has none."
            )
    if spec.rules and not spec.scale.decisions:
        raise ScorecardError('[[rules]] override the decision that the score gives. Add "decisions" under [scale].')


def _check_columns(spec: Spec) -> None:
    forced = {word: [name for name, own in spec.features.items() if own.force == word] for word in ("in", "out")}
    barred = {*spec.sampling.columns, *spec.exclude, *forced["out"]}
    for name in forced["in"]:
        if name in barred or (spec.include is not None and name not in spec.include):
            raise ScorecardError(
                f"{name!r} is forced in, but is also excluded, not included, or has another role. Choose one."
            )
    for name in spec.include or ():
        if name in barred:
            raise ScorecardError(f"{name!r} is included, but is also excluded or has another role. Choose one.")


def _check_idle(spec: Spec) -> None:
    for name, own in spec.features.items():
        if own.manual and own.chosen_with is None and (idle := sorted(own.model_fields_set & _CHOOSING_ONLY)):
            raise ScorecardError(f'Feature {name!r}: its given bins would override "{idle[0]}". Keep one.')
    methods = {spec.binning.method, *(own.method for own in spec.features.values())}
    switches = [
        (spec.binning, "chi_square", methods & {"chimerge", "tree_chimerge"}, 'method = "chimerge"'),
        (spec.selection, "stepwise_p", spec.selection.stepwise, "stepwise = true"),
        (spec.regression, "joint_spread", spec.fit == "joint", 'fit = "joint"'),
    ]
    # What all segments share may be meant for one of them.
    for table, key, is_on, switch in () if spec.segments else switches:
        if not is_on and getattr(table, key) != type(table).model_fields[key].default:
            raise ScorecardError(f'"{key}" applies only with {switch}. Give that, or remove it.')


def _check_missing(settings: Binning, place: str) -> None:
    word = spell(settings.missing_bin).lower()
    if settings.if_missing not in ("neutral", word) and word not in ("auto", "own", "nearest"):
        raise ScorecardError(
            f'{place}: missing_bin = "{word}" takes every missing value, so if_missing = "{settings.if_missing}" '
            "would never apply. Keep one."
        )


def _check_bin_count(spec: Spec, name: str, own: FeatureSpec, given: FeatureSpec) -> None:
    bins = len(own.groups or ()) if own.cuts is None else len(set(own.cuts)) + 1
    # Every resolved spec spells out the default, which nobody asked for.
    is_asked = given.max_bins is not None or own.max_bins != USUAL_MAX_BINS[spec.fit]
    if is_asked and own.max_bins and bins > own.max_bins:
        raise ScorecardError(
            f"Feature {name!r}: its {bins} given bins would override max_bins = {own.max_bins}. Delete its "
            f'"cuts" or "groups" to have them chosen afresh, or give it max_bins = {bins} in its own table.'
        )


def require_applied(given: FeatureSpec | None, binned: Binned) -> None:
    """For a feature's own table, once the data has shown which of its settings can apply."""
    if given is None or not binned.bins:
        return
    if given.if_missing != "neutral" and any(bin.missing for bin in binned.bins):
        raise ScorecardError(
            f'training rows are missing, and a bin takes them, so if_missing = "{given.if_missing}" would never '
            'apply. Remove it, or give missing_bin = "worst" or "neutral" in its place.'
        )
    has_intervals = binned.bins[0].interval is not None
    idle = ["unseen"] if has_intervals else ["out_of_range", *([] if given.order else ["trend"])]
    for key in idle:
        if binned.ordinary and getattr(given, key) != FeatureSpec.model_fields[key].default:
            holds = "amounts" if has_intervals else "categories"
            remedy = 'Remove it, or give them an "order".' if key == "trend" else "Remove it."
            raise ScorecardError(f'it holds {holds}, to which "{key}" does not apply. {remedy}')
    if given.order and given.groups:
        places = {as_type(value, binned.type): at for at, value in enumerate(given.order)}
        ranks = [sorted(places[one] for one in bin.values if one in places) for bin in binned.bins[: binned.ordinary]]
        if (together := [rank for own in sorted(ranks) for rank in own]) != sorted(together):
            raise ScorecardError('its "groups" join values that are not neighbours in its "order". Keep one.')
