# Furniture, fixtures, rooms, appliances, bedding, decoration and cleaning.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Tables, shelves and beds
  table: {made of: [wood 0.8, metal 0.1], parts: [leg, tabletop], properties: [hard, not flexible, not soft], mass: 16-42, size: 1.1-1.8}
  desk: {made of: [wood 0.8, metal 0.1], parts: [leg, drawer], properties: [hard, not flexible, not soft], mass: 20-51, size: 1-1.8}
  shelf: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 2.5-6.4, size: 0.65-1.1}
  bookshelf: {made of: [wood 0.8, metal 0.1], parts: [shelf], properties: [hard, not flexible, not soft], mass: 19-48, size: 1.3-2.2}
  cabinet: {made of: [wood 0.8, metal 0.1], parts: [door, shelf, handle], properties: [hard, not flexible, not soft, hollow, hinged 0.7], mass: 20-51,
    size: 0.77-1.3}
  cupboard: {made of: [wood 0.8, metal 0.1], parts: [door, shelf], properties: [hard, not flexible, not soft, hollow, hinged 0.7], mass: 21-53,
    size: 0.85-1.4}
  dresser: {also: [chest of drawers], made of: [wood 0.8, metal 0.1], parts: [drawer], properties: [hard, not flexible, not soft, hollow],
    mass: 30-77, size: 0.96-1.6}
  wardrobe: {also: [armoire], made of: [wood 0.8, metal 0.1], parts: [door, rail], properties: [hard, not flexible, not soft, hollow, hinged 0.7],
    mass: 47-120, size: 1.5-2.5}
  nightstand: {also: [bedside table], made of: [wood 0.8, metal 0.1], parts: [drawer], properties: [hard, not flexible, not soft], mass: 7.5-19,
    size: 0.45-0.75}
  bed: {made of: [wood 0.6, fabric 0.4, foam 0.3], parts: [mattress, headboard, frame], properties: [hard 0.2, not flexible, soft 0.8, elastic 0.5],
    mass: 38-96, size: 1.6-2.7}
  crib: {made of: [wood 0.8, metal 0.1], parts: [mattress, rail], properties: [hard, not flexible, not soft, hollow 0.7], mass: 14-35, size: 1-1.8}
  rack: {made of: [metal 0.6, wood 0.3], properties: [hard, not flexible, not soft], mass: 1.3-12, size: 0.53-1.2}
  ottoman: {made of: [fabric 0.6, foam 0.5, wood 0.4], properties: [hard 0.2, not flexible, soft 0.8], mass: 5.6-14, size: 0.48-0.81}
  easel: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft, hinged 0.7], mass: 2.2-5.6, size: 1.2-2.1}
  stand: {made of: [metal 0.5, wood 0.4], properties: [hard, not flexible, not soft], mass: 1-9, size: 0.47-1}
  coffee table: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 11-27, size: 0.83-1.4}
  dining table: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 26-67, size: 1.3-2.3}
  side table: {also: [end table], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 4.4-11, size: 0.43-0.73}
  vanity: {also: [dressing table], made of: [wood 0.8, metal 0.1], parts: [mirror, drawer], properties: [hard, not flexible, not soft], mass: 19-48,
    size: 0.88-1.5}
  sideboard: {also: [credenza], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft, hollow], mass: 32-83, size: 1.2-2}
  bunk bed: {made of: [wood 0.8, metal 0.1], parts: [ladder, mattress], properties: [hard, not flexible, not soft], mass: 45-120, size: 1.6-2.7}
  cradle: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft, hollow 0.8], mass: 6.2-16, size: 0.71-1.2}
  futon: {made of: [fabric 0.6, wood 0.4], properties: [hard 0.2, flexible 0.5, soft 0.8, hinged 0.7], mass: 21-54, size: 1.5-2.5}
  footstool: {also: [footrest], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 1.9-4.8, size: 0.31-0.52}
  headboard: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 10-26, size: 1.2-2}
  coat rack: {also: [coat stand, hat stand], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 2.8-7.2, size: 1.3-2.3}
  podium: {also: [lectern], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 12-32, size: 0.91-1.5}
  playpen: {made of: [nylon 0.5, plastic 0.5], properties: [hard, not flexible, not soft, hinged 0.7], mass: 5.6-14, size: 0.77-1.3}
  bassinet: {made of: [wicker 0.4, fabric 0.4], properties: [hard, not flexible, not soft, hollow], mass: 4.1-10, size: 0.66-1.1}
  drawer: {made of: [wood 0.8, metal 0.1], parts: [handle], properties: [hard, not flexible, not soft, hollow], mass: 2-5.1, size: 0.38-0.65}
  filing cabinet: {made of: [steel], parts: [drawer, lock], properties: [hard, not flexible, not soft, hollow], mass: 22-58, size: 0.81-1.4}
  ironing board: {made of: [steel 0.7, fabric 0.3], parts: [leg], properties: [hard, not flexible, not soft, hinged], mass: 3.1-8, size: 1-1.7}
  tabletop: {made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 8.8-22, size: 1-1.7}
  hammock: {made of: [cotton 0.5, rope fiber 0.4], properties: [not hard, flexible 0.97, soft 0.7], mass: 0.94-2.4, size: 2.2-3.8}
  kitchen table: {is: [table], mass: 17-43, size: 1-1.8}
  console table: {is: [table], mass: 9.4-24, size: 0.88-1.5}
  folding table: {is: [table], made of: [plastic 0.5, steel 0.5], properties: [hard, not flexible, not soft, hinged], mass: 6.9-18, size: 1.2-2}
  card table: {is: [table], properties: [hinged], mass: 4.4-11, size: 0.66-1.1}
  changing table: {is: [table], mass: 11-29, size: 0.73-1.2}
  conference table: {is: [table], mass: 53-140, size: 2.2-3.8}
  drafting table: {is: [table], mass: 15-38, size: 0.88-1.5}
  tray table: {is: [table], properties: [hinged], mass: 1.9-4.8, size: 0.48-0.81}
  writing desk: {is: [desk], mass: 15-38, size: 0.88-1.5}
  standing desk: {is: [desk], mass: 22-58, size: 1.1-1.8}
  school desk: {is: [desk], mass: 8.8-22, size: 0.54-0.91}
  bureau: {is: [furniture], made of: [wood 0.8, metal 0.1], parts: [drawer], properties: [hard, not flexible, not soft, hollow], mass: 28-72,
    size: 0.85-1.4}
  tv stand: {is: [stand], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 15-38, size: 1-1.8}
  entertainment center: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 44-110, size: 1.4-2.4}
  china cabinet: {is: [cabinet], made of: [wood 0.7, glass 0.4], properties: [fragile 0.5], mass: 45-120, size: 1.5-2.5}
  medicine cabinet: {is: [cabinet], made of: [metal 0.5, glass 0.4], properties: [hard, not flexible, not soft], mass: 4.4-11, size: 0.48-0.81}
  kitchen cabinet: {is: [cabinet], mass: 18-45, size: 0.63-1.1}
  liquor cabinet: {is: [cabinet], mass: 24-61, size: 0.92-1.6}
  shoe rack: {is: [rack], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 2.2-5.6, size: 0.55-0.94}
  magazine rack: {is: [rack], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 1.1-2.9, size: 0.32-0.55}
  towel rack: {is: [rack], also: [towel bar, towel rail], made of: [steel], properties: [hard, not flexible, not soft], mass: 0.53-1.4,
    size: 0.48-0.81}
  clothes rack: {is: [rack], also: [garment rack], made of: [steel], properties: [hard, not flexible, not soft], mass: 3.1-8, size: 1.2-2}
  drying rack: {is: [rack], also: [clothes horse, airer], made of: [steel 0.7, plastic 0.3], properties: [hard, not flexible, not soft, hinged],
    mass: 1.7-4.5, size: 0.88-1.5}
  shelving: {is: [furniture], made of: [steel 0.5, wood 0.5], properties: [hard, not flexible, not soft], mass: 12-32, size: 1.3-2.3}
  plant stand: {is: [stand], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 1.5-3.8, size: 0.52-0.88}
  bar cart: {is: [furniture], made of: [metal 0.6, glass 0.3], properties: [hard, not flexible, not soft, rolls 0.8], mass: 6.9-18, size: 0.65-1.1}
  room divider: {is: [furniture], also: [folding screen], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft, hinged],
    mass: 6.2-16, size: 1.3-2.3}
  bed frame: {is: [furniture], also: [bedstead], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 22-58,
    size: 1.6-2.7}
  bedpost: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 2.2-5.6, size: 0.96-1.6}
  footboard: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 6.2-16, size: 1.2-2}
  double bed: {is: [bed], made of: [wood 0.8, metal 0.1], properties: [hard, not soft], mass: 45-120, size: 1.6-2.7}
  single bed: {is: [bed], also: [twin bed], made of: [wood 0.8, metal 0.1], properties: [hard, not soft], mass: 26-67, size: 1.5-2.6}
  daybed: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 30-77, size: 1.5-2.6}
  waterbed: {is: [furniture], made of: [water], properties: [hard, not flexible, soft, elastic 0.7, transparent 0.2], mass: 380-960, size: 1.6-2.8}
  trundle bed: {is: [bed], made of: [wood 0.8, metal 0.1], properties: [hard, not soft], mass: 32-83, size: 1.5-2.6}
  box spring: {is: [furniture], made of: [wood 0.5, steel 0.4], properties: [hard, not flexible, not soft, elastic 0.6], mass: 16-42, size: 1.5-2.6}
  dog bed: {is: [bed], also: [pet bed], made of: [fabric], properties: [not hard, flexible 0.8, soft], mass: 1.1-2.9, size: 0.62-1}
  cat tree: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 7.5-19, size: 1-1.7}
  scratching post: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 2-5.1, size: 0.52-0.88}
  step stool: {is: [stool], also: [stepstool], made of: [plastic 0.5, metal 0.4], properties: [hard, not flexible, not soft], mass: 1.5-3.8,
    size: 0.35-0.59}
  kitchen island: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 56-140, size: 1.2-2.1}
  workstation: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 30-77, size: 1.2-2}
  carrel: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 24-61, size: 0.92-1.6}
  cubicle: {is: [furniture], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 75-190, size: 1.6-2.7}
  table leg: {is: [artifact], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 1-2.6, size: 0.55-0.94}
  chair leg: {is: [artifact], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 0.28-0.72, size: 0.34-0.57}
  backrest: {is: [artifact], made of: [wood 0.8, metal 0.1], properties: [hard, not flexible, not soft], mass: 1.1-2.9, size: 0.4-0.68}

  # Seats
  chair: {made of: [wood 0.6, metal 0.2, plastic 0.2], parts: [leg, backrest], properties: [soft 0.1, not flexible, hard 0.8], mass: 3.4-8.8,
    size: 0.68-1.1}
  stool: {made of: [wood 0.6, metal 0.2, plastic 0.2], parts: [leg], properties: [soft 0.1, not flexible, hard], mass: 2.2-5.8, size: 0.46-0.78}
  bench: {made of: [wood 0.6, metal 0.2, plastic 0.2], parts: [leg], properties: [soft 0.1, not flexible, hard], mass: 15-38, size: 1.2-2}
  pew: {made of: [wood], parts: [leg, backrest], properties: [soft 0.1, not flexible, hard], mass: 41-100, size: 2.2-3.6}
  rocking chair: {made of: [wood], parts: [leg, backrest], properties: [soft 0.1, not flexible, hard], mass: 7.5-19, size: 0.81-1.4}
  high chair: {also: [highchair], made of: [plastic 0.6, wood 0.4], parts: [leg, backrest], properties: [soft 0.1, not flexible], mass: 4.4-11,
    size: 0.77-1.3}
  deck chair: {also: [deckchair], made of: [wood 0.6, canvas 0.5], parts: [leg, backrest], properties: [soft 0.1, not flexible, hinged],
    mass: 2.9-7.4, size: 0.81-1.4}
  throne: {made of: [wood 0.6, gold 0.2], parts: [leg, backrest], properties: [soft 0.1, not flexible], mass: 44-110, size: 1.3-2.1}
  desk chair: {also: [office chair, swivel chair], made of: [plastic 0.5, fabric 0.5], parts: [wheel, armrest, backrest],
    properties: [soft 0.6, not flexible, rolls 0.8, hard 0.1], mass: 8.8-22, size: 0.83-1.4}
  dining chair: {is: [chair], mass: 3.6-9.3, size: 0.71-1.2}
  folding chair: {is: [chair], made of: [steel 0.7, plastic 0.3], parts: [leg, backrest], properties: [soft 0.1, not flexible, hinged], mass: 2.4-6.1,
    size: 0.62-1}
  lawn chair: {is: [chair], made of: [aluminum 0.5, nylon 0.5], parts: [leg, backrest], properties: [soft 0.1, not flexible, hinged], mass: 1.7-4.5,
    size: 0.65-1.1}
  bar stool: {is: [stool], also: [barstool], parts: [leg, backrest], mass: 3.8-9.6, size: 0.69-1.2}
  piano bench: {is: [bench], parts: [leg, backrest], mass: 5.6-14, size: 0.58-0.99}
  lounger: {is: [seat], also: [sun lounger], made of: [wood 0.6, metal 0.2, plastic 0.2], parts: [leg, backrest],
    properties: [soft 0.1, not flexible, hinged 0.7], mass: 7.5-19, size: 1.4-2.4}
  booster seat: {is: [seat], made of: [plastic], parts: [leg, backrest], properties: [soft 0.1, not flexible], mass: 1.2-3.2, size: 0.32-0.55}
  upholstered seat: {is: [seat], made of: [fabric 0.7, foam 0.6, wood 0.5, leather 0.2], parts: [cushion, armrest, backrest],
    properties: [soft 0.85, hard 0.1, elastic 0.6, flexible 0.1]}
  armchair: {also: [easy chair], made of: [fabric 0.7, foam 0.6, wood 0.5, leather 0.2], parts: [cushion, armrest, backrest],
    properties: [soft 0.85, hard 0.1, elastic 0.6, flexible 0.1], mass: 18-45, size: 0.74-1.2}
  sofa: {also: [settee], made of: [fabric 0.7, foam 0.6, wood 0.5, leather 0.2], parts: [cushion, armrest, backrest],
    properties: [soft 0.85, hard 0.1, elastic 0.6, flexible 0.1], mass: 36-93, size: 1.6-2.7}
  recliner: {made of: [fabric 0.7, foam 0.6, wood 0.5, leather 0.2], parts: [cushion, armrest, backrest],
    properties: [soft 0.85, hard 0.1, elastic 0.6, flexible 0.1, hinged 0.7], mass: 28-70, size: 0.8-1.4}
  loveseat: {made of: [fabric 0.7, foam 0.6, wood 0.5, leather 0.2], parts: [cushion, armrest, backrest],
    properties: [soft 0.85, hard 0.1, elastic 0.6, flexible 0.1], mass: 26-67, size: 1.2-2}
  beanbag: {also: [bean bag], made of: [fabric], parts: [cover], properties: [soft 0.97, hard 0.1, elastic 0.6, flexible 0.8, malleable 0.8],
    mass: 3.1-8, size: 0.71-1.2}
  car seat: {made of: [plastic 0.6, fabric 0.5], parts: [cushion, armrest, backrest], properties: [soft 0.6, hard 0.1, elastic 0.6, flexible 0.1],
    mass: 4.4-11, size: 0.51-0.86}
  sectional: {is: [upholstered seat], mass: 72-180, size: 2.2-3.6}
  sofa bed: {is: [upholstered seat], properties: [hinged], mass: 45-120, size: 1.6-2.7}
  chaise longue: {is: [upholstered seat], also: [chaise], mass: 20-51, size: 1.3-2.1}
  divan: {is: [upholstered seat], mass: 28-70, size: 1.5-2.5}
  wing chair: {is: [upholstered seat], mass: 17-43, size: 0.85-1.4}
  pouf: {is: [upholstered seat], also: [hassock], parts: [cover], mass: 2.2-5.8, size: 0.38-0.65}
  banquette: {is: [upholstered seat], mass: 26-67, size: 1.3-2.1}
  window seat: {is: [upholstered seat], mass: 19-48, size: 1-1.8}

  # Bedding, towels and soft furnishings
  mattress: {made of: [foam 0.6, fabric 0.5, steel 0.3], parts: [spring], properties: [soft 0.95, flexible 0.5, elastic], mass: 18-45, size: 1.5-2.6}
  blanket: {made of: [wool 0.4, fabric 0.4, cotton 0.3], properties: [soft 0.95, flexible 0.97], mass: 1-2.6, size: 1.6-2.7}
  sheet: {also: [bed sheet], made of: [cotton], properties: [soft 0.95, flexible 0.97], mass: 0.41-1, size: 1.9-3.2}
  quilt: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 1.5-3.8, size: 1.7-2.9}
  pillow: {made of: [fabric 0.7, foam 0.3, feather 0.3], properties: [soft 0.95, flexible 0.97, elastic 0.8, malleable 0.5], mass: 0.49-1.2,
    size: 0.51-0.86}
  pillowcase: {also: [pillow case], made of: [cotton], properties: [soft 0.95, flexible 0.97, hollow 0.6], mass: 0.069-0.18, size: 0.57-0.96}
  cushion: {also: [throw pillow], made of: [fabric 0.7, foam 0.5], properties: [soft 0.95, flexible 0.97, elastic 0.8], mass: 0.35-0.9,
    size: 0.35-0.6}
  bedspread: {also: [coverlet], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 1.2-3, size: 1.9-3.2}
  bedding: {also: [bedclothes], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 1.9-4.8, size: 1.7-2.9}
  sleeping bag: {made of: [nylon], parts: [zipper], properties: [soft 0.95, flexible 0.97], mass: 0.94-2.4, size: 1.6-2.7}
  towel: {made of: [cotton], properties: [soft 0.95, flexible 0.97, absorbent 0.98], mass: 0.24-0.61, size: 0.88-1.5}
  bath towel: {made of: [cotton], properties: [soft 0.95, flexible 0.97, absorbent 0.98], mass: 0.34-0.88, size: 1.1-1.8}
  washcloth: {also: [facecloth], made of: [cotton], properties: [soft 0.95, flexible 0.97, absorbent 0.98], mass: 0.028-0.072, size: 0.24-0.4}
  cloth: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.02-0.18, size: 0.3-0.68}
  rag: {made of: [cotton], properties: [soft 0.95, flexible 0.97, absorbent 0.97, tearable 0.5], mass: 0.028-0.072, size: 0.29-0.49}
  rug: {made of: [wool 0.6, fabric 0.4], properties: [soft 0.8, flexible], mass: 2-18, size: 1.3-2.8}
  carpet: {also: [carpeting], made of: [nylon 0.5, wool 0.4], properties: [soft 0.8, flexible 0.8], mass: 16-42, size: 3.1-5.2}
  mat: {made of: [rubber 0.4, fabric 0.4], properties: [soft 0.6, flexible], mass: 0.69-1.8, size: 0.55-0.94}
  curtain: {also: [drapery], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.75-1.9, size: 1.6-2.7}
  laundry: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 2.5-6.4, size: 0.42-0.72}
  linen: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.34-0.88, size: 1.5-2.6}
  handkerchief: {also: [hanky], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.0094-0.024, size: 0.29-0.49}
  doily: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.0087-0.022, size: 0.18-0.31}
  tapestry: {also: [wall hanging], made of: [wool], properties: [soft 0.95, flexible 0.97], mass: 1.5-3.8, size: 1.4-2.3}
  upholstery: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 1.2-3.2, size: 1.2-2}
  electric blanket: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97, electrical], mass: 1.2-3.2, size: 1.5-2.5}
  heating pad: {made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97, electrical], mass: 0.33-0.83, size: 0.42-0.72}
  air mattress: {also: [airbed], made of: [soft plastic],
    properties: [soft 0.95, flexible 0.97, elastic 0.8, hollow, floats, waterproof, not absorbent], mass: 2.8-7, size: 1.5-2.5}
  hand towel: {is: [towel], made of: [cotton 0.6, fabric 0.4], mass: 0.088-0.22, size: 0.52-0.88}
  beach towel: {is: [towel], made of: [cotton 0.6, fabric 0.4], mass: 0.35-0.9, size: 1.2-2.1}
  kitchen towel: {is: [towel], made of: [cotton 0.6, fabric 0.4], mass: 0.044-0.11, size: 0.48-0.81}
  bath mat: {is: [mat], also: [bathmat], made of: [cotton], properties: [soft 0.95, flexible 0.97, absorbent], mass: 0.39-0.99, size: 0.58-0.99}
  welcome mat: {is: [mat], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 1-2.6, size: 0.57-0.96}
  area rug: {is: [rug], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 5.6-14, size: 1.8-3.1}
  fitted sheet: {is: [sheet], made of: [cotton 0.6, fabric 0.4], properties: [elastic 0.6], mass: 0.39-0.99, size: 1.6-2.7}
  duvet cover: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.75-1.9, size: 1.7-2.9}
  eiderdown: {is: [textile], made of: [feather 0.6, cotton 0.5], properties: [soft 0.95, flexible 0.97], mass: 1.1-2.9, size: 1.7-2.8}
  afghan: {is: [blanket], made of: [wool], mass: 0.69-1.8, size: 1.2-2.1}
  baby blanket: {is: [blanket], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.18-0.45, size: 0.75-1.3}
  weighted blanket: {is: [blanket], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 4.4-11, size: 1.4-2.4}
  picnic blanket: {is: [blanket], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.53-1.4, size: 1.3-2.3}
  bolster: {is: [pillow], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.81-2.1, size: 0.81-1.4}
  neck pillow: {is: [pillow], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.16-0.42, size: 0.23-0.39}
  mattress pad: {is: [textile], also: [mattress topper], made of: [foam], properties: [soft 0.95, flexible 0.97], mass: 2.1-5.4, size: 1.5-2.6}
  bed skirt: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.33-0.83, size: 1.5-2.6}
  slipcover: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 1-2.6, size: 1.8-3}
  cushion cover: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.069-0.18, size: 0.35-0.6}
  valance: {is: [curtain], mass: 0.15-0.38, size: 1.1-1.8}
  shower curtain: {is: [curtain], made of: [plastic film 0.6, fabric 0.4], properties: [soft 0.6, flexible 0.97, waterproof, absorbent 0.1],
    mass: 0.3-0.77, size: 1.4-2.4}
  draft stopper: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.37-0.96, size: 0.71-1.2}
  tassel: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.0062-0.016, size: 0.077-0.13}
  tablemat: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.05-0.13, size: 0.32-0.55}
  dust cover: {is: [textile], made of: [cotton 0.6, fabric 0.4], properties: [soft 0.95, flexible 0.97], mass: 0.14-0.35, size: 0.77-1.3}
  blind: {made of: [plastic 0.5, aluminum 0.3, fabric 0.2], properties: [soft 0.1, flexible 0.6, absorbent 0.1], mass: 1.2-3, size: 1-1.7}
  shade: {made of: [fabric], mass: 0.69-1.8, size: 1-1.7}
  shutter: {made of: [wood], properties: [not soft, not flexible, hard, absorbent 0.1, hinged], mass: 3.4-8.8, size: 0.96-1.6}
  venetian blind: {is: [blind], made of: [aluminum 0.6, wood 0.3], mass: 1.2-3.2, size: 1-1.7}
  roller blind: {is: [blind], made of: [fabric], mass: 0.87-2.2, size: 1-1.8}

  # Fixtures and parts of a house
  counter: {made of: [stone 0.5, wood 0.5], properties: [hard, not soft, not flexible, smooth], mass: 47-120, size: 1.8-3}
  sink: {also: [washbasin], made of: [steel 0.5, porcelain 0.5], parts: [faucet, drain],
    properties: [hard, not soft, not flexible, hollow, fragile 0.1], mass: 8.8-22, size: 0.48-0.81}
  bathtub: {made of: [fiberglass 0.5, porcelain 0.3, iron 0.2], parts: [faucet, drain],
    properties: [hard, not soft, not flexible, hollow, smooth, fragile 0.1, waterproof], mass: 41-100, size: 1.2-2.1}
  shower: {made of: [glass 0.5, ceramic 0.4], parts: [showerhead, drain], properties: [hard, not soft, not flexible, waterproof], mass: 34-88,
    size: 1.5-2.6}
  toilet: {also: [lavatory, loo], made of: [porcelain], parts: [toilet seat, lid, cistern],
    properties: [hard, not soft, not flexible, hollow, fragile 0.3], mass: 25-64, size: 0.57-0.96}
  urinal: {made of: [porcelain], properties: [hard, not soft, not flexible, hollow, fragile 0.3], mass: 12-32, size: 0.51-0.86}
  bidet: {made of: [porcelain], properties: [hard, not soft, not flexible, hollow, fragile 0.3], mass: 15-38, size: 0.43-0.73}
  fireplace: {made of: [brick 0.7, stone 0.3], parts: [mantel, chimney], properties: [hard, not soft, not flexible, heatproof, hollow], mass: 250-640,
    size: 1.1-1.8}
  mantel: {made of: [wood 0.6, stone 0.4], properties: [hard, not soft, not flexible], mass: 19-48, size: 1.2-2}
  radiator: {made of: [steel 0.6, iron 0.4], parts: [valve], properties: [hard, not soft, not flexible, electrical 0.2], mass: 16-42, size: 0.77-1.3}
  windowsill: {made of: [wood], properties: [hard, not soft, not flexible], mass: 2.5-6.4, size: 0.85-1.4}
  baseboard: {also: [skirting board], made of: [wood], properties: [hard, not soft, not flexible], mass: 1.2-3.2, size: 1.8-3.1}
  outlet: {also: [wall socket], made of: [plastic], properties: [hard, not soft, not flexible, electrical 0.97], mass: 0.053-0.14, size: 0.085-0.14}
  vent: {also: [air vent], made of: [metal], properties: [hard, not soft, not flexible], mass: 0.25-0.64, size: 0.23-0.39}
  drain: {made of: [metal 0.6, plastic 0.4], properties: [hard, not soft, not flexible, hollow], mass: 0.16-0.4, size: 0.069-0.12}
  hot tub: {also: [jacuzzi], made of: [fiberglass], properties: [hard, not soft, not flexible, hollow, electrical 0.8], mass: 210-530, size: 1.6-2.7}
  closet: {made of: [wood], parts: [door, shelf], properties: [hard, not soft, not flexible, hollow], mass: 56-140, size: 1.7-2.8}
  kitchen sink: {is: [sink], made of: [steel], mass: 6.9-18, size: 0.58-0.99}
  bathroom sink: {is: [sink], made of: [porcelain], properties: [hard, not soft, not flexible], mass: 8.8-22, size: 0.42-0.7}
  kitchen counter: {is: [counter], mass: 53-140, size: 2-3.4}
  backsplash: {is: [fixture], made of: [ceramic], properties: [hard, not soft, not flexible], mass: 11-29, size: 1.7-2.9}
  shower stall: {is: [fixture], properties: [hard, not soft, not flexible], mass: 44-110, size: 1.5-2.6}
  shower door: {is: [door], made of: [glass], properties: [hard, not soft, not flexible, hinged], mass: 16-42, size: 1.4-2.4}
  shower rod: {is: [fixture], made of: [steel], properties: [hard, not soft, not flexible], mass: 0.39-0.99, size: 1.2-2.1}
  curtain rod: {is: [fixture], also: [curtain rail], made of: [metal 0.7, wood 0.3], properties: [hard, not soft, not flexible], mass: 0.53-1.4,
    size: 1.3-2.2}
  toilet bowl: {is: [toilet], mass: 16-42, size: 0.51-0.86}
  toilet paper holder: {is: [fixture], made of: [steel], properties: [hard, not soft, not flexible], mass: 0.15-0.38, size: 0.12-0.21}
  hand dryer: {is: [dryer], properties: [hard, not soft, not flexible], mass: 2.5-6.4, size: 0.22-0.38}
  wainscoting: {is: [fixture], made of: [wood], properties: [hard, not soft, not flexible], mass: 10-26, size: 1.8-3.1}
  parquet: {is: [fixture], made of: [wood], properties: [hard, not soft, not flexible], mass: 38-96, size: 2.7-4.5}
  door frame: {is: [fixture], made of: [wood], properties: [hard, not soft, not flexible], mass: 6.2-16, size: 1.6-2.7}
  window frame: {is: [fixture], made of: [wood 0.5, plastic 0.3], properties: [hard, not soft, not flexible], mass: 5.6-14, size: 0.96-1.6}
  mail slot: {is: [fixture], made of: [brass], properties: [hard, not soft, not flexible, hinged], mass: 0.26-0.67, size: 0.22-0.36}
  cat flap: {is: [fixture], also: [pet door], made of: [plastic], properties: [hard, not soft, not flexible, hinged], mass: 0.39-0.99,
    size: 0.19-0.33}
  laundry chute: {is: [chute], made of: [steel], properties: [hard, not soft, not flexible, hollow], mass: 16-42, size: 2.2-3.6}
  andiron: {is: [fixture], state: [mobility movable], made of: [iron], properties: [hard, not soft, not flexible, heatproof], mass: 2.6-6.7,
    size: 0.32-0.55}
  wall mount: {is: [fixture], made of: [steel], properties: [hard, not soft, not flexible], mass: 1.2-3, size: 0.34-0.57}
  toilet seat: {is: [seat], made of: [plastic 0.7, wood 0.3], properties: [hinged], mass: 1.2-3, size: 0.35-0.59}
  toilet lid: {is: [lid], made of: [plastic], properties: [hinged], mass: 0.59-1.5, size: 0.34-0.57}
  faucet: {made of: [brass 0.6, steel 0.4], parts: [handle, spout], mass: 0.87-2.2, size: 0.18-0.31}
  showerhead: {also: [shower head], made of: [plastic 0.5, metal 0.5], mass: 0.24-0.61, size: 0.13-0.22}
  doorstop: {is: [artifact], also: [doorstopper], made of: [rubber 0.7, wood 0.3], mass: 0.081-0.21, size: 0.085-0.14}
  doorbell: {made of: [plastic], properties: [electrical], mass: 0.056-0.14, size: 0.077-0.13}
  thermostat: {made of: [plastic], properties: [electrical], mass: 0.12-0.3, size: 0.085-0.14}
  switch: {made of: [plastic], properties: [electrical], mass: 0.034-0.088, size: 0.069-0.12}
  drain plug: {is: [stopper], also: [bath plug], made of: [rubber], mass: 0.02-0.051, size: 0.038-0.065}
  drawer pull: {is: [handle], made of: [metal], mass: 0.034-0.088, size: 0.085-0.14}
  baby gate: {is: [gate], made of: [steel 0.6, plastic 0.4], properties: [hinged], mass: 2.8-7, size: 0.63-1.1}
  fire screen: {is: [screen], also: [fireguard], made of: [iron], properties: [heatproof], mass: 2.9-7.4, size: 0.68-1.1}
  fire poker: {is: [tool], made of: [iron], properties: [heatproof, sharp 0.4], mass: 0.47-1.2, size: 0.54-0.91}
  hanger: {also: [coat hanger, clothes hanger], made of: [plastic 0.5, steel 0.3, wood 0.2], properties: [flexible 0.4], mass: 0.031-0.08,
    size: 0.32-0.55}
  keychain: {made of: [metal], mass: 0.017-0.045, size: 0.062-0.1}
  house key: {is: [key], mass: 0.0062-0.016, size: 0.043-0.073}
  key fob: {is: [artifact], also: [fob], made of: [plastic], properties: [electrical], mass: 0.017-0.045, size: 0.046-0.078}
  key card: {is: [key], also: [keycard], made of: [plastic], properties: [flexible 0.5], mass: 0.0031-0.008, size: 0.066-0.11}
  umbrella: {also: [brolly], made of: [nylon 0.7, steel 0.4], parts: [handle], properties: [hinged, waterproof, flexible 0.5, not absorbent],
    mass: 0.25-0.64, size: 0.58-0.98}
  mirror: {made of: [glass], parts: [frame], properties: [fragile 0.95, brittle 0.95, smooth 0.97, not transparent], mass: 1.3-12, size: 0.53-1.2}
  hand mirror: {is: [mirror], mass: 0.11-0.27, size: 0.2-0.34}
  wall mirror: {is: [mirror], mass: 3.8-9.6, size: 0.69-1.2}
  window screen: {is: [screen], made of: [aluminum 0.5, fiberglass 0.5], properties: [flexible 0.5], mass: 0.47-1.2, size: 0.77-1.3}
  screen door: {is: [door], made of: [aluminum], mass: 5.6-14, size: 1.6-2.6}
  sliding door: {is: [door], made of: [glass 0.7, aluminum 0.3], properties: [not hinged], mass: 32-83, size: 1.6-2.7}
  closet door: {is: [door], made of: [wood], mass: 8.8-22, size: 1.5-2.6}
  cabinet door: {is: [door], made of: [wood], mass: 1.9-4.8, size: 0.48-0.81}
  wallpaper: {made of: [paper], mass: 0.56-1.4, size: 1.9-3.2}
  birdcage: {is: [cage], made of: [steel], mass: 2.1-5.4, size: 0.48-0.81}
  hamster wheel: {is: [wheel], made of: [plastic], properties: [rolls 0.7], mass: 0.11-0.27, size: 0.15-0.26}
  chew toy: {is: [toy], made of: [rubber], mass: 0.081-0.21, size: 0.12-0.2}
  dog collar: {is: [collar], made of: [nylon 0.6, leather 0.4], mass: 0.041-0.1, size: 0.35-0.6}
  mothball: {is: [artifact], made of: [wax], properties: [toxic], mass: 0.0019-0.0048, size: 0.015-0.026}
  shoehorn: {is: [tool], made of: [plastic 0.5, metal 0.5], mass: 0.034-0.088, size: 0.17-0.29}
  shoe tree: {is: [artifact], made of: [wood], mass: 0.16-0.42, size: 0.22-0.36}
  hand fan: {is: [fan], also: [folding fan], made of: [paper 0.6, bamboo 0.4], properties: [hinged], mass: 0.025-0.064, size: 0.18-0.31}
  back scratcher: {is: [tool], made of: [bamboo], mass: 0.031-0.08, size: 0.35-0.59}

  # Rooms
  kitchen: {parts: [stove, fridge, sink, counter]}
  bathroom: {parts: [toilet, sink, shower]}
  bedroom: {parts: [bed, wardrobe]}
  living room: {also: [sitting room], parts: [sofa, television]}
  dining room: {parts: [table, chair]}
  classroom: {parts: [desk, blackboard]}
  office: {parts: [desk, computer]}
  laundry room: {also: [utility room], parts: [washing machine, dryer]}
  kitchenette: {is: [kitchen]}
  scullery: {is: [room]}
  larder: {is: [pantry]}
  parlor: {is: [room], also: [parlour]}
  drawing room: {is: [room]}
  family room: {is: [room]}
  game room: {is: [room], also: [rec room]}
  conservatory: {is: [room]}
  master bedroom: {is: [bedroom]}
  powder room: {is: [bathroom]}
  dressing room: {is: [room]}
  fitting room: {is: [room], also: [changing room]}
  cloakroom: {is: [room]}
  vestibule: {is: [room]}
  entryway: {is: [room]}
  alcove: {is: [room]}
  nook: {is: [room]}
  boudoir: {is: [room]}
  walk-in closet: {is: [closet]}
  linen closet: {is: [closet]}
  wine cellar: {is: [basement]}
  boiler room: {is: [room]}
  home office: {is: [office]}
  boardroom: {is: [room]}
  mailroom: {is: [room]}
  staff room: {is: [room]}
  lecture hall: {is: [hall]}
  ballroom: {is: [room]}
  stockroom: {is: [room]}
  darkroom: {is: [room]}
  hotel room: {is: [room]}
  lunchroom: {is: [room]}

  # Household appliances
  washing machine: {made of: [steel], parts: [door, engine], properties: [electrical 0.97, hollow], mass: 44-110, size: 0.68-1.1}
  vacuum: {made of: [plastic 0.7, steel 0.3], parts: [hose, filter, power cord], properties: [electrical 0.97], mass: 3.8-9.6, size: 0.81-1.4}
  fan: {also: [electric fan], made of: [plastic 0.7, steel 0.3], parts: [blade, engine], properties: [electrical 0.97], mass: 1.9-4.8,
    size: 0.42-0.72}
  ceiling fan: {made of: [metal 0.6, wood 0.4], parts: [blade], properties: [electrical 0.97], mass: 5-13, size: 0.94-1.6}
  air conditioner: {made of: [steel 0.6, plastic 0.4], parts: [power cord, switch], properties: [electrical 0.97], mass: 18-45, size: 0.48-0.81}
  humidifier: {made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 1-2.6, size: 0.22-0.38}
  dehumidifier: {made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 8.8-22, size: 0.43-0.73}
  air purifier: {made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 3.1-8, size: 0.4-0.68}
  sewing machine: {made of: [plastic 0.7, steel 0.3], parts: [needle, bobbin, pedal], properties: [electrical 0.97], mass: 4.4-11, size: 0.32-0.53}
  roomba: {also: [robot vacuum], made of: [plastic 0.7, steel 0.3], parts: [battery, wheel], properties: [electrical 0.97, rolls 0.7], mass: 2.1-5.4,
    size: 0.26-0.44}
  dryer: {also: [tumble dryer, clothes dryer], made of: [steel], parts: [door], properties: [electrical 0.97, hollow], mass: 32-83, size: 0.68-1.1}
  iron: {also: [clothes iron, steam iron], parts: [power cord, switch], properties: [electrical 0.97], mass: 0.81-2.1, size: 0.22-0.36}
  heater: {made of: [steel 0.6, plastic 0.4], parts: [power cord, switch], properties: [electrical 0.97], mass: 2.9-7.4, size: 0.42-0.72}
  space heater: {made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 1.7-4.5, size: 0.32-0.55}
  water heater: {made of: [steel], parts: [power cord, switch], properties: [electrical 0.97, hollow], mass: 36-93, size: 1-1.8}
  boiler: {made of: [steel], parts: [power cord, switch], properties: [electrical 0.6], mass: 30-77, size: 0.63-1.1}
  furnace: {made of: [steel], parts: [power cord, switch], properties: [electrical 0.6, heatproof], mass: 42-110, size: 0.86-1.5}
  gas stove: {made of: [steel], parts: [power cord, switch], properties: [electrical 0.2], mass: 36-93, size: 0.69-1.2}
  gas oven: {made of: [steel], parts: [power cord, switch], properties: [electrical 0.2], mass: 36-93, size: 0.62-1}
  gas heater: {made of: [steel], parts: [power cord, switch], properties: [electrical 0.1], mass: 6.9-18, size: 0.52-0.88}
  desk fan: {is: [fan], parts: [power cord, switch], mass: 0.81-2.1, size: 0.25-0.43}
  box fan: {is: [fan], parts: [power cord, switch], mass: 2-5.1, size: 0.42-0.7}
  exhaust fan: {is: [fan], also: [extractor fan], parts: [power cord, switch], mass: 1.2-3, size: 0.22-0.36}
  garment steamer: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 0.69-1.8,
    size: 0.22-0.36}
  steam cleaner: {is: [appliance], for: [clean], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97],
    mass: 2.1-5.4, size: 0.46-0.78}
  carpet cleaner: {is: [appliance], for: [clean], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97],
    mass: 4.7-12, size: 0.83-1.4}
  diffuser: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 0.24-0.61,
    size: 0.12-0.2}
  water softener: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 26-67,
    size: 0.85-1.4}
  serger: {is: [appliance], also: [overlocker], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97],
    mass: 4.4-11, size: 0.25-0.42}
  trouser press: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 5.6-14,
    size: 0.75-1.3}
  massager: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 0.53-1.4,
    size: 0.2-0.34}
  massage chair: {is: [armchair, powered device], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97],
    mass: 55-140, size: 1.1-1.8}
  breast pump: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 0.39-0.99,
    size: 0.15-0.26}
  garage door opener: {is: [appliance], made of: [plastic 0.7, steel 0.3], parts: [power cord, switch], properties: [electrical 0.97], mass: 8.1-21,
    size: 0.32-0.55}

  # Lights, candles and clocks
  lamp: {made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, lampshade, power cord],
    properties: [electrical 0.98, fragile 0.7, brittle 0.5], mass: 1.2-3.2, size: 0.38-0.65}
  light: {made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, switch], properties: [electrical 0.98, fragile 0.6], mass: 0.3-2.7,
    size: 0.2-0.45}
  light bulb: {made of: [glass], parts: [filament], properties: [electrical 0.98, fragile 0.98, brittle 0.97, hollow 0.7], mass: 0.022-0.056,
    size: 0.085-0.14}
  flashlight: {made of: [plastic 0.5, aluminum 0.5], parts: [battery, switch, light bulb], properties: [electrical 0.98, fragile 0.2, rolls 0.6],
    mass: 0.12-0.32, size: 0.13-0.22}
  chandelier: {made of: [glass 0.7, metal 0.4], parts: [light bulb, switch], properties: [electrical 0.98, fragile, brittle 0.8], mass: 6.9-18,
    size: 0.58-0.98}
  nightlight: {also: [night light], made of: [plastic], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.041-0.1, size: 0.069-0.12}
  desk lamp: {also: [reading lamp], made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, switch],
    properties: [electrical 0.98, hinged 0.6, fragile 0.5], mass: 0.81-2.1, size: 0.35-0.6}
  floor lamp: {made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, switch], properties: [electrical 0.98, fragile 0.5], mass: 3.1-8,
    size: 1.2-2.1}
  christmas light: {also: [fairy light, string light], made of: [plastic 0.6, copper 0.3], parts: [light bulb, switch],
    properties: [electrical 0.98, flexible, fragile 0.6], mass: 0.21-0.53, size: 4.6-7.8}
  led: {made of: [plastic], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.00019-0.00048, size: 0.0069-0.012}
  porch light: {made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.75-1.9,
    size: 0.22-0.36}
  headlamp: {made of: [plastic], parts: [light bulb, switch], properties: [electrical 0.98, wearable], mass: 0.053-0.14, size: 0.062-0.1}
  table lamp: {is: [lamp], made of: [ceramic 0.5, metal 0.4], parts: [light bulb, switch], properties: [electrical 0.98], mass: 1.4-3.5,
    size: 0.4-0.68}
  bedside lamp: {is: [lamp], parts: [light bulb, switch], mass: 0.81-2.1, size: 0.29-0.49}
  lava lamp: {is: [lamp], made of: [glass], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.87-2.2, size: 0.3-0.51}
  ceiling light: {is: [light], also: [light fixture], mass: 1-2.6, size: 0.28-0.47}
  sconce: {is: [electric light], made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, switch], properties: [electrical 0.98],
    mass: 0.59-1.5, size: 0.2-0.34}
  fluorescent tube: {is: [electric light], made of: [glass], parts: [light bulb, switch],
    properties: [electrical 0.98, fragile 0.98, brittle 0.97, hollow], mass: 0.12-0.3, size: 0.92-1.6}
  ring light: {is: [light], made of: [plastic], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.59-1.5, size: 0.28-0.47}
  strobe light: {is: [light], made of: [plastic], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.56-1.4, size: 0.15-0.26}
  penlight: {is: [flashlight], made of: [metal 0.5, glass 0.3, plastic 0.3], parts: [light bulb, switch], properties: [electrical 0.98],
    mass: 0.022-0.056, size: 0.1-0.17}
  heat lamp: {is: [lamp], parts: [light bulb, switch], mass: 0.47-1.2, size: 0.2-0.34}
  laser pointer: {is: [electric light], made of: [aluminum], parts: [light bulb, switch], properties: [electrical 0.98], mass: 0.022-0.056,
    size: 0.1-0.17}
  candle: {made of: [wax], parts: [wick], properties: [melts, flammable, soft 0.2, brittle 0.4, malleable 0.3], mass: 0.053-0.48, size: 0.1-0.22}
  match: {made of: [wood], properties: [flammable 0.98, brittle 0.8], mass: 0.000075-0.00019, size: 0.035-0.06}
  lighter: {also: [cigarette lighter], made of: [plastic 0.8, metal 0.2], properties: [flammable 0.7], mass: 0.012-0.032, size: 0.062-0.1}
  lantern: {made of: [metal 0.6, glass 0.5], parts: [handle], properties: [fragile 0.5], mass: 0.47-1.2, size: 0.22-0.36}
  incense: {also: [incense stick], made of: [wood], properties: [brittle, fragile 0.7, flammable 0.97], mass: 0.00075-0.0019, size: 0.18-0.3}
  sparkler: {made of: [steel], properties: [flammable 0.97], mass: 0.0031-0.008, size: 0.19-0.33}
  cigarette: {made of: [paper 0.6, leaf 0.6], properties: [soft 0.7, flexible 0.6, tearable, fragile 0.5, flammable 0.97], mass: 0.00063-0.0016,
    size: 0.065-0.11}
  wick: {made of: [cotton], properties: [flammable 0.97], mass: 0.00037-0.00096, size: 0.062-0.1}
  tea light: {is: [candle], also: [tealight], mass: 0.0087-0.022, size: 0.029-0.049}
  birthday candle: {is: [candle], properties: [brittle 0.8], mass: 0.00063-0.0016, size: 0.046-0.078}
  votive: {is: [candle], mass: 0.034-0.088, size: 0.038-0.065}
  oil lamp: {is: [flame source], also: [kerosene lamp], made of: [glass 0.7, brass 0.3], parts: [wick], mass: 0.47-1.2, size: 0.24-0.4}
  paper lantern: {is: [lantern], made of: [paper], properties: [flexible 0.8, tearable, flammable], mass: 0.028-0.072, size: 0.25-0.42}
  matchbook: {is: [flame source], made of: [cardboard], properties: [flammable 0.97], mass: 0.0025-0.0064, size: 0.038-0.065}
  jack-o-lantern: {is: [flame source], made of: [vegetable flesh], properties: [hollow], mass: 2.2-5.8, size: 0.21-0.35}
  tobacco pipe: {is: [flame source], made of: [wood], properties: [hollow], mass: 0.031-0.08, size: 0.11-0.18}
  hookah: {is: [flame source], made of: [glass 0.6, metal 0.4], mass: 1.2-3.2, size: 0.48-0.81}
  clock: {made of: [plastic 0.5, wood 0.3, glass 0.2], parts: [dial, battery], properties: [electrical 0.7, fragile 0.6], mass: 0.44-1.1,
    size: 0.22-0.36}
  alarm clock: {made of: [plastic], properties: [electrical, fragile 0.4], mass: 0.16-0.42, size: 0.092-0.16}
  wall clock: {is: [clock], mass: 0.45-1.2, size: 0.24-0.4}
  grandfather clock: {is: [clock], made of: [wood], parts: [pendulum], properties: [not electrical], mass: 36-93, size: 1.5-2.6}
  cuckoo clock: {is: [clock], made of: [wood], properties: [not electrical], mass: 1.5-3.8, size: 0.29-0.49}
  hourglass: {is: [device], also: [sandglass], made of: [glass 0.8, sand 0.3], properties: [fragile 0.95], mass: 0.14-0.35, size: 0.12-0.21}
  music box: {made of: [wood 0.7, metal 0.3], properties: [hinged], mass: 0.24-0.61, size: 0.092-0.16}
  pocket watch: {is: [watch], made of: [metal], properties: [electrical 0.1, wearable 0.3], mass: 0.047-0.12, size: 0.038-0.065}
  smoke detector: {also: [smoke alarm], made of: [plastic], properties: [electrical], mass: 0.12-0.3, size: 0.1-0.17}
  carbon monoxide detector: {is: [alarm], made of: [plastic], properties: [electrical], mass: 0.12-0.3, size: 0.092-0.16}
  bathroom scale: {is: [scale], made of: [glass 0.6, plastic 0.4], properties: [electrical 0.7], mass: 1.1-2.7, size: 0.23-0.39}
  vape: {is: [portable device], also: [e-cigarette], made of: [metal 0.5, plastic 0.5], properties: [electrical], mass: 0.034-0.088, size: 0.085-0.14}

  # Decoration
  decoration: {made of: [plastic 0.4, paper 0.2, glass 0.2], properties: [fragile 0.5], mass: 0.067-0.6, size: 0.1-0.4}
  ornament: {made of: [glass 0.6, ceramic 0.2, plastic 0.2], mass: 0.037-0.096, size: 0.069-0.12}
  figurine: {made of: [porcelain 0.7, plastic 0.2], mass: 0.12-0.32, size: 0.1-0.17}
  statuette: {made of: [ceramic 0.5, metal 0.3], mass: 0.44-1.1, size: 0.17-0.29}
  snow globe: {made of: [glass], mass: 0.28-0.72, size: 0.092-0.16}
  pottery: {made of: [ceramic], mass: 0.53-1.4, size: 0.17-0.29}
  wreath: {made of: [leaf 0.6, wood 0.4], properties: [flexible 0.4], mass: 0.47-1.2, size: 0.38-0.65}
  garland: {made of: [leaf 0.5, plastic 0.5], properties: [flexible], mass: 0.19-0.48, size: 1.9-3.2}
  streamer: {made of: [paper], properties: [flexible, tearable 0.97], mass: 0.014-0.035, size: 4.6-7.8}
  confetti: {made of: [paper], properties: [granular 0.8], mass: 0.0094-0.024, size: 0.062-0.1}
  souvenir: {also: [keepsake, memento], made of: [plastic 0.4, ceramic 0.3, metal 0.3], mass: 0.081-0.21, size: 0.077-0.13}
  candlestick: {made of: [brass 0.6, silver 0.2, glass 0.2], mass: 0.26-0.67, size: 0.17-0.29}
  lampshade: {made of: [fabric 0.7, paper 0.2], properties: [hollow, fragile 0.4], mass: 0.19-0.48, size: 0.25-0.42}
  frame: {also: [photo frame], made of: [wood 0.6, glass 0.4], properties: [fragile 0.6], mass: 0.33-0.83, size: 0.23-0.39}
  painting: {made of: [canvas 0.7, wood 0.4], properties: [fragile 0.5, flexible 0.2, tearable 0.4], mass: 1.4-3.5, size: 0.55-0.94}
  photo: {made of: [paper], properties: [smooth], mass: 0.0019-0.0048, size: 0.12-0.2}
  portrait: {made of: [canvas], mass: 1.2-3, size: 0.49-0.83}
  drawing: {made of: [paper], mass: 0.0037-0.0096, size: 0.23-0.39}
  sketch: {made of: [paper], mass: 0.0031-0.008, size: 0.22-0.36}
  collage: {made of: [paper], mass: 0.037-0.096, size: 0.32-0.55}
  artwork: {made of: [canvas 0.6, paper 0.4], properties: [fragile 0.6], mass: 1-2.6, size: 0.48-0.81}
  trophy: {made of: [metal 0.6, plastic 0.4], mass: 0.56-1.4, size: 0.24-0.4}
  medal: {also: [medallion], made of: [metal], parts: [ribbon], mass: 0.047-0.12, size: 0.046-0.078}
  award: {made of: [metal 0.5, glass 0.3], mass: 0.44-1.1, size: 0.17-0.29}
  gift: {parts: [wrapping paper, ribbon], mass: 0.22-2, size: 0.17-0.39}
  globe: {made of: [plastic 0.6, cardboard 0.4], properties: [hollow 0.7, rolls 0.4], mass: 0.59-1.5, size: 0.28-0.47}
  banner: {made of: [fabric 0.6, plastic film 0.4], mass: 0.24-0.61, size: 1.5-2.6}
  bauble: {is: [decoration], made of: [glass 0.6, plastic 0.4], properties: [fragile, brittle, hollow, rolls], mass: 0.014-0.035, size: 0.054-0.091}
  tinsel: {is: [decoration], made of: [plastic film], properties: [flexible 0.97, soft 0.7], mass: 0.034-0.088, size: 1.7-2.9}
  bunting: {is: [decoration], made of: [fabric], mass: 0.081-0.21, size: 3.5-5.9}
  candelabra: {is: [decoration], also: [candelabrum], made of: [brass 0.6, silver 0.4], mass: 1.1-2.7, size: 0.32-0.55}
  menorah: {is: [decoration], made of: [brass], mass: 0.53-1.4, size: 0.2-0.34}
  dreamcatcher: {is: [decoration], also: [dream catcher], made of: [feather 0.5, wood 0.4], properties: [fragile 0.5], mass: 0.034-0.088,
    size: 0.32-0.55}
  suncatcher: {is: [decoration], made of: [glass], mass: 0.056-0.14, size: 0.1-0.17}
  centerpiece: {is: [decoration], made of: [glass 0.4, leaf 0.4], mass: 0.69-1.8, size: 0.28-0.47}
  knickknack: {is: [decoration], also: [trinket], made of: [ceramic 0.5, plastic 0.3, metal 0.2], mass: 0.05-0.13, size: 0.062-0.1}
  bookend: {is: [decoration], made of: [metal 0.5, stone 0.3, wood 0.2], mass: 0.47-1.2, size: 0.12-0.21}
  paperweight: {is: [decoration], made of: [glass], properties: [fragile 0.3], mass: 0.24-0.61, size: 0.062-0.1}
  potpourri: {is: [decoration], made of: [leaf], properties: [brittle 0.7, granular 0.5], mass: 0.034-0.088, size: 0.1-0.17}
  artificial flower: {is: [decoration], made of: [fabric 0.6, plastic 0.4], properties: [flexible], mass: 0.017-0.045, size: 0.32-0.55}
  fridge magnet: {is: [magnet], made of: [plastic 0.5, iron 0.5], properties: [magnetic 0.98], mass: 0.01-0.026, size: 0.046-0.078}
  christmas stocking: {is: [decoration], made of: [felt], properties: [hollow], mass: 0.069-0.18, size: 0.35-0.6}
  advent calendar: {is: [decoration], made of: [cardboard], mass: 0.14-0.35, size: 0.26-0.44}
  disco ball: {is: [decoration], made of: [glass], properties: [rolls 0.7], mass: 0.81-2.1, size: 0.22-0.36}
  crucifix: {is: [decoration], made of: [wood 0.6, metal 0.4], mass: 0.16-0.42, size: 0.2-0.34}
  rosary: {is: [decoration], made of: [wood 0.5, glass 0.4], properties: [flexible], mass: 0.022-0.056, size: 0.35-0.6}
  crystal ball: {is: [decoration], made of: [glass], properties: [rolls], mass: 0.94-2.4, size: 0.077-0.13}
  mosaic: {is: [decoration], made of: [ceramic 0.6, glass 0.4], mass: 3.1-8, size: 0.48-0.81}
  pompom: {is: [decoration], also: [pom-pom], made of: [wool], properties: [soft 0.97], mass: 0.005-0.013, size: 0.046-0.078}
  rosette: {is: [decoration], made of: [fabric], mass: 0.014-0.035, size: 0.15-0.26}
  nesting doll: {is: [doll], also: [matryoshka], made of: [wood], properties: [hollow], mass: 0.13-0.34, size: 0.12-0.2}
  party hat: {is: [decoration], made of: [cardboard], properties: [wearable], mass: 0.0056-0.014, size: 0.13-0.22}
  party popper: {is: [decoration], made of: [plastic 0.6, paper 0.4], mass: 0.005-0.013, size: 0.046-0.078}
  christmas cracker: {is: [decoration], made of: [cardboard], properties: [tearable], mass: 0.02-0.051, size: 0.22-0.38}
  incense burner: {is: [decoration], also: [censer], made of: [brass 0.5, ceramic 0.5], properties: [hollow], mass: 0.18-0.45, size: 0.092-0.16}
  wall art: {is: [decoration], made of: [canvas], mass: 0.81-2.1, size: 0.48-0.81}
  macrame: {is: [decoration], made of: [cotton], mass: 0.22-0.56, size: 0.55-0.94}
  ship in a bottle: {is: [decoration], made of: [glass], mass: 0.41-1, size: 0.21-0.35}

  # Cleaning tools
  broom: {made of: [wood 0.6, straw 0.3, plastic 0.4], parts: [handle, bristle], properties: [flexible 0.1, soft 0.1], mass: 0.42-1.1, size: 1-1.8}
  mop: {made of: [plastic 0.5, cotton 0.5], parts: [handle], properties: [absorbent, soft 0.5, flexible 0.3], mass: 0.56-1.4, size: 1-1.8}
  sponge: {made of: [foam], parts: [foam], properties: [soft 0.98, elastic 0.95, flexible, absorbent 0.98, tearable 0.6, floats], mass: 0.0075-0.019,
    size: 0.085-0.14}
  brush: {made of: [plastic 0.7, wood 0.3], parts: [handle, bristle], mass: 0.075-0.19, size: 0.18-0.3}
  duster: {also: [feather duster], made of: [feather 0.5, fabric 0.4, plastic 0.3], parts: [handle], properties: [soft 0.8, flexible 0.7],
    mass: 0.059-0.15, size: 0.4-0.68}
  squeegee: {made of: [rubber 0.5, plastic 0.5], parts: [handle], properties: [flexible 0.5], mass: 0.12-0.3, size: 0.21-0.35}
  plunger: {made of: [rubber 0.6, wood 0.5], parts: [handle], properties: [elastic 0.7, flexible 0.6], mass: 0.29-0.75, size: 0.4-0.68}
  scrubber: {made of: [plastic 0.7, wood 0.3], parts: [handle], mass: 0.034-0.088, size: 0.11-0.18}
  scouring pad: {also: [scourer], made of: [nylon], parts: [mesh], properties: [flexible, soft 0.6, not smooth], mass: 0.0069-0.018, size: 0.1-0.17}
  steel wool: {made of: [steel], parts: [wire], properties: [soft 0.6, flexible, malleable 0.8, hard 0.2, not smooth, flammable 0.5],
    mass: 0.01-0.026, size: 0.062-0.1}
  lint roller: {made of: [plastic 0.7, wood 0.3], parts: [handle], properties: [sticky], mass: 0.053-0.14, size: 0.17-0.29}
  dustpan: {made of: [plastic], parts: [handle], properties: [hollow 0.6], mass: 0.13-0.34, size: 0.23-0.39}
  scrub brush: {is: [brush], also: [scrubbing brush], parts: [handle], mass: 0.094-0.24, size: 0.12-0.21}
  toilet brush: {is: [brush], parts: [handle], mass: 0.11-0.27, size: 0.3-0.51}
  dish brush: {is: [brush], parts: [handle], mass: 0.041-0.1, size: 0.2-0.34}
  bottle brush: {is: [brush], parts: [handle], properties: [flexible 0.6], mass: 0.028-0.072, size: 0.24-0.4}
  clothes brush: {is: [brush], parts: [handle], mass: 0.069-0.18, size: 0.18-0.3}
  shoe brush: {is: [brush], made of: [wood], parts: [handle], mass: 0.059-0.15, size: 0.12-0.21}
  whisk broom: {is: [broom], made of: [straw], parts: [handle], mass: 0.081-0.21, size: 0.22-0.38}
  push broom: {is: [broom], made of: [plastic 0.7, wood 0.3], parts: [handle], mass: 0.94-2.4, size: 1.2-2}
  carpet sweeper: {is: [cleaning tool], made of: [plastic 0.7, wood 0.3], parts: [handle], mass: 0.94-2.4, size: 0.83-1.4}
  carpet beater: {is: [cleaning tool], made of: [wicker], parts: [handle], mass: 0.13-0.34, size: 0.55-0.94}
  washboard: {is: [cleaning tool], made of: [wood 0.6, metal 0.4], parts: [handle], mass: 0.59-1.5, size: 0.45-0.75}
  dust mop: {is: [mop], made of: [plastic 0.7, wood 0.3], mass: 0.47-1.2, size: 1.1-1.8}
  broomstick: {is: [stick], made of: [wood], parts: [handle], mass: 0.26-0.67, size: 0.96-1.6}
  microfiber cloth: {is: [cloth], made of: [fabric], properties: [absorbent, soft, flexible], mass: 0.019-0.048, size: 0.27-0.45}
  dust cloth: {is: [cloth], made of: [fabric], properties: [absorbent, soft, flexible], mass: 0.019-0.048, size: 0.29-0.49}
  chamois: {is: [cloth], made of: [leather], properties: [absorbent, soft, flexible], mass: 0.047-0.12, size: 0.4-0.68}
  wipe: {also: [wet wipe, baby wipe], made of: [fabric], properties: [absorbent, soft, flexible, tearable 0.6], mass: 0.0031-0.008, size: 0.15-0.25}
  dryer sheet: {is: [textile], made of: [fabric], properties: [absorbent, soft, flexible, tearable 0.7], mass: 0.001-0.0026, size: 0.17-0.29}
  clothespin: {also: [clothes peg], made of: [wood 0.6, plastic 0.4], properties: [absorbent 0.1, not soft, not flexible, hinged 0.8],
    mass: 0.0044-0.011, size: 0.058-0.098}

  # Cleaning products
  detergent: {also: [laundry detergent], made of: [soap 0.5, water 0.5], properties: [toxic 0.7, dissolves, not hard, soft 0.5], mass: 0.47-4.2,
    size: 0.17-0.39}
  bleach: {made of: [water], properties: [toxic 0.97, transparent 0.2], mass: 0.53-4.8, size: 0.18-0.41}
  dish soap: {also: [washing-up liquid, dishwashing liquid], made of: [soap 0.5, water 0.5], properties: [toxic 0.4, dissolves, not hard],
    mass: 0.35-0.9, size: 0.17-0.29}
  fabric softener: {made of: [water], properties: [toxic 0.7, transparent 0.2], mass: 0.87-2.2, size: 0.2-0.34}
  disinfectant: {made of: [water], properties: [toxic 0.7, transparent 0.2], mass: 0.41-1, size: 0.18-0.31}
  cleaner: {made of: [water], properties: [toxic 0.7, transparent 0.2], mass: 0.45-1.2, size: 0.2-0.34}
  glass cleaner: {is: [cleaner], mass: 0.45-1.2, size: 0.21-0.35}
  oven cleaner: {is: [cleaner], properties: [toxic 0.95], mass: 0.3-0.77, size: 0.18-0.31}
  drain cleaner: {is: [cleaner], properties: [toxic 0.97], mass: 0.62-1.6, size: 0.19-0.33}
  toilet cleaner: {is: [cleaner], mass: 0.47-1.2, size: 0.19-0.33}
  floor cleaner: {is: [cleaner], mass: 0.69-1.8, size: 0.2-0.34}
  stain remover: {is: [cleaner], mass: 0.35-0.9, size: 0.18-0.3}
  descaler: {is: [cleaner], mass: 0.3-0.77, size: 0.15-0.25}
  rinse aid: {is: [chemical], made of: [water], properties: [toxic 0.7, transparent 0.2], mass: 0.21-0.54, size: 0.15-0.25}
  air freshener: {is: [chemical], made of: [water], properties: [toxic 0.7, flammable 0.6, transparent 0.2], mass: 0.16-0.42, size: 0.16-0.27}
  furniture polish: {is: [chemical], made of: [oil], properties: [toxic 0.7, flammable 0.7], mass: 0.21-0.54, size: 0.17-0.29}
  washing powder: {is: [powder], also: [laundry powder], for: [wash], made of: [soap], properties: [dissolves, toxic 0.6, granular], mass: 1-2.6,
    size: 0.2-0.34}
  scouring powder: {is: [powder], made of: [chalk], properties: [dissolves 0.4, toxic 0.6, granular], mass: 0.33-0.83, size: 0.14-0.23}
  washing soda: {is: [granular material], made of: [washing soda], properties: [dissolves, toxic 0.6, granular, not flammable], hardness: 0.3,
    mass: 0.56-1.4, size: 0.15-0.25}
  detergent pod: {is: [artifact], also: [laundry pod], made of: [gel], properties: [dissolves, toxic 0.6, soft, not granular, transparent 0.1],
    mass: 0.015-0.038, size: 0.035-0.058}
  dishwasher tablet: {is: [artifact], made of: [soap], properties: [dissolves, toxic 0.6, not granular, brittle 0.6], mass: 0.011-0.029,
    size: 0.028-0.047}
