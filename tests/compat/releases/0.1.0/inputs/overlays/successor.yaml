# A private generation that extends a shipped one, with a rule.
format: 1
generation: acme_next
extends: gfx942
blocks:
  TCC: { events: { ACME_PROBES: 240 } }
counter_rules:
  acme_peaks:
    name: "Acme_{event}_peak"
    reduce: max
    events: [TCC.ACME_PROBES, TA.TA_TA_BUSY]
    group: EventTotals
    unit: items
    description: Most {event} of one {block}.
asics:
  acme_chip:
    topology: { xccs: 2, shader_engines_per_xcc: 4, compute_units_per_xcc: 32 }
    devices: [{ id: 0xf00e, name: Acme Accelerator }]
