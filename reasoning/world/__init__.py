"""The one world simulator. It names no verb: what actions need and do comes from the store."""

from .actions import Action
from .transition import Transition, step
from .world import ImpossibleActionError, Obstacle, World

__all__ = ["Action", "ImpossibleActionError", "Obstacle", "Transition", "World", "step"]
