"""The input and output of each kind of stage, and the validation of a sequence of stages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial
from itertools import islice, repeat
from operator import attrgetter
from typing import NamedTuple

from realizer.common.documents import Data
from realizer.common.plans import Plan
from realizer.errors import RealizerError, format_truncated_repr
from realizer.planning.blocks import Block, remove_empty_headings
from realizer.planning.fields import ensure_list
from realizer.planning.messages import Heading, ListItem, Message, Section, SectionRole
from realizer.planning.stages import Context
lazy from realizer.planning.rewriting import rewrite_document

type Sections = Sequence[Section[Message | Plan]]
type StageMethod = Callable[[Data, Context], Data]


class Representation(IntEnum):
    """The forms of the content in a pipeline, in processing order."""

    DATA = 0
    MESSAGES = 1
    SECTIONS = 2
    PLANS = 3
    TEXT = 4


class StageKind(NamedTuple):
    """`run_method` calls a stage's method on content in `input_type`, and returns `output_type`."""

    input_type: Representation
    output_type: Representation
    run_method: Callable[[StageMethod, Data, Context], Data]


class Step(NamedTuple):
    """A `stage` in a pipeline, under `name`. `method_name` is its key in `STAGE_KINDS`."""

    name: str
    stage: Data
    method_name: str

    @classmethod
    def from_stage(cls, stage: object, name: str | None = None) -> Step:
        """Return the step for `stage`, named `name` or after its class.

        Raises:
            RealizerError: `stage` is a class, or does not have exactly one stage method.
        """
        method_names = [key for key in STAGE_KINDS if callable(getattr(stage, key, None))]
        if len(method_names) != 1 or isinstance(stage, type):
            raise RealizerError(
                f"{format_truncated_repr(stage)} is not a stage, which is an object with exactly "
                f"one of the methods {', '.join(STAGE_KINDS)}."
            )
        return cls(name or type(stage).__name__.lower(), stage, method_names[0])

    @property
    def stage_kind(self) -> StageKind:
        return STAGE_KINDS[self.method_name]

    def run_stage(self, content: Data, context: Context) -> Data:
        """Return the stage's output for `content`. Raises `RealizerError` if its type is wrong."""
        name = self.method_name
        return STAGE_KINDS[name].run_method(getattr(self.stage, name), content, context)


def _validate_output(output: object, item_type: type = object) -> list[Data]:
    if type(output) is list:
        for item in output if item_type is not object else ():
            if type(item) is not item_type:
                break
        else:
            return output
    if not isinstance(output, (list, tuple)) or not all(map(isinstance, output, repeat(item_type))):
        expected = "plan" if item_type is object else item_type.__name__
        raise RealizerError(
            f"the stage must return a list of {expected}, not {format_truncated_repr(output)}."
        )
    return list(output)


def _run_once(item_type: type, method: StageMethod, content: Data, context: Context) -> list[Data]:
    return _validate_output(method(content, context), item_type)


def _run_lexicalizer(method: StageMethod, sections: Sections, context: Context) -> Sections:
    output = []
    has_roles = False
    for section in sections:
        parts = [plan for each in section.parts for plan in _validate_output(method(each, context))]
        output.append(Section(parts, section.new_paragraph, section.role))
        if section.role is not None:
            has_roles = True
            if not isinstance(section.role, Heading | ListItem):
                raise RealizerError(
                    "a section's role is a Heading, a ListItem or None, "
                    f"not {format_truncated_repr(section.role)}."
                )
    if not has_roles:
        return output
    return remove_empty_headings(output, attrgetter("role"), attrgetter("parts"))


def _run_aggregator(method: StageMethod, sections: Sections, context: Context) -> Sections:
    return [
        Section(_validate_output(method(each.parts, context)), each.new_paragraph, each.role)
        for each in sections
    ]


def _call_referrer(method: StageMethod, plans: list[Plan], context: Context) -> list[Plan]:
    output = _validate_output(method(plans, context))
    if len(output) != len(plans):
        raise RealizerError(f"the stage got {len(plans)} plans and returned {len(output)}.")
    return output


def _starts_block(section: Section[Plan], previous_role: SectionRole | None) -> bool:
    """Return whether `section` starts a heading, a list item or a paragraph."""
    if (role := section.role) is None:
        return section.new_paragraph or previous_role is not None
    return not (
        isinstance(role, ListItem) and role.is_continuation and isinstance(previous_role, ListItem)
    )


def _run_referrer(method: StageMethod, sections: Sections, context: Context) -> Sections:
    """Each heading is a text of its own, so no mention in the body depends on one."""
    plans: list[Plan] = []
    starts, role = set(), None
    for section in sections:
        if plans and _starts_block(section, role):
            starts.add(len(plans))
        if type(role := section.role) is not Heading:
            plans += section.parts
    body_context = replace(context, paragraph_starts=frozenset(starts)) if starts else context
    iterator = iter(_call_referrer(method, plans, body_context))
    return [
        Section(
            _call_referrer(method, each.parts, context)
            if type(each.role) is Heading
            else list(islice(iterator, len(each.parts))),
            each.new_paragraph,
            each.role,
        )
        for each in sections
    ]


def _run_realizer(method: StageMethod, sections: Sections, context: Context) -> list[str]:
    blocks: list[tuple[Section[Plan], list[str]]] = []  # the first section, and all sentences
    role = None
    for section in sections:
        if not blocks or _starts_block(section, role):
            blocks.append((section, []))
        role, plans = section.role, section.parts
        if type(role) is Heading:
            plans = [{"heading": True, **p} if isinstance(p, Mapping) else p for p in plans]
        blocks[-1][1].extend(_validate_output([method(plan, context) for plan in plans], str))
    return [
        _build_block(first, " ".join(sentences)) if first.role else " ".join(sentences)
        for first, sentences in blocks
        if sentences or first.role
    ]


def _build_block(section: Section[Plan], text: str) -> Block:
    if isinstance(role := section.role, ListItem):
        return Block(text, ListItem(role.is_numbered), section.new_paragraph)
    assert role
    return Block(text, role)


def run_document_rewriter(step: Step, blocks: Sequence[str], context: Context) -> list[str]:
    """Return the `blocks` of a document after the rewriter `step`, in the same structure."""
    text_context = replace(context, realizer=context.realizer.replace_options(markup="text"))
    rewrite_texts = partial(step.run_stage, context=text_context)
    return rewrite_document(rewrite_texts, blocks, context.realizer.markup)


STAGE_KINDS = frozendict(
    select=StageKind(Representation.DATA, Representation.MESSAGES, partial(_run_once, Message)),
    filter=StageKind(Representation.MESSAGES, Representation.MESSAGES, partial(_run_once, Message)),
    structure=StageKind(
        Representation.MESSAGES, Representation.SECTIONS, partial(_run_once, Section)
    ),
    lexicalize=StageKind(Representation.SECTIONS, Representation.PLANS, _run_lexicalizer),
    aggregate=StageKind(Representation.PLANS, Representation.PLANS, _run_aggregator),
    refer=StageKind(Representation.PLANS, Representation.PLANS, _run_referrer),
    realize=StageKind(Representation.PLANS, Representation.TEXT, _run_realizer),
    verbalize=StageKind(Representation.MESSAGES, Representation.TEXT, partial(_run_once, str)),
    rewrite=StageKind(Representation.TEXT, Representation.TEXT, partial(_run_once, str)),
)


class _DefaultStructurer:
    def structure(self, messages: Sequence[Message], context: Context) -> Sections:
        return [Section(list(messages))]


class DefaultRealizer:
    def realize(self, plan: Plan, context: Context) -> str:
        return context.realizer.realize(plan)


_DEFAULT_STEPS = {
    Representation.MESSAGES: Step.from_stage(_DefaultStructurer(), "structure"),
    Representation.PLANS: Step.from_stage(DefaultRealizer(), "realize"),
}


def insert_default_steps(steps: Sequence[Step]) -> list[Step]:
    """Return `steps` with the default structurer and realizer, where they are needed.

    Raises:
        RealizerError: The order is invalid, or a lexicalizer is missing. The error's path is
            `("stages", index)`.
    """
    result: list[Step] = []
    actual = steps[0].stage_kind.input_type if steps else Representation.PLANS
    for index, step in enumerate([*steps, None]):
        expected = step.stage_kind.input_type if step else Representation.TEXT
        while actual < expected:
            if actual not in _DEFAULT_STEPS:
                cause = "messages need a stage such as 'lexicalize' to become plans."
                raise RealizerError(cause, ("stages", min(index, len(steps) - 1)))
            result.append(_DEFAULT_STEPS[actual])
            actual = result[-1].stage_kind.output_type
        if step and actual > expected:
            raise RealizerError(
                f"'{step.name}' cannot come after '{result[-1].name}'. "
                f"The order is: {', '.join(STAGE_KINDS)}.",
                ("stages", index),
            )
        if step:
            result.append(step)
            actual = step.stage_kind.output_type
    return result


def convert_record(data: Data, input_type: Representation) -> Data:
    """Return the record `data` as `input_type`. Raises `RealizerError` if it has another form."""
    if input_type is Representation.DATA:
        return data
    if input_type is Representation.TEXT:
        return [_validate_text(item) for item in _get_items(data, "text")]
    if input_type is Representation.PLANS:
        return [Section(_get_items(data, "plans"))]
    messages = [_parse_message(item) for item in _get_items(data, "messages")]
    return messages if input_type is Representation.MESSAGES else [Section(messages)]


def _get_items(data: Data, key: str) -> list[Data]:
    """`data` is one item or a list of items, either by itself or under `key`."""
    return ensure_list(data[key] if isinstance(data, Mapping) and key in data else data)


def _validate_text(text: object) -> str:
    if not isinstance(text, str):
        raise RealizerError(
            f"expected a text, or a record with a 'text', not {format_truncated_repr(text)}."
        )
    return text


def _parse_message(data: object) -> Message:
    if isinstance(data, Message):
        return data
    if not isinstance(data, Mapping) or not isinstance(data.get("message"), str):
        raise RealizerError(
            f"expected a mapping whose 'message' names its type, not {format_truncated_repr(data)}."
        )
    return Message.from_mapping(data)
