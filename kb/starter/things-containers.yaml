# Containers and packaging.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Boxes and cases
  box: {made of: [cardboard 0.7, wood 0.2, plastic 0.1], parts: [lid], properties: [hollow], mass: 0.1-0.9, size: 0.17-0.7}
  jar: {made of: [glass], parts: [lid], properties: [hollow], mass: 0.16-0.42, size: 0.1-0.17}
  case: {made of: [plastic 0.6, leather 0.2], parts: [lid, latch], properties: [hollow, hinged 0.8], mass: 0.27-2.4, size: 0.17-0.7}
  chest: {made of: [wood], parts: [lid, hinge, lock], properties: [hollow, hinged], mass: 11-29, size: 0.69-1.2}
  trunk: {made of: [wood 0.6, metal 0.3], parts: [lid], properties: [hollow, hinged], mass: 11-27, size: 0.69-1.2}
  safe: {made of: [steel], parts: [door, lock, dial], properties: [hollow, hinged, not fragile], mass: 18-160, size: 0.35-0.78}
  locker: {made of: [steel], parts: [door, lock], properties: [hollow, hinged], mass: 18-45, size: 1.2-2.1}
  cooler: {also: [cool box], made of: [plastic], parts: [lid, handle], properties: [hollow, hinged 0.7], mass: 2.5-6.4, size: 0.43-0.73}
  lunchbox: {made of: [plastic 0.7, metal 0.2], parts: [lid], properties: [hollow, hinged 0.7], mass: 0.19-0.48, size: 0.17-0.29}
  package: {made of: [cardboard 0.8, paper 0.2], properties: [hollow, tearable 0.7], mass: 0.33-3, size: 0.16-0.64}
  packet: {made of: [plastic film 0.6, paper 0.4], properties: [hollow, flexible, tearable], mass: 0.017-0.15, size: 0.093-0.21}
  tube: {made of: [soft plastic 0.6, cardboard 0.2, metal 0.2], properties: [hollow, flexible 0.7, soft 0.6], mass: 0.023-0.21, size: 0.08-0.32}
  canister: {made of: [metal 0.6, plastic 0.2, ceramic 0.2], parts: [lid], properties: [hollow], mass: 0.24-0.61, size: 0.15-0.25}
  tupperware: {also: [food container], made of: [plastic], parts: [lid], properties: [hollow, flexible 0.4, not fragile], mass: 0.081-0.21,
    size: 0.15-0.25}
  piggy bank: {made of: [ceramic], properties: [hollow], mass: 0.26-0.67, size: 0.13-0.22}
  shoebox: {also: [shoe box], made of: [cardboard], parts: [lid], properties: [hollow], mass: 0.14-0.35, size: 0.25-0.43}
  pencil case: {made of: [fabric 0.7, plastic 0.3], parts: [zipper], properties: [hollow], mass: 0.05-0.13, size: 0.16-0.27}
  jewelry box: {made of: [wood], parts: [lid], properties: [hollow, hinged], mass: 0.47-1.2, size: 0.16-0.27}
  dispenser: {made of: [plastic], properties: [hollow], mass: 0.19-0.48, size: 0.15-0.26}
  first aid kit: {made of: [plastic 0.6, nylon 0.4], properties: [hollow], mass: 0.41-1, size: 0.19-0.33}
  kit: {made of: [plastic], properties: [hollow], mass: 0.3-2.7, size: 0.2-0.45}
  spray bottle: {made of: [plastic], parts: [nozzle, trigger], properties: [hollow], mass: 0.023-0.21, size: 0.17-0.39}
  sachet: {made of: [plastic film 0.6, paper 0.4], properties: [hollow, flexible, tearable], mass: 0.005-0.013, size: 0.062-0.1}
  envelope: {made of: [paper], parts: [flap], properties: [hollow], mass: 0.0031-0.008, size: 0.18-0.3}
  compartment: {made of: [plastic], properties: [hollow], mass: 0.2-1.8, size: 0.2-0.45}
  cardboard box: {is: [box], made of: [cardboard], properties: [flexible 0.6, tearable 0.6, malleable 0.6], mass: 0.25-0.64, size: 0.35-0.59}
  pizza box: {is: [box], made of: [cardboard], properties: [hinged], mass: 0.11-0.27, size: 0.28-0.47}
  cereal box: {is: [box], made of: [cardboard], properties: [tearable 0.7], mass: 0.083-0.75, size: 0.2-0.45}
  gift box: {is: [box], made of: [cardboard], mass: 0.081-0.21, size: 0.17-0.29}
  hatbox: {is: [box], made of: [cardboard], mass: 0.34-0.88, size: 0.29-0.49}
  matchbox: {is: [box], made of: [cardboard], mass: 0.0075-0.019, size: 0.041-0.069}
  tissue box: {is: [box], made of: [cardboard], mass: 0.11-0.27, size: 0.18-0.3}
  cake box: {is: [box], made of: [cardboard], mass: 0.069-0.18, size: 0.22-0.36}
  moving box: {is: [box], made of: [cardboard], mass: 0.47-1.2, size: 0.42-0.72}
  cigar box: {is: [box], made of: [wood], properties: [hollow, hinged], mass: 0.2-0.51, size: 0.17-0.29}
  storage box: {is: [box], made of: [plastic], properties: [hollow], mass: 0.75-1.9, size: 0.37-0.62}
  toy box: {is: [box], also: [toy chest], made of: [wood 0.6, plastic 0.4], properties: [hollow], mass: 5.6-14, size: 0.6-1}
  sewing box: {is: [box], made of: [wood 0.5, plastic 0.5], properties: [hollow], mass: 0.56-1.4, size: 0.22-0.36}
  cash box: {is: [box], also: [cashbox], made of: [steel], properties: [hollow, hinged], mass: 0.87-2.2, size: 0.2-0.34}
  lockbox: {is: [box], made of: [steel], properties: [hollow, hinged], mass: 1.1-2.9, size: 0.18-0.31}
  money box: {is: [box], made of: [metal 0.5, ceramic 0.4], properties: [hollow], mass: 0.19-0.48, size: 0.12-0.2}
  ballot box: {is: [box], made of: [plastic 0.5, metal 0.4], properties: [hollow], mass: 2.2-5.6, size: 0.35-0.59}
  snuffbox: {is: [box], made of: [silver], properties: [hollow, hinged], mass: 0.034-0.088, size: 0.046-0.078}
  humidor: {is: [box], made of: [wood], properties: [hollow, hinged], mass: 1.2-3.2, size: 0.22-0.36}
  bento box: {is: [box], made of: [plastic], properties: [hollow], mass: 0.16-0.42, size: 0.15-0.25}
  window box: {is: [open container], made of: [plastic 0.5, wood 0.5], properties: [hollow], mass: 1.5-3.8, size: 0.54-0.91}
  egg carton: {is: [carton], properties: [hinged], mass: 0.034-0.088, size: 0.22-0.38}
  footlocker: {is: [trunk], made of: [wood 0.5, steel 0.5], mass: 6.9-18, size: 0.62-1}
  treasure chest: {is: [chest], mass: 9.4-24, size: 0.5-0.85}
  hope chest: {is: [chest], mass: 18-45, size: 0.85-1.4}
  coffer: {is: [chest], made of: [wood 0.6, iron 0.4], mass: 5.6-14, size: 0.4-0.68}
  glasses case: {is: [case], properties: [hinged 0.7], mass: 0.05-0.13, size: 0.12-0.21}
  phone case: {is: [case], made of: [silicone 0.5, plastic 0.5], properties: [hinged 0.1, flexible 0.7], mass: 0.019-0.048, size: 0.12-0.2}
  guitar case: {is: [case], properties: [hinged 0.7], mass: 2.5-6.4, size: 0.83-1.4}
  violin case: {is: [case], properties: [hinged 0.7], mass: 1.2-3.2, size: 0.61-1}
  laptop case: {is: [case], also: [laptop sleeve], made of: [nylon], properties: [hinged 0.1, flexible 0.7], mass: 0.19-0.48, size: 0.28-0.48}
  camera case: {is: [case], made of: [nylon], properties: [hinged 0.7], mass: 0.19-0.48, size: 0.15-0.26}
  cd case: {is: [case], also: [jewel case], made of: [plastic], properties: [hinged 0.7, brittle 0.8, transparent 0.8], mass: 0.044-0.11,
    size: 0.11-0.18}
  cigarette case: {is: [case], made of: [metal], properties: [hinged 0.7], mass: 0.05-0.13, size: 0.077-0.13}
  display case: {is: [case], also: [showcase], made of: [glass 0.7, wood 0.3], properties: [hinged 0.7], mass: 28-72, size: 1.2-2}
  contact lens case: {is: [case], properties: [hinged 0.7], mass: 0.005-0.013, size: 0.046-0.078}
  mason jar: {is: [jar], mass: 0.19-0.48, size: 0.11-0.18}
  jam jar: {is: [jar], mass: 0.12-0.3, size: 0.077-0.13}
  spice jar: {is: [jar], mass: 0.069-0.18, size: 0.077-0.13}
  pickle jar: {is: [jar], mass: 0.21-0.53, size: 0.12-0.2}
  tip jar: {is: [jar], mass: 0.25-0.64, size: 0.14-0.23}
  crock: {is: [jar], made of: [ceramic], mass: 1.4-3.5, size: 0.18-0.31}
  amphora: {is: [jar], made of: [ceramic], mass: 5.6-14, size: 0.54-0.91}
  pill bottle: {is: [bottle], made of: [plastic], properties: [hollow, not fragile, brittle 0.1], mass: 0.01-0.026, size: 0.058-0.098}
  perfume bottle: {is: [bottle], made of: [glass], properties: [fragile, brittle], mass: 0.1-0.26, size: 0.077-0.13}
  shampoo bottle: {is: [bottle], made of: [soft plastic], properties: [hollow, soft 0.6, not fragile, not brittle], mass: 0.05-0.45, size: 0.14-0.32}
  ink bottle: {is: [bottle], made of: [glass], mass: 0.069-0.18, size: 0.054-0.091}
  hot water bottle: {is: [closable container], made of: [rubber], properties: [hollow, soft, flexible, not fragile, not brittle], mass: 0.18-0.45,
    size: 0.25-0.42}
  aerosol: {is: [closable container], made of: [steel 0.6, aluminum 0.4], parts: [nozzle], properties: [hollow, flammable 0.8, rolls],
    mass: 0.16-0.42, size: 0.15-0.26}
  soap dispenser: {is: [dispenser], made of: [plastic 0.6, ceramic 0.2, glass 0.2], mass: 0.14-0.35, size: 0.13-0.22}
  tape dispenser: {is: [dispenser], properties: [sharp 0.3], mass: 0.22-0.56, size: 0.12-0.2}
  atomizer: {is: [closable container], made of: [glass 0.6, plastic 0.4], properties: [hollow], mass: 0.037-0.096, size: 0.085-0.14}
  biscuit tin: {is: [can], also: [cookie tin], made of: [tin], parts: [lid], properties: [hollow], mass: 0.19-0.48, size: 0.17-0.29}
  clamshell: {is: [closable container], made of: [plastic], properties: [hollow, hinged, transparent 0.7, flexible 0.7], mass: 0.017-0.045,
    size: 0.15-0.25}
  takeout container: {is: [closable container], made of: [plastic 0.5, foam 0.3, cardboard 0.2], properties: [hollow, flexible 0.7],
    mass: 0.017-0.045, size: 0.14-0.23}
  storage bin: {is: [trash can], made of: [plastic], mass: 0.87-2.2, size: 0.45-0.75}
  plastic container: {is: [closable container], made of: [plastic], parts: [lid], properties: [hollow, flexible 0.4], mass: 0.075-0.19,
    size: 0.15-0.26}
  cask: {is: [barrel], made of: [wood], mass: 20-51, size: 0.58-0.98}
  time capsule: {is: [closable container], made of: [steel], properties: [hollow], mass: 2.5-6.4, size: 0.29-0.49}
  mailer: {is: [envelope], also: [padded envelope], mass: 0.016-0.04, size: 0.23-0.39}
  mailing tube: {is: [tube], made of: [cardboard], properties: [hollow, rolls], mass: 0.12-0.3, size: 0.5-0.85}
  toothpaste tube: {is: [tube], made of: [soft plastic], properties: [malleable 0.8, soft], mass: 0.069-0.18, size: 0.14-0.23}
  cardboard tube: {is: [tube], made of: [cardboard], properties: [hollow, tearable 0.7, malleable 0.7, rolls], mass: 0.0094-0.024, size: 0.14-0.23}
  diaper pail: {is: [trash can], made of: [plastic], mass: 1.5-3.8, size: 0.46-0.78}
  pedal bin: {is: [trash can], made of: [steel 0.6, plastic 0.4], properties: [hollow, hinged], mass: 1.5-3.8, size: 0.37-0.62}
  wheelie bin: {is: [trash can], made of: [plastic], properties: [hinged], mass: 7.5-19, size: 0.81-1.4}
  trash can: {also: [trashcan, wastepaper basket], made of: [plastic 0.7, metal 0.3], parts: [lid], properties: [hollow], mass: 0.67-6,
    size: 0.37-0.83}
  recycling bin: {made of: [plastic], properties: [hollow], mass: 1.5-3.8, size: 0.45-0.75}

  # Bags and luggage
  bag: {made of: [fabric 0.4, plastic film 0.3, leather 0.2, paper 0.1], parts: [handle, strap],
    properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.067-0.6, size: 0.27-0.6}
  backpack: {also: [knapsack], made of: [nylon], parts: [strap, zipper, pocket], properties: [flexible, soft 0.8, hollow, not brittle, not fragile],
    mass: 0.53-1.4, size: 0.36-0.61}
  purse: {made of: [leather], parts: [strap, zipper], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.34-0.88,
    size: 0.23-0.39}
  wallet: {also: [billfold], made of: [leather], properties: [flexible, soft 0.6, hollow, not brittle, not fragile, hinged 0.6], mass: 0.056-0.14,
    size: 0.085-0.14}
  pouch: {made of: [fabric 0.6, leather 0.3], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.031-0.08, size: 0.12-0.21}
  sack: {made of: [canvas], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.16-0.4, size: 0.65-1.1}
  duffel bag: {also: [duffle bag, holdall], made of: [nylon], parts: [strap, zipper],
    properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.59-1.5, size: 0.48-0.81}
  tote bag: {made of: [canvas], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.12-0.32, size: 0.32-0.55}
  trash bag: {also: [bin bag, bin liner], made of: [plastic film], properties: [flexible, soft 0.8, hollow, not brittle, not fragile, tearable 0.7],
    mass: 0.019-0.048, size: 0.65-1.1}
  plastic bag: {also: [carrier bag], made of: [plastic film], properties: [flexible, soft 0.8, hollow, not brittle, not fragile, tearable 0.7],
    mass: 0.0037-0.0096, size: 0.35-0.59}
  paper bag: {made of: [paper], properties: [flexible, soft 0.5, hollow, not brittle, not fragile, tearable, malleable 0.8], mass: 0.022-0.056,
    size: 0.29-0.49}
  shopping bag: {also: [grocery bag], made of: [plastic film 0.5, paper 0.3, fabric 0.2],
    properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.028-0.072, size: 0.33-0.56}
  satchel: {made of: [leather], parts: [strap, buckle], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.5-1.3,
    size: 0.28-0.47}
  ziplock bag: {is: [bag], also: [ziploc, sandwich bag], made of: [plastic film],
    properties: [flexible, soft 0.8, hollow, not brittle, not fragile, transparent], mass: 0.0025-0.0064, size: 0.15-0.26}
  freezer bag: {is: [bag], made of: [plastic film], properties: [flexible, soft 0.8, hollow, not brittle, not fragile, transparent],
    mass: 0.0056-0.014, size: 0.22-0.36}
  gift bag: {is: [bag], made of: [paper], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.028-0.072, size: 0.23-0.39}
  lunch bag: {is: [bag], made of: [nylon 0.6, paper 0.4], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.088-0.22,
    size: 0.19-0.33}
  laundry bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.11-0.29, size: 0.62-1}
  gym bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.41-1, size: 0.4-0.68}
  schoolbag: {is: [bag], also: [school bag, book bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile],
    mass: 0.47-1.2, size: 0.33-0.56}
  messenger bag: {is: [bag], made of: [canvas], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.5-1.3, size: 0.3-0.51}
  shoulder bag: {is: [bag], made of: [leather], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.34-0.88, size: 0.24-0.4}
  clutch bag: {is: [bag], made of: [leather], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.16-0.4, size: 0.18-0.31}
  coin purse: {is: [purse], mass: 0.022-0.056, size: 0.077-0.13}
  fanny pack: {is: [bag], also: [bum bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile, wearable],
    mass: 0.1-0.26, size: 0.24-0.4}
  diaper bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.5-1.3, size: 0.32-0.55}
  makeup bag: {is: [bag], also: [cosmetic bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile],
    mass: 0.056-0.14, size: 0.16-0.27}
  toiletry bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.12-0.3, size: 0.19-0.33}
  garment bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.28-0.72, size: 0.88-1.5}
  golf bag: {is: [bag], made of: [nylon], properties: [flexible 0.3, soft 0.3, hollow, not brittle, not fragile], mass: 1.9-4.8, size: 0.69-1.2}
  camera bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.34-0.88, size: 0.22-0.36}
  laptop bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.47-1.2, size: 0.32-0.53}
  beach bag: {is: [bag], made of: [canvas], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.22-0.56, size: 0.38-0.65}
  drawstring bag: {is: [bag], made of: [nylon], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.044-0.11, size: 0.33-0.56}
  haversack: {is: [bag], made of: [canvas], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.41-1, size: 0.29-0.49}
  mailbag: {is: [bag], made of: [canvas], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.56-1.4, size: 0.54-0.91}
  vacuum bag: {is: [bag], made of: [paper], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.022-0.056, size: 0.22-0.36}
  ice bag: {is: [bag], made of: [rubber], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.056-0.14, size: 0.18-0.3}
  goody bag: {is: [bag], made of: [plastic film], properties: [flexible, soft 0.8, hollow, not brittle, not fragile], mass: 0.037-0.096,
    size: 0.15-0.26}
  suitcase: {also: [baggage], made of: [plastic 0.5, nylon 0.5], parts: [handle, wheel, zipper],
    properties: [hollow, hinged, soft 0.2, flexible 0.1, hard 0.6, not fragile], mass: 2.6-6.7, size: 0.52-0.88}
  briefcase: {also: [attache case], made of: [leather], parts: [handle, latch], properties: [hollow, hinged, soft 0.2, flexible 0.2, hard 0.6],
    mass: 1.1-2.7, size: 0.33-0.56}
  carry-on: {is: [suitcase], mass: 1.9-4.8, size: 0.42-0.72}
  valise: {is: [suitcase], made of: [leather], properties: [hollow], mass: 1.2-3.2, size: 0.38-0.65}
  pocket: {made of: [fabric], properties: [hollow], mass: 0.0094-0.024, size: 0.12-0.21}
  card holder: {is: [closable container], also: [cardholder], made of: [leather 0.6, metal 0.3], properties: [hollow], mass: 0.019-0.048,
    size: 0.077-0.13}

  # Open containers
  bucket: {made of: [plastic 0.7, metal 0.3], parts: [handle], properties: [hollow], mass: 0.41-1, size: 0.25-0.42}
  basket: {made of: [wicker 0.7, plastic 0.2], parts: [handle], properties: [hollow], mass: 0.33-0.83, size: 0.29-0.49}
  vase: {made of: [glass 0.5, ceramic 0.5], properties: [hollow, fragile 0.97, brittle 0.97], mass: 0.53-1.4, size: 0.21-0.35}
  crate: {made of: [wood 0.6, plastic 0.4], properties: [hollow], mass: 2.2-5.6, size: 0.4-0.68}
  barrel: {made of: [wood 0.6, steel 0.3], properties: [hollow, rolls], mass: 25-64, size: 0.68-1.1}
  hamper: {made of: [wicker 0.5, plastic 0.4], parts: [lid], properties: [hollow], mass: 1.2-3, size: 0.48-0.81}
  aquarium: {made of: [glass], properties: [hollow], mass: 4.7-42, size: 0.43-0.98}
  ashtray: {made of: [glass 0.6, ceramic 0.3], properties: [hollow], mass: 0.18-0.45, size: 0.092-0.16}
  urn: {made of: [ceramic 0.6, metal 0.3], properties: [hollow], mass: 1.2-3.2, size: 0.22-0.36}
  laundry basket: {made of: [plastic 0.8, wicker 0.2], properties: [hollow], mass: 0.59-1.5, size: 0.46-0.78}
  litter box: {also: [litter tray], made of: [plastic], properties: [hollow], mass: 0.69-1.8, size: 0.4-0.68}
  holder: {made of: [plastic 0.5, metal 0.3], properties: [hollow], mass: 0.11-0.27, size: 0.1-0.17}
  caddy: {made of: [plastic], properties: [hollow], mass: 0.26-0.67, size: 0.23-0.39}
  inkwell: {made of: [glass], properties: [hollow], mass: 0.11-0.27, size: 0.054-0.091}
  shopping cart: {also: [shopping trolley], made of: [steel], parts: [wheel, handle], properties: [hollow, rolls], mass: 13-34, size: 0.77-1.3}
  fishbowl: {made of: [glass], properties: [hollow], mass: 0.75-1.9, size: 0.18-0.31}
  cubby: {also: [cubbyhole], made of: [wood], properties: [hollow], mass: 1.9-4.8, size: 0.27-0.45}
  picnic basket: {is: [basket], made of: [wicker], mass: 1.1-2.7, size: 0.35-0.59}
  shopping basket: {is: [basket], made of: [plastic], properties: [hollow], mass: 0.5-1.3, size: 0.35-0.6}
  fruit basket: {is: [basket], mass: 0.31-0.8, size: 0.25-0.42}
  gift basket: {is: [basket], mass: 1.2-3.2, size: 0.29-0.49}
  sewing basket: {is: [basket], mass: 0.44-1.1, size: 0.22-0.36}
  mop bucket: {is: [bucket], made of: [plastic], mass: 0.94-2.4, size: 0.31-0.52}
  washtub: {is: [open container], made of: [steel 0.6, plastic 0.4], properties: [hollow], mass: 2-5.1, size: 0.48-0.81}
  milk crate: {is: [crate], made of: [plastic], properties: [hollow], mass: 0.75-1.9, size: 0.27-0.45}
  punnet: {is: [open container], made of: [plastic], properties: [hollow, flexible 0.7], mass: 0.0087-0.022, size: 0.12-0.2}
  terrarium: {is: [open container], made of: [glass], properties: [hollow], mass: 2.8-7.2, size: 0.29-0.49}
  spittoon: {is: [open container], made of: [brass], properties: [hollow], mass: 0.59-1.5, size: 0.17-0.29}
  chamber pot: {is: [open container], made of: [ceramic], properties: [hollow], mass: 0.75-1.9, size: 0.2-0.34}
  soap dish: {is: [open container], made of: [ceramic 0.5, plastic 0.5], properties: [hollow], mass: 0.069-0.18, size: 0.1-0.17}
  toothbrush holder: {is: [holder], made of: [ceramic 0.5, plastic 0.5], properties: [hollow], mass: 0.1-0.26, size: 0.085-0.14}
  pen holder: {is: [holder], also: [pencil holder], made of: [metal 0.5, plastic 0.5], properties: [hollow], mass: 0.081-0.21, size: 0.085-0.14}
  cup holder: {is: [holder], made of: [plastic], mass: 0.062-0.16, size: 0.077-0.13}
  candle holder: {is: [holder], also: [candleholder], made of: [glass 0.5, metal 0.4], properties: [hollow], mass: 0.16-0.4, size: 0.092-0.16}
  shower caddy: {is: [caddy], made of: [steel 0.6, plastic 0.4], properties: [hollow], mass: 0.41-1, size: 0.38-0.65}
  letter tray: {is: [tray], also: [in-tray], made of: [plastic], properties: [hollow], mass: 0.24-0.61, size: 0.26-0.44}
  organizer: {is: [open container], made of: [plastic], properties: [hollow], mass: 0.28-0.72, size: 0.22-0.36}
  umbrella stand: {is: [open container], made of: [metal 0.6, ceramic 0.3], properties: [hollow], mass: 1.5-3.8, size: 0.4-0.68}
  receptacle: {is: [open container], made of: [plastic 0.6, metal 0.3], properties: [hollow], mass: 0.2-1.8, size: 0.2-0.45}

  # Packaging
  wrapper: {made of: [plastic film 0.7, paper 0.3], properties: [flexible 0.97, tearable, malleable 0.7], mass: 0.00094-0.0024, size: 0.1-0.17}
  candy wrapper: {is: [wrapper], made of: [plastic film], mass: 0.00037-0.00096, size: 0.077-0.13}
  packaging: {is: [artifact], made of: [cardboard 0.5, plastic film 0.4], properties: [flexible 0.8, tearable 0.7], mass: 0.02-0.18, size: 0.12-0.5}
  bubble wrap: {made of: [plastic film], properties: [soft, flexible, floats, transparent 0.8], mass: 0.022-0.056, size: 0.54-0.91}
  cellophane: {made of: [plastic film], properties: [transparent, tearable 0.8], mass: 0.0025-0.0064, size: 0.35-0.59}
  shrink wrap: {is: [artifact], made of: [plastic film], properties: [transparent], mass: 0.0094-0.024, size: 0.46-0.78}
  packing peanut: {is: [artifact], made of: [foam], properties: [soft, floats], mass: 0.000094-0.00024, size: 0.027-0.046}
  packing paper: {is: [paper], made of: [paper], mass: 0.016-0.04, size: 0.54-0.91}
  tissue paper: {is: [paper], made of: [paper], properties: [soft 0.7, fragile 0.6, tearable 0.97], mass: 0.0037-0.0096, size: 0.46-0.78}
  wrapping paper: {also: [gift wrap], made of: [paper], properties: [tearable 0.97], mass: 0.031-0.08, size: 0.69-1.2}
  packing tape: {is: [tape], made of: [plastic film], properties: [sticky 0.97], mass: 0.094-0.24, size: 0.077-0.13}
  scotch tape: {is: [tape], also: [sellotape, sticky tape], made of: [plastic film], properties: [sticky 0.97, transparent, tearable 0.6],
    mass: 0.016-0.04, size: 0.05-0.085}
  price tag: {is: [label], mass: 0.0005-0.0013, size: 0.046-0.078}
  name tag: {is: [label], also: [nametag], made of: [plastic 0.5, paper 0.5], mass: 0.005-0.013, size: 0.062-0.1}
  luggage tag: {is: [label], made of: [leather 0.5, plastic 0.5], mass: 0.011-0.029, size: 0.077-0.13}
  gift tag: {is: [label], mass: 0.00063-0.0016, size: 0.054-0.091}
  shipping label: {is: [label], properties: [sticky], mass: 0.0013-0.0032, size: 0.12-0.2}
  pull tab: {is: [artifact], also: [ring pull], made of: [aluminum], properties: [malleable 0.8], mass: 0.00019-0.00048, size: 0.019-0.033}
  lid: {made of: [plastic 0.5, metal 0.4, glass 0.1], mass: 0.023-0.21, size: 0.065-0.26}
  bottle cap: {made of: [plastic 0.6, steel 0.4], mass: 0.0014-0.0035, size: 0.023-0.039}
  stopper: {made of: [rubber 0.5, cork 0.3, glass 0.2], mass: 0.011-0.029, size: 0.031-0.052}
  label: {made of: [paper], properties: [sticky 0.8], mass: 0.00037-0.00096, size: 0.062-0.1}
  sticker: {also: [decal], made of: [paper 0.7, plastic film 0.3], properties: [sticky 0.97], mass: 0.00031-0.0008, size: 0.046-0.078}
  stamp: {also: [postage stamp], made of: [paper], properties: [sticky 0.8], mass: 0.00005-0.00013, size: 0.022-0.036}
