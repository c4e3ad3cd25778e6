"""The check that every phrase and word of a plan is realized, or omitted by a rule."""

from realizer.errors import PlanError, format_truncated_repr
from realizer.plans.reader import PlanReader
from realizer.plans.validation_errors import build_plan_error
from realizer.surface.linearization import Linearization
from realizer.unification.opaque import evaluate_query
from realizer.unification.structures import OMITTED, OMITTED_WORDS, Origin, dereference


def find_unrealized_content(reader: PlanReader, linearization: Linearization) -> PlanError | None:
    """Return the error for the first phrase or word of `reader` that `linearization` lacks."""
    is_realized = linearization.realized_node_ids.get
    for origin in reader.phrase_origins:
        node = origin.node
        if not (is_realized(id(node)) or is_realized(id(dereference(node))) or is_omitted(origin)):
            return _build_unrealized_error(origin, "this")
    word_ids = {id(token.word) for token in linearization.tokens}
    for origin in reader.word_origins:
        feature, slot = origin.feature, origin.source
        if id(slot) in word_ids:
            continue
        # A word that is not in the text is still validated, so that no invalid one goes unnoticed.
        evaluate_query(slot, reader.vocabulary.get_word_class(feature).validate_word)
        node = dereference(origin.node)
        if id(dereference(node[feature])) in word_ids or feature in node.get(OMITTED_WORDS, ()):
            continue
        if not is_omitted(origin):
            return _build_unrealized_error(origin, format_truncated_repr(slot.text))
    return None


def is_omitted(origin: Origin | None) -> bool:
    """Return whether a rule omitted the phrase of `origin`, or one that contains it."""
    while origin and OMITTED not in dereference(origin.node):
        origin = origin.parent
    return origin is not None


def _build_unrealized_error(origin: Origin, content: str) -> PlanError:
    cause = f"no rule of the grammar realizes {content}, so it would be lost."
    return build_plan_error(origin, (), cause)
