"""The bundled properties that check that the plan's words and features reach the text."""

from collections.abc import Hashable, Iterable, Iterator

from realizer.common.plans import get_by_path, replace_by_path
from realizer.errors import PlanPath, format_path
from realizer.grammar.compiled import TAGS, Condition
from realizer.plans.origins import get_plan_path
from realizer.surface.spelling import render_token
from realizer.testing.property_config import load_property_config
from realizer.testing.trial import Trial
from realizer.unification.opaque import Slot
from realizer.unification.structures import (
    CATEGORY,
    OMITTED,
    ORIGIN,
    Node,
    Origin,
    dereference,
    get_feature_names,
    get_members,
)


def check_content_words(trial: Trial) -> str | None:
    """Return a message if an open-class word of `trial` is missing from the text and not exempt."""
    inspection = trial.inspection
    words = (token.word for token in trial.tokens if render_token(token).strip())
    lemmas = {word.text if isinstance(word, Slot) else word for word in words}
    sides = (side for rule in inspection.compiled.spelling for side in (rule.left, rule.right))
    lemmas.update(word for side in sides if side.dropped for word in _list_words(side.condition))
    for origin in iterate_word_origins(trial):
        name, text, node = origin.feature, origin.source.text, dereference(origin.node)
        word_class = inspection.vocabulary.get_word_class(name)
        if text in lemmas or word_class.name in TAGS or word_class.table.closed:
            continue
        is_exempt = load_property_config(inspection).omissible_words.get(name)
        if not (is_exempt and is_exempt(node) or _is_replaceable(trial, node)):
            return f"the {name} is not in the text: {text!r}"
    return None


def check_feature_visibility(trial: Trial) -> str | None:
    """Return a message if two values of a feature in `trial` give the same text and forms."""
    exemptions = load_property_config(trial.inspection).visible_features
    for node in trial.phrases:
        category = trial.inspection.vocabulary.categories.get(dereference(node[CATEGORY]))
        path = get_plan_path(node[ORIGIN])
        is_mapping = isinstance(get_by_path(trial.plan, path), dict)
        if not category or not is_mapping or _is_unrealized(trial, node):
            continue
        for name in [n for n in exemptions if n in category.atoms and not exemptions[n](node)]:
            if message := _find_equivalent_values(trial, path, name, category.features[name].of):
                return message
    return None


def iterate_word_origins(trial: Trial) -> Iterator[Origin]:
    """Yield the origin of each word that the plan of `trial` gives to one of its phrases."""
    for node in trial.phrases:
        for name, value in node.items():
            origin = value.origin if type(value) is Slot else None
            if origin and dereference(origin.node) is node and origin.feature == name:
                yield origin


def _list_words(condition: Condition | None) -> list[str]:
    """Return the words that `condition` matches literally."""
    operator, *operands = condition or ("",)
    if operator in ("all", "any"):
        return [word for operand in operands for word in _list_words(operand)]
    return operands if operator == "is" else []


def _iterate_ancestors(node: Node) -> Iterator[Node]:
    """Yield `node`, then the phrases that contain it in the plan."""
    origin = node[ORIGIN]
    while origin:
        yield dereference(origin.node)
        origin = origin.parent


def _is_replaceable(trial: Trial, node: Node) -> bool:
    """Return whether `node` is in the target of a route, or in a mention of an entity."""
    declared = trial.inspection.checked.declarations.features
    ancestor_ids = set(map(id, _iterate_ancestors(node)))
    for phrase in trial.phrases:
        for feature in (declared[n][0] for n in get_feature_names(phrase) if n in declared):
            is_route = (feature.kind, feature.of) == ("path", "route")
            route_targets = get_members(phrase[feature.name])[-1:] if is_route else ()
            targets = (phrase,) if feature.kind == "identity" else route_targets
            if any(id(dereference(target)) in ancestor_ids for target in targets):
                return True
    return False


def _is_unrealized(trial: Trial, node: Node) -> bool:
    is_omitted = any(OMITTED in ancestor for ancestor in _iterate_ancestors(node))
    return is_omitted or _is_replaceable(trial, node)


def _find_equivalent_values(
    trial: Trial, path: PlanPath, name: str, values: Iterable[str]
) -> str | None:
    is_exempt = load_property_config(trial.inspection).visible_features[name]
    value_by_output: dict[Hashable, str] = {}
    for value in [value for value in values if value not in trial.inspection.compiled.subtypes]:
        variant = trial.again(replace_by_path(trial.plan, (*path, name), value))
        nodes = [node for node in variant.phrases if get_plan_path(node[ORIGIN]) == path]
        if not variant.solution or any(is_exempt(n) or _is_unrealized(variant, n) for n in nodes):
            continue
        output = (variant.text, *(token.form.names for token in variant.tokens))
        if (other := value_by_output.setdefault(output, value)) != value:
            feature = format_path((*path, name))
            return f"{name} does not show: with {feature} {other} or {value}, {variant.text!r}"
    return None
