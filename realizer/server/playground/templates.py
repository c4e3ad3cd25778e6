"""Rendering a template from the page, for the user of the server's own machine."""

import re
from io import StringIO
from ipaddress import ip_address
from itertools import islice

from fastapi import Request

from realizer import formats
from realizer.errors import Position, RealizerError
from realizer.formats.records import LocatedNote, Record
from realizer.formats.tables import table
from realizer.server import schemas
from realizer.server.endpoints import ForbiddenError
from realizer.server.service import JsonObject, Service
from realizer.templating import Template

MAX_RECORD_COUNT = 20
# For each text. The defaults of `Template` would allow minutes of work.
MAX_STEPS = 100_000
MAX_OUTPUT_SIZE = 100_000

_TEMPLATE_NAME, _DATA_NAME = "template", "data"
_TEMPLATE_POSITION = re.compile(rf"{_TEMPLATE_NAME}(?::(\d+))?: ")
_HOST = re.compile(r"(?:\[(?P<ipv6>[\da-f:.]+)\]|(?P<name>[\w.]+))(?::\d+)?")
_PROXY_HEADER = re.compile(r"forwarded|via|x-real-ip|x-forwarded-.*")


def check_local_request(request: Request) -> None:
    """Raise `ForbiddenError` unless `request` is JSON from the server's own page on loopback."""
    headers = request.headers
    host = _HOST.fullmatch(headers.get("host", ""))
    if not (request.client and _is_loopback(request.client.host)):
        cause = "the client is not on this machine"
    elif not (host and _is_loopback(host["ipv6"] or host["name"])):
        cause = "the Host header is not localhost or a loopback address"
    # Browsers do not use HTTP/1.0, and proxies that add no header often do.
    elif any(map(_PROXY_HEADER.fullmatch, headers)) or request.scope["http_version"] == "1.0":
        cause = "the request came through a proxy"
    elif headers.getlist("origin") != [f"http://{host[0]}"]:
        cause = "the Origin header is not that of this server"
    elif headers.get("sec-fetch-site", "same-origin") != "same-origin":
        cause = "the request came from another site"
    elif headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        cause = "the Content-Type header is not application/json"
    else:
        return
    raise ForbiddenError(f"only the local playground can send a template, but {cause}.")


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


class Templates:
    """Renders templates with the grammars of `service`."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def render_draft(self, request: schemas.TemplateDraftRequest) -> JsonObject:
        """Return a text or an error for each record of `request.data`, up to a limit."""
        realizer = self._service.get_realizer(request)
        limits = {"max_steps": MAX_STEPS, "max_output_size": MAX_OUTPUT_SIZE}
        try:
            # Without a directory, it can include no file.
            template = Template(
                request.source, realizer, name=_TEMPLATE_NAME, directory=None, **limits
            )
        except RealizerError as error:
            return {"results": [self._serialize_error(error)]}
        records, results = _read_records(request), []
        for record in self._service.iterate_with_timeout(records[:MAX_RECORD_COUNT]):
            try:
                results.append({"text": record.apply(template)})
            except RealizerError as error:
                results.append(self._serialize_error(error))
        notes = [
            note for record in records for note in record.notes if isinstance(note, LocatedNote)
        ]
        if len(records) > MAX_RECORD_COUNT:
            notes.append(LocatedNote(f"Only the first {MAX_RECORD_COUNT} records are shown."))
        return {"results": results, "notes": notes}

    def _serialize_error(self, error: RealizerError) -> JsonObject:
        match = _TEMPLATE_POSITION.match(error.cause)
        cause = error.cause[match.end() :] if match else error.cause
        return {
            "error": self._service.catalog.redact_directories(cause),
            "template_line": int(match[1]) if match and match[1] else None,
            "data_line": error.position and error.position.line,
        }


def _read_records(request: schemas.TemplateDraftRequest) -> list[Record]:
    """Return the first records of `request.data`, or one empty record if it has none."""
    try:
        if request.format == "csv":
            records = table.read(StringIO(request.data, newline=""), _DATA_NAME)
        else:
            records = formats.read_text(request.data, "yaml", _DATA_NAME)
        first_records = list(islice(records, MAX_RECORD_COUNT + 1))
    except RealizerError as error:
        return [Record.failed(error, Position(_DATA_NAME))]
    return first_records or [Record({}, lambda _: Position(_DATA_NAME))]
