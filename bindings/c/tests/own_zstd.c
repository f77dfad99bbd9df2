/* A program that has a zstd of its own keeps it, and so does the library. */
#include <puzzlebase.h>
#include <stdio.h>

const char *ZSTD_decompressDCtx(void) { return "mine"; }
const char *ZSTD_isError(void) { return "mine too"; }

int main(void) {
    uint32_t distance = 0;
    puzzlebase_distance("867254301", NULL, &distance);
    printf("%u %s %s\n", (unsigned)distance, ZSTD_decompressDCtx(), ZSTD_isError());
}
