#include <stdio.h>

static int passed, failed;

#define CHECK(condition) \
    ((condition) ? (void)passed++ : (void)(failed++, printf("line %d: %s\n", __LINE__, #condition)))

static int report(void) {
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
