# Idioms under their plain words, and the words that change a clause's order.
# Model-labelled: written by a language model. The notation is in docs/words.md.
words:
  idiom:
    means:
      # Denial
      "no": [not a single]
      nobody: [no one, no-one]
      no x be* in: [no x be* left in, not a single x be* left in]
      be* not in: [be* absent in/from/at]
      x be* empty: [there be* nothing in/inside x ., there's nothing in/inside x ., nothing be* left in/inside x .,
        there be* nothing left in/inside x ., nothing be* in/inside x .]
      be* empty: [have*/hold* nothing in/inside it ., contain* nothing .]
      be* unable to sleep: [have* trouble/difficulty/problems sleeping]

      # An action named by a noun, or spelt like one
      pick up the: [pickup the]
      ride* the x: [go* for/on a x ride ., take* a x ride .]

      # Time and comparison
      was previously: [used to be]
      than to: [than it/he/she/they be* to]
      than from: [than it/he/she/they be* from]
      "-": [than before ., than it/he/she/they was/were/did/started/began ., than at/in the start/beginning .,
        than it/he/she/they was/were/did before/earlier/initially ., than it/he/she/they had been .,
        than it/he/she/they used to be ., to taste .]
      be* bigger than the others: [be* the biggest/largest .]
      be* smaller than the others: [be* the smallest .]
      be* taller than the others: [be* the tallest .]
      be* shorter than the others: [be* the shortest .]
      be* higher than the others: [be* the highest ., be* at the top .]
      be* lower than the others: [be* the lowest ., be* at the bottom .]
      be* between the others: [be* in the middle ., be* in between .]

      # Distance
      be* close to: [be* x steps/paces/inches from, be* only/just a few steps/paces/inches from,
        be* x doors down/up from, be* a stone's throw from, be* a short distance/way/walk from]
      be* far from: [be* x miles/kilometres/kilometers/km from, be* x miles/kilometres/kilometers/km away from]
      be* x feet away from: [be* x feet from]
      be* x metres away from: [be* x metres/meters from]
      be* x yards away from: [be* x yards from]
      apart: [away from each other, away from one another]
      get* farther from: [put* distance between oneself and, put* some/more distance between oneself and,
        increase*/widen* one's/the distance/gap from/to]
      get* closer to: [decrease*/reduce*/close*/narrow*/shorten* one's/the distance/gap from/to/with/on]
      x get* farther from y: [the distance/gap/space between/from x and/to y grow*/widen*/increase*/lengthen* .,
        the distance/gap/space between/from x and/to y get*/grow*/become* larger/bigger/wider/greater/longer .]
      x get* closer to y: [the distance/gap/space between/from x and/to y shrink*/narrow*/decrease*/close*/shorten* .,
        the distance/gap/space between/from x and/to y get*/grow*/become* smaller/shorter/narrower .]
      x be* getting farther from y: [the distance/gap between x and y be* growing/widening/increasing .]
      x be* getting closer to y: [the distance/gap between x and y be* shrinking/narrowing/decreasing/closing .]
      x get* closer together: [the distance/gap between x shrink*/narrow*/decrease* .]
      x get* farther apart: [the distance/gap between x grow*/widen*/increase* .]

      # Place
      there is: [you'll find, you will find]
      is: [can be found]
      to the left of x: [on/to/at x's left ., on/to/at x's left side .]
      to the right of x: [on/to/at x's right ., on/to/at x's right side .]
      to the left of it: [on/to/at its left .]
      to the right of it: [on/to/at its right .]
      z is between x and y: [x and y be* on opposite/either/each/both/different side/sides of z .,
        x and y be* on the opposite sides of z .]
      and x is between them: [with x between them .]
      to the left of x and y is to the right of x: [to the left of x and y to/on the right .]
      to the right of x and y is to the left of x: [to the right of x and y to/on the left .]
      be* on: [be* draped/slung over/across]
      y be* in x: [x have* y in/inside it .]
      y be* on x: [x have* y on it .]
      have* a hole: [have* a hole in it .]
      have* a crack: [have* a crack in it .]
      have* a stain: [have* a stain on it .]
      wear* the x: [have* one's x on .]

      # Motion
      go*: [make*/inch*/edge*/wend*/thread*/kick*/push*/fight* one's way]
      be* going: [be* on one's way]
      go* out of x's hand: [leave* x's hand/hands/grasp/grip]
      move*: [change*/shift* one's position/location]
      x move*: [x's position/location change* .]
      x rise*: [x's height/altitude/elevation increase* .]
      x descend*: [x's height/altitude/elevation decrease* .]
      descend*: [begin*/start*/make* one's/a/the descent]
      ascend*: [begin*/start*/make* one's/an/the ascent]
      across x: [from one side/end of x to the other]

      # State
      intact: [as good as new]
      be* sliced: [be* cut into slices, be* cut into x slices]
      boil*: [come* to the/a boil]
      lengthen*: [get*/grow*/become* longer .]
      did not change shape: [kept/retained its/their shape]
      did not change color: [kept/retained its/their color/colour]

  verb:
    class:
      turning: [turn, veer, bear]  # take "right" as a direction, even before a preposition
  noun:
    class:
      # Measure a distance.
      unit of length: [metre, meter, centimetre, centimeter, millimetre, millimeter, kilometre, kilometer, cm, km,
        inch, foot, yard, mile, pace]
  adjective:
    state:
      integrity intact: [in good condition, in perfect condition, in mint condition, in good shape,
        in perfect shape, unharmed, unscathed]
      pieces many: [in more than one piece]
