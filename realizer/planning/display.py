"""The outputs of a pipeline's stages as YAML."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice

from realizer.common.documents import Data, dump_yaml
from realizer.errors import RealizerError, format_suggestion
from realizer.planning.blocks import Block
from realizer.planning.messages import Heading, Message, Section, SectionRole
from realizer.planning.pipeline import Pipeline

ALL_STAGES = "all"


def _serialize_output(output: object) -> Data:
    if isinstance(output, Message):
        return _serialize_output(output.to_mapping())
    if isinstance(output, Block):
        return _serialize_role(output.role, str(output))
    if isinstance(output, Section) and output.role:
        return _serialize_role(output.role, _serialize_output(output.parts))
    if isinstance(output, Section):
        return {"paragraph" if output.new_paragraph else "section": _serialize_output(output.parts)}
    if isinstance(output, Mapping):
        return {str(name): _serialize_output(value) for name, value in output.items()}
    if isinstance(output, list | tuple):
        return [_serialize_output(item) for item in output]
    is_scalar = output is None or type(output) in (str, bool, int, float, Decimal)
    return output if is_scalar or isinstance(output, date) else str(output)


def _serialize_role(role: SectionRole, content: Data) -> Data:
    if isinstance(role, Heading):
        return {"heading": content, "level": role.level}
    if role.is_continuation:
        return {"section": content}
    return {"item": content, "list": "numbered" if role.is_numbered else "bulleted"}


def resolve_stage_names(pipeline: Pipeline, names: Sequence[str]) -> list[str]:
    """Return the stages of `pipeline` that `names` selects, in pipeline order.

    Raises:
        RealizerError: A name is neither a stage of `pipeline` nor `ALL_STAGES`.
    """
    known_names = [step.name for step in pipeline.steps]
    for name in names:
        if name not in (*known_names, ALL_STAGES):
            raise RealizerError(
                f"this pipeline has no stage '{name}'.{format_suggestion(name, known_names)}"
            )
    return [name for name in known_names if name in names or ALL_STAGES in names]


def show(pipeline: Pipeline, data: Data, stages: Sequence[str] = (ALL_STAGES,)) -> str:
    """Return the outputs of the `stages` of `pipeline` for the record `data`, as a YAML document.

    Later stages are not run, so they cannot fail.

    Raises:
        RealizerError: A name in `stages` is unknown, or a stage fails.
    """
    names = resolve_stage_names(pipeline, stages)
    entries = (
        dump_yaml({name: _serialize_output(output)})
        for name, output in pipeline.trace(data)
        if name in names
    )
    return "---\n" + "".join(islice(entries, len(names))).rstrip("\n")
