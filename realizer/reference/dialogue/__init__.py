"""Reference in dialogue: alignment, step-by-step descriptions, and adaptation to the user."""

from realizer.reference.dialogue.alignment import Alignment
from realizer.reference.dialogue.episodes import Route, Step, episode
from realizer.reference.dialogue.expertise import Expertise
from realizer.reference.dialogue.installments import Installments
from realizer.reference.dialogue.sarsa import Policy

__all__ = ["Alignment", "Expertise", "Installments", "Policy", "Route", "Step", "episode"]
