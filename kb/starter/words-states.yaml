# The words that name states. Under `names` a verb has only the attribute: the value is its effect.
# Model-labelled: written by a language model. The format is in docs/words.md.
words:
  adjective:
    state:
      size larger: [large, big, long, wide, tall, thick, huge, puffy, swollen, stretched out]
      size smaller: [small, short, tiny, little, narrow, thin, compact, bite size, bite sized]
      shape changed: [flat, straight, round, crooked, curly, wavy, spiral, misshapen, out of shape, in a ball,
        in a knot, in a coil, in a spiral, in a loop, in a roll, in a braid]
      color changed: [red, orange, yellow, green, blue, purple, pink, brown, black, white, gray, grey, golden,
        dark, pale, colorful, translucent]
      texture changed: [soft, smooth, rough, crisp, crispy, crunchy, tender, sticky, fluffy, mushy, creamy,
        frothy, foamy, gritty, slippery, lumpy, shiny, glossy, silky, coarse, grainy, chewy, gooey, brittle,
        flaky, bumpy, fuzzy, slick, jagged, doughy, crumbly, pulpy, slimy, firm, stiff, tacky, wrinkle free]
      weight heavier: [heavy]
      weight lighter: [light]
      flavor changed: [sweet, salty, sour, bitter, spicy, tasty, savory, flavorful, delicious, tangy, sugary,
        bland]
      solidity liquid: [liquid, molten, runny, fluid, liquidy, watery]
      solidity solid: [solid, hard, rigid]
      wetness wet: [wet, damp, moist, soggy, sodden, sweaty, dripping, humid, waterlogged]
      wetness dry: [dry, parched]
      visibility visible: [visible, in view, in sight, on display, can be seen, viewable, noticeable]
      visibility hidden: [invisible, out of sight, out of view, cannot be seen]
      temperature hot: [hot, piping, piping hot, red hot, warm, lukewarm, toasty, scalding]
      temperature cold: [cold, freezing, stone cold, ice cold, cool, icy, chilly, frosty]
      containment full: [full, occupied]
      containment empty: [empty, hollow, vacant]
      integrity intact: [intact, good as new]
      pieces many: [cut down the middle, in half, in two, in three, in four, into two, into three, into four,
        in to two, apart, multiple]
      pieces one: [whole, in one piece, into one piece]
      possession held: [in hand, in hands, in possession, in inventory]
      mobility movable: [movable, moveable, mobile, loose]
      mobility fixed: [secure, immobile, immovable, cannot move, cannot be moved, fixed in place, held in place,
        locked in place, secured in place]
      mixture mixed: [homogeneous, homogenous, uniform]
      mixture separate: [separate]
      location changed: [airborne, in the air, into the air, in air, through the air, in motion, elsewhere,
        in flight]
      occlusion uncovered: [bare, naked, skinless]
      presence present: [present, existent, in existence]
      presence absent: [absent, gone, missing, nonexistent, non existent, no more]
      orientation changed: [upside down, upright, standing, lying down, laying down, sideways, vertical,
        horizontal, inside out, on its side, face down, face up, facing, askew, diagonal]
      openness open: [open, ajar, wide open]
      openness closed: [closed, shut, airtight]
      openness locked: [cannot be opened, cannot open, unable to be opened, unable to open, unopenable]
      power powered: [powered, plugged, energized]
      power unpowered: [powerless, without power, out of power, out of battery]
      running on: [running]
      function working: [working, works, functional, functioning, operational, usable, operable]
      function failed: [useless, out of order, inoperable, nonfunctional, non functional, defective, faulty,
        cannot be used]
      cleanliness clean: [clean, spotless, sparkling, sterile, sanitary, tidy, free of dirt, free of dust,
        free of grease, free of stains]
      cleanliness dirty: [dirty, filthy, messy, muddy, dusty, greasy, grimy, grubby, sooty, moldy]
      doneness cooked: [well done, hard boiled, hardboiled]
      doneness raw: [raw, undercooked]
      consciousness awake: [awake, conscious]
      consciousness asleep: [asleep]
      burning lit: [lit, on fire, aflame, ablaze, alight, afire, in flames, up in flames, into flames]
      edibility edible: [edible, eatable, consumable, ready to eat, ready to be eaten, safe to eat,
        can be eaten, ripe]
      edibility inedible: [inedible, rotten, rancid, unfit to eat, cannot be eaten]
      height up: [high, aloft, upward, upwards]
      height down: [low, downward, downwards]
      attachment detached (lid | cap | top | skin | peel): ["off"]
      burning lit (flame source | fire): [glowing, flickering, roaring, crackling]
      burning out (flame source | fire): [out]
      burning out (fire): [dead]
      function failed (device | vital part | person | animal | plant): [dead]
      function failed (device): [down]
      function failed (inflatable): [flat]
      function failed (tool): [blunt]
      function working (person | animal | plant): [alive]
      integrity intact (fragile): [whole]
      mobility fixed (closable | device | vehicle): [stuck]
      power unpowered (mains): ["off"]
      power unpowered (power supply): [flat, out]
      power unpowered (power supply | portable device): [dead]
      running off (device): ["off"]
      running off (light source): [out]
      openness locked (lockable): [secure]
      running on (device): [glowing, flickering, roaring, crackling]
      running on (device | power supply): ["on"]
      running on (electric light): [lit]
      wearing removed (clothing): ["off"]
      wearing worn (clothing): ["on"]
      none: [open air, appears to, appeared to, in order, in place, in size, in shape, in color, in a row,
        in a line, in use, in progress, in case, in time, in turn, in contact, in position, in terms,
        in general, in front, on purpose, on its own, on hold, on time, on sale, exposed to, a little, a bit,
        as long as, lit up, hard to, set up, full of holes, back and forth, on itself, into place, in between,
        on high, on low, left over, close to, close by, close together]
    class:
      # Stops short of the end of the scale.
      partial: [runny, watery, damp, moist, sweaty, humid, warm, lukewarm, toasty, cool, occupied, tidy,
        undercooked]
      able: [able, ready, easy, easier]  # what follows is only possible
      taken away: [removed, gone, none, "off", separated, disconnected]  # the earlier state is undone
    direction:
      more: [up, higher, high, more, greater]
      less: [down, lower, low, less, lesser]
      other: [different, new]

  verb:
    names:
      size: [enlarge, expand, grow, swell, inflate, lengthen, widen, stretch, elongate, extend, puff up,
        dilate, shrink, shorten, trim, deflate, condense, prune, contract, crop]
      shape: [flex, bend, fold, unfold, crease, crumple, crinkle, wrinkle, curl, coil, uncoil, twist, untwist,
        braid, flatten, straighten, deform, reshape, shape, mold, mould, warp, dent, curve, arch, roll up,
        roll out, unroll, squash, squish, smush, squeeze, crush, mash, kink, tangle, loop, contort, distort,
        scrunch, sculpt, wind around, wad, ball up, crimp, pleat]
      texture: [mash, soften, roughen, sand, polish, tenderize, foam, froth, buff, puree]
      color: [color, colour, discolor, dye, paint, stain, bleach, brown, blacken, whiten, darken, redden,
        fade, tint, char, scorch, tan, caramelize, tarnish]
      cleanliness: [stain, clean, wash, rinse, scrub, cleanse, sanitize, sterilize, disinfect, launder, wipe,
        sweep, mop, vacuum, dirty, soil, smudge, contaminate, taint, pollute]
      flavor: [season, flavor, flavour, salt, sweeten, spice, marinate]
      solidity: [melt, liquefy, dissolve, solidify, harden, freeze, congeal, coagulate]
      mixture: [dissolve, mix, blend, combine, stir, whisk, scramble, incorporate, merge, emulsify, dilute,
        homogenize, mingle, strain, sift, filter]
      temperature: [freeze, heat, reheat, preheat, warm, boil, simmer, sizzle, overheat, steam, cool, chill,
        refrigerate]
      wetness: [wet, soak, drench, dampen, moisten, saturate, hydrate, rehydrate, water, douse, submerge, dry,
        dehydrate, dry out, dry off, dry up, wring out]
      visibility: [reveal, display, hide, conceal, obscure, camouflage]
      containment: [fill, refill, load, stock, empty, drain, unload, unpack]
      integrity: [break, crack, shatter, smash, tear, rip, damage, destroy, fracture, snap, bust, burst,
        puncture, pierce, ruin, wreck, injure, splinter, rupture, demolish, fray, gash, bruise, perforate,
        wound, fall apart, collapse, bleed, explode, mangle, repair, mend, fix, patch, heal, restore]
      pieces: [shatter, fall apart, cut, slice, chop, dice, mince, divide, split, shred, grate, cube, halve,
        quarter, crumble, grind, pulverize, fragment, segment, section, julienne, disassemble, dismantle,
        bisect, saw, powder, assemble, reassemble]
      function: [repair, fix, malfunction, break down, stop working]
      possession: [hold, grab, grasp, grip, carry, clutch, pick up, catch, buy, purchase, acquire, obtain,
        tote, seize, release, let go, sell, give away]
      location: [carry, move, flow, roll away, bounce, relocate, displace, transport, throw, toss, fling,
        hurl, propel, launch, slide, shift, reposition, arrange, rearrange, stack, pile, spill, pour, drag,
        transfer, put away, scatter]
      mobility: [immobilize]
      occlusion: [cover, coat, wrap, bury, shroud, drape, top, line, encase, envelop, veil, cloak, glaze,
        frost, blanket, uncover, unwrap, expose, peel, unveil, skin]
      attachment: [attach, connect, fasten, affix, glue, tape, staple, nail, tie, bind, stick, join, pin,
        clip, screw, sew, stitch, weld, adhere, install, hook, link, clamp, strap, bond, solder, tether, hang,
        suspend, detach, disconnect, untie, unscrew, unhook, pluck, cut off, tear off, rip off, come off,
        pull off, peel off, chop off, scrape off, cut away, slice off, trim off]
      presence: [create, appear, build, produce, construct, craft, manufacture, disappear, vanish, eat,
        consume, erase, eliminate, evaporate, discard, throw away, throw out, use up, delete, swallow,
        dispose, incinerate, devour, burn up, burn away, wash away, wipe away, ingest]
      orientation: [rotate, flip, tilt, invert, spin, turn over, turn around, overturn, tip, angle, swivel,
        topple, slant, pivot, knock over, reverse]
      openness: [open, unseal, unzip, uncork, uncap, unbutton, close, shut, seal, zip, cap, cork, slam, lock,
        padlock, unlock, unbolt]
      power: [plug in, charge, recharge, unplug, lose power]
      running: [turn on, switch on, power on, power up, activate, start up, boot, turn off, switch off,
        power off, power down, shut off, shut down, deactivate]
      doneness: [cook, bake, fry, roast, grill, toast, saute, broil, poach, sear, barbecue, braise, overcook]
      consciousness: [wake, awaken, wake up, sleep, nap, doze, faint, pass out, knock out]
      wearing: [wear, don, doff]
      burning: [ignite, catch fire, kindle, smolder, blaze, extinguish, blow out, burn out, snuff, quench]
      edibility: [spoil, rot]
      height: [raise, lift, elevate, hoist, rise, pull up, lower, fall, drop, sink, knock down, cut down,
        chop down, push down]
    # The same for some kinds of thing only: those whose own sense of the verb has this as its main effect.
    may name:
      size: [cut]
      integrity: [cut, slice]
      openness: [secure, fasten]
      wearing: [remove, pull off]
      presence: [remove]
      running: [light, put out]
      burning: [light, put out, go out]
    state:
      size larger: [take up more space, take up more room]
      size smaller: [take up less space, take up less room]
      size smaller: [compress, shrivel]
      shape changed: [fold in half, fold in two, bend in half, bend in two, twirl, knot, wind up, bow, hunch,
        contour, bunch, wilt, sag, lose shape, change shape]
      color changed: [discolour, change color]
      texture changed: [smooth, smoothen, crisp]
      weight heavier: [weigh more, gain weight]
      weight lighter: [weigh less, lose weight]
      flavor changed: [taste]
      solidity liquid: [liquify, thaw, defrost]
      temperature hot: [thaw, defrost]
      wetness wet: [absorb water]
      wetness dry: [lose moisture]
      visibility visible: [see]
      temperature cold: [lose heat]
      containment full: [stuff, overflow, contain]
      containment empty: [have nothing in, contain nothing, deplete, hollow]
      integrity broken: [scratch, scrape, chip, pop, slit, scuff]
      pieces many: [fillet, separate, seperate, granulate]
      pieces one: [fuse]
      possession held: [own, possess]
      mobility movable: [loosen]
      mobility fixed: [anchor, jam, secure]
      mixture mixed: [beat together, swirl, whip]
      location changed: [roll off, fly, travel, soar, sail, deliver, change location, change position]
      location in: [insert]
      occlusion covered: [smother]
      attachment attached: [mount, buckle]
      attachment detached: [unfasten, unbuckle, sever, remove, break off, fall off, peel away, shave,
        snap off, rub off, strip, uproot, fall away, bite off]
      presence present: [exist]
      presence absent: [disintegrate]
      orientation changed: [lean, fall over]
      openness locked: [bolt, latch, deadbolt]
      openness unlocked: [unlatch]
      power powered: [plug into, have power]
      power unpowered: [have no power]
      running off: [stop running]
      function working: [work]
      function failed: [disable]
      cleanliness dirty: [blemish, make a mess]
      wearing removed: [take off]
      burning lit: [burn, combust]
      height up: [ascend, go up, move up]
      height down: [descend, go down, come down, move down, pull down]
      running off (electric light): [go off, go out]
      running on (device): [go on, come on]
      wearing worn (clothing): [put on]
      running on (engine | motor | machine | car | computer): [start]
      running off (engine | motor | machine): [stop]
      none: [go over, hold up, wear out, wear down, wear off, catch on, line up, cook up]
    class:
      copula: [become, seem, look, remain, stay, feel]  # the state is in the words that follow
      # The state that follows comes about.
      leading to a state: [turn, make, go, change, reduce, transform, convert, appear, begin, start, leave,
        render, form, end]
      staying: [stay, remain, keep]  # the state that follows persists
      # Beside the verbs that are `placing` or `resting`, or whose main effect is on a location.
      locative: [land, suspend, fall, load, plant, empty, squirt, drip, leak, sprinkle, pack, submerge, immerse, keep,
        fit, apply, spread, push, pull, take]
      gaining: [gain, take, develop]  # the object is a state of the subject: "develops a crack"
      losing: [lose, shed]  # the object is a state that the subject loses
    direction:
      more: [increase, rise, raise, grow, gain]
      less: [decrease, fall, drop, lower, reduce, diminish, lessen]
      other: [change, alter, modify, lose]

  adverb:
    class:
      # Stops short of the end of the scale.
      partial: [slightly, somewhat, partway, partly, partially, half, almost, nearly, more, bit, mostly, barely]
      former: [once, previously, formerly, originally, initially]  # the state no longer holds

  noun:
    state:
      shape changed: [cylinder, cone, sphere, shape, crease, fold, knot, coil, spiral, curl, loop, dent, wrinkle, bend, curve, braid,
        ball]
      color changed: [color, colour, hue, mark, spot, discoloration, stain]
      texture changed: [texture, paste, pulp, mush, puree, foam, consistency]
      flavor changed: [flavor, flavour, taste]
      solidity liquid: [liquid, puddle, fluid, water]
      solidity solid: [solid, ice]
      integrity broken: [hole, crack, tear, rip, cut, wound, scratch, gash, abrasion, injury, damage,
        puncture, bite mark, bite marks]
      pieces many: [pieces, peices, slices, parts, chunks, bits, halves, sections, segments, shreds, shards,
        strips, cubes, fragments, particles, portions, wedges, quarters, crumbs, sticks, splinters, slivers,
        powder, granules, rings, logs]
      mixture mixed: [mixture, blend, mix]
      presence absent: [ash, ashes, cinders, nothing]
      cleanliness dirty: [stain, mess, blemish, smudge, dirt]
      burning lit: [fire, flames]
    attribute:
      size: [size, length, width, thickness, area, depth]
      shape: [shape, form]
      color: [color, colour, hue, shade]
      texture: [texture, smoothness, softness, roughness, consistency, stickiness, firmness, hardness, feel]
      weight: [weight, mass, heaviness]
      flavor: [flavor, flavour, taste, sweetness, saltiness]
      solidity: [solidity]
      wetness: [wetness, moisture, dampness, humidity, hydration]
      visibility: [visibility]
      temperature: [temperature, temp, heat, warmth]
      containment: [fullness, volume, capacity]
      integrity: [integrity, surface integrity]
      pieces: [number of pieces]
      possession: [ownership, possession, owner]
      location: [location, placement, position, place, distance]
      occlusion: [coverage, covering]
      attachment: [attachment]
      presence: [existence, presence]
      orientation: [orientation, direction, angle]
      openness: [openness]
      power: [power, electricity, electric conductivity]
      function: [functionality]
      cleanliness: [cleanness, cleanliness]
      doneness: [doneness]
      height: [height, altitude, elevation]
      wetness dry: [dryness]
      containment empty: [emptiness]
      occlusion uncovered: [exposure]
    class:
      covering: [skin, peel, rind, shell, husk, bark, wrapper, cover]  # its state may be that of the whole
      # Its state may be that of the whole.
      part: [lid, cap, cork, top, surface, edge, end, side, yolk, flesh, page, fabric]
      unit: [end, half, bit, length]  # its state may be that of the whole
      grasp: [hand, arm, grasp, grip, possession]  # what is in it is held
      medium: [liquid, mixture, mix, fire, ice, hole]  # what is in it is placed, not changed
      guise: [form, substance, state, size, spot, surface, mass]  # takes the state of its adjective: "a liquid form"
      standstill: [stop, halt, rest, standstill]  # after "in" or "to", names no place
      # After "in" or "to", names no place.
      no place: [manner, fashion, order, position, direction, motion, pattern, state, condition, process,
        row, line, circle, middle, half, size, appearance, form, design, group, place, style, formation,
        configuration, arrangement, side, length, pile, stack, reach]
      vague attribute: [position, form]  # a change of it need not be physical
