"""Reads and validates request bodies within the limits, and runs handlers off the event loop."""

import gc
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import thread_time
from typing import get_type_hints

from anyio import CapacityLimiter, to_thread
from fastapi import Request, Response
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from realizer.common.documents import Data, build_read_error
from realizer.errors import FormatError, GrammarError, RealizerError, format_path, format_suggestion
from realizer.formats.json import parse_json
from realizer.server.limits import Limits, SizeLimitError
from realizer.server.schemas import BaseRequest
from realizer.server.service import JsonObject, Service

# The annotation of its `request` parameter is the model of the body.
type Handler = Callable[..., JsonObject]
type SenderCheck = Callable[[Request], None]

SMALL_REQUEST_THREAD_COUNT = 3  # for each endpoint
SMALL_REQUEST_LIMITS = Limits(body_bytes=16_000, values=500, weather_values=5_000, records=100)
MAX_BUFFERED_BODIES = 20  # of `body_bytes` each
GC_THRESHOLD_SECONDS = 0.1
STATUS_DESCRIPTIONS = frozendict(
    {
        400: "The body is not JSON",
        409: "The grammar's files have changed, and it does not load",
        413: "The body, a plan or a record is too large",
        422: "The request, the plan or the data is invalid, or exceeds a limit",
        503: "Too many large requests are waiting",
    }
)
_BODY_FILE_NAME = "body"


class OverloadError(RealizerError):
    """The bodies of the waiting requests fill the buffer."""


class ForbiddenError(RealizerError):
    """The sender of a request may not use its endpoint."""


class RequestQueue:
    """The buffer and the thread that all endpoints share for large requests, to bound memory."""

    def __init__(self, limits: Limits) -> None:
        self.small_limits = Limits._make(map(min, limits, SMALL_REQUEST_LIMITS, strict=True))
        self.free_bytes = MAX_BUFFERED_BODIES * limits.body_bytes
        self._limiter = CapacityLimiter(1)
        # Always the same thread, because malloc keeps freed memory for each thread.
        self._executor = ThreadPoolExecutor(1)

    async def run_large_request(self, build_response: Callable[[], Response]) -> Response:
        """Return `build_response()`, called after the large requests that are already waiting."""
        return await to_thread.run_sync(
            lambda: self._executor.submit(_call_and_collect_garbage, build_response).result(),
            limiter=self._limiter,
        )


def _call_and_collect_garbage(build_response: Callable[[], Response]) -> Response:
    """A search leaves reference cycles, which would otherwise add to the next request's peak."""
    start_time = thread_time()
    response = build_response()
    if thread_time() - start_time > GC_THRESHOLD_SECONDS:
        gc.collect()
    return response


class Endpoint:
    """Calls `handler` with each valid request body that is within the limits of `service`.

    If `is_explanation`, the limits for explanations apply, and every request goes through `queue`.
    `check_sender` is called before the body is read, and can raise `ForbiddenError`.
    """

    def __init__(
        self,
        handler: Handler,
        service: Service,
        queue: RequestQueue,
        is_explanation: bool,
        check_sender: SenderCheck | None = None,
    ) -> None:
        self.request_model: type[BaseRequest] = get_type_hints(handler)["request"]
        self._handler = handler
        self._service = service
        self._queue = queue
        self._is_explanation = is_explanation
        self._check_sender = check_sender
        self._small_request_limiter = CapacityLimiter(SMALL_REQUEST_THREAD_COUNT)

    async def handle_request(self, request: Request) -> Response:
        """Return the handler's response to `request`, or an error response."""
        body = bytearray()
        try:
            if self._check_sender:
                self._check_sender(request)
            # Ignoring `?grammar=fr` would give a response in the wrong language.
            for name in sorted(request.query_params.keys() & self.request_model.model_fields):
                raise RealizerError("put this field in the body, not in the URL.", (name,))
            await self._read_body(request, body)
            return await self._run_on_thread(body)
        except RealizerError as error:
            return self._build_error_response(error)
        finally:
            self._queue.free_bytes += len(body)

    async def _read_body(self, request: Request, body: bytearray) -> None:
        queue, limits = self._queue, self._service.limits
        max_bytes = limits.explained_bytes if self._is_explanation else limits.body_bytes
        try:
            async for chunk in request.stream():
                body += chunk
                queue.free_bytes -= len(chunk)
                if len(body) > max_bytes:
                    raise SizeLimitError(f"this request can have {max_bytes:,} bytes at most.")
                if queue.free_bytes < 0 and len(body) > queue.small_limits.body_bytes:
                    raise OverloadError("too many large requests are waiting. Retry later.")
        except ClientDisconnect:
            raise FormatError("the client disconnected before the end of the body.") from None

    async def _run_on_thread(self, body: bytearray) -> Response:
        """A request that exceeds the small limits is retried in the queue for large ones."""
        small_limits, limits = self._queue.small_limits, self._service.limits
        if not self._is_explanation and len(body) <= small_limits.body_bytes:
            response = await to_thread.run_sync(
                self._handle_body, body, small_limits, limiter=self._small_request_limiter
            )
            if response.status_code != 413:
                return response
        return await self._queue.run_large_request(lambda: self._handle_body(body, limits))

    def _handle_body(self, body: bytearray, limits: Limits) -> Response:
        try:
            data = parse_json(body.decode("utf-8-sig"), _BODY_FILE_NAME)
        except UnicodeError as error:
            return self._build_error_response(build_read_error(_BODY_FILE_NAME, error), 400)
        except RealizerError as error:
            return self._build_error_response(error, 400)
        try:
            request = self._validate_body(data)
            self._service.check_size(request, limits)
            return _build_json_response(self._handler(request), 200)
        except RealizerError as error:
            return self._build_error_response(error)
        except RecursionError:
            return self._build_error_response(RealizerError("this is nested too deeply."))
        finally:
            self._service.cache_budget.evict_caches()

    def _validate_body(self, data: Data) -> BaseRequest:
        if not isinstance(data, dict):
            raise RealizerError("the body must be a JSON object.")
        fields = self.request_model.model_fields
        for name in data.keys() - fields:
            hint = format_suggestion(name, fields)
            raise RealizerError(f"there is no such field.{hint}", (name,))
        try:
            return self.request_model.model_validate(data)
        except ValidationError as error:
            details = error.errors()[0]
            raise RealizerError(f"{format_path(details['loc'][:1])}: {details['msg']}.") from None

    def _build_error_response(self, error: RealizerError, status: int | None = None) -> Response:
        statuses = {SizeLimitError: 413, OverloadError: 503, ForbiddenError: 403, GrammarError: 409}
        status = status or next((statuses[cls] for cls in statuses if isinstance(error, cls)), 422)
        return _build_json_response(self._service.serialize_error(error), status)


def _build_json_response(body: JsonObject, status: int) -> Response:
    # The JSON is ASCII, because a message can quote a lone surrogate.
    headers = {"X-Content-Type-Options": "nosniff"}
    return Response(json.dumps(body), status, headers, "application/json")
