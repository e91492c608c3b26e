"""Stories checked against physics."""

from .check import StoryCheck, check_stories, check_story
from .choose import Choices, choose

__all__ = ["Choices", "StoryCheck", "check_stories", "check_story", "choose"]
