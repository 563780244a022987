//! A stretch of play from above, and through the camera.

use std::error::Error;
use std::fs::File;
use std::ops::Range;

use gentlecam::{Shot, Vec2, Vec3};
use svg::Document;
use svg::node::element::{Circle, Polyline, Rectangle, Text};

use super::places::KINDS;
use super::play::{HEAD, Play};
use super::world::Solid;

const COLOURS: [(&str, &str); 3] =
    [("hero", "#24292f"), ("third_person", "#1f6fd0"), ("occlusion", "#e8833a")];
const FRAME: [usize; 2] = [240, 135];
const SHEET: [usize; 2] = [4, 3];

pub fn draw(
    play: &Play,
    paths: &[Vec<Shot>; 2],
    seconds: Range<f32>,
    name: &str,
) -> Result<(), Box<dyn Error>> {
    let times = play.samples.iter().scan(0.0, |t, sample| Some(std::mem::replace(t, *t + sample.dt)));
    let frames: Vec<usize> =
        times.enumerate().filter(|(_, t)| seconds.contains(t)).map(|(frame, _)| frame).collect();
    if frames.is_empty() {
        return Err("a play lasts from second 0 to 60".into());
    }
    svg::save(format!("{name}.svg"), &plan(play, paths, &frames))?;

    let [width, height] = [0, 1].map(|axis| FRAME[axis] * SHEET[axis]);
    let pixels = (0..width * height).flat_map(|pixel| {
        let (x, y) = (pixel % width, pixel / width);
        let frame = frames[(x / FRAME[0] + y / FRAME[1] * SHEET[0]) * frames.len() / (SHEET[0] * SHEET[1])];
        let place =
            Vec2::new((x % FRAME[0]) as f32 / FRAME[0] as f32, 1.0 - (y % FRAME[1]) as f32 / FRAME[1] as f32);
        if place.x == 0.0 || place.y == 1.0 {
            [255; 3]
        } else {
            colour(play, &paths[0][frame], play.samples[frame].feet, place)
        }
    });
    let mut encoder = png::Encoder::new(File::create(format!("{name}.png"))?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&pixels.collect::<Vec<u8>>())?)
}

fn colour(play: &Play, shot: &Shot, feet: Vec3, place: Vec2) -> [u8; 3] {
    let (eye, way) = (
        shot.position(),
        shot.rotation() * ((place - 0.5) * shot.lens().view_size(1.0)).extend(-1.0).normalize(),
    );
    let (distance, normal) = play.places.world.ray(eye, eye + way * 80.0).unwrap_or((80.0, Vec3::ZERO));
    let shows = |height: f32, radius: f32| {
        let to_ball = feet + Vec3::Y * height - eye;
        (0.0..distance).contains(&to_ball.dot(way)) && to_ball.reject_from(way).length() < radius
    };
    let tile = ((eye + way * distance - normal * 0.01).floor().element_sum().rem_euclid(2.0) * 0.06) + 0.62;
    let shade = if normal == Vec3::ZERO {
        Vec3::new(0.8, 0.89, 1.0)
    } else {
        Vec3::splat(tile + normal.dot(Vec3::new(0.12, 0.22, 0.05)))
    };
    match (shows(HEAD.y, 0.14), (2..=12).any(|part| shows(0.1 * part as f32, 0.2))) {
        (true, _) => [230, 140, 60],
        (_, true) => [31, 111, 208],
        _ => (shade * 255.0).to_array().map(|channel| channel as u8),
    }
}

fn plan(play: &Play, paths: &[Vec<Shot>; 2], frames: &[usize]) -> Document {
    let flat = |point: Vec3| Vec2::new(point.x, point.z);
    let hero: Vec<Vec2> = frames.iter().map(|&frame| flat(play.samples[frame].feet)).collect();
    let [preset, occluded] = paths
        .each_ref()
        .map(|path| frames.iter().map(|&frame| flat(path[frame].position())).collect::<Vec<_>>());
    let all = || hero.iter().chain(&preset).chain(&occluded).copied();
    let (low, high) = (all().fold(Vec2::MAX, Vec2::min) - 1.5, all().fold(Vec2::MIN, Vec2::max) + 1.5);
    let scale = (900.0 / (high.x - low.x)).min(560.0 / (high.y - low.y));
    let (place, size) =
        (|point: Vec2| (point - low) * scale + Vec2::Y * 30.0, (high - low) * scale + Vec2::Y * 30.0);
    let rectangle = |from: Vec2, size: Vec2, fill: &str| {
        Rectangle::new()
            .set("x", from.x)
            .set("y", from.y)
            .set("width", size.x)
            .set("height", size.y)
            .set("fill", fill)
    };
    let line = |points: &[Vec2], colour: &str, width: f32| {
        let points: String =
            points.iter().map(|&point| format!("{:.1},{:.1} ", place(point).x, place(point).y)).collect();
        Polyline::new()
            .set("points", points)
            .set("fill", "none")
            .set("stroke", colour)
            .set("stroke-width", width)
    };

    let mut page = Document::new()
        .set("viewBox", (0.0, 0.0, size.x, size.y))
        .set("font-family", "sans-serif")
        .set("font-size", 14);
    page = page.add(rectangle(Vec2::ZERO, size, "white"));
    for solid in &play.places.world.solids {
        page = match *solid {
            Solid::Box(from, to) if from.y == 0.0 && from.x < high.x && to.x > low.x => {
                let (from, to, opacity) = (place(flat(from)), place(flat(to)), (0.12 * to.y).min(0.6));
                page.add(rectangle(from, to - from, "#57606a").set("fill-opacity", opacity))
            }
            Solid::Trunk(foot, radius, _) if (low.x..high.x).contains(&foot.x) => {
                let Vec2 { x, y } = place(flat(foot));
                page.add(
                    Circle::new().set("cx", x).set("cy", y).set("r", radius * scale).set("fill", "#8d97a4"),
                )
            }
            _ => page,
        };
    }
    for sight in hero.iter().zip(&preset).step_by(frames.len().div_ceil(60)) {
        page = page.add(line(&[*sight.0, *sight.1], "#b6d0f2", 0.6));
    }
    for (path, (_, colour)) in [&hero, &preset, &occluded].into_iter().zip(COLOURS).rev() {
        page = page.add(line(path, colour, if path == &occluded { 1.0 } else { 1.8 }));
    }
    page = page.add(rectangle(Vec2::ZERO, Vec2::new(size.x, 30.0), "white"));
    let kind = KINDS[play.places.kind_at(hero[0].x)];
    let labels = COLOURS.map(|(name, colour)| (format!("— {name}"), colour));
    let note = (format!("{:.0} m across, from a {kind} on", high.x - low.x), "#57606a");
    (0_u8..).zip(labels.into_iter().chain([note])).fold(page, |page, (place, (text, colour))| {
        page.add(Text::new(text).set("x", 10.0 + 125.0 * f32::from(place)).set("y", 20).set("fill", colour))
    })
}
