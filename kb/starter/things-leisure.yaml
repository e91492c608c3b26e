# Toys, games, sports, music, arts and crafts.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Toys
  doll: {made of: [plastic 0.7, fabric 0.3], properties: [fragile 0.2, soft 0.4, flexible 0.4], mass: 0.2-0.51, size: 0.25-0.42}
  teddy bear: {also: [teddy], made of: [fabric], properties: [fragile 0.2, soft 0.99, elastic 0.7], mass: 0.2-0.51, size: 0.27-0.45}
  stuffed animal: {also: [plushie, soft toy], made of: [fabric], properties: [fragile 0.2, soft 0.99, elastic 0.7], mass: 0.16-0.42, size: 0.23-0.39}
  puzzle: {also: [jigsaw puzzle], made of: [cardboard], properties: [fragile 0.2], mass: 0.36-0.93, size: 0.37-0.62}
  block: {also: [building block], made of: [wood 0.7, plastic 0.3], properties: [fragile 0.2], mass: 0.028-0.072, size: 0.038-0.065}
  lego: {made of: [plastic], properties: [not fragile, brittle 0.1], mass: 0.0014-0.0037, size: 0.025-0.042}
  kite: {made of: [nylon 0.7, paper 0.3], parts: [string, tail], properties: [fragile 0.5, flies 0.97, flexible 0.7, tearable 0.6], mass: 0.12-0.3,
    size: 0.81-1.4}
  frisbee: {made of: [plastic], properties: [not fragile, flies, flexible 0.4, floats], mass: 0.1-0.26, size: 0.2-0.34}
  marble: {made of: [glass], properties: [fragile 0.1, rolls 0.99, brittle 0.4], mass: 0.0034-0.0088, size: 0.012-0.021}
  yo-yo: {also: [yoyo], made of: [plastic], parts: [string], properties: [fragile 0.2, rolls 0.7], mass: 0.036-0.093, size: 0.044-0.074}
  puppet: {made of: [fabric 0.7, wood 0.3], properties: [fragile 0.2], mass: 0.11-0.27, size: 0.26-0.44}
  die: {made of: [plastic], properties: [not fragile, rolls 0.6], mass: 0.0028-0.0072, size: 0.012-0.021}
  domino: {made of: [plastic], properties: [not fragile], mass: 0.0062-0.016, size: 0.037-0.062}
  top: {also: [spinning top], made of: [wood 0.5, plastic 0.5], properties: [fragile 0.2], mass: 0.034-0.088, size: 0.054-0.091}
  swing: {made of: [wood 0.4, plastic 0.4, rope fiber 0.3], parts: [seat, chain], properties: [fragile 0.2], mass: 2.8-7.2, size: 1.5-2.5}
  slide: {made of: [plastic 0.6, steel 0.4], properties: [fragile 0.2, smooth 0.97], mass: 26-67, size: 2-3.4}
  trampoline: {made of: [steel 0.5, nylon 0.5], parts: [spring], properties: [fragile 0.2, elastic 0.98, flexible 0.7, soft 0.5], mass: 34-88,
    size: 2.6-4.4}
  board game: {made of: [cardboard], properties: [fragile 0.2], mass: 0.69-1.8, size: 0.31-0.52}
  action figure: {made of: [plastic], properties: [fragile 0.2, hinged 0.6], mass: 0.059-0.15, size: 0.12-0.2}
  rattle: {made of: [plastic], properties: [fragile 0.2], mass: 0.034-0.088, size: 0.11-0.18}
  jump rope: {also: [skipping rope], made of: [rope fiber 0.6, soft plastic 0.4], properties: [fragile 0.2, flexible 0.99], mass: 0.088-0.22,
    size: 2.1-3.5}
  hula hoop: {made of: [plastic], properties: [fragile 0.2, rolls, flexible 0.5], mass: 0.2-0.51, size: 0.66-1.1}
  seesaw: {also: [teeter-totter], made of: [steel 0.5, wood 0.5], properties: [fragile 0.2], mass: 26-67, size: 2.1-3.5}
  dollhouse: {made of: [wood 0.6, plastic 0.4], properties: [fragile 0.2, hollow], mass: 3.8-9.6, size: 0.54-0.91}
  boomerang: {made of: [wood], properties: [fragile 0.2, flies], mass: 0.059-0.15, size: 0.32-0.55}
  pinata: {made of: [cardboard 0.6, paper 0.4], properties: [fragile 0.8, hollow, brittle 0.6], mass: 0.41-1, size: 0.38-0.65}
  chess piece: {made of: [wood 0.6, plastic 0.4], properties: [fragile 0.2], mass: 0.014-0.035, size: 0.05-0.085}
  sandcastle: {made of: [sand], properties: [fragile 0.95], mass: 5.6-14, size: 0.32-0.55}
  water gun: {also: [squirt gun, water pistol], made of: [plastic], properties: [fragile 0.2, hollow], mass: 0.12-0.3, size: 0.22-0.36}
  toy car: {made of: [metal 0.5, plastic 0.5], parts: [wheel], properties: [fragile 0.2, rolls], mass: 0.034-0.088, size: 0.062-0.1}
  slinky: {made of: [steel 0.7, plastic 0.3], properties: [fragile 0.2, elastic 0.98, flexible 0.98], mass: 0.13-0.34, size: 0.062-0.1}
  pinwheel: {made of: [plastic], properties: [fragile 0.5, flexible 0.6], mass: 0.017-0.045, size: 0.25-0.42}
  paper airplane: {also: [paper plane], made of: [paper], properties: [fragile 0.2, flies], mass: 0.0028-0.0072, size: 0.18-0.31}
  balloon: {made of: [rubber], properties: [fragile 0.8, elastic 0.99, flexible 0.97, soft, floats 0.98, hollow, flies 0.6, tearable 0.6],
    mass: 0.0019-0.0048, size: 0.22-0.36}
  origami: {made of: [paper], properties: [fragile 0.6], mass: 0.0013-0.0032, size: 0.077-0.13}
  rag doll: {is: [doll], made of: [fabric], properties: [fragile 0.2, soft 0.98, flexible 0.98], mass: 0.13-0.34, size: 0.28-0.47}
  baby doll: {is: [doll], made of: [plastic], mass: 0.33-0.83, size: 0.29-0.49}
  barbie: {is: [doll], made of: [plastic], mass: 0.088-0.22, size: 0.22-0.38}
  porcelain doll: {is: [doll], made of: [porcelain], properties: [fragile 0.97, not soft, not flexible], mass: 0.45-1.2, size: 0.31-0.52}
  paper doll: {is: [doll], made of: [paper], properties: [fragile 0.2, flexible, tearable], mass: 0.0025-0.0064, size: 0.15-0.26}
  marionette: {is: [puppet], made of: [wood], properties: [fragile 0.2], mass: 0.33-0.83, size: 0.35-0.6}
  sock puppet: {is: [puppet], made of: [cotton], properties: [fragile 0.2], mass: 0.026-0.067, size: 0.23-0.39}
  finger puppet: {is: [puppet], made of: [plastic], properties: [fragile 0.2], mass: 0.0037-0.0096, size: 0.058-0.098}
  toy soldier: {is: [toy], made of: [plastic], properties: [fragile 0.2], mass: 0.0037-0.0096, size: 0.042-0.072}
  toy train: {is: [toy], also: [train set], made of: [plastic], properties: [fragile 0.2, rolls 0.7], mass: 0.41-1, size: 0.28-0.47}
  toy truck: {is: [toy], made of: [plastic], properties: [fragile 0.2, rolls], mass: 0.26-0.67, size: 0.19-0.33}
  toy boat: {is: [toy], made of: [plastic], properties: [fragile 0.2, floats 0.98], mass: 0.094-0.24, size: 0.15-0.26}
  toy gun: {is: [toy], also: [cap gun], made of: [plastic], properties: [fragile 0.2], mass: 0.12-0.3, size: 0.18-0.31}
  toy robot: {is: [toy], made of: [plastic], properties: [fragile 0.2, electrical 0.8], mass: 0.26-0.67, size: 0.18-0.31}
  model airplane: {is: [toy], made of: [plastic], properties: [fragile 0.7], mass: 0.12-0.3, size: 0.25-0.42}
  rocking horse: {is: [toy], made of: [wood], properties: [fragile 0.2], mass: 3.4-8.8, size: 0.63-1.1}
  hobby horse: {is: [toy], made of: [wood 0.6, fabric 0.4], properties: [fragile 0.2], mass: 0.33-0.83, size: 0.69-1.2}
  jack-in-the-box: {is: [toy], made of: [tin], properties: [fragile 0.2, hinged], mass: 0.26-0.67, size: 0.12-0.2}
  kaleidoscope: {is: [toy], made of: [cardboard 0.6, glass 0.4], properties: [fragile 0.2], mass: 0.1-0.26, size: 0.15-0.26}
  fidget spinner: {is: [toy], made of: [plastic], properties: [fragile 0.2], mass: 0.032-0.083, size: 0.058-0.098}
  stress ball: {is: [ball], made of: [foam], properties: [fragile 0.2, soft 0.98, elastic 0.98, malleable 0.8], mass: 0.026-0.067, size: 0.05-0.085}
  rubik's cube: {is: [toy], made of: [plastic], properties: [fragile 0.2], mass: 0.059-0.15, size: 0.044-0.074}
  puzzle piece: {is: [toy], made of: [cardboard], properties: [fragile 0.2], mass: 0.0005-0.0013, size: 0.021-0.035}
  pogo stick: {is: [toy], made of: [steel], properties: [fragile 0.2, elastic 0.7], mass: 1.6-4, size: 0.78-1.3}
  bubble wand: {is: [toy], made of: [plastic], properties: [fragile 0.2], mass: 0.005-0.013, size: 0.1-0.17}
  water balloon: {is: [balloon], properties: [fragile 0.97, floats 0.4, not flies], mass: 0.12-0.3, size: 0.069-0.12}
  whoopee cushion: {is: [toy], made of: [rubber], properties: [fragile 0.2, soft], mass: 0.015-0.038, size: 0.14-0.23}
  silly putty: {is: [putty], made of: [silicone], properties: [fragile 0.2, soft, malleable 0.99, elastic 0.8], mass: 0.014-0.035, size: 0.035-0.058}
  play dough: {also: [plasticine], made of: [dough], properties: [fragile 0.2, malleable 0.99, soft 0.98], mass: 0.069-0.18, size: 0.054-0.091}
  slime: {made of: [gel], properties: [fragile 0.2, sticky, elastic 0.8, transparent 0.1], mass: 0.069-0.18, size: 0.062-0.1}
  play mat: {is: [mat], made of: [foam], properties: [fragile 0.2], mass: 0.59-1.5, size: 0.96-1.6}
  paddling pool: {is: [toy], also: [kiddie pool], made of: [soft plastic], properties: [fragile 0.2, hollow], mass: 1.5-3.8, size: 1.2-2}
  bouncy castle: {is: [toy], also: [bounce house], made of: [nylon], properties: [fragile 0.2, soft, elastic], mass: 53-140, size: 3.2-5.5}
  swing set: {is: [toy], made of: [steel], properties: [fragile 0.2], mass: 44-110, size: 2.4-4}
  jungle gym: {is: [toy], also: [climbing frame, monkey bars], made of: [steel], properties: [fragile 0.2], mass: 88-220, size: 2.2-3.8}
  magic wand: {is: [toy], also: [wand], made of: [wood 0.6, plastic 0.4], properties: [fragile 0.2, brittle 0.4], mass: 0.022-0.056, size: 0.26-0.44}
  squeaky toy: {is: [toy], made of: [rubber], properties: [fragile 0.2, soft, elastic], mass: 0.034-0.088, size: 0.1-0.17}
  bobblehead: {is: [toy], made of: [plastic], properties: [fragile 0.2], mass: 0.12-0.3, size: 0.13-0.22}
  paper boat: {is: [toy], made of: [paper], properties: [fragile 0.2, floats], mass: 0.0028-0.0072, size: 0.11-0.18}
  stilt: {is: [toy], made of: [wood 0.6, aluminum 0.4], properties: [fragile 0.2], mass: 0.94-2.4, size: 1.3-2.2}
  glow stick: {made of: [plastic], properties: [fragile 0.2, flexible 0.6], mass: 0.0087-0.022, size: 0.12-0.2}
  beach ball: {made of: [soft plastic], properties: [fragile 0.2, soft 0.8, floats 0.99, rolls, hollow], mass: 0.069-0.18, size: 0.32-0.55}
  pool noodle: {is: [toy], made of: [foam], properties: [fragile 0.2, floats 0.99], mass: 0.088-0.22, size: 1.2-2}
  pool float: {made of: [soft plastic], properties: [fragile 0.2, soft 0.8, floats 0.99], mass: 0.59-1.5, size: 1-1.8}
  water wing: {is: [toy], made of: [soft plastic], properties: [fragile 0.2, soft 0.8, floats 0.99, wearable], mass: 0.041-0.1, size: 0.16-0.27}

  # Games
  chessboard: {is: [toy], also: [chess board], made of: [wood 0.7, cardboard 0.3], mass: 0.59-1.5, size: 0.32-0.55}
  chess set: {is: [toy], made of: [wood 0.6, plastic 0.4], mass: 0.87-2.2, size: 0.31-0.52}
  checkerboard: {is: [toy], made of: [cardboard 0.6, wood 0.4], mass: 0.3-0.77, size: 0.29-0.49}
  checkers: {is: [toy], made of: [cardboard 0.5, plastic 0.5], mass: 0.35-0.9, size: 0.28-0.47}
  backgammon: {is: [toy], made of: [wood], mass: 0.94-2.4, size: 0.34-0.57}
  scrabble: {is: [toy], made of: [cardboard], mass: 0.59-1.5, size: 0.29-0.49}
  jenga: {is: [toy], made of: [wood], mass: 0.56-1.4, size: 0.2-0.34}
  mahjong: {is: [toy], made of: [plastic], mass: 2-5.1, size: 0.29-0.49}
  game board: {is: [toy], made of: [cardboard], properties: [hinged 0.7], mass: 0.24-0.61, size: 0.37-0.62}
  game piece: {is: [toy], made of: [plastic], mass: 0.0025-0.0064, size: 0.018-0.03}
  pawn: {is: [chess piece], mass: 0.0081-0.021, size: 0.035-0.06}
  rook: {is: [chess piece], mass: 0.014-0.035, size: 0.043-0.073}
  poker chip: {is: [toy], made of: [clay 0.5, plastic 0.5], properties: [hard, not soft, not malleable, not flexible], mass: 0.0069-0.018,
    size: 0.03-0.051}
  deck of cards: {is: [toy], made of: [cardboard], mass: 0.059-0.15, size: 0.069-0.12}
  roulette wheel: {is: [toy], made of: [wood], mass: 14-35, size: 0.48-0.81}
  dartboard: {is: [toy], made of: [cork 0.5, rope fiber 0.5], properties: [soft 0.2, not flexible, hard 0.6], mass: 2.8-7, size: 0.35-0.59}
  dart: {made of: [metal 0.6, plastic 0.4], properties: [sharp 0.97, flies 0.6], mass: 0.014-0.035, size: 0.12-0.2}
  pool table: {is: [table], also: [billiard table], made of: [wood 0.6, stone 0.4], mass: 190-500, size: 1.9-3.2}
  pool cue: {is: [toy], also: [cue stick], made of: [wood], properties: [smooth], mass: 0.34-0.86, size: 1.1-1.9}
  ping-pong table: {is: [table], made of: [wood], mass: 50-130, size: 2.1-3.6}
  foosball table: {is: [table], made of: [wood], mass: 30-77, size: 1.1-1.8}
  bowling pin: {is: [toy], also: [skittle], made of: [wood], properties: [rolls 0.6], mass: 0.97-2.5, size: 0.29-0.49}
  dreidel: {is: [toy], made of: [wood], mass: 0.0087-0.022, size: 0.035-0.058}
  bingo card: {is: [card], made of: [paper], mass: 0.0025-0.0064, size: 0.12-0.2}
  tiddlywink: {is: [toy], made of: [plastic], mass: 0.00037-0.00096, size: 0.015-0.026}
  hacky sack: {is: [toy], made of: [fabric], properties: [soft, malleable 0.8], mass: 0.03-0.077, size: 0.042-0.072}

  # Balls
  ball: {made of: [rubber 0.5, leather 0.3, plastic 0.2],
    properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, elastic 0.8, soft 0.4, floats 0.8], mass: 0.083-0.75, size: 0.075-0.3}
  football: {made of: [leather], properties: [rolls 0.7, not fragile, not brittle, flexible 0.2, elastic 0.7, soft 0.3, hollow 0.8, floats],
    mass: 0.26-0.67, size: 0.21-0.35}
  basketball: {made of: [rubber], properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, elastic, soft 0.2, hard 0.5, hollow 0.8, floats],
    mass: 0.38-0.98, size: 0.18-0.31}
  baseball: {made of: [leather], properties: [rolls 0.98, not fragile, not brittle, not flexible, hard, not soft, elastic 0.2], mass: 0.091-0.23,
    size: 0.057-0.096}
  volleyball: {made of: [leather], properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, elastic 0.8, soft 0.4, hollow 0.8, floats],
    mass: 0.17-0.43, size: 0.16-0.27}
  tennis ball: {made of: [rubber 0.6, felt 0.4],
    properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, elastic 0.95, soft 0.5, hollow 0.8, floats], mass: 0.036-0.093,
    size: 0.052-0.087}
  puck: {also: [hockey puck], made of: [rubber], properties: [rolls 0.4, not fragile, not brittle, not flexible, hard 0.95, not soft, elastic 0.2],
    mass: 0.1-0.26, size: 0.058-0.099}
  soccer ball: {made of: [leather 0.5, soft plastic 0.5],
    properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, elastic 0.8, soft 0.3, hollow 0.8, floats], mass: 0.27-0.69, size: 0.17-0.29}
  golf ball: {made of: [plastic], properties: [rolls 0.98, not fragile, not brittle, not flexible, hard 0.97, not soft, elastic 0.5, not floats],
    mass: 0.029-0.074, size: 0.033-0.056}
  bowling ball: {made of: [plastic], properties: [rolls 0.98, not fragile, not brittle, not flexible, hard 0.99, not soft, not elastic, floats 0.2],
    mass: 3.8-9.6, size: 0.17-0.28}
  softball: {made of: [leather], properties: [rolls 0.98, not fragile, not brittle, not flexible, hard 0.8, soft 0.2], mass: 0.12-0.3,
    size: 0.075-0.13}
  rugby ball: {is: [ball], made of: [rubber], properties: [rolls 0.6, elastic 0.7, soft 0.3, hollow 0.8, floats], mass: 0.27-0.7, size: 0.22-0.38}
  cricket ball: {is: [ball], made of: [leather], properties: [rolls 0.98, not fragile, not brittle, not flexible, hard 0.95, not soft, elastic 0.2],
    mass: 0.1-0.26, size: 0.055-0.094}
  ping-pong ball: {is: [ball], also: [table tennis ball], made of: [plastic],
    properties: [rolls 0.98, fragile 0.4, not brittle, flexible 0.2, hollow, floats 0.99, elastic 0.7], mass: 0.0017-0.0043, size: 0.031-0.052}
  billiard ball: {is: [ball], also: [pool ball, cue ball], made of: [plastic],
    properties: [rolls 0.98, not fragile, not brittle, not flexible, hard 0.99, not soft, not floats, elastic 0.2, smooth 0.99], mass: 0.1-0.26,
    size: 0.044-0.074}
  squash ball: {is: [ball], made of: [rubber], properties: [soft 0.7], mass: 0.015-0.038, size: 0.031-0.052}
  racquetball: {is: [ball], made of: [rubber], properties: [soft 0.6], mass: 0.025-0.064, size: 0.044-0.074}
  handball: {is: [ball], made of: [leather], properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, elastic 0.7], mass: 0.25-0.64,
    size: 0.14-0.23}
  dodgeball: {is: [ball], made of: [rubber], properties: [soft 0.7], mass: 0.19-0.48, size: 0.16-0.27}
  netball: {is: [ball], made of: [rubber], properties: [soft 0.3], mass: 0.27-0.69, size: 0.17-0.29}
  lacrosse ball: {is: [ball], made of: [rubber], properties: [hard 0.7, soft 0.1], mass: 0.091-0.23, size: 0.049-0.083}
  medicine ball: {is: [ball], made of: [rubber], properties: [soft 0.2, elastic 0.3, floats 0.5], mass: 3.1-8, size: 0.22-0.36}
  exercise ball: {is: [ball], also: [yoga ball], made of: [soft plastic],
    properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, soft 0.8, elastic 0.97, hollow], mass: 0.69-1.8, size: 0.5-0.85}
  bouncy ball: {is: [ball], made of: [rubber], properties: [elastic 0.99, soft 0.3], mass: 0.017-0.045, size: 0.028-0.047}
  wiffle ball: {is: [ball], made of: [plastic], properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, hollow, elastic 0.2, soft 0.1],
    mass: 0.012-0.032, size: 0.056-0.095}
  bocce ball: {is: [ball], made of: [plastic],
    properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, hard 0.98, not soft, not elastic, not floats], mass: 0.57-1.5, size: 0.082-0.14}
  croquet ball: {is: [ball], made of: [wood], properties: [rolls 0.98, not fragile, not brittle, flexible 0.2, hard, not soft, elastic 0.1],
    mass: 0.28-0.72, size: 0.071-0.12}
  shuttlecock: {is: [sports equipment], also: [birdie], made of: [feather 0.6, cork 0.4],
    properties: [rolls 0.1, fragile 0.4, not brittle, flexible 0.2, flies 0.7], mass: 0.0031-0.008, size: 0.065-0.11}

  # Sports equipment
  sports equipment: {is: [equipment]}
  bat: {made of: [wood 0.6, aluminum 0.4], parts: [handle], properties: [hard 0.98, rolls 0.5], mass: 0.55-1.4, size: 0.63-1.1}
  racket: {made of: [carbon 0.5, aluminum 0.4], parts: [handle, string], properties: [hard, brittle 0.2, fragile 0.2, flammable 0.2], mass: 0.19-0.48,
    size: 0.52-0.88}
  golf club: {made of: [steel], parts: [handle], mass: 0.25-0.64, size: 0.78-1.3}
  dumbbell: {made of: [iron], properties: [rolls 0.6], mass: 2.3-21, size: 0.21-0.48}
  barbell: {made of: [steel], properties: [rolls 0.7], mass: 22-56, size: 1.6-2.7}
  surfboard: {made of: [fiberglass 0.6, foam 0.4], parts: [fin], properties: [floats 0.99, not soft, flexible 0.1, hard], mass: 2.4-6.1,
    size: 1.6-2.7}
  snowboard: {made of: [fiberglass 0.6, wood 0.4], properties: [flexible 0.3], mass: 1.9-4.8, size: 1.2-2}
  skateboard: {made of: [wood], parts: [wheel, axle], properties: [rolls 0.97], mass: 1.7-4.5, size: 0.62-1}
  hoop: {made of: [steel 0.6, plastic 0.4], properties: [rolls 0.6], mass: 1.4-3.5, size: 0.37-0.62}
  yoga mat: {made of: [foam 0.5, rubber 0.5], properties: [absorbent 0.2], mass: 0.69-1.8, size: 1.4-2.3}
  treadmill: {made of: [steel 0.6, plastic 0.4], parts: [engine], mass: 49-120, size: 1.4-2.3}
  baseball bat: {is: [sports equipment], mass: 0.55-1.4, size: 0.65-1.1}
  cricket bat: {is: [sports equipment], made of: [wood], properties: [not rolls], mass: 0.75-1.9, size: 0.65-1.1}
  tennis racket: {is: [sports equipment], mass: 0.19-0.49, size: 0.53-0.9}
  badminton racket: {is: [sports equipment], mass: 0.055-0.14, size: 0.52-0.87}
  squash racket: {is: [sports equipment], mass: 0.091-0.23, size: 0.52-0.88}
  ping-pong paddle: {is: [sports equipment], made of: [wood], mass: 0.11-0.27, size: 0.2-0.34}
  hockey stick: {is: [sports equipment], made of: [wood 0.5, fiberglass 0.5], mass: 0.35-0.9, size: 1.2-2}
  lacrosse stick: {is: [sports equipment], made of: [aluminum], mass: 0.26-0.67, size: 0.81-1.4}
  putter: {is: [golf club], mass: 0.33-0.83, size: 0.67-1.1}
  golf tee: {is: [sports equipment], made of: [wood], properties: [sharp 0.5, brittle 0.5], mass: 0.00087-0.0022, size: 0.05-0.085}
  croquet mallet: {is: [sports equipment], made of: [wood], mass: 0.81-2.1, size: 0.69-1.2}
  ski pole: {is: [sports equipment], made of: [aluminum], properties: [sharp 0.5], mass: 0.15-0.38, size: 0.92-1.6}
  javelin: {is: [sports equipment], made of: [aluminum], properties: [sharp, flies 0.6], mass: 0.47-1.2, size: 1.9-3.2}
  discus: {is: [sports equipment], made of: [wood 0.5, steel 0.5], mass: 1-2.6, size: 0.16-0.27}
  shot put: {is: [sports equipment], made of: [iron], properties: [rolls 0.97], mass: 3.8-9.6, size: 0.092-0.16}
  vaulting pole: {is: [sports equipment], made of: [fiberglass], properties: [flexible, elastic], mass: 1.5-3.8, size: 3.5-5.9}
  epee: {is: [sports equipment], made of: [steel], properties: [flexible 0.7, sharp 0.5], mass: 0.33-0.83, size: 0.83-1.4}
  kettlebell: {is: [sports equipment], made of: [iron], parts: [handle], mass: 8.8-22, size: 0.2-0.34}
  weight plate: {is: [sports equipment], made of: [iron], properties: [rolls 0.7], mass: 6.2-16, size: 0.25-0.43}
  weight bench: {is: [sports equipment], made of: [steel 0.6, foam 0.4], mass: 12-32, size: 0.96-1.6}
  resistance band: {is: [sports equipment], made of: [rubber], properties: [elastic 0.99, flexible 0.99], mass: 0.053-0.14, size: 0.92-1.6}
  foam roller: {is: [sports equipment], made of: [foam], properties: [rolls, soft 0.5, flexible 0.2], mass: 0.33-0.83, size: 0.35-0.59}
  yoga block: {is: [sports equipment], made of: [foam], properties: [soft 0.5, flexible 0.2], mass: 0.15-0.38, size: 0.18-0.3}
  exercise mat: {is: [sports equipment], also: [gym mat], made of: [foam], mass: 1.1-2.7, size: 1.4-2.3}
  exercise bike: {is: [sports equipment], made of: [steel], mass: 22-58, size: 0.88-1.5}
  rowing machine: {is: [sports equipment], made of: [steel], mass: 19-48, size: 1.7-2.9}
  elliptical trainer: {is: [sports equipment], made of: [steel], properties: [electrical 0.7], mass: 42-110, size: 1.3-2.3}
  pull-up bar: {is: [sports equipment], made of: [steel], mass: 1.5-3.8, size: 0.73-1.2}
  punching bag: {is: [sports equipment], also: [punchbag], made of: [leather], properties: [soft 0.5, flexible 0.2], mass: 20-51, size: 0.81-1.4}
  balance beam: {is: [sports equipment], made of: [wood], mass: 41-100, size: 3.7-6.2}
  pommel horse: {is: [sports equipment], made of: [leather 0.5, steel 0.5], properties: [soft 0.2, not flexible], mass: 55-140, size: 1.2-2.1}
  parallel bars: {is: [sports equipment], made of: [steel 0.5, wood 0.5], mass: 75-190, size: 2.7-4.5}
  springboard: {is: [sports equipment], made of: [wood], properties: [elastic, flexible 0.6], mass: 15-38, size: 0.92-1.6}
  diving board: {is: [sports equipment], made of: [fiberglass], properties: [elastic, flexible 0.7], mass: 30-77, size: 2.3-3.9}
  starting block: {is: [sports equipment], made of: [aluminum], mass: 2.8-7.2, size: 0.5-0.85}
  backboard: {is: [sports equipment], made of: [glass 0.5, plastic 0.5], properties: [fragile 0.3], mass: 24-61, size: 1.3-2.1}
  basketball hoop: {is: [sports equipment], made of: [steel], mass: 4.4-11, size: 0.46-0.78}
  tennis net: {is: [sports equipment], made of: [nylon], properties: [flexible 0.98], mass: 5-13, size: 9.6-16}
  volleyball net: {is: [sports equipment], made of: [nylon], properties: [flexible 0.98], mass: 1.9-4.8, size: 7.3-12}
  wicket: {is: [sports equipment], made of: [wood], mass: 1.1-2.7, size: 0.55-0.92}
  home plate: {is: [sports equipment], made of: [rubber], properties: [soft 0.1, flexible 0.3], mass: 1.5-3.8, size: 0.33-0.56}
  scoreboard: {is: [sports equipment], made of: [steel], properties: [electrical 0.8], mass: 47-120, size: 2.2-3.6}
  snorkel: {is: [sports equipment], made of: [plastic 0.6, silicone 0.4], properties: [hollow, flexible 0.5], mass: 0.11-0.27, size: 0.32-0.55}
  diving mask: {is: [sports equipment], made of: [silicone 0.5, glass 0.5], properties: [wearable, transparent], mass: 0.14-0.37, size: 0.13-0.22}
  kickboard: {is: [sports equipment], made of: [foam], properties: [floats 0.99, soft 0.5, flexible 0.4], mass: 0.15-0.38, size: 0.33-0.56}
  bodyboard: {is: [sports equipment], also: [boogie board], made of: [foam], properties: [floats 0.99, soft 0.4, flexible 0.4], mass: 0.69-1.8,
    size: 0.81-1.4}
  paddleboard: {is: [sports equipment], made of: [fiberglass], properties: [floats 0.99], mass: 6.9-18, size: 2.5-4.2}
  wakeboard: {is: [sports equipment], made of: [fiberglass], properties: [floats], mass: 2.1-5.4, size: 1.1-1.8}
  water ski: {is: [sports equipment], made of: [fiberglass], properties: [floats], mass: 1.7-4.5, size: 1.3-2.2}
  longboard: {is: [skateboard], mass: 2.3-5.9, size: 0.78-1.3}
  hoverboard: {is: [sports equipment], made of: [plastic], properties: [electrical 0.98, rolls], mass: 6.2-16, size: 0.48-0.81}
  curling stone: {is: [sports equipment], made of: [stone], properties: [smooth], mass: 12-30, size: 0.22-0.38}
  nunchuck: {is: [sports equipment], also: [nunchaku], made of: [wood], properties: [hinged], mass: 0.24-0.61, size: 0.52-0.88}
  chalk bag: {is: [sports equipment], made of: [nylon], properties: [hollow], mass: 0.053-0.14, size: 0.13-0.22}
  hand gripper: {is: [sports equipment], made of: [steel], properties: [elastic], mass: 0.094-0.24, size: 0.1-0.17}

  # Stringed and keyboard instruments
  stringed instrument: {is: [instrument], made of: [wood], parts: [string, neck], properties: [fragile 0.7, brittle 0.5, hollow 0.8]}
  guitar: {made of: [wood], parts: [string, neck], properties: [fragile 0.7, brittle 0.5, hollow 0.8], mass: 1.5-3.8, size: 0.78-1.3}
  violin: {also: [fiddle], made of: [wood], parts: [string, neck], properties: [fragile 0.85, brittle 0.5, hollow 0.8], mass: 0.28-0.72,
    size: 0.45-0.77}
  cello: {made of: [wood], parts: [string, neck], properties: [fragile 0.8, brittle 0.5, hollow 0.8], mass: 1.9-4.8, size: 0.94-1.6}
  harp: {made of: [wood], parts: [string, pedal], properties: [fragile 0.7, brittle 0.5, hollow 0.4], mass: 18-45, size: 1.3-2.1}
  ukulele: {made of: [wood], parts: [string, neck], properties: [fragile 0.7, brittle 0.5, hollow 0.8], mass: 0.3-0.77, size: 0.43-0.73}
  banjo: {made of: [wood], parts: [string, neck], properties: [fragile 0.7, brittle 0.5, hollow 0.8], mass: 2.2-5.8, size: 0.75-1.3}
  acoustic guitar: {is: [stringed instrument], mass: 1.3-3.4, size: 0.79-1.3}
  electric guitar: {is: [stringed instrument], properties: [fragile 0.5, hollow 0.1, electrical 0.97], mass: 2.3-5.9, size: 0.76-1.3}
  bass guitar: {is: [stringed instrument], properties: [fragile 0.5, hollow 0.1, electrical], mass: 2.6-6.7, size: 0.88-1.5}
  viola: {is: [stringed instrument], properties: [fragile 0.85], mass: 0.37-0.96, size: 0.52-0.87}
  double bass: {is: [stringed instrument], mass: 6.9-18, size: 1.4-2.4}
  mandolin: {is: [stringed instrument], mass: 0.62-1.6, size: 0.52-0.88}
  lute: {is: [stringed instrument], mass: 0.59-1.5, size: 0.62-1}
  lyre: {is: [stringed instrument], mass: 0.75-1.9, size: 0.4-0.68}
  sitar: {is: [stringed instrument], mass: 1.6-4.2, size: 0.92-1.6}
  zither: {is: [stringed instrument], mass: 1.6-4.2, size: 0.48-0.81}
  dulcimer: {is: [stringed instrument], mass: 1-2.6, size: 0.66-1.1}
  balalaika: {is: [stringed instrument], mass: 0.62-1.6, size: 0.54-0.91}
  oud: {is: [stringed instrument], mass: 0.69-1.8, size: 0.62-1}
  koto: {is: [stringed instrument], mass: 3.8-9.6, size: 1.4-2.4}
  erhu: {is: [stringed instrument], mass: 0.53-1.4, size: 0.62-1.1}
  bouzouki: {is: [stringed instrument], mass: 0.87-2.2, size: 0.74-1.2}
  autoharp: {is: [stringed instrument], mass: 1.9-4.8, size: 0.45-0.75}
  hurdy-gurdy: {is: [stringed instrument], mass: 2.2-5.8, size: 0.54-0.91}
  piano: {made of: [wood], parts: [keyboard, pedal, string, lid], properties: [fragile 0.4, hollow 0.6], mass: 140-370, size: 1.2-2}
  organ: {made of: [wood], parts: [keyboard, pedal], properties: [fragile 0.4, hollow 0.6, electrical 0.5], mass: 100-900, size: 1.5-3.3}
  accordion: {made of: [wood], parts: [bellows, keyboard], properties: [fragile 0.4, hollow 0.6, flexible 0.6], mass: 5.3-14, size: 0.37-0.62}
  grand piano: {is: [piano], parts: [keyboard, pedal], mass: 220-580, size: 1.5-2.6}
  upright piano: {is: [piano], parts: [keyboard, pedal], mass: 130-340, size: 1.2-2}
  digital piano: {is: [piano], made of: [plastic], parts: [keyboard, pedal], properties: [fragile 0.4, hollow 0.6, electrical 0.98], mass: 11-29,
    size: 1-1.8}
  harpsichord: {is: [instrument], made of: [wood], parts: [keyboard, pedal], properties: [fragile 0.4, hollow 0.6], mass: 47-120, size: 1.6-2.7}
  pipe organ: {is: [organ], made of: [metal 0.6, wood 0.4], parts: [keyboard, pedal], properties: [fragile 0.4, hollow 0.6], mass: 3100-8000,
    size: 5-8.5}
  harmonium: {is: [instrument], made of: [wood], parts: [keyboard, pedal], properties: [fragile 0.4, hollow 0.6], mass: 6.9-18, size: 0.46-0.78}
  concertina: {is: [instrument], made of: [wood], parts: [bellows], properties: [fragile 0.4, hollow 0.6, flexible 0.6], mass: 0.87-2.2,
    size: 0.17-0.29}
  melodica: {is: [instrument], made of: [plastic], parts: [keyboard, mouthpiece], properties: [fragile 0.4, hollow 0.6], mass: 0.36-0.93,
    size: 0.34-0.57}
  theremin: {is: [instrument], made of: [wood], parts: [antenna], properties: [fragile 0.4, hollow 0.6, electrical 0.98], mass: 2.2-5.8,
    size: 0.37-0.62}

  # Wind instruments
  wind instrument: {is: [instrument], made of: [brass], parts: [mouthpiece], properties: [hollow, fragile 0.4]}
  flute: {made of: [silver], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 0.28-0.72, size: 0.52-0.87}
  trumpet: {made of: [brass], parts: [valve, mouthpiece], properties: [hollow, fragile 0.4], mass: 0.69-1.8, size: 0.38-0.64}
  saxophone: {also: [sax], made of: [brass], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 1.7-4.3, size: 0.52-0.88}
  clarinet: {made of: [wood], parts: [mouthpiece], properties: [hollow, fragile 0.5], mass: 0.49-1.2, size: 0.51-0.86}
  harmonica: {also: [mouth organ], made of: [steel], parts: [mouthpiece], properties: [hollow, fragile 0.2], mass: 0.044-0.11, size: 0.077-0.13}
  trombone: {made of: [brass], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 1.1-2.9, size: 0.89-1.5}
  tuba: {made of: [brass], parts: [valve, mouthpiece], properties: [hollow, fragile 0.4], mass: 6.2-16, size: 0.75-1.3}
  whistle: {made of: [metal 0.5, plastic 0.5], parts: [mouthpiece], properties: [hollow, fragile 0.1], mass: 0.01-0.026, size: 0.038-0.065}
  oboe: {is: [wind instrument], made of: [wood], parts: [mouthpiece], properties: [hollow, fragile 0.6], mass: 0.42-1.1, size: 0.5-0.85}
  bassoon: {is: [wind instrument], made of: [wood], parts: [mouthpiece], properties: [hollow, fragile 0.5], mass: 2.1-5.4, size: 1-1.7}
  piccolo: {is: [wind instrument], made of: [wood 0.5, silver 0.5], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 0.11-0.27,
    size: 0.25-0.42}
  french horn: {is: [wind instrument], mass: 1.5-3.8, size: 0.43-0.73}
  cornet: {is: [wind instrument], mass: 0.69-1.8, size: 0.28-0.47}
  bugle: {is: [wind instrument], mass: 0.39-0.99, size: 0.32-0.55}
  euphonium: {is: [wind instrument], mass: 2.8-7, size: 0.51-0.86}
  sousaphone: {is: [wind instrument], mass: 8.1-21, size: 1-1.8}
  flugelhorn: {is: [wind instrument], mass: 0.75-1.9, size: 0.34-0.57}
  bagpipe: {is: [wind instrument], also: [bagpipes], made of: [wood 0.5, leather 0.5], parts: [mouthpiece],
    properties: [hollow, fragile 0.4, flexible 0.5, soft 0.4], mass: 1.7-4.5, size: 0.71-1.2}
  panpipe: {is: [wind instrument], also: [pan flute], made of: [bamboo], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 0.14-0.37,
    size: 0.2-0.34}
  ocarina: {is: [wind instrument], made of: [ceramic], parts: [mouthpiece], properties: [hollow, fragile], mass: 0.12-0.3, size: 0.12-0.2}
  kazoo: {is: [wind instrument], made of: [plastic], parts: [mouthpiece], properties: [hollow, fragile 0.2], mass: 0.011-0.029, size: 0.092-0.16}
  didgeridoo: {is: [wind instrument], made of: [wood], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 1.7-4.5, size: 1-1.8}
  tin whistle: {is: [wind instrument], made of: [tin], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 0.022-0.058, size: 0.23-0.39}
  fife: {is: [wind instrument], made of: [wood], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 0.069-0.18, size: 0.31-0.52}
  vuvuzela: {is: [wind instrument], made of: [plastic], parts: [mouthpiece], properties: [hollow, fragile 0.1], mass: 0.075-0.19, size: 0.49-0.83}
  shofar: {is: [wind instrument], made of: [horn], parts: [mouthpiece], properties: [hollow, fragile 0.4], mass: 0.24-0.61, size: 0.32-0.55}

  # Percussion and accessories
  percussion instrument: {is: [instrument], made of: [wood 0.6, metal 0.3], properties: [fragile 0.2]}
  drum: {made of: [wood 0.6, metal 0.3], properties: [fragile 0.2, hollow 0.95, rolls 0.5], mass: 1.3-12, size: 0.28-0.63}
  xylophone: {made of: [wood], properties: [fragile 0.2], mass: 1.7-15, size: 0.52-1.2}
  tambourine: {made of: [wood 0.6, metal 0.3], properties: [fragile 0.2], mass: 0.19-0.48, size: 0.19-0.33}
  cymbal: {made of: [brass], properties: [fragile 0.2], mass: 0.81-2.1, size: 0.32-0.55}
  snare drum: {is: [percussion instrument], mass: 2.8-7, size: 0.28-0.48}
  bass drum: {is: [percussion instrument], mass: 6.2-16, size: 0.46-0.78}
  drum kit: {is: [percussion instrument], also: [drum set], mass: 24-61, size: 1.2-2.1}
  bongo: {is: [drum], mass: 2.4-6.1, size: 0.32-0.55}
  conga: {is: [drum], mass: 7.5-19, size: 0.58-0.99}
  djembe: {is: [drum], mass: 3.1-8, size: 0.46-0.78}
  tabla: {is: [drum], mass: 1.9-4.8, size: 0.22-0.36}
  timpani: {is: [drum], also: [kettledrum], made of: [copper], properties: [fragile 0.2], mass: 26-67, size: 0.65-1.1}
  tom-tom: {is: [drum], mass: 2.2-5.8, size: 0.26-0.44}
  steel drum: {is: [percussion instrument], also: [steelpan], made of: [steel], properties: [fragile 0.2], mass: 4.4-11, size: 0.45-0.75}
  marimba: {is: [percussion instrument], made of: [wood], mass: 36-93, size: 1.6-2.7}
  vibraphone: {is: [percussion instrument], made of: [aluminum], properties: [fragile 0.2], mass: 32-83, size: 1.1-1.9}
  glockenspiel: {is: [percussion instrument], made of: [steel], properties: [fragile 0.2], mass: 3.1-8, size: 0.51-0.86}
  gong: {is: [percussion instrument], made of: [brass], properties: [fragile 0.2], mass: 4.4-11, size: 0.48-0.81}
  maraca: {is: [percussion instrument], properties: [hollow], mass: 0.081-0.21, size: 0.19-0.33}
  castanet: {is: [percussion instrument], made of: [wood], properties: [hinged], mass: 0.034-0.088, size: 0.062-0.1}
  handbell: {is: [bell], made of: [brass], properties: [fragile 0.2, hollow], mass: 0.24-0.61, size: 0.15-0.26}
  sleigh bell: {is: [bell], also: [jingle bell], made of: [brass], properties: [fragile 0.2, hollow], mass: 0.0087-0.022, size: 0.023-0.039}
  hi-hat: {is: [percussion instrument], made of: [brass], properties: [fragile 0.2], mass: 3.4-8.8, size: 0.71-1.2}
  kalimba: {is: [percussion instrument], made of: [wood], mass: 0.2-0.51, size: 0.14-0.23}
  singing bowl: {is: [percussion instrument], made of: [brass], properties: [fragile 0.2, hollow], mass: 0.41-1, size: 0.12-0.2}
  mouthpiece: {is: [artifact], made of: [brass 0.5, plastic 0.5], properties: [hollow], mass: 0.047-0.12, size: 0.062-0.1}
  guitar pick: {is: [artifact], also: [plectrum], made of: [plastic], properties: [flexible 0.6], mass: 0.0005-0.0013, size: 0.023-0.039}
  guitar string: {is: [string], made of: [steel], properties: [flexible 0.97], mass: 0.0025-0.0064, size: 0.75-1.3}
  violin bow: {is: [bow], made of: [wood 0.7, hair 0.3], properties: [fragile 0.6, flexible 0.5], mass: 0.037-0.096, size: 0.57-0.96}
  capo: {is: [artifact], made of: [aluminum], mass: 0.034-0.088, size: 0.062-0.1}
  metronome: {made of: [wood 0.5, plastic 0.5], properties: [electrical 0.3], mass: 0.24-0.61, size: 0.16-0.27}
  fretboard: {is: [artifact], also: [fingerboard], made of: [wood], mass: 0.12-0.3, size: 0.35-0.6}
  piano key: {is: [key], made of: [wood 0.5, plastic 0.5], mass: 0.034-0.088, size: 0.12-0.2}
  tuning peg: {is: [clothespin], made of: [wood 0.5, metal 0.5], mass: 0.0087-0.022, size: 0.042-0.072}
  effects pedal: {is: [electronics], made of: [metal], mass: 0.24-0.61, size: 0.092-0.16}

  # Arts and crafts
  palette: {made of: [wood 0.6, plastic 0.4], mass: 0.12-0.3, size: 0.28-0.47}
  palette knife: {is: [tool], made of: [steel], properties: [flexible 0.6, sharp 0.2], mass: 0.02-0.051, size: 0.15-0.26}
  acrylic paint: {is: [paint], mass: 0.081-0.21, size: 0.11-0.18}
  oil paint: {is: [paint], made of: [oil], mass: 0.041-0.1, size: 0.092-0.16}
  gouache: {is: [paint], mass: 0.02-0.051, size: 0.069-0.12}
  tempera: {is: [paint], also: [poster paint], mass: 0.18-0.45, size: 0.12-0.2}
  finger paint: {is: [paint], properties: [not toxic], mass: 0.081-0.21, size: 0.062-0.1}
  gesso: {is: [paint], mass: 0.33-0.83, size: 0.1-0.17}
  india ink: {is: [ink], mass: 0.041-0.1, size: 0.062-0.1}
  paint box: {is: [box], also: [paintbox], made of: [plastic 0.5, tin 0.5], properties: [hinged], mass: 0.16-0.42, size: 0.18-0.3}
  modeling clay: {is: [clay], also: [polymer clay], made of: [clay], properties: [malleable 0.99], mass: 0.16-0.42, size: 0.085-0.14}
  potter's wheel: {is: [machine], also: [pottery wheel], made of: [steel], properties: [electrical 0.7], mass: 24-61, size: 0.48-0.81}
  papier-mache: {is: [artifact], made of: [paper], properties: [hard 0.6, soft 0.1, flexible 0.2, brittle 0.5, fragile 0.6], mass: 0.11-0.27,
    size: 0.2-0.34}
  sequin: {is: [artifact], made of: [plastic], properties: [flexible 0.6], mass: 0.000013-0.000032, size: 0.0054-0.0091}
  googly eye: {is: [eye], made of: [plastic], mass: 0.00013-0.00032, size: 0.0092-0.016}
  pipe cleaner: {is: [artifact], made of: [steel 0.5, fabric 0.5], properties: [flexible 0.99, malleable 0.99, soft 0.7, not hard],
    mass: 0.00075-0.0019, size: 0.23-0.39}
  washi tape: {is: [tape], made of: [paper], properties: [sticky, tearable 0.98], mass: 0.0087-0.022, size: 0.032-0.055}
  cutting mat: {is: [mat], made of: [soft plastic], properties: [soft 0.2], mass: 0.39-0.99, size: 0.35-0.59}
  rotary cutter: {is: [cutting tool], made of: [steel 0.5, plastic 0.5], properties: [sharp 0.98], mass: 0.059-0.15, size: 0.13-0.22}
  pinking shears: {is: [shears], made of: [steel], properties: [sharp 0.95], mass: 0.12-0.3, size: 0.18-0.3}
  seam ripper: {is: [cutting tool], made of: [steel 0.5, plastic 0.5], properties: [sharp], mass: 0.0056-0.014, size: 0.092-0.16}
  knitting needle: {made of: [aluminum 0.5, bamboo 0.4], properties: [sharp 0.6], mass: 0.01-0.026, size: 0.25-0.42}
  crochet hook: {made of: [aluminum], properties: [sharp 0.3], mass: 0.0056-0.014, size: 0.12-0.2}
  sewing needle: {is: [needle], mass: 0.00013-0.00032, size: 0.032-0.055}
  thimble: {made of: [metal], properties: [hollow], mass: 0.0031-0.008, size: 0.017-0.029}
  pincushion: {is: [artifact], also: [pin cushion], made of: [fabric], properties: [soft], mass: 0.026-0.067, size: 0.062-0.1}
  bobbin: {is: [artifact], made of: [plastic 0.6, metal 0.4], properties: [rolls 0.8], mass: 0.0022-0.0056, size: 0.017-0.029}
  spool: {made of: [plastic 0.6, wood 0.4], properties: [rolls], mass: 0.011-0.029, size: 0.04-0.068}
  skein: {is: [yarn], mass: 0.062-0.16, size: 0.17-0.29}
  yarn: {made of: [wool], properties: [flexible 0.99], mass: 0.062-0.16, size: 0.15-0.26}
  embroidery floss: {is: [thread], mass: 0.0013-0.0032, size: 0.12-0.2}
  embroidery hoop: {is: [hoop], made of: [wood], mass: 0.034-0.088, size: 0.15-0.25}
  embroidery: {is: [textile], also: [needlepoint], made of: [cotton], mass: 0.041-0.1, size: 0.23-0.39}
  patchwork: {is: [textile], made of: [cotton], mass: 0.41-1, size: 0.92-1.6}
  applique: {is: [textile], made of: [fabric], mass: 0.0025-0.0064, size: 0.062-0.1}
  sewing kit: {is: [kit], mass: 0.1-0.26, size: 0.12-0.2}
  sewing pattern: {is: [paper], made of: [paper], mass: 0.037-0.096, size: 0.54-0.91}
  dress form: {is: [form], made of: [foam 0.5, fabric 0.5], properties: [soft 0.3, not flexible], mass: 4.4-11, size: 1.1-1.9}
  loom: {is: [machine], made of: [wood], mass: 11-96, size: 0.8-1.8}
  spinning wheel: {is: [machine], made of: [wood], mass: 4.4-11, size: 0.68-1.1}
  tailor's chalk: {is: [chalk], mass: 0.0069-0.018, size: 0.038-0.065}
  woodcut: {is: [artifact], made of: [wood], mass: 0.2-0.51, size: 0.2-0.34}
  lithograph: {is: [picture], made of: [paper], mass: 0.034-0.088, size: 0.43-0.73}
  etching: {is: [picture], made of: [paper], mass: 0.02-0.051, size: 0.28-0.47}
  oil painting: {is: [painting], mass: 1.6-4.2, size: 0.57-0.96}
  mannequin head: {is: [artifact], made of: [foam], mass: 0.47-1.2, size: 0.25-0.42}
  raffia: {is: [cord], made of: [straw], mass: 0.026-0.067, size: 0.73-1.2}
