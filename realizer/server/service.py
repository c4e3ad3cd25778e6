"""The handlers of the API. Their docstrings are the OpenAPI descriptions."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from time import thread_time

from realizer.api import Realizer
from realizer.batches import stream
from realizer.common.documents import Data
from realizer.common.plans import Plan, iterate_phrases
from realizer.errors import LimitError, RealizerError
from realizer.server import schemas
from realizer.server.cache_budget import CacheBudget
from realizer.server.catalog import GrammarCatalog
from realizer.server.limits import Limits, SizeChecker, SizeLimitError
from realizer.templating import Template
from realizer.weather import Reporter
from realizer.workbench import Explanation, explain

type JsonObject = dict[str, Data]

MAX_PARAPHRASE_COUNT = 20

# The results are cached, because the template cache is keyed on the realizer.
_replace_options = lru_cache(maxsize=64)(Realizer.replace_options)
_get_reporter = lru_cache(maxsize=32)(Reporter)


class Service:
    """Handles requests with the grammars of `catalog`, within `limits`."""

    def __init__(self, catalog: GrammarCatalog, limits: Limits) -> None:
        self.catalog = catalog
        self.limits = limits
        self.cache_budget = CacheBudget(limits.cache_bytes)

    def realize_plan(self, request: schemas.RealizeRequest) -> JsonObject:
        """Return the text for `plan`."""
        return {"text": self._get_markup_realizer(request).realize(request.plan)}

    def realize_plans(self, request: schemas.RealizeBatchRequest) -> JsonObject:
        """Return a text or an error for each of `plans`."""
        return self._process_batch(self._get_markup_realizer(request).realize, request.plans)

    def explain_plan(self, request: schemas.ExplainRequest) -> JsonObject:
        """Return how `plan` gets its text, or why it has none."""
        realizer = self.get_realizer(request)
        return self.serialize_explanation(explain(request.plan, realizer), request.plan, realizer)

    def render_record(self, request: schemas.RenderRequest) -> JsonObject:
        """Return the bundled `template`, rendered with `data`."""
        return {"text": self._load_template(request)(request.data)}

    def render_records(self, request: schemas.RenderBatchRequest) -> JsonObject:
        """Return a text or an error for each of `records`."""
        return self._process_batch(self._load_template(request), request.records)

    def report_weather(self, request: schemas.WeatherRequest) -> JsonObject:
        """Return the forecast in `record`, or its alert messages with one on each line."""
        realizer = self.get_realizer(request)
        reporter = _get_reporter(
            realizer,
            units=request.units,
            output_units=request.output_units,
            timezone=request.timezone,
            allow_non_public=request.allow_non_public,
        )
        return {"text": reporter(request.record)}

    def get_realizer(self, request: schemas.BaseRequest) -> Realizer:
        """Return the realizer for `request.grammar`. Raises `RealizerError` if there is none."""
        return self.cache_budget.track_realizer(self.catalog[request.grammar].get_realizer())

    def check_size(self, request: schemas.BaseRequest, limits: Limits) -> None:
        """Raise `SizeLimitError` if the plans or the records of `request` exceed `limits`."""

        def create_checker(max_values: int) -> SizeChecker:
            return SizeChecker(self.get_realizer(request), max_values, limits.body_bytes)

        match request:
            case (
                schemas.RealizeBatchRequest(plans=items) | schemas.RenderBatchRequest(records=items)
            ):
                if len(items) > limits.records:
                    raise SizeLimitError(f"a request can have {limits.records:,} records at most.")
                checker = create_checker(limits.values)
                for index, item in enumerate(items):
                    checker.check_plan(item, (index,))
            case schemas.RealizeRequest(plan=plan) | schemas.RenderRequest(data=plan):
                create_checker(limits.values).check_plan(plan)
            case schemas.ExplainRequest(plan=plan):
                self.check_explained_size(request, plan)
            case schemas.WeatherRequest(record=str(xml)):
                if xml.count("<") > (max_tags := limits.weather_values):
                    raise SizeLimitError(f"an alert can have {max_tags:,} tags at most.")
            case schemas.WeatherRequest(record=record):
                create_checker(limits.weather_values).check_plan(record)

    def check_explained_size(self, request: schemas.BaseRequest, plan: Plan) -> None:
        """Raise `SizeLimitError` if `plan` is too large to explain with `request.grammar`."""
        realizer, limits = self.get_realizer(request), self.limits
        SizeChecker(realizer, limits.explained_values, limits.explained_bytes).check_plan(plan)

    def serialize_explanation(
        self, explanation: Explanation, plan: Plan, realizer: Realizer
    ) -> JsonObject:
        """Return `explanation` with redacted paths, and the paraphrases of `plan` by `realizer`."""
        body: JsonObject = explanation.as_dict() | {"paraphrases": []}
        body["error"] = body["error"] and self.catalog.redact_directories(body["error"])
        for reference in iterate_source_references(body):
            reference["file"] = self.catalog.redact_directories(reference["file"])
        if explanation.text is not None:
            # If the search exceeds a limit, the paraphrases found so far are returned.
            with suppress(LimitError):
                texts = islice(realizer.paraphrases(plan), MAX_PARAPHRASE_COUNT)
                body["paraphrases"].extend(self.iterate_with_timeout(texts))
        return body

    def serialize_error(self, error: RealizerError) -> JsonObject:
        """Return the response body for `error`, without the server's directories."""
        return {"error": self.catalog.redact_directories(str(error)), "path": error.path}

    def _get_markup_realizer(self, request: schemas.TextRequest) -> Realizer:
        realizer = _replace_options(self.get_realizer(request), markup=request.markup)
        return self.cache_budget.track_realizer(realizer)

    def _load_template(self, request: schemas.TemplateRequest) -> Template:
        return Template.bundled(request.template, self._get_markup_realizer(request))

    def _process_batch(self, function: Callable[[Data], str], records: list[Data]) -> JsonObject:
        return {
            "results": [
                self.serialize_error(error) if error else {"text": text}
                for text, error in stream(function, self.iterate_with_timeout(records))
            ]
        }

    def iterate_with_timeout[T](self, items: Iterable[T]) -> Iterator[T]:
        """Yield `items`. Raises `LimitError` after `limits.seconds` of processor time."""
        deadline = thread_time() + self.limits.seconds
        for completed_count, item in enumerate(items):
            if thread_time() > deadline:
                raise LimitError(
                    f"a request may take {self.limits.seconds:g} seconds, and only "
                    f"{completed_count:,} items were completed. Send fewer at a time."
                )
            yield item


def iterate_source_references(explanation: JsonObject) -> Iterator[JsonObject]:
    """Yield each mapping in the serialized `explanation` that has a rule's `file` and `line`."""
    keys = ("tree", "choices", "forms", "clash")
    mappings = iterate_phrases([explanation[key] for key in keys])
    return (mapping for mapping in mappings if mapping.get("file") and "line" in mapping)
