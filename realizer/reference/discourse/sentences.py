"""Replacement of the mentions in a sentence's plan, in surface order."""

from functools import partial
from typing import Protocol

from realizer.common.plans import Plan, PlanMapping
from realizer.errors import PlanPath, RealizerError
from realizer.reference.algorithms.lexicalization import MODIFIER_FEATURES
from realizer.reference.discourse.history import History, Referent
from realizer.reference.discourse.layouts import copy_with_sites
from realizer.reference.discourse.sites import COORDINATIONS, NounPhraseSite
from realizer.reference.scenes import PLURAL_AGREEMENT, Agreement, values


class MentionHandler(Protocol):
    """Reads the mention syntax of one interface: the phrases that have the feature `key`."""

    key: str
    history: History

    def identify_node(self, node: PlanMapping, sentence_ids: set[str]) -> Referent:
        """Return the referent of `node`. `sentence_ids` are those found earlier in its plan."""

    def fill_node(self, node: PlanMapping, referent: Referent, role: str) -> PlanMapping:
        """Return the noun phrase that replaces `node`, and record it in `history`."""


def has_modifier(node: PlanMapping) -> bool:
    """Return whether `node` has a modifier or an apposition, which a pronoun cannot take."""
    return any(node.get(name) for name in (*MODIFIER_FEATURES, "apposition"))


def replace_mentions(plan: Plan, handler: MentionHandler, role: str) -> Plan:
    """Return a copy of `plan`, which has `role` in its sentence, with each mention replaced."""
    history, key = handler.history, handler.key
    plan, sites = copy_with_sites(plan, role, key)
    referents: dict[int, Referent] = {}  # by the `id()` of a mention or of a coordination of them
    sentence_ids: set[str] = set()
    subjects: dict[PlanPath, PlanMapping] = {}
    has_possessor = has_coordination = False
    for site in sites:
        node = site.node
        if key in node:
            try:
                entities = referents[id(node)] = handler.identify_node(node, sentence_ids)
            except RealizerError as error:
                error.path = error.path or site.path
                raise
            sentence_ids.update((entities,) if isinstance(entities, str) else entities)
        elif "and" in node:
            has_coordination = True
        if site.role == "subject":
            subjects[site.path[:-1]] = node
        elif site.role == "possessor":
            has_possessor = True
    if has_coordination:
        _identify_coordinations(sites, key, referents)
    replaced_members: set[int] = set()
    for site in _defer_fronted_possessors(sites, referents) if has_possessor else sites:
        node, role = site.node, site.role
        referent = referents.get(id(node))
        if role == "possessor" and site.binder is not None:
            history.subject = referents.get(id(site.binder))
        if replaced_members and id(node) in replaced_members:
            continue
        if "and" in node and key not in node and not node.keys() & {"noun", "name"}:
            if referent and history.is_bound(referent, role) and list(node) == ["and"]:
                replaced_members.update(map(id, node.pop("and")))
                node.update(PLURAL_AGREEMENT.build_pronoun(history.language))
            continue
        if referent is None:
            get_agreement = partial(Agreement.from_plan, history.language, node.copy())
            history.record_mention(repr(node), role, "description", get_agreement)
            continue
        subject, path = site.subject, site.path
        prior = subjects.get(_get_prior_conjunct_path(path)) if role == "subject" and path else None
        if prior and referents.get(id(prior)) == referent and not has_modifier(node):
            # The grammar elides a subject that the previous conjunct also has.
            phrase = {"id": prior.setdefault("id", str(path))}
        elif (
            role == "object" and referents.get(id(subject)) == referent and _can_bind(subject, node)
        ):
            # The grammar makes a later mention in the same clause reflexive.
            phrase = {name: node[name] for name in ("preposition",) if name in node} | {
                "id": subject.setdefault("id", str(path))
            }
        else:
            try:
                phrase = handler.fill_node(node, referent, role)
            except RealizerError as error:
                error.path = error.path or path
                raise
        node.clear()
        node.update(phrase)
    for site in sites:
        if site.role == "subject" and "and" in site.node and id(site.node) in referents:
            history.subject = referents[id(site.node)]
    return plan


def _identify_coordinations(
    sites: list[NounPhraseSite], key: str, referents: dict[int, Referent]
) -> None:
    """Add to `referents` each coordination whose members are all mentions of one entity each."""
    for site in sites:
        if "and" in site.node and key not in site.node:
            members = [referents.get(id(member)) for member in values.ensure_list(site.node["and"])]
            if len(ids := [member for member in members if isinstance(member, str)]) == len(
                members
            ):
                referents[id(site.node)] = frozenset(ids)


def _defer_fronted_possessors(
    sites: list[NounPhraseSite], referents: dict[int, Referent]
) -> list[NounPhraseSite]:
    """Order a bound possessor after its subject, which has the name: "In its report, Acme"."""
    indexes = {id(site.node): index for index, site in enumerate(sites)}

    def get_sort_key(site: NounPhraseSite) -> tuple[int, bool]:
        index, referent = indexes[id(site.node)], referents.get(id(site.node))
        if (
            site.role == "possessor"
            and isinstance(referent, str)
            and referent == referents.get(id(site.binder))
        ):
            return max(index, indexes[id(site.binder)]), True
        return index, False

    return sorted(sites, key=get_sort_key)


def _get_prior_conjunct_path(path: PlanPath) -> PlanPath:
    """Return the path of the clause before the one that has the role at `path`, or `path`."""
    if len(path) > 2 and path[-3] in COORDINATIONS and isinstance(path[-2], int):
        return (*path[:-2], path[-2] - 1)
    return path


def _can_bind(subject: PlanMapping, node: PlanMapping) -> bool:
    """Return whether `node` can be reflexive. If it is fronted, `subject` has no words yet."""
    is_filled = bool(subject.keys() & {"noun", "name", "pronoun", "and"}) or list(subject) == ["id"]
    return is_filled and not has_modifier(node)
