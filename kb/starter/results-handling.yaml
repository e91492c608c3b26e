# Results in everyday words: fastening, opening and moving things.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
results:
  # Fastening, building and mending
  attach (label | handle | hose | trailer):
    leaves: [X is connected, X is fixed in place, X is joined to something, X will not come off, X is secure,
      X is part of the whole, X is hooked on, X is attached]
    paraphrases: [X is joined to something else, X is fastened on, X is being connected,
      X gets stuck in place, two things are put together, X is affixed]
  glue (paper | wood | piece):
    leaves: [X is stuck together, X is sticky, X is bonded, X will not come apart, X has paste on it,
      X adheres to the surface, X is one piece again, X is glued]
    paraphrases: [adhesive is applied to X, X is stuck to something, X is being pasted,
      X gets joined with adhesive, X is fixed in place, the pieces are pressed together]
  tape (box | poster | paper):
    leaves: [X has tape on it, X is sealed shut, X is stuck to the wall, X is held together,
      X has a sticky strip across it, X stays in place, X is patched, X is taped]
    paraphrases: [adhesive strips are put on X, X is stuck down with tape, X is being sealed, X gets fastened,
      X is closed with a sticky strip, X is held in place]
  staple (paper | page):
    leaves: [the pages are held together, X has a metal fastener in the corner, X is a packet,
      X has two tiny holes, X is bound, X is attached, X will not separate, X is stapled]
    paraphrases: [a metal clip is punched through X, the sheets are fastened together, X is being bound,
      X gets joined at the corner, X is attached with a stapler, X is kept together]
  nail (board | plank | picture):
    leaves: [X is fixed with nails, X is fastened to the wall, X cannot be moved, X has nails in it,
      X is secure, X is joined to the frame, X is firmly attached, X is nailed down]
    paraphrases: [X is attached using a hammer, nails are driven through X, X is being fastened,
      X gets fixed in place, X is put up on the wall, X is secured]
  screw (bolt | lid | bulb):
    leaves: [X is tight, X is threaded in, X is fastened, X is firmly in its socket, X does not wobble,
      X is turned all the way, X is secure, X is screwed in]
    paraphrases: [X is turned until tight, X is twisted into place, X is being fastened with a screwdriver,
      X goes into the hole, X gets secured, X is rotated clockwise]
  pin (note | badge | hair):
    leaves: [X is held by a pin, X is on the board, X stays in place, X is tacked up, X is fastened,
      X has a tiny hole, X is clipped back, X is pinned]
    paraphrases: [a pin is pushed through X, X is attached to a board, X is being tacked,
      X gets held in place, X is fastened with a clip, X is put up]
  weld (metal | pipe):
    leaves: [X is fused together, X has a seam, X is one solid piece, X is joined for good,
      X is hot at the joint, X has a bead of metal, X is strong, X is welded]
    paraphrases: [X is melted and joined, X is fused with a torch, X is being bonded by heat,
      two pieces become one, sparks fly from X, X gets attached]
  tie (shoe | shoelace):
    leaves: [X is in a bow, the laces are knotted, X is tight on the foot, X will not fall off,
      the laces are not loose, X is secure, X is laced up, X is tied]
    paraphrases: [the laces are looped into a bow, X is fastened with a knot, X is being laced,
      X gets tightened on the foot, the strings are pulled together, X is secured]
  tie (rope | ribbon | string | hair | bag):
    leaves: [X has a knot, X is knotted, X is bound together, X is in a bow, X is fastened around something,
      the ends of X are joined, X is held tight, X is in a ponytail]
    paraphrases: [X is looped and pulled into a knot, X is fastened with string, X is being knotted,
      X gets bound, X is secured to something, X is gathered with a band]
  untie (shoe | rope | knot):
    leaves: [X is loose, the knot is undone, the laces hang free, X has no knot, X comes off, X is free,
      X is straight again, X is untied]
    paraphrases: [the knot in X is loosened, the laces are pulled apart, X is being undone, X gets released,
      X is unfastened, X comes loose]
  tighten (screw | belt | lid | rope):
    leaves: [X is tight, X is no longer loose, X is snug, X is hard to turn, X is taut, X does not move,
      X is more secure, X has no slack]
    paraphrases: [X is made tighter, X is turned until it stops, X is being pulled taut, X gets firmer,
      the slack is taken out of X, X is secured]
  loosen (screw | belt | tie | knot):
    leaves: [X is loose, X is no longer tight, X wobbles, X has slack, X is easy to remove,
      X is more comfortable, X can move, X is less secure]
    paraphrases: [X is made less tight, X is turned back a little, X is being slackened,
      X gets easier to move, the tension is released from X, X is eased]
  braid (hair | rope):
    leaves: [X is in a plait, the strands are woven together, X is in pigtails, X is interlaced,
      X is neat and tied back, X has a crisscross pattern, X is thick like a rope, X is braided]
    paraphrases: [three strands are crossed over each other, X is woven together, X is being plaited,
      X gets intertwined, X is styled in a pattern, X is twisted into one length]
  detach (hose | trailer | handle):
    leaves: [X is separate, X is no longer connected, X has come off, X is free, X is apart from the rest,
      X is loose, X is unhooked, X is removed]
    paraphrases: [X is taken off, X is separated from something, X is being disconnected, X gets unfastened,
      X is pulled free, X comes away]
  assemble (furniture | desk | toy | puzzle | bike):
    leaves: [X is put together, all the parts are in place, X is one piece, X is complete, X is ready to use,
      X is standing, the pieces are connected, X is built]
    paraphrases: [the parts of X are joined, X is built from pieces, X is being put together,
      X gets screwed together, X is set up, X becomes whole]
  build (house | wall | tower | bridge):
    leaves: [X is standing, there is a new structure, X is finished, X is tall, X has walls and a roof,
      X is constructed, X now exists, X is sturdy]
    paraphrases: [X is constructed from materials, X is being erected, X goes up brick by brick, X gets made,
      X is put together, X is created]
  pitch (tent):
    leaves: [X is standing, X is set up, X is staked to the ground, X gives shelter, the poles are in place,
      X is ready to sleep in, X is taut, X is erected]
    paraphrases: [X is put up, X is being erected at the campsite, X gets raised on poles, X is pegged down,
      X is assembled, X is made ready for camping]
  disassemble (furniture | machine | toy):
    leaves: [X is in parts, X is taken apart, the components are separate, X no longer works,
      the screws are out, X is laid out in pieces, X is not whole, X is dismantled]
    paraphrases: [X is separated into its parts, X is being taken apart, the pieces are unscrewed,
      X gets broken down, X is undone, X is stripped for parts]
  repair (car | bike | phone | roof):
    leaves: [X works again, X is no longer broken, X is as good as new, X is fixed, X is in good condition,
      X runs properly, X is whole again, X can be used]
    paraphrases: [X is made to work again, the broken part is replaced, X is being fixed, X gets restored,
      the damage to X is undone, X is mended]
  patch (hole | tire | jeans | wall):
    leaves: [the hole is covered, X no longer leaks, X has a piece of material on it, X is mended,
      X is sealed, X is filled in, X is whole again, X is patched]
    paraphrases: [a piece is put over the hole, X is being repaired, X gets covered where it was torn,
      the gap is filled, X is sewn up, the leak is stopped]
  replace (bulb | battery | tire | filter):
    leaves: [X is new, the old one is gone, X works again, a fresh one is in place, X is swapped,
      X is different, X is no longer worn out, X has been changed]
    paraphrases: [the old one is taken out and a new one put in, X is being exchanged, X gets swapped,
      X is substituted, another takes the place of X, X is renewed]
  injure (leg | hand | person):
    leaves: [X hurts, X is bleeding, X is swollen, X is bruised, X is wounded, X needs a bandage,
      X is in pain, X cannot move well]
    paraphrases: [X is harmed, X gets hurt in an accident, X is being wounded, X suffers damage,
      X begins to bleed, X becomes painful]
  bruise (apple | arm | banana):
    leaves: [X has a dark spot, X is black and blue, X has a soft brown patch, X is tender, X is discolored,
      X is purple, X is sore, X is bruised]
    paraphrases: [X is bumped and turns dark, X gets discolored from a blow, X is damaged under the skin,
      a mark appears on X, X is being battered, X becomes sore]
  kill (bug | animal | plant):
    leaves: [X is dead, X is no longer alive, X does not move, X has stopped breathing, X is lifeless,
      X lies still, X is a corpse, X has died]
    paraphrases: [the life of X is ended, X is made to die, X is being put to death, X stops living,
      X gets slain, X is destroyed]

  # Opening, closing and devices
  open (door | window | gate):
    leaves: [X is open, X is ajar, one can walk through X, air comes in through X, X is no longer shut,
      one can see to the other side, X has swung wide, there is a gap]
    paraphrases: [X is swung on its hinges to let people through, X is moved so that air can enter,
      X is being pulled ajar, X changes from closed to open, X is slid up, the way through X is cleared]
  open (box | drawer | bag | fridge | suitcase):
    leaves: [the inside of X is visible, the lid is up, the contents of X can be reached,
      X is no longer closed, the flaps are apart, X is pulled out, one can see what is in X, X is open]
    paraphrases: [the lid is lifted to show the contents, the door of X is pulled outward,
      X is being unsealed, the inside becomes accessible, the contents are revealed,
      X changes from closed to open]
  open (bottle | jar | can | envelope):
    leaves: [the cap is off X, the seal is broken, X has no lid, the contents can be poured out,
      X is ready to drink from, X is unsealed, the top of X is removed, X is open]
    paraphrases: [the cap is twisted off X, the lid is removed, X is being uncorked,
      the contents become accessible, the seal on X is broken, the top is taken off X]
  open (book | laptop | umbrella | eye | curtain):
    leaves: [the pages are visible, X can be read, X is spread wide, X is unfolded, light comes in,
      X is no longer shut, X lies flat showing its inside, X is open]
    paraphrases: [X is spread apart, the cover is lifted, X is being unfolded, X expands outward,
      the inside is revealed, X is made ready to use]
  close (door | window | gate):
    leaves: [X is shut, nobody can pass through X, X is in its frame, no air comes in, X is no longer open,
      the room is private, X blocks the way, X is closed]
    paraphrases: [X is swung into its frame, X is pushed shut, X is being shut, X changes from open to closed,
      X is pulled down to keep the air out, the opening gets covered]
  close (box | drawer | bottle | jar | bag):
    leaves: [the lid is on X, the contents cannot be seen, X is pushed in, X is shut,
      nothing can fall out of X, X is sealed, the cap is on, X is closed]
    paraphrases: [the lid is put back on X, X is pushed shut, X is being shut,
      the contents are hidden from view, X changes from open to closed, the flaps are folded down]
  close (book | laptop | eye | curtain | umbrella):
    leaves: [only the cover shows, the pages cannot be seen, X is shut, X is folded down, it is dark,
      X cannot be read, X is drawn together, X is closed]
    paraphrases: [the two sides are brought together, X is being shut, the cover is put down, X is folded up,
      X changes from open to closed, the inside is hidden]
  slam (door | lid):
    leaves: [X is shut hard, X made a loud bang, X is closed, the frame shakes, X rattles, X is shut tight,
      everyone heard X, X is slammed]
    paraphrases: [X is shut with great force, X is being banged closed, X hits the frame loudly,
      X is closed in anger, X gets thrown shut, X is swung violently]
  zip (jacket | bag | pants):
    leaves: [X is closed, the zipper is up, the teeth are joined, X is fastened, X keeps things in, X is snug,
      X is done up, X is zipped]
    paraphrases: [the zipper is pulled up, X is being closed, the two sides are joined, X gets fastened,
      X is sealed with a slider, X is shut]
  unzip (jacket | bag):
    leaves: [X is open, the zipper is down, X is loose, the inside shows, X can be taken off,
      the two sides are apart, X is undone, X is unzipped]
    paraphrases: [the zipper is pulled down, X is being opened, the two sides come apart, X gets unfastened,
      the inside is exposed, X is loosened]
  button (shirt | coat):
    leaves: [X is fastened, the buttons are in their holes, X is closed in front, X is done up, X looks neat,
      X stays on, X covers the chest, X is buttoned]
    paraphrases: [the buttons are pushed through the holes, X is being fastened, the front of X is closed,
      X gets done up, the two sides are joined, X is secured]
  buckle (belt | seatbelt | helmet):
    leaves: [X is fastened, X is clicked in, X is secure, X holds tight, the strap is latched,
      the person is strapped in, X is snug, X is buckled]
    paraphrases: [the clasp is clicked together, X is being fastened, the strap is put through the clasp,
      X gets secured, the ends are joined, X is tightened]
  pry (lid | crate | board):
    leaves: [X is forced open, X is bent at the edge, X has come loose, X is levered up, X has crowbar marks,
      X has a gap, X is off, X is damaged and open]
    paraphrases: [X is forced with a lever, X is being wrenched open, X gets lifted with a crowbar,
      X is pulled apart with effort, X is worked loose, X pops off]
  seal (envelope | jar | bag | box):
    leaves: [X is airtight, X is stuck shut, nothing can get in or out of X, the flap is glued down,
      X does not leak, X is closed tightly, X is ready to mail, X is sealed]
    paraphrases: [X is closed so nothing gets in, the flap is licked and pressed down,
      X is being made airtight, X gets glued shut, the opening is closed for good, X is taped up]
  block (drain | road | pipe | door):
    leaves: [nothing can get through X, X is clogged, X is obstructed, water backs up, X is plugged,
      something is in the way, the flow has stopped, X is blocked]
    paraphrases: [something is put in the way of X, X is being obstructed, passage through X is prevented,
      X gets barricaded, X is made impassable, X is closed off]
  lock (door | gate | car | safe | bike):
    leaves: [X cannot be opened, X needs a key, X is secure, nobody can get in, the bolt is in place,
      the handle will not turn, X is safe from thieves, X is locked]
    paraphrases: [a key is turned in X, X is secured so it will not open, X is being bolted,
      the latch is engaged, X is protected from intruders, X gets fastened shut]
  unlock (door | car | safe | phone):
    leaves: [X can be opened, X is no longer secure, anyone can get in, the bolt is drawn back,
      the handle turns, X is accessible, the key has been turned, X is unlocked]
    paraphrases: [a key is turned to release X, the latch is disengaged, X is being unbolted,
      X is made able to open, access to X is allowed, the code is entered]
  start (car | engine | machine | computer):
    leaves: [X is running, X is on, X makes noise, X is humming, X is ready to go, X has power, X is working,
      X has come to life]
    paraphrases: [X is switched on, the key is turned in the ignition, X begins to run, X is being powered up,
      X gets going, X is activated]
  turn on (light | lamp | television | radio):
    leaves: [X is on, X is glowing, the room is bright, X shows a picture, X makes sound, X is lit,
      X is using power, X is shining]
    paraphrases: [X is switched on, electricity flows to X, X begins to give light, X is being powered up,
      X lights up, X is activated]
  turn on (tap | stove | oven | shower):
    leaves: [water is running, X is getting hot, X is flowing, X has a flame, X is on, X is heating up,
      water comes out of X, X is working]
    paraphrases: [the knob of X is turned, X begins to run, X is being started, X starts to heat,
      water starts to flow, X is activated]
  turn off (light | television | engine | tap):
    leaves: [X is off, X is dark, the room is dark, X is silent, X has stopped, the screen is black,
      nothing comes out of X, X uses no power]
    paraphrases: [X is switched off, the power to X is cut, X is being shut down, X goes dark,
      X stops running, X is deactivated]
  stop (car | music | clock):
    leaves: [X is not moving, X is still, X is silent, X is at rest, X has halted, X is no longer running,
      X is paused, X is stationary]
    paraphrases: [X is brought to a halt, X ceases moving, the brakes are applied, X is being halted,
      X comes to rest, X ends]
  dim (light | screen):
    leaves: [X is less bright, the room is darker, X has a soft glow, X is faint, X is low,
      X is harder to see, X gives little light, X is dimmed]
    paraphrases: [the brightness of X is lowered, X is being turned down, X gets darker, X fades,
      X is made softer, X gives less light]
  plug in (lamp | charger | toaster):
    leaves: [X is connected to the outlet, X has power, the cord is in the socket, X can be turned on,
      X is charging, X gets electricity, X is ready to use, X is plugged in]
    paraphrases: [the cord is pushed into the outlet, X is being connected to power, X receives electricity,
      X gets hooked up, X is attached to the wall socket, X is powered]
  unplug (lamp | charger | television):
    leaves: [X has no power, the cord is out of the socket, X is disconnected, X is off, X will not turn on,
      the plug lies on the floor, X gets no electricity, X is unplugged]
    paraphrases: [the cord is pulled from the outlet, X is being disconnected, X loses power,
      X gets detached from the wall, the electricity is cut, X shuts off]
  charge (phone | battery | laptop):
    leaves: [X has a full battery, X has power, X is at one hundred percent, X is no longer dead,
      X is plugged in, X can be used again, X lasts longer, X is charged]
    paraphrases: [X is connected to power, the battery is being filled, X gains energy, X gets powered up,
      electricity is stored in X, X is recharged]
  ring (bell | phone | doorbell):
    leaves: [X makes a sound, X chimes, X is swinging, X is loud, people hear X, X vibrates,
      a tone comes from X, X is ringing]
    paraphrases: [X is struck and sounds, X is being shaken to make noise, X gives off a chime,
      X gets pressed, X sounds loudly, X jingles]

  # Handling and moving
  take (book | key | cookie | money):
    leaves: [X is gone from its place, someone has X, X is in a hand, X is missing, X is no longer there,
      X has a new owner, X is carried away, X is taken]
    paraphrases: [X is removed from where it was, X is picked up and carried off, X is being grabbed,
      X changes hands, X gets stolen, someone gains X]
  grab (handle | bag | rope):
    leaves: [X is in the hand, X is held tightly, fingers are around X, X is gripped, X is pulled close,
      someone has X, X is seized, X cannot get away]
    paraphrases: [X is taken hold of quickly, a hand closes around X, X is being snatched, X gets clutched,
      X is picked up roughly, X is grasped]
  gather (leaf | toy | shell | stick):
    leaves: [X is all in one place, X is in a heap, X is in a basket, X is no longer scattered,
      X is in a bunch, there is a collection of X, X is together, X is collected]
    paraphrases: [X is brought together, X is picked up and put in one place, X is being collected,
      X gets grouped, X is piled, X is rounded up]
  pick up (box | phone | toy):
    leaves: [X is off the ground, X is in the hand, X is lifted, X is no longer on the floor, X is being held,
      X is higher, X is carried, X is in the air]
    paraphrases: [X is lifted by hand, X is taken from the floor, X is being raised, X gets grabbed,
      X leaves the ground, X is gathered up]
  hold (cup | baby | hand):
    leaves: [X is in someone's hands, X is supported, X does not fall, X is in the arms, X is kept still,
      X is gripped, X is close to the body, X is held]
    paraphrases: [X is kept in the hand, fingers are wrapped around X, X is being grasped,
      X is kept from falling, X gets cradled, X is carried]
  catch (ball | frisbee):
    leaves: [X is in the hands, X has stopped flying, X is in the glove, X is no longer in the air,
      X did not hit the ground, X is held, X is in someone's possession, X is caught]
    paraphrases: [X is grabbed out of the air, X lands in the hands, X is being stopped in flight,
      X gets received, X is intercepted, X is grasped before it falls]
  catch (fish | mouse | butterfly):
    leaves: [X is on the hook, X is in a net, X is out of the water, X is trapped, X cannot escape,
      X is in a cage, X is no longer free, X is captured]
    paraphrases: [X is pulled out of the water, X is being captured, X gets hooked, X is reeled in,
      X is taken in a trap, X loses its freedom]
  remove (lid | sticker | stain | nail):
    leaves: [X is gone, X is off, X is no longer there, X is taken out, there is an empty spot, X is separate,
      X is somewhere else, X is removed]
    paraphrases: [X is taken away, X is pulled off, X is being separated from its place, X gets eliminated,
      X is lifted out, X is cleared away]
  put (cup | book | box):
    leaves: [X is on the table, X is in its place, X is resting on a surface, X is no longer held,
      X is inside, X is in a new spot, X sits there, X is set down]
    paraphrases: [X is placed somewhere, X is set on a surface, X is being laid down, X gets moved to a spot,
      X leaves the hand, X is positioned]
  insert (key | card | coin | plug):
    leaves: [X is inside, X is in the slot, X is partly hidden, X is in the hole, X fits snugly,
      X sticks out a little, X is pushed in, X is inserted]
    paraphrases: [X is put inside something, X is slid into an opening, X is being pushed into a slot,
      X goes into the hole, X gets placed within, X enters the lock]
  store (food | tool | clothes):
    leaves: [X is put away, X is in the cupboard, X is out of the way, X is kept for later, X is on a shelf,
      X is in a container, X is safe, X is stored]
    paraphrases: [X is placed somewhere for later, X is being put away, X gets shelved, X is kept in a closet,
      X is saved, X is packed away]
  scoop (ice-cream | flour | sand):
    leaves: [X is in the spoon, X is a round ball, X is in a bowl, there is a hollow left,
      a portion of X is taken out, X is in a mound, X is on a cone, X is scooped]
    paraphrases: [X is lifted with a spoon, X is dug out of the container, X is being served in a ball,
      X gets picked up in a shovel, some of X is removed, X is ladled]
  lean (ladder | bike | board):
    leaves: [X is against the wall, X is at an angle, X is tilted, X is propped up, X is slanted,
      X is supported, X is not upright, X rests on something]
    paraphrases: [X is rested against something, X is set at a slant, X is being propped, X gets tilted,
      X is placed by the wall, X tips to one side]
  stack (book | plate | box | chair | block):
    leaves: [X is one on top of another, X is in a tall pile, X forms a tower, X is in a neat column,
      X takes up less floor space, X is piled up, X is higher, X is stacked]
    paraphrases: [X is placed on top of one another, X is arranged vertically, X is being piled neatly,
      X gets built into a tower, one is set upon the next, X is put in a pile]
  pile (leaf | clothes | wood | sand):
    leaves: [X is in a heap, X is in a mound, X is all in one place, X is on top of each other,
      X is a big messy stack, X is gathered together, X is high, X is piled up]
    paraphrases: [X is put on top of each other, X is thrown into a heap, X is being stacked,
      X gets gathered in one spot, X is heaped, X is collected in a mound]
  arrange (flower | chair | furniture | book):
    leaves: [X is in order, X is in neat rows, X looks nice, X is placed in a pattern, X is organized,
      X is lined up, X is in a vase, X is in the right position]
    paraphrases: [X is put in a particular order, X is moved into position, X is being organized,
      X gets placed neatly, X is set out in a line, X is laid out]
  sort (laundry | card | mail | coin):
    leaves: [X is in groups, X is in separate piles, X is organized by type, X is in order, X is easy to find,
      X is divided by color, X is categorized, X is sorted]
    paraphrases: [X is separated into categories, X is put in order, X is being organized,
      X gets grouped with its kind, X is divided into piles, X is arranged]
  shuffle (card | deck):
    leaves: [X is in random order, X is mixed up, X is ready to deal, the order of X has changed,
      X is jumbled, nobody knows the order, X is rearranged, X is shuffled]
    paraphrases: [X is mixed into a new order, X is being randomized, X gets rearranged, X is riffled,
      X is cut and mixed, the positions are changed]
  hang (picture | mirror | clock):
    leaves: [X is on the wall, X is on a nail, X is on display, X is off the floor, X is at eye level,
      X is mounted, X decorates the room, X is hanging]
    paraphrases: [X is put up on the wall, X is placed on a nail, X is being mounted,
      X gets attached to a hook, X is suspended for people to see, X is displayed]
  hang (coat | shirt | towel | lamp):
    leaves: [X is on a hook, X is on a hanger, X is in the closet, X is dangling, X is suspended,
      X is on the line, X is off the ground, X is hanging]
    paraphrases: [X is placed on a hook, X is put on a hanger, X is being suspended from above,
      X gets draped over a line, X is put away in the closet, X dangles in the air]
  release (bird | balloon | rope):
    leaves: [X is free, X flies away, X is no longer held, X is loose, X is out of the cage, X drifts off,
      X has escaped, X is let go]
    paraphrases: [X is let go of, X is set free, X is being let out, X gets away, the grip on X is loosened,
      X is allowed to leave]
  drop (ball | book | key | pen):
    leaves: [X is on the floor, X falls down, X hits the ground, X is no longer in the hand, X bounces,
      X is lower, X lands with a thud, X has fallen]
    paraphrases: [X is let go and falls, X slips from the hand, X is being released from a height,
      X lands on the ground, gravity pulls X down, X goes downward]
  drop (glass | egg | phone | plate):
    leaves: [X is broken on the floor, X is shattered on the ground, X is cracked, X falls and breaks,
      there is a mess on the floor, X is in pieces, X is splattered, X has fallen]
    paraphrases: [X slips from the hand and breaks, X falls to the floor, X hits the ground and shatters,
      X is let go by accident, X gets damaged by the fall, X crashes down]
  throw (ball | stone | frisbee | dart):
    leaves: [X is flying through the air, X lands far away, X leaves the hand, X is airborne,
      X travels in an arc, X is across the field, someone else catches X, X is thrown]
    paraphrases: [X is sent through the air by the arm, X is tossed to someone, X is being hurled,
      X is released from the hand with force, X moves a distance through the air, X gets pitched]
  give (gift | money | book):
    leaves: [someone else has X, X has a new owner, X is received, X has changed hands, X is no longer mine,
      X is handed over, X belongs to another, X is given]
    paraphrases: [X is handed to someone, X is passed to another person, X is being presented,
      X changes owner, X gets offered, X is transferred]
  serve (food | dinner | drink):
    leaves: [X is on the table, X is on plates, X is in front of the guest, X is ready to eat,
      X is dished out, everyone has some of X, X is presented, X is served]
    paraphrases: [X is brought to the table, X is put on plates, X is being handed out,
      X gets offered to guests, X is portioned, X is delivered by a waiter]
  mail (letter | package):
    leaves: [X is in the mailbox, X is on its way, X has a stamp, X is delivered, X is at the post office,
      X has left, X arrives elsewhere, X is sent]
    paraphrases: [X is sent through the post, X is dropped in the mailbox, X is being shipped,
      X gets delivered, X travels to an address, X is posted]
  discard (trash | paper | wrapper):
    leaves: [X is in the trash, X is in the bin, X is thrown away, X is gone, X is garbage,
      X is no longer wanted, X is at the dump, X is disposed of]
    paraphrases: [X is put in the garbage, X is thrown out, X is being disposed of, X gets tossed away,
      X is got rid of, X is dumped]
  lose (key | wallet | phone):
    leaves: [X is missing, X cannot be found, nobody knows where X is, X is gone, X is misplaced,
      X is no longer there, X has disappeared, X is lost]
    paraphrases: [X is left somewhere unknown, X goes missing, X is being searched for, X gets misplaced,
      X is forgotten, X falls out unnoticed]
  lift (box | weight | lid | chair):
    leaves: [X is off the ground, X is up in the air, X is higher, X is held up, X is above the head,
      X is raised, X is elevated, there is space under X]
    paraphrases: [X is picked up, X is moved upward, X is being raised off the floor, X gets hoisted,
      X goes higher, X is held in the air]
  raise (flag | hand | blind):
    leaves: [X is up high, X is at the top of the pole, X is in the air, X is above the head,
      X is higher than before, X can be seen from afar, X is waving, X is raised]
    paraphrases: [X is moved upward, X is being lifted, X gets hoisted, X goes up, X is pulled to the top,
      X is put in the air]
  lower (flag | blind | bucket):
    leaves: [X is down, X is closer to the ground, X is at the bottom, X is not as high, X has descended,
      X is below, X hangs low, X is lowered]
    paraphrases: [X is moved downward, X is being let down, X goes down slowly, X is brought to the ground,
      X gets dropped gently, X is pulled down]
  carry (bag | box | baby):
    leaves: [X is in another place, X is in the arms, X is off the ground, X moves with the person,
      X is transported, X has arrived, X is on the back, X is carried]
    paraphrases: [X is held while walking, X is taken from one place to another,
      X is being transported by hand, X is lifted and moved, X goes along with the person,
      X is brought somewhere]
  move (chair | table | box):
    leaves: [X is in a different place, X is somewhere else, X has a new position, X is out of the way,
      the old spot is empty, X has shifted, X is across the room, X is relocated]
    paraphrases: [X is taken from one place to another, X changes location, X is being shifted,
      X gets pushed elsewhere, X is put in another spot, X is displaced]
  slide (drawer | door | puck):
    leaves: [X glides along, X has moved sideways, X is further along the surface, X is open,
      X is in a new position, X is at the other end, X moves smoothly, X has slid]
    paraphrases: [X is pushed smoothly across a surface, X is being moved along a track, X slips sideways,
      X gets shifted without lifting, X skids, X glides open]
  push (cart | door | box | swing):
    leaves: [X moves forward, X is further away, X rolls ahead, X swings open, X is against the wall,
      X has moved away, X is in motion, X is pushed]
    paraphrases: [force is applied to move X away, X is being shoved, X gets moved forward,
      X is pressed with the hands, X is driven ahead, X is nudged]
  pull (rope | wagon | drawer | door):
    leaves: [X is closer, X comes toward the person, X is taut, X follows behind, X is out,
      X is dragged along, X is under tension, X is pulled]
    paraphrases: [X is drawn toward someone, X is being tugged, X gets dragged,
      force is applied to bring X closer, X is yanked, X is towed]
  bounce (ball):
    leaves: [X goes up and down, X hits the floor and comes back, X springs up, X is in the air, X rebounds,
      X returns to the hand, X thumps on the ground, X is bouncing]
    paraphrases: [X is thrown at the ground and comes back up, X is being dribbled, X springs off the floor,
      X gets pushed down repeatedly, X rebounds off a wall, X hops along]
  kick (ball | can | stone):
    leaves: [X flies away, X rolls across the field, X is in the goal, X is in the air,
      X is far from the foot, X moves fast, X goes a long way, X is kicked]
    paraphrases: [X is struck with the foot, a foot sends X flying, X is being booted, X gets punted,
      X is propelled by a leg, the shoe makes contact with X]
  kick (door | wall | person):
    leaves: [X has a footprint on it, X is dented, X bursts open, X is hurt, X has a hole near the bottom,
      X is off its hinges, X is damaged, X is bruised]
    paraphrases: [X is hit with a foot, X is struck hard by a boot, X is being forced with the leg,
      X gets knocked in by a foot, a shoe slams into X, X shakes from the blow of a foot]
  turn (knob | wheel | key | chair):
    leaves: [X has rotated, X faces another direction, X is at a different angle, X points the other way,
      X has gone around, X is in a new position, X is sideways, X is turned]
    paraphrases: [X is rotated, X is moved around its axis, X is being twisted, X changes direction,
      X gets swiveled, X is moved in a circle]
  spin (top | wheel | coin):
    leaves: [X goes round and round, X is rotating fast, X is a blur, X is whirling, X turns in circles,
      X is twirling, X wobbles, X is spinning]
    paraphrases: [X is turned quickly in circles, X is being twirled, X revolves on its axis,
      X gets whirled around, X rotates rapidly, X is set turning]
  tilt (glass | head | screen):
    leaves: [X is at an angle, X is slanted, X leans to one side, X is not level, X is tipped, X is crooked,
      X is about to spill, X is tilted]
    paraphrases: [X is moved to an angle, one side of X is raised, X is being tipped, X gets slanted,
      X is leaned back, X is inclined]
  flip (pancake | coin | card | mattress | page):
    leaves: [X is upside down, X is on its other side, the bottom of X is now on top, X is turned over,
      the other side shows, X is face down, X is reversed, X is flipped]
    paraphrases: [X is turned to its other side, X is tossed over in the air, X is being inverted,
      X gets turned upside down, X is turned with a spatula, X lands the other way up]
  knock over (vase | chair | lamp | cup):
    leaves: [X is on its side, X has fallen, X is lying on the floor, X is no longer upright,
      the contents have spilled, X is tipped over, X is down, X is toppled]
    paraphrases: [X is bumped and falls, X is pushed onto its side, X is being toppled, X gets tipped,
      X tumbles down, X is upset]
  shake (bottle | can | drink):
    leaves: [the contents of X are mixed, X is fizzy, X is foamy, X is full of bubbles, X is about to spray,
      X is blended, X sloshes, X is shaken]
    paraphrases: [X is moved rapidly up and down, the contents get mixed, X is being agitated,
      pressure builds in X, X is jiggled, the liquid sloshes around]
  shake (tree | rug | hand | rattle):
    leaves: [X moves back and forth, things fall off X, dust comes out of X, X is trembling, X rattles,
      X sways, X is vibrating, X is shaken]
    paraphrases: [X is moved quickly from side to side, X is being jiggled, X vibrates, X gets rattled,
      X is waved about, X is jerked back and forth]
  swing (bat | rope | door):
    leaves: [X moves in an arc, X goes back and forth, X sways, X is in motion, X whooshes through the air,
      X is on the other side, X rocks, X is swinging]
    paraphrases: [X is moved back and forth, X is swept through the air, X is being waved,
      X goes from side to side, X gets pushed in an arc, X pivots]
  scatter (seed | toy | paper):
    leaves: [X is all over the place, X is spread everywhere, X is strewn on the ground, X is far apart,
      X is a mess, X is in all directions, X is no longer together, X is dispersed]
    paraphrases: [X is thrown in all directions, X is spread over an area, X is being strewn,
      X gets tossed around, X lands here and there, X is distributed at random]
  flush (toilet):
    leaves: [X is empty and clean, the water swirls down, the waste is gone, X refills with fresh water,
      X makes a rushing noise, the bowl is clear, X has drained, X is flushed]
    paraphrases: [the handle is pushed, water rushes through X, X is being emptied,
      the contents go down the drain, X gets rinsed out, X is cleared]
  unclog (drain | sink | toilet):
    leaves: [water flows through X, X is clear, X drains again, the blockage is gone, X works,
      X is no longer backed up, X is open, X is unblocked]
    paraphrases: [the blockage is removed from X, X is being plunged, X gets cleared, water begins to drain,
      X is opened up, X is snaked]
  clear (table | desk | shelf):
    leaves: [X is empty, nothing is on X, X is bare, the dishes are gone, X has free space, X is tidy,
      X has no clutter, X is cleared]
    paraphrases: [everything is taken off X, X is being emptied, the plates are removed, X gets tidied,
      space is made on X, X is cleaned off]
  set (table):
    leaves: [X has plates and cutlery on it, X is ready for dinner, X has napkins and glasses, X is laid,
      every seat has a plate, X looks nice, the forks are in place, X is set]
    paraphrases: [dishes are placed on X, X is being prepared for a meal, cutlery is laid out,
      X gets arranged, places are laid at X, X is made ready]
  pack (suitcase | bag | box | lunch):
    leaves: [X is full, X has clothes in it, X is ready for the trip, everything is inside X, X is heavy,
      X is stuffed, X is closed and ready to go, X is packed]
    paraphrases: [things are put into X, X is being filled for a trip, X gets loaded with belongings,
      items are arranged inside X, X is made ready to carry, X is stuffed full]
  unpack (suitcase | box):
    leaves: [X is empty, the contents are out, the clothes are put away, X is lighter, X is open,
      nothing is left in X, things are laid out, X is unpacked]
    paraphrases: [things are taken out of X, X is being emptied, the contents are removed,
      X gets opened and cleared, the items are put in their places, X is unloaded]
  load (truck | dishwasher | cart | gun):
    leaves: [X is full, X has cargo in it, X is heavy, X is ready to run, things are stacked inside X,
      X is filled up, X is ready to fire, X is loaded]
    paraphrases: [things are put into X, X is being filled with cargo, X gets heavier,
      boxes are lifted onto X, X is packed, bullets are put in X]
  unload (truck | dishwasher):
    leaves: [X is empty, the cargo is out, X is lighter, the boxes are on the ground, nothing is in X,
      X has room again, the contents are put away, X is unloaded]
    paraphrases: [things are taken off X, X is being emptied, X gets lighter, the cargo is removed from X,
      boxes are carried out, X is unpacked]
  park (car | bike):
    leaves: [X is in a parking space, X is stopped, X is in the garage, X is by the curb, X is not moving,
      X is off and empty, X is between the lines, X is parked]
    paraphrases: [X is driven into a spot and left, X is brought to a stop, X is being pulled into a space,
      X gets turned off in the lot, X stays in one place, X is left on the street]
  drive (car | truck):
    leaves: [X is moving, X is on the road, X is somewhere else, X has less fuel, X has more miles,
      the engine is warm, X has arrived, X is going fast]
    paraphrases: [X is steered along the road, X is being operated, X travels from one place to another,
      X gets moved by its engine, someone controls X, X speeds up]
  ride (bike | horse):
    leaves: [X is moving, someone is sitting on X, X carries a person, X goes down the road,
      X is somewhere else, the wheels are turning, X is tired, X has a rider]
    paraphrases: [someone sits on X and travels, X is being pedaled, X moves forward with a person on it,
      X gets mounted, X is used for transport, X gallops]
  fly (kite | plane | drone):
    leaves: [X is in the sky, X is high in the air, X is soaring, X is off the ground, X is in the wind,
      X is above the clouds, X is airborne, X is flying]
    paraphrases: [X moves through the air, X is lifted by the wind, X is being piloted,
      X goes up into the sky, X takes off, X glides]
  climb (ladder | tree | mountain | stair):
    leaves: [the person is at the top, someone is high up on X, the person is off the ground,
      X has been scaled, the view is from above, the person is higher, the summit is reached, someone is on X]
    paraphrases: [someone goes up X, X is being scaled, X gets ascended with hands and feet,
      a person moves to the top of X, X is stepped on, X is mounted]
