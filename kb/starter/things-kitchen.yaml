# Cups, dishes, cookware, utensils and kitchen appliances.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Drinking and pouring vessels
  cup: {made of: [ceramic 0.6, plastic 0.3, paper 0.1], parts: [handle], properties: [hollow, fragile 0.7, brittle 0.7], mass: 0.12-0.32,
    size: 0.069-0.12}
  mug: {made of: [ceramic], parts: [handle], properties: [hollow], mass: 0.21-0.54, size: 0.085-0.14}
  glass: {properties: [hollow], mass: 0.16-0.4, size: 0.1-0.17}
  wine glass: {made of: [glass], properties: [hollow, fragile 0.98, brittle 0.97], mass: 0.11-0.27, size: 0.15-0.26}
  bottle: {made of: [glass 0.5, plastic 0.5], parts: [bottle cap, label], properties: [hollow, fragile 0.5, brittle 0.5, rolls 0.7, floats 0.7],
    mass: 0.083-0.75, size: 0.17-0.38}
  can: {made of: [aluminum 0.6, steel 0.4], parts: [lid, label], properties: [hollow, malleable 0.6, rolls 0.8, fragile 0.1], mass: 0.05-0.45,
    size: 0.08-0.18}
  jug: {made of: [glass 0.4, ceramic 0.3, plastic 0.3], parts: [handle, spout], properties: [hollow, fragile 0.6], mass: 0.41-1, size: 0.18-0.3}
  flask: {made of: [steel], parts: [lid], properties: [hollow, fragile 0.1], mass: 0.21-0.53, size: 0.17-0.29}
  carton: {made of: [cardboard], properties: [hollow, flexible 0.6, malleable 0.6, tearable 0.5, soft 0.4], mass: 0.1-0.9, size: 0.13-0.3}
  teapot: {made of: [ceramic 0.8, metal 0.1], parts: [handle, spout, lid], properties: [hollow], mass: 0.41-1, size: 0.17-0.29}
  kettle: {made of: [steel 0.7, plastic 0.3], parts: [handle, spout, lid], properties: [hollow, electrical 0.6], mass: 0.62-1.6, size: 0.18-0.31}
  tumbler: {made of: [glass 0.6, plastic 0.3], properties: [hollow], mass: 0.16-0.4, size: 0.092-0.16}
  canteen: {made of: [metal 0.6, plastic 0.4], parts: [strap], properties: [hollow], mass: 0.16-0.42, size: 0.15-0.26}
  carafe: {made of: [glass], properties: [hollow], mass: 0.33-0.83, size: 0.19-0.33}
  goblet: {made of: [glass 0.7, metal 0.3], properties: [hollow], mass: 0.19-0.48, size: 0.14-0.23}
  shot glass: {made of: [glass], properties: [hollow, fragile 0.7], mass: 0.05-0.13, size: 0.046-0.078}
  water bottle: {made of: [plastic 0.8, steel 0.2], parts: [bottle cap], properties: [hollow, soft 0.4, flexible 0.4, fragile 0.1, floats, rolls 0.7],
    mass: 0.04-0.36, size: 0.15-0.35}
  coffee pot: {also: [coffeepot], made of: [glass 0.6, steel 0.4], parts: [handle, spout, lid], properties: [hollow], mass: 0.33-0.83,
    size: 0.16-0.27}
  decanter: {made of: [glass], parts: [stopper], properties: [hollow], mass: 0.56-1.4, size: 0.21-0.35}
  keg: {made of: [steel 0.7, aluminum 0.2], properties: [hollow, rolls 0.8], mass: 8.3-75, size: 0.39-0.87}
  measuring cup: {also: [measuring jug], made of: [plastic 0.5, glass 0.4], parts: [handle, spout], properties: [hollow], mass: 0.14-0.35,
    size: 0.11-0.18}
  sippy cup: {made of: [plastic], parts: [lid], properties: [hollow, not fragile], mass: 0.053-0.14, size: 0.1-0.17}
  stein: {made of: [ceramic 0.5, glass 0.4], parts: [handle], properties: [hollow], mass: 0.47-1.2, size: 0.14-0.23}
  coffee cup: {is: [cup], made of: [ceramic 0.7, paper 0.3], mass: 0.12-0.32, size: 0.069-0.12}
  coffee mug: {is: [mug], mass: 0.21-0.54, size: 0.085-0.14}
  paper cup: {is: [cup], made of: [paper],
    properties: [hollow, flexible 0.7, soft 0.6, malleable 0.8, not brittle, fragile 0.2, tearable 0.7, absorbent 0.2, not hard], mass: 0.0056-0.014,
    size: 0.077-0.13}
  plastic cup: {is: [cup], made of: [plastic], properties: [hollow, flexible 0.6, brittle 0.3, fragile 0.2, soft 0.4], mass: 0.0087-0.022,
    size: 0.085-0.14}
  travel mug: {is: [mug], made of: [steel 0.6, plastic 0.4], parts: [lid], properties: [hollow, not fragile, not brittle], mass: 0.19-0.48,
    size: 0.15-0.25}
  demitasse: {is: [vessel], made of: [porcelain], properties: [hollow], mass: 0.062-0.16, size: 0.046-0.078}
  egg cup: {is: [cup], also: [eggcup], made of: [ceramic], mass: 0.037-0.096, size: 0.046-0.078}
  drinking glass: {is: [glass], mass: 0.16-0.4, size: 0.1-0.17}
  pint glass: {is: [glass], mass: 0.21-0.54, size: 0.12-0.2}
  beer glass: {is: [glass], mass: 0.21-0.54, size: 0.14-0.23}
  champagne flute: {is: [vessel], made of: [glass], properties: [hollow, fragile 0.98], mass: 0.088-0.22, size: 0.17-0.29}
  martini glass: {is: [glass], mass: 0.12-0.3, size: 0.13-0.22}
  snifter: {is: [vessel], made of: [glass], properties: [hollow], mass: 0.12-0.3, size: 0.11-0.18}
  highball: {is: [vessel], made of: [glass], properties: [hollow], mass: 0.18-0.45, size: 0.12-0.2}
  tankard: {is: [vessel], made of: [metal 0.6, glass 0.3], parts: [handle], properties: [hollow], mass: 0.34-0.88, size: 0.12-0.2}
  chalice: {is: [vessel], made of: [silver 0.5, gold 0.2, glass 0.2], properties: [hollow], mass: 0.28-0.72, size: 0.15-0.25}
  wine bottle: {is: [bottle], made of: [glass], parts: [cork, label], properties: [fragile, brittle], mass: 0.47-1.2, size: 0.23-0.39}
  beer bottle: {is: [bottle], made of: [glass], properties: [fragile, brittle], mass: 0.19-0.48, size: 0.18-0.3}
  glass bottle: {is: [bottle], made of: [glass], properties: [fragile, brittle], mass: 0.25-0.64, size: 0.19-0.33}
  plastic bottle: {is: [bottle], made of: [plastic], properties: [hollow, flexible 0.7, soft 0.6, malleable 0.6, not fragile, not brittle, hard 0.2],
    mass: 0.017-0.045, size: 0.18-0.3}
  soda bottle: {is: [bottle], made of: [plastic], properties: [hollow, flexible 0.6, soft 0.5, not fragile, not brittle], mass: 0.028-0.072,
    size: 0.22-0.38}
  milk bottle: {is: [bottle], made of: [glass 0.6, plastic 0.4], mass: 0.25-0.64, size: 0.17-0.29}
  baby bottle: {is: [bottle], made of: [plastic], properties: [hollow, not fragile, not brittle], mass: 0.044-0.11, size: 0.14-0.23}
  squeeze bottle: {is: [bottle], made of: [soft plastic], properties: [hollow, soft 0.8, not fragile, not brittle], mass: 0.028-0.072,
    size: 0.15-0.26}
  hip flask: {is: [flask], mass: 0.088-0.22, size: 0.092-0.16}
  milk jug: {is: [jug], made of: [plastic 0.8], properties: [hollow, fragile 0.1, brittle 0.1], mass: 0.04-0.36, size: 0.17-0.38}
  milk carton: {is: [carton], mass: 0.1-0.9, size: 0.15-0.33}
  juice box: {is: [vessel], made of: [cardboard], parts: [straw], properties: [hollow, soft 0.6, malleable 0.7], mass: 0.12-0.32, size: 0.085-0.14}
  soda can: {is: [can], made of: [aluminum], properties: [malleable], mass: 0.02-0.18, size: 0.08-0.18}
  beer can: {is: [can], made of: [aluminum], properties: [malleable], mass: 0.02-0.18, size: 0.087-0.2}
  tin can: {is: [can], made of: [steel], properties: [hollow, malleable 0.4, sharp 0.2], mass: 0.037-0.096, size: 0.085-0.14}
  cruet: {is: [vessel], made of: [glass], properties: [hollow], mass: 0.12-0.3, size: 0.12-0.21}
  ewer: {is: [vessel], made of: [ceramic 0.6, metal 0.4], properties: [hollow], mass: 0.56-1.4, size: 0.23-0.39}
  flagon: {is: [vessel], made of: [metal 0.5, ceramic 0.4], properties: [hollow], mass: 0.56-1.4, size: 0.21-0.35}
  demijohn: {is: [vessel], also: [carboy], made of: [glass], properties: [hollow], mass: 1.6-4, size: 0.32-0.55}
  samovar: {is: [vessel], made of: [brass], properties: [hollow], mass: 2.5-6.4, size: 0.35-0.59}
  french press: {is: [vessel], also: [cafetiere], for: [brew], made of: [glass 0.7, steel 0.3], properties: [hollow], mass: 0.37-0.96,
    size: 0.16-0.27}
  moka pot: {is: [vessel], for: [brew], made of: [aluminum], properties: [hollow], mass: 0.28-0.72, size: 0.15-0.25}
  percolator: {is: [vessel], for: [brew], made of: [steel], properties: [hollow], mass: 0.56-1.4, size: 0.2-0.34}
  cocktail shaker: {is: [vessel], made of: [steel], properties: [hollow], mass: 0.18-0.45, size: 0.16-0.27}
  wineskin: {is: [vessel], made of: [leather], properties: [hollow], mass: 0.11-0.29, size: 0.25-0.42}
  teakettle: {is: [vessel], made of: [steel], parts: [handle, spout], properties: [hollow, heatproof], mass: 0.59-1.5, size: 0.18-0.3}

  # Dishes
  dish: {made of: [ceramic 0.8, plastic 0.1], properties: [hollow 0.7], mass: 0.3-0.77, size: 0.18-0.3}
  plate: {made of: [ceramic 0.8, plastic 0.1], properties: [hollow 0.3], mass: 0.33-0.83, size: 0.2-0.34}
  bowl: {made of: [ceramic 0.8, plastic 0.1], properties: [hollow 0.97], mass: 0.24-0.61, size: 0.12-0.21}
  saucer: {made of: [porcelain], properties: [hollow 0.3], mass: 0.1-0.26, size: 0.12-0.2}
  platter: {made of: [ceramic 0.7, metal 0.2], properties: [hollow 0.3], mass: 0.75-1.9, size: 0.3-0.51}
  ramekin: {made of: [ceramic], properties: [hollow, heatproof], mass: 0.1-0.26, size: 0.069-0.12}
  mixing bowl: {made of: [steel 0.4, glass 0.3, plastic 0.2], properties: [hollow, fragile 0.4], mass: 0.41-1, size: 0.2-0.34}
  tureen: {made of: [porcelain], parts: [lid, handle], properties: [hollow], mass: 1.2-3, size: 0.23-0.39}
  gravy boat: {made of: [porcelain], parts: [handle, spout], properties: [hollow], mass: 0.24-0.61, size: 0.15-0.26}
  crockery: {made of: [ceramic], mass: 0.31-0.8, size: 0.18-0.3}
  casserole dish: {made of: [ceramic 0.7, glass 0.3], parts: [lid], properties: [hollow, heatproof], mass: 1.1-2.9, size: 0.24-0.4}
  dinner plate: {is: [plate], mass: 0.39-0.99, size: 0.21-0.35}
  side plate: {is: [plate], mass: 0.18-0.45, size: 0.14-0.23}
  paper plate: {is: [plate], made of: [paper], properties: [flexible, not brittle, fragile 0.2, tearable 0.8, not hard], mass: 0.0087-0.022,
    size: 0.18-0.3}
  plastic plate: {is: [plate], made of: [plastic], properties: [brittle 0.2, fragile 0.1], mass: 0.05-0.13, size: 0.18-0.31}
  soup bowl: {is: [bowl], mass: 0.25-0.64, size: 0.13-0.22}
  cereal bowl: {is: [bowl], mass: 0.22-0.58, size: 0.12-0.2}
  salad bowl: {is: [bowl], made of: [wood 0.4, glass 0.3, ceramic 0.3], mass: 0.5-1.3, size: 0.2-0.34}
  fruit bowl: {is: [bowl], mass: 0.53-1.4, size: 0.21-0.35}
  sugar bowl: {is: [bowl], parts: [lid], mass: 0.15-0.38, size: 0.085-0.14}
  punch bowl: {is: [bowl], also: [punchbowl], made of: [glass], mass: 1.5-3.8, size: 0.27-0.45}
  serving bowl: {is: [bowl], mass: 0.56-1.4, size: 0.2-0.34}
  serving dish: {is: [dish], mass: 0.62-1.6, size: 0.25-0.43}
  butter dish: {is: [dish], parts: [lid], mass: 0.24-0.61, size: 0.14-0.23}
  cake stand: {is: [dishware], made of: [glass 0.5, ceramic 0.4], properties: [not hollow], mass: 0.69-1.8, size: 0.22-0.36}
  dog bowl: {is: [bowl], also: [pet bowl], made of: [steel 0.6, plastic 0.3], properties: [fragile 0.1, brittle 0.1], mass: 0.16-0.42,
    size: 0.15-0.25}
  chafing dish: {is: [dish], made of: [steel], properties: [not fragile, not brittle], mass: 2.5-6.4, size: 0.42-0.72}
  tableware: {is: [dishware], also: [dinnerware], made of: [ceramic 0.8, plastic 0.1], mass: 0.3-0.77, size: 0.18-0.31}
  glassware: {is: [dishware], made of: [glass], mass: 0.18-0.45, size: 0.12-0.2}
  earthenware: {is: [dishware], mass: 0.5-1.3, size: 0.18-0.31}
  stoneware: {is: [dishware], mass: 0.5-1.3, size: 0.18-0.31}
  china: {also: [chinaware], made of: [porcelain], properties: [fragile 0.97], mass: 0.22-0.56, size: 0.16-0.27}
  tea set: {is: [dishware], made of: [porcelain], mass: 1.5-3.8, size: 0.28-0.47}
  salver: {is: [dishware], made of: [silver], properties: [not fragile], mass: 0.53-1.4, size: 0.25-0.43}

  # Pots and pans
  pot: {made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [handle, lid], properties: [heatproof, hollow], mass: 0.87-2.2, size: 0.23-0.39}
  pan: {made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [handle], properties: [heatproof, hollow], mass: 0.69-1.8, size: 0.34-0.57}
  frying pan: {also: [frypan], made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [handle], properties: [heatproof, hollow], mass: 0.75-1.9,
    size: 0.35-0.6}
  saucepan: {made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [handle, lid], properties: [heatproof, hollow], mass: 0.59-1.5, size: 0.28-0.47}
  wok: {made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [handle], properties: [heatproof, hollow], mass: 0.94-2.4, size: 0.38-0.65}
  baking sheet: {also: [sheet pan], made of: [aluminum 0.6, steel 0.4], properties: [heatproof, hollow 0.3], mass: 0.41-1, size: 0.32-0.55}
  griddle: {made of: [iron 0.7, aluminum 0.3], properties: [heatproof, hollow 0.2], mass: 1.5-3.8, size: 0.32-0.55}
  steamer: {made of: [steel 0.6, bamboo 0.3], parts: [lid], properties: [heatproof, hollow], mass: 0.5-1.3, size: 0.2-0.34}
  roasting pan: {also: [roasting tin], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 1.1-2.9, size: 0.32-0.53}
  dutch oven: {made of: [iron], parts: [lid, handle], properties: [heatproof, hollow], mass: 3.1-8, size: 0.25-0.42}
  stockpot: {made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [lid, handle], properties: [heatproof, hollow], mass: 1.4-3.7, size: 0.25-0.43}
  cake pan: {also: [cake tin], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.22-0.58, size: 0.18-0.31}
  muffin tin: {also: [muffin pan], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.37-0.96, size: 0.28-0.47}
  loaf pan: {also: [loaf tin], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.22-0.56, size: 0.19-0.33}
  baking dish: {made of: [glass 0.5, ceramic 0.5], properties: [heatproof, hollow], mass: 0.94-2.4, size: 0.26-0.44}
  pressure cooker: {made of: [steel 0.6, aluminum 0.3, iron 0.1], parts: [lid, valve], properties: [heatproof, hollow], mass: 2.1-5.4,
    size: 0.29-0.49}
  cauldron: {made of: [iron], parts: [handle], properties: [heatproof, hollow], mass: 8.8-22, size: 0.4-0.68}
  cast iron skillet: {is: [frying pan], made of: [iron], properties: [heatproof, hollow], mass: 1.6-4.2, size: 0.33-0.56}
  saute pan: {is: [pan], mass: 1-2.6, size: 0.37-0.62}
  grill pan: {is: [pan], made of: [iron], properties: [heatproof, hollow], mass: 1.4-3.5, size: 0.34-0.57}
  crepe pan: {is: [pan], mass: 0.47-1.2, size: 0.33-0.56}
  paella pan: {is: [pan], mass: 0.87-2.2, size: 0.35-0.59}
  pizza pan: {is: [pan], properties: [hollow 0.2], mass: 0.28-0.72, size: 0.26-0.44}
  baking pan: {is: [pan], mass: 0.37-0.96, size: 0.25-0.43}
  springform pan: {is: [pan], mass: 0.3-0.77, size: 0.18-0.31}
  bundt pan: {is: [pan], mass: 0.47-1.2, size: 0.2-0.34}
  pie dish: {is: [cookware], also: [pie plate, pie tin], made of: [glass 0.4, ceramic 0.3, aluminum 0.3], properties: [heatproof, hollow],
    mass: 0.37-0.96, size: 0.18-0.31}
  tart pan: {is: [pan], mass: 0.19-0.48, size: 0.19-0.33}
  double boiler: {is: [cookware], also: [bain-marie], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.94-2.4,
    size: 0.27-0.45}
  cooking pot: {is: [pot], mass: 0.94-2.4, size: 0.23-0.39}
  soup pot: {is: [pot], mass: 1.2-3, size: 0.24-0.4}
  clay pot: {is: [pot], made of: [ceramic], properties: [heatproof, hollow], mass: 1.2-3, size: 0.2-0.34}
  fondue pot: {is: [pot], mass: 0.94-2.4, size: 0.19-0.33}
  steamer basket: {is: [cookware], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.16-0.42, size: 0.17-0.29}
  pizza stone: {is: [cookware], made of: [ceramic], properties: [heatproof, not hollow, brittle], mass: 1.5-3.8, size: 0.28-0.47}
  bakeware: {is: [cookware], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.34-0.88, size: 0.24-0.4}
  egg poacher: {is: [cookware], made of: [steel 0.6, aluminum 0.3, iron 0.1], properties: [heatproof, hollow], mass: 0.41-1, size: 0.22-0.36}

  # Kitchen knives
  knife: {made of: [steel], parts: [blade, handle], properties: [sharp 0.97], hardness: 6, mass: 0.081-0.21, size: 0.19-0.33}
  cleaver: {also: [meat cleaver], made of: [steel], parts: [blade, handle], properties: [sharp 0.97], mass: 0.3-0.77, size: 0.23-0.39}
  pizza cutter: {made of: [steel], parts: [blade, handle], properties: [sharp 0.97], mass: 0.075-0.19, size: 0.15-0.26}
  mandoline: {made of: [plastic 0.6, steel 0.5], parts: [blade, handle], properties: [sharp 0.97], mass: 0.41-1, size: 0.28-0.47}
  slicer: {made of: [steel], parts: [blade, handle], properties: [sharp 0.97], mass: 0.25-0.64, size: 0.2-0.34}
  cookie cutter: {made of: [steel 0.7, plastic 0.3], parts: [blade, handle], properties: [sharp 0.5, malleable 0.4], mass: 0.014-0.035,
    size: 0.054-0.091}
  letter opener: {made of: [steel], parts: [blade, handle], properties: [sharp 0.7], mass: 0.028-0.072, size: 0.16-0.27}
  kitchen knife: {is: [knife], mass: 0.1-0.26, size: 0.22-0.38}
  chef's knife: {is: [knife], also: [chef knife], mass: 0.13-0.34, size: 0.25-0.43}
  paring knife: {is: [knife], mass: 0.034-0.088, size: 0.15-0.25}
  bread knife: {is: [knife], mass: 0.1-0.26, size: 0.25-0.43}
  steak knife: {is: [knife], mass: 0.037-0.096, size: 0.18-0.3}
  butter knife: {is: [knife], properties: [sharp 0.2], mass: 0.028-0.072, size: 0.15-0.25}
  table knife: {is: [knife], properties: [sharp 0.4], mass: 0.044-0.11, size: 0.17-0.29}
  carving knife: {is: [knife], mass: 0.11-0.29, size: 0.27-0.45}
  boning knife: {is: [knife], mass: 0.078-0.2, size: 0.22-0.36}
  butcher knife: {is: [knife], mass: 0.18-0.46, size: 0.28-0.47}
  cheese knife: {is: [knife], properties: [sharp 0.7], mass: 0.041-0.1, size: 0.16-0.27}
  oyster knife: {is: [knife], properties: [sharp 0.8], mass: 0.044-0.11, size: 0.13-0.22}
  santoku: {is: [knife], mass: 0.11-0.29, size: 0.23-0.39}
  plastic knife: {is: [knife], made of: [plastic], parts: [blade, handle], properties: [sharp 0.4, brittle 0.6], hardness: 2.5, mass: 0.0025-0.0064,
    size: 0.13-0.22}
  mezzaluna: {is: [cutting tool], made of: [steel], parts: [blade, handle], properties: [sharp 0.97], mass: 0.16-0.42, size: 0.15-0.26}
  kitchen shears: {is: [shears], made of: [steel], parts: [blade, handle], properties: [sharp 0.97], mass: 0.081-0.21, size: 0.17-0.29}
  cheese slicer: {is: [slicer], properties: [sharp 0.7], mass: 0.05-0.13, size: 0.17-0.29}
  egg slicer: {is: [slicer], made of: [plastic 0.6, steel 0.4], parts: [blade, handle], properties: [sharp 0.5], mass: 0.056-0.14, size: 0.1-0.17}
  apple slicer: {is: [slicer], mass: 0.1-0.26, size: 0.14-0.23}
  pastry cutter: {is: [cutter], made of: [steel], parts: [blade, handle], properties: [sharp 0.5], mass: 0.081-0.21, size: 0.11-0.18}
  biscuit cutter: {is: [cutter], made of: [steel], parts: [blade, handle], properties: [sharp 0.4], mass: 0.022-0.056, size: 0.054-0.091}
  spiralizer: {is: [cutting tool], made of: [plastic 0.7, steel 0.3], parts: [blade, handle], properties: [sharp 0.8], mass: 0.34-0.88,
    size: 0.2-0.34}
  vegetable chopper: {is: [cutting tool], made of: [plastic 0.7, steel 0.3], parts: [blade, handle], properties: [sharp 0.8], mass: 0.37-0.96,
    size: 0.18-0.31}

  # Utensils
  fork: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.6, malleable 0.3], mass: 0.026-0.067, size: 0.15-0.25}
  spoon: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, malleable 0.3, smooth], mass: 0.025-0.064, size: 0.13-0.22}
  chopstick: {made of: [wood 0.5, bamboo 0.4, plastic 0.1], parts: [handle], properties: [sharp 0.1, brittle 0.5], mass: 0.0056-0.014, size: 0.18-0.3}
  spatula: {also: [fish slice], made of: [plastic 0.5, silicone 0.3, steel 0.3], parts: [handle], properties: [not sharp, flexible 0.4],
    mass: 0.047-0.12, size: 0.24-0.4}
  ladle: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hollow 0.7], mass: 0.081-0.21, size: 0.24-0.4}
  whisk: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, flexible 0.4], mass: 0.053-0.14, size: 0.22-0.36}
  tongs: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hinged 0.8], mass: 0.081-0.21, size: 0.23-0.39}
  grater: {also: [cheese grater], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.8], mass: 0.16-0.42, size: 0.18-0.3}
  peeler: {also: [vegetable peeler, potato peeler], made of: [steel 0.8, plastic 0.1], parts: [blade], properties: [sharp], mass: 0.034-0.088,
    size: 0.12-0.21}
  masher: {also: [potato masher], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.11-0.27, size: 0.2-0.34}
  rolling pin: {made of: [wood], parts: [handle], properties: [not sharp, rolls 0.97], mass: 0.39-0.99, size: 0.33-0.56}
  sieve: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hollow 0.6], mass: 0.094-0.24, size: 0.23-0.39}
  can opener: {also: [tin opener], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.6, hinged 0.7], mass: 0.12-0.3,
    size: 0.14-0.23}
  bottle opener: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.034-0.088, size: 0.092-0.16}
  corkscrew: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.8], mass: 0.062-0.16, size: 0.1-0.17}
  funnel: {made of: [plastic 0.7, steel 0.3], parts: [handle], properties: [not sharp, hollow 0.8], mass: 0.028-0.072, size: 0.11-0.18}
  skewer: {made of: [bamboo 0.6, steel 0.4], parts: [handle], properties: [sharp], mass: 0.0033-0.03, size: 0.18-0.41}
  straw: {also: [drinking straw], parts: [handle], properties: [not sharp, hollow], mass: 0.00044-0.0011, size: 0.15-0.26}
  cutlery: {also: [flatware], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.5], mass: 0.031-0.08, size: 0.15-0.26}
  nutcracker: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hinged], mass: 0.13-0.34, size: 0.12-0.21}
  mortar: {made of: [stone 0.7, ceramic 0.3], parts: [handle], properties: [not sharp, hollow], mass: 0.87-2.2, size: 0.1-0.17}
  pestle: {made of: [stone 0.7, ceramic 0.2], parts: [handle], properties: [not sharp], mass: 0.22-0.58, size: 0.11-0.18}
  zester: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.8], mass: 0.047-0.12, size: 0.18-0.31}
  garlic press: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hinged], mass: 0.13-0.34, size: 0.14-0.23}
  corer: {also: [apple corer], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.8], mass: 0.047-0.12, size: 0.15-0.26}
  baster: {made of: [plastic 0.7, rubber 0.3], parts: [handle], properties: [not sharp, hollow], mass: 0.037-0.096, size: 0.22-0.36}
  scoop: {made of: [steel 0.6, plastic 0.4], parts: [handle], properties: [not sharp, hollow 0.6], mass: 0.075-0.19, size: 0.15-0.26}
  skimmer: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.081-0.21, size: 0.27-0.45}
  sifter: {also: [flour sifter], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hollow], mass: 0.15-0.38,
    size: 0.12-0.21}
  pastry brush: {also: [basting brush], made of: [silicone 0.5, wood 0.4], parts: [handle], properties: [not sharp, flexible 0.5], mass: 0.025-0.064,
    size: 0.16-0.27}
  meat tenderizer: {also: [meat mallet], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.24-0.61, size: 0.2-0.34}
  ice pick: {made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.97], mass: 0.047-0.12, size: 0.15-0.26}
  stirrer: {made of: [wood 0.5, plastic 0.5], parts: [handle], properties: [not sharp, brittle 0.5], mass: 0.0013-0.0032, size: 0.12-0.21}
  salad spinner: {made of: [plastic], parts: [lid], properties: [not sharp, hollow], mass: 0.41-1, size: 0.2-0.34}
  beater: {also: [egg beater], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.12-0.32, size: 0.18-0.31}
  pepper mill: {also: [pepper grinder], made of: [wood 0.7, plastic 0.2], parts: [handle], properties: [not sharp], mass: 0.15-0.38, size: 0.14-0.23}
  wooden spoon: {is: [spoon], made of: [wood], parts: [handle], properties: [not sharp, not malleable], mass: 0.028-0.072, size: 0.24-0.4}
  slotted spoon: {is: [spoon], mass: 0.053-0.14, size: 0.24-0.4}
  serving spoon: {is: [spoon], mass: 0.056-0.14, size: 0.2-0.34}
  soup spoon: {is: [spoon], mass: 0.03-0.077, size: 0.14-0.23}
  dessert spoon: {is: [spoon], mass: 0.025-0.064, size: 0.14-0.23}
  measuring spoon: {is: [spoon], mass: 0.014-0.035, size: 0.1-0.17}
  plastic spoon: {is: [spoon], made of: [plastic], parts: [handle], properties: [not sharp, brittle 0.6, flexible 0.5], mass: 0.0019-0.0048,
    size: 0.12-0.2}
  plastic fork: {is: [fork], made of: [plastic], parts: [handle], properties: [sharp 0.4, brittle 0.7, flexible 0.4], mass: 0.0019-0.0048,
    size: 0.12-0.21}
  spork: {is: [utensil], made of: [plastic 0.7, steel 0.3], parts: [handle], properties: [sharp 0.3], mass: 0.0075-0.019, size: 0.13-0.22}
  carving fork: {is: [fork], properties: [sharp], mass: 0.088-0.22, size: 0.23-0.39}
  salad fork: {is: [fork], properties: [not sharp], mass: 0.022-0.058, size: 0.13-0.22}
  salad server: {is: [utensil], made of: [wood 0.6, steel 0.4], parts: [handle], properties: [not sharp], mass: 0.044-0.11, size: 0.22-0.38}
  cake server: {is: [utensil], also: [pie server], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.059-0.15,
    size: 0.2-0.34}
  ice cream scoop: {is: [scoop], made of: [steel 0.8, plastic 0.1], mass: 0.11-0.27, size: 0.15-0.25}
  melon baller: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.3], mass: 0.028-0.072, size: 0.14-0.23}
  rubber spatula: {is: [spatula], made of: [silicone], parts: [handle], properties: [not sharp, flexible 0.8], mass: 0.037-0.096, size: 0.21-0.35}
  bench scraper: {is: [utensil], also: [dough scraper], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.3], mass: 0.081-0.21,
    size: 0.12-0.2}
  pizza peel: {is: [utensil], made of: [wood 0.7, aluminum 0.3], parts: [handle], properties: [not sharp], mass: 0.5-1.3, size: 0.5-0.85}
  potato ricer: {is: [utensil], also: [ricer], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hinged], mass: 0.34-0.88,
    size: 0.22-0.38}
  food mill: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.5-1.3, size: 0.25-0.43}
  citrus squeezer: {is: [utensil], also: [lemon squeezer], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hinged 0.7],
    mass: 0.16-0.42, size: 0.16-0.27}
  cherry pitter: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hinged], mass: 0.069-0.18,
    size: 0.12-0.21}
  egg separator: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.019-0.048, size: 0.1-0.17}
  tea strainer: {is: [sieve], mass: 0.019-0.048, size: 0.12-0.21}
  tea infuser: {is: [utensil], also: [infuser], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hollow],
    mass: 0.017-0.045, size: 0.077-0.13}
  chinois: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hollow], mass: 0.25-0.64, size: 0.29-0.49}
  microplane: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp], mass: 0.056-0.14, size: 0.25-0.42}
  muddler: {is: [utensil], made of: [wood 0.6, steel 0.4], parts: [handle], properties: [not sharp], mass: 0.069-0.18, size: 0.16-0.27}
  jigger: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp, hollow], mass: 0.034-0.088, size: 0.062-0.1}
  swizzle stick: {is: [utensil], made of: [plastic], parts: [handle], properties: [not sharp], mass: 0.0031-0.008, size: 0.12-0.21}
  honey dipper: {is: [utensil], made of: [wood], parts: [handle], properties: [not sharp], mass: 0.011-0.029, size: 0.12-0.2}
  rice paddle: {is: [utensil], made of: [plastic 0.5, bamboo 0.4], parts: [handle], properties: [not sharp], mass: 0.028-0.072, size: 0.15-0.26}
  jar opener: {is: [utensil], made of: [rubber 0.5, plastic 0.5], parts: [handle], properties: [not sharp], mass: 0.069-0.18, size: 0.14-0.23}
  honing steel: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.15-0.38, size: 0.29-0.49}
  knife sharpener: {is: [sharpener], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.15-0.38, size: 0.15-0.25}
  salt mill: {is: [utensil], also: [salt grinder], made of: [wood 0.5, glass 0.3], parts: [handle], properties: [not sharp], mass: 0.14-0.35,
    size: 0.13-0.22}
  splatter screen: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.12-0.32, size: 0.34-0.57}
  cookie press: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.24-0.61, size: 0.17-0.29}
  tortilla press: {is: [utensil], made of: [iron], parts: [handle], properties: [not sharp, hinged], mass: 1.2-3, size: 0.2-0.34}
  pasta maker: {is: [utensil], also: [pasta machine], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 1.6-4.2,
    size: 0.17-0.29}
  meat grinder: {is: [utensil], also: [mincer], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [sharp 0.5], mass: 1.7-4.5,
    size: 0.23-0.39}
  kitchen utensil: {is: [utensil], made of: [steel 0.8, plastic 0.1], parts: [handle], properties: [not sharp], mass: 0.05-0.13, size: 0.22-0.36}
  toasting fork: {is: [fork], properties: [sharp 0.8], mass: 0.081-0.21, size: 0.38-0.65}

  # Other kitchen things
  cutting board: {made of: [wood 0.6, plastic 0.4], properties: [smooth 0.7], mass: 0.56-1.4, size: 0.29-0.49}
  toothpick: {also: [cocktail stick], made of: [wood], properties: [sharp, brittle 0.8], mass: 0.000094-0.00024, size: 0.05-0.085}
  coaster: {made of: [cork 0.5, wood 0.2, ceramic 0.2], mass: 0.022-0.056, size: 0.077-0.13}
  tea bag: {made of: [paper], properties: [soft, flexible, tearable, absorbent], mass: 0.0016-0.004, size: 0.046-0.078}
  trivet: {is: [artifact], made of: [metal 0.6, ceramic 0.2, cork 0.2], properties: [heatproof], mass: 0.2-0.51, size: 0.15-0.25}
  cooling rack: {is: [rack], also: [wire rack], made of: [steel], mass: 0.25-0.64, size: 0.31-0.52}
  oven rack: {is: [rack], made of: [steel], properties: [heatproof], mass: 0.81-2.1, size: 0.45-0.75}
  spice rack: {is: [rack], made of: [wood 0.6, metal 0.4], mass: 0.69-1.8, size: 0.29-0.49}
  wine rack: {is: [rack], made of: [wood 0.6, metal 0.4], mass: 1.9-4.8, size: 0.42-0.72}
  toast rack: {is: [rack], made of: [steel], mass: 0.11-0.27, size: 0.12-0.21}
  pot rack: {is: [rack], made of: [steel], mass: 3.8-9.6, size: 0.65-1.1}
  knife block: {is: [block], made of: [wood], mass: 1-2.6, size: 0.19-0.33}
  spoon rest: {is: [artifact], made of: [ceramic], mass: 0.1-0.26, size: 0.15-0.26}
  napkin ring: {is: [ring], made of: [metal 0.6, wood 0.3], mass: 0.019-0.048, size: 0.038-0.065}
  napkin holder: {is: [holder], made of: [metal 0.5, wood 0.4], mass: 0.16-0.42, size: 0.12-0.2}
  paper towel holder: {is: [holder], made of: [steel 0.6, wood 0.3], mass: 0.26-0.67, size: 0.25-0.42}
  lazy susan: {is: [artifact], made of: [wood], mass: 0.69-1.8, size: 0.28-0.47}
  cheese board: {is: [cutting board], made of: [wood], mass: 0.56-1.4, size: 0.25-0.43}
  butcher block: {is: [cutting board], made of: [wood], mass: 7.5-19, size: 0.46-0.78}
  cupcake liner: {is: [artifact], also: [muffin cup], made of: [paper], properties: [flexible, hollow], mass: 0.00025-0.00064, size: 0.046-0.078}
  piping bag: {is: [bag], also: [pastry bag], made of: [plastic film], properties: [hollow], mass: 0.0094-0.024, size: 0.28-0.47}
  cheesecloth: {is: [cloth], also: [muslin], made of: [cotton], mass: 0.016-0.04, size: 0.62-1}
  baking mat: {is: [mat], made of: [silicone], properties: [heatproof], mass: 0.081-0.21, size: 0.31-0.52}
  parchment paper: {is: [paper], also: [baking paper], made of: [paper], properties: [heatproof 0.6, absorbent 0.2], mass: 0.0044-0.011,
    size: 0.29-0.49}
  butcher paper: {is: [paper], made of: [paper], mass: 0.012-0.032, size: 0.46-0.78}
  coffee pod: {is: [artifact], made of: [plastic 0.5, aluminum 0.5], mass: 0.0075-0.019, size: 0.035-0.058}
  popsicle stick: {is: [stick], also: [craft stick], made of: [wood], properties: [brittle 0.7], mass: 0.00087-0.0022, size: 0.085-0.14}
  meat thermometer: {is: [thermometer], made of: [steel 0.6, plastic 0.4], properties: [sharp 0.7, electrical 0.6], mass: 0.031-0.08, size: 0.14-0.23}
  candy thermometer: {is: [thermometer], made of: [glass 0.6, steel 0.4], mass: 0.044-0.11, size: 0.2-0.34}
  kitchen scale: {is: [scale], made of: [plastic 0.6, steel 0.4], properties: [electrical 0.8], mass: 0.3-0.77, size: 0.16-0.27}
  egg timer: {is: [timer], mass: 0.044-0.11, size: 0.054-0.091}
  kitchen timer: {is: [timer], mass: 0.044-0.11, size: 0.062-0.1}
  water filter: {is: [filter], made of: [plastic], mass: 0.16-0.4, size: 0.15-0.26}
  pot lid: {is: [lid], also: [pan lid], made of: [glass 0.5, steel 0.5], properties: [heatproof], mass: 0.28-0.72, size: 0.19-0.33}
  jar lid: {is: [lid], made of: [steel 0.8, plastic 0.2], mass: 0.0075-0.019, size: 0.054-0.091}
  wine stopper: {is: [stopper], mass: 0.019-0.048, size: 0.054-0.091}
  bag clip: {is: [clip], made of: [plastic], properties: [hinged], mass: 0.0062-0.016, size: 0.069-0.12}
  core: {is: [food], made of: [fruit flesh], mass: 0.016-0.04, size: 0.046-0.078}
  colander: {made of: [steel 0.6, plastic 0.4], parts: [handle], properties: [hollow], mass: 0.24-0.61, size: 0.22-0.36}
  dish rack: {also: [dish drainer], made of: [steel 0.5, plastic 0.5], mass: 0.75-1.9, size: 0.33-0.56}
  ice tray: {made of: [plastic 0.7, silicone 0.3], properties: [flexible 0.6], mass: 0.069-0.18, size: 0.2-0.34}
  tray: {made of: [plastic 0.5, wood 0.3, metal 0.2], mass: 0.34-0.88, size: 0.32-0.55}
  serving tray: {is: [tray], mass: 0.47-1.2, size: 0.35-0.59}
  cutlery tray: {is: [tray], made of: [plastic], mass: 0.24-0.61, size: 0.25-0.43}
  ice bucket: {is: [bucket], made of: [steel], mass: 0.47-1.2, size: 0.16-0.27}
  bread basket: {is: [basket], made of: [wicker], mass: 0.12-0.3, size: 0.21-0.35}
  dishpan: {is: [open container], made of: [plastic], properties: [hollow], mass: 0.3-0.77, size: 0.3-0.51}
  mold: {made of: [silicone 0.5, metal 0.3, plastic 0.2], properties: [hollow], mass: 0.12-0.32, size: 0.15-0.26}
  breadbox: {also: [bread bin], made of: [metal 0.5, wood 0.4], parts: [lid], mass: 1.2-3, size: 0.3-0.51}
  cookie jar: {is: [jar], made of: [ceramic], mass: 0.75-1.9, size: 0.18-0.31}
  shaker: {made of: [glass 0.6, ceramic 0.2], mass: 0.056-0.14, size: 0.069-0.12}
  salt shaker: {is: [shaker], also: [salt cellar], made of: [glass 0.6, ceramic 0.3], mass: 0.062-0.16, size: 0.069-0.12}
  pepper shaker: {is: [shaker], made of: [glass 0.6, ceramic 0.3], mass: 0.059-0.15, size: 0.069-0.12}
  tea caddy: {is: [canister], made of: [tin], mass: 0.11-0.29, size: 0.1-0.17}
  tea cozy: {is: [textile], also: [tea cosy], made of: [wool], mass: 0.05-0.13, size: 0.22-0.38}
  potholder: {also: [pot holder], made of: [cotton], properties: [heatproof 0.7], mass: 0.028-0.072, size: 0.15-0.26}
  oven mitt: {also: [oven glove], made of: [cotton 0.7, silicone 0.3], properties: [heatproof 0.8], mass: 0.069-0.18, size: 0.25-0.42}
  placemat: {made of: [fabric 0.6, plastic 0.3], mass: 0.05-0.13, size: 0.34-0.57}
  tablecloth: {made of: [cotton], mass: 0.33-0.83, size: 1.5-2.6}
  table runner: {is: [textile], made of: [fabric], mass: 0.12-0.32, size: 1.4-2.3}
  napkin: {also: [serviette], made of: [paper 0.7, cotton 0.3], properties: [soft 0.8, tearable 0.8, absorbent], mass: 0.0027-0.024, size: 0.23-0.52}
  dishcloth: {made of: [cotton], properties: [absorbent 0.97], mass: 0.034-0.088, size: 0.37-0.62}
  paper towel: {also: [kitchen roll], made of: [paper], properties: [soft 0.8, absorbent 0.97, tearable 0.97], mass: 0.001-0.009, size: 0.19-0.42}
  wax paper: {made of: [paper], properties: [absorbent 0.1, waterproof 0.7], mass: 0.0031-0.008, size: 0.27-0.45}
  coffee filter: {made of: [paper], properties: [absorbent], mass: 0.00075-0.0019, size: 0.12-0.2}
  foil: {made of: [aluminum], properties: [flexible 0.97, malleable 0.97, tearable, hard 0.1, soft 0.3, heatproof, sharp 0.1], mass: 0.0037-0.0096,
    size: 0.27-0.45}
  plastic wrap: {also: [saran wrap], made of: [plastic film], properties: [transparent, sticky 0.6], mass: 0.0013-0.0032, size: 0.27-0.45}

  # Kitchen appliances
  fridge: {made of: [steel], parts: [door, shelf, drawer, handle], properties: [electrical 0.97, hollow], mass: 50-130, size: 1.3-2.2}
  freezer: {made of: [steel], parts: [door, drawer], properties: [electrical 0.97, hollow], mass: 32-83, size: 0.92-1.6}
  dishwasher: {made of: [steel], parts: [door, rack], properties: [electrical 0.97, hollow], mass: 26-67, size: 0.65-1.1}
  blender: {made of: [plastic 0.6, glass 0.4], parts: [blade, lid, jug, engine], properties: [electrical 0.97, hollow 0.8, sharp 0.4, fragile 0.4],
    mass: 1.9-4.8, size: 0.31-0.52}
  mixer: {made of: [plastic 0.6, steel 0.5], parts: [beater, engine], properties: [electrical 0.97], mass: 1-9, size: 0.2-0.45}
  food processor: {made of: [plastic 0.6, steel 0.5], parts: [blade, bowl, lid], properties: [electrical 0.97, hollow 0.8, sharp 0.4], mass: 2.5-6.4,
    size: 0.29-0.49}
  juicer: {made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 2.2-5.8, size: 0.29-0.49}
  grinder: {made of: [plastic 0.6, steel 0.5], parts: [blade], properties: [electrical 0.97], mass: 0.75-1.9, size: 0.17-0.29}
  garbage disposal: {made of: [steel], parts: [blade], properties: [electrical 0.97], mass: 3.4-8.8, size: 0.26-0.44}
  ice maker: {made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 5.6-14, size: 0.28-0.47}
  water dispenser: {also: [water cooler], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 8.8-22,
    size: 0.81-1.4}
  stand mixer: {is: [mixer], made of: [metal], parts: [bowl, beater], properties: [electrical 0.97], mass: 5.9-15, size: 0.28-0.47}
  hand mixer: {is: [mixer], parts: [power cord, button], mass: 0.69-1.8, size: 0.16-0.27}
  immersion blender: {is: [blender], also: [hand blender, stick blender], made of: [plastic 0.6, steel 0.5], parts: [power cord, button],
    properties: [not hollow, sharp 0.5], mass: 0.51-1.3, size: 0.28-0.48}
  coffee grinder: {is: [grinder], parts: [power cord, button], mass: 0.62-1.6, size: 0.17-0.29}
  spice grinder: {is: [grinder], parts: [power cord, button], mass: 0.41-1, size: 0.14-0.23}
  milk frother: {is: [appliance], also: [frother], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97],
    mass: 0.081-0.21, size: 0.17-0.29}
  ice cream maker: {is: [appliance], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 3-7.7,
    size: 0.23-0.39}
  electric knife: {is: [knife, powered device], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97, sharp],
    mass: 0.47-1.2, size: 0.32-0.55}
  meat slicer: {is: [appliance], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97, sharp], mass: 3.8-9.6,
    size: 0.31-0.52}
  vacuum sealer: {is: [appliance], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 1.1-2.7,
    size: 0.29-0.49}
  soda maker: {is: [appliance], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.5], mass: 0.87-2.2,
    size: 0.32-0.55}
  mini fridge: {is: [fridge], also: [minibar], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97],
    mass: 11-29, size: 0.46-0.78}
  chest freezer: {is: [freezer], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 28-72,
    size: 0.81-1.4}
  wine cooler: {is: [appliance], made of: [plastic 0.6, steel 0.5], parts: [power cord, button], properties: [electrical 0.97], mass: 15-38,
    size: 0.62-1}
  range hood: {is: [appliance], also: [extractor hood], state: [mobility fixed], made of: [steel], parts: [power cord, button],
    properties: [electrical 0.97], mass: 7.5-19, size: 0.58-0.99}
  trash compactor: {is: [appliance], made of: [steel], parts: [power cord, button], properties: [electrical 0.97], mass: 38-96, size: 0.66-1.1}
  oven: {made of: [steel], parts: [door, oven rack, knob], properties: [electrical 0.8, heatproof, hollow], mass: 34-88, size: 0.58-0.99}
  stove: {also: [cooker], made of: [steel], parts: [burner, knob], properties: [electrical 0.7, heatproof], mass: 39-99, size: 0.69-1.2}
  burner: {made of: [iron 0.6, steel 0.4], parts: [power cord, knob], properties: [electrical 0.6, heatproof], mass: 0.56-1.4, size: 0.15-0.26}
  microwave: {also: [microwave oven], made of: [steel 0.7, plastic 0.3], parts: [door, button, power cord],
    properties: [electrical, heatproof 0.8, hollow], mass: 8.8-22, size: 0.38-0.65}
  toaster: {made of: [steel 0.7, plastic 0.3], parts: [lever, power cord], properties: [electrical, heatproof 0.8], mass: 1.1-2.7, size: 0.22-0.36}
  grill: {made of: [steel], parts: [lid], properties: [electrical 0.2, heatproof], mass: 18-45, size: 0.88-1.5}
  coffee maker: {also: [coffeemaker], made of: [plastic 0.7, glass 0.2], parts: [coffee pot, filter], properties: [electrical, heatproof 0.8],
    mass: 1.7-4.5, size: 0.25-0.43}
  slow cooker: {made of: [ceramic 0.5, steel 0.5], parts: [lid], properties: [electrical, heatproof 0.8, hollow], mass: 2.9-7.4, size: 0.28-0.48}
  rice cooker: {made of: [steel 0.7, plastic 0.3], parts: [lid], properties: [electrical, heatproof 0.8, hollow], mass: 1.7-4.5, size: 0.22-0.36}
  fryer: {also: [deep fryer], made of: [steel 0.7, plastic 0.3], parts: [basket], properties: [electrical, heatproof 0.8, hollow], mass: 2.4-6.1,
    size: 0.29-0.49}
  hot plate: {also: [hotplate], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8], mass: 1.4-3.5,
    size: 0.23-0.39}
  waffle iron: {also: [waffle maker], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8, hinged],
    mass: 1.5-3.8, size: 0.23-0.39}
  toaster oven: {made of: [steel 0.7, plastic 0.3], parts: [door], properties: [electrical, heatproof 0.8, hollow], mass: 3.8-9.6, size: 0.34-0.57}
  air fryer: {made of: [plastic], parts: [basket], properties: [electrical, heatproof 0.8, hollow], mass: 3-7.7, size: 0.26-0.44}
  espresso machine: {made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8], mass: 5-13,
    size: 0.28-0.47}
  bread maker: {also: [bread machine], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8, hollow],
    mass: 3.6-9.3, size: 0.28-0.48}
  broiler: {made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8], mass: 5.6-14, size: 0.42-0.72}
  smoker: {made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical 0.3, heatproof 0.8], mass: 20-51, size: 0.85-1.4}
  range: {made of: [steel], parts: [burner, oven], properties: [electrical 0.7, heatproof 0.8], mass: 47-120, size: 0.77-1.3}
  electric kettle: {is: [kettle], parts: [power cord, knob], properties: [electrical 0.98, heatproof 0.8], mass: 0.69-1.8, size: 0.18-0.31}
  sandwich maker: {is: [heating appliance], also: [panini press], for: [toast], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob],
    properties: [electrical, heatproof 0.8, hinged], mass: 1.6-4.2, size: 0.24-0.4}
  popcorn maker: {is: [heating appliance], also: [popcorn machine], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob],
    properties: [electrical, heatproof 0.8], mass: 1-2.6, size: 0.25-0.42}
  dehydrator: {is: [heating appliance], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8],
    mass: 2.5-6.4, size: 0.28-0.47}
  multicooker: {is: [heating appliance], also: [instant pot], for: [cook], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob],
    properties: [electrical, heatproof 0.8, hollow], mass: 3.4-8.6, size: 0.25-0.43}
  rotisserie: {is: [heating appliance], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8],
    mass: 5.6-14, size: 0.4-0.68}
  pizza oven: {is: [oven], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical 0.4, heatproof 0.8], mass: 14-35,
    size: 0.54-0.91}
  convection oven: {is: [oven], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8], mass: 14-35,
    size: 0.45-0.75}
  egg cooker: {is: [stove], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8], mass: 0.37-0.96,
    size: 0.14-0.23}
  bottle warmer: {is: [heating appliance], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8],
    mass: 0.41-1, size: 0.14-0.23}
  food warmer: {is: [heating appliance], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical, heatproof 0.8],
    mass: 2.5-6.4, size: 0.37-0.62}
  hibachi: {is: [grill], made of: [iron], parts: [power cord, knob], properties: [not electrical, heatproof 0.8], mass: 4.4-11, size: 0.32-0.55}
  charcoal grill: {is: [grill], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [not electrical, heatproof 0.8],
    mass: 8.8-22, size: 0.73-1.2}
  gas grill: {is: [grill], made of: [steel 0.7, plastic 0.3], parts: [power cord, knob], properties: [electrical 0.1, heatproof 0.8], mass: 28-72,
    size: 0.98-1.7}
