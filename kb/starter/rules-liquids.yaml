# Pouring, wetting, mixing, filling and eating.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  pouring needs what flows:
    for: [pour, spill, pour away, flow]
    except: [dump, dump out, dispense, pump, squeeze out, tip in, tip out, circulate, leak, overflow, drip]
    needs: patient is loose or packaged or melts or a container or hollow and smaller than 0.6 m or lighter than 0.02 kg
    else: "{patient} does not flow"
  leaking needs a liquid or a vessel:
    verbs: [leak, drip, drain, pump]
    needs: patient is loose or receptacle or machine or eatable or a pipe or absorbent or a body part
    else: "{patient} neither flows nor holds liquid"
  a liquid needs a tight vessel:
    after: [patient location in destination]
    if: patient is liquid and destination is (a sieve or a colander or a strainer or a basket or a net or a funnel
      or broken)
    causes: [patient location out destination (run through) 0.85]
    prevents: [destination containment]
  only a vessel fills:
    after: [destination containment full]
    if: destination is not (hollow or a container) or destination is (a place or shapeless)
    prevents: [destination containment]
  nothing is filled by what is poured on it:
    for: [pour]
    if: preposition is on or onto or over or across or upon
    prevents: [destination containment]
  dry things wet nothing:
    for: [pour, spill, flow]
    if: patient is not (liquid or a container or melts and hot)
    prevents: [destination wetness]
  a liquid wets what it lands on:
    after: [patient location on destination, patient location in destination]
    if: patient is liquid and not made of wax and not made of metal and destination is not (shapeless or a container
      and preposition is not (on or onto or over))
    causes: [destination wetness wet 0.92]
  cloth soaks up a liquid:
    after: [patient location on destination, patient location in destination]
    if: patient is liquid and destination is absorbent
    causes: [fully destination wetness wet (soaked) 0.95, destination weight heavier 0.6]
  a liquid stains:
    after: [patient location on destination]
    if: patient is (liquid or a paste or a dirt) and not (transparent and not an oil or a water or a soap or a detergent)
      and destination is not (eatable or shapeless or a cookware or a dishware)
    causes: [destination cleanliness dirty 0.85]
  a stain colors cloth:
    after: [patient location on destination, patient location in destination]
    if: patient is liquid and not (a water or transparent or a soap) and destination is absorbent and not eatable
    causes: [destination color changed (stained) 0.8]
  water is no dirt:
    for: [spill]
    if: patient is a water
    prevents: [destination cleanliness]
  water puts out a fire:
    after: [patient location on destination, patient location in destination]
    if: patient is (watery or a sand or a soil or a snow or a foam or a baking soda) and destination is (flame
      or a flame source and not a container)
    causes: [destination burning out 0.92, destination temperature cold 0.55]
  fuel feeds a fire:
    after: [patient location on destination, patient location in destination]
    if: patient is (a fuel or flammable and not wet and not eatable or an oil) and destination is (a fire or a fireplace)
      and not out
    causes: [destination burning lit, destination size larger 0.75]
  a fire is not wet or dirty:
    after: [destination wetness wet, destination cleanliness dirty]
    if: destination is a fire
    prevents: [destination wetness, destination cleanliness]
  water ruins electronics:
    after: [it wetness wet]
    not for: [wipe]
    except: [dampen, moisten, mist]
    if: it is (an electronics or electrical and lighter than 5 kg and not (hollow or a container or a toothbrush))
      and not a vehicle
    causes: [it function failed 0.7]
  water weakens paper:
    after: [it wetness wet]
    not for: [lick, paint]
    except: [dampen, moisten, mist]
    if: it is made of paper
    causes: [it texture changed (soggy) 0.8, it integrity broken 0.4]
  a hot liquid heats:
    after: [patient location on destination, patient location in destination]
    if: patient is liquid and (hot or a hot drink)
    causes: [destination temperature hot 0.8]
  ice chills what it is put in:
    after: [patient location on destination, patient location in destination]
    if: patient is (an ice or an ice pack or a snow or liquid and cold) and destination is (liquid or a vessel
      or a body part or eatable) and not hot
    causes: [destination temperature cold 0.85]
  a seasoning flavors food:
    after: [patient location on destination, patient location in destination]
    if: patient is (a spice or a herb or a sauce or a spread or eatable and (granular or dissolves))
      and destination is eatable
    causes: [destination flavor changed 0.85]
  liquids mix:
    after: [patient location in destination]
    if: patient is liquid and not (an oil or made of oil) and destination is liquid and not (an oil or made of oil)
    causes: [patient mixture mixed 0.85]
  oil and water do not mix:
    for: [mix, dissolve]
    except: [emulsify, whisk, blend, shake]
    if: patient is (an oil or made of oil) and (destination is a water or instrument is a water)
      or patient is a water and (destination is an oil or instrument is an oil)
    causes: [patient mixture separate 0.8]
  what is poured away lands somewhere:
    for: [pour away]
    if: destination is named and preposition is on or onto or over
    causes: [patient location on destination]
  what is poured away goes into something:
    for: [pour away]
    if: destination is named and preposition is in or into
    causes: [patient location in destination]
  a liquid wets what it is applied to:
    for: [cover, coat food, hit, touch, soil, scatter]
    if: instrument is liquid and patient is not shapeless
    causes: [patient wetness wet 0.88]
  dirt soils what it is applied to:
    for: [cover, wet, touch, spread, paint]
    if: instrument is (a dirt or a mud or a waste or dirty) and patient is not (eatable or a plant or a place)
    causes: [patient cleanliness dirty 0.85]
  soaking swells dry food:
    verbs: [soak, presoak, rehydrate, steep]
    if: patient is (a grain or a pasta or a bean or a sponge or eatable and dry)
    causes: [patient size larger (swollen) 0.75]
  boiling needs a tight vessel:
    for: [boil, brew]
    if: patient is liquid and destination is a container
    needs: destination is not (a sieve or a colander or a strainer or a basket or broken or made of fabric)
    else: "{destination} holds no liquid"
  soaking dissolves:
    for: [wet, wash]
    except: [dampen, moisten, mist, spritz]
    if: patient dissolves and not liquid and not a soap
    causes: [patient solidity liquid (dissolved) 0.75, patient mixture mixed 0.7]
  water dissolves what it is poured on:
    after: [patient location on destination, patient location in destination]
    if: patient is watery and destination dissolves and not liquid and not a soap
    causes: [destination solidity liquid (dissolved) 0.75, destination mixture mixed 0.75]
  hot water shrinks wool:
    for: [wash, boil, dry]
    if: patient is made of wool and (destination is (hot or a dryer) or instrument is hot)
    causes: [patient size smaller (shrunk) 0.75]
  an upset vessel spills:
    for: [topple, flip, drop, throw, knock off, break, kick]
    if: contents is loose and (patient is not (a closable container or closed) or patient is fragile)
    causes: [contents location out patient (spilled) 0.88, patient containment empty 0.8]
  a pierced vessel drains:
    for: [pierce, crack, cut]
    if: contents is loose
    causes: [contents location out patient (leaking) 0.85]
  straining needs a mesh:
    verbs: [sift, sieve, strain, filter, drain]
    if: instrument is (a vessel or a dishware or a cookware) and agent is creature
    needs: instrument is a sieve or a colander or a strainer or a lid or for this
    else: "{instrument} has no holes"
    certainty: 0.8
  a spill needs something absorbent:
    for: [wipe away]
    if: patient is liquid and instrument is named and not creature
    needs: instrument is absorbent or a cleaning tool or machine or limb or granular or liquid
    else: "{instrument} takes up no water"
  stirring dissolves:
    for: [mix]
    if: patient dissolves and not liquid and (destination is watery or instrument is watery)
    causes: [patient solidity liquid (dissolved) 0.85, patient visibility hidden 0.75, patient presence absent 0.6]
  dissolving needs what dissolves:
    for: [dissolve]
    needs: patient dissolves or liquid or a medicine or eatable and (granular or melts) or destination is a chemical
      or instrument is a chemical
    else: "{patient} does not dissolve"
  stirring needs a loose mass:
    for: [mix]
    except: [combine, merge, mix up, shuffle, jumble, incorporate, mingle, shake up]
    needs: patient is loose or packaged or a container or malleable or an appliance or a portion or lighter than 0.05 kg
    else: "{patient} is one solid piece"
  stirring needs a stiff tool:
    for: [mix]
    if: instrument is named and not packaged and not creature and not limb
    needs: instrument is (not soft or a utensil) and smaller than 2.5 m or machine
    else: "{instrument} is too limp or too large to stir with"
  straining needs a loose mass:
    verbs: [sift, sieve, strain, filter]
    not for: [injure]
    needs: patient is loose or packaged or a container or a phenomenon
    else: "{patient} is one solid piece"
  juicing needs juice:
    for: [juice]
    needs: patient is eatable or a plant
    else: "{patient} has no juice"
  spreading needs a soft mass:
    for: [spread]
    except: [apply]
    needs: patient is loose or packaged or yielding or hinged or preposition is not on or lighter than 0.01 kg
    else: "{patient} is too hard to spread"
  filling needs a hollow:
    for: [fill, empty]
    except: [pack, pack up, load, unload, unpack, drain, stock, restock, replenish, top up, top off, refill, reload,
      repack, offload]
    needs: patient is receptacle or packaged or machine or a body part or creature or a pipe or a toy or soft
      or a writing tool or a flame source or a device
    else: "{patient} holds nothing"
  a sieve holds no liquid:
    for: [fill]
    if: instrument is liquid
    needs: patient is not (a sieve or a colander or a strainer or a basket or a net or broken or made of fabric)
    else: "{patient} lets {instrument} through"
  what fills must fit:
    for: [fill]
    if: instrument is named and not loose and not creature and not machine and not a container and not a tool
    needs: instrument is smaller than 1.5 times patient or flexible
    else: "{instrument} does not fit in {patient}"
  scooping a liquid needs a bowl:
    for: [take, take out, put, carry, eat, drink, hold]
    if: patient is liquid and instrument is named and not (machine or creature or limb or packaged)
    needs: instrument is (hollow or a container or a spoon or a ladle or a straw or absorbent) and not (a sieve or a colander
      or a strainer)
    else: "{instrument} holds no liquid"

  # Wetting, drying and cleaning.
  wetting needs a liquid:
    for: [wet]
    except: [spray, splash, mist, spritz]
    if: instrument is named and not creature
    needs: instrument is fluid or wet or receptacle or machine or absorbent or a body part or for this or a pipe
      or a tool or icy
    else: "{instrument} is dry"
  wetting needs a solid:
    for: [wet, dry, dehydrate, wash, wipe]
    not for: [wipe away]
    except: [spray, splash, spritz, humidify, dry up, flood]
    needs: patient is not (a water or a body of water or a phenomenon or a sun)
    else: "{patient} has no surface to wet or dry"
    certainty: 0.7
  soaking fills what absorbs:
    for: [wet, immerse, wash]
    except: [dampen, moisten, mist, spritz]
    if: patient is absorbent
    causes: [patient weight heavier 0.7]
  dipping in what is dry wets nothing:
    for: [immerse]
    if: destination is granular
    causes: [patient occlusion covered (coated) 0.85]
    prevents: [patient wetness]
  drying needs something absorbent or warm:
    for: [dry]
    verbs: [soak up, mop up, sop up, wipe up]
    if: instrument is named and not creature
    needs: instrument is (absorbent and not wet and not eatable or a sponge or a bread or heater or machine or intangible
      or for this or a cleaning tool or granular) and not liquid
    else: "{instrument} takes up no water"
  nothing dries under water:
    for: [dry, dehydrate]
    if: destination is named and preposition is not (by or near or beside or at)
    needs: destination is not watery
    else: "{destination} is wet"
  only fluids are absorbed:
    verbs: [absorb, soak up, sop up]
    needs: patient is shapeless or packaged
    else: "{patient} is solid"
  a cloth takes up what it wipes:
    for: [wipe, wipe away, dry]
    if: instrument is absorbent and (patient is liquid or wet)
    causes: [instrument wetness wet 0.85]
  a cloth takes up the dirt:
    for: [clean, wipe away]
    if: instrument is (absorbent or a cleaning tool) and not machine and not patient is a water
    causes: [instrument cleanliness dirty 0.7]
  a wet cloth wets:
    for: [clean]
    if: instrument is wet or liquid
    causes: [patient wetness wet 0.8]
  dirt cleans nothing:
    for: [clean]
    if: instrument is (a dirt or dirty or a waste or a paint or an oil or a sauce)
    causes: [patient cleanliness dirty 0.8]
  ironing needs cloth:
    for: [iron]
    needs: patient is fabric-like or made of hair
    else: "{patient} is not cloth"

  # Eating and drinking.
  people eat food:
    for: [eat, taste]
    except: [sample, consume]
    if: agent is a person
    needs: patient is edible and not a place or a meal or a medicine or a drink or a portion
    else: "{patient} is not edible"
  animals eat what lives or lived:
    for: [eat]
    except: [consume]
    if: agent is not a person
    needs: patient is eatable or living or made of paper or made of plant tissue or made of leaf or made of straw
      or a waste
    else: "{patient} is not edible"
  poison harms:
    for: [eat, drink, swallow]
    if: patient is toxic
    causes: [agent integrity broken (poisoned) 0.7]
  drinking needs a liquid:
    for: [drink]
    except: [down, slurp, gulp, gulp down]
    needs: patient is liquid or a body of water or a container
    else: "{patient} is not liquid"
  drinking needs a drink:
    for: [drink]
    needs: patient is eatable or a water or a body of water or a container or a blood or a rain
    else: "{patient} is not fit to drink"
    certainty: 0.85
  swallowing needs a small thing:
    for: [swallow]
    needs: patient is loose or smaller than 0.05 times agent or eatable and lighter than 0.05 times agent
      or agent is not a person and patient is smaller than 0.25 times agent
    else: "{patient} is too large to swallow"
  teeth do not mark what is hard:
    for: [bite]
    if: patient is harder than 3 and not eatable
    prevents: [patient size, patient shape, patient integrity]
  chewing needs give:
    verbs: [chew, chew up, munch, crunch]
    needs: patient is eatable or made of bone or softer than 3 and not (vast or a furniture or machine)
      or agent is an animal and patient is softer than 3 and not vast
    else: "{patient} is too hard to chew"
  only creatures are fed:
    for: [feed]
    needs: patient is living or machine and not an electronics or a fire or eatable
    else: "{patient} does not eat"
  seasoning needs food:
    for: [season, coat food]
    except: [scent, perfume, top, glaze, salt, infuse, frost, ferment]
    needs: patient is eatable or a cookware or a dishware or a surface or living or a utensil or liquid or a wood
    else: "{patient} is not food"
  only what lived spoils:
    for: [spoil, ripen]
    except: [expire, mature, decay, spoil]
    needs: patient is eatable or living or made of wood or made of paper or made of fabric or made of leather or a waste
    else: "{patient} never lived"
