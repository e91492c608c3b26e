# What tells referents apart, and what the words of a caption say about a clip.
# Model-labelled: written by a language model. The features are explained in docs/words.md.
words:
  noun:
    pronoun:
      she: [woman, girl, lady, mother, mom, mum, sister, daughter, wife, aunt, niece, grandmother, grandma,
        girlfriend, waitress, queen, mrs., ms., miss, abby, alice, alicia, amanda, amelia, amy, ana, angela, ann,
        anna, anne, ava, barbara, bella, beth, betty, carla, carol, caroline, chloe, claire, clara, diana, donna,
        elena, eliza, elizabeth, ella, ellen, emily, emma, eva, fatima, fiona, grace, hannah, helen, irene, iris,
        isabel, ivy, jane, janet, jenna, jennifer, jenny, jessica, jill, joan, julia, julie, karen, kate, katie,
        kelly, lara, laura, leah, lena, lily, linda, lisa, lucy, maria, marie, martha, mary, maya, megan, mei, mia,
        molly, monica, nadia, nancy, natalie, nina, nora, olga, olivia, paula, priya, rachel, rebecca, rita, rosa,
        rose, ruth, sally, sandra, sara, sarah, sofia, sophia, sophie, sue, susan, tara, tina, vera, wendy, zoe]
      he: [man, boy, guy, father, dad, brother, son, husband, uncle, nephew, grandfather, grandpa, boyfriend, waiter,
        king, mr., aaron, adam, ahmed, alan, ali, andrew, andy, anthony, ben, bill, bob, brad, brian, carl, carlos,
        charles, dan, daniel, dave, david, diego, ed, edward, eric, ethan, frank, fred, gary, george, greg, harry,
        henry, hugo, ian, ivan, jack, jacob, jake, james, jason, jeff, jim, jimmy, joe, john, jose, josh, juan, kevin,
        kyle, larry, leo, liam, lucas, luis, luke, marco, marcus, mark, martin, matt, max, michael, mike, nick, noah,
        oliver, omar, oscar, owen, patrick, paul, pedro, pete, peter, phil, raj, ravi, richard, rob, robert, ryan,
        scott, sean, simon, steve, ted, theo, thomas, tim, todd, tom, tony, victor, will, william]
    direction:
      up: [top, air]
      down: [bottom]
    class:
      # A track of this kind is a person, or the part of one that acts.
      actor: [person, pedestrian, ped, hand, arm, finger, gripper]
      placeholder: [unknown, other, box d]  # what track files write for no label; box2d loses its digit
      view: [video, clip, shot, view, recording, frame, image, screen]  # the picture itself: "a video of"
      viewer: [camera]  # what things move toward

  adjective:
    contrast:
      color: [red, yellow, green, blue, purple, pink, brown, black, white, gray, grey, orange, gold, golden,
        silver, striped]
      size: [big, large, huge, small, little, tiny, medium]
      length: [tall, long, short]
      order: [first, second, third, fourth, last, next]
      side: [left, right]
      depth: [front, back, rear, side]
      level: [top, bottom, upper, lower, middle]
      age: [old, new, spare]
      material: [wooden, plastic, metal, steel, glass, paper, ceramic, leather, wool, cotton, rubber]
    class:
      # Introduces a new entity: "a spare key".
      additional: [new, fresh, spare, different, second, third, fourth, extra, replacement, backup, additional]
      # Takes a pleonastic "it": "it was foggy".
      ambient: [late, early, sunny, cloudy, rainy, windy, foggy, stormy, snowy, humid, overcast, muggy, breezy]
      # Takes a pleonastic "it": "it was easy to lift the box".
      appraising: [easy, hard, difficult, important, necessary, possible, impossible, best, better, fun, nice]

  verb:
    agent goes:
      ahead: [pull, drag, tug, tow, yank, haul, lead]
      behind: [push, shove, nudge, thrust, poke, kick, bump]
    class:
      weather: [rain, snow, hail, sleet, drizzle, thunder, storm]  # takes a pleonastic "it"
      feigning: [pretend, feign, fail]  # the action that it governs changes nothing
