# The upper kinds that senses and reasoners name.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  thing:
    also: [physical object]
  artifact:
    is: [thing]
    state: [solidity solid, edibility inedible]
    kinds: [battery, fuse, key, bubble, object, item]
  substance:
    is: [thing]
  liquid:
    is: [substance]
    state: [solidity liquid]
    for: [pour]
    kinds: [fluid, rainwater, seawater, blood, sweat, saliva, dew, puddle, lava, sap, solution, brine]
  container:
    is: [artifact]
    for: [store, fill, hold]
  closable:
    is: [artifact]
    for: [open, close]
    kinds: [lid, cover, zipper, hatch, flap, umbrella, laptop, book, curtain, valve, hood, tent, envelope]
  lockable:
    is: [closable]
    for: [lock, unlock]
    kinds: [door, gate, window, lock, safe, locker, car, truck, suitcase, briefcase, chest, cabinet, drawer,
      trunk, cage, shed, garage, mailbox, house, toolbox, diary]
  fixture:
    is: [artifact]
    state: [mobility fixed]
    kinds: [wall, floor, ceiling, roof, counter, sink, bathtub, shower, toilet, fireplace, chimney, stair,
      outlet, radiator, railing, windowsill, mantel, drain, gutter, pillar, hydrant, lamppost, escalator,
      elevator, doorway, doorstep]
  surface:
    is: [thing]
    kinds: [table, desk, counter, shelf, floor, ground, windowsill, mantel, tray, cutting board, workbench,
      nightstand, bench, bed, stove, rack, board, ironing board, whiteboard, blackboard, tabletop, ledge,
      stage, platform]
  fragile:
    is: [thing]
    kinds: [glass, vase, mirror, window, plate, mug, cup, bowl, saucer, jar, teapot, light bulb, egg,
      ornament, figurine, pane, windshield, china, porcelain, pottery, glasses, screen, lens, beaker,
      test tube]
  tool:
    is: [artifact]
    state: [function working]
  device:
    is: [artifact]
    state: [function working]
    kinds: [faucet, lighter, switch, shower, sprinkler, engine, machine, clock, pump, generator, alarm,
      gadget, hose]
  powered device:
    is: [device]
    state: [power powered]
  heat source:
    is: [thing]
    for: [heat, warm]
    kinds: [fire, sun, fireplace, candle]
  cold source:
    is: [thing]
    for: [cool, chill]
    kinds: [fridge, freezer, cooler, ice pack, air conditioner, ice]
  light source:
    is: [thing]
    for: [illuminate]
    kinds: [sun, candle, fire, lantern, torch]
  place:
    is: [thing]
    state: [mobility fixed]
    kinds: [town, city, village, country, neighborhood, outside, inside, upstairs, downstairs, corner, park,
      garden, yard, lawn, field, farm, forest, beach, street, road, highway, sidewalk, driveway, path, trail,
      alley, playground, parking lot, campsite, market, zoo, porch, patio, balcony, deck, ground, sky,
      orchard, meadow, desert, jungle, court, campus, harbor, bus stop, flower bed]
  room:
    is: [place]
    kinds: [kitchen, bathroom, bedroom, living room, dining room, hall, office, study, basement, attic,
      garage, pantry, laundry room, classroom, lobby, nursery, workshop, studio, den, lab, gym, cafeteria,
      closet, storeroom]
  structure:
    is: [place]
    state: [solidity solid, edibility inedible]
    kinds: [bridge, tower, fence, dam, tunnel, pier, ramp, monument, wall, fountain, well]
  building:
    is: [structure]
    kinds: [house, apartment, shed, barn, cabin, hut, school, store, supermarket, restaurant, cafe, bakery,
      library, hospital, bank, church, hotel, museum, theater, mall, factory, warehouse, station, airport,
      post office, pharmacy, stadium, greenhouse, castle, college, prison, pub]
  landform:
    is: [place]
    kinds: [hill, mountain, cliff, valley, cave, island, slope, shore, dune, volcano, canyon, glacier]
  body of water:
    is: [place]
    state: [wetness wet]
    for: [swim]
    kinds: [lake, river, sea, pond, pool, stream, canal, swamp]
  person:
    is: [thing]
    state: [edibility inedible]
    kinds: [man, woman, boy, girl, child, baby, toddler, teenager, adult, friend, neighbor, guest, stranger,
      mother, father, parent, son, daughter, brother, sister, husband, wife, grandmother, grandfather, aunt,
      uncle, cousin, niece, nephew, family, teacher, student, doctor, nurse, patient, chef, cook, waiter,
      waitress, driver, worker, farmer, gardener, mechanic, plumber, electrician, carpenter, painter, cashier,
      customer, boss, colleague, roommate, player, coach, officer, firefighter, soldier, thief, dentist,
      barber, baker, artist, passenger, pilot, mailman, lady, guy, girlfriend, boyfriend, owner, janitor,
      maid, clerk, visitor, classmate, human, robot]
  animal:
    is: [thing]
    kinds: [pet, dog, puppy, cat, kitten, horse, pony, cow, calf, bull, pig, sheep, goat, donkey, rabbit,
      hamster, mouse, rat, squirrel, deer, fox, wolf, bear, lion, tiger, elephant, monkey, giraffe, zebra,
      camel, bird, parrot, hen, rooster, goose, pigeon, crow, owl, eagle, goldfish, shark, whale, dolphin,
      frog, turtle, snake, lizard, insect, ant, bee, wasp, fly, mosquito, spider, butterfly, moth, beetle,
      cockroach, worm, snail, caterpillar, raccoon]
  body part:
    is: [thing]
    state: [solidity solid]
    kinds: [body, head, face, hair, eye, ear, nose, mouth, lip, tooth, tongue, chin, cheek, forehead, eyebrow,
      eyelash, beard, mustache, neck, throat, shoulder, arm, elbow, wrist, hand, palm, finger, thumb, fist,
      fingernail, toenail, stomach, waist, hip, leg, thigh, knee, ankle, foot, heel, toe, skin, bone, muscle,
      heart, lung, tail, paw, wing, fur, feather, lap]
  plant:
    is: [thing]
    state: [solidity solid]
    kinds: [tree, bush, hedge, grass, weed, flower, seedling, vine, ivy, fern, moss, cactus, houseplant, crop,
      bamboo, leaf, branch, twig, root, stem, petal, seed, bud, stump, bouquet, hay, acorn, pine cone]

  # Other names and particular uses.
  attic: {also: [loft]}
  baby: {also: [infant]}
  basement: {also: [cellar]}
  bathroom: {also: [restroom, washroom]}
  bathtub: {also: [tub, bath]}
  blackboard: {also: [chalkboard]}
  bush: {also: [shrub]}
  child: {also: [kid]}
  colleague: {also: [coworker]}
  college: {also: [university]}
  cooler: {also: [icebox]}
  counter: {also: [countertop, worktop]}
  cutting board: {also: [chopping board]}
  engine: {also: [motor]}
  father: {also: [dad]}
  faucet: {also: [tap]}
  fireplace: {also: [hearth]}
  forest: {also: [woods]}
  grandfather: {also: [grandpa]}
  grandmother: {also: [grandma]}
  hall: {also: [hallway, corridor]}
  house: {also: [home]}
  insect: {also: [bug]}
  inside: {also: [indoors]}
  key: {for: [lock, unlock]}
  lab: {also: [laboratory]}
  living room: {also: [lounge]}
  lock: {also: [padlock, deadbolt]}
  mailbox: {also: [letterbox]}
  mantel: {also: [mantelpiece]}
  mother: {also: [mom, mum]}
  mustache: {also: [moustache]}
  neighbor: {also: [neighbour]}
  outlet: {also: [socket, power outlet]}
  outside: {also: [outdoors]}
  pane: {also: [windowpane]}
  pillar: {also: [column]}
  pool: {also: [swimming pool]}
  prison: {also: [jail]}
  rabbit: {also: [bunny]}
  railing: {also: [banister]}
  safe: {also: [vault]}
  sea: {also: [ocean]}
  seedling: {also: [sapling]}
  sidewalk: {also: [pavement]}
  sink: {also: [basin]}
  stair: {also: [staircase, stairs, stairway]}
  stomach: {also: [belly]}
  store: {also: [shop]}
  stream: {also: [creek]}
  supermarket: {also: [grocery store]}
  switch: {also: [light switch]}
  theater: {also: [cinema]}
  umbrella: {also: [parasol]}
  windowsill: {also: [sill]}
  windshield: {also: [windscreen]}
  yard: {also: [backyard]}
