// The heap, and the probes that mostly have nothing to report.
#include <new>
#include "host.h"

/** As in memory/regions.ts. */
constexpr size_t NULL_END = 0x100000;

extern "C" {
/** How much of the stack, from its low end, nobody needs to hear of. */
size_t __bg_unwatched;

void __bg_read(size_t address, size_t) {
  if (address - NULL_END >= __bg_unwatched) host_read(address);
}

void __bg_write(size_t address, size_t size) {
  if (address - NULL_END >= __bg_unwatched) host_write(address, size);
}

/** Nothing calls it. It makes the linker import what wasm/function.ts adds calls of. */
void __bg_hooks() {
  host_fill(0, 0);
  host_move(0, 0, 0);
  host_unwind();
  host_tick();
}

void __bg_decide(int origin) {
  if (origin) host_decide(origin);
}

void __bg_stored(int origin, void* address, size_t size) {
  if (origin) host_stored(address, size);
}

void __bg_pass(int origin, void* callee, int index) {
  if (origin) host_pass(callee, index);
}

void __bg_divide(int isZero, int name) {
  if (isZero) host_divide(name);
}

void __bg_passObject(void* object, int name) {
  if (!object) host_passNull(name);
}

int __bg_loadItem(size_t address, size_t size) {
  return address - NULL_END >= __bg_unwatched ? host_loadItem(address, size) : 0;
}

void __bg_sort(const char* from, const char* to, int size) {
  if (to - from > size) host_decideOnAll(from, to - from);
}

void __bg_copy(void* to, const void* from, size_t size) { __builtin_memmove(to, from, size); }

void __bg_precondition(const char* complaint) noexcept { host_precondition(complaint); }

void* malloc(size_t size) { return host_allocate(size, MALLOC, 1); }

void* aligned_alloc(size_t alignment, size_t size) { return host_allocate(size, MALLOC, alignment); }

int posix_memalign(void** result, size_t alignment, size_t size) {
  *result = host_allocate(size, MALLOC, alignment);
  return 0;
}

void* calloc(size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) return nullptr;
  return __builtin_memset(host_allocate(size, MALLOC, 1), 0, size);
}

void free(void* block) {
  if (block) host_free(block, MALLOC, 0);
}

void* realloc(void* old, size_t size) {
  void* block = host_allocate(size, MALLOC, 1);
  if (!old) return block;
  size_t oldSize = host_sizeOf(old);
  __builtin_memmove(block, old, oldSize < size ? oldSize : size);
  host_free(old, MALLOC, 0);
  return block;
}

void* __libc_malloc(size_t) __attribute__((alias("malloc")));
void* __libc_calloc(size_t, size_t) __attribute__((alias("calloc")));
void __libc_free(void*) __attribute__((alias("free")));
}

extern "C" [[noreturn]] void __cxa_throw_bad_array_new_length();

/** Where the length in `new T[n]` is negative, Clang asks for more than half of all addresses. */
static void* acquire(size_t size, Allocator allocator) {
  if (size > __PTRDIFF_MAX__) __cxa_throw_bad_array_new_length();
  return host_allocate(size, allocator, 1);
}

static void release(void* block, Allocator allocator, size_t size = 0) {
  if (block) host_free(block, allocator, size);
}

#define OPERATORS(new, delete, allocator)                                                          \
  REPLACEABLE void* operator new(size_t size) { return acquire(size, allocator); }                 \
  REPLACEABLE void* operator new(size_t size, const std::nothrow_t&) noexcept {                    \
    return host_allocate(size, allocator, 1);                                                      \
  }                                                                                                \
  REPLACEABLE void* operator new(size_t size, std::align_val_t alignment) {                        \
    return host_allocate(size, allocator, size_t(alignment));                                      \
  }                                                                                                \
  REPLACEABLE void operator delete(void* block) noexcept { release(block, allocator); }            \
  REPLACEABLE void operator delete(void* block, size_t size) noexcept {                            \
    release(block, allocator, size);                                                               \
  }                                                                                                \
  REPLACEABLE void operator delete(void* block, std::align_val_t) noexcept {                       \
    release(block, allocator);                                                                     \
  }                                                                                                \
  REPLACEABLE void operator delete(void* block, size_t size, std::align_val_t) noexcept {          \
    release(block, allocator, size);                                                               \
  }

OPERATORS(new, delete, NEW)
OPERATORS(new[], delete[], NEW_ARRAY)
