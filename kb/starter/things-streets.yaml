# Things of streets, building sites, farms, gardens and camps.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Streets.
  street fixture: {is: [fixture], made of: [steel 0.88],
    properties: [hard 0.97, not flexible, fragile 0.08, not sharp]}
  hydrant: {is: [street fixture], also: [fire hydrant], made of: [iron], mass: 73-160, size: 0.64-1}
  lamppost: {is: [street fixture], also: [street lamp], properties: [electrical 0.95], mass: 87-200, size: 5.6-8.8}
  traffic light: {is: [street fixture], also: [stoplight], properties: [electrical 0.99, fragile 0.4], mass: 13-30,
    size: 0.84-1.3}
  flagpole: {is: [street fixture], made of: [aluminum], mass: 30-68, size: 6.4-10}
  signpost: {is: [street fixture], mass: 12-27, size: 2.2-3.4}
  stop sign: {is: [street fixture], made of: [aluminum], mass: 2-4.5, size: 0.61-0.95}
  street sign: {is: [street fixture], also: [road sign], made of: [aluminum], mass: 2-4.5, size: 0.64-1}
  billboard: {is: [street fixture], mass: 1700-3800, size: 10-16}
  utility pole: {is: [street fixture], also: [telephone pole], made of: [wood], mass: 300-680, size: 8.8-14}
  pylon: {is: [street fixture], properties: [electrical 0.75], mass: 6000-38000, size: 25-64}
  guardrail: {is: [street fixture], mass: 67-150, size: 3.2-5}
  manhole: {is: [street fixture], made of: [concrete], properties: [hollow], mass: 600-1400, size: 1.6-2.5}
  storm drain: {is: [street fixture], made of: [iron], properties: [hollow], mass: 60-140, size: 0.64-1}
  speed bump: {is: [street fixture], made of: [concrete 0.7, rubber 0.3], mass: 170-380, size: 2.8-4.4}
  bus shelter: {is: [street fixture], made of: [glass 0.6, steel 0.7], properties: [fragile 0.35], mass: 400-900,
    size: 3-4.8}
  phone booth: {is: [street fixture], made of: [glass 0.6, steel 0.7], properties: [hollow], mass: 270-600,
    size: 1.8-2.9}
  bike rack: {is: [street fixture], mass: 23-52, size: 1.4-2.2}
  drinking fountain: {is: [street fixture], also: [water fountain], mass: 30-68, size: 0.8-1.2}
  tollbooth: {is: [street fixture], properties: [hollow], mass: 1000-2200, size: 2.2-3.5}
  milestone: {is: [street fixture], made of: [stone], mass: 87-200, size: 0.56-0.88}
  cell tower: {is: [street fixture], properties: [electrical 0.95], mass: 6000-38000, size: 28-72}
  speed camera: {is: [street fixture], properties: [electrical 0.99, fragile 0.45], mass: 20-45, size: 0.48-0.75}
  neon sign: {is: [street fixture], made of: [glass], properties: [electrical 0.99, fragile 0.88], mass: 4-9,
    size: 0.8-1.2}
  railroad track: {is: [street fixture], also: [railway, railroad], mass: 40000-250000, size: 330-3000}
  picnic table: {is: [street fixture], made of: [wood], mass: 43-98, size: 1.5-2.4}
  park bench: {is: [street fixture], made of: [wood 0.7, iron 0.5], mass: 33-75, size: 1.4-2.1}
  cattle grid: {is: [street fixture], mass: 800-1800, size: 2.4-3.8}
  goalpost: {is: [street fixture], mass: 100-220, size: 4.8-7.5}
  totem pole: {is: [street fixture], made of: [wood], mass: 1000-2200, size: 6.4-10}
  maypole: {is: [street fixture], made of: [wood], mass: 60-140, size: 5.6-8.8}
  sign: {made of: [metal 0.5, plastic 0.3, wood 0.3], mass: 0.5-10, size: 0.3-1.2}
  pole: {made of: [metal 0.55, wood 0.45], properties: [not flexible], mass: 3-30, size: 2-5}
  post: {made of: [wood 0.65, steel 0.35], properties: [not flexible], mass: 12-27, size: 1.6-2.5}
  manhole cover: {is: [artifact], made of: [iron], properties: [rolls 0.5], mass: 47-100, size: 0.52-0.81}
  cone: {made of: [soft plastic 0.6, plastic 0.5], properties: [hollow, flexible 0.6, hard 0.45], mass: 1.7-3.8,
    size: 0.48-0.75}
  traffic cone: {is: [artifact], made of: [soft plastic], properties: [hollow, flexible 0.7, hard 0.35], mass: 2-4.5,
    size: 0.56-0.88}
  barrier: {made of: [concrete 0.4, steel 0.4, plastic 0.3], mass: 20-500, size: 1.8-2.8}
  barricade: {is: [artifact], made of: [wood 0.5, steel 0.4], mass: 17-38, size: 1.8-2.8}
  roadblock: {is: [artifact], made of: [concrete 0.5, wood 0.4], mass: 270-600, size: 3.2-5}
  caution tape: {is: [artifact], made of: [plastic film], properties: [not hard, flexible 0.99], mass: 0.2-0.45,
    size: 31-80}
  placard: {is: [artifact], made of: [cardboard], properties: [hard 0.3], mass: 0.27-0.6, size: 0.56-0.88}
  sandwich board: {is: [artifact], made of: [wood], properties: [hinged], mass: 6-14, size: 0.8-1.2}
  reflector: {is: [artifact], made of: [plastic], properties: [brittle 0.6], mass: 0.027-0.06, size: 0.064-0.1}
  ladder: {made of: [aluminum 0.7, wood 0.3], parts: [rung], properties: [not flexible, hinged 0.55], mass: 6.7-15,
    size: 2-3.1}
  extension ladder: {is: [artifact], made of: [aluminum], parts: [rung], mass: 11-24, size: 4.8-7.5}
  scaffold: {also: [scaffolding], made of: [steel], mass: 470-1000, size: 5.6-8.8}
  wrecking ball: {is: [artifact], made of: [steel], mass: 1700-3800, size: 0.72-1.1}
  formwork: {is: [artifact], made of: [wood], mass: 80-180, size: 2-3.1}
  portable toilet: {is: [artifact], made of: [plastic], properties: [hollow], mass: 53-120, size: 1.8-2.9}
  statue: {made of: [stone 0.6, metal 0.4], properties: [brittle 0.5, fragile 0.4, not flexible], mass: 20-2000,
    size: 0.7-3}
  gargoyle: {is: [artifact], made of: [stone], properties: [brittle 0.5], mass: 87-200, size: 0.72-1.1}
  bell: {made of: [brass], properties: [hollow], mass: 0.1-50, size: 0.08-0.5}
  church bell: {is: [artifact], made of: [brass], properties: [hollow, not fragile], mass: 470-1000, size: 0.88-1.4}
  catwalk: {is: [artifact], made of: [steel], mass: 400-900, size: 8-12}

  # Farms and stables.
  horse gear: {is: [artifact], made of: [leather 0.85],
    properties: [flexible 0.92, soft 0.4, not fragile, not brittle, wearable 0.5]}
  saddle: {is: [horse gear], parts: [stirrup], properties: [flexible 0.3, hard 0.55], mass: 7.3-16, size: 0.5-0.78}
  bridle: {is: [horse gear], mass: 0.73-1.7, size: 0.52-0.81}
  halter: {is: [horse gear], made of: [nylon 0.6, leather 0.4], mass: 0.3-0.68, size: 0.44-0.69}
  harness: {is: [horse gear], made of: [nylon 0.5, leather 0.5], mass: 1-10, size: 0.6-1.6}
  saddlebag: {is: [horse gear], properties: [hollow], mass: 1.1-2.4, size: 0.34-0.53}
  girth: {is: [horse gear], mass: 0.4-0.9, size: 0.96-1.5}
  riding crop: {is: [horse gear], properties: [elastic 0.7], mass: 0.073-0.17, size: 0.53-0.83}
  blinder: {is: [horse gear], also: [blinders], mass: 0.1-0.22, size: 0.11-0.18}
  feed bag: {is: [horse gear], also: [nosebag], made of: [canvas], properties: [hollow], mass: 0.27-0.6,
    size: 0.32-0.5}
  horse blanket: {is: [horse gear], made of: [wool], properties: [soft], mass: 2-4.5, size: 1.6-2.5}
  stirrup: {is: [artifact], made of: [steel], mass: 0.33-0.75, size: 0.13-0.2}
  yoke: {is: [artifact], made of: [wood], mass: 12-27, size: 1.1-1.8}
  currycomb: {is: [artifact], made of: [rubber 0.5, steel 0.5], mass: 0.1-0.22, size: 0.11-0.18}
  hoof pick: {is: [artifact], made of: [steel], properties: [sharp 0.6], mass: 0.04-0.09, size: 0.12-0.19}
  ear tag: {is: [artifact], made of: [plastic], mass: 0.0053-0.012, size: 0.056-0.088}
  plowshare: {is: [artifact], made of: [steel], properties: [sharp 0.85], mass: 4-9, size: 0.36-0.56}
  scarecrow: {made of: [straw 0.8, fabric 0.2, wood 0.15], properties: [soft 0.6], mass: 4-9, size: 1.4-2.2}
  bale: {is: [artifact], also: [hay bale], made of: [straw], properties: [soft 0.5, brittle 0.25], mass: 15-33,
    size: 0.76-1.2}
  haystack: {is: [artifact], made of: [straw], properties: [soft 0.8], mass: 800-1800, size: 2.8-4.4}
  sheaf: {is: [artifact], made of: [straw], mass: 3.3-7.5, size: 0.8-1.2}
  salt lick: {is: [artifact], properties: [hard, dissolves, brittle 0.6], mass: 6.7-15, size: 0.18-0.28}
  nesting box: {is: [artifact], made of: [wood], properties: [hollow], mass: 2-4.5, size: 0.28-0.44}
  trap: {made of: [steel 0.65, wood 0.4], properties: [hinged 0.8, sharp 0.4], mass: 0.03-2, size: 0.1-0.5}
  bear trap: {is: [artifact], made of: [steel], properties: [sharp 0.93, hinged], mass: 6.7-15, size: 0.48-0.75}
  rat trap: {is: [artifact], made of: [wood 0.6, steel 0.6], properties: [hinged], mass: 0.08-0.18, size: 0.14-0.22}
  snare: {is: [artifact], made of: [steel], properties: [flexible], mass: 0.053-0.12, size: 0.8-1.2}
  lobster pot: {is: [artifact], also: [lobster trap], made of: [steel 0.6, wood 0.4], properties: [hollow],
    mass: 12-27, size: 0.8-1.2}
  flypaper: {is: [artifact], made of: [paper], properties: [sticky 0.99], mass: 0.0067-0.015, size: 0.56-0.88}
  decoy: {is: [artifact], made of: [plastic 0.6, wood 0.4], properties: [floats], mass: 0.33-0.75, size: 0.3-0.47}
  woodpile: {is: [artifact], made of: [wood], mass: 470-1000, size: 1.8-2.8}
  compost heap: {is: [artifact], made of: [soil], properties: [soft 0.8], mass: 270-600, size: 1.2-1.9}

  # Gardens.
  trellis: {made of: [wood], properties: [brittle 0.35], mass: 2.7-6, size: 1.4-2.2}
  lattice: {is: [artifact], made of: [wood], properties: [brittle 0.4], mass: 4-9, size: 1.6-2.5}
  birdhouse: {made of: [wood], properties: [hollow], mass: 0.6-1.4, size: 0.21-0.33}
  garden gnome: {is: [artifact], also: [gnome], made of: [ceramic 0.6, plastic 0.3], properties: [fragile 0.7],
    mass: 1-2.2, size: 0.26-0.41}
  cold frame: {is: [artifact], made of: [glass 0.6, wood 0.6], properties: [fragile 0.55], mass: 9.3-21,
    size: 0.88-1.4}
  cloche: {is: [artifact], made of: [glass 0.6, plastic 0.4], properties: [hollow, transparent], mass: 0.53-1.2,
    size: 0.24-0.38}
  tomato cage: {is: [artifact], made of: [steel], properties: [malleable 0.8, flexible 0.6], mass: 0.33-0.75,
    size: 0.88-1.4}
  hanging basket: {is: [artifact], made of: [wicker 0.5, plastic 0.5], properties: [hollow], mass: 1.7-3.8,
    size: 0.28-0.44}
  raised bed: {is: [artifact], made of: [wood 0.7, soil 0.7], mass: 270-600, size: 1.6-2.5}
  netting: {is: [artifact], made of: [nylon], properties: [flexible 0.99, soft 0.7], mass: 0.27-0.6, size: 4-6.2}
  kneeling pad: {is: [artifact], made of: [foam], mass: 0.13-0.3, size: 0.32-0.5}
  plant label: {is: [artifact], made of: [plastic], mass: 0.002-0.0045, size: 0.088-0.14}
  seed packet: {is: [artifact], made of: [paper], mass: 0.004-0.009, size: 0.088-0.14}
  wind chime: {is: [artifact], made of: [aluminum 0.7, bamboo 0.3], properties: [fragile 0.45], mass: 0.27-0.6,
    size: 0.44-0.69}
  bug zapper: {is: [artifact], made of: [plastic], properties: [electrical 0.99], mass: 0.73-1.7, size: 0.26-0.4}
  tiki torch: {is: [artifact], made of: [bamboo], mass: 0.33-0.75, size: 1.2-1.9}
  beanpole: {is: [artifact], made of: [bamboo], mass: 0.2-0.45, size: 1.8-2.8}
  artificial turf: {is: [artifact], also: [astroturf], made of: [soft plastic], properties: [flexible], mass: 17-38,
    size: 3.2-5}

  # Camping, hunting and fishing.
  tent: {made of: [nylon 0.85, canvas 0.25], parts: [pole, zipper],
    properties: [waterproof, hollow, flexible 0.93, tearable 0.3], mass: 2.3-5.2, size: 1.9-3}
  tarp: {also: [tarpaulin], made of: [soft plastic 0.6, canvas 0.4],
    properties: [waterproof 0.97, flexible 0.99, not absorbent], mass: 1-2.2, size: 2.8-4.4}
  tent pole: {is: [artifact], made of: [aluminum 0.5, fiberglass 0.5], properties: [flexible 0.8, elastic 0.8],
    mass: 0.17-0.38, size: 2.4-3.8}
  groundsheet: {is: [artifact], made of: [nylon], properties: [waterproof], mass: 0.3-0.68, size: 1.8-2.8}
  sleeping pad: {is: [artifact], made of: [foam], mass: 0.37-0.83, size: 1.5-2.3}
  bedroll: {is: [artifact], made of: [canvas 0.6, wool 0.5], properties: [soft 0.92], mass: 2-4.5, size: 0.56-0.88}
  mosquito net: {is: [artifact], made of: [nylon], properties: [transparent 0.6, soft 0.85], mass: 0.27-0.6,
    size: 1.8-2.8}
  camp bed: {is: [artifact], made of: [aluminum 0.6, canvas 0.7], properties: [hinged], mass: 4.7-10, size: 1.5-2.4}
  camping chair: {is: [artifact], also: [camp chair], made of: [steel 0.6, nylon 0.7], properties: [hinged],
    mass: 2-4.5, size: 0.72-1.1}
  mess kit: {is: [artifact], made of: [aluminum], properties: [hollow], mass: 0.33-0.75, size: 0.14-0.22}
  trekking pole: {is: [artifact], made of: [aluminum], properties: [sharp 0.45], mass: 0.17-0.39, size: 0.96-1.5}
  crampon: {is: [artifact], made of: [steel], properties: [sharp 0.95, wearable], mass: 0.3-0.68, size: 0.22-0.35}
  climbing harness: {is: [artifact], made of: [nylon], properties: [wearable], mass: 0.27-0.6, size: 0.36-0.56}
  space blanket: {is: [artifact], made of: [plastic film], mass: 0.04-0.09, size: 1.7-2.6}
  hand warmer: {is: [artifact], made of: [fabric], properties: [soft 0.8], mass: 0.02-0.045, size: 0.072-0.11}
  water purifier: {is: [artifact], made of: [plastic], mass: 0.23-0.52, size: 0.14-0.22}
  bear spray: {is: [artifact], made of: [aluminum], properties: [toxic 0.7], mass: 0.2-0.45, size: 0.18-0.28}
  waterskin: {is: [artifact], made of: [leather], properties: [hollow], mass: 0.2-0.45, size: 0.28-0.44}
  flint striker: {is: [artifact], made of: [steel], mass: 0.027-0.06, size: 0.064-0.1}
  fishing rod: {also: [fishing pole], made of: [fiberglass], properties: [flexible 0.88, elastic 0.88, fragile 0.35],
    mass: 0.17-0.38, size: 1.7-2.6}
  reel: {is: [artifact], made of: [aluminum 0.6, plastic 0.5], mass: 0.2-0.45, size: 0.096-0.15}
  bobber: {is: [artifact], made of: [plastic], properties: [floats 0.99], mass: 0.0033-0.0075, size: 0.028-0.044}
  sinker: {is: [artifact], made of: [lead], properties: [not floats], mass: 0.013-0.03, size: 0.014-0.022}
  bait: {made of: [flesh], properties: [soft 0.88], mass: 0.0067-0.015, size: 0.04-0.062}
  fishing net: {is: [artifact], made of: [nylon], properties: [flexible 0.99], mass: 1-20, size: 1.5-20}
  creel: {is: [artifact], made of: [wicker], properties: [hollow], mass: 0.53-1.2, size: 0.29-0.45}
  waders: {is: [artifact], made of: [rubber], properties: [wearable, waterproof 0.99], mass: 1.5-3.4, size: 1.2-1.8}
  duck call: {is: [artifact], made of: [wood 0.5, plastic 0.5], properties: [hollow], mass: 0.033-0.075,
    size: 0.088-0.14}
  butterfly net: {is: [artifact], made of: [nylon 0.7, wood 0.4], mass: 0.13-0.3, size: 0.88-1.4}
  camping stove: {made of: [steel], properties: [heatproof], mass: 1-2.2, size: 0.24-0.38}
  wood stove: {made of: [iron], properties: [heatproof], mass: 93-210, size: 0.6-0.94}
  brazier: {is: [device], made of: [iron], properties: [heatproof, hollow], mass: 6-14, size: 0.48-0.75}
  head torch: {is: [device], made of: [plastic], properties: [electrical 0.98, wearable], mass: 0.06-0.14,
    size: 0.056-0.088}
  trail camera: {is: [device], made of: [plastic], properties: [electrical 0.99, fragile 0.5], mass: 0.23-0.52,
    size: 0.11-0.18}
  electric fence: {is: [device], made of: [steel], properties: [electrical 0.99], mass: 40-90, size: 62-160}
  megaphone: {is: [device], also: [bullhorn], made of: [plastic], properties: [electrical 0.8], mass: 0.6-1.4,
    size: 0.26-0.41}
  windmill: {made of: [wood 0.7, stone 0.4], properties: [not fragile], mass: 24000-150000, size: 14-22}
  hand pump: {is: [device], made of: [iron], properties: [not electrical], mass: 9.3-21, size: 0.56-0.88}
