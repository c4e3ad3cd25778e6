"""The pipeline stages `summarize`, `compress` and `fuse`."""

from collections.abc import Sequence

from realizer.dependencies.language import use_language
from realizer.dependencies.text import split_sentences
from realizer.planning.stages import Context
from realizer.rewriting import options
from realizer.rewriting.compression import compressor
from realizer.rewriting.compression.model import STYLES, CompressionModel
from realizer.rewriting.fusion.fuser import fuse
from realizer.rewriting.integer_program import DEFAULT_TIMEOUT
from realizer.rewriting.summaries import summary
from realizer.rewriting.summaries.background import Background


class Summarize:
    """Summarizes all texts as one paragraph. The parameters are those of `summarize`."""

    FILES = ("background",)

    def __init__(
        self,
        method: str = "coverage",
        sentences: int | None = None,
        words: int | None = None,
        background: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        options.get_choice("method", method, summary.METHODS)
        options.validate_limits(timeout, sentences=sentences, words=words)
        self.method, self.sentences, self.words, self.timeout = method, sentences, words, timeout
        self.background = options.resolve_stored_model("background", background, Background)

    def rewrite(self, texts: Sequence[str], context: Context) -> list[str]:
        """Return the rewritten `texts`, using the resources of the grammar in `context`."""
        return [summary.summarize(list(texts), **vars(self), grammar=context.realizer).text]


class Compress:
    """Compresses each sentence of each text. The parameters are those of `compress`."""

    FILES = ("model",)

    def __init__(
        self,
        method: str = "program",
        words: int | None = None,
        style: str = "brief",
        model: str | None = None,
        guarded: bool = True,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        options.get_choice("method", method, compressor.METHODS)
        options.validate_limits(timeout, words=words)
        options.get_choice("style", style, STYLES)
        self.method, self.words, self.style, self.timeout = method, words, style, timeout
        self.guarded = options.validate_boolean("guarded", guarded)
        self.model = options.resolve_stored_model("model", model, CompressionModel)

    def rewrite(self, texts: Sequence[str], context: Context) -> list[str]:
        """Return the rewritten `texts`, using the resources of the grammar in `context`."""
        with use_language(context.realizer):
            groups = ([sentence for _, sentence in split_sentences(text)] for text in texts)
            return [
                " ".join(compressor.compress(sentence, **vars(self)).text for sentence in group)
                for group in groups
            ]


class Fuse:
    """Fuses the sentences of all texts, or with `each` of each text. See `fuse` for the rest."""

    def __init__(
        self,
        words: int | None = None,
        complete: bool | None = None,
        each: bool = False,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        options.validate_limits(timeout, words=words)
        self.words, self.each, self.timeout = words, options.validate_boolean("each", each), timeout
        self.complete = None if complete is None else options.validate_boolean("complete", complete)

    def rewrite(self, texts: Sequence[str], context: Context) -> list[str]:
        """Return the rewritten `texts`, using the resources of the grammar in `context`."""
        groups = [[text] for text in texts] if self.each else [list(texts)]
        return [
            fuse(
                group,
                words=self.words,
                complete=self.complete,
                timeout=self.timeout,
                grammar=context.realizer,
            ).text
            for group in groups
        ]
