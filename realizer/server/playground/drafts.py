"""Explaining the plan in the editor, with links to the lines of the plan and of the rules."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import islice

from realizer.api import Realizer
from realizer.common import documents
from realizer.common.documents import Document
from realizer.common.plans import Plan, iterate_parts
from realizer.errors import LimitError, PlanError, RealizerError, Ungrammatical
from realizer.server import schemas
from realizer.server.service import JsonObject, Service, iterate_source_references
from realizer.workbench import Explanation, explain
from realizer.workbench.paraphrase_choices import iterate_paraphrase_choices

CONTEXT_LINE_COUNT = 3


class Drafts:
    """Explains plans with the grammars of `service`."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def explain_draft(self, request: schemas.DraftRequest) -> JsonObject:
        """Return everything that the page shows for the plan in `request.source`."""
        realizer = self._service.get_realizer(request)
        try:
            document = documents.load_document(request.source, "plan")
        except RealizerError as error:
            return {"error": error.cause, "line": error.position and error.position.line}
        plan = document.data
        self._service.check_explained_size(request, plan)
        menus = realizer.view.get_closed_values(plan) if isinstance(plan, dict) else {}
        overrides = {name: value for name, value in request.features.items() if name in menus}
        if overrides and _has_invalid_value(plan, overrides, realizer):
            overrides = {}
        plan = plan | overrides if overrides else plan
        explanation = explain(plan, realizer)
        body = self._service.serialize_explanation(explanation, plan, realizer)
        self._add_paraphrases_to_choices(body, plan, realizer)
        return body | {
            **_locate_error(explanation, document, overrides),
            "menus": menus,
            "notes": _list_truncated_values(document, request.source),
            "excerpts": self._collect_excerpts(realizer, body),
        }

    def _add_paraphrases_to_choices(self, body: JsonObject, plan: Plan, realizer: Realizer) -> None:
        paraphrase_count = len(body["paraphrases"][1:])
        pairs = islice(iterate_paraphrase_choices(plan, realizer), paraphrase_count)
        with suppress(LimitError):
            for index, text in self._service.iterate_with_timeout(pairs):
                body["choices"][index].setdefault("paraphrases", []).append(text)

    def _collect_excerpts(self, realizer: Realizer, explanation: JsonObject) -> JsonObject:
        """Return the numbered lines around each position in `explanation`, by `file:line`."""
        texts = {
            self._service.catalog.redact_directories(file.path): file.text
            for layer in realizer.sources
            for file in layer
        }
        references = iterate_source_references(explanation)
        positions = {(item["file"], item["line"]) for item in references if item["file"] in texts}
        lines = {name: list(enumerate(texts[name].split("\n"), 1)) for name in dict(positions)}
        return {
            f"{name}:{line}": lines[name][
                max(line - 1 - CONTEXT_LINE_COUNT, 0) : line + CONTEXT_LINE_COUNT
            ]
            for name, line in positions
        }


def _has_invalid_value(plan: Plan, names: Collection[str], realizer: Realizer) -> bool:
    """Return whether `plan` gives one of the features `names` a value that it cannot have."""
    try:
        realizer.realize(plan)
    except Ungrammatical:
        return False
    except RealizerError as error:
        return isinstance(error, PlanError) and bool(error.path) and error.path[0] in names
    return False


def _locate_error(
    explanation: Explanation, document: Document, overrides: Mapping[str, str]
) -> JsonObject:
    """Return the `line` of the error in `document`, and the `invalid_menus` that cause it."""
    if not explanation.error:
        return {}
    paths = list(filter(None, (explanation.error.path, *explanation.causes)))
    typed_paths = [
        path
        for path in paths
        if path[0] not in overrides and document.get_key_position(document.data, path[0])
    ]
    is_menu_error = bool(paths) and paths[0][0] in overrides
    return {
        "line": document.locate_path(typed_paths[0]).line
        if typed_paths and not is_menu_error
        else None,
        "invalid_menus": [name for name in overrides if (name,) in paths],
    }


def _list_truncated_values(document: Document, source: str) -> list[JsonObject]:
    """Return a note for each value such as `Room #5`, whose end YAML reads as a comment."""
    lines, notes = source.splitlines(), []
    for path, value in iterate_parts(document.data):
        if isinstance(value, str) and value:
            line = document.locate_path(path).line
            if match := re.search(rf"[:-] +{re.escape(value)} (#[^\s#].*)", lines[line - 1]):
                note = f"'{match[1]}' is a comment. To keep it, put the whole text in quotes."
                notes.append({"line": line, "note": note})
    return notes
