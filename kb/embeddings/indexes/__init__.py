"""Arrays kept beside the store, which follow its changes at the cost of what changed."""
