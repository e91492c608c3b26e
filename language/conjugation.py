"""Verbs in the present tense."""


def third_person(verb: str) -> str:
    """From "switch on" to "switches on"."""
    head, space, rest = verb.partition(" ")
    if head.endswith("y") and head[-2:-1] not in "aeiou":
        return f"{head[:-1]}ies{space}{rest}"
    long = head.endswith(("s", "sh", "ch", "x", "z", "o")) and not head.endswith("oo")
    return f"{head}{'es' if long else 's'}{space}{rest}"
