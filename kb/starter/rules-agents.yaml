# Who or what can do a thing. An agent that is not animate is also the instrument, under the rules for tools.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  crafts need a person:
    for: [cook, bake, make food, brew, season, coat food, dice, mince, julienne, whisk, sew, knit, write, print, repair,
      iron, sharpen, lock, unlock, plug in, charge, paint, frame, pay, drive, speak, read, telephone]
    verbs: [erect, construct, fuse, weld, film, erase, etch, engrave, jail, imprison, count]
    except: [ride]
    if: agent is named
    needs: agent is a person or for this or a heat source and patient is eatable or agent is machine and not a vehicle
    else: "{agent} lacks the skill"
    certainty: 0.95
  handwork needs hands:
    for: [fold, knead, peel, attach, assemble, disassemble, wrap, pour, fill, throw, hang, wear, clean, trim, slice,
      chop, switch on, switch off, ignite, wring, mix, create]
    if: agent is named and creature
    needs: agent grasps or a person
    else: "{agent} has no hands"
    certainty: 0.6
  mouths belong to creatures:
    for: [eat, bite, lick, drink, taste, expel, breathe, swallow]
    verbs: [kiss, hug, embrace, pet, cuddle, wrestle, tackle, breed, fish, steal, grope, kick, punch, stomp]
    except: [consume, emit, give off, secrete, lap]
    if: agent is named
    needs: agent is creature or a body part
    else: "{agent} is not a creature"
  handling needs a will or a motor:
    for: [take, take out, obtain, give, put, put on top, throw, lift, carry, drop, hang, wear, hide, open, close, fold,
      knead, peel, attach, detach, assemble, create, dig, bury, pull, feed, harvest, ascend, enter, flip, turn, shake,
      stretch, deform, bend, catch, pour, clean, mix, think, perceive, seek]
    if: agent is named
    needs: agent is self-moving or for this or machine or a tool
    else: "{agent} does not act by itself"
  a small creature cannot harm a large thing:
    for: [break, crush, flatten, crack, tear, cut, bend, deform, kill, topple, fell, stretch, fold, squeeze, knead, mash]
    if: agent is named and creature and not a person
    needs: agent is heavier than 0.5 times patient or patient is (fragile or soft and not creature)
      and agent is heavier than 0.05 times patient
    else: "{agent} is too small for {patient}"
  a prey must be small enough:
    for: [eat]
    if: agent is named and not a person and patient is creature
    needs: agent is heavier than 0.15 times patient
    else: "{agent} is too small for {patient}"
    certainty: 0.85
  flying needs wings:
    verbs: [fly, fly away, fly off, fly up, soar]
    except: [drive, throw, be carried off, stay aloft]
    if: agent is named and not a person
    needs: agent flies or an aircraft or lighter than 0.3 kg and not creature
    else: "{agent} cannot fly"
  swimming needs a swimmer:
    verbs: [swim]
    if: agent is named
    needs: agent is creature
    else: "{agent} cannot swim"
