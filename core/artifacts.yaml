# Every file that comes with Ensue and is not Python: what it holds, what it was made from, and its licence.
# `ensue rebuild NAME` makes an entry's files again. Later entries depend on earlier ones.
#   call, with: a function and its arguments. One called `kb` gets a new store with the starter knowledge.
#   script:     a Python script of the source tree and its arguments, in place of a function.
# DATA is the folder given as --data, and ./ is the package. An entry with neither key is edited directly.

starter:
  files: [kb/starter/*.yaml]
  holds: the starter knowledge
  data: model-written
  credit: Ensue
  license: Apache-2.0

story-corpus:
  files: [reasoning/story/neural/corpus/*.txt]
  holds: stories that the reader is trained on
  data: model-written and model-labelled
  credit: Ensue
  license: Apache-2.0

interfaces:
  files: [kb/graph/ontology.ttl, server/conceptnet/context.json, server/schema.yaml, server/page/**/*.*,
    ingest/collecting/mturk.html]
  holds: the ontology, the JSON-LD context, the web page and the crowd task's template
  data: model-written
  credit: Ensue
  license: Apache-2.0

wordnet-verbs:
  files: [language/lexicon/wordnet-verbs.json.gz]
  holds: verbs' senses, relatives and definitions
  data: WordNet 3.0's database files (public)
  credit: Princeton University, copyright 2006
  license: WordNet 3.0 licence, whose text is inside the file
  call: language.lexicon.wordnet_verbs:build_table
  with: {folder: DATA/wordnet}

wordnet-intangibles:
  files: [language/lexicon/wordnet-intangibles.json.gz]
  holds: the nouns that mostly name no physical thing
  data: WordNet 3.0's database files (public)
  credit: Princeton University, copyright 2006
  license: WordNet 3.0 licence, whose text is inside the file
  call: language.lexicon.wordnet_intangibles:build_table
  with: {folder: DATA/wordnet}

wordnet-words:
  files: [language/lexicon/wordnet-words.json.gz]
  holds: nouns' and adjectives' relatives
  data: WordNet 3.0's database files (public)
  credit: Princeton University, copyright 2006
  license: WordNet 3.0 licence, whose text is inside the file
  call: language.lexicon.wordnet_words:build_table
  with: {folder: DATA/wordnet}

wordnet-links:
  files: [kb/graph/wordnet-links.json.gz]
  holds: the WordNet synset of each noun and verb
  data: WordNet 3.0's database files (public); the starter knowledge (model-written) picks the sense
  credit: Princeton University, copyright 2006
  license: WordNet 3.0 licence, whose text is inside the file
  call: kb.graph.link_choice:build_table
  with: {folder: DATA/wordnet}

tagger:
  files: [language/events/tagger.npz]
  holds: the network that picks each word's class, and how often WordNet saw each lemma
  data: >-
    sentences of ALFRED, VirtualHome, CREPE, based.cooking, OpenPI, PIGLeT and WordNet's examples (public),
    model-written stories, and sentences generated from the starter; model-labelled by spaCy's en_core_web_trf
  credit: >-
    Shridhar and others 2020, Puig and others 2018, Zhang and others 2023, allenai/openpi-dataset, Zellers and
    others 2021, and Explosion's en_core_web_trf (all MIT); based.cooking (public domain); WordNet 3.0,
    Princeton University, copyright 2006 (its licence is inside language/lexicon/wordnet-words.json.gz)
  license: Apache-2.0
  script: [./benchmarks/reading_fit.py, --data, DATA, --wordnet, DATA/wordnet]

motion-models:
  files: [kb/starter/word_parameters.json, kb/starter/word_models.json]
  holds: the models of motion words, and the graph's list of them
  data: clips simulated from the starter's model-written scripts
  credit: Ensue
  license: Apache-2.0
  call: reasoning.motion.rebuild:rebuild

word-counts:
  files: [kb/embeddings/causes/word_counts.json]
  holds: how rare each word of a description is
  data: the starter's descriptions of results (model-written)
  credit: Ensue
  license: Apache-2.0
  call: kb.embeddings.rebuild.texts:count_words

things-probe:
  files: [kb/things/probe.npz]
  holds: linear models that guess a thing's properties, mass and size from its name
  data: the starter knowledge (model-written), and random letters
  credit: on vectors of sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0)
  license: Apache-2.0
  call: kb.things.probe_training:rebuild

starter-vectors:
  files: [kb/embeddings/encoding/starter_vectors.npz]
  holds: the default encoder's vectors for the starter's texts
  data: the starter knowledge (model-written)
  credit: encoded by sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0)
  license: Apache-2.0
  call: kb.embeddings.rebuild.texts:pack_vectors

causes-weights:
  files: [kb/embeddings/causes/weights.json]
  holds: the twelve weights by which `causes` scores an action
  data: the sentences of 78 action-effect pairs, and PIGLeT's train split (both public)
  credit: >-
    Gao, Yang, Chai and Vanderwende 2018 (no licence stated); PIGLeT, Zellers and others 2021,
    rowanz/piglet (MIT)
  license: Apache-2.0
  call: kb.embeddings.rebuild.weights:fit_scoring
  with:
    effects: DATA/action-effect/action_effect_sentence_phrase.txt
    piglet: DATA/piglet/train_sents.json

neighbour-weights:
  files: [kb/embeddings/words/weights.json]
  holds: the eleven weights by which an unseen verb takes its neighbours' effects
  data: half of the starter's verbs (model-labelled), and WordNet 3.0
  credit: Ensue; Princeton University
  license: Apache-2.0
  call: kb.embeddings.rebuild.weights:fit_neighbours

photo-captions:
  files: [reasoning/photos/siglip2-*.npz]
  holds: the vectors of Ensue's captions and of the starter's nouns, for two image-text models
  data: the starter knowledge (model-written); no photo
  credit: encoded by Google's siglip2-base-patch16-224 and siglip2-large-patch16-256 (Apache-2.0)
  license: Apache-2.0
  call: reasoning.photos.rebuild:write_caption_vectors

story-reader:
  files: [reasoning/story/neural/reader.safetensors]
  holds: the story reader's adapter and heads
  data: TRIP's dev pairs (public), the story corpus (model-written) and 100 generated pairs
  credit: >-
    TRIP, Storks, Gao, Zhang and Chai 2021, sled-group/Verifiable-Coherent-NLU (no licence stated). Adapts
    MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli, which is fetched and not shipped
  license: Apache-2.0 for Ensue's part; TRIP states none
  call: reasoning.story.neural.learning:learn_story
  with: {pairs: DATA/trip/dev-pairs.jsonl, fresh: true, output: ./reasoning/story/neural/reader.safetensors}

reader-graphs:
  files: [reasoning/story/neural/int8/*.onnx]
  holds: the reader's 8-bit computation, with no weights
  data: none; it needs onnxscript
  credit: Ensue
  license: Apache-2.0
  call: reasoning.story.neural.int8.export:export_graphs

story-gate:
  files: [reasoning/story/neural/gate.npz]
  holds: a weight for each word piece, by which `check` decides whether the reader reads a story
  data: >-
    TRIP dev and procedures of ALFRED, VirtualHome, CREPE and based.cooking (public), and the story corpus and
    benchmarks/stories (model-written)
  credit: >-
    TRIP, Storks, Gao, Zhang and Chai 2021; Shridhar et al. 2020; Puig et al. 2018; Zhang et al. 2023;
    LukeSmithxyz/based.cooking; on the word embeddings of MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
  license: Apache-2.0 for Ensue's part; the procedures are MIT or public domain; TRIP states none
  script: [./benchmarks/story_gate.py, --data, DATA]

story-head:
  files: [reasoning/story/neural/head.safetensors, reasoning/story/explanation/probes.npz]
  holds: the story reader's final head, and the probes that name a conflict's thing and state
  data: >-
    procedures of ALFRED, VirtualHome, CREPE, OpenPI and based.cooking (public) with broken copies made by rule,
    two thirds of TRIP dev with its state labels (public), and benchmarks/stories (model-written and model-labelled)
  credit: >-
    Shridhar et al. 2020; Puig et al. 2018; Zhang et al. 2023; allenai/openpi-dataset; LukeSmithxyz/based.cooking;
    TRIP, Storks, Gao, Zhang and Chai 2021
  license: Apache-2.0 for Ensue's part; the procedures are MIT or public domain; TRIP states none
  script: [./benchmarks/story_training.py, --data, DATA]

effect-credit:
  files: [ingest/credit.json]
  holds: how far to credit an effect that OpenPI, TACoS or VerbNet suggests
  data: effects that these public sets suggest, model-labelled as right or wrong
  credit: OpenPI, Allen Institute for AI; Gao, Doering, Yang and Chai 2016; VerbNet, University of Colorado Boulder
  license: Apache-2.0; it holds weights, and none of the sets' text
  script: [./benchmarks/ingest_credit.py, --data, DATA]
