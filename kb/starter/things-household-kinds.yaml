# What the wider kinds of food and household things are like, for members that say no more.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Food and drink
  meat: {made of: [flesh], properties: [soft 0.8], mass: 0.13-1.2, size: 0.11-0.24}
  poultry: {made of: [flesh], properties: [soft 0.8], mass: 0.27-2.4, size: 0.15-0.33}
  seafood: {made of: [flesh], properties: [soft 0.8], mass: 0.067-0.6, size: 0.1-0.22}
  fruit: {mass: 0.05-0.45, size: 0.053-0.12}
  vegetable: {mass: 0.05-0.45, size: 0.093-0.21}
  herb: {made of: [leaf], mass: 0.0094-0.024, size: 0.1-0.17}
  spice: {made of: [plant tissue], properties: [granular, not flexible, not tearable], mass: 0.0062-0.016, size: 0.031-0.052}
  grain: {made of: [plant tissue], properties: [granular, not flexible, not tearable], mass: 0.094-0.24, size: 0.077-0.13}
  nut: {made of: [plant tissue], properties: [hard 0.8, brittle 0.5, not soft, not flexible, not tearable], mass: 0.001-0.009, size: 0.015-0.035}
  dairy: {made of: [fat], properties: [soft 0.8], mass: 0.12-0.32, size: 0.077-0.13}
  spread: {made of: [gel], properties: [transparent 0.1], mass: 0.019-0.048, size: 0.046-0.078}
  pasta: {made of: [dough], properties: [soft 0.5, brittle 0.5, flexible 0.5, malleable 0.3, sticky 0.3], mass: 0.069-0.18, size: 0.12-0.2}
  dough: {mass: 0.31-0.8, size: 0.12-0.21}
  baked good: {made of: [baked dough], mass: 0.033-0.3, size: 0.08-0.18}
  dish of food: {made of: [vegetable flesh 0.4, flesh 0.3, baked dough 0.3], properties: [soft 0.8, hard 0.1], mass: 0.19-0.48, size: 0.13-0.22}
  meal: {made of: [vegetable flesh 0.4, flesh 0.3, baked dough 0.3], properties: [soft 0.8, hard 0.1], mass: 0.31-0.8, size: 0.19-0.33}
  dessert: {made of: [baked dough 0.5, gel 0.5], properties: [soft], mass: 0.088-0.22, size: 0.077-0.13}
  frozen dessert: {made of: [ice 0.6, fat 0.4], properties: [soft 0.7, hard 0.2, not transparent], mass: 0.075-0.19, size: 0.077-0.13}
  candy: {made of: [sugar], mass: 0.0033-0.03, size: 0.02-0.045}
  soup: {made of: [water], properties: [transparent 0.2], mass: 0.22-0.56, size: 0.11-0.18}
  sauce: {made of: [water], properties: [transparent 0.2], mass: 0.031-0.08, size: 0.046-0.078}
  drink: {made of: [water], properties: [transparent 0.2], mass: 0.18-0.45, size: 0.092-0.16}
  hot drink: {made of: [water], properties: [transparent 0.2], mass: 0.16-0.4, size: 0.077-0.13}
  water: {mass: 0.1-0.9, size: 0.08-0.18}
  produce: {made of: [vegetable flesh 0.5, fruit flesh 0.5], mass: 0.1-0.9, size: 0.1-0.22}
  food: {made of: [foodstuff], mass: 0.083-0.75, size: 0.093-0.21}
  crumb: {made of: [baked dough], mass: 0.000013-0.000032, size: 0.0023-0.0039}

  # Household things
  vessel: {made of: [glass 0.4, ceramic 0.3, plastic 0.3], mass: 0.16-0.4, size: 0.11-0.18}
  dishware: {made of: [ceramic], mass: 0.28-0.72, size: 0.17-0.29}
  cookware: {made of: [steel], mass: 0.75-1.9, size: 0.27-0.45}
  utensil: {made of: [steel 0.7, plastic 0.2, wood 0.1], mass: 0.05-0.13, size: 0.19-0.33}
  cleaning tool: {made of: [plastic], mass: 0.067-0.6, size: 0.17-0.7}
  writing tool: {made of: [plastic], mass: 0.0062-0.016, size: 0.11-0.18}
  furniture: {made of: [wood], mass: 8.3-75, size: 0.87-2}
  seat: {made of: [wood 0.6, fabric 0.3, metal 0.2], mass: 3.3-30, size: 0.6-1.4}
  appliance: {made of: [steel 0.5, plastic 0.5], mass: 3.3-30, size: 0.28-1.1}
  electronics: {made of: [plastic 0.8, metal 0.3], properties: [fragile 0.7], mass: 0.67-6, size: 0.15-0.6}
  portable device: {made of: [plastic 0.7, glass 0.2, aluminum 0.2], properties: [fragile 0.7], mass: 0.16-0.4, size: 0.11-0.18}
  electric light: {made of: [glass 0.4, metal 0.4, plastic 0.3], properties: [fragile 0.7], mass: 0.3-2.7, size: 0.15-0.6}
  footwear: {made of: [leather 0.6, rubber 0.4], mass: 0.25-0.64, size: 0.22-0.38}
  jewelry: {made of: [gold 0.5, silver 0.4, gemstone 0.1], mass: 0.004-0.036, size: 0.025-0.1}
  toy: {made of: [plastic 0.7, fabric 0.2, wood 0.1], mass: 0.067-0.6, size: 0.1-0.4}
  instrument: {made of: [wood 0.5, brass 0.4], properties: [fragile 0.5], mass: 0.67-6, size: 0.35-1.4}
  document: {made of: [paper], mass: 0.0033-0.03, size: 0.19-0.43}
  reading matter: {made of: [paper], mass: 0.25-0.64, size: 0.18-0.31}
  money: {made of: [paper 0.6, metal 0.4], mass: 0.0017-0.015, size: 0.04-0.16}
  cosmetic: {made of: [gel], properties: [transparent 0.1], mass: 0.03-0.27, size: 0.073-0.17}
  clothing: {mass: 0.1-0.9, size: 0.47-1}
  picture: {made of: [paper 0.6, canvas 0.3], mass: 0.1-0.9, size: 0.17-0.7}
  prize: {made of: [metal], mass: 0.17-1.5, size: 0.15-0.33}

  # Odds and ends
  button: {made of: [plastic], properties: [fragile 0.1], mass: 0.00063-0.0016, size: 0.012-0.019}
  ribbon: {made of: [silk 0.5, fabric 0.5], mass: 0.0037-0.0096, size: 0.69-1.2}
  thread: {made of: [cotton], properties: [tearable 0.7, flexible 0.99], mass: 0.0017-0.015, size: 0.5-2}
  needle: {made of: [steel], properties: [sharp 0.99], mass: 0.00019-0.00048, size: 0.035-0.058}
  safety pin: {made of: [steel], properties: [sharp, hinged], mass: 0.00063-0.0016, size: 0.027-0.046}
  velcro: {made of: [nylon], properties: [sticky 0.5], mass: 0.0031-0.008, size: 0.092-0.16}
  elastic: {made of: [rubber 0.5, fabric 0.5], properties: [elastic 0.99], mass: 0.0037-0.0096, size: 0.38-0.65}
  buckle: {made of: [metal 0.7, plastic 0.3], mass: 0.022-0.056, size: 0.038-0.065}
  glitter: {made of: [plastic], properties: [granular, not flexible], mass: 0.0094-0.024, size: 0.031-0.052}
  cat litter: {made of: [sand], properties: [absorbent 0.97], mass: 2.8-7.2, size: 0.27-0.45}
  shoe polish: {made of: [wax], properties: [soft 0.7, malleable 0.7], mass: 0.041-0.1, size: 0.058-0.098}
  flyswatter: {made of: [plastic], properties: [flexible 0.8], mass: 0.017-0.045, size: 0.37-0.62}
  glue gun: {made of: [plastic], mass: 0.18-0.45, size: 0.14-0.23}
  watercolor: {made of: [water], properties: [transparent 0.2], mass: 0.012-0.032, size: 0.046-0.078}
  ink: {made of: [water], properties: [not transparent], mass: 0.025-0.064, size: 0.046-0.078}
  dye: {made of: [water], properties: [not transparent], mass: 0.056-0.14, size: 0.069-0.12}
  pet carrier: {made of: [plastic], mass: 1.2-3.2, size: 0.4-0.68}
  scale: {made of: [plastic 0.5, steel 0.5], properties: [electrical 0.6], mass: 0.75-1.9, size: 0.21-0.35}
  cigarette butt: {made of: [paper], properties: [soft 0.7], mass: 0.00019-0.00048, size: 0.023-0.039}
  cork: {mass: 0.0028-0.0072, size: 0.035-0.058}
  flowerpot: {made of: [ceramic 0.7, plastic 0.3], mass: 0.69-1.8, size: 0.16-0.27}
  sandbox: {made of: [wood 0.5, sand 0.5], mass: 110-290, size: 1.2-2}
