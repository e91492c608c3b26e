# How the results of actions look. Model-written.
# The key is the plainest verb for a result, and the first entry that fits is taken.
#   cues:  words that name the result, in the store's effects or in a user's wording
#   of:    the store's kinds of thing that commonly show it
#   named: what a food is then called; such an entry is for food only
#   shows: what can be seen

# Food
julienne:
  cues: [julienne, julienned, strips, sticks, matchsticks, batons]
  of: [vegetable, fruit, meat]
  named: ["{} sticks", "{} strips"]
  shows: [food cut into long thin sticks, a pile of matchstick strips, long narrow strips on a cutting board]
grate:
  cues: [grated, shreds, shredded]
  of: [vegetable, fruit, cheese, chocolate, meat]
  named: ["finely shredded {}", "a heap of grated {}"]
  shows: [a heap of fine grated shreds, finely shredded food next to a grater, fluffy pile of gratings]
slice:
  cues: [slices, sliced, rounds, rings]
  of: [vegetable, fruit, meat, seafood, cheese, butter, baked good, egg]
  named: ["{} slices", "a slice of {}"]
  shows: [flat slices of food, thin round slices laid side by side, a slice showing its flat cut face]
dice:
  cues: [cubes, cubed, diced, chopped, minced, small pieces, chunks]
  of: [vegetable, fruit, meat, seafood, cheese, butter, bread, egg, herb, nut]
  named: ["{} cubes", "chopped {} pieces"]
  shows: [a pile of small cubes of food, food cut into small square pieces, finely diced pieces on a cutting board]
halve:
  cues: [halves, halved, half]
  of: [vegetable, fruit, egg]
  named: ["{} cut in half", "two {} halves"]
  shows: [two halves side by side, one cut in half showing its inside, a cross-section of a whole fruit]
quarter:
  cues: [quarters, quartered, wedges]
  of: [vegetable, fruit]
  named: ["{} wedges", "{} cut in four"]
  shows: [food cut into wedges, four equal quarters, thick crescent-shaped wedges]
peel:
  cues: [peeled, skinned, skinless]
  of: [vegetable, fruit, egg, shrimp]
  named: ["whole peeled {}", "{} with the skin removed"]
  shows:
    - whole food with the skin removed
    - a smooth bare peeled surface, next to its peelings
    - skinless peeled whole fruit or vegetable
juice:
  cues: [juice, juiced, liquid]
  of: [fruit, vegetable]
  named: ["{} juice", "runny {} liquid"]
  shows: [a glass of fresh juice, a thin runny liquid in a bowl, pouring a liquid]
puree:
  cues: [paste, puree, pureed, purée, puréed, creamy, creamed, smooth cream, mashed, pulp]
  of: [vegetable, fruit, dairy, nut]
  named: ["creamy {} paste", "thick {} puree"]
  shows: [a thick creamy paste, a dollop of thick smooth puree, a soft creamy spread with swirls]
whip:
  cues: [whipped, whisked, beaten, frothy]
  of: [egg, cream]
  named: ["frothy whisked {}", "{} beaten to a foam"]
  shows: [stiff white peaks on a whisk, an airy foam in a mixing bowl, a frothy beaten mixture]
bread:
  cues: [breadcrumbs, breaded]
  of: [meat, seafood, vegetable]
  named: ["{} coated in breadcrumbs", "crumbed {}"]
  shows: [a coarse coating of breadcrumbs, a breaded cutlet, food rolled in panko]
flour:
  cues: [flour, floured]
  of: [meat, seafood, dough, bread, vegetable]
  named: ["{} dusted with flour", "{} dredged in white flour"]
  shows: [food dusted with white flour, raw food coated in white powder, dredged in flour]
grind:
  cues: [ground, powder, powdered]
  of: [spice, grain, nut, meat]
  named: ["{} powder", "a mound of finely ground {}"]
  shows: [a mound of fine powder, powder in a mortar, a spoonful of ground spice]
mix:
  cues: [mixed, mixture]
  of: [vegetable, fruit, salad, grain, pasta]
  named: ["{} salad", "{} mixed with other ingredients"]
  shows:
    - many different ingredients mixed together in a bowl
    - a colorful mixed salad
    - assorted ingredients stirred together
scramble:
  cues: [scrambled]
  of: [egg]
  shows: [soft yellow curds in a pan, a plate of scrambled eggs]
fry:
  cues: [fried]
  of: [meat, seafood, vegetable, egg]
  named: ["crispy fried {}", "{} frying in a pan"]
  shows: [crisp golden brown food, food sizzling in hot oil, a greasy deep-fried crust]
toast:
  cues: [browned, toasted, grilled, roasted]
  of: [baked good, meat, seafood, vegetable]
  named: ["browned {}", "grilled {}"]
  shows: [a browned toasted surface, dark grill marks, roasted food with brown edges]
bake:
  cues: [baked]
  of: [baked good, potato]
  named: ["{} fresh from the oven", "{} on a baking tray"]
  shows: [a golden baked crust, freshly baked food on a tray, a dish just out of the oven]
boil:
  cues: [boiled, boiling]
  of: [vegetable, egg, pasta, grain]
  named: ["{} in boiling water", "soft boiled {}"]
  shows: [a pot of bubbling water, food in a steaming pot of water, pale soft boiled food]
bite:
  cues: [bitten]
  of: [fruit, baked good, dessert, candy]
  named: ["{} with a bite taken out", "half-eaten {}"]
  shows: [a bite taken out of it, tooth marks in food, half-eaten food]

# Anything
melt:
  cues: [melted, molten]
  of: [ice, frozen dessert, chocolate, cheese, butter, candle, wax]
  shows: [a melted puddle, melting and dripping, a glossy molten mass]
freeze:
  cues: [frozen]
  of: [food, water, plant]
  shows: [covered in frost, frozen solid in ice, ice crystals on its surface]
burn:
  cues: [burnt, burned, charred, scorched]
  of: [baked good, meat, paper, document, wood, furniture, vehicle, clothing, tree]
  shows: [charred black, blackened by fire, scorch marks and ash]
light:
  cues: [lit, burning]
  of: [flame source, candle, firewood, cigarette]
  shows: [a burning flame, glowing with fire, alight]
crack:
  cues: [cracked]
  of: [fragile, egg, nut, phone, screen]
  shows: [cracks running across its surface, a cracked shell, split by a crack]
break:
  cues: [broken, shattered, smashed, shards, two pieces]
  of: [fragile, dishware, furniture, toy, electronics, stick, pencil]
  shows: [broken into jagged pieces, shards and fragments, smashed and damaged]
tear:
  cues: [torn, ripped]
  of: [paper, document, textile, clothing]
  shows: [a ragged torn edge, ripped apart, a hole with frayed edges]
crumple:
  cues: [crumpled, wrinkled, creased]
  of: [paper, document, textile, clothing, foil]
  shows: [crumpled into a ball, full of wrinkles and creases]
crush:
  cues: [crushed, squashed, dented]
  of: [can, box, bottle, carton, vehicle]
  shows: [crushed flat, dented and buckled, squashed out of shape]
fold:
  cues: [folded]
  of: [paper, document, textile, clothing]
  shows: [neatly folded, a folded stack, sharp straight folds]
bend:
  cues: [bent]
  of: [metal, utensil, fastener, pipe, wire]
  shows: [bent out of shape, bent at an angle]
open:
  cues: [open, opened]
  of: [closable, closable container, book]
  shows: [standing wide open, with its lid open and the inside visible]
fill:
  cues: [full, filled]
  of: [open container, vessel]
  shows: [full to the brim, filled up with contents]
empty:
  cues: [empty, emptied]
  of: [open container, vessel]
  shows: [empty with nothing inside, the bare bottom of an empty container]
wrap:
  cues: [wrapped]
  of: [box, gift, sandwich]
  shows: [wrapped in paper, wrapped up in foil or plastic]
wet:
  cues: [wet, soaked, drenched]
  of: [textile, clothing, hair, dog, surface]
  shows: [soaking wet, dripping with water, covered in water drops]
stain:
  cues: [stained, dirty, muddy]
  of: [textile, clothing, dishware, vehicle, furniture]
  shows: [covered in stains, filthy with dirt and mud, a dark blotch]
paint:
  cues: [painted]
  of: [furniture, door, fingernail]
  shows: [a fresh coat of paint, wet paint and brush strokes]
rust:
  cues: [rusty, rusted]
  of: [metal, hand tool, fastener, vehicle]
  shows: [covered in orange rust, corroded flaking metal]
scratch:
  cues: [scratched]
  of: [vehicle, furniture, screen]
  shows: [scratches on its surface, scuffed and scraped]
inflate:
  cues: [inflated]
  of: [inflatable]
  shows: [blown up round and taut, full of air]
deflate:
  cues: [deflated, burst, popped]
  of: [inflatable]
  shows: [limp and flat with no air, collapsed and shrivelled]
topple:
  cues: [on its side, upside down, toppled, overturned]
  of: [furniture, vessel, vehicle, tree]
  shows: [knocked over and lying on its side, overturned on the ground]
wilt:
  cues: [wilted, withered]
  of: [plant]
  shows: [drooping and withered, dry brown shrivelled leaves]
