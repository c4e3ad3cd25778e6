"""A parser for FUF's s-expressions and for bracketed attribute-value matrices."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from realizer.errors import FormatError, LimitError, Position, RealizerError, format_truncated_repr

MAX_BRACKET_DEPTH = 440  # Each level of a description takes two brackets.

_GRAMMAR = r"""
?start: value
?value: OPEN value* ")" -> build_form
    | OPEN_LIST value* ")" -> build_form
    | OPEN_PATH SYMBOL* "}" -> build_form
    | OPEN_MATRIX (pair ","?)* "]" -> build_form
    | (SYMBOL | STRING) -> build_atom
pair: SYMBOL value -> build_pair

OPEN: "("
OPEN_LIST.2: "~("
OPEN_PATH: "{"
OPEN_MATRIX: "["
SYMBOL: /[^\s(){}\[\]",;'`][^\s(){}\[\]",;]*/
STRING: /"[^"\\]*(?:\\.[^"\\]*)*"/s
COMMENT.2: /;[^\n]*/ | /#\|.*?\|#/s
%ignore COMMENT
%ignore /[\s'`]+/
"""
_NUMBER = re.compile(r"[+-]?[0-9]{1,999}(\.[0-9]+)?")
_FORM_KINDS = frozendict(OPEN="form", OPEN_MATRIX="form", OPEN_LIST="list", OPEN_PATH="path")

type Expression = Form | str | int | Decimal


class Form(NamedTuple):
    """The `items` in a pair of brackets, with the token that they `start` at.

    `kind` is "form" for `(...)` and `[...]`, "list" for `~(...)` and "path" for `{...}`.
    """

    kind: str
    items: list[Expression]
    start: Token


class Symbol(str):
    """An unquoted word."""


@v_args(inline=True)
class _ExpressionBuilder(Transformer[Token, Expression]):
    def build_form(self, bracket: Token, *items: Expression) -> Form:
        return Form(_FORM_KINDS[bracket.type], list(items), bracket)

    def build_pair(self, name: Token, value: Expression) -> Form:
        return Form("form", [Symbol(name.removesuffix(":")), value], name)

    def build_atom(self, token: Token) -> Expression:
        if token.type == "STRING":
            return re.sub(r"\\(.)", r"\1", token[1:-1], flags=re.DOTALL)
        if number := _NUMBER.fullmatch(token):
            return Decimal(token) if number[1] else int(token)
        return Symbol(token)


@cache
def _build_parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_ExpressionBuilder())


def parse_forms(text: str, name: str) -> Iterator[Form | RealizerError]:
    """Yield each top-level form of `text`, or its syntax error. `name` is the file name.

    Raises:
        FormatError: A bracket or a string is not closed, so the next form cannot be found.
        LimitError: `text` exceeds `MAX_BRACKET_DEPTH`.
    """
    tokens: list[Token] = []
    depth = 0
    try:
        for token in _build_parser().lex(text):
            tokens.append(token)
            depth += (token.type in _FORM_KINDS) - (token in (")", "}", "]"))
            if depth > MAX_BRACKET_DEPTH:
                cause = f"this is nested more than {MAX_BRACKET_DEPTH} brackets deep."
                raise LimitError(cause, position=get_position(name, token))
            if depth <= 0:
                yield _parse_tokens(tokens, name)
                tokens, depth = [], 0
    except UnexpectedCharacters as error:
        raise FormatError("this string is never closed.", (), get_position(name, error)) from None
    if tokens:
        raise FormatError("this bracket is never closed.", position=get_position(name, tokens[0]))


def _parse_tokens(tokens: list[Token], name: str) -> Form | RealizerError:
    parser: Any = _build_parser().parse_interactive("")
    try:
        for token in tokens:
            parser.feed_token(token)
        if isinstance(value := parser.feed_eof(token), Form):
            return value
    except UnexpectedToken:
        pass
    cause = f"unexpected {format_truncated_repr(str(token))}."
    return FormatError(cause, position=get_position(name, token))


def get_position(name: str, token: Token | UnexpectedCharacters) -> Position:
    """Return the position of `token` in the file `name`."""
    return Position(name, token.line or 0, token.column or 0)
