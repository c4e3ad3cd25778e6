"""Conversion of dependency trees to plans for the grammar `ud`."""

from functools import lru_cache
lazy from difflib import get_close_matches

from realizer.common.plans import PlanMapping
from realizer.dependencies.tree import Node

# A subtree's size, the values of its root, and the keys of its dependents.
type _SortKey = tuple[int, list[str], list[_SortKey]]

GRAMMAR = "ud"
"""The name of the bundled grammar that realizes dependency trees."""

# The annotation that a plan includes. Treebanks add features and subtypes of their own.
_FEATURE_NAMES = {
    name.lower(): name
    for name in (
        "Aspect Case Definite Degree Gender Mood Number NumType Person Polarity Poss PronType "
        "Reflex Tense VerbForm Voice"
    ).split()
}
_SUBTYPES = "agent desc npmod outer pass poss preconj predet prt relcl tmod unmarked".split()
_SEPARATORS = frozenset(",;:/-–—") | {"--"}


def plan_of(tree: Node) -> PlanMapping:
    """Return the plan for `tree`, which does not depend on the order of `dependents`.

    Raises `PlanError` if `tree` has a cycle, and `LimitError` if it is too large.
    """
    return build_node_plans(tree)[tree]


def build_node_plans(tree: Node) -> dict[Node, PlanMapping]:
    """Return the part of the plan of `tree` for each of its nodes."""
    plans: dict[Node, PlanMapping] = {}
    # The grammar keeps the plan's order where it has no rule, so short phrases come first.
    keys: dict[Node, _SortKey] = {}
    for node in reversed(list(tree.walk())):
        plan = plans[node] = _build_word_plan(node)
        dependents = sorted(node.dependents, key=keys.__getitem__)
        child_keys = [keys[dependent] for dependent in dependents]
        keys[node] = (
            1 + sum(size for size, _, _ in child_keys),
            list(map(str, plan.values())),
            child_keys,
        )
        if dependents:
            plan["dependents"] = [plans[d] for d in _sort_by_position(dependents)]
            _record_order(node, plans)
    _attach_commas_to_conjuncts(tree, plans)
    return plans


def _attach_commas_to_conjuncts(root: Node, plans: dict[Node, PlanMapping]) -> None:
    """Move commas from `root` to its conjuncts that have no separator, where UD 2 attaches them.

    UD 1 and many parsers attach all commas of a coordination to the first conjunct.
    """
    if root.position is not None:
        return
    dependents = plans[root].get("dependents", [])
    for conjunct in [plan for plan in dependents if plan["relation"] == "conj"]:
        children = conjunct.get("dependents", [])
        if any(child["relation"] == "cc" or child["lemma"] in _SEPARATORS for child in children):
            continue
        commas = (i for i, plan in enumerate(dependents) if plan["lemma"] == ",")
        if (comma_index := next(commas, None)) is None:
            return
        conjunct["dependents"] = [dependents.pop(comma_index), *children]


def _build_word_plan(node: Node) -> PlanMapping:
    relation, _, subtype = node.relation.lower().partition(":")
    plan: PlanMapping = {"lemma": node.lemma, "upos": node.upos.upper(), "relation": relation}
    if subtype in _SUBTYPES:
        plan["subtype"] = subtype
    for name, value in sorted(node.features.items()):
        if known := _normalize_feature_name(name):
            plan[known] = str(value).partition(",")[0].capitalize()
    if node.form is not None:
        plan["word"] = node.form
    if node.space_after is not None:
        plan["space_after"] = node.space_after
    return plan


@lru_cache(maxsize=1024)
def _normalize_feature_name(name: str) -> str | None:
    """Return the plan feature for `name`, or None. A misspelling is kept, so that it fails."""
    if known_name := _FEATURE_NAMES.get(name.lower()):
        return known_name
    return name if get_close_matches(name[:100].lower(), _FEATURE_NAMES, 1, 0.85) else None


def _sort_by_position(dependents: list[Node]) -> list[Node]:
    """Sort the `dependents` that have a position. The others keep their indices."""
    positioned = [dependent for dependent in dependents if dependent.position is not None]
    in_order = iter(sorted(positioned, key=lambda dependent: dependent.position or 0))
    return [d if d.position is None else next(in_order) for d in dependents]


def _record_order(head: Node, plans: dict[Node, PlanMapping]) -> None:
    if head.position is None:
        return
    for dependent in head.dependents:
        if dependent.position is not None:
            plans[dependent]["stands"] = "before" if dependent.position < head.position else "after"
    if all(dependent.position is not None for dependent in head.dependents):
        plans[head]["ordered"] = True
