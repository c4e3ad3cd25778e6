"""BLEU of English sentences realized from unordered lemmas, with and without ranking."""

import io
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import conllu
import sacrebleu

from realizer import Realizer, RealizerError, formats
from realizer.common.plans import Plan
from realizer.ranking import OrderModel, Ranker, corpora


def run(data: Path) -> dict[str, object]:
    directory = data / "ud" / "en"
    sentences = conllu.parse((directory / "eval.conllu").read_text(encoding="utf-8-sig"))
    references = [sentence.metadata["text"] for sentence in sentences]
    shuffle = Random(0).shuffle
    trees = "".join(shuffle_tree(sentence, shuffle) for sentence in sentences)

    realizer = Realizer("ud")
    training_paths = sorted(directory.glob("train.conllu*"))[:1] or [directory / "train.conllu.gz"]
    start_time = time.process_time()
    ngrams, word_order = (
        corpora.fit_ngrams(training_paths),
        corpora.fit_word_order(training_paths, realizer),
    )
    fitting_seconds = time.process_time() - start_time

    methods = {
        "ranked": Ranker(realizer, ngrams, word_order=word_order),
        "first_choice": realizer,
        "ngrams_only": Ranker(realizer, ngrams, word_order=OrderModel()),
        "bundled_models": Ranker(realizer),
    }
    metrics = {
        name: evaluate_method(method.realize, trees, references) for name, method in methods.items()
    }
    return {
        "bleu": metrics["ranked"]["bleu"],
        "first_choice_bleu": metrics["first_choice"]["bleu"],
        "trees": len(references),
        "texts": metrics["ranked"]["texts"],
        "fitting_seconds": round(fitting_seconds, 1),
        "methods": metrics,
    }


def shuffle_tree(sentence: conllu.TokenList, shuffle: Callable[[list], None]) -> str:
    """Return `sentence` shuffled and renumbered, with only lemmas, tags, features and relations."""
    words = [token for token in sentence if isinstance(token["id"], int)]
    shuffle(words)
    ids = {0: 0} | {token["id"]: number for number, token in enumerate(words, 1)}
    lines = io.StringIO()
    for token in words:
        features = "|".join(f"{name}={value}" for name, value in (token["feats"] or {}).items())
        word = (ids[token["id"]], "_", token["lemma"], token["upos"], "_", features or "_")
        print(*word, ids[token["head"]], token["deprel"], "_", "_", sep="\t", file=lines)
    return lines.getvalue() + "\n"


def evaluate_method(
    realize: Callable[[Plan], str], trees: str, references: list[str]
) -> dict[str, object]:
    start_time = time.process_time()
    texts = []
    for record in formats.read_text(trees, "conllu"):
        try:
            texts.append(record.apply(realize))
        except RealizerError:
            texts.append("")
    seconds = time.process_time() - start_time
    return {
        "bleu": round(sacrebleu.corpus_bleu(texts, [references]).score, 1),
        "exact": round(sum(map(str.__eq__, texts, references, strict=True)) / len(texts), 3),
        "texts": sum(map(bool, texts)),
        "per_second": round(len(texts) / seconds),
    }
