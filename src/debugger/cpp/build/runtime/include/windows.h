// The part of Windows that console games use. Colours, the cursor and sounds have no effect.
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT;
typedef char CHAR, TCHAR;
typedef wchar_t WCHAR;
typedef short SHORT;
typedef long LONG;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD, ULONG, *LPDWORD;
typedef unsigned long long ULONGLONG;
typedef const char *LPCSTR, *LPCTSTR;

typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define WINAPI
#define VOID void
#define TEXT(text) text
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define CP_UTF8 65001
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define SW_MAXIMIZE 3
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

#define NO_EFFECT(name, ...) static inline BOOL name(__VA_ARGS__) { return TRUE; }
NO_EFFECT(SetConsoleTextAttribute, HANDLE console, WORD attributes)
NO_EFFECT(SetConsoleCursorPosition, HANDLE console, COORD position)
NO_EFFECT(SetConsoleCursorInfo, HANDLE console, const CONSOLE_CURSOR_INFO* info)
NO_EFFECT(SetConsoleScreenBufferSize, HANDLE console, COORD size)
NO_EFFECT(SetConsoleWindowInfo, HANDLE console, BOOL isAbsolute, const SMALL_RECT* window)
NO_EFFECT(SetConsoleMode, HANDLE console, DWORD mode)
NO_EFFECT(SetConsoleOutputCP, UINT codePage)
NO_EFFECT(SetConsoleCP, UINT codePage)
NO_EFFECT(SetConsoleTitle, const void* title)
NO_EFFECT(SetConsoleTitleA, LPCSTR title)
NO_EFFECT(SetConsoleTitleW, const WCHAR* title)
NO_EFFECT(FlushConsoleInputBuffer, HANDLE console)
NO_EFFECT(ShowWindow, HWND window, int how)
NO_EFFECT(MoveWindow, HWND window, int x, int y, int width, int height, BOOL repaints)
NO_EFFECT(Beep, DWORD frequency, DWORD duration)
#undef NO_EFFECT

static inline HANDLE GetStdHandle(DWORD stream) { return (HANDLE)stream; }
static inline HWND GetConsoleWindow(void) { return (HWND)1; }
static inline DWORD GetLastError(void) { return 0; }
static inline DWORD GetTickCount(void) { return (DWORD)(clock() / 1000); }
static inline ULONGLONG GetTickCount64(void) { return (ULONGLONG)(clock() / 1000); }

static inline BOOL GetConsoleMode(HANDLE console, LPDWORD mode) {
  *mode = ENABLE_PROCESSED_OUTPUT;
  return TRUE;
}

static inline BOOL GetWindowRect(HWND window, RECT* result) {
  RECT rectangle = {0, 0, 960, 480};
  *result = rectangle;
  return TRUE;
}

static inline BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO* result) {
  CONSOLE_CURSOR_INFO info = {25, TRUE};
  *result = info;
  return TRUE;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO* result) {
  CONSOLE_SCREEN_BUFFER_INFO info = {{120, 30}, {0, 0}, 7, {0, 0, 119, 29}, {120, 30}};
  *result = info;
  return TRUE;
}

static inline BOOL FillConsoleOutputAttribute(HANDLE console, WORD attributes, DWORD count, COORD from, LPDWORD filled) {
  if (filled) *filled = count;
  return TRUE;
}
#define FillConsoleOutputCharacter FillConsoleOutputAttribute
#define FillConsoleOutputCharacterA FillConsoleOutputAttribute

static inline void Sleep(DWORD milliseconds) {
  struct timespec duration = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000000)};
  nanosleep(&duration, NULL);
}

#include <mmsystem.h>
