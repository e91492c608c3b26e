# Vehicles and their parts.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Cars.
  car: {made of: [steel 0.95, glass 0.15], parts: [wheel, engine, door, windshield],
    properties: [hard 0.97, rolls 0.95, fragile 0.1, not flexible, not floats, electrical 0.35], mass: 1100-2000,
    size: 3.6-5.6, strength: 450}
  passenger car: {is: [car], strength: 450}
  hatchback: {is: [passenger car], mass: 800-1800, size: 3.3-5.1}
  coupe: {is: [passenger car], mass: 1000-2200, size: 3.6-5.6}
  station wagon: {is: [passenger car], mass: 1100-2400, size: 3.8-6}
  sports car: {is: [passenger car], mass: 970-2200, size: 3.5-5.5}
  race car: {is: [passenger car], also: [racecar], mass: 600-1400, size: 3.8-6}
  police car: {is: [passenger car], also: [patrol car], mass: 1300-2800, size: 4.1-6.4}
  electric car: {is: [passenger car], properties: [electrical 0.99], mass: 1300-2800, size: 3.7-5.8}
  roadster: {is: [passenger car], mass: 800-1800, size: 3.2-5}
  hearse: {is: [passenger car], mass: 1500-3400, size: 4.8-7.5}
  jalopy: {is: [passenger car], mass: 800-1800, size: 3.4-5.4}
  road vehicle: {is: [motor vehicle], made of: [steel 0.95], parts: [wheel, engine], properties: [hard 0.97,
    rolls 0.95, hollow 0.85, not fragile, not flexible, not floats, electrical 0.3, not sharp]}
  truck: {is: [road vehicle], mass: 3000-15000, size: 6-12, strength: 2700}
  van: {is: [road vehicle], mass: 1500-3300, size: 4.2-6.6, strength: 880}
  bus: {is: [road vehicle], mass: 4800-30000, size: 9.6-15, strength: 4800}
  taxi: {is: [road vehicle], also: [taxicab], mass: 1000-2300, size: 3.8-5.9, strength: 620}
  jeep: {is: [road vehicle], mass: 1300-2800, size: 3.5-5.5, strength: 760}
  ambulance: {is: [road vehicle], mass: 3000-6800, size: 5.2-8.1, strength: 1800}
  minivan: {is: [road vehicle], mass: 1300-3000, size: 4.1-6.4, strength: 800}
  suv: {is: [road vehicle], mass: 1400-3200, size: 3.8-6, strength: 840}
  pickup: {is: [road vehicle], also: [pickup truck], mass: 1500-3300, size: 4.6-7.1, strength: 880}
  sedan: {is: [road vehicle], mass: 1000-2200, size: 3.8-6, strength: 600}
  limousine: {is: [road vehicle], mass: 1900-4400, size: 6.4-10, strength: 1200}
  camper: {is: [road vehicle], also: [motorhome], mass: 3000-6800, size: 6-9.4, strength: 1800}
  fire truck: {is: [road vehicle], also: [fire engine], mass: 6800-42000, size: 8-12, strength: 6800}
  garbage truck: {made of: [steel 0.95], parts: [wheel, engine],
    properties: [rolls 0.95, hollow 0.85, electrical 0.3, not sharp], mass: 6000-38000, size: 7.2-11, strength: 6000}
  school bus: {is: [road vehicle], mass: 4000-25000, size: 8.8-14, strength: 4000}
  minibus: {is: [road vehicle], mass: 2200-5000, size: 5.4-8.5, strength: 1300}
  double-decker: {is: [road vehicle], mass: 5000-31000, size: 8.6-14, strength: 5000}
  trolleybus: {is: [road vehicle], properties: [electrical 0.99], mass: 5000-31000, size: 9.6-15, strength: 5000}
  tow truck: {is: [road vehicle], mass: 4000-9000, size: 6-9.4, strength: 4000}
  dump truck: {is: [road vehicle], mass: 5200-32000, size: 6.4-10, strength: 15000}
  semi-trailer: {is: [road vehicle], also: [tractor-trailer], mass: 6000-38000, size: 12-32, strength: 22000}
  tanker: {is: [road vehicle], mass: 5600-35000, size: 11-18, strength: 22000}
  cement truck: {is: [road vehicle], mass: 5200-32000, size: 7.2-11, strength: 18000}
  food truck: {is: [road vehicle], mass: 3700-8200, size: 5.6-8.8, strength: 2200}
  moving van: {is: [road vehicle], mass: 3700-8200, size: 6.8-11, strength: 2200}
  flatbed: {is: [road vehicle], mass: 4000-9000, size: 6.4-10, strength: 2400}
  monster truck: {is: [road vehicle], mass: 3600-8100, size: 4.2-6.6, strength: 2200}
  armored car: {is: [road vehicle], mass: 6000-14000, size: 5.2-8.1, strength: 3600}
  snowplow: {is: [road vehicle], mass: 5600-35000, size: 7.2-11, strength: 5600}
  golf cart: {is: [road vehicle], properties: [electrical], mass: 270-600, size: 1.9-3, strength: 160}
  dune buggy: {is: [road vehicle], mass: 430-980, size: 2.6-4.1, strength: 260}
  rickshaw: {is: [road vehicle], mass: 90-380, size: 2.1-3.2, strength: 74}
  ice cream truck: {is: [road vehicle], mass: 2300-5200, size: 4.8-7.5, strength: 1400}
  small motor vehicle: {is: [motor vehicle], made of: [steel 0.8, plastic 0.1], parts: [engine, handlebar],
    properties: [hard 0.96, rolls, fragile 0.15, not flexible, electrical 0.5]}
  motorcycle: {is: [small motor vehicle], parts: [wheel], mass: 130-300, size: 1.7-2.7, strength: 160}
  moped: {is: [small motor vehicle], mass: 57-130, size: 1.4-2.2, strength: 68}
  dirt bike: {is: [small motor vehicle], mass: 72-160, size: 1.7-2.7, strength: 86}
  atv: {is: [small motor vehicle], also: [quad bike], mass: 190-440, size: 1.6-2.5, strength: 230}
  snowmobile: {is: [small motor vehicle], properties: [not rolls], mass: 170-380, size: 2.5-3.9, strength: 200}
  e-bike: {is: [small motor vehicle], also: [electric bike], properties: [electrical 0.99], mass: 16-36,
    size: 1.4-2.2, strength: 120}
  mobility scooter: {is: [small motor vehicle], properties: [electrical 0.99], mass: 47-100, size: 0.96-1.5,
    strength: 130}
  segway: {is: [small motor vehicle], properties: [electrical 0.99], mass: 30-68, size: 1-1.6, strength: 120}
  riding mower: {is: [small motor vehicle], mass: 150-330, size: 1.4-2.2, strength: 120}

  # Machines that dig, lift and haul.
  heavy machine: {is: [motor vehicle], made of: [steel 0.98], parts: [engine],
    properties: [hard 0.99, not fragile, not flexible, not floats, electrical 0.3, rolls 0.7]}
  tractor: {is: [heavy machine], parts: [wheel], mass: 2700-6000, size: 3.4-5.2, strength: 2000}
  forklift: {is: [heavy machine], mass: 2700-6000, size: 2.6-4.1, strength: 2500}
  bulldozer: {is: [heavy machine], parts: [blade], mass: 8000-50000, size: 4.6-7.1, strength: 8000}
  crane: {is: [heavy machine], parts: [hook, cable], mass: 20000-120000, size: 25-64, strength: 20000}
  excavator: {is: [heavy machine], also: [digger], mass: 8000-50000, size: 7.6-12, strength: 7000}
  backhoe: {is: [heavy machine], mass: 5300-12000, size: 5.6-8.8, strength: 2500}
  front loader: {is: [heavy machine], mass: 5600-35000, size: 6-9.4, strength: 6000}
  steamroller: {is: [heavy machine], also: [road roller], mass: 4000-25000, size: 4-6.2, strength: 200}
  grader: {is: [heavy machine], mass: 6800-42000, size: 7.2-11, strength: 2000}
  combine harvester: {is: [heavy machine], also: [harvester], mass: 6000-38000, size: 7.2-11, strength: 8000}
  cherry picker: {is: [heavy machine], mass: 4700-10000, size: 9.6-15, strength: 230}
  scissor lift: {is: [heavy machine], mass: 1500-3300, size: 1.9-3, strength: 320}
  skid steer: {is: [heavy machine], mass: 2100-4600, size: 2.6-4.1, strength: 1000}
  tower crane: {is: [heavy machine], properties: [not rolls], mass: 60000-380000, size: 38-96, strength: 12000}
  derrick: {is: [heavy machine], properties: [not rolls], mass: 12000-75000, size: 22-56, strength: 30000}
  dredger: {is: [heavy machine], properties: [floats, not rolls], mass: 320000-2e6, size: 34-88, strength: 20000}
  zamboni: {is: [heavy machine], mass: 2100-4800, size: 3.2-5, strength: 500}
  battle tank: {is: [heavy machine], mass: 23000-140000, size: 7.6-12, strength: 5000}
  lunar rover: {is: [heavy machine], properties: [electrical 0.98], mass: 140-320, size: 2.5-3.9, strength: 450}

  # Railways.
  rail vehicle: {is: [motor vehicle], made of: [steel 0.97], parts: [wheel], properties: [hard 0.98, rolls 0.95,
    hollow 0.85, not fragile, not flexible, not floats, electrical 0.7]}
  train: {is: [rail vehicle], mass: 160000-1e6, size: 120-320, strength: 160000}
  tram: {is: [rail vehicle], also: [streetcar], properties: [electrical 0.97], mass: 16000-100000, size: 19-48,
    strength: 16000}
  subway: {is: [rail vehicle], properties: [electrical 0.97], mass: 96000-600000, size: 81-210, strength: 96000}
  locomotive: {is: [rail vehicle], mass: 52000-320000, size: 13-34, strength: 52000}
  freight train: {is: [rail vehicle], mass: 1.6e6-1e7, size: 330-3000, strength: 1.6e6}
  bullet train: {is: [rail vehicle], properties: [electrical 0.98], mass: 260000-1.6e6, size: 120-1000,
    strength: 260000}
  monorail: {is: [rail vehicle], properties: [electrical 0.97], mass: 36000-220000, size: 38-96, strength: 36000}
  boxcar: {is: [rail vehicle], mass: 12000-75000, size: 14-21, strength: 12000}
  railcar: {is: [rail vehicle], mass: 14000-88000, size: 14-35, strength: 14000}
  caboose: {is: [rail vehicle], mass: 9200-58000, size: 8.8-14, strength: 9200}
  cable car: {is: [rail vehicle], mass: 2700-6000, size: 4-6.2, strength: 1600}
  funicular: {is: [rail vehicle], mass: 4400-28000, size: 8.8-14, strength: 4400}

  # Vehicles without engines.
  pedal cycle: {is: [vehicle], made of: [steel 0.6, aluminum 0.45], parts: [wheel, pedal, handlebar],
    properties: [hard 0.93, rolls 0.98, fragile 0.15, not flexible, not electrical], strength: 110}
  bicycle: {is: [pedal cycle], mass: 8.3-19, size: 1.4-2.2}
  tricycle: {is: [pedal cycle], also: [trike], mass: 3.7-8.2, size: 0.6-0.94, strength: 30}
  unicycle: {is: [pedal cycle], mass: 3.7-8.2, size: 0.8-1.2}
  mountain bike: {is: [pedal cycle], mass: 9-20, size: 1.5-2.3}
  scooter: {made of: [aluminum 0.7, steel 0.3], properties: [not electrical, rolls], mass: 2.7-6, size: 0.72-1.1,
    strength: 90}
  wagon: {made of: [wood 0.55, steel 0.5], properties: [not electrical, rolls, hollow], mass: 12-600, size: 1-3.5}
  wheelchair: {made of: [steel 0.6, aluminum 0.5], parts: [wheel], properties: [not electrical, rolls, hinged 0.75],
    mass: 11-24, size: 0.84-1.3, strength: 120}
  trailer: {made of: [steel], properties: [not electrical, rolls], mass: 400-3000, size: 3-8}
  carriage: {made of: [wood], properties: [not electrical, rolls, hollow], mass: 400-900, size: 2.9-4.5}
  sleigh: {made of: [wood], properties: [not electrical], mass: 100-220, size: 2-3.1}
  go-kart: {made of: [steel], properties: [not electrical, rolls], mass: 50-110, size: 1.4-2.2}
  caravan: {made of: [aluminum 0.6, fiberglass 0.5], properties: [not electrical, hollow], mass: 870-2000,
    size: 5.2-8.1}
  stagecoach: {is: [vehicle], made of: [wood], properties: [not electrical, rolls, hollow], mass: 700-1600,
    size: 3.2-5}
  chariot: {is: [vehicle], made of: [wood], properties: [not electrical, rolls], mass: 40-90, size: 2.2-3.4}
  buggy: {is: [vehicle], made of: [wood 0.6, steel 0.4], properties: [not electrical, rolls], mass: 130-300,
    size: 2-3.1}
  handcart: {is: [vehicle], also: [pushcart], made of: [wood 0.5, steel 0.5], properties: [not electrical, rolls],
    mass: 23-52, size: 1.3-2}
  oxcart: {is: [vehicle], made of: [wood], properties: [not electrical, rolls], mass: 200-450, size: 2.8-4.4}
  sidecar: {is: [vehicle], made of: [steel], properties: [not electrical], mass: 57-130, size: 1.4-2.2}
  dogsled: {is: [vehicle], made of: [wood], properties: [not electrical], mass: 12-27, size: 1.9-3}
  bobsled: {is: [vehicle], made of: [fiberglass], properties: [not electrical], mass: 130-280, size: 2.4-3.8}
  horse trailer: {is: [vehicle], made of: [aluminum], properties: [not electrical, hollow], mass: 870-2000,
    size: 3.7-5.8}
  mine cart: {is: [vehicle], made of: [steel], properties: [not electrical, rolls, hollow], mass: 230-520,
    size: 1.3-2}

  # Boats and ships.
  small boat: {is: [watercraft], made of: [wood 0.5, fiberglass 0.45, aluminum 0.15], parts: [hull],
    properties: [floats 0.99, hollow 0.93, hard 0.92, waterproof 0.97, fragile 0.1, not flexible]}
  boat: {is: [small boat], mass: 100-2000, size: 3.5-9, strength: 1100}
  canoe: {is: [small boat], mass: 20-45, size: 3.9-6.1, strength: 300}
  kayak: {is: [small boat], made of: [plastic 0.8, fiberglass 0.2], mass: 15-33, size: 2.9-4.5, strength: 130}
  raft: {is: [small boat], made of: [wood 0.5, rubber 0.5], properties: [hard 0.5, flexible 0.4, hollow 0.5],
    mass: 30-68, size: 2.6-4.1, strength: 400}
  sailboat: {is: [small boat], parts: [mast, sail], mass: 1300-3000, size: 6.8-11, strength: 900}
  rowboat: {is: [small boat], mass: 50-110, size: 3-4.8, strength: 190}
  dinghy: {is: [small boat], properties: [hard 0.6], mass: 33-75, size: 2.4-3.8, strength: 350}
  motorboat: {is: [small boat], parts: [engine], mass: 670-1500, size: 4.6-7.2, strength: 700}
  speedboat: {is: [small boat], parts: [engine], mass: 930-2100, size: 5.2-8.1, strength: 700}
  lifeboat: {is: [small boat], mass: 2000-4500, size: 6.4-10, strength: 4000}
  gondola: {is: [small boat], mass: 370-820, size: 8.6-14, strength: 500}
  catamaran: {is: [small boat], mass: 4000-9000, size: 9.6-15, strength: 2000}
  skiff: {is: [small boat], mass: 130-300, size: 3.8-6, strength: 500}
  pontoon: {is: [small boat], mass: 670-1500, size: 5.4-8.4, strength: 1000}
  paddleboat: {is: [small boat], also: [pedal boat], mass: 43-98, size: 1.9-3, strength: 300}
  jet ski: {is: [small boat], mass: 240-540, size: 2.6-4.1, strength: 220}
  houseboat: {is: [small boat], mass: 6400-40000, size: 12-19, strength: 3000}
  fishing boat: {is: [small boat], mass: 3300-7500, size: 8-12, strength: 2500}
  sloop: {is: [small boat], mass: 2700-6000, size: 8-12, strength: 1200}
  life raft: {made of: [rubber], parts: [hull],
    properties: [floats 0.99, hollow 0.93, waterproof 0.97, hard 0.15, flexible 0.8, soft 0.7], mass: 25-57,
    size: 1.8-2.9, strength: 500}
  airboat: {is: [small boat], mass: 600-1400, size: 4-6.2, strength: 600}
  large boat: {is: [watercraft, motor vehicle], made of: [steel 0.92], parts: [hull, deck, engine],
    properties: [floats 0.99, hollow 0.93, hard 0.98, waterproof 0.97, not fragile, not flexible]}
  ship: {is: [large boat], mass: 1.7e6-6e7, size: 94-240, strength: 5e6}
  ferry: {is: [large boat], mass: 1e6-6.2e6, size: 56-140, strength: 1.2e6}
  yacht: {is: [large boat], made of: [fiberglass], mass: 12000-75000, size: 15-24, strength: 15000}
  submarine: {made of: [steel 0.92], parts: [hull, deck, engine],
    properties: [floats 0.7, hollow 0.93, waterproof 0.97, swims 0.7], mass: 2e6-1.2e7, size: 62-160, strength: 2.5e6}
  barge: {is: [large boat], mass: 140000-880000, size: 34-88, strength: 180000}
  tugboat: {is: [large boat], mass: 140000-880000, size: 18-45, strength: 180000}
  cruise ship: {is: [large boat], mass: 8.3e6-3e8, size: 180-460, strength: 2.5e7}
  cargo ship: {is: [large boat], also: [freighter, container ship], mass: 4.2e6-1.5e8, size: 140-370, strength: 1.2e7}
  oil tanker: {is: [large boat], mass: 5.8e6-2.1e8, size: 180-450, strength: 1.8e7}
  ocean liner: {is: [large boat], mass: 7.5e6-2.7e8, size: 180-450, strength: 2.2e7}
  warship: {is: [large boat], mass: 2.8e6-1.8e7, size: 94-240, strength: 3.5e6}
  battleship: {is: [large boat], mass: 7.5e6-2.7e8, size: 160-400, strength: 2.2e7}
  aircraft carrier: {is: [large boat], mass: 1.3e7-4.8e8, size: 110-960, strength: 4e7}
  destroyer: {is: [large boat], mass: 3.2e6-2e7, size: 97-250, strength: 4e6}
  frigate: {is: [large boat], mass: 1.8e6-1.1e7, size: 81-210, strength: 2.2e6}
  icebreaker: {is: [large boat], mass: 2e6-7.2e7, size: 81-210, strength: 6e6}
  trawler: {is: [large boat], mass: 100000-620000, size: 19-48, strength: 120000}
  steamboat: {is: [large boat], also: [steamship], mass: 240000-1.5e6, size: 38-96, strength: 300000}
  riverboat: {is: [large boat], mass: 160000-1e6, size: 31-80, strength: 200000}
  hovercraft: {is: [large boat], mass: 6000-38000, size: 14-21, strength: 7500}
  hydrofoil: {is: [large boat], mass: 24000-150000, size: 18-45, strength: 30000}
  sailing ship: {is: [watercraft], made of: [wood 0.95], parts: [hull, mast, sail],
    properties: [floats 0.99, hollow 0.93, hard 0.95, not fragile, not flexible]}
  schooner: {is: [sailing ship], mass: 52000-320000, size: 22-56, strength: 65000}
  galleon: {is: [sailing ship], mass: 240000-1.5e6, size: 28-72, strength: 300000}
  longship: {is: [sailing ship], mass: 8000-50000, size: 14-37, strength: 10000}
  pirate ship: {is: [sailing ship], mass: 100000-620000, size: 21-53, strength: 120000}

  # Aircraft and spacecraft.
  powered aircraft: {is: [aircraft], made of: [aluminum],
    properties: [flies 0.99, hard 0.96, hollow 0.88, fragile 0.2, not flexible, electrical 0.7]}
  airplane: {is: [powered aircraft], also: [aeroplane], parts: [wing, engine, cockpit], mass: 5000-150000,
    size: 15-65, strength: 8200}
  helicopter: {is: [powered aircraft], parts: [rotor, cockpit], mass: 1700-3800, size: 10-16, strength: 750}
  rocket: {is: [powered aircraft], mass: 120000-750000, size: 34-88, strength: 90000}
  airliner: {is: [powered aircraft], parts: [wing], mass: 28000-180000, size: 28-72, strength: 21000}
  jumbo jet: {is: [powered aircraft], parts: [wing], mass: 80000-500000, size: 44-110, strength: 60000}
  fighter jet: {is: [powered aircraft], parts: [wing], mass: 4800-30000, size: 13-20, strength: 3600}
  bomber: {is: [powered aircraft], parts: [wing], mass: 28000-180000, size: 28-72, strength: 21000}
  biplane: {is: [powered aircraft], parts: [wing, propeller], mass: 500-1100, size: 7.2-11, strength: 220}
  seaplane: {is: [powered aircraft], properties: [floats], mass: 1100-2600, size: 11-18, strength: 510}
  airship: {is: [powered aircraft], also: [blimp, zeppelin], made of: [fabric], properties: [hard 0.3],
    mass: 4700-10000, size: 41-100, strength: 2100}
  spaceship: {is: [powered aircraft], also: [spacecraft], mass: 12000-75000, size: 12-32, strength: 9000}
  space shuttle: {is: [powered aircraft], mass: 31000-200000, size: 23-59, strength: 23000}
  space station: {is: [powered aircraft], mass: 170000-1e6, size: 66-170, strength: 130000}
  ufo: {is: [powered aircraft], also: [flying saucer], mass: 4000-25000, size: 9.6-15, strength: 3000}
  glider: {made of: [fiberglass], parts: [wing], properties: [flies 0.98], mass: 210-480, size: 13-20, strength: 180}
  hang glider: {is: [vehicle], made of: [nylon 0.8, aluminum 0.2], properties: [flies 0.98, fragile 0.45],
    mass: 20-45, size: 7.6-12, strength: 110}
  paraglider: {is: [vehicle], made of: [nylon], properties: [flies 0.98, flexible], mass: 3.7-8.2, size: 8.8-14,
    strength: 110}
  hot air balloon: {is: [vehicle], made of: [nylon], properties: [flies 0.98, flexible, flammable 0.75],
    mass: 230-520, size: 14-35, strength: 600}

  # Parts of cars and bicycles.
  vehicle part: {is: [artifact], made of: [steel 0.8], properties: [hard 0.95, not flexible, fragile 0.15, not sharp]}
  bumper: {is: [vehicle part], also: [fender], made of: [plastic 0.7, steel 0.35], mass: 4.7-10, size: 1.4-2.1}
  brake: {is: [vehicle part], mass: 3.3-7.5, size: 0.24-0.38}
  steering wheel: {is: [vehicle part], made of: [plastic 0.6, leather 0.4, steel 0.4], mass: 1.8-4.1, size: 0.3-0.47}
  tailpipe: {is: [vehicle part], also: [exhaust pipe], properties: [hollow], mass: 2.3-5.2, size: 0.72-1.1}
  muffler: {is: [vehicle part], properties: [hollow], mass: 4.7-10, size: 0.48-0.75}
  hubcap: {is: [vehicle part], made of: [plastic 0.6, steel 0.4], properties: [rolls 0.7], mass: 0.47-1,
    size: 0.31-0.49}
  hood: {is: [vehicle part], properties: [hinged], mass: 10-22, size: 1.2-1.9}
  tailgate: {is: [vehicle part], properties: [hinged], mass: 15-33, size: 1.2-1.9}
  car door: {is: [vehicle part], properties: [hinged], mass: 17-39, size: 0.92-1.4}
  chassis: {is: [vehicle part], mass: 170-380, size: 3.2-5}
  dashboard: {is: [vehicle part], made of: [plastic], mass: 9.3-21, size: 1.1-1.8}
  windshield: {made of: [glass], properties: [not sharp, transparent 0.99, brittle 0.85, fragile 0.7], mass: 9.3-21,
    size: 1.2-1.8}
  sunroof: {is: [vehicle part], made of: [glass], properties: [transparent, brittle 0.8, fragile 0.65], mass: 8-18,
    size: 0.68-1.1}
  rearview mirror: {is: [vehicle part], made of: [glass 0.7, plastic 0.6], properties: [fragile 0.75, brittle 0.75],
    mass: 0.23-0.52, size: 0.2-0.31}
  side mirror: {is: [vehicle part], also: [wing mirror], made of: [glass 0.6, plastic 0.7],
    properties: [fragile 0.7, brittle 0.7], mass: 0.73-1.7, size: 0.2-0.31}
  license plate: {is: [vehicle part], also: [number plate], made of: [aluminum],
    properties: [flexible 0.5, malleable 0.8], mass: 0.11-0.24, size: 0.26-0.41}
  grille: {is: [vehicle part], made of: [plastic 0.6, metal 0.4], mass: 1.5-3.4, size: 0.8-1.2}
  spoiler: {is: [vehicle part], made of: [plastic 0.6, fiberglass 0.4], mass: 2.3-5.2, size: 1.1-1.7}
  roof rack: {is: [vehicle part], made of: [aluminum], mass: 4-9, size: 1-1.6}
  trailer hitch: {is: [vehicle part], also: [tow bar], mass: 11-26, size: 0.72-1.1}
  gearshift: {is: [vehicle part], also: [gear stick], mass: 0.4-0.9, size: 0.2-0.31}
  handbrake: {is: [vehicle part], also: [parking brake], mass: 0.8-1.8, size: 0.26-0.4}
  clutch: {is: [vehicle part], mass: 5.3-12, size: 0.21-0.33}
  accelerator: {is: [vehicle part], also: [gas pedal], mass: 0.33-0.75, size: 0.18-0.28}
  brake pedal: {is: [vehicle part], mass: 0.8-1.8, size: 0.24-0.38}
  brake pad: {is: [vehicle part], mass: 0.3-0.68, size: 0.11-0.18}
  brake disc: {is: [vehicle part], mass: 5.3-12, size: 0.24-0.38}
  shock absorber: {is: [vehicle part], properties: [elastic 0.75], mass: 2-4.5, size: 0.4-0.62}
  driveshaft: {is: [vehicle part], mass: 6.7-15, size: 1.1-1.8}
  carburetor: {is: [vehicle part], mass: 1.5-3.4, size: 0.13-0.2}
  catalytic converter: {is: [vehicle part], mass: 3-6.8, size: 0.34-0.53}
  manifold: {is: [vehicle part], mass: 4-9, size: 0.36-0.56}
  turbocharger: {is: [vehicle part], mass: 5.3-12, size: 0.21-0.33}
  fuel injector: {is: [vehicle part], mass: 0.053-0.12, size: 0.064-0.1}
  oil filter: {is: [vehicle part], mass: 0.23-0.52, size: 0.08-0.12}
  air filter: {is: [vehicle part], made of: [paper], properties: [hard 0.3, flexible 0.6], mass: 0.2-0.45,
    size: 0.22-0.34}
  fuel tank: {is: [vehicle part], properties: [hollow], mass: 8.7-20, size: 0.76-1.2}
  gas tank: {is: [vehicle part], properties: [hollow], mass: 8.7-20, size: 0.76-1.2}
  gas cap: {is: [vehicle part], made of: [plastic], mass: 0.047-0.11, size: 0.064-0.1}
  glove compartment: {is: [vehicle part], also: [glovebox], made of: [plastic], properties: [hollow, hinged],
    mass: 1.5-3.3, size: 0.32-0.5}
  headrest: {is: [vehicle part], made of: [foam], properties: [soft, not hard], mass: 0.67-1.5, size: 0.22-0.34}
  armrest: {is: [vehicle part], made of: [foam 0.6, plastic 0.5], properties: [soft 0.6, hard 0.4], mass: 0.67-1.5,
    size: 0.26-0.41}
  sun visor: {is: [vehicle part], made of: [fabric 0.5, plastic 0.5], properties: [hinged], mass: 0.23-0.52,
    size: 0.29-0.45}
  wiper: {is: [vehicle part], also: [windshield wiper], made of: [rubber 0.6, steel 0.6], properties: [flexible 0.6],
    mass: 0.27-0.6, size: 0.44-0.69}
  rim: {is: [vehicle part], made of: [aluminum 0.6, steel 0.45], properties: [rolls], mass: 6-14, size: 0.36-0.56}
  handlebar: {is: [vehicle part], made of: [aluminum 0.6, steel 0.4], mass: 0.27-0.6, size: 0.5-0.78}
  kickstand: {is: [vehicle part], properties: [hinged], mass: 0.18-0.41, size: 0.23-0.36}
  mudguard: {is: [vehicle part], made of: [plastic], mass: 0.17-0.38, size: 0.52-0.81}
  derailleur: {is: [vehicle part], mass: 0.17-0.38, size: 0.096-0.15}
  bike seat: {is: [vehicle part], made of: [plastic 0.6, foam 0.6], properties: [soft 0.5], mass: 0.23-0.52,
    size: 0.22-0.34}
  training wheel: {is: [vehicle part], properties: [rolls], mass: 0.33-0.75, size: 0.2-0.31}
  snow chain: {is: [vehicle part], properties: [flexible 0.85], mass: 2-4.5, size: 1.4-2.1}
  wheel chock: {is: [vehicle part], made of: [rubber], mass: 1-2.2, size: 0.18-0.28}
  airbag: {is: [vehicle part], made of: [nylon], properties: [soft 0.88, flexible 0.95, not hard], mass: 1-2.2,
    size: 0.52-0.81}
  seat belt: {is: [vehicle part], made of: [nylon], properties: [flexible 0.98, not hard, not tearable],
    mass: 0.53-1.2, size: 2.1-3.2}
  electric vehicle part: {is: [device], made of: [plastic 0.7, metal 0.4],
    properties: [electrical 0.95, hard 0.92, fragile 0.55, not flexible]}
  headlight: {is: [electric vehicle part], properties: [brittle 0.7, fragile 0.7], mass: 1.7-3.8, size: 0.36-0.56}
  taillight: {is: [electric vehicle part], also: [brake light], properties: [brittle 0.7, fragile 0.7],
    mass: 0.73-1.7, size: 0.28-0.44}
  turn signal: {is: [electric vehicle part], also: [blinker], mass: 0.13-0.3, size: 0.1-0.16}
  speedometer: {is: [electric vehicle part], mass: 0.27-0.6, size: 0.1-0.16}
  odometer: {is: [electric vehicle part], mass: 0.13-0.3, size: 0.064-0.1}
  tachometer: {is: [electric vehicle part], mass: 0.23-0.52, size: 0.088-0.14}
  fuel gauge: {is: [electric vehicle part], mass: 0.08-0.18, size: 0.048-0.075}
  ignition: {is: [electric vehicle part], properties: [fragile 0.2], mass: 0.23-0.52, size: 0.08-0.12}
  alternator: {is: [electric vehicle part], made of: [metal], properties: [fragile 0.15], mass: 4-9, size: 0.15-0.24}
  starter motor: {is: [electric vehicle part], made of: [metal], properties: [fragile 0.12], mass: 2.5-5.7,
    size: 0.18-0.29}
  car horn: {is: [electric vehicle part], properties: [fragile 0.2], mass: 0.2-0.45, size: 0.08-0.12}
  dashcam: {is: [electric vehicle part], mass: 0.067-0.15, size: 0.064-0.1}
  car alarm: {is: [electric vehicle part], mass: 0.27-0.6, size: 0.096-0.15}
  tire: {made of: [rubber 0.97], properties: [rolls 0.97, elastic 0.8, hollow 0.85, not fragile, not brittle,
    flexible 0.55, soft 0.35, hard 0.55], mass: 6.7-15, size: 0.52-0.81}
  spare tire: {is: [tire], made of: [rubber 0.97], properties: [rolls 0.97, elastic 0.8, hollow 0.85, not fragile,
    not brittle, flexible 0.4, hard 0.6], mass: 9.3-21, size: 0.5-0.78}
  bike tire: {made of: [rubber 0.97], properties: [rolls 0.97, elastic 0.8, hollow 0.85, not fragile, not brittle,
    flexible 0.93, soft 0.55], mass: 0.4-0.9, size: 0.54-0.85}
  inner tube: {made of: [rubber 0.97], properties: [rolls 0.97, elastic 0.8, hollow 0.85, not fragile, not brittle,
    flexible 0.98, soft 0.88, floats 0.98], mass: 0.2-1.5, size: 0.65-1}

  # Parts of boats and aircraft.
  hull: {is: [artifact], made of: [steel 0.45, fiberglass 0.3, wood 0.3], properties: [hollow, floats],
    mass: 500-50000, size: 5-30}
  mast: {is: [artifact], made of: [wood 0.5, aluminum 0.5], mass: 60-140, size: 9.6-15}
  keel: {is: [artifact], made of: [steel 0.4, lead 0.3, wood 0.3], mass: 600-1400, size: 2.4-3.8}
  rudder: {is: [artifact], made of: [wood 0.35, steel 0.35, fiberglass 0.3], properties: [hinged], mass: 17-38,
    size: 1-1.6}
  helm: {is: [artifact], made of: [wood 0.6, steel 0.4], mass: 6-14, size: 0.64-1}
  anchor: {made of: [steel 0.7, iron 0.4], properties: [sharp 0.3, not floats], mass: 10-300, size: 0.6-1.6}
  oar: {made of: [wood], mass: 1.1-2.5, size: 1.8-2.9}
  paddle: {made of: [wood 0.5, plastic 0.35, aluminum 0.3], mass: 0.6-1.4, size: 1.2-1.9}
  porthole: {is: [artifact], made of: [glass 0.8, brass 0.2], properties: [transparent, fragile 0.35], mass: 4-9,
    size: 0.29-0.45}
  gangplank: {is: [artifact], also: [gangway], made of: [wood 0.5, aluminum 0.5], mass: 60-140, size: 3.6-5.6}
  prow: {is: [artifact], made of: [wood 0.5, steel 0.5], mass: 530-1200, size: 3.2-5}
  buoy: {is: [artifact], made of: [plastic 0.7, steel 0.3], properties: [floats 0.99, hollow], mass: 5-200,
    size: 0.5-2}
  life preserver: {is: [artifact], also: [lifebuoy], made of: [foam], properties: [floats 0.99, hard 0.45, soft 0.5],
    mass: 1.7-3.8, size: 0.58-0.9}
  bollard: {is: [artifact], made of: [steel 0.6, concrete 0.4], mass: 33-75, size: 0.8-1.2}
  fuselage: {is: [artifact], made of: [aluminum], properties: [hollow], mass: 4800-30000, size: 22-56}
  cockpit: {is: [artifact], made of: [aluminum], properties: [hollow], mass: 470-1000, size: 2.2-3.4}
  landing gear: {is: [artifact], made of: [steel], mass: 1000-2200, size: 2.2-3.5}
  aileron: {is: [artifact], made of: [aluminum], properties: [hinged], mass: 23-52, size: 2-3.1}
  ejection seat: {is: [artifact], made of: [aluminum], mass: 60-140, size: 1-1.6}
  satellite: {made of: [aluminum], properties: [electrical 0.98, flies 0.8, fragile 0.55], mass: 670-1500,
    size: 4-6.2}
  parachute: {made of: [nylon], properties: [not hard, flexible 0.99, soft 0.85, flies 0.7, not tearable],
    mass: 7.3-16, size: 6.4-10}
  sail: {made of: [canvas 0.6, nylon 0.5], properties: [not hard, flexible 0.98, soft 0.65], mass: 10-22,
    size: 6.4-10}

  # The wider kinds.
  vehicle: {made of: [steel 0.85], properties: [rolls 0.8], mass: 800-3000, size: 3.5-6, strength: 450}
  motor vehicle: {properties: [electrical 0.45], mass: 1000-4000, size: 3.8-6.5}
  aircraft: {made of: [aluminum], properties: [flies 0.99], mass: 1000-100000, size: 9-55}
  watercraft: {made of: [fiberglass 0.4, wood 0.35, steel 0.25], properties: [floats 0.99, hollow, electrical 0.15],
    mass: 100-10000, size: 3-15}
