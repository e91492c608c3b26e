# Prepositions, adverbs, adjectives and nouns, in terms of the motion models.
# Model-labelled: written by a language model. The notation is in docs/words.md.
words:
  preposition:
    # a is placed with respect to b (and c).
    position:
      left of a b: [to the left of, left of, on the left of, on the left side of, to the left side of,
        at the left of]
      right of a b: [to the right of, right of, on the right of, on the right side of, to the right side of,
        at the right of]
      behind a b: [behind, in back of, at the back of, to the rear of, at the rear of]
      in front of a b: [in front of, ahead of, at the front of]
      "^left of; ~next to a b": [just to the left of, directly to the left of, immediately to the left of,
        just left of]
      "^right of; ~next to a b": [just to the right of, directly to the right of, immediately to the right of,
        just right of]
      "^behind; ~next to a b": [just behind, right behind, directly behind, immediately behind]
      "^in front of; ~next to a b": [just in front of, right in front of, directly in front of]
      next to a b: [along, next to, by, beside, next door to, alongside, adjacent to, at the side of,
        side by side with]
      in a b: [through, in the back of, in the front of, in, inside, inside of, within, aboard, on board]
      above a b: [above]
      if b is height; above a b: [above]
      above a b; ~not touching a b: [over, high above]
      below a b: [below]
      under a b: [under, underneath, beneath]
      higher a b: [higher than, higher up than]
      higher b a: [lower than, lower down than]
      on a b: ["on", on top of, upon, atop, on the top of, at the top of]
      near a b; not on a b; +foot: [at the bottom of, at the foot of, at the base of]
      if b is container; in a b: [at the back of, at the front of]
      in a b; part=corner a b: [in the corner of]
      if b is building; in a b; +top: [at the top of]
      if b is surface; on a b; part=middle a b: [in the middle of, in the center of, in the centre of]
      under a b; touching a b: [on the underside of, to the underside of]
      if b is container; in a b; +foot: [at the bottom of]
      if b is water; in a b; +foot: [at the bottom of]
      in a b; part=middle a b: [in the middle of, in the center of, in the centre of]
      not in a b; ~near a b: [outside, outside of, out of]
      near a b; not touching a b; not in a b: [short of]
      +alongside a b; ~near a b: [on the same side of]
      +beyond a b: [on the far side of, on the other side of, on the opposite side of]
      near a b; +beyond: [just past, just beyond]
      not in a b; near a b; part=edge a b: [just outside, just outside of]
      not on a b: ["off", off of]
      near a b: [near, close to, near to, nearby, not far from, in the vicinity of, close by]
      near a b; ~+at: [at]
      if b is room; in a b: [at]
      if b is carrier; in a b: ["on"]
      if b is wall; touching a b; ~next to a b: ["on"]
      if b is ceiling; touching a b; under a b: ["on"]
      if b is sky; +airborne a: [in]
      if b is ground; not on a b: [above]
      near a b; +with; mutual: [with, together with, along with]
      touching a b; ~next to a b: [against, up against]
      touching a b: [in contact with]
      +see b a: [visible to]
      not +see b a: [invisible to]
      touching a b; +attach; ~attachment=attached a: [attached to, stuck to, fastened to, tied to, chained to,
        glued to, nailed to, pinned to, taped to, bolted to, fixed to, strapped to, connected to]
      far from a b: [far from, far away from, distant from, a long way from, nowhere near, far off, miles away from,
        miles from]
      not touching a b; ~far from a b: [away from, apart from, separate from]
      between a b c; ~not in a b; ~not in a c; ~not next to b c: [between, in between]
      near a b; +among: [among, amid]
      near a b; +around: [around]
      not touching a b; ~not next to a b; +opposite; mutual: [opposite, across from, opposite to]
      nearer a b c: [closer to, nearer to, nearer]
      nearer a b c; swaps: [farther from, further from, farther away from, further away from]
      bigger a b: [bigger than, larger than]
      bigger b a: [smaller than, tinier than]
      height> a b: [taller than, longer than]
      height> b a: [shorter than]
      width> a b: [wider than]
      width> b a: [narrower than]
      weight> a b: [heavier than]
      weight> b a: [lighter than]
      heat> a b: [hotter than, warmer than]
      heat> b a: [colder than, cooler than]
      age> a b: [older than]
      age> b a: [younger than, newer than]
      depth> a b: [deeper than]
      depth> b a: [shallower than]
      thickness> a b: [thicker than]
      thickness> b a: [thinner than]
      hardness> a b: [harder than]
      hardness> b a: [softer than]
      wetness> a b: [wetter than]
      wetness> b a: [drier than]
      cleanliness> a b: [cleaner than]
      cleanliness> b a: [dirtier than]
      brightness> a b: [brighter than]
      brightness> b a: [darker than]
      pace> a b: [faster than, quicker than]
      pace> b a: [slower than]
      north> a b; ~behind a b: [north of, to the north of]
      north> b a; ~in front of a b: [south of, to the south of]
      east> a b; ~right of a b: [east of, to the east of]
      east> b a; ~left of a b: [west of, to the west of]

    # a is placed with respect to b, as seen from c: "across the street from the bank".
    position from:
      between b a c; ~not in b a; ~not in b c; ~not next to a c; not touching a c; ~+opposite a c; ~+opposite c a:
        [across, beyond, past, through, over, behind, on the far side of, on the other side of,
        on the opposite side of]
      between a b c: [in front of]
      +leftward a b c; handed: [to the left of, left of, on the left of]
      not +leftward a b c; handed: [to the right of, right of, on the right of]
      +around a b c; mutual: [around, round]
      +uphill a b c: [up]
      +uphill c b a: [down]

    # a moves with respect to b.
    path:
      toward a b: [toward, towards, in the direction of, at, for]
      if b is sky; rise a; ~+airborne a: [toward, towards, into, to, up to]
      if b is height; toward a b; ~rise a: [toward, towards]
      if b is ground; fall a; ~closer a b: [toward, towards, closer to]
      approach a b; near a b @end; +reach; ~+arrive a: [to, up to, over to, all the way to, as far as]
      if b is height; rise a; near a b @end; +reach; ~+arrive a: [up to]
      if b is height; near a b @end; go a; ~rise a; +reach; ~+arrive a: [to]
      if b is perch; go a; on a b @end; ~rise a; +reach; ~+arrive a: [to]
      if b is perch; on a b @start; not on a b @end; ~fall a; ~+off; ~+away a: [from]
      if b is ground; fall a; on a b @end; +reach; ~+land a: [to, onto]
      if b is room; into a b; in a b @end; +reach; ~+arrive a: [to, at]
      if b is surface; toward a b; on a b @end; +reach: [to]
      closer a b: [closer to, nearer to, nearer]
      approach a b: [near, close to]
      farther a b: [farther from, further from, farther away from, further away from]
      away from a b; ~+away a: [away from]
      if b is holder; away from a b; near a b @start; grip=released b a: [away from, from]
      away from a b; far from a b @end: [far from, far away from]
      away from a b; near a b @start; ~+away a: [from]
      if b is hand; near a b @start; farther a b; grip=released b a: [from, out of]
      if b is sky; fall a: [from, farther from]
      if b is ground; rise a: [away from, farther from, further from]
      if b is height; near a b @start; not near a b @end; ~fall a: [from]
      if b is room; in a b @start; not in a b @end; ~away from a b; ~+away a; ~+out a: [from]
      if b is container; in a b @start; not in a b @end; ~away from a b; ~+away a; ~+out a: [from]
      if b is carrier; in a b @start; not in a b @end; ~away from a b; ~+away a; ~+out a: [from]
      if b is ground; on a b @start; not on a b @end; ~rise a; ~+airborne a: [from, "off", off of]
      if b is wall; touching a b @start; not touching a b @end; +off; ~+away a: ["off", from]
      if b is ceiling; touching a b @start; not touching a b @end; +off; ~+away a: ["off"]
      if b is wall; touching a b @end; not touching a b @start; +reach: [onto]
      if b is surface; on a b @start; not on a b @end; +off; ~+away a: [from]
      into a b; in a b @end; +reach; ~+in a; ~shelter=in a: [into, in to]
      if b is carrier; in a b @end; not in a b @start; +reach: [onto]
      if b is carrier; in a b @start; not in a b @end; ~away from a b; ~+out a: ["off"]
      if b is solid; approach a b; touching a b @end; +collide; +hit; mutual: [into]
      on a b @end; not on a b @start; +reach: [onto, on to]
      in a b @start; not in a b @end; ~away from a b; ~+out a; ~+away a; ~shelter=out a: [out of, out from,
        from inside, from within, outside]
      on a b @start; not on a b @end; +off; ~+away a: ["off", off of, from the top of, from on top of]
      under a b @start; not under a b @end: [from under, from beneath, from underneath, out from under]
      behind a b @start; not behind a b @end: [from behind, out from behind]
      rise a; on a b @end; +up; +reach: [to the top of, up to the top of]
      fall a; near a b @end; not on a b @end; +down; +foot: [to the bottom of]
      if b is water; fall a; in a b @end; +foot: [to the bottom of]
      pass a b; ~+past a: [past, by, beyond]
      not in a b @start; in a b @mid; not in a b @end; go a: [through]
      if b is room; in a b @mid; go a; ~not in a b @start; ~not in a b @end; +through; ~+reach: [through]
      near a b @mid; go a; ~+reach: [via]
      if b is room; in a b @mid; go a; ~+reach: [via]
      if b is named; near a b @mid; go a; ~in a b @mid; ~+reach; ~+through: [through, via]
      if b is sky; go a; +airborne a: [through]
      pass a b; +across: [across]
      if b is room; go a; in a b @mid; +across: [across]
      if b is water; go a; in a b @mid; +across: [across]
      if b is ground; go a; on a b @mid; +across: [across, along]
      if b is surface; go a; on a b @mid; +across: [across, along]
      if b is span; go a; on a b @mid; +across: [across, along]
      above a b @mid; go a; ~+across: [over, above]
      go a; near a b @start; near a b @end; +around: [around, round]
      go a; near a b @start; +along: [along]
      if b is way; go a; near a b @start; +along: [up, down]
      rise a; touching a b @start; +up; ~+climb a: [up]
      fall a; touching a b @start; +down: [down]
      follow a b; ~+chase: [after]
      toward a b; touching a b @end; +hit: [against]
      with a b: [with, together with, along with, alongside, side by side with]
      not with a b: [without]
      faster a b; pace> a b: [faster than, quicker than, more quickly than]
      faster b a; pace> b a: [slower than, more slowly than]
      same way a b: [in the same direction as]
      opposite ways a b: [in the opposite direction from, in the opposite direction to,
        in the opposite direction of]

    class:
      caption path: [toward, away from, past, into, out of, onto, "off", with]  # `caption` may add these to a verb
      # In a photo's caption, these say alike that one is in a street or a park.
      caption setting: [in, "on", at, through, down, up, along, across, around, inside]
      caption placing: [onto, into, next to, behind, in front of]  # `caption` may add these in a close-up of a hand
      # `caption` may add these to a verb.
      caption position: ["on", under, next to, to the left of, to the right of, behind, in front of]

  adverb:
    # a is what moves, or else the subject. With b, the two are the subjects, or a and the other thing
    # spoken of.
    motion:
      pace=fast a; ~run a: [quickly, fast, rapidly, swiftly, hastily, speedily, briskly, hurriedly,
        at high speed, at full speed, at great speed, in a hurry, quick]
      pace=slow a; ~creep a: [slowly, gradually, sluggishly, leisurely, at a slow pace, at low speed, slow]
      tempo=faster a: [faster]
      tempo=slower a: [slower, more slowly]
      rise a: [up, upward, upwards, higher, skyward, heavenward, aloft, uphill, high, overhead, higher up]
      "+airborne a": [airborne, in flight, in midair]
      rise a; ~storey=upstairs a: [upstairs]
      fall a: [down, downward, downwards, lower, deeper, downhill, earthward, groundward]
      fall a; ~storey=downstairs a: [downstairs]
      go left a: [left, leftward, leftwards, to the left, from right to left, toward the left]
      go right a: [right, rightward, rightwards, to the right, from left to right, toward the right]
      course=forward a: [forward, forwards, ahead, onward]
      course=backward a: [backward, backwards, in reverse]
      course=sideways a: [sideways, aside, to the side]
      compass=north a: [north, northward]
      compass=south a: [south, southward]
      compass=east a: [east, eastward]
      compass=west a: [west, westward]
      stream=up a: [upstream]
      stream=down a: [downstream]
      turning=clockwise a: [clockwise]
      turning=counterclockwise a: [counterclockwise, anticlockwise]
      "+away a; go a": [away, "off"]
      "+back a": [back]
      shelter=out a; +out a: [out, outside, outdoors]
      shelter=in a; +in a: [in, inside, indoors]
      "+around a": [around, about, in circles, in a circle]
      "+past a": [past, by]
      nothing: [over, along, across, through, "on"]
      closer a b: [closer, nearer, closer together]
      farther a b: [farther, further, farther away, further away, farther apart, further apart, apart]
      with a b: [together, side by side]
      same way a b: [in the same direction, the same way]
      opposite ways a b: [in opposite directions, in different directions]
      stand a: [motionless, stationary, immobile, at rest, in place, in one place, in one spot,
        in the same place, in the same spot, in its place, in the same position, where it was, where he was,
        where she was, where they were, unmoved, untouched, undisturbed, static, put, idle]
      posture=sit a; stand a: [seated]
      go a: [in motion, on the move, moving]
      not rise a; not fall a: [at the same height, level]
      "+from behind a": [from behind]
      "~gait=walk a; +on foot a": [on foot]
      force=gentle a: [gently, softly, carefully, lightly, cautiously]
      force=hard a: [hard, forcefully, violently, roughly, carelessly]
      noise=quiet a: [quietly, silently]
      noise=loud a: [loudly, noisily]
      intent=meant a: [deliberately, intentionally, on purpose]
      intent=unmeant a: [accidentally, by accident]
      "+alone a": [alone]
      "+at once a": [at once]

    # Said of two things that stand still: "the cup and the plate are far apart".
    arrangement:
      near a b: [close, close together, near, nearby, close by, together]
      next to a b: [side by side, adjacent]
      far from a b: [far, far apart, miles apart, a long way apart, far away, distant]
      not touching a b; ~far from a b: [apart, separate]
      touching a b: [in contact, touching]
      under a b: [underneath, beneath]
      behind a b: [behind]
      in front of a b: [in front, ahead]
      in a b: [underwater, submerged]

    time:
      start: [before, beforehand, initially, originally, previously, earlier, formerly, at first,
        at the start, at the beginning, to begin with, before that, once]
      end: [now, afterward, afterwards, finally, eventually, later, still, anymore, longer, at the end,
        in the end, after that, as a result, currently, any more, any longer,
        at last, ultimately]
      sometime: [at some point, at one point, for a moment, briefly, for a while, at some time]
      always: [always, the whole way, the entire way, the whole time, the entire time, throughout,
        all the time, at all times, all day, all night, all day long, all night long,
        constantly]

    class:
      # Are not imagined.
      aside: [again, twice, once again, once more, yesterday, today, tonight, overnight, right away, halfway, partway,
        for you, for me, for us, to room temperature, to the brim, without a word, without a sound,
        without warning, with ease, with care, with difficulty, with a thud, with a bang, with a crash,
        with a splash]
      # Make the label `unknown`.
      hedge: [barely, hardly, scarcely, rarely, probably, possibly, allegedly, supposedly, apparently,
        reportedly, seemingly, partly, partially, mostly, usually, only, often, sometimes,
        seldom, maybe, perhaps, either, as, less, more, enough, most, least]
      sequence: [then, next, later, afterward, afterwards, finally, subsequently, after that, first]  # order events
      # Add nothing.
      idle: [very, just, also, too, there, here, straight, directly, immediately, suddenly, really,
        completely, fully, totally, entirely, quite, rather, somewhere, already, steadily, smoothly, simply,
        soon, perfectly, all the way, at all, a bit, a little, slightly, much, both, please, exactly, firmly,
        tightly, neatly, safely, meanwhile, all, each, at the same time, simultaneously, almost,
        nearly, thoroughly, instead, well, so, even, deep, somewhat, gracefully, ever, closely]
      repeating: [twice]  # say that it happened more than once, so only `entailment` is trusted
      subsequent: [later, afterward, afterwards, eventually, subsequently]  # put a hypothesis after its premise
      extent: [high, up, down, low, back, out]  # only say how far: "high on the wall"
      caption direction: [to the left, to the right]  # `caption` may add these to a verb

  adjective:
    # What no attribute of the vocabulary holds. The values of one quality exclude each other.
    quality:
      color=red: [red]
      color=green: [green]
      color=blue: [blue]
      color=yellow: [yellow]
      color=brown: [brown]
      color=black: [black]
      color=white: [white]
      color=orange: [orange]
      color=purple: [purple, violet]
      color=pink: [pink]
      color=gray: [gray, grey]
      color=silver: [silver]
      color=gold: [gold, golden]
      color=beige: [beige]
      bulk=big: [big, large, huge, giant, enormous, massive]
      bulk=small: [small, little, tiny]
      shelter=in: [in, inside, indoors]
      shelter=out: [out, outside, outdoors]
      storey=upstairs: [upstairs]
      storey=downstairs: [downstairs]
      cleanliness=dirty: [dirty, stained]
      stature=tall: [tall]
      stature=short: [short]
      length=long: [long]
      width=wide: [wide, broad]
      width=narrow: [narrow]
      thickness=thick: [thick, fat]
      thickness=thin: [thin, slim]
      heft=heavy: [heavy]
      heft=light: [light, lightweight]
      age=old: [old, elderly, ancient]
      age=young: [young]
      age=new: [new]
      material=wooden: [wooden, wood]
      material=metal: [metal, steel, iron]
      material=plastic: [plastic]
      material=glass: [glass]
      material=paper: [paper, cardboard]
      material=stone: [stone]
      material=ceramic: [ceramic]
      material=rubber: [rubber]
      material=leather: [leather]
      material=woollen: [woollen, woolen, wool]
      material=cotton: [cotton]
      material=silk: [silk]
      material=marble: [marble]
      material=brick: [brick]
      material=concrete: [concrete]
      material=copper: [copper]
      material=brass: [brass]
      form=round: [round, circular]
      form=square: [square]
      form=triangular: [triangular]
      form=rectangular: [rectangular]
      mood=happy: [happy, cheerful, glad]
      mood=sad: [sad, unhappy]
      mood=angry: [angry]
      nerve=afraid: [afraid, scared, frightened]
      nerve=calm: [calm]
      energy=tired: [tired, exhausted, sleepy, drowsy]
      energy=energetic: [energetic]
      strength=strong: [strong]
      strength=weak: [weak]
      price=expensive: [expensive]
      price=cheap: [cheap]
      punctuality=late: [late]
      punctuality=early: [early]
      brightness=bright: [bright]
      brightness=dark: [dark, dim]
      hunger=hungry: [hungry]
      thirst=thirsty: [thirsty]
      stripes=striped: [striped]
      stripes=spotted: [spotted]
      slope=steep: [steep]
      depth=deep: [deep]
      depth=shallow: [shallow]
      edge=sharp: [sharp]
      edge=blunt: [blunt, dull]
      looks=beautiful: [beautiful, pretty]
      looks=ugly: [ugly]
      order=first: [first]
      order=second: [second]
      order=third: [third]
      hardness=soft: [soft]
      flatness=flat: [flat]
      flatness=crumpled: [crumpled, wrinkled]
      line=straight: [straight]
      line=bent: [bent, crooked]
      folding=folded: [folded]
      folding=unfolded: [unfolded]
      air=inflated: [inflated]
      air=deflated: [deflated]
      knot=tied: [tied, knotted]
      knot=untied: [untied, undone]
      grip strength=tight: [tight]
      grip strength=loose: [loose]
      finish=smooth: [smooth]
      finish=rough: [rough]
      life=alive: [alive]
      life=dead: [dead]
      stance=upright: [upright]
      stance=upside down: [upside down]
      stance=overturned: [overturned]
      crowd=crowded: [crowded]
      crowd=deserted: [deserted]
      sound=loud: [loud, noisy]
      sound=quiet: [quiet, silent]
      worth=valuable: [valuable, precious]
      worth=worthless: [worthless]
      health=healthy: [healthy]
      health=sick: [sick, ill]
      wealth=rich: [rich]
      wealth=poor: [poor]
      freshness=fresh: [fresh]
      freshness=stale: [stale]
      clarity=transparent: [transparent, clear]
      clarity=opaque: [opaque]
      sturdiness=sturdy: [sturdy]
      sturdiness=fragile: [fragile, delicate]
      manner=friendly: [friendly]
      manner=rude: [rude]

    # The top shelf is higher than the bottom shelf.
    level:
      "1": [bottom, lower, lowest]
      "2": [middle]
      "3": [top, upper, highest]

    class:
      relative side: [opposite, other, same, far, either]  # make "side of" depend on a viewpoint

  noun:
    # The sorts that `if b is` asks for. A noun has the sorts of its kinds.
    landmark:
      sky: [sky, air]
      wall: [wall]
      ceiling: [ceiling]
      flier: [aircraft, bee, butterfly, wasp, moth, hawk, eagle, bat, rocket]
      swimmer: [fish, goldfish, shark, whale, dolphin]
      height: [ledge, roof, rooftop, ceiling, attic, summit, peak, top, branch, cloud, balcony, top floor,
        upper floor, first floor, second floor, third floor, fourth floor, fifth floor, top shelf, loft, nest]
      span: [bridge, footbridge]
      upright: [ladder, tree, pole, post, rope, wall, drainpipe, mast]
      perch: [roof, rooftop, ledge, branch]
      ground: [ground, floor]
      way: [street, road, highway, sidewalk, driveway, path, trail, alley, hall, hallway, corridor, aisle,
        lane, avenue, track, river, stream, beach, runway, court, field]
      water: [body of water, water, ocean, pool]
      room: [room, park, garden, yard, field, forest, town, city, village, playground, woods, hallway,
        corridor, meeting, party, wedding, concert, festival, conference, lecture]
      building: [building]
      carrier: [bus, coach, train, truck, plane, airplane, ship, ferry, tram, subway]
      surface: [surface, seat, branch, roof]
      container: [container, vessel, closable container, open container, oven, pocket]
      holder: [person, animal]
      indoors: [room, building]
      outdoors: [street, road, driveway, sidewalk, path, garden, yard, lawn, field, beach, body of water,
        playground, park, forest, woods, mountain, hill, hillside, desert, snow, grass, meadow, trail, highway,
        parking lot, countryside, rooftop, dock, boardwalk, alley, crosswalk, plaza, shore, pier,
        lake, river, ocean, sea, wave, slope, cliff, pavement, curb, sand, surf, valley, jungle, farm, pasture,
        backyard, courtyard, patio, bridge, harbor, pond, walkway, pathway, intersection]
      furniture: [furniture, appliance, drawer, closet, counter, sink, bathtub, windowsill]
      solid: [person, animal, wall, fence, tree, table, chair, rock, pole, post, lamppost, door, barrier,
        pillar]

    # Not kinds, but near enough for one sentence to take up the other.
    also called:
      ground: [floor]
      floor: [ground]
      person: [i, you, we, he, she]
      guy: [man]
      lady: [woman]
      kid: [child]
      male: [man, boy]
      female: [woman, girl]

    # The labels of the tracks that a learned word may observe as a limb.
    limb:
      hand: [hand, wrist]
      foot: [foot, ankle]

    # Width over height of the box that is drawn.
    aspect ratio:
      "0.5": [person]
      "1.3": [animal]
      "1.8": [vehicle]
      "1.7": [surface]

    class:
      # Are physical, though the store has them as abstract.
      tangible: [grasp, grip, noise, sound, heat, cold, gravity, current, weather, impact, pressure, weight,
        goal, target, base, line, mark, point, spot, level, exit, entrance, course, stop, start, finish, end,
        load, delivery, order, post, class, group, team, crowd, meeting, party, wedding, concert, festival,
        conference, lecture]
      # Name an attribute.
      property: [temperature, size, shape, color, colour, weight, texture, volume, length, flavor, taste,
        state, form]
      # Name their members: "a flock of".
      group: [load, line, queue, pack, bundle, mound, batch, troop, convoy, column, pod, litter, band, party,
        family, number, flight, swarm, flock, herd, group, crowd, bunch, pile, stack, heap, row, gang, team,
        cluster, fleet, set, pair]
      # Name their whole: "the edge of".
      named part: [side, edge, end, corner, surface, middle, center, centre, front, back, top, bottom, base, rim,
        tip, boot, trunk, interior, foot, rear, summit, peak]
      time: [dusk, sunrise, sunset, nightfall, midday, winter, summer, autumn, bedtime, instant]  # name a time
      summit: [top, summit]  # name the top of their whole
      wearing place: [head, foot, neck, wrist, finger, face, nose]  # where clothes are worn
      anyone: [person, human, individual, people, nobody]  # name any person
      people: [crowd, couple, family, team, band, audience, people]  # name several persons
      # Name a person by a tie that no picture shows.
      social tie: [friend, brother, sister, sibling, mother, father, mom, dad, parent, son, daughter, wife,
        husband, boyfriend, girlfriend, lover, grandmother, grandfather, grandson, granddaughter, grandchild,
        cousin, uncle, aunt, neighbor, neighbour, coworker, colleague, classmate, teammate, owner, stranger,
        tourist, family, boss, employee, professional]

    # What goes without saying of a thing of this kind.
    is:
      young: [child, kid, puppy, kitten]
      small: [child, kid]

  state:
    # What else is so of a thing in this state.
    implies:
      not integrity=intact a: [pieces=many, presence=absent]
      not pieces=one a: [integrity=broken]
      not temperature=hot a: [became solidity=solid]
      finish=smooth a: [flatness=flat]
      not flatness=crumpled a: [finish=smooth]
      not running=on a: [function=failed]
      not containment=full a; flatness=flat a: [air=deflated]
      not flatness=flat a; containment=full a: [air=inflated]

objects:
  child: {kinds: [boy, girl, toddler, baby]}
  man: {kinds: [guy, gentleman, father, husband, grandfather, uncle, waiter, king, policeman, mailman, fisherman]}
  woman: {kinds: [lady, mother, wife, grandmother, aunt, waitress, queen]}
  person: {kinds: [male, female, hiker, climber, skier, diver, jogger, rider, porter, shopper, goalkeeper,
    individual, couple]}
  dog: {kinds: [puppy, poodle, terrier, beagle, labrador, hound]}
  cat: {kinds: [kitten]}
  insect: {kinds: [fly, bee, wasp, ant, beetle, moth, butterfly, mosquito]}
  bird: {kinds: [sparrow, eagle, hawk, duck, swan, seagull, robin, crow, owl, pigeon, parrot, falcon, goose, hen]}
  car: {kinds: [taxi, sedan]}
  boat: {kinds: [canoe, kayak, ferry, yacht, sailboat]}
  plant: {kinds: [flora]}
