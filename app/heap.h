#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace envscope {

/// glibc would grow each thread's heap a page at a time, with a system call for each. Call it first in
/// `main`.
inline void growHeapInLargeSteps() {
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 64 << 20); // NOLINT(concurrency-mt-unsafe): there is one thread yet.
#endif
}

} // namespace envscope
