//! What the page may ask for, and the state that the answers come from.

use gentlecam::Spring;
use gentlecam_scene::{SceneFile, retyped};
use gentlecam_text::Form;
use gentlecam_trace::Row;
use serde::Deserialize;

use crate::orbit::{self, OrbitInput, Yard};
use crate::post::{Fallible, reply};
use crate::reel::{MAX_ROWS, Reel};
use crate::scene::{self, CurveKey, Edit};
use crate::schema;
use crate::spring::{self, Weights};
use crate::stage::{Report, Stage};
use crate::theatre::Theatre;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Request {
    Schema {},
    OpenScene { name: String },
    EditScene { edits: Vec<Edit> },
    RetypeScene { text: String },
    FormOf {},
    Encode { text: String, form: u8 },
    SetRival { edits: Vec<Edit>, is_preview: bool },
    DropRival {},
    FollowRail { points: Vec<[f32; 3]>, markers: Vec<f32> },
    Restart {},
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
    own: Option<Theatre>,
    rival: Option<Theatre>,
    recording: Option<Vec<Row>>,
    reel: Option<Reel>,
    yard: Yard,
}

impl Engine {
    /// A request that is refused changes nothing.
    pub fn answer(&mut self, request: &[u8], bytes: &[u8]) -> Fallible<String> {
        let file = self.own.as_ref().map(|own| own.file.clone());
        let file = file.as_ref().ok_or("no scene is open");
        let (own, reel) =
            (self.own.as_mut().ok_or("no scene is open"), self.reel.as_ref().ok_or("no trace is open"));
        match serde_json::from_slice(request)? {
            Request::Schema {} => reply(schema::describe()),
            Request::OpenScene { name } => self.adopt(SceneFile::parse(bytes, &name)?),
            Request::EditScene { edits } => self.adopt(scene::edit(file?, &edits)?),
            Request::RetypeScene { text } => {
                self.adopt(SceneFile::parse(retyped(file?.text(), &text).as_bytes(), file?.file_name())?)
            }
            Request::FormOf {} => reply(file?.form().0),
            Request::Encode { text, form } => reply(Form(form).encode(&text)),
            Request::Warnings {} => {
                reply(file?.warnings().iter().map(ToString::to_string).collect::<Vec<_>>())
            }
            Request::SetRival { edits, is_preview } => {
                let file = scene::edit(file?, &edits)?;
                match &mut self.rival {
                    Some(rival) => rival.switch_scene(file.clone())?,
                    None => self.rival = Some(Theatre::new(file.clone(), is_preview)),
                }
                reply(file.text())
            }
            Request::DropRival {} => reply(self.rival.take().is_some()),
            Request::SampleCurve { keys, seconds, count } => reply(scene::sample(&keys, seconds, count)),
            Request::FollowRail { points, markers } => reply(scene::follow_rail(&points, &markers)),
            Request::Step { report } => {
                let row = report.to_row()?;
                let frame = own?.step(&row)?;
                let frames = reply((frame, self.rival.as_mut().and_then(|rival| rival.step(&row).ok()?)));
                if let Some(rows) = &mut self.recording {
                    rows.push(row);
                }
                frames
            }
            Request::Restart {} => self.restart(),
            Request::Record {} => {
                // The command starts with a new camera, so the recording must too.
                self.recording = Some(Vec::new());
                self.restart()
            }
            Request::IsRecordingFull {} => {
                reply(self.recording.as_ref().is_some_and(|rows| rows.len() >= MAX_ROWS))
            }
            Request::StopRecording {} => {
                let rows = self.recording.take().filter(|rows| !rows.is_empty());
                self.thread(Some(Reel::recorded(rows.ok_or("no frame was played")?)))
            }
            Request::OpenTrace { name } => self.thread(Some(Reel::read(bytes, name, file?)?)),
            Request::CloseTrace {} => self.thread(None),
            Request::Trace {} => {
                let own = own?;
                reply(reel.ok().map(|reel| reel.summary(&own.file.clone(), own.moments(reel))))
            }
            Request::TraceText {} => reply(reel?.trace_text(file?)?),
            Request::CameraText {} => reply(reel?.camera_text(file?)?),
            Request::RowAt { t } => reply(reel?.row_at(t)),
            Request::Seek { row } => {
                let (reel, rival) = (reel?, self.rival.as_mut());
                reply((own?.seek(reel, row)?, rival.and_then(|rival| rival.seek(reel, row).ok()?)))
            }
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
        match &mut self.own {
            Some(own) => own.switch_scene(file)?,
            None => self.own = Some(Theatre::new(file, false)),
        }
        Ok(description)
    }

    fn restart(&mut self) -> Fallible<String> {
        for theatre in self.own.iter_mut().chain(&mut self.rival) {
            theatre.live = Stage::default();
            theatre.rewind();
        }
        reply(())
    }

    fn thread(&mut self, reel: Option<Reel>) -> Fallible<String> {
        (self.reel, self.recording) = (reel, None);
        self.own.iter_mut().chain(&mut self.rival).for_each(Theatre::rewind);
        reply(())
    }
}
