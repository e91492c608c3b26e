# How results look in photos. Each is filed under its plainest verb, with the kinds of thing that show it.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
results:
  # Food
  julienne (vegetable | fruit | meat):
    cues: [julienne, julienned, strips, sticks, matchsticks, batons]
    named: [X sticks, X strips]
    shows: [food cut into long thin sticks, a pile of matchstick strips,
      long narrow strips on a cutting board]
  grate (vegetable | fruit | cheese | chocolate | meat):
    cues: [grated, shreds, shredded]
    named: [finely shredded X, a heap of grated X]
    shows: [a heap of fine grated shreds, finely shredded food next to a grater, fluffy pile of gratings]
  slice (vegetable | fruit | meat | seafood | cheese | butter | baked good | egg):
    cues: [slices, sliced, rounds, rings]
    named: [X slices, a slice of X]
    shows: [flat slices of food, thin round slices laid side by side, a slice showing its flat cut face]
  dice (vegetable | fruit | meat | seafood | cheese | butter | bread | egg | herb | nut):
    cues: [cubes, cubed, diced, chopped, minced, small pieces, chunks]
    named: [X cubes, chopped X pieces]
    shows: [a pile of small cubes of food, food cut into small square pieces,
      finely diced pieces on a cutting board]
  halve (vegetable | fruit | egg):
    cues: [halves, halved, half]
    named: [X cut in half, two X halves]
    shows: [two halves side by side, one cut in half showing its inside, a cross-section of a whole fruit]
  quarter (vegetable | fruit):
    cues: [quarters, quartered, wedges]
    named: [X wedges, X cut in four]
    shows: [food cut into wedges, four equal quarters, thick crescent-shaped wedges]
  peel (vegetable | fruit | egg | shrimp):
    cues: [peeled, skinned, skinless]
    named: [whole peeled X, X with the skin removed]
    shows: [whole food with the skin removed, "a smooth bare peeled surface, next to its peelings",
      skinless peeled whole fruit or vegetable]
  juice (fruit | vegetable):
    cues: [juice, juiced, liquid]
    named: [X juice, runny X liquid]
    shows: [a glass of fresh juice, a thin runny liquid in a bowl, pouring a liquid]
  puree (vegetable | fruit | dairy | nut):
    cues: [paste, puree, pureed, purée, puréed, creamy, creamed, smooth cream, mashed, pulp]
    named: [creamy X paste, thick X puree]
    shows: [a thick creamy paste, a dollop of thick smooth puree, a soft creamy spread with swirls]
  whip (egg | cream):
    cues: [whipped, whisked, beaten, frothy]
    named: [frothy whisked X, X beaten to a foam]
    shows: [stiff white peaks on a whisk, an airy foam in a mixing bowl, a frothy beaten mixture]
  bread (meat | seafood | vegetable):
    cues: [breadcrumbs, breaded]
    named: [X coated in breadcrumbs, crumbed X]
    shows: [a coarse coating of breadcrumbs, a breaded cutlet, food rolled in panko]
  flour (meat | seafood | dough | bread | vegetable):
    cues: [flour, floured]
    named: [X dusted with flour, X dredged in white flour]
    shows: [food dusted with white flour, raw food coated in white powder, dredged in flour]
  grind (spice | grain | nut | meat):
    cues: [ground, powder, powdered]
    named: [X powder, a mound of finely ground X]
    shows: [a mound of fine powder, powder in a mortar, a spoonful of ground spice]
  mix (vegetable | fruit | salad | grain | pasta):
    cues: [mixed, mixture]
    named: [X salad, X mixed with other ingredients]
    shows: [many different ingredients mixed together in a bowl, a colorful mixed salad,
      assorted ingredients stirred together]
  scramble (egg):
    cues: [scrambled]
    shows: [soft yellow curds in a pan, a plate of scrambled eggs]
  fry (meat | seafood | vegetable | egg):
    cues: [fried]
    named: [crispy fried X, X frying in a pan]
    shows: [crisp golden brown food, food sizzling in hot oil, a greasy deep-fried crust]
  toast (baked good | meat | seafood | vegetable):
    cues: [browned, toasted, grilled, roasted]
    named: [browned X, grilled X]
    shows: [a browned toasted surface, dark grill marks, roasted food with brown edges]
  bake (baked good | potato):
    cues: [baked]
    named: [X fresh from the oven, X on a baking tray]
    shows: [a golden baked crust, freshly baked food on a tray, a dish just out of the oven]
  boil (vegetable | egg | pasta | grain):
    cues: [boiled, boiling]
    named: [X in boiling water, soft boiled X]
    shows: [a pot of bubbling water, food in a steaming pot of water, pale soft boiled food]
  bite (fruit | baked good | dessert | candy):
    cues: [bitten]
    named: [X with a bite taken out, half-eaten X]
    shows: [a bite taken out of it, tooth marks in food, half-eaten food]

  # Anything
  melt (ice | frozen dessert | chocolate | cheese | butter | candle | wax):
    cues: [melted, molten]
    shows: [a melted puddle, melting and dripping, a glossy molten mass]
  freeze (food | water | plant):
    cues: [frozen]
    shows: [covered in frost, frozen solid in ice, ice crystals on its surface]
  burn (baked good | meat | paper | document | wood | furniture | vehicle | clothing | tree):
    cues: [burnt, burned, charred, scorched]
    shows: [charred black, blackened by fire, scorch marks and ash]
  light (flame source | candle | firewood | cigarette):
    cues: [lit, burning]
    shows: [a burning flame, glowing with fire, alight]
  crack (fragile | egg | nut | phone | screen):
    cues: [cracked]
    shows: [cracks running across its surface, a cracked shell, split by a crack]
  break (fragile | dishware | furniture | toy | electronics | stick | pencil):
    cues: [broken, shattered, smashed, shards, two pieces]
    shows: [broken into jagged pieces, shards and fragments, smashed and damaged]
  tear (paper | document | textile | clothing):
    cues: [torn, ripped]
    shows: [a ragged torn edge, ripped apart, a hole with frayed edges]
  crumple (paper | document | textile | clothing | foil):
    cues: [crumpled, wrinkled, creased]
    shows: [crumpled into a ball, full of wrinkles and creases]
  crush (can | box | bottle | carton | vehicle):
    cues: [crushed, squashed, dented]
    shows: [crushed flat, dented and buckled, squashed out of shape]
  fold (paper | document | textile | clothing):
    cues: [folded]
    shows: [neatly folded, a folded stack, sharp straight folds]
  bend (metal | utensil | fastener | pipe | wire):
    cues: [bent]
    shows: [bent out of shape, bent at an angle]
  open (closable | closable container | book):
    cues: [open, opened]
    shows: [standing wide open, with its lid open and the inside visible]
  fill (open container | vessel):
    cues: [full, filled]
    shows: [full to the brim, filled up with contents]
  empty (open container | vessel):
    cues: [empty, emptied]
    shows: [empty with nothing inside, the bare bottom of an empty container]
  wrap (box | gift | sandwich):
    cues: [wrapped]
    shows: [wrapped in paper, wrapped up in foil or plastic]
  wet (textile | clothing | hair | dog | surface):
    cues: [wet, soaked, drenched]
    shows: [soaking wet, dripping with water, covered in water drops]
  stain (textile | clothing | dishware | vehicle | furniture):
    cues: [stained, dirty, muddy]
    shows: [covered in stains, filthy with dirt and mud, a dark blotch]
  paint (furniture | door | fingernail):
    cues: [painted]
    shows: [a fresh coat of paint, wet paint and brush strokes]
  rust (metal | hand tool | fastener | vehicle):
    cues: [rusty, rusted]
    shows: [covered in orange rust, corroded flaking metal]
  scratch (vehicle | furniture | screen):
    cues: [scratched]
    shows: [scratches on its surface, scuffed and scraped]
  inflate (inflatable):
    cues: [inflated]
    shows: [blown up round and taut, full of air]
  deflate (inflatable):
    cues: [deflated, burst, popped]
    shows: [limp and flat with no air, collapsed and shrivelled]
  topple (furniture | vessel | vehicle | tree):
    cues: [on its side, upside down, toppled, overturned]
    shows: [knocked over and lying on its side, overturned on the ground]
  wilt (plant):
    cues: [wilted, withered]
    shows: [drooping and withered, dry brown shrivelled leaves]

words:
  noun:
    # An image-text model knows "sliced apple" and "sliced bread" better than "sliced food".
    example of:
      food: [apple, potato, egg, tomato, chicken, carrot, cheese, orange, onion, bread]
      clothing: [shirt, jeans, sweater, sock, dress, jacket]
      paper: [letter, newspaper, envelope, cardboard, map, page]
      furniture: [chair, table, bed, shelf, sofa, cabinet]
      vehicle: [car, bicycle, truck, boat, motorcycle, bus]
      plant: [tree, flower, grass, bush, leaf, branch]
    untouched shows:
      whole uncut food with its skin on: [food]
      "fresh raw produce, intact": [food]
      food as it comes from the market: [food]
    untouched named:
      whole X: [food]
      unpeeled X: [food]
      a fresh uncut X: [food]
      one X: [food]
    class:
      # Kinds by which nobody calls a thing.
      technical kind: [fragile, closable, closable container, open container, small container, lockable,
        inflatable, flame source, portable device, strongbox, baked good, frozen dessert]
      # A photo does not show a change in these attributes.
      invisible attribute: [weight, flavor, visibility, temperature, possession, mobility, location,
        power, running, function, consciousness, edibility, height]
