# People, by age, tie and trade. A strength is what the person can lift.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # By age.
  man: {mass: 65-100, size: 1.65-1.9, strength: 45}
  woman: {mass: 50-85, size: 1.52-1.77, strength: 25}
  adult: {also: [grown-up, grownup], mass: 55-95, size: 1.55-1.9, strength: 35}
  human: {also: [human being], mass: 50-95, size: 1.5-1.9, strength: 35}
  boy: {mass: 20-50, size: 1.1-1.6, strength: 12}
  girl: {mass: 18-48, size: 1.1-1.6, strength: 10}
  child: {mass: 15-42, size: 1-1.5, strength: 9}
  baby: {properties: [soft 0.95, fragile 0.85, swims 0.08, bites 0.5, grasps 0.8], mass: 3.5-10, size: 0.5-0.75,
    strength: 0.5}
  newborn: {is: [person], properties: [soft 0.96, fragile 0.93, not swims, bites 0.15, grasps 0.55], mass: 2.7-4.3,
    size: 0.46-0.55, strength: 0.1}
  toddler: {properties: [soft 0.88, fragile 0.65, swims 0.15], mass: 10-16, size: 0.75-1, strength: 2.5}
  preschooler: {is: [person], properties: [swims 0.3], mass: 14-21, size: 0.95-1.1, strength: 4}
  teenager: {also: [adolescent], mass: 45-75, size: 1.5-1.82, strength: 27}
  teen: {mass: 45-75, size: 1.5-1.82, strength: 27}
  elder: {also: [senior citizen], properties: [fragile 0.55], mass: 50-85, size: 1.5-1.8, strength: 12}
  dwarf: {is: [person], mass: 30-60, size: 1-1.4, strength: 25}
  robot: {made of: [metal 0.85, plastic 0.15],
    properties: [electrical 0.99, not alive, hard 0.95, not soft, not bites, not swims, fragile 0.35], mass: 10-150,
    size: 0.5-1.8, strength: 20}
  crowd: {mass: 2000-50000, size: 10-60, strength: 600}
  team: {also: [crew], mass: 300-1200, size: 3-10, strength: 250}
  family: {mass: 150-350, size: 2-4, strength: 90}
  police: {mass: 60-100, size: 1.6-1.9, strength: 45}
  young person: {is: [person], mass: 18-50, size: 1.1-1.6, strength: 11, kinds: [schoolboy, schoolgirl, schoolchild,
    youngster, lad, lass, orphan, pupil, grandchild, grandson, granddaughter, boy scout, girl scout, playmate,
    paperboy, stepchild, tomboy]}
  kindergartner: {is: [young person], mass: 13-28, size: 0.9-1.4, strength: 5}
  old person: {is: [person], properties: [fragile 0.45], mass: 50-88, size: 1.5-1.8, strength: 13,
    kinds: [grandmother, grandfather, grandparent, granny, retiree, widow, widower, great-grandmother,
    great-grandfather]}
  retiree: {also: [pensioner]}

  # Family and other ties.
  grown man: {is: [person], mass: 65-100, size: 1.65-1.9, strength: 45, kinds: [father, husband, uncle, guy,
    boyfriend, groom, king, prince, gentleman, bachelor, stepfather, godfather, fiance, father-in-law, brother-in-law,
    son-in-law, monk, emperor, duke, lord, sultan, pharaoh, pope, businessman, salesman, chairman, doorman, milkman,
    barman, mailman, policeman, repairman, fisherman, caveman, best man, headmaster, friar, baron, wizard, butler]}
  grown woman: {is: [person], mass: 50-85, size: 1.52-1.77, strength: 25, kinds: [mother, wife, aunt, lady,
    girlfriend, bride, queen, princess, waitress, maid, policewoman, actress, stepmother, godmother, fiancee,
    mother-in-law, sister-in-law, daughter-in-law, nun, empress, duchess, businesswoman, saleswoman, housewife,
    hostess, bridesmaid, landlady, ballerina, seamstress, midwife, stewardess, witch, governess, nanny, milkmaid,
    headmistress]}
  son: {mass: 20-85, size: 1.1-1.9, strength: 25}
  daughter: {mass: 18-70, size: 1.1-1.7, strength: 17}
  brother: {mass: 25-90, size: 1.2-1.9, strength: 32}
  sister: {mass: 22-75, size: 1.2-1.8, strength: 20}
  niece: {mass: 18-65, size: 1.1-1.7, strength: 15}
  nephew: {mass: 20-80, size: 1.1-1.9, strength: 22}
  patient: {mass: 50-95, size: 1.5-1.9, strength: 12}
  buddy: {is: [person]}
  companion: {is: [person]}
  acquaintance: {is: [person]}
  teammate: {is: [person]}
  housemate: {is: [person]}
  lover: {is: [person]}
  enemy: {is: [person], also: [foe]}
  opponent: {is: [person]}
  ancestor: {is: [person]}
  heir: {is: [person]}
  citizen: {is: [person]}
  villager: {is: [person]}
  immigrant: {is: [person]}
  refugee: {is: [person]}
  foreigner: {is: [person]}
  commuter: {is: [person]}
  shopper: {is: [person]}
  spectator: {is: [person]}
  bystander: {is: [person]}
  onlooker: {is: [person]}
  passerby: {is: [person]}
  victim: {is: [person]}
  survivor: {is: [person]}
  hostage: {is: [person]}
  prisoner: {is: [person], also: [inmate]}
  homeowner: {is: [person]}
  motorist: {is: [person]}
  voter: {is: [person]}
  protester: {is: [person]}
  beggar: {is: [person]}
  hermit: {is: [person]}
  nomad: {is: [person]}
  pilgrim: {is: [person]}
  peasant: {is: [person]}
  servant: {is: [person]}
  slave: {is: [person]}
  hero: {is: [person]}
  heroine: {is: [person]}
  villain: {is: [person]}
  freshman: {is: [person]}
  undergraduate: {is: [person]}
  apprentice: {is: [person]}
  trainee: {is: [person]}
  novice: {is: [person], also: [beginner]}
  celebrity: {is: [person]}
  millionaire: {is: [person]}
  hitchhiker: {is: [person]}
  backpacker: {is: [person]}
  sightseer: {is: [person]}
  newcomer: {is: [person]}
  participant: {is: [person]}
  contestant: {is: [person]}
  buyer: {is: [person]}
  seller: {is: [person]}
  listener: {is: [person]}
  viewer: {is: [person]}
  donor: {is: [person]}
  settler: {is: [person]}
  explorer: {is: [person]}
  adventurer: {is: [person]}
  eyewitness: {is: [person]}
  defendant: {is: [person]}
  juror: {is: [person]}

  # Trades.
  manual worker: {is: [person], mass: 62-100, size: 1.6-1.92, strength: 48, kinds: [worker, builder, farmer, gardener,
    mechanic, plumber, electrician, carpenter, painter, janitor, butcher, baker, courier, technician, potter, sailor,
    hunter, laborer, bricklayer, mason, roofer, plasterer, glazier, locksmith, machinist, miner, handyman, contractor,
    construction worker, foreman, dockworker, porter, trucker, rancher, cowboy, shepherd, farmhand, herder, beekeeper,
    landscaper, groundskeeper, forester, woodcutter, woodworker, cabinetmaker, joiner, shoemaker, weaver, glassblower,
    goldsmith, silversmith, gunsmith, watchmaker, upholsterer, miller, brewer, winemaker, fishmonger,
    garbage collector, street sweeper, chimney sweep, window cleaner, exterminator, installer, lineman, ironworker,
    factory worker, craftsman, farrier, trapper, zookeeper, deckhand, boatman, shipbuilder, custodian, decorator,
    tiler, gravedigger, bellhop, deliveryman, stagehand]}
  mover: {is: [manual worker], mass: 70-110, size: 1.68-1.93, strength: 70}
  laborer: {also: [labourer, workman]}
  blacksmith: {is: [manual worker], mass: 70-110, size: 1.65-1.92, strength: 65}
  mason: {also: [stonemason]}
  lumberjack: {is: [manual worker], also: [logger], mass: 70-110, size: 1.68-1.93, strength: 65}
  dockworker: {also: [docker, longshoreman]}
  trucker: {also: [truck driver]}
  cowgirl: {is: [manual worker], mass: 52-80, size: 1.55-1.78, strength: 32}
  herder: {also: [herdsman]}
  garbage collector: {also: [garbageman]}
  ironworker: {also: [steelworker]}
  craftsman: {also: [artisan]}
  boatman: {also: [ferryman]}
  custodian: {also: [caretaker]}
  housekeeper: {is: [manual worker], mass: 50-85, size: 1.52-1.78, strength: 25}
  uniformed worker: {is: [person], mass: 62-100, size: 1.62-1.92, strength: 50, kinds: [officer, soldier, guard,
    lifeguard, captain, pilot, police officer, detective, sheriff, deputy, constable, trooper, sergeant, lieutenant,
    colonel, admiral, commander, corporal, cadet, paratrooper, sniper, gunner, warrior, knight, samurai, gladiator,
    viking, ninja, archer, swordsman, bodyguard, security guard, watchman, sentry, warden, ranger, paramedic, medic,
    rescuer, astronaut, copilot, navigator, spy, mercenary]}
  firefighter: {is: [uniformed worker], also: [fireman], mass: 70-100, size: 1.68-1.93, strength: 70}
  police officer: {also: [cop]}
  bouncer: {is: [uniformed worker], mass: 85-120, size: 1.75-2, strength: 75}
  ranger: {also: [park ranger]}
  flight attendant: {is: [uniformed worker], mass: 50-85, size: 1.57-1.85, strength: 27}
  health worker: {is: [person], mass: 52-95, size: 1.55-1.88, strength: 32, kinds: [doctor, nurse, dentist, surgeon,
    vet, pharmacist, therapist, psychiatrist, psychologist, pediatrician, optician, optometrist, physiotherapist,
    chiropractor, radiologist, anesthesiologist, cardiologist, dermatologist, neurologist, obstetrician, orthodontist,
    hygienist, dietitian, caregiver, masseur, coroner, pathologist, healer]}
  doctor: {also: [physician]}
  dietitian: {also: [nutritionist]}
  caregiver: {also: [carer]}
  professional: {is: [person], mass: 52-95, size: 1.55-1.88, strength: 30, kinds: [teacher, professor, principal,
    librarian, scientist, engineer, lawyer, judge, manager, boss, employee, secretary, receptionist, clerk, employer,
    accountant, banker, architect, programmer, designer, analyst, consultant, researcher, chemist, physicist,
    biologist, geologist, astronomer, mathematician, botanist, zoologist, archaeologist, historian, economist,
    philosopher, linguist, meteorologist, inventor, surveyor, inspector, supervisor, director, administrator,
    entrepreneur, investor, realtor, auditor, treasurer, teller, typist, translator, interpreter, instructor,
    lecturer, scholar, dean, counselor, curator, editor, publisher, journalist, reporter, politician, president,
    mayor, governor, senator, ambassador, diplomat, prosecutor, magistrate, notary, priest, pastor, preacher, bishop,
    rabbi, imam, vicar, chaplain, missionary, shaman, social worker, dispatcher, undertaker, auctioneer,
    investigator]}
  lawyer: {also: [attorney]}
  service worker: {is: [person], mass: 52-95, size: 1.55-1.88, strength: 33, kinds: [chef, cook, waiter, cashier,
    bartender, barista, barber, hairdresser, tailor, driver, babysitter, guide, coach, shopkeeper, grocer, merchant,
    vendor, trader, dealer, salesperson, florist, jeweler, caterer, busboy, sommelier, innkeeper, concierge, valet,
    chauffeur, taxi driver, bus driver, conductor, stylist, beautician, manicurist, dressmaker, bookseller, peddler,
    dog walker, referee, umpire, caddie, confectioner, greengrocer]}
  shopkeeper: {also: [storekeeper]}
  taxi driver: {also: [cabbie]}
  performer: {is: [person], mass: 50-92, size: 1.55-1.88, strength: 32, kinds: [artist, dancer, singer, musician,
    actor, writer, photographer, poet, novelist, playwright, composer, sculptor, illustrator, cartoonist, pianist,
    guitarist, drummer, violinist, cellist, trumpeter, rapper, dj, comedian, clown, magician, juggler, acrobat,
    puppeteer, ventriloquist, jester, entertainer, announcer, presenter, filmmaker, cameraman, stuntman, busker,
    storyteller, cheerleader]}
  sportsperson: {is: [person], mass: 55-100, size: 1.6-1.95, strength: 55, kinds: [athlete, player, runner, swimmer,
    cyclist, jogger, sprinter, hiker, climber, mountaineer, skier, snowboarder, skater, skateboarder, surfer, diver,
    rower, golfer, boxer, goalkeeper, quarterback, footballer, rider, biker, horseman, racer, angler, skydiver,
    fencer, fighter]}
  wrestler: {is: [sportsperson], mass: 75-130, size: 1.68-1.95, strength: 110}
  weightlifter: {is: [sportsperson], mass: 70-130, size: 1.6-1.9, strength: 170}
  bodybuilder: {is: [sportsperson], mass: 85-120, size: 1.68-1.9, strength: 150}
  gymnast: {is: [sportsperson], mass: 42-68, size: 1.45-1.72, strength: 45}
  jockey: {is: [sportsperson], mass: 48-56, size: 1.47-1.68, strength: 30}
  goalkeeper: {also: [goalie]}
  biker: {also: [motorcyclist]}
  strongman: {is: [sportsperson], mass: 120-190, size: 1.8-2.05, strength: 300}
  sumo wrestler: {is: [sportsperson], mass: 120-200, size: 1.72-1.95, strength: 180}
  criminal: {is: [person], mass: 58-100, size: 1.6-1.9, strength: 40, kinds: [thief, burglar, robber, murderer,
    pickpocket, shoplifter, mugger, smuggler, kidnapper, gangster, bandit, outlaw, pirate, assassin, vandal, arsonist,
    poacher, intruder, attacker, thug, fugitive, terrorist, gunman, hijacker]}
  murderer: {also: [killer]}
