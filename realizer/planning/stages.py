"""The stage protocols. A stage is any object with exactly one of their methods.

It must not mutate its arguments, and must be picklable to run in worker processes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from realizer.api import Realizer
from realizer.common.documents import Data
from realizer.common.plans import Plan
from realizer.common.registry import Registry
from realizer.planning.messages import Message, Section

STAGES = Registry(
    "stage",
    "realizer.stages",
    {
        "aggregate": "realizer.planning.aggregation:Aggregate",
        "argument": "realizer.planning.argument:Argument",
        "budget": "realizer.planning.budget:Budget",
        "bulletin": "realizer.weather.stages:Bulletin",
        "compress": "realizer.rewriting.stages:Compress",
        "fuse": "realizer.rewriting.stages:Fuse",
        "lexicalize": "realizer.planning.lexicalization:Lexicalize",
        "rank": "realizer.ranking.stage:Rank",
        "refer": "realizer.reference.discourse.stage:Refer",
        "schema": "realizer.planning.schema:Schema",
        "select": "realizer.planning.selection:Select",
        "summarize": "realizer.rewriting.stages:Summarize",
        "table_budget": "realizer.narrative.selection:TableBudget",
        "table_facts": "realizer.narrative.selection:TableFacts",
        "table_wording": "realizer.narrative.wording:TableWording",
        "weather": "realizer.weather.stages:Weather",
    },
)
"""The stage factories by name. `list_names()` lists the bundled and installed ones."""


@dataclass(frozen=True)
class Context:
    """The argument that every stage method receives after its input.

    Attributes:
        realizer: The pipeline's realizer.
        languages: The names of its grammar and of the grammars that it extends, the base last.
        data: The input record.
        preview: For a selector or a filter, returns the final text for a list of messages.
        sentence_realizer: The stage that `say` calls. If it is None, `say` calls `realizer`.
        paragraph_starts: For a referrer, the indexes of the plans that start a later paragraph
            or list item.
    """

    realizer: Realizer
    languages: tuple[str, ...]
    data: Data
    preview: Callable[[list[Message]], str]
    sentence_realizer: SentenceRealizer | None = None
    paragraph_starts: frozenset[int] = frozenset()

    def say(self, plan: Plan) -> str:
        """Return the text that this pipeline produces for `plan`. Raises `RealizerError`."""
        if self.sentence_realizer is None:
            return self.realizer.realize(plan)
        return self.sentence_realizer.realize(plan, self)


class Selector(Protocol):
    """A stage that turns a record into messages."""

    def select(self, data: Data, context: Context) -> Sequence[Message]:
        """Return the messages for the record `data`.

        `context` has the record and the pipeline's realizer.
        """


class Filter(Protocol):
    """A stage that removes or reorders messages."""

    def filter(self, messages: Sequence[Message], context: Context) -> Sequence[Message]:
        """Return the `messages` that the later stages receive.

        `context` has the record and the pipeline's realizer.
        """


class Structurer(Protocol):
    """A stage that orders messages and groups them into sections."""

    def structure(
        self, messages: Sequence[Message], context: Context
    ) -> Sequence[Section[Message]]:
        """Return `messages` in text order, grouped into sections.

        `context` has the record and the pipeline's realizer.
        """


class Lexicalizer(Protocol):
    """A stage that turns a message into plans."""

    def lexicalize(self, message: Message, context: Context) -> Sequence[Plan]:
        """Return the plans that express `message`.

        `context` has the record and the pipeline's realizer.
        """


class Aggregator(Protocol):
    """A stage that combines plans into sentences."""

    def aggregate(self, plans: Sequence[Plan], context: Context) -> Sequence[Plan]:
        """Return one plan for each sentence, given the `plans` of one section.

        `context` has the record and the pipeline's realizer.
        """


class Referrer(Protocol):
    """A stage that chooses names, descriptions and pronouns."""

    def refer(self, plans: Sequence[Plan], context: Context) -> Sequence[Plan]:
        """Return each of the `plans` of the whole text, with a form chosen for each mention.

        `context` has the record and the pipeline's realizer.
        """


class SentenceRealizer(Protocol):
    """A stage that turns a plan into text, in place of the `Realizer`."""

    def realize(self, plan: Plan, context: Context) -> str:
        """Return the text of the sentence `plan`.

        `context` has the record and the pipeline's realizer.
        """


class Verbalizer(Protocol):
    """A stage that turns messages directly into text."""

    def verbalize(self, messages: Sequence[Message], context: Context) -> Sequence[str]:
        """Return the paragraphs that express `messages`, without intermediate plans.

        `context` has the record and the pipeline's realizer.
        """


class Rewriter(Protocol):
    """A stage that turns texts into other texts."""

    def rewrite(self, texts: Sequence[str], context: Context) -> Sequence[str]:
        """Return new paragraphs for `texts`, which are paragraphs or the input documents.

        `context` has the record and the pipeline's realizer.
        """


Stage = (
    Selector
    | Filter
    | Structurer
    | Lexicalizer
    | Aggregator
    | Referrer
    | SentenceRealizer
    | Verbalizer
    | Rewriter
)
"""Any object that has the method of one stage protocol."""
