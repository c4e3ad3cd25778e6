"""Mutation testing of the English grammar: the fraction of mutants that each tool detects.

The sample is stratified by operator. Equivalent mutants are not excluded, so `caught` is a lower
bound. MUTATION_SEED selects another sample.
"""

import os
import shutil
import sys
import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks._mutants import Mutant, generate_mutants
from realizer import Realizer, RealizerError
from realizer.common import resources
from realizer.testing import Trial, load_cases, random_plans
from realizer.testing.inspection import inspect_grammar
from realizer.testing.properties import resolve_properties
from realizer.workbench import check

MUTANTS_PER_KIND = 30
PLAN_COUNT = 1000  # as many as `realizer fuzz` draws by default
MAX_CHANGED_PLAN_COUNT = 40
TOOLS = ("check", "test", "fuzz")


class MutantDetector:
    """Each tool stops at its first failure. Failures that `original` also has are ignored."""

    def __init__(self, original: Realizer) -> None:
        self.properties = resolve_properties()
        self.problems = {problem.cause for problem in check(original)}
        self.cases = [case for case in load_cases(original) if not case.find_failure(original)]
        trials = (Trial(original, plan) for plan in islice(random_plans(original), PLAN_COUNT))
        self.plans = [(t.plan, _get_output(t)) for t in trials if not self._has_violation(t)]

    def _has_violation(self, trial: Trial) -> bool:
        return any(trial.find_violation(function) for function in self.properties.values())

    def run_tools(self, directory: Path) -> dict[str, bool]:
        try:
            mutant = Realizer(directory, fast_path=False)
        except RealizerError:
            return {"check": True, "test": False, "fuzz": False, "differs": True}
        # To save time, properties are checked only on the first plans whose text has changed.
        trials = ((Trial(mutant, plan), text) for plan, text in self.plans)
        changed = list(
            islice(
                (t for t, text in trials if _get_output(t) != text or t.has_crashed),
                MAX_CHANGED_PLAN_COUNT,
            )
        )
        return {
            "check": any(problem.cause not in self.problems for problem in check(mutant)),
            "test": any(case.find_failure(mutant) for case in self.cases),
            "fuzz": any(map(self._has_violation, changed)),
            "differs": bool(changed),
        }


def _get_output(trial: Trial) -> list[str | None]:
    """Return the text and the tags, which plain text omits."""
    return [trial.text, *(token.form.word_class for token in trial.tokens if token.form.is_tag)]


def sample_mutants(original: Realizer, random: Random) -> list[Mutant]:
    kinds = defaultdict(list)
    for mutant in generate_mutants(inspect_grammar(original), random):
        kinds[mutant.kind].append(mutant)
    return [
        m
        for group in kinds.values()
        for m in random.sample(group, min(MUTANTS_PER_KIND, len(group)))
    ]


def evaluate_mutant(mutant: Mutant, root: Path, detector: MutantDetector) -> dict[str, bool]:
    file = root / Path(mutant.file).relative_to(resources.get_resource_directory("grammars"))
    original = file.read_text(encoding="utf-8")
    file.write_text(_localize_base(mutant.dump_source()), encoding="utf-8")
    try:
        return detector.run_tools(root / "en")
    finally:
        file.write_text(original, encoding="utf-8")


def _localize_base(text: str) -> str:
    """The bundled name would resolve to the unmutated base."""
    return text.replace("extends: common", "extends: ../common")


def copy_grammars(directory: str) -> Path:
    """Copy English and its base to `directory`, and use a separate compilation cache."""
    os.environ["REALIZER_CACHE"] = os.path.join(directory, "cache")
    for name in ("common", "en"):
        shutil.copytree(
            Path(resources.get_resource_directory("grammars"), name), Path(directory, name)
        )
    manifest = Path(directory, "en", "grammar.yaml")
    manifest.write_text(_localize_base(manifest.read_text(encoding="utf-8")), encoding="utf-8")
    return Path(directory)


def run(data: Path) -> dict[str, object]:
    original = Realizer("en")
    detector = MutantDetector(original)
    mutants = sample_mutants(original, Random(int(os.environ.get("MUTATION_SEED", 0))))
    results = []
    with tempfile.TemporaryDirectory() as directory:
        root = copy_grammars(directory)
        for mutant in mutants:
            result = evaluate_mutant(mutant, root, detector)
            result["caught"] = any(result[tool] for tool in TOOLS)
            results.append((mutant.kind, result))
            if not result["caught"]:
                note = "" if result["differs"] else " (no text changed)"
                print(f"missed: {mutant}{note}", file=sys.stderr, flush=True)

    def compute_ratio(key: str, kind: str = "") -> float:
        group = [result[key] for name, result in results if kind in ("", name)]
        return round(sum(group) / len(group), 3)

    missed = [result for _, result in results if not result["caught"]]
    return {
        "mutants": len(results),
        **{key: compute_ratio(key) for key in ("caught", *TOOLS)},
        "missed": len(missed),
        "missed_with_no_text_changed": sum(not result["differs"] for result in missed),
        "caught_by_kind": {kind: compute_ratio("caught", kind) for kind in dict(results)},
    }
