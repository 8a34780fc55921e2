// Single keys, as on Windows. They are typed as a line, and an empty line stands for Enter.
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
int __bg_key(void);
int __bg_has_key(void);
#ifdef __cplusplus
}
#endif

static inline int _getch(void) { return __bg_key(); }
static inline int getch(void) { return __bg_key(); }
static inline int _getche(void) { return putchar(__bg_key()); }
static inline int getche(void) { return _getche(); }
static inline int _kbhit(void) { return __bg_has_key(); }
static inline int kbhit(void) { return __bg_has_key(); }
static inline int _putch(int character) { return putchar(character); }
static inline int putch(int character) { return putchar(character); }
