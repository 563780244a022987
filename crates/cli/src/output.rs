//! Files that are replaced whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

/// A file being written. Until [`finish`](Self::finish), nothing shows in its folder, so a run that
/// fails or is killed leaves no trace.
struct Output {
    draft: BufWriter<File>,
    path: PathBuf,
    /// A pipe or a device is written to directly, since it cannot be replaced.
    is_stream: bool,
    /// The file that the shell has opened for the command, to add to. Replacing it would lose what it holds.
    redirected: Option<File>,
}

impl Output {
    fn create(path: &Path) -> Result<Self> {
        let name = path.display();
        let existing = fs::metadata(path).ok();
        ensure!(!path.is_dir(), "{name} is a folder; name a file in it");
        let is_stream = existing.as_ref().is_some_and(|existing| !existing.is_file());
        let is_protected = existing.is_some_and(|existing| existing.permissions().readonly());
        ensure!(!is_protected, "{name} is read-only; make it writable, or name another file");
        // A link is followed, so that it still leads to the result.
        let path = fs::canonicalize(path).ok().filter(|_| !is_stream).unwrap_or_else(|| path.into());
        ensure!(folder(&path).is_dir(), "{name} is in a folder that does not exist; create it first");
        let redirected = (!is_stream).then(|| redirection_to(&path)).flatten();
        let draft = if is_stream { File::create(&path) } else { tempfile::tempfile_in(folder(&path)) };
        let draft = draft.with_context(|| format!("cannot write {name}"))?;
        Ok(Self { draft: BufWriter::with_capacity(1 << 16, draft), path, is_stream, redirected })
    }

    fn finish(mut self) -> Result<()> {
        self.publish().with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn publish(&mut self) -> io::Result<()> {
        self.draft.flush()?;
        if self.is_stream {
            return Ok(());
        }
        self.draft.get_mut().rewind()?;
        if let Some(file) = &mut self.redirected {
            return io::copy(self.draft.get_mut(), file).map(drop);
        }
        // Made like any new file, and not as a private one.
        let create = |path: &Path| File::create_new(path);
        let mut named = tempfile::Builder::new().prefix(".gentlecam").make_in(folder(&self.path), create)?;
        if let Ok(old) = fs::metadata(&self.path) {
            named.as_file().set_permissions(old.permissions())?;
        }
        io::copy(self.draft.get_mut(), named.as_file_mut())?;
        named.as_file().sync_all()?;
        Ok(named.into_temp_path().persist(&self.path)?)
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.path.display()))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush().map_err(|error| self.named(error))
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Nothing for a pipe or a device, which opening might block or disturb.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// The file at `path`, if the command was started with it open.
fn redirection_to(path: &Path) -> Option<File> {
    let target = Some(handle(path)?);
    // Writing through these keeps their own places in the file right.
    let standard =
        [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|own| Some(own) == target.as_ref());
    if let Some(standard) = standard {
        return standard.as_file().try_clone().ok();
    }
    drop(target);
    let descriptors: Vec<_> = fs::read_dir("/dev/fd")
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    let is_open =
        descriptors.iter().any(|descriptor| same_file::is_same_file(descriptor, path).unwrap_or(false));
    is_open.then(|| OpenOptions::new().append(true).open(path).ok()).flatten()
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    write_to(Some(path), |out| Ok(out.write_all(bytes)?))
}

/// To a file, which changes only if `write` succeeds, or else to standard output.
pub fn write_to(path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let Some(path) = path else {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        write(&mut out)?;
        return Ok(out.flush()?);
    };
    let mut output = Output::create(path)?;
    write(&mut output)?;
    output.finish()
}

/// Whether it is standard input, or one of the `inputs`, under any name.
fn is_read<'a>(target: &Handle, inputs: impl IntoIterator<Item = &'a Path>) -> bool {
    inputs.into_iter().filter_map(handle).chain(Handle::stdin()).any(|input| input == *target)
}

/// Refuses an output that would replace one of the inputs.
pub fn keep_apart<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let is_input = handle(output).is_some_and(|target| is_read(&target, inputs));
    ensure!(!is_input, "{} is an input and would be lost; give -o another name", output.display());
    Ok(())
}

/// The file that `-o` names, or `None` for standard output, which `-` stands for too.
pub fn destination<'a, 'b>(
    output: Option<&'a Path>,
    inputs: impl IntoIterator<Item = &'b Path>,
) -> Result<Option<&'a Path>> {
    if let Some(file) = output.filter(|path| *path != Path::new("-")) {
        return keep_apart(file, inputs).map(|()| Some(file));
    }
    let redirected =
        Handle::stdout().ok().filter(|own| own.as_file().metadata().is_ok_and(|about| about.is_file()));
    let is_input = redirected.is_some_and(|target| is_read(&target, inputs));
    ensure!(!is_input, "standard output is redirected to an input, which would be spoilt; send it elsewhere");
    Ok(None)
}
