# Land, water, weather, fire, minerals and the sky.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Landforms.
  rocky landform: {is: [landform], made of: [stone 0.92, soil 0.1],
    properties: [hard 0.95, not flexible, not fragile]}
  mountain: {is: [rocky landform], mass: 8.3e11-3e13, size: 2000-18000}
  hill: {is: [rocky landform], made of: [soil 0.7, stone 0.6], properties: [hard 0.75], mass: 5e8-1.8e10,
    size: 170-1500}
  cliff: {is: [rocky landform], mass: 1.7e8-6e9, size: 120-320}
  valley: {is: [rocky landform], made of: [soil 0.7, stone 0.5], properties: [hard 0.6], size: 2000-18000}
  cave: {is: [rocky landform], also: [cavern], properties: [hollow 0.99], size: 44-110}
  island: {is: [rocky landform], mass: 1.7e11-6e12, size: 2000-18000}
  slope: {is: [rocky landform], made of: [soil], properties: [hard 0.65], size: 81-210}
  volcano: {is: [rocky landform], mass: 8.3e11-3e13, size: 2700-24000}
  canyon: {is: [rocky landform], size: 5000-45000}
  gorge: {is: [rocky landform], size: 830-7500}
  ravine: {is: [rocky landform], size: 170-1500}
  gully: {is: [rocky landform], size: 56-140}
  ridge: {is: [rocky landform], mass: 1.7e10-6e11, size: 830-7500}
  mountaintop: {is: [rocky landform], mass: 1.7e8-6e9, size: 120-320}
  plateau: {is: [rocky landform], mass: 1.7e13-6e14, size: 15000-140000}
  mesa: {is: [rocky landform], mass: 1.7e10-6e11, size: 500-4500}
  butte: {is: [rocky landform], mass: 8.3e8-3e10, size: 120-1000}
  crag: {is: [rocky landform], mass: 3.3e6-1.2e8, size: 22-56}
  precipice: {is: [rocky landform], mass: 1.7e8-6e9, size: 110-290}
  outcrop: {is: [rocky landform], mass: 200000-1.2e6, size: 11-18}
  hillside: {is: [rocky landform], made of: [soil], size: 100-900}
  mountainside: {is: [rocky landform], size: 530-4800}
  foothill: {is: [rocky landform], mass: 8.3e9-3e11, size: 500-4500}
  mountain range: {is: [rocky landform], mass: 1.7e15-6e16, size: 150000-1.4e6}
  peninsula: {is: [rocky landform], size: 15000-140000}
  headland: {is: [rocky landform], mass: 1.7e9-6e10, size: 300-2700}
  archipelago: {is: [rocky landform], size: 60000-540000}
  atoll: {is: [rocky landform], size: 3000-27000}
  islet: {is: [rocky landform], mass: 1.7e7-6e8, size: 81-210}
  reef: {is: [rocky landform], also: [coral reef], properties: [sharp 0.6, fragile 0.35], mass: 1.7e8-6e9,
    size: 400-3600}
  grotto: {is: [rocky landform], properties: [hollow], size: 9.6-15}
  chasm: {is: [rocky landform], also: [abyss], size: 100-900}
  bedrock: {is: [rocky landform], mass: 1.7e8-6e9, size: 170-1500}
  riverbed: {is: [rocky landform], size: 500-4500}
  seabed: {is: [rocky landform], also: [seafloor], size: 17000-150000}
  stalactite: {is: [rocky landform], properties: [sharp 0.65, brittle 0.8, fragile 0.6], mass: 17-38, size: 0.72-1.1}
  stalagmite: {is: [rocky landform], properties: [sharp 0.4, brittle 0.75, fragile 0.45], mass: 47-100, size: 0.8-1.2}
  shore: {also: [shoreline], made of: [sand 0.6, stone 0.5], size: 670-6000}
  coastline: {is: [landform], made of: [sand 0.5, stone 0.5], size: 20000-180000}
  beach: {made of: [sand], properties: [soft 0.65], size: 300-2700}
  seashore: {is: [landform], also: [seaside], made of: [sand], size: 670-6000}
  riverbank: {is: [landform], made of: [soil], size: 120-1000}
  dune: {also: [sand dune], made of: [sand], properties: [soft 0.7], mass: 1.7e6-6e7, size: 44-110}
  sandbar: {is: [landform], also: [sandbank], made of: [sand], mass: 3.3e6-1.2e8, size: 160-400}
  glacier: {made of: [ice], mass: 1.7e11-6e12, size: 2300-21000}
  desert: {made of: [sand], size: 83000-750000}
  mound: {is: [landform], made of: [soil], mass: 5300-12000, size: 3.6-5.6}
  knoll: {is: [landform], made of: [soil], mass: 800000-5e6, size: 22-56}
  prairie: {is: [landform], made of: [soil], size: 27000-240000}
  grassland: {is: [landform], made of: [soil], size: 17000-150000}
  savanna: {is: [landform], made of: [soil], size: 33000-300000}
  steppe: {is: [landform], made of: [soil], size: 100000-900000}
  tundra: {is: [landform], made of: [soil], size: 100000-900000}
  moorland: {is: [landform], made of: [soil], size: 3000-27000}
  heath: {is: [landform], made of: [soil], size: 830-7500}
  oasis: {is: [landform], size: 170-1500}
  wilderness: {is: [landform], size: 27000-240000}
  wasteland: {is: [landform], size: 2000-18000}
  mudflat: {is: [landform], made of: [soil], properties: [soft 0.85], size: 600-5400}
  floodplain: {is: [landform], made of: [soil], size: 2300-21000}
  wooded land: {is: [place], made of: [wood 0.8, leaf 0.2], parts: [tree], properties: [flammable 0.88, alive 0.7]}
  forest: {is: [wooded land], size: 2300-21000}
  jungle: {is: [wooded land], size: 15000-140000}
  rainforest: {is: [wooded land], size: 50000-450000}
  woodland: {is: [wooded land], size: 670-6000}
  thicket: {is: [wooded land], size: 12-32}
  undergrowth: {is: [wooded land], also: [underbrush], size: 16-40}
  copse: {is: [wooded land], size: 41-100}

  # Water.
  natural water: {is: [body of water], made of: [water 0.98],
    properties: [not hard, not sharp, not flammable, not brittle, not fragile]}
  lake: {is: [natural water], mass: 1.7e9-6e10, size: 830-7500}
  river: {is: [natural water], mass: 1.7e10-6e11, size: 50000-450000}
  sea: {is: [natural water], mass: 1.7e16-6e17, size: 330000-3e6}
  pond: {is: [natural water], mass: 280000-1.8e6, size: 22-56}
  pool: {is: [natural water], mass: 28000-180000, size: 9.6-15}
  stream: {is: [natural water], mass: 400000-2.5e6, size: 830-7500}
  canal: {is: [natural water], mass: 1.7e8-6e9, size: 6700-60000}
  swamp: {is: [natural water], mass: 1.7e8-6e9, size: 1200-10000}
  harbor: {is: [natural water], also: [harbour], mass: 1.7e9-6e10, size: 470-4200}
  reservoir: {is: [natural water], mass: 5e9-1.8e11, size: 1000-9000}
  brook: {is: [natural water], mass: 80000-500000, size: 400-3600}
  waterfall: {is: [natural water], mass: 40000-250000, size: 19-48}
  rapids: {is: [natural water], mass: 400000-2.5e6, size: 160-400}
  bay: {is: [natural water], mass: 1.7e11-6e12, size: 3300-30000}
  lagoon: {is: [natural water], mass: 1.7e9-6e10, size: 930-8400}
  cove: {is: [natural water], mass: 1.7e7-6e8, size: 160-420}
  inlet: {is: [natural water], mass: 1.7e8-6e9, size: 470-4200}
  estuary: {is: [natural water], mass: 1.7e10-6e11, size: 4300-39000}
  fjord: {is: [natural water], mass: 1.7e12-6e13, size: 13000-120000}
  strait: {is: [natural water], mass: 1.7e13-6e14, size: 18000-160000}
  marsh: {is: [natural water], mass: 1.7e7-6e8, size: 500-4500}
  bog: {is: [natural water], mass: 8.3e6-3e8, size: 230-2100}
  wetland: {is: [natural water], mass: 1.7e8-6e9, size: 1200-10000}
  bayou: {is: [natural water], mass: 1.7e8-6e9, size: 3000-27000}
  tributary: {is: [natural water], mass: 1.7e8-6e9, size: 9300-84000}
  hot spring: {is: [natural water], mass: 20000-120000, size: 6.4-10}
  geyser: {is: [natural water], mass: 6000-38000, size: 16-40}
  tide pool: {is: [natural water], mass: 270-600, size: 1.4-2.2}
  watering hole: {is: [natural water], also: [waterhole], mass: 80000-500000, size: 12-32}
  whirlpool: {is: [natural water], mass: 20000-120000, size: 5.6-8.8}
  waterway: {is: [natural water], mass: 1.7e8-6e9, size: 10000-90000}
  puddle: {made of: [water 0.98], mass: 8-18, size: 0.88-1.4}
  rain: {made of: [water 0.98]}
  raindrop: {made of: [water 0.98], mass: 2e-5-4.5e-5, size: 0.0032-0.005}
  rainwater: {made of: [water 0.98], mass: 3.3-7.5, size: 0.18-0.28}
  seawater: {also: [saltwater], made of: [water 0.98], mass: 3.3-7.5, size: 0.18-0.28}
  dew: {made of: [water 0.98], mass: 0.0013-0.003, size: 0.04-0.062}
  dewdrop: {is: [liquid], made of: [water 0.98], mass: 2e-5-4.5e-5, size: 0.0032-0.005}
  droplet: {is: [liquid], made of: [water 0.98], mass: 2e-5-4.5e-5, size: 0.0032-0.005}
  downpour: {is: [liquid], made of: [water 0.98]}
  groundwater: {is: [liquid], made of: [water 0.98]}
  floodwater: {is: [liquid], made of: [water 0.98], mass: 400000-2.5e6, size: 120-320}
  meltwater: {is: [liquid], made of: [water 0.98], mass: 33-75, size: 0.8-1.2}
  runoff: {is: [liquid], made of: [water 0.98], mass: 67-150, size: 3.2-5}
  sewage: {also: [wastewater], made of: [water 0.98], properties: [toxic 0.85, not transparent], mass: 67-150,
    size: 0.8-1.2}
  sap: {made of: [water 0.98], properties: [sticky 0.96], mass: 0.067-0.15, size: 0.048-0.075}
  nectar: {made of: [water 0.98], properties: [sticky 0.85], mass: 6.7e-5-0.00015, size: 0.004-0.0063}
  lava: {made of: [stone], properties: [not hard, soft 0.5], mass: 3300-7500, size: 4-6.2}
  magma: {is: [liquid], made of: [stone], properties: [not hard, soft 0.5], mass: 400000-2.5e6, size: 16-40}
  snow: {made of: [ice 0.98], properties: [soft 0.93, malleable, granular 0.7, not hard, brittle 0.2, fragile 0.5,
    not transparent, not sharp], mass: 1.3-3, size: 0.24-0.38}
  snowball: {made of: [ice 0.98],
    properties: [soft 0.65, malleable 0.88, fragile 0.8, hard 0.3, rolls, not transparent], mass: 0.13-0.3,
    size: 0.068-0.11}
  snowman: {made of: [ice 0.98], properties: [soft 0.6, malleable 0.8, fragile 0.82, hard 0.25, not transparent],
    mass: 47-100, size: 1.1-1.8}
  icicle: {made of: [ice 0.98], properties: [sharp 0.88, brittle 0.97, fragile 0.93], mass: 0.13-0.3, size: 0.28-0.44}
  frost: {made of: [ice 0.98], properties: [fragile 0.85, hard 0.35], mass: 0.0067-0.015, size: 0.16-0.25}
  hail: {made of: [ice 0.98], properties: [granular 0.6, fragile 0.3], mass: 0.0033-0.0075, size: 0.016-0.025}
  hailstone: {is: [ice], made of: [ice 0.98], properties: [fragile 0.3], mass: 0.0053-0.012, size: 0.02-0.031}
  snowflake: {is: [ice], made of: [ice 0.98], properties: [fragile 0.98, soft 0.8, not hard], mass: 2e-6-4.5e-6,
    size: 0.004-0.0063}
  sleet: {is: [ice], made of: [ice 0.98], properties: [hard 0.3, soft 0.5], mass: 0.33-0.75, size: 0.24-0.38}
  slush: {is: [ice], made of: [ice 0.98], properties: [soft 0.92, not hard, brittle 0.08, malleable 0.7], mass: 1.3-3,
    size: 0.2-0.31}
  snowdrift: {is: [ice], also: [snowbank], made of: [ice 0.98],
    properties: [soft 0.88, malleable 0.8, hard 0.15, not transparent], mass: 470-1000, size: 3.2-5}
  iceberg: {is: [ice], made of: [ice 0.98], properties: [fragile 0.12, floats 0.99], mass: 3.3e7-1.2e9, size: 69-180}
  ice floe: {is: [ice], made of: [ice 0.98], properties: [fragile 0.3], mass: 80000-500000, size: 16-40}
  black ice: {is: [ice], made of: [ice 0.98], properties: [smooth 0.99], mass: 13-30, size: 3.2-5}
  permafrost: {is: [ice], made of: [ice 0.98], properties: [not fragile], mass: 1.7e8-6e9, size: 330-3000}

  # Weather, fire and the sky.
  weather event: {is: [phenomenon], properties: [not hard, not sharp, not brittle, not fragile, not alive],
    kinds: [sunlight, moonlight]}
  storm: {is: [weather event], size: 10000-90000}
  thunderstorm: {is: [weather event], size: 6000-54000}
  rainstorm: {is: [weather event], size: 6700-60000}
  snowstorm: {is: [weather event], size: 40000-360000}
  blizzard: {is: [weather event], size: 83000-750000}
  hailstorm: {is: [weather event], size: 3000-27000}
  sandstorm: {is: [weather event], also: [dust storm], size: 20000-180000}
  hurricane: {is: [weather event], also: [typhoon], size: 170000-1.5e6, strength: 5000}
  cyclone: {is: [weather event], size: 170000-1.5e6, strength: 5000}
  tornado: {is: [weather event], also: [twister], size: 200-1800, strength: 8000}
  whirlwind: {is: [weather event], size: 22-56, strength: 10}
  gale: {is: [weather event], size: 33000-300000, strength: 25}
  monsoon: {is: [weather event], size: 330000-3e6}
  tsunami: {is: [weather event], also: [tidal wave], made of: [water], mass: 1.7e11-6e12, size: 27000-240000,
    strength: 100000}
  avalanche: {is: [weather event], made of: [ice], mass: 2e6-1.2e7, size: 150-1400, strength: 20000}
  landslide: {is: [weather event], also: [mudslide], made of: [soil], mass: 5e6-1.8e8, size: 180-450, strength: 30000}
  earthquake: {is: [weather event], also: [quake], size: 27000-240000}
  ripple: {is: [weather event], made of: [water], size: 0.28-0.44}
  wave: {is: [weather event], made of: [water], mass: 5300-12000, size: 5.6-8.8, strength: 150}
  lightning: {is: [weather event], also: [thunderbolt], properties: [electrical 0.97], size: 1200-10000}
  rainbow: {is: [weather event], size: 730-6600}
  sunlight: {also: [sunshine]}
  sunbeam: {is: [weather event], size: 4-6.2}
  aurora: {is: [weather event], size: 130000-1.2e6}
  shadow: {is: [weather event], size: 1.6-2.5}
  mirage: {is: [weather event], size: 120-320}
  campfire: {properties: [not hard, not sharp, not brittle, not fragile, not electrical], size: 0.64-1}
  bonfire: {properties: [not hard, not sharp, not brittle, not fragile, not electrical], size: 2-3.1}
  blaze: {properties: [not hard, not sharp, not brittle, not fragile, not electrical], size: 8-12}
  ember: {made of: [carbon], properties: [hard 0.4, not sharp, brittle 0.85, fragile 0.7, not electrical],
    mass: 0.004-0.009, size: 0.02-0.031}
  wildfire: {is: [fire], also: [forest fire, bushfire],
    properties: [not hard, not sharp, not brittle, not fragile, not electrical], size: 1500-14000}
  inferno: {is: [fire], properties: [not hard, not sharp, not brittle, not fragile, not electrical], size: 31-80}
  fireball: {is: [fire], properties: [not hard, not sharp, not brittle, not fragile, not electrical], size: 3.2-5}
  celestial body: {is: [place], properties: [not flexible, not fragile]}
  sun: {made of: [air], properties: [not flexible, not fragile], mass: 1.9e30-2.1e30, size: 1.4e9-1.4e9}
  moon: {is: [celestial body], made of: [stone], mass: 7e22-7.6e22, size: 3.4e6-3.5e6}
  earth: {is: [celestial body], made of: [stone 0.8, soil 0.15], mass: 5.8e24-6.2e24, size: 1.2e7-1.3e7}
  world: {is: [celestial body], mass: 5.8e24-6.2e24, size: 1.2e7-1.3e7}
  star: {is: [celestial body], made of: [air], mass: 1.9e30-2.1e30, size: 1.4e9-1.4e9}
  planet: {is: [celestial body], made of: [stone 0.6, air 0.4], mass: 1e24-1e27, size: 5e6-1e8}
  asteroid: {is: [celestial body], made of: [stone], mass: 1.7e12-6e13, size: 830-7500}
  comet: {is: [celestial body], made of: [ice], mass: 1.7e12-6e13, size: 1700-15000}
  meteor: {is: [celestial body], made of: [stone], mass: 33-75, size: 0.28-0.44}
  galaxy: {is: [celestial body], mass: 9.6e41-1e42, size: 9.8e20-1e21}
  black hole: {is: [celestial body], mass: 1.9e31-2.1e31, size: 59000-61000}
  nebula: {is: [celestial body], made of: [air], mass: 9.6e32-1e33, size: 9.8e16-1e17}
  sky: {made of: [air], properties: [gaseous], size: 33000-300000}
  cloud: {made of: [air], properties: [gaseous 0.92, soft 0.75, floats 0.8, flies 0.6, transparent 0.15],
    mass: 200000-1.2e6, size: 330-3000}
  horizon: {is: [place], size: 5000-45000}

  # Rocks and minerals.
  pebble: {made of: [stone 0.98], properties: [smooth 0.88, not sharp], mass: 0.017-0.038, size: 0.024-0.037}
  boulder: {made of: [stone 0.98], mass: 1700-3800, size: 1.1-1.8}
  granite: {made of: [stone 0.98], mass: 4-9, size: 0.16-0.25}
  slate: {made of: [stone 0.98], properties: [brittle 0.8, fragile 0.4, sharp 0.3], mass: 1.3-3, size: 0.24-0.38}
  limestone: {made of: [stone 0.98], properties: [brittle 0.55], mass: 2.7-6, size: 0.14-0.22}
  cobblestone: {made of: [stone 0.98], mass: 2.3-5.2, size: 0.12-0.19}
  fossil: {made of: [stone 0.98], properties: [brittle 0.75, fragile 0.7], mass: 0.27-0.6, size: 0.088-0.14}
  quartz: {made of: [stone 0.98], properties: [brittle 0.6, transparent 0.6, sharp 0.35], mass: 0.13-0.3,
    size: 0.048-0.075}
  flint: {made of: [stone 0.98], properties: [sharp 0.7, brittle 0.65], mass: 0.17-0.38, size: 0.064-0.1}
  ore: {made of: [stone 0.98], mass: 1.7-3.8, size: 0.1-0.16}
  sandstone: {is: [rock], made of: [stone 0.98], properties: [brittle 0.65], mass: 2.7-6, size: 0.14-0.22}
  basalt: {is: [rock], made of: [stone 0.98], mass: 2.7-6, size: 0.13-0.2}
  shale: {is: [rock], made of: [stone 0.98], properties: [brittle 0.88, fragile 0.55], mass: 0.8-1.8, size: 0.14-0.22}
  pumice: {is: [rock], made of: [stone 0.98], properties: [floats 0.93, brittle 0.75], mass: 0.053-0.12,
    size: 0.064-0.1}
  obsidian: {is: [rock], made of: [glass], properties: [sharp 0.88, brittle, fragile 0.55, not transparent, smooth],
    mass: 0.17-0.38, size: 0.064-0.1}
  gypsum: {is: [rock], made of: [stone 0.98], properties: [brittle 0.85, fragile 0.55], mass: 0.33-0.75,
    size: 0.08-0.12}
  alabaster: {is: [rock], made of: [stone 0.98], properties: [brittle 0.75, fragile 0.6], mass: 0.67-1.5,
    size: 0.096-0.15}
  soapstone: {is: [rock], made of: [stone 0.98], properties: [smooth], mass: 0.67-1.5, size: 0.088-0.14}
  mica: {is: [rock], made of: [stone 0.98], properties: [brittle 0.88, fragile 0.8, flexible 0.4], mass: 0.013-0.03,
    size: 0.048-0.075}
  feldspar: {is: [rock], made of: [stone 0.98], mass: 0.2-0.45, size: 0.056-0.088}
  calcite: {is: [rock], made of: [stone 0.98], properties: [brittle 0.85], mass: 0.13-0.3, size: 0.048-0.075}
  pyrite: {is: [rock], made of: [stone 0.98], properties: [brittle 0.7], mass: 0.17-0.38, size: 0.04-0.062}
  graphite: {is: [rock], made of: [carbon], properties: [brittle, conductive, fragile 0.6], mass: 0.053-0.12,
    size: 0.04-0.062}
  magnetite: {is: [rock], also: [lodestone], made of: [stone 0.98], properties: [magnetic 0.99], mass: 0.2-0.45,
    size: 0.044-0.069}
  hematite: {is: [rock], made of: [stone 0.98], mass: 0.17-0.38, size: 0.04-0.062}
  bauxite: {is: [rock], made of: [stone 0.98], mass: 1-2.2, size: 0.096-0.15}
  iron ore: {is: [rock], made of: [stone 0.98], properties: [magnetic 0.6], mass: 2-4.5, size: 0.1-0.16}
  gneiss: {is: [rock], made of: [stone 0.98], mass: 2.7-6, size: 0.14-0.21}
  schist: {is: [rock], made of: [stone 0.98], properties: [brittle 0.65], mass: 2-4.5, size: 0.14-0.22}
  quartzite: {is: [rock], made of: [stone 0.98], mass: 2.7-6, size: 0.14-0.21}
  dolomite: {is: [rock], made of: [stone 0.98], mass: 2-4.5, size: 0.12-0.19}
  travertine: {is: [rock], made of: [stone 0.98], mass: 3.3-7.5, size: 0.2-0.31}
  geode: {is: [rock], made of: [stone 0.98], properties: [hollow, brittle 0.7], mass: 0.47-1, size: 0.08-0.12}
  meteorite: {is: [rock], made of: [stone 0.98], mass: 1.3-3, size: 0.088-0.14}
  monolith: {is: [rock], made of: [stone 0.98], mass: 10000-62000, size: 4-6.2}
  shell: {mass: 0.017-0.038, size: 0.044-0.069}
  crystal: {made of: [gemstone 0.6, glass 0.4], properties: [brittle 0.85, fragile 0.78, transparent, sharp 0.45],
    mass: 0.08-0.18, size: 0.056-0.088}
  amber: {is: [rock], made of: [gemstone], properties: [transparent 0.8, brittle 0.65, flammable 0.6],
    mass: 0.008-0.018, size: 0.024-0.037}
  precious stone: {is: [gem], made of: [gemstone 0.98],
    properties: [hard 0.98, smooth 0.85, brittle 0.4, fragile 0.3], mass: 0.0003-0.008, size: 0.006-0.02,
    kinds: [ruby, emerald, sapphire, amethyst, topaz, garnet, aquamarine, moonstone, peridot, tourmaline, zircon,
    citrine]}
  diamond: {is: [precious stone], properties: [sharp 0.55, fragile 0.1, brittle 0.25], mass: 0.0002-0.00045,
    size: 0.0056-0.0088}
  opal: {is: [precious stone], properties: [fragile 0.6, brittle 0.7], mass: 0.0013-0.003, size: 0.01-0.016}
  jade: {is: [precious stone], properties: [not transparent], mass: 0.017-0.038, size: 0.024-0.037}
  turquoise: {is: [precious stone], properties: [not transparent], mass: 0.004-0.009, size: 0.016-0.025}
  onyx: {is: [precious stone], properties: [not transparent], mass: 0.0067-0.015, size: 0.018-0.027}
  agate: {is: [precious stone], mass: 0.027-0.06, size: 0.028-0.044}
  jasper: {is: [precious stone], properties: [not transparent], mass: 0.027-0.06, size: 0.028-0.044}
  lapis lazuli: {is: [precious stone], properties: [not transparent], mass: 0.013-0.03, size: 0.022-0.035}
  malachite: {is: [precious stone], properties: [not transparent], mass: 0.033-0.075, size: 0.028-0.044}
  gem: {also: [jewel], made of: [gemstone 0.98], mass: 0.0013-0.003, size: 0.0096-0.015}

  # The wider kinds.
  rock: {made of: [stone 0.98], mass: 0.2-8, size: 0.06-0.25}
  fire: {properties: [not hard, not soft], size: 0.3-3}
  electricity: {properties: [electrical 0.95]}
