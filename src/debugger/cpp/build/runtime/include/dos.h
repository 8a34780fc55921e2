// Old programs include it for Sleep, or for nothing.
#pragma once
#include <windows.h>
