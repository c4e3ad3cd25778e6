"""Document structuring as an evaluative argument, after Carenini and Moore."""

from collections.abc import Sequence
from itertools import islice
from math import ceil

from realizer.common.documents import Data
from realizer.errors import RealizerError
from realizer.planning import fields
from realizer.planning.headings import HeadingSchema, build_list, read_list_item
from realizer.planning.messages import CONCESSION, Message, Section, parse_finite_float
from realizer.planning.options import OptionNode
from realizer.planning.stages import Context

_OBJECTIONS_PER_CONCESSION = 2


class Argument:
    """The stage that orders a claim, its supporting evidence, and objections as concessions.

    Evidence supports a claim whose merit has the same sign. Its strength is its merit times its
    importance.

    Args:
        claim: The message type of the claim.
        merit: The name of the value that is positive for an advantage and negative for a drawback.
        title: The message type of the title, or a mapping with `message` and its values.
        list: "bulleted" or "numbered", for the supporting evidence as a list.
    """

    def __init__(
        self,
        claim: str = "claim",
        merit: str = "merit",
        title: Data = None,
        list: str | None = None,
    ) -> None:
        self.title = None if title is None else HeadingSchema(OptionNode(title, "title"), 1)
        self.item_role = None if list is None else read_list_item(OptionNode(list, "list"))
        self.writes_documents = bool(self.title or self.item_role)
        self.claim_type = OptionNode(claim, "claim").read_string()
        self.merit_key = OptionNode(merit, "merit").read_string()

    def structure(self, messages: Sequence[Message], context: Context) -> list[Section[Message]]:
        """Return `messages` as the sections of an argument.

        `context` is not used.

        Raises:
            RealizerError: There is not exactly one claim, or a merit is not a number.
        """
        claims = [message for message in messages if message.type == self.claim_type]
        if len(claims) != 1:
            raise RealizerError(
                f"an argument needs one message '{self.claim_type}', and there are {len(claims)}."
            )
        sign = -1 if self._get_merit(claims[0]) < 0 else 1
        evidence = sorted(
            (message for message in messages if message.type != self.claim_type),
            key=lambda message: -abs(self._get_merit(message) * message.importance),
        )
        neutral = [message for message in evidence if self._get_merit(message) == 0]
        supporting = [message for message in evidence if self._get_merit(message) * sign > 0]
        objections = [message for message in evidence if self._get_merit(message) * sign < 0]
        # The claim is the nucleus of one concession. The weakest supporting messages are those of
        # the others, but the strongest always remains in its own section.
        concession_count = ceil(len(objections) / _OBJECTIONS_PER_CONCESSION)
        split_index = max(1, len(supporting) - max(0, concession_count - 1))
        concessions = _build_concessions([*claims, *supporting[split_index:]], objections)
        sections = [self.title.build_section(messages, {}, context.data)] if self.title else []
        sections += [Section(claims), Section(neutral)]
        if self.item_role:
            sections += build_list([[[each]] for each in supporting[:split_index]], self.item_role)
        else:
            sections.append(Section(supporting[:split_index]))
        sections += [Section([each]) for each in concessions]
        return [section for section in sections if section.parts]

    def _get_merit(self, message: Message) -> float:
        merit = fields.get_value(message.values, (self.merit_key,))
        description = f"{self.merit_key} of '{message.type}'"
        return 0 if merit is None else parse_finite_float(merit, description)


def _build_concessions(nuclei: list[Message], objections: list[Message]) -> list[Message]:
    """Distribute `objections` evenly over `nuclei`, and return the first nucleus last."""
    size, remainder = divmod(len(objections), len(nuclei))
    iterator = iter(objections)
    return [
        Message(CONCESSION, {"nucleus": nucleus, "satellite": satellite})
        for index, nucleus in enumerate(nuclei)
        if (satellite := list(islice(iterator, size + (index < remainder))))
    ][::-1]
