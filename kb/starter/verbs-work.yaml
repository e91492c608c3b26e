# Workshop, garden, office and craft.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  paint:
    like: [use tool]
    causes: [patient color changed (painted), patient occlusion covered 0.75, patient wetness wet 0.55]
    verbs: [paint, repaint, spray-paint, spray paint, whitewash, varnish, lacquer, prime, enamel, paint over,
      touch up, glaze (pottery), polish (fingernail | toenail | nail), airbrush, refinish, galvanize]
  sand:
    like: [use tool]
    requires: [patient solidity solid]
    causes: [patient texture changed (sanded smooth), patient size smaller 0.45, patient shape changed 0.3]
    verbs: [sand, sand down, plane, rasp, file down, sandblast, grind down, deburr, resurface,
      file (wood | metal), grind (wood | metal), smooth (wood | metal)]
  scrape:
    like: [use tool]
    causes:
      - patient texture changed (scraped)
      - patient cleanliness clean 0.55
      - patient attachment detached 0.5
      - patient size smaller 0.3
    verbs: [scrape, scrape down, scrape out, scrape away, strip (paint | wallpaper)]
  sharpen:
    like: [use tool]
    requires: [patient solidity solid]
    causes:
      - patient shape changed (sharp)
      - patient function working 0.7
      - patient size smaller 0.45
      - patient texture changed 0.5
    verbs: [sharpen, hone, whet, strop, resharpen, grind (cutting tool)]
  blunt:
    like: [handle]
    causes: [patient shape changed (blunt), patient function failed 0.45]
    verbs: [blunt, dull]
  carve:
    like: [use tool]
    requires: [patient solidity solid]
    causes: [patient shape changed (carved), patient size smaller 0.6, patient texture changed 0.5]
    verbs: [whittle, chisel, hew, carve out, chip away, rout, lathe, machine,
      carve (wood | rock | pumpkin | statue | ice)]
  cut off:
    like: [use tool]
    roles: [source]
    requires: [patient solidity solid]
    causes: [patient attachment detached, patient pieces many 0.7, patient size smaller 0.55]
    verbs: [cut off, chop off, cut out, cut away, saw off, slice off, snip off, trim off, lop off, hack off,
      amputate, behead, clip off, clip (coupon | picture | flower), cut (flower | branch), trim away]
  fell:
    like: [use tool]
    requires: [patient solidity solid]
    causes:
      - patient height down (felled)
      - patient attachment detached 0.8
      - patient orientation changed 0.8
      - patient function failed 0.75
      - patient pieces many 0.6
      - patient integrity broken 0.6
    verbs: [cut down, chop down, saw down, hack down, mow down, fell (tree), chop (tree), cut (tree), fell]
  corrode:
    like: [undergo]
    causes: [patient color changed (rusty), patient texture changed 0.8, patient integrity broken 0.4]
    verbs: [rust, corrode, weather, rust out, mildew]
  sew:
    like: [use tool]
    causes: [patient attachment attached (stitched), patient integrity intact 0.6, patient pieces one 0.5]
    verbs: [sew, stitch, hem, embroider, quilt, tailor, alter, baste (textile), sew together, seam, suture,
      applique]
  knit:
    like: [create]
    causes: [patient presence present, patient pieces one 0.5, patient size larger 0.4]
    verbs: [knit, crochet, weave, spin (yarn | cobweb), sew (dress | quilt | costume),
      stitch (dress | quilt | costume), quilt (dress | quilt | costume), cast (statue | metal),
      throw (pottery), fold (origami)]
  write:
    like: [act]
    roles: [instrument, source]
    requires:
      - instrument function working
      - instrument presence present
      - destination presence present
      - destination pieces one
    causes:
      - patient presence present (written)
      - destination color changed 0.6
      - patient visibility visible 0.6
    verbs: [write, write down, write out, write up, jot, jot down, scribble, scrawl, note down, rewrite, pen,
      draft, inscribe, transcribe, spell out, take (note), write (abstraction), write down (abstraction),
      jot down (abstraction), scribble (abstraction), sign (name)]
  draw:
    like: [write]
    causes: [patient presence present (drawn)]
    verbs: [draw, sketch, doodle, illustrate, trace, outline, draw up, plot, stencil, paint (picture),
      draw (picture), draw (map)]
  print:
    like: [act]
    roles: [instrument, source]
    requires: [instrument function working, instrument power powered]
    causes: [patient presence present, patient visibility visible 0.5]
    verbs: [print, print out, reprint, photocopy, copy, xerox, type, type up, type out, record, film,
      photograph, videotape, scan, fax, download, 3d print, print (abstraction), print out (abstraction),
      type (abstraction), record (abstraction)]
  mark:
    like: [use tool]
    requires: [patient pieces one]
    causes: [patient color changed (marked), patient occlusion covered 0.3]
    verbs: [mark, sign, autograph, initial, label, tag, stamp, underline, annotate, cross out, cross off,
      check off, tick off, scratch out, write on, draw on, scribble on, fill out, fill in, number, address,
      postmark, endorse, imprint, date, grade (document), correct (document), complete (document),
      circle (document), fill (document), do (document), mark up, doodle on]
  erase surface:
    like: [use tool]
    causes:
      - patient cleanliness clean (wiped blank)
      - patient color changed 0.5
      - patient containment empty 0.5
    verbs: [erase (surface | paper)]
  frame:
    like: [handle]
    causes:
      - patient occlusion covered 0.7
      - patient location in destination 0.6
      - patient attachment attached 0.6
    verbs: [frame, matte]
  dig:
    like: [use tool]
    causes:
      - patient shape changed (dug up)
      - patient location changed 0.6
      - patient containment empty 0.4
      - patient texture changed 0.5
    verbs: [dig, excavate, shovel, burrow, tunnel, trench, mine, quarry, dredge (body of water), spade,
      dig into]
  till:
    like: [use tool]
    causes:
      - patient texture changed (broken up and turned)
      - patient mixture mixed 0.6
      - patient shape changed 0.5
    verbs: [till, plow, plough, hoe, cultivate, harrow, furrow, turn (soil), turn over (soil), loosen (soil),
      aerate (soil), dig over]
  shovel away:
    like: [use tool]
    roles: [source]
    causes:
      - patient location changed
      - source cleanliness clean 0.7
      - patient location out source 0.7
      - patient pieces one (in a pile) 0.5
    verbs: [rake, rake up, shovel (snow | dirt | leaf | granular material),
      plow (snow | dirt | leaf | granular material), clear (snow | dirt | leaf | granular material),
      rake (leaf), blow (leaf), sweep (leaf), shovel out]
  dig up:
    like: [use tool]
    requires: [patient presence present 0]
    roles: [source]
    causes:
      - patient location out source
      - patient occlusion uncovered 0.8
      - patient visibility visible 0.7
      - patient presence present 0.65
      - patient attachment detached 0.6
      - patient height up 0.4
    verbs: [dig up, uproot, exhume, unbury, root out, pull (plant | vegetable), pull up (plant | vegetable),
      pull out (plant | vegetable)]
  weed:
    like: [use tool]
    causes: [patient cleanliness clean (free of weeds) 0.85, patient containment empty 0.3]
    verbs: [weed]
  bury:
    like: [shift]
    causes:
      - patient occlusion covered (buried)
      - patient visibility hidden
      - patient location in destination 0.85
      - patient height down 0.6
      - patient presence absent 0.65
      - patient possession released agent 0.6
    verbs: [bury, inter, entomb]
  plant:
    like: [shift]
    requires: [typically patient mobility movable]
    causes:
      - patient location in destination
      - patient occlusion covered 0.65
      - patient mobility fixed 0.6
      - patient possession released agent 0.7
    verbs: [plant, sow, replant, transplant, pot, repot, seed, reseed, bed, pot up]
  fertilize:
    like: [handle]
    roles: [instrument]
    causes: [patient occlusion covered 0.6, patient size larger 0.6, patient mixture mixed 0.4]
    verbs: [fertilize, manure, nourish, feed (plant | lawn)]
  sprout:
    roles: [patient]
    causes:
      - patient size larger
      - patient presence present 0.8
      - patient visibility visible 0.7
      - patient height up 0.4
    verbs: [sprout, germinate, bud, flourish, thrive, regrow, shoot up, take root,
      grow (plant | fruit | vegetable | herb), propagate, breed]
  harvest:
    like: [handle]
    roles: [instrument, source]
    causes:
      - patient attachment detached (picked)
      - patient possession held agent 0.8
      - patient location out source 0.75
    verbs: [harvest, reap, pluck, glean, pick (fruit | vegetable | herb | plant),
      gather (fruit | vegetable | herb | plant)]
  milk:
    like: [handle]
    causes: [patient containment empty 0.8, patient weight lighter 0.5]
    verbs: [milk, tap (tree | barrel)]
  fire weapon:
    like: [handle]
    roles: [destination]
    requires: [patient function working, typically patient containment full]
    causes: [patient containment empty 0.55, patient temperature hot 0.55, patient location changed 0.3]
    verbs: [fire, shoot (weapon), discharge (weapon)]
  catch fish:
    like: [act]
    roles: [instrument]
    causes: [patient possession held agent 0.6, patient location out source 0.5]
    verbs: [fish, fish for, angle for]
  pay:
    like: [act]
    roles: [patient]
    causes: [patient possession released agent 0.6, patient possession held destination 0.55]
    verbs: [pay, pay off, pay back, spend, cash]
