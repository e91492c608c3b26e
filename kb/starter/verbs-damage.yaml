# Breaking, deforming, joining and mending.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  break:
    like: [handle]
    roles: [instrument]
    requires: [typically patient integrity intact]
    causes:
      - patient integrity broken
      - patient function failed 0.85
      - patient pieces many 0.55
      - patient shape changed 0.4
    verbs: [break, bust, damage, fracture, rupture, wreck, ruin, vandalize, sabotage, mangle, total, crash]
  shatter:
    like: [break]
    causes: [patient integrity broken (shattered), patient pieces many (in pieces), patient function failed]
    verbs: [shatter, smash, smash up, splinter, break apart, fall apart, come apart, disintegrate, fragment,
      break (fragile)]
  destroy:
    like: [shatter]
    causes: [patient integrity broken (destroyed), patient pieces many 0.7, patient presence absent 0.55]
    verbs: [destroy, demolish, obliterate, annihilate, raze, tear down, explode, detonate, blow up, blast,
      bomb, collapse, cave in, knock down (structure)]
  crack:
    like: [handle]
    roles: [instrument]
    requires: [typically patient integrity intact]
    causes: [patient integrity broken (cracked), patient function failed 0.35, patient texture changed 0.3]
    verbs: [crack, chip]
  crack open:
    like: [handle]
    roles: [destination]
    requires: [patient integrity intact]
    causes:
      - patient integrity broken (cracked open)
      - patient openness open 0.85
      - patient pieces many 0.6
      - patient location in destination 0.5
    verbs: [crack (egg | nut | coconut), break (egg | nut | coconut), crack open (egg | nut | coconut), hatch]
  snap:
    like: [break]
    causes: [patient pieces many (in two pieces)]
    verbs: [snap, snap off, break off, break up, break in half]
  tear:
    like: [handle]
    causes:
      - patient integrity broken (torn)
      - patient pieces many 0.65
      - patient shape changed 0.5
      - patient function failed 0.4
    verbs: [tear, rip, fray, snag, slash]
  tear up:
    like: [tear]
    causes: [patient pieces many (torn to pieces), patient size smaller 0.7, patient function failed 0.8]
    verbs: [tear up, rip up, tear apart, rip apart, pull apart, shred]
  pierce:
    like: [use tool]
    causes: [patient integrity broken (pierced with a hole), patient shape changed 0.4]
    verbs: [pierce, puncture, prick, stab, perforate, drill, bore, skewer, spear, impale, gouge, shoot,
      punch (paper | document | ticket), poke (paper | document | ticket)]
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
    verbs: [scratch, scuff, graze, nick, score, etch, engrave, notch, claw, abrade, emboss]
  hit:
    like: [handle]
    roles: [instrument]
    causes: [patient location changed 0.5, patient integrity broken 0.3, patient shape changed 0.25]
    verbs: [hit, strike, beat, punch, slap, smack, whack, bang, bash, bump, bump into, thump, swat, club,
      batter, ram, collide, crash into, run into, spank, whip, pummel, elbow, attack]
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
    verbs: [crush, squash, squish, trample, stomp, stomp on, step on, run over, compact, stamp on]
  deform:
    like: [handle]
    roles: [instrument]
    causes: [patient shape changed]
    verbs: [deform, distort, warp, dent, shape, reshape, mold, mould, sculpt, twist, curl, coil, curve, arch,
      flex, crimp, kink, braid, plait, style, straighten, straighten out, unbend, untwist, uncurl, pucker,
      tangle, indent, hammer, pound, loop, perm]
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
    verbs: [flatten, level, roll out, smooth, smooth out, even out, roll (dough), press (dough)]
  fold:
    like: [handle]
    causes: [patient shape changed (folded), patient size smaller 0.75]
    verbs: [fold, fold up, crease, pleat, refold, roll up, furl, roll (textile | clothing | paper)]
  crumple:
    like: [handle]
    causes: [patient shape changed (crumpled), patient size smaller 0.7, patient texture changed 0.7]
    verbs: [crumple, crumple up, crinkle, wrinkle, scrunch, scrunch up, wad, wad up, ball up, rumple]
  unfold:
    like: [handle]
    causes: [patient shape changed (spread out), patient size larger 0.75, patient openness open 0.6]
    verbs: [unfold, unroll, unfurl, uncoil, unwind, unravel, untangle, detangle,
      spread (textile | map | wing)]
  stretch:
    like: [handle]
    causes: [patient size larger, patient shape changed 0.8]
    verbs: [stretch, stretch out]
  inflate:
    like: [use tool]
    requires: [patient integrity intact]
    causes: [patient size larger (inflated), patient containment full 0.85, patient shape changed 0.75]
    verbs: [inflate, pump up, reinflate, blow up (inflatable), pump (inflatable), blow (inflatable)]
  deflate:
    like: [handle]
    requires: [typically patient containment full]
    causes: [patient size smaller (deflated), patient containment empty 0.85, patient shape changed 0.75]
    verbs: [deflate]
  attach:
    like: [use tool]
    causes: [patient attachment attached destination, patient mobility fixed 0.4]
    verbs: [attach, fasten, affix, connect, join, link, hook, hook up, clip, clamp, pin, tack, staple, tape,
      glue, paste, stick, nail, screw, screw in, screw on, bolt, rivet, weld, solder, strap, strap on, chain,
      tie, tie up, tie down, bind, knot, lace, lace up, tether, hitch, leash, secure, anchor, tighten,
      install, fit, couple, splice, fuse, bond, cement, reattach, reconnect, harness, handcuff, thread,
      string, stick on, glue on, sew on, wire, graft, bundle, hammer (fastener), drive (fastener),
      hammer in (fastener), hammer in, mount (artifact)]
  detach:
    like: [use tool]
    roles: [source]
    requires: [typically patient attachment attached]
    causes: [patient attachment detached, patient mobility movable 0.4]
    verbs: [detach, disconnect, unhook, unclip, unpin, unscrew, untie, unstrap, unchain, unlace, unstick,
      unbind, unhitch, undo, loosen, uncouple, uninstall, unmount, pull off, tear off, rip off, tear out,
      rip out, peel off, pry off, come off, shed, unknot, peel (sticker | tape), pull (tooth | fastener),
      extract (tooth | fastener)]
  assemble:
    like: [act]
    roles: [instrument, source]
    causes:
      - patient pieces one (put together)
      - patient presence present
      - patient attachment attached 0.7
      - patient integrity intact 0.7
    verbs: [assemble, build, construct, erect, put together, piece together, set up, rebuild, reassemble,
      pitch (tent | fence), put up (tent | fence)]
  disassemble:
    like: [use tool]
    causes: [patient pieces many (taken apart), patient attachment detached 0.8, patient function failed 0.6]
    verbs: [disassemble, dismantle, take apart]
  repair:
    like: [use tool]
    requires: [typically patient integrity broken]
    causes: [patient integrity intact, patient function working]
    verbs: [repair, fix, mend, restore, patch, patch up, fix up, refurbish, renovate, service, overhaul, darn,
      rewire, glue together, glue back]
