# Parts of the bodies of people and animals, and injuries.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Limbs and flesh.
  fleshy part: {is: [body part], made of: [flesh 0.97], properties: [soft 0.82, flexible 0.65, elastic 0.5,
    fragile 0.3, brittle 0.05, malleable 0.2, not sharp, hard 0.12]}
  body: {is: [fleshy part], parts: [head, arm, leg, torso], mass: 50-95, size: 1.5-1.9}
  head: {is: [fleshy part], made of: [bone 0.8, flesh 0.25], parts: [face, skull, hair],
    properties: [hard 0.7, soft 0.3, flexible 0.1, fragile 0.5], mass: 3.1-7.1, size: 0.18-0.29}
  face: {is: [fleshy part], parts: [eye, nose, mouth], mass: 0.27-0.6, size: 0.16-0.25}
  ear: {is: [fleshy part], properties: [flexible 0.95], mass: 0.013-0.03, size: 0.05-0.079}
  nose: {is: [fleshy part], properties: [fragile 0.5], mass: 0.023-0.053, size: 0.042-0.066}
  mouth: {is: [fleshy part], parts: [lip, tooth, tongue], properties: [hollow, bites, hinged 0.7], mass: 0.08-0.18,
    size: 0.048-0.075}
  lip: {is: [fleshy part], properties: [soft 0.97], mass: 0.008-0.018, size: 0.044-0.069}
  tongue: {is: [fleshy part], properties: [soft 0.96, flexible 0.97], mass: 0.047-0.11, size: 0.072-0.11}
  chin: {is: [fleshy part], properties: [hard 0.55, soft 0.45, flexible 0.1], mass: 0.04-0.09, size: 0.04-0.062}
  cheek: {is: [fleshy part], properties: [soft 0.96], mass: 0.033-0.075, size: 0.056-0.088}
  forehead: {is: [fleshy part], properties: [hard 0.75, soft 0.25, not flexible], mass: 0.08-0.18, size: 0.11-0.18}
  neck: {is: [fleshy part], mass: 0.73-1.7, size: 0.1-0.16}
  throat: {is: [fleshy part], properties: [hollow 0.7], mass: 0.17-0.38, size: 0.096-0.15}
  shoulder: {is: [fleshy part], properties: [hinged 0.7, soft 0.5], mass: 1.2-2.7, size: 0.14-0.21}
  arm: {is: [fleshy part], parts: [hand, elbow, wrist], properties: [hinged, grasps 0.6], mass: 2.5-5.7,
    size: 0.58-0.9, strength: 20}
  forearm: {is: [fleshy part], properties: [flexible 0.2], mass: 0.8-1.8, size: 0.22-0.34}
  hand: {is: [fleshy part], parts: [finger, thumb, palm], properties: [grasps 0.99, flexible 0.88], mass: 0.28-0.63,
    size: 0.15-0.23, strength: 20}
  palm: {is: [fleshy part], mass: 0.13-0.3, size: 0.08-0.12}
  finger: {is: [fleshy part], parts: [fingernail, knuckle], properties: [hinged 0.85, flexible 0.85, grasps 0.6],
    mass: 0.017-0.038, size: 0.068-0.11, strength: 3}
  thumb: {is: [fleshy part], properties: [hinged 0.85, grasps 0.5], mass: 0.02-0.045, size: 0.052-0.081, strength: 3}
  index finger: {is: [fleshy part], also: [forefinger], properties: [hinged 0.85], mass: 0.017-0.038,
    size: 0.068-0.11}
  pinky: {is: [fleshy part], also: [little finger], properties: [hinged 0.85], mass: 0.0093-0.021, size: 0.05-0.079}
  ring finger: {is: [fleshy part], mass: 0.015-0.033, size: 0.064-0.1}
  middle finger: {is: [fleshy part], mass: 0.018-0.041, size: 0.072-0.11}
  fingertip: {is: [fleshy part], mass: 0.0027-0.006, size: 0.016-0.025}
  fist: {is: [fleshy part], properties: [hard 0.72, soft 0.3, flexible 0.25], mass: 0.28-0.63, size: 0.088-0.14}
  stomach: {is: [fleshy part], properties: [hollow 0.6, soft 0.92], mass: 1-2.2, size: 0.22-0.35}
  abdomen: {is: [fleshy part], also: [tummy], mass: 6-14, size: 0.26-0.41}
  waist: {is: [fleshy part], mass: 4-9, size: 0.26-0.41}
  hip: {is: [fleshy part], properties: [hard 0.5, soft 0.5], mass: 2.7-6, size: 0.18-0.28}
  leg: {is: [fleshy part], parts: [knee, foot, thigh], properties: [hinged, soft 0.6], mass: 8-18, size: 0.72-1.1}
  thigh: {is: [fleshy part], properties: [flexible 0.2], mass: 5-11, size: 0.36-0.56}
  foot: {is: [fleshy part], parts: [toe, heel], properties: [soft 0.55], mass: 0.67-1.5, size: 0.2-0.32}
  toe: {is: [fleshy part], mass: 0.008-0.018, size: 0.032-0.05}
  big toe: {is: [fleshy part], mass: 0.017-0.038, size: 0.044-0.069}
  heel: {is: [fleshy part], properties: [hard 0.55, soft 0.4, flexible 0.1], mass: 0.12-0.27, size: 0.056-0.088}
  lap: {is: [fleshy part], mass: 5.3-12, size: 0.34-0.53}
  back: {is: [fleshy part], properties: [soft 0.5], mass: 8-18, size: 0.44-0.69}
  torso: {is: [fleshy part], mass: 23-52, size: 0.5-0.78}
  armpit: {is: [fleshy part], mass: 0.067-0.15, size: 0.072-0.11}
  buttock: {is: [fleshy part], also: [rump], properties: [soft 0.95], mass: 1.7-3.8, size: 0.18-0.28}
  groin: {is: [fleshy part], mass: 0.53-1.2, size: 0.11-0.18}
  navel: {is: [fleshy part], also: [belly button], mass: 0.0033-0.0075, size: 0.016-0.025}
  nipple: {is: [fleshy part], mass: 0.002-0.0045, size: 0.011-0.018}
  earlobe: {is: [fleshy part], properties: [soft 0.97], mass: 0.0013-0.003, size: 0.014-0.022}
  eyelid: {is: [fleshy part], mass: 0.00067-0.0015, size: 0.024-0.037}
  nostril: {is: [fleshy part], properties: [hollow], mass: 0.0013-0.003, size: 0.013-0.02}
  scalp: {is: [fleshy part], mass: 0.2-0.45, size: 0.18-0.28}
  skin: {is: [fleshy part], properties: [elastic 0.88, flexible 0.96, soft 0.93, smooth 0.8], mass: 2.7-6,
    size: 1.4-2.1}
  limb: {is: [fleshy part], mass: 4-9, size: 0.64-1}
  instep: {is: [fleshy part], mass: 0.1-0.22, size: 0.072-0.11}
  nape: {is: [fleshy part], mass: 0.1-0.22, size: 0.072-0.11}
  jowl: {is: [fleshy part], mass: 0.033-0.075, size: 0.056-0.088}
  muscle: {is: [fleshy part], properties: [elastic 0.85], mass: 0.33-0.75, size: 0.2-0.31}
  bicep: {is: [fleshy part], also: [biceps], mass: 0.27-0.6, size: 0.2-0.31}
  tricep: {is: [fleshy part], also: [triceps], mass: 0.33-0.75, size: 0.22-0.34}
  hamstring: {is: [fleshy part], mass: 0.67-1.5, size: 0.3-0.47}
  quadriceps: {is: [fleshy part], mass: 1.3-2.8, size: 0.34-0.53}
  tendon: {is: [fleshy part], also: [sinew], properties: [elastic 0.8, soft 0.5], mass: 0.013-0.03, size: 0.11-0.18}
  ligament: {is: [fleshy part], properties: [elastic 0.85], mass: 0.0033-0.0075, size: 0.032-0.05}
  cartilage: {is: [fleshy part], properties: [elastic 0.8, soft 0.5], mass: 0.013-0.03, size: 0.04-0.062}
  cuticle: {is: [fleshy part], mass: 6.7e-5-0.00015, size: 0.0096-0.015}
  palate: {is: [fleshy part], mass: 0.013-0.03, size: 0.044-0.069}
  uvula: {is: [fleshy part], mass: 0.0013-0.003, size: 0.012-0.019}
  corpse: {is: [fleshy part], also: [cadaver], properties: [not alive], mass: 47-100, size: 1.4-2.1}
  internal organ: {is: [body part], made of: [flesh 0.98], properties: [soft 0.95, flexible 0.75, fragile 0.68,
    elastic 0.5, malleable 0.35, not hard, not brittle, not sharp]}
  heart: {is: [internal organ], properties: [hollow 0.6], mass: 0.2-0.45, size: 0.096-0.15}
  lung: {is: [internal organ], properties: [hollow 0.65, elastic 0.85], mass: 0.33-0.75, size: 0.2-0.31}
  brain: {is: [internal organ], properties: [fragile 0.88], mass: 0.9-2, size: 0.13-0.21}
  liver: {is: [internal organ], mass: 1-2.2, size: 0.17-0.26}
  kidney: {is: [internal organ], mass: 0.1-0.22, size: 0.088-0.14}
  eye: {is: [internal organ], also: [eyeball], properties: [fragile 0.88, flexible 0.3], mass: 0.005-0.011,
    size: 0.019-0.03}
  intestine: {is: [internal organ], also: [bowel], properties: [hollow], mass: 1.3-3, size: 4.8-7.5}
  colon: {is: [internal organ], properties: [hollow], mass: 0.4-0.9, size: 1.2-1.9}
  bladder: {is: [internal organ], properties: [hollow, elastic], mass: 0.033-0.075, size: 0.072-0.11}
  pancreas: {is: [internal organ], mass: 0.06-0.14, size: 0.12-0.19}
  spleen: {is: [internal organ], mass: 0.11-0.24, size: 0.088-0.14}
  gallbladder: {is: [internal organ], properties: [hollow], mass: 0.027-0.06, size: 0.068-0.11}
  appendix: {is: [internal organ], mass: 0.0047-0.011, size: 0.068-0.11}
  tonsil: {is: [internal organ], mass: 0.0027-0.006, size: 0.02-0.031}
  esophagus: {is: [internal organ], properties: [hollow], mass: 0.027-0.06, size: 0.2-0.31}
  windpipe: {is: [internal organ], also: [trachea], properties: [hollow], mass: 0.023-0.053, size: 0.088-0.14}
  larynx: {is: [internal organ], mass: 0.02-0.045, size: 0.036-0.056}
  vocal cord: {is: [internal organ], mass: 0.00067-0.0015, size: 0.014-0.022}
  diaphragm: {is: [internal organ], mass: 0.19-0.42, size: 0.22-0.35}
  uterus: {is: [internal organ], also: [womb], properties: [hollow], mass: 0.047-0.11, size: 0.062-0.098}
  ovary: {is: [internal organ], mass: 0.004-0.009, size: 0.028-0.044}
  testicle: {is: [internal organ], mass: 0.013-0.03, size: 0.036-0.056}
  prostate: {is: [internal organ], mass: 0.015-0.033, size: 0.032-0.05}
  placenta: {is: [internal organ], mass: 0.33-0.75, size: 0.17-0.26}
  umbilical cord: {is: [internal organ], mass: 0.033-0.075, size: 0.44-0.69}
  gland: {is: [internal organ], mass: 0.013-0.03, size: 0.032-0.05}
  thyroid: {is: [internal organ], mass: 0.013-0.03, size: 0.04-0.062}
  artery: {is: [internal organ], properties: [hollow], mass: 0.01-0.022, size: 0.24-0.38}
  vein: {is: [internal organ], properties: [hollow], mass: 0.0067-0.015, size: 0.24-0.38}
  aorta: {is: [internal organ], properties: [hollow], mass: 0.04-0.09, size: 0.28-0.44}
  blood vessel: {is: [internal organ], properties: [hollow], mass: 0.0033-0.0075, size: 0.16-0.25}
  capillary: {is: [internal organ], mass: 6.7e-10-1.5e-9, size: 0.0008-0.0013}
  nerve: {is: [internal organ], mass: 0.0033-0.0075, size: 0.24-0.38}
  spinal cord: {is: [internal organ], mass: 0.023-0.053, size: 0.35-0.55}
  retina: {is: [internal organ], mass: 0.0002-0.00045, size: 0.024-0.037}
  cornea: {is: [internal organ], properties: [transparent], mass: 0.00013-0.0003, size: 0.0096-0.015}
  eardrum: {is: [internal organ], properties: [fragile 0.93], mass: 1.3e-5-3e-5, size: 0.0072-0.011}
  bone marrow: {is: [internal organ], also: [marrow], mass: 0.033-0.075, size: 0.08-0.12}
  lymph node: {is: [internal organ], mass: 0.00067-0.0015, size: 0.01-0.016}
  membrane: {is: [internal organ], mass: 0.0013-0.003, size: 0.064-0.1}
  embryo: {is: [internal organ], properties: [alive], mass: 0.0013-0.003, size: 0.016-0.025}
  fetus: {is: [internal organ], properties: [alive], mass: 0.53-1.2, size: 0.24-0.38}
  tumor: {is: [internal organ], mass: 0.027-0.06, size: 0.032-0.05}
  cyst: {is: [internal organ], mass: 0.004-0.009, size: 0.016-0.025}
  blubber: {is: [internal organ], made of: [fat], mass: 33-75, size: 0.56-0.88}
  gizzard: {is: [internal organ], mass: 0.027-0.06, size: 0.04-0.062}
  gill: {is: [internal organ], mass: 0.0067-0.015, size: 0.032-0.05}

  # Bones and joints.
  bony part: {is: [body part], made of: [bone 0.97],
    properties: [hard 0.95, brittle 0.55, fragile 0.38, not soft, not flexible, sharp 0.08]}
  bone: {mass: 0.17-0.38, size: 0.22-0.35}
  skull: {is: [bony part], also: [cranium], properties: [hollow 0.8], mass: 0.6-1.4, size: 0.16-0.25}
  skeleton: {is: [bony part], properties: [fragile 0.6], mass: 6.7-15, size: 1.4-2.1}
  spine: {is: [bony part], also: [backbone], properties: [flexible 0.65], mass: 0.93-2.1, size: 0.56-0.88}
  jaw: {is: [bony part], also: [jawbone], properties: [hinged, bites], mass: 0.13-0.3, size: 0.096-0.15}
  tooth: {is: [bony part], properties: [sharp 0.55, bites 0.7], mass: 0.001-0.0023, size: 0.018-0.027}
  molar: {is: [bony part], mass: 0.0013-0.003, size: 0.016-0.025}
  incisor: {is: [bony part], properties: [sharp 0.7], mass: 0.00067-0.0015, size: 0.018-0.029}
  wisdom tooth: {is: [bony part], mass: 0.0013-0.003, size: 0.015-0.024}
  rib cage: {is: [bony part], also: [ribcage], properties: [hollow 0.7], mass: 1.1-2.4, size: 0.26-0.41}
  vertebra: {is: [bony part], mass: 0.027-0.06, size: 0.056-0.088}
  pelvis: {is: [bony part], mass: 0.6-1.4, size: 0.22-0.35}
  femur: {is: [bony part], also: [thighbone], mass: 0.4-0.9, size: 0.37-0.58}
  tibia: {is: [bony part], also: [shinbone], mass: 0.25-0.57, size: 0.3-0.47}
  fibula: {is: [bony part], mass: 0.06-0.14, size: 0.29-0.45}
  humerus: {is: [bony part], mass: 0.17-0.38, size: 0.26-0.4}
  ulna: {is: [bony part], mass: 0.053-0.12, size: 0.21-0.33}
  collarbone: {is: [bony part], also: [clavicle], mass: 0.027-0.06, size: 0.12-0.19}
  shoulder blade: {is: [bony part], also: [scapula], mass: 0.073-0.17, size: 0.13-0.2}
  kneecap: {is: [bony part], also: [patella], mass: 0.017-0.038, size: 0.036-0.056}
  sternum: {is: [bony part], also: [breastbone], mass: 0.04-0.09, size: 0.14-0.21}
  tailbone: {is: [bony part], also: [coccyx], mass: 0.004-0.009, size: 0.028-0.044}
  cheekbone: {is: [bony part], mass: 0.008-0.018, size: 0.04-0.062}
  wishbone: {is: [bony part], properties: [brittle 0.92, fragile 0.8], mass: 0.0013-0.003, size: 0.048-0.075}
  fishbone: {is: [bony part], properties: [sharp 0.85, flexible 0.5], mass: 0.0002-0.00045, size: 0.032-0.05}
  shin: {is: [bony part], made of: [bone, flesh 0.2], properties: [soft 0.2, brittle 0.3], mass: 1.7-3.8,
    size: 0.3-0.47}
  body joint: {is: [body part], made of: [bone 0.8, flesh 0.25],
    properties: [hinged 0.95, flexible 0.8, hard 0.7, soft 0.3, fragile 0.4, brittle 0.25]}
  knee: {is: [body joint], mass: 0.73-1.7, size: 0.1-0.16}
  elbow: {is: [body joint], mass: 0.3-0.68, size: 0.072-0.11}
  wrist: {is: [body joint], mass: 0.12-0.27, size: 0.052-0.081}
  ankle: {is: [body joint], mass: 0.27-0.6, size: 0.072-0.11}
  knuckle: {is: [body joint], mass: 0.0067-0.015, size: 0.018-0.027}

  # Hair, nails and the parts of animals.
  hair: {mass: 0.053-0.12, size: 0.05-0.5}
  eyebrow: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15],
    mass: 0.0002-0.00045, size: 0.04-0.062}
  eyelash: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 1.3e-6-3e-6,
    size: 0.008-0.013}
  beard: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 0.013-0.03,
    size: 0.08-0.12}
  mustache: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 0.0013-0.003,
    size: 0.048-0.075}
  ponytail: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 0.047-0.11,
    size: 0.24-0.38}
  bangs: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 0.0067-0.015,
    size: 0.072-0.11}
  mane: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 0.33-0.75,
    size: 0.48-0.75}
  whisker: {made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15], mass: 1.3e-5-3e-5,
    size: 0.048-0.075}
  sideburn: {is: [body part], made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15],
    mass: 0.0013-0.003, size: 0.04-0.062}
  goatee: {is: [body part], made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15],
    mass: 0.0027-0.006, size: 0.04-0.062}
  stubble: {is: [body part], made of: [hair 0.97],
    properties: [soft 0.2, flexible 0.98, not hard, brittle 0.15, sharp 0.3], mass: 0.00067-0.0015, size: 0.08-0.12}
  pigtail: {is: [body part], made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15],
    mass: 0.023-0.053, size: 0.2-0.31}
  dreadlock: {is: [body part], made of: [hair 0.97], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15],
    mass: 0.0067-0.015, size: 0.28-0.44}
  bristle: {is: [body part], made of: [hair 0.97],
    properties: [soft 0.35, flexible 0.98, not hard, brittle 0.15, elastic 0.8], mass: 2e-5-4.5e-5, size: 0.028-0.044}
  fur: {mass: 0.2-0.45, size: 0.4-0.62}
  feather: {mass: 0.0004-0.0009, size: 0.12-0.19}
  plumage: {is: [body part], made of: [feather], properties: [soft 0.85, flexible 0.98, not hard, brittle 0.15],
    mass: 0.067-0.15, size: 0.24-0.38}
  fingernail: {made of: [horn 0.95], properties: [hard 0.92, not soft, flexible 0.4, sharp 0.5, brittle 0.55],
    mass: 0.0002-0.00045, size: 0.011-0.018}
  toenail: {made of: [horn 0.95], properties: [hard 0.92, not soft, flexible 0.1, sharp 0.35, brittle 0.55],
    mass: 0.00027-0.0006, size: 0.012-0.019}
  claw: {made of: [horn 0.95], properties: [hard 0.92, not soft, flexible 0.1, sharp 0.96, grasps 0.7],
    mass: 0.002-0.0045, size: 0.024-0.037}
  talon: {is: [body part], made of: [horn 0.95],
    properties: [hard 0.92, not soft, flexible 0.1, sharp 0.97, grasps 0.85], mass: 0.0027-0.006, size: 0.032-0.05}
  beak: {made of: [horn 0.95], properties: [hard 0.92, not soft, flexible 0.1, sharp 0.8, bites], mass: 0.0053-0.012,
    size: 0.032-0.05}
  hoof: {made of: [horn 0.95], properties: [hard 0.92, not soft, flexible 0.1], mass: 0.47-1, size: 0.1-0.16}
  horn: {mass: 0.6-1.4, size: 0.3-0.47}
  antler: {is: [body part], made of: [bone], properties: [sharp 0.75], mass: 1.3-3, size: 0.56-0.88}
  tusk: {is: [body part], made of: [bone], properties: [sharp 0.8], mass: 13-30, size: 1.2-1.9}
  fang: {is: [body part], made of: [bone], properties: [sharp 0.98, bites], mass: 0.002-0.0045, size: 0.024-0.037}
  stinger: {is: [body part], made of: [horn 0.95],
    properties: [hard 0.92, not soft, flexible 0.1, sharp 0.98, toxic 0.8], mass: 6.7e-7-1.5e-6, size: 0.0024-0.0037}
  carapace: {is: [body part], also: [exoskeleton], made of: [shell], mass: 0.27-0.6, size: 0.16-0.25}
  fish scale: {is: [body part], made of: [horn 0.95], properties: [hard 0.6, not soft, flexible 0.6],
    mass: 6.7e-5-0.00015, size: 0.0096-0.015}
  mandible: {is: [body part], made of: [horn 0.95], properties: [hard 0.92, not soft, flexible 0.1, sharp 0.7, bites],
    mass: 0.00067-0.0015, size: 0.008-0.013}
  tail: {made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], mass: 0.13-0.3, size: 0.28-0.44}
  paw: {made of: [flesh, fur 0.25], parts: [claw], properties: [soft 0.8, flexible 0.85, not hard, grasps 0.35],
    mass: 0.1-0.22, size: 0.064-0.1}
  wing: {made of: [feather 0.7, flesh 0.6], properties: [soft 0.8, flexible 0.85, not hard, fragile 0.65, hinged 0.8],
    mass: 0.067-0.15, size: 0.28-0.44}
  fin: {made of: [flesh 0.95], properties: [soft 0.5, flexible 0.85, not hard], mass: 0.033-0.075, size: 0.096-0.15}
  snout: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], mass: 0.2-0.45,
    size: 0.096-0.15}
  tentacle: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.99, not hard, grasps],
    mass: 0.33-0.75, size: 0.56-0.88}
  udder: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], mass: 12-27,
    size: 0.34-0.53}
  teat: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], mass: 0.027-0.06,
    size: 0.048-0.075}
  hump: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.2, not hard], mass: 17-38,
    size: 0.36-0.56}
  feeler: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard, fragile 0.85],
    mass: 6.7e-6-1.5e-5, size: 0.012-0.019}
  haunch: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], mass: 6.7-15,
    size: 0.4-0.62}
  pimple: {also: [zit], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], mass: 3.3e-5-7.5e-5,
    size: 0.0032-0.005}
  wart: {is: [body part], made of: [flesh 0.95], properties: [soft 0.4, flexible 0.85, not hard],
    mass: 0.00013-0.0003, size: 0.0048-0.0075}
  freckle: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard],
    size: 0.0024-0.0037}
  dimple: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], size: 0.0064-0.01}
  callus: {is: [body part], made of: [flesh 0.95], properties: [soft 0.2, flexible 0.85, hard 0.7],
    mass: 0.00067-0.0015, size: 0.016-0.025}
  birthmark: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard],
    size: 0.02-0.031}
  tattoo: {is: [body part], made of: [flesh 0.95], properties: [soft 0.8, flexible 0.85, not hard], size: 0.08-0.12}

  # Injuries and fluids.
  wound: {made of: [flesh 0.8], size: 0.04-0.062}
  cut: {made of: [flesh 0.8], size: 0.02-0.031}
  bruise: {made of: [flesh 0.8], size: 0.036-0.056}
  blister: {made of: [flesh 0.8], properties: [soft, fragile 0.8], mass: 0.00033-0.00075, size: 0.0096-0.015}
  scar: {made of: [flesh 0.8], size: 0.036-0.056}
  scrape: {made of: [flesh 0.8], size: 0.036-0.056}
  gash: {made of: [flesh 0.8], size: 0.056-0.088}
  rash: {made of: [flesh 0.8], size: 0.08-0.12}
  sore: {made of: [flesh 0.8], size: 0.011-0.018}
  sunburn: {made of: [flesh 0.8], size: 0.24-0.38}
  fracture: {made of: [flesh 0.8], size: 0.028-0.044}
  scab: {is: [injury], made of: [flesh 0.8], properties: [brittle 0.7, hard 0.55, soft 0.2], mass: 0.00013-0.0003,
    size: 0.012-0.019}
  abscess: {is: [injury], made of: [flesh 0.8], mass: 0.0067-0.015, size: 0.024-0.037}
  ulcer: {is: [injury], made of: [flesh 0.8], size: 0.014-0.022}
  laceration: {is: [injury], made of: [flesh 0.8], size: 0.044-0.069}
  welt: {is: [injury], made of: [flesh 0.8], size: 0.036-0.056}
  black eye: {is: [injury], made of: [flesh 0.8], size: 0.044-0.069}
  blood clot: {is: [injury], made of: [flesh 0.8], properties: [soft], mass: 0.0013-0.003, size: 0.012-0.019}
  bunion: {is: [injury], made of: [flesh 0.8], mass: 0.0053-0.012, size: 0.02-0.031}
  blood: {made of: [water], properties: [sticky 0.6, not transparent], mass: 0.01-5, size: 0.03-0.3}
  sweat: {also: [perspiration], made of: [water], mass: 0.0067-0.015, size: 0.032-0.05}
  saliva: {made of: [water], mass: 0.0013-0.003, size: 0.016-0.025}
  teardrop: {made of: [water], mass: 3.3e-5-7.5e-5, size: 0.004-0.0063}
  urine: {made of: [water], mass: 0.2-0.45, size: 0.072-0.11}
  mucus: {is: [liquid], also: [snot, phlegm], made of: [water], properties: [sticky 0.92], mass: 0.002-0.0045,
    size: 0.02-0.031}
  pus: {is: [liquid], made of: [water], properties: [sticky 0.7, not transparent], mass: 0.0013-0.003,
    size: 0.012-0.019}
  bile: {is: [liquid], made of: [water], mass: 0.027-0.06, size: 0.036-0.056}
