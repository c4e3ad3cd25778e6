"""Parses raw text into Universal Dependencies trees with spaCy."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import Any

from realizer.api import Grammar
from realizer.common.extras import import_optional_dependency
from realizer.dependencies.language import (
    cache_by_language,
    get_setting,
    get_word_list,
    use_language,
)
from realizer.dependencies.sentence import ROOT, Sentence, Word, validate_token_count
from realizer.dependencies.text import (
    WORD_PATTERN,
    compile_name_pattern,
    normalize_whitespace,
    split_sentences,
)
from realizer.dependencies.ud_conversion import convert_to_universal
from realizer.errors import RealizerError


def parse(sentence: str | Sentence, *, grammar: Grammar | None = None) -> Sentence:
    """Return the tree of `sentence`, using the resources of `grammar`. A tree is returned as is.

    If the text has several sentences, the later ones are attached to the first one's root.

    Raises:
        LimitError: The sentence is too long.
        RealizerError: The text has no words, or spaCy or its model is not installed.
    """
    with use_language(grammar):
        return parse_sentences([sentence])[0]


def parse_sentences(sentences: Iterable[str | Sentence]) -> list[Sentence]:
    """Return `parse` of each of `sentences`. One batch is several times faster than a loop."""
    sentences = list(sentences)
    documents = [_tokenize_text(item) for item in sentences if not isinstance(item, Sentence)]
    trees = map(_build_sentence, load_parser().pipe(documents) if documents else ())
    return [item if isinstance(item, Sentence) else next(trees) for item in sentences]


def parse_universal(text: str, model: str) -> Sentence:
    """Return the tree of `text` from the spaCy `model`, whose labels are Universal Dependencies.

    It raises the same errors as `parse`.
    """
    parser = load_universal_parser(model)
    document = parser.make_doc(_validate_text(text))
    for token in document:
        token.is_sent_start = token.i == 0
    return Sentence(map(_build_word, parser(document)))


@cache
def load_universal_parser(model: str) -> Any:
    """Return the cached spaCy pipeline `model`. Raises `RealizerError` if it is not installed."""
    return _load_model(model)


def _load_model(model: str) -> Any:
    spacy = import_optional_dependency("spacy", "parser")
    try:
        return spacy.load(model)
    except OSError:
        raise RealizerError(
            f"parsing raw text needs spaCy's model. Run: python -m spacy download {model}"
        ) from None


@cache_by_language
def load_parser() -> Any:
    """Return the spaCy pipeline. Raises `RealizerError` if it is not installed."""
    parser = _load_model(get_setting("parser_model"))
    # The tokenizer would treat the full stop of "80 km/h." as part of an abbreviation.
    for unit in filter(str.isalpha, get_word_list("short_units")):
        parser.tokenizer.add_special_case(f"{unit}.", [{"ORTH": unit}, {"ORTH": "."}])
    return parser


def _validate_text(sentence: str) -> str:
    text = normalize_whitespace(sentence)
    if not WORD_PATTERN.search(text):
        raise RealizerError("there are no words in this sentence.")
    # The limit is checked first, because spaCy's tokenizer is slow on long runs of punctuation.
    validate_token_count(len(re.findall(r"\w{1,100}|\S", text)))
    return text


def _tokenize_text(sentence: str) -> Any:
    text = _validate_text(sentence)
    document = load_parser().make_doc(text)
    # The tagger would read the number of "1. FC Köln" as a list marker, outside the name.
    for match in compile_name_pattern().finditer(text):
        if (span := document.char_span(*match.span())) is not None:
            with document.retokenize() as retokenizer:
                retokenizer.merge(span, attrs={"NORM": span[-1].norm_})
    starts = set(accumulate((len(part) + 1 for _, part in split_sentences(text)), initial=0))
    for token in document:
        token.is_sent_start = token.idx in starts
    return document


def _build_sentence(document: Any) -> Sentence:
    with document.retokenize() as retokenizer:
        for match in re.finditer(get_setting("single_token_pattern"), document.text):
            span = document.char_span(*match.span())
            if span is not None and len(span) > 1:
                retokenizer.merge(span, attrs={"LEMMA": span.text})
    return Sentence(convert_to_universal([_build_word(token) for token in document]))


def _build_word(token: Any) -> Word:
    return Word(
        token.lemma_,
        token.pos_,
        token.dep_,
        token.morph.to_dict() | get_setting("tag_features").get(token.tag_, {}),
        form=token.text,
        space_after=bool(token.whitespace_),
        entity=f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type_ else "",
        head=ROOT if token.head.i == token.i else token.head.i,
    )
