# What the planner knows of words. A noun's traits also hold for its kinds.
# Model-labelled: written by a language model. The features are explained in docs/planning.md.
words:
  noun:
    trait:
      # Moving things.
      immovable: [fixture, place, furniture, vehicle, opening, body part, tree, mains]
      never carried: [place, opening, faucet]
      enterable: [place, vehicle, furniture, fixture, tent]
      shuts its whole: [lid, opening, lock]

      # Putting things somewhere.
      flat: [surface, dresser, nightstand, toilet, plate, platter, saucer, grill, burner]
      has an inside: [container, device, liquid, place]
      can be stuffed: [container, furniture, food]
      bears bulk: [place, floor, vehicle]
      poured into: [vessel, dishware, cookware, open container, blender, jar, food, plant]
      stores packs: [furniture, surface, cold source, bag, box, room]
      stores vessels: [furniture, place, closable]
      dish: [vessel, dishware, cookware]

      # Tools and machines.
      works on others: [tool, device, key, flame source, heat source, cold source, sink]
      no tool: [container, closable, substance, food, abstraction]
      worked on: [container, closable, lockable, vessel, clothing, vehicle]
      is loaded: [sink, container, surface, grill, burner, toaster, blender, food processor, juicer, fryer,
        slow cooker, rice cooker, coffee maker]
      loaded while running: [cold source, oven, vehicle]
      switched on: [powered device, motor vehicle, faucet]
      takes batteries: [portable device, toy, clock]
      comes in pieces: [paper, clothing, furniture, substance]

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
      wishing: [want, need, like, wish, require]
      having: [have, contain]
      containing: [carry]
      returning: [put back, place back, set back, replace, return]
      discarding: [throw away, throw out, discard, trash, bin, dispose of, toss out]
      carrying: [carry, bring, bring over, carry over, bring back, haul, lug, transport]
      stowing: [put away, store, stow]
      inspecting: [look at, examine, inspect, see, view, read, check, study, observe]

  adverb:
    class:
      # These ask for nothing that a plan does not do anyway.
      plain manner: [completely, fully, totally, entirely, properly, thoroughly, firmly, tightly, wide, carefully,
        gently, quickly, slowly, safely, neatly, nice, nicely, kindly, lastly, sure]
