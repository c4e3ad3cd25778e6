"""Resolving the parts of a plan that refer to other parts: mentions of one entity, and paths."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from realizer.errors import format_suggestion, format_truncated_repr
from realizer.grammar.compiled import Feature
from realizer.plans.reader import PlanReader, PlanReference
from realizer.plans.validation_errors import build_plan_error, build_value_error
from realizer.plans.vocabulary import Vocabulary
from realizer.unification.read_marks import add_mark, get_mark_key
from realizer.unification.structures import (
    CATEGORY,
    ORIGIN,
    Node,
    Origin,
    Value,
    get_feature_names,
    get_members,
)
from realizer.unification.unifier import Clash, Unifier


class GroupingQuery(NamedTuple):
    """Partitions the slots at `offsets` by equal text, which is all that matters about an id."""

    offsets: tuple[int, ...]

    @property
    def results(self) -> Mapping[str, Value]:
        return {}

    def evaluate_at(self, texts: Sequence[str], index: int) -> tuple[int, ...]:
        groups: dict[str, int] = {}
        return tuple([groups.setdefault(texts[index + i], len(groups)) for i in self.offsets])


def link_mentions(reader: PlanReader, texts: Sequence[str], unifier: Unifier) -> None:
    """Give all mentions of an entity one node for it, and copy its description to bare ones."""
    first_slot = reader.mentions[0].value
    query = GroupingQuery(tuple(m.value.index - first_slot.index for m in reader.mentions))
    groups = first_slot.log[first_slot.index, query] = query.evaluate_at(texts, first_slot.index)
    mentions_by_entity: dict[int, list[PlanReference]] = {}
    for group, mention in zip(groups, reader.mentions, strict=True):
        mentions_by_entity.setdefault(group, []).append(mention)
    for mentions in mentions_by_entity.values():
        _link_entity(mentions, reader.vocabulary, unifier)


def _link_entity(mentions: list[PlanReference], vocabulary: Vocabulary, unifier: Unifier) -> None:
    feature = mentions[0].feature
    nodes = [mention.origin.node for mention in mentions]
    primary = max(nodes, key=lambda node: _rank_description(node, vocabulary))
    repetitions = [node for node in nodes if _is_repetition(node, primary, vocabulary)]
    category = vocabulary.categories[primary[CATEGORY]]
    description: Node = {CATEGORY: category.name}
    for node in repetitions:
        for name in get_feature_names(node):
            declaration = vocabulary.categories[node[CATEGORY]].features.get(name)
            if name == CATEGORY or declaration and declaration.local:
                continue
            if declaration and name not in category.features:
                cause = f"{category.label} has no feature '{name}'."
                raise build_plan_error(node[ORIGIN], (name,), cause)
            try:
                unifier.unify_feature(description, name, node[name])
            except Clash:
                cause = f"this contradicts another mention with the same '{feature.name}'."
                raise build_plan_error(node[ORIGIN], (name,), cause) from None
            if get_mark_key(name) in node:
                add_mark(description, name, unifier)
    entity: Node = {}
    description[feature.of] = {}
    for node in nodes:
        node.update({feature.name: entity, feature.of: {}})
    for node in repetitions:
        node.update(description)


def _get_heads(node: Node, vocabulary: Vocabulary) -> list[str]:
    return [head for head in vocabulary.categories[node[CATEGORY]].heads if head in node]


def _has_modifiers(node: Node, vocabulary: Vocabulary) -> bool:
    """Return whether `node` has several words or phrases that mentions share."""
    features = vocabulary.categories[node[CATEGORY]].features
    names = [name for name in node if name in features and type(node[name]) is not str]
    return sum(not features[name].local for name in names) > 1


def _rank_description(node: Node, vocabulary: Vocabulary) -> tuple[bool, bool]:
    """The first mention with a head describes the entity, unless a later one has modifiers."""
    return bool(_get_heads(node, vocabulary)), _has_modifiers(node, vocabulary)


def _is_repetition(node: Node, primary: Node, vocabulary: Vocabulary) -> bool:
    """Return whether `node` has no words that distinguish it from the `primary` mention."""
    if node is primary or not (heads := _get_heads(node, vocabulary)):
        return True
    has_same_heads = all(
        type(node[head]) is not tuple and node[head] == primary.get(head) for head in heads
    )
    return has_same_heads and not _has_modifiers(node, vocabulary)


def link_paths(reader: PlanReader) -> None:
    """Replace each path with the phrases that it names. Routes go first, as they create phrases."""
    vocabulary = reader.vocabulary
    for reference in sorted(reader.paths, key=lambda reference: reference.feature.of != "route"):
        feature, value, node = reference.feature, reference.value, reference.origin.node
        paths = value if feature.many and type(value) is list else [value]
        if not all(type(path) is str for path in paths):
            raise build_value_error(reference.owner, feature, value, vocabulary)
        if feature.of == "route":
            node[feature.name] = tuple(_follow_route(node, paths[0], reference, vocabulary))
            continue
        names = [_get_role(node, path, reference, vocabulary).name for path in paths]
        if phrases := [*get_members(node.get(name)) for name in names]:
            node[feature.name] = tuple(phrases) if feature.many else phrases[0]


def _get_role(node: Node, name: str, reference: PlanReference, vocabulary: Vocabulary) -> Feature:
    category = vocabulary.categories[node[CATEGORY]]
    role = category.features.get(name)
    if not role or role.kind != "phrase":
        roles = [f.name for f in category.features.values() if f.kind == "phrase"]
        cause = f"{category.label} has no role {format_truncated_repr(name)}."
        cause += format_suggestion(name, roles)
        raise build_plan_error(reference.owner, (reference.feature.name,), cause)
    return role


def _follow_route(
    node: Node, path: str, reference: PlanReference, vocabulary: Vocabulary
) -> Iterator[Node]:
    """Yield each phrase along `path`, creating an empty one where the plan has none."""
    for step in path.split("."):
        role = _get_role(node, step, reference, vocabulary)
        if step not in node:
            child: Node = {CATEGORY: vocabulary.roles[role.of].categories[0].name}
            child[ORIGIN] = Origin(node[ORIGIN], (step,), child, child)
            node[step] = (child,) if role.many else child
        node = get_members(node[step])[-1]
        yield node
