// Sounds, which are not played.
#pragma once
#include <windows.h>

enum { SND_SYNC = 0, SND_ASYNC = 1, SND_NODEFAULT = 2, SND_LOOP = 8, SND_FILENAME = 0x20000 };

static inline BOOL PlaySound(const void* sound, HANDLE module, DWORD flags) { return TRUE; }
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
