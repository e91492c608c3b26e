# Hardware: fasteners, fittings, machine parts, plumbing and wiring.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Fasteners.
  metal fastener: {is: [fastener], made of: [steel, brass 0.15],
    properties: [hard 0.97, not fragile, brittle 0.06, flexible 0.08, malleable 0.2, sharp 0.12]}
  nail: {is: [metal fastener], properties: [sharp 0.96, malleable 0.35], mass: 0.0027-0.006, size: 0.048-0.075}
  screw: {is: [metal fastener], properties: [sharp 0.82], mass: 0.0027-0.006, size: 0.028-0.044}
  bolt: {is: [metal fastener], mass: 0.02-0.045, size: 0.048-0.075}
  staple: {is: [metal fastener], properties: [sharp 0.88, malleable 0.8, flexible 0.6], mass: 3.3e-5-7.5e-5,
    size: 0.0096-0.015}
  pin: {is: [metal fastener], properties: [sharp 0.98, malleable 0.45], mass: 0.00013-0.0003, size: 0.024-0.037}
  tack: {is: [metal fastener], properties: [sharp 0.97], mass: 0.0004-0.0009, size: 0.0096-0.015}
  rivet: {is: [metal fastener], mass: 0.002-0.0045, size: 0.012-0.019}
  hook: {is: [metal fastener], properties: [sharp 0.6], mass: 0.02-0.045, size: 0.056-0.088}
  hinge: {is: [metal fastener], properties: [hinged 0.99], mass: 0.06-0.14, size: 0.072-0.11}
  clasp: {is: [metal fastener], properties: [hinged 0.7], mass: 0.0033-0.0075, size: 0.016-0.025}
  latch: {is: [metal fastener], properties: [hinged 0.8], mass: 0.067-0.15, size: 0.072-0.11}
  bracket: {is: [metal fastener], mass: 0.1-0.22, size: 0.12-0.19}
  clamp: {is: [metal fastener], mass: 0.3-0.68, size: 0.14-0.22}
  carabiner: {is: [metal fastener], made of: [aluminum], properties: [hinged], mass: 0.04-0.09, size: 0.08-0.12}
  wing nut: {is: [metal fastener], mass: 0.0053-0.012, size: 0.02-0.031}
  hex nut: {is: [metal fastener], mass: 0.0053-0.012, size: 0.013-0.02}
  lug nut: {is: [metal fastener], mass: 0.033-0.075, size: 0.024-0.037}
  lock washer: {is: [metal fastener], mass: 0.0013-0.003, size: 0.012-0.019}
  cotter pin: {is: [metal fastener], properties: [malleable 0.8], mass: 0.002-0.0045, size: 0.032-0.05}
  eye bolt: {is: [metal fastener], also: [eyebolt], mass: 0.04-0.09, size: 0.064-0.1}
  u-bolt: {is: [metal fastener], mass: 0.067-0.15, size: 0.064-0.1}
  lag screw: {is: [metal fastener], also: [lag bolt], properties: [sharp 0.75], mass: 0.033-0.075, size: 0.072-0.11}
  wood screw: {is: [metal fastener], properties: [sharp 0.88], mass: 0.0027-0.006, size: 0.032-0.05}
  set screw: {is: [metal fastener], mass: 0.0013-0.003, size: 0.008-0.013}
  thumbscrew: {is: [metal fastener], mass: 0.0053-0.012, size: 0.02-0.031}
  brad: {is: [metal fastener], properties: [sharp 0.95], mass: 0.00027-0.0006, size: 0.02-0.031}
  roofing nail: {is: [metal fastener], properties: [sharp 0.96], mass: 0.002-0.0045, size: 0.024-0.037}
  anchor bolt: {is: [metal fastener], mass: 0.13-0.3, size: 0.14-0.22}
  toggle bolt: {is: [metal fastener], mass: 0.013-0.03, size: 0.064-0.1}
  grommet: {is: [metal fastener], made of: [brass], mass: 0.0013-0.003, size: 0.012-0.019}
  eyelet: {is: [metal fastener], made of: [brass], mass: 0.00027-0.0006, size: 0.0056-0.0088}
  hose clamp: {is: [metal fastener], properties: [flexible 0.6], mass: 0.013-0.03, size: 0.032-0.05}
  turnbuckle: {is: [metal fastener], mass: 0.17-0.38, size: 0.14-0.22}
  hasp: {is: [metal fastener], properties: [hinged], mass: 0.08-0.18, size: 0.096-0.15}
  s-hook: {is: [metal fastener], mass: 0.013-0.03, size: 0.048-0.075}
  cup hook: {is: [metal fastener], properties: [sharp 0.5], mass: 0.0027-0.006, size: 0.024-0.037}
  picture hook: {is: [metal fastener], mass: 0.002-0.0045, size: 0.024-0.037}
  coat hook: {is: [metal fastener], mass: 0.04-0.09, size: 0.064-0.1}
  linchpin: {is: [metal fastener], mass: 0.027-0.06, size: 0.048-0.075}
  railroad spike: {is: [metal fastener], properties: [sharp 0.75], mass: 0.23-0.52, size: 0.13-0.2}
  piton: {is: [metal fastener], properties: [sharp 0.8], mass: 0.053-0.12, size: 0.088-0.14}
  tent peg: {is: [metal fastener], also: [tent stake], properties: [sharp 0.65, malleable 0.4], mass: 0.02-0.045,
    size: 0.16-0.25}
  snap ring: {is: [metal fastener], also: [circlip], properties: [elastic 0.7], mass: 0.002-0.0045, size: 0.02-0.031}
  key ring: {is: [metal fastener], also: [keyring], mass: 0.0033-0.0075, size: 0.024-0.037}
  ferrule: {is: [metal fastener], mass: 0.0027-0.006, size: 0.012-0.019}
  joist hanger: {is: [metal fastener], mass: 0.1-0.22, size: 0.11-0.18}
  corner brace: {is: [metal fastener], mass: 0.027-0.06, size: 0.048-0.075}
  dowel: {made of: [wood], properties: [brittle 0.35], mass: 0.02-0.045, size: 0.24-0.38}
  stake: {made of: [wood 0.8, steel 0.2], properties: [sharp 0.75], mass: 0.27-0.6, size: 0.56-0.88}
  zip tie: {also: [cable tie], made of: [nylon 0.5, plastic 0.6],
    properties: [flexible 0.96, soft 0.2, not tearable, not absorbent], mass: 0.0013-0.003, size: 0.16-0.25}
  duct tape: {made of: [plastic film 0.7, fabric 0.4], properties: [sticky 0.99, flexible 0.97, tearable 0.7],
    mass: 0.2-0.45, size: 0.096-0.15}
  masking tape: {made of: [paper], properties: [sticky 0.98, tearable 0.97], mass: 0.08-0.18, size: 0.088-0.14}
  electrical tape: {is: [fastener], made of: [soft plastic], properties: [sticky 0.97, elastic 0.6, not electrical],
    mass: 0.04-0.09, size: 0.056-0.088}
  plumber's tape: {is: [fastener], made of: [plastic film], mass: 0.01-0.022, size: 0.044-0.069}
  wall plug: {is: [fastener], also: [wall anchor], made of: [plastic], mass: 0.00067-0.0015, size: 0.028-0.044}
  magnet: {made of: [iron], properties: [magnetic 0.99, brittle 0.25], mass: 0.027-0.06, size: 0.032-0.05}
  suction cup: {is: [fastener], made of: [rubber 0.5, soft plastic 0.5], properties: [sticky 0.6], mass: 0.0067-0.015,
    size: 0.036-0.056}
  twist tie: {is: [fastener], made of: [steel 0.5, paper 0.5], properties: [malleable 0.96, flexible 0.97, not hard],
    mass: 0.00027-0.0006, size: 0.08-0.12}
  shim: {is: [fastener], made of: [wood], properties: [brittle 0.5], mass: 0.01-0.022, size: 0.14-0.22}
  ratchet strap: {is: [fastener], made of: [nylon], properties: [flexible], mass: 0.4-0.9, size: 3.6-5.6}

  # Rope, chain and wire.
  rope: {made of: [rope fiber 0.7, nylon 0.4], properties: [flexible 0.97, not brittle, not fragile, soft 0.5],
    mass: 0.67-1.5, size: 2-20}
  twine: {made of: [rope fiber], properties: [flexible 0.97, not brittle, not fragile, soft 0.6], mass: 0.067-0.15,
    size: 4-6.2}
  chain: {made of: [steel], properties: [flexible 0.8, malleable 0.15], mass: 1-2.2, size: 1.2-1.9}
  wire: {made of: [copper 0.6, steel 0.45], properties: [flexible 0.97, not brittle, not fragile, malleable 0.92,
    hard 0.45, sharp 0.3, electrical 0.6], mass: 0.033-0.075, size: 0.5-5}
  cable: {made of: [copper 0.7, soft plastic 0.8],
    properties: [flexible 0.97, not brittle, not fragile, electrical 0.85, malleable 0.5], mass: 0.13-0.3,
    size: 1.6-2.5}
  fishing line: {made of: [nylon], properties: [flexible 0.97, not brittle, not fragile, transparent 0.8,
    not absorbent, not tearable], mass: 0.02-0.045, size: 12-32}
  bungee cord: {made of: [rubber], properties: [flexible 0.97, not brittle, not fragile, elastic 0.98],
    mass: 0.067-0.15, size: 0.64-1}
  lasso: {also: [lariat], made of: [rope fiber], properties: [flexible 0.97, not brittle, not fragile],
    mass: 0.67-1.5, size: 7.2-11}
  rein: {made of: [leather], properties: [flexible 0.97, not brittle, not fragile], mass: 0.27-0.6, size: 1.8-2.8}
  leash: {made of: [nylon 0.7, leather 0.3], properties: [flexible 0.97, not brittle, not fragile], mass: 0.1-0.22,
    size: 1.3-2}
  strap: {made of: [nylon 0.6, leather 0.4], properties: [flexible 0.97, not brittle, not fragile], mass: 0.053-0.12,
    size: 0.8-1.2}
  knot: {made of: [rope fiber], properties: [flexible 0.97, not brittle, not fragile], mass: 0.013-0.03,
    size: 0.032-0.05}
  barbed wire: {is: [cord], made of: [steel], properties: [flexible 0.75, sharp 0.97, malleable 0.8], mass: 2-4.5,
    size: 12-32}
  razor wire: {is: [cord], made of: [steel], properties: [flexible 0.7, sharp 0.99], mass: 4-9, size: 8-12}
  copper wire: {is: [cord], made of: [copper],
    properties: [flexible 0.97, not brittle, not fragile, malleable 0.97, electrical 0.7], mass: 0.053-0.12,
    size: 2.4-3.8}
  steel cable: {is: [cord], also: [wire rope], made of: [steel], properties: [flexible 0.75], mass: 3.3-7.5,
    size: 8-12}
  paracord: {is: [cord], made of: [nylon], properties: [flexible 0.97, not brittle, not fragile], mass: 0.067-0.15,
    size: 12-19}
  tow rope: {is: [cord], made of: [nylon], properties: [flexible 0.97, not brittle, not fragile], mass: 0.8-1.8,
    size: 4-6.2}
  guy line: {is: [cord], also: [guy rope], made of: [nylon], properties: [flexible 0.97, not brittle, not fragile],
    mass: 0.02-0.045, size: 2.4-3.8}
  climbing rope: {is: [cord], made of: [nylon], properties: [flexible 0.97, not brittle, not fragile], mass: 2.5-5.6,
    size: 38-96}
  jumper cable: {is: [cord], made of: [copper, soft plastic 0.25],
    properties: [flexible 0.97, not brittle, not fragile, electrical 0.95], mass: 1-2.2, size: 2.8-4.4}
  coaxial cable: {is: [cord], made of: [copper, soft plastic 0.25],
    properties: [flexible 0.97, not brittle, not fragile, electrical 0.95], mass: 0.1-0.22, size: 2.4-3.8}
  tripwire: {is: [cord], made of: [steel], properties: [flexible 0.97], mass: 0.02-0.045, size: 4-6.2}
  halyard: {is: [cord], made of: [nylon], properties: [flexible 0.97, not brittle, not fragile], mass: 1-2.2,
    size: 12-32}
  hawser: {is: [cord], made of: [rope fiber], properties: [flexible 0.97, not brittle, not fragile], mass: 40-90,
    size: 25-64}
  webbing: {is: [cord], made of: [nylon], properties: [flexible 0.97, not brittle, not fragile], mass: 0.1-0.22,
    size: 2.4-3.8}
  power line: {is: [cord], made of: [aluminum], properties: [flexible 0.7, not brittle, not fragile, electrical 0.99],
    mass: 200-450, size: 62-160}
  optical fiber: {is: [cord], made of: [glass], properties: [flexible 0.97, brittle 0.5, fragile 0.6],
    mass: 0.013-0.03, size: 2.4-3.8}
  tightrope: {is: [cord], made of: [steel 0.6, rope fiber 0.4], properties: [flexible 0.97, not brittle, not fragile],
    mass: 6.7-15, size: 9.6-15}
  zip line: {is: [cord], made of: [steel], properties: [flexible 0.97], mass: 27-60, size: 38-96}
  rope ladder: {is: [cord], made of: [rope fiber], properties: [flexible 0.97, not brittle, not fragile], mass: 2.7-6,
    size: 4-6.2}

  # Machine parts.
  machine part: {is: [artifact], made of: [steel 0.92],
    properties: [hard 0.97, not fragile, not flexible, brittle 0.07, sharp 0.08]}
  gear: {is: [machine part], also: [cog, cogwheel], properties: [sharp 0.25, rolls 0.6], mass: 0.2-0.45,
    size: 0.064-0.1}
  spring: {is: [machine part], properties: [elastic 0.98, flexible, malleable 0.35, hard 0.65], mass: 0.027-0.06,
    size: 0.056-0.088}
  axle: {is: [machine part], mass: 13-30, size: 1.1-1.8}
  wheel: {is: [machine part], made of: [steel 0.5, rubber 0.6], properties: [rolls 0.99], mass: 1-15, size: 0.3-0.7}
  sprocket: {is: [machine part], properties: [sharp 0.4], mass: 0.13-0.3, size: 0.096-0.15}
  ball bearing: {is: [machine part], properties: [rolls, smooth], mass: 0.02-0.045, size: 0.02-0.031}
  piston: {is: [machine part], mass: 0.33-0.75, size: 0.08-0.12}
  crankshaft: {is: [machine part], mass: 12-27, size: 0.44-0.69}
  camshaft: {is: [machine part], mass: 2.3-5.2, size: 0.4-0.62}
  flywheel: {is: [machine part], mass: 6.7-15, size: 0.26-0.41}
  shaft: {is: [machine part], mass: 2-4.5, size: 0.56-0.88}
  spindle: {is: [machine part], mass: 0.2-0.45, size: 0.16-0.25}
  rotor: {is: [machine part], mass: 5.3-12, size: 0.32-0.5}
  impeller: {is: [machine part], mass: 0.47-1, size: 0.11-0.18}
  propeller: {is: [machine part], made of: [aluminum 0.6, steel 0.4], parts: [blade], properties: [sharp 0.55],
    mass: 3-30, size: 0.4-1.8}
  bushing: {is: [machine part], made of: [brass], mass: 0.027-0.06, size: 0.024-0.037}
  flange: {is: [machine part], mass: 1-2.2, size: 0.12-0.19}
  pinion: {is: [machine part], mass: 0.1-0.22, size: 0.04-0.062}
  pawl: {is: [machine part], mass: 0.02-0.045, size: 0.032-0.05}
  valve: {is: [machine part], made of: [brass 0.6, steel 0.4], mass: 0.27-0.6, size: 0.072-0.11}
  nozzle: {is: [machine part], made of: [plastic 0.5, brass 0.5], properties: [hollow], mass: 0.067-0.15,
    size: 0.08-0.12}
  coil: {is: [machine part], made of: [copper 0.6, steel 0.4],
    properties: [elastic 0.6, flexible 0.7, malleable 0.55], mass: 0.13-0.3, size: 0.08-0.12}
  caster: {is: [machine part], properties: [rolls], mass: 0.2-0.45, size: 0.064-0.1}
  lever: {is: [machine part], mass: 0.4-0.9, size: 0.32-0.5}
  pedal: {is: [machine part], mass: 0.17-0.38, size: 0.096-0.15}
  trigger: {is: [machine part], mass: 0.013-0.03, size: 0.024-0.037}
  counterweight: {is: [machine part], made of: [iron], mass: 20-45, size: 0.2-0.31}
  connecting rod: {is: [machine part], mass: 0.4-0.9, size: 0.16-0.25}
  gearbox: {is: [machine part], mass: 30-68, size: 0.48-0.75}
  cylinder: {is: [machine part], properties: [hollow 0.7], mass: 2-4.5, size: 0.2-0.31}
  tappet: {is: [machine part], mass: 0.04-0.09, size: 0.04-0.062}
  treadle: {is: [machine part], mass: 1.3-3, size: 0.28-0.44}
  ratchet wheel: {is: [machine part], mass: 0.1-0.22, size: 0.056-0.088}
  mainspring: {is: [machine part], properties: [elastic], mass: 0.0033-0.0075, size: 0.024-0.037}
  roller chain: {is: [machine part], also: [bike chain], properties: [flexible], mass: 0.2-0.45, size: 1.1-1.8}
  leaf spring: {is: [machine part], properties: [elastic 0.85], mass: 10-22, size: 0.96-1.5}
  rod: {is: [machine part], properties: [malleable 0.2], mass: 0.67-1.5, size: 0.8-1.2}
  bar: {is: [machine part], mass: 1.3-3, size: 0.56-0.88}
  winder: {is: [machine part], mass: 0.067-0.15, size: 0.064-0.1}
  rubber part: {is: [artifact], made of: [rubber 0.92],
    properties: [flexible 0.96, elastic 0.88, soft 0.65, not fragile, not brittle]}
  gasket: {is: [rubber part], mass: 0.02-0.045, size: 0.096-0.15}
  o-ring: {is: [rubber part], mass: 0.00067-0.0015, size: 0.02-0.031}
  fan belt: {is: [rubber part], also: [drive belt], mass: 0.1-0.22, size: 0.44-0.69}
  timing belt: {is: [rubber part], mass: 0.13-0.3, size: 0.48-0.75}
  weatherstrip: {is: [rubber part], also: [weather stripping], mass: 0.13-0.3, size: 2.4-3.8}
  tubing: {is: [rubber part], made of: [soft plastic 0.7, rubber 0.4], properties: [hollow], mass: 0.13-0.3,
    size: 1.6-2.5}
  air hose: {is: [rubber part], properties: [hollow], mass: 0.87-2, size: 8-12}
  mud flap: {is: [rubber part], mass: 0.4-0.9, size: 0.36-0.56}
  wiper blade: {is: [rubber part], mass: 0.1-0.22, size: 0.44-0.69}
  bung: {is: [rubber part], properties: [flexible 0.5], mass: 0.02-0.045, size: 0.032-0.05}
  rubber sheet: {is: [rubber part], mass: 0.67-1.5, size: 0.8-1.2}

  # Locks and door fittings.
  key: {made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible, sharp 0.2],
    mass: 0.008-0.018, size: 0.048-0.075}
  lock: {made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible], mass: 0.17-0.38,
    size: 0.064-0.1}
  combination lock: {is: [artifact], made of: [steel 0.7, brass 0.4],
    properties: [hard 0.97, not fragile, not flexible], mass: 0.11-0.24, size: 0.064-0.1}
  bike lock: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.73-1.7, size: 0.22-0.35}
  doorknob: {also: [door knob, door handle], made of: [steel 0.7, brass 0.4],
    properties: [hard 0.97, not fragile, not flexible], mass: 0.2-0.45, size: 0.064-0.1}
  door knocker: {is: [artifact], made of: [steel 0.7, brass 0.4],
    properties: [hard 0.97, not fragile, not flexible, hinged], mass: 0.4-0.9, size: 0.14-0.21}
  strike plate: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.02-0.045, size: 0.056-0.088}
  peephole: {is: [artifact], made of: [glass 0.5, brass 0.6], mass: 0.027-0.06, size: 0.032-0.05}
  keyhole: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    size: 0.016-0.025}
  door closer: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 1-2.2, size: 0.2-0.31}
  door chain: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, flexible 0.7],
    mass: 0.067-0.15, size: 0.14-0.21}
  handle: {made of: [metal 0.5, plastic 0.4, wood 0.3], mass: 0.1-0.22, size: 0.12-0.19}
  knob: {made of: [metal 0.5, plastic 0.4, wood 0.3], mass: 0.04-0.09, size: 0.032-0.05}
  nameplate: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.067-0.15, size: 0.16-0.25}
  horseshoe: {is: [artifact], made of: [iron 0.6, steel 0.5], mass: 0.23-0.52, size: 0.1-0.16}
  cowbell: {is: [artifact], made of: [steel 0.7, brass 0.4],
    properties: [hard 0.97, not fragile, not flexible, hollow], mass: 0.23-0.52, size: 0.11-0.18}
  rung: {is: [artifact], made of: [aluminum 0.5, wood 0.5], mass: 0.27-0.6, size: 0.32-0.5}
  handrail: {is: [artifact], made of: [steel 0.5, wood 0.5], properties: [hard 0.97, not fragile, not flexible],
    mass: 4-9, size: 2-3.1}
  grab bar: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.53-1.2, size: 0.48-0.75}
  rail: {made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible], mass: 10-500,
    size: 2-12}
  skeleton key: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.017-0.038, size: 0.064-0.1}
  car key: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.023-0.053, size: 0.064-0.1}
  chain link: {is: [artifact], made of: [steel 0.7, brass 0.4], properties: [hard 0.97, not fragile, not flexible],
    mass: 0.02-0.045, size: 0.032-0.05}

  # Plumbing.
  pipe fitting: {is: [artifact], made of: [copper 0.35, plastic 0.45, steel 0.35],
    properties: [hollow 0.95, hard 0.93, waterproof, not fragile, flexible 0.1, not sharp]}
  pipe: {is: [pipe fitting], mass: 2-4.5, size: 1.6-2.5}
  drainpipe: {is: [pipe fitting], also: [downspout], mass: 2.7-6, size: 2.4-3.8}
  water pipe: {is: [pipe fitting], mass: 2-4.5, size: 2.4-3.8}
  gas pipe: {is: [pipe fitting], made of: [steel], mass: 3.3-7.5, size: 2.4-3.8}
  sewer pipe: {is: [pipe fitting], mass: 27-60, size: 2.4-3.8}
  pvc pipe: {is: [pipe fitting], made of: [plastic], mass: 1-2.2, size: 2-3.1}
  copper pipe: {is: [pipe fitting], made of: [copper], properties: [malleable 0.55], mass: 0.87-2, size: 2-3.1}
  lead pipe: {is: [pipe fitting], made of: [lead], properties: [malleable 0.55], mass: 2.7-6, size: 0.64-1}
  conduit: {is: [pipe fitting], mass: 1-2.2, size: 2.4-3.8}
  duct: {is: [pipe fitting], also: [air duct], made of: [steel], mass: 4-9, size: 1.6-2.5}
  flue: {is: [pipe fitting], made of: [steel], properties: [heatproof], mass: 8-18, size: 2.4-3.8}
  stovepipe: {is: [pipe fitting], made of: [steel], properties: [heatproof], mass: 2-4.5, size: 0.8-1.2}
  pipe elbow: {is: [pipe fitting], mass: 0.067-0.15, size: 0.056-0.088}
  spigot: {is: [pipe fitting], made of: [brass], mass: 0.2-0.45, size: 0.088-0.14}
  spout: {is: [pipe fitting], mass: 0.08-0.18, size: 0.1-0.16}
  siphon: {is: [pipe fitting], made of: [soft plastic], properties: [flexible, hard 0.2], mass: 0.13-0.3,
    size: 1.2-1.9}
  standpipe: {is: [pipe fitting], mass: 5.3-12, size: 1-1.6}
  u-bend: {is: [pipe fitting], also: [p-trap], mass: 0.17-0.38, size: 0.16-0.25}
  culvert: {is: [pipe fitting], made of: [concrete 0.6, steel 0.4], mass: 1000-2200, size: 4.8-7.5}
  pipeline: {is: [pipe fitting], made of: [steel], mass: 400000-2.5e6, size: 1000-100000}
  check valve: {is: [pipe fitting], made of: [brass], mass: 0.2-0.45, size: 0.072-0.11}
  ballcock: {is: [pipe fitting], made of: [plastic], mass: 0.17-0.38, size: 0.24-0.38}
  water main: {is: [pipe fitting], made of: [iron], mass: 200-450, size: 4.8-7.5}
  septic tank: {is: [open container], made of: [concrete 0.6, plastic 0.4], properties: [waterproof], mass: 1000-2200,
    size: 2-3.1}
  water tank: {is: [open container], made of: [plastic 0.6, steel 0.4], properties: [waterproof], mass: 40-90,
    size: 1.4-2.2}
  rain barrel: {is: [open container], made of: [plastic], properties: [waterproof], mass: 6-14, size: 0.72-1.1}
  oil drum: {is: [open container], made of: [steel], properties: [waterproof, rolls], mass: 12-27, size: 0.7-1.1}
  hopper: {is: [open container], made of: [steel], properties: [waterproof], mass: 53-120, size: 1.2-1.9}
  cistern: {made of: [concrete 0.4, ceramic 0.3, plastic 0.3], properties: [waterproof], mass: 15-500, size: 0.5-2.5}
  trough: {made of: [steel 0.5, wood 0.4], properties: [waterproof], mass: 17-38, size: 1.3-2}
  manger: {is: [open container], made of: [wood], properties: [not waterproof], mass: 13-30, size: 0.96-1.5}
  wheelbarrow: {made of: [steel], parts: [wheel, handle], properties: [waterproof, rolls 0.8], mass: 10-22,
    size: 1.2-1.8}
  coal scuttle: {is: [open container], made of: [steel], properties: [waterproof], mass: 1-2.2, size: 0.34-0.53}
  hod: {is: [open container], made of: [plastic 0.5, wood 0.5], properties: [waterproof], mass: 1.3-3, size: 0.8-1.2}
  feeder: {made of: [plastic], properties: [waterproof], mass: 0.67-1.5, size: 0.28-0.44}
  birdbath: {made of: [concrete 0.6, ceramic 0.3], properties: [waterproof, brittle 0.5], mass: 10-22,
    size: 0.56-0.88}
  bird feeder: {made of: [plastic 0.5, wood 0.4], properties: [waterproof], mass: 0.4-0.9, size: 0.24-0.38}
  watering can: {made of: [plastic 0.6, steel 0.4], parts: [spout, handle], properties: [waterproof], mass: 0.4-0.9,
    size: 0.36-0.56}
  seed tray: {is: [open container], made of: [plastic], properties: [waterproof, flexible 0.6], mass: 0.067-0.15,
    size: 0.32-0.5}
  milk churn: {is: [open container], made of: [steel], properties: [waterproof], mass: 4.7-10, size: 0.52-0.81}
  drip pan: {is: [open container], made of: [steel], properties: [waterproof], mass: 0.33-0.75, size: 0.32-0.5}
  vat: {made of: [steel], properties: [waterproof], mass: 80-180, size: 1.3-2}
  tank: {made of: [steel], properties: [waterproof], mass: 10-300, size: 0.6-2.5}
  gas can: {is: [closable container], also: [jerrycan, jerry can], made of: [plastic 0.6, steel 0.4],
    properties: [waterproof], mass: 1-2.2, size: 0.34-0.53}
  propane tank: {is: [closable container], made of: [steel], properties: [waterproof], mass: 9.3-21, size: 0.37-0.58}
  gas cylinder: {is: [closable container], made of: [steel], properties: [waterproof], mass: 27-60, size: 1-1.6}
  oxygen tank: {is: [closable container], made of: [aluminum], properties: [waterproof], mass: 3.3-7.5,
    size: 0.52-0.81}
  scuba tank: {is: [closable container], made of: [aluminum], properties: [waterproof], mass: 10-22, size: 0.53-0.83}
  paint can: {is: [closable container], made of: [steel], properties: [waterproof], mass: 2.7-6, size: 0.15-0.24}
  spray can: {is: [closable container], also: [aerosol can], made of: [steel], properties: [waterproof],
    mass: 0.23-0.52, size: 0.16-0.25}
  shipping container: {is: [closable container], made of: [steel], properties: [waterproof], mass: 1900-4200,
    size: 6-12}
  tool chest: {is: [closable container], made of: [steel], properties: [waterproof], mass: 30-68, size: 0.8-1.2}
  toolbox: {made of: [steel], parts: [handle], properties: [waterproof, hinged], mass: 3.3-7.5, size: 0.4-0.62}
  tackle box: {is: [closable container], made of: [plastic], properties: [waterproof, hinged], mass: 1.3-3,
    size: 0.32-0.5}
  fuse box: {is: [closable container], also: [breaker box], made of: [steel],
    properties: [waterproof, electrical 0.95], mass: 4.7-10, size: 0.36-0.56}
  junction box: {is: [closable container], made of: [steel], properties: [waterproof, electrical 0.85],
    mass: 0.17-0.38, size: 0.088-0.14}
  ammo box: {is: [closable container], made of: [steel], properties: [waterproof], mass: 1.5-3.4, size: 0.24-0.38}
  dumpster: {made of: [steel], properties: [waterproof], mass: 200-450, size: 1.6-2.5}
  sharps bin: {made of: [plastic], properties: [waterproof], mass: 0.2-0.45, size: 0.2-0.31}
  compost bin: {made of: [plastic], properties: [waterproof], mass: 5.3-12, size: 0.72-1.1}

  # Wiring and components.
  electrical component: {is: [artifact], made of: [plastic 0.6, metal 0.6],
    properties: [electrical 0.97, hard 0.85, fragile 0.4, conductive 0.8, not soft, sharp 0.07]}
  fuse: {is: [electrical component], made of: [glass 0.5, metal 0.6], properties: [fragile 0.55], mass: 0.0027-0.006,
    size: 0.02-0.031}
  breaker: {is: [electrical component], properties: [fragile 0.2], mass: 0.08-0.18, size: 0.064-0.1}
  resistor: {is: [electrical component], mass: 0.0002-0.00045, size: 0.0096-0.015}
  capacitor: {is: [electrical component], mass: 0.0013-0.003, size: 0.012-0.019}
  transistor: {is: [electrical component], mass: 0.00027-0.0006, size: 0.0064-0.01}
  diode: {is: [electrical component], mass: 0.0002-0.00045, size: 0.0064-0.01}
  inductor: {is: [electrical component], mass: 0.0027-0.006, size: 0.012-0.019}
  microchip: {is: [electrical component], also: [integrated circuit], properties: [fragile 0.7, brittle 0.6],
    mass: 0.0013-0.003, size: 0.012-0.019}
  circuit board: {is: [electrical component], made of: [fiberglass], properties: [fragile 0.7, brittle 0.65],
    mass: 0.053-0.12, size: 0.11-0.18}
  breadboard: {is: [electrical component], mass: 0.047-0.11, size: 0.13-0.2}
  potentiometer: {is: [electrical component], mass: 0.0067-0.015, size: 0.02-0.031}
  electrode: {is: [electrical component], mass: 0.013-0.03, size: 0.064-0.1}
  solenoid valve: {is: [electrical component], mass: 0.2-0.45, size: 0.064-0.1}
  connector: {is: [electrical component], mass: 0.0053-0.012, size: 0.024-0.037}
  dimmer: {is: [electrical component], mass: 0.067-0.15, size: 0.088-0.14}
  toggle switch: {is: [electrical component], mass: 0.013-0.03, size: 0.028-0.044}
  vacuum tube: {is: [electrical component], made of: [glass], properties: [fragile 0.93], mass: 0.023-0.053,
    size: 0.064-0.1}
  rectifier: {is: [electrical component], mass: 0.02-0.045, size: 0.032-0.05}
  inverter: {is: [electrical component], mass: 1.7-3.8, size: 0.22-0.35}
  thermocouple: {is: [electrical component], mass: 0.02-0.045, size: 0.16-0.25}
  alligator clip: {is: [electrical component], properties: [sharp 0.4, hinged], mass: 0.0033-0.0075, size: 0.032-0.05}
  heating element: {is: [electrical component], made of: [metal], properties: [heatproof], mass: 0.27-0.6,
    size: 0.24-0.38}
  filament: {is: [electrical component], made of: [metal], properties: [fragile 0.92, brittle 0.6],
    mass: 6.7e-5-0.00015, size: 0.02-0.031}
  antenna: {is: [electrical component], made of: [aluminum], properties: [flexible 0.4, malleable 0.45],
    mass: 0.33-0.75, size: 0.72-1.1}
  satellite dish: {is: [electrical component], made of: [steel], properties: [fragile 0.25], mass: 4.7-10,
    size: 0.6-0.94}
  wiring: {is: [electrical component], made of: [copper], properties: [flexible, hard 0.3, malleable 0.7],
    mass: 3.3-7.5, size: 12-32}
  solar cell: {is: [electrical component], properties: [brittle, fragile 0.85], mass: 0.008-0.018, size: 0.12-0.19}
  fuel cell: {is: [electrical component], mass: 3.3-7.5, size: 0.24-0.38}
  car battery: {is: [electrical component], made of: [lead, plastic 0.2], properties: [toxic 0.8, fragile 0.15],
    mass: 12-27, size: 0.22-0.35}
  spark plug: {is: [electrical component], made of: [ceramic 0.5, steel 0.6], properties: [fragile 0.25],
    mass: 0.033-0.075, size: 0.068-0.11}
  microcontroller: {is: [electrical component], mass: 0.013-0.03, size: 0.048-0.075}
  heat sink: {is: [electrical component], made of: [aluminum], properties: [electrical 0.35, not fragile],
    mass: 0.1-0.22, size: 0.064-0.1}
  lightning rod: {is: [electrical component], made of: [copper], properties: [sharp 0.6, electrical 0.5, not fragile],
    mass: 1-2.2, size: 0.8-1.2}
  insulator: {is: [electrical component], made of: [porcelain], properties: [not conductive, electrical 0.4],
    mass: 0.53-1.2, size: 0.12-0.19}
  transmitter: {is: [electrical component], mass: 0.67-1.5, size: 0.16-0.25}
  transponder: {is: [electrical component], mass: 0.067-0.15, size: 0.072-0.11}

  # The wider kinds.
  fastener: {mass: 0.001-0.05, size: 0.01-0.08}
  cord: {properties: [flexible 0.97], mass: 0.03-0.5, size: 1-5}
