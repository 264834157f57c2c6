format: 1
generation: toy2
extends: toy1
blocks:
  CORE:
    modes: { FINE: BUSY }
    events:
      WAVE_CYCLES: { of: WAVES, mode: FIN }
