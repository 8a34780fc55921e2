// clock() counts microseconds, as on Linux.
#pragma once
#include_next <time.h>
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)
#define CLK_TCK CLOCKS_PER_SEC
