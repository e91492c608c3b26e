# Verbs, in terms of the motion models.
# Model-labelled: written by a language model. The notation is in docs/words.md.
words:
  verb:
    # a is the subject.
    motion:
      go a: [go, move, travel, come, head, proceed, shift, relocate, budge, journey, change position,
        change location, change place, change places, draw, pull]
      "~go a": [get]
      walk a; gait=walk a: [walk, march, stride, hike, step, trek, pace, tread]
      "^walk; +stroll; pace=slow a; ~creep a": [stroll, mosey, traipse, lumber, amble, saunter, trudge, plod,
        shuffle, limp, hobble, stagger, waddle, wander, toddle]
      "^walk; +strut": [strut, swagger, stomp, tramp, totter, lurch, shamble, slog, prowl, parade, clomp]
      go a; +roam: [roam, meander, ramble, rove, venture, migrate, commute, zigzag, trundle, chug, coast,
        manoeuvre, maneuver, navigate, troop, flock, swarm, prance, canter, scoot, scuttle, snowboard, surf,
        sled]
      go a; pace=fast a; +storm; ~run a: [storm, streak, whiz, lunge, stampede, bustle]
      go a; +pour: [pour, gush, spill, trickle, seep, ooze, leak, billow, surge]
      "^walk; +tiptoe; pace=slow a; noise=quiet a; ~creep a": [tiptoe]
      go a; gait=run a; pace=fast a; ~run a: [run, sprint, jog, gallop, lope, trot, scamper, scurry]
      go a; pace=fast a; ~gait=run a; ~run a: [race, dash, dart, bolt, charge]
      go a; pace=fast a; ~run a: [rush, hurry, speed, zoom, hasten, zip, hurtle, careen, whizz, shoot,
        scramble, barrel]
      go a; pace=slow a; ~creep a: [creep, sidle, inch, edge, sneak, slink]
      go a; gait=crawl a; ~creep a: [crawl, slither, wriggle]
      go a; gait=fly a; +airborne a; causable: [fly, flutter, flit]
      go a; +glide: [glide]
      go a; gait=swim a: [swim, paddle]
      "^walk; +wade": [wade]
      go a; gait=ride a; +drive: [drive]
      go a; gait=ride a: [ride]
      go a; gait=ride a; +cycle: [cycle, pedal, bike]
      go a; +sail: [sail, cruise]
      go a; +row: [row]
      go a; gait=ski a: [ski]
      go a; gait=skate a: [skate, skateboard]
      go a; gait=roll a; causable: [roll]
      go a; gait=slide a; causable: [slide, skid, slip]
      go a; +drift; ~creep a: [drift, waft]
      go a; +flow: [flow, stream]
      go a; +blow; causable: [blow]
      go a; +swing; causable: [swing, sway]
      go a; +dance: [dance]
      go a; +skip: [skip]
      go a; +swerve; ~spin a: [swerve, veer]
      go a; course=forward a: [advance]
      go a; +away a; ~course=backward a: [retreat, withdraw, recede, recoil]
      go a; course=backward a; causable: [reverse, back, back up]
      go a; +back a: [return]
      go a; +away a: [leave, depart, set off, set out, head off, drive off, pull away]
      go a; +away a; ~pace=fast a; ~run a: [flee, escape, run off]
      go a; +out a: [exit, emerge]
      go a; +in a: [enter]
      go a; +arrive; ~posture=stopped a; ends: [arrive]
      go a; +closer a: [approach]
      go a; +past a: [pass by]
      go a; ~+past a: [pass]
      go a; ~+away a: [distance]
      rise a: [rise, ascend, raise, hoist, gain height, gain altitude, gain elevation, lift, lift off, mount]
      go a; ~+climb a; upward: [climb, clamber]
      rise a; ~gait=fly a; ~+airborne a: [soar]
      go a; visibility=hidden a; ends: [slip from sight]
      rise a; gait=fly a; +airborne a; ~posture=moving a: [take off, blast off, launch]
      "+airborne a": [leave the ground]
      rise a; +surface: [surface]
      fall a; ends: [fall, drop, plummet, plunge, tumble, drip, descend, lose height, lose altitude,
        lose elevation, lower, dip, set]
      "^fall; ~stance=overturned a": [topple, topple over, fall over, tip over, collapse]
      fall a; +sink; ends; causable: [sink]
      fall a; +dive; ends: [dive, swoop, nosedive, cascade, slump, subside, parachute]
      fall a; +land a; ~posture=stopped a; ends; causable: [land, touch down, alight, settle]
      go a; ~fall a; +land a; ~posture=stopped a; ends: [come to land]
      go a; +jump; ~+airborne a; leaps; ends: [jump, leap, hop, spring, bound, vault, pounce]
      go a; +bounce; ~+jump; leaps; causable: [bounce]
      bend down a; +bend down: [bend down, bend, bend over, stoop, crouch, crouch down, duck, squat, bow,
        kneel down]
      rise a; posture=stand a: [stand up, get up]
      bend down a; posture=sit a; ends: [sit down]
      bend down a; posture=lie a; ends: [lie down]
      spin a; causable: [spin, turn over, flip, rotate, revolve, twirl, gyrate, pirouette, whirl, pivot,
        swivel, turn around, spin around, turn, change direction, change course, turn back]
      "~stand a; posture=stopped a; rests": [stop, halt, come to a stop, come to a standstill,
        come to a halt, come to rest, pause,
        pull over, pull up, draw up, grind to a halt]
      go a; tempo=faster a: [accelerate, speed up, gain speed, pick up speed]
      go a; tempo=slower a: [slow down, slow, decelerate, brake, lose speed]
      "+shake; causable": [shake, wobble, tremble, vibrate]
      stand a; posture=stand a; rests: [stand]
      stand a; posture=sit a; rests: [sit, perch]
      stand a; posture=lie a; rests: [lie, lay, recline, sprawl]
      stand a; posture=kneel a; rests: [kneel]
      stand a; rests: [rest, stay put]
      stand a; +wait; rests: [wait, linger]
      "~stand a; consciousness=asleep a; rests": [sleep, nap, doze]
      stand a; +lean; rests: [lean]
      "+hang; rests; suspended": [hang, dangle]
      "+loom; rests": [loom, tower, jut, protrude, nestle, huddle, lurk, roost, graze, lounge, cower,
        squat down]
      "+hover; ~+airborne a; not rise a; not fall a; rests; suspended": [hover]
      "+float; drifts": [float]
      "+hide; drifts": [hide]
      stand a; +park; rests: [park, anchor, moor, dock]
      "+play; drifts": [play]
      "+smile; drifts; voiced": [smile, grin]
      "+laugh; drifts; voiced": [laugh, giggle]
      "+cry; drifts; voiced": [cry, weep, sob]
      "+shout; drifts; voiced": [shout, yell, scream]
      "+sing; drifts; voiced": [sing]
      "+whistle; drifts": [whistle]
      "+bark; drifts; voiced": [bark]
      "+growl; drifts; voiced": [growl]
      "+purr; drifts": [purr]
      "+talk; drifts; voiced": [talk, speak, chat]
      "+wave; drifts; voiced": [wave]
      "+sweat; drifts": [sweat]
      "+pant; drifts": [pant]
      "+read; drifts; voiced": [read]
      "+call; drifts; voiced": [call, phone, telephone]
      "+live; habitual": [live, reside, dwell]
      "+honk; drifts": [honk]
      "+rattle; drifts": [rattle, clatter]
      "+buzz; drifts": [buzz, hum]
      "+roar; drifts": [roar, thunder]
      "+rumble; drifts": [rumble]
      "+whoosh; drifts": [whoosh, swish]
      "+screech; drifts": [screech]
      "+splash; drifts": [splash]
      "+rain; drifts": [rain]
      "+snow; drifts": [snow]
      "+trip; drifts": [trip, stumble]

    # a is the subject, b the object, and c a giver or receiver.
    motion with object:
      approach a b; moves a: [approach, go near, near, draw near, close in on]
      approach a b; pace=slow a; +creep up on; moves a: [creep up on, sneak up on]
      closer a b; moves a: [gain on, close on, converge, converge on]
      farther a b; moves a: [lose ground to]
      leave a b; ~not near a b @end; ~+away a; moves a: [leave, depart, depart from]
      "^leave; +abandon; grip=released a b; leaves object": [abandon, desert, leave behind]
      if b is ground; +airborne a: [leave]
      away from a b; +away a; ~pace=fast a; moves a: [flee, flee from, escape, escape from, evade,
        retreat from, withdraw from]
      not touching a b; moves a: [miss]
      "^miss; +avoid": [avoid, dodge]
      pass a b; moves a: [pass, pass by, bypass]
      overtake a b; pace> a b; moves a: [overtake, outrun]
      go a; ~pass a b; +across; moves a: [cross, traverse]
      if b is room; go a; ~in a b @mid; +across; moves a: [cross]
      if b is water; go a; ~in a b @mid; +across; moves a: [cross]
      go a; near a b @start; near a b @end; +around; moves a: [circle, orbit]
      into a b; in a b @end; ~+reach; ~+in a; ~shelter=in a; moves a: [enter]
      "^enter": [board]
      in a b @start; not in a b @end; ~away from a b; go a; ~+out a; ~+away a; moves a: [exit, vacate,
        evacuate, emerge from]
      if b is room; away from a b; ~in a b @start; not in a b @end; ~+out a; ~+away a; moves a: [leave]
      if b is building; away from a b; ~in a b @start; not in a b @end; ~+out a; ~+away a; moves a: [leave]
      if b is container; away from a b; ~in a b @start; not in a b @end; ~+out a; ~+away a; moves a: [leave]
      go a; near a b @end; ~approach a b; ~+reach; ~+arrive a; moves a: [reach, arrive at]
      near a b @end; +visit; moves a: [visit]
      rise a; touching a b @start; +up; ~+climb a; moves a: [climb, scale, ascend]
      rise a; on a b @end; moves a: [mount]
      fall a; touching a b @start; +down; moves a: [descend]
      go a; above a b @mid; +jump a; moves a: [jump, leap, hurdle, vault]
      follow a b; moves a b: [follow, trail, trail behind, lag behind, tag along behind, tail, stalk, track,
        shadow]
      chase a b; +chase; ~pace=fast a; ~gait=run a; ~pace=fast b; ~gait=run b; moves a b; places: [chase,
        pursue, chase after, run after, go after, hunt]
      follow b a; moves a b; places: [lead, guide, precede]
      with a b; go a; go b; moves a b: [accompany, escort, walk]
      closer a b; near a b @end; ~go b; moves a: [catch up with, catch up to]
      meet a b; +meet; mutual: [meet, meet with, meet up with, encounter, join]
      farther a b; mutual: [part ways, part from, separate from, split up]
      "^meet; +reunite with; mutual": [reunite with, reunite]
      "^meet; +confront; mutual": [confront, confront with]
      touching a b; ~touching a b @start; ~touching a b @end; +shake hands with; mutual: [shake hands with]
      touching a b; ~touching a b @start; +fight; mutual: [fight, fight with, wrestle, wrestle with, battle]
      touching a b; ~touching a b @start; ~touching a b @end; +hug; mutual: [hug, embrace, cuddle]
      touching a b; ~touching a b @start; +kiss; mutual: [kiss]
      near a b @start; +dance with; mutual: [dance with]
      near a b @start; +play with; mutual: [play with]
      near a b @start; +talk to; mutual: [talk to, talk with, chat with, speak to, speak with]
      approach a b; touching a b @end; +collide; +hit; mutual; moves a: [collide, collide with, crash,
        crash into, bump into, smash into, slam into, ram]
      touching a b; mutual; lasts: [touch, contact, make contact with, come into contact with]
      touching a b; ~hit a b; +hit; moves b: [hit, strike, whack, smack, bash, bump, bang]
      touching a b; +hit; +handle; moves b: [knock]
      "^hit; +punch": [punch]
      "^hit; +slap": [slap]
      kick a b; +kick; +hit; +handle; moves b: [kick]
      touching a b; ~hit a b; +tap; moves b: [tap, poke, prod, nudge]
      touching a b; ~touching a b @start; ~touching a b @end; +pet: [pet, stroke, pat, caress]
      near a b; ~near a b @start; ~near a b @end; +feed: [feed]
      touching a b; ~touching a b @start; ~touching a b @end; +wash: [wash, rinse, bathe]
      look at a b; +look at; +see; locates object: [look at, glance at, gaze at, stare at, watch, observe,
        eye, view, peer at, look toward]
      look at a b; +see; locates object: [see, notice, spot]
      +show a b; look at c b; +see c b; to c: [show]
      look at a b; +look into: [look into, look through, look out of, look across, peer into, peek into]
      look at a b; +face; in front of b a @end: [face]
      look at a b; +point at: [point at, point to, point toward, point towards]
      look at a b; +wave at: [wave at, wave to]
      hold a b; grip=held a b; moves b; lasts: [hold, clasp, clutch, grasp, grip, hold on to, hold onto,
        cling to, cradle]
      touching a b @end; ~hold a b; grip=held a b; +grab; +take; moves b: [grab, seize, snatch, take hold of]
      touching a b @end; grip=held a b; +catch; ~closer b a: [catch]
      grip=held a b; ~+keep; ~hold a b; locates object: [keep, keep hold of, keep a grip on]
      "+find; ~near a b @end; locates object": [find, discover]
      touching b c @end; +attach b c; ~+attach c b; attachment=attached b; to c: [attach, fasten, connect,
        affix]
      "^attach; +glue": [glue, tape, nail, pin, staple, screw, clip, strap, chain, weld]
      go a; touching a b; +hit; +bounce a; moves a: [bounce off, ricochet off]
      "+using a b": [use]
      look at a b; +read: [read]
      grip=held a b; ~touching a b @end; states: [have, possess]
      move a b; +handle; moves b; places: [move, displace, shift, relocate, reposition, transfer]
      carry a b; +handle; +carry; grip=held a b; moves a b; places: [carry, transport, haul, schlep, lug,
        tote, bear]
      move a b; ~carry a b; +handle; ~grip=held a b; ~+with; ~+with b a; moves a b; places:
        [bring, deliver, fetch]
      touching a b; ~move a b; ~+handle; +take; grip=held a b; moves b; escorts: [take]
      move a b; +handle; ~+take; ~grip=held a b; moves b: [remove, extract, withdraw, retrieve, unload, scoop]
      "^remove; places": [get]
      touching a b @end; ~move a b; grip=held a b: [obtain]
      "^take; +steal": [steal]
      lift a b; +handle; grip=held a b; ~+take; moves b; escorts: [pick up]
      lift a b; +handle; ~grip=held a b; moves b; escorts: [lift, raise, hoist, elevate, heave, lift up,
        raise up, hold up]
      lower a b; +handle; moves b; places; escorts: [lower]
      lower a b; +handle; grip=released a b; moves b; places; escorts: [put down, set down, lay down,
        place down]
      move a b; +handle; grip=released a b; moves b; places; needs place; escorts: [put, place, position,
        stack, stand, stick, tuck, load, pack, store, stow, stash, insert, return]
      "^put; ~posture=stopped b": [park]
      "^put; ~lower a b": [set, lay, deposit, rest]
      "^put; +hang b; suspended": [hang, mount on]
      "^put; +lean b": [lean, prop]
      "^put; +hide b; visibility=hidden b": [hide, bury]
      move a b; +handle; +pour; ~fall b; moves b; places: [pour, spill, dump, tip, empty out]
      touching a b; ~touching a b @start; fall b; +drop; +handle; grip=released a b; moves b; places: [drop]
      touching a b; ~touching a b @start; grip=released a b: [release, let go of, let go, lose hold of]
      touching a b @start; fall b; +handle; +hit; ~stance=overturned b; moves b: [knock over, knock down,
        topple, tip over]
      lower a b; +dip; +handle; moves b; places; escorts: [dip, dunk, immerse, submerge]
      push a b; +push; +handle; moves b; places; escorts: [push, shove, thrust]
      move a b; ~push a b; +wheel; +handle; gait=roll b; moves a b; places: [wheel]
      pull a b; +pull; +handle; moves b; places; escorts: [pull, tug, yank, tow, draw]
      "^pull; +drag; moves a b": [drag]
      pull a b; +reel in; +handle; moves b; places: [reel in, haul in]
      move a b; +manoeuvre; +handle; moves b; places; escorts: [manoeuvre, maneuver, ferry, cart, shunt,
        propel, slip, ease, whisk, ship, smuggle]
      "^lift; +winch": [winch, jack up, hitch up]
      "^throw; +flick": [flick, catapult, sling]
      go a; go b; ~follow a b; +usher; moves a b; places: [usher, shepherd, herd]
      throw a b; +throw; +handle; ~grip=released a b; ~gait=fly b; ~+airborne b; moves b; places: [throw,
        toss, hurl, fling, pitch, lob, chuck, launch]
      move a b; +send; +handle; moves b: [send]
      with a b; go a; go b; gait=ride a; +ride; ~on a b @start; moves a b: [ride]
      with a b; go a; go b; gait=ride a; +drive; +drive a; +handle; moves a b; places; propels: [drive, steer,
        pilot]
      touching a b @start; go b; touching c b @end; +give a c; +give; +handle; grip=released a b; grip=held c b; +receive c b; to c:
        [give, hand, hand over, lend]
      touching c b @start; go b; touching a b @end; grip=held a b; +receive; from c: [receive, accept]
      "+own; states": [own]
      "+own b a; states": [belong to]
      wearing=worn b; ~touching a b @end; states: [wear]
      in b a; states: [contain, enclose, house]
      on b a; states: [support]
      on a b; occlusion=covered b; states: [lie over]
      in b a; ~+around; states: [surround, encircle, ring]
      below a b; +hang a; states; suspended: [hang from, dangle from]
      above a b; +span; states: [span, overhang]
      in a b; states: [occupy, inhabit]
      if b is surface; on a b; states: [occupy]
      between a b c; from c; states: [keep apart]
      next to a b; +flank; states: [flank]
      next to a b; states: [border, adjoin, abut]

    # Verbs that say only that a state came about, whatever did it. With an attribute alone, the verb's
    # `causes` fact gives the value.
    result:
      integrity: [break, damage, burst, repair, fix, mend, destroy, demolish, wreck, ruin]
      pieces: [cut, cut up, divide, take apart, come apart]
      temperature: [heat, heat up, warm, warm up, cool, cool down, chill, cool off]
      solidity: [melt, liquefy, solidify, harden, freeze]
      wetness: [wet, moisten, dampen, dry, dry off, dry out]
      cleanliness: [clean, dirty, soil]
      openness: [open, close, shut, lock, unlock]
      containment: [fill, fill up, empty]
      doneness: [cook]
      running: [turn on, switch on, activate, power on, turn off, switch off, deactivate, shut off, shut down,
        power off]
      burning: [light, ignite, extinguish, put out, die out, burn out]
      length=long: [lengthen, stretch, elongate]
      attachment: [detach, disconnect]
      occlusion: [cover, uncover]
      size: [enlarge, expand, grow, shrink]
      mixture: [mix, combine]
      presence: [disappear, vanish]
      consciousness: [wake, wake up, awaken]
      wearing: [put on, don, take off]
      flatness=flat: [flatten, iron]
      flatness=crumpled: [crumple, wrinkle]
      line=straight: [straighten]
      line=bent: [bend]
      folding=folded: [fold]
      folding=unfolded: [unfold]
      air=inflated: [inflate, blow up, pump up]
      air=deflated: [deflate]
      knot=tied: [tie]
      knot=untied: [untie, undo]
      grip strength=tight: [tighten]
      grip strength=loose: [loosen]
      hardness=soft: [soften]
      edge=sharp: [sharpen]
      life=dead: [kill, die]
      shape: [deform]
      shape=changed: [change shape]
      color=changed: [change color, change colour]

    # In a clause with these cues, the verb means another.
    sense:
      "no object, phrase -> slip from sight": [vanish, disappear]
      "no object, phrase in/into/inside/within/on/onto/upon/atop/over/across/on top of -> come to land":
        [land]
      "no object, no phrase -> part ways": [separate, part]
      "between things, present -> keep apart": [separate, divide]
      between things -> support: [hold, have]
      "between things, subject is container/place, not subject is surface -> contain": [hold, have]
      between things -> lie over: [cover]
      "object, no phrase, no complement -> obtain": [get]
      "object, no phrase, both move -> overtake": [pass]
      "object, phrase to/toward/towards/up/down/across/into -> bring": [take]
      "object, adverb up/down/across/upstairs/downstairs -> bring": [take]
      "object, phrase with -> fill": [load, pack, stuff, cram, stock]
      "object, to someone -> give": [pass, send, return, deliver]
      "object, not object is place, phrase at/in -> leave behind": [leave]
      "object, not object is place, particle behind -> leave behind": [leave]
      "object, not object is place, adverb behind -> leave behind": [leave]
      "familiar object, not object is place, phrase on/under -> put": [leave]
      "no object, progressive -> sit": [sit down]
      "no object, progressive -> lie": [lie down]
      "no object, progressive -> kneel": [kneel down]
      "no object, progressive -> stand": [stand up]

    # When the position or state that the verb gives holds.
    time:
      always: [stay, remain, keep]
      end: [end, wind, become, get]

    class:
      # Say only where a thing is.
      locating: [be, survive, stay, remain, keep, locate, situate, position, find, end up, wind up, seem,
        appear, become]
      # The same, as a passive with no agent: "is wedged".
      lodging: [pitch, wedge, sandwich, line up, arrange, pile, scatter, nestle, prop, lodge, build, plant,
        display, anchor, moor, dock, locate, situate, position, park, find, keep, store, stack, hide, seat,
        perch, mount, suspend, hang, tuck, bury, pin]
      parking: [park, anchor, moor, dock]  # as participles, say that a thing has stopped
      composing: [make]  # as a participle, says what a thing is made of
      departure: [leave, exit]  # when negated, leave a thing where it was
      plain motion: [move, budge, stir, shift]  # say only that a thing moves
      # Tell an action even in the present passive: "is lifted".
      eventive passive: [move, lift, raise, lower, drop, carry, throw, push, pull, drag, kick]
      # Keep "up" and "down" as a path, though they can take an object.
      route-taking: [climb, jump, leap, walk, ride, drive, get]
      extending: [run, stretch, extend, wind]  # give the place of a fixed thing: "the fence runs along the road"
      extending in the present: [pass, go, flow]  # the same, in the present tense only
      state-taking: [have, lose, gain, turn, become, change, catch]  # tell a state: "caught fire"
      functioning: [run, play]  # "the engine runs"
      switching: [go, come]  # "the light went out"
      # Are one verb, not a verb with a path.
      idiomatic phrasal: [take off, put on, blow out, blow up, throw away, roll up, knock out,
        fall asleep, wash away]
      # Never stand in for an unknown verb.
      polysemous: [get, take, have, keep, use, read, lay, set, stand, draw, see, return, pass, shift]
      caption filler: [wear, have]  # in a photo's caption, say no more than their `caption link`
      # Tell of what no picture shows.
      inward: [want, like, love, hate, hope, wish, think, plan, try, attempt, wait, intend, decide, learn, know,
        remember, win, practice, practise, train, celebrate, visit, search, worry, miss, own, need, prepare]
      done by things: [approach, leave, pass, enter, follow, overtake]  # `caption` may say these of lifeless things
      done by the living: [walk, run, chase, meet, bend down]  # and these only of living ones
      placing by hand: [put]  # `caption` joins these to a `caption placing` in a close-up of a hand
      paced: [walk, run, chase]  # `caption` says these only of short clips

    # The preposition by which a photo's caption may say the same: "in a hat", "with a bag".
    caption link:
      in: [wear]
      with: [have, hold, carry]
      "on": [ride]

    # The verbs that `caption` tries, each under the words that it writes.
    caption:
      moved: [go]
      stood still: [rest]
      rose: [rise]
      fell: [descend]
      rotated: [rotate]
      bent down: [bend down]
      walked: [walk]
      ran: [run]

    caption by hand:
      put: [put]
      put down: [put down]
      picked up: [pick up]
      pushed: [push]
      pulled: [pull]

    caption with object:
      approached: [approach]
      left: [leave]
      passed by: [pass]
      entered: [enter]
      followed: [follow]
      chased: [chase]
      overtook: [overtake]
      met: [meet]
      held: [hold]
      moved: [move]
      carried: [carry]
      picked up: [pick up]
      put down: [put down]
      pushed: [push]
      pulled: [pull]
      threw: [throw]
