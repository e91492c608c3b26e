# What the reader of English needs to know about content words.
# Model-labelled: written by a language model. The format is in docs/words.md.
words:
  verb:
    class:
      # What a verb says of the verb that completes it: "began to cut", "forgot to lock".
      aspectual: [begin, start, continue, keep, resume, proceed, commence]
      success: [finish, manage, remember, happen, get, help, end]
      trying: [try, attempt, struggle]
      refusing: [forget, fail, refuse, neglect, avoid, decline]
      ceasing: [stop, quit]
      intending: [want, wish, hope, plan, intend, mean, need, decide, like, love, hate, prefer, promise, offer,
        agree, expect, consider, think, dream, imagine, pretend, ask, tell, order, beg, remind, warn, suggest,
        wonder, prepare, wait, long, threaten, believe, say, fear, worry, have, suppose, learn, teach, know,
        choose, aim, feel]
      deciding: [decide, choose, have]  # "decided to go" implies going
      factive: [know, learn, feel, have]  # with a clause these report a fact
      causative: [cause, let, make, have]  # "made it boil"
      causing: [cause, force]  # "caused it to boil"
      instrumental: [use]  # "used the saw to cut it"
      speech: [say, ask, tell, shout, whisper, reply, answer, yell, cry, call, add, exclaim, mutter, explain]
      # What follows a verb.
      linking: [be, become, seem, remain, stay, feel, look, get, grow, turn, go, smell, taste, appear, sound, come]
      becoming: [become, get, grow, turn, go, come]
      depictive: [find, leave, keep]  # "found the door locked"
      perception: [see, hear, watch, notice, spot]  # "saw it falling"
      light: [give]  # "gave the pan a scrub"
      placing: [put, place, set, lay, position, deposit, drop, leave, throw, toss, move, hang, stick, insert, store,
        carry, bring, return, transfer, pour, add]  # incomplete without a place
      setting: [put, place, set, lay, leave, position, deposit, drop]  # "was put by the box" names a place
      resting: [sit, lie, lay, stand, rest, hang, locate, situate, perch]  # "the pen lying on the shelf"
      containing: [have, contain, hold]  # "the pot that has an apple in it"
      ditransitive: [give, hand, pass, send, show, offer, bring, feed, serve, lend, throw, toss, tell, teach,
        sell, pay, buy, make, get]
      # In "sighed and closed the door" these take no object from the next verb.
      intransitive: [sigh, smile, laugh, cry, nod, yawn, shrug, frown, sneeze, run, walk, jump, sit, stand, kneel,
        bend, lean, reach, stop, pause, wait, turn, arrive, leave, return, wake, rise, sleep, rest, relax, shower,
        slip, trip, fall, stumble, hurry, agree, stretch, dress, eat, move, roll, spin, approach, go, look, fly]
      # To throw a ball out of the window is not to throw it out.
      idiomatic with source: [throw, toss, put, turn, push, carry, pour, dump, drink, eat, move]
      spending: [spend, take, waste, lose, save, kill, pass, need, give, have]  # the object may be a time
    # What a verb means once its object is followed by such a phrase: "take the mug to the sink".
    means before to:
      carry: [take, take over, take back, bring over, bring back]
    means before in:
      insert: [stick]
    means before with:
      besprinkle: [sprinkle, scatter, strew, litter]
  noun:
    class:
      # In "a slice of bread", "a pile of books" and "the top of the box" the thing is named second.
      portion: [piece, slice, chunk, bite, sip, spoonful, tablespoon, teaspoon, scoop, drop, pinch, dash, handful,
        sheet, portion, serving, splash, dab, gulp, mouthful, dollop, wedge, strip, squirt, swig, quarter, third,
        cupful, shard, scrap]
      collection: [pair, bunch, pile, stack, set, loaf, head, bar, stick, roll, load, batch, deck, bouquet, block,
        clove, ear, ball, lump, slab]
      region: [top, bottom, side, edge, front, back, rear, left, right, middle, center, centre, corner, end,
        surface, inside, outside, tip, rim, light, glow, heat, warmth, flame, beam, contents, remains, kind, type,
        sort]
      shape: [bar, cube, half]  # "soap bar", like "apple slices"
      time: [time, day, night, morning, afternoon, evening, hour, minute, second, week, month, year, while, moment,
        way, weekend, noon, midnight, dawn, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      month: [january, february, march, april, may, june, july, august, september, october, november, december]
  adverb:
    class:
      degree: [very, really, extremely, freshly, thinly, finely, completely, perfectly, still]
      habitual: [always, often, usually, sometimes, constantly, regularly, everyday, daily, frequently, normally]
    intensifies:
      wet: [soaking, dripping, sopping]
      dry: [bone]
      open: [wide]
      awake: [wide]
      asleep: [sound]
