# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  RT_INPUT_MESSAGE_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Rays in the messages that the ray tracing units received.
  RT_INPUT_MESSAGE_SPAWN_COUNT:
    group: RayTracing
    unit: items
    description: Spawn requests in the messages that the ray tracing units received.
  RT_MESSAGE_STALL:
    group: RayTracing
    unit: percentage
    description: Percentage of GPU cycles in which messages of the ray tracing unit were stalled, averaged over the Xe cores.
    trend: lower_better
  RT_REQUEST_COLLISION:
    group: RayTracing
    unit: percentage
    description: Percentage of GPU cycles in which requests of the ray tracing unit collided, averaged over the Xe cores.
    trend: lower_better
  RT_TRAVERSAL_STALL:
    group: RayTracing
    unit: percentage
    description: Percentage of GPU cycles in which ray traversal was stalled, averaged over the Xe cores.
    trend: lower_better
  RT_TRAVERSAL_INPUT_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Rays that entered the traversal of the bounding volume hierarchy (BVH).
  RT_TRAVERSAL_OUTPUT_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Rays that left the traversal of the bounding volume hierarchy (BVH).
  RT_TRAVERSAL_STEP_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Steps that rays took in the traversal of the bounding volume hierarchy (BVH).
  RT_RAY_TRAVERSAL_STEP_COUNT_MBLUR:
    group: RayTracing
    unit: items
    description: Steps with motion blur that rays took in the traversal of the bounding volume hierarchy (BVH).
  RT_BVH_CACHE_MISS:
    group: RayTracing
    unit: items
    description: Accesses that missed in the cache of the bounding volume hierarchy (BVH).
    trend: lower_better
  RT_INSTANCE_NODE_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Visits of rays to instance nodes of the bounding volume hierarchy (BVH).
  RT_INTERNAL_NODE_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Visits of rays to internal nodes of the bounding volume hierarchy (BVH).
  RT_PROCEDURAL_NODE_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Visits of rays to procedural nodes of the bounding volume hierarchy (BVH).
  RT_QUAD_LEAF_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Visits of rays to quad leaves of the bounding volume hierarchy (BVH).
  RT_QUAD_LEAF_STOC_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Visits of rays to quad leaves with sub-triangle opacity culling (STOC).
  RT_QUAD_TEST_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Intersection tests between a ray and a quad.
  RT_RAY_QUAD_TEST_COUNT_MBLUR:
    group: RayTracing
    unit: items
    description: Intersection tests with motion blur between a ray and a quad.
  RT_STOC_HIT_OPAQUE:
    group: RayTracing
    unit: items
    description: Hits that sub-triangle opacity culling (STOC) found to be opaque.
  RT_STOC_HIT_TRANSPARENT:
    group: RayTracing
    unit: items
    description: Hits that sub-triangle opacity culling (STOC) found to be transparent.
  RT_TRANSFORM_RAY_COUNT:
    group: RayTracing
    unit: items
    description: Transformations of rays in the ray tracing units.
  RT_THREAD_DISPATCH:
    group: RayTracing
    unit: items
    description: Threads that were dispatched for ray tracing.
  RT_THREAD_DISPATCH_LANE:
    group: RayTracing
    unit: items
    description: SIMD lanes of the threads that were dispatched for ray tracing.
  RT_ANY_HIT_THREAD_RAY_DISPATCH:
    group: RayTracing
    unit: items
    description: Dispatches of rays to the threads of any-hit shaders.
  RT_CALLABLE_THREAD_RAY_DISPATCH:
    group: RayTracing
    unit: items
    description: Dispatches of rays to the threads of callable shaders.
  RT_CLOSEST_HIT_THREAD_RAY_DISPATCH:
    group: RayTracing
    unit: items
    description: Dispatches of rays to the threads of closest-hit shaders.
  RT_INTERSECTION_THREAD_RAY_DISPATCH:
    group: RayTracing
    unit: items
    description: Dispatches of rays to the threads of intersection shaders.
  RT_MISS_THREAD_RAY_DISPATCH:
    group: RayTracing
    unit: items
    description: Dispatches of rays to the threads of miss shaders.
