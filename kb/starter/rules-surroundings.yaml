# What lying in or on something does: ovens heat, freezers freeze, lakes soak and bins swallow.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  what is kept somewhere lies there:
    verbs: [keep, hold, let]
    if: destination is named and preposition is in or inside
    causes: [patient location in destination]
  what is held over something is on it:
    verbs: [keep, hold]
    if: destination is named and preposition is on or over
    causes: [patient location on destination]

  # Heat.
  a stove or fire heats:
    after: [patient location in destination, patient location on destination]
    if: destination is strong heater and not (preposition is on and destination is (a microwave or a toaster or an oven))
      and patient is not creature
    causes: [fully patient temperature hot 0.88]
  the sun or a radiator warms:
    after: [patient location in destination, patient location on destination]
    if: destination is heater and not strong heater or destination is a sunlight
    causes: [patient temperature hot 0.85]
  the sun softens what melts:
    after: [patient location in destination, patient location on destination]
    if: destination is (heater or a sunlight) and patient melts and not (liquid or granular or made of sugar)
    causes: [patient solidity liquid (melted) 0.85, patient shape changed 0.7]
  warmth dries:
    after: [patient location in destination, patient location on destination]
    if: destination is (heater or a sunlight or a dryer and not idle or a clothesline) and patient is (wet or a clothing
      or a textile or a laundry) and not liquid
    causes: [patient wetness dry 0.8]
  a hot thing heats what lies in it:
    after: [patient location in destination, patient location on destination]
    if: destination is hot and not a place and not a person
    causes: [fully patient temperature hot 0.85]
  a hot drink melts ice:
    after: [patient location in destination]
    if: destination is (a hot drink or a soup) and not cold
    causes: [patient temperature hot 0.75]
  ice melts out of the cold:
    for: [leave behind]
    if: patient is icy and destination is named and not (chiller or cold)
    causes: [patient solidity liquid (melted) 0.8, patient shape changed 0.6]
  fire burns fuel:
    after: [patient location in destination, patient location on destination]
    if: destination is (a fire or a fireplace or a furnace or an incinerator) and not idle and patient is flammable
      and not (wet or a cookware or eatable or creature or a clothing and preposition is over)
    causes: [patient burning lit 0.92, patient color changed (burnt black) 0.85, patient presence absent (burnt up) 0.85,
      patient integrity broken 0.7]
  a flame lights thin fuel:
    after: [patient location in destination, patient location on destination]
    if: destination is (flame or a candle or a burner or a stove or a grill) and not idle and patient is flammable
      and tearable and not (wet or eatable)
    causes: [patient burning lit 0.75, patient color changed (burnt black) 0.7]
  heat warps plastic:
    after: [patient location in destination, patient location on destination]
    if: destination is strong heater and not (a microwave or a kettle or preposition is on and destination is an oven)
      and patient is perishable by heat and not made of metal
    causes: [patient solidity liquid (melted) 0.8, patient shape changed 0.85, patient integrity broken 0.7]
  a furnace melts metal:
    after: [patient location in destination]
    if: destination is (a furnace or a crucible or a lava) and not idle and patient is fusible
    causes: [patient solidity liquid (melted) 0.75]
  heat ruins electronics:
    after: [patient location in destination]
    if: destination is strong heater and patient is an electronics
    causes: [patient function failed]
  metal sparks in a microwave:
    after: [patient location in destination]
    if: destination is a microwave and not idle and patient is made of metal
    causes: [destination function failed (sparking) 0.5]

  heat burns skin:
    after: [patient location in destination, patient location on destination]
    if: destination is (strong heater or flame) and patient is limb and not eatable
    causes: [patient integrity broken (burnt) 0.7]

  # Cold.
  a cold place chills:
    after: [patient location in destination]
    if: destination is (chiller or cold and not a drink)
    causes: [patient temperature cold]
  ice chills what lies on it:
    after: [patient location on destination]
    if: destination is (an ice or a snow or an ice pack)
    causes: [patient temperature cold 0.85]
  a freezer freezes:
    after: [patient location in destination]
    if: destination is freezing and patient is not creature
    causes: [fully patient temperature cold 0.92]

  # Water.
  a liquid wets what lies in it:
    after: [patient location in destination]
    if: destination is (liquid or a body of water or a rain or a toilet or a washing machine and not idle
      or a dishwasher and not idle) and patient is not shapeless and not (a watercraft or a place)
    causes: [fully patient wetness wet 0.92]
  water dissolves:
    after: [patient location in destination]
    if: destination is watery and patient dissolves and not liquid
    causes: [patient solidity liquid (dissolved) 0.85, patient mixture mixed 0.88, patient visibility hidden 0.7,
      patient presence absent 0.75]
  a drink melts ice:
    after: [patient location in destination]
    if: destination is liquid and patient is icy
    causes: [patient solidity liquid (melted) 0.6]
  light things float:
    after: [patient location in destination, patient location on destination]
    if: destination is watery and patient is (floats or a watercraft or an inflatable) and not (dissolves or watery)
    causes: [patient height up (afloat) 0.88, patient location on destination 0.8]
    prevents: [patient height down]
  dense things sink:
    after: [patient location in destination, patient location on destination]
    if: destination is watery and patient is not (floats or a watercraft or an inflatable or dissolves or shapeless
      or creature)
    causes: [patient height down (sunk) 0.9]
  floating needs buoyancy:
    verbs: [float]
    if: destination is watery
    needs: patient floats or a watercraft or an inflatable or creature or hollow and lighter than 0.5 kg
    else: "{patient} sinks"
  water puts out what burns:
    after: [patient location in destination]
    if: destination is watery and patient is (lit or a flame source or a cigarette)
    causes: [patient burning out 0.95]
  water cools what is hot:
    after: [patient location in destination]
    if: destination is watery and not (hot or a hot drink or a soup) and patient is hot
    causes: [patient temperature cold 0.8]
  iron rusts in the wet:
    for: [leave behind]
    if: destination is (watery or a rain) and patient is (made of iron or made of steel) and not a utensil
      and not a cookware
    causes: [patient color changed (rusty) 0.65]
  paint colors what is dipped in it:
    after: [patient location in destination]
    if: destination is (a paint or an ink or a dye or a bleach) and patient is not shapeless
    causes: [patient color changed]
  mud soils:
    after: [patient location in destination, patient location on destination]
    if: destination is (a dirt or a mud or a puddle or a waste) and patient is an artifact
    causes: [patient cleanliness dirty 0.85]
  a washer cleans:
    after: [patient location in destination]
    if: destination is (a washing machine or a dishwasher) and not idle and patient is an artifact
    causes: [patient cleanliness clean 0.8]

  # What comes out is as the place left it.
  what comes off the heat is hot:
    for: [take, take out, remove, pour]
    if: source is (strong heater or hot)
    causes: [patient temperature hot 0.8]
  what comes out of the cold is cold:
    for: [take, take out, remove, pour]
    if: source is (chiller or cold)
    causes: [patient temperature cold 0.8]
  what comes out of water is wet:
    for: [take, take out, remove, lift, pull]
    if: source is (watery or a washing machine) and patient is not shapeless
    causes: [patient wetness wet 0.85]
  nothing comes from an empty vessel:
    for: [pour, spill, pour away, drink, take out]
    if: source is a container
    needs: source is not empty
    else: "{source} holds nothing"
  nothing comes through a lock:
    for: [take, take out, remove, pour]
    if: source is named
    needs: source is not locked
    else: "{source} must be unlocked first"
  only a hollow thing is poured from:
    for: [pour, drink]
    if: source is named
    needs: source is (receptacle or shapeless or packaged or machine or absorbent or a pipe or a tool or a straw or living)
    else: "{source} holds no liquid"

  # Places that do not give things back.
  a drain takes liquids:
    after: [patient location in destination]
    if: patient is liquid and destination is (a drain or a sink or a toilet or a flowerpot or a soil)
    causes: [patient presence absent 0.75]
    prevents: [destination containment]
  deep water keeps what sinks:
    after: [patient location in destination]
    if: destination is (a body of water or a drain or a well) and not (a puddle or a container or a pool)
      and patient is not (creature or a vehicle or a place or floats or shapeless)
    causes: [patient presence absent 0.8, patient visibility hidden 0.8]
  a bin keeps rubbish:
    after: [patient location in destination]
    if: destination is (a waste container or a waste) and patient is not (a waste container or creature)
    causes: [patient presence absent 0.85]
  a shredder shreds:
    after: [patient location in destination]
    if: destination is a shredder and not idle and patient is tearable
    causes: [patient pieces many (shredded), patient integrity broken]

  # What the thing does to its host.
  a vessel holds what is put in it:
    after: [patient location in destination]
    if: destination is a container and patient is not creature
    causes: [destination containment full (no longer empty) 0.7]
  a battery or fuel powers a device:
    after: [patient location in destination]
    if: destination is a device and patient is (a fuel or a battery)
    causes: [destination power powered]
  a magnet clings to iron:
    after: [patient location on destination]
    if: patient is a magnet and destination is (magnetic or a fridge)
    causes: [patient attachment attached destination]
  what is sticky sticks:
    after: [patient location on destination]
    if: patient is sticky and not eatable and not liquid and destination is not shapeless
    causes: [patient attachment attached destination 0.85]
  a lid closes a vessel:
    after: [patient location on destination]
    if: patient is (a lid or a bottle cap) and destination is a container
    causes: [destination openness closed, destination occlusion covered 0.8]
  a cloth covers:
    after: [patient location on destination]
    if: patient is a textile and larger than 0.7 times destination and destination is not shapeless
    causes: [destination occlusion covered 0.85]
  a closed thing hides what is in it:
    after: [patient location in destination]
    if: destination is (a closable container or a furniture) and not transparent and patient is not creature
    causes: [patient visibility hidden 0.55]
