# Results in everyday words: cleaning, dress, the workshop and the garden.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
results:
  # Cleaning, dress and grooming
  clean (room | table | floor | kitchen | window):
    leaves: [X is clean, X is spotless, X has no dirt, X is tidy, X is shiny, X smells fresh,
      the mess is gone, X is no longer dirty]
    paraphrases: [dirt is removed from X, X is being washed, X gets wiped down, X changes from dirty to clean,
      X is made sanitary, X is scrubbed with soap]
  tidy (room | desk):
    leaves: [X is neat, everything is in its place, X has no clutter, X is organized, X is no longer messy,
      things are put away, X looks orderly, X is tidy]
    paraphrases: [things in X are put away, X is being straightened up, X gets organized,
      the clutter is removed, X is made neat, X is put in order]
  dust (shelf | furniture):
    leaves: [X has no dust, X is clean, X is no longer gray, X shines, the cobwebs are gone,
      X is free of particles, the cloth is dirty, X is dusted]
    paraphrases: [dust is wiped off X, X is being brushed with a cloth, X gets cleaned,
      particles are removed from X, X is gone over with a duster, X is made clean]
  sweep (floor | porch):
    leaves: [X is free of dirt, the crumbs are gone, the dust is in a pile, X is clean, X has no debris,
      the dirt is in the dustpan, X is clear, X is swept]
    paraphrases: [a broom is moved over X, dirt is brushed off X, X is being cleaned with a broom,
      the debris is gathered up, X gets cleared of dust, X is brushed]
  vacuum (carpet | rug | floor):
    leaves: [X is clean, X has no crumbs or hair, X has lines in it, the dirt is sucked up, X is fluffy,
      X is free of dust, X looks fresh, X is vacuumed]
    paraphrases: [dirt is sucked out of X, a machine is run over X, X is being cleaned by suction,
      X gets rid of its dust, crumbs are removed from X, X is hoovered]
  wash (shirt | clothes | towel):
    leaves: [X is clean, X smells fresh, X is wet, the stains are gone, X is no longer dirty, X needs to dry,
      X is soapy, X is laundered]
    paraphrases: [X is cleaned with soap and water, X is put in the machine, X is being laundered,
      dirt is removed from X, X gets soaked and rinsed, X is made clean]
  wash (dish | car | hand | apple | hair):
    leaves: [X is clean and wet, X has no dirt on it, X is shiny, X is free of germs, X is covered in suds,
      X is sparkling, the grease is gone, X is washed]
    paraphrases: [X is cleaned with soap and water, dirt is rinsed off X, X is being scrubbed,
      X gets lathered, X is held under running water, X is made clean]
  rinse (dish | rice | hair | cup):
    leaves: [X is wet, the soap is off X, X has no suds, water has run over X, X is free of residue,
      X is dripping, X is cleaner, X is rinsed]
    paraphrases: [water is run over X, soap is washed off X, X is being flushed with clean water,
      X gets lightly washed, X is held under the tap, residue is removed from X]
  scrub (pot | floor | tub):
    leaves: [the grime is gone from X, X is very clean, X is shiny, X has no stuck-on dirt, X is soapy,
      X is free of stains, X gleams, X is scoured]
    paraphrases: [X is rubbed hard with a brush, X is being cleaned vigorously, dirt is scraped off X,
      X gets scoured with a sponge, X is washed with force, the stains are worked out]
  mop (floor):
    leaves: [X is wet, X is clean and shiny, X is slippery, the spills are gone, X smells of cleaner,
      X has no footprints, X is damp, X is mopped]
    paraphrases: [X is washed with a wet mop, soapy water is spread over X, X is being cleaned,
      X gets swabbed, dirt is wiped from X, X is made wet and clean]
  wipe (table | counter | window | face):
    leaves: [X is clean, X is dry, the crumbs are gone, X has no smudges, the spill is gone,
      X is slightly damp, X is clear, X is wiped]
    paraphrases: [a cloth is rubbed across X, X is being cleaned with a rag,
      dirt is removed from the surface of X, X gets dried with a towel, the mess is cleared from X,
      X is swabbed]
  erase (board | word | pencil | drawing):
    leaves: [X is blank, the writing is gone, X is clean, X can no longer be read,
      only a faint smudge is left, X has disappeared, X has no marks, X is erased]
    paraphrases: [the marks are rubbed off X, X is being wiped away, X gets deleted, the writing is removed,
      X is made blank, X is rubbed out]
  dirty (shirt | floor | shoe | hand):
    leaves: [X is dirty, X is covered in mud, X needs washing, X is filthy, X has grime on it,
      X is no longer clean, X is messy, X is soiled]
    paraphrases: [dirt gets on X, X is made unclean, X is being soiled, X changes from clean to dirty,
      mud is smeared on X, X becomes grubby]
  stain (shirt | carpet | tablecloth):
    leaves: [X has a spot on it, X is discolored, X has a mark that will not wash out, X has a blotch,
      X is dirty, X has a dark patch, X is ruined, X is stained]
    paraphrases: [something is spilled on X, a liquid soaks into X and leaves a mark, X is being discolored,
      X gets a permanent spot, the color of X is spoiled, X is blemished]
  stain (wood | deck | fence):
    leaves: [X is darker, X has a rich brown color, the grain stands out, X has a new finish, X is tinted,
      X is protected, X is a different shade, X is stained]
    paraphrases: [a tint is brushed onto X, X is being darkened, X absorbs the color, X gets a coat of finish,
      X changes color, X is treated]
  smudge (ink | glass | makeup):
    leaves: [X is blurry, X is smeared, X has fingerprints, X has streaks, X is hard to read, X is messy,
      X has run, X is smudged]
    paraphrases: [X is rubbed and blurs, X is being smeared, X gets streaked, a finger is dragged through X,
      X spreads messily, X is marked]
  wear (hat | coat | shoe | glasses):
    leaves: [X is on the body, X is on the head, X covers the person, X keeps someone warm,
      someone is dressed in X, X fits, X is on the feet, X is worn]
    paraphrases: [X is put on the body, X is being used as clothing, X gets pulled on,
      X is placed on the head, someone has X on, X is donned]
  take off (hat | coat | shoe):
    leaves: [X is off, X is no longer worn, the head is bare, X is on the floor, X is in the hand,
      the feet are bare, X is removed, the person is undressed]
    paraphrases: [X is removed from the body, X is being pulled off, X gets slipped off, someone undresses,
      X is set aside, X is shed]
  wake (baby | person):
    leaves: [X is awake, the eyes are open, X is no longer asleep, X is alert, X is out of bed, X is groggy,
      X is up, X is conscious]
    paraphrases: [X is roused from sleep, X stops sleeping, X is being shaken awake, X gets up,
      X opens its eyes, X becomes conscious]
  dress (child | doll):
    leaves: [X has clothes on, X is no longer naked, X is wearing an outfit, X is ready to go out,
      X looks smart, X is covered, X is warm, X is clothed]
    paraphrases: [clothes are put on X, X is being clothed, X gets an outfit, X is covered with garments,
      X is made ready, X is attired]
  iron (shirt | pants | dress):
    leaves: [X is smooth, X has no wrinkles, X is flat and crisp, X is warm, the creases are gone,
      X looks neat, X is pressed, X is ready to wear]
    paraphrases: [heat is pressed on X, the wrinkles are removed from X, X is being smoothed with a hot iron,
      X gets flattened, X is steamed, X is made crisp]
  polish (shoe | silver | car | floor):
    leaves: [X is shiny, X gleams, X reflects light, X is smooth and glossy, X looks new, the tarnish is gone,
      X has no scuffs, X sparkles]
    paraphrases: [X is rubbed until it shines, wax is applied to X, X is being buffed, X gets shinier,
      X is made smooth and bright, X is cleaned with a cloth]
  comb (hair | beard):
    leaves: [X is neat, X has no tangles, X is smooth, X is parted, X lies flat, X is straight, X is styled,
      X is no longer messy]
    paraphrases: [a comb is pulled through X, the tangles are removed from X, X is being straightened,
      X gets arranged, X is made neat, X is groomed]
  brush (hair | dog | horse):
    leaves: [X is smooth and shiny, X has no knots, X is soft, X is untangled, loose fur is gone,
      X is groomed, X looks tidy, X is brushed]
    paraphrases: [bristles are run through X, the knots are removed from X, X is being groomed,
      X gets smoothed, X is made tidy, X is stroked with a brush]
  brush (tooth):
    leaves: [X is clean, X is white, the breath is fresh, X has no plaque, X is minty, X feels smooth,
      X is shiny, X is foamy with toothpaste]
    paraphrases: [X is scrubbed with toothpaste, plaque is removed from X, X is being cleaned, X gets whiter,
      bristles are rubbed on X, X is made fresh]
  trim (hair | beard | nail | hedge):
    leaves: [X is shorter, X is neat and even, the ends are cut off, X is tidy, X has a clean edge,
      clippings are on the ground, X is shaped, X is trimmed]
    paraphrases: [a little is cut off X, the excess is removed from X, X is being clipped, X gets neatened,
      X is made shorter with scissors, the edges of X are cut back]
  prune (tree | bush | rose):
    leaves: [X has fewer branches, the dead wood is gone, X is smaller, X is shaped, X is thinned out,
      twigs lie on the ground, X is healthier, X is cut back]
    paraphrases: [branches are cut off X, dead parts are removed from X, X is being trimmed, X gets thinned,
      X is clipped with shears, X is made smaller]
  mow (lawn | grass):
    leaves: [X is short, X is even, X has stripes, there are clippings, X is neat, X smells freshly cut,
      X is no longer overgrown, X is mowed]
    paraphrases: [X is cut with a machine, X is being trimmed, X gets shorter, a mower is pushed over X,
      X is made even, X is clipped]
  shave (beard | head | leg | face):
    leaves: [X is smooth, X has no hair, X is bald, the stubble is gone, X is bare, the hair is in the sink,
      X is clean-shaven, X is gone]
    paraphrases: [hair is removed from X with a razor, X is cut off close to the skin,
      X is being scraped with a blade, X gets buzzed, X is made smooth, X is taken off completely]
  decorate (cake | tree | room):
    leaves: [X is pretty, X has ornaments on it, X is colorful, X looks festive, X has icing and sprinkles,
      X is covered with lights, X is fancy, X is adorned]
    paraphrases: [ornaments are put on X, X is being made to look nice, X gets embellished,
      lights are hung on X, X is dressed up for a party, details are added to X]

  # Workshop, desk and garden
  paint (wall | fence | door | house | nail):
    leaves: [X is a new color, X has a fresh coat, X is wet with paint, X looks new, X is bright,
      the old color is covered, X is now blue, X is painted]
    paraphrases: [paint is brushed onto X, X is being covered in a new color, X changes color,
      X gets a coat of paint, a roller goes over X, X is decorated]
  paint (picture | canvas | portrait):
    leaves: [X is colorful, X is a work of art, X is no longer blank, X has brush strokes, X shows an image,
      X is finished, X is drying, X is painted]
    paraphrases: [colors are put on X with a brush, X is being created by an artist, an image appears on X,
      X gets covered in color, X is made with oils, X is illustrated]
  varnish (table | floor):
    leaves: [X is glossy, X has a clear coat, X is shiny and hard, X is protected, X is sticky while drying,
      X is waterproof, the grain is richer, X is varnished]
    paraphrases: [a clear finish is brushed on X, X is being sealed, X gets a glossy coat, X is lacquered,
      X is made shiny, X is coated for protection]
  sand (wood | board | table):
    leaves: [X is smooth, X has no splinters, X is covered in dust, the old finish is gone,
      X is ready to paint, the edges of X are rounded, X is no longer rough, X is sanded]
    paraphrases: [X is rubbed with sandpaper, the rough surface is worn away, X is being smoothed,
      X gets abraded, a thin layer is removed from X, X is made even]
  file (nail | metal | edge):
    leaves: [X is smooth, X is shorter, X is rounded, X has no sharp edges, X is shaped, X is even,
      X is worn down, X is filed]
    paraphrases: [X is rubbed with a rough tool, X is being ground down, X gets shaped, the edge is smoothed,
      a little is worn off X, X is made even]
  scrape (paint | ice | plate | knee):
    leaves: [X is scraped off, the surface is bare, X has scratches, flakes have come off, X is raw and red,
      X is clean of residue, the top layer is gone, X is rough]
    paraphrases: [a hard edge is dragged over X, a layer is rubbed off X, X is being scratched, X gets grazed,
      X is removed with a blade, X is abraded]
  sharpen (knife | pencil | axe):
    leaves: [X is sharp, X has a fine point, X cuts easily, X is no longer dull, X has a keen edge,
      X is pointy, there are shavings, X is shorter]
    paraphrases: [X is ground to a point, the blade is rubbed on a stone, X is being honed,
      X gets a finer edge, X is made able to cut, X is turned in a sharpener]
  blunt (knife | pencil):
    leaves: [X is dull, X does not cut, X has no point, the edge is rounded, X needs sharpening, X is worn,
      X is less dangerous, X is blunt]
    paraphrases: [X loses its edge, X is worn down by use, X is being dulled, X gets less sharp,
      the tip is rounded off, X stops cutting well]
  carve (wood | pumpkin | stone):
    leaves: [X has a design cut in it, X has a face, X is a sculpture, X is shaped into a figure,
      X is hollowed out, pieces are cut away from X, X has grooves, X is carved]
    paraphrases: [X is cut into a shape, pieces are chipped from X with a knife, X is being sculpted,
      X gets whittled, a pattern is cut into X, X is chiseled]
  carve (turkey | ham | roast):
    leaves: [X is in slices, the meat is off the bone, X is ready to serve, X is on a platter,
      X is in portions, only the carcass is left, X is cut up, X is carved]
    paraphrases: [X is sliced with a large knife, meat is cut from X, X is being divided for serving,
      X gets cut into portions, X is taken off the bone, X is sliced up]
  fell (tree):
    leaves: [X is lying on the ground, only a stump remains, X has fallen, X is no longer standing,
      X is timber, X is dead, the trunk is cut through, X is down]
    paraphrases: [X is cut down, X is chopped at the base, X is being brought down, X crashes to the ground,
      X gets sawn through, X topples]
  rust (nail | iron | car):
    leaves: [X is reddish brown, X is flaky, X is corroded, X has orange spots, X is weak and rough,
      X is no longer shiny, X has holes, X is rusty]
    paraphrases: [X oxidizes, X is being corroded by water, X turns orange, X gets eaten away, X deteriorates,
      a brown layer forms on X]
  sew (shirt | button | dress | fabric):
    leaves: [X has stitches, X is held together with thread, the hole is closed, X has a seam, X is mended,
      X is attached, the pieces are joined, X is sewn]
    paraphrases: [a needle and thread go through X, X is being stitched, X gets joined with thread,
      the tear is repaired, X is run through a machine, X is hemmed]
  knit (scarf | sweater | yarn):
    leaves: [X is made of loops, X is warm and woolly, the yarn has become a garment, X is longer,
      X has a pattern, X is finished, X is woven, X is handmade]
    paraphrases: [yarn is looped with needles, X is being made by hand, X grows row by row, X gets woven,
      X is created from wool, X is stitched together]
  write (letter | note | name | book):
    leaves: [X has words on it, X can be read, the page is no longer blank, X is in ink, X is on paper,
      X is full of text, X is finished, X is written]
    paraphrases: [words are put on paper, X is being composed with a pen, X gets recorded, letters are formed,
      X is typed, X is jotted down]
  draw (picture | line | circle):
    leaves: [X is on the paper, there is an image, the page has pencil lines, X is sketched,
      the paper is no longer blank, X can be seen, X is a piece of art, X is drawn]
    paraphrases: [lines are made with a pencil, X is being sketched, X gets put on paper, an image is created,
      X is outlined, X takes shape]
  print (document | photo | page):
    leaves: [X is on paper, there is a hard copy, X comes out of the printer, X has ink on it, X is warm,
      X can be held, X has text on it, X is printed]
    paraphrases: [ink is put on paper by a machine, X is being copied onto a page, X gets produced,
      X is sent to the printer, X is reproduced, X is published]
  mark (paper | box | calendar):
    leaves: [X has a mark on it, X has a label, X is easy to identify, X has ink on it, X is highlighted,
      X has a cross on it, X has a line, X is marked]
    paraphrases: [a sign is made on X, X is being written on, X gets tagged, a line is drawn on X,
      X is identified, X is checked off]
  sign (contract | letter | check):
    leaves: [X has a signature, X has a name at the bottom, X is official, X is valid, X has ink on the line,
      X is agreed, X is autographed, X is signed]
    paraphrases: [a name is written on X, X is being autographed, X gets approved, a pen is put to X,
      X is made legal, X is endorsed]
  stamp (envelope | passport | paper):
    leaves: [X has a stamp on it, X has an ink imprint, X is ready to mail, X is approved, X bears a seal,
      X has a date on it, X is marked, X is stamped]
    paraphrases: [an inked block is pressed on X, postage is stuck on X, X is being marked, X gets an imprint,
      X is validated, X is embossed]
  frame (photo | picture):
    leaves: [X is in a frame, X is behind glass, X has a border, X is ready to hang, X is protected,
      X is on display, X looks finished, X is framed]
    paraphrases: [X is put in a frame, a border is placed around X, X is being mounted,
      X gets covered with glass, X is prepared for display, X is enclosed]
  dig (hole | ground | soil | trench):
    leaves: [there is a hole in the ground, X is deep, dirt is piled beside it, X is loose, X has a pit,
      the earth is removed, X is turned over, X is excavated]
    paraphrases: [dirt is removed with a shovel, X is being excavated, X gets deeper,
      the earth is scooped out, an opening is made in the ground, X is hollowed out]
  plow (field | soil):
    leaves: [X has furrows, X is in rows, X is loose and turned, X is ready for planting,
      X is bare brown earth, X is broken up, X has ridges, X is tilled]
    paraphrases: [the soil is turned over, a tractor is driven across X, X is being tilled, X gets broken up,
      rows are cut in X, X is prepared for seeds]
  shovel (snow | driveway | dirt):
    leaves: [X is in a pile at the side, the path is clear, X is moved away, the pavement shows,
      one can walk there, X is heaped up, X is cleared, X is shoveled]
    paraphrases: [X is scooped up and thrown aside, X is being cleared away, X gets moved with a spade,
      X is lifted off the path, X is piled, X is removed]
  rake (leaf | lawn):
    leaves: [X is in a pile, the lawn is clear, X is gathered, the grass shows, X is ready to bag,
      the yard is tidy, X has lines in it, X is raked]
    paraphrases: [X is pulled into a heap, X is being gathered with a rake, X gets swept together,
      X is cleared from the grass, X is combed, X is collected]
  uproot (weed | tree | plant):
    leaves: [X is out of the ground, the roots are exposed, there is a hole where X was, X is dying,
      X lies on its side, X has soil on its roots, X is pulled up, the garden is clear]
    paraphrases: [X is pulled out of the soil, X is being torn from the ground, X gets dug up,
      X is removed with its roots, X is yanked out, X is killed]
  bury (treasure | bone | box):
    leaves: [X is underground, X is covered with dirt, X cannot be seen, X is in a hole,
      there is a mound of earth, X is hidden, X is deep in the soil, X is buried]
    paraphrases: [X is put in the ground, dirt is shoveled over X, X is being covered with earth,
      X gets hidden below the surface, X is lowered into a hole, X is interred]
  plant (tree | seed | flower):
    leaves: [X is in the ground, X is covered with soil, X begins to grow, X has its roots in the earth,
      X is in a pot, X is in the garden, X will sprout, X is planted]
    paraphrases: [X is placed in the soil, a hole is dug for X, X is being sown, X gets buried so it can grow,
      X takes root, X is set in the garden]
  pick (apple | flower | berry):
    leaves: [X is off the tree, X is in a basket, X is in the hand, the stem is broken,
      X is no longer growing, the branch is bare, X is ready to eat, X is picked]
    paraphrases: [X is pulled from the plant, X is being plucked, X gets harvested,
      X is removed from the branch, X is gathered by hand, X is detached from its stem]
  harvest (wheat | corn | crop):
    leaves: [X is gathered, the field is bare, X is in the barn, X is cut down, X is in bundles,
      X is ready to sell, only stubble is left, X is harvested]
    paraphrases: [X is collected from the field, X is being reaped, X gets picked when ripe,
      X is cut and gathered, X is brought in, X is taken for food]
  shoot (gun | arrow | target):
    leaves: [X has fired, there is a loud bang, X has a bullet hole, X flies to the target, X is smoking,
      X has been hit, X has one less bullet, X is shot]
    paraphrases: [the trigger is pulled, X is being fired, a bullet goes through X, X gets launched,
      X goes off, X is discharged]
