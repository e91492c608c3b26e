"""A small store with every kind of claim, which the graph and Neo4j tests share."""

from ensue.kb import Claim, KnowledgeBase, Source
from ensue.kb.knowledge_file import read_knowledge

KNOWLEDGE = b"""
attributes: {sharpness: [sharp, blunt]}
classes:
  cut apart:
    roles: [agent, instrument]
    requires: [typically patient solidity solid, instrument sharpness sharp]
    causes: [patient pieces many, patient size smaller 0.8, instrument cleanliness dirty 0.4]
    verbs: [cut, slice]
  crack open: {causes: [patient integrity broken, patient openness open 0.8], verbs: [crack (egg | nut)]}
  boil:
    requires: [patient solidity liquid]
    causes: [fully patient temperature hot, patient doneness cooked if doneness raw 0.7]
    verbs: [boil]
  melt: {requires: [patient solidity solid], causes: [patient solidity liquid, patient temperature hot 0.6], verbs: [melt]}
  freeze: {requires: [patient solidity liquid], causes: [patient solidity solid], verbs: [freeze]}
  put: {causes: [patient location in destination, agent possession released], verbs: [put down]}
  attend: {roles: [agent, patient], physical: no, verbs: [admire]}
objects:
  thing: {kinds: [food, tool]}
  food: {state: [edibility edible], kinds: [egg, nut, vegetable]}
  vegetable: {is: [thing], kinds: [cucumber, eggplant]}
  eggplant: {also: [aubergine]}
  knife: {is: [tool], for: [cut, slice, spreading butter]}
"""  # noqa: E501

WORDS = b"""
words:
  verb: {class: {speech: [say]}, motion: {"go a; pace=fast a": [rush]}, result: {wetness wet: [damp]}}
  noun: {class: {speech: [say]}}
  adjective: {state: {wetness wet: [damp], function failed (tool): [dull], function failed (car): [dull]}}
"""


def said(action, worker, text, attribute="", value="", **more):
    verb, _, noun = action.partition(" ")
    fields = {"text": text, "contributor": worker, "survey": True, **more}
    return Claim(verb, noun, "causes", "patient", attribute, value, **fields)


CROWD = [
    said("cut cucumber", "ann", "It's in slices", "pieces", "many", detail="slices"),
    said("cut cucumber", "bob", 'there are "five" pieces', "pieces", "many"),
    said("cut cucumber", "bob", "it is in bits", "pieces", "many"),
    said("cut cucumber", "cy", "it is still whole", "pieces", "one"),
    said("cut cucumber", "di", "it smells fresh"),
    said("cut cucumber", "ed", "it is not wet", "wetness", "wet", stance="denies"),
    said("boil crème brûlée", "ann", "très chaud\tÉh!\nreally", "temperature", "hot"),
    said("peel egg", "bob", "the shell is off", "occlusion", "uncovered"),
    said("peel egg", "cy", "the egg is not covered", "occlusion", "covered", stance="denies"),
    said("shake egg", "cy", "nothing breaks", "integrity", "broken", stance="denies"),
]


def kitchen(path):
    kb = KnowledgeBase(path, starter=False)
    kb.load(Source("manual", "MIT", "A manual", "model-labelled"), read_knowledge({"manual": KNOWLEDGE}))
    kb.load(Source("crowd"), CROWD)
    kb.overrule("slice", "patient size smaller", 0)
    kb.overrule("melt", "patient temperature hot", 0.25)
    return kb
