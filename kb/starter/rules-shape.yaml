# Breaking, cutting and deforming: what the patient is made of, and what the tool must be.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  only solids break:
    for: [break, crack, chip, crack open, tear, crush, deform, bend, fold, crumple, stretch, scratch, pierce, burst,
      cut, cut off, trim, shave, peel, core, crumble, flatten, sand, sharpen, blunt, carve, fell, bite, disassemble,
      repair, sew, iron, polish, comb, injure, unfold, wring]
    except: [divide, split, portion, share out, ruin, damage, fix, treat, restore, level, smooth, smooth out]
    needs: patient is not shapeless
    else: "{patient} has no solid shape"

  # Bending and pressing.
  folding needs give:
    for: [fold, unfold]
    needs: patient is flexible or (malleable and soft) or a textile or a paper or (a clothing and not a jewelry and not hard)
      or (hinged and not a jewelry and not (a container and hard) and not a fixture and not an opening)
    else: "{patient} is rigid"
  rolling up needs give:
    verbs: [roll up, furl, unroll]
    not for: [close, lift]
    needs: patient is flexible or malleable or a garage door
    else: "{patient} is rigid"
  what does not bend seldom folds:
    for: [fold, fold food]
    if: destination is not named
    needs: patient is flexible or malleable
    else: "{patient} does not bend"
    certainty: 0.35
  crumpling needs a thin sheet:
    for: [crumple]
    needs: patient is flexible or malleable or made of aluminum or made of tin or a vehicle
    else: "{patient} is rigid"
  food folds if it gives:
    for: [fold food]
    needs: patient is flexible or malleable or loose or (soft and not a fruit) or destination is named
    else: "{patient} is rigid"
  bending needs give:
    for: [bend]
    needs: patient is flexible or malleable or hinged or living or (made of metal and lighter than 5 kg)
      or (made of metal and agent is heavier than 500 kg) or (made of plastic and lighter than 0.3 kg)
      or (made of wood and lighter than 0.5 kg and larger than 0.25 m)
      or ((brittle or eatable) and lighter than 0.3 kg and not made of glass and not made of ceramic)
    else: "{patient} is rigid"
  brittle things snap when bent:
    for: [bend]
    if: patient is brittle and not (flexible and not dry) or patient is eatable and (hard or dry) and not cooked
    causes: [patient integrity broken (snapped) 0.85, patient pieces many 0.7]
    prevents: [patient shape]
  shaping needs give:
    verbs: [twist, curl, coil, braid, plait, tangle, tangle up, flex, kink, loop, mold, mould, ball, coil up,
      twist up, intertwine, entangle, clench]
    not for: [turn, spoil, close]
    needs: patient is yielding or hinged or living or loose or lighter than 0.5 kg and not brittle
      and not made of stone
    else: "{patient} is rigid"
  stretching needs give:
    for: [stretch]
    verbs: [lengthen, elongate]
    needs: patient is elastic or flexible or malleable or living or a cord
    else: "{patient} does not stretch"
  what does not stretch tears:
    for: [stretch]
    if: patient is tearable and not elastic and (made of paper or made of leaf or not malleable)
    causes: [patient integrity broken (torn) 0.8]
  what is elastic springs back:
    verbs: [hammer, pound, dent, indent]
    not for: [attach, grind]
    if: patient is elastic and not malleable and not eatable
    prevents: [patient shape]
  stone takes no dent:
    verbs: [hammer, pound, dent]
    not for: [attach, grind]
    if: patient is (made of stone or brittle) and not malleable
    prevents: [patient shape]
  squeezing deforms what is soft:
    for: [squeeze]
    verbs: [squeeze]
    only if: patient is soft
    causes: [patient shape changed 0.95, patient size smaller 0.7]
  wringing deforms what is soft:
    for: [wring]
    only if: patient is soft
    causes: [patient shape changed 0.9]
  squeezing cracks a thin shell:
    for: [squeeze]
    if: patient is fragile and brittle and lighter than 0.12 kg and not made of ceramic
    causes: [patient integrity broken 0.85]
  kneading needs a soft mass:
    for: [knead]
    needs: patient is (soft or malleable or granular or eatable) and not intangible
    else: "{patient} is too hard to knead"
  mashing needs a soft mass:
    for: [mash, puree]
    needs: patient is eatable or soft or a plant or malleable
    else: "{patient} is too hard to mash"
  flattening needs give:
    for: [flatten]
    needs: patient is yielding or loose or eatable or a place or a surface or hollow and not brittle or instrument is named
      and heavier than patient or agent is heavier than 300 kg
    else: "{patient} is too hard to flatten"
  wringing needs soft cloth:
    for: [wring]
    needs: patient is flexible or soft or a mop
    else: "{patient} is rigid"
  only what soaks is wrung dry:
    for: [wring]
    if: patient is not absorbent and not a mop
    prevents: [patient wetness, patient weight]
  inflating needs a soft skin:
    for: [inflate, deflate]
    needs: patient is an inflatable or a ball or a tire or a bed or a pool or (hollow and (elastic or flexible))
      or a body part
    else: "{patient} holds no air under a soft skin"
  bursting needs something inside:
    for: [burst]
    needs: patient is hollow or an inflatable or a container or soft or a pipe or a structure or eatable
    else: "{patient} holds nothing that could burst it"
  a point bursts what is inflated:
    for: [pierce, cut, bite]
    if: patient is an inflatable or a tire
    causes: [patient size smaller (deflated) 0.85, patient containment empty 0.8, patient function failed 0.85,
      patient integrity broken (burst)]
  a poke with a point bursts it too:
    for: [touch, hit, scratch]
    if: instrument is sharp and patient is (an inflatable or a bubble)
    causes: [patient integrity broken (burst) 0.85, patient size smaller (deflated) 0.75]
  a point breaks the skin:
    verbs: [poke, prod, jab, scratch]
    if: instrument is sharp and patient is softer than 1.2 and not shapeless
    causes: [patient integrity broken (pierced) 0.7]
  fingers do not mark what is hard:
    for: [cut, pierce, scratch]
    if: instrument is limb
    needs: patient is softer than 4
    else: "{instrument} is no harder than {patient}"
  staples and pins need thin stuff:
    verbs: [staple, staple together]
    needs: patient is softer than 2.7
    else: "{patient} is too hard to pierce"
  a nail splits what is brittle:
    verbs: [nail, drill, drill into, drill through, pierce, stab]
    if: patient is brittle and fragile
    causes: [patient integrity broken (cracked) 0.85, patient pieces many 0.65]
  a pierced vessel leaks:
    for: [pierce, crack]
    if: patient is a container and waterproof
    causes: [patient function failed (leaking) 0.7]

  # Tearing and breaking.
  tearing needs thin stuff:
    for: [tear]
    except: [slash, shred, pull apart, snag]
    needs: patient is tearable or (flexible and softer than 1.7) or (soft and softer than 1.2) or a reading matter
      or agent is heavier than 200 kg and harder than patient
    else: "{patient} is too tough to tear"
  slashing needs a softer thing:
    verbs: [slash, shred]
    needs: patient is softer than 3.5 or machine
    else: "{patient} is too hard"
  shattering needs brittleness:
    verbs: [shatter, splinter]
    needs: patient is brittle or fragile or hard and not made of metal
    else: "{patient} is not brittle"
  cracking needs stiffness:
    for: [crack, chip, snap]
    verbs: [fracture]
    except: [break off, break up, break in half]
    needs: patient is brittle or hard or living or eatable or not flexible
    else: "{patient} gives way instead of cracking"
  cloth does not break:
    verbs: [break, smash, bust]
    needs: patient is not (a textile or made of fabric and soft and not a cord and not a furniture and not a toy)
    else: "{patient} gives way instead of breaking"
    certainty: 0.8
  brittle things break into pieces:
    for: [break, crush]
    except: [damage, ruin, mar, deface, impair, sabotage, wear out]
    if: patient is brittle
    causes: [patient pieces many 0.85, patient integrity broken]
  crumbling needs a crumbly thing:
    for: [crumble]
    needs: patient is brittle or eatable or granular or a structure or softer than 1.2 and not (flexible and not tearable)
      or a paper
    else: "{patient} does not crumble"
  breaking needs a solid blow:
    for: [break, crack, chip, crack open, force open]
    verbs: [dent, hammer, pound]
    not for: [destroy]
    except: [damage, ruin, mar, deface, impair, sabotage, wear out, wreck, vandalize]
    if: instrument is named and not creature and not limb and not natural force
    needs: instrument is (not soft and not loose and heavier than 0.02 kg and (harder than 0.35 times patient))
      or instrument is heavier than 0.35 kg and not loose and patient is fragile and instrument is not fabric-like
      and not a pillow or instrument is heavier than 20 times patient and heavier than 5 kg or instrument is edged
    else: "{instrument} is too soft or too light to break {patient}"
  breaking needs weight:
    for: [break, crack, crush]
    if: instrument is named and not creature and not natural force and not a tool and not a weapon
    needs: instrument is heavier than 0.05 times patient or heavier than 500 kg or patient is fragile
    else: "{instrument} is too light to break {patient}"
    certainty: 0.9
  crushing needs more hardness or weight:
    for: [crush]
    except: [step on, tread on, stomp on, stamp on, stomp, run over, trample]
    needs: patient is yielding or fragile or brittle or eatable or loose or hollow and lighter than 2 kg
      or instrument is named and (heavier than patient or machine or a tool)
      or agent is heavier than 300 kg and heavier than patient
    else: "{patient} is too hard to crush"
  crushing needs a hard or heavy tool:
    for: [crush, mash, flatten, grind]
    if: instrument is named and not creature and not limb
    needs: instrument is (not soft and harder than 0.7 times patient and not loose) or heavier than 10 times patient
      and heavier than 1 kg or machine
    else: "{instrument} is too soft or too light to crush {patient}"
  treading harms only what gives:
    verbs: [step on, tread on, stomp on, stamp on, stomp, trample, run over]
    if: patient is rigid and not (fragile or brittle) and not (hollow and lighter than 0.5 kg) or patient is a place
      or a fixture or a rug
    prevents: [patient shape, patient size, patient integrity, patient function, patient pieces]
  cloth survives crushing:
    for: [crush]
    if: patient is elastic and not living and not an inflatable or patient is made of fabric
    prevents: [patient integrity, patient function, patient pieces]

  # Blows and falls.
  a blow breaks what is fragile:
    for: [hit, kick]
    verbs: [hammer, pound]
    only if: patient is fragile and not (instrument is named and (soft and not limb and not creature
      or lighter than 0.02 kg or loose))
    causes: [patient integrity broken 0.85]
  a hard blow breaks what is brittle:
    for: [hit]
    verbs: [hammer, pound]
    only if: patient is brittle and (fragile or instrument is named and hard) and not (instrument is named
      and (soft and not limb and not creature or lighter than 0.02 kg or loose))
    causes: [patient pieces many 0.7, patient integrity broken 0.85]
  a hard blow dents what gives:
    for: [hit]
    if: instrument is hard and heavier than 0.2 kg and patient is (malleable or soft or made of metal and hollow)
      and not elastic and not made of fabric
    causes: [patient shape changed (dented) 0.8]
  a hard blow hurts:
    for: [hit]
    if: instrument is hard and heavier than 0.2 kg and patient is (creature or a body part)
    causes: [patient integrity broken (injured) 0.8]
  a soft blow does nothing:
    for: [hit]
    if: instrument is soft and lighter than 0.05 kg
    prevents: [patient location, patient shape, patient integrity]
  a fragile club breaks:
    for: [hit]
    if: instrument is fragile and brittle and patient is hard
    causes: [instrument integrity broken 0.75]
  a blow does not move what is fixed:
    for: [hit, kick, push, pull, shake]
    except: [wave, swing]
    if: patient is immovable or heavier than 80 times agent
    prevents: [patient location, patient orientation]
  a fall breaks what is fragile:
    for: [drop, throw, fall, knock off, knock aside]
    except: [land, sink, settle, sag, droop, touch down, toss, subside]
    only if: patient is fragile
    causes: [patient integrity broken]
  a fall shatters what is brittle:
    for: [drop, throw, fall, knock off]
    except: [land, sink, settle, sag, droop, touch down, toss, subside]
    only if: patient is brittle and (fragile or not made of stone and not made of bone)
    causes: [patient pieces many 0.7]
  a topple may break what is fragile:
    for: [topple]
    only if: patient is fragile
    causes: [patient integrity broken 0.5]
  a soft landing:
    for: [drop, throw, fall, knock off, topple]
    if: destination is (soft and not creature or loose or a bed or a grass or a lawn or a trampoline or a couch)
    prevents: [patient integrity broken, patient pieces many]
  a dropped liquid splashes:
    for: [drop, throw]
    if: patient is liquid
    causes: [destination wetness wet 0.85]
  a dropped ball bounces:
    for: [drop]
    if: patient is a ball and (elastic or an inflatable) and not destination is (soft or loose)
    causes: [patient height up (bouncing) 0.45]
  a missile breaks what is fragile:
    for: [throw, drop, kick]
    verbs: [slam, smash, bang, knock]
    if: destination is fragile and not (hollow and preposition is in or into) and patient is (hard
      and (heavier than 0.05 kg or made of stone) or heavier than 0.35 kg and not fabric-like and not a pillow and not loose)
    causes: [destination integrity broken 0.8]
  a hard target breaks what is brittle:
    for: [throw, hit]
    verbs: [slam, smash, knock]
    if: destination is (hard or a wall) and preposition is (at or against) and patient is (fragile or made of glass)
    causes: [patient integrity broken 0.98]
  a missile does not stay in its target:
    for: [throw]
    if: preposition is at or against
    causes: [patient location changed]
    prevents: [patient location in destination]
  a weight crushes what is soft:
    after: [patient location on destination]
    if: destination is (fragile or eatable and soft) and not a surface and not a container
      and patient is heavier than 15 times destination and heavier than 1 kg and not loose
    causes: [destination shape changed (crushed) 0.8, destination integrity broken 0.75]
  sitting crushes what is fragile:
    for: [sit]
    if: destination is (fragile or eatable) and lighter than 0.05 times agent
    causes: [destination integrity broken 0.85, destination shape changed (crushed) 0.8]
  what is soft does not fracture:
    verbs: [fracture]
    needs: patient is not (soft and not living or loose or a paste)
    else: "{patient} gives way instead of cracking"
  bouncing needs spring:
    for: [bounce]
    except: [juggle, ricochet]
    needs: patient is elastic or a ball or creature or hard and not fragile and lighter than 0.3 kg
    else: "{patient} does not bounce"
  rolling needs a round thing:
    for: [roll]
    needs: patient is rolls or yielding or eatable or creature or a vehicle or a rock or a wood or a container
      or lighter than 0.3 kg
    else: "{patient} does not roll"
    certainty: 0.8

  # Edges and points.
  cutting needs an edge:
    for: [cut, cut off, trim, shave, carve, fell, peel, core]
    verbs: [crop, slash, cut open, slice open, slit open]
    not for: [grind, grate]
    except: [divide, split, portion, share out]
    if: instrument is named and not creature and not limb
    needs: instrument is edged or for this or (patient is softer than 0.4 and instrument is harder than 1.2
      and lighter than 0.3 kg and (a utensil or a cord or not hollow and not rolls))
    else: "{instrument} has no edge"
  cutting needs a harder tool:
    for: [cut, cut off, trim, carve, fell, pierce, scratch, sand, sharpen]
    verbs: [slash]
    if: instrument is named and not creature and not limb and not a power tool
    needs: instrument is harder than 1.2 times patient or (instrument is for this and not edged)
      or instrument is a hacksaw or a bolt cutter or a wire cutter or a glass cutter or a chisel or a file or a plier
      or a sandpaper or a gun
    else: "{instrument} is no harder than {patient}"
  a small blade cuts no bulk:
    for: [cut, fell]
    except: [chop]
    if: instrument is named and smaller than 0.35 m and not machine and not creature
    needs: patient is smaller than 1.5 m or softer than 1.8 or flexible
    else: "{instrument} is too small for {patient}"
    certainty: 0.9
  scissors cut only what is thin:
    for: [cut, cut off, trim, fell]
    if: instrument is a scissors
    needs: patient is softer than 2 or flexible or tearable or lighter than 0.05 kg
    else: "{patient} is too hard for scissors"
  kitchen cuts need a soft thing:
    for: [slice, dice, mince, julienne, grate]
    verbs: [chop, chop up]
    if: instrument is not named or not a power tool
    needs: patient is softer than 3 or eatable
    else: "{patient} is too hard"
  fine cuts need food:
    for: [dice, mince, julienne, grate]
    needs: patient is eatable or a plant or softer than 1 and not creature
    else: "{patient} is not food"
    certainty: 0.7
  nothing vast is cut up:
    for: [cut, peel, crush, crumple, fold, knead, mash]
    except: [divide, split, section, partition, cut through, carve]
    needs: patient is not (a building or a vehicle and heavier than 200 kg) or instrument is named
      or agent is heavier than 500 kg
    else: "{patient} is too large"
    certainty: 0.85
  piercing needs a point:
    for: [pierce]
    verbs: [pop]
    not for: [put, open, remove lid, pop corn]
    except: [shoot, break through, punch through]
    if: instrument is named and not creature and not limb
    needs: instrument is sharp or for this or a power tool or (patient is softer than 0.7 and instrument is hard
      and lighter than 0.2 kg and not hollow and not rolls)
    else: "{instrument} has no point"
  a bare point does not pierce stone:
    for: [pierce]
    except: [drill, bore, drill into, drill through, bore into, shoot, break through]
    if: instrument is not named
    needs: patient is softer than 4 or hollow and made of metal
    else: "{patient} is too hard to pierce"
    certainty: 0.85
  peeling needs a skin:
    for: [peel]
    needs: patient is eatable or living or a wood or flexible or has skin or has peel or a paint or a substance
    else: "{patient} has no skin to take off"
  coring needs flesh:
    for: [core]
    except: [hollow, hollow out, gut]
    needs: patient is eatable or living
    else: "{patient} has no core, stone or bones"
  sharpening needs a hard tool:
    for: [sharpen, blunt]
    needs: patient is edged or a writing tool or (hard and smaller than 2 m and not hollow and not machine
      and not a furniture and not eatable)
    else: "{patient} takes no edge or point"
  sanding needs a firm surface:
    for: [sand]
    needs: patient is hard or not soft or a body part
    else: "{patient} is too soft"
  felling needs something that stands:
    for: [fell]
    needs: patient is a plant or fixed or larger than 0.8 m or flexible or eatable
    else: "{patient} does not stand"
    certainty: 0.7
  shaving needs hair or a surface:
    for: [shave]
    needs: patient is living or made of hair or made of fur or softer than 3
    else: "{patient} has no hair"
  trimming needs something to cut:
    for: [trim]
    needs: patient is softer than 3.2 or living or a place
    else: "{patient} is too hard to trim"
    certainty: 0.8
  etching needs a firm surface:
    verbs: [etch, engrave]
    needs: patient is (hard or made of leather or made of wax) and not creature
    else: "{patient} is too soft to hold a line"
  digging needs ground:
    for: [dig, till]
    except: [dig into, shovel, mine, quarry, dredge]
    needs: patient is a place or granular or a dirt or a soil or a snow or a plant or a vegetable or a rock
      or made of soil or made of clay or made of stone
    else: "{patient} is not ground"
  digging needs a stiff tool:
    for: [dig, till, dig up, shovel away, scrape]
    verbs: [dig]
    except: [blow, sweep]
    if: instrument is named and not creature and not limb
    needs: instrument is hard or for this or a tool or machine
    else: "{instrument} is too soft"

  # Joining and mending.
  only pliant things are sewn:
    for: [sew]
    except: [alter, tailor]
    needs: patient is fabric-like or flexible and softer than 2 and not eatable or a button or an injury or a body part
      or a zipper or a toy and soft or a footwear
    else: "a needle does not go through {patient}"
  only yarn is knitted:
    verbs: [knit, crochet]
    needs: patient is made of fabric or a textile or a clothing and soft or a cord or a toy and soft
    else: "{patient} is not made of yarn"
  sewing needs a needle:
    for: [sew]
    if: instrument is named and not creature
    needs: instrument is sharp and lighter than 0.1 kg or a cord or for this or made of fabric or machine
      or a body part
    else: "{instrument} is neither needle nor thread"
  tying needs a cord:
    verbs: [tie, tie up, tie down, tie together, bind, lash down, tether, lace]
    not for: [season]
    if: instrument is named and not creature
    needs: instrument is flexible or a cord
    else: "{instrument} is rigid"
  a knot is tied in a cord:
    verbs: [tie, make]
    if: patient is a knot and destination is named and preposition is in
    needs: destination is flexible
    else: "{destination} is rigid"
  knots need a cord:
    verbs: [knot]
    needs: patient is flexible
    else: "{patient} is rigid"
  welding needs metal:
    verbs: [weld, solder, braze, weld together, forge]
    not for: [create]
    needs: patient is made of metal or fusible and not eatable or machine
    else: "{patient} is not metal"
  fusing needs what melts:
    verbs: [fuse]
    needs: patient is fusible or melts or made of bone or machine or instrument is sticky
    else: "{patient} does not fuse"
    certainty: 0.8
  driving a nail needs a hard tool:
    verbs: [hammer, hammer in, nail, drive, pound]
    not for: [drive]
    if: instrument is named and not creature and not a fastener
    needs: instrument is hard and not fragile and heavier than 0.1 kg
    else: "{instrument} is too soft, light or fragile to hammer with"
  only solids are attached:
    for: [attach, detach, hang, stack, immobilize]
    except: [shed, loosen, pile, pile up, heap, layer]
    needs: patient is not shapeless or a fire
    else: "{patient} has no solid shape"
  a magnet holds only iron:
    for: [take, lift, pull, hold, catch, attach]
    if: instrument is a magnet
    needs: patient is magnetic or destination is named and magnetic
    else: "{patient} is not magnetic"
  a magnet sticks only to iron:
    for: [attach]
    if: patient is a magnet and instrument is not named and destination is named
    needs: destination is magnetic or a fridge
    else: "{destination} is not magnetic"
  only made things are built:
    for: [assemble, disassemble]
    except: [dismember, pick apart, reunite, unite]
    needs: patient is not (living or shapeless or a landform or a fruit or a vegetable) or a fire or a robot
      or a christmas tree or a body part
    else: "{patient} is not made of parts"
  only made things are made:
    for: [create]
    except: [prepare, develop, clone, give birth, produce, generate, lay]
    needs: patient is not (creature and not a robot or a landform or a sun)
    else: "{patient} cannot be made"
    certainty: 0.7
  only the living are hurt:
    for: [injure]
    except: [harm, bruise, bleed, blister, poison]
    needs: patient is living
    else: "{patient} is not alive"
  only the living die:
    for: [kill]
    except: [execute, die, drown]
    needs: patient is living or machine or a fire
    else: "{patient} is not alive"
  only the living and their food are poisoned:
    verbs: [poison]
    needs: patient is living or eatable or fluid or a soil
    else: "{patient} is not alive"
  only creatures are choked:
    verbs: [choke, strangle, suffocate, tickle, wrestle, jail, imprison]
    needs: patient is creature or a body part or a plant or an engine
    else: "{patient} is not a creature"
    certainty: 0.85
  only iron rusts:
    verbs: [rust, rust out]
    needs: patient is made of metal or machine
    else: "{patient} is not iron"
