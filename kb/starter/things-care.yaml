# Toiletries, cosmetics, the medicine cabinet and baby things.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Washing and grooming
  toothbrush: {made of: [plastic], parts: [handle, bristle], properties: [flexible 0.3], mass: 0.011-0.027, size: 0.15-0.25}
  electric toothbrush: {made of: [plastic], parts: [battery, bristle], properties: [electrical], mass: 0.081-0.21, size: 0.18-0.3}
  loofah: {made of: [plant tissue 0.5, nylon 0.5], properties: [soft 0.8, elastic 0.8, flexible, absorbent], mass: 0.022-0.056, size: 0.11-0.18}
  cotton swab: {also: [cotton bud], made of: [cotton 0.6, paper 0.4], properties: [soft 0.6, flexible 0.6, absorbent], mass: 0.00025-0.00064,
    size: 0.058-0.098}
  nail brush: {is: [brush], also: [nailbrush], made of: [plastic], mass: 0.022-0.056, size: 0.069-0.12}
  shaving brush: {is: [brush], made of: [hair 0.6, wood 0.4], properties: [soft 0.7], mass: 0.041-0.1, size: 0.085-0.14}
  tongue scraper: {is: [cleaning tool], mass: 0.01-0.026, size: 0.11-0.18}
  bath sponge: {is: [sponge], mass: 0.014-0.035, size: 0.11-0.18}
  comb: {made of: [plastic], properties: [flexible 0.4, brittle 0.3, sharp 0.1], mass: 0.011-0.029, size: 0.13-0.22}
  hairbrush: {also: [hair brush], made of: [plastic], parts: [handle, bristle], mass: 0.059-0.15, size: 0.18-0.3}
  nail file: {made of: [steel 0.6, cardboard 0.4], properties: [not smooth, sharp 0.3], mass: 0.0062-0.016, size: 0.12-0.2}
  dental floss: {made of: [nylon], properties: [flexible 0.97], mass: 0.0087-0.022, size: 0.042-0.072}
  emery board: {is: [nail file], made of: [cardboard], properties: [not smooth, brittle 0.5], mass: 0.0019-0.0048, size: 0.11-0.18}
  eyelash curler: {is: [hand tool], made of: [steel], properties: [hinged], mass: 0.02-0.051, size: 0.077-0.13}
  makeup brush: {is: [hand tool], made of: [hair 0.5, wood 0.4], properties: [soft 0.7], mass: 0.012-0.032, size: 0.12-0.21}
  powder puff: {is: [hand tool], made of: [cotton], properties: [soft 0.97, flexible, absorbent], mass: 0.0037-0.0096, size: 0.054-0.091}
  makeup sponge: {is: [hand tool], made of: [foam], properties: [soft 0.97, elastic, absorbent], mass: 0.0037-0.0096, size: 0.042-0.072}
  curler: {is: [hand tool], also: [hair roller], made of: [plastic], properties: [hollow, rolls], mass: 0.0075-0.019, size: 0.05-0.085}
  cuticle pusher: {is: [hand tool], made of: [steel], properties: [sharp 0.4], mass: 0.01-0.026, size: 0.092-0.16}
  floss pick: {is: [hand tool], made of: [plastic], properties: [sharp 0.5], mass: 0.0005-0.0013, size: 0.054-0.091}
  razor: {made of: [plastic 0.6, steel 0.5], parts: [blade, handle], properties: [sharp 0.97], mass: 0.02-0.051, size: 0.11-0.18}
  nail clipper: {made of: [steel], parts: [blade], properties: [sharp 0.8, hinged], mass: 0.02-0.051, size: 0.054-0.091}
  straight razor: {is: [razor], made of: [steel], parts: [blade], properties: [sharp 0.97, hinged], mass: 0.039-0.099, size: 0.18-0.3}
  safety razor: {is: [razor], made of: [steel], parts: [blade], properties: [sharp 0.97], mass: 0.05-0.13, size: 0.077-0.13}
  nail scissors: {is: [scissors], made of: [steel], parts: [blade], mass: 0.014-0.035, size: 0.073-0.12}
  shaver: {also: [electric razor, electric shaver], made of: [plastic], parts: [blade, battery], properties: [electrical 0.98, sharp 0.5],
    mass: 0.12-0.3, size: 0.12-0.2}
  hair dryer: {made of: [plastic], parts: [power cord, nozzle], properties: [electrical 0.98], mass: 0.35-0.9, size: 0.19-0.33}
  curling iron: {made of: [metal 0.5, plastic 0.5], properties: [electrical 0.98], mass: 0.24-0.61, size: 0.25-0.42}
  straightener: {also: [flat iron, hair straightener], made of: [ceramic 0.4, plastic 0.6], properties: [electrical 0.98, hinged], mass: 0.22-0.58,
    size: 0.22-0.38}
  hair clipper: {is: [appliance], for: [trim], made of: [plastic], properties: [electrical 0.98, sharp 0.7], mass: 0.21-0.53, size: 0.13-0.22}
  beard trimmer: {is: [appliance], for: [trim], made of: [plastic], properties: [electrical 0.98, sharp 0.6], mass: 0.11-0.27, size: 0.12-0.21}
  epilator: {is: [appliance], made of: [plastic], properties: [electrical 0.98], mass: 0.12-0.3, size: 0.1-0.17}
  water flosser: {is: [appliance], made of: [plastic], properties: [electrical 0.98], mass: 0.21-0.54, size: 0.17-0.29}
  foot spa: {is: [appliance], made of: [plastic], properties: [electrical 0.98, hollow], mass: 1.4-3.7, size: 0.32-0.55}
  tanning bed: {is: [appliance], made of: [plastic], properties: [electrical 0.98, hinged], mass: 100-260, size: 1.7-2.8}
  toilet paper: {also: [toilet roll, loo roll], made of: [paper],
    properties: [soft, flexible 0.97, tearable 0.98, absorbent 0.97, rolls 0.7, dissolves 0.4], mass: 0.081-0.21, size: 0.085-0.14}
  tissue: {also: [kleenex, facial tissue], made of: [paper], properties: [soft, flexible 0.97, tearable 0.98, absorbent 0.97, fragile 0.5],
    mass: 0.00075-0.0019, size: 0.16-0.27}
  blotting paper: {is: [paper], made of: [paper], properties: [soft 0.4, flexible 0.97, tearable 0.98, absorbent 0.97], mass: 0.0013-0.0032,
    size: 0.11-0.18}
  cotton ball: {also: [cotton wool], made of: [cotton], properties: [soft 0.97, absorbent 0.97, tearable, malleable 0.7], mass: 0.00037-0.00096,
    size: 0.023-0.039}
  cotton pad: {is: [textile], made of: [cotton], properties: [soft 0.97, absorbent 0.97, tearable 0.8], mass: 0.00037-0.00096, size: 0.044-0.074}
  tampon: {made of: [cotton], properties: [soft 0.7, absorbent 0.97, flexible 0.4], mass: 0.0025-0.0064, size: 0.042-0.072}
  sanitary pad: {is: [textile], also: [sanitary napkin, panty liner], made of: [cotton], properties: [soft 0.97, absorbent 0.97], mass: 0.005-0.013,
    size: 0.18-0.3}
  burp cloth: {is: [cloth], made of: [cotton], properties: [soft 0.97, absorbent 0.97], mass: 0.031-0.08, size: 0.37-0.62}
  changing mat: {is: [mat], also: [changing pad], made of: [foam], properties: [soft 0.97, absorbent 0.1, waterproof], mass: 0.53-1.4,
    size: 0.58-0.99}
  sleep mask: {is: [textile], also: [eye mask], made of: [silk], properties: [soft 0.97, absorbent 0.5, wearable], mass: 0.012-0.032, size: 0.15-0.26}

  # Toiletries and cosmetics
  skin cream: {is: [cosmetic], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard], mass: 0.075-0.19, size: 0.092-0.16}
  lotion: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.18-0.45,
    size: 0.13-0.22}
  sunscreen: {also: [sunblock, suntan lotion], made of: [gel],
    properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.11-0.29, size: 0.12-0.2}
  moisturizer: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.056-0.14,
    size: 0.069-0.12}
  ointment: {also: [salve], made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.6, not brittle, not hard, transparent 0.1],
    mass: 0.02-0.051, size: 0.077-0.13}
  hand cream: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.05-0.13,
    size: 0.1-0.17}
  shaving cream: {also: [shaving foam], made of: [gel],
    properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.14-0.37, size: 0.13-0.22}
  hair gel: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky, not brittle, not hard, transparent 0.1], mass: 0.12-0.3,
    size: 0.092-0.16}
  foundation: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.041-0.1,
    size: 0.077-0.13}
  concealer: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.011-0.029,
    size: 0.077-0.13}
  toothpaste: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.6, not brittle, not hard, dissolves 0.7, transparent 0.1],
    mass: 0.078-0.2, size: 0.14-0.23}
  conditioner: {made of: [gel], properties: [soft, malleable 0.6, smooth 0.8, sticky 0.4, not brittle, not hard, transparent 0.1], mass: 0.23-0.59,
    size: 0.15-0.26}
  face cream: {is: [skin cream], mass: 0.053-0.14, size: 0.054-0.091}
  eye cream: {is: [skin cream], mass: 0.019-0.048, size: 0.038-0.065}
  cold cream: {is: [skin cream], mass: 0.094-0.24, size: 0.062-0.1}
  body butter: {is: [skin cream], properties: [melts 0.8], mass: 0.14-0.35, size: 0.069-0.12}
  balm: {is: [skin cream], properties: [melts 0.7], mass: 0.022-0.056, size: 0.046-0.078}
  cleanser: {is: [skin cream], also: [face wash], mass: 0.11-0.27, size: 0.12-0.2}
  exfoliant: {is: [skin cream], also: [body scrub], properties: [smooth 0.1], mass: 0.14-0.35, size: 0.077-0.13}
  pomade: {is: [skin cream], also: [hair wax], properties: [sticky, melts 0.7], mass: 0.066-0.17, size: 0.062-0.1}
  diaper cream: {is: [skin cream], mass: 0.069-0.18, size: 0.1-0.17}
  self-tanner: {is: [skin cream], mass: 0.11-0.27, size: 0.12-0.21}
  aloe vera gel: {is: [skin cream], mass: 0.12-0.3, size: 0.12-0.2}
  calamine: {is: [skin cream], mass: 0.12-0.3, size: 0.1-0.17}
  hydrocortisone: {is: [skin cream], mass: 0.019-0.048, size: 0.085-0.14}
  face paint: {is: [skin cream], mass: 0.022-0.056, size: 0.046-0.078}
  henna: {is: [skin cream], mass: 0.02-0.051, size: 0.1-0.17}
  depilatory: {is: [skin cream], mass: 0.1-0.26, size: 0.12-0.21}
  liquid toiletry: {is: [cosmetic, liquid], state: [solidity liquid], made of: [water], properties: [transparent 0.2], mass: 0.16-0.4,
    size: 0.12-0.21}
  shampoo: {made of: [water], properties: [dissolves, transparent 0.2], mass: 0.24-0.61, size: 0.15-0.26}
  body wash: {also: [shower gel], made of: [water], properties: [dissolves, transparent 0.2], mass: 0.26-0.67, size: 0.15-0.26}
  mouthwash: {made of: [water], properties: [transparent 0.2], mass: 0.34-0.86, size: 0.16-0.27}
  sanitizer: {also: [hand sanitizer], made of: [water], properties: [flammable 0.8, transparent 0.2], mass: 0.043-0.39, size: 0.08-0.18}
  perfume: {also: [fragrance], made of: [water], properties: [flammable 0.8, transparent 0.2], mass: 0.11-0.27, size: 0.077-0.13}
  cologne: {made of: [water], properties: [flammable 0.8, transparent 0.2], mass: 0.13-0.34, size: 0.092-0.16}
  aftershave: {made of: [water], properties: [flammable 0.7, transparent 0.2], mass: 0.12-0.3, size: 0.092-0.16}
  hairspray: {also: [hair spray], made of: [water], properties: [flammable 0.95, sticky 0.7, transparent 0.2], mass: 0.16-0.42, size: 0.18-0.3}
  nail polish: {also: [nail varnish], made of: [water], properties: [flammable 0.8, sticky 0.7, toxic 0.6, transparent 0.2], mass: 0.028-0.072,
    size: 0.054-0.091}
  bug spray: {made of: [water], properties: [toxic 0.7, transparent 0.2], mass: 0.12-0.3, size: 0.13-0.22}
  bubble bath: {is: [liquid toiletry], state: [solidity liquid], mass: 0.33-0.83, size: 0.17-0.29}
  hand soap: {is: [liquid toiletry], also: [liquid soap], state: [solidity liquid], for: [wash], mass: 0.19-0.5, size: 0.12-0.21}
  nail polish remover: {is: [liquid toiletry], state: [solidity liquid], properties: [flammable 0.97, toxic], mass: 0.12-0.32, size: 0.11-0.18}
  hair dye: {is: [liquid toiletry], state: [solidity liquid], properties: [toxic 0.6], mass: 0.081-0.21, size: 0.11-0.18}
  makeup remover: {is: [liquid toiletry], state: [solidity liquid], mass: 0.11-0.27, size: 0.11-0.18}
  micellar water: {is: [liquid toiletry], state: [solidity liquid], mass: 0.2-0.51, size: 0.13-0.22}
  essential oil: {is: [liquid toiletry], state: [solidity liquid], made of: [oil], mass: 0.022-0.056, size: 0.054-0.091}
  baby oil: {is: [liquid toiletry], state: [solidity liquid], made of: [oil], mass: 0.19-0.48, size: 0.14-0.23}
  massage oil: {is: [liquid toiletry], state: [solidity liquid], made of: [oil], mass: 0.14-0.35, size: 0.12-0.21}
  beard oil: {is: [liquid toiletry], state: [solidity liquid], made of: [oil], mass: 0.044-0.11, size: 0.077-0.13}
  dry shampoo: {is: [liquid toiletry], state: [solidity liquid], properties: [flammable], mass: 0.1-0.26, size: 0.15-0.25}
  body spray: {is: [liquid toiletry], state: [solidity liquid], properties: [flammable], mass: 0.088-0.22, size: 0.12-0.2}
  witch hazel: {is: [liquid toiletry], state: [solidity liquid], mass: 0.2-0.51, size: 0.13-0.22}
  contact lens solution: {is: [liquid toiletry], state: [solidity liquid], mass: 0.21-0.53, size: 0.13-0.22}
  soap: {also: [bar of soap, soap bar], mass: 0.069-0.18, size: 0.069-0.12}
  makeup: {also: [cosmetics], mass: 0.028-0.072, size: 0.069-0.12}
  lipstick: {made of: [wax], properties: [soft 0.7, malleable 0.7, melts 0.8, brittle 0.3], mass: 0.015-0.038, size: 0.058-0.098}
  lip balm: {made of: [wax], properties: [soft 0.7, melts 0.8], mass: 0.0069-0.018, size: 0.052-0.087}
  lip gloss: {made of: [gel], properties: [sticky 0.8, transparent 0.1], mass: 0.012-0.03, size: 0.077-0.13}
  mascara: {made of: [plastic 0.6, gel 0.4], mass: 0.014-0.035, size: 0.092-0.16}
  eyeliner: {made of: [wax 0.5, wood 0.4], mass: 0.0056-0.014, size: 0.1-0.17}
  eyeshadow: {also: [eye shadow], made of: [chalk], properties: [brittle 0.7, fragile 0.6, hard 0.2], mass: 0.019-0.048, size: 0.054-0.091}
  deodorant: {also: [antiperspirant], made of: [plastic 0.5, wax 0.5], mass: 0.066-0.17, size: 0.1-0.17}
  talc: {also: [talcum powder, baby powder], made of: [chalk], properties: [granular, soft 0.8, absorbent, not brittle, not hard], mass: 0.14-0.35,
    size: 0.12-0.2}
  blusher: {is: [cosmetic], also: [rouge], made of: [chalk], properties: [brittle 0.6, hard 0.2], mass: 0.024-0.061, size: 0.054-0.091}
  bronzer: {is: [cosmetic], made of: [chalk], properties: [brittle 0.6, hard 0.2], mass: 0.028-0.072, size: 0.062-0.1}
  face powder: {is: [cosmetic], made of: [chalk], properties: [granular 0.7, soft 0.6, hard 0.1], mass: 0.026-0.067, size: 0.062-0.1}
  lip liner: {is: [cosmetic], made of: [wax 0.5, wood 0.5], mass: 0.0037-0.0096, size: 0.1-0.17}
  eyebrow pencil: {is: [cosmetic], made of: [wax 0.5, wood 0.5], mass: 0.0037-0.0096, size: 0.1-0.17}
  kohl: {is: [cosmetic], made of: [wax], mass: 0.0044-0.011, size: 0.085-0.14}
  bath bomb: {is: [cosmetic], made of: [bath bomb], properties: [dissolves 0.98, brittle 0.7, rolls, not flammable], hardness: 0.3, mass: 0.088-0.22,
    size: 0.05-0.085}
  bath salts: {is: [cosmetic], made of: [bath salts], properties: [dissolves 0.98, granular, not flammable], hardness: 0.3, mass: 0.33-0.83,
    size: 0.11-0.18}
  false eyelash: {is: [artifact], made of: [hair], mass: 0.000063-0.00016, size: 0.023-0.039}
  false nail: {is: [artifact], made of: [plastic], mass: 0.00019-0.00048, size: 0.014-0.023}
  makeup palette: {is: [artifact], made of: [plastic], properties: [hinged, fragile 0.6], mass: 0.094-0.24, size: 0.12-0.21}
  powder compact: {is: [artifact], made of: [plastic], properties: [hinged, fragile 0.6], mass: 0.037-0.096, size: 0.058-0.098}
  wax strip: {is: [artifact], made of: [paper], properties: [sticky 0.97], mass: 0.0019-0.0048, size: 0.11-0.18}

  # Medicines
  oral medicine: {is: [medicine], made of: [chalk], properties: [hard 0.8, not soft, brittle 0.6, dissolves 0.8, fragile 0.1, not flexible],
    mass: 0.00037-0.00096, size: 0.0092-0.016}
  naproxen: {is: [oral medicine], mass: 0.00031-0.0008, size: 0.01-0.017}
  melatonin: {is: [oral medicine], mass: 0.00019-0.00048, size: 0.0062-0.01}
  probiotic: {is: [oral medicine], mass: 0.00037-0.00096, size: 0.015-0.025}
  caplet: {is: [oral medicine], mass: 0.00044-0.0011, size: 0.013-0.022}
  birth control pill: {is: [oral medicine], mass: 0.000063-0.00016, size: 0.0046-0.0078}
  fish oil: {is: [oral medicine], made of: [gel],
    properties: [hard 0.2, soft 0.6, not brittle, dissolves 0.8, fragile 0.1, not flexible, transparent 0.1], mass: 0.00087-0.0022, size: 0.018-0.031}
  eye drops: {is: [medicine, liquid], state: [edibility inedible, solidity liquid], made of: [water], properties: [transparent 0.2], mass: 0.01-0.026,
    size: 0.046-0.078}
  ear drops: {is: [medicine, liquid], state: [edibility inedible, solidity liquid], made of: [water], properties: [transparent 0.2],
    mass: 0.011-0.029, size: 0.05-0.085}
  cod liver oil: {is: [medicine, liquid], state: [solidity liquid], made of: [oil], mass: 0.16-0.42, size: 0.12-0.2}
  suppository: {is: [medicine], state: [edibility inedible], made of: [wax], properties: [melts], mass: 0.0013-0.0032, size: 0.023-0.039}

  # First aid and baby things
  ice pack: {also: [cold pack], made of: [gel 0.6, plastic film 0.5], properties: [flexible 0.6, soft 0.5, transparent 0.1], mass: 0.21-0.53,
    size: 0.15-0.26}
  condom: {is: [artifact], made of: [rubber], properties: [elastic 0.98, flexible 0.98, soft], mass: 0.0013-0.0032, size: 0.14-0.23}
  pacifier: {made of: [silicone 0.6, plastic 0.4], properties: [soft 0.7], mass: 0.0069-0.018, size: 0.042-0.072}
  teether: {is: [artifact], also: [teething ring], made of: [silicone], properties: [soft 0.7], mass: 0.026-0.067, size: 0.069-0.12}
  potty: {is: [open container], made of: [plastic], properties: [hollow], mass: 0.59-1.5, size: 0.28-0.47}
  baby bath: {is: [open container], made of: [plastic], properties: [hollow], mass: 0.87-2.2, size: 0.6-1}
  baby carrier: {is: [pet carrier], made of: [fabric], properties: [wearable], mass: 0.45-1.2, size: 0.43-0.73}
  baby walker: {is: [artifact], made of: [plastic], properties: [rolls], mass: 2.6-6.7, size: 0.54-0.91}
  baby bouncer: {is: [artifact], made of: [fabric 0.5, steel 0.5], properties: [elastic 0.7], mass: 1.9-4.8, size: 0.57-0.96}
  mouthguard: {is: [artifact], also: [mouth guard], made of: [silicone], properties: [wearable], mass: 0.011-0.029, size: 0.046-0.078}
  denture: {also: [false teeth], made of: [plastic], properties: [hard, fragile 0.5, not soft, not flexible], mass: 0.016-0.042, size: 0.05-0.085}
  medical tape: {is: [tape], made of: [fabric], properties: [sticky 0.97, tearable 0.8], mass: 0.014-0.035, size: 0.042-0.072}
  rubber duck: {is: [toy], also: [rubber ducky], made of: [rubber], properties: [soft 0.8, floats 0.98, hollow], mass: 0.026-0.067, size: 0.065-0.11}
