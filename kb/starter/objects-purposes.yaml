# Which verb and which tool a plan prefers. "verb (kind | kind)" holds for those patients only.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # A tool with any such use is taken for those uses alone.
  oven: {for: [cook (food), bake (food), roast (food), heat (food | cookware | dishware)]}
  stove: {for: [cook (food), fry (food), boil (food | liquid), heat (food | liquid | cookware), melt (food | ice)]}
  burner: {for: [cook (food), fry (food), boil (food | liquid), heat (food | liquid | cookware)]}
  microwave: {for: [cook (food), heat (food | liquid | vessel | dishware), reheat (food | liquid), defrost (food),
    melt (food | ice)]}
  grill: {for: [cook (food), grill (food)]}
  toaster: {for: [toast (baked good)]}
  kettle: {for: [boil (water), heat (water)]}
  coffee maker: {for: [brew (coffee)]}
  rice cooker: {for: [cook (rice)]}
  heater: {for: [heat (room)]}
  iron: {for: [iron (clothing | textile)]}
  dryer: {for: [dry (clothing | textile)]}
  hair dryer: {for: [dry (hair | animal)]}
  salad spinner: {for: [dry (vegetable)]}
  towel: {for: [dry (body part | person | animal | container | utensil | surface), wipe (surface)]}
  fridge: {for: [cool (food | liquid | vessel | dishware | cookware | utensil),
    chill (food | liquid | vessel | dishware | cookware | utensil)]}
  freezer: {for: [freeze (food | liquid), cool (food | liquid | vessel)]}
  fan: {for: [cool (room | person)]}
  air conditioner: {for: [cool (room)]}
  ice: {for: [cool (drink)]}
  dishwasher: {for: [wash (dishware | cookware | vessel | utensil)]}
  washing machine: {for: [wash (clothing | textile)]}
  sink: {for: [wash (dishware | cookware | vessel | utensil | knife | kettle | food | textile | soap | sponge),
    clean (dishware | cookware | vessel | utensil | knife | kettle | food | textile | soap | sponge),
    rinse (dishware | cookware | vessel | utensil | knife | kettle | food | textile | soap | sponge),
    wet (textile | soap | sponge | food)]}
  sponge: {for: [wash (dishware | cookware | vessel | utensil | vehicle), wipe (surface | appliance)]}
  soap: {for: [wash (body part | person | animal)]}
  shampoo: {for: [wash (hair | animal)]}
  toothbrush: {for: [brush (tooth)]}
  vacuum: {for: [vacuum (floor | carpet | rug | room)]}
  broom: {for: [sweep (floor | place)]}
  mop: {for: [mop (floor)]}
  hose: {for: [water (plant | place), wash (vehicle)]}
  faucet: {for: [rinse (body part)]}
  flame source: {for: [burn (paper)]}
  match: {for: [light (candle | fire | fireplace | lantern | cigarette | stove | grill | fuel | wood)]}
  lighter: {for: [light (candle | fire | fireplace | lantern | cigarette | stove | grill | fuel | wood)]}
  can opener: {for: [open (can)]}
  bottle opener: {for: [open (beer bottle)]}
  corkscrew: {for: [open (wine bottle)]}
  letter opener: {for: [open (envelope)]}
  crowbar: {for: [pry open (lockable | crate)]}
  scissors: {for: [cut (paper | textile | clothing | cord | hair | fastener | flower)]}
  saw: {for: [saw (wood | furniture | plant | pipe)]}
  axe: {for: [chop (wood | tree), split (wood)]}
  lawnmower: {for: [mow (grass | lawn)]}
  charger: {for: [charge (portable device | battery)]}
  watering can: {for: [water (plant)]}
  pump: {for: [inflate (inflatable)]}
  jack: {for: [lift (vehicle)]}
  shredder: {for: [shred (paper | document)]}

words:
  verb:
    # The plain verb for each kind of change, by the kind of patient that it is for.
    everyday:
      any: [take, pick up, put, give, go, open, close, lock, unlock, turn on, turn off, plug in, unplug, light,
        repair, break, cut, cook, heat, cool, freeze, melt, wet, dry, clean, soil, fill, empty, cover, uncover,
        hide, show, attach, detach, mix, separate, lift, lower, wake up, throw away, put down, enlarge, shrink]
      clothing: [put on, take off, mend]
      person | animal: [put to sleep]
      flame source | fire: [put out]
      liquid: [pour]
      food: [eat]
      drink: [drink]
      dishware | cookware | vessel | utensil | clothing | textile | food | body part | animal | vehicle: [wash]
      motor vehicle: [refuel, start]
      match: [strike]
      candle | match: [blow out]
      inflatable: [inflate, deflate]
      plant: [water]
      egg | nut: [crack]
      water: [boil]
    # The verbs that `ensue object` tries on a thing: the role that it takes, and for which kinds or properties.
    affordance:
      patient: [lift, carry, throw, fold, eat, plug in]
      patient (hard | fragile | brittle): [break]
      patient (brittle): [shatter]
      patient (flexible | malleable): [bend]
      patient (soft | elastic): [squeeze]
      patient (elastic): [stretch]
      patient (tearable): [tear]
      patient (food | plant | tearable | flexible | wood): [cut]
      patient (fruit | vegetable | egg): [peel]
      patient (melts | fusible): [melt]
      patient (flammable): [burn]
      patient (dissolves): [dissolve]
      patient (liquid | granular): [pour]
      patient (drink): [drink]
      patient (hollow): [fill]
      patient (closable | hinged): [open, close]
      patient (lockable): [lock]
      patient (device | electrical): [turn on]
      patient (wearable): [wear]
      patient (inflatable): [inflate]
      patient (rolls): [roll]
      instrument (sharp): [cut, pierce]
      instrument (absorbent): [wipe]
