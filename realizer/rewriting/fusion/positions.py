"""The insertion position of a source phrase among the words of the target."""

from realizer.dependencies.language import get_language
from realizer.dependencies.sentence import Sentence
from realizer.rewriting.fusion.sentence_pair import SentencePair
from realizer.rewriting.syntax import constraints

PREMODIFIER_RELATIONS = ("nummod", "amod", "compound")
_OFFSET = 0.1


def find_position_after(pair: SentencePair, end: int) -> float:
    """Return the position after the word `end` and any delimiter that closes after it."""
    target = pair.target
    for delimiters in pair.target_delimiters:
        if end in delimiters.inside and all(
            target[i].is_punctuation for i in range(end + 1, delimiters.closing)
        ):
            end = delimiters.closing
    return end + _OFFSET


def find_premodifier_position(pair: SentencePair, head: int, dependent: int) -> float:
    """Return the position next to the original neighbour of `dependent`, or else by relation."""
    target, source = pair.target, pair.source
    kind = source[dependent].base_relation
    target_indices = {
        source_head: target_child
        for target_child, source_head in pair.alignment.pairs.items()
        if target_child in target.get_subtree(head)
    }
    following_indices = (
        target_indices[i]
        for i in range(dependent + 1, source[dependent].head)
        if i in target_indices
    )
    following = next(
        (target_child for target_child in following_indices if target_child < head), head
    )
    if following < head or kind == "compound":
        return following - _OFFSET
    previous = target_indices.get(source.get_subtree(dependent)[0] - 1, head)
    if previous < head and previous in target.children[head]:
        return previous + _OFFSET
    closer = target.get_dependents(
        head, *PREMODIFIER_RELATIONS[PREMODIFIER_RELATIONS.index(kind) :]
    )
    return min([head, *(target.get_subtree(i)[0] for i in closer)]) - _OFFSET


def find_clause_position(pair: SentencePair, head: int, dependent: int) -> float | None:
    """Return a position for `dependent`, or None if it would read as part of another clause."""
    target, source = pair.target, pair.source
    word = source[dependent]
    if word.base_relation in ("obj", "xcomp"):
        return head + _OFFSET
    if word.base_relation == "conj" or constraints.is_attribution(source, dependent):
        return find_position_after(pair, target.get_subtree(head)[-1]) + 2 * _OFFSET
    subject, is_preverbal = target.get_subject(head), dependent < word.head
    if (
        is_preverbal
        and word.base_relation == "advmod"
        and (source.get_subject(word.head) or 0) < dependent
    ):
        copulas = target.get_dependents(head, "cop")
        return copulas[0] + _OFFSET if copulas else head - _OFFSET
    if is_preverbal and subject is not None and target[head].base_relation in ("root", "ccomp"):
        start = target.get_subtree(subject)[0]
        if all(
            target[i].base_relation in ("mark", "cc") for i in target.get_subtree(head) if i < start
        ):
            return start - _OFFSET
    ends = _find_phrase_ends(target, head)
    if not ends or word.base_relation == "advcl":
        return find_position_after(pair, ends[-1]) if ends else None
    return find_position_after(
        pair, max(ends, key=lambda end: _score_position(pair, end, dependent))
    )


def _find_phrase_ends(target: Sentence, head: int) -> list[int]:
    """Return the last word of the verb's objects and of each later phrase in the same clause."""
    following_indices = [i for i in target.children[head] if i > head]
    bound = [
        i
        for i in following_indices
        if target[i].base_relation in ("obj", "iobj", "xcomp", "compound")
    ]
    first = max([head, *(target.get_subtree(i)[-1] for i in bound)])
    ends = [
        first,
        *(
            target.get_subtree(i)[-1]
            for i in following_indices
            if target[i].base_relation in ("obl", "advmod")
        ),
    ]
    others = [
        i
        for i in target.get_subtree(head)
        if i > head and target.is_clause(i) and target[i].base_relation != "xcomp"
    ]
    limit = min((target.get_subtree(i)[0] for i in others), default=len(target))
    return [end for end in ends if first <= end < limit]


def _score_position(pair: SentencePair, end: int, dependent: int) -> tuple[bool, float]:
    """Return whether `dependent` follows the same word in the source, and its n-gram score."""
    target, source, model = pair.target, pair.source, get_language().ngram_model
    phrase = source.get_subtree(dependent)
    left, right = target[end].form, target[end + 1].form if end + 1 < len(target) else "."
    score = model.log_probability(source[phrase[0]].form, (left,))
    score += model.log_probability(right, (source[phrase[-1]].form,))
    score -= model.log_probability(right, (left,))
    return pair.alignment.pairs.get(end) == phrase[0] - 1, score
