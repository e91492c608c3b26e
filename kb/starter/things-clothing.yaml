# Clothing, footwear, jewellery and fabrics.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Tops, coats and suits
  shirt: {made of: [cotton 0.6, fabric 0.4], parts: [sleeve, collar, button], mass: 0.13-0.34, size: 0.58-0.99}
  t-shirt: {also: [tee shirt], made of: [cotton], parts: [sleeve], properties: [elastic 0.5], mass: 0.1-0.26, size: 0.55-0.92}
  blouse: {made of: [fabric 0.6, silk 0.3], parts: [sleeve, button], mass: 0.088-0.22, size: 0.5-0.85}
  sweater: {made of: [wool], parts: [sleeve], properties: [elastic 0.6], mass: 0.29-0.75, size: 0.52-0.87}
  sweatshirt: {made of: [cotton 0.6, fabric 0.4], parts: [sleeve], mass: 0.3-0.77, size: 0.54-0.91}
  hoodie: {made of: [cotton 0.6, fabric 0.4], parts: [hood, sleeve, pocket], mass: 0.35-0.9, size: 0.55-0.92}
  cardigan: {made of: [wool], parts: [button, sleeve], mass: 0.26-0.67, size: 0.53-0.9}
  jacket: {made of: [fabric 0.6, nylon 0.2, leather 0.2], parts: [sleeve, zipper, pocket], properties: [soft 0.8], mass: 0.5-1.3, size: 0.55-0.94}
  coat: {made of: [wool 0.5, fabric 0.5], parts: [sleeve, button, pocket], properties: [soft 0.8], mass: 0.87-2.2, size: 0.75-1.3}
  raincoat: {also: [mackintosh], made of: [nylon], parts: [hood], properties: [waterproof 0.97, not absorbent], mass: 0.35-0.9, size: 0.68-1.1}
  vest: {also: [waistcoat], made of: [cotton 0.6, fabric 0.4], mass: 0.14-0.35, size: 0.46-0.78}
  suit: {made of: [wool], parts: [jacket, pants], mass: 0.81-2.1, size: 1.2-2}
  dress: {also: [frock], made of: [cotton 0.6, fabric 0.4], parts: [hem, zipper], mass: 0.21-0.54, size: 0.81-1.4}
  gown: {made of: [silk 0.5, fabric 0.5], mass: 0.56-1.4, size: 1.1-1.9}
  robe: {also: [dressing gown], made of: [cotton 0.6, fabric 0.4], mass: 0.53-1.4, size: 0.92-1.6}
  uniform: {made of: [cotton 0.6, fabric 0.4], mass: 0.59-1.5, size: 1.1-1.9}
  costume: {made of: [cotton 0.6, fabric 0.4], mass: 0.41-1, size: 1-1.8}
  outfit: {made of: [cotton 0.6, fabric 0.4], mass: 0.5-1.3, size: 1.1-1.9}
  apron: {also: [pinafore], made of: [cotton 0.6, fabric 0.4], parts: [strap, pocket], mass: 0.12-0.3, size: 0.65-1.1}
  overalls: {also: [dungarees], made of: [cotton 0.6, fabric 0.4], parts: [strap, pocket], mass: 0.56-1.4, size: 1.1-1.9}
  blazer: {also: [sport coat], made of: [wool], mass: 0.45-1.2, size: 0.58-0.99}
  parka: {also: [anorak], made of: [nylon], parts: [hood], mass: 0.87-2.2, size: 0.69-1.2}
  overcoat: {also: [greatcoat], made of: [wool], mass: 1.2-3, size: 0.85-1.4}
  windbreaker: {made of: [nylon], properties: [waterproof 0.7], mass: 0.18-0.45, size: 0.55-0.92}
  tuxedo: {also: [tux, dinner jacket], made of: [wool], mass: 0.87-2.2, size: 1.2-2}
  tank top: {made of: [cotton 0.6, fabric 0.4], mass: 0.062-0.16, size: 0.51-0.86}
  polo: {also: [polo shirt], made of: [cotton 0.6, fabric 0.4], mass: 0.14-0.35, size: 0.55-0.94}
  turtleneck: {made of: [cotton 0.6, fabric 0.4], mass: 0.2-0.51, size: 0.52-0.88}
  jersey: {made of: [fabric], mass: 0.13-0.34, size: 0.58-0.98}
  pullover: {made of: [wool], mass: 0.27-0.7, size: 0.52-0.87}
  poncho: {made of: [cotton 0.6, fabric 0.4], mass: 0.3-0.77, size: 0.81-1.4}
  cloak: {made of: [wool], mass: 0.75-1.9, size: 1-1.8}
  cape: {made of: [cotton 0.6, fabric 0.4], mass: 0.26-0.67, size: 0.86-1.5}
  kimono: {made of: [silk], mass: 0.47-1.2, size: 1.2-2}
  nightgown: {also: [nightdress, nightie], made of: [cotton 0.6, fabric 0.4], mass: 0.12-0.32, size: 0.85-1.4}
  pajamas: {made of: [cotton 0.6, fabric 0.4], mass: 0.24-0.61, size: 0.81-1.4}
  onesie: {made of: [cotton 0.6, fabric 0.4], mass: 0.041-0.1, size: 0.32-0.55}
  leotard: {made of: [nylon], properties: [elastic], mass: 0.081-0.21, size: 0.51-0.86}
  swimsuit: {also: [swimwear], made of: [nylon], properties: [elastic], mass: 0.081-0.21, size: 0.48-0.81}
  bikini: {made of: [nylon], properties: [elastic], mass: 0.053-0.14, size: 0.25-0.42}
  wetsuit: {made of: [rubber], properties: [elastic, absorbent 0.2], mass: 0.81-2.1, size: 1.1-1.9}
  lab coat: {made of: [cotton 0.6, fabric 0.4], mass: 0.3-0.77, size: 0.77-1.3}
  life jacket: {also: [life vest], made of: [foam 0.6, nylon 0.5], properties: [floats 0.98, absorbent 0.1, soft 0.7, flexible 0.7], mass: 0.44-1.1,
    size: 0.43-0.73}
  armor: {also: [armour], made of: [steel], mass: 14-35, size: 1.3-2.1}
  sleeve: {made of: [cotton 0.6, fabric 0.4], properties: [hollow 0.6], mass: 0.031-0.08, size: 0.46-0.78}
  collar: {made of: [cotton 0.6, fabric 0.4], mass: 0.014-0.035, size: 0.31-0.52}
  cuff: {made of: [cotton 0.6, fabric 0.4], mass: 0.0062-0.016, size: 0.15-0.26}
  hem: {made of: [cotton 0.6, fabric 0.4], mass: 0.0075-0.019, size: 0.46-0.78}
  seam: {made of: [cotton 0.6, fabric 0.4], mass: 0.0019-0.0048, size: 0.38-0.65}
  bib: {made of: [cotton 0.6, fabric 0.4], mass: 0.017-0.045, size: 0.22-0.36}
  dress shirt: {is: [shirt], mass: 0.14-0.37, size: 0.61-1}
  flannel shirt: {is: [shirt], mass: 0.22-0.58, size: 0.58-0.99}
  undershirt: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.072-0.18, size: 0.54-0.91}
  nightshirt: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.15-0.38, size: 0.77-1.3}
  crop top: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.053-0.14, size: 0.31-0.52}
  halter top: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.056-0.14, size: 0.37-0.62}
  camisole: {is: [clothing], made of: [silk 0.5, fabric 0.5], mass: 0.044-0.11, size: 0.45-0.75}
  tunic: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.15-0.38, size: 0.65-1.1}
  smock: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.18-0.46, size: 0.69-1.2}
  bodice: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.11-0.27, size: 0.32-0.55}
  corset: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.4, flexible 0.6], mass: 0.21-0.54, size: 0.28-0.47}
  bodysuit: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [elastic], mass: 0.094-0.24, size: 0.55-0.94}
  singlet: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.062-0.16, size: 0.52-0.88}
  sweater vest: {is: [vest], made of: [wool], mass: 0.16-0.42, size: 0.49-0.83}
  leather jacket: {is: [jacket], made of: [leather], mass: 1-2.6, size: 0.51-0.86}
  denim jacket: {is: [jacket], made of: [cotton], mass: 0.51-1.3, size: 0.49-0.83}
  bomber jacket: {is: [jacket], made of: [cotton 0.6, fabric 0.4], mass: 0.49-1.2, size: 0.52-0.87}
  puffer jacket: {is: [jacket], also: [down jacket], made of: [nylon], mass: 0.42-1.1, size: 0.55-0.94}
  ski jacket: {is: [jacket], made of: [nylon], properties: [waterproof], mass: 0.62-1.6, size: 0.58-0.99}
  suit jacket: {is: [jacket], made of: [wool], mass: 0.45-1.2, size: 0.58-0.99}
  trench coat: {is: [coat], made of: [cotton 0.6, fabric 0.4], mass: 0.75-1.9, size: 0.83-1.4}
  fur coat: {is: [coat], made of: [fur], mass: 1.6-4.2, size: 0.81-1.4}
  peacoat: {is: [coat], made of: [wool], mass: 1-2.6, size: 0.63-1.1}
  duffle coat: {is: [coat], made of: [wool], mass: 1.1-2.9, size: 0.72-1.2}
  tailcoat: {is: [coat], made of: [wool], mass: 0.59-1.5, size: 0.81-1.4}
  gilet: {is: [clothing], made of: [nylon], mass: 0.21-0.54, size: 0.51-0.86}
  bolero: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.1-0.26, size: 0.29-0.49}
  sundress: {is: [dress], mass: 0.14-0.35, size: 0.75-1.3}
  wedding dress: {is: [dress], made of: [silk], mass: 1.6-4.2, size: 1.3-2.1}
  cocktail dress: {is: [dress], mass: 0.24-0.61, size: 0.72-1.2}
  evening gown: {is: [gown], made of: [cotton 0.6, fabric 0.4], mass: 0.53-1.4, size: 1.2-2}
  ball gown: {is: [gown], made of: [cotton 0.6, fabric 0.4], mass: 1.2-3, size: 1.2-2.1}
  jumpsuit: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.3-0.77, size: 1.1-1.8}
  romper: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.13-0.34, size: 0.58-0.99}
  coveralls: {is: [clothing], also: [boiler suit], made of: [cotton 0.6, fabric 0.4], mass: 0.62-1.6, size: 1.2-2.1}
  tracksuit: {is: [clothing], made of: [fabric], mass: 0.49-1.2, size: 1.1-1.9}
  snowsuit: {is: [clothing], made of: [nylon], properties: [waterproof], mass: 0.56-1.4, size: 0.86-1.5}
  pantsuit: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.62-1.6, size: 1.1-1.9}
  spacesuit: {is: [clothing], also: [space suit], made of: [nylon], properties: [waterproof, soft 0.3, flexible 0.6], mass: 38-96, size: 1.4-2.4}
  sari: {is: [clothing], also: [saree], made of: [silk 0.5, cotton 0.5], mass: 0.35-0.9, size: 4.2-7.2}
  sarong: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.12-0.32, size: 1.3-2.2}
  kaftan: {is: [clothing], also: [caftan], made of: [cotton 0.6, fabric 0.4], mass: 0.24-0.61, size: 1-1.8}
  kurta: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.16-0.42, size: 0.78-1.3}
  abaya: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.3-0.77, size: 1.1-1.8}
  burqa: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.35-0.9, size: 1.2-2}
  toga: {is: [clothing], made of: [wool], mass: 1.1-2.9, size: 3.2-5.5}
  cassock: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.59-1.5, size: 1.1-1.9}
  vestment: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.62-1.6, size: 1-1.7}
  safety vest: {is: [vest], made of: [nylon], mass: 0.094-0.24, size: 0.52-0.88}
  sportswear: {is: [clothing], also: [activewear], made of: [nylon], properties: [elastic], mass: 0.18-0.45, size: 0.65-1.1}
  sleepwear: {is: [clothing], also: [nightwear], made of: [cotton 0.6, fabric 0.4], mass: 0.21-0.54, size: 0.78-1.3}
  outerwear: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.62-1.6, size: 0.65-1.1}
  knitwear: {is: [clothing], made of: [wool], mass: 0.27-0.7, size: 0.52-0.87}
  lapel: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.0094-0.024, size: 0.23-0.39}
  waistband: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.8], mass: 0.017-0.045, size: 0.31-0.52}
  buttonhole: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.00013-0.00032, size: 0.017-0.029}
  shoulder pad: {is: [clothing], made of: [foam], mass: 0.0094-0.024, size: 0.11-0.18}
  pant leg: {is: [clothing], also: [trouser leg], made of: [cotton 0.6, fabric 0.4], properties: [hollow 0.6], mass: 0.11-0.27, size: 0.62-1}

  # Trousers, skirts and underwear
  pants: {made of: [cotton 0.6, fabric 0.4], parts: [pocket, zipper, waistband], mass: 0.3-0.77, size: 0.79-1.3}
  jeans: {also: [blue jeans], made of: [cotton], parts: [pocket, zipper], properties: [soft 0.7, tearable 0.3], mass: 0.41-1, size: 0.8-1.4}
  shorts: {made of: [cotton 0.6, fabric 0.4], parts: [pocket], mass: 0.14-0.37, size: 0.38-0.65}
  skirt: {made of: [cotton 0.6, fabric 0.4], parts: [hem], mass: 0.16-0.42, size: 0.48-0.81}
  leggings: {made of: [nylon], properties: [elastic 0.97], mass: 0.11-0.29, size: 0.71-1.2}
  tights: {also: [pantyhose], made of: [nylon], properties: [elastic 0.97, tearable 0.8, fragile 0.4], mass: 0.034-0.088, size: 0.75-1.3}
  sweatpants: {also: [joggers], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.6], mass: 0.27-0.7, size: 0.78-1.3}
  slacks: {made of: [cotton 0.6, fabric 0.4], mass: 0.27-0.69, size: 0.8-1.4}
  underwear: {also: [underpants], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.8], mass: 0.037-0.096, size: 0.25-0.42}
  bra: {also: [brassiere], made of: [cotton 0.6, fabric 0.4], parts: [strap, clasp], properties: [elastic 0.8], mass: 0.044-0.11, size: 0.28-0.47}
  boxers: {also: [boxer shorts], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.6], mass: 0.05-0.13, size: 0.3-0.51}
  briefs: {made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.8], mass: 0.034-0.088, size: 0.24-0.4}
  panties: {also: [knickers], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.8], mass: 0.019-0.048, size: 0.22-0.36}
  sock: {made of: [cotton 0.6, fabric 0.4], properties: [elastic, hollow 0.6], mass: 0.016-0.042, size: 0.23-0.39}
  stocking: {made of: [nylon], properties: [elastic 0.97, tearable 0.8, fragile 0.4], mass: 0.014-0.035, size: 0.58-0.99}
  diaper: {made of: [paper 0.5, fabric 0.5], properties: [absorbent 0.98, soft], mass: 0.021-0.054, size: 0.28-0.47}
  chinos: {is: [pants], also: [khakis], mass: 0.29-0.74, size: 0.8-1.4}
  corduroys: {is: [pants], mass: 0.35-0.9, size: 0.8-1.4}
  cargo pants: {is: [pants], mass: 0.39-0.99, size: 0.8-1.4}
  capris: {is: [pants], mass: 0.19-0.48, size: 0.62-1}
  culottes: {is: [pants], mass: 0.19-0.48, size: 0.55-0.94}
  breeches: {is: [pants], also: [jodhpurs], mass: 0.26-0.67, size: 0.71-1.2}
  yoga pants: {is: [pants], made of: [nylon], properties: [elastic 0.97], mass: 0.14-0.35, size: 0.72-1.2}
  snow pants: {is: [pants], also: [ski pants], made of: [nylon], properties: [waterproof], mass: 0.45-1.2, size: 0.82-1.4}
  swim trunks: {is: [clothing], also: [swimming trunks], made of: [nylon], mass: 0.094-0.24, size: 0.35-0.59}
  lederhosen: {is: [clothing], made of: [leather], mass: 0.59-1.5, size: 0.55-0.94}
  chaps: {is: [clothing], made of: [leather], mass: 1-2.6, size: 0.75-1.3}
  miniskirt: {is: [skirt], mass: 0.11-0.27, size: 0.3-0.51}
  kilt: {is: [skirt], made of: [wool], mass: 0.87-2.2, size: 0.48-0.81}
  tutu: {is: [skirt], made of: [nylon], mass: 0.11-0.27, size: 0.32-0.55}
  petticoat: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.16-0.42, size: 0.6-1}
  lingerie: {is: [clothing], made of: [silk 0.5, nylon 0.5], mass: 0.037-0.096, size: 0.32-0.55}
  thong: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [elastic], mass: 0.01-0.026, size: 0.18-0.3}
  long johns: {is: [clothing], also: [thermal underwear], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.8], mass: 0.14-0.37,
    size: 0.75-1.3}
  sports bra: {is: [bra], made of: [nylon], mass: 0.053-0.14, size: 0.25-0.43}
  girdle: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [elastic], mass: 0.1-0.26, size: 0.29-0.49}
  garter: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [elastic], mass: 0.0087-0.022, size: 0.15-0.25}
  negligee: {is: [clothing], made of: [silk], mass: 0.069-0.18, size: 0.75-1.3}
  loincloth: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.053-0.14, size: 0.48-0.81}
  jockstrap: {is: [clothing], made of: [cotton 0.6, fabric 0.4], properties: [elastic], mass: 0.037-0.096, size: 0.22-0.38}
  leg warmer: {is: [clothing], made of: [wool], properties: [elastic], mass: 0.034-0.088, size: 0.32-0.55}
  gaiter: {is: [clothing], made of: [nylon], mass: 0.075-0.19, size: 0.31-0.52}
  hosiery: {is: [clothing], made of: [nylon], properties: [elastic], mass: 0.028-0.072, size: 0.62-1}
  knee sock: {is: [sock], mass: 0.024-0.061, size: 0.37-0.62}
  undergarment: {is: [clothing], made of: [cotton 0.6, fabric 0.4], mass: 0.044-0.11, size: 0.29-0.49}

  # Hats and accessories
  hat: {made of: [felt 0.4, wool 0.3, straw 0.2], properties: [soft 0.8, flexible, hollow 0.7], mass: 0.075-0.19, size: 0.23-0.39}
  cap: {made of: [cotton], parts: [visor], properties: [hollow 0.6], mass: 0.053-0.14, size: 0.21-0.35}
  beanie: {made of: [wool], properties: [elastic], mass: 0.047-0.12, size: 0.18-0.3}
  beret: {made of: [wool], mass: 0.053-0.14, size: 0.22-0.36}
  visor: {made of: [plastic 0.5, fabric 0.5], properties: [soft 0.3, flexible 0.6], mass: 0.034-0.088, size: 0.18-0.3}
  helmet: {made of: [plastic], parts: [strap], properties: [hollow, fragile 0.1, brittle 0.2, not flexible], mass: 0.47-1.2, size: 0.22-0.36}
  hard hat: {made of: [plastic], properties: [hollow, not fragile, brittle 0.1, not flexible], mass: 0.25-0.64, size: 0.22-0.38}
  veil: {made of: [nylon], properties: [transparent 0.7, tearable 0.8], mass: 0.028-0.072, size: 0.85-1.4}
  turban: {made of: [cotton], mass: 0.14-0.35, size: 0.22-0.36}
  bandana: {also: [bandanna], made of: [cotton], mass: 0.019-0.048, size: 0.42-0.72}
  headband: {made of: [fabric], properties: [elastic 0.8], mass: 0.014-0.035, size: 0.13-0.22}
  hairband: {made of: [fabric], properties: [elastic 0.8], mass: 0.0075-0.019, size: 0.11-0.18}
  scrunchie: {made of: [fabric], properties: [elastic 0.98], mass: 0.005-0.013, size: 0.069-0.12}
  hair tie: {made of: [rubber 0.5, fabric 0.5], properties: [elastic 0.98], mass: 0.00094-0.0024, size: 0.038-0.065}
  wig: {made of: [hair], mass: 0.088-0.22, size: 0.29-0.49}
  mask: {made of: [fabric 0.5, plastic 0.3, paper 0.2], mass: 0.01-0.09, size: 0.13-0.29}
  scarf: {made of: [wool 0.5, silk 0.2, cotton 0.3], mass: 0.088-0.22, size: 1.3-2.1}
  shawl: {made of: [wool], mass: 0.18-0.45, size: 1.4-2.3}
  tie: {made of: [silk], mass: 0.034-0.088, size: 1.1-1.9}
  bow tie: {also: [bowtie], made of: [silk], mass: 0.012-0.032, size: 0.092-0.16}
  belt: {made of: [leather], parts: [buckle], mass: 0.12-0.3, size: 0.83-1.4}
  suspenders: {made of: [fabric], properties: [elastic 0.97], mass: 0.072-0.18, size: 0.81-1.4}
  sash: {made of: [silk], mass: 0.037-0.096, size: 1.2-2.1}
  glove: {made of: [leather 0.4, wool 0.4, rubber 0.2], properties: [hollow 0.6], mass: 0.028-0.072, size: 0.18-0.31}
  mitten: {made of: [wool], properties: [hollow 0.6], mass: 0.026-0.067, size: 0.18-0.31}
  earmuff: {made of: [fur 0.5, plastic 0.4], mass: 0.053-0.14, size: 0.14-0.23}
  earplug: {made of: [foam], mass: 0.00031-0.0008, size: 0.018-0.03}
  knee pad: {also: [kneepad], made of: [foam 0.5, plastic 0.5], mass: 0.1-0.26, size: 0.15-0.26}
  glasses: {made of: [plastic 0.6, glass 0.5], parts: [lens, frame], properties: [fragile, brittle 0.7, transparent, hinged], mass: 0.017-0.045,
    size: 0.11-0.18}
  sunglasses: {made of: [plastic], parts: [lens, frame], properties: [fragile 0.7, brittle 0.6, hinged], mass: 0.019-0.048, size: 0.11-0.18}
  goggles: {made of: [plastic 0.7, rubber 0.3], parts: [lens, strap], properties: [transparent], mass: 0.059-0.15, size: 0.14-0.23}
  contact lens: {made of: [silicone], properties: [soft, flexible 0.97, transparent 0.98, fragile 0.7, tearable 0.7], mass: 0.000019-0.000048,
    size: 0.011-0.018}
  watch: {made of: [steel 0.6, leather 0.2, plastic 0.2], parts: [strap, dial, battery], properties: [fragile 0.5, flexible 0.3], mass: 0.047-0.12,
    size: 0.17-0.29}
  baseball cap: {is: [cap], made of: [fabric], mass: 0.055-0.14, size: 0.21-0.35}
  sun hat: {is: [hat], also: [sunhat], made of: [straw 0.6, cotton 0.4], mass: 0.069-0.18, size: 0.3-0.51}
  straw hat: {is: [hat], made of: [straw], mass: 0.072-0.18, size: 0.28-0.48}
  cowboy hat: {is: [hat], also: [stetson], made of: [felt], mass: 0.14-0.35, size: 0.31-0.52}
  top hat: {is: [hat], made of: [felt], properties: [soft 0.3, flexible 0.4], mass: 0.14-0.37, size: 0.24-0.4}
  bowler hat: {is: [hat], made of: [felt], properties: [soft 0.3, flexible 0.4], mass: 0.11-0.27, size: 0.23-0.39}
  fedora: {is: [hat], also: [trilby], made of: [felt], mass: 0.081-0.21, size: 0.25-0.42}
  sombrero: {is: [hat], made of: [straw], mass: 0.21-0.54, size: 0.43-0.73}
  bucket hat: {is: [hat], made of: [cotton], mass: 0.047-0.12, size: 0.23-0.39}
  fez: {is: [hat], made of: [felt], mass: 0.053-0.14, size: 0.14-0.23}
  bonnet: {is: [hat], made of: [fabric], mass: 0.044-0.11, size: 0.21-0.35}
  flat cap: {is: [cap], made of: [wool], mass: 0.053-0.14, size: 0.21-0.35}
  skullcap: {is: [cap], also: [yarmulke], made of: [fabric], mass: 0.011-0.029, size: 0.12-0.2}
  mortarboard: {is: [cap], made of: [cardboard 0.5, fabric 0.5], mass: 0.1-0.26, size: 0.19-0.33}
  chef's hat: {is: [hat], also: [toque], made of: [cotton], mass: 0.044-0.11, size: 0.23-0.39}
  shower cap: {is: [cap], made of: [plastic film], properties: [waterproof, elastic 0.7], mass: 0.0062-0.016, size: 0.2-0.34}
  swim cap: {is: [cap], made of: [silicone], properties: [elastic 0.98], mass: 0.03-0.077, size: 0.17-0.29}
  balaclava: {is: [clothing], also: [ski mask], made of: [wool], properties: [elastic], mass: 0.041-0.1, size: 0.28-0.47}
  hijab: {is: [scarf], also: [headscarf], made of: [fabric], mass: 0.053-0.14, size: 1.3-2.1}
  kerchief: {is: [scarf], also: [neckerchief], made of: [fabric], mass: 0.019-0.048, size: 0.48-0.81}
  cravat: {is: [clothing], also: [ascot], made of: [silk], mass: 0.03-0.077, size: 0.94-1.6}
  feather boa: {is: [clothing], made of: [feather], mass: 0.047-0.12, size: 1.4-2.3}
  snood: {is: [clothing], made of: [wool], mass: 0.053-0.14, size: 0.25-0.42}
  hairnet: {is: [clothing], made of: [nylon], properties: [elastic], mass: 0.00063-0.0016, size: 0.17-0.29}
  headdress: {is: [clothing], made of: [feather 0.5, fabric 0.5], mass: 0.26-0.67, size: 0.37-0.62}
  fascinator: {is: [clothing], made of: [feather 0.5, fabric 0.5], mass: 0.03-0.077, size: 0.17-0.29}
  toupee: {is: [wig], also: [hairpiece], mass: 0.028-0.072, size: 0.17-0.29}
  hair extension: {is: [clothing], made of: [hair], mass: 0.05-0.13, size: 0.37-0.62}
  bike helmet: {is: [helmet], also: [bicycle helmet], made of: [foam 0.5, plastic 0.5], properties: [not soft, hard, not flexible], mass: 0.19-0.48,
    size: 0.22-0.36}
  motorcycle helmet: {is: [helmet], made of: [fabric], mass: 0.94-2.4, size: 0.26-0.44}
  football helmet: {is: [helmet], made of: [fabric], mass: 1.1-2.9, size: 0.25-0.42}
  face mask: {is: [mask], made of: [fabric], mass: 0.0025-0.0064, size: 0.14-0.23}
  cummerbund: {is: [clothing], made of: [silk], mass: 0.047-0.12, size: 0.6-1}
  wristband: {is: [clothing], made of: [fabric], properties: [elastic 0.8], mass: 0.0062-0.016, size: 0.069-0.12}
  armband: {is: [clothing], made of: [fabric], properties: [elastic 0.8], mass: 0.012-0.032, size: 0.12-0.2}
  sweatband: {is: [clothing], made of: [cotton], properties: [elastic], mass: 0.014-0.035, size: 0.12-0.21}
  rubber glove: {is: [glove], made of: [rubber], properties: [not absorbent], mass: 0.026-0.067, size: 0.24-0.4}
  boxing glove: {is: [glove], made of: [leather 0.5, foam 0.5], properties: [soft 0.8], mass: 0.24-0.61, size: 0.24-0.4}
  baseball glove: {is: [glove], also: [baseball mitt], made of: [leather], mass: 0.39-0.99, size: 0.23-0.39}
  muff: {is: [clothing], made of: [fur], mass: 0.12-0.3, size: 0.24-0.4}
  elbow pad: {is: [clothing], made of: [foam 0.5, plastic 0.5], mass: 0.069-0.18, size: 0.14-0.23}
  shin guard: {is: [clothing], also: [shin pad], made of: [plastic], mass: 0.059-0.15, size: 0.16-0.27}
  reading glasses: {is: [glasses], made of: [fabric], mass: 0.016-0.04, size: 0.11-0.18}
  monocle: {is: [clothing], made of: [glass], properties: [transparent], mass: 0.0087-0.022, size: 0.032-0.055}
  swim goggles: {is: [goggles], made of: [fabric], mass: 0.026-0.067, size: 0.13-0.22}
  watchband: {is: [clothing], also: [watch strap], made of: [leather 0.5, silicone 0.3, steel 0.2], mass: 0.01-0.026, size: 0.15-0.26}
  lanyard: {is: [clothing], made of: [nylon], mass: 0.0087-0.022, size: 0.35-0.6}
  money belt: {is: [belt], made of: [fabric], mass: 0.047-0.12, size: 0.71-1.2}
  epaulette: {is: [clothing], also: [epaulet], made of: [fabric], mass: 0.017-0.045, size: 0.1-0.17}
  corsage: {is: [clothing], made of: [leaf], properties: [fragile 0.7], mass: 0.02-0.051, size: 0.085-0.14}
  boutonniere: {is: [clothing], made of: [leaf], properties: [fragile 0.7], mass: 0.0075-0.019, size: 0.062-0.1}
  barrette: {is: [fastener], also: [hair slide], made of: [plastic 0.5, steel 0.5], properties: [hinged, wearable], mass: 0.0056-0.014,
    size: 0.058-0.098}
  hair clip: {made of: [plastic 0.6, steel 0.4], properties: [hinged, wearable], mass: 0.0062-0.016, size: 0.054-0.091}
  bobby pin: {made of: [steel], properties: [flexible 0.6, malleable 0.7, elastic 0.5, sharp 0.2], mass: 0.00037-0.00096, size: 0.038-0.065}
  hairpin: {made of: [steel], properties: [flexible 0.5, malleable 0.7, sharp 0.5], mass: 0.00075-0.0019, size: 0.05-0.085}
  belt buckle: {is: [buckle], made of: [metal], mass: 0.047-0.12, size: 0.054-0.091}
  tie clip: {is: [clip], made of: [metal], mass: 0.0069-0.018, size: 0.042-0.072}
  hatpin: {is: [pin], made of: [steel], properties: [sharp], mass: 0.0037-0.0096, size: 0.13-0.22}
  lapel pin: {is: [pin], made of: [metal], properties: [sharp 0.7], mass: 0.0031-0.008, size: 0.017-0.029}
  press stud: {is: [fastener], made of: [brass], mass: 0.00075-0.0019, size: 0.01-0.017}
  zipper: {made of: [metal 0.5, plastic 0.5], properties: [flexible 0.8], mass: 0.0087-0.022, size: 0.2-0.34}
  shoelace: {also: [shoestring], made of: [cotton 0.5, nylon 0.5], properties: [flexible 0.98], mass: 0.0025-0.0064, size: 0.81-1.4}
  drawstring: {made of: [cotton], mass: 0.0044-0.011, size: 0.88-1.5}

  # Footwear
  shoe: {made of: [leather 0.6, rubber 0.4, fabric 0.3], parts: [sole, heel, shoelace],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.24-0.61, size: 0.22-0.38}
  boot: {made of: [leather 0.6, rubber 0.4, fabric 0.3], parts: [sole, heel],
    properties: [soft 0.3, flexible 0.5, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.47-1.2, size: 0.25-0.42}
  sneaker: {also: [tennis shoe, running shoe], made of: [fabric 0.6, rubber 0.5], parts: [sole, shoelace],
    properties: [soft 0.5, flexible 0.7, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.21-0.54, size: 0.22-0.38}
  sandal: {made of: [leather 0.6, rubber 0.4, fabric 0.3], parts: [sole, strap],
    properties: [soft 0.4, flexible 0.6, hollow 0.1, absorbent 0.3, not fragile, not tearable], mass: 0.14-0.37, size: 0.21-0.35}
  slipper: {made of: [fabric], parts: [sole, heel], properties: [soft, flexible, hollow 0.7, absorbent 0.7, not fragile, not tearable],
    mass: 0.094-0.24, size: 0.21-0.35}
  flip-flop: {made of: [foam 0.5, rubber 0.5], parts: [sole, heel],
    properties: [soft 0.7, flexible 0.95, not hollow, not absorbent, not fragile, not tearable, floats], mass: 0.069-0.18, size: 0.21-0.35}
  high heel: {also: [stiletto], made of: [leather 0.6, rubber 0.4, fabric 0.3], parts: [sole, heel],
    properties: [soft 0.1, flexible 0.2, hollow 0.7, absorbent 0.3, not fragile, not tearable, hard 0.7, sharp 0.3], mass: 0.17-0.43, size: 0.18-0.31}
  skate: {made of: [plastic 0.5, leather 0.4, steel 0.3], parts: [sole, heel],
    properties: [soft 0.1, flexible 0.1, hollow 0.7, absorbent 0.3, not fragile, not tearable, hard 0.8], mass: 0.81-2.1, size: 0.24-0.4}
  ski: {made of: [fiberglass 0.6, wood 0.4], parts: [sole, heel],
    properties: [not soft, flexible 0.4, not hollow, absorbent 0.3, not fragile, not tearable, hard, smooth], mass: 1.2-3, size: 1.3-2.2}
  loafer: {made of: [leather 0.6, rubber 0.4, fabric 0.3], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.23-0.59, size: 0.22-0.38}
  moccasin: {made of: [leather], parts: [sole, heel], properties: [soft 0.8, flexible, hollow 0.7, absorbent 0.3, not fragile, not tearable],
    mass: 0.14-0.37, size: 0.21-0.35}
  cleat: {made of: [leather 0.6, rubber 0.4, fabric 0.3], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.16-0.4, size: 0.22-0.38}
  rain boot: {also: [wellington, welly, gumboot], made of: [rubber], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, not absorbent, not fragile, not tearable, waterproof 0.98], mass: 0.53-1.4, size: 0.3-0.51}
  ice skate: {made of: [leather 0.5, steel 0.4, plastic 0.4], parts: [blade],
    properties: [soft 0.1, flexible 0.1, hollow 0.7, absorbent 0.3, not fragile, not tearable, sharp 0.8, hard 0.8], mass: 0.59-1.5, size: 0.24-0.4}
  roller skate: {also: [inline skate], made of: [plastic 0.6, leather 0.4], parts: [wheel],
    properties: [soft 0.1, flexible 0.1, hollow 0.7, absorbent 0.3, not fragile, not tearable, rolls, hard 0.8], mass: 0.94-2.4, size: 0.24-0.4}
  flipper: {also: [swim fin], made of: [rubber], parts: [sole, heel],
    properties: [soft 0.4, flexible, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.41-1, size: 0.42-0.7}
  trainer: {made of: [fabric 0.6, rubber 0.5], parts: [sole, heel],
    properties: [soft 0.5, flexible 0.7, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.21-0.54, size: 0.22-0.38}
  dress shoe: {is: [shoe], made of: [leather], parts: [sole, heel], mass: 0.28-0.72, size: 0.23-0.39}
  brogue: {is: [shoe], made of: [leather], parts: [sole, heel], mass: 0.3-0.77, size: 0.23-0.39}
  espadrille: {is: [shoe], made of: [canvas], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.13-0.34, size: 0.2-0.34}
  plimsoll: {is: [shoe], made of: [canvas], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.16-0.42, size: 0.21-0.35}
  ballet shoe: {is: [shoe], also: [pointe shoe], made of: [silk 0.5, leather 0.4], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.8, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.069-0.18, size: 0.18-0.31}
  tap shoe: {is: [shoe], parts: [sole, heel], mass: 0.24-0.61, size: 0.21-0.35}
  bowling shoe: {is: [shoe], parts: [sole, heel], mass: 0.26-0.67, size: 0.22-0.38}
  platform shoe: {is: [shoe], parts: [sole, heel], properties: [flexible 0.1], mass: 0.33-0.83, size: 0.2-0.34}
  hiking boot: {is: [boot], properties: [soft 0.4, flexible 0.6], mass: 0.41-1, size: 0.24-0.4}
  work boot: {is: [boot], properties: [soft 0.4, flexible 0.6], mass: 0.59-1.5, size: 0.24-0.4}
  cowboy boot: {is: [boot], made of: [leather], properties: [soft 0.4, flexible 0.6], mass: 0.56-1.4, size: 0.28-0.47}
  snow boot: {is: [boot], properties: [soft 0.4, flexible 0.6, waterproof], mass: 0.46-1.2, size: 0.25-0.42}
  ski boot: {is: [boot], made of: [plastic], parts: [sole, heel],
    properties: [not soft, not flexible, hollow 0.7, absorbent 0.3, not fragile, not tearable, hard], mass: 1.2-3.2, size: 0.27-0.45}
  ankle boot: {is: [boot], properties: [soft 0.4, flexible 0.6], mass: 0.3-0.77, size: 0.2-0.34}
  galosh: {is: [footwear], also: [overshoe], made of: [rubber], parts: [sole, heel],
    properties: [soft 0.4, flexible 0.6, hollow 0.7, absorbent 0.3, not fragile, not tearable, waterproof], mass: 0.21-0.54, size: 0.24-0.4}
  bootie: {is: [footwear], also: [bootee], made of: [wool], parts: [sole, heel],
    properties: [soft, flexible, hollow 0.7, absorbent 0.3, not fragile, not tearable], mass: 0.01-0.026, size: 0.077-0.13}
  snowshoe: {is: [footwear], made of: [aluminum 0.5, plastic 0.5], parts: [sole, heel],
    properties: [not soft, flexible 0.2, not hollow, absorbent 0.3, not fragile, not tearable, hard], mass: 0.59-1.5, size: 0.49-0.83}
  sole: {is: [artifact], also: [outsole], made of: [rubber], mass: 0.081-0.21, size: 0.22-0.38}
  insole: {is: [artifact], made of: [foam], mass: 0.02-0.051, size: 0.22-0.36}

  # Jewellery
  ring: {made of: [gold 0.5, silver 0.4, gemstone 0.1], parts: [gem], properties: [not soft, not absorbent, not tearable, rolls 0.6, not flexible],
    mass: 0.0031-0.008, size: 0.015-0.026}
  necklace: {made of: [gold 0.5, silver 0.4, gemstone 0.1], parts: [chain, clasp, pendant],
    properties: [not soft, not absorbent, not tearable, flexible, fragile 0.4], mass: 0.014-0.035, size: 0.34-0.57}
  bracelet: {made of: [gold 0.5, silver 0.4, gemstone 0.1], parts: [clasp],
    properties: [not soft, not absorbent, not tearable, flexible 0.6, fragile 0.3], mass: 0.012-0.032, size: 0.11-0.18}
  earring: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, sharp 0.3, not flexible, fragile 0.3],
    mass: 0.0019-0.0048, size: 0.021-0.035}
  brooch: {made of: [gold 0.5, silver 0.4, gemstone 0.1], parts: [pin],
    properties: [not soft, not absorbent, not tearable, sharp 0.5, not flexible, fragile 0.3], mass: 0.01-0.026, size: 0.035-0.06}
  pendant: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.005-0.013,
    size: 0.023-0.039}
  crown: {made of: [gold], parts: [gem], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.69-1.8, size: 0.16-0.27}
  badge: {made of: [metal 0.6, plastic 0.4], parts: [pin], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.01-0.026,
    size: 0.046-0.078}
  locket: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, hinged, hollow 0.7, not flexible],
    mass: 0.0069-0.018, size: 0.023-0.039}
  anklet: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, flexible], mass: 0.005-0.013,
    size: 0.18-0.31}
  bangle: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, not flexible, rolls 0.6],
    mass: 0.016-0.042, size: 0.054-0.091}
  tiara: {also: [diadem], made of: [silver], properties: [not soft, not absorbent, not tearable, flexible 0.1, fragile 0.5], mass: 0.069-0.18,
    size: 0.12-0.2}
  cufflink: {also: [cuff link], made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, not flexible],
    mass: 0.0044-0.011, size: 0.015-0.026}
  bead: {made of: [glass 0.5, plastic 0.4, wood 0.1],
    properties: [not soft, not absorbent, not tearable, rolls, not flexible, fragile 0.2, brittle 0.4], mass: 0.00037-0.00096, size: 0.0062-0.01}
  pearl: {made of: [shell], properties: [not soft, not absorbent, not tearable, rolls, smooth 0.98, fragile 0.2, brittle 0.3, not flexible],
    mass: 0.0005-0.0013, size: 0.0065-0.011}
  charm: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.0019-0.0048,
    size: 0.012-0.021}
  stud: {made of: [gold 0.5, silver 0.4, gemstone 0.1], properties: [not soft, not absorbent, not tearable, sharp 0.5, not flexible],
    mass: 0.00063-0.0016, size: 0.0077-0.013}
  wedding ring: {is: [ring], also: [wedding band], made of: [gold], mass: 0.0031-0.008, size: 0.015-0.026}
  engagement ring: {is: [ring], mass: 0.0025-0.0064, size: 0.016-0.027}
  diamond ring: {is: [ring], mass: 0.0028-0.0072, size: 0.016-0.027}
  signet ring: {is: [ring], mass: 0.0069-0.018, size: 0.018-0.03}
  nose ring: {is: [ring], mass: 0.00037-0.00096, size: 0.0077-0.013}
  pearl necklace: {is: [necklace], made of: [shell], properties: [not soft, not absorbent, not tearable], mass: 0.026-0.067, size: 0.34-0.57}
  choker: {is: [jewelry], properties: [not soft, not absorbent, not tearable, flexible], mass: 0.01-0.026, size: 0.25-0.43}
  amulet: {is: [jewelry], also: [talisman], made of: [metal 0.5, stone 0.5], properties: [not soft, not absorbent, not tearable, not flexible],
    mass: 0.014-0.035, size: 0.032-0.055}
  cameo: {is: [jewelry], made of: [shell], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.0075-0.019, size: 0.028-0.047}
  coronet: {is: [jewelry], also: [circlet], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.26-0.67, size: 0.14-0.23}
  armlet: {is: [jewelry], properties: [not soft, not absorbent, not tearable], mass: 0.026-0.067, size: 0.069-0.12}
  friendship bracelet: {is: [bracelet], made of: [cotton], properties: [soft, not absorbent, not tearable, flexible 0.97], mass: 0.0019-0.0048,
    size: 0.13-0.22}
  dog tag: {is: [jewelry], made of: [steel], properties: [not soft, not absorbent, not tearable, not flexible], mass: 0.0031-0.008, size: 0.038-0.065}
  rhinestone: {is: [jewelry], made of: [glass], properties: [not soft, not absorbent, not tearable, fragile 0.3], mass: 0.00013-0.00032,
    size: 0.0046-0.0078}
  scepter: {is: [artifact], also: [sceptre], made of: [gold], properties: [not soft, not absorbent, not tearable], mass: 0.69-1.8, size: 0.63-1.1}

  # Fabrics, by the length
  denim: {made of: [cotton], properties: [soft 0.6, tearable 0.2], mass: 0.28-0.72, size: 1-1.7}
  velvet: {made of: [fabric], properties: [soft 0.99, smooth], mass: 0.22-0.56, size: 1-1.7}
  fleece: {made of: [fabric], properties: [soft 0.99], mass: 0.21-0.53, size: 1.1-1.8}
  mesh: {made of: [nylon], properties: [transparent 0.6, absorbent 0.1], mass: 0.044-0.11, size: 0.62-1}
  satin: {is: [fabric], made of: [silk], properties: [smooth 0.99], mass: 0.11-0.27, size: 1-1.7}
  chiffon: {is: [fabric], made of: [silk], properties: [transparent 0.6, tearable 0.8], mass: 0.044-0.11, size: 1-1.7}
  tulle: {is: [fabric], made of: [nylon], properties: [transparent 0.7, tearable 0.7], mass: 0.022-0.056, size: 1-1.7}
  organza: {is: [fabric], made of: [silk], properties: [transparent 0.7], mass: 0.037-0.096, size: 1-1.7}
  taffeta: {is: [fabric], made of: [silk], properties: [soft 0.6], mass: 0.094-0.24, size: 1-1.7}
  brocade: {is: [fabric], made of: [silk], properties: [soft 0.6], mass: 0.24-0.61, size: 1-1.7}
  damask: {is: [fabric], made of: [fabric], mass: 0.21-0.54, size: 1-1.7}
  corduroy: {is: [fabric], made of: [cotton], properties: [smooth 0.1], mass: 0.26-0.67, size: 1-1.7}
  tweed: {is: [fabric], made of: [wool], properties: [soft 0.6, smooth 0.1], mass: 0.29-0.75, size: 1-1.7}
  flannel: {is: [fabric], made of: [cotton], mass: 0.16-0.42, size: 1-1.7}
  cashmere: {is: [fabric], made of: [wool], properties: [soft 0.99], mass: 0.16-0.42, size: 1-1.7}
  mohair: {is: [fabric], made of: [wool], mass: 0.17-0.43, size: 1-1.7}
  gingham: {is: [fabric], made of: [cotton], mass: 0.11-0.29, size: 1-1.7}
  calico: {is: [fabric], made of: [cotton], mass: 0.12-0.3, size: 1-1.7}
  chintz: {is: [fabric], made of: [cotton], mass: 0.13-0.34, size: 1-1.7}
  tartan: {is: [fabric], made of: [wool], mass: 0.26-0.67, size: 1-1.7}
  terrycloth: {is: [fabric], also: [terry cloth], made of: [cotton], properties: [absorbent 0.99], mass: 0.3-0.77, size: 1-1.7}
  polyester: {is: [fabric], made of: [nylon], mass: 0.12-0.32, size: 1-1.7}
  rayon: {is: [fabric], also: [viscose], made of: [fabric], mass: 0.11-0.29, size: 1-1.7}
  spandex: {is: [fabric], also: [lycra], made of: [nylon], properties: [elastic 0.99], mass: 0.17-0.43, size: 1-1.7}
  velour: {is: [fabric], made of: [fabric], mass: 0.24-0.61, size: 1-1.7}
  oilcloth: {is: [fabric], made of: [fabric], properties: [waterproof, not absorbent], mass: 0.3-0.77, size: 1-1.7}
  suede: {is: [fabric], made of: [leather], properties: [soft 0.8], mass: 0.3-0.77, size: 0.69-1.2}
  faux fur: {is: [fabric], made of: [fabric], properties: [soft 0.99], mass: 0.37-0.96, size: 1-1.7}
  batting: {is: [fabric], also: [wadding], made of: [cotton], properties: [tearable 0.8], mass: 0.14-0.35, size: 1-1.7}
