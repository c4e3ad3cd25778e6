"""A progress bar on a terminal, and output that does not overwrite it."""

import sys
from time import monotonic
from typing import TextIO

lazy from tqdm import tqdm

from realizer.formats import Reading

INITIAL_DELAY_SECONDS = 0.5  # A shorter job shows no bar, and does not import tqdm.
REFRESH_INTERVAL_SECONDS = 0.1


class ProgressBar:
    """Shows the progress through `records`, if `is_enabled` and standard error is a terminal."""

    def __init__(self, records: object, is_enabled: bool) -> None:
        self._reading = records if isinstance(records, Reading) else None
        self._is_enabled = is_enabled and sys.stderr.isatty()
        self._shares_terminal = sys.stdout.isatty()
        self._next_refresh_time = monotonic() + INITIAL_DELAY_SECONDS
        self._record_count = 0
        self._bar: tqdm | None = None
        self._is_visible = False

    def write_text(self, text: str, stream: TextIO) -> None:
        """Write `text` to `stream`, after clearing the bar if both are on the terminal."""
        if stream is sys.stderr:
            sys.stdout.flush()
        is_terminal = self._shares_terminal or stream is sys.stderr
        if self._bar is not None and self._is_visible and is_terminal:
            self._bar.clear()
            self._is_visible = False
        stream.write(text)

    def add_records(self, record_count: int) -> None:
        """Count `record_count` more completed records, and redraw the bar if it is due."""
        self._record_count += record_count
        total_bytes = self._reading.size if self._reading else 0
        if not total_bytes:
            # The input can be a pipe whose writer is waiting for this output.
            sys.stdout.flush()
        if self._is_enabled and monotonic() >= self._next_refresh_time:
            self._draw_bar(self._reading.get_byte_offset() if self._reading else 0, total_bytes)
            self._next_refresh_time = monotonic() + REFRESH_INTERVAL_SECONDS

    def _draw_bar(self, byte_offset: int, total_bytes: int) -> None:
        label = f"{self._record_count:,} records"
        if self._bar is None:
            self._bar = tqdm(
                desc=label,
                total=total_bytes,
                initial=byte_offset,
                bar_format="{percentage:3.0f}%|{bar}| {desc}, {remaining} left"
                if total_bytes
                else "{desc}",
                leave=False,
                smoothing=0,
            )
        self._bar.n = min(byte_offset, total_bytes)
        self._bar.set_description_str(label)
        self._is_visible = True

    def close(self) -> None:
        """Remove the bar from the terminal."""
        if self._bar is not None:
            self._bar.close()
