//! A camera with foresight is given the rows after the one that plays.

use std::fmt::Write;

use gentlecam::{CameraSettings, Foresight, Scene};
use gentlecam_trace::{Lookahead, Player, Reader};

static SCENE: Scene = Scene::new(&[CameraSettings::platformer("main").with_foresight(Foresight::new())]);

/// The focus's X in each row that plays, and what ended the trace early.
fn play(trace: &str) -> (Vec<f32>, Option<String>) {
    let mut reader = Reader::new(trace.as_bytes(), "run.csv").unwrap();
    let (mut player, mut rows, mut path) = (Player::new(), Lookahead::new(SCENE.foresight()), Vec::new());
    loop {
        match rows.next_row(&mut reader) {
            Ok(Some((row, ahead))) => {
                let step = player.step_among(&|_, _, _| None, &SCENE, row, ahead).unwrap();
                path.push(step.shot.unwrap().focus().x);
            }
            end => return (path, end.err().map(|error| error.to_string())),
        }
    }
}

/// Four seconds at 50 Hz, with `cells` giving `x,y,cut,shift_x`.
fn trace(cells: impl Fn(u16) -> String) -> String {
    (0..200).fold("t,x,y,cut,shift_x\n".to_owned(), |mut text, row| {
        writeln!(text, "{},{}", f64::from(row) / 50.0, cells(row)).unwrap();
        text
    })
}

/// Sets off at 10 units a second in row 100.
fn dash(row: u16) -> f32 {
    f32::from(row.saturating_sub(100)) * 0.2
}

#[test]
fn the_camera_sets_off_before_the_subject_but_no_sooner_than_it_can_see() {
    let (path, _) = play(&trace(|row| format!("{},0,,", dash(row))));
    assert_eq!(path[49], 0.0);
    assert!(path[100] > 0.3, "{}", path[100]);
}

#[test]
fn nothing_past_a_cut_is_seen() {
    let (path, _) =
        play(&trace(
            |row| if row < 100 { "0,0,,".into() } else { format!("50,0,{},", u8::from(row == 100)) },
        ));
    assert_eq!((path[99], path[100]), (0.0, 50.0));
}

#[test]
fn a_shift_of_the_origin_ahead_is_no_movement() {
    let (plain, _) = play(&trace(|row| format!("{},0,,", dash(row))));
    let shift = |row| if row < 120 { 0.0 } else { -64.0 };
    let (shifted, _) =
        play(&trace(|row| format!("{},0,,{}", dash(row) + shift(row), if row == 120 { "-64" } else { "" })));
    for row in 0..200 {
        assert!((shifted[usize::from(row)] - shift(row) - plain[usize::from(row)]).abs() < 1e-3, "row {row}");
    }
}

#[test]
fn rows_without_a_position_are_bridged() {
    let (plain, _) = play(&trace(|row| format!("{},0,,", dash(row))));
    let (gappy, _) =
        play(&trace(
            |row| if (120..140).contains(&row) { ",,,".into() } else { format!("{},0,,", dash(row)) },
        ));
    assert!((gappy[119] - plain[119]).abs() < 1e-3, "{} and {}", gappy[119], plain[119]);
}

#[test]
fn a_bad_row_is_reported_once_the_rows_before_it_have_played() {
    let (path, fault) = play(&trace(|row| if row == 70 { "far,0,,".into() } else { "0,0,,".into() }));
    assert_eq!(path.len(), 70);
    assert!(fault.unwrap().starts_with("run.csv:72"));
}
