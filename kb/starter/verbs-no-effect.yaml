# Verbs that change nothing physical.
# Model-labelled: written by a language model. The format is in docs/knowledge-files.md.
classes:
  think:
    like: [act]
    roles: [patient]
    physical: no
    verbs: [admire, think, like, love, hate, want, wish, know, believe, remember, forget, imagine, consider,
      decide, plan, hope, need, say, tell, ask, talk, speak]
  perceive:
    like: [handle]
    physical: no
    requires: [typically patient visibility visible]
    verbs: [see, look, look at, watch, notice, observe, examine, inspect, stare, stare at, gaze, glance,
      glimpse, view, spot, peek, peer, smell, sniff, feel, hear, listen, listen to, check, check on, study,
      count, measure, weigh]
  read:
    like: [handle]
    physical: no
    requires: [patient integrity intact, typically patient visibility visible]
    verbs: [read, reread, proofread, browse, peruse]
  attend to device:
    like: [operate]
    physical: no
    requires: [patient running on]
    verbs: [watch (device), listen to (device), hear (device)]
