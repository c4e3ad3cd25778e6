"""The wording of an alert, as messages of at most `MAX_MESSAGE_LENGTH` characters."""

import textwrap
from collections.abc import Callable

from realizer.errors import LimitError
from realizer.weather.facts import Alert
from realizer.weather.phrasebook import Phrasebook, capitalize_text

MAX_MESSAGE_LENGTH = 280

# Takes the area names, the message number and the message count.
type MessageRenderer = Callable[[list[str], int, int], str]


def format_alert(book: Phrasebook, alert: Alert, number: int, count: int) -> str:
    """Return message `number` of `count` for `alert` and all its areas, in the words of `book`."""
    words, fill_phrase = book.words["alerts"], book.fill_phrase
    text = book.escape_text(alert.name)
    if alert.is_foreign or not alert.kind:
        text = fill_phrase("foreign_alert" if alert.is_foreign else "unclassified_alert", name=text)
    variants = [words["kinds"][alert.kind].get("gender", "")] if alert.kind else []
    text = capitalize_text(fill_phrase(alert.status, variants, alert=text))
    if alert.scope != "public":
        text = fill_phrase("scope", scope=words["scopes"][alert.scope], text=text)
    if alert.is_test:
        text = fill_phrase("test", text=text)
    if alert.areas:
        if any(separator in name for separator in words["separators"] for name in alert.areas):
            names = fill_phrase("area_separator").join(map(book.escape_text, alert.areas))
        else:
            names = book.format_list(alert.areas)
        text = fill_phrase("areas" if alert.areas[1:] else "area", text=text, names=names)
    else:
        text = fill_phrase("no_area", text=text)
    sentences = [text]
    if alert.severity:
        severity = words["severities"].get(alert.severity) or book.escape_text(alert.severity)
        sentences.append(fill_phrase("severity", severity=severity))
    if alert.color:
        sentences.append(fill_phrase("level", color=words["colors"][alert.color]))
    text = " ".join(map(book.end_sentence, sentences))
    return fill_phrase("numbered", text=text, number=number, count=count) if count > 1 else text


def split_messages(area_names: list[str], render_message: MessageRenderer) -> list[str]:
    """Return the fewest messages from `render_message` that list `area_names` in order.

    Raises:
        LimitError: The text around the area names already fills a message.
    """
    total_length = sum(map(len, area_names))
    if total_length < MAX_MESSAGE_LENGTH:
        message = render_message(area_names, 1, 1)
        if len(message) <= MAX_MESSAGE_LENGTH:
            return [message]
    max_message_count = max(9, len(area_names) + total_length // 20)

    def measure_capacity(names: list[str]) -> int:
        return MAX_MESSAGE_LENGTH - len(render_message(names, max_message_count, max_message_count))

    def wrap_name(name: str) -> list[str]:
        """Split `name` between words. The width is halved until escaped text fits too."""
        fragments, width = [name], measure_capacity(["x"])
        while any(measure_capacity([fragment]) < 0 for fragment in fragments):
            if width <= 0:
                cause = f"the event name leaves none of {MAX_MESSAGE_LENGTH} characters for areas."
                raise LimitError(cause, ("info", "event"))
            fragments, width = textwrap.wrap(name, width, break_on_hyphens=False), width // 2
        return fragments

    groups: list[list[str]] = [[]]
    for name in area_names:
        for fragment in wrap_name(name):
            if measure_capacity([*groups[-1], fragment]) < 0:
                groups.append([])
            groups[-1].append(fragment)
    return [render_message(group, number, len(groups)) for number, group in enumerate(groups, 1)]
