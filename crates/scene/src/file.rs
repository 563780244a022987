//! A scene that owns its memory.

use std::fmt;
use std::mem::MaybeUninit;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use gentlecam::{Chunk, Convention, Level, Scene};
use gentlecam_keys::{Axes, Node, steps};
use gentlecam_text::Form;
use self_cell::{MutBorrow, self_cell};

use crate::model::Model;
use crate::read::Parsed;
use crate::report::{Error, Source, Warning};
use crate::{Draft, decode, export, notes, warnings, write};

self_cell! {
    struct Built {
        owner: MutBorrow<Box<[MaybeUninit<u8>]>>,
        #[covariant]
        dependent: Scene,
    }
}

struct Contents {
    file_name: String,
    text: String,
    form: Form,
    keys: Vec<u8>,
    built: Built,
}

/// A valid scene, and the text that it was read from. Clones share their memory.
#[derive(Clone)]
pub struct SceneFile(Arc<Contents>);

impl SceneFile {
    /// Reads a file's bytes. `file_name` is only for messages.
    ///
    /// # Errors
    /// Names the first fault, with its line and a remedy.
    pub fn parse(bytes: &[u8], file_name: &str) -> Result<Self, Error> {
        let text = decode(bytes, file_name)?;
        let source = Source::new(file_name, &text);
        let parsed = Parsed::new(&source)?;
        let keys = parsed.keys()?;
        let root = Node::root(&keys);
        let memory = MutBorrow::new(Box::new_uninit_slice(root.scene_size()));
        let built = Built::try_new(memory, |memory| {
            let built = root.build(memory.borrow_mut());
            built.map_err(|error| parsed.explain(&error, &steps(error.path()).collect::<Vec<_>>()))
        })?;
        drop(parsed);
        Ok(Self(Arc::new(Contents {
            file_name: file_name.to_owned(),
            text,
            form: Form::of(bytes),
            keys,
            built,
        })))
    }

    /// The scene to step a [`Director`](gentlecam::Director) with. Lending it costs nothing.
    #[inline]
    pub fn scene(&self) -> &Scene<'_> {
        self.0.built.borrow_dependent()
    }

    /// The axes that the file is written in. The scene itself is in the library's, so pass the subject and a chunk's
    /// origin through this.
    pub fn axes(&self) -> Convention {
        Axes::of(self.keys()).0
    }

    /// How many of its units of length make a metre.
    pub fn units_per_metre(&self) -> f32 {
        self.keys().get("units_per_metre").and_then(Node::number).unwrap_or(1.0)
    }

    /// The name that it was read under.
    pub fn file_name(&self) -> &str {
        &self.0.file_name
    }

    /// The file's own text, comments and all.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// How its bytes were saved.
    #[doc(hidden)]
    pub fn form(&self) -> Form {
        self.0.form
    }

    /// Likely mistakes, in the order of their lines.
    pub fn warnings(&self) -> Vec<Warning> {
        self.located(warnings::find(self.keys(), &self.model()))
    }

    /// Settings that are capped or have no effect, and a unit of length that seems to be missing, in the order of their
    /// lines. Later versions may add more.
    pub fn notes(&self) -> Vec<Warning> {
        self.located(notes::find(self))
    }

    fn located(&self, found: warnings::Found) -> Vec<Warning> {
        let source = Source::new(self.file_name(), self.text());
        let parsed = (!found.is_empty()).then(|| Parsed::new(&source).ok()).flatten();
        parsed.map_or(Vec::new(), |parsed| parsed.warnings(found))
    }

    /// What there is to draw.
    #[doc(hidden)]
    pub fn model(&self) -> Model {
        Model::of(self.keys())
    }

    /// A copy to edit.
    #[allow(clippy::missing_panics_doc)]
    pub fn draft(&self) -> Draft {
        Draft::parse(self.text(), self.file_name()).expect("the text has been parsed before")
    }

    /// The same scene in a standard layout, without the comments.
    pub fn to_toml(&self) -> String {
        write::toml(self.keys())
    }

    /// Its text, with each preset replaced by the keys that it stands for.
    #[doc(hidden)]
    pub fn expanded(&self) -> String {
        crate::presets::expanded(self)
    }

    /// Rust source for `pub static SCENE`, index included, that gives the same shots bit for bit.
    pub fn to_rust(&self) -> String {
        export::rust(self.keys(), self.file_name())
    }

    #[doc(hidden)]
    pub fn keys(&self) -> Node<'_> {
        Node::root(&self.0.keys)
    }

    /// For `Keys::resume`.
    #[doc(hidden)]
    pub fn key_bytes(&self) -> &[u8] {
        &self.0.keys
    }
}

/// Its memory is written only while it is built.
impl RefUnwindSafe for SceneFile {}

impl Chunk for SceneFile {
    fn level(&self) -> &Level<'_> {
        self.scene().level()
    }
}

impl fmt::Debug for SceneFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SceneFile").field("file_name", &self.file_name()).finish_non_exhaustive()
    }
}
