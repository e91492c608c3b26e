# Results in everyday words: fire, cutting, cooking and eating.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
results:
  # Fire
  light (candle | match | lamp | cigarette):
    leaves: [X has a flame, X is burning, X glows, X gives off light, the wick is on fire, X is flickering,
      X is smoking at the tip, X is lit]
    paraphrases: [X is set on fire with a match, a flame is put to X, X is being ignited, X starts burning,
      X begins to glow, X catches fire]
  ignite (wood | paper | fuel | fire):
    leaves: [X is on fire, X bursts into flames, X starts to burn, X is blazing, X gives off heat and smoke,
      flames rise from X, X has caught fire, X is alight]
    paraphrases: [X is set on fire, X is lit with a match, X catches fire from a spark, X is being set alight,
      X begins burning, a flame is started on X]
  extinguish (fire | candle):
    leaves: [X is out, the flame is gone, X is no longer burning, only smoke rises from X, X is dark,
      X is wet ashes, X is cooling, X has stopped glowing]
    paraphrases: [X is put out with water, X is blown out, X is being smothered, X stops burning,
      the flames die, X gets doused]
  burn (paper | book | letter | photo):
    leaves: [X is ashes, X is black and charred, X is on fire, the edges of X are blackened,
      X is destroyed by flames, X cannot be read, X is smoking, X is gone up in smoke]
    paraphrases: [X is set on fire, X is consumed by flames, X turns into ash, X is being destroyed by fire,
      X blackens and curls, X gets incinerated]
  burn (wood | log | coal | leaf | house):
    leaves: [X is charcoal, X turns to ash, X is in flames, X is glowing embers, X gives off heat and smoke,
      X is black, X is charred, X is consumed by fire]
    paraphrases: [X is set on fire, X is destroyed by fire, X is used as fuel, X is being reduced to ashes,
      X gets charred by the flames, X produces heat]
  burn (toast | food | meat | cookie):
    leaves: [X is black, X is overcooked, X is inedible, X tastes bitter, X is hard and charred,
      X smells of smoke, X is ruined, X is burnt to a crisp]
    paraphrases: [X is cooked for too long, X turns black, X is being overheated, X gets scorched,
      X is left on the heat until ruined, X starts to smoke]
  burn (hand | skin | finger):
    leaves: [X is red, X has a blister, X hurts, X is scalded, X is peeling, X has a scar, X stings,
      X is injured]
    paraphrases: [X touches something hot, X is injured by heat, X gets scalded, X blisters,
      X is being seared, X turns red and painful]
  burn (candle | incense):
    leaves: [X is shorter, the wax is melted, X has a flame, X gives off a scent, the wick is black,
      X is dripping, X is used up, X is lit]
    paraphrases: [X is lit, X slowly melts down, X is being consumed by its flame, X gives off light,
      X gets shorter, X smolders]
  scorch (shirt | pan | grass):
    leaves: [X has a brown mark, X is singed, X is blackened on the surface, X smells burnt, X is discolored,
      X is slightly burnt, X has a dark patch, X is charred]
    paraphrases: [the surface of X is burned slightly, X is marked by heat, X is being singed, X turns brown,
      X gets too hot, X is seared]

  # Cutting food and other things
  cut (apple | cucumber | bread | cake | meat):
    leaves: [X is in pieces, X is in halves, X is divided, X is no longer whole, the inside of X is exposed,
      X is in smaller parts, X is in portions, X is cut]
    paraphrases: [X is divided with a knife, X is separated into pieces, X is being sliced,
      X gets split into several parts, a blade goes through X, X is made into smaller pieces]
  cut (paper | cloth | rope | wire | ribbon):
    leaves: [X is in two pieces, X has a straight edge, X is shorter, X is separated, X has a slit,
      X is in shapes, X is severed, X is cut]
    paraphrases: [X is divided with scissors, X is separated into pieces, X is being snipped,
      X gets severed by a blade, a piece is removed from X, X is made smaller]
  cut (hair | grass | nail):
    leaves: [X is shorter, X has a new style, clippings are on the floor, X is trimmed, X is neat,
      X is no longer long, the ends are gone, X is even]
    paraphrases: [X is made shorter, X is being trimmed with scissors, some of X is removed, X gets clipped,
      X loses length, X is snipped]
  cut (finger | skin | hand):
    leaves: [X is bleeding, X has a wound, X hurts, X has a gash, X needs a bandage, the skin is open,
      X stings, X is injured]
    paraphrases: [a sharp edge opens the skin, X is sliced by accident, X is being wounded, X gets nicked,
      blood comes from X, X is gashed]
  cut (tree | wood | log):
    leaves: [X is down, X is a stump, X is in logs, X is in shorter lengths, X has fallen, X is lumber,
      there is sawdust, X is in two]
    paraphrases: [X is divided with a saw, X is separated into pieces, X is being chopped,
      X gets brought down, a blade goes through X, X is made into smaller pieces]
  split (log | wood | coconut):
    leaves: [X is in two halves, X is divided lengthwise, X is firewood, X has come apart along the grain,
      X has a deep crack, X is open, X is in wedges, X is split]
    paraphrases: [X is divided down the middle, X is separated in two with an axe, X is being broken apart,
      X gets cleaved, a wedge is driven into X, X is made into two or more pieces]
  saw (wood | board | branch):
    leaves: [X is in two pieces, there is sawdust, X is shorter, X has a rough cut end, X is in planks,
      X is cut through, X is the right length, X is sawn]
    paraphrases: [a toothed blade moves back and forth through X, X is cut with a saw,
      X is being divided by a power tool, X gets cut into lengths, X is separated into pieces,
      X is cut through with a chainsaw]
  slice (bread | tomato | cucumber | cheese | onion):
    leaves: [X is in thin slices, X is in flat even pieces, X is in rounds, X is in rings,
      X is ready for a sandwich, X is cut into thin layers, X is in discs, X is sliced]
    paraphrases: [X is cut into thin pieces, a knife is drawn through X,
      X is being divided into even sections, X gets cut into strips, X is separated into flat pieces,
      X is cut thinly]
  slice (cake | pizza | pie | apple):
    leaves: [X is in wedges, X is in triangles, X is in equal portions, X is ready to share,
      X is divided into pieces, X is in sections, a piece of X is missing, X is sliced]
    paraphrases: [X is cut into portions, a knife is drawn through X, X is being divided into wedges,
      X gets separated into several pieces, X is shared out, X is cut into sections]
  dice (onion | tomato | potato):
    leaves: [X is in small cubes, X is in little squares, X is in tiny even pieces, X is cubed,
      X is in uniform bits, X is cut small, X is ready for the pan, X is diced]
    paraphrases: [X is cut into small cubes, X is being chopped finely, X gets divided into little squares,
      a knife cuts X both ways, X is made into tiny even pieces, X is cut up]
  chop (onion | carrot | vegetable | nut | herb):
    leaves: [X is in small pieces, X is in chunks, X is cut up, X is in bite-sized bits,
      X is in a pile on the cutting board, X is in many rough pieces, X is ready to cook, X is chopped]
    paraphrases: [X is cut into small pieces, a knife comes down on X repeatedly, X is being diced,
      X gets divided into many bits, X is cut up roughly for cooking, X is made into smaller pieces]
  chop (wood | log | tree):
    leaves: [X is in logs, X is firewood, X is split into pieces, X has fallen down, there are wood chips,
      X has axe marks, only a stump is left, X is in smaller chunks]
    paraphrases: [X is hit with an axe, X is cut down, X is being hacked into pieces,
      X gets split for the fire, X falls to the ground, X is separated with a hatchet]
  mince (garlic | meat | ginger):
    leaves: [X is in very tiny pieces, X is finely chopped, X is almost a paste, X is in fine bits,
      X is ground, X is in specks, X is fragrant, X is minced]
    paraphrases: [X is cut into very small pieces, X is being chopped finely, X gets ground up,
      X is reduced to tiny bits, a knife is rocked over X, X is made fine]
  julienne (carrot | pepper):
    leaves: [X is in thin strips, X is in matchsticks, X is in long narrow pieces, X is in slivers,
      X is like noodles, X is in sticks, X is finely cut lengthwise, X is julienned]
    paraphrases: [X is cut into long thin strips, X is being sliced into sticks, X gets slivered,
      X is divided lengthwise, X is made into matchsticks, X is cut finely]
  halve (apple | lemon | avocado):
    leaves: [X is in two halves, X is in two equal parts, X is cut down the middle, the center of X shows,
      X is split in two, X has a flat side, the pit is visible, X is halved]
    paraphrases: [X is cut in half, X is divided into two, X is being split down the center,
      X gets separated equally, a knife goes through the middle of X, X becomes two pieces]
  quarter (apple | potato | lemon):
    leaves: [X is in four pieces, X is in wedges, X is in fourths, X is in four equal parts, X is cut twice,
      X is in sections, X is in large chunks, X is quartered]
    paraphrases: [X is cut into four, X is divided into fourths, X is being cut in half twice,
      X gets separated into wedges, X becomes four pieces, X is sectioned]
  grate (cheese | carrot | potato | ginger):
    leaves: [X is in shreds, X is in fine thin strands, X is a fluffy pile, X is in tiny flakes,
      X is ready to sprinkle, X is no longer a block, X is in small strips, X is grated]
    paraphrases: [X is rubbed against a grater, X is being shredded, X gets scraped into small strips,
      X is reduced to fine shavings, X is shredded into little pieces, X is passed over sharp holes]
  zest (lemon | orange):
    leaves: [the outer skin of X is scraped off, X is white and bare, there are fine bits of peel,
      X smells of citrus, X has no colored rind, X is rough, the peel is in tiny curls, X is zested]
    paraphrases: [the rind is grated off X, the outer peel is scraped from X, X is being rubbed on a grater,
      X loses its colored skin, thin shavings are taken from X, X gets scraped]
  grind (coffee | pepper | wheat | spice):
    leaves: [X is a powder, X is in fine grains, X is flour, X is no longer whole, X is like dust,
      X is ready to brew, X is in tiny particles, X is ground]
    paraphrases: [X is crushed into powder, X is put through a mill, X is being pulverized,
      X gets reduced to fine particles, X is broken down by a machine, X is made fine]
  grind (meat | beef):
    leaves: [X is minced, X is in soft strands, X is hamburger, X is in tiny bits, X is mushy,
      X is ready for sausages, X is no longer a solid piece, X is ground]
    paraphrases: [X is put through a grinder, X is being minced by a machine, X gets mashed into tiny pieces,
      X is processed for burgers, X is reduced to a pulp, X is very finely chopped]
  crumble (cookie | cheese | bread | cracker):
    leaves: [X is in crumbs, X is in small uneven bits, X has fallen apart, X is like sand,
      X is in little lumps, X is no longer whole, X is ready to sprinkle, X is crumbled]
    paraphrases: [X is broken into little bits with the fingers, X falls to pieces,
      X is being crushed into crumbs, X gets rubbed apart, X disintegrates, X is broken up]
  mash (potato | banana | avocado | bean):
    leaves: [X is soft and mushy, X is a smooth paste, X is creamy, X has lost its shape, X is a lumpy pulp,
      X is squashed, X is fluffy, X is mashed]
    paraphrases: [X is crushed into a soft paste, X is pressed with a fork, X is being smashed,
      X gets squished until smooth, X is turned into mush, X is pounded]
  puree (tomato | soup | fruit):
    leaves: [X is a smooth liquid, X has no chunks, X is a thick sauce, X is like baby food, X is silky,
      X is liquefied, X can be poured, X is pureed]
    paraphrases: [X is blended until smooth, X is put in a food processor, X is being liquefied,
      X gets turned into a paste, X is made into sauce, X is whizzed]
  blend (fruit | banana | smoothie | berry):
    leaves: [X is a smoothie, X is liquid, X is smooth, X is all one color, X has no lumps, X can be drunk,
      X is mixed together, X is blended]
    paraphrases: [X is put in a blender, X is being mixed at high speed, X gets liquefied,
      X is chopped by spinning blades, X is combined until smooth, X is turned into a drink]
  juice (orange | lemon | carrot):
    leaves: [X is liquid, X is a drink in a glass, only pulp is left, the rind is empty,
      the liquid is extracted, X is squeezed dry, X is ready to drink, X is juiced]
    paraphrases: [the liquid is squeezed out of X, X is pressed in a juicer, X is being turned into a drink,
      X gets crushed for its liquid, X is drained, the pulp is separated]
  peel (orange | banana | apple | potato | carrot):
    leaves: [X has no skin, the peel is off X, the flesh of X is exposed, X is bare, the skin is in a pile,
      X is ready to eat, the outer layer is removed, X is pale and moist]
    paraphrases: [the skin is removed from X, the outer layer is taken off X,
      X is being skinned with a peeler, the rind gets pulled away, X loses its covering,
      the inside of X is revealed]
  peel (sticker | paint | label | wallpaper):
    leaves: [X has come off, X is curling away, X is no longer stuck, the surface under X shows,
      X is in strips, X leaves a sticky residue, X is flaking, X is removed]
    paraphrases: [X is pulled off a surface, X is lifted by a corner, X is being stripped away,
      X gets unstuck, X comes off in a sheet, X is taken off slowly]
  shell (pea | egg | nut | shrimp):
    leaves: [X has no shell, X is out of its pod, the shells are in a pile, X is bare, the inside is exposed,
      X is ready to eat, the hard covering is gone, X is smooth]
    paraphrases: [the shell is removed from X, X is taken out of its casing, X is being cracked and peeled,
      the pod gets opened, X loses its hard covering, the inside is taken out]
  husk (corn | coconut):
    leaves: [the leaves are off X, the kernels are visible, X has no husk, the silk is removed,
      X is bare and yellow, X is ready to cook, the outer covering is gone, X is shucked]
    paraphrases: [the outer leaves are pulled off X, X is being shucked, X gets stripped,
      the covering is removed from X, X is peeled, the cob is exposed]
  skin (fish | chicken | animal):
    leaves: [X has no skin, the flesh is exposed, the hide is off, X is raw and pink, the fur is removed,
      X is bare, the scales are gone, X is ready to cook]
    paraphrases: [the skin is removed from X, the hide is cut away from X, X is being flayed, X gets peeled,
      X loses its outer layer, the pelt is pulled off]
  skin (knee | elbow):
    paraphrases: [X is scraped, X is raw and bleeding, the top layer of skin is rubbed off, X is grazed,
      X stings, X is hurt in a fall, X has a scab, X gets scuffed on the pavement, X is red, X is wounded]
  core (apple | pear | pepper):
    leaves: [X has a hole in the middle, the seeds are gone, the center of X is removed, X is hollow,
      X has no core, X is ready to bake, only the flesh is left, X is cored]
    paraphrases: [the center is cut out of X, the seeds are removed from X, X is being hollowed,
      X gets a hole through it, the middle is taken out, X loses its core]
  pit (cherry | olive | avocado):
    leaves: [X has no stone, the seed is out, X is hollow in the center, X is safe to eat, X is split open,
      only the flesh remains, X has a hole, X is pitted]
    paraphrases: [the stone is removed from X, the seed is pushed out of X, X is being destoned,
      X gets opened, the center is taken out, X loses its seed]
  gut (fish):
    leaves: [the insides of X are removed, X is slit open, X is hollow, X is clean inside, X has no organs,
      X is ready to cook, X has no bones, X is in fillets]
    paraphrases: [the organs are removed from X, the belly of X is cut open, X is being cleaned,
      X gets emptied, the entrails are pulled out, X is prepared for cooking]

  # Cooking and eating
  cook (meat | chicken | fish | egg):
    leaves: [X is no longer raw, X is hot, X is brown, X is safe to eat, X is done,
      X is firm and no longer pink, X smells good, X is cooked]
    paraphrases: [X is heated until it can be eaten, X changes from raw to done,
      X is being prepared on the stove, X gets browned, heat is applied to X, X is made edible]
  cook (rice | pasta | vegetable | bean):
    leaves: [X is soft, X is fluffy, X is hot and steaming, X has absorbed the water, X is tender,
      X is ready to eat, X has expanded, X is no longer hard]
    paraphrases: [X is heated in water until soft, X is being prepared on the stove,
      X changes from hard to tender, X gets hot, X is made edible, X is made ready for a meal]
  steam (broccoli | dumpling | fish):
    leaves: [X is tender, X is bright green, X is hot and moist, X is soft, X is lightly cooked,
      vapor rises from X, X is plump, X is steamed]
    paraphrases: [X is cooked over boiling water, X is heated by vapor, X is being softened,
      X gets moist and hot, X is put in a steamer, X is cooked gently]
  stew (beef | vegetable):
    leaves: [X is very tender, X falls apart, X is in a thick broth, X is slow cooked, X is soft and saucy,
      X is rich in flavor, X is hot in the pot, X is stewed]
    paraphrases: [X is simmered for hours, X is cooked slowly in liquid, X is being braised, X gets tender,
      X is heated in a pot, X is made into a thick soup]
  poach (egg | fish | pear):
    leaves: [X is gently cooked, the white is set and the yolk is runny, X is soft, X is in hot water,
      X is delicate, X is pale and moist, X is tender, X is poached]
    paraphrases: [X is simmered gently in water, X is being cooked in liquid, X gets lowered into hot water,
      X firms up, X is heated without fat, X is softly cooked]
  fry (potato | chicken | fish | bacon | onion):
    leaves: [X is crispy, X is golden brown, X is greasy, X is cooked in oil, X is sizzling in the pan,
      X has a crunchy crust, X is hot and oily, X is fried]
    paraphrases: [X is cooked in hot oil, X is heated in a pan with grease, X is being browned in fat,
      X gets crisp, X is dropped in a deep fryer, X sizzles]
  fry (egg):
    leaves: [the white is solid and the yolk is runny, X is sunny side up, X is flat in the pan,
      X has crispy edges, X is cooked in oil, X is white and yellow, X is no longer raw, X is fried]
    paraphrases: [X is cooked in a hot pan, X is heated with oil in a skillet,
      X is being cooked for breakfast, X changes from liquid to solid, X sizzles in butter,
      the clear part turns white]
  saute (onion | mushroom | garlic):
    leaves: [X is soft and translucent, X is lightly browned, X is glossy with butter, X is fragrant,
      X has shrunk, X is tender, X is caramelized, X is hot in the pan]
    paraphrases: [X is cooked quickly in a little oil, X is tossed in a hot pan, X is being lightly fried,
      X gets soft, X is stirred in butter, X is browned]
  roast (chicken | beef | vegetable | nut | marshmallow):
    leaves: [X is browned, X has crispy skin, X is hot from the oven, X is tender and juicy,
      X is golden outside, X smells toasty, X is cooked through, X is roasted]
    paraphrases: [X is cooked in the oven, X is heated over a fire, X is being browned with dry heat,
      X gets turned on a spit, X is baked for hours, X is toasted]
  grill (steak | burger | corn | sausage):
    leaves: [X has grill marks, X is charred, X tastes smoky, X has dark lines on it, X is seared,
      X is cooked over fire, X is hot and juicy, X is barbecued]
    paraphrases: [X is cooked over hot coals, X is placed on a barbecue, X is being seared by flames,
      X gets charred, X is heated on a rack, X is cooked outdoors]
  toast (bread | bagel | bun):
    leaves: [X is brown and crisp, X is crunchy, X is warm, X is golden, X is dry and firm, X is darker,
      X is ready for butter, X is toast]
    paraphrases: [X is heated until brown, X is put in a toaster, X is being crisped, X gets crunchy,
      X is lightly burned, X is warmed]
  bake (cake | bread | cookie | pie | muffin):
    leaves: [X has risen, X is golden brown, X is firm and fluffy, X is warm from the oven,
      X is no longer batter, X has a crust, X smells delicious, X is baked]
    paraphrases: [X is cooked in the oven, X rises in the heat, X is being heated until firm,
      X changes from dough to solid, X gets golden, X is put in the oven]
  bake (potato | fish | chicken | apple):
    leaves: [X is soft inside, X has a crisp skin, X is hot from the oven, X is cooked through,
      X is tender and dry, X is wrapped in foil and steaming, X is browned, X is baked]
    paraphrases: [X is cooked in the oven, X is heated with dry heat, X is being roasted, X gets soft and hot,
      X is put in the oven for an hour, X is made edible]
  brew (coffee | tea | beer):
    leaves: [X is hot and ready to drink, X is dark and strong, the pot is full, X smells rich,
      the water has turned brown, X is steeped, X is in a cup, X is brewed]
    paraphrases: [hot water is poured through X, X is being steeped, X gets made in a pot,
      the flavor is extracted, X drips through a filter, X is fermented]
  scramble (egg):
    leaves: [X is fluffy, X is in soft yellow curds, the yolk and white are mixed, X is cooked in lumps,
      X is all yellow, X is broken up in the pan, X is ready for breakfast, X is scrambled]
    paraphrases: [X is beaten and cooked, X is stirred in a hot pan, X is being mixed while it fries,
      X gets broken into curds, the yolks are mixed in, X is whisked and heated]
  microwave (leftovers | soup | food):
    leaves: [X is hot, X is warmed up, X is steaming, X is heated unevenly, X is ready to eat,
      X is no longer cold, X is soggy, X is reheated]
    paraphrases: [X is heated in a microwave, X is being warmed quickly, X gets hot, X is zapped,
      X turns on a plate, X is cooked by radiation]
  boil (water | milk | soup):
    leaves: [X is bubbling, X is very hot, steam rises from X, X is at one hundred degrees, X is evaporating,
      X is rolling in the pot, X is sterile, X is boiling]
    paraphrases: [X is heated until it bubbles, X reaches a high temperature, X is being turned to steam,
      X gets very hot on the stove, X starts to evaporate, X is brought to its boiling point]
  boil (egg):
    leaves: [X is hard, the yolk is solid, X is firm inside its shell, X is cooked in water,
      X is easy to peel, the white is set, X is hot, X is hard-boiled]
    paraphrases: [X is cooked in hot water, X is placed in a pot of bubbling water,
      X is being hardened by heat, the inside becomes solid, X gets heated in its shell, X is made edible]
  boil (potato | pasta | carrot | noodle | chicken):
    leaves: [X is soft, X is tender, X is cooked in hot water, X is wet and steaming,
      X is easy to pierce with a fork, X is limp, X is in a pot of bubbling water, X is boiled]
    paraphrases: [X is cooked in hot water, X is placed in a pot of bubbling water,
      X is being softened by heat, X gets heated in liquid, X is submerged until done, X is made edible]
  simmer (sauce | soup):
    leaves: [X has small bubbles, X is thicker, X is reduced, X is hot, the flavors have blended,
      X is gently cooking, X is steaming, X is richer]
    paraphrases: [X is cooked on low heat, X is kept just below boiling, X is being reduced, X bubbles gently,
      X gets thicker, X is heated slowly]
  overcook (steak | pasta):
    leaves: [X is tough and dry, X is mushy, X is burnt, X is rubbery, X is ruined, X is too dark,
      X tastes bad, X is overdone]
    paraphrases: [X is heated too long, X is being ruined, X gets dry, X turns to mush,
      X is left on the stove, X burns]
  mix (ingredient | batter | paint | salad | cement):
    leaves: [X is combined, X is blended together, X is uniform, X cannot be separated, X is one color,
      X is a smooth mixture, everything is evenly spread through X, X is mixed]
    paraphrases: [X is stirred together, the parts of X are combined into one, X is being blended,
      X gets whisked until uniform, different things are put together, X becomes one consistency]
  stir (soup | coffee | sauce | tea):
    leaves: [X is swirling, X is well mixed, the sugar has dissolved, X is even throughout,
      X is moving in circles, X has no lumps, X does not stick to the pot, X is stirred]
    paraphrases: [a spoon is moved around in X, X is being mixed, X gets swirled in circles,
      the ingredients are combined, X is agitated, X is moved around in the pot]
  toss (salad | pasta):
    leaves: [X is mixed, X is coated in dressing, the ingredients are spread evenly, X is jumbled,
      X is ready to serve, X is fluffed, X is combined, X is tossed]
    paraphrases: [X is lifted and turned to mix it, X is being coated with dressing,
      X gets shaken in the bowl, the ingredients are combined, X is flipped about, X is mixed lightly]
  toss (ball | coin | key):
    paraphrases: [X is thrown lightly, X is in the air, X is being lobbed, X lands nearby, X gets flipped,
      X leaves the hand, X goes up and comes down, X is caught by someone, X is flung, X is pitched gently]
  whisk (egg | batter | sauce):
    leaves: [X is frothy, X is smooth and uniform, X has bubbles, the yolk and white are combined,
      X is light and airy, X has no lumps, X is pale yellow, X is whisked]
    paraphrases: [X is stirred rapidly, air is beaten into X, X is being mixed with a whisk, X gets blended,
      X becomes frothy, X is whipped]
  beat (egg | batter | butter):
    leaves: [X is a uniform yellow liquid, the yolks are broken, X is well mixed, X is foamy,
      X is creamy and fluffy, X is ready for the pan, X is blended, X is beaten]
    paraphrases: [X is stirred vigorously, X is mixed with a fork, X is being whisked,
      the yolk and white get blended, X is whipped until smooth, X is scrambled in a bowl]
  beat (drum | rug | person):
    paraphrases: [X is hit repeatedly, X makes a rhythm, X is being struck with a stick, X is bruised,
      dust flies from X, X gets pounded, X is hurt, X sounds, X is thrashed, X is battered]
  whip (cream):
    leaves: [X is thick and fluffy, X has stiff peaks, X is light and airy, X has doubled in volume,
      X holds its shape, X is no longer liquid, X is foamy, X is whipped]
    paraphrases: [X is beaten quickly, air is mixed into X, X is being whisked until stiff, X gets thicker,
      X increases in volume, X becomes fluffy]
  knead (dough | clay):
    leaves: [X is smooth and elastic, X is a soft ball, X is stretchy, X is no longer sticky,
      X is well worked, X is ready to rise, X is pliable, X is kneaded]
    paraphrases: [X is pressed and folded by hand, X is being worked, X gets massaged,
      X is pushed and stretched, X becomes elastic, X is squeezed repeatedly]
  dissolve (sugar | salt | tablet):
    leaves: [X has disappeared in the water, X is no longer visible, X is part of the liquid,
      the water tastes of X, X is a solution, no grains are left, X is fizzing away, X is dissolved]
    paraphrases: [X is stirred into liquid until it vanishes, X melts into the water, X is being absorbed,
      X breaks down, X gets mixed in, X becomes part of a solution]
  dilute (juice | paint):
    leaves: [X is weaker, X is watery, X is paler, X is thinner, there is more of X, X has less flavor,
      X is less concentrated, X is diluted]
    paraphrases: [water is added to X, X is being thinned, X gets weaker, X is watered down,
      X is made less strong, X loses intensity]
  separate (egg | yolk | laundry | part):
    leaves: [X is apart, X is in different bowls, the yolk is away from the white, X is in two groups,
      X is no longer together, X is divided, there is space between them, X is separated]
    paraphrases: [X is moved apart, X is being divided, one part is taken from the other, X gets split up,
      X is pulled away from the rest, X is sorted]
  sift (flour | sugar | sand):
    leaves: [X is fine and light, X has no lumps, X is powdery, X is airy, the big bits are removed,
      X is in a soft mound, X has passed through the sieve, X is sifted]
    paraphrases: [X is shaken through a sieve, lumps are removed from X, X is being aerated, X gets finer,
      X falls through a mesh, X is filtered]
  strain (pasta | tea | broth):
    leaves: [the liquid is gone from X, X is clear, the solids are left behind, X is in the colander,
      X has no bits, X is separated from the water, X is filtered, X is drained]
    paraphrases: [X is poured through a sieve, the liquid is separated from X, X is being filtered,
      X gets drained, the solids are caught, X is put in a colander]
  season (meat | soup | food):
    leaves: [X has more flavor, X is salty, X is spicy, X has herbs and pepper on it, X is no longer bland,
      X is speckled, X tastes better, X is seasoned]
    paraphrases: [spices are added to X, salt is sprinkled on X, X is being flavored, X gets tastier,
      herbs are rubbed on X, X is given more taste]
  sweeten (tea | coffee):
    leaves: [X is sweet, X has sugar in it, X is less bitter, X tastes of honey, X is sugary,
      X is more pleasant, X is syrupy, X is sweetened]
    paraphrases: [sugar is added to X, X is being made sweeter, X gets honey, X changes in taste,
      X is flavored, X becomes sugary]
  marinate (chicken | steak | tofu):
    leaves: [X is soaking in sauce, X has absorbed flavor, X is tender, X is coated in spices, X is darker,
      X is juicy, X is ready to grill, X is marinated]
    paraphrases: [X is left in a sauce, X is being soaked in spices, X takes on flavor, X gets tenderized,
      X is covered in liquid overnight, X is flavored before cooking]
  pickle (cucumber | onion):
    leaves: [X is sour, X is in a jar of vinegar, X is preserved, X is salty and tangy, X is in brine,
      X keeps for months, X is fermented, X is pickled]
    paraphrases: [X is soaked in vinegar, X is being preserved in brine, X gets sour, X is put in a jar,
      X is left to ferment, X is cured]
  butter (bread | toast | pan):
    leaves: [X has butter on it, X is greasy, X is coated with a yellow layer, X is shiny, X tastes rich,
      X is slippery, X is moist, X is buttered]
    paraphrases: [butter is spread on X, X is being coated with fat, X gets greased, a knife smears X,
      X is covered with a spread, X is made richer]
  frost (cake | cupcake):
    leaves: [X is covered in icing, X is sweet, X has a creamy layer on top, X is decorated,
      X is smooth and white, X is glazed, X is ready to serve, X is frosted]
    paraphrases: [icing is spread on X, X is being decorated, X gets covered in cream, X is coated with sugar,
      a sweet layer is added, X is iced]
  sprinkle (salt | sugar | cheese):
    leaves: [X is scattered on top, there is a light dusting of X, X is spread in specks,
      the food is covered with bits of X, X is evenly distributed, X is in a thin layer, X dots the surface,
      X is sprinkled]
    paraphrases: [X is shaken over the food, X is dropped in small amounts, X is being scattered lightly,
      X gets dusted on, a pinch of X is added, X falls on top]
  spread (butter | jam | paste):
    leaves: [X is in a thin even layer, X covers the bread, X is smeared across the surface,
      X is flat and smooth, X reaches the edges, X is no longer a lump, X is on the toast, X is spread out]
    paraphrases: [X is smeared with a knife, X is being distributed over a surface, X gets applied evenly,
      X is pushed to the edges, X is put on bread, X is thinned out]
  spread (blanket | map | wing):
    paraphrases: [X is opened out, X lies flat, X is being unfolded, X covers a large area,
      X gets stretched out, X is wide, X is laid on the ground, X is extended, X is smooth, X is fully open]
  bread (chicken | fish):
    leaves: [X is coated in crumbs, X has a floury layer, X is ready to fry, X is covered in batter,
      X has a crust, X is dry on the outside, X is dredged, X is breaded]
    paraphrases: [X is rolled in crumbs, X is being coated in flour, X gets dipped in batter,
      a crust is added to X, X is covered before frying, X is dredged]
  stuff (turkey | pepper | pillow):
    leaves: [X is filled, X is plump, X has filling inside, X is bulging, X is no longer hollow,
      X is packed tight, X is heavier, X is stuffed]
    paraphrases: [filling is pushed into X, X is being packed full, X gets filled,
      things are crammed inside X, X is made plump, the cavity is filled]
  grease (pan | chain | hinge):
    leaves: [X is oily, X is slippery, X is shiny, nothing sticks to X, X moves smoothly, X no longer squeaks,
      X has a film of fat, X is lubricated]
    paraphrases: [oil is applied to X, X is being lubricated, X gets coated in fat, X is made slippery,
      butter is rubbed on X, X is oiled]
  rot (fruit | meat | wood | milk):
    leaves: [X is moldy, X smells bad, X is brown and mushy, X is inedible, X is decayed, X is sour,
      X attracts flies, X has gone bad]
    paraphrases: [X decomposes, X is going bad, X gets moldy, X breaks down over time,
      X is being eaten by bacteria, X spoils]
  ripen (banana | tomato):
    leaves: [X is ripe, X is sweet and soft, X has turned yellow, X is no longer green, X is red,
      X is ready to eat, X is juicy, X is mature]
    paraphrases: [X matures, X becomes ready to eat, X is getting sweeter, X changes color, X softens,
      X develops]
  eat (apple | sandwich | cake | dinner):
    leaves: [X is gone, X is in the stomach, only crumbs are left, the plate is empty, only the core remains,
      X has been consumed, there is less of X, the person is full]
    paraphrases: [X is chewed and swallowed, X is put in the mouth, X is being consumed, X gets digested,
      X disappears, X is devoured]
  bite (apple | sandwich | cookie):
    leaves: [X has a piece missing, X has teeth marks, a chunk is gone from X, X is partly eaten,
      the inside of X shows, X is no longer whole, X has a curved gap, X is bitten]
    paraphrases: [teeth sink into X, a piece is taken out of X with the mouth, X is being chewed on,
      X gets cut by teeth, part of X is eaten, X is chomped]
  chew (gum | food | bone | pencil):
    leaves: [X is soft and wet, X is mushy, X has tooth marks, X is ground up in the mouth,
      X has lost its flavor, X is ready to swallow, X is gnawed, X is chewed]
    paraphrases: [X is ground by the teeth, X is being mashed in the mouth, X gets broken down,
      X is bitten repeatedly, X is mixed with saliva, X is munched]
  lick (lollipop | ice-cream | stamp | spoon):
    leaves: [X is wet, X has saliva on it, X is smaller, X is sticky, X is smooth and shiny, X is clean,
      X is moist, X is licked]
    paraphrases: [a tongue is passed over X, X is being tasted, X gets wet with saliva, X is lapped,
      X slowly shrinks, X is moistened]
  drink (water | milk | coffee | juice):
    leaves: [X is gone, the glass is empty, X is in the stomach, there is less of X,
      the person is no longer thirsty, X is swallowed, the level of X is lower, X is consumed]
    paraphrases: [X is swallowed, X is poured into the mouth, X is being consumed, X goes down the throat,
      X gets sipped, X is gulped]
  feed (dog | baby | cat):
    leaves: [X is full, X is no longer hungry, X is eating, X has food in its bowl, X is content, X has eaten,
      X is satisfied, X is fed]
    paraphrases: [food is given to X, X is being nourished, X gets a meal, X eats,
      X is offered something to eat, the hunger of X is satisfied]
  pour (water | milk | wine | juice):
    leaves: [X is in the glass, the cup is full, X flows out, the bottle is emptier,
      X is in another container, X comes out in a stream, X is ready to drink, X is poured]
    paraphrases: [X is tipped from one container into another, X flows into a cup, X is being transferred,
      X gets emptied from the jug, X streams downward, X is served]
  spill (milk | coffee | water | paint):
    leaves: [X is all over the floor, there is a puddle, X has made a mess, X is out of the cup,
      the table is wet, X is wasted, X leaves a stain, X is spilled]
    paraphrases: [X is knocked out of its container, X runs over the edge by accident,
      X is being dropped on the floor, X gets everywhere, X splashes out, X spreads across the table]
  fill (glass | bucket | bottle | tank | hole):
    leaves: [X is full, X is filled to the top, X has water in it, X is heavier, X is no longer empty,
      X has no more room, X is about to overflow, the level in X has risen]
    paraphrases: [liquid is poured into X, X is being made full, X gets topped up,
      things are put in X until no room is left, X changes from empty to full, X is loaded]
  empty (bin | bottle | box | bucket):
    leaves: [X is empty, nothing is in X, X is lighter, the contents are gone, X has room again,
      the bottom of X is visible, X is hollow, X is emptied]
    paraphrases: [the contents are removed from X, X is being poured out, X gets dumped,
      everything is taken out of X, X changes from full to empty, X is cleared]
  drain (tub | sink | pool | pasta):
    leaves: [the water is gone from X, X is empty, X has no liquid, the water level drops, X is nearly dry,
      the water has gone down the pipe, X is no longer in water, X is drained]
    paraphrases: [the liquid is let out of X, X is being emptied of water, the plug is pulled,
      water runs out of X, X gets strained, X loses its liquid]
  wring (towel | cloth | mop):
    leaves: [X is less wet, water drips out of X, X is twisted, X is only damp, X is wrinkled, X is lighter,
      X is squeezed dry, X is wrung out]
    paraphrases: [X is twisted to remove water, X is being squeezed, the liquid is forced out of X,
      X gets drier, X is turned tightly in the hands, X drips]
