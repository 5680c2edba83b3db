/* The least that an x86-64 Linux process can do. Built static, with no libc. */
void _start(void)
{
    __asm__ volatile("syscall" : : "a"(231), "D"(0));
}
