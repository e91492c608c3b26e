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
