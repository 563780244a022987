//! What the first page can do without: casts in a mesh, the audit and the fit. Each is the command's own code.

#[path = "../../src/post.rs"]
mod post;

use std::cell::RefCell;

use gentlecam::Vec3;
use gentlecam_audit::{Audit, Finding, Report};
use gentlecam_fit::{Fitted, Fitting, Play};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{MAX_LIVE_ACTIONS, Reader};
use gentlecam_world::World;
use post::{Fallible, reply};
use serde::Deserialize;
use serde_json::{Value, json};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn progress(share: f64);
}

thread_local! {
    static WORLD: RefCell<Option<World>> = RefCell::default();
    static CORNERS: RefCell<Vec<[f32; 3]>> = RefCell::default();
}

/// A `scene` is the text of one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Request {
    OpenWorld { name: String, scene: String },
    Audit { name: String, scene: String },
    Fit { name: String, scene: String, scene_name: String, off_base: f64 },
}

fn answer(request: &[u8], bytes: &[u8]) -> Fallible<String> {
    let read = |scene: String| SceneFile::parse(scene.as_bytes(), "the scene");
    match serde_json::from_slice(request)? {
        Request::OpenWorld { name, scene } => {
            let world = World::parse(bytes, &name, read(scene)?.axes())?;
            CORNERS.set(world.corners().collect());
            WORLD.set(Some(world));
            CORNERS.with_borrow(|corners| {
                reply(json!({ "address": corners.as_ptr().addr(), "count": corners.len() }))
            })
        }
        Request::Audit { name, scene } => {
            let file = read(scene)?;
            WORLD.with_borrow(|world| {
                let cast = |from, to, radius| world.as_ref()?.cast(from, to, radius);
                let audit = Audit::new(file.scene()).with_axes(file.axes());
                let audit = if world.is_some() { audit.with_walls(&cast) } else { audit };
                reply(audited(&audit.trace(bytes, &name)?))
            })
        }
        Request::Fit { name, scene, scene_name, off_base } => {
            let file = SceneFile::parse(scene.as_bytes(), &scene_name)?;
            let Fitted { edits, camera, figures, settings } = fit(&file, bytes, name, off_base)?;
            reply(json!({ "edits": edits, "camera": camera, "figures": figures, "settings": settings }))
        }
    }
}

fn audited(Report { findings, figures, .. }: &Report) -> Value {
    let finding = |finding: &Finding| json!({ "t": finding.t, "seconds": finding.seconds, "text": finding.to_string() });
    json!({
        "findings": findings.iter().map(finding).collect::<Vec<_>>(),
        "rmsAcceleration": figures.rms_acceleration,
        "peakAcceleration": figures.peak_acceleration,
        "travel": figures.travel,
        "turning": figures.turning,
    })
}

fn fit(file: &SceneFile, trace: &[u8], name: String, off_base: f64) -> Fallible<Fitted> {
    let (mut reader, mut rows) = (Reader::new(trace, &name)?.in_axes(file.axes()), Vec::new());
    while let Some(row) = reader.next_row()? {
        rows.push(row.clone());
    }
    WORLD.with_borrow(|world| {
        let (plays, walls) =
            (&[Play { name, rows }], &|from, to, radius| world.as_ref()?.cast(from, to, radius));
        let fitting =
            Fitting { file, plays, walls, slots: MAX_LIVE_ACTIONS, camera: None, off_base, seed: 0 };
        Ok(fitting.run(&|share| progress(share)).map_err(|error| format!("{error:#}"))?)
    })
}

/// How far a ball can go in the world; negative if all the way.
#[unsafe(no_mangle)]
pub extern "C" fn cast(x: f32, y: f32, z: f32, to_x: f32, to_y: f32, to_z: f32, radius: f32) -> f32 {
    let (from, to) = (Vec3::new(x, y, z), Vec3::new(to_x, to_y, to_z));
    WORLD.with_borrow(|world| world.as_ref()?.cast(from, to, radius)).unwrap_or(-1.0)
}
