"""The action that a question is about: "drop a glass" in "what happens if I drop a glass?"."""

import re

_HAPPENS = r"what (?:\w+ )?happen(?:s|ed)?"
_WHEN = r"(?:when|if|after|once)"
_FORMS = [
    (re.compile(form), action)
    for form, action in (
        (rf"{_HAPPENS} to (.+?) {_WHEN} (.*?)\b(?:it|they|them)\b(.*)", r"\2\1\3"),
        (rf"(?:{_HAPPENS}|what)(?: to .+?)? {_WHEN} (.+)", r"\1"),
        (r"how (?:do|does|can|could|should|would) (?:i|you|we|one|someone) (.+)", r"\1"),
        (r"what (?:does|will|would) (.+?) do to (.+)", r"\1 \2"),
        (r"what (?:does|will|would) (.+) (?:do|cause|need|require)", r"\1"),
        (r"(?:what (?:is|are) )?(?:the )?(?:effect|result|outcome)s? of (.+)", r"\1"),
        (r"/c/en/([^/]+).*", r"\1"),
    )
]


def asked_action(text: str) -> str:
    """Also of a ConceptNet URI. Any other text comes back as it is."""
    plain = " ".join(text.lower().split()).rstrip("?. ")
    return next((found.expand(action) for form, action in _FORMS if (found := form.fullmatch(plain))), text)
