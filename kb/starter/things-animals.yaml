# Animals. A strength is what the animal can lift or carry.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Mammals.
  mammal: {is: [animal], made of: [flesh 0.97, fur 0.2], parts: [head, leg, tail, fur],
    properties: [bites 0.95, soft 0.7, swims 0.6, not flies, grasps 0.06, fragile 0.15]}
  canine: {is: [mammal], parts: [paw, tooth], properties: [bites 0.99, swims 0.8, soft 0.8, sharp 0.15]}
  dog: {is: [canine], mass: 8-35, size: 0.5-1.1, strength: 5}
  puppy: {is: [canine], also: [pup], properties: [soft 0.95, fragile 0.5], mass: 2-4.5, size: 0.28-0.44,
    strength: 0.9}
  wolf: {is: [canine], mass: 28-63, size: 1.2-1.9, strength: 13}
  fox: {is: [canine], mass: 4-9, size: 0.76-1.2, strength: 1.8}
  coyote: {is: [canine], mass: 9.3-21, size: 0.92-1.4, strength: 4.2}
  jackal: {is: [canine], mass: 6.7-15, size: 0.8-1.2, strength: 3}
  dingo: {is: [canine], mass: 10-22, size: 0.96-1.5, strength: 4.5}
  hyena: {is: [canine], mass: 37-82, size: 1.1-1.8, strength: 16}
  dog breed: {is: [dog]}
  poodle: {is: [dog breed], mass: 10-22, size: 0.56-0.88, strength: 4.5}
  beagle: {is: [dog breed], mass: 7.3-16, size: 0.52-0.81, strength: 3.3}
  bulldog: {is: [dog breed], mass: 15-34, size: 0.52-0.81, strength: 6.9}
  terrier: {is: [dog breed], mass: 5.3-12, size: 0.44-0.69, strength: 2.4}
  labrador: {is: [dog breed], mass: 21-46, size: 0.8-1.2, strength: 9.3}
  retriever: {is: [dog breed], also: [golden retriever], mass: 21-46, size: 0.8-1.2, strength: 9.3}
  german shepherd: {is: [dog breed], mass: 23-51, size: 0.88-1.4, strength: 10}
  collie: {is: [dog breed], mass: 16-36, size: 0.76-1.2, strength: 7.2}
  dachshund: {is: [dog breed], mass: 6-14, size: 0.48-0.75, strength: 2.7}
  chihuahua: {is: [dog breed], mass: 1.5-3.3, size: 0.24-0.38, strength: 0.66}
  pug: {is: [dog breed], mass: 5.3-12, size: 0.36-0.56, strength: 2.4}
  husky: {is: [dog breed], mass: 15-34, size: 0.76-1.2, strength: 6.9}
  greyhound: {is: [dog breed], mass: 21-46, size: 0.88-1.4, strength: 9.3}
  dalmatian: {is: [dog breed], mass: 17-38, size: 0.76-1.2, strength: 7.5}
  rottweiler: {is: [dog breed], mass: 32-72, size: 0.88-1.4, strength: 14}
  doberman: {is: [dog breed], mass: 25-57, size: 0.88-1.4, strength: 11}
  spaniel: {is: [dog breed], mass: 9.3-21, size: 0.56-0.88, strength: 4.2}
  bloodhound: {is: [dog breed], mass: 29-64, size: 0.88-1.4, strength: 13}
  mastiff: {is: [dog breed], mass: 50-110, size: 1-1.6, strength: 22}
  great dane: {is: [dog breed], mass: 43-98, size: 1.1-1.7, strength: 20}
  pit bull: {is: [dog breed], mass: 16-36, size: 0.64-1, strength: 7.2}
  sheepdog: {is: [dog breed], mass: 16-36, size: 0.72-1.1, strength: 7.2}
  corgi: {is: [dog breed], mass: 8-18, size: 0.48-0.75, strength: 3.6}
  mutt: {is: [dog breed], also: [mongrel], mass: 12-27, size: 0.64-1, strength: 5.4}
  guide dog: {is: [dog breed], mass: 20-45, size: 0.8-1.2, strength: 9}
  saint bernard: {is: [dog breed], mass: 48-110, size: 1-1.6, strength: 22}
  feline: {is: [mammal], parts: [paw, claw, whisker], properties: [bites 0.99, soft 0.85, swims 0.45, sharp 0.25]}
  cat: {is: [feline], properties: [soft 0.95], mass: 2.9-6.4, size: 0.48-0.75, strength: 1}
  kitten: {is: [feline], also: [kitty], properties: [soft 0.98, fragile 0.6], mass: 0.53-1.2, size: 0.2-0.31,
    strength: 0.4}
  lion: {is: [feline], mass: 120-270, size: 2.1-3.2, strength: 90}
  lioness: {is: [feline], mass: 87-200, size: 1.8-2.9, strength: 65}
  tiger: {is: [feline], properties: [swims], mass: 130-300, size: 2.2-3.5, strength: 100}
  leopard: {is: [feline], mass: 37-82, size: 1.6-2.5, strength: 28}
  cheetah: {is: [feline], mass: 32-72, size: 1.6-2.5, strength: 24}
  jaguar: {is: [feline], mass: 53-120, size: 1.7-2.6, strength: 40}
  panther: {is: [feline], mass: 37-82, size: 1.6-2.5, strength: 28}
  cougar: {is: [feline], also: [puma, mountain lion], mass: 40-90, size: 1.7-2.6, strength: 30}
  lynx: {is: [feline], mass: 12-27, size: 0.8-1.2, strength: 9}
  bobcat: {is: [feline], mass: 6.7-15, size: 0.72-1.1, strength: 5}
  ocelot: {is: [feline], mass: 7.3-16, size: 0.88-1.4, strength: 5.5}
  wildcat: {is: [feline], mass: 3.3-7.5, size: 0.68-1.1, strength: 2.5}
  snow leopard: {is: [feline], mass: 27-60, size: 1.6-2.5, strength: 20}
  tabby: {is: [feline], mass: 2.9-6.4, size: 0.48-0.75, strength: 2.1}
  tomcat: {is: [feline], mass: 3.3-7.5, size: 0.52-0.81, strength: 2.5}
  hoofed animal: {is: [mammal], parts: [hoof], properties: [bites 0.75, soft 0.5, fragile 0.06, not grasps, edible 0.4]}
  horse: {is: [hoofed animal], parts: [mane], mass: 330-750, size: 1.9-3, strength: 100}
  pony: {is: [hoofed animal], mass: 150-340, size: 1.4-2.1, strength: 46}
  mare: {is: [hoofed animal], mass: 320-720, size: 1.9-3, strength: 96}
  stallion: {is: [hoofed animal], mass: 370-820, size: 2-3.1, strength: 110}
  foal: {is: [hoofed animal], mass: 60-140, size: 1-1.6, strength: 18}
  colt: {is: [hoofed animal], mass: 170-380, size: 1.5-2.4, strength: 50}
  filly: {is: [hoofed animal], mass: 150-340, size: 1.4-2.2, strength: 46}
  racehorse: {is: [hoofed animal], mass: 320-720, size: 1.9-3, strength: 96}
  mustang: {is: [hoofed animal], mass: 250-570, size: 1.8-2.8, strength: 76}
  donkey: {is: [hoofed animal], also: [burro], mass: 130-300, size: 1.4-2.2, strength: 40}
  mule: {is: [hoofed animal], mass: 270-600, size: 1.8-2.8, strength: 80}
  zebra: {is: [hoofed animal], mass: 210-480, size: 1.8-2.9, strength: 64}
  cow: {is: [hoofed animal], parts: [udder, horn], mass: 410-930, size: 1.9-3, strength: 120}
  bull: {is: [hoofed animal], parts: [horn], properties: [sharp 0.3], mass: 600-1400, size: 2.1-3.2, strength: 180}
  calf: {is: [hoofed animal], mass: 53-120, size: 0.96-1.5, strength: 16}
  ox: {is: [hoofed animal], mass: 530-1200, size: 2.1-3.2, strength: 160}
  cattle: {is: [hoofed animal], also: [livestock], mass: 410-930, size: 1.9-3, strength: 120}
  heifer: {is: [hoofed animal], mass: 270-600, size: 1.6-2.5, strength: 80}
  bullock: {is: [hoofed animal], mass: 400-900, size: 1.8-2.9, strength: 120}
  buffalo: {is: [hoofed animal], mass: 470-1000, size: 2.2-3.5, strength: 140}
  bison: {is: [hoofed animal], mass: 500-1100, size: 2.4-3.8, strength: 150}
  yak: {is: [hoofed animal], mass: 330-750, size: 2-3.1, strength: 100}
  water buffalo: {is: [hoofed animal], mass: 470-1000, size: 2.2-3.4, strength: 140}
  pig: {is: [hoofed animal], also: [hog, swine], made of: [flesh], mass: 87-200, size: 1.1-1.8, strength: 26}
  piglet: {is: [hoofed animal], made of: [flesh], properties: [soft 0.85], mass: 3.3-7.5, size: 0.32-0.5, strength: 1}
  boar: {is: [hoofed animal], also: [wild boar], mass: 60-140, size: 1.2-1.9, strength: 18}
  warthog: {is: [hoofed animal], mass: 53-120, size: 1-1.6, strength: 16}
  sheep: {is: [hoofed animal], made of: [flesh, wool 0.25], properties: [soft 0.93], mass: 47-100, size: 0.96-1.5,
    strength: 14}
  ewe: {is: [hoofed animal], made of: [flesh, wool 0.25], properties: [soft 0.93], mass: 43-98, size: 0.96-1.5,
    strength: 13}
  goat: {is: [hoofed animal], parts: [horn], mass: 37-82, size: 0.96-1.5, strength: 11}
  mountain goat: {is: [hoofed animal], mass: 53-120, size: 1.2-1.9, strength: 16}
  deer: {is: [hoofed animal], mass: 50-110, size: 1.4-2.1, strength: 15}
  doe: {is: [hoofed animal], mass: 37-82, size: 1.2-1.9, strength: 11}
  stag: {is: [hoofed animal], parts: [antler], mass: 110-240, size: 1.6-2.5, strength: 32}
  fawn: {is: [hoofed animal], properties: [soft 0.85], mass: 6.7-15, size: 0.6-0.94, strength: 2}
  elk: {is: [hoofed animal], mass: 210-480, size: 1.9-3, strength: 64}
  moose: {is: [hoofed animal], mass: 320-720, size: 2.2-3.5, strength: 96}
  reindeer: {is: [hoofed animal], also: [caribou], mass: 93-210, size: 1.5-2.4, strength: 28}
  antelope: {is: [hoofed animal], mass: 47-100, size: 1.2-1.9, strength: 14}
  gazelle: {is: [hoofed animal], mass: 17-38, size: 0.88-1.4, strength: 5}
  impala: {is: [hoofed animal], mass: 35-78, size: 1.1-1.8, strength: 10}
  wildebeest: {is: [hoofed animal], also: [gnu], mass: 140-320, size: 1.7-2.6, strength: 42}
  ibex: {is: [hoofed animal], mass: 53-120, size: 1.2-1.9, strength: 16}
  oryx: {is: [hoofed animal], mass: 120-270, size: 1.5-2.4, strength: 36}
  camel: {is: [hoofed animal], mass: 350-780, size: 2.4-3.8, strength: 100}
  dromedary: {is: [hoofed animal], mass: 320-720, size: 2.4-3.8, strength: 96}
  llama: {is: [hoofed animal], mass: 100-220, size: 1.4-2.2, strength: 30}
  alpaca: {is: [hoofed animal], properties: [soft 0.95], mass: 43-98, size: 1.1-1.8, strength: 13}
  giraffe: {is: [hoofed animal], properties: [swims 0.1], mass: 670-1500, size: 4-6.2, strength: 200}
  okapi: {is: [hoofed animal], mass: 170-380, size: 1.9-3, strength: 50}
  tapir: {is: [hoofed animal], mass: 160-360, size: 1.7-2.6, strength: 48}
  hippo: {is: [hoofed animal], also: [hippopotamus], made of: [flesh], properties: [swims, bites 0.97],
    mass: 1100-2400, size: 2.9-4.5, strength: 320}
  rhino: {is: [hoofed animal], also: [rhinoceros], made of: [flesh], properties: [soft 0.2, sharp 0.35],
    mass: 1300-2800, size: 2.9-4.5, strength: 380}
  elephant: {is: [hoofed animal], made of: [flesh], parts: [tusk, ear], properties: [grasps 0.75, soft 0.25],
    mass: 3000-6800, size: 4.8-7.5, strength: 400}
  mammoth: {is: [hoofed animal], properties: [grasps 0.6, alive 0.4], mass: 4000-9000, size: 4.8-7.5, strength: 450}
  rodent: {is: [mammal], parts: [paw, whisker], properties: [bites 0.97, soft, grasps 0.4, fragile 0.4]}
  mouse: {is: [rodent], mass: 0.015-0.033, size: 0.12-0.19, strength: 0.0088}
  rat: {is: [rodent], properties: [swims 0.85], mass: 0.2-0.45, size: 0.32-0.5, strength: 0.12}
  squirrel: {is: [rodent], mass: 0.33-0.75, size: 0.36-0.56, strength: 0.2}
  chipmunk: {is: [rodent], mass: 0.06-0.14, size: 0.18-0.28, strength: 0.036}
  hamster: {is: [rodent], mass: 0.06-0.14, size: 0.1-0.16, strength: 0.036}
  gerbil: {is: [rodent], mass: 0.047-0.11, size: 0.16-0.25, strength: 0.028}
  guinea pig: {is: [rodent], mass: 0.63-1.4, size: 0.2-0.31, strength: 0.38}
  beaver: {is: [rodent], properties: [swims 0.99], mass: 13-30, size: 0.88-1.4, strength: 8}
  porcupine: {is: [rodent], properties: [sharp 0.92, soft 0.15], mass: 6-14, size: 0.64-1, strength: 3.6}
  gopher: {is: [rodent], mass: 0.17-0.38, size: 0.2-0.31, strength: 0.1}
  groundhog: {is: [rodent], also: [woodchuck], mass: 2.7-6, size: 0.48-0.75, strength: 1.6}
  marmot: {is: [rodent], mass: 3-6.8, size: 0.5-0.78, strength: 1.8}
  prairie dog: {is: [rodent], mass: 0.67-1.5, size: 0.3-0.46, strength: 0.4}
  vole: {is: [rodent], mass: 0.023-0.053, size: 0.1-0.16, strength: 0.014}
  lemming: {is: [rodent], mass: 0.04-0.09, size: 0.1-0.16, strength: 0.024}
  dormouse: {is: [rodent], mass: 0.017-0.038, size: 0.11-0.18, strength: 0.01}
  chinchilla: {is: [rodent], mass: 0.4-0.9, size: 0.3-0.47, strength: 0.24}
  muskrat: {is: [rodent], properties: [swims 0.99], mass: 0.8-1.8, size: 0.44-0.69, strength: 0.48}
  capybara: {is: [rodent], properties: [swims 0.98], mass: 33-75, size: 0.96-1.5, strength: 20}
  primate: {is: [mammal], parts: [hand, arm], properties: [grasps 0.98, swims 0.25]}
  monkey: {is: [primate], mass: 4.7-10, size: 0.48-0.75, strength: 6.3}
  ape: {is: [primate], mass: 40-90, size: 1-1.6, strength: 54}
  gorilla: {is: [primate], mass: 100-220, size: 1.3-2.1, strength: 400}
  chimpanzee: {is: [primate], also: [chimp], mass: 32-72, size: 0.96-1.5, strength: 43}
  orangutan: {is: [primate], mass: 40-90, size: 1-1.6, strength: 54}
  baboon: {is: [primate], mass: 16-36, size: 0.72-1.1, strength: 22}
  gibbon: {is: [primate], mass: 4.7-10, size: 0.48-0.75, strength: 6.3}
  lemur: {is: [primate], mass: 1.6-3.6, size: 0.72-1.1, strength: 2.2}
  macaque: {is: [primate], mass: 5.3-12, size: 0.48-0.75, strength: 7.2}
  bonobo: {is: [primate], mass: 25-57, size: 0.88-1.4, strength: 34}
  marmoset: {is: [primate], mass: 0.2-0.45, size: 0.36-0.56, strength: 0.27}
  mandrill: {is: [primate], mass: 16-36, size: 0.64-1, strength: 22}
  rabbit: {properties: [soft 0.97], mass: 1.3-3, size: 0.34-0.53, strength: 0.6}
  hare: {is: [mammal], also: [jackrabbit], properties: [soft 0.92], mass: 2.4-5.4, size: 0.48-0.75, strength: 1.1}
  bear: {parts: [claw, paw], properties: [grasps 0.55, swims 0.88], mass: 170-380, size: 1.6-2.5, strength: 75}
  polar bear: {is: [mammal], properties: [swims 0.99], mass: 280-630, size: 1.9-3, strength: 130}
  grizzly: {is: [mammal], also: [grizzly bear], properties: [grasps 0.5], mass: 180-400, size: 1.7-2.6, strength: 81}
  black bear: {is: [mammal], properties: [grasps 0.5], mass: 80-180, size: 1.3-2, strength: 36}
  cub: {is: [mammal], properties: [soft 0.93], mass: 6.7-15, size: 0.48-0.75, strength: 3}
  panda: {properties: [grasps 0.75, soft], mass: 67-150, size: 1.2-1.9, strength: 30}
  red panda: {is: [mammal], mass: 3.3-7.5, size: 0.8-1.2, strength: 1.5}
  koala: {properties: [grasps 0.85, soft 0.93], mass: 6-14, size: 0.58-0.9, strength: 2.7}
  kangaroo: {properties: [grasps 0.5], mass: 33-75, size: 1.3-2, strength: 15}
  wallaby: {is: [mammal], mass: 9.3-21, size: 0.88-1.4, strength: 4.2}
  wombat: {is: [mammal], mass: 18-40, size: 0.8-1.2, strength: 8.1}
  opossum: {is: [mammal], also: [possum], properties: [grasps 0.55], mass: 2-4.5, size: 0.62-0.98, strength: 0.9}
  raccoon: {properties: [grasps 0.88], mass: 4.7-10, size: 0.64-1, strength: 2.1}
  skunk: {mass: 1.9-4.2, size: 0.52-0.81, strength: 0.84}
  badger: {is: [mammal], mass: 7.3-16, size: 0.64-1, strength: 3.3}
  otter: {properties: [swims 0.99, grasps 0.65], mass: 6-14, size: 0.88-1.4, strength: 2.7}
  weasel: {is: [mammal], mass: 0.1-0.22, size: 0.22-0.35, strength: 0.045}
  ferret: {mass: 0.73-1.7, size: 0.4-0.62, strength: 0.33}
  mink: {is: [mammal], mass: 0.73-1.7, size: 0.44-0.69, strength: 0.33}
  stoat: {is: [mammal], also: [ermine], mass: 0.17-0.38, size: 0.26-0.41, strength: 0.075}
  marten: {is: [mammal], mass: 0.87-2, size: 0.54-0.85, strength: 0.39}
  wolverine: {is: [mammal], mass: 9.3-21, size: 0.8-1.2, strength: 4.2}
  mongoose: {is: [mammal], mass: 1.1-2.4, size: 0.52-0.81, strength: 0.48}
  meerkat: {is: [mammal], mass: 0.49-1.1, size: 0.4-0.62, strength: 0.22}
  hedgehog: {properties: [sharp 0.88, soft 0.2], mass: 0.5-1.1, size: 0.18-0.29, strength: 0.22}
  mole: {mass: 0.06-0.14, size: 0.12-0.19, strength: 0.027}
  shrew: {is: [mammal], mass: 0.0067-0.015, size: 0.08-0.12, strength: 0.003}
  sloth: {is: [mammal], properties: [grasps 0.85], mass: 3.3-7.5, size: 0.5-0.78, strength: 1.5}
  armadillo: {is: [mammal], properties: [hard 0.8, soft 0.12], mass: 3.3-7.5, size: 0.6-0.94, strength: 1.5}
  anteater: {is: [mammal], properties: [bites 0.15], mass: 22-50, size: 1.6-2.5, strength: 9.9}
  aardvark: {is: [mammal], mass: 40-90, size: 1.4-2.1, strength: 18}
  pangolin: {is: [mammal], properties: [hard 0.75, soft 0.12, bites 0.1], mass: 4-9, size: 0.76-1.2, strength: 1.8}
  platypus: {is: [mammal], properties: [swims 0.99], mass: 1-2.2, size: 0.38-0.6, strength: 0.45}
  echidna: {is: [mammal], properties: [sharp 0.85, soft 0.15], mass: 2.7-6, size: 0.32-0.5, strength: 1.2}
  tasmanian devil: {is: [mammal], mass: 5-11, size: 0.68-1.1, strength: 2.2}
  fruit bat: {is: [mammal], properties: [flies 0.99, swims 0.1], mass: 0.4-0.9, size: 0.24-0.38, strength: 0.18}
  vampire bat: {is: [mammal], properties: [flies 0.99, swims 0.1], mass: 0.023-0.053, size: 0.072-0.11,
    strength: 0.011}
  marine mammal: {is: [animal], made of: [flesh 0.98], parts: [fin, tail], properties: [swims 0.99, bites 0.85,
    smooth 0.8, soft 0.55, floats 0.7, not flies, not grasps, not fragile]}
  whale: {is: [marine mammal], mass: 12000-75000, size: 12-19, strength: 3000}
  dolphin: {is: [marine mammal], mass: 130-300, size: 2.1-3.2, strength: 20}
  porpoise: {is: [marine mammal], mass: 40-90, size: 1.3-2, strength: 6}
  orca: {is: [marine mammal], also: [killer whale], mass: 2800-6300, size: 5.6-8.8, strength: 420}
  blue whale: {is: [marine mammal], properties: [bites 0.3], mass: 48000-300000, size: 16-42, strength: 12000}
  humpback: {is: [marine mammal], also: [humpback whale], properties: [bites 0.3], mass: 12000-75000, size: 12-18,
    strength: 3000}
  sperm whale: {is: [marine mammal], mass: 14000-88000, size: 12-19, strength: 3500}
  beluga: {is: [marine mammal], mass: 730-1600, size: 3.4-5.2, strength: 110}
  narwhal: {is: [marine mammal], properties: [sharp 0.6], mass: 800-1800, size: 3.7-5.8, strength: 120}
  harbor seal: {is: [marine mammal], mass: 60-140, size: 1.3-2, strength: 9}
  sea lion: {is: [marine mammal], mass: 150-330, size: 1.7-2.6, strength: 22}
  walrus: {is: [marine mammal], mass: 730-1600, size: 2.4-3.8, strength: 110}
  manatee: {is: [marine mammal], properties: [bites 0.3], mass: 320-720, size: 2.4-3.8, strength: 48}
  pet: {made of: [flesh, fur 0.25], properties: [soft 0.88, bites 0.85], mass: 2-25, size: 0.3-0.9, strength: 3}
  pest: {properties: [bites 0.7], mass: 0.0001-0.3, size: 0.01-0.3, strength: 0.01}
  creature: {is: [animal], also: [critter], made of: [flesh], mass: 1-50, size: 0.2-1.5, strength: 3}
  beast: {is: [animal], made of: [flesh, fur 0.2], properties: [bites 0.95], mass: 130-300, size: 1.6-2.5,
    strength: 80}
  predator: {is: [animal], made of: [flesh], properties: [bites 0.98], mass: 40-90, size: 1.4-2.1, strength: 30}
  monster: {is: [animal], made of: [flesh], properties: [bites 0.95, grasps 0.75], mass: 200-450, size: 2.1-3.2,
    strength: 300}
  dragon: {is: [animal], made of: [flesh], properties: [flies 0.95, bites 0.98, not flammable], mass: 2000-4500,
    size: 7.2-11, strength: 1000}
  unicorn: {is: [animal], made of: [flesh], properties: [sharp 0.4, bites 0.6], mass: 300-680, size: 1.9-3,
    strength: 100}

  # Birds.
  bird: {made of: [flesh 0.95, feather 0.25], parts: [wing, beak, feather],
    properties: [flies 0.95, bites 0.8, soft 0.8, fragile 0.55, grasps 0.3, swims 0.2, edible 0.3], mass: 0.03-1, size: 0.12-0.5,
    strength: 0.03}
  songbird: {is: [bird], properties: [flies 0.99, fragile 0.7, soft 0.87, swims 0.04]}
  sparrow: {is: [songbird], mass: 0.019-0.042, size: 0.12-0.19, strength: 0.007}
  robin: {is: [songbird], mass: 0.04-0.09, size: 0.17-0.26, strength: 0.015}
  canary: {is: [songbird], mass: 0.013-0.03, size: 0.1-0.16, strength: 0.005}
  finch: {is: [songbird], mass: 0.014-0.032, size: 0.11-0.18, strength: 0.0053}
  goldfinch: {is: [songbird], mass: 0.01-0.022, size: 0.096-0.15, strength: 0.0037}
  wren: {is: [songbird], mass: 0.0073-0.017, size: 0.08-0.12, strength: 0.0027}
  starling: {is: [songbird], mass: 0.052-0.12, size: 0.17-0.26, strength: 0.019}
  blackbird: {is: [songbird], mass: 0.063-0.14, size: 0.2-0.31, strength: 0.024}
  thrush: {is: [songbird], mass: 0.05-0.11, size: 0.18-0.28, strength: 0.019}
  nightingale: {is: [songbird], mass: 0.014-0.032, size: 0.13-0.2, strength: 0.0053}
  skylark: {is: [songbird], mass: 0.025-0.057, size: 0.14-0.22, strength: 0.0095}
  bluebird: {is: [songbird], mass: 0.02-0.045, size: 0.14-0.22, strength: 0.0075}
  blue jay: {is: [songbird], also: [jay], mass: 0.059-0.13, size: 0.22-0.34, strength: 0.022}
  cardinal: {is: [songbird], mass: 0.029-0.066, size: 0.18-0.28, strength: 0.011}
  chickadee: {is: [songbird], mass: 0.0073-0.017, size: 0.1-0.16, strength: 0.0027}
  warbler: {is: [songbird], mass: 0.0073-0.017, size: 0.1-0.16, strength: 0.0027}
  oriole: {is: [songbird], mass: 0.023-0.053, size: 0.16-0.25, strength: 0.0088}
  mockingbird: {is: [songbird], mass: 0.033-0.074, size: 0.2-0.31, strength: 0.012}
  barn swallow: {is: [songbird], mass: 0.013-0.028, size: 0.14-0.22, strength: 0.0047}
  nuthatch: {is: [songbird], mass: 0.014-0.032, size: 0.11-0.18, strength: 0.0053}
  crow: {is: [songbird], mass: 0.31-0.69, size: 0.37-0.58, strength: 0.12}
  raven: {is: [songbird], mass: 0.73-1.7, size: 0.5-0.79, strength: 0.28}
  magpie: {is: [songbird], mass: 0.14-0.32, size: 0.37-0.58, strength: 0.052}
  jackdaw: {is: [songbird], mass: 0.16-0.36, size: 0.27-0.43, strength: 0.06}
  chaffinch: {is: [songbird], mass: 0.015-0.035, size: 0.12-0.19, strength: 0.0058}
  myna: {is: [songbird], mass: 0.08-0.18, size: 0.19-0.3, strength: 0.03}
  bird of prey: {is: [bird], parts: [talon],
    properties: [flies 0.99, bites 0.97, grasps 0.8, sharp 0.4, fragile 0.3, swims 0.06]}
  eagle: {is: [bird of prey], mass: 3.1-6.9, size: 0.72-1.1, strength: 2.3}
  hawk: {is: [bird of prey], mass: 0.67-1.5, size: 0.44-0.69, strength: 0.5}
  owl: {is: [bird of prey], mass: 0.67-1.5, size: 0.36-0.56, strength: 0.5}
  falcon: {is: [bird of prey], mass: 0.57-1.3, size: 0.37-0.58, strength: 0.42}
  vulture: {is: [bird of prey], mass: 4-9, size: 0.8-1.2, strength: 3}
  buzzard: {is: [bird of prey], mass: 0.57-1.3, size: 0.43-0.68, strength: 0.42}
  osprey: {is: [bird of prey], mass: 1.1-2.4, size: 0.46-0.72, strength: 0.8}
  kestrel: {is: [bird of prey], mass: 0.13-0.29, size: 0.26-0.41, strength: 0.095}
  condor: {is: [bird of prey], mass: 7.3-16, size: 0.96-1.5, strength: 5.5}
  barn owl: {is: [bird of prey], mass: 0.27-0.6, size: 0.29-0.45, strength: 0.2}
  bald eagle: {is: [bird of prey], mass: 3.1-6.9, size: 0.72-1.1, strength: 2.3}
  water bird: {is: [bird], properties: [swims 0.95, floats 0.95, fragile 0.35, grasps 0.08]}
  goose: {is: [water bird], mass: 2.9-6.4, size: 0.7-1.1, strength: 0.64}
  swan: {is: [water bird], mass: 7-16, size: 1.2-1.8, strength: 1.6}
  duckling: {is: [water bird], properties: [flies 0.1, soft 0.97, fragile 0.75], mass: 0.067-0.15, size: 0.11-0.18,
    strength: 0.015}
  gosling: {is: [water bird], properties: [flies 0.1, soft 0.97], mass: 0.2-0.45, size: 0.16-0.25, strength: 0.045}
  mallard: {is: [water bird], mass: 0.73-1.7, size: 0.46-0.72, strength: 0.17}
  seagull: {is: [water bird], also: [gull], mass: 0.57-1.3, size: 0.44-0.69, strength: 0.13}
  pelican: {is: [water bird], mass: 4.7-10, size: 1.2-1.9, strength: 1.1}
  penguin: {is: [water bird], properties: [not flies], mass: 4-30, size: 0.5-1.1, strength: 1.6}
  puffin: {is: [water bird], mass: 0.3-0.68, size: 0.23-0.36, strength: 0.068}
  albatross: {is: [water bird], mass: 5.3-12, size: 0.92-1.4, strength: 1.2}
  cormorant: {is: [water bird], mass: 1.7-3.8, size: 0.7-1.1, strength: 0.38}
  loon: {is: [water bird], mass: 2.8-6.3, size: 0.64-1, strength: 0.63}
  tern: {is: [water bird], mass: 0.08-0.18, size: 0.28-0.44, strength: 0.018}
  coot: {is: [water bird], mass: 0.5-1.1, size: 0.3-0.47, strength: 0.11}
  grebe: {is: [water bird], mass: 0.6-1.4, size: 0.38-0.6, strength: 0.14}
  heron: {is: [water bird], properties: [swims 0.3], mass: 1.3-2.8, size: 0.8-1.2, strength: 0.28}
  stork: {is: [water bird], properties: [swims 0.2], mass: 2.3-5.1, size: 0.88-1.4, strength: 0.51}
  flamingo: {is: [water bird], properties: [swims 0.5], mass: 1.9-4.3, size: 1-1.6, strength: 0.43}
  egret: {is: [water bird], properties: [swims 0.25], mass: 0.6-1.4, size: 0.72-1.1, strength: 0.14}
  ibis: {is: [water bird], properties: [swims 0.25], mass: 0.8-1.8, size: 0.54-0.85, strength: 0.18}
  sandpiper: {is: [water bird], properties: [swims 0.3], mass: 0.037-0.083, size: 0.16-0.25, strength: 0.0083}
  plover: {is: [water bird], properties: [swims 0.3], mass: 0.1-0.22, size: 0.2-0.31, strength: 0.022}
  hen: {is: [bird], properties: [flies 0.3], mass: 1.5-3.4, size: 0.36-0.56, strength: 0.34}
  rooster: {is: [bird], also: [cockerel], properties: [flies 0.3], mass: 2.1-4.8, size: 0.46-0.72, strength: 0.48}
  chick: {is: [bird], properties: [not flies, soft 0.98, fragile 0.85], mass: 0.033-0.075, size: 0.072-0.11,
    strength: 0.0075}
  fowl: {is: [bird], properties: [flies 0.45], mass: 1.5-3.4, size: 0.38-0.6, strength: 0.34}
  pigeon: {is: [bird], mass: 0.23-0.51, size: 0.26-0.41, strength: 0.051}
  dove: {is: [bird], mass: 0.1-0.22, size: 0.24-0.38, strength: 0.022}
  parrot: {is: [bird], properties: [grasps 0.75, bites 0.95], mass: 0.3-0.68, size: 0.29-0.45, strength: 0.068}
  parakeet: {is: [bird], also: [budgie], mass: 0.023-0.053, size: 0.14-0.22, strength: 0.0053}
  macaw: {is: [bird], properties: [grasps 0.75], mass: 0.73-1.7, size: 0.68-1.1, strength: 0.17}
  cockatoo: {is: [bird], mass: 0.5-1.1, size: 0.38-0.59, strength: 0.11}
  cockatiel: {is: [bird], mass: 0.06-0.14, size: 0.26-0.4, strength: 0.013}
  lovebird: {is: [bird], mass: 0.033-0.075, size: 0.12-0.19, strength: 0.0075}
  toucan: {is: [bird], mass: 0.39-0.87, size: 0.45-0.7, strength: 0.087}
  woodpecker: {is: [bird], mass: 0.067-0.15, size: 0.2-0.31, strength: 0.015}
  hummingbird: {is: [bird], properties: [fragile 0.88], mass: 0.0027-0.006, size: 0.072-0.11, strength: 0.0006}
  kingfisher: {is: [bird], mass: 0.027-0.06, size: 0.14-0.21, strength: 0.006}
  cuckoo: {is: [bird], mass: 0.073-0.17, size: 0.26-0.41, strength: 0.017}
  roadrunner: {is: [bird], properties: [flies 0.4], mass: 0.21-0.48, size: 0.45-0.7, strength: 0.048}
  peacock: {is: [bird], properties: [flies 0.6], mass: 3.2-7.2, size: 1.5-2.4, strength: 0.72}
  pheasant: {is: [bird], mass: 0.8-1.8, size: 0.6-0.94, strength: 0.18}
  quail: {is: [bird], mass: 0.087-0.2, size: 0.15-0.24, strength: 0.019}
  partridge: {is: [bird], mass: 0.28-0.63, size: 0.24-0.38, strength: 0.063}
  grouse: {is: [bird], mass: 0.43-0.98, size: 0.34-0.53, strength: 0.098}
  guinea fowl: {is: [bird], properties: [flies 0.5], mass: 0.87-2, size: 0.45-0.7, strength: 0.2}
  ostrich: {is: [bird], properties: [not flies, fragile 0.1], mass: 73-160, size: 1.9-3, strength: 45}
  emu: {is: [bird], properties: [not flies, fragile 0.1], mass: 25-56, size: 1.4-2.1, strength: 5.5}
  cassowary: {is: [bird], properties: [not flies, fragile 0.1], mass: 30-68, size: 1.3-2, strength: 6.8}
  dodo: {is: [bird], properties: [not flies, alive 0.3], mass: 9.3-21, size: 0.72-1.1, strength: 2.1}
  nestling: {is: [bird], also: [fledgling, hatchling], properties: [flies 0.15, fragile], mass: 0.01-0.022,
    size: 0.048-0.075, strength: 0.0022}

  # Reptiles and amphibians.
  reptile: {is: [animal], made of: [flesh 0.97], parts: [head, tail, skin],
    properties: [bites 0.95, swims 0.6, soft 0.35, not flies, not grasps, fragile 0.15]}
  snake: {is: [reptile], also: [serpent], parts: [fang], properties: [flexible 0.97, toxic 0.5, soft 0.55],
    mass: 0.3-5, size: 0.6-2.5, strength: 0.37}
  lizard: {is: [reptile], properties: [flexible 0.6], mass: 0.03-0.5, size: 0.15-0.5, strength: 0.037}
  turtle: {is: [reptile], made of: [flesh, shell 0.25], parts: [shell], properties: [hard 0.88, soft 0.1, swims 0.95],
    mass: 0.5-10, size: 0.15-0.5, strength: 0.67}
  tortoise: {is: [reptile], made of: [flesh, shell 0.25], parts: [shell], properties: [hard, soft 0.08, swims 0.12],
    mass: 3-50, size: 0.25-0.8, strength: 3.7}
  sea turtle: {is: [reptile], made of: [flesh, shell 0.25], properties: [hard 0.88, swims 0.99], mass: 87-200,
    size: 0.88-1.4, strength: 39}
  terrapin: {is: [reptile], made of: [flesh, shell 0.25], properties: [hard 0.88, swims 0.98], mass: 0.47-1,
    size: 0.16-0.25, strength: 0.21}
  crocodile: {is: [reptile], properties: [swims 0.99, sharp 0.45, soft 0.1, hard 0.6], mass: 270-600, size: 3.4-5.2,
    strength: 120}
  alligator: {is: [reptile], also: [gator], properties: [swims 0.99, sharp 0.45, soft 0.1, hard 0.6], mass: 170-390,
    size: 2.8-4.4, strength: 78}
  caiman: {is: [reptile], properties: [swims 0.99], mass: 30-68, size: 1.7-2.6, strength: 14}
  iguana: {is: [reptile], mass: 2.7-6, size: 1.1-1.8, strength: 1.2}
  gecko: {is: [reptile], mass: 0.027-0.06, size: 0.14-0.21, strength: 0.012}
  chameleon: {is: [reptile], properties: [grasps 0.6], mass: 0.087-0.2, size: 0.3-0.47, strength: 0.039}
  komodo dragon: {is: [reptile], mass: 50-110, size: 2.1-3.2, strength: 22}
  skink: {is: [reptile], mass: 0.02-0.045, size: 0.15-0.24, strength: 0.009}
  monitor lizard: {is: [reptile], mass: 5.3-12, size: 1.2-1.9, strength: 2.4}
  dinosaur: {is: [reptile], properties: [alive 0.4], mass: 500-20000, size: 4-22, strength: 950}
  tyrannosaurus: {is: [reptile], also: [t-rex], properties: [alive 0.4], mass: 5000-11000, size: 9.6-15,
    strength: 2200}
  triceratops: {is: [reptile], properties: [alive 0.4], mass: 5300-12000, size: 6.8-11, strength: 2400}
  stegosaurus: {is: [reptile], properties: [alive 0.4], mass: 3000-6800, size: 6.4-10, strength: 1400}
  velociraptor: {is: [reptile], properties: [alive 0.4], mass: 11-24, size: 1.5-2.4, strength: 4.8}
  brontosaurus: {is: [reptile], properties: [alive 0.4], mass: 6400-40000, size: 14-35, strength: 4800}
  pterodactyl: {is: [reptile], properties: [flies 0.97, alive 0.4], mass: 10-22, size: 2-3.1, strength: 4.5}
  cobra: {is: [snake], properties: [toxic 0.97], mass: 2.7-6, size: 1.8-2.8, strength: 1.6}
  python: {is: [snake], properties: [toxic 0.08], mass: 23-52, size: 3.4-5.2, strength: 14}
  rattlesnake: {is: [snake], properties: [toxic 0.97], mass: 1.2-2.7, size: 1-1.6, strength: 0.72}
  viper: {is: [snake], properties: [toxic 0.97], mass: 0.67-1.5, size: 0.72-1.1, strength: 0.4}
  boa: {is: [snake], also: [boa constrictor], properties: [toxic 0.08], mass: 8.7-20, size: 2.2-3.4, strength: 5.2}
  anaconda: {is: [snake], properties: [toxic 0.08, swims 0.97], mass: 37-82, size: 3.8-6, strength: 22}
  adder: {is: [snake], properties: [toxic 0.93], mass: 0.08-0.18, size: 0.5-0.78, strength: 0.048}
  garter snake: {is: [snake], properties: [toxic 0.1], mass: 0.093-0.21, size: 0.52-0.81, strength: 0.056}
  mamba: {is: [snake], properties: [toxic 0.99], mass: 1-2.2, size: 2-3.1, strength: 0.6}
  copperhead: {is: [snake], properties: [toxic 0.95], mass: 0.17-0.38, size: 0.62-0.98, strength: 0.1}
  amphibian: {is: [animal], made of: [flesh 0.97], parts: [leg, skin],
    properties: [swims 0.95, soft, flexible 0.6, bites 0.35, fragile 0.5, not flies, not grasps]}
  frog: {is: [amphibian], mass: 0.027-0.06, size: 0.064-0.1, strength: 0.012}
  toad: {is: [amphibian], properties: [toxic 0.4], mass: 0.04-0.09, size: 0.072-0.11, strength: 0.018}
  bullfrog: {is: [amphibian], mass: 0.27-0.6, size: 0.13-0.2, strength: 0.12}
  tree frog: {is: [amphibian], mass: 0.0047-0.011, size: 0.036-0.056, strength: 0.0021}
  tadpole: {is: [amphibian], mass: 0.00067-0.0015, size: 0.024-0.037, strength: 0.0003}
  salamander: {is: [amphibian], mass: 0.02-0.045, size: 0.14-0.21, strength: 0.009}
  newt: {is: [amphibian], mass: 0.004-0.009, size: 0.08-0.12, strength: 0.0018}
  axolotl: {is: [amphibian], mass: 0.093-0.21, size: 0.18-0.29, strength: 0.042}

  # Fish and other water animals.
  live fish: {is: [animal], made of: [flesh 0.97], parts: [fin, gill, tail], properties: [swims 0.99, bites 0.65,
    soft 0.65, flexible 0.65, smooth 0.6, not flies, not grasps, fragile 0.25]}
  goldfish: {is: [live fish], properties: [fragile 0.6], mass: 0.02-0.045, size: 0.08-0.12, strength: 0.0015}
  shark: {is: [live fish], parts: [tooth], properties: [bites 0.99, sharp 0.5, soft 0.3, not fragile], mass: 100-1000,
    size: 2-5, strength: 16}
  great white shark: {is: [live fish], properties: [bites 0.99, sharp 0.5], mass: 670-1500, size: 3.8-5.9,
    strength: 50}
  hammerhead: {is: [live fish], properties: [bites 0.98], mass: 150-340, size: 2.9-4.5, strength: 12}
  whale shark: {is: [live fish], properties: [bites 0.2], mass: 6000-38000, size: 8-12, strength: 750}
  stingray: {is: [live fish], properties: [toxic 0.7, sharp 0.5], mass: 17-38, size: 1.2-1.9, strength: 1.2}
  manta ray: {is: [live fish], mass: 800-1800, size: 3.6-5.6, strength: 60}
  guppy: {is: [live fish], mass: 0.0004-0.0009, size: 0.028-0.044, strength: 3e-5}
  minnow: {is: [live fish], mass: 0.0027-0.006, size: 0.052-0.081, strength: 0.0002}
  koi: {is: [live fish], mass: 2.3-5.2, size: 0.46-0.72, strength: 0.18}
  betta: {is: [live fish], mass: 0.002-0.0045, size: 0.048-0.075, strength: 0.00015}
  angelfish: {is: [live fish], mass: 0.027-0.06, size: 0.1-0.16, strength: 0.002}
  clownfish: {is: [live fish], mass: 0.013-0.03, size: 0.072-0.11, strength: 0.001}
  piranha: {is: [live fish], properties: [bites 0.99, sharp 0.5], mass: 0.6-1.4, size: 0.22-0.34, strength: 0.045}
  barracuda: {is: [live fish], properties: [bites 0.98], mass: 6.7-15, size: 1-1.6, strength: 0.5}
  marlin: {is: [live fish], properties: [sharp 0.7], mass: 110-240, size: 2.6-4.1, strength: 8}
  pufferfish: {is: [live fish], also: [blowfish], properties: [toxic 0.95, sharp 0.6], mass: 0.53-1.2,
    size: 0.24-0.38, strength: 0.04}
  seahorse: {is: [live fish], properties: [bites 0.1], mass: 0.0067-0.015, size: 0.1-0.16, strength: 0.0005}
  moray: {is: [live fish], also: [moray eel], properties: [bites 0.98], mass: 6.7-15, size: 1.3-2, strength: 0.5}
  electric eel: {is: [live fish], mass: 10-22, size: 1.5-2.4, strength: 0.75}
  lamprey: {is: [live fish], mass: 0.53-1.2, size: 0.52-0.81, strength: 0.04}
  sturgeon: {is: [live fish], mass: 40-90, size: 1.7-2.6, strength: 3}
  pike: {is: [live fish], properties: [bites 0.95], mass: 2.7-6, size: 0.64-1, strength: 0.2}
  carp: {is: [live fish], mass: 3.3-7.5, size: 0.52-0.81, strength: 0.25}
  bluegill: {is: [live fish], mass: 0.17-0.38, size: 0.15-0.24, strength: 0.013}
  sunfish: {is: [live fish], mass: 0.17-0.38, size: 0.16-0.25, strength: 0.013}
  flying fish: {is: [live fish], properties: [flies 0.7], mass: 0.2-0.45, size: 0.22-0.35, strength: 0.015}
  lionfish: {is: [live fish], properties: [toxic 0.95, sharp 0.7], mass: 0.4-0.9, size: 0.25-0.39, strength: 0.03}
  stickleback: {is: [live fish], mass: 0.0013-0.003, size: 0.044-0.069, strength: 0.0001}
  walleye: {is: [live fish], mass: 1.2-2.7, size: 0.45-0.7, strength: 0.09}
  anglerfish: {is: [live fish], properties: [bites 0.95], mass: 3.3-7.5, size: 0.48-0.75, strength: 0.25}
  sailfish: {is: [live fish], properties: [sharp 0.7], mass: 37-82, size: 2.2-3.4, strength: 2.8}
  parrotfish: {is: [live fish], mass: 1.7-3.8, size: 0.38-0.6, strength: 0.12}
  invertebrate: {is: [animal], made of: [flesh],
    properties: [soft, flexible 0.8, fragile 0.55, bites 0.15, not flies, not grasps]}
  octopus: {is: [invertebrate], parts: [tentacle], properties: [swims 0.99, grasps 0.93, bites 0.6, fragile 0.2],
    mass: 5.3-12, size: 1-1.6, strength: 4}
  jellyfish: {is: [invertebrate], made of: [gel], parts: [tentacle],
    properties: [swims 0.97, transparent 0.85, toxic 0.8, fragile 0.75], mass: 0.4-0.9, size: 0.28-0.44,
    strength: 0.01}
  starfish: {is: [invertebrate], also: [sea star], properties: [soft 0.35, hard 0.55, brittle 0.45, flexible 0.35],
    mass: 0.17-0.38, size: 0.16-0.25, strength: 0.12}
  sea urchin: {is: [invertebrate], also: [urchin], made of: [shell],
    properties: [sharp 0.93, soft 0.08, hard 0.8, brittle 0.6, not flexible], mass: 0.1-0.22, size: 0.072-0.11,
    strength: 0.075}
  sea anemone: {is: [invertebrate], also: [anemone], mass: 0.13-0.3, size: 0.096-0.15, strength: 0.1}
  sea cucumber: {is: [invertebrate], mass: 0.33-0.75, size: 0.2-0.31, strength: 0.25}
  cuttlefish: {is: [invertebrate], properties: [swims 0.99, grasps 0.6], mass: 1-2.2, size: 0.28-0.44, strength: 0.75}
  giant squid: {is: [invertebrate], properties: [swims 0.99, grasps, bites 0.85], mass: 150-330, size: 8.8-14,
    strength: 110}
  nautilus: {is: [invertebrate], made of: [shell], properties: [swims, hard 0.85, soft 0.15, not flexible],
    mass: 0.6-1.4, size: 0.16-0.25, strength: 0.45}
  barnacle: {is: [invertebrate], made of: [shell], properties: [hard 0.95, sharp 0.65, not soft, not flexible],
    mass: 0.0033-0.0075, size: 0.016-0.025, strength: 0.0025}
  limpet: {is: [invertebrate], made of: [shell], properties: [hard 0.93, not soft, not flexible], mass: 0.008-0.018,
    size: 0.028-0.044, strength: 0.006}
  hermit crab: {is: [invertebrate], made of: [shell], properties: [hard 0.85, soft 0.1, grasps 0.75, not flexible],
    mass: 0.027-0.06, size: 0.048-0.075, strength: 0.02}
  horseshoe crab: {is: [invertebrate], made of: [shell], properties: [hard, not soft, not flexible], mass: 1.3-3,
    size: 0.4-0.62, strength: 1}
  krill: {is: [invertebrate], properties: [swims], mass: 0.00067-0.0015, size: 0.036-0.056, strength: 0.0005}
  plankton: {is: [invertebrate], properties: [swims 0.6, floats], mass: 6.7e-7-1.5e-6, size: 0.0008-0.0013,
    strength: 5e-7}
  worm: {is: [invertebrate], mass: 0.0013-0.003, size: 0.08-0.12, strength: 0.001}
  earthworm: {is: [invertebrate], mass: 0.002-0.0045, size: 0.1-0.16, strength: 0.0015}
  leech: {is: [invertebrate], properties: [bites 0.95, swims], mass: 0.002-0.0045, size: 0.056-0.088,
    strength: 0.0015}
  tapeworm: {is: [invertebrate], mass: 0.0067-0.015, size: 1.6-2.5, strength: 0.005}
  slug: {is: [invertebrate], properties: [sticky 0.85], mass: 0.0047-0.011, size: 0.056-0.088, strength: 0.0035}
  snail: {is: [invertebrate], made of: [flesh, shell 0.25], parts: [shell],
    properties: [fragile 0.8, brittle 0.65, soft 0.55, hard 0.5, sticky 0.7, flexible 0.3], mass: 0.008-0.018,
    size: 0.028-0.044, strength: 0.006}
  caterpillar: {is: [invertebrate], properties: [bites 0.55], mass: 0.0013-0.003, size: 0.032-0.05, strength: 0.001}
  maggot: {is: [invertebrate], mass: 4.7e-5-0.0001, size: 0.0096-0.015, strength: 3.5e-5}
  larva: {is: [invertebrate], mass: 0.0002-0.00045, size: 0.014-0.022, strength: 0.00015}
  grub: {is: [invertebrate], mass: 0.0013-0.003, size: 0.024-0.037, strength: 0.001}
  silkworm: {is: [invertebrate], mass: 0.0027-0.006, size: 0.052-0.081, strength: 0.002}
  mealworm: {is: [invertebrate], mass: 8e-5-0.00018, size: 0.02-0.031, strength: 6e-5}
  glowworm: {is: [invertebrate], mass: 0.00013-0.0003, size: 0.016-0.025, strength: 0.0001}
  centipede: {is: [invertebrate], properties: [bites, toxic 0.6, soft 0.4], mass: 0.0013-0.003, size: 0.048-0.075,
    strength: 0.001}
  millipede: {is: [invertebrate], properties: [soft 0.35], mass: 0.0013-0.003, size: 0.04-0.062, strength: 0.001}
  woodlouse: {is: [invertebrate], also: [pill bug], properties: [soft 0.25], mass: 6.7e-5-0.00015, size: 0.0096-0.015,
    strength: 5e-5}
  whelk: {is: [invertebrate], made of: [shell], properties: [hard, soft 0.15, not flexible], mass: 0.04-0.09,
    size: 0.064-0.1, strength: 0.03}
  sand dollar: {is: [invertebrate], made of: [shell],
    properties: [brittle 0.92, fragile 0.88, hard 0.8, not soft, not flexible], mass: 0.02-0.045, size: 0.064-0.1,
    strength: 0.015}
  microbe: {is: [thing], properties: [alive 0.97, animate 0.4, toxic 0.5, not hard, not sharp]}
  bacteria: {is: [microbe], also: [bacterium], mass: 6.7e-16-1.5e-15, size: 1.6e-6-2.5e-6}
  germ: {is: [microbe], mass: 6.7e-16-1.5e-15, size: 1.6e-6-2.5e-6}
  amoeba: {is: [microbe], properties: [swims 0.8], mass: 6.7e-10-1.5e-9, size: 0.00024-0.00037}
  parasite: {is: [microbe], mass: 6.7e-7-1.5e-6, size: 0.0016-0.0025}
  spore: {is: [microbe], mass: 6.7e-14-1.5e-13, size: 8e-6-1.3e-5}

  # Insects and spiders.
  insect: {made of: [flesh 0.6, shell 0.6], parts: [leg, wing, antenna],
    properties: [fragile 0.8, flies 0.65, bites 0.7, soft 0.35, brittle 0.35, grasps 0.15, swims 0.1],
    mass: 1e-5-0.002, size: 0.004-0.04, strength: 0.0005}
  flying insect: {is: [insect], properties: [flies 0.98]}
  bee: {is: [flying insect], also: [honeybee, honey bee], parts: [stinger],
    properties: [sharp 0.45, toxic 0.5, bites 0.5], mass: 6.7e-5-0.00015, size: 0.011-0.018, strength: 0.0001}
  bumblebee: {is: [flying insect], parts: [stinger], properties: [sharp 0.4, soft 0.65], mass: 0.0002-0.00045,
    size: 0.016-0.025, strength: 0.0003}
  wasp: {is: [flying insect], parts: [stinger], properties: [sharp 0.5, toxic 0.65], mass: 6.7e-5-0.00015,
    size: 0.013-0.02, strength: 0.0001}
  hornet: {is: [flying insect], parts: [stinger], properties: [sharp 0.5, toxic 0.75], mass: 0.00033-0.00075,
    size: 0.022-0.035, strength: 0.0005}
  yellow jacket: {is: [flying insect], properties: [toxic 0.65], mass: 6.7e-5-0.00015, size: 0.011-0.018,
    strength: 0.0001}
  fly: {is: [flying insect], also: [housefly], properties: [bites 0.35], mass: 1e-5-2.3e-5, size: 0.0056-0.0088,
    strength: 1.5e-5}
  mosquito: {is: [flying insect], properties: [bites 0.98, sharp 0.3], mass: 1.7e-6-3.8e-6, size: 0.004-0.0063,
    strength: 2.5e-6}
  gnat: {is: [flying insect], mass: 6.7e-7-1.5e-6, size: 0.0024-0.0037, strength: 1e-6}
  midge: {is: [flying insect], properties: [bites], mass: 4e-7-9e-7, size: 0.0016-0.0025, strength: 6e-7}
  fruit fly: {is: [flying insect], properties: [bites 0.08], mass: 6.7e-7-1.5e-6, size: 0.0024-0.0037, strength: 1e-6}
  horsefly: {is: [flying insect], properties: [bites 0.98], mass: 0.00013-0.0003, size: 0.017-0.026, strength: 0.0002}
  butterfly: {is: [flying insect], properties: [fragile 0.96, soft 0.7, not bites], mass: 0.00027-0.0006,
    size: 0.056-0.088, strength: 0.0004}
  moth: {is: [flying insect], properties: [fragile 0.93, soft 0.7, bites 0.15], mass: 0.00013-0.0003,
    size: 0.024-0.037, strength: 0.0002}
  dragonfly: {is: [flying insect], properties: [fragile], mass: 0.00047-0.001, size: 0.056-0.088, strength: 0.0007}
  damselfly: {is: [flying insect], properties: [fragile 0.93], mass: 3.3e-5-7.5e-5, size: 0.03-0.048, strength: 5e-5}
  firefly: {is: [flying insect], also: [lightning bug], properties: [bites 0.08], mass: 2e-5-4.5e-5, size: 0.01-0.016,
    strength: 3e-5}
  ladybug: {is: [flying insect], also: [ladybird], properties: [bites 0.2], mass: 1.3e-5-3e-5, size: 0.0056-0.0088,
    strength: 2e-5}
  cicada: {is: [flying insect], properties: [bites 0.1], mass: 0.0013-0.003, size: 0.032-0.05, strength: 0.002}
  locust: {is: [flying insect], mass: 0.0013-0.003, size: 0.048-0.075, strength: 0.002}
  mayfly: {is: [flying insect], properties: [not bites], mass: 1.3e-5-3e-5, size: 0.013-0.02, strength: 2e-5}
  crane fly: {is: [flying insect], properties: [not bites], mass: 3.3e-5-7.5e-5, size: 0.02-0.031, strength: 5e-5}
  blowfly: {is: [flying insect], mass: 3.3e-5-7.5e-5, size: 0.0088-0.014, strength: 5e-5}
  crawling insect: {is: [insect], properties: [flies 0.25]}
  ant: {is: [crawling insect], properties: [flies 0.08, bites, grasps 0.55], mass: 2.7e-6-6e-6, size: 0.004-0.0063,
    strength: 0.0001}
  fire ant: {is: [crawling insect], properties: [bites 0.98, toxic 0.7], mass: 2e-6-4.5e-6, size: 0.0032-0.005,
    strength: 8e-5}
  termite: {is: [crawling insect], properties: [bites], mass: 2.7e-6-6e-6, size: 0.0048-0.0075, strength: 1.2e-5}
  beetle: {is: [crawling insect], properties: [hard 0.65, soft 0.12, flies 0.6], mass: 0.00047-0.001,
    size: 0.016-0.025, strength: 0.0021}
  cockroach: {is: [crawling insect], also: [roach], properties: [fragile 0.45, flies 0.35], mass: 0.00067-0.0015,
    size: 0.028-0.044, strength: 0.003}
  grasshopper: {is: [crawling insect], properties: [flies 0.65], mass: 0.00047-0.001, size: 0.032-0.05,
    strength: 0.0021}
  cricket: {is: [crawling insect], mass: 0.00033-0.00075, size: 0.018-0.029, strength: 0.0015}
  flea: {is: [crawling insect], properties: [not flies, bites 0.98], mass: 4.7e-7-1e-6, size: 0.002-0.0031,
    strength: 2.1e-6}
  louse: {is: [crawling insect], properties: [not flies, bites 0.95], mass: 4.7e-7-1e-6, size: 0.0024-0.0037,
    strength: 2.1e-6}
  bedbug: {is: [crawling insect], also: [bed bug], properties: [not flies, bites 0.98], mass: 2.7e-6-6e-6,
    size: 0.004-0.0063, strength: 1.2e-5}
  aphid: {is: [crawling insect], properties: [soft 0.8], mass: 3.3e-7-7.5e-7, size: 0.0016-0.0025, strength: 1.5e-6}
  earwig: {is: [crawling insect], mass: 4e-5-9e-5, size: 0.011-0.018, strength: 0.00018}
  weevil: {is: [crawling insect], mass: 6.7e-6-1.5e-5, size: 0.0048-0.0075, strength: 3e-5}
  silverfish: {is: [crawling insect], properties: [not flies], mass: 1.3e-5-3e-5, size: 0.011-0.018, strength: 6e-5}
  mantis: {is: [crawling insect], also: [praying mantis], properties: [grasps 0.85, flies 0.55], mass: 0.002-0.0045,
    size: 0.06-0.094, strength: 0.009}
  stick insect: {is: [crawling insect], mass: 0.0013-0.003, size: 0.08-0.12, strength: 0.006}
  dung beetle: {is: [crawling insect], also: [scarab], properties: [hard 0.7], mass: 0.00067-0.0015,
    size: 0.018-0.027, strength: 0.003}
  stag beetle: {is: [crawling insect], properties: [hard 0.75], mass: 0.002-0.0045, size: 0.044-0.069,
    strength: 0.009}
  stink bug: {is: [crawling insect], mass: 8e-5-0.00018, size: 0.012-0.019, strength: 0.00036}
  katydid: {is: [crawling insect], mass: 0.00067-0.0015, size: 0.038-0.06, strength: 0.003}
  water strider: {is: [crawling insect], properties: [floats, swims 0.8], mass: 1.3e-5-3e-5, size: 0.0096-0.015,
    strength: 6e-5}
  arachnid: {is: [animal], made of: [flesh 0.6, shell 0.5], parts: [leg],
    properties: [bites 0.92, fragile 0.75, soft 0.4, not flies, swims 0.08, grasps 0.25]}
  spider: {is: [arachnid], properties: [toxic 0.5], mass: 0.0002-0.00045, size: 0.016-0.025, strength: 0.0009}
  tarantula: {is: [arachnid], properties: [toxic 0.7, soft 0.65], mass: 0.02-0.045, size: 0.11-0.18, strength: 0.03}
  black widow: {is: [arachnid], properties: [toxic 0.98], mass: 0.00027-0.0006, size: 0.024-0.037, strength: 0.0012}
  scorpion: {is: [arachnid], parts: [stinger], properties: [toxic 0.95, sharp 0.7, grasps 0.8, hard 0.55, soft 0.12],
    mass: 0.0053-0.012, size: 0.06-0.094, strength: 0.024}
  mite: {is: [arachnid], mass: 1.3e-8-3e-8, size: 0.00032-0.0005, strength: 6e-8}
  deer tick: {is: [arachnid], mass: 2e-6-4.5e-6, size: 0.0024-0.0037, strength: 9e-6}
  daddy longlegs: {is: [arachnid], properties: [bites 0.2], mass: 3.3e-5-7.5e-5, size: 0.04-0.062, strength: 0.00015}

  # Animals that are listed as food, for when they act.
  fish: {properties: [swims 0.95, bites 0.6], strength: 0.1}
  chicken: {properties: [bites 0.55, flies 0.25], strength: 0.3}
  duck: {properties: [swims, flies 0.85, bites 0.55], strength: 0.2}
  turkey: {properties: [bites 0.55, flies 0.35], strength: 0.8}
  lamb: {properties: [bites 0.4], strength: 3}
  crab: {properties: [swims 0.7, grasps 0.8], strength: 0.4}
  lobster: {properties: [swims 0.85, grasps 0.8], strength: 0.4}
  shrimp: {properties: [swims 0.85], strength: 0.003}
  salmon: {properties: [swims], strength: 0.2}
  tuna: {properties: [swims 0.85], strength: 3}
  trout: {properties: [swims], strength: 0.1}
  cod: {properties: [swims 0.85], strength: 0.2}
  squid: {properties: [swims, grasps 0.6], strength: 0.3}
  catfish: {properties: [swims], strength: 0.2}
  crayfish: {properties: [swims 0.85, grasps 0.75], strength: 0.03}

  # What animals build and leave.
  nest: {made of: [straw 0.7, wood 0.5], properties: [hollow, fragile 0.8, soft 0.5, brittle 0.5], mass: 0.1-0.22,
    size: 0.14-0.22}
  beehive: {is: [thing], also: [hive], made of: [wood 0.6, wax 0.5], properties: [hollow], mass: 20-45,
    size: 0.48-0.75}
  anthill: {is: [thing], made of: [soil], properties: [fragile 0.7], mass: 3.3-7.5, size: 0.32-0.5}
  termite mound: {is: [thing], made of: [soil], properties: [hard 0.8], mass: 1300-3000, size: 2-3.1}
  cocoon: {is: [thing], made of: [silk], properties: [fragile 0.8, hollow], mass: 0.00067-0.0015, size: 0.028-0.044}
  chrysalis: {is: [thing], also: [pupa], properties: [fragile 0.88, alive], mass: 0.00067-0.0015, size: 0.022-0.035}
  molehill: {is: [thing], made of: [soil], mass: 2.7-6, size: 0.28-0.44}
  beaver dam: {is: [thing], made of: [wood], mass: 3300-7500, size: 9.6-15}
  coral: {is: [thing], made of: [shell], properties: [brittle 0.88, fragile 0.7, sharp 0.6, alive 0.7], mass: 1-2.2,
    size: 0.2-0.31}
  conch: {is: [thing], made of: [shell], properties: [hollow], mass: 0.67-1.5, size: 0.18-0.29}
  snakeskin: {is: [thing], made of: [leather], properties: [fragile 0.6], mass: 0.013-0.03, size: 0.88-1.4}
  frogspawn: {is: [thing], made of: [gel], mass: 0.27-0.6, size: 0.12-0.19}
  wasp nest: {is: [thing], made of: [paper], properties: [fragile 0.85, hollow], mass: 0.13-0.3, size: 0.18-0.28}
