# Breaking, deforming, joining and mending.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  break:
    like: [handle]
    roles: [instrument]
    requires: [typically patient integrity intact, patient solidity solid 0.6]
    causes:
      - patient integrity broken
      - patient function failed 0.85
      - patient pieces many 0.55
      - patient shape changed 0.4
    verbs: [break, bust, damage, fracture, rupture, wreck, ruin, vandalize, sabotage, mangle, total, crash,
      wear out, maim, cripple, trash (room | vehicle), bang up, beat up, break (device), split open, bash in,
      deface, mar, impair, decimate, crush (device), run over (device | vehicle | toy), stomp on (device),
      knock down (furniture), back over, gut (device), cannibalize, chew through, chew up (artifact),
      trash (device), split (artifact), rust through, rot through]
  shatter:
    like: [break]
    causes: [patient integrity broken (shattered), patient pieces many (in pieces), patient function failed]
    verbs: [shatter, smash, smash up, splinter, break apart, fall apart, come apart, disintegrate, fragment,
      break (fragile), crush (fragile), step on (fragile), stomp on (fragile), run over (fragile),
      trample (fragile), smash to pieces, give way, crack up, blow to bits, total (device),
      pulverize (artifact)]
  destroy:
    like: [shatter]
    causes: [patient integrity broken (destroyed), patient pieces many 0.7, patient presence absent 0.68]
    verbs: [destroy, demolish, obliterate, annihilate, raze, tear down, explode, detonate, blow up, blast,
      bomb, collapse, cave in, knock down (structure), flatten (structure), level (structure),
      bulldoze (structure), blow apart, implode, wipe out, ravage, devastate, dynamite, pull down (structure),
      take down (structure), break down (structure), burn down (structure),
      flatten (sandcastle | snowman), knock down (sandcastle | snowman)]
  crack:
    like: [handle]
    roles: [instrument]
    requires: [typically patient integrity intact]
    causes: [patient integrity broken (cracked), patient function failed 0.35, patient texture changed 0.3]
    verbs: [crack]
  chip:
    like: [handle]
    roles: [instrument]
    causes: [patient integrity broken (chipped) 0.55, patient texture changed 0.6, patient size smaller 0.3]
    verbs: [chip]
  crack open:
    like: [handle]
    roles: [destination]
    requires: [patient integrity intact]
    causes:
      - patient integrity broken (cracked open)
      - patient openness open 0.85
      - patient pieces many 0.6
      - patient location in destination 0.5
    verbs: [crack (nut | coconut), break (nut | coconut), crack open (nut | coconut)]
  hatch:
    like: [undergo]
    causes:
      - patient integrity broken (cracked open)
      - patient openness open 0.85
      - patient presence absent 0.61
    verbs: [hatch]
  crack raw egg:
    like: [crack open]
    requires: [patient doneness raw 0.6]
    verbs: [crack (egg), break (egg), crack open (egg)]
  snap:
    like: [break]
    causes: [patient pieces many (in two pieces)]
    verbs: [snap, snap off, break off, break up, break in half]
  tear:
    like: [handle]
    causes:
      - patient integrity broken (torn)
      - patient pieces many 0.45
      - patient shape changed 0.5
      - patient function failed 0.4
    verbs: [tear, rip, fray, snag, slash, rend, run (stocking | tights), split (clothing), tatter,
      tear off (paper)]
  tear up:
    like: [tear]
    causes: [patient pieces many (torn to pieces), patient size smaller 0.7, patient function failed 0.8]
    verbs: [tear up, rip up, tear apart, rip apart, pull apart, shred, tear (paper | food),
      rip (paper | food), shred (paper)]
  unmake:
    like: [handle]
    causes: [patient pieces many, patient function failed, patient shape changed 0.8]
    verbs: [unravel (clothing | textile), unpick (clothing | textile), unknit, melt down (artifact),
      scrap (vehicle)]
  pierce:
    like: [use tool]
    causes: [patient integrity broken (pierced with a hole), patient shape changed 0.55]
    verbs: [pierce, puncture, prick, stab, perforate, drill, bore, skewer, spear, impale, gouge, shoot,
      punch (paper | document | ticket), poke (paper | document | ticket), poke through, drill through,
      punch through, stick (body part), sting, lance, spike, harpoon, gore, hole-punch, vaccinate,
      prick (food), poke (food), drill into, bore into, break through, dock (dough | pastry), stick (balloon),
      tap (keg)]
  burst:
    like: [handle]
    roles: [instrument]
    requires: [patient integrity intact]
    causes:
      - patient integrity broken (burst)
      - patient size smaller 0.7
      - patient containment empty 0.6
      - patient function failed 0.8
      - patient shape changed 0.7
    verbs: [burst, pop (inflatable | bubble), puncture (inflatable | bubble), prick (inflatable | bubble),
      blow (tire), blow out (tire)]
  scratch:
    like: [handle]
    roles: [instrument]
    causes: [patient texture changed (scratched), patient integrity broken 0.35]
    verbs: [scratch, scuff, graze, nick, score, etch, engrave, notch, claw, abrade, chafe, emboss]
  hit:
    like: [handle]
    roles: [instrument]
    causes: [patient location changed 0.5, patient integrity broken 0.3, patient shape changed 0.25]
    verbs: [hit, strike, beat, punch, slap, smack, whack, bang, bash, bump, bump into, thump, swat, club,
      batter, ram, collide, crash into, run into, spank, whip, pummel, elbow, attack, hit back, bonk, clobber,
      thrash, flog, lash, cane, knee, headbutt, jab, smash into, slam into, bang on, pound on, knock into,
      wallop, sock, stub, pelt, rear-end, belt, slam (body part), bang (body part),
      kick (person | animal | structure), stone]
  hit fragile:
    like: [hit]
    causes: [patient integrity broken 0.7, patient pieces many 0.4]
    verbs: [hit (fragile), strike (fragile), punch (fragile), kick (fragile), hammer (fragile)]
  crush:
    like: [handle]
    roles: [instrument]
    causes:
      - patient shape changed (crushed)
      - patient size smaller 0.7
      - patient integrity broken 0.7
      - patient function failed 0.5
      - patient pieces many 0.35
    verbs: [crush, squash, squish, trample, stomp, stomp on, step on, run over, compact, stamp on, stomp out,
      mash down, steamroll, pulp (paper), smush, smoosh, tread on,
      swat (insect | fly | mosquito | spider | cockroach | ant),
      smash (insect | fly | mosquito | spider | cockroach | ant),
      squash (insect | fly | mosquito | spider | cockroach | ant)]
  deform:
    like: [handle]
    roles: [instrument]
    causes: [patient shape changed]
    verbs: [deform, distort, warp, dent, shape, reshape, mold, mould, sculpt, twist, curl, coil, curve, arch,
      flex, crimp, kink, braid, plait, style, straighten, straighten out, unbend, untwist, uncurl, pucker,
      tangle, indent, hammer, pound, loop, perm, misshape, contort, bend over (artifact),
      buckle (wood | metal), twine, twist up, wind around, coil up, curl (hair), interlace, intertwine,
      entangle, tangle up, tousle, mess up (hair), forge (metal), model, form (clay), roll (clay), ball,
      round, round off, bevel, corrugate, pinch (dough | clay), straighten (hair), tie up (hair),
      tie back (hair), put up (hair), do (hair), bend back, bend down (artifact), tweak, mat, ravel, spool,
      square, screw up, wrench, wind (cord | hose), wind up (cord | hose), roll up (cord | hose),
      wrap up (cord | hose), roll (mixture), form (dough | mixture), work (clay | metal), pat (dough | clay)]
  bend:
    like: [handle]
    roles: [instrument]
    causes: [patient shape changed (bent), patient orientation changed 0.3]
    verbs: [bend]
  squeeze:
    like: [handle]
    causes: [patient shape changed 0.85, patient size smaller 0.6, patient possession held agent 0.5]
    verbs: [squeeze, compress, press, press down, tamp, constrict, depress, pack down]
  flatten:
    like: [use tool]
    causes: [patient shape changed (flat), patient size larger 0.3, patient texture changed 0.3]
    verbs: [flatten, level, roll out, smooth, smooth out, even out, roll (dough), press (dough), flatten out,
      level off, smooth down, reroll, spatchcock, pound (meat), beat (metal)]
  fold:
    like: [handle]
    causes: [patient shape changed (folded), patient size smaller 0.75]
    verbs: [fold, fold up, crease, pleat, refold, roll up, furl, roll (textile | clothing | paper),
      double over, fold over, fold down, fold back, cuff, dog-ear, collapse (artifact), tuck under,
      crease (paper), turn down (collar), double (paper | textile | cord),
      double over (paper | textile | cord)]
  crumple:
    like: [handle]
    causes: [patient shape changed (crumpled), patient size smaller 0.7, patient texture changed 0.7]
    verbs: [crumple, crumple up, crinkle, wrinkle, scrunch, scrunch up, wad, wad up, ball up, rumple]
  unfold:
    like: [handle]
    causes: [patient shape changed (spread out), patient size larger 0.75, patient openness open 0.6]
    verbs: [unfold, unroll, unfurl, uncoil, unwind, unravel, untangle, detangle,
      spread (textile | map | wing), disentangle, unbraid, unreel, unspool, unweave, splay, fold out, untuck]
  stretch:
    like: [handle]
    causes: [patient size larger, patient shape changed 0.8]
    verbs: [stretch, stretch out]
  inflate:
    like: [use tool]
    requires: [patient integrity intact]
    causes: [patient size larger (inflated), patient containment full 0.85, patient shape changed 0.75]
    verbs: [inflate, pump up, reinflate, blow up (inflatable), pump (inflatable), blow (inflatable),
      blow up (bed | mattress | toy | pillow | pool), pump (bed | mattress | toy | pillow | pool), air up]
  deflate:
    like: [handle]
    requires: [typically patient containment full]
    causes: [patient size smaller (deflated), patient containment empty 0.85, patient shape changed 0.75, patient function failed 0.7]
    verbs: [deflate]
  attach:
    like: [use tool]
    causes: [patient attachment attached destination, patient mobility fixed 0.4]
    verbs: [attach, fasten, affix, connect, join, link, hook, hook up, clip, clamp, pin, tack, staple, tape,
      glue, paste, stick, nail, screw, screw in, screw on, bolt, rivet, weld, solder, strap, strap on, chain,
      tie, tie up, tie down, bind, knot, lace, lace up, tether, hitch, leash, secure, anchor, tighten,
      install, fit, couple, splice, fuse, bond, cement, reattach, reconnect, harness, handcuff, thread,
      string, stick on, glue on, sew on, wire, graft, bundle, hammer (fastener), drive (fastener),
      hammer in (fastener), hammer in, mount (artifact), tack up, nail up, tape on, clip on, pin on, snap on,
      snap together, screw together, tie together, tie on, lash down, hook on, latch on, adhere, append,
      refasten, retighten, cinch, buckle in, strap in, belt in, fasten (seat belt), buckle (seat belt),
      buckle up (seat belt), cuff (person), yoke, saddle, bridle, rope, crimp (cord), mortar, braze,
      interlock, pair, post (poster), stamp (envelope), cling, tighten up, screw (artifact), fix on,
      staple together, tie (cord | tie), tie back, glue back, glue down (paper), tape up (paper | picture),
      tack up (paper | picture), stick up (paper | picture), stick up, stick back, put on (fastener), rehook,
      repin, pin down (textile), hook together, clip together, nail together, weld together, bolt on, nail on,
      bait, bale, hinge, lasso, peg, truss, torque, rethread, button down, tie off, clip back, lock down, gum,
      press together, put on (vital part), retie, put back on (vital part), peg out, superglue,
      padlock (vehicle), moor (watercraft)]
  tie footwear:
    like: [handle]
    requires: [typically patient wearing worn 0.6]
    causes: [patient attachment attached, patient shape changed 0.5]
    verbs: [tie (footwear | shoelace), lace (footwear), lace up (footwear), tie up (footwear),
      retie (footwear)]
  detach:
    like: [use tool]
    roles: [source]
    requires: [typically patient attachment attached]
    causes: [patient attachment detached, patient mobility movable 0.4]
    verbs: [detach, disconnect, unhook, unclip, unpin, unscrew, untie, unstrap, unchain, unlace, unstick,
      unbind, unhitch, undo, loosen, uncouple, uninstall, unmount, pull off, tear off, rip off, tear out,
      rip out, peel off, pry off, shed, unknot, peel (sticker | tape), pull (tooth | fastener),
      extract (tooth | fastener), unbolt (furniture), unfix, unglue, unlink, untape, unstaple, unthread,
      unsnap, unpick, unclamp, unharness, unsaddle, disengage, decouple, slacken, break away, break loose,
      come loose, come undone, twist off, screw off, pop off, knock out (tooth), pry out, pry loose, yank out,
      yank off, strip off, scrape off, chip off, molt, tweeze, unbuckle (seat belt), unfasten (seat belt),
      undo (seat belt), declaw, dehorn, unseat, unstake, unwire, unrig, unmoor, unfasten (fastener),
      break off (handle | branch), cut loose, cut free, pull loose, pull free, shake loose, work loose,
      knock loose, rip down, tear down (poster | wallpaper | paper), unhinge, tear away, strip away, peel up,
      wrench off, prise, prise off, unhang, come off, cast off (watercraft), push free, dig free, wrench free,
      break free, work free, peel (skin | peel | rind | label | wallpaper | paint | bark), strip (bark),
      pull (nail)]
  assemble:
    like: [act]
    roles: [instrument, source]
    causes:
      - patient pieces one (put together)
      - patient presence present
      - patient attachment attached 0.7
      - patient integrity intact 0.7
    verbs: [assemble, build, construct, erect, put together, piece together, set up, rebuild, reassemble,
      pitch (tent | fence), put up (tent | fence), fit together, rig, rig up, frame (structure),
      raise (structure), install (structure), solve (puzzle), do (puzzle), complete (puzzle), finish (puzzle),
      reunite, unite, reconstruct, prefabricate]
  disassemble:
    like: [use tool]
    causes: [patient pieces many (taken apart), patient attachment detached 0.8, patient function failed 0.6]
    verbs: [disassemble, dismantle, take apart, break down (tent | furniture | box),
      take down (tent | furniture | box), strike (tent | furniture | box), dismember, deconstruct, strip down,
      pick apart]
  repair:
    like: [use tool]
    requires: [typically patient integrity broken]
    causes: [patient integrity intact, patient function working]
    verbs: [repair, fix, mend, restore, patch, patch up, fix up, refurbish, renovate, service, overhaul, darn,
      rewire, glue together, refit, recondition, remodel, retread, resole, reupholster, troubleshoot, tune up,
      straighten out (device), sew up, stitch up, heal, cure (person | animal | injury), treat,
      recover (person), mend (clothing), set (bone), stitch (injury | body part), suture (injury | body part),
      patch (inflatable), piece back together, get fixed, get working, reglue, regrout, replaster,
      fill in (crack), fill (crack), spackle (crack), seal (crack), glue back together, tape together,
      stick together, put back together, sort out (device | vehicle), get going (device | vehicle),
      get running, come back to life, bring back to life, restring, unjam (device), unfreeze (device), debug,
      revive (device)]
  renew part:
    like: [act]
    roles: [instrument]
    causes: [patient presence present, patient function working, patient integrity intact]
    verbs: [replace (vital part | fuse), change (vital part | fuse), swap (vital part | fuse),
      swap out (vital part | fuse)]
  renew:
    like: [handle]
    roles: [source]
    causes:
      - patient function working 0.8
      - patient integrity intact 0.8
      - patient cleanliness clean 0.55
      - patient attachment attached 0.4
    verbs: [replace (light bulb | tire | filter | cartridge | motor oil),
      change (light bulb | tire | filter | cartridge | motor oil), renew]
  change fresh:
    like: [handle]
    causes: [patient cleanliness clean 0.8, patient wetness dry 0.5, patient wearing worn 0.4]
    verbs: [change (diaper | sheet | baby | bed | bandage | towel | pillowcase)]
  change clothes:
    like: [handle]
    causes: [patient wearing worn 0.8, patient cleanliness clean 0.5]
    verbs: [change (clothing)]
  injure:
    like: [handle]
    roles: [instrument]
    causes: [patient integrity broken (injured), patient color changed 0.5, patient shape changed 0.2]
    verbs: [injure, hurt, wound, bruise, sprain, strain (body part), dislocate, harm, bleed, blister,
      cut (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      slice (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      nick (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      scrape (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      skin (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      graze (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      twist (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      pull (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      prick (skin | finger | thumb | hand | knee | leg | arm | foot | toe | ankle | muscle | lip | face | elbow | wrist | chin),
      bite (person), cut (person), choke, poison, gash, rough up, knife]
  kill:
    like: [handle]
    roles: [instrument]
    causes:
      - patient function failed (dead)
      - patient consciousness asleep (lifeless) 0.7
      - patient integrity broken 0.5
      - patient presence absent 0.4
    verbs: [kill, murder, slay, slaughter, execute, assassinate, strangle, suffocate, drown, electrocute, die,
      pass away]
