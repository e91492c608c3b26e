# Taking, holding, placing, giving and losing things.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  take:
    like: [shift]
    causes: [patient possession held agent, patient location out source 0.8, patient location changed 0.6]
    verbs: [take, grab, get, fetch, snatch, seize, retrieve, collect, gather, gather up, take back, get back,
      take away, scoop up, claim, select, reclaim, pick out, bring back, bring out, pick, take up, nab, swipe,
      snatch up, pick off, round up, recapture, haul in, salvage, rescue, check out (reading matter),
      take hold of, get hold of, pick back up, pull over (artifact), take (painting | drawing | portrait),
      wrest, snap up, take over (artifact), take over, scrape up]
  pick up:
    like: [take]
    causes: [patient height up 0.8]
    verbs: [pick up, pick up (credit card | coin)]
  hold:
    like: [handle]
    causes: [patient possession held agent]
    verbs: [hold, grasp, grip, clutch, clasp, hold on to, hold onto, cling to, cradle, wield, handle, keep,
      clench, brandish, hang on to, hug (artifact), hold down, pin down, restrain, support, steady,
      have (artifact), hold on, grab hold of, hold back]
  catch:
    like: [hold]
    causes: [patient location changed 0.4]
    verbs: [catch, capture, trap, snare, net, intercept, reel in]
  take out:
    like: [shift]
    causes: [patient location out source, patient possession held agent 0.75, patient visibility visible 0.4]
    verbs: [take out, pull out, get out, draw out, extract, withdraw, fish out, scoop out, lift out, dig out,
      slide out, draw (weapon | card | money | water), uncrate, unmold, unshelve, drag out, suck out]
  remove:
    like: [shift]
    causes: [patient location out source, patient attachment detached 0.6, patient possession held agent 0.5]
    verbs: [remove, take off, take down, pull down, lift off, clear away, dislodge, eject, expel, skim,
      skim off, remove (soap), take off (soap)]
  obtain:
    like: [act]
    roles: [source]
    causes: [patient possession held agent, patient presence present]
    verbs: [buy, purchase, obtain, acquire, receive, borrow, rent, accept, inherit, earn, pay for, steal, rob,
      shoplift, win (prize | money | toy), order, lease, scavenge, forage, shop for, procure, adopt, loot,
      pick up (money)]
  find:
    like: [act]
    roles: [source]
    causes: [patient presence present, patient visibility visible 0.85, patient possession held agent 0.55]
    verbs: [find, discover, locate, recover, come across, track down]
  put:
    like: [shift]
    requires: [typically patient possession held agent]
    causes: [patient location in destination, patient possession released agent 0.85]
    verbs: [put, place, set, lay, position, deposit, insert, put in, put back, replace, put away, store, stow,
      tuck, stuff, slip, stick in, pop, park, shelve, file, file away, pocket, bag, box, box up, bottle, can,
      pack away, load up, add, return, set aside, put aside, plop, stock up on, plate, dish up, dish out,
      ladle, spoon, scoop, cram, wedge, jam in, pop in, drop off, throw in, slide in, garage, cage, dock,
      reshelve, pack (clothing | food | reading matter | portable device | toy | tool | document),
      load (dishware | clothing | laundry), stick (food | clothing), nest, embed, implant, lodge, slot,
      slot in, sheathe (weapon), holster, toss in, add in, sneak in, archive, jar, crate, situate, put by,
      stockpile, hoard, save (food | money), lock in, lock away, imprison, jail, confine, lock up (person | animal),
      rack, fit in, load in, pack in, squeeze in, scoop in, press in, shut in, seal in, pile on, dollop,
      feed (artifact), feed (wood), run (paper | textile), reserve (food), dump (artifact), stash (food)]
  scoop frozen:
    like: [put]
    requires: [patient solidity solid]
    verbs: [scoop (frozen dessert)]
  put on top:
    like: [shift]
    requires: [typically patient possession held agent]
    causes: [patient location on destination, patient possession released agent 0.85]
    verbs: [rest, perch, lay out, set out, put out, balance, prop, prop up, lean, mount, seat, lay flat,
      stand (artifact), stand up (artifact), roost, put on (artifact | food | substance | plant | animal),
      put back on (artifact | food | substance), throw on (cookware | food | substance | wood)]
  put down:
    like: [put on top]
    causes: [patient height down 0.7]
    verbs: [put down, set down, lay down]
  leave behind:
    like: [handle]
    causes: [patient location in destination, patient possession released agent, agent location out destination 0.55]
    verbs: [leave (thing), abandon]
  forget to bring:
    like: [leave behind]
    requires: [patient presence present 0]
    causes: [agent location out destination 0.7]
    verbs: [forget (thing), leave behind]
  stack:
    like: [put on top]
    causes: [patient height up 0.5, patient pieces one (in a stack) 0.5]
    verbs: [stack, stack up, pile, pile up, heap, layer]
  arrange:
    like: [shift]
    causes: [patient location changed, patient orientation changed 0.5]
    verbs: [arrange, rearrange, sort, sort out, organize, organise, line up, align, group, order (document),
      shuffle, swap, exchange, switch, reposition, adjust, center, distribute, deal (card), reorder,
      reorganize, alphabetize, collate, straighten (picture | furniture), rank, space, space out, queue,
      cluster, bunch, restack, resort, tidy up (toy | reading matter), put in order, swap out]
  hang:
    like: [shift]
    causes:
      - patient location on destination
      - patient attachment attached destination 0.75
      - patient height up 0.6
      - patient possession released agent 0.8
    verbs: [hang, hang up, suspend, put up, string up, hang out, pin up, dangle, rehang]
  release:
    like: [handle]
    requires: [typically patient possession held agent]
    causes: [patient possession released agent]
    verbs: [release, let go, let go of, free, set free, unhand, relinquish, unleash, release into, untether,
      uncage, liberate, turn loose, let loose]
  drop:
    like: [shift]
    requires: [typically patient possession held agent]
    causes:
      - patient height down
      - patient possession released agent
      - patient location on destination 0.8
      - patient integrity broken 0.12
    verbs: [drop]
  drop fragile:
    like: [drop]
    causes: [patient integrity broken 0.65, patient pieces many 0.45]
    verbs: [drop (fragile), knock off (fragile)]
  throw:
    like: [shift]
    requires: [typically patient possession held agent]
    causes:
      - patient location changed
      - patient possession released agent
      - patient location in destination 0.7
      - patient height up 0.3
    verbs: [throw, toss, hurl, fling, pitch, chuck, lob, cast, launch, sling, heave, flick, bowl, catapult,
      serve (ball), shoot (ball | arrow), skip (rock), throw back, toss up, toss back, flip (coin),
      roll (die), hurtle, fire (arrow), fly (drone)]
  throw fragile:
    like: [throw]
    causes: [patient integrity broken 0.6]
    verbs: [throw (fragile | electronics), hurl (fragile | electronics), fling (fragile | electronics)]
  give:
    like: [shift]
    requires: [typically patient possession held agent]
    causes:
      - patient possession held destination
      - patient possession released agent
      - patient location changed 0.6
    verbs: [give, hand over, hand in, hand out, pass out (artifact | food), lend, loan, deliver, give back,
      award, submit, turn in, pay (money), return (money), gift, hand back, pass on, pass along, pass around,
      bestow, grant, issue, repay, refund, tip (person), bring over, hand off, surrender, forward, deal,
      pay (person), lend out, deal out, hand down, pass over, pass back, give out (artifact | food),
      return (artifact), turn over (key | document | money | weapon), hand on, pass down, sign over, entrust,
      bequeath]
  feed to:
    like: [give]
    causes: [patient presence absent 0.85]
    verbs: [feed (food | drink)]
  share:
    like: [handle]
    roles: [destination]
    causes: [patient possession held destination 0.5, patient pieces many 0.4]
    verbs: [share]
  hand over:
    like: [give]
    causes: [patient possession held destination 0.75]
    verbs: [hand, pass, offer, serve, supply, provide]
  give away:
    like: [give]
    causes: [patient presence absent 0.8]
    verbs: [give away, donate, sell, mail, post, ship, send, send off, send back, trade, pawn, auction,
      dispatch, take back (reading matter), return (reading matter), send away (artifact),
      check in (suitcase | bag), mail back, mail off, ship off, sell off]
  discard:
    like: [shift]
    causes:
      - patient presence absent
      - patient possession released agent
      - patient location in destination 0.7
      - patient location out source 0.55
    verbs: [throw away, throw out, discard, dispose of, toss out, toss away, get rid of, trash, bin, scrap,
      recycle, compost, ditch, junk, flush away, flush down, take out (waste), chuck out, chuck away,
      throw off, dispose, cast off, jettison, flush (waste | paper), dump (waste), weed out,
      give up (artifact), flush (artifact | animal | food | medicine)]
  lose:
    like: [undergo]
    roles: [agent]
    causes: [patient presence absent, patient possession released agent, patient visibility hidden 0.5]
    verbs: [lose, misplace, mislay]
  be carried off:
    like: [undergo]
    roles: [agent]
    causes: [patient location changed, patient presence absent 0.8, patient possession released agent 0.6]
    verbs: [float away, float away (inflatable), float off, drift away, blow away, fly away (artifact),
      fly off (artifact), sink (artifact), fall overboard, throw overboard, wash away (artifact),
      sweep away (artifact), tow away, haul away, haul off, cart off, cart away, drag away,
      go down (watercraft), sail away (artifact), sail off (artifact), carry off (artifact | food),
      carry away (artifact | food), blow off (inflatable), drift off (artifact), fly away (inflatable),
      go overboard, sweep overboard, blow overboard, toss overboard, take away (artifact), repossess, impound,
      confiscate]
  run off with:
    like: [take]
    causes: [agent location changed]
    verbs: [run off with, make off with, fly off with, walk off with, drive off with, run away with]
  lift:
    like: [shift]
    roles: [source]
    causes: [patient height up, patient possession held agent 0.7, patient location changed 0.6]
    verbs: [lift, lift up, raise, hoist, elevate, hold up, pull up, jack up, boost, winch, uplift, heft,
      hike up, roll up (sleeve | curtain), put up (body part), pry up, raise up, crank up, push up]
  lower:
    like: [shift]
    roles: [destination]
    causes: [patient height down, patient location changed 0.6]
    verbs: [lower, let down, bring down, push down, haul down, lift down]
  carry:
    like: [shift]
    causes:
      - patient location changed
      - patient possession held agent 0.85
      - patient location in destination 0.85
      - agent location in destination 0.8
      - patient location out source 0.6
    verbs: [carry, bring, haul, lug, tote, transport, cart, wheel, ferry, bring in, carry out, carry in,
      take in, bring home, take home, take along, escort, smuggle, take (person | animal), drive (person),
      carry away, carry off, take outside, bring along, bring up, bring inside, shuttle, airlift, move over,
      backpack, bus]
  move:
    like: [shift]
    causes: [patient location changed, patient location in destination 0.75, patient location out source 0.6]
    verbs: [move, shift, transfer, relocate, displace, slide, budge, scoot, maneuver, channel, convey, blow,
      sweep aside, move back, move aside, slide over, transplant (body part), swipe (card | credit card),
      wheel out, shunt, redirect, divert, deflect, steer away, move around (thing), ease, roll back, wheel in,
      push together, pull together, push out, pull through, lever, fork, send (substance | phenomenon),
      run (cord | comb | brush | finger | hand | utensil | hand tool), pass (cord), feed (cord)]
  push:
    like: [move]
    requires: [typically patient mobility movable]
    causes: [agent location changed 0.4]
    verbs: [push, shove, nudge, thrust, propel, push away, push back, push aside, push in, bulldoze, jostle]
  pull:
    like: [move]
    requires: [typically patient mobility movable]
    causes: [patient possession held agent 0.6, agent location changed 0.5]
    verbs: [pull, drag, tug, tow, yank, draw (vehicle), jerk, pull in, reel, pull away,
      pull on (cord | handle | control | door | branch), draw (cart | wagon | sled)]
  roll:
    like: [move]
    causes: [patient orientation changed 0.7]
    verbs: [roll, roll away, trundle, roll around, roll down]
  bounce:
    like: [shift]
    roles: [destination]
    requires: [patient containment full, patient integrity intact, typically patient solidity solid]
    causes: [patient location changed, patient height up 0.6]
    verbs: [bounce, dribble, juggle, rebound, ricochet]
  kick:
    like: [handle]
    roles: [destination]
    causes: [patient location changed 0.8, patient integrity broken 0.1]
    verbs: [kick, punt, bat, putt, hit (ball), strike (ball), head (ball), whack (ball), kick away]
  turn:
    like: [handle]
    causes: [patient orientation changed]
    verbs: [turn, rotate, spin, twirl, swivel, pivot, revolve, whirl, tilt, tip, angle, aim, point, reverse,
      turn around, recline, slant, steer, crank, wind, wind up, swirl, twiddle, spin around, face, orient,
      reorient, cock, tilt back, tip back, lean back, twist (knob), screw (knob), veer, swerve, nod, bank,
      wind down, rewind]
  flip:
    like: [shift]
    causes: [patient orientation changed (upside down)]
    verbs: [flip, flip over, turn over, invert, upend, overturn, roll over, capsize, turn upside down,
      turn inside out, toss (pancake), flip through, leaf through, somersault, cartwheel, tumble over]
  topple:
    like: [shift]
    causes:
      - patient orientation changed (on its side)
      - patient height down 0.8
      - patient containment empty if containment full 0.8
      - patient integrity broken 0.15
    verbs: [knock over, tip over, topple, push over, knock down, upset, kick over, blow over, blow down,
      tackle, bowl over, bump over, keel over, pull over (furniture), throw down, trip up]
  knock off:
    like: [shift]
    roles: [source]
    causes: [patient height down, patient location out source 0.85, patient integrity broken 0.2]
    verbs: [knock off, push off, blow off, shake off, kick off, brush off, sweep off]
  shake:
    like: [handle]
    causes: [patient location changed (moving to and fro) 0.75, patient orientation changed 0.4]
    verbs: [shake, rattle, jiggle, wiggle, wave, wag, swing, rock, sway, wobble, vibrate, flap, agitate,
      shake out, flutter, quiver, tremble, shiver, shudder, jolt, jerk around, twitch, waggle, bob, oscillate,
      shrug, clap, wriggle, squirm, fidget, ruffle, rustle, swish, ripple]
  touch:
    like: [handle]
    roles: [instrument]
    causes: [patient location changed 0.15]
    verbs: [touch, tap, pat, pet, stroke, caress, poke, prod, tickle, hug, embrace, kiss, cuddle, knock,
      knock on, rub, massage, nuzzle, dab, high-five, pinch, brush against, fondle, grope, finger, pat down, tap on,
      paw, palpate, scratch at, rap, drum, strum, pluck (instrument), snuggle, lean on, lean against,
      shake hands, scratch (animal), clang, clink, rummage, rummage through]
  scatter:
    like: [shift]
    causes:
      - patient location changed
      - patient location on destination 0.8
      - patient pieces many 0.5
      - patient mixture separate 0.4
    verbs: [scatter, strew, disperse, sprinkle, spread out, litter, sprinkle (crumb | breadcrumb),
      shake (spice), dust (spice | flour), spread (seed | mulch | gravel)]
  press control:
    like: [handle]
    requires: [patient function working]
    causes: [patient height down (pressed in), patient location changed 0.5, patient running on 0.35]
    verbs: [press (control), push (control), hit (control), click (control), tap (control), depress (control),
      step on (control), click, double-click]
  work switch:
    like: [handle]
    requires: [patient function working]
    causes: [patient orientation changed (in its other position), patient running changed (switched) 0.8]
    verbs: [flip (control), flick (control), toggle, throw (switch | lever | breaker), hit (switch),
      switch (control), work (control), slide (switch), trip (switch)]
  flush:
    like: [use tool]
    requires: [patient function working]
    causes: [patient containment empty 0.8, patient cleanliness clean 0.75, patient wetness wet 0.4]
    verbs: [flush, flush out, purge, bleed (radiator)]
  unblock:
    like: [use tool]
    causes:
      - patient openness open (clear of the blockage)
      - patient function working 0.8
      - patient containment empty 0.5
    verbs: [unclog, unblock, unjam, unstop, plunge (drain | toilet | sink | pipe),
      snake (drain | toilet | sink | pipe), clear (drain | toilet | sink | pipe),
      unplug (drain | toilet | sink | pipe), snake]
  clear:
    like: [handle]
    roles: [source]
    causes:
      - patient containment empty (cleared)
      - patient cleanliness clean 0.7
      - patient occlusion uncovered 0.5
    verbs: [clear, clear off, clear up, bus (table), shovel (place), plow (place), rake (place)]
  set table:
    like: [handle]
    causes: [patient occlusion covered (laid with dishes), patient containment full 0.5]
    verbs: [set (table), lay (table)]
  immobilize:
    like: [use tool]
    causes: [patient mobility fixed]
    verbs: [immobilize, bolt down, nail down, screw down, strap down, glue down, tape down, stake, brace,
      stabilize, wedge in, get stuck, paralyze, shackle, fix in place, run aground, bog down, clamp (vehicle),
      cement in]
  let out:
    like: [handle]
    roles: [source]
    causes: [patient location out source, patient possession released agent 0.7, patient location changed 0.7]
    verbs: [let out, kick out, throw out (person | animal), put out (animal), send out, lock out, chase out,
      unpack (food | clothing | reading matter | toy | tool | dishware),
      unload (food | clothing | reading matter | toy | tool | dishware)]
  let in:
    like: [handle]
    roles: [destination]
    causes: [patient location in destination, patient location changed 0.7]
    verbs: [let in, let inside, admit (person), call in, take inside]
  hang to dry:
    like: [hang]
    causes: [patient wetness dry 0.65]
    verbs: [hang out (laundry), hang (laundry), hang up (laundry), put out (laundry),
      hang out (clothing | textile)]
  keep in place:
    like: [handle]
    causes: [patient location on destination 0.7]
    verbs: [leave on, keep on]
  keep wearing:
    like: [handle]
    causes: [patient wearing worn]
    verbs: [leave on (clothing), keep on (clothing)]
  knock aside:
    like: [handle]
    roles: [source]
    causes: [patient location changed 0.85, patient height down 0.6, patient location out source 0.6]
    verbs: [knock (container | food | toy | fragile | reading matter | tool | device)]
  track in:
    like: [handle]
    causes: [patient location on destination 0.8, destination cleanliness dirty]
    verbs: [track, track in]
