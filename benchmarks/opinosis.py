"""Two-sentence summaries of reviews by each method, beside sumy's."""

import re
import time
from pathlib import Path

from benchmarks._rewriting import compute_rouge, read_json_lines
from realizer.dependencies.text import load_stemmer
from realizer.rewriting import summarize
from realizer.rewriting.summaries.summary import METHODS


def run(data: Path) -> dict:
    topics = read_json_lines(data, "opinosis/eval.jsonl")
    references = [topic["summaries"] for topic in topics]
    systems = {name: _build_realizer_system(name) for name in METHODS}
    systems |= {f"sumy_{name}": _build_sumy_system(name) for name in ("sumbasic", "lexrank")}
    scores, seconds = {}, {}
    for name, system in systems.items():
        system(["This loads what the method needs.", "Loading is not timed."])
        load_stemmer().cache_clear()
        start = time.process_time()
        texts = [system(topic["sentences"]) for topic in topics]
        seconds[name] = round(time.process_time() - start, 3)
        scores[name] = compute_rouge("rouge2", texts, references, stemmed=True)
    return {
        "rouge2": scores["coverage"],
        **scores,
        "seconds": seconds,
        "times_faster_than_sumy": round(seconds["sumy_sumbasic"] / seconds["sumbasic"], 1),
    }


def _build_realizer_system(method: str):
    # Each sentence is from another review, so each is a document.
    return lambda sentences: summarize([[s] for s in sentences], method=method, sentences=2).text


class _Tokenizer:
    """A tokenizer for sumy, whose own needs a download and is slower."""

    to_words = staticmethod(re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*").findall)


def _build_sumy_system(method: str):
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.summarizers.sum_basic import SumBasicSummarizer
    from sumy.utils import get_stop_words

    summarizer_types = {"sumbasic": SumBasicSummarizer, "lexrank": LexRankSummarizer}
    summarizer = summarizer_types[method](Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")

    def summarize_topic(sentences):
        document = ObjectDocumentModel([Paragraph([Sentence(s, _Tokenizer) for s in sentences])])
        return " ".join(map(str, summarizer(document, 2)))

    return summarize_topic
