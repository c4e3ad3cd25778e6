"""The application factory and its routes."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from realizer.api import Lexicon
from realizer.server import schemas
from realizer.server.catalog import GrammarCatalog, GrammarPath
from realizer.server.endpoints import (
    STATUS_DESCRIPTIONS,
    Endpoint,
    ForbiddenError,
    Handler,
    RequestQueue,
    SenderCheck,
)
from realizer.server.limits import Limits
from realizer.server.playground.drafts import Drafts
from realizer.server.playground.grammars import Grammars
from realizer.server.playground.templates import Templates, check_local_request
from realizer.server.service import Service

_STATIC_DIRECTORY = Path(__file__).with_name("static")
_SECURITY_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'self'"


def create_app(
    grammars: GrammarPath | Iterable[GrammarPath] = (),
    *,
    lexicon: Lexicon | None = None,
    limits: Limits | None = None,
    reload: bool = True,
    playground: bool = True,
) -> FastAPI:
    """Return an ASGI application to run, or to mount in another.

    Args:
        grammars: Served in addition to the bundled and installed ones, each under the name of
            its directory or file. The first is the default.
        lexicon: Additional entries for the default grammar.
        limits: The limits on one request.
        reload: Whether to reload `grammars` and `lexicon` when their files change.
        playground: Whether to serve the playground at `/`.

    Raises:
        RealizerError: A grammar cannot be loaded, or two have the same name.
    """
    return build_app(grammars, lexicon, limits or Limits(), reload, playground, is_local=False)


def build_app(
    grammars: GrammarPath | Iterable[GrammarPath],
    lexicon: Lexicon | None,
    limits: Limits,
    reload: bool,
    playground: bool,
    *,
    is_local: bool,
) -> FastAPI:
    """Return the application of `create_app`. If `is_local`, its playground runs templates.

    Only `realizer serve` sets `is_local`, because it knows the address that it listens on.
    """
    if isinstance(grammars, str) or not isinstance(grammars, Iterable):
        grammars = [grammars]
    catalog = GrammarCatalog(grammars, lexicon, reload)
    service = Service(catalog, limits)
    queue = RequestQueue(service.limits)
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="realizer", version=version("realizer"), docs_url=None, redoc_url=None)
    for status in (404, 405):
        app.exception_handler(status)(_report_routing_error)

    def add_post_route(
        path: str,
        handler: Handler,
        model: type[BaseModel] | None,
        is_explanation: bool = False,
        check_sender: SenderCheck | None = None,
    ) -> None:
        """FastAPI's body parser is bypassed: it has no size limit, and reads 12.50 as 12.5."""
        endpoint = Endpoint(handler, service, queue, is_explanation, check_sender)
        schema = endpoint.request_model.model_json_schema()
        for field, names in (
            ("grammar", [*catalog.grammars, None]),
            ("template", catalog.template_names),
        ):
            schema["properties"].get(field, {})["enum"] = names
        operation_id = path.removeprefix("/").replace("/", "_")
        app.post(
            path,
            name=operation_id,
            operation_id=operation_id,
            description=handler.__doc__,
            response_model=model,
            responses={
                status: {"model": schemas.ErrorResponse, "description": description}
                for status, description in STATUS_DESCRIPTIONS.items()
            },
            include_in_schema=model is not None,
            openapi_extra={
                "requestBody": {
                    "required": True,
                    "content": {"application/json": {"schema": schema}},
                }
            },
        )(endpoint.handle_request)

    add_post_route("/realize", service.realize_plan, schemas.TextResponse)
    add_post_route("/realize/many", service.realize_plans, schemas.BatchResponse)
    add_post_route("/explain", service.explain_plan, schemas.ExplainResponse, is_explanation=True)
    add_post_route("/render", service.render_record, schemas.TextResponse)
    add_post_route("/render/many", service.render_records, schemas.BatchResponse)
    add_post_route("/weather", service.report_weather, schemas.TextResponse)
    _add_get_routes(app, catalog)
    if playground:
        drafts, handlers = Drafts(service), Grammars(service)
        add_post_route("/playground/draft", drafts.explain_draft, None, is_explanation=True)
        add_post_route("/playground/sentence", handlers.analyze_sentence, None, is_explanation=True)
        add_post_route("/playground/grammar", handlers.describe_grammar, None)
        add_post_route("/playground/version", handlers.get_version, None)
        if is_local:
            render_draft = Templates(service).render_draft
            add_post_route("/playground/template", render_draft, None, False, check_local_request)
        app.post("/playground/tabs", include_in_schema=False)(
            _list_local_tabs if is_local else _list_public_tabs
        )
        app.mount("/static", StaticFiles(directory=_STATIC_DIRECTORY))
        app.get("/", include_in_schema=False)(_get_index_page)
    return app


def _add_get_routes(app: FastAPI, catalog: GrammarCatalog) -> None:
    @app.get("/health", name="health")
    async def get_health() -> schemas.HealthResponse:
        """Report that the server is running."""
        return schemas.HealthResponse(status="ok")

    @app.get("/grammars", name="grammars")
    async def list_grammars() -> schemas.GrammarsResponse:
        """List the valid values of a request's `grammar`."""
        return schemas.GrammarsResponse(
            default=catalog.default_name, grammars=list(catalog.grammars)
        )

    @app.get("/templates", name="templates")
    def list_templates() -> schemas.TemplatesResponse:
        """List the valid values of a request's `template`."""
        return schemas.TemplatesResponse(templates=catalog.template_names)


async def _report_routing_error(request: Request, error: HTTPException) -> JSONResponse:
    cause = f"there is no such {request.method} endpoint. /openapi.json lists the endpoints."
    if allowed_methods := (error.headers or {}).get("Allow"):
        cause = f"this endpoint takes {allowed_methods}, not {request.method}."
    return JSONResponse({"error": cause, "path": []}, error.status_code, error.headers)


async def _list_public_tabs() -> list[str]:
    return ["plans"]


async def _list_local_tabs(request: Request) -> list[str]:
    try:
        check_local_request(request)
    except ForbiddenError:
        return await _list_public_tabs()
    return ["plans", "templates"]


async def _get_index_page() -> FileResponse:
    headers = {"Content-Security-Policy": _SECURITY_POLICY}
    return FileResponse(_STATIC_DIRECTORY / "index.html", headers=headers)
