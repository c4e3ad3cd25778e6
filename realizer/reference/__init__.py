"""Referring expressions: describing entities, mentioning them in a text, and resolving them."""

from realizer.reference.algorithms.methods import METHODS, describe, select
from realizer.reference.errors import AmbiguityError, SceneError
from realizer.reference.scenes import Costs, Scene
lazy from realizer.reference.algorithms.cost_model import CostModel, Example
lazy from realizer.reference.algorithms.resolver import resolve
lazy from realizer.reference.discourse.chooser import Discourse
lazy from realizer.reference.discourse.form_model import FormModel

__all__ = [
    "METHODS",
    "AmbiguityError",
    "CostModel",
    "Costs",
    "Discourse",
    "Example",
    "FormModel",
    "Scene",
    "SceneError",
    "describe",
    "resolve",
    "select",
]
