# Words of answers that name no change: "it is not feasible", "it stays the same", "no visible effect".
# Model-labelled: written by a language model. The format is in docs/words.md.
words:
  adjective:
    class:
      possible: [possible, able, feasible, doable, capable, achievable, realistic, plausible]
      impossible: [impossible, imposible, infeasible, unfeasible, undoable, incapable, implausible, nonsensical,
        nonsense]
      unchanged: [same, unchanged, unaffected, unaltered]
      qualifying: [physical, visible, noticeable, real, significant, apparent, obvious, discernible, lasting,
        special, notable, observable, exact, major]
  adverb:
    class:
      qualifying: [really, actually, simply, truly, physically, probably, basically, absolutely, literally,
        exactly, essentially, visibly, usually, normally, generally, obviously, pretty, practically, virtually,
        humanly, possibly, likely]
  verb:
    class:
      outcome: [happen, occur, change, affect, alter]
      accomplishing: [do, perform, work, accomplish, achieve]
      failing: [fail]
      qualifying: [think, guess, believe, suppose, reckon, make]
  noun:
    class:
      outcome: [effect, change, difference, result, impact, reaction]
      generic: [object, item, thing]  # name no kind of thing, and stand for the patient
      means: [way, sense]
