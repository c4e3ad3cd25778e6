"""Writes lexicon entries as compact, sorted word groups."""

import re
from collections.abc import Iterable, Iterator, Mapping

from realizer.common.documents import Data, dump_yaml
from realizer.grammar.compiled import WordTable
from realizer.grammar.lexicon import get_form_names

LINE_WIDTH = 100
_PLAIN_WORD = re.compile(r"(?!(?i:true|false|null)$)[^\W\d][\w'’-]*(?: [\w'’-]+)*")

type Fields = dict[str, Data]
type LexiconData = dict[str, dict[str, Fields]]  # by word class and word


def format_lexicon(lexicon: LexiconData, tables: Mapping[str, WordTable], indent: str = "") -> str:
    """Return the YAML section `lexicon` for the classes in `tables`, with `indent` on each line."""
    lines = ["lexicon:" if lexicon else "lexicon: {}"]
    for name in sorted(lexicon):
        lines.append(f"  {_format_value(name)}:")
        lines += _format_class(lexicon[name], tables[name], LINE_WIDTH - len(indent))
    return "".join(f"{indent}{line}\n" for line in lines)


def _format_class(entries: Mapping[str, Fields], table: WordTable, width: int) -> Iterator[str]:
    """Words with the same features share a group. Those with forms have a separate one."""
    form_names = get_form_names(table)
    groups: dict[tuple[tuple[tuple[str, Data], ...], bool], dict[str, Fields]] = {}
    for word in sorted(entries, key=lambda word: (word.casefold(), word)):
        fields = sorted(entries[word].items())
        forms = {name: text for name, text in fields if name.split()[0] in form_names}
        features = tuple(field for field in fields if field[0] not in forms)
        groups.setdefault((features, bool(forms)), {})[word] = forms
    for features, has_forms in sorted(groups, key=lambda key: (list(map(str, key[0])), key[1])):
        words = groups[features, has_forms]
        if features:
            yield f"    - all: {_format_fields(features)}"
        prefix = "      words:" if features else "    - words:"
        if has_forms:
            yield prefix
            for word, forms in words.items():
                yield f"        {_format_value(word)}: {_format_fields(forms.items())}"
        else:
            yield from _wrap_list(prefix, map(_format_value, words), width)


def _wrap_list(prefix: str, items: Iterable[str], width: int) -> Iterator[str]:
    line, separator = f"{prefix} [", ""
    for item in items:
        if separator and len(line) + len(item) + len(separator) >= width:
            yield line + ","
            line, separator = " " * 8, ""
        line, separator = line + separator + item, ", "
    yield line + "]"


def _format_fields(fields: Iterable[tuple[str, Data]]) -> str:
    return f"{{{', '.join(f'{_format_value(k)}: {_format_value(v)}' for k, v in fields)}}}"


def _format_value(value: Data) -> str:
    """`dump_yaml` is a hundred times slower than the test for a word that needs no quotes."""
    if isinstance(value, str) and _PLAIN_WORD.fullmatch(value):
        return value
    return dump_yaml(value, one_line=True)
