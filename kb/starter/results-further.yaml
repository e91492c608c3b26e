# Results in everyday words: further verbs, whose paraphrases also say what is left behind.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
results:
  shut (door | window | gate):
    paraphrases: [X is closed, X is no longer open, X is pushed into its frame, nothing can pass through X,
      X is being closed, X changes from open to closed, X keeps the air out, X is closed firmly,
      X is swung closed, the opening is covered]
  shut (drawer | box | book | eye):
    paraphrases: [X is closed, X is no longer open, the inside of X is hidden, X is pushed in,
      the lid is down, X is being closed, X changes from open to closed, the contents cannot be seen,
      X is closed tightly, the sides are together]
  fasten (belt | button | strap | gate | window):
    paraphrases: [X is secured, X is closed and latched, X is held firmly in place, X will not come loose,
      X is being clasped, X is attached tightly, X is hooked shut, X gets buckled, X is made tight,
      X cannot come open]
  unfasten (belt | button | strap):
    paraphrases: [X is undone, X is loose, X is open, X is released, the clasp is apart, X is being unbuckled,
      X comes off, X is no longer secure, X gets unhooked, X is freed]
  bind (hand | book | stick | hair):
    paraphrases: [X is tied together, X is wrapped tightly with cord, X cannot move, X is in a bundle,
      X is being fastened with a band, X is held together, X is restrained, X gets secured with rope,
      X is gathered and tied, the pages are joined]
  knot (rope | string | tie):
    paraphrases: [X is tied, X has a lump in it, X is looped through itself, X is pulled tight,
      X is being tied together, X is tangled, X is fastened, X gets intertwined, the ends of X are joined,
      X will not slip]
  bolt (door | gate | shelf):
    paraphrases: [X is locked with a bar, X is secured, X cannot be opened, X is fixed with bolts,
      the latch is slid across, X is being fastened, X is firmly attached, X gets barred, X does not move,
      X is shut tight]
  chain (bike | dog | gate):
    paraphrases: [X is attached with a chain, X cannot be taken away, X is restrained, X is locked to a post,
      X is being tethered, X is secured, X cannot run off, metal links hold X, X gets fastened, X is shackled]
  clip (nail | hair | hedge | coupon):
    paraphrases: [X is shorter, a small piece is cut off X, X is being trimmed, X is neat,
      X is snipped with shears, the ends are removed, X is cut out, X gets cut back, X is held with a clip,
      X is tidy]
  crop (hair | photo):
    paraphrases: [X is cut short, X is smaller, the edges are removed from X, X is being trimmed,
      X has less length, part of X is cut away, X is close to the head, X gets reduced, X is shortened,
      X is neat]
  shear (sheep | wool | hedge):
    paraphrases: [the wool is cut off X, X is bare, X is being clipped, X has no fleece, X looks thinner,
      X gets shaved, X is cut close, X is trimmed with blades, X is cooler, the coat is removed]
  snip (thread | ribbon | stem):
    paraphrases: [X is cut with scissors, a small piece is off X, X is shorter, X is being clipped,
      X is in two, the end is removed, X gets trimmed, X is severed quickly, X has a small cut, X is detached]
  slit (envelope | throat | bag):
    paraphrases: [X has a long narrow cut, X is sliced open, a blade is run along X, X is being cut,
      X has an opening, the contents come out, X gets split, X is gashed, X is opened with a knife,
      X has a thin gap]
  slash (tire | canvas | sail):
    paraphrases: [X has a long gash, X is cut violently, X is sliced with a blade,
      X is being ripped by a knife, X is ruined, X is flat, X gets cut open, X is in ribbons, X is vandalized,
      X has deep cuts]
  sever (rope | wire | limb):
    paraphrases: [X is cut off, X is in two parts, X is no longer connected, X is being cut through,
      X is detached, X gets separated completely, X is chopped off, X hangs loose, X is divided,
      X is disconnected]
  hack (branch | vine | meat):
    paraphrases: [X is cut with rough blows, X is in ragged pieces, X is being chopped,
      X is struck with a machete, X is mangled, X gets cut down, X has deep gashes, X is cleared away,
      X is split unevenly, X is butchered]
  divide (cake | dough | pile):
    paraphrases: [X is in parts, X is separated into portions, X is being split, X is shared equally,
      X is in sections, X gets cut up, X is no longer one, X is in halves, X is broken into groups,
      X is apportioned]
  strip (wire | paint | bed | branch):
    paraphrases: [X is bare, the covering is removed from X, the outer layer is pulled off, X is being peeled,
      X is exposed, X has nothing on it, X gets cleared of its coating, the bark is gone, X is naked,
      everything is taken off X]
  pluck (chicken | eyebrow | feather | string):
    paraphrases: [the feathers are pulled out, X is bare, X is being pulled off, X has no hair,
      X gets yanked out, X is removed with tweezers, X is thinner, X vibrates and sounds, X is picked,
      X is smooth]
  scale (fish):
    paraphrases: [the scales are scraped off X, X is smooth, X is being cleaned, X is ready to cook,
      X has bare skin, X gets scraped with a knife, the outer layer is gone, X is no longer rough,
      X is prepared, X loses its scales]
  fillet (fish | chicken):
    paraphrases: [X has no bones, the flesh is cut from the bone, X is in flat pieces, X is being deboned,
      X is sliced lengthwise, X is ready to cook, X gets cut open, the skeleton is removed, X is in strips,
      X is boneless]
  whittle (stick | wood):
    paraphrases: [thin slivers are cut from X, X is shaped with a knife, X is pointed, X is being carved,
      X is smaller, there are shavings, X becomes a figure, X gets thinner, X is pared down, X is smooth]
  chisel (stone | wood):
    paraphrases: [bits are chipped off X, X is being carved with a tool, X has a shape, X has grooves,
      X gets sculpted, X is struck with a mallet, X is smaller, chips lie around X, X has letters in it,
      X is cut away]
  splinter (wood | board | bone):
    paraphrases: [X is in sharp slivers, X breaks into thin fragments, X is jagged, X is being split,
      X has sharp bits sticking out, X gets shattered, X is frayed, X cracks along the grain, X is broken,
      X is rough]
  fracture (bone | arm | rock):
    paraphrases: [X has a crack, X is broken, X needs a cast, X is being cracked, X hurts,
      X splits under force, X gets damaged, X has a hairline break, X is weak, X is snapped]
  fray (rope | jeans | cord):
    paraphrases: [X has loose threads, X is worn at the edge, X is unraveling, X is being worn out,
      X is ragged, the fibers come apart, X gets weaker, X is tattered, X is fuzzy, X is about to break]
  wreck (car | room | ship):
    paraphrases: [X is destroyed, X is badly damaged, X is being ruined, X is in pieces, X cannot be used,
      X gets smashed, X is a mess, X is beyond repair, X is mangled, X is totaled]
  demolish (building | wall | house):
    paraphrases: [X is torn down, X is rubble, X is being destroyed, X is knocked over by a wrecking ball,
      X no longer stands, X gets leveled, X is gone, X collapses, X is in ruins, X is flattened]
  bash (door | head | can):
    paraphrases: [X is hit very hard, X is dented, X is being struck with something heavy, X is caved in,
      X is broken, X gets smashed, X is battered, X is damaged, X is pounded, X makes a loud noise]
  bang (drum | door | pot | head):
    paraphrases: [X is hit loudly, X makes a loud noise, X is being struck, X vibrates, X gets pounded,
      X is knocked hard, X booms, X is slammed, X hurts, X is beaten]
  pound (meat | nail | dough):
    paraphrases: [X is hit again and again, X is flat, X is being beaten with a mallet, X is tender,
      X is thinner, X gets hammered, X is driven in, X is crushed, X is struck hard, X is softened]
  slap (face | hand):
    paraphrases: [X is hit with an open hand, X is red, X stings, X is being smacked, X has a handprint,
      X gets struck, there is a sharp sound, X hurts, X turns aside, X is swatted]
  strike (match | bell | ball):
    paraphrases: [X is hit, X is dragged and lights, X catches fire, X is being struck with force, X rings,
      X gets knocked, X makes a sound, X flares, X flies off, X receives a blow]
  tap (shoulder | screen | glass):
    paraphrases: [X is touched lightly, X makes a small sound, X is being hit gently, a finger touches X,
      X responds, X gets patted, X clicks, X is rapped, X is selected, X is barely moved]
  poke (hole | fire | person):
    paraphrases: [X is jabbed with a finger, X is prodded, X is being pushed with a stick, X has a small dent,
      X gets nudged, X flinches, X has a hole, X is stirred up, X is touched sharply, X is pricked]
  prick (finger | sausage | balloon):
    paraphrases: [X has a tiny hole, X is poked with a needle, a drop of blood appears, X is being pierced,
      X stings, X gets punctured, X leaks, X is jabbed, X pops, X has pinholes]
  rub (eye | back | lamp | stain):
    paraphrases: [a hand moves back and forth on X, X is warm from friction, X is being massaged, X is red,
      X gets polished, X is stroked firmly, X feels better, X is smoothed, X is wiped, X is worn]
  pinch (skin | dough | cheek):
    paraphrases: [X is squeezed between two fingers, X is red, X hurts, X is being nipped,
      X is pressed together, X gets crimped, X has a mark, X is gripped, X is sealed at the edge,
      X is tweaked]
  stomp (can | bug | ground):
    paraphrases: [X is stepped on hard, X is flat, a foot comes down on X, X is being crushed, X is squashed,
      X gets trampled, X is dead, X shakes, X has a footprint, X is smashed underfoot]
  compress (spring | file | trash | air):
    paraphrases: [X is smaller, X is pressed together, X is denser, X is being squeezed,
      X takes up less space, X gets compacted, X is under pressure, X is packed tight, X is shorter,
      X is flattened]
  squish (bug | grape | clay):
    paraphrases: [X is flattened, X is mushy, X is pressed until it bursts, X is being squashed, X oozes,
      X gets crushed, X is out of shape, X is dead, X is a blob, X is squeezed]
  mold (clay | wax | dough):
    paraphrases: [X is formed into a shape, X is being shaped by hand, X looks like a figure,
      X gets pressed into a form, X is sculpted, X has a new shape, X is smooth, X is cast, X is worked,
      X holds its form]
  crease (paper | pants):
    paraphrases: [X has a sharp line, X is folded, X is being pressed along a fold, X has a ridge,
      X gets wrinkled, X is bent, X is marked, X is no longer flat, X has a pleat, X is doubled over]
  wind (clock | string | yarn):
    paraphrases: [X is wrapped around a spool, X is turned many times, X is in a ball, X is being coiled,
      X is ticking, the spring is tight, X gets rolled up, X is twisted, X is ready to run,
      X is looped around]
  unwind (string | yarn | bandage):
    paraphrases: [X is loose, X is pulled off the spool, X is long and straight, X is being unrolled,
      X is no longer coiled, X gets undone, X trails on the floor, X is unwrapped, X is free, X is let out]
  weave (basket | cloth):
    paraphrases: [strands are crossed over and under, X is being interlaced, X has a pattern,
      X is made on a loom, X gets intertwined, X is tight and strong, the threads form X, X is created,
      X is braided, X is handmade]
  thread (needle | bead):
    paraphrases: [string is passed through X, X has thread in its eye, X is ready for sewing,
      X is being strung, X is on a string, X gets a line through it, X hangs on the cord, X is connected,
      X is in a row, X is prepared]
  stitch (wound | fabric | seam):
    paraphrases: [X is sewn closed, X has thread in it, X is being joined with a needle, X is held together,
      X gets mended, X has a row of stitches, X is closed up, X is repaired, X is sutured, X is attached]
  mend (sock | fence | net):
    paraphrases: [X is repaired, X has no hole, X is being fixed, X is whole again, X gets sewn, X is patched,
      X can be used again, X is restored, X is put back together, X is as good as new]
  fix (car | sink | toy):
    paraphrases: [X is repaired, X works again, X is no longer broken, X is being mended, X gets restored,
      the problem is gone, X is functional, X is put right, X runs well, X has new parts]
  connect (cable | hose | wire):
    paraphrases: [X is joined, X is plugged in, X is being linked, X is attached at both ends,
      X gets hooked up, current flows through X, X is one piece, X is coupled, X is fitted together, X works]
  hook (fish | trailer | bag):
    paraphrases: [X is on a hook, X is caught, X is being attached, X hangs, X gets snagged, X is fastened,
      X is linked on, X cannot get away, X is pierced, X is towed]
  stick (stamp | poster | note):
    paraphrases: [X adheres, X is attached to a surface, X is being pressed on, X stays in place,
      X gets glued, X is on the wall, X will not come off, X is pasted, X clings, X is affixed]
  mount (television | shelf | picture):
    paraphrases: [X is fixed to the wall, X is on a bracket, X is being installed, X is up high,
      X gets attached, X is secure, X is on display, X is hung, X is in place, X is screwed on]
  install (door | light | software | sink):
    paraphrases: [X is in place, X is set up, X is being fitted, X is ready to use, X gets connected, X works,
      X is put in, X is new, X is attached, X is built in]
  unscrew (lid | bulb | bolt):
    paraphrases: [X is loose, X is twisted off, X is being turned counterclockwise, X is removed, X comes out,
      X gets undone, X is in the hand, X is open, X is no longer tight, X is detached]
  cap (bottle | pen):
    paraphrases: [X has a lid on, X is closed, the top is put on X, X is being sealed, X will not leak,
      X gets covered, X is shut, X will not dry out, the cap is tight, X is stoppered]
  plug (hole | leak | sink):
    paraphrases: [X is stopped up, nothing flows through X, X is being filled, X is sealed, X gets blocked,
      X has a stopper, X holds water, X no longer leaks, X is closed, something is pushed into X]
  clog (drain | toilet | pipe):
    paraphrases: [X is blocked, water will not go down, X overflows, X is being stopped up, X is full of hair,
      X gets obstructed, X is backed up, X drains slowly, X is jammed, X needs a plunger]
  label (jar | folder | package):
    paraphrases: [X has a tag on it, a sticker is attached to X, X has its name written on it,
      X is being marked, the contents of X are identified, X gets a description, X is easy to recognize,
      X has writing on it, information is put on X, X is tagged]
  highlight (text | word | hair):
    paraphrases: [X is bright yellow, X stands out, X is being marked with a marker, X is easy to find,
      X gets emphasized, X has light streaks, X is colored over, X is noticeable, X is underlined,
      X is lighter]
  coat (pan | chicken | wall | strawberry):
    paraphrases: [X has a layer on it, X is covered all over, X is being dipped, X has a film, X gets painted,
      X is glazed, the surface of X is hidden, X is protected, something is spread over X, X is encased]
  smear (paint | cream | jam):
    paraphrases: [X is spread messily, X is in streaks, X is being rubbed across a surface, X is all over,
      X gets wiped around, X is blurred, X is a thin film, X is daubed, X is greasy, X is smudged]
  glaze (donut | ham | pot):
    paraphrases: [X is shiny, X has a sweet coating, X is being brushed with syrup, X is glossy, X gets iced,
      X is sticky, X has a glassy layer, X is covered, X is sugary, X is finished]
  wax (car | floor | leg):
    paraphrases: [X is shiny, X has a protective coat, X is being polished, X is slippery, X gets buffed,
      the hair is pulled off X, X is smooth, water beads on X, X is glossy, X is coated]
  oil (hinge | chain | pan):
    paraphrases: [X is lubricated, X is slick, X is being greased, X moves quietly, X gets coated in oil,
      X is shiny, X does not stick, X turns easily, X is slippery, X will not rust]
  drench (shirt | person | ground):
    paraphrases: [X is soaking wet, X is dripping, water is poured all over X, X is being soaked,
      X is saturated, X gets completely wet, X is sodden, X is wet through, X is heavy with water,
      X is doused]
  dampen (cloth | sponge | hair):
    paraphrases: [X is slightly wet, X is moist, a little water is put on X, X is being moistened,
      X is no longer dry, X gets misted, X is cool, X is soft, X is lightly sprayed, X is humid]
  flood (basement | field | street):
    paraphrases: [X is under water, X is filled with water, X is being submerged, X is soaked,
      X gets inundated, water covers X, X is damaged, X is like a lake, X is swamped, the water rises in X]
  submerge (head | toy | cloth):
    paraphrases: [X is under water, X is pushed below the surface, X is being dunked,
      X is completely covered by liquid, X is wet, X gets immersed, X sinks, X is at the bottom,
      X is held under, X cannot be seen]
  bathe (baby | dog):
    paraphrases: [X is clean, X is washed in a tub, X is wet, X is being soaped, X smells good,
      X gets scrubbed, X is in the water, X is rinsed, X is fresh, X is shampooed]
  scour (pot | pan):
    paraphrases: [X is scrubbed hard, X is shiny, the burnt bits are gone, X is being rubbed with steel wool,
      X is clean, X gets scratched, X is free of grease, X is bright, X is cleaned roughly,
      the crust is removed]
  smooth (sheet | hair | plaster):
    paraphrases: [X is flat, X has no bumps, the wrinkles are pressed out, X is being leveled, X is even,
      X gets flattened by hand, X is sleek, X is no longer rough, X is neat, X is spread out]
  drag (chair | bag | body):
    paraphrases: [X is pulled along the ground, X scrapes the floor, X is being hauled, X is somewhere else,
      X leaves a trail, X gets moved with effort, X is dirty underneath, X follows behind, X is tugged,
      X slides]
  tow (car | boat):
    paraphrases: [X is pulled by a truck, X is taken away, X is being hauled, X is on a hook, X gets moved,
      X follows behind, X is at the garage, X is attached by a rope, X is impounded, X is dragged]
  launch (rocket | boat | ball):
    paraphrases: [X takes off, X is in the sky, X is being sent up, X shoots into the air, X is in the water,
      X gets propelled, X leaves the ground, X is flying fast, X is fired, X is on its way]
  rotate (wheel | image | tire):
    paraphrases: [X is turned around, X faces a new direction, X is being spun, X is at another angle,
      X moves in a circle, X gets turned, X revolves, X is sideways, X pivots, X changes orientation]
  tip (cup | chair | bucket):
    paraphrases: [X is tilted, X falls on its side, X is being leaned over, the contents pour out,
      X gets overturned, X is at an angle, X is no longer upright, X topples, X is emptied, X is off balance]
  overturn (table | boat | car):
    paraphrases: [X is upside down, X is flipped, X is on its side, X is being tipped over, X gets capsized,
      the bottom faces up, everything falls off X, X is toppled, X is upended, X has rolled]
  wave (flag | hand):
    paraphrases: [X moves from side to side, X flutters, X is being swung in the air, X is raised,
      X gets attention, X flaps, X signals, X is shaken, X ripples, X is in motion]
  rock (baby | cradle | boat):
    paraphrases: [X moves gently back and forth, X sways, X is being swung, X falls asleep, X is calm,
      X gets tilted to and fro, X wobbles, X is soothed, X tips from side to side, X is in motion]
  blow (candle | whistle | bubble | leaf):
    paraphrases: [air is pushed at X, X goes out, X makes a shrill sound, X is being puffed on, X floats away,
      X gets moved by the wind, X flies off, X is inflated, X flutters, X is cooled]
  pump (tire | water | gas):
    paraphrases: [X is full of air, X flows through a hose, X is being forced out, X is firm, X gets inflated,
      X is moved by pressure, X rises, the tank is filled, X is drawn up, X is pressurized]
  dump (trash | sand | water):
    paraphrases: [X is tipped out, X is in a heap on the ground, X is being emptied, X is thrown away,
      X gets unloaded, X is out of the container, X is poured out all at once, X is discarded,
      X falls in a pile, X is gone]
  lay (brick | blanket | baby | tile):
    paraphrases: [X is placed flat, X is on the ground, X is being set down, X is horizontal,
      X gets spread out, X is resting, X is in a row, X is put in position, X is lying down,
      X covers the floor]
  place (vase | book | plate):
    paraphrases: [X is put in a spot, X is on the table, X is being set down, X is in position, X gets moved,
      X rests there, X is where it belongs, X is no longer held, X is located on a surface, X is arranged]
  collect (stamp | trash | egg):
    paraphrases: [X is gathered, X is in one place, X is being picked up, X is in a bag, X gets accumulated,
      there are many together, X is taken away, X is kept, X is brought together, X is stored]
  bundle (stick | newspaper | clothes):
    paraphrases: [X is tied together, X is in a bunch, X is being wrapped up, X is easy to carry,
      X gets gathered, X is held by string, X is in one package, X is compact, X is grouped, X is bound]
  trap (mouse | bug | animal):
    paraphrases: [X is caught, X cannot get out, X is in a cage, X is being captured, X is stuck,
      X gets snared, X is confined, X is not free, X is held, X is cornered]
  smoke (cigarette | meat | fish):
    paraphrases: [X is burning, X is shorter, X turns to ash, X is being inhaled, X tastes smoky,
      X is cured over a fire, X is brown, X gets preserved, X gives off fumes, X is a butt]
  char (wood | pepper | meat):
    paraphrases: [X is black on the outside, X is burnt, X is being blackened by flame, X is crisp,
      X gets scorched, X is like charcoal, X smells smoky, X is blistered, X is singed, X is partly burned]
  kindle (fire | wood):
    paraphrases: [X starts to burn, X has a small flame, X is being lit, X catches, X glows, X gets going,
      X is set alight, X smokes, X is ignited, X crackles]
  brown (meat | butter | onion):
    paraphrases: [X is darker, X is seared, X is being fried lightly, X has a golden crust,
      X is no longer pink, X gets caramelized, X smells nutty, X is cooked outside, X sizzles,
      X changes color]
  sear (steak | tuna):
    paraphrases: [X has a brown crust, X is cooked quickly on high heat, X is raw inside, X is being scorched,
      X sizzles, X gets browned, the juices are sealed in, X is charred outside, X is hot, X is caramelized]
  barbecue (rib | chicken | sausage):
    paraphrases: [X is cooked over coals, X is smoky, X is being grilled, X is covered in sauce, X is charred,
      X gets cooked outdoors, X is tender, X has grill marks, X is hot, X is roasted over fire]
  reheat (leftovers | soup | coffee):
    paraphrases: [X is hot again, X is being warmed up, X is no longer cold, X gets microwaved, X is steaming,
      X is ready to eat, X is heated a second time, X is warm, X is put back on the stove, X is drier]
  refrigerate (milk | food):
    paraphrases: [X is cold, X is in the fridge, X is being kept cool, X stays fresh, X gets chilled,
      X lasts longer, X is preserved, X is stored at low temperature, X is firm, X will not spoil]
  salt (food | road | fish):
    paraphrases: [X is salty, salt is sprinkled on X, X is being seasoned, X has more flavor,
      X has white grains on it, X gets preserved, the ice melts, X is cured, X tastes stronger, X is savory]
  garnish (dish | plate | soup):
    paraphrases: [X has herbs on top, X looks attractive, X is being decorated, X has a sprig of parsley,
      X gets a finishing touch, X is colorful, X is ready to serve, X is topped, X is fancy,
      X has a slice of lemon]
  combine (ingredient | flour | color):
    paraphrases: [X is mixed together, X is in one bowl, X is being joined, X becomes one, X gets blended,
      X is a mixture, X is merged, X is no longer separate, X is put together, X is stirred in]
  churn (butter | cream | milk):
    paraphrases: [X is stirred hard, X becomes thick, X turns into butter, X is being agitated, X is solid,
      X gets whipped, X separates, X is creamy, X is turned in a barrel, X is frothy]
  filter (water | coffee | air):
    paraphrases: [X is clean, impurities are removed from X, X is being strained, X is clear,
      X passes through a screen, X gets purified, X is safe to drink, X has no particles, X is pure,
      the dirt is left behind]
  spoil (milk | meat | food):
    paraphrases: [X has gone bad, X smells sour, X is rotten, X is going off, X is unsafe to eat,
      X gets moldy, X is curdled, X is ruined, X must be thrown away, X is no longer fresh]
  swallow (pill | food):
    paraphrases: [X goes down the throat, X is in the stomach, X is gone, X is being ingested,
      X is no longer in the mouth, X gets gulped, X is inside the body, X is taken with water, X is consumed,
      X is digested]
  sip (tea | wine):
    paraphrases: [a little of X is drunk, X is slightly lower, X is being tasted, X is drunk slowly,
      X touches the lips, X gets consumed bit by bit, most of X is left, X is swallowed, X is savored,
      there is less of X]
  suck (lollipop | straw | thumb):
    paraphrases: [X is in the mouth, X is wet, X is getting smaller, X is being drawn in, liquid comes up X,
      X dissolves, X is sticky, X gets pulled by suction, X is licked, X is moist]
  milk (cow | goat):
    paraphrases: [milk is drawn from X, the udder is empty, the bucket is full, X is being squeezed,
      X gives milk, X gets relieved, there is fresh milk, X is hooked to a machine, the teats are pulled,
      X is drained]
  weed (garden | bed):
    paraphrases: [the weeds are pulled out of X, X is tidy, X has only wanted plants, X is being cleared,
      X has bare soil, X gets cleaned up, the plants have room, X looks cared for, unwanted plants are gone,
      X is neat]
  sow (seed | field):
    paraphrases: [X is in the soil, X is scattered on the ground, X is being planted, X will grow,
      X gets buried in rows, X is covered with earth, X sprouts, X is spread, X is ready for rain,
      X germinates]
  pave (road | driveway):
    paraphrases: [X is covered in asphalt, X is smooth and hard, X is being surfaced, X is flat,
      X gets a layer of concrete, X is black, X has no potholes, X is laid with stones, X is easy to drive on,
      X is new]
  bandage (wound | arm | finger):
    paraphrases: [X is wrapped in gauze, X is covered, X is being dressed, X stops bleeding, X gets protected,
      X is healing, X is bound, X has a plaster on it, X is supported, X is kept clean]
  weigh (fruit | package):
    paraphrases: [X is on the scale, the weight of X is known, X is being measured, the scale shows a number,
      X gets checked, X is priced, X is balanced, X is found to be heavy, X is recorded, X is unchanged]
  type (letter | word | password):
    paraphrases: [X appears on the screen, keys are pressed, X is being entered, X is in print,
      X gets written on a keyboard, X is in the computer, X can be read, X is saved, X is neat, X is keyed in]
