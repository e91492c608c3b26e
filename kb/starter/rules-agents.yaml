# Who or what can do a thing. An agent that is not animate is also the instrument, under the rules for tools.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  # Skill, hands and mouths.
  crafts need a person:
    for: [cook, bake, make food, brew, season, coat food, whisk, sew, knit, write, print, repair, iron, lock, unlock,
      plug in, charge, paint, frame, pay, drive, speak, read, telephone]
    verbs: [erect, construct, create, weld, film, erase, jail, imprison, count, fish, heat, burn, sharpen, etch,
      engrave, clip, mince]
    except: [ride]
    if: agent is named and creature
    needs: agent is a person or patient is (a nest or a cobweb)
    else: "{agent} lacks the skill"
    certainty: 0.93
  a baby has no crafts:
    for: [cook, bake, make food, whisk, sew, knit, write, repair, iron, sharpen, drive, read, assemble]
    needs: agent is not a baby
    else: "{agent} lacks the skill"
    certainty: 0.8
  a thing does only its own work:
    for: [make food, brew, season, whisk, sew, knit, write, print, repair, iron, lock, unlock, plug in, charge, paint,
      pay, drive, speak, read, telephone, create, assemble, knead, clean, peel, think, perceive, seek]
    verbs: [count, film, erase, jail, imprison, fish]
    if: agent is named and not creature
    needs: agent is for this or a tool or a body part or machine and not a vehicle or a fastener
    else: "{agent} is not made for that"
    certainty: 0.9
  cooking needs heat:
    for: [cook, bake, boil]
    if: agent is named and not creature
    needs: agent is heater or hot or a cookware or an appliance or an oil
    else: "{agent} gives no heat"
  handwork needs hands:
    for: [fold, peel, attach, assemble, disassemble, wrap, pour, fill, hang, wear, clean, trim, slice, chop, close,
      switch on, switch off, ignite, wring, mix]
    if: agent is named and creature
    needs: agent grasps or a person or patient is (a nest or a cobweb)
    else: "{agent} has no hands"
    certainty: 0.7
  mouths belong to creatures:
    for: [eat, bite, lick, drink, taste, expel, breathe, swallow]
    verbs: [kiss, hug, embrace, pet, cuddle, wrestle, tackle, breed, steal, grope, kick, punch, stomp, wear, climb]
    except: [consume, emit, give off, secrete, lap]
    if: agent is named
    needs: agent is creature or a body part
    else: "{agent} is not a creature"
  only a mouth bites:
    for: [eat, bite, drink, swallow]
    if: agent is a body part
    needs: agent is a mouth or a tooth or a jaw or a beak or a lip or a throat
    else: "{agent} is not a mouth"
  breeding is by people or within a kind:
    verbs: [breed]
    if: patient is named
    needs: agent is not an animal
    else: "{agent} breeds only its own kind"
    certainty: 0.8
  flying needs wings:
    verbs: [fly, fly away, fly off, fly up, soar]
    not for: [drive, throw, be carried off, stay aloft]
    if: agent is named and not a person
    needs: agent flies or an aircraft or lighter than 0.3 kg and not creature
    else: "{agent} cannot fly"
  swimming needs a swimmer:
    verbs: [swim]
    if: agent is named
    needs: agent is creature
    else: "{agent} cannot swim"

  # Things as agents.
  moving needs a will or a motor:
    for: [take, take out, obtain, give, put, put on top, throw, lift, carry, drop, hide, open, close, fold, harvest,
      ascend, enter, flip, turn, shake, stretch, move]
    except: [vent]
    if: agent is named
    needs: agent is self-moving or for this or machine or a tool or a cord or (hard and lighter than 3 kg and not hollow)
    else: "{agent} does not act by itself"
    certainty: 0.85
  a gas exerts little force:
    for: [hit, touch, scratch, cut, trim, pierce, peel, knead, dig, pull, feed, crush, flatten, tear, attach, bury, hold,
      hang, take, mix, bend, fold, wipe away, assemble, close]
    verbs: [crop]
    if: agent is named
    needs: agent is not (gaseous or an air or a cloud or a fire or a sun) or agent is a wind and patient is flexible
    else: "{agent} has no solid shape"
    certainty: 0.85
  a thing moves only what is lighter:
    for: [move, throw, lift, shake, turn, flip, topple, carry]
    if: agent is named and not (creature or machine or natural force or a tool or a cord or limb)
    needs: agent is heavier than 0.2 times patient and not soft
    else: "{patient} is too heavy for {agent}"
    certainty: 0.85
  a hand moves what its owner can:
    for: [move, throw, lift, take, hold, shake, turn, flip, hang, attach, carry]
    if: agent is limb
    needs: patient is lighter than 150 kg and not vast
    else: "{patient} is too heavy for {agent}"
    certainty: 0.85
  a liquid has no grip or edge:
    for: [touch, scratch, cut, trim, pierce, peel, knead, pull, attach, hold, hang, close, open, stop, tear, bury]
    if: agent is named and not sticky
    needs: agent is not (liquid or a body of water or a mud)
    else: "{agent} has no solid shape"
    certainty: 0.85
  only wind moves things:
    for: [open, move, throw, topple, lift, carry, shake, turn, break]
    if: agent is (gaseous or an air or a cloud) and not (a wind or a weather event)
    needs: patient is lighter than 0.05 kg
    else: "{agent} has no solid shape"
    certainty: 0.8
  a building stands still:
    for: [hit, touch, pour, scratch, move, throw]
    if: agent is named
    needs: agent is not (a building or a room or a landform)
    else: "{agent} is fixed in place"
    certainty: 0.8
  harm needs something hard or heavy:
    for: [injure, kill, tear, scratch, break, crack, flatten, trim, sharpen]
    verbs: [crop, beat, strike, attack, sever, clip, slash]
    not for: [mix, whisk]
    except: [poison, choke, strangle, suffocate, drown, electrocute, ruin, bleed]
    if: agent is named and not creature and not limb and not natural force
    needs: agent is (hard or edged or machine or heavier than 5 kg) and not loose
    else: "{agent} is too soft to do harm"
    certainty: 0.93
  a thing holds only what is smaller:
    for: [hold, catch, cover, hide]
    verbs: [contain, dump]
    if: agent is named and not creature and not limb and not loose and not a paste and not a dirt
    needs: patient is loose or smaller than 1.5 times agent
    else: "{patient} is too large for {agent}"
    certainty: 0.93
  a thing bears only so much:
    for: [hang]
    verbs: [hook, fasten, grab, seize, clench, grasp, grip]
    if: agent is named and not creature
    needs: patient is lighter than 100 kg and (lighter than 10 kg or lighter than 50 times agent) or agent is heavier than patient
    else: "{patient} is too heavy for {agent}"
    certainty: 0.93
  only vessels give out what flows:
    for: [pour, spill, pour away]
    verbs: [vent, puff, drain]
    if: agent is named and not creature and not limb
    needs: agent is (hollow or a container or a pipe or a hose or a faucet or machine or a building or a cloud or a drain)
      and not a furniture and patient is (loose or packaged or lighter than 0.02 kg)
    else: "{agent} cannot give out {patient}"
    certainty: 0.93
  only what is sticky or pliant fastens:
    for: [attach]
    if: agent is named and not creature and not limb
    needs: agent is sticky or a fastener or a cord or flexible and not a paper or a tool or machine or a paste or hot
    else: "{agent} fastens nothing"
    certainty: 0.8
  only a liquid wets:
    for: [wet]
    if: agent is named and not creature
    needs: agent is fluid or wet or receptacle or machine or absorbent or a cloud or a pipe
    else: "{agent} is dry"
  cold things do not heat:
    for: [heat, burn, melt]
    if: agent is named and not creature
    needs: agent is heater or hot or flame or machine or a cookware or a textile or a clothing or a body part or a fuel
      or a chemical or a light source or a flame source or a phenomenon
    else: "{agent} gives no heat"
    certainty: 0.9
  warm things do not cool:
    for: [cool, freeze]
    if: agent is named and not creature
    needs: agent is not heater and (chiller or cold or icy or an air or a water or machine or a phenomenon)
    else: "{agent} is not cold"
    certainty: 0.9
  filling needs a supply:
    for: [fill]
    if: agent is named and not creature
    needs: agent is loose or packaged or a body part or a faucet or a hose or a pipe or a container or an appliance
      or smaller than patient
    else: "{agent} does not fit in {patient}"
    certainty: 0.85
  squirting needs a liquid:
    verbs: [squirt, spurt, spray, leak]
    if: agent is named and not creature
    needs: patient is fluid or a paste or a sauce or a spread or a cosmetic or creature or a plant or a place
    else: "{patient} does not flow"
    certainty: 0.8
  only food or a keeper feeds:
    for: [feed]
    if: agent is named
    needs: agent is creature or eatable or machine or a body part or a plant or a fuel
    else: "{agent} gives no food"

  # Size.
  a small creature cannot handle a large thing:
    for: [hold, open, close, touch, fill, attach, cover, stop, wear, bury, hide, obtain, assemble, mix, hit, shake, turn,
      peel, harvest, dig]
    verbs: [wrestle, tackle, halt, curb]
    except: [touch, tickle, attack, bump, bump into]
    if: agent is named and creature and not a person
    needs: agent is heavier than 0.04 times patient or patient is (loose or a place and not an opening)
    else: "{agent} is too small for {patient}"
    certainty: 0.93
  a small creature cannot harm a large thing:
    for: [break, crush, flatten, crack, tear, cut, bend, deform, topple, fell, stretch, fold, squeeze, knead, mash]
    if: agent is named and creature and not a person
    needs: agent is heavier than 0.4 times patient or patient is (fragile or yielding and not a furniture)
      and agent is heavier than 0.03 times patient
    else: "{agent} is too small for {patient}"
    certainty: 0.95
  bare hands do not master a great beast:
    for: [bend, fold, crush, stretch, squeeze, knead, topple, flatten, crumple, tear]
    verbs: [pack, pluck, snatch, dump, wrestle, tackle, seize]
    if: agent is named and creature and instrument is not named
    needs: patient is lighter than 4 times agent or loose or a plant
    else: "{patient} is too large for {agent}"
    certainty: 0.9
  a great beast cannot handle a tiny one:
    verbs: [haul, tug, yank, pull, hug, embrace, choke, strangle, wrestle, tackle, stroke, pet, kiss]
    if: agent is named and patient is creature
    needs: patient is heavier than 0.0005 times agent
    else: "{patient} is too small for {agent}"
    certainty: 0.85
  hauling is for loads:
    verbs: [haul, tow]
    if: agent is named
    needs: patient is heavier than 0.0002 times agent or loose or eatable
    else: "{patient} is no load for {agent}"
    certainty: 0.7
  a prey must be small enough:
    for: [eat]
    if: agent is named and not a person and patient is creature
    needs: agent is heavier than 0.15 times patient
    else: "{agent} is too small for {patient}"
    certainty: 0.85
  only what was swallowed comes back up:
    verbs: [vomit, throw up, cough up, spit out]
    needs: patient is loose or eatable or lighter than 0.02 times agent
    else: "{patient} is too large to swallow"
    certainty: 0.9
  only a gas is breathed:
    verbs: [exhale, inhale, breathe, breathe in, breathe out, puff, vent]
    not for: [eat]
    if: agent is named
    needs: patient is intangible or a cigarette or a dust or a pipe or a body part or a container or a room
    else: "{patient} is not a gas"
    certainty: 0.9
  stopping needs weight:
    verbs: [halt, curb]
    if: agent is named and not a person and not a sign
    needs: agent is heavier than 0.1 times patient and not shapeless or fixed and patient is not (fixed or intangible)
    else: "{agent} cannot stop {patient}"
    certainty: 0.8
