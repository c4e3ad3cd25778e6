"""The typed facts of a report. A fact's fields are the values of its message."""

import re
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from realizer.narrative.labels import GroupName
from realizer.narrative.summary import Figure, PeriodName, RowFilter

type Direction = Literal["up", "down", "flat"]


@dataclass(frozen=True, kw_only=True)
class Fact:
    """A statement about a table. Its message type is its class's name in snake case.

    Attributes:
        importance: Its priority in the word budget. The bundled facts range from 1 to 10.
        filter: The rows that it is computed from.
        is_required: Whether the budget must keep it, because the report would mislead without it.
        DEPENDS_ON: The message type without which its sentence would be unclear.
    """

    DEPENDS_ON: ClassVar[str | None] = None
    importance: float = 5
    filter: RowFilter = field(default_factory=dict)
    is_required: bool = False

    @classmethod
    def get_type(cls) -> str:
        """Return the message type."""
        return re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True, kw_only=True)
class Total(Fact):
    """The measure's `value` in `period`, or from `first` to `last`, or in all `row_count` rows."""

    value: Figure
    row_count: int
    period: PeriodName | None = None
    first: PeriodName | None = None
    last: PeriodName | None = None


@dataclass(frozen=True, kw_only=True)
class Overall(Total):
    """The sum of all periods, in a report about the last."""


@dataclass(frozen=True, kw_only=True)
class Comparison(Fact):
    """The `value` of `period` against the `base_value` of `base_period`.

    `percentage` is the size of the relative change. It is None if that would be meaningless.
    """

    period: PeriodName
    value: Figure
    base_period: PeriodName
    base_value: Figure
    direction: Direction
    percentage: Figure | None


@dataclass(frozen=True, kw_only=True)
class Change(Comparison):
    """The change on the previous period with a value, which `is_adjacent` or follows a gap.

    `streak_length` counts the changes in a row that have its direction, if there are at least
    three. `is_improvement` is None unless the user gave `up_is_good`.
    """

    is_adjacent: bool
    streak_length: int | None
    is_improvement: bool | None


@dataclass(frozen=True, kw_only=True)
class YearChange(Comparison):
    """The change on the same period a year before.

    `is_contrast` says that it opposes the change on the previous period.
    """

    is_contrast: bool


@dataclass(frozen=True, kw_only=True)
class DailyChange(Comparison):
    """The change of a sum per day, from `base_day_count` dates with data to `day_count`."""

    day_count: int
    base_day_count: int


@dataclass(frozen=True, kw_only=True)
class MatchedChange(Comparison):
    """The change of the `group_count` groups that have a value in both periods."""

    group_count: int


@dataclass(frozen=True, kw_only=True)
class Trend(Comparison):
    """The change since the first complete period, in a series that mostly moves one way."""


@dataclass(frozen=True, kw_only=True)
class Record(Fact):
    """The `value` of `period` is higher ("up") or lower than that of every other period."""

    period: PeriodName
    value: Figure
    direction: Direction


@dataclass(frozen=True, kw_only=True)
class Peak(Record):
    """An earlier period has the highest value."""


@dataclass(frozen=True, kw_only=True)
class PeriodOutlier(Record):
    """The value of an earlier period is far from the `median` of the complete periods."""

    median: Figure


@dataclass(frozen=True, kw_only=True)
class GroupFact(Fact):
    """A fact about `groups`, which are tied if there are several, in `period` or in all rows."""

    groups: list[GroupName]
    period: PeriodName | None


@dataclass(frozen=True, kw_only=True)
class Trailer(GroupFact):
    """The groups with the lowest `value`. `function` is None if each group has one row."""

    DEPENDS_ON = "leader"
    value: Figure
    share: Figure | None
    function: str | None


@dataclass(frozen=True, kw_only=True)
class Leader(GroupFact):
    """The groups with the highest `value`, and the next. `share` is None if it has no meaning.

    If it was below `passed_groups` in the previous period, `values` are as for `Overtake`.
    """

    value: Figure
    function: str | None
    share: Figure | None
    next_group: GroupName | None
    next_value: Figure | None
    next_share: Figure | None
    passed_groups: list[GroupName] | None
    values: list[Figure] | None


@dataclass(frozen=True, kw_only=True)
class EqualGroups(Fact):
    """All `group_count` groups have the same `value`."""

    period: PeriodName | None
    group_count: int
    value: Figure
    function: str | None


@dataclass(frozen=True, kw_only=True)
class SingleGroup(GroupFact):
    """Only one group has a value."""


@dataclass(frozen=True, kw_only=True)
class Concentration(Fact):
    """The largest `top_count` of `group_count` groups have `share` of the total."""

    DEPENDS_ON = "leader"
    top_count: int
    group_count: int
    share: Figure


@dataclass(frozen=True, kw_only=True)
class Overtake(GroupFact):
    """A group was below `passed_groups` in the previous period, and is above them now.

    No other group shares its `rank`, which is 2 or 3. `values` are those of the group and the
    passed groups in the previous period, and then in the current one.
    """

    DEPENDS_ON = "leader"
    passed_groups: list[GroupName]
    rank: int
    values: list[Figure]


@dataclass(frozen=True, kw_only=True)
class Driver(GroupFact):
    """The groups with the largest change in the whole's `direction`, since `base_period`.

    `contribution` is the share of the whole change, if no group moved the other way. `is_only`
    says that no other group moved this way.
    """

    DEPENDS_ON = "leader"
    direction: Direction
    base_period: PeriodName
    base_value: Figure
    value: Figure
    contribution: Figure | None
    is_only: bool


@dataclass(frozen=True, kw_only=True)
class CounterMove(Driver):
    """The groups with the largest change against the direction of the whole."""

    DEPENDS_ON = "driver"


@dataclass(frozen=True, kw_only=True)
class GroupOutlier(GroupFact):
    """A group's `value` is far above ("up") or below the `median` of the groups."""

    DEPENDS_ON = "leader"
    value: Figure
    median: Figure
    direction: Direction


@dataclass(frozen=True, kw_only=True)
class IncompletePeriod(Fact):
    """The data starts or ends at `boundary`, within `period`. `value` is given if not compared."""

    period: PeriodName
    edge: Literal["start", "end"]
    boundary: PeriodName
    value: Figure | None


@dataclass(frozen=True, kw_only=True)
class UnmatchedGroups(Fact):
    """`group_count` groups have a value in `period` and none in `other_period`.

    `groups` names them if they are few.
    """

    groups: list[GroupName] | None
    group_count: int
    period: PeriodName
    other_period: PeriodName


@dataclass(frozen=True, kw_only=True)
class ExcludedRows(Fact):
    """`row_count` rows are left out of all figures, or only of the ranking, for `reason`."""

    reason: Literal["missing", "infinite", "summary", "unnamed"]
    column: str
    row_count: int


@dataclass(frozen=True, kw_only=True)
class Method(Fact):
    """Means are "unweighted", or a period's value is the "snapshot" of its last date.

    `has_row_per_group` says that each row of a mean is a different group.
    """

    method: Literal["unweighted", "snapshot"]
    has_row_per_group: bool = False
