project('c-driver', 'c', default_options: ['c_std=c99', 'warning_level=3', 'werror=true'])

# A driver that checks the two files in needs neither this target nor Rust.
tables = custom_target(
  'gpuc',
  output: ['gpuc.c', 'gpuc.h'],
  command: [
    find_program('gpu-counters'),
    'generate', '--lang', 'c', '--generation', 'gfx11', '--out', '@OUTDIR@',
  ],
)

executable('c-driver', 'main.c', tables)

intel_tables = custom_target(
  'intel',
  output: ['intel.c', 'intel.h'],
  command: [
    find_program('gpu-counters'),
    'generate', '--lang', 'c', '--generation', 'tglgt2', '--prefix', 'intel', '--out', '@OUTDIR@',
  ],
)

executable('c-driver-sets', 'sets.c', intel_tables)
