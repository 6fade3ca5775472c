/* WRAP at the start of a line has the linker send the game's calls of that function to the body
 * that follows. The linker chooses the names: the true one is __real_NAME. */
#ifndef HOP_TESTS_WRAP_H
#define HOP_TESTS_WRAP_H

#define WRAP(name, result, parameters) \
    result __real_##name parameters;   \
    result __wrap_##name parameters;   \
    result __wrap_##name parameters

#endif
