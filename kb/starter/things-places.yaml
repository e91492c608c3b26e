# Buildings, their parts, other structures, and places out of doors.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Homes and shelters.
  home building: {is: [dwelling], made of: [wood 0.55, brick 0.5], parts: [roof, door, window, wall],
    properties: [not floats]}
  house: {is: [home building], mass: 48000-300000, size: 11-18}
  apartment: {is: [home building], mass: 24000-150000, size: 8.8-14}
  cabin: {is: [home building], made of: [wood], mass: 8800-55000, size: 6-9.4}
  cottage: {is: [home building], mass: 28000-180000, size: 8-12}
  mansion: {is: [home building], mass: 480000-3e6, size: 24-61}
  condo: {is: [home building], mass: 28000-180000, size: 9.6-15}
  bungalow: {is: [home building], mass: 32000-200000, size: 11-18}
  villa: {is: [home building], mass: 160000-1e6, size: 14-35}
  farmhouse: {is: [home building], mass: 68000-420000, size: 13-20}
  townhouse: {is: [home building], mass: 56000-350000, size: 10-16}
  duplex: {is: [home building], mass: 80000-500000, size: 14-21}
  chalet: {is: [home building], made of: [wood], mass: 28000-180000, size: 9.6-15}
  log cabin: {is: [home building], made of: [wood], mass: 11000-70000, size: 6.4-10}
  manor: {is: [home building], mass: 600000-3.8e6, size: 26-67}
  penthouse: {is: [home building], mass: 60000-380000, size: 12-32}
  mobile home: {is: [home building], made of: [aluminum 0.6, wood 0.5], mass: 4800-30000, size: 15-24}
  tenement: {is: [home building], mass: 600000-3.8e6, size: 16-42}
  apartment building: {is: [home building], mass: 2.4e6-1.5e7, size: 26-67}
  homestead: {is: [home building], mass: 48000-300000, size: 12-32}
  guesthouse: {is: [home building], mass: 28000-180000, size: 8.8-14}
  small building: {is: [building], made of: [wood 0.85], parts: [roof, door, wall],
    properties: [fragile 0.12, not floats]}
  shed: {is: [small building], mass: 330-750, size: 2.6-4}
  hut: {is: [small building], mass: 800-1800, size: 3.2-5}
  shack: {is: [small building], also: [shanty], properties: [fragile 0.45], mass: 600-1400, size: 3.2-5}
  outhouse: {is: [small building], also: [latrine], mass: 130-300, size: 1.8-2.8}
  treehouse: {is: [small building], also: [tree house], mass: 300-680, size: 2.4-3.8}
  kennel: {is: [small building], mass: 27-60, size: 0.96-1.5}
  doghouse: {is: [small building], mass: 23-52, size: 0.88-1.4}
  coop: {is: [small building], also: [henhouse, chicken coop], mass: 80-180, size: 1.7-2.6}
  hutch: {made of: [wood 0.85], parts: [roof, door, wall], properties: [fragile 0.12, not floats], mass: 17-38,
    size: 1-1.6}
  pigsty: {is: [small building], also: [sty], mass: 600-1400, size: 3.2-5}
  woodshed: {is: [small building], mass: 270-600, size: 2.4-3.8}
  toolshed: {is: [small building], mass: 270-600, size: 2.2-3.4}
  boathouse: {is: [small building], mass: 6000-14000, size: 8-12}
  gazebo: {is: [small building], mass: 530-1200, size: 3.2-5}
  kiosk: {is: [small building], mass: 600-1400, size: 2.4-3.8}
  booth: {is: [small building], mass: 130-300, size: 1.8-2.8}
  cabana: {is: [small building], mass: 330-750, size: 2.6-4.1}
  smokehouse: {is: [small building], mass: 1000-2200, size: 2.4-3.8}
  playhouse: {is: [small building], mass: 60-140, size: 1.4-2.2}
  carport: {is: [small building], mass: 330-750, size: 4.8-7.5}
  aviary: {is: [small building], made of: [steel], mass: 270-600, size: 3.6-5.6}
  dovecote: {is: [small building], mass: 200-450, size: 2-3.1}
  igloo: {is: [small building], made of: [ice], mass: 2700-6000, size: 2.8-4.4}
  teepee: {is: [small building], also: [tipi], made of: [canvas 0.6, leather 0.5], mass: 80-180, size: 4.4-6.9}
  wigwam: {is: [small building], mass: 200-450, size: 3.2-5}
  yurt: {is: [small building], made of: [felt 0.7, wood 0.6], mass: 470-1000, size: 4.8-7.5}
  greenhouse: {is: [small building], also: [glasshouse], made of: [glass],
    properties: [transparent 0.93, fragile 0.7], mass: 270-600, size: 3.6-5.6}
  shelter: {is: [small building], mass: 670-1500, size: 4-6.2}
  guardhouse: {is: [small building], mass: 4000-9000, size: 3.6-5.6}
  farm building: {is: [building], made of: [wood 0.75, steel 0.3], parts: [roof, door], properties: [not floats]}
  barn: {is: [farm building], mass: 20000-120000, size: 14-35}
  stable: {is: [farm building], mass: 10000-62000, size: 14-21}
  silo: {is: [farm building], made of: [steel 0.6, concrete 0.5], mass: 48000-300000, size: 12-32}
  granary: {is: [farm building], mass: 16000-100000, size: 9.6-15}
  cowshed: {is: [farm building], mass: 10000-62000, size: 12-32}
  watermill: {is: [farm building], mass: 100000-620000, size: 11-18}
  sawmill: {is: [farm building], mass: 80000-500000, size: 24-61}
  slaughterhouse: {is: [farm building], made of: [concrete], mass: 600000-3.8e6, size: 38-96}
  hatchery: {is: [farm building], mass: 80000-500000, size: 19-48}

  # Shops and public buildings.
  business premises: {is: [building], made of: [brick 0.55, concrete 0.5], parts: [door, roof, window],
    mass: 80000-700000, size: 10-30, kinds: [store, restaurant, cafe, bakery, bank, post office, pharmacy, pub, diner,
    clinic, salon, gallery, laundromat, gas station, bookstore, daycare, deli, tavern, inn, saloon, nightclub, bistro,
    pizzeria, coffee shop, barbershop, boutique, hardware store, convenience store, pet store, toy store,
    butcher shop, pawnshop, newsagent, car wash, dealership, showroom, arcade, spa, hostel, kindergarten,
    police station, fire station, funeral home, morgue, clubhouse, chapel, shrine, schoolhouse, storehouse, bathhouse,
    winery, smithy]}
  pharmacy: {also: [drugstore]}
  gas station: {also: [petrol station]}
  bookstore: {also: [bookshop]}
  kindergarten: {also: [preschool]}
  fire station: {also: [firehouse]}
  large building: {is: [building], made of: [concrete 0.75, brick 0.4, steel 0.3], parts: [door, roof, window],
    mass: 2e6-4e7, size: 35-150, kinds: [school, supermarket, library, hospital, hotel, museum, theater, mall,
    factory, warehouse, station, college, prison, courthouse, arena, department store, office building, town hall,
    embassy, parliament, capitol, casino, opera house, concert hall, bowling alley, gymnasium, planetarium,
    observatory, train station, bus station, depot, hangar, parking garage, power plant, refinery, foundry, brewery,
    distillery, cannery, steelworks, barracks, dormitory, orphanage, nursing home, hospice, high school, academy,
    headquarters, data center, armory, infirmary]}
  theater: {also: [theatre]}
  motel: {is: [large building], mass: 280000-1.8e6, size: 34-88}
  airport: {is: [large building], mass: 3.3e7-1.2e9, size: 1000-9000}
  stadium: {is: [large building], mass: 2.5e7-9e8, size: 160-420}
  skyscraper: {is: [large building], also: [high-rise], mass: 2.5e7-9e8, size: 140-350}
  town hall: {also: [city hall]}
  power plant: {also: [power station]}
  pavilion: {is: [large building], mass: 40000-250000, size: 14-35}
  stone building: {is: [building], made of: [stone 0.92], parts: [wall], mass: 1e6-4e7, size: 25-110, kinds: [church,
    castle, temple, mosque, palace, cathedral, synagogue, monastery, abbey, convent, basilica, fort, fortress,
    citadel, amphitheater]}
  pagoda: {is: [stone building], mass: 200000-1.2e6, size: 19-48}
  lighthouse: {is: [stone building], mass: 360000-2.2e6, size: 20-51}
  mausoleum: {is: [stone building], mass: 80000-500000, size: 7.2-11}
  bunker: {is: [stone building], made of: [concrete], mass: 120000-750000, size: 8-12}
  watchtower: {is: [stone building], mass: 80000-500000, size: 14-21}
  bell tower: {is: [stone building], also: [belfry], mass: 360000-2.2e6, size: 19-48}
  minaret: {is: [stone building], mass: 240000-1.5e6, size: 25-64}
  gatehouse: {is: [stone building], mass: 200000-1.2e6, size: 9.6-15}

  # Other structures.
  bridge: {made of: [steel 0.55, concrete 0.6], mass: 100000-2e7, size: 20-500}
  tower: {made of: [stone 0.4, steel 0.4, concrete 0.4], mass: 800000-5e6, size: 31-80}
  fence: {made of: [wood 0.7, steel 0.35], properties: [fragile 0.15], mass: 170-380, size: 12-19}
  dam: {made of: [concrete], mass: 8.3e7-3e9, size: 160-400}
  tunnel: {made of: [concrete], properties: [hollow 0.98], mass: 3.3e6-1.2e8, size: 170-1500}
  pier: {made of: [wood 0.7, concrete 0.4], mass: 200000-1.2e6, size: 56-140}
  dock: {made of: [wood], mass: 5300-12000, size: 13-20}
  ramp: {made of: [concrete 0.5, wood 0.4], mass: 200-450, size: 3.2-5}
  monument: {also: [memorial], made of: [stone], mass: 32000-200000, size: 7.2-11}
  wall: {made of: [brick 0.5, plaster 0.4, concrete 0.4], mass: 2000-4500, size: 4-6.2}
  fountain: {made of: [stone], mass: 1700-3800, size: 2.4-3.8}
  well: {made of: [stone], properties: [hollow 0.98], mass: 4800-30000, size: 9.6-15}
  footbridge: {is: [structure], made of: [wood 0.55, steel 0.45], mass: 4800-30000, size: 12-32}
  drawbridge: {is: [structure], made of: [wood], properties: [hinged], mass: 6000-14000, size: 7.2-11}
  suspension bridge: {is: [structure], made of: [steel], mass: 1.7e7-6e8, size: 400-3600}
  overpass: {is: [structure], also: [flyover], made of: [concrete], mass: 1e6-6.2e6, size: 44-110}
  underpass: {is: [structure], made of: [concrete], mass: 480000-3e6, size: 22-56}
  viaduct: {is: [structure], made of: [stone 0.5, concrete 0.5], mass: 5e6-1.8e8, size: 130-1200}
  aqueduct: {is: [structure], made of: [stone], mass: 3.3e6-1.2e8, size: 170-1500}
  trestle: {is: [structure], made of: [wood], mass: 60000-380000, size: 38-96}
  jetty: {is: [structure], made of: [wood 0.5, stone 0.5], mass: 36000-220000, size: 22-56}
  wharf: {is: [structure], also: [quay], made of: [concrete], mass: 1.2e6-7.5e6, size: 94-240}
  boardwalk: {is: [structure], made of: [wood], mass: 36000-220000, size: 160-400}
  breakwater: {is: [structure], made of: [stone], mass: 5e6-1.8e8, size: 100-900}
  seawall: {is: [structure], made of: [concrete], mass: 2.4e6-1.5e7, size: 100-900}
  levee: {is: [structure], also: [dike], made of: [soil], properties: [hard 0.6], mass: 8.3e6-3e8, size: 330-3000}
  embankment: {is: [structure], made of: [soil], properties: [hard 0.6], mass: 3.2e6-2e7, size: 160-400}
  weir: {is: [structure], made of: [concrete], mass: 160000-1e6, size: 19-48}
  floodgate: {is: [structure], also: [sluice], made of: [steel], mass: 5300-12000, size: 4-6.2}
  arch: {is: [structure], also: [archway], made of: [stone], mass: 6000-38000, size: 4-6.2}
  obelisk: {is: [structure], made of: [stone], mass: 80000-500000, size: 12-32}
  pyramid: {is: [structure], made of: [stone], mass: 3.3e8-1.2e10, size: 110-290}
  tomb: {is: [structure], made of: [stone], properties: [hollow], mass: 6000-38000, size: 2.8-4.4}
  crypt: {is: [structure], made of: [stone], properties: [hollow], mass: 48000-300000, size: 7.2-11}
  rampart: {is: [structure], made of: [stone], mass: 1.6e6-1e7, size: 75-190}
  stockade: {is: [structure], also: [palisade], made of: [wood], mass: 12000-75000, size: 31-80}
  corral: {is: [structure], made of: [wood], mass: 1000-2200, size: 13-20}
  enclosure: {is: [structure], made of: [steel 0.5, wood 0.5], mass: 670-1500, size: 9.6-15}
  picket fence: {is: [structure], made of: [wood], mass: 110-260, size: 11-18}
  chain-link fence: {is: [structure], made of: [steel], properties: [flexible 0.5], mass: 110-240, size: 14-35}
  retaining wall: {is: [structure], made of: [concrete], mass: 10000-62000, size: 9.6-15}
  brick wall: {is: [structure], made of: [brick], mass: 4000-9000, size: 4.8-7.5}
  stile: {is: [structure], made of: [wood], mass: 30-68, size: 1-1.6}
  pergola: {is: [structure], made of: [wood], mass: 200-450, size: 3.2-5}
  arbor: {is: [structure], made of: [wood], mass: 33-75, size: 1.8-2.9}
  water tower: {is: [structure], made of: [steel], mass: 80000-500000, size: 25-64}
  smokestack: {is: [structure], made of: [brick], mass: 600000-3.8e6, size: 44-110}
  control tower: {is: [structure], made of: [concrete], mass: 1.2e6-7.5e6, size: 31-80}
  substation: {is: [structure], made of: [steel], properties: [electrical 0.98], mass: 120000-750000, size: 31-80}
  bleachers: {is: [structure], made of: [aluminum], mass: 2000-4500, size: 9.6-15}
  grandstand: {is: [structure], made of: [steel], mass: 240000-1.5e6, size: 41-100}
  bandstand: {is: [structure], made of: [wood], mass: 4800-30000, size: 6.4-10}
  roller coaster: {is: [structure], made of: [steel], properties: [electrical 0.8], mass: 280000-1.8e6, size: 160-400}
  ferris wheel: {is: [structure], made of: [steel], properties: [electrical 0.85], mass: 48000-300000, size: 25-64}
  carousel: {is: [structure], also: [merry-go-round], made of: [steel 0.6, wood 0.5], properties: [electrical 0.8],
    mass: 6000-14000, size: 8.8-14}
  launch pad: {is: [structure], made of: [concrete], mass: 3.2e6-2e7, size: 56-140}
  helipad: {is: [structure], made of: [concrete], mass: 60000-380000, size: 12-32}
  loading dock: {is: [structure], made of: [concrete], mass: 28000-180000, size: 9.6-15}
  cairn: {is: [structure], made of: [stone], mass: 270-600, size: 0.96-1.5}
  pyre: {is: [structure], made of: [wood], mass: 330-750, size: 1.8-2.9}
  portcullis: {is: [structure], made of: [iron], mass: 1000-2200, size: 3.2-5}

  # Parts of buildings.
  roof: {made of: [wood 0.5, ceramic 0.35, metal 0.25], properties: [waterproof 0.97], mass: 4700-10000, size: 10-16}
  chimney: {made of: [brick], properties: [hollow, heatproof], mass: 1700-3800, size: 4-6.2}
  gutter: {made of: [aluminum 0.6, plastic 0.4], properties: [hollow], mass: 6-14, size: 4.8-7.5}
  pillar: {made of: [stone 0.5, concrete 0.5], mass: 1500-3300, size: 3.2-5}
  railing: {made of: [steel 0.55, wood 0.45], mass: 20-45, size: 2.8-4.4}
  fire escape: {made of: [steel], mass: 1000-2200, size: 8.8-14}
  escalator: {made of: [steel], properties: [electrical 0.98], mass: 4700-10000, size: 10-16}
  elevator: {made of: [steel], properties: [electrical 0.98, hollow], mass: 800-1800, size: 1.9-3, strength: 1000}
  doorstep: {made of: [stone 0.5, concrete 0.5], mass: 87-200, size: 0.88-1.4}
  gate: {made of: [iron 0.55, wood 0.45], properties: [hinged 0.98], mass: 27-60, size: 1.5-2.4}
  trapdoor: {made of: [wood], properties: [hinged 0.98], mass: 11-24, size: 0.72-1.1}
  hatch: {made of: [steel], properties: [hinged 0.97], mass: 13-30, size: 0.64-1}
  skylight: {made of: [glass], properties: [transparent, brittle 0.85, fragile 0.75], mass: 17-38, size: 0.88-1.4}
  fire pit: {made of: [stone 0.6, steel 0.4], properties: [hollow, heatproof], mass: 40-90, size: 0.8-1.2}
  garage door: {is: [fixture], made of: [steel], properties: [hinged 0.8], mass: 50-110, size: 2.8-4.4}
  revolving door: {is: [fixture], made of: [glass 0.8, steel 0.2], mass: 470-1000, size: 2.1-3.2}
  doorframe: {is: [fixture], also: [doorjamb], made of: [wood], mass: 9.3-21, size: 1.7-2.6}
  eave: {is: [fixture], made of: [wood], mass: 80-180, size: 8-12}
  gable: {is: [fixture], made of: [wood 0.5, brick 0.5], mass: 400-900, size: 5.6-8.8}
  dormer: {is: [fixture], made of: [wood], mass: 270-600, size: 1.8-2.8}
  dome: {is: [fixture], made of: [stone 0.4, concrete 0.4, metal 0.3], properties: [hollow], mass: 60000-380000,
    size: 13-20}
  steeple: {is: [fixture], also: [spire], made of: [stone 0.6, wood 0.4], mass: 12000-75000, size: 14-22}
  turret: {is: [fixture], made of: [stone], mass: 36000-220000, size: 7.2-11}
  parapet: {is: [fixture], made of: [stone], mass: 4000-9000, size: 8-12}
  battlement: {is: [fixture], made of: [stone], mass: 10000-62000, size: 13-20}
  buttress: {is: [fixture], made of: [stone], mass: 12000-75000, size: 6.4-10}
  facade: {is: [fixture], made of: [brick 0.5, stone 0.5], mass: 28000-180000, size: 14-21}
  storefront: {is: [fixture], made of: [glass], properties: [fragile 0.55], mass: 800-1800, size: 5.6-8.8}
  balustrade: {is: [fixture], made of: [stone 0.5, wood 0.4], mass: 230-520, size: 3.6-5.6}
  cornice: {is: [fixture], made of: [plaster 0.5, stone 0.5], mass: 130-300, size: 4.8-7.5}
  stained glass: {is: [fixture], made of: [glass], properties: [brittle 0.96, fragile 0.93], mass: 17-38, size: 1.3-2}
  partition: {is: [fixture], made of: [wood 0.4, plaster 0.4], mass: 30-68, size: 1.8-2.8}
  mineshaft: {is: [fixture], made of: [stone], properties: [hollow], mass: 40000-250000, size: 62-160}
  sump: {is: [fixture], made of: [concrete], properties: [hollow], mass: 130-300, size: 0.56-0.88}
  subfloor: {is: [fixture], made of: [wood], mass: 330-750, size: 4.8-7.5}
  chute: {is: [fixture], made of: [steel], properties: [hollow], mass: 40-90, size: 3.2-5}
  canopy: {is: [fixture], made of: [canvas], properties: [hard 0.15, flexible 0.88], mass: 10-22, size: 2.6-4}

  # Roads and grounds.
  paved place: {is: [place], made of: [concrete 0.85, stone 0.1],
    properties: [hard 0.97, not flexible, not fragile, not soft]}
  street: {is: [paved place], size: 100-1000}
  road: {is: [paved place], size: 300-10000}
  highway: {is: [paved place], also: [freeway, motorway], size: 10000-300000}
  sidewalk: {is: [paved place], size: 62-160}
  driveway: {is: [paved place], size: 11-18}
  alley: {is: [paved place], size: 41-100}
  parking lot: {is: [paved place], also: [car park], size: 47-120}
  intersection: {is: [paved place], also: [crossroads], size: 16-42}
  crosswalk: {is: [paved place], size: 10-16}
  curb: {is: [paved place], also: [kerb], size: 12-19}
  lane: {is: [paved place], size: 150-1400}
  runway: {is: [paved place], size: 870-7800}
  plaza: {is: [paved place], size: 50-130}
  courtyard: {is: [paved place], size: 12-32}
  patio: {is: [paved place], size: 4.4-6.9}
  terrace: {is: [paved place], size: 5.6-8.8}
  rooftop: {is: [paved place], size: 14-21}
  court: {is: [paved place], size: 16-42}
  avenue: {is: [paved place], size: 530-4800}
  boulevard: {is: [paved place], size: 830-7500}
  roundabout: {is: [paved place], size: 22-56}
  cul-de-sac: {is: [paved place], size: 56-140}
  parking space: {is: [paved place], size: 4.2-6.6}
  bike lane: {is: [paved place], size: 300-2700}
  walkway: {is: [paved place], size: 22-56}
  promenade: {is: [paved place], size: 270-2400}
  causeway: {is: [paved place], size: 500-4500}
  racetrack: {is: [paved place], size: 500-4500}
  tennis court: {is: [paved place], size: 15-38}
  basketball court: {is: [paved place], size: 18-45}
  skate park: {is: [paved place], size: 28-72}
  airstrip: {is: [paved place], size: 300-2700}
  bus stop: {is: [paved place], size: 4.8-7.5}
  forecourt: {is: [paved place], size: 18-45}
  schoolyard: {is: [paved place], size: 38-96}
  open land: {is: [place], made of: [soil 0.85]}
  yard: {is: [open land], size: 14-22}
  garden: {is: [open land], size: 12-19}
  lawn: {is: [open land], made of: [leaf 0.7, soil 0.7], properties: [soft 0.75], size: 14-22}
  field: {is: [open land], size: 160-400}
  farm: {is: [open land], size: 330-3000}
  park: {is: [open land], size: 150-1400}
  playground: {is: [open land], size: 22-56}
  campsite: {is: [open land], also: [campground], size: 38-96}
  orchard: {is: [open land], size: 140-350}
  meadow: {is: [open land], size: 140-350}
  pasture: {is: [open land], size: 120-1000}
  vineyard: {is: [open land], size: 120-1000}
  ranch: {is: [open land], size: 1200-10000}
  cemetery: {is: [open land], also: [graveyard], size: 140-350}
  flower bed: {is: [open land], also: [flowerbed], properties: [soft 0.7], size: 2.8-4.4}
  path: {is: [open land], size: 120-320}
  trail: {is: [open land], size: 1700-15000}
  ground: {is: [open land], properties: [hard 0.75], size: 10-1000}
  patch: {is: [open land], size: 2.4-3.8}
  plot: {is: [open land], size: 16-40}
  track: {is: [open land], size: 130-1200}
  paddock: {is: [open land], size: 50-130}
  barnyard: {is: [open land], also: [farmyard], size: 25-64}
  cornfield: {is: [open land], size: 170-1500}
  paddy: {is: [open land], also: [rice paddy], size: 56-140}
  farmland: {is: [open land], size: 1000-9000}
  plantation: {is: [open land], size: 670-6000}
  allotment: {is: [open land], size: 12-32}
  vegetable garden: {is: [open land], size: 7.2-11}
  grove: {is: [open land], size: 56-140}
  glade: {is: [open land], size: 28-72}
  golf course: {is: [open land], size: 500-4500}
  football field: {is: [open land], size: 68-170}
  fairground: {is: [open land], size: 120-1000}
  battlefield: {is: [open land], size: 670-6000}
  construction site: {is: [open land], also: [building site], size: 56-140}
  junkyard: {is: [open land], also: [scrapyard], size: 81-210}
  landfill: {made of: [soil 0.85], size: 200-1800}
  garbage dump: {made of: [soil 0.85], size: 100-900}
  quarry: {is: [open land], made of: [stone], size: 130-1200}
  coal mine: {is: [open land], made of: [stone], size: 400-3600}
  lumberyard: {is: [open land], size: 69-180}
  shipyard: {is: [open land], size: 230-2100}
  airfield: {is: [open land], size: 570-5100}
  churchyard: {is: [open land], size: 41-100}
  footpath: {is: [open land], size: 230-2100}
  roadside: {is: [open land], size: 62-160}
  dirt road: {is: [open land], size: 670-6000}
  national park: {is: [open land], size: 15000-140000}
  zoo: {is: [open land], size: 230-2100}
  amusement park: {is: [open land], also: [theme park], size: 300-2700}
  campus: {is: [open land], size: 330-3000}
  market: {is: [open land], size: 56-140}
  hollow in the ground: {is: [place], made of: [soil 0.85], properties: [hollow 0.96]}
  ditch: {is: [hollow in the ground], size: 16-40}
  trench: {is: [hollow in the ground], size: 14-22}
  pit: {is: [hollow in the ground], size: 2.4-3.8}
  hole: {made of: [soil 0.85], properties: [hollow 0.96], size: 0.1-1.5}
  pothole: {made of: [concrete], properties: [hollow 0.96], size: 0.4-0.62}
  grave: {made of: [soil 0.85], properties: [hollow 0.96], size: 1.8-2.9}
  moat: {is: [hollow in the ground], size: 140-350}
  foxhole: {is: [hollow in the ground], size: 1.4-2.1}
  sinkhole: {is: [hollow in the ground], size: 9.6-15}
  lair: {is: [hollow in the ground], size: 3.6-5.6}
  crater: {is: [hollow in the ground], made of: [stone], size: 10-1000}
  crevice: {is: [hollow in the ground], also: [fissure], made of: [stone], size: 2-3.1}
  crevasse: {is: [hollow in the ground], made of: [ice], size: 31-80}
  town: {size: 1200-10000}
  city: {size: 6000-54000}
  village: {size: 330-3000}
  country: {size: 270000-2.4e6}
  neighborhood: {size: 330-3000}
  downtown: {size: 570-5100}
  countryside: {size: 8300-75000}
  suburb: {is: [place], size: 1300-12000}
  hamlet: {is: [place], size: 120-1000}
  slum: {is: [place], size: 300-2700}
  district: {is: [place], size: 1500-14000}
  county: {is: [place], size: 18000-160000}
  province: {is: [place], size: 120000-1e6}
  continent: {is: [place], size: 2e6-1.8e7}
  kingdom: {is: [place], size: 170000-1.5e6}
  metropolis: {is: [place], size: 17000-150000}
  seaport: {is: [place], size: 830-7500}
  marina: {is: [place], size: 110-960}
  outskirts: {is: [place], size: 1300-12000}
  sewer: {made of: [concrete], properties: [hollow], size: 100-2000}
  rink: {made of: [ice], properties: [smooth 0.97], size: 34-88}
  deck: {made of: [wood], mass: 800-1800, size: 4.4-6.9}
  platform: {made of: [concrete 0.5, wood 0.5], mass: 500-50000, size: 3-60}
  stage: {made of: [wood], mass: 2000-4500, size: 8-12}
  ledge: {made of: [stone 0.7, concrete 0.3], mass: 40-90, size: 1.3-2}
  porch: {made of: [wood 0.7, concrete 0.3], mass: 1700-3800, size: 3.6-5.6}
  balcony: {made of: [concrete 0.7, steel 0.3], mass: 1700-3800, size: 2.8-4.4}
  structure: {made of: [concrete 0.5, steel 0.3, wood 0.2], mass: 10000-1e7, size: 5-80}
  entrance: {size: 1.9-3}
  exit: {size: 1.9-3}
  aisle: {size: 11-18}
