"""The entries of a large word class, stored in sorted blocks that are unpickled on demand."""

import pickle
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import batched
from typing import Any, NamedTuple

BLOCK_SIZE = 128
MAX_DICT_SIZE = 512  # A class with at most this many entries is a plain `dict`.


class Block(NamedTuple):
    """`data` is a pickled `dict` of `size` entries, sorted by word from `first_word`."""

    first_word: str
    size: int
    data: bytes


class EntryStore[T](Mapping[str, T]):
    """An immutable, thread-safe mapping of the words in `blocks` to their entries.

    Unlisted words are not recorded, so memory never exceeds that of a `dict` of all the entries.
    """

    __slots__ = ("_boundaries", "_loaded", "_pending", "_search_count", "_size", "blocks")

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self._boundaries = [block.first_word for block in blocks[1:]]
        self._size = sum(block.size for block in blocks)
        self._loaded: dict[str, T] = {}
        self._pending = set(range(len(blocks)))
        self._search_count = 0

    def __contains__(self, word: object) -> bool:
        if self._pending and word not in self._loaded:
            self._load_word(word)
        return word in self._loaded

    def get(self, word: str, default: Any = None) -> Any:
        if self._pending and word not in self._loaded:
            self._load_word(word)
        return self._loaded.get(word, default)

    def __getitem__(self, word: str) -> T:
        if self._pending and word not in self._loaded:
            self._load_word(word)
        return self._loaded[word]

    def __iter__(self) -> Iterator[str]:
        for block in self.blocks:
            yield from pickle.loads(block.data)

    def __len__(self) -> int:
        return self._size

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.blocks,)

    def replace_entries(self, changes: Mapping[str, T]) -> EntryStore[T]:
        """Return a copy with `changes`. It shares the blocks that `changes` does not affect."""
        changes_by_index: dict[int, dict[str, T]] = {}
        for word, entry in changes.items():
            changes_by_index.setdefault(bisect_right(self._boundaries, word), {})[word] = entry
        blocks = []
        for index, block in enumerate(self.blocks):
            own = changes_by_index.get(index)
            blocks += _build_blocks(pickle.loads(block.data) | own) if own else [block]
        return EntryStore(blocks)

    def _load_word(self, word: object) -> None:
        """Load the block that would contain `word`.

        Once the searches have cost as much as loading every block, do that, which ends them.
        """
        self._search_count += 1
        if self._search_count > self._size:
            for index in range(len(self.blocks)):
                self._load_block(index)
        elif isinstance(word, str):
            self._load_block(bisect_right(self._boundaries, word))

    def _load_block(self, index: int) -> None:
        if index in self._pending:
            # In this order, no thread finds a block that is neither pending nor loaded.
            self._loaded.update(pickle.loads(self.blocks[index].data))
            self._pending.discard(index)


def update_entries[T](entries: Mapping[str, T], changes: Mapping[str, T]) -> Mapping[str, T]:
    """Return a copy of `entries` with `changes`: a `dict` if it is small, or an `EntryStore`."""
    if isinstance(entries, EntryStore):
        return entries.replace_entries(changes)
    merged = {**entries, **changes}
    return merged if len(merged) <= MAX_DICT_SIZE else EntryStore(_build_blocks(merged))


def _build_blocks[T](entries: Mapping[str, T]) -> list[Block]:
    return [
        Block(words[0], len(words), pickle.dumps({word: entries[word] for word in words}))
        for words in batched(sorted(entries), BLOCK_SIZE, strict=False)
    ]
