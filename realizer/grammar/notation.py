"""Tokenizes the two notations inside a rule: paths and ordering patterns."""

from functools import cache, lru_cache

from lark import Lark, Token, UnexpectedInput

from realizer.common.config_nodes import ConfigNode

_LARK_GRAMMAR = r"""
path: _step ("." _step)*
_step: NAME | UP
pattern: (NAME | GAP | LITERAL)+

NAME: /\w[\w-]*/
UP: /\^[0-9]{0,3}/
GAP: "..."
LITERAL: /"[^"]+"/ | /'[^']+'/
%ignore /\s+/
"""
_SYNTAX_HINTS = frozendict(
    path="Write features with dots between them, as in subject.number or ^.tense.",
    pattern='Write features, "quoted words" and ... for a gap, with spaces between them.',
)


@cache
def _build_parser() -> Lark:
    return Lark(_LARK_GRAMMAR, start=list(_SYNTAX_HINTS), parser="lalr")


@lru_cache(maxsize=4096)
def _parse_cached(notation: str, text: str) -> list[Token]:
    children = _build_parser().parse(text, notation).children
    return [child for child in children if isinstance(child, Token)]


def parse_tokens(notation: str, text: str, node: ConfigNode) -> list[Token]:
    """Return the tokens of `text` in `notation`, which is "path" or "pattern".

    Raises:
        GrammarError: `text` has a syntax error. The position is that of `node`.
    """
    try:
        return _parse_cached(notation, text)
    except UnexpectedInput:
        raise node.build_error(f"'{text}' is not a {notation}. {_SYNTAX_HINTS[notation]}") from None
