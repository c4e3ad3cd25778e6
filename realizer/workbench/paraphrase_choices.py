"""Finding the choices whose other alternatives give a plan's paraphrases."""

from collections.abc import Iterator

from realizer.api import Grammar
from realizer.common.plans import Plan
from realizer.testing.inspection import inspect_grammar
from realizer.workbench.traces import Step, StepRecorder


def iterate_paraphrase_choices(plan: Plan, grammar: Grammar) -> Iterator[tuple[int, str]]:
    """Yield each text of `plan` but the first, after the index of the choice that leads to it.

    The index is in `explain(plan, grammar).choices`, of the first choice that the text's
    derivation makes differently.

    Raises:
        RealizerError: `plan` has no text, or the search exceeds a limit.
    """
    inspection = inspect_grammar(grammar)
    engine, recorder = inspection.traced_engine, StepRecorder(inspection)
    texts: set[str] = set()
    first_choices: list[Step] = []
    seed = inspection.realizer.seed
    for solution in engine.iterate_solutions(*engine.split_plan(plan), seed, recorder):
        if solution.text in texts:
            continue
        choices = [step for step in recorder.list_active_steps() if step.kind == "choice"]
        first_choices = first_choices if texts else choices
        texts.add(solution.text)
        for index, (first, other) in enumerate(zip(first_choices, choices, strict=False)):
            if first != other:
                yield index, solution.text
                break
