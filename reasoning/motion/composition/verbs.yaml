# Verbs, in terms of the word models. Model-written. docs/motion.md gives the notation.

# a is the subject.
goes:
  go | move | travel | come | head | proceed | shift | relocate | budge | journey | change position | change location | change place | change places | draw | pull: go a
  get: ~go a
  walk | march | stride | hike | step | trek | pace | tread: walk a; gait=walk a
  stroll | mosey | traipse | lumber | amble | saunter | trudge | plod | shuffle | limp | hobble | stagger | waddle | wander | toddle: ^walk; +; pace=slow a; ~creep a
  strut | swagger | stomp | tramp | totter | lurch | shamble | slog | prowl | parade | clomp: ^walk; +
  roam | meander | ramble | rove | venture | migrate | commute | zigzag | trundle | chug | coast | manoeuvre | maneuver | navigate | troop | flock | swarm | prance | canter | scoot | scuttle | snowboard | surf | sled: go a; +
  storm | streak | whiz | lunge | stampede | bustle: go a; pace=fast a; +; ~run a
  pour | gush | spill | trickle | seep | ooze | leak | billow | surge: go a; +
  tiptoe: ^walk; +; pace=slow a; noise=quiet a; ~creep a
  run | sprint | jog | gallop | lope | trot | scamper | scurry: go a; gait=run a; pace=fast a; ~run a
  race | dash | dart | bolt | charge: go a; pace=fast a; ~gait=run a; ~run a
  rush | hurry | speed | zoom | hasten | zip | hurtle | careen | whizz | shoot | scramble | barrel: go a; pace=fast a; ~run a
  creep | sidle | inch | edge | sneak | slink: go a; pace=slow a; ~creep a
  crawl | slither | wriggle: go a; gait=crawl a; ~creep a
  fly | flutter | flit: go a; gait=fly a; +airborne a; causable
  glide: go a; +
  swim | paddle: go a; gait=swim a
  wade: ^walk; +
  drive: go a; gait=ride a; +
  ride: go a; gait=ride a
  cycle | pedal | bike: go a; gait=ride a; +
  sail | cruise: go a; +
  row: go a; +
  ski: go a; gait=ski a
  skate | skateboard: go a; gait=skate a
  roll: go a; gait=roll a; causable
  slide | skid | slip: go a; gait=slide a; causable
  drift | waft: go a; +; ~creep a
  flow | stream: go a; +
  blow: go a; +; causable
  swing | sway: go a; +; causable
  dance: go a; +
  skip: go a; +
  swerve | veer: go a; +; ~spin a
  advance: go a; course=forward a
  retreat | withdraw | recede | recoil: go a; +away a; ~course=backward a
  reverse | back | back up: go a; course=backward a; causable
  return: go a; +back a
  leave | depart | set off | set out | head off | drive off | pull away: go a; +away a
  flee | escape | run off: go a; +away a; ~pace=fast a; ~run a
  exit | emerge: go a; +out a
  enter: go a; +in a
  arrive: go a; +; ~posture=stopped a; ends
  approach: go a; +closer a
  pass by: go a; +past a
  pass: go a; ~+past a
  distance: go a; ~+away a
  rise | ascend | raise | hoist | gain height | gain altitude | gain elevation | lift | lift off | mount: rise a
  climb | clamber: go a; ~+climb a; upward
  soar: rise a; ~gait=fly a; ~+airborne a
  slip from sight: go a; visibility=hidden a; ends
  take off | blast off | launch: rise a; gait=fly a; +airborne a; ~posture=moving a
  leave the ground: +airborne a
  surface: rise a; +
  fall | drop | plummet | plunge | tumble | drip: fall a; ends
  topple | topple over | fall over | tip over | collapse: ^fall; ~stance=overturned a
  descend | lose height | lose altitude | lose elevation | lower | dip | set: fall a; ends
  sink: fall a; +; ends; causable
  dive | swoop | nosedive | cascade | slump | subside | parachute: fall a; +; ends
  land | touch down | alight | settle: fall a; +land a; ~posture=stopped a; ends; causable
  land surface: go a; ~fall a; +land a; ~posture=stopped a; ends
  jump | leap | hop | spring | bound | vault | pounce: go a; +; ~+airborne a; leaps; ends
  bounce: go a; +; ~+jump; leaps; causable
  bend down | bend | bend over | stoop | crouch | crouch down | duck | squat | bow | kneel down: bend down a; +
  stand up | get up: rise a; posture=stand a
  sit down: bend down a; posture=sit a; ends
  lie down: bend down a; posture=lie a; ends
  spin | turn over | flip | rotate | revolve | twirl | gyrate | pirouette | whirl | pivot | swivel | turn around | spin around: spin a; causable
  turn | change direction | change course | turn back: spin a; causable
  stop | halt | come to a stop | come to a halt | come to rest | pause | pull over | pull up | draw up | grind to a halt: ~stand a; posture=stopped a; rests
  accelerate | speed up | gain speed | pick up speed: go a; tempo=faster a
  slow down | slow | decelerate | brake | lose speed: go a; tempo=slower a
  shake | wobble | tremble | vibrate: +; causable
  stand: stand a; posture=stand a; rests
  sit | perch: stand a; posture=sit a; rests
  lie | lay | recline | sprawl: stand a; posture=lie a; rests
  kneel: stand a; posture=kneel a; rests
  rest | stay put: stand a; rests
  wait | linger: stand a; +; rests
  sleep | nap | doze: ~stand a; consciousness=asleep a; rests
  lean: stand a; +; rests
  hang | dangle: +; rests
  loom | tower | jut | protrude | nestle | huddle | lurk | roost | graze | lounge | cower | squat down: +; rests
  hover: +; ~+airborne a; not rise a; not fall a; rests
  float: +; drifts
  hide: +; drifts
  park | anchor | moor | dock: stand a; +; rests
  play: +; drifts
  smile | grin: +; drifts; voiced
  laugh | giggle: +; drifts; voiced
  cry | weep | sob: +; drifts; voiced
  shout | yell | scream: +; drifts; voiced
  sing: +; drifts; voiced
  whistle: +; drifts
  bark: +; drifts; voiced
  growl: +; drifts; voiced
  purr: +; drifts
  talk | speak | chat: +; drifts; voiced
  wave: +; drifts; voiced
  sweat: +; drifts
  pant: +; drifts
  read: +; drifts; voiced
  honk: +; drifts
  rattle | clatter: +; drifts
  buzz | hum: +; drifts
  roar | thunder: +; drifts
  rumble: +; drifts
  whoosh | swish: +; drifts
  screech: +; drifts
  splash: +; drifts
  rain: +; drifts
  snow: +; drifts
  trip | stumble: +; drifts

# a is the subject, b the object, and c a giver or receiver. `moves` names what a path is said of.
acts:
  approach | go near | near | draw near | close in on: approach a b; moves a
  creep up on | sneak up on: approach a b; pace=slow a; +; moves a
  gain on | close on | converge | converge on: closer a b; moves a
  lose ground to: farther a b; moves a
  leave | depart | depart from: leave a b; ~not near a b @end; ~+away a; moves a
  abandon | desert | leave behind: ^leave; +; grip=released a b
  leave ground: +airborne a
  flee | flee from | escape | escape from | evade | retreat from | withdraw from: away from a b; +away a; ~pace=fast a; moves a
  miss: not touching a b; moves a
  avoid | dodge: ^miss; +
  pass | pass by | bypass: pass a b; moves a
  overtake | outrun: overtake a b; pace> a b; moves a
  cross | traverse: go a; ~pass a b; +across; moves a
  cross room | cross water: go a; ~in a b @mid; +across; moves a
  circle | orbit: go a; near a b @start; near a b @end; +around; moves a
  enter: into a b; in a b @end; ~+reach; ~+in a; ~shelter=in a; moves a
  board: ^enter
  exit | vacate | evacuate | emerge from: in a b @start; not in a b @end; ~away from a b; go a; ~+out a; ~+away a; moves a
  leave room | leave building | leave container: away from a b; ~in a b @start; not in a b @end; ~+out a; ~+away a; moves a
  reach | arrive at: go a; near a b @end; ~approach a b; ~+reach; ~+arrive a; moves a
  visit: near a b @end; +; moves a
  climb | scale | ascend: rise a; touching a b @start; +up; ~+climb a; moves a
  mount: rise a; on a b @end; moves a
  descend: fall a; touching a b @start; +down; moves a
  jump | leap | hurdle | vault: go a; above a b @mid; +jump a; moves a
  follow | trail | trail behind | lag behind | tag along behind | tail | stalk | track | shadow: follow a b; moves a b
  chase | pursue | chase after | run after | go after | hunt: chase a b; +; ~pace=fast a; ~gait=run a; ~pace=fast b; ~gait=run b; moves a b; places
  lead | guide | precede: follow b a; moves a b; places
  accompany | escort | walk: with a b; go a; go b; moves a b
  catch up with | catch up to: closer a b; near a b @end; ~go b; moves a
  meet | meet with | meet up with | encounter | join: meet a b; +meet; mutual
  part ways | part from | separate from | split up: farther a b; mutual
  reunite with | reunite: ^meet; +; mutual
  confront | confront with: ^meet; +; mutual
  shake hands with: touching a b; ~touching a b @start; ~touching a b @end; +; mutual
  fight | fight with | wrestle | wrestle with | battle: touching a b; ~touching a b @start; +; mutual
  hug | embrace | cuddle: touching a b; ~touching a b @start; ~touching a b @end; +; mutual
  kiss: touching a b; ~touching a b @start; +; mutual
  dance with: near a b @start; +; mutual
  play with: near a b @start; +; mutual
  talk to | talk with | chat with | speak to | speak with: near a b @start; +; mutual
  collide | collide with | crash | crash into | bump into | smash into | slam into | ram: approach a b; touching a b @end; +collide; +hit; mutual; moves a
  touch | contact | make contact with | come into contact with: touching a b; mutual; lasts
  hit | strike | whack | smack | bash | bump | bang: touching a b; ~hit a b; +hit; moves b
  knock: touching a b; +hit; +handle; moves b
  punch: ^hit; +
  slap: ^hit; +
  kick: kick a b; +; +hit; +handle; moves b
  tap | poke | prod | nudge: touching a b; ~hit a b; +; moves b
  pet | stroke | pat | caress: touching a b; ~touching a b @start; ~touching a b @end; +
  feed: near a b; ~near a b @start; ~near a b @end; +
  wash | rinse | bathe: touching a b; ~touching a b @start; ~touching a b @end; +
  look at | glance at | gaze at | stare at | watch | observe | eye | view | peer at | look toward: look at a b; +; +see
  see | notice | spot: look at a b; +see
  look into | look through | look out of | look across | peer into | peek into: look at a b; +
  face: look at a b; +; in front of b a @end
  point at | point to | point toward | point towards: look at a b; +
  wave at | wave to: look at a b; +
  hold | clasp | clutch | grasp | grip | hold on to | hold onto | cling to | cradle: hold a b; grip=held a b; moves b; lasts
  grab | seize | snatch | take hold of: touching a b @end; ~hold a b; grip=held a b; +; +take; moves b
  catch: touching a b @end; grip=held a b; +; ~closer b a
  keep: grip=held a b; ~+keep; ~hold a b
  find | discover: +find; ~near a b @end
  attach | fasten | connect | affix: touching b c @end; +attach b c; ~+attach c b; attachment=attached b; to c
  glue | tape | nail | pin | staple | screw | clip | strap | chain | weld: ^attach; +
  bounce off | ricochet off: go a; touching a b; +hit; +bounce a; moves a
  use: +using a b
  read: look at a b; +
  have | possess: grip=held a b; ~touching a b @end; states
  move | displace | shift | relocate | reposition | transfer: move a b; +handle; moves b; places
  carry | transport | haul | schlep | lug | tote | bear: carry a b; +handle; +; grip=held a b; moves a b; places
  bring | deliver | fetch: move a b; ~carry a b; +handle; ~grip=held a b; moves a b; places
  take: touching a b; ~move a b; ~+handle; +take; grip=held a b; moves b; escorts
  remove | extract | withdraw | retrieve | unload | scoop: move a b; +handle; ~+take; ~grip=held a b; moves b
  get: ^remove; places
  obtain: touching a b @end; ~move a b; grip=held a b
  steal: ^take; +
  pick up: lift a b; +handle; grip=held a b; ~+take; moves b; escorts
  lift | raise | hoist | elevate | heave | lift up | raise up | hold up: lift a b; +handle; ~grip=held a b; moves b; escorts
  lower: lower a b; +handle; moves b; places; escorts
  put down | set down | lay down | place down: lower a b; +handle; grip=released a b; moves b; places; escorts
  put | place | position | stack | stand | stick | tuck | load | pack | store | stow | stash | insert | return: move a b; +handle; grip=released a b; moves b; places; needs place; escorts
  park: ^put; ~posture=stopped b
  set | lay | deposit | rest: ^put; ~lower a b
  hang | mount on: ^put; +hang b
  lean | prop: ^put; +lean b
  hide | bury: ^put; +hide b; visibility=hidden b
  pour | spill | dump | tip | empty out: move a b; +handle; +; ~fall b; moves b; places
  drop: touching a b; ~touching a b @start; fall b; +; +handle; grip=released a b; moves b; places
  release | let go of | let go: touching a b; ~touching a b @start; grip=released a b
  knock over | knock down | topple | tip over: touching a b @start; fall b; +handle; +hit; ~stance=overturned b; moves b
  dip | dunk | immerse | submerge: lower a b; +; +handle; moves b; places; escorts
  push | shove | thrust: push a b; +; +handle; moves b; places; escorts
  wheel: move a b; ~push a b; +; +handle; gait=roll b; moves a b; places
  pull | tug | yank | tow | draw: pull a b; +; +handle; moves b; places; escorts
  drag: ^pull; +; moves a b
  reel in | haul in: pull a b; +; +handle; moves b; places
  manoeuvre | maneuver | ferry | cart | shunt | propel | slip | ease | whisk | ship | smuggle: move a b; +; +handle; moves b; places; escorts
  winch | jack up | hitch up: ^lift; +
  flick | catapult | sling: ^throw; +
  usher | shepherd | herd: go a; go b; ~follow a b; +; moves a b; places
  throw | toss | hurl | fling | pitch | lob | chuck | launch: throw a b; +; +handle; ~grip=released a b; ~gait=fly b; ~+airborne b; moves b; places
  send: move a b; +; +handle; moves b
  ride: with a b; go a; go b; gait=ride a; +; ~on a b @start; moves a b
  drive | steer | pilot: with a b; go a; go b; gait=ride a; +; +drive a; +handle; moves a b; places
  give | hand | hand over | lend: touching a b @start; go b; touching c b @end; +give a c; +give; +handle; grip=released a b; grip=held c b; +receive c b; to c
  receive | accept: touching c b @start; go b; touching a b @end; grip=held a b; +receive; from c
  own: +; states
  belong to: +own b a; states
  wear: wearing=worn b; ~touching a b @end; states
  contain | enclose | house: in b a; states
  support: on b a; states
  lie over: on a b; occlusion=covered b; states
  surround | encircle | ring: in b a; ~+around; states
  hang from | dangle from: below a b; +hang a; states
  span | overhang: above a b; +; states
  occupy | inhabit: in a b; states
  occupy surface: on a b; states
  keep apart: between a b c; from c; states
  flank: next to a b; +; states
  border | adjoin | abut: next to a b; states

# Verbs that say only where a thing is.
locates: be, survive, stay, remain, keep, locate, situate, position, find, end up, wind up, seem, appear, become
# The same, as a passive with no agent.
lodges: pitch, wedge, sandwich, line up, arrange, pile, scatter, nestle, prop, lodge, build, plant, display, anchor, moor, dock, locate, situate, position, park, find, keep, store, stack, hide, seat, perch, mount, suspend, hang, tuck, bury, pin

# Verbs that say only that a state came about, whatever did it.
results:
  break | damage | burst: integrity=broken
  cut | cut up | divide | take apart | come apart: pieces=many
  heat | heat up | warm | warm up: temperature=hot
  cool | cool down | chill | cool off: temperature=cold
  melt | liquefy: solidity=liquid
  solidify | harden | freeze: solidity=solid
  wet | moisten | dampen: wetness=wet
  dry | dry off | dry out: wetness=dry
  clean: cleanliness=clean
  dirty | soil: cleanliness=dirty
  open: openness=open
  close | shut: openness=closed
  lock: openness=locked
  unlock: openness=unlocked
  fill | fill up: containment=full
  empty: containment=empty
  cook: doneness=cooked
  turn on | switch on | activate | power on: running=on
  turn off | switch off | deactivate | shut off | shut down | power off: running=off
  light | ignite: burning=lit
  extinguish | put out | die out | burn out: burning=out
  repair | fix | mend: integrity=intact
  lengthen | stretch | elongate: length=long
  detach | disconnect: attachment=detached
  cover: occlusion=covered
  uncover: occlusion=uncovered
  enlarge | expand | grow: size=larger
  shrink: size=smaller
  mix | combine: mixture=mixed
  disappear | vanish: presence=absent
  wake | wake up | awaken: consciousness=awake
  put on | don: wearing=worn
  take off: wearing=removed
  destroy | demolish | wreck | ruin: integrity=broken
  flatten | iron: flatness=flat
  crumple | wrinkle: flatness=crumpled
  straighten: line=straight
  bend: line=bent
  fold: folding=folded
  unfold: folding=unfolded
  inflate | blow up | pump up: air=inflated
  deflate: air=deflated
  tie: knot=tied
  untie | undo: knot=untied
  tighten: grip strength=tight
  loosen: grip strength=loose
  soften: hardness=soft
  sharpen: edge=sharp
  kill | die: life=dead
  deform | change shape: shape=changed
  change color | change colour: color=changed
