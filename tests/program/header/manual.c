/* Runs the examples of docs/firmware.md. */
#include <assert.h>
#include <string.h>

#include "examples.h"

int main(void)
{
    uint8_t broken[8] = {7, 6}, lost[8] = {7, 5}, open[8] = {7}, unique[8] = {0, 5}, wrong[8] = {9};
    assert(advise(broken) == 3 && advise(lost) == 3 && advise(wrong) == EIGHT_CIRCLES_INVALID);
    assert(advise(open) == 0 && memcmp(open, (uint8_t[]){7, 0, 1, 0, 0, 8, 0, 2}, 8) == 0);
    assert(complete(unique) && memcmp(unique, (uint8_t[]){2, 5, 8, 6, 3, 1, 4, 7}, 8) == 0);
    return 0;
}
