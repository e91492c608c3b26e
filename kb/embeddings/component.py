"""The spaCy component `ensue_effects`, which puts each verb's effects in `token._.effects`."""

from spacy.language import Language
from spacy.tokens import Doc, Token

from ...core.errors import InputError
from ...language.events import read_doc
from ..knowledge import Knowledge
from ..location import open_store
from .features.lookup import MIN_PROBABILITY, event_effects


@Language.factory(
    "ensue_effects",
    default_config={"path": None, "min_probability": MIN_PROBABILITY},
    requires=["token.tag", "token.lemma"],
    assigns=["token._.effects"],
)
class EffectsComponent:
    """`path` is the store. Each effect is a `SentenceEffect` as a plain dict, so that a Doc saves."""

    def __init__(self, nlp: Language, name: str, path: str | None, min_probability: float) -> None:
        self.kb = Knowledge(open_store(path, read_only=False, starter=True))
        self.min_probability = min_probability
        _register()

    def __call__(self, doc: Doc) -> Doc:
        _register()  # a worker that was spawned has not run __init__
        if len(doc) and not doc.has_annotation("TAG"):
            raise InputError("ensue_effects needs a tagger before it; use a pipeline such as en_core_web_sm")
        lexicon = self.kb.lexicon
        for sentence in doc.sents if doc.has_annotation("SENT_START") else [doc[:]]:
            for event in read_doc(sentence.as_doc(), lexicon).events:
                found = [effect._asdict() for effect in event_effects(self.kb, event, self.min_probability)]
                token = doc[sentence.start + event.token.i]
                token._.effects = [*token._.effects, *(each for each in found if each not in token._.effects)]
        return doc


def _register() -> None:
    if not Token.has_extension("effects"):
        Token.set_extension("effects", default=[])
