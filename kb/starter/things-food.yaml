# Food: what it is made of, how it behaves, and its usual mass and size.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Fruit
  apple: {made of: [fruit flesh], parts: [peel, core, seed, stem], properties: [soft 0.1, fragile 0.2, hard 0.6, rolls 0.7, floats, smooth 0.8],
    hardness: 1, mass: 0.11-0.29, size: 0.062-0.1}
  banana: {made of: [fruit flesh], parts: [peel], properties: [soft 0.8, fragile 0.3, malleable 0.4, flexible 0.3], mass: 0.075-0.19, size: 0.15-0.25}
  orange: {made of: [fruit flesh], parts: [peel, pulp, seed], properties: [soft 0.5, fragile 0.1, rolls, floats], mass: 0.11-0.27, size: 0.062-0.1}
  lemon: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.4, fragile 0.1, rolls 0.6, floats], mass: 0.062-0.16, size: 0.062-0.1}
  lime: {made of: [fruit flesh], parts: [peel], properties: [soft 0.4, fragile 0.1, rolls 0.7], mass: 0.041-0.1, size: 0.046-0.078}
  grapefruit: {made of: [fruit flesh], parts: [peel], properties: [soft 0.5, fragile 0.1, rolls, floats], mass: 0.25-0.64, size: 0.085-0.14}
  tangerine: {made of: [fruit flesh], parts: [peel], properties: [soft 0.7, fragile 0.3, rolls 0.7], mass: 0.05-0.13, size: 0.046-0.078}
  pear: {made of: [fruit flesh], parts: [peel, core, stem], properties: [soft 0.5, fragile 0.3], mass: 0.11-0.29, size: 0.077-0.13}
  peach: {made of: [fruit flesh], parts: [peel, pit], properties: [soft 0.8, fragile 0.4, rolls 0.6], mass: 0.094-0.24, size: 0.054-0.091}
  nectarine: {made of: [fruit flesh], parts: [pit], properties: [soft 0.7, fragile 0.3, smooth, rolls 0.6], mass: 0.088-0.22, size: 0.054-0.091}
  plum: {made of: [fruit flesh], parts: [pit], properties: [soft 0.8, fragile 0.3, smooth, rolls 0.6], mass: 0.044-0.11, size: 0.038-0.065}
  apricot: {made of: [fruit flesh], parts: [pit], properties: [soft 0.8, fragile 0.3], mass: 0.025-0.064, size: 0.035-0.058}
  cherry: {made of: [fruit flesh], parts: [pit, stem], properties: [soft 0.7, fragile 0.3, smooth, rolls 0.6], mass: 0.005-0.013, size: 0.018-0.03}
  grape: {made of: [fruit flesh], properties: [soft 0.8, fragile 0.4, smooth, rolls 0.7], mass: 0.0031-0.008, size: 0.018-0.03}
  berry: {made of: [fruit flesh], properties: [soft, fragile 0.6], mass: 0.0019-0.0048, size: 0.015-0.026}
  strawberry: {made of: [fruit flesh], parts: [seed], properties: [soft, fragile 0.5], mass: 0.011-0.029, size: 0.031-0.052}
  blueberry: {made of: [fruit flesh], properties: [soft, fragile 0.5, rolls 0.7], mass: 0.00094-0.0024, size: 0.011-0.018}
  raspberry: {made of: [fruit flesh], properties: [soft, fragile 0.7], mass: 0.0025-0.0064, size: 0.017-0.029}
  blackberry: {made of: [fruit flesh], properties: [soft, fragile 0.6], mass: 0.0037-0.0096, size: 0.02-0.034}
  cranberry: {made of: [fruit flesh], properties: [soft 0.5, fragile 0.3, floats], mass: 0.00094-0.0024, size: 0.012-0.021}
  melon: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.2, fragile 0.4, hard 0.6, rolls 0.7, floats], mass: 1-2.6, size: 0.14-0.23}
  watermelon: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.1, fragile 0.5, hard 0.7, rolls 0.7, floats], mass: 3.8-9.6,
    size: 0.25-0.43}
  cantaloupe: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.2, fragile 0.3, hard 0.6, rolls 0.7], mass: 0.87-2.2, size: 0.12-0.21}
  pineapple: {made of: [fruit flesh], parts: [peel, core, leaf], properties: [soft 0.1, fragile 0.1, hard 0.6, sharp 0.2], mass: 0.87-2.2,
    size: 0.22-0.36}
  mango: {made of: [fruit flesh], parts: [peel, pit], properties: [soft 0.7, fragile 0.3], mass: 0.19-0.48, size: 0.092-0.16}
  papaya: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.7, fragile 0.3], mass: 0.44-1.1, size: 0.15-0.26}
  kiwi: {also: [kiwifruit], made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.7, fragile 0.3], mass: 0.05-0.13, size: 0.05-0.085}
  fig: {made of: [fruit flesh], parts: [seed], properties: [soft, fragile 0.3], mass: 0.031-0.08, size: 0.042-0.072}
  pomegranate: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.2, fragile 0.3, hard 0.6, rolls 0.7], mass: 0.18-0.45,
    size: 0.069-0.12}
  coconut: {made of: [shell 0.6, fruit flesh 0.4], parts: [shell],
    properties: [not soft, fragile 0.1, hard, brittle 0.3, rolls 0.7, floats, hollow 0.6], hardness: 3, mass: 0.56-1.4, size: 0.12-0.2}
  avocado: {made of: [fruit flesh], parts: [peel, pit], properties: [soft 0.7, fragile 0.3], mass: 0.12-0.3, size: 0.077-0.13}
  raisin: {made of: [fruit flesh], properties: [soft 0.7, not fragile, malleable 0.4, sticky 0.4], mass: 0.00031-0.0008, size: 0.0092-0.016}
  olive: {made of: [fruit flesh], parts: [pit], properties: [soft 0.6, fragile 0.1, smooth], mass: 0.0025-0.0064, size: 0.018-0.03}
  plantain: {made of: [fruit flesh], parts: [peel], properties: [soft 0.5, fragile 0.3], mass: 0.14-0.35, size: 0.19-0.33}
  guava: {made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.062-0.16, size: 0.054-0.091}
  prune: {made of: [fruit flesh], properties: [soft 0.8, not fragile, sticky 0.5], mass: 0.0062-0.016, size: 0.027-0.046}
  honeydew: {made of: [fruit flesh], parts: [peel], properties: [soft 0.2, fragile 0.3, hard 0.6, rolls 0.7], mass: 1.1-2.9, size: 0.14-0.23}
  lychee: {made of: [fruit flesh], parts: [peel, pit], properties: [soft 0.6, fragile 0.3], mass: 0.011-0.029, size: 0.027-0.046}
  passion fruit: {made of: [fruit flesh], properties: [soft 0.3, fragile 0.3], mass: 0.025-0.064, size: 0.046-0.078}
  persimmon: {made of: [fruit flesh], properties: [soft 0.7, fragile 0.3], mass: 0.11-0.27, size: 0.054-0.091}
  quince: {made of: [fruit flesh], properties: [not soft, fragile 0.3, hard 0.8], mass: 0.16-0.4, size: 0.069-0.12}
  currant: {made of: [fruit flesh], properties: [soft 0.8, fragile 0.3], mass: 0.00037-0.00096, size: 0.0077-0.013}
  gooseberry: {made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.0031-0.008, size: 0.017-0.029}
  rhubarb: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.3, brittle 0.3, flexible 0.4], mass: 0.056-0.14, size: 0.31-0.52}
  citrus: {made of: [fruit flesh], parts: [peel], properties: [soft 0.5, fragile 0.3, rolls 0.7], mass: 0.094-0.24, size: 0.062-0.1}
  kumquat: {made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.0094-0.024, size: 0.027-0.046}
  dragon fruit: {also: [pitaya], made of: [fruit flesh], parts: [peel], properties: [soft 0.6, fragile 0.3], mass: 0.25-0.64, size: 0.085-0.14}
  star fruit: {is: [fruit], also: [carambola], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.062-0.16, size: 0.085-0.14}
  jackfruit: {is: [fruit], made of: [fruit flesh], properties: [soft 0.1, fragile 0.3, hard 0.6], mass: 5.6-14, size: 0.35-0.59}
  durian: {is: [fruit], made of: [fruit flesh], parts: [thorn], properties: [not soft, fragile 0.3, hard 0.8, sharp 0.6], mass: 1.2-3.2,
    size: 0.19-0.33}
  breadfruit: {is: [fruit], made of: [fruit flesh], properties: [soft 0.2, fragile 0.3], mass: 0.94-2.4, size: 0.15-0.26}
  pomelo: {is: [fruit], made of: [fruit flesh], properties: [soft 0.4, fragile 0.3, rolls], mass: 0.69-1.8, size: 0.13-0.22}
  blood orange: {is: [orange], properties: [soft 0.6, fragile 0.3], mass: 0.094-0.24, size: 0.058-0.098}
  satsuma: {is: [tangerine], properties: [soft 0.6], mass: 0.05-0.13, size: 0.046-0.078}
  tangelo: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.094-0.24, size: 0.062-0.1}
  citron: {is: [fruit], made of: [fruit flesh], properties: [soft 0.3, fragile 0.3], mass: 0.25-0.64, size: 0.11-0.18}
  yuzu: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.062-0.16, size: 0.054-0.091}
  mangosteen: {is: [fruit], made of: [fruit flesh], properties: [soft 0.3, fragile 0.3], mass: 0.056-0.14, size: 0.046-0.078}
  rambutan: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.019-0.048, size: 0.035-0.058}
  longan: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.0062-0.016, size: 0.021-0.035}
  loquat: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.019-0.048, size: 0.035-0.058}
  soursop: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.94-2.4, size: 0.17-0.29}
  cherimoya: {is: [fruit], also: [custard apple], made of: [fruit flesh], properties: [soft 0.8, fragile 0.3], mass: 0.22-0.56, size: 0.085-0.14}
  feijoa: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.031-0.08, size: 0.046-0.078}
  tamarind: {is: [fruit], made of: [fruit flesh], properties: [soft 0.3, fragile 0.3, brittle 0.5, sticky 0.6], mass: 0.012-0.032, size: 0.092-0.16}
  medjool: {is: [fruit], made of: [fruit flesh], properties: [soft 0.8, not fragile, sticky 0.7], mass: 0.014-0.035, size: 0.038-0.065}
  damson: {is: [plum], properties: [soft 0.6], mass: 0.012-0.032, size: 0.027-0.046}
  greengage: {is: [plum], properties: [soft 0.6], mass: 0.019-0.048, size: 0.031-0.052}
  crabapple: {also: [crab apple], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.012-0.032, size: 0.027-0.046}
  asian pear: {is: [pear], properties: [soft 0.2], mass: 0.14-0.35, size: 0.062-0.1}
  pawpaw: {is: [fruit], made of: [fruit flesh], properties: [soft, fragile 0.3], mass: 0.16-0.4, size: 0.092-0.16}
  physalis: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.0031-0.008, size: 0.017-0.029}
  jujube: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, fragile 0.3], mass: 0.0075-0.019, size: 0.023-0.039}
  key lime: {is: [lime], properties: [soft 0.6, fragile 0.3], mass: 0.019-0.048, size: 0.031-0.052}
  maraschino cherry: {is: [cherry], properties: [soft 0.6, sticky 0.6], mass: 0.0031-0.008, size: 0.017-0.029}
  apple core: {is: [fruit], made of: [fruit flesh], properties: [soft 0.3, fragile 0.3, rolls 0.1], mass: 0.019-0.048, size: 0.054-0.091}
  banana peel: {is: [peel], made of: [fruit flesh], properties: [soft, not fragile, flexible, tearable 0.8], mass: 0.028-0.072, size: 0.14-0.23}
  orange peel: {is: [peel], made of: [fruit flesh], properties: [soft 0.6, not fragile, flexible 0.8, tearable 0.8], mass: 0.022-0.056,
    size: 0.062-0.1}
  lemon wedge: {is: [fruit], made of: [fruit flesh], properties: [soft 0.8, fragile 0.3], mass: 0.0094-0.024, size: 0.046-0.078}
  mulberry: {made of: [fruit flesh], properties: [soft, fragile 0.6], mass: 0.0019-0.0048, size: 0.02-0.034}
  boysenberry: {is: [berry], mass: 0.0044-0.011, size: 0.023-0.039}
  elderberry: {is: [berry], mass: 0.00013-0.00032, size: 0.0054-0.0091}
  huckleberry: {is: [berry], mass: 0.00037-0.00096, size: 0.0077-0.013}
  lingonberry: {is: [berry], mass: 0.00025-0.00064, size: 0.0069-0.012}
  loganberry: {is: [berry], mass: 0.0031-0.008, size: 0.023-0.039}
  cloudberry: {is: [berry], mass: 0.0013-0.0032, size: 0.014-0.023}
  bilberry: {is: [berry], mass: 0.00031-0.0008, size: 0.0077-0.013}
  blackcurrant: {is: [berry], mass: 0.00063-0.0016, size: 0.0092-0.016}
  redcurrant: {is: [berry], mass: 0.00037-0.00096, size: 0.0077-0.013}
  acai: {is: [berry], mass: 0.00081-0.0021, size: 0.011-0.018}
  goji berry: {is: [berry], properties: [soft 0.5, fragile 0.1], mass: 0.00013-0.00032, size: 0.01-0.017}
  dried fruit: {is: [fruit], made of: [fruit flesh], properties: [soft 0.6, flexible 0.6, not fragile, sticky 0.4], mass: 0.019-0.048,
    size: 0.038-0.065}
  sultana: {is: [dried fruit], mass: 0.00031-0.0008, size: 0.01-0.017}
  fruit leather: {is: [dried fruit], properties: [flexible, tearable 0.8], mass: 0.012-0.032, size: 0.092-0.16}
  banana chip: {is: [dried fruit], properties: [not soft, not flexible, not sticky, brittle], mass: 0.00094-0.0024, size: 0.023-0.039}
  candied peel: {is: [dried fruit], properties: [sticky 0.8], mass: 0.0031-0.008, size: 0.031-0.052}

  # Vegetables
  potato: {also: [spud], made of: [vegetable flesh], parts: [peel], properties: [soft 0.1, fragile 0.1, hard 0.7, rolls 0.5], hardness: 1.1,
    mass: 0.12-0.32, size: 0.077-0.13}
  sweet potato: {made of: [vegetable flesh], parts: [peel], properties: [soft 0.1, fragile 0.1, hard 0.7], hardness: 1.2, mass: 0.16-0.4,
    size: 0.12-0.2}
  tomato: {made of: [fruit flesh], parts: [peel, seed], properties: [soft 0.8, fragile 0.5, smooth, rolls 0.7], mass: 0.081-0.21, size: 0.054-0.091}
  onion: {made of: [vegetable flesh], parts: [peel], properties: [soft 0.1, fragile 0.1, hard 0.6, rolls 0.7], mass: 0.1-0.26, size: 0.062-0.1}
  garlic: {made of: [vegetable flesh], parts: [peel], properties: [soft 0.1, fragile 0.1, hard 0.5], mass: 0.031-0.08, size: 0.042-0.072}
  carrot: {made of: [vegetable flesh], parts: [peel], properties: [not soft, fragile 0.1, hard 0.8, brittle 0.5], hardness: 1.2, mass: 0.047-0.12,
    size: 0.14-0.23}
  cucumber: {made of: [vegetable flesh], parts: [peel, seed], properties: [soft 0.3, fragile 0.1, brittle 0.3, smooth 0.7, rolls 0.5],
    mass: 0.19-0.48, size: 0.17-0.29}
  lettuce: {made of: [leaf], parts: [leaf], properties: [soft 0.7, fragile 0.4, flexible 0.8, tearable], mass: 0.31-0.8, size: 0.15-0.26}
  cabbage: {made of: [leaf], parts: [leaf], properties: [soft 0.2, fragile 0.1, hard 0.5, flexible 0.4, tearable 0.6, rolls 0.6], mass: 0.69-1.8,
    size: 0.14-0.23}
  broccoli: {made of: [vegetable flesh], parts: [stalk], properties: [soft 0.3, fragile 0.1, brittle 0.3], mass: 0.25-0.64, size: 0.13-0.22}
  cauliflower: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.5, brittle 0.4], mass: 0.5-1.3, size: 0.14-0.23}
  spinach: {made of: [leaf], properties: [soft 0.8, fragile 0.4, flexible, tearable], mass: 0.062-0.16, size: 0.092-0.16}
  kale: {made of: [leaf], properties: [soft 0.6, fragile 0.1, flexible, tearable], mass: 0.094-0.24, size: 0.22-0.36}
  celery: {made of: [vegetable flesh], parts: [stalk], properties: [soft 0.1, fragile 0.1, brittle 0.6, hard 0.5], mass: 0.037-0.096, size: 0.22-0.36}
  pepper: {made of: [vegetable flesh], parts: [seed, stem], properties: [soft 0.3, fragile 0.1, hollow 0.6, smooth], mass: 0.094-0.24,
    size: 0.069-0.12}
  bell pepper: {also: [capsicum], made of: [vegetable flesh], parts: [seed, stem], properties: [soft 0.3, fragile 0.1, hollow 0.7, smooth, floats],
    mass: 0.1-0.26, size: 0.077-0.13}
  chili: {made of: [vegetable flesh], parts: [seed], properties: [soft 0.4, fragile 0.1, flexible 0.5], mass: 0.0094-0.024, size: 0.062-0.1}
  zucchini: {made of: [vegetable flesh], properties: [soft 0.3, fragile 0.1, brittle 0.3], mass: 0.14-0.37, size: 0.15-0.26}
  eggplant: {made of: [vegetable flesh], properties: [soft 0.5, fragile 0.1, smooth, floats], mass: 0.28-0.72, size: 0.15-0.26}
  pumpkin: {made of: [vegetable flesh], parts: [seed, stem], properties: [not soft, fragile 0.4, hard 0.8, rolls 0.6, floats, hollow 0.5],
    hardness: 1.4, mass: 3.1-8, size: 0.22-0.38}
  squash: {made of: [vegetable flesh], parts: [seed], properties: [soft 0.1, fragile 0.1, hard 0.7], hardness: 1.3, mass: 0.62-1.6, size: 0.15-0.26}
  corn: {also: [maize, sweetcorn], made of: [vegetable flesh], parts: [kernel, cob, husk], properties: [soft 0.1, fragile 0.1, hard 0.6],
    mass: 0.16-0.4, size: 0.15-0.26}
  pea: {made of: [vegetable flesh], properties: [soft 0.6, fragile 0.1, rolls, hard 0.1], mass: 0.00025-0.00064, size: 0.0069-0.012}
  bean: {made of: [vegetable flesh], properties: [soft 0.3, fragile 0.1, hard 0.5], mass: 0.00037-0.00096, size: 0.011-0.018}
  green bean: {also: [string bean], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, brittle 0.5, flexible 0.5], mass: 0.0037-0.0096,
    size: 0.092-0.16}
  lentil: {made of: [vegetable flesh], properties: [soft 0.1, fragile 0.1, granular, hard 0.7], mass: 0.062-0.16, size: 0.062-0.1}
  chickpea: {also: [garbanzo], made of: [vegetable flesh], properties: [soft 0.3, fragile 0.1, rolls 0.6], mass: 0.00063-0.0016, size: 0.0092-0.016}
  mushroom: {made of: [vegetable flesh], parts: [stem], properties: [soft 0.8, fragile 0.4, absorbent 0.6, tearable 0.7, hard 0.1], mass: 0.012-0.032,
    size: 0.038-0.065}
  radish: {made of: [vegetable flesh], properties: [soft 0.1, fragile 0.1, hard 0.7], mass: 0.012-0.032, size: 0.031-0.052}
  beet: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.8], mass: 0.088-0.22, size: 0.054-0.091}
  turnip: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.8], mass: 0.11-0.29, size: 0.062-0.1}
  parsnip: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.8, brittle 0.4], mass: 0.081-0.21, size: 0.15-0.26}
  leek: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, flexible 0.4], mass: 0.12-0.32, size: 0.31-0.52}
  scallion: {made of: [vegetable flesh], properties: [soft 0.5, fragile 0.1, flexible 0.8], mass: 0.0094-0.024, size: 0.23-0.39}
  shallot: {made of: [vegetable flesh], parts: [peel], properties: [soft 0.2, fragile 0.1], mass: 0.022-0.056, size: 0.038-0.065}
  asparagus: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, brittle 0.5, flexible 0.4], mass: 0.011-0.029, size: 0.15-0.26}
  artichoke: {made of: [vegetable flesh], parts: [leaf], properties: [soft 0.2, fragile 0.1, sharp 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  ginger: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.7], mass: 0.044-0.11, size: 0.077-0.13}
  okra: {made of: [vegetable flesh], properties: [soft 0.4, fragile 0.1], mass: 0.0075-0.019, size: 0.069-0.12}
  fennel: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1], mass: 0.18-0.45, size: 0.12-0.2}
  sprout: {made of: [vegetable flesh], properties: [soft 0.7, fragile 0.4, flexible 0.7, hard 0.1], mass: 0.0062-0.016, size: 0.038-0.065}
  brussels sprout: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, rolls 0.7], mass: 0.011-0.029, size: 0.027-0.046}
  rutabaga: {also: [swede], made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard], mass: 0.44-1.1, size: 0.1-0.17}
  kohlrabi: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.8], mass: 0.19-0.48, size: 0.077-0.13}
  butternut squash: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard], hardness: 1.5, mass: 0.75-1.9, size: 0.18-0.31}
  cherry tomato: {made of: [fruit flesh], properties: [soft 0.8, fragile 0.4, rolls, smooth], mass: 0.0094-0.024, size: 0.023-0.039}
  red onion: {made of: [vegetable flesh], parts: [peel], properties: [soft 0.1, fragile 0.1, rolls 0.7], mass: 0.1-0.26, size: 0.062-0.1}
  garlic clove: {made of: [vegetable flesh], properties: [soft 0.3, fragile 0.1], mass: 0.0025-0.0064, size: 0.021-0.035}
  horseradish: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.8], mass: 0.12-0.32, size: 0.17-0.29}
  soybean: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.6], mass: 0.00013-0.00032, size: 0.0062-0.01}
  edamame: {made of: [vegetable flesh], parts: [pod], properties: [soft 0.6, fragile 0.1, hard 0.1], mass: 0.0019-0.0048, size: 0.038-0.065}
  black bean: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.5], mass: 0.00019-0.00048, size: 0.0077-0.013}
  kidney bean: {made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.5], mass: 0.00037-0.00096, size: 0.012-0.021}
  cassava: {also: [yuca], made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard], mass: 0.37-0.96, size: 0.21-0.35}
  cob: {made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard 0.8, rolls 0.6], mass: 0.05-0.13, size: 0.13-0.22}
  caper: {made of: [vegetable flesh], properties: [soft 0.8, fragile 0.1, hard 0.1], mass: 0.00031-0.0008, size: 0.0069-0.012}
  truffle: {made of: [vegetable flesh], properties: [soft 0.3, fragile 0.1], mass: 0.019-0.048, size: 0.031-0.052}
  celeriac: {is: [vegetable], made of: [vegetable flesh], properties: [not soft, fragile 0.1, hard], mass: 0.44-1.1, size: 0.1-0.17}
  daikon: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.7, brittle 0.4], mass: 0.37-0.96, size: 0.25-0.43}
  jicama: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.8], mass: 0.37-0.96, size: 0.1-0.17}
  taro: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.8], mass: 0.19-0.48, size: 0.092-0.16}
  galangal: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.8], mass: 0.044-0.11, size: 0.077-0.13}
  lotus root: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.7], mass: 0.16-0.4, size: 0.14-0.23}
  water chestnut: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.6], mass: 0.0075-0.019, size: 0.027-0.046}
  bamboo shoot: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1], mass: 0.094-0.24, size: 0.12-0.2}
  jerusalem artichoke: {is: [artichoke], also: [sunchoke], properties: [hard 0.7], mass: 0.037-0.096, size: 0.054-0.091}
  salsify: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, hard 0.7], mass: 0.062-0.16, size: 0.19-0.33}
  chayote: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1], mass: 0.16-0.4, size: 0.092-0.16}
  tomatillo: {is: [vegetable], made of: [vegetable flesh], parts: [husk], properties: [soft 0.6, fragile 0.1, hard 0.1], mass: 0.025-0.064,
    size: 0.035-0.058}
  bitter melon: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1], mass: 0.12-0.32, size: 0.17-0.29}
  acorn squash: {is: [squash], properties: [soft 0.2, hard], mass: 0.5-1.3, size: 0.11-0.18}
  spaghetti squash: {is: [squash], properties: [soft 0.2, hard], mass: 0.87-2.2, size: 0.18-0.3}
  kabocha: {is: [squash], properties: [soft 0.2], mass: 0.87-2.2, size: 0.14-0.23}
  broccolini: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, flexible 0.5], mass: 0.016-0.04, size: 0.15-0.26}
  rapini: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1, flexible 0.7], mass: 0.094-0.24, size: 0.22-0.36}
  romanesco: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1], mass: 0.44-1.1, size: 0.12-0.21}
  floret: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.4, fragile 0.1], mass: 0.0075-0.019, size: 0.038-0.065}
  heart of palm: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.7, fragile 0.1, hard 0.1], mass: 0.022-0.056, size: 0.077-0.13}
  artichoke heart: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.8, fragile 0.1, hard 0.1], mass: 0.016-0.04, size: 0.031-0.052}
  snow pea: {is: [pea], also: [mangetout], properties: [soft 0.2, flexible 0.6, not rolls], mass: 0.0019-0.0048, size: 0.062-0.1}
  snap pea: {is: [pea], properties: [soft 0.2, brittle 0.6, not rolls], mass: 0.0031-0.008, size: 0.062-0.1}
  split pea: {is: [pea], properties: [soft 0.2, granular, hard 0.8], mass: 0.062-0.16, size: 0.062-0.1}
  black-eyed pea: {is: [pea], properties: [soft 0.2], mass: 0.00019-0.00048, size: 0.0077-0.013}
  lima bean: {is: [bean], also: [butter bean], properties: [soft 0.2], mass: 0.00075-0.0019, size: 0.017-0.029}
  pinto bean: {is: [bean], properties: [soft 0.2], mass: 0.00025-0.00064, size: 0.0092-0.016}
  navy bean: {is: [bean], properties: [soft 0.2], mass: 0.00013-0.00032, size: 0.0069-0.012}
  fava bean: {is: [bean], also: [broad bean], properties: [soft 0.2], mass: 0.0013-0.0032, size: 0.019-0.033}
  mung bean: {is: [bean], properties: [soft 0.2], mass: 0.000044-0.00011, size: 0.0038-0.0065}
  runner bean: {is: [bean], properties: [soft 0.2, flexible 0.6], mass: 0.0094-0.024, size: 0.15-0.26}
  cannellini: {is: [bean], properties: [soft 0.2], mass: 0.00037-0.00096, size: 0.012-0.021}
  adzuki: {is: [bean], properties: [soft 0.2], mass: 0.000094-0.00024, size: 0.0054-0.0091}
  bean sprout: {is: [sprout], properties: [fragile 0.1], mass: 0.00037-0.00096, size: 0.046-0.078}
  legume: {is: [vegetable], made of: [vegetable flesh], properties: [soft 0.2, fragile 0.1], mass: 0.00063-0.0016, size: 0.015-0.026}
  baby carrot: {is: [carrot], properties: [soft 0.2], mass: 0.0062-0.016, size: 0.042-0.072}
  baby corn: {is: [corn], properties: [soft 0.2], mass: 0.0062-0.016, size: 0.062-0.1}
  new potato: {is: [potato], properties: [soft 0.2], mass: 0.028-0.072, size: 0.038-0.065}
  russet: {is: [potato], properties: [soft 0.2], mass: 0.18-0.45, size: 0.092-0.16}
  plum tomato: {is: [tomato], properties: [fragile 0.1], mass: 0.044-0.11, size: 0.054-0.091}
  sun-dried tomato: {is: [tomato], made of: [vegetable flesh], properties: [soft 0.6, fragile 0.1, flexible 0.7, not rolls, hard 0.1],
    mass: 0.0019-0.0048, size: 0.031-0.052}
  pearl onion: {is: [onion], properties: [soft 0.2], mass: 0.005-0.013, size: 0.019-0.033}
  habanero: {is: [chili], properties: [soft 0.2], mass: 0.0056-0.014, size: 0.031-0.052}
  poblano: {is: [chili], properties: [soft 0.2], mass: 0.05-0.13, size: 0.092-0.16}
  serrano: {is: [chili], properties: [soft 0.2], mass: 0.0044-0.011, size: 0.046-0.078}
  chipotle: {is: [chili], properties: [soft 0.2], mass: 0.0025-0.0064, size: 0.038-0.065}
  pimento: {is: [pepper], properties: [soft 0.2], mass: 0.025-0.064, size: 0.054-0.091}
  corn on the cob: {is: [cob], parts: [kernel, cob], properties: [soft 0.2, hard 0.5], mass: 0.14-0.35, size: 0.14-0.23}
  celery stalk: {is: [celery], properties: [soft 0.2], mass: 0.031-0.08, size: 0.18-0.31}
  carrot stick: {is: [carrot], properties: [soft 0.2, brittle 0.6], mass: 0.0062-0.016, size: 0.062-0.1}
  potato peel: {is: [peel], made of: [vegetable flesh], properties: [soft 0.7, fragile 0.1, flexible, tearable, hard 0.1], mass: 0.0031-0.008,
    size: 0.054-0.091}
  shiitake: {is: [mushroom], mass: 0.011-0.029, size: 0.046-0.078}
  portobello: {is: [mushroom], mass: 0.056-0.14, size: 0.092-0.16}
  chanterelle: {is: [mushroom], mass: 0.0094-0.024, size: 0.046-0.078}
  morel: {is: [mushroom], mass: 0.0094-0.024, size: 0.054-0.091}
  porcini: {is: [mushroom], mass: 0.037-0.096, size: 0.077-0.13}
  enoki: {is: [mushroom], properties: [flexible 0.8], mass: 0.062-0.16, size: 0.1-0.17}
  oyster mushroom: {is: [mushroom], mass: 0.016-0.04, size: 0.062-0.1}
  button mushroom: {is: [mushroom], mass: 0.0094-0.024, size: 0.031-0.052}
  cremini: {is: [mushroom], mass: 0.012-0.032, size: 0.038-0.065}
  leafy green: {is: [vegetable], made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.062-0.16, size: 0.15-0.26}
  arugula: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.031-0.08, size: 0.077-0.13}
  chard: {also: [swiss chard], made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.16-0.4, size: 0.27-0.45}
  bok choy: {also: [pak choi], made of: [leaf], properties: [soft 0.5, flexible 0.6, tearable, fragile 0.3], mass: 0.12-0.32, size: 0.15-0.26}
  watercress: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.031-0.08, size: 0.092-0.16}
  endive: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.075-0.19, size: 0.12-0.2}
  greens: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.062-0.16, size: 0.15-0.26}
  romaine: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.31-0.8, size: 0.22-0.36}
  collard: {is: [leafy green], also: [collard greens], mass: 0.16-0.4, size: 0.27-0.45}
  radicchio: {is: [leafy green], mass: 0.16-0.4, size: 0.085-0.14}
  escarole: {is: [leafy green], mass: 0.25-0.64, size: 0.19-0.33}
  chicory: {is: [leafy green], mass: 0.081-0.21, size: 0.12-0.2}
  sorrel: {is: [leafy green], mass: 0.025-0.064, size: 0.092-0.16}
  cress: {is: [leafy green], mass: 0.012-0.032, size: 0.046-0.078}
  microgreen: {is: [leafy green], mass: 0.012-0.032, size: 0.046-0.078}
  iceberg lettuce: {is: [lettuce], properties: [flexible, fragile 0.3], mass: 0.37-0.96, size: 0.12-0.21}
  red cabbage: {is: [cabbage], properties: [soft 0.1, flexible 0.3, tearable, fragile 0.3], mass: 0.62-1.6, size: 0.12-0.21}
  napa cabbage: {is: [cabbage], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.62-1.6, size: 0.22-0.36}
  savoy cabbage: {is: [cabbage], properties: [soft 0.7, flexible, tearable, fragile 0.3], mass: 0.56-1.4, size: 0.15-0.25}
  mustard greens: {is: [leafy green], mass: 0.12-0.32, size: 0.22-0.36}
  mesclun: {is: [leafy green], mass: 0.062-0.16, size: 0.092-0.16}
  nori: {is: [leafy green], properties: [soft 0.1, flexible 0.6, brittle 0.6], mass: 0.0019-0.0048, size: 0.15-0.26}
  kombu: {is: [leafy green], properties: [soft 0.1, flexible 0.4, brittle 0.4], mass: 0.0062-0.016, size: 0.12-0.2}
  lettuce leaf: {is: [lettuce], properties: [flexible, fragile 0.3], mass: 0.0075-0.019, size: 0.14-0.23}

  # Herbs and spices
  basil: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0094-0.024, size: 0.092-0.16}
  parsley: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.016-0.04, size: 0.14-0.23}
  cilantro: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.016-0.04, size: 0.14-0.23}
  mint: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0094-0.024, size: 0.092-0.16}
  thyme: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.005-0.013, size: 0.085-0.14}
  rosemary: {made of: [leaf], properties: [soft 0.3, flexible 0.7, tearable, fragile 0.4], mass: 0.0062-0.016, size: 0.12-0.2}
  oregano: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.005-0.013, size: 0.085-0.14}
  dill: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0094-0.024, size: 0.14-0.23}
  sage: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0062-0.016, size: 0.077-0.13}
  chive: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0075-0.019, size: 0.15-0.26}
  bay leaf: {made of: [leaf], properties: [soft 0.1, flexible 0.3, tearable, fragile 0.4, brittle 0.7], mass: 0.00019-0.00048, size: 0.046-0.078}
  tarragon: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0062-0.016, size: 0.11-0.18}
  marjoram: {made of: [leaf], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.005-0.013, size: 0.085-0.14}
  lemongrass: {made of: [leaf], properties: [soft 0.1, flexible 0.5, tearable 0.2, fragile 0.4], mass: 0.016-0.04, size: 0.23-0.39}
  chervil: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0062-0.016, size: 0.092-0.16}
  lovage: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0094-0.024, size: 0.15-0.26}
  peppermint: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0094-0.024, size: 0.092-0.16}
  spearmint: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0094-0.024, size: 0.092-0.16}
  lemon balm: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.0075-0.019, size: 0.092-0.16}
  curry leaf: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.00019-0.00048, size: 0.031-0.052}
  shiso: {is: [herb], properties: [soft 0.7, flexible, tearable, fragile 0.4], mass: 0.00063-0.0016, size: 0.069-0.12}
  salt: {also: [table salt], made of: [salt], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves, hard 0.4],
    hardness: 0.3, mass: 0.012-0.032, size: 0.031-0.052}
  black pepper: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0062-0.016,
    size: 0.031-0.052}
  peppercorn: {made of: [plant tissue], properties: [granular, not soft, not fragile, brittle 0.4, not flexible, hard 0.8, rolls 0.6, not tearable],
    mass: 0.000031-0.00008, size: 0.0038-0.0065}
  cinnamon: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0062-0.016,
    size: 0.038-0.065}
  nutmeg: {made of: [plant tissue], properties: [granular 0.6, soft 0.2, not fragile, brittle 0.1, not flexible, hard 0.7, not tearable],
    mass: 0.0044-0.011, size: 0.021-0.035}
  cumin: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0062-0.016,
    size: 0.031-0.052}
  paprika: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0062-0.016,
    size: 0.031-0.052}
  turmeric: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0062-0.016,
    size: 0.031-0.052}
  clove: {made of: [plant tissue], properties: [granular 0.3, soft 0.2, not fragile, brittle 0.6, not flexible, hard 0.8, not tearable],
    mass: 0.000063-0.00016, size: 0.011-0.018}
  vanilla: {made of: [plant tissue], properties: [granular 0.2, soft 0.2, not fragile, brittle 0.1, not flexible], mass: 0.0031-0.008,
    size: 0.077-0.13}
  sugar: {properties: [granular, not flexible], mass: 0.031-0.08, size: 0.038-0.065}
  cocoa: {also: [cocoa powder], made of: [plant tissue],
    properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves 0.7, not tearable], mass: 0.019-0.048, size: 0.046-0.078}
  yeast: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves 0.7, not tearable],
    mass: 0.0044-0.011, size: 0.031-0.052}
  baking soda: {also: [bicarbonate of soda], made of: [baking soda],
    properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves, not flammable], hardness: 0.3, mass: 0.0094-0.024,
    size: 0.031-0.052}
  baking powder: {made of: [baking powder], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves 0.8, not flammable],
    hardness: 0.3, mass: 0.0075-0.019, size: 0.031-0.052}
  coffee bean: {made of: [plant tissue], properties: [granular 0.6, not soft, not fragile, brittle 0.6, not flexible, hard 0.8, not tearable],
    mass: 0.000094-0.00024, size: 0.0077-0.013}
  saffron: {made of: [plant tissue], properties: [granular, soft 0.2, fragile 0.5, brittle 0.1, not flexible, not tearable], mass: 0.00031-0.0008,
    size: 0.015-0.026}
  cardamom: {made of: [plant tissue], properties: [granular 0.6, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable],
    mass: 0.00013-0.00032, size: 0.01-0.017}
  cayenne: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.005-0.013,
    size: 0.031-0.052}
  allspice: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.005-0.013,
    size: 0.031-0.052}
  curry powder: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0075-0.019,
    size: 0.031-0.052}
  chili powder: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.0075-0.019,
    size: 0.031-0.052}
  brown sugar: {made of: [sugar],
    properties: [granular, soft 0.5, not fragile, brittle 0.1, not flexible, dissolves, melts 0.8, malleable 0.5, sticky 0.5], mass: 0.037-0.096,
    size: 0.046-0.078}
  powdered sugar: {also: [icing sugar], made of: [sugar], properties: [granular, soft 0.5, not fragile, brittle 0.1, not flexible, dissolves],
    mass: 0.031-0.08, size: 0.046-0.078}
  sweetener: {made of: [sugar], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves], mass: 0.0013-0.0032,
    size: 0.023-0.039}
  tea leaf: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.6, not flexible, absorbent 0.7, not tearable],
    mass: 0.0013-0.0032, size: 0.023-0.039}
  coffee grounds: {also: [ground coffee], made of: [plant tissue],
    properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, absorbent 0.7, not tearable], mass: 0.012-0.032, size: 0.038-0.065}
  sea salt: {is: [salt], mass: 0.012-0.032, size: 0.031-0.052}
  kosher salt: {is: [salt], mass: 0.012-0.032, size: 0.031-0.052}
  white pepper: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.005-0.013, size: 0.031-0.052}
  star anise: {is: [spice], properties: [granular 0.1, soft 0.2, not fragile, brittle 0.7, hard 0.8], mass: 0.00063-0.0016, size: 0.023-0.039}
  anise: {is: [spice], also: [aniseed], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0037-0.0096, size: 0.023-0.039}
  caraway: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0037-0.0096, size: 0.023-0.039}
  fenugreek: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.005-0.013, size: 0.023-0.039}
  sumac: {made of: [plant tissue], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, not tearable], mass: 0.005-0.013,
    size: 0.031-0.052}
  garam masala: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0062-0.016, size: 0.031-0.052}
  garlic powder: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0062-0.016, size: 0.031-0.052}
  onion powder: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0062-0.016, size: 0.031-0.052}
  mustard seed: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.005-0.013, size: 0.023-0.039}
  poppy seed: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.005-0.013, size: 0.023-0.039}
  chili flake: {is: [spice], also: [red pepper flake], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0031-0.008, size: 0.023-0.039}
  juniper berry: {is: [spice], properties: [granular 0.3, soft 0.2, not fragile, brittle 0.1], mass: 0.000094-0.00024, size: 0.0062-0.01}
  cinnamon stick: {is: [spice], properties: [not granular, not soft, not fragile, brittle, hard 0.8], mass: 0.0025-0.0064, size: 0.062-0.1}
  vanilla bean: {is: [spice], also: [vanilla pod], properties: [not granular, soft 0.2, not fragile, brittle 0.1, flexible 0.8], mass: 0.0025-0.0064,
    size: 0.12-0.21}
  cream of tartar: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves], mass: 0.005-0.013, size: 0.023-0.039}
  msg: {is: [spice], made of: [msg], properties: [granular, soft 0.2, not fragile, brittle 0.1, not flexible, dissolves, not flammable],
    hardness: 0.3, mass: 0.0031-0.008, size: 0.023-0.039}
  caster sugar: {is: [sugar], mass: 0.037-0.096, size: 0.046-0.078}
  granulated sugar: {is: [sugar], mass: 0.037-0.096, size: 0.046-0.078}
  stevia: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves], mass: 0.0013-0.0032, size: 0.023-0.039}
  sugar cube: {is: [spice], also: [sugar lump], made of: [sugar],
    properties: [not granular, soft 0.2, not fragile, brittle 0.8, not flexible, dissolves, hard 0.7], mass: 0.0025-0.0064, size: 0.012-0.021}
  bouillon cube: {is: [spice], also: [stock cube], properties: [not granular, soft 0.2, not fragile, brittle 0.5, dissolves], mass: 0.0062-0.016,
    size: 0.018-0.031}
  instant coffee: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves], mass: 0.0025-0.0064, size: 0.023-0.039}
  matcha: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves 0.6], mass: 0.0019-0.0048, size: 0.023-0.039}
  pectin: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves], mass: 0.0062-0.016, size: 0.031-0.052}
  agar: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves 0.7], mass: 0.0031-0.008, size: 0.031-0.052}
  milk powder: {is: [spice], also: [powdered milk], properties: [soft 0.2, not fragile, brittle 0.1, dissolves], mass: 0.019-0.048, size: 0.046-0.078}
  protein powder: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1, dissolves 0.8], mass: 0.019-0.048, size: 0.046-0.078}
  xanthan gum: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0031-0.008, size: 0.023-0.039}
  asafoetida: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0019-0.0048, size: 0.015-0.026}
  zaatar: {is: [spice], properties: [soft 0.2, not fragile, brittle 0.1], mass: 0.0062-0.016, size: 0.031-0.052}
  nutritional yeast: {is: [yeast], mass: 0.0062-0.016, size: 0.038-0.065}

  # Grains, nuts and seeds
  rice: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, hard 0.4, not flexible, not tearable], mass: 0.11-0.29,
    size: 0.077-0.13}
  wheat: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, hard 0.6, not flexible, not tearable],
    mass: 0.12-0.32, size: 0.077-0.13}
  oat: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.05-0.13,
    size: 0.069-0.12}
  barley: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, hard 0.6, not flexible, not tearable],
    mass: 0.11-0.29, size: 0.077-0.13}
  quinoa: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.11-0.27,
    size: 0.069-0.12}
  flour: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.6, not fragile, not flexible, not tearable], mass: 0.16-0.4,
    size: 0.085-0.14}
  cereal: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, brittle 0.8, not flexible, not tearable],
    mass: 0.028-0.072, size: 0.085-0.14}
  granola: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, brittle 0.7, not flexible, not tearable],
    mass: 0.037-0.096, size: 0.069-0.12}
  couscous: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.11-0.27,
    size: 0.069-0.12}
  cornstarch: {also: [cornflour], made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.5, not fragile, not flexible, not tearable],
    mass: 0.019-0.048, size: 0.038-0.065}
  breadcrumb: {made of: [baked dough], properties: [granular, absorbent 0.7, soft 0.2, not fragile, brittle 0.5], mass: 0.031-0.08, size: 0.054-0.091}
  cornmeal: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.094-0.24,
    size: 0.069-0.12}
  millet: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.11-0.29,
    size: 0.069-0.12}
  rye: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.11-0.29,
    size: 0.069-0.12}
  bran: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.025-0.064,
    size: 0.062-0.1}
  semolina: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.1-0.26,
    size: 0.069-0.12}
  polenta: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.5, not fragile, not flexible, not tearable], mass: 0.1-0.26,
    size: 0.077-0.13}
  muesli: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, not fragile, not flexible, not tearable], mass: 0.037-0.096,
    size: 0.069-0.12}
  cornflake: {made of: [plant tissue], properties: [granular, absorbent 0.7, soft 0.2, fragile 0.6, brittle, not flexible, not tearable],
    mass: 0.019-0.048, size: 0.077-0.13}
  buckwheat: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.11-0.27, size: 0.069-0.12}
  bulgur: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.094-0.24, size: 0.069-0.12}
  farro: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.11-0.29, size: 0.069-0.12}
  amaranth: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.11-0.29, size: 0.069-0.12}
  wheat germ: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.019-0.048, size: 0.046-0.078}
  grits: {is: [grain], properties: [absorbent 0.7, soft 0.5, not fragile], mass: 0.094-0.24, size: 0.077-0.13}
  hominy: {is: [grain], properties: [absorbent 0.7, soft 0.6, not fragile], mass: 0.1-0.26, size: 0.069-0.12}
  tapioca: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.062-0.16, size: 0.062-0.1}
  sago: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.062-0.16, size: 0.062-0.1}
  starch: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.019-0.048, size: 0.038-0.065}
  arrowroot: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.012-0.032, size: 0.038-0.065}
  malt: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.062-0.16, size: 0.062-0.1}
  panko: {is: [grain], made of: [baked dough], properties: [granular, absorbent 0.7, soft 0.2, not fragile, brittle 0.7], mass: 0.031-0.08,
    size: 0.069-0.12}
  brown rice: {is: [rice], mass: 0.11-0.29, size: 0.077-0.13}
  white rice: {is: [rice], mass: 0.11-0.29, size: 0.077-0.13}
  wild rice: {is: [rice], mass: 0.1-0.26, size: 0.077-0.13}
  basmati: {is: [rice], mass: 0.11-0.29, size: 0.077-0.13}
  jasmine rice: {is: [rice], mass: 0.11-0.29, size: 0.077-0.13}
  arborio: {is: [rice], mass: 0.11-0.29, size: 0.077-0.13}
  rolled oats: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.05-0.13, size: 0.069-0.12}
  almond flour: {is: [flour], properties: [soft 0.2], mass: 0.062-0.16, size: 0.069-0.12}
  rice flour: {is: [flour], properties: [soft 0.2], mass: 0.094-0.24, size: 0.069-0.12}
  bread flour: {is: [flour], properties: [soft 0.2], mass: 0.25-0.64, size: 0.1-0.17}
  whole wheat flour: {is: [flour], properties: [soft 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  masa: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.12-0.32, size: 0.077-0.13}
  cake mix: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.27-0.69, size: 0.12-0.21}
  pancake mix: {is: [grain], properties: [absorbent 0.7, soft 0.2, not fragile], mass: 0.16-0.4, size: 0.092-0.16}
  puffed rice: {is: [rice], properties: [brittle 0.8, floats], mass: 0.012-0.032, size: 0.069-0.12}
  walnut: {made of: [plant tissue], parts: [shell, kernel],
    properties: [hard, not soft, brittle 0.5, fragile 0.1, rolls 0.5, not flexible, not tearable], hardness: 2.8, mass: 0.0075-0.019,
    size: 0.029-0.049}
  almond: {made of: [plant tissue], properties: [hard 0.8, not soft, brittle 0.5, fragile 0.1, not flexible, not tearable], hardness: 1.6,
    mass: 0.00075-0.0019, size: 0.018-0.03}
  peanut: {made of: [plant tissue], parts: [shell], properties: [hard 0.8, not soft, brittle 0.6, fragile 0.1, not flexible, not tearable],
    hardness: 1.6, mass: 0.00075-0.0019, size: 0.019-0.033}
  hazelnut: {also: [filbert], made of: [plant tissue], parts: [shell],
    properties: [hard 0.8, not soft, brittle 0.5, fragile 0.1, rolls 0.7, not flexible, not tearable], hardness: 1.6, mass: 0.0013-0.0032,
    size: 0.013-0.022}
  pecan: {made of: [plant tissue], parts: [shell], properties: [hard 0.8, not soft, brittle 0.5, fragile 0.1, not flexible, not tearable],
    hardness: 1.6, mass: 0.0025-0.0064, size: 0.025-0.043}
  cashew: {made of: [plant tissue], properties: [hard 0.8, not soft, brittle 0.5, fragile 0.1, not flexible, not tearable], hardness: 1.6,
    mass: 0.001-0.0026, size: 0.018-0.031}
  pistachio: {made of: [plant tissue], parts: [shell], properties: [hard 0.8, not soft, brittle 0.5, fragile 0.1, not flexible, not tearable],
    hardness: 1.6, mass: 0.00081-0.0021, size: 0.015-0.026}
  chestnut: {made of: [plant tissue], parts: [shell], properties: [hard 0.8, not soft, brittle 0.2, fragile 0.1, not flexible, not tearable],
    hardness: 1.6, mass: 0.0081-0.021, size: 0.025-0.043}
  macadamia: {is: [nut], properties: [fragile 0.1, rolls 0.7], hardness: 1.6, mass: 0.0016-0.0042, size: 0.015-0.025}
  brazil nut: {is: [nut], parts: [shell], properties: [fragile 0.1], hardness: 1.6, mass: 0.0031-0.008, size: 0.028-0.047}
  pine nut: {is: [nut], properties: [hard 0.4, fragile 0.1], hardness: 1.6, mass: 0.00011-0.00027, size: 0.0085-0.014}
  pumpkin seed: {is: [nut], also: [pepita], properties: [fragile 0.1], hardness: 1.6, mass: 0.00013-0.00032, size: 0.011-0.018}
  flaxseed: {is: [nut], also: [linseed], properties: [fragile 0.1, granular], hardness: 1.6, mass: 0.0094-0.024, size: 0.031-0.052}
  chia seed: {is: [nut], also: [chia], properties: [fragile 0.1, granular, absorbent], hardness: 1.6, mass: 0.0094-0.024, size: 0.031-0.052}
  hemp seed: {is: [nut], properties: [fragile 0.1, granular], hardness: 1.6, mass: 0.0094-0.024, size: 0.031-0.052}
  cacao nib: {is: [nut], properties: [fragile 0.1, granular], hardness: 1.6, mass: 0.0094-0.024, size: 0.031-0.052}
  sesame: {also: [sesame seed], made of: [plant tissue], properties: [granular, not flexible, not tearable], mass: 0.0062-0.016, size: 0.031-0.052}
  sunflower seed: {made of: [plant tissue], parts: [shell], properties: [hard 0.7, brittle 0.4, not flexible, not tearable, soft 0.1],
    mass: 0.000063-0.00016, size: 0.0085-0.014}
  kernel: {made of: [plant tissue], properties: [hard 0.6, not flexible, not tearable, soft 0.1], mass: 0.00019-0.00048, size: 0.0077-0.013}
  birdseed: {made of: [plant tissue], properties: [granular, hard 0.6, not flexible, not tearable, soft 0.1], mass: 0.062-0.16, size: 0.069-0.12}

  # Meat and poultry
  beef: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.31-0.8, size: 0.13-0.22}
  pork: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.31-0.8, size: 0.13-0.22}
  lamb: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.37-0.96, size: 0.15-0.26}
  veal: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.19-0.48, size: 0.12-0.21}
  steak: {also: [beefsteak], made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.18-0.45,
    size: 0.13-0.22}
  bacon: {also: [rasher], made of: [flesh], properties: [soft 0.6, flexible, malleable 0.3, not fragile, brittle 0.3, tearable 0.7],
    mass: 0.012-0.032, size: 0.17-0.29}
  ham: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.25-0.64, size: 0.12-0.21}
  sausage: {also: [banger], made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle, rolls 0.5],
    mass: 0.05-0.13, size: 0.11-0.18}
  salami: {made of: [flesh], properties: [soft 0.4, flexible 0.3, malleable 0.3, not fragile, not brittle], mass: 0.16-0.4, size: 0.15-0.26}
  pepperoni: {made of: [flesh], properties: [soft 0.5, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.094-0.24, size: 0.14-0.23}
  meatball: {made of: [flesh], properties: [soft 0.8, flexible 0.1, malleable 0.6, not fragile, not brittle, rolls 0.6], mass: 0.022-0.056,
    size: 0.031-0.052}
  patty: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.7, not fragile, not brittle], mass: 0.072-0.18, size: 0.077-0.13}
  rib: {made of: [flesh], parts: [bone], properties: [soft 0.4, flexible 0.1, malleable 0.3, not fragile, not brittle], mass: 0.094-0.24,
    size: 0.12-0.21}
  pork chop: {made of: [flesh], parts: [bone], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.14-0.35,
    size: 0.11-0.18}
  brisket: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 1.9-4.8, size: 0.31-0.52}
  fillet: {also: [filet], made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.11-0.29,
    size: 0.13-0.22}
  cutlet: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.088-0.22, size: 0.11-0.18}
  venison: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.31-0.8, size: 0.13-0.22}
  mutton: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.37-0.96, size: 0.15-0.26}
  ground beef: {also: [minced beef], made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable, not fragile, not brittle], mass: 0.28-0.72,
    size: 0.12-0.2}
  jerky: {also: [beef jerky], made of: [flesh], properties: [soft 0.1, flexible 0.6, malleable 0.3, not fragile, not brittle, hard 0.5, tearable 0.6],
    hardness: 1.4, mass: 0.016-0.04, size: 0.092-0.16}
  prosciutto: {made of: [flesh], properties: [soft 0.8, flexible, malleable 0.3, not fragile, not brittle, tearable], mass: 0.0094-0.024,
    size: 0.15-0.26}
  chorizo: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.094-0.24, size: 0.13-0.22}
  tenderloin: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.44-1.1, size: 0.22-0.36}
  sirloin: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.19-0.48, size: 0.14-0.23}
  roast: {made of: [flesh], properties: [soft 0.8, flexible 0.1, malleable 0.3, not fragile, not brittle], mass: 0.94-2.4, size: 0.17-0.29}
  bratwurst: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.059-0.15, size: 0.12-0.21}
  pastrami: {made of: [flesh], properties: [soft 0.8, flexible, malleable 0.3, not fragile, not brittle, tearable 0.8], mass: 0.062-0.16,
    size: 0.12-0.2}
  loin: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.75-1.9, size: 0.21-0.35}
  breast: {made of: [flesh], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.14-0.35, size: 0.12-0.2}
  ribeye: {is: [steak], mass: 0.22-0.56, size: 0.14-0.23}
  t-bone: {is: [steak], parts: [bone], mass: 0.3-0.77, size: 0.15-0.26}
  filet mignon: {is: [steak], mass: 0.12-0.32, size: 0.062-0.1}
  flank steak: {is: [steak], mass: 0.47-1.2, size: 0.23-0.39}
  lamb chop: {is: [meat], parts: [bone], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.069-0.18, size: 0.092-0.16}
  leg of lamb: {is: [meat], parts: [bone], properties: [flexible 0.1, malleable 0.3, not fragile, not brittle], mass: 1.4-3.7, size: 0.29-0.49}
  spare rib: {is: [rib], also: [sparerib], properties: [soft 0.8, flexible 0.6], mass: 0.081-0.21, size: 0.12-0.21}
  short rib: {is: [rib], properties: [soft 0.8, flexible 0.6], mass: 0.14-0.35, size: 0.085-0.14}
  pork belly: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.5-1.3, size: 0.18-0.31}
  pulled pork: {is: [pork], properties: [tearable], mass: 0.11-0.27, size: 0.092-0.16}
  ground pork: {is: [pork], properties: [malleable], mass: 0.28-0.72, size: 0.12-0.2}
  mincemeat: {is: [meat], properties: [flexible 0.6, malleable, not fragile, not brittle], mass: 0.19-0.48, size: 0.092-0.16}
  corned beef: {is: [beef], mass: 0.21-0.54, size: 0.092-0.16}
  roast beef: {is: [beef], mass: 0.56-1.4, size: 0.14-0.23}
  pot roast: {is: [roast], properties: [flexible 0.6], mass: 0.87-2.2, size: 0.16-0.27}
  gammon: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.56-1.4, size: 0.15-0.25}
  pancetta: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.069-0.18, size: 0.085-0.14}
  bologna: {is: [meat], also: [baloney], properties: [flexible, malleable 0.3, not fragile, not brittle, tearable], mass: 0.017-0.045,
    size: 0.085-0.14}
  mortadella: {is: [meat], properties: [flexible, malleable 0.3, not fragile, not brittle, tearable], mass: 0.019-0.048, size: 0.11-0.18}
  liverwurst: {is: [meat], properties: [flexible 0.6, malleable 0.8, not fragile, not brittle], mass: 0.12-0.32, size: 0.11-0.18}
  kielbasa: {is: [sausage], mass: 0.25-0.64, size: 0.23-0.39}
  frankfurter: {is: [sausage], also: [wiener], mass: 0.031-0.08, size: 0.12-0.2}
  black pudding: {is: [sausage], also: [blood sausage], mass: 0.14-0.35, size: 0.14-0.23}
  haggis: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.31-0.8, size: 0.11-0.18}
  cold cut: {is: [meat], also: [lunch meat, deli meat], properties: [flexible, malleable 0.3, not fragile, not brittle, tearable], mass: 0.016-0.04,
    size: 0.092-0.16}
  oxtail: {is: [meat], parts: [bone], properties: [soft 0.4, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.56-1.4, size: 0.15-0.26}
  tripe: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle, elastic 0.5], mass: 0.25-0.64, size: 0.17-0.29}
  offal: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.19-0.48, size: 0.11-0.18}
  giblet: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.025-0.064, size: 0.046-0.078}
  sweetbread: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.094-0.24, size: 0.077-0.13}
  foie gras: {is: [meat], properties: [flexible 0.6, malleable 0.7, not fragile, not brittle, melts 0.5], mass: 0.062-0.16, size: 0.069-0.12}
  ham hock: {is: [meat], parts: [bone], properties: [soft 0.4, flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.44-1.1, size: 0.12-0.2}
  schnitzel: {is: [meat], properties: [flexible 0.6, malleable 0.3, not fragile, not brittle], mass: 0.11-0.29, size: 0.15-0.25}
  gristle: {is: [meat], properties: [soft 0.4, flexible 0.6, malleable 0.3, not fragile, not brittle, elastic 0.6], mass: 0.0062-0.016,
    size: 0.031-0.052}
  suet: {is: [meat], made of: [fat], properties: [soft 0.8, flexible 0.6, malleable 0.3, not fragile, not brittle, melts], mass: 0.062-0.16,
    size: 0.062-0.1}
  bacon bit: {is: [meat], properties: [soft 0.1, not flexible, malleable 0.3, not fragile, brittle 0.6, granular], mass: 0.0062-0.016,
    size: 0.023-0.039}
  chicken: {made of: [flesh], parts: [wing, bone, skin], properties: [soft 0.8, flexible 0.4, not fragile, not brittle], mass: 1-2.6, size: 0.21-0.35}
  turkey: {made of: [flesh], parts: [wing, bone, skin], properties: [soft 0.8, flexible 0.4, not fragile, not brittle], mass: 4.1-10, size: 0.32-0.55}
  duck: {made of: [flesh], parts: [wing, bone], properties: [soft 0.8, flexible 0.4, not fragile, not brittle], mass: 1.4-3.5, size: 0.28-0.47}
  chicken breast: {made of: [flesh], properties: [soft 0.8, flexible 0.4, not fragile, not brittle], mass: 0.14-0.35, size: 0.12-0.21}
  chicken wing: {made of: [flesh], parts: [bone], properties: [soft 0.8, flexible 0.4, not fragile, not brittle], mass: 0.053-0.14, size: 0.085-0.14}
  drumstick: {made of: [flesh], parts: [bone], properties: [soft 0.6, flexible 0.1, not fragile, not brittle], mass: 0.069-0.18, size: 0.1-0.17}
  chicken thigh: {is: [poultry], parts: [bone], properties: [flexible 0.4, not fragile, not brittle], mass: 0.088-0.22, size: 0.085-0.14}
  chicken leg: {is: [poultry], parts: [bone], properties: [flexible 0.4, not fragile, not brittle], mass: 0.16-0.42, size: 0.15-0.25}
  roast chicken: {is: [chicken], mass: 0.75-1.9, size: 0.18-0.31}
  fried chicken: {is: [chicken], mass: 0.094-0.24, size: 0.092-0.16}
  chicken tender: {is: [poultry], properties: [flexible 0.4, not fragile, not brittle], mass: 0.028-0.072, size: 0.092-0.16}
  ground turkey: {is: [turkey], properties: [malleable], mass: 0.28-0.72, size: 0.12-0.2}
  turkey breast: {is: [poultry], properties: [flexible 0.4, not fragile, not brittle], mass: 0.81-2.1, size: 0.18-0.31}
  cornish hen: {is: [poultry], properties: [flexible 0.4, not fragile, not brittle], mass: 0.41-1, size: 0.13-0.22}
  capon: {is: [poultry], properties: [flexible 0.4, not fragile, not brittle], mass: 2.1-5.4, size: 0.25-0.43}

  # Fish and shellfish
  fish: {made of: [flesh], parts: [fin, bone, tail], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.37-0.96, size: 0.25-0.42}
  salmon: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.67-6, size: 0.25-1}
  tuna: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.33-3, size: 0.15-0.6}
  cod: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.94-2.4, size: 0.37-0.62}
  trout: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.37-0.96, size: 0.27-0.45}
  sardine: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.028-0.072, size: 0.12-0.2}
  shrimp: {made of: [flesh], parts: [shell, tail], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.0094-0.024,
    size: 0.062-0.1}
  crab: {made of: [shell 0.6, flesh 0.6], parts: [shell, claw], properties: [soft 0.1, flexible 0.1, fragile 0.1, not brittle, hard 0.8, sharp 0.4],
    mass: 0.37-0.96, size: 0.14-0.23}
  lobster: {made of: [shell 0.6, flesh 0.6], parts: [shell, claw, tail],
    properties: [soft 0.1, flexible 0.2, fragile 0.1, not brittle, hard 0.8, sharp 0.4], mass: 0.47-1.2, size: 0.25-0.42}
  oyster: {made of: [shell 0.7, flesh 0.5], parts: [shell], properties: [soft 0.3, not flexible, fragile 0.1, not brittle, hard 0.8, sharp 0.3],
    mass: 0.053-0.14, size: 0.069-0.12}
  clam: {made of: [shell 0.7, flesh 0.5], parts: [shell], properties: [soft 0.2, not flexible, fragile 0.1, not brittle, hard 0.8], mass: 0.025-0.064,
    size: 0.046-0.078}
  mussel: {made of: [shell 0.7, flesh 0.5], parts: [shell], properties: [soft 0.2, not flexible, fragile 0.1, brittle 0.4, hard 0.8],
    mass: 0.014-0.035, size: 0.05-0.085}
  scallop: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.019-0.048, size: 0.035-0.058}
  squid: {made of: [flesh], properties: [soft 0.8, flexible, fragile 0.1, not brittle, elastic 0.5], mass: 0.16-0.4, size: 0.22-0.36}
  tilapia: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.34-0.88, size: 0.22-0.36}
  halibut: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 1-9, size: 0.3-1.2}
  herring: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.11-0.27, size: 0.2-0.34}
  mackerel: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.25-0.64, size: 0.25-0.43}
  anchovy: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.005-0.013, size: 0.069-0.12}
  catfish: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle], mass: 0.87-2.2, size: 0.37-0.62}
  calamari: {made of: [flesh], properties: [soft 0.8, flexible 0.7, fragile 0.1, not brittle, elastic 0.6], mass: 0.075-0.19, size: 0.092-0.16}
  crayfish: {also: [crawfish], made of: [flesh], parts: [shell, claw], properties: [soft 0.2, flexible 0.7, fragile 0.1, not brittle, hard 0.7],
    mass: 0.022-0.056, size: 0.085-0.14}
  haddock: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.69-1.8, size: 0.35-0.59}
  pollock: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.75-1.9, size: 0.37-0.62}
  hake: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.62-1.6, size: 0.37-0.62}
  sea bass: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.37-0.96, size: 0.28-0.47}
  snapper: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.75-1.9, size: 0.32-0.55}
  plaice: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.34-0.88, size: 0.25-0.43}
  monkfish: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 1.1-2.9, size: 0.37-0.62}
  mahi-mahi: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.67-6, size: 0.28-1.1}
  kipper: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.081-0.21, size: 0.18-0.31}
  smoked salmon: {is: [salmon], also: [lox], properties: [tearable], mass: 0.062-0.16, size: 0.14-0.23}
  caviar: {is: [seafood], properties: [not flexible, fragile 0.4, not brittle, granular 0.4], mass: 0.019-0.048, size: 0.038-0.065}
  roe: {is: [seafood], properties: [flexible 0.1, fragile 0.1, not brittle], mass: 0.025-0.064, size: 0.046-0.078}
  crabmeat: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.094-0.24, size: 0.077-0.13}
  crab cake: {is: [seafood], properties: [flexible 0.1, fragile 0.1, not brittle], mass: 0.05-0.13, size: 0.062-0.1}
  crab stick: {is: [seafood], also: [surimi], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.011-0.027, size: 0.069-0.12}
  fish stick: {is: [seafood], also: [fish finger], properties: [flexible 0.2, fragile 0.1, not brittle], mass: 0.017-0.045, size: 0.069-0.12}
  fishcake: {is: [seafood], also: [fish cake], properties: [flexible 0.1, fragile 0.1, not brittle], mass: 0.056-0.14, size: 0.062-0.1}
  fish fillet: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.11-0.27, size: 0.14-0.23}
  langoustine: {is: [seafood], also: [scampi], parts: [shell], properties: [soft 0.3, flexible 0.7, fragile 0.1, not brittle], mass: 0.031-0.08,
    size: 0.12-0.21}
  cockle: {is: [seafood], made of: [shell 0.7, flesh 0.5], properties: [soft 0.2, not flexible, fragile 0.1, not brittle, hard 0.8],
    mass: 0.0062-0.016, size: 0.023-0.039}
  shellfish: {is: [seafood], made of: [shell 0.7, flesh 0.5], parts: [shell],
    properties: [soft 0.2, not flexible, fragile 0.1, not brittle, hard 0.8], mass: 0.025-0.064, size: 0.054-0.091}
  escargot: {is: [seafood], parts: [shell], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.0075-0.019, size: 0.027-0.046}
  whitebait: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.0019-0.0048, size: 0.038-0.065}
  sashimi: {is: [seafood], properties: [flexible 0.7, fragile 0.1, not brittle], mass: 0.012-0.032, size: 0.046-0.078}

  # Eggs and dairy
  egg: {made of: [shell 0.6, flesh 0.4], parts: [eggshell, yolk, egg white],
    properties: [brittle, fragile 0.97, soft 0.1, hard 0.4, not flexible, not malleable, smooth, rolls 0.8], hardness: 2, mass: 0.036-0.093,
    size: 0.044-0.074}
  yolk: {made of: [gel], properties: [soft, fragile 0.7, sticky 0.6, transparent 0.1], mass: 0.011-0.029, size: 0.025-0.043}
  egg white: {made of: [gel], properties: [soft, sticky 0.6, transparent 0.7], mass: 0.021-0.053, size: 0.046-0.078}
  eggshell: {made of: [shell], properties: [brittle 0.97, fragile 0.97, not soft, hard 0.5, sharp 0.2, not flexible], hardness: 2,
    mass: 0.0037-0.0096, size: 0.042-0.072}
  boiled egg: {is: [egg], also: [hard-boiled egg], made of: [flesh], properties: [soft 0.7, elastic 0.5, brittle 0.2, fragile 0.3, rolls 0.7],
    mass: 0.034-0.088, size: 0.043-0.073}
  fried egg: {is: [egg], made of: [flesh], properties: [soft, flexible 0.8, tearable 0.8, fragile 0.4], mass: 0.03-0.077, size: 0.092-0.16}
  poached egg: {is: [egg], made of: [flesh], properties: [soft, fragile 0.6], mass: 0.03-0.077, size: 0.054-0.091}
  deviled egg: {is: [egg], made of: [flesh], properties: [soft], mass: 0.02-0.051, size: 0.042-0.072}
  quail egg: {is: [egg], mass: 0.0069-0.018, size: 0.025-0.043}
  duck egg: {is: [egg], mass: 0.047-0.12, size: 0.05-0.085}
  scotch egg: {is: [egg], made of: [flesh], properties: [soft 0.6], mass: 0.075-0.19, size: 0.054-0.091}
  cheese: {made of: [cheese], properties: [soft 0.7, malleable 0.6, melts 0.8, fragile 0.1, brittle 0.1], hardness: 0.4, mass: 0.16-0.4,
    size: 0.085-0.14}
  cheddar: {made of: [cheese], properties: [soft 0.5, malleable 0.4, melts 0.8, fragile 0.1, brittle 0.1], hardness: 0.4, mass: 0.16-0.4,
    size: 0.085-0.14}
  mozzarella: {made of: [cheese], properties: [soft, malleable 0.6, melts 0.8, fragile 0.1, brittle 0.1, elastic 0.5, tearable 0.8], hardness: 0.4,
    mass: 0.094-0.24, size: 0.062-0.1}
  parmesan: {made of: [cheese], properties: [soft 0.1, malleable 0.1, melts 0.8, fragile 0.1, brittle 0.4, hard 0.7], hardness: 1.1, mass: 0.12-0.32,
    size: 0.085-0.14}
  feta: {made of: [cheese], properties: [soft 0.7, malleable 0.6, melts 0.4, fragile 0.1, brittle 0.5], hardness: 0.4, mass: 0.11-0.29,
    size: 0.069-0.12}
  butter: {made of: [fat], properties: [soft 0.8, malleable, melts 0.97, fragile 0.1, brittle 0.1, smooth 0.8], hardness: 0.2, mass: 0.14-0.37,
    size: 0.085-0.14}
  margarine: {made of: [fat], properties: [soft, malleable, melts 0.97, fragile 0.1, brittle 0.1], hardness: 0.15, mass: 0.16-0.4, size: 0.085-0.14}
  cream cheese: {made of: [cheese], properties: [soft, malleable, melts 0.8, fragile 0.1, brittle 0.1], hardness: 0.1, mass: 0.14-0.35,
    size: 0.085-0.14}
  yogurt: {made of: [gel], properties: [soft, malleable 0.5, melts 0.1, fragile 0.1, brittle 0.1, transparent 0.1], hardness: 0.03, mass: 0.094-0.24,
    size: 0.062-0.1}
  sour cream: {made of: [gel], properties: [soft, malleable 0.6, melts 0.3, fragile 0.1, brittle 0.1, transparent 0.1], hardness: 0.03,
    mass: 0.12-0.32, size: 0.069-0.12}
  whipped cream: {made of: [fat], properties: [soft 0.97, malleable 0.7, melts 0.7, fragile 0.1, brittle 0.1], hardness: 0.02, mass: 0.025-0.064,
    size: 0.062-0.1}
  ricotta: {made of: [cheese], properties: [soft, malleable 0.8, melts 0.4, fragile 0.1, brittle 0.1], hardness: 0.1, mass: 0.16-0.4,
    size: 0.077-0.13}
  brie: {made of: [cheese], properties: [soft, malleable 0.6, melts 0.8, fragile 0.1, brittle 0.1], hardness: 0.4, mass: 0.14-0.35, size: 0.085-0.14}
  gouda: {made of: [cheese], properties: [soft 0.5, malleable 0.6, melts 0.8, fragile 0.1, brittle 0.1], hardness: 0.4, mass: 0.16-0.4,
    size: 0.092-0.16}
  cottage cheese: {made of: [cheese], properties: [soft, malleable 0.6, melts 0.3, fragile 0.1, brittle 0.1], hardness: 0.05, mass: 0.14-0.35,
    size: 0.069-0.12}
  ghee: {made of: [fat], properties: [soft, malleable 0.8, melts, fragile 0.1, brittle 0.1], hardness: 0.1, mass: 0.12-0.32, size: 0.062-0.1}
  curd: {made of: [cheese], properties: [soft, malleable 0.6, melts 0.3, fragile 0.1, brittle 0.1], hardness: 0.1, mass: 0.094-0.24, size: 0.069-0.12}
  camembert: {is: [cheese], properties: [soft, malleable 0.5], mass: 0.16-0.4, size: 0.085-0.14}
  gruyere: {is: [cheese], properties: [soft 0.3, malleable 0.5], mass: 0.14-0.35, size: 0.085-0.14}
  emmental: {is: [cheese], also: [swiss cheese], properties: [soft 0.4, malleable 0.5], mass: 0.14-0.35, size: 0.092-0.16}
  provolone: {is: [cheese], properties: [malleable 0.5], mass: 0.12-0.32, size: 0.085-0.14}
  gorgonzola: {is: [cheese], properties: [soft 0.8, malleable 0.5], mass: 0.11-0.27, size: 0.077-0.13}
  roquefort: {is: [cheese], properties: [malleable 0.5, brittle 0.4], mass: 0.081-0.21, size: 0.077-0.13}
  stilton: {is: [cheese], properties: [malleable 0.5, brittle 0.4], mass: 0.12-0.32, size: 0.077-0.13}
  blue cheese: {is: [cheese], properties: [malleable 0.5, brittle 0.4], mass: 0.094-0.24, size: 0.077-0.13}
  goat cheese: {is: [cheese], also: [chevre], properties: [soft, malleable 0.5], mass: 0.075-0.19, size: 0.069-0.12}
  halloumi: {is: [cheese], properties: [malleable 0.5, melts 0.1, elastic 0.5], mass: 0.14-0.37, size: 0.077-0.13}
  paneer: {is: [cheese], properties: [malleable 0.5, melts 0.1], mass: 0.14-0.35, size: 0.077-0.13}
  mascarpone: {is: [cheese], properties: [soft, malleable], mass: 0.16-0.4, size: 0.069-0.12}
  burrata: {is: [cheese], properties: [soft, malleable 0.5, fragile 0.5], mass: 0.081-0.21, size: 0.054-0.091}
  pecorino: {is: [cheese], properties: [soft 0.1, malleable 0.5, hard 0.7], mass: 0.12-0.32, size: 0.085-0.14}
  manchego: {is: [cheese], properties: [soft 0.3, malleable 0.5], mass: 0.12-0.32, size: 0.092-0.16}
  edam: {is: [cheese], properties: [soft 0.5, malleable 0.5], mass: 0.16-0.4, size: 0.085-0.14}
  havarti: {is: [cheese], properties: [malleable 0.5], mass: 0.12-0.32, size: 0.085-0.14}
  monterey jack: {is: [cheese], properties: [malleable 0.5], mass: 0.14-0.37, size: 0.092-0.16}
  colby: {is: [cheese], properties: [malleable 0.5], mass: 0.14-0.37, size: 0.092-0.16}
  muenster: {is: [cheese], properties: [malleable 0.5], mass: 0.12-0.32, size: 0.085-0.14}
  fontina: {is: [cheese], properties: [malleable 0.5], mass: 0.12-0.32, size: 0.085-0.14}
  asiago: {is: [cheese], properties: [soft 0.2, malleable 0.5], mass: 0.12-0.32, size: 0.085-0.14}
  string cheese: {is: [cheese], properties: [malleable 0.5, flexible 0.8, tearable], mass: 0.017-0.045, size: 0.085-0.14}
  american cheese: {is: [cheese], properties: [malleable 0.5, flexible, tearable], mass: 0.012-0.032, size: 0.069-0.12}
  queso fresco: {is: [cheese], properties: [malleable 0.5, melts 0.3, brittle 0.5], mass: 0.16-0.4, size: 0.077-0.13}
  greek yogurt: {is: [yogurt], properties: [malleable 0.6], hardness: 0.05, mass: 0.11-0.27, size: 0.062-0.1}
  creme fraiche: {is: [dairy], made of: [gel], properties: [soft, malleable 0.6, transparent 0.1], hardness: 0.05, mass: 0.12-0.32, size: 0.062-0.1}
  clotted cream: {is: [dairy], properties: [soft, malleable 0.6, melts 0.8], mass: 0.069-0.18, size: 0.054-0.091}
  labneh: {is: [dairy], made of: [gel], properties: [soft, malleable 0.6, transparent 0.1], hardness: 0.05, mass: 0.12-0.32, size: 0.069-0.12}
  skyr: {is: [dairy], made of: [gel], properties: [soft, malleable 0.6, transparent 0.1], hardness: 0.05, mass: 0.1-0.26, size: 0.062-0.1}

  # Spreads and pastes
  jam: {also: [preserves], made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.019-0.048, size: 0.046-0.078}
  jelly: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, elastic 0.4, transparent 0.6, melts 0.5],
    hardness: 0.05, mass: 0.019-0.048, size: 0.046-0.078}
  marmalade: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.019-0.048, size: 0.046-0.078}
  peanut butter: {made of: [fat], properties: [soft, malleable, sticky 0.8, not fragile, not brittle], mass: 0.02-0.051, size: 0.046-0.078}
  hummus: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.5, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.037-0.096, size: 0.062-0.1}
  frosting: {made of: [sugar 0.6, fat 0.5], properties: [soft, malleable, sticky 0.8, not fragile, not brittle, melts 0.8, not hard], mass: 0.05-0.13,
    size: 0.069-0.12}
  lard: {made of: [fat], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts 0.97], mass: 0.12-0.32, size: 0.077-0.13}
  mayonnaise: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.5, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.016-0.04, size: 0.038-0.065}
  guacamole: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.4, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.05-0.13, size: 0.062-0.1}
  nutella: {made of: [chocolate 0.6, fat 0.5], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts 0.7, not hard],
    mass: 0.022-0.056, size: 0.046-0.078}
  pate: {made of: [gel], properties: [soft, malleable, sticky 0.3, not fragile, not brittle, transparent 0.1], hardness: 0.05, mass: 0.05-0.13,
    size: 0.062-0.1}
  tahini: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.019-0.048, size: 0.046-0.078}
  tomato paste: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.022-0.056, size: 0.038-0.065}
  applesauce: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.4, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.075-0.19, size: 0.062-0.1}
  relish: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.012-0.032, size: 0.038-0.065}
  chutney: {made of: [gel], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.016-0.04, size: 0.038-0.065}
  shortening: {made of: [fat], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts 0.97], mass: 0.094-0.24,
    size: 0.069-0.12}
  almond butter: {is: [spread], made of: [fat], properties: [soft, malleable, sticky 0.8, not fragile, not brittle], mass: 0.02-0.051,
    size: 0.046-0.078}
  apple butter: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.019-0.048,
    size: 0.046-0.078}
  lemon curd: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.019-0.048,
    size: 0.046-0.078}
  buttercream: {is: [spread], made of: [fat], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts], mass: 0.062-0.16,
    size: 0.069-0.12}
  ganache: {is: [spread], made of: [chocolate], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts, not hard],
    mass: 0.062-0.16, size: 0.069-0.12}
  fondant: {is: [spread], made of: [sugar], properties: [soft, malleable 0.97, sticky 0.5, not fragile, not brittle, flexible 0.8, not hard],
    mass: 0.12-0.32, size: 0.085-0.14}
  marzipan: {is: [spread], also: [almond paste], made of: [sugar], properties: [soft, malleable 0.97, sticky 0.4, not fragile, not brittle, not hard],
    mass: 0.094-0.24, size: 0.077-0.13}
  dulce de leche: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.025-0.064,
    size: 0.046-0.078}
  tapenade: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.019-0.048,
    size: 0.046-0.078}
  baba ghanoush: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.037-0.096,
    size: 0.062-0.1}
  tzatziki: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.031-0.08,
    size: 0.054-0.091}
  aioli: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.016-0.04, size: 0.038-0.065}
  miso: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, dissolves 0.7], hardness: 0.05, mass: 0.016-0.04,
    size: 0.038-0.065}
  wasabi: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.0031-0.008,
    size: 0.019-0.033}
  harissa: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.0094-0.024,
    size: 0.031-0.052}
  gochujang: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.012-0.032,
    size: 0.031-0.052}
  curry paste: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.019-0.048,
    size: 0.038-0.065}
  marmite: {is: [spread], also: [vegemite], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05,
    mass: 0.005-0.013, size: 0.023-0.039}
  cranberry sauce: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.037-0.096,
    size: 0.054-0.091}
  compote: {is: [spread], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle], hardness: 0.05, mass: 0.05-0.13, size: 0.062-0.1}
  coconut oil: {is: [spread], made of: [fat], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts 0.97], mass: 0.019-0.048,
    size: 0.038-0.065}
  cocoa butter: {is: [spread], made of: [fat], properties: [soft 0.3, malleable 0.7, sticky 0.8, not fragile, not brittle, melts 0.97],
    mass: 0.031-0.08, size: 0.046-0.078}
  tallow: {is: [spread], made of: [fat], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts 0.97], mass: 0.094-0.24,
    size: 0.069-0.12}
  garlic butter: {is: [spread], made of: [fat], properties: [soft, malleable 0.7, sticky 0.8, not fragile, not brittle, melts], mass: 0.019-0.048,
    size: 0.038-0.065}

  # Pasta and dough
  spaghetti: {made of: [dough], properties: [soft 0.5, brittle 0.7, flexible 0.6, malleable 0.3, absorbent 0.7, fragile 0.3], mass: 0.069-0.18,
    size: 0.19-0.33}
  noodle: {made of: [dough], properties: [soft 0.7, brittle 0.4, flexible 0.8, malleable 0.3, absorbent 0.7, fragile 0.3], mass: 0.062-0.16,
    size: 0.17-0.29}
  macaroni: {made of: [dough], properties: [soft 0.5, brittle 0.5, flexible 0.2, malleable 0.3, absorbent 0.7, fragile 0.3, granular 0.5, hollow 0.3],
    mass: 0.062-0.16, size: 0.077-0.13}
  ravioli: {made of: [dough], parts: [filling], properties: [soft 0.8, brittle 0.1, flexible 0.5, malleable 0.3, absorbent 0.7, fragile 0.3],
    mass: 0.0094-0.024, size: 0.038-0.065}
  penne: {made of: [dough], properties: [soft 0.5, brittle 0.5, flexible 0.2, malleable 0.3, absorbent 0.7, fragile 0.3, granular 0.5],
    mass: 0.062-0.16, size: 0.077-0.13}
  linguine: {made of: [dough], properties: [soft 0.5, brittle 0.6, flexible 0.5, malleable 0.3, absorbent 0.7, fragile 0.3], mass: 0.069-0.18,
    size: 0.19-0.33}
  fettuccine: {made of: [dough], properties: [soft 0.5, brittle 0.6, flexible 0.5, malleable 0.3, absorbent 0.7, fragile 0.3], mass: 0.069-0.18,
    size: 0.19-0.33}
  gnocchi: {made of: [dough], properties: [soft, not brittle, flexible 0.5, malleable 0.8, absorbent 0.7, fragile 0.3], mass: 0.005-0.013,
    size: 0.021-0.035}
  ramen: {made of: [dough], properties: [soft 0.5, brittle 0.6, flexible 0.5, malleable 0.3, absorbent 0.7, fragile 0.3], mass: 0.056-0.14,
    size: 0.085-0.14}
  tortellini: {made of: [dough], parts: [filling], properties: [soft 0.7, brittle 0.2, flexible 0.5, malleable 0.3, absorbent 0.7, fragile 0.3],
    mass: 0.0031-0.008, size: 0.023-0.039}
  fusilli: {is: [pasta], also: [rotini], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, granular 0.5], mass: 0.062-0.16, size: 0.077-0.13}
  rigatoni: {is: [pasta], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, granular 0.5], mass: 0.062-0.16, size: 0.085-0.14}
  farfalle: {is: [pasta], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, granular 0.5], mass: 0.062-0.16, size: 0.085-0.14}
  orzo: {is: [pasta], properties: [flexible 0.1, absorbent 0.7, fragile 0.3, granular], mass: 0.062-0.16, size: 0.062-0.1}
  tagliatelle: {is: [pasta], properties: [absorbent 0.7, fragile 0.3], mass: 0.069-0.18, size: 0.19-0.33}
  pappardelle: {is: [pasta], properties: [absorbent 0.7, fragile 0.3], mass: 0.069-0.18, size: 0.19-0.33}
  vermicelli: {is: [pasta], properties: [brittle 0.8, absorbent 0.7, fragile 0.3], mass: 0.056-0.14, size: 0.18-0.31}
  angel hair: {is: [pasta], properties: [brittle 0.8, absorbent 0.7, fragile 0.3], mass: 0.056-0.14, size: 0.19-0.33}
  bucatini: {is: [pasta], properties: [brittle 0.7, absorbent 0.7, fragile 0.3], mass: 0.069-0.18, size: 0.19-0.33}
  ziti: {is: [pasta], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, granular 0.5], mass: 0.062-0.16, size: 0.085-0.14}
  orecchiette: {is: [pasta], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, granular 0.5], mass: 0.062-0.16, size: 0.077-0.13}
  cannelloni: {is: [pasta], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, hollow 0.6], mass: 0.0094-0.024, size: 0.077-0.13}
  manicotti: {is: [pasta], properties: [flexible 0.2, absorbent 0.7, fragile 0.3, hollow 0.6], mass: 0.011-0.029, size: 0.092-0.16}
  udon: {is: [pasta], properties: [soft 0.8, brittle 0.1, flexible, absorbent 0.7, fragile 0.3], mass: 0.12-0.32, size: 0.19-0.33}
  soba: {is: [pasta], properties: [absorbent 0.7, fragile 0.3], mass: 0.062-0.16, size: 0.16-0.27}
  rice noodle: {is: [noodle], properties: [soft 0.5, brittle 0.5, flexible 0.5], mass: 0.062-0.16, size: 0.17-0.29}
  egg noodle: {is: [noodle], properties: [soft 0.5, brittle 0.5, flexible 0.5], mass: 0.062-0.16, size: 0.12-0.2}
  lasagna sheet: {is: [pasta], properties: [brittle 0.8, absorbent 0.7, fragile 0.3], mass: 0.011-0.029, size: 0.14-0.23}
  spaetzle: {is: [pasta], properties: [soft, not brittle, absorbent 0.7, fragile 0.3], mass: 0.094-0.24, size: 0.092-0.16}
  pastry dough: {made of: [dough], properties: [soft, malleable 0.97, flexible 0.8, elastic 0.6, sticky 0.8, tearable, not brittle, not fragile],
    mass: 0.22-0.56, size: 0.14-0.23}
  pizza dough: {made of: [dough], properties: [soft, malleable 0.97, flexible 0.8, elastic 0.8, sticky 0.8, tearable, not brittle, not fragile],
    mass: 0.22-0.56, size: 0.11-0.18}
  cookie dough: {is: [dough], made of: [dough],
    properties: [soft, malleable 0.97, flexible 0.8, elastic 0.1, sticky 0.8, tearable, not brittle, not fragile], mass: 0.25-0.64, size: 0.11-0.18}
  bread dough: {is: [dough], made of: [dough],
    properties: [soft, malleable 0.97, flexible 0.8, elastic 0.8, sticky 0.8, tearable, not brittle, not fragile], mass: 0.47-1.2, size: 0.14-0.23}
  puff pastry: {is: [dough], made of: [dough],
    properties: [soft, malleable 0.97, flexible 0.8, elastic 0.2, sticky 0.4, tearable, not brittle, not fragile], mass: 0.17-0.43, size: 0.22-0.36}
  phyllo: {is: [dough], also: [filo], made of: [dough],
    properties: [soft, malleable 0.4, flexible 0.8, not elastic, sticky 0.1, tearable, not brittle, fragile 0.7], mass: 0.012-0.032, size: 0.29-0.49}
  shortcrust: {is: [dough], made of: [dough],
    properties: [soft, malleable 0.97, flexible 0.8, elastic 0.1, sticky 0.8, tearable, not brittle, not fragile], mass: 0.2-0.51, size: 0.18-0.31}
  sourdough starter: {is: [dough], made of: [dough],
    properties: [soft, malleable 0.97, flexible 0.2, elastic 0.6, sticky 0.8, tearable 0.2, not brittle, not fragile], mass: 0.12-0.32,
    size: 0.077-0.13}
  wonton wrapper: {is: [dough], made of: [dough],
    properties: [soft, malleable 0.97, flexible 0.8, elastic 0.2, sticky 0.3, tearable, not brittle, not fragile], mass: 0.0044-0.011,
    size: 0.069-0.12}
  rice paper: {is: [food], made of: [dough],
    properties: [soft 0.2, malleable 0.2, flexible 0.8, elastic 0.6, sticky 0.3, tearable, brittle 0.7, not fragile, transparent 0.6],
    mass: 0.0056-0.014, size: 0.17-0.29}

  # Bread and baked goods
  bread: {made of: [baked dough], parts: [crust],
    properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.4, brittle 0.2, fragile 0.2, malleable 0.3, elastic 0.4], mass: 0.34-0.88,
    size: 0.2-0.34}
  loaf: {made of: [baked dough], parts: [crust],
    properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.2, brittle 0.2, fragile 0.2, malleable 0.3], mass: 0.41-1, size: 0.21-0.35}
  toast: {made of: [baked dough], parts: [crust],
    properties: [soft 0.3, tearable, absorbent 0.8, flexible 0.2, brittle 0.7, fragile 0.2, malleable 0.1], mass: 0.019-0.048, size: 0.085-0.14}
  bun: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.4, brittle 0.2, fragile 0.2, malleable 0.3, elastic 0.5],
    mass: 0.037-0.096, size: 0.077-0.13}
  roll: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.4, brittle 0.2, fragile 0.2, malleable 0.3, elastic 0.4],
    mass: 0.031-0.08, size: 0.069-0.12}
  bagel: {made of: [baked dough], properties: [soft 0.6, tearable, absorbent 0.8, flexible 0.2, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.062-0.16, size: 0.077-0.13}
  baguette: {made of: [baked dough], parts: [crust],
    properties: [soft 0.4, tearable, absorbent 0.8, flexible 0.2, brittle 0.4, fragile 0.2, malleable 0.3, hard 0.4], mass: 0.16-0.42,
    size: 0.45-0.75}
  croissant: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.4, brittle 0.2, fragile 0.4, malleable 0.3],
    mass: 0.037-0.096, size: 0.11-0.18}
  muffin: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.1, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.069-0.18, size: 0.062-0.1}
  cake: {made of: [baked dough], parts: [frosting],
    properties: [soft, tearable, absorbent 0.8, flexible 0.1, brittle 0.2, fragile 0.6, malleable 0.3], mass: 0.69-1.8, size: 0.18-0.31}
  cupcake: {made of: [baked dough], parts: [frosting],
    properties: [soft, tearable, absorbent 0.8, flexible 0.1, brittle 0.2, fragile 0.5, malleable 0.3], mass: 0.041-0.1, size: 0.054-0.091}
  cookie: {made of: [baked dough], properties: [soft 0.3, tearable 0.3, absorbent 0.8, flexible 0.1, brittle 0.8, fragile 0.6, malleable 0.1],
    mass: 0.014-0.035, size: 0.054-0.091}
  biscuit: {made of: [baked dough], properties: [soft 0.3, tearable 0.3, absorbent 0.8, not flexible, brittle 0.8, fragile 0.6, malleable 0.1],
    mass: 0.016-0.04, size: 0.05-0.085}
  cracker: {made of: [baked dough],
    properties: [not soft, tearable 0.1, absorbent 0.8, not flexible, brittle 0.97, fragile 0.8, not malleable, hard 0.5], mass: 0.0031-0.008,
    size: 0.046-0.078}
  brownie: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.1, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.037-0.096, size: 0.054-0.091}
  pie: {made of: [baked dough], parts: [crust, filling],
    properties: [soft 0.7, tearable 0.4, absorbent 0.8, flexible 0.1, brittle 0.2, fragile 0.6, malleable 0.3], mass: 0.62-1.6, size: 0.18-0.3}
  tart: {made of: [baked dough], parts: [crust, filling],
    properties: [soft 0.5, tearable 0.3, absorbent 0.8, not flexible, brittle 0.5, fragile 0.6, malleable 0.3], mass: 0.1-0.9, size: 0.07-0.28}
  pastry: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.4, brittle 0.4, fragile 0.5, malleable 0.3],
    mass: 0.05-0.13, size: 0.085-0.14}
  donut: {made of: [baked dough], properties: [soft, tearable, absorbent 0.8, flexible 0.2, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.037-0.096, size: 0.069-0.12}
  scone: {made of: [baked dough], properties: [soft 0.5, tearable, absorbent 0.8, not flexible, brittle 0.4, fragile 0.2, malleable 0.3],
    mass: 0.044-0.11, size: 0.058-0.098}
  pancake: {also: [flapjack, hotcake], made of: [baked dough],
    properties: [soft, tearable, absorbent 0.8, flexible, brittle 0.2, fragile 0.2, malleable 0.3], mass: 0.037-0.096, size: 0.12-0.2}
  waffle: {made of: [baked dough], properties: [soft 0.7, tearable, absorbent 0.8, flexible 0.5, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.044-0.11, size: 0.12-0.2}
  crepe: {made of: [baked dough], properties: [soft, tearable, absorbent 0.8, flexible 0.97, brittle 0.2, fragile 0.5, malleable 0.3],
    mass: 0.028-0.072, size: 0.18-0.31}
  tortilla: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.97, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.028-0.072, size: 0.16-0.27}
  pita: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.8, brittle 0.2, fragile 0.2, malleable 0.3, hollow 0.5],
    mass: 0.037-0.096, size: 0.12-0.21}
  pretzel: {made of: [baked dough],
    properties: [soft 0.2, tearable 0.3, absorbent 0.8, flexible 0.1, brittle 0.8, fragile 0.2, malleable 0.3, hard 0.6], mass: 0.0067-0.06,
    size: 0.04-0.16}
  cheesecake: {made of: [baked dough], parts: [crust],
    properties: [soft, tearable 0.2, absorbent 0.3, not flexible, brittle 0.2, fragile 0.6, malleable 0.3], mass: 0.75-1.9, size: 0.17-0.29}
  flatbread: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.8, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.05-0.13, size: 0.17-0.29}
  naan: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible, brittle 0.2, fragile 0.2, malleable 0.3], mass: 0.062-0.16,
    size: 0.18-0.31}
  sourdough: {made of: [baked dough], parts: [crust],
    properties: [soft 0.6, tearable, absorbent 0.8, flexible 0.2, brittle 0.2, fragile 0.2, malleable 0.3], mass: 0.47-1.2, size: 0.18-0.31}
  cornbread: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.1, brittle 0.4, fragile 0.2, malleable 0.3],
    mass: 0.044-0.11, size: 0.062-0.1}
  brioche: {made of: [baked dough], properties: [soft, tearable, absorbent 0.8, flexible 0.4, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.25-0.64, size: 0.16-0.27}
  shortbread: {made of: [baked dough], properties: [soft 0.1, tearable 0.1, absorbent 0.8, not flexible, brittle, fragile 0.7, not malleable],
    mass: 0.011-0.029, size: 0.046-0.078}
  gingerbread: {made of: [baked dough], properties: [soft 0.3, tearable, absorbent 0.8, flexible 0.1, brittle 0.7, fragile 0.2, malleable 0.3],
    mass: 0.022-0.056, size: 0.085-0.14}
  macaron: {made of: [baked dough], properties: [soft 0.5, tearable, absorbent 0.8, not flexible, brittle 0.7, fragile 0.8, malleable 0.3],
    mass: 0.0094-0.024, size: 0.033-0.056}
  eclair: {made of: [baked dough], parts: [filling],
    properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.4, brittle 0.2, fragile 0.5, malleable 0.3], mass: 0.047-0.12, size: 0.1-0.17}
  wafer: {made of: [baked dough], properties: [not soft, tearable 0.2, absorbent 0.8, not flexible, brittle 0.97, fragile, not malleable],
    mass: 0.0044-0.011, size: 0.062-0.1}
  french toast: {made of: [baked dough], properties: [soft 0.8, tearable, absorbent 0.8, flexible 0.7, brittle 0.2, fragile 0.2, malleable 0.3],
    mass: 0.044-0.11, size: 0.092-0.16}
  breadstick: {also: [grissini], made of: [baked dough],
    properties: [soft 0.3, tearable, absorbent 0.8, flexible 0.1, brittle 0.8, fragile 0.2, malleable 0.3], mass: 0.012-0.032, size: 0.15-0.25}
  pie crust: {made of: [baked dough], properties: [soft 0.3, tearable, absorbent 0.8, flexible 0.4, brittle 0.7, fragile 0.7, malleable 0.3],
    mass: 0.12-0.32, size: 0.18-0.3}
  white bread: {is: [bread], mass: 0.37-0.96, size: 0.21-0.35}
  rye bread: {is: [bread], mass: 0.37-0.96, size: 0.18-0.31}
  whole wheat bread: {is: [bread], also: [brown bread, wholemeal bread], mass: 0.37-0.96, size: 0.2-0.34}
  pumpernickel: {is: [bread], properties: [soft 0.6], mass: 0.31-0.8, size: 0.14-0.23}
  ciabatta: {is: [bread], properties: [soft 0.6], mass: 0.18-0.45, size: 0.21-0.35}
  focaccia: {is: [bread], mass: 0.25-0.64, size: 0.22-0.36}
  challah: {is: [bread], mass: 0.37-0.96, size: 0.25-0.42}
  garlic bread: {is: [bread], mass: 0.14-0.35, size: 0.21-0.35}
  banana bread: {is: [bread], mass: 0.47-1.2, size: 0.17-0.29}
  soda bread: {is: [bread], mass: 0.37-0.96, size: 0.15-0.25}
  english muffin: {is: [bread], mass: 0.037-0.096, size: 0.069-0.12}
  crumpet: {is: [bread], mass: 0.031-0.08, size: 0.069-0.12}
  chapati: {is: [bread], also: [roti], properties: [flexible], mass: 0.028-0.072, size: 0.14-0.23}
  paratha: {is: [bread], properties: [flexible], mass: 0.05-0.13, size: 0.15-0.25}
  lavash: {is: [bread], properties: [flexible], mass: 0.044-0.11, size: 0.25-0.43}
  dinner roll: {is: [bread], mass: 0.025-0.064, size: 0.054-0.091}
  hamburger bun: {is: [bread], mass: 0.034-0.088, size: 0.077-0.13}
  hot dog bun: {is: [bread], mass: 0.03-0.077, size: 0.12-0.2}
  hot cross bun: {is: [bread], mass: 0.044-0.11, size: 0.062-0.1}
  kaiser roll: {is: [bread], mass: 0.037-0.096, size: 0.077-0.13}
  arepa: {is: [bread], mass: 0.062-0.16, size: 0.077-0.13}
  injera: {is: [bread], properties: [flexible], mass: 0.094-0.24, size: 0.31-0.52}
  dosa: {is: [bread], properties: [flexible 0.7, brittle 0.4], mass: 0.056-0.14, size: 0.23-0.39}
  popover: {is: [bread], also: [yorkshire pudding], properties: [hollow 0.6], mass: 0.022-0.056, size: 0.062-0.1}
  panettone: {is: [bread], mass: 0.56-1.4, size: 0.15-0.26}
  stollen: {is: [bread], mass: 0.44-1.1, size: 0.19-0.33}
  bread slice: {is: [bread], properties: [flexible 0.8], mass: 0.02-0.051, size: 0.092-0.16}
  birthday cake: {is: [cake], parts: [frosting, candle], properties: [fragile 0.5], mass: 0.94-2.4, size: 0.19-0.33}
  wedding cake: {is: [cake], properties: [fragile 0.8], mass: 5-13, size: 0.37-0.62}
  chocolate cake: {is: [cake], properties: [fragile 0.5], mass: 0.75-1.9, size: 0.18-0.3}
  carrot cake: {is: [cake], properties: [fragile 0.5], mass: 0.81-2.1, size: 0.18-0.3}
  sponge cake: {is: [cake], properties: [fragile 0.5, elastic 0.6], mass: 0.31-0.8, size: 0.16-0.27}
  pound cake: {is: [cake], properties: [fragile 0.5], mass: 0.41-1, size: 0.17-0.29}
  fruitcake: {is: [cake], properties: [soft 0.5, fragile 0.2], mass: 0.62-1.6, size: 0.15-0.26}
  coffee cake: {is: [cake], properties: [fragile 0.5], mass: 0.47-1.2, size: 0.17-0.29}
  angel food cake: {is: [cake], properties: [fragile 0.5, elastic 0.6], mass: 0.26-0.67, size: 0.18-0.3}
  bundt cake: {is: [cake], properties: [fragile 0.5], mass: 0.75-1.9, size: 0.19-0.33}
  layer cake: {is: [cake], properties: [fragile 0.5], mass: 0.94-2.4, size: 0.18-0.3}
  shortcake: {is: [cake], properties: [fragile 0.5], mass: 0.075-0.19, size: 0.069-0.12}
  gateau: {is: [cake], properties: [fragile 0.5], mass: 0.62-1.6, size: 0.17-0.29}
  torte: {is: [cake], properties: [fragile 0.5], mass: 0.62-1.6, size: 0.18-0.3}
  swiss roll: {is: [cake], also: [jelly roll], properties: [fragile 0.5], mass: 0.22-0.56, size: 0.18-0.3}
  lamington: {is: [cake], properties: [fragile 0.5], mass: 0.037-0.096, size: 0.046-0.078}
  madeleine: {is: [cake], properties: [fragile 0.5], mass: 0.014-0.035, size: 0.054-0.091}
  petit four: {is: [cake], properties: [fragile 0.5], mass: 0.012-0.032, size: 0.027-0.046}
  teacake: {is: [cake], properties: [fragile 0.5], mass: 0.037-0.096, size: 0.069-0.12}
  cake pop: {is: [cake], properties: [fragile 0.5], mass: 0.019-0.048, size: 0.1-0.17}
  mooncake: {is: [cake], properties: [soft 0.6, fragile 0.5], mass: 0.11-0.27, size: 0.062-0.1}
  chocolate chip cookie: {is: [cookie], properties: [soft 0.4, not flexible], mass: 0.017-0.045, size: 0.058-0.098}
  oatmeal cookie: {is: [cookie], properties: [soft 0.4, not flexible], mass: 0.017-0.045, size: 0.058-0.098}
  sugar cookie: {is: [cookie], properties: [soft 0.2, not flexible], mass: 0.015-0.038, size: 0.058-0.098}
  fortune cookie: {is: [cookie], properties: [brittle 0.97, soft 0.2, fragile, not flexible, hollow 0.7], mass: 0.0044-0.011, size: 0.042-0.072}
  biscotti: {is: [cookie], properties: [soft 0.2, not flexible, hard 0.8], mass: 0.017-0.045, size: 0.085-0.14}
  gingersnap: {is: [cookie], properties: [soft 0.2, not flexible], mass: 0.005-0.013, size: 0.038-0.065}
  macaroon: {is: [cookie], properties: [brittle 0.3, soft 0.6, not flexible], mass: 0.016-0.04, size: 0.035-0.058}
  ladyfinger: {is: [cookie], properties: [soft 0.2, not flexible], mass: 0.0062-0.016, size: 0.077-0.13}
  snickerdoodle: {is: [cookie], properties: [soft 0.5, not flexible], mass: 0.016-0.042, size: 0.058-0.098}
  gingerbread man: {is: [cookie], properties: [soft 0.2, not flexible], mass: 0.022-0.056, size: 0.092-0.16}
  oreo: {is: [cookie], properties: [soft 0.2, not flexible], mass: 0.0069-0.018, size: 0.035-0.058}
  stroopwafel: {is: [cookie], properties: [brittle 0.4, soft 0.2, flexible 0.4, sticky 0.5], mass: 0.02-0.051, size: 0.065-0.11}
  graham cracker: {is: [cracker], mass: 0.0094-0.024, size: 0.092-0.16}
  saltine: {is: [cracker], mass: 0.0019-0.0048, size: 0.038-0.065}
  rice cake: {is: [cracker], mass: 0.0056-0.014, size: 0.069-0.12}
  crispbread: {is: [cracker], mass: 0.0069-0.018, size: 0.092-0.16}
  matzo: {is: [cracker], mass: 0.019-0.048, size: 0.13-0.22}
  rusk: {is: [cracker], mass: 0.0069-0.018, size: 0.062-0.1}
  oatcake: {is: [cracker], mass: 0.0069-0.018, size: 0.046-0.078}
  melba toast: {is: [cracker], mass: 0.0031-0.008, size: 0.062-0.1}
  papadum: {is: [cracker], also: [poppadom], mass: 0.0069-0.018, size: 0.12-0.21}
  taco shell: {is: [cracker], mass: 0.0081-0.021, size: 0.11-0.18}
  ice cream cone: {is: [cracker], properties: [hollow], mass: 0.0075-0.019, size: 0.092-0.16}
  tostada: {is: [cracker], mass: 0.0087-0.022, size: 0.11-0.18}
  apple pie: {is: [pie], mass: 0.69-1.8, size: 0.18-0.3}
  pumpkin pie: {is: [pie], mass: 0.62-1.6, size: 0.18-0.3}
  pecan pie: {is: [pie], properties: [sticky 0.6], mass: 0.56-1.4, size: 0.18-0.3}
  cherry pie: {is: [pie], mass: 0.69-1.8, size: 0.18-0.3}
  key lime pie: {is: [pie], mass: 0.59-1.5, size: 0.18-0.3}
  mince pie: {is: [pie], mass: 0.036-0.093, size: 0.054-0.091}
  pork pie: {is: [pie], mass: 0.12-0.32, size: 0.069-0.12}
  meat pie: {is: [pie], mass: 0.14-0.35, size: 0.092-0.16}
  pasty: {is: [pie], mass: 0.14-0.37, size: 0.13-0.22}
  galette: {is: [pie], mass: 0.37-0.96, size: 0.19-0.33}
  danish pastry: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.056-0.14, size: 0.085-0.14}
  cinnamon roll: {is: [pastry], also: [cinnamon bun], properties: [soft 0.7, tearable 0.8, sticky 0.7], mass: 0.062-0.16, size: 0.077-0.13}
  strudel: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.31-0.8, size: 0.22-0.36}
  baklava: {is: [pastry], properties: [soft 0.7, tearable 0.8, sticky, brittle 0.6], mass: 0.028-0.072, size: 0.038-0.065}
  cannoli: {is: [pastry], properties: [soft 0.7, tearable 0.8, brittle 0.7], mass: 0.047-0.12, size: 0.085-0.14}
  cream puff: {is: [pastry], also: [profiterole], properties: [soft 0.7, tearable 0.8], mass: 0.022-0.056, size: 0.042-0.072}
  churro: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.022-0.056, size: 0.14-0.23}
  beignet: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.025-0.064, size: 0.054-0.091}
  fritter: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.034-0.088, size: 0.062-0.1}
  pain au chocolat: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.044-0.11, size: 0.085-0.14}
  sausage roll: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.062-0.16, size: 0.1-0.17}
  cruller: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.031-0.08, size: 0.069-0.12}
  vol-au-vent: {is: [pastry], properties: [soft 0.7, tearable 0.8, brittle 0.7], mass: 0.016-0.04, size: 0.046-0.078}
  empanada: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.059-0.15, size: 0.1-0.17}
  samosa: {is: [pastry], properties: [soft 0.7, tearable 0.8, brittle 0.5], mass: 0.044-0.11, size: 0.062-0.1}
  funnel cake: {is: [pastry], properties: [soft 0.7, tearable 0.8], mass: 0.11-0.29, size: 0.15-0.26}
  tartlet: {is: [pastry], properties: [soft 0.7, tearable 0.8, brittle 0.6], mass: 0.034-0.088, size: 0.054-0.091}

  # Prepared dishes
  sandwich: {made of: [baked dough 0.7, flesh 0.3], parts: [bread, filling],
    properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.12-0.32, size: 0.1-0.17}
  burger: {made of: [baked dough 0.7, flesh 0.3], parts: [bun, patty], properties: [soft 0.8, fragile 0.3, flexible 0.2, tearable 0.7, not brittle],
    mass: 0.15-0.38, size: 0.085-0.14}
  hot dog: {also: [hotdog], made of: [baked dough 0.7, flesh 0.3], parts: [bun, sausage],
    properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.075-0.19, size: 0.12-0.21}
  pizza: {made of: [baked dough 0.7, flesh 0.3], parts: [crust, cheese, topping],
    properties: [soft 0.8, fragile 0.3, flexible 0.7, tearable 0.7, not brittle], mass: 0.47-1.2, size: 0.25-0.42}
  taco: {made of: [baked dough 0.7, flesh 0.3], parts: [tortilla, filling],
    properties: [soft 0.8, fragile 0.5, flexible 0.4, tearable 0.7, brittle 0.4], mass: 0.075-0.19, size: 0.12-0.2}
  burrito: {made of: [baked dough 0.7, flesh 0.3], parts: [tortilla, filling],
    properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.24-0.61, size: 0.13-0.22}
  dumpling: {made of: [dough], parts: [filling], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle, malleable 0.6],
    mass: 0.019-0.048, size: 0.042-0.072}
  quiche: {made of: [baked dough 0.7, flesh 0.3], parts: [crust], properties: [soft 0.8, fragile 0.5, flexible 0.1, tearable 0.7, not brittle],
    mass: 0.47-1.2, size: 0.18-0.3}
  quesadilla: {made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.7, tearable 0.7, not brittle], mass: 0.12-0.32,
    size: 0.15-0.26}
  enchilada: {made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.1-0.26,
    size: 0.13-0.22}
  fajita: {made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.11-0.27,
    size: 0.14-0.23}
  spring roll: {also: [egg roll], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, brittle 0.5],
    mass: 0.037-0.096, size: 0.085-0.14}
  pot pie: {made of: [baked dough 0.7, flesh 0.3], parts: [crust], properties: [soft 0.8, fragile 0.3, not flexible, tearable 0.7, not brittle],
    mass: 0.22-0.56, size: 0.1-0.17}
  falafel: {made of: [vegetable flesh], properties: [soft 0.8, fragile 0.3, not flexible, tearable 0.7, not brittle, hard 0.1], mass: 0.012-0.032,
    size: 0.031-0.052}
  calzone: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.24-0.61, size: 0.17-0.29}
  stromboli: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.31-0.8, size: 0.22-0.36}
  chimichanga: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3],
    properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.19-0.48, size: 0.13-0.22}
  tamale: {is: [dish of food], made of: [dough], parts: [husk], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.069-0.18, size: 0.11-0.18}
  gyro: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.2-0.51, size: 0.15-0.25}
  shawarma: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.21-0.53, size: 0.15-0.26}
  corn dog: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.053-0.14, size: 0.15-0.25}
  bruschetta: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3],
    properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, brittle 0.5], mass: 0.028-0.072, size: 0.069-0.12}
  canape: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.011-0.029, size: 0.035-0.058}
  pierogi: {is: [dish of food], made of: [dough], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.024-0.061,
    size: 0.054-0.091}
  wonton: {is: [dish of food], made of: [dough], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.011-0.027,
    size: 0.038-0.065}
  gyoza: {is: [dish of food], also: [potsticker], made of: [dough], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.015-0.038, size: 0.054-0.091}
  bao: {is: [dish of food], made of: [dough], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.047-0.12,
    size: 0.062-0.1}
  dim sum: {is: [dish of food], made of: [dough], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.019-0.048,
    size: 0.038-0.065}
  blintz: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.044-0.11, size: 0.085-0.14}
  knish: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.094-0.24, size: 0.069-0.12}
  pupusa: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3], properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle],
    mass: 0.069-0.18, size: 0.1-0.17}
  beef wellington: {is: [dish of food], made of: [baked dough 0.7, flesh 0.3],
    properties: [soft 0.8, fragile 0.3, flexible 0.4, tearable 0.7, not brittle], mass: 0.87-2.2, size: 0.19-0.33}
  cheese pizza: {is: [pizza], mass: 0.44-1.1, size: 0.25-0.42}
  pepperoni pizza: {is: [pizza], mass: 0.5-1.3, size: 0.25-0.42}
  pizza slice: {is: [pizza], properties: [flexible 0.8], mass: 0.072-0.18, size: 0.13-0.22}
  veggie burger: {is: [burger], properties: [flexible 0.4], mass: 0.13-0.34, size: 0.085-0.14}
  grilled cheese: {is: [sandwich], also: [toastie], mass: 0.088-0.22, size: 0.092-0.16}
  panini: {is: [sandwich], mass: 0.15-0.38, size: 0.12-0.21}
  club sandwich: {is: [sandwich], mass: 0.19-0.5, size: 0.1-0.17}
  ham sandwich: {is: [sandwich], mass: 0.11-0.27, size: 0.092-0.16}
  cheese sandwich: {is: [sandwich], mass: 0.094-0.24, size: 0.092-0.16}
  peanut butter sandwich: {is: [sandwich], mass: 0.069-0.18, size: 0.092-0.16}
  blt: {is: [sandwich], mass: 0.12-0.3, size: 0.092-0.16}
  hoagie: {is: [sandwich], also: [submarine sandwich], mass: 0.24-0.61, size: 0.2-0.34}
  cheesesteak: {is: [sandwich], mass: 0.24-0.61, size: 0.18-0.31}
  sloppy joe: {is: [sandwich], mass: 0.13-0.34, size: 0.085-0.14}
  banh mi: {is: [sandwich], mass: 0.18-0.45, size: 0.17-0.29}
  reuben: {is: [sandwich], mass: 0.21-0.53, size: 0.11-0.18}
  salad: {made of: [leaf 0.7, vegetable flesh 0.5], properties: [soft 0.7, malleable 0.1, fragile 0.2, not brittle, flexible 0.6], mass: 0.12-0.32,
    size: 0.15-0.25}
  omelet: {made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.8, tearable 0.8], mass: 0.1-0.26, size: 0.15-0.25}
  casserole: {made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, hard 0.1],
    mass: 1-2.6, size: 0.23-0.39}
  lasagna: {also: [lasagne], made of: [dough 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.4-3.6, size: 0.14-0.54}
  curry: {made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, hard 0.1],
    mass: 0.22-0.56, size: 0.12-0.21}
  sushi: {made of: [plant tissue 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.4, not brittle, flexible 0.2], mass: 0.019-0.048,
    size: 0.038-0.065}
  oatmeal: {made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, sticky 0.6], mass: 0.15-0.38,
    size: 0.1-0.17}
  risotto: {made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.19-0.48, size: 0.13-0.22}
  meatloaf: {made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.56-1.4, size: 0.17-0.29}
  kebab: {also: [kabob], made of: [flesh], properties: [soft 0.7, malleable 0.2, fragile 0.2, not brittle, flexible 0.2], mass: 0.11-0.27,
    size: 0.18-0.31}
  paella: {made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.56-1.4, size: 0.23-0.39}
  frittata: {made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.34-0.88, size: 0.18-0.31}
  souffle: {made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.8, not brittle, flexible 0.2, hard 0.1],
    mass: 0.16-0.4, size: 0.1-0.17}
  stir fry: {made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, hard 0.1],
    mass: 0.22-0.56, size: 0.15-0.26}
  scrambled egg: {made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.081-0.21, size: 0.1-0.17}
  fried rice: {made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, granular 0.5], mass: 0.18-0.45,
    size: 0.12-0.21}
  macaroni and cheese: {is: [dish of food], also: [mac and cheese], made of: [dough],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.18-0.45, size: 0.12-0.2}
  carbonara: {is: [dish of food], made of: [dough], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.22-0.56,
    size: 0.15-0.25}
  chow mein: {is: [dish of food], made of: [dough], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.21-0.53,
    size: 0.15-0.25}
  lo mein: {is: [dish of food], made of: [dough], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.21-0.53,
    size: 0.15-0.25}
  pad thai: {is: [dish of food], made of: [dough], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.22-0.56,
    size: 0.15-0.25}
  biryani: {is: [dish of food], made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.24-0.61,
    size: 0.14-0.23}
  pilaf: {is: [dish of food], made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.14-0.37,
    size: 0.12-0.2}
  jambalaya: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.22-0.56, size: 0.13-0.22}
  ratatouille: {is: [dish of food], made of: [vegetable flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.18-0.45, size: 0.12-0.2}
  moussaka: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.25-0.64, size: 0.12-0.21}
  shepherd's pie: {is: [dish of food], also: [cottage pie], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.56-1.4, size: 0.18-0.31}
  gratin: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.37-0.96, size: 0.18-0.3}
  stroganoff: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.22-0.56, size: 0.14-0.23}
  chili con carne: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.2-0.51, size: 0.11-0.18}
  baked beans: {is: [dish of food], made of: [vegetable flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.14-0.35, size: 0.085-0.14}
  refried beans: {is: [dish of food], made of: [vegetable flesh], properties: [soft, malleable 0.8, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.12-0.32, size: 0.085-0.14}
  dal: {is: [dish of food], also: [dhal], made of: [vegetable flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.16-0.4, size: 0.1-0.17}
  tagine: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.28-0.72, size: 0.15-0.26}
  bibimbap: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.3-0.77, size: 0.15-0.25}
  tempura: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft 0.4, malleable 0.5, fragile 0.2, brittle 0.6, flexible 0.2], mass: 0.022-0.056, size: 0.077-0.13}
  teriyaki: {is: [dish of food], made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.14-0.35,
    size: 0.12-0.2}
  satay: {is: [dish of food], made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.028-0.072,
    size: 0.15-0.25}
  ceviche: {is: [dish of food], made of: [flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.11-0.27,
    size: 0.092-0.16}
  tikka masala: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.24-0.61, size: 0.12-0.21}
  korma: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.24-0.61, size: 0.12-0.21}
  fish and chips: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.3-0.77, size: 0.19-0.33}
  poutine: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.25-0.64, size: 0.13-0.22}
  shakshuka: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.25-0.64, size: 0.17-0.29}
  eggs benedict: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.18-0.45, size: 0.13-0.22}
  congee: {is: [dish of food], made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.21-0.53,
    size: 0.11-0.18}
  gruel: {is: [dish of food], made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.16-0.4,
    size: 0.1-0.17}
  croquette: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.025-0.064, size: 0.046-0.078}
  latke: {is: [dish of food], also: [potato pancake], made of: [vegetable flesh],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.034-0.088, size: 0.069-0.12}
  pakora: {is: [dish of food], also: [bhaji], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.022-0.056, size: 0.046-0.078}
  onigiri: {is: [dish of food], also: [rice ball], made of: [plant tissue],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, sticky 0.6], mass: 0.069-0.18, size: 0.062-0.1}
  arancini: {is: [dish of food], made of: [plant tissue], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.044-0.11,
    size: 0.046-0.078}
  dolma: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.022-0.056, size: 0.046-0.078}
  cabbage roll: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.094-0.24, size: 0.085-0.14}
  stuffed pepper: {is: [dish of food], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.16-0.4, size: 0.077-0.13}
  baked potato: {is: [dish of food], also: [jacket potato], made of: [vegetable flesh],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  roast potato: {is: [dish of food], made of: [vegetable flesh], properties: [soft 0.6, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.034-0.088, size: 0.038-0.065}
  potato wedge: {is: [dish of food], made of: [vegetable flesh], properties: [soft 0.7, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.016-0.04, size: 0.069-0.12}
  tater tot: {is: [dish of food], made of: [vegetable flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.0056-0.014, size: 0.023-0.039}
  onion ring: {is: [dish of food], made of: [vegetable flesh], properties: [soft 0.6, malleable 0.5, fragile 0.2, brittle 0.4, flexible 0.2],
    mass: 0.011-0.029, size: 0.062-0.1}
  mozzarella stick: {is: [dish of food], made of: [cheese], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, melts 0.7],
    mass: 0.017-0.045, size: 0.062-0.1}
  succotash: {is: [dish of food], made of: [vegetable flesh], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2],
    mass: 0.12-0.3, size: 0.092-0.16}
  fondue: {is: [dish of food], made of: [cheese], properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2, melts], mass: 0.28-0.72,
    size: 0.13-0.22}
  tv dinner: {is: [dish of food], also: [ready meal], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.22-0.58, size: 0.16-0.27}
  takeout: {is: [dish of food], also: [takeaway], made of: [vegetable flesh 0.6, flesh 0.4],
    properties: [soft, malleable 0.5, fragile 0.2, not brittle, flexible 0.2], mass: 0.31-0.8, size: 0.14-0.23}
  caesar salad: {is: [salad], mass: 0.14-0.37, size: 0.15-0.26}
  greek salad: {is: [salad], mass: 0.16-0.42, size: 0.15-0.25}
  fruit salad: {is: [salad], made of: [fruit flesh], mass: 0.14-0.35, size: 0.11-0.18}
  potato salad: {is: [salad], made of: [vegetable flesh], properties: [malleable 0.6], mass: 0.14-0.35, size: 0.1-0.17}
  pasta salad: {is: [salad], made of: [dough], mass: 0.14-0.37, size: 0.11-0.18}
  egg salad: {is: [salad], made of: [flesh], properties: [malleable 0.7], mass: 0.11-0.29, size: 0.092-0.16}
  tuna salad: {is: [salad], made of: [flesh], properties: [malleable 0.7], mass: 0.11-0.29, size: 0.092-0.16}
  chicken salad: {is: [salad], made of: [flesh], mass: 0.12-0.32, size: 0.1-0.17}
  tabbouleh: {is: [salad], mass: 0.1-0.26, size: 0.1-0.17}
  caprese: {is: [salad], mass: 0.12-0.32, size: 0.14-0.23}
  snack: {properties: [soft 0.4, brittle 0.5], mass: 0.031-0.08, size: 0.077-0.13}
  leftover: {properties: [soft 0.7], mass: 0.19-0.48, size: 0.12-0.2}
  grocery: {properties: [soft 0.4], mass: 1-9, size: 0.23-0.52}
  tofu: {also: [bean curd], made of: [gel], properties: [soft, fragile 0.5, absorbent 0.7, malleable 0.4, transparent 0.1], hardness: 0.1,
    mass: 0.24-0.61, size: 0.085-0.14}
  popcorn: {made of: [plant tissue], properties: [soft 0.5, brittle 0.5, floats, granular 0.4], mass: 0.025-0.064, size: 0.12-0.21}
  chip: {made of: [vegetable flesh], properties: [not soft, brittle 0.97, fragile, not flexible, not malleable], mass: 0.0013-0.0032,
    size: 0.042-0.072}
  french fry: {made of: [vegetable flesh], properties: [soft 0.7, flexible 0.5, hard 0.1], mass: 0.0037-0.0096, size: 0.062-0.1}
  pickle: {also: [gherkin], made of: [vegetable flesh], properties: [soft 0.5], mass: 0.037-0.096, size: 0.077-0.13}
  peel: {made of: [plant tissue], properties: [soft 0.6, flexible, tearable 0.8], mass: 0.016-0.04, size: 0.069-0.12}
  crust: {made of: [baked dough], properties: [soft 0.3, brittle 0.6], mass: 0.012-0.032, size: 0.085-0.14}
  appetizer: {properties: [soft 0.7], mass: 0.056-0.14, size: 0.069-0.12}
  topping: {properties: [soft 0.7], mass: 0.019-0.048, size: 0.054-0.091}
  filling: {properties: [soft 0.7, malleable 0.7], mass: 0.075-0.19, size: 0.077-0.13}
  stuffing: {made of: [baked dough], properties: [soft 0.7, malleable 0.7], mass: 0.14-0.35, size: 0.11-0.18}
  crouton: {made of: [baked dough], properties: [not soft, brittle, hard 0.6], mass: 0.00075-0.0019, size: 0.013-0.022}
  nacho: {made of: [baked dough], properties: [soft 0.1, brittle, fragile 0.8], mass: 0.0019-0.0048, size: 0.046-0.078}
  nugget: {also: [chicken nugget], made of: [flesh], properties: [soft 0.7], mass: 0.011-0.029, size: 0.036-0.061}
  hash brown: {made of: [vegetable flesh], properties: [soft 0.7, hard 0.1], mass: 0.041-0.1, size: 0.077-0.13}
  mashed potato: {made of: [vegetable flesh], properties: [soft 0.97, malleable, hard 0.1], hardness: 0.05, mass: 0.14-0.35, size: 0.092-0.16}
  coleslaw: {also: [slaw], made of: [vegetable flesh], properties: [soft 0.7, hard 0.1], mass: 0.081-0.21, size: 0.085-0.14}
  sauerkraut: {made of: [vegetable flesh], properties: [soft 0.7, flexible 0.8, hard 0.1], mass: 0.081-0.21, size: 0.085-0.14}
  kimchi: {made of: [vegetable flesh], properties: [soft 0.7, flexible 0.8, hard 0.1], mass: 0.069-0.18, size: 0.077-0.13}
  tempeh: {made of: [vegetable flesh], properties: [soft 0.5], mass: 0.14-0.35, size: 0.11-0.18}
  granola bar: {also: [cereal bar], made of: [plant tissue], properties: [soft 0.3, brittle 0.5, sticky 0.5], mass: 0.022-0.056, size: 0.077-0.13}
  dog food: {also: [kibble], properties: [soft 0.3, granular 0.7], mass: 0.12-0.32, size: 0.1-0.17}
  cat food: {properties: [soft 0.4, granular 0.6], mass: 0.056-0.14, size: 0.069-0.12}
  baby food: {made of: [gel], properties: [soft, transparent 0.1], mass: 0.069-0.18, size: 0.054-0.091}
  sprinkles: {made of: [sugar], properties: [not soft, granular], mass: 0.0062-0.016, size: 0.031-0.052}
  gelatine: {properties: [soft 0.3, dissolves, melts 0.8, granular 0.6], mass: 0.0044-0.011, size: 0.038-0.065}
  treat: {properties: [soft 0.4], mass: 0.012-0.032, size: 0.038-0.065}
  puree: {made of: [gel], properties: [soft, transparent 0.1], mass: 0.14-0.35, size: 0.085-0.14}
  pulp: {made of: [fruit flesh], properties: [soft, malleable 0.7], mass: 0.05-0.13, size: 0.062-0.1}
  zest: {made of: [plant tissue], properties: [soft 0.7, granular 0.4], mass: 0.0025-0.0064, size: 0.023-0.039}
  fat: {mass: 0.031-0.08, size: 0.046-0.078}
  tortilla chip: {is: [chip], also: [corn chip], made of: [baked dough], properties: [not soft, brittle 0.97, fragile 0.8], mass: 0.0019-0.0048,
    size: 0.046-0.078}
  cheese puff: {is: [food], made of: [baked dough], properties: [soft 0.2, brittle], mass: 0.00063-0.0016, size: 0.031-0.052}
  trail mix: {is: [food], made of: [plant tissue], properties: [soft 0.1, granular 0.8, not flexible, not tearable], mass: 0.037-0.096,
    size: 0.069-0.12}
  protein bar: {is: [food], also: [energy bar], properties: [soft 0.5, malleable 0.5], mass: 0.036-0.093, size: 0.085-0.14}
  seitan: {is: [food], made of: [dough], properties: [soft 0.7, elastic 0.6], mass: 0.14-0.35, size: 0.092-0.16}
  natto: {is: [food], properties: [sticky], mass: 0.031-0.08, size: 0.054-0.091}
  dog biscuit: {is: [biscuit], also: [dog treat], properties: [not soft, hard 0.8], mass: 0.0087-0.022, size: 0.054-0.091}
  fish food: {is: [food], properties: [soft 0.2, granular, floats], mass: 0.0031-0.008, size: 0.031-0.052}
  honeycomb: {is: [food], made of: [wax], properties: [soft 0.7, sticky, brittle 0.4, melts 0.7], mass: 0.12-0.32, size: 0.085-0.14}
  aspic: {is: [food], made of: [gel], properties: [soft 0.7, elastic 0.7, transparent 0.7, melts 0.8], mass: 0.12-0.32, size: 0.092-0.16}
  desiccated coconut: {is: [coconut], made of: [plant tissue], properties: [soft 0.7, granular, not flexible, not tearable], mass: 0.031-0.08,
    size: 0.062-0.1}
  breakfast: {properties: [soft 0.7], mass: 0.24-0.61, size: 0.18-0.31}
  lunch: {properties: [soft 0.7], mass: 0.3-0.77, size: 0.18-0.31}
  dinner: {properties: [soft 0.7], mass: 0.37-0.96, size: 0.21-0.35}
  brunch: {properties: [soft 0.7], mass: 0.34-0.88, size: 0.21-0.35}
  feast: {properties: [soft 0.7], mass: 3.8-9.6, size: 0.77-1.3}
  packed lunch: {is: [lunch], mass: 0.31-0.8, size: 0.15-0.26}
  bento: {is: [meal], properties: [soft 0.7], mass: 0.28-0.72, size: 0.15-0.25}

  # Desserts and sweets
  pudding: {made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05, mass: 0.088-0.22,
    size: 0.069-0.12}
  custard: {made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05, mass: 0.088-0.22,
    size: 0.069-0.12}
  mousse: {made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05, mass: 0.062-0.16,
    size: 0.062-0.1}
  gelatin: {made of: [gel], properties: [soft, fragile 0.4, malleable 0.5, not brittle, elastic 0.8, transparent 0.8, melts 0.8], hardness: 0.05,
    mass: 0.081-0.21, size: 0.062-0.1}
  meringue: {made of: [sugar], properties: [soft 0.2, fragile, not malleable, brittle, dissolves 0.7], mass: 0.0087-0.022, size: 0.046-0.078}
  fudge: {made of: [sugar], properties: [soft 0.7, fragile 0.3, malleable 0.7, not brittle, melts 0.8, sticky 0.6, hard 0.1], hardness: 0.4,
    mass: 0.017-0.045, size: 0.027-0.046}
  tiramisu: {made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05, mass: 0.094-0.24,
    size: 0.077-0.13}
  flan: {also: [creme caramel], made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, elastic 0.4, transparent 0.1],
    hardness: 0.05, mass: 0.081-0.21, size: 0.069-0.12}
  cobbler: {made of: [fruit flesh], properties: [soft, fragile 0.3, malleable 0.5, not brittle], mass: 0.5-1.3, size: 0.18-0.31}
  trifle: {made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05, mass: 0.75-1.9,
    size: 0.16-0.27}
  parfait: {made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05, mass: 0.14-0.35,
    size: 0.1-0.17}
  creme brulee: {is: [dessert], made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, transparent 0.1], hardness: 0.05,
    mass: 0.088-0.22, size: 0.077-0.13}
  panna cotta: {is: [dessert], made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, elastic 0.6, transparent 0.1],
    hardness: 0.05, mass: 0.078-0.2, size: 0.062-0.1}
  rice pudding: {is: [pudding], mass: 0.11-0.27, size: 0.077-0.13}
  bread pudding: {is: [pudding], made of: [baked dough], properties: [soft, fragile 0.3, malleable 0.5, not brittle], mass: 0.12-0.32,
    size: 0.085-0.14}
  apple crumble: {is: [dessert], also: [apple crisp], made of: [fruit flesh], properties: [soft, fragile 0.3, malleable 0.5, not brittle],
    mass: 0.47-1.2, size: 0.18-0.3}
  pavlova: {is: [dessert], made of: [sugar], properties: [soft, fragile 0.8, malleable 0.5, brittle 0.8, hard 0.1], mass: 0.34-0.88, size: 0.18-0.3}
  blancmange: {is: [dessert], made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, elastic 0.6, transparent 0.1],
    hardness: 0.05, mass: 0.088-0.22, size: 0.069-0.12}
  mochi: {is: [dessert], made of: [dough], properties: [soft, fragile 0.3, malleable 0.8, not brittle, elastic 0.8, sticky 0.8], mass: 0.025-0.064,
    size: 0.038-0.065}
  halva: {is: [dessert], made of: [sugar], properties: [soft 0.4, fragile 0.3, malleable 0.5, brittle 0.5], mass: 0.062-0.16, size: 0.062-0.1}
  s'more: {is: [dessert], made of: [gel], properties: [soft, fragile 0.3, malleable 0.5, not brittle, sticky, melts 0.7, transparent 0.1],
    hardness: 0.05, mass: 0.028-0.072, size: 0.054-0.091}
  caramel apple: {is: [dessert], also: [candy apple, toffee apple], made of: [fruit flesh],
    properties: [soft 0.1, fragile 0.3, not malleable, not brittle, hard 0.7, sticky 0.8], hardness: 1, mass: 0.14-0.35, size: 0.12-0.2}
  ice cream: {made of: [ice 0.6, fat 0.4], properties: [melts 0.97, soft 0.7, malleable 0.6, brittle 0.1, hard 0.2, fragile 0.2, not transparent],
    hardness: 0.3, mass: 0.081-0.21, size: 0.069-0.12}
  popsicle: {also: [ice pop, ice lolly], made of: [ice], parts: [stick],
    properties: [melts 0.97, soft 0.1, not malleable, brittle 0.6, hard 0.8, fragile 0.2, not transparent], hardness: 1.2, mass: 0.044-0.11,
    size: 0.12-0.2}
  sorbet: {made of: [ice 0.6, fat 0.4], properties: [melts 0.97, soft 0.7, malleable 0.6, brittle 0.1, hard 0.2, fragile 0.2, not transparent],
    hardness: 0.3, mass: 0.069-0.18, size: 0.062-0.1}
  gelato: {made of: [ice 0.6, fat 0.4], properties: [melts 0.97, soft 0.7, malleable 0.6, brittle 0.1, hard 0.2, fragile 0.2, not transparent],
    hardness: 0.3, mass: 0.075-0.19, size: 0.062-0.1}
  sundae: {made of: [ice 0.6, fat 0.4], properties: [melts 0.97, soft 0.7, malleable 0.6, brittle 0.1, hard 0.2, fragile 0.2, not transparent],
    hardness: 0.3, mass: 0.16-0.42, size: 0.11-0.18}
  sherbet: {is: [frozen dessert], properties: [melts 0.97, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3, mass: 0.069-0.18, size: 0.062-0.1}
  frozen yogurt: {is: [frozen dessert], properties: [melts 0.97, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3, mass: 0.088-0.22,
    size: 0.069-0.12}
  snow cone: {is: [frozen dessert], also: [shaved ice], properties: [melts 0.97, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3,
    mass: 0.11-0.27, size: 0.1-0.17}
  granita: {is: [frozen dessert], properties: [melts 0.97, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3, mass: 0.094-0.24,
    size: 0.069-0.12}
  banana split: {is: [frozen dessert], properties: [melts 0.97, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3, mass: 0.24-0.61,
    size: 0.16-0.27}
  ice cream sandwich: {is: [frozen dessert], properties: [melts 0.97, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3, mass: 0.044-0.11,
    size: 0.092-0.16}
  soft serve: {is: [frozen dessert], properties: [melts 0.97, soft, malleable 0.6, brittle 0.1, fragile 0.2], hardness: 0.3, mass: 0.088-0.22,
    size: 0.11-0.18}
  chocolate: {properties: [sticky 0.3], mass: 0.037-0.096, size: 0.077-0.13}
  chocolate bar: {also: [candy bar], made of: [chocolate], properties: [melts 0.97, dissolves 0.1, fragile 0.1, sticky 0.2, brittle 0.7, soft 0.2],
    mass: 0.037-0.096, size: 0.1-0.17}
  lollipop: {also: [lolly], made of: [sugar], parts: [stick],
    properties: [melts 0.7, dissolves 0.8, fragile 0.4, sticky 0.5, hard, brittle 0.7, not soft], mass: 0.011-0.027, size: 0.085-0.14}
  gum: {made of: [gel],
    properties: [melts 0.3, not dissolves, fragile 0.1, sticky, soft 0.8, elastic 0.8, malleable, flexible, not brittle, hard 0.1, transparent 0.1],
    mass: 0.0019-0.0048, size: 0.031-0.052}
  marshmallow: {made of: [sugar],
    properties: [melts, dissolves 0.6, fragile 0.1, sticky 0.5, soft 0.97, elastic 0.8, malleable 0.6, flexible 0.6, not brittle, not hard, floats],
    hardness: 0.1, mass: 0.0044-0.011, size: 0.027-0.046}
  caramel: {made of: [sugar], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky, soft 0.6, malleable 0.8, brittle 0.1, hard 0.3],
    mass: 0.0062-0.016, size: 0.02-0.034}
  toffee: {made of: [sugar], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.8, hard 0.7, brittle 0.6], mass: 0.0062-0.016,
    size: 0.023-0.039}
  licorice: {also: [liquorice], made of: [sugar],
    properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, flexible, soft 0.6, not brittle, hard 0.1, elastic 0.5], mass: 0.0087-0.022,
    size: 0.12-0.21}
  gummy: {also: [gummy bear], made of: [gel],
    properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, soft, elastic, flexible 0.8, not brittle, transparent 0.1], mass: 0.0019-0.0048,
    size: 0.017-0.029}
  jelly bean: {made of: [sugar], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, soft 0.4, brittle 0.1], mass: 0.00075-0.0019,
    size: 0.014-0.023}
  candy cane: {made of: [sugar], properties: [melts 0.7, dissolves 0.6, fragile 0.7, sticky 0.5, hard, brittle 0.95, not soft], mass: 0.0087-0.022,
    size: 0.11-0.18}
  chocolate chip: {made of: [chocolate], properties: [melts 0.97, dissolves 0.1, fragile 0.1, sticky 0.5, granular 0.5], mass: 0.00037-0.00096,
    size: 0.0077-0.013}
  cotton candy: {also: [candyfloss], made of: [sugar],
    properties: [melts 0.7, dissolves 0.97, fragile 0.1, sticky, soft 0.97, malleable 0.8, tearable, not brittle, not hard], hardness: 0.02,
    mass: 0.019-0.048, size: 0.21-0.35}
  dark chocolate: {is: [chocolate], properties: [melts 0.7, dissolves 0.6, sticky 0.5, brittle 0.8], mass: 0.062-0.16, size: 0.12-0.2}
  milk chocolate: {is: [chocolate], properties: [melts 0.7, dissolves 0.6, sticky 0.5], mass: 0.062-0.16, size: 0.12-0.2}
  white chocolate: {is: [chocolate], properties: [melts 0.7, dissolves 0.6, sticky 0.5], mass: 0.062-0.16, size: 0.12-0.2}
  bonbon: {is: [candy], made of: [chocolate], properties: [melts, dissolves 0.6, fragile 0.1, sticky 0.5], mass: 0.0081-0.021, size: 0.023-0.039}
  praline: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, brittle 0.6], mass: 0.0094-0.024, size: 0.025-0.043}
  nougat: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, soft 0.6, malleable 0.7, brittle 0.1, hard 0.2],
    mass: 0.019-0.048, size: 0.046-0.078}
  taffy: {is: [candy],
    properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky, soft 0.7, malleable, elastic 0.7, flexible 0.8, not brittle, hard 0.1],
    mass: 0.005-0.013, size: 0.027-0.046}
  butterscotch: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, hard, brittle 0.7], mass: 0.0037-0.0096,
    size: 0.018-0.03}
  hard candy: {is: [candy], also: [boiled sweet], properties: [melts 0.7, dissolves, fragile 0.1, sticky 0.5, hard, brittle 0.7], mass: 0.0031-0.008,
    size: 0.017-0.029}
  gumdrop: {is: [candy], made of: [gel], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, soft 0.8, elastic 0.7, transparent 0.1],
    mass: 0.0025-0.0064, size: 0.015-0.026}
  gumball: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, rolls, hard 0.6], mass: 0.0037-0.0096, size: 0.018-0.03}
  bubble gum: {is: [gum], also: [bubblegum], made of: [sugar], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5], mass: 0.0031-0.008,
    size: 0.019-0.033}
  jawbreaker: {is: [candy], also: [gobstopper], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, hard 0.97, brittle 0.3, rolls],
    mass: 0.011-0.029, size: 0.023-0.039}
  breath mint: {is: [candy], properties: [melts 0.7, dissolves, fragile 0.1, sticky 0.5, hard, brittle 0.6], mass: 0.00094-0.0024, size: 0.011-0.018}
  peanut brittle: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, hard, brittle 0.97], mass: 0.022-0.056,
    size: 0.069-0.12}
  rock candy: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, hard, brittle 0.8], mass: 0.014-0.035, size: 0.11-0.18}
  candy corn: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, soft 0.4], mass: 0.0011-0.0027, size: 0.015-0.026}
  turkish delight: {is: [candy], made of: [gel], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, soft, elastic 0.6, transparent 0.1],
    mass: 0.0094-0.024, size: 0.023-0.039}
  gummy worm: {is: [gummy], made of: [sugar], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5], mass: 0.005-0.013, size: 0.069-0.12}
  easter egg: {is: [candy], made of: [chocolate], properties: [melts, dissolves 0.6, fragile 0.8, sticky 0.5, brittle 0.8, hollow 0.8],
    mass: 0.075-0.19, size: 0.1-0.17}
  peanut butter cup: {is: [candy], made of: [chocolate], properties: [melts, dissolves 0.6, fragile 0.1, sticky 0.5, soft 0.6], mass: 0.013-0.034,
    size: 0.038-0.065}
  lemon drop: {is: [candy], properties: [melts 0.7, dissolves 0.6, fragile 0.1, sticky 0.5, hard, brittle 0.6], mass: 0.0025-0.0064,
    size: 0.015-0.026}
