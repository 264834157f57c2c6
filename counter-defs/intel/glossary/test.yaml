# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  "Counter{index}":
    group: Test
    unit: items
    description: Raw count of test counter {index}, which serves to check the counting hardware.
  TEST_EVENT1:
    group: Test
    unit: percentage
    description: Percentage of GPU cycles in which test event 1 occurred, averaged over the Xe cores.
  TEST_EVENT2:
    group: Test
    unit: percentage
    description: Percentage of GPU cycles in which test event 2 occurred, averaged over the slices.
  "TEST_EVENT{event}_CYCLES":
    group: Test
    unit: cycles
    description: Cycles in which test event {event} occurred, added up over the units that count it.
  TEST_EVENT1_CYCLES_AVERAGE:
    group: Test
    unit: cycles
    description: Cycles in which test event 1 occurred, averaged over the Xe cores.
  "TEST_EVENT1_CYCLES_XECORE{core}":
    group: Test
    unit: cycles
    description: Cycles in which test event 1 occurred in Xe core {core}.
