# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  "Vdbox{index}Busy":
    group: Media
    unit: percentage
    description: Percentage of GPU cycles in which video decode engine (VDBox) {index} was busy.
  VeboxBusy:
    group: Media
    unit: percentage
    description: Percentage of GPU cycles in which the video enhancement engine (VEBox) was busy.
  "Vebox{index}Busy":
    group: Media
    unit: percentage
    description: Percentage of GPU cycles in which video enhancement engine (VEBox) {index} was busy.
  VMEBusy:
    group: Media
    unit: percentage
    description: Percentage of GPU cycles in which video motion estimation (VME) was busy, averaged over two units.
  "COMMAND_PARSER_VIDEO_DECODE_ENGINE{engine}_BUSY":
    group: Media
    unit: percentage
    description: Percentage of GPU cycles in which video decode engine {engine} was busy.
  "COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE{engine}_BUSY":
    group: Media
    unit: percentage
    description: Percentage of GPU cycles in which video enhancement engine {engine} was busy.
  MEDIA_READ_REQUEST:
    group: Media
    unit: items
    description: Read requests that the media engines made.
  MEDIA_WRITE_REQUEST:
    group: Media
    unit: items
    description: Write requests that the media engines made.
  "VIDEO_DECODE_BOX{engine}_READ_REQUEST":
    group: Media
    unit: items
    description: Read requests that video decode engine {engine} made.
  "VIDEO_DECODE_BOX{engine}_WRITE_REQUEST":
    group: Media
    unit: items
    description: Write requests that video decode engine {engine} made.
  VIDEO_DECODE_BOX0_READ_REQUEST_MPEC:
    group: Media
    unit: items
    description: Read requests that video decode engine 0 made, as counted through MPEC.
  VIDEO_DECODE_BOX0_READ_REQUEST_VISA:
    group: Media
    unit: items
    description: Read requests that video decode engine 0 made, as counted through VISA.
  VIDEO_DECODE_BOX0_WRITE_REQUEST_MPEC:
    group: Media
    unit: items
    description: Write requests that video decode engine 0 made, as counted through MPEC.
  VIDEO_DECODE_BOX0_WRITE_REQUEST_VISA:
    group: Media
    unit: items
    description: Write requests that video decode engine 0 made, as counted through VISA.
  "VIDEO_ENHANCEMENT_BOX{engine}_READ_REQUEST":
    group: Media
    unit: items
    description: Read requests that video enhancement engine {engine} made.
  "VIDEO_ENHANCEMENT_BOX{engine}_WRITE_REQUEST":
    group: Media
    unit: items
    description: Write requests that video enhancement engine {engine} made.
