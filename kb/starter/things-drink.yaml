# Drinks, soups and sauces. Mass and size are those of a usual portion.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Soups
  broth: {made of: [water], properties: [transparent 0.2], mass: 0.19-0.48, size: 0.1-0.17}
  stew: {made of: [water], properties: [transparent 0.2], mass: 0.25-0.64, size: 0.12-0.21}
  chowder: {made of: [water], properties: [transparent 0.2], mass: 0.22-0.56, size: 0.12-0.2}
  bisque: {made of: [water], properties: [transparent 0.2], mass: 0.19-0.48, size: 0.11-0.18}
  gazpacho: {made of: [water], properties: [transparent 0.2], mass: 0.19-0.48, size: 0.11-0.18}
  bouillon: {made of: [water], properties: [transparent 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  chicken soup: {is: [soup], mass: 0.22-0.56, size: 0.12-0.2}
  tomato soup: {is: [soup], mass: 0.2-0.51, size: 0.11-0.18}
  vegetable soup: {is: [soup], mass: 0.22-0.56, size: 0.12-0.2}
  noodle soup: {is: [soup], mass: 0.28-0.72, size: 0.13-0.22}
  miso soup: {is: [soup], mass: 0.14-0.35, size: 0.085-0.14}
  onion soup: {is: [soup], mass: 0.22-0.56, size: 0.1-0.17}
  lentil soup: {is: [soup], mass: 0.22-0.56, size: 0.12-0.2}
  pea soup: {is: [soup], mass: 0.22-0.56, size: 0.12-0.2}
  minestrone: {is: [soup], mass: 0.22-0.56, size: 0.12-0.2}
  borscht: {is: [soup], mass: 0.22-0.56, size: 0.12-0.2}
  gumbo: {is: [soup], mass: 0.25-0.64, size: 0.12-0.21}
  goulash: {is: [soup], mass: 0.25-0.64, size: 0.12-0.21}
  pho: {is: [soup], mass: 0.44-1.1, size: 0.15-0.26}
  consomme: {is: [soup], mass: 0.16-0.4, size: 0.092-0.16}
  bouillabaisse: {is: [soup], mass: 0.28-0.72, size: 0.14-0.23}
  dashi: {is: [soup], mass: 0.19-0.48, size: 0.1-0.17}
  laksa: {is: [soup], mass: 0.34-0.88, size: 0.15-0.25}
  clam chowder: {is: [chowder], mass: 0.22-0.56, size: 0.12-0.2}
  beef stew: {is: [stew], mass: 0.25-0.64, size: 0.12-0.21}
  chicken stock: {is: [broth], mass: 0.31-0.8, size: 0.11-0.18}
  beef stock: {is: [broth], mass: 0.31-0.8, size: 0.11-0.18}
  vegetable stock: {is: [broth], mass: 0.31-0.8, size: 0.11-0.18}

  # Sauces, syrups and oils
  ketchup: {also: [catsup], made of: [water], properties: [sticky 0.6, transparent 0.2], mass: 0.016-0.04, size: 0.038-0.065}
  mustard: {made of: [water], properties: [sticky 0.5, transparent 0.2], mass: 0.0075-0.019, size: 0.031-0.052}
  gravy: {made of: [water], properties: [transparent 0.2], mass: 0.05-0.13, size: 0.062-0.1}
  salsa: {made of: [water], properties: [transparent 0.2], mass: 0.044-0.11, size: 0.062-0.1}
  dressing: {also: [salad dressing], made of: [water], properties: [transparent 0.2], mass: 0.019-0.048, size: 0.038-0.065}
  soy sauce: {made of: [water], properties: [transparent 0.2], mass: 0.01-0.026, size: 0.031-0.052}
  pesto: {made of: [oil], mass: 0.028-0.072, size: 0.046-0.078}
  marinade: {made of: [water], properties: [transparent 0.2], mass: 0.088-0.22, size: 0.077-0.13}
  syrup: {made of: [water], properties: [sticky 0.97, transparent 0.2], mass: 0.025-0.064, size: 0.046-0.078}
  honey: {made of: [water], properties: [sticky 0.97, dissolves 0.7, transparent 0.6], mass: 0.016-0.04, size: 0.038-0.065}
  vinegar: {made of: [water], properties: [transparent 0.7], mass: 0.012-0.032, size: 0.031-0.052}
  oil: {also: [cooking oil], mass: 0.019-0.048, size: 0.046-0.078}
  olive oil: {made of: [oil], mass: 0.016-0.04, size: 0.038-0.065}
  batter: {made of: [water], properties: [sticky 0.8, transparent 0.2], mass: 0.28-0.72, size: 0.12-0.21}
  cream: {made of: [water], properties: [transparent 0.2], mass: 0.05-0.13, size: 0.054-0.091}
  tomato sauce: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.38, size: 0.077-0.13}
  hot sauce: {also: [tabasco], made of: [water], properties: [transparent 0.2], mass: 0.0037-0.0096, size: 0.023-0.039}
  vinaigrette: {made of: [oil 0.6, water 0.4], mass: 0.019-0.048, size: 0.038-0.065}
  maple syrup: {made of: [water], properties: [sticky 0.97, transparent 0.2], mass: 0.025-0.064, size: 0.046-0.078}
  molasses: {also: [treacle], made of: [water], properties: [sticky 0.97, transparent 0.2], mass: 0.025-0.064, size: 0.038-0.065}
  marinara: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.38, size: 0.077-0.13}
  vegetable oil: {made of: [oil], mass: 0.019-0.048, size: 0.046-0.078}
  creamer: {made of: [water], properties: [transparent 0.2], mass: 0.0094-0.024, size: 0.027-0.046}
  extract: {made of: [water], properties: [transparent 0.2], mass: 0.0031-0.008, size: 0.019-0.033}
  food coloring: {made of: [water], properties: [transparent 0.2], mass: 0.0013-0.0032, size: 0.015-0.026}
  barbecue sauce: {is: [sauce], properties: [sticky 0.8], mass: 0.025-0.064, size: 0.046-0.078}
  fish sauce: {is: [sauce], mass: 0.0094-0.024, size: 0.031-0.052}
  oyster sauce: {is: [sauce], properties: [sticky 0.6], mass: 0.011-0.029, size: 0.031-0.052}
  worcestershire sauce: {is: [sauce], mass: 0.0062-0.016, size: 0.023-0.039}
  hoisin: {is: [sauce], properties: [sticky 0.7], mass: 0.012-0.032, size: 0.031-0.052}
  sriracha: {is: [sauce], mass: 0.0062-0.016, size: 0.023-0.039}
  tartar sauce: {is: [sauce], mass: 0.019-0.048, size: 0.038-0.065}
  teriyaki sauce: {is: [sauce], properties: [sticky 0.6], mass: 0.022-0.056, size: 0.038-0.065}
  chili sauce: {is: [sauce], mass: 0.011-0.029, size: 0.031-0.052}
  pasta sauce: {is: [sauce], mass: 0.19-0.48, size: 0.085-0.14}
  cheese sauce: {is: [sauce], mass: 0.062-0.16, size: 0.062-0.1}
  chocolate sauce: {is: [sauce], properties: [sticky], mass: 0.025-0.064, size: 0.046-0.078}
  bechamel: {is: [sauce], also: [white sauce], mass: 0.16-0.4, size: 0.085-0.14}
  hollandaise: {is: [sauce], mass: 0.037-0.096, size: 0.054-0.091}
  alfredo: {is: [sauce], mass: 0.094-0.24, size: 0.069-0.12}
  bolognese: {is: [sauce], also: [ragu], mass: 0.19-0.48, size: 0.092-0.16}
  roux: {is: [sauce], properties: [sticky 0.6], mass: 0.044-0.11, size: 0.062-0.1}
  passata: {is: [sauce], mass: 0.25-0.64, size: 0.092-0.16}
  chimichurri: {is: [sauce], mass: 0.022-0.056, size: 0.046-0.078}
  raita: {is: [sauce], mass: 0.044-0.11, size: 0.054-0.091}
  coulis: {is: [sauce], mass: 0.025-0.064, size: 0.046-0.078}
  tamari: {is: [sauce], mass: 0.01-0.026, size: 0.031-0.052}
  mirin: {is: [sauce], mass: 0.011-0.029, size: 0.031-0.052}
  balsamic vinegar: {is: [vinegar], also: [balsamic], properties: [transparent 0.2], mass: 0.01-0.026, size: 0.031-0.052}
  cider vinegar: {is: [vinegar], properties: [transparent 0.2], mass: 0.011-0.029, size: 0.031-0.052}
  rice vinegar: {is: [vinegar], properties: [transparent 0.2], mass: 0.011-0.029, size: 0.031-0.052}
  white vinegar: {is: [vinegar], properties: [transparent 0.2], mass: 0.025-0.064, size: 0.046-0.078}
  ranch dressing: {is: [dressing], mass: 0.019-0.048, size: 0.038-0.065}
  corn syrup: {is: [syrup], mass: 0.05-0.13, size: 0.054-0.091}
  golden syrup: {is: [syrup], mass: 0.031-0.08, size: 0.046-0.078}
  agave syrup: {is: [syrup], mass: 0.014-0.035, size: 0.031-0.052}
  simple syrup: {is: [syrup], properties: [sticky], mass: 0.019-0.048, size: 0.038-0.065}
  grenadine: {is: [sauce], properties: [sticky 0.8], mass: 0.0094-0.024, size: 0.031-0.052}
  canola oil: {is: [oil], also: [rapeseed oil], mass: 0.019-0.048, size: 0.046-0.078}
  sunflower oil: {is: [oil], mass: 0.019-0.048, size: 0.046-0.078}
  sesame oil: {is: [oil], mass: 0.0075-0.019, size: 0.031-0.052}
  peanut oil: {is: [oil], mass: 0.019-0.048, size: 0.046-0.078}
  corn oil: {is: [oil], mass: 0.019-0.048, size: 0.046-0.078}
  palm oil: {is: [oil], mass: 0.019-0.048, size: 0.046-0.078}
  cooking spray: {is: [oil], mass: 0.0013-0.0032, size: 0.023-0.039}
  drippings: {is: [sauce], made of: [fat], mass: 0.037-0.096, size: 0.062-0.1}
  heavy cream: {is: [cream], also: [double cream, whipping cream], mass: 0.12-0.32, size: 0.069-0.12}
  condensed milk: {is: [sauce], properties: [sticky], mass: 0.24-0.62, size: 0.077-0.13}
  evaporated milk: {is: [sauce], mass: 0.22-0.56, size: 0.077-0.13}
  coconut cream: {is: [cream], mass: 0.12-0.32, size: 0.069-0.12}
  vanilla extract: {is: [extract], mass: 0.0031-0.008, size: 0.019-0.033}
  rosewater: {is: [sauce], mass: 0.005-0.013, size: 0.023-0.039}
  egg wash: {is: [sauce], properties: [sticky 0.6], mass: 0.031-0.08, size: 0.054-0.091}
  pancake batter: {is: [batter], mass: 0.28-0.72, size: 0.12-0.21}
  cake batter: {is: [batter], mass: 0.56-1.4, size: 0.16-0.27}
  condiment: {is: [sauce], mass: 0.012-0.032, size: 0.038-0.065}
  whey: {is: [sauce], mass: 0.16-0.4, size: 0.077-0.13}

  # Cold drinks
  milk: {made of: [water], properties: [transparent 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  juice: {made of: [water], properties: [sticky 0.4, transparent 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  lemonade: {made of: [water], properties: [sticky 0.4, transparent 0.2], mass: 0.19-0.48, size: 0.1-0.17}
  soda: {made of: [water], properties: [sticky 0.4, transparent 0.2], mass: 0.22-0.56, size: 0.092-0.16}
  smoothie: {made of: [water], properties: [transparent 0.2], mass: 0.24-0.61, size: 0.12-0.2}
  milkshake: {made of: [water], properties: [transparent 0.2], mass: 0.25-0.64, size: 0.12-0.21}
  iced tea: {made of: [water], properties: [transparent 0.2], mass: 0.22-0.56, size: 0.11-0.18}
  buttermilk: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.39, size: 0.077-0.13}
  orange juice: {made of: [water], properties: [transparent 0.2], mass: 0.16-0.4, size: 0.085-0.14}
  apple juice: {made of: [water], properties: [transparent 0.6], mass: 0.16-0.4, size: 0.085-0.14}
  lemon juice: {made of: [water], properties: [transparent 0.2], mass: 0.022-0.056, size: 0.038-0.065}
  soft drink: {made of: [water], properties: [transparent 0.2], mass: 0.22-0.56, size: 0.092-0.16}
  seltzer: {also: [club soda, soda water], made of: [water], properties: [transparent], mass: 0.21-0.53, size: 0.092-0.16}
  eggnog: {made of: [water], properties: [transparent 0.2], mass: 0.12-0.32, size: 0.069-0.12}
  kombucha: {made of: [water], properties: [transparent 0.2], mass: 0.21-0.53, size: 0.11-0.18}
  soy milk: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.39, size: 0.085-0.14}
  almond milk: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.39, size: 0.085-0.14}
  coconut milk: {made of: [water], properties: [transparent 0.2], mass: 0.19-0.48, size: 0.085-0.14}
  energy drink: {made of: [water], properties: [transparent 0.2], mass: 0.19-0.48, size: 0.11-0.18}
  formula: {also: [baby formula], made of: [water], properties: [transparent 0.2], mass: 0.094-0.24, size: 0.077-0.13}
  sparkling water: {is: [water], made of: [water], properties: [transparent], mass: 0.21-0.53, size: 0.11-0.18}
  mineral water: {is: [water], made of: [water], properties: [transparent], mass: 0.31-0.8, size: 0.15-0.26}
  tap water: {is: [water], made of: [water], properties: [transparent], mass: 0.16-0.4, size: 0.085-0.14}
  drinking water: {is: [water], made of: [water], properties: [transparent], mass: 0.16-0.4, size: 0.085-0.14}
  ice water: {is: [water], state: [temperature cold], made of: [water], properties: [transparent], mass: 0.19-0.48, size: 0.1-0.17}
  tonic water: {is: [water], made of: [water], properties: [transparent], mass: 0.12-0.32, size: 0.085-0.14}
  coconut water: {is: [water], made of: [water], properties: [transparent 0.2], mass: 0.21-0.53, size: 0.1-0.17}
  ginger ale: {is: [soda], mass: 0.21-0.53, size: 0.092-0.16}
  ginger beer: {is: [soda], mass: 0.21-0.53, size: 0.1-0.17}
  root beer: {is: [soda], mass: 0.22-0.56, size: 0.092-0.16}
  cream soda: {is: [soda], mass: 0.22-0.56, size: 0.092-0.16}
  sports drink: {is: [drink], mass: 0.34-0.88, size: 0.16-0.27}
  grape juice: {is: [juice], mass: 0.16-0.4, size: 0.085-0.14}
  cranberry juice: {is: [juice], mass: 0.16-0.4, size: 0.085-0.14}
  tomato juice: {is: [juice], mass: 0.15-0.39, size: 0.085-0.14}
  pineapple juice: {is: [juice], mass: 0.16-0.4, size: 0.085-0.14}
  grapefruit juice: {is: [juice], mass: 0.16-0.4, size: 0.085-0.14}
  lime juice: {is: [juice], mass: 0.017-0.045, size: 0.035-0.058}
  carrot juice: {is: [juice], mass: 0.15-0.39, size: 0.085-0.14}
  fruit punch: {is: [drink], mass: 0.16-0.4, size: 0.085-0.14}
  limeade: {is: [drink], mass: 0.19-0.48, size: 0.1-0.17}
  oat milk: {is: [milk], mass: 0.15-0.39, size: 0.085-0.14}
  rice milk: {is: [milk], mass: 0.15-0.39, size: 0.085-0.14}
  skim milk: {is: [milk], mass: 0.15-0.39, size: 0.085-0.14}
  whole milk: {is: [milk], mass: 0.15-0.39, size: 0.085-0.14}
  chocolate milk: {is: [milk], mass: 0.16-0.41, size: 0.085-0.14}
  goat milk: {is: [milk], mass: 0.15-0.39, size: 0.085-0.14}
  breast milk: {is: [milk], mass: 0.075-0.19, size: 0.069-0.12}
  kefir: {is: [drink], mass: 0.15-0.39, size: 0.085-0.14}
  lassi: {is: [drink], mass: 0.19-0.48, size: 0.1-0.17}
  horchata: {is: [drink], mass: 0.19-0.48, size: 0.1-0.17}
  slushie: {is: [drink], also: [slushy], state: [temperature cold], mass: 0.25-0.64, size: 0.12-0.21}
  protein shake: {is: [drink], mass: 0.25-0.64, size: 0.13-0.22}
  iced coffee: {is: [coffee], mass: 0.24-0.61, size: 0.12-0.2}
  cold brew: {is: [drink], mass: 0.22-0.56, size: 0.11-0.18}
  frappe: {is: [drink], mass: 0.25-0.64, size: 0.12-0.21}
  bubble tea: {is: [tea], also: [boba], mass: 0.31-0.8, size: 0.13-0.22}
  mocktail: {is: [drink], mass: 0.14-0.37, size: 0.092-0.16}

  # Alcoholic drinks
  beer: {made of: [water], properties: [transparent 0.2], mass: 0.26-0.67, size: 0.12-0.2}
  ale: {made of: [water], properties: [transparent 0.2], mass: 0.3-0.77, size: 0.12-0.2}
  lager: {made of: [water], properties: [transparent 0.2], mass: 0.28-0.72, size: 0.12-0.2}
  wine: {made of: [water], properties: [transparent 0.2], mass: 0.1-0.26, size: 0.092-0.16}
  champagne: {made of: [water], properties: [transparent 0.2], mass: 0.081-0.21, size: 0.12-0.2}
  cider: {made of: [water], properties: [transparent 0.2], mass: 0.26-0.67, size: 0.12-0.2}
  cocktail: {made of: [water], properties: [transparent 0.2], mass: 0.11-0.27, size: 0.085-0.14}
  margarita: {made of: [water], properties: [transparent 0.2], mass: 0.11-0.29, size: 0.085-0.14}
  martini: {made of: [water], properties: [transparent 0.2], mass: 0.062-0.16, size: 0.077-0.13}
  liquor: {made of: [water], properties: [flammable 0.7, transparent 0.2], mass: 0.028-0.072, size: 0.046-0.078}
  whiskey: {also: [whisky], made of: [water], properties: [flammable 0.7, transparent 0.2], mass: 0.028-0.072, size: 0.046-0.078}
  vodka: {made of: [water], properties: [flammable 0.7, transparent], mass: 0.028-0.072, size: 0.046-0.078}
  rum: {made of: [water], properties: [flammable 0.7, transparent 0.2], mass: 0.028-0.072, size: 0.046-0.078}
  gin: {made of: [water], properties: [flammable 0.7, transparent], mass: 0.028-0.072, size: 0.046-0.078}
  brandy: {made of: [water], properties: [flammable 0.7, transparent 0.2], mass: 0.028-0.072, size: 0.046-0.078}
  tequila: {made of: [water], properties: [flammable 0.7, transparent 0.2], mass: 0.028-0.072, size: 0.046-0.078}
  pilsner: {is: [beer], mass: 0.28-0.72, size: 0.12-0.21}
  ipa: {is: [beer], mass: 0.28-0.72, size: 0.12-0.2}
  shandy: {is: [drink], mass: 0.28-0.72, size: 0.12-0.2}
  mead: {is: [drink], mass: 0.1-0.26, size: 0.085-0.14}
  sangria: {is: [drink], mass: 0.15-0.38, size: 0.092-0.16}
  mulled wine: {is: [wine], mass: 0.12-0.32, size: 0.077-0.13}
  red wine: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  white wine: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  sherry: {is: [wine], mass: 0.047-0.12, size: 0.069-0.12}
  vermouth: {is: [wine], mass: 0.034-0.088, size: 0.054-0.091}
  prosecco: {is: [wine], mass: 0.081-0.21, size: 0.12-0.2}
  merlot: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  chardonnay: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  cabernet: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  pinot noir: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  riesling: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  sauvignon blanc: {is: [wine], mass: 0.1-0.26, size: 0.092-0.16}
  marsala: {is: [wine], mass: 0.047-0.12, size: 0.069-0.12}
  port wine: {is: [wine], mass: 0.047-0.12, size: 0.069-0.12}
  rice wine: {is: [wine], mass: 0.056-0.14, size: 0.054-0.091}
  bourbon: {is: [liquor], mass: 0.028-0.072, size: 0.046-0.078}
  cognac: {is: [liquor], mass: 0.028-0.072, size: 0.046-0.078}
  liqueur: {is: [liquor], properties: [sticky 0.6], mass: 0.025-0.064, size: 0.046-0.078}
  schnapps: {is: [liquor], mass: 0.025-0.064, size: 0.046-0.078}
  absinthe: {is: [liquor], mass: 0.022-0.056, size: 0.046-0.078}
  amaretto: {is: [liquor], mass: 0.025-0.064, size: 0.046-0.078}
  ouzo: {is: [liquor], mass: 0.025-0.064, size: 0.046-0.078}
  grappa: {is: [liquor], mass: 0.022-0.056, size: 0.046-0.078}
  mezcal: {is: [liquor], mass: 0.028-0.072, size: 0.046-0.078}
  soju: {is: [liquor], properties: [flammable 0.2], mass: 0.031-0.08, size: 0.046-0.078}
  moonshine: {is: [liquor], properties: [flammable], mass: 0.028-0.072, size: 0.046-0.078}
  triple sec: {is: [liquor], mass: 0.016-0.04, size: 0.038-0.065}
  limoncello: {is: [liquor], mass: 0.025-0.064, size: 0.046-0.078}
  kirsch: {is: [liquor], mass: 0.019-0.048, size: 0.038-0.065}
  mojito: {is: [cocktail], mass: 0.16-0.42, size: 0.11-0.18}
  daiquiri: {is: [cocktail], mass: 0.081-0.21, size: 0.077-0.13}
  mimosa: {is: [cocktail], mass: 0.1-0.26, size: 0.12-0.2}
  bloody mary: {is: [cocktail], mass: 0.16-0.42, size: 0.11-0.18}
  pina colada: {is: [cocktail], mass: 0.18-0.45, size: 0.12-0.2}
  negroni: {is: [cocktail], mass: 0.062-0.16, size: 0.062-0.1}
  gin and tonic: {is: [cocktail], mass: 0.14-0.37, size: 0.1-0.17}
  spritzer: {is: [cocktail], mass: 0.14-0.35, size: 0.11-0.18}
  mai tai: {is: [cocktail], mass: 0.12-0.32, size: 0.092-0.16}

  # Hot drinks
  coffee: {made of: [water], properties: [transparent 0.2], mass: 0.16-0.4, size: 0.077-0.13}
  tea: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.38, size: 0.069-0.12}
  espresso: {made of: [water], properties: [transparent 0.2], mass: 0.022-0.056, size: 0.038-0.065}
  latte: {made of: [water], properties: [transparent 0.2], mass: 0.21-0.54, size: 0.1-0.17}
  cappuccino: {made of: [water], properties: [transparent 0.2], mass: 0.12-0.3, size: 0.069-0.12}
  hot chocolate: {also: [hot cocoa], made of: [water], properties: [transparent 0.2], mass: 0.16-0.42, size: 0.077-0.13}
  mocha: {made of: [water], properties: [transparent 0.2], mass: 0.21-0.53, size: 0.092-0.16}
  chai: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.38, size: 0.069-0.12}
  green tea: {made of: [water], properties: [transparent 0.2], mass: 0.14-0.37, size: 0.069-0.12}
  herbal tea: {made of: [water], properties: [transparent 0.2], mass: 0.15-0.38, size: 0.069-0.12}
  black tea: {is: [tea], mass: 0.15-0.38, size: 0.069-0.12}
  oolong: {is: [tea], mass: 0.14-0.35, size: 0.069-0.12}
  earl grey: {is: [tea], mass: 0.15-0.38, size: 0.069-0.12}
  rooibos: {is: [tea], mass: 0.15-0.38, size: 0.069-0.12}
  mint tea: {is: [tea], mass: 0.14-0.37, size: 0.069-0.12}
  americano: {is: [coffee], mass: 0.16-0.42, size: 0.077-0.13}
  macchiato: {is: [coffee], mass: 0.034-0.088, size: 0.046-0.078}
  decaf: {is: [coffee], mass: 0.16-0.4, size: 0.077-0.13}
  black coffee: {is: [coffee], mass: 0.16-0.4, size: 0.077-0.13}
  toddy: {is: [hot drink], mass: 0.12-0.32, size: 0.077-0.13}
  ice cube: {made of: [ice], properties: [melts 0.97, hard, brittle 0.7, floats, transparent 0.8, smooth], mass: 0.014-0.035, size: 0.023-0.039}
  crushed ice: {is: [ice], made of: [ice], properties: [granular 0.8, melts 0.97], mass: 0.062-0.16, size: 0.062-0.1}
