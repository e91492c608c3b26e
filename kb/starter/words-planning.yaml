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
      on tap: [water]

      # Putting things somewhere.
      flat: [surface, plate, platter, saucer, grill, burner]
      has an inside: [container, device, liquid, place]
      can be stuffed: [container, furniture, food]
      bears bulk: [place, floor, vehicle]
      poured into: [vessel, dishware, cookware, open container, blender, jar, food, plant]
      stores packs: [furniture, surface, cold source, bag, box, room]
      stores vessels: [furniture, place, closable]
      dish: [vessel, dishware, cookware]

      # Tools and machines.
      works on others: [tool, device, key, flame source, heat source, cold source]
      no tool: [container, closable, substance, food, abstraction]
      worked on: [container, closable, lockable, vessel, clothing, vehicle]
      is loaded: [container, surface, grill, burner, toaster, blender, food processor, juicer, fryer,
        slow cooker, rice cooker, coffee maker]
      loaded while running: [cold source, oven, vehicle]
      switched on: [powered device, motor vehicle, faucet]
      takes batteries: [portable device, toy, clock]
      comes in pieces: [paper, clothing, furniture, substance]

  verb:
    class:
      wishing: [want, need, like, wish, require]
      having: [have, contain]

  adverb:
    class:
      # These ask for nothing that a plan does not do anyway.
      plain manner: [completely, fully, totally, entirely, properly, thoroughly, firmly, tightly, wide, carefully,
        gently, quickly, slowly, safely, neatly, nice, nicely, kindly, lastly, sure]
