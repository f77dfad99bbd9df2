/* Goals of one's own, saved tables, the multi-tile metric and the guide. */
#include <puzzlebase.h>
#include <string.h>

#include "check.h"

static const char FIFTY_TWO[] = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
static const PuzzlebaseSearch UNLIMITED = {0, 0, NULL, NULL};
static const PuzzlebaseOptions USUAL = {NULL, NULL, NULL, NULL, 0, NULL, 0};

static void goals_as_text(void) {
    char text[PUZZLEBASE_TEXT_SIZE];
    uint32_t distance = 0;
    CHECK(!puzzlebase_distance("332/221/110", "111/222/330", &distance) && distance == 24);
    CHECK(!puzzlebase_distance("123/876/540", "top-row", &distance) && distance == 0);
    CHECK(!puzzlebase_generate("3x3", "111/222/330", 7, 7, 1, text, sizeof text));
    CHECK(!puzzlebase_distance(text, "111/222/330", &distance) && distance == 7);
    CHECK(!puzzlebase_search("rate/your/mind/pa_l", "rate/your/mind/pal_", &UNLIMITED, text, sizeof text));
    CHECK(!strcmp(text, "r"));
    CHECK(puzzlebase_distance("123456780", "111/222/330", &distance) == PUZZLEBASE_INVALID_INPUT);
}

static void the_multi_tile_metric(void) {
    PuzzlebaseOptions options = USUAL;
    PuzzlebaseSolver *solver = NULL;
    PuzzlebasePlan *plan = NULL;
    PuzzlebaseBounds bounds = {0, 0};
    PuzzlebaseGrade grade;
    char text[PUZZLEBASE_TEXT_SIZE];
    int32_t cell = 0;
    uint32_t taps = 0;
    options.metric = "multi";
    options.effort = 1;
    CHECK(!puzzlebase_solver_new(&options, &solver));
    CHECK(!puzzlebase_solver_bounds(solver, "841/067/523", &bounds) && bounds.at_least == 16 && bounds.at_most == 16);
    CHECK(!puzzlebase_solver_solve(solver, "023/156/478", text, sizeof text) && !strcmp(text, "ddrr"));
    CHECK(!puzzlebase_solver_hint(solver, "023/156/478", text, sizeof text) && !strcmp(text, "dd"));
    CHECK(!puzzlebase_solver_check(solver, "023/156/478", "d d r r", NULL, &grade) && grade.length == 2);
    CHECK(puzzlebase_solver_plan(solver, "GWGGWW/BBBBBW/GBBBGW/WGGGWW", &plan) == PUZZLEBASE_INVALID_INPUT);
    CHECK(!puzzlebase_solver_plan(solver, FIFTY_TWO, &plan));
    puzzlebase_solver_free(solver);

    CHECK(puzzlebase_plan_play(plan, 1) == PUZZLEBASE_INVALID_INPUT);
    CHECK(!puzzlebase_plan_bounds(plan, &bounds) && bounds.at_least <= 31 && bounds.at_most >= 31);
    while (!puzzlebase_plan_hint(plan, &cell) && cell >= 0 && !puzzlebase_plan_play(plan, cell)) taps++;
    CHECK(cell == -1 && taps == bounds.at_most);
    puzzlebase_plan_free(plan);

    options.metric = "double";
    CHECK(puzzlebase_solver_new(&options, &solver) == PUZZLEBASE_INVALID_INPUT);
    CHECK(puzzlebase_solver_new(NULL, &solver) == PUZZLEBASE_NULL_POINTER);
    CHECK(puzzlebase_solver_bounds(NULL, FIFTY_TWO, &bounds) == PUZZLEBASE_NULL_POINTER);
}

static void a_saved_table(void) {
    static uint8_t bytes[1 << 14];
    FILE *file = fopen("../sample.table", "rb");
    PuzzlebaseOptions options = USUAL;
    PuzzlebaseSolver *solver = NULL;
    PuzzlebaseBounds bounds = {0, 0};
    char board[PUZZLEBASE_TEXT_SIZE], moves[PUZZLEBASE_SOLUTION_SIZE];
    options.table = bytes;
    options.table_size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    CHECK(!puzzlebase_solver_new(&options, &solver));
    CHECK(!puzzlebase_solver_generate(solver, 12, 12, 1, board, sizeof board));
    CHECK(!puzzlebase_solver_bounds(solver, board, &bounds) && bounds.at_most == 12);
    CHECK(!puzzlebase_search(board, "111/111/122/220", &UNLIMITED, moves, sizeof moves) && strlen(moves) == 12);
    CHECK(puzzlebase_solver_bounds(solver, "867254301", &bounds) == PUZZLEBASE_INVALID_INPUT);
    puzzlebase_solver_free(solver);
    options.table_size--;
    CHECK(puzzlebase_solver_new(&options, &solver) == PUZZLEBASE_DAMAGED_TABLE);
}

typedef struct {
    char moves[1024], last_words[1024];
    size_t tiles;
} Lesson;

static void learn(void *context, const PuzzlebaseStage *stage) {
    Lesson *lesson = (Lesson *)context;
    strcat(lesson->moves, stage->moves);
    strcpy(lesson->last_words, stage->words);
    lesson->tiles += stage->tile_count;
}

static void the_guide(void) {
    Lesson fifteen = {"", "", 0}, eight = {"", "", 0};
    PuzzlebaseGrade grade;
    CHECK(!puzzlebase_guide(FIFTY_TWO, NULL, learn, &fifteen) && fifteen.tiles == 15);
    CHECK(!puzzlebase_check(FIFTY_TWO, fifteen.moves, NULL, NULL, &UNLIMITED, &grade));
    CHECK(grade.verdict == PUZZLEBASE_VERDICT_LONGER);
    CHECK(!puzzlebase_guide("123/456/708", NULL, learn, &eight) && !strcmp(eight.last_words, "slide 8 left"));
    CHECK(puzzlebase_guide("213/456/780", NULL, learn, &eight) == PUZZLEBASE_UNSOLVABLE);
    CHECK(puzzlebase_guide(FIFTY_TWO, NULL, NULL, NULL) == PUZZLEBASE_NULL_POINTER);
}

int main(void) {
    goals_as_text();
    the_multi_tile_metric();
    a_saved_table();
    the_guide();
    return report();
}
