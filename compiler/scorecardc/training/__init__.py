"""From data to a card."""

from scorecardc.training.estimators import ScorecardClassifier, WoeEncoder
from scorecardc.training.overview import summary
from scorecardc.training.pipeline import Trained, train
from scorecardc.training.spec import Spec
from scorecardc.training.spec_files import spec_from

__all__ = ["ScorecardClassifier", "Spec", "Trained", "WoeEncoder", "spec_from", "summary", "train"]
