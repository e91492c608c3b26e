# Laboratories and hospitals.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Glassware and other lab ware.
  lab glassware: {is: [open container, fragile], made of: [glass 0.92],
    properties: [hollow 0.97, transparent 0.96, brittle 0.94, fragile 0.94, heatproof 0.8]}
  beaker: {made of: [glass 0.92],
    properties: [hollow 0.97, transparent 0.96, brittle 0.94, fragile 0.94, heatproof 0.8], mass: 0.073-0.17,
    size: 0.08-0.12}
  test tube: {is: [lab glassware], mass: 0.012-0.027, size: 0.11-0.18}
  vial: {made of: [glass 0.92],
    properties: [hollow 0.97, transparent 0.96, brittle 0.94, fragile 0.94, heatproof 0.8], mass: 0.008-0.018,
    size: 0.044-0.069}
  erlenmeyer flask: {is: [lab glassware], also: [conical flask], mass: 0.093-0.21, size: 0.12-0.19}
  volumetric flask: {is: [lab glassware], mass: 0.073-0.17, size: 0.18-0.28}
  graduated cylinder: {is: [lab glassware], also: [measuring cylinder], mass: 0.093-0.21, size: 0.21-0.33}
  petri dish: {is: [lab glassware], made of: [glass 0.5, plastic 0.5], mass: 0.02-0.045, size: 0.076-0.12}
  burette: {is: [lab glassware], mass: 0.093-0.21, size: 0.56-0.88}
  pipette: {is: [lab glassware], made of: [glass 0.6, plastic 0.4], mass: 0.013-0.03, size: 0.2-0.31}
  watch glass: {is: [lab glassware], mass: 0.02-0.045, size: 0.072-0.11}
  bell jar: {is: [lab glassware], mass: 0.73-1.7, size: 0.24-0.38}
  desiccator: {is: [lab glassware], mass: 1.7-3.8, size: 0.21-0.33}
  ampoule: {is: [lab glassware], also: [ampule], mass: 0.0033-0.0075, size: 0.048-0.075}
  cuvette: {is: [lab glassware], mass: 0.0027-0.006, size: 0.036-0.056}
  capillary tube: {is: [lab glassware], mass: 0.00013-0.0003, size: 0.064-0.1}
  separatory funnel: {is: [lab glassware], mass: 0.15-0.33, size: 0.24-0.38}
  alembic: {is: [lab glassware], mass: 0.67-1.5, size: 0.32-0.5}
  condenser: {is: [lab glassware], mass: 0.17-0.38, size: 0.32-0.5}
  crucible: {is: [lab glassware], made of: [ceramic], properties: [not transparent, heatproof 0.99, fragile 0.65],
    mass: 0.04-0.09, size: 0.04-0.062}
  evaporating dish: {is: [lab glassware], made of: [porcelain], properties: [not transparent], mass: 0.06-0.14,
    size: 0.072-0.11}
  specimen jar: {is: [lab glassware], mass: 0.1-0.22, size: 0.08-0.12}
  round-bottom flask: {is: [lab glassware], mass: 0.087-0.2, size: 0.13-0.2}
  microscope slide: {is: [tool], made of: [glass], properties: [transparent, fragile 0.95, sharp 0.3],
    mass: 0.0033-0.0075, size: 0.06-0.094}
  coverslip: {is: [tool], made of: [glass], properties: [transparent, fragile 0.99], mass: 0.00013-0.0003,
    size: 0.016-0.025}
  stirring rod: {is: [tool], for: [stir], made of: [glass], mass: 0.013-0.03, size: 0.18-0.28}
  dropper: {is: [tool], also: [eyedropper], made of: [glass 0.5, plastic 0.5, rubber 0.4], properties: [hollow],
    mass: 0.0053-0.012, size: 0.072-0.11}
  test tube rack: {is: [tool], made of: [plastic 0.5, wood 0.4], mass: 0.13-0.3, size: 0.18-0.29}
  ring stand: {is: [tool], also: [retort stand], made of: [steel], mass: 1.3-3, size: 0.48-0.75}
  bunsen burner: {is: [tool], for: [heat], made of: [steel 0.6, brass 0.4], properties: [heatproof], mass: 0.23-0.52,
    size: 0.12-0.19}
  wash bottle: {is: [tool], made of: [soft plastic], properties: [hollow], mass: 0.033-0.075, size: 0.18-0.28}
  litmus paper: {is: [tool], made of: [paper], mass: 0.00013-0.0003, size: 0.048-0.075}
  filter paper: {is: [tool], made of: [paper], properties: [absorbent 0.98], mass: 0.00067-0.0015, size: 0.088-0.14}
  micropipette: {is: [tool], made of: [plastic], mass: 0.067-0.15, size: 0.2-0.31}
  prism: {is: [tool], made of: [glass], properties: [transparent 0.99], mass: 0.08-0.18, size: 0.064-0.1}
  lens: {made of: [glass 0.8, plastic 0.1], properties: [transparent 0.99], mass: 0.033-0.075, size: 0.048-0.075}
  magnifying glass: {also: [magnifier], made of: [glass 0.8, plastic 0.1], parts: [lens, handle],
    properties: [transparent 0.85], mass: 0.08-0.18, size: 0.14-0.22}
  loupe: {is: [tool], made of: [glass], mass: 0.027-0.06, size: 0.032-0.05}
  tuning fork: {is: [tool], made of: [steel], mass: 0.047-0.11, size: 0.13-0.2}
  hydrometer: {is: [tool], made of: [glass], mass: 0.027-0.06, size: 0.21-0.33}
  microscope: {made of: [metal 0.8, glass 0.1], parts: [lens], properties: [fragile 0.82, electrical 0.55],
    mass: 2.7-6, size: 0.3-0.47}
  telescope: {made of: [metal 0.7, glass 0.4], parts: [lens], properties: [fragile 0.8], mass: 4-9, size: 0.8-1.2}
  binoculars: {made of: [plastic 0.6, glass 0.5], parts: [lens], properties: [fragile 0.65], mass: 0.47-1,
    size: 0.14-0.21}
  periscope: {is: [tool], made of: [metal], properties: [fragile 0.5], mass: 1-500, size: 0.5-10}
  spyglass: {is: [tool], made of: [brass], properties: [fragile 0.55], mass: 0.3-0.68, size: 0.28-0.44}
  thermometer: {made of: [glass 0.55, plastic 0.45], properties: [fragile 0.8, brittle 0.7, electrical 0.35],
    mass: 0.017-0.038, size: 0.12-0.19}
  stir bar: {is: [tool], made of: [plastic], properties: [magnetic], mass: 0.0027-0.006, size: 0.024-0.037}
  microplate: {is: [tool], made of: [plastic], mass: 0.033-0.075, size: 0.1-0.16}
  dissecting pan: {is: [tool], made of: [aluminum], mass: 0.33-0.75, size: 0.24-0.38}
  safety glasses: {is: [tool], also: [safety goggles], made of: [plastic],
    properties: [transparent, wearable, fragile 0.2], mass: 0.027-0.06, size: 0.13-0.2}
  face shield: {is: [tool], made of: [plastic], properties: [transparent, wearable, flexible 0.7], mass: 0.08-0.18,
    size: 0.24-0.38}
  respirator: {is: [tool], made of: [rubber 0.6, plastic 0.6], properties: [wearable], mass: 0.17-0.38,
    size: 0.12-0.19}
  welding mask: {is: [tool], made of: [plastic], properties: [wearable], mass: 0.4-0.9, size: 0.26-0.4}
  hazmat suit: {is: [tool], made of: [soft plastic], properties: [wearable], mass: 1.7-3.8, size: 1.4-2.2}
  lab instrument: {is: [powered device], made of: [metal 0.7, plastic 0.6], parts: [switch],
    properties: [electrical 0.98, fragile 0.65, hard 0.93, not flexible, not sharp]}
  centrifuge: {is: [lab instrument], properties: [hollow 0.7], mass: 12-27, size: 0.36-0.56}
  autoclave: {is: [lab instrument], for: [sterilize], properties: [hollow, fragile 0.3], mass: 33-75, size: 0.52-0.81}
  spectrometer: {is: [lab instrument], mass: 10-22, size: 0.44-0.69}
  spectrophotometer: {is: [lab instrument], mass: 6.7-15, size: 0.38-0.6}
  electron microscope: {is: [lab instrument], mass: 470-1000, size: 1.6-2.5}
  mass spectrometer: {is: [lab instrument], mass: 80-180, size: 0.88-1.4}
  chromatograph: {is: [lab instrument], mass: 30-68, size: 0.52-0.81}
  magnetic stirrer: {is: [lab instrument], for: [stir], mass: 1.3-3, size: 0.18-0.28}
  vortex mixer: {is: [lab instrument], for: [mix], mass: 2-4.5, size: 0.14-0.21}
  fume hood: {is: [lab instrument], properties: [fragile 0.3], mass: 170-380, size: 1.8-2.8}
  thermocycler: {is: [lab instrument], mass: 6-14, size: 0.34-0.53}
  calorimeter: {is: [lab instrument], mass: 4-9, size: 0.28-0.44}
  analytical balance: {is: [lab instrument], for: [weigh], mass: 3.3-7.5, size: 0.27-0.43}
  water bath: {is: [lab instrument], properties: [hollow], mass: 4-9, size: 0.34-0.53}
  vacuum pump: {is: [lab instrument], properties: [fragile 0.25], mass: 8-18, size: 0.34-0.53}
  particle accelerator: {is: [lab instrument], mass: 400000-2.5e6, size: 100-900}
  signal generator: {is: [lab instrument], mass: 2-4.5, size: 0.24-0.38}
  sterilizer: {is: [lab instrument], properties: [hollow], mass: 8-18, size: 0.36-0.56}
  microtome: {is: [lab instrument], properties: [sharp], mass: 17-38, size: 0.38-0.6}
  sonicator: {is: [lab instrument], mass: 2.7-6, size: 0.24-0.38}

  # Medical equipment.
  medical machine: {is: [powered device], made of: [plastic 0.7, metal 0.6], parts: [screen],
    properties: [electrical 0.99, fragile 0.65, hard 0.92, not flexible, not sharp]}
  defibrillator: {is: [medical machine], mass: 2-4.5, size: 0.24-0.38}
  pacemaker: {is: [medical machine], made of: [metal], mass: 0.017-0.038, size: 0.04-0.062}
  ventilator: {is: [medical machine], mass: 17-38, size: 0.96-1.5}
  x-ray machine: {is: [medical machine], mass: 330-750, size: 1.7-2.6}
  mri scanner: {is: [medical machine], also: [mri machine], properties: [magnetic], mass: 4000-9000, size: 1.8-2.9}
  ct scanner: {is: [medical machine], mass: 1300-3000, size: 1.8-2.8}
  ultrasound machine: {is: [medical machine], mass: 47-100, size: 1.1-1.8}
  heart monitor: {is: [medical machine], mass: 2.7-6, size: 0.26-0.41}
  dialysis machine: {is: [medical machine], mass: 60-140, size: 1.1-1.8}
  infusion pump: {is: [medical machine], mass: 1.2-2.7, size: 0.18-0.28}
  insulin pump: {is: [medical machine], mass: 0.067-0.15, size: 0.072-0.11}
  oximeter: {is: [medical machine], also: [pulse oximeter], mass: 0.033-0.075, size: 0.048-0.075}
  glucometer: {is: [medical machine], also: [glucose meter], mass: 0.033-0.075, size: 0.072-0.11}
  nebulizer: {is: [medical machine], mass: 0.8-1.8, size: 0.15-0.24}
  blood pressure monitor: {is: [medical machine], mass: 0.27-0.6, size: 0.13-0.2}
  cpap machine: {is: [medical machine], mass: 0.87-2, size: 0.2-0.31}
  endoscope: {is: [medical machine], properties: [flexible], mass: 0.67-1.5, size: 1-1.6}
  otoscope: {is: [medical machine], mass: 0.13-0.3, size: 0.14-0.22}
  ophthalmoscope: {is: [medical machine], mass: 0.15-0.33, size: 0.15-0.24}
  oxygen concentrator: {is: [medical machine], mass: 9.3-21, size: 0.48-0.75}
  hospital bed: {is: [medical machine], made of: [steel], properties: [fragile 0.1, electrical 0.7], mass: 93-210,
    size: 1.8-2.8}
  dental chair: {is: [medical machine], properties: [fragile 0.15, soft 0.5], mass: 100-220, size: 1.5-2.4}
  cochlear implant: {is: [medical machine], mass: 0.008-0.018, size: 0.04-0.062}
  patient lift: {is: [medical machine], properties: [fragile 0.15], mass: 30-68, size: 1.1-1.8, strength: 180}
  stethoscope: {is: [tool], made of: [rubber 0.6, steel 0.6], properties: [flexible 0.88, fragile 0.3],
    mass: 0.11-0.26, size: 0.56-0.88}
  syringe: {made of: [plastic], parts: [needle], properties: [sharp, hollow, transparent 0.85, fragile 0.4],
    mass: 0.0067-0.015, size: 0.088-0.14}
  hypodermic needle: {is: [tool], made of: [steel], properties: [sharp 0.99, hollow 0.7], mass: 0.0004-0.0009,
    size: 0.032-0.05}
  cannula: {is: [tool], made of: [soft plastic], properties: [sharp 0.6, hollow], mass: 0.0027-0.006,
    size: 0.056-0.088}
  catheter: {is: [tool], made of: [silicone], properties: [hollow], mass: 0.013-0.03, size: 0.32-0.5}
  tongue depressor: {is: [tool], made of: [wood], properties: [brittle 0.7], mass: 0.002-0.0045, size: 0.12-0.19}
  reflex hammer: {is: [tool], made of: [rubber 0.6, steel 0.6], mass: 0.06-0.14, size: 0.15-0.24}
  speculum: {is: [tool], made of: [steel], properties: [hinged], mass: 0.087-0.2, size: 0.12-0.19}
  retractor: {is: [tool], made of: [steel], mass: 0.093-0.21, size: 0.16-0.25}
  curette: {is: [tool], made of: [steel], properties: [sharp 0.8], mass: 0.02-0.045, size: 0.14-0.21}
  dental pick: {is: [tool], made of: [steel], properties: [sharp 0.95], mass: 0.013-0.03, size: 0.13-0.2}
  dental mirror: {is: [tool], made of: [steel], mass: 0.017-0.038, size: 0.14-0.21}
  tourniquet: {is: [tool], made of: [nylon 0.6, rubber 0.4], properties: [flexible], mass: 0.047-0.11, size: 0.64-1}
  inhaler: {is: [tool], made of: [plastic], mass: 0.02-0.045, size: 0.064-0.1}
  epipen: {is: [tool], also: [autoinjector], made of: [plastic], properties: [sharp 0.75], mass: 0.04-0.09,
    size: 0.12-0.19}
  swab: {is: [tool], made of: [cotton 0.7, plastic 0.4], properties: [soft 0.75, absorbent], mass: 0.00067-0.0015,
    size: 0.12-0.19}
  suture: {is: [tool], made of: [nylon], properties: [flexible 0.98], mass: 0.00067-0.0015, size: 0.36-0.56}
  iv bag: {is: [tool], also: [drip bag], made of: [soft plastic], properties: [transparent, hollow, soft],
    mass: 0.53-1.2, size: 0.21-0.33}
  blood bag: {is: [tool], made of: [soft plastic], properties: [soft, hollow], mass: 0.33-0.75, size: 0.16-0.25}
  iv pole: {is: [tool], made of: [steel], mass: 4-9, size: 1.5-2.4}
  oxygen mask: {is: [tool], made of: [soft plastic], properties: [wearable, transparent], mass: 0.033-0.075,
    size: 0.1-0.16}
  feeding tube: {is: [tool], made of: [silicone], properties: [hollow], mass: 0.02-0.045, size: 0.8-1.2}
  blood pressure cuff: {is: [tool], made of: [nylon], properties: [wearable], mass: 0.1-0.22, size: 0.4-0.62}
  stent: {is: [tool], made of: [metal], properties: [flexible 0.7, fragile 0.5], mass: 0.00013-0.0003,
    size: 0.02-0.031}
  pregnancy test: {is: [tool], made of: [plastic], mass: 0.01-0.022, size: 0.11-0.18}
  pill cutter: {is: [tool], made of: [plastic], properties: [sharp 0.7], mass: 0.02-0.045, size: 0.064-0.1}
  acupuncture needle: {is: [tool], made of: [steel], properties: [sharp 0.99, flexible 0.7], mass: 0.00013-0.0003,
    size: 0.04-0.062}
  test strip: {is: [tool], made of: [paper 0.5, plastic 0.5], mass: 0.0002-0.00045, size: 0.032-0.05}
  crutch: {made of: [aluminum 0.8, wood 0.2], mass: 0.63-1.4, size: 1-1.6}
  cane: {also: [walking stick], made of: [wood 0.6, aluminum 0.4], mass: 0.27-0.6, size: 0.72-1.1}
  walking frame: {is: [artifact], also: [zimmer frame], made of: [aluminum], mass: 1.8-4.1, size: 0.68-1.1}
  rollator: {is: [artifact], made of: [aluminum], properties: [rolls], mass: 5-11, size: 0.72-1.1}
  stretcher: {is: [artifact], made of: [aluminum 0.7, canvas 0.6], mass: 5.3-12, size: 1.7-2.6}
  gurney: {is: [artifact], made of: [steel], properties: [rolls], mass: 37-82, size: 1.6-2.5}
  operating table: {is: [artifact], made of: [steel], mass: 150-330, size: 1.7-2.6}
  exam table: {is: [artifact], made of: [steel], properties: [soft 0.4], mass: 73-160, size: 1.4-2.2}
  cast: {also: [plaster cast], made of: [plaster 0.7, fiberglass 0.3], properties: [hard 0.95, wearable],
    mass: 0.67-1.5, size: 0.32-0.5}
  splint: {made of: [plastic 0.5, aluminum 0.3, wood 0.3], properties: [wearable 0.8], mass: 0.1-0.22,
    size: 0.24-0.38}
  brace: {made of: [plastic 0.5, metal 0.4, fabric 0.4], properties: [wearable], mass: 0.2-0.45, size: 0.24-0.38}
  neck brace: {is: [artifact], made of: [foam 0.7, plastic 0.5], properties: [wearable], mass: 0.12-0.27,
    size: 0.18-0.28}
  sling: {is: [artifact], made of: [fabric], properties: [wearable], mass: 0.06-0.14, size: 0.4-0.62}
  prosthesis: {is: [artifact], also: [prosthetic, artificial limb], made of: [plastic 0.6, metal 0.5],
    properties: [wearable], mass: 1.3-3, size: 0.48-0.75}
  retainer: {made of: [plastic], properties: [wearable, fragile 0.5], mass: 0.0067-0.015, size: 0.048-0.075}
  bedpan: {is: [artifact], made of: [steel 0.5, plastic 0.5], properties: [hollow], mass: 0.33-0.75, size: 0.29-0.45}
  kidney dish: {is: [artifact], made of: [steel], properties: [hollow], mass: 0.1-0.22, size: 0.19-0.3}
  eye patch: {is: [artifact], also: [eyepatch], made of: [fabric], properties: [wearable], mass: 0.0033-0.0075,
    size: 0.056-0.088}
  surgical mask: {is: [artifact], made of: [paper 0.5, fabric 0.5], properties: [wearable, soft], mass: 0.0027-0.006,
    size: 0.14-0.21}
  surgical glove: {is: [artifact], also: [latex glove], made of: [rubber],
    properties: [wearable, elastic 0.97, soft, tearable 0.6], mass: 0.0047-0.011, size: 0.19-0.3}
  hospital gown: {is: [artifact], made of: [cotton], properties: [wearable], mass: 0.17-0.38, size: 0.88-1.4}
  body bag: {is: [artifact], made of: [soft plastic], properties: [hollow], mass: 1-2.2, size: 1.8-2.8}
  pillbox: {is: [artifact], made of: [plastic], properties: [hollow, hinged], mass: 0.033-0.075, size: 0.096-0.15}
  blister pack: {is: [artifact], made of: [plastic], properties: [flexible 0.7], mass: 0.0033-0.0075,
    size: 0.072-0.11}
  poultice: {is: [artifact], made of: [fabric], properties: [soft 0.93], mass: 0.053-0.12, size: 0.096-0.15}
  cold compress: {is: [artifact], made of: [fabric 0.6, gel 0.5], properties: [soft], mass: 0.1-0.22, size: 0.16-0.25}
  nicotine patch: {is: [artifact], made of: [plastic film], properties: [sticky], mass: 0.00067-0.0015,
    size: 0.04-0.062}
  glass eye: {is: [artifact], made of: [glass], mass: 0.0027-0.006, size: 0.02-0.031}
  straitjacket: {is: [artifact], made of: [canvas], properties: [wearable], mass: 1.1-2.4, size: 0.64-1}
  eye chart: {is: [artifact], made of: [cardboard], mass: 0.067-0.15, size: 0.44-0.69}
  specimen: {is: [artifact], mass: 0.033-0.075, size: 0.048-0.075}
  gauze: {made of: [cotton], properties: [absorbent 0.98, tearable 0.7], mass: 0.0067-0.015, size: 0.24-0.38}
  bandage: {made of: [cotton], properties: [elastic 0.6], mass: 0.02-0.045, size: 1.2-1.9}
  band-aid: {made of: [plastic film 0.6, fabric 0.4], properties: [sticky 0.96], mass: 0.00033-0.00075,
    size: 0.056-0.088}

  # Medicines.
  solid medicine: {is: [medicine], made of: [chalk 0.6], properties: [hard 0.75, brittle 0.65, dissolves 0.88, fragile 0.25, not flexible,
    not sharp, not electrical, soft 0.1, malleable 0.05]}
  pill: {is: [solid medicine], mass: 0.00033-0.00075, size: 0.0088-0.014}
  aspirin: {is: [solid medicine], mass: 0.00027-0.0006, size: 0.008-0.013}
  vitamin: {is: [solid medicine], mass: 0.00067-0.0015, size: 0.013-0.02}
  capsule: {is: [solid medicine], properties: [brittle 0.25, hard 0.45, soft 0.4], mass: 0.0004-0.0009,
    size: 0.016-0.025}
  painkiller: {is: [solid medicine], mass: 0.00033-0.00075, size: 0.0096-0.015}
  antibiotic: {is: [solid medicine], mass: 0.00047-0.001, size: 0.014-0.022}
  drug: {is: [solid medicine], mass: 0.00033-0.00075, size: 0.0096-0.015}
  ibuprofen: {is: [solid medicine], mass: 0.00027-0.0006, size: 0.0088-0.014}
  lozenge: {is: [solid medicine], also: [cough drop], mass: 0.002-0.0045, size: 0.016-0.025}
  supplement: {is: [solid medicine], mass: 0.00067-0.0015, size: 0.015-0.024}
  antacid: {is: [solid medicine], mass: 0.00087-0.0019, size: 0.013-0.02}
  acetaminophen: {is: [solid medicine], also: [paracetamol], mass: 0.0004-0.0009, size: 0.013-0.02}
  antihistamine: {is: [solid medicine], mass: 0.00013-0.0003, size: 0.0064-0.01}
  sleeping pill: {is: [solid medicine], mass: 0.0002-0.00045, size: 0.0072-0.011}
  penicillin: {is: [solid medicine], mass: 0.0004-0.0009, size: 0.011-0.018}
  laxative: {is: [solid medicine], mass: 0.00027-0.0006, size: 0.008-0.013}
  antidepressant: {is: [solid medicine], mass: 0.0002-0.00045, size: 0.008-0.013}
  sedative: {is: [solid medicine], also: [tranquilizer], mass: 0.0002-0.00045, size: 0.0072-0.011}
  steroid: {is: [solid medicine], mass: 0.0002-0.00045, size: 0.0064-0.01}
  decongestant: {is: [solid medicine], mass: 0.0002-0.00045, size: 0.0072-0.011}
  codeine: {is: [solid medicine], mass: 0.0002-0.00045, size: 0.0072-0.011}
  placebo: {is: [solid medicine], mass: 0.00033-0.00075, size: 0.0088-0.014}
  multivitamin: {is: [solid medicine], mass: 0.00087-0.0019, size: 0.015-0.024}
  statin: {is: [solid medicine], mass: 0.0002-0.00045, size: 0.008-0.013}
  quinine: {is: [solid medicine], mass: 0.00027-0.0006, size: 0.0088-0.014}
  cough syrup: {made of: [water 0.7], properties: [sticky 0.8], mass: 0.11-0.24, size: 0.1-0.16}
  insulin: {made of: [water 0.7], mass: 0.008-0.018, size: 0.04-0.062}
  vaccine: {is: [medicine, liquid], made of: [water 0.7], mass: 0.002-0.0045, size: 0.032-0.05}
  antidote: {is: [medicine, liquid], made of: [water 0.7], mass: 0.013-0.03, size: 0.048-0.075}
  morphine: {is: [medicine, liquid], made of: [water 0.7], properties: [toxic 0.6], mass: 0.0067-0.015,
    size: 0.04-0.062}
  anesthetic: {is: [medicine, liquid], made of: [water 0.7], mass: 0.013-0.03, size: 0.048-0.075}
  serum: {is: [medicine, liquid], made of: [water 0.7], mass: 0.013-0.03, size: 0.048-0.075}
  eye drop: {is: [medicine, liquid], made of: [water 0.7], mass: 0.01-0.022, size: 0.048-0.075}
  antiseptic: {is: [medicine, liquid], made of: [water 0.7], properties: [toxic 0.6], mass: 0.17-0.38,
    size: 0.11-0.18}
  tincture: {is: [medicine, liquid], made of: [water 0.7], mass: 0.033-0.075, size: 0.072-0.11}
  nasal spray: {is: [medicine, liquid], made of: [water 0.7], mass: 0.02-0.045, size: 0.08-0.12}
  elixir: {is: [medicine, liquid], also: [potion], made of: [water 0.7], mass: 0.08-0.18, size: 0.088-0.14}
  castor oil: {is: [medicine, liquid], made of: [oil], mass: 0.08-0.18, size: 0.096-0.15}
  antivenom: {is: [medicine, liquid], made of: [water 0.7], mass: 0.01-0.022, size: 0.048-0.075}
  adrenaline: {is: [medicine, liquid], made of: [water 0.7], mass: 0.002-0.0045, size: 0.032-0.05}
