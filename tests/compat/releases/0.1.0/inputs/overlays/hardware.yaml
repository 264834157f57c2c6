# A private event, block, constant and device. The ids are ones that a later release may ship.
format: 1
generation: gfx11
constants:
  acme_engines: { description: Private engines., max: 8 }
topology: { acme_engines: 3 }
blocks:
  TA: { events: { ACME_FETCHES: 200 } }
  ACME: { instances: acme_engines, slots: 2, events: { ACTIVE: 1, STALLED: 2 } }
counters:
  AcmeFetches:
    formula: sum(TA.ACME_FETCHES) / max(ACME.ACTIVE)
    group: TextureUnit
    unit: ratio
    description: Fetches for each active cycle.
asics:
  gfx11_0_0:
    devices: [{ id: 0xf00d, name: Acme Prototype }]
