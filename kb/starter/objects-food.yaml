# Food and drink.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
objects:
  food:
    is: [thing]
    state: [edibility edible, solidity solid]
    for: [eat]
    kinds: [snack, leftover, grocery, ingredient, tofu, popcorn, chip, french fry, pickle, peel, crust, yolk,
      egg white, appetizer, topping, filling, stuffing, crouton, nacho, nugget, hash brown, mashed potato,
      coleslaw, sauerkraut, kimchi, tempeh, granola bar, dog food, cat food, birdseed, baby food, sprinkles,
      produce, eggshell, gelatine, sesame, sunflower seed, treat, puree, pulp, zest, fat, kernel, loin,
      breast]
  egg:
    is: [food]
    state: [doneness raw]
  fruit:
    is: [food]
    kinds: [apple, banana, orange, lemon, lime, grapefruit, tangerine, pear, peach, nectarine, plum, apricot,
      cherry, grape, berry, strawberry, blueberry, raspberry, blackberry, cranberry, melon, watermelon,
      cantaloupe, pineapple, mango, papaya, kiwi, fig, pomegranate, coconut, avocado, raisin, olive, plantain,
      guava, prune, honeydew, lychee, passion fruit, persimmon, quince, currant, gooseberry, rhubarb, citrus,
      kumquat, dragon fruit]
  vegetable:
    is: [food]
    also: [veggie]
    state: [doneness raw]
    kinds: [potato, sweet potato, tomato, onion, garlic, carrot, cucumber, lettuce, cabbage, broccoli,
      cauliflower, spinach, kale, celery, pepper, bell pepper, chili, zucchini, eggplant, pumpkin, squash,
      corn, pea, bean, green bean, lentil, chickpea, mushroom, radish, beet, turnip, parsnip, leek, scallion,
      shallot, asparagus, artichoke, ginger, okra, fennel, sprout, arugula, chard, bok choy, brussels sprout,
      watercress, endive, rutabaga, kohlrabi, butternut squash, cherry tomato, red onion, garlic clove,
      horseradish, soybean, edamame, black bean, kidney bean, cassava, greens, romaine, cob, caper, truffle]
  herb:
    is: [food]
    for: [season]
    kinds: [basil, parsley, cilantro, mint, thyme, rosemary, oregano, dill, sage, chive, bay leaf, tarragon,
      marjoram, lemongrass]
  spice:
    is: [food, substance]
    also: [seasoning]
    for: [season]
    kinds: [salt, black pepper, peppercorn, cinnamon, nutmeg, cumin, paprika, turmeric, clove, vanilla, sugar,
      cocoa, yeast, baking soda, baking powder, coffee bean, saffron, cardamom, cayenne, allspice,
      curry powder, chili powder, brown sugar, powdered sugar, sweetener, tea leaf, coffee grounds]
  grain:
    is: [food, substance]
    kinds: [rice, wheat, oat, barley, quinoa, flour, cereal, granola, couscous, cornstarch, breadcrumb,
      cornmeal, millet, rye, bran, semolina, polenta, muesli, cornflake]
  nut:
    is: [food]
    kinds: [walnut, almond, peanut, hazelnut, pecan, cashew, pistachio, chestnut]
  meat:
    is: [food]
    kinds: [beef, pork, lamb, veal, steak, bacon, ham, sausage, salami, pepperoni, meatball, patty, rib,
      pork chop, brisket, fillet, cutlet, venison, mutton, ground beef, jerky, prosciutto, chorizo,
      tenderloin, sirloin, roast, bratwurst, pastrami]
  poultry:
    is: [meat]
    kinds: [chicken, turkey, duck, chicken breast, chicken wing, drumstick]
  seafood:
    is: [food]
    kinds: [fish, salmon, tuna, cod, trout, sardine, shrimp, crab, lobster, oyster, clam, mussel, scallop,
      squid, tilapia, halibut, herring, mackerel, anchovy, catfish, calamari, crayfish]
  dairy:
    is: [food, substance]
    kinds: [cheese, cheddar, mozzarella, parmesan, feta, butter, margarine, cream cheese, yogurt, sour cream,
      whipped cream, ricotta, brie, gouda, cottage cheese, ghee, curd]
  spread:
    is: [food, substance]
    for: [spread]
    kinds: [jam, jelly, marmalade, peanut butter, hummus, frosting, lard, mayonnaise, guacamole, nutella,
      pate, tahini, tomato paste, applesauce, relish, chutney, shortening]
  pasta:
    is: [food]
    kinds: [spaghetti, noodle, macaroni, ravioli, penne, linguine, fettuccine, gnocchi, ramen, tortellini]
  dough:
    is: [food, substance]
    state: [doneness raw]
    for: [bake]
    kinds: [pastry dough, pizza dough]
  baked good:
    is: [food]
    kinds: [bread, loaf, toast, bun, roll, bagel, baguette, croissant, muffin, cake, cupcake, cookie, biscuit,
      cracker, brownie, pie, tart, pastry, donut, scone, pancake, waffle, crepe, tortilla, pita, pretzel,
      cheesecake, flatbread, naan, sourdough, cornbread, brioche, shortbread, gingerbread, macaron, eclair,
      wafer, french toast, breadstick, pie crust]
  dish of food:
    is: [food]
    kinds: [sandwich, burger, hot dog, pizza, taco, burrito, salad, omelet, casserole, lasagna, curry, sushi,
      dumpling, quiche, oatmeal, risotto, meatloaf, kebab, quesadilla, enchilada, fajita, falafel, paella,
      frittata, souffle, stir fry, spring roll, pot pie, scrambled egg, fried rice]
  meal:
    is: [food]
    kinds: [breakfast, lunch, dinner, brunch, feast]
  dessert:
    is: [food]
    kinds: [pudding, custard, mousse, gelatin, meringue, fudge, tiramisu, flan, cobbler, trifle, parfait]
  frozen dessert:
    is: [dessert]
    state: [temperature cold]
    kinds: [ice cream, popsicle, sorbet, gelato, sundae]
  candy:
    is: [food]
    also: [sweet]
    kinds: [chocolate, chocolate bar, lollipop, gum, marshmallow, caramel, toffee, licorice, gummy,
      jelly bean, candy cane, chocolate chip, cotton candy]
  soup:
    is: [liquid, food]
    state: [solidity liquid]
    kinds: [broth, stew, chowder, bisque, gazpacho, bouillon]
  sauce:
    is: [liquid, food]
    state: [solidity liquid]
    kinds: [ketchup, mustard, gravy, salsa, dressing, soy sauce, pesto, marinade, syrup, honey, vinegar, oil,
      olive oil, batter, cream, tomato sauce, hot sauce, vinaigrette, maple syrup, molasses, marinara,
      vegetable oil, creamer, extract, food coloring]
  drink:
    is: [liquid]
    also: [beverage]
    state: [edibility edible]
    for: [drink]
    kinds: [water, milk, juice, lemonade, soda, smoothie, milkshake, beer, wine, champagne, whiskey, vodka,
      rum, gin, cocktail, cider, liquor, iced tea, buttermilk, orange juice, apple juice, lemon juice,
      soft drink, seltzer, ale, lager, brandy, tequila, eggnog, kombucha, soy milk, almond milk, coconut milk,
      energy drink, margarita, martini, formula]
  hot drink:
    is: [drink]
    kinds: [coffee, tea, espresso, latte, cappuccino, hot chocolate, mocha, chai, green tea, herbal tea]
  ice:
    is: [substance]
    state: [solidity solid, temperature cold, edibility edible]
    kinds: [ice cube, icicle, snow, snowball, snowman, frost, hail]
  medicine:
    is: [thing]
    also: [medication]
    state: [edibility edible]
    kinds: [pill, aspirin, vitamin, capsule, painkiller, antibiotic, drug, ibuprofen, cough syrup, lozenge,
      supplement, antacid, insulin, dose]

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
