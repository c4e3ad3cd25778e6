"""Scenes: entities, their properties, and the words for them in a language."""

from realizer.reference.scenes.agreement import PLURAL_AGREEMENT, ROLES, Agreement
from realizer.reference.scenes.columns import RESERVED_ATTRIBUTES, Column
from realizer.reference.scenes.costs import Costs
from realizer.reference.scenes.denotation import (
    Salience,
    filter_by_property,
    find_distractors,
    find_matches,
    find_referents,
    get_extreme_values,
)
from realizer.reference.scenes.language import Language, load_realizer
from realizer.reference.scenes.properties import (
    GENDER,
    HEAD_ATTRIBUTES,
    JARGON,
    MEMBERS,
    NAME,
    SHORT_NAME,
    TITLE,
    TYPE,
    Description,
    Link,
    Property,
    PropertySet,
    Superlative,
)
from realizer.reference.scenes.scene import EntitySet, Scene, SceneInput, ensure_scene

__all__ = [
    "GENDER",
    "HEAD_ATTRIBUTES",
    "JARGON",
    "MEMBERS",
    "NAME",
    "PLURAL_AGREEMENT",
    "RESERVED_ATTRIBUTES",
    "ROLES",
    "SHORT_NAME",
    "TITLE",
    "TYPE",
    "Agreement",
    "Column",
    "Costs",
    "Description",
    "EntitySet",
    "Language",
    "Link",
    "Property",
    "PropertySet",
    "Salience",
    "Scene",
    "SceneInput",
    "Superlative",
    "ensure_scene",
    "filter_by_property",
    "find_distractors",
    "find_matches",
    "find_referents",
    "get_extreme_values",
    "load_realizer",
]
