# Heat, cold and fire. Most follow from an effect, so they hold for any verb that has it.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  heat melts:
    after: [fully it temperature hot]
    if: it melts and not liquid
    causes: [it solidity liquid (melted) 0.92, it shape changed 0.75]
  warmth melts ice:
    after: [it temperature hot]
    if: it is icy
    causes: [it solidity liquid (melted) 0.95, it shape changed 0.75, it size smaller 0.7]
  warming softens what melts:
    for: [heat]
    if: patient melts and not liquid and not granular
    causes: [patient solidity liquid (melted) 0.65]
  heat cooks:
    after: [fully it temperature hot]
    not for: [burn, scorch, melt, brew]
    if: it is a food and not (melts or liquid or a baked good or a dessert or a spice or a dairy) and (raw or a meat
      or a seafood or a vegetable or a pasta or a grain or a dough or a dish of food)
    causes: [it doneness cooked 0.75]
  heat sets egg and dough:
    after: [it doneness cooked]
    if: it is an egg or a dough
    causes: [it solidity solid 0.75]
  only food is cooked:
    after: [it doneness cooked]
    if: it is not (eatable or an animal or a plant) or it is (a water or an ice or a drink and not a food)
    prevents: [it doneness]
  heat reaches the contents:
    after: [fully patient temperature hot]
    if: contents is named
    causes: [fully contents temperature hot 0.88]
  cold reaches the contents:
    after: [patient temperature cold]
    if: contents is named
    causes: [contents temperature cold 0.88]
  frost reaches the contents:
    after: [fully patient temperature cold]
    if: contents is named
    causes: [fully contents temperature cold 0.88]
  the pan heats too:
    for: [heat through, cook, bake, boil, melt]
    if: destination is a cookware and not a microwave
    causes: [destination temperature hot 0.85]
  a thin vessel fails on the heat:
    for: [heat through, cook, bake, boil]
    if: destination is a container and not heatproof and (fusible or flammable) and not machine and not a cookware
    causes: [destination integrity broken 0.55]
  plastic warps when heated:
    for: [heat through, iron, bake, burn]
    if: patient is perishable by heat and (made of plastic or made of foam) and not machine
    causes: [patient shape changed (warped) 0.75, patient solidity liquid (melted) 0.6]
  salt melts ice:
    after: [patient location on destination]
    if: patient is a salt and destination is (an ice or a snow)
    causes: [destination solidity liquid (melted) 0.8]
  a flame heats what it touches:
    for: [touch, hold]
    if: instrument is flame and patient is flammable and not wet
    causes: [patient burning lit 0.8]
  touching what is hot or spiny hurts:
    verbs: [touch, grab, grasp, grip]
    if: instrument is not named and patient is (flame or hot and not eatable or sharp and a plant)
    causes: [agent integrity broken (hurt) 0.7]
  heat dries:
    for: [heat through, iron, bake]
    if: patient is wet and not liquid and not eatable
    causes: [patient wetness dry 0.75]
  boiling drives off water:
    for: [boil]
    if: patient is liquid
    causes: [patient size smaller 0.35]
  cooking needs food:
    for: [cook, bake]
    except: [steam, brown, blacken]
    needs: patient is eatable or an animal or a plant or a cookware or made of clay or liquid or a dishware
    else: "{patient} is not food"
  boiling needs a liquid or a pot:
    for: [boil]
    needs: patient is liquid or melts or a container or lighter than 5 kg and smaller than 0.8 m
    else: "{patient} is not liquid and fits no pot"
  heating needs a source of heat:
    for: [heat, cook, bake, boil, melt]
    if: destination is named
    needs: destination is not (a fridge or a freezer or a cooler or a snow)
    else: "{destination} gives no heat"
  heating needs a hot tool:
    for: [heat, melt, scorch, burn, ignite]
    if: instrument is named and not creature and not limb and not eatable and not liquid
    needs: instrument is heater or flame or hot or a flame source or machine or for this or a light source or a lens
      or a magnifying glass or a fuel or a cookware or a textile or a clothing or a phenomenon or a flint
      or a chemical
    else: "{instrument} gives no heat"
  cooling needs a cold place:
    for: [cool, freeze]
    if: destination is named
    needs: destination is not heater
    else: "{destination} is hot"
  freezing needs frost:
    for: [freeze]
    if: destination is named and (a fridge or an appliance or a furniture)
    needs: destination is a freezer or a machine
    else: "{destination} is not cold enough"
    certainty: 0.7
  fire does not freeze:
    for: [freeze]
    needs: patient is not (a fire or a sun or a phenomenon)
    else: "{patient} does not freeze"
  melting needs what melts:
    for: [melt]
    except: [render]
    needs: patient is melts or fusible or liquid or a dairy or a candy
    else: "{patient} does not melt"
  kitchen heat melts little:
    for: [melt]
    if: destination is (a cookware or an appliance or a sun or a dishware or a vessel or a body part or watery)
      and not (a furnace or a kiln or a crucible) or instrument is (an appliance or a candle or a match or a lighter
      or a sun or a body part) and not (a furnace or a kiln)
    needs: patient is melts or liquid or eatable or fusible and softer than 2.7 and not heatproof and not made of metal
    else: "{patient} does not melt at such a heat"
  frost sets liquids:
    after: [fully it temperature cold]
    if: it is liquid and not (a fuel or a spirit or a vodka or a liquor or an alcohol or an antifreeze)
    causes: [it solidity solid (frozen solid)]
  frost hardens food:
    after: [fully it temperature cold]
    if: it is eatable and not (liquid or hard or granular) or it is wet and absorbent
    causes: [it solidity solid (frozen solid) 0.8]
  frost does not change dry solids:
    for: [freeze]
    if: patient is not (eatable or liquid or living or wet or a place)
    prevents: [patient solidity, patient texture]
  cold sets what has melted:
    after: [it temperature cold]
    if: it melts and liquid and not (a water or made of ice or made of water or an ice or a frozen dessert)
    causes: [it solidity solid 0.85]
  thawing melts ice:
    for: [thaw]
    if: patient is icy
    causes: [patient solidity liquid (melted)]
  evaporating needs a liquid:
    for: [evaporate]
    except: [vaporize]
    needs: patient is fluid or melts or a dew
    else: "{patient} is not liquid"

  # Fire.
  lighting needs fuel:
    for: [ignite, burn slowly]
    except: [light up, smoke, flare, spark]
    needs: patient is flammable or a flame source or a fire or a fuel or a heat source or a light source or a place
      or a vehicle or a furniture or a cigarette or a firework
    else: "{patient} does not burn"
  burning needs fuel:
    for: [burn]
    needs: patient is flammable or a food or living or a fuel or a flame source or a building or a vehicle
      or a place and not a body of water or a furniture or a cookware or machine or fusible and not made of metal
      and not made of glass
    else: "{patient} does not burn"
  what is soaked does not catch:
    for: [ignite, burn, make fire]
    needs: patient is not (wet and not a fuel)
    else: "{patient} is too wet to burn"
  what does not flame is not consumed:
    for: [burn]
    if: patient is not flammable and not a fuel and not a building
    prevents: [patient presence, patient burning]
  fire consumes thin fuel:
    for: [ignite]
    if: patient is flammable and tearable and not (a flame source or a cigarette)
    causes: [patient presence absent (burnt up) 0.7, patient color changed (burnt black) 0.7]
  a flame melts wax:
    after: [it burning lit]
    if: it melts
    causes: [it solidity liquid (melting) 0.6, it size smaller 0.6]
  only flames go out:
    for: [extinguish]
    except: [quench, smother, stamp out]
    needs: patient is a fire or a flame source or a light source or a heat source or flammable or lit or a place
      or a vehicle or a cigarette
    else: "{patient} does not burn"
  fuel does not put out a fire:
    for: [extinguish]
    if: instrument is named
    needs: instrument is not (a fuel or flammable and (liquid or tearable and not a textile))
    else: "{instrument} feeds a fire"
  wetting puts out a fire:
    for: [wet]
    if: patient is (flame or a flame source) and not instrument is (named and flammable)
    causes: [patient burning out]
  a cover smothers a flame:
    for: [cover]
    if: patient is (flame or a candle) and instrument is (not flammable or a textile)
    causes: [patient burning out 0.85]
  breath puts out a small flame:
    verbs: [blow on]
    if: patient is (a candle or a match)
    causes: [patient burning out]
