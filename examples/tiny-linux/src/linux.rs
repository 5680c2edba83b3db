//! What libc would supply: the entry point, the memory routines and three system calls.

use core::arch::{asm, global_asm};

/// The numbers of the system calls.
const READ: i64 = 0;
const WRITE: i64 = 1;
const EXIT_GROUP: i64 = 231;

const STDIN: usize = 0;
pub const STDOUT: usize = 1;
pub const STDERR: usize = 2;
pub const EPIPE: Errno = Errno(32);
const EINTR: Errno = Errno(4);

#[derive(PartialEq)]
pub struct Errno(pub u64);

// `main`'s buffers are fresh stack, which the kernel has zeroed and aligned, and which nothing else
// refers to. Were they locals, clearing them would fault in every page.
global_asm!(
    ".globl _start, memcpy, memset",
    "_start: sub rsp, {size}; mov rdi, rsp; call {main}",
    "memcpy: mov rax, rdi; mov rcx, rdx; rep movsb; ret",
    "memset: mov r8, rdi; mov eax, esi; mov rcx, rdx; rep stosb; mov rax, r8; ret",
    size = const 2 * crate::BUFFER,
    main = sym crate::main,
);

/// Reads once from standard input. The result is empty at its end.
pub fn read(buffer: &mut [u8]) -> Result<&[u8], Errno> {
    // SAFETY: `read` writes only within the buffer, which is borrowed exclusively.
    let len = unsafe { syscall(READ, STDIN, buffer.as_mut_ptr(), buffer.len()) }?;
    Ok(buffer.get(..len).unwrap_or_default())
}

pub fn write_all(descriptor: usize, mut bytes: &[u8]) -> Result<(), Errno> {
    while !bytes.is_empty() {
        // SAFETY: `write` only reads, and only within `bytes`.
        let len = unsafe { syscall(WRITE, descriptor, bytes.as_ptr(), bytes.len()) }?;
        bytes = bytes.get(len..).unwrap_or_default();
    }
    Ok(())
}

pub fn exit(status: i32) -> ! {
    // SAFETY: `exit_group` touches no memory and does not return.
    unsafe { asm!("syscall", in("rax") EXIT_GROUP, in("rdi") status, options(noreturn, nostack)) }
}

/// Makes a system call, again for as long as it is interrupted.
///
/// # Safety
///
/// The call must access no memory but the `len` bytes at `buffer`, and only as their borrow allows.
unsafe fn syscall(call: i64, file: usize, buffer: *const u8, len: usize) -> Result<usize, Errno> {
    loop {
        let mut result = call;
        // SAFETY: the caller vouches for the memory, and the kernel changes only these registers.
        unsafe {
            asm!(
                "syscall",
                inout("rax") result, in("rdi") file, in("rsi") buffer, in("rdx") len,
                out("rcx") _, out("r11") _,
                options(nostack),
            );
        }
        match usize::try_from(result).map_err(|_| Errno(result.unsigned_abs())) {
            Err(EINTR) => {}
            outcome => return outcome,
        }
    }
}
