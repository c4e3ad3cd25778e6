"""From an example sentence to its plan, a template or a wording."""

from realizer.analysis.builder import AnalysisError
from realizer.analysis.comparison import Difference
from realizer.analysis.inference import Analysis, infer_plan
from realizer.analysis.slots import build_template, build_wording

__all__ = [
    "Analysis",
    "AnalysisError",
    "Difference",
    "build_template",
    "build_wording",
    "infer_plan",
]
