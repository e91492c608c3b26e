"""The one world simulator. It names no verb: what actions need and do comes from the store."""

from .world import Action, ImpossibleActionError, Obstacle, World

__all__ = ["Action", "ImpossibleActionError", "Obstacle", "World"]
