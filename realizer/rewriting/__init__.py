"""Text to text: summarize documents, compress a sentence, fuse several into one."""

from realizer.dependencies.parser import parse
from realizer.dependencies.sentence import Sentence
from realizer.rewriting.compression.compressor import compress
from realizer.rewriting.compression.fitting import fit_compression
from realizer.rewriting.fusion.fuser import fuse
from realizer.rewriting.summaries.background import Background
from realizer.rewriting.summaries.summary import Excerpt, Summary, summarize
from realizer.rewriting.summaries.trimming import trim
from realizer.rewriting.syntax.linearization import Rewrite

__all__ = [
    "Background",
    "Excerpt",
    "Rewrite",
    "Sentence",
    "Summary",
    "compress",
    "fit_compression",
    "fuse",
    "parse",
    "summarize",
    "trim",
]
