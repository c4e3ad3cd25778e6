"""The conventions that decide how much of a forecast a bulletin reports."""

from typing import NamedTuple

from realizer.weather.units import Bounds


class BulletinStyle(NamedTuple):
    """Thresholds and options of content selection. Amounts are in mm, and speeds in km/h.

    Attributes:
        min_probability: Precipitation with a lower percentage is omitted, unless it is a hazard.
        continuous_probability: Certain precipitation below this percentage is intermittent.
        min_amount: A total below this is omitted.
        max_midpoint_amount: A range from below `min_amount` to at most this becomes its midpoint.
        light_wind_speed: The rounded speed of a light wind, which is then reported only with a
            wind chill. If it is None, every light wind is reported with its own speed.
        min_gust_excess: A gust is reported if it exceeds the speed by more than this.
        low_extension_hours: The hours after 6:00 in which the night's low can occur.
        reports_trends: Whether a temperature can be rising, falling or steady.
        reports_dry_periods: Whether a period without sky cover states that it is dry.
        reports_minor_risks: Whether a secondary kind that is no hazard is reported by itself.
        qualifies_amounts: Whether the amount of uncertain precipitation is marked as possible.
    """

    min_probability: int = 0
    continuous_probability: int = 0
    min_amount: float = 0
    max_midpoint_amount: float = 0
    light_wind_speed: float | None = None
    min_gust_excess: float = 14
    low_extension_hours: int = 0
    reports_trends: bool = False
    reports_dry_periods: bool = True
    reports_minor_risks: bool = True
    qualifies_amounts: bool = False

    def narrow_amount(self, amount: Bounds) -> Bounds:
        """Return `amount`, or its midpoint if it is a small range around `min_amount`."""
        if amount.low < self.min_amount and amount.high <= self.max_midpoint_amount:
            midpoint = max((amount.low + amount.high) / 2, self.min_amount)
            return Bounds(midpoint, midpoint)
        return amount


DETAILED_STYLE = BulletinStyle()
ENVIRONMENT_CANADA_STYLE = BulletinStyle(
    min_probability=30,
    continuous_probability=90,
    min_amount=20,
    max_midpoint_amount=30,
    light_wind_speed=15,
    min_gust_excess=0,
    low_extension_hours=2,
    reports_trends=True,
    reports_dry_periods=False,
    reports_minor_risks=False,
    qualifies_amounts=True,
)
