# Containers, furniture, appliances and clothing.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  vessel:
    is: [container]
    for: [drink, pour]
    kinds: [cup, mug, glass, wine glass, bottle, can, jug, flask, carton, teapot, kettle, tumbler, canteen,
      carafe, beaker, goblet, shot glass, water bottle, coffee pot, decanter, keg, vial, measuring cup,
      sippy cup, stein]
  dishware:
    is: [container]
    for: [serve, eat]
    kinds: [dish, plate, bowl, saucer, platter, ramekin, mixing bowl, tureen, gravy boat, crockery,
      casserole dish]
  cookware:
    is: [container]
    for: [cook, fry, boil, heat]
    kinds: [pot, pan, frying pan, saucepan, wok, baking sheet, griddle, steamer, roasting pan, dutch oven,
      stockpot, cake pan, muffin tin, loaf pan, baking dish, pressure cooker, cauldron]
  open container:
    is: [container]
    kinds: [bucket, basket, vase, tray, crate, barrel, tank, sink, bathtub, toilet, hamper, flowerpot,
      watering can, wheelbarrow, cart, aquarium, ashtray, pocket, trough, test tube, urn, hole, feeder, pool,
      colander, dustpan, syringe, mold, ice tray, laundry basket, birdbath, bird feeder, litter box, sandbox,
      reservoir, cistern, gas tank, dish rack, holder, caddy, inkwell, vat, hot tub, shopping cart, mortar,
      bassinet, pothole, grave, fishbowl, cubby]
  closable container:
    is: [container, closable]
    kinds: [box, jar, bottle, can, carton, flask, bag, backpack, purse, wallet, suitcase, briefcase, case,
      chest, trunk, drawer, cabinet, cupboard, closet, wardrobe, dresser, safe, locker, cooler, lunchbox,
      toolbox, envelope, package, packet, pouch, sack, tube, canister, tupperware, folder, binder, trash can,
      dumpster, mailbox, cage, fridge, freezer, oven, microwave, dishwasher, washing machine, dryer, car,
      pantry, piggy bank, shoebox, pencil case, jewelry box, glove compartment, compartment, filing cabinet,
      duffel bag, tote bag, trash bag, plastic bag, paper bag, shopping bag, satchel, spray bottle, shaker,
      dispenser, breadbox, casket, first aid kit, kit, compost bin, recycling bin, sachet, tent, truck, van,
      toaster oven]
  furniture:
    is: [artifact]
    kinds: [table, desk, shelf, bookshelf, cabinet, cupboard, dresser, wardrobe, nightstand, bed, crib,
      mattress, hammock, rack, workbench, ottoman, easel, stand, coffee table, dining table, side table,
      vanity, sideboard, bunk bed, cradle, futon, footstool, headboard, coat rack, podium, desk chair,
      playpen, altar]
  seat:
    is: [furniture]
    for: [sit, sit down]
    kinds: [chair, armchair, sofa, stool, bench, recliner, pew, rocking chair, high chair, loveseat, beanbag,
      deck chair, car seat, throne]
  curtain:
    is: [textile]
    also: [drape]
    kinds: [blind, shade, shutter]
  textile:
    is: [artifact]
    kinds: [cloth, fabric, towel, rag, napkin, blanket, sheet, quilt, pillow, pillowcase, cushion, rug,
      carpet, mat, tablecloth, flag, tarp, sleeping bag, tent, laundry, linen, handkerchief, washcloth,
      canvas, net, banner, sail, bandage, dishcloth, bath towel, bedspread, bedding, placemat, potholder,
      doily, tapestry, upholstery, awning, yoga mat, cotton, wool, silk, denim, felt, velvet, fleece, gauze,
      band-aid, cotton ball, wipe, leather, nylon, mesh]
  appliance:
    is: [powered device]
    kinds: [fridge, freezer, dishwasher, washing machine, blender, mixer, food processor, juicer, vacuum, fan,
      air conditioner, humidifier, sewing machine, shaver, grinder, doorbell, thermostat, treadmill,
      garbage disposal, dehumidifier, air purifier, ice maker, vending machine, atm, cash register,
      leaf blower, snow blower, electric toothbrush, water dispenser, ventilator, roomba, pressure washer,
      elevator, escalator, ceiling fan]
  heating appliance:
    is: [appliance, heat source]
    for: [heat]
    kinds: [oven, stove, burner, microwave, toaster, kettle, grill, heater, furnace, boiler, dryer,
      hair dryer, iron, coffee maker, slow cooker, rice cooker, fryer, hot plate, curling iron, kiln,
      waffle iron, toaster oven, air fryer, space heater, water heater, radiator, straightener,
      espresso machine, bread maker, broiler, smoker, soldering iron, glue gun, electric blanket, heating pad,
      range]
  electronics:
    is: [powered device]
    kinds: [television, radio, computer, monitor, screen, printer, scanner, copier, projector, speaker,
      stereo, router, modem, console, keyboard, microphone, dvd player, cd player, record player, amplifier,
      charger, shredder, smoke detector, alarm clock, video game, fax machine, desktop, server, webcam,
      hard drive, vcr, turntable, intercom, answering machine, baby monitor, power strip, extension cord,
      adapter, laminator, subwoofer, jukebox, synthesizer, metal detector, computer mouse]
  portable device:
    is: [electronics]
    kinds: [phone, laptop, tablet, camera, remote, controller, calculator, headphone, drone, flashlight,
      watch, ipod, timer, gps, e-reader, smartwatch, camcorder, mp3 player, walkie-talkie, recorder,
      stopwatch, pager, hearing aid, power bank, cell phone]
  electric light:
    is: [powered device, light source]
    kinds: [light, lamp, light bulb, flashlight, chandelier, headlight, nightlight, streetlight, spotlight,
      desk lamp, floor lamp, traffic light, christmas light, led, laser, porch light, headlamp, taillight,
      floodlight]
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
      sunglasses, goggles, contact lens, watch, headphone, backpack, seat belt, blazer, parka, overcoat,
      windbreaker, tuxedo, tank top, polo, turtleneck, jersey, pullover, poncho, cloak, kimono, nightgown,
      sweatpants, slacks, boxers, briefs, panties, bikini, wetsuit, leotard, onesie, oven mitt, earmuff,
      bandana, beret, visor, veil, turban, hard hat, bow tie, suspenders, sash, earplug, knee pad, armor,
      denture, hairband, scrunchie, hair tie, lab coat]
  footwear:
    is: [clothing]
    kinds: [shoe, boot, sneaker, sandal, slipper, flip-flop, high heel, skate, ski, loafer, moccasin, cleat,
      rain boot, ice skate, roller skate, flipper, trainer]
  jewelry:
    is: [clothing]
    also: [jewellery]
    kinds: [ring, necklace, bracelet, earring, brooch, pendant, crown, badge, locket, anklet, bangle, tiara,
      cufflink, bead, pearl, charm]
  vehicle:
    is: [artifact]
    state: [function working]
    for: [drive, ride, travel]
    kinds: [bicycle, tricycle, scooter, skateboard, sled, wagon, stroller, wheelchair, boat, canoe, kayak,
      raft, trailer, carriage, sleigh, unicycle, sailboat, rowboat, go-kart, caravan, glider]
  motor vehicle:
    is: [vehicle, device]
    kinds: [car, truck, van, bus, taxi, jeep, motorcycle, tractor, train, tram, subway, ship, ferry,
      ambulance, forklift, bulldozer, minivan, suv, pickup, sedan, limousine, moped, camper, yacht, submarine,
      fire truck, crane, excavator, snowmobile, snowplow, golf cart, locomotive]
  aircraft:
    is: [motor vehicle]
    for: [fly]
    kinds: [airplane, helicopter, rocket]
  paper:
    is: [artifact]
    for: [write]
    kinds: [cardboard, tissue, paper towel, toilet paper, wrapping paper, wallpaper, page, confetti,
      sticky note, index card, notepaper, parchment, wax paper, construction paper, sandpaper, coffee filter,
      envelope, scroll, playing card]
  document:
    is: [paper]
    for: [read]
    kinds: [letter, note, card, postcard, ticket, receipt, bill, invoice, check, form, report, essay,
      contract, list, map, menu, recipe, poster, flyer, certificate, passport, mail, homework, resume,
      calendar, coupon, invitation, file, exam, paperwork, license, memo, brochure, pamphlet, leaflet,
      worksheet, application, agenda, manuscript, script, article, poem, diploma, prescription, blueprint,
      chart, boarding pass, business card, greeting card, statement, questionnaire, assignment, quiz, thesis,
      voucher, permit, lease, deed, printout, handout, crossword, signature, address, copy, warranty]
  reading matter:
    is: [artifact]
    for: [read]
    kinds: [book, novel, textbook, notebook, diary, magazine, newspaper, dictionary, comic, cookbook, manual,
      album, catalog, paperback, encyclopedia, atlas, bible, storybook, workbook, sketchbook, scrapbook,
      planner, yearbook, guidebook]
  money:
    is: [artifact]
    also: [cash]
    for: [buy]
    kinds: [coin, dollar, penny, banknote, credit card, dime, nickel, change, debit card, gift card, token]
  toy:
    is: [artifact]
    kinds: [doll, teddy bear, puzzle, block, lego, kite, frisbee, marble, yo-yo, puppet, die, domino, top,
      swing, slide, trampoline, board game, action figure, stuffed animal, rattle, jump rope, hula hoop,
      seesaw, dollhouse, boomerang, pinata, chess piece, sandcastle, water gun, toy car, slinky, pinwheel,
      paper airplane]
  ball:
    is: [toy]
    for: [throw, kick]
    kinds: [football, basketball, baseball, volleyball, tennis ball, puck, soccer ball, golf ball,
      bowling ball, softball]
  inflatable:
    is: [artifact]
    kinds: [balloon, tire, air mattress, beach ball, ball, raft, airbag, inner tube, pool float, life raft,
      dinghy, bike tire]
  instrument:
    is: [artifact]
    also: [musical instrument]
    state: [function working]
    for: [play]
    kinds: [guitar, piano, violin, cello, drum, flute, trumpet, saxophone, clarinet, harp, harmonica, ukulele,
      banjo, trombone, tuba, accordion, organ, xylophone, tambourine, cymbal, whistle]

  # Other names and particular uses.
  air conditioner: {also: [ac]}
  air fryer: {for: [fry]}
  airplane: {also: [plane, jet]}
  amplifier: {also: [amp]}
  aquarium: {also: [fish tank]}
  backpack: {also: [rucksack]}
  baking sheet: {also: [baking tray, cookie sheet]}
  band-aid: {also: [bandaid]}
  bath towel: {for: [dry]}
  bed: {for: [sleep]}
  bicycle: {also: [bike]}
  blanket: {for: [cover]}
  blender: {for: [blend, mix, puree]}
  bookshelf: {also: [bookcase]}
  bread maker: {for: [bake]}
  bucket: {also: [pail]}
  burner: {for: [cook]}
  camper: {also: [rv]}
  can: {also: [tin]}
  car: {also: [automobile]}
  cart: {also: [trolley]}
  casket: {also: [coffin]}
  cell phone: {also: [mobile phone]}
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
  dishcloth: {also: [dish towel, tea towel, dishrag], for: [dry, wipe]}
  dishwasher: {for: [wash]}
  dryer: {for: [dry]}
  dustpan: {for: [sweep]}
  e-reader: {also: [kindle]}
  espresso machine: {for: [brew]}
  fan: {for: [cool]}
  filing cabinet: {also: [file cabinet]}
  flask: {also: [thermos]}
  flowerpot: {also: [planter]}
  food processor: {for: [chop, blend]}
  freezer: {for: [freeze]}
  fridge: {also: [refrigerator], for: [cool, chill, store]}
  fryer: {for: [fry]}
  frying pan: {also: [skillet]}
  garbage disposal: {also: [disposal]}
  glasses: {also: [eyeglasses, spectacles]}
  glove compartment: {also: [glove box]}
  glue gun: {for: [glue]}
  grill: {also: [barbecue, bbq, barbeque], for: [grill, cook]}
  grinder: {for: [grind]}
  hair dryer: {also: [hairdryer, blow dryer], for: [dry]}
  headphone: {also: [earphone, earbud, headset]}
  ice tray: {also: [ice cube tray]}
  iron: {for: [iron]}
  jug: {also: [pitcher]}
  juicer: {for: [juice]}
  kettle: {for: [boil]}
  laminator: {for: [laminate]}
  light bulb: {also: [bulb, lightbulb]}
  limousine: {also: [limo]}
  lunchbox: {also: [lunch box]}
  mat: {also: [doormat]}
  match: {also: [matchstick]}
  measuring cup: {for: [measure]}
  microphone: {also: [mic]}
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
  pressure washer: {for: [wash]}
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
  sandpaper: {for: [sand]}
  seat belt: {also: [seatbelt]}
  sewing machine: {for: [stitch]}
  shaver: {for: [shave]}
  sheet: {also: [bedsheet]}
  shredder: {for: [shred]}
  slow cooker: {also: [crockpot], for: [cook]}
  sofa: {also: [couch]}
  soldering iron: {for: [solder]}
  spray bottle: {for: [spray]}
  sticky note: {also: [post-it]}
  stove: {also: [cooktop, stovetop, hob, stove top], for: [cook, fry, boil]}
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
  toaster oven: {for: [toast]}
  toaster: {for: [toast]}
  towel: {for: [dry, wipe]}
  trash bag: {also: [garbage bag]}
  trash can: {also: [garbage can, bin, dustbin, wastebasket]}
  truck: {also: [lorry]}
  vacuum: {also: [vacuum cleaner], for: [vacuum, clean]}
  washcloth: {for: [wash]}
  washing machine: {also: [washer], for: [wash]}
  watch: {also: [wristwatch]}
  watering can: {for: [water]}
  wheelbarrow: {for: [carry]}
  wine glass: {also: [wineglass]}
  wipe: {for: [wipe]}
  wrapping paper: {for: [wrap]}
