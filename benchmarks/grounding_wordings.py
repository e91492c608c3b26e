"""Model-written sentences for the real clips' actions. {0} is the patient and {1} the landmark."""

_PLACING = [
    "She placed the {0} {where} the {1}.",
    "A man sets the {0} down {where} the {1}",
    "the {0} is put {where} the {1}",
    "The {0} was laid {where} the {1} by someone.",
    "put {0} {where} {1}",
    "Placing a {0} {where} a {1}",
    "A hand comes in and leaves the {0} {where} the {1}.",
    "Someone takes the {0} and positions it {where} the {1}.",
    "PUTTING SOMETHING {WHERE} SOMETHING",
    "Putting [{0}] {where} [{1}]",
    "The person's hand moves the {0} so that it is {where} the {1}.",
    "I carefully deposited my {0} just {where} your {1}",
    "The {0} gets placed right {where} the {1}.",
    "{Where} the {1}, she puts the {0}.",
    "A video of a person putting the {0} {where} the {1}",
    "He uses his hand to move the {0} {where} the {1}.",
]
_WHERE = {
    "behind": ["behind", "in back of", "at the back of"],
    "in front of": ["in front of", "before", "at the front of"],
    "next to": ["next to", "beside", "alongside", "by", "adjacent to", "close to", "at the side of"],
    "onto": ["onto", "on", "on top of", "atop", "upon"],
}
_SLIDING = [
    "She {verb}s the {0} to the {to}.",
    "The {0} is {verb}ed from the {start} to the {to}",
    "{verb} {0} {to}",
    "A hand slides the {0} {to}wards.",
    "Someone moves the {0} {to} across the table.",
    "He shifted the {0} over to the {to} side of the frame.",
    "{verb}ing [{0}] from {start} to {to}",
    "A person {verb}s a {0} {start}-to-{to} with one finger",
    "The {0} moves to the {to} as she {verb}s it.",
    "With her {start} hand, she {verb}s the {0} toward the {to} edge.",
]
_LIFTING = [
    "She picked up the {0}.",
    "A hand lifts the {0}",
    "The {0} is picked up",
    "Someone grabs the {0} and raises it.",
    "pick up {0}",
    "He takes the {0} away.",
    "A person reaches for the {0} and lifts it into the air.",
    "The {0} gets lifted by a hand.",
    "Picking [{0}] up",
    "She bends down to pick the {0} up.",
]


def wordings(template: str, part: str) -> list[str]:
    """Every second pattern is for design, and the others are final."""
    half = slice(part == "final", None, 2)
    if template.startswith("Picking"):
        return _LIFTING[half]
    if template.startswith("Putting"):
        places = next(places for name, places in _WHERE.items() if name in template)
        return [
            pattern.format("{0}", "{1}", where=where, Where=where.capitalize(), WHERE=where.upper())
            for pattern in _PLACING[half]
            for where in places
        ]
    verb, *_, start, _, to = template.lower().split()
    return [each.format("{0}", verb=verb.removesuffix("ing"), start=start, to=to) for each in _SLIDING[half]]
