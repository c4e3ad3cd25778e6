"""Content selection by importance, under a limit on the length of the final text."""

from bisect import bisect_left
from collections.abc import Sequence

from realizer.errors import RealizerError
from realizer.planning.blocks import count_words
from realizer.planning.messages import Message
from realizer.planning.options import OptionNode
from realizer.planning.stages import Context

# How many messages are tried after the first that does not fit. Each attempt renders the text.
MAX_FILL_ATTEMPTS = 20


class Budget:
    """The stage that keeps the most important messages that fit, in their original order.

    Args:
        messages: The maximum number of messages.
        words: The maximum number of words in the text that the later stages produce.
        characters: The maximum number of characters in that text.
        keep: The message types that are never dropped.

    Raises:
        RealizerError: No limit is given, or one is not a positive integer.
    """

    def __init__(
        self,
        messages: int | None = None,
        words: int | None = None,
        characters: int | None = None,
        keep: Sequence[str] = (),
    ) -> None:
        options = {"messages": messages, "words": words, "characters": characters}
        self.limits = {
            unit: OptionNode(limit, unit).read_positive_integer()
            for unit, limit in options.items()
            if limit is not None
        }
        if not self.limits:
            raise RealizerError(f"a budget needs one of: {', '.join(options)}.")
        self.required_types = OptionNode(keep, "keep").read_strings()

    def filter(self, messages: Sequence[Message], context: Context) -> list[Message]:
        """Return the `messages` that fit, as measured with `context.preview`.

        Raises:
            RealizerError: No message fits, or those of the required types do not.
        """

        def get_messages(indexes: Sequence[int]) -> list[Message]:
            return [messages[index] for index in sorted(indexes)]

        def is_within_limits(indexes: Sequence[int]) -> bool:
            needs_text = self.limits.keys() != {"messages"}
            text = context.preview(get_messages(indexes)) if needs_text else ""
            sizes = {"messages": len(indexes), "words": count_words(text), "characters": len(text)}
            return all(sizes[unit] <= limit for unit, limit in self.limits.items())

        required = [i for i, message in enumerate(messages) if message.type in self.required_types]
        optional = [i for i, each in enumerate(messages) if each.type not in self.required_types]
        ranked = required + sorted(optional, key=lambda index: -messages[index].importance)
        # A message has at least one word and one character.
        max_count = min(len(ranked), *self.limits.values())
        if len(required) > max_count or required and not is_within_limits(required):
            raise RealizerError(f"the messages to keep do not fit in {self._format_limits()}.")
        if is_within_limits(ranked[:max_count]):
            return get_messages(ranked[:max_count])
        count = len(required) + bisect_left(
            range(len(required) + 1, max_count),
            True,
            key=lambda length: not is_within_limits(ranked[:length]),
        )
        selected = ranked[:count]
        for index in ranked[count + 1 : count + 1 + MAX_FILL_ATTEMPTS]:
            if is_within_limits([*selected, index]):
                selected.append(index)
        if not selected:
            raise RealizerError(f"no message fits in {self._format_limits()}.")
        return get_messages(selected)

    def _format_limits(self) -> str:
        return " and ".join(f"{limit} {unit}" for unit, limit in self.limits.items())
