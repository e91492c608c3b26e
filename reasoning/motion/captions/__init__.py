"""Real clips: scoring sentences on them, captioning and completing them, and learning words from them."""
