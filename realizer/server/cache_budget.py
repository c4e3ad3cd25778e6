"""One memory budget for the caches of all the grammars and markups that a server uses."""

from threading import Lock
from weakref import WeakSet

from realizer.api import Realizer


class CacheBudget:
    """Keeps the estimated total of the caches of its realizers within `max_bytes`."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._realizers: WeakSet[Realizer] = WeakSet()
        self._lock = Lock()

    def track_realizer(self, realizer: Realizer) -> Realizer:
        """Count the caches of `realizer` from now on, and return it."""
        with self._lock:
            self._realizers.add(realizer)
        return realizer

    def evict_caches(self) -> None:
        """Clear the largest caches until the total is within the budget."""
        with self._lock:
            sizes = {realizer: realizer.view.estimate_cache_bytes() for realizer in self._realizers}
            while sizes and sum(sizes.values()) > self._max_bytes:
                largest = max(sizes, key=sizes.__getitem__)
                largest.view.clear_caches()
                del sizes[largest]
