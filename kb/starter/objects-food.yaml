# Food and drink.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  food:
    is: [thing]
    state: [edibility edible, solidity solid]
    for: [eat]
    kinds: [snack, leftover, grocery, ingredient, tofu, popcorn, chip, french fry, pickle, peel, crust, yolk,
      egg white]
  egg:
    is: [food]
    state: [doneness raw]
  fruit:
    is: [food]
    kinds: [apple, banana, orange, lemon, lime, grapefruit, tangerine, pear, peach, nectarine, plum, apricot,
      cherry, grape, berry, strawberry, blueberry, raspberry, blackberry, cranberry, melon, watermelon,
      cantaloupe, pineapple, mango, papaya, kiwi, fig, pomegranate, coconut, avocado, raisin, olive, plantain,
      guava, prune]
  vegetable:
    is: [food]
    also: [veggie]
    state: [doneness raw]
    kinds: [potato, sweet potato, tomato, onion, garlic, carrot, cucumber, lettuce, cabbage, broccoli,
      cauliflower, spinach, kale, celery, pepper, bell pepper, chili, zucchini, eggplant, pumpkin, squash,
      corn, pea, bean, green bean, lentil, chickpea, mushroom, radish, beet, turnip, parsnip, leek, scallion,
      shallot, asparagus, artichoke, ginger, okra, fennel, sprout]
  herb:
    is: [food]
    for: [season]
    kinds: [basil, parsley, cilantro, mint, thyme, rosemary, oregano, dill, sage, chive, bay leaf]
  spice:
    is: [food, substance]
    also: [seasoning]
    for: [season]
    kinds: [salt, black pepper, peppercorn, cinnamon, nutmeg, cumin, paprika, turmeric, clove, vanilla, sugar,
      cocoa, yeast, baking soda, baking powder, coffee bean]
  grain:
    is: [food, substance]
    kinds: [rice, wheat, oat, barley, quinoa, flour, cereal, granola, couscous, cornstarch, breadcrumb]
  nut:
    is: [food]
    kinds: [walnut, almond, peanut, hazelnut, pecan, cashew, pistachio, chestnut]
  meat:
    is: [food]
    kinds: [beef, pork, lamb, veal, steak, bacon, ham, sausage, salami, pepperoni, meatball, patty, rib,
      pork chop, brisket, fillet, cutlet]
  poultry:
    is: [meat]
    kinds: [chicken, turkey, duck, chicken breast, chicken wing, drumstick]
  seafood:
    is: [food]
    kinds: [fish, salmon, tuna, cod, trout, sardine, shrimp, crab, lobster, oyster, clam, mussel, scallop,
      squid]
  dairy:
    is: [food, substance]
    kinds: [cheese, cheddar, mozzarella, parmesan, feta, butter, margarine, cream cheese, yogurt, sour cream,
      whipped cream]
  spread:
    is: [food, substance]
    for: [spread]
    kinds: [jam, jelly, marmalade, peanut butter, hummus, frosting, lard, mayonnaise, guacamole]
  pasta:
    is: [food]
    kinds: [spaghetti, noodle, macaroni, ravioli, penne]
  dough:
    is: [food, substance]
    state: [doneness raw]
    for: [bake]
    kinds: [pastry dough, pizza dough]
  baked good:
    is: [food]
    kinds: [bread, loaf, toast, bun, roll, bagel, baguette, croissant, muffin, cake, cupcake, cookie, biscuit,
      cracker, brownie, pie, tart, pastry, donut, scone, pancake, waffle, crepe, tortilla, pita, pretzel,
      cheesecake]
  dish of food:
    is: [food]
    kinds: [sandwich, burger, hot dog, pizza, taco, burrito, salad, omelet, casserole, lasagna, curry, sushi,
      dumpling, quiche, oatmeal, risotto, meatloaf, kebab]
  meal:
    is: [food]
    kinds: [breakfast, lunch, dinner, brunch, feast]
  dessert:
    is: [food]
    kinds: [pudding, custard, mousse, gelatin, meringue, fudge]
  frozen dessert:
    is: [dessert]
    state: [temperature cold]
    kinds: [ice cream, popsicle, sorbet, gelato, sundae]
  candy:
    is: [food]
    also: [sweet]
    kinds: [chocolate, chocolate bar, lollipop, gum, marshmallow, caramel, toffee]
  soup:
    is: [liquid, food]
    state: [solidity liquid]
    kinds: [broth, stew, chowder]
  sauce:
    is: [liquid, food]
    state: [solidity liquid]
    kinds: [ketchup, mustard, gravy, salsa, dressing, soy sauce, pesto, marinade, syrup, honey, vinegar, oil,
      olive oil, batter, cream]
  drink:
    is: [liquid]
    also: [beverage]
    state: [edibility edible]
    for: [drink]
    kinds: [water, milk, juice, lemonade, soda, smoothie, milkshake, beer, wine, champagne, whiskey, vodka,
      rum, gin, cocktail, cider, liquor, iced tea, buttermilk]
  hot drink:
    is: [drink]
    kinds: [coffee, tea, espresso, latte, cappuccino, hot chocolate]
  ice:
    is: [substance]
    state: [solidity solid, temperature cold, edibility edible]
    kinds: [ice cube, icicle, snow, snowball, snowman, frost, hail]
  medicine:
    is: [thing]
    also: [medication]
    state: [edibility edible]
    kinds: [pill, aspirin, vitamin, capsule, painkiller, antibiotic, drug]

  # Other names and particular uses.
  beet: {also: [beetroot]}
  broth: {also: [stock]}
  burger: {also: [hamburger, cheeseburger]}
  chili: {also: [chilli, jalapeno]}
  chip: {also: [potato chip]}
  cilantro: {also: [coriander]}
  dinner: {also: [supper]}
  donut: {also: [doughnut]}
  eggplant: {also: [aubergine]}
  french fry: {also: [fries]}
  frosting: {also: [icing]}
  gelatin: {also: [jello]}
  gum: {also: [chewing gum]}
  liquor: {also: [alcohol]}
  mayonnaise: {also: [mayo]}
  oatmeal: {also: [porridge]}
  omelet: {also: [omelette]}
  peel: {also: [rind]}
  scallion: {also: [green onion, spring onion]}
  shrimp: {also: [prawn]}
  soda: {also: [cola, coke]}
  sweet potato: {also: [yam]}
  tangerine: {also: [mandarin, clementine]}
  yogurt: {also: [yoghurt]}
  yolk: {also: [egg yolk]}
  zucchini: {also: [courgette]}
