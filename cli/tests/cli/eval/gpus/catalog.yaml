# Invented GPUs for the tests of `eval`, so that no edit of the shipped catalog can break them.
format: 1

vendors:
  acme: { id: 0xac3e, name: Acme }
apis: { draw: Acme Draw, rocm: ROCm }
groups: [General]
constants:
  hertz: { description: Ticks a second. }
  xccs: { description: Compute dies. }
  shader_engines: { description: Shader engines of all dies. }
  compute_units: { description: Compute units of all dies. }
  simds: { description: SIMD units of all dies. }
