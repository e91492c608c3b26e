"""From read text to scenes: which word models observe which things, and when."""
