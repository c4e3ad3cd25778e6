"""The part of a grammar's plan vocabulary that its rules do not realize."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from realizer.api import Grammar
from realizer.grammar.compiled import ATOMIC_KINDS, Feature
from realizer.testing.inspection import inspect_grammar
from realizer.unification import constraints as c

_LINE_WIDTH = 100


@dataclass
class UncoveredVocabulary:
    """What plans can say, and a grammar rejects. It is false if there is nothing.

    Attributes:
        categories: The categories that have no rule, or one that always refuses.
        features: For each other category, the features that no rule mentions or that its rule
            always refuses, each with no values, and the features with values that no rule
            distinguishes, each with those values.
    """

    categories: list[str] = field(default_factory=list)
    features: dict[str, dict[str, list[str]]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.categories or self.features)

    def __str__(self) -> str:
        entries = {
            name: [f"{key} ({' '.join(values)})" if values else key for key, values in own.items()]
            for name, own in self.features.items()
        }
        shared = [
            e for e in next(iter(entries.values()), []) if all(e in o for o in entries.values())
        ]
        rows = {"categories": self.categories}
        if len(entries) > 1:
            rows["any phrase"] = shared
            entries = {name: [e for e in own if e not in shared] for name, own in entries.items()}
        lines = [
            textwrap.fill(f"  {name}: {', '.join(items)}", _LINE_WIDTH, subsequent_indent="    ")
            for name, items in (*rows.items(), *entries.items())
            if items
        ]
        return "\n".join(["Not covered yet, so plans cannot use it:", *lines]) if lines else ""

    def is_covered(self, category: str, feature: str) -> bool:
        """Return whether a plan can give any value to `feature` of `category`."""
        return self.features.get(category, {}).get(feature) != []


def find_uncovered_vocabulary(grammar: Grammar) -> UncoveredVocabulary:
    """Return the categories, features and values that `grammar` declares and does not realize.

    The analysis is static, so it omits a feature that rules read in only some phrases.

    Raises:
        RealizerError: `grammar` is missing or invalid.
    """
    checked, result = inspect_grammar(grammar).checked, UncoveredVocabulary()
    for name, category in checked.declarations.categories.items():
        if not category.heads:
            continue
        if name not in checked.bodies or _always_refuses(checked.bodies[name]):
            result.categories.append(name)
            continue
        refused_names = set(_iterate_refused_features(checked.bodies[name]))
        for feature in filter(_needs_rule, category.features.values()):
            if feature.name in refused_names or not checked.coverage.is_mentioned(name, feature):
                result.features.setdefault(name, {})[feature.name] = []
            elif feature.kind in ATOMIC_KINDS and (
                values := checked.coverage.list_uncovered_values(feature)
            ):
                result.features.setdefault(name, {})[feature.name] = values
    return result


def _always_refuses(body: c.Body) -> bool:
    return any(isinstance(constraint, c.Refuse) for constraint in body)


def _iterate_refused_features(body: c.Body) -> Iterator[str]:
    """Yield each feature for which `body` has a top-level `if: {FEATURE: given}` that refuses."""
    for constraint in body:
        match constraint:
            case c.Cases([c.Branch(then, _, c.AllOf([c.Given(path)])), *_]):
                if _always_refuses(then) and path == c.Path(path.steps[:1]):
                    yield from path.steps


def _needs_rule(feature: Feature) -> bool:
    return feature.public and not feature.preference and feature.kind != "identity"
