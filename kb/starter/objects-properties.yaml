# What the upper kinds are like, whatever they are made of.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  liquid: {made of: [water 0.7]}
  container: {properties: [hollow 0.95]}
  closable: {properties: [hinged 0.45]}
  powered device: {properties: [electrical 0.95]}
  granular material: {hardness: 0.5, properties: [granular 0.95]}
  device: {made of: [metal 0.5, plastic 0.5], properties: [electrical 0.3]}
  tool: {made of: [steel 0.7, wood 0.2, plastic 0.1]}
  vehicle: {properties: [electrical 0.12]}
  clothing: {made of: [fabric], properties: [wearable 0.98, electrical 0.02]}
  textile: {made of: [fabric], properties: [electrical 0.02]}
  room: {made of: [plaster 0.4, concrete 0.3, wood 0.3], mass: 5000-50000, size: 3-8,
    properties: [hollow, electrical 0.2, brittle 0.05, fragile 0.03]}
  building: {made of: [brick 0.4, concrete 0.35, wood 0.25], mass: 50000-5000000, size: 10-60,
    properties: [hollow, electrical 0.25]}
  landform: {made of: [stone 0.7, soil 0.3], mass: 1e7-1e12, size: 50-5000}
  body of water: {made of: [water], properties: [hollow 0.8], mass: 1e5-1e11, size: 10-5000}
  person: {made of: [flesh], parts: [head, arm, hand, leg, foot], mass: 55-90, size: 1.55-1.85, strength: 40,
    properties: [alive 0.99, animate 0.99, grasps 0.99, bites, swims 0.75, not flies]}
  animal: {made of: [flesh], properties: [alive 0.98, animate 0.98, bites 0.85, swims 0.4, edible 0.18, electrical 0.01]}
  body part: {made of: [flesh]}
  plant: {made of: [plant tissue], properties: [alive 0.85, electrical 0.01]}
  tree: {made of: [wood], parts: [trunk, branch, leaf, root], mass: 300-5000, size: 6-25}
  flower: {parts: [petal, stem], properties: [fragile 0.7, soft 0.85], mass: 0.005-0.05, size: 0.15-0.6}
  food: {properties: [electrical 0.01]}
  instrument: {properties: [electrical 0.12]}
  fixture: {properties: [electrical 0.1]}
  structure: {properties: [electrical 0.1]}
  furniture: {properties: [electrical 0.06]}
  fruit: {made of: [fruit flesh]}
  vegetable: {made of: [vegetable flesh]}

words:
  noun:
    class:
      # These mean something else as kinds in WordNet, so a noun that the store lacks does not inherit from them.
      other in wordnet: [article, bark, block, body, conduit, enclosure, hammock, instrument, jack, loafer, organ,
        plant, retainer, ring, ruler, server, shelter, station, structure, tube]
