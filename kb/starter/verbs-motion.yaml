# Going, falling and changes of posture.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  go:
    like: [act]
    causes: [agent location in destination, agent location changed, agent location out source 0.7]
    verbs: [go, come, walk, run, jog, sprint, hurry, rush, dash, race, stroll, wander, march, hike, crawl,
      creep, sneak, tiptoe, step, travel, head, arrive, commute, go back, come back, go over, come over,
      walk over, proceed, advance, roam, trudge, limp, stagger, skip, gallop, trot, swim, wade, skate, ski,
      surf, fly, sail, cycle, bike, glide, drift, slither, scurry, migrate, journey, move in, go home,
      come home, get home, get to, walk back, run back, pace, dance, stride, saunter, scamper, amble, sled,
      snowboard, zoom, speed, hop in, go around, walk around, run around]
  enter:
    like: [act]
    causes: [agent location in patient, agent location in destination 0.8, agent location changed]
    verbs: [enter, reenter, visit, reach, board, invade, go in, go inside, come in, get in, walk in, step in,
      climb in, break in, break into, get into]
  exit:
    like: [act]
    causes: [agent location out patient, agent location out source 0.85, agent location changed]
    verbs: [leave, exit, depart, evacuate, vacate, flee, escape, go out, come out, go outside, walk out,
      step out, run out of (place), go away, walk away, run away, run off, drive away, drive off, move out,
      move away, get off, get out of, disembark, dismount, retreat, back away, set off, climb out, fly away,
      take off (aircraft)]
  approach:
    like: [act]
    roles: [patient]
    causes: [agent location changed]
    verbs: [approach, near, follow, chase, pursue, trail, stalk, cross, circle, overtake, dodge, avoid,
      accompany, go through, pass by, walk past, catch up, back up, sneak up, creep up, orbit, traverse,
      explore, patrol, tour, pass (place | person | vehicle | animal)]
  lead:
    like: [handle]
    roles: [destination]
    causes: [patient location changed, agent location changed 0.85]
    verbs: [lead, guide, herd, usher, walk (animal), chase away, shoo, scare away, evict]
  ascend:
    like: [act]
    roles: [patient]
    causes: [agent height up, agent location changed 0.8, agent location on destination 0.6]
    verbs: [climb, climb up, ascend, go up, come up, walk up, run up, scale (structure | landform), jump,
      leap, hop, vault, jump up, spring, pounce, get on, soar, hurdle, take (stair)]
  descend:
    like: [act]
    roles: [patient]
    causes: [agent height down, agent location changed 0.8, agent location in destination 0.6]
    verbs: [descend, climb down, go down, come down, walk down, run down, get down, dive, jump down, jump off,
      slide down]
  rise:
    like: [undergo]
    causes: [patient height up, patient location changed 0.7]
    verbs: [rise, float, float up, levitate, surface, hover]
  fall:
    like: [undergo]
    roles: [source]
    causes:
      - patient height down
      - patient location changed 0.8
      - patient location on destination 0.7
      - patient integrity broken 0.12
    verbs: [fall, fall down, fall over, fall off, fall out, tumble, plummet, sink, land, trip, stumble,
      trip over, slump, sag, droop, settle]
  sit:
    like: [act]
    causes: [agent height down, agent location on destination 0.85, agent orientation changed 0.5]
    verbs: [sit, sit down, kneel, kneel down, crouch, squat, duck, stoop, bend down, bend over, bow, lie,
      lie down, lounge, sprawl, curl up]
  stand:
    like: [act]
    roles: [source]
    causes: [agent height up, agent orientation changed 0.6, agent location on destination 0.5]
    verbs: [stand, stand up, get up, sit up, arise]
  drive:
    like: [operate]
    requires: [patient integrity intact]
    causes:
      - patient location changed
      - patient running on 0.8
      - agent location in destination 0.85
      - patient location in destination 0.85
      - agent location changed 0.85
    verbs: [drive, ride, pilot, pedal, row, paddle, fly (vehicle), sail (vehicle), steer (vehicle),
      race (vehicle), reverse (vehicle), back up (vehicle), take (vehicle)]
  halt:
    like: [handle]
    roles: [destination]
    causes: [patient running off 0.8, patient location in destination 0.8]
    verbs: [park (vehicle), land (vehicle), dock (vehicle), pull over (vehicle), pull over, brake, moor]
  flow:
    like: [undergo]
    roles: [source]
    requires: [typically patient solidity liquid]
    causes:
      - patient location changed
      - patient location in destination 0.7
      - patient location out source 0.7
      - destination wetness wet 0.6
    verbs: [flow, stream, gush, trickle, seep, ooze, drip, spurt, circulate, overflow, splatter, spatter]
