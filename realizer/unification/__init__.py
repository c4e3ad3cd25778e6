"""Feature structures, types and the solver. Knows no language and no file format."""

from realizer.unification.display import FeatureStructure
from realizer.unification.hierarchy import Hierarchy
from realizer.unification.structures import NONE, Variable
from realizer.unification.unifier import Failure, Unifier

__all__ = ["NONE", "Failure", "FeatureStructure", "Hierarchy", "Unifier", "Variable"]
