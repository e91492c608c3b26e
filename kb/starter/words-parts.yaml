# Nouns that name an aspect of another thing.
# Model-labelled: written by a language model. The format is in docs/words.md.
words:
  noun:
    class:
      # As with a `part` or a `covering`, a sentence that names one of these and another thing is about what
      # was done to the other thing.
      aspect: [bottom, inside, outside, piece, part, half, slice, hole, crack, dent, mark, stain, spot, line,
        color, shape, size, content, dirt, dust, handle, layer, label]
