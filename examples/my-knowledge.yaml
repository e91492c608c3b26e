# Your own attributes, verbs and objects. Load with: ensue ingest knowledge examples/my-knowledge.yaml
attributes:
  magnetism: [magnetic, demagnetized]

classes:
  make magnetic:
    roles: [agent, patient, instrument]
    requires: [patient presence present, typically patient magnetism demagnetized]
    causes: [patient magnetism magnetic]
    verbs: [magnetize]
  make unmagnetic:
    roles: [agent, patient]
    causes: [patient magnetism demagnetized, patient function failed 0.3]
    verbs: [degauss]
  spin down:
    roles: [agent, patient]
    requires: [typically patient solidity liquid]
    causes: [patient mixture separate (in layers) 0.95]
    verbs: [centrifuge, spin (blood sample)]

objects:
  blood sample: {is: [liquid], state: [mixture mixed]}
  test tube: {is: [container], state: [containment empty], for: [hold], also: [culture tube]}
