# A shipped counter with a private formula. A private counter shows that the replacement holds.
format: 1
generation: gfx103
replace: { counters: [GPUBusy] }
counters:
  GPUBusy: CPF.PERF_SEL_CPF_STAT_BUSY / CPF.PERF_SEL_ALWAYS_COUNT * 50
  AcmeBusy: { formula: GPUBusy, apis: [graphics], group: Timing, unit: percentage, description: Busy. }
