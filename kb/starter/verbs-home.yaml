# Cleaning, clothing and the body.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  clean:
    like: [use tool]
    requires: [typically patient cleanliness dirty, instrument power powered]
    causes: [patient cleanliness clean]
    verbs: [clean, clean up, clean off, cleanse, tidy, tidy up, neaten, declutter, dust, dust off, sweep,
      sweep up, vacuum, hoover, brush, sanitize, disinfect, sterilize, purify, floss, groom, dry-clean,
      straighten up, make (bed), freshen, deodorize, spring-clean, spruce up, freshen up, sweep out,
      dust down, brush down, vacuum up, hoover up, spot-clean, steam-clean, descale, degrease, decontaminate,
      fumigate, tidy away, pick up (room), straighten (room), organize (room), arrange (room),
      clean (artifact), preen, delouse, lint-roll, wipe clean, sweep clean, lick clean, scrape clean,
      keep clean, get clean, make clean, give a clean, reclean, degunk, unclutter, scrub out, dry clean,
      disinfest, brush up, rub down, dust (furniture), pick (tooth)]
  wash:
    like: [clean]
    causes: [patient wetness wet 0.8]
    verbs: [wash, wash up, wash off, wash out, rinse, rinse off, rinse out, scrub, scour, mop, launder,
      shampoo, soap, lather, sponge, bathe, hose off, hand-wash, pressure wash, do (dishware | laundry),
      wash down, scrub down, rinse down, sponge off, sponge down, prewash, rewash, power wash, power-wash,
      pressure-wash, machine-wash, handwash, soap up, lather up, gargle, swill, sluice, bath,
      shower (person | animal), brush (tooth), give a bath, give a wash, give a rinse, give a scrub,
      rinse clean, scrub clean, wash clean, hand wash, hose down]
  wipe:
    like: [clean]
    causes: [patient wetness dry 0.5]
    verbs: [wipe, wipe down, wipe off, swab, squeegee, blow (nose), give a wipe]
  wipe away:
    like: [use tool]
    causes: [patient presence absent, source cleanliness clean 0.8, source wetness dry 0.5]
    verbs: [wipe up, wipe away, mop up, soak up, absorb, wash away, sweep away, rub off, rub out, scrub off,
      erase, delete, wipe (dirt), clean (dirt), clean up (dirt), mop (dirt), remove (dirt), sweep (dirt),
      sweep up (dirt), vacuum (dirt), wash off (dirt), wipe off (dirt), wipe (liquid), clean up (liquid),
      mop (liquid), get out (dirt), take out (dirt), lift (dirt), wash out (dirt), scrub (dirt),
      scrub out (dirt), scrape off (dirt), brush off (dirt), dust off (dirt), clean off (dirt),
      rinse off (dirt), rinse out (dirt), blot (dirt), dab (dirt), soak up (dirt), remove (cosmetic),
      take off (cosmetic), wipe off (cosmetic), wash off (cosmetic), brush away, clean away, rinse away,
      suck up, sop up, suction, burn off, wipe out (dirt), scrub away, rub away, fill in (hole)]
  wash oneself:
    like: [act]
    causes: [agent cleanliness clean, agent wetness wet]
    verbs: [shower, take (shower | bath), have (shower | bath)]
  soil:
    like: [handle]
    roles: [instrument]
    causes: [patient cleanliness dirty, patient color changed 0.4]
    verbs: [soil, dirty, muddy, smudge, contaminate, pollute, mess up, clutter, get dirty, foul, grime,
      muck up, smear (artifact | body part), splatter (artifact), spatter (artifact), blot (paper),
      litter (place), infect, taint, besmirch, make dirty, get muddy, leave dirty]
  stain:
    like: [soil]
    causes: [patient color changed (stained)]
    verbs: [stain]
  wear:
    like: [handle]
    requires: [typically patient wearing removed, patient pieces one, typically patient integrity intact]
    causes: [patient wearing worn, patient location on agent 0.8, agent occlusion covered 0.5]
    verbs: [wear, put on, don, try on, slip on, pull on, throw on, change into, dress in, put back on,
      slip into, sport, strap on (clothing), step into (clothing), get into (clothing), model (clothing),
      try (clothing), put on (wearable | clothing | jewelry), put back on (wearable | clothing | jewelry),
      strap on (wearable)]
  undress item:
    like: [handle]
    requires: [patient wearing worn]
    causes: [patient wearing removed, patient location out agent 0.6, patient possession held agent 0.5]
    verbs: [take off (clothing), remove (clothing), pull off (clothing), kick off (clothing),
      slip off (clothing), strip off (clothing), shed (clothing), doff, slip off, peel off (clothing),
      throw off (clothing), tear off (clothing), rip off (clothing), shrug off (clothing),
      get out of (clothing), change out of, slip out of, step out of (clothing),
      take off (wearable | jewelry), remove (wearable), slip off (wearable)]
  sleep:
    like: [undergo]
    requires: [patient consciousness awake]
    causes: [patient consciousness asleep]
    verbs: [fall asleep, go to sleep, doze off, nod off, drift off, pass out, faint, black out, knock out,
      sedate, anesthetize, put to sleep, lull, fall back asleep, go back to sleep, conk out (person),
      tranquilize, put to bed, rock to sleep, zonk out, swoon, put under, hypnotize]
  be asleep:
    like: [undergo]
    causes: [patient consciousness asleep]
    verbs: [sleep, nap, doze, snore, slumber, hibernate, oversleep]
  go to bed:
    like: [act]
    causes: [agent consciousness asleep 0.85, agent height down 0.7]
    verbs: [go to bed, take (nap), have (nap), fall into (sleep), drift into (sleep), sink into (sleep)]
  wake:
    like: [undergo]
    requires: [patient consciousness asleep]
    causes: [patient consciousness awake]
    verbs: [wake, wake up, awake, awaken, rouse, revive, waken, come round, regain consciousness, shake awake,
      startle awake, stir (person)]
  dress:
    like: [handle]
    causes: [patient occlusion covered (dressed), patient wearing worn 0.7]
    verbs: [dress, dress up, clothe, get dressed, suit up, outfit, get changed, attire]
  undress:
    like: [handle]
    causes: [patient occlusion uncovered (undressed), patient wearing removed 0.8]
    verbs: [undress, disrobe, get undressed, strip (person)]
  iron:
    like: [use tool]
    requires: [instrument power powered, typically patient solidity solid]
    causes:
      - patient texture changed (smooth and free of creases)
      - patient shape changed 0.7
      - patient temperature hot 0.65
    verbs: [iron, iron out, press (clothing | textile), steam (clothing | textile), unwrinkle]
  polish:
    like: [use tool]
    causes:
      - patient texture changed (smooth and shiny)
      - patient cleanliness clean 0.8
      - patient color changed 0.3
    verbs: [polish, buff, shine, burnish, wax (vehicle | floor | furniture), shine up]
  comb:
    like: [use tool]
    causes:
      - patient texture changed (smooth and tidy)
      - patient shape changed 0.75
      - patient cleanliness clean 0.3
    verbs: [comb, comb out, brush out, brush (hair | fur | animal | beard | wig), slick back, tease (hair),
      part (hair)]
  trim:
    like: [use tool]
    requires: [typically patient solidity solid]
    causes:
      - patient size smaller (cut shorter)
      - patient shape changed 0.65
      - patient attachment detached 0.45
      - patient pieces many 0.3
    verbs: [trim, snip, shear, prune, mow, cut back, lop, deadhead, edge, manicure, pollard, trim down,
      cut (hair | beard | mustache | fingernail | toenail | grass | lawn | hedge | bush | fur),
      clip (hair | beard | mustache | fingernail | toenail | grass | lawn | hedge | bush | fur),
      crop (hair | beard | mustache | fingernail | toenail | grass | lawn | hedge | bush | fur),
      buzz (hair | beard | mustache | fingernail | toenail | grass | lawn | hedge | bush | fur),
      clip (nail | fingernail | toenail), cut (nail | fingernail | toenail),
      file (nail | fingernail | toenail), bite (nail | fingernail | toenail), give a haircut, give a trim,
      get a haircut]
  shave:
    like: [use tool]
    causes:
      - patient size smaller (shaved smooth) 0.8
      - patient texture changed 0.8
      - patient presence absent 0.55
      - patient occlusion uncovered 0.6
    verbs: [shave, shave off, depilate, wax (body part), pluck (eyebrow | hair)]
  decorate:
    like: [handle]
    roles: [instrument]
    causes: [patient occlusion covered (decorated) 0.8, patient color changed 0.7]
    verbs: [decorate, adorn, embellish, ornament, festoon, redecorate, bedazzle, beautify,
      trim (christmas tree)]
  breathe:
    like: [act]
    causes: [agent containment full 0.3, agent size larger 0.3]
    verbs: [breathe in, inhale]
  expel:
    like: [act]
    roles: [patient]
    causes: [patient location out agent, patient presence present 0.5]
    verbs: [spit, spit out, vomit, throw up, cough up, exhale, breathe out, excrete, urinate, pee, emit,
      secrete, blow out (smoke), cough, sneeze, burp, give off]
  keep awake:
    like: [undergo]
    causes: [patient consciousness awake]
    verbs: [keep awake, stay awake, stay up]
