// On Windows it declares system() and exit().
#pragma once
#include <stdlib.h>
