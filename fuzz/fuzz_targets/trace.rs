//! Any bytes as a trace. What reads must play, and must read the same once written back.

#![no_main]

use gentlecam::{CameraSettings, Control, Group, OrbitSettings, RunnerSettings, Scene};
use gentlecam_trace::{CameraWriter, Player, Reader, Row, write_trace};

static SCENES: [Scene; 2] = [
    Scene::new(&[CameraSettings::runner("main", RunnerSettings::new())]),
    Scene::new(&[CameraSettings::orbit("main", OrbitSettings::new())
        .with_control(Control::new())
        .with_group(Group::new())]),
];

fn read(bytes: &[u8]) -> Result<Vec<Row>, String> {
    let mut reader = Reader::new(bytes, "trace.csv").map_err(|error| error.to_string())?;
    let mut rows = Vec::new();
    while let Some(row) = reader.next_row().map_err(|error| error.to_string())? {
        let mut row = row.clone();
        row.line = 0;
        rows.push(row);
        reader.warnings().for_each(|warning| drop(warning.to_string()));
    }
    Ok(rows)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let rows = match read(bytes) {
        Ok(rows) => rows,
        Err(message) => return assert!(message.contains("trace.csv"), "{message}"),
    };
    for scene in &SCENES {
        let (mut player, mut out) = (Player::new(), Vec::new());
        let mut writer = CameraWriter::new(&mut out).unwrap();
        for row in &rows {
            let Ok(step) = player.step(scene, row, &[]) else { break };
            writer.write(&step).unwrap();
        }
        let text = String::from_utf8(out).unwrap();
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    }
    let mut written = Vec::new();
    write_trace(&rows, &mut written).unwrap();
    if rows.iter().all(|row| row.subject().is_some()) {
        assert_eq!(read(&written), Ok(rows));
    }
});
