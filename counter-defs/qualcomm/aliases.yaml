# yaml-language-server: $schema=../schema.json
format: 1

aliases:
  # This leaves out the older series, whose refused devices a5xx lists.
  Adreno 5xx: { generations: a5xx, devices: [a505, a506, a508, a509, a510, a512, a530, a540] }
  Adreno 6xx: { generations: a6xx }
  Adreno 7xx: { generations: a7xx }
  Adreno 8xx: { generations: a8xx }
