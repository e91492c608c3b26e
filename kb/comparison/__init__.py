"""What differs between two stores, as a user would see it."""

from .changes import Change, Side
from .copies import trial_copy
from .report import Diff, all_changes, diff

__all__ = ["Change", "Diff", "Side", "all_changes", "diff", "trial_copy"]
