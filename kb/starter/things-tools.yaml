# Tools, machines and weapons.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Hammers and other striking tools.
  striking tool: {is: [hand tool], for: [hit, pound], made of: [steel, wood 0.15], parts: [handle, head],
    properties: [hard 0.98, not fragile, not brittle, not flexible, sharp 0.08, not floats]}
  hammer: {is: [striking tool], mass: 0.4-0.9, size: 0.26-0.41}
  mallet: {is: [striking tool], made of: [wood 0.6, rubber 0.4], mass: 0.4-0.9, size: 0.26-0.41}
  sledgehammer: {is: [striking tool], also: [sledge hammer], mass: 3.3-7.5, size: 0.72-1.1}
  claw hammer: {is: [striking tool], properties: [sharp 0.25], mass: 0.4-0.9, size: 0.26-0.41}
  ball-peen hammer: {is: [striking tool], mass: 0.4-0.9, size: 0.26-0.41}
  rubber mallet: {is: [striking tool], made of: [rubber, wood 0.1], properties: [hard 0.6], mass: 0.33-0.75,
    size: 0.26-0.4}
  tack hammer: {is: [striking tool], mass: 0.13-0.3, size: 0.22-0.34}
  club hammer: {is: [striking tool], also: [lump hammer], mass: 0.93-2.1, size: 0.22-0.34}
  splitting maul: {is: [striking tool], properties: [sharp 0.6], mass: 2.3-5.2, size: 0.72-1.1}
  gavel: {is: [striking tool], made of: [wood], mass: 0.13-0.3, size: 0.21-0.33}
  rock hammer: {is: [striking tool], properties: [sharp 0.6], mass: 0.53-1.2, size: 0.24-0.38}
  brick hammer: {is: [striking tool], properties: [sharp 0.4], mass: 0.47-1, size: 0.23-0.36}

  # Wrenches, drivers and pliers.
  turning tool: {is: [hand tool], for: [tighten, loosen], made of: [steel 0.95], parts: [handle],
    properties: [hard 0.98, not fragile, not flexible, sharp 0.05]}
  wrench: {is: [turning tool], mass: 0.23-0.52, size: 0.18-0.28}
  screwdriver: {is: [turning tool], made of: [steel, plastic 0.15], properties: [sharp 0.55], mass: 0.067-0.15,
    size: 0.16-0.25}
  allen key: {is: [turning tool], also: [allen wrench, hex key], mass: 0.02-0.045, size: 0.08-0.12}
  socket wrench: {is: [turning tool], mass: 0.27-0.6, size: 0.18-0.29}
  pipe wrench: {is: [turning tool], mass: 1-2.2, size: 0.29-0.45}
  monkey wrench: {is: [turning tool], mass: 0.67-1.5, size: 0.24-0.38}
  adjustable wrench: {is: [turning tool], also: [crescent wrench], mass: 0.27-0.6, size: 0.18-0.29}
  torque wrench: {is: [turning tool], mass: 0.8-1.8, size: 0.36-0.56}
  lug wrench: {is: [turning tool], also: [tire iron], mass: 0.8-1.8, size: 0.36-0.56}
  ratchet: {is: [turning tool], mass: 0.23-0.52, size: 0.18-0.28}
  nut driver: {is: [turning tool], mass: 0.067-0.15, size: 0.14-0.22}
  basin wrench: {is: [turning tool], mass: 0.4-0.9, size: 0.24-0.38}
  phillips screwdriver: {is: [turning tool], properties: [sharp 0.55], mass: 0.067-0.15, size: 0.16-0.25}
  flathead screwdriver: {is: [turning tool], properties: [sharp 0.55], mass: 0.067-0.15, size: 0.16-0.25}
  breaker bar: {is: [turning tool], mass: 0.8-1.8, size: 0.4-0.62}
  chuck key: {is: [turning tool], mass: 0.033-0.075, size: 0.064-0.1}
  strap wrench: {is: [turning tool], made of: [rubber 0.6, steel 0.5], mass: 0.2-0.45, size: 0.22-0.35}
  gripping tool: {is: [hand tool], for: [grip], made of: [steel 0.95], parts: [jaw, handle],
    properties: [hard 0.98, hinged, not fragile, not flexible, sharp 0.2]}
  pliers: {is: [gripping tool], also: [plier], mass: 0.17-0.38, size: 0.15-0.24}
  needle-nose pliers: {is: [gripping tool], properties: [sharp 0.5], mass: 0.093-0.21, size: 0.13-0.2}
  locking pliers: {is: [gripping tool], also: [vise grip], mass: 0.3-0.68, size: 0.18-0.28}
  pincers: {is: [gripping tool], also: [pincer], properties: [sharp 0.5], mass: 0.23-0.52, size: 0.16-0.25}
  crimper: {is: [gripping tool], mass: 0.23-0.52, size: 0.18-0.28}
  wire stripper: {is: [gripping tool], properties: [sharp 0.65], mass: 0.11-0.24, size: 0.14-0.22}
  tweezers: {is: [gripping tool], also: [tweezer], properties: [sharp 0.5, elastic 0.6, hinged 0.4],
    mass: 0.008-0.018, size: 0.08-0.12}
  forceps: {is: [gripping tool], mass: 0.027-0.06, size: 0.12-0.19}
  hemostat: {is: [gripping tool], mass: 0.023-0.053, size: 0.11-0.18}
  vise: {is: [gripping tool], made of: [iron 0.7, steel 0.5], properties: [sharp 0.05], mass: 6.7-15, size: 0.28-0.44}
  c-clamp: {is: [gripping tool], properties: [not hinged, sharp 0.04], mass: 0.4-0.9, size: 0.14-0.21}
  bar clamp: {is: [gripping tool], properties: [not hinged], mass: 0.67-1.5, size: 0.48-0.75}
  spring clamp: {is: [gripping tool], mass: 0.067-0.15, size: 0.12-0.19}
  grabber: {is: [gripping tool], made of: [aluminum 0.6, plastic 0.6], properties: [not sharp], mass: 0.17-0.38,
    size: 0.64-1}
  staple remover: {is: [gripping tool], properties: [sharp 0.65], mass: 0.02-0.045, size: 0.048-0.075}
  nail puller: {is: [gripping tool], mass: 0.53-1.2, size: 0.24-0.38}
  crucible tongs: {is: [gripping tool], mass: 0.1-0.22, size: 0.2-0.31}

  # Saws, blades and shears.
  bladed tool: {is: [cutting tool], made of: [steel 0.95], parts: [blade, handle],
    properties: [sharp 0.96, hard 0.97, not fragile, not soft]}
  saw: {is: [bladed tool], properties: [flexible 0.35], mass: 0.4-0.9, size: 0.48-0.75}
  hacksaw: {is: [bladed tool], mass: 0.33-0.75, size: 0.34-0.53}
  handsaw: {is: [bladed tool], also: [hand saw], properties: [flexible 0.4], mass: 0.37-0.83, size: 0.48-0.75}
  coping saw: {is: [bladed tool], mass: 0.13-0.3, size: 0.24-0.38}
  bow saw: {is: [bladed tool], mass: 0.47-1, size: 0.56-0.88}
  backsaw: {is: [bladed tool], also: [tenon saw], mass: 0.3-0.68, size: 0.34-0.53}
  pruning saw: {is: [bladed tool], mass: 0.2-0.45, size: 0.36-0.56}
  keyhole saw: {is: [bladed tool], mass: 0.1-0.22, size: 0.24-0.38}
  crosscut saw: {is: [bladed tool], mass: 1-2.2, size: 0.8-1.2}
  fretsaw: {is: [bladed tool], mass: 0.17-0.38, size: 0.36-0.56}
  axe: {is: [bladed tool], made of: [steel, wood 0.15], mass: 1.2-2.7, size: 0.56-0.88}
  adze: {is: [bladed tool], mass: 0.8-1.8, size: 0.4-0.62}
  chisel: {is: [bladed tool], mass: 0.13-0.3, size: 0.19-0.3}
  cold chisel: {is: [bladed tool], mass: 0.23-0.52, size: 0.16-0.25}
  machete: {is: [bladed tool], mass: 0.37-0.83, size: 0.48-0.75}
  sickle: {is: [bladed tool], mass: 0.23-0.52, size: 0.32-0.5}
  scythe: {is: [bladed tool], mass: 1.3-3, size: 1.2-1.9}
  billhook: {is: [bladed tool], mass: 0.4-0.9, size: 0.36-0.56}
  scalpel: {is: [bladed tool], mass: 0.017-0.038, size: 0.12-0.19}
  box cutter: {is: [bladed tool], also: [utility knife, boxcutter], made of: [steel 0.7, plastic 0.6],
    mass: 0.067-0.15, size: 0.12-0.19}
  cutter: {is: [bladed tool], mass: 0.1-0.22, size: 0.13-0.2}
  blade: {is: [bladed tool], mass: 0.033-0.075, size: 0.096-0.15}
  pocketknife: {is: [bladed tool], also: [pocket knife, jackknife], properties: [hinged], mass: 0.053-0.12,
    size: 0.08-0.12}
  swiss army knife: {is: [bladed tool], properties: [hinged], mass: 0.06-0.14, size: 0.072-0.11}
  hunting knife: {is: [bladed tool], mass: 0.15-0.33, size: 0.2-0.31}
  craft knife: {is: [bladed tool], also: [hobby knife], mass: 0.017-0.038, size: 0.11-0.18}
  drawknife: {is: [bladed tool], mass: 0.33-0.75, size: 0.32-0.5}
  spokeshave: {is: [bladed tool], mass: 0.2-0.45, size: 0.2-0.31}
  hand plane: {is: [bladed tool], also: [block plane], properties: [sharp 0.7], mass: 0.8-1.8, size: 0.2-0.31}
  glass cutter: {is: [bladed tool], properties: [sharp 0.8], mass: 0.033-0.075, size: 0.1-0.16}
  pipe cutter: {is: [bladed tool], properties: [sharp 0.75], mass: 0.23-0.52, size: 0.12-0.19}
  tile cutter: {is: [bladed tool], properties: [sharp 0.75], mass: 2.7-6, size: 0.48-0.75}
  razor blade: {is: [bladed tool], properties: [brittle 0.35, flexible 0.4], mass: 0.00067-0.0015, size: 0.032-0.05}
  saw blade: {is: [bladed tool], mass: 0.27-0.6, size: 0.18-0.28}
  froe: {is: [bladed tool], mass: 0.87-2, size: 0.3-0.47}
  multitool: {is: [bladed tool], also: [multi-tool], properties: [hinged, sharp 0.8], mass: 0.15-0.33,
    size: 0.088-0.14}
  ice axe: {is: [bladed tool], mass: 0.37-0.83, size: 0.48-0.75}
  guillotine: {is: [bladed tool], mass: 200-450, size: 2.8-4.4}
  lancet: {is: [bladed tool], mass: 0.0013-0.003, size: 0.028-0.044}
  bone saw: {is: [bladed tool], mass: 0.33-0.75, size: 0.28-0.44}
  linoleum knife: {is: [bladed tool], mass: 0.067-0.15, size: 0.14-0.22}
  fillet knife: {is: [bladed tool], mass: 0.08-0.18, size: 0.24-0.38}
  shearing tool: {is: [cutting tool], made of: [steel 0.95], parts: [blade, handle],
    properties: [sharp 0.93, hard 0.97, hinged, not fragile]}
  shears: {is: [shearing tool], mass: 0.27-0.6, size: 0.24-0.38}
  pruner: {is: [shearing tool], also: [pruning shears], mass: 0.17-0.38, size: 0.16-0.25}
  lopper: {is: [shearing tool], also: [loppers], mass: 0.8-1.8, size: 0.56-0.88}
  hedge shears: {is: [shearing tool], also: [hedge clippers], mass: 0.67-1.5, size: 0.44-0.69}
  tin snips: {is: [shearing tool], also: [snips], mass: 0.27-0.6, size: 0.22-0.34}
  bolt cutter: {is: [shearing tool], mass: 1.5-3.3, size: 0.48-0.75}
  wire cutter: {is: [shearing tool], mass: 0.15-0.33, size: 0.14-0.21}
  clipper: {is: [shearing tool], mass: 0.13-0.3, size: 0.14-0.21}
  sheep shears: {is: [shearing tool], mass: 0.2-0.45, size: 0.24-0.38}
  cable cutter: {is: [shearing tool], mass: 0.27-0.6, size: 0.19-0.3}
  grass shears: {is: [shearing tool], mass: 0.23-0.52, size: 0.26-0.41}

  # Tools that pierce, bore and scrape.
  pointed tool: {is: [hand tool], for: [pierce], made of: [steel 0.95],
    properties: [sharp 0.92, hard 0.97, not fragile, not flexible]}
  awl: {is: [pointed tool], parts: [handle], mass: 0.033-0.075, size: 0.11-0.18}
  bradawl: {is: [pointed tool], mass: 0.033-0.075, size: 0.12-0.19}
  gimlet: {is: [pointed tool], mass: 0.027-0.06, size: 0.1-0.16}
  auger: {is: [pointed tool], mass: 1.3-3, size: 0.64-1}
  drill bit: {is: [pointed tool], properties: [brittle 0.2], mass: 0.017-0.038, size: 0.08-0.12}
  center punch: {is: [pointed tool], mass: 0.047-0.11, size: 0.096-0.15}
  scriber: {is: [pointed tool], mass: 0.02-0.045, size: 0.12-0.19}
  nail set: {is: [pointed tool], properties: [sharp 0.6], mass: 0.033-0.075, size: 0.08-0.12}
  reamer: {is: [pointed tool], mass: 0.067-0.15, size: 0.11-0.18}
  countersink: {is: [pointed tool], mass: 0.02-0.045, size: 0.04-0.062}
  hand drill: {is: [pointed tool], mass: 0.47-1, size: 0.24-0.38}
  hole saw: {is: [pointed tool], mass: 0.13-0.3, size: 0.064-0.1}
  router bit: {is: [pointed tool], mass: 0.033-0.075, size: 0.048-0.075}
  leather punch: {is: [pointed tool], mass: 0.19-0.42, size: 0.18-0.28}
  marlinspike: {is: [pointed tool], mass: 0.13-0.3, size: 0.16-0.25}
  grappling hook: {is: [pointed tool], mass: 0.67-1.5, size: 0.24-0.38}
  gaff: {is: [pointed tool], mass: 0.53-1.2, size: 1-1.6}
  meat hook: {is: [pointed tool], mass: 0.1-0.22, size: 0.13-0.2}
  fishhook: {is: [pointed tool], also: [fish hook], mass: 0.00067-0.0015, size: 0.024-0.037}
  barb: {is: [pointed tool], mass: 0.00067-0.0015, size: 0.012-0.019}
  prong: {is: [pointed tool], mass: 0.013-0.03, size: 0.048-0.075}
  engraver: {is: [pointed tool], mass: 0.067-0.15, size: 0.12-0.19}
  crowbar: {also: [pry bar], made of: [steel], parts: [handle], properties: [sharp 0.35], mass: 1.3-3,
    size: 0.56-0.88}
  jack: {also: [car jack], made of: [steel], parts: [handle], properties: [sharp 0.05], mass: 3.3-7.5, size: 0.32-0.5,
    strength: 2000}
  anvil: {made of: [iron 0.7, steel 0.5], parts: [handle], properties: [not sharp], mass: 33-75, size: 0.4-0.62}
  pulley: {made of: [steel], parts: [handle], properties: [not sharp], mass: 0.47-1, size: 0.11-0.18}
  trowel: {made of: [steel], parts: [handle], properties: [sharp 0.45], mass: 0.17-0.38, size: 0.24-0.38}
  scraper: {made of: [steel], parts: [handle], properties: [sharp 0.65], mass: 0.08-0.18, size: 0.16-0.25}
  putty knife: {made of: [steel], parts: [handle], properties: [sharp 0.45, flexible 0.5], mass: 0.053-0.12,
    size: 0.16-0.25}
  rasp: {is: [hand tool], made of: [steel], parts: [handle], properties: [sharp 0.55], mass: 0.17-0.38,
    size: 0.26-0.41}
  metal file: {is: [hand tool], made of: [steel], parts: [handle], properties: [sharp 0.35], mass: 0.13-0.3,
    size: 0.24-0.38}
  wire brush: {is: [hand tool], for: [scrub], made of: [steel], parts: [handle], properties: [sharp 0.4],
    mass: 0.087-0.2, size: 0.22-0.34}
  caulking gun: {is: [hand tool], also: [caulk gun], made of: [steel], parts: [handle], mass: 0.3-0.68,
    size: 0.26-0.41}
  grease gun: {is: [hand tool], made of: [steel], parts: [handle], mass: 0.87-2, size: 0.3-0.47}
  staple gun: {is: [hand tool], for: [staple], made of: [steel], parts: [handle], properties: [sharp 0.4],
    mass: 0.53-1.2, size: 0.15-0.24}
  rivet gun: {is: [hand tool], also: [riveter], made of: [steel], parts: [handle], mass: 0.4-0.9, size: 0.22-0.34}
  spray gun: {is: [hand tool], for: [spray], made of: [steel], parts: [handle], mass: 0.47-1, size: 0.2-0.31}
  airbrush: {is: [hand tool], for: [spray], made of: [steel], parts: [handle], mass: 0.067-0.15, size: 0.12-0.19}
  branding iron: {is: [hand tool], made of: [iron], parts: [handle], mass: 0.67-1.5, size: 0.64-1}
  winch: {is: [hand tool], made of: [steel], parts: [handle], mass: 10-22, size: 0.36-0.56, strength: 1500}
  block and tackle: {is: [hand tool], made of: [steel], parts: [handle], mass: 2.7-6, size: 0.32-0.5, strength: 500}
  floor jack: {is: [hand tool], made of: [steel], parts: [handle], mass: 17-38, size: 0.56-0.88, strength: 2500}
  jack stand: {is: [hand tool], made of: [steel], parts: [handle], mass: 2.7-6, size: 0.32-0.5}
  pallet jack: {is: [hand tool], made of: [steel], parts: [handle], mass: 47-100, size: 1.2-1.9, strength: 2000}
  hand truck: {is: [hand tool], also: [dolly], made of: [steel], parts: [handle], properties: [rolls], mass: 6.7-15,
    size: 0.96-1.5}
  drain snake: {is: [hand tool], made of: [steel], parts: [handle], properties: [flexible], mass: 1-2.2, size: 4-6.2}
  mandrel: {is: [hand tool], made of: [steel], parts: [handle], mass: 0.33-0.75, size: 0.2-0.31}
  oil can: {is: [hand tool], also: [oilcan], made of: [steel], parts: [handle], properties: [hollow], mass: 0.13-0.3,
    size: 0.16-0.25}
  pipe bender: {is: [hand tool], made of: [steel], parts: [handle], mass: 1.3-3, size: 0.48-0.75}
  lock pick: {is: [hand tool], also: [lockpick], made of: [steel], parts: [handle], properties: [sharp 0.4],
    mass: 0.0053-0.012, size: 0.088-0.14}
  bicycle pump: {is: [hand tool], also: [bike pump], for: [inflate], made of: [steel], parts: [handle],
    mass: 0.67-1.5, size: 0.48-0.75}
  battering ram: {is: [hand tool], made of: [steel], parts: [handle], mass: 13-30, size: 0.96-1.5}
  windlass: {is: [hand tool], made of: [steel], parts: [handle], mass: 20-45, size: 0.56-0.88, strength: 500}
  capstan: {is: [hand tool], made of: [steel], parts: [handle], mass: 100-220, size: 0.72-1.1, strength: 2000}
  paintbrush: {also: [paint brush], made of: [wood 0.7, nylon 0.5], parts: [bristle, handle],
    properties: [soft 0.35, absorbent 0.6, not sharp], mass: 0.047-0.11, size: 0.18-0.29}
  roller: {also: [paint roller], made of: [foam 0.5, plastic 0.5, steel 0.4],
    properties: [soft 0.5, absorbent 0.8, rolls], mass: 0.17-0.38, size: 0.24-0.38}
  bellows: {made of: [wood 0.7, leather 0.7], properties: [flexible 0.6, hinged], mass: 0.4-0.9, size: 0.36-0.56}
  whetstone: {also: [sharpening stone], made of: [stone], properties: [brittle 0.55, not sharp], mass: 0.33-0.75,
    size: 0.14-0.22}
  grindstone: {is: [hand tool], for: [sharpen], made of: [stone], mass: 20-45, size: 0.4-0.62}
  sanding block: {is: [hand tool], for: [sand], made of: [cork 0.4, rubber 0.3, foam 0.3], mass: 0.067-0.15,
    size: 0.096-0.15}
  ice scraper: {made of: [plastic], properties: [sharp 0.4], mass: 0.067-0.15, size: 0.18-0.28}
  sawhorse: {is: [hand tool], made of: [wood], mass: 4-9, size: 0.72-1.1}
  miter box: {is: [hand tool], made of: [plastic 0.5, wood 0.5], mass: 0.4-0.9, size: 0.26-0.4}
  chalk line: {is: [hand tool], made of: [plastic], mass: 0.13-0.3, size: 0.096-0.15}
  tool belt: {is: [hand tool], made of: [leather 0.6, canvas 0.4], properties: [wearable, flexible], mass: 0.53-1.2,
    size: 0.88-1.4}
  paint tray: {is: [hand tool], made of: [plastic], properties: [hollow], mass: 0.1-0.22, size: 0.3-0.47}
  strop: {is: [hand tool], made of: [leather], mass: 0.1-0.22, size: 0.4-0.62}
  emery cloth: {is: [hand tool], made of: [fabric], mass: 0.013-0.03, size: 0.22-0.35}
  grinding wheel: {is: [hand tool], made of: [stone], properties: [brittle 0.7, rolls], mass: 0.4-0.9, size: 0.13-0.2}
  millstone: {is: [hand tool], made of: [stone], mass: 400-900, size: 0.96-1.5}

  # Measuring tools.
  measuring tool: {is: [tool], for: [measure], properties: [hard, not sharp]}
  tape measure: {is: [measuring tool], made of: [plastic 0.7, steel 0.6], properties: [flexible 0.7], mass: 0.17-0.38,
    size: 0.064-0.1}
  spirit level: {is: [measuring tool], made of: [aluminum 0.6, plastic 0.4], mass: 0.33-0.75, size: 0.48-0.75}
  caliper: {is: [measuring tool], also: [calipers], made of: [steel], properties: [sharp 0.35], mass: 0.11-0.26,
    size: 0.18-0.29}
  micrometer: {is: [measuring tool], made of: [steel], mass: 0.17-0.38, size: 0.11-0.18}
  yardstick: {is: [measuring tool], also: [meter stick], made of: [wood], properties: [brittle 0.35],
    mass: 0.067-0.15, size: 0.74-1.2}
  plumb bob: {is: [measuring tool], made of: [brass], properties: [sharp 0.4], mass: 0.15-0.33, size: 0.08-0.12}
  try square: {is: [measuring tool], also: [carpenter's square], made of: [steel], mass: 0.17-0.38, size: 0.22-0.35}
  straightedge: {is: [measuring tool], made of: [steel], mass: 0.2-0.45, size: 0.48-0.75}
  feeler gauge: {is: [measuring tool], made of: [steel], mass: 0.04-0.09, size: 0.072-0.11}
  gauge: {is: [measuring tool], made of: [metal, glass 0.1], properties: [fragile 0.4], mass: 0.13-0.3,
    size: 0.064-0.1}
  pressure gauge: {is: [measuring tool], made of: [metal, glass 0.1], mass: 0.13-0.3, size: 0.064-0.1}
  tire gauge: {is: [measuring tool], made of: [metal], mass: 0.033-0.075, size: 0.1-0.16}
  dipstick: {is: [measuring tool], made of: [steel], properties: [flexible 0.8], mass: 0.04-0.09, size: 0.44-0.69}
  rain gauge: {is: [measuring tool], made of: [plastic], properties: [hollow], mass: 0.1-0.22, size: 0.2-0.31}
  barometer: {is: [measuring tool], made of: [brass 0.5, glass 0.5], properties: [fragile 0.7], mass: 0.33-0.75,
    size: 0.14-0.22}
  hygrometer: {is: [measuring tool], made of: [plastic], properties: [fragile 0.4], mass: 0.067-0.15,
    size: 0.072-0.11}
  anemometer: {is: [measuring tool], made of: [plastic], properties: [fragile 0.5], mass: 0.2-0.45, size: 0.2-0.31}
  sextant: {is: [measuring tool], made of: [brass], properties: [fragile 0.6], mass: 1-2.2, size: 0.22-0.34}
  sundial: {is: [measuring tool], made of: [brass 0.5, stone 0.5], mass: 2.7-6, size: 0.28-0.44}
  compass: {made of: [plastic 0.5, metal 0.5], parts: [needle], properties: [not sharp, magnetic 0.8, fragile 0.4],
    mass: 0.04-0.09, size: 0.056-0.088}
  theodolite: {is: [measuring tool], made of: [metal], properties: [fragile 0.7], mass: 3-6.8, size: 0.26-0.41}
  measuring wheel: {is: [measuring tool], made of: [plastic], properties: [rolls], mass: 1-2.2, size: 0.8-1.2}
  altimeter: {is: [measuring tool], made of: [metal], mass: 0.2-0.45, size: 0.064-0.1}
  weather vane: {is: [measuring tool], also: [weathervane], made of: [copper 0.5, iron 0.5], mass: 1.7-3.8,
    size: 0.56-0.88}
  windsock: {is: [measuring tool], made of: [nylon], properties: [not hard, flexible, soft 0.8], mass: 0.27-0.6,
    size: 0.96-1.5}
  astrolabe: {is: [measuring tool], made of: [brass], mass: 0.67-1.5, size: 0.16-0.25}
  gyroscope: {is: [measuring tool], made of: [metal], mass: 0.1-0.22, size: 0.064-0.1}
  pendulum: {is: [measuring tool], made of: [brass], mass: 0.4-0.9, size: 0.48-0.75}
  electronic meter: {is: [powered device], for: [measure], made of: [plastic], parts: [screen, battery],
    properties: [electrical 0.97, fragile 0.55, hard 0.85, not sharp]}
  multimeter: {is: [electronic meter], mass: 0.23-0.52, size: 0.14-0.21}
  voltmeter: {is: [electronic meter], mass: 0.23-0.52, size: 0.12-0.19}
  ammeter: {is: [electronic meter], mass: 0.23-0.52, size: 0.12-0.19}
  oscilloscope: {is: [electronic meter], mass: 2.7-6, size: 0.28-0.44}
  stud finder: {is: [electronic meter], mass: 0.11-0.26, size: 0.13-0.2}
  laser level: {is: [electronic meter], mass: 0.33-0.75, size: 0.1-0.16}
  geiger counter: {is: [electronic meter], mass: 0.27-0.6, size: 0.14-0.22}
  rangefinder: {is: [electronic meter], mass: 0.13-0.3, size: 0.088-0.14}
  light meter: {is: [electronic meter], mass: 0.1-0.22, size: 0.1-0.16}
  ph meter: {is: [electronic meter], mass: 0.1-0.22, size: 0.14-0.22}
  breathalyzer: {is: [electronic meter], mass: 0.067-0.15, size: 0.096-0.15}
  radar gun: {is: [electronic meter], mass: 0.47-1, size: 0.2-0.31}
  seismograph: {is: [electronic meter], mass: 5.3-12, size: 0.36-0.56}
  voltage tester: {is: [electronic meter], mass: 0.033-0.075, size: 0.12-0.19}
  thermal camera: {is: [electronic meter], mass: 0.33-0.75, size: 0.18-0.28}
  fish finder: {is: [electronic meter], mass: 0.4-0.9, size: 0.16-0.25}
  meter: {made of: [plastic], parts: [screen, battery],
    properties: [electrical 0.97, fragile 0.55, hard 0.85, not sharp], mass: 0.67-1.5, size: 0.16-0.25}
  gas meter: {is: [electronic meter], made of: [metal], mass: 2.7-6, size: 0.24-0.38}
  water meter: {is: [electronic meter], made of: [brass], properties: [electrical 0.3], mass: 1-2.2, size: 0.14-0.22}
  sensor: {is: [electronic meter], mass: 0.02-0.045, size: 0.032-0.05}
  motion detector: {is: [electronic meter], mass: 0.067-0.15, size: 0.08-0.12}
  radar: {is: [electronic meter], made of: [metal], mass: 67-150, size: 1.6-2.5}
  sonar: {is: [electronic meter], mass: 10-22, size: 0.4-0.62}

  # Power tools.
  handheld power tool: {is: [power tool], made of: [plastic 0.6, steel 0.7], parts: [engine, handle, switch],
    properties: [electrical 0.95, hard 0.95, fragile 0.2, not flexible, not floats]}
  drill: {is: [handheld power tool], also: [power drill, electric drill], properties: [sharp 0.7], mass: 1.1-2.5,
    size: 0.2-0.31}
  hammer drill: {is: [handheld power tool], properties: [sharp 0.7], mass: 2-4.5, size: 0.29-0.45}
  impact driver: {is: [handheld power tool], properties: [sharp 0.3], mass: 0.87-2, size: 0.15-0.24}
  impact wrench: {is: [handheld power tool], mass: 1.7-3.8, size: 0.18-0.28}
  electric screwdriver: {is: [handheld power tool], properties: [sharp 0.4], mass: 0.33-0.75, size: 0.15-0.24}
  sander: {is: [handheld power tool], mass: 1.1-2.4, size: 0.19-0.3}
  belt sander: {is: [handheld power tool], mass: 2.7-6, size: 0.28-0.44}
  orbital sander: {is: [handheld power tool], mass: 1-2.2, size: 0.18-0.28}
  angle grinder: {is: [handheld power tool], for: [grind], properties: [sharp 0.55], mass: 1.5-3.3, size: 0.26-0.41}
  rotary tool: {is: [handheld power tool], properties: [sharp 0.5], mass: 0.37-0.83, size: 0.18-0.28}
  heat gun: {is: [handheld power tool], for: [heat], mass: 0.47-1, size: 0.2-0.31}
  nail gun: {is: [handheld power tool], also: [nailer], properties: [sharp 0.55], mass: 2-4.5, size: 0.28-0.44}
  jackhammer: {is: [handheld power tool], also: [pneumatic drill], properties: [sharp 0.6, electrical 0.6],
    mass: 17-38, size: 0.6-0.94}
  polisher: {is: [handheld power tool], for: [polish], mass: 1.7-3.8, size: 0.32-0.5}
  paint sprayer: {is: [handheld power tool], for: [spray], mass: 1.3-3, size: 0.26-0.41}
  trimmer: {is: [handheld power tool], properties: [sharp 0.85], mass: 2.3-5.2, size: 0.8-1.2}
  string trimmer: {is: [handheld power tool], also: [weed whacker, strimmer], for: [trim], properties: [sharp 0.5],
    mass: 2.7-6, size: 1.2-1.9}
  edger: {is: [handheld power tool], properties: [sharp 0.8], mass: 4-9, size: 0.96-1.5}
  plasma cutter: {is: [handheld power tool], for: [cut], mass: 8-18, size: 0.36-0.56}
  tattoo gun: {is: [handheld power tool], properties: [sharp], mass: 0.1-0.22, size: 0.096-0.15}
  dental drill: {is: [handheld power tool], properties: [sharp 0.85], mass: 0.053-0.12, size: 0.11-0.18}
  power saw: {is: [power tool], for: [cut, saw], made of: [steel, plastic 0.1], parts: [blade, engine],
    properties: [electrical 0.93, sharp 0.96, hard 0.97, fragile 0.12]}
  chainsaw: {is: [power saw], also: [chain saw], properties: [electrical 0.55], mass: 3.7-8.2, size: 0.68-1.1}
  circular saw: {is: [power saw], mass: 2.8-6.3, size: 0.28-0.44}
  table saw: {is: [power saw], mass: 27-60, size: 0.72-1.1}
  band saw: {is: [power saw], also: [bandsaw], mass: 40-90, size: 1.2-1.9}
  miter saw: {is: [power saw], also: [chop saw], mass: 11-24, size: 0.52-0.81}
  reciprocating saw: {is: [power saw], mass: 2.2-4.9, size: 0.37-0.58}
  scroll saw: {is: [power saw], mass: 9.3-21, size: 0.48-0.75}
  tile saw: {is: [power saw], mass: 13-30, size: 0.56-0.88}
  pole saw: {is: [power saw], mass: 3.3-7.5, size: 2-3.1}
  buzz saw: {is: [power saw], mass: 20-45, size: 0.72-1.1}
  planer: {is: [power saw], mass: 17-38, size: 0.48-0.75}
  jointer: {is: [power saw], mass: 53-120, size: 0.96-1.5}

  # Machines.
  workshop machine: {is: [powered device], made of: [steel, iron 0.1], parts: [engine, switch],
    properties: [electrical 0.93, hard 0.97, fragile 0.1, not flexible, not floats]}
  lathe: {is: [workshop machine], properties: [sharp 0.5], mass: 130-300, size: 1.2-1.9}
  drill press: {is: [workshop machine], for: [drill], properties: [sharp 0.65], mass: 33-75, size: 0.96-1.5}
  milling machine: {is: [workshop machine], properties: [sharp 0.5], mass: 530-1200, size: 1.4-2.2}
  bench grinder: {is: [workshop machine], for: [grind], mass: 6.7-15, size: 0.3-0.47}
  welder: {is: [workshop machine], also: [welding machine], mass: 17-38, size: 0.4-0.62}
  hydraulic press: {is: [workshop machine], for: [crush], mass: 200-450, size: 1.4-2.2, strength: 20000}
  printing press: {is: [workshop machine], for: [print], mass: 1000-2200, size: 2-3.1}
  laser cutter: {is: [workshop machine], for: [cut], mass: 40-90, size: 0.8-1.2}
  cnc machine: {is: [workshop machine], mass: 400-900, size: 1.6-2.5}
  conveyor belt: {is: [workshop machine], also: [conveyor], made of: [rubber 0.6, steel 0.7], mass: 270-600,
    size: 4.8-7.5}
  cement mixer: {is: [workshop machine], also: [concrete mixer], for: [mix], properties: [hollow], mass: 53-120,
    size: 1-1.6}
  compactor: {is: [workshop machine], for: [crush], mass: 67-150, size: 0.88-1.4}
  crusher: {is: [workshop machine], for: [crush], mass: 2000-4500, size: 2.4-3.8}
  wood chipper: {is: [workshop machine], also: [chipper], for: [shred], properties: [sharp 0.8], mass: 200-450,
    size: 1.4-2.2}
  log splitter: {is: [workshop machine], for: [split], properties: [sharp 0.6], mass: 80-180, size: 1.3-2}
  sandblaster: {is: [workshop machine], mass: 17-38, size: 0.64-1}
  shop vac: {is: [workshop machine], for: [vacuum], made of: [plastic], mass: 5.3-12, size: 0.44-0.69}
  robot arm: {is: [workshop machine], also: [robotic arm], properties: [grasps], mass: 20-45, size: 0.8-1.2,
    strength: 10}
  sump pump: {is: [workshop machine], mass: 4.7-10, size: 0.26-0.4}
  water pump: {is: [workshop machine], mass: 8-18, size: 0.32-0.5}
  air pump: {is: [workshop machine], for: [inflate], mass: 0.67-1.5, size: 0.18-0.28}
  heat pump: {is: [workshop machine], mass: 53-120, size: 0.8-1.2}
  blower: {is: [workshop machine], mass: 4-9, size: 0.4-0.62}
  pile driver: {is: [workshop machine], mass: 8000-50000, size: 9.6-15}
  floor sander: {is: [workshop machine], for: [sand], mass: 33-75, size: 0.8-1.2}
  key cutter: {is: [workshop machine], mass: 8-18, size: 0.32-0.5}
  assembly line: {is: [workshop machine], mass: 8000-50000, size: 25-64}
  tiller: {is: [workshop machine], also: [rototiller], properties: [sharp 0.7, electrical 0.4], mass: 30-68,
    size: 0.96-1.5}
  lawnmower: {is: [workshop machine], parts: [blade, wheel], properties: [sharp 0.8, electrical 0.55, rolls],
    mass: 20-45, size: 1-1.6}
  chairlift: {is: [workshop machine], also: [ski lift], mass: 20000-120000, size: 200-1800, strength: 5000}
  dumbwaiter: {is: [workshop machine], mass: 100-220, size: 0.96-1.5, strength: 100}
  stairlift: {is: [workshop machine], mass: 40-90, size: 3.2-5, strength: 130}
  machine: {also: [machinery], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.85], mass: 10-500, size: 0.5-2}
  engine: {made of: [steel, iron 0.1], parts: [piston],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.5], mass: 100-220, size: 0.6-0.94}
  generator: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.95],
    mass: 33-75, size: 0.56-0.88}
  compressor: {also: [air compressor], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical], mass: 20-45, size: 0.56-0.88}
  pump: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.55], mass: 2-15,
    size: 0.36-0.56}
  turbine: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.7],
    mass: 3300-7500, size: 3.2-5}
  electric motor: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.99], mass: 5.3-12, size: 0.24-0.38}
  steam engine: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 3300-7500, size: 3.2-5}
  jet engine: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 2000-4500, size: 2.8-4.4}
  diesel engine: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 270-600, size: 0.88-1.4}
  outboard motor: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 33-75, size: 0.96-1.5}
  dynamo: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, electrical],
    mass: 1.3-3, size: 0.12-0.19}
  transformer: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.99], mass: 130-300, size: 0.8-1.2}
  servo: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.98], mass: 0.04-0.09, size: 0.04-0.062}
  actuator: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.85], mass: 1-2.2, size: 0.24-0.38}
  blowtorch: {also: [blow torch], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 0.67-1.5, size: 0.26-0.41}
  welding torch: {is: [device], for: [weld], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12], mass: 0.47-1, size: 0.32-0.5}
  forge: {is: [device], for: [heat], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, heatproof], mass: 67-150, size: 0.8-1.2}
  blast furnace: {is: [device], for: [melt], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, heatproof], mass: 800000-5e6, size: 22-56}
  incinerator: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, heatproof, hollow],
    mass: 1300-3000, size: 2.4-3.8}
  reactor: {is: [device], also: [nuclear reactor], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.8], mass: 200000-1.2e6, size: 11-18}
  waterwheel: {is: [device], also: [water wheel], made of: [wood], mass: 2000-4500, size: 3.6-5.6}
  oil rig: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 3.3e6-1.2e8, size: 62-160}
  wind turbine: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.95], mass: 80000-500000, size: 75-190}
  solar panel: {is: [device], made of: [glass 0.8, aluminum 0.15], properties: [electrical 0.97, fragile 0.65],
    mass: 13-28, size: 1.4-2.1}
  gadget: {made of: [plastic], properties: [electrical 0.85, fragile 0.55], mass: 0.13-0.3, size: 0.096-0.15}
  fire extinguisher: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, hollow 0.7],
    mass: 3.3-7.5, size: 0.4-0.62}
  fire alarm: {made of: [plastic], properties: [electrical 0.97], mass: 0.17-0.38, size: 0.1-0.16}
  siren: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.93],
    mass: 2-4.5, size: 0.24-0.38}
  alarm: {made of: [plastic], properties: [electrical 0.95], mass: 0.17-0.38, size: 0.1-0.16}
  burglar alarm: {is: [device], made of: [plastic], properties: [electrical 0.98], mass: 0.33-0.75, size: 0.16-0.25}
  buzzer: {is: [device], made of: [plastic], properties: [electrical 0.95], mass: 0.027-0.06, size: 0.032-0.05}
  foghorn: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12],
    mass: 10-22, size: 0.56-0.88}
  beacon: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, electrical],
    mass: 1.3-3, size: 0.2-0.31}
  turnstile: {is: [device], made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.12, hinged],
    mass: 47-100, size: 0.88-1.4}
  parking meter: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.6], mass: 17-38, size: 1.1-1.8}
  gas pump: {is: [device], also: [fuel pump], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.85], mass: 170-380, size: 1.6-2.5}
  charging station: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.99], mass: 40-90, size: 1.2-1.9}
  security camera: {is: [device], also: [cctv], made of: [plastic 0.6, metal 0.4],
    properties: [electrical 0.99, fragile 0.65], mass: 0.33-0.75, size: 0.14-0.22}
  ticket machine: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.98], mass: 130-300, size: 1.4-2.1}
  pay phone: {is: [device], also: [payphone], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.95], mass: 15-33, size: 0.44-0.69}
  laser: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.55, electrical 0.98],
    mass: 0.33-0.75, size: 0.16-0.25}
  electromagnet: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.12, electrical 0.98, magnetic 0.99], mass: 1.3-3,
    size: 0.096-0.15}
  searchlight: {is: [device], made of: [steel, iron 0.1],
    properties: [hard 0.97, not flexible, fragile 0.55, electrical 0.98], mass: 17-38, size: 0.56-0.88}
  floodlight: {made of: [steel, iron 0.1], properties: [hard 0.97, not flexible, fragile 0.6, electrical 0.98],
    mass: 1.7-3.8, size: 0.24-0.38}

  # Garden and farm tools.
  digging tool: {is: [garden tool], for: [dig], made of: [steel 0.85, wood 0.2], parts: [handle, blade],
    properties: [hard 0.97, sharp 0.5, not fragile, not flexible]}
  shovel: {is: [digging tool], mass: 1.3-3, size: 1-1.6}
  hoe: {is: [digging tool], mass: 0.8-1.8, size: 1.1-1.8}
  pickaxe: {is: [digging tool], also: [pickax], properties: [sharp], mass: 2-4.5, size: 0.72-1.1}
  mattock: {is: [digging tool], properties: [sharp 0.8], mass: 1.8-4.1, size: 0.72-1.1}
  garden fork: {is: [digging tool], properties: [sharp 0.8], mass: 1.3-2.8, size: 0.88-1.4}
  post hole digger: {is: [digging tool], mass: 2.7-6, size: 1.2-1.9}
  dibber: {is: [digging tool], mass: 0.13-0.3, size: 0.22-0.34}
  weeder: {is: [digging tool], properties: [sharp 0.65], mass: 0.13-0.3, size: 0.26-0.4}
  snow shovel: {is: [digging tool], made of: [plastic 0.6, aluminum 0.4], properties: [sharp 0.2], mass: 1.1-2.4,
    size: 1.1-1.7}
  hand trowel: {is: [digging tool], also: [garden trowel], mass: 0.15-0.33, size: 0.24-0.38}
  cultivator: {is: [digging tool], properties: [sharp 0.7], mass: 0.8-1.8, size: 1-1.6}
  bulb planter: {is: [digging tool], mass: 0.2-0.45, size: 0.19-0.3}
  rake: {made of: [steel 0.6, wood 0.6, plastic 0.3], parts: [handle], properties: [sharp 0.5, hard], mass: 0.73-1.7,
    size: 1.3-2}
  pitchfork: {made of: [steel, wood 0.2], parts: [handle, prong], properties: [sharp 0.92], mass: 1.2-2.7,
    size: 1.2-1.9}
  plow: {made of: [steel], parts: [blade], properties: [sharp 0.7], mass: 270-600, size: 2-3.1}
  hose: {made of: [rubber 0.6, soft plastic 0.5], parts: [nozzle],
    properties: [flexible 0.97, hollow, soft 0.5, waterproof], mass: 2-4.5, size: 12-19}
  sprinkler: {made of: [plastic 0.7, metal 0.4], mass: 0.33-0.75, size: 0.24-0.38}
  sprayer: {made of: [plastic], parts: [nozzle], properties: [hollow], mass: 1-2.2, size: 0.4-0.62}
  leaf rake: {is: [garden tool], for: [rake], made of: [plastic 0.6, wood 0.5], mass: 0.53-1.2, size: 1.3-2}
  hose reel: {is: [garden tool], made of: [plastic], mass: 3.3-7.5, size: 0.44-0.69}
  aerator: {is: [garden tool], made of: [steel], properties: [sharp 0.7], mass: 6.7-15, size: 0.88-1.4}
  spreader: {is: [garden tool], made of: [plastic 0.7, steel 0.4], properties: [hollow], mass: 4-9, size: 0.8-1.2}
  lawn roller: {is: [garden tool], made of: [steel], properties: [rolls], mass: 27-60, size: 0.88-1.4}
  shepherd's crook: {is: [garden tool], made of: [wood], mass: 0.4-0.9, size: 1.3-2}
  cattle prod: {is: [garden tool], made of: [plastic], properties: [electrical 0.95], mass: 0.4-0.9, size: 0.64-1}
  soaker hose: {is: [garden tool], made of: [rubber], properties: [flexible], mass: 1-2.2, size: 12-19}
  fire hose: {is: [garden tool], for: [spray], made of: [canvas 0.6, rubber 0.6], properties: [flexible 0.93, hollow],
    mass: 10-22, size: 12-32}
  farm machine: {is: [device], made of: [steel], properties: [hard 0.97, not fragile, not flexible]}
  harrow: {is: [farm machine], properties: [sharp 0.7], mass: 470-1000, size: 2.4-3.8}
  baler: {is: [farm machine], mass: 1700-3800, size: 3.2-5}
  seed drill: {is: [farm machine], also: [seeder], mass: 800-1800, size: 2.8-4.4}
  thresher: {is: [farm machine], mass: 1700-3800, size: 4-6.2}
  milking machine: {is: [farm machine], properties: [electrical 0.95], mass: 33-75, size: 0.8-1.2}
  manure spreader: {is: [farm machine], properties: [hollow], mass: 1000-2200, size: 4-6.2}
  incubator: {is: [farm machine], made of: [plastic 0.7, steel 0.4],
    properties: [electrical 0.97, hollow, fragile 0.45], mass: 10-22, size: 0.56-0.88}
  cider press: {is: [farm machine], made of: [wood 0.7, iron 0.5], mass: 23-52, size: 0.8-1.2}
  cotton gin: {is: [farm machine], mass: 130-300, size: 1.2-1.9}
  butter churn: {is: [farm machine], made of: [wood], properties: [hollow], mass: 5.3-12, size: 0.64-1}
  grain elevator: {is: [farm machine], made of: [concrete], mass: 800000-5e6, size: 25-64}
  irrigation system: {is: [farm machine], mass: 330-750, size: 31-80}

  # Weapons.
  bladed weapon: {is: [weapon], for: [stab, cut], made of: [steel 0.95], parts: [blade, handle],
    properties: [sharp 0.97, hard 0.98, not fragile, not flexible]}
  sword: {is: [bladed weapon], mass: 0.87-2, size: 0.8-1.2}
  dagger: {is: [bladed weapon], mass: 0.2-0.45, size: 0.26-0.41}
  saber: {is: [bladed weapon], also: [sabre], mass: 0.67-1.5, size: 0.76-1.2}
  katana: {is: [bladed weapon], mass: 0.8-1.8, size: 0.8-1.2}
  rapier: {is: [bladed weapon], properties: [flexible 0.4], mass: 0.73-1.7, size: 0.92-1.4}
  cutlass: {is: [bladed weapon], mass: 0.73-1.7, size: 0.6-0.94}
  scimitar: {is: [bladed weapon], mass: 0.73-1.7, size: 0.72-1.1}
  broadsword: {is: [bladed weapon], mass: 1.1-2.4, size: 0.84-1.3}
  bayonet: {is: [bladed weapon], mass: 0.3-0.68, size: 0.32-0.5}
  switchblade: {is: [bladed weapon], properties: [hinged], mass: 0.073-0.17, size: 0.17-0.26}
  battle axe: {is: [bladed weapon], mass: 1.2-2.7, size: 0.68-1.1}
  tomahawk: {is: [bladed weapon], mass: 0.47-1, size: 0.36-0.56}
  halberd: {is: [bladed weapon], mass: 1.7-3.9, size: 1.7-2.6}
  throwing star: {is: [bladed weapon], also: [shuriken], mass: 0.033-0.075, size: 0.08-0.12}
  bowie knife: {is: [bladed weapon], mass: 0.3-0.68, size: 0.29-0.45}
  pointed weapon: {is: [weapon], for: [pierce], made of: [wood 0.7, steel 0.6],
    properties: [sharp 0.96, hard 0.93, fragile 0.1]}
  spear: {is: [pointed weapon], mass: 1.1-2.4, size: 1.7-2.6}
  arrow: {is: [pointed weapon], parts: [arrowhead, feather], properties: [brittle 0.35, flies 0.5], mass: 0.019-0.042,
    size: 0.6-0.94}
  lance: {is: [pointed weapon], mass: 2.3-5.2, size: 2.4-3.8}
  harpoon: {is: [pointed weapon], mass: 2-4.5, size: 1.6-2.5}
  trident: {is: [pointed weapon], made of: [steel], mass: 1.5-3.3, size: 1.4-2.2}
  arrowhead: {is: [pointed weapon], also: [spearhead], made of: [stone 0.5, steel 0.5], mass: 0.008-0.018,
    size: 0.036-0.056}
  blowgun: {is: [pointed weapon], made of: [bamboo], properties: [not sharp, hollow], mass: 0.2-0.45, size: 0.96-1.5}
  speargun: {is: [pointed weapon], mass: 1-2.2, size: 0.8-1.2}
  caltrop: {is: [pointed weapon], made of: [iron], mass: 0.033-0.075, size: 0.048-0.075}
  blunt weapon: {is: [weapon], for: [hit], made of: [wood], properties: [hard 0.96, not sharp, not fragile]}
  baton: {is: [blunt weapon], also: [truncheon, nightstick], made of: [wood 0.4, plastic 0.3, steel 0.3],
    mass: 0.37-0.83, size: 0.46-0.72}
  cudgel: {is: [blunt weapon], also: [bludgeon], mass: 0.8-1.8, size: 0.56-0.88}
  mace: {is: [blunt weapon], made of: [steel], properties: [sharp 0.5], mass: 1.2-2.7, size: 0.56-0.88}
  brass knuckles: {is: [blunt weapon], made of: [brass], mass: 0.13-0.3, size: 0.088-0.14}
  nunchucks: {is: [blunt weapon], mass: 0.3-0.68, size: 0.56-0.88}
  quarterstaff: {is: [blunt weapon], mass: 0.93-2.1, size: 1.4-2.2}
  firearm: {is: [weapon], for: [shoot], made of: [steel 0.95], parts: [barrel, trigger],
    properties: [hard 0.98, not fragile, not flexible, not sharp]}
  gun: {is: [firearm], mass: 0.8-4, size: 0.2-1}
  handgun: {is: [firearm], mass: 0.6-1.4, size: 0.15-0.24}
  revolver: {is: [firearm], mass: 0.67-1.5, size: 0.2-0.31}
  shotgun: {is: [firearm], mass: 2.3-5.1, size: 0.92-1.4}
  machine gun: {is: [firearm], mass: 6.7-15, size: 0.88-1.4}
  submachine gun: {is: [firearm], mass: 2-4.5, size: 0.48-0.75}
  assault rifle: {is: [firearm], mass: 2.4-5.4, size: 0.72-1.1}
  sniper rifle: {is: [firearm], mass: 4-9, size: 0.96-1.5}
  musket: {is: [firearm], mass: 3-6.8, size: 1.2-1.9}
  carbine: {is: [firearm], mass: 1.9-4.3, size: 0.68-1.1}
  air rifle: {is: [firearm], also: [bb gun], mass: 1.7-3.8, size: 0.8-1.2}
  flare gun: {is: [firearm], mass: 0.33-0.75, size: 0.16-0.25}
  cannon: {is: [firearm], made of: [iron], mass: 800-1800, size: 2.1-3.2}
  howitzer: {is: [firearm], also: [artillery], mass: 3000-6800, size: 7.2-11}
  bazooka: {is: [firearm], also: [rocket launcher], mass: 4.7-10, size: 1.1-1.8}
  grenade launcher: {is: [firearm], mass: 2-4.5, size: 0.6-0.94}
  flamethrower: {is: [firearm], mass: 15-33, size: 0.8-1.2}
  blunderbuss: {is: [firearm], mass: 2.1-4.8, size: 0.64-1}
  explosive: {is: [weapon], made of: [steel 0.7], properties: [flammable, hard 0.85, toxic 0.5]}
  bomb: {is: [explosive], mass: 2-250, size: 0.3-1.5}
  grenade: {is: [explosive], also: [hand grenade], mass: 0.28-0.63, size: 0.08-0.12}
  dynamite: {is: [explosive], made of: [paper 0.6], properties: [hard 0.5], mass: 0.13-0.3, size: 0.16-0.25}
  missile: {is: [explosive], properties: [flies, electrical 0.6], mass: 330-750, size: 3.2-5}
  torpedo: {is: [explosive], properties: [swims 0.6], mass: 1000-2200, size: 4.8-7.5}
  land mine: {is: [explosive], also: [landmine], mass: 2-4.5, size: 0.18-0.28}
  warhead: {is: [explosive], mass: 130-300, size: 0.88-1.4}
  firecracker: {is: [explosive], made of: [paper], properties: [hard 0.4], mass: 0.0027-0.006, size: 0.04-0.062}
  detonator: {is: [explosive], properties: [electrical 0.7], mass: 0.033-0.075, size: 0.056-0.088}
  depth charge: {is: [explosive], mass: 130-280, size: 0.6-0.94}
  atomic bomb: {is: [explosive], also: [nuclear bomb], mass: 2000-4500, size: 2.4-3.8}
  molotov cocktail: {is: [explosive], made of: [glass], properties: [fragile], mass: 0.53-1.2, size: 0.22-0.35}
  smoke bomb: {is: [explosive], mass: 0.2-0.45, size: 0.1-0.16}
  tnt: {is: [explosive], made of: [wax 0.3], mass: 0.33-0.75, size: 0.12-0.19}
  bullet: {made of: [lead 0.8, copper 0.1, brass 0.1], properties: [hard 0.95, sharp 0.35, malleable 0.25],
    mass: 0.0067-0.015, size: 0.02-0.031}
  ammunition: {is: [weapon], also: [ammo], made of: [brass, lead 0.2], mass: 0.33-0.75, size: 0.08-0.12}
  cannonball: {is: [weapon], made of: [iron], properties: [rolls, not sharp], mass: 5.3-12, size: 0.1-0.16}
  buckshot: {is: [weapon], made of: [lead], properties: [granular 0.7], mass: 0.02-0.045, size: 0.016-0.025}
  shotgun shell: {is: [weapon], made of: [plastic 0.7, brass 0.5], mass: 0.027-0.06, size: 0.056-0.088}
  shrapnel: {is: [weapon], made of: [steel], properties: [sharp 0.95], mass: 0.02-0.045, size: 0.032-0.05}
  bow: {made of: [wood 0.6, fiberglass 0.4], parts: [string], properties: [elastic 0.85, flexible 0.8],
    mass: 0.67-1.5, size: 1.1-1.8}
  longbow: {is: [weapon], made of: [wood], properties: [elastic 0.85, flexible 0.8], mass: 0.47-1, size: 1.4-2.2}
  crossbow: {made of: [wood 0.5, steel 0.5], parts: [trigger], properties: [sharp 0.35], mass: 2.1-4.8,
    size: 0.68-1.1}
  slingshot: {made of: [wood 0.6, rubber 0.6], properties: [elastic 0.85], mass: 0.1-0.22, size: 0.14-0.22}
  catapult: {is: [weapon], made of: [wood], mass: 1000-2200, size: 3.6-5.6, strength: 80}
  trebuchet: {is: [weapon], made of: [wood], mass: 5300-12000, size: 9.6-15, strength: 150}
  shield: {made of: [steel 0.55, wood 0.5], properties: [hard 0.97, not sharp], mass: 2.7-6, size: 0.64-1}
  whip: {is: [weapon], made of: [leather], properties: [flexible 0.98], mass: 0.33-0.75, size: 1.6-2.5}
  taser: {is: [weapon], also: [stun gun], made of: [plastic], properties: [electrical 0.99], mass: 0.17-0.38,
    size: 0.13-0.2}
  pepper spray: {is: [weapon], made of: [aluminum], properties: [toxic 0.7], mass: 0.04-0.09, size: 0.088-0.14}
  holster: {is: [artifact], made of: [leather], properties: [hollow, wearable], mass: 0.13-0.3, size: 0.16-0.25}
  scabbard: {is: [artifact], also: [sheath], made of: [leather 0.7, wood 0.4], properties: [hollow], mass: 0.33-0.75,
    size: 0.64-1}
  quiver: {is: [artifact], made of: [leather], properties: [hollow, wearable], mass: 0.33-0.75, size: 0.44-0.69}
  silencer: {is: [artifact], made of: [steel], mass: 0.23-0.52, size: 0.14-0.22}
  bowstring: {is: [artifact], made of: [nylon], properties: [flexible], mass: 0.0067-0.015, size: 1.1-1.8}
  hilt: {is: [artifact], made of: [steel], mass: 0.2-0.45, size: 0.16-0.25}
  handcuff: {made of: [steel], properties: [hinged], mass: 0.2-0.45, size: 0.18-0.29}
  shackle: {is: [artifact], made of: [iron], properties: [hinged], mass: 0.67-1.5, size: 0.24-0.38}
  gallows: {is: [artifact], made of: [wood], mass: 270-600, size: 3.2-5}
  pillory: {is: [artifact], made of: [wood], mass: 53-120, size: 1.4-2.2}
  noose: {is: [artifact], made of: [rope fiber], properties: [flexible], mass: 0.4-0.9, size: 0.8-1.2}
  riot shield: {is: [artifact], made of: [plastic], properties: [transparent, not brittle], mass: 2.3-5.2,
    size: 0.88-1.4}
  bulletproof vest: {is: [artifact], also: [body armor], made of: [nylon], properties: [wearable], mass: 2.3-5.2,
    size: 0.44-0.69}
  gas mask: {is: [artifact], made of: [rubber], properties: [wearable], mass: 0.47-1, size: 0.2-0.31}
  chain mail: {is: [artifact], made of: [steel], properties: [flexible, wearable], mass: 7.3-16, size: 0.64-1}
  sandbag: {is: [artifact], made of: [sand 0.8, canvas 0.2], properties: [soft 0.5, malleable 0.6], mass: 12-27,
    size: 0.48-0.75}
  gunpowder: {is: [artifact], made of: [carbon 0.5], properties: [granular, flammable 0.99, not hard], mass: 0.2-0.45,
    size: 0.064-0.1}
  target: {made of: [paper 0.5, straw 0.3, wood 0.3], mass: 1.3-3, size: 0.48-0.75}

  # The wider kinds.
  tool: {made of: [steel 0.65, plastic 0.2, wood 0.15], mass: 0.1-3, size: 0.12-0.6}
  hand tool: {mass: 0.1-1.5, size: 0.12-0.45}
  cutting tool: {made of: [steel], properties: [sharp 0.92], mass: 0.05-1, size: 0.1-0.5}
  garden tool: {made of: [steel 0.7, wood 0.3], mass: 0.3-3, size: 0.3-1.6}
  power tool: {made of: [steel 0.55, plastic 0.45], mass: 1.5-10, size: 0.25-0.8}
  weapon: {made of: [steel 0.85, wood 0.15], properties: [sharp 0.2], mass: 0.5-5, size: 0.25-1.2}
  equipment: {made of: [metal 0.7, plastic 0.3], mass: 2-50, size: 0.3-1.5}
