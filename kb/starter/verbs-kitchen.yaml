# Cutting, cooking, mixing, pouring and eating.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  cut:
    like: [use tool]
    requires: [patient solidity solid]
    causes:
      - patient pieces many (cut into pieces)
      - patient size smaller 0.8
      - patient shape changed 0.6
      - patient integrity broken 0.45
    verbs: [cut, cut up, divide, split, section, segment, sever, cleave, hack, saw, saw up, carve, butcher,
      dissect, portion, cut apart, cut through, slit, split open (food), cut into, cut open (food), chunk,
      wedge (fruit), hack up, joint, butterfly, shear through, saw through, slice through, carve up,
      share out, partition, dice up, break down (poultry | meat), fillet (meat), cube (food), shear (metal)]
  cut sheet:
    like: [cut]
    causes: [patient pieces many (cut into pieces) 0.58]
    verbs: [cut (paper | textile)]
  slice:
    like: [cut]
    causes: [patient pieces many (in thin slices)]
    verbs: [slice, slice up, sliver]
  dice:
    like: [cut]
    causes: [patient pieces many (in small cubes)]
    verbs: [dice, cube]
  chop:
    like: [cut]
    causes: [patient pieces many (chopped into small pieces)]
    verbs: [chop, chop up]
  mince:
    like: [cut]
    causes: [patient pieces many (minced into tiny bits), patient texture changed 0.6]
    verbs: [mince]
  julienne:
    like: [cut]
    causes: [patient pieces many (in long thin strips)]
    verbs: [julienne, spiralize]
  halve:
    like: [cut]
    causes: [patient pieces many (cut in halves)]
    verbs: [halve, bisect, cut in half, slice in half, split in half, split in two, cut in two, chop in half,
      saw in half]
  quarter:
    like: [cut]
    causes: [patient pieces many (cut in quarters)]
    verbs: [quarter]
  grate:
    like: [cut]
    causes: [patient pieces many (grated into shreds), patient texture changed 0.7, patient shape changed 0.7]
    verbs: [grate, zest, shred (food), shave (food)]
  grind:
    like: [cut]
    causes: [patient pieces many (ground to a powder), patient texture changed 0.8, patient size smaller 0.85]
    verbs: [grind, grind up, mill, pulverize, powder, crush (spice | grain | medicine | garlic | ice | nut),
      pound (spice | grain | medicine | garlic | ice | nut)]
  crumble:
    like: [handle]
    requires: [patient solidity solid]
    causes:
      - patient pieces many (in crumbs)
      - patient size smaller 0.8
      - patient integrity broken 0.7
      - patient shape changed 0.6
    verbs: [crumble, flake]
  mash:
    like: [use tool]
    requires: [typically patient solidity solid]
    causes:
      - patient shape changed (mashed to a pulp)
      - patient texture changed (soft and lumpy) 0.85
      - patient integrity broken 0.4
    verbs: [mash, mash up, muddle, pulp, smash (vegetable | fruit)]
  puree:
    like: [use tool]
    causes:
      - patient texture changed (a smooth paste)
      - patient solidity liquid 0.75
      - patient mixture mixed 0.7
      - patient shape changed 0.7
    verbs: [puree, purée, liquidize, blitz, blend (fruit | vegetable), process (fruit | vegetable), pulse]
  juice:
    like: [use tool]
    requires: [typically patient solidity solid]
    causes:
      - patient solidity liquid (squeezed into juice) 0.8
      - patient shape changed 0.75
      - patient containment empty 0.5
      - patient size smaller 0.5
    verbs: [juice, squeeze (fruit), press (fruit)]
  peel:
    like: [use tool]
    requires: [patient solidity solid, patient occlusion covered, typically patient pieces one]
    causes:
      - patient occlusion uncovered (peeled bare of its skin)
      - patient attachment detached 0.6
      - patient color changed 0.55
      - patient size smaller 0.5
      - patient texture changed 0.5
    verbs: [peel, pare, skin, shell, husk, shuck, hull, scale, debark, pluck (poultry), take the skin off,
      deskin, deshell, unpeel, pod]
  core:
    like: [use tool]
    requires: [patient solidity solid]
    causes:
      - patient size smaller 0.7
      - patient attachment detached 0.65
      - patient containment empty 0.55
      - patient shape changed 0.5
    verbs: [core, pit, deseed, debone, bone, gut, devein, stem, destem, fillet, hollow, hollow out,
      seed (fruit | vegetable), stone (fruit | vegetable), unseed]
  cook:
    like: [use tool]
    roles: [destination]
    requires:
      - typically patient doneness raw
      - instrument power powered
      - destination function working
      - destination power powered
    causes:
      - patient doneness cooked
      - fully patient temperature hot 0.85
      - patient color changed 0.55
      - patient texture changed 0.6
    verbs: [cook, cook up, barbecue, braise, stew, poach, steam, blanch, parboil, precook, slow-cook,
      pressure-cook, smoke (meat | seafood), sous vide, reheat (egg), blacken (meat | seafood | vegetable),
      char (meat | seafood | vegetable), sweat (meat | seafood | vegetable),
      wilt (meat | seafood | vegetable), heat (egg), griddle, cook through, flash-fry, coddle, undercook,
      slow cook, pressure cook, let cook, recook, cook off]
  fry:
    like: [cook]
    causes: [patient doneness cooked (fried golden brown), patient color changed 0.8]
    verbs: [fry, fry up, saute, sauté, stir-fry, stir fry, deep-fry, deep fry, pan-fry, air-fry, sear, brown,
      caramelize, sizzle, air fry, pan fry, shallow fry, pan-sear, pan sear, refry, brown off]
  roast:
    like: [cook]
    causes: [patient doneness cooked (browned), patient color changed 0.8]
    verbs: [roast, grill, broil, toast, chargrill]
  bake:
    like: [use tool]
    roles: [destination]
    requires: [instrument power powered, destination function working, destination power powered]
    causes:
      - patient doneness cooked (baked golden)
      - fully patient temperature hot 0.85
      - patient solidity solid 0.6
      - patient color changed 0.65
      - patient size larger 0.4
    verbs: [bake]
  make food:
    like: [act]
    roles: [instrument, source]
    requires: [instrument function working, instrument power powered]
    causes: [patient presence present, patient doneness cooked 0.7, patient temperature hot 0.5]
    verbs: [make (food), prepare (food), fix (food), whip up (food)]
  cook dish:
    like: [make food]
    causes: [patient doneness cooked, fully patient temperature hot 0.85, patient presence present]
    verbs: [cook (dish of food | baked good | dessert | meal),
      bake (dish of food | baked good | dessert | meal)]
  brew:
    like: [act]
    roles: [instrument, source]
    requires: [instrument function working, instrument power powered]
    causes: [patient presence present, fully patient temperature hot 0.85, patient flavor changed 0.5]
    verbs: [brew, percolate, make (hot drink), prepare (hot drink)]
  scramble:
    like: [cook]
    causes: [patient mixture mixed (scrambled), patient solidity solid 0.7]
    verbs: [scramble]
  microwave:
    like: [use tool]
    requires: [instrument power powered]
    causes: [fully patient temperature hot, patient doneness cooked 0.55]
    verbs: [microwave, nuke, zap]
  boil:
    like: [use tool]
    roles: [destination]
    requires: [instrument power powered, destination function working, destination power powered]
    causes: [fully patient temperature hot (boiling), patient size smaller 0.2]
    verbs: [boil, simmer, bring to a boil, boil over, bring to boil, let boil, let simmer, reboil,
      come to a boil, boil up]
  boil food:
    like: [cook]
    causes:
      - patient doneness cooked (boiled)
      - fully patient temperature hot
      - patient wetness wet 0.5
      - patient color changed 0.3
    verbs: [boil (food), simmer (food), soft boil]
  boil in shell:
    like: [boil food]
    requires: [patient integrity intact]
    verbs: [hard-boil, hardboil, soft-boil, boil (egg), hard boil]
  boil liquid:
    like: [boil]
    verbs: [boil (liquid | soup | sauce), simmer (liquid | soup | sauce)]
  overcook:
    like: [cook]
    causes: [patient color changed (burnt black), patient edibility inedible 0.55, patient flavor changed 0.7]
    verbs: [overcook, burn (food), scorch (food)]
  mix:
    like: [use tool]
    roles: [destination]
    causes: [patient mixture mixed (a mixture of different ingredients), patient texture changed 0.45]
    verbs: [mix, mix up, mix in, mix together, stir, stir in, stir up, blend, combine, merge, incorporate,
      fold in, emulsify, churn, toss (salad | vegetable | pasta), shake (liquid), shake up (liquid), shake up,
      shuffle (card), jumble, stir together, whisk in, whisk together, beat in, blend in, blend together,
      toss together, intermix, mingle, homogenize, agitate (liquid), fold (batter | flour | egg white),
      toss (food), stir (food), give a stir, remix, restir, mix around, stir around, work in,
      incorporate (food), toss (ingredient | mixture), fold (mixture | ingredient),
      beat (mixture | ingredient), whip (mixture), swirl (food), rub in (butter)]
  stir liquid:
    like: [mix]
    requires: [patient solidity liquid]
    verbs: [stir (liquid), whisk (liquid), swirl (liquid), mix (liquid), blend (liquid)]
  whisk:
    like: [mix]
    causes: [patient mixture mixed (a smooth cream), patient texture changed 0.8, patient size larger 0.3]
    verbs: [whisk, cream, beat (food | liquid), whip (food | liquid)]
  beat raw egg:
    like: [whisk]
    requires: [patient doneness raw 0.8]
    causes: [patient integrity broken 0.8, patient solidity liquid 0.75]
    verbs: [whisk (egg), beat (egg)]
  knead:
    like: [handle]
    causes:
      - patient texture changed (smooth and elastic)
      - patient shape changed 0.85
      - patient mixture mixed 0.6
    verbs: [knead, work (dough), punch (dough), massage (dough), punch down]
  dissolve:
    like: [handle]
    requires: [typically patient solidity solid]
    roles: [destination]
    causes:
      - patient mixture mixed
      - patient solidity liquid 0.75
      - patient presence absent 0.65
      - patient visibility hidden 0.6
      - patient location in destination 0.7
    verbs: [dissolve]
  dilute:
    like: [handle]
    roles: [instrument]
    requires: [patient solidity liquid]
    causes: [patient mixture mixed, patient flavor changed 0.6, patient size larger 0.5]
    verbs: [dilute, water down]
  separate:
    like: [use tool]
    roles: [source]
    causes: [patient mixture separate, patient pieces many 0.55, patient attachment detached 0.5]
    verbs: [separate, sift, sieve, strain, filter, isolate, part, distill, winnow, split up, unbundle,
      unstack, unscramble, clarify, decaffeinate, thin out, pick through, strain (liquid), skim (liquid)]
  season:
    like: [handle]
    roles: [instrument]
    causes: [patient flavor changed, patient occlusion covered 0.25]
    verbs: [season, salt, pepper, spice, flavor, flavour, sweeten, sugar, spice up, infuse, dress (salad),
      zest up, sour (liquid), spike (drink), scent, perfume, lace (drink), smoke-cure]
  marinate:
    like: [season]
    causes: [patient wetness wet 0.7, patient texture changed 0.4]
    verbs: [marinate, brine, pickle, baste, ferment, cure (meat), macerate]
  coat food:
    like: [handle]
    roles: [instrument]
    causes: [patient occlusion covered, patient flavor changed 0.65, patient color changed 0.5]
    verbs: [butter, frost, glaze, garnish, top, ice (baked good | dessert | meat),
      batter (baked good | dessert | meat), powder (baked good | dessert | meat),
      drizzle (baked good | dessert | meat), oil (food), sauce, slather on, candy, crumb, crust, drizzle over,
      brush (food), coat (food), decorate (baked good | dessert), top (food), sprinkle (baked good | dessert),
      besprinkle (food), bestrew (food), rub (meat | seafood)]
  spread:
    like: [use tool]
    causes: [patient location on destination, destination occlusion covered 0.8, patient shape changed 0.6]
    verbs: [spread, smear, apply, slather, daub, rub in, rub on, put on (cosmetic), rub (cosmetic),
      dab (cosmetic), paint on, spray on, spread on, apply (substance), brush (liquid | paste | spread),
      rub (liquid | paste | spread | spice), dab (liquid | paste | spread), put on (paste | spread | paint),
      paint (liquid | paste), roll (paint), massage (liquid | paste | cosmetic | spice), work in (cosmetic),
      pat (cosmetic), smooth (cosmetic | paste)]
  spoil:
    like: [undergo]
    causes:
      - patient edibility inedible
      - patient color changed 0.6
      - patient flavor changed 0.7
      - patient texture changed 0.5
    verbs: [spoil, rot, decay, decompose, go bad, sour, expire, go stale, mold (food | drink),
      go off (food | drink), poison (food | drink)]
  ripen:
    like: [undergo]
    causes:
      - patient edibility edible
      - patient color changed 0.8
      - patient flavor changed 0.7
      - patient texture changed 0.6
    verbs: [ripen, mature]
  eat:
    like: [handle]
    roles: [instrument, source]
    requires: [patient edibility edible]
    causes: [patient presence absent (eaten), patient size smaller 0.5, agent containment full 0.4]
    verbs: [eat, eat up, devour, consume, gobble, gobble up, wolf down, ingest, snack on, feast on,
      polish off, eat (food), have (meal), dine on, gorge on, munch on, scarf down, scoff, chow down, pig out,
      feed on, graze on, tuck into, gobble down, dine, snack, feast, overeat, binge, grab (meal), peck up,
      munch down, gobble off, scarf, guzzle (food), gulp down (food), demolish (food), inhale (food),
      put away (meal), wolf]
  swallow:
    like: [handle]
    causes: [patient presence absent, patient location in agent 0.7]
    verbs: [swallow, take (medicine)]
  bite:
    like: [handle]
    requires: [patient solidity solid]
    causes: [patient size smaller 0.7, patient shape changed (bitten) 0.75, patient integrity broken 0.6]
    verbs: [bite, bite into, bite off, nibble, gnaw, chew, munch, crunch, peck, chew up, chew on,
      take a bite of, take a bite, take a bite from, have a bite of, nip]
  taste:
    like: [handle]
    requires: [patient edibility edible]
    causes: [patient size smaller 0.3]
    verbs: [taste, sample, try (food | drink), savor]
  lick:
    like: [handle]
    causes: [patient wetness wet 0.85]
    verbs: [lick, suck, suck on, spit on, lap]
  drink:
    like: [handle]
    roles: [instrument]
    requires:
      - patient solidity liquid
      - patient edibility edible
      - source containment full
      - source integrity intact
    causes: [patient presence absent (drunk), source containment empty 0.48]
    verbs: [drink, drink up, gulp, gulp down, guzzle, chug, swig, slurp, down, lap up, drink (drink),
      have (hot drink), drink down, knock back]
  sip:
    like: [drink]
    causes: [patient size smaller 0.85, patient presence absent 0.2, source containment empty 0.15]
    verbs: [sip, take a sip, take a sip of, take a sip from, have a sip of, take a drink, take a swig of]
  drink from:
    like: [handle]
    requires: [patient containment full, patient integrity intact]
    causes: [fully patient containment empty]
    verbs: [drink (vessel), chug (vessel), down (vessel), gulp (vessel)]
  feed:
    like: [handle]
    roles: [instrument]
    requires: [patient consciousness awake]
    causes: [patient containment full (fed) 0.85]
    verbs: [feed, nurse, breastfeed]
  pour:
    like: [handle]
    requires: [source containment full, typically patient solidity liquid, destination integrity intact]
    causes:
      - patient location in destination
      - patient location out source 0.85
      - destination containment full 0.75
      - source containment empty 0.35
      - destination wetness wet 0.4
    verbs: [pour, pour in, decant, funnel, siphon, pump, dispense, drizzle, squirt, ejaculate, inject, pour (substance),
      squeeze (paste | sauce), squeeze out, tip in, pipe, syringe, pour (ice), pour (frozen dessert),
      tip (liquid | food), squeeze (liquid), dump (food), empty (food), shake out (food | granular),
      add in (liquid), scrape (batter | mixture | sauce)]
  pour liquid:
    like: [pour]
    requires: [patient solidity liquid]
    verbs: [pour (liquid), pour (wax), ladle (liquid), drizzle (liquid)]
  spill:
    like: [handle]
    requires: [source containment full]
    causes:
      - patient location out source
      - patient location on destination 0.85
      - destination wetness wet 0.8
      - destination cleanliness dirty 0.7
      - source containment empty 0.6
    verbs: [spill, leak, spill (liquid), splash (liquid), slop, slosh]
  spray liquid:
    like: [spill]
    causes: [destination cleanliness dirty 0, source containment empty 0]
    verbs: [spray (liquid), spritz (liquid), mist (liquid), sprinkle (liquid), scatter (liquid), run (liquid),
      drip (liquid), dribble (liquid)]
  pour away:
    like: [handle]
    roles: [destination]
    requires: [source containment full]
    causes: [patient location out source, patient presence absent 0.8, fully source containment empty 0.85]
    verbs: [pour out, pour away, dump, dump out, drain off, tip out, drain (liquid), empty (liquid), pour off,
      drain out, drain away]
  fill:
    like: [handle]
    roles: [instrument, source]
    requires: [patient integrity intact, typically patient containment empty]
    causes: [fully patient containment full, patient weight heavier 0.7]
    verbs: [fill, fill up, refill, top up, top off, replenish, load, reload, stock, restock, pack, pack up,
      overfill, stuff (container | poultry | vegetable), cram (container | poultry | vegetable), run (bath),
      draw (bath), backfill, refill (container), fill (container), pump (fuel), load up (container | vehicle),
      brim, overload (container | vehicle), overstuff, furnish, populate, fill to the top, repack]
  refuel:
    like: [fill]
    causes: [patient power powered 0.85]
    verbs: [fill (motor vehicle | lawnmower | generator), fill up (motor vehicle | lawnmower | generator),
      refuel, fuel, refill (motor vehicle | lawnmower | generator), gas up]
  refill supply:
    like: [act]
    causes: [patient presence present, patient containment full 0.7]
    verbs: [replace (consumable), change (consumable), refill (consumable)]
  empty:
    like: [handle]
    roles: [destination]
    requires: [patient containment full]
    causes: [fully patient containment empty, patient weight lighter 0.7]
    verbs: [empty, empty out, drain, unload, unpack, clear out, clean out, bail, bail out,
      pour out (container), dump (container), dump out (container), spill (container), evacuate (container),
      siphon off, pump out, vacate (container), unstuff, offload, bleed off, tip out (container),
      turn out (pocket), pump dry, drain dry, suck dry, drink dry, bleed dry, siphon (vehicle | container),
      scrape out (container)]
  drain food:
    like: [handle]
    roles: [instrument]
    requires: [typically patient wetness wet]
    causes: [patient wetness dry 0.75, patient mixture separate 0.8, patient weight lighter 0.5]
    verbs: [drain (food), strain (food)]
  beat egg:
    like: [whisk]
    requires: [patient doneness raw]
    causes: [patient mixture mixed (beaten smooth), patient color changed 0.5, patient solidity liquid 0.6]
    verbs: [whip (egg)]
  pop corn:
    like: [cook]
    causes: [patient size larger 0.85, patient shape changed 0.85]
    verbs: [pop (popcorn | corn)]
  steep:
    like: [immerse]
    causes: [patient flavor changed 0.7, patient color changed 0.6, patient temperature hot 0.6]
    verbs: [steep (hot drink | tea bag | herb)]
  grease:
    like: [handle]
    roles: [instrument]
    causes: [patient occlusion covered (coated in oil), patient texture changed 0.7, patient wetness wet 0.4]
    verbs: [grease, oil, lubricate, lube, wax, butter (cookware), spray (cookware)]
  wring:
    like: [handle]
    requires: [typically patient wetness wet]
    causes: [patient wetness dry 0.85, patient shape changed 0.7, patient weight lighter 0.5]
    verbs: [wring, wring out, squeeze (sponge | textile | mop | clothing),
      squeeze out (sponge | textile | mop | clothing)]
  measure out:
    like: [handle]
    causes:
      - patient mixture separate 0.6
      - patient location in destination 0.6
      - patient location out source 0.6
    verbs: [measure out, weigh out, dole out, ration, portion out, spoon out,
      divide (liquid | grain | pasta | granular), split (liquid), portion (liquid | grain | pasta),
      share out (liquid)]
  preserve:
    like: [handle]
    causes:
      - patient edibility edible 0.7
      - patient openness closed 0.5
      - patient location in destination 0.5
      - patient flavor changed 0.4
    verbs: [preserve, conserve, pasteurize, vacuum-seal]
  carbonate:
    like: [handle]
    requires: [patient solidity liquid]
    causes: [patient texture changed (fizzy), patient flavor changed 0.5]
    verbs: [carbonate, fizz, bubble, bubble up]
  flour:
    like: [coat food]
    causes: [patient occlusion covered (coated in white flour)]
    verbs: [flour, dredge]
  dust food:
    like: [coat food]
    causes: [patient occlusion covered (dusted with powder)]
    verbs: [dust (food)]
  bread:
    like: [coat food]
    causes: [patient occlusion covered (coated in breadcrumbs)]
    verbs: [bread]
  fold food:
    like: [handle]
    roles: [destination]
    causes: [patient shape changed 0.65, patient mixture mixed 0.6]
    verbs: [fold (food)]
