# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  XVE_COMPUTE_THREAD_COUNT:
    group: ThreadDispatch
    unit: items
    description: Compute threads that ran on the vector engines.
  GPGPU_DISPATCH:
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which compute work was being dispatched, averaged over the Xe cores.
  GPGPU_THREADGROUP_COUNT:
    group: ThreadDispatch
    unit: items
    description: Compute (GPGPU) thread groups that were dispatched.
  ASYNC_GPGPU_THREADGROUP_COUNT:
    group: ThreadDispatch
    unit: items
    description: Thread groups of asynchronous compute (GPGPU) work that were dispatched.
  ASYNC_GPGPU_THREAD_EXIT_COUNT:
    group: ThreadDispatch
    unit: items
    description: Threads of asynchronous compute (GPGPU) work that exited.
  TASK_THREADGROUP_COUNT:
    group: ThreadDispatch
    unit: items
    description: Thread groups of task shaders that were dispatched.
  TASK_THREAD_EXIT_COUNT:
    group: ThreadDispatch
    unit: items
    description: Threads of task shaders that exited.
  "NonPSThread{slice}{core}ReadyForDispatch":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which a thread of a stage other than the pixel shader was ready for dispatch in subslice {core} of slice {slice}.
  "PSThread{slice}{core}ReadyForDispatch":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which a pixel shader thread was ready for dispatch in subslice {core} of slice {slice}.
  "ThreadHeader{slice}{core}Ready":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which a thread header was ready in subslice {core} of slice {slice}.
  "ThreadHeader{slice}{core}ReadyPort{port}":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which a thread header was ready on port {port} in subslice {core} of slice {slice}.
  "THREADGROUP_DISPATCH_QUEUE{queue}_ACTIVE_CYCLES_DUALSUBSLICE0":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which thread group dispatch queue {queue} of dual subslice 0 was active.
  "THREADGROUP_DISPATCH_QUEUE{queue}_INPUT_AVAILABLE":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which thread group dispatch queue {queue} had input, averaged over the Xe cores.
  "THREADGROUP_DISPATCH_QUEUE{queue}_RESOURCE_STALL":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which thread group dispatch queue {queue} stalled on resources, averaged over the Xe cores.
    trend: lower_better
  THREAD_DISPATCH_INPUT_AVAILABLE:
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which the thread dispatcher had input, averaged over the Xe cores.
  THREAD_DISPATCH_PS_ACTIVE:
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which the dispatch of pixel shader threads was active, averaged over the Xe cores.
  "THREAD_DISPATCH_QUEUE{queue}_ACTIVE":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which thread dispatch queue {queue} was active, averaged over the Xe cores.
  "THREAD_DISPATCH_QUEUE{queue}_STALL":
    group: ThreadDispatch
    unit: percentage
    description: Percentage of GPU cycles in which thread dispatch queue {queue} was stalled, averaged over the Xe cores.
    trend: lower_better
  THREAD_DISPATCH_GPGPU_COMMON_ENGINE:
    group: ThreadDispatch
    unit: items
    description: Compute (GPGPU) threads that were dispatched for the common engine.
  THREAD_DISPATCH_GPGPU_COMPUTE_ENGINE:
    group: ThreadDispatch
    unit: items
    description: Compute (GPGPU) threads that were dispatched for a compute engine.
  THREAD_DISPATCH_OTHER:
    group: ThreadDispatch
    unit: items
    description: Dispatched threads of the kinds that have no counter of their own.
  THREAD_DISPATCH_RT_BTD:
    group: ThreadDispatch
    unit: items
    description: Ray tracing threads that were started by bindless thread dispatch (BTD).
  VsThreads:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for vertex shaders.
  HsThreads:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for hull shaders.
  DsThreads:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for domain shaders.
  GsThreads:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for geometry shaders.
  PsThreads:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for pixel shaders.
  CsThreads:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for compute shaders.
  THREAD_DISPATCH_VS:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for vertex shaders.
  THREAD_DISPATCH_HS:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for hull shaders.
  THREAD_DISPATCH_DS:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for domain shaders.
  THREAD_DISPATCH_GS:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for geometry shaders.
  THREAD_DISPATCH_TASK:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for task shaders.
  THREAD_DISPATCH_MESH:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for mesh shaders.
  THREAD_DISPATCH_PS:
    group: ThreadDispatch
    unit: items
    description: Hardware threads that were dispatched for pixel shaders.
