# Opening, locking, switching, powering and burning.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  open:
    like: [handle]
    roles: [instrument]
    requires: [patient openness closed, patient openness unlocked]
    causes: [patient openness open]
    verbs: [open, open up, reopen, pull open, push open, slide open, swing open, unlatch, unfasten, unzip,
      unbutton, unseal, uncork, uncap, unbuckle, unclasp, pop open, flip open, roll down (window),
      unscrew (jar | bottle), pop (bottle | trunk | hood), prop open, throw open, fling open, yank open,
      twist open, unclip (container), unstrap (container), unlid, crack (door | bottle | can),
      draw back (curtain), lift (lid | hood), raise (lid | hood), pull (drawer), pull out (drawer),
      lower (window), blink, yawn, gape, unclench, bloom, blossom, get open, cut open (closable), blow open,
      pop (can), zip open, burst open, slice open, vent, draw back (bolt)]
  open container:
    like: [open]
    causes: [patient occlusion uncovered 0.4]
    verbs: [open (container)]
  force open:
    like: [use tool]
    requires: [patient openness closed]
    causes: [patient openness open, patient integrity broken 0.5]
    verbs: [pry open, force open, break open, kick open, crack open, cut open, tear open, rip open, pry,
      jimmy, force, kick in, bust open, slit open, kick down, smash open, saw open,
      burst (door | gate | lock)]
  close:
    like: [handle]
    requires: [patient openness open]
    causes: [patient openness closed]
    verbs: [close, shut, close up, slam, slam shut, latch, zip, zip up, button, button up, buckle, buckle up,
      cap, cork, reclose, push shut, pull shut, do up, roll up (window), draw (curtain), pull (curtain),
      shut up, seal off, close off, close down, slide shut, swing shut, snap shut, kick shut, rezip, recap,
      recork, fasten (clothing), lower (lid), push in (drawer), wink, clench (fist), tie shut, pull closed,
      push closed, slide closed, pinch shut, tie up (bag | sack), tie (bag | sack), fasten (bag | sack),
      shutter, furl (umbrella), fold shut, squeeze shut, fasten (closable), screw down (lid), clamp shut,
      click shut]
  fix shut:
    like: [handle]
    roles: [instrument]
    causes: [patient openness locked]
    verbs: [glue shut, nail shut, screw shut, weld shut, paint shut, staple shut, sew shut, chain shut,
      wedge shut, jam shut, chain (door | gate), brick up, wall up, board up, barricade]
  seal:
    like: [handle]
    roles: [instrument]
    requires: [typically patient openness open]
    causes: [patient openness closed, patient attachment attached 0.4]
    verbs: [seal, seal up, reseal, tape up, tape shut, caulk, plug, block, clog, stop up, plug up, obstruct,
      dam, bar]
  lock:
    like: [handle]
    roles: [instrument]
    requires: [patient openness unlocked]
    causes: [patient openness locked]
    verbs: [lock, lock up, padlock, relock, bolt (lockable), secure (lockable), bar (lockable)]
  unlock:
    like: [handle]
    roles: [instrument]
    requires: [patient openness locked]
    causes: [patient openness unlocked]
    verbs: [unlock, unbolt, pick (lock), crack (safe), undo (lock), unpadlock, unchain (lockable)]
  switch on:
    like: [operate]
    requires: [patient running off]
    causes: [patient running on]
    verbs: [turn on, switch on, power on, power up, start, start up, activate, boot, boot up, fire up,
      flip on, flick on, enable, trigger, put on (device), open (faucet), come on, turn back on,
      switch back on, crank up (device), start back up, click on, spin up,
      turn on (music | movie | show | song | game | power),
      switch on (music | movie | show | song | game | power),
      put on (music | movie | show | song | game | power), flip (electric light), flick (electric light),
      turn on (electricity | water), put back on (device)]
  switch on light:
    like: [switch on]
    causes: [patient burning lit 0.6]
    verbs: [turn on (electric light), switch on (electric light), light (electric light),
      put on (electric light)]
  switch on heat:
    like: [switch on]
    causes: [patient temperature hot 0.8]
    verbs: [turn on (heating appliance), switch on (heating appliance), start (heating appliance)]
  preheat:
    like: [operate]
    causes: [patient temperature hot, patient running on]
    verbs: [preheat, heat (heating appliance), heat up (heating appliance), warm up (heating appliance)]
  run tap:
    like: [switch on]
    verbs: [run (faucet), run (water)]
  switch off:
    like: [handle]
    requires: [patient running on]
    causes: [patient running off]
    verbs: [turn off, switch off, shut off, shut down, power off, power down, deactivate, flip off, flick off,
      close (faucet), turn out (electric light), put out (electric light), kill (electric light),
      kill (engine), cut (engine), shut down (device), click off, turn back off, put to sleep (device),
      stop (device), log off, log out, sign out, hang up (electronics),
      turn off (music | movie | show | song | game | power),
      switch off (music | movie | show | song | game | power),
      shut off (music | movie | show | song | game | power), cut (electric light), shut (faucet),
      douse (electric light), turn off (water), defuse, kill (power | heat), cut (heat)]
  stop:
    like: [handle]
    requires: [typically patient running on]
    causes: [patient running off]
    verbs: [stop, halt, curb, pause, mute, silence, snooze, disable, disarm, stall, hang up (phone),
      finish (device), finish (appliance)]
  run device:
    like: [operate]
    causes: [patient running on]
    verbs: [operate, restart, reset, rev, resume, run (device), use (device), play (device), test (device),
      sound (device), ring (device), set off (device), blast (device), answer (device), dial (device), go off,
      ring, beep, buzz, honk, log in, log on, type on, call up, play (electronics), ring (doorbell),
      sound off, hum, whir, tick, idle, answer (phone), arm, dial, set (alarm | alarm clock | timer),
      glow (device), flicker (device), shine (device), blare (device), blare, light up (device),
      buzz (device), purr (device), roar (device), rumble (device), vibrate (device), chime, flash (device)]
  restart:
    like: [handle]
    requires: [patient power powered]
    causes: [patient running on, patient function working 0.55]
    verbs: [restart (device), reboot, reset (device)]
  be in order:
    like: [undergo]
    physical: no
    requires: [patient function working, patient power powered]
    verbs: [work (device), function (device)]
  adjust device:
    like: [operate]
    requires: [typically patient running on]
    causes: [patient running changed (set to another level) 0.8]
    verbs: [turn down, dim, brighten, tune, program, calibrate,
      turn up (electronics | appliance | clock | electric light),
      set (electronics | appliance | clock | electric light),
      adjust (electronics | appliance | clock | electric light),
      lower (electronics | appliance | clock | electric light),
      raise (electronics | appliance | clock | electric light), turn up (volume | music),
      turn down (volume | music), lower (volume | music), raise (volume | music),
      turn (heat | temperature | volume | thermostat), set (heat | temperature | volume | thermostat),
      adjust (heat | temperature | volume | thermostat)]
  plug in:
    like: [handle]
    requires: [typically patient power unpowered]
    causes: [patient power powered, patient attachment attached destination 0.8]
    verbs: [plug in, plug back in, power, energize, plug (device | cable), connect (device | cable),
      hook up (device | cable), reconnect (device | cable), replug, hook up (appliance)]
  unplug:
    like: [handle]
    roles: [source]
    requires: [patient power powered]
    causes: [patient power unpowered, patient running off 0.85, patient attachment detached 0.8]
    verbs: [unplug, disconnect (device), pull (plug), pull out (plug), unhook (cable | charger),
      detach (cable | charger)]
  take off charge:
    like: [handle]
    roles: [source]
    causes: [patient attachment detached, patient power unpowered 0.4]
    verbs: [unplug (portable device), disconnect (portable device)]
  charge:
    like: [handle]
    roles: [instrument]
    requires: [patient function working]
    causes: [patient power powered (charged), patient containment full 0.5]
    verbs: [charge, recharge, charge up, jump-start, jumpstart, juice up, top up (battery | portable device),
      jump start, jump (motor vehicle | battery)]
  renew supply:
    roles: [patient]
    causes: [patient presence present 0.85, patient power powered]
    verbs: [replace (battery), change (battery), swap (battery), swap out (battery), restore (electricity),
      come back (electricity), come back on, return (electricity)]
  lose power:
    like: [undergo]
    causes: [patient power unpowered, patient running off 0.85]
    verbs: [discharge, die (battery | portable device), drain (battery | portable device),
      run down (battery | portable device), run out (battery | portable device), lose power, power out,
      go dead, cut off (electricity), cut (electricity), lose (electricity),
      go out (electricity | electric light), cut (power), cut off (power), knock out (electricity | power),
      fail (electricity), run flat, give out (battery), run out of power, run out of charge, run out of juice,
      go down (electricity), go off (electricity)]
  fail:
    like: [undergo]
    causes: [patient function failed, patient running off 0.8, patient integrity broken 0.6]
    verbs: [malfunction, break down, short out, short-circuit, short, stop working, conk out, jam,
      fail (device), die (device), crash (device), freeze (device), fry (device),
      burn out (electric light | fuse | engine | electronics),
      blow (electric light | fuse | engine | electronics),
      blow out (electric light | fuse | engine | electronics), give out, seize up, glitch, freeze up (device),
      overload, brick, blow (fuse), trip (fuse), flood (engine), overheat (engine | electronics),
      give up the ghost, pack up (device), cut out (device), quit (device), seize (device), act up, play up,
      go haywire, explode (device), burn up (device)]
  ignite:
    like: [use tool]
    requires: [patient burning out, typically patient wetness dry]
    causes: [patient burning lit, patient temperature hot 0.8]
    verbs: [light, ignite, kindle, relight, light up, set fire to, set on fire, set alight, spark, rekindle,
      catch fire, strike (match), set ablaze, flare, flare up, flame, flambe, burst into flames,
      catch on fire, fire up (flame source | fire), light (flame source | fuel), flick (lighter),
      light on fire, set aflame, reignite, spark (lighter), fire up (grill | barbecue | fireplace)]
  make fire:
    like: [act]
    roles: [instrument]
    causes: [patient burning lit, patient presence present, patient temperature hot 0.8]
    verbs: [start (fire), build (fire), make (fire), set (fire), light (fire), stoke (fire), stoke,
      get going (fire)]
  extinguish:
    like: [handle]
    roles: [instrument]
    requires: [patient burning lit]
    causes: [patient burning out, patient temperature cold 0.4]
    verbs: [extinguish, blow out, snuff, snuff out, stub out, stamp out, quench, smother,
      put out (flame source | fire), douse (flame source | fire), blow (flame source | fire),
      put out (light source | grill | stove | burner), smother (fire), snuff (flame source), beat out,
      blow out (lamp), pinch out, stamp out (fire), drown (fire)]
  burn out:
    like: [undergo]
    requires: [typically patient burning lit]
    causes: [patient burning out, patient size smaller 0.4]
    verbs: [burn out, die out, die down, go out (flame source | fire), die (flame source | fire), gutter,
      fizzle out, sputter out, hiss out]
  burn:
    like: [use tool]
    requires: [typically patient wetness dry]
    causes:
      - patient color changed (burnt black) 0.85
      - fully patient temperature hot 0.85
      - patient integrity broken 0.7
      - patient burning lit 0.6
      - patient presence absent 0.68
      - patient function failed 0.5
    verbs: [burn, torch]
  burn up:
    like: [burn]
    causes: [patient presence absent, patient function failed 0.8]
    verbs: [burn up, burn down, incinerate, cremate,
      burn (paper | document | reading matter | wood | fuel | waste | leaf), burn away, burn to the ground]
  burn slowly:
    like: [handle]
    causes: [patient burning lit, patient size smaller 0.7, patient temperature hot 0.8]
    verbs: [burn (flame source | fire), burn down (fire), smolder, blaze, smoke (cigarette), smoke]
  flicker:
    roles: [patient]
    physical: no
    verbs: [flicker, crackle]
  be alight:
    like: [undergo]
    requires: [patient burning lit]
    causes: [patient burning lit, patient temperature hot 0.7]
    verbs: [glow (flame source | fire), flicker (flame source | fire), crackle (flame source | fire),
      roar (flame source | fire), shine (flame source | fire), blaze (flame source | fire)]
  scorch:
    like: [handle]
    roles: [instrument]
    causes: [patient color changed (burnt), fully patient temperature hot 0.8, patient texture changed 0.6]
    verbs: [scorch, singe, char, scald, brand, sunburn]
  burn oneself:
    like: [scorch]
    requires: [destination temperature hot]
    verbs: [burn (body part | person), scald (body part | person)]
  light burner:
    like: [switch on heat]
    causes: [patient burning lit 0.85]
    verbs: [light (heating appliance), fire up (heating appliance), ignite (heating appliance)]
  raise heat:
    like: [operate]
    causes: [patient temperature hot 0.85, patient running changed (set higher) 0.6]
    verbs: [turn up (heating appliance | heat | thermostat | temperature),
      crank up (heating appliance | heat | thermostat | temperature),
      raise (heating appliance | heat | thermostat | temperature),
      increase (heating appliance | heat | thermostat | temperature), boost (heat | temperature),
      bring up (heat | temperature)]
  lower heat:
    like: [operate]
    causes: [patient temperature cold 0.8, patient running changed (set lower) 0.6]
    verbs: [turn down (heating appliance | heat | thermostat | temperature),
      lower (heating appliance | heat | thermostat | temperature),
      reduce (heating appliance | heat | thermostat | temperature), drop (heat | temperature),
      decrease (heat | temperature), bring down (heat | temperature), ease (heat)]
  keep open:
    like: [handle]
    causes: [patient openness open]
    verbs: [leave open, keep open, hold open]
  keep closed:
    like: [handle]
    causes: [patient openness closed]
    verbs: [leave closed, keep closed, keep shut, leave shut, hold shut]
  keep locked:
    like: [handle]
    causes: [patient openness locked]
    verbs: [keep locked, leave locked]
  keep running:
    like: [operate]
    causes: [patient running on]
    verbs: [leave on (device), keep on (device), leave running, keep running, unmute, unpause, reactivate,
      get going]
  fit lid:
    like: [handle]
    roles: [destination]
    causes:
      - patient attachment attached destination 0.8
      - patient openness closed 0.8
      - patient location on destination 0.8
      - destination openness closed 0.8
    verbs: [screw (lid | bottle cap | cork), screw on (lid | bottle cap | cork),
      put on (lid | bottle cap | cork), put back (lid | bottle cap | cork), replace (lid | bottle cap | cork),
      snap on (lid | bottle cap | cork), tighten (lid | bottle cap | cork)]
  remove lid:
    like: [handle]
    roles: [source]
    causes:
      - patient attachment detached 0.85
      - source openness open 0.85
      - patient openness open 0.7
      - patient location out source 0.6
    verbs: [take off (lid | bottle cap | cork), remove (lid | bottle cap | cork),
      unscrew (lid | bottle cap | cork), pull off (lid | bottle cap | cork),
      pop off (lid | bottle cap | cork), twist off (lid | bottle cap | cork),
      pry off (lid | bottle cap | cork), pry (bottle cap | cork), pull (bottle cap | cork),
      pop (bottle cap | cork), pry (lid)]
  lower blind:
    like: [close]
    causes: [patient height down]
    verbs: [lower (curtain), pull down (curtain), roll down (curtain), let down (curtain)]
  raise blind:
    like: [open]
    causes: [patient height up]
    verbs: [raise (curtain), pull up (curtain), lift (curtain)]
