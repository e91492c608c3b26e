"""Put each verb's effects on its spaCy token."""

import copy

import ensue.kb.embeddings.component  # noqa: F401  (registers "ensue_effects")
from ensue.language.parser import parser

if __name__ == "__main__":
    nlp = copy.deepcopy(parser())  # or your own: spacy.load("en_core_web_sm")
    nlp.add_pipe("ensue_effects")
    for token in nlp("Ann peeled the potato. Then she boiled the potato."):
        if token._.effects:
            print(token.text, [effect["text"] for effect in token._.effects])
