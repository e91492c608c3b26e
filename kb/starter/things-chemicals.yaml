# Building supplies, metals, fuels and chemicals.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Timber.
  log: {made of: [wood 0.98], properties: [rolls 0.8], mass: 13-30, size: 0.8-1.2}
  plank: {made of: [wood 0.98], mass: 3.3-7.5, size: 1.8-2.8}
  stick: {made of: [wood 0.98], properties: [brittle 0.65, sharp 0.3, fragile 0.35, flexible 0.3], mass: 0.053-0.12,
    size: 0.4-0.62}
  firewood: {made of: [wood 0.98], mass: 1.3-3, size: 0.32-0.5}
  plywood: {made of: [wood 0.98], mass: 13-30, size: 1.9-3}
  beam: {made of: [wood 0.6, steel 0.4], mass: 40-90, size: 3.2-5}
  kindling: {made of: [wood 0.98], properties: [brittle 0.8, flammable 0.99], mass: 0.033-0.075, size: 0.2-0.31}
  bark: {made of: [wood 0.98], properties: [brittle 0.7], mass: 0.053-0.12, size: 0.16-0.25}
  wood chip: {made of: [wood 0.98], properties: [brittle 0.5, granular 0.5], mass: 0.0027-0.006, size: 0.032-0.05}
  pallet: {made of: [wood 0.98], mass: 13-30, size: 0.96-1.5}
  driftwood: {made of: [wood 0.98], properties: [brittle 0.5, floats 0.98], mass: 1.3-3, size: 0.64-1}
  hardwood: {made of: [wood 0.98], mass: 4-9, size: 1.4-2.2}
  splinter: {made of: [wood 0.98], properties: [sharp 0.96, brittle 0.75], mass: 6.7e-5-0.00015, size: 0.016-0.025}
  softwood: {is: [wood], made of: [wood 0.98], mass: 2.7-6, size: 1.6-2.5}
  two-by-four: {is: [wood], made of: [wood 0.98], mass: 2.9-6.4, size: 1.9-3}
  joist: {is: [wood], made of: [wood 0.98], mass: 15-33, size: 3.2-5}
  rafter: {is: [wood], made of: [wood 0.98], mass: 13-30, size: 3.2-5}
  floorboard: {is: [wood], made of: [wood 0.98], mass: 2.3-5.2, size: 1.6-2.5}
  slat: {is: [wood], made of: [wood 0.98], properties: [brittle 0.4], mass: 0.27-0.6, size: 0.72-1.1}
  lath: {is: [wood], made of: [wood 0.98], properties: [brittle 0.6], mass: 0.13-0.3, size: 0.96-1.5}
  particleboard: {is: [wood], also: [chipboard], made of: [wood 0.98], properties: [brittle 0.5, absorbent 0.7],
    mass: 19-42, size: 1.9-3}
  fiberboard: {is: [wood], also: [mdf], made of: [wood 0.98], properties: [absorbent 0.7], mass: 19-42, size: 1.9-3}
  hardboard: {is: [wood], made of: [wood 0.98], mass: 6-14, size: 1.9-3}
  veneer: {is: [wood], made of: [wood 0.98], properties: [brittle 0.7, flexible 0.7, fragile 0.6], mass: 0.2-0.45,
    size: 0.96-1.5}
  balsa: {is: [wood], made of: [wood 0.98], properties: [brittle 0.75, soft 0.5, fragile 0.65], mass: 0.02-0.045,
    size: 0.72-1.1}
  railroad tie: {is: [wood], made of: [wood 0.98], mass: 53-120, size: 2.1-3.2}
  fence post: {is: [wood], also: [fencepost], made of: [wood 0.98], mass: 8-18, size: 1.6-2.5}
  picket: {is: [wood], made of: [wood 0.98], properties: [sharp 0.35], mass: 0.6-1.4, size: 0.96-1.5}
  clapboard: {is: [wood], made of: [wood 0.98], mass: 1.7-3.8, size: 2.4-3.8}
  wood shaving: {is: [wood], made of: [wood 0.98], properties: [flexible 0.8, soft 0.5, fragile 0.6, hard 0.2],
    mass: 0.00067-0.0015, size: 0.048-0.075}
  tinder: {is: [wood], made of: [wood 0.98], properties: [flammable 0.99, brittle 0.7, hard 0.2], mass: 0.013-0.03,
    size: 0.08-0.12}
  decking: {is: [wood], made of: [wood 0.98], mass: 5.3-12, size: 2.4-3.8}
  crown molding: {is: [wood], made of: [wood 0.98], mass: 1-2.2, size: 1.9-3}
  paneling: {is: [wood], made of: [wood 0.98], mass: 6-14, size: 1.9-3}
  mahogany: {is: [wood], made of: [wood 0.98], mass: 4-9, size: 1.2-1.9}
  teak: {is: [wood], made of: [wood 0.98], mass: 4-9, size: 1.2-1.9}
  ebony: {is: [wood], made of: [wood 0.98], properties: [not floats], mass: 1.3-3, size: 0.4-0.62}
  rosewood: {is: [wood], made of: [wood 0.98], mass: 2-4.5, size: 0.56-0.88}
  sandalwood: {is: [wood], made of: [wood 0.98], mass: 0.13-0.3, size: 0.16-0.25}
  truss: {is: [wood], made of: [wood 0.98], mass: 47-100, size: 6.4-10}
  crossbeam: {is: [wood], made of: [wood 0.98], mass: 30-68, size: 2.8-4.4}
  lintel: {is: [wood], made of: [concrete 0.5, wood 0.3, steel 0.3], mass: 30-68, size: 1.2-1.9}

  # Masonry and sheets.
  masonry: {is: [artifact], made of: [concrete],
    properties: [hard 0.98, brittle 0.35, fragile 0.08, not flexible, not sharp]}
  brick: {mass: 1.6-3.6, size: 0.17-0.26}
  cinder block: {also: [concrete block, breeze block], made of: [concrete],
    properties: [brittle 0.35, fragile 0.08, not sharp], mass: 10-22, size: 0.32-0.5}
  paver: {is: [masonry], also: [paving stone], mass: 3.3-7.5, size: 0.24-0.38}
  flagstone: {is: [masonry], made of: [stone], mass: 17-38, size: 0.48-0.75}
  slab: {is: [masonry], mass: 130-300, size: 1.2-1.9}
  firebrick: {is: [masonry], made of: [brick], properties: [heatproof], mass: 2.2-4.9, size: 0.18-0.29}
  adobe: {is: [masonry], made of: [clay], mass: 6.7-15, size: 0.29-0.45}
  keystone: {is: [masonry], made of: [stone], mass: 27-60, size: 0.32-0.5}
  cornerstone: {is: [masonry], made of: [stone], mass: 100-220, size: 0.48-0.75}
  curbstone: {is: [masonry], mass: 47-100, size: 0.72-1.1}
  tile: {is: [masonry], made of: [ceramic], properties: [brittle, fragile 0.65, smooth], mass: 0.47-1, size: 0.2-0.31}
  roof tile: {is: [masonry], made of: [ceramic], properties: [brittle 0.87, fragile 0.55], mass: 2.1-4.8,
    size: 0.32-0.5}
  floor tile: {is: [masonry], made of: [ceramic], properties: [brittle 0.88, fragile 0.55, smooth], mass: 1.2-2.7,
    size: 0.26-0.41}
  stepping stone: {is: [masonry], made of: [stone], mass: 9.3-21, size: 0.32-0.5}
  gravestone: {is: [masonry], also: [headstone, tombstone], made of: [stone], properties: [brittle 0.35],
    mass: 80-180, size: 0.68-1.1}
  glass block: {is: [masonry], made of: [glass], properties: [transparent 0.8], mass: 1.7-3.8, size: 0.15-0.24}
  terracotta: {is: [masonry], made of: [ceramic], properties: [brittle 0.93, fragile 0.8], mass: 1-2.2,
    size: 0.2-0.31}
  stucco: {is: [masonry], made of: [plaster], properties: [brittle 0.8], mass: 13-30, size: 0.8-1.2}
  capstone: {is: [masonry], made of: [stone], mass: 40-90, size: 0.48-0.75}
  pedestal: {is: [masonry], also: [plinth], made of: [stone], mass: 40-90, size: 0.8-1.2}
  drywall: {also: [plasterboard, sheetrock], made of: [plaster], properties: [brittle 0.85, fragile 0.6], mass: 16-36,
    size: 1.9-3}
  insulation: {made of: [fiberglass 0.6, foam 0.4], properties: [soft, flexible, not hard, tearable 0.8, brittle 0.1],
    mass: 2-4.5, size: 0.96-1.5}
  linoleum: {made of: [soft plastic], properties: [smooth], mass: 8-18, size: 2-3.1}
  vinyl: {made of: [soft plastic], mass: 0.67-1.5, size: 0.8-1.2}
  styrofoam: {also: [polystyrene], made of: [foam], properties: [brittle 0.75, fragile 0.65, floats 0.99, soft 0.55,
    flexible 0.3, elastic 0.2, not absorbent], mass: 0.033-0.075, size: 0.32-0.5}
  shingle: {made of: [wood 0.3, fiberglass 0.4], properties: [flexible 0.5, brittle 0.5, waterproof], mass: 0.67-1.5,
    size: 0.72-1.1}
  siding: {is: [material], made of: [plastic 0.6, wood 0.3], mass: 2-4.5, size: 2.9-4.5}
  roofing: {is: [material], made of: [steel 0.4, fiberglass 0.4], properties: [waterproof], mass: 20-45,
    size: 2.4-3.8}
  tar paper: {is: [material], also: [roofing felt], made of: [felt 0.6, paper 0.5],
    properties: [waterproof, not absorbent], mass: 10-22, size: 8-12}
  thatch: {is: [material], made of: [straw], mass: 17-38, size: 0.96-1.5}
  plexiglass: {is: [material], also: [acrylic, perspex], made of: [plastic],
    properties: [transparent 0.97, brittle 0.5], mass: 2-4.5, size: 0.72-1.1}
  polyethylene: {is: [material], made of: [soft plastic], mass: 0.33-0.75, size: 0.4-0.62}
  pvc: {is: [material], made of: [plastic], mass: 0.67-1.5, size: 0.48-0.75}
  teflon: {is: [material], made of: [plastic], properties: [smooth 0.98, heatproof 0.7], mass: 0.13-0.3,
    size: 0.16-0.25}
  kevlar: {is: [material], made of: [nylon], properties: [not tearable, not flammable], mass: 0.27-0.6, size: 0.8-1.2}
  carbon fiber: {is: [material], made of: [fiberglass], properties: [hard], mass: 0.27-0.6, size: 0.64-1}
  latex: {is: [material], made of: [rubber], properties: [elastic 0.98, soft 0.85], mass: 0.067-0.15, size: 0.24-0.38}
  neoprene: {is: [material], made of: [rubber], properties: [soft 0.85], mass: 0.33-0.75, size: 0.8-1.2}
  asbestos: {is: [material], made of: [fiberglass], properties: [toxic 0.97, heatproof, brittle 0.65], mass: 2-4.5,
    size: 0.48-0.75}
  flooring: {is: [material], made of: [wood 0.6, plastic 0.3], mass: 10-22, size: 1.2-1.9}
  ceiling tile: {is: [material], made of: [plaster 0.5, foam 0.4], properties: [brittle 0.8, fragile 0.7],
    mass: 0.87-2, size: 0.48-0.75}
  pane: {made of: [glass], properties: [transparent 0.99], mass: 2.7-6, size: 0.64-1}
  panel: {made of: [wood 0.5, metal 0.3, plastic 0.3], mass: 4-9, size: 0.96-1.5}
  plastic sheeting: {is: [material], made of: [plastic film], mass: 0.53-1.2, size: 2.4-3.8}
  drop cloth: {is: [material], made of: [canvas], mass: 1-2.2, size: 2.8-4.4}
  burlap: {is: [material], also: [hessian], made of: [rope fiber 0.6, fabric 0.6], properties: [flexible 0.97],
    mass: 0.27-0.6, size: 1-1.6}
  underlay: {is: [material], made of: [foam], mass: 4-9, size: 2.4-3.8}
  bakelite: {is: [material], made of: [plastic], properties: [brittle 0.75], mass: 0.13-0.3, size: 0.12-0.19}
  celluloid: {is: [material], made of: [plastic], properties: [flammable 0.98], mass: 0.02-0.045, size: 0.16-0.25}
  ivory: {is: [material], made of: [bone], mass: 0.67-1.5, size: 0.24-0.38}
  rawhide: {is: [material], made of: [leather], mass: 0.4-0.9, size: 0.64-1}
  pelt: {is: [material], made of: [fur], mass: 0.87-2, size: 0.8-1.2}
  sheepskin: {is: [material], made of: [wool 0.8, leather 0.2], mass: 0.93-2.1, size: 0.8-1.2}
  cowhide: {is: [material], made of: [leather], mass: 3.3-7.5, size: 1.6-2.5}
  shard: {is: [material], also: [sherd], made of: [glass 0.7, ceramic 0.3], properties: [sharp 0.97],
    mass: 0.013-0.03, size: 0.048-0.075}
  broken glass: {is: [material], made of: [glass], properties: [sharp 0.98], mass: 0.13-0.3, size: 0.08-0.12}

  # Metals.
  bronze: {mass: 1.3-3, size: 0.096-0.15}
  zinc: {mass: 0.33-0.75, size: 0.064-0.1}
  titanium: {mass: 0.33-0.75, size: 0.08-0.12}
  ingot: {made of: [metal 0.98], mass: 6.7-15, size: 0.2-0.31}
  platinum: {is: [metal], made of: [metal 0.98], properties: [malleable 0.65], mass: 0.033-0.075, size: 0.02-0.031}
  chromium: {is: [metal], made of: [metal 0.98], properties: [smooth], mass: 0.2-0.45, size: 0.064-0.1}
  tungsten: {is: [metal], made of: [metal 0.98], properties: [brittle 0.45, heatproof, malleable 0.1],
    mass: 0.33-0.75, size: 0.04-0.062}
  magnesium: {is: [metal], made of: [metal 0.98], properties: [flammable 0.85], mass: 0.033-0.075, size: 0.048-0.075}
  cobalt: {is: [metal], made of: [metal 0.98], properties: [magnetic], mass: 0.13-0.3, size: 0.04-0.062}
  pewter: {is: [metal], made of: [tin], properties: [malleable 0.75], mass: 0.27-0.6, size: 0.08-0.12}
  cast iron: {is: [metal], made of: [iron], properties: [brittle 0.45, malleable 0.08], mass: 2.7-6, size: 0.24-0.38}
  wrought iron: {is: [metal], made of: [iron], mass: 5.3-12, size: 0.64-1}
  stainless steel: {is: [metal], made of: [steel], properties: [magnetic 0.4], mass: 1.3-3, size: 0.24-0.38}
  uranium: {is: [metal], made of: [metal 0.98], properties: [toxic 0.98], mass: 0.67-1.5, size: 0.04-0.062}
  plutonium: {is: [metal], made of: [metal 0.98], properties: [toxic 0.99], mass: 0.33-0.75, size: 0.032-0.05}
  radium: {is: [metal], made of: [metal 0.98], properties: [toxic 0.99], mass: 0.00067-0.0015, size: 0.0064-0.01}
  lithium: {is: [metal], made of: [metal 0.98], properties: [soft 0.7, flammable, floats 0.8, hard 0.2],
    mass: 0.013-0.03, size: 0.04-0.062}
  sodium: {is: [metal], made of: [metal 0.98], properties: [soft 0.8, flammable, hard 0.15, malleable 0.85],
    mass: 0.02-0.045, size: 0.032-0.05}
  potassium: {is: [metal], made of: [metal 0.98], properties: [soft 0.8, flammable, hard 0.15], mass: 0.02-0.045,
    size: 0.032-0.05}
  cadmium: {is: [metal], made of: [metal 0.98], properties: [toxic 0.95], mass: 0.067-0.15, size: 0.024-0.037}
  manganese: {is: [metal], made of: [metal 0.98], properties: [brittle 0.8], mass: 0.13-0.3, size: 0.04-0.062}
  palladium: {is: [metal], made of: [metal 0.98], mass: 0.02-0.045, size: 0.016-0.025}
  bismuth: {is: [metal], made of: [metal 0.98], properties: [brittle 0.85], mass: 0.067-0.15, size: 0.024-0.037}
  sheet metal: {is: [metal], made of: [steel], properties: [flexible 0.65, malleable 0.88, sharp 0.55], mass: 5.3-12,
    size: 1.2-1.9}
  corrugated iron: {is: [metal], made of: [steel], properties: [sharp 0.45, malleable 0.6], mass: 6.7-15, size: 1.9-3}
  rebar: {is: [metal], made of: [steel], properties: [malleable 0.4], mass: 4-9, size: 4-6.2}
  girder: {is: [metal], also: [i-beam], made of: [steel], properties: [not malleable], mass: 400-900, size: 6.4-10}
  scrap metal: {is: [metal], made of: [steel], properties: [sharp 0.6], mass: 5.3-12, size: 0.48-0.75}
  gold bar: {is: [metal], also: [bullion], made of: [gold], mass: 8.3-19, size: 0.2-0.31}
  gold leaf: {is: [metal], made of: [gold], properties: [fragile 0.95, flexible 0.97, tearable, not hard],
    mass: 1.3e-5-3e-5, size: 0.064-0.1}
  gold nugget: {is: [metal], made of: [gold], mass: 0.013-0.03, size: 0.014-0.022}
  iron filing: {is: [metal], made of: [iron], properties: [granular], mass: 0.033-0.075, size: 0.032-0.05}
  chicken wire: {is: [metal], made of: [steel], properties: [flexible 0.93, malleable 0.92, sharp 0.4], mass: 2.7-6,
    size: 4-6.2}
  wire mesh: {is: [metal], made of: [steel], properties: [flexible 0.8, malleable 0.8], mass: 1.3-3, size: 1.2-1.9}
  steel plate: {is: [metal], made of: [steel], properties: [not malleable], mass: 53-120, size: 0.96-1.5}
  welding rod: {is: [metal], made of: [steel], mass: 0.02-0.045, size: 0.28-0.44}
  slag: {is: [metal], made of: [stone], properties: [brittle 0.8, not malleable], mass: 0.67-1.5, size: 0.096-0.15}

  # Pastes and coatings.
  building paste: {is: [paste], made of: [gel 0.6], properties: [soft 0.88, malleable 0.85, sticky 0.85, not hard,
    not brittle, not fragile, not sharp]}
  glue: {is: [building paste], properties: [sticky 0.99], mass: 0.08-0.18, size: 0.1-0.16}
  putty: {is: [building paste], made of: [clay], properties: [malleable 0.98], mass: 0.2-0.45, size: 0.064-0.1}
  grout: {is: [building paste], made of: [plaster 0.4], properties: [soft 0.55, brittle 0.4, hard 0.4], mass: 1.3-3,
    size: 0.16-0.25}
  resin: {is: [building paste], properties: [flammable 0.7, brittle 0.35, hard 0.35, soft 0.55], mass: 0.27-0.6,
    size: 0.096-0.15}
  grease: {is: [building paste], made of: [fat], properties: [flammable 0.8, melts], mass: 0.2-0.45, size: 0.08-0.12}
  caulk: {is: [building paste], also: [caulking], made of: [silicone], mass: 0.27-0.6, size: 0.18-0.28}
  sealant: {is: [building paste], made of: [silicone], mass: 0.27-0.6, size: 0.18-0.28}
  epoxy: {is: [building paste], properties: [toxic 0.7], mass: 0.067-0.15, size: 0.1-0.16}
  spackle: {is: [building paste], made of: [plaster 0.4], properties: [soft 0.85], mass: 0.33-0.75, size: 0.096-0.15}
  tar: {is: [building paste], properties: [flammable, melts 0.7, sticky 0.97, toxic 0.6], mass: 2-4.5,
    size: 0.16-0.25}
  adhesive: {is: [building paste], properties: [sticky 0.99], mass: 0.13-0.3, size: 0.11-0.18}
  superglue: {is: [building paste], also: [super glue], properties: [sticky 0.99, toxic 0.6], mass: 0.0067-0.015,
    size: 0.056-0.088}
  wood glue: {is: [building paste], mass: 0.2-0.45, size: 0.14-0.22}
  wood filler: {is: [building paste], mass: 0.2-0.45, size: 0.08-0.12}
  joint compound: {is: [building paste], mass: 4-9, size: 0.2-0.31}
  rubber cement: {is: [building paste], properties: [flammable], mass: 0.087-0.2, size: 0.08-0.12}
  bitumen: {is: [building paste], properties: [flammable, melts 0.7], mass: 3.3-7.5, size: 0.18-0.28}
  petroleum jelly: {is: [building paste], also: [vaseline], made of: [fat], properties: [melts], mass: 0.067-0.15,
    size: 0.056-0.088}
  polish: {is: [building paste], made of: [wax], mass: 0.08-0.18, size: 0.072-0.11}
  car wax: {is: [building paste], made of: [wax], mass: 0.23-0.52, size: 0.088-0.14}
  mastic: {is: [building paste], mass: 0.33-0.75, size: 0.16-0.25}
  beeswax: {is: [building paste], made of: [wax], properties: [soft 0.55, sticky 0.5], mass: 0.067-0.15,
    size: 0.056-0.088}
  paraffin: {is: [building paste], made of: [wax], properties: [soft 0.4, sticky 0.15], mass: 0.27-0.6,
    size: 0.1-0.16}
  rosin: {is: [building paste], properties: [brittle, hard 0.8, soft 0.08, malleable 0.1, flammable 0.8],
    mass: 0.02-0.045, size: 0.032-0.05}
  napalm: {is: [building paste], properties: [flammable 0.99], mass: 3.3-7.5, size: 0.2-0.31}
  cement: {made of: [concrete], properties: [hard 0.85, granular 0.5], mass: 17-38, size: 0.44-0.69}
  asphalt: {also: [tarmac, blacktop], made of: [concrete 0.6, stone 0.5],
    properties: [hard 0.93, fusible 0.7, brittle 0.35], mass: 33-75, size: 0.48-0.75}
  solder: {made of: [tin 0.7, lead 0.4], properties: [fusible 0.99, malleable 0.93, flexible 0.85], mass: 0.067-0.15,
    size: 0.048-0.075}

  # Fuels.
  coal: {made of: [carbon], properties: [flammable 0.98, brittle 0.75, hard 0.88], mass: 0.67-1.5, size: 0.096-0.15}
  charcoal: {made of: [carbon], properties: [flammable 0.98, brittle 0.92, fragile 0.55], mass: 0.027-0.06,
    size: 0.048-0.075}
  briquette: {is: [fuel], made of: [carbon], properties: [flammable 0.98, brittle 0.8], mass: 0.02-0.045,
    size: 0.04-0.062}
  anthracite: {is: [fuel], made of: [carbon], properties: [flammable 0.98, brittle 0.7], mass: 0.67-1.5,
    size: 0.088-0.14}
  propane: {made of: [air], properties: [flammable 0.98, gaseous], mass: 6-14, size: 0.36-0.56}
  butane: {is: [fuel], made of: [air], properties: [flammable 0.98, gaseous], mass: 0.13-0.3, size: 0.14-0.22}
  firelighter: {is: [fuel], also: [fire starter], made of: [wax], properties: [flammable 0.98], mass: 0.02-0.045,
    size: 0.048-0.075}
  wood pellet: {is: [fuel], made of: [wood], properties: [flammable 0.98, granular], mass: 0.00067-0.0015,
    size: 0.016-0.025}
  liquid fuel: {is: [fuel, chemical], made of: [oil 0.95], properties: [flammable 0.99, toxic, floats 0.85]}
  gasoline: {is: [liquid fuel], mass: 2.7-6, size: 0.22-0.35}
  diesel: {is: [liquid fuel], mass: 2.7-6, size: 0.22-0.35}
  kerosene: {is: [liquid fuel], mass: 2-4.5, size: 0.21-0.33}
  crude oil: {is: [liquid fuel], also: [petroleum], properties: [sticky 0.7], mass: 6.7-15, size: 0.24-0.38}
  jet fuel: {is: [liquid fuel], mass: 13-30, size: 0.32-0.5}
  lighter fluid: {is: [liquid fuel], mass: 0.2-0.45, size: 0.14-0.22}
  lamp oil: {is: [liquid fuel], mass: 0.53-1.2, size: 0.18-0.28}
  heating oil: {is: [liquid fuel], mass: 13-30, size: 0.32-0.5}
  biodiesel: {is: [liquid fuel], mass: 2.7-6, size: 0.22-0.35}
  rocket fuel: {is: [liquid fuel], mass: 33-75, size: 0.4-0.62}
  naphtha: {is: [liquid fuel], mass: 0.53-1.2, size: 0.16-0.25}

  # Liquid chemicals.
  liquid coating: {is: [chemical], made of: [oil 0.5, water 0.4], properties: [sticky 0.8, toxic 0.65, flammable 0.6]}
  paint: {is: [liquid coating], mass: 2.7-6, size: 0.15-0.24}
  varnish: {is: [liquid coating], properties: [transparent 0.7], mass: 0.67-1.5, size: 0.1-0.16}
  primer: {is: [liquid coating], mass: 2.7-6, size: 0.15-0.24}
  lacquer: {is: [liquid coating], properties: [flammable], mass: 0.67-1.5, size: 0.1-0.16}
  shellac: {is: [liquid coating], mass: 0.33-0.75, size: 0.096-0.15}
  wood stain: {is: [liquid coating], mass: 0.67-1.5, size: 0.1-0.16}
  whitewash: {is: [liquid coating], properties: [not flammable], mass: 3.3-7.5, size: 0.2-0.31}
  spray paint: {is: [liquid coating], properties: [flammable], mass: 0.23-0.52, size: 0.16-0.25}
  polyurethane: {is: [liquid coating], mass: 0.67-1.5, size: 0.1-0.16}
  creosote: {is: [liquid coating], properties: [toxic 0.95], mass: 2.7-6, size: 0.2-0.31}
  linseed oil: {is: [liquid coating], properties: [toxic 0.3], mass: 0.6-1.4, size: 0.18-0.28}
  sealer: {is: [liquid coating], mass: 2.7-6, size: 0.2-0.31}
  organic solvent: {is: [chemical], made of: [oil 0.4],
    properties: [flammable 0.96, toxic 0.92, transparent, not sticky]}
  solvent: {is: [organic solvent], mass: 0.53-1.2, size: 0.18-0.28}
  turpentine: {is: [organic solvent], mass: 0.53-1.2, size: 0.18-0.28}
  acetone: {is: [organic solvent], mass: 0.27-0.6, size: 0.14-0.22}
  paint thinner: {is: [organic solvent], also: [mineral spirits, white spirit], mass: 0.53-1.2, size: 0.18-0.28}
  ethanol: {is: [organic solvent], properties: [toxic 0.6], mass: 0.27-0.6, size: 0.14-0.22}
  methanol: {is: [organic solvent], mass: 0.27-0.6, size: 0.14-0.22}
  rubbing alcohol: {is: [organic solvent], also: [isopropyl alcohol], mass: 0.27-0.6, size: 0.14-0.22}
  benzene: {is: [organic solvent], mass: 0.27-0.6, size: 0.14-0.22}
  toluene: {is: [organic solvent], mass: 0.27-0.6, size: 0.14-0.22}
  ether: {is: [organic solvent], mass: 0.23-0.52, size: 0.14-0.21}
  chloroform: {is: [organic solvent], properties: [flammable 0.15], mass: 0.47-1, size: 0.14-0.21}
  paint stripper: {is: [organic solvent], mass: 0.67-1.5, size: 0.18-0.28}
  degreaser: {is: [organic solvent], properties: [flammable 0.5], mass: 0.53-1.2, size: 0.19-0.3}
  formaldehyde: {is: [organic solvent], properties: [flammable 0.6], mass: 0.33-0.75, size: 0.14-0.22}
  nitroglycerin: {is: [organic solvent], mass: 0.067-0.15, size: 0.064-0.1}
  hexane: {is: [organic solvent], mass: 0.23-0.52, size: 0.14-0.22}
  acid: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.4-0.9, size: 0.14-0.22}
  sulfuric acid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.6-1.4,
    size: 0.14-0.22}
  hydrochloric acid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.4-0.9,
    size: 0.14-0.22}
  nitric acid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.47-1,
    size: 0.14-0.22}
  acetic acid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.5, not flammable], mass: 0.33-0.75,
    size: 0.14-0.22}
  battery acid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.67-1.5,
    size: 0.16-0.25}
  ammonia: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.67-1.5, size: 0.2-0.31}
  chlorine: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.67-1.5, size: 0.18-0.28}
  lye: {also: [caustic soda, sodium hydroxide], made of: [water 0.7], properties: [toxic 0.92, not flammable],
    mass: 0.33-0.75, size: 0.12-0.19}
  hydrogen peroxide: {is: [chemical], also: [peroxide], made of: [water 0.7], properties: [toxic 0.6, not flammable],
    mass: 0.33-0.75, size: 0.14-0.22}
  poison: {made of: [water 0.7], properties: [toxic 0.99, not flammable], mass: 0.067-0.15, size: 0.072-0.11}
  venom: {is: [chemical], made of: [water 0.7], properties: [toxic 0.99, not flammable], mass: 0.00067-0.0015,
    size: 0.0096-0.015}
  pesticide: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.67-1.5, size: 0.19-0.3}
  herbicide: {also: [weedkiller, weed killer], made of: [water 0.7], properties: [toxic 0.92, not flammable],
    mass: 0.67-1.5, size: 0.19-0.3}
  insecticide: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.33-0.75, size: 0.18-0.28}
  fungicide: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.4-0.9,
    size: 0.18-0.28}
  antifreeze: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 2.7-6, size: 0.24-0.38}
  coolant: {made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 2.7-6, size: 0.24-0.38}
  brake fluid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.33-0.75,
    size: 0.14-0.22}
  washer fluid: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 2.7-6,
    size: 0.24-0.38}
  reagent: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.17-0.38,
    size: 0.1-0.16}
  liquid nitrogen: {is: [chemical], made of: [water 0.7], properties: [toxic 0.3, not flammable], mass: 2.7-6,
    size: 0.28-0.44}
  iodine: {is: [chemical], made of: [water 0.7], properties: [toxic 0.6, not flammable], mass: 0.027-0.06,
    size: 0.056-0.088}
  saline: {is: [chemical], made of: [water 0.7], properties: [not toxic, not flammable], mass: 0.33-0.75,
    size: 0.16-0.25}
  distilled water: {is: [chemical], made of: [water 0.7], properties: [not toxic, not flammable], mass: 2.5-5.7,
    size: 0.22-0.35}
  glycerin: {is: [chemical], also: [glycerol], made of: [water 0.7],
    properties: [not toxic, not flammable, sticky 0.6], mass: 0.17-0.38, size: 0.1-0.16}
  refrigerant: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.67-1.5,
    size: 0.18-0.28}
  bromine: {is: [chemical], made of: [water 0.7], properties: [toxic 0.92, not flammable], mass: 0.13-0.3,
    size: 0.072-0.11}
  mercury: {made of: [metal],
    properties: [toxic 0.92, not flammable, not hard, conductive, not magnetic, not malleable], mass: 0.067-0.15,
    size: 0.024-0.037}
  motor oil: {also: [engine oil], made of: [oil], properties: [toxic 0.92, flammable 0.8], mass: 0.6-1.4,
    size: 0.18-0.28}
  lubricant: {made of: [oil], properties: [toxic 0.6, flammable 0.7], mass: 0.2-0.45, size: 0.14-0.21}
  hydraulic fluid: {is: [chemical], made of: [oil], properties: [toxic 0.92, flammable 0.6], mass: 2.3-5.2,
    size: 0.22-0.35}
  mineral oil: {is: [chemical], made of: [oil], properties: [toxic 0.2, flammable 0.7], mass: 0.27-0.6,
    size: 0.14-0.22}
  transmission fluid: {is: [chemical], made of: [oil], properties: [toxic 0.92, flammable 0.6], mass: 0.6-1.4,
    size: 0.18-0.28}
  insect repellent: {is: [chemical], made of: [water 0.7], properties: [toxic 0.65, flammable 0.5], mass: 0.11-0.26,
    size: 0.13-0.2}

  # Powders and loose material.
  gravel: {made of: [stone], properties: [granular 0.97, sharp 0.25], mass: 10-22, size: 0.28-0.44}
  compost: {made of: [soil], properties: [granular 0.97, not flexible, not fragile, soft 0.85], mass: 8-18,
    size: 0.4-0.62}
  mulch: {made of: [wood 0.7, leaf 0.3], properties: [granular 0.97, not flexible, not fragile, soft 0.55, hard 0.2],
    mass: 8-18, size: 0.48-0.75}
  fertilizer: {properties: [granular 0.97, not flexible, not fragile, dissolves 0.7, toxic 0.6], mass: 6.7-15,
    size: 0.4-0.62}
  manure: {made of: [soil], properties: [granular 0.4, not flexible, not fragile, soft, malleable 0.7], mass: 6.7-15,
    size: 0.32-0.5}
  powder: {properties: [granular 0.97, not flexible, not fragile, soft 0.75, dissolves 0.55, not hard],
    mass: 0.13-0.3, size: 0.08-0.12}
  peat: {made of: [soil], properties: [granular 0.97, not flexible, not fragile, flammable 0.8, soft 0.85, absorbent],
    mass: 5.3-12, size: 0.4-0.62}
  rubble: {made of: [concrete 0.6, brick 0.5], properties: [granular 0.97, not flexible, not fragile, sharp 0.4],
    mass: 67-150, size: 0.8-1.2}
  topsoil: {is: [granular material], made of: [soil], properties: [granular 0.97, not flexible, not fragile],
    mass: 12-27, size: 0.4-0.62}
  potting soil: {is: [granular material], made of: [soil], properties: [granular 0.97, not flexible, not fragile],
    mass: 6.7-15, size: 0.44-0.69}
  loam: {is: [granular material], made of: [soil], properties: [granular 0.97, not flexible, not fragile],
    mass: 10-22, size: 0.32-0.5}
  silt: {is: [granular material], made of: [soil], properties: [granular 0.97, not flexible, not fragile],
    mass: 3.3-7.5, size: 0.18-0.28}
  grit: {is: [granular material], made of: [sand], properties: [granular 0.97, not flexible, not fragile],
    mass: 1.3-3, size: 0.12-0.19}
  humus: {is: [granular material], made of: [soil], properties: [granular 0.97, not flexible, not fragile],
    mass: 3.3-7.5, size: 0.24-0.38}
  perlite: {is: [granular material], made of: [stone], properties: [granular 0.97, floats, brittle 0.85],
    mass: 0.53-1.2, size: 0.28-0.44}
  vermiculite: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, soft 0.6, absorbent],
    mass: 0.67-1.5, size: 0.28-0.44}
  quicklime: {is: [granular material], made of: [chalk],
    properties: [granular 0.97, not flexible, not fragile, toxic 0.8], mass: 3.3-7.5, size: 0.2-0.31}
  rock salt: {is: [granular material], also: [road salt],
    properties: [granular 0.97, not flexible, not fragile, dissolves, hard 0.8, brittle 0.7], mass: 6.7-15,
    size: 0.36-0.56}
  bone meal: {is: [granular material], made of: [bone], properties: [granular 0.97, not flexible, not fragile],
    mass: 1.3-3, size: 0.2-0.31}
  potash: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, dissolves], mass: 3.3-7.5,
    size: 0.2-0.31}
  borax: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, dissolves, toxic 0.6],
    mass: 0.67-1.5, size: 0.16-0.25}
  saltpeter: {is: [granular material],
    properties: [granular 0.97, not flexible, not fragile, dissolves, flammable 0.7], mass: 0.33-0.75,
    size: 0.096-0.15}
  sulfur: {is: [granular material], also: [sulphur],
    properties: [granular 0.97, not flexible, not fragile, flammable, brittle 0.85], mass: 0.2-0.45, size: 0.064-0.1}
  phosphorus: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, flammable 0.99, toxic],
    mass: 0.033-0.075, size: 0.032-0.05}
  arsenic: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, toxic 0.99],
    mass: 0.013-0.03, size: 0.024-0.037}
  cyanide: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, toxic 0.99, dissolves],
    mass: 0.013-0.03, size: 0.024-0.037}
  rat poison: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, toxic 0.99],
    mass: 0.2-0.45, size: 0.11-0.18}
  copper sulfate: {is: [granular material],
    properties: [granular 0.97, not flexible, not fragile, dissolves, toxic 0.8], mass: 0.27-0.6, size: 0.08-0.12}
  epsom salt: {is: [granular material], properties: [granular 0.97, not flexible, not fragile, dissolves],
    mass: 0.67-1.5, size: 0.14-0.22}
  silica gel: {is: [granular material],
    properties: [granular 0.97, not flexible, not fragile, absorbent 0.98, hard 0.8], mass: 0.0033-0.0075,
    size: 0.032-0.05}
  pigment: {is: [granular material], properties: [granular 0.97, not flexible, not fragile], mass: 0.067-0.15,
    size: 0.056-0.088}
  guano: {is: [granular material], properties: [granular 0.97, not flexible, not fragile], mass: 3.3-7.5,
    size: 0.24-0.38}
  chaff: {is: [granular material], made of: [straw], properties: [granular 0.97, not flexible, not fragile],
    mass: 0.33-0.75, size: 0.28-0.44}
  grass seed: {is: [granular material], made of: [plant tissue],
    properties: [granular 0.97, not flexible, not fragile], mass: 1.3-3, size: 0.24-0.38}
  chicken feed: {is: [granular material], made of: [plant tissue],
    properties: [granular 0.97, not flexible, not fragile], mass: 10-22, size: 0.48-0.75}
  fodder: {is: [granular material], also: [animal feed], made of: [straw],
    properties: [granular 0.97, not flexible, not fragile], mass: 13-30, size: 0.56-0.88}
  silage: {is: [granular material], made of: [plant tissue],
    properties: [granular 0.97, not flexible, not fragile, soft 0.8], mass: 20-45, size: 0.48-0.75}
  scree: {is: [granular material], made of: [stone], properties: [granular 0.97], mass: 330-750, size: 2.4-3.8}
  plaster of paris: {is: [granular material], made of: [plaster],
    properties: [granular 0.97, not flexible, not fragile], mass: 1.3-3, size: 0.16-0.25}
  quicksand: {is: [granular material], made of: [sand],
    properties: [granular 0.97, not flexible, not fragile, soft 0.85, not hard], mass: 3300-7500, size: 2.4-3.8}
  calcium: {is: [granular material], made of: [chalk], properties: [granular 0.97, not flexible, not fragile],
    mass: 0.067-0.15, size: 0.04-0.062}
  silicon: {is: [granular material], properties: [granular 0.3, not flexible, not fragile, brittle, hard],
    mass: 0.067-0.15, size: 0.04-0.062}
  cinder: {is: [granular material], made of: [carbon],
    properties: [granular 0.97, not flexible, not fragile, brittle], mass: 0.0067-0.015, size: 0.024-0.037}

  # Gases.
  steam: {made of: [air 0.99], properties: [gaseous 0.99]}
  smoke: {made of: [air 0.99], properties: [gaseous 0.99, toxic 0.75, transparent 0.2]}
  fog: {made of: [air 0.99], properties: [gaseous 0.99, transparent 0.3]}
  vapor: {also: [vapour], made of: [air 0.99], properties: [gaseous 0.99]}
  oxygen: {made of: [air 0.99], properties: [gaseous 0.99, flammable 0.6]}
  helium: {made of: [air 0.99], properties: [gaseous 0.99, not flammable]}
  wind: {made of: [air 0.99], properties: [gaseous 0.99]}
  fume: {made of: [air 0.99], properties: [gaseous 0.99, toxic]}
  hydrogen: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, flammable 0.99]}
  nitrogen: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, not flammable]}
  carbon dioxide: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, not flammable, toxic 0.4]}
  carbon monoxide: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, toxic 0.99]}
  methane: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, flammable 0.99]}
  natural gas: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, flammable 0.99, toxic 0.6]}
  argon: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, not flammable]}
  neon: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, not flammable]}
  ozone: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, toxic 0.6]}
  acetylene: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, flammable 0.99]}
  radon: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, toxic]}
  tear gas: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, toxic]}
  smog: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, toxic 0.8, transparent 0.2]}
  exhaust fume: {is: [air], made of: [air 0.99], properties: [gaseous 0.99, toxic 0.95]}
  nitrous oxide: {is: [air], also: [laughing gas], made of: [air 0.99], properties: [gaseous 0.99]}
  xenon: {is: [air], made of: [air 0.99], properties: [gaseous 0.99]}

  # Dirt and waste.
  dust: {made of: [soil], properties: [granular, soft 0.7, malleable 0.15], mass: 0.0013-0.003, size: 0.04-0.062}
  mud: {made of: [soil, water 0.15], properties: [soft 0.95, malleable 0.93, sticky 0.8, granular 0.1], mass: 1.3-3,
    size: 0.2-0.31}
  soot: {made of: [carbon], properties: [granular 0.85, soft 0.75, not hard], mass: 0.013-0.03, size: 0.064-0.1}
  ash: {properties: [granular 0.95, soft 0.8, not flammable, fragile 0.5, not hard], mass: 0.2-0.45, size: 0.12-0.19}
  rust: {made of: [iron], properties: [brittle 0.88, malleable 0.05, hard 0.45, fragile 0.5], mass: 0.0067-0.015,
    size: 0.04-0.062}
  sawdust: {made of: [wood], properties: [granular 0.97, soft 0.75, absorbent 0.93, not hard], mass: 0.33-0.75,
    size: 0.2-0.31}
  muck: {made of: [soil], properties: [soft 0.93, sticky 0.8, malleable 0.8], mass: 1.3-3, size: 0.2-0.31}
  dung: {made of: [soil], properties: [soft, malleable 0.8], mass: 1-2.2, size: 0.18-0.28}
  poop: {also: [feces, excrement], properties: [soft 0.92, malleable 0.85, not hard], mass: 0.1-0.22,
    size: 0.096-0.15}
  cobweb: {also: [spiderweb, spider web], made of: [silk], properties: [fragile 0.97, sticky 0.93, tearable 0.99],
    mass: 1.3e-5-3e-5, size: 0.24-0.38}
  grime: {properties: [sticky 0.7], mass: 0.0033-0.0075, size: 0.08-0.12}
  mildew: {properties: [soft 0.7, alive 0.8], mass: 0.0013-0.003, size: 0.08-0.12}
  scum: {properties: [soft 0.8, floats], mass: 0.0067-0.015, size: 0.12-0.19}
  limescale: {made of: [chalk], mass: 0.0067-0.015, size: 0.04-0.062}
  sludge: {is: [dirt], made of: [soil 0.6, water 0.6], properties: [soft 0.93, sticky 0.8], mass: 2.7-6,
    size: 0.24-0.38}
  footprint: {size: 0.22-0.34}
  fingerprint: {size: 0.016-0.025}
  graffiti: {size: 1.2-1.9}
  skid mark: {size: 6.4-10}
  oil slick: {is: [dirt], made of: [oil], mass: 67-150, size: 12-32}
  bird dropping: {is: [dirt], properties: [soft 0.8], mass: 0.002-0.0045, size: 0.02-0.031}
  debris: {made of: [wood 0.4, concrete 0.4], properties: [sharp 0.4], mass: 6.7-15, size: 0.64-1}
  junk: {made of: [metal 0.5, plastic 0.5], mass: 3.3-7.5, size: 0.48-0.75}
  scrap: {made of: [metal 0.4, paper 0.4], mass: 0.13-0.3, size: 0.12-0.19}
  litter: {made of: [paper 0.5, plastic 0.5], mass: 0.02-0.045, size: 0.12-0.19}
  wreckage: {is: [waste], made of: [steel], properties: [sharp 0.6], mass: 530-1200, size: 4-6.2}
  flotsam: {is: [waste], made of: [wood 0.6, plastic 0.4], properties: [floats 0.98], mass: 3.3-7.5, size: 0.64-1}
  shipwreck: {is: [waste], made of: [wood 0.5, steel 0.5], mass: 120000-750000, size: 25-64}
  roadkill: {is: [waste], made of: [flesh], mass: 2.7-6, size: 0.4-0.62}
  carcass: {is: [waste], made of: [flesh], mass: 40-90, size: 1-1.6}
  toxic waste: {is: [waste], properties: [toxic 0.99], mass: 130-300, size: 0.72-1.1}

  # A usual piece or portion of a material.
  wood: {mass: 1-15, size: 0.3-2}
  metal: {mass: 0.5-10, size: 0.1-0.8}
  steel: {mass: 2-30, size: 0.2-1.5}
  aluminum: {mass: 0.1-2, size: 0.15-0.8}
  copper: {mass: 0.3-3, size: 0.1-0.5}
  brass: {mass: 0.3-3, size: 0.08-0.3}
  gold: {mass: 0.01-1, size: 0.015-0.1}
  silver: {mass: 0.02-1, size: 0.02-0.12}
  lead: {mass: 0.5-8, size: 0.05-0.2}
  concrete: {mass: 30-1000, size: 0.4-2}
  plaster: {mass: 2-20, size: 0.2-0.7}
  clay: {mass: 0.4-5, size: 0.08-0.22}
  sand: {mass: 1-25, size: 0.12-0.45}
  soil: {mass: 1-25, size: 0.15-0.5}
  rubber: {mass: 0.05-2, size: 0.08-0.5}
  fiberglass: {mass: 1-10, size: 0.5-2}
  carbon: {mass: 0.02-0.5, size: 0.03-0.12}
  gemstone: {mass: 0.0005-0.01, size: 0.007-0.025}
  bamboo: {mass: 0.3-5, size: 1.5-7}
  dirt: {made of: [soil], mass: 0.2-10, size: 0.08-0.4}
  fuel: {properties: [flammable 0.98], mass: 2-40, size: 0.25-0.6}
  chemical: {properties: [toxic 0.75], mass: 0.2-4, size: 0.12-0.3}
