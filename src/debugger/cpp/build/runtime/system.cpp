// What programs expect of a system, and WASI's C library lacks.
#include <stdint.h>
#include <stdio.h>
#include <time.h>
#include <wasi/api.h>
#include "host.h"

/** So that what a statement prints belongs to its step. */
__attribute__((constructor(101))) static void printAtOnce() { setvbuf(stdout, nullptr, _IONBF, 0); }

/** The additive generator of GNU's C library, so that a seed gives the numbers that it gives on Linux. */
static struct {
  uint32_t state[31];
  int rear = -1;

  void seed(int32_t value) {
    state[0] = value = value ? value : 1;
    for (int i = 1; i < 31; i++) state[i] = value = (16807LL * value % INT32_MAX + INT32_MAX) % INT32_MAX;
    rear = 0;
    for (int i = 0; i < 310; i++) next();
  }

  int next() {
    if (rear < 0) seed(1);
    uint32_t sum = state[(rear + 3) % 31] += state[rear];
    rear = (rear + 1) % 31;
    return sum >> 1;
  }
} generator;

extern "C" {
REPLACEABLE void srand(unsigned seed) { generator.seed(seed); }
REPLACEABLE int rand() { return generator.next(); }

REPLACEABLE clock_t clock() {
  __wasi_timestamp_t nanoseconds = 0;
  (void)__wasi_clock_time_get(__WASI_CLOCKID_MONOTONIC, 0, &nanoseconds);
  return nanoseconds / 1000;
}

REPLACEABLE int system(const char* command) {
  if (command) host_command(command);
  return 0;
}

REPLACEABLE int getpid() { return 1; }

int __bg_key() { return host_key(); }
int __bg_has_key() { return host_hasKey(); }

void abort() { host_abort("a call of abort()."); }

void __cxa_pure_virtual() {
  host_abort("a call of a pure virtual function, from a constructor or a destructor of its class.");
}

void __assert_fail(const char* condition, const char*, int, const char*) {
  static char message[500];
  snprintf(message, sizeof message, "a failed assertion: %s", condition);
  host_abort(message);
}
}

// The tag of WebAssembly that C++ throws with. A file that throws cannot define it.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");
