"""Forecasts and alerts from weather data. The wording is in `templates/weather`."""

from realizer.weather.files import read
from realizer.weather.reporter import Reporter
from realizer.weather.stages import Bulletin, Weather

__all__ = ["Bulletin", "Reporter", "Weather", "read"]
