"""Explaining which form each word of a solution has, and how it is derived."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.errors import Position
from realizer.runtime.engine import Engine
from realizer.runtime.trees import flatten_position
from realizer.surface.inflection import DerivationStep, InflectionContext, split_selection
from realizer.surface.rewriting import Rewriter
from realizer.surface.spelling import Token
from realizer.testing.inspection import format_position
from realizer.unification.structures import ConstituentContext
from realizer.workbench.traces import Constituent


class FormReason(NamedTuple):
    """`kind` is "test", "lemma", "capitals", "head", "entry" or "paradigm"."""

    kind: str
    text: str
    position: Position | None = None

    def __str__(self) -> str:
        return self.text + (f"  [{format_position(self.position)}]" if self.position else "")


class FormTrace(NamedTuple):
    """The `reasons` why `word`, under `feature` of `constituent`, is `text` before spelling."""

    constituent: Constituent
    feature: str
    word: str
    text: str
    forms: tuple[str, ...]
    reasons: list[FormReason]

    def __str__(self) -> str:
        name = f"{self.constituent.name}.{self.feature}".strip(".")
        forms = " ".join(self.forms) or "no form selected"
        heading = f'{name}: "{self.word}" -> "{self.text}" ({forms})'
        return "\n  ".join([heading, *map(str, self.reasons)])

    def as_dict(self) -> dict[str, Data]:
        """Return the fields as JSON data."""
        return {
            **self._asdict(),
            "constituent": self.constituent.name,
            "forms": list(self.forms),
            "reasons": [flatten_position(reason._asdict()) for reason in self.reasons],
        }


def trace_forms(
    engine: Engine,
    tokens: Iterable[Token],
    get_constituent: Callable[[ConstituentContext], Constituent],
) -> Iterator[FormTrace]:
    """Yield a trace for each of `tokens`, from a solution of `engine`, whose class has stages."""
    for token in tokens:
        words, context = engine.lexicon.classes[token.form.word_class], token.context
        if not (words.table.stages and context):
            continue
        word = token.word if isinstance(token.word, str) else token.word.text
        selection = engine.program.selectors[words.name](context.node, context)
        forms, path_values = split_selection(selection)
        steps: list[DerivationStep] = []
        text = words.inflect_word(forms, word, InflectionContext(path_values, steps))
        reasons = []
        stages = iter(words.table.form_tests)
        for form in forms:
            test = next(stage[form] for stage in stages if form in stage)
            reasons.append(FormReason("test", f"{form}: selected by {test.text}", test.position))
        if (lemma := words.analyze_word(word).word) != word:
            reasons.append(FormReason("lemma", f'"{word}" is read as "{lemma}"'))
        reasons += [*_describe_step(step) for step in steps]
        feature = words.name if "@" in token.feature else token.feature
        yield FormTrace(get_constituent(context), feature, word, text, forms, reasons)


def _describe_step(step: DerivationStep) -> Iterator[FormReason]:
    kind, form, source, result, paradigm, rewrite, rule_indexes, values = step
    if kind == "capitals":
        yield FormReason(kind, f'"{source}" inflects as "{result}"')
    elif kind == "head":
        yield FormReason(kind, f'the head of "{source}" is "{result}"')
    elif kind == "entry":
        yield FormReason(kind, f'{form}: "{result}", from the entry of "{source}"')
    elif rewrite is None:
        yield FormReason(kind, f"{form}: the paradigm '{paradigm}' has no rewrite for this word")
    else:
        parts = [f"{name}: {values.get(name, 'none')}" for name in rewrite.features]
        if rewrite.call:
            arguments = dict(rewrite.arguments) | Rewriter(rewrite).get_feature_arguments(values)
            parts.append(f"{rewrite.call}({', '.join(f'{k}={v}' for k, v in arguments.items())})")
        for index in dict.fromkeys(rule_indexes):
            pattern, replacement = rewrite.rules[index]
            count = rule_indexes.count(index)
            parts.append(f"'{pattern}': '{replacement}'" + (f" {count} times" * (count > 1)))
        if rewrite.rules and not rule_indexes:
            parts.append("no expression matches")
        details = ", ".join([f"by the paradigm '{paradigm}'", *parts])
        position = rewrite.rule_positions[rule_indexes[0]] if rule_indexes else rewrite.position
        yield FormReason(kind, f'{form}: "{source}" -> "{result}", {details}', position)
