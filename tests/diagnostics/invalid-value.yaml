format: 1
generation: toy2
extends: toy1
hardware_names: { single: "{block}_{event}", multiple: "{block}_{event}" }
counters:
  Time: { unit: nanosecond }
asics:
  tiny: { topology: { cores: 0 } }
