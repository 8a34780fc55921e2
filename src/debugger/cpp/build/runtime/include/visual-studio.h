// The functions that Visual Studio adds to C's library. A file gets them if it calls one.
#pragma once
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#ifdef __cplusplus
extern "C"
#endif
    void __bg_precondition(const char*) __attribute__((nothrow));

typedef int errno_t;

#define _countof(array) (sizeof(array) / sizeof(array)[0])
#define _TRUNCATE ((size_t)-1)
#define printf_s printf
#define fprintf_s fprintf
#define strtok_s strtok_r
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _strnicmp strncasecmp
#define strnicmp strncasecmp
#define scanf_s(...) fscanf_s(stdin, __VA_ARGS__)

/** Visual Studio ends a program whose text does not fit. */
static inline size_t __bg_fitting(size_t length, size_t size) {
  if (length < size) return length;
  __bg_precondition("a text is too long for the array that a function such as strcpy_s puts it into");
  return size ? size - 1 : 0;
}

static inline errno_t strncpy_s(char* to, size_t size, const char* from, size_t most) {
  size_t length = __bg_fitting(strnlen(from, most == _TRUNCATE ? size - 1 : most), size);
  memcpy(to, from, length);
  return to[length] = 0;
}

static inline errno_t strcpy_s(char* to, size_t size, const char* from) { return strncpy_s(to, size, from, size); }

static inline errno_t strcat_s(char* to, size_t size, const char* from) {
  return strcpy_s(to + strlen(to), size - strlen(to), from);
}

static inline int sprintf_s(char* to, size_t size, const char* format, ...) {
  va_list values;
  va_start(values, format);
  int length = vsnprintf(to, size, format, values);
  va_end(values);
  return __bg_fitting(length, size);
}

static inline char* gets_s(char* to, size_t size) {
  size_t length = 0;
  int next;
  while ((next = getchar()) != EOF && next != '\n') to[__bg_fitting(++length, size) - 1] = next;
  to[length < size ? length : size - 1] = 0;
  return next == EOF && length == 0 ? NULL : to;
}

/** The standards have dropped it, but Windows has kept it. */
#define gets(to) gets_s(to, (size_t)-1)

/** A format and its addresses as `scanf` takes them. The size behind an array becomes a width. */
typedef struct {
  char format[512];
  void* targets[32];
} __bg_Scan;

static inline void __bg_prepare_scan(__bg_Scan* scan, const char* format, va_list values) {
  char* written = scan->format;
  void** target = scan->targets;
  while ((*written++ = *format)) {
    if (*format++ != '%') continue;
    if (*format == '%' || *format == '*') {
      *written++ = *format++;
      continue;
    }
    char kind = format[strspn(format, "0123456789hl")];
    *target++ = va_arg(values, void*);
    if (kind != 'c' && kind != 's' && kind != '[') continue;
    unsigned size = va_arg(values, unsigned);
    if (kind != 'c' && kind == *format) written += sprintf(written, "%u", size - 1);
  }
}

// In WebAssembly, a `va_list` is just the address of the arguments.
#define __BG_SCANNER(name, Source)                                     \
  static inline int name##_s(Source source, const char* format, ...) { \
    __bg_Scan scan;                                                    \
    va_list values;                                                    \
    va_start(values, format);                                          \
    __bg_prepare_scan(&scan, format, values);                          \
    va_end(values);                                                    \
    return v##name(source, scan.format, (va_list)scan.targets);        \
  }
__BG_SCANNER(fscanf, FILE*)
__BG_SCANNER(sscanf, const char*)

static inline errno_t fopen_s(FILE** file, const char* path, const char* mode) {
  return (*file = fopen(path, mode)) ? 0 : errno;
}

static inline errno_t localtime_s(struct tm* result, const time_t* time) { return !localtime_r(time, result); }
static inline errno_t ctime_s(char* to, size_t size, const time_t* time) { return strcpy_s(to, size, ctime(time)); }

static inline errno_t _itoa_s(int number, char* to, size_t size, int base) {
  char text[34] = "";
  char* first = text + 33;
  int isNegative = number < 0 && base == 10;
  unsigned rest = isNegative ? -(unsigned)number : number;
  do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while (rest /= base);
  if (isNegative) *--first = '-';
  return strcpy_s(to, size, first);
}

static inline char* _itoa(int number, char* to, int base) { return _itoa_s(number, to, 34, base), to; }
#define itoa _itoa

// In C++ the size of an array may be left out.
#ifdef __cplusplus
#define __BG_FOR_ARRAYS(name)                     \
  template <size_t size, class... Rest>           \
  auto name(char (&to)[size], Rest... rest)       \
      ->decltype(name(+to, size, rest...)) {      \
    return name(+to, size, rest...);              \
  }
__BG_FOR_ARRAYS(strcpy_s)
__BG_FOR_ARRAYS(strncpy_s)
__BG_FOR_ARRAYS(strcat_s)
__BG_FOR_ARRAYS(sprintf_s)
__BG_FOR_ARRAYS(gets_s)

template <size_t size>
errno_t _itoa_s(int number, char (&to)[size], int base) {
  return _itoa_s(number, to, size, base);
}
#endif
