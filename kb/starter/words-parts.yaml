# Nouns that name a part of a thing, or a mark on it.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
words:
  noun:
    class:
      # A sentence that names one of these and another thing is about what was done to the other thing.
      part or mark: [skin, peel, rind, shell, bark, lid, cap, cork, top, bottom, surface, edge, end, side,
        inside, outside, piece, part, half, slice, hole, crack, dent, mark, stain, spot, line, color, shape,
        size, content, dirt, dust, handle, layer, page, fabric, yolk, label]
