# Tools, materials and other things.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  cutting tool:
    is: [tool]
    for: [cut]
    kinds: [knife, scissors, shears, saw, axe, cleaver, razor, blade, box cutter, clipper, chisel, machete,
      scalpel, sickle, cutter, sword, hacksaw, handsaw, pruner, scythe, pizza cutter, wire cutter,
      nail clipper, mandoline, slicer, cookie cutter, pocketknife, letter opener]
  utensil:
    is: [tool]
    kinds: [fork, spoon, chopstick, spatula, ladle, whisk, tongs, grater, peeler, masher, rolling pin, sieve,
      can opener, bottle opener, corkscrew, funnel, skewer, straw, cutlery, nutcracker, mortar, pestle,
      zester, garlic press, corer, baster, scoop, skimmer, sifter, pastry brush, meat tenderizer, ice pick,
      stirrer, salad spinner, beater, pepper mill]
  cleaning tool:
    is: [tool]
    for: [clean]
    kinds: [broom, mop, sponge, brush, duster, squeegee, plunger, toothbrush, scrubber, scouring pad,
      steel wool, lint roller, loofah, cotton swab]
  fastener:
    is: [artifact]
    for: [attach, fasten]
    kinds: [nail, screw, bolt, staple, pin, tack, clip, paper clip, clothespin, rivet, hook, button, buckle,
      hinge, rubber band, tape, sticker, stamp, label, magnet, clamp, safety pin, pushpin, bobby pin, hairpin,
      hair clip, zip tie, velcro, clasp, latch, bracket, dowel, duct tape, masking tape, stake, carabiner,
      binder clip, wing nut, band]
  cord:
    is: [artifact]
    for: [tie]
    kinds: [rope, string, thread, yarn, twine, ribbon, chain, wire, shoelace, strap, leash, knot, clothesline,
      cable, fishing line, bungee cord, lasso, garland, streamer, elastic, power cord, drawstring, rein]
  weapon:
    is: [tool]
    for: [attack]
    kinds: [gun, sword, spear, bow, arrow, dagger, bomb, bullet, shield, shotgun, cannon, grenade, crossbow,
      slingshot, missile, dynamite, baton]
  wood:
    is: [substance]
    also: [timber, lumber]
    state: [solidity solid, edibility inedible]
    kinds: [log, plank, stick, firewood, plywood, beam, kindling, bark, wood chip, pallet, driftwood,
      hardwood, splinter]
  rock:
    is: [thing]
    also: [stone]
    state: [solidity solid, edibility inedible]
    kinds: [pebble, boulder, brick, gem, diamond, crystal, shell, granite, slate, limestone, cobblestone,
      cinder block, fossil, ruby, emerald, quartz, flint, ore]
  paste:
    is: [substance]
    state: [edibility inedible]
    kinds: [glue, toothpaste, cement, concrete, plaster, putty, clay, wax, grout, resin, grease, gel, caulk,
      sealant, epoxy, spackle, tar, asphalt, play dough, slime, silicone, adhesive, shoe polish, polish, foam,
      solder]
  cosmetic:
    is: [substance]
    state: [edibility inedible]
    for: [apply]
    kinds: [makeup, lipstick, mascara, lotion, sunscreen, deodorant, perfume, nail polish, moisturizer,
      ointment, soap, shampoo, conditioner, eyeliner, eyeshadow, lip balm, lip gloss, concealer, foundation,
      cologne, aftershave, hairspray, hair gel, shaving cream, hand cream, body wash, sanitizer, bug spray,
      talc, mouthwash]
  fuel:
    is: [substance]
    state: [edibility inedible]
    for: [burn]
    kinds: [coal, charcoal, gasoline, diesel, kerosene, propane]
  chemical:
    is: [liquid]
    state: [edibility inedible]
    kinds: [paint, ink, bleach, detergent, varnish, dye, acid, poison, gasoline, diesel, kerosene, shampoo,
      perfume, motor oil, pesticide, cleaner, antifreeze, dish soap, fabric softener, disinfectant, ammonia,
      solvent, turpentine, primer, lacquer, herbicide, insecticide, coolant, lubricant, chlorine, acetone,
      lye, mercury, toner, watercolor]
  dirt:
    is: [substance]
    state: [edibility inedible]
    kinds: [dust, mud, stain, spill, mess, grime, crumb, soot, ash, rust, lint, cobweb, smudge, graffiti,
      footprint, fingerprint, sawdust, muck, mildew, dung, poop, residue, scum, limescale, plaque, dandruff,
      splatter, streak, skid mark, scribble, wrinkle]
  waste:
    is: [substance]
    state: [edibility inedible]
    kinds: [trash, litter, junk, debris, scrap, recycling]
  picture:
    is: [artifact]
    also: [image]
    kinds: [photo, painting, drawing, portrait, sketch, selfie, diagram, mural, cartoon, illustration,
      snapshot, collage, artwork, landscape, doodle, x-ray, logo, circle, triangle, square, line]
  gift:
    is: [artifact]
    also: [present]
    for: [give]
  prize:
    is: [artifact]
    kinds: [trophy, medal, award]
  injury:
    is: [thing]
    kinds: [wound, cut, bruise, blister, scar, scrape, gash, rash, sore, sunburn, fracture]
  hand tool:
    is: [tool]
    kinds: [hammer, mallet, sledgehammer, screwdriver, wrench, pliers, crowbar, vise, tape measure,
      spirit level, trowel, paintbrush, roller, scraper, putty knife, awl, jack, needle, knitting needle,
      crochet hook, thimble, tweezers, comb, hairbrush, nail file, stapler, hole punch, sharpener, eraser,
      protractor, allen key, anvil, pulley, bellows, whetstone, flyswatter, ice scraper, dental floss]
  garden tool:
    is: [tool]
    kinds: [shovel, rake, hoe, pitchfork, pickaxe, plow, hose, sprinkler, sprayer]
  power tool:
    is: [tool, powered device]
    kinds: [drill, chainsaw, sander, circular saw, table saw, nail gun, jackhammer, lathe, welder, lawnmower,
      trimmer, tiller]
  writing tool:
    is: [tool]
    for: [write, draw, sign, mark]
    kinds: [pen, pencil, marker, crayon, chalk, highlighter, stylus, quill, colored pencil]
  material:
    is: [substance]
    state: [solidity solid, edibility inedible]
    kinds: [plastic, rubber, ceramic, styrofoam, fiberglass, vinyl, drywall, insulation, bubble wrap,
      plastic wrap, cellophane, linoleum]
  metal:
    is: [material]
    kinds: [steel, copper, aluminum, brass, bronze, gold, silver, zinc, titanium, foil, ingot]
  granular material:
    is: [substance]
    state: [edibility inedible]
    kinds: [sand, gravel, soil, compost, mulch, fertilizer, manure, glitter, powder, peat, cat litter, rubble]

  # Other names and particular uses.
  allen key: {for: [tighten]}
  aluminum: {also: [aluminium]}
  awl: {for: [pierce]}
  axe: {also: [ax, hatchet], for: [chop, split]}
  baster: {for: [baste]}
  beater: {for: [beat]}
  bottle opener: {for: [open]}
  broom: {for: [sweep]}
  brush: {for: [brush, scrub]}
  can opener: {for: [open]}
  chainsaw: {for: [cut, saw]}
  chisel: {for: [carve]}
  chopstick: {for: [eat]}
  circular saw: {for: [cut, saw]}
  cleaver: {for: [chop]}
  clothespin: {also: [peg]}
  colored pencil: {for: [color]}
  comb: {for: [comb]}
  corer: {for: [core]}
  corkscrew: {for: [open]}
  cotton swab: {also: [q-tip]}
  crayon: {for: [color]}
  crochet hook: {for: [crochet]}
  crossbow: {for: [shoot]}
  crowbar: {for: [pry]}
  cutlery: {also: [silverware]}
  dental floss: {also: [floss], for: [floss]}
  detergent: {for: [wash]}
  dish soap: {for: [wash]}
  disinfectant: {for: [disinfect]}
  drill: {for: [drill, bore, screw]}
  duct tape: {for: [tape]}
  duster: {for: [dust]}
  eraser: {for: [erase]}
  flyswatter: {for: [swat]}
  foil: {also: [aluminum foil, tinfoil], for: [wrap, cover]}
  fork: {for: [eat, mash]}
  funnel: {for: [pour]}
  garlic press: {for: [crush]}
  gasoline: {also: [petrol, gas]}
  glue: {for: [glue, attach]}
  grater: {for: [grate]}
  gun: {also: [pistol, rifle], for: [shoot]}
  hacksaw: {for: [saw]}
  hairbrush: {for: [brush]}
  hammer: {for: [hammer, nail, pound, hit, break, smash]}
  handsaw: {for: [saw]}
  highlighter: {for: [highlight]}
  hoe: {for: [hoe, weed, till]}
  hole punch: {for: [pierce]}
  hose: {also: [garden hose], for: [water, spray, wash, rinse]}
  ice pick: {for: [break]}
  ice scraper: {for: [scrape]}
  jack: {for: [lift]}
  jackhammer: {for: [break]}
  knife: {also: [penknife], for: [slice, chop, dice, peel, carve, spread, mince]}
  knitting needle: {for: [knit]}
  ladle: {for: [ladle, serve]}
  lathe: {for: [carve]}
  lawnmower: {also: [lawn mower, mower], for: [mow, cut]}
  letter opener: {for: [open]}
  lip balm: {also: [chapstick]}
  loofah: {for: [wash]}
  mallet: {for: [pound, hit]}
  mandoline: {for: [slice]}
  marker: {also: [sharpie]}
  masher: {for: [mash]}
  masking tape: {for: [tape]}
  meat tenderizer: {for: [tenderize]}
  mop: {for: [mop]}
  mortar: {for: [grind]}
  nail clipper: {for: [trim]}
  nail file: {for: [sand]}
  nail gun: {for: [nail]}
  needle: {for: [sew, stitch, prick]}
  nutcracker: {for: [crack]}
  paint: {for: [paint]}
  paintbrush: {for: [paint]}
  paper clip: {also: [paperclip]}
  pastry brush: {for: [brush]}
  peeler: {for: [peel]}
  pepper mill: {for: [grind]}
  pestle: {for: [grind]}
  photo: {also: [photograph]}
  pickaxe: {for: [dig, break]}
  pitchfork: {for: [lift]}
  pizza cutter: {for: [slice]}
  plastic wrap: {also: [cling film], for: [wrap, cover]}
  play dough: {also: [playdough]}
  pliers: {for: [grip, bend, pull]}
  plow: {also: [plough], for: [plow]}
  protractor: {for: [measure]}
  pruner: {also: [secateurs], for: [prune, trim]}
  pulley: {for: [lift]}
  putty knife: {for: [spread, scrape]}
  rake: {for: [rake]}
  razor: {for: [shave]}
  roller: {for: [paint]}
  rolling pin: {for: [flatten, roll]}
  salad spinner: {for: [dry]}
  sander: {for: [sand]}
  saw: {for: [saw]}
  scoop: {for: [scoop]}
  scouring pad: {for: [scour]}
  scraper: {for: [scrape]}
  screwdriver: {for: [screw, unscrew, tighten, loosen]}
  scrubber: {for: [scrub]}
  scythe: {for: [mow]}
  shampoo: {for: [wash]}
  sharpener: {also: [pencil sharpener], for: [sharpen]}
  shell: {also: [seashell]}
  shoelace: {also: [lace]}
  shotgun: {for: [shoot]}
  shovel: {also: [spade], for: [dig, shovel]}
  sieve: {also: [strainer], for: [sift, strain]}
  sifter: {for: [sift]}
  skimmer: {for: [skim]}
  sledgehammer: {for: [smash, break]}
  slicer: {for: [slice]}
  slingshot: {for: [shoot]}
  soap: {for: [wash, clean]}
  spatula: {for: [flip, spread]}
  sponge: {for: [wash, wipe, scrub]}
  spoon: {also: [teaspoon, tablespoon], for: [eat, stir, scoop, mix]}
  sprayer: {for: [spray]}
  sprinkler: {for: [water]}
  stapler: {for: [staple]}
  steel wool: {for: [scour]}
  stirrer: {for: [stir]}
  straw: {for: [drink]}
  table saw: {for: [cut, saw]}
  tack: {also: [thumbtack]}
  tape measure: {also: [measuring tape], for: [measure]}
  tiller: {for: [till]}
  tongs: {for: [grip]}
  toothbrush: {for: [brush]}
  trash: {also: [garbage, rubbish]}
  trimmer: {also: [hedge trimmer], for: [trim, cut]}
  trowel: {for: [dig, spread]}
  tweezers: {for: [pluck]}
  vise: {for: [clamp]}
  welder: {for: [weld]}
  whetstone: {for: [sharpen]}
  whisk: {for: [whisk, beat, mix]}
  wrench: {also: [spanner], for: [tighten, loosen]}
  zester: {for: [zest]}
