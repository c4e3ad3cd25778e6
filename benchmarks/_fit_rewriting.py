"""`python -m benchmarks._fit_rewriting DIR` fits the bundled background and compression models."""

import gzip
import sys
from pathlib import Path

import conllu

from benchmarks._rewriting import read_json_lines
from realizer.dependencies.language import get_language
from realizer.rewriting import Background, fit_compression


def read_treebank_documents(data: Path) -> list[str]:
    documents = []
    with gzip.open(data / "ud/en/train.conllu.gz", "rt", encoding="utf-8") as file:
        for sentence in conllu.parse_incr(file):
            if "newdoc id" in sentence.metadata:
                documents.append([])
            documents[-1].append(sentence.metadata["text"])
    return ["\n\n".join(sentences) for sentences in documents]


def fit_models(data: Path) -> None:
    Background.fit(read_treebank_documents(data)).write(get_language().get_model_path("background"))
    examples = read_json_lines(data, "compression/train.jsonl")
    for style, corpus in {"brief": "google", "light": "bnc"}.items():
        selected = (example for example in examples if example["corpus"] == corpus)
        pairs = ((item["text"], short) for item in selected for short in item["compressions"])
        fit_compression(pairs).write(get_language().get_model_path(f"compression-{style}"))


if __name__ == "__main__":
    fit_models(Path(sys.argv[1]))
