# Containers, furniture, appliances and clothing.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  vessel:
    is: [container]
    for: [drink, pour]
    kinds: [cup, mug, glass, wine glass, bottle, can, jug, flask, carton, teapot, kettle, tumbler, canteen,
      carafe, beaker]
  dishware:
    is: [container]
    for: [serve, eat]
    kinds: [dish, plate, bowl, saucer, platter, ramekin]
  cookware:
    is: [container]
    for: [cook, fry, boil, heat]
    kinds: [pot, pan, frying pan, saucepan, wok, baking sheet, griddle, steamer, roasting pan, dutch oven]
  open container:
    is: [container]
    kinds: [bucket, basket, vase, tray, crate, barrel, tank, sink, bathtub, toilet, hamper, flowerpot,
      watering can, wheelbarrow, cart, aquarium, ashtray, pocket, trough, test tube, urn, hole, feeder, pool,
      colander, dustpan, syringe, mold]
  closable container:
    is: [container, closable]
    kinds: [box, jar, bottle, can, carton, flask, bag, backpack, purse, wallet, suitcase, briefcase, case,
      chest, trunk, drawer, cabinet, cupboard, closet, wardrobe, dresser, safe, locker, cooler, lunchbox,
      toolbox, envelope, package, packet, pouch, sack, tube, canister, tupperware, folder, binder, trash can,
      dumpster, mailbox, cage, fridge, freezer, oven, microwave, dishwasher, washing machine, dryer, car,
      pantry]
  furniture:
    is: [artifact]
    kinds: [table, desk, shelf, bookshelf, cabinet, cupboard, dresser, wardrobe, nightstand, bed, crib,
      mattress, hammock, rack, workbench, ottoman, easel, stand]
  seat:
    is: [furniture]
    for: [sit]
    kinds: [chair, armchair, sofa, stool, bench, recliner, pew]
  curtain:
    is: [textile]
    also: [drape]
    kinds: [blind, shade, shutter]
  textile:
    is: [artifact]
    kinds: [cloth, fabric, towel, rag, napkin, blanket, sheet, quilt, pillow, pillowcase, cushion, rug,
      carpet, mat, tablecloth, flag, tarp, sleeping bag, tent, laundry, linen, handkerchief, washcloth,
      canvas, net, banner, sail, bandage]
  appliance:
    is: [powered device]
    kinds: [fridge, freezer, dishwasher, washing machine, blender, mixer, food processor, juicer, vacuum, fan,
      air conditioner, humidifier, sewing machine, shaver, grinder, doorbell, thermostat, treadmill,
      garbage disposal]
  heating appliance:
    is: [appliance, heat source]
    for: [heat]
    kinds: [oven, stove, burner, microwave, toaster, kettle, grill, heater, furnace, boiler, dryer,
      hair dryer, iron, coffee maker, slow cooker, rice cooker, fryer, hot plate, curling iron, kiln,
      waffle iron]
  electronics:
    is: [powered device]
    kinds: [television, radio, computer, monitor, screen, printer, scanner, copier, projector, speaker,
      stereo, router, modem, console, keyboard, microphone, dvd player, cd player, record player, amplifier,
      charger, shredder, smoke detector, alarm clock, video game, fax machine]
  portable device:
    is: [electronics]
    kinds: [phone, laptop, tablet, camera, remote, controller, calculator, headphone, drone, flashlight,
      watch, ipod, timer, gps]
  electric light:
    is: [powered device, light source]
    kinds: [light, lamp, light bulb, flashlight, chandelier, headlight, nightlight, streetlight, spotlight]
  flame source:
    is: [thing]
    state: [edibility inedible]
    for: [light, burn]
    kinds: [candle, match, torch, lantern, lighter, incense, firework, sparkler, cigarette, fireplace, wick]
  fire:
    is: [thing]
    also: [flame]
    state: [temperature hot, edibility inedible]
    for: [burn, cook]
    kinds: [campfire, bonfire, blaze, ember]
  clothing:
    is: [artifact]
    also: [clothes, garment]
    for: [wear]
    kinds: [shirt, t-shirt, blouse, sweater, sweatshirt, hoodie, cardigan, jacket, coat, raincoat, vest, suit,
      dress, gown, skirt, pants, jeans, shorts, leggings, tights, underwear, bra, pajamas, robe, swimsuit,
      uniform, costume, outfit, apron, sock, stocking, glove, mitten, scarf, shawl, tie, belt, hat, cap,
      beanie, helmet, mask, diaper, bib, wig, cape, overalls, sleeve, collar, headband, life jacket, glasses,
      sunglasses, goggles, contact lens, watch, headphone, backpack, seat belt]
  footwear:
    is: [clothing]
    kinds: [shoe, boot, sneaker, sandal, slipper, flip-flop, high heel, skate, ski]
  jewelry:
    is: [clothing]
    also: [jewellery]
    kinds: [ring, necklace, bracelet, earring, brooch, pendant, crown, badge, locket]
  vehicle:
    is: [artifact]
    state: [function working]
    for: [drive, ride, travel]
    kinds: [bicycle, tricycle, scooter, skateboard, sled, wagon, stroller, wheelchair, boat, canoe, kayak,
      raft, trailer]
  motor vehicle:
    is: [vehicle, device]
    kinds: [car, truck, van, bus, taxi, jeep, motorcycle, tractor, train, tram, subway, ship, ferry,
      ambulance, forklift, bulldozer]
  aircraft:
    is: [motor vehicle]
    for: [fly]
    kinds: [airplane, helicopter, rocket]
  paper:
    is: [artifact]
    for: [write]
    kinds: [cardboard, tissue, paper towel, toilet paper, wrapping paper, wallpaper, page, confetti]
  document:
    is: [paper]
    for: [read]
    kinds: [letter, note, card, postcard, ticket, receipt, bill, invoice, check, form, report, essay,
      contract, list, map, menu, recipe, poster, flyer, certificate, passport, mail, homework, resume,
      calendar, coupon, invitation, file, exam, paperwork, license]
  reading matter:
    is: [artifact]
    for: [read]
    kinds: [book, novel, textbook, notebook, diary, magazine, newspaper, dictionary, comic, cookbook, manual,
      album, catalog]
  money:
    is: [artifact]
    also: [cash]
    for: [buy]
    kinds: [coin, dollar, penny, banknote, credit card]
  toy:
    is: [artifact]
    kinds: [doll, teddy bear, puzzle, block, lego, kite, frisbee, marble, yo-yo, puppet, die, domino, top,
      swing, slide, trampoline, board game]
  ball:
    is: [toy]
    for: [throw, kick]
    kinds: [football, basketball, baseball, volleyball, tennis ball, puck]
  inflatable:
    is: [artifact]
    kinds: [balloon, tire, air mattress, beach ball, ball, raft, airbag]

  # Other names and particular uses.
  airplane: {also: [plane, jet]}
  aquarium: {also: [fish tank]}
  backpack: {also: [rucksack]}
  baking sheet: {also: [baking tray, cookie sheet]}
  bed: {for: [sleep]}
  bicycle: {also: [bike]}
  blanket: {for: [cover]}
  blender: {for: [blend, mix, puree]}
  bookshelf: {also: [bookcase]}
  bucket: {also: [pail]}
  burner: {for: [cook]}
  can: {also: [tin]}
  car: {also: [automobile]}
  cart: {also: [trolley]}
  charger: {for: [charge]}
  check: {also: [cheque]}
  cigarette: {also: [cigar]}
  cloth: {for: [wipe, clean]}
  coffee maker: {also: [coffee machine], for: [brew]}
  colander: {for: [drain, strain]}
  computer: {also: [pc]}
  console: {also: [game console, xbox, playstation]}
  copier: {also: [photocopier]}
  crib: {also: [cot]}
  cup: {also: [teacup]}
  curling iron: {for: [curl]}
  diaper: {also: [nappy]}
  diary: {also: [journal]}
  die: {also: [dice]}
  dishwasher: {for: [wash]}
  dryer: {for: [dry]}
  dustpan: {for: [sweep]}
  fan: {for: [cool]}
  flask: {also: [thermos]}
  flowerpot: {also: [planter]}
  food processor: {for: [chop, blend]}
  freezer: {for: [freeze]}
  fridge: {also: [refrigerator], for: [cool, chill, store]}
  fryer: {for: [fry]}
  frying pan: {also: [skillet]}
  glasses: {also: [eyeglasses, spectacles]}
  grill: {also: [barbecue], for: [grill, cook]}
  grinder: {for: [grind]}
  hair dryer: {also: [hairdryer, blow dryer], for: [dry]}
  headphone: {also: [earphone, earbud, headset]}
  iron: {for: [iron]}
  jug: {also: [pitcher]}
  juicer: {for: [juice]}
  kettle: {for: [boil]}
  light bulb: {also: [bulb, lightbulb]}
  lunchbox: {also: [lunch box]}
  mat: {also: [doormat]}
  match: {also: [matchstick]}
  microwave: {for: [cook, reheat, defrost]}
  mixer: {for: [mix, beat, whisk]}
  motorcycle: {also: [motorbike]}
  napkin: {for: [wipe]}
  notebook: {also: [notepad]}
  oven: {for: [bake, roast, cook]}
  package: {also: [parcel]}
  packet: {also: [pack]}
  pajamas: {also: [pyjamas]}
  pants: {also: [trousers]}
  paper towel: {for: [wipe, dry]}
  phone: {also: [telephone, cellphone, smartphone, iphone]}
  printer: {for: [print]}
  projector: {for: [project]}
  purse: {also: [handbag]}
  puzzle: {also: [jigsaw]}
  quilt: {also: [duvet, comforter]}
  radio: {for: [listen to]}
  rag: {for: [wipe, clean, dust]}
  remote: {also: [remote control]}
  rice cooker: {for: [cook]}
  robe: {also: [bathrobe]}
  seat belt: {also: [seatbelt]}
  sewing machine: {for: [stitch]}
  shaver: {for: [shave]}
  sheet: {also: [bedsheet]}
  shredder: {for: [shred]}
  slow cooker: {also: [crockpot], for: [cook]}
  sofa: {also: [couch]}
  stove: {also: [cooktop, stovetop, hob], for: [cook, fry, boil]}
  stroller: {also: [pram]}
  suitcase: {also: [luggage]}
  sweater: {also: [jumper]}
  swimsuit: {also: [bathing suit]}
  syringe: {for: [inject]}
  t-shirt: {also: [tshirt]}
  tablet: {also: [ipad]}
  taxi: {also: [cab]}
  television: {also: [tv, telly], for: [watch]}
  tie: {also: [necktie]}
  tire: {also: [tyre]}
  tissue: {for: [wipe]}
  toaster: {for: [toast]}
  towel: {for: [dry, wipe]}
  trash can: {also: [garbage can, bin, dustbin, wastebasket]}
  truck: {also: [lorry]}
  vacuum: {also: [vacuum cleaner], for: [vacuum, clean]}
  washcloth: {for: [wash]}
  washing machine: {also: [washer], for: [wash]}
  watch: {also: [wristwatch]}
  watering can: {for: [water]}
  wheelbarrow: {for: [carry]}
  wine glass: {also: [wineglass]}
  wrapping paper: {for: [wrap]}
