//! AMD's GPUs, under Linux's amdgpu driver.
