# Offices, schools, shops, paper and electronics.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Writing and desk things
  pen: {made of: [plastic 0.8, metal 0.2], parts: [ink, nib], properties: [sharp 0.4, rolls 0.7], mass: 0.0069-0.018, size: 0.11-0.18}
  pencil: {made of: [wood], parts: [eraser], properties: [sharp 0.6, brittle 0.6, rolls 0.7], mass: 0.0037-0.0096, size: 0.14-0.23}
  marker: {also: [felt-tip pen], made of: [plastic], properties: [rolls 0.7], mass: 0.011-0.027, size: 0.11-0.18}
  crayon: {made of: [wax], properties: [brittle 0.8, fragile 0.6, rolls 0.7, soft 0.2], mass: 0.0031-0.008, size: 0.069-0.12}
  chalk: {properties: [rolls 0.6], mass: 0.0062-0.016, size: 0.062-0.1}
  highlighter: {made of: [plastic], mass: 0.011-0.027, size: 0.1-0.17}
  stylus: {made of: [plastic 0.6, aluminum 0.4], properties: [sharp 0.3], mass: 0.0087-0.022, size: 0.12-0.2}
  quill: {made of: [feather], properties: [sharp 0.6, soft 0.5, flexible 0.6], mass: 0.0013-0.0032, size: 0.22-0.36}
  colored pencil: {made of: [wood], properties: [sharp 0.6, brittle 0.6, rolls 0.7], mass: 0.0031-0.008, size: 0.13-0.23}
  ballpoint: {is: [pen], also: [ballpoint pen, biro], mass: 0.005-0.013, size: 0.11-0.18}
  fountain pen: {is: [pen], properties: [sharp 0.6], mass: 0.015-0.038, size: 0.11-0.18}
  gel pen: {is: [pen], mass: 0.0069-0.018, size: 0.11-0.19}
  mechanical pencil: {is: [pencil], made of: [plastic], properties: [brittle 0.3], mass: 0.0081-0.021, size: 0.11-0.19}
  permanent marker: {is: [marker], mass: 0.0087-0.022, size: 0.11-0.18}
  whiteboard marker: {is: [marker], mass: 0.012-0.03, size: 0.1-0.17}
  oil pastel: {is: [writing tool], made of: [wax], properties: [soft 0.6, brittle 0.6], mass: 0.005-0.013, size: 0.054-0.091}
  charcoal pencil: {is: [pencil], mass: 0.0037-0.0096, size: 0.13-0.23}
  nib: {is: [artifact], made of: [steel], properties: [sharp 0.8], mass: 0.00031-0.0008, size: 0.02-0.034}
  pen cap: {is: [lid], made of: [plastic], properties: [hollow], mass: 0.0013-0.0032, size: 0.038-0.065}
  pencil lead: {is: [artifact], made of: [carbon], properties: [brittle 0.98, fragile 0.95, sharp 0.6], mass: 0.000019-0.000048, size: 0.046-0.078}
  stapler: {made of: [steel 0.6, plastic 0.5], parts: [staple, spring], properties: [hinged], mass: 0.16-0.42, size: 0.12-0.21}
  hole punch: {also: [hole puncher], made of: [steel], properties: [hinged, sharp 0.4], mass: 0.21-0.54, size: 0.11-0.18}
  sharpener: {made of: [plastic 0.6, metal 0.4], parts: [blade], properties: [sharp 0.5], mass: 0.0075-0.019, size: 0.025-0.042}
  eraser: {made of: [rubber], properties: [soft 0.7, flexible 0.7, elastic 0.7], mass: 0.011-0.029, size: 0.038-0.065}
  protractor: {made of: [plastic], properties: [transparent, brittle 0.5, flexible 0.5], mass: 0.0087-0.022, size: 0.1-0.17}
  ruler: {made of: [plastic 0.6, wood 0.3, steel 0.1], properties: [flexible 0.5, brittle 0.4], mass: 0.017-0.045, size: 0.24-0.4}
  scissors: {made of: [steel 0.8, plastic 0.3], parts: [blade, handle], properties: [sharp 0.97, hinged], mass: 0.047-0.12, size: 0.15-0.25}
  paper clip: {made of: [steel], properties: [flexible, malleable 0.95, sharp 0.3], mass: 0.00037-0.00096, size: 0.025-0.043}
  binder clip: {also: [bulldog clip], made of: [steel], properties: [elastic 0.7, hinged], mass: 0.0056-0.014, size: 0.031-0.052}
  pushpin: {also: [drawing pin], made of: [steel 0.5, plastic 0.5], properties: [sharp 0.97], mass: 0.00037-0.00096, size: 0.017-0.029}
  rubber band: {also: [elastic band], made of: [rubber], properties: [elastic 0.99, flexible 0.99, soft 0.8], mass: 0.00044-0.0011, size: 0.062-0.1}
  paper cutter: {is: [cutting tool], also: [paper trimmer], made of: [steel], properties: [sharp 0.97], mass: 1.4-3.5, size: 0.35-0.6}
  folder: {also: [file folder], made of: [cardboard 0.8, plastic 0.2], properties: [flexible, hinged 0.8], mass: 0.022-0.056, size: 0.24-0.4}
  binder: {also: [ring binder], made of: [cardboard 0.5, plastic 0.5], properties: [hinged, flexible 0.3], mass: 0.26-0.67, size: 0.24-0.4}
  clipboard: {is: [artifact], made of: [wood 0.5, plastic 0.5], parts: [clip], mass: 0.19-0.48, size: 0.25-0.42}
  bookmark: {made of: [paper], mass: 0.0019-0.0048, size: 0.12-0.21}
  mousepad: {also: [mouse pad, mouse mat], made of: [foam 0.5, rubber 0.5], mass: 0.047-0.12, size: 0.18-0.31}
  whiteboard: {made of: [plastic 0.5, steel 0.5], properties: [smooth 0.98], mass: 4.1-10, size: 1-1.7}
  blackboard: {made of: [stone 0.5, wood 0.5], mass: 10-26, size: 1.5-2.5}
  bulletin board: {is: [board], also: [corkboard, noticeboard], made of: [cork], mass: 1.4-3.5, size: 0.69-1.2}
  flip chart: {is: [chart], made of: [paper 0.5, metal 0.5], mass: 4.4-11, size: 1.3-2.3}
  rubber stamp: {is: [stamp], made of: [rubber 0.5, wood 0.5], properties: [soft 0.2, flexible 0.1], mass: 0.026-0.067, size: 0.054-0.091}
  ink pad: {is: [artifact], made of: [felt 0.5, plastic 0.5], mass: 0.034-0.088, size: 0.085-0.14}
  ink cartridge: {is: [cartridge], made of: [plastic], mass: 0.028-0.072, size: 0.054-0.091}
  toner cartridge: {is: [cartridge], made of: [plastic], mass: 0.53-1.4, size: 0.26-0.44}
  correction fluid: {is: [chemical], also: [whiteout], made of: [water], properties: [toxic 0.6, transparent 0.2], mass: 0.019-0.048,
    size: 0.054-0.091}
  correction tape: {is: [tape], made of: [plastic], mass: 0.012-0.032, size: 0.062-0.1}
  glue stick: {is: [glue], made of: [plastic 0.5, gel 0.5], properties: [sticky], mass: 0.015-0.038, size: 0.069-0.12}
  sealing wax: {is: [artifact], made of: [wax], mass: 0.011-0.029, size: 0.077-0.13}
  rolodex: {is: [artifact], made of: [plastic 0.5, paper 0.5], mass: 0.41-1, size: 0.13-0.22}
  set square: {is: [square], made of: [plastic], properties: [transparent], mass: 0.014-0.035, size: 0.15-0.26}
  slide rule: {is: [artifact], made of: [plastic 0.5, wood 0.5], mass: 0.059-0.15, size: 0.22-0.38}
  abacus: {is: [artifact], made of: [wood], parts: [bead], mass: 0.3-0.77, size: 0.22-0.36}
  blotter: {is: [artifact], made of: [paper], properties: [absorbent], mass: 0.11-0.27, size: 0.38-0.65}
  desk mat: {is: [mat], made of: [leather 0.5, rubber 0.5], mass: 0.24-0.61, size: 0.55-0.94}
  typewriter: {made of: [steel], parts: [keyboard, ribbon], mass: 4.4-11, size: 0.29-0.49}
  stationery: {is: [artifact], made of: [paper], mass: 0.12-0.32, size: 0.22-0.36}
  chalkboard eraser: {is: [eraser], made of: [felt 0.6, wood 0.4], mass: 0.034-0.088, size: 0.1-0.17}
  projector screen: {is: [screen], made of: [fabric 0.6, metal 0.4], mass: 5-13, size: 1.6-2.7}
  monitor stand: {is: [stand], made of: [plastic 0.5, metal 0.5], mass: 0.94-2.4, size: 0.35-0.6}
  music stand: {is: [stand], made of: [steel], properties: [hinged], mass: 0.94-2.4, size: 0.92-1.6}

  # Paper
  loose paper: {is: [paper], made of: [paper], mass: 0.0025-0.0064, size: 0.21-0.35}
  page: {made of: [paper], mass: 0.0019-0.0048, size: 0.19-0.33}
  sticky note: {made of: [paper], properties: [sticky 0.8], mass: 0.00031-0.0008, size: 0.058-0.099}
  index card: {also: [flashcard, flash card], made of: [paper], mass: 0.0011-0.0027, size: 0.098-0.17}
  notepaper: {made of: [paper], mass: 0.0019-0.0048, size: 0.17-0.29}
  parchment: {made of: [paper], properties: [tearable 0.7], mass: 0.0087-0.022, size: 0.28-0.47}
  construction paper: {made of: [paper], mass: 0.005-0.013, size: 0.23-0.39}
  scroll: {made of: [paper], mass: 0.044-0.11, size: 0.32-0.55}
  playing card: {made of: [cardboard], properties: [flexible], mass: 0.0011-0.0029, size: 0.068-0.11}
  printer paper: {is: [loose paper], also: [copy paper], mass: 0.0031-0.008, size: 0.22-0.38}
  graph paper: {is: [loose paper], mass: 0.0028-0.0072, size: 0.22-0.38}
  tracing paper: {is: [loose paper], properties: [transparent 0.8], mass: 0.0025-0.0064, size: 0.22-0.38}
  carbon paper: {is: [loose paper], mass: 0.0016-0.004, size: 0.22-0.38}
  crepe paper: {is: [loose paper], properties: [elastic 0.5], mass: 0.022-0.056, size: 0.85-1.4}
  scrap paper: {is: [loose paper], mass: 0.0022-0.0056, size: 0.17-0.29}
  rolling paper: {is: [loose paper], properties: [fragile 0.6], mass: 0.000031-0.00008, size: 0.054-0.091}
  photo paper: {is: [loose paper], mass: 0.0056-0.014, size: 0.17-0.29}
  cardstock: {is: [loose paper], properties: [flexible 0.8], mass: 0.0081-0.021, size: 0.22-0.38}
  poster board: {is: [loose paper], made of: [cardboard], mass: 0.069-0.18, size: 0.55-0.92}
  newsprint: {is: [loose paper], mass: 0.0087-0.022, size: 0.45-0.75}
  origami paper: {is: [loose paper], mass: 0.00087-0.0022, size: 0.12-0.2}
  trading card: {is: [loose paper], also: [baseball card], made of: [cardboard], mass: 0.0011-0.0029, size: 0.068-0.12}
  tarot card: {is: [loose paper], made of: [cardboard], mass: 0.0019-0.0048, size: 0.092-0.16}
  place card: {is: [loose paper], mass: 0.0016-0.004, size: 0.069-0.12}
  sheet music: {is: [loose paper], mass: 0.01-0.026, size: 0.24-0.4}
  letter: {made of: [paper], mass: 0.0056-0.014, size: 0.22-0.36}
  note: {made of: [paper], mass: 0.0013-0.0032, size: 0.1-0.17}
  card: {made of: [cardboard 0.5, paper 0.5], properties: [flexible 0.8], mass: 0.0044-0.011, size: 0.11-0.18}
  postcard: {made of: [cardboard], properties: [flexible 0.8], mass: 0.0028-0.0072, size: 0.12-0.2}
  ticket: {made of: [paper], mass: 0.00094-0.0024, size: 0.085-0.14}
  receipt: {made of: [paper], mass: 0.00063-0.0016, size: 0.12-0.2}
  bill: {made of: [paper], mass: 0.0031-0.008, size: 0.19-0.33}
  invoice: {made of: [paper], mass: 0.0031-0.008, size: 0.22-0.38}
  check: {made of: [paper], mass: 0.00075-0.0019, size: 0.12-0.21}
  form: {made of: [paper], mass: 0.0037-0.0096, size: 0.22-0.38}
  report: {made of: [paper], mass: 0.056-0.14, size: 0.22-0.38}
  essay: {made of: [paper], mass: 0.016-0.04, size: 0.22-0.38}
  contract: {made of: [paper], mass: 0.025-0.064, size: 0.22-0.38}
  list: {made of: [paper], mass: 0.0019-0.0048, size: 0.15-0.26}
  map: {made of: [paper], mass: 0.031-0.08, size: 0.58-0.98}
  menu: {made of: [paper], mass: 0.034-0.088, size: 0.25-0.42}
  recipe: {made of: [paper], mass: 0.0025-0.0064, size: 0.17-0.29}
  poster: {made of: [paper], mass: 0.034-0.088, size: 0.62-1}
  flyer: {also: [flier], made of: [paper], mass: 0.0025-0.0064, size: 0.18-0.3}
  certificate: {made of: [paper], mass: 0.0056-0.014, size: 0.22-0.38}
  passport: {made of: [paper], properties: [tearable 0.5, hinged 0.7], mass: 0.022-0.058, size: 0.096-0.16}
  mail: {made of: [paper], mass: 0.044-0.11, size: 0.18-0.31}
  homework: {made of: [paper], mass: 0.0094-0.024, size: 0.22-0.38}
  resume: {made of: [paper], mass: 0.0056-0.014, size: 0.22-0.38}
  calendar: {made of: [paper], mass: 0.11-0.27, size: 0.28-0.47}
  coupon: {made of: [paper], mass: 0.00056-0.0014, size: 0.085-0.14}
  invitation: {made of: [paper], mass: 0.0069-0.018, size: 0.13-0.22}
  file: {made of: [paper], mass: 0.1-0.26, size: 0.24-0.4}
  exam: {made of: [paper], mass: 0.017-0.045, size: 0.22-0.38}
  paperwork: {made of: [paper], mass: 0.088-0.22, size: 0.22-0.38}
  license: {also: [licence], made of: [plastic 0.7, paper 0.3], properties: [flexible 0.6], mass: 0.0031-0.008, size: 0.066-0.11}
  memo: {made of: [paper], mass: 0.0031-0.008, size: 0.22-0.36}
  brochure: {made of: [paper], mass: 0.014-0.035, size: 0.17-0.29}
  pamphlet: {made of: [paper], mass: 0.0087-0.022, size: 0.16-0.27}
  leaflet: {made of: [paper], mass: 0.0031-0.008, size: 0.16-0.27}
  worksheet: {made of: [paper], mass: 0.0031-0.008, size: 0.22-0.38}
  manuscript: {made of: [paper], properties: [tearable 0.6], mass: 0.69-1.8, size: 0.22-0.38}
  script: {made of: [paper], mass: 0.26-0.67, size: 0.22-0.38}
  diploma: {made of: [paper], mass: 0.01-0.026, size: 0.25-0.43}
  prescription: {made of: [paper], mass: 0.0013-0.0032, size: 0.12-0.21}
  blueprint: {made of: [paper], mass: 0.034-0.088, size: 0.68-1.1}
  chart: {made of: [paper], mass: 0.014-0.035, size: 0.4-0.68}
  boarding pass: {made of: [paper], mass: 0.0016-0.004, size: 0.15-0.25}
  business card: {made of: [cardboard], properties: [flexible 0.8], mass: 0.00081-0.0021, size: 0.068-0.12}
  greeting card: {made of: [cardboard], properties: [flexible 0.8], mass: 0.0087-0.022, size: 0.14-0.23}
  questionnaire: {made of: [paper], mass: 0.0087-0.022, size: 0.22-0.38}
  thesis: {made of: [paper], properties: [tearable 0.4], mass: 0.53-1.4, size: 0.22-0.38}
  voucher: {made of: [paper], mass: 0.0013-0.0032, size: 0.12-0.21}
  permit: {made of: [paper], mass: 0.0031-0.008, size: 0.17-0.29}
  lease: {made of: [paper], mass: 0.026-0.067, size: 0.22-0.38}
  deed: {made of: [paper], mass: 0.011-0.029, size: 0.25-0.42}
  printout: {made of: [paper], mass: 0.0056-0.014, size: 0.22-0.38}
  handout: {made of: [paper], mass: 0.0056-0.014, size: 0.22-0.38}
  crossword: {made of: [paper], mass: 0.0025-0.0064, size: 0.17-0.29}
  warranty: {made of: [paper], mass: 0.0037-0.0096, size: 0.16-0.27}
  birthday card: {is: [card], made of: [paper], mass: 0.0087-0.022, size: 0.14-0.23}
  christmas card: {is: [card], made of: [paper], mass: 0.0081-0.021, size: 0.13-0.22}
  valentine: {is: [document], mass: 0.0062-0.016, size: 0.12-0.2}
  report card: {is: [card], made of: [paper], mass: 0.005-0.013, size: 0.19-0.33}
  id card: {is: [card], also: [identity card], made of: [plastic], properties: [flexible 0.5], mass: 0.0031-0.008, size: 0.066-0.11}
  library card: {is: [card], made of: [plastic], properties: [flexible 0.5], mass: 0.0031-0.008, size: 0.066-0.11}
  driver's license: {is: [license], made of: [paper], mass: 0.0031-0.008, size: 0.066-0.11}
  birth certificate: {is: [certificate], mass: 0.0044-0.011, size: 0.22-0.38}
  lottery ticket: {is: [ticket], mass: 0.00094-0.0024, size: 0.085-0.14}
  parking ticket: {is: [ticket], mass: 0.0013-0.0032, size: 0.14-0.23}
  train ticket: {is: [ticket], mass: 0.00087-0.0022, size: 0.069-0.12}
  shopping list: {is: [list], mass: 0.0013-0.0032, size: 0.12-0.21}
  love letter: {is: [letter], mass: 0.005-0.013, size: 0.18-0.31}
  telegram: {is: [document], mass: 0.0019-0.0048, size: 0.15-0.26}
  newsletter: {is: [document], mass: 0.011-0.029, size: 0.22-0.38}
  syllabus: {is: [document], mass: 0.011-0.029, size: 0.22-0.38}
  transcript: {is: [document], mass: 0.0062-0.016, size: 0.22-0.38}
  timetable: {is: [document], mass: 0.005-0.013, size: 0.2-0.34}
  itinerary: {is: [document], mass: 0.005-0.013, size: 0.22-0.38}
  ballot: {is: [document], mass: 0.0031-0.008, size: 0.23-0.39}
  payslip: {is: [document], also: [pay stub], mass: 0.0025-0.0064, size: 0.17-0.29}
  paycheck: {is: [document], mass: 0.0013-0.0032, size: 0.15-0.25}
  bank statement: {is: [statement], made of: [paper], mass: 0.0062-0.016, size: 0.22-0.38}
  tax return: {is: [document], mass: 0.031-0.08, size: 0.22-0.38}
  affidavit: {is: [document], mass: 0.0075-0.019, size: 0.22-0.38}
  subpoena: {is: [document], mass: 0.0056-0.014, size: 0.22-0.38}
  dossier: {is: [document], mass: 0.2-0.51, size: 0.24-0.4}
  scorecard: {is: [document], mass: 0.0031-0.008, size: 0.13-0.22}
  road map: {is: [map], mass: 0.053-0.14, size: 0.81-1.4}
  junk mail: {is: [mail], mass: 0.022-0.056, size: 0.18-0.31}
  book: {made of: [paper], parts: [page, cover], properties: [flexible 0.4, soft 0.3, tearable 0.8, malleable 0.3, hard 0.5, hinged 0.7, fragile 0.1],
    mass: 0.3-0.77, size: 0.18-0.3}
  novel: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.22-0.58, size: 0.16-0.27}
  textbook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.2, soft 0.3, tearable 0.8, malleable 0.3, hard 0.7, hinged 0.7, fragile 0.1], mass: 0.87-2.2, size: 0.21-0.35}
  notebook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.8, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.15-0.38, size: 0.18-0.31}
  diary: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.19-0.48, size: 0.15-0.26}
  magazine: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.95, soft 0.5, tearable 0.95, malleable 0.3, not hard, hinged 0.7, fragile 0.1], mass: 0.14-0.35, size: 0.22-0.36}
  newspaper: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.98, soft 0.6, tearable 0.98, malleable 0.8, not hard, hinged 0.7, fragile 0.1, absorbent], mass: 0.15-0.38,
    size: 0.37-0.62}
  dictionary: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.2, soft 0.3, tearable 0.8, malleable 0.3, hard 0.7, hinged 0.7, fragile 0.1], mass: 0.87-2.2, size: 0.18-0.31}
  comic: {also: [comic book], made of: [paper], parts: [page, cover],
    properties: [flexible 0.95, soft 0.3, tearable 0.8, malleable 0.3, not hard, hinged 0.7, fragile 0.1], mass: 0.041-0.1, size: 0.2-0.34}
  cookbook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.3, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.61-1.6, size: 0.2-0.34}
  manual: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.8, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.13-0.34, size: 0.17-0.29}
  album: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.2, soft 0.3, tearable 0.8, malleable 0.3, hard 0.7, hinged 0.7, fragile 0.1], mass: 0.59-1.5, size: 0.23-0.39}
  catalog: {also: [catalogue], made of: [paper], parts: [page, cover],
    properties: [flexible 0.8, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.26-0.67, size: 0.21-0.35}
  paperback: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.8, soft 0.3, tearable 0.8, malleable 0.3, hard 0.1, hinged 0.7, fragile 0.1], mass: 0.16-0.42, size: 0.15-0.25}
  encyclopedia: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.1, soft 0.3, tearable 0.8, malleable 0.3, hard 0.7, hinged 0.7, fragile 0.1], mass: 1.1-2.9, size: 0.22-0.36}
  atlas: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.2, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 1-2.6, size: 0.26-0.44}
  bible: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.53-1.4, size: 0.17-0.29}
  storybook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.21-0.54, size: 0.2-0.34}
  workbook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.8, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.2-0.51, size: 0.22-0.36}
  sketchbook: {also: [sketchpad], made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.27-0.69, size: 0.23-0.39}
  scrapbook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.56-1.4, size: 0.24-0.4}
  planner: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.21-0.54, size: 0.16-0.27}
  yearbook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.1, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.69-1.8, size: 0.22-0.38}
  guidebook: {made of: [paper], parts: [page, cover],
    properties: [flexible 0.6, soft 0.3, tearable 0.8, malleable 0.3, hard 0.4, hinged 0.7, fragile 0.1], mass: 0.24-0.61, size: 0.15-0.26}
  bound book: {is: [book], mass: 0.28-0.72, size: 0.18-0.3}
  hardcover: {is: [bound book], also: [hardback], properties: [flexible 0.1, hard 0.8], mass: 0.42-1.1, size: 0.18-0.31}
  picture book: {is: [bound book], mass: 0.24-0.61, size: 0.21-0.35}
  coloring book: {is: [bound book], properties: [flexible], mass: 0.11-0.27, size: 0.22-0.36}
  phone book: {is: [bound book], properties: [flexible 0.7], mass: 0.81-2.1, size: 0.22-0.36}
  address book: {is: [bound book], mass: 0.088-0.22, size: 0.12-0.21}
  exercise book: {is: [bound book], properties: [flexible], mass: 0.069-0.18, size: 0.18-0.3}
  guest book: {is: [bound book], also: [guestbook], mass: 0.35-0.9, size: 0.2-0.34}
  logbook: {is: [bound book], mass: 0.21-0.53, size: 0.18-0.31}
  ledger: {is: [bound book], mass: 0.56-1.4, size: 0.25-0.42}
  checkbook: {is: [bound book], also: [chequebook], properties: [flexible], mass: 0.044-0.11, size: 0.12-0.21}
  handbook: {is: [bound book], mass: 0.24-0.61, size: 0.16-0.27}
  thesaurus: {is: [bound book], mass: 0.53-1.4, size: 0.17-0.29}
  almanac: {is: [bound book], mass: 0.33-0.83, size: 0.16-0.27}
  anthology: {is: [bound book], mass: 0.41-1, size: 0.18-0.3}
  biography: {is: [bound book], mass: 0.35-0.9, size: 0.18-0.3}
  memoir: {is: [bound book], mass: 0.25-0.64, size: 0.17-0.29}
  hymnal: {is: [bound book], mass: 0.42-1.1, size: 0.16-0.27}
  prayer book: {is: [bound book], mass: 0.21-0.53, size: 0.13-0.22}
  songbook: {is: [bound book], mass: 0.21-0.54, size: 0.23-0.39}
  quran: {is: [bound book], also: [koran], mass: 0.49-1.2, size: 0.18-0.3}
  tome: {is: [bound book], properties: [not flexible, hard 0.8], mass: 1.5-3.8, size: 0.24-0.4}
  graphic novel: {is: [bound book], also: [manga], properties: [flexible 0.8], mass: 0.19-0.48, size: 0.18-0.3}
  phrasebook: {is: [bound book], mass: 0.094-0.24, size: 0.12-0.2}
  booklet: {is: [bound book], properties: [flexible 0.95, not hard], mass: 0.026-0.067, size: 0.16-0.27}
  legal pad: {is: [bound book], properties: [flexible], mass: 0.13-0.34, size: 0.23-0.39}
  photo album: {is: [bound book], mass: 0.69-1.8, size: 0.24-0.4}
  tabloid: {is: [newspaper], mass: 0.094-0.24, size: 0.29-0.49}
  periodical: {is: [magazine], mass: 0.14-0.37, size: 0.21-0.35}
  dust jacket: {is: [paper], made of: [paper], properties: [flexible 0.98], mass: 0.012-0.032, size: 0.4-0.68}

  # Money and shops
  coin: {made of: [metal], properties: [rolls 0.7, magnetic 0.2], mass: 0.0031-0.008, size: 0.018-0.03}
  dollar: {made of: [paper], properties: [tearable 0.8], mass: 0.00063-0.0016, size: 0.12-0.2}
  penny: {made of: [copper], properties: [rolls 0.7], mass: 0.0017-0.0043, size: 0.015-0.025}
  banknote: {made of: [paper], properties: [tearable 0.8], mass: 0.00063-0.0016, size: 0.12-0.2}
  dollar bill: {made of: [paper], properties: [tearable 0.8], mass: 0.00063-0.0016, size: 0.12-0.2}
  credit card: {made of: [plastic], properties: [flexible 0.6, brittle 0.4], mass: 0.0031-0.008, size: 0.066-0.11}
  debit card: {also: [bank card], made of: [plastic], properties: [flexible 0.6, brittle 0.4], mass: 0.0031-0.008, size: 0.066-0.11}
  gift card: {made of: [plastic], properties: [flexible 0.6, brittle 0.4], mass: 0.0031-0.008, size: 0.066-0.11}
  dime: {made of: [metal], properties: [rolls 0.7, not magnetic], mass: 0.0014-0.0037, size: 0.014-0.023}
  nickel: {made of: [metal], properties: [rolls 0.7, not magnetic], mass: 0.0031-0.008, size: 0.016-0.027}
  token: {made of: [metal 0.6, plastic 0.4], mass: 0.0037-0.0096, size: 0.018-0.031}
  euro: {made of: [metal 0.6, paper 0.4], mass: 0.0047-0.012, size: 0.018-0.03}
  cent: {made of: [copper], mass: 0.0016-0.004, size: 0.015-0.025}
  wad of cash: {made of: [paper], mass: 0.028-0.072, size: 0.12-0.21}
  gold coin: {is: [coin], made of: [gold], mass: 0.011-0.027, size: 0.021-0.035}
  doubloon: {is: [coin], made of: [gold], mass: 0.017-0.043, size: 0.028-0.048}
  shilling: {is: [coin], mass: 0.0035-0.009, size: 0.018-0.031}
  money clip: {is: [clip], made of: [steel], mass: 0.014-0.035, size: 0.042-0.072}
  cash register: {made of: [plastic 0.6, steel 0.4], parts: [drawer, button], properties: [electrical], mass: 5-13, size: 0.32-0.55}
  vending machine: {made of: [steel 0.7, glass 0.3], properties: [electrical], mass: 190-480, size: 1.4-2.4}
  atm: {also: [cash machine], made of: [steel], properties: [electrical], mass: 260-670, size: 1.2-2}
  card reader: {is: [electronics], made of: [plastic], mass: 0.14-0.37, size: 0.12-0.2}
  barcode scanner: {is: [scanner], made of: [plastic], mass: 0.12-0.3, size: 0.13-0.22}
  mannequin: {is: [artifact], made of: [fiberglass 0.6, plastic 0.4], mass: 6.9-18, size: 1.4-2.3}
  checkout counter: {is: [counter], made of: [wood 0.6, steel 0.4], mass: 69-180, size: 1.8-3}
  gumball machine: {is: [machine], made of: [glass 0.5, metal 0.5], mass: 2.9-7.4, size: 0.32-0.55}
  slot machine: {is: [machine], made of: [steel], properties: [electrical], mass: 59-150, size: 1.1-1.8}
  photo booth: {is: [machine], made of: [steel], properties: [hollow, electrical], mass: 160-420, size: 1.5-2.6}
  security tag: {is: [artifact], made of: [plastic], mass: 0.0062-0.016, size: 0.038-0.065}
  price gun: {is: [tool], made of: [plastic], mass: 0.21-0.53, size: 0.16-0.27}

  # Computers and office machines
  computer: {made of: [metal 0.5, plastic 0.5], parts: [processor, hard drive, keyboard],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 4.4-11, size: 0.34-0.57}
  desktop: {made of: [metal 0.6, plastic 0.4], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 5-13, size: 0.34-0.57}
  monitor: {made of: [plastic 0.6, glass 0.4], parts: [screen, stand],
    properties: [electrical 0.98, fragile 0.85, brittle 0.4, waterproof 0.1, floats 0.1], mass: 2.8-7, size: 0.45-0.75}
  screen: {made of: [glass 0.7, plastic 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile, brittle 0.8, waterproof 0.1, floats 0.1, smooth], mass: 0.67-6, size: 0.23-0.9}
  keyboard: {made of: [plastic 0.8, metal 0.3], parts: [button, cable],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.42-1.1, size: 0.34-0.57}
  computer mouse: {made of: [plastic 0.8, metal 0.3], parts: [button, wheel],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.059-0.15, size: 0.088-0.15}
  printer: {made of: [plastic 0.8, metal 0.3], parts: [cartridge, tray],
    properties: [electrical 0.98, fragile 0.6, brittle 0.4, waterproof 0.1, floats 0.1], mass: 4.4-11, size: 0.35-0.59}
  scanner: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 1.7-4.5, size: 0.35-0.59}
  copier: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1], mass: 47-120, size: 0.83-1.4}
  projector: {made of: [plastic 0.8, metal 0.3], parts: [lens], properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 1.9-4.8, size: 0.24-0.4}
  router: {made of: [plastic 0.8, metal 0.3], parts: [antenna], properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.26-0.67, size: 0.17-0.29}
  modem: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.24-0.61, size: 0.15-0.25}
  shredder: {also: [paper shredder], made of: [plastic 0.8, metal 0.3], parts: [blade],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.1, floats 0.1, sharp 0.6], mass: 3.1-8, size: 0.32-0.55}
  fax machine: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 3-7.7, size: 0.29-0.49}
  server: {made of: [steel], parts: [power cord, button], properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 12-30, size: 0.54-0.91}
  webcam: {made of: [plastic 0.8, metal 0.3], parts: [lens], properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.069-0.18, size: 0.069-0.12}
  hard drive: {also: [hard disk], made of: [metal], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.8, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.26-0.67, size: 0.1-0.17}
  laminator: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.87-2.2, size: 0.29-0.49}
  charger: {also: [phone charger], made of: [plastic 0.8, metal 0.3], parts: [plug, cable],
    properties: [electrical 0.98, fragile 0.2, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.044-0.11, size: 0.054-0.091}
  adapter: {also: [adaptor], made of: [plastic 0.8, metal 0.3], parts: [plug],
    properties: [electrical 0.98, fragile 0.2, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.05-0.13, size: 0.054-0.091}
  power strip: {also: [surge protector], made of: [plastic 0.8, metal 0.3], parts: [outlet, switch],
    properties: [electrical 0.98, fragile 0.1, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.26-0.67, size: 0.24-0.4}
  extension cord: {also: [extension lead], made of: [soft plastic 0.6, copper 0.4], parts: [plug, outlet],
    properties: [electrical 0.98, not fragile, not brittle, waterproof 0.1, floats 0.1, flexible 0.97], mass: 0.39-0.99, size: 3.7-6.2}
  intercom: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.24-0.61, size: 0.14-0.23}
  answering machine: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.36-0.93, size: 0.14-0.23}
  baby monitor: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.14-0.37, size: 0.092-0.16}
  laser printer: {is: [printer], parts: [power cord, button], properties: [fragile 0.7], mass: 6.2-16, size: 0.32-0.55}
  3d printer: {is: [printer], parts: [power cord, button], properties: [fragile 0.7], mass: 5.6-14, size: 0.37-0.62}
  label maker: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.26-0.67, size: 0.14-0.23}
  plotter: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 26-67,
    size: 1-1.7}
  docking station: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.26-0.67, size: 0.15-0.25}
  trackpad: {is: [electronics], also: [touchpad], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.12-0.3, size: 0.12-0.2}
  trackball: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.14-0.35,
    size: 0.11-0.18}
  keypad: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.081-0.21,
    size: 0.1-0.17}
  touchscreen: {is: [screen], made of: [glass], properties: [fragile 0.7, brittle 0.4], mass: 0.24-0.61, size: 0.19-0.33}
  graphics tablet: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.33-0.83, size: 0.25-0.43}
  motherboard: {is: [electronics], made of: [fiberglass], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.7, waterproof 0.1, floats 0.1], mass: 0.53-1.4, size: 0.23-0.39}
  processor: {is: [electronics], also: [cpu], made of: [ceramic 0.5, metal 0.5], parts: [microchip],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.022-0.056, size: 0.031-0.052}
  graphics card: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.59-1.5, size: 0.21-0.35}
  solid state drive: {is: [electronics], also: [ssd], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.3, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.034-0.088, size: 0.077-0.13}
  disk drive: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.41-1,
    size: 0.13-0.22}
  smartboard: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 20-51,
    size: 1.4-2.3}
  overhead projector: {is: [projector], parts: [power cord, button], mass: 4.4-11, size: 0.48-0.81}
  mainframe: {is: [computer], made of: [steel], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 500-1300, size: 1.5-2.6}
  battery charger: {is: [charger], parts: [power cord, button], properties: [fragile 0.7], mass: 0.13-0.34, size: 0.1-0.17}
  smart plug: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.053-0.14, size: 0.054-0.091}
  set-top box: {is: [electronics], also: [cable box], parts: [power cord, button],
    properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.56-1.4, size: 0.2-0.34}
  time clock: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.94-2.4,
    size: 0.16-0.27}

  # Sound, pictures and games
  television: {made of: [plastic 0.6, glass 0.5], parts: [screen, speaker, power cord],
    properties: [electrical 0.98, fragile, brittle 0.7, waterproof 0.1, floats 0.1], mass: 8.1-21, size: 0.88-1.5}
  radio: {made of: [plastic 0.8, metal 0.3], parts: [antenna, speaker, knob],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.69-1.8, size: 0.19-0.33}
  speaker: {also: [loudspeaker], made of: [plastic 0.5, wood 0.5], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.67-6, size: 0.14-0.54}
  stereo: {also: [hi-fi], made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 3.8-9.6, size: 0.33-0.56}
  console: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 1.9-4.8, size: 0.25-0.42}
  microphone: {made of: [metal 0.6, plastic 0.4], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.19-0.48, size: 0.14-0.23}
  dvd player: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 1-2.6, size: 0.28-0.47}
  cd player: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 1.1-2.9, size: 0.25-0.42}
  record player: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 2.9-7.4, size: 0.32-0.55}
  amplifier: {made of: [wood 0.5, metal 0.5], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.1, floats 0.1], mass: 5.6-14, size: 0.35-0.59}
  vcr: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 2.1-5.4, size: 0.31-0.52}
  turntable: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 3.4-8.8, size: 0.34-0.57}
  subwoofer: {made of: [wood], parts: [power cord, button], properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 6.9-18, size: 0.31-0.52}
  jukebox: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 84-220, size: 1.2-2}
  synthesizer: {also: [synth], made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 4.1-10, size: 0.71-1.2}
  video game: {made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [electrical 0.7, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 0.047-0.12, size: 0.13-0.22}
  soundbar: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 1.6-4.2,
    size: 0.69-1.2}
  boombox: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 2-5.1,
    size: 0.37-0.62}
  smart speaker: {is: [speaker], made of: [plastic 0.8, metal 0.3], properties: [fragile 0.7], mass: 0.39-0.99, size: 0.11-0.18}
  clock radio: {is: [radio], parts: [power cord, button], properties: [fragile 0.7], mass: 0.3-0.77, size: 0.13-0.22}
  tape recorder: {is: [recorder], also: [cassette player], made of: [plastic 0.8, metal 0.3], parts: [power cord, button],
    properties: [waterproof 0.1, floats 0.1], mass: 0.59-1.5, size: 0.19-0.33}
  blu-ray player: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.87-2.2, size: 0.26-0.44}
  karaoke machine: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 2.9-7.4, size: 0.32-0.55}
  mixing desk: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1], mass: 4.4-11,
    size: 0.4-0.68}
  drum machine: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.87-2.2, size: 0.24-0.4}
  gramophone: {is: [electronics], also: [phonograph], made of: [wood 0.6, brass 0.4], parts: [power cord, button],
    properties: [electrical 0.3, fragile 0.7, brittle 0.4, waterproof 0.1, floats 0.1], mass: 6.2-16, size: 0.48-0.81}
  arcade machine: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 72-180, size: 1.4-2.3}
  pinball machine: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 78-200, size: 1.4-2.4}
  slide projector: {is: [projector], parts: [power cord, button], mass: 2.4-6.1, size: 0.23-0.39}
  landline: {is: [electronics], parts: [power cord, button], properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.1, floats 0.1],
    mass: 0.45-1.2, size: 0.16-0.27}
  phone: {made of: [glass 0.5, aluminum 0.3, plastic 0.3], parts: [screen, battery, camera],
    properties: [electrical 0.98, fragile 0.85, brittle 0.6, waterproof 0.2, not floats], mass: 0.12-0.3, size: 0.12-0.2}
  cell phone: {made of: [glass 0.5, aluminum 0.3, plastic 0.3], parts: [screen, battery],
    properties: [electrical 0.98, fragile 0.85, brittle 0.6, waterproof 0.2, not floats], mass: 0.11-0.29, size: 0.12-0.2}
  laptop: {made of: [aluminum 0.5, plastic 0.5], parts: [screen, keyboard, battery],
    properties: [electrical 0.98, fragile 0.85, brittle 0.4, waterproof 0.2, not floats, hinged 0.97], mass: 1.1-2.7, size: 0.26-0.44}
  tablet: {made of: [glass 0.5, aluminum 0.5], parts: [screen, battery],
    properties: [electrical 0.98, fragile, brittle 0.7, waterproof 0.2, not floats], mass: 0.31-0.78, size: 0.19-0.33}
  camera: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [lens, battery, button],
    properties: [electrical 0.98, fragile 0.85, brittle 0.4, waterproof 0.2, not floats], mass: 0.35-0.9, size: 0.1-0.17}
  remote: {made of: [plastic], parts: [battery, button], properties: [electrical 0.98, fragile 0.3, brittle 0.4, waterproof 0.2, not floats],
    mass: 0.075-0.19, size: 0.14-0.23}
  controller: {also: [gamepad], made of: [plastic], parts: [joystick, button],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.2, not floats], mass: 0.15-0.38, size: 0.12-0.2}
  calculator: {made of: [plastic], parts: [battery, button], properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.2, not floats],
    mass: 0.081-0.21, size: 0.12-0.21}
  headphone: {made of: [plastic], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.2, not floats, flexible 0.5, wearable], mass: 0.063-0.57, size: 0.12-0.27}
  drone: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [propeller, camera, battery],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats, flies 0.97], mass: 0.41-1, size: 0.25-0.43}
  ipod: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats], mass: 0.056-0.14, size: 0.077-0.13}
  timer: {made of: [plastic], parts: [battery, button], properties: [electrical 0.7, fragile 0.4, brittle 0.4, waterproof 0.2, not floats],
    mass: 0.044-0.11, size: 0.062-0.1}
  gps: {also: [satnav], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats], mass: 0.12-0.3, size: 0.1-0.17}
  e-reader: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [screen],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats], mass: 0.12-0.31, size: 0.13-0.22}
  smartwatch: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats, wearable, flexible 0.4], mass: 0.03-0.077, size: 0.17-0.29}
  camcorder: {also: [video camera], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [lens],
    properties: [electrical 0.98, fragile 0.85, brittle 0.4, waterproof 0.2, not floats], mass: 0.3-0.77, size: 0.12-0.2}
  mp3 player: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats], mass: 0.031-0.08, size: 0.062-0.1}
  walkie-talkie: {made of: [plastic], parts: [antenna], properties: [electrical 0.98, fragile 0.3, brittle 0.4, waterproof 0.2, not floats],
    mass: 0.14-0.37, size: 0.14-0.23}
  recorder: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats], mass: 0.062-0.16, size: 0.092-0.16}
  stopwatch: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.2, not floats], mass: 0.039-0.099, size: 0.058-0.098}
  pager: {also: [beeper], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.2, not floats], mass: 0.044-0.11, size: 0.058-0.098}
  hearing aid: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats, wearable], mass: 0.0019-0.0048, size: 0.023-0.039}
  power bank: {made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.3, brittle 0.4, waterproof 0.2, not floats], mass: 0.16-0.4, size: 0.1-0.17}
  flip phone: {is: [phone], made of: [plastic], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.5, brittle 0.4, waterproof 0.2, not floats, hinged], mass: 0.066-0.17, size: 0.077-0.13}
  cordless phone: {is: [phone], made of: [plastic], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.2, not floats], mass: 0.1-0.26, size: 0.12-0.21}
  handset: {is: [portable device], made of: [plastic], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.4, brittle 0.4, waterproof 0.2, not floats], mass: 0.1-0.26, size: 0.14-0.23}
  digital camera: {is: [camera], parts: [battery, button], properties: [fragile 0.7], mass: 0.2-0.51, size: 0.085-0.14}
  polaroid: {is: [portable device], also: [instant camera], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, brittle 0.4, waterproof 0.2, not floats], mass: 0.29-0.74, size: 0.11-0.18}
  action camera: {is: [camera], also: [gopro], parts: [battery, button], properties: [fragile 0.3, waterproof], mass: 0.084-0.22, size: 0.054-0.091}
  fitness tracker: {is: [portable device], also: [fitbit], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.3, brittle 0.4, waterproof 0.2, not floats, wearable, flexible 0.7], mass: 0.017-0.045, size: 0.16-0.27}
  pedometer: {is: [portable device], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, brittle 0.4, waterproof 0.2, not floats], mass: 0.016-0.042, size: 0.042-0.072}
  vr headset: {is: [headphone], made of: [plastic 0.6, glass 0.2, aluminum 0.2], properties: [fragile 0.7], mass: 0.34-0.86, size: 0.16-0.27}
  walkman: {is: [portable device], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, brittle 0.4, waterproof 0.2, not floats], mass: 0.13-0.34, size: 0.092-0.16}
  game boy: {is: [portable device], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, brittle 0.4, waterproof 0.2, not floats], mass: 0.14-0.37, size: 0.11-0.18}
  dictaphone: {is: [portable device], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, brittle 0.4, waterproof 0.2, not floats], mass: 0.056-0.14, size: 0.085-0.14}
  chromebook: {is: [laptop], made of: [plastic 0.6, glass 0.2, aluminum 0.2], parts: [battery, button],
    properties: [electrical 0.98, fragile 0.7, brittle 0.4, waterproof 0.2, not floats], mass: 0.81-2.1, size: 0.23-0.39}
  disc: {made of: [plastic], properties: [brittle 0.6, fragile 0.5, smooth 0.97, flexible 0.3, rolls 0.6], mass: 0.01-0.026, size: 0.092-0.16}
  cassette: {also: [cassette tape], made of: [plastic], properties: [brittle 0.5], mass: 0.028-0.072, size: 0.077-0.13}
  usb drive: {also: [thumb drive, memory stick], made of: [plastic], properties: [electrical 0.8], mass: 0.0062-0.016, size: 0.042-0.072}
  memory card: {is: [card], also: [sd card], made of: [plastic], properties: [electrical 0.7, fragile 0.4], mass: 0.0013-0.0032, size: 0.023-0.039}
  sim card: {is: [card], made of: [plastic], properties: [electrical 0.6, fragile 0.4], mass: 0.00025-0.00064, size: 0.012-0.019}
  floppy disk: {is: [disc], properties: [fragile 0.4], mass: 0.011-0.029, size: 0.072-0.12}
  vinyl record: {is: [artifact], also: [lp], made of: [plastic], properties: [brittle 0.8, fragile 0.7], mass: 0.094-0.24, size: 0.23-0.39}
  film roll: {made of: [plastic], mass: 0.014-0.035, size: 0.038-0.065}
  usb cable: {is: [cable], also: [charging cable], made of: [soft plastic 0.6, copper 0.4], properties: [electrical, flexible 0.98], mass: 0.02-0.051,
    size: 0.85-1.4}
  hdmi cable: {is: [cable], made of: [soft plastic 0.6, copper 0.4], properties: [electrical, flexible], mass: 0.056-0.14, size: 1.3-2.2}
  ethernet cable: {is: [cable], made of: [soft plastic 0.6, copper 0.4], properties: [electrical, flexible 0.97], mass: 0.053-0.14, size: 1.9-3.2}
  dongle: {is: [artifact], made of: [plastic], properties: [electrical], mass: 0.0075-0.019, size: 0.038-0.065}
  screen protector: {is: [artifact], made of: [glass 0.6, plastic film 0.4], properties: [transparent 0.98], mass: 0.0062-0.016, size: 0.11-0.19}
  selfie stick: {is: [artifact], made of: [aluminum], mass: 0.1-0.26, size: 0.52-0.88}
  tripod: {made of: [aluminum], parts: [leg], properties: [hinged 0.8], mass: 0.87-2.2, size: 0.96-1.6}
  camera lens: {is: [lens], made of: [glass 0.6, metal 0.4], properties: [fragile], mass: 0.3-0.77, size: 0.085-0.14}
  lens cap: {is: [lid], made of: [plastic], mass: 0.0087-0.022, size: 0.048-0.082}
  joystick: {made of: [plastic], properties: [electrical], mass: 0.39-0.99, size: 0.16-0.27}
