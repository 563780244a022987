//! Recordings, as given and as edits to a real one under a mended checksum. Whatever opens must play, and turn into a
//! trace that reads, without a crash or a hang.

#![no_main]

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use gentlecam_scene::SceneFile;
use gentlecam_trace::{Error, Feed, Reader, Setting, Units, play, write_trace};

const STORED: &[u8] = include_bytes!("../../tests/compat/format-1/recorded.recording");

static SCENE: LazyLock<SceneFile> = LazyLock::new(|| {
    SceneFile::parse(include_bytes!("../../tests/compat/format-1/recorded.toml"), "scene").unwrap()
});

fn replay(bytes: &[u8]) -> Result<(), Error> {
    let (setting, memory) =
        (Setting { scene: SCENE.scene(), chunks: &[], units: Units::default(), slots: 8 }, OnceCell::new());
    let ((mut feed, start), mut rows) = (Feed::open(bytes, "bug", setting, &memory)?, Vec::new());
    play(&mut feed, &start, &|_, _, _| None, drop, |moment| {
        rows.push(moment.row.clone());
        Ok::<_, Error>(if rows.len() < 30 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    if feed.is_recording() {
        let mut trace = Vec::new();
        write_trace(&rows, &mut trace).unwrap();
        let mut reader = Reader::new(&trace[..], "trace").unwrap();
        assert_eq!(std::iter::from_fn(|| reader.next_row().unwrap().map(drop)).count(), rows.len());
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut edited = STORED.to_vec();
    let (body, checksum) = edited.split_last_chunk_mut().unwrap();
    for edit in data.chunks_exact(3) {
        body[usize::from(u16::from_le_bytes([edit[0], edit[1]])) % body.len()] = edit[2];
    }
    *checksum = crc32fast::hash(body).to_le_bytes();
    for error in [data, &edited].into_iter().filter_map(|bytes| replay(bytes).err()) {
        assert!(error.to_string().starts_with("bug"), "{error}");
    }
});
