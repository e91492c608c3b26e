"""Numbers in words, and quantifiers."""

CARDINALS = tuple(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty""".split()
)
"""Each at the index of its value."""
ORDINALS = tuple("first second third fourth fifth sixth seventh eighth ninth tenth".split())
NUMBERS = {word: str(value) for value, word in enumerate(CARDINALS) if value}
"""Word to digits."""

QUANTIFIERS = {
    **{word: word for word in "all some half no more most rest last both".split()},
    **dict.fromkeys("whole entire every each".split(), "all"),
    **dict.fromkeys("few several many much any couple lot lots plenty bit little part".split(), "some"),
    **dict.fromkeys("remainder remaining leftover".split(), "rest"),
    "none": "no",
    "neither": "no",
}
"""Word to the value of `Mention.quantity`."""
