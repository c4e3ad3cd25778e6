"""Both methods of compression on both corpora, with no length given."""

import time
from pathlib import Path

from benchmarks._rewriting import compute_rouge, read_json_lines
from realizer.dependencies.parser import load_parser, parse_sentences
from realizer.rewriting import compress

SETTINGS = {
    "": {},
    "_channel": {"method": "channel"},
    "_light": {"style": "light"},
    "_light_channel": {"style": "light", "method": "channel"},
}


def run(data: Path) -> dict:
    examples = read_json_lines(data, "compression/eval.jsonl")
    load_parser()
    start = time.process_time()
    trees = parse_sentences(example["text"] for example in examples)
    figures, seconds = {}, {"parse": time.process_time() - start}
    outputs = {"_unchanged": [example["text"] for example in examples]}
    for name, settings in SETTINGS.items():
        start = time.process_time()
        outputs[name] = [compress(tree, **settings).text for tree in trees]
        seconds[name.lstrip("_") or "program"] = time.process_time() - start
    for corpus in sorted({example["corpus"] for example in examples}, reverse=True):
        indices = [n for n, example in enumerate(examples) if example["corpus"] == corpus]
        references = [examples[n]["compressions"] for n in indices]
        for name, texts in outputs.items():
            figures[corpus + name] = compute_rouge(
                "rouge1", [texts[n] for n in indices], references
            )
    milliseconds = {
        name: round(1000 * duration / len(examples), 1) for name, duration in seconds.items()
    }
    return {**figures, "milliseconds": milliseconds}
