# The words that name each state. Model-written.
#   words: adjectives and fixed phrases; comparatives and "un-" forms are derived
#   verbs: lemmas, matched in any form; the state is that of what undergoes them
#   nouns: what a thing is turned into, or is left with
# A word under several states names them all. "~" marks one that stops short of the end of its scale.
states:
  size larger:
    words: large, big, long, wide, tall, thick, huge, puffy, swollen, stretched out
    verbs: enlarge, expand, grow, swell, inflate, lengthen, widen, stretch, elongate, extend, puff up, dilate
  size smaller:
    words: small, short, tiny, little, narrow, thin, compact, bite size, bite sized
    verbs: shrink, shorten, trim, deflate, compress, condense, prune, shrivel, contract, crop
  shape changed:
    words: flat, straight, round, crooked, curly, wavy, spiral, misshapen, out of shape, in a ball, in a knot,
      in a coil, in a spiral, in a loop, in a roll, in a braid
    verbs: flex, fold in half, fold in two, bend in half, bend in two, bend, fold, unfold, crease, crumple, crinkle, wrinkle, curl, coil, uncoil, twist, untwist, twirl, knot, braid,
      flatten, straighten, deform, reshape, shape, mold, mould, warp, dent, curve, arch, roll up, roll out, unroll,
      squash, squish, smush, squeeze, crush, mash, kink, tangle, loop, contort, distort, scrunch, sculpt, wind up,
      wind around, bow, hunch, wad, ball up, crimp, pleat, contour, bunch, wilt, sag, lose shape, change shape
    nouns: shape, crease, fold, knot, coil, spiral, curl, loop, dent, wrinkle, bend, curve, braid, ball
  color changed:
    words: red, orange, yellow, green, blue, purple, pink, brown, black, white, gray, grey, golden, dark, pale,
      colorful, translucent
    verbs: color, colour, discolor, discolour, dye, paint, stain, bleach, brown, blacken, whiten, darken, redden,
      fade, tint, char, scorch, tan, caramelize, tarnish, change color
    nouns: color, colour, hue, mark, spot, discoloration, stain
  texture changed:
    words: soft, smooth, rough, crisp, crispy, crunchy, tender, sticky, fluffy, mushy, creamy, frothy, foamy, gritty,
      slippery, lumpy, shiny, glossy, silky, coarse, grainy, chewy, gooey, brittle, flaky, bumpy, fuzzy, slick, jagged,
      doughy, crumbly, pulpy, slimy, firm, stiff, tacky, wrinkle free
    verbs: soften, smooth, smoothen, roughen, sand, polish, tenderize, mash, foam, froth, crisp, buff, puree
    nouns: texture, paste, pulp, mush, puree, foam, consistency
  weight heavier: {words: heavy, verbs: "weigh more, gain weight"}
  weight lighter: {words: light, verbs: "weigh less, lose weight"}
  flavor changed:
    words: sweet, salty, sour, bitter, spicy, tasty, savory, flavorful, delicious, tangy, sugary, bland
    verbs: season, flavor, flavour, salt, sweeten, spice, marinate, taste
    nouns: flavor, flavour, taste
  solidity liquid:
    words: liquid, molten, runny~, fluid, liquidy, watery~
    verbs: melt, liquefy, liquify, dissolve, thaw~, defrost~
    nouns: liquid, puddle, fluid, water
  solidity solid:
    words: solid, hard, rigid
    verbs: solidify, harden, freeze, congeal, coagulate
    nouns: solid, ice
  wetness wet:
    words: wet, damp~, moist~, soggy, sodden, sweaty~, dripping, humid~, waterlogged
    verbs: wet, soak, drench, dampen~, moisten~, saturate, hydrate~, rehydrate~, water~, douse, submerge, absorb water
  wetness dry: {words: "dry, parched", verbs: "dry, dehydrate, dry out, dry off, dry up, wring out~, lose moisture~"}
  visibility visible:
    words: visible, in view, in sight, on display, can be seen, viewable, noticeable
    verbs: reveal, display, see
  visibility hidden:
    words: invisible, out of sight, out of view, cannot be seen
    verbs: hide, conceal, obscure, camouflage
  temperature hot:
    words: hot, warm~, lukewarm~, toasty~, scalding
    verbs: heat, reheat, preheat, warm~, boil, simmer, sizzle, overheat, thaw~, defrost~, steam
  temperature cold: {words: "cold, ice cold, cool~, icy, chilly, frosty", verbs: "cool~, chill, freeze, refrigerate, lose heat~"}
  containment full:
    words: full, occupied~
    verbs: fill, refill, stuff, load~, overflow, contain~, stock
  containment empty: {words: "empty, hollow, vacant", verbs: "have nothing in, contain nothing, empty, drain, unload, deplete, unpack, hollow"}
  integrity broken:
    verbs: break, crack, shatter, smash, tear, rip, damage, destroy, fracture, snap, bust, burst, puncture, pierce, ruin,
      wreck, injure, scratch, scrape, chip, splinter, rupture, demolish, fray, pop, gash, slit, scuff, bruise,
      perforate, wound, fall apart, collapse, bleed, explode, mangle
    nouns: hole, crack, tear, rip, cut, wound, scratch, gash, abrasion, injury, damage, puncture, bite mark, bite marks
  integrity intact:
    words: intact, good as new
    verbs: repair, mend, fix, patch, heal, restore
  pieces many:
    words: cut down the middle, in half, in two, in three, in four, into two, into three, into four, in to two, apart, multiple
    verbs: cut, slice, chop, dice, fillet, mince, divide, split, shred, grate, shatter, cube, halve, quarter, crumble, grind,
      pulverize, fragment, segment, section, julienne, disassemble, dismantle, bisect, saw, separate, seperate, granulate, powder, fall apart
    nouns: pieces, peices, slices, parts, chunks, bits, halves, sections, segments, shreds, shards, strips, cubes,
      fragments, particles, portions, wedges, quarters, crumbs, sticks, splinters, slivers, powder, granules, rings, logs
  pieces one: {words: "whole, in one piece, into one piece", verbs: "assemble, reassemble, fuse"}
  possession held:
    words: in hand, in hands, in possession, in inventory
    verbs: hold, grab, grasp, grip, carry, clutch, pick up, catch, own, buy, purchase, acquire, obtain, possess, tote, seize
  possession released: {verbs: "release, let go, sell, give away"}
  mobility movable: {words: "movable, moveable, mobile, loose", verbs: "loosen"}
  mobility fixed:
    words: immobile, immovable, cannot move, cannot be moved, fixed in place, held in place, locked in place, secured in place
    verbs: anchor, immobilize, jam, secure
  mixture mixed:
    words: homogeneous, homogenous, uniform
    verbs: beat together, swirl, mix, blend, combine, stir, whisk, scramble, whip, incorporate, merge, dissolve, emulsify, dilute, homogenize, mingle
    nouns: mixture, blend, mix
  mixture separate: {words: separate, verbs: "strain, sift, filter"}
  location changed:
    words: airborne, in the air, into the air, in air, through the air, in motion, elsewhere, in flight
    verbs: move, flow, roll away, roll off, bounce, relocate, displace, transport, fly, travel, throw, toss, fling, hurl, propel, launch, soar, slide, shift,
      reposition, arrange, rearrange, stack, pile, spill, pour, drag, transfer, put away, carry, sail, scatter, deliver, change location, change position
  location in: {verbs: insert}
  occlusion covered:
    verbs: cover, coat, wrap, bury, shroud, drape, top, line, encase, envelop, veil, cloak, smother, glaze, frost, blanket
  occlusion uncovered: {words: "bare, naked, skinless", verbs: "uncover, unwrap, expose, peel, unveil, skin"}
  attachment attached:
    verbs: attach, connect, fasten, affix, glue, tape, staple, nail, tie, bind, stick, join, mount, pin, clip, screw,
      sew, stitch, weld, adhere, install, hook, link, clamp, strap, bond, solder, buckle, tether, hang, suspend
  attachment detached:
    verbs: detach, disconnect, unfasten, untie, unscrew, unhook, unbuckle, sever, remove, pluck, cut off, tear off, rip off,
      break off, come off, fall off, pull off, peel off, peel away, shave, chop off, snap off, scrape off, rub off,
      strip, uproot, cut away, fall away, slice off, trim off, bite off
  presence present:
    words: present, existent, in existence
    verbs: create, appear, exist, build, produce, construct, craft, manufacture
  presence absent:
    words: absent, gone, missing, nonexistent, non existent, no more
    verbs: disappear, vanish, eat, consume, erase, eliminate, evaporate, discard, throw away, throw out, use up, delete,
      swallow, disintegrate, dispose, incinerate, devour, burn up, burn away, wash away, wipe away, ingest
    nouns: ash, ashes, cinders, nothing
  orientation changed:
    words: upside down, upright, standing, lying down, laying down, sideways, vertical, horizontal, inside out, on its side, face down, face up, facing, askew, diagonal
    verbs: rotate, flip, tilt, invert, spin, turn over, turn around, overturn, tip, lean, angle, swivel, topple, slant,
      pivot, knock over, fall over, reverse
  openness open: {words: "open, ajar, wide open", verbs: "open, unseal, unzip, uncork, uncap, unbutton"}
  openness closed: {words: "closed, shut, airtight", verbs: "close, shut, seal, zip, cap, cork, slam"}
  openness locked:
    words: cannot be opened, cannot open, unable to be opened, unable to open, unopenable
    verbs: lock, bolt, latch, padlock, deadbolt
  openness unlocked: {verbs: "unlock, unbolt, unlatch"}
  power powered: {words: "powered, plugged, energized", verbs: "plug in, plug into, charge, recharge, have power"}
  power unpowered: {words: "powerless, without power, out of power, out of battery", verbs: "unplug, lose power, have no power"}
  running on: {words: running, verbs: "turn on, switch on, power on, power up, activate, start up, boot"}
  running off: {verbs: "turn off, switch off, power off, power down, shut off, shut down, deactivate, stop running"}
  function working: {words: "working, works, functional, functioning, operational, usable, operable", verbs: "repair, fix, work"}
  function failed:
    words: useless, out of order, inoperable, nonfunctional, non functional, defective, faulty, cannot be used
    verbs: malfunction, break down, disable, stop working
  cleanliness clean:
    words: clean, spotless, sparkling, sterile, sanitary, tidy~, free of dirt, free of dust, free of grease, free of stains
    verbs: clean, wash, rinse~, scrub, cleanse, sanitize, sterilize, disinfect, launder, wipe~, sweep~, mop, vacuum
  cleanliness dirty:
    words: dirty, filthy, messy, muddy, dusty, greasy, grimy, grubby, sooty, moldy
    verbs: dirty, soil, stain, smudge, contaminate, blemish, taint, pollute, make a mess
    nouns: stain, mess, blemish, smudge, dirt
  doneness cooked:
    words: well done, hard boiled, hardboiled
    verbs: cook, bake, fry, roast, grill, toast, saute, broil, poach, sear, barbecue, braise, overcook
  doneness raw: {words: "raw, undercooked~"}
  consciousness awake: {words: "awake, conscious", verbs: "wake, awaken, wake up"}
  consciousness asleep: {words: asleep, verbs: "sleep, nap, doze, faint, pass out, knock out"}
  wearing worn: {verbs: "wear, don"}
  wearing removed: {verbs: "take off, doff"}
  burning lit:
    words: lit, on fire, aflame, ablaze, alight, afire, in flames, up in flames, into flames
    verbs: burn, ignite, catch fire, kindle, smolder, blaze, combust
    nouns: fire, flames
  burning out: {verbs: "extinguish, blow out, burn out, snuff, quench"}
  edibility edible: {words: "edible, eatable, consumable, ready to eat, ready to be eaten, safe to eat, can be eaten, ripe"}
  edibility inedible: {words: "inedible, rotten, rancid, unfit to eat, cannot be eaten", verbs: "spoil, rot"}
  height up: {words: "high, aloft, upward, upwards", verbs: "raise, lift, elevate, hoist, rise, ascend, go up, move up, pull up"}
  height down:
    words: low, downward, downwards
    verbs: lower, fall, drop, sink, descend, go down, come down, move down, knock down, cut down, chop down, pull down, push down

# Phrases that hold a state word but name no state.
idioms: open air, appears to, appeared to, in order, in place, in size, in shape, in color,
  in a row, in a line, in use, in progress, in case, in time, in turn, in contact, in position, in terms, in general, in front,
  on purpose, on its own, on hold, on time, on sale, exposed to, a little, a bit, as long as, lit up, hard to, set up, full of holes,
  back and forth, on itself, into place, in between, on high, on low, left over, close to, close by, close together
verb idioms: go over, hold up, wear out, wear down, wear off, catch on, line up, cook up

# Verbs that name another state when said of these things.
senses:
  - verbs: secure, fasten
    of: door, window, drawer, cabinet, cupboard, gate, safe, locker, lock, chest, room
    state: openness locked
  - {verbs: cut, of: "hair, grass, lawn, beard, nail, hedge", state: size smaller}
  - {verbs: "cut, slice, split", of: "knee, finger, skin, hand, arm, leg, lip, face", state: integrity broken}
  - {verbs: "remove, pull off", of: "shirt, coat, jacket, hat, shoe, sock, glove, clothes, helmet", state: wearing removed}
  - {verbs: put on, of: "shirt, coat, jacket, hat, shoe, sock, glove, clothes, helmet", state: wearing worn}
  - {verbs: remove, of: "stain, dirt, dust, odor, wrinkle, rust, mold", state: presence absent}
  - {verbs: "go out, go off, out", of: "light, lamp, bulb, flashlight", state: running off}
  - {verbs: "come on, go on, light", of: "light, lamp, bulb, flashlight, screen, radio, tv", state: running on}
  - {verbs: "off", of: "lid, cap, top, skin, peel, cork", state: attachment detached}
  - {verbs: "put out, go out, out", of: "fire, candle, flame, cigarette, match", state: burning out}
  - {verbs: light, of: "fire, candle, cigarette, match, wood, stove", state: burning lit}
  - {verbs: start, of: "engine, car, motor, machine, computer", state: running on}
  - {verbs: stop, of: "engine, motor, machine", state: running off}

# Nouns that name an attribute: "the temperature rises", "the color of the shirt changes".
attributes:
  size: size, length, width, thickness, area, depth
  shape: shape, form
  color: color, colour, hue, shade
  texture: texture, smoothness, softness, roughness, consistency, stickiness, firmness, hardness, feel
  weight: weight, mass, heaviness
  flavor: flavor, flavour, taste, sweetness, saltiness
  solidity: solidity
  wetness: wetness, moisture, dryness, dampness, humidity, hydration
  visibility: visibility
  temperature: temperature, temp, heat, warmth
  containment: fullness, volume, emptiness, capacity
  integrity: integrity
  possession: ownership, possession, owner
  location: location, placement, position, place, distance
  occlusion: coverage, covering, exposure
  attachment: attachment
  presence: existence, presence
  orientation: orientation, direction, angle
  openness: openness
  power: power, electricity, electric conductivity
  function: functionality
  cleanliness: cleanness, cleanliness
  doneness: doneness
  height: height, altitude, elevation
