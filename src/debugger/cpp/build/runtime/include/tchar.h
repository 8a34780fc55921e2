// Visual Studio's stdafx.h includes it. Its texts are plain ones here.
#pragma once
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _tmain main
