# Tools, materials and other things.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  cutting tool:
    is: [tool]
    for: [cut]
    kinds: [knife, scissors, shears, saw, axe, cleaver, razor, blade, box cutter, clipper, chisel, machete,
      scalpel, sickle, cutter, sword]
  utensil:
    is: [tool]
    kinds: [fork, spoon, chopstick, spatula, ladle, whisk, tongs, grater, peeler, masher, rolling pin, sieve,
      can opener, bottle opener, corkscrew, funnel, skewer, straw, cutlery, nutcracker, mortar, pestle]
  cleaning tool:
    is: [tool]
    for: [clean]
    kinds: [broom, mop, sponge, brush, duster, squeegee, plunger, toothbrush]
  fastener:
    is: [artifact]
    for: [attach, fasten]
    kinds: [nail, screw, bolt, staple, pin, tack, clip, paper clip, clothespin, rivet, hook, button, buckle,
      hinge, rubber band, tape, sticker, stamp, label, magnet, clamp]
  cord:
    is: [artifact]
    for: [tie]
    kinds: [rope, string, thread, yarn, twine, ribbon, chain, wire, shoelace, strap, leash, knot, clothesline,
      cable]
  weapon:
    is: [tool]
    for: [attack]
    kinds: [gun, sword, spear, bow, arrow, dagger, bomb, bullet, shield]
  wood:
    is: [substance]
    also: [timber, lumber]
    state: [solidity solid, edibility inedible]
    kinds: [log, plank, stick, firewood, plywood, beam, kindling, bark]
  rock:
    is: [thing]
    also: [stone]
    state: [solidity solid, edibility inedible]
    kinds: [pebble, boulder, brick, gem, diamond, crystal, shell]
  paste:
    is: [substance]
    state: [edibility inedible]
    kinds: [glue, toothpaste, cement, concrete, plaster, putty, clay, wax, grout, resin, grease, gel]
  cosmetic:
    is: [substance]
    state: [edibility inedible]
    for: [apply]
    kinds: [makeup, lipstick, mascara, lotion, sunscreen, deodorant, perfume, nail polish, moisturizer,
      ointment, soap, shampoo, conditioner]
  fuel:
    is: [substance]
    state: [edibility inedible]
    for: [burn]
    kinds: [coal, charcoal, gasoline, diesel, kerosene, propane]
  chemical:
    is: [liquid]
    state: [edibility inedible]
    kinds: [paint, ink, bleach, detergent, varnish, dye, acid, poison, gasoline, diesel, kerosene, shampoo,
      perfume, motor oil, pesticide, cleaner, antifreeze]
  dirt:
    is: [substance]
    state: [edibility inedible]
    kinds: [dust, mud, stain, spill, mess, grime, crumb, soot, ash, rust, lint, cobweb, smudge, graffiti,
      footprint, fingerprint, sawdust]
  waste:
    is: [substance]
    state: [edibility inedible]
    kinds: [trash, litter, junk, debris, scrap, recycling]
  picture:
    is: [artifact]
    also: [image]
    kinds: [photo, painting, drawing, portrait, sketch, selfie, diagram, mural]
  gift:
    is: [artifact]
    also: [present]
    for: [give]
  prize:
    is: [artifact]
    kinds: [trophy, medal, award]
  injury:
    is: [thing]
    kinds: [wound, cut, bruise, blister, scar]

  # Other names and particular uses.
  axe: {also: [ax, hatchet], for: [chop, split]}
  bottle opener: {for: [open]}
  broom: {for: [sweep]}
  brush: {for: [brush, scrub]}
  can opener: {for: [open]}
  chisel: {for: [carve]}
  chopstick: {for: [eat]}
  cleaver: {for: [chop]}
  clothespin: {also: [peg]}
  corkscrew: {for: [open]}
  cutlery: {also: [silverware]}
  detergent: {for: [wash]}
  duster: {for: [dust]}
  fork: {for: [eat, mash]}
  funnel: {for: [pour]}
  gasoline: {also: [petrol, gas]}
  glue: {for: [glue, attach]}
  grater: {for: [grate]}
  gun: {also: [pistol, rifle], for: [shoot]}
  knife: {also: [penknife], for: [slice, chop, dice, peel, carve, spread, mince]}
  ladle: {for: [ladle, serve]}
  masher: {for: [mash]}
  mop: {for: [mop]}
  mortar: {for: [grind]}
  nutcracker: {for: [crack]}
  paint: {for: [paint]}
  paper clip: {also: [paperclip]}
  peeler: {for: [peel]}
  pestle: {for: [grind]}
  photo: {also: [photograph]}
  razor: {for: [shave]}
  rolling pin: {for: [flatten, roll]}
  saw: {for: [saw]}
  shampoo: {for: [wash]}
  shell: {also: [seashell]}
  shoelace: {also: [lace]}
  sieve: {also: [strainer], for: [sift, strain]}
  soap: {for: [wash, clean]}
  spatula: {for: [flip, spread]}
  sponge: {for: [wash, wipe, scrub]}
  spoon: {also: [teaspoon, tablespoon], for: [eat, stir, scoop, mix]}
  straw: {for: [drink]}
  tack: {also: [thumbtack]}
  tongs: {for: [grip]}
  toothbrush: {for: [brush]}
  trash: {also: [garbage, rubbish]}
  whisk: {for: [whisk, beat, mix]}
