# What many verbs have in common, and changes of one attribute.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  act:
    roles: [agent]
    requires: [agent consciousness awake]
  handle:
    like: [act]
    requires: [patient presence present]
  use tool:
    like: [handle]
    requires: [instrument presence present, instrument function working]
  shift:
    like: [handle]
    requires: [patient mobility movable]
  undergo:
    roles: [patient]
    requires: [patient presence present]
  operate:
    like: [handle]
    requires: [patient function working, patient power powered]
  get online:
    like: [run device]
    verbs: [browse (device), unlock (portable device), check (portable device | computer), scroll (device),
      scroll through (device), work on (computer | portable device), talk on (device)]
  create:
    like: [act]
    roles: [instrument, source]
    causes: [patient presence present]
    verbs: [make, create, produce, craft, manufacture, fabricate, generate, prepare, invent, fashion, forge,
      concoct, whip up, recreate, remake, compose, develop, mint, improvise, replicate, duplicate, clone,
      synthesize, make up, take (picture), snap (picture), shoot (picture), capture (picture), blow (bubble),
      lay (egg), give birth, dig (hole), drill (hole), bore (hole), cut (hole), poke (hole), punch (hole),
      burn (hole), dig (ditch | pit | well | grave | tunnel | trench), tie (knot), conjure, take a picture of,
      take a photo of, bake up, sculpt (statue), mix (cocktail), cut (key),
      build (sandcastle | snowman | nest)]
  give rise to:
    roles: [agent, instrument, source]
    causes: [patient presence present, agent presence absent 0.65]
    verbs: [form, combine to form, give rise to]
  convert:
    like: [handle]
    causes: [patient presence absent 0.65, destination presence present, patient shape changed 0.6]
    verbs: [convert, transform, metabolize, digest, refine, incorporate (substance)]
  turn into:
    roles: [agent, patient]
    causes: [patient presence present, agent presence absent 0.65]
    verbs: [become, turn into, develop into, grow into, evolve into, change into (substance | phenomenon),
      transform into, condense into, harden into, crystallize into, decay into, mature into, hatch into,
      break down into, merge into]
  use:
    like: [operate]
    requires: [typically patient integrity intact]
    causes: [patient running on 0.3]
    verbs: [use, utilize, employ, reuse]
  use material:
    like: [handle]
    causes: [patient size smaller 0.7, patient presence absent 0.5]
    verbs: [use (substance | food | paper)]
  consume:
    like: [handle]
    causes: [patient presence absent]
    verbs: [use up, deplete, exhaust, expend, waste, squander, finish off, spend (money),
      finish (food | liquid | substance), finish up (food | liquid | substance), burn through, eat away,
      finish up, dissolve away, eliminate, eradicate, exterminate, swallow up, fire (bullet),
      go through (food | substance), blow (money), fritter away, gamble away, smoke up, wear away (substance),
      use up (paper)]
  run out:
    roles: [patient]
    causes: [patient presence absent]
    verbs: [run out, run out of]
  run dry:
    like: [undergo]
    causes: [fully patient containment empty]
    verbs: [run out (container), finish (container), use up (container), run dry,
      dry up (body of water | well), dry out (body of water | well), dry up (writing tool),
      dry out (writing tool), boil dry, leak dry]
  vanish:
    like: [undergo]
    causes: [patient presence absent, patient visibility hidden 0.7]
    verbs: [vanish, disappear, dissipate, fade away, go missing, perish, wear off, melt away]
  appear:
    roles: [patient]
    causes: [patient presence present, patient visibility visible 0.8]
    verbs: [appear, emerge, reappear, materialize, show up, turn up]
  enlarge:
    like: [handle]
    causes: [patient size larger, patient shape changed 0.4]
    verbs: [enlarge, expand, grow, widen, lengthen, extend, broaden, deepen, magnify, elongate, swell,
      swell up, bulge, dilate, increase, double, puff up, let out (clothing), rise (dough | bread | cake),
      proof (dough | bread | cake), prove (dough | bread | cake), leaven (dough | bread | cake), amplify,
      bloat, distend, upsize, zoom in, grow out, widen out, accumulate, build up, multiply, ream, leaven,
      let rise, make bigger, make larger, make longer, blow up (picture), build up (body part), puff]
  reduce:
    like: [handle]
    causes: [patient size smaller, patient shape changed 0.3]
    verbs: [shrink, reduce, shorten, narrow, contract, decrease, diminish, dwindle, minimize, downsize,
      retract, taper, take in (clothing), shrink down, lessen, slim, slim down, whittle down, condense, crop,
      erode, wear away, wear down, recede, pare down, cut down on, shrivel up, boil down, cook down,
      make smaller, make shorter, take up (clothing), cut down (artifact), cut short]
  add weight:
    like: [handle]
    causes: [patient weight heavier, patient size larger 0.4]
    verbs: [weigh down, fatten, burden, weight]
  heat:
    like: [use tool]
    roles: [destination]
    causes: [patient temperature hot]
    verbs: [warm, warm up, rewarm, temper, get hot, get warm, heat through, bask, sunbathe, incubate,
      toast (body part), keep warm, keep hot, make hot, make warm, let warm, warm through]
  heat through:
    like: [heat]
    causes: [fully patient temperature hot]
    verbs: [heat, heat up, reheat, overheat]
  cool:
    like: [handle]
    roles: [destination]
    causes: [patient temperature cold]
    verbs: [cool, cool down, cool off, chill, refrigerate, ice, get cold, air-condition, fan, ventilate,
      cool (food), blow on, air-cool, get chilled, let cool, keep cold, keep cool, let chill, leave to cool,
      allow to cool, make cold, put on ice, let cool down]
  freeze:
    like: [handle]
    roles: [destination]
    causes:
      - fully patient temperature cold
      - patient solidity solid (frozen solid)
      - patient texture changed 0.4
    verbs: [freeze, refreeze, freeze over, ice over, ice up, deep-freeze, flash-freeze, frost over, freeze up,
      freeze solid]
  melt:
    like: [use tool]
    roles: [destination]
    requires: [patient solidity solid]
    causes: [patient solidity liquid (melted), patient temperature hot 0.7, patient shape changed 0.7]
    verbs: [melt, melt down, liquefy, smelt, render, thaw (ice), defrost (ice), let melt, remelt,
      soften (wax), render (fat)]
  thaw:
    like: [handle]
    requires: [typically patient temperature cold]
    causes: [patient temperature hot (thawed), patient texture changed 0.5]
    verbs: [thaw, thaw out, defrost, unfreeze, de-ice, deice, let thaw, let defrost]
  solidify:
    like: [handle]
    requires: [typically patient solidity liquid]
    causes: [patient solidity solid, patient texture changed 0.6]
    verbs: [solidify, harden, congeal, crystallize, stiffen, clot, coagulate, gel, cure, firm up,
      set (dessert | paste | liquid), toughen, petrify, cake, let set, let harden, set hard, dry hard,
      fire (clay | pottery), set (jelly | glue | cement | concrete)]
  change texture:
    like: [handle]
    causes: [patient texture changed]
    verbs: [soften, roughen, thicken, thin, tenderize, fluff, fluff up, aerate, curdle, starch, froth, foam,
      plump, condition, exfoliate, thicken up]
  wet:
    like: [handle]
    roles: [instrument]
    causes: [patient wetness wet]
    verbs: [wet, dampen, moisten, soak, drench, douse, saturate, spray, splash, mist, spritz, water, irrigate,
      hose, hydrate, flood, moisturize, humidify, get wet, rain on, sweat, perspire, drool, rehydrate,
      wet down, steam up, fog up, slobber, rain, swamp, waterlog, presoak, soak through,
      squirt (person | animal), spray down, get soaked, cry, weep, sob, make wet, keep wet, keep moist,
      let soak, rewet, run under water, anoint, soak in, sop, deglaze, reconstitute, fog,
      sprinkle (lawn | grass | place | houseplant)]
  immerse:
    like: [shift]
    causes: [patient wetness wet 0.85, patient location in destination, patient occlusion covered 0.4]
    verbs: [dip, dunk, immerse, submerge, steep, plunge, souse]
  dry:
    like: [use tool]
    requires: [typically patient wetness wet]
    causes: [fully patient wetness dry]
    verbs: [dry, dry off, dry out, dry up, air-dry, blow-dry, blow dry, tumble dry, towel, towel off, blot,
      pat dry, air, air out, dry down, wipe dry, drip-dry, line-dry, spin-dry, sun-dry, dehumidify, drip dry,
      air dry, let dry, keep dry, hang to dry, leave to dry, allow to dry, get dry, rub dry, shake dry,
      spin dry, towel dry, wring dry, lay to dry, defog, demist, wick]
  dehydrate:
    like: [handle]
    causes:
      - fully patient wetness dry (dried)
      - patient size smaller 0.6
      - patient weight lighter 0.6
      - patient texture changed 0.6
    verbs: [dehydrate, desiccate, parch, shrivel, wither, wilt]
  evaporate:
    like: [undergo]
    causes: [patient presence absent, patient size smaller 0.4]
    verbs: [evaporate, vaporize, boil away, boil off]
  recolor:
    like: [use tool]
    causes: [patient color changed]
    verbs: [color, colour, dye, tint, bleach, whiten, darken, lighten, blacken, redden, fade, discolor, tan,
      tarnish, highlight, shade, color in, blush, yellow, recolor, redye, colorize, bronze, gild,
      brighten (body part), pale, stain (wood | furniture | deck | fence), oxidize, tattoo, chalk, ink, blur,
      dot, streak, turn brown, turn red, turn yellow, turn black]
  cover:
    like: [handle]
    roles: [instrument]
    causes: [patient occlusion covered, patient visibility hidden 0.6]
    verbs: [cover, cover up, drape, blanket, shroud, veil, cloak, mask, overlay, shield, screen, tuck in,
      mulch, pave, tile, carpet, upholster, wallpaper, line, pad, insulate, laminate, blindfold, thatch, roof,
      envelop, encase, sheathe, muffle, plaster, bandage, dress (injury), coat, cover over, re-cover,
      smother (food), layer on, plate (jewelry), panel, shingle, swathe, curtain off, waterproof, sheet,
      cloud, enclose, surround, board over, cushion, splint, gag, recover (furniture), put a lid on, tent,
      tarp, spackle, grout, reline, crown, fence, muzzle, bridge, wrap around]
  wrap:
    like: [cover]
    causes: [patient occlusion covered (wrapped up), patient visibility hidden 0.7, patient shape changed 0.2]
    verbs: [wrap, wrap up, gift-wrap, rewrap, swaddle, package, bundle up]
  strew with:
    like: [cover]
    causes: [patient occlusion covered (thinly covered) 0.7, patient visibility hidden 0]
    verbs: [besprinkle, bestrew]
  uncover:
    like: [handle]
    requires: [typically patient occlusion covered]
    causes: [patient occlusion uncovered, patient visibility visible 0.8]
    verbs: [uncover, unveil, unmask, expose, reveal, bare, unsheathe, strip, pull back, unearth, peel back,
      peel away, lay bare, undrape, turn down (bed), unbandage, draw back]
  unwrap:
    like: [uncover]
    causes: [patient openness open 0.7]
    verbs: [unwrap, unbox, open (gift | candy)]
  hide:
    like: [handle]
    causes: [patient visibility hidden, patient location in destination 0.7, patient occlusion covered 0.4]
    verbs: [hide, conceal, camouflage, disguise, obscure, stash, hide away, tuck away, block out]
  show:
    like: [handle]
    roles: [destination]
    causes: [patient visibility visible 0.8]
    verbs: [show, display, exhibit, project, illuminate, hold out, flash, present]
