/* One function of the header, which ./measure chooses by defining CALL. */
#include "eight_circles.h"

int query(const uint8_t puzzle[8], uint8_t digits[8])
{
    return CALL;
}
