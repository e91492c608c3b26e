classes:
  handle:
    roles: [agent, patient]
    requires: [patient presence present]
  cut apart:
    like: handle
    roles: [instrument]
    requires: [typically patient solidity solid]
    causes: [patient pieces many, patient size smaller 0.8]
    verbs: [cut, slice, chop]
  crack open:
    like: handle
    causes: [patient integrity broken, patient openness open 0.8]
    verbs: [crack (egg | nut)]
  damage:
    like: handle
    causes: [patient integrity broken, patient function failed 0.7]
    verbs: [crack, break]
  switch on:
    like: handle
    requires: [patient running off, patient power powered, patient function working]
    causes: [patient running on]
    verbs: [turn on]
  put:
    like: handle
    causes: [patient location in destination, patient possession released agent]
    verbs: [put]
  attend:
    roles: [agent, patient]
    physical: no
    verbs: [admire]
objects:
  food: {state: [edibility edible], kinds: [egg, nut, cucumber]}
  knife: {is: [tool], for: [cut, slice]}
  device: {state: [running off], kinds: [radio]}
