//! Saved tables as files: opening one by its blocks, and writing one whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use puzzlebase::custom::Table;
use puzzlebase::slide::Limits;
use tempfile::NamedTempFile;

use crate::cleanup::Cleanup;
use crate::output::{cannot_write, name_of};
use crate::problem::Stop;

pub fn open(path: &Path) -> Result<Table, Stop> {
    let open = || {
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("a table must be a regular file"));
        }
        let file = Mutex::new(File::open(path)?);
        let table = Table::from_source(metadata.len(), move |offset, buffer| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(offset))?;
            file.read_exact(buffer)
        });
        table.map_err(io::Error::other)
    };
    open().map_err(|error| Stop::Error(format!("--table: {}: {error}", name_of(path))))
}

/// A name that is free, in a folder that can be written.
pub struct Destination<'a> {
    path: &'a Path,
    cleanup: Cleanup,
}

impl<'a> Destination<'a> {
    /// Fails if saving surely would, so that nobody waits for a table in vain.
    pub fn new(path: &'a Path) -> Result<Self, Stop> {
        if path.symlink_metadata().is_ok() {
            let name = name_of(path);
            return Err(Stop::Error(format!("{name} exists already, so nothing was written")));
        }
        // With a handler, a limit on the size of files fails the write and does not end the process.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
        let cleanup = Cleanup::install().map_err(|error| cannot_write(path, &error))?;
        let destination = Self { path, cleanup };
        destination.with_draft(|_| Ok(())).map(|()| destination)
    }

    /// The table goes to a draft, which gets the name only when all of it is on the disk.
    pub fn save(&self, table: &Table, limits: &Limits) -> Result<(), Stop> {
        self.with_draft(|draft| {
            let mut writer = BufWriter::new(draft.as_file());
            table.save(&mut writer, limits)?;
            writer.into_inner()?.sync_all()?;
            if !self.cleanup.is_interrupted() {
                draft.persist_noclobber(self.path)?;
            }
            Ok(())
        })
    }

    /// Lends a new file in the folder. It is deleted when it is dropped, and Ctrl-C waits for that.
    fn with_draft(&self, work: impl FnOnce(NamedTempFile) -> io::Result<()>) -> Result<(), Stop> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".puzzlebase");
        // As for any new file, the user's mask decides who may read it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder = self.path.parent().unwrap_or(self.path);
        // Only the error's kind, since its text has the draft's name.
        let create = || builder.tempfile_in(folder).map_err(|error| error.kind().into());
        let result = self.cleanup.holding_signals(|| create().and_then(work));
        result.map_err(|error| cannot_write(self.path, &error))
    }
}
