"""A sandboxed template, which produces one text for each record."""

import os
import pickle
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

import jinja2
from jinja2 import meta

from realizer.api import Grammar, Realizer
from realizer.common import documents, resources
from realizer.errors import RealizerError, format_suggestion
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.templating.errors import TemplateError, build_template_error
from realizer.templating.limits import BUDGET, MAX_OUTPUT_SIZE, MAX_STEPS, Budget
from realizer.templating.sandbox import Sandbox
from realizer.templating.values import get_fields

JINJA_EXTENSIONS = (".j2", ".jinja", ".jinja2")
_TEMPLATE_PATH = re.compile(rf"[^\s{{]+(?:{'|'.join(map(re.escape, JINJA_EXTENSIONS))})")
# A source without one of these refers to no template, and so is not parsed a second time.
_REFERENCE_KEYWORD = re.compile("extends|import|include")
_MARKUP_BY_EXTENSION = frozendict(
    dict.fromkeys(("html", "htm", "xhtml", "xml", "svg"), "html"),
    md="markdown",
    markdown="markdown",
)


class Template:
    """Converts records to text. An instance is thread-safe and can be pickled.

    Args:
        source: The Jinja source text.
        realizer: A `Realizer`, or the name or the path of a grammar.
        name: The file name in errors. Its extension selects the markup, as in `page.html`.
        directory: The directory of the templates that `source` includes.
        max_steps: The step limit for one text.
        max_output_size: The limit on the characters or members of the text and of each value.

    Raises:
        TemplateError: `source`, or a template that it includes, is invalid.
    """

    def __init__(
        self,
        source: str,
        realizer: Grammar = DEFAULT_GRAMMAR,
        *,
        name: str = "<template>",
        directory: str | None = None,
        max_steps: int = MAX_STEPS,
        max_output_size: int = MAX_OUTPUT_SIZE,
    ) -> None:
        if isinstance(source, os.PathLike) or _TEMPLATE_PATH.fullmatch(source):
            raise TemplateError(f"'{source}' is a path, not Jinja source. Use Template.load().")
        realizer = _resolve_realizer(realizer).replace_options(markup=_detect_markup(name))
        self._compile_sources({name: source}, realizer, name, directory, max_steps, max_output_size)

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], realizer: Grammar = DEFAULT_GRAMMAR, **limits: int
    ) -> Template:
        """Return the template in the file `path`, for `realizer`.

        `limits` are `max_steps` and `max_output_size`.

        Raises:
            RealizerError: The file is unreadable, or the template is invalid.
        """
        name, directory = os.fspath(path), os.path.dirname(path) or os.curdir
        return cls(documents.read_text(path), realizer, name=name, directory=directory, **limits)

    @staticmethod
    def bundled(name: str, realizer: Realizer | str = DEFAULT_GRAMMAR, **limits: int) -> Template:
        """Return the bundled template `name` in the language of `realizer`.

        A grammar's own `templates` directory is searched first, and can add names. `limits` are
        as for `load`.

        Raises:
            RealizerError: `name` is not a bundled name, or has no file for the language.
        """
        if name not in list_bundled_templates() and name not in (names := list_templates(realizer)):
            raise RealizerError(
                f"there is no bundled template '{name}'.{format_suggestion(name, names)}"
            )
        return load_bundled_template(name, realizer, **limits)

    def __call__(self, record: object = None) -> str:
        """Return the text for `record`: a mapping, a dataclass, a named tuple or a pandas row.

        Raises:
            TemplateError: `record` does not fit the template, or a limit is exceeded.
        """
        with BUDGET.set(Budget(self._max_steps, self._max_output_size)):
            try:
                return self._environment.render_record(self._template, record).strip("\n")
            except Exception as error:  # A template's expressions can raise any exception.
                fields = get_fields(record)
                raise build_template_error(error, self.name, self._sources, fields) from None

    def __reduce__(self) -> tuple[object, ...]:
        options = (self.name, self._directory, self._max_steps, self._max_output_size)
        return _restore_template, (frozendict(self._sources), pickle.dumps(self.realizer), *options)

    def _compile_sources(
        self,
        sources: dict[str, str],
        realizer: Realizer,
        name: str,
        directory: str | None,
        max_steps: int,
        max_output_size: int,
    ) -> None:
        self.name, self.realizer = name, realizer
        self._sources, self._directory = sources, directory
        self._max_steps, self._max_output_size = max_steps, max_output_size
        self._environment = Sandbox(realizer, jinja2.FunctionLoader(self._load_source))
        if name.startswith(os.path.join(resources.get_resource_directory("templates"), "")):
            options = (realizer.markup, max_steps, max_output_size)
            self._environment.cache_key = repr(options)
        # Jinja evaluates constant expressions as it compiles, so the limits apply here too.
        with BUDGET.set(Budget(max_steps, max_output_size)):
            try:
                self._template = self._environment.get_template(name)
                self._load_includes(name)
            except (jinja2.TemplateError, RecursionError, SyntaxError) as error:
                raise build_template_error(error, name, sources, {}) from None

    def _load_source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        if name not in self._sources and self._directory is not None:
            path = os.path.join(self._directory, *jinja2.loaders.split_template_path(name))
            root = os.path.join(os.path.realpath(self._directory), "")
            if os.path.isfile(path) and os.path.realpath(path).startswith(root):
                self._sources[name] = documents.read_text(path)
        return (self._sources[name], name, lambda: True) if name in self._sources else None

    def _load_includes(self, name: str) -> None:
        """Read the templates that `name` refers to, so that a pickle contains them."""
        if not _REFERENCE_KEYWORD.search(self._sources[name]):
            return
        tree = self._environment.parse(self._sources[name], name, name)
        for included in meta.find_referenced_templates(tree):
            if included and included not in self._sources and self._load_source(included):
                self._load_includes(included)


# A cluster unpickles its function for every task, so each process caches the compiled template.
@lru_cache(maxsize=32)
def _restore_template(
    sources: frozendict[str, str], realizer: bytes, name: str, directory: str | None, *limits: int
) -> Template:
    template = object.__new__(Template)
    template._compile_sources(dict(sources), pickle.loads(realizer), name, directory, *limits)
    return template


def _resolve_realizer(grammar: Grammar) -> Realizer:
    return grammar if isinstance(grammar, Realizer) else Realizer(grammar)


def _detect_markup(name: str) -> str | None:
    stem, extension = os.path.splitext(name.lower())
    if extension in JINJA_EXTENSIONS:
        extension = os.path.splitext(stem)[1]
    return _MARKUP_BY_EXTENSION.get(extension[1:])


@cache
def list_bundled_templates() -> list[str]:
    """Return the names of the bundled templates, in alphabetical order."""
    return list_template_names([resources.get_resource_directory("templates")])


def list_templates(grammar: Grammar) -> list[str]:
    """Return the names that `Template.bundled` accepts for `grammar`, in alphabetical order."""
    return list_template_names(_resolve_realizer(grammar).view.template_directories)


def list_template_names(directories: Iterable[str]) -> list[str]:
    """Return the names of the templates in `directories`, in alphabetical order."""
    file_names = (name for directory in directories for name in os.listdir(directory))
    return sorted({name.partition(".")[0] for name in file_names if name.endswith(".j2")})


def find_template_file(name: str, extension: str, realizer: Realizer) -> str:
    """Return the path of the first file `name`.LANGUAGE.`extension` for `realizer`.

    The search order is the `templates` directory of the grammar, those of its bases, and the
    bundled one. In each, LANGUAGE is the name of the grammar and then that of each base.

    Raises:
        RealizerError: There is no such file.
    """
    for directory in realizer.view.template_directories:
        for language in realizer.languages:
            if os.path.isfile(path := os.path.join(directory, f"{name}.{language}.{extension}")):
                return path
    raise RealizerError(
        f"the bundled template '{name}' is not written in this grammar's language."
        f" Add templates/{name}.LANGUAGE.{extension} to the grammar's directory."
    )


@lru_cache(maxsize=64)
def load_bundled_template(name: str, grammar: Realizer | str, **limits: int) -> Template:
    """Return the template that `find_template_file` finds for `name` and `grammar`, with `limits`.

    Raises:
        RealizerError: There is no such template, or it is invalid.
    """
    realizer = _resolve_realizer(grammar)
    return Template.load(find_template_file(name, "j2", realizer), realizer, **limits)
