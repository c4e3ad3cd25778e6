"""What the page needs to know about a grammar, and the plan of a sentence."""

from functools import lru_cache
from importlib.util import find_spec

from realizer.api import Realizer
from realizer.server import schemas
from realizer.server.playground.examples import format_plan, load_examples
from realizer.server.service import JsonObject, Service
from realizer.workbench.completions import describe_vocabulary
lazy from realizer.analysis import infer_plan


class Grammars:
    """Describes the grammars of `service`."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def get_version(self, request: schemas.BaseRequest) -> JsonObject:
        """Return a hash of the files of `request.grammar`, which the page polls."""
        return {"version": self._service.catalog[request.grammar].get_version()}

    def describe_grammar(self, request: schemas.BaseRequest) -> JsonObject:
        """Return the examples, the language and the vocabulary of `request.grammar`."""
        return _describe_grammar(self._service.get_realizer(request))

    def analyze_sentence(self, request: schemas.SentenceRequest) -> JsonObject:
        """Return the `plan` of `request.sentence` in YAML, and whether it is `exact`."""
        analysis = infer_plan(request.sentence, self._service.get_realizer(request))
        return {"plan": format_plan(analysis.plan), "exact": analysis.exact}


@lru_cache(maxsize=16)
def _describe_grammar(realizer: Realizer) -> JsonObject:
    resources = (*realizer.view.load_resource("analysis"), *realizer.view.load_resource("parsing"))
    has_model = any(document.data.get("parser_model") for document in resources)
    return load_examples(realizer) | {
        "vocabulary": describe_vocabulary(realizer),
        "has_parser": has_model and find_spec("spacy") is not None,
    }
