# What the simulator and the story check know of words. A noun's features also hold for its kinds.
# Model-labelled: written by a language model. The features are explained in docs/words.md.
words:
  noun:
    bears:
      openness: [closable, container, room, building, gift]
      running: [device]
      power: [device, power supply]
      wearing: [clothing]
      doneness: [food]
      edibility: [food, drink, medicine]
      consciousness: [person, animal]
      containment: [container, device, inflatable, person, animal]
      burning: [flame source, fire, wood, fuel, paper, heat source, light source]
    rest:
      running off: [device]
      burning out: [flame source]
      wearing removed: [clothing]
    part:
      lid: [container, closable]
      power supply: [device, light source]
      vital part: [device, vehicle, tool]
      door: [appliance, furniture, vehicle, cage, safe, locker, closet, shed]
      lock: [lockable]
      control: [device]
      consumable: [device, tool]
    whole:
      car: [glove compartment]
    # The uses that a container has as a container, or a device as a vessel, do not put it to work.
    idle:
      container: [container]
      lockable: [closable]
      vessel: [device]
    trait:
      # Places, and what stays in them.
      far: [building, landform, area]  # a distant place; going there leaves other things behind
      near: [room, grounds]  # such a place in or around the house
      # Is not taken along unless the text says so.
      stays put: [furniture, fixture, appliance, surface, place, plant, strongbox, fastener, waste container]
      anchor: [fixture, place, tree, structure, rack, post, pole]  # holds fast what is tied to it
      foothold: [artifact, structure, tree]  # must be whole to be stood on
      crossable: [structure, opening, body of water]  # fits "across it"
      # Is seldom a pronoun's antecedent.
      scenery: [furniture, fixture, surface, waste container, rock, body part, sun, air, rain]

      # Holding.
      holder: [furniture, container, structure, tool, footwear]  # must be whole to hold something
      hollow: [container, liquid, device, clothing]  # fits "in it"
      see-through: [fragile, device, cage]  # shows its contents while closed
      reachable while running: [heat source, cold source, vehicle]  # its contents can be used while it is on
      ledge: [shelf, rack]  # stands for its whole in "the top shelf of the fridge"
      # Has such shelves.
      shelved: [fridge, freezer, oven, cupboard, cabinet, closet, wardrobe, dishwasher, locker, safe, pantry]
      has a top: [dresser, desk, nightstand, sideboard]  # need not be opened for "take it from the dresser"
      basin: [sink, basin, bathtub]  # rinses what lies in it when a tap is turned on
      takes from above: [food, fire, flame source, plant]  # receives what is poured or held "over" it
      # Receives the milk, not the cup, of "added a cup of milk".
      takes ingredients: [dishware, cookware, mug, blender, food processor, liquid, food]

      # Working.
      # Is said to work or fail, rather than to be usable or ruined.
      mechanism: [device, tool, vehicle, instrument, vital part, control]
      # Must work even if its use is implicit: the bicycle in "pedaled home".
      means: [tool, device, vehicle, key, body of water, paste, paint, watering can]
      # Is odd to fetch after its job is done.
      equipment: [tool, device, paper, reading matter, chemical, cosmetic, textile]
      # Stops by itself, so it may be turned on again.
      timed: [microwave, toaster, kettle, washing machine, dishwasher, dryer, coffee maker]
      works when full: [body of water, bathtub, watering can]  # serves only with something in it
      useful in pieces: [paper, cord, textile]  # does not fail when cut
      melts away: [ice]  # is gone once it is liquid
      no loss: [food, drink, waste, dirt]  # is not spoken of again once it is gone

      # Parts.
      fails with its parts: [device, vehicle, tool, furniture, instrument]  # fails when any part does
      # Is no part of the thing in its name: "bicycle pump".
      self-contained: [device, container, furniture, surface, key, clothing, paper, substance]
      built in: [trunk, drawer, pocket, tank]  # is a part in "the drawer of the desk"
      sewn on: [pocket]  # goes with its whole: "coat pocket"
      standby supply: [charger, generator]  # taking it away does not cut the power
      refill: [cartridge]  # fills its device when fitted
      own door: [appliance, furniture, printer]  # owns "the door" that is named next
      own switch: [electric light, electronics]  # owns "the switch" that is named next
      depiction: [picture]  # is no part in "a photo of the car"

      # Serving.
      recurs: [breakfast, brunch, lunch, dinner, supper, dessert, snack]  # is a new one each time it is named
      on tap: [water]  # is there without being named, and a later mention is more of it
      # May mean what it holds: "drank the bottle".
      stands for contents: [vessel, dishware, cookware, small container, bag, box, can, kettle, packet]
      tableware: [dishware, vessel, utensil]  # is one of many, so "the plates" are not the one that broke
      served by the glass: [drink, soup]  # is what "poured a glass" means
      served by the slice: [baked good, pizza]  # is what "ate a slice" means
      # Appears in the reader's generated training stories.
      household: [food, drink, device, clothing, container, tool, reading matter, toy, furniture]

    # People call one and the same thing by any of these names.
    confused with:
      table: [table, desk, counter, countertop, island, nightstand, stand, dresser, dining table, side table, coffee table,
        end table, kitchen table, bedside table]
      seat: [seat, sofa, couch, armchair, loveseat, ottoman]
      cupboard: [cupboard, cabinet]
      bin: [waste container, bin, wastebasket]
      rack: [rack, holder, hanger, hook, rail]
      stove: [stove, burner]

    # Nouns that leave their thing to be understood.
    short for:
      electricity: [power]
      table: [tabletop, table top]
      battery: [charge]
      workplace: [work]
      candle: [candlelight]
      lamp: [lamplight]
      fire: [firelight]
      bottle cap (bottle): [cap]
      lid (vessel | jar | tube): [cap]
      gas tank (motor vehicle | lawnmower): [tank]
    runs from:
      faucet: [water]
    stands for:
      flame source: [flame]
      fire: [flame]
      food: [leftover]
    given off by:
      flame source: [light, flame, glow, beam]
      fire: [light, flame, glow, beam]
      light source: [light, flame, glow, beam]
    replaces:
      vital part: [spare]
      battery: [spare]
      key: [spare]

    # Nouns that name a state.
    state:
      pieces many: [squares, rags, ribbons, smithereens]
    surroundings:
      visibility hidden: [dark, darkness, blackout]
      power unpowered: [power cut, outage, power failure, blackout]
    class:
      fragment: [shred, bit, piece]  # pieces that folding cannot give: "to shreds"
      slice: [slice, piece]  # pieces that imply a cut
      least bit: [thing, drop, crumb, bite, bit, morsel, scrap, trace]  # "every drop"
      # May name the form of another thing: "a square" of chocolate.
      form: [square, round, circle, ring, triangle, rope, log, link, bar, block, layer, mixture, mass, mound, ribbon]
      totality: [lot]  # "the lot"
      set: [pair, set]  # "a new pair"
      range: [sight, reach]  # "out of sight"

  adjective:
    class:
      dark: [dark, pitch-black, pitch-dark]  # darkens the scene

  verb:
    # With things of these kinds the verb is a figure of speech, however impossible it would be if taken literally.
    figurative with:
      reading matter: [devour, swallow, digest, drink in, eat up, crack, crack open, dive into, gobble up, inhale]
      money: [eat, swallow, eat up, pour, sink, drain, stretch, freeze, squeeze, break, split, cut, slash, melt, shave]
      place: [move, lift, raise, hit, tear up, paint, comb, sweep, rock, shake, pack, drink in, break, eat up, burn up]
      vehicle: [catch, pick up, drop, drop off, take, grab, flip, throw, floor, kill, wrap, crack, push, pull]
      drink: [grind, roast, crack, crack open, pop, crush, cut, grab, nurse]
      animal: [eat, catch, have]
      electronics: [kill, fry, wake, wake up, freeze, feed, crash, burn, boot]
      plant: [feed, drink, eat]
      bullet: [bite, eat, dodge]
      dirt: [eat, bite]
      hat: [eat]
      rock: [climb, climb up, scale]
      sun: [soak up, catch, drink in]
      medicine: [pop, drop, crush]
      clothing: [throw on, break in, rock, sport, crack]
      furniture: [hit, break in, turn down, set, clear, take]
    # For the stories that are generated to train the neural reader.
    class:
      suits anything: [throw away, sell, give away, lose, destroy, pick up, wash, put away, inspect]
      vague: [put, set, go, get, take, give, make, do, have, let, turn, save, run, stand, pass, keep, leave]
