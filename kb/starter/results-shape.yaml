# Results in everyday words: making, changing and breaking things.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
results:
  # Making, using up, size and temperature
  make (toy | model | basket | craft):
    leaves: [X is finished, there is a new X, X now exists, the parts have become X,
      X is complete and ready to use, X has been created, X is put together, X is done]
    paraphrases: [X is being put together from materials, X is produced by hand, X comes into being,
      raw materials are turned into X, X gets created from scratch, X is formed]
  make (bed):
    leaves: [X is neat and tidy, the sheets are smooth and tucked in, the blanket is spread evenly over X,
      the pillows are in place, X has no wrinkles, X is made, the covers are straight, X looks orderly]
    paraphrases: [the sheets are pulled up and straightened, the covers get tucked under the mattress,
      X is being tidied, the bedding is arranged neatly, X is smoothed out, X is made to look presentable]
  make (sandwich | salad | dinner | tea):
    leaves: [X is ready to eat, X is prepared, X is on a plate, the ingredients are put together,
      there is food to eat, X is ready to serve, X is fresh, X is done]
    paraphrases: [X is being prepared in the kitchen, ingredients are combined to produce X, X gets cooked,
      X is assembled for eating, X will be eaten soon, X is put together]
  use up (soap | paper | fuel | battery):
    leaves: [X is gone, there is no X left, X is empty, X has run out, nothing remains of X, X is finished,
      more of X is needed, X is depleted]
    paraphrases: [X is consumed until none remains, the supply of X is exhausted, X is being spent,
      X gets smaller until it disappears, all of X has been used, X will run out]
  enlarge (hole | photo | room):
    leaves: [X is bigger, X is larger than before, X takes up more space, X is wider, X has grown in size,
      X is expanded, X is huge, X is magnified]
    paraphrases: [X is made bigger, X increases in size, X is being scaled up, X gets wider and taller,
      more is added to X, X is blown up in size]
  grow (plant | hair | grass | flower):
    leaves: [X is taller, X is longer, X gets bigger, X has new leaves, X is mature, X has sprouted,
      X is full size, X is thick and healthy]
    paraphrases: [X increases in size over time, X is getting longer, X develops and matures,
      X comes up from the ground, X becomes larger, X is being cultivated]
  extend (ladder | antenna | arm | pole):
    leaves: [X is longer, X reaches further, X is at full length, X sticks out, X is stretched out straight,
      X is pulled out, X is taller, X is extended]
    paraphrases: [X is made longer, X is drawn out to its full reach, X is being stretched outward,
      X increases in length, X is pushed outward, X is lengthened]
  shrink (shirt | sweater | plastic):
    leaves: [X is smaller, X no longer fits, X is too tight, X is tiny, X has shrunk in size,
      X is shorter and narrower, X is shriveled, X takes up less space]
    paraphrases: [X is made smaller, X decreases in size, X contracts in the heat, X is getting tighter,
      X is reduced in size, X loses volume]
  shorten (skirt | rope | leg):
    leaves: [X is shorter, X has less length, a piece is off the end of X, X does not reach as far,
      X is not as long, X is reduced, X is smaller, X has a higher hem]
    paraphrases: [X is made shorter, X decreases in length, some of X is cut off, X is being taken up,
      X loses some length, X is cut down to size]
  warm (hand | milk | room):
    leaves: [X is warm, X is no longer cold, X is lukewarm, the temperature of X is higher, X feels cozy,
      X is slightly hot, X is comfortable to touch, X has lost its chill]
    paraphrases: [X is gently heated, X gets a little hotter, X is placed near a heat source,
      X is being heated up slightly, X gains some heat, X becomes less cold]
  heat (water | pan | oil | metal | soup):
    leaves: [X is hot, the temperature of X rises, X is steaming, X is too hot to touch,
      X is warmer than before, X is glowing red, X gives off heat, X is sizzling]
    paraphrases: [X is made hotter, X increases in temperature, X is placed over a flame,
      X is being warmed on the stove, heat is applied to X, X gets very warm]
  cool (soup | cake | drink | engine):
    leaves: [X is cooler, X is no longer hot, X is at room temperature, X is safe to touch,
      the temperature of X drops, X has stopped steaming, X is cold, X has lost heat]
    paraphrases: [X is made colder, X decreases in temperature, X is left to lose its heat,
      X is getting less hot, X is put in the fridge, heat leaves X]
  chill (wine | beer | dough):
    leaves: [X is cold, X is in the fridge, X is icy and refreshing, X is on ice, X is frosty,
      X has condensation on it, X is cooler than before, X is chilled]
    paraphrases: [X is made cold, X is put in the refrigerator, X is being cooled with ice,
      X drops in temperature, X gets colder, X is kept cool]
  freeze (water | juice | pond):
    leaves: [X turns into ice, X is solid, X is ice cubes, X is no longer liquid, X is hard and cold,
      X has expanded, X is a block of ice, X is frozen]
    paraphrases: [X changes from a liquid to a solid, X is cooled below zero, X becomes ice,
      X is put in the freezer, X hardens from the cold, X is solidifying]
  freeze (meat | fish | vegetable | fruit):
    leaves: [X is rock hard, X is very cold, X is covered in frost, X is in the freezer, X is frozen solid,
      X is preserved, X has ice crystals on it, X is stiff and icy]
    paraphrases: [X is put in the freezer to keep, X is made very cold, X hardens from the cold,
      X is stored below zero, X becomes solid and icy, X will last longer]
  melt (ice | snow):
    leaves: [X turns into water, X is a puddle, X is liquid, X gets smaller and drips, X is no longer frozen,
      X is slush, X has disappeared leaving water, X is melted]
    paraphrases: [X changes from a solid to a liquid, X is warmed until it becomes water,
      X is turning to liquid, X thaws in the sun, X dissolves from the heat, X becomes water]
  melt (butter | chocolate | cheese | wax | metal):
    leaves: [X is liquid, X is soft and runny, X is gooey, X is no longer solid, X is a hot pool,
      X has lost its shape, X is smooth and pourable, X is dripping]
    paraphrases: [X is heated until it is liquid, X changes from a solid to a liquid, X softens from the heat,
      X is liquefied in a pan, X becomes fluid, X oozes as it warms]
  thaw (meat | chicken | fish):
    leaves: [X is no longer frozen, X is soft again, X is ready to cook, the ice on X is gone,
      X is at room temperature, X is wet and pliable, X is defrosted, X is less cold]
    paraphrases: [X is brought up to room temperature, X is taken out of the freezer, X softens as it warms,
      X is being defrosted, X stops being frozen, the ice in X melts]
  harden (cement | clay | glue | jelly):
    leaves: [X is hard, X is solid, X has set, X is firm, X is no longer soft, X is stiff and rigid,
      X keeps its shape, X is cured]
    paraphrases: [X becomes solid, X dries and stiffens, X changes from soft to hard, X is setting,
      X gets firmer, X is made rigid]
  soften (butter | clay | leather):
    leaves: [X is soft, X is easy to spread, X is pliable, X is no longer hard, X is squishy, X is tender,
      X gives when pressed, X is easier to shape]
    paraphrases: [X is made softer, X changes from hard to soft, X becomes more pliable, X loses its firmness,
      X is warmed until it yields, X gets easier to work]
  thicken (sauce | soup | cream):
    leaves: [X is thick, X is less runny, X coats the spoon, X is creamy, X pours slowly, X is viscous,
      X is like gravy, X is dense]
    paraphrases: [X becomes thicker, flour is added to X, X is cooked down, X gets less watery,
      X changes in consistency, X is made denser]
  wet (hair | towel | floor | sponge):
    leaves: [X is wet, X is damp, X has water on it, X is no longer dry, X is moist, X is darker with water,
      X is slippery, X is dripping]
    paraphrases: [water is put on X, X is made damp, X gets moistened with liquid, X changes from dry to wet,
      X is run under the tap, X absorbs some water]
  soak (shirt | towel | sponge | cloth):
    leaves: [X is completely wet, X is dripping with water, X is saturated, X is heavy with water,
      X is sitting in water, X has absorbed the liquid, X is drenched, X is submerged in a tub]
    paraphrases: [X is left in liquid for a while, X is made thoroughly wet, X is immersed in water,
      X takes in a lot of water, X gets drenched, X is put in soapy water to loosen stains]
  soak (bean | rice | bread | dish):
    leaves: [X is soft and swollen, X is in a bowl of water, X has absorbed water, X is soggy, X is plump,
      X is covered with water, X is softer than before, X is wet through]
    paraphrases: [X is left in water overnight, X is immersed in liquid to soften, X swells up with water,
      X is being submerged, X takes in the liquid, X is made wet all through]
  spray (plant | window | wall | car):
    leaves: [X is covered in tiny droplets, X is misted, X has a fine coat of liquid, X is wet,
      drops run down X, X is damp, X glistens, X is evenly coated]
    paraphrases: [liquid is squirted onto X, X gets a mist from a bottle, X is hosed with water,
      X is being showered with drops, X is covered by a jet of liquid, X is made wet]
  splash (water | face | puddle):
    leaves: [drops fly everywhere, X is all over the place, X is wet, there are ripples, X is in the air,
      everything nearby is wet, X is splattered, X has made waves]
    paraphrases: [X is hit and sprays up, X is thrown about in drops, X gets on everything,
      liquid is flung at X, X is being disturbed, X scatters through the air]
  water (plant | flower | lawn | garden):
    leaves: [the soil around X is wet, X is hydrated, X has water on its leaves, X is healthy and growing,
      X is no longer dry, X is moist, X perks up, X has had a drink]
    paraphrases: [water is poured on X, X is given water so it can grow, X gets sprinkled with a hose,
      X absorbs the moisture, X is being irrigated, the soil is made wet]
  dip (chip | strawberry | brush | cookie):
    leaves: [X is partly covered in sauce, the tip of X is coated, X has liquid on one end, X is in the bowl,
      X is dripping, half of X is wet, X has a coating, X is dunked]
    paraphrases: [X is briefly lowered into liquid, X is put in the sauce and taken out, X is being dunked,
      part of X gets coated, X is partly submerged, X picks up some liquid]
  sink (boat | ship | stone):
    leaves: [X is under water, X is at the bottom, X is no longer floating, X is submerged,
      X is full of water, X has gone down, X is out of sight below the surface, X is on the sea floor]
    paraphrases: [X goes below the surface, X fills with water and goes down, X drops to the bottom,
      X is being submerged, X stops floating, X disappears under the waves]
  dry (shirt | hair | dish | hand | towel):
    leaves: [X is dry, X is no longer wet, X has no moisture, the water is gone from X, X is warm and fluffy,
      X is not damp any more, X has stopped dripping, X is ready to use]
    paraphrases: [moisture is removed from X, X changes from wet to dry, the water evaporates from X,
      X is rubbed with a towel, X is hung out in the sun, X is blown with hot air]
  dry (fruit | herb | meat | flower):
    leaves: [X is shriveled, X is wrinkled and small, X is brittle, X is dehydrated, X is leathery and chewy,
      X has lost its water, X is crisp and brown, X is preserved]
    paraphrases: [X loses its moisture, X is left in the sun to dehydrate, X shrivels up,
      X becomes hard and light, the water is taken out of X, X is being preserved]
  wilt (flower | plant | lettuce):
    leaves: [X is drooping, X is limp, X is brown and dying, the petals have fallen, X is shriveled,
      X is no longer fresh, X is withered, X is dead]
    paraphrases: [X loses its freshness, X droops from lack of water, X is dying, X becomes limp,
      X dries out and sags, X withers away]
  evaporate (water | puddle | alcohol):
    leaves: [X is gone, X turns into vapor, X has dried up, there is less of X, X is a gas, X is in the air,
      the level of X is lower, only a residue is left]
    paraphrases: [X changes from a liquid to a gas, X rises as steam, X dries up in the heat,
      X slowly disappears, X is being vaporized, X goes into the air]

  # Colour and covering
  color (picture | page | book | egg):
    leaves: [X is colorful, X is filled in with crayon, X is no longer black and white, X has bright colors,
      X is no longer blank, X has marker on it, X is shaded in, X is colored]
    paraphrases: [color is added to X, X is filled in using crayons, X is being shaded with markers,
      X gets brighter, X changes color, X is decorated with pigment]
  dye (hair | shirt | fabric | egg):
    leaves: [X is a different color, X has changed color, X is now red, X is darker, X has a new shade,
      X is tinted all through, X is vivid, X has taken on the dye]
    paraphrases: [X is soaked in pigment, the color of X is changed with chemicals, X is being tinted,
      X becomes a new color, X is stained on purpose, X gets colored]
  bleach (shirt | hair | towel):
    leaves: [X is white, X has lost its color, X is lighter, X is faded, X is blond, X has pale patches,
      the stains are gone from X, X smells of chlorine]
    paraphrases: [the color is removed from X, X is whitened with chemicals, X becomes lighter,
      X is being lightened, X turns white, X is disinfected]
  cover (pot | table | bed | car):
    leaves: [X has something over it, X is hidden underneath, X cannot be seen, X has a lid on,
      X is protected, a cloth lies on top of X, X is no longer exposed, X is covered]
    paraphrases: [something is placed over X, X is hidden from view, a sheet is draped on X,
      a top is put on X, X is being shielded, X gets concealed]
  wrap (gift | box | present):
    leaves: [X is covered in paper, X has a ribbon and bow, X is hidden inside wrapping paper,
      X looks festive, X cannot be seen, X is taped up neatly, X is ready to give, X is wrapped]
    paraphrases: [paper is folded around X, X is enclosed in decorative paper,
      X is being packaged as a present, the outside of X is concealed, X gets covered on every side,
      X is prepared as a gift]
  wrap (sandwich | wound | baby | cable):
    leaves: [X is enclosed in foil, X is covered in plastic, X has layers around it, X is bundled up,
      X is bandaged, X is protected, X is snug, X is covered on all sides]
    paraphrases: [material is wound around X, X is enclosed in a covering, X is being bundled,
      X gets surrounded by cloth, a bandage is put around X, X is packaged to stay fresh]
  uncover (pot | statue | furniture):
    leaves: [X is exposed, X can be seen, the cover is off X, X is revealed, X has no lid, X is bare,
      X is open to the air, X is visible]
    paraphrases: [the cover is taken off X, X is brought into view, X is being exposed, X becomes visible,
      the sheet is pulled away from X, X is unveiled]
  unwrap (gift | candy | package):
    leaves: [the paper is off X, X is revealed, the wrapper is torn and removed, X is out of its packaging,
      X can be seen, X is open, X has no wrapper, X is exposed]
    paraphrases: [the wrapping is removed from X, the paper is torn off X, X is taken out of its package,
      X is being opened, the contents become known, X gets uncovered]
  hide (key | money | toy):
    leaves: [X cannot be seen, X is out of sight, X is in a secret place, nobody can find X, X is concealed,
      X is under something, X is invisible, X is hidden]
    paraphrases: [X is put where no one will look, X is kept out of view, X is being concealed,
      X disappears from sight, X is tucked away, X is stashed]
  show (picture | card | screen):
    leaves: [X is visible, everyone can see X, X is on display, X is held up, X is in view, X is revealed,
      people look at X, X is shown]
    paraphrases: [X is presented to others, X is brought into view, X is being displayed, X becomes visible,
      X is exhibited, X is pointed out]

  # Breaking and deforming
  break (window | glass | mirror | plate | vase):
    leaves: [X is in pieces, X is shattered, X has sharp shards, there is glass on the floor,
      X has a hole and cracks, X is no longer whole, X is broken, X cannot be used]
    paraphrases: [X is separated into pieces by force, X is hit and shatters, X gets smashed,
      X cracks and falls apart, X is being destroyed, X is damaged beyond use]
  break (phone | toy | machine | chair | door):
    leaves: [X no longer works, X is damaged, a part has come off X, X needs repair, X is broken,
      X is useless, X has fallen apart, X is not functional]
    paraphrases: [X is damaged by force, X stops functioning, X gets destroyed, X is knocked apart,
      X is hit until it gives way, X is made unusable]
  break (stick | bone | pencil | branch | bread):
    leaves: [X is in two pieces, X is snapped in half, X is fractured, X has jagged ends, X is split apart,
      X is shorter, X is splintered, X is broken]
    paraphrases: [X is bent until it snaps, X is separated into two parts, X cracks under pressure,
      X is being snapped, X gets divided by force, X is pulled apart in the middle]
  damage (car | wall | furniture):
    leaves: [X is damaged, X has dents and scratches, X is in bad condition, X needs repair, X is ruined,
      X is worth less, X is no longer perfect, X is wrecked]
    paraphrases: [X is harmed, X gets broken in places, X is made less useful, X is being ruined,
      X suffers from an impact, X loses value]
  shatter (glass | window | mirror):
    leaves: [X is in tiny pieces, shards of X are everywhere, X is in a million fragments, X is destroyed,
      X is sharp and dangerous, X is scattered on the ground, X cannot be repaired, X is shattered]
    paraphrases: [X is broken into many small pieces, X explodes into shards, X is hit and flies apart,
      X is being smashed, X breaks suddenly, X gets destroyed]
  smash (vase | window | bottle | phone | door):
    leaves: [X is in many pieces, X is destroyed, X is broken to bits, X is caved in,
      X is cracked and splintered, fragments of X are everywhere, X is wrecked, X is smashed]
    paraphrases: [X is hit very hard and breaks, X is violently broken into pieces, X is destroyed by force,
      X is struck with a heavy object, X gets shattered, X is being bashed in]
  smash (pumpkin | tomato | banana | bug):
    leaves: [X is flattened and mushy, X is splattered, the insides of X are all over, X is pulp,
      X is squished, X is broken open, X is a mess, X has lost its shape]
    paraphrases: [X is crushed by force, X is pounded into a pulp, X is thrown down and bursts,
      X gets flattened, X is being squashed, X is hit until it breaks apart]
  destroy (building | house | wall | bridge):
    leaves: [X is rubble, X is in ruins, X is no longer standing, X is a pile of debris, X is gone,
      X has collapsed, X is demolished, nothing is left of X]
    paraphrases: [X is torn down, X is damaged beyond repair, X is being demolished, X ceases to exist,
      X is reduced to pieces, X gets knocked to the ground]
  explode (bomb | firework | can):
    leaves: [X bursts with a loud bang, there is fire and smoke, pieces of X fly everywhere, X is blown apart,
      X is gone in a flash, X leaves a crater, X is in fragments, X has blown up]
    paraphrases: [X is detonated, X blows up violently, X flies apart with great force,
      X is destroyed in a blast, X goes off, X erupts in flames]
  crash (car | bike | plane):
    leaves: [X is wrecked, the front of X is crumpled, X is dented and smashed, X cannot be driven,
      X has been in an accident, X is totaled, the airbags are out, X has hit something]
    paraphrases: [X collides with something, X is driven into an obstacle, X gets damaged by the impact,
      X is being wrecked, X runs into a wall, X is destroyed in a collision]
  crack (glass | screen | mirror | wall | plate):
    leaves: [X has a line running through it, X has a fracture, X has spiderweb lines,
      X is damaged but in one piece, X has a split in it, X is weaker, X may leak, X is cracked]
    paraphrases: [X is partly broken without coming apart, X is hit and fractures, a thin split appears in X,
      X gets slightly damaged, X begins to break, lines spread across X]
  crack (egg):
    leaves: [the shell is broken, the yolk and white come out, X is open, the shell is in two halves,
      the inside of X is in the bowl, X is leaking, X is out of its shell, the shell has a fracture]
    paraphrases: [X is tapped against the bowl and opened, the shell is split to release the contents,
      X is broken open, the insides run out of X, X is being opened for cooking, the shell gets fractured]
  crack (nut | coconut | crab):
    leaves: [the shell of X is split open, the meat inside is exposed, X is out of its shell,
      the shell is in pieces, X is ready to eat, the kernel can be taken out, X is broken open,
      X is in halves]
    paraphrases: [the hard shell is broken by pressure, X is opened with a tool,
      X is split to get at the inside, X is being broken open, the shell comes apart, X is crushed slightly]
  chip (tooth | cup | paint):
    leaves: [a small piece of X is missing, X has a nick in its edge, X has a rough spot,
      a flake has come off X, X is slightly broken, X has a jagged corner, X is no longer smooth,
      X is chipped]
    paraphrases: [a small bit breaks off X, X is knocked and loses a fragment, X gets slightly damaged,
      a sliver is knocked from X, X is being nicked, the edge of X breaks]
  snap (twig | pencil | cracker):
    leaves: [X is in two pieces, X is broken in half, X has a clean break, X is two shorter sticks,
      X has split with a crack, X has splintered ends, X is no longer whole, X is snapped]
    paraphrases: [X is bent until it breaks, X breaks suddenly with a sound, X is divided in two by force,
      X is being broken, X cracks apart, X gets fractured]
  tear (paper | page | letter | envelope):
    leaves: [X is ripped, X is in two pieces, X has jagged edges, X has a rip in it, X is in scraps,
      X is no longer one sheet, X is split down the middle, X is torn]
    paraphrases: [X is pulled apart by hand, X is ripped into pieces, X is separated roughly,
      X is being shredded, X gets divided into uneven parts, X is damaged by pulling]
  tear (shirt | pants | cloth | bag):
    leaves: [X has a hole in it, X is ripped, X has frayed threads, X is split at the seam,
      X needs to be sewn, X is ragged, X has a gash, X is torn]
    paraphrases: [the fabric is pulled until it rips, X catches on something and splits, a hole is made in X,
      X is being ripped, the threads come apart, X gets damaged]
  rip (paper | jeans | fabric | poster):
    leaves: [X is torn, X has a long tear, X is pulled apart, X has a hole with ragged edges, X is in pieces,
      X is in tatters, X is split open, X is ripped]
    paraphrases: [X is torn apart by hand, X is pulled forcefully into pieces, a tear is made in X,
      X is being torn, X gets separated roughly, X is damaged by pulling]
  shred (paper | document):
    leaves: [X is in thin strips, X cannot be read, X is confetti, X is in many narrow ribbons,
      X is destroyed, X is in tiny pieces, X is a pile of scraps, X is shredded]
    paraphrases: [X is cut into many thin strips, X is fed through a machine, X is torn into tiny bits,
      X is being destroyed, X becomes unreadable, X gets sliced to ribbons]
  shred (cabbage | lettuce | chicken | cheese):
    leaves: [X is in thin strands, X is stringy, X is in fine strips, X is pulled into small bits,
      X is a fluffy pile, X is in slivers, X is like slaw, X is shredded]
    paraphrases: [X is torn into thin pieces, X is pulled apart with forks, X is cut into fine strips,
      X is being grated, X becomes many small strands, X is finely sliced]
  pierce (ear | skin | can | leather):
    leaves: [X has a small hole, something sharp has gone through X, X is punctured, X has an earring in it,
      X is bleeding a little, X has an opening, X has a needle in it, X is pierced]
    paraphrases: [a sharp point is pushed through X, a hole is made in X, X is poked with a needle,
      X is being punctured, X gets penetrated, X is pricked]
  puncture (tire | ball | bag):
    leaves: [X has a hole, X is leaking air, X is flat, X has a nail in it, X is deflating,
      X no longer holds air, X is losing pressure, X is punctured]
    paraphrases: [a sharp object goes into X, a small hole is poked in X, air escapes from X,
      X is being pierced, X goes flat, X gets popped]
  stab (meat | person | cushion):
    leaves: [X has a knife in it, X has a deep hole, X is wounded, X is bleeding, X has a slit, X is impaled,
      X has a gash, X is punctured]
    paraphrases: [a blade is thrust into X, X is pierced with a knife, X is being jabbed, X gets a deep cut,
      X is poked hard with a fork, X is penetrated]
  drill (wall | wood | hole | board):
    leaves: [X has a round hole, there is dust around the hole, X has a hole for a screw,
      one can see through X, X is bored through, X has holes in it, there are shavings, X is perforated]
    paraphrases: [a hole is bored in X, a spinning bit goes through X, X is pierced with a power tool,
      material is removed from X, X gets a hole, X is being bored]
  skewer (meat | shrimp | marshmallow):
    leaves: [X is on a stick, X has a rod through it, X is threaded in a row, X is a kebab,
      X is ready for the grill, X is impaled, X is held on a spike, X has a hole through it]
    paraphrases: [a stick is pushed through X, X is threaded on a rod, X is being speared, X gets pierced,
      X is put on a spit, X is lined up for grilling]
  pop (balloon | bubble):
    leaves: [X has burst, X has no air in it, X is in rubber shreds, X made a loud bang, X is gone,
      X is limp and flat, X is deflated, X is popped]
    paraphrases: [X is pricked and bursts, the air rushes out of X, X explodes with a noise, X is being burst,
      X gets punctured, X breaks suddenly]
  pop (corn | popcorn):
    leaves: [X is white and fluffy, the kernels have burst, X is puffed up, X is bigger, X is hot and crunchy,
      X fills the bowl, X is light, X is popcorn]
    paraphrases: [X is heated until it bursts, X explodes into puffs, X is being made into a snack,
      X gets fluffy, the kernels jump, X expands]
  burst (pipe | bag | blister):
    leaves: [X has split open, the contents of X gush out, X is leaking, X has ruptured, X has exploded,
      water is spraying from X, X has a big hole, X is burst]
    paraphrases: [X breaks open suddenly from pressure, X explodes, X is forced open violently,
      X pops and releases its contents, X is being ruptured, X gives way]
  scratch (car | table | screen | disc | floor):
    leaves: [X has thin marks on it, X has lines in its surface, the paint on X is scraped,
      X is no longer smooth, X has grooves, X is scuffed, the finish of X is damaged, X is scratched]
    paraphrases: [something sharp is dragged across X, the surface of X is marred,
      a shallow mark is made on X, X is being scraped, X gets damaged slightly, X is keyed]
  scratch (skin | arm | back):
    leaves: [X has red lines, X is irritated, X no longer itches, X is bleeding slightly, X has nail marks,
      X is sore, X is raw, X has a small cut]
    paraphrases: [fingernails are rubbed over X, an itch on X is relieved, X is being scraped with nails,
      X gets red marks, X is clawed, X is lightly cut]
  engrave (ring | stone | plaque):
    leaves: [X has letters cut into it, X has an inscription, X bears a name, X has a design etched in,
      X has grooves, X is personalized, X is marked for good, X is engraved]
    paraphrases: [letters are carved into X, a design is cut in the surface of X, X is being etched,
      X gets inscribed, X is marked with a sharp tool, words are put on X]
  hit (ball | puck):
    leaves: [X flies through the air, X moves away fast, X goes far, X bounces off the bat,
      X changes direction, X is in the outfield, X is in motion, X is struck]
    paraphrases: [X is struck with a bat, X is sent flying, force is applied to X, X is being smacked,
      X gets knocked away, the racket makes contact with X]
  hit (wall | person | drum | table):
    leaves: [X has a dent, X makes a loud sound, X is hurt, X has a bruise, X shakes, X has a mark,
      X is damaged, X is struck]
    paraphrases: [X is struck with force, a hand makes contact with X, X receives a blow, X is being beaten,
      X gets banged, X is smacked]
  punch (face | bag | wall):
    leaves: [X is bruised, X is swollen, X has a fist-sized hole, X swings back, X is in pain,
      X has a black eye, X is dented, X is bleeding]
    paraphrases: [X is hit with a fist, X is struck hard by a hand, X receives a blow, X is being beaten,
      X gets knocked back, knuckles slam into X]
  knock (door | window):
    leaves: [X makes a sound, there is a tapping noise, someone comes to answer X, X vibrates,
      people inside hear it, X is opened by someone, X rattles, a fist has struck X]
    paraphrases: [X is rapped with the knuckles, X is hit lightly to get attention, X is being tapped,
      a hand bangs on X, X gets struck repeatedly, noise is made on X]
  hammer (nail | peg | metal):
    leaves: [X is driven in, X is flush with the wood, X is stuck in the wall, only the head of X shows,
      X is flattened, X is embedded, X holds things together, X is pounded down]
    paraphrases: [X is hit repeatedly with a tool, X is pounded into the wood, X is being driven in,
      X gets struck on the head, X is forced deeper, X is beaten flat]
  crush (can | box | car | bottle):
    leaves: [X is flattened, X is crumpled and compact, X is smaller, X is caved in, X has lost its shape,
      X takes up less space, X is squashed, X is mangled]
    paraphrases: [X is pressed until it collapses, X is squeezed out of shape, X is stepped on and flattened,
      X is being compacted, X gets smashed, X is made smaller by pressure]
  crush (garlic | ice | cracker | pill | rock):
    leaves: [X is in tiny bits, X is a coarse powder, X is pulverized, X is a paste, X is in crumbs,
      X is broken into fragments, X is mashed flat, X is crushed]
    paraphrases: [X is pressed into small pieces, X is pounded with something heavy, X is ground up,
      X is being smashed, X gets broken down by pressure, X is reduced to bits]
  squash (bug | tomato | grape):
    leaves: [X is flat, X is dead, X is a smear, juice has come out of X, X is mush, X is splattered,
      X has burst, X is squished]
    paraphrases: [X is pressed flat, X is stepped on, X is being crushed, X gets smushed,
      X is killed by pressure, X bursts under the weight]
  trample (grass | flower):
    leaves: [X is flattened, X has footprints on it, X is pressed into the ground, X is bent and broken,
      X is muddy, X is ruined, X is lying flat, X is crushed underfoot]
    paraphrases: [X is walked on, X is stomped by many feet, X is being crushed, X gets flattened,
      X is stepped all over, X is damaged by feet]
  dent (car | can | door):
    leaves: [X has a hollow in it, X is pushed in at one spot, X has a ding, X is no longer smooth,
      X has an indentation, X is misshapen, the metal is bent inward, X is dented]
    paraphrases: [X is hit and pushed inward, a depression is made in X, X is being bumped, X gets deformed,
      the surface of X caves in a little, X is knocked out of shape]
  shape (clay | dough | sand):
    leaves: [X has a new form, X is molded into a figure, X is a ball, X looks like something, X is sculpted,
      X is no longer a lump, X has a neat outline, X is formed]
    paraphrases: [X is formed with the hands, X is molded into something, X is being sculpted,
      X takes on a new form, X is pressed into a mold, X gets worked]
  bend (wire | spoon | pipe | rod | nail):
    leaves: [X is curved, X is no longer straight, X is at an angle, X is crooked, X has a kink,
      X is in a U shape, X is arched, X is bent]
    paraphrases: [X is forced into a curve, X changes from straight to angled, X is flexed without breaking,
      X is being bowed, X leans over under pressure, X changes shape]
  bend (knee | arm | back | finger):
    leaves: [X is at an angle, X is flexed, X is no longer straight, the person is lower,
      X is folded at the joint, X is crouched, X is curled, X is bent]
    paraphrases: [the joint is flexed, X is moved into an angle, X is drawn in toward the body,
      X is being folded, the person crouches, X curves forward]
  straighten (wire | hair | tie | picture):
    leaves: [X is straight, X has no bends, X is no longer curly, X is level, X is in line,
      X is flat and sleek, X is no longer crooked, X is even]
    paraphrases: [X is made straight, the curves are taken out of X, X is being flattened, X gets aligned,
      X is pulled into a line, the kinks are removed from X]
  twist (wire | rope | towel | hair):
    leaves: [X is in a spiral, X is wound around itself, X is coiled, X is contorted, X is kinked,
      the strands of X are intertwined, X is tight and turned, X is twisted]
    paraphrases: [the ends of X are turned in opposite directions, X is wound around and around,
      X is rotated on itself, X is being twirled, X gets bent out of shape, X is turned into a spiral]
  twist (cap | knob | ankle):
    leaves: [X has turned, X is loose, X comes off, X is rotated, X is sprained, X is tight,
      X faces another way, X is swollen]
    paraphrases: [X is turned by hand, X is rotated until it opens, X is being unscrewed, X gets wrenched,
      X is bent the wrong way, X is spun around]
  curl (hair | ribbon):
    leaves: [X is curly, X is in ringlets, X has waves, X is in spirals, X is no longer straight, X is bouncy,
      X is coiled, X looks shorter]
    paraphrases: [X is wound around a hot iron, X is formed into loops, X is being made wavy,
      X becomes spiral, X is put in rollers, X gets styled]
  squeeze (sponge | tube | bottle | ball):
    leaves: [X is compressed, the contents come out of X, X is smaller, X is squished in the middle,
      water drips out of X, X is deformed, X is flatter, X is emptier]
    paraphrases: [X is pressed from both sides, pressure is applied to X, X is gripped tightly in the hand,
      X is being compressed, the contents are forced out of X, X gets squished]
  squeeze (lemon | orange | lime):
    leaves: [juice comes out of X, X has no juice left, only the rind and pulp remain, X is squished,
      the juice is in a glass, X is dry and flat, X is dripping, X is juiced]
    paraphrases: [X is pressed to get the juice, the liquid is forced out of X, pressure is applied to X,
      X is crushed in the hand, X is being juiced, X releases its juice]
  press (flower | dough | sandwich):
    leaves: [X is flat, X is thinner, X is compressed, X has an imprint, X is packed down,
      X is firm and dense, X is pushed down, X is pressed]
    paraphrases: [pressure is applied to X, X is pushed down firmly, a weight is put on X,
      X is being flattened, X gets compressed, X is squeezed between two surfaces]
  press (button | key | pedal | switch):
    leaves: [X is pushed in, X is down, X clicks, something turns on, X lights up, X is activated,
      the machine responds, X is depressed]
    paraphrases: [a finger pushes X, X is being pushed down, X gets clicked, pressure is put on X,
      X is tapped, X triggers something]
  flatten (box | dough | can | clay):
    leaves: [X is flat, X is thin and wide, X is level, X has no bumps, X lies even, X is like a pancake,
      X is collapsed, X has no height]
    paraphrases: [X is pressed until it is flat, X is made thinner, X is being squashed down, X gets leveled,
      X is spread out by pressure, X loses its height]
  roll (dough | pastry):
    leaves: [X is flat and thin, X is a smooth sheet, X is spread out in a circle, X has an even thickness,
      X is wider, X is ready for the pan, X is a ball, X is a long log]
    paraphrases: [X is flattened with a rolling pin, X is pressed into a thin sheet, X is being spread out,
      X is shaped between the palms, X gets thinner, X is made even]
  roll (carpet | paper | sleeve | mat | towel):
    leaves: [X is in a cylinder, X is a tube, X is curled up on itself, X is compact, X is no longer flat,
      X is in a spiral, X is a scroll, X is rolled up]
    paraphrases: [X is turned over on itself into a tube, X is wound into a cylinder, X is being curled up,
      X gets wrapped around itself, X is made round and compact, X is coiled]
  roll (ball | dice | barrel):
    leaves: [X moves along the ground, X is turning over and over, X is somewhere else, X goes down the hill,
      X shows a number, X is spinning forward, X has come to a stop further away, X is in motion]
    paraphrases: [X is pushed and turns over and over, X travels across the floor,
      X is being spun along the ground, X moves by rotating, X is tossed on the table, X tumbles forward]
  fold (shirt | towel | clothes | blanket):
    leaves: [X is in a neat square, X is tidy and compact, X is ready to put in the drawer, X is smaller,
      X is in layers, X is in a neat stack, the sleeves are tucked in, X is folded]
    paraphrases: [X is doubled over neatly, X is made smaller for storage, one part of X is laid over another,
      X is being put in a neat pile, X gets creased into a rectangle, X is made ready to put away]
  fold (paper | letter | map | card):
    leaves: [X has a crease, X is in half, X is doubled over, X is half the size, X is origami,
      X is smaller and thicker, the corners of X meet, X is folded]
    paraphrases: [X is bent over on itself, one half of X is laid on the other, X is being creased,
      X gets smaller in area, X is bent along a line, X is made into a shape]
  fold (chair | ladder | stroller):
    leaves: [X is collapsed, X is flat for storage, X takes up less room, X is closed up, X is easy to carry,
      X cannot be sat on, X is compact, X is folded]
    paraphrases: [X is collapsed at its hinges, X is closed for storage, X is being made flat,
      X gets more compact, the legs are tucked in, X is put away]
  crumple (paper | foil | bag):
    leaves: [X is in a ball, X is wrinkled, X is full of creases, X is wadded up, X is no longer flat,
      X is scrunched, X is ready for the trash, X is crumpled]
    paraphrases: [X is crushed in the hand, X is squeezed into a ball, X is being wadded,
      X gets creased all over, X is balled up, X loses its flat shape]
  wrinkle (shirt | sheet):
    leaves: [X has creases, X is not smooth, X needs ironing, X looks messy, X has lines all over,
      X is rumpled, X is crinkled, X is wrinkled]
    paraphrases: [X gets creased, X is bunched up, X is being rumpled, folds appear in X,
      X loses its smoothness, X is made untidy]
  unfold (map | letter | blanket):
    leaves: [X is open and flat, X is spread out, X is full size, X shows its creases, X can be read,
      X is larger, X is a single layer, X is unfolded]
    paraphrases: [X is opened out, X is spread flat, X is being straightened, X gets bigger,
      the folds are undone, X is laid open]
  unroll (carpet | mat | poster):
    leaves: [X lies flat, X is spread on the floor, X is no longer a tube, X is at full length, X is laid out,
      the ends of X curl, X is open, X is unrolled]
    paraphrases: [X is rolled out across the floor, X is opened from a tube, X is being laid flat,
      X gets spread out, X is unwound, X is extended]
  tangle (cord | hair | string):
    leaves: [X is in knots, X is a jumbled mess, X is twisted together, X is hard to separate, X is matted,
      X is snarled, X is in a clump, X is tangled]
    paraphrases: [X gets knotted up, the strands are twisted together, X is being snarled, X becomes a mess,
      X is caught in itself, X is mixed up]
  untangle (cord | hair | necklace):
    leaves: [X has no knots, X is straight, X is smooth, the strands are separate, X hangs freely, X is neat,
      X is usable again, X is untangled]
    paraphrases: [the knots are worked out of X, the strands are pulled apart, X is being straightened,
      X gets freed, X is combed out, X is sorted out]
  coil (rope | hose | cable):
    leaves: [X is in loops, X is wound in a circle, X is in a neat spiral, X is on a reel, X is compact,
      X is wrapped around itself, X is in rings, X is coiled]
    paraphrases: [X is wound into rings, X is rolled up in circles, X is gathered in loops,
      X is being wrapped around and around, X is arranged in a spiral, X gets wound for storage]
  stretch (band | sweater | dough | rope):
    leaves: [X is longer, X is tight and thin, X is pulled taut, X is elongated, X is loose and baggy,
      X is under tension, X is wider, X is stretched out]
    paraphrases: [X is pulled from both ends, X is made longer by pulling, X is being extended,
      X gets thinner and tighter, X expands under tension, X loses its shape]
  inflate (balloon | tire | ball | mattress):
    leaves: [X is full of air, X is bigger and round, X is firm, X has expanded, X floats,
      X is no longer flat, X is puffed up, X is blown up]
    paraphrases: [air is blown into X, X is pumped up, X is being filled with gas, X gets bigger, X swells,
      X expands with air]
  deflate (balloon | tire | ball):
    leaves: [X is flat, X has no air, X is limp, X is smaller, X is soft and wrinkled,
      the air has gone out of X, X has collapsed, X is deflated]
    paraphrases: [the air is let out of X, X loses pressure, X is being emptied of air, X gets smaller,
      X goes flat, X shrinks]
