# Everyday things that belong to no one room or trade.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  window: {made of: [glass 0.95], parts: [pane, frame], properties: [hinged 0.6, fixed 0.9], mass: 10-40, size: 0.9-1.6}
  door: {made of: [wood 0.8, steel 0.15], parts: [handle, hinge, lock], properties: [hinged], mass: 15-40, size: 1.9-2.2}
  floor: {made of: [wood 0.5, ceramic 0.25, concrete 0.2], properties: [hard, not fragile, not brittle], size: 3-8}
  ceiling: {made of: [plaster 0.8, concrete 0.15], properties: [not fragile], size: 3-8}
  stair: {made of: [wood 0.6, concrete 0.35], size: 3-5}
  board: {made of: [wood], mass: 0.5-5, size: 0.4-2}
  mailbox: {made of: [metal 0.85, plastic 0.1], properties: [hollow, hinged], mass: 2-8, size: 0.35-0.6}
  cage: {made of: [steel], properties: [hollow, hinged 0.7], mass: 2-25, size: 0.5-1.5}
  cart: {made of: [steel 0.6, wood 0.35], parts: [wheel], properties: [hollow, rolls], mass: 12-80, size: 0.9-2}
  battery: {made of: [steel], properties: [electrical, toxic 0.6], mass: 0.012-0.1, size: 0.04-0.06}
  plug: {made of: [plastic], properties: [electrical 0.85], mass: 0.02-0.06, size: 0.04-0.06}
  power cord: {made of: [soft plastic], properties: [electrical, flexible 0.97], mass: 0.1-0.3, size: 1.5-3}
  string: {made of: [rope fiber], properties: [flexible 0.99, soft 0.8], mass: 0.001-0.01, size: 0.3-2}
  clothesline: {made of: [rope fiber], properties: [flexible 0.98], mass: 0.1-0.5, size: 4-10}
  tape: {made of: [plastic film], properties: [sticky 0.97], mass: 0.02-0.15, size: 0.05-0.12}
  clip: {made of: [steel 0.6, plastic 0.4], mass: 0.001-0.02, size: 0.03-0.07}
  pill: {made of: [chalk], properties: [dissolves 0.85, hard 0.75, fragile 0.2], mass: 0.0002-0.001, size: 0.006-0.018}
  bubble: {made of: [gas], properties: [fragile 0.97, hollow, floats, not gaseous], mass: 0.00001-0.0001, size: 0.01-0.06}
  firework: {made of: [cardboard], properties: [flammable 0.98], mass: 0.05-0.5, size: 0.15-0.5}
  medicine: {made of: [chalk 0.5, water 0.3], properties: [dissolves 0.8, not soft], mass: 0.0003-0.1, size: 0.008-0.12}
  fastener: {made of: [steel 0.7, plastic 0.2]}
  cord: {made of: [rope fiber 0.6, soft plastic 0.4]}
  band: {made of: [rubber 0.5, fabric 0.4], mass: 0.001-0.05, size: 0.05-0.3}
  container: {made of: [plastic 0.5, metal 0.2, glass 0.15, cardboard 0.15], mass: 0.05-2, size: 0.1-0.6}
  casket: {made of: [wood], mass: 40-90, size: 1.9-2.2}
  cover: {made of: [fabric 0.5, plastic 0.4], mass: 0.05-2, size: 0.2-2}
  flap: {made of: [fabric 0.4, cardboard 0.3, plastic 0.3], properties: [hinged], mass: 0.01-0.3, size: 0.05-0.4}
  cartridge: {made of: [plastic 0.7, brass 0.3], mass: 0.01-0.1, size: 0.03-0.1}
  control: {made of: [plastic 0.7, metal 0.3], mass: 0.01-0.3, size: 0.02-0.2}
  filter: {made of: [paper 0.5, plastic 0.3, metal 0.2], mass: 0.002-0.3, size: 0.08-0.3}
  inflatable: {made of: [soft plastic 0.7, rubber 0.3]}
  doorway: {made of: [wood], mass: 20-60, size: 2-2.3}
  step: {made of: [wood 0.5, concrete 0.5], mass: 10-150, size: 0.8-1.5}
  shower stall: {made of: [glass 0.5, fiberglass 0.5], properties: [hollow], mass: 40-100, size: 1.9-2.2}
  torch: {made of: [wood 0.5, metal 0.3, plastic 0.2], mass: 0.15-0.8, size: 0.15-0.6}
  strongbox: {made of: [steel], properties: [hollow], mass: 5-200, size: 0.3-1}
  waste container: {made of: [plastic 0.7, steel 0.3]}
  paste: {made of: [gel]}
  textile: {mass: 0.05-1, size: 0.3-2}
  paper: {mass: 0.004-0.006, size: 0.28-0.3}
  sandpaper: {mass: 0.01-0.03, size: 0.2-0.3}
  cardboard: {mass: 0.05-0.5, size: 0.3-1}
  material: {mass: 0.05-2, size: 0.05-0.5}
  liquid: {mass: 0.1-1, size: 0.05-0.3}
  ice: {mass: 0.015-1, size: 0.03-0.2}
  wax: {mass: 0.02-0.3, size: 0.03-0.1}
  foam: {mass: 0.005-0.3, size: 0.1-0.6}
  flag: {mass: 0.1-0.5, size: 0.9-1.8}
  awning: {mass: 10-40, size: 2-5}
  net: {mass: 0.2-5, size: 0.5-6}
  open land: {mass: 1e6-1e10, size: 20-2000}
  wooded land: {mass: 1e7-1e11, size: 100-10000}
  paved place: {mass: 1e4-1e8, size: 5-1000}
  baseball bat: {made of: [wood 0.6, aluminum 0.4], properties: [hard 0.98, not flexible, not malleable]}
  tennis racket: {made of: [fiberglass 0.6, aluminum 0.3], properties: [not flexible, not malleable]}
  badminton racket: {made of: [fiberglass 0.6, aluminum 0.3], properties: [not flexible, not malleable]}
  squash racket: {made of: [fiberglass 0.6, aluminum 0.3], properties: [not flexible, not malleable]}
  watch: {properties: [electrical 0.65]}
