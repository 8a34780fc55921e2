// Every file gets this, so that the pass which inlines always changes something. See build/clang.ts.
static inline __attribute__((always_inline)) void __bg_inlined(void) {}
__attribute__((used)) static void __bg_inlining(void) { __bg_inlined(); }
