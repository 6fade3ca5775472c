/* Stands in for libFuzzer in an ordinary build: it gives a target each file that is named. */
#include "support/fuzz.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        Buffer bytes = {0};
        fuzz_require(!file_read(argv[i], &bytes), "the input can be read");
        LLVMFuzzerTestOneInput((const uint8_t *)buffer_string(&bytes), bytes.length);
        buffer_free(&bytes);
    }
    return argc > 1 ? 0 : 2;
}
