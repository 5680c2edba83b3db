/* A call of the header, which ./measure chooses by defining CALL. Without one, this is the empty
 * program, against which the others are measured. */
#ifdef CALL
#include "eight_circles.h"
#else
#include <stdint.h>
#define CALL 0
#endif

#if defined __SDCC || defined __CC65__ /* They link only a whole program. */
uint8_t puzzle[8], digits[8];

int main(void)
#else
int query(const uint8_t puzzle[8], uint8_t digits[8])
#endif
{
    return CALL;
}
