# Trees, flowers, other plants and fungi, and their parts.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  # Trees.
  broadleaf tree: {is: [tree], made of: [wood 0.97, leaf 0.15], parts: [branch, leaf, bark, root], mass: 1000-9000,
    size: 12-28, kinds: [oak, maple, elm, beech, sycamore, poplar, hickory, linden, ash tree, cottonwood, hornbeam,
    ginkgo, rubber tree, chestnut tree, walnut tree]}
  birch: {is: [broadleaf tree], mass: 470-1000, size: 14-21}
  willow: {is: [broadleaf tree], properties: [flexible 0.6], mass: 1700-3800, size: 12-19}
  aspen: {is: [broadleaf tree], mass: 400-900, size: 14-21}
  alder: {is: [broadleaf tree], mass: 730-1600, size: 14-22}
  eucalyptus: {is: [broadleaf tree], also: [gum tree], mass: 4000-9000, size: 22-58}
  acacia: {is: [broadleaf tree], mass: 600-1400, size: 8.8-14}
  magnolia: {is: [broadleaf tree], mass: 730-1600, size: 9.6-15}
  dogwood: {is: [broadleaf tree], mass: 130-300, size: 5.6-8.8}
  hawthorn: {is: [broadleaf tree], mass: 200-450, size: 5.6-8.8}
  rowan: {is: [broadleaf tree], mass: 200-450, size: 8-12}
  baobab: {is: [broadleaf tree], mass: 24000-150000, size: 12-32}
  banyan: {is: [broadleaf tree], mass: 16000-100000, size: 16-40}
  mangrove: {is: [broadleaf tree], mass: 270-600, size: 6.4-10}
  laurel: {is: [broadleaf tree], mass: 170-380, size: 6.4-10}
  mesquite: {is: [broadleaf tree], mass: 270-600, size: 5.6-8.8}
  jacaranda: {is: [broadleaf tree], mass: 870-2000, size: 10-16}
  sassafras: {is: [broadleaf tree], mass: 470-1000, size: 10-16}
  redbud: {is: [broadleaf tree], mass: 130-300, size: 5.6-8.8}
  conifer: {is: [tree], made of: [wood 0.97, leaf 0.1], parts: [branch, bark, root], properties: [flammable 0.95],
    mass: 900-7000, size: 15-35, kinds: [pine, cedar, fir, spruce, cypress, larch, hemlock]}
  pine: {also: [pine tree]}
  redwood: {is: [conifer], mass: 160000-1e6, size: 53-140}
  sequoia: {is: [conifer], mass: 360000-2.2e6, size: 47-120}
  yew: {is: [conifer], mass: 1000-2200, size: 10-16}
  juniper: {is: [conifer], mass: 80-180, size: 4-6.2}
  fruit tree: {is: [tree], made of: [wood 0.97, leaf 0.15], parts: [branch, leaf, fruit], mass: 120-700, size: 4-9,
    kinds: [apple tree, cherry tree, pear tree, peach tree, plum tree, orange tree, lemon tree, olive tree, fig tree]}
  banana tree: {is: [fruit tree], mass: 47-100, size: 4-6.2}
  mango tree: {is: [fruit tree], mass: 1700-3800, size: 14-21}
  palm tree: {made of: [wood 0.8, leaf 0.2], mass: 670-1500, size: 11-18}
  coconut palm: {is: [plant], made of: [wood 0.8, leaf 0.2], mass: 730-1600, size: 14-35}
  date palm: {is: [plant], made of: [wood 0.8, leaf 0.2], mass: 1300-3000, size: 15-24}
  christmas tree: {made of: [wood 0.8, leaf 0.2], properties: [sharp 0.35], mass: 12-27, size: 1.7-2.6}
  bonsai: {is: [plant], made of: [wood 0.8, leaf 0.2], properties: [fragile 0.6], mass: 1.7-3.8, size: 0.3-0.47}
  topiary: {is: [plant], made of: [wood 0.8, leaf 0.2], mass: 23-52, size: 1.2-1.9}

  # Shrubs and vines.
  woody shrub: {is: [bush], made of: [wood 0.7, leaf 0.8], parts: [branch, leaf],
    properties: [flexible 0.6, soft 0.25, sharp 0.2, fragile 0.2], mass: 8-60, size: 1-3, kinds: [boxwood, privet,
    azalea, rhododendron, hydrangea, lilac, forsythia, camellia, gardenia, hibiscus, myrtle, hazel]}
  rosebush: {is: [woody shrub], also: [rose bush], parts: [thorn], properties: [sharp 0.85], mass: 4.7-10,
    size: 1-1.6}
  holly: {is: [woody shrub], properties: [sharp 0.8], mass: 20-45, size: 2.2-3.4}
  oleander: {is: [woody shrub], properties: [toxic 0.95], mass: 17-38, size: 2.2-3.4}
  bramble: {is: [woody shrub], also: [briar], parts: [thorn], properties: [sharp 0.93], mass: 6-14, size: 1.6-2.5}
  gorse: {is: [woody shrub], properties: [sharp 0.92], mass: 10-22, size: 1.4-2.1}
  heather: {is: [woody shrub], mass: 0.67-1.5, size: 0.36-0.56}
  sagebrush: {is: [woody shrub], mass: 4-9, size: 0.96-1.5}
  yucca: {is: [woody shrub], properties: [sharp 0.8], mass: 12-27, size: 1.1-1.8}
  tumbleweed: {is: [woody shrub], properties: [rolls 0.98, brittle 0.88, alive 0.3, sharp 0.55], mass: 0.67-1.5,
    size: 0.64-1}
  bush: {made of: [leaf 0.8, wood 0.2], parts: [branch, leaf], properties: [flexible 0.6, soft 0.3, sharp 0.25],
    mass: 13-30, size: 1.2-1.9}
  hedge: {also: [hedgerow], made of: [leaf 0.8, wood 0.2], properties: [flexible 0.45, soft 0.25, sharp 0.25],
    mass: 200-450, size: 5.6-8.8}
  shrubbery: {is: [plant], made of: [leaf 0.8, wood 0.2], mass: 100-220, size: 3.6-5.6}
  climbing plant: {is: [plant], made of: [plant tissue 0.8, leaf 0.2], parts: [leaf, stem],
    properties: [flexible 0.93, soft 0.5, fragile 0.3], mass: 2-30, size: 2-9,
    kinds: [vine, ivy, grapevine, wisteria, honeysuckle, clematis, jasmine, kudzu, creeper]}
  morning glory: {is: [climbing plant], mass: 0.67-1.5, size: 2.4-3.8}
  bougainvillea: {is: [climbing plant], properties: [sharp 0.7], mass: 17-38, size: 4-6.2}
  poison ivy: {is: [climbing plant], properties: [toxic 0.97], mass: 1-2.2, size: 1.2-1.9}
  bindweed: {is: [climbing plant], mass: 0.2-0.45, size: 1.4-2.1}
  mistletoe: {is: [climbing plant], properties: [toxic 0.8], mass: 0.33-0.75, size: 0.36-0.56}
  beanstalk: {is: [climbing plant], mass: 0.67-1.5, size: 2-3.1}

  # Flowers.
  garden flower: {is: [flower], made of: [plant tissue 0.8, leaf 0.2], parts: [petal, stem, leaf],
    properties: [soft 0.88, fragile 0.85, flexible 0.88, tearable 0.95, brittle 0.18, not hard], mass: 0.01-0.06,
    size: 0.25-0.6, kinds: [tulip, daffodil, carnation, lavender, geranium, poppy, marigold, iris, petunia, begonia,
    chrysanthemum, aster, zinnia, snapdragon, cornflower, sweet pea, nasturtium, narcissus, freesia, wildflower,
    yarrow, periwinkle, phlox, verbena, impatiens]}
  rose: {is: [garden flower], parts: [thorn], properties: [sharp 0.55], mass: 0.023-0.053, size: 0.38-0.6}
  daisy: {is: [garden flower], mass: 0.0027-0.006, size: 0.14-0.22}
  lily: {is: [garden flower], mass: 0.047-0.11, size: 0.56-0.88}
  sunflower: {is: [garden flower], mass: 0.53-1.2, size: 1.6-2.5}
  orchid: {is: [garden flower], properties: [fragile 0.93], mass: 0.067-0.15, size: 0.36-0.56}
  dandelion: {is: [garden flower], mass: 0.0033-0.0075, size: 0.16-0.25}
  violet: {is: [garden flower], mass: 0.0013-0.003, size: 0.088-0.14}
  peony: {is: [garden flower], mass: 0.04-0.09, size: 0.48-0.75}
  pansy: {is: [garden flower], mass: 0.0053-0.012, size: 0.13-0.2}
  dahlia: {is: [garden flower], mass: 0.053-0.12, size: 0.64-1}
  hyacinth: {is: [garden flower], mass: 0.04-0.09, size: 0.21-0.33}
  crocus: {is: [garden flower], mass: 0.0027-0.006, size: 0.088-0.14}
  snowdrop: {is: [garden flower], mass: 0.002-0.0045, size: 0.1-0.16}
  bluebell: {is: [garden flower], mass: 0.0053-0.012, size: 0.24-0.38}
  buttercup: {is: [garden flower], mass: 0.0027-0.006, size: 0.24-0.38}
  primrose: {is: [garden flower], mass: 0.0067-0.015, size: 0.11-0.18}
  foxglove: {is: [garden flower], properties: [toxic 0.93], mass: 0.1-0.22, size: 0.96-1.5}
  gladiolus: {is: [garden flower], mass: 0.073-0.17, size: 0.8-1.2}
  hollyhock: {is: [garden flower], mass: 0.27-0.6, size: 1.5-2.4}
  lupine: {is: [garden flower], mass: 0.067-0.15, size: 0.72-1.1}
  delphinium: {is: [garden flower], mass: 0.08-0.18, size: 0.96-1.5}
  forget-me-not: {is: [garden flower], mass: 0.002-0.0045, size: 0.16-0.25}
  amaryllis: {is: [garden flower], mass: 0.1-0.22, size: 0.44-0.69}
  poinsettia: {is: [garden flower], mass: 0.27-0.6, size: 0.36-0.56}
  lotus: {is: [garden flower], properties: [floats], mass: 0.1-0.22, size: 0.56-0.88}
  water lily: {is: [garden flower], properties: [floats 0.99], mass: 0.1-0.22, size: 0.22-0.35}
  lily of the valley: {is: [garden flower], properties: [toxic], mass: 0.004-0.009, size: 0.16-0.25}
  goldenrod: {is: [garden flower], mass: 0.033-0.075, size: 0.8-1.2}
  chamomile: {is: [garden flower], mass: 0.0033-0.0075, size: 0.24-0.38}
  edelweiss: {is: [garden flower], mass: 0.002-0.0045, size: 0.11-0.18}
  blossom: {is: [garden flower], mass: 0.00067-0.0015, size: 0.028-0.044}
  cherry blossom: {is: [garden flower], mass: 0.00033-0.00075, size: 0.024-0.037}
  rosebud: {is: [garden flower], mass: 0.0027-0.006, size: 0.024-0.037}

  # Grasses, weeds and house plants.
  leafy plant: {is: [plant], made of: [leaf 0.85, plant tissue 0.2], parts: [leaf, stem],
    properties: [flexible 0.92, soft 0.7, fragile 0.5, tearable 0.88, brittle 0.15, not hard]}
  grass: {is: [leafy plant], properties: [soft 0.85, fragile 0.3], mass: 0.001-0.3, size: 0.05-0.3}
  weed: {is: [leafy plant], mass: 0.027-0.06, size: 0.24-0.38}
  seedling: {is: [leafy plant], properties: [fragile], mass: 0.0067-0.015, size: 0.096-0.15}
  fern: {is: [leafy plant], mass: 0.47-1, size: 0.52-0.81}
  houseplant: {is: [leafy plant], also: [potted plant], mass: 1.5-3.3, size: 0.44-0.69}
  crop: {is: [leafy plant], mass: 0.67-1.5, size: 0.8-1.2}
  clover: {is: [leafy plant], mass: 0.0013-0.003, size: 0.08-0.12}
  shamrock: {is: [leafy plant], mass: 0.0013-0.003, size: 0.064-0.1}
  reed: {is: [leafy plant], properties: [hollow 0.8, brittle 0.45, soft 0.3], mass: 0.033-0.075, size: 1.6-2.5}
  cattail: {is: [leafy plant], also: [bulrush], mass: 0.1-0.22, size: 1.5-2.4}
  sedge: {is: [leafy plant], mass: 0.067-0.15, size: 0.48-0.75}
  papyrus: {is: [leafy plant], mass: 0.33-0.75, size: 2-3.1}
  sugarcane: {is: [leafy plant], also: [sugar cane], properties: [hard 0.75, soft 0.12, flexible 0.4, not tearable],
    mass: 1.1-2.4, size: 2.4-3.8}
  cornstalk: {is: [leafy plant], properties: [soft 0.25], mass: 0.53-1.2, size: 1.8-2.9}
  alfalfa: {is: [leafy plant], mass: 0.02-0.045, size: 0.48-0.75}
  flax: {is: [leafy plant], mass: 0.0067-0.015, size: 0.72-1.1}
  hemp: {is: [leafy plant], mass: 0.27-0.6, size: 1.9-3}
  tobacco: {is: [leafy plant], mass: 0.67-1.5, size: 1.1-1.8}
  sorghum: {is: [leafy plant], mass: 0.33-0.75, size: 1.5-2.4}
  canola: {is: [leafy plant], also: [rapeseed], mass: 0.067-0.15, size: 0.96-1.5}
  nettle: {is: [leafy plant], also: [stinging nettle], properties: [sharp 0.6, toxic 0.6], mass: 0.033-0.075,
    size: 0.76-1.2}
  thistle: {is: [leafy plant], properties: [sharp 0.92, soft 0.2], mass: 0.13-0.3, size: 0.8-1.2}
  ragweed: {is: [leafy plant], mass: 0.067-0.15, size: 0.8-1.2}
  crabgrass: {is: [leafy plant], mass: 0.02-0.045, size: 0.24-0.38}
  milkweed: {is: [leafy plant], mass: 0.1-0.22, size: 0.88-1.4}
  burdock: {is: [leafy plant], mass: 0.4-0.9, size: 1-1.6}
  nightshade: {is: [leafy plant], properties: [toxic 0.98], mass: 0.13-0.3, size: 0.72-1.1}
  bracken: {is: [leafy plant], mass: 0.2-0.45, size: 0.96-1.5}
  catnip: {is: [leafy plant], mass: 0.04-0.09, size: 0.48-0.75}
  hosta: {is: [leafy plant], mass: 1.3-3, size: 0.48-0.75}
  philodendron: {is: [leafy plant], mass: 1.3-3, size: 0.56-0.88}
  spider plant: {is: [leafy plant], mass: 0.6-1.4, size: 0.34-0.53}
  ficus: {is: [leafy plant], mass: 4.7-10, size: 1.1-1.8}
  venus flytrap: {is: [leafy plant], properties: [bites 0.6], mass: 0.033-0.075, size: 0.088-0.14}
  tomato plant: {is: [leafy plant], mass: 1.3-3, size: 1-1.6}
  pampas grass: {is: [leafy plant], properties: [sharp 0.5], mass: 10-22, size: 1.9-3}
  duckweed: {is: [leafy plant], properties: [floats 0.99], mass: 6.7e-6-1.5e-5, size: 0.0032-0.005}
  lily pad: {is: [leafy plant], properties: [floats 0.99], mass: 0.027-0.06, size: 0.19-0.3}
  seaweed: {is: [leafy plant], properties: [soft], mass: 0.2-0.45, size: 0.64-1}
  kelp: {is: [leafy plant], properties: [soft 0.85], mass: 5.3-12, size: 9.6-15}
  algae: {is: [leafy plant], properties: [soft 0.92, floats 0.8], mass: 0.033-0.075, size: 0.08-0.12}
  moss: {is: [leafy plant], properties: [soft 0.98, absorbent 0.93], mass: 0.053-0.12, size: 0.12-0.19}
  lichen: {is: [leafy plant], properties: [brittle 0.6, soft 0.45], mass: 0.0027-0.006, size: 0.048-0.075}
  sod: {is: [leafy plant], made of: [soil 0.8, leaf 0.2], properties: [fragile 0.2], mass: 9.3-21, size: 0.88-1.4}
  foliage: {is: [leafy plant], mass: 3.3-7.5, size: 1-1.6}
  bouquet: {is: [leafy plant], properties: [fragile 0.85, soft 0.85], mass: 0.37-0.83, size: 0.4-0.62}
  cutting: {is: [leafy plant], mass: 0.01-0.022, size: 0.12-0.19}
  sprig: {is: [leafy plant], mass: 0.0027-0.006, size: 0.096-0.15}
  frond: {is: [leafy plant], mass: 0.2-0.45, size: 0.96-1.5}
  succulent plant: {is: [plant], made of: [plant tissue 0.95], properties: [soft 0.5, flexible 0.35, fragile 0.45]}
  cactus: {is: [succulent plant], properties: [sharp 0.97, soft 0.2, fragile 0.25], mass: 1-20, size: 0.15-1.5}
  succulent: {is: [succulent plant], mass: 0.17-0.38, size: 0.1-0.16}
  aloe: {is: [succulent plant], also: [aloe vera], properties: [sharp 0.5], mass: 1-2.2, size: 0.36-0.56}
  agave: {is: [succulent plant], properties: [sharp, soft 0.15], mass: 23-52, size: 1.1-1.8}
  saguaro: {is: [succulent plant], properties: [sharp 0.97, soft 0.1, not fragile], mass: 1500-3300, size: 8.8-14}
  prickly pear: {is: [succulent plant], properties: [sharp 0.96], mass: 17-38, size: 1-1.6}
  fungus: {is: [thing], made of: [plant tissue 0.85],
    properties: [alive 0.92, soft, fragile 0.65, flexible 0.5, not hard, not sharp, not animate]}
  toadstool: {is: [fungus], properties: [toxic 0.93], mass: 0.033-0.075, size: 0.088-0.14}
  puffball: {is: [fungus], mass: 0.067-0.15, size: 0.072-0.11}
  bracket fungus: {is: [fungus], properties: [soft 0.4, hard 0.5], mass: 0.27-0.6, size: 0.16-0.25}
  mycelium: {is: [fungus], mass: 0.0067-0.015, size: 0.16-0.25}

  # Parts of plants.
  leaf: {mass: 0.00067-0.0015, size: 0.072-0.11}
  petal: {made of: [leaf], properties: [soft 0.98, fragile 0.93, flexible 0.98], mass: 0.00013-0.0003,
    size: 0.028-0.044}
  stem: {made of: [plant tissue 0.92], properties: [flexible 0.85, fragile 0.55, brittle 0.35], mass: 0.008-0.018,
    size: 0.24-0.38}
  stalk: {made of: [plant tissue 0.92], properties: [flexible 0.7, brittle 0.45], mass: 0.053-0.12, size: 0.48-0.75}
  bud: {made of: [plant tissue 0.92], properties: [soft 0.75, fragile 0.78], mass: 0.00067-0.0015, size: 0.012-0.019}
  root: {made of: [wood 0.6, plant tissue 0.6], properties: [flexible 0.6, hard 0.55], mass: 0.05-5, size: 0.2-1.8}
  seed: {made of: [plant tissue 0.92], properties: [hard 0.85, soft 0.1, granular 0.7, not flexible, fragile 0.15],
    mass: 6.7e-5-0.00015, size: 0.0048-0.0075}
  pod: {made of: [plant tissue 0.92], properties: [hollow 0.88], mass: 0.004-0.009, size: 0.064-0.1}
  husk: {made of: [plant tissue 0.92], properties: [brittle 0.6, flexible 0.65, alive 0.2], mass: 0.01-0.022,
    size: 0.12-0.19}
  pollen: {made of: [plant tissue 0.92], properties: [granular 0.95, soft 0.7], mass: 6.7e-6-1.5e-5,
    size: 0.0016-0.0025}
  thorn: {made of: [wood], properties: [sharp 0.99, hard 0.85, not soft, brittle 0.5], mass: 0.00013-0.0003,
    size: 0.012-0.019}
  pine needle: {is: [plant], made of: [plant tissue 0.92], properties: [sharp 0.75, brittle 0.55],
    mass: 3.3e-5-7.5e-5, size: 0.056-0.088}
  tendril: {is: [plant], made of: [plant tissue 0.92], properties: [flexible 0.98], mass: 0.00033-0.00075,
    size: 0.088-0.14}
  stamen: {is: [plant], made of: [plant tissue 0.92], properties: [fragile 0.93], mass: 2e-5-4.5e-5,
    size: 0.014-0.022}
  tuber: {is: [plant], made of: [plant tissue 0.92], properties: [hard 0.7, soft 0.2, not flexible], mass: 0.13-0.3,
    size: 0.08-0.12}
  rhizome: {is: [plant], made of: [plant tissue 0.92], properties: [hard 0.6], mass: 0.053-0.12, size: 0.11-0.18}
  flower bulb: {is: [plant], made of: [plant tissue 0.92], properties: [hard 0.6, not flexible], mass: 0.033-0.075,
    size: 0.04-0.062}
  burr: {is: [plant], made of: [plant tissue 0.92], properties: [sharp 0.85, sticky 0.85], mass: 0.00033-0.00075,
    size: 0.014-0.022}
  corncob: {is: [plant], made of: [plant tissue 0.92], properties: [hard 0.8, not soft, not flexible],
    mass: 0.04-0.09, size: 0.14-0.21}
  gourd: {is: [plant], made of: [plant tissue 0.92], properties: [hard, not soft, hollow 0.8, not flexible],
    mass: 0.53-1.2, size: 0.19-0.3}
  rose hip: {is: [plant], made of: [plant tissue 0.92], mass: 0.0013-0.003, size: 0.014-0.022}
  catkin: {is: [plant], made of: [plant tissue 0.92], properties: [soft 0.93], mass: 0.00053-0.0012,
    size: 0.048-0.075}
  hay: {made of: [straw], properties: [soft 0.65, brittle 0.55, flammable 0.99, not alive], mass: 1.3-3,
    size: 0.4-0.62}
  dead leaf: {is: [plant], made of: [leaf],
    properties: [brittle 0.95, fragile 0.93, flammable 0.98, not alive, soft 0.25], mass: 0.00027-0.0006,
    size: 0.072-0.11}
  branch: {also: [bough], made of: [wood 0.97],
    properties: [hard 0.88, not soft, alive 0.4, brittle 0.5, flexible 0.45, fragile 0.25, sharp 0.2], mass: 2.7-6,
    size: 1.6-2.5}
  twig: {made of: [wood 0.97],
    properties: [hard 0.6, not soft, alive 0.4, brittle 0.92, fragile 0.8, flexible 0.5, sharp 0.3],
    mass: 0.0053-0.012, size: 0.18-0.28}
  stump: {also: [tree stump], made of: [wood 0.97],
    properties: [hard 0.88, not soft, alive 0.4, not flexible, not fragile], mass: 73-160, size: 0.56-0.88}
  tree trunk: {is: [plant], made of: [wood 0.97],
    properties: [hard 0.88, not soft, alive 0.4, not flexible, not fragile], mass: 870-2000, size: 6.4-10}
  treetop: {is: [plant], made of: [wood 0.97], properties: [hard 0.88, not soft, alive 0.4], mass: 270-600,
    size: 4.8-7.5}
  acorn: {made of: [wood 0.97], properties: [hard 0.88, not soft, alive 0.4, not flexible, fragile 0.12, rolls 0.8],
    mass: 0.0027-0.006, size: 0.02-0.031}
  pine cone: {also: [pinecone], made of: [wood 0.97],
    properties: [hard 0.88, not soft, alive 0.4, brittle 0.62, sharp 0.42, flexible 0.12], mass: 0.023-0.053,
    size: 0.08-0.12}
  conker: {is: [plant], also: [horse chestnut], made of: [wood 0.97],
    properties: [hard 0.88, not soft, alive 0.4, not flexible, smooth, rolls], mass: 0.0093-0.021, size: 0.026-0.041}
  nutshell: {is: [plant], made of: [wood 0.97],
    properties: [hard 0.88, not soft, not alive, brittle 0.88, hollow, not flexible], mass: 0.0033-0.0075,
    size: 0.026-0.041}
  coconut shell: {is: [plant], made of: [wood 0.97],
    properties: [hard 0.88, not soft, not alive, hollow, brittle 0.55, not flexible], mass: 0.12-0.27,
    size: 0.096-0.15}

  # The wider kinds.
  plant: {parts: [leaf, stem, root], mass: 0.3-5, size: 0.2-1.1}

  # Plants whose names more often mean their food.
  crabapple: {is: [fruit]}
  mulberry: {is: [fruit]}
  sumac: {is: [spice]}
