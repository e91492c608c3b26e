# The kinds that the world simulator reads: how far apart places are, and which parts a thing depends on.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  area:
    kinds: [town, city, village, country, park, beach, farm, forest, playground, campsite, market, zoo, orchard,
      desert, jungle, campus, harbor, bus stop, workplace, downtown, countryside, cemetery, rink, gym, meadow,
      ranch, office, field]
  grounds:
    is: [place]
    kinds: [garden, yard, outside, upstairs, downstairs, porch, patio, balcony, garage, shed, greenhouse, barn,
      terrace, driveway]
  dwelling:
    is: [building]
    kinds: [house, apartment, cabin, cottage, mansion, condo]
  mains:
    is: [power supply]
    kinds: [electricity]
  consumable:
    is: [thing]
    kinds: [ink, toner, staple, paper, bullet, film roll]
