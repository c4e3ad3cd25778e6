"""Fused pairs of sentences against reference unions, beside two trivial baselines."""

import time
from pathlib import Path

from benchmarks._rewriting import compute_rouge, read_json_lines
from realizer.dependencies.parser import load_parser
from realizer.rewriting import fuse


def run(data: Path) -> dict:
    examples = read_json_lines(data, "fusion/eval.jsonl")
    pairs = [example["sentences"] for example in examples]
    references = [[example["union"]] for example in examples]
    load_parser()
    start = time.process_time()
    fused = [fuse(pair) for pair in pairs]
    seconds = time.process_time() - start
    incomplete = [fuse(pair, complete=False) for pair in pairs]
    return {
        "rouge2": compute_rouge("rouge2", [result.text for result in fused], references),
        "incomplete": compute_rouge("rouge2", [result.text for result in incomplete], references),
        "longer": compute_rouge("rouge2", [max(pair, key=len) for pair in pairs], references),
        "joined": compute_rouge("rouge2", [" ".join(pair) for pair in pairs], references),
        "with_semicolon": round(sum(";" in result.text for result in fused) / len(pairs), 2),
        "with_omissions": round(sum(bool(result.omitted) for result in fused) / len(pairs), 2),
        "incomplete_with_omissions": round(
            sum(bool(result.omitted) for result in incomplete) / len(pairs), 2
        ),
        "milliseconds": round(1000 * seconds / len(pairs), 1),
    }
