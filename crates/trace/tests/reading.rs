//! Traces as people save them, and what a wrong one is told.

use std::io::{self, Read};

use gentlecam::{Motion, Vec2, Vec3};
use gentlecam_trace::{MAX_COLUMNS, MAX_ROW_BYTES, Reader, Row, Sample, write_trace};

const CLEAN: &str = "t,x,y,z,motion,cut\n0,-1.5,0,2,ground,0\n0.5,1234.5,0.25,2,wall_jump,1\n";

fn read_from(source: impl Read) -> Result<(Vec<Row>, Vec<String>), String> {
    let mut reader = Reader::new(source, "run.csv").map_err(|error| error.to_string())?;
    let (mut rows, mut warnings) = (Vec::new(), Vec::new());
    while let Some(row) = reader.next_row().map_err(|error| error.to_string())? {
        rows.push(Row { line: 0, ..row.clone() });
        warnings.extend(reader.warnings().map(|warning| warning.to_string()));
    }
    Ok((rows, warnings))
}

fn rows(text: &str) -> Vec<Row> {
    read_from(text.as_bytes()).unwrap().0
}

fn xs(text: &str) -> Vec<f32> {
    rows(text).iter().map(|row| row.position().unwrap().x).collect()
}

#[track_caller]
fn assert_refused(source: impl Read, mentions: &[&str]) {
    let message = read_from(source).unwrap_err();
    for mention in mentions {
        assert!(message.contains(mention), "{mention:?} is not in {message:?}");
    }
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_way_of_saving_reads_as_the_same_rows() {
    let expected = vec![
        Row::new(0.0, [-1.5, 0.0, 2.0]),
        Row { motion: Motion::WallJump, cut: true, ..Row::new(0.5, [1234.5, 0.25, 2.0]) },
    ];
    let marked = format!("\u{feff}{CLEAN}");
    let texts = [
        CLEAN.into(),
        CLEAN.trim_end().into(),
        marked.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n") + "\u{1a}",
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " | "),
        format!("# {}", CLEAN.replace(',', "   ")),
        format!("sep=;\n{}", CLEAN.replace(',', ";").replace('.', ",")),
        CLEAN.replace("cut\n", "cut\n[s],[m],[m],[m],-,-\n#first lap\n"),
        CLEAN.to_uppercase().replace(',', ", "),
        CLEAN.replace('\n', ",,\n"),
        CLEAN.replace("wall_jump,1", "Wall Jump,TRUE").replace("ground,0", ","),
        CLEAN.replace("t,x,y,z", "Time (s),X [m],Y [m],Z [m]"),
        CLEAN.replace("1234.5", " \"1,234.5\"").replace("-1.5", "−1.5f"),
        CLEAN.replace(',', ";").replace('.', ",").replace("1234", "1.234"),
        CLEAN.replace(',', ";").replace('.', ",").replace("1234", "1\u{a0}234"),
        CLEAN.replace("-1.5", "\"-1,5\"").replace("0.25", "2.5E-01"),
        format!("\"Level 3, run 2\nOf t, then x and y:\n\n{}", CLEAN.replace("\n0.5", "\n,,,\n# lap\n0.5")),
        CLEAN.replace("\n0.5", "\nt,x,y,z,motion,cut\n0.5"),
        "id,cut,motion,z,y,x,note,t\n#1,0,ground,2,0,-1.5,\"a,\n\nb\",0\n#2,1,WallJump,2,.25,1234.5,,0.5"
            .into(),
    ];
    let encoded = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        [b"Caf\xe9\n", CLEAN.as_bytes()].concat(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(read_from(&bytes[..]), Ok((expected.clone(), vec![])), "{text}");
    }
}

#[test]
fn rows_and_line_numbers_survive_the_edges_of_the_buffers() {
    let body: String = (0..20_000).map(|i| format!("{i},{i},0\r\n")).collect();
    let text = format!("t,x,y\r\n{body}");
    let expected: Vec<_> = (0..20_000).map(|i| Row::new(f64::from(i), [i as f32, 0.0, 0.0])).collect();
    assert!(rows(&text) == expected);
    assert!(read_from(&utf16(&text, u16::to_le_bytes)[..]).unwrap().0 == expected);
    assert_refused((text + "1e9,oops,0").as_bytes(), &["run.csv:20002:"]);
}

#[test]
fn three_digits_after_a_mark_are_read_by_the_rest_of_the_file() {
    assert_eq!(xs("t;x;y\n0,5;1,234;0\n1;1.234;0"), [1.234, 1234.0]);
    assert_eq!(xs("t\tx\ty\n0.5\t1,234\t0\n1\t1.234\t0"), [1234.0, 1.234]);
    assert_eq!(xs("t;x;y\n0;1,234;0"), [1.234]);
    assert_refused(&b"t,x,y\n0,\"1,234\",0"[..], &["run.csv:2:", "1.234 or 1234"]);
    assert_refused(&b"t;x;y\n0;1.234;0\n0,5;1;0"[..], &["run.csv:3:", "line 2"]);
    assert_refused(&b"t;x;y\n0;1,2,3;0"[..], &["`1,2,3`", "not a number"]);
}

#[test]
fn a_missing_or_non_finite_position_is_a_lost_sample_with_a_warning() {
    for lost in ["", "NaN", "-inf", "Infinity", "-nan(ind)", "1.#QNAN", "#N/A", "null"] {
        let (rows, warnings) = read_from(format!("t,x,y\n0.5,0,0\n1,0,{lost}\n2,1,1").as_bytes()).unwrap();
        assert_eq!(rows.iter().map(|row| row.position().is_some()).collect::<Vec<_>>(), [true, false, true]);
        assert!(warnings.len() == 1 && warnings[0].starts_with("run.csv:3: `y`"), "{warnings:?}");
    }
}

#[test]
fn a_clock_far_from_zero_keeps_its_digits() {
    assert_eq!(rows("t,x,y\n1305031098.6659,0,0")[0].t, 1_305_031_098.665_9);
}

#[test]
fn an_anchor_takes_the_subjects_depth_and_a_direction_may_have_one_axis() {
    let row = &rows("t,x,y,z,anchor_x,anchor_y,facing_x\n0,0,0,7,1,2,-1")[0];
    assert_eq!((row.anchor, row.facing), (Some(Vec3::new(1.0, 2.0, 7.0)), Some(Vec3::NEG_X)));
}

#[test]
fn a_misspelt_column_is_pointed_out() {
    let (_, warnings) = read_from(&b"t,x,y,motoin,health\n0,0,0,air,3"[..]).unwrap();
    assert_eq!(warnings, ["run.csv:1: the column `motoin` is ignored; did you mean `motion`?"]);
}

#[test]
fn a_wrong_trace_is_told_its_line_its_value_and_the_remedy() {
    let cases: [(&str, &[&str]); 18] = [
        ("t,x,y\n0,0,0\n#DIV/0!,1,1", &["run.csv:3:", "`t` is `#DIV/0!`"]),
        ("t,x,y,roll\ns,m,m,rad\n0,0,0,0", &["run.csv:2:", "`roll (rad)`", "unit"]),
        ("", &["run.csv: ", "empty"]),
        ("t,x,y\n", &["no row"]),
        ("t,x,y,z\n0,1,1,\n", &["no row has a position"]),
        ("Title\nt,x,height\n0,0,0", &["run.csv:2:", "no column `y`"]),
        ("0,0,0\n1,1,1", &["run.csv:1:", "no header"]),
        ("t,x,y,X\n0,0,0,0", &["columns 2 and 4"]),
        ("t (ms),x,y\n0,0,0", &["`t (ms)`", "unit"]),
        ("t,x,y,vx\n0,0,0,0", &["no `vy`"]),
        ("t,x,y,member17_x\n0,0,0,0", &["16 members"]),
        ("t,x,y\n\n0,fast,0", &["run.csv:3:", "`x` is `fast`", "3.25"]),
        ("t,x,y\n1,0,0\n0.5,0,0", &["run.csv:3:", "`0.5`", "sort"]),
        ("t,x,y\n,1,0", &["run.csv:2:", "`t` is empty"]),
        ("t,x,y,motion\n0,0,0,sw\u{1b}im", &["`sw\\u{1b}im`", "ground, wall"]),
        ("t,x,y,cut\n0,0,0,2", &["`cut` is `2`"]),
        ("t,x,y\n0,5,1,5,2,5", &["run.csv:2:", "3 columns"]),
        ("t,x,y,note\n0,0,0,\"oops\n1,1,1,", &["run.csv:2:", "quote"]),
    ];
    for (text, mentions) in cases {
        assert_refused(text.as_bytes(), mentions);
    }
    assert_refused(&b"PK\x03\x04rest"[..], &["save the sheet as CSV"]);
}

#[test]
fn endless_input_is_refused_soon_after_its_limit() {
    let cases: [(&[u8], u8, &str); 6] = [
        (b"", 0, "not text"),
        (b"", b'a', "1 MiB"),
        (b"title", b'\n', "1000 lines"),
        (b"t,x,y\n0,0,", b'1', "1 MiB"),
        (b"t,x,y\n0,0,\"", b'\n', "unclosed quote"),
        (b"t,x,y\n0,0,0", b',', "1 MiB"),
    ];
    for (head, filler, mention) in cases {
        let mut endless = head.chain(io::repeat(filler)).take(u64::MAX);
        assert_refused(&mut endless, &[mention]);
        assert!(u64::MAX - endless.limit() < 2 * MAX_ROW_BYTES as u64);
    }
    let wide = |columns: usize| format!("t,x,y{}\n0,1,0", ",".repeat(columns - 3));
    assert_eq!(xs(&wide(MAX_COLUMNS)), [1.0]);
    assert_refused(wide(MAX_COLUMNS + 1).as_bytes(), &["16,384 columns"]);
}

#[test]
fn a_written_trace_reads_back_the_same() {
    let vector = |n: f32| Some(Vec3::new(n / 3.0, -n * 1e-7, n * 1e7));
    let mut full = Row {
        velocity: vector(1.0),
        motion: Motion::Hang,
        anchor: vector(2.0),
        facing: vector(3.0),
        tangent: vector(4.0),
        cut: true,
        azimuth: Some(1.234),
        elevation: Some(2.0),
        roll: Some(3.0),
        distance: Some(4.0),
        game_dt: Some(0.001),
        aspect: Some(16.0 / 9.0),
        shift: vector(5.0),
        drag: Some(Vec2::new(6.0, 7.0)),
        stick: Some(Vec2::new(-0.5, 0.5)),
        zoom: Some(8.0),
        trauma: Some(0.5),
        kick: vector(7.0),
        cue: Some("=1+1, \"boom\"".into()),
        live_camera: Some("'wide".into()),
        ..Row::new(1.0 / 3.0, [1.0, 2.0, 3.0])
    };
    full.members[15] = Sample { position: vector(6.0), radius: Some(0.5), weight: Some(2.0) };
    let written = [Row::new(0.0, [0.0; 3]), full, Row { t: 1.0, ..Row::default() }];
    let mut bytes = Vec::new();
    write_trace(&written, &mut bytes).unwrap();
    assert_eq!(read_from(&bytes[..]).unwrap().0, written);

    bytes.clear();
    write_trace(&written[..1], &mut bytes).unwrap();
    assert_eq!(bytes, b"t,x,y,z\n0.0,0.0,0.0,0.0\n");
}

#[test]
fn up_carriers_and_targets_are_read_and_written_back() {
    let text = "t,x,y,z,Subject Up X,subject_up_y,carrier_vx,carrier_spin_y (deg/s),target2_x,target2_y,roll_speed\n\
                0,1,2,3,0.5,-1,4,30,7,8,9\n1,1,2,3,,,,,,,\n";
    let mut first = Row::new(0.0, [1.0, 2.0, 3.0]);
    (first.up, first.goal_velocity) = (Some(Vec3::new(0.5, -1.0, 0.0)), Some(Vec3::Z * 9.0));
    (first.carrier_velocity, first.carrier_spin) = (Some(Vec3::X * 4.0), Some(Vec3::Y * 30.0));
    first.targets[1] = Some(Vec3::new(7.0, 8.0, 0.0));
    let expected = vec![first, Row::new(1.0, [1.0, 2.0, 3.0])];
    assert_eq!(read_from(text.as_bytes()).unwrap(), (expected.clone(), vec![]));
    let mut bytes = Vec::new();
    write_trace(&expected, &mut bytes).unwrap();
    assert_eq!(read_from(&bytes[..]).unwrap().0, expected);
}

#[test]
fn a_games_own_column_under_a_newer_name_is_only_warned_of() {
    for (column, cell) in [
        ("target1_x", "goblin"),
        ("carrier_vx", "1e30"),
        ("carrier_spin_y (rad/s)", "1"),
        ("azimuth_speed", "fast"),
        ("subject_up_y", "yes"),
    ] {
        let (rows, warnings) = read_from(format!("t,x,y,{column}\n0,1,2,{cell}\n").as_bytes()).unwrap();
        assert_eq!(rows, [Row::new(0.0, [1.0, 2.0, 0.0])], "{column}");
        assert!(warnings.len() == 1 && warnings[0].contains("ignored"), "{warnings:?}");
    }
}
