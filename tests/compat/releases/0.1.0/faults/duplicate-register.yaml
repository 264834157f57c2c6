format: 1
generation: toy2
extends: toy1
registers:
  blocks:
    CLOCK:
      slots:
        - { select: 0x30, low: 0x40 }
        - { select: 0x30, low: 0x44 }
