"""The request and response bodies, from which the OpenAPI description is generated.

The fields do not use the `Plan` and `Data` aliases, which pydantic would publish as references.
"""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

_EXAMPLE_PLAN = {"verb": "hand", "agent": "she", "theme": "draft", "recipient": "editor"}
_EXAMPLE_RECORD = {"condition": "SNOW", "high": 2, "low": -5, "wind": 30, "place": "Banff"}
_EXAMPLE_FORECAST = {
    "header": ["regular", "2024-03-14T05:00:00"],
    "names-en": ["Banff"],
    "sky-cover": [[0, 48, 9, 9]],
    "temperatures": [[0, 12, -5], [12, 18, 2], [18, 48, -8]],
}


class BaseRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    grammar: str | None = Field(None, description="A name from /grammars", examples=["en"])


class TextRequest(BaseRequest):
    markup: Literal["text", "markdown", "html"] = "text"


class RealizeRequest(TextRequest):
    plan: Any = Field(examples=[_EXAMPLE_PLAN])


class RealizeBatchRequest(TextRequest):
    plans: list[Any] = Field(examples=[[_EXAMPLE_PLAN]])


class ExplainRequest(BaseRequest):
    plan: Any = Field(examples=[_EXAMPLE_PLAN])


class TemplateRequest(TextRequest):
    template: str = Field(description="A name from /templates", examples=["outlook"])


class RenderRequest(TemplateRequest):
    data: Any = Field(examples=[_EXAMPLE_RECORD])


class RenderBatchRequest(TemplateRequest):
    records: list[Any] = Field(examples=[[_EXAMPLE_RECORD]])


class WeatherRequest(BaseRequest):
    record: dict[str, Any] | str = Field(
        description="A MeteoCode record, the reply of a forecast API, or a CAP alert's XML",
        examples=[_EXAMPLE_FORECAST],
    )
    units: Literal["metric", "imperial"] | None = Field(
        None, description="The units of the text, and of a reply that does not state its own"
    )
    output_units: Literal["metric", "imperial"] | None = Field(
        None, description="The units of the text, if they differ from `units`"
    )
    timezone: str | None = Field(
        None, max_length=100, description="A name such as America/Chicago, or an offset as UTC-6"
    )
    allow_non_public: bool = Field(
        False, description="Whether to accept alerts whose scope is Restricted or Private"
    )


class DraftRequest(BaseRequest):
    source: str = Field(description="A plan in YAML or JSON", examples=["verb: snow"])
    features: dict[str, str] = Field({}, description="Values that override the plan's own")


class SentenceRequest(BaseRequest):
    sentence: str = Field(max_length=400)


class TemplateDraftRequest(BaseRequest):
    source: str = Field(description="A Jinja template")
    data: str = Field("", description="One record or several, in `format`")
    format: Literal["yaml", "csv"] = "yaml"


class TextResponse(BaseModel):
    text: str


class ErrorResponse(BaseModel):
    error: str = Field(description="The location and the cause")
    path: list[str | int] = Field(description="The keys and indexes of the invalid value")


class BatchResponse(BaseModel):
    results: list[TextResponse | ErrorResponse] = Field(
        description="One for each plan or record, in order"
    )


class ExplainResponse(BaseModel):
    text: str | None
    error: str | None
    paraphrases: list[str]
    tree: dict[str, Any] | None = Field(description="Each word has the rule that ordered it")
    choices: list[dict[str, Any]] = Field(description="Those that led to the text or the clash")
    forms: list[dict[str, Any]] = Field(description="Why each word has its form")
    clash: dict[str, Any] | None = Field(description="The conflicting values and their sources")
    smallest: Any = Field(description="The smallest part of the plan that fails in the same way")
    causes: list[dict[str, Any]] = Field(description="The features that cause the failure")


class HealthResponse(BaseModel):
    status: Literal["ok"]


class GrammarsResponse(BaseModel):
    default: str
    grammars: list[str]


class TemplatesResponse(BaseModel):
    templates: list[str]
