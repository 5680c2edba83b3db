//! Where the CSV goes. It replaces only the CSV of an earlier race, and is added to anything else
//! that it may use.
//!
//! A file is written in place, so that its links and permissions stay as they are.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::FIRST_COLUMNS;
use crate::failure::{self, Failure};
use crate::{escape, stdio};

pub struct Destination<'a> {
    path: &'a Path,
    /// A file that is only added to, or one that has had its first records.
    file: Option<File>,
    /// The text so far, while an earlier CSV keeps its place.
    unwritten: String,
    /// If so, the report must go elsewhere.
    pub is_standard_output: bool,
}

impl<'a> Destination<'a> {
    /// Makes sure that it can be written, and changes nothing yet.
    pub fn open(path: &'a Path) -> Result<Self, Failure> {
        let is_standard_output = path == Path::new("-") || stdio::is_same_file(io::stdout(), path);
        let file =
            if is_standard_output { stdio::as_file(io::stdout()).map(Some) } else { stream(path) };
        let file = file.map_err(|error| cannot_write(path, error))?;
        Ok(Self { path, file, unwritten: String::new(), is_standard_output })
    }

    /// Adds the `text`. An earlier CSV gives way only to a text that `has_times`.
    pub fn add(&mut self, text: &str, has_times: bool) -> Result<(), Failure> {
        self.write(text, has_times).map_err(|error| cannot_write(self.path, error))
    }

    /// For the end of a race that timed nothing, lest an earlier CSV pass for its result.
    pub fn say_if_kept(&self) {
        if self.file.is_none() && self.path.metadata().is_ok_and(|file| file.len() > 0) {
            let name = escape::file_name(self.path.as_os_str());
            failure::say(&format!("nothing was timed, so {name} still holds the earlier race"));
        }
    }

    fn write(&mut self, text: &str, has_times: bool) -> io::Result<()> {
        if let Some(file) = &mut self.file {
            return append(file, text);
        }
        self.unwritten += text;
        let mut file = File::options().write(true).create(true).truncate(false).open(self.path)?;
        // The file may have changed since the race began.
        if !holds_earlier_race(self.path)? {
            append(&mut file, &self.unwritten)?;
        } else if has_times {
            replace(&mut file, &self.unwritten)?;
        } else {
            return Ok(());
        }
        self.file = Some(file);
        Ok(())
    }
}

/// If the write fails, a regular file keeps no part of the `text`.
fn append(file: &mut File, text: &str) -> io::Result<()> {
    if !stdio::is_regular(file) {
        return stdio::UnlessUnread(file).write_all(text.as_bytes());
    }
    let end = file.seek(SeekFrom::End(0))?;
    write_to_disk(file, text).inspect_err(|_| {
        let _ = file.set_len(end).and_then(|()| file.seek(SeekFrom::Start(end)));
    })
}

/// The `text` goes after the old contents first. They are overwritten only once that has worked.
fn replace(file: &mut File, text: &str) -> io::Result<()> {
    append(file, text)?;
    file.rewind()?;
    write_to_disk(file, text)?;
    file.set_len(text.len() as u64)
}

/// NFS and quotas may report a failed write only when the file is synced.
fn write_to_disk(file: &mut File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

/// The file, if it is only to be added to. Any other is only tried.
fn stream(path: &Path) -> io::Result<Option<File>> {
    if let Some(file) = stdio::opened_by_shell(path) {
        return Ok(Some(file));
    }
    match File::options().write(true).open(path) {
        Ok(file) if !stdio::is_regular(&file) => return Ok(Some(file)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            File::create(path)?;
            fs::remove_file(fs::canonicalize(path)?)?;
        }
        // A file that is no CSV is called so even if it cannot be written.
        opened => {
            holds_earlier_race(path)?;
            opened?;
        }
    }
    Ok(None)
}

/// Whether a regular file has the CSV of a race in it. Anything else in it is an error.
fn holds_earlier_race(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    if path.is_file() {
        // There is room for the quotes around the names.
        File::open(path)?.take(2 * FIRST_COLUMNS.len() as u64).read_to_end(&mut start)?;
    }
    let unquoted = String::from_utf8_lossy(&start).replace('"', "");
    if !start.is_empty() && !unquoted.starts_with(FIRST_COLUMNS) {
        return Err(io::Error::other(
            "it exists and is not the CSV of a race; name a new file after --export-csv, and then the solver",
        ));
    }
    Ok(!start.is_empty())
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::NoVerdict(format!("cannot write {}: {error}", escape::file_name(path.as_os_str())))
}
