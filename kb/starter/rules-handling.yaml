# Lifting, placing, opening, switching and wearing.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  # Weight.
  lifting needs strength:
    for: [lift, pick up, carry, flip, hang, stack, drop, run off with, catch, bounce]
    verbs: [snatch, put down, set down, wield, brandish, cradle]
    except: [catch, transport, ferry, wheel, cart, escort, shuttle, airlift, bus, drive, take, bring, raise, boost, jack up,
      winch, capsize, roll over, overturn, trap, capture, snare, intercept, somersault, haul, take in, bring in]
    if: instrument is not named or not (machine or a tool or a cord) or agent is not creature
    needs: agent can lift 0.6 times patient or patient is loose or agent is an insect and patient is lighter than 0.003 kg
    else: "{patient} is too heavy for {agent}"
  catching needs size:
    verbs: [catch]
    if: agent is named
    needs: patient is lighter than 5 times agent or loose or a vehicle and agent is a person
    else: "{patient} is too large for {agent}"
  throwing needs strength to spare:
    for: [throw]
    except: [launch, catapult, cast]
    if: instrument is not named or not machine
    needs: agent can lift 2 times patient or patient is loose or agent is an animal and can lift 0.6 times patient
    else: "{patient} is too heavy for {agent} to throw"
  moving needs some strength:
    for: [move, put, put on top, take, take out, topple, knock off, knock aside, shake, turn, kick]
    verbs: [haul, capsize, overturn]
    except: [park, garage, dock, get, take over, select, claim, rescue, collect, steer, reverse, face, bank, aim, point,
      return, transfer, relocate, tow, seize, take back, get back, reclaim, replace, store, position, add, kick,
      tremble, shiver, vibrate, sway, pick, pick out, transport, turn around, veer, swerve, bulldoze]
    if: agent is creature and (instrument is not named or not (machine or a tool or a cord))
    needs: agent can lift 0.12 times patient or patient is loose or (rolls or a vehicle) and agent can lift 0.015 times patient
      or patient is a vehicle and agent is a person and not a child and not a baby and patient is lighter than 5000 kg
      or patient is a fixture and agent is a person
    else: "{patient} is too heavy for {agent}"
  breath moves only what is light:
    verbs: [blow, blow away]
    not for: [wipe, fail, burst, create, inflate, extinguish, consume]
    if: agent is creature and instrument is not named
    needs: patient is lighter than 0.03 kg or loose or an instrument or hollow or a leaf or a paper or made of glass
    else: "{patient} is too heavy to blow"
    certainty: 0.9
  what is fixed stays put:
    for: [lift, pick up, carry, throw, drop, flip, hang, put, put on top, move, shake, stack, run off with, catch]
    verbs: [snatch, grab, steal]
    except: [push, raise, take, set, lay, position, replace, add, mount, put up, tremble, vibrate, sway, rock, relocate,
      shudder, rattle, return, wave, ripple]
    needs: patient is not vast and not (fixed and a fixture and heavier than 20 kg) or patient is loose and not a place
    else: "{patient} is fixed in place"
  nothing holds air or fire:
    for: [pick up, hold, hang, stack, throw, kick, touch, hit, cover, flip, wear, drop, lift, push, pull, shake, lick,
      bury, whisk, cook, break, repair, assemble, wet, clean, scrape, close, freeze, trim, harvest, turn]
    verbs: [grab, snatch, seize, haul, steal, dump, crop, curb, move, slide, drain, pour, count, create, fix, erase]
    except: [keep, hold back, catch, cast, raise, touch, boost, humidify, clean, purify, spray, face, screen, block out]
    needs: patient is not (gaseous or an air or a cloud or a phenomenon and not a crack)
    else: "{patient} has no solid shape"
    certainty: 0.95
  nothing handles what is too small to see:
    for: [hold, take, pull, push, touch, attach, harvest, lift, throw]
    needs: patient is larger than 0.00005 m or loose
    else: "{patient} is too small to handle"
  a blow does nothing to a liquid:
    for: [kick, push, bury, break, repair, injure]
    verbs: [punch, strike, slide, rub, poke, seize, count, crop, slam, fix, fuse, bite, clean]
    needs: patient is not (a water or a body of water or a rain or (an oil or a milk) and agent is named)
    else: "{patient} has no solid shape"
    certainty: 0.8
  no creature shifts a lake or a hill:
    for: [turn, pour away, empty, drink, push, obtain, crush]
    verbs: [smash, dump, drain, spin, grab]
    except: [face, unload, unpack, clear out, clean out, empty, buy, rent, purchase, rob, acquire, lease, inherit,
      loot, step on, stomp on, tread on, trample]
    if: agent is named and (creature or a body part)
    needs: patient is not (a landform or a sea or a desert or a building or a wall)
    else: "{patient} is too large"
    certainty: 0.9
  hands do not grip a liquid:
    verbs: [grasp, grip, clutch, clasp, clench, hug, embrace, yank, tug, pluck, pet, stroke, hang, stack, hook]
    needs: patient is not shapeless
    else: "{patient} has no solid shape"
  a tool must bear the weight:
    for: [lift, pick up, carry]
    if: instrument is named and not (machine or creature or a body part or a jack or a cord or a lever or a crowbar)
    needs: patient is lighter than 150 times instrument or loose
    else: "{patient} is too heavy for {instrument}"
  a support must bear the weight:
    after: [patient location on destination]
    not for: [drop, throw, fall, spill, pour, scatter, spread]
    if: destination is named and not (a place or shapeless or creature or a body part)
    needs: patient is lighter than 150 times destination or lighter than 10 kg or loose or destination is (flexible
      or a surface or fixed or a cord or a fastener)
    else: "{destination} does not bear {patient}"
    certainty: 0.9
  a seat must bear the sitter:
    for: [get onto]
    verbs: [ride]
    needs: patient is heavier than 0.8 times agent or a vehicle and larger than 0.3 times agent or a skateboard
      or a furniture or a surface or a place or a wave or a toy or larger than agent and not creature
    else: "{patient} is too small to carry {agent}"

  # Room.
  what goes in must fit:
    after: [patient location in destination]
    if: preposition is (in or into or inside) and destination is named and not (shapeless or granular)
    needs: patient is smaller than 1.5 times destination or patient is loose or eatable and lighter than 3 kg
      or patient is (yielding or lighter than 0.4 kg) and smaller than 8 times destination and lighter than 5 kg
      or destination is (a place or a body part) or patient is lighter than 1.5 kg and smaller than 4 times destination
    else: "{patient} does not fit in {destination}"
  what goes in needs a hollow:
    for: [put]
    except: [insert, embed, implant, lodge, wedge, stick in, slot, slot in, jam in, press in, add]
    if: preposition is (in or into or inside) and destination is named
    needs: destination is receptacle or loose or yielding or shapeless or packaged or machine or living or a tool
      or a heat source or a surface or a portion or an opening or not hard or patient is (sharp or a fastener or a key)
    else: "{destination} is solid"
    certainty: 0.9
  what comes out must have fitted:
    for: [take out]
    if: source is (a container and not a place)
    needs: patient is smaller than 1.5 times source or loose or eatable or (yielding or lighter than 1.5 kg)
      and smaller than 8 times source
    else: "{patient} does not fit in {source}"
  entering needs room:
    for: [enter]
    except: [reach, visit, get to, arrive at, penetrate, invade]
    needs: patient is (receptacle or fluid or an opening or a fire or granular or a body part) and larger than 0.5 times agent
      or patient is larger than 8 times agent and not hard or agent is shapeless
    else: "{agent} does not fit in {patient}"
  climbing needs height:
    verbs: [climb, climb up, scale]
    not for: [peel]
    needs: patient is (larger than 0.5 times agent or a furniture or a place) and not shapeless
    else: "{patient} is too small for {agent} to climb"
  a cover must be large enough:
    for: [cover]
    if: instrument is named and not (loose or packaged or a body part or a tool or intangible)
    needs: instrument is larger than 0.3 times patient or instrument is (flexible or a plant or lighter than 0.5 kg
      and not a lid) and not (agent is named and not creature) or instrument is a material
    else: "{instrument} is too small to cover {patient}"
  wrapping needs a pliant sheet:
    for: [wrap]
    if: instrument is named
    needs: instrument is flexible or creature or machine or a body part
    else: "{instrument} is rigid"
  nothing is wrapped in what is rigid:
    for: [wrap]
    if: destination is named and preposition is in
    needs: destination is flexible or receptacle or eatable
    else: "{destination} is rigid"
  a lid closes what it covers:
    for: [cover]
    if: instrument is a lid
    causes: [patient openness closed 0.85]
  a covering lies on what it covers:
    for: [cover, coat food, season]
    if: instrument is named and not (a tool or a utensil or a body part or intangible)
    causes: [instrument location on patient 0.8]
  glass hides nothing:
    for: [cover, hide]
    if: instrument is transparent or destination is transparent and not liquid
    prevents: [patient visibility]
  nothing vast is hidden or buried:
    for: [bury, hide, wrap]
    except: [obscure, camouflage, block out, disguise]
    needs: patient is not (vast or intangible) or agent is natural force or agent is granular
    else: "{patient} is too large"

  # Openings and devices.
  opening needs a lid or a door:
    for: [open, close, force open]
    except: [blink, yawn, bloom, blossom, vent, cut open, slice open, crack open, break open, tear open, rip open,
      slit open, saw open, pry, force, slam, clench, gape, smash open, unfasten, buckle, cap]
    needs: patient is a closable or hinged or hollow or a container or packaged or machine or a place or a clothing
      or a body part or a furniture or a reading matter or a paper or a control or a flower or an opening or has lid
      or has door or a fixture or a textile or a fastener
    else: "{patient} has nothing that opens or closes"
  locking needs a lock:
    for: [lock, unlock]
    needs: patient is a lockable or a closable and hard or has lock or has door or a building or a room or a vehicle
      or an electronics or creature or a furniture or a chain or hinged and hard
    else: "{patient} has no lock"
  a lock needs its key:
    for: [lock, unlock]
    if: instrument is named and not creature
    needs: instrument is a key or for this or a lock or a card or machine or a body part or a fastener or a cord
      or made of metal and lighter than 0.03 kg or a chain
    else: "{instrument} is no key"
  prying needs a stiff tool:
    for: [force open]
    if: instrument is named and not creature and not limb
    needs: instrument is hard and not fragile or edged
    else: "{instrument} is too soft or too fragile"
  switching needs a device:
    for: [switch on, switch off, preheat, adjust device]
    except: [start, come on, trigger, enable, activate, brighten, tune, turn down]
    needs: patient is machine or a control or a heat source or a light source or a flame source or a fixture
      or a water or a fuel or an air or a phenomenon or a power supply or a water outlet or a cookware or a toy
    else: "{patient} is not a device"
  plugging in needs a cord:
    for: [plug in, unplug]
    except: [power, energize]
    needs: patient is electrical or a power supply and not a fuel or a cable or a cord or a plug
    else: "{patient} is not electrical"
  charging needs a battery:
    for: [charge]
    needs: patient is electrical or a battery or a vehicle or a person or a card or a weapon
    else: "{patient} has no battery"
  a broken device does not run:
    for: [switch on, run device, drive, preheat]
    needs: patient is not (broken or failed or unpowered)
    else: "{patient} cannot run"
  a broken tool does not work:
    for: [use tool]
    if: instrument is (a tool or machine)
    needs: instrument is not (broken or failed or unpowered)
    else: "{instrument} does not work"
    certainty: 0.85
  a locked thing does not open:
    for: [open]
    if: instrument is not named
    needs: patient is not locked
    else: "{patient} must be unlocked first"
  driving needs a vehicle:
    verbs: [drive, pilot, pedal, steer]
    not for: [attach, carry]
    needs: patient is a vehicle or machine and heavier than 20 kg or a cattle or a sheep or a cow or a horse or a ball or a road
    else: "{patient} is not a vehicle"
  riding needs a mount:
    verbs: [ride]
    needs: patient is a vehicle or creature or rolls or machine and heavier than 20 kg or a wave or a toy or a surfboard
      or a snowboard
    else: "{patient} does not move"
  writing needs a marker:
    for: [write, mark]
    except: [stamp, label, tag]
    if: instrument is named and not creature
    needs: instrument is a writing tool or for write or for draw or for paint or machine or liquid or made of chalk
      or made of carbon or made of wax or a cosmetic or a body part or a brush or sharp or a paste or a paper
      or destination is granular
    else: "{instrument} leaves no mark"
  only marks are erased:
    verbs: [erase]
    needs: patient is not (creature or heavier than 2 kg and not a surface and not an electronics or eatable or fluid
      and not an ink)
    else: "{patient} is not a mark"
  painting needs a surface:
    for: [paint, polish]
    needs: patient is not (liquid and not a paint)
    else: "{patient} has no surface"

  # Bodies and plants.
  wearing needs clothes:
    for: [wear]
    except: [put on, put back on, pull on, throw on, slip into, slip on]
    needs: patient is wearable or a clothing or a cosmetic or a textile or a flower or made of fabric or made of leather
      or made of fur or made of hair
    else: "{patient} is not for wearing"
  clothes must fit:
    for: [wear]
    if: agent is named
    needs: patient is smaller than 4 times agent
    else: "{patient} is too large for {agent}"
  only creatures sleep:
    for: [sleep, be asleep, wake]
    except: [knock out, revive, pass out, black out]
    needs: patient is creature or machine or a body part or a place
    else: "{patient} does not sleep"
  only the living are petted or bred:
    verbs: [pet, breed, milk]
    needs: patient is living or soft and not eatable and not shapeless
    else: "{patient} is not alive"
    certainty: 0.85
  only plants grow:
    for: [sprout, fertilize]
    except: [flourish, thrive, shoot up]
    needs: patient is living or eatable or a place or granular
    else: "{patient} is not alive"
  only plants are picked:
    verbs: [harvest, reap]
    needs: patient is living or eatable or a place or a substance
    else: "{patient} does not grow"
  combing needs hair:
    for: [comb]
    needs: patient is living or made of hair or made of fur or made of fabric or a place
    else: "{patient} has no hair"
