/* The functions for boards of any size. */
#include <puzzlebase.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

enum { MOST_CELLS = 2500 };

static const uint16_t FIFTY_TWO[] = {15, 14, 1, 6, 9, 11, 4, 12, 0, 10, 7, 3, 13, 8, 5, 2};
static const PuzzlebaseSearch UNLIMITED = {0, 0, NULL, NULL};

/* Slides the tile, if it is beside the blank. */
static int tap(uint16_t *tiles, int columns, int *blank, int cell) {
    if (abs(cell / columns - *blank / columns) + abs(cell % columns - *blank % columns) != 1) return 0;
    tiles[*blank] = tiles[cell];
    tiles[*blank = cell] = 0;
    return 1;
}

static int blank_of(const uint16_t *tiles) {
    int cell = 0;
    while (tiles[cell]) cell++;
    return cell;
}

static void a_level(size_t rows, size_t columns) {
    uint16_t goal[MOST_CELLS], tiles[MOST_CELLS], none[1], *cells;
    size_t count = rows * columns;
    PuzzlebaseBounds bounds = {0, 0}, again = {0, 0};
    PuzzlebaseGrade grade;
    PuzzlebaseBool solvable = 0;
    int blank, are_legal = 1;
    CHECK(!puzzlebase_grid_shuffle(NULL, rows, columns, 0, 1, goal, count));
    CHECK(puzzlebase_grid_shuffle(goal, rows, columns, 0, 2, tiles, count - 1) == PUZZLEBASE_BUFFER_TOO_SMALL);
    CHECK(!puzzlebase_grid_shuffle(goal, rows, columns, 0, 2, tiles, count));
    CHECK(!puzzlebase_grid_is_solvable(tiles, goal, rows, columns, &solvable) && solvable);

    CHECK(puzzlebase_grid_solve(tiles, goal, rows, columns, 1, NULL, none, 0, &bounds) == PUZZLEBASE_BUFFER_TOO_SMALL);
    /* On the heap, where valgrind sees a write past the end. */
    cells = (uint16_t *)malloc(bounds.at_most * sizeof *cells);
    CHECK(!puzzlebase_grid_solve(tiles, goal, rows, columns, 1, NULL, cells, bounds.at_most, &again));
    CHECK(again.at_most == bounds.at_most && 0 < bounds.at_least && bounds.at_least <= bounds.at_most);
    CHECK(!puzzlebase_grid_check(tiles, goal, rows, columns, cells, bounds.at_most, NULL, &grade));
    CHECK(grade.verdict == (count <= 9 ? PUZZLEBASE_VERDICT_OPTIMAL : PUZZLEBASE_VERDICT_SOLVED));
    blank = blank_of(tiles);
    for (uint32_t move = 0; move < bounds.at_most; move++) are_legal &= tap(tiles, (int)columns, &blank, cells[move]);
    CHECK(are_legal && memcmp(tiles, goal, count * sizeof *tiles) == 0);
    free(cells);
}

static void known_answers(void) {
    const PuzzlebaseSearch brief = {1e-9, 0, NULL, NULL};
    const uint16_t eighty[] = {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1};
    uint16_t tiles[25];
    uint8_t bytes[16];
    PuzzlebaseBounds bounds;
    CHECK(!puzzlebase_grid_bounds(FIFTY_TWO, NULL, 4, 4, 1, NULL, &bounds));
    CHECK(bounds.at_least < 52 && bounds.at_most >= 52);
    CHECK(!puzzlebase_grid_bounds(FIFTY_TWO, NULL, 4, 4, 0, &UNLIMITED, &bounds));
    CHECK(bounds.at_least == 52 && bounds.at_most == 52);
    CHECK(!puzzlebase_grid_bounds(eighty, NULL, 4, 4, 1, &brief, &bounds));
    CHECK(bounds.at_least < 80 && bounds.at_most >= 80);
    CHECK(!puzzlebase_grid_shuffle(NULL, 5, 5, 5, 1, tiles, 25));
    CHECK(!puzzlebase_grid_bounds(tiles, NULL, 5, 5, 0, &UNLIMITED, &bounds) && bounds.at_most == 5);
    CHECK(!puzzlebase_grid_shuffle(NULL, 4, 4, 0, 7, tiles, 25));
    CHECK(!puzzlebase_generate_of_tiles(NULL, 4, 4, 0, PUZZLEBASE_ANY_DISTANCE, 7, NULL, bytes));
    for (int cell = 0; cell < 16; cell++) CHECK(tiles[cell] == bytes[cell]);
}

static void grades(void) {
    const uint16_t tiles[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 0, 17};
    const uint16_t longer[] = {10, 16, 17}, wraps[] = {17, 11, 12, 11}, outside[] = {65535};
    PuzzlebaseGrade grade;
    CHECK(!puzzlebase_grid_check(tiles, NULL, 3, 6, longer + 2, 1, NULL, &grade));
    CHECK(grade.verdict == PUZZLEBASE_VERDICT_OPTIMAL && grade.distance == 1);
    CHECK(!puzzlebase_grid_check(tiles, NULL, 3, 6, longer, 3, NULL, &grade));
    CHECK(grade.verdict == PUZZLEBASE_VERDICT_LONGER && grade.distance == 1 && grade.remaining == 0);
    CHECK(!puzzlebase_grid_check(tiles, NULL, 3, 6, longer, 3, &UNLIMITED, &grade));
    CHECK(grade.verdict == PUZZLEBASE_VERDICT_LONGER && grade.distance == 1 && grade.first_mistake == 1);
    CHECK(!puzzlebase_grid_check(tiles, NULL, 3, 6, wraps, 4, NULL, &grade));
    CHECK(grade.verdict == PUZZLEBASE_VERDICT_ILLEGAL && grade.length == 4 && grade.first_mistake == 3);
    CHECK(!puzzlebase_grid_check(tiles, NULL, 3, 6, outside, 1, NULL, &grade) && grade.first_mistake == 1);
    CHECK(!puzzlebase_grid_check(tiles, NULL, 3, 6, NULL, 0, NULL, &grade));
    CHECK(grade.verdict == PUZZLEBASE_VERDICT_UNSOLVED);
    CHECK(puzzlebase_grid_check(tiles, NULL, 3, 6, NULL, 1, NULL, &grade) == PUZZLEBASE_NULL_POINTER);
}

static void a_player_who_strays(void) {
    uint16_t tiles[36];
    PuzzlebasePlan *plan = NULL;
    PuzzlebaseBounds par = {0, 0}, left = {9, 9};
    int32_t cell = 0;
    uint32_t hints = 0, strays = 0;
    int blank;
    CHECK(!puzzlebase_grid_shuffle(NULL, 6, 6, 0, 3, tiles, 36));
    CHECK(!puzzlebase_plan_new(tiles, NULL, 6, 6, 1, &plan) && !puzzlebase_plan_bounds(plan, &par));
    blank = blank_of(tiles);
    CHECK(puzzlebase_plan_play(plan, (size_t)blank) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_plan_play(plan, SIZE_MAX) == PUZZLEBASE_INVALID_INPUT);
    while (!puzzlebase_plan_hint(plan, &cell) && cell >= 0 && hints <= par.at_most + strays) {
        int is_stray = strays < 5 && strays * 10 == hints;
        if (is_stray) cell = blank + (blank < 6 ? 6 : -6);
        CHECK(tap(tiles, 6, &blank, cell) && !puzzlebase_plan_play(plan, (size_t)cell));
        strays += (uint32_t)is_stray;
        hints += (uint32_t)!is_stray;
    }
    CHECK(cell == -1 && strays == 5 && !puzzlebase_plan_bounds(plan, &left) && left.at_most == 0);
    for (cell = 0; cell < 36; cell++) CHECK(tiles[cell] == (cell + 1) % 36);
    puzzlebase_plan_free(plan);
    puzzlebase_plan_free(NULL);
}

static void failures(void) {
    const uint16_t swapped[] = {2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 0};
    const uint16_t too_large[] = {1, 2, 259, 0};
    uint16_t cells[1];
    PuzzlebaseBounds bounds;
    PuzzlebasePlan *plan = NULL;
    PuzzlebaseBool solvable = 1;
    int32_t cell;
    CHECK(!puzzlebase_grid_is_solvable(swapped, NULL, 3, 6, &solvable) && !solvable);
    CHECK(puzzlebase_grid_bounds(swapped, NULL, 3, 6, 0, NULL, &bounds) == PUZZLEBASE_UNSOLVABLE);
    CHECK(puzzlebase_grid_solve(swapped, NULL, 3, 6, 0, NULL, cells, 1, &bounds) == PUZZLEBASE_UNSOLVABLE);
    CHECK(puzzlebase_plan_new(swapped, NULL, 3, 6, 0, &plan) == PUZZLEBASE_UNSOLVABLE && !plan);
    CHECK(puzzlebase_grid_is_solvable(too_large, NULL, 2, 2, &solvable) == PUZZLEBASE_INVALID_INPUT);
    CHECK(strstr(puzzlebase_message(), "259") != NULL);
    CHECK(puzzlebase_grid_is_solvable(swapped, NULL, 51, 2, &solvable) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_grid_shuffle(NULL, SIZE_MAX, 2, 0, 0, cells, 1) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_grid_bounds(FIFTY_TWO, NULL, 4, 4, 10, NULL, &bounds) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_grid_bounds(NULL, NULL, 4, 4, 0, NULL, &bounds) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_grid_solve(FIFTY_TWO, NULL, 4, 4, 0, NULL, NULL, 99, &bounds) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_grid_solve(FIFTY_TWO, NULL, 4, 4, 0, NULL, cells, 1, NULL) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_plan_new(FIFTY_TWO, NULL, 4, 4, 0, NULL) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_plan_play(NULL, 0) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_plan_hint(NULL, &cell) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_plan_bounds(NULL, &bounds) == PUZZLEBASE_NULL_POINTER);
}

int main(void) {
    a_level(3, 3);
    a_level(5, 5);
#ifndef UNDER_VALGRIND /* There, grading these would take a minute. */
    a_level(2, 50);
    a_level(17, 16);
#endif
    known_answers();
    grades();
    a_player_who_strays();
    failures();
    return report();
}
