//! Standard streams as files. The standard library's own add a buffer, search each write for a
//! line end, and pass over a bad descriptor in silence.

use std::{fs::File, io};

#[cfg(not(windows))]
pub fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}
