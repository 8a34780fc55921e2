// With these, programs for Linux read single keys. They have no effect, so keys are typed as a line.
#pragma once

typedef unsigned tcflag_t;
typedef unsigned char cc_t;
struct termios {
  tcflag_t c_iflag, c_oflag, c_cflag, c_lflag;
  cc_t c_cc[32];
};

enum { TCSANOW, TCSADRAIN, TCSAFLUSH, TCIFLUSH = 0 };
enum { ISIG = 1, ICANON = 2, ECHO = 8 };
enum { VTIME = 5, VMIN };

static inline int tcgetattr(int file, struct termios* result) {
  struct termios settings = {0, 0, 0, ISIG | ICANON | ECHO};
  *result = settings;
  return 0;
}

static inline int tcsetattr(int file, int when, const struct termios* settings) { return 0; }
static inline int tcflush(int file, int queue) { return 0; }
