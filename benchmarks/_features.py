"""The inputs of each feature, and how each interface invokes it."""

import itertools
import json
import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.weather import load_corpus
from realizer import Realizer, formats, reference, rewriting, stream
from realizer.common.documents import Data
from realizer.planning import Pipeline
from realizer.ranking import Ranker
from realizer.templating import Template
from realizer.testing import random_plans
from realizer.weather import Reporter
from realizer.workbench import explain

PIPELINE_PATH = str(Path(__file__).parent.parent / "examples" / "restaurants" / "pipeline.yaml")
INPUT_PLACEHOLDER = "FILE"
SEED = 2718

type RecordFactory = Callable[[Path, Realizer, int], list[Data]]


class Endpoint(NamedTuple):
    """An HTTP `path`. A request has the record under `record_field`, and `extra_fields`."""

    path: str
    record_field: str
    extra_fields: Mapping[str, str] = frozendict()


class Feature(NamedTuple):
    """`build_records` returns an input of a given size. `template` reads a record from `it`."""

    unit: str
    sizes: tuple[int, int]
    build_records: RecordFactory
    build_function: Callable[[Realizer], Callable[[Data], Data]]
    command: list[str]
    template: str = ""
    http: Endpoint | None = None
    grammars: tuple[str, ...] = ("en", "fr")
    suffix: str = "jsonl"


def _generate_valid_plans(realizer: Realizer, size: int) -> Iterator[Data]:
    """Yield random plans that the grammar accepts, as JSON data."""
    samples = random_plans(realizer, seed=SEED + size)
    plans, probes = itertools.tee(json.loads(json.dumps(plan, default=str)) for plan in samples)
    results = stream(Realizer(realizer.languages[0], fast_path=False).realize, probes)
    return (plan for plan, result in zip(plans, results, strict=True) if not result.error)


def _build_new_shapes(data: Path, realizer: Realizer, size: int) -> list[Data]:
    return list(itertools.islice(_generate_valid_plans(realizer, size), size))


def _build_recurring_shapes(data: Path, realizer: Realizer, size: int) -> list[Data]:
    return random.Random(SEED).choices(_build_new_shapes(data, realizer, min(size, 50)), k=size)


def _build_long_list(data: Path, realizer: Realizer, size: int) -> list[Data]:
    return [{"and": [{"name": f"N{number}"} for number in range(size)]}]


def _build_outlooks(data: Path, realizer: Realizer, size: int) -> list[Data]:
    draw_integer, kinds = random.Random(SEED).randrange, ["SNOW", "RAIN", "FOG", "SUN"]
    facts = (
        (
            kinds[draw_integer(4)],
            draw_integer(30),
            -draw_integer(30),
            draw_integer(90),
            f"Town {index}",
        )
        for index in range(size)
    )
    return [dict(zip("condition high low wind place".split(), row, strict=True)) for row in facts]


def _load_forecasts(data: Path, realizer: Realizer, size: int) -> list[Data]:
    return list(itertools.islice(itertools.cycle(load_corpus(data).inputs), size))


def _load_field(name: str, key: str, data: Path, realizer: Realizer, size: int) -> list[Data]:
    lines = (data / name / "eval.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line)[key] for line in lines[-size:]]


def _load_sentences(data: Path, realizer: Realizer, size: int) -> list[str]:
    return [pair[0] for pair in _load_field("fusion", "sentences", data, realizer, size)]


def _load_document(data: Path, realizer: Realizer, size: int) -> list[str]:
    return [" ".join(_load_sentences(data, realizer, size))]


def _load_trees(data: Path, realizer: Realizer, size: int) -> list[Data]:
    records = formats.read(data / "ud" / "en" / "eval.conllu")
    return [record.plan for record in itertools.islice(records, 100, 100 + size)]


def _build_scene(data: Path, realizer: Realizer, size: int) -> list[Data]:
    """Only a relation distinguishes the target from the other red chairs."""
    kinds = itertools.cycle(itertools.product(["chair", "cup", "fan"], ["red", "blue", "green"]))
    entities = {
        f"e{index}": {"type": kind, "colour": colour}
        for index, (kind, colour) in zip(range(size), kinds, strict=False)
    }
    target = {"type": "chair", "colour": "red", "on": "desk"}
    return [{"entities": {**entities, "desk": {"type": "desk"}, "target": target}}]


def _build_describer(realizer: Realizer) -> Callable[[Data], str]:
    return lambda scene: realizer.realize(reference.describe(scene, "target", realizer))


def _build_realization_feature(
    unit: str, sizes: tuple[int, int], records: RecordFactory, **options: Data
) -> Feature:
    interfaces = (
        lambda realizer: realizer.realize,
        ["say", INPUT_PLACEHOLDER],
        "{{ say(it) }}",
        Endpoint("/realize", "plan"),
    )
    return Feature(unit, sizes, records, *interfaces, **options)


def _build_rewriting_feature(name: str, sizes: tuple[int, int], records: RecordFactory) -> Feature:
    function = getattr(rewriting, name)
    return Feature(
        "sentences", sizes, records, lambda _: function, [name, INPUT_PLACEHOLDER], grammars=("en",)
    )


FEATURES = {
    "recurring shapes": _build_realization_feature("plans", (1, 10_000), _build_recurring_shapes),
    "new shapes": _build_realization_feature("plans", (1, 500), _build_new_shapes),
    "one long list": _build_realization_feature("members", (10, 10_000), _build_long_list),
    "dependency trees": _build_realization_feature(
        "trees", (1, 300), _load_trees, grammars=("ud",)
    ),
    "explain": Feature(
        "plans",
        (1, 100),
        _build_new_shapes,
        lambda realizer: partial(explain, grammar=realizer),
        ["explain", INPUT_PLACEHOLDER],
        http=Endpoint("/explain", "plan"),
    ),
    "template": Feature(
        "records",
        (1, 2_000),
        _build_outlooks,
        partial(Template.bundled, "outlook"),
        ["render", "outlook", INPUT_PLACEHOLDER],
        http=Endpoint("/render", "data", {"template": "outlook"}),
    ),
    "weather": Feature(
        "forecasts",
        (1, 200),
        _load_forecasts,
        Reporter,
        ["weather", INPUT_PLACEHOLDER],
        http=Endpoint("/weather", "record"),
    ),
    "pipeline": Feature(
        "records",
        (1, 300),
        partial(_load_field, "e2e", "facts"),
        lambda realizer: Pipeline.load(PIPELINE_PATH, realizer.languages[0]),
        ["run", PIPELINE_PATH, INPUT_PLACEHOLDER],
    ),
    "describe": Feature(
        "entities",
        (10, 5_000),
        _build_scene,
        _build_describer,
        ["describe", INPUT_PLACEHOLDER, "target"],
        suffix="json",
    ),
    "rank": Feature(
        "trees",
        (1, 50),
        _load_trees,
        lambda realizer: Ranker(realizer).realize,
        ["rank", INPUT_PLACEHOLDER],
        grammars=("ud",),
    ),
    "summarize": _build_rewriting_feature("summarize", (10, 300), _load_document),
    "compress": _build_rewriting_feature("compress", (1, 50), _load_sentences),
    "fuse": _build_rewriting_feature(
        "fuse", (1, 30), partial(_load_field, "fusion", "sentences")
    )._replace(unit="pairs"),
}
