# Scripts of the simulated clips from which the shipped word models are learned. Model-written.
#
# a, b, c: each participant's keyframes, parted by ">". `both` is added to a and b.
# A keyframe gives ranges along axes: x, y, z, size, heading; u, a random level direction; w, the level
# direction across u; r, another random level direction.
# terms: the features that the HMM observes. keys: the measures on which the word has limits.

# Position
left of: {a: x -3.5 -0.6 z -1.5 1.5, terms: [x], keys: [x, inside]}
right of: {a: x 0.6 3.5 z -1.5 1.5, terms: [x], keys: [x, inside]}
behind: {a: z 0.6 3.5 x -1.5 1.5, terms: [z], keys: [z, inside]}
in front of: {a: z -3.5 -0.6 x -1.5 1.5, terms: [z], keys: [z, inside]}
higher: {a: y 0.6 3.5 u 0 2, terms: [y], keys: [y]}
above: {a: y 1.2 3.2 u 0 0.6, terms: [x, y, z], keys: [steepness, y, inside]}
below: {a: y -3.2 -1.2 u 0 0.6, terms: [x, y, z], keys: [steepness, y, inside]}
under: {a: y -1.9 -0.9 u 0 0.4, terms: [x, y, z], keys: [steepness, y, inside]}
"on": {a: y 0.9 1.1 u 0 0.55, terms: [x, y, z], keys: [steepness, distance, inside]}
in: {a: u 0 0.3 y -0.1 0.1 size -1.3 -0.7, terms: [x, y, z, size], keys: [inside]}
touching: {a: u 0.6 1.15, terms: [offset], keys: [gap]}
near: {a: u 1.1 2.2, terms: [offset], keys: [least distance]}
next to: {a: u 1.1 2.1 y -0.2 0.2, terms: [offset, y], keys: [distance, steepness, inside]}
far from: {a: u 4 8, terms: [offset], keys: [distance]}
between: {b: u 1.8 3.2 w -0.1 0.1, c: u -3.2 -1.8, terms: [offset, beyond], keys: [opposition]}
nearer: {b: u 1.2 3.5, c: r 3.7 7, terms: [offset, range], keys: [nearness]}
bigger: {a: size 0.15 0.7 u 1 4, terms: [size], keys: [size]}

# One thing's motion
go: {a: "> u 1.5 7.5", terms: [speed], keys: [travel]}
walk: {a: "> u 2.5 6", terms: [speed], keys: [travel]}
run: {a: "> u 5.5 9", terms: [speed], keys: [travel, pace]}
creep: {a: "> u 1.5 3.8", terms: [speed], keys: [travel, pace]}
stand: {a: "> u 0 0.05", terms: [speed], keys: [travel]}
rise: {a: "> y 1 4", terms: [rise], keys: [rise]}
fall: {a: "> y -4 -1", terms: [rise], keys: [rise]}
go left: {a: "> x -7 -2", terms: [rightward], keys: [rightward]}
go right: {a: "> x 2 7", terms: [rightward], keys: [rightward]}
jump: {a: "> y 1.3 1.9 >", terms: [rise], keys: [hop]}
bend down: {a: "> y -0.9 -0.55 size -0.4 -0.2", terms: [rise, growth], keys: [rise]}
spin: {a: "> heading 2 6", terms: [spin], keys: [spin]}

# Two things' motion
approach: {a: u 6 8.5 > u 1.5 2.2, terms: [offset, closing, advance], keys: [closing, advance]}
leave: {a: u 1.2 2.2 > u 6 8.5, terms: [offset, closing, advance], keys: [closing, advance]}
toward: {a: u 6 9 > u 1.2 4.5, terms: [offset, closing, advance], keys: [advance]}
away from: {a: u 1 4 > u 5.5 9, terms: [offset, closing, advance], keys: [advance]}
closer: {a: u 5.5 8 > u 1.2 4.5, terms: [offset, closing, advance], keys: [closing]}
farther: {a: u 1.2 4 > u 5 8, terms: [offset, closing, advance], keys: [closing]}
into: {a: u 3 6 > u 0 0.1, b: size 1 1.4, terms: [offset, size, advance], keys: [first inside, last inside]}
pass: {a: u -6 -4.5 > u 4.5 6, b: w 1.2 1.5, terms: [offset, speed], keys: [sides, berth, travel]}
overtake:
  {both: "> u 3 5", a: u -2.5 -1.5 > u 1.5 2.5, b: w 0.9 1.3, terms: [offset, speed, escort],
   keys: [first lead, last lead, alignment]}
meet: {a: u 3 5 > u 0.3 0.9, b: u -5 -3 > u -0.9 -0.3, terms: [offset, advance, retreat], keys: [last distance, closing]}
with: {both: "> u 2 7", a: r 0.8 1.9, terms: [offset, drift], keys: [most distance, drift]}
hold: {both: "> u 0 3", a: r 0.55 0.95, terms: [offset, drift], keys: [most distance]}
carry:
  {both: "> u 2.5 7", a: r 0.35 0.9, terms: [offset, drift, speed, escort],
   keys: [most distance, drift, travel, other travel]}
move: {both: "> u 1 6", a: r 0.6 1.1 > r 0.6 1.6, terms: [offset, other speed], keys: [gap, other travel]}
lift: {a: u 0.5 0.8, b: y -0.6 -0.4 > y 0.5 1.2, terms: [offset, other rise], keys: [other rise, gap]}
lower: {a: u 0.5 0.8, b: y 0.5 1.2 > y -0.6 -0.4, terms: [offset, other rise], keys: [other rise, gap]}
push: {both: "> u 2 6", a: u -1.05 -0.9 y -0.2 0.5, terms: [offset, drift, advance, retreat], keys: [retreat, gap]}
pull: {both: "> u 2 6", a: u 0.9 1.1 y -0.2 0.5, terms: [offset, drift, advance, retreat], keys: [retreat, gap]}
follow: {both: "> u 3 7", a: u -3.5 -1.8 > u -3.5 -1.8, terms: [offset, advance, retreat],
  keys: [advance, retreat, most distance]}
chase: {both: "> u 6 9", a: u -4 -2 > u -3.2 -1.5, terms: [offset, advance, retreat],
  keys: [advance, retreat, most distance]}
throw:
  {a: u -1 -0.6, b: "> u 1 2.5 y 0.3 0.9 > u 2.5 5.5", terms: [offset, retreat],
   keys: [gap, other travel, closing]}
kick: {a: u -1.1 -0.8, b: "> u 0.7 1.5", terms: [offset, retreat], keys: [gap]}
hit: {a: u 1.3 2 > u 0.3 0.9 > u 0.9 1.5, terms: [offset, advance], keys: [gap]}
look at: {a: u 1.2 6.5, terms: [offset], keys: []}
ahead: {both: "> u 3 7", a: u 1 3.5 w -1 1, terms: [offset, advance, retreat], keys: [last lead]}
same way: {both: "> u 3 7", a: r 1.5 4, terms: [speed, escort], keys: [alignment, travel, other travel]}
opposite ways: {a: "> u 3 7", b: w 1 2 > u -7 -3, terms: [speed, escort], keys: [alignment, travel, other travel]}
faster: {a: "> u 5 9", b: w 1 2 > w 1 2 r 1.5 4.2, terms: [speed, other speed], keys: [outpacing]}
