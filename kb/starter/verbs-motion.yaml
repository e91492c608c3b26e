# Going, falling and changes of posture.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  go:
    like: [act]
    causes: [agent location in destination, agent location changed, agent location out source 0.7]
    verbs: [go, come, walk, run, jog, sprint, hurry, rush, race, stroll, wander, march, hike, crawl, creep,
      sneak, tiptoe, step, travel, head, arrive, commute, go back, come back, go over, come over, walk over,
      proceed, advance, roam, trudge, limp, stagger, skip, gallop, trot, swim, wade, skate, ski, surf, fly,
      sail, cycle, bike, glide, drift, slither, scurry, migrate, journey, move in, go home, come home,
      get home, walk back, run back, pace, dance, stride, saunter, scamper, amble, sled, snowboard, zoom,
      speed, go around, walk around, run around, stomp off, meander, shuffle along, hobble, waddle, scuttle,
      scramble up, dart, bolt off, trek, tramp, parade, prowl, hitchhike, cruise, coast, skid, swoop, flit,
      lunge, move on, move along, go ahead, go forward, step back, step aside, step forward, head out,
      head back, head home, drive back, drive home, walk home, run home, ride back, fly back, turn back,
      stop by, drop by, pull up (place), snorkel, rollerblade, jaywalk, stray, wander off, zigzag, slink,
      strut, toddle, sleepwalk, go upstairs, go downstairs, take (place | elevator | escalator), cross over,
      cut across, back out, move around, dash, take (step | bus | train | taxi | subway | ferry | walk),
      move (step), back up (step), take back (step)]
  turn oneself:
    like: [act]
    causes: [agent orientation changed]
    verbs: [take (right | left | turn), make (right | left | turn), hang (left | right),
      face (fixture | furniture | appliance | place | surface | person), turn (corner)]
  enter:
    like: [act]
    causes: [agent location in patient, agent location in destination 0.8, agent location changed]
    verbs: [enter, reenter, visit, reach, board, invade, go in, go inside, come in, get in, walk in, step in,
      climb in, break in, break into, get into, get to, hop in, hop into, go into, come into, walk into,
      jump in, jump into, climb into, step into, get inside, step inside, arrive at, arrive in, check in,
      check into, infiltrate, penetrate, embark, occupy, catch (motor vehicle)]
  exit:
    like: [act]
    causes: [agent location out patient, agent location out source 0.85, agent location changed]
    verbs: [leave, exit, depart, evacuate, vacate, flee, escape, go out, come out, go outside, walk out,
      step out, run out of (place), go away, walk away, run away, run off, drive away, drive off, move out,
      move away, get off, get out of, disembark, dismount, retreat, back away, set off, climb out, fly away,
      take off (aircraft), leave (place | table | bed), step outside, hop off, hop out, step off, climb off,
      get away, storm out, sneak out, sneak away, check out, swim away, ride away, slip away, slip out,
      break out, desert, emigrate, back off, step out of, run out (person | animal), fly off, sail off,
      sail away]
  approach:
    like: [act]
    roles: [patient]
    causes: [agent location changed]
    verbs: [approach, near, follow, chase, pursue, trail, stalk, cross, circle, overtake, dodge, avoid,
      accompany, go through, pass by, walk past, catch up, back up, sneak up, creep up, orbit, traverse,
      explore, patrol, tour, pass (place | person | vehicle | animal), go toward, come near, walk by,
      run after, go past, go by, pass through, bypass, encircle, flank, intercept (person), evade, meet,
      join (person), hunt, shadow, tail, race (person), swim (body of water), run (place), walk (place),
      hike (place), pass (fixture | furniture | appliance | bulky thing)]
  lead:
    like: [handle]
    roles: [destination]
    causes: [patient location changed, agent location changed 0.85]
    verbs: [lead, guide, herd, usher, walk (animal), chase away, shoo, scare away, evict, send away]
  ascend:
    like: [act]
    roles: [patient]
    causes: [agent height up, agent location changed 0.8, agent location on destination 0.6]
    verbs: [climb, climb up, ascend, go up, come up, walk up, run up, scale (structure | landform), jump,
      leap, hop, vault, jump up, spring, pounce, soar, hurdle, take (stair), clamber, hike up (landform),
      jump over, climb over, hop over, leap over, fly up, spring up, step up, step over, blast off]
  descend:
    like: [act]
    roles: [patient]
    causes: [agent height down, agent location changed 0.8, agent location in destination 0.6]
    verbs: [descend, climb down, go down, come down, walk down, run down, get down, dive, jump down,
      slide down, rappel, parachute, step down, hop down, dive in, swoop down, fly down, skydive]
  rise:
    like: [undergo]
    causes: [patient height up, patient location changed 0.7]
    verbs: [rise, float, float up, levitate, surface, hover]
  stay aloft:
    like: [rise]
    requires: [patient integrity intact, patient function working]
    verbs: [float (inflatable), float up (inflatable), fly (kite)]
  fall:
    like: [undergo]
    roles: [source]
    causes:
      - patient height down
      - patient location changed 0.8
      - patient location on destination 0.7
      - patient integrity broken 0.12
    verbs: [fall, fall down, fall over, tumble, plummet, sink, land, trip, stumble, slump, sag, droop, settle,
      drop down, topple over, tumble down, sink down, fall apart (person), collapse (person), subside,
      touch down, crash down, snow, slip (person), set (sun)]
  fall inside:
    roles: [agent]
    causes: [agent location in patient, agent height down 0.7]
    verbs: [fall into, drift into, sink into]
  sit:
    like: [act]
    requires: [destination function working, destination presence present]
    causes: [agent height down, agent location on destination 0.85, agent orientation changed 0.5]
    verbs: [sit, sit down, kneel, kneel down, crouch, squat, duck, stoop, bend down, bend over, bow, lie,
      lie down, lounge, sprawl, curl up, squat down, crouch down, hunch, slouch, lie back, sit back,
      sit around, stretch out (person), recline (person), genuflect, lean over, lean forward, flop,
      flop down]
  stand:
    like: [act]
    roles: [source]
    causes: [agent height up, agent orientation changed 0.6, agent location on destination 0.5]
    verbs: [stand, stand up, sit up, arise]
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
  get onto:
    like: [act]
    causes: [agent location on patient, agent height up 0.6, agent location changed 0.8]
    verbs: [get on, climb on, climb onto, hop on, jump on, step onto, mount (animal | vehicle), ride (animal),
      straddle]
  get up:
    roles: [agent]
    causes: [agent height up, agent consciousness awake 0.8, agent orientation changed 0.6]
    verbs: [get up, get out of bed]
  slip over:
    like: [act]
    roles: [patient]
    causes: [agent height down 0.8, agent orientation changed 0.6]
    verbs: [slip on (substance | surface | place | food), trip over, trip on, stumble over]
  exert:
    like: [act]
    causes: [agent temperature hot 0.6, agent wetness wet 0.55, agent location changed 0.4]
    verbs: [exercise, work out, wrestle, fight, spar, train]
