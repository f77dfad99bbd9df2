/* A program that has a bool of its own keeps it. */
#include <puzzlebase.h>

typedef enum { false, true } bool;

int main(void) {
    PuzzlebaseBool answer = 0;
    bool is_solvable = puzzlebase_is_solvable("867254301", NULL, &answer) == PUZZLEBASE_OK && answer;
    return is_solvable == true ? 0 : 1;
}
