//! What the page may ask for, and the state that the answers come from.

use gentlecam::Spring;
use gentlecam_scene::SceneFile;
use gentlecam_trace::Row;
use serde::{Deserialize, Serialize};

use crate::orbit::{self, OrbitInput, Yard};
use crate::reel::{MAX_ROWS, Reel};
use crate::scene::{self, CurveKey};
use crate::spring::{self, Weights};
use crate::stage::{Report, Stage};
use crate::{Fallible, schema};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Schema {},
    OpenScene { name: String },
    EditScene { edits: Vec<(String, Option<String>)> },
    Warnings {},
    SampleCurve { keys: Vec<CurveKey>, seconds: f32, count: u16 },
    Step { report: Report },
    Record {},
    IsRecordingFull {},
    StopRecording {},
    OpenTrace { name: String },
    CloseTrace {},
    Trace {},
    TraceText {},
    CameraText {},
    RowAt { t: f64 },
    Seek { row: usize },
    StepOrbit(OrbitInput),
    ResetOrbit {},
    PoleRolls { settings: orbit::Settings, count: u16 },
    SpringPaths { weights: Weights, starts: Vec<[f32; 2]>, dt: f32, count: u16 },
    MeetDeadline { seconds: f32, tolerance: f32 },
}

#[derive(Default)]
pub struct Engine {
    file: Option<SceneFile>,
    live: Stage,
    recording: Option<Vec<Row>>,
    reel: Option<Reel>,
    yard: Yard,
}

fn reply(value: impl Serialize) -> Fallible<String> {
    Ok(serde_json::to_string(&Ok::<_, ()>(value))?)
}

impl Engine {
    /// A request that is refused changes nothing.
    pub fn answer(&mut self, request: &[u8], bytes: &[u8]) -> Fallible<String> {
        let file = self.file.as_ref().ok_or("no scene is open");
        let reel = self.reel.as_mut().ok_or("no trace is open");
        match serde_json::from_slice(request)? {
            Request::Schema {} => reply(schema::describe()),
            Request::OpenScene { name } => self.adopt(SceneFile::parse(bytes, &name)?),
            Request::EditScene { edits } => {
                let edited = scene::edit(file?, &edits)?;
                self.adopt(edited)
            }
            Request::Warnings {} => {
                reply(file?.warnings().iter().map(ToString::to_string).collect::<Vec<_>>())
            }
            Request::SampleCurve { keys, seconds, count } => reply(scene::sample(&keys, seconds, count)),
            Request::Step { report } => {
                let row = report.to_row()?;
                self.live.play(file?, &row, &[])?;
                let frame = reply(self.live.frame(file?));
                if let Some(rows) = &mut self.recording {
                    rows.push(row);
                }
                frame
            }
            Request::Record {} => {
                // The command starts with a new camera, so the recording must too.
                (self.live, self.recording) = (Stage::default(), Some(Vec::new()));
                reply(())
            }
            Request::IsRecordingFull {} => {
                reply(self.recording.as_ref().is_some_and(|rows| rows.len() >= MAX_ROWS))
            }
            Request::StopRecording {} => {
                let rows = self.recording.take().filter(|rows| !rows.is_empty());
                self.reel = Some(Reel::recorded(rows.ok_or("no frame was played")?));
                reply(())
            }
            Request::OpenTrace { name } => {
                (self.reel, self.recording) = (Some(Reel::read(bytes, name, file?)?), None);
                reply(())
            }
            Request::CloseTrace {} => {
                self.reel = None;
                reply(())
            }
            Request::Trace {} => {
                let file = file?;
                reply(reel.ok().map(|reel| reel.summary(file)))
            }
            Request::TraceText {} => reply(reel?.trace_text(file?)?),
            Request::CameraText {} => reply(reel?.camera_text(file?)?),
            Request::RowAt { t } => reply(reel?.row_at(t)),
            Request::Seek { row } => reply(reel?.seek(file?, row)?.frame(file?)),
            Request::StepOrbit(input) => reply(self.yard.step(&input)?),
            Request::ResetOrbit {} => {
                self.yard.reset();
                reply(())
            }
            Request::PoleRolls { settings, count } => reply(orbit::pole_rolls(&settings, count)?),
            Request::SpringPaths { weights, starts, dt, count } => {
                reply(spring::paths(&weights.spring(), &starts, dt, count)?)
            }
            Request::MeetDeadline { seconds, tolerance } => {
                reply(Weights::of(&Spring::from_deadline(seconds, tolerance, 1.0, 0.0)?))
            }
        }
    }

    fn adopt(&mut self, file: SceneFile) -> Fallible<String> {
        let description = reply(scene::describe(&file))?;
        if let Some(old) = &self.file {
            self.live.switch_scene(old, &file)?;
        }
        if let Some(reel) = &mut self.reel {
            reel.forget_camera();
        }
        self.file = Some(file);
        Ok(description)
    }
}
