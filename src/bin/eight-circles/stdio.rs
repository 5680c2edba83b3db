//! The standard streams. Files and pipes are used directly, since the standard library's streams add
//! a buffer and search each write for a line end. A terminal does get those streams, because on
//! Windows they convert from and to the console's encoding.
//!
//! A stream that was closed at start-up is no error: Rust's runtime reopens it on the null device.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

pub struct Input {
    pub reader: Box<dyn Read>,
    pub is_terminal: bool,
}

impl From<File> for Input {
    fn from(file: File) -> Self {
        let is_terminal = file.is_terminal();
        Self { reader: Box::new(file), is_terminal }
    }
}

pub fn input() -> io::Result<Input> {
    let mut input = Input::from(as_file(io::stdin())?);
    if input.is_terminal {
        input.reader = Box::new(io::stdin());
    }
    Ok(input)
}

pub fn output() -> io::Result<Box<dyn Write>> {
    let stream = io::stdout();
    Ok(if stream.is_terminal() { Box::new(stream) } else { Box::new(as_file(stream)?) })
}

/// An output for which a closed pipe is no error, since a verdict is wanted even if nobody reads it.
pub struct UnlessUnread<W>(pub W);

impl<W: Write> Write for UnlessUnread<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        or_if_unread(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        or_if_unread(self.0.flush(), ())
    }
}

fn or_if_unread<T>(outcome: io::Result<T>, success: T) -> io::Result<T> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(success),
        outcome => outcome,
    }
}

/// Whether it is a file on a disk, and not a pipe, a terminal or a device.
#[cfg(not(windows))]
pub fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// On Windows a pipe or a console may have a file's metadata, and may let a seek succeed.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn is_regular(file: &File) -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, GetFileType};
    // SAFETY: the handle is open for as long as the file is borrowed.
    unsafe { GetFileType(file.as_raw_handle()) == FILE_TYPE_DISK }
}

/// Whether a stream leads to the file at this path.
#[cfg(unix)]
pub fn is_same_file(stream: impl std::os::fd::AsFd, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    match (as_file(stream).and_then(|file| file.metadata()), metadata_behind(path)) {
        (Ok(one), Ok(other)) => (one.dev(), one.ino()) == (other.dev(), other.ino()),
        _ => false,
    }
}

/// On Linux, `/dev/stdout` and `/dev/fd/N` are links to the file behind the descriptor. On macOS they
/// end in a node of their own, and lead to that file only when they are opened.
#[cfg(unix)]
fn metadata_behind(path: &Path) -> io::Result<std::fs::Metadata> {
    if path.canonicalize().is_ok_and(|node| node.starts_with("/dev/fd")) {
        File::options().write(true).open(path)?.metadata()
    } else {
        path.metadata()
    }
}

/// Windows lets nobody replace a file to which a shell has sent a stream, so that need not be known.
#[cfg(not(unix))]
pub fn is_same_file<Stream>(_stream: Stream, _path: &Path) -> bool {
    false
}

/// The file at this path, if this program was started with a descriptor that writes to it.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn opened_by_shell(path: &Path) -> Option<File> {
    let entries = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    for number in [libc::STDERR_FILENO].into_iter().chain(numbers) {
        // SAFETY: the request takes no pointer, and only fails if the descriptor is not open.
        let flags = unsafe { libc::fcntl(number, libc::F_GETFL) };
        if flags < 0 || flags & libc::O_ACCMODE == libc::O_RDONLY {
            continue;
        }
        // SAFETY: it is open, and nothing closes it while it is borrowed here.
        let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
        if is_same_file(descriptor, path) {
            return as_file(descriptor).ok();
        }
    }
    None
}

/// A Windows shell gives a program only the standard streams.
#[cfg(not(unix))]
pub fn opened_by_shell(_path: &Path) -> Option<File> {
    None
}

/// Makes a write beyond `ulimit -f` fail with an error, where SIGXFSZ would end this program. An
/// ignored signal would do that too, but a solver would inherit it.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn survive_size_limit() {
    extern "C" fn do_nothing(_signal: libc::c_int) {}
    // SAFETY: the handler has the type that `signal` expects, and does nothing.
    unsafe { libc::signal(libc::SIGXFSZ, do_nothing as *const () as libc::sighandler_t) };
}

#[cfg(not(windows))]
pub fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}
