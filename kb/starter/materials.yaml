# What materials are like. A thing takes these properties from what it is made of.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  metal: {made of: [metal], hardness: 5, properties: [hard 0.97, conductive 0.95, fusible, heatproof 0.95,
    waterproof 0.95, smooth 0.75, magnetic 0.55, malleable 0.1, not flexible, not soft, brittle 0.02,
    fragile 0.02, floats 0.02, flammable 0.01, melts 0.01, dissolves 0.01, tearable 0.01, absorbent 0.01]}
  steel: {made of: [metal], hardness: 6, properties: [magnetic 0.85, malleable 0.05]}
  iron: {made of: [iron], hardness: 5.5, properties: [hard 0.97, conductive 0.95, fusible 0.85, heatproof 0.97,
    waterproof 0.95, magnetic 0.95, smooth 0.6, brittle 0.05, fragile 0.03, not flexible, not soft,
    malleable 0.04, floats 0.01, flammable 0.01, melts 0.01]}
  aluminum: {made of: [metal], hardness: 3, properties: [not magnetic, malleable 0.3, flexible 0.1, fragile 0.06]}
  copper: {made of: [metal], hardness: 3.5, properties: [not magnetic, malleable 0.3, conductive 0.99]}
  brass: {made of: [metal], hardness: 4, properties: [not magnetic]}
  bronze: {made of: [metal], hardness: 4, properties: [not magnetic]}
  gold: {made of: [metal], hardness: 2.8, properties: [not magnetic, malleable 0.3, smooth, fragile 0.1]}
  silver: {made of: [metal], hardness: 3, properties: [not magnetic, malleable 0.2, smooth, fragile 0.08]}
  lead: {is: [metal], made of: [metal], hardness: 2, properties: [not magnetic, malleable 0.4, toxic 0.85,
    heatproof 0.4]}
  tin: {made of: [metal], hardness: 3, properties: [malleable 0.3, fragile 0.06]}
  zinc: {made of: [metal], hardness: 3, properties: [not magnetic]}
  titanium: {made of: [metal], hardness: 6, properties: [not magnetic]}

  glass: {made of: [glass], hardness: 5.5, properties: [brittle 0.97, fragile 0.95, hard 0.95, smooth 0.95,
    transparent, waterproof 0.98, heatproof 0.7, fusible 0.7, flexible 0.01, soft 0.01, malleable 0.01,
    flammable 0.01, floats 0.1, melts 0.01, tearable 0.01]}
  ceramic: {made of: [ceramic], hardness: 6, properties: [brittle 0.95, fragile 0.88, hard 0.95, heatproof 0.95,
    smooth 0.85, waterproof 0.95, flexible 0.01, soft 0.01, malleable 0.01, flammable 0.01, melts 0.01,
    tearable 0.01]}
  porcelain: {made of: [ceramic], hardness: 6.5, properties: [fragile 0.95, brittle 0.97, smooth 0.95]}
  clay: {made of: [clay], hardness: 0.6, properties: [malleable 0.92, soft 0.75, flexible 0.5, heatproof 0.85,
    sticky 0.5, brittle 0.3, fragile 0.3, absorbent 0.4, tearable 0.5]}
  stone: {made of: [stone], hardness: 6.5, properties: [hard 0.99, heatproof 0.97, waterproof 0.85, brittle 0.15,
    fragile 0.04, smooth 0.3, flexible 0.01, soft 0.01, malleable 0.01, floats 0.01, flammable 0.01, melts 0.01,
    fusible 0.1, dissolves 0.01, tearable 0.01]}
  concrete: {made of: [stone], hardness: 6, properties: [smooth 0.2, fragile 0.02]}
  brick: {made of: [stone], hardness: 5, properties: [brittle 0.3, fragile 0.08, smooth 0.1]}
  gemstone: {is: [material], made of: [stone], hardness: 8, properties: [smooth, transparent 0.6, brittle 0.25,
    fragile 0.15]}
  plaster: {made of: [plaster], hardness: 2, properties: [brittle 0.85, fragile 0.6, hard 0.8, absorbent 0.4,
    heatproof 0.7, smooth 0.6, flexible 0.02]}
  chalk: {made of: [chalk], hardness: 1.5, properties: [brittle 0.95, fragile 0.8, hard 0.6, absorbent 0.5,
    heatproof 0.7, flexible 0.01]}
  carbon: {is: [material], made of: [carbon], hardness: 2, properties: [brittle 0.8, fragile 0.35, hard 0.8,
    flammable 0.8, conductive 0.5, flexible 0.02]}
  sand: {made of: [sand], hardness: 0.3, properties: [granular 0.98, heatproof, absorbent 0.55, soft 0.5,
    malleable 0.55, fusible 0.4, flammable 0.01]}
  soil: {made of: [soil], hardness: 0.4, properties: [granular 0.85, absorbent 0.85, soft 0.6, malleable 0.6,
    heatproof 0.8]}

  wood: {made of: [wood], hardness: 2.5, properties: [hard 0.92, flammable 0.92, floats 0.9, smooth 0.45,
    brittle 0.12, fragile 0.08, absorbent 0.15, waterproof 0.4, not flexible, soft 0.02, malleable 0.02,
    melts 0.01, fusible 0.01, tearable 0.01, conductive 0.02]}
  bamboo: {made of: [wood], hardness: 2.7, properties: [flexible 0.3, smooth 0.7, brittle 0.18]}
  wicker: {is: [material], made of: [wood], hardness: 1.8, properties: [flexible 0.3, hard 0.55, brittle 0.25,
    fragile 0.2, smooth 0.1, not waterproof]}
  cork: {made of: [cork], hardness: 1.2, properties: [floats 0.98, flammable 0.75, soft 0.45, elastic 0.5,
    waterproof 0.7, flexible 0.2, hard 0.3, brittle 0.15]}
  straw: {made of: [straw], hardness: 1, properties: [flammable 0.95, flexible 0.8, floats, absorbent 0.45,
    soft 0.45, brittle 0.25, fragile 0.25, tearable 0.5, malleable 0.3]}
  paper: {made of: [paper], hardness: 0.8, properties: [flexible 0.97, tearable 0.97, flammable 0.97,
    absorbent 0.75, malleable 0.7, soft 0.55, smooth 0.75, floats 0.75, fragile 0.12, brittle 0.04, melts 0.01,
    fusible 0.01, not waterproof]}
  cardboard: {made of: [paper], hardness: 1.1, properties: [flexible 0.7, tearable 0.8, absorbent 0.6, soft 0.35,
    malleable 0.55, hard 0.25, smooth 0.55, fragile 0.18]}

  plastic: {made of: [plastic], hardness: 2.5, properties: [hard 0.8, smooth 0.85, waterproof 0.95, fusible 0.92,
    melts 0.3, floats 0.6, flammable 0.45, brittle 0.22, fragile 0.16, flexible 0.15, soft 0.07, malleable 0.08,
    elastic 0.07, transparent 0.15, tearable 0.02, absorbent 0.01, conductive 0.02]}
  soft plastic: {is: [plastic], made of: [plastic], hardness: 1.6, properties: [flexible 0.85, soft 0.6,
    elastic 0.5, hard 0.2, malleable 0.4, brittle 0.05, fragile 0.07, melts 0.4, floats 0.75]}
  plastic film: {is: [plastic], made of: [plastic], hardness: 0.9, properties: [flexible 0.98, soft 0.75,
    tearable 0.75, malleable 0.65, transparent 0.6, not hard, not brittle, fragile 0.15, melts 0.6, floats 0.85,
    elastic 0.35]}
  fiberglass: {made of: [fiberglass], hardness: 4, properties: [hard, waterproof 0.95, smooth 0.8, heatproof 0.55,
    brittle 0.3, fragile 0.12, flexible 0.15, floats 0.4, flammable 0.15, fusible 0.4]}
  foam: {made of: [foam], hardness: 0.5, properties: [soft 0.95, flexible 0.88, elastic 0.85, floats 0.92,
    absorbent 0.55, flammable 0.7, fusible 0.75, melts 0.3, tearable 0.55, malleable 0.55, not brittle,
    fragile 0.05]}
  rubber: {made of: [rubber], hardness: 1.5, properties: [elastic 0.95, flexible 0.88, waterproof 0.97, soft 0.6,
    fusible 0.75, flammable 0.55, floats 0.55, smooth 0.6, malleable 0.35, melts 0.15, hard 0.2, brittle 0.02,
    fragile 0.02, tearable 0.1, conductive 0.01]}
  silicone: {made of: [rubber], hardness: 1.3, properties: [heatproof 0.85, soft 0.8, smooth, flammable 0.1,
    not melts]}
  wax: {made of: [wax], hardness: 0.7, properties: [melts 0.98, fusible 0.98, flammable 0.8, waterproof 0.95,
    floats 0.85, smooth, brittle 0.45, fragile 0.3, malleable 0.45, soft 0.3, hard 0.45, flexible 0.1]}
  soap: {made of: [soap], hardness: 0.7, properties: [dissolves 0.85, smooth, melts 0.5, fusible 0.7, soft 0.35,
    hard 0.45, malleable 0.3, brittle 0.25, fragile 0.12, floats 0.3]}
  gel: {made of: [gel], hardness: 0.1, properties: [soft 0.97, malleable 0.85, flexible 0.7, sticky 0.6, smooth,
    liquid 0.4, transparent 0.55, dissolves 0.5, melts 0.45, brittle 0.02]}

  fabric: {made of: [fabric], hardness: 1, properties: [flexible 0.98, soft 0.95, absorbent 0.88, flammable 0.85,
    malleable 0.6, tearable 0.55, smooth 0.5, elastic 0.3, floats 0.35, brittle 0.01, fragile 0.03, hard 0.02,
    melts 0.02, waterproof 0.06]}
  cotton: {made of: [fabric], properties: [absorbent 0.96, soft 0.97, flammable 0.92]}
  wool: {made of: [fabric], properties: [soft 0.97, elastic 0.5, flammable 0.6, smooth 0.2, tearable 0.35]}
  silk: {made of: [fabric], hardness: 0.9, properties: [smooth 0.98, tearable 0.65, fragile 0.06]}
  nylon: {made of: [fabric], hardness: 1.3, properties: [absorbent 0.25, waterproof 0.55, fusible 0.85, melts 0.3,
    elastic 0.45, tearable 0.25, smooth 0.8, soft 0.8]}
  canvas: {made of: [fabric], hardness: 1.4, properties: [soft 0.7, tearable 0.2, absorbent 0.65, smooth 0.2,
    elastic 0.1]}
  felt: {made of: [fabric], properties: [elastic 0.15]}
  rope fiber: {is: [material], made of: [fabric], hardness: 1.4, properties: [soft 0.55, tearable 0.1,
    smooth 0.15, absorbent 0.6]}
  leather: {made of: [leather], hardness: 1.6, properties: [flexible 0.85, soft 0.6, smooth 0.75, waterproof 0.5,
    flammable 0.35, malleable 0.35, absorbent 0.25, elastic 0.2, hard 0.15, tearable 0.07, brittle 0.02,
    fragile 0.02, melts 0.01]}
  fur: {made of: [fur], hardness: 1, properties: [soft 0.98, flexible 0.95, flammable 0.75, absorbent 0.6,
    malleable 0.5, brittle 0.01, fragile 0.02]}
  hair: {made of: [hair], hardness: 1, properties: [flexible 0.98, soft, flammable 0.85, absorbent 0.6,
    smooth 0.6, malleable 0.55, tearable 0.4]}
  feather: {made of: [feather], hardness: 0.6, properties: [soft 0.97, flexible 0.92, floats 0.97, flammable 0.8,
    fragile 0.3, malleable 0.4, tearable 0.45]}

  bone: {made of: [bone], hardness: 3.5, properties: [hard 0.96, brittle 0.55, fragile 0.22, smooth 0.55,
    heatproof 0.6, waterproof 0.7, flexible 0.02, soft 0.02]}
  shell: {made of: [shell], hardness: 3, properties: [hard, brittle 0.85, fragile 0.65, smooth 0.6, waterproof,
    heatproof 0.6, flexible 0.02, soft 0.02]}
  horn: {made of: [horn], hardness: 2.7, properties: [hard 0.95, smooth 0.7, waterproof, brittle 0.25,
    fragile 0.1, not flexible]}
  flesh: {is: [substance], made of: [flesh], hardness: 0.8, properties: [soft 0.82, flexible 0.62, elastic 0.45,
    malleable 0.3, waterproof 0.6, floats 0.4, smooth 0.4, flammable 0.2, tearable 0.2, conductive 0.5,
    fragile 0.12, not brittle, melts 0.01]}
  plant tissue: {is: [substance], made of: [plant tissue], hardness: 1, properties: [flexible 0.78, soft 0.55,
    tearable 0.65, flammable 0.6, floats 0.8, fragile 0.35, brittle 0.15, malleable 0.3, absorbent 0.25,
    melts 0.01]}
  leaf: {made of: [leaf], hardness: 0.5, properties: [flexible 0.93, tearable 0.95, soft 0.75, floats 0.95,
    flammable 0.65, fragile 0.4, malleable 0.5, brittle 0.12, smooth 0.55, melts 0.01]}
  fruit flesh: {is: [food], made of: [fruit flesh], hardness: 0.5, properties: [soft 0.7, floats 0.55, smooth 0.6,
    fragile 0.45, malleable 0.3, tearable 0.35, flexible 0.12, brittle 0.06, hard 0.15, melts 0.02,
    flammable 0.08]}
  vegetable flesh: {is: [food], made of: [vegetable flesh], hardness: 1, properties: [hard 0.5, soft 0.3,
    floats 0.45, smooth 0.45, fragile 0.25, brittle 0.2, flexible 0.2, malleable 0.12, tearable 0.2, melts 0.01,
    flammable 0.08]}
  foodstuff: {is: [food], made of: [foodstuff], hardness: 0.6, properties: [soft 0.7, fragile 0.3, brittle 0.12,
    malleable 0.35, flexible 0.25, tearable 0.4]}
  dough: {made of: [dough], hardness: 0.2, properties: [soft 0.98, malleable 0.98, flexible 0.93, sticky 0.75,
    elastic 0.6, tearable, smooth 0.6, brittle 0.02, absorbent 0.4]}
  baked dough: {is: [food], made of: [baked dough], hardness: 0.5, properties: [soft 0.8, absorbent 0.88,
    tearable 0.85, floats 0.7, flexible 0.5, malleable 0.5, fragile 0.42, brittle 0.2, flammable 0.4, melts 0.02]}
  fat: {made of: [fat], hardness: 0.2, properties: [melts 0.97, fusible 0.97, soft, malleable 0.88, smooth 0.85,
    floats, flammable 0.55, sticky 0.4, flexible 0.2, not dissolves]}
  sugar: {made of: [sugar], hardness: 1.5, properties: [dissolves 0.96, melts 0.8, fusible, sticky 0.5,
    brittle 0.6, hard 0.55, fragile 0.3, flammable 0.35, soft 0.15]}
  chocolate: {made of: [chocolate], hardness: 0.8, properties: [melts 0.98, fusible 0.98, brittle 0.7,
    smooth 0.85, fragile 0.4, hard 0.45, soft 0.3, malleable 0.25, dissolves 0.25, flexible 0.06]}

  ice: {made of: [ice], hardness: 1.8, properties: [melts 0.99, fusible 0.99, hard 0.93, brittle, fragile 0.6,
    floats 0.98, smooth, transparent 0.8, flexible 0.01, soft 0.02, flammable 0.01, not liquid]}
  water: {made of: [water], hardness: 0, properties: [liquid 0.98, transparent 0.85, conductive 0.7, soft 0.6,
    malleable 0.5, flammable 0.01, brittle 0.01, fragile 0.02, hard 0.01]}
  oil: {made of: [oil], hardness: 0, properties: [liquid 0.97, flammable 0.85, floats 0.95, smooth 0.85, soft 0.6,
    malleable 0.5, not dissolves, brittle 0.01, fragile 0.02, hard 0.01]}
  air: {made of: [air], hardness: 0, properties: [gaseous 0.97, transparent 0.8, brittle 0.01, fragile 0.02,
    hard 0.01]}
