#include <puzzlebase.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int passed, failed;

#define CHECK(condition) \
    ((condition) ? (void)passed++ : (void)(failed++, printf("line %d: %s\n", __LINE__, #condition)))

static const char RING[] = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";

static int distance_of(const char *board, const char *goal) {
    uint32_t distance = 0;
    return puzzlebase_distance(board, goal, &distance) == PUZZLEBASE_OK ? (int)distance : -1;
}

static void count_arrangements(uint8_t *tiles, int placed, const uint8_t *goal, long *counts) {
    uint32_t distance = 0;
    if (placed == 9 && puzzlebase_distance_of_tiles(tiles, goal, 3, 3, &distance) == PUZZLEBASE_OK) {
        counts[distance]++;
    }
    for (int next = placed; next < 9; next++) {
        uint8_t first = tiles[placed];
        tiles[placed] = tiles[next];
        tiles[next] = first;
        count_arrangements(tiles, placed + 1, goal, counts);
        tiles[next] = tiles[placed];
        tiles[placed] = first;
    }
}

static void whole_histogram(void) {
    /* OEIS A089473. */
    static const long published[32] = {
        1,     2,     4,     8,     16,    20,   39,   62,   116,  152,   286,
        396,   748,   1024,  1893,  2512,  4485, 5638, 9529, 10878, 16993, 17110,
        23952, 20224, 24047, 15578, 14560, 6274, 3910, 760,  221,  2};
    uint8_t tiles[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    long counts[32] = {0};
    count_arrangements(tiles, 0, NULL, counts);
    CHECK(memcmp(counts, published, sizeof counts) == 0);
}

static void known_answers(void) {
    char text[PUZZLEBASE_TEXT_SIZE];
    const uint8_t tiles[] = {2, 8, 3, 1, 0, 4, 7, 6, 5}, spiral[] = {1, 2, 3, 8, 0, 4, 7, 6, 5};
    uint32_t distance = 0;
    CHECK(distance_of("8 6 7\n2 5 4\n3 0 1", NULL) == 31);
    CHECK(distance_of("647/850/321", "blank-first") == 25);
    CHECK(distance_of("412503", "123/450") == 5);
    CHECK(distance_of(RING, NULL) == 2);
    CHECK(puzzlebase_distance_of_tiles(tiles, spiral, 3, 3, &distance) == PUZZLEBASE_OK && distance == 4);
    CHECK(!puzzlebase_solve("23415x768", NULL, text, sizeof text) && !strcmp(text, "ullddrurdllurdruldr"));
    CHECK(!puzzlebase_solve("WBBWWG/GBBGGG/GWBWWW/WBBGGB", NULL, text, sizeof text) && strlen(text) == 26);
    CHECK(!puzzlebase_hint("867254301", NULL, text, sizeof text) && !strcmp(text, "u l r"));
    CHECK(!puzzlebase_hint("BWWWWW/GGGGBB/WGGGGW/WBBBBB", NULL, text, sizeof text) && !strcmp(text, "R1"));
    CHECK(!puzzlebase_generate("3x3", NULL, 20, 25, 7, text, sizeof text) && !strcmp(text, "863/102/457"));
    CHECK(!puzzlebase_generate("2x4", "spiral", 30, 30, 1, text, sizeof text) && distance_of(text, "spiral") == 30);
    CHECK(!puzzlebase_generate("ring", NULL, 7, 7, 1, text, sizeof text) && distance_of(text, NULL) == 7);
}

static void failures(void) {
    char text[PUZZLEBASE_TEXT_SIZE] = "stale";
    uint32_t distance = 99;
    CHECK(puzzlebase_solve("213456780", NULL, text, sizeof text) == PUZZLEBASE_UNSOLVABLE && !text[0]);
    CHECK(puzzlebase_distance("813402766", NULL, &distance) == PUZZLEBASE_INVALID_INPUT);
    CHECK(strstr(puzzlebase_message(), "tile 6 repeats") && distance == 99);
    CHECK(puzzlebase_distance("81340276\xff", NULL, &distance) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_distance("813402765", "123/450", &distance) == PUZZLEBASE_SIZE_MISMATCH);
    CHECK(puzzlebase_generate("3x3", NULL, 32, 32, 0, text, sizeof text) == PUZZLEBASE_IMPOSSIBLE);
    CHECK(puzzlebase_distance(NULL, NULL, &distance) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_distance(RING, NULL, NULL) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_distance_of_tiles(NULL, NULL, 3, 3, &distance) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_distance_of_tiles(NULL, NULL, SIZE_MAX, 2, &distance) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_hint(RING, NULL, NULL, 64) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_generate(NULL, NULL, 1, 1, 0, text, sizeof text) == PUZZLEBASE_NULL_POINTER);

    /* On the heap, where valgrind sees a write past the end. */
    for (size_t size = 0; size <= 32; size++) {
        char *exact = (char *)malloc(size + !size);
        PuzzlebaseStatus expected = size == 32 ? PUZZLEBASE_OK : PUZZLEBASE_BUFFER_TOO_SMALL;
        CHECK(puzzlebase_solve("867254301", NULL, exact, size) == expected);
        free(exact);
    }
}

int main(void) {
    whole_histogram();
    known_answers();
    failures();
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
