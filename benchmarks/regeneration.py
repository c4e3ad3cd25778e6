"""The share of treebank sentences that their inferred plans regenerate, and the misses."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import conllu

from realizer import Realizer, RealizerError
from realizer.analysis import Analysis, AnalysisError, infer_plan
from realizer.analysis.builder import describe_construction
from realizer.analysis.comparison import count_edits
from realizer.analysis.simplification import iterate_locations
from realizer.formats.conllu import tree_of

LANGUAGES = ("en", "fr", "de", "es")
MAX_SHORT_WORD_COUNT = 20
MAX_SEQUENCE_LENGTH = 3
MAX_LEMMA_WORD_COUNT = 4
MAX_NAME_WORD_COUNT = 8
EXAMPLE_COUNT = 2
INFLECTING_TAGS = {"NOUN", "VERB", "AUX", "ADJ"}


def run(data: Path) -> dict[str, object]:
    metrics = {}
    for language in LANGUAGES:
        text = (data / "pud" / f"{language}.conllu").read_text(encoding="utf-8-sig")
        metrics[language], misses = score_sentences(conllu.parse(text), Realizer(language))
        for construction, examples in misses.items():
            print(f"{language} {len(examples):3} {construction}")
            print(*(f"       {example}" for example in examples[:EXAMPLE_COUNT]), sep="\n")
    return metrics


def score_sentences(
    sentences: Iterable[conllu.TokenList], realizer: Realizer
) -> tuple[dict[str, object], dict[str, list[str]]]:
    """Return the scores, and the missed sentences by construction, most frequent first."""
    matches, short_matches, durations = [], [], []
    misses = defaultdict(list)
    for sentence in sentences:
        start_time = time.process_time()
        try:
            result = infer_plan(tree_of(sentence, as_written=True), realizer)
        except RealizerError as error:
            result = error
        durations.append(time.process_time() - start_time)
        miss = classify_miss(result, sentence)
        matches.append(miss is None)
        if len(sentence.metadata["text"].split()) <= MAX_SHORT_WORD_COUNT:
            short_matches.append(miss is None)
        if miss:
            misses[miss[0]].append(f"{sentence.metadata['text']} -> {miss[1]}")
    misses = dict(sorted(misses.items(), key=lambda item: -len(item[1])))
    scores = {
        "exact_short": round(statistics.fmean(short_matches or [0]), 3),
        "exact_all": round(statistics.fmean(matches), 3),
        "sentences": len(matches),
        "median_ms": round(1000 * statistics.median(durations), 1),
        "misses": {construction: len(examples) for construction, examples in misses.items()},
    }
    return scores, misses


def classify_miss(
    result: Analysis | RealizerError, sentence: conllu.TokenList
) -> tuple[str, str] | None:
    """Return the construction and the output of a miss, or None if `result` is a match."""
    if isinstance(result, RealizerError):
        construction = result.construction if isinstance(result, AnalysisError) else "input"
        return f"no plan: {construction}", result.cause
    if result.exact:
        return ("copied text", str(result.plan)) if is_copied_text(result.plan, sentence) else None
    return f"wrong text: {find_construction(result)}", result.text


def find_construction(analysis: Analysis) -> str:
    """Return the punctuation or the construction at the first difference of `analysis`."""
    if not count_edits(list(analysis.differences)):
        return "spacing"
    # A phrase that moved is inserted at one offset and deleted at another.
    deletions = (d for d in analysis.differences if d.expected.lower() not in d.actual.lower())
    first = next(deletions, analysis.differences[0])
    if not any(map(str.isalnum, first.expected or first.actual)):
        return f"punctuation {(first.expected or first.actual)[0]}"
    offsets = analysis.tree.tokens.offsets
    word = min(analysis.tree.walk(), key=lambda word: abs(offsets[word.start] - first.start))
    return describe_construction(word)


def is_copied_text(plan: dict, sentence: conllu.TokenList) -> bool:
    """Return whether `plan` has canned text, a long string or sequence, or two inflected words."""
    lemmas = {token["lemma"].lower() for token in sentence}
    inflected = {t["form"].lower() for t in sentence if t["upos"] in INFLECTING_TAGS} - lemmas
    inflected_count = 0
    for container, key in iterate_locations(plan):
        value = container[key]
        if key == "text" or (key == "sequence" and len(value) > MAX_SEQUENCE_LENGTH):
            return True
        words = value.split() if isinstance(value, str) else []
        is_name = 2 * sum(word != word.lower() for word in words) >= len(words)
        if len(words) > (MAX_NAME_WORD_COUNT if is_name else MAX_LEMMA_WORD_COUNT):
            return True
        if key == "noun" or not is_name:
            inflected_count += sum(word.lower() in inflected for word in words)
    return inflected_count > 1
