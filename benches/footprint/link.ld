/* A micro:bit v1. The vector table is just the stack pointer and the reset handler. */
ENTRY(reset)

SECTIONS {
    .text 0 : { LONG(0x20004000) LONG(reset) *(.text .text.* .rodata .rodata.*) }
    .data 0x20000000 : { *(.data .data.* .bss .bss.*) }
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab*) }
}
