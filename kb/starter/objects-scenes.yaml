# The kinds that the world simulator reads: how far apart places are, and which parts a thing depends on.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  area:
    kinds: [town, city, village, country, park, beach, farm, forest, playground, campsite, market, zoo, orchard,
      desert, jungle, campus, harbor, bus stop, workplace, downtown, countryside, cemetery, rink, gym, meadow,
      ranch, office, field]
  grounds:
    is: [place]
    kinds: [garden, yard, outside, upstairs, downstairs, porch, patio, balcony, garage, shed, greenhouse, barn,
      terrace, driveway, alley, courtyard]
  dwelling:
    is: [building]
    kinds: [house, apartment, cabin, cottage, mansion, condo]
  mains:
    is: [power supply]
    kinds: [electricity, fuse, breaker]
  fuel tank:
    is: [power supply, container]
    kinds: [gas tank]
  waste container:
    kinds: [shredder, landfill, garbage dump, incinerator, garbage truck, trash chute, sharps bin]
  garbage dump: {also: [dump]}
  brink:
    is: [place]
    kinds: [cliff, bridge, pier, balcony, canyon, dock]
  watercraft:
    is: [vehicle]
    for: [sail]
    kinds: [boat, canoe, kayak, raft, sailboat, rowboat, ship, ferry, yacht, dinghy, motorboat]
  money:
    kinds: [dollar bill, euro, cent, wad of cash]
  water outlet:
    is: [artifact]
    kinds: [faucet, shower, hose, sprinkler]
  water main:
    is: [device]
    also: [water supply, main valve, stopcock, water valve]
  closable container:
    kinds: [pet carrier, crate, kennel, coop, hutch, urn]
  pet carrier: {also: [carrier]}
  strongbox:
    is: [lockable, container]
    kinds: [locker, safe, mailbox, chest]
  car compartment:
    is: [container]
    kinds: [trunk, glove compartment]
  body of water:
    kinds: [fountain, harbor, reservoir]
  bulky thing:
    is: [thing]
    kinds: [furniture, vehicle, building, fridge, oven, washing machine, dishwasher, television, piano, ladder,
      bathtub, tree, horse, cow, elephant, watermelon, lawnmower, suitcase, guitar, boulder]
  small container:
    is: [container]
    kinds: [cup, mug, glass, bottle, jar, can, pocket, wallet, purse, envelope, pencil case, jewelry box]
  sleep:
    is: [abstraction]
    kinds: [slumber, doze, coma]
  lid:
    kinds: [bottle cap, cork, stopper]
  consumable:
    is: [thing]
    kinds: [ink, toner, staple, paper, bullet, film roll]
  noisemaker:
    is: [device]
    kinds: [alarm, alarm clock, doorbell, phone, siren, smoke detector, timer]
  fuel burner:
    is: [device]
    kinds: [grill, smoker, gas stove, gas oven, gas heater, camping stove, wood stove]
  gas stove: {is: [stove]}
  gas oven: {is: [oven]}
  gas heater: {is: [heater]}
  camping stove: {is: [stove], also: [camp stove]}
  wood stove: {is: [stove]}
  drain:
    kinds: [sewer, storm drain, plughole]

  # What things are needed for, where a sentence may leave the thing unnamed or name it only in passing.
  bathtub: {for: [bathe, soak]}
  pool: {for: [dive]}
  camera: {for: [photograph, film]}
  computer: {for: [type, email, browse, google]}
  copier: {for: [copy, photocopy]}
  fax machine: {for: [fax]}
  keyboard: {for: [type]}
  laptop: {for: [type, email, browse, google]}
  mirror: {for: [look, check, see, admire]}
  phone: {for: [call, text, dial, phone]}
  scanner: {for: [scan]}
  toy: {for: [play]}
  ball: {for: [bounce, dribble], kinds: [beach ball]}
  clock: {for: [check]}
  faucet: {for: [rinse, wash]}
  toothpaste: {for: [brush]}
  detergent: {for: [launder]}
  shower: {for: [shower]}
  notebook: {for: [write, draw]}
  bicycle: {for: [pedal, cycle]}
  tricycle: {for: [pedal]}
  skateboard: {for: [skate]}
  rowboat: {for: [row]}
  canoe: {for: [paddle]}
  kayak: {for: [paddle]}
  document: {for: [sign]}
  paper: {for: [draw]}
  mattress: {for: [sleep]}
  air mattress: {for: [sleep]}
  arrow: {for: [shoot]}
