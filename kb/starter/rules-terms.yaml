# Words that the rules share, each a condition on one thing.
# Model-labelled: written by a language model. The format is in docs/rules.md.
rules:
  intangible:
    means: it is gaseous and not solid or an air or a phenomenon or a fire or an electricity
  fluid:
    means: it is liquid or gaseous and not solid or a body of water
  loose:
    means: it is fluid or granular
  shapeless:
    means: it is liquid or a body of water or intangible
  watery:
    means: it is a body of water or (liquid and not flammable)
  rigid:
    means: it is hard and not (flexible or soft or malleable or elastic or hinged)
  yielding:
    means: it is soft or flexible or malleable or elastic
  eatable:
    means: it is edible or a food or a drink or a medicine
  packaged:
    means: it is eatable or a substance or liquid or a gift
  creature:
    means: it is animate or a person or an animal
  limb:
    means: it is a body part and not (made of hair or made of fur or made of feather)
  living:
    means: it is creature or alive or a plant or a body part
  machine:
    means: it is electrical or a device or a vehicle or a power tool
  natural force:
    means: it is an air or a phenomenon or a fire or a sun or a body of water or a rain or a water
  self-moving:
    means: it is creature or a vehicle or a body part or natural force
  vast:
    means: it is a place or a body of water or larger than 12 m
  immovable:
    means: it is vast or (fixed and larger than 0.7 m)
  receptacle:
    means: it is hollow or a container or a place or a vehicle or a furniture or an appliance or a fixture
      or a clothing or an inflatable
  idle:
    means: it is off or unpowered or failed or out
  flame:
    means: it is (a fire or a fireplace or lit) and not out
  heater:
    means: it is (a heat source or a fire or a sun) and not idle
  strong heater:
    means: it is heater and not (a sun or a radiator or a dryer or a heater or a candle)
  chiller:
    means: it is (a cold source or a snow) and not idle
  freezing:
    means: it is (a freezer or a snow or a glacier or a liquid nitrogen) and not idle
  icy:
    means: it is (an ice or a frozen dessert or a snow or made of ice or (melts and cold)) and not liquid
  perishable by heat:
    means: it is fusible and not heatproof and not eatable
  edged:
    means: it is sharp or a cutting tool or a power tool or for cut
  fabric-like:
    means: it is flexible and (made of fabric or made of leather or made of paper or made of fur or made of felt
      or a textile or a clothing or a paper)
