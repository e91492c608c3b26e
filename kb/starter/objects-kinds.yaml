# The upper kinds that senses and reasoners name.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  thing:
    also: [physical object]
  artifact:
    is: [thing]
    state: [solidity solid, edibility inedible]
    kinds: [battery, fuse, key, bubble, object, item, flagpole, sign, statue, frame, pipe, pole, post, rod,
      bar, tile, panel, wheel, axle, gear, spring, handle, filter, cartridge, ladder, cane, crutch, coaster,
      hanger, wreath, decoration, origami, souvenir, antenna, satellite, propeller, anchor, oar, paddle,
      saddle, bumper, brake, steering wheel, tailpipe, shingle, scaffold, tripod, bell, compass, globe, ruler,
      thermometer, scale, telescope, binoculars, microscope, magnifying glass, disc, cassette, usb drive,
      plug, cork, bottle cap, wrapper, tea bag, toothpick, pacifier, cast, splint, scarecrow, trellis,
      birdhouse, nest, trap, bait, fishing rod, bat, racket, golf club, dart, dumbbell, barbell, surfboard,
      snowboard, parachute, hoop, target, barrier, cone, bookmark, mousepad, lampshade, candlestick, doorknob,
      showerhead, nozzle, spool, model, keychain, cigarette butt, equipment, rail, meter, retainer, brace,
      tampon, stud, hem, seam, cuff, palette, video]
  substance:
    is: [thing]
  liquid:
    is: [substance]
    state: [solidity liquid]
    for: [pour]
    kinds: [fluid, rainwater, seawater, blood, sweat, saliva, dew, puddle, lava, sap, solution, brine, rain,
      raindrop, teardrop, urine, sewage, suds, nectar]
  container:
    is: [artifact]
    for: [store, fill, hold]
  closable:
    is: [artifact]
    for: [open, close]
    kinds: [lid, cover, zipper, hatch, flap, umbrella, laptop, book, curtain, valve, hood, tent, envelope,
      notebook, diary, magazine, newspaper, faucet, blind, shutter, sunroof, tailgate, locket, store, eye,
      mouth]
  lockable:
    is: [closable]
    for: [lock, unlock]
    kinds: [door, gate, window, lock, safe, locker, car, truck, suitcase, briefcase, chest, cabinet, drawer,
      trunk, cage, shed, garage, mailbox, house, toolbox, diary, van, apartment, bicycle, filing cabinet,
      shutter, phone, trapdoor, handcuff]
  fixture:
    is: [artifact]
    state: [mobility fixed]
    kinds: [wall, floor, ceiling, roof, counter, sink, bathtub, shower, toilet, fireplace, chimney, stair,
      outlet, radiator, railing, windowsill, mantel, drain, gutter, pillar, hydrant, lamppost, escalator,
      elevator, doorway, doorstep, fire escape, vent, skylight, baseboard, urinal, bidet, flagpole,
      traffic light, fountain, driveway, fence, step, fire pit]
  surface:
    is: [thing]
    kinds: [table, desk, counter, shelf, floor, ground, windowsill, mantel, tray, cutting board, workbench,
      nightstand, bench, bed, stove, rack, board, ironing board, whiteboard, blackboard, tabletop, ledge,
      stage, platform, bottom, side, edge]
  fragile:
    is: [thing]
    kinds: [glass, vase, mirror, window, plate, mug, cup, bowl, saucer, jar, teapot, light bulb, egg,
      ornament, figurine, pane, windshield, china, porcelain, pottery, glasses, screen, lens, beaker,
      test tube, wine glass, dish, platter, snow globe, aquarium, flowerpot, piggy bank, eggshell, chandelier,
      statuette, urn, lamp]
  tool:
    is: [artifact]
    state: [function working]
  device:
    is: [artifact]
    state: [function working]
    kinds: [faucet, lighter, switch, shower, sprinkler, engine, machine, clock, pump, generator, alarm,
      gadget, hose, typewriter, fire extinguisher, fire alarm, siren, motorboat, compressor, turbine,
      windmill, wiper, blowtorch, metronome, music box, breaker]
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
    kinds: [sun, candle, fire, lantern, torch, moon, glow stick]
  place:
    is: [thing]
    state: [mobility fixed]
    kinds: [town, city, village, country, neighborhood, outside, inside, upstairs, downstairs, corner, park,
      garden, yard, lawn, field, farm, forest, beach, street, road, highway, sidewalk, driveway, path, trail,
      alley, playground, parking lot, campsite, market, zoo, porch, patio, balcony, deck, ground, sky,
      orchard, meadow, desert, jungle, court, campus, harbor, bus stop, flower bed, area, spot, site,
      workplace, neighbourhood, downtown, countryside, courtyard, pasture, vineyard, ranch, cemetery,
      intersection, crosswalk, curb, lane, track, runway, rink, plaza, ditch, trench, pit, terrace, rooftop,
      aisle, entrance, exit, world, earth, moon, star, cloud, patch, plot]
  room:
    is: [place]
    kinds: [kitchen, bathroom, bedroom, living room, dining room, hall, office, study, basement, attic,
      garage, pantry, laundry room, classroom, lobby, nursery, workshop, studio, den, lab, gym, cafeteria,
      closet, storeroom, foyer, guest room, playroom, dorm, suite, auditorium, conference room, break room,
      waiting room, locker room, sunroom, mudroom, ward, cell, sauna]
  structure:
    is: [place]
    state: [solidity solid, edibility inedible]
    kinds: [bridge, tower, fence, dam, tunnel, pier, ramp, monument, wall, fountain, well]
  building:
    is: [structure]
    kinds: [house, apartment, shed, barn, cabin, hut, school, store, supermarket, restaurant, cafe, bakery,
      library, hospital, bank, church, hotel, museum, theater, mall, factory, warehouse, station, airport,
      post office, pharmacy, stadium, greenhouse, castle, college, prison, pub, cottage, mansion, skyscraper,
      condo, motel, diner, clinic, salon, gallery, temple, mosque, courthouse, laundromat, gas station,
      bookstore, stable, lighthouse, kennel, coop, garage, arena, daycare, deli, palace]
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
      maid, clerk, visitor, classmate, human, robot, teen, elder, grandparent, grandchild, grandson,
      granddaughter, sibling, twin, spouse, partner, bride, groom, professor, principal, librarian, scientist,
      engineer, lawyer, judge, manager, employee, secretary, receptionist, butcher, bartender, barista,
      tailor, hairdresser, vet, surgeon, policeman, policewoman, guard, sailor, captain, fisherman, hunter,
      athlete, runner, swimmer, dancer, singer, musician, actor, writer, photographer, tourist, traveler,
      pedestrian, cyclist, landlord, tenant, babysitter, burglar, robber, king, queen, prince, princess,
      crowd, team, builder, courier, technician, host, barman, caller, client, flatmate, guide, latecomer, lifeguard,
      mover, police, potter, pupil, repairman, volunteer]
  animal:
    is: [thing]
    kinds: [pet, dog, puppy, cat, kitten, horse, pony, cow, calf, bull, pig, sheep, goat, donkey, rabbit,
      hamster, mouse, rat, squirrel, deer, fox, wolf, bear, lion, tiger, elephant, monkey, giraffe, zebra,
      camel, bird, parrot, hen, rooster, goose, pigeon, crow, owl, eagle, goldfish, shark, whale, dolphin,
      frog, turtle, snake, lizard, insect, ant, bee, wasp, fly, mosquito, spider, butterfly, moth, beetle,
      cockroach, worm, snail, caterpillar, raccoon, mule, ox, piglet, chick, duckling, swan, seagull, sparrow,
      robin, hawk, penguin, peacock, canary, guinea pig, gerbil, ferret, hedgehog, mole, beaver, otter, skunk,
      moose, buffalo, cattle, kangaroo, koala, panda, gorilla, leopard, cheetah, hippo, rhino, crocodile,
      alligator, toad, tortoise, octopus, jellyfish, starfish, slug, flea, ladybug, grasshopper, cricket,
      dragonfly, termite, pest, dinosaur]
  body part:
    is: [thing]
    state: [solidity solid]
    kinds: [body, head, face, hair, eye, ear, nose, mouth, lip, tooth, tongue, chin, cheek, forehead, eyebrow,
      eyelash, beard, mustache, neck, throat, shoulder, arm, elbow, wrist, hand, palm, finger, thumb, fist,
      fingernail, toenail, stomach, waist, hip, leg, thigh, knee, ankle, foot, heel, toe, skin, bone, muscle,
      heart, lung, tail, paw, wing, fur, feather, lap, back, scalp, eyelid, nostril, jaw, knuckle, forearm,
      shin, spine, brain, liver, kidney, skull, torso, armpit, ponytail, bangs, claw, beak, hoof, mane,
      whisker, fin, horn, pimple]
  plant:
    is: [thing]
    state: [solidity solid]
    kinds: [tree, bush, hedge, grass, weed, flower, seedling, vine, ivy, fern, moss, cactus, houseplant, crop,
      bamboo, leaf, branch, twig, root, stem, petal, seed, bud, stump, bouquet, hay, acorn, pine cone,
      christmas tree, herb, sod, reed, seaweed, thorn, sprig, stalk, cutting, succulent, clover, pollen,
      foliage, pod, husk]
  tree:
    is: [plant]
    state: [mobility fixed]
    kinds: [oak, pine, maple, birch, willow, palm tree, elm, cedar, fir, apple tree]
  flower:
    is: [plant]
    kinds: [rose, tulip, daisy, lily, sunflower, orchid, daffodil, dandelion, carnation, violet, lavender,
      geranium, poppy, peony, marigold]
  control:
    is: [artifact]
    state: [function working]
    kinds: [button, switch, pedal, lever, knob, trigger, dial, doorbell, brake, accelerator, joystick]
  electricity:
    is: [thing]
  air:
    is: [substance]
    for: [breathe]
    kinds: [steam, smoke, fog, vapor, oxygen, helium, wind, fume]
  waste container:
    is: [container]
    for: [discard]
    kinds: [trash can, dumpster, compost bin, recycling bin, trash bag, garbage disposal]
  opening:
    is: [closable]
    kinds: [door, window, gate, hatch, trapdoor, skylight, sunroof, doorway]
  vital part:
    is: [artifact]
    state: [function working]
    kinds: [tire, light bulb, blade, wheel, engine, fuse, brake, handle, screen, propeller, cartridge, axle,
      lens]
  power supply:
    is: [thing]
    for: [power]
    kinds: [battery, fuel, power cord, extension cord, cable, charger, outlet, electricity, plug, generator]
  phenomenon:
    is: [thing]
    kinds: [heat, crack, shadow, rainbow, lightning, sunlight, wave]
  portion:
    is: [thing]
    kinds: [piece, slice, half, chunk, lump, strip, layer, wedge, cube, bit, part, pile, stack, heap, bunch,
      bundle, content, stuff, belonging, supply, mixture]

  # Other names and particular uses.
  attic: {also: [loft]}
  baby: {also: [infant]}
  basement: {also: [cellar]}
  bat: {for: [hit]}
  bathroom: {also: [restroom, washroom]}
  bathtub: {also: [tub, bath]}
  blackboard: {also: [chalkboard]}
  blowtorch: {for: [weld]}
  breaker: {also: [circuit breaker]}
  bush: {also: [shrub]}
  child: {also: [kid]}
  colleague: {also: [coworker]}
  college: {also: [university]}
  cooler: {also: [icebox]}
  counter: {also: [countertop, worktop]}
  cutting board: {also: [chopping board]}
  disc: {also: [disk, cd, dvd]}
  engine: {also: [motor]}
  father: {also: [dad]}
  faucet: {also: [tap]}
  fire extinguisher: {also: [extinguisher], for: [extinguish]}
  fire pit: {also: [firepit]}
  fireplace: {also: [hearth]}
  fishing rod: {for: [fish]}
  fog: {also: [mist]}
  forest: {also: [woods]}
  frame: {also: [picture frame]}
  golf club: {for: [hit]}
  grandfather: {also: [grandpa]}
  grandmother: {also: [grandma]}
  hall: {also: [hallway, corridor]}
  house: {also: [home]}
  insect: {also: [bug]}
  inside: {also: [indoors]}
  key: {for: [lock, unlock]}
  lab: {also: [laboratory]}
  ladder: {also: [stepladder], for: [climb]}
  living room: {also: [lounge]}
  lock: {also: [padlock, deadbolt]}
  mailbox: {also: [letterbox, postbox]}
  mailman: {also: [postman]}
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
  racket: {also: [racquet], for: [hit]}
  railing: {also: [banister]}
  ruler: {for: [measure]}
  safe: {also: [vault]}
  scale: {for: [weigh]}
  sea: {also: [ocean]}
  seedling: {also: [sapling]}
  sidewalk: {also: [pavement]}
  sink: {also: [basin]}
  stair: {also: [staircase, stairs, stairway]}
  statue: {also: [sculpture]}
  stomach: {also: [belly]}
  store: {also: [shop]}
  stream: {also: [creek]}
  supermarket: {also: [grocery store]}
  switch: {also: [light switch]}
  tea bag: {also: [teabag]}
  theater: {also: [cinema]}
  thermometer: {for: [measure]}
  trap: {also: [mousetrap]}
  typewriter: {for: [type]}
  umbrella: {also: [parasol]}
  usb drive: {also: [flash drive]}
  vet: {also: [veterinarian]}
  video: {also: [film]}
  wind: {also: [breeze]}
  windowsill: {also: [sill]}
  windshield: {also: [windscreen]}
  yard: {also: [backyard]}
  zipper: {also: [zip]}
