"""Data loading and scoring for the summarization, compression and fusion benchmarks."""

import json
from pathlib import Path
from statistics import fmean


def read_json_lines(data: Path, name: str) -> list[dict]:
    with open(data / name, encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def compute_rouge(
    kind: str, texts: list[str], references: list[list[str]], stemmed: bool = False
) -> float:
    """Return the ROUGE F score, averaged over each text's references and then over `texts`."""
    from rouge_score.rouge_scorer import RougeScorer

    scorer = RougeScorer([kind], use_stemmer=stemmed)
    scores = (
        fmean(scorer.score(reference, text)[kind].fmeasure for reference in expected)
        for text, expected in zip(texts, references, strict=True)
    )
    return round(fmean(scores), 4)
