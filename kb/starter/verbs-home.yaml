# Cleaning, clothing and the body.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  clean:
    like: [use tool]
    requires: [typically patient cleanliness dirty, instrument power powered]
    causes: [patient cleanliness clean]
    verbs: [clean, clean up, clean off, cleanse, tidy, tidy up, neaten, declutter, dust, dust off, sweep,
      sweep up, vacuum, hoover, brush, sanitize, disinfect, sterilize, purify, floss, groom, dry-clean,
      straighten up, make (bed), freshen, deodorize]
  wash:
    like: [clean]
    causes: [patient wetness wet 0.8]
    verbs: [wash, wash up, wash off, wash out, rinse, rinse off, rinse out, scrub, scour, mop, launder,
      shampoo, soap, lather, sponge, bathe, hose off, hand-wash, pressure wash, do (dishware | laundry)]
  wipe:
    like: [clean]
    causes: [patient wetness dry 0.5]
    verbs: [wipe, wipe down, wipe off, swab, squeegee, blow (nose)]
  wipe away:
    like: [use tool]
    causes: [patient presence absent, source cleanliness clean 0.8, source wetness dry 0.5]
    verbs: [wipe up, wipe away, mop up, soak up, absorb, wash away, sweep away, rub off, rub out, scrub off,
      erase, delete, wipe (dirt), clean (dirt), clean up (dirt), mop (dirt), remove (dirt), sweep (dirt),
      sweep up (dirt), vacuum (dirt), wash off (dirt), wipe off (dirt), wipe (liquid), clean up (liquid),
      mop (liquid)]
  wash oneself:
    like: [act]
    causes: [agent cleanliness clean, agent wetness wet]
    verbs: [shower, take (shower | bath), have (shower | bath)]
  soil:
    like: [handle]
    roles: [instrument]
    causes: [patient cleanliness dirty, patient color changed 0.4]
    verbs: [soil, dirty, muddy, smudge, contaminate, pollute, mess up, clutter, get dirty, track]
  stain:
    like: [soil]
    causes: [patient color changed (stained)]
    verbs: [stain]
  wear:
    like: [handle]
    requires: [typically patient wearing removed]
    causes: [patient wearing worn, patient location on agent 0.8, agent occlusion covered 0.5]
    verbs: [wear, put on, don, try on, slip on, pull on, throw on, change into, dress in, put back on]
  undress item:
    like: [handle]
    requires: [patient wearing worn]
    causes: [patient wearing removed, patient location out agent 0.6, patient possession held agent 0.5]
    verbs: [take off (clothing), remove (clothing), pull off (clothing), kick off (clothing),
      slip off (clothing), strip off (clothing), shed (clothing), doff, slip off]
  sleep:
    like: [undergo]
    requires: [patient consciousness awake]
    causes: [patient consciousness asleep]
    verbs: [fall asleep, go to sleep, doze off, nod off, drift off, pass out, faint, black out, knock out,
      sedate, anesthetize, put to sleep, lull]
  be asleep:
    like: [undergo]
    causes: [patient consciousness asleep]
    verbs: [sleep, nap, doze, snore, slumber, hibernate, oversleep, sleep in]
  go to bed:
    like: [act]
    causes: [agent consciousness asleep 0.85, agent height down 0.7]
    verbs: [go to bed, take (nap), have (nap)]
  wake:
    like: [undergo]
    requires: [patient consciousness asleep]
    causes: [patient consciousness awake]
    verbs: [wake, wake up, awake, awaken, rouse, revive, waken, come to]
