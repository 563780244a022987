//! `gentlecam demo`: built-in scenes and traces, played and drawn.

mod course;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gentlecam::Spring;
use gentlecam_scene::SceneFile;
use gentlecam_trace::{Player, write_trace};

use crate::chart::{Canvas, PictureFile, Span, short_number};
use crate::plot::{Figures, Material, Outline, Part, Recording};
use crate::{output, phase};
use course::Course;

/// Play a built-in course, an orbit and a level, and draw them
#[derive(clap::Args)]
pub struct Demo {
    /// Where the pictures, scenes and traces go
    #[arg(short, long, value_name = "FOLDER", default_value = "gentlecam-demo")]
    output: PathBuf,
}

struct Show {
    name: &'static str,
    title: &'static str,
    subtitle: &'static str,
    scene: &'static str,
    course: fn() -> Course,
    parts: &'static [Part],
    summary: fn(&Recording) -> String,
}

const SHOWS: [Show; 3] = [
    Show {
        name: "runner",
        title: "The platformer preset on a course",
        subtitle: "The camera holds its height through jumps, follows landings, and chases a long fall",
        scene: include_str!("runner.toml"),
        course: course::moves,
        parts: &[Part::Tracking, Part::Screen],
        summary: |run| {
            let Figures { rows, out_of_view, subject, camera, .. } = &run.figures;
            let [subject, camera] = [subject, camera].map(|ride| short_number(ride.vertical_travel));
            let in_view = rows - out_of_view;
            format!(
                "In view in {in_view} of {rows} frames. Vertical travel: hero {subject} m, camera {camera} m."
            )
        },
    },
    Show {
        name: "orbit",
        title: "An orbit over the pole",
        subtitle: "The half turn that keeps the horizon upright is spread out, where a look-at would flip",
        scene: include_str!("orbit.toml"),
        course: course::over_the_pole,
        parts: &[Part::Tracking, Part::Motion],
        summary: |run| {
            let turn = short_number(run.turn.span(1).high / course::HERTZ);
            format!("The view turns at most {turn}° in a frame, where a look-at would flip by 180°.")
        },
    },
    Show {
        name: "level",
        title: "A level with every action",
        subtitle: "Zones, blocks and a rail from level.toml, with no camera code",
        scene: include_str!("level.toml"),
        course: course::level_run,
        parts: &[Part::Level, Part::Tracking, Part::Motion, Part::Curves],
        summary: |run| {
            let zones = run.episodes.iter().filter(|episode| episode.is_zone).count();
            format!(
                "The hero sets off {zones} zones, which between them use every action that a perspective camera has."
            )
        },
    },
];

impl Demo {
    pub fn run(self) -> Result<()> {
        let folder = &*self.output;
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let mut report = String::new();
        for show in &SHOWS {
            report += &show.play(folder)?;
        }
        let picture = save_pictures(folder, "spring", &phase::portrait(&Spring::DEFAULT)?)?;
        let [scene, trace] = ["runner.toml", "runner.csv"].map(|name| folder.join(name));
        Ok(writeln!(
            io::stdout(),
            "{report}The default spring\n  {}\n\n\
             Each picture is there as SVG too, with its scene and its trace. Edit a scene, then:\n  \
             gentlecam plot {} {}",
            picture.display(),
            scene.display(),
            trace.display()
        )?)
    }
}

impl Show {
    /// Writes its files, and returns its paragraph of the report.
    fn play(&self, folder: &Path) -> Result<String> {
        let file = SceneFile::parse(self.scene.as_bytes(), self.name)?;
        let Course { rows, captions } = (self.course)();
        let (mut player, mut run) = (Player::new(), Recording::new(Span::new(0.0, f64::INFINITY)));
        for row in &rows {
            run.add(row, &player.step(file.scene(), row, &[]).map_err(|fault| anyhow!(fault))?);
        }
        let material = Material { outline: &Outline::of(&file), run: Some(&run), captions: &captions };
        let picture =
            save_pictures(folder, self.name, &material.draw(self.title, self.subtitle, self.parts)?)?;

        let mut trace = Vec::new();
        write_trace(&rows, &mut trace)?;
        let mut report = format!("{}\n  {}\n  {}\n", self.title, picture.display(), (self.summary)(&run));
        for (extension, bytes) in [("toml", self.scene.as_bytes()), ("csv", &trace)] {
            let path = picture.with_extension(extension);
            // The user is invited to edit these.
            if fs::read(&path).is_ok_and(|old| old != bytes) {
                report +=
                    &format!("  {} differs from the demo's own, and was left as it is.\n", path.display());
            } else {
                output::save(&path, bytes)?;
            }
        }
        Ok(report)
    }
}

/// Returns the PNG's path.
fn save_pictures(folder: &Path, name: &str, canvas: &Canvas) -> Result<PathBuf> {
    let [svg, png] = ["svg", "png"].map(|extension| folder.join(name).with_extension(extension));
    PictureFile::new(&svg)?.save(canvas)?;
    PictureFile::new(&png)?.save(canvas)?;
    Ok(png)
}
