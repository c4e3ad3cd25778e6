"""The noun phrases of a sentence's plan, in surface order."""

from collections.abc import Mapping
from dataclasses import dataclass

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import PlanPath
from realizer.reference.algorithms.lexicalization import is_relative_clause
from realizer.reference.scenes import values

COORDINATIONS = frozenset({"and", "or", "but", "neither"})
# The first of these that an active clause has is usually its subject.
_PARTICIPANTS = ("agent", "experiencer", "possessor", "carrier", "patient", "theme", "recipient")
_CLAUSE_FEATURES = frozenset({"verb", "carrier", "attribute", "agent"})
# The values of these features are predicates, not referring expressions.
_PREDICATE_FEATURES = ("attribute", "apposition", "classifier", "describer")
_ORDERING_FEATURES = frozenset({"focus", "voice", "front"})
_CONTAINER_TYPES = frozenset({dict, list})
_NO_ROLES: Mapping[str, Plan] = frozendict()


@dataclass(slots=True)
class NounPhraseSite:
    """A noun phrase `node` at `path`, which has `role` in a clause with `subject`.

    `binder` is the subject of the nearest clause, at any depth of noun phrases.
    """

    node: PlanMapping
    role: str
    subject: Plan
    path: PlanPath
    binder: Plan


def find_sites(plan: Plan, role: str, key: str) -> list[NounPhraseSite]:
    """Return the noun phrases of `plan`, which has `role`. The feature `key` marks a mention.

    The containers in `plan` must be built-in dicts and lists.
    """
    collector = _SiteCollector(key)
    collector.visit_node(plan, role, None, (), None, _NO_ROLES)
    return collector.sites


def depends_on_values(node: Plan) -> bool:
    """Return whether `find_sites` reads more of `node` than its keys and its nested containers."""
    return type(node) is dict and (
        not _ORDERING_FEATURES.isdisjoint(node)
        or any(type(node[name]) not in _CONTAINER_TYPES for name in node.keys() & _PARTICIPANTS)
    )


def is_clausal(node: Plan) -> bool:
    """Return whether `node` is a clause or a coordination of clauses."""
    if not isinstance(node, dict):
        return False
    if not _CLAUSE_FEATURES.isdisjoint(node):
        return True
    if COORDINATIONS.isdisjoint(node):
        return False
    for name in COORDINATIONS.intersection(node):
        if isinstance(members := node[name], list) and members and is_clausal(members[0]):
            return True
    return False


class _SiteCollector:
    """A traversal that appends to `sites`. Its parameters are the fields of `NounPhraseSite`."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.sites: list[NounPhraseSite] = []
        self._skipped_features = (key, "classifier", "describer")

    def visit_node(
        self,
        node: Plan,
        role: str,
        subject: Plan,
        path: PlanPath,
        binder: Plan,
        shared_roles: Mapping[str, Plan],
    ) -> None:
        """Collect the sites in `node`. `shared_roles` are those of an enclosing coordination."""
        if type(node) is list:
            for index, member in enumerate(node):
                self.visit_node(member, role, subject, (*path, index), binder, shared_roles)
        elif is_clausal(node):
            self._visit_clause(node, role, subject, path, binder, shared_roles)
        elif type(node) is dict:
            self._visit_phrase(node, role, subject, path, binder, shared_roles)

    def _visit_clause(
        self,
        node: PlanMapping,
        role: str,
        subject: Plan,
        path: PlanPath,
        binder: Plan,
        shared_roles: Mapping[str, Plan],
    ) -> None:
        clause = {**shared_roles, **node} if shared_roles else node
        leading_names, clause_subject = _order_clause_features(clause)
        if clause_subject is not None:
            subject = binder = clause_subject
        for name in dict.fromkeys(leading_names) | node:
            child = node.get(name)
            if type(child) in _CONTAINER_TYPES:
                if name in self._skipped_features:
                    continue
                child_role, child_roles = "object", _NO_ROLES
                if name in COORDINATIONS:
                    child_role = role
                    child_roles = {each: clause[each] for each in _PARTICIPANTS if each in clause}
                if child is subject:
                    child_role = "subject"
                self.visit_node(child, child_role, subject, (*path, name), binder, child_roles)
            elif name in _PARTICIPANTS and isinstance(child, str):
                phrase = {"noun" if child.islower() else "name": child}
                self.sites.append(NounPhraseSite(phrase, "object", None, path, None))

    def _visit_phrase(
        self,
        node: PlanMapping,
        role: str,
        subject: Plan,
        path: PlanPath,
        binder: Plan,
        shared_roles: Mapping[str, Plan],
    ) -> None:
        if is_nominal := self.key in node or "noun" in node or "name" in node:
            if "possessor" in node:
                possessor_path = (*path, "possessor")
                self.visit_node(node["possessor"], "possessor", None, possessor_path, binder, {})
            if self.key in node or not path or path[-1] not in _PREDICATE_FEATURES:
                self.sites.append(NounPhraseSite(node, role, subject, path, binder))
            subject = None
        elif "and" in node:
            self.sites.append(NounPhraseSite(node, role, subject, path, binder))
        for name, child in node.items():
            if type(child) not in _CONTAINER_TYPES:
                continue
            if name in self._skipped_features or is_nominal and name == "possessor":
                continue
            # The subject of a relative clause that has none of its own is the modified noun.
            is_relative = any(map(is_relative_clause, values.ensure_list(child)))
            is_conjunct = name in COORDINATIONS
            self.visit_node(
                child,
                role if is_conjunct else "object",
                subject,
                (*path, name),
                node if is_relative else binder,
                shared_roles if is_conjunct else _NO_ROLES,
            )


def _order_clause_features(clause: PlanMapping) -> tuple[list[str], Plan]:
    """Return the names of the fronted features and participants, and the subject or None."""
    roles = [name for name in _PARTICIPANTS if name in clause]
    if clause.get("focus") in roles:
        roles.insert(0, clause["focus"])
    elif clause.get("voice") == "passive" and len(roles) > 1:
        roles.append(roles.pop(0))
    has_subject = roles and ("gap" not in clause or roles[0] == "agent")
    subject = clause[roles[0]] if has_subject else None
    if "front" in clause:
        roles[:0] = [name for name in values.ensure_list(clause["front"]) if name in list(clause)]
    return roles, subject
