"""Views: what is derived from the store for one kind of question, and follows its revisions."""

from .folders import earlier_view, link_files, published, remove_views, revision_of

__all__ = ["earlier_view", "link_files", "published", "remove_views", "revision_of"]
