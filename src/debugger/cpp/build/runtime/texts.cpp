// What reads up to a certain byte, and so decides on all the bytes before it. C's own functions for
// texts read whole words, and would take memory that was never set for the zero that ends a text.
#include "host.h"

template <class Item>
static const Item* find(const Item* items, Item wanted, size_t count) {
  size_t read = 0;
  bool isFound = false;
  while (read < count && !isFound) isFound = items[read++] == wanted;
  host_decideOnAll(items, read * sizeof(Item));
  return isFound ? items + read - 1 : nullptr;
}

static int compare(const unsigned char* one, const unsigned char* other, size_t most) {
  if (most == 0) return 0;
  size_t last = 0;
  while (last + 1 < most && one[last] && one[last] == other[last]) last++;
  host_lengthOf(one, last + 1);
  host_lengthOf(other, last + 1);
  return one[last] - other[last];
}

extern "C" {
REPLACEABLE size_t strnlen(const char* text, size_t most) { return host_lengthOf(text, most); }

REPLACEABLE size_t strlen(const char* text) { return host_lengthOf(text, -1); }

REPLACEABLE char* strcpy(char* to, const char* from) {
  return static_cast<char*>(__builtin_memmove(to, from, host_lengthOf(from, -1) + 1));
}

REPLACEABLE int strncmp(const unsigned char* one, const unsigned char* other, size_t most) {
  return compare(one, other, most);
}

REPLACEABLE int strcmp(const unsigned char* one, const unsigned char* other) { return compare(one, other, -1); }

const void* __bg_memchr(const char* items, int wanted, size_t count) { return find(items, char(wanted), count); }

const void* __bg_wmemchr(const int* items, int wanted, size_t count) { return find(items, wanted, count); }

int __bg_memcmp(const unsigned char* one, const unsigned char* other, size_t size) {
  size_t read = 0;
  int difference = 0;
  for (; read < size && !difference; read++) difference = one[read] - other[read];
  host_decideOnAll(one, read);
  host_decideOnAll(other, read);
  return difference;
}
}
