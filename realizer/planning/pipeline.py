"""A sequence of stages from a record to its text."""

import os
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial

from realizer.api import Grammar, Realizer
from realizer.common.choices import has_choices
from realizer.common.documents import Data
from realizer.errors import PlanError, RealizerError
from realizer.planning.blocks import BLOCK_SEPARATOR, Block, format_document
from realizer.planning.stages import Context, Stage
from realizer.planning.steps import (
    DefaultRealizer,
    Representation,
    Sections,
    Step,
    convert_record,
    insert_default_steps,
    run_document_rewriter,
)
lazy from realizer.planning.declaration import load_declaration
lazy from realizer.planning.variation import OptionValidator, vary_sections


class Pipeline:
    """A callable from a record to its text. It can be shared between threads, and pickled.

    Args:
        stages: The stages in order. Without a structurer, all messages form one section. Without
            a sentence realizer, the grammar realizes each plan.
        realizer: A `Realizer`, or a grammar's name or path. The default is `Realizer()`.

    Raises:
        RealizerError: An object is not a stage, or the order of `stages` is invalid.
    """

    def __init__(self, stages: Iterable[Stage | Step], realizer: Grammar | None = None) -> None:
        if isinstance(stages, str | os.PathLike):
            raise RealizerError(f"'{stages}' is not a list of stages. Use Pipeline.load().")
        realizer = Realizer() if realizer is None else realizer
        self.realizer = realizer if isinstance(realizer, Realizer) else Realizer(realizer)
        self.steps = insert_default_steps(
            [stage if isinstance(stage, Step) else Step.from_stage(stage) for stage in stages]
        )
        self._sentence_realizer = next(
            (step.stage for step in self.steps if step.method_name == "realize"), None
        )
        # Whether a stage declares a title, a heading or a list, even if a text has none.
        self.writes_documents = any(
            getattr(step.stage, "writes_documents", False) for step in self.steps
        )
        self._variation_index = self._find_variation_index()

    def _find_variation_index(self) -> int | None:
        """Return the index of the first step that receives plans, if they can have choices."""
        stage = self._sentence_realizer
        # Any other sentence realizer receives the choices, and may resolve them itself.
        if not (isinstance(stage, DefaultRealizer) or hasattr(stage, "rank_options")):
            return None
        for index, step in enumerate(self.steps):
            if step.method_name == "lexicalize" and not getattr(step.stage, "has_choices", True):
                break
            if step.stage_kind.input_type is Representation.PLANS:
                return index
        return None

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], grammar: str | None = None, **options: Data
    ) -> Pipeline:
        """Return the pipeline that the YAML file at `path` declares.

        `grammar` overrides the file's grammar, and `options` are passed to `Realizer`.

        Raises:
            RealizerError: The file, a file that it names, or the grammar is invalid.
        """
        steps, grammar = load_declaration(os.fspath(path), grammar)
        return cls(steps, Realizer(**options) if grammar is None else Realizer(grammar, **options))

    @property
    def reads_table(self) -> bool:
        """Whether the record is a whole table, which the first stage says with `READS_TABLE`."""
        return bool(getattr(self.steps[0].stage, "READS_TABLE", False))

    def __call__(self, data: Data) -> str:
        """Return the text for the record `data`. Raises `RealizerError` if a stage fails."""
        return self._render_text(0, data, convert_record(data, self.steps[0].stage_kind.input_type))

    def trace(self, data: Data) -> Iterator[tuple[str, Data]]:
        """Yield the name and output of each stage for the record `data`, lazily."""
        return self._run_steps(0, data, convert_record(data, self.steps[0].stage_kind.input_type))

    def start_call(self, data: Data) -> Generator[None, None, str]:
        """Return a generator that yields after each stage, and returns the text for `data`."""
        for _, output in self.trace(data):
            paragraphs = output
            yield
        return self._join_blocks(paragraphs)

    def _render_text(self, start_index: int, data: Data, content: Data) -> str:
        *_, (_, paragraphs) = ("", content), *self._run_steps(start_index, data, content)
        return self._join_blocks(paragraphs)

    def _is_document(self, blocks: list[str]) -> bool:
        return self.writes_documents or Block in map(type, blocks)

    def _join_blocks(self, blocks: list[str]) -> str:
        if self._is_document(blocks):
            return format_document(blocks, self.realizer.markup)
        return BLOCK_SEPARATOR.join(blocks)

    def _run_steps(self, start_index: int, data: Data, content: Data) -> Iterator[tuple[str, Data]]:
        find_wording_error = context = None
        for index, step in enumerate(self.steps[start_index:], start_index):
            # Only `preview` differs between steps, and only these two kinds of stage have one.
            if context is None or step.method_name in ("select", "filter"):
                preview = partial(self._render_text, index + 1, data)
                context = Context(
                    self.realizer, self.realizer.languages, data, preview, self._sentence_realizer
                )
            if step.method_name == "lexicalize" and hasattr(step.stage, "validate_message"):
                find_wording_error = partial(_find_wording_error, step, content, context)
            try:
                if index == 0 == self._variation_index:
                    content = self._resolve_choices(content, content, context)
                if step.method_name == "rewrite" and self._is_document(content):
                    content = run_document_rewriter(step, content, context)
                elif index + 1 == self._variation_index:
                    plans = step.run_stage(content, context)
                    content = self._resolve_choices(plans, content, context)
                else:
                    content = step.run_stage(content, context)
            except RealizerError as error:
                if isinstance(error, PlanError) and find_wording_error:
                    error = find_wording_error() or error
                raise _add_step_name(error, step) from None
            yield step.name, content

    def _resolve_choices(self, sections: Sections, source: Sections, context: Context) -> Sections:
        """`sections` has the plans for the messages or plans of `source`."""
        if not any(has_choices(plan) for section in sections for plan in section.parts):
            return sections
        aggregators = [step for step in self.steps if step.method_name == "aggregate"]
        record = None if self.reads_table else context.data
        return vary_sections(sections, record, source, aggregators, context)


def _find_wording_error(step: Step, sections: Sections, context: Context) -> RealizerError | None:
    """Return the first error in the plans of the lexicalizer `step`, located in its wording."""
    if isinstance(context.sentence_realizer, DefaultRealizer):
        context = replace(context, sentence_realizer=OptionValidator())
    try:
        for section in sections:
            for message in section.parts:
                step.stage.validate_message(message, context)
    except RealizerError as error:
        return error
    return None


def _add_step_name(error: RealizerError, step: Step) -> RealizerError:
    """Only a selector's error path refers to the record. Other locations move into the cause."""
    if step.stage_kind.input_type is not Representation.DATA:
        error.cause = str(error) if error.position else f"{step.name}: {error}"
        error.path, error.position = (), None
    return error
