//! Where the CSV goes. Each row is saved as it ends, so however the race ends, no row is lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::super::results::Results;
use crate::failure::Failure;
use crate::{escape, stdio};

pub struct Destination<'a> {
    name: &'a Path,
    place: Place,
    /// If so, the report must go elsewhere.
    pub is_standard_output: bool,
}

enum Place {
    /// A regular file, by its path without links. It is replaced whole, so it is never half written.
    File(PathBuf),
    /// Anything else, or a file that the shell has opened. It is only added to.
    Stream(Box<dyn Write>),
}

impl<'a> Destination<'a> {
    /// Makes sure that it can be written, and changes nothing yet.
    pub fn open(name: &'a Path) -> Result<Self, Failure> {
        let is_standard_output = name == Path::new("-") || stdio::is_file(io::stdout(), name);
        let place =
            if is_standard_output { stdio::output().map(Place::Stream) } else { place(name) };
        let place = place.map_err(|error| cannot_write(name, error))?;
        Ok(Self { name, place, is_standard_output })
    }

    /// Saves the `results`, to which a row has just been added.
    pub fn save(&mut self, results: &Results) -> Result<(), Failure> {
        let rows = Vec::from_iter(results.rows());
        let saved = match &mut self.place {
            Place::File(path) => {
                replace(path, &(super::header() + &super::records(results, &rows)))
            }
            Place::Stream(stream) => {
                let header = if rows.len() == 1 { super::header() } else { String::new() };
                let newest = results.kinds.last().or(results.ten_cases.as_ref());
                stream.write_all((header + &super::records(results, newest.as_slice())).as_bytes())
            }
        };
        stdio::unless_unread(saved).map_err(|error| cannot_write(self.name, error))
    }
}

fn place(name: &Path) -> io::Result<Place> {
    if stdio::is_file(io::stderr(), name) {
        return Ok(Place::Stream(Box::new(io::stderr())));
    }
    let is_new = !name.try_exists()?;
    let file = File::options().append(true).create(true).open(name)?;
    if !file.metadata()?.is_file() || name.starts_with("/dev/fd") {
        return Ok(Place::Stream(Box::new(file)));
    }
    let path = fs::canonicalize(name)?;
    if is_new {
        fs::remove_file(&path)?;
    }
    // Its directory must take a new file too.
    beside(&path)?;
    Ok(Place::File(path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut new = beside(path)?;
    if let Ok(old) = fs::metadata(path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.write_all(text.as_bytes())?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}

/// A new file in the same directory, with the permissions of any new file.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let directory = path.parent().unwrap_or(path);
    tempfile::Builder::new().make_in(directory, |path| File::create_new(path))
}

fn cannot_write(name: &Path, error: io::Error) -> Failure {
    Failure::NoVerdict(format!("cannot write {}: {error}", escape::file_name(name.as_os_str())))
}
