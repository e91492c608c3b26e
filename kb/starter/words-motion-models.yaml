# The scripts of the simulated clips from which word_parameters.json is learned; rebuild it after a change.
# Model-labelled: written by a language model. The notation is in docs/words.md.
words:
  model:
    script:
      "a x -3.5 -0.6 z -1.5 1.5; observes x; limits x, inside": [left of]
      "a x 0.6 3.5 z -1.5 1.5; observes x; limits x, inside": [right of]
      "a z 0.6 3.5 x -1.5 1.5; observes z; limits z, inside": [behind]
      "a z -3.5 -0.6 x -1.5 1.5; observes z; limits z, inside": [in front of]
      a y 0.6 3.5 u 0 2; observes y; limits y: [higher]
      "a y 1.2 3.2 u 0 0.6; observes x, y, z; limits steepness, y, inside": [above]
      "a y -3.2 -1.2 u 0 0.6; observes x, y, z; limits steepness, y, inside": [below]
      "a y -1.9 -0.9 u 0 0.4; observes x, y, z; limits steepness, y, inside": [under]
      "a y 0.9 1.1 u 0 0.55; observes x, y, z; limits steepness, distance, inside": ["on"]
      "a u 0 0.3 y -0.1 0.1 size -1.3 -0.7; observes x, y, z, size; limits inside": [in]
      a u 0.6 1.15; observes offset; limits gap: [touching]
      a u 1.1 2.2; observes offset; limits least distance: [near]
      "a u 1.1 2.1 y -0.2 0.2; observes offset, y; limits distance, steepness, inside": [next to]
      a u 4 8; observes offset; limits distance: [far from]
      "b u 1.8 3.2 w -0.1 0.1; c u -3.2 -1.8; observes offset, beyond; limits opposition": [between]
      "b u 1.2 3.5; c r 3.7 7; observes offset, range; limits nearness": [nearer]
      a size 0.15 0.7 u 1 4; observes size; limits size: [bigger]
      a > u 1.5 7.5; observes speed; limits travel: [go]
      a > u 2.5 6; observes speed; limits travel: [walk]
      "a > u 5.5 9; observes speed; limits travel, pace": [run]
      "a > u 1.5 3.8; observes speed; limits travel, pace": [creep]
      a > u 0 0.05; observes speed; limits travel: [stand]
      a > y 1 4; observes rise; limits rise: [rise]
      a > y -4 -1; observes rise; limits rise: [fall]
      a > x -7 -2; observes rightward; limits rightward: [go left]
      a > x 2 7; observes rightward; limits rightward: [go right]
      a > y 1.3 1.9 >; observes rise; limits hop: [jump]
      "a > y -0.9 -0.55 size -0.4 -0.2; observes rise, growth; limits rise": [bend down]
      a > heading 2 6; observes spin; limits spin: [spin]
      "a u 6 8.5 > u 1.5 2.2; observes offset, closing, advance; limits closing, advance": [approach]
      "a u 1.2 2.2 > u 6 8.5; observes offset, closing, advance; limits closing, advance": [leave]
      "a u 6 9 > u 1.2 4.5; observes offset, closing, advance; limits advance": [toward]
      "a u 1 4 > u 5.5 9; observes offset, closing, advance; limits advance": [away from]
      "a u 5.5 8 > u 1.2 4.5; observes offset, closing, advance; limits closing": [closer]
      "a u 1.2 4 > u 5 8; observes offset, closing, advance; limits closing": [farther]
      "a u 3 6 > u 0 0.1; b size 1 1.4; observes offset, size, advance; limits first inside, last inside":
        [into]
      "a u -6 -4.5 > u 4.5 6; b w 1.2 1.5; observes offset, speed; limits sides, berth, travel": [pass]
      "both > u 3 5; a u -2.5 -1.5 > u 1.5 2.5; b w 0.9 1.3; observes offset, speed, escort; limits first lead, last lead, alignment":
        [overtake]
      "a u 3 5 > u 0.3 0.9; b u -5 -3 > u -0.9 -0.3; observes offset, advance, retreat; limits last distance, closing":
        [meet]
      "both > u 2 7; a r 0.8 1.9; observes offset, drift; limits most distance, drift": [with]
      "both > u 0 3; a r 0.55 0.95; observes offset, drift; limits most distance": [hold]
      "both > u 2.5 7; a r 0.35 0.9; observes offset, drift, speed, escort; limits most distance, drift, travel, other travel":
        [carry]
      "both > u 1 6; a r 0.6 1.1 > r 0.6 1.6; observes offset, other speed; limits gap, other travel": [move]
      "a u 0.5 0.8; b y -0.6 -0.4 > y 0.5 1.2; observes offset, other rise; limits other rise, gap": [lift]
      "a u 0.5 0.8; b y 0.5 1.2 > y -0.6 -0.4; observes offset, other rise; limits other rise, gap": [lower]
      "both > u 2 6; a u -1.05 -0.9 y -0.2 0.5; observes offset, drift, advance, retreat; limits retreat, gap":
        [push]
      "both > u 2 6; a u 0.9 1.1 y -0.2 0.5; observes offset, drift, advance, retreat; limits retreat, gap":
        [pull]
      "both > u 3 7; a u -3.5 -1.8 > u -3.5 -1.8; observes offset, advance, retreat; limits advance, retreat, most distance":
        [follow]
      "both > u 6 9; a u -4 -2 > u -3.2 -1.5; observes offset, advance, retreat; limits advance, retreat, most distance":
        [chase]
      "a u -1 -0.6; b > u 1 2.5 y 0.3 0.9 > u 2.5 5.5; observes offset, retreat; limits gap, other travel, closing":
        [throw]
      "a u -1.1 -0.8; b > u 0.7 1.5; observes offset, retreat; limits gap": [kick]
      "a u 1.3 2 > u 0.3 0.9 > u 0.9 1.5; observes offset, advance; limits gap": [hit]
      a u 1.2 6.5; observes offset: [look at]
      "both > u 3 7; a u 1 3.5 w -1 1; observes offset, advance, retreat; limits last lead": [ahead]
      "both > u 3 7; a r 1.5 4; observes speed, escort; limits alignment, travel, other travel": [same way]
      "a > u 3 7; b w 1 2 > u -7 -3; observes speed, escort; limits alignment, travel, other travel":
        [opposite ways]
      "a > u 5 9; b w 1 2 > w 1 2 r 1.5 4.2; observes speed, other speed; limits outpacing": [faster]
