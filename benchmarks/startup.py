"""Time and memory from process start to the first sentence, beside pyrealb in the same run.

A time is the least of several rounds, in processor time. The user's lexicon has 100,000
pseudowords in groups, and every tenth has its own plural.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from realizer.common.documents import dump_yaml

ROUND_COUNT = 7
LEMMA_COUNT = 100_000

_PLANS = {"en": {"verb": "sleep", "agent": "cat"}, "fr": {"verb": "dormir", "agent": "chat"}}
_PYREALB_SCRIPTS = {
    "en": "loadEn(); print(S(NP(D('the'), N('cat')), VP(V('sleep'))).realize())",
    "fr": "loadFr(); print(S(NP(D('le'), N('chat')), VP(V('dormir'))).realize())",
}
# A child starts with its parent's peak memory, so a small process starts and measures it.
_MEASURING_SCRIPT = """\
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def run(data: Path) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as directory:
        lexicon_path = Path(directory, "lexicon.yaml")
        lexicon_path.write_text(_build_lexicon(), encoding="utf-8")
        # This writes the bytecode of the compiler, so that no first run includes that.
        _measure_process(["-c", "import realizer; realizer.Realizer('tutorial')"], directory, None)
        return {name: _measure_language(name, str(lexicon_path), directory) for name in _PLANS}


def _measure_language(grammar: str, lexicon_path: str, cache_directory: str) -> dict[str, object]:
    plan = _PLANS[grammar]
    script = "from realizer import Realizer; print(Realizer({!r}, lexicon={!r}).realize({!r}))"
    say = ["-m", "realizer", "say", "-g", grammar]
    commands = {
        "library": ["-c", script.format(grammar, None, plan)],
        "library_with_lexicon": ["-c", script.format(grammar, lexicon_path, plan)],
        "command": say,
        "command_with_lexicon": [*say, "--lexicon", lexicon_path],
        "pyrealb": ["-c", "from pyrealb import *; " + _PYREALB_SCRIPTS[grammar]],
    }
    first_round, *rounds = (
        {name: _measure_process(c, cache_directory, plan) for name, c in commands.items()}
        for _ in range(ROUND_COUNT + 1)
    )
    best = {name: min(usages[name] for usages in rounds) for name in commands}
    return {
        "first_run_seconds": round(first_round["library"].seconds, 2),
        "first_lexicon_seconds": round(first_round["library_with_lexicon"].seconds, 2),
    } | {
        name: {
            "seconds": round(usage.seconds, 3),
            "share_of_pyrealb": round(usage.seconds / best["pyrealb"].seconds, 2),
            "megabytes": round(usage.megabytes, 1),
        }
        for name, usage in best.items()
    }


def _measure_process(arguments: list[str], cache_directory: str, plan: object) -> Usage:
    # Both systems run from bytecode, as installed packages do, and the cache has its default path.
    environment = {
        **os.environ,
        **dict.fromkeys(("HOME", "XDG_CACHE_HOME", "PYTHONPYCACHEPREFIX"), cache_directory),
        **dict.fromkeys(("REALIZER_CACHE", "PYTHONDONTWRITEBYTECODE"), ""),
    }
    seconds, peak = subprocess.check_output(
        [sys.executable, "-c", _MEASURING_SCRIPT, *arguments],
        input=dump_yaml(plan).encode(),
        env=environment,
    ).split()
    return Usage(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def _build_lexicon() -> str:
    rng, unique = random.Random(1), set[str]()
    while len(unique) < LEMMA_COUNT:
        syllable_count = rng.randint(4, 6)
        unique.add(
            "".join(rng.choice("bdklmrst") + rng.choice("aeiou") for _ in range(syllable_count))
        )
    words = sorted(unique)
    lines = ["noun:", "  - words:", *(f"      {w}: {{plural: {w}n}}" for w in words[::10])]
    for offset in range(1, 10):
        fields = f"gender: {'feminine' if offset % 2 else 'masculine'}, human: {offset < 3}"
        lines += [f"  - all: {{{fields}}}", f"    words: [{', '.join(words[offset::10])}]"]
    return "\n".join(lines) + "\n"
