format: 1
generation: toy2
extends: toy1
blocks:
  L2:
    slots: two
    isolated: yes
    events: [HIT]
asics:
  tiny:
    devices:
      - { id: 03ab, name: Toy 3 }
