"""Training the towers on a store's claims."""
