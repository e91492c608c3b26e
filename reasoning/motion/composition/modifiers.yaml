# Prepositions, adverbs and adjectives, in terms of the word models. Model-written.

# a is placed with respect to b (and c).
positions:
  to the left of | left of | on the left of | on the left side of | to the left side of | at the left of: left of a b
  to the right of | right of | on the right of | on the right side of | to the right side of | at the right of: right of a b
  behind | in back of | at the back of | to the rear of | at the rear of: behind a b
  in front of | ahead of | at the front of: in front of a b
  just to the left of | directly to the left of | immediately to the left of | just left of: ^left of; ~next to a b
  just to the right of | directly to the right of | immediately to the right of | just right of: ^right of; ~next to a b
  just behind | directly behind | immediately behind: ^behind; ~next to a b
  just in front of | directly in front of: ^in front of; ~next to a b
  along: next to a b
  through: in a b
  above: above a b
  over | high above: above a b; ~not touching a b
  below: below a b
  under | underneath | beneath: under a b
  higher than | higher up than: higher a b
  lower than | lower down than: higher b a
  on | on top of | upon | atop | on the top of | at the top of: on a b
  at the bottom of | at the foot of | at the base of: near a b; not on a b; +foot
  at the back of container | at the front of container | in the back of | in the front of: in a b
  in the corner of: in a b; part=corner a b
  at the top of building: in a b; +top
  in the middle of surface | in the center of surface | in the centre of surface: on a b; part=middle a b
  on the underside of | to the underside of: under a b; touching a b
  at the bottom of container | at the bottom of water: in a b; +foot
  in | inside | inside of | within | aboard | on board: in a b
  in the middle of | in the center of | in the centre of: in a b; part=middle a b
  outside | outside of | out of: not in a b; ~near a b
  short of: near a b; not touching a b; not in a b
  just past | just beyond: near a b; +beyond
  just outside | just outside of: not in a b; near a b; part=edge a b
  off | off of: not on a b
  near | close to | near to | nearby | not far from | in the vicinity of | close by: near a b
  at: near a b; ~+at
  at room | on carrier: in a b
  on wall: touching a b; ~next to a b
  on ceiling: touching a b; under a b
  in sky: +airborne a
  above ground: not on a b
  with | together with | along with: near a b; +with
  next to | by | beside | next door to | alongside | adjacent to | at the side of | side by side with: next to a b
  against | up against: touching a b; ~next to a b
  in contact with: touching a b
  attached to | stuck to | fastened to | tied to | chained to | glued to | nailed to | pinned to | taped to | bolted to | fixed to | strapped to | connected to: touching a b; +attach; ~attachment=attached a
  far from | far away from | distant from | a long way from | nowhere near | miles from: far from a b
  away from | apart from | separate from: not touching a b; ~far from a b
  between | in between: between a b c; ~not in a b; ~not in a c; ~not next to b c
  among | amid: near a b; +among
  around: near a b; +around
  opposite | across from | opposite to: not touching a b; ~not next to a b; +opposite; mutual
  closer to | nearer to | nearer: nearer a b c
  farther from | further from | farther away from | further away from: nearer a b c; swaps
  bigger than | larger than: bigger a b
  smaller than | tinier than: bigger b a
  taller than: height> a b
  shorter than: height> b a
  longer than: height> a b
  wider than: width> a b
  narrower than: width> b a
  heavier than: weight> a b
  lighter than: weight> b a
  hotter than | warmer than: heat> a b
  colder than | cooler than: heat> b a
  older than: age> a b
  younger than | newer than: age> b a
  deeper than: depth> a b
  shallower than: depth> b a
  thicker than: thickness> a b
  thinner than: thickness> b a
  harder than: hardness> a b
  softer than: hardness> b a
  wetter than: wetness> a b
  drier than: wetness> b a
  cleaner than: cleanliness> a b
  dirtier than: cleanliness> b a
  brighter than: brightness> a b
  darker than: brightness> b a
  faster than | quicker than: pace> a b
  slower than: pace> b a
  north of | to the north of: north> a b; ~behind a b
  south of | to the south of: north> b a; ~in front of a b
  east of | to the east of: east> a b; ~right of a b
  west of | to the west of: east> b a; ~left of a b

# a moves with respect to b.
paths:
  toward | towards | in the direction of | at | for: toward a b
  toward sky | towards sky | into sky | to sky | up to sky: rise a; ~+airborne a
  toward height | towards height: toward a b; ~rise a
  toward ground | towards ground | closer to ground: fall a; ~closer a b
  to | up to | over to | all the way to | as far as: approach a b; near a b @end; +reach; ~+arrive a
  up to height: rise a; near a b @end; +reach; ~+arrive a
  to height: near a b @end; go a; ~rise a; +reach; ~+arrive a
  to ground | onto ground: fall a; on a b @end; +reach; ~+land a
  to room | at room: into a b; in a b @end; +reach; ~+arrive a
  to surface: toward a b; on a b @end; +reach
  closer to | nearer to | nearer: closer a b
  near | close to: approach a b
  farther from | further from | farther away from | further away from: farther a b
  away from: away from a b; ~+away a
  away from holder | from holder: away from a b; near a b @start; grip=released b a
  far from | far away from: away from a b; far from a b @end
  from: away from a b; near a b @start; ~+away a
  from hand | out of hand: near a b @start; farther a b; grip=released b a
  from sky | farther from sky: fall a
  away from ground | farther from ground | further from ground: rise a
  from height: near a b @start; not near a b @end; ~fall a
  from room | from container | from carrier: in a b @start; not in a b @end; ~away from a b; ~+away a; ~+out a
  from ground | off ground | off of ground: on a b @start; not on a b @end; ~rise a; ~+airborne a
  off wall | from wall | off ceiling: touching a b @start; not touching a b @end; +off; ~+away a
  onto wall: touching a b @end; not touching a b @start; +reach
  from surface: on a b @start; not on a b @end; +off; ~+away a
  into | in to: into a b; in a b @end; +reach; ~+in a; ~shelter=in a
  onto carrier: in a b @end; not in a b @start; +reach
  off carrier: in a b @start; not in a b @end; ~away from a b; ~+out a
  into solid: approach a b; touching a b @end; +collide; +hit; mutual
  onto | on to: on a b @end; not on a b @start; +reach
  out of | out from | from inside | from within | outside: in a b @start; not in a b @end; ~away from a b; ~+out a; ~+away a; ~shelter=out a
  off | off of | from the top of | from on top of: on a b @start; not on a b @end; +off; ~+away a
  from under | from beneath | from underneath | out from under: under a b @start; not under a b @end
  from behind | out from behind: behind a b @start; not behind a b @end
  to the top of | up to the top of: rise a; on a b @end; +up; +reach
  to the bottom of: fall a; near a b @end; not on a b @end; +down; +foot
  to the bottom of water: fall a; in a b @end; +foot
  past | by | beyond: pass a b; ~+past a
  through: not in a b @start; in a b @mid; not in a b @end; go a
  through room: in a b @mid; go a; ~not in a b @start; ~not in a b @end; +through
  via: near a b @mid; go a
  through sky: go a; +airborne a
  across: pass a b; +across
  across room | across water: go a; in a b @mid; +across
  across ground | across surface | along ground | along surface: go a; on a b @mid; +across
  over | above: above a b @mid; go a; ~+across
  around | round: go a; near a b @start; near a b @end; +around
  along | up way | down way: go a; near a b @start; +along
  up: rise a; touching a b @start; +up; ~+climb a
  down: fall a; touching a b @start; +down
  after: follow a b; ~+chase
  against: toward a b; touching a b @end; +hit
  with | together with | along with | alongside | side by side with: with a b
  without: not with a b
  faster than | quicker than | more quickly than: faster a b; pace> a b
  slower than | more slowly than: faster b a; pace> b a
  in the same direction as: same way a b
  in the opposite direction from | in the opposite direction to | in the opposite direction of: opposite ways a b

# An entry such as "to room" applies where b is of that sort; the first sort that has one decides.
sorts:
  sky: sky, air
  wall: wall
  ceiling: ceiling
  flier: aircraft, bee, butterfly, wasp, moth, hawk, eagle, bat, rocket
  swimmer: fish, goldfish, shark, whale, dolphin
  height: ledge, roof, rooftop, ceiling, attic, summit, peak, top, branch, cloud, balcony, top floor, top shelf, loft, nest
  ground: ground, floor
  way: street, road, highway, sidewalk, driveway, path, trail, alley, hall, hallway, corridor, aisle, lane, avenue, track, river, stream, beach, runway, court, field
  water: body of water, water, ocean, pool
  room: room, park, garden, yard, field, forest, town, city, village, playground, market, woods, hallway, corridor
  building: building
  carrier: bus, coach, train, truck, plane, airplane, ship, ferry, tram, subway
  surface: surface, seat, branch, roof
  container: container, vessel, closable container, open container, oven, pocket
  holder: person, animal
  indoors: room, building
  outdoors: street, road, driveway, sidewalk, path, garden, yard, lawn, field, beach, body of water, playground
  furniture: furniture, appliance, drawer, closet, counter, sink, bathtub, windowsill
  solid: person, animal, wall, fence, tree, table, chair, rock, pole, post, lamppost, door, barrier, pillar

# a is what moves, or else the subject. With b, the two are the subjects, or a and the other thing spoken of.
adverbs:
  quickly | fast | rapidly | swiftly | hastily | speedily | briskly | hurriedly | at high speed | at full speed | at great speed | in a hurry | quick: pace=fast a; ~run a
  slowly | gradually | sluggishly | leisurely | at a slow pace | at low speed | slow: pace=slow a; ~creep a
  faster: tempo=faster a
  slower | more slowly: tempo=slower a
  up | upward | upwards | higher | skyward | heavenward | aloft | uphill | high | overhead | higher up: rise a
  airborne | in flight | in midair: +airborne a
  upstairs: rise a; ~storey=upstairs a
  down | downward | downwards | lower | deeper | downhill | earthward | groundward: fall a
  downstairs: fall a; ~storey=downstairs a
  left | leftward | leftwards | to the left | from right to left | toward the left: go left a
  right | rightward | rightwards | to the right | from left to right | toward the right: go right a
  forward | forwards | ahead | onward: course=forward a
  backward | backwards | in reverse: course=backward a
  sideways | aside | to the side: course=sideways a
  north | northward: compass=north a
  south | southward: compass=south a
  east | eastward: compass=east a
  west | westward: compass=west a
  upstream: stream=up a
  downstream: stream=down a
  clockwise: turning=clockwise a
  counterclockwise | anticlockwise: turning=counterclockwise a
  away | off: +away a; go a
  back: +back a
  out | outside | outdoors: shelter=out a; +out a
  in | inside | indoors: shelter=in a; +in a
  around | about | in circles | in a circle: +around a
  past | by: +past a
  over | along | across | through | "on": ""
  closer | nearer | closer together: closer a b
  farther | further | farther away | further away | farther apart | further apart | apart: farther a b
  together | side by side: with a b
  in the same direction | the same way: same way a b
  in opposite directions | in different directions: opposite ways a b
  motionless | stationary | immobile | at rest | in place | in one place | in one spot | in the same place | in the same spot | in its place | in the same position | where it was | where he was | where she was | where they were | unmoved | untouched | undisturbed | static | put | idle: stand a
  seated: posture=sit a; stand a
  in motion | on the move | moving: go a
  at the same height | level: not rise a; not fall a
  from behind: +from behind a
  on foot: ~gait=walk a; +on foot a
  gently | softly | carefully | lightly | cautiously: force=gentle a
  hard | forcefully | violently | roughly | carelessly: force=hard a
  quietly | silently: noise=quiet a
  loudly | noisily: noise=loud a
  deliberately | intentionally | on purpose: intent=meant a
  accidentally | by accident: intent=unmeant a
  alone: +alone a

# Said of two things that stand still: "the cup and the plate are far apart".
arrangements:
  close | close together | near | nearby | close by | together: near a b
  side by side | adjacent: next to a b
  far | far apart | miles apart | a long way apart | far away | distant: far from a b
  apart | separate: not touching a b; ~far from a b
  in contact | touching: touching a b
  underneath | beneath: under a b
  behind: behind a b
  in front | ahead: in front of a b
  underwater | submerged: in a b

times:
  start: before, beforehand, initially, originally, previously, earlier, formerly, at first, at the start, at the beginning, to begin with, before that, once
  end: now, afterward, afterwards, finally, eventually, later, still, anymore, longer, at the end, in the end, after that, as a result, currently, at last, ultimately
  sometime: at some point, at one point, for a moment, briefly, for a while, at some time
  always: always, the whole way, the entire way, the whole time, the entire time, throughout, all the time, at all times, constantly
hedges: >-
  barely, hardly, scarcely, rarely, probably, possibly, allegedly, supposedly, apparently, reportedly, seemingly, partly,
  partially, mostly, usually, only, twice, again, often, sometimes, seldom, maybe, perhaps, either, as, less, more, enough, most, least
sequence: then, next, later, afterward, afterwards, finally, subsequently, after that, first
idle: >-
  very, just, also, too, there, here, straight, directly, immediately, suddenly, really, completely, fully, totally,
  entirely, quite, rather, somewhere, already, steadily, smoothly, simply, soon, perfectly, all the way, at all, a bit,
  a little, slightly, much, both, please, exactly, firmly, tightly, neatly, safely, meanwhile, all, each, at the same time,
  simultaneously, at once, almost, nearly, thoroughly, instead, well, so, even, deep, somewhat, gracefully, ever, closely

# The values of one quality exclude each other.
qualities:
  color: red, green, blue, yellow, brown, black, white, orange, purple | violet, pink, gray | grey, silver, gold | golden, beige
  bulk: big | large | huge | giant | enormous | massive, small | little | tiny
  shelter: in | inside | indoors, out | outside | outdoors
  storey: upstairs, downstairs
  cleanliness: dirty | stained
  stature: tall, short
  length: long
  width: wide | broad, narrow
  thickness: thick | fat, thin | slim
  heft: heavy, light | lightweight
  age: old | elderly | ancient, young, new
  material: wooden | wood, metal | steel | iron, plastic, glass, paper | cardboard, stone, ceramic, rubber, leather, woollen | woolen | wool, cotton, silk, marble, brick, concrete, copper, brass
  form: round | circular, square, triangular, rectangular
  mood: happy | cheerful | glad, sad | unhappy, angry
  nerve: afraid | scared | frightened, calm
  energy: tired | exhausted | sleepy | drowsy, energetic
  strength: strong, weak
  price: expensive, cheap
  punctuality: late, early
  brightness: bright, dark | dim
  hunger: hungry
  thirst: thirsty
  stripes: striped, spotted
  slope: steep
  depth: deep, shallow
  edge: sharp, blunt | dull
  looks: beautiful | pretty, ugly
  order: first, second, third
  hardness: soft
  flatness: flat, crumpled | wrinkled
  line: straight, bent | crooked
  folding: folded, unfolded
  air: inflated, deflated
  knot: tied | knotted, untied | undone
  grip strength: tight, loose
  finish: smooth, rough
  life: alive, dead
  stance: upright, upside down, overturned
  crowd: crowded, deserted
  sound: loud | noisy, quiet | silent
  worth: valuable | precious, worthless
  health: healthy, sick | ill
  wealth: rich, poor
  freshness: fresh, stale
  clarity: transparent | clear, opaque
  sturdiness: sturdy, fragile | delicate
  manner: friendly, rude

# What else is so of a thing that has a value.
implications:
  pieces=many | presence=absent: not integrity=intact a
  integrity=broken: not pieces=one a
  became solidity=solid: not temperature=hot a
  flatness=flat: finish=smooth a
  finish=smooth: not flatness=crumpled a
  function=failed: not running=on a
  air=deflated: not containment=full a; flatness=flat a
  air=inflated: not flatness=flat a; containment=full a

# Nouns that the store may count as abstract, but that can push things or mark a place.
concrete: >-
  grasp, grip, noise, sound, heat, cold, gravity, current, weather, impact, pressure, weight, goal, target, base, line, mark, point,
  spot, level, exit, entrance, course, stop, start, finish, end, load, delivery, order, post, class, group, team, crowd

# Nouns that name a quality of a thing: "the temperature of the soup".
attributes: temperature, size, shape, color, colour, weight, texture, volume, length, flavor, taste, state, form

# Kinds and other names that inference needs beyond the store's.
kinds:
  child: boy, girl, kid, toddler, baby
  kid: boy, girl, child, toddler
  dog: puppy, poodle, terrier, beagle, labrador, hound
  cat: kitten
  insect: fly, bee, wasp, ant, beetle, moth, butterfly, mosquito
  bird: sparrow, eagle, hawk, duck, swan, seagull, robin, crow, owl, pigeon, parrot, falcon, goose, hen
  car: taxi, sedan, automobile
  boat: canoe, kayak, ferry, yacht, sailboat
  man: guy, gentleman, father, husband, grandfather, uncle, waiter, king, policeman, mailman, fisherman
  woman: lady, mother, wife, grandmother, aunt, waitress, queen
  male: man, boy, son, brother, nephew, he
  female: woman, girl, daughter, sister, niece, she
  person: >-
    male, female, kid, cyclist, runner, hiker, climber, swimmer, skier, diver, dancer, jogger, pedestrian, athlete,
    rider, guard, porter, mover, courier, tourist, shopper, sailor, goalkeeper, librarian, individual, i, you, we
  plant: flora
  ground: floor
  floor: ground
# "A flock of geese" is the geese.
groups: load, line, queue, pack, bundle, mound, batch, troop, convoy, column, pod, litter, band, party, family, number, flight,
  swarm, flock, herd, group, crowd, bunch, pile, stack, heap, row, gang, team, cluster, fleet, set
parts: side, edge, end, corner, surface, middle, center, centre, front, back, top, bottom, base, rim, tip, boot, trunk, interior, foot, rear, summit, peak
