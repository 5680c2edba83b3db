//! The limit for any solver: reads all its input, writes as many bytes as the answers take, and
//! looks at none of them. Usage: `floor INPUT_BYTES OUTPUT_BYTES`.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
#[cfg(not(windows))]
use std::os::fd::AsFd;
#[cfg(windows)]
use std::os::windows::io::AsHandle;

/// The fastest size tried, from 32 KiB up.
const BUFFER: usize = 256 * 1024;
const PAGE: usize = 4096;

fn main() -> Result<(), Box<dyn Error>> {
    let mut sizes = std::env::args().skip(1).map(|size| size.parse::<u64>());
    let to_read = sizes.next().ok_or("missing INPUT_BYTES")??;
    let to_write = sizes.next().ok_or("missing OUTPUT_BYTES")??;

    // A `File`, because `Stdout` would search every write for a line end.
    #[cfg(not(windows))]
    let mut output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    #[cfg(windows)]
    let mut output = File::from(io::stdout().as_handle().try_clone_to_owned()?);
    let mut input = io::stdin().lock();

    // The kernel copies fastest to a buffer that starts on a page.
    let mut memory = vec![0; PAGE + BUFFER];
    let start = memory.as_ptr().addr().wrapping_neg() % PAGE;
    let buffer = &mut memory[start..][..BUFFER];
    let mut read = 0;
    let mut written = 0;
    while read < to_read {
        match input.read(buffer)? {
            0 => return Err("the input is shorter than INPUT_BYTES".into()),
            len => read += len as u64,
        }
        // Keep pace with the input, in whole buffers until the last.
        let due = read * to_write / to_read;
        while due - written >= BUFFER as u64 || read == to_read && written < due {
            let len = (due - written).min(BUFFER as u64);
            output.write_all(&buffer[..len as usize])?;
            written += len;
        }
    }
    Ok(())
}
