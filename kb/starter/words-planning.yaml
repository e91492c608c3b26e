# What the planner knows of words. A noun's traits also hold for its kinds.
# Model-labelled: written by a language model. The features are explained in docs/words.md.
words:
  noun:
    trait:
      # Moving things.
      immovable: [fixture, place, furniture, vehicle, opening, body part, tree, mains]  # is not picked up
      never carried: [place, opening, faucet]  # is not moved at all
      enterable: [place, vehicle, furniture, fixture, tent]  # the agent can go into or onto it
      shuts its whole: [lid, opening, lock]  # opens and closes with the thing that it is part of

      # Putting things somewhere.
      flat: [surface, dresser, nightstand, toilet, plate, platter, saucer, grill, burner]  # things go on it
      has an inside: [container, device, liquid, place]  # things go in it
      can be stuffed: [container, furniture, food]  # takes a thing inside if the goal says so
      bears bulk: [place, floor, vehicle]  # takes things too big to carry
      poured into: [vessel, dishware, cookware, open container, blender, jar, food, plant]  # takes a liquid loose
      # Takes a liquid in a pack that the scene need not name.
      stores packs: [furniture, surface, cold source, bag, box, room]
      stores vessels: [furniture, place, closable]  # takes a liquid in its vessel
      dish: [vessel, dishware, cookware]  # food is heated or served in it

      # Tools and machines.
      works on others: [tool, device, key, flame source, heat source, cold source, sink]  # is a tool
      no tool: [container, closable, substance, food, abstraction]  # is no tool, unless a use names its patients
      worked on: [container, closable, lockable, vessel, clothing, vehicle]  # its uses are done to it
      # The work is done in it or on it.
      is loaded: [sink, container, surface, grill, burner, toaster, blender, food processor, juicer, fryer,
        slow cooker, rice cooker, coffee maker]
      loaded while running: [cold source, oven, vehicle]  # need not be stopped for loading
      switched on: [powered device, motor vehicle, faucet]  # is off unless the scene says otherwise
      takes batteries: [portable device, toy, clock]  # a spare battery powers it
      comes in pieces: [paper, clothing, furniture, substance]  # "a piece of" it needs no cutting

    class:
      # "The toilet tank" is the toilet, and "the paper roll" the paper, if the scene names no more.
      part of a place: [tank, lid, top, surface, edge, rim, ledge, side, basin, shelf, rack, seat, cushion, arm,
        burner, compartment, cover]
      portion: [roll, bar, loaf, head, stack, pile, set, bunch, pair, stick]

    # People call one thing by any of a group's names.
    taken for:
      cup: [cup, mug, glass, tumbler, beaker]
      pot: [pot, saucepan, pan]
      frying pan: [frying pan, skillet, pan]
      plate: [plate, dish, platter, saucer]
      jug: [jug, pitcher]
      kettle: [kettle, teapot]
      ladle: [ladle, scoop, dipper]
      spatula: [spatula, turner, flipper]
      sponge: [sponge, scrubber, scourer]
      cloth: [cloth, rag, washcloth, dishcloth, dishrag, wash cloth]
      pillow: [pillow, cushion]
      blanket: [blanket, quilt, comforter, duvet, throw]
      rug: [rug, carpet, mat]
      curtain: [curtain, drape, blind]
      coat: [coat, jacket]
      sweater: [sweater, jumper, pullover]
      handbag: [handbag, purse]
      box: [box, carton, crate]
      phone: [phone, cell phone, cellphone, smartphone, mobile phone, mobile]
      computer: [computer, laptop, notebook computer]
      remote: [remote, remote control, controller, clicker]
      disc: [disc, disk, cd, dvd]
      keys: [key, key chain, keychain, key ring]
      racket: [racket, racquet]
      statue: [statue, statuette, figurine, sculpture]
      lamp: [lamp, light, lamplight]
      holder: [holder, hanger, dispenser, toilet paper holder, towel holder]
      cabinet: [cabinet, cupboard]
      wardrobe: [wardrobe, closet]
      dresser: [dresser, chest of drawers, bureau]
      shelves: [shelf, shelving, bookshelf, bookcase, rack]
      side table: [side table, end table, nightstand, night stand, night table, bedside table]
      counter: [counter, island, vanity]
      footstool: [footstool, ottoman, footrest]
      cart: [cart, trolley]
      stove: [stove, stovetop, cooktop, range, hob, cooker]
      coffee maker: [coffee maker, coffee machine, coffeemaker, espresso machine]
      bin: [trash can, trash, garbage, rubbish, waste basket, trash bin, garbage bin, recycling bin]

  adjective:
    class:
      # Before a noun these say how a thing is found. Nobody asks for a cup to be made dirty first.
      found so: [dirty, filthy, soiled, stained, dusty, muddy, greasy, used, empty, broken, cracked, torn, rusty,
        rotten, spoiled, raw, whole]

  verb:
    class:
      wishing: [want, need, like, wish, require]  # "I want the lamp on"
      having: [have, contain]  # "the pot has a potato"
      containing: [carry]  # "a pot holding a potato"
      returning: [put back, place back, set back, replace, return]  # to where the thing was
      discarding: [throw away, throw out, discard, trash, bin, dispose of, toss out]  # to the only bin
      # In strict mode, these do not pick the thing up.
      carrying: [carry, bring, bring over, carry over, bring back, haul, lug, transport]
      stowing: [put away, store, stow]  # to the only cupboard
      # With a light, these ask for it to be on.
      inspecting: [look at, examine, inspect, see, view, read, check, study, observe]

  adverb:
    class:
      # These ask for nothing that a plan does not do anyway.
      plain manner: [completely, fully, totally, entirely, properly, thoroughly, firmly, tightly, wide, carefully,
        gently, quickly, slowly, safely, neatly, nice, nicely, kindly, lastly, sure]
