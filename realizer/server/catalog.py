"""The grammars of a server. Requests select them by name, and responses omit their directories."""

import logging
import os
import re
from collections.abc import Iterable
from threading import Lock
from time import monotonic

from realizer.api import Lexicon, Realizer
from realizer.common import documents, packs, resources
from realizer.errors import GrammarError, RealizerError, format_suggestion, format_truncated_repr
from realizer.grammar import sources
from realizer.grammar.sources import DEFAULT_GRAMMAR
from realizer.templating.template import list_template_names

type GrammarPath = str | os.PathLike[str]  # or the name of a bundled or installed grammar

POLL_INTERVAL_SECONDS = 0.25
_ABSTRACT_GRAMMAR = "common"
_LOGGER = logging.getLogger(__name__)


class ServedGrammar:
    """A grammar that is loaded on first use and, if `is_watched`, after its files change.

    With `load_error`, the grammar is not loaded, and each use reports that message.
    """

    def __init__(
        self,
        path: GrammarPath,
        lexicon: Lexicon | None,
        is_watched: bool,
        load_error: str | None = None,
    ) -> None:
        self._path = path
        self._lexicon = lexicon
        self._is_watched = is_watched
        self._lock = Lock()
        self._load_result: Realizer | str | None = load_error  # A string is an error message.
        self._snapshot = self._read_snapshot() if is_watched else None
        self._next_poll_time = 0.0

    def get_realizer(self) -> Realizer:
        """Return the current realizer. Raises `GrammarError` if the grammar does not load."""
        with self._lock:
            self._poll_files()
            try:
                result = self._load_result or Realizer(self._path, lexicon=self._lexicon)
            except RealizerError as error:
                result = str(error)
            self._load_result = result
        if isinstance(result, str):
            raise GrammarError(result)
        return result

    def get_version(self) -> str:
        """Return a hash of the watched files."""
        with self._lock:
            self._poll_files()
            return f"{hash(self._snapshot):x}"

    def _poll_files(self) -> None:
        if self._is_watched and monotonic() >= self._next_poll_time:
            if (snapshot := self._read_snapshot()) != self._snapshot:
                self._snapshot, self._load_result = snapshot, None
            self._next_poll_time = monotonic() + POLL_INTERVAL_SECONDS

    def _read_snapshot(self) -> object:
        """Return the files' contents. Timestamps can be too coarse to distinguish two saves."""
        try:
            path = self._lexicon if isinstance(self._lexicon, str | os.PathLike) else None
            return sources.read_sources(self._path), path and documents.read_text(path)
        except RealizerError as error:
            return str(error)


class GrammarCatalog:
    """The grammars at `paths`, then the bundled and the installed ones.

    The first is the default, and has `lexicon`.

    Raises `RealizerError` if a grammar of `paths` does not load, or two have the same name.
    """

    def __init__(self, paths: Iterable[GrammarPath], lexicon: Lexicon | None, reload: bool) -> None:
        self.grammars: dict[str, ServedGrammar] = {}
        bundled_names = packs.list_bundled_grammars()
        directories = set(map(resources.get_resource_directory, ("grammars", "templates")))
        template_directories = {resources.get_resource_directory("templates")}
        if isinstance(lexicon, str | os.PathLike):
            directories.add(os.path.dirname(lexicon))
        for path in list(paths) or [DEFAULT_GRAMMAR]:
            absolute_path = os.path.abspath(packs.find_grammar(path))
            file_stem = re.sub(r"(?i)\.ya?ml$", "", os.path.basename(absolute_path))
            name = os.fspath(path) if packs.is_grammar_name(path) else file_stem
            if name in self.grammars:
                raise RealizerError(f"two grammars would both be served as '{name}'.")
            own_lexicon = None if self.grammars else lexicon
            is_watched = reload and (own_lexicon is not None or path not in bundled_names)
            self.grammars[name] = ServedGrammar(absolute_path, own_lexicon, is_watched)
            # Loading now reports an error at start-up, with its full path.
            realizer = self.grammars[name].get_realizer()
            template_directories.update(realizer.view.template_directories)
            directories |= {_get_parent_directory(layer[0].path) for layer in realizer.sources}
        for name in bundled_names:
            if name != _ABSTRACT_GRAMMAR:
                self.grammars.setdefault(name, ServedGrammar(name, None, is_watched=False))
        for name, result in packs.find_pack_directories().items():
            if isinstance(result, str):
                self.grammars.setdefault(name, ServedGrammar(result, None, is_watched=False))
                directories.add(os.path.dirname(result))
                template_directories.add(os.path.join(result, "templates"))
            else:
                # The cause can contain any path, so only the log has it.
                _LOGGER.warning("%s", result)
                message = f"the language pack '{name}' cannot be loaded. See the server's log."
                self.grammars.setdefault(name, ServedGrammar(name, None, False, message))
        self.template_names = list_template_names(filter(os.path.isdir, template_directories))
        self.default_name = next(iter(self.grammars))
        prefixes = [re.escape(path + os.sep) for path in directories if path.strip(os.sep)]
        self._directory_pattern = re.compile("|".join(sorted(prefixes, key=len, reverse=True)))

    def __getitem__(self, name: str | None) -> ServedGrammar:
        """Return the grammar `name`, or the default for None. Raises `RealizerError` if unknown."""
        if name is not None and name not in self.grammars:
            hint = format_suggestion(name, self.grammars)
            raise RealizerError(f"there is no grammar {format_truncated_repr(name)}.{hint}")
        return self.grammars[self.default_name if name is None else name]

    def redact_directories(self, text: str) -> str:
        """Return `text` without the server's directories in its file paths."""
        return self._directory_pattern.sub("", text)


def _get_parent_directory(manifest_path: str) -> str:
    directory = os.path.dirname(manifest_path)
    return os.path.dirname(directory) if manifest_path.endswith(packs.MANIFEST) else directory
