/* One read-only segment, since the kernel pays for each that it maps. */
ENTRY(_start)

PHDRS {
    code PT_LOAD FILEHDR PHDRS FLAGS(5);
    stack PT_GNU_STACK FLAGS(6);
}

SECTIONS {
    . = 0x400000 + SIZEOF_HEADERS;
    .text : { *(.text .text.* .rodata .rodata.* .data.rel.ro .data.rel.ro.* .got) } :code
    /DISCARD/ : { *(.data .data.* .bss .bss.* .eh_frame .eh_frame_hdr .comment .note.*) }
}
