"""The features of an edge for the compression model. Saved models contain their names."""

from collections.abc import Iterator
from math import log, log1p

from realizer.dependencies.sentence import Sentence
from realizer.rewriting.syntax.graph import Edge, Graph, WordId


def extract_features(graph: Graph) -> dict[Edge, dict[str, float]]:
    """Return the features of each edge of `graph`, except the original root edge."""
    sentence = graph.sentences[0]
    roots = [edge.dependent.word_index for edge in graph.edges if edge.head is None]
    # The number of optional phrases that contain each word.
    depths = {
        index: sum(
            WordId(0, ancestor) not in graph.required and ancestor != sentence.root
            for ancestor in (index, *sentence.iterate_ancestors(index))
        )
        for index in sentence.word_indices
    }
    features = {}
    for edge in graph.edges:
        index = edge.dependent.word_index
        if edge.head is not None:
            main = next(
                ancestor for ancestor in sentence.iterate_ancestors(index) if ancestor in roots
            )
            names = [
                *_extract_relation_features(graph, index, main),
                *_extract_lexical_features(sentence, index, main),
            ]
            prefix = "required" if edge.dependent in graph.required else "optional"
            amounts = {
                f"{prefix} {name}": value
                for name, value in _extract_numeric_features(sentence, index, main, depths).items()
            }
            features[edge] = dict.fromkeys([*names, prefix], 1.0) | amounts
        elif index != sentence.root:
            features[edge] = dict.fromkeys(_extract_statement_features(sentence, index), 1.0)
    return features


def _extract_statement_features(sentence: Sentence, index: int) -> Iterator[str]:
    verb = sentence[index].head
    yield "statement"
    yield f"statement first {index < verb}"
    yield f"statement of {sentence[verb].lemma.lower()}"
    yield f"statement by {sentence[sentence.get_subject(verb) or 0].upos}"


def _extract_lexical_features(sentence: Sentence, index: int, main: int) -> Iterator[str]:
    word, phrase, marker = sentence[index], sentence.get_subtree(index), sentence.get_marker(index)
    yield f"word {word.lemma.lower()}"
    yield f"head {sentence[word.head].lemma.lower()} {marker or word.base_relation}"
    yield f"entity {word.entity[2:]}"
    yield f"marker {marker}"
    yield f"distance {_bucket_distance(phrase, main)}"
    yield f"start {_bucket_count(phrase[0])}"
    yield f"end {_bucket_count(phrase[-1])}"
    yield f"left over {_bucket_count(len(sentence) - phrase[-1])}"
    yield f"length {_bucket_count(len(sentence))}"


def _extract_relation_features(graph: Graph, index: int, main: int) -> Iterator[str]:
    sentence = graph.sentences[0]
    word, phrase = sentence[index], sentence.get_subtree(index)
    head = sentence[word.head]
    side = "before" if index < word.head else "after"
    between = [i for i in sentence.children[word.head] if word.head < i < index]
    determiners = " ".join(sentence.get_dependent_forms(word.head, "det"))
    details = (
        "any",
        side,
        f"{side} set off {graph.punctuation[0].is_set_off(index)}",
        f"{side} object {bool(sentence.get_dependents(word.head, 'obj', 'xcomp', 'ccomp'))}",
        f"marker {sentence.get_marker(index)}",
        f"tags {word.upos} {head.upos}",
        f"capitals {word.form[0].isupper()} {head.form[0].isupper()}",
        f"under {head.relation}",
        f"entity {word.entity[2:]}",
        f"head entity {head.entity[2:]}",
        f"head determiner {determiners}",
        f"size {_bucket_count(len(phrase))}",
        f"depth {min(list(sentence.iterate_ancestors(index)).index(main), 5)}",
        f"distance {_bucket_distance(phrase, main)}",
        f"follows {sentence[between[-1]].base_relation if between else side}",
        f"siblings {min(len(between), 3)}",
        f"adjacent {word.head in (phrase[0] - 1, phrase[-1] + 1)}",
    )
    return (f"{word.relation} {detail}" for detail in details)


def _extract_numeric_features(
    sentence: Sentence, index: int, main: int, depths: dict[int, int]
) -> dict[str, float]:
    """Return features that mostly measure how much text precedes the phrase at `index`."""
    phrase = sentence.get_subtree(index)
    start, end = phrase[0], phrase[-1] + 1
    preceding_count = sum(
        i < start and (i > main or not depths[i]) for i in sentence.get_subtree(main)
    )
    intervening = sentence.words[main + 1 : start]
    return {
        "said": log1p(preceding_count) * (index > main),
        "distance": log1p(max(0, start - main)),
        "size": log(len(phrase)),
        "past a comma": any(word.form == "," for word in intervening),
        "past a time": any(word.is_time for word in intervening),
        f"past the verb {index > main}": 1,
        f"depth {min(depths[index], 3)}": 1,
        f"first {sentence[start].lower_form}": 1,
        f"previous {sentence[start - 1].upos if start else ''}": 1,
        f"next {sentence[end].upos if end < len(sentence) else ''}": 1,
    }


def _bucket_distance(phrase: list[int], main: int) -> int:
    return _bucket_count(phrase[0] - main) if phrase[0] > main else 0


def _bucket_count(count: int) -> int:
    return int((2 * count) ** 0.5)
