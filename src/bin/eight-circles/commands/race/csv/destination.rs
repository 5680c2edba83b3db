//! Where the CSV goes. It replaces only the CSV of an earlier race, and is added to anything else
//! that it may use.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::FIRST_COLUMNS;
use crate::failure::Failure;
use crate::{escape, stdio};

pub struct Destination<'a> {
    path: &'a Path,
    /// A file that is only added to, or one that has had its first row.
    file: Option<File>,
    /// If so, the report must go elsewhere.
    pub is_standard_output: bool,
}

impl<'a> Destination<'a> {
    /// Makes sure that it can be written, and changes nothing yet.
    pub fn open(path: &'a Path) -> Result<Self, Failure> {
        let is_standard_output = path == Path::new("-") || stdio::is_file(io::stdout(), path);
        let file =
            if is_standard_output { stdio::as_file(io::stdout()).map(Some) } else { stream(path) };
        let file = file.map_err(|error| cannot_write(path, error))?;
        Ok(Self { path, file, is_standard_output })
    }

    /// Adds the `text` in one write. If that fails, a regular file keeps no part of it.
    pub fn add(&mut self, text: &str) -> Result<(), Failure> {
        stdio::unless_unread(self.write(text)).map_err(|error| cannot_write(self.path, error))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(open_own(self.path, true)?),
        };
        // A pipe has no end to find, and nothing can be taken back from it.
        let Ok(end) = file.seek(SeekFrom::End(0)) else { return file.write_all(text.as_bytes()) };
        file.write_all(text.as_bytes()).inspect_err(|_| {
            let _ = file.set_len(end).and_then(|()| file.seek(SeekFrom::Start(end)));
        })
    }
}

/// The file, if it is only to be added to. Any other is only tried.
fn stream(path: &Path) -> io::Result<Option<File>> {
    if let Some(file) = stdio::opened_by_shell(path) {
        return Ok(Some(file));
    }
    let is_new = !path.try_exists()?;
    let file = open_own(path, false)?;
    if is_new {
        fs::remove_file(fs::canonicalize(path)?)?;
    }
    Ok(if file.metadata()?.is_file() { None } else { Some(file) })
}

/// Opens a file for writing, unless it is a regular one that holds anything but a race's CSV.
fn open_own(path: &Path, truncate: bool) -> io::Result<File> {
    if path.is_file() {
        let mut start = Vec::new();
        // There is room for the quotes around the names.
        File::open(path)?.take(2 * FIRST_COLUMNS.len() as u64).read_to_end(&mut start)?;
        let unquoted = String::from_utf8_lossy(&start).replace('"', "");
        if !start.is_empty() && !unquoted.starts_with(FIRST_COLUMNS) {
            return Err(io::Error::other(
                "it exists and is not the CSV of a race; name a new file after --export-csv, and then the solver",
            ));
        }
    }
    File::options().write(true).create(true).truncate(truncate).open(path)
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::NoVerdict(format!("cannot write {}: {error}", escape::file_name(path.as_os_str())))
}
